format: 1
id: PLAN_19
title: The two trays that have everything on the order
category: planning
scene: {name: [cafe_03, cafe_06]}
roles:
  kinds:
    count: 9
    draw: [[apple, Apfel], [egg, Ei], [pear, Birne], [drinks_can, Getränkedose], [muffin, Muffin], [lemon, Zitrone],
           [doughnut, Donut], [salt_shaker, Salzstreuer], [takeaway_cup, Kaffeebecher]]
  # Each kind is on two trays, and each order is met by just one pair of them.
  sets: {is: "[[1, 2, 8], [0, 4, 7], [0, 5, 6], [2, 3, 4], [1, 3, 6], [5, 7, 8]]"}
  need:
    draw:
      - {pair: [0, 1], list: [1, 2, 4, 7, 8]}
      - {pair: [0, 2], list: [1, 2, 5, 6, 8]}
      - {pair: [0, 3], list: [1, 2, 3, 4, 8]}
      - {pair: [0, 4], list: [1, 2, 3, 6, 8]}
      - {pair: [0, 5], list: [1, 2, 5, 7, 8]}
      - {pair: [1, 2], list: [0, 4, 5, 6, 7]}
      - {pair: [1, 3], list: [0, 2, 3, 4, 7]}
      - {pair: [1, 4], list: [1, 3, 4, 6, 7]}
      - {pair: [1, 5], list: [0, 4, 5, 7, 8]}
      - {pair: [2, 3], list: [2, 3, 4, 5, 6]}
      - {pair: [2, 4], list: [0, 1, 3, 5, 6]}
      - {pair: [2, 5], list: [0, 5, 6, 7, 8]}
      - {pair: [3, 4], list: [1, 2, 3, 4, 6]}
      - {pair: [3, 5], list: [3, 4, 5, 7, 8]}
      - {pair: [4, 5], list: [3, 5, 6, 7, 8]}
  colors:  {draw: [white, blue, purple, black, grey, brown], count: 6}  # None hides a red or green fruit.
  counter: {pick: service_counter, clear: true}
  back:    {pick: prep_counter, room: cafe, clear: true}
  table:   {pick: coffee_table, clear: true}
  rests:   {is: "counter if index < 3 else back", count: 6}
  trays:
    add: serving_tray
    count: 6
    variant: 1
    ontop: rests
    along: "{{ 0.17 + 0.31 * (index % 3) if index > 2 else 0.14 + 0.25 * index }}"
    color: "{{ colors[index] }}"
  homes:  {is: "trays[index // 3]", count: 18}
  things: {add: "{{ kinds[sets[index // 3][index % 3]][0] }}", count: 18, ontop: homes, along: "{{ [0, 1, 0.5][index % 3] }}"}
  slips:
    add: sticky_note
    count: 2
    variant: 1
    ontop: counter
    along: [0.84, 0.93]
    color: "{{ ['yellow', 'pink'][index] }}"
    text: {body: "{% for k in need.list[3 * index:3 * index + 3] %}{{ kinds[k][1] }}\n{% endfor %}"}
  right: {is: "trays[need.pair[index]]", count: 2}
hidden: need
known: [trays, slips, table]
withheld:
  - {facts: body, of: slips, because: "It's in German, and I don't speak it."}
warmup: |
  [Walk] <{{ slips[0] }}>
request: >-
  A couple in the lounge have written what they want on these two notes, but it's in German. Our six breakfast trays are
  made up already, and I'm not allowed to take anything off them. They've paid for two trays. Help me put two that have
  everything between them on the coffee table in the lounge, and no others.
evidence:
  - {see: slips, tests: [reading, knowledge, planning]}
  - {see: things, tests: [objects, memory]}
goals:
  - holds: (and (forall (?tray - right) (on ?tray table)) (forn (2) (?tray - trays) (on ?tray table)))
    means: The two trays that meet the order are on the coffee table, and no others.
never:
  - holds: (not (and {% for thing in things %}(on {{ thing }} {{ homes[loop.index0] }}){% endfor %}))
    means: Something is taken off its tray.
limits: {turns: 30}
oracle: |
  {% for thing in slips + trays %}
  [LookAt] <{{ thing }}>
  {% endfor %}
  {% for tray in right %}
  [Grab] <{{ tray }}>
  [Put] <{{ tray }}> <table>
  {% endfor %}
