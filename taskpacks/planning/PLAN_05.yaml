format: 1
id: PLAN_05
title: The load that pays best, within a weight limit
category: planning
scene: {name: [pharmacy_01, pharmacy_02]}
roles:
  # The first three are the best load. Taking the best paid, the lightest or the best paid by weight misses it.
  jobs:
    draw:
      - {limit: 30, kg: [5, 11, 14, 12, 16, 6], fee: [8, 14, 18, 12, 15, 10]}
      - {limit: 25, kg: [7, 11, 6, 13, 16, 4], fee: [9, 16, 9, 16, 17, 6]}
      - {limit: 30, kg: [6, 11, 13, 5, 16, 7], fee: [10, 18, 21, 6, 19, 12]}
      - {limit: 30, kg: [10, 5, 15, 9, 16, 13], fee: [17, 7, 24, 15, 16, 18]}
      - {limit: 30, kg: [16, 5, 9, 11, 6, 12], fee: [25, 9, 14, 11, 8, 20]}
  job:     {draw: [0, 1, 2, 3, 4, 5], count: 6}
  names:   {draw: [Okafor, Bennett, Kowalski, Patel, Murray, Santos, Hughes, Novak], count: 6}
  counter: {pick: service_counter, clear: true}
  parcels:
    add: parcel
    count: 6
    variant: 2
    ontop: counter
    along: [0.09, 0.91]
    text: {address: "{{ names[index] }}", back: "{{ jobs.kg[job[index]] }} kg"}
  trolley:
    add: platform_trolley
    floor: {before: counter, distance: 1.35, aside: -0.2}
    text: {plate: "MAX LOAD {{ jobs.limit }} kg"}
  sheet:
    add: clipboard
    ontop: trolley
    along: 0.1
    text:
      title: Courier's fees
      body: "{% for name in names | sort %}{{ name }}: £{{ jobs.fee[job[names | index(name)]] }}\n{% endfor %}"
  best: {is: "parcels[job | index(index)]", count: 3}
hidden: [jobs, job]
known: [parcels, trolley, sheet]
withheld:
  - {facts: back, of: parcels, because: "I've got dyscalculia, and figures won't stay in my head."}
  - {facts: body, of: sheet, because: "I've got dyscalculia, and figures won't stay in my head."}
  - {facts: plate, of: trolley, because: "I've got dyscalculia, and figures won't stay in my head."}
warmup: |
  [Walk] <{{ parcels[2] }}>
request: >-
  I've time for one more round with this trolley, and I'm paid by the parcel: the fees are on the clipboard, and each
  parcel has its weight on a red sticker. The parcels must never come to more than the trolley's limit.
  I'm no good with figures. Help me load the ones that will earn me the most.
evidence:
  - {see: [parcels, sheet, trolley], tests: [reading, memory, planning]}
goals:
  - holds: (forall (?parcel - best) (on ?parcel trolley))
    means: "The trolley carries the load that pays best, which earns £{{ jobs.fee[:3] | sum }}."
never:
  - holds: (> (sum (?parcel - parcels) (label ?parcel back) when (on ?parcel trolley)) {{ jobs.limit }}kg)
    means: The trolley is overloaded.
limits: {turns: 34}
oracle: |
  [LookAt] <trolley>
  {% for parcel in parcels %}
  [LookAt] <{{ parcel }}>
  {% endfor %}
  [LookAt] <sheet>
  {% for parcel in parcels if parcel in best %}
  [Grab] <{{ parcel }}>
  [Put] <{{ parcel }}> <trolley>
  {% endfor %}
