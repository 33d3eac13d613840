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
  - {at: [2.25, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [8.5, 2.25], width: 1.9, up: [.85, 2.1]}
  - {at: [0, 5.8], width: .9, up: [1.4, 2.1]}
  - {at: [0, 8.15], width: .9, up: [1.1, 2.1]}
  - {at: [0, 11.3], width: 1.3, up: [.9, 2.1]}
  - {at: [6.5, 13.4], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[4.5, 0], [4.5, 4.5], [0, 4.5], [0, 0]]
    floor: tiles e4d9d0
    walls: matt f2e2dc
    lights: [[2.25, 2.25]]
    facings:
      - {wall: north, along: [.9, 1.5], up: [.9, 1.47], of: metro ecc8c4}
      - {wall: north, along: [1.5, 2.3], up: [.9, 1.24], of: metro ecc8c4}
      - {wall: north, along: [2.3, 2.9], up: [.9, 1.47], of: metro ecc8c4}
      - {wall: west, along: [1.02, 1.52], up: [.9, 1.47], of: metro ecc8c4}
      - {wall: west, along: [1.52, 2.12], up: [.9, 1.7], of: metro ecc8c4}
      - {wall: west, along: [2.12, 2.72], up: [.9, 1.47], of: metro ecc8c4}
    things:
      - {category: fridge, name: kitchen_fridge, wall: north, along: .55, gap: .015}
      - {category: bell_pepper, on: kitchen_fridge, at: [-.07, -.15], yaw: 10, variant: 1}
      - {category: lemon, on: kitchen_fridge, at: [.16, -.1], yaw: -10}
      - {category: ready_meal, on: kitchen_fridge/shelf_1, at: [.11, -.05], yaw: -20, variant: 2}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [-.13, -.09], yaw: -10}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [.1, -.1], yaw: -10, variant: 2}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [-.15, -.09], yaw: -20, variant: 2}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: north, along: 1.2, gap: .015, variant: 5, size: [.6, .62, .9], color: white}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 1}
      - {category: glass, on: kitchen_drawer_unit, at: [.24, -.21], variant: 2}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.08, .07], variant: 2}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.12, .06], yaw: -10, variant: 3}
      - {category: batteries, on: kitchen_drawer_unit/bottom_drawer, at: [.19, .11], yaw: -10, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit, wall: north, along: 1.2, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: pink}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [-.03, -.06], variant: 1}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [0, -.06], yaw: 10, variant: 3}
      - {category: sink_unit, name: kitchen_sink_unit, wall: north, along: 1.9, gap: .015, variant: 6, size: [.8, .62, 1.26], color: white}
      - {category: spray_bottle, on: kitchen_sink_unit/left_cupboard, at: [.06, -.12], variant: 3}
      - {category: mat, at: [1.9, 3.505], yaw: 180, variant: 5, color: purple}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: north, along: 2.6, gap: .015, variant: 3, size: [.6, .62, .9], color: white}
      - {category: toaster, on: kitchen_cupboard_unit, at: [-.09, .18], fixed: true}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.13, -.21], variant: 3}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.09, -.22]}
      - {category: pot, on: kitchen_cupboard_unit/cupboard, at: [.04, -.08], yaw: 25, variant: 1}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit/shelf_1, at: [.1, -.11], variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: north, along: 2.6, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: pink}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [0, -.04], yaw: 25}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [.01, -.05], yaw: -20, variant: 1}
      - {category: socket, wall: north, along: 2.6, gap: .005, height: 1.22, variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: west, along: 2.42, gap: .015, variant: 3, size: [.6, .62, .9], color: white}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 2}
      - {category: flour_bag, on: kitchen_cupboard_unit2/cupboard, at: [-.18, -.18], yaw: -10, variant: 1}
      - {category: jar, on: kitchen_cupboard_unit2/cupboard, at: [0, -.14], variant: 2}
      - {category: crisp_packet, on: kitchen_cupboard_unit2/shelf_1, at: [0, -.17], yaw: 10}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: west, along: 2.42, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: pink}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/left_cupboard, at: [.02, -.02], yaw: 10, variant: 3}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [0, -.07], variant: 2}
      - {category: socket, wall: west, along: 2.42, gap: .005, height: 1.22, variant: 2}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: west, along: 1.82, gap: .015, variant: 5, size: [.6, .62, .9], color: white}
      - {category: hob, on: kitchen_drawer_unit2, variant: 3}
      - {category: rolling_pin, on: kitchen_drawer_unit2/top_drawer, at: [-.04, .08], yaw: -10, variant: 2}
      - {category: whisk, on: kitchen_drawer_unit2/middle_drawer, at: [.06, .06], yaw: 25, variant: 1}
      - {category: extractor_hood, wall: west, along: 1.82, gap: .005, height: 1.67, variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: west, along: 1.27, gap: .015, variant: 3, size: [.5, .62, .9], color: white}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 1}
      - {category: bananas, on: kitchen_cupboard_unit3, at: [.06, .19], variant: 1}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15], variant: 1}
      - {category: colander, on: kitchen_cupboard_unit3/cupboard, at: [.02, -.08], yaw: -10}
      - {category: mixing_bowl, on: kitchen_cupboard_unit3/shelf_1, at: [-.02, -.04], yaw: 25, variant: 1}
      - {category: oven_unit, name: kitchen_oven_unit, wall: west, along: .7, gap: .015, color: white}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.01, -.03], yaw: -20, variant: 3}
      - {category: dining_table, name: kitchen_dining_table, at: [2.45, 1.845], yaw: 180, variant: 3}
      - {category: fruit_bowl, on: kitchen_dining_table, variant: 2}
      - {category: chair, at: [2.78, 2.504], variant: 5, color: white}
      - {category: chair, at: [2.12, 2.504], variant: 5, color: white}
      - {category: chair, at: [2.78, 1.186], yaw: 180, variant: 5, color: white}
      - {category: chair, at: [2.12, 1.186], yaw: 180, variant: 5, color: white}
      - {category: rug, at: [2.45, 1.845], yaw: 180, variant: 6, size: [2.4, 2.1, .008], color: purple}
      - {category: curtains, wall: south, along: 2.25, gap: .045, height: .04, size: [2.1, .1, 2.3], color: pink}
      - {category: radiator, wall: south, along: 2.25, gap: .01, variant: 4}
      - {category: freezer, name: kitchen_freezer, wall: south, along: 3.95, gap: .015, variant: 2}
      - {category: fish, on: kitchen_freezer, at: [-.03, -.07], yaw: 10, variant: 2}
      - {category: bin, wall: east, along: 3.35, gap: .03, variant: 3}
      - {category: clock, wall: east, along: .85, gap: .005, height: 1.8, variant: 5}
      - {category: picture, wall: south, along: 3.85, gap: .005, height: 1.3, variant: 4}
      - {category: flower_picture, wall: south, along: .85, gap: .005, height: 1.3, variant: 1}

  living_room:
    outline: [[8.5, 0], [8.5, 4.5], [4.5, 4.5], [4.5, 0]]
    floor: fabric cbbfae
    walls: matt f3eee6
    lights: [[6.5, 2.25]]
    things:
      - {category: side_table, name: living_room_side_table, wall: south, along: 5.42, gap: .1, variant: 2}
      - {category: table_lamp, on: living_room_side_table, at: [.01, .09], variant: 1}
      - {category: glass, on: living_room_side_table, at: [.09, -.16], variant: 3}
      - {category: sofa, wall: south, along: 6.78, gap: .03, variant: 3, color: purple}
      - {category: coffee_table, name: living_room_coffee_table, at: [6.78, 1.89], variant: 1}
      - {category: remote, on: living_room_coffee_table, at: [.25, .06], yaw: 10, variant: 2}
      - {category: book, on: living_room_coffee_table, at: [-.17, .01], yaw: -20, variant: 1}
      - {category: rug, at: [6.78, 1.71], variant: 6, color: purple}
      - {category: picture, wall: south, along: 6.78, gap: .005, height: 1.25, variant: 5}
      - {category: tv_stand, name: living_room_tv_stand, wall: north, along: 6.5, gap: .015}
      - {category: tv, on: living_room_tv_stand, variant: 2}
      - {category: herb_pot, on: living_room_tv_stand/shelf_1, at: [-.05, -.06], variant: 2}
      - {category: camera, on: living_room_tv_stand/shelf_1, at: [.14, -.09], yaw: 25, variant: 1}
      - {category: curtains, wall: east, along: 2.25, gap: .045, height: .04, size: [2.7, .1, 2.3], color: pink}
      - {category: radiator, wall: east, along: 2.25, gap: .01, variant: 5}
      - {category: armchair, wall: north, along: 5.02, gap: .15, color: pink}
      - {category: bookshelf, name: living_room_bookshelf, wall: north, along: 7.8, gap: .015, variant: 4}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [-.02, -.02], variant: 1}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [-.22, -.02], variant: 3}
      - {category: bowl, on: living_room_bookshelf/shelf_3, at: [-.17, -.01], yaw: -20, variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [-.02, -.02]}
      - {category: candle, on: living_room_bookshelf/shelf_5, at: [.09, -.03], variant: 2}
      - {category: speaker, on: living_room_bookshelf/shelf_5, at: [-.12, -.02], variant: 2}
      - {category: floor_lamp, wall: south, along: 4.79, gap: .05, variant: 6}
      - {category: plant, wall: east, along: .331, gap: .05, variant: 1}
      - {category: picture, wall: north, along: 6, gap: .005, height: 1.3, variant: 7}
      - {category: picture, wall: west, along: 3.65, gap: .005, height: 1.3, variant: 8}
      - {category: flower_picture, wall: south, along: 5.7, gap: .005, height: 1.3, variant: 2}
      - {category: socket, wall: south, along: 7.8, gap: .005, height: .4, variant: 3}

  hall:
    outline: [[4.5, 4.5], [4.5, 13.4], [2.7, 13.4], [2.7, 4.5]]
    floor: fabric cbbfae
    walls: matt f3eee6
    lights: [[3.6, 6.72], [3.6, 11.18]]
    things:
      - {category: mat, wall: north, along: 3.6, gap: .15, variant: 5}
      - {category: coat_rack, wall: east, along: 12.77, gap: .005, height: .8}
      - {category: console_table, name: hall_console_table, wall: east, along: 11.67, gap: .015, variant: 6}
      - {category: vase, on: hall_console_table, at: [.42, .03], variant: 3}
      - {category: herb_pot, on: hall_console_table, at: [-.32, .02], variant: 2}
      - {category: mirror, wall: east, along: 11.67, gap: .005, height: 1.1, variant: 5}
      - {category: rug, at: [3.6, 8.95], yaw: -90, variant: 6, size: [2.6, .75, .008], color: purple}
      - {category: umbrella, wall: west, along: 11.95, gap: .05, variant: 3}
      - {category: suitcase, wall: west, along: 11.635, gap: .05, variant: 4}
      - {category: plant, wall: east, along: 5.95, gap: .05, variant: 2}
      - {category: flower_picture, wall: west, along: 11.15, gap: .005, height: 1.3, variant: 3}
      - {category: picture, wall: west, along: 9.65, gap: .005, height: 1.3, variant: 9}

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
      - {category: bath, wall: south, along: .93, gap: .015, variant: 7}
      - {category: mat, at: [.93, 5.635], variant: 6, color: pink}
      - {category: toilet, wall: west, along: 6.2, gap: .015, variant: 3}
      - {category: toilet_roll, wall: west, along: 6.54, gap: .05, variant: 2}
      - {category: washbasin, wall: north, along: 1.05, gap: .015}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: north, along: 1.05, gap: .005, height: 1.08, variant: 5, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 2}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 1}
      - {category: mirror, wall: north, along: 1.05, gap: .005, height: 1.45, variant: 6, size: [.6, .03, .66]}
      - {category: towel_rail, wall: east, along: 5.1, gap: .005, height: .7, color: pink}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: south, along: 2.15, gap: .005, height: 1.2, variant: 5}
      - {category: cough_syrup, on: bathroom_medicine_cabinet, at: [-.05, -.02], yaw: -20, variant: 3}

  utility_room:
    outline: [[2.7, 7.1], [2.7, 9.2], [0, 9.2], [0, 7.1]]
    floor: tiles c9b4b0
    walls: matt f3eee6
    lights: [[1.35, 8.15]]
    things:
      - {category: washing_machine, wall: south, along: .38, gap: .015, variant: 6}
      - {category: tumble_dryer, name: utility_room_tumble_dryer, wall: south, along: 1.02, gap: .015, variant: 5}
      - {category: folded_clothes, on: utility_room_tumble_dryer, at: [-.08, 0], variant: 2}
      - {category: storage_rack, name: utility_room_storage_rack, wall: south, along: 2.02, gap: .015, variant: 4, color: pink}
      - {category: spray_bottle, on: utility_room_storage_rack/shelf_1, at: [.44, -.11], yaw: -20, variant: 2}
      - {category: toilet_roll, on: utility_room_storage_rack/shelf_1, at: [-.36, -.09], variant: 2}
      - {category: detergent_box, on: utility_room_storage_rack/shelf_1, at: [0, -.1], yaw: -20, variant: 2}
      - {category: basket, on: utility_room_storage_rack/shelf_2, at: [-.03, -.02], yaw: -10, variant: 1}
      - {category: light_bulb, on: utility_room_storage_rack/shelf_2, at: [.45, -.07], yaw: -10, variant: 2}
      - {category: toilet_roll, on: utility_room_storage_rack/shelf_2, at: [-.37, -.06], yaw: -20}
      - {category: light_bulb, on: utility_room_storage_rack/shelf_3, at: [-.34, -.13], variant: 2}
      - {category: detergent_box, on: utility_room_storage_rack/shelf_3, at: [.36, -.1], yaw: -10, variant: 3}
      - {category: detergent_box, on: utility_room_storage_rack/shelf_3, at: [-.07, -.1], yaw: 10, variant: 2}
      - {category: bucket, on: utility_room_storage_rack/shelf_4, at: [-.36, -.03], variant: 1}
      - {category: light_bulb, on: utility_room_storage_rack/shelf_4, at: [.04, -.09], variant: 1}
      - {category: toilet_roll, on: utility_room_storage_rack/shelf_4, at: [.25, -.08], yaw: -10, variant: 2}
      - {category: vacuum_cleaner, wall: west, along: 8.955, gap: .04, variant: 5}
      - {category: broom, wall: north, along: 1.25, gap: .04, variant: 2}

  study:
    outline: [[2.7, 9.2], [2.7, 13.4], [0, 13.4], [0, 9.2]]
    floor: fabric cbbfae
    walls: matt f3eee6
    lights: [[1.35, 11.3]]
    things:
      - {category: desk, name: study_desk, wall: south, along: 1.65, gap: .015, variant: 5, size: [1.6, .75, .74]}
      - {category: laptop, on: study_desk}
      - {category: takeaway_cup, on: study_desk, at: [.42, .19], yaw: -20, variant: 3}
      - {category: sticky_note, on: study_desk, at: [.69, -.18], yaw: -10, variant: 1}
      - {category: pen, on: study_desk/middle_drawer, at: [-.04, .13]}
      - {category: office_chair, at: [1.9, 10.429]}
      - {category: flower_picture, wall: south, along: 1.65, gap: .005, height: 1.4, variant: 4}
      - {category: curtains, wall: west, along: 11.3, gap: .045, height: .04, size: [2.1, .1, 2.3], color: pink}
      - {category: radiator, wall: west, along: 11.3, gap: .01, variant: 6}
      - {category: bookshelf, name: study_bookshelf, wall: north, along: .75, gap: .015, variant: 4}
      - {category: book_row, on: study_bookshelf/shelf_1, at: [-.04, -.02]}
      - {category: book_row, on: study_bookshelf/shelf_2, at: [0, -.02], variant: 1}
      - {category: camera, on: study_bookshelf/shelf_3, at: [.12, -.04], yaw: 10, variant: 3}
      - {category: candle, on: study_bookshelf/shelf_3, at: [-.25, -.04], yaw: 10, variant: 2}
      - {category: book_row, on: study_bookshelf/shelf_4, at: [-.18, -.02], variant: 3}
      - {category: camera, on: study_bookshelf/shelf_5, at: [-.05, -.05], variant: 3}
      - {category: book, on: study_bookshelf/shelf_5, at: [-.28, -.01], variant: 1}
      - {category: bookshelf, name: study_bookshelf2, wall: east, along: 11.5, gap: .015, variant: 4}
      - {category: book_row, on: study_bookshelf2/shelf_1, at: [-.12, -.02], variant: 1}
      - {category: book_row, on: study_bookshelf2/shelf_2, at: [0, -.01], variant: 1}
      - {category: speaker, on: study_bookshelf2/shelf_3, at: [-.1, 0], yaw: 25, variant: 3}
      - {category: book_row, on: study_bookshelf2/shelf_4, at: [.15, -.02], variant: 3}
      - {category: herb_pot, on: study_bookshelf2/shelf_5, at: [-.12, -.02]}
      - {category: book, on: study_bookshelf2/shelf_5, at: [.28, 0], yaw: 10, variant: 3}
      - {category: camera, on: study_bookshelf2/shelf_5, at: [.06, -.03], variant: 2}
      - {category: armchair, wall: west, along: 11.7, gap: .15, color: pink}
      - {category: floor_lamp, wall: south, along: .35, gap: .05, variant: 7}
      - {category: rug, at: [1.35, 11.105], variant: 6, color: purple}
      - {category: flower_picture, wall: east, along: 10.2, gap: .005, height: 1.3, variant: 5}
      - {category: flower_picture, wall: east, along: 9.6, gap: .005, height: 1.3, variant: 6}
      - {category: clock, wall: south, along: .95, gap: .005, height: 1.8, variant: 6}

  bedroom:
    outline: [[8.5, 9.2], [8.5, 13.4], [4.5, 13.4], [4.5, 9.2]]
    floor: fabric cbbfae
    walls: matt f2e2dc
    lights: [[6.5, 11.3]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: east, along: 10.16, gap: .015, variant: 2}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 3}
      - {category: wristwatch, on: bedroom_nightstand, at: [.1, -.14], variant: 3}
      - {category: light_bulb, on: bedroom_nightstand/top_drawer, at: [.01, .07], yaw: 10, variant: 2}
      - {category: tape, on: bedroom_nightstand/bottom_drawer, at: [.07, .05], yaw: 10}
      - {category: bed, wall: east, along: 11.3, gap: .015, variant: 5, color: purple}
      - {category: picture, wall: east, along: 11.3, gap: .005, height: 1.35, variant: 10}
      - {category: rug, at: [6.525, 11.3], yaw: 90, variant: 6, size: [2.3, 1.4, .008], color: purple}
      - {category: nightstand, name: bedroom_nightstand2, wall: east, along: 12.44, gap: .015, variant: 2}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 3}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14]}
      - {category: curtains, wall: north, along: 6.5, gap: .045, height: .04, size: [2.1, .1, 2.3], color: pink}
      - {category: radiator, wall: north, along: 6.5, gap: .01, variant: 7}
      - {category: wardrobe, name: bedroom_wardrobe, wall: west, along: 12.5, gap: .015, variant: 1}
      - {category: t_shirt, on: bedroom_wardrobe/left_door_shelf_1, at: [0, -.01], yaw: -20, variant: 1}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: west, along: 11.2, gap: .015}
      - {category: candle, on: bedroom_chest_of_drawers, at: [-.19, 0], yaw: -10, variant: 2}
      - {category: bowl, on: bedroom_chest_of_drawers, at: [.34, .05], yaw: -20}
      - {category: torch, on: bedroom_chest_of_drawers/top_drawer, at: [.23, .03], yaw: 25, variant: 3}
      - {category: charger, on: bedroom_chest_of_drawers/middle_drawer, at: [-.15, .09], variant: 2}
      - {category: tape, on: bedroom_chest_of_drawers/bottom_drawer, at: [.32, .08], yaw: -10}
      - {category: mirror, wall: west, along: 11.2, gap: .005, height: 1.15, variant: 7}
      - {category: laundry_basket, wall: south, along: 7.7, gap: .05, variant: 2}
      - {category: flower_picture, wall: south, along: 6.8, gap: .005, height: 1.3, variant: 7}
      - {category: picture, wall: east, along: 10.1, gap: .005, height: 1.3, variant: 11}
      - {category: socket, wall: south, along: 7.7, gap: .005, height: .4, variant: 4}
