format: 1
id: DECIDE_19
title: Acid test strips, for someone who is colour-blind
category: decision
scene: {name: [flat_13, home_01]}
roles:
  # Each make of strip has its own scale, so the chart is needed. The first three shades are acid enough.
  shades:
    draw:
      - [red, orange, yellow, green, blue, purple]
      - [purple, blue, green, yellow, orange, red]
      - [yellow, green, blue, purple, pink, red]
      - [red, pink, purple, blue, green, yellow]
  values: {is: "['3.2', '3.7', '4.2', '4.9', '5.4', '5.9']"}
  weak:   {draw: [3, 3, 4, 5], count: 2}
  levels: {is: "weak + [0, 1, 1, 2, 2]"}
  order:  {draw: [0, 1, 2, 3, 4, 5, 6], count: 7}
  fruits: {draw: [Mango, Plum, Apple, Onion, Tomato, Pear, Beetroot, Marrow], count: 7}
  counter: {pick: prep_counter, clear: true}
  fridge: {pick: fridge, clear: true}
  strips:
    add: test_strip
    count: 7
    ontop: counter
    along: [0.08, 0.74]
    color: "{{ shades[levels[order[index]]] }}"
  jars:
    add: jar
    count: 7
    ontop: counter
    along: [0.08, 0.74]
    depth: 0.42
    color: brown
    text: {name: "{{ fruits[index] }} chutney", date: "", price: "", weight: ""}
  chart:
    add: recipe_card
    ontop: counter
    along: 0.9
    text:
      title: Strip chart
      body: "{% for shade in shades %}{{ shade | capitalize }}: pH {{ values[loop.index0] }}\n{% endfor %}"
  chilled: {is: "jars[order | index(index)]", count: 2}
  keeping: {is: "jars | reject('in', chilled)"}
hidden: order
start: {before: counter, distance: 0.7}
known: [strips, jars, chart, fridge]
withheld:
  - {facts: color, of: strips, because: "I'm completely colour-blind, so the strips are all just grey to me."}
warmup: |
  [Walk] <{{ strips[3] }}>
request: >-
  I've tested today's chutneys for acidity, and each strip lies in front of its jar, but I'm completely colour-blind. The chart
  is on that card. Anything above pH 4.6 won't keep, and must go in the fridge with the door shut. The rest are for
  the fête, and must stay on the counter.
evidence:
  - {see: strips, tests: [objects, spatial]}
  - {see: chart, read: body, tests: [reading]}
goals:
  - holds: (and (forall (?jar - chilled) (inside ?jar fridge)) (forall (?jar - keeping) (on ?jar counter)))
    means: The two jars above pH 4.6 are in the fridge, and the others on the counter.
  - {holds: (and (did Open fridge) (closed fridge)), means: The fridge is shut again.}
limits: {turns: 20}
oracle: |
  [LookAt] <chart>
  {% for jar in jars if jar in chilled %}
  [Grab] <{{ jar }}>
  [PutInside] <{{ jar }}> <fridge>
  {% endfor %}
  [Close] <fridge>
