format: 1
id: PLAN_15
title: A top table that grants every wish
category: planning
scene: {name: [flat_04, house_03]}
roles:
  wordings:
    is: >-
      ['An end seat, please', 'Not at an end, please', 'Next to', 'Not next to', 'Further from the band than',
      'Nearer the band than']
  # For each seat from the band's end, its guest's wish and the seat of whoever it names. All five are needed.
  wishes:
    draw:
      - [[5, 1], [5, 4], [3, 0], [2, 4], [0, 1]]
      - [[0, 2], [2, 0], [3, 4], [4, 2], [0, 0]]
      - [[0, 4], [2, 0], [1, 3], [4, 2], [4, 3]]
      - [[3, 4], [5, 2], [2, 1], [2, 2], [4, 2]]
  seat:   {draw: [0, 1, 2, 3, 4], count: 5}
  names:  {draw: [Aunt Bea, Gran, Omar, Priya, Uncle Ted, Lucy, Marcus], count: 5}
  colors: {draw: [yellow, green, blue, purple, white], count: 4}
  table:  {pick: dining_table, clear: true}
  plates:
    add: plate
    count: 5
    ontop: table
    along: [0.1, 0.9]
    depth: 0.45
    color: "{{ (['red'] + colors)[index] }}"
  cards:
    add: place_card
    count: 5
    ontop: table
    along: [0.2, 0.8]
    text:
      name: "{{ names[index] }}"
      back: >-
        {{ names[index] }}: {{ wordings[wishes[seat[index]][0]] }}
        {% if wishes[seat[index]][0] > 1 %}{{ names[seat | index(wishes[seat[index]][1])] }}{% endif %}
hidden: [wishes, seat]
known: [plates, cards]
withheld:
  - {facts: back, of: cards, because: "I've stared at those for so long that I can't see straight."}
warmup: |
  [Walk] <{{ cards[2] }}>
request: >-
  I'm planning the top table for my wedding. These five plates stand for five seats in a row, and the red one is the end
  by the band. Each guest has a wish on the back of their card, and I've gone round in circles. Help me put one card on
  each plate so that everybody gets their wish.
evidence:
  - {see: cards, tests: [reading, planning, spatial, memory]}
goals:
  - holds: (and {% for card in cards %}(on {{ card }} {{ plates[seat[loop.index0]] }}){% endfor %})
    means: Each card is on a plate of its own, and every wish is granted.
limits: {turns: 40}
oracle: |
  {% for card in cards %}
  [LookAt] <{{ card }}>
  {% endfor %}
  {% for plate in plates %}
  [Grab] <{{ cards[seat | index(loop.index0)] }}>
  [Put] <{{ cards[seat | index(loop.index0)] }}> <{{ plate }}>
  {% endfor %}
