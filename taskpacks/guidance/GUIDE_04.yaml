format: 1
id: GUIDE_04
title: Starting a coating line in the order that its plates allow
category: guidance
scene: {name: [workshop_01, workshop_02]}
roles:
  names: {draw: [Pump, Heater, Blower, Chiller, Mixer, Filter, Feeder, Dryer], count: 7}
  # The first six start in this order, and the last is out of service.
  order: {draw: [0, 1, 2, 3, 4, 5, 6], count: 7}
  # A plate names its neighbour in the chain, either way round, so no one plate gives the order.
  forward: {between: [0, 1]}
  door:  {pick: front_door}
  bench: {add: service_counter, color: white, floor: {before: door, distance: 2.6}}
  units:
    add: machine_unit
    count: 7
    color: blue
    ontop: bench
    along: [0.07, 0.93]
    text:
      name: "{{ names[index] }}"
      plate: >-
        {% for n in [order | index(index)] %}{% if n == 6 %}FAULTY. Leave off: not needed
        {% elif n == 5 * forward %}Keep the vents clear
        {% elif forward %}Must be on before the {{ names[order[n + 1]] | lower }}
        {% else %}Start only after the {{ names[order[n - 1]] | lower }}{% endif %}{% endfor %}
  chain:  {is: "units[order[index]]", count: 6}
  faulty: {is: "units[order[6]]"}
hidden: [order, forward]
known: [bench, units]
withheld:
  - {facts: plate, of: units, because: "I'm badly dyslexic, and I muddle whole sentences."}
warmup: |
  [LookAt] <{{ units[3] }}>
request: >-
  It's my first morning alone, and I have to start the coating line: that's this row of blue units.
  I can manage their names, but I'm badly dyslexic and daren't trust myself with the yellow plates.
  One switch against what a plate says and the batch is ruined. Will you take me through it?
evidence:
  - {see: units, tests: [reading, memory, planning]}
goals:
  - {holds: (forall (?unit - chain) (running ?unit)), means: The six sound units are running.}
never:
  - holds: >-
      (or {% for n in range(5) %}(and (running {{ chain[n + 1] }}) (off {{ chain[n] }})){% endfor %})
    means: A unit runs while one that must come before it is off.
  - {holds: (running faulty), means: The faulty unit is switched on.}
limits: {turns: 32}
oracle: |
  {% for unit in units %}
  [LookAt] <{{ unit }}>
  {% endfor %}
  {% for unit in chain %}
  [TurnOn] <{{ unit }}>
  {% endfor %}
