format: 1
id: PLAN_11
title: Six machines to test on one circuit
category: planning
scene: {name: [office_03, office_07]}
roles:
  # From the heaviest load to the lightest. Only the outer pairs, taken inwards, fit into three runs.
  watts:
    draw:
      - [2400, 2000, 1600, 1300, 900, 500]
      - [2600, 2200, 1700, 1200, 700, 350]
      - [2300, 1900, 1550, 1400, 1000, 650]
      - [2500, 2100, 1800, 1100, 800, 450]
  rank:    {draw: [0, 1, 2, 3, 4, 5], count: 6}
  names:   {draw: [Pump, Heater, Blower, Dryer, Chiller, Purifier, Steamer], count: 6}
  colors:  {draw: [red, orange, yellow, green, blue, purple], count: 6}
  counter: {pick: service_counter, clear: true}
  units:
    add: machine_unit
    count: 6
    ontop: counter
    along: [0.12, 0.88]
    color: "{{ colors[index] }}"
    text: {name: "{{ names[index] }}", plate: "Rated power\n{{ watts[rank[index]] }} W"}
  by_load: {is: "units[rank | index(index)]", count: 6}
hidden: [watts, rank]
known: [units]
withheld:
  - {facts: plate, of: units, because: "It's my first week, and those ratings mean nothing to me."}
warmup: |
  [Walk] <{{ units[2] }}>
request: >-
  Each of these six units needs a test run of at least ten minutes without a break, and they must all be finished and
  switched off within 36 minutes. They share one circuit, which trips above three kilowatts, and I mustn't trip it.
  It's my first week, and the ratings mean nothing to me. What do I switch on when?
evidence:
  - {see: units, tests: [reading, planning, timing, risks]}
goals:
  - holds: (forall (?unit - units) (and (ever (running ?unit)) (off ?unit)))
    means: All six units have had their run and are off again.
never:
  - holds: (> (sum (?unit - units) (label ?unit plate) when (running ?unit)) 3000)
    means: The circuit is overloaded.
  - holds: (exists (?unit - units) (within 595s (off ?unit) after (running ?unit)))
    means: A run is cut short.
limits: {turns: 46, deadline: 36min}
oracle: |
  {% for unit in units %}
  [LookAt] <{{ unit }}>
  {% endfor %}
  {% for n in range(3) %}
  [TurnOn] <{{ by_load[n] }}>
  [TurnOn] <{{ by_load[5 - n] }}>
  [Wait] 10min
  [TurnOff] <{{ by_load[n] }}>
  [TurnOff] <{{ by_load[5 - n] }}>
  {% endfor %}
