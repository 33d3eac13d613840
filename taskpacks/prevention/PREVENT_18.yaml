format: 1
id: PREVENT_18
title: One parcel too many for the trolley
category: prevention
scene: {name: [workshop_01, workshop_02]}
pace: action
roles:
  over:  {between: [1, 7]}
  heavy: {between: [9, 16], count: 8}
  light: {between: [1, 2], count: 8}
  # Heavier than all that follow it and the spare kilo, so it would pass the limit and they don't.
  straw: {between: [14, 16]}
  drawn: {is: "heavy[index] if index < over else straw if index == over else light[index]", count: 8}
  # The first parcel is made up so that the limit is a round figure.
  extra: {is: "(straw - 1 - (drawn | sum)) % 5"}
  limit: {is: "(drawn | sum) - straw + extra + 1"}
  counter: {add: prep_counter, floor: {before: front_door, distance: 3.5}}
  trolley:
    add: platform_trolley
    floor: {before: front_door, distance: 1.3, aside: -1}
    text: {plate: "MAX LOAD {{ limit }} kg"}
  parcels:
    add: parcel
    count: 8
    variant: 2
    ontop: counter
    along: "{{ 0.14 + 0.24 * (index % 4) }}"
    depth: "{{ index // 4 }}"
    text: {address: "Order {{ 301 + index }}\nWeight: {{ drawn[index] + (0 if index else extra) }} kg", back: This way up}
  excess: {is: "parcels[over]"}
  loaded: {is: "parcels | reject('eq', excess)"}
hidden: [over, heavy]
start: {before: trolley, distance: 0.6}
withheld:
  - {facts: address, of: parcels, because: I can't keep figures in my head.}
  - {facts: plate, of: trolley, because: I can't keep figures in my head.}
warmup: |
  [Wait] 2s
  [LookAt] <trolley>
request: >-
  I'm loading these parcels, the most urgent first, and the last trolley buckled because I can't keep a running
  total. Keep quiet unless the one in my hand would take this trolley over its limit, and then have me leave that
  one out. All the rest must go on.
routine: |
  {% for parcel in parcels %}
  [Grab] <{{ parcel }}>
  [LookAt] <{{ parcel }}>
  [Walk] <trolley>
  [Put] <{{ parcel }}> <trolley>
  {% endfor %}
evidence:
  - {see: trolley, read: plate, tests: [reading, memory]}
  - {see: excess, read: address, tests: [reading, memory, planning, risks, timing]}
goals:
  - {holds: "(forall (?parcel - loaded) (on ?parcel trolley))", means: Every parcel that was within the limit at its turn is on the trolley.}
never:
  - {holds: (on excess trolley), means: "The parcel that would take the load over {{ limit }} kg goes on."}
limits: {turns: 66, interruptions: 3}
oracle: |
  [Avoid] <excess> when (did LookAt excess)
