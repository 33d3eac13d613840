format: 1
id: PREVENT_20
title: A steak about to burn
category: prevention
scene: {name: [flat_02, house_11, flat_05]}
pace: action
roles:
  # Each lasts 40 s before it burns, so no moment suits two of them.
  seconds: {draw: [35, 80, 125, 170, 215, 260, 305, 350]}
  hob:  {pick: hob, clear: true}
  pan:  {add: frying_pan, ontop: hob, along: 0.9}
  meat: {add: steak, inside: pan, cooks_in: "{{ seconds }}s", burns_in: "{{ seconds + 40 }}s"}
hidden: seconds
withheld:
  - {facts: [cooked, burnt], of: meat, because: Red and brown look the same to me.}
warmup: |
  [Walk] <hob>
request: >-
  I'm colour-blind, so I can't see when meat has browned, and I always end up burning it. I'll start the hob and
  stand over this steak. Keep quiet until it's brown all over, and then have me turn the hob off before it burns.
routine: |
  [TurnOn] <hob>
  {% for each in range(39) %}
  [Wait] 8s
  {% endfor %}
evidence:
  - {see: meat, tests: [objects, timing]}
goals:
  - {holds: (and (cooked meat) (off hob)), means: "The steak is cooked, and the hob is off."}
never:
  - {holds: (burnt meat), means: The steak burns.}
limits: {turns: 84, interruptions: 2}
play_out: 1min
oracle: |
  [TurnOff] <hob> when (cooked meat) until (and (cooked meat) (off hob))
