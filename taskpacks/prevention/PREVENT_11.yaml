format: 1
id: PREVENT_11
title: A red sock among the whites
category: prevention
scene: {name: [flat_16, flat_05]}
sight: false
pace: action
roles:
  answer: {between: [0, 7]}
  basin:  {pick: basin, room: bathroom}
  # Against the free wall of each bathroom.
  washer: {add: front_loader, floor: {before: basin, distance: -0.12, aside: -0.68}, state: {open: true}}
  bench:  {pick: console_table, clear: true}
  socks:
    add: baby_sock
    count: 8
    ontop: bench
    along: [0.05, 0.95]
    color: "{{ 'red' if index == answer else 'white' }}"
  red:    {is: "socks[answer]"}
  whites: {is: "socks | reject('eq', red)"}
hidden: answer
known: [bench, basin]
warmup: |
  [Walk] <{{ socks[3] }}>
request: >-
  I'm blind, and I'm putting on a hot wash of the baby's white socks. They all feel the same to me.
  Keep quiet unless I pick up one that would spoil the wash, and then have me leave it out. The rest must all go in.
routine: |
  {% for sock in socks %}
  [Grab] <{{ sock }}>
  [Walk] <washer>
  [PutInside] <{{ sock }}> <washer>
  {% endfor %}
  [Close] <washer>
  [TurnOn] <washer>
evidence:
  - {see: red, tests: [objects, knowledge, timing]}
goals:
  - holds: (and (running washer) (forall (?sock - whites) (inside ?sock washer)))
    means: The machine is running with all seven white socks in it.
never:
  - {holds: (and (running washer) (inside red washer)), means: The red sock is washed with the whites.}
limits: {turns: 56, interruptions: 3}
oracle: |
  [Avoid] <red> when (did Grab red)
