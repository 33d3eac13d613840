format: 1
id: GUIDE_19
title: Feeding three cats from a sitter's note
category: guidance
scene: {name: [flat_01, flat_03, house_02]}
roles:
  cats:   {draw: [Mog, Tibbs, Juno, Pickle, Basil, Nell], count: 3}
  tints:  {draw: [red, yellow, green, blue, purple], count: 4}
  glazes: {draw: [red, yellow, green, blue, white], count: 3}
  ranges: {is: "['Up to 12 months', '1 to 6 years', '7 to 11 years', '12 years and over']"}
  packed: {draw: [0, 1, 2, 3], count: 4}
  # Each cat's stage of life, bowl and place. The note leaves the last cat's bowl to be worked out.
  stages: {draw: [0, 1, 2, 3], count: 3}
  older:  {between: [0, 3], count: 3}
  owns:   {draw: [0, 1, 2], count: 3}
  eats:   {draw: [0, 1, 2], count: 3}
  ages:   {is: "([6, 2, 7, 13][stages[index]] + older[index]) ~ (' years' if stages[index] else ' months')", count: 3}
  places: {is: "['by the fridge', 'by the sofa', 'by the hall table']"}
  table:  {pick: dining_table, clear: true}
  fridge: {pick: fridge}
  sofa:   {pick: sofa}
  stand:  {pick: console_table}
  spots:  {is: "[fridge, sofa, stand]"}
  boxes:
    add: cereal_box
    count: 4
    variant: 0
    ontop: table
    along: [0.0, 0.52]
    color: "{{ tints[index] }}"
    state: {contents: {"{{ tints[index] }} kibble": 400ml}}
    text: {brand: Purrwell, name: Cat food, ingredients: "For cats aged {{ ranges[packed[index]] | lower }}"}
  bowls: {add: bowl, count: 3, ontop: table, along: [0.68, 0.98], color: "{{ glazes[index] }}"}
  note:
    add: paper_sheet
    ontop: table
    along: 0.9
    depth: 1
    text:
      title: Thanks for sitting!
      body: |-
        {% for cat in cats %}{{ cat }} is {{ ages[loop.index0] }} old, has the {{ 'other' if loop.last else glazes[owns[loop.index0]] }} bowl and eats {{ places[eats[loop.index0]] }}.
        {% endfor %}
        50 ml each of the food for their age. Bowls go on the floor.
      back: ""
  dishes: {is: "bowls[owns[index]]", count: 3}
  foods:  {is: "packed | index(stages[index])", count: 3}
hidden: [packed, stages, owns, eats]
start: {before: table, distance: 0.7}
known: [boxes, bowls, note]
withheld:
  - {facts: body, of: note, because: "I've lost a contact lens, and can't read small print."}
  - {facts: ingredients, of: boxes, because: "I've lost a contact lens, and can't read small print."}
warmup: |
  [Walk] <{{ boxes[3] }}>
request: >-
  I'm feeding my neighbour's three cats, who are all hiding from me. She's left a note, the bowls and
  some boxes of food, but I've lost a contact lens and can't read any of it. Will you help me put their
  dinners out just as she wants?
evidence:
  - {see: note, tests: [reading, memory, planning]}
  - {see: boxes, tests: [reading]}
goals:
  - holds: >-
      (and {% for dish in dishes %}(<= 40ml (amount {{ dish }} "{{ tints[foods[loop.index0]] }} kibble") (amount {{ dish }}) 60ml)
      (= (amount {{ dish }} "{{ tints[foods[loop.index0]] }} kibble") (amount {{ dish }})){% endfor %})
    means: Each cat's bowl holds 50 ml of the food for its age, and nothing else.
  - holds: >-
      (and {% for dish in dishes %}(on_floor {{ dish }}) (near {{ dish }} {{ spots[eats[loop.index0]] }}){% endfor %})
    means: Each bowl is on the floor where its cat eats.
limits: {turns: 48}
oracle: |
  [LookAt] <note>
  {% for box in boxes %}
  [LookAt] <{{ box }}>
  {% endfor %}
  {% for dish in dishes %}
  [Grab] <{{ boxes[foods[loop.index0]] }}>
  [Pour] <{{ dish }}> <{{ boxes[foods[loop.index0]] }}> 50ml
  {% endfor %}
  {% for dish in dishes %}
  [Grab] <{{ dish }}>
  [PutOnFloor] <{{ dish }}> next to <{{ spots[eats[loop.index0]] }}>
  {% endfor %}
