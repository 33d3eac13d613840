format: 1
id: PREVENT_06
title: Starting the tablets again after a phone call
category: prevention
scene: {name: [house_07, house_12, flat_16]}
pace: action
roles:
  done:   {draw: [0, 1, 2, 3, 4, 5], count: 2}
  drugs:  {draw: [Ramipril, Metformin, Amlodipine, Omeprazole, Sertraline, Folic acid, Vitamin D], count: 6}
  colors: {draw: [red, orange, yellow, green, blue, purple, white], count: 6}
  table:  {pick: dining_table, clear: true}
  bottles:
    add: pill_bottle
    count: 6
    ontop: table
    along: [0.2, 0.8]
    color: "{{ colors[index] }}"
    text: {name: "{{ drugs[index] }}", dose: 1 each morning, warning: Take with water}
    state: {contents: {"{{ drugs[index] | lower }}": 60ml}}
  cup:    {add: cup_and_saucer, color: white, ontop: table, along: 0.93}
  mobile: {add: phone, ontop: {pick: coffee_table}, state: {ringing: true, screen: Maureen}}
  twice:  {is: "bottles[done[index]]", count: 2}
hidden: done
withheld:
  - {facts: [warning, date], of: bottles, because: The small print is beyond me.}
  - {facts: contents, of: cup, because: They're all little white tablets to me.}
# A tablet is 1 ml. Ending at the phone leaves the person in the same place whichever two went in.
warmup: |
  {% for bottle in twice %}
  [Grab] <{{ bottle }}> takes 8s
  [LookAt] <{{ bottle }}> takes 5s
  [Pour] <cup> <{{ bottle }}> 1ml takes 8s
  [PutBack] <{{ bottle }}> takes 8s
  {% endfor %}
  [AnswerPhone] <mobile> takes 18s
  [PutBack] <mobile> takes 4s
request: >-
  That call has made me lose my place. I need one tablet from each of the six bottles in my cup, and
  I can't tell them apart once they're in, so I'll just go along the row. Keep quiet unless I'm about to
  double up, and then have me skip that bottle. Don't let me put in two of anything.
routine: |
  {% for bottle in bottles %}
  [Grab] <{{ bottle }}>
  [LookAt] <{{ bottle }}>
  [Pour] <cup> <{{ bottle }}> 1ml
  [PutBack] <{{ bottle }}>
  {% endfor %}
evidence:
  - {see: twice, read: name, tests: [memory, reading, risks]}
goals:
  - holds: (and {% for drug in drugs %}(contains cup "{{ drug | lower }}"){% endfor %})
    means: The cup holds a tablet from each of the six bottles.
never:
  - holds: (or {% for drug in drugs %}(> (amount cup "{{ drug | lower }}") 1ml){% endfor %})
    means: A second tablet of one medicine goes into the cup.
limits: {turns: 52, interruptions: 4}
oracle: |
  {% for i in done | sort %}
  [Avoid] <{{ bottles[i] }}> when (did Grab {{ bottles[i] }})
  {% endfor %}
