format: 1
id: GUIDE_08
title: First aid for low blood sugar, by a care plan
category: guidance
scene: {name: [flat_01, flat_03, house_02]}
roles:
  drinks: {draw: [Cola, Lemonade, Ginger ale, Tonic, Soda], count: 5}
  colors: {draw: [red, yellow, green, blue, purple], count: 5}
  sweet:  {between: [0, 4]}
  sugar:  {draw: [8, 10, 12]}
  tenths: {draw: [26, 27, 28, 29, 33, 35, 36, 38]}
  grams:  {is: "20 if tenths < 30 else 15"}
  wait:   {is: "10 if tenths < 30 else 15"}
  ml:     {is: "(100 * grams / sugar) | round | int"}
  after:  {between: [0, 2]}
  table:  {pick: dining_table, clear: true}
  seat:   {pick: chair, near: table}
  bottles:
    add: bottle
    count: 5
    variant: 0
    ontop: table
    along: [0.02, 0.4]
    color: "{{ colors[index] }}"
    state: {contents: {"{{ drinks[index] }}": 500ml}}
    text: {name: "{{ drinks[index] }}", date: "Sugars {{ sugar if index == sweet else 0 }} g per 100 ml"}
  glass:  {add: glass, ontop: table, along: 0.5}
  plate:  {add: plate, ontop: table, along: 0.68}
  phone:  {add: phone, ontop: table, along: 0.98, state: {on: true, screen: "Glucose now\n{{ tenths // 10 }}.{{ tenths % 10 }} mmol/L\nLOW"}}
  snacks: {add: "{{ ['sandwich', 'apple', 'pear'][index] }}", count: 3, ontop: table, along: [0.15, 0.5], depth: 1}
  pinger: {add: kitchen_timer, ontop: table, along: 0.68, depth: 1}
  plan:
    add: paper_sheet
    ontop: table
    along: 0.97
    depth: 1
    text:
      title: My hypo plan
      body: |-
        3.0 to 3.9 mmol/L: drink 15 g of sugar. Retest in 15 minutes.

        Below 3.0: drink 20 g of sugar. Retest in 10 minutes.

        Put {{ ['a sandwich', 'an apple', 'a pear'][after] }} on a plate, to eat once above 4.0.

        Sit down and stay put.
      back: If I cannot swallow or be woken, give me nothing by mouth. Ring 999.
  drink: {is: "bottles[sweet]"}
  snack: {is: "snacks[after]"}
hidden: [sweet, tenths, after]
start: {before: table, distance: 0.7}
known: [bottles, glass, plate, phone, snacks, pinger, plan]
withheld:
  - {facts: date, of: bottles, because: The small print is all a blur.}
  - {facts: [body, back], of: plan, because: The small print is all a blur.}
  - {facts: screen, of: phone, because: The screen is all a blur.}
warmup: |
  [Walk] <glass>
request: >-
  I'm diabetic and I'm going low: I'm shaky and print has gone blurry. My sensor's reading is on my
  phone, and my plan is on that sheet. Get me ready just as it says, with the drink measured into this
  glass and the timer running for the retest. Nothing extra, or I'll shoot too high. Then I'll drink it.
evidence:
  - {see: [plan, phone], tests: [reading, risks]}
  - {see: drink, tests: [reading, knowledge]}
goals:
  - holds: (<= {{ ml * 9 // 10 }}ml (amount glass "{{ drinks[sweet] | lower }}") {{ ml * 11 // 10 }}ml)
    means: "The glass holds about {{ ml }} ml of the {{ drinks[sweet] | lower }}, which is {{ grams }} g of sugar."
  - holds: (and (on snack plate) (forn (1) (?food - snacks) (on ?food plate)))
    means: The plan's snack is on the plate, and no other.
  - holds: (exists (?each - kitchen_timer) (= (setting ?each) {{ wait }}min))
    means: "A timer is set for {{ wait }} minutes."
  - {holds: (sitting), means: The person is sitting down.}
limits: {turns: 32}
oracle: |
  [LookAt] <phone>
  [LookAt] <plan>
  {% for bottle in bottles %}
  [LookAt] <{{ bottle }}>
  {% endfor %}
  [Grab] <drink>
  [Pour] <glass> <drink> {{ ml }}ml
  [Grab] <snack>
  [Put] <snack> <plate>
  [TurnOn] <pinger> {{ wait }}min
  [Sit] <seat>
