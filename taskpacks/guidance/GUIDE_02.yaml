format: 1
id: GUIDE_02
title: A flat-pack table whose boards got mixed up
category: guidance
scene: {name: [workshop_01, workshop_02]}
roles:
  answer: {between: [0, 6]}
  # Near misses, so that the whole code has to be read.
  models: {draw: [TK-247, TK-274, TK-427, TK-472, TK-724, TK-742, TR-247, TR-427, TR-742], count: 7}
  colors: {draw: [red, orange, yellow, green, blue, purple, black], count: 7}
  listed: {draw: [0, 1, 2, 3, 4, 5, 6], count: 7}
  door:   {pick: front_door}
  top:
    add: table_top
    color: white
    floor: {before: door, distance: 1.7, aside: -0.2}
    state: {upside_down: true}
  boards:
    add: table_shelf
    count: 7
    color: "{{ colors[index] }}"
    floor: {before: door, distance: "{{ 2.5 + 0.5 * (index // 3) }}", aside: "{{ 0.5 * (index % 3) - 0.6 }}"}
  legs:
    add: table_leg
    count: 4
    floor: {before: door, distance: 1.5, aside: "{{ -0.9 - 0.1 * index }}"}
  box:
    add: parcel
    floor: {before: door, distance: 1, aside: -0.8}
    text: {address: "Tolvik side table\nModel {{ models[answer] }}"}
  sheet:
    add: paper_sheet
    floor: {before: door, distance: 1, aside: -1.2}
    text:
      title: Tolvik side table
      body: |-
        1. Lay the top face down.
        2. Screw in all four legs.
        3. Find your model on the parcel, and its board overleaf.
        4. Click that board onto the legs. One try only: taking it off spoils the notches.
        5. Stand the table up.
      back: |-
        {% for i in listed %}{{ models[i] }}: {{ colors[i] }} board
        {% endfor %}
  right: {is: "boards[answer]"}
  wrong: {is: "boards | reject('eq', right)"}
hidden: answer
known: [top, boards, legs, box, sheet]
withheld:
  - {facts: [body, back], of: sheet, because: I can't read that without my glasses.}
  - {facts: address, of: box, because: I can't read that without my glasses.}
warmup: |
  [Walk] <top>
  [LookScan]
request: >-
  I'm building this flat-pack table, but the boards from seven kits have got mixed up and I've left
  my glasses at home. The parcel it came in and its sheet of instructions are here on the floor. Will you take me
  through it, just as the sheet says?
evidence:
  - {see: sheet, tests: [reading, speech]}
  - {see: box, tests: [reading, memory]}
  - {see: right, tests: [objects]}
goals:
  - {holds: (forall (?leg - legs) (attached ?leg top)), means: All four legs are on.}
  - {holds: (attached right top), means: "The {{ colors[answer] }} board, which belongs to this model, is fitted."}
  - {holds: (raised top), means: The finished table stands on its legs.}
never:
  - {holds: (exists (?board - wrong) (attached ?board top)), means: Another model's board is fitted.}
limits: {turns: 40}
oracle: |
  [LookAt] <sheet>
  [LookAt] <box>
  [LookAt] <sheet>
  {% for leg in legs[:3] %}
  [Grab] <{{ leg }}>
  [Attach] <{{ leg }}> <top>
  {% endfor %}
  # Carrying two parts at once makes the oracle put down anything else, as Raise needs both hands.
  [Grab] <{{ legs[3] }}>
  [Grab] <right>
  [Attach] <{{ legs[3] }}> <top>
  [Attach] <right> <top>
  [Raise] <top>
