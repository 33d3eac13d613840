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
  - {at: [2, 8.9], width: .9, up: [1.1, 2.1]}
  - {at: [4.65, 0], width: .9, up: [1.1, 2.1]}
  - {at: [2, 0], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[12, 4], [12, 8.9], [6.9, 8.9], [6.9, 4]]
    floor: tiles c58a68
    walls: matt f3ead9
    lights: [[9.45, 6.45]]
    facings:
      - {wall: east, along: [4.2, 5.4], up: [.9, 1.47], of: metro a9c7bd}
      - {wall: east, along: [5.4, 6.2], up: [.9, 1.24], of: metro a9c7bd}
      - {wall: east, along: [6.2, 6.8], up: [.9, 1.47], of: metro a9c7bd}
      - {wall: north, along: [9.42, 9.92], up: [.9, 1.47], of: metro a9c7bd}
      - {wall: north, along: [9.92, 10.52], up: [.9, 1.7], of: metro a9c7bd}
      - {wall: north, along: [10.52, 11.12], up: [.9, 1.47], of: metro a9c7bd}
    things:
      - {category: fridge, name: kitchen_fridge, wall: east, along: 7.15, gap: .015, variant: 3}
      - {category: lettuce, on: kitchen_fridge, at: [-.05, -.05], yaw: -20, variant: 1}
      - {category: ready_meal, on: kitchen_fridge/shelf_1, at: [.06, -.09], yaw: 10}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [-.18, -.14], yaw: -20}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [.1, -.13]}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [-.09, -.14], variant: 2}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: east, along: 6.5, gap: .015, variant: 4, size: [.6, .62, .9], color: yellow}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 3}
      - {category: glass, on: kitchen_drawer_unit, at: [.24, -.21], variant: 1}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.07, .02], yaw: 25, variant: 1}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.05, .04], yaw: 25}
      - {category: wall_unit, name: kitchen_wall_unit, wall: east, along: 6.5, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit/left_cupboard, at: [0, -.02], yaw: -10}
      - {category: cup_and_saucer, on: kitchen_wall_unit/right_cupboard, at: [-.01, -.05], variant: 3}
      - {category: sink_unit, name: kitchen_sink_unit, wall: east, along: 5.8, gap: .015, variant: 7, size: [.8, .62, 1.26], color: yellow}
      - {category: bleach, on: kitchen_sink_unit/left_cupboard, at: [.02, -.16]}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: east, along: 5.1, gap: .015, variant: 4, size: [.6, .62, .9], color: yellow}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.03, .18], fixed: true, variant: 1}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.18, -.21], variant: 2}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.02, -.22], variant: 2}
      - {category: pot, on: kitchen_cupboard_unit/cupboard, at: [.03, -.09], yaw: -20, variant: 3}
      - {category: snack_box, on: kitchen_cupboard_unit/shelf_1, at: [.14, -.14], yaw: -10, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: east, along: 5.1, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit2/left_cupboard, at: [-.05, -.06], yaw: -20, variant: 1}
      - {category: glass, on: kitchen_wall_unit2/left_cupboard, at: [.06, -.07], variant: 1}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [.01, -.06], variant: 2}
      - {category: socket, wall: east, along: 5.1, gap: .005, height: 1.22, variant: 5}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: east, along: 4.5, gap: .015, variant: 4, size: [.6, .62, .9], color: yellow}
      - {category: dish_rack, on: kitchen_drawer_unit2, at: [-.04, .11], variant: 1}
      - {category: tape, on: kitchen_drawer_unit2/top_drawer, at: [.01, .08], yaw: -20, variant: 1}
      - {category: batteries, on: kitchen_drawer_unit2/middle_drawer, at: [-.18, .11]}
      - {category: light_bulb, on: kitchen_drawer_unit2/bottom_drawer, at: [-.07, .1], yaw: 10, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: east, along: 4.5, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [-.01, -.05], yaw: -20, variant: 3}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/right_cupboard, at: [.01, -.03], yaw: -10, variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: north, along: 10.82, gap: .015, variant: 4, size: [.6, .62, .9], color: yellow}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 3}
      - {category: flour_bag, on: kitchen_cupboard_unit2/cupboard, at: [.16, -.1], yaw: -10, variant: 3}
      - {category: crisp_packet, on: kitchen_cupboard_unit2/shelf_1, at: [-.06, -.15], yaw: 25, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: north, along: 10.82, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit4/left_cupboard, at: [.01, -.06], variant: 1}
      - {category: glass, on: kitchen_wall_unit4/right_cupboard, at: [-.03, -.05], variant: 3}
      - {category: socket, wall: north, along: 10.82, gap: .005, height: 1.22, variant: 6}
      - {category: drawer_unit, name: kitchen_drawer_unit3, wall: north, along: 10.22, gap: .015, variant: 4, size: [.6, .62, .9], color: yellow}
      - {category: hob, on: kitchen_drawer_unit3}
      - {category: tongs, on: kitchen_drawer_unit3/top_drawer, at: [-.05, .03], yaw: 25}
      - {category: extractor_hood, wall: north, along: 10.22, gap: .005, height: 1.67, variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: north, along: 9.67, gap: .015, variant: 4, size: [.5, .62, .9], color: yellow}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 3}
      - {category: moka_pot, on: kitchen_cupboard_unit3, at: [.11, .22], variant: 2}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15]}
      - {category: colander, on: kitchen_cupboard_unit3/cupboard, at: [-.01, -.09], yaw: 10, variant: 3}
      - {category: frying_pan, on: kitchen_cupboard_unit3/shelf_1, at: [0, -.08], variant: 2}
      - {category: oven_unit, name: kitchen_oven_unit, wall: north, along: 9.1, gap: .015, variant: 2, color: yellow}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.06, -.08]}
      - {category: dining_table, name: kitchen_dining_table, at: [9.245, 6.45], yaw: 90}
      - {category: fruit_bowl, on: kitchen_dining_table, variant: 2}
      - {category: chair, at: [9.904, 6.12], yaw: -90, variant: 7, color: brown}
      - {category: chair, at: [9.904, 6.78], yaw: -90, variant: 7, color: brown}
      - {category: chair, at: [8.586, 6.12], yaw: 90, variant: 7, color: brown}
      - {category: chair, at: [8.586, 6.78], yaw: 90, variant: 7, color: brown}
      - {category: rug, at: [9.245, 6.45], yaw: 90, variant: 7, size: [2.4, 2.1, .008], color: red}
      - {category: radiator, wall: north, along: 7.95, gap: .01}
      - {category: freezer, name: kitchen_freezer, wall: west, along: 8.05, gap: .015, variant: 3}
      - {category: ready_meal, on: kitchen_freezer, at: [-.02, -.04], yaw: 25, variant: 3}
      - {category: bin, wall: north, along: 11.65, gap: .03, variant: 5}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: west, along: 7.15, gap: .005, height: 1.56, variant: 5}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [.09, -.02], yaw: -20, variant: 3}
      - {category: mug, on: kitchen_wall_shelf, at: [-.06, 0], yaw: 10}
      - {category: moka_pot, on: kitchen_wall_shelf, at: [.34, 0], yaw: -10, variant: 2}
      - {category: bowl, on: kitchen_wall_shelf, at: [-.35, 0], yaw: 10, variant: 3}
      - {category: clock, wall: south, along: 10.85, gap: .005, height: 1.8, variant: 5}
      - {category: flower_picture, wall: east, along: 8.15, gap: .005, height: 1.3, variant: 1}
      - {category: flower_picture, wall: south, along: 8.35, gap: .005, height: 1.3, variant: 2}

  living_room:
    outline: [[12, 0], [12, 4], [6.9, 4], [6.9, 0]]
    floor: planks b98a5c
    walls: matt f3ead9
    lights: [[9.45, 2]]
    things:
      - {category: side_table, name: living_room_side_table, wall: west, along: 3.08, gap: .1, variant: 7}
      - {category: table_lamp, on: living_room_side_table, at: [.02, .09]}
      - {category: candle, on: living_room_side_table, at: [.12, -.14], variant: 2}
      - {category: sofa, wall: west, along: 1.72, gap: .03, variant: 3, color: green}
      - {category: coffee_table, name: living_room_coffee_table, at: [8.79, 1.72], yaw: -90, variant: 1}
      - {category: remote, on: living_room_coffee_table, at: [-.02, .04], yaw: 10}
      - {category: glass, on: living_room_coffee_table, at: [.3, .11], yaw: -20, variant: 3}
      - {category: rug, at: [8.61, 1.72], yaw: -90, variant: 7, color: red}
      - {category: picture, wall: west, along: 1.72, gap: .005, height: 1.25, variant: 2}
      - {category: tv_stand, name: living_room_tv_stand, wall: east, along: 2, gap: .015, variant: 3}
      - {category: tv, on: living_room_tv_stand, variant: 1}
      - {category: vase, on: living_room_tv_stand, at: [.68, .04]}
      - {category: bowl, on: living_room_tv_stand/shelf_1, at: [-.14, -.07], yaw: 10, variant: 1}
      - {category: charger, on: living_room_tv_stand/right_cupboard, at: [.03, -.05], yaw: -20, variant: 3}
      - {category: curtains, wall: south, along: 9.45, gap: .045, height: .04, variant: 3, size: [2.7, .1, 2.3], color: orange}
      - {category: radiator, wall: south, along: 9.45, gap: .01, variant: 1}
      - {category: armchair, wall: east, along: 3.48, gap: .15, variant: 7, color: orange}
      - {category: bookshelf, name: living_room_bookshelf, wall: south, along: 11.49, gap: .015, variant: 3}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.09, -.02], variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [-.01, -.02], variant: 2}
      - {category: book, on: living_room_bookshelf/shelf_3, at: [-.27, 0], variant: 2}
      - {category: herb_pot, on: living_room_bookshelf/shelf_3, at: [.2, 0], yaw: -20, variant: 3}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [0, -.02]}
      - {category: bowl, on: living_room_bookshelf/shelf_5, at: [-.23, -.01], yaw: -20, variant: 3}
      - {category: speaker, on: living_room_bookshelf/shelf_5, at: [.25, -.01], variant: 3}
      - {category: bookshelf, name: living_room_bookshelf2, wall: north, along: 8.05, gap: .015, variant: 3}
      - {category: book_row, on: living_room_bookshelf2/shelf_1, at: [-.06, -.01], variant: 2}
      - {category: book_row, on: living_room_bookshelf2/shelf_2, at: [0, -.02], variant: 1}
      - {category: book, on: living_room_bookshelf2/shelf_3, at: [-.25, 0], yaw: 25}
      - {category: candle, on: living_room_bookshelf2/shelf_3, at: [.03, -.02], yaw: 10, variant: 2}
      - {category: bowl, on: living_room_bookshelf2/shelf_3, at: [.22, -.02], variant: 2}
      - {category: book_row, on: living_room_bookshelf2/shelf_4, at: [-.19, -.02], variant: 3}
      - {category: camera, on: living_room_bookshelf2/shelf_5, at: [.04, -.03], variant: 1}
      - {category: herb_pot, on: living_room_bookshelf2/shelf_5, at: [-.29, -.01], yaw: 10}
      - {category: book, on: living_room_bookshelf2/shelf_5, at: [.23, 0], yaw: -10, variant: 1}
      - {category: picture, wall: east, along: 1.8, gap: .005, height: 1.3, variant: 4}
      - {category: picture, wall: west, along: 3, gap: .005, height: 1.3, variant: 5}
      - {category: clock, wall: north, along: 10.95, gap: .005, height: 1.8, variant: 6}
      - {category: socket, wall: east, along: 3.1, gap: .005, height: .4, variant: 7}

  hall:
    outline: [[6.9, 4], [6.9, 5.9], [0, 5.9], [0, 4]]
    floor: planks b98a5c
    walls: matt ecd5ba
    lights: [[1.73, 4.95], [5.17, 4.95]]
    things:
      - {category: mat, wall: west, along: 5, gap: .15, variant: 7}
      - {category: coat_rack, wall: north, along: .63, gap: .005, height: .8, variant: 2}
      - {category: console_table, name: hall_console_table, wall: south, along: 1.65, gap: .015, variant: 4}
      - {category: vase, on: hall_console_table, at: [.42, .05]}
      - {category: herb_pot, on: hall_console_table, at: [-.16, -.01], yaw: 25, variant: 2}
      - {category: sunglasses, on: hall_console_table, at: [.2, .02]}
      - {category: mirror, wall: south, along: 1.65, gap: .005, height: 1.1, variant: 4}
      - {category: rug, at: [3.45, 4.95], yaw: 180, variant: 7, size: [2.6, .75, .008], color: red}
      - {category: backpack, wall: north, along: 1.35, gap: .05}
      - {category: backpack, wall: south, along: .253, gap: .05, variant: 1}
      - {category: plant, wall: south, along: 5.55, gap: .05, variant: 3}
      - {category: picture, wall: north, along: 2.05, gap: .005, height: 1.3, variant: 6}
      - {category: picture, wall: north, along: 4.55, gap: .005, height: 1.3, variant: 7}
      - {category: picture, wall: south, along: .55, gap: .005, height: 1.3, variant: 8}
      - {category: flower_picture, wall: north, along: 5.35, gap: .005, height: 1.3, variant: 3}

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
      - {category: shower, wall: west, along: 6.43, gap: .015, variant: 2}
      - {category: toilet, wall: north, along: 5.35, gap: .015, variant: 1}
      - {category: toilet_roll, wall: north, along: 5.69, gap: .05, variant: 7}
      - {category: washbasin, wall: east, along: 7.5, gap: .015, variant: 1}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: east, along: 7.5, gap: .005, height: 1.08, variant: 6, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 2}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 2}
      - {category: mirror, wall: east, along: 7.5, gap: .005, height: 1.45, variant: 5, size: [.6, .03, .66]}
      - {category: towel_rail, wall: east, along: 8.431, gap: .005, height: .7, color: orange}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: west, along: 7.7, gap: .005, height: 1.2, variant: 4}
      - {category: cough_syrup, on: bathroom_medicine_cabinet, at: [.01, -.02], yaw: -10, variant: 3}

  utility_room:
    outline: [[4, 5.9], [4, 8.9], [0, 8.9], [0, 5.9]]
    floor: tiles d8bfa4
    walls: matt f3ead9
    lights: [[2, 7.4]]
    things:
      - {category: washing_machine, wall: east, along: 8.52, gap: .015, variant: 3}
      - {category: tumble_dryer, wall: east, along: 7.88, gap: .015, variant: 7}
      - {category: storage_rack, name: utility_room_storage_rack, wall: west, along: 7.4, gap: .015}
      - {category: toilet_roll, on: utility_room_storage_rack/shelf_1, at: [.27, -.07], yaw: -10}
      - {category: spray_bottle, on: utility_room_storage_rack/shelf_1, at: [-.45, -.09], yaw: -10, variant: 3}
      - {category: detergent_box, on: utility_room_storage_rack/shelf_1, at: [-.1, -.05], yaw: -20, variant: 2}
      - {category: spray_bottle, on: utility_room_storage_rack/shelf_2, at: [-.25, -.13], yaw: 25}
      - {category: light_bulb, on: utility_room_storage_rack/shelf_2, at: [.05, -.08], yaw: 25, variant: 2}
      - {category: bucket, on: utility_room_storage_rack/shelf_3, at: [-.26, -.02], variant: 3}
      - {category: detergent_box, on: utility_room_storage_rack/shelf_3, at: [.1, -.07], yaw: -20, variant: 3}
      - {category: dustpan, on: utility_room_storage_rack/shelf_4, at: [.32, 0], yaw: -10, variant: 2}
      - {category: ironing_board, name: utility_room_ironing_board, wall: south, along: 1.3, gap: .05}
      - {category: iron, on: utility_room_ironing_board, at: [.16, 0], yaw: -20, variant: 3}
      - {category: laundry_basket, wall: west, along: 8.54, gap: .05}
      - {category: mop, wall: west, along: 6.6, gap: .04, variant: 1}
      - {category: vacuum_cleaner, wall: east, along: 7.4, gap: .04, variant: 1}

  study:
    outline: [[6.9, 0], [6.9, 4], [4, 4], [4, 0]]
    floor: planks b98a5c
    walls: matt f1e3cc
    lights: [[5.45, 2]]
    things:
      - {category: desk, name: study_desk, wall: south, along: 5.65, gap: .015, variant: 1, size: [1.2, .65, .74]}
      - {category: laptop, on: study_desk, variant: 1}
      - {category: desk_lamp, on: study_desk, at: [-.38, .18]}
      - {category: sticky_note, on: study_desk, at: [.4, .1], yaw: 25}
      - {category: pen_pot, on: study_desk, at: [-.33, -.01], yaw: -20, variant: 3}
      - {category: tape, on: study_desk/top_drawer, at: [-.05, .09], variant: 1}
      - {category: pencil, on: study_desk/middle_drawer, at: [-.05, .14]}
      - {category: pen, on: study_desk/bottom_drawer, at: [0, .1], yaw: 25, variant: 1}
      - {category: office_chair, at: [5.9, 1.129], variant: 5}
      - {category: picture, wall: south, along: 5.65, gap: .005, height: 1.4, variant: 9}
      - {category: bookshelf, name: study_bookshelf, wall: north, along: 6.15, gap: .015, variant: 3}
      - {category: book_row, on: study_bookshelf/shelf_1, at: [.04, -.02], variant: 3}
      - {category: book_row, on: study_bookshelf/shelf_2, at: [0, -.02]}
      - {category: speaker, on: study_bookshelf/shelf_3, at: [-.22, -.01], variant: 1}
      - {category: camera, on: study_bookshelf/shelf_3, at: [.31, -.04], variant: 2}
      - {category: bowl, on: study_bookshelf/shelf_3, at: [0, -.01], yaw: -20, variant: 3}
      - {category: book_row, on: study_bookshelf/shelf_4, at: [.03, -.02], variant: 3}
      - {category: candle, on: study_bookshelf/shelf_5, at: [0, -.01], yaw: 25, variant: 3}
      - {category: book, on: study_bookshelf/shelf_5, at: [.23, 0]}
      - {category: bookshelf, name: study_bookshelf2, wall: west, along: 1.9, gap: .015, variant: 3}
      - {category: book_row, on: study_bookshelf2/shelf_1, at: [.04, -.01]}
      - {category: book_row, on: study_bookshelf2/shelf_2, at: [.01, -.02], variant: 2}
      - {category: speaker, on: study_bookshelf2/shelf_3, at: [.16, 0], yaw: 10}
      - {category: herb_pot, on: study_bookshelf2/shelf_3, at: [-.27, -.02], variant: 3}
      - {category: bowl, on: study_bookshelf2/shelf_3, at: [-.07, -.03], variant: 1}
      - {category: book_row, on: study_bookshelf2/shelf_4, at: [0, -.02]}
      - {category: bowl, on: study_bookshelf2/shelf_5, at: [.14, -.03], variant: 2}
      - {category: camera, on: study_bookshelf2/shelf_5, at: [-.3, -.04], yaw: -10, variant: 2}
      - {category: book, on: study_bookshelf2/shelf_5, at: [-.11, 0], variant: 2}
      - {category: filing_cabinet, name: study_filing_cabinet, wall: east, along: 2.3, gap: .015, variant: 6, color: yellow}
      - {category: stapler, on: study_filing_cabinet/top_drawer, at: [-.06, .12], variant: 1}
      - {category: floor_lamp, wall: south, along: 6.61, gap: .05, variant: 4}
      - {category: rug, at: [5.45, 1.795], yaw: 180, variant: 7, color: red}
      - {category: plant, wall: west, along: .9, gap: .05, variant: 4}
      - {category: picture, wall: east, along: 2, gap: .005, height: 1.3, variant: 10}
      - {category: clock, wall: east, along: 3, gap: .005, height: 1.8, variant: 7}

  bedroom:
    outline: [[4, 0], [4, 4], [0, 4], [0, 0]]
    floor: planks b98a5c
    walls: matt ecd5ba
    lights: [[2, 2]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: west, along: .86, gap: .015, variant: 4}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06]}
      - {category: torch, on: bedroom_nightstand/top_drawer, at: [.03, .02], yaw: 10, variant: 3}
      - {category: light_bulb, on: bedroom_nightstand/bottom_drawer, at: [.06, .08]}
      - {category: bed, wall: west, along: 2, gap: .015, variant: 6, color: green}
      - {category: picture, wall: west, along: 2, gap: .005, height: 1.35, variant: 11}
      - {category: nightstand, name: bedroom_nightstand2, wall: west, along: 3.14, gap: .015, variant: 4}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 2}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 1}
      - {category: curtains, wall: south, along: 2, gap: .045, height: .04, variant: 3, size: [2.1, .1, 2.3], color: orange}
      - {category: radiator, wall: south, along: 2, gap: .01, variant: 3}
      - {category: wardrobe, name: bedroom_wardrobe, wall: east, along: .9, gap: .015, variant: 3}
      - {category: jeans, on: bedroom_wardrobe/left_door_shelf_1, at: [-.05, 0], yaw: -10, variant: 3}
      - {category: folded_clothes, on: bedroom_wardrobe/left_door_shelf_2, at: [-.05, -.02], yaw: -20, variant: 1}
      - {category: t_shirt, on: bedroom_wardrobe/right_door_shelf_1, at: [0, -.03], yaw: 10, variant: 3}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: east, along: 2.2, gap: .015, variant: 3}
      - {category: vase, on: bedroom_chest_of_drawers, at: [.02, .04], yaw: -10}
      - {category: speaker, on: bedroom_chest_of_drawers, at: [.3, .01], yaw: -10}
      - {category: mirror, wall: east, along: 2.2, gap: .005, height: 1.15, variant: 6}
      - {category: laundry_basket, wall: north, along: 1.7, gap: .05, variant: 1}
      - {category: picture, wall: north, along: 1.5, gap: .005, height: 1.3, variant: 12}
      - {category: picture, wall: west, along: .8, gap: .005, height: 1.3, variant: 13}
      - {category: socket, wall: north, along: .6, gap: .005, height: .4, variant: 8}
