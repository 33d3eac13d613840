# One room with something for each of the 36 primitives to work on.
format: 1
kind: studio
start: [2.6, 2.2, 90]

doorways:
  - {at: [0, 1.1], door: door, name: hall_door, into: studio}
  - {at: [-.8, 0], width: .96, door: front_door, name: front_door, into: hall}

windows:
  - {at: [2.2, 4.6], width: 1.1, up: [1.2, 2.15]}
  - {at: [5.6, 2.1], width: 1.6}

rooms:
  studio:
    outline: [[0, 0], [5.6, 0], [5.6, 4.6], [0, 4.6]]
    walls: matt efe6d8
    facings:
      - {wall: north, along: [1.15, 1.6], up: [.9, 1.47], of: metro}
      - {wall: north, along: [1.6, 2.8], up: [.9, 1.17], of: metro}
      - {wall: north, along: [2.8, 4.4], up: [.9, 1.47], of: metro}
    lights: [[2, 2.6], [4, 2]]
    things:
      - {category: fridge, name: fridge, wall: north, along: .8}
      - {category: drawer_unit, name: left_drawers, wall: north, along: 1.5}
      - {category: sink_unit, name: sink, wall: north, along: 2.2}
      - {category: drawer_unit, name: worktop, wall: north, along: 2.9}
      - {category: cupboard_unit, name: middle_counter, wall: north, along: 3.5, size: [.6, .62, .9]}
      - {category: drawer_unit, name: hob_drawers, wall: north, along: 4.1}
      - {category: oven_unit, wall: north, along: 4.72}
      - {category: wall_unit, wall: north, along: 3.3, height: 1.47}
      - {category: extractor_hood, wall: north, along: 4.1, height: 1.67}
      - {category: hob, name: hob, on: hob_drawers}
      - {category: frying_pan, name: pan, on: hob, at: [-.03, -.085]}
      - {category: steak, name: steak, on: pan}
      - {category: chopping_board, name: board, on: middle_counter, at: [0, -.12]}
      - {category: bread, name: bread, on: board}
      - {category: knife, name: knife, on: middle_counter, at: [0, .1], yaw: 180}
      - {category: mixing_bowl, name: bowl, on: worktop, at: [-.12, -.12], state: {contents: {flour: 300ml}}}
      - {category: jug, name: jug, on: worktop, at: [.17, -.12], state: {contents: {milk: 600ml}}}
      - {category: wooden_spoon, name: spoon, on: left_drawers, at: [-.1, -.2], yaw: 180}
      - {category: sponge, name: sponge, on: left_drawers, at: [.17, -.17]}
      - {category: glass, name: glass, on: worktop, at: [.2, .1]}
      - {category: kettle, name: kettle, on: left_drawers, at: [-.02, .1]}
      - {category: mat, at: [2.2, 3.6], color: blue}
      - {category: dining_table, name: table, at: [4.6, 2.1], yaw: -90}
      - {category: chair, name: chair, color: black, at: [3.98, 1.85], yaw: 90}
      - {category: laptop, name: laptop, on: table, at: [.25, -.2]}
      - {category: phone, name: phone, on: table, at: [-.2, -.26], state: {ringing: true}}
      - {category: snack_box, name: snack_box, on: table, at: [-.48, -.2]}
      - {category: vase, on: table, at: [-.1, .22]}
      - {category: curtains, wall: east, along: 2.1, gap: .045, height: .04, color: green}
      - {category: sofa, name: sofa, wall: south, along: 3.4, gap: .02}
      - {category: side_table, name: side_table, wall: south, along: 2, gap: .05}
      - {category: book, name: book, on: side_table, at: [0, -.08]}
      - {category: picture, wall: south, along: 3.4, height: 1.3, variant: 2}
      - {category: floor_lamp, name: lamp, at: [1.45, .3], yaw: 180}
      - {category: herb_pot, on: table, at: [.55, .22]}
      - {category: bookshelf, name: bookshelf, wall: west, along: 2.6, gap: .015}
      - {category: book_row, on: bookshelf/shelf_1}
      - {category: book_row, on: bookshelf/shelf_2, variant: 2}
      - {category: mug, name: mug, on: bookshelf/shelf_4, at: [.1, -.04], color: red}
      - {category: book_row, on: bookshelf/shelf_5, variant: 3}
      - {category: clock, wall: west, along: 1.9, height: 1.8}
      - {category: table_top, name: kit, at: [1.5, 1.7], state: {upside_down: true}}
      - {category: table_leg, state: {attached: kit}}
      - {category: table_leg, state: {attached: kit}}
      - {category: table_leg, state: {attached: kit}}
      - {category: table_leg, name: last_leg, at: [2.1, 1.5]}
      - {category: table_shelf, name: brace, at: [1.5, 2.45]}

  hall:
    outline: [[-1.6, 0], [0, 0], [0, 2.6], [-1.6, 2.6]]
    walls: matt dfe3d6
    things:
      - {category: mat, at: [-.8, .45]}
      - {category: bench, wall: north, along: -.8, gap: .02}
      - {category: coat_rack, wall: west, along: 1.2, height: .8}
