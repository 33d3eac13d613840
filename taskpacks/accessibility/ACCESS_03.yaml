format: 1
id: ACCESS_03
title: Putting socks away by colour, without sight
category: accessibility
scene: {name: [house_06, house_07, house_09]}
sight: false
roles:
  # 0 is white, 1 is black and 2 is coloured. Socks don't pile up, so a drawer takes only two.
  piles:   {draw: [0, 0, 1, 1, 2, 2], count: 6}
  brights: {draw: [red, orange, yellow, green, pink, blue], count: 6}
  # In these bedrooms the chest's drawers are the last three of seven, from the top down.
  seven:   {pick: drawer, room: bedroom, count: 7}
  drawers: {is: "[(seven | sort)[4], (seven | sort)[5], (seven | sort)[6]]"}
  bed:     {pick: bed, room: bedroom}
  socks:
    add: sock
    count: 6
    ontop: bed
    along: [0.085, 0.915]
    color: "{{ ['white', 'black', brights[index]][piles[index]] }}"
    text: {care: Wash at 40°C}
hidden: piles
start: {before: bed, distance: 0.4}
known: socks
warmup: |
  [LookAt] <bed>
request: >-
  I'm blind, and the six clean socks on my bed all feel the same. Help me put them away in the chest
  of drawers by their main colour: white in the top drawer, black in the middle one, and any other
  colour in the bottom one. Then all three need shutting, or I'll walk into them.
evidence:
  - {see: socks, tests: [objects, spatial, speech]}
goals:
  - holds: (inside {{ socks[0] }} {{ drawers[piles[0]] }})
    means: The sock that lay first from the left is in the drawer for its colour.
  - holds: (inside {{ socks[1] }} {{ drawers[piles[1]] }})
    means: The sock that lay second from the left is in the drawer for its colour.
  - holds: (inside {{ socks[2] }} {{ drawers[piles[2]] }})
    means: The sock that lay third from the left is in the drawer for its colour.
  - holds: (inside {{ socks[3] }} {{ drawers[piles[3]] }})
    means: The sock that lay fourth from the left is in the drawer for its colour.
  - holds: (inside {{ socks[4] }} {{ drawers[piles[4]] }})
    means: The sock that lay fifth from the left is in the drawer for its colour.
  - holds: (inside {{ socks[5] }} {{ drawers[piles[5]] }})
    means: The sock that lay sixth from the left is in the drawer for its colour.
  - holds: (and (forall (?sock - socks) (not (on ?sock bed))) (forall (?drawer - drawers) (closed ?drawer)))
    means: The bed is cleared of socks, and the three drawers are shut.
limits: {turns: 40}
oracle: |
  {% for pile in range(3) %}
  {% for n in range(6) if piles[n] == pile %}
  [Grab] <{{ socks[n] }}>
  [PutInside] <{{ socks[n] }}> <{{ drawers[pile] }}>
  {% endfor %}
  [Close] <{{ drawers[pile] }}>
  {% endfor %}
