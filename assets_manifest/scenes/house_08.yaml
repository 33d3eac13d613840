# Generated: house, seed 8 (plan centre_hall_house, style nordic).
format: 1
kind: house
height: 2.55
start: [5.6, 12.99, 270]

doorways:
  - {at: [6.8, 10.2], door: door, name: utility_room_door, into: utility_room, hinge: right, opened: true}
  - {at: [5.1, 2.7], door: door, name: bathroom_door, into: bathroom, opened: true}
  - {at: [6.8, 4], door: door, name: bedroom_door, into: bedroom, hinge: right, opened: true}
  - {at: [6.8, 8.4], door: door, name: second_bedroom_door, into: second_bedroom, hinge: right, opened: true}
  - {at: [6.8, 13], door: door, name: study_door, into: study, hinge: right, opened: true}
  - {at: [4.4, 4], door: door, name: kitchen_door, into: kitchen}
  - {at: [2.2, 4.7], width: 1.2}
  - {at: [4.4, 11.4], width: 1.2}
  - {at: [2.2, 9.1], width: 1.2}
  - {at: [5.6, 13.7], width: .96, door: front_door, name: front_door, into: hall, color: red}

windows:
  - {at: [1.85, 0], width: .6, up: [1.3, 2.15]}
  - {at: [0, 2.35], width: .9, up: [1.1, 2.1]}
  - {at: [0, 6.9], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 11.4], width: 1.9, up: [.85, 2.1]}
  - {at: [11.1, 10], width: .9, up: [1.1, 2.1]}
  - {at: [5.2, 0], width: .9, up: [1.4, 2.1]}
  - {at: [8.95, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [11.1, 6.7], width: 1.3, up: [.9, 2.1]}
  - {at: [8.95, 13.7], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[4.4, 0], [4.4, 4.7], [0, 4.7], [0, 0]]
    floor: planks e6cfa8
    walls: matt dde3e8
    lights: [[2.2, 2.35]]
    facings:
      - {wall: east, along: [.88, 1.48], up: [.9, 1.47], of: metro}
      - {wall: east, along: [1.48, 2.08], up: [.9, 1.7], of: metro}
      - {wall: east, along: [2.08, 2.58], up: [.9, 1.47], of: metro}
      - {wall: south, along: [.25, 1.45], up: [.9, 1.47], of: metro}
      - {wall: south, along: [1.45, 2.25], up: [.9, 1.24], of: metro}
      - {wall: south, along: [2.25, 2.85], up: [.9, 1.47], of: metro}
    things:
      - {category: fridge, name: kitchen_fridge, wall: south, along: 3.2, gap: .015}
      - {category: tomatoes, on: kitchen_fridge, at: [-.15, -.12], yaw: -20, variant: 2}
      - {category: mushrooms, on: kitchen_fridge, at: [.05, -.1], yaw: 25, variant: 3}
      - {category: sausages, on: kitchen_fridge/shelf_1, at: [-.05, -.11], yaw: -10, variant: 2}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [-.22, -.11], variant: 1}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [-.22, -.13], yaw: 10, variant: 3}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [.2, -.14], yaw: -10}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: south, along: 2.55, gap: .015, variant: 4, size: [.6, .62, .9], color: white}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 2}
      - {category: glass, on: kitchen_drawer_unit, at: [.24, -.21], variant: 1}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.04, .07], variant: 2}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.11, .05], yaw: -20, variant: 3}
      - {category: tape, on: kitchen_drawer_unit/bottom_drawer, at: [-.07, .09], variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit, wall: south, along: 2.55, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [0, -.06], variant: 2}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [-.02, -.05], yaw: 10, variant: 1}
      - {category: sink_unit, name: kitchen_sink_unit, wall: south, along: 1.85, gap: .015, variant: 3, size: [.8, .62, 1.26], color: white}
      - {category: spray_bottle, on: kitchen_sink_unit/left_cupboard, at: [0, -.17], yaw: 10, variant: 1}
      - {category: mat, at: [1.85, .995], color: blue}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: south, along: 1.15, gap: .015, variant: 6, size: [.6, .62, .9], color: white}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.06, .18], fixed: true}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.1, -.21], variant: 1}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.15, -.22], variant: 2}
      - {category: colander, on: kitchen_cupboard_unit/cupboard, at: [.04, -.09]}
      - {category: snack_box, on: kitchen_cupboard_unit/shelf_1, at: [-.08, -.12], yaw: -20}
      - {category: flour_bag, on: kitchen_cupboard_unit/shelf_1, at: [.14, -.14], yaw: -10, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: south, along: 1.15, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/left_cupboard, at: [-.02, -.03], yaw: 10}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [-.01, -.04], yaw: 25, variant: 1}
      - {category: socket, wall: south, along: 1.15, gap: .005, height: 1.22, variant: 6}
      - {category: dishwasher, wall: south, along: .55, gap: .015, variant: 7}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: south, along: .55, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [0, -.04], yaw: 25, variant: 3}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [0, -.03], yaw: 10}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: east, along: 1.18, gap: .015, variant: 6, size: [.6, .62, .9], color: white}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 3}
      - {category: bottle, on: kitchen_cupboard_unit2/cupboard, at: [-.1, -.1], yaw: 25, variant: 3}
      - {category: crisp_packet, on: kitchen_cupboard_unit2/cupboard, at: [.08, -.13], variant: 3}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/shelf_1, at: [0, -.12], yaw: 25, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: east, along: 1.18, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit4/left_cupboard, at: [.01, -.02], variant: 3}
      - {category: mug, on: kitchen_wall_unit4/right_cupboard, at: [0, -.04], yaw: 10}
      - {category: socket, wall: east, along: 1.18, gap: .005, height: 1.22, variant: 7}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: east, along: 1.78, gap: .015, variant: 4, size: [.6, .62, .9], color: white}
      - {category: hob, on: kitchen_drawer_unit2, variant: 1}
      - {category: tongs, on: kitchen_drawer_unit2/top_drawer, at: [-.07, .06], yaw: -10, variant: 1}
      - {category: charger, on: kitchen_drawer_unit2/bottom_drawer, at: [-.09, .08], yaw: 10, variant: 1}
      - {category: extractor_hood, wall: east, along: 1.78, gap: .005, height: 1.67, variant: 7}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: east, along: 2.33, gap: .015, variant: 6, size: [.5, .62, .9], color: white}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 3}
      - {category: kitchen_timer, on: kitchen_cupboard_unit3, at: [-.01, .25], variant: 3}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [.02, -.15], variant: 1}
      - {category: mixing_bowl, on: kitchen_cupboard_unit3/cupboard, at: [.04, -.07]}
      - {category: grater, on: kitchen_cupboard_unit3/shelf_1, at: [.12, -.15], yaw: -20}
      - {category: oven_unit, name: kitchen_oven_unit, wall: east, along: 2.9, gap: .015, variant: 4, color: white}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.06, -.06], variant: 3}
      - {category: prep_counter, name: kitchen_prep_counter, at: [2.295, 2.55], yaw: 90, color: white}
      - {category: fruit_bowl, on: kitchen_prep_counter, at: [-.58, .09]}
      - {category: wine_glass, on: kitchen_prep_counter/left_cupboard_shelf_1, at: [-.06, -.18], variant: 3}
      - {category: measuring_jug, on: kitchen_prep_counter/middle_cupboard_shelf_1, at: [-.05, -.1], yaw: 10, variant: 3}
      - {category: bar_stool, at: [1.706, 2.15], yaw: 90, variant: 5, color: white}
      - {category: bar_stool, at: [1.706, 2.95], yaw: 90, variant: 5, color: white}
      - {category: bin, wall: north, along: .3, gap: .03, variant: 5}
      - {category: clock, wall: north, along: .8, gap: .005, height: 1.8}
      - {category: flower_picture, wall: west, along: 1.05, gap: .005, height: 1.3, variant: 5}

  dining_room:
    outline: [[4.4, 4.7], [4.4, 9.1], [0, 9.1], [0, 4.7]]
    floor: planks e6cfa8
    walls: matt dde3e8
    lights: [[2.2, 6.9]]
    things:
      - {category: dining_table, name: dining_room_dining_table, at: [2.195, 6.9], yaw: 90, variant: 2}
      - {category: candle, on: dining_room_dining_table, variant: 3}
      - {category: chair, at: [2.854, 6.57], yaw: -90, variant: 1, color: white}
      - {category: chair, at: [2.854, 7.23], yaw: -90, variant: 1, color: white}
      - {category: chair, at: [1.536, 6.57], yaw: 90, variant: 1, color: white}
      - {category: chair, at: [1.536, 7.23], yaw: 90, variant: 1, color: white}
      - {category: curtains, wall: west, along: 6.9, gap: .045, height: .04, variant: 2, size: [2.1, .1, 2.3], color: blue}
      - {category: radiator, wall: west, along: 6.9, gap: .01, variant: 6}
      - {category: plant, wall: east, along: 5.076, gap: .05, variant: 2}
      - {category: floor_lamp, wall: east, along: 8.81, gap: .05, variant: 2}
      - {category: picture, wall: east, along: 6.8, gap: .005, height: 1.3, variant: 8}
      - {category: picture, wall: south, along: .8, gap: .005, height: 1.3, variant: 9}
      - {category: flower_picture, wall: east, along: 7.9, gap: .005, height: 1.3, variant: 6}

  living_room:
    outline: [[4.4, 9.1], [4.4, 13.7], [0, 13.7], [0, 9.1]]
    floor: planks e6cfa8
    walls: matt e4e8e6
    lights: [[2.2, 11.4]]
    things:
      - {category: tv_stand, name: living_room_tv_stand, wall: north, along: 2.2, gap: .015}
      - {category: tv, on: living_room_tv_stand}
      - {category: speaker, on: living_room_tv_stand, at: [.69, .06], variant: 2}
      - {category: bowl, on: living_room_tv_stand/shelf_1, at: [-.03, -.06], yaw: -20, variant: 2}
      - {category: sofa, at: [2.2, 10.625], yaw: 180, variant: 5, color: grey}
      - {category: coffee_table, name: living_room_coffee_table, at: [2.2, 11.965], variant: 7}
      - {category: remote, on: living_room_coffee_table, at: [-.22, .08], yaw: -10, variant: 3}
      - {category: mug, on: living_room_coffee_table, at: [.12, .07], yaw: -20, variant: 3}
      - {category: game_controller, on: living_room_coffee_table, at: [.2, -.09], yaw: -10, variant: 3}
      - {category: rug, at: [2.2, 11.785], variant: 5, color: blue}
      - {category: curtains, wall: west, along: 11.4, gap: .045, height: .04, variant: 2, size: [2.7, .1, 2.3], color: blue}
      - {category: radiator, wall: west, along: 11.4, gap: .01, variant: 7}
      - {category: armchair, wall: north, along: 3.88, gap: .15, variant: 4, color: blue}
      - {category: bookshelf, name: living_room_bookshelf, wall: north, along: .8, gap: .015, variant: 4}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.09, -.02], variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [-.03, -.01]}
      - {category: camera, on: living_room_bookshelf/shelf_3, at: [.19, -.04], yaw: -10, variant: 2}
      - {category: book, on: living_room_bookshelf/shelf_3, at: [-.11, 0], yaw: -10}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [.06, -.03], variant: 1}
      - {category: herb_pot, on: living_room_bookshelf/shelf_5, at: [.23, 0], yaw: -20, variant: 3}
      - {category: bowl, on: living_room_bookshelf/shelf_5, at: [-.08, -.01], yaw: 25, variant: 2}
      - {category: bookshelf, name: living_room_bookshelf2, wall: south, along: .7, gap: .015, variant: 4}
      - {category: book_row, on: living_room_bookshelf2/shelf_1, at: [.03, -.03]}
      - {category: book_row, on: living_room_bookshelf2/shelf_2, at: [0, -.02]}
      - {category: bowl, on: living_room_bookshelf2/shelf_3, at: [-.03, -.01], yaw: 25}
      - {category: camera, on: living_room_bookshelf2/shelf_3, at: [.25, -.04], yaw: 25, variant: 3}
      - {category: book_row, on: living_room_bookshelf2/shelf_4, at: [.03, -.02]}
      - {category: book, on: living_room_bookshelf2/shelf_5, at: [-.07, 0], yaw: 25, variant: 3}
      - {category: book, on: living_room_bookshelf2/shelf_5, at: [.2, 0], yaw: 25, variant: 2}
      - {category: picture, wall: north, along: 2.7, gap: .005, height: 1.3, variant: 11}
      - {category: flower_picture, wall: east, along: 10, gap: .005, height: 1.3, variant: 7}
      - {category: clock, wall: north, along: 3.7, gap: .005, height: 1.8, variant: 1}
      - {category: socket, wall: east, along: 12.8, gap: .005, height: .4, variant: 8}

  hall:
    outline: [[6.8, 2.7], [6.8, 13.7], [4.4, 13.7], [4.4, 2.7]]
    floor: planks e6cfa8
    walls: matt e4e8e6
    lights: [[5.6, 5.45], [5.6, 10.95]]
    things:
      - {category: mat, wall: north, along: 5.6, gap: .15}
      - {category: coat_rack, wall: west, along: 13.07, gap: .005, height: .8, variant: 6}
      - {category: shoes, wall: west, along: 12.87, gap: .05, variant: 4}
      - {category: console_table, name: hall_console_table, wall: east, along: 11.9, gap: .015}
      - {category: vase, on: hall_console_table, at: [.42, .01], variant: 3}
      - {category: herb_pot, on: hall_console_table, at: [-.09, -.02], yaw: 25, variant: 2}
      - {category: cap, on: hall_console_table, at: [-.33, 0], variant: 2}
      - {category: mirror, wall: east, along: 11.9, gap: .005, height: 1.1, variant: 6}
      - {category: rug, at: [5.6, 8.2], yaw: -90, variant: 5, size: [2.6, .75, .008], color: blue}
      - {category: handbag, wall: west, along: 13.455, gap: .05, variant: 4}
      - {category: boots, wall: west, along: 12.647, gap: .05, variant: 7}
      - {category: plant, wall: east, along: 3.076, gap: .05, variant: 4}
      - {category: flower_picture, wall: east, along: 5.7, gap: .005, height: 1.3, variant: 8}
      - {category: flower_picture, wall: east, along: 6.9, gap: .005, height: 1.3, variant: 9}

  utility_room:
    outline: [[11.1, 9.1], [11.1, 10.9], [6.8, 10.9], [6.8, 9.1]]
    floor: tiles b4b8ba
    walls: matt dde3e8
    lights: [[8.95, 10]]
    things:
      - {category: washing_machine, wall: east, along: 9.48, gap: .015}
      - {category: tumble_dryer, wall: east, along: 10.12, gap: .015, variant: 4}
      - {category: storage_rack, name: utility_room_storage_rack, wall: south, along: 8.75, gap: .015, variant: 3, color: blue}
      - {category: cardboard_box, on: utility_room_storage_rack/shelf_1, at: [-.02, 0], yaw: 10, variant: 1}
      - {category: light_bulb, on: utility_room_storage_rack/shelf_1, at: [.43, -.13], variant: 2}
      - {category: toilet_roll, on: utility_room_storage_rack/shelf_1, at: [-.35, -.08], yaw: 25}
      - {category: dustpan, on: utility_room_storage_rack/shelf_2, at: [-.05, -.01]}
      - {category: light_bulb, on: utility_room_storage_rack/shelf_2, at: [.39, -.13], yaw: -20, variant: 2}
      - {category: basket, on: utility_room_storage_rack/shelf_3, at: [-.24, -.05], variant: 3}
      - {category: spray_bottle, on: utility_room_storage_rack/shelf_3, at: [.1, -.11], yaw: 10}
      - {category: bucket, on: utility_room_storage_rack/shelf_4, at: [-.11, 0], yaw: -20, variant: 3}
      - {category: mop, wall: west, along: 9.35, gap: .04, variant: 6}
      - {category: wall_shelf, name: utility_room_wall_shelf, wall: north, along: 9.75, gap: .005, height: 1.5, variant: 1}
      - {category: candle, on: utility_room_wall_shelf, at: [.38, 0], yaw: -20, variant: 1}
      - {category: candle, on: utility_room_wall_shelf, at: [-.01, 0], yaw: 25, variant: 1}

  bathroom:
    outline: [[6.8, 0], [6.8, 2.7], [4.4, 2.7], [4.4, 0]]
    floor: tiles b4b8ba
    walls: matt f0f1ee
    lights: [[5.6, 1.35]]
    facings:
      - {wall: east, along: [0, 2.7], up: [.1, 1.3], of: metro dde6ea}
      - {wall: north, along: [4.4, 6.8], up: [.1, 1.3], of: metro dde6ea}
      - {wall: south, along: [4.4, 6.8], up: [.1, 1.3], of: metro dde6ea}
      - {wall: west, along: [0, 2.7], up: [.1, 1.3], of: metro dde6ea}
    things:
      - {category: shower, wall: east, along: .53, gap: .015, variant: 2}
      - {category: mat, at: [5.525, .53], yaw: 90, variant: 1, color: blue}
      - {category: toilet, wall: east, along: 1.75, gap: .015}
      - {category: toilet_roll, wall: east, along: 1.41, gap: .05, variant: 6}
      - {category: washbasin, wall: west, along: .65, gap: .015, variant: 4}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: west, along: .65, gap: .005, height: 1.08, variant: 2, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 2}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 3}
      - {category: comb, on: bathroom_wall_shelf, at: [-.04, 0], variant: 2}
      - {category: mirror, wall: west, along: .65, gap: .005, height: 1.45, variant: 7, size: [.6, .03, .66]}
      - {category: washing_machine, wall: east, along: 2.32, gap: .015, variant: 1}
      - {category: bin, wall: east, along: 1.15, gap: .03, variant: 6}

  bedroom:
    outline: [[11.1, 0], [11.1, 4.7], [6.8, 4.7], [6.8, 0]]
    floor: planks e6cfa8
    walls: matt f2f0ea
    lights: [[8.95, 2.35]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: east, along: 1.21, gap: .015, variant: 3}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 1}
      - {category: bed, name: bedroom_bed, wall: east, along: 2.35, gap: .015, variant: 1, color: grey}
      - {category: folded_clothes, on: bedroom_bed, at: [.11, .1], yaw: -10, variant: 3}
      - {category: picture, wall: east, along: 2.35, gap: .005, height: 1.35, variant: 12}
      - {category: rug, at: [9.125, 2.35], yaw: 90, variant: 5, size: [2.3, 1.4, .008], color: blue}
      - {category: nightstand, name: bedroom_nightstand2, wall: east, along: 3.49, gap: .015, variant: 3}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 3}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 1}
      - {category: curtains, wall: south, along: 8.95, gap: .045, height: .04, variant: 2, size: [2.1, .1, 2.3], color: blue}
      - {category: radiator, wall: south, along: 8.95, gap: .01, variant: 8}
      - {category: wardrobe, name: bedroom_wardrobe, wall: west, along: .95, gap: .015, variant: 6}
      - {category: t_shirt, on: bedroom_wardrobe/left_door_shelf_2, at: [-.01, -.03], yaw: 10}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: west, along: 2.65, gap: .015, variant: 4}
      - {category: camera, on: bedroom_chest_of_drawers, at: [-.01, .03], yaw: -20, variant: 3}
      - {category: book, on: bedroom_chest_of_drawers, at: [-.18, -.01], variant: 3}
      - {category: torch, on: bedroom_chest_of_drawers/top_drawer, at: [0, .07], variant: 3}
      - {category: batteries, on: bedroom_chest_of_drawers/middle_drawer, at: [.33, .11], variant: 2}
      - {category: mirror, wall: west, along: 2.65, gap: .005, height: 1.15, variant: 8}
      - {category: storage_chest, name: bedroom_storage_chest, wall: north, along: 8.45, gap: .15, variant: 5}
      - {category: folded_clothes, on: bedroom_storage_chest, at: [-.1, 0], variant: 1}
      - {category: laundry_basket, wall: east, along: 4.34, gap: .05, variant: 5}
      - {category: picture, wall: north, along: 9.25, gap: .005, height: 1.3, variant: 13}
      - {category: socket, wall: east, along: .85, gap: .005, height: .4, variant: 9}

  second_bedroom:
    kind: bedroom
    outline: [[11.1, 4.7], [11.1, 9.1], [6.8, 9.1], [6.8, 4.7]]
    floor: planks e6cfa8
    walls: matt f2f0ea
    lights: [[8.95, 6.9]]
    things:
      - {category: single_bed, name: second_bedroom_single_bed, wall: east, along: 8.54, gap: .015, variant: 6, size: [.96, 2, .92], color: blue}
      - {category: book, on: second_bedroom_single_bed, at: [-.22, .29], yaw: 25, variant: 3}
      - {category: picture, wall: east, along: 8.54, gap: .005, height: 1.35, variant: 14}
      - {category: nightstand, name: second_bedroom_nightstand, wall: east, along: 7.68, gap: .015, variant: 3}
      - {category: table_lamp, on: second_bedroom_nightstand, at: [-.09, .06], variant: 3}
      - {category: wristwatch, on: second_bedroom_nightstand, at: [.1, -.14], variant: 2}
      - {category: torch, on: second_bedroom_nightstand/bottom_drawer, at: [.01, .02], yaw: -10, variant: 1}
      - {category: radiator, wall: east, along: 6.7, gap: .01, variant: 9}
      - {category: desk, name: second_bedroom_desk, wall: west, along: 6.6, gap: .015, variant: 7, size: [1.2, .65, .74]}
      - {category: laptop, on: second_bedroom_desk}
      - {category: desk_lamp, on: second_bedroom_desk, at: [-.38, .18], variant: 3}
      - {category: herb_pot, on: second_bedroom_desk, at: [-.3, -.06], yaw: -20, variant: 1}
      - {category: calculator, on: second_bedroom_desk, at: [.25, -.05], variant: 1}
      - {category: pen, on: second_bedroom_desk/top_drawer, at: [-.01, .1], yaw: 25}
      - {category: stapler, on: second_bedroom_desk/middle_drawer, at: [.06, .12], variant: 2}
      - {category: office_chair, at: [7.929, 6.35], yaw: -90, variant: 5}
      - {category: picture, wall: west, along: 6.6, gap: .005, height: 1.4, variant: 15}
      - {category: wardrobe, name: second_bedroom_wardrobe, wall: south, along: 10.25, gap: .015, variant: 6}
      - {category: jeans, on: second_bedroom_wardrobe/left_door_shelf_2, yaw: 25, variant: 3}
      - {category: t_shirt, on: second_bedroom_wardrobe/right_door_shelf_1, at: [0, -.01], yaw: 25, variant: 3}
      - {category: bookshelf, name: second_bedroom_bookshelf, wall: south, along: 7.31, gap: .015, variant: 4}
      - {category: book_row, on: second_bedroom_bookshelf/shelf_1, at: [-.05, -.02]}
      - {category: book_row, on: second_bedroom_bookshelf/shelf_2, at: [-.13, -.02], variant: 3}
      - {category: bowl, on: second_bedroom_bookshelf/shelf_3, at: [-.01, -.02], yaw: 10, variant: 2}
      - {category: camera, on: second_bedroom_bookshelf/shelf_3, at: [-.28, -.03], yaw: -10, variant: 3}
      - {category: book_row, on: second_bedroom_bookshelf/shelf_4, at: [.02, -.02]}
      - {category: book, on: second_bedroom_bookshelf/shelf_5, at: [.06, 0], yaw: -20}
      - {category: storage_chest, wall: north, along: 8.55, gap: .15, variant: 6}
      - {category: electric_fan, wall: south, along: 7.95, gap: .08, variant: 7}
      - {category: football, wall: west, along: 7.6, gap: .08, variant: 3}
      - {category: flower_picture, wall: north, along: 9.15, gap: .005, height: 1.3, variant: 10}
      - {category: wall_shelf, name: second_bedroom_wall_shelf, wall: south, along: 8.75, gap: .005, height: 1.5, variant: 3}
      - {category: candle, on: second_bedroom_wall_shelf, at: [-.05, 0], yaw: -10}
      - {category: bowl, on: second_bedroom_wall_shelf, at: [.22, 0], variant: 1}

  study:
    outline: [[11.1, 10.9], [11.1, 13.7], [6.8, 13.7], [6.8, 10.9]]
    floor: planks e6cfa8
    walls: matt e4e8e6
    lights: [[8.95, 12.3]]
    things:
      - {category: desk, name: study_desk, wall: south, along: 8.55, gap: .015, variant: 7, size: [1.2, .65, .74]}
      - {category: laptop, on: study_desk}
      - {category: desk_lamp, on: study_desk, at: [-.38, .18], variant: 3}
      - {category: stapler, on: study_desk, at: [.24, .2], yaw: -10, variant: 1}
      - {category: pen_pot, on: study_desk, at: [.48, -.05], yaw: 10, variant: 2}
      - {category: notebook, on: study_desk, at: [.27, -.11], yaw: -10, variant: 1}
      - {category: office_chair, at: [8.8, 12.029], variant: 5}
      - {category: flower_picture, wall: south, along: 8.55, gap: .005, height: 1.4, variant: 11}
      - {category: radiator, wall: north, along: 8.95, gap: .01, variant: 10}
      - {category: bookshelf, name: study_bookshelf, wall: south, along: 10.35, gap: .015, variant: 4}
      - {category: book_row, on: study_bookshelf/shelf_1, at: [0, -.02]}
      - {category: book_row, on: study_bookshelf/shelf_2, at: [-.11, -.01], variant: 2}
      - {category: camera, on: study_bookshelf/shelf_3, at: [-.05, -.02], yaw: 25, variant: 2}
      - {category: candle, on: study_bookshelf/shelf_3, at: [.23, -.04], yaw: 10}
      - {category: book_row, on: study_bookshelf/shelf_4, at: [.06, -.02], variant: 1}
      - {category: herb_pot, on: study_bookshelf/shelf_5, at: [.08, -.01], yaw: 10, variant: 3}
      - {category: camera, on: study_bookshelf/shelf_5, at: [-.2, -.03], yaw: -10, variant: 2}
      - {category: bookshelf, name: study_bookshelf2, wall: north, along: 10.59, gap: .015, variant: 4}
      - {category: book_row, on: study_bookshelf2/shelf_1, at: [.16, -.02], variant: 1}
      - {category: book_row, on: study_bookshelf2/shelf_2, at: [-.11, -.02], variant: 3}
      - {category: bowl, on: study_bookshelf2/shelf_3, at: [-.09, -.02], variant: 1}
      - {category: speaker, on: study_bookshelf2/shelf_3, at: [.27, 0], yaw: 10}
      - {category: book_row, on: study_bookshelf2/shelf_4, at: [.01, -.02]}
      - {category: herb_pot, on: study_bookshelf2/shelf_5, at: [.17, -.02]}
      - {category: candle, on: study_bookshelf2/shelf_5, at: [-.14, -.02], yaw: 10, variant: 3}
      - {category: bookshelf, name: study_bookshelf3, wall: south, along: 7.35, gap: .015, variant: 4}
      - {category: book_row, on: study_bookshelf3/shelf_1, at: [-.01, -.03]}
      - {category: book_row, on: study_bookshelf3/shelf_2, at: [-.01, -.02], variant: 2}
      - {category: camera, on: study_bookshelf3/shelf_3, at: [.06, -.04], yaw: 25, variant: 1}
      - {category: herb_pot, on: study_bookshelf3/shelf_3, at: [-.16, 0], yaw: 25}
      - {category: book_row, on: study_bookshelf3/shelf_4, at: [-.13, -.02], variant: 3}
      - {category: candle, on: study_bookshelf3/shelf_5, at: [.12, -.04], variant: 3}
      - {category: speaker, on: study_bookshelf3/shelf_5, at: [-.14, 0], yaw: 10, variant: 1}
      - {category: filing_cabinet, name: study_filing_cabinet, wall: south, along: 9.55, gap: .015, variant: 5, color: white}
      - {category: pencil, on: study_filing_cabinet/middle_drawer, at: [-.04, .12], yaw: 10}
      - {category: tape, on: study_filing_cabinet/bottom_drawer, at: [.02, .09], variant: 3}
      - {category: floor_lamp, wall: north, along: 9.95, gap: .05, variant: 4}
      - {category: rug, at: [8.945, 12.3], yaw: 90, variant: 5, color: blue}
      - {category: flower_picture, wall: east, along: 12.3, gap: .005, height: 1.3, variant: 12}
      - {category: clock, wall: south, along: 9.35, gap: .005, height: 1.8, variant: 2}
