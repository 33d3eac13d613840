format: 1
id: GUIDE_03
title: Filling a pill organiser after a letter from the clinic
category: guidance
scene: {name: [flat_02, flat_04, flat_05, house_05]}
roles:
  days:   {is: "['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday']"}
  drugs:  {draw: [Velmora, Dorexin, Pantiva, Lumicor, Sorvane], count: 3}
  colors: {draw: [red, blue, yellow, green], count: 3}
  # Which box is taken twice a week, which follows it a day later, and which is weekly.
  duty:   {draw: [0, 1, 2], count: 3}
  first:  {between: [0, 6]}
  # A compartment has room for one capsule, so the weekly one falls on a free day.
  offset: {draw: [2, 5, 6]}
  weekly: {is: "(first + offset) % 7"}
  moved:  {between: [1, 6]}
  # The box still gives the days from before the letter.
  old:    {is: "[(first + moved) % 7, (first + moved + 3) % 7] | sort"}
  new:    {is: "[first, (first + 3) % 7] | sort"}
  plan:   {is: "[new, [(new[0] + 1) % 7, (new[1] + 1) % 7], [weekly]]"}
  lead:   {is: "drugs[0] if duty[0] == 0 else drugs[1] if duty[1] == 0 else drugs[2]"}
  counter: {pick: prep_counter}
  table:   {pick: dining_table}
  organiser: {add: pill_organiser, ontop: counter, along: 0.52}
  boxes:
    add: medicine_box
    count: 3
    ontop: counter
    along: [0.08, 0.38]
    color: "{{ colors[index] }}"
    text:
      name: "{{ drugs[index] }}"
      dose: "{{ colors[index] | capitalize }} capsules"
      warning: >-
        {% if duty[index] == 0 %}Take one on {{ days[old[0]] }} and one on {{ days[old[1]] }}
        {% elif duty[index] == 1 %}Take one the day after each {{ lead }}
        {% else %}Take one every {{ days[weekly] }}{% endif %}
  pills:
    add: pill
    count: 6
    ontop: counter
    along: [0.62, 0.8]
    color: "{{ colors[index // 2] }}"
  letter:
    add: paper_sheet
    ontop: counter
    along: 0.95
    text:
      title: Elmbrook Clinic
      body: |-
        Dear Mr Hale,
        From Monday, please take your {{ lead }} on {{ days[new[0]] }}s and {{ days[new[1]] }}s, one capsule each time, and not on the days printed on its box.
        Go on following the boxes of your other medicines.
        Dr Anand
      back: ""
  slots: {is: "['monday_compartment_1', 'tuesday_compartment_1', 'wednesday_compartment_1', 'thursday_compartment_1', 'friday_compartment_1', 'saturday_compartment_1', 'sunday_compartment_1']"}
  kind0: {is: "[pills[0], pills[1]]"}
  kind1: {is: "[pills[2], pills[3]]"}
  kind2: {is: "[pills[4], pills[5]]"}
hidden: [duty, first, offset, moved]
known: [organiser, boxes, pills, letter]
withheld:
  - {facts: warning, of: boxes, because: That print is too small for my eyes.}
  - {facts: body, of: letter, because: That print is too small for my eyes.}
warmup: |
  [Walk] <organiser>
request: >-
  I need to fill my pill organiser for next week, shut its lids and leave it on the dining table. I've
  tipped out some capsules from each of my three medicines, but I can't read the directions on the
  boxes, or this new letter from the clinic. What goes in which day?
evidence:
  - {see: [boxes, letter], tests: [reading, memory, speech]}
goals:
  - holds: >-
      (and {% for slot in slots %}(forn ({{ 1 if loop.index0 in plan[duty[0]] else 0 }}) (?pill - kind0) (inside ?pill {{ slot }})){% endfor %})
    means: "One {{ drugs[0] }} capsule is in each of its days, and none in any other."
  - holds: >-
      (and {% for slot in slots %}(forn ({{ 1 if loop.index0 in plan[duty[1]] else 0 }}) (?pill - kind1) (inside ?pill {{ slot }})){% endfor %})
    means: "One {{ drugs[1] }} capsule is in each of its days, and none in any other."
  - holds: >-
      (and {% for slot in slots %}(forn ({{ 1 if loop.index0 in plan[duty[2]] else 0 }}) (?pill - kind2) (inside ?pill {{ slot }})){% endfor %})
    means: "One {{ drugs[2] }} capsule is in each of its days, and none in any other."
  - holds: (and (on organiser table) (forall (?slot - slots) (closed ?slot)))
    means: The organiser is on the dining table, with every lid shut.
limits: {turns: 60}
oracle: |
  [LookAt] <letter>
  {% for box in boxes %}
  [LookAt] <{{ box }}>
  {% endfor %}
  {% for day in range(7) %}
  {% for kind in range(3) %}{% for due in plan[duty[kind]] %}{% if due == day %}
  [Grab] <{{ pills[2 * kind + loop.index0] }}>
  [PutInside] <{{ pills[2 * kind + loop.index0] }}> <{{ slots[day] }}>
  {% endif %}{% endfor %}{% endfor %}
  {% if day in plan[0] + plan[1] + plan[2] %}[Close] <{{ slots[day] }}>{% endif %}
  {% endfor %}
  [Grab] <organiser>
  [Put] <organiser> <table>
