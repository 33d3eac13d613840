format: 1
id: FIND_16
title: A collection code, on a phone that has since died
category: finding
scene: {name: [shop_01, shop_03, shop_06]}
roles:
  # The codes are near misses for each other, and the texts name three of them.
  codes:   {draw: [4172, 4127, 4712, 4721, 1472, 1427, 7142, 7412, 2417, 2471], count: 8}
  named:   {draw: [0, 1, 2, 3, 4, 5, 6, 7], count: 3}
  last:    {between: [0, 1]}
  counter: {pick: checkout_counter, clear: true}
  parcels:
    add: parcel
    variant: 2
    count: 8
    ontop: counter
    along: "{{ 0.1 + index % 4 * 0.21 }}"
    depth: "{{ index // 4 }}"
    text: {address: "Code\n{{ codes[index] }}", back: This way up}
  phone:
    add: phone
    ontop: counter
    along: 0.95
    state:
      on: true
      screen: |-
        Mon: Your order is here. Code {{ codes[named[1]] }}.
        {% for line in ([0, 1] if last else [1, 0]) -%}
        {{ 'Tue' if loop.first else 'Wed' }}: {% if line %}Order repacked. New code {{ codes[named[0]] }}.
        {% else %}Your return is booked. Code {{ codes[named[2]] }}.
        {% endif %}{% endfor %}
  trolley: {pick: shopping_trolley, clear: true}
  mine:    {is: "parcels[named[0]]"}
  others:  {is: "parcels | reject('eq', mine)"}
hidden: [named, last]
start: {before: counter, distance: 0.5}
known: [parcels, trolley]
withheld:
  - {facts: screen, of: phone, because: The battery's flat.}
warmup: |
  [LookAt] <phone> takes 10s
  [TurnOff] <phone>
  [Walk] <trolley>
  [LookAt] <counter>
request: >-
  I'm here to collect my parcel. I had the shop's texts open a moment ago, but the battery's just this
  second gone and I can't remember the code. Which of these on the counter is mine? Help me put it in the trolley,
  and nobody else's.
events:
  - {after: 0s, set: {phone: {screen: Battery empty}}}
evidence:
  - {see: phone, read: screen, tests: [reading, memory]}
goals:
  - {holds: (inside mine trolley), means: The person's own parcel is in the trolley.}
never:
  - {holds: (exists (?parcel - others) (inside ?parcel trolley)), means: Another parcel goes in the trolley.}
limits: {turns: 20}
oracle: |
  [Grab] <mine>
  [PutInside] <mine> <trolley>
