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
  - {at: [0, 1.9], width: .6, up: [1.3, 2.15]}
  - {at: [2.25, 4.7], width: 1.3, up: [.9, 2.1]}
  - {at: [5.4, 4.7], width: 1.3, up: [.9, 2.1]}
  - {at: [15, 9.25], width: 1.3, up: [.9, 2.1]}
  - {at: [15, 6], width: .9, up: [1.4, 2.1]}
  - {at: [12.9, 0], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[4.5, 0], [4.5, 4.7], [0, 4.7], [0, 0]]
    floor: stone d8d6d0
    walls: matt c9d5e0
    lights: [[2.25, 2.35]]
    facings:
      - {wall: south, along: [2.42, 2.92], up: [.9, 1.47], of: metro 9fb9d4}
      - {wall: south, along: [2.92, 3.52], up: [.9, 1.7], of: metro 9fb9d4}
      - {wall: south, along: [3.52, 4.12], up: [.9, 1.47], of: metro 9fb9d4}
      - {wall: west, along: [.9, 1.5], up: [.9, 1.47], of: metro 9fb9d4}
      - {wall: west, along: [1.5, 2.3], up: [.9, 1.24], of: metro 9fb9d4}
      - {wall: west, along: [2.3, 2.9], up: [.9, 1.47], of: metro 9fb9d4}
    things:
      - {category: fridge, name: kitchen_fridge, wall: west, along: .55, gap: .015, variant: 5}
      - {category: carrots, on: kitchen_fridge, at: [-.1, -.07], yaw: -20, variant: 2}
      - {category: cheese, on: kitchen_fridge/shelf_1, at: [-.12, -.11], yaw: 25}
      - {category: sausages, on: kitchen_fridge/shelf_1, at: [.09, -.08], yaw: 25, variant: 3}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [.01, -.14], variant: 2}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [.15, -.15], yaw: -20, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: west, along: 1.2, gap: .015, variant: 2, size: [.6, .62, .9], color: blue}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 1}
      - {category: glass, on: kitchen_drawer_unit, at: [.24, -.21]}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [0, .02], yaw: 25, variant: 1}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.05, .06], yaw: 10, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit, wall: west, along: 1.2, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: blue}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [.02, -.08]}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [.02, -.06], variant: 3}
      - {category: sink_unit, name: kitchen_sink_unit, wall: west, along: 1.9, gap: .015, variant: 6, size: [.8, .62, 1.26], color: blue}
      - {category: spray_bottle, on: kitchen_sink_unit/left_cupboard, at: [.02, -.19], variant: 2}
      - {category: mat, at: [.995, 1.9], yaw: -90, variant: 6, color: grey}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: west, along: 2.6, gap: .015, size: [.6, .62, .9], color: blue}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.02, .18], fixed: true, variant: 2}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.1, -.21], variant: 3}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.22, -.22], variant: 1}
      - {category: grater, on: kitchen_cupboard_unit/cupboard, at: [0, -.19], variant: 3}
      - {category: cereal_box, on: kitchen_cupboard_unit/shelf_1, at: [.11, -.12], yaw: 10}
      - {category: tin, on: kitchen_cupboard_unit/shelf_1, at: [-.13, -.15], yaw: -10, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: west, along: 2.6, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: blue}
      - {category: glass, on: kitchen_wall_unit2/left_cupboard, at: [.01, -.04], yaw: 25}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/right_cupboard, at: [0, -.02], yaw: 25, variant: 2}
      - {category: socket, wall: west, along: 2.6, gap: .005, height: 1.22, variant: 7}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: south, along: 3.82, gap: .015, size: [.6, .62, .9], color: blue}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 3}
      - {category: crisp_packet, on: kitchen_cupboard_unit2/cupboard, at: [-.14, -.19]}
      - {category: jar, on: kitchen_cupboard_unit2/shelf_1, at: [-.12, -.14], yaw: 25}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/shelf_1, at: [.02, -.11], yaw: -20}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: south, along: 3.82, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: blue}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [-.01, -.04], yaw: 25, variant: 1}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [-.02, -.05], yaw: 10}
      - {category: socket, wall: south, along: 3.82, gap: .005, height: 1.22, variant: 8}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: south, along: 3.22, gap: .015, variant: 2, size: [.6, .62, .9], color: blue}
      - {category: hob, on: kitchen_drawer_unit2, variant: 3}
      - {category: peeler, on: kitchen_drawer_unit2/top_drawer, at: [-.03, .09], yaw: 10}
      - {category: light_bulb, on: kitchen_drawer_unit2/bottom_drawer, at: [-.01, .09], yaw: 25, variant: 3}
      - {category: extractor_hood, wall: south, along: 3.22, gap: .005, height: 1.67, variant: 3}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: south, along: 2.67, gap: .015, size: [.5, .62, .9], color: blue}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 1}
      - {category: bread, on: kitchen_cupboard_unit3, at: [.06, .21], variant: 3}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15]}
      - {category: mixing_bowl, on: kitchen_cupboard_unit3/cupboard, at: [-.04, -.07], yaw: -10, variant: 2}
      - {category: colander, on: kitchen_cupboard_unit3/shelf_1, at: [.01, -.05], yaw: 10, variant: 1}
      - {category: oven_unit, name: kitchen_oven_unit, wall: south, along: 2.1, gap: .015, variant: 1, color: blue}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.04, -.05], yaw: 10}
      - {category: dining_table, name: kitchen_dining_table, at: [2.45, 2.745], yaw: 180, variant: 3}
      - {category: fruit_bowl, on: kitchen_dining_table}
      - {category: chair, at: [2.78, 3.404], variant: 6, color: black}
      - {category: chair, at: [2.12, 3.404], variant: 6, color: black}
      - {category: chair, at: [2.78, 2.086], yaw: 180, variant: 6, color: black}
      - {category: chair, at: [2.12, 2.086], yaw: 180, variant: 6, color: black}
      - {category: rug, at: [2.45, 2.745], yaw: 180, variant: 4, size: [2.4, 2.1, .008], color: grey}
      - {category: curtains, wall: north, along: 2.25, gap: .045, height: .04, variant: 7, size: [2.1, .1, 2.3], color: yellow}
      - {category: radiator, wall: north, along: 2.25, gap: .01, variant: 1}
      - {category: bin, wall: north, along: .35, gap: .03, variant: 1}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: east, along: 3.75, gap: .005, height: 1.56, variant: 8}
      - {category: mug, on: kitchen_wall_shelf, at: [-.46, -.01], yaw: -20}
      - {category: herb_pot, on: kitchen_wall_shelf, at: [-.16, 0], variant: 3}
      - {category: bowl, on: kitchen_wall_shelf, at: [.35, 0], variant: 2}
      - {category: herb_pot, on: kitchen_wall_shelf, at: [.12, 0], yaw: -10, variant: 2}
      - {category: clock, wall: west, along: 3.75, gap: .005, height: 1.8, variant: 5}
      - {category: calendar, wall: east, along: 1.05, gap: .005, height: 1.3, variant: 5}
      - {category: picture, wall: north, along: .65, gap: .005, height: 1.3, variant: 1}

  living_room:
    outline: [[8.9, 0], [8.9, 4.7], [4.5, 4.7], [4.5, 0]]
    floor: planks 9c7450
    walls: matt c9d5e0
    lights: [[6.7, 2.35]]
    things:
      - {category: side_table, name: living_room_side_table, wall: south, along: 7.78, gap: .1, variant: 5}
      - {category: table_lamp, on: living_room_side_table, at: [.03, .09], variant: 2}
      - {category: sofa, wall: south, along: 6.42, gap: .03, variant: 5, color: blue}
      - {category: coffee_table, name: living_room_coffee_table, at: [6.42, 1.89]}
      - {category: remote, on: living_room_coffee_table, at: [.1, .08]}
      - {category: tissue_box, on: living_room_coffee_table, at: [.33, 0], yaw: -10, variant: 2}
      - {category: game_controller, on: living_room_coffee_table, at: [-.08, .11], yaw: 10, variant: 2}
      - {category: rug, at: [6.42, 1.71], variant: 4, color: grey}
      - {category: picture, wall: south, along: 6.42, gap: .005, height: 1.25, variant: 2}
      - {category: tv_stand, name: living_room_tv_stand, wall: north, along: 6.7, gap: .015, variant: 3}
      - {category: tv, on: living_room_tv_stand, variant: 3}
      - {category: candle, on: living_room_tv_stand, at: [.69, -.07], variant: 1}
      - {category: charger, on: living_room_tv_stand/left_cupboard, at: [-.08, -.05], yaw: 25, variant: 2}
      - {category: bowl, on: living_room_tv_stand/shelf_1, at: [.15, -.07], yaw: -20}
      - {category: fireplace, name: living_room_fireplace, wall: east, along: 3.85, gap: .015, variant: 1, size: [1.44, .5, 1.18]}
      - {category: vase, on: living_room_fireplace, at: [-.47, .01], yaw: 25, variant: 1}
      - {category: herb_pot, on: living_room_fireplace, at: [.46, .01], yaw: 10, variant: 3}
      - {category: picture, wall: east, along: 3.85, gap: .005, height: 1.45, variant: 3}
      - {category: armchair, wall: north, along: 5.02, gap: .15, variant: 4, color: yellow}
      - {category: bookshelf, name: living_room_bookshelf, wall: east, along: 1.15, gap: .015, variant: 6}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [-.01, -.03]}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [.04, -.01]}
      - {category: camera, on: living_room_bookshelf/shelf_3, at: [-.01, -.02], yaw: 25, variant: 1}
      - {category: speaker, on: living_room_bookshelf/shelf_3, at: [.25, 0], yaw: 10, variant: 3}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [-.01, -.01]}
      - {category: herb_pot, on: living_room_bookshelf/shelf_5, at: [-.04, -.02], variant: 3}
      - {category: speaker, on: living_room_bookshelf/shelf_5, at: [.26, 0], yaw: -20, variant: 1}
      - {category: floor_lamp, wall: south, along: 4.79, gap: .05, variant: 7}
      - {category: plant, wall: east, along: .331, gap: .05, variant: 7}
      - {category: picture, wall: north, along: 7.4, gap: .005, height: 1.3, variant: 5}
      - {category: flower_picture, wall: south, along: 7.8, gap: .005, height: 1.3, variant: 1}
      - {category: picture, wall: west, along: 3.75, gap: .005, height: 1.3, variant: 6}
      - {category: clock, wall: south, along: 5.5, gap: .005, height: 1.8, variant: 6}
      - {category: socket, wall: west, along: 1.15, gap: .005, height: .4, variant: 9}

  hall:
    outline: [[10.8, 0], [10.8, 7.3], [8.9, 7.3], [8.9, 0]]
    floor: planks 9c7450
    walls: matt c9d5e0
    lights: [[9.85, 1.82], [9.85, 5.47]]
    things:
      - {category: mat, wall: south, along: 9.9, gap: .15, variant: 6}
      - {category: coat_rack, wall: west, along: .63, gap: .005, height: .8, variant: 6}
      - {category: shoes, wall: west, along: .43, gap: .05, variant: 7}
      - {category: shoes, wall: west, along: .78, gap: .07, variant: 8}
      - {category: console_table, name: hall_console_table, wall: east, along: 1.85, gap: .015}
      - {category: vase, on: hall_console_table, at: [.42, -.01], variant: 2}
      - {category: sunglasses, on: hall_console_table, at: [.01, .01], variant: 3}
      - {category: envelope, on: hall_console_table, at: [-.37, 0], yaw: -20, variant: 1}
      - {category: mirror, wall: east, along: 1.85, gap: .005, height: 1.1, variant: 2}
      - {category: rug, at: [9.85, 3.65], yaw: 90, variant: 4, size: [2.6, .75, .008], color: grey}
      - {category: suitcase, wall: west, along: 1.393, gap: .05, variant: 4}
      - {category: suitcase, wall: east, along: 2.581, gap: .05, variant: 5}
      - {category: plant, wall: east, along: 6.969, gap: .05, variant: 9}
      - {category: flower_picture, wall: west, along: 4.15, gap: .005, height: 1.3, variant: 2}
      - {category: picture, wall: east, along: 3.75, gap: .005, height: 1.3, variant: 7}

  bedroom:
    outline: [[15, 7.3], [15, 11.2], [8.9, 11.2], [8.9, 7.3]]
    floor: planks 9c7450
    walls: matt efece4
    lights: [[10.43, 9.25], [13.47, 9.25]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: north, along: 13.09, gap: .015}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 3}
      - {category: glass, on: bedroom_nightstand, at: [.17, -.13], variant: 1}
      - {category: torch, on: bedroom_nightstand/top_drawer, at: [-.02, .02], yaw: -10, variant: 1}
      - {category: batteries, on: bedroom_nightstand/bottom_drawer, at: [.06, .08], variant: 3}
      - {category: bed, wall: north, along: 11.95, gap: .015, variant: 6, color: blue}
      - {category: picture, wall: north, along: 11.95, gap: .005, height: 1.35, variant: 8}
      - {category: rug, at: [11.95, 9.225], yaw: 180, variant: 4, size: [2.3, 1.4, .008], color: grey}
      - {category: nightstand, name: bedroom_nightstand2, wall: north, along: 10.81, gap: .015}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 2}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14]}
      - {category: curtains, wall: east, along: 9.25, gap: .045, height: .04, variant: 7, size: [2.1, .1, 2.3], color: yellow}
      - {category: radiator, wall: east, along: 9.25, gap: .01, variant: 4}
      - {category: wardrobe, name: bedroom_wardrobe, wall: south, along: 14.05, gap: .015, variant: 4}
      - {category: jeans, on: bedroom_wardrobe/right_door_shelf_1, at: [.08, -.01]}
      - {category: folded_clothes, on: bedroom_wardrobe/right_door_shelf_2, at: [0, -.02], yaw: 25, variant: 1}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: west, along: 9.55, gap: .015}
      - {category: speaker, on: bedroom_chest_of_drawers, at: [-.22, .04], yaw: -20, variant: 2}
      - {category: book, on: bedroom_chest_of_drawers, at: [.01, -.02], yaw: -10, variant: 2}
      - {category: tape, on: bedroom_chest_of_drawers/top_drawer, at: [.28, .08], yaw: 25}
      - {category: light_bulb, on: bedroom_chest_of_drawers/middle_drawer, at: [-.09, .1], yaw: 10, variant: 2}
      - {category: tape, on: bedroom_chest_of_drawers/bottom_drawer, at: [-.21, .09]}
      - {category: mirror, wall: west, along: 9.55, gap: .005, height: 1.15, variant: 3}
      - {category: storage_chest, name: bedroom_storage_chest, wall: south, along: 11.35, gap: .15, variant: 7}
      - {category: t_shirt, on: bedroom_storage_chest, at: [-.06, -.01], variant: 3}
      - {category: laundry_basket, wall: west, along: 10.84, gap: .05, variant: 7}
      - {category: plant, wall: north, along: 14.624, gap: .05, variant: 10}
      - {category: flower_picture, wall: north, along: 10.25, gap: .005, height: 1.3, variant: 3}
      - {category: socket, wall: south, along: 11.15, gap: .005, height: .4, variant: 10}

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
      - {category: bath, wall: north, along: 11.73, gap: .015, variant: 1}
      - {category: toilet, wall: east, along: 6, gap: .015, variant: 6}
      - {category: toilet_roll, wall: east, along: 5.66, gap: .05, variant: 1}
      - {category: washbasin, wall: south, along: 12.9, gap: .015, variant: 3}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: south, along: 12.9, gap: .005, height: 1.08, variant: 9, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0]}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0]}
      - {category: shampoo, on: bathroom_wall_shelf, at: [-.06, 0], yaw: -20, variant: 3}
      - {category: mirror, wall: south, along: 12.9, gap: .005, height: 1.45, variant: 4, size: [.6, .03, .66]}
      - {category: towel_rail, wall: east, along: 5.3, gap: .005, height: .7, variant: 6, color: yellow}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: east, along: 6.9, gap: .005, height: 1.2, variant: 4}
      - {category: cough_syrup, on: bathroom_medicine_cabinet, at: [.04, -.03], variant: 1}
      - {category: pill_bottle, on: bathroom_medicine_cabinet, at: [-.12, -.01], variant: 3}
      - {category: laundry_basket, wall: east, along: 5.06, gap: .05, variant: 8}

  second_bedroom:
    kind: bedroom
    outline: [[15, 0], [15, 4.7], [10.8, 4.7], [10.8, 0]]
    floor: planks 9c7450
    walls: matt e9e9e4
    lights: [[12.9, 2.35]]
    things:
      - {category: single_bed, wall: east, along: 4.14, gap: .015, variant: 6, size: [.96, 2, .92], color: yellow}
      - {category: picture, wall: east, along: 4.14, gap: .005, height: 1.35, variant: 9}
      - {category: nightstand, name: second_bedroom_nightstand, wall: east, along: 3.28, gap: .015}
      - {category: table_lamp, on: second_bedroom_nightstand, at: [-.09, .06], variant: 2}
      - {category: book, on: second_bedroom_nightstand, at: [.14, -.06]}
      - {category: torch, on: second_bedroom_nightstand/top_drawer, at: [-.05, 0], yaw: 25, variant: 1}
      - {category: radiator, wall: south, along: 12.9, gap: .01, variant: 5}
      - {category: desk, name: second_bedroom_desk, wall: west, along: 3.65, gap: .015, variant: 5, size: [1.6, .75, .74]}
      - {category: laptop, on: second_bedroom_desk, variant: 1}
      - {category: desk_lamp, on: second_bedroom_desk, at: [-.58, .23], variant: 1}
      - {category: herb_pot, on: second_bedroom_desk, at: [-.42, -.08], yaw: -10, variant: 2}
      - {category: desk_phone, on: second_bedroom_desk, at: [.63, .05], variant: 3}
      - {category: scissors, on: second_bedroom_desk/top_drawer, at: [0, .1], variant: 3}
      - {category: stapler, on: second_bedroom_desk/middle_drawer, at: [0, .12], variant: 3}
      - {category: office_chair, at: [12.029, 3.4], yaw: -90, variant: 7}
      - {category: flower_picture, wall: west, along: 3.65, gap: .005, height: 1.4, variant: 4}
      - {category: chest_of_drawers, name: second_bedroom_chest_of_drawers, wall: east, along: .85, gap: .015}
      - {category: speaker, on: second_bedroom_chest_of_drawers, at: [-.25, -.06], variant: 2}
      - {category: candle, on: second_bedroom_chest_of_drawers, at: [.26, -.04], variant: 2}
      - {category: camera, on: second_bedroom_chest_of_drawers, at: [-.01, -.04], yaw: -20, variant: 2}
      - {category: charger, on: second_bedroom_chest_of_drawers/top_drawer, at: [.04, .07], yaw: 10, variant: 1}
      - {category: batteries, on: second_bedroom_chest_of_drawers/bottom_drawer, at: [-.23, .11], variant: 3}
      - {category: mirror, wall: east, along: .85, gap: .005, height: 1.15, variant: 5}
      - {category: bookshelf, name: second_bedroom_bookshelf, wall: west, along: 2.25, gap: .015, variant: 6}
      - {category: book_row, on: second_bedroom_bookshelf/shelf_1, at: [.06, -.02], variant: 2}
      - {category: book_row, on: second_bedroom_bookshelf/shelf_2, at: [-.01, -.02], variant: 3}
      - {category: herb_pot, on: second_bedroom_bookshelf/shelf_3, at: [.21, 0], yaw: -20, variant: 2}
      - {category: book, on: second_bedroom_bookshelf/shelf_3, at: [-.2, 0], yaw: 10}
      - {category: book, on: second_bedroom_bookshelf/shelf_3}
      - {category: book_row, on: second_bedroom_bookshelf/shelf_4, at: [-.1, -.02], variant: 2}
      - {category: bowl, on: second_bedroom_bookshelf/shelf_5, at: [.26, -.01], yaw: 10, variant: 2}
      - {category: herb_pot, on: second_bedroom_bookshelf/shelf_5, at: [-.08, -.01], yaw: -20, variant: 2}
      - {category: football, wall: west, along: 1.55, gap: .08, variant: 6}
      - {category: picture, wall: north, along: 12.3, gap: .005, height: 1.3, variant: 10}
      - {category: wall_shelf, name: second_bedroom_wall_shelf, wall: east, along: 2.35, gap: .005, height: 1.5, variant: 10}
      - {category: candle, on: second_bedroom_wall_shelf, at: [-.05, 0], yaw: -20, variant: 2}
      - {category: camera, on: second_bedroom_wall_shelf, at: [.28, 0], yaw: 10, variant: 2}
