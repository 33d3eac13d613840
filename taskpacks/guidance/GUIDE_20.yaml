format: 1
id: GUIDE_20
title: Repeating the sequence that resets a puzzle
category: guidance
scene: {name: [workshop_01, workshop_02]}
roles:
  colors: {draw: [orange, yellow, green, purple, pink, white], count: 5}
  # Every box is used, and one of the first three comes round again at the end.
  used:   {draw: [0, 1, 2, 3, 4], count: 5}
  again:  {between: [0, 2]}
  door:   {pick: front_door}
  table:  {pick: workbench, near: door}
  boxes:
    add: storage_chest
    count: 5
    color: "{{ colors[index] }}"
    floor: {before: door, distance: 1.15, aside: "{{ index * 0.76 - 3.1 }}"}
  chain:  {is: "boxes[(used + [used[again]])[index]]", count: 6}
hidden: [used, again]
start: {before: "{{ boxes[2] }}", distance: 0.8}
known: boxes
warmup: |
  {% for box in chain %}
  [Open] <{{ box }}> takes 9s
  [Close] <{{ box }}> takes 4s
  {% endfor %}
  [Walk] <table> takes 8s
request: >-
  I'm running an escape game, and its maker has just talked me through the combination
  for these chests. Now she's gone, and so has my memory of it. I need to do it again, exactly as I just
  did, each lid shut before the next is lifted. One wrong lid and the puzzle jams for an hour.
evidence:
  - {see: boxes, tests: [memory, objects]}
goals:
  - holds: >-
      (in_order {% for box in chain[:5] %}(did Open {{ box }}){% endfor %} (>= (times Open {{ chain[5] }}) 2))
    means: The lids are lifted six times, in the same order as before.
  - holds: (and (>= (times Close {{ chain[5] }}) 2) (forall (?box - boxes) (closed ?box)))
    means: The last lid is shut again, like all the others.
never:
  - {holds: (> (count (?box - boxes) (open ?box)) 1), means: Two lids are open at once.}
  - {holds: (> (sum (?box - boxes) (times Open ?box)) 6), means: A lid is lifted that is not in the combination.}
limits: {turns: 28}
oracle: |
  {% for box in chain %}
  [Open] <{{ box }}>
  [Close] <{{ box }}>
  {% endfor %}
