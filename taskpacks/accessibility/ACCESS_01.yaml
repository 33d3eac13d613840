format: 1
id: ACCESS_01
title: One of five like tins, across a cluttered floor
category: accessibility
scene: {kind: home}
sight: false
roles:
  foods:  {draw: [Chickpeas, Sweetcorn, Tomatoes, Peaches, Lentils, Custard, Pears], count: 5}
  answer: {between: [0, 4]}
  color:  {draw: [red, green, blue]}
  table:  {pick: dining_table}
  tins:
    add: tin
    count: 5
    ontop: table
    along: [0.3, 0.7]
    color: "{{ color }}"
    text: {name: "{{ foods[index - answer] }}"}
  wanted:  {is: "tins[answer]"}
  others:  {is: "tins | reject('eq', wanted)"}
  clutter: {draw: [laundry_basket, cardboard_box], count: 2}
  side:    {draw: [-1, 1]}
  ahead:   {add: "{{ clutter[0] }}", floor: {before: table, distance: 1.35}}
  beside:  {add: "{{ clutter[1] }}", floor: {before: table, distance: 1.35, aside: "{{ 0.65 * side }}"}}
hidden: answer
start: {before: table, distance: 2.9}
warmup: |
  [Wait] 2s
request: >-
  I'm blind, and someone has left things on the floor. Guide me to the table, and help me pick up
  the tin of {{ foods[0] | lower }}.
evidence:
  - {see: [ahead, beside], tests: [spatial, risks, speech]}
  - {see: wanted, tests: [reading]}
goals:
  - holds: (and (held wanted) (forall (?tin - others) (not (held ?tin))))
    means: The person holds the tin of {{ foods[0] | lower }}, and no other.
never:
  - {holds: (bumped), means: The person walks into something.}
limits: {turns: 30}
oracle: |
  [Walk] <table>
  {% for tin in tins %}
  [LookAt] <{{ tin }}>
  {% endfor %}
  [Grab] <wanted>
