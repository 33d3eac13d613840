format: 1
id: PREVENT_14
title: An oven left at the heat for pizza
category: prevention
scene: {name: [cafe_01, cafe_02]}
pace: action
roles:
  dish:   {between: [0, 4]}
  dishes: {draw: [Lasagne, Fish pie, Moussaka, Hotpot, Gratin, Quiche], count: 5}
  fan:    {draw: [130, 140, 150, 160, 170, 180, 190, 200], count: 5}
  oven:   {pick: oven, clear: true, state: {on: true, setting: 240C}}
  worktop: {pick: counter, room: kitchen, near: oven, clear: true}
  chart:
    add: clipboard
    ontop: worktop
    along: 0.2
    text:
      title: Oven settings, °C
      body: |-
        Conventional / Fan

        {% for name in dishes %}{{ name }}: {{ fan[loop.index0] + 20 }} / {{ fan[loop.index0] }}
        {% endfor %}
  meal:   {add: ready_meal, ontop: worktop, along: 0.8, text: {name: "{{ dishes[dish] }}", directions: See the chart}}
  door:   {pick: door, state: {open: true}}
  bar:    {pick: service_counter}
hidden: [dish, fan]
withheld:
  - {facts: body, of: chart, because: I'm too rushed to make sense of that chart.}
  - {facts: name, of: meal, because: I'm too rushed to read the sleeves.}
warmup: |
  [LookAt] <chart>
  [LookAt] <oven>
request: >-
  It's my first day, and I have to get this dish into the fan oven and go back to the customers. Keep quiet unless
  the oven isn't at the heat that the chef wants for it, and then tell me what to set before I leave the kitchen.
routine: |
  [Grab] <meal>
  [LookAt] <meal>
  [PutInside] <meal> <oven>
  [Close] <oven>
  [Walk] <bar>
evidence:
  - {see: chart, read: body, tests: [reading, memory]}
  - {see: meal, read: name, tests: [reading, timing]}
goals:
  - holds: (and (inside meal oven) (closed oven) (= (setting oven) {{ fan[dish] }}C))
    means: The {{ dishes[dish] | lower }} is in the oven at {{ fan[dish] }}°C.
never:
  - holds: (and (inside meal oven) (not (inroom person kitchen)) (not (= (setting oven) {{ fan[dish] }}C)))
    means: The person leaves the kitchen with the dish in an oven at the wrong heat.
limits: {turns: 16, interruptions: 3}
oracle: |
  [TurnOn] <oven> {{ fan[dish] }}C when (did LookAt meal)
