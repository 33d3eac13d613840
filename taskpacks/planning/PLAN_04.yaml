format: 1
id: PLAN_04
title: Four vegetables that must be ready at the same moment
category: planning
scene: {name: [flat_06, house_03]}
roles:
  kinds: {draw: [aubergine, bell_pepper, corn_on_the_cob, onion], count: 4}
  names: {is: "{'aubergine': 'Aubergine', 'bell_pepper': 'Pepper', 'corn_on_the_cob': 'Corn', 'onion': 'Onion'}"}
  least: {between: [14, 18]}
  gaps:  {between: [6, 9], count: 3}
  times: {is: "least + (gaps[index:] | sum)", count: 4}
  # The vegetables from the slowest to the quickest.
  order: {draw: [0, 1, 2, 3], count: 4}
  needs: {is: "times[order | index(index)]", count: 4}
  oven:  {pick: oven}
  table: {pick: dining_table, clear: true}
  veg:
    add: "{{ kinds[index] }}"
    count: 4
    ontop: table
    along: [0.1, 0.62]
    # Nothing cooks while the door is open, so there is leeway on both sides.
    cooks_in: "{{ needs[index] - 2 }}min"
    burns_in: "{{ needs[index] + 3 }}min"
  card:
    add: recipe_card
    ontop: table
    along: 0.85
    text:
      title: Roast whole at 180°C
      body: "{% for kind in kinds %}{{ names[kind] }}: {{ needs[loop.index0] }} min\n{% endfor %}"
hidden: order
known: [veg, card]
withheld:
  - {facts: body, of: card, because: "Numbers swim about when I try to read them."}
  - {facts: [cooked, burnt], of: veg, because: I can never tell when things are done.}
warmup: |
  [Walk] <card>
request: >-
  I'm roasting these four vegetables whole, straight on the oven shelf, and I'm hopeless with the times on this card.
  They must all be ready together within {{ times[0] + 8 }} minutes, with nothing burnt. Once one's in, it stays in
  until they're all done, and then the oven goes off. What goes in when?
evidence:
  - {see: card, tests: [reading, planning, timing]}
  - {see: veg, tests: [objects]}
goals:
  - {holds: "(forall (?x - veg) (cooked ?x))", means: "All four vegetables are cooked, and none is burnt."}
  - {holds: (and (did TurnOn oven) (off oven)), means: The oven is off again.}
never:
  - holds: >-
      (and (exists (?x - veg) (and (ever (inside ?x oven)) (not (inside ?x oven))))
      (not (ever (forall (?x - veg) (cooked ?x)))))
    means: A vegetable comes out of the oven before all four are done.
  - {holds: "(exists (?x - veg) (burnt ?x))", means: A vegetable burns.}
limits: {turns: 46, deadline: "{{ times[0] + 8 }}min"}
play_out: 5min
oracle: |
  [LookAt] <card>
  {% for i in order %}
  [Grab] <{{ veg[i] }}>
  {% if loop.first %}[TurnOn] <oven>{% endif %}
  [PutInside] <{{ veg[i] }}> <oven>
  [Close] <oven>
  [Wait] {{ least if loop.last else gaps[loop.index0] }}min
  {% endfor %}
  [TurnOff] <oven>
