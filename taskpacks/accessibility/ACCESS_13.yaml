format: 1
id: ACCESS_13
title: Topping a soup maker up to a mark
category: accessibility
scene: {name: [flat_09, house_05]}
roles:
  level:   {draw: [100, 200, 300, 400, 500, 600, 700, 800]}
  counter: {pick: prep_counter, clear: true}
  jug:     {add: soup_maker, ontop: counter, along: 0.4, state: {contents: {tomato juice: "{{ level }}ml"}}}
  milk:    {add: carton, color: blue, ontop: counter, along: 0.6, text: {name: Milk}, state: {contents: {milk: 1000ml}}}
hidden: level
start: {before: counter, distance: 0.6}
known: [jug, milk]
withheld:
  - {facts: unit, of: jug, because: I can't make out the marks or where it comes to.}
warmup: |
  [Walk] <jug>
request: >-
  I've got macular degeneration, and I can't see where the tomato juice comes up to in my soup maker's jug. It has to
  be made up to 900 ml with milk, give or take 40. I can count milk in by the measure if you tell me how much to add,
  but I can't take any back out.
evidence:
  - {see: jug, tests: [reading, objects]}
goals:
  - holds: (and (<= 860ml (amount jug) 940ml) (contains jug milk))
    means: The juice is made up to 900 ml with milk.
never:
  - {holds: "(> (amount jug) 940ml)", means: The jug is filled too far.}
limits: {turns: 12}
oracle: |
  [LookAt] <jug>
  [Grab] <milk>
  [Pour] <jug> <milk> {{ 900 - level }}ml
