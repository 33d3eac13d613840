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
  - {at: [7.4, 4.4], width: .9, up: [1.1, 2.1]}
  - {at: [8.35, 0], width: .9, up: [1.4, 2.1]}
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
      - {wall: north, along: [2.63, 3.23], up: [.9, 1.47], of: metro b5cfb0}
      - {wall: north, along: [3.23, 3.83], up: [.9, 1.7], of: metro b5cfb0}
      - {wall: north, along: [3.83, 4.33], up: [.9, 1.47], of: metro b5cfb0}
      - {wall: south, along: [1.65, 3.15], up: [.9, 1.38], of: metro b5cfb0}
    things:
      - {category: fridge, name: kitchen_fridge, wall: east, along: 8.75, gap: .015, variant: 1}
      - {category: mushrooms, on: kitchen_fridge, at: [.16, -.15], yaw: -20, variant: 2}
      - {category: broccoli, on: kitchen_fridge, at: [-.12, -.08], yaw: -20, variant: 2}
      - {category: eggs, on: kitchen_fridge/shelf_1, at: [.11, -.12], yaw: -20, variant: 3}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [-.1, -.16], variant: 3}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [-.19, -.12], variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: east, along: 8.1, gap: .015, variant: 7, size: [.6, .62, .9], color: green}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 3}
      - {category: glass, on: kitchen_drawer_unit, at: [.24, -.21], variant: 2}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.03, .07], variant: 3}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [0, .04], yaw: 25, variant: 1}
      - {category: charger, on: kitchen_drawer_unit/bottom_drawer, at: [.04, .06], yaw: 25, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit, wall: east, along: 8.1, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: green}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [.02, -.07], variant: 3}
      - {category: cup_and_saucer, on: kitchen_wall_unit/right_cupboard, at: [0, -.03], yaw: -10, variant: 1}
      - {category: sink_unit, name: kitchen_sink_unit, wall: east, along: 7.4, gap: .015, variant: 1, size: [.8, .62, 1.26], color: green}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [.11, -.14], yaw: 25, variant: 2}
      - {category: bleach, on: kitchen_sink_unit/left_cupboard, at: [-.06, -.1], yaw: 25, variant: 1}
      - {category: mat, at: [5.805, 7.4], yaw: 90, variant: 1, color: green}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: east, along: 6.7, gap: .015, variant: 3, size: [.6, .62, .9], color: green}
      - {category: toaster, on: kitchen_cupboard_unit, at: [0, .18], fixed: true}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.05, -.21]}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.08, -.22]}
      - {category: mixing_bowl, on: kitchen_cupboard_unit/cupboard, at: [-.04, -.11], variant: 2}
      - {category: tin, on: kitchen_cupboard_unit/shelf_1, at: [-.21, -.15], variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: east, along: 6.7, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: green}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [.02, -.07]}
      - {category: glass, on: kitchen_wall_unit2/right_cupboard, at: [.05, -.06], yaw: -20}
      - {category: socket, wall: east, along: 6.7, gap: .005, height: 1.22, variant: 7}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: east, along: 6.1, gap: .015, variant: 7, size: [.6, .62, .9], color: green}
      - {category: blender, on: kitchen_drawer_unit2, at: [-.03, .18], variant: 2}
      - {category: tape, on: kitchen_drawer_unit2/middle_drawer, at: [-.17, .08], yaw: 25, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: east, along: 6.1, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: green}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [0, -.04], yaw: -20, variant: 3}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [0, -.03], yaw: 25, variant: 3}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: north, along: 2.93, gap: .015, variant: 3, size: [.6, .62, .9], color: green}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08]}
      - {category: crisp_packet, on: kitchen_cupboard_unit2/cupboard, at: [.01, -.16]}
      - {category: flour_bag, on: kitchen_cupboard_unit2/shelf_1, at: [.14, -.12], yaw: 25, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: north, along: 2.93, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: green}
      - {category: glass, on: kitchen_wall_unit4/left_cupboard, at: [-.01, -.06], yaw: 25, variant: 3}
      - {category: glass, on: kitchen_wall_unit4/right_cupboard, at: [.01, -.08], variant: 2}
      - {category: socket, wall: north, along: 2.93, gap: .005, height: 1.22, variant: 8}
      - {category: drawer_unit, name: kitchen_drawer_unit3, wall: north, along: 3.53, gap: .015, variant: 7, size: [.6, .62, .9], color: green}
      - {category: hob, on: kitchen_drawer_unit3, variant: 1}
      - {category: rolling_pin, on: kitchen_drawer_unit3/top_drawer, at: [.01, .08], yaw: 10, variant: 2}
      - {category: spatula, on: kitchen_drawer_unit3/middle_drawer, at: [.02, .1], variant: 3}
      - {category: extractor_hood, wall: north, along: 3.53, gap: .005, height: 1.67, variant: 6}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: north, along: 4.08, gap: .015, variant: 3, size: [.5, .62, .9], color: green}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 1}
      - {category: kitchen_timer, on: kitchen_cupboard_unit3, at: [.08, .25], variant: 2}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15], variant: 1}
      - {category: colander, on: kitchen_cupboard_unit3/cupboard, at: [.04, -.1]}
      - {category: pot, on: kitchen_cupboard_unit3/shelf_1, at: [.01, -.05], yaw: 25, variant: 3}
      - {category: oven_unit, name: kitchen_oven_unit, wall: north, along: 4.65, gap: .015, variant: 6, color: green}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [-.02, -.03], yaw: 25}
      - {category: dining_table, at: [3.405, 6.85], yaw: -90, variant: 5}
      - {category: chair, at: [2.746, 7.18], yaw: 90, variant: 1, color: white}
      - {category: chair, at: [2.746, 6.52], yaw: 90, variant: 1, color: white}
      - {category: chair, at: [4.064, 7.18], yaw: -90, variant: 1, color: white}
      - {category: chair, at: [4.064, 6.52], yaw: -90, variant: 1, color: white}
      - {category: curtains, wall: west, along: 6.85, gap: .045, height: .04, variant: 1, size: [2.1, .1, 2.3], color: green}
      - {category: radiator, wall: west, along: 6.85, gap: .01, variant: 3}
      - {category: prep_counter, name: kitchen_prep_counter, wall: south, along: 2.4, gap: .015, variant: 7, color: green}
      - {category: coffee_machine, on: kitchen_prep_counter, at: [-.58, .14]}
      - {category: kitchen_roll, on: kitchen_prep_counter, at: [.14, .18], variant: 3}
      - {category: herb_pot, on: kitchen_prep_counter, at: [.47, .18]}
      - {category: wine_glass, on: kitchen_prep_counter/right_cupboard, at: [-.03, -.19], yaw: -10, variant: 1}
      - {category: jar, on: kitchen_prep_counter/right_cupboard_shelf_1, at: [-.08, -.14]}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: south, along: 2.4, gap: .005, height: 1.56, variant: 3}
      - {category: mug, on: kitchen_wall_shelf, at: [.47, -.01], yaw: 25, variant: 2}
      - {category: bowl, on: kitchen_wall_shelf, at: [.05, .01], variant: 1}
      - {category: jar, on: kitchen_wall_shelf, at: [-.15, -.01]}
      - {category: jar, on: kitchen_wall_shelf, at: [-.44, 0]}
      - {category: bin, wall: west, along: 4.75, gap: .03, variant: 7}
      - {category: wall_shelf, name: kitchen_wall_shelf2, wall: north, along: 1.4, gap: .005, height: 1.56, variant: 4}
      - {category: spice_jar, on: kitchen_wall_shelf2, yaw: 10}
      - {category: jar, on: kitchen_wall_shelf2, at: [-.42, .01], yaw: 10}
      - {category: teapot, on: kitchen_wall_shelf2, at: [.23, 0]}
      - {category: clock, wall: south, along: 4.1, gap: .005, height: 1.8, variant: 2}
      - {category: picture, wall: south, along: .9, gap: .005, height: 1.3, variant: 4}
      - {category: flower_picture, wall: west, along: 5.15, gap: .005, height: 1.3, variant: 7}

  living_room:
    outline: [[4.9, 0], [4.9, 4.4], [0, 4.4], [0, 0]]
    floor: planks d4ae82
    walls: matt dfe5d4
    lights: [[2.45, 2.2]]
    things:
      - {category: side_table, name: living_room_side_table, wall: north, along: 3.53, gap: .1, variant: 4}
      - {category: table_lamp, on: living_room_side_table, at: [.06, .09], variant: 2}
      - {category: sofa, wall: north, along: 2.17, gap: .03, variant: 7, color: brown}
      - {category: coffee_table, name: living_room_coffee_table, at: [2.17, 2.51], yaw: 180, variant: 4}
      - {category: remote, on: living_room_coffee_table, at: [.44, .01], variant: 3}
      - {category: tissue_box, on: living_room_coffee_table, at: [-.03, .02], variant: 3}
      - {category: candle, on: living_room_coffee_table, at: [-.37, -.04]}
      - {category: rug, at: [2.17, 2.69], yaw: 180, variant: 7, color: green}
      - {category: picture, wall: north, along: 2.17, gap: .005, height: 1.25, variant: 5}
      - {category: tv_stand, name: living_room_tv_stand, wall: south, along: 2.45, gap: .015, variant: 5}
      - {category: tv, on: living_room_tv_stand}
      - {category: camera, on: living_room_tv_stand/shelf_1, at: [-.1, -.06], variant: 1}
      - {category: light_bulb, on: living_room_tv_stand/right_cupboard, at: [-.1, -.07], yaw: 25, variant: 1}
      - {category: curtains, wall: west, along: 2.2, gap: .045, height: .04, variant: 1, size: [2.7, .1, 2.3], color: green}
      - {category: radiator, wall: west, along: 2.2, gap: .01, variant: 4}
      - {category: fireplace, name: living_room_fireplace, wall: east, along: .8, gap: .015, variant: 2, size: [1.3, .5, 1.12]}
      - {category: vase, on: living_room_fireplace, at: [-.24, -.01], yaw: -20, variant: 3}
      - {category: book, on: living_room_fireplace, at: [.24, 0], yaw: 10, variant: 1}
      - {category: picture, wall: east, along: .8, gap: .005, height: 1.45, variant: 6}
      - {category: armchair, wall: south, along: .65, gap: .15, variant: 6, color: green}
      - {category: bookshelf, name: living_room_bookshelf, wall: north, along: .65, gap: .015, variant: 4}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.02, -.02]}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [-.03, -.02]}
      - {category: bowl, on: living_room_bookshelf/shelf_3, at: [.06, -.03], variant: 3}
      - {category: camera, on: living_room_bookshelf/shelf_3, at: [-.13, -.03], yaw: 25}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [.13, -.01], variant: 3}
      - {category: candle, on: living_room_bookshelf/shelf_5, at: [.11, -.03], variant: 2}
      - {category: bowl, on: living_room_bookshelf/shelf_5, at: [-.17, -.02], yaw: 10}
      - {category: bookshelf, name: living_room_bookshelf2, wall: north, along: 4.35, gap: .015, variant: 4}
      - {category: book_row, on: living_room_bookshelf2/shelf_1, at: [.12, -.02], variant: 3}
      - {category: book_row, on: living_room_bookshelf2/shelf_2, at: [.16, -.01], variant: 3}
      - {category: speaker, on: living_room_bookshelf2/shelf_3, at: [-.05, 0], yaw: -10, variant: 3}
      - {category: book_row, on: living_room_bookshelf2/shelf_4, at: [.02, -.02]}
      - {category: candle, on: living_room_bookshelf2/shelf_5, at: [.13, -.03], variant: 3}
      - {category: herb_pot, on: living_room_bookshelf2/shelf_5, at: [-.18, -.02], yaw: -10, variant: 1}
      - {category: football, wall: south, along: 1.25, gap: .08, variant: 7}
      - {category: flower_picture, wall: south, along: 1.35, gap: .005, height: 1.3, variant: 8}
      - {category: flower_picture, wall: south, along: 2.85, gap: .005, height: 1.3, variant: 9}
      - {category: socket, wall: south, along: 3.85, gap: .005, height: .4, variant: 9}

  hall:
    outline: [[6.8, 0], [6.8, 2.7], [9.5, 2.7], [9.5, 4.4], [4.9, 4.4], [4.9, 0]]
    floor: planks d4ae82
    walls: matt cfdac8
    lights: [[5.85, 1.35], [8.15, 3.55]]
    things:
      - {category: mat, wall: south, along: 5.8, gap: .15, variant: 1}
      - {category: coat_rack, wall: west, along: .63, gap: .005, height: .8, variant: 2}
      - {category: console_table, name: hall_console_table, wall: east, along: 1.65, gap: .015, variant: 3}
      - {category: vase, on: hall_console_table, at: [.42, .05], variant: 3}
      - {category: bowl, on: hall_console_table, at: [.08, -.02], yaw: -10, variant: 1}
      - {category: herb_pot, on: hall_console_table, at: [-.41, 0], variant: 3}
      - {category: mirror, wall: east, along: 1.65, gap: .005, height: 1.1, variant: 2}
      - {category: rug, at: [7.2, 3.2], variant: 7, size: [2.6, .75, .008], color: green}
      - {category: boots, wall: south, along: 6.55, gap: .05, variant: 1}
      - {category: picture, wall: south, along: 8.45, gap: .005, height: 1.3, variant: 8}
      - {category: picture, wall: west, along: 3.3, gap: .005, height: 1.3, variant: 9}
      - {category: flower_picture, wall: west, along: 4, gap: .005, height: 1.3, variant: 10}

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
      - {category: shower, wall: south, along: 7.33, gap: .015, variant: 6}
      - {category: toilet, wall: east, along: 1.35, gap: .015, variant: 1}
      - {category: toilet_roll, wall: east, along: 1.01, gap: .05, variant: 1}
      - {category: washbasin, wall: north, along: 8.45, gap: .015, variant: 7}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: north, along: 8.45, gap: .005, height: 1.08, variant: 5, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 1}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0]}
      - {category: comb, on: bathroom_wall_shelf, at: [-.02, 0], yaw: 10, variant: 3}
      - {category: mirror, wall: north, along: 8.45, gap: .005, height: 1.45, variant: 3, size: [.6, .03, .66]}
      - {category: towel_rail, wall: south, along: 8.45, gap: .005, height: .7, variant: 7, color: green}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: east, along: .75, gap: .005, height: 1.2, variant: 6}
      - {category: cough_syrup, on: bathroom_medicine_cabinet, at: [-.06, -.01], yaw: 25}
      - {category: pill_bottle, on: bathroom_medicine_cabinet, at: [.08, -.02], yaw: 25, variant: 2}
      - {category: laundry_basket, wall: north, along: 9.14, gap: .05, variant: 7}

  bedroom:
    outline: [[13.2, 0], [13.2, 4.4], [9.5, 4.4], [9.5, 0]]
    floor: planks d4ae82
    walls: matt cfdac8
    lights: [[11.35, 2.2]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: south, along: 10.21, gap: .015, variant: 7}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06]}
      - {category: glass, on: bedroom_nightstand, at: [.17, -.13], variant: 2}
      - {category: batteries, on: bedroom_nightstand/bottom_drawer, at: [.04, .08], variant: 1}
      - {category: bed, wall: south, along: 11.35, gap: .015, variant: 2, color: brown}
      - {category: picture, wall: south, along: 11.35, gap: .005, height: 1.35, variant: 12}
      - {category: rug, at: [11.35, 1.975], variant: 7, size: [2.3, 1.4, .008], color: green}
      - {category: nightstand, name: bedroom_nightstand2, wall: south, along: 12.49, gap: .015, variant: 7}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06]}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 2}
      - {category: curtains, wall: east, along: 2.2, gap: .045, height: .04, variant: 1, size: [2.1, .1, 2.3], color: green}
      - {category: radiator, wall: east, along: 2.2, gap: .01, variant: 7}
      - {category: wardrobe, name: bedroom_wardrobe, wall: north, along: 12.25, gap: .015, variant: 7}
      - {category: t_shirt, on: bedroom_wardrobe/right_door_shelf_1, at: [.02, -.03], yaw: -10, variant: 2}
      - {category: folded_clothes, on: bedroom_wardrobe/right_door_shelf_2, at: [.03, -.02], yaw: -20, variant: 2}
      - {category: storage_chest, wall: north, along: 11.15, gap: .15, variant: 3}
      - {category: flower_picture, wall: west, along: 1.3, gap: .005, height: 1.3, variant: 11}
      - {category: flower_picture, wall: west, along: 2.4, gap: .005, height: 1.3, variant: 12}
      - {category: socket, wall: north, along: 11.15, gap: .005, height: .4, variant: 10}
