# Generated: flat, seed 10 (plan studio, style navy).
format: 1
kind: flat
height: 2.55
start: [5.8, .71, 90]

doorways:
  - {at: [4.5, 3.05], width: 5.3}
  - {at: [5.8, 0], width: .96, door: front_door, name: front_door, into: kitchen, color: green}

windows:
  - {at: [6.75, 6.1], width: .6, up: [1.3, 2.15]}
  - {at: [7.2, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 3.05], width: 1.3, up: [.9, 2.1]}
  - {at: [2.85, 6.1], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[8.7, 0], [8.7, 6.1], [4.5, 6.1], [4.5, 0]]
    floor: stone d8d6d0
    walls: matt efece4
    lights: [[6.6, 1.52], [6.6, 4.58]]
    facings:
      - {wall: east, along: [.3, 1.8], up: [.9, 1.38], of: metro}
      - {wall: east, along: [2.62, 3.12], up: [.9, 1.47], of: metro}
      - {wall: east, along: [3.12, 3.72], up: [.9, 1.7], of: metro}
      - {wall: east, along: [3.72, 4.32], up: [.9, 1.47], of: metro}
      - {wall: north, along: [5.75, 6.35], up: [.9, 1.47], of: metro}
      - {wall: north, along: [6.35, 7.15], up: [.9, 1.24], of: metro}
      - {wall: north, along: [7.15, 7.75], up: [.9, 1.47], of: metro}
    things:
      - {category: mat, wall: south, along: 5.8, gap: .15, variant: 1}
      - {category: fridge, name: kitchen_fridge, wall: north, along: 8.1, gap: .015, variant: 4}
      - {category: tomatoes, on: kitchen_fridge, at: [-.1, -.1], yaw: -10, variant: 3}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [.1, -.15], yaw: -10, variant: 1}
      - {category: cheese, on: kitchen_fridge/shelf_1, at: [-.18, -.13], variant: 1}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [-.03, -.14], yaw: 25}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: north, along: 7.45, gap: .015, variant: 2, size: [.6, .62, .9], color: blue}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 2}
      - {category: cup_and_saucer, on: kitchen_drawer_unit, at: [.2, -.18], variant: 3}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.01, .07], variant: 2}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.07, .04], yaw: 25, variant: 2}
      - {category: light_bulb, on: kitchen_drawer_unit/bottom_drawer, at: [.18, .11], variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit, wall: north, along: 7.45, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: blue}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [.02, -.06], yaw: 10, variant: 2}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [0, -.06], variant: 2}
      - {category: sink_unit, name: kitchen_sink_unit, wall: north, along: 6.75, gap: .015, variant: 3, size: [.8, .62, 1.26], color: blue}
      - {category: spray_bottle, on: kitchen_sink_unit/left_cupboard, at: [.01, -.14], yaw: -20, variant: 2}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [-.11, -.18], yaw: 10}
      - {category: mat, at: [6.75, 5.105], yaw: 180, variant: 2, color: grey}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: north, along: 6.05, gap: .015, size: [.6, .62, .9], color: blue}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.07, .18], fixed: true, variant: 1}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.01, -.21]}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.2, -.22], variant: 1}
      - {category: frying_pan, on: kitchen_cupboard_unit/cupboard, at: [.01, -.06], yaw: 10}
      - {category: flour_bag, on: kitchen_cupboard_unit/shelf_1, at: [-.13, -.18], yaw: -10, variant: 2}
      - {category: snack_box, on: kitchen_cupboard_unit/shelf_1, at: [.13, -.15], variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: north, along: 6.05, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: blue}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [0, -.04], yaw: -20, variant: 2}
      - {category: glass, on: kitchen_wall_unit2/right_cupboard, at: [-.04, -.05], yaw: 25, variant: 1}
      - {category: socket, wall: north, along: 6.05, gap: .005, height: 1.22, variant: 6}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: east, along: 4.02, gap: .015, size: [.6, .62, .9], color: blue}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 2}
      - {category: jar, on: kitchen_cupboard_unit2/cupboard, at: [-.12, -.13]}
      - {category: tin, on: kitchen_cupboard_unit2/cupboard, at: [.11, -.1], yaw: 10}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/shelf_1, at: [.18, -.2], variant: 3}
      - {category: crisp_packet, on: kitchen_cupboard_unit2/shelf_1, at: [-.11, -.09], yaw: 25, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: east, along: 4.02, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: blue}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [-.02, -.06]}
      - {category: glass, on: kitchen_wall_unit3/right_cupboard, at: [.03, -.05]}
      - {category: socket, wall: east, along: 4.02, gap: .005, height: 1.22, variant: 7}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: east, along: 3.42, gap: .015, variant: 2, size: [.6, .62, .9], color: blue}
      - {category: hob, on: kitchen_drawer_unit2, variant: 1}
      - {category: tongs, on: kitchen_drawer_unit2/top_drawer, at: [-.03, .03], yaw: 25, variant: 3}
      - {category: batteries, on: kitchen_drawer_unit2/bottom_drawer, at: [-.09, .11], yaw: 10, variant: 1}
      - {category: extractor_hood, wall: east, along: 3.42, gap: .005, height: 1.67}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: east, along: 2.87, gap: .015, size: [.5, .62, .9], color: blue}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 3}
      - {category: kitchen_timer, on: kitchen_cupboard_unit3, at: [-.01, .25], variant: 2}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15], variant: 1}
      - {category: colander, on: kitchen_cupboard_unit3/cupboard, at: [0, -.06], variant: 3}
      - {category: grater, on: kitchen_cupboard_unit3/shelf_1, at: [-.14, -.17]}
      - {category: oven_unit, name: kitchen_oven_unit, wall: east, along: 2.3, gap: .015, variant: 1, color: blue}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [0, -.09], variant: 2}
      - {category: dining_table, name: kitchen_dining_table, at: [6.2, 3.055], variant: 1}
      - {category: candle, on: kitchen_dining_table}
      - {category: chair, at: [5.87, 2.396], yaw: 180, variant: 2, color: black}
      - {category: chair, at: [6.53, 2.396], yaw: 180, variant: 2, color: black}
      - {category: chair, at: [5.87, 3.714], variant: 2, color: black}
      - {category: chair, at: [6.53, 3.714], variant: 2, color: black}
      - {category: radiator, wall: south, along: 7.2, gap: .01, variant: 2}
      - {category: prep_counter, name: kitchen_prep_counter, wall: east, along: 1.05, gap: .015, variant: 6, color: blue}
      - {category: coffee_machine, on: kitchen_prep_counter, at: [-.58, .14], variant: 1}
      - {category: moka_pot, on: kitchen_prep_counter, at: [.3, .21], variant: 2}
      - {category: bottle, on: kitchen_prep_counter/left_cupboard_shelf_1, at: [-.02, -.12], yaw: 10, variant: 3}
      - {category: tin, on: kitchen_prep_counter/middle_cupboard_shelf_1, at: [-.07, -.16], yaw: -10}
      - {category: bowl, on: kitchen_prep_counter/right_cupboard, at: [0, -.08], yaw: -10, variant: 3}
      - {category: freezer, name: kitchen_freezer, wall: north, along: 5.2, gap: .015}
      - {category: pizza, on: kitchen_freezer, at: [-.03, -.05], variant: 1}
      - {category: bin, wall: south, along: 5, gap: .03, variant: 5}
      - {category: clock, wall: east, along: 4.85, gap: .005, height: 1.8, variant: 1}
      - {category: calendar, wall: north, along: 5, gap: .005, height: 1.3, variant: 7}
      - {category: flower_picture, wall: north, along: 5.4, gap: .005, height: 1.3, variant: 1}

  living_room:
    outline: [[4.5, 0], [4.5, 6.1], [0, 6.1], [0, 0]]
    floor: planks 9c7450
    walls: matt e9e9e4
    lights: [[2.25, 1.52], [2.25, 4.58]]
    things:
      - {category: single_bed, wall: west, along: 5.54, gap: .015, size: [.96, 2, .92], color: yellow}
      - {category: picture, wall: west, along: 5.54, gap: .005, height: 1.35, variant: 4}
      - {category: nightstand, name: living_room_nightstand, wall: west, along: 4.68, gap: .015, variant: 3}
      - {category: table_lamp, on: living_room_nightstand, at: [-.09, .06], variant: 1}
      - {category: tape, on: living_room_nightstand/bottom_drawer, at: [.08, .05], yaw: 25}
      - {category: tv_stand, name: living_room_tv_stand, wall: south, along: 2.25, gap: .015, variant: 4}
      - {category: tv, on: living_room_tv_stand, variant: 1}
      - {category: book, on: living_room_tv_stand, at: [.7, -.03], variant: 1}
      - {category: torch, on: living_room_tv_stand/left_cupboard, at: [.1, -.05], variant: 1}
      - {category: candle, on: living_room_tv_stand/shelf_1, at: [.07, -.08], yaw: 10, variant: 3}
      - {category: sofa, at: [2.25, 3.075], variant: 3, color: blue}
      - {category: coffee_table, name: living_room_coffee_table, at: [2.25, 1.735], yaw: 180, variant: 6}
      - {category: remote, on: living_room_coffee_table, at: [.36, -.06], yaw: 25, variant: 1}
      - {category: tissue_box, on: living_room_coffee_table, at: [.15, -.07], variant: 3}
      - {category: newspaper, on: living_room_coffee_table, at: [-.14, -.04], variant: 2}
      - {category: rug, at: [2.25, 1.915], yaw: 180, variant: 5, color: grey}
      - {category: curtains, wall: west, along: 3.05, gap: .045, height: .04, variant: 4, size: [2.1, .1, 2.3], color: yellow}
      - {category: radiator, wall: west, along: 3.05, gap: .01, variant: 3}
      - {category: radiator, wall: north, along: 2.85, gap: .01, variant: 4}
      - {category: wardrobe, name: living_room_wardrobe, wall: south, along: .75, gap: .015, variant: 4}
      - {category: jeans, on: living_room_wardrobe/left_door_shelf_1, at: [.04, 0], yaw: 10, variant: 1}
      - {category: folded_clothes, on: living_room_wardrobe/right_door_shelf_1, at: [.04, -.04], yaw: 10, variant: 3}
      - {category: t_shirt, on: living_room_wardrobe/right_door_shelf_2, at: [0, -.01], yaw: 25, variant: 3}
      - {category: chest_of_drawers, name: living_room_chest_of_drawers, wall: south, along: 3.65, gap: .015, variant: 4}
      - {category: camera, on: living_room_chest_of_drawers, at: [.27, -.08], yaw: -20, variant: 1}
      - {category: camera, on: living_room_chest_of_drawers, at: [-.14, 0], variant: 3}
      - {category: charger, on: living_room_chest_of_drawers/top_drawer, at: [.28, .06], yaw: -20}
      - {category: light_bulb, on: living_room_chest_of_drawers/middle_drawer, at: [.27, .09], yaw: 25, variant: 1}
      - {category: charger, on: living_room_chest_of_drawers/bottom_drawer, at: [.25, .06], yaw: -20, variant: 2}
      - {category: mirror, wall: south, along: 3.65, gap: .005, height: 1.15, variant: 7}
      - {category: armchair, wall: north, along: 3.65, gap: .15, variant: 1, color: yellow}
      - {category: flower_picture, wall: north, along: 1.05, gap: .005, height: 1.3, variant: 3}
      - {category: picture, wall: south, along: 2.35, gap: .005, height: 1.3, variant: 5}
