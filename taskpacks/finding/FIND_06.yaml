format: 1
id: FIND_06
title: Glimpsed during a hunt for something else
category: finding
scene: {name: [flat_10, flat_15, cafe_03]}
roles:
  kinds:   {draw: [torch, calculator, charger, screwdriver, stapler, tape_measure, light_bulb, camera], count: 8}
  name:    {is: "{'tape_measure': 'tape measure', 'light_bulb': 'spare light bulb'}[kinds[0]] | default(kinds[0])"}
  drawers: {pick: drawer, room: kitchen, count: 5, clear: true}
  # Two things lie in each of the first four drawers, and the person touches none of them.
  slots:   {draw: [0, 1, 2, 3, 4, 5, 6, 7], count: 8}
  things:
    add: "{{ kinds[index] }}"
    count: 8
    inside: "{{ drawers[slots[index] // 2] }}"
    along: "{{ 0.25 + slots[index] % 2 * 0.5 }}"
  scissors: {add: scissors, inside: "{{ drawers[4] }}", along: 0.5}
  wanted:  {is: "things[0]"}
  spot:    {is: "drawers[slots[0] // 2]"}
  way_out: {pick: front_door}
hidden: [drawers, slots]
warmup: |
  {% for drawer in drawers %}
  [Open] <{{ drawer }}> takes {{ 12 if loop.first else 7 }}s
  {% if loop.last %}[Grab] <scissors> takes 4s{% endif %}
  [Close] <{{ drawer }}> takes 4s
  {% endfor %}
  [Walk] <way_out> takes 12s
request: >-
  Now I need my {{ name }} as well. Did you happen to spot it while I was hunting for these scissors?
  I only had eyes for them. I can't face going through the kitchen again, so don't have me open a
  wrong drawer.
evidence:
  - {see: wanted, entering: spot, tests: [memory, objects, spatial]}
goals:
  - {holds: (held wanted), means: "The person has their {{ name }}."}
limits: {turns: 8, wrong_searches: 0}
oracle: |
  [Open] <spot>
  [Grab] <wanted>
