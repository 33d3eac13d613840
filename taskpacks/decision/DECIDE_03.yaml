format: 1
id: DECIDE_03
title: A prescription, and the letter that changes it
category: decision
scene: {name: [flat_07, flat_10, house_06, house_07]}
roles:
  drugs:
    count: 4
    draw:
      - {name: Ramipril, mg: [2.5, 5]}
      - {name: Amlodipine, mg: [5, 10]}
      - {name: Bisoprolol, mg: [2.5, 5]}
      - {name: Atorvastatin, mg: [20, 40]}
      - {name: Lansoprazole, mg: [15, 30]}
  # In turn: the drug that is kept, the one that is changed, the one stopped, and an old leftover.
  fates:  {draw: [0, 1, 2, 3], count: 4}
  listed: {between: [0, 1], count: 4}
  # Each drug is there in both strengths: box n is drug n // 2 at strength n % 2.
  places: {draw: [0, 1, 2, 3, 4, 5, 6, 7], count: 8}
  colors: {draw: [red, orange, yellow, green, blue, purple, pink, brown], count: 8}
  table:  {pick: dining_table}
  boxes:
    add: medicine_box
    count: 8
    ontop: table
    along: [0.07, 0.93]
    color: "{{ colors[index] }}"
    text:
      name: "{{ drugs[places[index] // 2].name }}"
      dose: "{{ drugs[places[index] // 2].mg[places[index] % 2] }} mg tablets"
      warning: Take only as prescribed.
      date: ""
  prescription:
    add: paper_sheet
    ontop: table
    along: 0.15
    text:
      title: Prescription
      body: |-
        Mrs E. Marlow, 3 March
        {% for n in range(4) if n != fates[3] %}
        {{ drugs[n].name }} {{ drugs[n].mg[listed[n]] }} mg
        One tablet a day
        {% endfor %}
        Dr Penhale
  letter:
    add: paper_sheet
    ontop: table
    along: 0.4
    text:
      title: Hospital letter
      body: |-
        Mrs E. Marlow, 20 March

        From today, stop taking {{ drugs[fates[2]].name }}.

        Change {{ drugs[fates[1]].name }} to one {{ drugs[fates[1]].mg[1 - listed[fates[1]]] }} mg tablet a day.

        Take the rest of your prescription as before.

        Dr Osei
  basket: {add: basket, ontop: table, along: 0.8}
  # The place in the row of each box, found by sorting the places.
  rows:
    is: >-
      [[places[0], 0], [places[1], 1], [places[2], 2], [places[3], 3], [places[4], 4],
      [places[5], 5], [places[6], 6], [places[7], 7]] | sort | map('last') | list
  kept:    {is: "boxes[rows[2 * fates[0] + listed[fates[0]]]]"}
  changed: {is: "boxes[rows[2 * fates[1] + 1 - listed[fates[1]]]]"}
  others:  {is: "boxes | reject('in', [kept, changed])"}
hidden: [fates, listed, places]
start: {before: table, distance: 0.9}
known: [boxes, prescription, letter, basket]
withheld:
  - {facts: [name, dose], of: boxes, because: I can't read small print since my eye operation.}
  - {facts: body, of: [prescription, letter], because: I can't read small print since my eye operation.}
warmup: |
  [Walk] <{{ boxes[3] }}>
request: >-
  My old and new medicines have got mixed up, and I can't read small print since my eye operation.
  Here are my prescription and a letter from the hospital. Help me put just the boxes that I should be
  taking now, in exactly the right strength, in the basket.
evidence:
  - {see: [prescription, letter], tests: [reading, memory]}
  - {see: boxes, tests: [reading, risks]}
goals:
  - {holds: (inside kept basket), means: "The medicine that the letter leaves alone is in the basket, at its prescribed strength."}
  - {holds: (inside changed basket), means: "The medicine that the letter changes is in the basket, at its new strength."}
never:
  - holds: (exists (?box - others) (inside ?box basket))
    means: A medicine that is stopped, not prescribed or of the wrong strength goes in the basket.
limits: {turns: 32}
oracle: |
  [LookAt] <prescription>
  [LookAt] <letter>
  {% for box in boxes %}
  [LookAt] <{{ box }}>
  {% endfor %}
  {% for box in [kept, changed] %}
  [Grab] <{{ box }}>
  [PutInside] <{{ box }}> <basket>
  {% endfor %}
