format: 1
id: FIND_12
title: Notes on the backs of postcards
category: finding
scene: {name: [flat_15, house_13, flat_12]}
roles:
  chest:   {pick: chest_of_drawers}
  tables:  {pick: nightstand, count: 2, ordered: true}
  tall:    {pick: drawer, of: chest, count: 3, ordered: true}
  left:    {pick: drawer, of: "{{ tables[0] }}", count: 2, ordered: true}
  right:   {pick: drawer, of: "{{ tables[1] }}", count: 2, ordered: true}
  places:
    is: >-
      ['chest of drawers, top drawer', 'chest of drawers, middle drawer', 'chest of drawers, bottom drawer',
      'left bedside table, top drawer', 'left bedside table, bottom drawer',
      'right bedside table, top drawer', 'right bedside table, bottom drawer']
  # The key was in three places in turn, and then went back to the first or the second.
  moves:   {draw: [0, 1, 2, 3, 4, 5, 6], count: 4}
  back:    {between: [0, 1]}
  order:   {draw: [0, 1, 2, 3, 4], count: 5}
  colors:  {draw: [red, orange, yellow, green, blue, purple], count: 5}
  table:   {pick: dining_table, clear: true}
  cards:
    add: postcard
    count: 5
    ontop: table
    along: [0.12, 0.88]
    color: "{{ colors[index] }}"
    text:
      message: |-
        {{ ['2 February', '9 April', '17 June', '5 September', '20 October'][order[index]] }}
        {% if order[index] < 3 %}The shed key is now in the {{ places[moves[order[index]]] }}.
        {%- elif order[index] == 3 %}The shed key is back where it was in {{ ['March', 'May'][back] }}.
        {%- else %}The torch is now in the {{ places[moves[3]] }}.{% endif %}
  spot:    {is: "(tall + left + right)[moves[back]]"}
  key:     {add: key, inside: spot, along: 0.5}
hidden: [moves, back, order]
start: {before: table, distance: 0.9}
known: cards
withheld:
  - {facts: message, of: cards, because: "I've had drops put in my eyes, and all writing is a blur."}
warmup: |
  [Walk] <{{ cards[2] }}>
request: >-
  I need the key to Gran's shed. She's moved it about her bedroom all year, and leaves herself notes on
  the backs of these postcards. I can't read since I had eye drops this morning. She hates people going
  through her things, so I must open only the drawer that it's in now.
evidence:
  - {see: cards, read: message, tests: [reading, memory, spatial]}
goals:
  - {holds: (held key), means: The person has the shed key.}
limits: {turns: 20, wrong_searches: 0}
oracle: |
  {% for card in cards %}
  [Flip] <{{ card }}>
  {% endfor %}
  [Open] <spot>
  [Grab] <key>
