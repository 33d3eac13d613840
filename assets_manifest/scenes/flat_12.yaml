# Generated: flat, seed 12 (plan l_shaped_flat, style loft).
format: 1
kind: flat
height: 2.55
start: [5.7, 8.69, 270]

doorways:
  - {at: [8.7, 6.7], door: door, name: bathroom_door, into: bathroom, opened: true}
  - {at: [9.4, 5.5], door: door, name: bedroom_door, into: bedroom}
  - {at: [5.65, 4.8], width: 1.2}
  - {at: [4.7, 7.1], width: 1.2}
  - {at: [5.7, 9.4], width: .96, door: front_door, name: front_door, into: hall, color: blue}

windows:
  - {at: [6.6, 1.85], width: .6, up: [1.3, 2.15]}
  - {at: [0, 2.4], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 7.1], width: 1.9, up: [.85, 2.1]}
  - {at: [8, 9.4], width: .9, up: [1.4, 2.1]}
  - {at: [13.3, 7.1], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[6.6, 0], [6.6, 4.8], [0, 4.8], [0, 0]]
    floor: stone a9a8a5
    walls: matt e4e2de
    lights: [[1.65, 2.4], [4.95, 2.4]]
    facings:
      - {wall: east, along: [.25, 1.45], up: [.9, 1.47], of: metro 70757a}
      - {wall: east, along: [1.45, 2.25], up: [.9, 1.24], of: metro 70757a}
      - {wall: east, along: [2.25, 2.85], up: [.9, 1.47], of: metro 70757a}
      - {wall: north, along: [2.65, 4.15], up: [.9, 1.38], of: metro 70757a}
      - {wall: south, along: [2.53, 3.13], up: [.9, 1.47], of: metro 70757a}
      - {wall: south, along: [3.13, 3.73], up: [.9, 1.7], of: metro 70757a}
      - {wall: south, along: [3.73, 4.23], up: [.9, 1.47], of: metro 70757a}
    things:
      - {category: fridge, name: kitchen_fridge, wall: east, along: 3.2, gap: .015, variant: 1}
      - {category: lettuce, on: kitchen_fridge, at: [.07, -.11], variant: 1}
      - {category: butter, on: kitchen_fridge/shelf_1, at: [-.08, -.12], variant: 1}
      - {category: sausages, on: kitchen_fridge/shelf_1, at: [.15, -.07], yaw: 10, variant: 2}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [.12, -.09], yaw: -20}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [-.18, -.13], yaw: -20, variant: 3}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: east, along: 2.55, gap: .015, variant: 7, size: [.6, .62, .9], color: grey}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 1}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.03, .03], yaw: -20}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.07, .05], yaw: -20, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit, wall: east, along: 2.55, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: grey}
      - {category: cup_and_saucer, on: kitchen_wall_unit/left_cupboard, at: [-.01, -.01], yaw: -20}
      - {category: cup_and_saucer, on: kitchen_wall_unit/right_cupboard, at: [.01, -.02], yaw: -20, variant: 2}
      - {category: sink_unit, name: kitchen_sink_unit, wall: east, along: 1.85, gap: .015, variant: 7, size: [.8, .62, 1.26], color: grey}
      - {category: spray_bottle, on: kitchen_sink_unit/left_cupboard, at: [.02, -.16], variant: 2}
      - {category: mat, at: [5.605, 1.85], yaw: 90, variant: 3, color: brown}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: east, along: 1.15, gap: .015, variant: 5, size: [.6, .62, .9], color: grey}
      - {category: toaster, on: kitchen_cupboard_unit, at: [-.09, .18], fixed: true, variant: 1}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.09, -.21], variant: 2}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.09, -.22], variant: 2}
      - {category: mixing_bowl, on: kitchen_cupboard_unit/cupboard, at: [-.06, -.07], yaw: -10, variant: 3}
      - {category: snack_box, on: kitchen_cupboard_unit/shelf_1, at: [0, -.19], variant: 2}
      - {category: bottle, on: kitchen_cupboard_unit/shelf_1, at: [.19, -.14], variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: east, along: 1.15, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: grey}
      - {category: glass, on: kitchen_wall_unit2/left_cupboard, at: [.03, -.07], yaw: -10, variant: 3}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/right_cupboard, at: [0, -.02], yaw: -20, variant: 1}
      - {category: socket, wall: east, along: 1.15, gap: .005, height: 1.22, variant: 4}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: east, along: .55, gap: .015, variant: 7, size: [.6, .62, .9], color: grey}
      - {category: kitchen_scales, on: kitchen_drawer_unit2, at: [.16, .16], variant: 2}
      - {category: light_bulb, on: kitchen_drawer_unit2/top_drawer, at: [-.15, .09], yaw: -20, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: east, along: .55, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: grey}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [.01, -.03], yaw: 25, variant: 2}
      - {category: glass, on: kitchen_wall_unit3/right_cupboard, at: [-.05, -.05], variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: south, along: 2.83, gap: .015, variant: 5, size: [.6, .62, .9], color: grey}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08]}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/cupboard, at: [.19, -.13], variant: 1}
      - {category: flour_bag, on: kitchen_cupboard_unit2/shelf_1, at: [.07, -.12], yaw: 25, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: south, along: 2.83, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: grey}
      - {category: cup_and_saucer, on: kitchen_wall_unit4/left_cupboard, at: [0, -.02], yaw: 25, variant: 3}
      - {category: mug, on: kitchen_wall_unit4/right_cupboard, at: [0, -.02], yaw: 25}
      - {category: socket, wall: south, along: 2.83, gap: .005, height: 1.22, variant: 5}
      - {category: drawer_unit, name: kitchen_drawer_unit3, wall: south, along: 3.43, gap: .015, variant: 7, size: [.6, .62, .9], color: grey}
      - {category: hob, on: kitchen_drawer_unit3, variant: 1}
      - {category: whisk, on: kitchen_drawer_unit3/top_drawer, at: [-.07, .07], yaw: -20, variant: 3}
      - {category: extractor_hood, wall: south, along: 3.43, gap: .005, height: 1.67, variant: 7}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: south, along: 3.98, gap: .015, variant: 5, size: [.5, .62, .9], color: grey}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21]}
      - {category: pepper_mill, on: kitchen_cupboard_unit3, at: [.16, .24], variant: 2}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15], variant: 2}
      - {category: pot, on: kitchen_cupboard_unit3/cupboard, at: [.03, -.11], variant: 2}
      - {category: colander, on: kitchen_cupboard_unit3/shelf_1, at: [0, -.05], yaw: -20, variant: 3}
      - {category: oven_unit, name: kitchen_oven_unit, wall: south, along: 4.55, gap: .015, variant: 1, color: grey}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [-.03, -.04], yaw: -20, variant: 2}
      - {category: dining_table, at: [3.295, 2.4], yaw: 90, variant: 3}
      - {category: chair, at: [3.954, 2.07], yaw: -90, variant: 5, color: black}
      - {category: chair, at: [3.954, 2.73], yaw: -90, variant: 5, color: black}
      - {category: chair, at: [2.636, 2.07], yaw: 90, variant: 5, color: black}
      - {category: chair, at: [2.636, 2.73], yaw: 90, variant: 5, color: black}
      - {category: rug, at: [3.295, 2.4], yaw: 90, variant: 1, size: [2.4, 2.1, .008], color: brown}
      - {category: curtains, wall: west, along: 2.4, gap: .045, height: .04, size: [2.1, .1, 2.3], color: grey}
      - {category: radiator, wall: west, along: 2.4, gap: .01, variant: 3}
      - {category: prep_counter, name: kitchen_prep_counter, wall: north, along: 3.4, gap: .015, variant: 7, color: grey}
      - {category: coffee_machine, on: kitchen_prep_counter, at: [-.58, .14], variant: 3}
      - {category: herb_pot, on: kitchen_prep_counter, at: [.5, .18], variant: 2}
      - {category: wine_glass, on: kitchen_prep_counter/left_cupboard, at: [-.16, -.19]}
      - {category: cereal_box, on: kitchen_prep_counter/left_cupboard_shelf_1, at: [.12, -.12], yaw: -10, variant: 3}
      - {category: plate_stack, on: kitchen_prep_counter/middle_cupboard, at: [-.04, -.06], yaw: -20, variant: 1}
      - {category: tin, on: kitchen_prep_counter/middle_cupboard_shelf_1, at: [.1, -.14], yaw: 10}
      - {category: jug, on: kitchen_prep_counter/right_cupboard, at: [-.03, -.08], yaw: -20}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: north, along: 3.4, gap: .005, height: 1.56, variant: 1}
      - {category: moka_pot, on: kitchen_wall_shelf, at: [.23, 0], yaw: 25}
      - {category: mug, on: kitchen_wall_shelf, at: [-.17, -.01], yaw: -10, variant: 3}
      - {category: jar, on: kitchen_wall_shelf, at: [.41, 0], yaw: -10}
      - {category: herb_pot, on: kitchen_wall_shelf, at: [-.44, 0], yaw: 10, variant: 2}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [0, .02], yaw: -20, variant: 1}
      - {category: freezer, name: kitchen_freezer, wall: west, along: .5, gap: .015, variant: 6}
      - {category: fish, on: kitchen_freezer, at: [-.04, -.06], yaw: 25, variant: 3}
      - {category: bin, wall: north, along: .3, gap: .03, variant: 3}
      - {category: wall_shelf, name: kitchen_wall_shelf2, wall: north, along: 1.4, gap: .005, height: 1.56, variant: 2}
      - {category: moka_pot, on: kitchen_wall_shelf2, at: [-.42, 0], yaw: -20}
      - {category: jar, on: kitchen_wall_shelf2, at: [-.24, 0], yaw: -10, variant: 3}
      - {category: herb_pot, on: kitchen_wall_shelf2, at: [.32, 0]}
      - {category: moka_pot, on: kitchen_wall_shelf2, at: [.04, .03], variant: 3}
      - {category: clock, wall: south, along: 1.3, gap: .005, height: 1.8, variant: 6}
      - {category: calendar, wall: west, along: .7, gap: .005, height: 1.3, variant: 1}
      - {category: picture, wall: south, along: 5.5, gap: .005, height: 1.3}
      - {category: picture, wall: south, along: 2, gap: .005, height: 1.3, variant: 1}

  living_room:
    outline: [[4.7, 4.8], [4.7, 9.4], [0, 9.4], [0, 4.8]]
    floor: stone b0aeaa
    walls: metro c08a70
    lights: [[2.35, 7.1]]
    things:
      - {category: side_table, name: living_room_side_table, wall: south, along: 1.27, gap: .1, variant: 7}
      - {category: table_lamp, on: living_room_side_table, at: [.08, .09], variant: 1}
      - {category: sofa, wall: south, along: 2.63, gap: .03, variant: 3, color: orange}
      - {category: coffee_table, name: living_room_coffee_table, at: [2.63, 6.69], variant: 5}
      - {category: remote, on: living_room_coffee_table, at: [.4, .04], variant: 1}
      - {category: game_controller, on: living_room_coffee_table, at: [-.27, -.1], yaw: -20, variant: 1}
      - {category: mug, on: living_room_coffee_table, at: [-.32, .09], yaw: 10, variant: 1}
      - {category: book, on: living_room_coffee_table, at: [.09, 0], yaw: -20, variant: 1}
      - {category: rug, at: [2.63, 6.51], variant: 1, color: brown}
      - {category: picture, wall: south, along: 2.63, gap: .005, height: 1.25, variant: 2}
      - {category: tv_stand, name: living_room_tv_stand, wall: north, along: 2.35, gap: .015, variant: 4}
      - {category: tv, on: living_room_tv_stand, variant: 1}
      - {category: speaker, on: living_room_tv_stand/shelf_1, at: [-.15, -.04], yaw: -10, variant: 1}
      - {category: curtains, wall: west, along: 7.1, gap: .045, height: .04, size: [2.7, .1, 2.3], color: grey}
      - {category: radiator, wall: west, along: 7.1, gap: .01, variant: 4}
      - {category: fireplace, name: living_room_fireplace, wall: east, along: 8.5, gap: .015, variant: 4, size: [1.3, .5, 1.12]}
      - {category: bowl, on: living_room_fireplace, at: [-.35, 0], yaw: -10, variant: 2}
      - {category: candle, on: living_room_fireplace, at: [.14, .01], yaw: 25, variant: 1}
      - {category: book, on: living_room_fireplace, at: [.45, .01], yaw: 10, variant: 3}
      - {category: picture, wall: east, along: 8.5, gap: .005, height: 1.45, variant: 3}
      - {category: armchair, wall: south, along: 4.18, gap: .15, variant: 3, color: grey}
      - {category: bookshelf, name: living_room_bookshelf, wall: north, along: .95, gap: .015, variant: 4}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [-.07, -.02], variant: 1}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [0, -.02]}
      - {category: camera, on: living_room_bookshelf/shelf_3, at: [.04, -.02], yaw: 10, variant: 1}
      - {category: candle, on: living_room_bookshelf/shelf_3, at: [.29, -.03], yaw: 10}
      - {category: herb_pot, on: living_room_bookshelf/shelf_3, at: [-.27, -.01], yaw: -10, variant: 1}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [.04, -.02]}
      - {category: speaker, on: living_room_bookshelf/shelf_5, at: [.15, -.02], variant: 2}
      - {category: bowl, on: living_room_bookshelf/shelf_5, at: [-.05, -.02], variant: 3}
      - {category: herb_pot, on: living_room_bookshelf/shelf_5, at: [-.23, -.02], variant: 1}
      - {category: floor_lamp, wall: south, along: .45, gap: .05, variant: 6}
      - {category: flower_picture, wall: north, along: 2.65, gap: .005, height: 1.3, variant: 4}
      - {category: picture, wall: south, along: 1.45, gap: .005, height: 1.3, variant: 4}
      - {category: flower_picture, wall: north, along: 3.75, gap: .005, height: 1.3, variant: 5}
      - {category: socket, wall: south, along: 3.85, gap: .005, height: .4, variant: 6}

  hall:
    outline: [[9.4, 4.8], [9.4, 6.7], [6.6, 6.7], [6.6, 9.4], [4.7, 9.4], [4.7, 4.8]]
    floor: stone b0aeaa
    walls: matt d2d3d4
    lights: [[8, 5.75], [5.65, 8.05]]
    things:
      - {category: mat, wall: north, along: 5.7, gap: .15, variant: 3}
      - {category: coat_rack, wall: east, along: 8.77, gap: .005, height: .8, variant: 6}
      - {category: console_table, name: hall_console_table, wall: east, along: 7.67, gap: .015, variant: 5}
      - {category: vase, on: hall_console_table, at: [.42, .02]}
      - {category: bowl, on: hall_console_table, at: [-.35, -.04], variant: 1}
      - {category: mirror, wall: east, along: 7.67, gap: .005, height: 1.1, variant: 7}
      - {category: rug, at: [7.05, 5.9], yaw: 180, variant: 1, size: [2.6, .75, .008], color: brown}
      - {category: suitcase, wall: west, along: 9.107, gap: .05, variant: 6}
      - {category: umbrella, wall: west, along: 8.792, gap: .05, variant: 1}
      - {category: plant, wall: north, along: 7.8, gap: .05, variant: 2}
      - {category: picture, wall: south, along: 7.35, gap: .005, height: 1.3, variant: 5}
      - {category: flower_picture, wall: west, along: 8.2, gap: .005, height: 1.3, variant: 6}
      - {category: picture, wall: west, along: 8.9, gap: .005, height: 1.3, variant: 6}
      - {category: picture, wall: west, along: 6, gap: .005, height: 1.3, variant: 7}

  bathroom:
    outline: [[9.4, 6.7], [9.4, 9.4], [6.6, 9.4], [6.6, 6.7]]
    floor: tiles 56585c
    walls: matt dedfe0
    lights: [[8, 8.05]]
    facings:
      - {wall: east, along: [6.7, 9.4], up: [.1, 1.3], of: metro}
      - {wall: north, along: [6.6, 9.4], up: [.1, 1.3], of: metro}
      - {wall: south, along: [6.6, 9.4], up: [.1, 1.3], of: metro}
      - {wall: west, along: [6.7, 9.4], up: [.1, 1.3], of: metro}
    things:
      - {category: shower, wall: south, along: 7.13, gap: .015, variant: 5}
      - {category: mat, at: [7.13, 7.975], variant: 4, color: grey}
      - {category: toilet, wall: north, along: 7.9, gap: .015, variant: 3}
      - {category: toilet_roll, wall: north, along: 8.24, gap: .05, variant: 1}
      - {category: washbasin, wall: east, along: 8.35, gap: .015, variant: 1}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: east, along: 8.35, gap: .005, height: 1.08, variant: 3, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0]}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 3}
      - {category: comb, on: bathroom_wall_shelf, at: [.08, 0], yaw: -10, variant: 2}
      - {category: mirror, wall: east, along: 8.35, gap: .005, height: 1.45, variant: 8, size: [.6, .03, .66]}
      - {category: towel_rail, wall: north, along: 7.069, gap: .005, height: .7, variant: 2, color: grey}
      - {category: bin, wall: east, along: 9.05, gap: .03, variant: 4}

  bedroom:
    outline: [[13.3, 4.8], [13.3, 9.4], [9.4, 9.4], [9.4, 4.8]]
    floor: stone b0aeaa
    walls: metro c08a70
    lights: [[11.35, 7.1]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: west, along: 8.74, gap: .015}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 2}
      - {category: wristwatch, on: bedroom_nightstand, at: [.1, -.14], variant: 2}
      - {category: tape, on: bedroom_nightstand/top_drawer, at: [.01, .06], variant: 3}
      - {category: bed, name: bedroom_bed, wall: west, along: 7.6, gap: .015, variant: 7, color: orange}
      - {category: t_shirt, on: bedroom_bed, at: [-.41, -.16], yaw: 10, variant: 3}
      - {category: picture, wall: west, along: 7.6, gap: .005, height: 1.35, variant: 8}
      - {category: rug, at: [11.375, 7.6], yaw: -90, variant: 1, size: [2.3, 1.4, .008], color: brown}
      - {category: nightstand, name: bedroom_nightstand2, wall: west, along: 6.46, gap: .015}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 3}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14]}
      - {category: curtains, wall: east, along: 7.1, gap: .045, height: .04, size: [2.1, .1, 2.3], color: grey}
      - {category: radiator, wall: east, along: 7.1, gap: .01, variant: 5}
      - {category: wardrobe, name: bedroom_wardrobe, wall: south, along: 12.35, gap: .015, variant: 4}
      - {category: folded_clothes, on: bedroom_wardrobe/left_door_shelf_1, at: [.06, -.03], yaw: -10, variant: 2}
      - {category: folded_clothes, on: bedroom_wardrobe/right_door_shelf_1, at: [.02, -.03], yaw: 10, variant: 1}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: east, along: 8.7, gap: .015, variant: 6}
      - {category: camera, on: bedroom_chest_of_drawers, at: [.32, .04], yaw: -20, variant: 2}
      - {category: bowl, on: bedroom_chest_of_drawers, at: [-.18, .08], yaw: -10, variant: 3}
      - {category: torch, on: bedroom_chest_of_drawers/top_drawer, at: [-.22, .07]}
      - {category: batteries, on: bedroom_chest_of_drawers/bottom_drawer, at: [.36, .11], yaw: 10, variant: 1}
      - {category: mirror, wall: east, along: 8.7, gap: .005, height: 1.15, variant: 9}
      - {category: storage_chest, wall: east, along: 7.4, gap: .15, variant: 2}
      - {category: laundry_basket, wall: south, along: 10.95, gap: .05, variant: 1}
      - {category: flower_picture, wall: north, along: 10.75, gap: .005, height: 1.3, variant: 7}
      - {category: socket, wall: north, along: 12.05, gap: .005, height: .4, variant: 7}
