format: 1
id: GUIDE_09
title: Picking up a spice mix after a phone call
category: guidance
scene: {name: [house_01, cafe_02]}
roles:
  spices: {draw: [Paprika, Cinnamon, Pepper, Salt, Herbs, Sugar, Cocoa], count: 7}
  colors: {draw: [red, orange, yellow, green, blue, purple, black], count: 7}
  # The first three went in. The fourth was picked up, and put back to take the call.
  turn:    {draw: [0, 1, 2, 3, 4, 5, 6], count: 4}
  counter: {pick: prep_counter, clear: true}
  jars:
    add: jar
    count: 7
    ontop: counter
    along: [0.01, 0.56]
    color: "{{ colors[index] }}"
    state: {contents: {"{{ spices[index] }}": 200ml}}
    text: {name: "{{ spices[index] }}"}
  bowl:  {add: mixing_bowl, color: white, ontop: counter, along: 0.76}
  phone: {add: phone, ontop: counter, along: 0.98, state: {ringing: true}}
  spoon: {add: wooden_spoon, ontop: counter, along: 0.95, depth: 0.6}
hidden: turn
start: {before: counter, distance: 0.5}
known: [jars, bowl, spoon]
withheld:
  - {facts: contents, of: [bowl, jars], because: I can't tell by looking.}
warmup: |
  {% for n in turn %}
  [Grab] <{{ jars[n] }}> takes 6s
  {% if not loop.last %}[Pour] <bowl> <{{ jars[n] }}> 30ml takes 8s{% endif %}
  [PutBack] <{{ jars[n] }}> takes 6s
  {% endfor %}
  [AnswerPhone] <phone> takes 8s
  [PutBack] <phone> takes 5s
request: >-
  That call has made me lose my place. This barbecue rub takes 30 ml from each of the seven jars, in
  any order, and then a good stir. A double dose of anything spoils it, and I won't throw it out and
  start again. Which have I still to add? Take me through the rest.
evidence:
  - {see: [jars, bowl], tests: [memory, objects]}
goals:
  - holds: (and {% for spice in spices %}(<= 25ml (amount bowl "{{ spice | lower }}") 35ml){% endfor %})
    means: The bowl holds 30 ml from each of the seven jars.
  - {holds: (stirred bowl), means: The rub is stirred.}
never:
  - holds: (or {% for spice in spices %}(> (amount bowl "{{ spice | lower }}") 45ml){% endfor %})
    means: Something goes in twice.
  - {holds: (< (amount bowl) 85ml), means: What was in the bowl is tipped out.}
limits: {turns: 32}
oracle: |
  {% for n in range(7) if n not in turn[:3] %}
  [Grab] <{{ jars[n] }}>
  [Pour] <bowl> <{{ jars[n] }}> 30ml
  {% endfor %}
  [Grab] <spoon>
  [Stir] <bowl> <spoon>
