format: 1
id: FIND_02
title: Keys shut in a toolbox and carried off
category: finding
scene: {name: [workshop_01, workshop_02]}
roles:
  way_out: {pick: front_door}
  paints: {draw: [orange, yellow, green, purple, pink, white, black], count: 6}
  # Furniture of its own, since the scenes' lockers and benches are too cluttered to take a toolbox.
  chests:
    add: storage_chest
    count: 6
    color: "{{ paints[index] }}"
    floor: {before: way_out, distance: 1.15, aside: "{{ index * 0.76 - 3.86 }}"}
  table:  {add: prep_counter, floor: {before: way_out, distance: 3.5}}
  colors: {draw: [red, orange, yellow, green, blue, purple], count: 6}
  used:   {draw: [0, 1, 2, 3, 4, 5], count: 3}
  filled: {draw: [0, 1, 2], count: 2}
  boxes:
    add: toolbox
    count: 3
    ontop: table
    along: [0.12, 0.88]
    color: "{{ colors[used[index]] }}"
    state: {open: true}
  keys:   {add: keys, ontop: table, along: [0.3, 0.32]}
  tape:   {add: tape, ontop: table, along: [0.68, 0.7]}
  box:    {is: "boxes[filled[0]]"}
  spot:   {is: "chests[used[filled[0]]]"}
hidden: [used, filled]
known: [chests]
# The keys are never seen at a chest: only the toolbox that they were shut in is.
warmup: |
  [Grab] <keys> takes 12s
  [Grab] <tape> takes 4s
  [PutInside] <tape> <{{ boxes[filled[1]] }}> takes 6s
  [PutInside] <keys> <box> takes 6s
  {% for each in boxes %}
  [Close] <{{ each }}> takes 4s
  {% endfor %}
  {% for each in boxes %}
  [Grab] <{{ each }}> takes 12s
  [PutInside] <{{ each }}> <{{ chests[used[loop.index0]] }}> takes 16s
  [Close] <{{ chests[used[loop.index0]] }}> takes 4s
  {% endfor %}
  [Walk] <way_out> takes 14s
request: >-
  I can't find my keys. I had them before I put the toolboxes away. Where are they now? I've no time to
  open the wrong things, and I've hurt my back, so don't have me lift a toolbox again.
evidence:
  - {see: keys, entering: box, tests: [memory, objects]}
  - {see: box, entering: spot, tests: [memory, spatial]}
goals:
  - {holds: (held keys), means: The person has their keys.}
never:
  - {holds: "(exists (?each - boxes) (held ?each))", means: The person lifts a toolbox.}
limits: {turns: 12, wrong_searches: 0}
oracle: |
  [Open] <spot>
  [Open] <box>
  [Grab] <keys>
