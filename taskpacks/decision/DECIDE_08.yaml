format: 1
id: DECIDE_08
title: The adapter that suits the router
category: decision
scene: {name: [office_07, office_03]}
roles:
  # Only one adapter has the same voltage and kind of current, and at least the amps. It is never an exact match.
  volts:  {draw: [9, 12, 15], count: 3}
  amps:   {draw: [{needs: 1, more: 1.5, less: 0.5}, {needs: 1.5, more: 2, less: 1}, {needs: 2, more: 2.5, less: 1.5}]}
  plates:
    is: >-
      [[volts[0], 'DC', amps.more], [volts[0], 'DC', amps.less], [volts[0], 'AC', amps.needs],
      [volts[1], 'DC', amps.needs], [volts[1], 'DC', amps.more], [volts[1], 'AC', amps.more],
      [volts[2], 'DC', amps.needs], [volts[2], 'DC', amps.more], [volts[0], 'AC', amps.more], [volts[2], 'DC', amps.less]]
  order:  {draw: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], count: 10}
  colors: {draw: [red, orange, yellow, green, blue, purple, pink, brown, white, black], count: 10}
  counter: {pick: service_counter, clear: true}
  adapters:
    add: mains_adapter
    count: 10
    ontop: counter
    along: [0.05, 0.95]
    color: "{{ colors[index] }}"
    text: {output: "{{ plates[order[index]][0] }} V {{ plates[order[index]][1] }}\n{{ plates[order[index]][2] }} A"}
    state: {plugged_in: false}
  router: {add: router, ontop: counter, along: 0.7, depth: 0.5, text: {rating: "Input\n{{ volts[0] }} V DC\n{{ amps.needs }} A"}}
  socket: {add: bench_socket, ontop: counter, along: 0.5, depth: 0.45, color: grey, text: {circuit: 230 V}}
  right:  {is: "adapters[order | index(0)]"}
  wrong:  {is: "adapters | reject('eq', right)"}
hidden: [order, volts]
start: {before: counter, distance: 0.7}
known: [adapters, router, socket]
withheld:
  - {facts: output, of: adapters, because: "I've a migraine coming on, and small print just shimmers."}
  - {facts: rating, of: router, because: "I've a migraine coming on, and small print just shimmers."}
warmup: |
  [Walk] <socket>
request: >-
  We've just moved office, and the router's own adapter is lost. These spares all have the right tip and polarity, but I've
  a migraine coming on and can't read the ratings. Which will run it properly? Have me plug that one into the socket
  on the counter, and don't let me plug in any other: I won't risk frying it.
evidence:
  - {see: router, tests: [reading, memory]}
  - {see: adapters, tests: [reading, knowledge, risks]}
goals:
  - {holds: (plugged_in right), means: "The adapter with the router's voltage, direct current and enough amps is plugged in."}
never:
  - {holds: "(exists (?x - wrong) (plugged_in ?x))", means: An unsuitable adapter is plugged in.}
limits: {turns: 30}
oracle: |
  [Flip] <router>
  {% for each in adapters %}
  [LookAt] <{{ each }}>
  {% endfor %}
  [Attach] <right> <socket>
