# Generated: house, seed 10 (plan l_shaped_house, style navy).
format: 1
kind: house
height: 2.55
start: [9.9, .71, 90]

doorways:
  - {at: [9.6, 7.3], door: door, name: bedroom_door, into: bedroom, hinge: right, opened: true}
  - {at: [10.8, 5.4], door: door, name: bathroom_door, into: bathroom, opened: true}
  - {at: [10.8, .7], door: door, name: second_bedroom_door, into: second_bedroom, opened: true}
  - {at: [8.9, 2.35], width: 1.2}
  - {at: [4.5, 2.35], width: 1.2}
  - {at: [9.9, 0], width: .96, door: front_door, name: front_door, into: hall, color: blue}

windows:
  - {at: [1.8, 0], width: .6, up: [1.3, 2.15]}
  - {at: [2.25, 4.7], width: 1.3, up: [.9, 2.1]}
  - {at: [8, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [8.9, 9.35], width: 1.3, up: [.9, 2.1]}
  - {at: [15, 6], width: .9, up: [1.4, 2.1]}
  - {at: [12.9, 0], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[4.5, 0], [4.5, 4.7], [0, 4.7], [0, 0]]
    floor: stone d8d6d0
    walls: matt c9d5e0
    lights: [[2.25, 2.35]]
    facings:
      - {wall: south, along: [.2, 1.4], up: [.9, 1.47], of: metro}
      - {wall: south, along: [1.4, 2.2], up: [.9, 1.24], of: metro}
      - {wall: south, along: [2.2, 2.8], up: [.9, 1.47], of: metro}
      - {wall: west, along: [2.42, 2.92], up: [.9, 1.47], of: metro}
      - {wall: west, along: [2.92, 3.52], up: [.9, 1.7], of: metro}
      - {wall: west, along: [3.52, 4.12], up: [.9, 1.47], of: metro}
    things:
      - {category: fridge, name: kitchen_fridge, wall: south, along: 3.15, gap: .015}
      - {category: mushrooms, on: kitchen_fridge, at: [.13, -.09], variant: 2}
      - {category: yoghurt_pot, on: kitchen_fridge/shelf_1, at: [-.15, -.09], yaw: -20, variant: 3}
      - {category: sausages, on: kitchen_fridge/shelf_1, at: [.09, -.11]}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [-.09, -.13], yaw: -10, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: south, along: 2.5, gap: .015, variant: 3, size: [.6, .62, .9], color: blue}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true}
      - {category: cup_and_saucer, on: kitchen_drawer_unit, at: [.2, -.18]}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.09, .03], yaw: -20, variant: 3}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.11, .05], yaw: -20}
      - {category: wall_unit, name: kitchen_wall_unit, wall: south, along: 2.5, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: blue}
      - {category: glass, on: kitchen_wall_unit/left_cupboard, at: [-.05, -.05], yaw: -20, variant: 3}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [.01, -.03], yaw: 25}
      - {category: sink_unit, name: kitchen_sink_unit, wall: south, along: 1.8, gap: .015, variant: 6, size: [.8, .62, 1.26], color: blue}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [-.06, -.15], variant: 3}
      - {category: mat, at: [1.8, .995], variant: 6, color: grey}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: south, along: 1.1, gap: .015, size: [.6, .62, .9], color: blue}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.04, .18], fixed: true, variant: 3}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.05, -.21], variant: 3}
      - {category: frying_pan, on: kitchen_cupboard_unit/cupboard, at: [0, -.07], yaw: -10, variant: 3}
      - {category: jar, on: kitchen_cupboard_unit/shelf_1, at: [-.14, -.11]}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: south, along: 1.1, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: blue}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [0, -.04], variant: 1}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [-.01, -.07]}
      - {category: socket, wall: south, along: 1.1, gap: .005, height: 1.22, variant: 7}
      - {category: dishwasher, wall: south, along: .5, gap: .015, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: south, along: .5, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: blue}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/left_cupboard, at: [0, -.02], yaw: -20}
      - {category: glass, on: kitchen_wall_unit3/right_cupboard, at: [.01, -.04], variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: west, along: 3.82, gap: .015, size: [.6, .62, .9], color: blue}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 2}
      - {category: cereal_box, on: kitchen_cupboard_unit2/cupboard, at: [-.12, -.19], variant: 1}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/cupboard, at: [.03, -.17], yaw: 25, variant: 3}
      - {category: bottle, on: kitchen_cupboard_unit2/shelf_1, at: [.08, -.13]}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: west, along: 3.82, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: blue}
      - {category: cup_and_saucer, on: kitchen_wall_unit4/left_cupboard, at: [.01, -.01], yaw: 25, variant: 2}
      - {category: mug, on: kitchen_wall_unit4/right_cupboard, at: [.02, -.06], variant: 1}
      - {category: socket, wall: west, along: 3.82, gap: .005, height: 1.22, variant: 8}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: west, along: 3.22, gap: .015, variant: 3, size: [.6, .62, .9], color: blue}
      - {category: hob, on: kitchen_drawer_unit2, variant: 1}
      - {category: rolling_pin, on: kitchen_drawer_unit2/top_drawer, at: [-.01, .08], yaw: -10}
      - {category: batteries, on: kitchen_drawer_unit2/bottom_drawer, at: [-.14, .1], yaw: -20, variant: 2}
      - {category: extractor_hood, wall: west, along: 3.22, gap: .005, height: 1.67, variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: west, along: 2.67, gap: .015, size: [.5, .62, .9], color: blue}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 1}
      - {category: pepper_mill, on: kitchen_cupboard_unit3, at: [.04, .23], variant: 3}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [.01, -.15]}
      - {category: colander, on: kitchen_cupboard_unit3/cupboard, at: [-.01, -.06], yaw: -20, variant: 2}
      - {category: mixing_bowl, on: kitchen_cupboard_unit3/shelf_1, at: [.02, -.09], yaw: 10, variant: 2}
      - {category: oven_unit, name: kitchen_oven_unit, wall: west, along: 2.1, gap: .015, color: blue}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [-.04, -.03], yaw: -20, variant: 3}
      - {category: dining_table, at: [2.45, 2.745], yaw: 180, variant: 2}
      - {category: chair, at: [2.78, 3.404], variant: 4, color: black}
      - {category: chair, at: [2.12, 3.404], variant: 4, color: black}
      - {category: chair, at: [2.78, 2.086], yaw: 180, variant: 4, color: black}
      - {category: chair, at: [2.12, 2.086], yaw: 180, variant: 4, color: black}
      - {category: curtains, wall: north, along: 2.25, gap: .045, height: .04, variant: 2, size: [2.1, .1, 2.3], color: yellow}
      - {category: radiator, wall: north, along: 2.25, gap: .01, variant: 5}
      - {category: freezer, name: kitchen_freezer, wall: south, along: 3.95, gap: .015, variant: 3}
      - {category: fish, on: kitchen_freezer, at: [.03, -.08], yaw: 10, variant: 3}
      - {category: bin, wall: east, along: 4.35, gap: .03, variant: 7}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: east, along: 3.65, gap: .005, height: 1.56, variant: 7}
      - {category: teapot, on: kitchen_wall_shelf, at: [.4, 0], variant: 2}
      - {category: jar, on: kitchen_wall_shelf, at: [.11, .02], yaw: 10}
      - {category: teapot, on: kitchen_wall_shelf, at: [-.12, 0]}
      - {category: clock, wall: east, along: .95, gap: .005, height: 1.8}
      - {category: picture, wall: north, along: .65, gap: .005, height: 1.3, variant: 1}
      - {category: picture, wall: west, along: 1.05, gap: .005, height: 1.3, variant: 2}

  living_room:
    outline: [[8.9, 0], [8.9, 4.7], [4.5, 4.7], [4.5, 0]]
    floor: planks 9c7450
    walls: matt c9d5e0
    lights: [[6.7, 2.35]]
    things:
      - {category: side_table, name: living_room_side_table, wall: north, along: 5.62, gap: .1, variant: 2}
      - {category: table_lamp, on: living_room_side_table, at: [-.07, .09], variant: 2}
      - {category: candle, on: living_room_side_table, at: [-.03, -.14], variant: 2}
      - {category: sofa, wall: north, along: 6.98, gap: .03, variant: 1, color: blue}
      - {category: coffee_table, name: living_room_coffee_table, at: [6.98, 2.81], yaw: 180}
      - {category: remote, on: living_room_coffee_table, at: [-.17, -.07], yaw: 25, variant: 1}
      - {category: game_controller, on: living_room_coffee_table, at: [.16, 0], variant: 2}
      - {category: rug, at: [6.98, 2.99], yaw: 180, variant: 5, color: grey}
      - {category: picture, wall: north, along: 6.98, gap: .005, height: 1.25, variant: 3}
      - {category: tv_stand, name: living_room_tv_stand, wall: south, along: 6.7, gap: .015, variant: 6}
      - {category: tv, on: living_room_tv_stand, variant: 3}
      - {category: book, on: living_room_tv_stand, at: [.7, .04], variant: 3}
      - {category: speaker, on: living_room_tv_stand/shelf_1, at: [.07, -.04], yaw: 10}
      - {category: charger, on: living_room_tv_stand/right_cupboard, at: [-.06, -.06], yaw: 25, variant: 1}
      - {category: fireplace, name: living_room_fireplace, wall: west, along: .95, gap: .015, variant: 2, size: [1.3, .5, 1.12]}
      - {category: book, on: living_room_fireplace, at: [-.4, 0], variant: 3}
      - {category: bowl, on: living_room_fireplace, at: [-.1, .03], yaw: -10, variant: 2}
      - {category: picture, wall: west, along: .95, gap: .005, height: 1.45, variant: 4}
      - {category: armchair, wall: south, along: 8.38, gap: .15, variant: 4, color: yellow}
      - {category: bookshelf, name: living_room_bookshelf, wall: west, along: 3.55, gap: .015, variant: 4}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.01, -.02]}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [-.14, -.02], variant: 1}
      - {category: camera, on: living_room_bookshelf/shelf_3, at: [-.05, -.02], yaw: 25, variant: 3}
      - {category: herb_pot, on: living_room_bookshelf/shelf_3, at: [.26, -.01], yaw: -20, variant: 3}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [-.11, -.02], variant: 3}
      - {category: candle, on: living_room_bookshelf/shelf_5, at: [-.16, -.03], yaw: -10, variant: 2}
      - {category: candle, on: living_room_bookshelf/shelf_5, at: [.07, -.04], yaw: 10}
      - {category: floor_lamp, wall: north, along: 8.61, gap: .05, variant: 5}
      - {category: plant, wall: north, along: 4.831, gap: .05, variant: 5}
      - {category: flower_picture, wall: south, along: 5.8, gap: .005, height: 1.3, variant: 3}
      - {category: flower_picture, wall: north, along: 5.6, gap: .005, height: 1.3, variant: 4}
      - {category: flower_picture, wall: north, along: 7.9, gap: .005, height: 1.3, variant: 5}
      - {category: clock, wall: east, along: .95, gap: .005, height: 1.8, variant: 1}
      - {category: socket, wall: north, along: 5, gap: .005, height: .4, variant: 9}

  hall:
    outline: [[10.8, 0], [10.8, 7.3], [8.9, 7.3], [8.9, 0]]
    floor: planks 9c7450
    walls: matt c9d5e0
    lights: [[9.85, 1.82], [9.85, 5.47]]
    things:
      - {category: mat, wall: south, along: 9.9, gap: .15, variant: 6}
      - {category: coat_rack, wall: west, along: .63, gap: .005, height: .8, variant: 7}
      - {category: shoes, wall: west, along: .43, gap: .05, variant: 5}
      - {category: shoes, wall: west, along: .78, gap: .07, variant: 6}
      - {category: console_table, name: hall_console_table, wall: east, along: 1.85, gap: .015}
      - {category: vase, on: hall_console_table, at: [.42, 0], variant: 2}
      - {category: herb_pot, on: hall_console_table, at: [.07, -.03], yaw: 10, variant: 1}
      - {category: bowl, on: hall_console_table, at: [-.13, .01], yaw: 10, variant: 1}
      - {category: mirror, wall: east, along: 1.85, gap: .005, height: 1.1, variant: 7}
      - {category: rug, at: [9.85, 3.65], yaw: 90, variant: 5, size: [2.6, .75, .008], color: grey}
      - {category: backpack, wall: west, along: 1.35, gap: .05}
      - {category: plant, wall: north, along: 10.469, gap: .05, variant: 7}
      - {category: picture, wall: west, along: 4.15, gap: .005, height: 1.3, variant: 5}
      - {category: flower_picture, wall: east, along: 3.75, gap: .005, height: 1.3, variant: 6}

  bedroom:
    outline: [[15, 7.3], [15, 11.2], [8.9, 11.2], [8.9, 7.3]]
    floor: planks 9c7450
    walls: matt efece4
    lights: [[10.43, 9.25], [13.47, 9.25]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: north, along: 13.09, gap: .015, variant: 1}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 1}
      - {category: book, on: bedroom_nightstand, at: [.14, -.07], variant: 3}
      - {category: light_bulb, on: bedroom_nightstand/bottom_drawer, at: [0, .07], yaw: -10, variant: 3}
      - {category: bed, name: bedroom_bed, wall: north, along: 11.95, gap: .015, variant: 3, color: blue}
      - {category: folded_clothes, on: bedroom_bed, at: [.01, .02], yaw: -10, variant: 2}
      - {category: picture, wall: north, along: 11.95, gap: .005, height: 1.35, variant: 6}
      - {category: rug, at: [11.95, 9.225], yaw: 180, variant: 5, size: [2.3, 1.4, .008], color: grey}
      - {category: nightstand, name: bedroom_nightstand2, wall: north, along: 10.81, gap: .015, variant: 1}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 1}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14]}
      - {category: radiator, wall: west, along: 9.35, gap: .01, variant: 8}
      - {category: wardrobe, name: bedroom_wardrobe, wall: east, along: 8.05, gap: .015, variant: 6}
      - {category: jeans, on: bedroom_wardrobe/right_door_shelf_1, at: [-.01, 0], yaw: -20, variant: 3}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: south, along: 11.35, gap: .015, variant: 6}
      - {category: camera, on: bedroom_chest_of_drawers, at: [-.21, .08], yaw: 10, variant: 1}
      - {category: book, on: bedroom_chest_of_drawers, at: [.08, -.05]}
      - {category: bowl, on: bedroom_chest_of_drawers, at: [.29, -.08]}
      - {category: torch, on: bedroom_chest_of_drawers/top_drawer, at: [-.16, .04], yaw: -20, variant: 2}
      - {category: tape, on: bedroom_chest_of_drawers/middle_drawer, at: [.14, .08], yaw: 10, variant: 1}
      - {category: torch, on: bedroom_chest_of_drawers/bottom_drawer, at: [-.02, .07], variant: 3}
      - {category: mirror, wall: south, along: 11.35, gap: .005, height: 1.15, variant: 8}
      - {category: storage_chest, name: bedroom_storage_chest, wall: east, along: 10.15, gap: .15, variant: 5}
      - {category: t_shirt, on: bedroom_storage_chest, at: [.07, 0], yaw: 10}
      - {category: laundry_basket, wall: west, along: 10.84, gap: .05, variant: 7}
      - {category: picture, wall: south, along: 12.95, gap: .005, height: 1.3, variant: 7}
      - {category: socket, wall: east, along: 9.75, gap: .005, height: .4, variant: 10}

  bathroom:
    outline: [[15, 4.7], [15, 7.3], [10.8, 7.3], [10.8, 4.7]]
    floor: tiles 5f6b78
    walls: matt e6ecf0
    lights: [[12.9, 6]]
    facings:
      - {wall: east, along: [4.7, 7.3], up: [.1, 1.3], of: metro}
      - {wall: north, along: [10.8, 15], up: [.1, 1.3], of: metro}
      - {wall: south, along: [10.8, 15], up: [.1, 1.3], of: metro}
      - {wall: west, along: [4.7, 7.3], up: [.1, 1.3], of: metro}
    things:
      - {category: bath, wall: south, along: 14.07, gap: .015, variant: 7}
      - {category: mat, at: [14.07, 5.835], variant: 7, color: yellow}
      - {category: toilet, wall: north, along: 12.1, gap: .015, variant: 1}
      - {category: toilet_roll, wall: north, along: 12.44, gap: .05, variant: 5}
      - {category: washbasin, wall: north, along: 12.9, gap: .015}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: north, along: 12.9, gap: .005, height: 1.08, variant: 8, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0]}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 3}
      - {category: mirror, wall: north, along: 12.9, gap: .005, height: 1.45, variant: 9, size: [.6, .03, .66]}
      - {category: shower, wall: north, along: 11.33, gap: .015, variant: 7}
      - {category: towel_rail, wall: east, along: 6.8, gap: .005, height: .7, variant: 7, color: yellow}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: north, along: 14.5, gap: .005, height: 1.2, variant: 4}
      - {category: medicine_box, on: bathroom_medicine_cabinet, at: [.03, -.02], yaw: 25}
      - {category: washing_machine, wall: north, along: 13.8, gap: .015, variant: 1}
      - {category: laundry_basket, wall: south, along: 12.4, gap: .05, variant: 8}
      - {category: bin, wall: south, along: 13, gap: .03, variant: 8}

  second_bedroom:
    kind: bedroom
    outline: [[15, 0], [15, 4.7], [10.8, 4.7], [10.8, 0]]
    floor: planks 9c7450
    walls: matt e9e9e4
    lights: [[12.9, 2.35]]
    things:
      - {category: single_bed, wall: east, along: 4.17, gap: .015, variant: 3, size: [.9, 1.96, .84], color: yellow}
      - {category: picture, wall: east, along: 4.17, gap: .005, height: 1.35, variant: 8}
      - {category: nightstand, name: second_bedroom_nightstand, wall: east, along: 3.34, gap: .015, variant: 1}
      - {category: table_lamp, on: second_bedroom_nightstand, at: [-.09, .06]}
      - {category: wristwatch, on: second_bedroom_nightstand, at: [.1, -.14], variant: 3}
      - {category: radiator, wall: south, along: 12.9, gap: .01, variant: 9}
      - {category: desk, name: second_bedroom_desk, wall: west, along: 3.55, gap: .015, variant: 5, size: [1.6, .75, .74]}
      - {category: laptop, on: second_bedroom_desk, variant: 2}
      - {category: desk_lamp, on: second_bedroom_desk, at: [-.58, .23], variant: 3}
      - {category: pen_pot, on: second_bedroom_desk, at: [-.37, -.02], yaw: 25, variant: 2}
      - {category: takeaway_cup, on: second_bedroom_desk, at: [.43, -.1], yaw: -20}
      - {category: mug, on: second_bedroom_desk, at: [.6, -.08], variant: 1}
      - {category: stapler, on: second_bedroom_desk/top_drawer, at: [.06, .09], yaw: 25, variant: 2}
      - {category: office_chair, at: [12.029, 3.3], yaw: -90, variant: 1}
      - {category: picture, wall: west, along: 3.55, gap: .005, height: 1.4, variant: 9}
      - {category: chest_of_drawers, name: second_bedroom_chest_of_drawers, wall: east, along: 1.55, gap: .015, variant: 6}
      - {category: book, on: second_bedroom_chest_of_drawers, at: [.16, .06], yaw: -20, variant: 1}
      - {category: camera, on: second_bedroom_chest_of_drawers, at: [-.07, .06], yaw: -20, variant: 1}
      - {category: batteries, on: second_bedroom_chest_of_drawers/top_drawer, at: [-.23, .1], yaw: 25}
      - {category: charger, on: second_bedroom_chest_of_drawers/bottom_drawer, at: [-.29, .07], yaw: -10}
      - {category: mirror, wall: east, along: 1.55, gap: .005, height: 1.15, variant: 10}
      - {category: bookshelf, name: second_bedroom_bookshelf, wall: east, along: .55, gap: .015, variant: 4}
      - {category: book_row, on: second_bedroom_bookshelf/shelf_1, at: [-.04, -.01], variant: 2}
      - {category: book_row, on: second_bedroom_bookshelf/shelf_2, at: [-.16, -.02], variant: 1}
      - {category: book, on: second_bedroom_bookshelf/shelf_3, at: [-.03, 0]}
      - {category: herb_pot, on: second_bedroom_bookshelf/shelf_3, at: [.22, -.01], yaw: 10, variant: 3}
      - {category: book_row, on: second_bedroom_bookshelf/shelf_4, at: [.01, -.02], variant: 2}
      - {category: camera, on: second_bedroom_bookshelf/shelf_5, at: [-.26, -.05]}
      - {category: bowl, on: second_bedroom_bookshelf/shelf_5, at: [.02, -.03], variant: 1}
      - {category: speaker, on: second_bedroom_bookshelf/shelf_5, at: [.27, 0], yaw: -20, variant: 1}
      - {category: storage_chest, name: second_bedroom_storage_chest, wall: west, along: 1.75, gap: .15, variant: 6}
      - {category: folded_clothes, on: second_bedroom_storage_chest, at: [-.11, 0], variant: 1}
      - {category: electric_fan, wall: east, along: 2.85, gap: .08, variant: 4}
      - {category: electric_fan, wall: south, along: 13.6, gap: .08, variant: 5}
      - {category: flower_picture, wall: north, along: 12.1, gap: .005, height: 1.3, variant: 7}
      - {category: picture, wall: north, along: 13.6, gap: .005, height: 1.3, variant: 10}
