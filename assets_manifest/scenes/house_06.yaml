# Generated: house, seed 6 (plan courtyard_house, style rose).
format: 1
kind: house
height: 2.55
start: [.71, 3.8, 0]

doorways:
  - {at: [6.8, 2.8], door: door, name: bathroom_door, into: bathroom}
  - {at: [5.4, 2.8], door: door, name: utility_room_door, into: utility_room, hinge: right, opened: true}
  - {at: [.7, 2.8], door: door, name: study_door, into: study, opened: true}
  - {at: [.7, 4.7], door: door, name: bedroom_door, into: bedroom, hinge: right, opened: true}
  - {at: [8.9, 3.75], width: 1.2}
  - {at: [11.05, 4.7], width: 1.2}
  - {at: [0, 3.8], width: .96, door: front_door, name: front_door, into: hall, color: white}

windows:
  - {at: [11.05, 9.1], width: 1.9, up: [.85, 2.1]}
  - {at: [13.2, 5.6], width: 1.3, up: [.9, 2.1]}
  - {at: [4.55, 4.7], width: .9, up: [1.1, 2.1]}
  - {at: [7.7, 0], width: .9, up: [1.4, 2.1]}
  - {at: [5, 0], width: .9, up: [1.1, 2.1]}
  - {at: [2.55, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [1.95, 9.1], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[13.2, 0], [13.2, 4.7], [8.9, 4.7], [8.9, 0]]
    floor: tiles e4d9d0
    walls: matt f2e2dc
    lights: [[11.05, 2.35]]
    facings:
      - {wall: south, along: [10.68, 11.28], up: [.9, 1.47], of: metro ecc8c4}
      - {wall: south, along: [11.28, 11.88], up: [.9, 1.7], of: metro ecc8c4}
      - {wall: south, along: [11.88, 12.38], up: [.9, 1.47], of: metro ecc8c4}
      - {wall: west, along: [.2, .8], up: [.9, 1.47], of: metro ecc8c4}
      - {wall: west, along: [.8, 1.6], up: [.9, 1.24], of: metro ecc8c4}
      - {wall: west, along: [1.6, 2.2], up: [.9, 1.47], of: metro ecc8c4}
    things:
      - {category: fridge, name: kitchen_fridge, wall: west, along: 2.55, gap: .015, variant: 3}
      - {category: lettuce, on: kitchen_fridge, at: [-.13, -.08], yaw: 25, variant: 3}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [-.08, -.16], yaw: -10, variant: 3}
      - {category: yoghurt_pot, on: kitchen_fridge/shelf_1, at: [.13, -.11], yaw: -10, variant: 1}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [.03, -.13], variant: 3}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: west, along: 1.9, gap: .015, variant: 1, size: [.6, .62, .9], color: white}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 3}
      - {category: cup_and_saucer, on: kitchen_drawer_unit, at: [.2, -.18]}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.05, .05], yaw: 10, variant: 3}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.04, .08], variant: 1}
      - {category: batteries, on: kitchen_drawer_unit/bottom_drawer, at: [-.05, .1], yaw: 25, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit, wall: west, along: 1.9, gap: .005, height: 1.47, size: [.6, .36, .68], color: pink}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [.02, -.04], yaw: 25, variant: 2}
      - {category: cup_and_saucer, on: kitchen_wall_unit/right_cupboard, at: [.01, -.03], yaw: -10}
      - {category: sink_unit, name: kitchen_sink_unit, wall: west, along: 1.2, gap: .015, variant: 6, size: [.8, .62, 1.26], color: white}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [.11, -.21], variant: 1}
      - {category: bleach, on: kitchen_sink_unit/left_cupboard, at: [-.06, -.18], yaw: -10, variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: west, along: .5, gap: .015, variant: 7, size: [.6, .62, .9], color: white}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.05, .18], fixed: true}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.2, -.21], variant: 1}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.12, -.22], variant: 1}
      - {category: grater, on: kitchen_cupboard_unit/cupboard, at: [-.04, -.1], yaw: -10, variant: 3}
      - {category: tin, on: kitchen_cupboard_unit/shelf_1, at: [.06, -.14], yaw: 10, variant: 2}
      - {category: jar, on: kitchen_cupboard_unit/shelf_1, at: [-.09, -.14]}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: west, along: .5, gap: .005, height: 1.47, size: [.6, .36, .68], color: pink}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [-.02, -.03], yaw: 25}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [0, -.05], yaw: 25, variant: 1}
      - {category: socket, wall: west, along: .5, gap: .005, height: 1.22, variant: 8}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: south, along: 10.98, gap: .015, variant: 7, size: [.6, .62, .9], color: white}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08]}
      - {category: crisp_packet, on: kitchen_cupboard_unit2/cupboard, at: [.09, -.15], variant: 3}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/cupboard, at: [-.07, -.16], yaw: -20, variant: 3}
      - {category: snack_box, on: kitchen_cupboard_unit2/shelf_1, at: [-.06, -.1], yaw: 25}
      - {category: tin, on: kitchen_cupboard_unit2/shelf_1, at: [.09, -.11], yaw: -10}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: south, along: 10.98, gap: .005, height: 1.47, size: [.6, .36, .68], color: pink}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [.02, -.05], yaw: -20}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [-.02, -.08]}
      - {category: socket, wall: south, along: 10.98, gap: .005, height: 1.22, variant: 9}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: south, along: 11.58, gap: .015, variant: 1, size: [.6, .62, .9], color: white}
      - {category: hob, on: kitchen_drawer_unit2}
      - {category: peeler, on: kitchen_drawer_unit2/top_drawer, at: [.11, .09], yaw: -10}
      - {category: light_bulb, on: kitchen_drawer_unit2/bottom_drawer, at: [.08, .11]}
      - {category: extractor_hood, wall: south, along: 11.58, gap: .005, height: 1.67, variant: 3}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: south, along: 12.13, gap: .015, variant: 7, size: [.5, .62, .9], color: white}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 2}
      - {category: kitchen_timer, on: kitchen_cupboard_unit3, at: [.08, .25]}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15], variant: 3}
      - {category: colander, on: kitchen_cupboard_unit3/cupboard, at: [-.01, -.04], yaw: -20, variant: 3}
      - {category: colander, on: kitchen_cupboard_unit3/shelf_1, at: [-.01, -.03], yaw: -20, variant: 2}
      - {category: oven_unit, name: kitchen_oven_unit, wall: south, along: 12.7, gap: .015, color: white}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [-.07, -.07], yaw: 10, variant: 2}
      - {category: dining_table, at: [11.655, 2.55], yaw: -90, variant: 3}
      - {category: chair, at: [10.996, 2.88], yaw: 90, variant: 3, color: white}
      - {category: chair, at: [10.996, 2.22], yaw: 90, variant: 3, color: white}
      - {category: chair, at: [12.314, 2.22], yaw: -90, variant: 3, color: white}
      - {category: bin, wall: east, along: 4.474, gap: .03, variant: 2}
      - {category: plant, wall: east, along: 3.75, gap: .05, variant: 6}

  living_room:
    outline: [[13.2, 4.7], [13.2, 9.1], [8.9, 9.1], [8.9, 4.7]]
    floor: fabric cbbfae
    walls: matt f2e2dc
    lights: [[11.05, 6.9]]
    things:
      - {category: side_table, name: living_room_side_table, wall: west, along: 7.98, gap: .1, variant: 5}
      - {category: table_lamp, on: living_room_side_table, at: [-.08, .09], variant: 2}
      - {category: tissue_box, on: living_room_side_table, at: [-.07, -.13]}
      - {category: sofa, wall: west, along: 6.62, gap: .03, variant: 6, color: purple}
      - {category: coffee_table, name: living_room_coffee_table, at: [10.79, 6.62], yaw: -90, variant: 6}
      - {category: remote, on: living_room_coffee_table, at: [-.18, .05], yaw: -10, variant: 3}
      - {category: book, on: living_room_coffee_table, at: [.38, -.06], yaw: -10}
      - {category: book, on: living_room_coffee_table, at: [0, .02], yaw: 25, variant: 1}
      - {category: rug, at: [10.61, 6.62], yaw: -90, variant: 2, color: purple}
      - {category: picture, wall: west, along: 6.62, gap: .005, height: 1.25, variant: 7}
      - {category: tv_stand, name: living_room_tv_stand, wall: east, along: 6.9, gap: .015, variant: 3}
      - {category: tv, on: living_room_tv_stand, variant: 1}
      - {category: tape, on: living_room_tv_stand/left_cupboard, at: [.07, -.09], yaw: -20, variant: 1}
      - {category: bowl, on: living_room_tv_stand/shelf_1, at: [.14, -.06], yaw: 25}
      - {category: curtains, wall: north, along: 11.05, gap: .045, height: .04, variant: 7, size: [2.7, .1, 2.3], color: pink}
      - {category: radiator, wall: north, along: 11.05, gap: .01, variant: 4}
      - {category: armchair, wall: east, along: 5.22, gap: .15, variant: 6, color: pink}
      - {category: bookshelf, name: living_room_bookshelf, wall: east, along: 8.4, gap: .015, variant: 6}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [-.01, -.02]}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [-.16, -.02], variant: 1}
      - {category: book, on: living_room_bookshelf/shelf_3, at: [.23, 0], yaw: -10, variant: 2}
      - {category: camera, on: living_room_bookshelf/shelf_3, at: [-.23, -.04], yaw: 10, variant: 1}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [.05, -.01], variant: 2}
      - {category: candle, on: living_room_bookshelf/shelf_5, at: [.04, -.02], yaw: -10, variant: 3}
      - {category: book, on: living_room_bookshelf/shelf_5, at: [-.23, 0], yaw: -20, variant: 2}
      - {category: floor_lamp, wall: west, along: 4.99, gap: .05}
      - {category: plant, wall: north, along: 9.231, gap: .05, variant: 7}
      - {category: picture, wall: west, along: 8, gap: .005, height: 1.3, variant: 8}
      - {category: picture, wall: east, along: 7.2, gap: .005, height: 1.3, variant: 9}
      - {category: clock, wall: west, along: 5.7, gap: .005, height: 1.8, variant: 8}
      - {category: socket, wall: south, along: 12.35, gap: .005, height: .4, variant: 10}

  hall:
    outline: [[8.9, 2.8], [8.9, 4.7], [0, 4.7], [0, 2.8]]
    floor: fabric cbbfae
    walls: matt f3eee6
    lights: [[2.23, 3.75], [6.67, 3.75]]
    things:
      - {category: mat, wall: west, along: 3.8, gap: .15, variant: 9}
      - {category: coat_rack, wall: north, along: 1.85, gap: .005, height: .8, variant: 5}
      - {category: shoes, wall: north, along: 1.65, gap: .05, variant: 5}
      - {category: console_table, name: hall_console_table, wall: south, along: 1.85, gap: .015, variant: 2}
      - {category: vase, on: hall_console_table, at: [.42, .05], variant: 3}
      - {category: herb_pot, on: hall_console_table, at: [.1, -.03], yaw: 10, variant: 3}
      - {category: mirror, wall: south, along: 1.85, gap: .005, height: 1.1}
      - {category: bench, wall: south, along: 3.25, gap: .015, variant: 6}
      - {category: rug, at: [4.45, 3.75], yaw: 180, variant: 2, size: [2.6, .75, .008], color: purple}
      - {category: umbrella, wall: north, along: 2.502, gap: .05}
      - {category: boots, wall: north, along: 1.427, gap: .05, variant: 3}
      - {category: plant, wall: north, along: 7.45, gap: .05, variant: 8}
      - {category: flower_picture, wall: south, along: 3.45, gap: .005, height: 1.3, variant: 1}
      - {category: flower_picture, wall: north, along: 6.05, gap: .005, height: 1.3, variant: 2}
      - {category: flower_picture, wall: north, along: 3.15, gap: .005, height: 1.3, variant: 3}
      - {category: flower_picture, wall: south, along: 4.35, gap: .005, height: 1.3, variant: 4}

  bathroom:
    outline: [[8.9, 0], [8.9, 2.8], [6.1, 2.8], [6.1, 0]]
    floor: tiles c9b4b0
    walls: matt f6eeea
    lights: [[7.5, 1.4]]
    facings:
      - {wall: east, along: [0, 2.8], up: [.1, 1.3], of: metro}
      - {wall: north, along: [6.1, 8.9], up: [.1, 1.3], of: metro}
      - {wall: south, along: [6.1, 8.9], up: [.1, 1.3], of: metro}
      - {wall: west, along: [0, 2.8], up: [.1, 1.3], of: metro}
    things:
      - {category: shower, wall: west, along: .53, gap: .015, variant: 5}
      - {category: mat, at: [7.375, .53], yaw: -90, variant: 10, color: pink}
      - {category: toilet, wall: east, along: 1.3, gap: .015, variant: 5}
      - {category: toilet_roll, wall: east, along: .96, gap: .05}
      - {category: washbasin, wall: north, along: 7.8, gap: .015, variant: 3}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: north, along: 7.8, gap: .005, height: 1.08, variant: 8, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0]}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 1}
      - {category: mirror, wall: north, along: 7.8, gap: .005, height: 1.45, variant: 1, size: [.6, .03, .66]}
      - {category: towel_rail, wall: east, along: .5, gap: .005, height: .7, variant: 3, color: pink}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: north, along: 8.5, gap: .005, height: 1.2, variant: 1}
      - {category: pill_bottle, on: bathroom_medicine_cabinet, at: [-.02, -.02], yaw: 10}
      - {category: bin, wall: east, along: .4, gap: .03, variant: 3}

  utility_room:
    outline: [[6.1, 0], [6.1, 2.8], [3.9, 2.8], [3.9, 0]]
    floor: tiles c9b4b0
    walls: matt f2e2dc
    lights: [[5, 1.4]]
    things:
      - {category: washing_machine, wall: east, along: .38, gap: .015, variant: 2}
      - {category: tumble_dryer, name: utility_room_tumble_dryer, wall: east, along: 1.02, gap: .015, variant: 6}
      - {category: t_shirt, on: utility_room_tumble_dryer, yaw: 10, variant: 3}
      - {category: storage_rack, name: utility_room_storage_rack, wall: west, along: 2.12, gap: .015, variant: 2, color: pink}
      - {category: light_bulb, on: utility_room_storage_rack/shelf_1, at: [.34, -.13], yaw: -10, variant: 3}
      - {category: spray_bottle, on: utility_room_storage_rack/shelf_1, at: [-.43, -.09], variant: 3}
      - {category: toilet_roll, on: utility_room_storage_rack/shelf_2, at: [.41, -.06], yaw: 25}
      - {category: cardboard_box, on: utility_room_storage_rack/shelf_2, at: [-.25, -.02], variant: 1}
      - {category: detergent_box, on: utility_room_storage_rack/shelf_2, at: [.07, -.09], variant: 2}
      - {category: dustpan, on: utility_room_storage_rack/shelf_3, at: [.26, -.01], variant: 3}
      - {category: basket, on: utility_room_storage_rack/shelf_3, at: [-.2, -.02], yaw: 10, variant: 1}
      - {category: bucket, on: utility_room_storage_rack/shelf_4, at: [-.22, 0], yaw: -20}
      - {category: mop, wall: south, along: 4.15, gap: .04, variant: 5}
      - {category: vacuum_cleaner, wall: west, along: 1.2, gap: .04, variant: 7}

  study:
    outline: [[3.9, 0], [3.9, 2.8], [0, 2.8], [0, 0]]
    floor: fabric cbbfae
    walls: matt f2e2dc
    lights: [[1.95, 1.4]]
    things:
      - {category: desk, name: study_desk, wall: south, along: 1.05, gap: .015, variant: 2, size: [1.6, .75, .74]}
      - {category: laptop, on: study_desk, variant: 2}
      - {category: desk_lamp, on: study_desk, at: [-.58, .23], variant: 1}
      - {category: calculator, on: study_desk, at: [-.69, .01], yaw: -10}
      - {category: takeaway_cup, on: study_desk, at: [.25, -.06], yaw: -20}
      - {category: sticky_note, on: study_desk, at: [-.54, -.09], variant: 3}
      - {category: ruler, on: study_desk/top_drawer, at: [0, .1], yaw: -10, variant: 2}
      - {category: office_chair, at: [1.3, 1.229], variant: 2}
      - {category: picture, wall: south, along: 1.05, gap: .005, height: 1.4, variant: 10}
      - {category: radiator, wall: south, along: 2.55, gap: .01, variant: 6}
      - {category: bookshelf, name: study_bookshelf, wall: east, along: .6, gap: .015, variant: 6}
      - {category: book_row, on: study_bookshelf/shelf_1, at: [.1, -.03], variant: 2}
      - {category: book_row, on: study_bookshelf/shelf_2, at: [-.03, -.03]}
      - {category: book, on: study_bookshelf/shelf_3, at: [.19, 0], yaw: -10, variant: 2}
      - {category: speaker, on: study_bookshelf/shelf_3, at: [-.27, 0], yaw: 10, variant: 3}
      - {category: book_row, on: study_bookshelf/shelf_4, at: [.1, -.02], variant: 2}
      - {category: bowl, on: study_bookshelf/shelf_5, at: [0, -.01], yaw: 25, variant: 3}
      - {category: camera, on: study_bookshelf/shelf_5, at: [.21, -.04], yaw: -10, variant: 1}
      - {category: filing_cabinet, name: study_filing_cabinet, wall: east, along: 1.3, gap: .015, variant: 6, color: white}
      - {category: notebook, on: study_filing_cabinet, at: [-.06, .04], yaw: 25, variant: 1}
      - {category: tape, on: study_filing_cabinet/middle_drawer, at: [0, .09], variant: 1}
      - {category: pen, on: study_filing_cabinet/bottom_drawer, at: [-.04, .1], yaw: 25, variant: 2}
      - {category: armchair, wall: east, along: 2.28, gap: .15, variant: 6, color: pink}
      - {category: rug, at: [2.155, 1.4], yaw: -90, variant: 2, color: purple}
      - {category: flower_picture, wall: north, along: 2.45, gap: .005, height: 1.3, variant: 5}
      - {category: flower_picture, wall: east, along: 1.9, gap: .005, height: 1.3, variant: 6}
      - {category: clock, wall: west, along: .9, gap: .005, height: 1.8, variant: 9}

  bedroom:
    outline: [[3.9, 4.7], [3.9, 9.1], [0, 9.1], [0, 4.7]]
    floor: fabric cbbfae
    walls: matt f2e2dc
    lights: [[1.95, 6.9]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: east, along: 8.04, gap: .015, variant: 1}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06]}
      - {category: wristwatch, on: bedroom_nightstand, at: [.1, -.14]}
      - {category: tape, on: bedroom_nightstand/top_drawer, at: [-.13, .06], variant: 1}
      - {category: bed, wall: east, along: 6.9, gap: .015, variant: 2, color: purple}
      - {category: picture, wall: east, along: 6.9, gap: .005, height: 1.35, variant: 11}
      - {category: nightstand, name: bedroom_nightstand2, wall: east, along: 5.76, gap: .015, variant: 1}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 2}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 3}
      - {category: curtains, wall: north, along: 1.95, gap: .045, height: .04, variant: 7, size: [2.1, .1, 2.3], color: pink}
      - {category: radiator, wall: north, along: 1.95, gap: .01, variant: 7}
      - {category: wardrobe, name: bedroom_wardrobe, wall: west, along: 8.2, gap: .015, variant: 4}
      - {category: folded_clothes, on: bedroom_wardrobe/left_door_shelf_1, at: [.05, -.03], yaw: 10, variant: 2}
      - {category: jeans, on: bedroom_wardrobe/left_door_shelf_2, at: [-.03, 0], yaw: -10, variant: 1}
      - {category: folded_clothes, on: bedroom_wardrobe/right_door_shelf_1, at: [.01, -.04], yaw: -10, variant: 1}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: west, along: 6.8, gap: .015}
      - {category: vase, on: bedroom_chest_of_drawers, at: [-.09, 0], yaw: -10, variant: 1}
      - {category: herb_pot, on: bedroom_chest_of_drawers, at: [.13, -.06], variant: 3}
      - {category: torch, on: bedroom_chest_of_drawers/top_drawer, at: [-.23, .05], yaw: 10}
      - {category: batteries, on: bedroom_chest_of_drawers/middle_drawer, at: [.16, .11], yaw: 10}
      - {category: mirror, wall: west, along: 6.8, gap: .005, height: 1.15, variant: 2}
      - {category: laundry_basket, wall: east, along: 5.06, gap: .05, variant: 4}
      - {category: picture, wall: south, along: 2.45, gap: .005, height: 1.3, variant: 12}
      - {category: socket, wall: north, along: 3.45, gap: .005, height: .4, variant: 11}
