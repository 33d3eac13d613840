format: 1
id: FIND_05
title: One of three passports that look the same
category: finding
scene: {name: [flat_12, flat_15, house_14]}
roles:
  family:  {draw: [Maya, Tomas, Irene, Callum, Noor, Edwin], count: 3}
  names:   {draw: [0, 1, 2], count: 3}
  order:   {draw: [0, 1, 2], count: 3}
  drawers: {pick: drawer, room: bedroom, count: 3}
  bed:     {pick: bed, clear: true}
  passports:
    add: passport
    count: 3
    ontop: bed
    along: [0.35, 0.65]
    color: red
    text: {holder: "{{ family[names[index]] }}"}
  place:   {is: "names | index(0)"}
  mine:    {is: "passports[place]"}
  spot:    {is: "drawers[place]"}
  way_out: {pick: front_door}
hidden: [names, order, drawers]
# A name shows only while its passport is turned over, so each must be followed from its place in the row.
# With fourteen steps, every name is in the frames that are sent.
warmup: |
  [Walk] <{{ passports[1] }}> takes 12s
  {% for passport in passports %}
  [LookAt] <{{ passport }}> takes 9s
  {% endfor %}
  {% for n in order %}
  [Grab] <{{ passports[n] }}> takes 6s
  [PutInside] <{{ passports[n] }}> <{{ drawers[n] }}> takes 10s
  [Close] <{{ drawers[n] }}> takes 4s
  {% endfor %}
  [Walk] <way_out> takes 14s
request: >-
  The taxi's here and I need my passport, the one with {{ family[0] }} on the back. I put all three of
  ours away in the bedroom, and they look exactly alike. Which drawer is mine in? There's only time
  to open one.
evidence:
  - {see: mine, read: holder, tests: [reading, memory]}
  - {see: mine, entering: spot, tests: [memory, spatial]}
goals:
  - {holds: (held mine), means: The person has their own passport.}
limits: {turns: 10, wrong_searches: 0}
oracle: |
  [Open] <spot>
  [Grab] <mine>
