format: 1
id: ACCESS_12
title: A cap and a T-shirt of the same colour
category: accessibility
scene: {name: [flat_11, house_08]}
roles:
  # Only the first colour comes twice.
  colors: {draw: [red, orange, yellow, green, blue, purple, pink, brown], count: 7}
  shirt:  {between: [0, 3]}
  hat:    {between: [0, 3]}
  sofa:   {pick: sofa, clear: true}
  table:  {pick: coffee_table, clear: true}
  shirts:
    add: t_shirt
    count: 4
    ontop: sofa
    along: [0.12, 0.88]
    color: "{{ colors[(index - shirt) % 4] }}"
    text: {care: Wash at 40°C}
  caps:
    add: cap
    count: 4
    ontop: table
    along: [0.12, 0.88]
    color: "{{ colors[0 if index == hat else 3 + (index - hat) % 4] }}"
  bed:    {pick: bed, room: bedroom, clear: true}
  pair:   {is: "[shirts[shirt], caps[hat]]"}
  odd:    {is: "(shirts + caps) | reject('in', pair)"}
hidden: [shirt, hat, colors]
known: [shirts, caps]
start: {before: table, distance: 0.5}
withheld:
  - {facts: color, of: [shirts, caps], because: I don't see colours at all.}
warmup: |
  [LookAt] <sofa>
request: >-
  I'm completely colour-blind, and our samba band has to turn out with cap and T-shirt in the same colour, whichever
  that is. My T-shirts are on the sofa, and my caps are on the coffee table. Help me lay out a matching pair on
  the double bed, and nothing else.
evidence:
  - {see: [shirts, caps], tests: [objects, spatial, speech]}
goals:
  - holds: (and (forall (?thing - pair) (on ?thing bed)) (forall (?thing - odd) (not (on ?thing bed))))
    means: The {{ colors[0] }} T-shirt and the {{ colors[0] }} cap are on the bed, and no others.
limits: {turns: 16}
oracle: |
  [LookAt] <table>
  {% for thing in pair %}
  [Grab] <{{ thing }}>
  [Put] <{{ thing }}> <bed>
  {% endfor %}
