# Generated: house, seed 5 (plan cottage, style loft).
format: 1
kind: house
height: 2.6
start: [.71, 5.9, 0]

doorways:
  - {at: [6, 7.1], door: door, name: bathroom_door, into: bathroom, hinge: right, opened: true}
  - {at: [3.4, 6.8], door: door, name: bedroom_door, into: bedroom, opened: true}
  - {at: [4.8, 5], door: door, name: kitchen_door, into: kitchen, opened: true}
  - {at: [3.4, 5], door: door, name: living_room_door, into: living_room, hinge: right}
  - {at: [0, 5.9], width: .96, door: front_door, name: front_door, into: hall, color: green}

windows:
  - {at: [8.9, 2.5], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 2.5], width: 1.9, up: [.85, 2.1]}
  - {at: [5.05, 7.8], width: .9, up: [1.1, 2.1]}
  - {at: [8.9, 6.2], width: .9, up: [1.4, 2.1]}
  - {at: [4.1, 8.9], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[8.9, 0], [8.9, 5], [4.1, 5], [4.1, 0]]
    floor: stone a9a8a5
    walls: metro c08a70
    lights: [[6.5, 2.5]]
    facings:
      - {wall: north, along: [6.15, 7.65], up: [.9, 1.38], of: metro 70757a}
      - {wall: south, along: [6.47, 6.97], up: [.9, 1.47], of: metro 70757a}
      - {wall: south, along: [6.97, 7.57], up: [.9, 1.7], of: metro 70757a}
      - {wall: south, along: [7.57, 8.17], up: [.9, 1.47], of: metro 70757a}
      - {wall: west, along: [.25, 1.45], up: [.9, 1.47], of: metro 70757a}
      - {wall: west, along: [1.45, 2.25], up: [.9, 1.24], of: metro 70757a}
      - {wall: west, along: [2.25, 2.85], up: [.9, 1.47], of: metro 70757a}
    things:
      - {category: fridge, name: kitchen_fridge, wall: west, along: 3.2, gap: .015, variant: 4}
      - {category: broccoli, on: kitchen_fridge, at: [-.08, -.1], yaw: -20, variant: 2}
      - {category: sausages, on: kitchen_fridge/shelf_1, at: [-.05, -.12], yaw: 10}
      - {category: eggs, on: kitchen_fridge/shelf_1, at: [.14, -.09], variant: 3}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [-.02, -.1], yaw: 25, variant: 2}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [-.2, -.14], variant: 3}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: west, along: 2.55, gap: .015, size: [.6, .62, .9], color: grey}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 3}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.07, .07]}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.07, .08], variant: 1}
      - {category: charger, on: kitchen_drawer_unit/bottom_drawer, at: [.04, .09], variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit, wall: west, along: 2.55, gap: .005, height: 1.47, size: [.6, .36, .68], color: grey}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [.01, -.03], yaw: -20}
      - {category: cup_and_saucer, on: kitchen_wall_unit/right_cupboard, at: [-.02, -.03], yaw: -10, variant: 2}
      - {category: sink_unit, name: kitchen_sink_unit, wall: west, along: 1.85, gap: .015, variant: 1, size: [.8, .62, 1.26], color: grey}
      - {category: spray_bottle, on: kitchen_sink_unit/left_cupboard, at: [0, -.12], yaw: -10, variant: 2}
      - {category: mat, at: [5.095, 1.85], yaw: -90, variant: 6, color: brown}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: west, along: 1.15, gap: .015, variant: 6, size: [.6, .62, .9], color: grey}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.02, .18], fixed: true}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.13, -.21]}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.04, -.22], variant: 2}
      - {category: grater, on: kitchen_cupboard_unit/cupboard, at: [-.05, -.11], variant: 2}
      - {category: tin, on: kitchen_cupboard_unit/shelf_1, at: [.2, -.13]}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: west, along: 1.15, gap: .005, height: 1.47, size: [.6, .36, .68], color: grey}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/left_cupboard, at: [.01, -.03], yaw: -10, variant: 2}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [-.02, -.04], yaw: -20, variant: 2}
      - {category: socket, wall: west, along: 1.15, gap: .005, height: 1.22, variant: 2}
      - {category: dishwasher, wall: west, along: .55, gap: .015}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: west, along: .55, gap: .005, height: 1.47, size: [.6, .36, .68], color: grey}
      - {category: glass, on: kitchen_wall_unit3/left_cupboard, at: [-.03, -.05], variant: 3}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/right_cupboard, at: [-.01, -.02], yaw: 10, variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: south, along: 7.87, gap: .015, variant: 6, size: [.6, .62, .9], color: grey}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08]}
      - {category: cereal_box, on: kitchen_cupboard_unit2/cupboard, at: [.14, -.15], yaw: 10, variant: 3}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/cupboard, at: [-.11, -.12], yaw: -10, variant: 1}
      - {category: flour_bag, on: kitchen_cupboard_unit2/shelf_1, at: [.1, -.14], yaw: -10, variant: 1}
      - {category: snack_box, on: kitchen_cupboard_unit2/shelf_1, at: [-.14, -.11], yaw: -20}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: south, along: 7.87, gap: .005, height: 1.47, size: [.6, .36, .68], color: grey}
      - {category: mug, on: kitchen_wall_unit4/left_cupboard, at: [-.01, -.06]}
      - {category: mug, on: kitchen_wall_unit4/right_cupboard, at: [.02, -.04], yaw: -10, variant: 1}
      - {category: socket, wall: south, along: 7.87, gap: .005, height: 1.22, variant: 3}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: south, along: 7.27, gap: .015, size: [.6, .62, .9], color: grey}
      - {category: hob, on: kitchen_drawer_unit2, variant: 1}
      - {category: rolling_pin, on: kitchen_drawer_unit2/top_drawer, at: [.04, .11], variant: 3}
      - {category: spatula, on: kitchen_drawer_unit2/middle_drawer, at: [.01, .05], yaw: -20, variant: 3}
      - {category: batteries, on: kitchen_drawer_unit2/bottom_drawer, at: [-.15, .11], variant: 3}
      - {category: extractor_hood, wall: south, along: 7.27, gap: .005, height: 1.67, variant: 3}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: south, along: 6.72, gap: .015, variant: 6, size: [.5, .62, .9], color: grey}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 3}
      - {category: kitchen_timer, on: kitchen_cupboard_unit3, at: [-.01, .25]}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15]}
      - {category: pot, on: kitchen_cupboard_unit3/cupboard, at: [-.01, -.08], yaw: -20, variant: 2}
      - {category: frying_pan, on: kitchen_cupboard_unit3/shelf_1, at: [0, -.09], variant: 2}
      - {category: oven_unit, name: kitchen_oven_unit, wall: south, along: 6.15, gap: .015, variant: 4, color: grey}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [-.01, -.04], yaw: -10, variant: 3}
      - {category: dining_table, name: kitchen_dining_table, at: [6.895, 2.5], yaw: 90, variant: 3}
      - {category: fruit_bowl, on: kitchen_dining_table, variant: 1}
      - {category: chair, at: [7.554, 2.17], yaw: -90, variant: 5, color: black}
      - {category: chair, at: [7.554, 2.83], yaw: -90, variant: 5, color: black}
      - {category: chair, at: [6.236, 2.17], yaw: 90, variant: 5, color: black}
      - {category: chair, at: [6.236, 2.83], yaw: 90, variant: 5, color: black}
      - {category: curtains, wall: east, along: 2.5, gap: .045, height: .04, variant: 4, size: [2.1, .1, 2.3], color: grey}
      - {category: radiator, wall: east, along: 2.5, gap: .01, variant: 7}
      - {category: prep_counter, name: kitchen_prep_counter, wall: north, along: 6.9, gap: .015, variant: 3, color: grey}
      - {category: coffee_machine, on: kitchen_prep_counter, at: [-.58, .14], variant: 2}
      - {category: pepper_mill, on: kitchen_prep_counter, at: [.45, .23], variant: 2}
      - {category: herb_pot, on: kitchen_prep_counter, at: [.59, .18]}
      - {category: bottle, on: kitchen_prep_counter/left_cupboard_shelf_1, at: [-.15, -.18], yaw: -10, variant: 3}
      - {category: wine_glass, on: kitchen_prep_counter/middle_cupboard, at: [-.05, -.11], yaw: -10, variant: 3}
      - {category: jar, on: kitchen_prep_counter/middle_cupboard_shelf_1, at: [.09, -.15], variant: 1}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: north, along: 6.9, gap: .005, height: 1.56, variant: 1}
      - {category: bowl, on: kitchen_wall_shelf, at: [.18, 0], yaw: -20, variant: 1}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [-.25, .04], variant: 3}
      - {category: teapot, on: kitchen_wall_shelf, at: [-.07, 0]}
      - {category: freezer, name: kitchen_freezer, wall: north, along: 8.2, gap: .015, variant: 6}
      - {category: fish, on: kitchen_freezer, at: [-.03, -.07], yaw: 10, variant: 2}
      - {category: bin, wall: south, along: 8.674, gap: .03, variant: 2}
      - {category: clock, wall: east, along: 4.2, gap: .005, height: 1.8, variant: 1}
      - {category: picture, wall: south, along: 5.2, gap: .005, height: 1.3, variant: 1}
      - {category: flower_picture, wall: north, along: 8.2, gap: .005, height: 1.3, variant: 3}

  living_room:
    outline: [[4.1, 0], [4.1, 5], [0, 5], [0, 0]]
    floor: stone b0aeaa
    walls: matt d2d3d4
    lights: [[2.05, 2.5]]
    things:
      - {category: side_table, name: living_room_side_table, wall: south, along: .97, gap: .1}
      - {category: table_lamp, on: living_room_side_table, at: [.06, .09], variant: 1}
      - {category: glass, on: living_room_side_table, at: [-.08, -.16]}
      - {category: sofa, wall: south, along: 2.33, gap: .03, variant: 4, color: orange}
      - {category: coffee_table, name: living_room_coffee_table, at: [2.33, 1.89], variant: 4}
      - {category: remote, on: living_room_coffee_table, at: [.39, .01], yaw: -20, variant: 1}
      - {category: tissue_box, on: living_room_coffee_table, at: [-.07, .03], yaw: -20, variant: 1}
      - {category: rug, at: [2.33, 1.71], variant: 2, color: brown}
      - {category: picture, wall: south, along: 2.33, gap: .005, height: 1.25, variant: 2}
      - {category: tv_stand, name: living_room_tv_stand, wall: north, along: 1.85, gap: .015, variant: 2}
      - {category: tv, on: living_room_tv_stand}
      - {category: vase, on: living_room_tv_stand, at: [.68, -.04], variant: 1}
      - {category: camera, on: living_room_tv_stand/shelf_1, at: [.02, -.06], yaw: -20}
      - {category: light_bulb, on: living_room_tv_stand/right_cupboard, at: [.04, -.08]}
      - {category: curtains, wall: west, along: 2.5, gap: .045, height: .04, variant: 4, size: [2.7, .1, 2.3], color: grey}
      - {category: radiator, wall: west, along: 2.5, gap: .01, variant: 8}
      - {category: armchair, wall: east, along: 3.1, gap: .15, variant: 4, color: grey}
      - {category: bookshelf, name: living_room_bookshelf, wall: east, along: 2.2, gap: .015, variant: 4}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [0, -.01]}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [.08, -.02], variant: 3}
      - {category: bowl, on: living_room_bookshelf/shelf_3, at: [-.09, -.03]}
      - {category: book, on: living_room_bookshelf/shelf_3, at: [-.3, 0], variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [-.01, -.02], variant: 1}
      - {category: bowl, on: living_room_bookshelf/shelf_5, at: [.18, -.02], yaw: 10, variant: 2}
      - {category: speaker, on: living_room_bookshelf/shelf_5, at: [-.18, 0], yaw: -20, variant: 2}
      - {category: floor_lamp, wall: west, along: 4.4, gap: .05, variant: 2}
      - {category: plant, wall: south, along: .376, gap: .05, variant: 2}
      - {category: picture, wall: north, along: 1.75, gap: .005, height: 1.3, variant: 4}
      - {category: picture, wall: east, along: .9, gap: .005, height: 1.3, variant: 5}
      - {category: picture, wall: south, along: 3.35, gap: .005, height: 1.3, variant: 6}
      - {category: socket, wall: east, along: 3.3, gap: .005, height: .4, variant: 4}

  hall:
    outline: [[6, 5], [6, 7.8], [4.1, 7.8], [4.1, 6.8], [0, 6.8], [0, 5]]
    floor: stone b0aeaa
    walls: matt d2d3d4
    lights: [[2.05, 5.9], [5.05, 7.3]]
    things:
      - {category: mat, wall: west, along: 5.9, gap: .15, variant: 6}
      - {category: coat_rack, wall: north, along: .63, gap: .005, height: .8, variant: 4}
      - {category: console_table, name: hall_console_table, wall: south, along: 1.7, gap: .015, variant: 4}
      - {category: vase, on: hall_console_table, at: [.42, .01], variant: 2}
      - {category: envelope, on: hall_console_table, at: [-.22, .02], yaw: -20}
      - {category: herb_pot, on: hall_console_table, at: [.03, .01], yaw: 10, variant: 2}
      - {category: mirror, wall: south, along: 1.7, gap: .005, height: 1.1, variant: 6}
      - {category: rug, at: [3, 6], yaw: 180, variant: 2, size: [2.6, .75, .008], color: brown}
      - {category: boots, wall: north, along: 1.25, gap: .05, variant: 3}
      - {category: handbag, wall: north, along: .245, gap: .05, variant: 6}
      - {category: plant, wall: south, along: 5.669, gap: .05, variant: 3}
      - {category: flower_picture, wall: north, along: 2.05, gap: .005, height: 1.3, variant: 4}
      - {category: flower_picture, wall: east, along: 5.8, gap: .005, height: 1.3, variant: 5}

  bathroom:
    outline: [[8.9, 5], [8.9, 7.8], [6, 7.8], [6, 5]]
    floor: tiles 56585c
    walls: matt dedfe0
    lights: [[7.45, 6.4]]
    facings:
      - {wall: east, along: [5, 7.8], up: [.1, 1.3], of: metro 70757a}
      - {wall: north, along: [6, 8.9], up: [.1, 1.3], of: metro 70757a}
      - {wall: south, along: [6, 8.9], up: [.1, 1.3], of: metro 70757a}
      - {wall: west, along: [5, 7.8], up: [.1, 1.3], of: metro 70757a}
    things:
      - {category: shower, wall: north, along: 8.37, gap: .015, variant: 4}
      - {category: mat, at: [8.37, 6.525], yaw: 180, variant: 7, color: grey}
      - {category: toilet, wall: south, along: 7.35, gap: .015, variant: 7}
      - {category: toilet_roll, wall: south, along: 7.01, gap: .05, variant: 2}
      - {category: washbasin, wall: south, along: 7.85, gap: .015}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: south, along: 7.85, gap: .005, height: 1.08, variant: 3, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 3}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 3}
      - {category: shampoo, on: bathroom_wall_shelf, at: [.04, 0], yaw: -20, variant: 2}
      - {category: mirror, wall: south, along: 7.85, gap: .005, height: 1.45, variant: 7, size: [.6, .03, .66]}
      - {category: towel_rail, wall: east, along: 5.7, gap: .005, height: .7, variant: 3, color: grey}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: west, along: 5.7, gap: .005, height: 1.2, variant: 5}
      - {category: pill_bottle, on: bathroom_medicine_cabinet, at: [-.09, -.01], yaw: -10, variant: 3}
      - {category: washing_machine, wall: south, along: 8.45, gap: .015, variant: 7}
      - {category: laundry_basket, wall: north, along: 7.55, gap: .05}
      - {category: bin, wall: south, along: 6.55, gap: .03, variant: 3}

  bedroom:
    outline: [[4.1, 6.8], [4.1, 11], [0, 11], [0, 6.8]]
    floor: stone b0aeaa
    walls: matt d2d3d4
    lights: [[2.05, 8.9]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: west, along: 7.76, gap: .015, variant: 7}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 3}
      - {category: bed, wall: west, along: 8.9, gap: .015, variant: 5, color: orange}
      - {category: picture, wall: west, along: 8.9, gap: .005, height: 1.35, variant: 7}
      - {category: rug, at: [1.975, 8.9], yaw: -90, variant: 2, size: [2.3, 1.4, .008], color: brown}
      - {category: nightstand, name: bedroom_nightstand2, wall: west, along: 10.04, gap: .015, variant: 7}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 3}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14]}
      - {category: radiator, wall: east, along: 8.9, gap: .01, variant: 10}
      - {category: wardrobe, name: bedroom_wardrobe, wall: east, along: 10.2, gap: .015, variant: 4}
      - {category: jeans, on: bedroom_wardrobe/left_door_shelf_2, yaw: 25, variant: 2}
      - {category: storage_chest, wall: east, along: 8.7, gap: .15, variant: 5}
      - {category: laundry_basket, wall: south, along: .85, gap: .05, variant: 1}
      - {category: plant, wall: north, along: 1.75, gap: .05, variant: 4}
      - {category: picture, wall: south, along: 1.55, gap: .005, height: 1.3, variant: 8}
      - {category: socket, wall: north, along: 2.75, gap: .005, height: .4, variant: 5}
