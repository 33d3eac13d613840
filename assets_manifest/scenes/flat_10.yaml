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
  - {at: [9.75, 5.8], width: .6, up: [1.3, 2.15]}
  - {at: [11.6, .9], width: 1.3, up: [.9, 2.1]}
  - {at: [4.6, 5.8], width: 1.3, up: [.9, 2.1]}
  - {at: [1.4, 2.9], width: .9, up: [1.4, 2.1]}

rooms:
  kitchen:
    outline: [[11.6, 0], [11.6, 5.8], [7.4, 5.8], [7.4, 0]]
    floor: tiles e6e4de
    walls: matt c9d5e0
    lights: [[9.5, 1.45], [9.5, 4.35]]
    facings:
      - {wall: east, along: [2.37, 2.87], up: [.9, 1.47], of: metro}
      - {wall: east, along: [2.87, 3.47], up: [.9, 1.7], of: metro}
      - {wall: east, along: [3.47, 4.07], up: [.9, 1.47], of: metro}
      - {wall: north, along: [8.75, 9.35], up: [.9, 1.47], of: metro}
      - {wall: north, along: [9.35, 10.15], up: [.9, 1.24], of: metro}
      - {wall: north, along: [10.15, 11.35], up: [.9, 1.47], of: metro}
    things:
      - {category: mat, wall: south, along: 9.5, gap: .15, variant: 4}
      - {category: fridge, name: kitchen_fridge, wall: north, along: 8.4, gap: .015, variant: 5}
      - {category: carrots, on: kitchen_fridge, at: [.08, -.07], yaw: -20}
      - {category: broccoli, on: kitchen_fridge, at: [-.16, -.08], yaw: -10, variant: 2}
      - {category: butter, on: kitchen_fridge/shelf_1, at: [-.04, -.11]}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [.17, -.11], yaw: -20, variant: 1}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [-.03, -.11], yaw: 10, variant: 1}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [-.16, -.09], variant: 2}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: north, along: 9.05, gap: .015, variant: 3, size: [.6, .62, .9], color: blue}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 2}
      - {category: mug, on: kitchen_drawer_unit, at: [.2, -.21], variant: 1}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.09, .05], yaw: -10}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.02, .04], yaw: 25, variant: 3}
      - {category: light_bulb, on: kitchen_drawer_unit/bottom_drawer, at: [.06, .09], yaw: -20, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit, wall: north, along: 9.05, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: blue}
      - {category: cup_and_saucer, on: kitchen_wall_unit/left_cupboard, at: [-.01, -.02], yaw: -20, variant: 3}
      - {category: glass, on: kitchen_wall_unit/right_cupboard, at: [.02, -.06], yaw: -20, variant: 3}
      - {category: sink_unit, name: kitchen_sink_unit, wall: north, along: 9.75, gap: .015, variant: 3, size: [.8, .62, 1.26], color: blue}
      - {category: sponge, on: kitchen_sink_unit/left_cupboard, at: [-.03, -.13], yaw: 25}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [.09, -.16], yaw: -10, variant: 3}
      - {category: mat, at: [9.75, 4.805], yaw: 180, variant: 5, color: grey}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: north, along: 10.45, gap: .015, variant: 3, size: [.6, .62, .9], color: blue}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.07, .18], fixed: true, variant: 3}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.17, -.21]}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.22, -.22]}
      - {category: pot, on: kitchen_cupboard_unit/cupboard, at: [-.07, -.12], variant: 1}
      - {category: bottle, on: kitchen_cupboard_unit/shelf_1, at: [-.08, -.17], variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: north, along: 10.45, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: blue}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [0, -.04], yaw: -20, variant: 2}
      - {category: glass, on: kitchen_wall_unit2/right_cupboard, at: [-.01, -.06], variant: 2}
      - {category: socket, wall: north, along: 10.45, gap: .005, height: 1.22, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: north, along: 11.05, gap: .015, variant: 3, size: [.6, .62, .9], color: blue}
      - {category: kitchen_scales, on: kitchen_drawer_unit2, at: [-.01, .16], variant: 1}
      - {category: torch, on: kitchen_drawer_unit2/middle_drawer, at: [.04, .04], yaw: -20}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: north, along: 11.05, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: blue}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [.01, -.06], yaw: -10}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/right_cupboard, at: [0, -.02], yaw: 10, variant: 3}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: east, along: 3.77, gap: .015, variant: 3, size: [.6, .62, .9], color: blue}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08]}
      - {category: cereal_box, on: kitchen_cupboard_unit2/cupboard, at: [.01, -.12], yaw: -20, variant: 2}
      - {category: tin, on: kitchen_cupboard_unit2/cupboard, at: [-.17, -.16]}
      - {category: bottle, on: kitchen_cupboard_unit2/shelf_1, at: [.19, -.12], variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: east, along: 3.77, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: blue}
      - {category: mug, on: kitchen_wall_unit4/left_cupboard, at: [.01, -.03], yaw: 25}
      - {category: mug, on: kitchen_wall_unit4/right_cupboard, at: [0, -.05], yaw: -10, variant: 1}
      - {category: socket, wall: east, along: 3.77, gap: .005, height: 1.22, variant: 2}
      - {category: drawer_unit, name: kitchen_drawer_unit3, wall: east, along: 3.17, gap: .015, variant: 3, size: [.6, .62, .9], color: blue}
      - {category: hob, on: kitchen_drawer_unit3, variant: 2}
      - {category: rolling_pin, on: kitchen_drawer_unit3/top_drawer, at: [.01, .11], variant: 3}
      - {category: charger, on: kitchen_drawer_unit3/bottom_drawer, at: [.14, .09], variant: 2}
      - {category: extractor_hood, wall: east, along: 3.17, gap: .005, height: 1.67, variant: 3}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: east, along: 2.62, gap: .015, variant: 3, size: [.5, .62, .9], color: blue}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21]}
      - {category: pepper_mill, on: kitchen_cupboard_unit3, at: [.08, .24]}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15], variant: 1}
      - {category: mixing_bowl, on: kitchen_cupboard_unit3/cupboard, at: [0, -.06], yaw: -20, variant: 2}
      - {category: colander, on: kitchen_cupboard_unit3/shelf_1, at: [-.03, -.09], variant: 3}
      - {category: oven_unit, name: kitchen_oven_unit, wall: east, along: 2.05, gap: .015, color: blue}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.03, -.09]}
      - {category: dining_table, at: [9.1, 2.895], yaw: 180, variant: 5}
      - {category: chair, at: [9.43, 3.554], variant: 7, color: black}
      - {category: chair, at: [8.77, 3.554], variant: 7, color: black}
      - {category: chair, at: [9.43, 2.236], yaw: 180, variant: 7, color: black}
      - {category: chair, at: [8.77, 2.236], yaw: 180, variant: 7, color: black}
      - {category: radiator, wall: east, along: .9, gap: .01, variant: 2}
      - {category: bin, wall: east, along: .3, gap: .03, variant: 5}
      - {category: plant, wall: south, along: 8.1, gap: .05, variant: 6}
      - {category: clock, wall: south, along: 10.5, gap: .005, height: 1.8, variant: 4}
      - {category: picture, wall: east, along: 4.7, gap: .005, height: 1.3, variant: 2}
      - {category: picture, wall: south, along: 8.5, gap: .005, height: 1.3, variant: 3}

  living_room:
    outline: [[7.4, 0], [7.4, 5.8], [2.8, 5.8], [2.8, 0]]
    floor: planks 9c7450
    walls: matt e9e9e4
    lights: [[5.1, 1.45], [5.1, 4.35]]
    things:
      - {category: single_bed, wall: north, along: 5.89, gap: .015, variant: 4, size: [.96, 2, .92], color: yellow}
      - {category: picture, wall: north, along: 5.89, gap: .005, height: 1.35, variant: 4}
      - {category: rug, at: [5.89, 3.925], yaw: 180, size: [2.3, 1.4, .008], color: grey}
      - {category: nightstand, name: living_room_nightstand, wall: north, along: 6.75, gap: .015, variant: 1}
      - {category: table_lamp, on: living_room_nightstand, at: [-.09, .06], variant: 3}
      - {category: tape, on: living_room_nightstand/bottom_drawer, at: [.05, .05], yaw: -20, variant: 2}
      - {category: tv_stand, name: living_room_tv_stand, wall: south, along: 5.1, gap: .015, variant: 4}
      - {category: tv, on: living_room_tv_stand, variant: 1}
      - {category: vase, on: living_room_tv_stand, at: [.68, .02], variant: 3}
      - {category: herb_pot, on: living_room_tv_stand/shelf_1, at: [.09, -.03], yaw: -20, variant: 1}
      - {category: batteries, on: living_room_tv_stand/right_cupboard, at: [-.02, -.09], yaw: 25, variant: 1}
      - {category: sofa, at: [5.1, 3.075], color: blue}
      - {category: coffee_table, name: living_room_coffee_table, at: [5.1, 1.735], yaw: 180, variant: 7}
      - {category: remote, on: living_room_coffee_table, at: [.03, -.01], yaw: -10, variant: 2}
      - {category: candle, on: living_room_coffee_table, at: [.32, -.1], yaw: 25}
      - {category: rug, at: [5.1, 1.915], yaw: 180, color: grey}
      - {category: radiator, wall: north, along: 4.6, gap: .01, variant: 3}
      - {category: chest_of_drawers, name: living_room_chest_of_drawers, wall: south, along: 3.6, gap: .015, variant: 3}
      - {category: speaker, on: living_room_chest_of_drawers, at: [-.22, -.02], variant: 1}
      - {category: bowl, on: living_room_chest_of_drawers, at: [.01, .09], variant: 1}
      - {category: charger, on: living_room_chest_of_drawers/top_drawer, at: [.08, .06], yaw: -20, variant: 1}
      - {category: light_bulb, on: living_room_chest_of_drawers/middle_drawer, at: [.07, .09], yaw: 25, variant: 1}
      - {category: mirror, wall: south, along: 3.6, gap: .005, height: 1.15, variant: 1}
      - {category: bookshelf, name: living_room_bookshelf, wall: south, along: 6.5, gap: .015, variant: 7}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [-.07, -.02], variant: 3}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [.11, -.03], variant: 3}
      - {category: herb_pot, on: living_room_bookshelf/shelf_3, at: [-.19, -.02], variant: 3}
      - {category: bowl, on: living_room_bookshelf/shelf_3, at: [.15, -.02], yaw: -10}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [.09, -.02], variant: 2}
      - {category: book, on: living_room_bookshelf/shelf_5, at: [-.25, 0]}
      - {category: camera, on: living_room_bookshelf/shelf_5, at: [.19, -.05], variant: 1}
      - {category: flower_picture, wall: south, along: 5, gap: .005, height: 1.3, variant: 6}
      - {category: flower_picture, wall: west, along: 1.3, gap: .005, height: 1.3, variant: 7}
      - {category: picture, wall: west, along: 3, gap: .005, height: 1.3, variant: 5}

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
      - {category: bath, wall: south, along: .93, gap: .015, variant: 3}
      - {category: mat, at: [.93, 4.035], variant: 5, color: yellow}
      - {category: toilet, wall: west, along: 4.55, gap: .015, variant: 2}
      - {category: toilet_roll, wall: west, along: 4.89, gap: .05, variant: 4}
      - {category: washbasin, wall: north, along: 1.2, gap: .015, variant: 3}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: north, along: 1.2, gap: .005, height: 1.08, variant: 6, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 3}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 3}
      - {category: mirror, wall: north, along: 1.2, gap: .005, height: 1.45, variant: 2, size: [.6, .03, .66]}
      - {category: towel_rail, wall: north, along: .5, gap: .005, height: .7, variant: 2, color: yellow}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: east, along: 4.15, gap: .005, height: 1.2}
      - {category: cough_syrup, on: bathroom_medicine_cabinet, at: [.06, -.01], yaw: -20, variant: 3}
      - {category: medicine_box, on: bathroom_medicine_cabinet, at: [-.09, -.04], variant: 1}
