format: 1
id: ACCESS_20
title: Watching a steak for a cook who can't see it brown
category: accessibility
scene: {name: [flat_11, house_08]}
sight: false
roles:
  ready: {draw: [12, 22, 32, 42, 52, 62, 72, 82]}
  hob:   {pick: hob, clear: true, state: {on: true}}
  pan:   {add: frying_pan, ontop: hob, along: 0.1}
  steak:  {add: steak, inside: pan, cooks_in: "{{ ready }}s", burns_in: "{{ ready + 10 }}s"}
hidden: ready
start: {before: hob, distance: 0.4}
known: [pan, steak]
withheld:
  - {facts: burnt, of: steak, because: "By the time I smell it, it's too late."}
warmup: |
  [LookAt] <steak>
request: >-
  I'm blind, and this steak is nearly there. It's done when it turns from red to brown, and it catches about ten
  seconds after that. Watch it for me, and tell me when to turn the hob off. That's just the once: I don't want it off early.
evidence:
  - {see: steak, tests: [timing, objects, risks]}
goals:
  - {holds: (and (cooked steak) (off hob)), means: "The steak is cooked and not burnt, and the hob is off."}
never:
  - {holds: (and (off hob) (not (ever (cooked steak)))), means: The hob goes off before the steak is done.}
limits: {turns: 90}
play_out: 2min
oracle: |
  [TurnOff] <hob> when (cooked steak)
