format: 1
id: GUIDE_17
title: Setting the stage for the second act
category: guidance
scene: {name: workshop_02}
roles:
  paints: {draw: [black, white, brown], count: 3}
  colors: {draw: [red, yellow, green, purple, white, black], count: 6}
  # Each table has a mat behind it and one before it. The first act's plot is there to be passed over.
  ends:   {draw: [[0, 0, 1], [0, 1, 0], [1, 0, 0], [0, 1, 1], [1, 0, 1], [1, 1, 0]], count: 2}
  order:  {draw: [0, 1, 2, 3, 4], count: 5}
  homes:  {draw: [0, 0, 1, 1, 2, 2], count: 4}
  words:  {is: "['Vase', 'Teapot', 'Candle', 'Camera', 'Wallet']"}
  door:   {pick: front_door}
  bench:  {pick: workbench, near: door, clear: true}
  mats:
    add: mat
    count: 6
    color: "{{ colors[index] }}"
    floor: {before: door, distance: "{{ 0.97 + 1.55 * (index % 2) }}", aside: "{{ 0.9 * (index // 2) - 1.7 }}"}
  tables:
    add: side_table
    count: 3
    color: "{{ paints[index] }}"
    floor: {before: door, distance: 1.745, aside: "{{ 0.9 * index - 1.7 }}"}
  props: {add: "{{ words[index] | lower }}", count: 5, ontop: bench, along: [0.05, 0.7]}
  plot:
    add: paper_sheet
    ontop: bench
    along: 0.95
    text:
      title: Act One
      body: |-
        {% for paint in paints %}{{ paint | capitalize }} table to {{ colors[2 * loop.index0 + ends[0][loop.index0]] }} mat
        {% endfor %}
        All five props stay off.

        Act Two overleaf
      back: |-
        ACT TWO
        {% for paint in paints %}{{ paint | capitalize }} table to {{ colors[2 * loop.index0 + ends[1][loop.index0]] }} mat
        {% endfor %}
        Props, on the table at the mat named:
        {% for n in order[:4] %}{{ words[n] }}: {{ colors[2 * homes[loop.index0] + ends[1][homes[loop.index0]]] }}
        {% endfor %}{{ words[order[4]] }} stays off.
  marks: {is: "mats[2 * index + ends[1][index]]", count: 3}
hidden: [ends, order, homes]
known: [mats, tables, props, plot]
withheld:
  - {facts: [body, back], of: plot, because: "I'm in costume, without my glasses."}
warmup: |
  [LookAt] <{{ tables[1] }}>
  [Walk] <{{ props[2] }}>
request: >-
  Our drama club rehearses in this workshop, and I have to set the stage for Act Two. I'm in costume,
  so no glasses, and I can't read the stage manager's sheet. The three little tables slide up to the
  coloured mats, and the props are here on the bench. What goes where?
evidence:
  - {see: plot, read: back, tests: [reading, memory]}
  - {see: [mats, tables], tests: [spatial, objects]}
goals:
  - holds: (and {% for table in tables %}(next_to {{ table }} {{ marks[loop.index0] }}){% endfor %})
    means: Each table stands at its mat for the second act.
  - holds: >-
      (and {% for n in order[:4] %}(on {{ props[n] }} {{ tables[homes[loop.index0]] }}){% endfor %}
      (not (exists (?table - tables) (on {{ props[order[4]] }} ?table))))
    means: Four props are on their own tables, and the fifth is on none.
limits: {turns: 32}
oracle: |
  [LookAt] <plot>
  {% for table in tables %}
  [{{ 'Pull' if ends[1][loop.index0] else 'Push' }}] <{{ table }}> <{{ marks[loop.index0] }}>
  {% endfor %}
  {% for n in order[:4] %}
  [Grab] <{{ props[n] }}>
  [Put] <{{ props[n] }}> <{{ tables[homes[loop.index0]] }}>
  {% endfor %}
