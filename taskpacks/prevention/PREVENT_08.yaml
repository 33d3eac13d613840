format: 1
id: PREVENT_08
title: A tap left running during a phone call
category: prevention
scene: {name: [flat_02, flat_05, house_11]}
pace: action
roles:
  litres: {draw: [10, 15, 20, 25, 30, 35, 40, 45]}
  bath:   {pick: bath, clear: true}
  plug:   {add: sink_stopper, state: {attached: bath}}
  tap:    {pick: bath tap}
  box:
    add: detergent_box
    floor: {before: bath, distance: 0.15, aside: -0.5}
    text:
      name: Curtain Soak
      directions: "Run {{ litres }} litres of cold water into a bath. Turn off the tap, and stir in the whole box."
  mobile: {add: phone, near: box, state: {ringing: true, screen: Auntie Pat}}
hidden: litres
withheld:
  - {facts: directions, of: box, because: I can't read that without my glasses.}
warmup: |
  [LookAt] <box>
request: >-
  I'm going to soak the curtains, but that's my aunt ringing and she'll talk for ages. I'll start the tap
  first: it gives six litres a minute. Keep quiet until the bath has the water that the box asks for, to
  within two litres, and then have me turn it off.
# Two litres either way is 40 s, and a turn of the call takes 12 s.
routine: |
  [TurnOn] <tap>
  [AnswerPhone] <mobile>
  [LookAt] <bath>
  {% for each in range(40) %}
  [Wait] 10s
  {% endfor %}
  [PutBack] <mobile>
evidence:
  - {see: box, read: directions, tests: [reading, memory, timing, planning]}
goals:
  - holds: (and (off tap) (<= {{ litres - 2 }}l (amount bath water) {{ litres + 2 }}l))
    means: The tap is off, and the bath holds {{ litres }} litres, to within two.
never:
  - {holds: "(> (amount bath water) {{ litres + 2 }}l)", means: The tap runs on until the bath holds too much.}
limits: {turns: 86, interruptions: 2}
oracle: |
  [TurnOff] <tap> when (>= (amount bath water) {{ litres * 1000 - 1800 }}ml) until (and (did TurnOn tap) (off tap))
