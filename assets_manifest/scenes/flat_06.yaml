# Generated: flat, seed 6 (plan studio_with_bathroom, style rose).
format: 1
kind: flat
height: 2.55
start: [.71, 5.7, 0]

doorways:
  - {at: [.7, 6.8], door: door, name: bathroom_door, into: bathroom, hinge: right}
  - {at: [2.7, 5.7], width: 1.2}
  - {at: [4.9, 4.6], width: 1.2}
  - {at: [0, 5.7], width: .96, door: front_door, name: front_door, into: hall, color: orange}

windows:
  - {at: [4.65, 9.5], width: .6, up: [1.3, 2.15]}
  - {at: [7.1, 5.45], width: 1.3, up: [.9, 2.1]}
  - {at: [3.55, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 2.4], width: 1.3, up: [.9, 2.1]}
  - {at: [1.75, 9.5], width: .9, up: [1.4, 2.1]}

rooms:
  kitchen:
    outline: [[7.1, 4.6], [7.1, 9.5], [2.7, 9.5], [2.7, 4.6]]
    floor: tiles e4d9d0
    walls: matt f3eee6
    lights: [[4.9, 7.05]]
    facings:
      - {wall: east, along: [6.28, 6.88], up: [.9, 1.47], of: metro ecc8c4}
      - {wall: east, along: [6.88, 7.48], up: [.9, 1.7], of: metro ecc8c4}
      - {wall: east, along: [7.48, 7.98], up: [.9, 1.47], of: metro ecc8c4}
      - {wall: north, along: [3.65, 4.25], up: [.9, 1.47], of: metro ecc8c4}
      - {wall: north, along: [4.25, 5.05], up: [.9, 1.24], of: metro ecc8c4}
      - {wall: north, along: [5.05, 6.25], up: [.9, 1.47], of: metro ecc8c4}
    things:
      - {category: fridge, name: kitchen_fridge, wall: north, along: 3.3, gap: .015, variant: 5}
      - {category: grapes, on: kitchen_fridge, at: [.04, -.12], variant: 2}
      - {category: yoghurt_pot, on: kitchen_fridge/shelf_1, at: [.1, -.14], variant: 3}
      - {category: cheese, on: kitchen_fridge/shelf_1, at: [-.08, -.13], variant: 2}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [.17, -.12], yaw: 10, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: north, along: 3.95, gap: .015, variant: 4, size: [.6, .62, .9], color: white}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 1}
      - {category: cup_and_saucer, on: kitchen_drawer_unit, at: [.2, -.18], variant: 1}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.06, .05], yaw: -10, variant: 1}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.01, .08], variant: 1}
      - {category: batteries, on: kitchen_drawer_unit/bottom_drawer, at: [-.12, .11], yaw: 10, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit, wall: north, along: 3.95, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: pink}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [.02, -.06], variant: 3}
      - {category: glass, on: kitchen_wall_unit/right_cupboard, at: [-.05, -.04], variant: 1}
      - {category: sink_unit, name: kitchen_sink_unit, wall: north, along: 4.65, gap: .015, variant: 5, size: [.8, .62, 1.26], color: white}
      - {category: sponge, on: kitchen_sink_unit/left_cupboard, at: [-.09, -.12]}
      - {category: sponge, on: kitchen_sink_unit/left_cupboard, at: [.09, -.15]}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: north, along: 5.35, gap: .015, variant: 6, size: [.6, .62, .9], color: white}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.01, .18], fixed: true, variant: 2}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.08, -.21], variant: 2}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.13, -.22]}
      - {category: frying_pan, on: kitchen_cupboard_unit/cupboard, at: [-.04, -.07]}
      - {category: flour_bag, on: kitchen_cupboard_unit/shelf_1, at: [-.04, -.12], yaw: 25}
      - {category: cereal_box, on: kitchen_cupboard_unit/shelf_1, at: [.15, -.15]}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: north, along: 5.35, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: pink}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [-.02, -.04]}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/right_cupboard, at: [.03, -.03], variant: 3}
      - {category: socket, wall: north, along: 5.35, gap: .005, height: 1.22, variant: 7}
      - {category: dishwasher, wall: north, along: 5.95, gap: .015, variant: 6}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: north, along: 5.95, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: pink}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [.02, -.06]}
      - {category: glass, on: kitchen_wall_unit3/right_cupboard, at: [.06, -.07]}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: east, along: 6.58, gap: .015, variant: 6, size: [.6, .62, .9], color: white}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 3}
      - {category: tin, on: kitchen_cupboard_unit2/cupboard, at: [.09, -.12]}
      - {category: jar, on: kitchen_cupboard_unit2/shelf_1, at: [.03, -.17], yaw: 25}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/shelf_1, at: [-.11, -.14], yaw: -10, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: east, along: 6.58, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: pink}
      - {category: cup_and_saucer, on: kitchen_wall_unit4/left_cupboard, at: [0, -.04]}
      - {category: cup_and_saucer, on: kitchen_wall_unit4/right_cupboard, at: [0, -.02], yaw: 25}
      - {category: socket, wall: east, along: 6.58, gap: .005, height: 1.22, variant: 8}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: east, along: 7.18, gap: .015, variant: 4, size: [.6, .62, .9], color: white}
      - {category: hob, on: kitchen_drawer_unit2, variant: 2}
      - {category: rolling_pin, on: kitchen_drawer_unit2/top_drawer, at: [.03, .04], yaw: 25, variant: 3}
      - {category: extractor_hood, wall: east, along: 7.18, gap: .005, height: 1.67}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: east, along: 7.73, gap: .015, variant: 6, size: [.5, .62, .9], color: white}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21]}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15]}
      - {category: pot, on: kitchen_cupboard_unit3/cupboard, at: [.02, -.08], yaw: 25, variant: 2}
      - {category: grater, on: kitchen_cupboard_unit3/shelf_1, at: [-.07, -.18], yaw: -10, variant: 2}
      - {category: oven_unit, name: kitchen_oven_unit, wall: east, along: 8.3, gap: .015, variant: 5, color: white}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.02, -.08], variant: 3}
      - {category: dining_table, name: kitchen_dining_table, at: [4.7, 6.845], yaw: 180, variant: 6}
      - {category: candle, on: kitchen_dining_table, variant: 2}
      - {category: chair, at: [5.03, 7.504], color: white}
      - {category: chair, at: [4.37, 7.504], color: white}
      - {category: chair, at: [5.03, 6.186], yaw: 180, color: white}
      - {category: chair, at: [4.37, 6.186], yaw: 180, color: white}
      - {category: rug, at: [4.7, 6.845], yaw: 180, variant: 4, size: [2.4, 2.1, .008], color: purple}
      - {category: radiator, wall: east, along: 5.45, gap: .01}
      - {category: bin, wall: west, along: 4.826, gap: .03, variant: 2}
      - {category: recycling_bin, wall: south, along: 6.5, gap: .04, variant: 7, size: [.46, .34, .38]}
      - {category: plant, wall: east, along: 9.169, gap: .05, variant: 3}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: west, along: 7.05, gap: .005, height: 1.56, variant: 8}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [.2, .04]}
      - {category: mug, on: kitchen_wall_shelf, at: [-.42, .01], yaw: 10, variant: 1}
      - {category: herb_pot, on: kitchen_wall_shelf, at: [.34, 0], yaw: 10, variant: 1}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [.04, .03], yaw: 10, variant: 3}
      - {category: jar, on: kitchen_wall_shelf, at: [-.21, -.01], yaw: -20, variant: 3}
      - {category: clock, wall: west, along: 8.25, gap: .005, height: 1.8, variant: 2}
      - {category: calendar, wall: south, along: 6.2, gap: .005, height: 1.3, variant: 3}
      - {category: flower_picture, wall: east, along: 9.05, gap: .005, height: 1.3}
      - {category: flower_picture, wall: north, along: 6.6, gap: .005, height: 1.3, variant: 1}

  living_room:
    outline: [[7.1, 0], [7.1, 4.6], [0, 4.6], [0, 0]]
    floor: fabric cbbfae
    walls: matt e3dbe6
    lights: [[1.77, 2.3], [5.33, 2.3]]
    things:
      - {category: single_bed, name: living_room_single_bed, wall: west, along: .53, gap: .015, variant: 3, size: [.9, 1.96, .84], color: pink}
      - {category: headphones, on: living_room_single_bed, at: [.15, .33]}
      - {category: t_shirt, on: living_room_single_bed, at: [-.03, -.23], yaw: 10, variant: 1}
      - {category: picture, wall: west, along: .53, gap: .005, height: 1.35, variant: 2}
      - {category: nightstand, name: living_room_nightstand, wall: west, along: 1.36, gap: .015, variant: 2}
      - {category: table_lamp, on: living_room_nightstand, at: [-.09, .06], variant: 2}
      - {category: wristwatch, on: living_room_nightstand, at: [.1, -.14]}
      - {category: light_bulb, on: living_room_nightstand/top_drawer, at: [-.06, .06], yaw: -20, variant: 3}
      - {category: tv_stand, name: living_room_tv_stand, wall: north, along: 3.35, gap: .015, variant: 1}
      - {category: tv, on: living_room_tv_stand}
      - {category: torch, on: living_room_tv_stand/left_cupboard, at: [-.07, -.04], yaw: 25, variant: 1}
      - {category: book, on: living_room_tv_stand/shelf_1, at: [.13, -.06], variant: 1}
      - {category: sofa, at: [3.35, 1.525], yaw: 180, variant: 7, color: purple}
      - {category: coffee_table, name: living_room_coffee_table, at: [3.35, 2.865], variant: 5}
      - {category: remote, on: living_room_coffee_table, at: [-.35, -.05], yaw: -20, variant: 1}
      - {category: game_controller, on: living_room_coffee_table, at: [.42, -.08]}
      - {category: rug, at: [3.35, 2.685], variant: 4, color: purple}
      - {category: curtains, wall: south, along: 3.55, gap: .045, height: .04, variant: 2, size: [2.1, .1, 2.3], color: pink}
      - {category: radiator, wall: south, along: 3.55, gap: .01, variant: 1}
      - {category: radiator, wall: west, along: 2.4, gap: .01, variant: 2}
      - {category: wardrobe, name: living_room_wardrobe, wall: south, along: 6.35, gap: .015, variant: 3}
      - {category: folded_clothes, on: living_room_wardrobe/left_door_shelf_1, at: [.03, -.05], variant: 3}
      - {category: t_shirt, on: living_room_wardrobe/right_door_shelf_1, at: [0, -.01], yaw: 25, variant: 3}
      - {category: chest_of_drawers, name: living_room_chest_of_drawers, wall: west, along: 3.9, gap: .015, variant: 1}
      - {category: candle, on: living_room_chest_of_drawers, at: [-.27, .05], yaw: 25, variant: 1}
      - {category: speaker, on: living_room_chest_of_drawers, at: [.22, -.03], yaw: 25}
      - {category: charger, on: living_room_chest_of_drawers/middle_drawer, at: [.29, .07], yaw: -10, variant: 1}
      - {category: mirror, wall: west, along: 3.9, gap: .005, height: 1.15, variant: 8}
      - {category: bookshelf, name: living_room_bookshelf, wall: north, along: 6.35, gap: .015, variant: 6}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.17, -.02], variant: 3}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [.09, -.02], variant: 2}
      - {category: book, on: living_room_bookshelf/shelf_3, at: [-.27, 0], variant: 2}
      - {category: speaker, on: living_room_bookshelf/shelf_3, at: [.26, 0], yaw: -20, variant: 3}
      - {category: candle, on: living_room_bookshelf/shelf_3, at: [-.04, -.04], variant: 1}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [.17, -.02], variant: 1}
      - {category: speaker, on: living_room_bookshelf/shelf_5, at: [.26, 0], yaw: 10, variant: 2}
      - {category: bowl, on: living_room_bookshelf/shelf_5, at: [-.05, -.02], yaw: -10, variant: 1}
      - {category: floor_lamp, wall: south, along: 5.55, gap: .05, variant: 3}
      - {category: plant, wall: east, along: 3.1, gap: .05, variant: 4}
      - {category: flower_picture, wall: south, along: 1.25, gap: .005, height: 1.3, variant: 2}
      - {category: picture, wall: north, along: 1.55, gap: .005, height: 1.3, variant: 3}

  hall:
    outline: [[2.7, 4.6], [2.7, 6.8], [0, 6.8], [0, 4.6]]
    floor: fabric cbbfae
    walls: matt e3dbe6
    lights: [[1.35, 5.7]]
    things:
      - {category: mat, wall: west, along: 5.7, gap: .15, variant: 8}
      - {category: coat_rack, wall: south, along: .63, gap: .005, height: .8, variant: 6}
      - {category: shoes, wall: south, along: .83, gap: .05}
      - {category: shoes, wall: south, along: .48, gap: .07, variant: 1}
      - {category: rug, at: [1.545, 5.7], yaw: 90, variant: 4, size: [1.5, 1, .008], color: purple}
      - {category: backpack, wall: south, along: 1.129, gap: .05, variant: 6}
      - {category: picture, wall: north, along: 1.65, gap: .005, height: 1.3, variant: 4}
      - {category: picture, wall: south, along: 1.65, gap: .005, height: 1.3, variant: 5}

  bathroom:
    outline: [[2.7, 6.8], [2.7, 9.5], [0, 9.5], [0, 6.8]]
    floor: tiles c9b4b0
    walls: matt f6eeea
    lights: [[1.35, 8.15]]
    facings:
      - {wall: east, along: [6.8, 9.5], up: [.1, 1.3], of: metro ecc8c4}
      - {wall: north, along: [0, 2.7], up: [.1, 1.3], of: metro ecc8c4}
      - {wall: south, along: [0, 2.7], up: [.1, 1.3], of: metro ecc8c4}
      - {wall: west, along: [6.8, 9.5], up: [.1, 1.3], of: metro ecc8c4}
    things:
      - {category: bath, wall: east, along: 7.73, gap: .015}
      - {category: toilet, wall: north, along: 1.35, gap: .015, variant: 1}
      - {category: toilet_roll, wall: north, along: 1.69, gap: .05, variant: 3}
      - {category: washbasin, wall: north, along: .85, gap: .015, variant: 7}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: north, along: .85, gap: .005, height: 1.08, variant: 9, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0]}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0]}
      - {category: mirror, wall: north, along: .85, gap: .005, height: 1.45, variant: 10, size: [.6, .03, .66]}
      - {category: towel_rail, wall: west, along: 8.85, gap: .005, height: .7, variant: 7, color: pink}
      - {category: bin, wall: north, along: .45, gap: .03, variant: 3}
