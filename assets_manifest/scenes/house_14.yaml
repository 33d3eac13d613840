# Generated: house, seed 14 (plan house_with_garage, style retro).
format: 1
kind: house
height: 2.55
start: [9.6, .71, 90]

doorways:
  - {at: [10.5, 8.6], door: door, name: bedroom_door, into: bedroom, hinge: right}
  - {at: [10.5, 3.9], door: door, name: bathroom_door, into: bathroom, hinge: right}
  - {at: [4, 8.6], door: door, name: garage_door, into: garage, opened: true}
  - {at: [8.7, .7], door: door, name: living_room_door, into: living_room, hinge: right, opened: true}
  - {at: [8.7, 6.95], width: 1.2}
  - {at: [9.6, 0], width: .96, door: front_door, name: front_door, into: hall, color: grey}

windows:
  - {at: [6.35, 9.3], width: 1.3, up: [.9, 2.1]}
  - {at: [6.35, 0], width: 1.9, up: [.85, 2.1]}
  - {at: [4, 1], width: 1.3, up: [.9, 2.1]}
  - {at: [12.6, 9.3], width: 1.3, up: [.9, 2.1]}
  - {at: [14.5, 3.3], width: .9, up: [1.4, 2.1]}
  - {at: [0, 6.95], width: .9, up: [1.4, 2.1]}

