format: 1
id: ACCESS_14
title: The letter whose time runs out first
category: accessibility
scene: {name: [flat_11, house_08]}
roles:
  senders:
    count: 8
    draw: [Elmbrook Council, Northgate Water, Larch Energy, Tolland Insurance, Harbin Lettings, Wrenby Parking, Oakmoor Dental,
      Millbeck Gas]
  # The soonest of the eight dates is that of a bill already paid, so the second soonest is the answer.
  rank:    {draw: [0, 1, 2, 3, 4, 5, 6, 7], count: 8}
  first:   {between: [17, 19]}
  due:     {is: "first + rank[index]", count: 8}
  terms:   {draw: [14, 14, 14, 14, 0, 0, 0, 0], count: 8}
  tones:   {draw: [URGENT, Final notice, Reminder, Your account, Please read, Notice, Your bill, Important], count: 8}
  month:   {draw: [March, May, July, October]}
  table:   {pick: dining_table, clear: true}
  letters:
    add: paper_sheet
    count: 8
    ontop: table
    along: "{{ 0.2 + 0.2 * (index % 4) }}"
    depth: "{{ index // 4 }}"
    text:
      title: "{{ senders[index] }}"
      body: |-
        {{ tones[index] if rank[index] else 'Your account' }}
        Dated {{ due[index] - terms[index] if terms[index] else 3 + index }} {{ month }}
        Dear Mr Okafor,
        {% if terms[index] %}Payment is due {{ terms[index] }} days after the date of this letter.{% else %}Payment is due on {{ due[index] }} {{ month }}.{% endif %}
        {% if rank[index] == 0 %}It has already been paid in full, thank you.{% else %}It can be paid by card or at any post office.{% endif %}
      back: ""
  right:  {is: "letters[rank | index(1)]"}
  others: {is: "letters | reject('eq', right)"}
hidden: rank
start: {before: table, distance: 0.7}
known: letters
withheld:
  - {facts: body, of: letters, because: "I know who they're from by the headings, but the rest won't hold still."}
warmup: |
  [Walk] <{{ letters[1] }}>
request: >-
  I'm severely dyslexic, and these eight letters about bills came while I was away. It's 15 {{ month }}, and I can only pay one today.
  Of those that I still owe, which falls due first? Have me pick up that one and no other, and I'll take it to the post
  office.
evidence:
  - {see: letters, read: body, tests: [reading, memory]}
goals:
  - holds: (and (held right) (forall (?letter - others) (not (held ?letter))))
    means: The person holds the unpaid bill that falls due first, and no other.
limits: {turns: 26}
oracle: |
  {% for letter in letters %}
  [LookAt] <{{ letter }}>
  {% endfor %}
  [Grab] <right>
