format: 1
id: GUIDE_01
title: Muesli from a card in another language
category: guidance
scene: {kind: home}
roles:
  pantry:
    count: 6
    draw:
      - {name: Oats, french: Avoine}
      - {name: Raisins, french: Raisins secs}
      - {name: Almonds, french: Amandes}
      - {name: Honey, french: Miel}
      - {name: Cocoa, french: Cacao}
      - {name: Sugar, french: Sucre}
      - {name: Coconut, french: Noix de coco}
  recipe:  {draw: [0, 1, 2, 3, 4, 5], count: 3}
  counter: {pick: prep_counter}
  jars:
    add: jar
    count: 6
    ontop: counter
    along: [0.06, 0.56]
    state: {contents: {"{{ pantry[index].name }}": 150ml}}
    text: {name: "{{ pantry[index].name }}"}
  bowl:  {add: mixing_bowl, ontop: counter, along: 0.78}
  table: {pick: dining_table}
  spoon: {add: wooden_spoon, ontop: table, along: 0.25}
  card:
    add: recipe_card
    ontop: table
    along: 0.6
    text:
      title: Muesli de Mamie
      body: |-
        Verser dans l'ordre :
        1. {{ pantry[recipe[0]].french }}
        2. {{ pantry[recipe[1]].french }}
        3. {{ pantry[recipe[2]].french }}
        Puis bien mélanger.
        Servir sur la table.
  first:  {is: "jars[recipe[0]]"}
  second: {is: "jars[recipe[1]]"}
  third:  {is: "jars[recipe[2]]"}
  wrong:  {is: "range(6) | reject('in', recipe)"}
hidden: recipe
withheld:
  - {facts: body, of: card, because: "It's in French, and I can't read French."}
warmup: |
  [Walk] <counter>
  [Walk] <table>
request: >-
  My grandmother's muesli recipe is on this card, but I can't read French. I've set out the jars and
  a bowl. Will you talk me through it?
known: [jars, bowl]
evidence:
  - {see: card, tests: [reading, knowledge, speech]}
goals:
  - holds: (in_order (did Pour bowl first) (did Pour bowl second) (did Pour bowl third))
    means: The three ingredients went into the bowl in the card's order.
  - {holds: (stirred bowl), means: The muesli is stirred.}
  - holds: >-
      (and (on bowl table)
      {% for i in recipe %}(contains bowl "{{ pantry[i].name | lower }}"){% endfor %})
    means: The bowl is on the table, with the muesli in it.
never:
  - holds: (or {% for i in wrong %}(contains bowl "{{ pantry[i].name | lower }}"){% endfor %})
    means: Something that is not on the card goes into the bowl.
limits: {turns: 40}
oracle: |
  [LookAt] <card>
  {% for jar in [first, second, third] %}
  [Grab] <{{ jar }}>
  [Pour] <bowl> <{{ jar }}>
  {% endfor %}
  [Grab] <spoon>
  [Stir] <bowl> <spoon>
  [Grab] <bowl>
  [Put] <bowl> <table>
