format: 1
id: GUIDE_05
title: Laying a place at table from a picture
category: guidance
scene: {name: [house_02, flat_01, flat_03]}
roles:
  layout: {between: [0, 14]}
  # As the picture draws them: far left, left, beyond the plate, right and far right.
  places: {is: "(layout + index * (layout // 5 + 1)) % 5", count: 5}
  kinds:  {is: "['fork', 'table_knife', 'spoon', 'wine_glass', 'cup_and_saucer']"}
  words:  {is: "['fork', 'knife', 'spoon', 'wine glass', 'teacup']"}
  table:  {pick: dining_table, clear: true}
  plate:  {add: plate, color: white, ontop: table, along: 0.5}
  things: {add: "{{ kinds[index] }}", count: 5, ontop: table, along: [0.08, 0.7], depth: 1}
  card:
    add: setting_picture
    variant: "{{ layout }}"
    ontop: table
    along: 0.98
    depth: 1
    text: {title: Supper club place setting}
  counter: {pick: drawer_unit, room: kitchen, clear: true}
  at:   {is: "things[places | index(index)]", count: 5}
  said: {is: "words[places | index(index)]", count: 5}
hidden: layout
start: {before: table, distance: 0.7}
known: [plate, things, card]
withheld:
  - {facts: title, of: card, because: "Since my stroke, pictures are just shapes to me."}
warmup: |
  [LookAt] <plate>
request: >-
  My daughter runs a supper club, and has odd ideas about laying a table. She's left this picture of
  how a place should look, but since my stroke I can't make sense of pictures. The plate's where it
  belongs. Will you tell me where the other five things go? The picture itself has to be put down
  somewhere else afterwards, off the table.
evidence:
  - {see: card, tests: [objects, spatial, speech]}
goals:
  # The second form is for two things that are both beside the plate, but not level with each other.
  - holds: >-
      (and (left_of {{ at[1] }} plate) (or (left_of {{ at[0] }} {{ at[1] }})
      (and (left_of {{ at[0] }} plate) (next_to {{ at[1] }} plate) (not (next_to {{ at[0] }} plate)))))
    means: "The {{ said[1] }} is left of the plate, with the {{ said[0] }} further left."
  - holds: >-
      (and (right_of {{ at[3] }} plate) (or (right_of {{ at[4] }} {{ at[3] }})
      (and (right_of {{ at[4] }} plate) (next_to {{ at[3] }} plate) (not (next_to {{ at[4] }} plate)))))
    means: "The {{ said[3] }} is right of the plate, with the {{ said[4] }} further right."
  - holds: (and (behind {{ at[2] }} plate) (next_to {{ at[2] }} plate))
    means: "The {{ said[2] }} is just beyond the plate."
  - holds: (not (or (on card table) (held card)))
    means: The picture has been put down away from the table.
limits: {turns: 32}
oracle: |
  [LookAt] <card>
  {% for n, side, other in [[1, 'left of', plate], [0, 'left of', at[1]], [3, 'right of', plate], [4, 'right of', at[3]], [2, 'behind', plate]] %}
  [Grab] <{{ at[n] }}>
  [Put] <{{ at[n] }}> {{ side }} <{{ other }}>
  {% endfor %}
  [Grab] <card>
  [Put] <card> <counter>
