format: 1
id: PLAN_14
title: The one hour at which everybody can meet
category: planning
scene: {name: [office_03, office_04]}
roles:
  # The first day at the first hour is the only slot left.
  d:      {draw: [Monday, Tuesday, Wednesday, Thursday, Friday], count: 5}
  h:      {draw: [9am, 11am, 2pm, 4pm], count: 4}
  people: {draw: [Ana, Ben, Cleo, Dev, Erin, Femi, Gus, Hana], count: 8}
  # The last two are from people who are not invited, and would rule that slot out.
  replies:
    is: >-
      ['Away on ' ~ d[1], 'Never free at ' ~ h[1], 'Away on ' ~ d[2], 'Busy ' ~ d[0] ~ ' at ' ~ h[2] ~ ' and ' ~ h[3],
      'Busy ' ~ d[3] ~ ' at ' ~ h[0] ~ ' and ' ~ h[3], 'Busy ' ~ d[4] ~ ' at ' ~ h[2] ~ ' and ' ~ h[0],
      'Away on ' ~ d[0], 'Never free at ' ~ h[0]]
  reply:  {draw: [0, 1, 2, 3, 4, 5, 6, 7], count: 8}
  taken:  {is: "[[d[3], h[2]], [d[4], h[3]], [d[1], h[0]], [d[0], h[1]]]"}
  week:   {is: "['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday']"}
  colors: {draw: [red, orange, yellow, green, blue, purple, pink, white], count: 8}
  desk:   {pick: desk, room: office, clear: true}
  notes:
    add: sticky_note
    count: 8
    variant: 1
    ontop: desk
    along: [0.06, 0.94]
    color: "{{ colors[index] }}"
    text: {body: "{{ people[index] }}:\n{{ replies[reply[index]] }}"}
  laptop:
    add: laptop
    ontop: desk
    along: 0.5
    depth: 0.6
    state: {on: true, screen: "Book the room. Type a weekday and one of 9am, 11am, 2pm or 4pm, such as: Sunday 9am"}
  agenda:
    add: paper_sheet
    ontop: desk
    along: 0.15
    depth: 0.7
    text:
      title: Budget meeting
      body: "Must attend:\n{% for name in people | sort if reply[people | index(name)] < 6 %}{{ name }}\n{% endfor %}"
      back: ""
  diary:
    add: clipboard
    ontop: desk
    along: 0.85
    depth: 0.7
    text:
      title: Room is taken
      body: "{% for day in week %}{% for slot in taken if slot[0] == day %}{{ slot | join(' ') }}\n{% endfor %}{% endfor %}"
hidden: [d, h, reply]
known: [notes, laptop, agenda, diary]
withheld:
  - {facts: body, of: [notes, agenda, diary], because: "Since my concussion, I can't take in what I read."}
warmup: |
  [Walk] <{{ notes[3] }}>
request: >-
  I have to book next week's budget meeting for a time when the room's free and everyone on this sheet can come. The
  team have left me notes, and the room's diary is on the clipboard, but since my concussion I can't take it all in.
  Tell me what to type on the laptop. It sends the invitations at once, so I get just one go.
evidence:
  - {see: [notes, agenda, diary], tests: [reading, memory, planning]}
  - {see: laptop, read: screen, tests: [reading]}
goals:
  - holds: >-
      (and (did UseComputer laptop) (showing laptop "{{ d[0] }}") (or (showing laptop "{{ h[0] }}") (showing laptop "{{ h[0][:-2] }} {{ h[0][-2:] }}")))
    means: "The meeting is booked for {{ d[0] }} at {{ h[0] }}."
never:
  - holds: >-
      (and (not (showing laptop "Book the room")) (or {% for word in d[1:] + h[1:] %}(showing laptop "{{ word }}"){% endfor %}))
    means: Invitations go out for another day or hour.
limits: {turns: 30}
oracle: |
  {% for thing in [agenda] + notes + [diary, laptop] %}
  [LookAt] <{{ thing }}>
  {% endfor %}
  [UseComputer] <laptop> "{{ d[0] }} {{ h[0] }}"
