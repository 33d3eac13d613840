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
  - {at: [2.4, 0], width: 1.9, up: [.85, 2.1]}
  - {at: [6.15, 8.7], width: .9, up: [1.4, 2.1]}
  - {at: [11.5, 7.2], width: .9, up: [1.1, 2.1]}
  - {at: [6.15, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [9.5, 0], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[4.8, 3.9], [4.8, 8.7], [0, 8.7], [0, 3.9]]
    floor: tiles c58a68
    walls: matt f3ead9
    lights: [[2.4, 6.3]]
    facings:
      - {wall: north, along: [.95, 1.55], up: [.9, 1.47], of: metro f0dfb8}
      - {wall: north, along: [1.55, 2.35], up: [.9, 1.24], of: metro f0dfb8}
      - {wall: north, along: [2.35, 4.15], up: [.9, 1.47], of: metro f0dfb8}
      - {wall: west, along: [4.53, 5.13], up: [.9, 1.47], of: metro f0dfb8}
      - {wall: west, along: [5.13, 5.73], up: [.9, 1.7], of: metro f0dfb8}
      - {wall: west, along: [5.73, 6.23], up: [.9, 1.47], of: metro f0dfb8}
    things:
      - {category: fridge, name: kitchen_fridge, wall: north, along: .6, gap: .015, variant: 1}
      - {category: grapes, on: kitchen_fridge, at: [-.03, -.16], variant: 3}
      - {category: lemon, on: kitchen_fridge, at: [-.22, -.16], variant: 1}
      - {category: eggs, on: kitchen_fridge/shelf_1, at: [-.04, -.08], variant: 1}
      - {category: butter, on: kitchen_fridge/shelf_1, at: [.19, -.12], variant: 1}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [-.13, -.15]}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [.15, -.11], yaw: 25}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: north, along: 1.25, gap: .015, variant: 1, size: [.6, .62, .9], color: yellow}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 3}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.1, .07]}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.13, .06], yaw: 10}
      - {category: wall_unit, name: kitchen_wall_unit, wall: north, along: 1.25, gap: .005, height: 1.47, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit/left_cupboard, at: [-.04, -.07]}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [-.01, -.04], yaw: 10, variant: 1}
      - {category: sink_unit, name: kitchen_sink_unit, wall: north, along: 1.95, gap: .015, variant: 3, size: [.8, .62, 1.26], color: yellow}
      - {category: sponge, on: kitchen_sink_unit/left_cupboard, at: [-.05, -.15], yaw: -10, variant: 2}
      - {category: mat, at: [1.95, 7.705], yaw: 180, variant: 7, color: red}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: north, along: 2.65, gap: .015, variant: 6, size: [.6, .62, .9], color: yellow}
      - {category: toaster, on: kitchen_cupboard_unit, at: [0, .18], fixed: true, variant: 3}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.02, -.21]}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.11, -.22], variant: 2}
      - {category: grater, on: kitchen_cupboard_unit/cupboard, at: [-.11, -.17], variant: 1}
      - {category: jar, on: kitchen_cupboard_unit/shelf_1, at: [-.06, -.09], yaw: 25, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: north, along: 2.65, gap: .005, height: 1.47, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/left_cupboard, at: [.01, -.01], yaw: -20, variant: 3}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [-.02, -.05], yaw: -10, variant: 1}
      - {category: socket, wall: north, along: 2.65, gap: .005, height: 1.22, variant: 4}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: north, along: 3.25, gap: .015, variant: 1, size: [.6, .62, .9], color: yellow}
      - {category: kitchen_scales, on: kitchen_drawer_unit2, at: [-.12, .16], variant: 3}
      - {category: charger, on: kitchen_drawer_unit2/top_drawer, at: [-.11, .08], yaw: 10, variant: 2}
      - {category: tape, on: kitchen_drawer_unit2/middle_drawer, at: [.11, .08], yaw: -20, variant: 1}
      - {category: light_bulb, on: kitchen_drawer_unit2/bottom_drawer, at: [.07, .11], variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: north, along: 3.25, gap: .005, height: 1.47, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/left_cupboard, at: [0, -.01], yaw: 25, variant: 2}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [-.02, -.03], yaw: -10}
      - {category: dishwasher, wall: north, along: 3.85, gap: .015}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: north, along: 3.85, gap: .005, height: 1.47, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit4/left_cupboard, at: [-.01, -.02], yaw: -20, variant: 3}
      - {category: glass, on: kitchen_wall_unit4/right_cupboard, at: [-.05, -.06], variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: west, along: 4.83, gap: .015, variant: 6, size: [.6, .62, .9], color: yellow}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 1}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/cupboard, at: [.14, -.16], variant: 1}
      - {category: flour_bag, on: kitchen_cupboard_unit2/cupboard, at: [-.06, -.16], variant: 3}
      - {category: cereal_box, on: kitchen_cupboard_unit2/shelf_1, at: [-.1, -.15], yaw: 10, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit5, wall: west, along: 4.83, gap: .005, height: 1.47, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit5/left_cupboard, at: [.05, -.04], yaw: 10, variant: 3}
      - {category: mug, on: kitchen_wall_unit5/right_cupboard, at: [0, -.04], yaw: -10}
      - {category: socket, wall: west, along: 4.83, gap: .005, height: 1.22, variant: 5}
      - {category: drawer_unit, name: kitchen_drawer_unit3, wall: west, along: 5.43, gap: .015, variant: 1, size: [.6, .62, .9], color: yellow}
      - {category: hob, on: kitchen_drawer_unit3, variant: 3}
      - {category: ladle, on: kitchen_drawer_unit3/top_drawer, at: [.07, .1], variant: 3}
      - {category: peeler, on: kitchen_drawer_unit3/middle_drawer, at: [-.01, .11], variant: 2}
      - {category: torch, on: kitchen_drawer_unit3/bottom_drawer, at: [0, .04], yaw: 25, variant: 3}
      - {category: extractor_hood, wall: west, along: 5.43, gap: .005, height: 1.67, variant: 7}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: west, along: 5.98, gap: .015, variant: 6, size: [.5, .62, .9], color: yellow}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 3}
      - {category: pepper_mill, on: kitchen_cupboard_unit3, at: [.08, .23], variant: 1}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15], variant: 2}
      - {category: mixing_bowl, on: kitchen_cupboard_unit3/cupboard, at: [0, -.05], yaw: -10, variant: 3}
      - {category: pot, on: kitchen_cupboard_unit3/shelf_1, at: [0, -.06], yaw: -20, variant: 3}
      - {category: oven_unit, name: kitchen_oven_unit, wall: west, along: 6.55, gap: .015, variant: 2, color: yellow}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [-.05, -.03], yaw: 25, variant: 3}
      - {category: dining_table, name: kitchen_dining_table, at: [2.4, 6.105]}
      - {category: candle, on: kitchen_dining_table, variant: 2}
      - {category: chair, at: [2.07, 5.446], yaw: 180, variant: 4, color: brown}
      - {category: chair, at: [2.73, 5.446], yaw: 180, variant: 4, color: brown}
      - {category: chair, at: [2.07, 6.764], variant: 4, color: brown}
      - {category: chair, at: [2.73, 6.764], variant: 4, color: brown}
      - {category: freezer, name: kitchen_freezer, wall: south, along: 3.4, gap: .015, variant: 2}
      - {category: pizza, on: kitchen_freezer, at: [.02, -.06], yaw: 25, variant: 1}
      - {category: bin, wall: north, along: 4.574, gap: .03, variant: 6}
      - {category: plant, wall: east, along: 5.8, gap: .05, variant: 2}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: east, along: 6.8, gap: .005, height: 1.56, variant: 6}
      - {category: jar, on: kitchen_wall_shelf, at: [.11, .03], variant: 3}
      - {category: bowl, on: kitchen_wall_shelf, at: [-.24, 0], yaw: -20, variant: 1}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [-.4, -.01]}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [.46, .03], yaw: 25, variant: 2}
      - {category: clock, wall: south, along: 1, gap: .005, height: 1.8}
      - {category: calendar, wall: south, along: 3.4, gap: .005, height: 1.3, variant: 4}
      - {category: flower_picture, wall: west, along: 7.4, gap: .005, height: 1.3}

  living_room:
    outline: [[4.8, 0], [4.8, 3.9], [0, 3.9], [0, 0]]
    floor: planks b98a5c
    walls: matt ecd5ba
    lights: [[2.4, 1.95]]
    things:
      - {category: side_table, name: living_room_side_table, wall: west, along: .87, gap: .1, variant: 5}
      - {category: table_lamp, on: living_room_side_table, at: [-.08, .09]}
      - {category: sofa, wall: west, along: 2.23, gap: .03, color: green}
      - {category: coffee_table, name: living_room_coffee_table, at: [1.89, 2.23], yaw: -90}
      - {category: remote, on: living_room_coffee_table, at: [-.22, .11], variant: 2}
      - {category: newspaper, on: living_room_coffee_table, at: [-.01, 0], variant: 2}
      - {category: game_controller, on: living_room_coffee_table, at: [.26, .06], yaw: -10, variant: 2}
      - {category: mug, on: living_room_coffee_table, at: [-.26, -.05]}
      - {category: rug, at: [1.71, 2.23], yaw: -90, variant: 5, color: red}
      - {category: picture, wall: west, along: 2.23, gap: .005, height: 1.25}
      - {category: tv_stand, name: living_room_tv_stand, wall: east, along: 1.95, gap: .015, variant: 5}
      - {category: tv, on: living_room_tv_stand}
      - {category: book, on: living_room_tv_stand, at: [.7, -.01]}
      - {category: camera, on: living_room_tv_stand/shelf_1, at: [-.19, -.08], yaw: -20}
      - {category: bowl, on: living_room_tv_stand/shelf_1, at: [.17, -.04], yaw: 25, variant: 3}
      - {category: curtains, wall: south, along: 2.4, gap: .045, height: .04, variant: 1, size: [2.7, .1, 2.3], color: orange}
      - {category: radiator, wall: south, along: 2.4, gap: .01, variant: 7}
      - {category: armchair, wall: east, along: 3.38, gap: .15, variant: 4, color: orange}
      - {category: bookshelf, name: living_room_bookshelf, wall: east, along: .65, gap: .015, variant: 7}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.01, -.02]}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [.01, -.02], variant: 3}
      - {category: herb_pot, on: living_room_bookshelf/shelf_3, at: [.21, -.03], variant: 1}
      - {category: camera, on: living_room_bookshelf/shelf_3, at: [-.3, -.04], yaw: -10, variant: 3}
      - {category: book, on: living_room_bookshelf/shelf_3, at: [-.1, 0], yaw: 25, variant: 3}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [.05, -.02]}
      - {category: candle, on: living_room_bookshelf/shelf_5, at: [.08, -.02], yaw: 10, variant: 3}
      - {category: camera, on: living_room_bookshelf/shelf_5, at: [.28, -.04], variant: 3}
      - {category: bowl, on: living_room_bookshelf/shelf_5, at: [-.26, -.02], variant: 1}
      - {category: floor_lamp, wall: west, along: 3.61, gap: .05, variant: 6}
      - {category: plant, wall: south, along: .331, gap: .05, variant: 3}
      - {category: flower_picture, wall: east, along: 2.35, gap: .005, height: 1.3, variant: 1}
      - {category: picture, wall: west, along: .95, gap: .005, height: 1.3, variant: 2}
      - {category: flower_picture, wall: north, along: 3.9, gap: .005, height: 1.3, variant: 2}
      - {category: socket, wall: east, along: 3.15, gap: .005, height: .4, variant: 6}

  hall:
    outline: [[11.5, 3.9], [11.5, 5.7], [4.8, 5.7], [4.8, 3.9]]
    floor: planks b98a5c
    walls: matt f1e3cc
    lights: [[6.47, 4.8], [9.82, 4.8]]
    things:
      - {category: mat, wall: east, along: 4.8, gap: .15, variant: 7}
      - {category: coat_rack, wall: north, along: 10.87, gap: .005, height: .8}
      - {category: console_table, name: hall_console_table, wall: south, along: 9.85, gap: .015, variant: 5}
      - {category: vase, on: hall_console_table, at: [.42, -.04], variant: 3}
      - {category: bowl, on: hall_console_table, at: [.11, -.01], yaw: 10, variant: 1}
      - {category: mirror, wall: south, along: 9.85, gap: .005, height: 1.1, variant: 6}
      - {category: bench, wall: north, along: 9.55, gap: .015, variant: 6}
      - {category: rug, at: [8.15, 4.8], variant: 5, size: [2.6, .75, .008], color: red}
      - {category: suitcase, wall: south, along: 9.119, gap: .05, variant: 1}
      - {category: picture, wall: north, along: 9.45, gap: .005, height: 1.3, variant: 3}
      - {category: picture, wall: south, along: 9.15, gap: .005, height: 1.3, variant: 4}
      - {category: flower_picture, wall: south, along: 10.55, gap: .005, height: 1.3, variant: 3}
      - {category: picture, wall: south, along: 5.35, gap: .005, height: 1.3, variant: 5}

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
      - {category: shower, wall: west, along: 6.23, gap: .015, variant: 4}
      - {category: toilet, wall: north, along: 6.15, gap: .015, variant: 7}
      - {category: toilet_roll, wall: north, along: 6.49, gap: .05}
      - {category: washbasin, wall: west, along: 7.2, gap: .015, variant: 7}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: west, along: 7.2, gap: .005, height: 1.08, variant: 7, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 3}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 1}
      - {category: shampoo, on: bathroom_wall_shelf, at: [-.04, 0], yaw: -20, variant: 2}
      - {category: mirror, wall: west, along: 7.2, gap: .005, height: 1.45, variant: 7, size: [.6, .03, .66]}
      - {category: towel_rail, wall: east, along: 7.8, gap: .005, height: .7, variant: 2, color: orange}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: north, along: 5.35, gap: .005, height: 1.2, variant: 2}
      - {category: pill_bottle, on: bathroom_medicine_cabinet, at: [.08, -.01], yaw: 10}
      - {category: plasters, on: bathroom_medicine_cabinet, at: [-.04, -.02], variant: 1}
      - {category: washing_machine, wall: north, along: 7.05, gap: .015, variant: 5}
      - {category: bin, wall: north, along: 5.65, gap: .03, variant: 7}

  utility_room:
    outline: [[11.5, 5.7], [11.5, 8.7], [7.5, 8.7], [7.5, 5.7]]
    floor: tiles d8bfa4
    walls: matt ecd5ba
    lights: [[9.5, 7.2]]
    things:
      - {category: washing_machine, wall: south, along: 10.38, gap: .015, variant: 6}
      - {category: tumble_dryer, name: utility_room_tumble_dryer, wall: south, along: 11.02, gap: .015, variant: 7}
      - {category: folded_clothes, on: utility_room_tumble_dryer, at: [.02, 0], yaw: -10, variant: 2}
      - {category: storage_rack, name: utility_room_storage_rack, wall: north, along: 8.2, gap: .015, variant: 2, color: orange}
      - {category: spray_bottle, on: utility_room_storage_rack/shelf_1, at: [-.2, -.09], variant: 1}
      - {category: detergent_box, on: utility_room_storage_rack/shelf_1, at: [.29, -.05], yaw: 25}
      - {category: toilet_roll, on: utility_room_storage_rack/shelf_2, at: [-.19, -.08], yaw: 25, variant: 2}
      - {category: spray_bottle, on: utility_room_storage_rack/shelf_2, at: [.18, -.14], variant: 1}
      - {category: light_bulb, on: utility_room_storage_rack/shelf_3, at: [-.35, -.09]}
      - {category: bucket, on: utility_room_storage_rack/shelf_3, at: [0, -.02]}
      - {category: dustpan, on: utility_room_storage_rack/shelf_4, at: [-.2, 0], yaw: -10, variant: 2}
      - {category: clothes_airer, wall: north, along: 10.8, gap: .05, variant: 2}
      - {category: laundry_basket, wall: north, along: 9.1, gap: .05, variant: 5}
      - {category: mop, wall: north, along: 10, gap: .04, variant: 1}

  study:
    outline: [[7.5, 0], [7.5, 3.9], [4.8, 3.9], [4.8, 0]]
    floor: planks b98a5c
    walls: matt ecd5ba
    lights: [[6.15, 1.95]]
    things:
      - {category: desk, name: study_desk, wall: east, along: 1.05, gap: .015, variant: 4, size: [1.2, .65, .74]}
      - {category: laptop, on: study_desk}
      - {category: desk_lamp, on: study_desk, at: [-.38, .18], variant: 1}
      - {category: takeaway_cup, on: study_desk, at: [.26, -.03], yaw: 25, variant: 3}
      - {category: calculator, on: study_desk, at: [-.4, -.08], yaw: 10}
      - {category: stapler, on: study_desk/top_drawer, at: [-.04, .12], variant: 3}
      - {category: scissors, on: study_desk/middle_drawer, at: [0, .06], yaw: 25}
      - {category: office_chair, at: [6.371, 1.3], yaw: 90, variant: 1}
      - {category: picture, wall: east, along: 1.05, gap: .005, height: 1.4, variant: 6}
      - {category: curtains, wall: south, along: 6.15, gap: .045, height: .04, variant: 1, size: [2.1, .1, 2.3], color: orange}
      - {category: radiator, wall: south, along: 6.15, gap: .01, variant: 8}
      - {category: bookshelf, name: study_bookshelf, wall: west, along: 2.55, gap: .015, variant: 7}
      - {category: book_row, on: study_bookshelf/shelf_1, at: [-.05, -.03], variant: 3}
      - {category: book_row, on: study_bookshelf/shelf_2, at: [.07, -.03], variant: 2}
      - {category: herb_pot, on: study_bookshelf/shelf_3, at: [-.03, 0], yaw: 25, variant: 2}
      - {category: book, on: study_bookshelf/shelf_3, at: [-.26, 0], yaw: -20, variant: 1}
      - {category: speaker, on: study_bookshelf/shelf_3, at: [.23, 0], yaw: 25}
      - {category: book_row, on: study_bookshelf/shelf_4, at: [.09, -.02], variant: 3}
      - {category: bowl, on: study_bookshelf/shelf_5, at: [-.07, -.03], variant: 1}
      - {category: book, on: study_bookshelf/shelf_5, at: [.15, 0]}
      - {category: filing_cabinet, wall: east, along: 2.05, gap: .015, variant: 1, color: yellow}
      - {category: floor_lamp, wall: west, along: 3.61, gap: .05, variant: 7}
      - {category: rug, at: [6.15, 1.745], yaw: 180, variant: 5, color: red}
      - {category: plant, wall: west, along: .85, gap: .05, variant: 6}
      - {category: picture, wall: east, along: 2.15, gap: .005, height: 1.3, variant: 7}
      - {category: clock, wall: west, along: 1.65, gap: .005, height: 1.8, variant: 1}

  bedroom:
    outline: [[11.5, 0], [11.5, 3.9], [7.5, 3.9], [7.5, 0]]
    floor: planks b98a5c
    walls: matt ecd5ba
    lights: [[9.5, 1.95]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: east, along: 3.09, gap: .015, variant: 1}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06]}
      - {category: batteries, on: bedroom_nightstand/bottom_drawer, at: [.11, .07], yaw: -20}
      - {category: bed, wall: east, along: 1.95, gap: .015, variant: 7, color: green}
      - {category: picture, wall: east, along: 1.95, gap: .005, height: 1.35, variant: 8}
      - {category: nightstand, name: bedroom_nightstand2, wall: east, along: .81, gap: .015, variant: 1}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06]}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 2}
      - {category: curtains, wall: south, along: 9.5, gap: .045, height: .04, variant: 1, size: [2.1, .1, 2.3], color: orange}
      - {category: radiator, wall: south, along: 9.5, gap: .01, variant: 9}
      - {category: wardrobe, name: bedroom_wardrobe, wall: west, along: .95, gap: .015, variant: 5}
      - {category: folded_clothes, on: bedroom_wardrobe/left_door_shelf_1, at: [.06, -.03], yaw: -10, variant: 3}
      - {category: jeans, on: bedroom_wardrobe/right_door_shelf_1, at: [.08, -.02]}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: west, along: 2.15, gap: .015, variant: 1}
      - {category: candle, on: bedroom_chest_of_drawers, at: [.02, .05]}
      - {category: herb_pot, on: bedroom_chest_of_drawers, at: [.22, -.01], yaw: 10, variant: 3}
      - {category: book, on: bedroom_chest_of_drawers, at: [-.27, -.01], variant: 3}
      - {category: light_bulb, on: bedroom_chest_of_drawers/top_drawer, at: [.27, .11], variant: 2}
      - {category: tape, on: bedroom_chest_of_drawers/bottom_drawer, at: [-.17, .08], yaw: 10, variant: 1}
      - {category: mirror, wall: west, along: 2.15, gap: .005, height: 1.15, variant: 8}
      - {category: laundry_basket, wall: north, along: 9.8, gap: .05, variant: 6}
      - {category: flower_picture, wall: north, along: 9.9, gap: .005, height: 1.3, variant: 4}
      - {category: picture, wall: east, along: .85, gap: .005, height: 1.3, variant: 9}
      - {category: socket, wall: north, along: 10.8, gap: .005, height: .4, variant: 7}
