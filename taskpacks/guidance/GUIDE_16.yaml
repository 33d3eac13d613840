format: 1
id: GUIDE_16
title: Setting up a computer from notes and letters
category: guidance
scene: {name: [office_01, office_02]}
roles:
  editions: {draw: [Studio 7, Studio 9, Studio Pro 7, Studio Pro 9, Studio Lite 7, Studio Lite 9], count: 6}
  colors:   {draw: [red, orange, yellow, green, blue, purple], count: 6}
  answer:   {between: [0, 5]}
  digits:   {between: [2000, 9999], count: 8}
  letters:  {draw: [KR, TW, HX, MA, PF, EZ, DN], count: 6}
  word:     {draw: [maple, otter, harbour, pebble, willow, copper]}
  steps:    {draw: [0, 1, 2], count: 3}
  licences: {is: "letters[index] ~ '-' ~ digits[index]", count: 6}
  entries:  {is: "[licences[answer], word ~ digits[6], 'E' ~ digits[7]]"}
  names:    {is: "['product key', 'Wi-Fi password', 'staff number']"}
  table:    {pick: meeting_table, clear: true}
  stand:    {pick: sideboard, clear: true}
  computer:
    add: desktop_computer
    ontop: stand
    along: 0.5
    state:
      on: true
      screen: |-
        {{ editions[answer] }} setup
        Type these one at a time:
        {% for n in steps %}{{ loop.index }}. {{ names[n] | capitalize }}
        {% endfor %}
  slips:
    add: sticky_note
    variant: 1
    count: 6
    ontop: table
    along: [0, 0.31]
    color: "{{ colors[index] }}"
    text: {body: "{{ editions[index] }}\nKey:\n{{ licences[index] }}"}
  sheet:
    add: paper_sheet
    ontop: table
    along: 0.78
    text: {title: Office Wi-Fi, body: "Network: Elm House\nPassword: {{ entries[1] }}", back: ""}
  letter:
    add: envelope
    ontop: table
    along: 0.92
    text: {address: "Welcome, Jo!\nDesk 4417\nStaff number {{ entries[2] }}", sender: Personnel}
hidden: [answer, digits, steps]
start: {before: table, distance: 0.8}
known: [computer, slips, sheet, letter]
withheld:
  - {facts: screen, of: computer, because: I can't see detail until my magnifier is installed.}
  - {facts: body, of: [slips, sheet], because: I can't see detail until my magnifier is installed.}
  - {facts: address, of: letter, because: I can't see detail until my magnifier is installed.}
warmup: |
  [LookAt] <table>
  [Walk] <computer>
request: >-
  I'm partially sighted, and until this new computer is set up I have no magnifier.
  IT say it asks for three things, and they're all on the table, among these
  notes and papers. A wrong product key locks it for a day. I can touch-type whatever you tell me.
evidence:
  - {see: computer, read: screen, tests: [reading, memory]}
  - {see: [slips, sheet, letter], tests: [reading, speech]}
goals:
  - holds: (in_order {% for n in steps %}(showing computer "{{ entries[n] }}"){% endfor %})
    means: "The {{ names[steps[0]] }}, the {{ names[steps[1]] }} and the {{ names[steps[2]] }} are typed, in that order."
never:
  - holds: (or {% for key in licences if key != entries[0] %}(showing computer "{{ key }}"){% endfor %})
    means: Another edition's key is typed.
limits: {turns: 32}
oracle: |
  [LookAt] <computer>
  {% for thing in slips + [sheet, letter] %}
  [LookAt] <{{ thing }}>
  {% endfor %}
  {% for n in steps %}
  [UseComputer] <computer> "{{ entries[n] }}"
  {% endfor %}
