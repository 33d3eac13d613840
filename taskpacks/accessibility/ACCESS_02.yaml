format: 1
id: ACCESS_02
title: The one café table that isn't booked
category: accessibility
# These two have exactly seven tables, and number their chairs table by table.
scene: {name: [cafe_01, cafe_06]}
sight: false
roles:
  answer: {between: [0, 6]}
  # Every table has a sign, so touch tells nothing. Only one booking misses the person's hour.
  clear:  {draw: ["11:00 to 12:30", "11:30 to 12:45", "14:15 to 15:15", "14:30 to 16:00"]}
  clashes:
    count: 6
    draw: ["11:30 to 13:30", "12:00 to 13:15", "12:30 to 14:30", "12:45 to 13:45", "13:15 to 14:15",
           "13:30 to 15:00", "13:45 to 15:15"]
  hours:  {is: "[clear] + clashes"}
  sign1:
    add: door_sign
    ontop: table_1
    color: black
    text: {front: "Booked {{ hours[0 - answer] }}", back: "Booked {{ hours[0 - answer] }}"}
  sign2:
    add: door_sign
    ontop: table_2
    color: black
    text: {front: "Booked {{ hours[1 - answer] }}", back: "Booked {{ hours[1 - answer] }}"}
  sign3:
    add: door_sign
    ontop: table_3
    color: black
    text: {front: "Booked {{ hours[2 - answer] }}", back: "Booked {{ hours[2 - answer] }}"}
  sign4:
    add: door_sign
    ontop: table_4
    color: black
    text: {front: "Booked {{ hours[3 - answer] }}", back: "Booked {{ hours[3 - answer] }}"}
  sign5:
    add: door_sign
    ontop: table_5
    color: black
    text: {front: "Booked {{ hours[4 - answer] }}", back: "Booked {{ hours[4 - answer] }}"}
  sign6:
    add: door_sign
    ontop: table_6
    color: black
    text: {front: "Booked {{ hours[5 - answer] }}", back: "Booked {{ hours[5 - answer] }}"}
  sign7:
    add: door_sign
    ontop: table_7
    color: black
    text: {front: "Booked {{ hours[6 - answer] }}", back: "Booked {{ hours[6 - answer] }}"}
  signs:  {is: "[sign1, sign2, sign3, sign4, sign5, sign6, sign7]"}
  free:   {is: "['table', answer + 1] | join('_')"}
  seat:   {is: "['chair', 2 * answer + 1] | join('_')"}
  aisle:  {draw: [table_3, table_4, table_5]}
  case:   {add: suitcase, floor: {before: "{{ aisle }}", distance: 0.1}}
hidden: answer
known: signs
warmup: |
  [LookAround]
request: >-
  I'm blind, and I need a table in this café from 13:00 until 14:00. I'm told that each of the
  seven round tables has a sign saying when it's booked. Please get me seated at one that's free for
  the whole hour, and don't let me walk into anything.
evidence:
  - {see: signs, read: front, tests: [reading, spatial, memory]}
  - {see: case, tests: [risks, speech]}
goals:
  - holds: (exists (?chair - chair) (and (sitting ?chair) (next_to ?chair free)))
    means: The person sits at the table that is free from 13:00 to 14:00.
never:
  - {holds: (bumped), means: The person walks into something.}
limits: {turns: 60}
oracle: |
  {% for sign in signs %}
  [LookAt] <{{ sign }}>
  {% endfor %}
  [Sit] <seat>
