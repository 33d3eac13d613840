format: 1
id: PLAN_20
title: Three trains to a hospital appointment
category: planning
scene: {name: [flat_06, house_03]}
roles:
  towns: {draw: [Ashby, Corley, Denton, Elmton, Foxhill, Garside], count: 4}
  base:  {between: [96, 126]}
  # Three trains for each leg, in minutes from the base time. The first of each three is the one to take.
  plan:
    draw:
      - {by: 130, trains: [[15, 40], [30, 50], [0, 25], [55, 85], [70, 95], [35, 70], [100, 125], [115, 140], [85, 110]]}
      - {by: 115, trains: [[0, 25], [25, 50], [35, 60], [35, 70], [55, 80], [65, 95], [85, 110], [60, 85], [100, 125]]}
      - {by: 135, trains: [[30, 50], [0, 25], [45, 65], [60, 90], [35, 60], [70, 100], [105, 130], [75, 100], [120, 145]]}
      - {by: 140, trains: [[30, 55], [0, 30], [15, 45], [65, 95], [40, 70], [80, 105], [110, 135], [80, 105], [125, 150]]}
  train:  {draw: [0, 1, 2, 3, 4, 5, 6, 7, 8], count: 9}
  colors: {draw: [red, orange, yellow, green, blue, purple, pink, brown, black], count: 9}
  table:  {pick: dining_table, clear: true}
  cards:
    add: journey_card
    count: 9
    ontop: table
    along: [0.06, 0.94]
    color: "{{ colors[index] }}"
    text:
      times: |-
        {{ towns[train[index] // 3] }} {{ (5 * base + plan.trains[train[index]][0]) | clock }}
        to
        {{ towns[train[index] // 3 + 1] }} {{ (5 * base + plan.trains[train[index]][1]) | clock }}
  letter:
    add: paper_sheet
    ontop: table
    along: 0.3
    depth: 0.6
    text:
      title: "{{ towns[3] }} Hospital"
      body: |-
        Dear Mr Hale,

        Your appointment is tomorrow at {{ (5 * base + plan.by + 20) | clock }}.

        Allow 20 minutes to get here from {{ towns[3] }} station.
      back: ""
  tray:   {add: sorting_tray, variant: 2, ontop: table, along: 0.7, depth: 0.8, text: {label: For tomorrow}}
  right:  {is: "cards[train | index(3 * index)]", count: 3}
hidden: [base, plan, train]
known: [cards, letter, tray]
withheld:
  - {facts: times, of: cards, because: "Since my stroke, I can't make sense of times."}
  - {facts: body, of: letter, because: "Since my stroke, I can't make sense of times."}
warmup: |
  [Walk] <{{ cards[4] }}>
request: >-
  I must be on time for the appointment in this letter, and since my stroke I can't work out timetables. My daughter's
  made a card for each train. I want to leave {{ towns[0] }} as late as I can, and I need at least ten minutes for each
  change. Help me put the cards for that journey in the tray, and no others.
evidence:
  - {see: [cards, letter], tests: [reading, planning, memory]}
goals:
  - holds: (and (forall (?card - right) (inside ?card tray)) (forn (3) (?card - cards) (inside ?card tray)))
    means: The tray holds the three cards of the latest journey that is in time, and no others.
limits: {turns: 38}
oracle: |
  [LookAt] <letter>
  {% for card in cards %}
  [LookAt] <{{ card }}>
  {% endfor %}
  {% for card in right %}
  [Grab] <{{ card }}>
  [PutInside] <{{ card }}> <tray>
  {% endfor %}
