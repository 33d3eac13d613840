# Generated: flat, seed 13 (plan galley_flat, style rose).
format: 1
kind: flat
height: 2.55
start: [4.8, .71, 90]

doorways:
  - {at: [5.7, .7], door: door, name: bathroom_door, into: bathroom, opened: true}
  - {at: [3.9, 3.5], door: door, name: bedroom_door, into: bedroom, opened: true}
  - {at: [4.8, 4.2], width: 1.2}
  - {at: [5.7, 6.85], width: 1.2}
  - {at: [4.8, 0], width: .96, door: front_door, name: front_door, into: hall, color: blue}

windows:
  - {at: [7.4, 9.5], width: .9, up: [1.1, 2.1]}
  - {at: [0, 7.35], width: 1.3, up: [.9, 2.1]}
  - {at: [9.1, 2.1], width: .9, up: [1.4, 2.1]}
  - {at: [0, 2.1], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[9.1, 4.2], [9.1, 9.5], [5.7, 9.5], [5.7, 4.2]]
    floor: tiles e4d9d0
    walls: matt f3eee6
    lights: [[7.4, 6.85]]
    facings:
      - {wall: east, along: [6.62, 7.12], up: [.9, 1.47], of: metro}
      - {wall: east, along: [7.12, 7.72], up: [.9, 1.7], of: metro}
      - {wall: east, along: [7.72, 8.32], up: [.9, 1.47], of: metro}
      - {wall: south, along: [6.65, 7.25], up: [.9, 1.47], of: metro}
      - {wall: south, along: [7.25, 8.05], up: [.9, 1.24], of: metro}
      - {wall: south, along: [8.05, 8.65], up: [.9, 1.47], of: metro}
      - {wall: west, along: [7.8, 9.3], up: [.9, 1.38], of: metro}
    things:
      - {category: fridge, name: kitchen_fridge, wall: south, along: 6.3, gap: .015, variant: 4}
      - {category: bell_pepper, on: kitchen_fridge, at: [.17, -.12], yaw: -10, variant: 3}
      - {category: ready_meal, on: kitchen_fridge/shelf_1, at: [-.05, -.04], yaw: -20, variant: 1}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [-.19, -.1], yaw: -20, variant: 2}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [.03, -.14], yaw: 25}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: south, along: 6.95, gap: .015, variant: 2, size: [.6, .62, .9], color: white}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 1}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.07, .03], yaw: -20, variant: 2}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.02, .08], variant: 1}
      - {category: tape, on: kitchen_drawer_unit/bottom_drawer, at: [-.02, .09]}
      - {category: wall_unit, name: kitchen_wall_unit, wall: south, along: 6.95, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: pink}
      - {category: cup_and_saucer, on: kitchen_wall_unit/left_cupboard, at: [.01, -.02], yaw: -20, variant: 2}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [.02, -.05], yaw: 10, variant: 2}
      - {category: sink_unit, name: kitchen_sink_unit, wall: south, along: 7.65, gap: .015, variant: 3, size: [.8, .62, 1.26], color: white}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [-.1, -.12], yaw: 25, variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: south, along: 8.35, gap: .015, variant: 5, size: [.6, .62, .9], color: white}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.03, .18], fixed: true, variant: 2}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.1, -.21], variant: 3}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.09, -.22], variant: 1}
      - {category: mixing_bowl, on: kitchen_cupboard_unit/cupboard, at: [0, -.1]}
      - {category: tin, on: kitchen_cupboard_unit/shelf_1, at: [.14, -.12], variant: 1}
      - {category: flour_bag, on: kitchen_cupboard_unit/shelf_1, at: [-.1, -.1]}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: south, along: 8.35, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: pink}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [-.01, -.04], yaw: -10, variant: 1}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [.02, -.06], yaw: -10, variant: 2}
      - {category: socket, wall: south, along: 8.35, gap: .005, height: 1.22, variant: 5}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: east, along: 8.02, gap: .015, variant: 5, size: [.6, .62, .9], color: white}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 1}
      - {category: bottle, on: kitchen_cupboard_unit2/cupboard, at: [-.18, -.14], yaw: -10, variant: 1}
      - {category: jar, on: kitchen_cupboard_unit2/cupboard, at: [.17, -.17]}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/shelf_1, at: [.14, -.11], variant: 2}
      - {category: crisp_packet, on: kitchen_cupboard_unit2/shelf_1, at: [-.02, -.19], variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: east, along: 8.02, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: pink}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [.02, -.05], yaw: -20, variant: 2}
      - {category: glass, on: kitchen_wall_unit3/right_cupboard, at: [-.05, -.08], variant: 2}
      - {category: socket, wall: east, along: 8.02, gap: .005, height: 1.22, variant: 6}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: east, along: 7.42, gap: .015, variant: 2, size: [.6, .62, .9], color: white}
      - {category: hob, on: kitchen_drawer_unit2}
      - {category: spatula, on: kitchen_drawer_unit2/top_drawer, at: [-.05, .1], variant: 3}
      - {category: torch, on: kitchen_drawer_unit2/bottom_drawer, at: [.02, .05], yaw: 10, variant: 1}
      - {category: extractor_hood, wall: east, along: 7.42, gap: .005, height: 1.67, variant: 5}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: east, along: 6.87, gap: .015, variant: 5, size: [.5, .62, .9], color: white}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21]}
      - {category: bananas, on: kitchen_cupboard_unit3, at: [.08, .19], variant: 1}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15], variant: 2}
      - {category: grater, on: kitchen_cupboard_unit3/cupboard, at: [.06, -.11], yaw: -20, variant: 1}
      - {category: colander, on: kitchen_cupboard_unit3/shelf_1, at: [-.01, -.04], yaw: 25, variant: 1}
      - {category: oven_unit, name: kitchen_oven_unit, wall: east, along: 6.3, gap: .015, variant: 3, color: white}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.09, -.09]}
      - {category: prep_counter, name: kitchen_prep_counter, wall: west, along: 8.55, gap: .015, variant: 6, color: white}
      - {category: coffee_machine, on: kitchen_prep_counter, at: [-.58, .14]}
      - {category: bread, on: kitchen_prep_counter, at: [.09, .2]}
      - {category: herb_pot, on: kitchen_prep_counter, at: [.6, .18]}
      - {category: flour_bag, on: kitchen_prep_counter/left_cupboard_shelf_1, at: [0, -.19], variant: 1}
      - {category: bottle, on: kitchen_prep_counter/middle_cupboard_shelf_1, at: [-.13, -.19], variant: 1}
      - {category: jug, on: kitchen_prep_counter/right_cupboard, at: [0, -.16], variant: 3}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: west, along: 8.55, gap: .005, height: 1.56}
      - {category: mug, on: kitchen_wall_shelf, at: [-.44, -.01]}
      - {category: jar, on: kitchen_wall_shelf, at: [.04, -.01], yaw: 25, variant: 3}
      - {category: bowl, on: kitchen_wall_shelf, at: [.46, 0], yaw: 10, variant: 1}
      - {category: bin, wall: east, along: 9.274, gap: .03, variant: 2}
      - {category: clock, wall: west, along: 5.55, gap: .005, height: 1.8, variant: 5}
      - {category: flower_picture, wall: east, along: 5.25, gap: .005, height: 1.3, variant: 6}

  living_room:
    outline: [[5.7, 4.2], [5.7, 9.5], [0, 9.5], [0, 4.2]]
    floor: fabric cbbfae
    walls: matt f2e2dc
    lights: [[1.43, 6.85], [4.28, 6.85]]
    things:
      - {category: side_table, name: living_room_side_table, wall: south, along: 1.67, gap: .1}
      - {category: table_lamp, on: living_room_side_table, at: [0, .09], variant: 1}
      - {category: game_controller, on: living_room_side_table, at: [-.02, -.14], variant: 3}
      - {category: sofa, wall: south, along: 3.03, gap: .03, variant: 4, color: purple}
      - {category: coffee_table, name: living_room_coffee_table, at: [3.03, 6.09], variant: 7}
      - {category: remote, on: living_room_coffee_table, at: [.17, .07], yaw: 10, variant: 3}
      - {category: newspaper, on: living_room_coffee_table, at: [-.24, .01], variant: 3}
      - {category: rug, at: [3.03, 5.91], color: purple}
      - {category: picture, wall: south, along: 3.03, gap: .005, height: 1.25, variant: 5}
      - {category: tv_stand, name: living_room_tv_stand, wall: north, along: 2.75, gap: .015}
      - {category: tv, on: living_room_tv_stand}
      - {category: candle, on: living_room_tv_stand, at: [.69, 0], variant: 3}
      - {category: light_bulb, on: living_room_tv_stand/left_cupboard, at: [-.05, -.08], yaw: -20, variant: 2}
      - {category: bowl, on: living_room_tv_stand/shelf_1, at: [-.06, -.07], yaw: 10, variant: 1}
      - {category: book, on: living_room_tv_stand/shelf_1, at: [.13, -.05], variant: 2}
      - {category: batteries, on: living_room_tv_stand/right_cupboard, at: [.06, -.09], yaw: -10, variant: 1}
      - {category: dining_table, wall: west, along: 6.15, gap: .04, variant: 1}
      - {category: chair, at: [.5, 5.191], yaw: 180, variant: 7, color: white}
      - {category: chair, at: [.5, 7.109], variant: 7, color: white}
      - {category: chair, at: [1.159, 6.15], yaw: -90, variant: 7, color: white}
      - {category: picture, wall: west, along: 6.15, gap: .005, height: 1.35, variant: 6}
      - {category: bookshelf, name: living_room_bookshelf, wall: east, along: 8.65, gap: .015, variant: 3}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [-.02, -.01]}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [0, -.02]}
      - {category: book, on: living_room_bookshelf/shelf_3, at: [.21, 0], yaw: 10, variant: 3}
      - {category: herb_pot, on: living_room_bookshelf/shelf_3, at: [.01, -.01], yaw: -10, variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [.03, -.03]}
      - {category: herb_pot, on: living_room_bookshelf/shelf_5, at: [.24, -.01], yaw: -20, variant: 2}
      - {category: book, on: living_room_bookshelf/shelf_5, at: [-.1, 0], yaw: 25, variant: 2}
      - {category: floor_lamp, wall: west, along: 9.21, gap: .05, variant: 2}
      - {category: plant, wall: west, along: 8.65, gap: .05}
      - {category: flower_picture, wall: south, along: 1.35, gap: .005, height: 1.3, variant: 7}
      - {category: picture, wall: north, along: 2.05, gap: .005, height: 1.3, variant: 7}
      - {category: flower_picture, wall: north, along: 3.75, gap: .005, height: 1.3, variant: 8}

  hall:
    outline: [[5.7, 0], [5.7, 4.2], [3.9, 4.2], [3.9, 0]]
    floor: fabric cbbfae
    walls: matt f3eee6
    lights: [[4.8, 2.1]]
    things:
      - {category: mat, wall: south, along: 4.8, gap: .15, variant: 2}
      - {category: coat_rack, wall: west, along: .63, gap: .005, height: .8, variant: 3}
      - {category: console_table, name: hall_console_table, wall: west, along: 1.73, gap: .015, variant: 5}
      - {category: vase, on: hall_console_table, at: [.42, -.03], variant: 3}
      - {category: cap, on: hall_console_table, at: [-.07, 0], yaw: 10, variant: 2}
      - {category: mirror, wall: west, along: 1.73, gap: .005, height: 1.1, variant: 4}
      - {category: shoe_rack, name: hall_shoe_rack, wall: east, along: 1.7, gap: .015, variant: 6, size: [.74, .3, .52]}
      - {category: sunglasses, on: hall_shoe_rack, at: [-.22, 0], yaw: 25, variant: 3}
      - {category: rug, at: [4.8, 2.1], yaw: -90, size: [2.6, .75, .008], color: purple}
      - {category: backpack, wall: east, along: 2.267, gap: .05, variant: 2}
      - {category: picture, wall: east, along: 2.2, gap: .005, height: 1.3, variant: 8}
      - {category: picture, wall: west, along: 2.5, gap: .005, height: 1.3, variant: 9}
      - {category: flower_picture, wall: east, along: 1.5, gap: .005, height: 1.3, variant: 9}

  bathroom:
    outline: [[9.1, 0], [9.1, 4.2], [5.7, 4.2], [5.7, 0]]
    floor: tiles c9b4b0
    walls: matt f6eeea
    lights: [[7.4, 2.1]]
    facings:
      - {wall: east, along: [0, 4.2], up: [.1, 1.3], of: metro}
      - {wall: north, along: [5.7, 9.1], up: [.1, 1.3], of: metro}
      - {wall: south, along: [5.7, 9.1], up: [.1, 1.3], of: metro}
      - {wall: west, along: [0, 4.2], up: [.1, 1.3], of: metro}
    things:
      - {category: shower, wall: east, along: .53, gap: .015, variant: 6}
      - {category: toilet, wall: east, along: 2.2, gap: .015, variant: 6}
      - {category: toilet_roll, wall: east, along: 1.86, gap: .05, variant: 7}
      - {category: washbasin, wall: west, along: 2.1, gap: .015, variant: 7}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: west, along: 2.1, gap: .005, height: 1.08, variant: 2, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0]}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 2}
      - {category: mirror, wall: west, along: 2.1, gap: .005, height: 1.45, variant: 5, size: [.6, .03, .66]}
      - {category: towel_rail, wall: north, along: 7.2, gap: .005, height: .7, variant: 4, color: pink}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: east, along: 3.2, gap: .005, height: 1.2, variant: 5}
      - {category: cough_syrup, on: bathroom_medicine_cabinet, at: [-.1, -.02], yaw: -10, variant: 3}
      - {category: plasters, on: bathroom_medicine_cabinet, at: [.07, -.03], variant: 3}
      - {category: laundry_basket, wall: west, along: 3.84, gap: .05, variant: 6}

  bedroom:
    outline: [[3.9, 0], [3.9, 4.2], [0, 4.2], [0, 0]]
    floor: fabric cbbfae
    walls: matt e3dbe6
    lights: [[1.95, 2.1]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: south, along: 3.09, gap: .015, variant: 3}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 3}
      - {category: glass, on: bedroom_nightstand, at: [.17, -.13]}
      - {category: charger, on: bedroom_nightstand/bottom_drawer, at: [.05, .06]}
      - {category: bed, name: bedroom_bed, wall: south, along: 1.95, gap: .015, variant: 2, color: purple}
      - {category: t_shirt, on: bedroom_bed, at: [.04, -.23], yaw: 10, variant: 1}
      - {category: picture, wall: south, along: 1.95, gap: .005, height: 1.35, variant: 10}
      - {category: rug, at: [1.95, 1.975], size: [2.3, 1.4, .008], color: purple}
      - {category: nightstand, name: bedroom_nightstand2, wall: south, along: .81, gap: .015, variant: 3}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 3}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 3}
      - {category: curtains, wall: west, along: 2.1, gap: .045, height: .04, variant: 5, size: [2.1, .1, 2.3], color: pink}
      - {category: radiator, wall: west, along: 2.1, gap: .01, variant: 6}
      - {category: wardrobe, name: bedroom_wardrobe, wall: north, along: .95, gap: .015, variant: 6}
      - {category: folded_clothes, on: bedroom_wardrobe/left_door_shelf_2, at: [-.05, -.04]}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: north, along: 2.15, gap: .015}
      - {category: bowl, on: bedroom_chest_of_drawers, at: [.22, -.02], variant: 3}
      - {category: candle, on: bedroom_chest_of_drawers, at: [-.04, -.01]}
      - {category: torch, on: bedroom_chest_of_drawers/top_drawer, at: [-.06, .07], variant: 1}
      - {category: batteries, on: bedroom_chest_of_drawers/bottom_drawer, at: [.27, .11], variant: 3}
      - {category: mirror, wall: north, along: 2.15, gap: .005, height: 1.15, variant: 6}
      - {category: laundry_basket, wall: east, along: 1.7, gap: .05, variant: 7}
      - {category: flower_picture, wall: east, along: 1.3, gap: .005, height: 1.3, variant: 10}
      - {category: socket, wall: east, along: 2.3, gap: .005, height: .4, variant: 7}
