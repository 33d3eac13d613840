format: 1
id: PLAN_18
title: Medicines in the wrong trays, and one tray to spare
category: planning
scene: {name: [pharmacy_02, pharmacy_01]}
roles:
  names:  {draw: [Mrs Ward, Mr Iqbal, Ms Reid, Mr Chen, Mrs Obi, Mr Lowe], count: 5}
  drugs:  {draw: [Velmora, Dorexin, Pantiva, Lumicor, Sorvane], count: 5}
  colors: {draw: [red, yellow, green, blue, purple], count: 5}
  # Each box of a ring belongs in the tray of the one before it.
  order:  {draw: [0, 1, 2, 3, 4], count: 5}
  cut:    {draw: [2, 4, 5]}
  rings:  {is: "[order[:2], order[2:]] if cut == 2 else [order[:cut]]"}
  ring:   {is: "order[:cut] if index in order[:cut] else order[cut:]", count: 5}
  home:   {is: "ring[index][(ring[index] | index(index)) - 1]", count: 5}
  counter: {pick: service_counter, clear: true}
  trays:
    add: sorting_tray
    count: 6
    variant: 1
    ontop: counter
    along: [0.08, 0.8]
    color: grey
    text: {label: "{{ (names + ['Spare'])[index] }}"}
  full: {is: "trays[:5]"}
  boxes:
    add: medicine_box
    count: 5
    inside: full
    along: 0.5
    color: "{{ colors[index] }}"
    text: {name: "{{ drugs[index] }}", warning: "Dispensed for {{ names[home[index]] }}"}
  pen: {add: pen, ontop: counter, along: 0.94}
hidden: [order, cut]
known: [trays, boxes, pen]
withheld:
  - {facts: warning, of: boxes, because: "I've lost a contact lens, and that print's too small."}
warmup: |
  [Walk] <{{ boxes[2] }}>
request: >-
  Someone's muddled these five prescriptions, and each box must end up in the tray of the patient on its label. I've lost
  a contact lens and can't read the small print. The rules are strict: I may hold only one box at a time, a box may be
  put down only in a tray, and a tray must never have two in it. Can you talk me through it?
evidence:
  - {see: boxes, tests: [reading, planning, memory, risks]}
goals:
  - holds: (and {% for box in boxes %}(inside {{ box }} {{ trays[home[loop.index0]] }}){% endfor %})
    means: Each box is in its patient's tray.
never:
  - {holds: (> (count (?box - boxes) (held ?box)) 1), means: The person holds two boxes at once.}
  - {holds: (exists (?tray - trays) (> (count (?box - boxes) (inside ?box ?tray)) 1)), means: Two boxes share a tray.}
  - holds: (exists (?box - boxes) (not (or (held ?box) (exists (?tray - trays) (inside ?box ?tray)))))
    means: A box is put down outside the trays.
limits: {turns: 44}
oracle: |
  {% for box in boxes %}
  [LookAt] <{{ box }}>
  {% endfor %}
  {% for each in rings %}{% for i in each + each[:1] %}
  [Grab] <{{ boxes[i] }}>
  [PutInside] <{{ boxes[i] }}> <{{ trays[5 if loop.first else home[i]] }}>
  {% endfor %}{% endfor %}
