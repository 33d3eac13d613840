# Generated: flat, seed 2 (plan studio, style terracotta).
format: 1
kind: flat
height: 2.55
start: [5.19, 7.1, 180]

doorways:
  - {at: [2.95, 4.7], width: 5.1}
  - {at: [5.9, 7.1], width: .96, door: front_door, name: front_door, into: kitchen, color: black}

windows:
  - {at: [0, 7.6], width: .6, up: [1.3, 2.15]}
  - {at: [5.9, 5.75], width: 1.3, up: [.9, 2.1]}
  - {at: [5.9, 2.35], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 2.35], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[5.9, 4.7], [5.9, 9.4], [0, 9.4], [0, 4.7]]
    floor: tiles c58a68
    walls: matt f3ead9
    lights: [[1.48, 7.05], [4.42, 7.05]]
    facings:
      - {wall: north, along: [2.42, 2.92], up: [.9, 1.47], of: metro f0dfb8}
      - {wall: north, along: [2.92, 3.52], up: [.9, 1.7], of: metro f0dfb8}
      - {wall: north, along: [3.52, 4.12], up: [.9, 1.47], of: metro f0dfb8}
      - {wall: north, along: [4.2, 5.7], up: [.9, 1.38], of: metro f0dfb8}
      - {wall: west, along: [6.6, 7.2], up: [.9, 1.47], of: metro f0dfb8}
      - {wall: west, along: [7.2, 8], up: [.9, 1.24], of: metro f0dfb8}
      - {wall: west, along: [8, 9.2], up: [.9, 1.47], of: metro f0dfb8}
    things:
      - {category: mat, wall: east, along: 7.1, gap: .15, variant: 4}
      - {category: fridge, name: kitchen_fridge, wall: west, along: 6.25, gap: .015}
      - {category: lettuce, on: kitchen_fridge, at: [-.12, -.11]}
      - {category: onion, on: kitchen_fridge, at: [.2, -.09], yaw: 10, variant: 1}
      - {category: sausages, on: kitchen_fridge/shelf_1, at: [-.16, -.1], yaw: -10, variant: 3}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [.01, -.11], yaw: 25, variant: 2}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [.05, -.16], variant: 1}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [-.17, -.14], yaw: -10, variant: 2}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: west, along: 6.9, gap: .015, variant: 4, size: [.6, .62, .9], color: yellow}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true}
      - {category: glass, on: kitchen_drawer_unit, at: [.24, -.21], variant: 1}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.04, .07]}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.13, .08], variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit, wall: west, along: 6.9, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit/left_cupboard, at: [0, -.03], yaw: -20}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [-.02, -.07], variant: 3}
      - {category: sink_unit, name: kitchen_sink_unit, wall: west, along: 7.6, gap: .015, variant: 6, size: [.8, .62, 1.26], color: yellow}
      - {category: sponge, on: kitchen_sink_unit/left_cupboard, at: [.01, -.15], yaw: 10, variant: 3}
      - {category: mat, at: [.995, 7.6], yaw: -90, variant: 5, color: red}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: west, along: 8.3, gap: .015, variant: 7, size: [.6, .62, .9], color: yellow}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.08, .18], fixed: true, variant: 1}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.05, -.21], variant: 3}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.23, -.22], variant: 3}
      - {category: pot, on: kitchen_cupboard_unit/cupboard, at: [.02, -.05], yaw: 25, variant: 3}
      - {category: cereal_box, on: kitchen_cupboard_unit/shelf_1, at: [0, -.17], variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: west, along: 8.3, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [.01, -.04], yaw: 25, variant: 2}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/right_cupboard, at: [0, -.03], variant: 1}
      - {category: socket, wall: west, along: 8.3, gap: .005, height: 1.22, variant: 6}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: west, along: 8.9, gap: .015, variant: 4, size: [.6, .62, .9], color: yellow}
      - {category: dish_rack, on: kitchen_drawer_unit2, at: [-.05, .11]}
      - {category: charger, on: kitchen_drawer_unit2/bottom_drawer, at: [-.11, .06], yaw: 25, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: west, along: 8.9, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [-.01, -.04], yaw: -20, variant: 1}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [-.01, -.04], yaw: 25, variant: 3}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: north, along: 3.82, gap: .015, variant: 7, size: [.6, .62, .9], color: yellow}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 1}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/cupboard, at: [.11, -.2], variant: 3}
      - {category: crisp_packet, on: kitchen_cupboard_unit2/cupboard, at: [.11, -.12], variant: 2}
      - {category: bottle, on: kitchen_cupboard_unit2/shelf_1, at: [.2, -.14], yaw: -20, variant: 1}
      - {category: flour_bag, on: kitchen_cupboard_unit2/shelf_1, at: [-.18, -.16], variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: north, along: 3.82, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit4/left_cupboard, at: [-.02, -.03], yaw: 10, variant: 3}
      - {category: cup_and_saucer, on: kitchen_wall_unit4/right_cupboard, at: [.01, -.02], yaw: -10}
      - {category: socket, wall: north, along: 3.82, gap: .005, height: 1.22, variant: 7}
      - {category: drawer_unit, name: kitchen_drawer_unit3, wall: north, along: 3.22, gap: .015, variant: 4, size: [.6, .62, .9], color: yellow}
      - {category: hob, on: kitchen_drawer_unit3, variant: 3}
      - {category: spatula, on: kitchen_drawer_unit3/top_drawer, at: [-.01, .04], yaw: 25, variant: 3}
      - {category: tongs, on: kitchen_drawer_unit3/middle_drawer, at: [-.02, .04], yaw: -20, variant: 3}
      - {category: batteries, on: kitchen_drawer_unit3/bottom_drawer, at: [-.05, .1], yaw: -20, variant: 1}
      - {category: extractor_hood, wall: north, along: 3.22, gap: .005, height: 1.67, variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: north, along: 2.67, gap: .015, variant: 7, size: [.5, .62, .9], color: yellow}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 3}
      - {category: bread, on: kitchen_cupboard_unit3, at: [.08, .21], variant: 1}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [.02, -.15], variant: 2}
      - {category: mixing_bowl, on: kitchen_cupboard_unit3/cupboard, at: [.02, -.05], yaw: 25, variant: 1}
      - {category: colander, on: kitchen_cupboard_unit3/shelf_1, at: [.01, -.04], yaw: 10, variant: 2}
      - {category: oven_unit, name: kitchen_oven_unit, wall: north, along: 2.1, gap: .015, variant: 5, color: yellow}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [-.04, -.03], yaw: -20}
      - {category: dining_table, at: [2.945, 6.85], yaw: 90, variant: 4}
      - {category: chair, at: [3.604, 6.52], yaw: -90, variant: 7, color: brown}
      - {category: chair, at: [3.604, 7.18], yaw: -90, variant: 7, color: brown}
      - {category: chair, at: [2.286, 6.52], yaw: 90, variant: 7, color: brown}
      - {category: chair, at: [2.286, 7.18], yaw: 90, variant: 7, color: brown}
      - {category: radiator, wall: east, along: 5.75, gap: .01, variant: 6}
      - {category: prep_counter, name: kitchen_prep_counter, wall: north, along: 4.95, gap: .015, variant: 4, color: yellow}
      - {category: coffee_machine, on: kitchen_prep_counter, at: [-.58, .14], variant: 2}
      - {category: bananas, on: kitchen_prep_counter, at: [.18, .18], variant: 2}
      - {category: plate_stack, on: kitchen_prep_counter/left_cupboard, at: [-.03, -.08], yaw: 10, variant: 2}
      - {category: jar, on: kitchen_prep_counter/middle_cupboard_shelf_1, at: [.06, -.16]}
      - {category: freezer, name: kitchen_freezer, wall: west, along: 5.35, gap: .015, variant: 6}
      - {category: fish, on: kitchen_freezer, at: [.03, -.09], variant: 3}
      - {category: bin, wall: east, along: 5.15, gap: .03, variant: 7}
      - {category: clock, wall: north, along: 1.05, gap: .005, height: 1.8, variant: 3}
      - {category: calendar, wall: east, along: 8.35, gap: .005, height: 1.3, variant: 2}
      - {category: flower_picture, wall: east, along: 8.85, gap: .005, height: 1.3, variant: 7}

  living_room:
    outline: [[5.9, 0], [5.9, 4.7], [0, 4.7], [0, 0]]
    floor: planks b98a5c
    walls: matt ecd5ba
    lights: [[1.48, 2.35], [4.42, 2.35]]
    things:
      - {category: single_bed, name: living_room_single_bed, wall: south, along: .53, gap: .015, variant: 7, size: [.9, 1.96, .84], color: orange}
      - {category: t_shirt, on: living_room_single_bed, at: [-.03, -.26], variant: 2}
      - {category: book, on: living_room_single_bed, at: [.17, .32], yaw: -10, variant: 1}
      - {category: picture, wall: south, along: .53, gap: .005, height: 1.35, variant: 3}
      - {category: nightstand, name: living_room_nightstand, wall: south, along: 1.36, gap: .015, variant: 6}
      - {category: table_lamp, on: living_room_nightstand, at: [-.09, .06], variant: 2}
      - {category: book, on: living_room_nightstand, at: [.14, -.06], variant: 2}
      - {category: tv_stand, name: living_room_tv_stand, wall: south, along: 2.95, gap: .015, variant: 1}
      - {category: tv, on: living_room_tv_stand, variant: 2}
      - {category: book, on: living_room_tv_stand, at: [.7, .04]}
      - {category: light_bulb, on: living_room_tv_stand/left_cupboard, at: [-.06, -.08], yaw: -20, variant: 2}
      - {category: candle, on: living_room_tv_stand/shelf_1, at: [-.18, -.06], variant: 1}
      - {category: herb_pot, on: living_room_tv_stand/shelf_1, at: [.13, -.04], yaw: 10, variant: 2}
      - {category: torch, on: living_room_tv_stand/right_cupboard, at: [-.04, -.07], yaw: -10, variant: 2}
      - {category: sofa, at: [2.95, 3.075], color: green}
      - {category: coffee_table, name: living_room_coffee_table, at: [2.95, 1.735], yaw: 180, variant: 2}
      - {category: remote, on: living_room_coffee_table, at: [.13, -.1], yaw: -10, variant: 3}
      - {category: glass, on: living_room_coffee_table, at: [-.12, -.12], variant: 3}
      - {category: rug, at: [2.95, 1.915], yaw: 180, variant: 7, color: red}
      - {category: curtains, wall: east, along: 2.35, gap: .045, height: .04, variant: 1, size: [2.1, .1, 2.3], color: orange}
      - {category: radiator, wall: east, along: 2.35, gap: .01, variant: 7}
      - {category: wardrobe, name: living_room_wardrobe, wall: west, along: 3.75, gap: .015, variant: 6}
      - {category: folded_clothes, on: living_room_wardrobe/right_door_shelf_1, at: [.03, -.02], yaw: 25, variant: 2}
      - {category: jeans, on: living_room_wardrobe/right_door_shelf_2, at: [-.06, -.01], variant: 2}
      - {category: chest_of_drawers, name: living_room_chest_of_drawers, wall: south, along: 4.75, gap: .015, variant: 7}
      - {category: vase, on: living_room_chest_of_drawers, at: [.11, .02], yaw: 25, variant: 1}
      - {category: candle, on: living_room_chest_of_drawers, at: [-.3, -.02], yaw: -10, variant: 3}
      - {category: tape, on: living_room_chest_of_drawers/bottom_drawer, at: [.05, .08], yaw: 25, variant: 3}
      - {category: mirror, wall: south, along: 4.75, gap: .005, height: 1.15, variant: 1}
      - {category: bookshelf, name: living_room_bookshelf, wall: east, along: 3.85, gap: .015, variant: 1}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [-.13, -.02], variant: 1}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [-.18, -.02], variant: 3}
      - {category: camera, on: living_room_bookshelf/shelf_3, at: [-.24, -.05], yaw: 10, variant: 1}
      - {category: bowl, on: living_room_bookshelf/shelf_3, at: [-.03, -.02], yaw: 10, variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [-.1, -.03], variant: 2}
      - {category: book, on: living_room_bookshelf/shelf_5, at: [-.21, 0], yaw: -10}
      - {category: herb_pot, on: living_room_bookshelf/shelf_5, at: [.02, -.02]}
      - {category: armchair, wall: east, along: 2.95, gap: .15, variant: 6, color: orange}
      - {category: floor_lamp, wall: south, along: 5.61, gap: .05, variant: 3}
      - {category: picture, wall: south, along: 2.35, gap: .005, height: 1.3, variant: 4}
      - {category: flower_picture, wall: west, along: .85, gap: .005, height: 1.3, variant: 8}
      - {category: flower_picture, wall: south, along: 3.55, gap: .005, height: 1.3, variant: 9}
