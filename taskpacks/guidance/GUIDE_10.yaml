format: 1
id: GUIDE_10
title: Undoing a bookcase built with one wrong side
category: guidance
scene: {name: [workshop_01, workshop_02]}
roles:
  # The back's colour, then that of the wrong side, then the other spares'.
  colors: {draw: [red, orange, yellow, green, blue, purple, pink, black, white], count: 9}
  names:  {draw: [Patel, Jones, Evans, Khan, Lopez, Novak, Singh, Walsh, Davies, Okafor], count: 10}
  slip:   {between: [0, 1]}
  answer: {between: [0, 7]}
  door:   {pick: front_door}
  frame:
    add: bookcase_frame
    color: "{{ colors[0] }}"
    floor: {before: door, distance: 1.6, aside: -0.2}
    state: {lying: back}
  sides:
    add: painted_side
    count: 2
    color: "{{ colors[1] if index == slip else colors[0] }}"
    text: {name: "{{ names[index] }}"}
    state: {attached: frame, mount: "{{ ['left', 'right'][index] }}"}
  middle: {add: bookcase_shelf, state: {attached: frame}}
  top:    {add: bookcase_top, state: {attached: frame}}
  spares:
    add: painted_side
    count: 8
    text: {name: "{{ names[index + 2] }}"}
    color: "{{ colors[0] if index == answer else colors[2 + index - (1 if index > answer else 0)] }}"
    floor: {before: door, distance: "{{ 2.8 + 0.32 * (index // 2) }}", aside: "{{ 0.8 * (index % 2) - 0.6 }}"}
  bad:   {is: "sides[slip]"}
  good:  {is: "sides[1 - slip]"}
  match: {is: "spares[answer]"}
  wrong: {is: "spares | reject('eq', match)"}
hidden: answer
known: [frame, sides, middle, top, spares]
withheld:
  - {facts: color, of: [frame, sides, spares], because: I'm completely colour-blind.}
warmup: |
  [Walk] <{{ spares[0] }}>
  [LookScan]
request: >-
  I'm completely colour-blind, and the foreman says I've built this little bookcase with one side panel
  that doesn't match its back. The right one is among the spares on the floor, whatever customer's name
  is on it. Help me swap it, get the middle panel and top panel back on and stand it up. A side's dowels
  only go in once, so the good side mustn't come off, and we can't try spares on.
evidence:
  - {see: [frame, bad, match], tests: [objects, spatial, planning, speech]}
goals:
  - {holds: (attached match frame), means: "The spare {{ colors[0] }} side is fitted."}
  - {holds: (raised frame), means: The bookcase is whole again and stands upright.}
never:
  - {holds: (not (attached good frame)), means: The side that matched is taken off.}
  - {holds: (exists (?side - wrong) (attached ?side frame)), means: A spare of another colour is fitted.}
limits: {turns: 36}
oracle: |
  [LookAt] <frame>
  {% for part in [top, middle, bad] %}
  [Detach] <{{ part }}>
  [PutOnFloor] <{{ part }}>
  {% endfor %}
  {% for part in [match, middle, top] %}
  [Grab] <{{ part }}>
  [Attach] <{{ part }}> <frame>
  {% endfor %}
  [Raise] <frame>
