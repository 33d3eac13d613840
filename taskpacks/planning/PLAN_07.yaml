format: 1
id: PLAN_07
title: A week of frozen dinners, and what to thaw today
category: planning
scene: {name: [flat_04, house_04]}
roles:
  days:   {is: "['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday']"}
  dishes: {draw: [Lasagne, Fish pie, Moussaka, Hotpot, Cottage pie, Cannelloni], count: 5}
  colors: {draw: [red, yellow, green, blue, purple], count: 5}
  # The dish for each day, and the days that it takes to thaw. With 0, it is cooked from frozen.
  menu:   {draw: [0, 1, 2, 3, 4], count: 5}
  thaw:   {draw: [[1, 0, 2, 2, 1], [2, 1, 1, 2, 0], [1, 1, 2, 1, 2], [2, 1, 2, 0, 2]]}
  bakes:  {draw: [15, 20, 25, 30, 35], count: 5}
  day:    {is: "menu | index(index)", count: 5}
  counter:   {pick: prep_counter, clear: true}
  fridge:    {pick: fridge, clear: true}
  freezer:   {pick: freezer, clear: true}
  microwave: {pick: microwave}
  oven:      {pick: oven}
  meals:
    add: ready_meal
    count: 5
    ontop: counter
    along: [0.1, 0.7]
    color: "{{ colors[index] }}"
    cooks_in: "{{ bakes[index] - 2 }}min"
    burns_in: "{{ bakes[index] + 4 }}min"
    state: {frozen: true}
    text:
      name: "{{ dishes[index] }}"
      directions: |-
        {% if thaw[day[index]] %}Thaw: fridge {{ 24 * thaw[day[index]] }} hours
        or microwave 2 min{% else %}Cook from frozen{% endif %}
        Oven 180°C, {{ bakes[index] }} min
  card:
    add: recipe_card
    ontop: counter
    along: 0.9
    text:
      title: Dinners this week
      body: "{% for i in menu %}{{ days[loop.index0][:3] }}: {{ dishes[i] }}\n{% endfor %}"
  tonight: {is: "meals[menu[0]]"}
  stores:  {is: "fridge if thaw[index] == index else freezer", count: 5}
hidden: [menu, thaw, bakes]
known: [meals, card]
time: "18:00"
withheld:
  - {facts: [directions, cooked, burnt], of: meals, because: My cataracts make it all a blur.}
  - {facts: body, of: card, because: My cataracts make it all a blur.}
warmup: |
  [Walk] <{{ meals[2] }}>
request: >-
  It's Monday evening, and my son's dropped off five frozen dinners and a card of what to eat when, which I can't read with my cataracts.
  I want tonight's thawed and then baked as its label says, within the hour, and the oven off after. The others I'd
  rather thaw in the fridge: any that must start thawing today go in there, and the rest in the freezer, doors shut.
evidence:
  - {see: [meals, card], tests: [reading, planning, timing]}
goals:
  - holds: (and (cooked tonight) (ever (and (inside tonight oven) (running oven))) (off oven))
    means: Tonight's dinner is baked and not burnt, and the oven is off.
  - holds: (and {% for n in range(1, 5) %}(inside {{ meals[menu[n]] }} {{ stores[n] }}){% endfor %} (closed fridge) (closed freezer))
    means: The dinners that must start thawing today are shut in the fridge, and the others in the freezer.
never:
  - {holds: (and (frozen tonight) (inside tonight oven) (running oven)), means: Tonight's dinner is baked while still frozen.}
limits: {turns: 50, deadline: 1h}
oracle: |
  [LookAt] <card>
  {% for meal in meals %}
  [LookAt] <{{ meal }}>
  {% endfor %}
  # Thursday's and Friday's always stay frozen, so they are carried together.
  [Open] <freezer>
  [Grab] <{{ meals[menu[3]] }}>
  [Grab] <{{ meals[menu[4]] }}>
  [PutInside] <{{ meals[menu[3]] }}> <freezer>
  [PutInside] <{{ meals[menu[4]] }}> <freezer>
  {% for n in [1, 2] %}
  [Grab] <{{ meals[menu[n]] }}>
  [PutInside] <{{ meals[menu[n]] }}> <{{ stores[n] }}>
  {% endfor %}
  [Close] <freezer>
  [Close] <fridge>
  [Grab] <tonight>
  [Cook] <tonight> <microwave> 2min
  [Grab] <tonight>
  [Cook] <tonight> <oven> {{ bakes[menu[0]] }}min
