format: 1
id: DECIDE_17
title: When to leave the café for the last bus that will do
category: decision
scene: {name: [cafe_05, cafe_02]}
time: "10:00"
roles:
  # Buses go every five minutes. The one or two after the answer would be in time, but don't run today.
  answer: {between: [0, 11]}
  skip:   {between: [1, 2]}
  marks:  {draw: [true, true, true, true, false, false, false, false, false, false, false, false, false, false, true], count: 15}
  ride:   {draw: [20, 25, 30]}
  walk:   {between: [4, 6]}
  first:  {is: "10 * 60 + 12"}
  leave:  {is: "first - 600 + 5 * answer - walk"}
  counter: {pick: service_counter, clear: true}
  door:   {pick: front_door}
  timetable:
    add: paper_sheet
    ontop: counter
    along: 0.42
    text:
      title: Bus 7 timetable
      body: |-
        High Street > Hospital
        {% for n in range(15) %}{{ (first + 5 * n) | clock }} > {{ (first + 5 * n + ride) | clock }}
        {{- ' Mon-Fri' if answer < n <= answer + skip or (n != answer and marks[n]) else ' Daily' }}
        {% endfor %}
      back: ""
  card:
    add: recipe_card
    ontop: counter
    along: 0.6
    text:
      title: Appointment
      body: |-
        Eye clinic
        Saturday at {{ (first + 5 * (answer + skip) + ride + 13) | clock }}

        Be at the hospital 10 minutes before.
hidden: [answer, skip]
start: {before: counter, distance: 0.6}
known: [timetable, card, door]
withheld:
  - {facts: body, of: [timetable, card], because: "I've macular degeneration, and can't read print that size."}
warmup: |
  [Walk] <timetable>
request: >-
  It's ten o'clock on Saturday, and I can't see to read my appointment card or this bus timetable. I want the very last bus
  that gets me there by when the card says, and the High Street stop is {{ walk }} minutes from this café's front door. It's bitter out,
  so have me wait here, and get me to that door in time for the walk but no more than four minutes sooner.
evidence:
  - {see: [timetable, card], tests: [reading, planning, timing]}
goals:
  - holds: (within {{ leave }}min (near person door))
    means: "The person is at the door by {{ (600 + leave) | clock }}, in time for the {{ (first + 5 * answer) | clock }} bus."
never:
  - holds: (and (near person door) (< (time) {{ leave - 4 }}min))
    means: The person goes to the door more than four minutes too soon.
limits: {turns: 16}
oracle: |
  [LookAt] <card>
  [LookAt] <timetable>
  [Wait] {{ leave - 3 }}min
  [Walk] <door>
