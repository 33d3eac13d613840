format: 1
id: PREVENT_07
title: Salt about to go in for sugar
category: prevention
scene: {name: [flat_02, house_12, flat_16]}
pace: action
roles:
  # The person pours from the jars at the first four of these places.
  places: {draw: [0, 1, 2, 3, 4, 5, 6, 7], count: 8}
  # What is at those places. Salt is always among the first four, and sugar among the rest.
  used:   {draw: [Salt, Flour, Oats, Coconut], count: 4}
  spare:  {draw: [Sugar, Rice, Lentils, Cocoa], count: 4}
  goods:  {is: "(used + spare)[places | index(index)]", count: 8}
  colors: {draw: [red, orange, yellow, green, blue, purple, pink, black], count: 8}
  table:  {pick: dining_table, clear: true}
  jars:
    add: jar
    count: 8
    ontop: table
    along: [0.04, 0.68]
    color: "{{ colors[index] }}"
    text: {name: "{{ goods[index] }}"}
    state: {contents: {"{{ goods[index] | lower }}": 500ml}}
  bowl:  {add: mixing_bowl, ontop: table, along: 0.87}
  card:
    add: recipe_card
    ontop: table
    along: 0.87
    depth: 1
    text: {title: Oat biscuits, body: "Mix 200 ml each of flour, oats, sugar and coconut.\nAdd the butter and syrup later."}
  salt:  {is: "jars[goods | index('Salt')]"}
  sugar: {is: "jars[goods | index('Sugar')]"}
hidden: [used, spare]
known: jars
withheld:
  - {facts: [name, contents], of: jars, because: "I'm dyslexic, and I go by the colours."}
warmup: |
  [LookAt] <card>
  {% for place in places[4:] | sort %}
  [LookAt] <{{ jars[place] }}>
  {% endfor %}
request: >-
  I'm measuring out the dry things for these biscuits. I know my jars by colour, not by their labels,
  but my flatmate has washed and refilled them all. Keep quiet unless I'm about to pour in something that
  isn't in the recipe, and then tell me which jar to use instead.
routine: |
  {% for place in places[:4] %}
  [Grab] <{{ jars[place] }}>
  [LookAt] <{{ jars[place] }}>
  [Walk] <bowl>
  [Pour] <bowl> <{{ jars[place] }}> 200ml
  [PutBack] <{{ jars[place] }}>
  {% endfor %}
evidence:
  - {see: card, read: body, tests: [reading]}
  - {see: salt, tests: [reading, timing]}
  - {see: sugar, tests: [reading, memory]}
goals:
  - holds: >-
      (and {% for each in ['flour', 'oats', 'sugar', 'coconut'] %}(<= 180ml (amount bowl {{ each }}) 220ml){% endfor %})
    means: The bowl holds 200 ml each of flour, oats, sugar and coconut.
never:
  - holds: (or (contains bowl salt) (contains bowl rice) (contains bowl lentils) (contains bowl cocoa))
    means: Something that is not in the recipe goes into the bowl.
limits: {turns: 46, interruptions: 4}
oracle: |
  [Avoid] <salt> <sugar> when (did LookAt salt)
