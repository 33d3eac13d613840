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
  asked:  {between: [0, 4]}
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
  wanted: {is: "things[asked]"}
hidden: places
known: boxes
withheld:
  - {facts: label, of: boxes, because: "It's in {{ tongue.name }}, and I can't make head or tail of it."}
warmup: |
  [Walk] <{{ boxes[5] }}>
  [Walk] <{{ boxes[1] }}>
request: >-
  I need my {{ kinds[asked] }}. A friend packed for our move and labelled everything in {{ tongue.name }}, which I
  don't speak. There are four boxes here and three on the coffee table. The van's on its way, so
  I want to open only the right one.
evidence:
  - {see: boxes, tests: [reading, knowledge]}
goals:
  - {holds: (held wanted), means: "The person has their {{ kinds[asked] }}."}
limits: {turns: 24, wrong_searches: 0}
oracle: |
  {% for box in boxes %}
  [LookAt] <{{ box }}>
  {% endfor %}
  [Open] <{{ homes[asked] }}>
  [Grab] <wanted>
