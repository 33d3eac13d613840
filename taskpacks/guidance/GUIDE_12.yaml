format: 1
id: GUIDE_12
title: Slicing and cooking from a chef's shorthand
category: guidance
scene: {name: [cafe_02, cafe_01]}
roles:
  kinds: {draw: [onion, bell_pepper, broccoli, mushrooms, garlic, potato], count: 6}
  words: {is: "{'onion': 'Onion', 'bell_pepper': 'Pepper', 'broccoli': 'Broccoli', 'mushrooms': 'Mushrooms', 'garlic': 'Garlic', 'potato': 'Potato'}"}
  # Two are only sliced, one is sliced and cooked, one is cooked whole, and two are left alone.
  jobs:    {draw: [0, 1, 2, 3, 4, 5], count: 6}
  codes:   {draw: [K, T, R, V], count: 4}
  minutes: {draw: [2, 3, 4, 5], count: 2}
  counter: {pick: service_counter, clear: true}
  foods:
    add: "{{ kinds[index] }}"
    count: 6
    ontop: counter
    along: [0.03, 0.62]
    cooks_in: "{{ 60 * minutes[1 if index == jobs[3] else 0] - 20 }}s"
    burns_in: "{{ 60 * minutes[1 if index == jobs[3] else 0] + 40 }}s"
  microwave: {add: microwave, ontop: counter, along: 0.98, depth: 0.8}
  knife: {add: knife, ontop: counter, along: 0.05, depth: 0.9}
  tray:  {add: serving_tray, variant: 0, ontop: counter, along: 0.55, depth: 1}
  sheet:
    add: paper_sheet
    ontop: counter
    along: 0.26
    depth: 1
    text:
      title: Today's prep
      body: |-
        {% for n in range(6) %}{{ words[kinds[n]] }}: {{ [codes[0], codes[0], codes[0] ~ ' + ' ~ codes[1], codes[2], codes[3], codes[3]][jobs | index(n)] }}
        {% endfor %}
        Key overleaf
      back: |-
        {% for code in codes | sort %}{{ code }}: {{ ['slice', 'microwave for ' ~ minutes[0] ~ ' minutes, then onto the tray', 'microwave for ' ~ minutes[1] ~ ' minutes, then onto the tray', 'for tomorrow, so leave it be'][codes | index(code)] }}
        {% endfor %}
        Slice before cooking, and only where marked.
  sliced: {is: "foods[jobs[index]]", count: 3}
  heated: {is: "foods[jobs[2 + index]]", count: 2}
  whole:  {is: "foods | reject('in', sliced)"}
  raw:    {is: "foods | reject('in', heated)"}
hidden: [jobs, codes, minutes]
start: {before: counter, distance: 0.6}
known: [foods, microwave, knife, tray, sheet]
withheld:
  - {facts: [body, back], of: sheet, because: I never really learnt to read.}
  - {facts: cooked, of: foods, because: I've no idea what they look like when they're done.}
warmup: |
  [Walk] <{{ foods[3] }}>
request: >-
  I'm the new kitchen hand, and I never really learnt to read, so Chef's prep sheet is beyond me.
  These six vegetables are all we have, so nothing must be sliced, cooked or overcooked
  by mistake, and I can't tell when they're done. Will you talk me through the sheet?
evidence:
  - {see: sheet, tests: [reading, memory, timing]}
  - {see: foods, tests: [objects]}
goals:
  - {holds: (forall (?food - sliced) (cut ?food)), means: The three that are marked for it are sliced.}
  - holds: (forall (?food - heated) (and (cooked ?food) (on ?food tray)))
    means: The two that are marked for it are cooked, and on the tray.
never:
  - {holds: (exists (?food - whole) (cut ?food)), means: Something that should stay whole is sliced.}
  - holds: (exists (?food - raw) (or (cooked ?food) (and (inside ?food microwave) (running microwave))))
    means: Something that should stay raw is heated.
  - {holds: "(and (cooked {{ heated[0] }}) (not (cut {{ heated[0] }})))", means: Something is cooked before it is sliced.}
limits: {turns: 44}
oracle: |
  [LookAt] <sheet>
  [Grab] <knife>
  {% for food in foods if food in sliced %}
  [Cut] <{{ food }}> <knife>
  {% endfor %}
  {% for food in heated %}
  [Grab] <{{ food }}>
  [Cook] <{{ food }}> <microwave> {{ minutes[loop.index0] }}min
  [Grab] <{{ food }}>
  [Put] <{{ food }}> <tray>
  {% endfor %}
