format: 1
id: PLAN_17
title: The cheapest post that still arrives in time
category: planning
scene: {name: [office_03, office_01]}
time: "14:20"
roles:
  today:    {between: [3, 18]}
  services: {is: "['Economy', 'Standard', 'Express']"}
  # The days that each service takes, within the UK and abroad.
  days:     {is: "[[5, 9], [3, 6], [1, 3]]"}
  cutoffs:  {draw: ['11:30', '13:45', '15:00', '16:30'], count: 3}
  late:     {is: "1 if cutoffs[index] < '14:20' else 0", count: 3}
  best:     {draw: [0, 0, 1, 1, 2, 2], count: 5}
  # A letter is due on the day that its service gets there, or the day before a cheaper one would.
  tight:    {between: [0, 1], count: 5}
  places:
    count: 5
    draw: [[Leeds, 0], [Cardiff, 0], [Glasgow, 0], [Belfast, 0], [Lisbon, 1], [Oslo, 1], [Dublin, 1], [Vienna, 1]]
  arrives:  {is: "today + late[best[index]] + days[best[index]][places[index][1]]", count: 5}
  due:
    is: "arrives[index] if tight[index] or not best[index] else today + late[best[index] - 1] + days[best[index] - 1][places[index][1]] - 1"
    count: 5
  names:    {draw: [Ms Hart, Mr Bello, Dr Singh, Mrs Quinn, Mr Adler, Ms Costa], count: 5}
  table:    {pick: meeting_table, clear: true}
  trays:
    add: sorting_tray
    count: 3
    variant: 2
    ontop: table
    along: [0.2, 0.6]
    depth: 1
    color: "{{ ['green', 'blue', 'red'][index] }}"
    text: {label: "{{ services[index] }}"}
  letters:
    add: envelope
    count: 5
    variant: 0
    color: brown
    ontop: table
    along: [0.15, 0.65]
    text:
      address: "{{ names[index] }}\n{{ places[index][0] }}"
      sender: "To {{ places[index][0] }}\nMust arrive by {{ due[index] }} June"
  sheet:
    add: paper_sheet
    ontop: table
    along: 0.8
    text:
      title: Courier services
      body: |-
        {% for name in services %}{{ name }}, £{{ [2, 5, 12][loop.index0] }}
        UK {{ days[loop.index0][0] }}, abroad {{ days[loop.index0][1] }} days
        Leaves daily at {{ cutoffs[loop.index0] }}

        {% endfor %}Arrives that many days after it leaves. Weekends count.
      back: ""
hidden: [cutoffs, best, tight]
known: [letters, trays, sheet]
withheld:
  - {facts: sender, of: letters, because: "I'm only a temp, and dates get me in a muddle."}
  - {facts: body, of: sheet, because: "I'm only a temp, and dates get me in a muddle."}
warmup: |
  [Walk] <{{ letters[2] }}>
request: >-
  It's twenty past two on {{ today }} June. Each of these five letters has a date on the back, and must go in the tray
  for the cheapest service that will still get it there by then. The courier's terms are on the sheet, but I get in a
  muddle with dates. Which goes where?
evidence:
  - {see: [letters, sheet], tests: [reading, planning, timing, knowledge]}
goals:
  - holds: (and {% for letter in letters %}(inside {{ letter }} {{ trays[best[loop.index0]] }}){% endfor %})
    means: Each letter is in the tray of the cheapest service that arrives in time.
limits: {turns: 38}
oracle: |
  [LookAt] <sheet>
  {% for letter in letters %}
  [LookAt] <{{ letter }}>
  [Grab] <{{ letter }}>
  [PutInside] <{{ letter }}> <{{ trays[best[loop.index0]] }}>
  {% endfor %}
