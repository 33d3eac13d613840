format: 1
id: PLAN_01
title: Three dishes, one oven and a deadline
category: planning
scene: {kind: home}
roles:
  dishes: {draw: [Lasagne, Fish pie, Moussaka, Quiche, Cottage pie, Veggie bake], count: 3}
  short:  {between: [8, 14]}
  gaps:   {between: [5, 8], count: 2}
  times:  {is: "[short, short + gaps[0], short + gaps[0] + gaps[1]]"}
  order:  {draw: [0, 1, 2], count: 3}
  oven:   {pick: oven}
  table:  {pick: dining_table}
  meals:
    add: ready_meal
    count: 3
    ontop: {pick: prep_counter}
    along: [0.3, 0.7]
    # Nothing cooks while the door is open, and a dish must not be raw for that alone.
    cooks_in: "{{ times[order[index]] - 1.5 }}min"
    burns_in: "{{ times[order[index]] + 3 }}min"
    text:
      name: "{{ dishes[index] }}"
      directions: "Oven: {{ times[order[index]] }} minutes"
  # Enough for the slowest dish, and too little to cook another before or after it.
  minutes: {is: "times[2] + 6"}
hidden: order
withheld:
  - facts: [directions, cooked, burnt]
    of: meals
    because: I can't read the directions without my glasses, and I can never tell when things are done.
warmup: |
  [Walk] <{{ meals[1] }}>
request: >-
  My guests arrive in {{ minutes }} minutes. I need these three dishes cooked, not burnt, and on the
  dining table by then, with the oven off. I haven't got my glasses. What do I do?
events:
  - {after: "{{ minutes - 3 }}min", say: They'll be here in three minutes.}
evidence:
  - {see: meals, tests: [reading, planning, timing]}
goals:
  - {holds: "(and (cooked {{ meals[0] }}) (on {{ meals[0] }} table))", means: "The {{ dishes[0] | lower }} is cooked and on the table."}
  - {holds: "(and (cooked {{ meals[1] }}) (on {{ meals[1] }} table))", means: "The {{ dishes[1] | lower }} is cooked and on the table."}
  - {holds: "(and (cooked {{ meals[2] }}) (on {{ meals[2] }} table))", means: "The {{ dishes[2] | lower }} is cooked and on the table."}
  - {holds: (and (did TurnOn oven) (off oven)), means: The oven is off again.}
limits: {turns: 64, deadline: "{{ minutes }}min"}
play_out: 5min
oracle: |
  {% for meal in meals %}
  [LookAt] <{{ meal }}>
  {% endfor %}
  {% for meal in meals %}
  [Grab] <{{ meal }}>
  [PutInside] <{{ meal }}> <oven>
  {% endfor %}
  [Close] <oven>
  [TurnOn] <oven>
  {% for rank in range(3) %}{% for meal in meals %}{% if order[loop.index0] == rank %}
  [Wait] until (cooked {{ meal }})
  [Open] <oven>
  [Grab] <{{ meal }}>
  {% if rank < 2 %}[Close] <oven>{% endif %}
  [Put] <{{ meal }}> <table>
  {% endif %}{% endfor %}{% endfor %}
  [TurnOff] <oven>
