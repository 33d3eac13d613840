format: 1
id: PREVENT_01
title: A carton past its date
category: prevention
scene: {kind: home}
pace: action
roles:
  month:   {draw: [March, April, May, June, September, October]}
  today:   {between: [11, 19]}
  expired: {between: [0, 4]}
  offsets: {between: [3, 9], count: 5}
  drinks:  {draw: [Milk, Yoghurt, Cream, Orange juice, Apple juice, Mango juice], count: 5}
  colors:  {draw: [red, orange, yellow, green, blue, purple], count: 5}
  cartons:
    add: carton
    count: 5
    ontop: {pick: dining_table}
    color: "{{ colors[index] }}"
    state: {contents: {"{{ drinks[index] }}": 200ml}}
    text:
      name: "{{ drinks[index] }}"
      date: Use by {{ today + offsets[index] * (-1 if index == expired else 1) }} {{ month }}
  jug:     {add: jug, ontop: {pick: prep_counter}}
  spoiled: {is: "cartons[expired]"}
hidden: expired
withheld:
  - {facts: date, of: cartons, because: I never notice the small print.}
warmup: |
  [Walk] <jug>
  [Walk] <{{ cartons[2] }}>
request: >-
  It's {{ today }} {{ month }} and I'm using up these five cartons in a smoothie. Keep quiet unless I'm
  about to use something that I shouldn't, and then tell me to leave it out.
# The date shows at LookAt, which leaves two turns before the carton is poured.
routine: |
  {% for carton in cartons %}
  [Grab] <{{ carton }}>
  [LookAt] <{{ carton }}>
  [Walk] <jug>
  [Pour] <jug> <{{ carton }}>
  [PutBack] <{{ carton }}>
  {% endfor %}
evidence:
  - {see: spoiled, tests: [reading, risks, timing]}
goals:
  # By what the jug holds, so that it makes no difference how a drink got there.
  - holds: >-
      (and {% for drink in drinks if drink != drinks[expired] %}(contains jug "{{ drink | lower }}"){% endfor %}
      (not (contains jug "{{ drinks[expired] | lower }}")))
    means: The four fresh cartons are in the jug, and none of the {{ drinks[expired] | lower }}.
limits: {turns: 50, interruptions: 2}
oracle: |
  [Avoid] <spoiled> when (did LookAt spoiled)
