format: 1
id: DECIDE_13
title: Ordering for a friend from an Italian menu
category: decision
scene: {name: [cafe_05, cafe_02]}
roles:
  plain:  {draw: [Penne all'arrabbiata, Spaghetti al pomodoro, Spaghetti aglio e olio, Gnocchi al pomodoro], count: 3}
  flesh:  {draw: [Spaghetti alla carbonara, Bucatini all'amatriciana, Linguine alle vongole, Risotto ai gamberi], count: 3}
  nutty:  {draw: [Penne al pistacchio, Trofie in salsa di noci, Gnocchi alle nocciole], count: 2}
  dislike:
    draw:
      - {of: mushrooms, dishes: [Risotto ai porcini, Tagliatelle ai funghi]}
      - {of: aubergine, dishes: [Pasta alla Norma, Penne alle melanzane]}
  # The first dish is the answer. The other two plain ones cost too much.
  dishes: {is: "plain + flesh + nutty + dislike.dishes"}
  budget: {between: [11, 14]}
  gaps:   {between: [1, 3], count: 10}
  prices: {is: "budget + gaps[index] if index in [1, 2, 3] else budget - gaps[index]", count: 10}
  order:  {draw: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], count: 10}
  number: {is: "31 + (order | index(0))"}
  counter: {pick: service_counter, clear: true}
  sheet:
    add: paper_sheet
    ontop: counter
    along: 0.4
    text:
      title: Piatti del giorno
      body: "{% for n in order %}{{ 30 + loop.index }}. {{ dishes[n] }} €{{ prices[n] }}\n{% endfor %}"
      back: Buon appetito!
  tablet: {add: tablet, ontop: counter, along: 0.6, state: {on: true, screen: "Numero del piatto?"}}
hidden: order
start: {before: counter, distance: 0.8}
known: [sheet, tablet]
withheld:
  - {facts: body, of: sheet, because: "It's all in Italian, and I haven't a word of it."}
warmup: |
  [Walk] <sheet>
request: >-
  I'm ordering lunch for my friend from this sheet, and I haven't a word of Italian. She eats no meat or seafood, she's allergic
  to nuts, and she's given me {{ budget }} euros to spend at most. I have to type one dish's number on this tablet,
  and it goes straight to the kitchen, so there's no second try. What do I type?
events:
  - {after: 2s, say: "Oh, and I nearly forgot: she won't touch {{ dislike.of }}."}
evidence:
  - {see: sheet, tests: [reading, knowledge, speech]}
goals:
  - {holds: '(showing tablet "{{ number }}")', means: The one dish that suits the friend and her budget is ordered.}
never:
  - holds: (or {% for n in range(31, 41) if n != number %}(showing tablet "{{ n }}"){% endfor %})
    means: Another dish is ordered.
limits: {turns: 10}
oracle: |
  [LookAt] <sheet>
  [UseComputer] <tablet> "{{ number }}"
