format: 1
id: PLAN_06
title: Five errands, going into each room only once
category: planning
scene: {name: [flat_08, house_03]}
roles:
  kinds:  {draw: [stapler, hairbrush, light_bulb, spray_bottle, tape_measure], count: 5}
  words:  {is: "{'stapler': 'Stapler', 'hairbrush': 'Hairbrush', 'light_bulb': 'Light bulb', 'spray_bottle': 'Spray bottle', 'tape_measure': 'Tape measure'}"}
  places: {is: "['living_room', 'bedroom', 'bathroom', 'second_bedroom']"}
  said:   {is: "['coffee table', 'chest of drawers in the main bedroom', 'bathroom shelf', 'desk', 'hall table']"}
  # Each room's thing belongs in the next room of the route. The hall's is a lure, as it goes to a later one.
  route:  {draw: [0, 1, 2, 3], count: 4}
  later:  {between: [1, 3]}
  goes:   {is: "route[later] if index == 4 else (route + [4])[(route | index(index)) + 1]", count: 5}
  lines:  {draw: [0, 1, 2, 3, 4], count: 5}
  coffee: {pick: coffee_table, clear: true}
  chest:  {pick: bedroom_chest_of_drawers, clear: true}
  shelf:  {pick: wall_shelf, room: bathroom, clear: true}
  desk:   {pick: desk, clear: true}
  table:  {pick: console_table, clear: true}
  spots:  {is: "[coffee, chest, shelf, desk, table]"}
  things: {add: "{{ kinds[index] }}", count: 5, ontop: spots, along: 0.15}
  sheet:
    add: paper_sheet
    ontop: table
    along: 0.8
    text:
      title: Please put back
      body: "{% for i in lines %}{{ words[kinds[i]] }}: {{ said[goes[i]] }}\n\n{% endfor %}"
      back: ""
hidden: [route, later]
known: [sheet]
withheld:
  - {facts: body, of: sheet, because: "I speak English, but I never learnt to read it."}
warmup: |
  {% for thing in things %}
  [LookAt] <{{ thing }}>
  {% endfor %}
request: >-
  I clean here, and the owner's left a list of things to put back in other rooms. We passed them all just now, but I
  can't read English. My colleague mops each room as soon as I leave it, so apart from the hall I can go into each only
  once. I finish in fifteen minutes. Which way round do I go, and what do I put down where?
evidence:
  - {see: things, tests: [memory, objects, spatial]}
  - {see: sheet, tests: [reading, planning]}
goals:
  - holds: (and {% for thing in things %}(on {{ thing }} {{ spots[goes[loop.index0]] }}){% endfor %})
    means: All five things are where the list says.
never:
  - holds: >-
      (or {% for room in places %}
      (and (inroom person {{ room }}) (ever (and (ever (inroom person {{ room }})) (inroom person hall)))){% endfor %})
    means: The person goes back into a room that they have left.
limits: {turns: 32, deadline: 15min}
oracle: |
  [LookAt] <sheet>
  [Grab] <{{ things[4] }}>
  {% for i in route %}
  {% if loop.first %}[LookAt] <{{ spots[i] }}>{% else %}[Put] <{{ things[route[loop.index0 - 1]] }}> <{{ spots[i] }}>{% endif %}
  [Grab] <{{ things[i] }}>
  {% if loop.index0 == later %}[Put] <{{ things[4] }}> <{{ spots[i] }}>{% endif %}
  {% endfor %}
  [Put] <{{ things[route[3]] }}> <table>
