# Generated: house, seed 7 (plan house_with_garage, style retro).
format: 1
kind: house
height: 2.55
start: [4.9, 8.39, 270]

doorways:
  - {at: [3.9, 4], door: door, name: bedroom_door, into: bedroom, opened: true}
  - {at: [3.9, 5.4], door: door, name: bathroom_door, into: bathroom, hinge: right}
  - {at: [10.4, 4], door: door, name: garage_door, into: garage, hinge: right, opened: true}
  - {at: [5.9, 5.4], door: door, name: living_room_door, into: living_room}
  - {at: [5.9, 2.35], width: 1.2}
  - {at: [4.9, 9.1], width: .96, door: front_door, name: front_door, into: hall, color: yellow}

windows:
  - {at: [7.7, 0], width: .6, up: [1.3, 2.15]}
  - {at: [10.4, 6.9], width: 1.9, up: [.85, 2.1]}
  - {at: [6.85, 9.1], width: 1.3, up: [.9, 2.1]}
  - {at: [4.9, 0], width: .9, up: [1.1, 2.1]}
  - {at: [0, 2.35], width: 1.3, up: [.9, 2.1]}
  - {at: [1.95, 7.4], width: .9, up: [1.4, 2.1]}
  - {at: [12.4, 0], width: .9, up: [1.4, 2.1]}

