format: 1
id: PLAN_13
title: Stacking deliveries so that the next is always on top
category: planning
scene: {name: [cafe_03, pharmacy_02]}
roles:
  # When each customer is in, in the only order that suits them all. Sorting by either end of the windows fails.
  windows:
    draw:
      - [['8:30', '11:30'], ['9:30', '11:15'], ['10:30', '11:45'], ['8:45', '12:30'], ['9:15', '13:30']]
      - [['8:45', '13:30'], ['9:30', '10:30'], ['9:15', '11:30'], ['11:30', '13:15'], ['12:30', '13:45']]
      - [['8:30', '9:45'], ['8:15', '13:30'], ['10:45', '12:30'], ['11:30', '12:15'], ['10:30', '13:15']]
      - [['8:45', '12:15'], ['9:45', '12:30'], ['10:30', '11:30'], ['10:15', '12:45'], ['8:30', '13:45']]
  drop:    {draw: [0, 1, 2, 3, 4], count: 5}
  names:   {draw: [Mrs Ward, Mr Iqbal, Ms Reid, Mr Chen, Mrs Obi, Dr Lowe], count: 5}
  colors:  {draw: [red, yellow, green, blue, purple], count: 5}
  counter: {pick: service_counter, clear: true}
  boxes:
    add: stacking_box
    count: 5
    ontop: counter
    along: [0.12, 0.88]
    color: "{{ colors[index] }}"
    text: {label: "{{ names[index] }}\nAt home\n{{ windows[drop[index]] | join(' to ') }}"}
  pile: {is: "boxes[drop | index(4 - index)]", count: 5}
hidden: [windows, drop]
known: [boxes]
time: "08:20"
withheld:
  - {facts: label, of: boxes, because: "I was up all night with the baby, and the times just won't go in."}
warmup: |
  [Walk] <{{ boxes[2] }}>
request: >-
  Our driver makes one drop on the hour, every hour from nine till one, and each of these five boxes says when its
  customer's at home. He wants them in a single stack on the floor, so that he only ever takes the top one and nobody's
  out when he calls. I've had no sleep and can't think. How do I stack them?
evidence:
  - {see: boxes, tests: [reading, planning, spatial, memory]}
goals:
  - holds: (and (on_floor {{ pile[0] }}) {% for n in range(4) %}(on {{ pile[n + 1] }} {{ pile[n] }}){% endfor %})
    means: The boxes are stacked on the floor, from the last drop at the bottom to the first on top.
limits: {turns: 36}
oracle: |
  {% for box in boxes %}
  [LookAt] <{{ box }}>
  {% endfor %}
  {% for box in pile %}
  [Grab] <{{ box }}>
  {% if loop.first %}[PutOnFloor] <{{ box }}>{% else %}[Put] <{{ box }}> <{{ pile[loop.index0 - 1] }}>{% endif %}
  {% endfor %}
