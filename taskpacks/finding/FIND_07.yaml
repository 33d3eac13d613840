format: 1
id: FIND_07
title: Seven like gift boxes, swapped about
category: finding
scene: {name: [office_01, office_03, office_06]}
roles:
  colors: {draw: [red, orange, yellow, green, blue, purple, black], count: 7}
  table:  {pick: meeting_table, clear: true}
  mats:   {add: place_mat, variant: 1, count: 7, ontop: table, along: [0.09, 0.91], color: "{{ colors[index] }}"}
  # Every box ends on the mat of its own number. Up to four start elsewhere, and the first gets the wallet.
  moved:  {draw: [0, 1, 2, 3, 4, 5, 6], count: 4}
  shuffle:
    draw:
      - {starts: [1, 0, 3, 2], later: [2, 3]}
      - {starts: [1, 2, 0, 3], later: [0, 2]}
      - {starts: [1, 2, 0, 3], later: [2, 0]}
      - {starts: [2, 0, 1, 3], later: [1, 2]}
  first:  {draw: [[0, 1], [1, 0]]}
  stands: {is: "mats[moved[shuffle.starts[moved | index(index)]] if index in moved else index]", count: 7}
  boxes:  {add: lidded_box, variant: 0, count: 7, ontop: stands, color: white, text: {label: Thank you!}}
  wallet: {add: wallet, ontop: table, along: 0.5, depth: 1}
  box:    {is: "boxes[moved[0]]"}
  way_out: {pick: front_door}
hidden: [moved, shuffle, first]
start: {before: table, distance: 1}
known: [boxes, mats]
warmup: |
  [Grab] <wallet> takes 6s
  [PutInside] <wallet> <box> takes 9s
  [Close] <box> takes 4s
  {% for n in first %}
  [Grab] <{{ boxes[moved[n]] }}> takes 6s
  {% endfor %}
  {% for n in first %}
  [Put] <{{ boxes[moved[n]] }}> <{{ stands[moved[1 - n]] }}> takes 6s
  {% endfor %}
  {% for n in shuffle.later %}
  [Grab] <{{ boxes[moved[n]] }}> takes 6s
  {% endfor %}
  {% for n in shuffle.later %}
  [Put] <{{ boxes[moved[n]] }}> <{{ mats[moved[n]] }}> takes 6s
  {% endfor %}
  [Walk] <way_out> takes 14s
request: >-
  I must have packed my wallet in one of these gift boxes, and I've swapped some of them round since.
  Help me get it out again. They're all ready to hand out, so don't have me open any but the right one.
evidence:
  - {see: wallet, entering: box, tests: [memory, objects]}
  - {see: mats, tests: [memory, spatial]}
goals:
  - {holds: (held wallet), means: The person has their wallet.}
limits: {turns: 8, wrong_searches: 0}
oracle: |
  [Open] <box>
  [Grab] <wallet>
