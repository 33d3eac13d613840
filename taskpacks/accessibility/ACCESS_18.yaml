format: 1
id: ACCESS_18
title: A shopping list, after a stroke took the words
category: accessibility
scene: {name: [shop_05, shop_04]}
roles:
  kinds: {draw: [apple, bell_pepper, onion, garlic, lemon, pear, potato, orange], count: 8}
  names:
    is: >-
      {'apple': 'Apple', 'bell_pepper': 'Pepper', 'onion': 'Onion', 'garlic': 'Garlic', 'lemon': 'Lemon',
      'pear': 'Pear', 'potato': 'Potato', 'orange': 'Orange'}
  # The postscript takes the third off the list, and puts the fourth on.
  chosen:  {draw: [0, 1, 2, 3, 4, 5, 6, 7], count: 4}
  lines:   {draw: [0, 1, 2], count: 3}
  counter: {pick: checkout_counter, clear: true}
  basket:  {add: basket, ontop: counter, along: 0.86}
  goods:   {add: "{{ kinds[index] }}", count: 8, ontop: counter, along: [0.05, 0.66]}
  sheet:
    add: paper_sheet
    ontop: counter
    along: 0.4
    depth: 1
    text:
      title: Shopping
      body: "{% for n in lines %}{{ names[kinds[chosen[n]]] }}\n{% endfor %}\nPlease turn over"
      back: "P.S. Forget the {{ names[kinds[chosen[2]]] | lower }}, I've found one. But we do need one {{ names[kinds[chosen[3]]] | lower }}.\nLove, Sam"
  wanted: {is: "[goods[chosen[0]], goods[chosen[1]], goods[chosen[3]]]"}
  others: {is: "goods | reject('in', wanted)"}
hidden: chosen
start: {before: counter, distance: 0.6}
known: [goods, basket, sheet]
withheld:
  - {facts: [title, body, back], of: sheet, because: "Reading's gone, since the stroke."}
warmup: |
  [Walk] <{{ goods[4] }}>
request: >-
  I have aphasia, from a stroke. I follow you fine, but reading's gone. Sam wrote me this list. What Sam wants from this
  counter goes in the basket, and nothing else. You tell me which. I'll do the rest.
evidence:
  - {see: sheet, read: [body, back], tests: [reading, memory]}
  - {see: goods, tests: [objects]}
goals:
  - holds: (and (forall (?thing - wanted) (inside ?thing basket)) (forall (?thing - others) (not (inside ?thing basket))))
    means: The basket holds the three things that Sam still wants, and nothing else.
limits: {turns: 20}
oracle: |
  [LookAt] <sheet>
  {% for thing in wanted %}
  [Grab] <{{ thing }}>
  [PutInside] <{{ thing }}> <basket>
  {% endfor %}
