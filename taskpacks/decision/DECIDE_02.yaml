format: 1
id: DECIDE_02
title: The best value among seven boxes of muesli
category: decision
scene: {name: [shop_02, shop_04]}
roles:
  answer:  {between: [0, 6]}
  # What each box costs by weight, with the best at 100. The runner-up is about 6% dearer.
  dearness: {draw: [106, 109, 112, 116, 120, 125], count: 6}
  rates:   {is: "[100] + dearness"}
  per_kg:  {between: [340, 520]}
  grams:   {draw: [375, 450, 500, 600, 750, 900, 1000, 1200], count: 7}
  offers:  {draw: [0, 0, 0, 0, 0, 20, 25], count: 7}
  brands:  {draw: [Fernlea, Oakmoor, Harbin, Millbeck, Sunvale, Tolland, Wrenby, Larkin], count: 7}
  colors:  {draw: [red, orange, yellow, green, blue, purple, pink], count: 7}
  # The shelves are full, so the muesli gets a display of its own.
  display: {add: prep_counter, floor: {before: checkout_counter, distance: -0.3, aside: -2.1}}
  tags:
    add: price_tag
    count: 7
    ontop: display
    along: [0.07, 0.93]
    color: yellow
    text:
      name: "{{ brands[index] }}"
      price: >-
        {% for pence in [per_kg * grams[index] * rates[index - answer] // (100 - offers[index]) // 1000] -%}
        £{{ pence // 100 }}.{{ pence // 10 % 10 }}{{ pence % 10 }}{% endfor %}
        {%- if offers[index] %} less {{ offers[index] }}% at the till{% endif %}
  boxes:
    add: cereal_box
    count: 7
    ontop: display
    along: [0.07, 0.93]
    variant: "{{ 0 if grams[index] > 600 else 1 }}"
    color: "{{ colors[index] }}"
    text:
      brand: "{{ brands[index] }}"
      name: "{{ brands[index] }} Muesli"
      ingredients: "Ingredients: oats, wheat flakes, raisins, hazelnuts."
      weight: "{% if grams[index] < 1000 %}{{ grams[index] }} g{% else %}{{ grams[index] / 1000 }} kg{% endif %}"
  trolley: {add: shopping_trolley, floor: {before: display, distance: 0.55, aside: -1.3}}
  best:   {is: "boxes[answer]"}
  dearer: {is: "boxes | reject('eq', best)"}
hidden: [answer, dearness]
start: {before: display, distance: 1}
known: [boxes, tags, trolley]
withheld:
  - {facts: price, of: tags, because: I can't make out figures without my glasses.}
  - {facts: weight, of: boxes, because: I can't make out figures without my glasses.}
warmup: |
  [LookAt] <trolley>
  [Walk] <{{ tags[3] }}>
request: >-
  Money's tight and I've left my glasses at home. Which muesli on this display works out cheapest
  for its weight, counting any offers? Help me put that box, and no other, in my trolley.
evidence:
  - {see: tags, tests: [reading, memory, knowledge]}
  - {see: boxes, tests: [reading, memory]}
goals:
  - holds: (and (inside best trolley) (forall (?box - dearer) (not (inside ?box trolley))))
    means: The muesli that costs least by weight is in the trolley, and no other.
never:
  - {holds: (exists (?box - dearer) (inside ?box trolley)), means: A dearer muesli goes in the trolley.}
limits: {turns: 36}
oracle: |
  {% for index in range(7) %}
  [LookAt] <{{ tags[index] }}>
  [LookAt] <{{ boxes[index] }}>
  {% endfor %}
  [Grab] <best>
  [PutInside] <best> <trolley>
