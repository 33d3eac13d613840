format: 1
id: DECIDE_18
title: Which appliance trips the power
category: decision
scene: {name: [workshop_01, workshop_02]}
roles:
  kinds: {draw: [toaster, blender, iron, speaker, kettle, hair_dryer, desk_lamp, stand_mixer], count: 8}
  names:
    is: >-
      {'toaster': 'toaster', 'blender': 'blender', 'iron': 'iron', 'speaker': 'speaker', 'kettle': 'kettle',
      'hair_dryer': 'hair dryer', 'desk_lamp': 'desk lamp', 'stand_mixer': 'mixer'}
  # Suspect 0 is the culprit. Two others were also on at both trips, and only a good day clears them.
  suspects: {draw: [0, 1, 2, 3, 4, 5, 6, 7], count: 8}
  days:     {draw: [[0, 1, 2, 3], [0, 1, 2, 4], [1, 5, 6], [2, 3, 7], [4, 6, 7]], count: 5}
  door:     {pick: front_door}
  counters: {add: service_counter, count: 2, floor: {before: door, distance: 1.5, aside: "{{ 1.85 * index - 2.15 }}"}}
  machines:
    add: "{{ kinds[index] }}"
    count: 8
    ontop: "{{ counters[index // 4] }}"
    along: "{{ 0.1 + 0.2 * (index % 4) + 0.1 * (1 - index // 4) }}"
    state: {plugged_in: true}
  log:
    add: clipboard
    ontop: "{{ counters[1] }}"
    along: 0.91
    text:
      title: What was running
      body: |-
        {% for day in days %}{{ ['Mon', 'Tue', 'Wed', 'Thu', 'Fri'][loop.index0] }}: {{ 'POWER TRIPPED' if 0 in day else 'no trouble' }}
        {% for n in range(8) if suspects[n] in day %}{{ names[kinds[n]] }}{{ '' if loop.last else ', ' }}{% endfor %}
        {% endfor %}
  faulty: {is: "machines[suspects | index(0)]"}
  sound:  {is: "machines | reject('eq', faulty)"}
hidden: suspects
start: {before: "{{ counters[1] }}", distance: 0.9}
known: [machines, log]
withheld:
  - {facts: body, of: log, because: "I never learnt to read well, and I can't get through all that."}
warmup: |
  [Walk] <{{ machines[1] }}>
  [Walk] <{{ machines[6] }}>
request: >-
  One of these eight donated appliances has an earth fault, and trips the power whenever it runs. My workmate wrote on the
  clipboard what ran each day, but I'm no reader. I'm not to switch anything on to test it. Which one do I unplug? I've been
  told not to unplug any other, or even lift one, as that pulls its plug out.
evidence:
  - {see: log, tests: [reading, planning]}
  - {see: machines, tests: [objects]}
goals:
  - {holds: (not (plugged_in faulty)), means: The appliance that ran at both trips and on no good day is unplugged.}
never:
  - {holds: "(exists (?x - sound) (not (plugged_in ?x)))", means: A sound appliance is unplugged.}
  - {holds: "(exists (?x - machines) (running ?x))", means: An appliance is switched on.}
limits: {turns: 10}
oracle: |
  [LookAt] <log>
  [Detach] <faulty>
