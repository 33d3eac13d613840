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
      - {wall: west, along: [1.5, 3], up: [.9, 1.38], of: metro}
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
      - {category: dining_table, name: dining_table, at: [4.75, 1.85], yaw: -90}
      - {category: chair, color: black, at: [5.4, 1.53], yaw: -90}
      - {category: chair, color: black, at: [5.4, 2.17], yaw: -90}
      - {category: chair, color: black, at: [4.78, 2.8]}
      - {category: chair, color: black, at: [4.81, .9], yaw: 180}
      - {category: hob, name: hob, on: hob_drawers}
      - {category: microwave, name: microwave, on: microwave_counter, at: [0, .08]}
      - {category: toaster, name: toaster, on: fridge_drawers, at: [0, .06], fixed: true}
      - {category: kettle, name: kettle, on: sink_drawers, at: [.05, .08], fixed: true}
      - {category: washing_up_liquid, on: sink_drawers, at: [-.24, .2]}
      - {category: chopping_board, name: board, on: middle_counter, at: [-.02, -.08]}
      - {category: bread, on: board}
      - {category: utensil_holder, on: middle_counter, at: [.14, .2]}
      - {category: cutlery_tray, on: sink_drawers/top_drawer, at: [0, .088]}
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
      - {category: bin, wall: west, along: 3.28, gap: .03}
      - {category: wall_shelf, name: kitchen_shelf, wall: west, along: 2.25, height: 1.5, size: [1.4, .22, .15]}
      - {category: herb_pot, on: kitchen_shelf, at: [-.55, 0]}
      - {category: book_row, on: kitchen_shelf, at: [-.15, 0], variant: 3}
      - {category: plate_stack, on: prep_counter/left_cupboard, color: blue}
      - {category: coffee_machine, on: oven_counter, at: [.03, .12]}
      - {category: clock, wall: west, along: 3.55, height: 1.75}
      - {category: mat, at: [2.76, 4], color: blue}
      - {category: curtains, wall: east, along: 1.6, gap: .045, height: .04, color: yellow}
      - {category: radiator, wall: east, along: 1.6, gap: .01}
      - {category: flower_picture, wall: east, along: 3.5, height: 1.3, variant: 1}
      - {category: plant, at: [5.88, .42], variant: 1}
      - {category: tv_stand, name: sideboard, wall: south, along: 3.93, size: [1.3, .44, .8]}
      - {category: fruit_bowl, on: sideboard, at: [.35, 0]}
      - {category: vase, on: sideboard, at: [-.4, 0]}
      - {category: picture, wall: south, along: 3.93, height: 1.35, variant: 1}
      - {category: herb_pot, on: sideboard/shelf_1}
      - {category: bananas, on: fridge_drawers, at: [.17, -.17], yaw: 15}
      - {category: carrots, on: fridge, at: [-.12, .1]}
      - {category: tomatoes, on: fridge, at: [.16, .08]}
      - {category: cheese, on: fridge/shelf_1, at: [-.16, .06]}
      - {category: eggs, on: fridge/shelf_1, at: [.14, .08]}
      - {category: teapot, on: kitchen_shelf, at: [.24, 0]}
      - {category: mug, on: kitchen_shelf, at: [.54, 0], color: yellow}
      - {category: bowl, on: right_wall_unit/right_cupboard, color: blue}
      - {category: plate_stack, on: left_wall_unit/right_cupboard, color: green}
      - {category: washing_up_liquid, on: sink/left_cupboard, variant: 1}
      - {category: rug, at: [4.85, 1.85], yaw: 90, size: [2.4, 1.7, .008], color: grey}
      - {category: knife, name: knife, on: middle_counter, at: [-.09, .09], yaw: 180}
      - {category: sponge, name: sponge, on: sink_drawers, at: [-.22, -.05], yaw: 80}
      - {category: sink_stopper, name: stopper, on: sink_drawers, at: [-.2, -.2]}
      - {category: glass, name: glass, on: sink_drawers, at: [.17, -.18]}
      - {category: kitchen_timer, name: timer, on: fridge_drawers, at: [-.13, -.17], color: red}
      - {category: pot, name: pot, on: hob, at: [-.138, -.117]}
      - {category: plate, name: plate, on: oven_counter, at: [0, -.16]}
      - {category: baking_tray, on: oven_unit/bottom_cupboard_shelf_1, at: [0, -.08]}
      - {category: steak, name: steak, on: fridge/shelf_1, at: [0, -.15]}
      - {category: egg, name: egg, on: fridge/shelf_1, at: [.18, -.15]}
      - {category: freezer, name: freezer, wall: east, along: 3.22, gap: .015}
      - {category: pizza, name: pizza, on: freezer, at: [0, -.09], state: {frozen: true}}
      - {category: potato, name: potato, on: sideboard, at: [-.12, -.08], yaw: 20}
      - {category: apple, name: apple, on: sideboard, at: [.1, -.08]}
      - {category: socket, name: socket, wall: north, along: 3.72, height: 1.08, gap: .004}

  living_room:
    outline: [[0, -4.2], [4.8, -4.2], [4.8, 0], [0, 0]]
    walls: matt dfe3d6
    lights: [[2.4, -2.1]]
    things:
      - {category: rug, at: [2.65, -2.3], yaw: 90}
      - {category: sofa, name: sofa, wall: east, along: -2.3, gap: .02}
      - {category: coffee_table, name: coffee_table, at: [2.6, -2.3], yaw: -90}
      - {category: remote, on: coffee_table, at: [.18, -.08], yaw: 20}
      - {category: book, on: coffee_table, at: [.39, .05], yaw: -12}
      - {category: side_table, name: side_table, wall: east, along: -.95, gap: .05}
      - {category: table_lamp, on: side_table, at: [-.1, .1], variant: 2}
      - {category: floor_lamp, at: [3.74, -3.74], yaw: 180}
      - {category: picture, wall: east, along: -2.62, height: 1.2, size: [1, .03, .72]}
      - {category: flower_picture, wall: east, along: -1.72, height: 1.27}
      - {category: tv_stand, name: tv_stand, wall: west, along: -2.35, gap: .015}
      - {category: tv, name: tv, on: tv_stand}
      - {category: book_row, on: tv_stand/shelf_1, variant: 1}
      - {category: herb_pot, on: tv_stand, at: [.68, 0]}
      - {category: armchair, name: armchair, at: [1.5, -3.5], yaw: 180}
      - {category: plant, at: [4.36, -3.76], variant: 1}
      - {category: curtains, wall: south, along: 2.5, gap: .045, height: .04, size: [2.6, .1, 2.3]}
      - {category: radiator, wall: south, along: 2.5, gap: .01}
      - {category: bookshelf, name: bookshelf, wall: north, along: 3.82, gap: .015}
      - {category: book_row, on: bookshelf/shelf_1, variant: 0}
      - {category: book_row, on: bookshelf/shelf_2, variant: 2, at: [-.11, 0]}
      - {category: book_row, on: bookshelf/shelf_3, variant: 1, at: [.17, 0]}
      - {category: herb_pot, on: bookshelf/shelf_3, at: [-.24, 0]}
      - {category: book_row, on: bookshelf/shelf_4, variant: 4}
      - {category: book_row, on: bookshelf/shelf_5, variant: 3, at: [-.22, 0]}
      - {category: bowl, on: bookshelf/shelf_5, at: [.2, 0], color: orange}
      - {category: bookshelf, name: second_bookshelf, wall: north, along: 1.45, gap: .015, size: [.76, .3, 1.85]}
      - {category: book_row, on: second_bookshelf/shelf_1, variant: 2}
      - {category: book_row, on: second_bookshelf/shelf_2, variant: 1, at: [.12, 0]}
      - {category: book_row, on: second_bookshelf/shelf_3, variant: 0}
      - {category: book_row, on: second_bookshelf/shelf_4, variant: 3, at: [-.18, 0]}
      - {category: alarm_clock, on: second_bookshelf/shelf_4, at: [.18, 0], color: white}
      - {category: book_row, on: second_bookshelf/shelf_5, variant: 2}
      - {category: table_top, name: table_top, at: [1.5, -2.2], state: {upside_down: true}}
      - {category: table_leg, on: coffee_table, at: [-.48, 0]}
      - {category: table_leg, on: coffee_table, at: [-.37, 0]}
      - {category: table_leg, on: coffee_table, at: [-.26, 0]}
      - {category: table_leg, on: coffee_table, at: [-.15, 0]}
      - {category: table_shelf, name: table_shelf, at: [2.6, -3.66]}

  hall:
    outline: [[-2, -4.2], [0, -4.2], [0, 2.6], [-2, 2.6]]
    walls: matt eee4d0
    lights: [[-1, -2.4], [-1, .9]]
    things:
      - {category: mat, at: [-1, -3.75]}
      - {category: rug, at: [-1, -.3], yaw: 90, size: [3.2, .8, .008], color: blue}
      - {category: console_table, name: hall_table, wall: east, along: -2.2, gap: .015}
      - {category: vase, on: hall_table, at: [.38, .02], variant: 1}
      - {category: mirror, wall: east, along: -2.2, height: 1.1}
      - {category: coat_rack, wall: west, along: -3.35, height: .8}
      - {category: shoes, at: [-1.76, -3.6], yaw: 90}
      - {category: shoes, at: [-1.76, -3.25], yaw: 96, variant: 1}
      - {category: bench, name: bench, wall: north, along: -1.25, gap: .02}
      - {category: plant, at: [-.42, 2.15], variant: 1}
      - {category: picture, wall: west, along: .9, height: 1.3, variant: 2}
      - {category: flower_picture, wall: east, along: -3.4, height: 1.3, variant: 3}

  bedroom:
    outline: [[-6, -1.4], [-2, -1.4], [-2, 2.6], [-6, 2.6]]
    walls: matt d9e0e4
    things:
      - {category: rug, at: [-4, .45], size: [2.3, 1.4, .008], color: green}
      - {category: bed, name: bed, wall: north, along: -4, gap: .015}
      - {category: nightstand, name: left_nightstand, wall: north, along: -5.12, gap: .015}
      - {category: nightstand, name: right_nightstand, wall: north, along: -2.88, gap: .015}
      - {category: table_lamp, on: left_nightstand, at: [-.08, .06]}
      - {category: table_lamp, on: right_nightstand, at: [.08, .06]}
      - {category: alarm_clock, on: right_nightstand, at: [-.13, -.12], yaw: -10}
      - {category: picture, wall: north, along: -4, height: 1.35, size: [1, .03, .6], variant: 4}
      - {category: wardrobe, name: wardrobe, wall: south, along: -5.2, gap: .015}
      - {category: folded_clothes, on: wardrobe/left_door_shelf_2, variant: 1}
      - {category: folded_clothes, on: wardrobe/right_door_shelf_1, variant: 2}
      - {category: folded_clothes, on: wardrobe/right_door_shelf_2, variant: 3}
      - {category: folded_clothes, on: bed, at: [.35, -.25], yaw: 15, variant: 1}
      - {category: chest_of_drawers, name: chest, wall: south, along: -4.05, gap: .015}
      - {category: mirror, wall: south, along: -4.05, height: 1.15, variant: 1}
      - {category: herb_pot, on: chest, at: [.33, 0]}
      - {category: laptop, name: laptop, on: chest, at: [-.2, -.07]}
      - {category: curtains, wall: west, along: .7, gap: .045, height: .04, size: [2.2, .1, 2.3], color: blue}
      - {category: radiator, wall: west, along: .7, gap: .01}
      - {category: flower_picture, wall: east, along: 1, height: 1.25, variant: 2}
      - {category: key, name: cabinet_key, on: chest, at: [.14, -.12], yaw: 30, color: green}

  bathroom:
    outline: [[-4.8, -4.2], [-2, -4.2], [-2, -1.4], [-4.8, -1.4]]
    floor: tiles 9aa4ac
    walls: matt f0f1ee
    facings:
      - {wall: west, along: [-4.2, -1.4], up: [.1, 1.3], of: metro b8d8dc}
      - {wall: south, along: [-4.8, -2], up: [.1, 1.3], of: metro b8d8dc}
      - {wall: north, along: [-4.8, -2], up: [.1, 1.3], of: metro b8d8dc}
    things:
      - {category: bath, name: bath, wall: west, along: -3.27, gap: .015}
      - {category: washbasin, name: basin, wall: south, along: -3.4, gap: .015}
      - {category: toilet, name: toilet, wall: south, along: -2.55, gap: .015}
      - {category: wall_shelf, name: bathroom_shelf, wall: south, along: -3.4, height: 1.04, gap: .004, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_shelf, at: [-.2, 0]}
      - {category: soap_dispenser, on: bathroom_shelf, at: [.2, 0]}
      - {category: mirror, wall: south, along: -3.4, height: 1.4, size: [.6, .03, .66]}
      - {category: toilet_roll, at: [-2.2, -3.98]}
      - {category: towel_rail, wall: east, along: -3.1, height: .7}
      - {category: mat, at: [-3.6, -2.95], yaw: 90, color: blue}
      - {category: washing_machine, wall: north, along: -4.38, gap: .015}
      - {category: medicine_cabinet, name: medicine_cabinet, wall: north, along: -3.5, height: 1.15, gap: .004, state: {locked: true, key: cabinet_key}}