rooms:
  kitchen:
    outline: [[8.7, 4.6], [8.7, 9.3], [4, 9.3], [4, 4.6]]
    floor: tiles 9db8b4
    walls: matt f3e9c4
    lights: [[6.35, 6.95]]
    facings:
      - {wall: south, along: [6.42, 6.92], up: [.9, 1.47], of: metro 9fd0cc}
      - {wall: south, along: [6.92, 7.52], up: [.9, 1.7], of: metro 9fd0cc}
      - {wall: south, along: [7.52, 8.12], up: [.9, 1.47], of: metro 9fd0cc}
      - {wall: west, along: [4.8, 5.4], up: [.9, 1.47], of: metro 9fd0cc}
      - {wall: west, along: [5.4, 6.2], up: [.9, 1.24], of: metro 9fd0cc}
      - {wall: west, along: [6.2, 6.8], up: [.9, 1.47], of: metro 9fd0cc}
    things:
      - {category: fridge, name: kitchen_fridge, wall: west, along: 7.15, gap: .015, variant: 3}
      - {category: onion, on: kitchen_fridge, at: [-.1, -.15], yaw: -10, variant: 2}
      - {category: broccoli, on: kitchen_fridge, at: [.13, -.15], variant: 3}
      - {category: ready_meal, on: kitchen_fridge/shelf_1, at: [-.09, -.09], yaw: -10, variant: 3}
      - {category: eggs, on: kitchen_fridge/shelf_1, at: [.15, -.11], variant: 1}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [.17, -.14], variant: 2}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [-.03, -.1], yaw: -20, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: west, along: 6.5, gap: .015, variant: 4, size: [.6, .62, .9], color: red}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 2}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.04, .05], yaw: -10, variant: 3}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.01, .06], yaw: 10, variant: 1}
      - {category: batteries, on: kitchen_drawer_unit/bottom_drawer, at: [-.07, .11], variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit, wall: west, along: 6.5, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [.01, -.04], variant: 3}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [.01, -.04], yaw: -10, variant: 2}
      - {category: sink_unit, name: kitchen_sink_unit, wall: west, along: 5.8, gap: .015, variant: 2, size: [.8, .62, 1.26], color: red}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [0, -.14], yaw: -10, variant: 3}
      - {category: mat, at: [4.995, 5.8], yaw: -90, variant: 1, color: orange}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: west, along: 5.1, gap: .015, variant: 4, size: [.6, .62, .9], color: red}
      - {category: toaster, on: kitchen_cupboard_unit, at: [0, .18], fixed: true, variant: 3}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.03, -.21]}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.17, -.22], variant: 2}
      - {category: colander, on: kitchen_cupboard_unit/cupboard, at: [.03, -.06], yaw: 25}
      - {category: flour_bag, on: kitchen_cupboard_unit/shelf_1, at: [.01, -.12], yaw: -10, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: west, along: 5.1, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit2/left_cupboard, at: [0, -.06]}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/right_cupboard, at: [0, -.02], variant: 1}
      - {category: socket, wall: west, along: 5.1, gap: .005, height: 1.22, variant: 7}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: south, along: 7.82, gap: .015, variant: 4, size: [.6, .62, .9], color: red}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 3}
      - {category: crisp_packet, on: kitchen_cupboard_unit2/cupboard, at: [.15, -.11], yaw: -10}
      - {category: cereal_box, on: kitchen_cupboard_unit2/shelf_1, at: [.07, -.18], variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: south, along: 7.82, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [0, -.05], yaw: 10, variant: 3}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/right_cupboard, at: [-.02, -.03], variant: 2}
      - {category: socket, wall: south, along: 7.82, gap: .005, height: 1.22, variant: 8}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: south, along: 7.22, gap: .015, variant: 4, size: [.6, .62, .9], color: red}
      - {category: hob, on: kitchen_drawer_unit2, variant: 1}
      - {category: ladle, on: kitchen_drawer_unit2/top_drawer, at: [0, .1], variant: 1}
      - {category: whisk, on: kitchen_drawer_unit2/middle_drawer, at: [-.1, .11]}
      - {category: charger, on: kitchen_drawer_unit2/bottom_drawer, at: [.12, .09], variant: 2}
      - {category: extractor_hood, wall: south, along: 7.22, gap: .005, height: 1.67, variant: 5}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: south, along: 6.67, gap: .015, variant: 4, size: [.5, .62, .9], color: red}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 3}
      - {category: kitchen_roll, on: kitchen_cupboard_unit3, at: [.11, .19]}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [.01, -.15], variant: 1}
      - {category: pot, on: kitchen_cupboard_unit3/cupboard, at: [.05, -.11], variant: 2}
      - {category: grater, on: kitchen_cupboard_unit3/shelf_1, at: [-.11, -.15]}
      - {category: oven_unit, name: kitchen_oven_unit, wall: south, along: 6.1, gap: .015, variant: 4, color: red}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.08, -.06], yaw: 10, variant: 3}
      - {category: dining_table, at: [6.745, 7.15], yaw: 90, variant: 2}
      - {category: chair, at: [7.404, 6.82], yaw: -90, variant: 1, color: red}
      - {category: chair, at: [7.404, 7.48], yaw: -90, variant: 1, color: red}
      - {category: chair, at: [6.086, 6.82], yaw: 90, variant: 1, color: red}
      - {category: chair, at: [6.086, 7.48], yaw: 90, variant: 1, color: red}
      - {category: rug, at: [6.745, 7.15], yaw: 90, variant: 1, size: [2.4, 2.1, .008], color: orange}
      - {category: curtains, wall: north, along: 6.35, gap: .045, height: .04, variant: 4, size: [2.1, .1, 2.3], color: red}
      - {category: radiator, wall: north, along: 6.35, gap: .01, variant: 7}
      - {category: freezer, name: kitchen_freezer, wall: east, along: 8.65, gap: .015, variant: 3}
      - {category: ready_meal, on: kitchen_freezer, at: [.09, -.06], yaw: -20, variant: 1}
      - {category: bin, wall: east, along: 5.55, gap: .03, variant: 4}
      - {category: clock, wall: south, along: 5.05, gap: .005, height: 1.8, variant: 6}
      - {category: calendar, wall: east, along: 8.35, gap: .005, height: 1.3}
      - {category: picture, wall: east, along: 5.55, gap: .005, height: 1.3, variant: 2}
      - {category: flower_picture, wall: north, along: 8.05, gap: .005, height: 1.3, variant: 1}

  living_room:
    outline: [[8.7, 0], [8.7, 4.6], [4, 4.6], [4, 0]]
    floor: planks c29058
    walls: matt f2ede0
    lights: [[6.35, 2.3]]
    things:
      - {category: sofa, wall: east, along: 2.58, gap: .03, variant: 6, color: yellow}
      - {category: coffee_table, name: living_room_coffee_table, at: [6.81, 2.58], yaw: 90, variant: 3}
      - {category: remote, on: living_room_coffee_table, at: [-.32, -.07], yaw: -10, variant: 1}
      - {category: book, on: living_room_coffee_table, at: [-.05, -.07], yaw: -20, variant: 2}
      - {category: glass, on: living_room_coffee_table, at: [.17, -.04], yaw: 10, variant: 1}
      - {category: rug, at: [6.99, 2.58], yaw: 90, variant: 1, color: orange}
      - {category: picture, wall: east, along: 2.58, gap: .005, height: 1.25, variant: 3}
      - {category: tv_stand, name: living_room_tv_stand, wall: west, along: 2.3, gap: .015, variant: 6}
      - {category: tv, on: living_room_tv_stand, variant: 2}
      - {category: tape, on: living_room_tv_stand/left_cupboard, at: [0, -.09], yaw: -10, variant: 1}
      - {category: book, on: living_room_tv_stand/shelf_1, at: [.16, -.03], yaw: 25, variant: 2}
      - {category: radiator, wall: south, along: 6.35, gap: .01, variant: 8}
      - {category: armchair, wall: west, along: .52, gap: .15, variant: 7, color: red}
      - {category: bookshelf, name: living_room_bookshelf, wall: north, along: 6.25, gap: .015, variant: 4}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [-.05, -.02], variant: 3}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [0, -.03]}
      - {category: herb_pot, on: living_room_bookshelf/shelf_3, at: [.19, 0], yaw: -20, variant: 2}
      - {category: bowl, on: living_room_bookshelf/shelf_3, at: [-.04, -.03]}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [-.01, -.02]}
      - {category: candle, on: living_room_bookshelf/shelf_5, at: [-.17, -.04], variant: 2}
      - {category: speaker, on: living_room_bookshelf/shelf_5, at: [.06, 0], yaw: 10, variant: 1}
      - {category: floor_lamp, wall: west, along: 4.31, gap: .05, variant: 5}
      - {category: plant, wall: north, along: 8.324, gap: .05, variant: 4}
      - {category: plant, wall: west, along: 3.8, gap: .05, variant: 5}
      - {category: flower_picture, wall: west, along: 2.9, gap: .005, height: 1.3, variant: 2}
      - {category: picture, wall: north, along: 7.35, gap: .005, height: 1.3, variant: 4}
      - {category: socket, wall: south, along: 4.65, gap: .005, height: .4, variant: 9}

  hall:
    outline: [[10.5, 0], [10.5, 9.3], [8.7, 9.3], [8.7, 0]]
    floor: planks c29058
    walls: matt f2ede0
    lights: [[9.6, 2.33], [9.6, 6.97]]
    things:
      - {category: mat, wall: south, along: 9.6, gap: .15, variant: 1}
      - {category: coat_rack, wall: east, along: .63, gap: .005, height: .8}
      - {category: console_table, name: hall_console_table, wall: east, along: 1.73, gap: .015, variant: 2}
      - {category: vase, on: hall_console_table, at: [.42, -.02]}
      - {category: sunglasses, on: hall_console_table, at: [.05, .02], yaw: -10, variant: 3}
      - {category: envelope, on: hall_console_table, at: [-.36, 0], variant: 2}
      - {category: mirror, wall: east, along: 1.73, gap: .005, height: 1.1, variant: 4}
      - {category: rug, at: [9.6, 4.65], yaw: 90, variant: 1, size: [2.6, .75, .008], color: orange}
      - {category: handbag, wall: east, along: .245, gap: .05, variant: 6}
      - {category: boots, wall: west, along: 1.45, gap: .05, variant: 3}
      - {category: plant, wall: west, along: 8.924, gap: .05, variant: 6}
      - {category: flower_picture, wall: east, along: 5.45, gap: .005, height: 1.3, variant: 3}
      - {category: flower_picture, wall: west, along: 2.45, gap: .005, height: 1.3, variant: 4}
      - {category: picture, wall: west, along: 5.25, gap: .005, height: 1.3, variant: 5}

  bedroom:
    outline: [[14.5, 4.6], [14.5, 9.3], [10.5, 9.3], [10.5, 4.6]]
    floor: planks c29058
    walls: matt cfe3de
    lights: [[12.5, 6.95]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: east, along: 8.09, gap: .015, variant: 7}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 3}
      - {category: light_bulb, on: bedroom_nightstand/top_drawer, at: [.1, .07], yaw: 10}
      - {category: bed, name: bedroom_bed, wall: east, along: 6.95, gap: .015, color: yellow}
      - {category: folded_clothes, on: bedroom_bed, at: [.3, .04], yaw: 25}
      - {category: picture, wall: east, along: 6.95, gap: .005, height: 1.35, variant: 6}
      - {category: rug, at: [12.525, 6.95], yaw: 90, variant: 1, size: [2.3, 1.4, .008], color: orange}
      - {category: nightstand, name: bedroom_nightstand2, wall: east, along: 5.81, gap: .015, variant: 7}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 1}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14]}
      - {category: radiator, wall: north, along: 12.6, gap: .01, variant: 10}
      - {category: wardrobe, name: bedroom_wardrobe, wall: west, along: 5.35, gap: .015, variant: 3}
      - {category: jeans, on: bedroom_wardrobe/left_door_shelf_1, at: [.01, 0], yaw: 10, variant: 1}
      - {category: folded_clothes, on: bedroom_wardrobe/left_door_shelf_2, at: [.07, -.02], yaw: 10, variant: 1}
      - {category: t_shirt, on: bedroom_wardrobe/right_door_shelf_2, at: [-.03, -.05]}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: west, along: 6.55, gap: .015, variant: 1}
      - {category: herb_pot, on: bedroom_chest_of_drawers, at: [.16, -.06], yaw: -20}
      - {category: bowl, on: bedroom_chest_of_drawers, at: [-.24, 0], yaw: 25, variant: 3}
      - {category: torch, on: bedroom_chest_of_drawers/top_drawer, at: [.07, .07], variant: 1}
      - {category: charger, on: bedroom_chest_of_drawers/middle_drawer, at: [.25, .09], variant: 3}
      - {category: light_bulb, on: bedroom_chest_of_drawers/bottom_drawer, at: [-.27, .09], yaw: 25}
      - {category: mirror, wall: west, along: 6.55, gap: .005, height: 1.15, variant: 5}
      - {category: storage_chest, wall: west, along: 7.55, gap: .15, variant: 6}
      - {category: laundry_basket, wall: east, along: 4.96, gap: .05, variant: 6}
      - {category: plant, wall: north, along: 14.169, gap: .05, variant: 7}
      - {category: flower_picture, wall: south, along: 12.4, gap: .005, height: 1.3, variant: 5}
      - {category: flower_picture, wall: east, along: 5.65, gap: .005, height: 1.3, variant: 6}
      - {category: socket, wall: south, along: 13.5, gap: .005, height: .4, variant: 10}

  bathroom:
    outline: [[14.5, 2], [14.5, 4.6], [10.5, 4.6], [10.5, 2]]
    floor: tiles 8fb0bc
    walls: matt e8f1ee
    lights: [[12.5, 3.3]]
    facings:
      - {wall: east, along: [2, 4.6], up: [.1, 1.3], of: metro f4f0e0}
      - {wall: north, along: [10.5, 14.5], up: [.1, 1.3], of: metro f4f0e0}
      - {wall: south, along: [10.5, 14.5], up: [.1, 1.3], of: metro f4f0e0}
      - {wall: west, along: [2, 4.6], up: [.1, 1.3], of: metro f4f0e0}
    things:
      - {category: bath, wall: east, along: 2.93, gap: .015, variant: 3}
      - {category: mat, at: [13.365, 2.93], yaw: 90, variant: 2, color: red}
      - {category: toilet, wall: south, along: 11.8, gap: .015, variant: 1}
      - {category: toilet_roll, wall: south, along: 11.46, gap: .05, variant: 2}
      - {category: washbasin, wall: south, along: 12.5, gap: .015, variant: 4}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: south, along: 12.5, gap: .005, height: 1.08, variant: 9, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 1}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0]}
      - {category: mirror, wall: south, along: 12.5, gap: .005, height: 1.45, variant: 6, size: [.6, .03, .66]}
      - {category: towel_rail, wall: north, along: 13.5, gap: .005, height: .7, variant: 1, color: red}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: north, along: 12.3, gap: .005, height: 1.2, variant: 4}
      - {category: pill_bottle, on: bathroom_medicine_cabinet, at: [-.1, -.02], yaw: 10, variant: 2}
      - {category: laundry_basket, wall: south, along: 10.86, gap: .05, variant: 7}

  garage:
    outline: [[4, 4.6], [4, 9.3], [0, 9.3], [0, 4.6]]
    floor: tiles 8fb0bc
    walls: matt cfe3de
    lights: [[2, 6.95]]
    things:
      - {category: workbench, name: garage_workbench, wall: south, along: 2.3, gap: .015, variant: 3, color: red}
      - {category: spirit_level, on: garage_workbench, at: [0, .05], yaw: -10, variant: 3}
      - {category: drill, on: garage_workbench, at: [.13, -.15], yaw: 10, variant: 2}
      - {category: tape_measure, on: garage_workbench, at: [-.55, -.01]}
      - {category: screws, on: garage_workbench, at: [-.31, -.12], yaw: 10, variant: 2}
      - {category: screwdriver, on: garage_workbench, at: [.46, -.05], yaw: 25}
      - {category: spanner, on: garage_workbench, at: [.01, .18], yaw: -10}
      - {category: tape_measure, on: garage_workbench/shelf, at: [-.2, -.12], yaw: -10}
      - {category: drill, on: garage_workbench/shelf, at: [.51, -.18], yaw: 10}
      - {category: saw, on: garage_workbench/drawer, at: [0, .03], yaw: 10, variant: 2}
      - {category: pegboard, wall: south, along: 2.3, gap: .005, height: 1.25}
      - {category: storage_rack, name: garage_storage_rack, wall: east, along: 7.15, gap: .015}
      - {category: parcel, on: garage_storage_rack/shelf_1, at: [.26, -.05], variant: 1}
      - {category: bucket, on: garage_storage_rack/shelf_1, at: [-.14, -.03], variant: 2}
      - {category: paint_tin, on: garage_storage_rack/shelf_2, at: [-.24, -.06], yaw: 10, variant: 1}
      - {category: drill, on: garage_storage_rack/shelf_2, at: [.09, -.13], variant: 2}
      - {category: paint_tin, on: garage_storage_rack/shelf_3, at: [-.1, -.06], variant: 1}
      - {category: bucket, on: garage_storage_rack/shelf_3, at: [.33, 0], yaw: -10, variant: 2}
      - {category: paint_tin, on: garage_storage_rack/shelf_3, at: [-.29, -.05]}
      - {category: drill, on: garage_storage_rack/shelf_4, at: [-.05, -.09], yaw: 25, variant: 1}
      - {category: hard_hat, on: garage_storage_rack/shelf_4, at: [.41, -.02], variant: 2}
      - {category: tool_cabinet, name: garage_tool_cabinet, wall: south, along: .7, gap: .015, variant: 5, color: red}
      - {category: paintbrush, on: garage_tool_cabinet, at: [-.06, -.07], variant: 2}
      - {category: spirit_level, on: garage_tool_cabinet, at: [-.01, .01], variant: 2}
      - {category: pliers, on: garage_tool_cabinet/level_1_drawer, at: [.12, .08], yaw: -10, variant: 1}
      - {category: tape_measure, on: garage_tool_cabinet/level_2_drawer, at: [.14, .12], variant: 2}
      - {category: screws, on: garage_tool_cabinet/level_2_drawer, at: [-.03, .09]}
      - {category: pliers, on: garage_tool_cabinet/level_3_drawer, at: [.04, .08], yaw: 10, variant: 1}
      - {category: screwdriver, on: garage_tool_cabinet/level_4_drawer, at: [.02, .12]}
      - {category: spirit_level, on: garage_tool_cabinet/level_5_drawer, at: [.04, .09], yaw: 10}
      - {category: storage_rack, name: garage_storage_rack2, wall: north, along: 1.1, gap: .015, variant: 1}
      - {category: cardboard_box, on: garage_storage_rack2/shelf_1, at: [.06, 0], yaw: 10, variant: 3}
      - {category: spray_bottle, on: garage_storage_rack2/shelf_1, at: [.45, -.1], yaw: 25, variant: 2}
      - {category: toilet_roll, on: garage_storage_rack2/shelf_2, at: [.43, -.07], yaw: -20, variant: 2}
      - {category: basket, on: garage_storage_rack2/shelf_3, at: [-.03, -.05], variant: 3}
      - {category: detergent_box, on: garage_storage_rack2/shelf_3, at: [.36, -.08], variant: 3}
      - {category: toilet_roll, on: garage_storage_rack2/shelf_3, at: [-.43, -.06], yaw: -20, variant: 1}
      - {category: spray_bottle, on: garage_storage_rack2/shelf_4, at: [.28, -.08], yaw: 10}
      - {category: toilet_roll, on: garage_storage_rack2/shelf_4, at: [.44, -.09], yaw: -10}
      - {category: light_bulb, on: garage_storage_rack2/shelf_4, at: [-.43, -.13], variant: 2}
      - {category: cardboard_box, wall: west, along: 9.02, gap: .06, variant: 7, size: [.4, .32, .28]}
      - {category: cardboard_box, wall: east, along: 4.91, gap: .06, variant: 8, size: [.46, .36, .34]}
      - {category: cardboard_box, wall: south, along: 1.3, gap: .06, variant: 9, size: [.4, .32, .28]}
      - {category: cardboard_box, wall: north, along: 2.5, gap: .06, variant: 10, size: [.46, .36, .34]}
      - {category: clock, wall: east, along: 5.65, gap: .005, height: 1.8, variant: 7}
