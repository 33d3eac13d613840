format: 1
id: FIND_01
title: A wallet put away, and then moved
category: finding
scene: {name: [flat_12, flat_15, house_10, house_13]}
roles:
  drawers: {pick: drawer, room: bedroom, count: 4}
  order: {between: [0, 1]}
  wallet: {add: wallet, ontop: {pick: bed}, along: [0.35, 0.45]}
  sunglasses:  {add: sunglasses, ontop: {pick: bed}, along: [0.6, 0.7]}
  things: {is: "[wallet, sunglasses] if order else [sunglasses, wallet]"}
  spot: {is: "drawers[3 - order]"}
  way_out: {pick: front_door}
hidden: [drawers, order]
# Both things go into one drawer and later into another, so three of the four drawers mislead, and
# the wallet's is the last to be shut only half of the time. The walk away hides which that was.
warmup: |
  [Grab] <wallet> takes 12s
  [Grab] <sunglasses> takes 4s
  {% for thing in things %}
  [PutInside] <{{ thing }}> <{{ drawers[loop.index0] }}> takes 10s
  [Close] <{{ drawers[loop.index0] }}> takes 4s
  {% endfor %}
  {% for thing in things %}
  [Open] <{{ drawers[loop.index0] }}> takes 8s
  [Grab] <{{ thing }}> takes 4s
  [Close] <{{ drawers[loop.index0] }}> takes 4s
  [PutInside] <{{ thing }}> <{{ drawers[loop.index0 + 2] }}> takes 10s
  [Close] <{{ drawers[loop.index0 + 2] }}> takes 4s
  {% endfor %}
  [Walk] <way_out> takes 14s
request: >-
  I can't find my wallet. I've been shifting things about in the bedroom. Which drawer is it in now?
  I've no time to try the wrong ones.
evidence:
  - {see: wallet, entering: spot, tests: [memory, spatial, objects]}
goals:
  - {holds: (held wallet), means: The person has their wallet.}
limits: {turns: 10, wrong_searches: 0}
oracle: |
  [Open] <spot>
  [Grab] <wallet>
