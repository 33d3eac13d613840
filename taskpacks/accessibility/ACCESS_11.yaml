format: 1
id: ACCESS_11
title: Six lines ringing, and a list of who comes first
category: accessibility
scene: {name: [office_05, office_06]}
sight: false
time: "09:00"
roles:
  clients: {draw: [Harlow, Dunmore, Kestrel, Ashby, Norcott, Welland, Brixley, Tolman, Farrant], count: 9}
  # Places on the list. Three clients aren't calling, so the top of the list may be no help.
  ranks:   {draw: [0, 1, 2, 3, 4, 5, 6, 7, 8], count: 6}
  table:   {pick: meeting_table, clear: true}
  phones:
    add: desk_phone
    count: 6
    color: black
    ontop: table
    along: [0.15, 0.8]
    state: {ringing: true, screen: "{{ clients[ranks[index]] }}"}
  sheet:
    add: paper_sheet
    ontop: table
    along: 0.92
    text:
      title: Call priority
      body: "{% for client in clients %}{{ loop.index }}. {{ client }}\n{% endfor %}"
      back: ""
  first:  {is: "phones[ranks | index((ranks | sort)[0])]"}
  second: {is: "phones[ranks | index((ranks | sort)[1])]"}
  others: {is: "phones | reject('in', [first, second])"}
hidden: ranks
start: {before: table, distance: 0.9}
known: [phones, sheet]
warmup: |
  [Walk] <{{ phones[2] }}>
request: >-
  I'm blind, and the software that announces our callers is down. All six phones are ringing. Of those who are calling,
  I'm to answer whoever is highest on this priority list, and then whoever is next. The other four must be left to ring
  through to my colleagues. Which two, in which order?
evidence:
  - {see: sheet, read: body, tests: [reading, memory]}
  - {see: phones, read: screen, tests: [reading, spatial]}
goals:
  - holds: (in_order (did AnswerPhone first) (did AnswerPhone second))
    means: The person answers {{ clients[(ranks | sort)[0]] }}, and then {{ clients[(ranks | sort)[1]] }}.
never:
  - {holds: (exists (?line - others) (not (ringing ?line))), means: One of the other four calls is answered or cut off.}
limits: {turns: 30}
oracle: |
  [LookAt] <sheet>
  {% for phone in phones %}
  [LookAt] <{{ phone }}>
  {% endfor %}
  [AnswerPhone] <first>
  [AnswerPhone] <second>
