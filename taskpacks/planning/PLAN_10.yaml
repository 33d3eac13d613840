format: 1
id: PLAN_10
title: Three new binders for a shelf that is full
category: planning
scene: {name: [office_03, pharmacy_02]}
roles:
  kinds: {draw: [Orders, Rotas, Leases, Claims, Audits], count: 3}
  keep:  {is: "[2, 4, 8]"}
  # A kind and an age each. The first three must go, and the oldest is never one to shred.
  files:
    draw:
      - {shred: 2, old: [[0, 4], [1, 6], [2, 7], [0, 1], [1, 3], [2, 5]]}
      - {shred: 1, old: [[0, 4], [2, 7], [2, 5], [0, 1], [1, 3], [1, 2]]}
      - {shred: 2, old: [[0, 4], [0, 5], [2, 7], [2, 6], [1, 3], [2, 2]]}
      - {shred: 1, old: [[0, 4], [2, 7], [2, 6], [2, 5], [1, 3], [0, 1]]}
  row:     {draw: [0, 1, 2, 3, 4, 5], count: 6}
  lines:   {draw: [0, 1, 2], count: 3}
  colors:  {draw: [red, orange, yellow, green, blue, purple, pink, black, white], count: 9}
  counter: {pick: service_counter, clear: true}
  shelf:   {add: file_rack, ontop: counter, along: 0.395}
  trays:
    add: sorting_tray
    count: 2
    variant: 0
    ontop: counter
    along: [0.72, 0.91]
    depth: 1
    color: "{{ ['red', 'blue'][index] }}"
    text: {label: "{{ ['Shredding', 'Archive'][index] }}"}
  old:
    add: ring_binder
    count: 6
    ontop: shelf
    along: [0.095, 0.905]
    color: "{{ colors[index] }}"
    text: {title: "{{ kinds[files.old[row[index]][0]] }}\n{{ 2026 - files.old[row[index]][1] }}"}
  new:
    add: ring_binder
    count: 3
    ontop: counter
    along: [0.03, 0.14]
    color: "{{ colors[6 + index] }}"
    text: {title: "{{ kinds[index] }}\n2026"}
  rules:
    add: recipe_card
    ontop: counter
    along: 0.72
    text:
      title: Records
      body: |-
        {% for k in lines %}{{ kinds[k] }}: keep {{ keep[k] }} years
        {% endfor %}Shred anything older.
        Still too full? Archive the oldest of the rest until all fit.
  out:  {is: "old[row | index(index)]", count: 3}
  ends: {is: "trays[0 if index < files.shred else 1]", count: 3}
  kept: {is: "(old | reject('in', out) | list) + new"}
hidden: [files, row]
known: [old, new, rules, trays, shelf]
withheld:
  - {facts: title, of: old, because: "I've a migraine coming on, and I can't focus on print."}
  - {facts: body, of: rules, because: "I've a migraine coming on, and I can't focus on print."}
warmup: |
  [Walk] <shelf>
request: >-
  These three binders for this year, 2026, have to go on the binder shelf, but it takes only six and it's full. There's
  a card that says what goes in the shredding tray and what in the archive tray, and nothing may go for shredding by
  mistake. I've a migraine coming on and can't read a thing. Will you help me make room?
evidence:
  - {see: [old, rules], tests: [reading, planning, memory]}
goals:
  - {holds: (forall (?binder - kept) (on ?binder shelf)), means: The shelf holds the three new binders and the three that should stay.}
  - holds: (and {% for binder in out %}(inside {{ binder }} {{ ends[loop.index0] }}){% endfor %})
    means: The binders past their time are in the shredding tray, and the oldest of the rest in the archive tray.
never:
  - holds: (or {% for binder in kept + out[files.shred:] %}(inside {{ binder }} {{ trays[0] }}){% endfor %})
    means: A binder that must be kept goes for shredding.
limits: {turns: 44}
oracle: |
  [LookAt] <rules>
  {% for binder in old %}
  [LookAt] <{{ binder }}>
  {% endfor %}
  {% for binder in out %}
  [Grab] <{{ binder }}>
  [PutInside] <{{ binder }}> <{{ ends[loop.index0] }}>
  [Grab] <{{ new[loop.index0] }}>
  [Put] <{{ new[loop.index0] }}> <shelf>
  {% endfor %}
