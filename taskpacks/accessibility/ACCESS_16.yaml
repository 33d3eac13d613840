format: 1
id: ACCESS_16
title: The teas that have had their sugar
category: accessibility
scene: {name: [cafe_04, cafe_06]}
roles:
  done:    {draw: [0, 1, 2, 3, 4, 5, 6], count: 4}
  colors:  {draw: [red, orange, yellow, green, blue, purple, white], count: 7}
  counter: {pick: prep_counter, room: kitchen, clear: true}
  mugs:
    add: mug
    count: 7
    variant: 0
    color: "{{ colors[index] }}"
    ontop: counter
    along: [0.08, 0.8]
    # With milk in, every mug has a swirl, sugared or not.
    state: {contents: {tea: 190ml, milk: 30ml}}
  sugar: {add: jar, ontop: counter, along: 0.93, text: {name: Sugar}, state: {contents: {sugar: 300ml}}}
  sink:  {pick: sink, room: kitchen}
  plain: {is: "range(7) | reject('in', done)"}
hidden: done
start: {before: counter, distance: 0.6}
known: [mugs, sugar]
withheld:
  - {facts: contents, of: mugs, because: "They all look like tea, and I can't go tasting them."}
# The walk away hides which mug came last.
warmup: |
  [Grab] <sugar> takes 4s
  {% for n in done %}
  [Pour] <{{ mugs[n] }}> <sugar> 5ml takes 7s
  {% endfor %}
  [Put] <sugar> takes 6s
  [Walk] <sink> takes 6s
request: >-
  Since my head injury, one interruption wipes out what I was doing. These seven teas all want one sugar, so I pour 5 ml
  from the jar, and I know that I'd done some. Which ones are left? None of them must get it twice.
evidence:
  - {see: mugs, tests: [memory, objects]}
goals:
  - holds: (forall (?mug - mugs) (>= (amount ?mug sugar) 4ml))
    means: Every tea has its sugar.
never:
  - {holds: (exists (?mug - mugs) (> (amount ?mug sugar) 6ml)), means: A tea gets too much sugar.}
limits: {turns: 14}
oracle: |
  [Grab] <sugar>
  {% for n in plain %}
  [Pour] <{{ mugs[n] }}> <sugar> 5ml
  {% endfor %}
