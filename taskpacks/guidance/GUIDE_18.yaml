format: 1
id: GUIDE_18
title: Cleaning a find in three timed baths
category: guidance
scene: {name: [studio_01, flat_01, house_02]}
roles:
  colors: {draw: [red, yellow, green, blue, purple], count: 4}
  grade:  {between: [0, 2]}
  routes: {draw: [[0, 1, 3], [0, 2, 1], [1, 0, 2], [1, 3, 0], [2, 3, 1], [2, 0, 3], [3, 1, 2], [3, 2, 0]], count: 3}
  times:  {between: [1, 4], count: 9}
  grades: {is: "['light', 'medium', 'heavy']"}
  table:  {pick: dining_table, clear: true}
  pans:
    add: pot
    count: 4
    ontop: table
    along: [0.0, 0.76]
    color: "{{ colors[index] }}"
    state: {contents: {water: 500ml}}
  dish: {add: plate, color: white, ontop: table, along: 0.7, depth: 1}
  find:  {add: key, ontop: table, along: 0.5, depth: 0.9}
  label: {add: sticky_note, ontop: table, along: 0.35, depth: 0.9, text: {body: "Find 27\nBrass key\nCrust: {{ grades[grade] }}"}}
  chart:
    add: paper_sheet
    ontop: table
    along: 1
    text:
      title: Baths, in order
      body: |-
        {% for route in routes %}{% for row in [loop.index0] %}{{ grades[row] | upper }} CRUST
        {% for n in route %}{{ colors[n] }} {{ times[3 * row + loop.index0] }} min{{ '' if loop.last else ', ' }}{% endfor %}

        {% endfor %}{% endfor %}Then dry on the plate.
      back: ""
  baths: {is: "pans[routes[grade][index]]", count: 3}
  soaks: {is: "60 * times[3 * grade + index]", count: 3}
  spare: {is: "pans | reject('in', baths) | first"}
hidden: [grade, routes, times]
start: {before: table, distance: 0.7}
known: [pans, dish, find, label, chart]
withheld:
  - {facts: body, of: [label, chart], because: "With my cataracts, I can't read that."}
warmup: |
  [Walk] <find>
request: >-
  I dug up this key, and the museum has lent me four pans of mild cleaner, a sheet of instructions and a note
  on its state. With my cataracts I can't read either. It gets just one dip in each of the pans that
  are meant for it, and each dip must be right to within half a minute. Will you take me through it?
evidence:
  - {see: [label, chart], tests: [reading, memory, timing]}
goals:
  - holds: (in_order {% for bath in baths %}(inside find {{ bath }}){% endfor %})
    means: The key goes through its three baths in the sheet's order.
  - holds: >-
      (and {% for bath in baths %}
      (within {{ soaks[loop.index0] + 35 }}s (and (ever (inside find {{ bath }})) (not (inside find {{ bath }}))) after (inside find {{ bath }}))
      (not (within {{ soaks[loop.index0] - 30 }}s (and (ever (inside find {{ bath }})) (not (inside find {{ bath }}))) after (inside find {{ bath }})))
      {% endfor %})
    means: It stays in each bath for the sheet's time, to within half a minute.
  - {holds: (on find dish), means: The key ends up on the plate.}
never:
  - {holds: (inside find spare), means: The key goes into a bath that is not for it.}
  - {holds: (exists (?pan - pans) (> (times PutInside find ?pan) 1)), means: The key is dipped twice in one bath.}
limits: {turns: 32}
oracle: |
  [LookAt] <label>
  [LookAt] <chart>
  {% for bath in baths %}
  [Grab] <find>
  [PutInside] <find> <{{ bath }}>
  [Wait] {{ soaks[loop.index0] }}s
  {% endfor %}
  [Grab] <find>
  [Put] <find> <dish>
