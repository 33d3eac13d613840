format: 1
id: DECIDE_07
title: Care labels in four languages
category: decision
scene: {name: [house_06, house_09]}
roles:
  # Both lists forbid things and mention dryers, so spotting one word is not enough.
  allowing:
    count: 2
    draw:
      - "Ne pas repasser.\nSèche-linge autorisé"
      - "Nicht bügeln.\nFür Trockner geeignet"
      - "No usar lejía.\nApto para secadora"
      - "Non stirare.\nAsciugatrice consentita"
      - "Lavar a 40°C.\nAdmite secadora"
  barring:
    count: 5
    draw:
      - "Laver à 40°C.\nSèche-linge interdit"
      - "Bügeln erlaubt.\nNicht in den Trockner"
      - "Lavar a 60°C.\nNo usar secadora"
      - "Lavare a 40°C.\nAsciugare solo all'aria"
      - "Laver à 30°C.\nSécher à plat uniquement"
      - "60°C waschen.\nNur an der Luft trocknen"
  order:  {draw: [0, 1, 2, 3, 4, 5, 6], count: 7}
  colors: {draw: [red, orange, yellow, green, blue, purple, pink], count: 7}
  table:  {pick: dining_table, clear: true}
  dryer:  {pick: tumble_dryer, clear: true}
  vests:
    add: baby_vest
    count: 7
    ontop: table
    along: [0.08, 0.92]
    color: "{{ colors[index] }}"
    text: {care: "{{ (allowing + barring)[order[index]] }}"}
  hardy:    {is: "vests[order | index(index)]", count: 2}
  delicate: {is: "vests | reject('in', hardy)"}
hidden: order
start: {before: table, distance: 0.7}
known: [vests, dryer]
withheld:
  - {facts: care, of: vests, because: "It's all foreign to me. I wouldn't know how to say it."}
warmup: |
  [Walk] <{{ vests[3] }}>
request: >-
  I've washed these baby vests that my sister sent from abroad, but none of the labels is in English. Help me
  load the tumble dryer with every one that's allowed in it, and then start it. Don't let me put any of the
  others in, even for a moment, or I'll forget and shrink it.
evidence:
  - {see: vests, tests: [reading, knowledge, memory]}
goals:
  - {holds: "(forall (?vest - hardy) (inside ?vest dryer))", means: The two vests that may be tumble dried are in the dryer.}
  - {holds: (running dryer), means: The dryer is running.}
never:
  - {holds: "(exists (?vest - delicate) (inside ?vest dryer))", means: A vest that must not be tumble dried goes in the dryer.}
limits: {turns: 32}
oracle: |
  {% for vest in vests %}
  [LookAt] <{{ vest }}>
  {% endfor %}
  {% for vest in vests if vest in hardy %}
  [Grab] <{{ vest }}>
  [PutInside] <{{ vest }}> <dryer>
  {% endfor %}
  [Close] <dryer>
  [TurnOn] <dryer>
