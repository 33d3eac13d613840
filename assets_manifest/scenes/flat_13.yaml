# Generated: flat, seed 13 (plan galley_flat, style rose).
format: 1
kind: flat
height: 2.55
start: [4.8, .71, 90]

doorways:
  - {at: [5.7, .7], door: door, name: bathroom_door, into: bathroom, opened: true}
  - {at: [3.9, 3.5], door: door, name: bedroom_door, into: bedroom, opened: true}
  - {at: [4.8, 4.2], width: 1.2}
  - {at: [5.7, 6.85], width: 1.2}
  - {at: [4.8, 0], width: .96, door: front_door, name: front_door, into: hall, color: blue}

windows:
  - {at: [6.95, 9.5], width: .6, up: [1.3, 2.15]}
  - {at: [0, 7.95], width: 1.3, up: [.9, 2.1]}
  - {at: [7.6, 0], width: .9, up: [1.4, 2.1]}
  - {at: [1.95, 0], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[9.1, 4.2], [9.1, 9.5], [5.7, 9.5], [5.7, 4.2]]
    floor: tiles e4d9d0
    walls: matt f3eee6
    lights: [[7.4, 6.85]]
    facings:
      - {wall: east, along: [5.38, 5.98], up: [.9, 1.47], of: metro ecc8c4}
      - {wall: east, along: [5.98, 6.58], up: [.9, 1.7], of: metro ecc8c4}
      - {wall: east, along: [6.58, 7.08], up: [.9, 1.47], of: metro ecc8c4}
      - {wall: north, along: [5.95, 6.55], up: [.9, 1.47], of: metro ecc8c4}
      - {wall: north, along: [6.55, 7.35], up: [.9, 1.24], of: metro ecc8c4}
      - {wall: north, along: [7.35, 7.95], up: [.9, 1.47], of: metro ecc8c4}
      - {wall: south, along: [6.45, 7.95], up: [.9, 1.38], of: metro ecc8c4}
    things:
      - {category: fridge, name: kitchen_fridge, wall: north, along: 8.3, gap: .015, variant: 6}
      - {category: cucumber, on: kitchen_fridge, at: [.06, -.18], variant: 1}
      - {category: bell_pepper, on: kitchen_fridge, at: [.03, -.08], yaw: -10, variant: 3}
      - {category: yoghurt_pot, on: kitchen_fridge/shelf_1, at: [.04, -.08], yaw: -20, variant: 2}
      - {category: butter, on: kitchen_fridge/shelf_1, at: [-.16, -.11], yaw: -10}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [-.15, -.15], yaw: 10, variant: 3}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [-.03, -.11]}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: north, along: 7.65, gap: .015, variant: 5, size: [.6, .62, .9], color: white}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.04, .02], yaw: 25, variant: 2}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.09, .05], yaw: -20}
      - {category: charger, on: kitchen_drawer_unit/bottom_drawer, at: [.09, .08], yaw: 10}
      - {category: wall_unit, name: kitchen_wall_unit, wall: north, along: 7.65, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: pink}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [0, -.06], yaw: -10}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [0, -.04], yaw: 25, variant: 3}
      - {category: sink_unit, name: kitchen_sink_unit, wall: north, along: 6.95, gap: .015, variant: 2, size: [.8, .62, 1.26], color: white}
      - {category: spray_bottle, on: kitchen_sink_unit/left_cupboard, at: [-.02, -.19]}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: north, along: 6.25, gap: .015, variant: 1, size: [.6, .62, .9], color: white}
      - {category: toaster, on: kitchen_cupboard_unit, at: [-.06, .18], fixed: true, variant: 2}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.02, -.21], variant: 2}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.22, -.22], variant: 3}
      - {category: grater, on: kitchen_cupboard_unit/cupboard, at: [-.04, -.11], variant: 2}
      - {category: tin, on: kitchen_cupboard_unit/shelf_1, at: [0, -.1], variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: north, along: 6.25, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: pink}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/left_cupboard, at: [.03, -.02], variant: 2}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [0, -.06], yaw: -10, variant: 1}
      - {category: socket, wall: north, along: 6.25, gap: .005, height: 1.22, variant: 5}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: east, along: 5.68, gap: .015, variant: 1, size: [.6, .62, .9], color: white}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 2}
      - {category: cereal_box, on: kitchen_cupboard_unit2/cupboard, at: [.01, -.15], yaw: -10, variant: 3}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/cupboard, at: [.19, -.15], yaw: -20, variant: 2}
      - {category: crisp_packet, on: kitchen_cupboard_unit2/shelf_1, at: [.07, -.14], yaw: -20}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: east, along: 5.68, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: pink}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/left_cupboard, at: [0, -.01], yaw: 25, variant: 1}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [0, -.06], yaw: -10}
      - {category: socket, wall: east, along: 5.68, gap: .005, height: 1.22, variant: 6}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: east, along: 6.28, gap: .015, variant: 5, size: [.6, .62, .9], color: white}
      - {category: hob, on: kitchen_drawer_unit2, variant: 2}
      - {category: whisk, on: kitchen_drawer_unit2/top_drawer, at: [-.02, .06], yaw: 25, variant: 1}
      - {category: whisk, on: kitchen_drawer_unit2/middle_drawer, at: [0, .11], variant: 1}
      - {category: tape, on: kitchen_drawer_unit2/bottom_drawer, at: [.1, .09], variant: 1}
      - {category: extractor_hood, wall: east, along: 6.28, gap: .005, height: 1.67, variant: 4}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: east, along: 6.83, gap: .015, variant: 1, size: [.5, .62, .9], color: white}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21]}
      - {category: kitchen_roll, on: kitchen_cupboard_unit3, at: [.12, .19], variant: 1}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [-.01, -.15]}
      - {category: pot, on: kitchen_cupboard_unit3/cupboard, at: [.01, -.07], yaw: -20, variant: 2}
      - {category: mixing_bowl, on: kitchen_cupboard_unit3/shelf_1, at: [.03, -.06], variant: 3}
      - {category: oven_unit, name: kitchen_oven_unit, wall: east, along: 7.4, gap: .015, variant: 2, color: white}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.04, -.09], variant: 2}
      - {category: prep_counter, name: kitchen_prep_counter, wall: south, along: 7.2, gap: .015, variant: 4, color: white}
      - {category: coffee_machine, on: kitchen_prep_counter, at: [-.58, .14]}
      - {category: pepper_mill, on: kitchen_prep_counter, at: [.6, .22], variant: 1}
      - {category: moka_pot, on: kitchen_prep_counter, at: [-.05, .21], variant: 3}
      - {category: snack_box, on: kitchen_prep_counter/left_cupboard_shelf_1, at: [.11, -.16], yaw: 25}
      - {category: measuring_jug, on: kitchen_prep_counter/middle_cupboard, at: [.06, -.11]}
      - {category: flour_bag, on: kitchen_prep_counter/middle_cupboard_shelf_1, at: [-.13, -.11]}
      - {category: bowl, on: kitchen_prep_counter/right_cupboard, at: [.07, -.08], yaw: -10, variant: 1}
      - {category: bottle, on: kitchen_prep_counter/right_cupboard_shelf_1, at: [.15, -.17], yaw: 10}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: south, along: 7.2, gap: .005, height: 1.56, variant: 4}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [-.49, .02], yaw: -10, variant: 1}
      - {category: jar, on: kitchen_wall_shelf, at: [-.32, -.01], yaw: -20, variant: 1}
      - {category: moka_pot, on: kitchen_wall_shelf, at: [.27, 0], yaw: -20}
      - {category: bowl, on: kitchen_wall_shelf, at: [-.13, 0], variant: 1}
      - {category: bin, wall: south, along: 5.926, gap: .03, variant: 2}
      - {category: clock, wall: west, along: 5.45, gap: .005, height: 1.8, variant: 1}
      - {category: plant, wall: east, along: 4.576, gap: .05, variant: 4}
      - {category: picture, wall: west, along: 8.25, gap: .005, height: 1.3}

  living_room:
    outline: [[5.7, 4.2], [5.7, 9.5], [0, 9.5], [0, 4.2]]
    floor: fabric cbbfae
    walls: matt f2e2dc
    lights: [[1.43, 6.85], [4.28, 6.85]]
    things:
      - {category: sofa, wall: south, along: 2.57, gap: .03, variant: 6, color: purple}
      - {category: coffee_table, name: living_room_coffee_table, at: [2.57, 6.09], variant: 6}
      - {category: remote, on: living_room_coffee_table, at: [.46, -.1], yaw: 10}
      - {category: glass, on: living_room_coffee_table, at: [0, -.06], yaw: 25, variant: 1}
      - {category: tissue_box, on: living_room_coffee_table, at: [.04, .13]}
      - {category: game_controller, on: living_room_coffee_table, at: [.32, -.12], variant: 1}
      - {category: rug, at: [2.57, 5.91], color: purple}
      - {category: picture, wall: south, along: 2.57, gap: .005, height: 1.25, variant: 1}
      - {category: tv_stand, name: living_room_tv_stand, wall: north, along: 2.85, gap: .015}
      - {category: tv, on: living_room_tv_stand, variant: 1}
      - {category: light_bulb, on: living_room_tv_stand/left_cupboard, at: [-.02, -.09], variant: 2}
      - {category: bowl, on: living_room_tv_stand/shelf_1, at: [.09, -.05], yaw: -20, variant: 2}
      - {category: torch, on: living_room_tv_stand/right_cupboard, at: [.07, -.08], variant: 2}
      - {category: dining_table, wall: west, along: 6.75, gap: .04, variant: 3}
      - {category: chair, at: [.5, 5.791], yaw: 180, variant: 4, color: white}
      - {category: chair, at: [.5, 7.709], variant: 4, color: white}
      - {category: chair, at: [1.159, 6.75], yaw: -90, variant: 4, color: white}
      - {category: picture, wall: west, along: 6.75, gap: .005, height: 1.35, variant: 2}
      - {category: bookshelf, name: living_room_bookshelf, wall: north, along: 5.19, gap: .015, variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.05, -.01]}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [-.02, -.01]}
      - {category: camera, on: living_room_bookshelf/shelf_3, at: [0, -.04], variant: 1}
      - {category: speaker, on: living_room_bookshelf/shelf_3, at: [-.27, 0], yaw: -20, variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [.01, -.02], variant: 2}
      - {category: candle, on: living_room_bookshelf/shelf_5, at: [.25, -.02], yaw: -20, variant: 2}
      - {category: bowl, on: living_room_bookshelf/shelf_5, at: [-.29, -.02], yaw: 10}
      - {category: speaker, on: living_room_bookshelf/shelf_5, yaw: 10, variant: 3}
      - {category: floor_lamp, wall: south, along: .29, gap: .05}
      - {category: plant, wall: north, along: .331, gap: .05, variant: 5}
      - {category: picture, wall: north, along: 1.55, gap: .005, height: 1.3, variant: 3}
      - {category: picture, wall: north, along: 3.35, gap: .005, height: 1.3, variant: 4}
      - {category: flower_picture, wall: west, along: 5.55, gap: .005, height: 1.3, variant: 1}

  hall:
    outline: [[5.7, 0], [5.7, 4.2], [3.9, 4.2], [3.9, 0]]
    floor: fabric cbbfae
    walls: matt f3eee6
    lights: [[4.8, 2.1]]
    things:
      - {category: mat, wall: south, along: 4.8, gap: .15, variant: 3}
      - {category: coat_rack, wall: west, along: .63, gap: .005, height: .8, variant: 7}
      - {category: console_table, name: hall_console_table, wall: west, along: 1.73, gap: .015, variant: 3}
      - {category: vase, on: hall_console_table, at: [.42, 0], variant: 2}
      - {category: cap, on: hall_console_table, at: [-.03, 0], yaw: 10, variant: 2}
      - {category: sunglasses, on: hall_console_table, at: [-.34, .04], variant: 3}
      - {category: mirror, wall: west, along: 1.73, gap: .005, height: 1.1, variant: 1}
      - {category: rug, at: [4.8, 2.5], yaw: 90, size: [2.6, .75, .008], color: purple}
      - {category: backpack, wall: east, along: 1.5, gap: .05, variant: 7}
      - {category: boots, wall: east, along: 1.794, gap: .05}
      - {category: flower_picture, wall: east, along: 2.2, gap: .005, height: 1.3, variant: 2}
      - {category: picture, wall: west, along: 2.5, gap: .005, height: 1.3, variant: 5}
      - {category: flower_picture, wall: east, along: 1.6, gap: .005, height: 1.3, variant: 3}

  bathroom:
    outline: [[9.1, 0], [9.1, 4.2], [5.7, 4.2], [5.7, 0]]
    floor: tiles c9b4b0
    walls: matt f6eeea
    lights: [[7.4, 2.1]]
    facings:
      - {wall: east, along: [0, 4.2], up: [.1, 1.3], of: metro}
      - {wall: north, along: [5.7, 9.1], up: [.1, 1.3], of: metro}
      - {wall: south, along: [5.7, 9.1], up: [.1, 1.3], of: metro}
      - {wall: west, along: [0, 4.2], up: [.1, 1.3], of: metro}
    things:
      - {category: bath, wall: north, along: 6.63, gap: .015}
      - {category: mat, at: [6.63, 3.065], yaw: 180, variant: 4, color: pink}
      - {category: toilet, wall: east, along: 1.3, gap: .015, variant: 6}
      - {category: toilet_roll, wall: east, along: .96, gap: .05, variant: 3}
      - {category: washbasin, wall: east, along: 2.1, gap: .015, variant: 6}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: east, along: 2.1, gap: .005, height: 1.08, variant: 6, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 3}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0]}
      - {category: shampoo, on: bathroom_wall_shelf, variant: 3}
      - {category: mirror, wall: east, along: 2.1, gap: .005, height: 1.45, variant: 2, size: [.6, .03, .66]}
      - {category: shower, wall: north, along: 8.57, gap: .015, variant: 1}
      - {category: mat, at: [8.57, 2.925], yaw: 180, variant: 4, color: pink}
      - {category: towel_rail, wall: west, along: 1.8, gap: .005, height: .7, variant: 4, color: pink}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: east, along: .7, gap: .005, height: 1.2, variant: 3}
      - {category: plasters, on: bathroom_medicine_cabinet, at: [-.05, -.02], yaw: 10, variant: 1}
      - {category: pill_bottle, on: bathroom_medicine_cabinet, at: [.07, -.02], yaw: 10}
      - {category: laundry_basket, wall: south, along: 7.7, gap: .05, variant: 4}
      - {category: bin, wall: east, along: .3, gap: .03, variant: 3}
      - {category: plant, wall: west, along: 2.5, gap: .05, variant: 7}

  bedroom:
    outline: [[3.9, 0], [3.9, 4.2], [0, 4.2], [0, 0]]
    floor: fabric cbbfae
    walls: matt e3dbe6
    lights: [[1.95, 2.1]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: west, along: 3.24, gap: .015, variant: 1}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06]}
      - {category: glass, on: bedroom_nightstand, at: [.17, -.13], variant: 2}
      - {category: batteries, on: bedroom_nightstand/top_drawer, at: [-.1, .07], yaw: -20, variant: 2}
      - {category: bed, wall: west, along: 2.1, gap: .015, variant: 6, color: purple}
      - {category: picture, wall: west, along: 2.1, gap: .005, height: 1.35, variant: 6}
      - {category: nightstand, name: bedroom_nightstand2, wall: west, along: .96, gap: .015, variant: 1}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06]}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 2}
      - {category: curtains, wall: south, along: 1.95, gap: .045, height: .04, variant: 4, size: [2.1, .1, 2.3], color: pink}
      - {category: radiator, wall: south, along: 1.95, gap: .01, variant: 2}
      - {category: wardrobe, name: bedroom_wardrobe, wall: east, along: .9, gap: .015, variant: 3}
      - {category: folded_clothes, on: bedroom_wardrobe/left_door_shelf_1, at: [-.05, -.06]}
      - {category: folded_clothes, on: bedroom_wardrobe/left_door_shelf_2, at: [-.01, -.03], yaw: -10, variant: 2}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: east, along: 2.1, gap: .015, variant: 7}
      - {category: book, on: bedroom_chest_of_drawers, at: [-.3, .04], yaw: -20, variant: 2}
      - {category: candle, on: bedroom_chest_of_drawers, at: [.1, -.1], variant: 3}
      - {category: speaker, on: bedroom_chest_of_drawers, at: [.02, .07], variant: 2}
      - {category: tape, on: bedroom_chest_of_drawers/top_drawer, at: [-.25, .09]}
      - {category: batteries, on: bedroom_chest_of_drawers/middle_drawer, at: [.26, .11], variant: 2}
      - {category: charger, on: bedroom_chest_of_drawers/bottom_drawer, at: [.14, .07], yaw: 10, variant: 1}
      - {category: mirror, wall: east, along: 2.1, gap: .005, height: 1.15, variant: 3}
      - {category: laundry_basket, wall: north, along: .85, gap: .05, variant: 5}
      - {category: plant, wall: north, along: 2.25, gap: .05, variant: 8}
      - {category: flower_picture, wall: north, along: 1.05, gap: .005, height: 1.3, variant: 4}
      - {category: flower_picture, wall: west, along: .9, gap: .005, height: 1.3, variant: 5}
      - {category: socket, wall: west, along: 3.6, gap: .005, height: .4, variant: 7}
