format: 1
id: DECIDE_09
title: Another council's recycling rules
category: decision
scene: {name: [flat_13, flat_05]}
roles:
  # The leaflet speaks of materials, so each thing has to be recognised.
  stuff:
    count: 5
    draw:
      - {kind: drinks_can, name: Cola, line: Aluminium}
      - {kind: snack_box, name: Crackers, line: Plain card}
      - {kind: wine_bottle, name: Merlot, line: Glass}
      - {kind: yoghurt_pot, name: Yoghurt, line: Plastic}
      - {kind: carton, name: Juice, line: Lined card}
  # No bin gets more than two things, so there is always room.
  rule:   {draw: [0, 0, 1, 1, 2, 2], count: 5}
  lines:  {draw: [0, 1, 2, 3, 4], count: 5}
  steel:  {between: [0, 2]}
  colors: {draw: [red, purple, orange, black], count: 3}
  packs:  {draw: [blue, green, yellow, pink, white], count: 5}
  table:  {pick: dining_table, clear: true}
  bins:
    add: recycling_bin
    count: 3
    variant: 1
    color: "{{ colors[index] }}"
    text: {name: Wrenby Council}
    floor: {before: table, distance: 1.4, aside: "{{ 0.55 * (index - 1) }}"}
  empties:
    add: "{{ stuff[index].kind }}"
    count: 5
    ontop: table
    along: [0.1, 0.62]
    color: "{{ packs[index] }}"
    text: {name: "{{ stuff[index].name }}"}
  leaflet:
    add: paper_sheet
    ontop: table
    along: 0.85
    text:
      title: Recycling leaflet
      body: |-
        {% for bin in range(3) %}{{ colors[bin] | upper }} BIN
        {% for n in lines if rule[n] == bin %}{{ stuff[n].line }}
        {% endfor %}{% if bin == steel %}Steel
        {% endif %}
        {% endfor %}
      back: Drink cartons count as lined card.
hidden: [rule, steel]
known: [bins, empties, leaflet]
withheld:
  - {facts: [body, back], of: leaflet, because: "I speak English, but I can't read it yet."}
warmup: |
  [Walk] <{{ bins[1] }}>
  [Walk] <{{ empties[3] }}>
request: >-
  I'm new here, and I can't read English yet. The council left this leaflet and three bins, and I have
  these five clean empties. Which goes where? There's a fine for mistakes, so nothing must go in a wrong bin at all.
evidence:
  - {see: leaflet, read: body, tests: [reading, memory]}
  - {see: empties, tests: [objects, knowledge]}
goals:
  - holds: (and {% for each in empties %}(inside {{ each }} {{ bins[rule[loop.index0]] }}){% endfor %})
    means: Each of the five empties is in the bin that the leaflet gives for its material.
never:
  - holds: >-
      (or {% for n in range(5) %}{% for bin in bins if bin != bins[rule[n]] %}
      (inside {{ empties[n] }} {{ bin }}){% endfor %}{% endfor %})
    means: Something goes in a wrong bin.
limits: {turns: 28}
oracle: |
  [LookAt] <leaflet>
  {% for each in empties %}
  [Grab] <{{ each }}>
  [PutInside] <{{ each }}> <{{ bins[rule[loop.index0]] }}>
  {% endfor %}
