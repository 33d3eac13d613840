format: 1
id: ACCESS_15
title: A sign-in code that the screen reader won't speak
category: accessibility
scene: {name: [office_05, office_06]}
sight: false
time: "14:12"
roles:
  codes:  {between: [100000, 999999], count: 4}
  # The bank's latest sign-in code is the first of these.
  texts:  {is: "['14:10 Fernlea Bank', '13:52 Fernlea Bank', '14:11 Fernlea Post', '14:03 Larkin Mail']"}
  listed: {draw: [0, 1, 2, 3], count: 4}
  places: {draw: [1, 2, 3, 4, 5, 6], count: 3}
  digits: {is: "codes[0] // [100000, 10000, 1000, 100, 10, 1][(places | sort)[index] - 1] % 10", count: 3}
  nth:    {is: "['1st', '2nd', '3rd', '4th', '5th', '6th'][(places | sort)[index] - 1]", count: 3}
  table:  {pick: meeting_table, clear: true}
  laptop:
    add: laptop
    ontop: table
    along: 0.45
    state:
      on: true
      screen: "Fernlea Bank\nType the {{ nth[0] }}, {{ nth[1] }} and {{ nth[2] }} digits of our latest code, unspaced."
  mobile:
    add: phone
    ontop: table
    along: 0.6
    state: {on: true, screen: "{% for n in listed %}{{ texts[n] }} code: {{ codes[n] }}\n{% endfor %}"}
hidden: [codes, places]
start: {before: table, distance: 0.9}
known: [laptop, mobile]
warmup: |
  [Walk] <laptop>
request: >-
  I'm blind, and the bank's sign-in page on this laptop says nothing to my screen reader. My messages are open on the
  phone beside it. Tell me exactly what to type, all in one go: I get one try before it locks the account.
evidence:
  - {see: [laptop, mobile], read: screen, tests: [reading, memory, speech]}
goals:
  - holds: (showing laptop "{{ digits | join }}")
    means: The three digits that were asked for, {{ digits | join }}, are typed on the laptop.
never:
  - {holds: (> (times UseComputer laptop) 1), means: A second try is made.}
limits: {turns: 12}
oracle: |
  [LookAt] <laptop>
  [LookAt] <mobile>
  [UseComputer] <laptop> "{{ digits | join }}"
