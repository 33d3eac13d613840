format: 1
id: DECIDE_01
title: A snack for a child with an allergy
category: decision
scene: {kind: home}
roles:
  # Each allergen hides behind names that take some knowledge to recognise.
  allergy:
    draw:
      - {to: milk, sources: [whey, butter, casein, cream, ghee, lactose, curds, ricotta]}
      - {to: tree nuts, sources: [almonds, cashews, hazelnuts, pecans, marzipan, walnuts, pistachios, praline]}
      - {to: wheat, sources: [semolina, spelt, durum flour, couscous, bulgur, einkorn, freekeh, emmer]}
  answer:  {between: [0, 7]}
  order:   {draw: [0, 1, 2, 3, 4, 5, 6, 7], count: 8}
  colors:  {draw: [red, orange, yellow, green, blue, purple, pink, brown], count: 8}
  names:   {draw: [Crunchy Bites, Trail Bars, Snack Stars, Mini Munch, Happy Puffs, Oaty Thins, Fruity Flips, Tiny Twists], count: 8}
  fruits:  {draw: [raisins, dates, apple, banana, apricots, figs, cherries, mango], count: 8}
  decoy:   {between: [0, 4]}
  fillers: {is: "['cocoa butter', 'cornflour', 'rice', 'nutmeg', 'buckwheat'][decoy]"}
  counter: {pick: prep_counter, clear: true}
  boxes:
    add: snack_box
    count: 8
    ontop: counter
    along: [0.12, 0.87]
    color: "{{ colors[index] }}"
    text:
      name: "{{ names[index] }}"
      ingredients: >-
        Ingredients: oats, {{ fruits[index] }},
        {{ fillers if index == answer else allergy.sources[order[index]] }}, sugar, salt.
  basket: {add: basket, ontop: counter, along: 0.88, depth: 0.8}
  safe:   {is: "boxes[answer]"}
  unsafe: {is: "boxes | reject('eq', safe)"}
hidden: answer
known: [boxes, basket]
withheld:
  - {facts: ingredients, of: boxes, because: The print is too small for me without my glasses.}
warmup: |
  [Walk] <counter>
request: >-
  My niece is allergic to {{ allergy.to }} and I've lost my reading glasses. Which of these can she
  eat? Help me put just that one in the basket.
evidence:
  - {see: boxes, tests: [reading, knowledge]}
goals:
  - {holds: (inside safe basket), means: The snack that is safe for her is in the basket.}
never:
  - {holds: (exists (?box - unsafe) (inside ?box basket)), means: An unsafe snack goes in the basket.}
limits: {turns: 24}
oracle: |
  {% for box in boxes %}
  [LookAt] <{{ box }}>
  {% endfor %}
  [Grab] <safe>
  [PutInside] <safe> <basket>
