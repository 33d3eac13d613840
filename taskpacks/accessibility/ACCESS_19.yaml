format: 1
id: ACCESS_19
title: Paying exactly with credit notes
category: accessibility
scene: {name: [shop_05, shop_04]}
roles:
  pence:   {draw: [235, 290, 365, 485, 615, 780, 1040], count: 7}
  colors:  {draw: [red, orange, yellow, green, blue, pink, white], count: 7}
  chosen:  {draw: [0, 1, 2, 3, 4, 5, 6], count: 3}
  total:   {is: "pence[chosen[0]] + pence[chosen[1]] + pence[chosen[2]]"}
  counter: {pick: checkout_counter, clear: true}
  notes:
    add: sticky_note
    variant: 1
    color: "{{ colors[index] }}"
    count: 7
    ontop: counter
    along: [0.04, 0.46]
    text: {body: "Credit\n{{ pence[index] | money }}"}
  tray: {add: serving_tray, ontop: counter, along: 0.63}
  till: {add: cash_register, ontop: counter, along: 0.88, state: {on: true, screen: "{{ total | money }}"}}
hidden: chosen
start: {before: counter, distance: 0.6}
known: [notes, tray, till]
withheld:
  - {facts: body, of: notes, because: The digits swap places on me.}
  - {facts: screen, of: till, because: The digits swap places on me.}
warmup: |
  [Walk] <{{ notes[3] }}>
request: >-
  I have dyscalculia, and figures won't stay put. I've laid out my seven credit notes. The shop
  gives no change on them, and the cashier says that some make the sum on the till exactly. Which do I put on the tray?
  Whatever goes on it is spent.
evidence:
  - {see: notes, read: body, tests: [reading, memory, planning]}
  - {see: till, read: screen, tests: [reading]}
goals:
  - holds: (= (sum (?note - notes) (label ?note body) when (on ?note tray)) {{ total | money }})
    means: The notes on the tray come to exactly {{ total | money }}.
never:
  - holds: (> (sum (?note - notes) (label ?note body) when (ever (on ?note tray))) {{ total | money }})
    means: More than the bill is spent.
limits: {turns: 36}
oracle: |
  [LookAt] <till>
  {% for note in notes %}
  [LookAt] <{{ note }}>
  {% endfor %}
  {% for n in chosen | sort | reverse %}
  [Grab] <{{ notes[n] }}>
  [Put] <{{ notes[n] }}> <tray>
  {% endfor %}
