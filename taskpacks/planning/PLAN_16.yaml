format: 1
id: PLAN_16
title: Seven keepsakes in three equal shares
category: planning
scene: {name: [flat_08, house_04]}
roles:
  kinds: {draw: [camera, wristwatch, alarm_clock, pen, wallet, calculator, phone], count: 7}
  words:
    is: >-
      {'camera': 'Camera', 'wristwatch': 'Watch', 'alarm_clock': 'Clock', 'pen': 'Pen',
      'wallet': 'Wallet', 'calculator': 'Calculator', 'phone': 'Phone'}
  # Two, two and three values make the shares. Other sums match a share too, but leave the rest uneven.
  pounds:
    draw:
      - [90, 40, 55, 75, 15, 35, 80]
      - [20, 105, 70, 55, 40, 50, 35]
      - [55, 45, 25, 75, 50, 20, 30]
      - [25, 85, 45, 65, 50, 20, 40]
  value: {draw: [0, 1, 2, 3, 4, 5, 6], count: 7}
  lines: {draw: [0, 1, 2, 3, 4, 5, 6], count: 7}
  heirs: {draw: [Ruth, Daniel, Meera, Joe, Nell], count: 3}
  table: {pick: dining_table, clear: true}
  trays:
    add: sorting_tray
    count: 3
    variant: 2
    ontop: table
    along: [0.17, 0.83]
    depth: 1
    color: "{{ ['blue', 'green', 'yellow'][index] }}"
    text: {label: "{{ heirs[index] }}"}
  things: {add: "{{ kinds[index] }}", count: 7, ontop: table, along: [0.06, 0.76]}
  sheet:
    add: recipe_card
    ontop: table
    along: 0.92
    text:
      title: Valuation
      body: "{% for i in lines %}{{ words[kinds[i]] }}: £{{ pounds[value[i]] }}\n{% endfor %}"
  sorted: {is: "things[value | index(index)]", count: 7}
  shares: {is: "[sorted[:2], sorted[2:4], sorted[4:]]"}
hidden: [pounds, value]
known: [things, trays, sheet]
withheld:
  - {facts: body, of: sheet, because: "I well up whenever I try to read it."}
warmup: |
  [Walk] <{{ things[3] }}>
request: >-
  Dad left these seven things to his three grandchildren, and wanted each to get exactly the same value. The valuation's
  on that card, but I well up whenever I look at it. It doesn't matter who gets which share. Will you help me put
  everything into their trays?
evidence:
  - {see: sheet, tests: [reading, planning]}
  - {see: things, tests: [objects]}
goals:
  - holds: >-
      (forall (?tray - trays) (or {% for share in shares %}
      (and {% for thing in share %}(inside {{ thing }} ?tray){% endfor %}){% endfor %}))
    means: "Each tray holds things worth £{{ pounds[0] + pounds[1] }}."
limits: {turns: 36}
oracle: |
  [LookAt] <sheet>
  {% for tray in trays %}{% for thing in shares[loop.index0] %}
  [Grab] <{{ thing }}>
  [PutInside] <{{ thing }}> <{{ tray }}>
  {% endfor %}{% endfor %}
