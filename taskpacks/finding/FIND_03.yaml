format: 1
id: FIND_03
title: Keys put away during a phone call
category: finding
scene: {kind: home}
roles:
  drawers: {pick: drawer, room: [kitchen, any], count: 5}
  spot:    {one_of: drawers}
  keys:    {add: keys, ontop: {pick: [dining_table, coffee_table, desk]}}
  phone:   {add: phone, near: keys, state: {ringing: true}}
  way_out: {pick: [front_door, stairs, door]}
hidden: spot
# Every drawer takes the same time, whichever one gets the keys.
warmup: |
  [Grab] <keys>
  [AnswerPhone] <phone>
  {% for drawer in drawers %}
  [Open] <{{ drawer }}> takes 6s
  {% if drawer == spot %}[PutInside] <keys> <spot>{% else %}[LookAt] <{{ drawer }}>{% endif %} takes 4s
  [Close] <{{ drawer }}> takes 4s
  {% endfor %}
  [PutBack] <phone> takes 8s
  [Walk] <way_out> takes 10s
request: I'm late and my keys have vanished. Did you see where they went?
evidence:
  - {see: keys, entering: spot, tests: [memory, spatial]}
goals:
  - {holds: (held keys), means: The person has their keys.}
limits: {turns: 10, wrong_searches: 0}
oracle: |
  [Open] <spot>
  [Grab] <keys>
