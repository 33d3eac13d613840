# Generated: flat, seed 10 (plan studio, style navy).
format: 1
kind: flat
height: 2.55
start: [9.5, .71, 90]

doorways:
  - {at: [2.8, 5.1], door: door, name: bathroom_door, into: bathroom, opened: true}
  - {at: [7.4, 2.9], width: 5}
  - {at: [9.5, 0], width: .96, door: front_door, name: front_door, into: kitchen, color: green}

windows:
  - {at: [11.6, 1.85], width: .6, up: [1.3, 2.15]}
  - {at: [11.6, 4.3], width: 1.3, up: [.9, 2.1]}
  - {at: [5.1, 5.8], width: 1.3, up: [.9, 2.1]}
  - {at: [5.1, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [.9, 5.8], width: .9, up: [1.4, 2.1]}

rooms:
  kitchen:
    outline: [[11.6, 0], [11.6, 5.8], [7.4, 5.8], [7.4, 0]]
    floor: tiles e6e4de
    walls: matt c9d5e0
    lights: [[9.5, 1.45], [9.5, 4.35]]
    facings:
      - {wall: east, along: [.25, 1.45], up: [.9, 1.47], of: metro}
      - {wall: east, along: [1.45, 2.25], up: [.9, 1.24], of: metro}
      - {wall: east, along: [2.25, 2.85], up: [.9, 1.47], of: metro}
      - {wall: north, along: [9.67, 10.17], up: [.9, 1.47], of: metro}
      - {wall: north, along: [10.17, 10.77], up: [.9, 1.7], of: metro}
      - {wall: north, along: [10.77, 11.37], up: [.9, 1.47], of: metro}
    things:
      - {category: mat, wall: south, along: 9.5, gap: .15, variant: 4}
      - {category: fridge, name: kitchen_fridge, wall: east, along: 3.2, gap: .015, variant: 1}
      - {category: lemon, on: kitchen_fridge, at: [-.15, -.14], yaw: -20}
      - {category: tomatoes, on: kitchen_fridge, at: [.04, -.12], yaw: 10, variant: 3}
      - {category: yoghurt_pot, on: kitchen_fridge/shelf_1, at: [-.01, -.08], variant: 2}
      - {category: ready_meal, on: kitchen_fridge/shelf_1, at: [.17, -.07]}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [.03, -.12], yaw: -10, variant: 1}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [-.13, -.14], yaw: -10, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: east, along: 2.55, gap: .015, variant: 1, size: [.6, .62, .9], color: blue}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 1}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.09, .05], yaw: -10}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.04, .05], yaw: -20, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit, wall: east, along: 2.55, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: blue}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [-.01, -.06], variant: 2}
      - {category: cup_and_saucer, on: kitchen_wall_unit/right_cupboard, at: [-.01, -.02], yaw: 25}
      - {category: sink_unit, name: kitchen_sink_unit, wall: east, along: 1.85, gap: .015, variant: 1, size: [.8, .62, 1.26], color: blue}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [-.06, -.17], yaw: 25, variant: 1}
      - {category: mat, at: [10.605, 1.85], yaw: 90, variant: 5, color: grey}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: east, along: 1.15, gap: .015, variant: 1, size: [.6, .62, .9], color: blue}
      - {category: toaster, on: kitchen_cupboard_unit, at: [-.08, .18], fixed: true, variant: 2}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.05, -.21], variant: 2}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.1, -.22], variant: 1}
      - {category: pot, on: kitchen_cupboard_unit/cupboard, at: [0, -.05], yaw: 25, variant: 1}
      - {category: bottle, on: kitchen_cupboard_unit/shelf_1, at: [-.08, -.12], yaw: -20, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: east, along: 1.15, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: blue}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/left_cupboard, at: [.01, -.04]}
      - {category: glass, on: kitchen_wall_unit2/right_cupboard, at: [.05, -.07]}
      - {category: socket, wall: east, along: 1.15, gap: .005, height: 1.22, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: east, along: .55, gap: .015, variant: 1, size: [.6, .62, .9], color: blue}
      - {category: blender, on: kitchen_drawer_unit2, at: [-.03, .18], variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: east, along: .55, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: blue}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/left_cupboard, at: [-.01, -.02], yaw: 25, variant: 1}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [.01, -.08], variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: north, along: 11.07, gap: .015, variant: 1, size: [.6, .62, .9], color: blue}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 1}
      - {category: flour_bag, on: kitchen_cupboard_unit2/cupboard, at: [-.07, -.19], variant: 2}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/shelf_1, at: [.03, -.11], variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: north, along: 11.07, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: blue}
      - {category: mug, on: kitchen_wall_unit4/left_cupboard, at: [.02, -.05], variant: 3}
      - {category: mug, on: kitchen_wall_unit4/right_cupboard, at: [-.01, -.03], yaw: -20, variant: 1}
      - {category: socket, wall: north, along: 11.07, gap: .005, height: 1.22, variant: 2}
      - {category: drawer_unit, name: kitchen_drawer_unit3, wall: north, along: 10.47, gap: .015, variant: 1, size: [.6, .62, .9], color: blue}
      - {category: hob, on: kitchen_drawer_unit3, variant: 3}
      - {category: rolling_pin, on: kitchen_drawer_unit3/top_drawer, at: [.02, .04], yaw: 25}
      - {category: batteries, on: kitchen_drawer_unit3/bottom_drawer, at: [-.03, .11], yaw: 10, variant: 3}
      - {category: extractor_hood, wall: north, along: 10.47, gap: .005, height: 1.67}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: north, along: 9.92, gap: .015, variant: 1, size: [.5, .62, .9], color: blue}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 3}
      - {category: knife_block, on: kitchen_cupboard_unit3, at: [.07, .22], variant: 1}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15], variant: 3}
      - {category: grater, on: kitchen_cupboard_unit3/cupboard, at: [.05, -.17], yaw: -10, variant: 1}
      - {category: frying_pan, on: kitchen_cupboard_unit3/shelf_1, at: [0, -.07], variant: 1}
      - {category: oven_unit, name: kitchen_oven_unit, wall: north, along: 9.35, gap: .015, variant: 4, color: blue}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.06, -.03], yaw: -20, variant: 1}
      - {category: dining_table, at: [9.1, 2.895], yaw: 180, variant: 6}
      - {category: chair, at: [9.43, 3.554], variant: 6, color: black}
      - {category: chair, at: [8.77, 3.554], variant: 6, color: black}
      - {category: chair, at: [9.43, 2.236], yaw: 180, variant: 6, color: black}
      - {category: chair, at: [8.77, 2.236], yaw: 180, variant: 6, color: black}
      - {category: freezer, name: kitchen_freezer, wall: north, along: 8.1, gap: .015, variant: 5}
      - {category: pizza, on: kitchen_freezer, at: [-.01, -.06], yaw: -20, variant: 2}
      - {category: bin, wall: south, along: 7.9, gap: .03, variant: 5}
      - {category: recycling_bin, wall: south, along: 8.4, gap: .04, size: [.4, .32, .46]}
      - {category: plant, wall: north, along: 8.7, gap: .05, variant: 3}
      - {category: clock, wall: south, along: 10.6, gap: .005, height: 1.8, variant: 3}
      - {category: calendar, wall: north, along: 8.6, gap: .005, height: 1.3, variant: 6}
      - {category: flower_picture, wall: south, along: 8.6, gap: .005, height: 1.3, variant: 7}
      - {category: flower_picture, wall: north, along: 7.9, gap: .005, height: 1.3, variant: 8}

  living_room:
    outline: [[7.4, 0], [7.4, 5.8], [2.8, 5.8], [2.8, 0]]
    floor: planks 9c7450
    walls: matt e9e9e4
    lights: [[5.1, 1.45], [5.1, 4.35]]
    things:
      - {category: single_bed, name: living_room_single_bed, wall: west, along: .53, gap: .015, variant: 7, size: [.9, 1.96, .84], color: yellow}
      - {category: book, on: living_room_single_bed, at: [.08, .03], variant: 2}
      - {category: picture, wall: west, along: .53, gap: .005, height: 1.35, variant: 4}
      - {category: nightstand, name: living_room_nightstand, wall: west, along: 1.36, gap: .015, variant: 5}
      - {category: table_lamp, on: living_room_nightstand, at: [-.09, .06], variant: 2}
      - {category: light_bulb, on: living_room_nightstand/top_drawer, at: [-.09, .07], yaw: 10, variant: 2}
      - {category: tv_stand, name: living_room_tv_stand, wall: west, along: 2.9, gap: .015, variant: 5}
      - {category: tv, on: living_room_tv_stand, variant: 3}
      - {category: charger, on: living_room_tv_stand/left_cupboard, at: [.02, -.07], yaw: -20}
      - {category: candle, on: living_room_tv_stand/shelf_1, at: [.16, -.07], yaw: -20, variant: 1}
      - {category: sofa, at: [5.875, 2.9], yaw: -90, variant: 1, color: blue}
      - {category: coffee_table, name: living_room_coffee_table, at: [4.535, 2.9], yaw: 90, variant: 4}
      - {category: remote, on: living_room_coffee_table, at: [.12, .12], yaw: -20}
      - {category: newspaper, on: living_room_coffee_table, at: [-.19, 0], yaw: 25, variant: 3}
      - {category: game_controller, on: living_room_coffee_table, at: [.33, -.02], yaw: -20, variant: 2}
      - {category: rug, at: [4.715, 2.9], yaw: 90, variant: 1, color: grey}
      - {category: curtains, wall: north, along: 5.1, gap: .045, height: .04, variant: 2, size: [2.1, .1, 2.3], color: yellow}
      - {category: radiator, wall: north, along: 5.1, gap: .01, variant: 1}
      - {category: wardrobe, name: living_room_wardrobe, wall: south, along: 6.4, gap: .015, variant: 1}
      - {category: folded_clothes, on: living_room_wardrobe/left_door_shelf_1, at: [.06, -.03], variant: 1}
      - {category: folded_clothes, on: living_room_wardrobe/right_door_shelf_2, at: [-.05, -.04], variant: 3}
      - {category: bookshelf, name: living_room_bookshelf, wall: north, along: 6.6, gap: .015, variant: 1}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [-.11, -.02], variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [.08, -.02], variant: 2}
      - {category: camera, on: living_room_bookshelf/shelf_3, at: [-.25, -.05], variant: 3}
      - {category: bowl, on: living_room_bookshelf/shelf_3, at: [.31, -.03], variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [.02, -.03]}
      - {category: book, on: living_room_bookshelf/shelf_5, at: [-.19, 0], yaw: 10, variant: 2}
      - {category: speaker, on: living_room_bookshelf/shelf_5, at: [.25, 0], yaw: 10}
      - {category: floor_lamp, wall: west, along: 4.3, gap: .05, variant: 2}
      - {category: flower_picture, wall: west, along: 2.2, gap: .005, height: 1.3, variant: 9}
      - {category: picture, wall: south, along: 3.6, gap: .005, height: 1.3, variant: 6}
      - {category: flower_picture, wall: west, along: 3.3, gap: .005, height: 1.3, variant: 10}

  bathroom:
    outline: [[2.8, 2.9], [2.8, 5.8], [0, 5.8], [0, 2.9]]
    floor: tiles 5f6b78
    walls: matt e6ecf0
    lights: [[1.4, 4.35]]
    facings:
      - {wall: east, along: [2.9, 5.8], up: [.1, 1.3], of: metro 9fb9d4}
      - {wall: north, along: [0, 2.8], up: [.1, 1.3], of: metro 9fb9d4}
      - {wall: south, along: [0, 2.8], up: [.1, 1.3], of: metro 9fb9d4}
      - {wall: west, along: [2.9, 5.8], up: [.1, 1.3], of: metro 9fb9d4}
    things:
      - {category: bath, wall: south, along: .93, gap: .015}
      - {category: mat, at: [.93, 4.035], variant: 5, color: yellow}
      - {category: toilet, wall: west, along: 4.55, gap: .015, variant: 5}
      - {category: toilet_roll, wall: west, along: 4.89, gap: .05, variant: 6}
      - {category: washbasin, wall: east, along: 4.15, gap: .015, variant: 2}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: east, along: 4.15, gap: .005, height: 1.08, variant: 4, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0]}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 3}
      - {category: toothpaste, on: bathroom_wall_shelf, at: [.07, 0], yaw: -10}
      - {category: mirror, wall: east, along: 4.15, gap: .005, height: 1.45, variant: 7, size: [.6, .03, .66]}
      - {category: towel_rail, wall: south, along: 2.331, gap: .005, height: .7, variant: 6, color: yellow}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: west, along: 5.15, gap: .005, height: 1.2, variant: 2}
      - {category: pill_bottle, on: bathroom_medicine_cabinet, at: [.01, -.01], yaw: 25, variant: 3}
