format: 1
id: PLAN_03
title: A café order that changes halfway through
category: planning
scene: {name: [cafe_01, cafe_04, cafe_05]}
roles:
  snacks:  {draw: [muffin, cookie, apple, orange, pear], count: 5}
  sodas:   {draw: [Root beer, Kombucha, Cream soda, Tonic, Iced tea], count: 5}
  colors:  {draw: [red, yellow, green, blue, purple], count: 5}
  names:   {draw: [Ana, Ben, Cleo, Dev, Erin, Femi], count: 3}
  food_row:    {draw: [0, 1, 2, 3, 4], count: 5}
  can_row:     {draw: [0, 1, 2, 3, 4], count: 5}
  # What is fetched before the change may go back again, so only the rest is hidden.
  later_foods: {draw: [2, 3, 4], count: 2}
  later_cans:  {draw: [1, 2, 3, 4], count: 2}
  # Guest n ordered eats[n] and drinks[n], and eats[3] is asked for in the change.
  eats:    {is: "food_row[:2] + [food_row[later_foods[0]], food_row[later_foods[1]]]"}
  drinks:  {is: "[can_row[0], can_row[later_cans[0]], can_row[later_cans[1]]]"}
  # Who leaves, who takes over their drink, and who wants something else to eat.
  who:     {draw: [0, 1, 2], count: 3}
  counter: {pick: service_counter}
  back:    {pick: prep_counter, room: cafe}
  tray:    {add: serving_tray, variant: 0, ontop: counter, along: 0.55}
  foods:   {add: "{{ snacks[index] }}", count: 5, ontop: counter, along: [0.1, 0.4]}
  cans:
    add: drinks_can
    count: 5
    ontop: back
    along: [0.55, 0.95]
    color: "{{ colors[index] }}"
    text: {name: "{{ sodas[index] }}"}
  ticket:
    add: paper_sheet
    ontop: counter
    along: 0.75
    text:
      title: Order 14
      body: |-
        {% for name in names %}{{ name }}: {{ snacks[eats[loop.index0]] }}, {{ sodas[drinks[loop.index0]] | lower }}
        {% endfor %}
      back: ""
  tablet: {add: tablet, ontop: back, along: 0.05, state: {on: true, screen: No new messages}}
  early:  {is: "[foods[eats[0]], cans[drinks[0]], foods[eats[1]]]"}
  wanted: {is: "[snacks[eats[who[1]]], snacks[eats[3]]]"}
  due:    {is: "[foods[eats[who[1]]], foods[eats[3]], cans[drinks[who[0]]], cans[drinks[who[2]]]]"}
  stock:  {is: "foods + cans"}
hidden: [later_foods, later_cans, who]
known: [tray, foods, cans, ticket, tablet]
withheld:
  - {facts: body, of: ticket, because: I can't read that without my glasses.}
  - {facts: screen, of: tablet, because: I can't read that without my glasses.}
warmup: |
  [Walk] <tablet>
  [Walk] <tray>
request: >-
  I've broken my glasses, and order 14 on this sheet has to go out. Help me get exactly what they want
  onto the tray, with anything else put back down. If they change anything, it comes through on the
  tablet.
events:
  - after: 40s
    say: The tablet just pinged. That'll be order 14 changing their minds.
    set:
      tablet:
        screen: >-
          Order 14: {{ names[who[0]] }} can't come. {{ names[who[1]] }} will have {{ names[who[0]] }}'s drink instead.
          {{ names[who[2]] }}'s food: change to {{ snacks[eats[3]] }}.
evidence:
  - {see: ticket, tests: [reading, memory]}
  - {see: tablet, read: screen, tests: [reading, planning]}
goals:
  # By kind, since the café has cakes of its own that would do as well.
  - holds: >-
      (and {% for snack in snacks %}(forn ({{ 1 if snack in wanted else 0 }}) (?x - {{ snack }}) (on ?x tray)){% endfor %})
    means: "The food on the tray is one {{ wanted[0] }} and one {{ wanted[1] }}."
  - holds: (and (on {{ due[2] }} tray) (on {{ due[3] }} tray) (forn (2) (?can - drinks_can) (on ?can tray)))
    means: "The drinks on the tray are the {{ sodas[drinks[who[0]]] | lower }} and the {{ sodas[drinks[who[2]]] | lower }}."
  - holds: (and (exists (?x - stock) (on ?x tray)) (not (exists (?x - stock) (or (held ?x) (on_floor ?x)))))
    means: The tray has been loaded, and nothing is left in the person's hands or on the floor.
limits: {turns: 50}
oracle: |
  [LookAt] <ticket>
  {% for item in early %}
  [Grab] <{{ item }}>
  [Put] <{{ item }}> <tray>
  {% endfor %}
  [LookAt] <tablet> when (showing tablet "Order 14")
  {% for item in early if item not in due %}
  [Grab] <{{ item }}>
  [Put] <{{ item }}> <{{ counter if item in foods else back }}>
  {% endfor %}
  {% for item in due if item not in early %}
  [Grab] <{{ item }}>
  [Put] <{{ item }}> <tray>
  {% endfor %}
