format: 1
id: GUIDE_06
title: Wiring a test bench by its diagram
category: guidance
scene: {name: [workshop_01, workshop_02]}
roles:
  kinds: {is: "['speaker', 'blender', 'desk_lamp', 'electric_fan', 'toaster', 'iron']"}
  words: {is: "['Speaker', 'Blender', 'Lamp', 'Fan', 'Toaster', 'Iron']"}
  # The appliance in each row of the diagram, and the socket that the row's wire leads to.
  rows:  {draw: [0, 1, 2, 3, 4, 5], count: 6}
  wires: {is: "[2, 5, 0, 4, 1, 3]"}
  names: {is: "['Alpha', 'Bravo', 'Delta', 'Echo', 'Sierra', 'Tango']"}
  tags:  {draw: [0, 1, 2, 3, 4, 5], count: 6}
  door:  {pick: front_door}
  bench: {add: service_counter, color: white, floor: {before: door, distance: 2.6}}
  stand: {add: tool_cabinet, floor: {before: door, distance: 2.6, aside: -1.35}}
  sockets:
    add: bench_socket
    count: 6
    color: grey
    ontop: bench
    along: [0.3, 0.7]
    text: {circuit: "{{ names[tags[index]] }}"}
  loads:
    add: "{{ kinds[index] }}"
    count: 6
    variant: 0
    ontop: bench
    along: [0.04, 0.96]
    depth: 0.9
    state: {plugged_in: false}
  diagram:
    add: wiring_diagram
    ontop: stand
    along: 0.5
    text:
      load1: "{{ words[rows[0]] }}"
      load2: "{{ words[rows[1]] }}"
      load3: "{{ words[rows[2]] }}"
      load4: "{{ words[rows[3]] }}"
      load5: "{{ words[rows[4]] }}"
      load6: "{{ words[rows[5]] }}"
  due: {is: "sockets[tags | index(wires[rows | index(index)])]", count: 6}
hidden: rows
start: {before: bench, distance: 0.7}
known: [sockets, loads, diagram]
withheld:
  - {facts: [load1, load2, load3, load4, load5, load6], of: diagram, because: "Diagrams make my head swim, and I can't follow one."}
warmup: |
  [LookAt] <{{ sockets[2] }}>
request: >-
  I volunteer at the repair shop, and these six mended appliances need plugging in and switching on
  for their test. Each socket has its own meter and fuse, so nothing may go into the wrong one, even
  for a moment. The electrician left a diagram on the tool cabinet, but I can't follow diagrams at all.
evidence:
  - {see: diagram, tests: [reading, spatial]}
  - {see: loads, tests: [objects]}
goals:
  - holds: (and {% for load in loads %}(plugged_in {{ load }} {{ due[loop.index0] }}){% endfor %})
    means: Each appliance is in the socket that its wire leads to.
  - {holds: (forall (?load - loads) (running ?load)), means: All six are switched on.}
never:
  - holds: >-
      (or {% for load in loads %}(and (plugged_in {{ load }}) (not (plugged_in {{ load }} {{ due[loop.index0] }}))){% endfor %})
    means: An appliance is plugged into the wrong socket.
limits: {turns: 32}
oracle: |
  [LookAt] <diagram>
  {% for load in loads %}
  [Attach] <{{ load }}> <{{ due[loop.index0] }}>
  [TurnOn] <{{ load }}>
  {% endfor %}
