# Generated: house, seed 9 (plan bungalow, style terracotta).
format: 1
kind: house
height: 2.55
start: [.71, 5, 0]

doorways:
  - {at: [6.2, 5.9], door: door, name: bathroom_door, into: bathroom, opened: true}
  - {at: [3.3, 5.9], door: door, name: utility_room_door, into: utility_room}
  - {at: [4.7, 4], door: door, name: study_door, into: study, opened: true}
  - {at: [3.3, 4], door: door, name: bedroom_door, into: bedroom, hinge: right, opened: true}
  - {at: [6.9, 4.95], width: 1.2}
  - {at: [9.45, 4], width: 1.2}
  - {at: [0, 5], width: .96, door: front_door, name: front_door, into: hall, color: yellow}

windows:
  - {at: [12, 5.8], width: .6, up: [1.3, 2.15]}
  - {at: [7.95, 8.9], width: 1.3, up: [.9, 2.1]}
  - {at: [9.45, 0], width: 1.9, up: [.85, 2.1]}
  - {at: [5.45, 8.9], width: .9, up: [1.4, 2.1]}
  - {at: [0, 7.4], width: .9, up: [1.1, 2.1]}
  - {at: [5.45, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [2, 0], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[12, 4], [12, 8.9], [6.9, 8.9], [6.9, 4]]
    floor: tiles c58a68
    walls: matt f3ead9
    lights: [[9.45, 6.45]]
    facings:
      - {wall: east, along: [4.2, 5.4], up: [.9, 1.47], of: metro f0dfb8}
      - {wall: east, along: [5.4, 6.2], up: [.9, 1.24], of: metro f0dfb8}
      - {wall: east, along: [6.2, 6.8], up: [.9, 1.47], of: metro f0dfb8}
      - {wall: north, along: [9.42, 9.92], up: [.9, 1.47], of: metro f0dfb8}
      - {wall: north, along: [9.92, 10.52], up: [.9, 1.7], of: metro f0dfb8}
      - {wall: north, along: [10.52, 11.12], up: [.9, 1.47], of: metro f0dfb8}
    things:
      - {category: fridge, name: kitchen_fridge, wall: east, along: 7.15, gap: .015, variant: 2}
      - {category: lemon, on: kitchen_fridge, at: [-.16, -.13], yaw: -20}
      - {category: yoghurt_pot, on: kitchen_fridge/shelf_1, at: [-.1, -.13], yaw: -20, variant: 2}
      - {category: eggs, on: kitchen_fridge/shelf_1, at: [.16, -.1], yaw: -20}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [.03, -.12], yaw: -10, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: east, along: 6.5, gap: .015, variant: 1, size: [.6, .62, .9], color: yellow}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 2}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.02, .05], yaw: -10, variant: 1}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.08, .06], yaw: 10, variant: 3}
      - {category: torch, on: kitchen_drawer_unit/bottom_drawer, at: [.09, .05], yaw: -10, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit, wall: east, along: 6.5, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [.02, -.05], yaw: -20, variant: 2}
      - {category: cup_and_saucer, on: kitchen_wall_unit/right_cupboard, at: [.03, -.03], variant: 2}
      - {category: sink_unit, name: kitchen_sink_unit, wall: east, along: 5.8, gap: .015, variant: 5, size: [.8, .62, 1.26], color: yellow}
      - {category: sponge, on: kitchen_sink_unit/left_cupboard, at: [.04, -.15], variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: east, along: 5.1, gap: .015, variant: 3, size: [.6, .62, .9], color: yellow}
      - {category: toaster, on: kitchen_cupboard_unit, at: [-.08, .18], fixed: true}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.18, -.21]}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.22, -.22]}
      - {category: pot, on: kitchen_cupboard_unit/cupboard, at: [.04, -.08], yaw: 25, variant: 1}
      - {category: tin, on: kitchen_cupboard_unit/shelf_1, at: [-.03, -.15], yaw: -10}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: east, along: 5.1, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit2/left_cupboard, at: [-.01, -.05], yaw: 25}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [0, -.04], yaw: 25, variant: 3}
      - {category: socket, wall: east, along: 5.1, gap: .005, height: 1.22, variant: 2}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: east, along: 4.5, gap: .015, variant: 1, size: [.6, .62, .9], color: yellow}
      - {category: dish_rack, on: kitchen_drawer_unit2, at: [-.05, .11], variant: 3}
      - {category: batteries, on: kitchen_drawer_unit2/middle_drawer, at: [.15, .1], yaw: 25, variant: 2}
      - {category: tape, on: kitchen_drawer_unit2/bottom_drawer, at: [.16, .09], variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: east, along: 4.5, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit3/left_cupboard, at: [-.02, -.04], yaw: 10}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [0, -.06], yaw: 10, variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: north, along: 10.82, gap: .015, variant: 3, size: [.6, .62, .9], color: yellow}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 3}
      - {category: bottle, on: kitchen_cupboard_unit2/cupboard, at: [.2, -.15], variant: 2}
      - {category: cereal_box, on: kitchen_cupboard_unit2/shelf_1, at: [.12, -.17], yaw: 25, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: north, along: 10.82, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit4/left_cupboard, at: [-.01, -.02], yaw: -20}
      - {category: mug, on: kitchen_wall_unit4/right_cupboard, at: [0, -.04], yaw: -20, variant: 2}
      - {category: socket, wall: north, along: 10.82, gap: .005, height: 1.22, variant: 3}
      - {category: drawer_unit, name: kitchen_drawer_unit3, wall: north, along: 10.22, gap: .015, variant: 1, size: [.6, .62, .9], color: yellow}
      - {category: hob, on: kitchen_drawer_unit3, variant: 2}
      - {category: peeler, on: kitchen_drawer_unit3/top_drawer, at: [.01, .09], yaw: 10}
      - {category: extractor_hood, wall: north, along: 10.22, gap: .005, height: 1.67}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: north, along: 9.67, gap: .015, variant: 3, size: [.5, .62, .9], color: yellow}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21]}
      - {category: bread, on: kitchen_cupboard_unit3, at: [.08, .21], variant: 1}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [.01, -.15], variant: 1}
      - {category: mixing_bowl, on: kitchen_cupboard_unit3/cupboard, at: [.05, -.06], variant: 2}
      - {category: grater, on: kitchen_cupboard_unit3/shelf_1, at: [0, -.15], yaw: -20, variant: 1}
      - {category: oven_unit, name: kitchen_oven_unit, wall: north, along: 9.1, gap: .015, variant: 2, color: yellow}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.03, -.07], variant: 3}
      - {category: dining_table, name: kitchen_dining_table, at: [9.245, 6.45], yaw: 90, variant: 2}
      - {category: candle, on: kitchen_dining_table}
      - {category: chair, at: [9.904, 6.12], yaw: -90, color: brown}
      - {category: chair, at: [9.904, 6.78], yaw: -90, color: brown}
      - {category: chair, at: [8.586, 6.12], yaw: 90, color: brown}
      - {category: chair, at: [8.586, 6.78], yaw: 90, color: brown}
      - {category: rug, at: [9.245, 6.45], yaw: 90, variant: 4, size: [2.4, 2.1, .008], color: red}
      - {category: radiator, wall: north, along: 7.95, gap: .01, variant: 1}
      - {category: bin, wall: west, along: 8.55, gap: .03, variant: 4}
      - {category: recycling_bin, wall: south, along: 8.35, gap: .04, variant: 3, size: [.46, .34, .38]}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: west, along: 7.15, gap: .005, height: 1.56, variant: 3}
      - {category: herb_pot, on: kitchen_wall_shelf, at: [.37, 0]}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [-.05, 0], variant: 2}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [-.2, -.02], yaw: -10, variant: 3}
      - {category: clock, wall: east, along: 8.15, gap: .005, height: 1.8, variant: 6}
      - {category: calendar, wall: south, along: 10.85, gap: .005, height: 1.3, variant: 2}
      - {category: picture, wall: south, along: 8.35, gap: .005, height: 1.3, variant: 2}

  living_room:
    outline: [[12, 0], [12, 4], [6.9, 4], [6.9, 0]]
    floor: planks b98a5c
    walls: matt f3ead9
    lights: [[9.45, 2]]
    things:
      - {category: side_table, name: living_room_side_table, wall: east, along: 3.08, gap: .1, variant: 5}
      - {category: table_lamp, on: living_room_side_table, at: [.06, .09], variant: 3}
      - {category: sofa, wall: east, along: 1.72, gap: .03, color: green}
      - {category: coffee_table, name: living_room_coffee_table, at: [10.11, 1.72], yaw: 90, variant: 6}
      - {category: remote, on: living_room_coffee_table, at: [-.34, .03], variant: 1}
      - {category: mug, on: living_room_coffee_table, at: [.14, .02], yaw: -10, variant: 1}
      - {category: book, on: living_room_coffee_table, at: [-.09, .07], yaw: -10, variant: 2}
      - {category: rug, at: [10.29, 1.72], yaw: 90, variant: 4, color: red}
      - {category: picture, wall: east, along: 1.72, gap: .005, height: 1.25, variant: 3}
      - {category: tv_stand, name: living_room_tv_stand, wall: west, along: 2, gap: .015, variant: 3}
      - {category: tv, on: living_room_tv_stand, variant: 1}
      - {category: herb_pot, on: living_room_tv_stand, at: [.69, .04]}
      - {category: candle, on: living_room_tv_stand/shelf_1, at: [-.07, -.07], yaw: 25, variant: 3}
      - {category: herb_pot, on: living_room_tv_stand/shelf_1, at: [.16, -.04], yaw: -20, variant: 2}
      - {category: charger, on: living_room_tv_stand/right_cupboard, at: [-.02, -.08], yaw: 10, variant: 3}
      - {category: curtains, wall: south, along: 9.45, gap: .045, height: .04, variant: 7, size: [2.7, .1, 2.3], color: orange}
      - {category: radiator, wall: south, along: 9.45, gap: .01, variant: 2}
      - {category: armchair, wall: west, along: 3.48, gap: .15, variant: 4, color: orange}
      - {category: bookshelf, name: living_room_bookshelf, wall: west, along: .7, gap: .015, variant: 5}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.04, -.02]}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [0, -.01], variant: 2}
      - {category: camera, on: living_room_bookshelf/shelf_3, at: [.09, -.03], variant: 1}
      - {category: speaker, on: living_room_bookshelf/shelf_3, at: [-.21, -.01], variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [-.01, -.02]}
      - {category: book, on: living_room_bookshelf/shelf_5, at: [-.06, 0]}
      - {category: bowl, on: living_room_bookshelf/shelf_5, at: [.15, -.01], yaw: 25, variant: 3}
      - {category: bookshelf, name: living_room_bookshelf2, wall: north, along: 10.65, gap: .015, variant: 5}
      - {category: book_row, on: living_room_bookshelf2/shelf_1, at: [-.12, -.02], variant: 1}
      - {category: book_row, on: living_room_bookshelf2/shelf_2, at: [0, -.02]}
      - {category: speaker, on: living_room_bookshelf2/shelf_3, at: [-.19, 0], yaw: 25, variant: 3}
      - {category: bowl, on: living_room_bookshelf2/shelf_3, at: [.08, -.03], variant: 3}
      - {category: book_row, on: living_room_bookshelf2/shelf_4, at: [-.03, -.02], variant: 1}
      - {category: camera, on: living_room_bookshelf2/shelf_5, at: [-.08, -.04], yaw: -20}
      - {category: candle, on: living_room_bookshelf2/shelf_5, at: [.28, -.02], yaw: 25, variant: 2}
      - {category: plant, wall: south, along: 11.669, gap: .05, variant: 7}
      - {category: picture, wall: west, along: 2.5, gap: .005, height: 1.3, variant: 5}
      - {category: flower_picture, wall: east, along: 3, gap: .005, height: 1.3, variant: 2}
      - {category: flower_picture, wall: north, along: 7.95, gap: .005, height: 1.3, variant: 3}
      - {category: socket, wall: east, along: .7, gap: .005, height: .4, variant: 4}

  hall:
    outline: [[6.9, 4], [6.9, 5.9], [0, 5.9], [0, 4]]
    floor: planks b98a5c
    walls: matt ecd5ba
    lights: [[1.73, 4.95], [5.17, 4.95]]
    things:
      - {category: mat, wall: west, along: 5, gap: .15, variant: 7}
      - {category: coat_rack, wall: north, along: .63, gap: .005, height: .8, variant: 6}
      - {category: console_table, name: hall_console_table, wall: south, along: 1.65, gap: .015, variant: 5}
      - {category: vase, on: hall_console_table, at: [.42, 0], variant: 3}
      - {category: envelope, on: hall_console_table, at: [-.16, .06]}
      - {category: mirror, wall: south, along: 1.65, gap: .005, height: 1.1, variant: 6}
      - {category: bench, wall: north, along: 5.05, gap: .015}
      - {category: rug, at: [3.45, 4.95], variant: 4, size: [2.6, .75, .008], color: red}
      - {category: handbag, wall: west, along: 4.25, gap: .05, variant: 1}
      - {category: plant, wall: south, along: 5.55, gap: .05, variant: 9}
      - {category: flower_picture, wall: north, along: 2.05, gap: .005, height: 1.3, variant: 4}
      - {category: picture, wall: north, along: 4.55, gap: .005, height: 1.3, variant: 6}

  bathroom:
    outline: [[6.9, 5.9], [6.9, 8.9], [4, 8.9], [4, 5.9]]
    floor: tiles d8bfa4
    walls: matt f4ecdf
    lights: [[5.45, 7.4]]
    facings:
      - {wall: east, along: [5.9, 8.9], up: [.1, 1.3], of: metro f0dfb8}
      - {wall: north, along: [4, 6.9], up: [.1, 1.3], of: metro f0dfb8}
      - {wall: south, along: [4, 6.9], up: [.1, 1.3], of: metro f0dfb8}
      - {wall: west, along: [5.9, 8.9], up: [.1, 1.3], of: metro f0dfb8}
    things:
      - {category: shower, wall: south, along: 4.53, gap: .015, variant: 1}
      - {category: mat, at: [4.53, 7.175], variant: 8, color: orange}
      - {category: toilet, wall: north, along: 5.35, gap: .015, variant: 3}
      - {category: toilet_roll, wall: north, along: 5.69, gap: .05, variant: 6}
      - {category: washbasin, wall: east, along: 7.5, gap: .015, variant: 3}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: east, along: 7.5, gap: .005, height: 1.08, variant: 4, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0]}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 2}
      - {category: toothpaste, on: bathroom_wall_shelf, at: [.01, 0], yaw: -10}
      - {category: mirror, wall: east, along: 7.5, gap: .005, height: 1.45, variant: 7, size: [.6, .03, .66]}
      - {category: towel_rail, wall: north, along: 5.95, gap: .005, height: .7, variant: 5, color: orange}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: north, along: 4.55, gap: .005, height: 1.2}
      - {category: cough_syrup, on: bathroom_medicine_cabinet, at: [.06, -.04], variant: 2}
      - {category: medicine_box, on: bathroom_medicine_cabinet, at: [-.09, -.04], variant: 1}
      - {category: bin, wall: north, along: 6.55, gap: .03, variant: 5}

  utility_room:
    outline: [[4, 5.9], [4, 8.9], [0, 8.9], [0, 5.9]]
    floor: tiles d8bfa4
    walls: matt f3ead9
    lights: [[2, 7.4]]
    things:
      - {category: washing_machine, wall: north, along: 3.62, gap: .015, variant: 2}
      - {category: tumble_dryer, wall: north, along: 2.98, gap: .015}
      - {category: storage_rack, name: utility_room_storage_rack, wall: north, along: .7, gap: .015, variant: 5, color: orange}
      - {category: bucket, on: utility_room_storage_rack/shelf_1, at: [-.33, 0], yaw: -10, variant: 2}
      - {category: light_bulb, on: utility_room_storage_rack/shelf_2, at: [.26, -.13], variant: 3}
      - {category: toilet_roll, on: utility_room_storage_rack/shelf_3, at: [-.08, -.09], yaw: -10, variant: 2}
      - {category: detergent_box, on: utility_room_storage_rack/shelf_3, at: [.37, -.07], yaw: 25, variant: 2}
      - {category: dustpan, on: utility_room_storage_rack/shelf_4, at: [.25, -.01], variant: 1}
      - {category: spray_bottle, on: utility_room_storage_rack/shelf_4, at: [-.29, -.09], yaw: 25}
      - {category: ironing_board, name: utility_room_ironing_board, wall: west, along: 6.645, gap: .05, variant: 4}
      - {category: iron, on: utility_room_ironing_board, at: [.19, .01], variant: 1}
      - {category: laundry_basket, wall: north, along: 1.6, gap: .05, variant: 7}
      - {category: vacuum_cleaner, wall: south, along: 1.3, gap: .04, variant: 6}

  study:
    outline: [[6.9, 0], [6.9, 4], [4, 4], [4, 0]]
    floor: planks b98a5c
    walls: matt f1e3cc
    lights: [[5.45, 2]]
    things:
      - {category: desk, name: study_desk, wall: west, along: 1.3, gap: .015, size: [1.4, .7, .74]}
      - {category: laptop, on: study_desk, variant: 2}
      - {category: desk_lamp, on: study_desk, at: [-.48, .2]}
      - {category: herb_pot, on: study_desk, at: [.38, -.02], yaw: 25}
      - {category: mug, on: study_desk, at: [-.04, .19]}
      - {category: tape, on: study_desk/top_drawer, at: [-.04, .09], yaw: -10, variant: 1}
      - {category: office_chair, at: [5.179, 1.05], yaw: -90, variant: 5}
      - {category: flower_picture, wall: west, along: 1.3, gap: .005, height: 1.4, variant: 5}
      - {category: curtains, wall: south, along: 5.45, gap: .045, height: .04, variant: 7, size: [2.1, .1, 2.3], color: orange}
      - {category: radiator, wall: south, along: 5.45, gap: .01, variant: 4}
      - {category: bookshelf, name: study_bookshelf, wall: east, along: 3.4, gap: .015, variant: 5}
      - {category: book_row, on: study_bookshelf/shelf_1, at: [0, -.02], variant: 2}
      - {category: book_row, on: study_bookshelf/shelf_2, at: [.01, -.01]}
      - {category: bowl, on: study_bookshelf/shelf_3, at: [.07, -.03], variant: 2}
      - {category: herb_pot, on: study_bookshelf/shelf_3, at: [-.27, -.01], yaw: -20, variant: 3}
      - {category: book_row, on: study_bookshelf/shelf_4, at: [0, -.02], variant: 3}
      - {category: camera, on: study_bookshelf/shelf_5, at: [.31, -.03]}
      - {category: candle, on: study_bookshelf/shelf_5, at: [-.1, -.02], yaw: 25, variant: 3}
      - {category: bookshelf, name: study_bookshelf2, wall: east, along: .9, gap: .015, variant: 5}
      - {category: book_row, on: study_bookshelf2/shelf_1, at: [.05, -.02], variant: 2}
      - {category: book_row, on: study_bookshelf2/shelf_2, at: [.14, -.02], variant: 3}
      - {category: bowl, on: study_bookshelf2/shelf_3, at: [-.29, -.02], yaw: 10, variant: 3}
      - {category: speaker, on: study_bookshelf2/shelf_3, at: [.23, 0], yaw: -10, variant: 1}
      - {category: book, on: study_bookshelf2/shelf_3, at: [-.01, 0]}
      - {category: book_row, on: study_bookshelf2/shelf_4, at: [.01, -.01], variant: 2}
      - {category: book, on: study_bookshelf2/shelf_5, at: [-.29, 0], yaw: 10, variant: 3}
      - {category: bowl, on: study_bookshelf2/shelf_5, at: [.15, -.01], yaw: 25, variant: 3}
      - {category: camera, on: study_bookshelf2/shelf_5, at: [-.1, -.05], yaw: 10, variant: 3}
      - {category: bookshelf, name: study_bookshelf3, wall: east, along: 1.9, gap: .015, variant: 5}
      - {category: book_row, on: study_bookshelf3/shelf_1, at: [.16, -.02], variant: 1}
      - {category: book_row, on: study_bookshelf3/shelf_2, at: [0, -.02], variant: 2}
      - {category: herb_pot, on: study_bookshelf3/shelf_3, at: [-.12, 0], yaw: -20, variant: 3}
      - {category: bowl, on: study_bookshelf3/shelf_3, at: [.24, -.01], yaw: 10, variant: 3}
      - {category: book_row, on: study_bookshelf3/shelf_4, at: [.05, -.01]}
      - {category: candle, on: study_bookshelf3/shelf_5, at: [-.23, -.03], variant: 2}
      - {category: candle, on: study_bookshelf3/shelf_5, at: [.15, -.03], variant: 2}
      - {category: floor_lamp, wall: east, along: 2.7, gap: .05, variant: 8}
      - {category: rug, at: [5.45, 1.795], yaw: 180, variant: 4, color: red}
      - {category: plant, wall: west, along: 2.4, gap: .05, variant: 10}
      - {category: flower_picture, wall: north, along: 5.85, gap: .005, height: 1.3, variant: 6}
      - {category: clock, wall: west, along: .6, gap: .005, height: 1.8, variant: 7}

  bedroom:
    outline: [[4, 0], [4, 4], [0, 4], [0, 0]]
    floor: planks b98a5c
    walls: matt ecd5ba
    lights: [[2, 2]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: west, along: .86, gap: .015, variant: 7}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06]}
      - {category: light_bulb, on: bedroom_nightstand/top_drawer, at: [-.07, .07], yaw: 10, variant: 1}
      - {category: bed, wall: west, along: 2, gap: .015, variant: 3, color: green}
      - {category: picture, wall: west, along: 2, gap: .005, height: 1.35, variant: 7}
      - {category: nightstand, name: bedroom_nightstand2, wall: west, along: 3.14, gap: .015, variant: 7}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 2}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 3}
      - {category: curtains, wall: south, along: 2, gap: .045, height: .04, variant: 7, size: [2.1, .1, 2.3], color: orange}
      - {category: radiator, wall: south, along: 2, gap: .01, variant: 5}
      - {category: wardrobe, name: bedroom_wardrobe, wall: east, along: .9, gap: .015, variant: 6}
      - {category: folded_clothes, on: bedroom_wardrobe/left_door_shelf_2, at: [.05, -.06], variant: 3}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: east, along: 2.2, gap: .015, variant: 1}
      - {category: speaker, on: bedroom_chest_of_drawers, at: [-.02, .08], variant: 3}
      - {category: camera, on: bedroom_chest_of_drawers, at: [-.37, .09], variant: 3}
      - {category: light_bulb, on: bedroom_chest_of_drawers/top_drawer, at: [.13, .09], yaw: -20, variant: 1}
      - {category: charger, on: bedroom_chest_of_drawers/middle_drawer, at: [.16, .09], variant: 2}
      - {category: torch, on: bedroom_chest_of_drawers/bottom_drawer, at: [-.29, .07], variant: 2}
      - {category: mirror, wall: east, along: 2.2, gap: .005, height: 1.15, variant: 8}
      - {category: laundry_basket, wall: north, along: 1.7, gap: .05, variant: 8}
      - {category: plant, wall: north, along: 2.3, gap: .05, variant: 11}
      - {category: picture, wall: north, along: 1.5, gap: .005, height: 1.3, variant: 8}
      - {category: picture, wall: west, along: .8, gap: .005, height: 1.3, variant: 9}
      - {category: socket, wall: north, along: .6, gap: .005, height: .4, variant: 5}
