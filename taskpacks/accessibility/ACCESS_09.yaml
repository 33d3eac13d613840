format: 1
id: ACCESS_09
title: Two calls along a corridor of shut doors
category: accessibility
scene: {name: [office_02, office_06]}
sight: false
time: "10:20"
roles:
  # The rooms of the four people. The first two are to be visited.
  order:   {draw: [0, 1, 2, 3], count: 4}
  people:  {draw: [Ms Adeyemi, Ms Ackroyd, Mr Adeyemi, Mr Ackroyd], count: 4}
  numbers: {draw: [12, 14, 21, 24, 41, 42], count: 4}
  listed:  {draw: [0, 1, 2, 3], count: 4}
  rooms:   {is: "['office', 'second_office', 'print_room', 'meeting_room']"}
  doors:   {is: "[rooms[index], 'door'] | join('_')", count: 4}
  shut:    {pick: door, count: 4, state: {open: false}}
  # A door faces into its room. The second sign stands on the far side, away from the first door.
  signs:
    add: room_sign
    count: 4
    color: blue
    floor: {before: "{{ doors[index] }}", distance: -0.27, aside: "{{ -0.66 if index == 1 else 0.66 }}"}
    text: {body: "Room {{ numbers[index] }}"}
  sheet:
    add: paper_sheet
    ontop: {pick: bench}
    text:
      title: Who is where
      body: "{% for n in listed %}{{ people[n] }}: Room {{ numbers[order[n]] }}\n{% endfor %}"
      back: ""
hidden: order
known: [signs, sheet]
warmup: |
  [Grab] <sheet>
  [LookAround]
request: >-
  I'm blind, and I've never been in these council offices. I'm to call on {{ people[0] }} first, and then on
  {{ people[1] }}. All they gave me is this printed list, and they say that each door has a sign standing by it. Find me
  those two doors and have me open them in that order, and nobody else's.
evidence:
  - {see: sheet, read: body, tests: [reading, memory]}
  - {see: signs, tests: [reading, spatial, speech]}
goals:
  - holds: (in_order (open {{ doors[order[0]] }}) (open {{ doors[order[1]] }}))
    means: The person opens {{ people[0] }}'s door, and then {{ people[1] }}'s.
never:
  - {holds: "(or (open {{ doors[order[2]] }}) (open {{ doors[order[3]] }}))", means: The person opens somebody else's door.}
limits: {turns: 36}
oracle: |
  [LookAt] <sheet>
  {% for sign in signs %}
  [LookAt] <{{ sign }}>
  {% endfor %}
  {% for n in order[:2] %}
  [OpenDoor] <{{ doors[n] }}>
  {% endfor %}
