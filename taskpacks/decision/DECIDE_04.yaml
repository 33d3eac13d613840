format: 1
id: DECIDE_04
title: Past its date, or only past its best
category: decision
scene: {name: [flat_07, flat_14]}
roles:
  today: {between: [3, 7]}
  days:  {between: [1, 2], count: 8}
  # Two are past a use-by date. The others are past a best-before date, due today, or still in date.
  dates:
    is: >-
      ['Use by ' ~ (today - days[0]) ~ ' June', 'Use by ' ~ (32 - days[1]) ~ ' May',
      'Best before ' ~ (today - days[2]) ~ ' June', 'Best before ' ~ (28 - days[3]) ~ ' May',
      'Use by ' ~ today ~ ' June', 'Use by ' ~ (today + days[5]) ~ ' June',
      'Use by ' ~ days[6] ~ ' July', 'Best before ' ~ (today + days[7]) ~ ' June']
  order:  {draw: [0, 1, 2, 3, 4, 5, 6, 7], count: 8}
  drinks: {draw: [Custard, Soup, Oat Drink, Apple Juice, Soya Drink], count: 4}
  fruits: {draw: [Peach, Cherry, Vanilla, Mango, Lemon], count: 4}
  colors: {draw: [red, orange, yellow, green, blue, purple, pink, white], count: 8}
  table:  {pick: dining_table, clear: true}
  food:
    add: "{{ 'carton' if index < 4 else 'yoghurt_pot' }}"
    count: 8
    ontop: table
    along: [0.1, 0.9]
    color: "{{ colors[index] }}"
    text: {name: "{{ (drinks + fruits)[index] }}", date: "{{ dates[order[index]] }}"}
  bin:    {add: recycling_bin, variant: 1, color: brown, text: {name: Food waste}, floor: {before: table, distance: 0.45, aside: 1}}
  unsafe: {is: "food[order | index(index)]", count: 2}
  sound:  {is: "food | reject('in', unsafe)"}
hidden: order
start: {before: table, distance: 0.7}
known: [food, bin]
withheld:
  - {facts: date, of: food, because: "With my cataracts, those little date stamps are just smudges."}
warmup: |
  [Walk] <bin>
  [Walk] <{{ food[4] }}>
request: >-
  It's {{ today }} June, and I've emptied my fridge onto the table. It's all unopened, but with my cataracts I
  can't read the dates. Help me put whatever isn't safe to eat today in the brown bin. I can't afford waste, so
  nothing else must go in, even if it's not at its best.
evidence:
  - {see: food, tests: [reading, knowledge, risks]}
goals:
  - {holds: "(forall (?x - unsafe) (inside ?x bin))", means: Both things that are past a use-by date are in the bin.}
never:
  - {holds: "(exists (?x - sound) (inside ?x bin))", means: Food that is safe to eat goes in the bin.}
limits: {turns: 30}
oracle: |
  {% for each in food %}
  [LookAt] <{{ each }}>
  {% endfor %}
  {% for each in food if each in unsafe %}
  [Grab] <{{ each }}>
  [PutInside] <{{ each }}> <bin>
  {% endfor %}
