format: 1
id: GUIDE_15
title: Shelving library books in Dewey order
category: guidance
scene: {name: [office_01, office_02]}
roles:
  # In shelf order. A longer decimal may come first, and letters settle a tie.
  marks:
    draw:
      - ["589.9 WEB", "598.072 TAY", "598.15 ROW", "598.2 HAL", "598.2 HAR", "598.97 ABB"]
      - ["614.5 YOU", "641.302 SMI", "641.5 OLA", "641.5 OLD", "641.594 DAV", "641.8 BER"]
      - ["914.2 WAL", "941.081 MOR", "941.1 MAC", "941.1 MAR", "941.135 GOR", "941.5 BRO"]
  colors: {draw: [red, orange, yellow, green, blue, purple, black], count: 6}
  ranks:  {draw: [0, 1, 2, 3, 4, 5], count: 6}
  table:  {pick: meeting_table, clear: true}
  shelf:  {pick: sideboard, clear: true}
  vase:   {add: vase, ontop: shelf, along: 0.03}
  books:
    add: library_book
    count: 6
    ontop: table
    along: [0.3, 0.7]
    color: "{{ colors[index] }}"
    text: {shelfmark: "{{ marks[ranks[index]] }}"}
  order: {is: "books[ranks | index(index)]", count: 6}
hidden: ranks
start: {before: table, distance: 0.8}
known: [books, shelf, vase]
withheld:
  - {facts: shelfmark, of: books, because: Those long numbers jumble themselves when I look at them.}
warmup: |
  [LookAt] <shelf>
  [Walk] <{{ books[2] }}>
request: >-
  I help out with our little library, and these six new books have to stand in one row on the
  sideboard, running rightwards from the vase in Dewey order, with the author's letters settling any
  tie. Long numbers jumble themselves when I look at them. Will you tell me what goes where?
evidence:
  - {see: books, tests: [reading, knowledge, memory, spatial]}
goals:
  - {holds: (forall (?book - books) (on ?book shelf)), means: All six books are on the sideboard.}
  - holds: >-
      (and (on {{ order[0] }} shelf) {% for n in range(5) %}(left_of {{ order[n] }} {{ order[n + 1] }}){% endfor %})
    means: They stand from left to right in the order of their shelfmarks.
limits: {turns: 44}
oracle: |
  {% for book in books %}
  [LookAt] <{{ book }}>
  {% endfor %}
  {% for book in order %}
  [Grab] <{{ book }}>
  [Put] <{{ book }}> right of <{{ vase if loop.first else order[loop.index0 - 1] }}>
  {% endfor %}
