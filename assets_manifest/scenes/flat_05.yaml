# Generated: flat, seed 5 (plan galley_flat, style loft).
format: 1
kind: flat
height: 2.55
start: [8.39, 5, 180]

doorways:
  - {at: [5.8, 5.9], door: door, name: bathroom_door, into: bathroom, hinge: right, opened: true}
  - {at: [5.8, 4], door: door, name: bedroom_door, into: bedroom, opened: true}
  - {at: [5.1, 4.95], width: 1.2}
  - {at: [2.55, 5.9], width: 1.2}
  - {at: [9.1, 5], width: .96, door: front_door, name: front_door, into: hall, color: pink}

windows:
  - {at: [1.2, 9.1], width: .6, up: [1.3, 2.15]}
  - {at: [0, 7.5], width: .9, up: [1.1, 2.1]}
  - {at: [2.85, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 4.55], width: 1.3, up: [.9, 2.1]}
  - {at: [7.1, 9.1], width: .9, up: [1.4, 2.1]}
  - {at: [9.1, 2], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[5.1, 5.9], [5.1, 9.1], [0, 9.1], [0, 5.9]]
    floor: stone a9a8a5
    walls: metro c08a70
    lights: [[2.55, 7.5]]
    facings:
      - {wall: east, along: [6.53, 7.13], up: [.9, 1.47], of: metro}
      - {wall: east, along: [7.13, 7.73], up: [.9, 1.7], of: metro}
      - {wall: east, along: [7.73, 8.23], up: [.9, 1.47], of: metro}
      - {wall: north, along: [.2, .8], up: [.9, 1.47], of: metro}
      - {wall: north, along: [.8, 1.6], up: [.9, 1.24], of: metro}
      - {wall: north, along: [1.6, 2.2], up: [.9, 1.47], of: metro}
    things:
      - {category: fridge, name: kitchen_fridge, wall: north, along: 2.55, gap: .015, variant: 4}
      - {category: onion, on: kitchen_fridge, at: [.1, -.14], yaw: 10, variant: 3}
      - {category: broccoli, on: kitchen_fridge, at: [-.13, -.1], yaw: -10, variant: 1}
      - {category: butter, on: kitchen_fridge/shelf_1, at: [.05, -.08], yaw: 25, variant: 3}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [-.16, -.15], yaw: -20, variant: 2}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [-.21, -.09], yaw: -10}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [.12, -.1], yaw: -20, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: north, along: 1.9, gap: .015, variant: 5, size: [.6, .62, .9], color: grey}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 2}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.09, .05], yaw: -10, variant: 2}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.13, .08], variant: 3}
      - {category: batteries, on: kitchen_drawer_unit/bottom_drawer, at: [.05, .11], variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit, wall: north, along: 1.9, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: grey}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [0, -.04]}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [-.02, -.04], yaw: -20, variant: 2}
      - {category: sink_unit, name: kitchen_sink_unit, wall: north, along: 1.2, gap: .015, variant: 1, size: [.8, .62, 1.26], color: grey}
      - {category: spray_bottle, on: kitchen_sink_unit/left_cupboard, at: [0, -.13], yaw: 10}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: north, along: .5, gap: .015, variant: 3, size: [.6, .62, .9], color: grey}
      - {category: toaster, on: kitchen_cupboard_unit, at: [-.1, .18], fixed: true, variant: 1}
      - {category: sponge, on: kitchen_cupboard_unit, at: [0, -.21], variant: 2}
      - {category: mixing_bowl, on: kitchen_cupboard_unit/cupboard, at: [.1, -.11], variant: 1}
      - {category: jar, on: kitchen_cupboard_unit/shelf_1, at: [.1, -.1], yaw: 10, variant: 3}
      - {category: bottle, on: kitchen_cupboard_unit/shelf_1, at: [.21, -.19], variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: north, along: .5, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: grey}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/left_cupboard, at: [.03, -.03]}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/right_cupboard, at: [0, -.01], yaw: 25, variant: 2}
      - {category: socket, wall: north, along: .5, gap: .005, height: 1.22, variant: 5}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: east, along: 6.83, gap: .015, variant: 3, size: [.6, .62, .9], color: grey}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08]}
      - {category: crisp_packet, on: kitchen_cupboard_unit2/cupboard, at: [0, -.19], yaw: 10, variant: 3}
      - {category: snack_box, on: kitchen_cupboard_unit2/shelf_1, at: [.16, -.17], yaw: 10, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: east, along: 6.83, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: grey}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [-.02, -.05], variant: 3}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/right_cupboard, at: [-.01, -.01], yaw: 25}
      - {category: socket, wall: east, along: 6.83, gap: .005, height: 1.22, variant: 6}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: east, along: 7.43, gap: .015, variant: 5, size: [.6, .62, .9], color: grey}
      - {category: hob, on: kitchen_drawer_unit2, variant: 3}
      - {category: whisk, on: kitchen_drawer_unit2/top_drawer, at: [-.09, .09], yaw: -10, variant: 3}
      - {category: charger, on: kitchen_drawer_unit2/bottom_drawer, at: [-.11, .09], variant: 2}
      - {category: extractor_hood, wall: east, along: 7.43, gap: .005, height: 1.67, variant: 5}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: east, along: 7.98, gap: .015, variant: 3, size: [.5, .62, .9], color: grey}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 1}
      - {category: herb_pot, on: kitchen_cupboard_unit3, at: [.06, .19], variant: 3}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15], variant: 2}
      - {category: colander, on: kitchen_cupboard_unit3/cupboard, at: [0, -.04], yaw: -20}
      - {category: frying_pan, on: kitchen_cupboard_unit3/shelf_1, at: [0, -.07]}
      - {category: oven_unit, name: kitchen_oven_unit, wall: east, along: 8.55, gap: .015, variant: 3, color: grey}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.02, -.02], yaw: -20, variant: 3}
      - {category: dishwasher, wall: west, along: 7.1, gap: .015, variant: 5}
      - {category: bin, wall: west, along: 6.126, gap: .03}
      - {category: clock, wall: south, along: 4.05, gap: .005, height: 1.8, variant: 1}
      - {category: flower_picture, wall: south, along: 1.25, gap: .005, height: 1.3, variant: 1}

  living_room:
    outline: [[5.1, 0], [5.1, 5.9], [0, 5.9], [0, 0]]
    floor: planks 80644c
    walls: metro c08a70
    lights: [[2.55, 1.48], [2.55, 4.42]]
    things:
      - {category: side_table, name: living_room_side_table, wall: west, along: 4.03, gap: .1, variant: 5}
      - {category: table_lamp, on: living_room_side_table, at: [.05, .09], variant: 3}
      - {category: game_controller, on: living_room_side_table, at: [.08, -.14], variant: 3}
      - {category: sofa, wall: west, along: 2.67, gap: .03, variant: 2, color: orange}
      - {category: coffee_table, name: living_room_coffee_table, at: [1.89, 2.67], yaw: -90, variant: 4}
      - {category: remote, on: living_room_coffee_table, at: [-.36, 0], variant: 2}
      - {category: mug, on: living_room_coffee_table, at: [-.1, -.03], yaw: 25, variant: 2}
      - {category: glass, on: living_room_coffee_table, at: [-.44, -.03], variant: 1}
      - {category: game_controller, on: living_room_coffee_table, at: [.42, .1]}
      - {category: rug, at: [1.71, 2.67], yaw: -90, variant: 2, color: brown}
      - {category: picture, wall: west, along: 2.67, gap: .005, height: 1.25, variant: 5}
      - {category: tv_stand, name: living_room_tv_stand, wall: east, along: 2.95, gap: .015, variant: 3}
      - {category: tv, on: living_room_tv_stand, variant: 1}
      - {category: tape, on: living_room_tv_stand/left_cupboard, at: [0, -.09], yaw: -10, variant: 3}
      - {category: bowl, on: living_room_tv_stand/shelf_1, at: [.12, -.06], yaw: -20, variant: 2}
      - {category: light_bulb, on: living_room_tv_stand/right_cupboard, at: [.03, -.07], yaw: -10, variant: 2}
      - {category: dining_table, wall: south, along: 1.65, gap: .04, variant: 6}
      - {category: chair, at: [2.609, .5], yaw: -90, variant: 4, color: black}
      - {category: chair, at: [1.65, 1.159], variant: 4, color: black}
      - {category: picture, wall: south, along: 1.65, gap: .005, height: 1.35, variant: 6}
      - {category: radiator, wall: west, along: 4.55, gap: .01, variant: 1}
      - {category: bookshelf, name: living_room_bookshelf, wall: south, along: 4.45, gap: .015, variant: 1}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.2, -.01], variant: 3}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [-.02, -.02], variant: 1}
      - {category: camera, on: living_room_bookshelf/shelf_3, at: [.18, -.05], variant: 3}
      - {category: herb_pot, on: living_room_bookshelf/shelf_3, at: [-.18, 0], yaw: 25, variant: 1}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [.04, -.03], variant: 2}
      - {category: camera, on: living_room_bookshelf/shelf_5, at: [-.19, -.05], yaw: -10, variant: 1}
      - {category: candle, on: living_room_bookshelf/shelf_5, at: [.21, -.04]}
      - {category: bowl, on: living_room_bookshelf/shelf_5, at: [-.01, -.03], variant: 1}
      - {category: floor_lamp, wall: north, along: .45, gap: .05, variant: 3}
      - {category: plant, wall: west, along: .331, gap: .05, variant: 5}
      - {category: picture, wall: east, along: 1.85, gap: .005, height: 1.3, variant: 7}
      - {category: flower_picture, wall: west, along: 1.15, gap: .005, height: 1.3, variant: 2}

  hall:
    outline: [[9.1, 4], [9.1, 5.9], [5.1, 5.9], [5.1, 4]]
    floor: planks 80644c
    walls: matt e4e2de
    lights: [[7.1, 4.95]]
    things:
      - {category: mat, wall: east, along: 5, gap: .15, variant: 5}
      - {category: coat_rack, wall: north, along: 8.47, gap: .005, height: .8}
      - {category: console_table, name: hall_console_table, wall: north, along: 7.37, gap: .015}
      - {category: vase, on: hall_console_table, at: [.42, -.01]}
      - {category: sunglasses, on: hall_console_table, at: [.21, -.02], yaw: -20}
      - {category: mirror, wall: north, along: 7.37, gap: .005, height: 1.1, variant: 4}
      - {category: rug, at: [6.9, 4.95], variant: 2, size: [2.6, .75, .008], color: brown}
      - {category: umbrella, wall: east, along: 4.25, gap: .05, variant: 6}
      - {category: handbag, wall: north, along: 8.855, gap: .05, variant: 2}
      - {category: flower_picture, wall: south, along: 7.2, gap: .005, height: 1.3, variant: 3}
      - {category: flower_picture, wall: south, along: 7.9, gap: .005, height: 1.3, variant: 4}

  bathroom:
    outline: [[9.1, 5.9], [9.1, 9.1], [5.1, 9.1], [5.1, 5.9]]
    floor: tiles 56585c
    walls: matt dedfe0
    lights: [[7.1, 7.5]]
    facings:
      - {wall: east, along: [5.9, 9.1], up: [.1, 1.3], of: metro}
      - {wall: north, along: [5.1, 9.1], up: [.1, 1.3], of: metro}
      - {wall: south, along: [5.1, 9.1], up: [.1, 1.3], of: metro}
      - {wall: west, along: [5.9, 9.1], up: [.1, 1.3], of: metro}
    things:
      - {category: shower, wall: north, along: 5.63, gap: .015, variant: 3}
      - {category: toilet, wall: north, along: 7.3, gap: .015, variant: 4}
      - {category: toilet_roll, wall: north, along: 7.64, gap: .05, variant: 3}
      - {category: washbasin, wall: south, along: 7.1, gap: .015, variant: 2}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: south, along: 7.1, gap: .005, height: 1.08, variant: 6, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 2}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 3}
      - {category: comb, on: bathroom_wall_shelf, at: [-.05, 0], yaw: -10, variant: 2}
      - {category: mirror, wall: south, along: 7.1, gap: .005, height: 1.45, variant: 5, size: [.6, .03, .66]}
      - {category: towel_rail, wall: south, along: 8.5, gap: .005, height: .7, variant: 5, color: grey}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: east, along: 7.7, gap: .005, height: 1.2, variant: 1}
      - {category: cough_syrup, on: bathroom_medicine_cabinet, at: [-.02, -.02], yaw: 25, variant: 1}

  bedroom:
    outline: [[9.1, 0], [9.1, 4], [5.1, 4], [5.1, 0]]
    floor: planks 80644c
    walls: matt d2d3d4
    lights: [[7.1, 2]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: south, along: 8.24, gap: .015, variant: 2}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 1}
      - {category: glass, on: bedroom_nightstand, at: [.17, -.13]}
      - {category: torch, on: bedroom_nightstand/bottom_drawer, at: [.01, .02], yaw: 10}
      - {category: bed, wall: south, along: 7.1, gap: .015, variant: 4, color: orange}
      - {category: picture, wall: south, along: 7.1, gap: .005, height: 1.35, variant: 9}
      - {category: rug, at: [7.1, 1.975], variant: 2, size: [2.3, 1.4, .008], color: brown}
      - {category: nightstand, name: bedroom_nightstand2, wall: south, along: 5.96, gap: .015, variant: 2}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 3}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14]}
      - {category: curtains, wall: east, along: 2, gap: .045, height: .04, size: [2.1, .1, 2.3], color: grey}
      - {category: radiator, wall: east, along: 2, gap: .01, variant: 2}
      - {category: wardrobe, name: bedroom_wardrobe, wall: north, along: 8.2, gap: .015, variant: 2}
      - {category: t_shirt, on: bedroom_wardrobe/left_door_shelf_1, at: [0, -.01], yaw: 25}
      - {category: jeans, on: bedroom_wardrobe/left_door_shelf_2, at: [-.1, -.01], variant: 3}
      - {category: folded_clothes, on: bedroom_wardrobe/right_door_shelf_2, at: [-.06, -.03], yaw: 10, variant: 2}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: north, along: 7, gap: .015, variant: 5}
      - {category: book, on: bedroom_chest_of_drawers, at: [.27, -.03], yaw: 10, variant: 1}
      - {category: speaker, on: bedroom_chest_of_drawers, at: [-.23, -.02], yaw: -20, variant: 3}
      - {category: light_bulb, on: bedroom_chest_of_drawers/middle_drawer, at: [-.13, .11], variant: 2}
      - {category: charger, on: bedroom_chest_of_drawers/bottom_drawer, at: [.23, .07], yaw: 10}
      - {category: mirror, wall: north, along: 7, gap: .005, height: 1.15, variant: 6}
      - {category: laundry_basket, wall: west, along: 2.4, gap: .05, variant: 6}
      - {category: flower_picture, wall: west, along: 1.3, gap: .005, height: 1.3, variant: 5}
      - {category: socket, wall: west, along: 2.2, gap: .005, height: .4, variant: 7}
