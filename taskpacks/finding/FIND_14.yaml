format: 1
id: FIND_14
title: The one toolbox not yet searched
category: finding
scene: {name: [workshop_01, workshop_02]}
roles:
  colors:  {draw: [red, orange, yellow, green, blue, purple, pink, white, black], count: 7}
  way_out: {pick: front_door}
  benches: {pick: workbench, near: way_out, count: 3, clear: true}
  boxes:
    add: toolbox
    count: 7
    ontop: "{{ benches[[0, 0, 0, 1, 1, 2, 2][index]] }}"
    along: "{{ [0.16, 0.5, 0.84, 0.25, 0.75, 0.25, 0.75][index] }}"
    color: "{{ colors[index] }}"
  # The first six are searched in this order. The watch is never seen.
  order:   {draw: [0, 1, 2, 3, 4, 5, 6], count: 7}
  visits:  {is: "boxes[order[index]]", count: 7}
  tools:
    add: "{{ ['tape', 'screwdriver', 'batteries', 'tape_measure', 'paintbrush', 'torch', 'wristwatch'][index] }}"
    count: 7
    inside: visits
    along: 0.5
  watch:   {is: "tools[6]"}
  spot:    {is: "visits[6]"}
hidden: order
known: boxes
warmup: |
  [LookAround] takes 8s
  {% for box in visits[:6] %}
  [Open] <{{ box }}> takes 8s
  [Close] <{{ box }}> takes 3s
  {% endfor %}
  [Walk] <way_out> takes 8s
request: >-
  I know I left my watch in one of the seven toolboxes on the benches, but I've lost track of which I've
  been through, and I'm going round in circles. I'll open one more and that's it, so get it right.
evidence:
  - {see: boxes, tests: [memory, objects, spatial]}
goals:
  - {holds: (held watch), means: The person has their watch.}
limits: {turns: 12, wrong_searches: 0}
oracle: |
  [Open] <spot>
  [Grab] <watch>
