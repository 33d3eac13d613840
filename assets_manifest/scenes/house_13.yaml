# Generated: house, seed 13 (plan courtyard_house, style rose).
format: 1
kind: house
height: 2.55
start: [3.6, 12.69, 270]

doorways:
  - {at: [2.7, 6.4], door: door, name: bathroom_door, into: bathroom}
  - {at: [2.7, 8.5], door: door, name: utility_room_door, into: utility_room, opened: true}
  - {at: [2.7, 12.7], door: door, name: study_door, into: study, opened: true}
  - {at: [4.5, 9.9], door: door, name: bedroom_door, into: bedroom, opened: true}
  - {at: [3.6, 4.5], width: 1.2}
  - {at: [4.5, 2.25], width: 1.2}
  - {at: [3.6, 13.4], width: .96, door: front_door, name: front_door, into: hall, color: brown}

windows:
  - {at: [0, 1.9], width: .6, up: [1.3, 2.15]}
  - {at: [0, 3.65], width: 1.3, up: [.9, 2.1]}
  - {at: [8.5, 2.25], width: 1.9, up: [.85, 2.1]}
  - {at: [0, 6.1], width: .9, up: [1.4, 2.1]}
  - {at: [0, 8.15], width: .9, up: [1.1, 2.1]}
  - {at: [0, 11.4], width: 1.3, up: [.9, 2.1]}
  - {at: [6.5, 13.4], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[4.5, 0], [4.5, 4.5], [0, 4.5], [0, 0]]
    floor: tiles e4d9d0
    walls: matt f2e2dc
    lights: [[2.25, 2.25]]
    facings:
      - {wall: south, along: [1.78, 2.38], up: [.9, 1.47], of: metro}
      - {wall: south, along: [2.38, 2.98], up: [.9, 1.7], of: metro}
      - {wall: south, along: [2.98, 3.48], up: [.9, 1.47], of: metro}
      - {wall: west, along: [.9, 1.5], up: [.9, 1.47], of: metro}
      - {wall: west, along: [1.5, 2.3], up: [.9, 1.24], of: metro}
      - {wall: west, along: [2.3, 2.9], up: [.9, 1.47], of: metro}
    things:
      - {category: fridge, name: kitchen_fridge, wall: west, along: .55, gap: .015, variant: 9}
      - {category: cucumber, on: kitchen_fridge, at: [0, -.13], yaw: -20, variant: 2}
      - {category: yoghurt_pot, on: kitchen_fridge/shelf_1, at: [-.13, -.1], yaw: 25, variant: 1}
      - {category: cheese, on: kitchen_fridge/shelf_1, at: [.11, -.11], yaw: 25, variant: 3}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [.02, -.11], yaw: 25, variant: 3}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: west, along: 1.2, gap: .015, variant: 2, size: [.6, .62, .9], color: white}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.04, .05], yaw: -10}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.03, .06], yaw: -10, variant: 2}
      - {category: batteries, on: kitchen_drawer_unit/bottom_drawer, at: [.06, .11]}
      - {category: wall_unit, name: kitchen_wall_unit, wall: west, along: 1.2, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: pink}
      - {category: cup_and_saucer, on: kitchen_wall_unit/left_cupboard, at: [0, -.02], variant: 2}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [.03, -.05], variant: 1}
      - {category: sink_unit, name: kitchen_sink_unit, wall: west, along: 1.9, gap: .015, variant: 5, size: [.8, .62, 1.26], color: white}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [.08, -.2], yaw: -10, variant: 3}
      - {category: mat, at: [.995, 1.9], yaw: -90, variant: 7, color: purple}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: west, along: 2.6, gap: .015, variant: 4, size: [.6, .62, .9], color: white}
      - {category: toaster, on: kitchen_cupboard_unit, at: [-.04, .18], fixed: true}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.11, -.21], variant: 3}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.23, -.22], variant: 1}
      - {category: mixing_bowl, on: kitchen_cupboard_unit/cupboard, at: [.03, -.07]}
      - {category: jar, on: kitchen_cupboard_unit/shelf_1, at: [.06, -.17], yaw: -10}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: west, along: 2.6, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: pink}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/left_cupboard, at: [-.01, -.04], variant: 2}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [0, -.05], yaw: 10}
      - {category: socket, wall: west, along: 2.6, gap: .005, height: 1.22, variant: 8}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: south, along: 2.08, gap: .015, variant: 4, size: [.6, .62, .9], color: white}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 3}
      - {category: bottle, on: kitchen_cupboard_unit2/cupboard, at: [.19, -.17], yaw: -20}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/cupboard, at: [-.12, -.11], yaw: -10, variant: 1}
      - {category: tin, on: kitchen_cupboard_unit2/shelf_1, at: [-.11, -.12], yaw: -20, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: south, along: 2.08, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: pink}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/left_cupboard, at: [0, -.02], yaw: -20, variant: 3}
      - {category: glass, on: kitchen_wall_unit3/right_cupboard, at: [.06, -.07], yaw: 10, variant: 2}
      - {category: socket, wall: south, along: 2.08, gap: .005, height: 1.22, variant: 9}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: south, along: 2.68, gap: .015, variant: 2, size: [.6, .62, .9], color: white}
      - {category: hob, on: kitchen_drawer_unit2, variant: 1}
      - {category: tongs, on: kitchen_drawer_unit2/top_drawer, at: [-.05, .04], yaw: -20}
      - {category: spatula, on: kitchen_drawer_unit2/middle_drawer, at: [-.06, .07], yaw: -10, variant: 3}
      - {category: torch, on: kitchen_drawer_unit2/bottom_drawer, at: [.06, .07], variant: 3}
      - {category: extractor_hood, wall: south, along: 2.68, gap: .005, height: 1.67, variant: 7}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: south, along: 3.23, gap: .015, variant: 4, size: [.5, .62, .9], color: white}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21]}
      - {category: herb_pot, on: kitchen_cupboard_unit3, at: [.13, .19], variant: 2}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15], variant: 3}
      - {category: grater, on: kitchen_cupboard_unit3/cupboard, at: [-.14, -.14], variant: 1}
      - {category: colander, on: kitchen_cupboard_unit3/shelf_1, at: [0, -.08], yaw: 10, variant: 2}
      - {category: oven_unit, name: kitchen_oven_unit, wall: south, along: 3.8, gap: .015, variant: 2, color: white}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [-.04, -.03], yaw: 25, variant: 2}
      - {category: dining_table, wall: north, along: 2.05, gap: .04, variant: 9}
      - {category: chair, at: [1.091, 4], yaw: 90, variant: 1, color: white}
      - {category: chair, at: [2.05, 3.341], yaw: 180, variant: 1, color: white}
      - {category: picture, wall: north, along: 2.05, gap: .005, height: 1.35, variant: 2}
      - {category: radiator, wall: west, along: 3.65, gap: .01, variant: 3}
      - {category: bin, wall: east, along: 3.25, gap: .03, variant: 6}
      - {category: clock, wall: north, along: .85, gap: .005, height: 1.8, variant: 1}
      - {category: picture, wall: east, along: 1.15, gap: .005, height: 1.3, variant: 3}
      - {category: flower_picture, wall: south, along: 3.25, gap: .005, height: 1.3, variant: 1}

  living_room:
    outline: [[8.5, 0], [8.5, 4.5], [4.5, 4.5], [4.5, 0]]
    floor: fabric cbbfae
    walls: matt f3eee6
    lights: [[6.5, 2.25]]
    things:
      - {category: side_table, name: living_room_side_table, wall: south, along: 5.42, gap: .1, variant: 4}
      - {category: table_lamp, on: living_room_side_table, at: [.01, .09], variant: 3}
      - {category: sofa, wall: south, along: 6.78, gap: .03, variant: 5, color: purple}
      - {category: coffee_table, name: living_room_coffee_table, at: [6.78, 1.89], variant: 5}
      - {category: remote, on: living_room_coffee_table, at: [.08, .11]}
      - {category: book, on: living_room_coffee_table, at: [-.17, -.04], yaw: -20, variant: 3}
      - {category: rug, at: [6.78, 1.71], variant: 1, color: purple}
      - {category: picture, wall: south, along: 6.78, gap: .005, height: 1.25, variant: 4}
      - {category: tv_stand, name: living_room_tv_stand, wall: north, along: 6.5, gap: .015, variant: 1}
      - {category: tv, on: living_room_tv_stand, variant: 3}
      - {category: speaker, on: living_room_tv_stand, at: [.68, -.05], variant: 1}
      - {category: light_bulb, on: living_room_tv_stand/left_cupboard, at: [.1, -.1], yaw: 10, variant: 2}
      - {category: bowl, on: living_room_tv_stand/shelf_1, at: [-.13, -.07], yaw: -20, variant: 1}
      - {category: tape, on: living_room_tv_stand/right_cupboard, at: [.13, -.1], variant: 3}
      - {category: curtains, wall: east, along: 2.25, gap: .045, height: .04, variant: 2, size: [2.7, .1, 2.3], color: pink}
      - {category: radiator, wall: east, along: 2.25, gap: .01, variant: 4}
      - {category: armchair, wall: north, along: 5.02, gap: .15, variant: 2, color: pink}
      - {category: bookshelf, name: living_room_bookshelf, wall: north, along: 7.8, gap: .015, variant: 3}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.14, -.02], variant: 3}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [0, -.02]}
      - {category: camera, on: living_room_bookshelf/shelf_3, at: [.09, -.06]}
      - {category: herb_pot, on: living_room_bookshelf/shelf_3, at: [-.11, -.03], variant: 1}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [.03, -.02], variant: 1}
      - {category: candle, on: living_room_bookshelf/shelf_5, at: [.06, -.05]}
      - {category: camera, on: living_room_bookshelf/shelf_5, at: [-.27, -.03], yaw: -10}
      - {category: book, on: living_room_bookshelf/shelf_5, at: [.25, 0], yaw: -10, variant: 3}
      - {category: floor_lamp, wall: south, along: 4.79, gap: .05, variant: 7}
      - {category: plant, wall: south, along: 8.169, gap: .05, variant: 7}
      - {category: flower_picture, wall: north, along: 5.8, gap: .005, height: 1.3, variant: 2}
      - {category: flower_picture, wall: north, along: 6.7, gap: .005, height: 1.3, variant: 3}
      - {category: flower_picture, wall: west, along: 3.65, gap: .005, height: 1.3, variant: 4}
      - {category: clock, wall: south, along: 5.7, gap: .005, height: 1.8, variant: 2}
      - {category: socket, wall: south, along: 7.8, gap: .005, height: .4, variant: 10}

  hall:
    outline: [[4.5, 4.5], [4.5, 13.4], [2.7, 13.4], [2.7, 4.5]]
    floor: fabric cbbfae
    walls: matt f3eee6
    lights: [[3.6, 6.72], [3.6, 11.18]]
    things:
      - {category: mat, wall: north, along: 3.6, gap: .15, variant: 7}
      - {category: coat_rack, wall: east, along: 12.77, gap: .005, height: .8, variant: 5}
      - {category: console_table, name: hall_console_table, wall: east, along: 11.67, gap: .015, variant: 6}
      - {category: vase, on: hall_console_table, at: [.42, 0], variant: 1}
      - {category: herb_pot, on: hall_console_table, at: [.2, .02], yaw: 25}
      - {category: mirror, wall: east, along: 11.67, gap: .005, height: 1.1}
      - {category: shoe_rack, name: hall_shoe_rack, wall: west, along: 11.65, gap: .015, variant: 5, size: [.84, .32, .56]}
      - {category: bowl, on: hall_shoe_rack, at: [.29, 0]}
      - {category: rug, at: [3.6, 8.95], yaw: -90, variant: 1, size: [2.6, .75, .008], color: purple}
      - {category: umbrella, wall: west, along: 11.05, gap: .05, variant: 7}
      - {category: plant, wall: east, along: 5.85, gap: .05, variant: 9}
      - {category: picture, wall: west, along: 11.15, gap: .005, height: 1.3, variant: 5}
      - {category: flower_picture, wall: east, along: 7.45, gap: .005, height: 1.3, variant: 5}
      - {category: picture, wall: west, along: 9.65, gap: .005, height: 1.3, variant: 6}
      - {category: picture, wall: east, along: 6.25, gap: .005, height: 1.3, variant: 7}

  bathroom:
    outline: [[2.7, 4.5], [2.7, 7.1], [0, 7.1], [0, 4.5]]
    floor: tiles c9b4b0
    walls: matt f6eeea
    lights: [[1.35, 5.8]]
    facings:
      - {wall: east, along: [4.5, 7.1], up: [.1, 1.3], of: metro ecc8c4}
      - {wall: north, along: [0, 2.7], up: [.1, 1.3], of: metro ecc8c4}
      - {wall: south, along: [0, 2.7], up: [.1, 1.3], of: metro ecc8c4}
      - {wall: west, along: [4.5, 7.1], up: [.1, 1.3], of: metro ecc8c4}
    things:
      - {category: shower, wall: west, along: 5.03, gap: .015}
      - {category: toilet, wall: north, along: .85, gap: .015, variant: 5}
      - {category: toilet_roll, wall: north, along: 1.19, gap: .05, variant: 6}
      - {category: washbasin, wall: east, along: 5.4, gap: .015, variant: 5}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: east, along: 5.4, gap: .005, height: 1.08, variant: 8, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 2}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 3}
      - {category: comb, on: bathroom_wall_shelf, at: [-.01, 0], yaw: -20}
      - {category: mirror, wall: east, along: 5.4, gap: .005, height: 1.45, variant: 1, size: [.6, .03, .66]}
      - {category: towel_rail, wall: south, along: 2.231, gap: .005, height: .7, variant: 2, color: pink}

  utility_room:
    outline: [[2.7, 7.1], [2.7, 9.2], [0, 9.2], [0, 7.1]]
    floor: tiles c9b4b0
    walls: matt f3eee6
    lights: [[1.35, 8.15]]
    things:
      - {category: washing_machine, wall: south, along: .38, gap: .015, variant: 3}
      - {category: tumble_dryer, wall: south, along: 1.02, gap: .015, variant: 1}
      - {category: storage_rack, name: utility_room_storage_rack, wall: south, along: 1.95, gap: .015, variant: 4}
      - {category: basket, on: utility_room_storage_rack/shelf_1, at: [-.15, -.02], yaw: 10, variant: 3}
      - {category: toilet_roll, on: utility_room_storage_rack/shelf_1, at: [.29, -.09], variant: 1}
      - {category: spray_bottle, on: utility_room_storage_rack/shelf_2, at: [-.25, -.12]}
      - {category: light_bulb, on: utility_room_storage_rack/shelf_2, at: [-.02, -.1], yaw: 25, variant: 2}
      - {category: cardboard_box, on: utility_room_storage_rack/shelf_3, at: [.3, -.01], variant: 1}
      - {category: bucket, on: utility_room_storage_rack/shelf_3, at: [-.3, -.02], variant: 3}
      - {category: dustpan, on: utility_room_storage_rack/shelf_4, at: [.09, -.01]}
      - {category: mop, wall: north, along: .25, gap: .04, variant: 4}

  study:
    outline: [[2.7, 9.2], [2.7, 13.4], [0, 13.4], [0, 9.2]]
    floor: fabric cbbfae
    walls: matt f3eee6
    lights: [[1.35, 11.3]]
    things:
      - {category: desk, name: study_desk, wall: west, along: 10.1, gap: .015, variant: 6, size: [1.4, .7, .74]}
      - {category: laptop, on: study_desk}
      - {category: desk_lamp, on: study_desk, at: [-.48, .2], variant: 1}
      - {category: sticky_note, on: study_desk, at: [.33, -.02], yaw: -20, variant: 1}
      - {category: takeaway_cup, on: study_desk, at: [-.24, -.18], variant: 2}
      - {category: stapler, on: study_desk, at: [.5, -.01], yaw: -10, variant: 3}
      - {category: stapler, on: study_desk/middle_drawer, at: [-.07, .09], yaw: 25, variant: 2}
      - {category: office_chair, at: [1.179, 9.85], yaw: -90, variant: 5}
      - {category: flower_picture, wall: west, along: 10.1, gap: .005, height: 1.4, variant: 6}
      - {category: radiator, wall: west, along: 11.4, gap: .01, variant: 6}
      - {category: bookshelf, name: study_bookshelf, wall: east, along: 11.3, gap: .015, variant: 3}
      - {category: book_row, on: study_bookshelf/shelf_1, at: [.02, -.02], variant: 2}
      - {category: book_row, on: study_bookshelf/shelf_2, at: [-.06, -.02], variant: 2}
      - {category: candle, on: study_bookshelf/shelf_3, at: [.2, -.04], variant: 3}
      - {category: book, on: study_bookshelf/shelf_3, at: [-.11, 0], yaw: 25}
      - {category: book_row, on: study_bookshelf/shelf_4, at: [.1, -.01], variant: 3}
      - {category: herb_pot, on: study_bookshelf/shelf_5, at: [.23, 0], yaw: -20}
      - {category: candle, on: study_bookshelf/shelf_5, at: [-.02, -.03], yaw: 25, variant: 3}
      - {category: herb_pot, on: study_bookshelf/shelf_5, at: [-.23, -.02], yaw: 10, variant: 3}
      - {category: armchair, wall: north, along: .65, gap: .15, variant: 2, color: pink}
      - {category: floor_lamp, wall: south, along: 2.41, gap: .05, variant: 8}
      - {category: rug, at: [1.35, 11.105], variant: 1, color: purple}
      - {category: picture, wall: north, along: .85, gap: .005, height: 1.3, variant: 8}
      - {category: clock, wall: south, along: 1.15, gap: .005, height: 1.8, variant: 3}

  bedroom:
    outline: [[8.5, 9.2], [8.5, 13.4], [4.5, 13.4], [4.5, 9.2]]
    floor: fabric cbbfae
    walls: matt f2e2dc
    lights: [[6.5, 11.3]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: east, along: 12.44, gap: .015, variant: 5}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 2}
      - {category: batteries, on: bedroom_nightstand/top_drawer, at: [.01, .08], yaw: 10, variant: 3}
      - {category: bed, wall: east, along: 11.3, gap: .015, variant: 4, color: purple}
      - {category: picture, wall: east, along: 11.3, gap: .005, height: 1.35, variant: 9}
      - {category: rug, at: [6.525, 11.3], yaw: 90, variant: 1, size: [2.3, 1.4, .008], color: purple}
      - {category: nightstand, name: bedroom_nightstand2, wall: east, along: 10.16, gap: .015, variant: 5}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06]}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 1}
      - {category: curtains, wall: north, along: 6.5, gap: .045, height: .04, variant: 2, size: [2.1, .1, 2.3], color: pink}
      - {category: radiator, wall: north, along: 6.5, gap: .01, variant: 7}
      - {category: wardrobe, name: bedroom_wardrobe, wall: west, along: 12.5, gap: .015, variant: 7}
      - {category: t_shirt, on: bedroom_wardrobe/left_door_shelf_1, at: [0, -.05], variant: 1}
      - {category: jeans, on: bedroom_wardrobe/left_door_shelf_2, at: [.1, -.01]}
      - {category: folded_clothes, on: bedroom_wardrobe/right_door_shelf_1, at: [0, -.02], yaw: -10, variant: 2}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: west, along: 11.3, gap: .015, variant: 6}
      - {category: bowl, on: bedroom_chest_of_drawers, at: [-.14, .08]}
      - {category: candle, on: bedroom_chest_of_drawers, at: [.23, .02], yaw: 25, variant: 3}
      - {category: torch, on: bedroom_chest_of_drawers/middle_drawer, at: [.04, .04], yaw: -20, variant: 1}
      - {category: charger, on: bedroom_chest_of_drawers/bottom_drawer, at: [-.01, .07], yaw: -10, variant: 1}
      - {category: mirror, wall: west, along: 11.3, gap: .005, height: 1.15, variant: 2}
      - {category: laundry_basket, wall: south, along: 7.7, gap: .05, variant: 7}
      - {category: picture, wall: south, along: 7, gap: .005, height: 1.3, variant: 10}
      - {category: flower_picture, wall: east, along: 10.1, gap: .005, height: 1.3, variant: 7}
      - {category: socket, wall: east, along: 12.8, gap: .005, height: .4, variant: 11}