rooms:
  kitchen:
    outline: [[10.4, 0], [10.4, 4.7], [5.9, 4.7], [5.9, 0]]
    floor: tiles 9db8b4
    walls: matt f3e9c4
    lights: [[8.15, 2.35]]
    facings:
      - {wall: east, along: [.88, 1.48], up: [.9, 1.47], of: metro 9fd0cc}
      - {wall: east, along: [1.48, 2.08], up: [.9, 1.7], of: metro 9fd0cc}
      - {wall: east, along: [2.08, 2.58], up: [.9, 1.47], of: metro 9fd0cc}
      - {wall: south, along: [6.1, 7.3], up: [.9, 1.47], of: metro 9fd0cc}
      - {wall: south, along: [7.3, 8.1], up: [.9, 1.24], of: metro 9fd0cc}
      - {wall: south, along: [8.1, 8.7], up: [.9, 1.47], of: metro 9fd0cc}
    things:
      - {category: fridge, name: kitchen_fridge, wall: south, along: 9.05, gap: .015, variant: 1}
      - {category: grapes, on: kitchen_fridge, at: [-.01, -.08], yaw: -10, variant: 3}
      - {category: cheese, on: kitchen_fridge/shelf_1, at: [.18, -.1], yaw: 10, variant: 1}
      - {category: butter, on: kitchen_fridge/shelf_1, at: [0, -.12], yaw: -20}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [.01, -.14], yaw: 10}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: south, along: 8.4, gap: .015, variant: 2, size: [.6, .62, .9], color: red}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true}
      - {category: mug, on: kitchen_drawer_unit, at: [.2, -.21], variant: 2}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.05, .07], variant: 1}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [0, .05], yaw: -20}
      - {category: wall_unit, name: kitchen_wall_unit, wall: south, along: 8.4, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit/left_cupboard, at: [-.01, -.02], yaw: 25, variant: 3}
      - {category: glass, on: kitchen_wall_unit/right_cupboard, at: [.01, -.08], variant: 2}
      - {category: sink_unit, name: kitchen_sink_unit, wall: south, along: 7.7, gap: .015, variant: 3, size: [.8, .62, 1.26], color: red}
      - {category: bleach, on: kitchen_sink_unit/left_cupboard, at: [-.02, -.1], variant: 3}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: south, along: 7, gap: .015, variant: 7, size: [.6, .62, .9], color: red}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.07, .18], fixed: true, variant: 1}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.21, -.21]}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.01, -.22]}
      - {category: mixing_bowl, on: kitchen_cupboard_unit/cupboard, at: [-.01, -.07], variant: 3}
      - {category: snack_box, on: kitchen_cupboard_unit/shelf_1, at: [-.18, -.1], yaw: -10}
      - {category: bottle, on: kitchen_cupboard_unit/shelf_1, at: [-.01, -.11], yaw: -20, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: south, along: 7, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/left_cupboard, at: [0, -.04], yaw: -10, variant: 2}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [0, -.04], yaw: -10}
      - {category: socket, wall: south, along: 7, gap: .005, height: 1.22}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: south, along: 6.4, gap: .015, variant: 2, size: [.6, .62, .9], color: red}
      - {category: fruit_bowl, on: kitchen_drawer_unit2, at: [.12, .14], variant: 1}
      - {category: batteries, on: kitchen_drawer_unit2/middle_drawer, at: [.15, .11], yaw: 10, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: south, along: 6.4, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [-.01, -.06], variant: 2}
      - {category: glass, on: kitchen_wall_unit3/right_cupboard, at: [-.05, -.05], yaw: 10, variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: east, along: 1.18, gap: .015, variant: 7, size: [.6, .62, .9], color: red}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08]}
      - {category: jar, on: kitchen_cupboard_unit2/cupboard, at: [-.21, -.15], variant: 1}
      - {category: tin, on: kitchen_cupboard_unit2/cupboard, at: [0, -.19]}
      - {category: flour_bag, on: kitchen_cupboard_unit2/shelf_1, at: [.1, -.1], yaw: 25, variant: 2}
      - {category: crisp_packet, on: kitchen_cupboard_unit2/shelf_1, at: [-.15, -.17], yaw: 10}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: east, along: 1.18, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit4/left_cupboard, at: [.01, -.04], yaw: 25, variant: 1}
      - {category: mug, on: kitchen_wall_unit4/right_cupboard, at: [-.01, -.05], yaw: -20, variant: 3}
      - {category: socket, wall: east, along: 1.18, gap: .005, height: 1.22, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit3, wall: east, along: 1.78, gap: .015, variant: 2, size: [.6, .62, .9], color: red}
      - {category: hob, on: kitchen_drawer_unit3}
      - {category: whisk, on: kitchen_drawer_unit3/top_drawer, at: [-.1, .06], yaw: 25}
      - {category: ladle, on: kitchen_drawer_unit3/middle_drawer, at: [-.04, .05], yaw: -20, variant: 3}
      - {category: extractor_hood, wall: east, along: 1.78, gap: .005, height: 1.67, variant: 4}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: east, along: 2.33, gap: .015, variant: 7, size: [.5, .62, .9], color: red}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 1}
      - {category: kitchen_roll, on: kitchen_cupboard_unit3, at: [.06, .19]}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15], variant: 1}
      - {category: grater, on: kitchen_cupboard_unit3/cupboard, at: [-.12, -.13], yaw: -20, variant: 2}
      - {category: colander, on: kitchen_cupboard_unit3/shelf_1, at: [-.01, -.1], variant: 2}
      - {category: oven_unit, name: kitchen_oven_unit, wall: east, along: 2.9, gap: .015, variant: 1, color: red}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.05, -.02], yaw: 25, variant: 1}
      - {category: dining_table, at: [7.95, 2.745], yaw: 180, variant: 5}
      - {category: chair, at: [8.28, 3.404], variant: 5, color: red}
      - {category: chair, at: [7.62, 3.404], variant: 5, color: red}
      - {category: chair, at: [8.28, 2.086], yaw: 180, variant: 5, color: red}
      - {category: chair, at: [7.62, 2.086], yaw: 180, variant: 5, color: red}
      - {category: freezer, name: kitchen_freezer, wall: west, along: 4.15, gap: .015, variant: 2}
      - {category: fish, on: kitchen_freezer, at: [0, -.05], yaw: 25, variant: 3}
      - {category: bin, wall: north, along: 9.15, gap: .03, variant: 6}
      - {category: recycling_bin, wall: north, along: 8.55, gap: .04, variant: 3, size: [.46, .34, .38]}
      - {category: plant, wall: east, along: .376, gap: .05, variant: 4}
      - {category: clock, wall: north, along: 7.15, gap: .005, height: 1.8, variant: 3}
      - {category: calendar, wall: north, along: 8.35, gap: .005, height: 1.3, variant: 2}
      - {category: picture, wall: west, along: 3.75, gap: .005, height: 1.3, variant: 3}
      - {category: picture, wall: west, along: 1.05, gap: .005, height: 1.3, variant: 4}

  living_room:
    outline: [[10.4, 4.7], [10.4, 9.1], [5.9, 9.1], [5.9, 4.7]]
    floor: planks c29058
    walls: matt cfe3de
    lights: [[8.15, 6.9]]
    things:
      - {category: sofa, wall: south, along: 8.43, gap: .03, color: yellow}
      - {category: coffee_table, name: living_room_coffee_table, at: [8.43, 6.59], variant: 1}
      - {category: remote, on: living_room_coffee_table, at: [.08, .01], variant: 3}
      - {category: tissue_box, on: living_room_coffee_table, at: [-.11, .13], variant: 3}
      - {category: book, on: living_room_coffee_table, at: [.24, .03], yaw: 10}
      - {category: rug, at: [8.43, 6.41], variant: 3, color: orange}
      - {category: picture, wall: south, along: 8.43, gap: .005, height: 1.25, variant: 5}
      - {category: tv_stand, name: living_room_tv_stand, wall: north, along: 8.15, gap: .015, variant: 1}
      - {category: tv, on: living_room_tv_stand, variant: 1}
      - {category: book, on: living_room_tv_stand, at: [.7, .01]}
      - {category: charger, on: living_room_tv_stand/left_cupboard, at: [-.04, -.09], variant: 2}
      - {category: bowl, on: living_room_tv_stand/shelf_1, at: [.04, -.05], variant: 2}
      - {category: curtains, wall: east, along: 6.9, gap: .045, height: .04, variant: 3, size: [2.7, .1, 2.3], color: red}
      - {category: radiator, wall: east, along: 6.9, gap: .01, variant: 4}
      - {category: armchair, wall: north, along: 6.42, gap: .15, color: red}
      - {category: bookshelf, name: living_room_bookshelf, wall: north, along: 9.75, gap: .015, variant: 1}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.04, -.02]}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [.09, -.01], variant: 3}
      - {category: speaker, on: living_room_bookshelf/shelf_3, at: [-.19, 0], yaw: 10}
      - {category: bowl, on: living_room_bookshelf/shelf_3, at: [.16, -.02], variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [-.03, -.03]}
      - {category: speaker, on: living_room_bookshelf/shelf_5, at: [.11, 0], yaw: 25, variant: 2}
      - {category: speaker, on: living_room_bookshelf/shelf_5, at: [-.16, 0], yaw: -10, variant: 1}
      - {category: floor_lamp, wall: south, along: 9.95, gap: .05, variant: 3}
      - {category: plant, wall: west, along: 6.4, gap: .05, variant: 5}
      - {category: picture, wall: west, along: 7.3, gap: .005, height: 1.3, variant: 6}
      - {category: picture, wall: north, along: 8.45, gap: .005, height: 1.3, variant: 7}
      - {category: clock, wall: west, along: 8.4, gap: .005, height: 1.8, variant: 4}
      - {category: socket, wall: south, along: 7.45, gap: .005, height: .4, variant: 2}

  hall:
    outline: [[5.9, 0], [5.9, 9.1], [3.9, 9.1], [3.9, 0]]
    floor: planks c29058
    walls: matt f3e9c4
    lights: [[4.9, 2.27], [4.9, 6.83]]
    things:
      - {category: mat, wall: north, along: 4.9, gap: .15, variant: 5}
      - {category: coat_rack, wall: east, along: 8.47, gap: .005, height: .8, variant: 4}
      - {category: shoes, wall: east, along: 8.67, gap: .05, variant: 6}
      - {category: shoes, wall: east, along: 8.32, gap: .07, variant: 7}
      - {category: console_table, name: hall_console_table, wall: west, along: 7.45, gap: .015, variant: 6}
      - {category: vase, on: hall_console_table, at: [.42, 0], variant: 3}
      - {category: bowl, on: hall_console_table, at: [-.21, -.02], yaw: 25, variant: 3}
      - {category: envelope, on: hall_console_table, at: [.02, .02]}
      - {category: mirror, wall: west, along: 7.45, gap: .005, height: 1.1, variant: 5}
      - {category: bench, wall: west, along: 1.75, gap: .015, variant: 5}
      - {category: rug, at: [4.9, 4.55], yaw: -90, variant: 3, size: [2.6, .75, .008], color: orange}
      - {category: backpack, wall: west, along: 8.847, gap: .05, variant: 7}
      - {category: umbrella, wall: west, along: 8.572, gap: .05, variant: 6}
      - {category: plant, wall: west, along: .85, gap: .05, variant: 7}
      - {category: picture, wall: west, along: 1.15, gap: .005, height: 1.3, variant: 8}
      - {category: picture, wall: west, along: 2.45, gap: .005, height: 1.3, variant: 9}
      - {category: flower_picture, wall: east, along: 6.85, gap: .005, height: 1.3, variant: 6}
      - {category: flower_picture, wall: east, along: 3.85, gap: .005, height: 1.3, variant: 7}

  bedroom:
    outline: [[3.9, 0], [3.9, 4.7], [0, 4.7], [0, 0]]
    floor: planks c29058
    walls: matt cfe3de
    lights: [[1.95, 2.35]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: south, along: 3.09, gap: .015, variant: 7}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06]}
      - {category: tape, on: bedroom_nightstand/top_drawer, at: [-.09, .05], yaw: -10, variant: 1}
      - {category: torch, on: bedroom_nightstand/bottom_drawer, at: [.05, 0], yaw: 25, variant: 1}
      - {category: bed, wall: south, along: 1.95, gap: .015, variant: 4, color: yellow}
      - {category: picture, wall: south, along: 1.95, gap: .005, height: 1.35, variant: 10}
      - {category: rug, at: [1.95, 1.975], variant: 3, size: [2.3, 1.4, .008], color: orange}
      - {category: nightstand, name: bedroom_nightstand2, wall: south, along: .81, gap: .015, variant: 7}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 3}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14]}
      - {category: curtains, wall: west, along: 2.35, gap: .045, height: .04, variant: 3, size: [2.1, .1, 2.3], color: red}
      - {category: radiator, wall: west, along: 2.35, gap: .01, variant: 6}
      - {category: wardrobe, name: bedroom_wardrobe, wall: west, along: 3.95, gap: .015, variant: 4}
      - {category: jeans, on: bedroom_wardrobe/left_door_shelf_2, at: [0, -.02], variant: 3}
      - {category: folded_clothes, on: bedroom_wardrobe/right_door_shelf_1, at: [-.03, -.04], yaw: -10, variant: 2}
      - {category: t_shirt, on: bedroom_wardrobe/right_door_shelf_2, at: [-.01, -.06], variant: 2}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: north, along: 2.15, gap: .015, variant: 1}
      - {category: candle, on: bedroom_chest_of_drawers, at: [.21, 0], yaw: 25, variant: 3}
      - {category: camera, on: bedroom_chest_of_drawers, at: [-.19, -.05], yaw: -20, variant: 2}
      - {category: light_bulb, on: bedroom_chest_of_drawers/top_drawer, at: [-.23, .1], yaw: 10, variant: 3}
      - {category: torch, on: bedroom_chest_of_drawers/middle_drawer, at: [.07, .05], yaw: 10, variant: 2}
      - {category: light_bulb, on: bedroom_chest_of_drawers/bottom_drawer, at: [-.03, .09], yaw: 25}
      - {category: mirror, wall: north, along: 2.15, gap: .005, height: 1.15, variant: 6}
      - {category: laundry_basket, wall: east, along: 1.75, gap: .05, variant: 7}
      - {category: picture, wall: east, along: 1.55, gap: .005, height: 1.3, variant: 11}
      - {category: socket, wall: east, along: 2.75, gap: .005, height: .4, variant: 3}

  bathroom:
    outline: [[3.9, 4.7], [3.9, 7.4], [0, 7.4], [0, 4.7]]
    floor: tiles 8fb0bc
    walls: matt e8f1ee
    lights: [[1.95, 6.05]]
    facings:
      - {wall: east, along: [4.7, 7.4], up: [.1, 1.3], of: metro 9fd0cc}
      - {wall: north, along: [0, 3.9], up: [.1, 1.3], of: metro 9fd0cc}
      - {wall: south, along: [0, 3.9], up: [.1, 1.3], of: metro 9fd0cc}
      - {wall: west, along: [4.7, 7.4], up: [.1, 1.3], of: metro 9fd0cc}
    things:
      - {category: bath, wall: north, along: .93, gap: .015, variant: 5}
      - {category: mat, at: [.93, 6.265], yaw: 180, variant: 6, color: red}
      - {category: toilet, wall: north, along: 2.05, gap: .015}
      - {category: toilet_roll, wall: north, along: 2.39, gap: .05, variant: 2}
      - {category: washbasin, wall: south, along: 1.95, gap: .015}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: south, along: 1.95, gap: .005, height: 1.08, variant: 9, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 3}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 2}
      - {category: mirror, wall: south, along: 1.95, gap: .005, height: 1.45, variant: 7, size: [.6, .03, .66]}
      - {category: shower, wall: south, along: .53, gap: .015, variant: 7}
      - {category: towel_rail, wall: east, along: 6.931, gap: .005, height: .7, color: red}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: north, along: 2.75, gap: .005, height: 1.2, variant: 7}
      - {category: medicine_box, on: bathroom_medicine_cabinet, at: [-.02, -.02], yaw: -10}
      - {category: washing_machine, wall: north, along: 3.45, gap: .015, variant: 2}
      - {category: laundry_basket, wall: south, along: 1.35, gap: .05, variant: 8}
      - {category: bin, wall: south, along: 2.55, gap: .03, variant: 7}

  garage:
    outline: [[14.4, 0], [14.4, 4.7], [10.4, 4.7], [10.4, 0]]
    floor: tiles 8fb0bc
    walls: matt f2ede0
    lights: [[12.4, 2.35]]
    things:
      - {category: workbench, name: garage_workbench, wall: west, along: 1.55, gap: .015, variant: 3, color: red}
      - {category: vice, on: garage_workbench, at: [.61, -.17]}
      - {category: tape_measure, on: garage_workbench, at: [.51, -.03], variant: 1}
      - {category: saw, on: garage_workbench, at: [-.03, .1], yaw: 10}
      - {category: drill, on: garage_workbench, at: [.58, .13], yaw: -20, variant: 2}
      - {category: screwdriver, on: garage_workbench, at: [-.59, .15], yaw: 10, variant: 2}
      - {category: tape_measure, on: garage_workbench/shelf, at: [-.49, -.14], variant: 2}
      - {category: spray_bottle, on: garage_workbench/shelf, at: [.04, -.14], variant: 1}
      - {category: spanner, on: garage_workbench/drawer, at: [-.01, .09], yaw: 10, variant: 2}
      - {category: pegboard, wall: west, along: 1.55, gap: .005, height: 1.25}
      - {category: storage_rack, name: garage_storage_rack, wall: south, along: 13.6, gap: .015, variant: 2, color: red}
      - {category: hard_hat, on: garage_storage_rack/shelf_1, at: [-.09, 0], yaw: 25, variant: 2}
      - {category: drill, on: garage_storage_rack/shelf_1, at: [.34, -.07], yaw: -10, variant: 2}
      - {category: extension_lead, on: garage_storage_rack/shelf_2, at: [-.32, -.06], yaw: -10, variant: 1}
      - {category: paint_tin, on: garage_storage_rack/shelf_2, at: [.27, -.06], variant: 2}
      - {category: cardboard_box, on: garage_storage_rack/shelf_3, at: [-.28, -.01], variant: 1}
      - {category: bucket, on: garage_storage_rack/shelf_3, at: [.2, -.01], variant: 2}
      - {category: hard_hat, on: garage_storage_rack/shelf_4, at: [.31, 0], yaw: 25, variant: 3}
      - {category: parcel, on: garage_storage_rack/shelf_4, at: [-.22, -.03], yaw: -20, variant: 2}
      - {category: storage_rack, name: garage_storage_rack2, wall: east, along: 3.15, gap: .015, variant: 2, color: red}
      - {category: paint_tin, on: garage_storage_rack2/shelf_1, at: [-.15, -.04], yaw: 25, variant: 2}
      - {category: parcel, on: garage_storage_rack2/shelf_1, at: [.27, -.07], variant: 3}
      - {category: bucket, on: garage_storage_rack2/shelf_2, at: [.36, -.03], variant: 1}
      - {category: hard_hat, on: garage_storage_rack2/shelf_2, at: [-.03, -.02], variant: 3}
      - {category: paint_tin, on: garage_storage_rack2/shelf_3, at: [.3, -.06], yaw: 25, variant: 2}
      - {category: hard_hat, on: garage_storage_rack2/shelf_3, at: [-.24, 0], yaw: 10}
      - {category: parcel, on: garage_storage_rack2/shelf_4, at: [.01, -.05], variant: 1}
      - {category: paint_tin, on: garage_storage_rack2/shelf_4, at: [.33, -.05], yaw: -10, variant: 2}
      - {category: tool_cabinet, name: garage_tool_cabinet, wall: north, along: 12.3, gap: .015, variant: 3, color: red}
      - {category: paintbrush, on: garage_tool_cabinet, at: [-.02, -.04], variant: 1}
      - {category: pliers, on: garage_tool_cabinet/level_2_drawer, at: [-.02, .07], yaw: -20}
      - {category: tape_measure, on: garage_tool_cabinet/level_4_drawer, at: [-.06, .12], variant: 3}
      - {category: storage_rack, name: garage_storage_rack3, wall: east, along: 1.95, gap: .015, variant: 2, color: red}
      - {category: detergent_box, on: garage_storage_rack3/shelf_1, at: [-.39, -.11], yaw: -10, variant: 2}
      - {category: toilet_roll, on: garage_storage_rack3/shelf_2, at: [-.13, -.1], yaw: -20, variant: 3}
      - {category: light_bulb, on: garage_storage_rack3/shelf_3, at: [.41, -.11], yaw: 25, variant: 3}
      - {category: basket, on: garage_storage_rack3/shelf_3, at: [-.16, 0], yaw: 25, variant: 2}
      - {category: spray_bottle, on: garage_storage_rack3/shelf_4, at: [.24, -.08], yaw: 10}
      - {category: bucket, on: garage_storage_rack3/shelf_4, at: [-.13, -.01], yaw: -10}
      - {category: spray_bottle, on: garage_storage_rack3/shelf_4, at: [-.45, -.09], yaw: -10, variant: 1}
      - {category: cardboard_box, wall: east, along: 4.42, gap: .06, variant: 3, size: [.4, .32, .28]}
      - {category: bucket, wall: west, along: .238, gap: .06}
      - {category: cardboard_box, wall: west, along: 3.05, gap: .06, variant: 4, size: [.46, .36, .34]}
      - {category: clock, wall: north, along: 12.7, gap: .005, height: 1.8, variant: 5}
