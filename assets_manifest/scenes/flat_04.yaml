# Generated: flat, seed 4 (plan l_shaped_flat, style sage).
format: 1
kind: flat
height: 2.55
start: [5.8, .71, 90]

doorways:
  - {at: [7.5, 2.7], door: door, name: bathroom_door, into: bathroom, opened: true}
  - {at: [9.5, 3.7], door: door, name: bedroom_door, into: bedroom, hinge: right, opened: true}
  - {at: [5.85, 4.4], width: 1.2}
  - {at: [4.9, 2.2], width: 1.2}
  - {at: [5.8, 0], width: .96, door: front_door, name: front_door, into: hall, color: pink}

windows:
  - {at: [6.8, 7.4], width: .6, up: [1.3, 2.15]}
  - {at: [0, 6.85], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 2.2], width: 1.9, up: [.85, 2.1]}
  - {at: [4.05, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [8.15, 0], width: .9, up: [1.4, 2.1]}
  - {at: [13.2, 2.2], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[6.8, 4.4], [6.8, 9.3], [0, 9.3], [0, 4.4]]
    floor: tiles cfc8b6
    walls: matt f0ecdc
    lights: [[1.7, 6.85], [5.1, 6.85]]
    facings:
      - {wall: east, along: [5.8, 7], up: [.9, 1.47], of: metro b5cfb0}
      - {wall: east, along: [7, 7.8], up: [.9, 1.24], of: metro b5cfb0}
      - {wall: east, along: [7.8, 8.4], up: [.9, 1.47], of: metro b5cfb0}
      - {wall: north, along: [.45, 1.95], up: [.9, 1.38], of: metro b5cfb0}
      - {wall: north, along: [2.63, 3.23], up: [.9, 1.47], of: metro b5cfb0}
      - {wall: north, along: [3.23, 3.83], up: [.9, 1.7], of: metro b5cfb0}
      - {wall: north, along: [3.83, 4.33], up: [.9, 1.47], of: metro b5cfb0}
    things:
      - {category: fridge, name: kitchen_fridge, wall: east, along: 8.75, gap: .015, variant: 5}
      - {category: grapes, on: kitchen_fridge, at: [-.05, -.11], yaw: 10}
      - {category: eggs, on: kitchen_fridge/shelf_1, at: [0, -.11], yaw: -10}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [.18, -.14], yaw: -10, variant: 3}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: east, along: 8.1, gap: .015, variant: 5, size: [.6, .62, .9], color: green}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 2}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.02, .05], yaw: -10, variant: 2}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.01, .06], yaw: -10, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit, wall: east, along: 8.1, gap: .005, height: 1.47, size: [.6, .36, .68], color: green}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [-.02, -.04], yaw: -20, variant: 2}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [-.03, -.05], variant: 2}
      - {category: sink_unit, name: kitchen_sink_unit, wall: east, along: 7.4, gap: .015, variant: 5, size: [.8, .62, 1.26], color: green}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [.02, -.13], yaw: -20, variant: 3}
      - {category: mat, at: [5.805, 7.4], yaw: 90, variant: 1, color: green}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: east, along: 6.7, gap: .015, size: [.6, .62, .9], color: green}
      - {category: toaster, on: kitchen_cupboard_unit, at: [-.07, .18], fixed: true}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.07, -.21]}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.1, -.22], variant: 3}
      - {category: pot, on: kitchen_cupboard_unit/cupboard, at: [.02, -.06], yaw: -20}
      - {category: flour_bag, on: kitchen_cupboard_unit/shelf_1, at: [-.02, -.14], yaw: 25, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: east, along: 6.7, gap: .005, height: 1.47, size: [.6, .36, .68], color: green}
      - {category: glass, on: kitchen_wall_unit2/left_cupboard, at: [.04, -.06], yaw: 10}
      - {category: glass, on: kitchen_wall_unit2/right_cupboard, at: [0, -.05], variant: 1}
      - {category: socket, wall: east, along: 6.7, gap: .005, height: 1.22, variant: 4}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: east, along: 6.1, gap: .015, variant: 5, size: [.6, .62, .9], color: green}
      - {category: blender, on: kitchen_drawer_unit2, at: [.13, .18], variant: 3}
      - {category: charger, on: kitchen_drawer_unit2/top_drawer, at: [-.03, .09]}
      - {category: light_bulb, on: kitchen_drawer_unit2/middle_drawer, at: [.04, .1], yaw: 10}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: east, along: 6.1, gap: .005, height: 1.47, size: [.6, .36, .68], color: green}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/left_cupboard, at: [-.02, -.02], yaw: -10, variant: 1}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [-.02, -.05], variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: north, along: 2.93, gap: .015, size: [.6, .62, .9], color: green}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 3}
      - {category: jar, on: kitchen_cupboard_unit2/cupboard, at: [.15, -.12], variant: 3}
      - {category: tin, on: kitchen_cupboard_unit2/shelf_1, at: [.09, -.14]}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: north, along: 2.93, gap: .005, height: 1.47, size: [.6, .36, .68], color: green}
      - {category: mug, on: kitchen_wall_unit4/left_cupboard, at: [-.01, -.05], yaw: -20, variant: 3}
      - {category: mug, on: kitchen_wall_unit4/right_cupboard, at: [0, -.05], yaw: -20, variant: 3}
      - {category: socket, wall: north, along: 2.93, gap: .005, height: 1.22, variant: 5}
      - {category: drawer_unit, name: kitchen_drawer_unit3, wall: north, along: 3.53, gap: .015, variant: 5, size: [.6, .62, .9], color: green}
      - {category: hob, on: kitchen_drawer_unit3, variant: 3}
      - {category: tongs, on: kitchen_drawer_unit3/top_drawer, at: [0, .03], yaw: 25}
      - {category: rolling_pin, on: kitchen_drawer_unit3/middle_drawer, at: [-.04, .08], yaw: 10, variant: 3}
      - {category: extractor_hood, wall: north, along: 3.53, gap: .005, height: 1.67, variant: 6}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: north, along: 4.08, gap: .015, size: [.5, .62, .9], color: green}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21]}
      - {category: herb_pot, on: kitchen_cupboard_unit3, at: [.03, .19], variant: 3}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [-.02, -.15]}
      - {category: grater, on: kitchen_cupboard_unit3/cupboard, at: [.02, -.18], variant: 2}
      - {category: mixing_bowl, on: kitchen_cupboard_unit3/shelf_1, at: [-.02, -.07], yaw: -20, variant: 3}
      - {category: oven_unit, name: kitchen_oven_unit, wall: north, along: 4.65, gap: .015, variant: 3, color: green}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [-.09, -.05], variant: 3}
      - {category: dining_table, at: [3.405, 6.85], yaw: -90, variant: 5}
      - {category: chair, at: [2.746, 7.18], yaw: 90, variant: 1, color: white}
      - {category: chair, at: [2.746, 6.52], yaw: 90, variant: 1, color: white}
      - {category: chair, at: [4.064, 7.18], yaw: -90, variant: 1, color: white}
      - {category: chair, at: [4.064, 6.52], yaw: -90, variant: 1, color: white}
      - {category: rug, at: [3.405, 6.85], yaw: -90, variant: 3, size: [2.4, 2.1, .008], color: green}
      - {category: curtains, wall: west, along: 6.85, gap: .045, height: .04, variant: 2, size: [2.1, .1, 2.3], color: green}
      - {category: radiator, wall: west, along: 6.85, gap: .01, variant: 2}
      - {category: prep_counter, name: kitchen_prep_counter, wall: north, along: 1.2, gap: .015, color: green}
      - {category: coffee_machine, on: kitchen_prep_counter, at: [-.58, .14], variant: 3}
      - {category: kitchen_timer, on: kitchen_prep_counter, at: [-.04, .24], variant: 3}
      - {category: bread, on: kitchen_prep_counter, at: [.35, .2], variant: 2}
      - {category: bowl, on: kitchen_prep_counter/middle_cupboard, at: [.09, -.1], yaw: -20, variant: 1}
      - {category: crisp_packet, on: kitchen_prep_counter/middle_cupboard_shelf_1, at: [-.05, -.18], yaw: 10, variant: 3}
      - {category: wine_glass, on: kitchen_prep_counter/right_cupboard, at: [-.09, -.15], yaw: 25, variant: 1}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: north, along: 1.2, gap: .005, height: 1.56, variant: 6}
      - {category: jar, on: kitchen_wall_shelf, at: [-.39, -.02], yaw: 25, variant: 1}
      - {category: herb_pot, on: kitchen_wall_shelf, at: [.14, 0], yaw: 10, variant: 3}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [-.28, -.01], yaw: 25, variant: 3}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [.42, -.04], yaw: -10, variant: 3}
      - {category: moka_pot, on: kitchen_wall_shelf, at: [-.07, .03]}
      - {category: freezer, name: kitchen_freezer, wall: west, along: 4.95, gap: .015}
      - {category: ready_meal, on: kitchen_freezer, at: [.06, -.04]}
      - {category: bin, wall: west, along: 5.45, gap: .03, variant: 2}
      - {category: recycling_bin, wall: south, along: 4, gap: .04, variant: 3, size: [.46, .34, .38]}
      - {category: plant, wall: south, along: 2, gap: .05, variant: 2}
      - {category: wall_shelf, name: kitchen_wall_shelf2, wall: south, along: 3.1, gap: .005, height: 1.56, variant: 7}
      - {category: mug, on: kitchen_wall_shelf2, at: [-.12, 0], yaw: 10, variant: 3}
      - {category: bowl, on: kitchen_wall_shelf2, at: [-.34, 0]}
      - {category: herb_pot, on: kitchen_wall_shelf2, at: [.13, 0]}
      - {category: spice_jar, on: kitchen_wall_shelf2, at: [.34, 0], variant: 1}
      - {category: clock, wall: south, along: .9, gap: .005, height: 1.8, variant: 3}
      - {category: picture, wall: south, along: 4.5, gap: .005, height: 1.3, variant: 3}

  living_room:
    outline: [[4.9, 0], [4.9, 4.4], [0, 4.4], [0, 0]]
    floor: planks d4ae82
    walls: matt dfe5d4
    lights: [[2.45, 2.2]]
    things:
      - {category: side_table, name: living_room_side_table, wall: south, along: 3.53, gap: .1, variant: 7}
      - {category: table_lamp, on: living_room_side_table, at: [-.03, .09], variant: 1}
      - {category: candle, on: living_room_side_table, at: [-.12, -.14], variant: 3}
      - {category: sofa, wall: south, along: 2.17, gap: .03, variant: 7, color: brown}
      - {category: coffee_table, name: living_room_coffee_table, at: [2.17, 1.89], variant: 4}
      - {category: remote, on: living_room_coffee_table, at: [-.42, -.07], yaw: -20}
      - {category: glass, on: living_room_coffee_table, at: [.42, .02]}
      - {category: book, on: living_room_coffee_table, at: [.06, .06], yaw: 10, variant: 3}
      - {category: mug, on: living_room_coffee_table, at: [-.12, .05]}
      - {category: rug, at: [2.17, 1.71], variant: 3, color: green}
      - {category: picture, wall: south, along: 2.17, gap: .005, height: 1.25, variant: 4}
      - {category: tv_stand, name: living_room_tv_stand, wall: north, along: 2.45, gap: .015, variant: 5}
      - {category: tv, on: living_room_tv_stand, variant: 3}
      - {category: bowl, on: living_room_tv_stand, at: [.7, .07], variant: 1}
      - {category: candle, on: living_room_tv_stand/shelf_1, at: [.09, -.06], yaw: 25, variant: 3}
      - {category: batteries, on: living_room_tv_stand/right_cupboard, at: [-.14, -.09], yaw: 10, variant: 1}
      - {category: curtains, wall: west, along: 2.2, gap: .045, height: .04, variant: 2, size: [2.7, .1, 2.3], color: green}
      - {category: radiator, wall: west, along: 2.2, gap: .01, variant: 3}
      - {category: armchair, wall: south, along: 4.38, gap: .15, variant: 1, color: green}
      - {category: bookshelf, name: living_room_bookshelf, wall: north, along: .85, gap: .015, variant: 1}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.03, -.02], variant: 1}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [.07, -.02], variant: 1}
      - {category: speaker, on: living_room_bookshelf/shelf_3, at: [.2, 0], yaw: -10, variant: 2}
      - {category: bowl, on: living_room_bookshelf/shelf_3, at: [.01, -.04], variant: 3}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [.06, -.02], variant: 2}
      - {category: candle, on: living_room_bookshelf/shelf_5, at: [.11, -.03], yaw: -10, variant: 2}
      - {category: book, on: living_room_bookshelf/shelf_5, at: [-.17, 0], yaw: -10, variant: 1}
      - {category: bookshelf, name: living_room_bookshelf2, wall: east, along: 3.89, gap: .015, variant: 1}
      - {category: book_row, on: living_room_bookshelf2/shelf_1, at: [-.22, -.02], variant: 3}
      - {category: book_row, on: living_room_bookshelf2/shelf_2, at: [-.09, -.03], variant: 1}
      - {category: bowl, on: living_room_bookshelf2/shelf_3, at: [.2, -.03]}
      - {category: herb_pot, on: living_room_bookshelf2/shelf_3, at: [-.28, -.02], yaw: -10, variant: 3}
      - {category: camera, on: living_room_bookshelf2/shelf_3, at: [0, -.05]}
      - {category: book_row, on: living_room_bookshelf2/shelf_4, at: [-.04, -.02]}
      - {category: bowl, on: living_room_bookshelf2/shelf_5, at: [-.29, -.01], yaw: 25}
      - {category: speaker, on: living_room_bookshelf2/shelf_5, at: [.12, 0], yaw: -10, variant: 2}
      - {category: floor_lamp, wall: west, along: .29, gap: .05, variant: 7}
      - {category: electric_fan, wall: west, along: 3.8, gap: .08}
      - {category: radiator, wall: south, along: 4.05, gap: .01, variant: 4}
      - {category: plant, wall: east, along: 3.2, gap: .05, variant: 3}
      - {category: flower_picture, wall: north, along: 2.55, gap: .005, height: 1.3}
      - {category: picture, wall: north, along: 3.65, gap: .005, height: 1.3, variant: 6}
      - {category: clock, wall: south, along: 1.15, gap: .005, height: 1.8, variant: 4}
      - {category: socket, wall: east, along: .9, gap: .005, height: .4, variant: 6}

  hall:
    outline: [[6.8, 0], [6.8, 2.7], [9.5, 2.7], [9.5, 4.4], [4.9, 4.4], [4.9, 0]]
    floor: planks d4ae82
    walls: matt cfdac8
    lights: [[5.85, 1.35], [8.15, 3.55]]
    things:
      - {category: mat, wall: south, along: 5.8, gap: .15, variant: 1}
      - {category: coat_rack, wall: west, along: .63, gap: .005, height: .8}
      - {category: console_table, name: hall_console_table, wall: east, along: 1.65, gap: .015, variant: 2}
      - {category: vase, on: hall_console_table, at: [.42, -.03], variant: 1}
      - {category: bowl, on: hall_console_table, at: [-.14, -.01], yaw: -10}
      - {category: cap, on: hall_console_table, at: [.17, 0]}
      - {category: mirror, wall: east, along: 1.65, gap: .005, height: 1.1, variant: 1}
      - {category: bench, wall: south, along: 8.85, gap: .015, variant: 3}
      - {category: rug, at: [6, 2.4], yaw: 90, variant: 3, size: [2.6, .75, .008], color: green}
      - {category: suitcase, wall: east, along: .293, gap: .05, variant: 4}
      - {category: boots, wall: east, along: .627, gap: .05, variant: 1}
      - {category: flower_picture, wall: south, along: 8.45, gap: .005, height: 1.3, variant: 1}
      - {category: flower_picture, wall: north, along: 7.1, gap: .005, height: 1.3, variant: 2}
      - {category: flower_picture, wall: north, along: 7.9, gap: .005, height: 1.3, variant: 3}

  bathroom:
    outline: [[9.5, 0], [9.5, 2.7], [6.8, 2.7], [6.8, 0]]
    floor: tiles a8b4a4
    walls: matt eef1e8
    lights: [[8.15, 1.35]]
    facings:
      - {wall: east, along: [0, 2.7], up: [.1, 1.3], of: metro f2eedc}
      - {wall: north, along: [6.8, 9.5], up: [.1, 1.3], of: metro f2eedc}
      - {wall: south, along: [6.8, 9.5], up: [.1, 1.3], of: metro f2eedc}
      - {wall: west, along: [0, 2.7], up: [.1, 1.3], of: metro f2eedc}
    things:
      - {category: bath, wall: south, along: 7.73, gap: .015}
      - {category: mat, at: [7.73, 1.135], variant: 2, color: green}
      - {category: toilet, wall: east, along: 1.35, gap: .015, variant: 6}
      - {category: toilet_roll, wall: east, along: 1.01, gap: .05, variant: 6}
      - {category: washbasin, wall: north, along: 8.45, gap: .015, variant: 3}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: north, along: 8.45, gap: .005, height: 1.08, variant: 8, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 1}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0]}
      - {category: mirror, wall: north, along: 8.45, gap: .005, height: 1.45, variant: 2, size: [.6, .03, .66]}
      - {category: towel_rail, wall: south, along: 9.031, gap: .005, height: .7, variant: 5, color: green}
      - {category: laundry_basket, wall: north, along: 9.14, gap: .05, variant: 7}

  bedroom:
    outline: [[13.2, 0], [13.2, 4.4], [9.5, 4.4], [9.5, 0]]
    floor: planks d4ae82
    walls: matt cfdac8
    lights: [[11.35, 2.2]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: south, along: 12.49, gap: .015, variant: 3}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 1}
      - {category: torch, on: bedroom_nightstand/top_drawer, at: [0, .02], yaw: 10}
      - {category: tape, on: bedroom_nightstand/bottom_drawer, at: [-.1, .05], yaw: -20}
      - {category: bed, wall: south, along: 11.35, gap: .015, variant: 1, color: brown}
      - {category: picture, wall: south, along: 11.35, gap: .005, height: 1.35, variant: 7}
      - {category: rug, at: [11.35, 1.975], variant: 3, size: [2.3, 1.4, .008], color: green}
      - {category: nightstand, name: bedroom_nightstand2, wall: south, along: 10.21, gap: .015, variant: 3}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 3}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14]}
      - {category: curtains, wall: east, along: 2.2, gap: .045, height: .04, variant: 2, size: [2.1, .1, 2.3], color: green}
      - {category: radiator, wall: east, along: 2.2, gap: .01, variant: 5}
      - {category: wardrobe, name: bedroom_wardrobe, wall: north, along: 12.25, gap: .015, variant: 7}
      - {category: jeans, on: bedroom_wardrobe/left_door_shelf_1, at: [-.09, -.01], variant: 3}
      - {category: t_shirt, on: bedroom_wardrobe/left_door_shelf_2, at: [0, -.01], yaw: -20}
      - {category: folded_clothes, on: bedroom_wardrobe/right_door_shelf_1, at: [.08, -.04], variant: 2}
      - {category: storage_chest, name: bedroom_storage_chest, wall: north, along: 11.15, gap: .15, variant: 1}
      - {category: folded_clothes, on: bedroom_storage_chest, at: [.12, 0], variant: 2}
      - {category: picture, wall: west, along: 1.5, gap: .005, height: 1.3, variant: 8}
      - {category: socket, wall: west, along: 2.6, gap: .005, height: .4, variant: 7}
