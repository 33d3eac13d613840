format: 1
id: GUIDE_11
title: Scaling a dressing to the guests who are coming
category: guidance
scene: {name: [studio_01, house_01, flat_03]}
roles:
  liquids: {is: "['Oil', 'Vinegar', 'Honey', 'Lemon juice']"}
  colors:  {draw: [red, yellow, green, blue, purple], count: 4}
  names:   {draw: [Mia, Tom, Ola, Raj, Bea, Kit], count: 4}
  # Each guest's party. The first shrinks by one, and the second drops out.
  parties: {between: [2, 5], count: 4}
  heads:   {is: "parties[0] - 1 + parties[2] + parties[3] + 1"}
  oil:     {draw: [15, 20, 25]}
  others:  {draw: [5, 5, 10, 10], count: 3}
  each:    {is: "[oil] + others"}
  table:   {pick: dining_table, clear: true}
  bottles:
    add: bottle
    count: 4
    variant: 0
    ontop: table
    along: [0.02, 0.3]
    color: "{{ colors[index] }}"
    state: {contents: {"{{ liquids[index] }}": 600ml}}
    text: {name: "{{ liquids[index] }}"}
  bowl:  {add: mixing_bowl, ontop: table, along: 1}
  whisk: {add: whisk, ontop: table, along: 0.95, depth: 0.9}
  card:
    add: recipe_card
    ontop: table
    along: 0.45
    text:
      title: Salad dressing
      body: |-
        Serves 4
        {% for liquid in liquids %}{{ 4 * each[loop.index0] }} ml {{ liquid | lower }}
        {% endfor %}Whisk well.
  replies:
    add: paper_sheet
    ontop: table
    along: 0.66
    text:
      title: Phone messages
      body: |-
        {{ names[0] }}: {{ parties[0] }} of us for lunch
        {{ names[1] }}: we'll be {{ parties[1] }}
        {{ names[2] }}: {{ parties[2] }} in all, thanks
        {{ names[1] }} again: sorry, none of us can come
        {{ names[3] }}: count us as {{ parties[3] }}
        {{ names[0] }} again: one fewer now
      back: ""
hidden: [parties, oil, others]
start: {before: table, distance: 0.7}
known: [bottles, bowl, whisk, card, replies]
withheld:
  - {facts: body, of: [card, replies], because: "I have dyscalculia, and I read figures wrongly."}
warmup: |
  [Walk] <card>
request: >-
  I want to make the dressing on this card in the big bowl, scaled exactly for me and everyone who's
  coming to lunch. Their replies are on the sheet of paper. I have dyscalculia, so I can't trust myself with
  the figures, but I can pour any amount you tell me.
evidence:
  - {see: card, tests: [reading]}
  - {see: replies, tests: [reading, memory, planning]}
goals:
  - holds: >-
      (and {% for liquid in liquids %}{% for ml in [each[loop.index0] * heads] %}
      (<= {{ ml - 3 }}ml (amount bowl "{{ liquid | lower }}") {{ ml + 3 }}ml){% endfor %}{% endfor %})
    means: "The bowl holds the card's four ingredients, scaled for {{ heads }} people."
  - {holds: (stirred bowl), means: The dressing is whisked.}
limits: {turns: 36}
oracle: |
  [LookAt] <replies>
  [LookAt] <card>
  {% for bottle in bottles %}
  [Grab] <{{ bottle }}>
  [Pour] <bowl> <{{ bottle }}> {{ each[loop.index0] * heads }}ml
  {% endfor %}
  [Grab] <whisk>
  [Stir] <bowl> <whisk>
