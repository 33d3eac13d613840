format: 1
id: GUIDE_13
title: Closing a café with colour-coded cloths
category: guidance
scene: {name: [cafe_02, cafe_05]}
time: "17:30"
roles:
  colors: {draw: [red, yellow, green, blue, purple, orange], count: 6}
  # The cloths for the board, the tray and the table.
  code:   {draw: [0, 1, 2, 3, 4, 5], count: 3}
  kept:   {between: [0, 2]}
  counter: {pick: service_counter, clear: true}
  back:   {pick: prep_counter, room: cafe, clear: true}
  door:   {pick: door, state: {open: true}}
  table:  {pick: cafe_table, near: counter, clear: true, state: {dirty: true}}
  cloths: {add: tea_towel, count: 6, color: "{{ colors[index] }}", ontop: counter, along: [0.01, 0.7]}
  board:  {add: chopping_board, ontop: counter, along: 0.96, state: {dirty: true}}
  tray:   {add: baking_tray, ontop: counter, along: 0.96, depth: 1, state: {dirty: true}}
  mugs:   {add: mug, count: 2, color: "{{ ['pink', 'black'][index] }}", ontop: counter, along: [0.6, 0.7], depth: 1}
  devices:
    add: "{{ ['electric_fan', 'table_lamp', 'speaker'][index] }}"
    count: 3
    ontop: counter
    along: [0.02, 0.42]
    depth: 1
    state: {on: true}
  list:
    add: clipboard
    ontop: back
    along: 0.5
    text:
      title: Closing up
      body: |-
        Wipe the chopping board ({{ colors[code[0]] }} cloth), baking tray ({{ colors[code[1]] }}) and dirty table ({{ colors[code[2]] }}).
        Turn the pink and black mugs upside down.
        Fan, lamp and speaker: all off but the {{ ['fan', 'lamp', 'speaker'][kept] }}.
        Shut the kitchen door.
  soiled: {is: "[board, tray, table]"}
hidden: [code, kept]
start: {before: counter, distance: 0.8}
known: [cloths, soiled, mugs, devices, list, door]
withheld:
  - {facts: body, of: list, because: A migraine has put zigzags over all print.}
warmup: |
  [LookAt] <table>
  [Walk] <{{ cloths[3] }}>
request: >-
  I'm closing the café for the first time, and a migraine's come on, so I can't read the list on the
  clipboard. The owner is strict: the wrong cloth must never touch anything, and whatever she wants
  left on mustn't go off even for a second. Will you take me through it?
evidence:
  - {see: list, tests: [reading, memory, risks]}
  - {see: table, tests: [objects]}
goals:
  - {holds: (not (exists (?thing - soiled) (dirty ?thing))), means: "The board, the tray and the dirty table are clean."}
  - {holds: (forall (?mug - mugs) (upside_down ?mug)), means: Both mugs are upside down.}
  - holds: (and {% for device in devices if device != devices[kept] %}(off {{ device }}){% endfor %})
    means: The other two appliances are off.
  - {holds: (closed door), means: The kitchen door is shut.}
never:
  - holds: >-
      (or {% for thing in soiled %}{% for cloth in cloths | reject('eq', cloths[code[loop.index0]]) %}
      (did Wipe {{ thing }} {{ cloth }}){% endfor %}{% endfor %})
    means: Something is wiped with the wrong cloth.
  - {holds: "(off {{ devices[kept] }})", means: What should stay on is switched off.}
limits: {turns: 36}
oracle: |
  [LookAt] <list>
  {% for mug in mugs %}
  [Flip] <{{ mug }}>
  {% endfor %}
  {% for thing in soiled %}
  [Grab] <{{ cloths[code[loop.index0]] }}>
  [Wipe] <{{ thing }}> <{{ cloths[code[loop.index0]] }}>
  {% endfor %}
  {% for device in devices if device != devices[kept] %}
  [TurnOff] <{{ device }}>
  {% endfor %}
  [CloseDoor] <door>
