format: 1
id: FIND_04
title: An inhaler knocked off the furniture, unseen
category: finding
scene: {name: [flat_12, house_13, house_14]}
sight: false
roles:
  hall:    {pick: console_table, clear: true}
  side:    {pick: side_table, clear: true}
  chest:   {pick: chest_of_drawers, clear: true}
  stand:   {pick: tv_stand, clear: true}
  bedside: {pick: nightstand, count: 2, clear: true}
  places:  {is: "[hall, side, chest, stand] + bedside"}
  # Three things fall, so the sound alone doesn't say which was the inhaler.
  used:    {draw: [0, 1, 2, 3, 4, 5], count: 3}
  order:   {draw: [0, 1, 2], count: 3}
  spots:   {is: "places[used[index]]", count: 3}
  kinds:   {is: "['inhaler', 'glasses', 'wallet']"}
  things:  {add: "{{ kinds[index] }}", count: 3, ontop: spots, along: 0.5}
  inhaler: {is: "things[0]"}
  others:  {is: "things[1:]"}
  sink:    {pick: sink, room: kitchen}
hidden: [used, order]
warmup: |
  {% for n in order %}
  [Walk] <{{ spots[n] }}> takes 14s
  [FallToFloor] <{{ things[n] }}> takes 4s
  {% endfor %}
  [Walk] <sink> takes 14s
request: >-
  I need my inhaler. I'm blind, and I heard three things drop as I went round the furniture just now.
  I'll have to crouch to feel for it, and my knees will only take that once. So get me right up to the
  place first, then tell me to crouch, and don't have me pick up anything else.
evidence:
  - {see: inhaler, tests: [memory, spatial, objects, speech]}
goals:
  - {holds: (held inhaler), means: The person has their inhaler.}
never:
  - {holds: (> (times Squat) 1), means: The person crouches a second time.}
  - {holds: (exists (?thing - others) (held ?thing)), means: The person picks up something else that fell.}
limits: {turns: 14}
oracle: |
  [Walk] <{{ spots[0] }}>
  [Squat]
  [Grab] <inhaler>
