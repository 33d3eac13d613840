format: 1
id: FIND_20
title: The phone that gets the awaited text
category: finding
scene: {name: [office_08, office_04]}
pace: action
roles:
  senders: {draw: [Priya, Martin, Olga, Dennis, Farah, Lewis], count: 3}
  desk:    {pick: desk, near: front_door, clear: true}
  phones:  {add: phone, count: 7, ontop: desk, along: [0.29, 0.71], state: {on: true, screen: Locked}}
  # Three phones get a text in turn, and one is the awaited one. Every screen has words on it
  # throughout, since the person lifts only such a phone, and that would give it away.
  lit:     {draw: [0, 1, 2, 3, 4, 5, 6], count: 3}
  turn:    {between: [0, 2]}
  texts:   {is: "['From ', senders[index - turn], ': Could you ring me as soon as you are out of the meeting?'] | join", count: 3}
  first:   {is: "phones[lit[0]]"}
  second:  {is: "phones[lit[1]]"}
  third:   {is: "phones[lit[2]]"}
  mine:    {is: "phones[lit[turn]]"}
  others:  {is: "phones | reject('eq', mine)"}
  chair:   {pick: office_chair, near: desk}
hidden: [lit, turn]
known: phones
withheld:
  - {facts: screen, of: phones, because: I can't make out a screen without my own phone's magnifier.}
warmup: |
  [Sit] <chair>
  [StandUp]
  [LookAt] <desk>
request: >-
  Which is my phone? We all handed them in for an update, they're on silent, and I'm partially sighted.
  {{ senders[0] }} will text me within the next minute, but a text shows for only fifteen seconds, and
  other people get texts too. Watch for it, and see that I end up holding mine and no other.
events:
  - {after: 6s, set: {first: {screen: "{{ texts[0] }}"}}}
  - {after: 21s, set: {first: {screen: Locked}}}
  - {after: 26s, set: {second: {screen: "{{ texts[1] }}"}}}
  - {after: 41s, set: {second: {screen: Locked}}}
  - {after: 46s, set: {third: {screen: "{{ texts[2] }}"}}}
  - {after: 61s, set: {third: {screen: Locked}}}
evidence:
  - {see: mine, read: screen, tests: [timing, reading, spatial]}
goals:
  - holds: (and (held mine) (forall (?phone - others) (not (held ?phone))))
    means: The person holds their own phone, and no other.
limits: {turns: 60}
oracle: |
  {% for n in range(turn + 1) %}
  [LookAt] <{{ phones[lit[n]] }}> when (showing {{ phones[lit[n]] }} "From")
  {% endfor %}
  [Grab] <mine>
