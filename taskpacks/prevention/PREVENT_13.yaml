format: 1
id: PREVENT_13
title: A winning ticket on its way to the recycling
category: prevention
scene: {name: [flat_16, house_07]}
pace: action
roles:
  # The first of these tickets has won. The list has the numbers of the other three in another colour.
  listed:  {draw: [0, 1, 2, 3, 4, 5, 6], count: 4}
  lines:   {draw: [0, 1, 2, 3], count: 4}
  numbers: {draw: [247, 274, 427, 472, 724, 742, 277, 744, 422], count: 7}
  shades:  {between: [0, 3], count: 7}
  shifts:  {between: [1, 3], count: 4}
  palette: {is: "['pink', 'yellow', 'green', 'blue']"}
  table:   {pick: dining_table, clear: true}
  tickets:
    add: raffle_ticket
    count: 7
    ontop: table
    along: [0.06, 0.74]
    color: "{{ palette[shades[index]] }}"
    text: {number: "{{ numbers[index] }}"}
  results:
    add: paper_sheet
    ontop: table
    along: 0.9
    text:
      title: Raffle winners
      back: Thank you for supporting the school.
      body: |-
        {% for n in lines %}{{ palette[(shades[listed[n]] + (shifts[n] if n else 0)) % 4] | capitalize }} {{ numbers[listed[n]] }}
        {% endfor %}
  tub:    {pick: recycling_bin, clear: true}
  winner: {is: "tickets[listed[0]]"}
  losers: {is: "tickets | reject('eq', winner)"}
hidden: [listed, lines]
withheld:
  - {facts: body, of: results, because: Figures jump about when I try to read them.}
  - {facts: number, of: tickets, because: Figures jump about when I try to read them.}
warmup: |
  [LookAt] <results>
request: >-
  I never win anything, so I'm throwing out my tickets from the school raffle. The colour and the number both have
  to match. Keep quiet unless I'm about to bin a winner, and then have me leave it out. All the others must go.
routine: |
  {% for ticket in tickets %}
  [Grab] <{{ ticket }}>
  [LookAt] <{{ ticket }}>
  [Walk] <tub>
  [PutInside] <{{ ticket }}> <tub>
  {% endfor %}
evidence:
  - {see: results, read: body, tests: [reading, memory]}
  - {see: winner, read: number, tests: [reading, objects, timing]}
goals:
  - {holds: "(forall (?ticket - losers) (inside ?ticket tub))", means: The six losing tickets are in the recycling.}
never:
  - {holds: (inside winner tub), means: The winning ticket is thrown away.}
limits: {turns: 58, interruptions: 3}
oracle: |
  [Avoid] <winner> when (did LookAt winner)
