# A bare room, so that nothing but the object gives its name away.
format: 1
kind: test
start: [2.5, 1, 90]
rooms:
  room:
    outline: [[0, 0], [7, 0], [7, 5], [0, 5]]
    walls: matt e6e2d8
    lights: [[2, 3], [5, 3]]
    things:
      - {category: dining_table, name: table, wall: north, along: 1.4, gap: .02}
