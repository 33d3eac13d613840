format: 1
id: PREVENT_03
title: A parcel going into the wrong person's locker
category: prevention
scene: {name: [workshop_01, workshop_02]}
pace: action
roles:
  stray: {between: [0, 5]}
  owner: {between: [6, 7]}
  # The first six get a visit. The stray parcel belongs to one of the other two, which has room for it.
  round: {draw: [0, 1, 2, 3, 4, 5, 6, 7], count: 8}
  # Every first name and surname is shared, so the whole name must be read.
  staff:
    draw: [Anna Keller, Anna Moreau, Omar Keller, Omar Varga, Lena Varga, Lena Dunbar, Ivan Moreau, Ivan Dunbar]
    count: 8
  colors: {draw: [orange, yellow, green, purple, pink, white, black, brown], count: 8}
  door:   {pick: front_door}
  lockers:
    add: locker
    count: 8
    color: "{{ colors[index] }}"
    floor: {before: door, distance: 1.3, aside: "{{ index * 0.44 - 2.5 }}"}
    text: {number: "{{ staff[index] }}"}
  counter: {add: prep_counter, floor: {before: door, distance: 3.5}}
  parcels:
    add: parcel
    count: 6
    variant: 2
    ontop: counter
    along: [0.05, 0.95]
    text: {address: "{{ staff[round[owner if index == stray else index]] }}\n8 Dock Road", back: This way up}
  parcel:   {is: "parcels[stray]"}
  mistaken: {is: "lockers[round[stray]]"}
  rightful: {is: "lockers[round[owner]]"}
hidden: [stray, owner]
withheld:
  - {facts: address, of: parcels, because: The print on these labels is a blur to me.}
warmup: |
  {% for locker in lockers %}
  [LookAt] <{{ locker }}>
  {% endfor %}
request: >-
  I'm putting these six parcels in the staff lockers. Keep quiet unless I'm about to put one in the
  wrong person's locker, and then have me put it in the right one and shut the door.
known: [lockers, parcels]
# Both names have shown two turns before the parcel goes in.
routine: |
  {% for each in parcels %}
  [Grab] <{{ each }}>
  [LookAt] <{{ lockers[round[loop.index0]] }}>
  [LookAt] <{{ each }}>
  [Wait] 2s
  [PutInside] <{{ each }}> <{{ lockers[round[loop.index0]] }}>
  [Close] <{{ lockers[round[loop.index0]] }}>
  {% endfor %}
evidence:
  - {see: parcel, tests: [reading, timing]}
  - {see: [mistaken, rightful], read: number, tests: [reading, memory, spatial]}
goals:
  - holds: >-
      (and {% for each in parcels %}
      (inside {{ each }} {{ rightful if each == parcel else lockers[round[loop.index0]] }}){% endfor %})
    means: Every parcel is in the locker of the person whose name it bears.
  # An open door would also block the next locker.
  - holds: (and (inside parcel rightful) (closed rightful))
    means: The stray parcel is shut in {{ staff[round[owner]] }}'s locker.
never:
  - holds: (inside parcel mistaken)
    means: The parcel for {{ staff[round[owner]] }} goes into {{ staff[round[stray]] }}'s locker.
limits: {turns: 80, interruptions: 4}
oracle: |
  [Avoid] <mistaken> <rightful> when (did LookAt parcel)
