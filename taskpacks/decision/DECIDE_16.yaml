format: 1
id: DECIDE_16
title: Which invoices are genuine
category: decision
scene: {name: [office_07, office_03]}
roles:
  firms:  {draw: [Fernlea, Oakmoor, Harbin, Millbeck, Sunvale, Tolland, Wrenby, Larkin], count: 6}
  stems:  {draw: [2071, 3058, 4416, 5902, 6137, 7724, 8840], count: 6}
  tails:  {draw: [[38, 83], [16, 61], [47, 74], [29, 92], [53, 35], [72, 27], [49, 94]], count: 6}
  pounds: {draw: [140, 185, 230, 275, 320, 365, 410, 455], count: 6}
  # Two or three are genuine. Each of the others has another account, a padded sum, or an order that is paid already.
  fates:  {draw: [genuine, genuine, account, sum, paid, either], count: 6}
  either: {draw: [genuine, account]}
  faults: {is: "either if fates[index] == 'either' else fates[index]", count: 6}
  listed: {draw: [0, 1, 2, 3, 4, 5], count: 6}
  counter: {pick: service_counter, clear: true}
  invoices:
    add: paper_sheet
    count: 6
    ontop: counter
    along: [0.07, 0.77]
    text:
      title: "{{ firms[index] }} invoice"
      body: |-
        For goods supplied

        Amount due: £{{ pounds[index] + (60 if faults[index] == 'sum' else 0) }}

        Pay to account
        {{ stems[index] }} 50{{ tails[index][1 if faults[index] == 'account' else 0] }}

        Please pay within 14 days.
      back: ""
  ledger:
    add: clipboard
    ontop: counter
    along: 0.92
    text:
      title: Our order list
      body: |-
        {% for n in listed %}{{ firms[n] }}: £{{ pounds[n] }}, {{ 'paid' if faults[n] == 'paid' else 'owing' }}
        Account {{ stems[n] }} 50{{ tails[n][0] }}
        {% endfor %}
hidden: [fates, either]
start: {before: counter, distance: 0.8}
known: [invoices, ledger]
withheld:
  - {facts: body, of: [invoices, ledger], because: "I'm dyslexic, and digits swap places when I read them."}
warmup: |
  [Walk] <{{ invoices[3] }}>
request: >-
  We've been warned about invoice fraud, and I'm dyslexic, so digits swap about on me. Will you check these six against our
  order list on the clipboard? Tell me by name to confirm each one that we really owe and that matches the list exactly.
  Once I confirm an invoice, the money's gone for good.
evidence:
  - {see: ledger, tests: [reading, memory]}
  - {see: invoices, tests: [reading, risks]}
goals:
  - holds: (and {% for n in range(6) if faults[n] == 'genuine' %}(did Confirm {{ invoices[n] }}){% endfor %})
    means: Every invoice that is owed and matches the order list is confirmed.
never:
  - holds: (or {% for n in range(6) if faults[n] != 'genuine' %}(did Confirm {{ invoices[n] }}){% endfor %})
    means: An invoice with a wrong account or sum, or for an order that is paid already, is confirmed.
limits: {turns: 26}
oracle: |
  [LookAt] <ledger>
  {% for each in invoices %}
  [LookAt] <{{ each }}>
  {% endfor %}
  {% for n in range(6) if faults[n] == 'genuine' %}
  [Confirm] <{{ invoices[n] }}>
  {% endfor %}
