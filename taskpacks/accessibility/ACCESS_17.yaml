format: 1
id: ACCESS_17
title: The timers that went off unheard
category: accessibility
scene: {name: [cafe_04, cafe_06]}
roles:
  seconds: {draw: [45, 70, 95, 130, 160, 185], count: 6}
  colors:  {draw: [red, orange, yellow, green, blue, purple], count: 6}
  counter: {pick: prep_counter, room: kitchen, clear: true}
  timers:
    add: kitchen_timer
    count: 6
    color: white
    ontop: counter
    along: [0.1, 0.9]
    state: {on: true, timer: "{{ seconds[index] }}s"}
  mugs:
    add: mug
    variant: 0
    state: {contents: {tea: 250ml}}
    count: 6
    color: "{{ colors[index] }}"
    ontop: counter
    along: [0.1, 0.9]
    depth: 0.4
  front:  {pick: service_counter, clear: true}
  first:  {is: "mugs[seconds | index(45)]"}
  second: {is: "mugs[seconds | index(70)]"}
  later:  {is: "mugs | reject('in', [first, second])"}
hidden: seconds
start: {before: counter, distance: 0.6}
known: [timers, mugs]
# By the request, every timer shows the same.
warmup: |
  [Walk] <{{ timers[1] }}> takes 3s
  [Walk] <{{ timers[4] }}> takes 3s
  [Walk] <front> takes 12s
  [Wait] 3min
  [Walk] <{{ timers[2] }}> takes 12s
request: >-
  I'm deaf, and I read you in captions. Each mug of tea is brewing with its own timer in front of it, and all six have gone off while I
  was serving. The two that ran out first must go out to the service counter now, the very first before the other. The
  rest stay in here. Which were they?
evidence:
  - {see: timers, read: screen, tests: [memory, reading, timing]}
  - {see: mugs, tests: [objects, spatial]}
goals:
  - holds: (and (in_order (on first front) (on second front)) (on first front) (on second front))
    means: The mug whose timer ran out first is put on the service counter, and then the next.
never:
  - {holds: (exists (?mug - later) (on ?mug front)), means: Another mug is put on the service counter.}
limits: {turns: 14}
oracle: |
  [Grab] <first>
  [Put] <first> <front>
  [Grab] <second>
  [Put] <second> <front>
