format: 1
id: PLAN_02
title: Enough of three things, with little cash
category: planning
scene: {name: [shop_02, shop_04]}
roles:
  # Prices in pence, from the smallest pack to the largest. In each list the best pair costs 270, any
  # other that is enough costs at least 15 more, and the two cheapest packs are too little.
  deals:
    count: 3
    draw:
      - {prices: [110, 135, 170, 160], best: [0, 3]}
      - {prices: [95, 130, 165, 175], best: [0, 3]}
      - {prices: [115, 125, 145, 190], best: [1, 2]}
      - {prices: [130, 105, 165, 180], best: [1, 2]}
      - {prices: [135, 110, 175, 160], best: [1, 3]}
      - {prices: [140, 115, 180, 155], best: [1, 3]}
  sizes:        {is: "[350, 400, 450, 500]"}
  tin_sizes:    {draw: [0, 1, 2, 3], count: 4}
  jar_sizes:    {draw: [0, 1, 2, 3], count: 4}
  carton_sizes: {draw: [0, 1, 2, 3], count: 4}
  markup: {between: [0, 9], count: 3}
  colors: {draw: [red, yellow, green, blue, purple], count: 4}
  pence:  {is: "810 + 2 * (markup | sum) + 10"}
  cash:   {is: "'£' ~ pence // 100 ~ '.' ~ pence % 100 // 10 ~ pence % 10"}
  till:   {pick: checkout_counter}
  stall:  {add: service_counter, floor: {before: till, distance: -0.35, aside: -1.95}}
  tins:
    add: tin
    count: 4
    ontop: stall
    along: [0.04, 0.27]
    color: "{{ colors[index] }}"
    text:
      name: Beans
      weight: "{{ sizes[tin_sizes[index]] }} g"
      price: "{% for p in [deals[0].prices[tin_sizes[index]] + markup[0]] %}£{{ p // 100 }}.{{ p % 100 // 10 }}{{ p % 10 }}{% endfor %}"
  jars:
    add: jar
    count: 4
    ontop: stall
    along: [0.385, 0.615]
    color: "{{ colors[index] }}"
    text:
      name: Pickles
      weight: "{{ sizes[jar_sizes[index]] }} g"
      price: "{% for p in [deals[1].prices[jar_sizes[index]] + markup[1]] %}£{{ p // 100 }}.{{ p % 100 // 10 }}{{ p % 10 }}{% endfor %}"
  cartons:
    add: carton
    count: 4
    ontop: stall
    along: [0.73, 0.96]
    color: "{{ colors[index] }}"
    text:
      name: Custard
      weight: "{{ sizes[carton_sizes[index]] }} g"
      price: "{% for p in [deals[2].prices[carton_sizes[index]] + markup[2]] %}£{{ p // 100 }}.{{ p % 100 // 10 }}{{ p % 10 }}{% endfor %}"
  trolley: {add: shopping_trolley, floor: {before: stall, distance: 0.5, aside: 1.4}}
  goods:  {is: "tins + jars + cartons"}
hidden: [deals, tin_sizes, jar_sizes, carton_sizes]
known: [stall, goods, trolley]
withheld:
  - {facts: [price, weight], of: goods, because: I can't make out prices or weights without my glasses.}
warmup: |
  [Walk] <trolley>
  [Walk] <stall>
request: >-
  I need at least 850 grams each of beans, pickles and custard from this clearance counter, and I
  only have {{ cash }}. I can't read the prices or weights without my glasses. What should I put in
  the trolley?
evidence:
  - {see: goods, tests: [reading, planning, memory]}
goals:
  - holds: (>= (sum (?tin - tins) (label ?tin weight) when (inside ?tin trolley)) 850g)
    means: The trolley holds at least 850 g of beans.
  - holds: (>= (sum (?jar - jars) (label ?jar weight) when (inside ?jar trolley)) 850g)
    means: The trolley holds at least 850 g of pickles.
  - holds: (>= (sum (?carton - cartons) (label ?carton weight) when (inside ?carton trolley)) 850g)
    means: The trolley holds at least 850 g of custard.
  - holds: (<= £0.01 (sum (?x - goods) (label ?x price) when (inside ?x trolley)) {{ cash }})
    means: "There is shopping in the trolley, and it costs no more than {{ cash }}."
limits: {turns: 64}
oracle: |
  {% for row in [[tins, tin_sizes], [jars, jar_sizes], [cartons, carton_sizes]] %}
  {% for pack in row[0] %}
  [LookAt] <{{ pack }}>
  {% endfor %}
  {% for size in deals[loop.index0].best %}{% for pack in row[0] %}{% if row[1][loop.index0] == size %}
  [Grab] <{{ pack }}>
  [PutInside] <{{ pack }}> <trolley>
  {% endif %}{% endfor %}{% endfor %}
  {% endfor %}
