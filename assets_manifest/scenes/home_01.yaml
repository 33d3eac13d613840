format: 1
kind: home
start: [2.6, 2.0, 90]

doorways:
  - {at: [0, .65], door: door, name: kitchen_door, into: kitchen, opened: true}
  - {at: [0, -.65], door: door, name: living_room_door, into: living_room, hinge: right, opened: true}
  - {at: [-2, -.75], door: door, name: bedroom_door, into: bedroom, hinge: right}
  - {at: [-2, -2.05], door: door, name: bathroom_door, into: bathroom}
  - {at: [-1, -4.2], width: .96, door: front_door, name: front_door, into: hall}
  - {at: [2.6, 0], width: 1.3}

windows:
  - {at: [2.76, 5], width: 1.1, up: [1.2, 2.15]}
  - {at: [6.4, 1.6], width: 1.7}
  - {at: [2.5, -4.2], width: 1.8, up: [.85, 2.1]}
  - {at: [-6, .7], width: 1.4}
  - {at: [-1, 2.6], width: .8, up: [1.1, 2.1]}
  - {at: [-4.8, -3.1], width: .9, up: [1.4, 2.1]}

rooms:
  kitchen:
    outline: [[0, 0], [6.4, 0], [6.4, 5], [0, 5]]
    floor: tiles d9d2c6
    walls: matt f1ebdd
    facings:
      - {wall: north, along: [1.16, 2.14], up: [.9, 1.47], of: metro}
      - {wall: north, along: [2.14, 3.38], up: [.9, 1.17], of: metro}
      - {wall: north, along: [3.38, 5.36], up: [.9, 1.7], of: metro}
    lights: [[1.9, 2.9], [4.4, 2.7]]
    things:
      - {category: fridge, name: fridge, wall: north, along: .805}
      - {category: drawer_unit, name: fridge_drawers, wall: north, along: 1.46}
      - {category: cupboard_unit, name: microwave_counter, wall: north, along: 2.06, size: [.6, .62, .9]}
      - {category: sink_unit, name: sink, wall: north, along: 2.76}
      - {category: drawer_unit, name: sink_drawers, wall: north, along: 3.46}
      - {category: cupboard_unit, name: middle_counter, wall: north, along: 4.01}
      - {category: drawer_unit, name: hob_drawers, wall: north, along: 4.56}
      - {category: cupboard_unit, name: oven_counter, wall: north, along: 5.11}
      - {category: oven_unit, name: oven_unit, wall: north, along: 5.68}
      - {category: wall_unit, name: left_wall_unit, wall: north, along: 1.61, height: 1.47, size: [.88, .36, .68]}
      - {category: wall_unit, name: right_wall_unit, wall: north, along: 3.85, height: 1.47}
      - {category: extractor_hood, wall: north, along: 4.56, height: 1.67}
      - {category: prep_counter, name: prep_counter, wall: west, along: 2.25}
      - {category: dining_table, name: dining_table, at: [5.1, 1.6], yaw: -90}
      - {category: chair, at: [5.75, 1.28], yaw: -90}
      - {category: chair, at: [5.75, 1.92], yaw: -90}
      - {category: chair, at: [5.15, 2.55]}
      - {category: chair, at: [5.15, .65], yaw: 180}
      - {category: hob, name: hob, on: hob_drawers}
      - {category: microwave, name: microwave, on: microwave_counter, at: [0, .08]}
      - {category: toaster, name: toaster, on: fridge_drawers, at: [0, .06], fixed: true}
      - {category: kettle, name: kettle, on: sink_drawers, at: [.05, .08], fixed: true}
      - {category: washing_up_liquid, on: sink_drawers, at: [-.24, .2]}
      - {category: chopping_board, name: board, on: middle_counter, at: [0, -.02]}
      - {category: bread, on: board}
      - {category: utensil_holder, on: oven_counter, at: [-.14, .18]}
      - {category: cutlery_tray, on: sink_drawers/top_drawer, at: [0, .092]}
      - {category: tea_towel, on: sink_drawers/middle_drawer, at: [-.1, .09]}
      - {category: whisk, on: hob_drawers/top_drawer, at: [.05, .11]}
      - {category: rolling_pin, on: hob_drawers/bottom_drawer, at: [0, .12]}
      - {category: batteries, on: fridge_drawers/top_drawer, at: [-.16, .11]}
      - {category: tape, on: fridge_drawers/middle_drawer, at: [.15, .1]}
      - {category: plate_stack, on: left_wall_unit/left_cupboard}
      - {category: bowl, on: left_wall_unit/left_cupboard_shelf_1}
      - {category: mug, on: right_wall_unit/left_cupboard, at: [-.08, 0], color: white}
      - {category: mug, on: right_wall_unit/left_cupboard, at: [.08, 0], color: green}
      - {category: frying_pan, on: oven_counter/shelf_1}
      - {category: bin, wall: north, along: .25, gap: .1}
  living_room:
    outline: [[0, -4.2], [4.8, -4.2], [4.8, 0], [0, 0]]
    walls: matt e6e0d2
  hall:
    outline: [[-2, -4.2], [0, -4.2], [0, 2.6], [-2, 2.6]]
    walls: matt eee4d0
    lights: [[-1, -2.4], [-1, .9]]
  bedroom:
    outline: [[-6, -1.4], [-2, -1.4], [-2, 2.6], [-6, 2.6]]
    walls: matt d5dee2
  bathroom:
    outline: [[-4.8, -4.2], [-2, -4.2], [-2, -1.4], [-4.8, -1.4]]
    floor: tiles 9aa4ac
    walls: matt eef1f0
