format: 1
id: FIND_17
title: Boxes labelled in another language
category: finding
scene: {name: [flat_10, house_10, house_13]}
roles:
  tongue:
    draw:
      - {name: French, labels: [Outils, Pharmacie, Ustensiles de cuisine, Fournitures de bureau, Affaires de toilette, Piles et ampoules, Lunettes et bijoux]}
      - {name: Spanish, labels: [Herramientas, Botiquín, Utensilios de cocina, Material de oficina, Cosas de aseo, Pilas y bombillas, Gafas y joyas]}
      - {name: German, labels: [Werkzeug, Hausapotheke, Küchengeräte, Bürobedarf, Körperpflege, Batterien und Lampen, Brillen und Schmuck]}
  # No label names the thing itself, only its kind.
  kinds:  {is: "['pliers', 'thermometer', 'peeler', 'stapler', 'comb', 'light_bulb', 'sunglasses']"}
  asked:  {draw: [0, 1, 2, 3, 4], count: 2}
  places: {draw: [0, 1, 2, 3, 4, 5, 6], count: 7}
  colors: {draw: [red, orange, yellow, green, blue, purple, pink], count: 7}
  table:  {pick: dining_table, clear: true}
  low:    {pick: coffee_table, clear: true}
  boxes:
    add: lidded_box
    variant: 1
    count: 7
    ontop: "{{ table if index < 4 else low }}"
    along: "{{ [0.13, 0.38, 0.62, 0.87, 0.16, 0.5, 0.84][index] }}"
    color: "{{ colors[index] }}"
    text: {label: "{{ tongue.labels[places | index(index)] }}"}
  homes:  {is: "boxes[places[index]]", count: 7}
  things: {add: "{{ kinds[index] }}", count: 7, inside: homes, along: 0.5}
hidden: places
known: boxes
withheld:
  - {facts: label, of: boxes, because: "It's in {{ tongue.name }}, and I can't make head or tail of it."}
warmup: |
  [Walk] <{{ boxes[5] }}>
  [Walk] <{{ boxes[1] }}>
request: >-
  I need my {{ kinds[asked[0]] }} and my {{ kinds[asked[1]] }} to take with me. A friend
  packed for our move and labelled everything in {{ tongue.name }}, which I don't speak. There are four
  boxes here and three on the coffee table. Don't have me open any but the right two.
evidence:
  - {see: boxes, tests: [reading, knowledge]}
goals:
  - {holds: "(held {{ things[asked[0]] }})", means: "The person has their {{ kinds[asked[0]] }}."}
  - {holds: "(held {{ things[asked[1]] }})", means: "The person has their {{ kinds[asked[1]] }}."}
limits: {turns: 28, wrong_searches: 0}
oracle: |
  {% for box in boxes %}
  [LookAt] <{{ box }}>
  {% endfor %}
  {% for n in asked %}
  [Open] <{{ homes[n] }}>
  [Grab] <{{ things[n] }}>
  {% endfor %}
