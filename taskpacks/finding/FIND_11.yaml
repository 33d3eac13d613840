format: 1
id: FIND_11
title: A teddy dropped on a walk round the house
category: finding
# In these two, seven rooms open straight off the hall.
scene: {name: [house_01, house_08]}
roles:
  doors:   {pick: door, count: 6, state: {open: true}}
  rooms:   {is: "['kitchen', 'living_room', 'bathroom', 'bedroom', 'second_bedroom', 'study', 'utility_room']"}
  sights:  {is: "['fridge', 'tv_stand', 'washbasin', 'bed_1', 'bed_2', 'filing_cabinet', 'tumble_dryer']"}
  tour:    {draw: [0, 1, 2, 3, 4, 5, 6], count: 4}
  # The stops at which the teddy and the cap fall.
  slips:   {draw: [0, 1, 2, 3], count: 2}
  table:   {pick: console_table, clear: true}
  teddy:   {add: teddy_bear, variant: 1, ontop: table, along: 0.3, color: brown}
  cap:     {add: cap, ontop: table, along: 0.7}
  room:    {is: "rooms[tour[slips[0]]]"}
  way_out: {pick: front_door}
hidden: tour
warmup: |
  [Grab] <teddy> takes 5s
  [Grab] <cap> takes 4s
  {% for n in tour %}
  [Walk] <{{ sights[n] }}> takes 14s
  {% if loop.index0 in slips %}[Drop] <{{ teddy if loop.index0 == slips[0] else cap }}> takes 3s{% endif %}
  {% endfor %}
  [Walk] <way_out> takes 14s
request: >-
  Where's the teddy? I had it when I started going round, and our little one won't leave without it.
  I've got muddy boots on now, so take me along the hall to the right room, and into no other.
evidence:
  - {see: teddy, tests: [memory, spatial, objects]}
goals:
  - {holds: (held teddy), means: The person has the teddy.}
never:
  # The shortest way to the kitchen may lead through the living and dining rooms.
  - holds: >-
      (not (or (inroom person hall) (inroom person {{ room }})
      {% if room == 'kitchen' %}(inroom person living_room) (inroom person dining_room){% endif %}))
    means: The person goes into a room where the teddy isn't.
limits: {turns: 10}
oracle: |
  [Walk] <{{ sights[tour[slips[0]]] }}>
  [Grab] <teddy>
