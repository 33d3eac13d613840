# Generated: house, seed 2 (plan bungalow, style terracotta).
format: 1
kind: house
height: 2.55
start: [10.79, 4.8, 180]

doorways:
  - {at: [6.8, 5.7], door: door, name: bathroom_door, into: bathroom}
  - {at: [8.2, 5.7], door: door, name: utility_room_door, into: utility_room, hinge: right, opened: true}
  - {at: [6.8, 3.9], door: door, name: study_door, into: study, hinge: right, opened: true}
  - {at: [8.2, 3.9], door: door, name: bedroom_door, into: bedroom, opened: true}
  - {at: [4.8, 4.8], width: 1.2}
  - {at: [2.4, 3.9], width: 1.2}
  - {at: [11.5, 4.8], width: .96, door: front_door, name: front_door, into: hall, color: black}

windows:
  - {at: [1.95, 8.7], width: .6, up: [1.3, 2.15]}
  - {at: [0, 6.3], width: 1.3, up: [.9, 2.1]}
  - {at: [2.4, 0], width: 1.9, up: [.85, 2.1]}
  - {at: [9.5, 8.7], width: .9, up: [1.1, 2.1]}
  - {at: [6.15, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [11.5, 1.95], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[4.8, 3.9], [4.8, 8.7], [0, 8.7], [0, 3.9]]
    floor: tiles c58a68
    walls: matt f3ead9
    lights: [[2.4, 6.3]]
    facings:
      - {wall: east, along: [5.53, 6.13], up: [.9, 1.47], of: metro a9c7bd}
      - {wall: east, along: [6.13, 6.73], up: [.9, 1.7], of: metro a9c7bd}
      - {wall: east, along: [6.73, 7.23], up: [.9, 1.47], of: metro a9c7bd}
      - {wall: north, along: [.95, 1.55], up: [.9, 1.47], of: metro a9c7bd}
      - {wall: north, along: [1.55, 2.35], up: [.9, 1.24], of: metro a9c7bd}
      - {wall: north, along: [2.35, 3.55], up: [.9, 1.47], of: metro a9c7bd}
    things:
      - {category: fridge, name: kitchen_fridge, wall: north, along: .6, gap: .015, variant: 7}
      - {category: grapes, on: kitchen_fridge, at: [.04, -.13], yaw: 25, variant: 2}
      - {category: cheese, on: kitchen_fridge/shelf_1, at: [-.11, -.11], variant: 1}
      - {category: ready_meal, on: kitchen_fridge/shelf_1, at: [.09, -.08], variant: 2}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [-.08, -.14], yaw: 25, variant: 3}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [.17, -.11], yaw: 10}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: north, along: 1.25, gap: .015, variant: 5, size: [.6, .62, .9], color: yellow}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 2}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [0, .07]}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.09, .08]}
      - {category: wall_unit, name: kitchen_wall_unit, wall: north, along: 1.25, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [-.02, -.06], yaw: 10, variant: 1}
      - {category: cup_and_saucer, on: kitchen_wall_unit/right_cupboard, at: [0, -.04], yaw: -10, variant: 3}
      - {category: sink_unit, name: kitchen_sink_unit, wall: north, along: 1.95, gap: .015, variant: 4, size: [.8, .62, 1.26], color: yellow}
      - {category: spray_bottle, on: kitchen_sink_unit/left_cupboard, at: [.02, -.17], yaw: 25, variant: 3}
      - {category: mat, at: [1.95, 7.705], yaw: 180, variant: 7, color: red}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: north, along: 2.65, gap: .015, variant: 6, size: [.6, .62, .9], color: yellow}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.02, .18], fixed: true, variant: 3}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.13, -.21], variant: 3}
      - {category: pot, on: kitchen_cupboard_unit/cupboard, at: [-.03, -.1], yaw: -10, variant: 2}
      - {category: flour_bag, on: kitchen_cupboard_unit/shelf_1, at: [-.07, -.13], yaw: 10}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: north, along: 2.65, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [-.02, -.05], yaw: -10, variant: 3}
      - {category: glass, on: kitchen_wall_unit2/right_cupboard, at: [-.04, -.06], yaw: -20, variant: 2}
      - {category: socket, wall: north, along: 2.65, gap: .005, height: 1.22}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: north, along: 3.25, gap: .015, variant: 5, size: [.6, .62, .9], color: yellow}
      - {category: kitchen_scales, on: kitchen_drawer_unit2, at: [.16, .16]}
      - {category: tape, on: kitchen_drawer_unit2/bottom_drawer, at: [-.13, .09], yaw: -10}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: north, along: 3.25, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit3/left_cupboard, at: [.04, -.06], yaw: -10, variant: 3}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [.01, -.06], variant: 3}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: east, along: 5.83, gap: .015, variant: 6, size: [.6, .62, .9], color: yellow}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08]}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/cupboard, at: [-.13, -.14], yaw: 10, variant: 3}
      - {category: cereal_box, on: kitchen_cupboard_unit2/cupboard, at: [.15, -.09], yaw: 25}
      - {category: jar, on: kitchen_cupboard_unit2/shelf_1, at: [.08, -.17], yaw: -20, variant: 3}
      - {category: tin, on: kitchen_cupboard_unit2/shelf_1, at: [-.09, -.17], yaw: 10, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: east, along: 5.83, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit4/left_cupboard, at: [-.01, -.02], yaw: 10, variant: 3}
      - {category: mug, on: kitchen_wall_unit4/right_cupboard, at: [0, -.07], variant: 1}
      - {category: socket, wall: east, along: 5.83, gap: .005, height: 1.22, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit3, wall: east, along: 6.43, gap: .015, variant: 5, size: [.6, .62, .9], color: yellow}
      - {category: hob, on: kitchen_drawer_unit3, variant: 1}
      - {category: spatula, on: kitchen_drawer_unit3/top_drawer, at: [.04, .1]}
      - {category: extractor_hood, wall: east, along: 6.43, gap: .005, height: 1.67, variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: east, along: 6.98, gap: .015, variant: 6, size: [.5, .62, .9], color: yellow}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 3}
      - {category: knife_block, on: kitchen_cupboard_unit3, at: [.06, .22], variant: 2}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [.02, -.15], variant: 3}
      - {category: mixing_bowl, on: kitchen_cupboard_unit3/cupboard, at: [-.01, -.08], yaw: -20, variant: 3}
      - {category: colander, on: kitchen_cupboard_unit3/shelf_1, at: [-.04, -.08]}
      - {category: oven_unit, name: kitchen_oven_unit, wall: east, along: 7.55, gap: .015, variant: 6, color: yellow}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.02, -.06], yaw: -10, variant: 1}
      - {category: dining_table, name: kitchen_dining_table, at: [2.4, 6.105]}
      - {category: candle, on: kitchen_dining_table, variant: 1}
      - {category: chair, at: [2.07, 5.446], yaw: 180, variant: 7, color: brown}
      - {category: chair, at: [2.73, 5.446], yaw: 180, variant: 7, color: brown}
      - {category: chair, at: [2.07, 6.764], variant: 7, color: brown}
      - {category: chair, at: [2.73, 6.764], variant: 7, color: brown}
      - {category: radiator, wall: west, along: 6.3, gap: .01, variant: 4}
      - {category: freezer, name: kitchen_freezer, wall: south, along: .5, gap: .015}
      - {category: ready_meal, on: kitchen_freezer, at: [0, -.04], yaw: 25}
      - {category: recycling_bin, wall: south, along: 3.4, gap: .04, variant: 7, size: [.46, .34, .38]}
      - {category: clock, wall: south, along: .9, gap: .005, height: 1.8, variant: 1}
      - {category: flower_picture, wall: west, along: 4.8, gap: .005, height: 1.3, variant: 3}
      - {category: picture, wall: north, along: 4.1, gap: .005, height: 1.3, variant: 5}

  living_room:
    outline: [[4.8, 0], [4.8, 3.9], [0, 3.9], [0, 0]]
    floor: planks b98a5c
    walls: matt ecd5ba
    lights: [[2.4, 1.95]]
    things:
      - {category: side_table, name: living_room_side_table, wall: west, along: .87, gap: .1, variant: 2}
      - {category: table_lamp, on: living_room_side_table, at: [-.06, .09]}
      - {category: sofa, wall: west, along: 2.23, gap: .03, variant: 5, color: green}
      - {category: coffee_table, name: living_room_coffee_table, at: [1.89, 2.23], yaw: -90, variant: 7}
      - {category: remote, on: living_room_coffee_table, at: [-.17, .11], yaw: 10, variant: 3}
      - {category: book, on: living_room_coffee_table, at: [-.42, .02], variant: 3}
      - {category: glass, on: living_room_coffee_table, at: [-.1, -.06], yaw: 10}
      - {category: candle, on: living_room_coffee_table, at: [.1, .1], yaw: -10, variant: 1}
      - {category: rug, at: [1.71, 2.23], yaw: -90, color: red}
      - {category: picture, wall: west, along: 2.23, gap: .005, height: 1.25, variant: 6}
      - {category: tv_stand, name: living_room_tv_stand, wall: east, along: 1.95, gap: .015, variant: 5}
      - {category: tv, on: living_room_tv_stand, variant: 2}
      - {category: camera, on: living_room_tv_stand/shelf_1, at: [.02, -.08], yaw: 10, variant: 2}
      - {category: bowl, on: living_room_tv_stand/shelf_1, at: [-.17, -.08], variant: 3}
      - {category: batteries, on: living_room_tv_stand/right_cupboard, at: [.07, -.09], variant: 1}
      - {category: curtains, wall: south, along: 2.4, gap: .045, height: .04, variant: 1, size: [2.7, .1, 2.3], color: orange}
      - {category: radiator, wall: south, along: 2.4, gap: .01, variant: 5}
      - {category: armchair, wall: east, along: 3.38, gap: .15, variant: 7, color: orange}
      - {category: bookshelf, name: living_room_bookshelf, wall: east, along: .65, gap: .015, variant: 4}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.03, -.01], variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [0, -.02], variant: 2}
      - {category: speaker, on: living_room_bookshelf/shelf_3, at: [-.07, 0], yaw: -10, variant: 2}
      - {category: candle, on: living_room_bookshelf/shelf_3, at: [.25, -.04], yaw: -10}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [-.02, -.03]}
      - {category: candle, on: living_room_bookshelf/shelf_5, at: [.06, -.03], yaw: 10, variant: 2}
      - {category: floor_lamp, wall: west, along: 3.61, gap: .05, variant: 3}
      - {category: flower_picture, wall: east, along: 2.35, gap: .005, height: 1.3, variant: 4}
      - {category: picture, wall: west, along: .95, gap: .005, height: 1.3, variant: 7}
      - {category: picture, wall: north, along: 3.9, gap: .005, height: 1.3, variant: 8}
      - {category: socket, wall: north, along: 1.2, gap: .005, height: .4, variant: 2}

  hall:
    outline: [[11.5, 3.9], [11.5, 5.7], [4.8, 5.7], [4.8, 3.9]]
    floor: planks b98a5c
    walls: matt f1e3cc
    lights: [[6.47, 4.8], [9.82, 4.8]]
    things:
      - {category: mat, wall: east, along: 4.8, gap: .15, variant: 7}
      - {category: coat_rack, wall: north, along: 10.87, gap: .005, height: .8}
      - {category: console_table, name: hall_console_table, wall: south, along: 9.85, gap: .015, variant: 3}
      - {category: vase, on: hall_console_table, at: [.42, 0], variant: 1}
      - {category: bowl, on: hall_console_table, at: [.18, 0], yaw: 25, variant: 1}
      - {category: mirror, wall: south, along: 9.85, gap: .005, height: 1.1, variant: 8}
      - {category: rug, at: [8.15, 4.8], size: [2.6, .75, .008], color: red}
      - {category: backpack, wall: north, along: 10.15, gap: .05, variant: 4}
      - {category: umbrella, wall: south, along: 11.25, gap: .05, variant: 7}
      - {category: flower_picture, wall: north, along: 9.45, gap: .005, height: 1.3, variant: 5}
      - {category: flower_picture, wall: south, along: 9.05, gap: .005, height: 1.3, variant: 6}
      - {category: picture, wall: south, along: 10.55, gap: .005, height: 1.3, variant: 9}
      - {category: flower_picture, wall: south, along: 5.95, gap: .005, height: 1.3, variant: 7}

  bathroom:
    outline: [[7.5, 5.7], [7.5, 8.7], [4.8, 8.7], [4.8, 5.7]]
    floor: tiles d8bfa4
    walls: matt f4ecdf
    lights: [[6.15, 7.2]]
    facings:
      - {wall: east, along: [5.7, 8.7], up: [.1, 1.3], of: metro a9c7bd}
      - {wall: north, along: [4.8, 7.5], up: [.1, 1.3], of: metro a9c7bd}
      - {wall: south, along: [4.8, 7.5], up: [.1, 1.3], of: metro a9c7bd}
      - {wall: west, along: [5.7, 8.7], up: [.1, 1.3], of: metro a9c7bd}
    things:
      - {category: shower, wall: north, along: 5.33, gap: .015, variant: 5}
      - {category: toilet, wall: east, along: 7.7, gap: .015, variant: 2}
      - {category: toilet_roll, wall: east, along: 7.36, gap: .05, variant: 5}
      - {category: washbasin, wall: north, along: 6.15, gap: .015, variant: 7}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: north, along: 6.15, gap: .005, height: 1.08, variant: 2, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 2}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 1}
      - {category: toothpaste, on: bathroom_wall_shelf, at: [-.01, 0], yaw: -20, variant: 2}
      - {category: mirror, wall: north, along: 6.15, gap: .005, height: 1.45, variant: 9, size: [.6, .03, .66]}
      - {category: towel_rail, wall: west, along: 6.4, gap: .005, height: .7, variant: 7, color: orange}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: south, along: 5.85, gap: .005, height: 1.2, variant: 3}
      - {category: pill_bottle, on: bathroom_medicine_cabinet, at: [.09, -.02], yaw: 10, variant: 1}
      - {category: medicine_box, on: bathroom_medicine_cabinet, at: [-.04, -.02], yaw: 10, variant: 2}
      - {category: laundry_basket, wall: south, along: 5.25, gap: .05, variant: 6}

  utility_room:
    outline: [[11.5, 5.7], [11.5, 8.7], [7.5, 8.7], [7.5, 5.7]]
    floor: tiles d8bfa4
    walls: matt ecd5ba
    lights: [[9.5, 7.2]]
    things:
      - {category: washing_machine, wall: west, along: 7.58, gap: .015, variant: 7}
      - {category: tumble_dryer, wall: west, along: 8.22, gap: .015, variant: 4}
      - {category: storage_rack, name: utility_room_storage_rack, wall: east, along: 7.2, gap: .015}
      - {category: toilet_roll, on: utility_room_storage_rack/shelf_1, at: [.3, -.06], yaw: 25, variant: 3}
      - {category: bucket, on: utility_room_storage_rack/shelf_1, at: [-.05, -.02], variant: 3}
      - {category: light_bulb, on: utility_room_storage_rack/shelf_2, at: [-.12, -.09], yaw: -10}
      - {category: detergent_box, on: utility_room_storage_rack/shelf_3, at: [.19, -.09], variant: 1}
      - {category: basket, on: utility_room_storage_rack/shelf_3, at: [-.21, -.01], yaw: -10}
      - {category: basket, on: utility_room_storage_rack/shelf_4, at: [.1, 0], yaw: 25, variant: 1}
      - {category: ironing_board, name: utility_room_ironing_board, wall: north, along: 9.9, gap: .05, variant: 6}
      - {category: iron, on: utility_room_ironing_board, at: [-.12, 0], yaw: 10, variant: 2}
      - {category: laundry_basket, wall: east, along: 6.06, gap: .05, variant: 7}
      - {category: vacuum_cleaner, wall: north, along: 10.8, gap: .04, variant: 5}
      - {category: wall_shelf, name: utility_room_wall_shelf, wall: south, along: 9.7, gap: .005, height: 1.5, variant: 3}
      - {category: herb_pot, on: utility_room_wall_shelf, at: [.41, 0], variant: 3}
      - {category: bowl, on: utility_room_wall_shelf, at: [-.34, 0], variant: 2}
      - {category: camera, on: utility_room_wall_shelf, at: [.05, 0], yaw: 25, variant: 2}

  study:
    outline: [[7.5, 0], [7.5, 3.9], [4.8, 3.9], [4.8, 0]]
    floor: planks b98a5c
    walls: matt ecd5ba
    lights: [[6.15, 1.95]]
    things:
      - {category: desk, name: study_desk, wall: west, along: 2.25, gap: .015, variant: 2, size: [1.6, .75, .74]}
      - {category: laptop, on: study_desk}
      - {category: desk_lamp, on: study_desk, at: [-.58, .23], variant: 1}
      - {category: stapler, on: study_desk, at: [-.32, -.05], variant: 2}
      - {category: takeaway_cup, on: study_desk, at: [-.63, -.16], yaw: -10, variant: 1}
      - {category: mug, on: study_desk, at: [.56, -.17], yaw: -10}
      - {category: envelope, on: study_desk/top_drawer, at: [0, .09], variant: 2}
      - {category: office_chair, at: [6.029, 2], yaw: -90, variant: 5}
      - {category: flower_picture, wall: west, along: 2.25, gap: .005, height: 1.4, variant: 8}
      - {category: curtains, wall: south, along: 6.15, gap: .045, height: .04, variant: 1, size: [2.1, .1, 2.3], color: orange}
      - {category: radiator, wall: south, along: 6.15, gap: .01, variant: 7}
      - {category: bookshelf, name: study_bookshelf, wall: east, along: .65, gap: .015, variant: 4}
      - {category: book_row, on: study_bookshelf/shelf_1, at: [.07, -.02], variant: 2}
      - {category: book_row, on: study_bookshelf/shelf_2, at: [-.04, -.02], variant: 2}
      - {category: bowl, on: study_bookshelf/shelf_3, at: [.2, -.01], yaw: 25, variant: 3}
      - {category: book, on: study_bookshelf/shelf_3, at: [-.11, 0], yaw: 10, variant: 1}
      - {category: book_row, on: study_bookshelf/shelf_4, at: [-.04, -.02]}
      - {category: candle, on: study_bookshelf/shelf_5, at: [-.01, -.03], yaw: 10, variant: 3}
      - {category: camera, on: study_bookshelf/shelf_5, at: [.27, -.02], yaw: -20, variant: 1}
      - {category: bookshelf, name: study_bookshelf2, wall: west, along: .85, gap: .015, variant: 4}
      - {category: book_row, on: study_bookshelf2/shelf_1, at: [-.13, -.03], variant: 1}
      - {category: book_row, on: study_bookshelf2/shelf_2, at: [-.15, -.01], variant: 3}
      - {category: herb_pot, on: study_bookshelf2/shelf_3, at: [0, -.01], yaw: 10, variant: 1}
      - {category: speaker, on: study_bookshelf2/shelf_3, at: [.26, 0], yaw: -20, variant: 3}
      - {category: candle, on: study_bookshelf2/shelf_3, at: [-.29, -.03], yaw: 25}
      - {category: book_row, on: study_bookshelf2/shelf_4, at: [-.12, -.03], variant: 1}
      - {category: herb_pot, on: study_bookshelf2/shelf_5, at: [.24, 0], yaw: 25}
      - {category: camera, on: study_bookshelf2/shelf_5, at: [0, -.04], yaw: 10, variant: 3}
      - {category: floor_lamp, wall: west, along: 3.61, gap: .05, variant: 4}
      - {category: rug, at: [6.15, 1.745], yaw: 180, color: red}
      - {category: flower_picture, wall: east, along: 1.95, gap: .005, height: 1.3, variant: 9}
      - {category: clock, wall: west, along: 2.95, gap: .005, height: 1.8, variant: 2}

  bedroom:
    outline: [[11.5, 0], [11.5, 3.9], [7.5, 3.9], [7.5, 0]]
    floor: planks b98a5c
    walls: matt ecd5ba
    lights: [[9.5, 1.95]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: south, along: 8.36, gap: .015}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06]}
      - {category: light_bulb, on: bedroom_nightstand/bottom_drawer, at: [.08, .06], yaw: -20}
      - {category: bed, wall: south, along: 9.5, gap: .015, variant: 1, color: green}
      - {category: picture, wall: south, along: 9.5, gap: .005, height: 1.35, variant: 10}
      - {category: nightstand, name: bedroom_nightstand2, wall: south, along: 10.64, gap: .015}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 1}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 3}
      - {category: curtains, wall: east, along: 1.95, gap: .045, height: .04, variant: 1, size: [2.1, .1, 2.3], color: orange}
      - {category: radiator, wall: east, along: 1.95, gap: .01, variant: 8}
      - {category: wardrobe, name: bedroom_wardrobe, wall: north, along: 10.6, gap: .015}
      - {category: folded_clothes, on: bedroom_wardrobe/left_door_shelf_1, at: [-.05, -.03], variant: 2}
      - {category: t_shirt, on: bedroom_wardrobe/left_door_shelf_2, at: [-.03, -.06], variant: 2}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: north, along: 9.4, gap: .015, variant: 1}
      - {category: candle, on: bedroom_chest_of_drawers, at: [.03, .06], yaw: 25, variant: 1}
      - {category: camera, on: bedroom_chest_of_drawers, at: [.36, 0], yaw: -10, variant: 2}
      - {category: torch, on: bedroom_chest_of_drawers/top_drawer, at: [.25, .07], variant: 3}
      - {category: mirror, wall: north, along: 9.4, gap: .005, height: 1.15, variant: 10}
      - {category: laundry_basket, wall: west, along: 2.35, gap: .05, variant: 8}
      - {category: picture, wall: west, along: 1.45, gap: .005, height: 1.3, variant: 11}
      - {category: flower_picture, wall: south, along: 8.3, gap: .005, height: 1.3, variant: 10}
      - {category: socket, wall: south, along: 11, gap: .005, height: .4, variant: 3}
