format: 1
id: DECIDE_10
title: The roomiest fridge that fits the gap
category: decision
scene: {name: [shop_02, shop_04]}
roles:
  wide: {between: [57, 62]}
  high: {between: [85, 88]}
  deep: {between: [56, 61]}
  # Millimetres over or under the most that the gap allows. Most misfits would go in, but for the air round them.
  misfits: {draw: [[15, -10, -20], [10, -20, -5], [-5, 10, -10], [-15, 15, -5], [-10, -5, 15], [20, -5, -10]], count: 5}
  fits:    {draw: [[-5, -5, -10], [-10, -15, -5], [-5, -10, -15], [-15, -5, -5], [-20, -10, -10], [-10, -20, -5]], count: 6}
  # How many roomier fridges don't fit.
  best:    {between: [2, 5]}
  over:    {is: "misfits[:best] + fits"}
  ranks:   {draw: [0, 1, 2, 3, 4, 5, 6, 7], count: 8}
  brands:  {draw: [Fernlea, Oakmoor, Harbin, Millbeck, Sunvale, Tolland, Wrenby, Larkin], count: 8}
  pounds:  {draw: [149, 159, 169, 175, 179, 189, 195, 199], count: 8}
  colors:  {draw: [red, orange, yellow, green, blue, purple, pink, white], count: 8}
  till:    {pick: checkout_counter, clear: true}
  display: {add: prep_counter, floor: {before: till, distance: -0.3, aside: -2.1}}
  tickets:
    add: price_tag
    count: 8
    ontop: display
    along: [0.06, 0.8]
    color: "{{ colors[index] }}"
    depth: 0.3
    text:
      name: "{{ brands[index] }} fridge"
      price: "£{{ pounds[index] }}"
      back: |-
        Width {{ wide * 10 - 40 + over[ranks[index]][0] }} mm
        Height {{ high * 10 - 30 + over[ranks[index]][1] }} mm
        Depth {{ deep * 10 + over[ranks[index]][2] }} mm
        {{ 134 - 3 * ranks[index] }} litres
  note:
    add: sticky_note
    variant: 1
    ontop: display
    along: 0.93
    text: {body: "My gap\n{{ wide }} cm wide\n{{ high }} cm high\n{{ deep }} cm deep"}
  right: {is: "tickets[ranks | index(best)]"}
  wrong: {is: "tickets | reject('eq', right)"}
hidden: [ranks, best]
start: {before: display, distance: 1}
known: [tickets, note, till]
withheld:
  - {facts: back, of: tickets, because: "Since my stroke, written figures mean nothing to me."}
  - {facts: body, of: note, because: "Since my stroke, written figures mean nothing to me."}
warmup: |
  [Walk] <{{ tickets[4] }}>
request: >-
  I'm ordering a fridge, but since my stroke I can't read figures. My son measured the gap, on this note. He says a fridge needs
  two centimetres of air on each side and three above, and mustn't stick out at the front. Which holds the most
  of those that fit? Have me put just its price tag on the checkout: any that I put there gets ordered.
evidence:
  - {see: note, tests: [reading, memory]}
  - {see: tickets, tests: [reading, spatial]}
goals:
  - {holds: (on right till), means: The tag of the roomiest fridge that fits is on the checkout.}
never:
  - {holds: "(exists (?tag - wrong) (on ?tag till))", means: Another fridge is ordered.}
limits: {turns: 28}
oracle: |
  [LookAt] <note>
  {% for ticket in tickets %}
  [LookAt] <{{ ticket }}>
  {% endfor %}
  [Grab] <right>
  [Put] <right> <till>
