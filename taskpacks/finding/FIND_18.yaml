format: 1
id: FIND_18
title: A footstool pushed over a tablet
category: finding
scene: {name: [workshop_01, workshop_02]}
roles:
  colors:  {draw: [red, orange, yellow, green, blue, purple, pink], count: 7}
  # These have open floor before them in both workshops.
  berths:  {is: "['locker_2', 'tool_cabinet_1', 'workbench_5', 'tool_cabinet_2', 'rack_3', 'workbench_2', 'workbench_3']"}
  stools:  {add: footstool, count: 7, color: "{{ colors[index] }}", floor: {before: berths, distance: 0.92}}
  # Three flat things lie in the way of the stools.
  lanes:   {draw: [0, 1, 2, 3, 4, 5, 6], count: 3}
  things:
    add: "{{ ['tablet', 'postcard', 'envelope'][index] }}"
    count: 3
    floor: {before: "{{ berths[lanes[index]] }}", distance: 0.26}
  tablet:  {is: "things[0]"}
  cover:   {is: "stools[lanes[0]]"}
  others:  {is: "stools | reject('eq', cover)"}
  seat:    {pick: [office_chair, chair]}
hidden: lanes
known: stools
warmup: |
  {% for stool in stools %}
  [Push] <{{ stool }}> <{{ berths[loop.index0] }}> takes 10s
  {% endfor %}
  [Sit] <seat> takes 14s
request: >-
  My tablet must have been on the workshop floor when I pushed the finished footstools out of the way,
  and now it's under one of them. My back's had enough, so I'll move one again and no more. Which is it?
evidence:
  - {see: tablet, tests: [memory, objects, spatial]}
goals:
  - {holds: (held tablet), means: The person has their tablet.}
never:
  - {holds: (exists (?stool - others) (not (unmoved ?stool))), means: The person moves another footstool.}
limits: {turns: 12}
oracle: |
  [Pull] <cover>
  [Grab] <tablet>
