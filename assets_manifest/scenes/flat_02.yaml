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
  - {at: [0, 8.65], width: 1.3, up: [.9, 2.1]}
  - {at: [6, 5.15], width: 1.3, up: [.9, 2.1]}
  - {at: [1.2, 0], width: .9, up: [1.4, 2.1]}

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
      - {wall: north, along: [4.25, 5.75], up: [.9, 1.38], of: metro a9c7bd}
      - {wall: west, along: [10.1, 10.7], up: [.9, 1.47], of: metro a9c7bd}
      - {wall: west, along: [10.7, 11.5], up: [.9, 1.24], of: metro a9c7bd}
      - {wall: west, along: [11.5, 12.1], up: [.9, 1.47], of: metro a9c7bd}
    things:
      - {category: mat, wall: east, along: 9.9, gap: .15, variant: 3}
      - {category: fridge, name: kitchen_fridge, wall: west, along: 9.75, gap: .015, variant: 2}
      - {category: onion, on: kitchen_fridge, at: [-.06, -.1], yaw: 25, variant: 1}
      - {category: cheese, on: kitchen_fridge/shelf_1, at: [-.06, -.15], yaw: 10, variant: 1}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [.02, -.13], variant: 3}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: west, along: 10.4, gap: .015, variant: 4, size: [.6, .62, .9], color: yellow}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 2}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.11, .07], variant: 3}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.1, .06], yaw: 10, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit, wall: west, along: 10.4, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [0, -.07], variant: 1}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [0, -.07]}
      - {category: sink_unit, name: kitchen_sink_unit, wall: west, along: 11.1, gap: .015, variant: 6, size: [.8, .62, 1.26], color: yellow}
      - {category: spray_bottle, on: kitchen_sink_unit/left_cupboard, at: [-.02, -.15], yaw: 25, variant: 2}
      - {category: mat, at: [.995, 11.1], yaw: -90, variant: 4, color: red}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: west, along: 11.8, gap: .015, variant: 6, size: [.6, .62, .9], color: yellow}
      - {category: toaster, on: kitchen_cupboard_unit, at: [-.02, .18], fixed: true, variant: 1}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.14, -.21], variant: 3}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.18, -.22], variant: 3}
      - {category: grater, on: kitchen_cupboard_unit/cupboard, at: [-.13, -.15], yaw: -10, variant: 3}
      - {category: crisp_packet, on: kitchen_cupboard_unit/shelf_1, at: [-.06, -.14], variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: west, along: 11.8, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit2/left_cupboard, at: [0, -.04], yaw: 10, variant: 3}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/right_cupboard, at: [-.03, -.03]}
      - {category: socket, wall: west, along: 11.8, gap: .005, height: 1.22, variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: north, along: 2.03, gap: .015, variant: 6, size: [.6, .62, .9], color: yellow}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 2}
      - {category: snack_box, on: kitchen_cupboard_unit2/cupboard, at: [-.01, -.12], yaw: -20, variant: 2}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/cupboard, at: [.09, -.21]}
      - {category: cereal_box, on: kitchen_cupboard_unit2/shelf_1, at: [.12, -.13], yaw: -20, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: north, along: 2.03, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [.03, -.07], variant: 3}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [.01, -.04], yaw: 10, variant: 2}
      - {category: socket, wall: north, along: 2.03, gap: .005, height: 1.22, variant: 2}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: north, along: 2.63, gap: .015, variant: 4, size: [.6, .62, .9], color: yellow}
      - {category: hob, on: kitchen_drawer_unit2}
      - {category: peeler, on: kitchen_drawer_unit2/top_drawer, at: [-.07, .09], yaw: 10, variant: 2}
      - {category: extractor_hood, wall: north, along: 2.63, gap: .005, height: 1.67, variant: 5}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: north, along: 3.18, gap: .015, variant: 6, size: [.5, .62, .9], color: yellow}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21]}
      - {category: moka_pot, on: kitchen_cupboard_unit3, at: [.07, .22], variant: 1}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [.02, -.15], variant: 3}
      - {category: mixing_bowl, on: kitchen_cupboard_unit3/cupboard, at: [-.05, -.08], yaw: -10, variant: 3}
      - {category: pot, on: kitchen_cupboard_unit3/shelf_1, at: [.02, -.05], yaw: 25, variant: 3}
      - {category: oven_unit, name: kitchen_oven_unit, wall: north, along: 3.75, gap: .015, variant: 3, color: yellow}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.02, -.04], yaw: -10, variant: 1}
      - {category: dining_table, at: [3.005, 9.75], yaw: -90, variant: 3}
      - {category: chair, at: [2.346, 10.08], yaw: 90, variant: 4, color: brown}
      - {category: chair, at: [2.346, 9.42], yaw: 90, variant: 4, color: brown}
      - {category: chair, at: [3.664, 10.08], yaw: -90, variant: 4, color: brown}
      - {category: chair, at: [3.664, 9.42], yaw: -90, variant: 4, color: brown}
      - {category: radiator, wall: west, along: 8.65, gap: .01, variant: 5}
      - {category: prep_counter, name: kitchen_prep_counter, wall: north, along: 5, gap: .015, variant: 7, color: yellow}
      - {category: coffee_machine, on: kitchen_prep_counter, at: [-.58, .14], variant: 3}
      - {category: kitchen_timer, on: kitchen_prep_counter, at: [.55, .24]}
      - {category: plate_stack, on: kitchen_prep_counter/left_cupboard, at: [-.07, -.06], yaw: 10, variant: 2}
      - {category: mixing_bowl, on: kitchen_prep_counter/middle_cupboard, at: [.06, -.08], yaw: 10, variant: 1}
      - {category: bottle, on: kitchen_prep_counter/middle_cupboard_shelf_1, at: [.09, -.16], yaw: 25, variant: 3}
      - {category: tv_stand, name: kitchen_tv_stand, wall: east, along: 8.65, gap: .015, variant: 6, size: [1.3, .44, .8]}
      - {category: vase, on: kitchen_tv_stand, at: [-.53, -.06], variant: 3}
      - {category: candle, on: kitchen_tv_stand, at: [.41, 0], yaw: -10}
      - {category: bowl, on: kitchen_tv_stand/shelf_1, at: [0, -.05], yaw: -20, variant: 3}
      - {category: jug, on: kitchen_tv_stand/right_cupboard, at: [.01, -.08], yaw: 10, variant: 2}
      - {category: mirror, wall: east, along: 8.65, gap: .005, height: 1.35, variant: 3}
      - {category: clock, wall: east, along: 11.25, gap: .005, height: 1.8}
      - {category: flower_picture, wall: east, along: 11.85, gap: .005, height: 1.3, variant: 2}
      - {category: flower_picture, wall: north, along: 1.1, gap: .005, height: 1.3, variant: 3}

  living_room:
    outline: [[6, 2.7], [6, 7.6], [0, 7.6], [0, 2.7]]
    floor: planks b98a5c
    walls: matt ecd5ba
    lights: [[1.5, 5.15], [4.5, 5.15]]
    things:
      - {category: single_bed, wall: south, along: 5.47, gap: .015, variant: 5, size: [.9, 1.96, .84], color: orange}
      - {category: picture, wall: south, along: 5.47, gap: .005, height: 1.35}
      - {category: nightstand, name: living_room_nightstand, wall: south, along: 4.64, gap: .015, variant: 4}
      - {category: table_lamp, on: living_room_nightstand, at: [-.09, .06], variant: 2}
      - {category: tape, on: living_room_nightstand/top_drawer, at: [-.03, .06]}
      - {category: tv_stand, name: living_room_tv_stand, wall: west, along: 5.15, gap: .015, variant: 6}
      - {category: tv, on: living_room_tv_stand, variant: 3}
      - {category: batteries, on: living_room_tv_stand/left_cupboard, at: [-.08, -.09], variant: 1}
      - {category: herb_pot, on: living_room_tv_stand/shelf_1, at: [-.17, -.04], yaw: -20, variant: 1}
      - {category: bowl, on: living_room_tv_stand/shelf_1, at: [.07, -.04], yaw: 10, variant: 3}
      - {category: light_bulb, on: living_room_tv_stand/right_cupboard, at: [-.02, -.12], variant: 3}
      - {category: sofa, at: [3.075, 5.15], yaw: -90, variant: 1, color: green}
      - {category: coffee_table, name: living_room_coffee_table, at: [1.735, 5.15], yaw: 90, variant: 2}
      - {category: remote, on: living_room_coffee_table, at: [-.46, .03], yaw: -20, variant: 2}
      - {category: game_controller, on: living_room_coffee_table, at: [.3, .13], yaw: -10, variant: 1}
      - {category: rug, at: [1.915, 5.15], yaw: 90, variant: 1, color: red}
      - {category: wardrobe, name: living_room_wardrobe, wall: east, along: 6.65, gap: .015}
      - {category: t_shirt, on: living_room_wardrobe/left_door_shelf_2, at: [-.01, -.02], yaw: -20, variant: 1}
      - {category: folded_clothes, on: living_room_wardrobe/right_door_shelf_2, at: [-.09, -.06], variant: 3}
      - {category: chest_of_drawers, name: living_room_chest_of_drawers, wall: west, along: 6.65, gap: .015, variant: 6}
      - {category: speaker, on: living_room_chest_of_drawers, at: [-.24, 0], variant: 3}
      - {category: book, on: living_room_chest_of_drawers, at: [.28, 0], yaw: 10}
      - {category: mirror, wall: west, along: 6.65, gap: .005, height: 1.15, variant: 4}
      - {category: bookshelf, name: living_room_bookshelf, wall: south, along: .8, gap: .015, variant: 3}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.19, -.02], variant: 3}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [-.14, -.02], variant: 1}
      - {category: candle, on: living_room_bookshelf/shelf_3, at: [.01, -.03], yaw: -10, variant: 1}
      - {category: book, on: living_room_bookshelf/shelf_3, at: [-.29, 0], yaw: -10}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [-.04, -.03], variant: 2}
      - {category: herb_pot, on: living_room_bookshelf/shelf_5, at: [-.07, -.01], yaw: -20, variant: 2}
      - {category: book, on: living_room_bookshelf/shelf_5, at: [.21, 0], yaw: -10}
      - {category: floor_lamp, wall: south, along: 4, gap: .05, variant: 5}
      - {category: plant, wall: south, along: 3.4, gap: .05, variant: 6}
      - {category: flower_picture, wall: west, along: 4.35, gap: .005, height: 1.3, variant: 4}
      - {category: picture, wall: west, along: 5.45, gap: .005, height: 1.3, variant: 1}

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
      - {category: shower, wall: east, along: .53, gap: .015, variant: 5}
      - {category: toilet, wall: west, along: 1.35, gap: .015, variant: 4}
      - {category: toilet_roll, wall: west, along: 1.69, gap: .05, variant: 5}
      - {category: washbasin, wall: north, along: 1.1, gap: .015, variant: 7}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: north, along: 1.1, gap: .005, height: 1.08, variant: 6, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 3}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 2}
      - {category: toothpaste, on: bathroom_wall_shelf, at: [.06, 0], yaw: -10, variant: 1}
      - {category: mirror, wall: north, along: 1.1, gap: .005, height: 1.45, variant: 5, size: [.6, .03, .66]}
      - {category: towel_rail, wall: west, along: .75, gap: .005, height: .7, variant: 1, color: orange}
      - {category: laundry_basket, wall: south, along: .5, gap: .05, variant: 7}
