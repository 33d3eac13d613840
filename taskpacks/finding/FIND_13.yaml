format: 1
id: FIND_13
title: Which locker, and which key
category: finding
scene: {name: [workshop_01, workshop_02]}
roles:
  colors:  {draw: [red, orange, yellow, green, blue, purple, white], count: 7}
  lockers: {pick: locker, room: workshop, count: 3, ordered: true, clear: true}
  door:    {pick: front_door}
  table:   {add: console_table, floor: {before: "{{ lockers[1] }}", distance: 1.3}}
  keys:    {add: key, count: 7, ontop: table, along: [0.15, 0.85], depth: 1, color: "{{ colors[index] }}"}
  fits:    {draw: [0, 1, 2, 3, 4, 5, 6], count: 3}
  holds:   {draw: [0, 1, 2], count: 3}
  locks:   {is: "lockers[holds[index]]", count: 3, state: {key: "{{ keys[fits[index]] }}"}}
  things:  {add: "{{ ['camera', 'headphones', 'drill'][index] }}", count: 3, inside: locks, along: 0.5}
  camera:  {is: "things[0]"}
  key:     {is: "keys[fits[0]]"}
  others:  {is: "keys | reject('eq', key)"}
hidden: [fits, holds]
known: keys
warmup: |
  [Walk] <table> takes 6s
  {% for n in range(3) %}
  [Open] <{{ lockers[n] }}> takes 7s
  [Grab] <{{ keys[fits[holds | index(n)]] }}> takes 8s
  [Close] <{{ lockers[n] }}> <{{ keys[fits[holds | index(n)]] }}> takes 8s
  [PutBack] <{{ keys[fits[holds | index(n)]] }}> takes 6s
  {% endfor %}
  [Walk] <door> takes 8s
request: >-
  I've just locked up, and left my camera in one of the three lockers. Each has its own key, and I've
  forgotten both which locker and which key. Every key I take has to be signed for, so don't have me
  pick up any but the right one.
evidence:
  - {see: camera, entering: "{{ locks[0] }}", tests: [memory, objects, spatial]}
  - {see: key, tests: [memory, planning]}
goals:
  - {holds: (held camera), means: The person has their camera.}
never:
  - {holds: (exists (?key - others) (held ?key)), means: The person picks up a wrong key.}
limits: {turns: 12}
oracle: |
  [Grab] <key>
  [Open] <{{ locks[0] }}> <key>
  [Grab] <camera>
