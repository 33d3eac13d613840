format: 1
id: ACCESS_07
title: A dropped strip of pills, and the box that it came from
category: accessibility
scene: {name: [flat_09, house_05]}
sight: false
roles:
  answer:  {between: [0, 7]}
  # Every name comes in two strengths, so both must be read.
  drugs:
    draw: [Velmora 10, Velmora 20, Dorexin 5, Dorexin 50, Pantiva 15, Pantiva 30, Lumicor 25, Lumicor 75]
    count: 8
  side:    {draw: [-1, 1]}
  counter: {pick: prep_counter, clear: true}
  boxes:
    add: medicine_box
    count: 8
    ontop: counter
    along: [0.07, 0.93]
    color: blue
    variant: 0
    text: {name: "{{ drugs[index] }}", dose: 30 capsules, warning: Take as directed}
  # Further off than a hand can feel.
  strip:
    add: blister_pack
    color: red
    floor: {before: counter, distance: 0.45, aside: "{{ 1.15 * side }}"}
    text: {name: "{{ drugs[answer] }}"}
  right:   {is: "boxes[answer]"}
  others:  {is: "boxes | reject('eq', right)"}
hidden: answer
start: {before: counter, distance: 0.45, aside: "{{ -0.1 * side }}"}
known: boxes
warmup: |
  [Wait] 1s
request: >-
  I'm blind. I was sorting the household's medicines, and a strip of pills has skittered off across the floor. Steer
  me to it, and tell me to crouch when I'm there, before I reach for it. Then I want the strip in one hand and its own
  box in the other, so that I can put it back.
evidence:
  - {see: strip, tests: [objects, spatial, speech, reading]}
  - {see: right, read: name, tests: [reading, memory]}
goals:
  - {holds: (and (in_order (did Squat) (held strip)) (held strip)), means: The person has crouched and picked up the strip.}
  - holds: (and (held right) (forall (?box - others) (not (held ?box))))
    means: The person holds the box of {{ drugs[answer] }}, and no other.
limits: {turns: 40}
oracle: |
  [LookScan]
  # Facing the counter gives the turn a known start.
  [LookAt] <counter>
  [Turn] {{ -90 * side }}
  [Forward] 0.6m
  [Squat]
  [Grab] <strip>
  [LookAt] <strip>
  {% for box in boxes %}
  [LookAt] <{{ box }}>
  {% endfor %}
  [Grab] <right>
