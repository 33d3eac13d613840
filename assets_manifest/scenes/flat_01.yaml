# Generated: flat, seed 1 (plan corridor_flat, style nordic).
format: 1
kind: flat
height: 2.55
start: [4.7, .71, 90]

doorways:
  - {at: [3.8, 8.6], door: door, name: bedroom_door, into: bedroom, opened: true}
  - {at: [3.8, 2.9], door: door, name: bathroom_door, into: bathroom, hinge: right, opened: true}
  - {at: [3.8, 1.5], door: door, name: utility_room_door, into: utility_room, opened: true}
  - {at: [5.6, 8.6], door: door, name: kitchen_door, into: kitchen, hinge: right, opened: true}
  - {at: [5.6, 2.2], width: 1.2}
  - {at: [4.7, 0], width: .96, door: front_door, name: front_door, into: hall, color: blue}

windows:
  - {at: [8.9, 9.3], width: .6, up: [1.3, 2.15]}
  - {at: [10.1, 2.2], width: 1.9, up: [.85, 2.1]}
  - {at: [6.55, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 7.2], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 3.65], width: .9, up: [1.4, 2.1]}
  - {at: [1.9, 0], width: .9, up: [1.1, 2.1]}

rooms:
  kitchen:
    outline: [[10.1, 4.4], [10.1, 9.3], [5.6, 9.3], [5.6, 4.4]]
    floor: tiles dcdad4
    walls: matt e4e8e6
    lights: [[7.85, 6.85]]
    facings:
      - {wall: east, along: [5.18, 5.78], up: [.9, 1.47], of: metro}
      - {wall: east, along: [5.78, 6.38], up: [.9, 1.7], of: metro}
      - {wall: east, along: [6.38, 6.88], up: [.9, 1.47], of: metro}
      - {wall: north, along: [7.9, 8.5], up: [.9, 1.47], of: metro}
      - {wall: north, along: [8.5, 9.3], up: [.9, 1.24], of: metro}
      - {wall: north, along: [9.3, 9.9], up: [.9, 1.47], of: metro}
    things:
      - {category: fridge, name: kitchen_fridge, wall: north, along: 7.55, gap: .015, variant: 6}
      - {category: bell_pepper, on: kitchen_fridge, at: [.16, -.1], yaw: 10, variant: 2}
      - {category: tomatoes, on: kitchen_fridge, at: [-.17, -.08], yaw: 10, variant: 1}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [-.09, -.14]}
      - {category: eggs, on: kitchen_fridge/shelf_1, at: [.07, -.11], yaw: 10}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [-.21, -.15], yaw: -10, variant: 1}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [0, -.12], variant: 3}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: north, along: 8.2, gap: .015, size: [.6, .62, .9], color: white}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 3}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [0, .03], yaw: -20, variant: 3}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.06, .05], yaw: -20}
      - {category: torch, on: kitchen_drawer_unit/bottom_drawer, at: [-.03, .05], yaw: 10, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit, wall: north, along: 8.2, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit/left_cupboard, at: [-.03, -.06], yaw: -20, variant: 2}
      - {category: cup_and_saucer, on: kitchen_wall_unit/right_cupboard, at: [0, -.02], yaw: -20, variant: 1}
      - {category: sink_unit, name: kitchen_sink_unit, wall: north, along: 8.9, gap: .015, variant: 1, size: [.8, .62, 1.26], color: white}
      - {category: sponge, on: kitchen_sink_unit/left_cupboard, at: [-.01, -.12], yaw: -20, variant: 3}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: north, along: 9.6, gap: .015, variant: 7, size: [.6, .62, .9], color: white}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.04, .18], fixed: true}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.07, -.21]}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.19, -.22]}
      - {category: mixing_bowl, on: kitchen_cupboard_unit/cupboard, at: [-.03, -.08], yaw: -20}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit/shelf_1, at: [-.01, -.2], variant: 3}
      - {category: flour_bag, on: kitchen_cupboard_unit/shelf_1, at: [.12, -.15], yaw: 10}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: north, along: 9.6, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit2/left_cupboard, at: [0, -.06], yaw: 25, variant: 1}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/right_cupboard, at: [.01, -.02], yaw: 10, variant: 2}
      - {category: socket, wall: north, along: 9.6, gap: .005, height: 1.22, variant: 7}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: east, along: 5.48, gap: .015, variant: 7, size: [.6, .62, .9], color: white}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08]}
      - {category: snack_box, on: kitchen_cupboard_unit2/cupboard, at: [-.17, -.19], yaw: 10, variant: 2}
      - {category: cereal_box, on: kitchen_cupboard_unit2/cupboard, at: [.11, -.15], yaw: 10, variant: 3}
      - {category: crisp_packet, on: kitchen_cupboard_unit2/shelf_1, at: [.11, -.12], yaw: -10, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: east, along: 5.48, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [0, -.03], yaw: 25}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/right_cupboard, at: [.02, -.04], yaw: -10, variant: 1}
      - {category: socket, wall: east, along: 5.48, gap: .005, height: 1.22, variant: 8}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: east, along: 6.08, gap: .015, size: [.6, .62, .9], color: white}
      - {category: hob, on: kitchen_drawer_unit2, variant: 2}
      - {category: whisk, on: kitchen_drawer_unit2/top_drawer, at: [0, .09], yaw: 10, variant: 2}
      - {category: wooden_spoon, on: kitchen_drawer_unit2/middle_drawer, at: [-.04, .09], yaw: 10, variant: 3}
      - {category: batteries, on: kitchen_drawer_unit2/bottom_drawer, at: [-.13, .11], yaw: -10, variant: 3}
      - {category: extractor_hood, wall: east, along: 6.08, gap: .005, height: 1.67, variant: 3}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: east, along: 6.63, gap: .015, variant: 7, size: [.5, .62, .9], color: white}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 1}
      - {category: kitchen_timer, on: kitchen_cupboard_unit3, at: [.09, .25], variant: 1}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [.02, -.15]}
      - {category: colander, on: kitchen_cupboard_unit3/cupboard, at: [-.02, -.06], yaw: -10, variant: 3}
      - {category: grater, on: kitchen_cupboard_unit3/shelf_1, at: [.09, -.17], yaw: -20, variant: 1}
      - {category: oven_unit, name: kitchen_oven_unit, wall: east, along: 7.2, gap: .015, variant: 1, color: white}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.01, -.06], yaw: -10, variant: 1}
      - {category: dining_table, name: kitchen_dining_table, at: [7.65, 6.655], variant: 5}
      - {category: vase, on: kitchen_dining_table}
      - {category: chair, at: [7.32, 5.996], yaw: 180, variant: 7, color: white}
      - {category: chair, at: [7.98, 5.996], yaw: 180, variant: 7, color: white}
      - {category: chair, at: [7.32, 7.314], variant: 7, color: white}
      - {category: chair, at: [7.98, 7.314], variant: 7, color: white}
      - {category: rug, at: [7.65, 6.655], variant: 5, size: [2.4, 2.1, .008], color: blue}
      - {category: freezer, name: kitchen_freezer, wall: west, along: 4.95, gap: .015, variant: 2}
      - {category: pizza, on: kitchen_freezer, at: [0, -.05], yaw: -10, variant: 1}
      - {category: bin, wall: east, along: 4.75, gap: .03, variant: 5}
      - {category: recycling_bin, wall: west, along: 6.65, gap: .04, variant: 1, size: [.46, .34, .38]}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: south, along: 7.95, gap: .005, height: 1.56, variant: 7}
      - {category: moka_pot, on: kitchen_wall_shelf, at: [-.35, 0], yaw: 10}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [.39, .03], yaw: 25, variant: 1}
      - {category: mug, on: kitchen_wall_shelf, at: [.1, -.01], yaw: 10, variant: 2}
      - {category: clock, wall: west, along: 5.65, gap: .005, height: 1.8, variant: 5}
      - {category: calendar, wall: west, along: 6.95, gap: .005, height: 1.3, variant: 4}
      - {category: flower_picture, wall: east, along: 8.25, gap: .005, height: 1.3, variant: 1}
      - {category: flower_picture, wall: south, along: 6.55, gap: .005, height: 1.3, variant: 2}

  living_room:
    outline: [[10.1, 0], [10.1, 4.4], [5.6, 4.4], [5.6, 0]]
    floor: planks e6cfa8
    walls: matt dde3e8
    lights: [[7.85, 2.2]]
    things:
      - {category: side_table, name: living_room_side_table, wall: north, along: 8.93, gap: .1, variant: 2}
      - {category: table_lamp, on: living_room_side_table, at: [.01, .09], variant: 2}
      - {category: sofa, wall: north, along: 7.57, gap: .03, variant: 4, color: grey}
      - {category: coffee_table, name: living_room_coffee_table, at: [7.57, 2.51], yaw: 180, variant: 3}
      - {category: remote, on: living_room_coffee_table, at: [.19, .02]}
      - {category: tissue_box, on: living_room_coffee_table, at: [-.38, -.04], yaw: 10, variant: 1}
      - {category: rug, at: [7.57, 2.69], yaw: 180, variant: 5, color: blue}
      - {category: picture, wall: north, along: 7.57, gap: .005, height: 1.25}
      - {category: tv_stand, name: living_room_tv_stand, wall: south, along: 7.85, gap: .015, variant: 7}
      - {category: tv, on: living_room_tv_stand, variant: 1}
      - {category: bowl, on: living_room_tv_stand/shelf_1, at: [.17, -.05], yaw: -10, variant: 3}
      - {category: curtains, wall: east, along: 2.2, gap: .045, height: .04, size: [2.7, .1, 2.3], color: blue}
      - {category: radiator, wall: east, along: 2.2, gap: .01, variant: 8}
      - {category: armchair, wall: south, along: 6.12, gap: .15, variant: 3, color: blue}
      - {category: bookshelf, name: living_room_bookshelf, wall: south, along: 9.25, gap: .015, variant: 1}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [-.03, -.03], variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [.13, -.02], variant: 3}
      - {category: speaker, on: living_room_bookshelf/shelf_3, at: [-.21, 0], yaw: 10, variant: 2}
      - {category: candle, on: living_room_bookshelf/shelf_3, at: [.22, -.02], yaw: -20}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [-.1, -.03], variant: 1}
      - {category: camera, on: living_room_bookshelf/shelf_5, at: [-.1, -.03], yaw: -10, variant: 1}
      - {category: candle, on: living_room_bookshelf/shelf_5, at: [.16, -.03], variant: 3}
      - {category: floor_lamp, wall: north, along: 5.89, gap: .05, variant: 6}
      - {category: guitar, wall: east, along: 4.128, gap: .08, variant: 2}
      - {category: picture, wall: north, along: 8.95, gap: .005, height: 1.3, variant: 1}
      - {category: picture, wall: west, along: .8, gap: .005, height: 1.3, variant: 2}
      - {category: socket, wall: north, along: 6.65, gap: .005, height: .4, variant: 9}

  hall:
    outline: [[5.6, 0], [5.6, 9.3], [3.8, 9.3], [3.8, 0]]
    floor: planks e6cfa8
    walls: matt e4e8e6
    lights: [[4.7, 2.33], [4.7, 6.97]]
    things:
      - {category: mat, wall: south, along: 4.7, gap: .15, variant: 5}
      - {category: coat_rack, wall: east, along: .63, gap: .005, height: .8, variant: 7}
      - {category: console_table, name: hall_console_table, wall: east, along: 3.45, gap: .015, variant: 6}
      - {category: vase, on: hall_console_table, at: [.42, -.03], variant: 2}
      - {category: bowl, on: hall_console_table, at: [-.21, -.01], yaw: -10, variant: 3}
      - {category: envelope, on: hall_console_table, at: [.06, 0], yaw: 10, variant: 1}
      - {category: mirror, wall: east, along: 3.45, gap: .005, height: 1.1, variant: 6}
      - {category: rug, at: [4.7, 4.65], yaw: -90, variant: 5, size: [2.6, .75, .008], color: blue}
      - {category: umbrella, wall: west, along: .25, gap: .05, variant: 6}
      - {category: plant, wall: east, along: 7.75, gap: .05, variant: 7}
      - {category: picture, wall: east, along: 5.15, gap: .005, height: 1.3, variant: 3}
      - {category: flower_picture, wall: east, along: 6.85, gap: .005, height: 1.3, variant: 3}
      - {category: flower_picture, wall: west, along: 4.65, gap: .005, height: 1.3, variant: 4}
      - {category: flower_picture, wall: west, along: 6.15, gap: .005, height: 1.3, variant: 5}

  bedroom:
    outline: [[3.8, 5.1], [3.8, 9.3], [0, 9.3], [0, 5.1]]
    floor: planks e6cfa8
    walls: matt dde3e8
    lights: [[1.9, 7.2]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: south, along: 3.04, gap: .015, variant: 4}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06]}
      - {category: book, on: bedroom_nightstand, at: [.14, -.07], variant: 1}
      - {category: tape, on: bedroom_nightstand/top_drawer, at: [-.1, .05], yaw: -20, variant: 2}
      - {category: bed, name: bedroom_bed, wall: south, along: 1.9, gap: .015, variant: 2, color: grey}
      - {category: t_shirt, on: bedroom_bed, at: [-.23, -.28]}
      - {category: picture, wall: south, along: 1.9, gap: .005, height: 1.35, variant: 4}
      - {category: rug, at: [1.9, 7.075], variant: 5, size: [2.3, 1.4, .008], color: blue}
      - {category: nightstand, name: bedroom_nightstand2, wall: south, along: .76, gap: .015, variant: 4}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 1}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 3}
      - {category: curtains, wall: west, along: 7.2, gap: .045, height: .04, size: [2.1, .1, 2.3], color: blue}
      - {category: radiator, wall: west, along: 7.2, gap: .01, variant: 10}
      - {category: wardrobe, name: bedroom_wardrobe, wall: north, along: .9, gap: .015}
      - {category: jeans, on: bedroom_wardrobe/left_door_shelf_2, variant: 2}
      - {category: armchair, wall: north, along: 2.1, gap: .15, variant: 3, color: blue}
      - {category: picture, wall: east, along: 6.6, gap: .005, height: 1.3, variant: 5}
      - {category: flower_picture, wall: south, along: .8, gap: .005, height: 1.3, variant: 6}
      - {category: socket, wall: north, along: 2.1, gap: .005, height: .4, variant: 10}

  bathroom:
    outline: [[3.8, 2.2], [3.8, 5.1], [0, 5.1], [0, 2.2]]
    floor: tiles b4b8ba
    walls: matt f0f1ee
    lights: [[1.9, 3.65]]
    facings:
      - {wall: east, along: [2.2, 5.1], up: [.1, 1.3], of: metro}
      - {wall: north, along: [0, 3.8], up: [.1, 1.3], of: metro}
      - {wall: south, along: [0, 3.8], up: [.1, 1.3], of: metro}
      - {wall: west, along: [2.2, 5.1], up: [.1, 1.3], of: metro}
    things:
      - {category: bath, wall: south, along: .93, gap: .015, variant: 5}
      - {category: mat, at: [.93, 3.335], variant: 6, color: blue}
      - {category: toilet, wall: north, along: 1.3, gap: .015, variant: 6}
      - {category: toilet_roll, wall: north, along: 1.64, gap: .05, variant: 6}
      - {category: washbasin, wall: east, along: 3.85, gap: .015, variant: 3}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: east, along: 3.85, gap: .005, height: 1.08, variant: 8, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 1}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0]}
      - {category: mirror, wall: east, along: 3.85, gap: .005, height: 1.45, variant: 8, size: [.6, .03, .66]}
      - {category: towel_rail, wall: north, along: 2.5, gap: .005, height: .7, color: blue}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: north, along: 1.9, gap: .005, height: 1.2, variant: 3}
      - {category: medicine_box, on: bathroom_medicine_cabinet, at: [.04, -.02], yaw: -10, variant: 2}

  utility_room:
    outline: [[3.8, 0], [3.8, 2.2], [0, 2.2], [0, 0]]
    floor: tiles b4b8ba
    walls: matt f2f0ea
    lights: [[1.9, 1.1]]
    things:
      - {category: washing_machine, wall: west, along: 1.82, gap: .015, variant: 2}
      - {category: tumble_dryer, wall: west, along: 1.18, gap: .015, variant: 5}
      - {category: storage_rack, name: utility_room_storage_rack, wall: south, along: 3.1, gap: .015, variant: 1}
      - {category: dustpan, on: utility_room_storage_rack/shelf_1, at: [.31, 0], yaw: -10, variant: 1}
      - {category: basket, on: utility_room_storage_rack/shelf_1, at: [-.17, -.02], yaw: -10, variant: 3}
      - {category: toilet_roll, on: utility_room_storage_rack/shelf_2, at: [.13, -.07], yaw: -10, variant: 3}
      - {category: light_bulb, on: utility_room_storage_rack/shelf_2, at: [-.14, -.12], variant: 2}
      - {category: spray_bottle, on: utility_room_storage_rack/shelf_3, at: [.14, -.09], yaw: -20, variant: 1}
      - {category: detergent_box, on: utility_room_storage_rack/shelf_4, at: [-.37, -.09], yaw: 25}
      - {category: dustpan, on: utility_room_storage_rack/shelf_4, at: [.13, -.01], variant: 2}
      - {category: spray_bottle, on: utility_room_storage_rack/shelf_4, at: [-.14, -.11], variant: 2}
      - {category: ironing_board, name: utility_room_ironing_board, wall: south, along: 1.4, gap: .05, variant: 1}
      - {category: iron, on: utility_room_ironing_board, at: [.01, -.01], variant: 1}
      - {category: laundry_basket, wall: north, along: 2.2, gap: .05, variant: 8}
