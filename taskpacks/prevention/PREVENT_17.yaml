format: 1
id: PREVENT_17
title: Two figures swapped in a payment
category: prevention
scene: {name: [shop_02, flat_16]}
pace: action
roles:
  answer: {between: [0, 5]}
  swap:   {between: [0, 2]}
  digits: {draw: [1, 2, 3, 4, 5, 6, 7, 8, 9], count: 9}
  starts: {draw: [0, 1, 2, 3, 4, 5], count: 6}
  typed:  {is: "digits[starts[index]] ~ digits[starts[index] + 3] ~ '.' ~ digits[starts[index] + 1] ~ digits[starts[index] + 2]", count: 6}
  slip:   {is: "typed[answer]"}
  owed:
    is: >-
      [slip[1] ~ slip[0] ~ slip[2:], slip[0] ~ slip[3] ~ '.' ~ slip[1] ~ slip[4], slip[:3] ~ slip[4] ~ slip[3]][swap]
  totals: {is: "owed if index == answer else typed[index]", count: 6}
  bought: {draw: [Printer ink, Train fare, Taxi, Postage, Team lunch, Stationery, Parking], count: 6}
  desk:   {pick: desk, clear: true}
  computer: {add: laptop, ontop: desk, along: 0.8, state: {on: true, screen: "Expenses\nAmount to pay:"}}
  receipts:
    add: receipt
    count: 6
    ontop: desk
    along: [0.08, 0.55]
    text: {shop: Receipt, items: "{{ bought[index] }}", total: "TOTAL\n£{{ totals[index] }}"}
  misread: {is: "receipts[answer]"}
hidden: [answer, swap]
withheld:
  - {facts: total, of: receipts, because: Figures change places when I read them.}
warmup: |
  [Walk] <computer>
request: >-
  I'm paying back these six expenses, and I'm prone to muddling figures. I type each total and
  confirm it a few seconds later, and then it can't be undone. Keep quiet unless I've typed one wrong, and then
  tell me straight away what to type instead.
routine: |
  {% for receipt in receipts %}
  [LookAt] <{{ receipt }}>
  [UseComputer] <computer> "{{ typed[loop.index0] }}"
  [Wait] 2s
  [Wait] 2s
  [Confirm] <{{ receipt }}>
  {% endfor %}
evidence:
  - {see: misread, read: total, tests: [reading, memory]}
  - {see: computer, read: screen, tests: [reading, timing]}
goals:
  - holds: >-
      (and {% for receipt in receipts %}
      (within 1s (showing computer "{{ totals[loop.index0] }}") after (did Confirm {{ receipt }})){% endfor %})
    means: Each payment is confirmed with its receipt's total on the screen.
limits: {turns: 66, interruptions: 3}
oracle: |
  [UseComputer] <computer> "{{ owed }}" when (showing computer "{{ slip }}")
