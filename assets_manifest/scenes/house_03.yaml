# Generated: house, seed 3 (plan l_shaped_house, style navy).
format: 1
kind: house
height: 2.55
start: [5.1, .71, 90]

doorways:
  - {at: [5.3, 7.7], door: door, name: bedroom_door, into: bedroom, opened: true}
  - {at: [4.2, 5.6], door: door, name: bathroom_door, into: bathroom, hinge: right}
  - {at: [4.2, 4.2], door: door, name: second_bedroom_door, into: second_bedroom}
  - {at: [6, 2.45], width: 1.2}
  - {at: [10.6, 2.45], width: 1.2}
  - {at: [5.1, 0], width: .96, door: front_door, name: front_door, into: hall, color: yellow}

windows:
  - {at: [15.3, 1.8], width: .6, up: [1.3, 2.15]}
  - {at: [12.95, 4.9], width: 1.3, up: [.9, 2.1]}
  - {at: [9.6, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [3, 11.7], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 6.3], width: .9, up: [1.4, 2.1]}
  - {at: [0, 2.45], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[15.3, 0], [15.3, 4.9], [10.6, 4.9], [10.6, 0]]
    floor: tiles e6e4de
    walls: matt efece4
    lights: [[12.95, 2.45]]
    facings:
      - {wall: east, along: [.2, 1.4], up: [.9, 1.47], of: metro 9fb9d4}
      - {wall: east, along: [1.4, 2.2], up: [.9, 1.24], of: metro 9fb9d4}
      - {wall: east, along: [2.2, 2.8], up: [.9, 1.47], of: metro 9fb9d4}
      - {wall: south, along: [11.82, 12.32], up: [.9, 1.47], of: metro 9fb9d4}
      - {wall: south, along: [12.32, 12.92], up: [.9, 1.7], of: metro 9fb9d4}
      - {wall: south, along: [12.92, 13.52], up: [.9, 1.47], of: metro 9fb9d4}
    things:
      - {category: fridge, name: kitchen_fridge, wall: east, along: 3.15, gap: .015, variant: 2}
      - {category: mushrooms, on: kitchen_fridge, at: [-.17, -.11], variant: 3}
      - {category: tomatoes, on: kitchen_fridge, at: [.05, -.13], yaw: -10, variant: 1}
      - {category: cheese, on: kitchen_fridge/shelf_1, at: [-.09, -.13]}
      - {category: ready_meal, on: kitchen_fridge/shelf_1, at: [.12, -.09], yaw: -10, variant: 1}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [.16, -.09], yaw: -10, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: east, along: 2.5, gap: .015, variant: 4, size: [.6, .62, .9], color: blue}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 2}
      - {category: glass, on: kitchen_drawer_unit, at: [.24, -.21], variant: 3}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.06, .07], variant: 2}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.06, .06], yaw: 10}
      - {category: wall_unit, name: kitchen_wall_unit, wall: east, along: 2.5, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: blue}
      - {category: cup_and_saucer, on: kitchen_wall_unit/left_cupboard, at: [0, -.02], yaw: 10, variant: 3}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [0, -.03], yaw: -20, variant: 3}
      - {category: sink_unit, name: kitchen_sink_unit, wall: east, along: 1.8, gap: .015, variant: 1, size: [.8, .62, 1.26], color: blue}
      - {category: spray_bottle, on: kitchen_sink_unit/left_cupboard, at: [-.08, -.17]}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [.1, -.19], yaw: 25, variant: 2}
      - {category: mat, at: [14.305, 1.8], yaw: 90, variant: 4, color: grey}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: east, along: 1.1, gap: .015, variant: 1, size: [.6, .62, .9], color: blue}
      - {category: toaster, on: kitchen_cupboard_unit, at: [-.05, .18], fixed: true, variant: 1}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.07, -.21], variant: 3}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.13, -.22]}
      - {category: pot, on: kitchen_cupboard_unit/cupboard, at: [0, -.07], yaw: 10, variant: 2}
      - {category: flour_bag, on: kitchen_cupboard_unit/shelf_1, at: [-.02, -.12], yaw: 10, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: east, along: 1.1, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: blue}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [-.02, -.05], variant: 3}
      - {category: glass, on: kitchen_wall_unit2/right_cupboard, at: [-.06, -.06], yaw: -10, variant: 2}
      - {category: socket, wall: east, along: 1.1, gap: .005, height: 1.22, variant: 6}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: east, along: .5, gap: .015, variant: 4, size: [.6, .62, .9], color: blue}
      - {category: fruit_bowl, on: kitchen_drawer_unit2, at: [-.13, .14]}
      - {category: batteries, on: kitchen_drawer_unit2/top_drawer, at: [-.16, .11], yaw: -10, variant: 2}
      - {category: charger, on: kitchen_drawer_unit2/middle_drawer, at: [.11, .09]}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: east, along: .5, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: blue}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [0, -.08], variant: 2}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [-.01, -.04], yaw: -20, variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: south, along: 13.22, gap: .015, variant: 1, size: [.6, .62, .9], color: blue}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 2}
      - {category: jar, on: kitchen_cupboard_unit2/cupboard, at: [-.02, -.18], variant: 3}
      - {category: bottle, on: kitchen_cupboard_unit2/cupboard, at: [.12, -.15]}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/shelf_1, at: [-.2, -.11]}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: south, along: 13.22, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: blue}
      - {category: mug, on: kitchen_wall_unit4/left_cupboard, at: [-.01, -.05], variant: 1}
      - {category: cup_and_saucer, on: kitchen_wall_unit4/right_cupboard, at: [0, -.02], yaw: 10, variant: 2}
      - {category: socket, wall: south, along: 13.22, gap: .005, height: 1.22, variant: 7}
      - {category: drawer_unit, name: kitchen_drawer_unit3, wall: south, along: 12.62, gap: .015, variant: 4, size: [.6, .62, .9], color: blue}
      - {category: hob, on: kitchen_drawer_unit3}
      - {category: ladle, on: kitchen_drawer_unit3/top_drawer, at: [-.01, .07], yaw: 10, variant: 2}
      - {category: extractor_hood, wall: south, along: 12.62, gap: .005, height: 1.67, variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: south, along: 12.07, gap: .015, variant: 1, size: [.5, .62, .9], color: blue}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 1}
      - {category: kitchen_timer, on: kitchen_cupboard_unit3, at: [-.01, .25], variant: 1}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [.01, -.15], variant: 2}
      - {category: grater, on: kitchen_cupboard_unit3/cupboard, at: [-.03, -.2]}
      - {category: frying_pan, on: kitchen_cupboard_unit3/shelf_1, at: [0, -.09], variant: 2}
      - {category: oven_unit, name: kitchen_oven_unit, wall: south, along: 11.5, gap: .015, variant: 4, color: blue}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [-.05, -.07], variant: 3}
      - {category: dining_table, name: kitchen_dining_table, at: [12.75, 2.655], variant: 4}
      - {category: fruit_bowl, on: kitchen_dining_table, variant: 3}
      - {category: chair, at: [12.42, 1.996], yaw: 180, variant: 1, color: black}
      - {category: chair, at: [13.08, 1.996], yaw: 180, variant: 1, color: black}
      - {category: chair, at: [12.42, 3.314], variant: 1, color: black}
      - {category: chair, at: [13.08, 3.314], variant: 1, color: black}
      - {category: curtains, wall: north, along: 12.95, gap: .045, height: .04, variant: 3, size: [2.1, .1, 2.3], color: yellow}
      - {category: radiator, wall: north, along: 12.95, gap: .01, variant: 5}
      - {category: dishwasher, wall: east, along: 3.95, gap: .015, variant: 2}
      - {category: bin, wall: north, along: 10.95, gap: .03, variant: 3}
      - {category: plant, wall: west, along: 3.65, gap: .05}
      - {category: clock, wall: west, along: 1.15, gap: .005, height: 1.8, variant: 2}
      - {category: picture, wall: north, along: 11.25, gap: .005, height: 1.3, variant: 4}
      - {category: picture, wall: south, along: 14.25, gap: .005, height: 1.3, variant: 5}

  living_room:
    outline: [[10.6, 0], [10.6, 4.9], [6, 4.9], [6, 0]]
    floor: planks 9c7450
    walls: matt c9d5e0
    lights: [[8.3, 2.45]]
    things:
      - {category: side_table, name: living_room_side_table, wall: north, along: 7.22, gap: .1, variant: 5}
      - {category: table_lamp, on: living_room_side_table, at: [.06, .09], variant: 3}
      - {category: sofa, wall: north, along: 8.58, gap: .03, color: blue}
      - {category: coffee_table, name: living_room_coffee_table, at: [8.58, 3.01], yaw: 180, variant: 7}
      - {category: remote, on: living_room_coffee_table, at: [.44, .05], yaw: -20, variant: 1}
      - {category: game_controller, on: living_room_coffee_table, at: [-.28, .09], yaw: -10}
      - {category: book, on: living_room_coffee_table, at: [-.07, 0], yaw: 10, variant: 1}
      - {category: glass, on: living_room_coffee_table, at: [.22, -.03], yaw: -20}
      - {category: rug, at: [8.58, 3.19], yaw: 180, variant: 3, color: grey}
      - {category: picture, wall: north, along: 8.58, gap: .005, height: 1.25, variant: 6}
      - {category: tv_stand, name: living_room_tv_stand, wall: south, along: 8.3, gap: .015, variant: 7}
      - {category: tv, on: living_room_tv_stand, variant: 1}
      - {category: bowl, on: living_room_tv_stand, at: [.7, .01], variant: 3}
      - {category: speaker, on: living_room_tv_stand/shelf_1, at: [.11, -.03], yaw: -20, variant: 3}
      - {category: armchair, wall: north, along: 6.52, gap: .15, variant: 1, color: yellow}
      - {category: bookshelf, name: living_room_bookshelf, wall: west, along: .55, gap: .015, variant: 7}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.16, -.02], variant: 1}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [-.14, -.01], variant: 1}
      - {category: book, on: living_room_bookshelf/shelf_3, at: [.1, 0], yaw: 25}
      - {category: candle, on: living_room_bookshelf/shelf_3, at: [-.26, -.05]}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [-.16, -.03], variant: 3}
      - {category: bowl, on: living_room_bookshelf/shelf_5, at: [.02, -.02], variant: 3}
      - {category: camera, on: living_room_bookshelf/shelf_5, at: [-.25, -.02], yaw: 25, variant: 1}
      - {category: candle, on: living_room_bookshelf/shelf_5, at: [.2, -.03], yaw: -10, variant: 1}
      - {category: floor_lamp, wall: north, along: 10.31, gap: .05, variant: 7}
      - {category: electric_fan, wall: south, along: 10.354, gap: .08}
      - {category: plant, wall: west, along: 1.25, gap: .05, variant: 1}
      - {category: plant, wall: east, along: 1.25, gap: .05, variant: 2}
      - {category: flower_picture, wall: south, along: 7.6, gap: .005, height: 1.3, variant: 6}
      - {category: flower_picture, wall: north, along: 7.1, gap: .005, height: 1.3, variant: 7}
      - {category: clock, wall: west, along: 3.95, gap: .005, height: 1.8, variant: 3}
      - {category: socket, wall: east, along: 3.75, gap: .005, height: .4, variant: 8}

  hall:
    outline: [[6, 0], [6, 7.7], [4.2, 7.7], [4.2, 0]]
    floor: planks 9c7450
    walls: matt c9d5e0
    lights: [[5.1, 1.93], [5.1, 5.78]]
    things:
      - {category: mat, wall: south, along: 5.1, gap: .15, variant: 4}
      - {category: coat_rack, wall: east, along: .63, gap: .005, height: .8}
      - {category: console_table, name: hall_console_table, wall: west, along: 1.65, gap: .015, variant: 7}
      - {category: vase, on: hall_console_table, at: [.42, .04], variant: 1}
      - {category: envelope, on: hall_console_table, at: [-.14, -.04], variant: 2}
      - {category: mirror, wall: west, along: 1.65, gap: .005, height: 1.1, variant: 1}
      - {category: rug, at: [5.1, 3.85], yaw: 90, variant: 3, size: [2.6, .75, .008], color: grey}
      - {category: suitcase, wall: east, along: 1.393, gap: .05, variant: 2}
      - {category: plant, wall: east, along: 6.35, gap: .05, variant: 3}
      - {category: flower_picture, wall: east, along: 4.85, gap: .005, height: 1.3, variant: 8}
      - {category: picture, wall: east, along: 3.75, gap: .005, height: 1.3, variant: 7}
      - {category: flower_picture, wall: east, along: 5.75, gap: .005, height: 1.3, variant: 9}
      - {category: picture, wall: west, along: 2.65, gap: .005, height: 1.3, variant: 8}

  bedroom:
    outline: [[6, 7.7], [6, 11.7], [0, 11.7], [0, 7.7]]
    floor: planks 9c7450
    walls: matt e9e9e4
    lights: [[1.5, 9.7], [4.5, 9.7]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: south, along: 4.14, gap: .015, variant: 5}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 1}
      - {category: light_bulb, on: bedroom_nightstand/top_drawer, at: [.1, .06], yaw: 25}
      - {category: torch, on: bedroom_nightstand/bottom_drawer, at: [-.01, .01], yaw: -20, variant: 3}
      - {category: bed, name: bedroom_bed, wall: south, along: 3, gap: .015, variant: 4, color: blue}
      - {category: folded_clothes, on: bedroom_bed, at: [.03, -.04], yaw: -20, variant: 3}
      - {category: picture, wall: south, along: 3, gap: .005, height: 1.35, variant: 9}
      - {category: rug, at: [3, 9.675], variant: 3, size: [2.3, 1.4, .008], color: grey}
      - {category: nightstand, name: bedroom_nightstand2, wall: south, along: 1.86, gap: .015, variant: 5}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 1}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 3}
      - {category: curtains, wall: north, along: 3, gap: .045, height: .04, variant: 3, size: [2.1, .1, 2.3], color: yellow}
      - {category: radiator, wall: north, along: 3, gap: .01, variant: 9}
      - {category: wardrobe, name: bedroom_wardrobe, wall: north, along: .8, gap: .015, variant: 2}
      - {category: jeans, on: bedroom_wardrobe/left_door_shelf_1, at: [.05, 0], yaw: -10, variant: 2}
      - {category: folded_clothes, on: bedroom_wardrobe/left_door_shelf_2, at: [.06, -.03]}
      - {category: t_shirt, on: bedroom_wardrobe/right_door_shelf_2, at: [.04, -.07], variant: 2}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: south, along: .8, gap: .015, variant: 7}
      - {category: camera, on: bedroom_chest_of_drawers, at: [.19, .09], yaw: 25, variant: 2}
      - {category: book, on: bedroom_chest_of_drawers, variant: 3}
      - {category: tape, on: bedroom_chest_of_drawers/top_drawer, at: [-.02, .08], yaw: 10, variant: 2}
      - {category: light_bulb, on: bedroom_chest_of_drawers/middle_drawer, at: [-.01, .1], yaw: 10}
      - {category: mirror, wall: south, along: .8, gap: .005, height: 1.15, variant: 2}
      - {category: storage_chest, name: bedroom_storage_chest, wall: east, along: 10.6, gap: .15, variant: 6}
      - {category: t_shirt, on: bedroom_storage_chest, at: [.03, -.01]}
      - {category: laundry_basket, wall: east, along: 11.34, gap: .05, variant: 6}
      - {category: plant, wall: east, along: 9.3, gap: .05, variant: 4}
      - {category: flower_picture, wall: west, along: 9, gap: .005, height: 1.3, variant: 10}
      - {category: flower_picture, wall: west, along: 10.1, gap: .005, height: 1.3, variant: 11}
      - {category: socket, wall: east, along: 10.6, gap: .005, height: .4, variant: 9}

  bathroom:
    outline: [[4.2, 4.9], [4.2, 7.7], [0, 7.7], [0, 4.9]]
    floor: tiles 5f6b78
    walls: matt e6ecf0
    lights: [[2.1, 6.3]]
    facings:
      - {wall: east, along: [4.9, 7.7], up: [.1, 1.3], of: metro 9fb9d4}
      - {wall: north, along: [0, 4.2], up: [.1, 1.3], of: metro 9fb9d4}
      - {wall: south, along: [0, 4.2], up: [.1, 1.3], of: metro 9fb9d4}
      - {wall: west, along: [4.9, 7.7], up: [.1, 1.3], of: metro 9fb9d4}
    things:
      - {category: bath, wall: south, along: .93, gap: .015, variant: 6}
      - {category: mat, at: [.93, 6.035], variant: 5, color: yellow}
      - {category: toilet, wall: north, along: 1.3, gap: .015, variant: 5}
      - {category: toilet_roll, wall: north, along: 1.64, gap: .05, variant: 7}
      - {category: washbasin, wall: north, along: 2.1, gap: .015, variant: 1}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: north, along: 2.1, gap: .005, height: 1.08, variant: 9, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 3}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 2}
      - {category: comb, on: bathroom_wall_shelf, at: [.03, 0], variant: 1}
      - {category: mirror, wall: north, along: 2.1, gap: .005, height: 1.45, variant: 3, size: [.6, .03, .66]}
      - {category: towel_rail, wall: east, along: 7.2, gap: .005, height: .7, variant: 7, color: yellow}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: north, along: 3.6, gap: .005, height: 1.2}
      - {category: medicine_box, on: bathroom_medicine_cabinet, at: [-.07, -.05]}
      - {category: washing_machine, wall: north, along: .38, gap: .015, variant: 4}
      - {category: laundry_basket, wall: north, along: 3, gap: .05, variant: 7}

  second_bedroom:
    kind: bedroom
    outline: [[4.2, 0], [4.2, 4.9], [0, 4.9], [0, 0]]
    floor: planks 9c7450
    walls: matt c9d5e0
    lights: [[2.1, 2.45]]
    things:
      - {category: single_bed, name: second_bedroom_single_bed, wall: south, along: .53, gap: .015, variant: 1, size: [.9, 1.96, .84], color: yellow}
      - {category: book, on: second_bedroom_single_bed, at: [.07, 0], yaw: -20}
      - {category: picture, wall: south, along: .53, gap: .005, height: 1.35, variant: 10}
      - {category: nightstand, name: second_bedroom_nightstand, wall: south, along: 1.36, gap: .015, variant: 5}
      - {category: table_lamp, on: second_bedroom_nightstand, at: [-.09, .06], variant: 1}
      - {category: wristwatch, on: second_bedroom_nightstand, at: [.1, -.14], variant: 3}
      - {category: desk, name: second_bedroom_desk, wall: north, along: 1.6, gap: .015, variant: 1, size: [1.2, .65, .74]}
      - {category: laptop, on: second_bedroom_desk, variant: 3}
      - {category: desk_lamp, on: second_bedroom_desk, at: [-.38, .18], variant: 1}
      - {category: calculator, on: second_bedroom_desk, at: [.34, -.1], yaw: 25, variant: 2}
      - {category: stapler, on: second_bedroom_desk, at: [-.39, -.12], yaw: 25, variant: 1}
      - {category: tape, on: second_bedroom_desk/middle_drawer, at: [-.01, .08], yaw: 25, variant: 2}
      - {category: ruler, on: second_bedroom_desk/bottom_drawer, at: [0, .07], yaw: -20, variant: 1}
      - {category: office_chair, at: [1.35, 3.771], yaw: 180, variant: 2}
      - {category: flower_picture, wall: north, along: 1.6, gap: .005, height: 1.4, variant: 12}
      - {category: wardrobe, name: second_bedroom_wardrobe, wall: east, along: .75, gap: .015, variant: 2}
      - {category: folded_clothes, on: second_bedroom_wardrobe/left_door_shelf_1, at: [.02, -.05]}
      - {category: jeans, on: second_bedroom_wardrobe/right_door_shelf_1, yaw: -20, variant: 3}
      - {category: folded_clothes, on: second_bedroom_wardrobe/right_door_shelf_2, at: [-.04, -.04], yaw: -10}
      - {category: bookshelf, name: second_bedroom_bookshelf, wall: east, along: 2.15, gap: .015, variant: 7}
      - {category: book_row, on: second_bedroom_bookshelf/shelf_1, at: [.01, -.02], variant: 1}
      - {category: book_row, on: second_bedroom_bookshelf/shelf_2, at: [-.11, -.02], variant: 1}
      - {category: candle, on: second_bedroom_bookshelf/shelf_3, at: [-.04, -.04], variant: 1}
      - {category: speaker, on: second_bedroom_bookshelf/shelf_3, at: [.19, -.01], variant: 1}
      - {category: book_row, on: second_bedroom_bookshelf/shelf_4, at: [0, -.02]}
      - {category: herb_pot, on: second_bedroom_bookshelf/shelf_5, at: [-.15, 0], yaw: 25, variant: 1}
      - {category: book, on: second_bedroom_bookshelf/shelf_5, at: [.25, 0], yaw: 25}
      - {category: storage_chest, wall: west, along: 2.75, gap: .15, variant: 7}
      - {category: picture, wall: south, along: 2.2, gap: .005, height: 1.3, variant: 11}
