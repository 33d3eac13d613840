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
  - {at: [8.15, 9.1], width: 1.9, up: [.85, 2.1]}
  - {at: [1.95, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 5.85], width: .9, up: [1.4, 2.1]}
  - {at: [12.4, 4.7], width: .9, up: [1.4, 2.1]}

rooms:
  kitchen:
    outline: [[10.4, 0], [10.4, 4.7], [5.9, 4.7], [5.9, 0]]
    floor: tiles 9db8b4
    walls: matt f3e9c4
    lights: [[8.15, 2.35]]
    facings:
      - {wall: east, along: [1.52, 2.02], up: [.9, 1.47], of: metro f4f0e0}
      - {wall: east, along: [2.02, 2.62], up: [.9, 1.7], of: metro f4f0e0}
      - {wall: east, along: [2.62, 3.22], up: [.9, 1.47], of: metro f4f0e0}
      - {wall: south, along: [6.1, 7.3], up: [.9, 1.47], of: metro f4f0e0}
      - {wall: south, along: [7.3, 8.1], up: [.9, 1.24], of: metro f4f0e0}
      - {wall: south, along: [8.1, 8.7], up: [.9, 1.47], of: metro f4f0e0}
    things:
      - {category: fridge, name: kitchen_fridge, wall: south, along: 9.05, gap: .015, variant: 3}
      - {category: broccoli, on: kitchen_fridge, at: [.01, -.07], yaw: 25, variant: 1}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [.08, -.11]}
      - {category: yoghurt_pot, on: kitchen_fridge/shelf_1, at: [-.07, -.08], yaw: 25}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [-.09, -.17], variant: 3}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [.16, -.1], yaw: 25}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: south, along: 8.4, gap: .015, variant: 3, size: [.6, .62, .9], color: red}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.03, .07], variant: 3}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.06, .08], variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit, wall: south, along: 8.4, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [0, -.05], yaw: -20, variant: 3}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [.01, -.04], yaw: 25}
      - {category: sink_unit, name: kitchen_sink_unit, wall: south, along: 7.7, gap: .015, variant: 7, size: [.8, .62, 1.26], color: red}
      - {category: spray_bottle, on: kitchen_sink_unit/left_cupboard, at: [-.07, -.18], yaw: -10, variant: 2}
      - {category: mat, at: [7.7, .995], variant: 5, color: orange}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: south, along: 7, gap: .015, variant: 7, size: [.6, .62, .9], color: red}
      - {category: toaster, on: kitchen_cupboard_unit, at: [0, .18], fixed: true}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.2, -.21]}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.02, -.22], variant: 2}
      - {category: colander, on: kitchen_cupboard_unit/cupboard, at: [-.03, -.1], variant: 1}
      - {category: jar, on: kitchen_cupboard_unit/shelf_1, at: [-.01, -.12], yaw: -20, variant: 3}
      - {category: flour_bag, on: kitchen_cupboard_unit/shelf_1, at: [.15, -.15], variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: south, along: 7, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit2/left_cupboard, at: [-.05, -.04], variant: 2}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [0, -.06], variant: 1}
      - {category: socket, wall: south, along: 7, gap: .005, height: 1.22, variant: 3}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: south, along: 6.4, gap: .015, variant: 3, size: [.6, .62, .9], color: red}
      - {category: fruit_bowl, on: kitchen_drawer_unit2, at: [.09, .14], variant: 3}
      - {category: tape, on: kitchen_drawer_unit2/top_drawer, at: [-.03, .09], yaw: 10, variant: 1}
      - {category: light_bulb, on: kitchen_drawer_unit2/bottom_drawer, at: [.13, .09], yaw: -20}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: south, along: 6.4, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit3/left_cupboard, at: [.04, -.05], yaw: 10, variant: 3}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/right_cupboard, at: [0, -.02], yaw: 25, variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: east, along: 2.92, gap: .015, variant: 7, size: [.6, .62, .9], color: red}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 1}
      - {category: tin, on: kitchen_cupboard_unit2/cupboard, at: [-.17, -.16], yaw: 10, variant: 1}
      - {category: bottle, on: kitchen_cupboard_unit2/cupboard, at: [.02, -.18]}
      - {category: cereal_box, on: kitchen_cupboard_unit2/shelf_1, at: [.1, -.1], yaw: 25, variant: 3}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/shelf_1, at: [-.1, -.13], variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: east, along: 2.92, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit4/left_cupboard, at: [.01, -.02], yaw: 25}
      - {category: mug, on: kitchen_wall_unit4/right_cupboard, at: [.01, -.04], yaw: -20, variant: 2}
      - {category: socket, wall: east, along: 2.92, gap: .005, height: 1.22, variant: 4}
      - {category: drawer_unit, name: kitchen_drawer_unit3, wall: east, along: 2.32, gap: .015, variant: 3, size: [.6, .62, .9], color: red}
      - {category: hob, on: kitchen_drawer_unit3, variant: 1}
      - {category: wooden_spoon, on: kitchen_drawer_unit3/top_drawer, at: [.07, .11], variant: 3}
      - {category: extractor_hood, wall: east, along: 2.32, gap: .005, height: 1.67, variant: 5}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: east, along: 1.77, gap: .015, variant: 7, size: [.5, .62, .9], color: red}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 1}
      - {category: bread, on: kitchen_cupboard_unit3, at: [.05, .21], variant: 1}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15], variant: 1}
      - {category: pot, on: kitchen_cupboard_unit3/cupboard, at: [.03, -.13], variant: 3}
      - {category: frying_pan, on: kitchen_cupboard_unit3/shelf_1, at: [0, -.07], yaw: 10, variant: 2}
      - {category: oven_unit, name: kitchen_oven_unit, wall: east, along: 1.2, gap: .015, variant: 6, color: red}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [0, -.06]}
      - {category: dining_table, name: kitchen_dining_table, at: [7.95, 2.755], variant: 1}
      - {category: candle, on: kitchen_dining_table, variant: 1}
      - {category: chair, at: [7.62, 2.096], yaw: 180, variant: 7, color: red}
      - {category: chair, at: [8.28, 2.096], yaw: 180, variant: 7, color: red}
      - {category: chair, at: [7.62, 3.414], variant: 7, color: red}
      - {category: chair, at: [8.28, 3.414], variant: 7, color: red}
      - {category: recycling_bin, wall: north, along: 7.85, gap: .04, variant: 1, size: [.46, .34, .38]}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: north, along: 6.95, gap: .005, height: 1.56, variant: 1}
      - {category: mug, on: kitchen_wall_shelf, at: [.26, -.03], variant: 2}
      - {category: teapot, on: kitchen_wall_shelf, at: [-.15, 0], variant: 3}
      - {category: jar, on: kitchen_wall_shelf, at: [.06, .02], yaw: 25, variant: 3}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [-.4, -.03], yaw: -10}
      - {category: clock, wall: north, along: 8.45, gap: .005, height: 1.8, variant: 1}
      - {category: flower_picture, wall: west, along: 3.75, gap: .005, height: 1.3, variant: 3}
      - {category: picture, wall: west, along: 1.05, gap: .005, height: 1.3, variant: 5}

  living_room:
    outline: [[10.4, 4.7], [10.4, 9.1], [5.9, 9.1], [5.9, 4.7]]
    floor: planks c29058
    walls: matt cfe3de
    lights: [[8.15, 6.9]]
    things:
      - {category: side_table, name: living_room_side_table, wall: east, along: 7.98, gap: .1, variant: 5}
      - {category: table_lamp, on: living_room_side_table, at: [-.08, .09], variant: 3}
      - {category: candle, on: living_room_side_table, at: [-.01, -.14], variant: 3}
      - {category: sofa, wall: east, along: 6.62, gap: .03, variant: 4, color: yellow}
      - {category: coffee_table, name: living_room_coffee_table, at: [8.51, 6.62], yaw: 90, variant: 4}
      - {category: remote, on: living_room_coffee_table, at: [-.01, .04], yaw: 10}
      - {category: tissue_box, on: living_room_coffee_table, at: [-.3, -.01], yaw: 10}
      - {category: glass, on: living_room_coffee_table, at: [.34, .02], yaw: 25, variant: 1}
      - {category: rug, at: [8.69, 6.62], yaw: 90, color: orange}
      - {category: picture, wall: east, along: 6.62, gap: .005, height: 1.25, variant: 6}
      - {category: tv_stand, name: living_room_tv_stand, wall: west, along: 6.9, gap: .015, variant: 7}
      - {category: tv, on: living_room_tv_stand, variant: 3}
      - {category: torch, on: living_room_tv_stand/left_cupboard, at: [.06, -.03], yaw: 25, variant: 3}
      - {category: bowl, on: living_room_tv_stand/shelf_1, at: [.11, -.08], variant: 2}
      - {category: herb_pot, on: living_room_tv_stand/shelf_1, at: [-.16, -.07], yaw: 10, variant: 2}
      - {category: curtains, wall: north, along: 8.15, gap: .045, height: .04, variant: 5, size: [2.7, .1, 2.3], color: red}
      - {category: radiator, wall: north, along: 8.15, gap: .01, variant: 4}
      - {category: armchair, wall: west, along: 8.4, gap: .15, variant: 1, color: red}
      - {category: bookshelf, name: living_room_bookshelf, wall: south, along: 8.65, gap: .015, variant: 7}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [-.06, -.02], variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [0, -.02]}
      - {category: candle, on: living_room_bookshelf/shelf_3, at: [.04, -.04], variant: 3}
      - {category: speaker, on: living_room_bookshelf/shelf_3, at: [-.19, 0], yaw: -20, variant: 1}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [.03, -.03]}
      - {category: candle, on: living_room_bookshelf/shelf_5, at: [.26, -.03]}
      - {category: book, on: living_room_bookshelf/shelf_5, at: [-.22, 0], yaw: 10}
      - {category: bowl, on: living_room_bookshelf/shelf_5, at: [0, -.02]}
      - {category: floor_lamp, wall: east, along: 8.6, gap: .05, variant: 4}
      - {category: plant, wall: south, along: 10.069, gap: .05, variant: 1}
      - {category: plant, wall: south, along: 7.65, gap: .05, variant: 2}
      - {category: flower_picture, wall: west, along: 7.1, gap: .005, height: 1.3, variant: 4}
      - {category: flower_picture, wall: west, along: 8.2, gap: .005, height: 1.3, variant: 5}
      - {category: picture, wall: east, along: 5.5, gap: .005, height: 1.3, variant: 7}
      - {category: clock, wall: east, along: 7.7, gap: .005, height: 1.8, variant: 2}
      - {category: socket, wall: south, along: 9.65, gap: .005, height: .4, variant: 5}

  hall:
    outline: [[5.9, 0], [5.9, 9.1], [3.9, 9.1], [3.9, 0]]
    floor: planks c29058
    walls: matt f3e9c4
    lights: [[4.9, 2.27], [4.9, 6.83]]
    things:
      - {category: mat, wall: north, along: 4.9, gap: .15, variant: 5}
      - {category: coat_rack, wall: east, along: 8.47, gap: .005, height: .8, variant: 5}
      - {category: shoes, wall: east, along: 8.67, gap: .05, variant: 5}
      - {category: console_table, name: hall_console_table, wall: west, along: 7.45, gap: .015, variant: 2}
      - {category: vase, on: hall_console_table, at: [.42, .01], variant: 3}
      - {category: bowl, on: hall_console_table, at: [-.14, -.02], variant: 3}
      - {category: herb_pot, on: hall_console_table, at: [.06, -.03], variant: 3}
      - {category: mirror, wall: west, along: 7.45, gap: .005, height: 1.1, variant: 5}
      - {category: bench, wall: east, along: 6.85, gap: .015, variant: 1}
      - {category: rug, at: [4.9, 4.55], yaw: 90, size: [2.6, .75, .008], color: orange}
      - {category: suitcase, wall: west, along: 8.839, gap: .05, variant: 3}
      - {category: backpack, wall: west, along: 8.485, gap: .05, variant: 3}
      - {category: plant, wall: west, along: .331, gap: .05, variant: 3}
      - {category: picture, wall: east, along: 6.85, gap: .005, height: 1.3, variant: 8}
      - {category: picture, wall: west, along: 1.15, gap: .005, height: 1.3, variant: 9}
      - {category: picture, wall: east, along: 3.85, gap: .005, height: 1.3, variant: 10}
      - {category: flower_picture, wall: south, along: 4.9, gap: .005, height: 1.3, variant: 6}

  bedroom:
    outline: [[3.9, 0], [3.9, 4.7], [0, 4.7], [0, 0]]
    floor: planks c29058
    walls: matt cfe3de
    lights: [[1.95, 2.35]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: west, along: 1.21, gap: .015, variant: 7}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 1}
      - {category: charger, on: bedroom_nightstand/top_drawer, at: [.02, .04], yaw: 10, variant: 2}
      - {category: batteries, on: bedroom_nightstand/bottom_drawer, at: [-.01, .07], yaw: 25}
      - {category: bed, name: bedroom_bed, wall: west, along: 2.35, gap: .015, variant: 4, color: yellow}
      - {category: folded_clothes, on: bedroom_bed, at: [-.29, .23], yaw: 25}
      - {category: picture, wall: west, along: 2.35, gap: .005, height: 1.35, variant: 11}
      - {category: nightstand, name: bedroom_nightstand2, wall: west, along: 3.49, gap: .015, variant: 7}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 2}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14]}
      - {category: curtains, wall: south, along: 1.95, gap: .045, height: .04, variant: 5, size: [2.1, .1, 2.3], color: red}
      - {category: radiator, wall: south, along: 1.95, gap: .01, variant: 6}
      - {category: wardrobe, wall: east, along: .95, gap: .015, variant: 6}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: east, along: 2.25, gap: .015, variant: 3}
      - {category: book, on: bedroom_chest_of_drawers, at: [-.17, -.04], variant: 1}
      - {category: herb_pot, on: bedroom_chest_of_drawers, at: [.21, -.05], yaw: 25, variant: 2}
      - {category: tape, on: bedroom_chest_of_drawers/middle_drawer, at: [-.3, .09]}
      - {category: batteries, on: bedroom_chest_of_drawers/bottom_drawer, at: [-.37, .11], variant: 1}
      - {category: mirror, wall: east, along: 2.25, gap: .005, height: 1.15, variant: 6}
      - {category: laundry_basket, wall: west, along: 4.34, gap: .05, variant: 7}
      - {category: plant, wall: west, along: .376, gap: .05, variant: 4}
      - {category: flower_picture, wall: north, along: 1.35, gap: .005, height: 1.3, variant: 7}
      - {category: socket, wall: west, along: 3.85, gap: .005, height: .4, variant: 6}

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
      - {category: shower, wall: north, along: .53, gap: .015, variant: 4}
      - {category: toilet, wall: south, along: 1.35, gap: .015, variant: 4}
      - {category: toilet_roll, wall: south, along: 1.01, gap: .05, variant: 5}
      - {category: washbasin, wall: north, along: 1.95, gap: .015, variant: 7}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: north, along: 1.95, gap: .005, height: 1.08, variant: 2, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 1}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0]}
      - {category: comb, on: bathroom_wall_shelf, at: [-.01, 0], yaw: 10, variant: 3}
      - {category: mirror, wall: north, along: 1.95, gap: .005, height: 1.45, variant: 7, size: [.6, .03, .66]}
      - {category: towel_rail, wall: east, along: 6.65, gap: .005, height: .7, variant: 1, color: red}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: north, along: 2.75, gap: .005, height: 1.2, variant: 4}
      - {category: medicine_box, on: bathroom_medicine_cabinet, at: [-.04, -.03], yaw: -10, variant: 1}
      - {category: washing_machine, wall: north, along: 3.45, gap: .015, variant: 3}

  garage:
    outline: [[14.4, 0], [14.4, 4.7], [10.4, 4.7], [10.4, 0]]
    floor: tiles 8fb0bc
    walls: matt f2ede0
    lights: [[12.4, 2.35]]
    things:
      - {category: workbench, name: garage_workbench, wall: south, along: 11.7, gap: .015, variant: 4, color: red}
      - {category: tape_measure, on: garage_workbench, at: [-.02, -.12], yaw: 10, variant: 2}
      - {category: screwdriver, on: garage_workbench, at: [.35, .1], yaw: 10}
      - {category: paintbrush, on: garage_workbench, at: [-.34, .05], yaw: -10, variant: 2}
      - {category: spanner, on: garage_workbench, at: [-.6, .17], yaw: -10, variant: 1}
      - {category: drill, on: garage_workbench, at: [0, .1], yaw: -20, variant: 1}
      - {category: spray_bottle, on: garage_workbench/shelf, at: [-.5, -.16], yaw: 10, variant: 2}
      - {category: tape_measure, on: garage_workbench/shelf, at: [.45, -.19], variant: 2}
      - {category: screws, on: garage_workbench/drawer, at: [.21, .1], variant: 2}
      - {category: spanner, on: garage_workbench/drawer, at: [-.06, .1], yaw: -10}
      - {category: pegboard, wall: south, along: 11.7, gap: .005, height: 1.25, variant: 5}
      - {category: storage_rack, name: garage_storage_rack, wall: east, along: 3.35, gap: .015}
      - {category: paint_tin, on: garage_storage_rack/shelf_1, at: [-.16, -.05], yaw: 25, variant: 3}
      - {category: drill, on: garage_storage_rack/shelf_1, at: [.31, -.07], yaw: 25, variant: 2}
      - {category: bucket, on: garage_storage_rack/shelf_2, at: [-.05, 0], yaw: -10, variant: 2}
      - {category: drill, on: garage_storage_rack/shelf_3, at: [.27, -.06], yaw: 10, variant: 3}
      - {category: paint_tin, on: garage_storage_rack/shelf_3, at: [-.34, -.05], yaw: -10}
      - {category: bucket, on: garage_storage_rack/shelf_4, at: [-.2, -.02]}
      - {category: extension_lead, on: garage_storage_rack/shelf_4, at: [.29, -.06]}
      - {category: storage_rack, name: garage_storage_rack2, wall: east, along: 1.85, gap: .015, variant: 1}
      - {category: extension_lead, on: garage_storage_rack2/shelf_1, at: [.27, -.08], variant: 3}
      - {category: paint_tin, on: garage_storage_rack2/shelf_1, at: [-.28, -.08]}
      - {category: paint_tin, on: garage_storage_rack2/shelf_2, at: [.16, -.08], yaw: -10, variant: 1}
      - {category: bucket, on: garage_storage_rack2/shelf_2, at: [-.2, 0], yaw: -20, variant: 2}
      - {category: drill, on: garage_storage_rack2/shelf_3, at: [-.17, -.09], yaw: -10, variant: 2}
      - {category: hard_hat, on: garage_storage_rack2/shelf_3, at: [.31, -.02], variant: 1}
      - {category: paint_tin, on: garage_storage_rack2/shelf_4, at: [-.14, -.07], variant: 2}
      - {category: drill, on: garage_storage_rack2/shelf_4, at: [.38, -.12], variant: 3}
      - {category: tool_cabinet, name: garage_tool_cabinet, wall: south, along: 13.3, gap: .015, variant: 7, color: red}
      - {category: screwdriver, on: garage_tool_cabinet, at: [.15, .09], yaw: 25, variant: 3}
      - {category: tape_measure, on: garage_tool_cabinet/level_1_drawer, at: [.13, .12]}
      - {category: screws, on: garage_tool_cabinet/level_1_drawer, at: [-.13, .08], yaw: 25}
      - {category: paintbrush, on: garage_tool_cabinet/level_2_drawer, at: [-.08, .11], variant: 2}
      - {category: hammer, on: garage_tool_cabinet/level_3_drawer, at: [.03, .03], yaw: -20, variant: 3}
      - {category: screws, on: garage_tool_cabinet/level_5_drawer, at: [-.1, .09], yaw: 10, variant: 3}
      - {category: storage_rack, name: garage_storage_rack3, wall: west, along: 2.55, gap: .015, variant: 2}
      - {category: light_bulb, on: garage_storage_rack3/shelf_1, at: [-.01, -.12], yaw: -10, variant: 3}
      - {category: dustpan, on: garage_storage_rack3/shelf_1, at: [.23, -.01]}
      - {category: toilet_roll, on: garage_storage_rack3/shelf_2, at: [-.1, -.11], yaw: -10, variant: 2}
      - {category: bucket, on: garage_storage_rack3/shelf_3, at: [.12, 0], yaw: 10}
      - {category: detergent_box, on: garage_storage_rack3/shelf_4, at: [-.18, -.1], variant: 2}
      - {category: freezer, name: garage_freezer, wall: north, along: 13.4, gap: .015, variant: 1}
      - {category: pizza, on: garage_freezer, at: [.01, -.06], yaw: 10, variant: 2}
      - {category: parcel, wall: south, along: 10.64, gap: .06, variant: 7, size: [.32, .22, .15]}
      - {category: cardboard_box, wall: south, along: 14.09, gap: .06, size: [.46, .36, .34]}
      - {category: clock, wall: south, along: 13.3, gap: .005, height: 1.8, variant: 3}
