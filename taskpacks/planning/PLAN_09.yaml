format: 1
id: PLAN_09
title: The oven dies with three dishes half baked
category: planning
scene: {name: [flat_06, flat_08]}
roles:
  names:  {draw: [Lasagne, Moussaka, Cannelloni, Ratatouille, Pasta bake], count: 3}
  colors: {draw: [red, yellow, green, blue, purple], count: 3}
  bakes:  {draw: [28, 34, 40, 46, 52], count: 3}
  fails:  {draw: [12, 16, 20]}
  table:     {pick: dining_table, clear: true}
  microwave: {pick: microwave, state: {plugged_in: false}}
  oven:      {pick: oven, clear: true, state: {on: true, setting: 120C}}
  dishes:
    add: ready_meal
    count: 3
    inside: oven
    along: [0.17, 0.83]
    color: "{{ colors[index] }}"
    # An oven at 120°C cooks half as fast as the microwave.
    cooks_in: "{{ bakes[index] / 2 - 1 }}min"
    burns_in: "{{ bakes[index] / 2 + 2 }}min"
    text: {name: "{{ names[index] }}", directions: Oven and microwave safe tray}
  card:
    add: clipboard
    ontop: table
    text:
      title: Heating times
      body: |-
        {% for name in names %}{{ name }}
        Oven at 120°C: {{ bakes[loop.index0] }} min
        or microwave: {{ bakes[loop.index0] // 2 }} min

        {% endfor %}
hidden: bakes
start: {before: oven, distance: 0.8}
known: [dishes, card]
withheld:
  - {facts: body, of: card, because: "I've had drops at the eye clinic, and everything close up is fuzzy."}
  - {facts: [directions, cooked, burnt], of: dishes, because: "I've had drops at the eye clinic, and everything close up is fuzzy."}
request: >-
  I've just this second put three dishes in the oven, and with these eye drops I can't read their times on the clipboard
  on the table. I want them all cooked, not burnt, and on the dining table. The oven's been playing up: if it cuts out,
  I'm not switching it on again, and we'll have to manage with the microwave.
events:
  - after: "{{ fails }}min"
    say: "Oh no, the oven's gone dead. They've had {{ fails }} minutes. The microwave will need plugging in."
    set: {oven: {on: false}}
evidence:
  - {see: card, tests: [reading, planning, timing, speech]}
goals:
  - holds: (forall (?dish - dishes) (and (cooked ?dish) (on ?dish table)))
    means: All three dishes are cooked and on the dining table.
never:
  - {holds: "(and (running oven) (> (time) {{ fails * 60 + 2 }}s))", means: The faulty oven is switched on again.}
  - {holds: (exists (?dish - dishes) (burnt ?dish)), means: A dish burns.}
limits: {turns: 46}
oracle: |
  [LookAt] <card>
  [Wait] until (> (time) {{ fails }}min)
  [Attach] <microwave>
  {% for dish in dishes %}
  [Grab] <{{ dish }}>
  [Cook] <{{ dish }}> <microwave> {{ (bakes[loop.index0] - fails) // 2 }}min
  [Grab] <{{ dish }}>
  [Put] <{{ dish }}> <table>
  {% endfor %}
