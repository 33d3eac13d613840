# Five like things in a row. It is a setting for instructions.py, and has no goal worth reaching.
format: 1
id: LOOKALIKES
title: A setting for instructions
category: guidance
scene: {kind: home}
request: Tell me what to do.
goals: [(bumped)]
oracle: "[Wait] 1s"
roles:
  kind:   {draw: [tin, jar, carton, mug, bottle, snack_box]}
  colors: {draw: [red, red, red, green, green, blue, blue, yellow], count: 5}
  table:  {pick: [dining_table, desk]}
  row:    {add: "{{ kind }}", count: 5, ontop: table, color: "{{ colors[index] }}"}
start: {before: table, distance: 0.6}
