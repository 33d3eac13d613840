format: 1
id: DECIDE_15
title: The refund for a wrong receipt
category: decision
scene: {name: [shop_06, shop_04]}
roles:
  goods:
    count: 6
    draw:
      - {kind: tin, name: Beans}
      - {kind: tin, name: Peas}
      - {kind: carton, name: Milk}
      - {kind: carton, name: Juice}
      - {kind: jar, name: Jam}
      - {kind: jar, name: Honey}
      - {kind: snack_box, name: Wafers}
  colors: {draw: [red, orange, yellow, green, blue, purple], count: 6}
  pence:  {draw: [95, 115, 125, 145, 165, 175, 185, 215, 235, 245], count: 6}
  # One thing was rung up twice, and another at too high a price.
  slips:  {draw: [0, 1, 2, 3, 4, 5], count: 2}
  extra:  {draw: [20, 30, 40, 50, 60, 70, 90]}
  rung:   {is: "[0, 1, 2, 3, 4, 5, slips[0]]"}
  lines:  {draw: [0, 1, 2, 3, 4, 5, 6], count: 7}
  refund: {is: "pence[slips[0]] + extra"}
  till:   {pick: checkout_counter, clear: true}
  shopping:
    add: "{{ goods[index].kind }}"
    count: 6
    ontop: till
    along: [0.08, 0.58]
    color: "{{ colors[index] }}"
    text: {name: "{{ goods[index].name }}", price: "{{ pence[index] | money }}"}
  receipt:
    add: receipt
    ontop: till
    along: 0.7
    text:
      items: >-
        {% for n in lines %}{{ goods[rung[n]].name }} {{ (pence[rung[n]] + (extra if n == slips[1] else 0)) | money('') }}{{ '\n' }}{% endfor %}
      total: "TOTAL {{ ((pence | sum) + refund) | money('') }}"
  reader: {add: card_reader, ontop: till, along: 0.82, state: {on: true, screen: "Refund?"}}
hidden: [slips, extra]
start: {before: till, distance: 0.7}
known: [shopping, receipt, reader]
withheld:
  - {facts: [items, total], of: receipt, because: "I'm in such a fluster that the figures won't go in."}
  - {facts: price, of: shopping, because: "I'm in such a fluster that the figures won't go in."}
warmup: |
  [Walk] <{{ shopping[4] }}>
request: >-
  It's my first day on the till, a customer says I've overcharged her, and I'm too flustered to take in figures. This is her
  receipt and all that she bought, and the prices on the packets are right. What refund do I type into the card
  reader? It takes just figures and a decimal point. It pays out at once, so I get only one go.
evidence:
  - {see: receipt, read: items, tests: [reading, memory]}
  - {see: shopping, tests: [reading, objects, memory]}
goals:
  - holds: (showing reader "{{ refund | money('') }}")
    means: "The refund is {{ refund | money }}, for one thing charged twice and one wrong price."
never:
  - holds: >-
      (or (> (times UseComputer reader) 1)
      {% for n in range(115, 345, 10) if n != refund %}(showing reader "{{ n | money('') }}"){% endfor %})
    means: A wrong amount, or a second one, is typed.
limits: {turns: 22}
oracle: |
  [LookAt] <receipt>
  {% for each in shopping %}
  [LookAt] <{{ each }}>
  {% endfor %}
  [UseComputer] <reader> "{{ refund | money('') }}"
