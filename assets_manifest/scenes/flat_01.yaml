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
  - {at: [7.85, 9.3], width: 1.3, up: [.9, 2.1]}
  - {at: [10.1, 2.2], width: 1.9, up: [.85, 2.1]}
  - {at: [4.7, 9.3], width: .9, up: [1.1, 2.1]}
  - {at: [1.7, 9.3], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 3.65], width: .9, up: [1.4, 2.1]}
  - {at: [1.9, 0], width: .9, up: [1.1, 2.1]}

rooms:
  kitchen:
    outline: [[10.1, 4.4], [10.1, 9.3], [5.6, 9.3], [5.6, 4.4]]
    floor: tiles dcdad4
    walls: matt e4e8e6
    lights: [[7.85, 6.85]]
    facings:
      - {wall: east, along: [5.92, 6.42], up: [.9, 1.47], of: metro dde6ea}
      - {wall: east, along: [6.42, 7.02], up: [.9, 1.7], of: metro dde6ea}
      - {wall: east, along: [7.02, 7.62], up: [.9, 1.47], of: metro dde6ea}
      - {wall: south, along: [5.8, 6.4], up: [.9, 1.47], of: metro dde6ea}
      - {wall: south, along: [6.4, 7.2], up: [.9, 1.24], of: metro dde6ea}
      - {wall: south, along: [7.2, 7.8], up: [.9, 1.47], of: metro dde6ea}
    things:
      - {category: fridge, name: kitchen_fridge, wall: south, along: 8.15, gap: .015, variant: 1}
      - {category: carrots, on: kitchen_fridge, at: [.04, -.09], yaw: -10}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [.21, -.1], variant: 3}
      - {category: butter, on: kitchen_fridge/shelf_1, at: [-.05, -.14], yaw: 10, variant: 2}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [-.15, -.1], yaw: -20, variant: 2}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [.1, -.15]}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: south, along: 7.5, gap: .015, variant: 6, size: [.6, .62, .9], color: white}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 3}
      - {category: cup_and_saucer, on: kitchen_drawer_unit, at: [.2, -.18], variant: 1}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [0, .05], yaw: 10, variant: 1}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.02, .06], yaw: 10}
      - {category: charger, on: kitchen_drawer_unit/bottom_drawer, at: [.07, .06], yaw: 25, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit, wall: south, along: 7.5, gap: .005, height: 1.47, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit/left_cupboard, at: [-.01, -.05], yaw: 10, variant: 2}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [.01, -.04], yaw: 10, variant: 1}
      - {category: sink_unit, name: kitchen_sink_unit, wall: south, along: 6.8, gap: .015, variant: 7, size: [.8, .62, 1.26], color: white}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [-.11, -.17], yaw: -20}
      - {category: bleach, on: kitchen_sink_unit/left_cupboard, at: [.05, -.11], yaw: 25}
      - {category: mat, at: [6.8, 5.395], variant: 5, color: blue}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: south, along: 6.1, gap: .015, variant: 2, size: [.6, .62, .9], color: white}
      - {category: toaster, on: kitchen_cupboard_unit, at: [-.01, .18], fixed: true, variant: 2}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.06, -.21]}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.1, -.22], variant: 1}
      - {category: pot, on: kitchen_cupboard_unit/cupboard, at: [0, -.1], yaw: 10, variant: 2}
      - {category: snack_box, on: kitchen_cupboard_unit/shelf_1, at: [-.16, -.12], yaw: 25, variant: 3}
      - {category: jar, on: kitchen_cupboard_unit/shelf_1, at: [.06, -.13], yaw: 25, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: south, along: 6.1, gap: .005, height: 1.47, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [-.02, -.03], yaw: -20}
      - {category: glass, on: kitchen_wall_unit2/right_cupboard, at: [-.02, -.04], yaw: -20, variant: 3}
      - {category: socket, wall: south, along: 6.1, gap: .005, height: 1.22, variant: 3}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: east, along: 7.32, gap: .015, variant: 2, size: [.6, .62, .9], color: white}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 3}
      - {category: tin, on: kitchen_cupboard_unit2/cupboard, at: [.02, -.19], variant: 3}
      - {category: flour_bag, on: kitchen_cupboard_unit2/cupboard, at: [-.15, -.15], variant: 1}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/shelf_1, at: [-.09, -.13], yaw: -10, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: east, along: 7.32, gap: .005, height: 1.47, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [0, -.06], yaw: 10, variant: 3}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [.02, -.04], yaw: 25}
      - {category: socket, wall: east, along: 7.32, gap: .005, height: 1.22, variant: 4}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: east, along: 6.72, gap: .015, variant: 6, size: [.6, .62, .9], color: white}
      - {category: hob, on: kitchen_drawer_unit2}
      - {category: whisk, on: kitchen_drawer_unit2/top_drawer, at: [-.01, .09], yaw: -10, variant: 2}
      - {category: ladle, on: kitchen_drawer_unit2/middle_drawer, at: [.01, .1], variant: 3}
      - {category: torch, on: kitchen_drawer_unit2/bottom_drawer, at: [-.12, .04], yaw: 25, variant: 3}
      - {category: extractor_hood, wall: east, along: 6.72, gap: .005, height: 1.67, variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: east, along: 6.17, gap: .015, variant: 2, size: [.5, .62, .9], color: white}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 2}
      - {category: kitchen_timer, on: kitchen_cupboard_unit3, at: [.06, .25]}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [-.01, -.15]}
      - {category: grater, on: kitchen_cupboard_unit3/cupboard, at: [.13, -.18], yaw: 25}
      - {category: colander, on: kitchen_cupboard_unit3/shelf_1, at: [.02, -.08], variant: 2}
      - {category: oven_unit, name: kitchen_oven_unit, wall: east, along: 5.6, gap: .015, variant: 6, color: white}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [-.05, -.07], variant: 3}
      - {category: dining_table, name: kitchen_dining_table, at: [7.65, 7.055], variant: 5}
      - {category: candle, on: kitchen_dining_table, variant: 2}
      - {category: chair, at: [7.32, 6.396], yaw: 180, color: white}
      - {category: chair, at: [7.98, 6.396], yaw: 180, color: white}
      - {category: chair, at: [7.32, 7.714], color: white}
      - {category: chair, at: [7.98, 7.714], color: white}
      - {category: radiator, wall: north, along: 7.85, gap: .01, variant: 4}
      - {category: freezer, name: kitchen_freezer, wall: east, along: 8.75, gap: .015}
      - {category: fish, on: kitchen_freezer, at: [-.01, -.09], yaw: -20, variant: 3}
      - {category: bin, wall: east, along: 4.626, gap: .03, variant: 6}
      - {category: plant, wall: east, along: 8.15, gap: .05, variant: 5}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: west, along: 6.75, gap: .005, height: 1.56, variant: 6}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [.11, -.03], yaw: 10, variant: 2}
      - {category: moka_pot, on: kitchen_wall_shelf, at: [-.42, 0]}
      - {category: teapot, on: kitchen_wall_shelf, at: [.32, 0], variant: 1}
      - {category: bowl, on: kitchen_wall_shelf, at: [-.18, 0], variant: 2}
      - {category: clock, wall: east, along: 8.45, gap: .005, height: 1.8, variant: 1}
      - {category: calendar, wall: west, along: 5.45, gap: .005, height: 1.3}
      - {category: picture, wall: north, along: 9.35, gap: .005, height: 1.3, variant: 1}

  living_room:
    outline: [[10.1, 0], [10.1, 4.4], [5.6, 4.4], [5.6, 0]]
    floor: planks e6cfa8
    walls: matt dde3e8
    lights: [[7.85, 2.2]]
    things:
      - {category: side_table, name: living_room_side_table, wall: south, along: 8.93, gap: .1, variant: 1}
      - {category: table_lamp, on: living_room_side_table, at: [.08, .09], variant: 2}
      - {category: mug, on: living_room_side_table, at: [.01, -.15]}
      - {category: sofa, wall: south, along: 7.57, gap: .03, color: grey}
      - {category: coffee_table, name: living_room_coffee_table, at: [7.57, 1.89], variant: 4}
      - {category: remote, on: living_room_coffee_table, at: [-.46, -.04], yaw: 10, variant: 1}
      - {category: game_controller, on: living_room_coffee_table, at: [-.04, .05], yaw: -20, variant: 1}
      - {category: glass, on: living_room_coffee_table, at: [.44, -.05], variant: 3}
      - {category: rug, at: [7.57, 1.71], variant: 4, color: blue}
      - {category: picture, wall: south, along: 7.57, gap: .005, height: 1.25, variant: 2}
      - {category: tv_stand, name: living_room_tv_stand, wall: north, along: 7.85, gap: .015, variant: 6}
      - {category: tv, on: living_room_tv_stand, variant: 1}
      - {category: batteries, on: living_room_tv_stand/left_cupboard, at: [-.07, -.09]}
      - {category: speaker, on: living_room_tv_stand/shelf_1, at: [.02, -.03], yaw: 25, variant: 1}
      - {category: curtains, wall: east, along: 2.2, gap: .045, height: .04, variant: 1, size: [2.7, .1, 2.3], color: blue}
      - {category: radiator, wall: east, along: 2.2, gap: .01, variant: 5}
      - {category: armchair, wall: north, along: 6.12, gap: .15, variant: 5, color: blue}
      - {category: bookshelf, name: living_room_bookshelf, wall: north, along: 9.45, gap: .015, variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.05, -.02], variant: 3}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [.1, -.01], variant: 3}
      - {category: speaker, on: living_room_bookshelf/shelf_3, at: [-.19, -.02]}
      - {category: candle, on: living_room_bookshelf/shelf_3, at: [.28, -.05], variant: 3}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [-.01, -.02]}
      - {category: camera, on: living_room_bookshelf/shelf_5, at: [-.2, -.04], yaw: 25, variant: 2}
      - {category: herb_pot, on: living_room_bookshelf/shelf_5, at: [.05, -.02], yaw: 10, variant: 1}
      - {category: floor_lamp, wall: south, along: 5.89, gap: .05}
      - {category: guitar, wall: south, along: 9.828, gap: .08, variant: 4}
      - {category: flower_picture, wall: north, along: 6.95, gap: .005, height: 1.3, variant: 7}
      - {category: flower_picture, wall: south, along: 8.95, gap: .005, height: 1.3, variant: 8}
      - {category: clock, wall: north, along: 8.05, gap: .005, height: 1.8, variant: 2}
      - {category: socket, wall: west, along: 3.6, gap: .005, height: .4, variant: 5}

  hall:
    outline: [[5.6, 0], [5.6, 9.3], [3.8, 9.3], [3.8, 0]]
    floor: planks e6cfa8
    walls: matt e4e8e6
    lights: [[4.7, 2.33], [4.7, 6.97]]
    things:
      - {category: mat, wall: south, along: 4.7, gap: .15, variant: 5}
      - {category: coat_rack, wall: east, along: .63, gap: .005, height: .8, variant: 5}
      - {category: console_table, name: hall_console_table, wall: east, along: 3.45, gap: .015, variant: 1}
      - {category: vase, on: hall_console_table, at: [.42, .02]}
      - {category: sunglasses, on: hall_console_table, at: [-.1, .02], yaw: 25, variant: 1}
      - {category: mirror, wall: east, along: 3.45, gap: .005, height: 1.1, variant: 3}
      - {category: shoe_rack, name: hall_shoe_rack, wall: west, along: 3.85, gap: .015, variant: 4, size: [.74, .3, .52]}
      - {category: envelope, on: hall_shoe_rack, at: [-.14, -.01], yaw: 10}
      - {category: rug, at: [4.7, 4.65], yaw: 90, variant: 4, size: [2.6, .75, .008], color: blue}
      - {category: boots, wall: east, along: 1.25, gap: .05, variant: 3}
      - {category: plant, wall: east, along: 7.75, gap: .05, variant: 7}
      - {category: flower_picture, wall: east, along: 5.05, gap: .005, height: 1.3, variant: 9}
      - {category: picture, wall: east, along: 6.75, gap: .005, height: 1.3, variant: 5}
      - {category: flower_picture, wall: west, along: 4.65, gap: .005, height: 1.3, variant: 10}
      - {category: flower_picture, wall: west, along: 6.15, gap: .005, height: 1.3, variant: 11}

  bedroom:
    outline: [[3.8, 5.1], [3.8, 9.3], [0, 9.3], [0, 5.1]]
    floor: planks e6cfa8
    walls: matt dde3e8
    lights: [[1.9, 7.2]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: west, along: 6.06, gap: .015, variant: 2}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 3}
      - {category: wristwatch, on: bedroom_nightstand, at: [.1, -.14], variant: 2}
      - {category: bed, wall: west, along: 7.2, gap: .015, color: grey}
      - {category: picture, wall: west, along: 7.2, gap: .005, height: 1.35, variant: 6}
      - {category: nightstand, name: bedroom_nightstand2, wall: west, along: 8.34, gap: .015, variant: 2}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 2}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 1}
      - {category: radiator, wall: north, along: 1.7, gap: .01, variant: 6}
      - {category: wardrobe, name: bedroom_wardrobe, wall: south, along: 3, gap: .015, variant: 2}
      - {category: jeans, on: bedroom_wardrobe/right_door_shelf_1, yaw: -20, variant: 3}
      - {category: t_shirt, on: bedroom_wardrobe/right_door_shelf_2, at: [.02, -.04], yaw: 10, variant: 2}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: east, along: 7.4, gap: .015, variant: 7}
      - {category: book, on: bedroom_chest_of_drawers, at: [.17, -.04], yaw: -10, variant: 1}
      - {category: candle, on: bedroom_chest_of_drawers, at: [-.16, .01]}
      - {category: tape, on: bedroom_chest_of_drawers/top_drawer, at: [.3, .08], yaw: -20, variant: 1}
      - {category: light_bulb, on: bedroom_chest_of_drawers/middle_drawer, at: [-.3, .09], yaw: -20, variant: 1}
      - {category: tape, on: bedroom_chest_of_drawers/bottom_drawer, at: [-.22, .08], yaw: -20, variant: 1}
      - {category: mirror, wall: east, along: 7.4, gap: .005, height: 1.15, variant: 4}
      - {category: laundry_basket, wall: south, along: .8, gap: .05, variant: 6}
      - {category: flower_picture, wall: south, along: 1.3, gap: .005, height: 1.3, variant: 12}
      - {category: flower_picture, wall: west, along: 6, gap: .005, height: 1.3, variant: 13}
      - {category: socket, wall: east, along: 6.4, gap: .005, height: .4, variant: 6}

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
      - {category: bath, wall: south, along: .93, gap: .015, variant: 4}
      - {category: mat, at: [.93, 3.335], variant: 6, color: blue}
      - {category: toilet, wall: west, along: 3.85, gap: .015}
      - {category: toilet_roll, wall: west, along: 4.19, gap: .05, variant: 1}
      - {category: washbasin, wall: south, along: 2.1, gap: .015, variant: 2}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: south, along: 2.1, gap: .005, height: 1.08, variant: 7, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 3}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 1}
      - {category: comb, on: bathroom_wall_shelf, at: [-.01, 0]}
      - {category: mirror, wall: south, along: 2.1, gap: .005, height: 1.45, variant: 5, size: [.6, .03, .66]}
      - {category: shower, wall: north, along: 3.27, gap: .015}
      - {category: mat, at: [3.27, 3.825], yaw: 180, variant: 6, color: blue}
      - {category: towel_rail, wall: north, along: 1.7, gap: .005, height: .7, variant: 2, color: blue}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: west, along: 4.55, gap: .005, height: 1.2, variant: 3}
      - {category: pill_bottle, on: bathroom_medicine_cabinet, at: [-.02, -.02], variant: 3}
      - {category: laundry_basket, wall: north, along: 2.5, gap: .05, variant: 7}
      - {category: bin, wall: north, along: 1.3, gap: .03, variant: 7}

  utility_room:
    outline: [[3.8, 0], [3.8, 2.2], [0, 2.2], [0, 0]]
    floor: tiles b4b8ba
    walls: matt f2f0ea
    lights: [[1.9, 1.1]]
    things:
      - {category: washing_machine, wall: south, along: .38, gap: .015, variant: 6}
      - {category: tumble_dryer, name: utility_room_tumble_dryer, wall: south, along: 1.02, gap: .015, variant: 3}
      - {category: folded_clothes, on: utility_room_tumble_dryer, at: [-.04, 0], variant: 2}
      - {category: storage_rack, name: utility_room_storage_rack, wall: south, along: 3.12, gap: .015, variant: 1, color: blue}
      - {category: toilet_roll, on: utility_room_storage_rack/shelf_1, at: [-.16, -.07], yaw: 25, variant: 3}
      - {category: detergent_box, on: utility_room_storage_rack/shelf_1, at: [.03, -.07], variant: 2}
      - {category: spray_bottle, on: utility_room_storage_rack/shelf_1, at: [.34, -.13], variant: 3}
      - {category: light_bulb, on: utility_room_storage_rack/shelf_2, at: [.42, -.08], yaw: 25, variant: 2}
      - {category: bucket, on: utility_room_storage_rack/shelf_2, at: [-.34, 0], yaw: -10, variant: 2}
      - {category: toilet_roll, on: utility_room_storage_rack/shelf_3, at: [-.17, -.12], variant: 2}
      - {category: basket, on: utility_room_storage_rack/shelf_4, at: [-.25, -.04]}
      - {category: laundry_basket, wall: south, along: 1.6, gap: .05, variant: 8}
      - {category: broom, wall: north, along: .233, gap: .04, variant: 5}
      - {category: vacuum_cleaner, wall: north, along: 2.3, gap: .04, variant: 3}
      - {category: wall_shelf, name: utility_room_wall_shelf, wall: north, along: 1.5, gap: .005, height: 1.5, variant: 8}
      - {category: herb_pot, on: utility_room_wall_shelf, at: [-.18, 0], yaw: 10, variant: 3}
      - {category: camera, on: utility_room_wall_shelf, at: [.01, 0], yaw: -20, variant: 3}
      - {category: bowl, on: utility_room_wall_shelf, at: [-.42, 0], yaw: -10, variant: 1}
