# Generated: house, seed 12 (plan cottage, style loft).
format: 1
kind: house
height: 2.6
start: [5.8, 7.99, 270]

doorways:
  - {at: [5.5, 2.6], door: door, name: bathroom_door, into: bathroom}
  - {at: [6.8, 8], door: door, name: bedroom_door, into: bedroom, hinge: right}
  - {at: [4.8, 3.8], door: door, name: kitchen_door, into: kitchen, opened: true}
  - {at: [4.8, 5.2], door: door, name: living_room_door, into: living_room, hinge: right, opened: true}
  - {at: [5.8, 8.7], width: .96, door: front_door, name: front_door, into: hall, color: brown}

windows:
  - {at: [2.4, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 6.6], width: 1.9, up: [.85, 2.1]}
  - {at: [7.6, 1.2], width: .9, up: [1.4, 2.1]}
  - {at: [8.9, 8.7], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[4.8, 0], [4.8, 4.5], [0, 4.5], [0, 0]]
    floor: stone a9a8a5
    walls: matt d2d3d4
    lights: [[2.4, 2.25]]
    facings:
      - {wall: east, along: [1.2, 2.7], up: [.9, 1.38], of: metro}
      - {wall: north, along: [.95, 1.55], up: [.9, 1.47], of: metro}
      - {wall: north, along: [1.55, 2.35], up: [.9, 1.24], of: metro}
      - {wall: north, along: [2.35, 2.95], up: [.9, 1.47], of: metro}
      - {wall: west, along: [1.02, 1.52], up: [.9, 1.47], of: metro}
      - {wall: west, along: [1.52, 2.12], up: [.9, 1.7], of: metro}
      - {wall: west, along: [2.12, 2.72], up: [.9, 1.47], of: metro}
    things:
      - {category: fridge, name: kitchen_fridge, wall: north, along: .6, gap: .015, variant: 1}
      - {category: lettuce, on: kitchen_fridge, at: [.15, -.08]}
      - {category: bell_pepper, on: kitchen_fridge, at: [-.17, -.15], variant: 2}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [-.02, -.14], variant: 1}
      - {category: cheese, on: kitchen_fridge/shelf_1, at: [.18, -.07], yaw: 25}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [-.07, -.16], variant: 1}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [-.2, -.14], variant: 2}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: north, along: 1.25, gap: .015, variant: 5, size: [.6, .62, .9], color: grey}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 1}
      - {category: mug, on: kitchen_drawer_unit, at: [.2, -.21], variant: 3}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.06, .07], variant: 2}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [0, .08], variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit, wall: north, along: 1.25, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: grey}
      - {category: cup_and_saucer, on: kitchen_wall_unit/left_cupboard, at: [-.03, -.04], variant: 2}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [.01, -.04], yaw: -10}
      - {category: sink_unit, name: kitchen_sink_unit, wall: north, along: 1.95, gap: .015, size: [.8, .62, 1.26], color: grey}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [.12, -.19], variant: 2}
      - {category: spray_bottle, on: kitchen_sink_unit/left_cupboard, at: [0, -.14], yaw: 10, variant: 2}
      - {category: mat, at: [1.95, 3.505], yaw: 180, variant: 7, color: brown}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: north, along: 2.65, gap: .015, variant: 2, size: [.6, .62, .9], color: grey}
      - {category: toaster, on: kitchen_cupboard_unit, at: [0, .18], fixed: true, variant: 2}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.13, -.21], variant: 3}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.1, -.22], variant: 1}
      - {category: colander, on: kitchen_cupboard_unit/cupboard, at: [0, -.05], yaw: -10}
      - {category: crisp_packet, on: kitchen_cupboard_unit/shelf_1, at: [.02, -.18], yaw: -10}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: north, along: 2.65, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: grey}
      - {category: glass, on: kitchen_wall_unit2/left_cupboard, at: [-.02, -.06]}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/right_cupboard, at: [.03, -.03]}
      - {category: socket, wall: north, along: 2.65, gap: .005, height: 1.22, variant: 6}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: west, along: 2.42, gap: .015, variant: 2, size: [.6, .62, .9], color: grey}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08]}
      - {category: tin, on: kitchen_cupboard_unit2/cupboard, at: [-.17, -.12], yaw: 10}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/cupboard, at: [.1, -.17], yaw: -20, variant: 1}
      - {category: cereal_box, on: kitchen_cupboard_unit2/shelf_1, at: [.08, -.15], variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: west, along: 2.42, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: grey}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [0, -.04], yaw: 25, variant: 3}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [0, -.05], yaw: -20, variant: 1}
      - {category: socket, wall: west, along: 2.42, gap: .005, height: 1.22, variant: 7}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: west, along: 1.82, gap: .015, variant: 5, size: [.6, .62, .9], color: grey}
      - {category: hob, on: kitchen_drawer_unit2}
      - {category: spatula, on: kitchen_drawer_unit2/top_drawer, at: [-.04, .1], variant: 3}
      - {category: extractor_hood, wall: west, along: 1.82, gap: .005, height: 1.67, variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: west, along: 1.27, gap: .015, variant: 2, size: [.5, .62, .9], color: grey}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 1}
      - {category: moka_pot, on: kitchen_cupboard_unit3, at: [.09, .22], variant: 2}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15], variant: 3}
      - {category: frying_pan, on: kitchen_cupboard_unit3/cupboard, at: [0, -.05], yaw: -10, variant: 2}
      - {category: grater, on: kitchen_cupboard_unit3/shelf_1, at: [0, -.09], yaw: 25, variant: 3}
      - {category: oven_unit, name: kitchen_oven_unit, wall: west, along: .7, gap: .015, variant: 5, color: grey}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.06, -.08], variant: 2}
      - {category: dining_table, at: [2.4, 1.845], yaw: 180, variant: 3}
      - {category: chair, at: [2.73, 2.504], variant: 4, color: black}
      - {category: chair, at: [2.07, 2.504], variant: 4, color: black}
      - {category: chair, at: [2.73, 1.186], yaw: 180, variant: 4, color: black}
      - {category: chair, at: [2.07, 1.186], yaw: 180, variant: 4, color: black}
      - {category: rug, at: [2.4, 1.845], yaw: 180, variant: 2, size: [2.4, 2.1, .008], color: brown}
      - {category: curtains, wall: south, along: 2.4, gap: .045, height: .04, variant: 2, size: [2.1, .1, 2.3], color: grey}
      - {category: radiator, wall: south, along: 2.4, gap: .01, variant: 6}
      - {category: prep_counter, name: kitchen_prep_counter, wall: east, along: 1.95, gap: .015, variant: 4, color: grey}
      - {category: coffee_machine, on: kitchen_prep_counter, at: [-.58, .14], variant: 1}
      - {category: bread, on: kitchen_prep_counter, at: [.49, .2]}
      - {category: kitchen_timer, on: kitchen_prep_counter, at: [.26, .24]}
      - {category: flour_bag, on: kitchen_prep_counter/left_cupboard_shelf_1, at: [.02, -.18], yaw: 10, variant: 3}
      - {category: measuring_jug, on: kitchen_prep_counter/middle_cupboard, at: [-.01, -.14]}
      - {category: bottle, on: kitchen_prep_counter/middle_cupboard_shelf_1, at: [.04, -.13], yaw: -20, variant: 2}
      - {category: wine_glass, on: kitchen_prep_counter/right_cupboard, at: [-.09, -.1], yaw: 25, variant: 3}
      - {category: snack_box, on: kitchen_prep_counter/right_cupboard_shelf_1, at: [.06, -.11], yaw: -20, variant: 2}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: east, along: 1.95, gap: .005, height: 1.56, variant: 6}
      - {category: mug, on: kitchen_wall_shelf, at: [.22, 0], yaw: -10, variant: 2}
      - {category: jar, on: kitchen_wall_shelf, at: [-.52, -.01], variant: 1}
      - {category: freezer, name: kitchen_freezer, wall: east, along: .65, gap: .015, variant: 6}
      - {category: fish, on: kitchen_freezer, at: [-.03, -.06], yaw: -20, variant: 2}
      - {category: bin, wall: north, along: 3.4, gap: .03, variant: 3}
      - {category: recycling_bin, wall: east, along: 2.95, gap: .04, variant: 6, size: [.4, .32, .46]}
      - {category: clock, wall: east, along: .75, gap: .005, height: 1.8, variant: 4}
      - {category: picture, wall: south, along: 4.1, gap: .005, height: 1.3, variant: 7}

  living_room:
    outline: [[4.8, 4.5], [4.8, 8.7], [0, 8.7], [0, 4.5]]
    floor: stone b0aeaa
    walls: matt d2d3d4
    lights: [[2.4, 6.6]]
    things:
      - {category: side_table, name: living_room_side_table, wall: north, along: 3.48, gap: .1, variant: 2}
      - {category: table_lamp, on: living_room_side_table, at: [-.08, .09], variant: 1}
      - {category: sofa, wall: north, along: 2.12, gap: .03, variant: 7, color: orange}
      - {category: coffee_table, name: living_room_coffee_table, at: [2.12, 6.81], yaw: 180, variant: 7}
      - {category: remote, on: living_room_coffee_table, at: [-.12, .1], variant: 1}
      - {category: book, on: living_room_coffee_table, at: [.21, -.07], variant: 1}
      - {category: glass, on: living_room_coffee_table, at: [-.04, -.08], yaw: 25}
      - {category: candle, on: living_room_coffee_table, at: [.39, -.01], yaw: 25, variant: 1}
      - {category: rug, at: [2.12, 6.99], yaw: 180, variant: 2, color: brown}
      - {category: picture, wall: north, along: 2.12, gap: .005, height: 1.25, variant: 8}
      - {category: tv_stand, name: living_room_tv_stand, wall: south, along: 2.4, gap: .015, variant: 1}
      - {category: tv, on: living_room_tv_stand, variant: 3}
      - {category: bowl, on: living_room_tv_stand, at: [.7, -.01], variant: 2}
      - {category: camera, on: living_room_tv_stand/shelf_1, at: [-.2, -.11], variant: 2}
      - {category: speaker, on: living_room_tv_stand/shelf_1, at: [.07, -.04], yaw: -10, variant: 2}
      - {category: curtains, wall: west, along: 6.6, gap: .045, height: .04, variant: 2, size: [2.7, .1, 2.3], color: grey}
      - {category: radiator, wall: west, along: 6.6, gap: .01, variant: 7}
      - {category: armchair, wall: north, along: 4.28, gap: .15, variant: 2, color: grey}
      - {category: bookshelf, name: living_room_bookshelf, wall: east, along: 6.3, gap: .015, variant: 6}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [0, -.02]}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [.02, -.03], variant: 2}
      - {category: book, on: living_room_bookshelf/shelf_3, at: [-.07, 0]}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [-.05, -.02], variant: 1}
      - {category: herb_pot, on: living_room_bookshelf/shelf_5, at: [.25, -.01], yaw: -10, variant: 2}
      - {category: herb_pot, on: living_room_bookshelf/shelf_5, at: [-.11, -.02]}
      - {category: bookshelf, name: living_room_bookshelf2, wall: south, along: .8, gap: .015, variant: 6}
      - {category: book_row, on: living_room_bookshelf2/shelf_1, at: [0, -.03]}
      - {category: book_row, on: living_room_bookshelf2/shelf_2, at: [-.1, -.01], variant: 1}
      - {category: speaker, on: living_room_bookshelf2/shelf_3, at: [-.04, 0], yaw: 25, variant: 2}
      - {category: book, on: living_room_bookshelf2/shelf_3, at: [.2, 0], yaw: -20, variant: 2}
      - {category: book, on: living_room_bookshelf2/shelf_3, at: [-.27, 0], yaw: -10, variant: 1}
      - {category: book_row, on: living_room_bookshelf2/shelf_4, at: [-.01, -.02], variant: 3}
      - {category: herb_pot, on: living_room_bookshelf2/shelf_5, at: [-.19, -.01], yaw: -20, variant: 2}
      - {category: bowl, on: living_room_bookshelf2/shelf_5, at: [.1, -.02], yaw: 10, variant: 2}
      - {category: floor_lamp, wall: west, along: 8.41, gap: .05, variant: 5}
      - {category: flower_picture, wall: south, along: 2.5, gap: .005, height: 1.3}
      - {category: flower_picture, wall: north, along: 3.6, gap: .005, height: 1.3, variant: 1}
      - {category: flower_picture, wall: east, along: 7.7, gap: .005, height: 1.3, variant: 2}
      - {category: clock, wall: east, along: 7.1, gap: .005, height: 1.8, variant: 5}
      - {category: socket, wall: west, along: 4.9, gap: .005, height: .4, variant: 8}

  hall:
    outline: [[10.8, 2.6], [10.8, 4.5], [6.8, 4.5], [6.8, 8.7], [4.8, 8.7], [4.8, 2.6]]
    floor: stone b0aeaa
    walls: metro c08a70
    lights: [[5.8, 6.6], [9.2, 3.55]]
    things:
      - {category: mat, wall: north, along: 5.8, gap: .15, variant: 7}
      - {category: coat_rack, wall: west, along: 8.07, gap: .005, height: .8, variant: 4}
      - {category: shoes, wall: west, along: 7.87, gap: .05, variant: 7}
      - {category: shoes, wall: west, along: 8.22, gap: .07, variant: 8}
      - {category: console_table, name: hall_console_table, wall: west, along: 6.97, gap: .015, variant: 5}
      - {category: vase, on: hall_console_table, at: [.42, .03], variant: 1}
      - {category: sunglasses, on: hall_console_table, at: [-.06, 0], yaw: 25, variant: 1}
      - {category: bowl, on: hall_console_table, at: [.19, .03], yaw: 25}
      - {category: mirror, wall: west, along: 6.97, gap: .005, height: 1.1, variant: 4}
      - {category: shoe_rack, name: hall_shoe_rack, wall: east, along: 7, gap: .015, variant: 4, size: [.74, .3, .52]}
      - {category: herb_pot, on: hall_shoe_rack, at: [-.02, .02], yaw: 10}
      - {category: bowl, on: hall_shoe_rack, at: [.22, 0], variant: 2}
      - {category: rug, wall: east, along: 5.65, gap: .165, variant: 2, size: [2.6, .75, .008], color: brown}
      - {category: handbag, wall: east, along: 6.465, gap: .05, variant: 5}
      - {category: plant, wall: north, along: 7.176, gap: .05, variant: 4}
      - {category: flower_picture, wall: north, along: 8.7, gap: .005, height: 1.3, variant: 3}
      - {category: flower_picture, wall: south, along: 8, gap: .005, height: 1.3, variant: 4}
      - {category: flower_picture, wall: south, along: 9.5, gap: .005, height: 1.3, variant: 5}

  bathroom:
    outline: [[7.6, 0], [7.6, 2.6], [4.8, 2.6], [4.8, 0]]
    floor: tiles 56585c
    walls: matt dedfe0
    lights: [[6.2, 1.3]]
    facings:
      - {wall: east, along: [0, 2.6], up: [.1, 1.3], of: metro}
      - {wall: north, along: [4.8, 7.6], up: [.1, 1.3], of: metro}
      - {wall: south, along: [4.8, 7.6], up: [.1, 1.3], of: metro}
      - {wall: west, along: [0, 2.6], up: [.1, 1.3], of: metro}
    things:
      - {category: bath, wall: east, along: .93, gap: .015, variant: 6}
      - {category: mat, at: [6.465, .93], yaw: 90, variant: 8, color: grey}
      - {category: toilet, wall: south, along: 5.9, gap: .015, variant: 1}
      - {category: toilet_roll, wall: south, along: 5.56, gap: .05}
      - {category: washbasin, wall: east, along: 2.1, gap: .015, variant: 1}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: east, along: 2.1, gap: .005, height: 1.08, variant: 8, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0]}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 3}
      - {category: comb, on: bathroom_wall_shelf, at: [.09, .01], variant: 3}
      - {category: mirror, wall: east, along: 2.1, gap: .005, height: 1.45, variant: 5, size: [.6, .03, .66]}
      - {category: towel_rail, wall: north, along: 6.9, gap: .005, height: .7, variant: 4, color: grey}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: west, along: 1.1, gap: .005, height: 1.2, variant: 7}
      - {category: pill_bottle, on: bathroom_medicine_cabinet, at: [.11, -.02], yaw: -10, variant: 2}

  bedroom:
    outline: [[10.8, 4.5], [10.8, 8.7], [6.8, 8.7], [6.8, 4.5]]
    floor: stone b0aeaa
    walls: matt d2d3d4
    lights: [[8.8, 6.6]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: east, along: 7.74, gap: .015}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 3}
      - {category: tape, on: bedroom_nightstand/top_drawer, at: [.12, .06]}
      - {category: torch, on: bedroom_nightstand/bottom_drawer, at: [-.07, .04]}
      - {category: bed, name: bedroom_bed, wall: east, along: 6.6, gap: .015, variant: 1, color: orange}
      - {category: t_shirt, on: bedroom_bed, at: [.31, .23], yaw: 25}
      - {category: picture, wall: east, along: 6.6, gap: .005, height: 1.35, variant: 9}
      - {category: rug, at: [8.825, 6.6], yaw: 90, variant: 2, size: [2.3, 1.4, .008], color: brown}
      - {category: nightstand, name: bedroom_nightstand2, wall: east, along: 5.46, gap: .015}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 2}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14]}
      - {category: radiator, wall: north, along: 8.9, gap: .01, variant: 9}
      - {category: wardrobe, name: bedroom_wardrobe, wall: west, along: 5.3, gap: .015, variant: 1}
      - {category: jeans, on: bedroom_wardrobe/left_door_shelf_2, at: [-.03, 0], yaw: -20}
      - {category: folded_clothes, on: bedroom_wardrobe/right_door_shelf_2, at: [-.02, -.04], yaw: 10, variant: 1}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: west, along: 6.8, gap: .015, variant: 6}
      - {category: speaker, on: bedroom_chest_of_drawers, at: [-.17, -.03], yaw: -10}
      - {category: candle, on: bedroom_chest_of_drawers, at: [.05, -.04], yaw: -20, variant: 1}
      - {category: light_bulb, on: bedroom_chest_of_drawers/top_drawer, at: [-.06, .11], variant: 3}
      - {category: mirror, wall: west, along: 6.8, gap: .005, height: 1.15, variant: 6}
      - {category: laundry_basket, wall: north, along: 10, gap: .05, variant: 6}
      - {category: picture, wall: south, along: 8.9, gap: .005, height: 1.3, variant: 10}
      - {category: socket, wall: south, along: 10, gap: .005, height: .4, variant: 9}
