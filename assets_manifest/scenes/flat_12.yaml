# Generated: flat, seed 12 (plan l_shaped_flat, style loft).
format: 1
kind: flat
height: 2.55
start: [.71, 5.5, 0]

doorways:
  - {at: [2.6, 8.6], door: door, name: bathroom_door, into: bathroom}
  - {at: [3.7, 9.3], door: door, name: bedroom_door, into: bedroom, opened: true}
  - {at: [4.4, 5.55], width: 1.2}
  - {at: [2.2, 4.6], width: 1.2}
  - {at: [0, 5.5], width: .96, door: front_door, name: front_door, into: hall, color: black}

windows:
  - {at: [9.3, 1.9], width: .6, up: [1.3, 2.15]}
  - {at: [6.85, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [2.2, 0], width: 1.9, up: [.85, 2.1]}
  - {at: [0, 7.7], width: .9, up: [1.4, 2.1]}
  - {at: [2.2, 13.3], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[9.3, 0], [9.3, 6.5], [4.4, 6.5], [4.4, 0]]
    floor: stone a9a8a5
    walls: metro c08a70
    lights: [[6.85, 1.62], [6.85, 4.88]]
    facings:
      - {wall: east, along: [.9, 1.5], up: [.9, 1.47], of: metro}
      - {wall: east, along: [1.5, 2.3], up: [.9, 1.24], of: metro}
      - {wall: east, along: [2.3, 3.5], up: [.9, 1.47], of: metro}
      - {wall: east, along: [3.5, 4.1], up: [.9, 1.7], of: metro}
      - {wall: east, along: [4.1, 4.6], up: [.9, 1.47], of: metro}
      - {wall: west, along: [2.4, 3.9], up: [.9, 1.38], of: metro}
    things:
      - {category: fridge, name: kitchen_fridge, wall: east, along: .55, gap: .015, variant: 7}
      - {category: grapes, on: kitchen_fridge, at: [.15, -.08], yaw: -20, variant: 1}
      - {category: ready_meal, on: kitchen_fridge/shelf_1, at: [.15, -.09], yaw: -10, variant: 2}
      - {category: sausages, on: kitchen_fridge/shelf_1, at: [-.11, -.08], variant: 2}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [.07, -.11], variant: 2}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: east, along: 1.2, gap: .015, variant: 6, size: [.6, .62, .9], color: grey}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.01, .02], yaw: 25, variant: 3}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.04, .08]}
      - {category: light_bulb, on: kitchen_drawer_unit/bottom_drawer, at: [.05, .11], variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit, wall: east, along: 1.2, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: grey}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [0, -.04]}
      - {category: glass, on: kitchen_wall_unit/right_cupboard, at: [.01, -.04], yaw: 10, variant: 2}
      - {category: sink_unit, name: kitchen_sink_unit, wall: east, along: 1.9, gap: .015, variant: 6, size: [.8, .62, 1.26], color: grey}
      - {category: sponge, on: kitchen_sink_unit/left_cupboard, at: [-.07, -.12], yaw: 25, variant: 3}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [-.12, -.21], variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: east, along: 2.6, gap: .015, size: [.6, .62, .9], color: grey}
      - {category: toaster, on: kitchen_cupboard_unit, at: [-.02, .18], fixed: true, variant: 3}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.11, -.21], variant: 2}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.23, -.22], variant: 2}
      - {category: grater, on: kitchen_cupboard_unit/cupboard, at: [-.07, -.14], variant: 2}
      - {category: bottle, on: kitchen_cupboard_unit/shelf_1, at: [.08, -.13], yaw: 10, variant: 2}
      - {category: tin, on: kitchen_cupboard_unit/shelf_1, at: [-.13, -.12], yaw: -10, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: east, along: 2.6, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: grey}
      - {category: glass, on: kitchen_wall_unit2/left_cupboard, at: [.04, -.04], yaw: -10, variant: 2}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/right_cupboard, at: [.01, -.03], yaw: 10, variant: 2}
      - {category: socket, wall: east, along: 2.6, gap: .005, height: 1.22, variant: 3}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: east, along: 3.2, gap: .015, size: [.6, .62, .9], color: grey}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 1}
      - {category: jar, on: kitchen_cupboard_unit2/cupboard, at: [-.03, -.13]}
      - {category: crisp_packet, on: kitchen_cupboard_unit2/shelf_1, at: [0, -.11], yaw: -10}
      - {category: jar, on: kitchen_cupboard_unit2/shelf_1, at: [-.21, -.16], yaw: -10, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: east, along: 3.2, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: grey}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [0, -.05], yaw: 25, variant: 3}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [0, -.05], yaw: 10, variant: 2}
      - {category: socket, wall: east, along: 3.2, gap: .005, height: 1.22, variant: 4}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: east, along: 3.8, gap: .015, variant: 6, size: [.6, .62, .9], color: grey}
      - {category: hob, on: kitchen_drawer_unit2}
      - {category: rolling_pin, on: kitchen_drawer_unit2/top_drawer, at: [.04, .08], yaw: 10, variant: 3}
      - {category: torch, on: kitchen_drawer_unit2/bottom_drawer, at: [-.08, .04], yaw: 25}
      - {category: extractor_hood, wall: east, along: 3.8, gap: .005, height: 1.67, variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: east, along: 4.35, gap: .015, size: [.5, .62, .9], color: grey}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 3}
      - {category: kitchen_timer, on: kitchen_cupboard_unit3, at: [.07, .25], variant: 2}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [.02, -.15], variant: 3}
      - {category: colander, on: kitchen_cupboard_unit3/cupboard, at: [-.01, -.07], variant: 3}
      - {category: frying_pan, on: kitchen_cupboard_unit3/shelf_1, at: [0, -.07], yaw: 10}
      - {category: oven_unit, name: kitchen_oven_unit, wall: east, along: 4.92, gap: .015, variant: 6, color: grey}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [-.02, -.06], yaw: -10}
      - {category: dining_table, at: [6.85, 3.255], variant: 2}
      - {category: chair, at: [6.52, 2.596], yaw: 180, color: black}
      - {category: chair, at: [7.18, 2.596], yaw: 180, color: black}
      - {category: chair, at: [6.52, 3.914], color: black}
      - {category: chair, at: [7.18, 3.914], color: black}
      - {category: radiator, wall: south, along: 6.85, gap: .01}
      - {category: prep_counter, name: kitchen_prep_counter, wall: west, along: 3.15, gap: .015, variant: 6, color: grey}
      - {category: coffee_machine, on: kitchen_prep_counter, at: [-.58, .14]}
      - {category: bananas, on: kitchen_prep_counter, at: [.49, .18], variant: 1}
      - {category: kitchen_roll, on: kitchen_prep_counter, at: [-.31, .18], variant: 1}
      - {category: tin, on: kitchen_prep_counter/middle_cupboard_shelf_1, at: [-.01, -.17], yaw: 10, variant: 2}
      - {category: snack_box, on: kitchen_prep_counter/right_cupboard_shelf_1, at: [.01, -.11], yaw: -10, variant: 3}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: west, along: 3.15, gap: .005, height: 1.56, variant: 6}
      - {category: herb_pot, on: kitchen_wall_shelf, at: [-.46, 0], variant: 1}
      - {category: jar, on: kitchen_wall_shelf, at: [-.04, -.01], variant: 1}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [.12, -.01], yaw: 25}
      - {category: mug, on: kitchen_wall_shelf, at: [.32, 0], yaw: 25}
      - {category: bin, wall: west, along: .226, gap: .03}
      - {category: recycling_bin, wall: west, along: .85, gap: .04, variant: 1, size: [.46, .34, .38]}
      - {category: plant, wall: north, along: 8.969, gap: .05, variant: 3}
      - {category: wall_shelf, name: kitchen_wall_shelf2, wall: north, along: 7.05, gap: .005, height: 1.56, variant: 7}
      - {category: bowl, on: kitchen_wall_shelf2, at: [.36, 0], yaw: 10, variant: 1}
      - {category: spice_jar, on: kitchen_wall_shelf2, at: [-.33, -.01], yaw: -10, variant: 2}
      - {category: herb_pot, on: kitchen_wall_shelf2, at: [-.13, 0], yaw: -10, variant: 1}
      - {category: mug, on: kitchen_wall_shelf2, at: [.15, .01], yaw: 25}
      - {category: clock, wall: west, along: 1.25, gap: .005, height: 1.8, variant: 6}
      - {category: calendar, wall: north, along: 8.45, gap: .005, height: 1.3, variant: 7}
      - {category: flower_picture, wall: north, along: 5.95, gap: .005, height: 1.3, variant: 5}
      - {category: picture, wall: east, along: 5.85, gap: .005, height: 1.3, variant: 5}

  living_room:
    outline: [[4.4, 0], [4.4, 4.6], [0, 4.6], [0, 0]]
    floor: stone b0aeaa
    walls: metro c08a70
    lights: [[2.2, 2.3]]
    things:
      - {category: side_table, name: living_room_side_table, wall: west, along: 1.22, gap: .1, variant: 4}
      - {category: table_lamp, on: living_room_side_table, at: [-.05, .09], variant: 1}
      - {category: sofa, wall: west, along: 2.58, gap: .03, variant: 6, color: orange}
      - {category: coffee_table, name: living_room_coffee_table, at: [1.89, 2.58], yaw: -90, variant: 1}
      - {category: remote, on: living_room_coffee_table, at: [.29, .07], yaw: 10, variant: 2}
      - {category: game_controller, on: living_room_coffee_table, at: [-.3, 0], yaw: 25, variant: 1}
      - {category: glass, on: living_room_coffee_table, at: [-.04, .16], variant: 2}
      - {category: tissue_box, on: living_room_coffee_table, at: [.08, -.01], yaw: 25, variant: 2}
      - {category: rug, at: [1.71, 2.58], yaw: -90, variant: 5, color: brown}
      - {category: picture, wall: west, along: 2.58, gap: .005, height: 1.25, variant: 6}
      - {category: tv_stand, name: living_room_tv_stand, wall: east, along: 2.3, gap: .015, variant: 1}
      - {category: tv, on: living_room_tv_stand, variant: 2}
      - {category: speaker, on: living_room_tv_stand, at: [.69, .06]}
      - {category: batteries, on: living_room_tv_stand/left_cupboard, at: [.11, -.08], yaw: -10, variant: 1}
      - {category: herb_pot, on: living_room_tv_stand/shelf_1, at: [-.15, -.04], yaw: 25, variant: 1}
      - {category: curtains, wall: south, along: 2.2, gap: .045, height: .04, variant: 6, size: [2.7, .1, 2.3], color: grey}
      - {category: radiator, wall: south, along: 2.2, gap: .01, variant: 1}
      - {category: armchair, wall: east, along: 4.08, gap: .15, variant: 3, color: grey}
      - {category: bookshelf, name: living_room_bookshelf, wall: west, along: 4.09, gap: .015}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.03, -.02]}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [.03, -.02]}
      - {category: herb_pot, on: living_room_bookshelf/shelf_3, at: [.08, -.02], variant: 1}
      - {category: candle, on: living_room_bookshelf/shelf_3, at: [-.16, -.04], yaw: -10}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [0, -.02], variant: 2}
      - {category: speaker, on: living_room_bookshelf/shelf_5, at: [.04, 0], yaw: -20, variant: 2}
      - {category: bowl, on: living_room_bookshelf/shelf_5, at: [.27, -.02], yaw: -10, variant: 1}
      - {category: book, on: living_room_bookshelf/shelf_5, at: [-.27, 0], yaw: -10, variant: 2}
      - {category: bookshelf, name: living_room_bookshelf2, wall: east, along: .8, gap: .015}
      - {category: book_row, on: living_room_bookshelf2/shelf_1, at: [-.09, -.02], variant: 2}
      - {category: book_row, on: living_room_bookshelf2/shelf_2, at: [.03, -.01], variant: 1}
      - {category: candle, on: living_room_bookshelf2/shelf_3, at: [-.15, -.03], variant: 2}
      - {category: book, on: living_room_bookshelf2/shelf_3, at: [.18, -.01], variant: 1}
      - {category: book_row, on: living_room_bookshelf2/shelf_4, at: [.22, -.03], variant: 3}
      - {category: bowl, on: living_room_bookshelf2/shelf_5, at: [.04, -.01], yaw: -10, variant: 1}
      - {category: camera, on: living_room_bookshelf2/shelf_5, at: [.25, -.04], yaw: -10, variant: 2}
      - {category: floor_lamp, wall: west, along: .5, gap: .05, variant: 1}
      - {category: picture, wall: east, along: 2.7, gap: .005, height: 1.3, variant: 9}
      - {category: flower_picture, wall: north, along: 3.6, gap: .005, height: 1.3, variant: 6}
      - {category: clock, wall: north, along: 1, gap: .005, height: 1.8, variant: 7}
      - {category: socket, wall: west, along: 1.4, gap: .005, height: .4, variant: 5}

  hall:
    outline: [[4.4, 4.6], [4.4, 9.3], [2.6, 9.3], [2.6, 6.5], [0, 6.5], [0, 4.6]]
    floor: stone b0aeaa
    walls: metro c08a70
    lights: [[3.5, 7.9], [1.3, 5.55]]
    things:
      - {category: mat, wall: west, along: 5.5, gap: .15, variant: 3}
      - {category: coat_rack, wall: south, along: .63, gap: .005, height: .8, variant: 1}
      - {category: console_table, name: hall_console_table, wall: north, along: 1.7, gap: .015, variant: 7}
      - {category: vase, on: hall_console_table, at: [.42, .01]}
      - {category: bowl, on: hall_console_table, at: [.11, .01]}
      - {category: mirror, wall: north, along: 1.7, gap: .005, height: 1.1, variant: 5}
      - {category: rug, wall: west, along: 6.95, gap: .165, variant: 5, size: [2.6, .75, .008], color: brown}
      - {category: handbag, wall: west, along: 6.25, gap: .05, variant: 3}
      - {category: plant, wall: west, along: 6.831, gap: .05, variant: 5}
      - {category: flower_picture, wall: east, along: 7.25, gap: .005, height: 1.3, variant: 7}
      - {category: picture, wall: west, along: 7.4, gap: .005, height: 1.3, variant: 10}

  bathroom:
    outline: [[2.6, 6.5], [2.6, 9.3], [0, 9.3], [0, 6.5]]
    floor: tiles 56585c
    walls: matt dedfe0
    lights: [[1.3, 7.9]]
    facings:
      - {wall: east, along: [6.5, 9.3], up: [.1, 1.3], of: metro 70757a}
      - {wall: north, along: [0, 2.6], up: [.1, 1.3], of: metro 70757a}
      - {wall: south, along: [0, 2.6], up: [.1, 1.3], of: metro 70757a}
      - {wall: west, along: [6.5, 9.3], up: [.1, 1.3], of: metro 70757a}
    things:
      - {category: shower, wall: north, along: .53, gap: .015, variant: 1}
      - {category: toilet, wall: south, along: 1.3, gap: .015}
      - {category: toilet_roll, wall: south, along: .96, gap: .05, variant: 3}
      - {category: washbasin, wall: east, along: 7.6, gap: .015, variant: 5}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: east, along: 7.6, gap: .005, height: 1.08, variant: 8, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 1}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 2}
      - {category: mirror, wall: east, along: 7.6, gap: .005, height: 1.45, variant: 6, size: [.6, .03, .66]}
      - {category: towel_rail, wall: west, along: 7.2, gap: .005, height: .7, variant: 4, color: grey}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: south, along: .7, gap: .005, height: 1.2, variant: 1}
      - {category: cough_syrup, on: bathroom_medicine_cabinet, at: [.07, -.04], variant: 2}

  bedroom:
    outline: [[4.4, 9.3], [4.4, 13.3], [0, 13.3], [0, 9.3]]
    floor: stone b0aeaa
    walls: matt d2d3d4
    lights: [[2.2, 11.3]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: west, along: 12.44, gap: .015, variant: 4}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 3}
      - {category: tape, on: bedroom_nightstand/top_drawer, at: [0, .06], variant: 3}
      - {category: charger, on: bedroom_nightstand/bottom_drawer, at: [-.07, .04], yaw: 10, variant: 1}
      - {category: bed, wall: west, along: 11.3, gap: .015, variant: 2, color: orange}
      - {category: picture, wall: west, along: 11.3, gap: .005, height: 1.35, variant: 11}
      - {category: rug, at: [1.975, 11.3], yaw: -90, variant: 5, size: [2.3, 1.4, .008], color: brown}
      - {category: nightstand, name: bedroom_nightstand2, wall: west, along: 10.16, gap: .015, variant: 4}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 2}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 3}
      - {category: curtains, wall: north, along: 2.2, gap: .045, height: .04, variant: 6, size: [2.1, .1, 2.3], color: grey}
      - {category: radiator, wall: north, along: 2.2, gap: .01, variant: 3}
      - {category: wardrobe, name: bedroom_wardrobe, wall: east, along: 12.4, gap: .015, variant: 6}
      - {category: folded_clothes, on: bedroom_wardrobe/right_door_shelf_1, at: [0, -.01], yaw: -20, variant: 1}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: east, along: 11.2, gap: .015, variant: 6}
      - {category: speaker, on: bedroom_chest_of_drawers, at: [.29, -.05], yaw: -20, variant: 2}
      - {category: bowl, on: bedroom_chest_of_drawers, at: [-.15, -.04], variant: 2}
      - {category: batteries, on: bedroom_chest_of_drawers/top_drawer, at: [.17, .11]}
      - {category: torch, on: bedroom_chest_of_drawers/middle_drawer, at: [-.04, .04], yaw: -20, variant: 1}
      - {category: charger, on: bedroom_chest_of_drawers/bottom_drawer, at: [.09, .07], yaw: -10, variant: 3}
      - {category: mirror, wall: east, along: 11.2, gap: .005, height: 1.15, variant: 7}
      - {category: laundry_basket, wall: south, along: 1.7, gap: .05, variant: 3}
      - {category: flower_picture, wall: south, along: 1.3, gap: .005, height: 1.3, variant: 8}
      - {category: socket, wall: south, along: 2.4, gap: .005, height: .4, variant: 6}
