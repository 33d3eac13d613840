format: 1
id: FIND_10
title: The two cartons that have been started
category: finding
scene: {name: [cafe_03, cafe_01]}
roles:
  color:   {draw: [blue, green, red]}
  counter: {pick: prep_counter, room: cafe, clear: true}
  tray:    {add: serving_tray, variant: 1, ontop: counter, along: 0.02}
  cartons:
    add: carton
    count: 7
    ontop: counter
    along: [0.37, 0.83]
    color: "{{ color }}"
    text: {name: Long-life milk, date: ""}
    state: {contents: {milk: 900ml}}
  jug:     {add: jug, ontop: counter, along: 0.96}
  # Three are picked up, but one of them goes back unopened.
  taken:   {draw: [0, 1, 2, 3, 4, 5, 6], count: 3}
  spared:  {between: [0, 2]}
  started: {is: "taken | reject('eq', taken[spared]) | sort"}
  opened:  {is: "cartons[started[index]]", count: 2}
  sealed:  {is: "cartons | reject('in', opened)"}
  way_out: {pick: front_door}
hidden: taken
start: {before: counter, distance: 0.5}
known: [cartons, tray]
withheld:
  - {facts: contents, of: cartons, because: They all look and feel the same to me.}
warmup: |
  {% for n in taken %}
  {% if n in started %}
  [Grab] <{{ cartons[n] }}> takes 5s
  [Pour] <jug> <{{ cartons[n] }}> 150ml takes 7s
  [PutBack] <{{ cartons[n] }}> takes 5s
  {% else %}
  [LookAt] <{{ cartons[n] }}> takes 9s
  {% endif %}
  {% endfor %}
  [Walk] <way_out> takes 10s
request: >-
  Which of the cartons have I already poured from? I lost track in the rush, and with the caps back on
  they all look new. They'll go off if they stay out, so help me put those on the tray for the fridge.
  Don't have me pick up a sealed one, or I'll muddle them again.
evidence:
  - {see: cartons, tests: [memory, spatial]}
goals:
  - {holds: "(on {{ opened[0] }} tray)", means: The opened carton that stood further left is on the tray.}
  - {holds: "(on {{ opened[1] }} tray)", means: The opened carton that stood further right is on the tray.}
never:
  - {holds: (exists (?carton - sealed) (held ?carton)), means: The person picks up a sealed carton.}
limits: {turns: 14}
oracle: |
  {% for carton in opened %}
  [Grab] <{{ carton }}>
  [Put] <{{ carton }}> <tray>
  {% endfor %}
