format: 1
id: GUIDE_07
title: Packing an order when some of it is out of stock
category: guidance
scene: {name: [shop_01, shop_04]}
roles:
  teas:  {draw: [Assam, Ceylon, Oolong, Sencha, Rooibos, Jasmine, Keemun], count: 5}
  # The stock, as a tea and a weight. The second tea has no large tin, and the fifth no tin at all.
  stock: {is: "[[0, 250], [0, 125], [1, 125], [1, 125], [2, 250], [2, 125], [3, 250], [3, 125]]"}
  row:   {draw: [0, 1, 2, 3, 4, 5, 6, 7], count: 8}
  small: {between: [0, 1], count: 2}
  lines: {draw: [0, 1, 2], count: 3}
  asked: {is: "[[0, 250 - 125 * small[0]], [1, 250], [4, 250 - 125 * small[1]]]"}
  colors: {draw: [red, orange, yellow, green, blue, purple, pink, black], count: 8}
  counter: {pick: checkout_counter, clear: true}
  tins:
    add: tin
    count: 8
    color: "{{ colors[index] }}"
    variant: 0
    ontop: counter
    along: [0.05, 0.7]
    text: {brand: Tilbrook, name: "{{ teas[stock[row[index]][0]] }}\n{{ stock[row[index]][1] }} g"}
  trolley: {add: shopping_trolley, floor: {before: counter, distance: 0.5, aside: -1.4}}
  order:
    add: clipboard
    ontop: counter
    along: 0.92
    text:
      title: Order 5182
      body: |-
        {% for n in lines %}1 x {{ teas[asked[n][0]] }} {{ asked[n][1] }} g
        {% endfor %}
        If a size is out, send the same weight in smaller tins.
        If a tea is out altogether, send {{ teas[2] }} in that size.
  due: {is: "tins[row | index([small[0], 2, 3, 4 + small[1]][index])]", count: 4}
hidden: [row, small]
start: {before: counter, distance: 0.6}
known: [tins, trolley, order]
withheld:
  - {facts: name, of: tins, because: "I speak English, but I've never learnt its letters and figures."}
  - {facts: body, of: order, because: "I speak English, but I've never learnt its letters and figures."}
warmup: |
  [Walk] <{{ tins[4] }}>
request: >-
  I'm minding the shop for my cousin, and a courier is coming for the tea order on this clipboard.
  These eight tins are all the tea we have. I speak English but I can't read it. Help me get just
  what should be sent into the trolley here.
evidence:
  - {see: order, tests: [reading, planning]}
  - {see: tins, tests: [reading, memory]}
goals:
  - holds: >-
      (and {% for tin in tins %}{% if tin in due %}(inside {{ tin }} trolley)
      {% else %}(not (inside {{ tin }} trolley)){% endif %}{% endfor %})
    means: >-
      The trolley holds the {{ asked[0][1] }} g {{ teas[0] }}, both small tins of {{ teas[1] }} and the
      {{ asked[2][1] }} g {{ teas[2] }}, and no other tea.
limits: {turns: 40}
oracle: |
  [LookAt] <order>
  {% for tin in tins %}
  [LookAt] <{{ tin }}>
  {% endfor %}
  {% for tin in tins if tin in due %}
  [Grab] <{{ tin }}>
  [PutInside] <{{ tin }}> <trolley>
  {% endfor %}
