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
  - {at: [4, 2.3], width: 1.9, up: [.85, 2.1]}
  - {at: [4.85, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [12.6, 9.3], width: 1.3, up: [.9, 2.1]}
  - {at: [14.5, 3.3], width: .9, up: [1.4, 2.1]}
  - {at: [2, 9.3], width: .9, up: [1.4, 2.1]}

rooms:
  kitchen:
    outline: [[8.7, 4.6], [8.7, 9.3], [4, 9.3], [4, 4.6]]
    floor: tiles 9db8b4
    walls: matt f3e9c4
    lights: [[6.35, 6.95]]
    facings:
      - {wall: south, along: [6.42, 6.92], up: [.9, 1.47], of: metro f4f0e0}
      - {wall: south, along: [6.92, 7.52], up: [.9, 1.7], of: metro f4f0e0}
      - {wall: south, along: [7.52, 8.12], up: [.9, 1.47], of: metro f4f0e0}
      - {wall: west, along: [4.8, 5.4], up: [.9, 1.47], of: metro f4f0e0}
      - {wall: west, along: [5.4, 6.2], up: [.9, 1.24], of: metro f4f0e0}
      - {wall: west, along: [6.2, 6.8], up: [.9, 1.47], of: metro f4f0e0}
    things:
      - {category: fridge, name: kitchen_fridge, wall: west, along: 7.15, gap: .015, variant: 5}
      - {category: carrots, on: kitchen_fridge, at: [-.11, -.15], variant: 1}
      - {category: lemon, on: kitchen_fridge, at: [.16, -.15], yaw: -10, variant: 2}
      - {category: sausages, on: kitchen_fridge/shelf_1, at: [.1, -.11], variant: 1}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [-.22, -.12], variant: 1}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [.15, -.13], yaw: -20, variant: 3}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [-.1, -.1], yaw: 10}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: west, along: 6.5, gap: .015, variant: 5, size: [.6, .62, .9], color: red}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true}
      - {category: mug, on: kitchen_drawer_unit, at: [.2, -.21], variant: 1}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.05, .05], yaw: -10}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.04, .04], yaw: 25, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit, wall: west, along: 6.5, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit/left_cupboard, at: [0, -.03], yaw: -10, variant: 3}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [-.01, -.04]}
      - {category: sink_unit, name: kitchen_sink_unit, wall: west, along: 5.8, gap: .015, variant: 2, size: [.8, .62, 1.26], color: red}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [.09, -.19], yaw: 10, variant: 1}
      - {category: sponge, on: kitchen_sink_unit/left_cupboard, at: [-.04, -.21], variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: west, along: 5.1, gap: .015, variant: 3, size: [.6, .62, .9], color: red}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.1, .18], fixed: true}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.02, -.21]}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.21, -.22], variant: 2}
      - {category: grater, on: kitchen_cupboard_unit/cupboard, at: [.03, -.15], yaw: 25, variant: 3}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit/shelf_1, at: [.13, -.1], yaw: -20, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: west, along: 5.1, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit2/left_cupboard, at: [.02, -.06]}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/right_cupboard, at: [-.01, -.03], variant: 3}
      - {category: socket, wall: west, along: 5.1, gap: .005, height: 1.22, variant: 5}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: south, along: 7.82, gap: .015, variant: 3, size: [.6, .62, .9], color: red}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 2}
      - {category: crisp_packet, on: kitchen_cupboard_unit2/cupboard, at: [.16, -.14], yaw: -10, variant: 2}
      - {category: jar, on: kitchen_cupboard_unit2/shelf_1, at: [-.02, -.09], yaw: 10, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: south, along: 7.82, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit3/left_cupboard, at: [-.03, -.04], yaw: 25, variant: 1}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [-.02, -.04], yaw: 25, variant: 3}
      - {category: socket, wall: south, along: 7.82, gap: .005, height: 1.22, variant: 6}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: south, along: 7.22, gap: .015, variant: 5, size: [.6, .62, .9], color: red}
      - {category: hob, on: kitchen_drawer_unit2, variant: 1}
      - {category: whisk, on: kitchen_drawer_unit2/top_drawer, at: [0, .11]}
      - {category: charger, on: kitchen_drawer_unit2/bottom_drawer, at: [0, .09], variant: 1}
      - {category: extractor_hood, wall: south, along: 7.22, gap: .005, height: 1.67, variant: 5}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: south, along: 6.67, gap: .015, variant: 3, size: [.5, .62, .9], color: red}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 3}
      - {category: kitchen_roll, on: kitchen_cupboard_unit3, at: [.02, .19], variant: 2}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15], variant: 1}
      - {category: mixing_bowl, on: kitchen_cupboard_unit3/cupboard, at: [-.08, -.1], variant: 1}
      - {category: pot, on: kitchen_cupboard_unit3/shelf_1, at: [-.01, -.05], yaw: -20, variant: 1}
      - {category: oven_unit, name: kitchen_oven_unit, wall: south, along: 6.1, gap: .015, variant: 1, color: red}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [-.04, -.07], variant: 3}
      - {category: dining_table, name: kitchen_dining_table, at: [6.55, 7.345], yaw: 180, variant: 6}
      - {category: candle, on: kitchen_dining_table}
      - {category: chair, at: [6.88, 8.004], variant: 7, color: red}
      - {category: chair, at: [6.22, 8.004], variant: 7, color: red}
      - {category: chair, at: [6.88, 6.686], yaw: 180, variant: 7, color: red}
      - {category: chair, at: [6.22, 6.686], yaw: 180, variant: 7, color: red}
      - {category: rug, at: [6.55, 7.345], yaw: 180, variant: 4, size: [2.4, 2.1, .008], color: orange}
      - {category: curtains, wall: north, along: 6.35, gap: .045, height: .04, variant: 3, size: [2.1, .1, 2.3], color: red}
      - {category: radiator, wall: north, along: 6.35, gap: .01, variant: 6}
      - {category: bin, wall: north, along: 8.35, gap: .03, variant: 5}
      - {category: plant, wall: north, along: 7.75, gap: .05, variant: 2}
      - {category: clock, wall: east, along: 5.55, gap: .005, height: 1.8, variant: 7}
      - {category: calendar, wall: east, along: 8.25, gap: .005, height: 1.3}
      - {category: picture, wall: south, along: 5.05, gap: .005, height: 1.3, variant: 5}
      - {category: picture, wall: north, along: 4.55, gap: .005, height: 1.3, variant: 6}

  living_room:
    outline: [[8.7, 0], [8.7, 4.6], [4, 4.6], [4, 0]]
    floor: planks c29058
    walls: matt f2ede0
    lights: [[6.35, 2.3]]
    things:
      - {category: side_table, name: living_room_side_table, wall: north, along: 7.43, gap: .1, variant: 1}
      - {category: table_lamp, on: living_room_side_table, at: [-.04, .09], variant: 3}
      - {category: sofa, wall: north, along: 6.07, gap: .03, variant: 3, color: yellow}
      - {category: coffee_table, name: living_room_coffee_table, at: [6.07, 2.71], yaw: 180, variant: 7}
      - {category: remote, on: living_room_coffee_table, at: [.15, 0], yaw: -10, variant: 3}
      - {category: mug, on: living_room_coffee_table, at: [.33, -.11]}
      - {category: glass, on: living_room_coffee_table, at: [-.01, .1], yaw: 25, variant: 1}
      - {category: candle, on: living_room_coffee_table, at: [-.17, 0], variant: 2}
      - {category: rug, at: [6.07, 2.89], yaw: 180, variant: 4, color: orange}
      - {category: picture, wall: north, along: 6.07, gap: .005, height: 1.25, variant: 7}
      - {category: tv_stand, name: living_room_tv_stand, wall: south, along: 6.35, gap: .015, variant: 4}
      - {category: tv, on: living_room_tv_stand}
      - {category: book, on: living_room_tv_stand, at: [.7, .04]}
      - {category: light_bulb, on: living_room_tv_stand/left_cupboard, at: [.07, -.11], variant: 1}
      - {category: bowl, on: living_room_tv_stand/shelf_1, at: [-.18, -.06], yaw: -10, variant: 1}
      - {category: tape, on: living_room_tv_stand/right_cupboard, at: [-.09, -.07], variant: 2}
      - {category: curtains, wall: west, along: 2.3, gap: .045, height: .04, variant: 3, size: [2.7, .1, 2.3], color: red}
      - {category: radiator, wall: west, along: 2.3, gap: .01, variant: 7}
      - {category: fireplace, name: living_room_fireplace, wall: east, along: 2.3, gap: .015, variant: 7, size: [1.44, .5, 1.18]}
      - {category: candle, on: living_room_fireplace, at: [0, -.04]}
      - {category: book, on: living_room_fireplace, at: [-.23, 0], variant: 2}
      - {category: picture, wall: east, along: 2.3, gap: .005, height: 1.45, variant: 8}
      - {category: armchair, wall: south, along: 4.65, gap: .15, variant: 2, color: red}
      - {category: bookshelf, name: living_room_bookshelf, wall: north, along: 8.19, gap: .015, variant: 5}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.04, -.02]}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [-.14, -.02], variant: 3}
      - {category: candle, on: living_room_bookshelf/shelf_3, at: [0, -.03]}
      - {category: herb_pot, on: living_room_bookshelf/shelf_3, at: [-.18, -.02], variant: 3}
      - {category: bowl, on: living_room_bookshelf/shelf_3, at: [.23, -.02], yaw: -10}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [-.03, -.02], variant: 3}
      - {category: camera, on: living_room_bookshelf/shelf_5, at: [.08, -.03], yaw: -10, variant: 1}
      - {category: camera, on: living_room_bookshelf/shelf_5, at: [-.09, -.03], variant: 1}
      - {category: floor_lamp, wall: north, along: 4.45, gap: .05, variant: 1}
      - {category: radiator, wall: south, along: 4.85, gap: .01, variant: 8}
      - {category: picture, wall: south, along: 6.65, gap: .005, height: 1.3, variant: 9}
      - {category: picture, wall: east, along: 3.5, gap: .005, height: 1.3, variant: 10}
      - {category: socket, wall: north, along: 7.15, gap: .005, height: .4, variant: 7}

  hall:
    outline: [[10.5, 0], [10.5, 9.3], [8.7, 9.3], [8.7, 0]]
    floor: planks c29058
    walls: matt f2ede0
    lights: [[9.6, 2.33], [9.6, 6.97]]
    things:
      - {category: mat, wall: south, along: 9.6, gap: .15, variant: 1}
      - {category: coat_rack, wall: east, along: .63, gap: .005, height: .8, variant: 3}
      - {category: console_table, name: hall_console_table, wall: east, along: 1.73, gap: .015, variant: 1}
      - {category: vase, on: hall_console_table, at: [.42, .02]}
      - {category: bowl, on: hall_console_table, at: [-.38, -.02], yaw: -20, variant: 2}
      - {category: mirror, wall: east, along: 1.73, gap: .005, height: 1.1, variant: 6}
      - {category: shoe_rack, name: hall_shoe_rack, wall: west, along: 1.65, gap: .015, size: [.74, .3, .52]}
      - {category: herb_pot, on: hall_shoe_rack, at: [-.12, .01], yaw: -10}
      - {category: rug, at: [9.6, 4.65], yaw: -90, variant: 4, size: [2.6, .75, .008], color: orange}
      - {category: backpack, wall: west, along: 2.217, gap: .05, variant: 6}
      - {category: suitcase, wall: east, along: 2.493, gap: .05, variant: 2}
      - {category: plant, wall: north, along: 9.076, gap: .05, variant: 4}
      - {category: picture, wall: east, along: 5.45, gap: .005, height: 1.3, variant: 11}
      - {category: picture, wall: west, along: 2.45, gap: .005, height: 1.3, variant: 12}

  bedroom:
    outline: [[14.5, 4.6], [14.5, 9.3], [10.5, 9.3], [10.5, 4.6]]
    floor: planks c29058
    walls: matt cfe3de
    lights: [[12.5, 6.95]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: east, along: 8.09, gap: .015, variant: 3}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06]}
      - {category: glass, on: bedroom_nightstand, at: [.17, -.13]}
      - {category: torch, on: bedroom_nightstand/top_drawer, at: [-.03, .04]}
      - {category: batteries, on: bedroom_nightstand/bottom_drawer, at: [.11, .07], yaw: 25, variant: 3}
      - {category: bed, name: bedroom_bed, wall: east, along: 6.95, gap: .015, variant: 5, color: yellow}
      - {category: jeans, on: bedroom_bed, at: [.42, -.13], variant: 3}
      - {category: picture, wall: east, along: 6.95, gap: .005, height: 1.35, variant: 13}
      - {category: rug, at: [12.525, 6.95], yaw: 90, variant: 4, size: [2.3, 1.4, .008], color: orange}
      - {category: nightstand, name: bedroom_nightstand2, wall: east, along: 5.81, gap: .015, variant: 3}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06]}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 1}
      - {category: radiator, wall: north, along: 12.6, gap: .01, variant: 9}
      - {category: wardrobe, name: bedroom_wardrobe, wall: south, along: 11.3, gap: .015, variant: 4}
      - {category: t_shirt, on: bedroom_wardrobe/right_door_shelf_1, at: [0, -.06], variant: 3}
      - {category: folded_clothes, on: bedroom_wardrobe/right_door_shelf_2, at: [-.06, -.03], yaw: 10, variant: 3}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: west, along: 6.85, gap: .015, variant: 2}
      - {category: vase, on: bedroom_chest_of_drawers, at: [-.03, .08], variant: 1}
      - {category: bowl, on: bedroom_chest_of_drawers, at: [.19, .02], yaw: 25, variant: 2}
      - {category: charger, on: bedroom_chest_of_drawers/bottom_drawer, at: [0, .05], yaw: 25}
      - {category: mirror, wall: west, along: 6.85, gap: .005, height: 1.15, variant: 7}
      - {category: laundry_basket, wall: east, along: 4.96, gap: .05}
      - {category: plant, wall: north, along: 14.169, gap: .05, variant: 5}
      - {category: picture, wall: south, along: 13.1, gap: .005, height: 1.3, variant: 14}
      - {category: socket, wall: east, along: 5.45, gap: .005, height: .4, variant: 8}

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
      - {category: bath, wall: east, along: 2.93, gap: .015}
      - {category: mat, at: [13.365, 2.93], yaw: 90, variant: 2, color: red}
      - {category: toilet, wall: north, along: 12.8, gap: .015, variant: 7}
      - {category: toilet_roll, wall: north, along: 13.14, gap: .05, variant: 3}
      - {category: washbasin, wall: south, along: 12.5, gap: .015}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: south, along: 12.5, gap: .005, height: 1.08, variant: 8, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 3}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 3}
      - {category: toothpaste, on: bathroom_wall_shelf, at: [.01, .01], variant: 1}
      - {category: mirror, wall: south, along: 12.5, gap: .005, height: 1.45, variant: 8, size: [.6, .03, .66]}
      - {category: shower, wall: west, along: 2.53, gap: .015, variant: 4}
      - {category: mat, at: [11.775, 2.53], yaw: -90, variant: 2, color: red}
      - {category: towel_rail, wall: north, along: 14, gap: .005, height: .7, variant: 2, color: red}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: east, along: 4.1, gap: .005, height: 1.2, variant: 4}
      - {category: pill_bottle, on: bathroom_medicine_cabinet, at: [-.05, -.01], yaw: -20, variant: 3}
      - {category: medicine_box, on: bathroom_medicine_cabinet, at: [.08, -.03], variant: 1}
      - {category: washing_machine, wall: north, along: 12.1, gap: .015, variant: 4}

  garage:
    outline: [[4, 4.6], [4, 9.3], [0, 9.3], [0, 4.6]]
    floor: tiles 8fb0bc
    walls: matt cfe3de
    lights: [[2, 6.95]]
    things:
      - {category: workbench, name: garage_workbench, wall: east, along: 6.55, gap: .015, variant: 6, color: red}
      - {category: screwdriver, on: garage_workbench, at: [.45, .14], variant: 1}
      - {category: spanner, on: garage_workbench, at: [-.35, .11], yaw: -20}
      - {category: pliers, on: garage_workbench, at: [0, -.14], yaw: -20, variant: 2}
      - {category: screws, on: garage_workbench, at: [-.68, .11], yaw: 10, variant: 3}
      - {category: spirit_level, on: garage_workbench, at: [.26, .01], yaw: -10, variant: 3}
      - {category: paint_tin, on: garage_workbench/shelf, at: [.2, -.14], variant: 1}
      - {category: spray_bottle, on: garage_workbench/shelf, at: [-.06, -.13], yaw: 25, variant: 2}
      - {category: saw, on: garage_workbench/drawer, at: [0, .08]}
      - {category: pegboard, wall: east, along: 6.55, gap: .005, height: 1.25, variant: 5}
      - {category: storage_rack, name: garage_storage_rack, wall: west, along: 7.65, gap: .015, variant: 6, color: red}
      - {category: cardboard_box, on: garage_storage_rack/shelf_1, at: [0, -.02], variant: 1}
      - {category: hard_hat, on: garage_storage_rack/shelf_2, at: [-.19, 0], yaw: 25, variant: 2}
      - {category: bucket, on: garage_storage_rack/shelf_2, at: [.16, -.02], variant: 1}
      - {category: drill, on: garage_storage_rack/shelf_3, at: [-.12, -.09], variant: 2}
      - {category: paint_tin, on: garage_storage_rack/shelf_3, at: [.22, -.06], yaw: -20, variant: 2}
      - {category: paint_tin, on: garage_storage_rack/shelf_4, at: [-.12, -.08]}
      - {category: paint_tin, on: garage_storage_rack/shelf_4, at: [.2, -.06], variant: 2}
      - {category: storage_rack, name: garage_storage_rack2, wall: south, along: .8, gap: .015, variant: 6, color: red}
      - {category: drill, on: garage_storage_rack2/shelf_1, at: [-.01, -.07], yaw: -20, variant: 1}
      - {category: paint_tin, on: garage_storage_rack2/shelf_1, at: [-.4, -.09], variant: 2}
      - {category: drill, on: garage_storage_rack2/shelf_2, at: [-.04, -.11], yaw: 10, variant: 2}
      - {category: paint_tin, on: garage_storage_rack2/shelf_2, at: [-.39, -.05], yaw: 10}
      - {category: parcel, on: garage_storage_rack2/shelf_2, at: [.33, -.06], variant: 2}
      - {category: hard_hat, on: garage_storage_rack2/shelf_3, at: [0, -.02], variant: 2}
      - {category: paint_tin, on: garage_storage_rack2/shelf_3, at: [-.27, -.09]}
      - {category: bucket, on: garage_storage_rack2/shelf_4, at: [.29, -.02], variant: 2}
      - {category: extension_lead, on: garage_storage_rack2/shelf_4, at: [-.25, -.05], yaw: 10, variant: 1}
      - {category: tool_cabinet, name: garage_tool_cabinet, wall: south, along: 1.8, gap: .015, variant: 2, color: red}
      - {category: drill, on: garage_tool_cabinet, at: [.09, 0], yaw: 25, variant: 3}
      - {category: screws, on: garage_tool_cabinet, at: [-.19, -.05], yaw: -10}
      - {category: spanner, on: garage_tool_cabinet/level_2_drawer, at: [.07, .11]}
      - {category: spanner, on: garage_tool_cabinet/level_2_drawer, at: [-.15, .09], yaw: -20, variant: 1}
      - {category: screws, on: garage_tool_cabinet/level_3_drawer, at: [.07, .09], variant: 3}
      - {category: pliers, on: garage_tool_cabinet/level_4_drawer, at: [.05, .08], yaw: -10}
      - {category: tape_measure, on: garage_tool_cabinet/level_5_drawer, at: [.14, .1], yaw: 10, variant: 1}
      - {category: screws, on: garage_tool_cabinet/level_5_drawer, at: [-.19, .09], yaw: -10, variant: 3}
      - {category: freezer, name: garage_freezer, wall: east, along: 5.15, gap: .015, variant: 2}
      - {category: fish, on: garage_freezer, at: [-.02, -.09], yaw: 10, variant: 1}
      - {category: cardboard_box, wall: west, along: 8.99, gap: .06, variant: 6, size: [.46, .36, .34]}
      - {category: bucket, wall: east, along: 7.75, gap: .06}
      - {category: cardboard_box, wall: west, along: 6.15, gap: .06, variant: 7, size: [.4, .32, .28]}
      - {category: parcel, wall: north, along: 2.6, gap: .06, variant: 5, size: [.26, .18, .08]}
      - {category: clock, wall: west, along: 6.05, gap: .005, height: 1.8, variant: 8}
