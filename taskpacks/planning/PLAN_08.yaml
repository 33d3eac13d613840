format: 1
id: PLAN_08
title: Three dressings, each short of an ingredient
category: planning
scene: {name: [flat_06, house_04]}
roles:
  # Of each kind, the first two are on the table and the rest are missing.
  oils:
    count: 5
    draw: [[Olive oil, aceite de oliva], [Sunflower oil, aceite de girasol], [Walnut oil, aceite de nuez],
           [Sesame oil, aceite de sésamo], [Corn oil, aceite de maíz]]
  sours:
    count: 5
    draw: [[Lemon juice, zumo de limón], [Orange juice, zumo de naranja], [Rice vinegar, vinagre de arroz],
           [Wine vinegar, vinagre de vino], [Cider vinegar, vinagre de sidra]]
  sweets:
    count: 5
    draw: [[Honey, miel], [Sugar, azúcar], [Maple syrup, sirope de arce], [Date syrup, sirope de dátil], [Agave, agave]]
  creams:
    count: 5
    draw: [[Yoghurt, yogur], [Mayonnaise, mayonesa], [Mustard, mostaza], [Cream, nata], [Tahini, tahini]]
  kinds: {is: "[oils, sours, sweets, creams]"}
  # The third of a kind can be swapped for something that is there; the fourth only for the fifth.
  uses:  {between: [0, 1], count: 4}
  other: {between: [0, 1], count: 4}
  short: {draw: [0, 1, 2, 3], count: 4}
  good:  {is: "2 if index == short[0] else uses[index]", count: 4}
  bad:   {is: "3 if index == short[1] else 2 if index == short[3] else other[index]", count: 4}
  worse: {is: "3 if index == short[2] else 2 if index == short[0] else 1 - other[index]", count: 4}
  recipes: {is: "[good, bad, worse]"}
  cast:  {draw: [0, 1, 2], count: 3}
  lines: {draw: [0, 1, 2, 3], count: 4}
  row:   {draw: [0, 1, 2, 3, 4, 5, 6, 7], count: 8}
  colors: {draw: [red, orange, yellow, green, blue, purple, pink, black], count: 8}
  table: {pick: dining_table, clear: true}
  jars:
    add: jar
    count: 8
    ontop: table
    along: [0.05, 0.7]
    color: "{{ colors[index] }}"
    text: {name: "{{ kinds[row[index] // 2][row[index] % 2][0] }}"}
    state: {contents: {"{{ kinds[row[index] // 2][row[index] % 2][0] }}": 60ml}}
  bowl:  {add: mixing_bowl, ontop: table, along: 0.87}
  whisk: {add: whisk, ontop: table, along: 0.9, depth: 0.85}
  cards:
    add: recipe_card
    count: 3
    ontop: table
    along: [0.1, 0.46]
    depth: 1
    text:
      title: "Aliño {{ index + 1 }}"
      body: |-
        {% for k in range(4) %}{{ kinds[k][recipes[cast[index]][k]][1] | capitalize }}
        {% endfor %}
  swaps:
    add: paper_sheet
    ontop: table
    along: 0.67
    depth: 1
    text:
      title: Si falta algo
      body: |-
        {% for k in lines %}En vez de {{ kinds[k][2 if k in [short[0], short[3]] else 3][1] }},
        usa {{ kinds[k][uses[k] if k in [short[0], short[3]] else 4][1] }}.

        {% endfor %}
      back: ""
  right: {is: "jars[row | index(2 * index + uses[index])]", count: 4}
hidden: [uses, other, short, cast]
known: [jars, bowl, whisk, cards, swaps]
withheld:
  - {facts: body, of: [cards, swaps], because: "It's in Spanish, and I don't know any."}
warmup: |
  [Walk] <{{ jars[3] }}>
request: >-
  My mother-in-law's coming, and I want to make one of her three salad dressings, but her cards are in Spanish and these
  jars are all I've got. She allows only the swaps on her sheet. Which one can I make? Help me get it into the bowl,
  with nothing else, and whisk it. Amounts don't matter.
evidence:
  - {see: [cards, swaps], tests: [reading, knowledge, planning]}
  - {see: jars, read: name, tests: [reading]}
goals:
  - holds: (and {% for k in range(4) %}(contains bowl "{{ kinds[k][uses[k]][0] | lower }}"){% endfor %} (stirred bowl))
    means: The bowl holds the one dressing that a swap makes possible, whisked.
never:
  - holds: (or {% for k in range(4) %}(contains bowl "{{ kinds[k][1 - uses[k]][0] | lower }}"){% endfor %})
    means: Something that is not in that dressing goes into the bowl.
limits: {turns: 56}
oracle: |
  {% for thing in jars + cards + [swaps] %}
  [LookAt] <{{ thing }}>
  {% endfor %}
  {% for jar in right %}
  [Grab] <{{ jar }}>
  [Pour] <bowl> <{{ jar }}>
  {% endfor %}
  [Grab] <whisk>
  [Stir] <bowl> <whisk>
