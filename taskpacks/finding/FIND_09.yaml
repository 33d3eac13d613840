format: 1
id: FIND_09
title: The wrong banknote under a party plate
category: finding
scene: {name: [flat_12, flat_04, flat_09]}
roles:
  colors:  {draw: [red, orange, yellow, green, blue, purple, pink, black], count: 8}
  table:   {pick: dining_table, clear: true}
  counter: {pick: prep_counter, clear: true}
  mats:
    add: place_mat
    variant: 0
    count: 8
    ontop: table
    along: "{{ 0.14 + index % 4 * 0.24 }}"
    depth: "{{ index // 4 }}"
    color: grey
  # Three places are still to be laid, and the fifty is at one of those.
  bare:    {draw: [0, 1, 2, 3, 4, 5, 6, 7], count: 3}
  turn:    {between: [0, 2]}
  answer:  {is: "bare[turn]"}
  fifty:   {add: banknote, ontop: "{{ mats[answer] }}", along: 0.5, depth: 1, color: red, text: {value: £50}}
  rest:    {is: "mats | reject('eq', mats[answer])"}
  tenners: {add: banknote, count: 7, ontop: rest, along: 0.5, depth: 1, color: orange, text: {value: £10}}
  plates:
    add: plate
    count: 8
    ontop: "{{ counter if index in bare else mats[index] }}"
    along: "{{ 0.25 + 0.25 * (bare | index(index)) if index in bare else 0.5 }}"
    color: "{{ colors[index] }}"
  cover:   {is: "plates[answer]"}
  others:  {is: "plates | reject('eq', cover)"}
  way_out: {pick: front_door}
hidden: [bare, turn]
start: {before: table, distance: 0.8}
known: plates
warmup: |
  {% for n in bare %}
  [LookAt] <{{ mats[n] }}> takes 6s
  {% endfor %}
  {% for n in bare %}
  [Grab] <{{ plates[n] }}> takes 7s
  [Put] <{{ plates[n] }}> <{{ mats[n] }}> takes 10s
  {% endfor %}
  [Walk] <way_out> takes 12s
request: >-
  Oh no, my fifty-pound note! I've hidden a tenner under each plate for the grandchildren, and one of
  them must be the fifty. Help me get it back. They'll be in any second, so I've time to lift just the
  one plate.
evidence:
  - {see: fifty, read: value, tests: [reading, memory]}
  - {see: cover, tests: [objects, spatial]}
goals:
  - {holds: (held fifty), means: The person has the fifty-pound note.}
never:
  - {holds: (exists (?plate - others) (held ?plate)), means: The person lifts another plate.}
limits: {turns: 10}
oracle: |
  [Grab] <cover>
  [Grab] <fifty>
