# Generated: flat, seed 2 (plan studio, style terracotta).
format: 1
kind: flat
height: 2.55
start: [5.29, 9.9, 180]

doorways:
  - {at: [2.1, 2.7], door: door, name: bathroom_door, into: bathroom, hinge: right, opened: true}
  - {at: [3, 7.6], width: 5.2}
  - {at: [6, 9.9], width: .96, door: front_door, name: front_door, into: kitchen, color: brown}

windows:
  - {at: [0, 11.1], width: .6, up: [1.3, 2.15]}
  - {at: [6, 11.25], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 5.15], width: 1.3, up: [.9, 2.1]}
  - {at: [3.6, 2.7], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 1.35], width: .9, up: [1.4, 2.1]}

rooms:
  kitchen:
    outline: [[6, 7.6], [6, 12.3], [0, 12.3], [0, 7.6]]
    floor: tiles c58a68
    walls: matt f1e3cc
    lights: [[1.5, 9.95], [4.5, 9.95]]
    facings:
      - {wall: north, along: [1.73, 2.33], up: [.9, 1.47], of: metro a9c7bd}
      - {wall: north, along: [2.33, 2.93], up: [.9, 1.7], of: metro a9c7bd}
      - {wall: north, along: [2.93, 3.43], up: [.9, 1.47], of: metro a9c7bd}
      - {wall: north, along: [4.15, 5.65], up: [.9, 1.38], of: metro a9c7bd}
      - {wall: west, along: [10.1, 10.7], up: [.9, 1.47], of: metro a9c7bd}
      - {wall: west, along: [10.7, 11.5], up: [.9, 1.24], of: metro a9c7bd}
      - {wall: west, along: [11.5, 12.1], up: [.9, 1.47], of: metro a9c7bd}
    things:
      - {category: mat, wall: east, along: 9.9, gap: .15, variant: 3}
      - {category: fridge, name: kitchen_fridge, wall: west, along: 9.75, gap: .015}
      - {category: cucumber, on: kitchen_fridge, at: [-.08, -.1], variant: 3}
      - {category: ready_meal, on: kitchen_fridge/shelf_1, at: [.07, -.08], yaw: -20, variant: 2}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [-.17, -.1], yaw: 10, variant: 1}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [.16, -.11], yaw: -20}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: west, along: 10.4, gap: .015, variant: 6, size: [.6, .62, .9], color: yellow}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 3}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.05, .07], variant: 3}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.13, .08]}
      - {category: wall_unit, name: kitchen_wall_unit, wall: west, along: 10.4, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [0, -.07]}
      - {category: glass, on: kitchen_wall_unit/right_cupboard, at: [-.05, -.06], yaw: -20, variant: 2}
      - {category: sink_unit, name: kitchen_sink_unit, wall: west, along: 11.1, gap: .015, variant: 6, size: [.8, .62, 1.26], color: yellow}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [.02, -.17], yaw: 25, variant: 1}
      - {category: mat, at: [.995, 11.1], yaw: -90, variant: 4, color: red}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: west, along: 11.8, gap: .015, variant: 1, size: [.6, .62, .9], color: yellow}
      - {category: toaster, on: kitchen_cupboard_unit, at: [-.11, .18], fixed: true, variant: 1}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.11, -.21], variant: 2}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.19, -.22]}
      - {category: mixing_bowl, on: kitchen_cupboard_unit/cupboard, at: [-.1, -.09], yaw: -10, variant: 2}
      - {category: cereal_box, on: kitchen_cupboard_unit/shelf_1, at: [-.1, -.16], yaw: -10}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: west, along: 11.8, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/left_cupboard, at: [-.02, -.02], yaw: -10, variant: 1}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [-.01, -.04], yaw: -10, variant: 1}
      - {category: socket, wall: west, along: 11.8, gap: .005, height: 1.22, variant: 4}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: north, along: 2.03, gap: .015, variant: 1, size: [.6, .62, .9], color: yellow}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08]}
      - {category: snack_box, on: kitchen_cupboard_unit2/cupboard, at: [-.17, -.11], variant: 3}
      - {category: flour_bag, on: kitchen_cupboard_unit2/shelf_1, at: [.15, -.11], variant: 3}
      - {category: jar, on: kitchen_cupboard_unit2/shelf_1, at: [-.04, -.09], yaw: 25, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: north, along: 2.03, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/left_cupboard, at: [0, -.02], yaw: -10, variant: 2}
      - {category: glass, on: kitchen_wall_unit3/right_cupboard, at: [.04, -.04], variant: 1}
      - {category: socket, wall: north, along: 2.03, gap: .005, height: 1.22, variant: 5}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: north, along: 2.63, gap: .015, variant: 6, size: [.6, .62, .9], color: yellow}
      - {category: hob, on: kitchen_drawer_unit2}
      - {category: wooden_spoon, on: kitchen_drawer_unit2/top_drawer, at: [-.07, .09], yaw: -10, variant: 3}
      - {category: batteries, on: kitchen_drawer_unit2/bottom_drawer, at: [.14, .11], yaw: -10, variant: 1}
      - {category: extractor_hood, wall: north, along: 2.63, gap: .005, height: 1.67}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: north, along: 3.18, gap: .015, variant: 1, size: [.5, .62, .9], color: yellow}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 1}
      - {category: bananas, on: kitchen_cupboard_unit3, at: [.03, .19]}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15], variant: 2}
      - {category: colander, on: kitchen_cupboard_unit3/cupboard, at: [-.02, -.06], yaw: 10, variant: 2}
      - {category: grater, on: kitchen_cupboard_unit3/shelf_1, at: [-.13, -.14], yaw: 25}
      - {category: oven_unit, name: kitchen_oven_unit, wall: north, along: 3.75, gap: .015, variant: 3, color: yellow}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [0, -.05], yaw: -10, variant: 1}
      - {category: dining_table, name: kitchen_dining_table, at: [2.995, 9.75], yaw: 90, variant: 3}
      - {category: fruit_bowl, on: kitchen_dining_table, variant: 1}
      - {category: chair, at: [3.654, 9.42], yaw: -90, variant: 4, color: brown}
      - {category: chair, at: [3.654, 10.08], yaw: -90, variant: 4, color: brown}
      - {category: chair, at: [2.336, 9.42], yaw: 90, variant: 4, color: brown}
      - {category: chair, at: [2.336, 10.08], yaw: 90, variant: 4, color: brown}
      - {category: radiator, wall: east, along: 11.25, gap: .01, variant: 1}
      - {category: prep_counter, name: kitchen_prep_counter, wall: north, along: 4.9, gap: .015, variant: 4, color: yellow}
      - {category: coffee_machine, on: kitchen_prep_counter, at: [-.58, .14], variant: 3}
      - {category: bread, on: kitchen_prep_counter, at: [.5, .2], variant: 1}
      - {category: herb_pot, on: kitchen_prep_counter, at: [-.19, .18], variant: 2}
      - {category: plate_stack, on: kitchen_prep_counter/left_cupboard, at: [-.04, -.06], yaw: -20, variant: 1}
      - {category: freezer, name: kitchen_freezer, wall: west, along: 8.25, gap: .015, variant: 7}
      - {category: pizza, on: kitchen_freezer, at: [.06, -.06], variant: 3}
      - {category: bin, wall: east, along: 8.05, gap: .03, variant: 7}
      - {category: plant, wall: east, along: 8.65, gap: .05, variant: 4}
      - {category: clock, wall: north, along: 1.1, gap: .005, height: 1.8, variant: 3}
      - {category: calendar, wall: west, along: 8.95, gap: .005, height: 1.3, variant: 4}
      - {category: picture, wall: east, along: 8.08, gap: .005, height: 1.3, variant: 2}

  living_room:
    outline: [[6, 2.7], [6, 7.6], [0, 7.6], [0, 2.7]]
    floor: planks b98a5c
    walls: matt ecd5ba
    lights: [[1.5, 5.15], [4.5, 5.15]]
    things:
      - {category: single_bed, wall: east, along: 3.23, gap: .015, variant: 1, size: [.9, 1.96, .84], color: orange}
      - {category: picture, wall: east, along: 3.23, gap: .005, height: 1.35, variant: 3}
      - {category: nightstand, name: living_room_nightstand, wall: east, along: 4.06, gap: .015, variant: 3}
      - {category: table_lamp, on: living_room_nightstand, at: [-.09, .06], variant: 1}
      - {category: tv_stand, name: living_room_tv_stand, wall: east, along: 5.25, gap: .015, variant: 5}
      - {category: tv, on: living_room_tv_stand}
      - {category: vase, on: living_room_tv_stand, at: [.68, 0], variant: 1}
      - {category: charger, on: living_room_tv_stand/left_cupboard, at: [-.06, -.04], yaw: 25, variant: 1}
      - {category: candle, on: living_room_tv_stand/shelf_1, at: [-.16, -.06], yaw: -20, variant: 1}
      - {category: torch, on: living_room_tv_stand/right_cupboard, at: [-.06, -.08], variant: 3}
      - {category: sofa, at: [2.925, 5.25], yaw: 90, color: green}
      - {category: coffee_table, name: living_room_coffee_table, at: [4.265, 5.25], yaw: -90, variant: 5}
      - {category: remote, on: living_room_coffee_table, at: [.35, .06], yaw: -20, variant: 1}
      - {category: game_controller, on: living_room_coffee_table, at: [-.29, -.08], yaw: 25, variant: 3}
      - {category: book, on: living_room_coffee_table, at: [.2, 0], variant: 3}
      - {category: rug, at: [4.085, 5.25], yaw: -90, variant: 1, color: red}
      - {category: curtains, wall: west, along: 5.15, gap: .045, height: .04, variant: 7, size: [2.1, .1, 2.3], color: orange}
      - {category: radiator, wall: west, along: 5.15, gap: .01, variant: 2}
      - {category: wardrobe, name: living_room_wardrobe, wall: west, along: 3.45, gap: .015, variant: 5}
      - {category: folded_clothes, on: living_room_wardrobe/left_door_shelf_1, at: [0, -.01], yaw: 25, variant: 1}
      - {category: t_shirt, on: living_room_wardrobe/left_door_shelf_2, at: [-.01, -.05], variant: 2}
      - {category: folded_clothes, on: living_room_wardrobe/right_door_shelf_1, at: [-.04, -.04], yaw: -10, variant: 3}
      - {category: chest_of_drawers, name: living_room_chest_of_drawers, wall: east, along: 6.65, gap: .015, variant: 7}
      - {category: bowl, on: living_room_chest_of_drawers, at: [-.23, .04], yaw: -10}
      - {category: camera, on: living_room_chest_of_drawers, at: [.35, .08], yaw: 10, variant: 3}
      - {category: speaker, on: living_room_chest_of_drawers, at: [.12, 0], variant: 1}
      - {category: tape, on: living_room_chest_of_drawers/top_drawer, at: [-.26, .08], yaw: 10}
      - {category: light_bulb, on: living_room_chest_of_drawers/middle_drawer, at: [-.29, .09], yaw: -20, variant: 1}
      - {category: mirror, wall: east, along: 6.65, gap: .005, height: 1.15, variant: 4}
      - {category: bookshelf, name: living_room_bookshelf, wall: west, along: 6.65, gap: .015, variant: 4}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.13, -.02], variant: 3}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [.02, -.02], variant: 2}
      - {category: book, on: living_room_bookshelf/shelf_3, at: [.15, 0], variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [.07, -.01], variant: 3}
      - {category: bowl, on: living_room_bookshelf/shelf_5, at: [-.19, -.02], variant: 2}
      - {category: speaker, on: living_room_bookshelf/shelf_5, at: [.08, -.01], variant: 2}
      - {category: armchair, wall: west, along: 5.75, gap: .15, variant: 7, color: orange}
      - {category: flower_picture, wall: east, along: 4.85, gap: .005, height: 1.3}
      - {category: flower_picture, wall: east, along: 5.75, gap: .005, height: 1.3, variant: 1}
      - {category: picture, wall: south, along: 5.1, gap: .005, height: 1.3, variant: 4}

  bathroom:
    outline: [[2.8, 0], [2.8, 2.7], [0, 2.7], [0, 0]]
    floor: tiles d8bfa4
    walls: matt f4ecdf
    lights: [[1.4, 1.35]]
    facings:
      - {wall: east, along: [0, 2.7], up: [.1, 1.3], of: metro f0dfb8}
      - {wall: north, along: [0, 2.8], up: [.1, 1.3], of: metro f0dfb8}
      - {wall: south, along: [0, 2.8], up: [.1, 1.3], of: metro f0dfb8}
      - {wall: west, along: [0, 2.7], up: [.1, 1.3], of: metro f0dfb8}
    things:
      - {category: bath, wall: south, along: .93, gap: .015, variant: 5}
      - {category: mat, at: [.93, 1.135], variant: 4, color: orange}
      - {category: toilet, wall: west, along: 1.65, gap: .015}
      - {category: toilet_roll, wall: west, along: 1.99, gap: .05, variant: 2}
      - {category: washbasin, wall: north, along: 1.1, gap: .015, variant: 3}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: north, along: 1.1, gap: .005, height: 1.08, variant: 6, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 1}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 3}
      - {category: mirror, wall: north, along: 1.1, gap: .005, height: 1.45, variant: 5, size: [.6, .03, .66]}
      - {category: towel_rail, wall: east, along: .95, gap: .005, height: .7, variant: 5, color: orange}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: south, along: 2.1, gap: .005, height: 1.2}
      - {category: plasters, on: bathroom_medicine_cabinet, at: [0, -.02], yaw: -20, variant: 3}
