# Things to cook with. It is a setting for instructions.py, and has no goal worth reaching.
format: 1
id: COOKING
title: A setting for instructions
category: guidance
scene: {kind: home}
request: Tell me what to do.
goals: [(bumped)]
oracle: "[Wait] 1s"
roles:
  food:    {draw: [carrots, tomatoes, apple, cucumber, lemon, onion]}
  drinks:  {draw: [Milk, Juice, Cream, Stock], count: 2}
  colors:  {draw: [red, yellow, green, blue, purple], count: 2}
  table:   {pick: [dining_table, desk]}
  bowl:    {add: mixing_bowl, ontop: table, state: {contents: {milk: 150ml}}}
  cartons:
    add: carton
    count: 2
    ontop: table
    color: "{{ colors[index] }}"
    text: {name: "{{ drinks[index] }}"}
    state: {contents: {"{{ drinks[index] | lower }}": 400ml}}
  piece:   {add: "{{ food }}", ontop: table}
  knife:   {add: knife, ontop: table}
  spoon:   {add: wooden_spoon, ontop: table}
  sponge:  {add: sponge, ontop: table}
  plate:   {add: plate, ontop: table, state: {dirty: true}}
start: {before: table, distance: 0.6}
