format: 1
id: DECIDE_12
title: An extinguisher for each of four hazards
category: decision
scene: {name: [workshop_01, workshop_02]}
roles:
  # CO2 would also do for petrol, but nothing else is left for the servers. The water is spare.
  hazards: {is: "['Deep fat fryer', 'Live computer servers', 'Magnesium shavings', 'Petrol store']"}
  kinds:   {is: "['Wet chemical', 'CO2', 'Class D powder', 'Foam', 'Water']"}
  places:  {draw: [0, 1, 2, 3], count: 4}
  order:   {draw: [0, 1, 2, 3, 4], count: 5}
  colors:  {draw: [blue, green, yellow, purple], count: 4}
  door:    {pick: front_door}
  tables:
    add: cafe_table
    count: 4
    color: "{{ colors[index] }}"
    floor: {before: door, distance: 1.4, aside: "{{ index * 0.9 - 2.4 }}"}
  signs:
    add: door_sign
    count: 4
    ontop: tables
    along: 0.5
    depth: 1
    color: "{{ colors[index] }}"
    text: {front: "{{ hazards[places[index]] }}", back: "{{ hazards[places[index]] }}"}
  counter: {add: prep_counter, floor: {before: door, distance: 3.5}}
  cylinders:
    add: fire_extinguisher
    count: 5
    variant: 1
    ontop: counter
    along: [0.12, 0.88]
    text: {kind: "{{ kinds[order[index]] }}"}
  chosen: {is: "cylinders[order | index(places[index])]", count: 4}
hidden: order
known: [tables, signs, cylinders]
withheld:
  - {facts: kind, of: cylinders, because: "These safety goggles aren't my prescription, and I can only read big letters."}
warmup: |
  [Walk] <{{ tables[1] }}>
  [Walk] <{{ cylinders[2] }}>
request: >-
  I'm setting out fire points before the equipment comes tomorrow. Each of the four round tables has a sign saying what
  will be there, and needs one suitable extinguisher from this counter standing on it. I don't know which does what,
  and in these goggles I can't read their labels. The spare stays on the counter.
evidence:
  - {see: signs, read: front, tests: [reading, spatial, planning]}
  - {see: cylinders, tests: [reading, knowledge, memory, risks]}
goals:
  - holds: (and {% for table in tables %}(on {{ chosen[loop.index0] }} {{ table }}){% endfor %})
    means: "The fryer has wet chemical, the servers CO2, the magnesium class D powder and the petrol foam."
  - holds: (forn (1) (?x - cylinders) (on ?x counter))
    means: Only the spare extinguisher is left on the counter.
limits: {turns: 40}
oracle: |
  {% for each in signs + cylinders %}
  [LookAt] <{{ each }}>
  {% endfor %}
  {% for each in chosen %}
  [Grab] <{{ each }}>
  [Put] <{{ each }}> <{{ tables[loop.index0] }}>
  {% endfor %}
