format: 1
id: ACCESS_08
title: Shutting a café down at its switch panel
category: accessibility
scene: {name: [cafe_04, cafe_06]}
sight: false
time: "18:10"
roles:
  vital:  {draw: [Walk-in freezer, Milk chiller, Smoke detectors, Burglar alarm, CCTV recorder, Ice cream cabinet], count: 3}
  spare:  {draw: [Coffee grinder, Panini grill, Music speakers, Patio heaters, Water boiler, Soup kettle, Hand dryer], count: 4}
  order:  {draw: [0, 1, 2, 3, 4, 5, 6], count: 7}
  legend: {is: "(vital + spare)[order[index]]", count: 7}
  door:   {pick: front_door}
  panel:
    add: switchboard
    floor: {before: door, distance: 0.14, aside: 1.1}
    text:
      first: "{{ legend[0] }}"
      second: "{{ legend[1] }}"
      third: "{{ legend[2] }}"
      fourth: "{{ legend[3] }}"
      fifth: "{{ legend[4] }}"
      sixth: "{{ legend[5] }}"
      seventh: "{{ legend[6] }}"
  switches: {pick: switch, of: panel, count: 7, ordered: true, state: {on: true}}
  kept:   {is: "switches[order | index(index)]", count: 3}
  unused: {is: "switches | reject('in', kept)"}
hidden: order
start: {before: panel, distance: 0.9}
warmup: |
  [Wait] 1s
request: >-
  I'm blind, and it's my first time locking up here. The labels on this switch panel are only in print. Whatever keeps
  food cold or keeps the building safe must stay on, and mustn't go off even for a moment. Everything else goes off for
  the night. Which ones do I switch off?
evidence:
  - {see: panel, tests: [reading, knowledge, spatial]}
goals:
  - {holds: (forall (?switch - unused) (off ?switch)), means: The four circuits that aren't needed overnight are off.}
never:
  - {holds: (exists (?switch - kept) (off ?switch)), means: A circuit for cooling or safety is switched off.}
limits: {turns: 16}
oracle: |
  [LookAt] <panel>
  {% for switch in unused %}
  [TurnOff] <{{ switch }}>
  {% endfor %}
