# Generated: flat, seed 7 (plan railway_flat, style retro).
format: 1
kind: flat
height: 2.55
start: [4.09, 10.3, 180]

doorways:
  - {at: [2.9, 9.7], door: door, name: bathroom_door, into: bathroom, hinge: right, opened: true}
  - {at: [4.1, 11.6], door: door, name: bedroom_door, into: bedroom}
  - {at: [3.85, 9], width: 1.2}
  - {at: [2.4, 4.4], width: 1.2}
  - {at: [4.8, 10.3], width: .96, door: front_door, name: front_door, into: hall, color: blue}

windows:
  - {at: [1.95, 0], width: .6, up: [1.3, 2.15]}
  - {at: [4.8, 2.2], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 5.4], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 10], width: .9, up: [1.4, 2.1]}
  - {at: [2.4, 15.4], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[4.8, 0], [4.8, 4.4], [0, 4.4], [0, 0]]
    floor: tiles 9db8b4
    walls: matt cfe3de
    lights: [[2.4, 2.2]]
    facings:
      - {wall: south, along: [.95, 1.55], up: [.9, 1.47], of: metro 9fd0cc}
      - {wall: south, along: [1.55, 2.35], up: [.9, 1.24], of: metro 9fd0cc}
      - {wall: south, along: [2.35, 2.95], up: [.9, 1.47], of: metro 9fd0cc}
      - {wall: south, along: [2.95, 4.45], up: [.9, 1.38], of: metro 9fd0cc}
      - {wall: west, along: [1.83, 2.43], up: [.9, 1.47], of: metro 9fd0cc}
      - {wall: west, along: [2.43, 3.03], up: [.9, 1.7], of: metro 9fd0cc}
      - {wall: west, along: [3.03, 3.53], up: [.9, 1.47], of: metro 9fd0cc}
    things:
      - {category: fridge, name: kitchen_fridge, wall: south, along: .6, gap: .015}
      - {category: tomatoes, on: kitchen_fridge, at: [-.02, -.1], variant: 3}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [.04, -.1], yaw: 10, variant: 1}
      - {category: yoghurt_pot, on: kitchen_fridge/shelf_1, at: [.2, -.13], variant: 2}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [-.19, -.09], yaw: -10}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: south, along: 1.25, gap: .015, variant: 4, size: [.6, .62, .9], color: red}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 3}
      - {category: mug, on: kitchen_drawer_unit, at: [.2, -.21], variant: 2}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.03, .05], yaw: -10}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.01, .06], yaw: -10, variant: 2}
      - {category: torch, on: kitchen_drawer_unit/bottom_drawer, at: [-.13, .05], yaw: -10, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit, wall: south, along: 1.25, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit/left_cupboard, at: [.02, -.06], yaw: 10, variant: 3}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [-.01, -.03], yaw: 25}
      - {category: sink_unit, name: kitchen_sink_unit, wall: south, along: 1.95, gap: .015, variant: 3, size: [.8, .62, 1.26], color: red}
      - {category: bleach, on: kitchen_sink_unit/left_cupboard, at: [-.08, -.12], yaw: -20}
      - {category: mat, at: [1.95, .995], variant: 5, color: orange}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: south, along: 2.65, gap: .015, variant: 1, size: [.6, .62, .9], color: red}
      - {category: toaster, on: kitchen_cupboard_unit, at: [-.08, .18], fixed: true, variant: 1}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.15, -.21], variant: 3}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.05, -.22], variant: 3}
      - {category: pot, on: kitchen_cupboard_unit/cupboard, at: [.09, -.09], yaw: 10, variant: 2}
      - {category: crisp_packet, on: kitchen_cupboard_unit/shelf_1, at: [-.08, -.1], yaw: 25, variant: 1}
      - {category: tin, on: kitchen_cupboard_unit/shelf_1, at: [.16, -.16], yaw: -20, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: south, along: 2.65, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/left_cupboard, at: [0, -.02], yaw: 25, variant: 3}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [0, -.04], yaw: 25, variant: 3}
      - {category: socket, wall: south, along: 2.65, gap: .005, height: 1.22, variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: west, along: 2.13, gap: .015, variant: 1, size: [.6, .62, .9], color: red}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 1}
      - {category: flour_bag, on: kitchen_cupboard_unit2/cupboard, at: [.01, -.13], yaw: -20, variant: 1}
      - {category: jar, on: kitchen_cupboard_unit2/cupboard, at: [.18, -.14], yaw: 25, variant: 3}
      - {category: snack_box, on: kitchen_cupboard_unit2/shelf_1, at: [.1, -.14], yaw: -20, variant: 2}
      - {category: bottle, on: kitchen_cupboard_unit2/shelf_1, at: [-.16, -.18], yaw: -10}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: west, along: 2.13, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit3/left_cupboard, at: [.04, -.07], yaw: -10, variant: 1}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [.01, -.05], yaw: -20, variant: 3}
      - {category: socket, wall: west, along: 2.13, gap: .005, height: 1.22, variant: 3}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: west, along: 2.73, gap: .015, variant: 4, size: [.6, .62, .9], color: red}
      - {category: hob, on: kitchen_drawer_unit2}
      - {category: ladle, on: kitchen_drawer_unit2/top_drawer, at: [-.02, .1], variant: 2}
      - {category: extractor_hood, wall: west, along: 2.73, gap: .005, height: 1.67, variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: west, along: 3.28, gap: .015, variant: 1, size: [.5, .62, .9], color: red}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 3}
      - {category: bread, on: kitchen_cupboard_unit3, at: [.08, .21]}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15], variant: 3}
      - {category: colander, on: kitchen_cupboard_unit3/cupboard, at: [0, -.09], yaw: 10, variant: 3}
      - {category: grater, on: kitchen_cupboard_unit3/shelf_1, at: [.08, -.16], yaw: -10}
      - {category: oven_unit, name: kitchen_oven_unit, wall: west, along: 3.85, gap: .015, color: red}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [-.04, -.06], yaw: 10, variant: 1}
      - {category: dining_table, name: kitchen_dining_table, at: [2.595, 2.4], yaw: 90, variant: 4}
      - {category: fruit_bowl, on: kitchen_dining_table, variant: 1}
      - {category: chair, at: [3.254, 2.07], yaw: -90, color: red}
      - {category: chair, at: [3.254, 2.73], yaw: -90, color: red}
      - {category: chair, at: [1.936, 2.07], yaw: 90, color: red}
      - {category: chair, at: [1.936, 2.73], yaw: 90, color: red}
      - {category: curtains, wall: east, along: 2.2, gap: .045, height: .04, variant: 2, size: [2.1, .1, 2.3], color: red}
      - {category: radiator, wall: east, along: 2.2, gap: .01, variant: 5}
      - {category: prep_counter, name: kitchen_prep_counter, wall: south, along: 3.7, gap: .015, variant: 3, color: red}
      - {category: coffee_machine, on: kitchen_prep_counter, at: [-.58, .14], variant: 1}
      - {category: bananas, on: kitchen_prep_counter, at: [.26, .18]}
      - {category: ketchup_bottle, on: kitchen_prep_counter/left_cupboard_shelf_1, at: [.07, -.12], variant: 2}
      - {category: tin, on: kitchen_prep_counter/middle_cupboard_shelf_1, at: [-.07, -.16], yaw: 25, variant: 2}
      - {category: plate_stack, on: kitchen_prep_counter/right_cupboard, at: [-.04, -.12], variant: 1}
      - {category: cereal_box, on: kitchen_prep_counter/right_cupboard_shelf_1, at: [.06, -.14], yaw: -20, variant: 1}
      - {category: dishwasher, wall: east, along: 3.55, gap: .015, variant: 3}
      - {category: clock, wall: north, along: 3.9, gap: .005, height: 1.8, variant: 2}
      - {category: calendar, wall: east, along: .6, gap: .005, height: 1.3, variant: 1}
      - {category: flower_picture, wall: north, along: 1.2, gap: .005, height: 1.3}
      - {category: flower_picture, wall: west, along: 1.3, gap: .005, height: 1.3, variant: 1}

  living_room:
    outline: [[4.8, 4.4], [4.8, 9], [0, 9], [0, 4.4]]
    floor: planks c29058
    walls: matt f2ede0
    lights: [[2.4, 6.7]]
    things:
      - {category: sofa, wall: east, along: 6.42, gap: .03, color: yellow}
      - {category: coffee_table, name: living_room_coffee_table, at: [2.91, 6.42], yaw: 90, variant: 4}
      - {category: remote, on: living_room_coffee_table, at: [.3, 0], variant: 3}
      - {category: glass, on: living_room_coffee_table, at: [-.09, .12], yaw: 25}
      - {category: rug, at: [3.09, 6.42], yaw: 90, color: orange}
      - {category: picture, wall: east, along: 6.42, gap: .005, height: 1.25, variant: 1}
      - {category: tv_stand, name: living_room_tv_stand, wall: west, along: 6.7, gap: .015, variant: 7}
      - {category: tv, on: living_room_tv_stand}
      - {category: candle, on: living_room_tv_stand/shelf_1, at: [-.1, -.09], variant: 1}
      - {category: bowl, on: living_room_tv_stand/shelf_1, at: [.14, -.06], variant: 1}
      - {category: light_bulb, on: living_room_tv_stand/right_cupboard, at: [.04, -.1], yaw: -20, variant: 1}
      - {category: piano, name: living_room_piano, wall: north, along: 2, gap: .015, variant: 7}
      - {category: camera, on: living_room_piano, at: [.47, -.04], yaw: 10}
      - {category: book, on: living_room_piano, at: [-.22, 0], yaw: -20, variant: 2}
      - {category: armchair, wall: east, along: 4.92, gap: .15, color: red}
      - {category: bookshelf, name: living_room_bookshelf, wall: west, along: 8.4, gap: .015}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [-.04, -.03]}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [-.11, -.02], variant: 1}
      - {category: herb_pot, on: living_room_bookshelf/shelf_3, at: [.21, -.02], yaw: 10, variant: 3}
      - {category: camera, on: living_room_bookshelf/shelf_3, at: [-.07, -.03], yaw: -10, variant: 3}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [.02, -.02], variant: 2}
      - {category: herb_pot, on: living_room_bookshelf/shelf_5, at: [-.13, -.02], variant: 1}
      - {category: speaker, on: living_room_bookshelf/shelf_5, at: [.29, -.01], variant: 2}
      - {category: camera, on: living_room_bookshelf/shelf_5, at: [.05, -.05], yaw: 10}
      - {category: floor_lamp, wall: south, along: .8, gap: .05, variant: 3}
      - {category: plant, wall: south, along: 1.3, gap: .05, variant: 1}
      - {category: flower_picture, wall: north, along: 1.6, gap: .005, height: 1.3, variant: 2}
      - {category: flower_picture, wall: south, along: 3.9, gap: .005, height: 1.3, variant: 3}
      - {category: clock, wall: east, along: 5.2, gap: .005, height: 1.8, variant: 3}
      - {category: socket, wall: east, along: 7.4, gap: .005, height: .4, variant: 4}

  hall:
    outline: [[4.8, 9], [4.8, 11.6], [2.9, 11.6], [2.9, 9]]
    floor: planks c29058
    walls: matt f2ede0
    lights: [[3.85, 10.3]]
    things:
      - {category: mat, wall: east, along: 10.3, gap: .15, variant: 5}
      - {category: coat_rack, wall: west, along: 10.8, gap: .005, height: .8, variant: 3}
      - {category: shoes, wall: west, along: 10.6, gap: .05, variant: 4}
      - {category: shoes, wall: west, along: 10.95, gap: .07, variant: 5}
      - {category: backpack, wall: west, along: 11.225, gap: .05, variant: 7}
      - {category: boots, wall: west, along: 10.377, gap: .05, variant: 6}
      - {category: flower_picture, wall: east, along: 9.4, gap: .005, height: 1.3, variant: 4}
      - {category: flower_picture, wall: north, along: 3.25, gap: .005, height: 1.3, variant: 5}

  bathroom:
    outline: [[2.9, 9], [2.9, 11.6], [0, 11.6], [0, 9]]
    floor: tiles 8fb0bc
    walls: matt e8f1ee
    lights: [[1.45, 10.3]]
    facings:
      - {wall: east, along: [9, 11.6], up: [.1, 1.3], of: metro 9fd0cc}
      - {wall: north, along: [0, 2.9], up: [.1, 1.3], of: metro 9fd0cc}
      - {wall: south, along: [0, 2.9], up: [.1, 1.3], of: metro 9fd0cc}
      - {wall: west, along: [9, 11.6], up: [.1, 1.3], of: metro 9fd0cc}
    things:
      - {category: shower, wall: north, along: .53, gap: .015, variant: 7}
      - {category: toilet, wall: north, along: 1.85, gap: .015, variant: 5}
      - {category: toilet_roll, wall: north, along: 2.19, gap: .05, variant: 4}
      - {category: washbasin, wall: south, along: 1.25, gap: .015}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: south, along: 1.25, gap: .005, height: 1.08, variant: 8, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 2}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 1}
      - {category: mirror, wall: south, along: 1.25, gap: .005, height: 1.45, variant: 2, size: [.6, .03, .66]}
      - {category: towel_rail, wall: east, along: 10.8, gap: .005, height: .7, variant: 2, color: red}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: south, along: .55, gap: .005, height: 1.2, variant: 7}
      - {category: cough_syrup, on: bathroom_medicine_cabinet, at: [.06, -.02], variant: 2}

  bedroom:
    outline: [[4.8, 11.6], [4.8, 15.4], [0, 15.4], [0, 11.6]]
    floor: planks c29058
    walls: matt f3e9c4
    lights: [[2.4, 13.5]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: west, along: 14.64, gap: .015, variant: 6}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 2}
      - {category: bed, name: bedroom_bed, wall: west, along: 13.5, gap: .015, color: yellow}
      - {category: folded_clothes, on: bedroom_bed, at: [0, .19], yaw: -20, variant: 1}
      - {category: picture, wall: west, along: 13.5, gap: .005, height: 1.35, variant: 2}
      - {category: rug, at: [1.975, 13.5], yaw: -90, size: [2.3, 1.4, .008], color: orange}
      - {category: nightstand, name: bedroom_nightstand2, wall: west, along: 12.36, gap: .015, variant: 6}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 3}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14]}
      - {category: curtains, wall: north, along: 2.4, gap: .045, height: .04, variant: 2, size: [2.1, .1, 2.3], color: red}
      - {category: radiator, wall: north, along: 2.4, gap: .01, variant: 8}
      - {category: wardrobe, name: bedroom_wardrobe, wall: east, along: 14.5, gap: .015, variant: 2}
      - {category: t_shirt, on: bedroom_wardrobe/left_door_shelf_1, at: [0, -.01], yaw: 25, variant: 2}
      - {category: folded_clothes, on: bedroom_wardrobe/left_door_shelf_2, at: [0, -.02], yaw: -20, variant: 1}
      - {category: jeans, on: bedroom_wardrobe/right_door_shelf_1, at: [-.02, -.01], variant: 3}
      - {category: folded_clothes, on: bedroom_wardrobe/right_door_shelf_2, at: [.07, -.03], variant: 2}
      - {category: storage_chest, name: bedroom_storage_chest, wall: east, along: 13.3, gap: .15}
      - {category: folded_clothes, on: bedroom_storage_chest, at: [-.04, 0], variant: 3}
      - {category: laundry_basket, wall: south, along: 2.9, gap: .05, variant: 4}
      - {category: picture, wall: south, along: 1.5, gap: .005, height: 1.3, variant: 3}
      - {category: flower_picture, wall: south, along: 2.8, gap: .005, height: 1.3, variant: 6}
      - {category: socket, wall: east, along: 13.3, gap: .005, height: .4, variant: 5}
