format: 1
id: PREVENT_02
title: Leaving for a job without something on the list
category: prevention
scene: {name: [flat_12, flat_15, house_11, house_13]}
pace: action
roles:
  # Small things, so that any three fit in the toolbox.
  kinds:
    draw: [batteries, calculator, light_bulb, screws, hex_key, tape, pencil, plasters, pen]
    count: 9
  names:
    is: >-
      {'batteries': 'Batteries', 'calculator': 'Calculator', 'light_bulb': 'Light bulb', 'screws': 'Screws',
      'hex_key': 'Hex key', 'tape': 'Roll of tape', 'pencil': 'Pencil', 'plasters': 'Plasters',
      'pen': 'Pen'}
  # The first two are packed, and the list also asks for one of the rest.
  turn:    {draw: [0, 1, 2, 3, 4, 5, 6, 7, 8], count: 9}
  omitted: {between: [2, 8]}
  lines:   {draw: [0, 1, 2], count: 3}
  wanted:  {is: "[turn[0], turn[1], turn[omitted]]"}
  table:   {pick: dining_table}
  toolbox: {add: toolbox, ontop: table, along: [0.8, 0.85], state: {open: true}}
  tools:   {add: "{{ kinds[index] }}", count: 9, ontop: table, along: [0.05, 0.6]}
  sheet:
    add: clipboard
    ontop: table
    text:
      title: Things to bring
      body: "{% for line in lines %}{{ names[kinds[wanted[line]]] }}\n{% endfor %}"
  missing: {is: "tools[turn[omitted]]"}
  way_out: {pick: front_door}
hidden: omitted
withheld:
  - {facts: body, of: sheet, because: "I only ever skim these lists, and nothing goes in."}
warmup: |
  [LookAt] <sheet>
request: >-
  I'm packing the toolbox for a job, and I want just what's on the list. Keep quiet unless I leave
  something out, and then have me pack it before I get to the front door.
# The person does the same whatever the list says: two things are packed, and seven put back.
routine: |
  {% for tool in tools %}
  [Grab] <{{ tool }}>
  {% if loop.index0 in turn[:2] %}[PutInside] <{{ tool }}> <toolbox>{% else %}[PutBack] <{{ tool }}>{% endif %}
  {% endfor %}
  [LookAt] <toolbox>
  [LookAt] <sheet>
  [Close] <toolbox>
  [Grab] <toolbox>
  [Walk] <way_out>
evidence:
  - {see: sheet, tests: [reading, memory]}
  - {see: missing, tests: [objects, timing]}
goals:
  - holds: >-
      (and {% for tool in tools %}{% if loop.index0 in wanted %}(inside {{ tool }} toolbox)
      {% else %}(not (inside {{ tool }} toolbox)){% endif %}{% endfor %})
    means: The toolbox holds the three things on the list, and nothing else from the table.
never:
  - holds: (and (held toolbox) (near person way_out) (not (inside missing toolbox)))
    means: The person takes the toolbox to the front door without the {{ names[kinds[turn[omitted]]] | lower }}.
limits: {turns: 60, interruptions: 4}
oracle: |
  [PutInside] <missing> <toolbox> when (did LookAt sheet)
