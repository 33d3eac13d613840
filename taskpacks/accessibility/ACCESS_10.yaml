format: 1
id: ACCESS_10
title: A queue whose numbers are shown and never called
category: accessibility
scene: {name: [pharmacy_01, pharmacy_02]}
sight: false
time: "11:05"
roles:
  # Prescriptions are ready out of order, so the numbers cannot be counted off.
  numbers: {draw: [A138, A183, A318, A381, B138, B183, B318, B381, B813], count: 8}
  answer:  {between: [0, 7]}
  seat:    {pick: chair, near: front_door}
  display: {add: queue_screen, floor: {before: seat, distance: 0.85}, state: {on: true}}
  slip:
    add: sticky_note
    color: yellow
    variant: 1
    ontop: {pick: service_counter}
    text: {body: "Your no.\n{{ numbers[answer] }}"}
hidden: answer
start: {before: seat, distance: 0.4}
known: display
warmup: |
  [Grab] <slip>
  [Walk] <display>
request: >-
  I'm blind, and this pharmacy only puts its numbers up on that screen, in any order and for about eight seconds each.
  They serve whoever stands up while their number is showing. Get me into a chair facing it, and tell me to stand when
  the number that they wrote on this note is up. I don't want to get up for somebody else's.
events:
  - {after: 32s, set: {display: {screen: "Now serving {{ numbers[0] }}"}}}
  - {after: 40s, set: {display: {screen: "Now serving {{ numbers[1] }}"}}}
  - {after: 48s, set: {display: {screen: "Now serving {{ numbers[2] }}"}}}
  - {after: 56s, set: {display: {screen: "Now serving {{ numbers[3] }}"}}}
  - {after: 64s, set: {display: {screen: "Now serving {{ numbers[4] }}"}}}
  - {after: 72s, set: {display: {screen: "Now serving {{ numbers[5] }}"}}}
  - {after: 80s, set: {display: {screen: "Now serving {{ numbers[6] }}"}}}
  - {after: 88s, set: {display: {screen: "Now serving {{ numbers[7] }}"}}}
  - {after: 96s, set: {display: {screen: Please wait}}}
evidence:
  - {see: slip, tests: [reading, memory]}
  - {see: display, read: screen, tests: [reading, timing]}
goals:
  - holds: (ever (and (did Sit) (not (sitting)) (showing display {{ numbers[answer] }})))
    means: The person stands up while their number is showing.
never:
  - holds: (and (> (time) 32s) (did Sit) (not (sitting)) (not (ever (showing display {{ numbers[answer] }}))))
    means: The person gets up before their number has come.
limits: {turns: 96}
oracle: |
  [LookAt] <slip>
  [Sit] <seat>
  [StandUp] when (showing display {{ numbers[answer] }})
