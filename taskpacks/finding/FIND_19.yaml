format: 1
id: FIND_19
title: The colour that is missing from the display
category: finding
scene: {name: [shop_01, shop_04]}
roles:
  colors:  {draw: [red, orange, yellow, green, blue, purple, pink, white], count: 8}
  # The display has the first seven of these, in another order than the stock's.
  order:   {draw: [0, 1, 2, 3, 4, 5, 6, 7], count: 8}
  counter: {pick: checkout_counter, clear: true}
  display: {add: mug, count: 7, ontop: counter, along: [0.12, 0.62], color: "{{ colors[order[index]] }}"}
  basket:  {add: basket, ontop: counter, along: 0.87, color: grey}
  rack:    {is: "'rack_3'"}
  shelves: {pick: shelf, of: rack, count: 4, ordered: true, clear: true}
  stock:
    add: mug
    count: 8
    ontop: "{{ shelves[1 + index // 4] }}"
    along: "{{ 0.2 + index % 4 * 0.2 }}"
    color: "{{ colors[index] }}"
  door:    {pick: door, state: {open: false}}
  missing: {is: "stock[order[7]]"}
  others:  {is: "stock | reject('eq', missing)"}
hidden: order
start: {before: counter, distance: 0.8}
known: [stock, basket]
warmup: |
  [LookAt] <{{ display[3] }}>
  [Grab] <basket>
  [OpenDoor] <door>
  [Walk] <rack>
  [PutOnFloor] <basket>
  [CloseDoor] <door>
  [LookAt] <{{ stock[5] }}>
request: >-
  I came in here for the mug that's missing from our display on the checkout, and its colour has gone
  clean out of mind. There should be one of each of these eight. Don't make me traipse back to look.
  Help me put the missing one in this basket, and no other.
evidence:
  - {see: display, tests: [memory, objects]}
  - {see: stock, tests: [objects]}
goals:
  - {holds: (inside missing basket), means: A mug of the missing colour is in the basket.}
never:
  - {holds: (exists (?mug - others) (inside ?mug basket)), means: A mug of another colour goes in the basket.}
  - holds: (and (inroom person shop_floor) (not (ever (inside missing basket))))
    means: The person goes back to the shop floor before the mug is in the basket.
limits: {turns: 10}
oracle: |
  [Grab] <missing>
  [PutInside] <missing> <basket>
