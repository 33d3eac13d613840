# Generated: cafe, seed 6 (plan cafe_with_lounge, style nordic).
format: 1
kind: cafe
height: 2.8
start: [6.29, 7.2, 180]

doorways:
  - {at: [4.1, 3.8], door: door, name: kitchen_door, into: kitchen, hinge: right, opened: true}
  - {at: [5.5, 3.8], door: door, name: toilet_door, into: toilet, opened: true}
  - {at: [2.4, 10.6], width: 1.2}
  - {at: [7, 7.2], width: .96, door: front_door, name: front_door, into: cafe, color: white}

windows:
  - {at: [7, 5.6], width: 1.8, up: [.7, 2.3]}
  - {at: [0, 7.2], width: 1.8, up: [.7, 2.3]}
  - {at: [0, 5.2], width: 1.8, up: [.7, 2.3]}
  - {at: [0, 1.95], width: .6, up: [1.3, 2.15]}
  - {at: [0, 12.9], width: 1.3, up: [.9, 2.1]}
  - {at: [5.9, 0], width: .9, up: [1.4, 2.1]}

rooms:
  cafe:
    outline: [[7, 3.8], [7, 10.6], [0, 10.6], [0, 3.8]]
    floor: planks e6cfa8
    walls: matt e4e8e6
    lights: [[1.75, 5.5], [1.75, 8.9], [5.25, 5.5], [5.25, 8.9]]
    brightness: 1.2
    facings:
      - {wall: east, along: [7.82, 9.32], up: [.9, 1.5], of: metro}
    things:
      - {category: mat, wall: east, along: 7.2, gap: .15}
      - {category: prep_counter, name: cafe_prep_counter, wall: east, along: 8.57, gap: .015, variant: 5, color: white}
      - {category: espresso_machine, on: cafe_prep_counter, at: [-.4, 0], variant: 2}
      - {category: kettle, on: cafe_prep_counter, at: [.56, .17], fixed: true, variant: 2}
      - {category: mug, on: cafe_prep_counter, at: [.02, .12], yaw: -20, variant: 3}
      - {category: mug, on: cafe_prep_counter, at: [.24, .15], yaw: 10}
      - {category: wine_glass, on: cafe_prep_counter/left_cupboard_shelf_1, at: [-.03, -.16], variant: 2}
      - {category: mixing_bowl, on: cafe_prep_counter/middle_cupboard_shelf_1, at: [-.03, -.05], yaw: 10, variant: 1}
      - {category: measuring_jug, on: cafe_prep_counter/right_cupboard_shelf_1, at: [-.03, -.11], yaw: 10, variant: 2}
      - {category: menu_board, wall: east, along: 8.57, gap: .005, height: 1.55, variant: 3}
      - {category: service_counter, name: cafe_service_counter, at: [4.83, 8.57], yaw: -90, variant: 5, color: white}
      - {category: cash_register, on: cafe_service_counter, at: [.67, -.05]}
      - {category: cake_stand, on: cafe_service_counter, at: [-.72, -.06], variant: 2}
      - {category: cake, on: cafe_service_counter, at: [-.26, -.03], yaw: 25, variant: 1}
      - {category: doughnut, on: cafe_service_counter, at: [.36, -.05], yaw: 25, variant: 1}
      - {category: display_fridge, name: cafe_display_fridge, wall: east, along: 10.02, gap: .015, color: blue}
      - {category: wine_bottle, on: cafe_display_fridge/shelf_1, at: [-.36, -.05], variant: 2}
      - {category: wine_bottle, on: cafe_display_fridge/shelf_1, at: [-.23, -.05], variant: 2}
      - {category: drinks_can, on: cafe_display_fridge/shelf_1, at: [-.06, -.06], variant: 3}
      - {category: drinks_can, on: cafe_display_fridge/shelf_1, at: [.06, -.06], variant: 3}
      - {category: bottle, on: cafe_display_fridge/shelf_1, at: [.22, -.05], variant: 2}
      - {category: bottle, on: cafe_display_fridge/shelf_1, at: [.35, -.05], variant: 2}
      - {category: drinks_can, on: cafe_display_fridge/shelf_2, at: [-.36, -.06]}
      - {category: drinks_can, on: cafe_display_fridge/shelf_2, at: [-.23, -.06]}
      - {category: drinks_can, on: cafe_display_fridge/shelf_2, at: [-.09, -.06]}
      - {category: wine_bottle, on: cafe_display_fridge/shelf_2, at: [.06, -.05], variant: 3}
      - {category: wine_bottle, on: cafe_display_fridge/shelf_2, at: [.19, -.05], variant: 3}
      - {category: wine_bottle, on: cafe_display_fridge/shelf_2, at: [.32, -.05], variant: 3}
      - {category: wine_bottle, on: cafe_display_fridge/shelf_3, at: [-.36, -.05], variant: 3}
      - {category: wine_bottle, on: cafe_display_fridge/shelf_3, at: [-.23, -.05], variant: 3}
      - {category: wine_bottle, on: cafe_display_fridge/shelf_3, at: [-.09, -.05], variant: 3}
      - {category: carton, on: cafe_display_fridge/shelf_3, at: [.06, -.06], variant: 2}
      - {category: carton, on: cafe_display_fridge/shelf_3, at: [.19, -.06], variant: 2}
      - {category: carton, on: cafe_display_fridge/shelf_3, at: [.32, -.06], variant: 2}
      - {category: cafe_table, name: cafe_table, at: [2.2, 5.505], variant: 5, color: white}
      - {category: croissant, on: cafe_table, at: [.01, .01], yaw: 10, variant: 2}
      - {category: chair, at: [1.571, 5.505], yaw: 90, variant: 1, color: white}
      - {category: chair, at: [2.829, 5.505], yaw: -90, variant: 1, color: white}
      - {category: cafe_table, name: cafe_table2, at: [4.8, 5.505], variant: 5, color: white}
      - {category: mug, on: cafe_table2, at: [.03, .04]}
      - {category: cookie, on: cafe_table2, at: [.12, -.07], yaw: 10, variant: 2}
      - {category: chair, at: [4.171, 5.505], yaw: 90, variant: 1, color: white}
      - {category: chair, at: [5.429, 5.505], yaw: -90, variant: 1, color: white}
      - {category: cafe_table, name: cafe_table3, at: [2.2, 7.205], variant: 5, color: white}
      - {category: glass, on: cafe_table3, at: [0, .09], variant: 2}
      - {category: mug, on: cafe_table3, at: [.03, -.1], yaw: -20, variant: 3}
      - {category: sandwich, on: cafe_table3, at: [-.16, 0], variant: 1}
      - {category: chair, at: [1.571, 7.205], yaw: 90, variant: 1, color: white}
      - {category: chair, at: [2.829, 7.205], yaw: -90, variant: 1, color: white}
      - {category: cafe_table, at: [4.8, 7.205], variant: 5, color: white}
      - {category: chair, at: [4.171, 7.205], yaw: 90, variant: 1, color: white}
      - {category: chair, at: [5.429, 7.205], yaw: -90, variant: 1, color: white}
      - {category: cafe_table, at: [2.2, 8.905], variant: 5, color: white}
      - {category: chair, at: [1.571, 8.905], yaw: 90, variant: 1, color: white}
      - {category: chair, at: [2.829, 8.905], yaw: -90, variant: 1, color: white}
      - {category: cafe_table, name: cafe_table4, wall: north, along: 4, gap: .15, variant: 5, color: white}
      - {category: cup_and_saucer, on: cafe_table4, at: [-.03, -.09], variant: 1}
      - {category: glass, on: cafe_table4, at: [-.12, .14], variant: 3}
      - {category: chair, at: [3.371, 10.03], yaw: 90, variant: 1, color: white}
      - {category: coat_rack, wall: south, along: 3, gap: .005, height: .8, variant: 4}
      - {category: plant, wall: east, along: 4.176, gap: .05, variant: 4}
      - {category: plant, wall: north, along: .331, gap: .05, variant: 5}
      - {category: plant, wall: south, along: .9, gap: .05, variant: 6}
      - {category: bin, wall: north, along: .8, gap: .03, variant: 3}
      - {category: clock, wall: west, along: 9.4, gap: .005, height: 1.8}
      - {category: wall_shelf, name: cafe_wall_shelf, wall: south, along: 1.8, gap: .005, height: 1.5, variant: 2}
      - {category: herb_pot, on: cafe_wall_shelf, at: [.34, 0], yaw: -10, variant: 3}
      - {category: book, on: cafe_wall_shelf, at: [.16, 0], variant: 3}
      - {category: picture, wall: north, along: 4.2, gap: .005, height: 1.3, variant: 1}
      - {category: picture, wall: north, along: .9, gap: .005, height: 1.3, variant: 2}
      - {category: picture, wall: north, along: 5.4, gap: .005, height: 1.3, variant: 3}
      - {category: picture, wall: west, along: 8.7, gap: .005, height: 1.3, variant: 4}

  kitchen:
    outline: [[4.8, 0], [4.8, 3.8], [0, 3.8], [0, 0]]
    floor: tiles b4b8ba
    walls: matt e4e8e6
    lights: [[2.4, 1.9]]
    facings:
      - {wall: north, along: [1.47, 1.97], up: [.9, 1.47], of: metro dde6ea}
      - {wall: north, along: [1.97, 2.57], up: [.9, 1.7], of: metro dde6ea}
      - {wall: north, along: [2.57, 3.17], up: [.9, 1.47], of: metro dde6ea}
      - {wall: south, along: [2.75, 4.25], up: [.9, 1.38], of: metro dde6ea}
      - {wall: west, along: [.95, 1.55], up: [.9, 1.47], of: metro dde6ea}
      - {wall: west, along: [1.55, 2.35], up: [.9, 1.24], of: metro dde6ea}
      - {wall: west, along: [2.35, 2.95], up: [.9, 1.47], of: metro dde6ea}
    things:
      - {category: fridge, name: kitchen_fridge, wall: west, along: .6, gap: .015, variant: 2}
      - {category: grapes, on: kitchen_fridge, at: [-.14, -.13], yaw: 10}
      - {category: lettuce, on: kitchen_fridge, at: [.17, -.08], variant: 3}
      - {category: yoghurt_pot, on: kitchen_fridge/shelf_1, at: [0, -.08], variant: 3}
      - {category: cheese, on: kitchen_fridge/shelf_1, at: [-.16, -.09], yaw: -10, variant: 3}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [.16, -.14], yaw: -20, variant: 3}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [-.16, -.12]}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: west, along: 1.25, gap: .015, variant: 6, size: [.6, .62, .9], color: white}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 1}
      - {category: mug, on: kitchen_drawer_unit, at: [.2, -.21]}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.08, .07], variant: 2}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.04, .06], yaw: -10}
      - {category: wall_unit, name: kitchen_wall_unit, wall: west, along: 1.25, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [0, -.04], yaw: -10, variant: 3}
      - {category: cup_and_saucer, on: kitchen_wall_unit/right_cupboard, at: [0, -.02], yaw: 25}
      - {category: sink_unit, name: kitchen_sink_unit, wall: west, along: 1.95, gap: .015, variant: 7, size: [.8, .62, 1.26], color: white}
      - {category: spray_bottle, on: kitchen_sink_unit/left_cupboard, at: [.09, -.19], yaw: -10, variant: 2}
      - {category: mat, at: [.995, 1.95], yaw: -90, variant: 1, color: blue}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: west, along: 2.65, gap: .015, variant: 3, size: [.6, .62, .9], color: white}
      - {category: toaster, on: kitchen_cupboard_unit, at: [-.04, .18], fixed: true, variant: 3}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.19, -.21]}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.06, -.22], variant: 1}
      - {category: colander, on: kitchen_cupboard_unit/cupboard, at: [.03, -.08], yaw: 10, variant: 3}
      - {category: crisp_packet, on: kitchen_cupboard_unit/shelf_1, at: [-.06, -.11], yaw: 10, variant: 1}
      - {category: flour_bag, on: kitchen_cupboard_unit/shelf_1, at: [.18, -.11], yaw: 10, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: west, along: 2.65, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit2/left_cupboard, at: [-.01, -.07], variant: 2}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [0, -.05], yaw: 10, variant: 3}
      - {category: socket, wall: west, along: 2.65, gap: .005, height: 1.22, variant: 4}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: north, along: 2.87, gap: .015, variant: 3, size: [.6, .62, .9], color: white}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 1}
      - {category: snack_box, on: kitchen_cupboard_unit2/cupboard, at: [.01, -.14], yaw: 25, variant: 1}
      - {category: cereal_box, on: kitchen_cupboard_unit2/shelf_1, at: [-.13, -.12], variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: north, along: 2.87, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [0, -.05], variant: 2}
      - {category: glass, on: kitchen_wall_unit3/right_cupboard, at: [.04, -.07]}
      - {category: socket, wall: north, along: 2.87, gap: .005, height: 1.22, variant: 5}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: north, along: 2.27, gap: .015, variant: 6, size: [.6, .62, .9], color: white}
      - {category: hob, on: kitchen_drawer_unit2, variant: 3}
      - {category: spatula, on: kitchen_drawer_unit2/top_drawer, at: [-.04, .07], yaw: 10}
      - {category: batteries, on: kitchen_drawer_unit2/bottom_drawer, at: [-.03, .11], variant: 3}
      - {category: extractor_hood, wall: north, along: 2.27, gap: .005, height: 1.67, variant: 4}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: north, along: 1.72, gap: .015, variant: 3, size: [.5, .62, .9], color: white}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 2}
      - {category: pepper_mill, on: kitchen_cupboard_unit3, at: [.1, .23], variant: 1}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [.02, -.15], variant: 1}
      - {category: frying_pan, on: kitchen_cupboard_unit3/cupboard, at: [0, -.05], yaw: 10, variant: 2}
      - {category: pot, on: kitchen_cupboard_unit3/shelf_1, at: [.05, -.09]}
      - {category: oven_unit, name: kitchen_oven_unit, wall: north, along: 1.15, gap: .015, variant: 2, color: white}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [0, -.05], yaw: 10, variant: 2}
      - {category: prep_counter, name: kitchen_prep_counter, wall: south, along: 3.5, gap: .015, variant: 5, color: white}
      - {category: coffee_machine, on: kitchen_prep_counter, at: [-.58, .14], variant: 2}
      - {category: moka_pot, on: kitchen_prep_counter, at: [.13, .21]}
      - {category: plate_stack, on: kitchen_prep_counter/left_cupboard, at: [-.01, -.07]}
      - {category: bottle, on: kitchen_prep_counter/middle_cupboard_shelf_1, at: [.08, -.16], yaw: 25}
      - {category: ketchup_bottle, on: kitchen_prep_counter/right_cupboard_shelf_1, at: [-.13, -.18], variant: 2}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: south, along: 3.5, gap: .005, height: 1.56, variant: 3}
      - {category: jar, on: kitchen_wall_shelf, at: [-.37, 0], yaw: 10}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [.02, .02], yaw: 10, variant: 3}
      - {category: herb_pot, on: kitchen_wall_shelf, at: [.45, 0], variant: 2}
      - {category: freezer, name: kitchen_freezer, wall: east, along: 2.2, gap: .015, variant: 1}
      - {category: ready_meal, on: kitchen_freezer, at: [-.12, -.07], variant: 1}
      - {category: bin, wall: south, along: 2, gap: .03, variant: 4}
      - {category: clock, wall: south, along: 1.8, gap: .005, height: 1.8, variant: 1}

  lounge:
    outline: [[4.8, 10.6], [4.8, 15.2], [0, 15.2], [0, 10.6]]
    floor: planks e6cfa8
    walls: matt f2f0ea
    lights: [[2.4, 12.9]]
    things:
      - {category: side_table, name: lounge_side_table, wall: north, along: 1.32, gap: .1, variant: 5}
      - {category: table_lamp, on: lounge_side_table, at: [.02, .09], variant: 3}
      - {category: mug, on: lounge_side_table, at: [-.06, -.15], variant: 3}
      - {category: sofa, wall: north, along: 2.68, gap: .03, variant: 7, color: grey}
      - {category: coffee_table, name: lounge_coffee_table, at: [2.68, 13.31], yaw: 180}
      - {category: remote, on: lounge_coffee_table, at: [-.43, .08], variant: 2}
      - {category: glass, on: lounge_coffee_table, at: [-.27, -.1], yaw: 10}
      - {category: book, on: lounge_coffee_table, at: [.37, -.06]}
      - {category: rug, at: [2.68, 13.49], yaw: 180, variant: 2, color: blue}
      - {category: picture, wall: north, along: 2.68, gap: .005, height: 1.25, variant: 5}
      - {category: curtains, wall: west, along: 12.9, gap: .045, height: .04, variant: 7, size: [2.1, .1, 2.3], color: blue}
      - {category: radiator, wall: west, along: 12.9, gap: .01, variant: 6}
      - {category: armchair, wall: south, along: 4.28, gap: .15, variant: 4, color: blue}
      - {category: bookshelf, name: lounge_bookshelf, wall: south, along: 1, gap: .015, variant: 7}
      - {category: book_row, on: lounge_bookshelf/shelf_1, at: [-.1, -.01], variant: 3}
      - {category: book_row, on: lounge_bookshelf/shelf_2, at: [.08, -.03], variant: 3}
      - {category: bowl, on: lounge_bookshelf/shelf_3, at: [.22, -.01], yaw: 10, variant: 3}
      - {category: camera, on: lounge_bookshelf/shelf_3, at: [-.16, -.05], yaw: 10}
      - {category: book_row, on: lounge_bookshelf/shelf_4, at: [-.01, -.01]}
      - {category: speaker, on: lounge_bookshelf/shelf_5, at: [.25, 0], yaw: -10, variant: 1}
      - {category: candle, on: lounge_bookshelf/shelf_5, at: [-.04, -.02], yaw: 25, variant: 1}
      - {category: cafe_table, wall: west, along: 12.9, gap: .15, variant: 5, color: white}
      - {category: chair, at: [.57, 12.271], yaw: 180, variant: 1, color: white}
      - {category: chair, at: [.57, 13.529], variant: 1, color: white}
      - {category: floor_lamp, wall: south, along: .29, gap: .05, variant: 7}
      - {category: plant, wall: north, along: .331, gap: .05, variant: 7}
      - {category: plant, wall: east, along: 14.824, gap: .05, variant: 8}
      - {category: flower_picture, wall: east, along: 11.9, gap: .005, height: 1.3, variant: 6}
      - {category: picture, wall: east, along: 13.3, gap: .005, height: 1.3, variant: 6}

  toilet:
    kind: bathroom
    outline: [[7, 0], [7, 3.8], [4.8, 3.8], [4.8, 0]]
    floor: tiles b4b8ba
    walls: matt f0f1ee
    lights: [[5.9, 1.9]]
    facings:
      - {wall: east, along: [0, 3.8], up: [.1, 1.3], of: metro dde6ea}
      - {wall: north, along: [4.8, 7], up: [.1, 1.3], of: metro dde6ea}
      - {wall: south, along: [4.8, 7], up: [.1, 1.3], of: metro dde6ea}
      - {wall: west, along: [0, 3.8], up: [.1, 1.3], of: metro dde6ea}
    things:
      - {category: toilet, wall: west, along: 1.3, gap: .015, variant: 3}
      - {category: toilet_roll, wall: west, along: 1.64, gap: .05, variant: 6}
      - {category: washbasin, wall: east, along: 1.9, gap: .015, variant: 7}
      - {category: wall_shelf, name: toilet_wall_shelf, wall: east, along: 1.9, gap: .005, height: 1.08, variant: 4, size: [.6, .13, .15]}
      - {category: soap_dispenser, on: toilet_wall_shelf, at: [.23, 0]}
      - {category: mirror, wall: east, along: 1.9, gap: .005, height: 1.45, size: [.6, .03, .66]}
      - {category: towel_rail, wall: south, along: 5.6, gap: .005, height: .7, variant: 1, color: blue}
      - {category: bin, wall: south, along: 5.1, gap: .03, variant: 5}
      - {category: plant, wall: south, along: 6.669, gap: .05, variant: 9}
      - {category: picture, wall: west, along: 1.4, gap: .005, height: 1.3, variant: 7}
