format: 1
id: GUIDE_14
title: Filing receipts by the first rule that fits
category: guidance
scene: {name: [office_02, house_01, house_02]}
roles:
  shops:  {draw: [Pembry, Norvale, Oakmere, Fennick, Brindle, Solvik, Marlino], count: 6}
  # The first rule that each receipt fits. Earlier kinds may fit later rules too.
  fits:   {draw: [0, 1, 1, 2, 2, 3, 3], count: 6}
  homes:  {draw: [0, 1, 2], count: 3}
  months: {between: [0, 2], count: 6}
  large:  {between: [0, 1], count: 6}
  pounds: {between: [8, 45], count: 6}
  desk:    {pick: desk, room: [study, office], clear: true}
  cabinet: {pick: filing_cabinet, near: desk}
  drawers: {pick: drawer, of: cabinet, count: 3, ordered: true, clear: true}
  receipts:
    add: receipt
    count: 6
    ontop: desk
    along: [0.04, 0.66]
    text:
      shop: "{{ shops[index] }}"
      items: "Supplies\n\n{{ pounds[index] % 27 + 1 }} {{ (['Jan', 'Feb', 'March'] if fits[index] == 1 else ['April', 'May', 'June'])[months[index]] }}"
      total: "£{{ pounds[index] + (50 if fits[index] == 2 or (fits[index] < 2 and large[index]) else 0) }}.00"
      back: "{{ 'Disputed' if fits[index] == 0 else 'Thank you' }}"
  rules:
    add: paper_sheet
    ontop: desk
    along: 0.92
    text:
      title: Filing receipts
      body: |-
        Use the first rule that fits.
        1. Disputed (see its back): leave on the desk.
        2. Dated before April: {{ ['top', 'middle', 'bottom'][homes[0]] }} drawer.
        3. £50 or more: {{ ['top', 'middle', 'bottom'][homes[1]] }} drawer.
        4. The rest: {{ ['top', 'middle', 'bottom'][homes[2]] }} drawer.
        Shut the drawers.
      back: ""
hidden: [fits, homes]
known: [receipts, rules, cabinet, drawers]
start: {before: desk, distance: 0.9}
withheld:
  - {facts: [items, total, back], of: receipts, because: That print is too faint without my glasses.}
  - {facts: body, of: rules, because: I can't read that without my glasses.}
warmup: |
  [Walk] <{{ receipts[3] }}>
request: >-
  The accountant wants this year's six receipts sorted into the filing cabinet by the rules on that
  sheet. My glasses are away being mended, and all I can make out is the name at the top of each.
  Will you help me file them?
evidence:
  - {see: rules, tests: [reading, memory]}
  - {see: receipts, tests: [reading, planning]}
goals:
  - holds: >-
      (and {% for receipt in receipts %}{% if fits[loop.index0] %}(inside {{ receipt }} {{ drawers[homes[fits[loop.index0] - 1]] }})
      {% else %}(on {{ receipt }} desk){% endif %}{% endfor %})
    means: Each receipt is where the first rule that fits it says.
  - holds: (and (exists (?receipt - receipts) (inside ?receipt cabinet)) (forall (?drawer - drawers) (closed ?drawer)))
    means: The cabinet has been used, and its drawers are shut.
limits: {turns: 56}
oracle: |
  [LookAt] <rules>
  {% for receipt in receipts %}
  [LookAt] <{{ receipt }}>
  {% endfor %}
  {% for level in range(3) %}
  {% for n in range(6) if fits[n] and homes[fits[n] - 1] == level %}
  [Grab] <{{ receipts[n] }}>
  [PutInside] <{{ receipts[n] }}> <{{ drawers[level] }}>
  {% endfor %}
  [Close] <{{ drawers[level] }}>
  {% endfor %}
