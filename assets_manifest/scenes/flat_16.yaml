# Generated: flat, seed 16 (plan two_bedroom_flat, style terracotta).
format: 1
kind: flat
height: 2.55
start: [9.99, 5, 180]

doorways:
  - {at: [7.3, 4.1], door: door, name: bedroom_door, into: bedroom}
  - {at: [4.6, 4.1], door: door, name: bathroom_door, into: bathroom, opened: true}
  - {at: [3.2, 4.1], door: door, name: study_door, into: study, hinge: right, opened: true}
  - {at: [6.4, 5.9], door: door, name: kitchen_door, into: kitchen, hinge: right, opened: true}
  - {at: [2.85, 5.9], width: 1.2}
  - {at: [10.7, 5], width: .96, door: front_door, name: front_door, into: hall, color: blue}

windows:
  - {at: [0, 8.1], width: 1.9, up: [.85, 2.1]}
  - {at: [3.85, 10.3], width: 1.3, up: [.9, 2.1]}
  - {at: [10.7, 2.05], width: 1.3, up: [.9, 2.1]}
  - {at: [5.45, 0], width: .9, up: [1.4, 2.1]}
  - {at: [0, 2.05], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[10.7, 5.9], [10.7, 10.3], [5.7, 10.3], [5.7, 5.9]]
    floor: tiles c58a68
    walls: matt f3ead9
    lights: [[8.2, 8.1]]
    facings:
      - {wall: east, along: [7.63, 8.23], up: [.9, 1.47], of: metro f0dfb8}
      - {wall: east, along: [8.23, 8.83], up: [.9, 1.7], of: metro f0dfb8}
      - {wall: east, along: [8.83, 9.33], up: [.9, 1.47], of: metro f0dfb8}
      - {wall: south, along: [8.45, 9.05], up: [.9, 1.47], of: metro f0dfb8}
      - {wall: south, along: [9.05, 9.85], up: [.9, 1.24], of: metro f0dfb8}
      - {wall: south, along: [9.85, 10.45], up: [.9, 1.47], of: metro f0dfb8}
      - {wall: west, along: [7.85, 9.35], up: [.9, 1.38], of: metro f0dfb8}
    things:
      - {category: fridge, name: kitchen_fridge, wall: south, along: 8.1, gap: .015, variant: 2}
      - {category: mushrooms, on: kitchen_fridge, at: [-.06, -.13], yaw: 10, variant: 2}
      - {category: lettuce, on: kitchen_fridge, at: [.12, -.07]}
      - {category: yoghurt_pot, on: kitchen_fridge/shelf_1, at: [-.05, -.14]}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [-.17, -.14], variant: 3}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [-.15, -.12], yaw: -10, variant: 2}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: south, along: 8.75, gap: .015, variant: 7, size: [.6, .62, .9], color: yellow}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true}
      - {category: mug, on: kitchen_drawer_unit, at: [.2, -.21], variant: 1}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.02, .05], yaw: 10, variant: 2}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.02, .04], yaw: 25}
      - {category: wall_unit, name: kitchen_wall_unit, wall: south, along: 8.75, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [.01, -.04], yaw: -20, variant: 1}
      - {category: glass, on: kitchen_wall_unit/right_cupboard, at: [-.06, -.04]}
      - {category: sink_unit, name: kitchen_sink_unit, wall: south, along: 9.45, gap: .015, variant: 6, size: [.8, .62, 1.26], color: yellow}
      - {category: bleach, on: kitchen_sink_unit/left_cupboard, at: [0, -.14], yaw: -20, variant: 2}
      - {category: mat, at: [9.45, 6.895], variant: 6, color: red}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: south, along: 10.15, gap: .015, variant: 6, size: [.6, .62, .9], color: yellow}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.1, .18], fixed: true, variant: 3}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.13, -.21]}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.08, -.22], variant: 1}
      - {category: colander, on: kitchen_cupboard_unit/cupboard, at: [.01, -.07], yaw: -10}
      - {category: crisp_packet, on: kitchen_cupboard_unit/shelf_1, at: [-.08, -.16], yaw: 10, variant: 3}
      - {category: tin, on: kitchen_cupboard_unit/shelf_1, at: [.15, -.14], yaw: -20}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: south, along: 10.15, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/left_cupboard, at: [.01, -.04], variant: 1}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [-.01, -.05], yaw: 25, variant: 2}
      - {category: socket, wall: south, along: 10.15, gap: .005, height: 1.22}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: east, along: 7.93, gap: .015, variant: 6, size: [.6, .62, .9], color: yellow}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 2}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/cupboard, at: [.18, -.11], yaw: -20, variant: 2}
      - {category: flour_bag, on: kitchen_cupboard_unit2/cupboard, at: [-.09, -.11], variant: 1}
      - {category: bottle, on: kitchen_cupboard_unit2/shelf_1, at: [-.05, -.17], yaw: -20, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: east, along: 7.93, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit3/left_cupboard, at: [.05, -.07], variant: 1}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/right_cupboard, at: [-.01, -.03], yaw: -10, variant: 2}
      - {category: socket, wall: east, along: 7.93, gap: .005, height: 1.22, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: east, along: 8.53, gap: .015, variant: 7, size: [.6, .62, .9], color: yellow}
      - {category: hob, on: kitchen_drawer_unit2, variant: 2}
      - {category: wooden_spoon, on: kitchen_drawer_unit2/top_drawer, at: [0, .11], variant: 1}
      - {category: ladle, on: kitchen_drawer_unit2/middle_drawer, at: [.01, .05], yaw: -20, variant: 3}
      - {category: extractor_hood, wall: east, along: 8.53, gap: .005, height: 1.67, variant: 7}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: east, along: 9.08, gap: .015, variant: 6, size: [.5, .62, .9], color: yellow}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21]}
      - {category: moka_pot, on: kitchen_cupboard_unit3, at: [.02, .22], variant: 1}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [.01, -.15], variant: 3}
      - {category: frying_pan, on: kitchen_cupboard_unit3/cupboard, at: [0, -.07], variant: 1}
      - {category: mixing_bowl, on: kitchen_cupboard_unit3/shelf_1, at: [-.06, -.08], variant: 3}
      - {category: oven_unit, name: kitchen_oven_unit, wall: east, along: 9.65, gap: .015, variant: 4, color: yellow}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.03, -.06], variant: 2}
      - {category: dining_table, at: [8.2, 8.695], yaw: 180, variant: 4}
      - {category: chair, at: [8.53, 9.354], color: brown}
      - {category: chair, at: [7.87, 9.354], color: brown}
      - {category: chair, at: [8.53, 8.036], yaw: 180, color: brown}
      - {category: chair, at: [7.87, 8.036], yaw: 180, color: brown}
      - {category: rug, at: [8.2, 8.695], yaw: 180, size: [2.4, 2.1, .008], color: red}
      - {category: prep_counter, name: kitchen_prep_counter, wall: west, along: 8.6, gap: .015, variant: 5, color: yellow}
      - {category: coffee_machine, on: kitchen_prep_counter, at: [-.58, .14], variant: 2}
      - {category: herb_pot, on: kitchen_prep_counter, at: [-.2, .18], variant: 2}
      - {category: bread, on: kitchen_prep_counter, at: [.42, .2]}
      - {category: wine_glass, on: kitchen_prep_counter/left_cupboard, at: [-.02, -.13], variant: 1}
      - {category: jar, on: kitchen_prep_counter/left_cupboard_shelf_1, at: [-.09, -.11], yaw: -20, variant: 3}
      - {category: plate_stack, on: kitchen_prep_counter/middle_cupboard, at: [-.04, -.08], variant: 3}
      - {category: cereal_box, on: kitchen_prep_counter/middle_cupboard_shelf_1, at: [-.01, -.19], variant: 3}
      - {category: jug, on: kitchen_prep_counter/right_cupboard, at: [-.02, -.12], yaw: -10, variant: 1}
      - {category: snack_box, on: kitchen_prep_counter/right_cupboard_shelf_1, at: [-.1, -.17], yaw: 10, variant: 3}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: west, along: 8.6, gap: .005, height: 1.56, variant: 4}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [0, -.01], variant: 1}
      - {category: mug, on: kitchen_wall_shelf, at: [-.24, .01], yaw: -10, variant: 2}
      - {category: bowl, on: kitchen_wall_shelf, at: [.48, 0], yaw: -10, variant: 1}
      - {category: herb_pot, on: kitchen_wall_shelf, at: [-.47, 0], variant: 3}
      - {category: teapot, on: kitchen_wall_shelf, at: [.18, 0], variant: 2}
      - {category: freezer, name: kitchen_freezer, wall: west, along: 9.8, gap: .015, variant: 4}
      - {category: fish, on: kitchen_freezer, at: [.03, -.06], yaw: -10, variant: 1}
      - {category: bin, wall: west, along: 7.3, gap: .03, variant: 7}
      - {category: recycling_bin, wall: south, along: 7.5, gap: .04, variant: 4, size: [.4, .32, .46]}
      - {category: clock, wall: north, along: 7, gap: .005, height: 1.8, variant: 3}
      - {category: calendar, wall: north, along: 8.4, gap: .005, height: 1.3}
      - {category: flower_picture, wall: west, along: 7.5, gap: .005, height: 1.3, variant: 3}
      - {category: flower_picture, wall: north, along: 9.3, gap: .005, height: 1.3, variant: 4}

  living_room:
    outline: [[5.7, 5.9], [5.7, 10.3], [0, 10.3], [0, 5.9]]
    floor: planks b98a5c
    walls: matt f3ead9
    lights: [[1.43, 8.1], [4.28, 8.1]]
    things:
      - {category: side_table, name: living_room_side_table, wall: north, along: .67, gap: .1, variant: 1}
      - {category: table_lamp, on: living_room_side_table, at: [-.02, .09], variant: 1}
      - {category: sofa, wall: north, along: 2.03, gap: .03, variant: 7, color: green}
      - {category: coffee_table, name: living_room_coffee_table, at: [2.03, 8.41], yaw: 180, variant: 1}
      - {category: remote, on: living_room_coffee_table, at: [.06, .08], variant: 1}
      - {category: game_controller, on: living_room_coffee_table, at: [-.1, -.02], yaw: -20, variant: 2}
      - {category: book, on: living_room_coffee_table, at: [.26, -.09], variant: 3}
      - {category: glass, on: living_room_coffee_table, at: [.43, .11]}
      - {category: rug, at: [2.03, 8.59], yaw: 180, color: red}
      - {category: picture, wall: north, along: 2.03, gap: .005, height: 1.25, variant: 7}
      - {category: tv_stand, name: living_room_tv_stand, wall: south, along: 1.35, gap: .015, variant: 6}
      - {category: tv, on: living_room_tv_stand, variant: 1}
      - {category: tape, on: living_room_tv_stand/left_cupboard, at: [-.1, -.07], yaw: 25, variant: 3}
      - {category: candle, on: living_room_tv_stand/shelf_1, at: [-.06, -.1]}
      - {category: speaker, on: living_room_tv_stand/shelf_1, at: [.13, -.04]}
      - {category: light_bulb, on: living_room_tv_stand/right_cupboard, at: [-.12, -.08], yaw: 25, variant: 2}
      - {category: curtains, wall: west, along: 8.1, gap: .045, height: .04, variant: 4, size: [2.7, .1, 2.3], color: orange}
      - {category: radiator, wall: west, along: 8.1, gap: .01, variant: 3}
      - {category: armchair, wall: north, along: 5.18, gap: .15, variant: 6, color: orange}
      - {category: bookshelf, name: living_room_bookshelf, wall: east, along: 6.41, gap: .015}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [-.06, -.02], variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [-.01, -.02], variant: 3}
      - {category: bowl, on: living_room_bookshelf/shelf_3, at: [-.05, -.01], yaw: 25}
      - {category: speaker, on: living_room_bookshelf/shelf_3, at: [.24, -.02]}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [.09, -.02], variant: 2}
      - {category: book, on: living_room_bookshelf/shelf_5, at: [.17, 0], yaw: -10}
      - {category: bowl, on: living_room_bookshelf/shelf_5, at: [-.31, -.02], variant: 1}
      - {category: candle, on: living_room_bookshelf/shelf_5, at: [-.08, -.03], yaw: -20, variant: 1}
      - {category: floor_lamp, wall: east, along: 7.1, gap: .05, variant: 3}
      - {category: guitar, wall: north, along: 4.45, gap: .08, variant: 1}
      - {category: plant, wall: south, along: 4.25, gap: .05, variant: 5}
      - {category: flower_picture, wall: east, along: 8.6, gap: .005, height: 1.3, variant: 5}
      - {category: picture, wall: south, along: 1.15, gap: .005, height: 1.3, variant: 8}
      - {category: socket, wall: south, along: 4.35, gap: .005, height: .4, variant: 2}

  hall:
    outline: [[10.7, 4.1], [10.7, 5.9], [0, 5.9], [0, 4.1]]
    floor: planks b98a5c
    walls: matt f1e3cc
    lights: [[2.67, 5], [8.03, 5]]
    things:
      - {category: mat, wall: east, along: 5, gap: .15, variant: 6}
      - {category: coat_rack, wall: north, along: 10.07, gap: .005, height: .8, variant: 5}
      - {category: console_table, name: hall_console_table, wall: south, along: 9.05, gap: .015, variant: 7}
      - {category: vase, on: hall_console_table, at: [.42, .02], variant: 3}
      - {category: bowl, on: hall_console_table, at: [-.25, 0], yaw: 10, variant: 2}
      - {category: envelope, on: hall_console_table, at: [.11, .03]}
      - {category: mirror, wall: south, along: 9.05, gap: .005, height: 1.1, variant: 8}
      - {category: bench, wall: north, along: 5.25, gap: .015}
      - {category: rug, at: [5.35, 5], size: [2.6, .75, .008], color: red}
      - {category: umbrella, wall: south, along: 10.45, gap: .05, variant: 7}
      - {category: plant, wall: west, along: 4.476, gap: .05, variant: 6}
      - {category: picture, wall: north, along: 1.15, gap: .005, height: 1.3, variant: 9}
      - {category: flower_picture, wall: north, along: 8.45, gap: .005, height: 1.3, variant: 6}

  bedroom:
    outline: [[10.7, 0], [10.7, 4.1], [6.6, 4.1], [6.6, 0]]
    floor: planks b98a5c
    walls: matt f3ead9
    lights: [[8.65, 2.05]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: south, along: 7.51, gap: .015, variant: 4}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 3}
      - {category: bed, name: bedroom_bed, wall: south, along: 8.65, gap: .015, variant: 1, color: green}
      - {category: folded_clothes, on: bedroom_bed, at: [-.38, -.19]}
      - {category: picture, wall: south, along: 8.65, gap: .005, height: 1.35, variant: 10}
      - {category: rug, at: [8.65, 1.975], size: [2.3, 1.4, .008], color: red}
      - {category: nightstand, name: bedroom_nightstand2, wall: south, along: 9.79, gap: .015, variant: 4}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 2}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 1}
      - {category: curtains, wall: east, along: 2.05, gap: .045, height: .04, variant: 4, size: [2.1, .1, 2.3], color: orange}
      - {category: radiator, wall: east, along: 2.05, gap: .01, variant: 5}
      - {category: wardrobe, name: bedroom_wardrobe, wall: north, along: 9.75, gap: .015, variant: 7}
      - {category: folded_clothes, on: bedroom_wardrobe/left_door_shelf_1, at: [.03, -.01], yaw: 25, variant: 3}
      - {category: t_shirt, on: bedroom_wardrobe/right_door_shelf_1, at: [0, -.01], yaw: 25}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: north, along: 8.45, gap: .015, variant: 1}
      - {category: book, on: bedroom_chest_of_drawers, at: [.04, -.01], yaw: -20, variant: 2}
      - {category: vase, on: bedroom_chest_of_drawers, at: [.29, -.04], variant: 2}
      - {category: book, on: bedroom_chest_of_drawers, at: [-.24, -.01], yaw: -10, variant: 1}
      - {category: torch, on: bedroom_chest_of_drawers/top_drawer, at: [-.09, .05], yaw: 10}
      - {category: mirror, wall: north, along: 8.45, gap: .005, height: 1.15, variant: 9}
      - {category: laundry_basket, wall: west, along: .85, gap: .05, variant: 6}
      - {category: plant, wall: west, along: 1.65, gap: .05, variant: 7}
      - {category: picture, wall: west, along: 1.55, gap: .005, height: 1.3, variant: 11}
      - {category: socket, wall: south, along: 7.15, gap: .005, height: .4, variant: 3}

  bathroom:
    outline: [[6.6, 0], [6.6, 4.1], [3.9, 4.1], [3.9, 0]]
    floor: tiles d8bfa4
    walls: matt f4ecdf
    lights: [[5.25, 2.05]]
    facings:
      - {wall: east, along: [0, 4.1], up: [.1, 1.3], of: metro a9c7bd}
      - {wall: north, along: [3.9, 6.6], up: [.1, 1.3], of: metro a9c7bd}
      - {wall: south, along: [3.9, 6.6], up: [.1, 1.3], of: metro a9c7bd}
      - {wall: west, along: [0, 4.1], up: [.1, 1.3], of: metro a9c7bd}
    things:
      - {category: shower, wall: west, along: .53, gap: .015}
      - {category: mat, at: [5.175, .53], yaw: -90, variant: 7, color: orange}
      - {category: toilet, wall: east, along: 1.35, gap: .015, variant: 5}
      - {category: toilet_roll, wall: east, along: 1.01, gap: .05, variant: 6}
      - {category: washbasin, wall: east, along: 2.05, gap: .015, variant: 7}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: east, along: 2.05, gap: .005, height: 1.08, variant: 6, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 2}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0]}
      - {category: toothpaste, on: bathroom_wall_shelf, at: [-.06, 0], yaw: 10, variant: 2}
      - {category: mirror, wall: east, along: 2.05, gap: .005, height: 1.45, variant: 10, size: [.6, .03, .66]}
      - {category: towel_rail, wall: east, along: 3.45, gap: .005, height: .7, color: orange}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: north, along: 5.85, gap: .005, height: 1.2, variant: 1}
      - {category: cough_syrup, on: bathroom_medicine_cabinet, at: [-.04, -.02], yaw: 10}
      - {category: laundry_basket, wall: east, along: .36, gap: .05, variant: 7}
      - {category: bin, wall: west, along: 1.15, gap: .03, variant: 8}

  study:
    outline: [[3.9, 0], [3.9, 4.1], [0, 4.1], [0, 0]]
    floor: planks b98a5c
    walls: matt f1e3cc
    lights: [[1.95, 2.05]]
    things:
      - {category: desk, name: study_desk, wall: south, along: 1.45, gap: .015, variant: 6, size: [1.4, .7, .74]}
      - {category: laptop, on: study_desk, variant: 2}
      - {category: desk_lamp, on: study_desk, at: [-.48, .2], variant: 2}
      - {category: notebook, on: study_desk, at: [.32, -.08], variant: 3}
      - {category: sticky_note, on: study_desk, at: [-.58, 0]}
      - {category: ruler, on: study_desk/top_drawer, at: [0, .12], variant: 1}
      - {category: envelope, on: study_desk/bottom_drawer, at: [-.01, .02], yaw: 25, variant: 3}
      - {category: office_chair, at: [1.7, 1.179], variant: 1}
      - {category: flower_picture, wall: south, along: 1.45, gap: .005, height: 1.4, variant: 7}
      - {category: curtains, wall: west, along: 2.05, gap: .045, height: .04, variant: 4, size: [2.1, .1, 2.3], color: orange}
      - {category: radiator, wall: west, along: 2.05, gap: .01, variant: 6}
      - {category: bookshelf, name: study_bookshelf, wall: south, along: 2.65, gap: .015}
      - {category: book_row, on: study_bookshelf/shelf_1, at: [-.03, -.02]}
      - {category: book_row, on: study_bookshelf/shelf_2, at: [.14, -.02], variant: 3}
      - {category: bowl, on: study_bookshelf/shelf_3, at: [.12, -.02], variant: 3}
      - {category: herb_pot, on: study_bookshelf/shelf_3, at: [-.23, -.02], variant: 1}
      - {category: book_row, on: study_bookshelf/shelf_4, at: [.01, -.02], variant: 2}
      - {category: candle, on: study_bookshelf/shelf_5, at: [-.1, -.03]}
      - {category: armchair, wall: west, along: 3.58, gap: .15, variant: 6, color: orange}
      - {category: floor_lamp, wall: south, along: 3.61, gap: .05, variant: 4}
      - {category: rug, at: [1.745, 2.05], yaw: 90, color: red}
      - {category: plant, wall: south, along: .376, gap: .05, variant: 8}
      - {category: picture, wall: north, along: 1.45, gap: .005, height: 1.3, variant: 12}
      - {category: clock, wall: east, along: 1.75, gap: .005, height: 1.8, variant: 4}
