format: 1
id: DECIDE_14
title: Three coats of paint that go together
category: decision
scene: {name: [workshop_01, workshop_02]}
roles:
  jobs:
    count: 2
    draw:
      - {thing: iron gate, surface: ferrous metal}
      - {thing: pine shed door, surface: softwood}
      - {thing: brick wall, surface: masonry}
  brands: {draw: [Fernlea, Oakmoor, Harbin, Millbeck, Sunvale, Tolland, Wrenby, Larkin], count: 8}
  colors: {draw: [red, orange, yellow, green, blue, purple, pink, white], count: 8}
  # The first three make the chain. The right primer also leads to a dead end, and the wrong one to a whole chain.
  at:     {draw: [0, 1, 2, 3, 4, 5, 6, 7], count: 8}
  backs:
    is: >-
      ['Primer for ' ~ jobs[0].surface ~ ' only', 'Undercoat. Only over ' ~ brands[at[0]],
      'Exterior top coat. Only over ' ~ brands[at[1]], 'Undercoat. Only over ' ~ brands[at[0]],
      'Interior top coat. Only over ' ~ brands[at[3]], 'Primer for ' ~ jobs[1].surface ~ ' only',
      'Undercoat. Only over ' ~ brands[at[5]], 'Exterior top coat. Only over ' ~ brands[at[6]]]
  door:    {pick: front_door}
  table:   {add: dining_table, floor: {before: door, distance: 3.5}}
  trays:   {add: serving_tray, count: 3, variant: 1, ontop: table, along: [0.16, 0.84], color: "{{ ['white', 'brown', 'red'][index] }}"}
  counter: {add: service_counter, floor: {before: door, distance: 1.5, aside: -0.3}}
  tins:
    add: paint_tin
    count: 8
    ontop: counter
    along: [0.07, 0.93]
    color: "{{ colors[index] }}"
    text: {name: "{{ brands[index] }}", back: "{{ backs[at | index(index)] }}"}
  coats: {is: "tins[at[index]]", count: 3}
hidden: at
known: [table, trays, tins]
withheld:
  - {facts: back, of: tins, because: "I'm dyslexic, and the small print won't keep still."}
warmup: |
  [Walk] <table>
  [Walk] <{{ tins[4] }}>
request: >-
  Tomorrow I'm painting a bare {{ jobs[0].thing }} in the garden, and it needs three coats that go together. Any colour will do. I'm
  dyslexic, and the backs of these tins defeat me. Help me set out just those three on the table's trays: the
  first coat on the white tray, the second on the brown and the last on the red.
evidence:
  - {see: tins, read: [name, back], tests: [reading, memory, planning, knowledge]}
goals:
  - holds: (and {% for tray in trays %}(on {{ coats[loop.index0] }} {{ tray }}){% endfor %})
    means: The primer, undercoat and exterior top coat that suit the job and each other are on the trays, in that order.
  - holds: (forn (3) (?tin - tins) (on ?tin table))
    means: Just three tins are set out.
limits: {turns: 34}
oracle: |
  {% for tin in tins %}
  [LookAt] <{{ tin }}>
  {% endfor %}
  {% for tin in coats %}
  [Grab] <{{ tin }}>
  [Put] <{{ tin }}> <{{ trays[loop.index0] }}>
  {% endfor %}
