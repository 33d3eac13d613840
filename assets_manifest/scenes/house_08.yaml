# Generated: house, seed 8 (plan centre_hall_house, style nordic).
format: 1
kind: house
height: 2.55
start: [5.6, 12.99, 270]

doorways:
  - {at: [6.1, 2.7], door: door, name: utility_room_door, into: utility_room, hinge: right, opened: true}
  - {at: [7.5, 2.7], door: door, name: bathroom_door, into: bathroom, opened: true}
  - {at: [6.8, 6.4], door: door, name: bedroom_door, into: bedroom, hinge: right, opened: true}
  - {at: [6.8, 10.2], door: door, name: second_bedroom_door, into: second_bedroom, hinge: right, opened: true}
  - {at: [6.8, 13], door: door, name: study_door, into: study, hinge: right, opened: true}
  - {at: [4.4, 4], door: door, name: kitchen_door, into: kitchen}
  - {at: [2.2, 4.7], width: 1.2}
  - {at: [4.4, 11.4], width: 1.2}
  - {at: [2.2, 9.1], width: 1.2}
  - {at: [5.6, 13.7], width: .96, door: front_door, name: front_door, into: hall, color: red}

windows:
  - {at: [0, 2.35], width: .9, up: [1.1, 2.1]}
  - {at: [0, 6.9], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 11.4], width: 1.9, up: [.85, 2.1]}
  - {at: [5.6, 0], width: .9, up: [1.1, 2.1]}
  - {at: [8.95, 0], width: .9, up: [1.4, 2.1]}
  - {at: [11.1, 4.9], width: 1.3, up: [.9, 2.1]}
  - {at: [11.1, 9], width: 1.3, up: [.9, 2.1]}
  - {at: [8.95, 13.7], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[4.4, 0], [4.4, 4.7], [0, 4.7], [0, 0]]
    floor: planks e6cfa8
    walls: matt dde3e8
    lights: [[2.2, 2.35]]
    facings:
      - {wall: east, along: [.2, .8], up: [.9, 1.47], of: metro}
      - {wall: east, along: [.8, 1.6], up: [.9, 1.24], of: metro}
      - {wall: east, along: [1.6, 2.2], up: [.9, 1.47], of: metro}
      - {wall: south, along: [.97, 1.47], up: [.9, 1.47], of: metro}
      - {wall: south, along: [1.47, 2.07], up: [.9, 1.7], of: metro}
      - {wall: south, along: [2.07, 2.67], up: [.9, 1.47], of: metro}
    things:
      - {category: fridge, name: kitchen_fridge, wall: east, along: 2.55, gap: .015, variant: 6}
      - {category: grapes, on: kitchen_fridge, at: [.13, -.1], yaw: 10, variant: 1}
      - {category: ready_meal, on: kitchen_fridge/shelf_1, at: [-.13, -.08]}
      - {category: cheese, on: kitchen_fridge/shelf_1, at: [.14, -.14], yaw: 10, variant: 1}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [.06, -.14], yaw: -10}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [-.17, -.1], yaw: 25, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: east, along: 1.9, gap: .015, variant: 5, size: [.6, .62, .9], color: white}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 3}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.04, .03], yaw: -20, variant: 1}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.04, .06], yaw: 10, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit, wall: east, along: 1.9, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [0, -.04], yaw: -20, variant: 2}
      - {category: glass, on: kitchen_wall_unit/right_cupboard, at: [-.01, -.06]}
      - {category: sink_unit, name: kitchen_sink_unit, wall: east, along: 1.2, gap: .015, variant: 5, size: [.8, .62, 1.26], color: white}
      - {category: bleach, on: kitchen_sink_unit/left_cupboard, at: [-.07, -.13], yaw: -20, variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: east, along: .5, gap: .015, size: [.6, .62, .9], color: white}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.07, .18], fixed: true, variant: 1}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.13, -.21], variant: 3}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.18, -.22]}
      - {category: colander, on: kitchen_cupboard_unit/cupboard, at: [0, -.07]}
      - {category: crisp_packet, on: kitchen_cupboard_unit/shelf_1, at: [.09, -.15], yaw: 25}
      - {category: jar, on: kitchen_cupboard_unit/shelf_1, at: [-.11, -.15], variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: east, along: .5, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [-.01, -.03], yaw: -20, variant: 2}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [0, -.05], yaw: 25, variant: 1}
      - {category: socket, wall: east, along: .5, gap: .005, height: 1.22, variant: 6}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: south, along: 2.37, gap: .015, size: [.6, .62, .9], color: white}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 1}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/cupboard, at: [-.01, -.21], yaw: 10}
      - {category: flour_bag, on: kitchen_cupboard_unit2/shelf_1, at: [-.03, -.13], yaw: -20, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: south, along: 2.37, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/left_cupboard, at: [.02, -.03], yaw: 10}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/right_cupboard, at: [.01, -.02], yaw: -10, variant: 2}
      - {category: socket, wall: south, along: 2.37, gap: .005, height: 1.22, variant: 7}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: south, along: 1.77, gap: .015, variant: 5, size: [.6, .62, .9], color: white}
      - {category: hob, on: kitchen_drawer_unit2, variant: 3}
      - {category: ladle, on: kitchen_drawer_unit2/top_drawer, at: [.02, .04], yaw: 25, variant: 3}
      - {category: rolling_pin, on: kitchen_drawer_unit2/middle_drawer, at: [0, .08], yaw: -10, variant: 2}
      - {category: extractor_hood, wall: south, along: 1.77, gap: .005, height: 1.67, variant: 3}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: south, along: 1.22, gap: .015, size: [.5, .62, .9], color: white}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21]}
      - {category: bananas, on: kitchen_cupboard_unit3, at: [.07, .19], variant: 2}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [-.01, -.15], variant: 3}
      - {category: frying_pan, on: kitchen_cupboard_unit3/cupboard, at: [0, -.07], yaw: -10}
      - {category: mixing_bowl, on: kitchen_cupboard_unit3/shelf_1, at: [-.02, -.04], yaw: 25, variant: 2}
      - {category: oven_unit, name: kitchen_oven_unit, wall: south, along: .65, gap: .015, variant: 4, color: white}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [-.04, -.02], yaw: 25, variant: 2}
      - {category: prep_counter, name: kitchen_prep_counter, at: [1.705, 2.55], yaw: -90, color: white}
      - {category: fruit_bowl, on: kitchen_prep_counter, at: [-.58, 0], variant: 3}
      - {category: bread, on: kitchen_prep_counter, at: [.59, .02], variant: 2}
      - {category: mixing_bowl, on: kitchen_prep_counter/left_cupboard_shelf_1, at: [-.04, -.06], yaw: -20, variant: 1}
      - {category: bar_stool, at: [2.294, 2.95], yaw: -90, variant: 2, color: white}
      - {category: bar_stool, at: [2.294, 2.15], yaw: -90, variant: 2, color: white}
      - {category: bin, wall: north, along: .226, gap: .03, variant: 4}
      - {category: clock, wall: north, along: .8, gap: .005, height: 1.8, variant: 6}

  dining_room:
    outline: [[4.4, 4.7], [4.4, 9.1], [0, 9.1], [0, 4.7]]
    floor: planks e6cfa8
    walls: matt dde3e8
    lights: [[2.2, 6.9]]
    things:
      - {category: dining_table, at: [2.2, 6.895], yaw: 180, variant: 5}
      - {category: chair, at: [2.53, 7.554], variant: 4, color: white}
      - {category: chair, at: [1.87, 7.554], variant: 4, color: white}
      - {category: chair, at: [2.53, 6.236], yaw: 180, variant: 4, color: white}
      - {category: chair, at: [1.87, 6.236], yaw: 180, variant: 4, color: white}
      - {category: curtains, wall: west, along: 6.9, gap: .045, height: .04, variant: 3, size: [2.1, .1, 2.3], color: blue}
      - {category: radiator, wall: west, along: 6.9, gap: .01, variant: 6}
      - {category: tv_stand, name: dining_room_tv_stand, wall: east, along: 8.2, gap: .015, variant: 1, size: [1.3, .44, .8]}
      - {category: candle, on: dining_room_tv_stand, at: [-.54, .09]}
      - {category: speaker, on: dining_room_tv_stand, at: [-.18, .01], variant: 3}
      - {category: measuring_jug, on: dining_room_tv_stand/shelf_1, at: [-.05, -.06], yaw: 10, variant: 3}
      - {category: mirror, wall: east, along: 8.2, gap: .005, height: 1.35, variant: 2}
      - {category: plant, wall: south, along: .331, gap: .05, variant: 7}
      - {category: plant, wall: north, along: .376, gap: .05, variant: 8}
      - {category: flower_picture, wall: east, along: 6, gap: .005, height: 1.3, variant: 5}
      - {category: picture, wall: east, along: 7.1, gap: .005, height: 1.3, variant: 6}

  living_room:
    outline: [[4.4, 9.1], [4.4, 13.7], [0, 13.7], [0, 9.1]]
    floor: planks e6cfa8
    walls: matt e4e8e6
    lights: [[2.2, 11.4]]
    things:
      - {category: tv_stand, name: living_room_tv_stand, wall: north, along: 2.2, gap: .015, variant: 1}
      - {category: tv, on: living_room_tv_stand}
      - {category: torch, on: living_room_tv_stand/left_cupboard, at: [-.08, -.04], yaw: 25}
      - {category: candle, on: living_room_tv_stand/shelf_1, at: [.16, -.09], variant: 1}
      - {category: batteries, on: living_room_tv_stand/right_cupboard, at: [.11, -.09], yaw: -20, variant: 2}
      - {category: sofa, at: [2.2, 10.625], yaw: 180, variant: 3, color: grey}
      - {category: coffee_table, name: living_room_coffee_table, at: [2.2, 11.965], variant: 4}
      - {category: remote, on: living_room_coffee_table, at: [.21, -.07], variant: 2}
      - {category: candle, on: living_room_coffee_table, at: [-.22, -.1], variant: 3}
      - {category: rug, at: [2.2, 11.785], variant: 7, color: blue}
      - {category: curtains, wall: west, along: 11.4, gap: .045, height: .04, variant: 3, size: [2.7, .1, 2.3], color: blue}
      - {category: radiator, wall: west, along: 11.4, gap: .01, variant: 7}
      - {category: fireplace, name: living_room_fireplace, wall: east, along: 12.8, gap: .015, variant: 4, size: [1.3, .5, 1.12]}
      - {category: camera, on: living_room_fireplace, at: [.11, 0], variant: 2}
      - {category: herb_pot, on: living_room_fireplace, at: [.3, -.01], yaw: -10}
      - {category: bowl, on: living_room_fireplace, at: [-.16, -.02], yaw: 10}
      - {category: picture, wall: east, along: 12.8, gap: .005, height: 1.45, variant: 8}
      - {category: armchair, wall: east, along: 9.62, gap: .15, variant: 5, color: blue}
      - {category: bookshelf, name: living_room_bookshelf, wall: north, along: .8, gap: .015, variant: 7}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [-.05, -.01], variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [.06, -.01], variant: 2}
      - {category: book, on: living_room_bookshelf/shelf_3, at: [.14, 0], yaw: -20}
      - {category: camera, on: living_room_bookshelf/shelf_3, at: [-.26, -.06], variant: 1}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [-.05, -.02], variant: 2}
      - {category: candle, on: living_room_bookshelf/shelf_5, at: [.04, -.02], yaw: -10, variant: 3}
      - {category: speaker, on: living_room_bookshelf/shelf_5, at: [-.23, 0], yaw: 10, variant: 1}
      - {category: electric_fan, wall: north, along: .221, gap: .08, variant: 1}
      - {category: picture, wall: north, along: 2.7, gap: .005, height: 1.3, variant: 9}
      - {category: picture, wall: south, along: .8, gap: .005, height: 1.3, variant: 10}
      - {category: picture, wall: east, along: 10, gap: .005, height: 1.3, variant: 11}
      - {category: clock, wall: south, along: 3.6, gap: .005, height: 1.8, variant: 7}
      - {category: socket, wall: north, along: 3.7, gap: .005, height: .4, variant: 8}

  hall:
    outline: [[6.8, 2.7], [6.8, 13.7], [4.4, 13.7], [4.4, 2.7]]
    floor: planks e6cfa8
    walls: matt e4e8e6
    lights: [[5.6, 5.45], [5.6, 10.95]]
    things:
      - {category: mat, wall: north, along: 5.6, gap: .15, variant: 3}
      - {category: coat_rack, wall: west, along: 13.07, gap: .005, height: .8, variant: 7}
      - {category: shoes, wall: west, along: 12.87, gap: .05, variant: 6}
      - {category: shoes, wall: west, along: 13.22, gap: .07, variant: 7}
      - {category: console_table, name: hall_console_table, wall: east, along: 11.9, gap: .015}
      - {category: vase, on: hall_console_table, at: [.42, -.03]}
      - {category: sunglasses, on: hall_console_table, at: [0, .02], yaw: 10, variant: 1}
      - {category: envelope, on: hall_console_table, at: [-.35, -.05]}
      - {category: mirror, wall: east, along: 11.9, gap: .005, height: 1.1, variant: 4}
      - {category: shoe_rack, name: hall_shoe_rack, wall: west, along: 10.3, gap: .015, variant: 6, size: [.74, .3, .52]}
      - {category: cap, on: hall_shoe_rack, at: [.14, 0], variant: 3}
      - {category: herb_pot, on: hall_shoe_rack, at: [-.17, 0], variant: 1}
      - {category: rug, at: [5.6, 8.2], yaw: -90, variant: 7, size: [2.6, .75, .008], color: blue}
      - {category: handbag, wall: west, along: 12.603, gap: .05, variant: 1}
      - {category: handbag, wall: west, along: 12.273, gap: .05, variant: 2}
      - {category: plant, wall: west, along: 3.076, gap: .05, variant: 10}
      - {category: flower_picture, wall: east, along: 8.1, gap: .005, height: 1.3, variant: 6}
      - {category: picture, wall: west, along: 7.5, gap: .005, height: 1.3, variant: 12}
      - {category: picture, wall: west, along: 9.3, gap: .005, height: 1.3, variant: 13}

  utility_room:
    outline: [[6.8, 0], [6.8, 2.7], [4.4, 2.7], [4.4, 0]]
    floor: tiles b4b8ba
    walls: matt dde3e8
    lights: [[5.6, 1.35]]
    things:
      - {category: washing_machine, wall: south, along: 6.42, gap: .015, variant: 5}
      - {category: tumble_dryer, wall: south, along: 5.78, gap: .015}
      - {category: storage_rack, name: utility_room_storage_rack, wall: west, along: 1.35, gap: .015, variant: 7}
      - {category: dustpan, on: utility_room_storage_rack/shelf_1, at: [.07, 0], yaw: -10, variant: 2}
      - {category: spray_bottle, on: utility_room_storage_rack/shelf_1, at: [-.41, -.13]}
      - {category: light_bulb, on: utility_room_storage_rack/shelf_2, at: [.12, -.09], yaw: 10}
      - {category: basket, on: utility_room_storage_rack/shelf_3, at: [.07, -.03], variant: 2}
      - {category: detergent_box, on: utility_room_storage_rack/shelf_3, at: [-.22, -.12], variant: 1}
      - {category: spray_bottle, on: utility_room_storage_rack/shelf_3, at: [.47, -.09], variant: 1}
      - {category: detergent_box, on: utility_room_storage_rack/shelf_4, at: [-.28, -.08], variant: 3}
      - {category: laundry_basket, wall: west, along: 2.34, gap: .05, variant: 4}
      - {category: mop, wall: west, along: .25, gap: .04, variant: 7}

  bathroom:
    outline: [[11.1, 0], [11.1, 2.7], [6.8, 2.7], [6.8, 0]]
    floor: tiles b4b8ba
    walls: matt f0f1ee
    lights: [[8.95, 1.35]]
    facings:
      - {wall: east, along: [0, 2.7], up: [.1, 1.3], of: metro dde6ea}
      - {wall: north, along: [6.8, 11.1], up: [.1, 1.3], of: metro dde6ea}
      - {wall: south, along: [6.8, 11.1], up: [.1, 1.3], of: metro dde6ea}
      - {wall: west, along: [0, 2.7], up: [.1, 1.3], of: metro dde6ea}
    things:
      - {category: bath, wall: south, along: 7.73, gap: .015, variant: 5}
      - {category: mat, at: [7.73, 1.135], variant: 4, color: blue}
      - {category: toilet, wall: north, along: 9.25, gap: .015, variant: 1}
      - {category: toilet_roll, wall: north, along: 9.59, gap: .05}
      - {category: washbasin, wall: north, along: 8.75, gap: .015, variant: 6}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: north, along: 8.75, gap: .005, height: 1.08, variant: 5, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 1}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 3}
      - {category: shampoo, on: bathroom_wall_shelf, at: [-.1, 0], variant: 1}
      - {category: mirror, wall: north, along: 8.75, gap: .005, height: 1.45, variant: 5, size: [.6, .03, .66]}
      - {category: towel_rail, wall: east, along: 1.85, gap: .005, height: .7, variant: 4, color: blue}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: east, along: .85, gap: .005, height: 1.2, variant: 3}
      - {category: medicine_box, on: bathroom_medicine_cabinet, at: [.06, -.03], yaw: -10, variant: 1}
      - {category: cough_syrup, on: bathroom_medicine_cabinet, at: [-.1, -.03], variant: 1}
      - {category: washing_machine, wall: north, along: 10.65, gap: .015, variant: 6}
      - {category: laundry_basket, wall: south, along: 10.45, gap: .05, variant: 5}

  bedroom:
    outline: [[11.1, 2.7], [11.1, 7.1], [6.8, 7.1], [6.8, 2.7]]
    floor: planks e6cfa8
    walls: matt f2f0ea
    lights: [[8.95, 4.9]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: north, along: 8.31, gap: .015, variant: 7}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06]}
      - {category: glass, on: bedroom_nightstand, at: [.17, -.13]}
      - {category: charger, on: bedroom_nightstand/top_drawer, at: [-.07, .03], yaw: -20}
      - {category: light_bulb, on: bedroom_nightstand/bottom_drawer, at: [.05, .06], yaw: 25, variant: 1}
      - {category: bed, wall: north, along: 9.45, gap: .015, variant: 6, color: grey}
      - {category: picture, wall: north, along: 9.45, gap: .005, height: 1.35, variant: 14}
      - {category: rug, at: [9.45, 5.125], yaw: 180, variant: 7, size: [2.3, 1.4, .008], color: blue}
      - {category: nightstand, name: bedroom_nightstand2, wall: north, along: 10.59, gap: .015, variant: 7}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 2}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 2}
      - {category: radiator, wall: east, along: 4.9, gap: .01, variant: 9}
      - {category: wardrobe, name: bedroom_wardrobe, wall: east, along: 3.5, gap: .015, variant: 3}
      - {category: folded_clothes, on: bedroom_wardrobe/left_door_shelf_1, at: [-.02, -.02], yaw: 25, variant: 3}
      - {category: folded_clothes, on: bedroom_wardrobe/left_door_shelf_2, at: [-.02, -.02], yaw: -20, variant: 1}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: west, along: 4.5, gap: .015}
      - {category: camera, on: bedroom_chest_of_drawers, at: [.14, .07], yaw: -20, variant: 1}
      - {category: book, on: bedroom_chest_of_drawers, at: [.34, 0], variant: 2}
      - {category: tape, on: bedroom_chest_of_drawers/middle_drawer, at: [.31, .09], variant: 2}
      - {category: mirror, wall: west, along: 4.5, gap: .005, height: 1.15, variant: 6}
      - {category: armchair, wall: south, along: 8.75, gap: .15, variant: 5, color: blue}
      - {category: laundry_basket, wall: west, along: 5.4, gap: .05, variant: 6}
      - {category: picture, wall: south, along: 9.15, gap: .005, height: 1.3, variant: 15}
      - {category: picture, wall: north, along: 10.45, gap: .005, height: 1.3, variant: 16}
      - {category: socket, wall: west, along: 5.4, gap: .005, height: .4, variant: 9}

  second_bedroom:
    kind: bedroom
    outline: [[11.1, 7.1], [11.1, 10.9], [6.8, 10.9], [6.8, 7.1]]
    floor: planks e6cfa8
    walls: matt f2f0ea
    lights: [[8.95, 9]]
    things:
      - {category: single_bed, name: second_bedroom_single_bed, wall: west, along: 7.63, gap: .015, variant: 3, size: [.9, 1.96, .84], color: blue}
      - {category: t_shirt, on: second_bedroom_single_bed, at: [-.07, .12], yaw: 10, variant: 3}
      - {category: picture, wall: west, along: 7.63, gap: .005, height: 1.35, variant: 17}
      - {category: nightstand, name: second_bedroom_nightstand, wall: west, along: 8.46, gap: .015, variant: 7}
      - {category: table_lamp, on: second_bedroom_nightstand, at: [-.09, .06], variant: 2}
      - {category: wristwatch, on: second_bedroom_nightstand, at: [.1, -.14], variant: 3}
      - {category: tape, on: second_bedroom_nightstand/bottom_drawer, at: [-.02, .05], yaw: -20, variant: 2}
      - {category: curtains, wall: east, along: 9, gap: .045, height: .04, variant: 3, size: [2.1, .1, 2.3], color: blue}
      - {category: radiator, wall: east, along: 9, gap: .01, variant: 10}
      - {category: desk, name: second_bedroom_desk, wall: north, along: 9.05, gap: .015, variant: 7, size: [1.2, .65, .74]}
      - {category: laptop, on: second_bedroom_desk, variant: 1}
      - {category: desk_lamp, on: second_bedroom_desk, at: [-.38, .18]}
      - {category: stapler, on: second_bedroom_desk, at: [-.47, -.09], yaw: -20, variant: 3}
      - {category: calculator, on: second_bedroom_desk, at: [.49, -.1]}
      - {category: mug, on: second_bedroom_desk, at: [.29, .06], yaw: 25, variant: 3}
      - {category: pencil, on: second_bedroom_desk/top_drawer, at: [.04, .1], yaw: 25, variant: 2}
      - {category: stapler, on: second_bedroom_desk/bottom_drawer, at: [.02, .11], yaw: -10, variant: 2}
      - {category: office_chair, at: [8.8, 9.771], yaw: 180, variant: 7}
      - {category: picture, wall: north, along: 9.05, gap: .005, height: 1.4, variant: 18}
      - {category: chest_of_drawers, name: second_bedroom_chest_of_drawers, wall: south, along: 10.05, gap: .015}
      - {category: bowl, on: second_bedroom_chest_of_drawers, at: [-.15, .04], yaw: 10}
      - {category: camera, on: second_bedroom_chest_of_drawers, at: [.21, -.1], yaw: -10, variant: 2}
      - {category: charger, on: second_bedroom_chest_of_drawers/top_drawer, at: [-.14, .05], yaw: 25, variant: 1}
      - {category: mirror, wall: south, along: 10.05, gap: .005, height: 1.15, variant: 7}
      - {category: bookshelf, name: second_bedroom_bookshelf, wall: north, along: 10.35, gap: .015, variant: 7}
      - {category: book_row, on: second_bedroom_bookshelf/shelf_1, at: [-.01, -.02], variant: 1}
      - {category: book_row, on: second_bedroom_bookshelf/shelf_2, at: [.02, -.02], variant: 1}
      - {category: herb_pot, on: second_bedroom_bookshelf/shelf_3, at: [-.09, -.01], yaw: -20, variant: 3}
      - {category: book, on: second_bedroom_bookshelf/shelf_3, at: [.15, 0], variant: 2}
      - {category: camera, on: second_bedroom_bookshelf/shelf_3, at: [-.31, -.05], variant: 3}
      - {category: book_row, on: second_bedroom_bookshelf/shelf_4, at: [.11, -.02], variant: 3}
      - {category: bowl, on: second_bedroom_bookshelf/shelf_5, at: [0, -.02], yaw: -10, variant: 3}
      - {category: herb_pot, on: second_bedroom_bookshelf/shelf_5, at: [.25, -.01], yaw: -20, variant: 1}
      - {category: storage_chest, wall: west, along: 9.2, gap: .15}
      - {category: electric_fan, wall: north, along: 8.25, gap: .08, variant: 2}
      - {category: electric_fan, wall: south, along: 9.35, gap: .08, variant: 3}
      - {category: picture, wall: south, along: 8.35, gap: .005, height: 1.3, variant: 19}
      - {category: flower_picture, wall: west, along: 8.9, gap: .005, height: 1.3, variant: 7}

  study:
    outline: [[11.1, 10.9], [11.1, 13.7], [6.8, 13.7], [6.8, 10.9]]
    floor: planks e6cfa8
    walls: matt e4e8e6
    lights: [[8.95, 12.3]]
    things:
      - {category: desk, name: study_desk, wall: west, along: 11.7, gap: .015, variant: 7, size: [1.2, .65, .74]}
      - {category: laptop, on: study_desk}
      - {category: desk_lamp, on: study_desk, at: [-.38, .18]}
      - {category: sticky_note, on: study_desk, at: [-.32, 0], yaw: 25}
      - {category: herb_pot, on: study_desk, at: [-.47, -.09], variant: 1}
      - {category: tape, on: study_desk/top_drawer, at: [-.08, .09], yaw: 10, variant: 2}
      - {category: office_chair, at: [7.929, 11.45], yaw: -90, variant: 7}
      - {category: flower_picture, wall: west, along: 11.7, gap: .005, height: 1.4, variant: 8}
      - {category: radiator, wall: north, along: 8.95, gap: .01, variant: 11}
      - {category: bookshelf, name: study_bookshelf, wall: south, along: 10.59, gap: .015, variant: 7}
      - {category: book_row, on: study_bookshelf/shelf_1, at: [.06, -.02], variant: 3}
      - {category: book_row, on: study_bookshelf/shelf_2, at: [.12, -.02], variant: 3}
      - {category: bowl, on: study_bookshelf/shelf_3, at: [-.08, -.01], yaw: 10, variant: 1}
      - {category: herb_pot, on: study_bookshelf/shelf_3, at: [.18, 0], yaw: -20, variant: 2}
      - {category: book_row, on: study_bookshelf/shelf_4, at: [.08, -.02], variant: 2}
      - {category: book, on: study_bookshelf/shelf_5, at: [-.14, -.01], variant: 3}
      - {category: bowl, on: study_bookshelf/shelf_5, at: [.03, -.03]}
      - {category: speaker, on: study_bookshelf/shelf_5, at: [.25, -.01]}
      - {category: armchair, wall: north, along: 10.58, gap: .15, variant: 5, color: blue}
      - {category: floor_lamp, wall: north, along: 9.85, gap: .05, variant: 6}
      - {category: rug, at: [8.945, 12.3], yaw: 90, variant: 7, color: blue}
      - {category: plant, wall: south, along: 9.85, gap: .05, variant: 12}
      - {category: picture, wall: south, along: 8.25, gap: .005, height: 1.3, variant: 20}
      - {category: picture, wall: east, along: 12.4, gap: .005, height: 1.3, variant: 21}
      - {category: clock, wall: south, along: 7.35, gap: .005, height: 1.8, variant: 8}
