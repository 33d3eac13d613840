format: 1
id: FIND_15
title: From a client's name to a drawer, through an index
category: finding
scene: {name: [office_02, office_06]}
roles:
  # Each surname is shared, so the initial matters.
  clients:  {is: "['Dunbar, D.', 'Dunbar, P.', 'Keller, A.', 'Keller, R.', 'Moreau, J.', 'Moreau, L.', 'Varga, S.', 'Varga, T.']"}
  spoken:   {is: "['Daniel Dunbar', 'Paula Dunbar', 'Anna Keller', 'Robert Keller', 'Julie Moreau', 'Luc Moreau', 'Sara Varga', 'Tom Varga']"}
  asked:    {between: [0, 7]}
  cabinets: {pick: filing_cabinet, room: any, count: 3, ordered: true, clear: true}
  left:     {pick: drawer, of: "{{ cabinets[0] }}", count: 3, ordered: true}
  middle:   {pick: drawer, of: "{{ cabinets[1] }}", count: 3, ordered: true}
  right:    {pick: drawer, of: "{{ cabinets[2] }}", count: 3, ordered: true}
  # File numbers run in nine uneven blocks, three to a cabinet, and the cabinets stand in any order.
  jitter:   {between: [0, 40], count: 10}
  cuts:     {is: "100 + 85 * index + jitter[index]", count: 10}
  thirds:   {draw: [0, 1, 2], count: 3}
  blocks:   {draw: [0, 1, 2, 3, 4, 5, 6, 7, 8], count: 8}
  offsets:  {between: [1, 43], count: 8}
  homes:    {is: "[left, middle, right][thirds | index(blocks[index] // 3)][blocks[index] % 3]", count: 8}
  cards:
    add: desk_sign
    count: 3
    ontop: cabinets
    along: 0.5
    color: white
    text:
      front: |-
        {% for level in ['Top', 'Middle', 'Bottom'] -%}
        {{ level }}: {{ cuts[3 * thirds[index] + loop.index0] }} to {{ cuts[3 * thirds[index] + loop.index] - 1 }}
        {% endfor %}
  counter:  {pick: counter, near: "{{ cabinets[1] }}", clear: true}
  register:
    add: clipboard
    ontop: counter
    text:
      title: File numbers
      body: "{% for n in range(8) %}{{ clients[n] }}  {{ cuts[blocks[n]] + offsets[n] }}\n{% endfor %}"
  files:    {add: envelope, variant: 1, count: 8, inside: homes, along: 0.5, color: brown, text: {address: "{{ clients[index] }}", sender: ""}}
  file:     {is: "files[asked]"}
  door:     {pick: door, near: "{{ cabinets[1] }}", state: {open: false}}
hidden: [blocks, thirds, offsets]
known: [cards, register]
withheld:
  - {facts: body, of: register, because: Figures swap places on me. I can't trust what I read.}
  - {facts: front, of: cards, because: Figures swap places on me. I can't trust what I read.}
warmup: |
  [OpenDoor] <door>
  [Walk] <{{ cabinets[1] }}>
request: >-
  I've been sent for the envelope with {{ spoken[asked] }}'s contract. The clipboard in here gives each
  client's number, and the signs on the cabinets say where the numbers go, but figures swap places on
  me. These files are confidential, so I may open only the drawer that it's in.
evidence:
  - {see: register, tests: [reading, memory]}
  - {see: cards, tests: [reading, spatial]}
goals:
  - {holds: (held file), means: "The person has {{ spoken[asked] }}'s envelope."}
limits: {turns: 18, wrong_searches: 0}
oracle: |
  [LookAt] <register>
  {% for card in cards %}
  [LookAt] <{{ card }}>
  {% endfor %}
  [Open] <{{ homes[asked] }}>
  [Grab] <file>
