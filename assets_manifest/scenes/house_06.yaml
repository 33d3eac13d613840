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
  - {at: [13.2, 2.35], width: 1.3, up: [.9, 2.1]}
  - {at: [11.05, 9.1], width: 1.9, up: [.85, 2.1]}
  - {at: [7.5, 0], width: .9, up: [1.4, 2.1]}
  - {at: [5, 0], width: .9, up: [1.1, 2.1]}
  - {at: [.85, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [3.9, 6.9], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[13.2, 0], [13.2, 4.7], [8.9, 4.7], [8.9, 0]]
    floor: tiles e4d9d0
    walls: matt f2e2dc
    lights: [[11.05, 2.35]]
    facings:
      - {wall: south, along: [11.32, 11.82], up: [.9, 1.47], of: metro ecc8c4}
      - {wall: south, along: [11.82, 12.42], up: [.9, 1.7], of: metro ecc8c4}
      - {wall: south, along: [12.42, 13.02], up: [.9, 1.47], of: metro ecc8c4}
      - {wall: west, along: [.9, 1.5], up: [.9, 1.47], of: metro ecc8c4}
      - {wall: west, along: [1.5, 2.3], up: [.9, 1.24], of: metro ecc8c4}
      - {wall: west, along: [2.3, 2.9], up: [.9, 1.47], of: metro ecc8c4}
    things:
      - {category: fridge, name: kitchen_fridge, wall: west, along: .55, gap: .015, variant: 3}
      - {category: tomatoes, on: kitchen_fridge, at: [-.03, -.11], yaw: -10, variant: 2}
      - {category: eggs, on: kitchen_fridge/shelf_1, at: [-.06, -.13], yaw: -10, variant: 2}
      - {category: butter, on: kitchen_fridge/shelf_1, at: [.17, -.09], yaw: 10}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [.09, -.09], variant: 1}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [.19, -.12], yaw: -20}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: west, along: 1.2, gap: .015, size: [.6, .62, .9], color: white}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 3}
      - {category: mug, on: kitchen_drawer_unit, at: [.2, -.21]}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.1, .07], variant: 2}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.08, .06], yaw: 10}
      - {category: batteries, on: kitchen_drawer_unit/bottom_drawer, at: [-.2, .11], yaw: -10, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit, wall: west, along: 1.2, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: pink}
      - {category: cup_and_saucer, on: kitchen_wall_unit/left_cupboard, at: [.01, -.02], yaw: -20, variant: 2}
      - {category: cup_and_saucer, on: kitchen_wall_unit/right_cupboard, at: [0, -.02], yaw: -20, variant: 1}
      - {category: sink_unit, name: kitchen_sink_unit, wall: west, along: 1.9, gap: .015, size: [.8, .62, 1.26], color: white}
      - {category: bleach, on: kitchen_sink_unit/left_cupboard, at: [-.01, -.14]}
      - {category: mat, at: [9.895, 1.9], yaw: -90, variant: 11, color: purple}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: west, along: 2.6, gap: .015, variant: 6, size: [.6, .62, .9], color: white}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.01, .18], fixed: true, variant: 3}
      - {category: sponge, on: kitchen_cupboard_unit, at: [0, -.21], variant: 1}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.11, -.22], variant: 3}
      - {category: frying_pan, on: kitchen_cupboard_unit/cupboard, at: [-.03, -.07], yaw: 10, variant: 2}
      - {category: flour_bag, on: kitchen_cupboard_unit/shelf_1, at: [-.13, -.11], yaw: -20, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: west, along: 2.6, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: pink}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [.01, -.03], yaw: -20, variant: 2}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [0, -.05], yaw: 25}
      - {category: socket, wall: west, along: 2.6, gap: .005, height: 1.22, variant: 7}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: south, along: 12.72, gap: .015, variant: 6, size: [.6, .62, .9], color: white}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 1}
      - {category: snack_box, on: kitchen_cupboard_unit2/cupboard, at: [0, -.16], variant: 2}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/cupboard, at: [-.17, -.14], yaw: 25, variant: 3}
      - {category: flour_bag, on: kitchen_cupboard_unit2/shelf_1, at: [.07, -.11], variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: south, along: 12.72, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: pink}
      - {category: glass, on: kitchen_wall_unit3/left_cupboard, at: [-.06, -.04], yaw: -20}
      - {category: glass, on: kitchen_wall_unit3/right_cupboard, at: [-.02, -.06], yaw: 10, variant: 1}
      - {category: socket, wall: south, along: 12.72, gap: .005, height: 1.22, variant: 8}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: south, along: 12.12, gap: .015, size: [.6, .62, .9], color: white}
      - {category: hob, on: kitchen_drawer_unit2}
      - {category: spatula, on: kitchen_drawer_unit2/top_drawer, at: [0, .1], variant: 3}
      - {category: rolling_pin, on: kitchen_drawer_unit2/middle_drawer, at: [-.01, .11], variant: 3}
      - {category: extractor_hood, wall: south, along: 12.12, gap: .005, height: 1.67, variant: 8}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: south, along: 11.57, gap: .015, variant: 6, size: [.5, .62, .9], color: white}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21]}
      - {category: bread, on: kitchen_cupboard_unit3, at: [.07, .21]}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [-.01, -.15]}
      - {category: grater, on: kitchen_cupboard_unit3/cupboard, at: [-.01, -.1], yaw: 10, variant: 1}
      - {category: mixing_bowl, on: kitchen_cupboard_unit3/shelf_1, at: [-.01, -.07], yaw: -10}
      - {category: oven_unit, name: kitchen_oven_unit, wall: south, along: 11, gap: .015, color: white}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [-.01, -.05], yaw: 10, variant: 1}
      - {category: dining_table, at: [11.45, 2.745], yaw: 180, variant: 7}
      - {category: chair, at: [11.78, 3.404], variant: 7, color: white}
      - {category: chair, at: [11.12, 3.404], variant: 7, color: white}
      - {category: chair, at: [11.78, 2.086], yaw: 180, variant: 7, color: white}
      - {category: chair, at: [11.12, 2.086], yaw: 180, variant: 7, color: white}
      - {category: rug, at: [11.45, 2.745], yaw: 180, variant: 4, size: [2.4, 2.1, .008], color: purple}
      - {category: radiator, wall: east, along: 2.35, gap: .01}
      - {category: dishwasher, wall: north, along: 12.65, gap: .015}
      - {category: bin, wall: north, along: 12.15, gap: .03, variant: 4}
      - {category: clock, wall: north, along: 12.35, gap: .005, height: 1.8, variant: 2}
      - {category: picture, wall: east, along: 3.85, gap: .005, height: 1.3, variant: 7}

  living_room:
    outline: [[13.2, 4.7], [13.2, 9.1], [8.9, 9.1], [8.9, 4.7]]
    floor: fabric cbbfae
    walls: matt f2e2dc
    lights: [[11.05, 6.9]]
    things:
      - {category: side_table, name: living_room_side_table, wall: west, along: 7.98, gap: .1}
      - {category: table_lamp, on: living_room_side_table, at: [-.01, .09], variant: 1}
      - {category: sofa, wall: west, along: 6.62, gap: .03, variant: 4, color: purple}
      - {category: coffee_table, name: living_room_coffee_table, at: [10.79, 6.62], yaw: -90, variant: 2}
      - {category: remote, on: living_room_coffee_table, at: [-.37, .08], variant: 1}
      - {category: mug, on: living_room_coffee_table, at: [-.24, 0], yaw: -20, variant: 3}
      - {category: tissue_box, on: living_room_coffee_table, at: [.06, -.09], yaw: -20, variant: 3}
      - {category: rug, at: [10.61, 6.62], yaw: -90, variant: 4, color: purple}
      - {category: picture, wall: west, along: 6.62, gap: .005, height: 1.25, variant: 8}
      - {category: tv_stand, name: living_room_tv_stand, wall: east, along: 6.9, gap: .015}
      - {category: tv, on: living_room_tv_stand, variant: 2}
      - {category: speaker, on: living_room_tv_stand/shelf_1, at: [.05, -.04], variant: 3}
      - {category: curtains, wall: north, along: 11.05, gap: .045, height: .04, variant: 7, size: [2.7, .1, 2.3], color: pink}
      - {category: radiator, wall: north, along: 11.05, gap: .01, variant: 1}
      - {category: armchair, wall: east, along: 5.22, gap: .15, variant: 7, color: pink}
      - {category: bookshelf, name: living_room_bookshelf, wall: east, along: 8.4, gap: .015, variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [-.23, -.03], variant: 3}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [.01, -.03], variant: 1}
      - {category: herb_pot, on: living_room_bookshelf/shelf_3, at: [.21, 0], yaw: 25}
      - {category: bowl, on: living_room_bookshelf/shelf_3, at: [-.06, -.01], yaw: 10, variant: 3}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [.01, -.03], variant: 2}
      - {category: candle, on: living_room_bookshelf/shelf_5, at: [0, -.03], yaw: -20, variant: 3}
      - {category: speaker, on: living_room_bookshelf/shelf_5, at: [.27, -.01], variant: 2}
      - {category: floor_lamp, wall: west, along: 4.99, gap: .05, variant: 6}
      - {category: plant, wall: west, along: 8.769, gap: .05, variant: 7}
      - {category: flower_picture, wall: east, along: 6, gap: .005, height: 1.3, variant: 6}
      - {category: flower_picture, wall: west, along: 8, gap: .005, height: 1.3, variant: 7}
      - {category: flower_picture, wall: east, along: 7.1, gap: .005, height: 1.3, variant: 8}
      - {category: clock, wall: south, along: 12.35, gap: .005, height: 1.8, variant: 3}
      - {category: socket, wall: south, along: 9.95, gap: .005, height: .4, variant: 9}

  hall:
    outline: [[8.9, 2.8], [8.9, 4.7], [0, 4.7], [0, 2.8]]
    floor: fabric cbbfae
    walls: matt f3eee6
    lights: [[2.23, 3.75], [6.67, 3.75]]
    things:
      - {category: mat, wall: west, along: 3.8, gap: .15, variant: 11}
      - {category: coat_rack, wall: north, along: 1.85, gap: .005, height: .8, variant: 7}
      - {category: shoes, wall: north, along: 1.65, gap: .05, variant: 5}
      - {category: shoes, wall: north, along: 2, gap: .07, variant: 6}
      - {category: console_table, name: hall_console_table, wall: south, along: 1.85, gap: .015, variant: 3}
      - {category: vase, on: hall_console_table, at: [.42, -.04], variant: 1}
      - {category: bowl, on: hall_console_table, at: [.01, .04]}
      - {category: mirror, wall: south, along: 1.85, gap: .005, height: 1.1, variant: 7}
      - {category: bench, wall: north, along: 6.05, gap: .015, variant: 1}
      - {category: rug, at: [4.45, 3.75], variant: 4, size: [2.6, .75, .008], color: purple}
      - {category: umbrella, wall: north, along: 2.502, gap: .05, variant: 5}
      - {category: plant, wall: north, along: 7.55, gap: .05, variant: 9}
      - {category: picture, wall: south, along: 3.55, gap: .005, height: 1.3, variant: 10}
      - {category: picture, wall: north, along: 3.75, gap: .005, height: 1.3, variant: 11}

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
      - {category: bath, wall: east, along: .93, gap: .015, variant: 5}
      - {category: mat, at: [7.765, .93], yaw: 90, variant: 12, color: pink}
      - {category: toilet, wall: south, along: 7.2, gap: .015, variant: 5}
      - {category: toilet_roll, wall: south, along: 6.86, gap: .05, variant: 5}
      - {category: washbasin, wall: west, along: 1.2, gap: .015, variant: 1}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: west, along: 1.2, gap: .005, height: 1.08, variant: 2, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 3}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 3}
      - {category: comb, on: bathroom_wall_shelf, at: [-.01, 0], yaw: 25, variant: 3}
      - {category: mirror, wall: west, along: 1.2, gap: .005, height: 1.45, variant: 8, size: [.6, .03, .66]}
      - {category: towel_rail, wall: east, along: 2.2, gap: .005, height: .7, variant: 1, color: pink}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: north, along: 7.7, gap: .005, height: 1.2}
      - {category: plasters, on: bathroom_medicine_cabinet, at: [.05, -.04], yaw: 10, variant: 1}

  utility_room:
    outline: [[6.1, 0], [6.1, 2.8], [3.9, 2.8], [3.9, 0]]
    floor: tiles c9b4b0
    walls: matt f2e2dc
    lights: [[5, 1.4]]
    things:
      - {category: washing_machine, wall: east, along: .38, gap: .015, variant: 4}
      - {category: tumble_dryer, wall: east, along: 1.02, gap: .015, variant: 6}
      - {category: storage_rack, name: utility_room_storage_rack, wall: west, along: 2.12, gap: .015, variant: 4}
      - {category: dustpan, on: utility_room_storage_rack/shelf_1, at: [-.11, -.01], variant: 1}
      - {category: toilet_roll, on: utility_room_storage_rack/shelf_2, at: [.36, -.09], yaw: -10}
      - {category: light_bulb, on: utility_room_storage_rack/shelf_2, at: [-.34, -.11], variant: 2}
      - {category: detergent_box, on: utility_room_storage_rack/shelf_3, at: [.32, -.07], yaw: 25}
      - {category: spray_bottle, on: utility_room_storage_rack/shelf_4, at: [-.39, -.12], yaw: 25}
      - {category: vacuum_cleaner, wall: south, along: 4.145, gap: .04}
      - {category: broom, wall: west, along: 1.3, gap: .04, variant: 2}

  study:
    outline: [[3.9, 0], [3.9, 2.8], [0, 2.8], [0, 0]]
    floor: fabric cbbfae
    walls: matt f2e2dc
    lights: [[1.95, 1.4]]
    things:
      - {category: desk, name: study_desk, wall: south, along: 2.05, gap: .015, variant: 6, size: [1.4, .7, .74]}
      - {category: laptop, on: study_desk, variant: 2}
      - {category: desk_lamp, on: study_desk, at: [-.48, .2]}
      - {category: herb_pot, on: study_desk, at: [.43, -.04], yaw: 25}
      - {category: pen_pot, on: study_desk, at: [.22, .13], variant: 1}
      - {category: envelope, on: study_desk/middle_drawer, at: [-.01, .03], yaw: -20, variant: 3}
      - {category: pencil, on: study_desk/bottom_drawer, at: [-.02, .14], variant: 1}
      - {category: office_chair, at: [2.3, 1.179], variant: 2}
      - {category: flower_picture, wall: south, along: 2.05, gap: .005, height: 1.4, variant: 9}
      - {category: bookshelf, name: study_bookshelf, wall: north, along: 2.85, gap: .015, variant: 2}
      - {category: book_row, on: study_bookshelf/shelf_1, at: [.18, -.01], variant: 3}
      - {category: book_row, on: study_bookshelf/shelf_2, at: [-.04, -.02]}
      - {category: bowl, on: study_bookshelf/shelf_3, at: [-.11, -.02], yaw: -10, variant: 2}
      - {category: bowl, on: study_bookshelf/shelf_3, at: [.09, -.03], yaw: 10}
      - {category: book_row, on: study_bookshelf/shelf_4, at: [.06, -.03], variant: 3}
      - {category: bowl, on: study_bookshelf/shelf_5, at: [.15, -.01], yaw: 25, variant: 2}
      - {category: candle, on: study_bookshelf/shelf_5, at: [-.11, -.03], yaw: 25, variant: 2}
      - {category: bookshelf, name: study_bookshelf2, wall: south, along: 3.25, gap: .015, variant: 2}
      - {category: book_row, on: study_bookshelf2/shelf_1, at: [.03, -.02], variant: 1}
      - {category: book_row, on: study_bookshelf2/shelf_2, at: [.01, -.02]}
      - {category: speaker, on: study_bookshelf2/shelf_3, at: [-.15, -.01], yaw: 10}
      - {category: book, on: study_bookshelf2/shelf_3, at: [.28, 0]}
      - {category: book_row, on: study_bookshelf2/shelf_4, at: [-.03, -.02]}
      - {category: herb_pot, on: study_bookshelf2/shelf_5, at: [-.16, -.01], yaw: 10, variant: 1}
      - {category: bowl, on: study_bookshelf2/shelf_5, at: [.21, -.02], variant: 3}
      - {category: filing_cabinet, name: study_filing_cabinet, wall: west, along: 1.3, gap: .015, color: white}
      - {category: mug, on: study_filing_cabinet, at: [.09, .08], yaw: 10}
      - {category: pen, on: study_filing_cabinet/top_drawer, at: [-.08, .13], variant: 1}
      - {category: floor_lamp, wall: north, along: 3.61, gap: .05, variant: 7}
      - {category: rug, at: [2.155, 1.4], yaw: -90, variant: 4, color: purple}
      - {category: plant, wall: north, along: 2.05, gap: .05, variant: 10}
      - {category: flower_picture, wall: east, along: 1.3, gap: .005, height: 1.3, variant: 10}
      - {category: clock, wall: west, along: .9, gap: .005, height: 1.8, variant: 4}

  bedroom:
    outline: [[3.9, 4.7], [3.9, 9.1], [0, 9.1], [0, 4.7]]
    floor: fabric cbbfae
    walls: matt f2e2dc
    lights: [[1.95, 6.9]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: north, along: 3.09, gap: .015, variant: 2}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 1}
      - {category: charger, on: bedroom_nightstand/top_drawer, at: [-.05, .04], yaw: -10, variant: 1}
      - {category: bed, name: bedroom_bed, wall: north, along: 1.95, gap: .015, variant: 5, color: purple}
      - {category: folded_clothes, on: bedroom_bed, at: [.07, -.04], yaw: -10, variant: 2}
      - {category: picture, wall: north, along: 1.95, gap: .005, height: 1.35, variant: 12}
      - {category: rug, at: [1.95, 7.125], yaw: 180, variant: 4, size: [2.3, 1.4, .008], color: purple}
      - {category: nightstand, name: bedroom_nightstand2, wall: north, along: .81, gap: .015, variant: 2}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 3}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14]}
      - {category: curtains, wall: east, along: 6.9, gap: .045, height: .04, variant: 7, size: [2.1, .1, 2.3], color: pink}
      - {category: radiator, wall: east, along: 6.9, gap: .01, variant: 3}
      - {category: wardrobe, name: bedroom_wardrobe, wall: south, along: 2.95, gap: .015, variant: 2}
      - {category: folded_clothes, on: bedroom_wardrobe/left_door_shelf_2, at: [.02, -.03], yaw: 10, variant: 1}
      - {category: jeans, on: bedroom_wardrobe/right_door_shelf_2, yaw: 25}
      - {category: storage_chest, wall: south, along: 1.85, gap: .15, variant: 6}
      - {category: laundry_basket, wall: west, along: 6.3, gap: .05, variant: 7}
      - {category: flower_picture, wall: west, along: 7, gap: .005, height: 1.3, variant: 11}
      - {category: socket, wall: west, along: 8.1, gap: .005, height: .4, variant: 10}
