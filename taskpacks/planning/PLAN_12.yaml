format: 1
id: PLAN_12
title: Keys locked in boxes whose keys are in other boxes
category: planning
scene: {name: [office_03, office_07]}
roles:
  colors:  {draw: [red, orange, yellow, green, blue, purple, pink, brown, grey], count: 9}
  # Box 0 has the keys of boxes 1 and 2, and each of those has the keys of three more.
  parent:  {is: "[0, 0, 0, 1, 1, 1, 2, 2, 2]"}
  sides:   {draw: [1, 2], count: 2}
  picks:   {between: [0, 2], count: 2}
  ends:    {is: "3 * sides[index] + picks[index]", count: 2}
  row:     {draw: [0, 1, 2, 3, 4, 5, 6, 7, 8], count: 9}
  lines:   {draw: [1, 2, 3, 4, 5, 6, 7, 8], count: 8}
  counter: {pick: service_counter, clear: true}
  table:   {pick: coffee_table, clear: true}
  rests:   {is: "counter if index < 6 else table", count: 9}
  placed:
    add: cash_box
    count: 9
    ontop: rests
    along: "{{ 0.1 + 0.16 * index if index < 6 else 0.3 * index - 1.6 }}"
    color: "{{ colors[row[index]] }}"
  boxes:   {is: "placed[row | index(index)]", count: 9}
  out:     {add: key, ontop: counter, along: 0.6, depth: 0.8, color: "{{ colors[0] }}"}
  holders: {is: "boxes[parent[index + 1]]", count: 8}
  inner:   {add: key, count: 8, inside: holders, along: "{{ index % 2 }}", color: "{{ colors[index + 1] }}"}
  black:   {add: key, inside: "{{ boxes[ends[0]] }}", color: black}
  white:   {add: key, inside: "{{ boxes[ends[1]] }}", color: white}
  keys:    {is: "[out] + inner"}
  locks:   {is: "boxes[index]", count: 9, state: {locked: true, key: "{{ keys[index] }}"}}
  door:    {pick: door, room: meeting_room, state: {open: false, locked: true, key: black}}
  sheet:
    add: paper_sheet
    ontop: counter
    along: 0.4
    depth: 1
    text:
      title: Where keys are
      body: |-
        Meeting room key, black: in {{ colors[ends[0]] }}
        Van key, white: in {{ colors[ends[1]] }}

        {% for i in lines %}{{ colors[i] | capitalize }} key: in {{ colors[parent[i]] }}
        {% endfor %}
      back: ""
  needed:  {is: "[0, sides[0], ends[0], sides[1], ends[1]]"}
hidden: [sides, picks]
known: [boxes, out, sheet]
withheld:
  - {facts: body, of: sheet, because: "I'm dyslexic, and lists like that tie me in knots."}
warmup: |
  [Walk] <{{ placed[3] }}>
request: >-
  I'm opening up alone. I need the meeting room door open and the van key in my hand, but both keys are in these nine locked
  boxes, on the counter and the coffee table. Each box takes the key of its own colour, and only the {{ colors[0] }} key is
  out. I'm dyslexic, and the list ties me in knots. They're other people's boxes, so I mustn't open any that I don't need to.
evidence:
  - {see: sheet, tests: [reading, planning, memory]}
goals:
  - {holds: (open door), means: The meeting room door is open.}
  - {holds: (held white), means: The person has the van key.}
never:
  - holds: (or {% for i in range(9) if i not in needed %}(open {{ boxes[i] }}){% endfor %})
    means: A box is opened that did not need to be.
limits: {turns: 50}
oracle: |
  [LookAt] <sheet>
  {% for i in needed %}
  [Grab] <{{ keys[i] }}>
  [Open] <{{ boxes[i] }}> <{{ keys[i] }}>
  {% if i == ends[0] %}
  [Grab] <black>
  [OpenDoor] <door> <black>
  {% endif %}
  {% endfor %}
  [Grab] <white>
