# Generated: cafe, seed 3 (plan cafe_with_lounge, style sage).
format: 1
kind: cafe
height: 2.8
start: [.71, 9.8, 0]

doorways:
  - {at: [6, 11.1], door: door, name: kitchen_door, into: kitchen, opened: true}
  - {at: [.7, 11.1], door: door, name: toilet_door, into: toilet, hinge: right}
  - {at: [4.5, 4.4], width: 1.2}
  - {at: [0, 9.8], width: .96, door: front_door, name: front_door, into: cafe, color: grey}

windows:
  - {at: [0, 8.15], width: 1.8, up: [.7, 2.3]}
  - {at: [6.7, 9.75], width: 1.8, up: [.7, 2.3]}
  - {at: [4.75, 14.6], width: .6, up: [1.3, 2.15]}
  - {at: [2.3, 2.2], width: 1.3, up: [.9, 2.1]}
  - {at: [4.5, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 12.95], width: .9, up: [1.4, 2.1]}

rooms:
  cafe:
    outline: [[6.7, 4.4], [6.7, 11.1], [0, 11.1], [0, 4.4]]
    floor: planks d4ae82
    walls: matt dfe5d4
    lights: [[1.68, 6.08], [1.68, 9.43], [5.03, 6.08], [5.03, 9.43]]
    facings:
      - {wall: south, along: [.3, 1.8], up: [.9, 1.5], of: metro b5cfb0}
    things:
      - {category: mat, wall: west, along: 9.8, gap: .15, variant: 6}
      - {category: prep_counter, name: cafe_prep_counter, wall: south, along: 1.05, gap: .015, variant: 3, color: green}
      - {category: espresso_machine, on: cafe_prep_counter, at: [-.4, 0], variant: 3}
      - {category: kettle, on: cafe_prep_counter, at: [.56, .17], fixed: true, variant: 2}
      - {category: cup_and_saucer, on: cafe_prep_counter, at: [.06, -.05], variant: 3}
      - {category: cup_and_saucer, on: cafe_prep_counter, at: [.46, -.09], variant: 3}
      - {category: jug, on: cafe_prep_counter/left_cupboard_shelf_1, at: [.02, -.12], yaw: 25}
      - {category: measuring_jug, on: cafe_prep_counter/middle_cupboard_shelf_1, at: [.03, -.07], yaw: 25, variant: 1}
      - {category: wine_glass, on: cafe_prep_counter/right_cupboard_shelf_1, at: [.01, -.16], yaw: -20, variant: 3}
      - {category: menu_board, wall: south, along: 1.05, gap: .005, height: 1.55, variant: 6}
      - {category: service_counter, name: cafe_service_counter, at: [1.05, 6.57], yaw: 180, variant: 5, color: green}
      - {category: cash_register, on: cafe_service_counter, at: [.67, -.01]}
      - {category: cake_stand, on: cafe_service_counter, at: [-.72, .1]}
      - {category: pretzel, on: cafe_service_counter, at: [-.14, -.11], yaw: -10, variant: 1}
      - {category: doughnut, on: cafe_service_counter, at: [-.23, .09], yaw: -20, variant: 3}
      - {category: cookie, on: cafe_service_counter, at: [-.39, -.02], yaw: 10}
      - {category: display_fridge, name: cafe_display_fridge, wall: south, along: 2.5, gap: .015, variant: 5, color: green}
      - {category: carton, on: cafe_display_fridge/shelf_1, at: [-.36, -.06], variant: 1}
      - {category: carton, on: cafe_display_fridge/shelf_1, at: [-.23, -.06], variant: 1}
      - {category: carton, on: cafe_display_fridge/shelf_1, at: [-.09, -.06], variant: 1}
      - {category: bottle, on: cafe_display_fridge/shelf_1, at: [.06, -.06], variant: 1}
      - {category: bottle, on: cafe_display_fridge/shelf_1, at: [.19, -.06], variant: 1}
      - {category: wine_bottle, on: cafe_display_fridge/shelf_1, at: [.35, -.05], variant: 2}
      - {category: bottle, on: cafe_display_fridge/shelf_2, at: [-.36, -.05], variant: 2}
      - {category: bottle, on: cafe_display_fridge/shelf_2, at: [-.23, -.05], variant: 2}
      - {category: bottle, on: cafe_display_fridge/shelf_2, at: [-.09, -.05], variant: 2}
      - {category: carton, on: cafe_display_fridge/shelf_2, at: [.06, -.06], variant: 3}
      - {category: carton, on: cafe_display_fridge/shelf_2, at: [.19, -.06], variant: 3}
      - {category: carton, on: cafe_display_fridge/shelf_2, at: [.32, -.06], variant: 3}
      - {category: carton, on: cafe_display_fridge/shelf_3, at: [-.36, -.06]}
      - {category: carton, on: cafe_display_fridge/shelf_3, at: [-.23, -.06]}
      - {category: carton, on: cafe_display_fridge/shelf_3, at: [-.09, -.06]}
      - {category: wine_bottle, on: cafe_display_fridge/shelf_3, at: [.06, -.05], variant: 2}
      - {category: wine_bottle, on: cafe_display_fridge/shelf_3, at: [.19, -.05], variant: 2}
      - {category: bottle, on: cafe_display_fridge/shelf_3, at: [.35, -.05]}
      - {category: cafe_table, at: [5.47, 6.45], yaw: 90, variant: 4, color: white}
      - {category: chair, at: [5.47, 5.821], yaw: 180, variant: 1, color: white}
      - {category: chair, at: [5.47, 7.079], variant: 1, color: white}
      - {category: cafe_table, name: cafe_table, at: [5.47, 9.05], yaw: 90, variant: 4, color: white}
      - {category: mug, on: cafe_table, at: [-.02, -.08], yaw: -10, variant: 3}
      - {category: chair, at: [5.47, 8.421], yaw: 180, variant: 1, color: white}
      - {category: chair, at: [5.47, 9.679], variant: 1, color: white}
      - {category: cafe_table, name: cafe_table2, at: [3.77, 6.45], yaw: 90, variant: 4, color: white}
      - {category: muffin, on: cafe_table2, at: [-.12, .09], yaw: 10, variant: 2}
      - {category: chair, at: [3.77, 5.821], yaw: 180, variant: 1, color: white}
      - {category: chair, at: [3.77, 7.079], variant: 1, color: white}
      - {category: cafe_table, name: cafe_table3, at: [3.77, 9.05], yaw: 90, variant: 4, color: white}
      - {category: glass, on: cafe_table3, at: [.15, .1], yaw: -10}
      - {category: doughnut, on: cafe_table3, at: [.08, -.11], yaw: 25, variant: 1}
      - {category: chair, at: [3.77, 8.421], yaw: 180, variant: 1, color: white}
      - {category: chair, at: [3.77, 9.679], variant: 1, color: white}
      - {category: cafe_table, name: cafe_table4, at: [2.07, 9.05], yaw: 90, variant: 4, color: white}
      - {category: croissant, on: cafe_table4, at: [.11, -.09], yaw: 10, variant: 2}
      - {category: chair, at: [2.07, 8.421], yaw: 180, variant: 1, color: white}
      - {category: chair, at: [2.07, 9.679], variant: 1, color: white}
      - {category: coat_rack, wall: north, along: 1.85, gap: .005, height: .8, variant: 7}
      - {category: plant, wall: south, along: 6.369, gap: .05, variant: 5}
      - {category: bin, wall: south, along: 5.85, gap: .03, variant: 1}
      - {category: clock, wall: east, along: 5.65, gap: .005, height: 1.8, variant: 2}
      - {category: wall_shelf, name: cafe_wall_shelf, wall: north, along: 3.95, gap: .005, height: 1.5}
      - {category: candle, on: cafe_wall_shelf, at: [.36, -.02], variant: 1}
      - {category: bowl, on: cafe_wall_shelf, at: [-.24, 0], yaw: -20, variant: 1}
      - {category: picture, wall: east, along: 7.25, gap: .005, height: 1.3, variant: 4}
      - {category: flower_picture, wall: south, along: 5.85, gap: .005, height: 1.3, variant: 1}
      - {category: flower_picture, wall: south, along: 3.45, gap: .005, height: 1.3, variant: 2}

  kitchen:
    outline: [[6.7, 11.1], [6.7, 14.6], [2.3, 14.6], [2.3, 11.1]]
    floor: tiles a8b4a4
    walls: matt dfe5d4
    lights: [[4.5, 12.85]]
    facings:
      - {wall: north, along: [2.55, 4.35], up: [.9, 1.47], of: metro b5cfb0}
      - {wall: north, along: [4.35, 5.15], up: [.9, 1.24], of: metro b5cfb0}
      - {wall: north, along: [5.15, 5.75], up: [.9, 1.47], of: metro b5cfb0}
      - {wall: south, along: [3.57, 4.07], up: [.9, 1.47], of: metro b5cfb0}
      - {wall: south, along: [4.07, 4.67], up: [.9, 1.7], of: metro b5cfb0}
      - {wall: south, along: [4.67, 5.27], up: [.9, 1.47], of: metro b5cfb0}
    things:
      - {category: fridge, name: kitchen_fridge, wall: north, along: 6.1, gap: .015}
      - {category: lettuce, on: kitchen_fridge, at: [.11, -.08], yaw: 10, variant: 3}
      - {category: broccoli, on: kitchen_fridge, at: [-.16, -.07], yaw: -20, variant: 1}
      - {category: cheese, on: kitchen_fridge/shelf_1, at: [.09, -.07], yaw: 25, variant: 1}
      - {category: eggs, on: kitchen_fridge/shelf_1, at: [-.18, -.09]}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [.07, -.1], yaw: -10}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: north, along: 5.45, gap: .015, variant: 3, size: [.6, .62, .9], color: green}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 2}
      - {category: cup_and_saucer, on: kitchen_drawer_unit, at: [.2, -.18], variant: 1}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.07, .05], yaw: 10, variant: 1}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.07, .06], yaw: 10, variant: 2}
      - {category: tape, on: kitchen_drawer_unit/bottom_drawer, at: [.1, .08], yaw: 25}
      - {category: wall_unit, name: kitchen_wall_unit, wall: north, along: 5.45, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: green}
      - {category: glass, on: kitchen_wall_unit/left_cupboard, at: [0, -.06], yaw: 10, variant: 1}
      - {category: cup_and_saucer, on: kitchen_wall_unit/right_cupboard, at: [.02, -.03], yaw: 10}
      - {category: sink_unit, name: kitchen_sink_unit, wall: north, along: 4.75, gap: .015, variant: 6, size: [.8, .62, 1.26], color: green}
      - {category: sponge, on: kitchen_sink_unit/left_cupboard, at: [.03, -.17], yaw: -10, variant: 3}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: north, along: 4.05, gap: .015, variant: 3, size: [.6, .62, .9], color: green}
      - {category: toaster, on: kitchen_cupboard_unit, at: [0, .18], fixed: true}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.14, -.21], variant: 1}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.08, -.22], variant: 3}
      - {category: colander, on: kitchen_cupboard_unit/cupboard, at: [0, -.09], variant: 2}
      - {category: crisp_packet, on: kitchen_cupboard_unit/shelf_1, at: [.12, -.15], yaw: -10, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: north, along: 4.05, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: green}
      - {category: glass, on: kitchen_wall_unit2/left_cupboard, at: [.03, -.06], yaw: 10, variant: 3}
      - {category: glass, on: kitchen_wall_unit2/right_cupboard, at: [-.06, -.04], yaw: 10, variant: 3}
      - {category: socket, wall: north, along: 4.05, gap: .005, height: 1.22, variant: 2}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: north, along: 3.45, gap: .015, variant: 3, size: [.6, .62, .9], color: green}
      - {category: blender, on: kitchen_drawer_unit2, at: [.09, .18], variant: 3}
      - {category: batteries, on: kitchen_drawer_unit2/middle_drawer, at: [-.07, .1], yaw: -20, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: north, along: 3.45, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: green}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [-.01, -.03], yaw: 25}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/right_cupboard, at: [-.01, -.03], yaw: -10, variant: 3}
      - {category: dishwasher, wall: north, along: 2.85, gap: .015, variant: 5}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: north, along: 2.85, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: green}
      - {category: mug, on: kitchen_wall_unit4/left_cupboard, at: [0, -.04], yaw: 25, variant: 1}
      - {category: cup_and_saucer, on: kitchen_wall_unit4/right_cupboard, at: [0, -.02], yaw: -20, variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: south, along: 4.97, gap: .015, variant: 3, size: [.6, .62, .9], color: green}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 3}
      - {category: bottle, on: kitchen_cupboard_unit2/cupboard, at: [-.09, -.14], yaw: 10}
      - {category: jar, on: kitchen_cupboard_unit2/shelf_1, at: [-.07, -.13], yaw: 10}
      - {category: wall_unit, name: kitchen_wall_unit5, wall: south, along: 4.97, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: green}
      - {category: mug, on: kitchen_wall_unit5/left_cupboard, at: [-.03, -.07], variant: 3}
      - {category: glass, on: kitchen_wall_unit5/right_cupboard, at: [-.03, -.05], yaw: -10, variant: 3}
      - {category: socket, wall: south, along: 4.97, gap: .005, height: 1.22, variant: 3}
      - {category: drawer_unit, name: kitchen_drawer_unit3, wall: south, along: 4.37, gap: .015, variant: 3, size: [.6, .62, .9], color: green}
      - {category: hob, on: kitchen_drawer_unit3, variant: 2}
      - {category: peeler, on: kitchen_drawer_unit3/top_drawer, at: [-.09, .08], yaw: 25, variant: 3}
      - {category: ladle, on: kitchen_drawer_unit3/middle_drawer, at: [-.03, .07], yaw: 10, variant: 3}
      - {category: light_bulb, on: kitchen_drawer_unit3/bottom_drawer, at: [.02, .09], yaw: 25, variant: 2}
      - {category: extractor_hood, wall: south, along: 4.37, gap: .005, height: 1.67}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: south, along: 3.82, gap: .015, variant: 3, size: [.5, .62, .9], color: green}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 2}
      - {category: bananas, on: kitchen_cupboard_unit3, at: [.03, .19]}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15], variant: 3}
      - {category: frying_pan, on: kitchen_cupboard_unit3/cupboard, at: [0, -.11], variant: 3}
      - {category: grater, on: kitchen_cupboard_unit3/shelf_1, at: [-.02, -.17], variant: 1}
      - {category: oven_unit, name: kitchen_oven_unit, wall: south, along: 3.25, gap: .015, variant: 1, color: green}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [-.05, -.03], yaw: 25, variant: 2}
      - {category: bin, wall: south, along: 2.526, gap: .03, variant: 2}
      - {category: clock, wall: west, along: 12.85, gap: .005, height: 1.8, variant: 3}

  lounge:
    outline: [[6.7, 0], [6.7, 4.4], [2.3, 4.4], [2.3, 0]]
    floor: planks d4ae82
    walls: matt cfdac8
    lights: [[4.5, 2.2]]
    things:
      - {category: side_table, name: lounge_side_table, wall: east, along: 3.28, gap: .1, variant: 3}
      - {category: table_lamp, on: lounge_side_table, at: [.08, .09]}
      - {category: glass, on: lounge_side_table, at: [.02, -.16], variant: 2}
      - {category: sofa, wall: east, along: 1.92, gap: .03, variant: 6, color: brown}
      - {category: coffee_table, name: lounge_coffee_table, at: [4.81, 1.92], yaw: 90, variant: 3}
      - {category: remote, on: lounge_coffee_table, at: [.31, -.04], yaw: -20, variant: 2}
      - {category: candle, on: lounge_coffee_table, at: [.03, .05], variant: 2}
      - {category: mug, on: lounge_coffee_table, at: [-.26, .03], variant: 3}
      - {category: rug, at: [4.99, 1.92], yaw: 90, variant: 6, color: green}
      - {category: picture, wall: east, along: 1.92, gap: .005, height: 1.25, variant: 5}
      - {category: curtains, wall: west, along: 2.2, gap: .045, height: .04, variant: 3, size: [2.1, .1, 2.3], color: green}
      - {category: radiator, wall: west, along: 2.2, gap: .01, variant: 6}
      - {category: curtains, wall: south, along: 4.5, gap: .045, height: .04, variant: 3, size: [2.1, .1, 2.3], color: green}
      - {category: radiator, wall: south, along: 4.5, gap: .01, variant: 7}
      - {category: armchair, wall: north, along: 3, gap: .15, color: green}
      - {category: bookshelf, name: lounge_bookshelf, wall: west, along: .7, gap: .015, variant: 2}
      - {category: book_row, on: lounge_bookshelf/shelf_1, at: [-.08, -.02], variant: 2}
      - {category: book_row, on: lounge_bookshelf/shelf_2, at: [.05, -.01], variant: 2}
      - {category: camera, on: lounge_bookshelf/shelf_3, at: [.06, -.04], yaw: 10, variant: 1}
      - {category: book, on: lounge_bookshelf/shelf_3, at: [.25, 0], yaw: -10, variant: 3}
      - {category: book_row, on: lounge_bookshelf/shelf_4, at: [.01, -.02], variant: 1}
      - {category: candle, on: lounge_bookshelf/shelf_5, at: [-.23, -.05]}
      - {category: herb_pot, on: lounge_bookshelf/shelf_5, at: [.26, -.02]}
      - {category: floor_lamp, wall: east, along: .29, gap: .05, variant: 7}
      - {category: plant, wall: north, along: 6.369, gap: .05, variant: 7}
      - {category: plant, wall: north, along: 5.8, gap: .05, variant: 8}
      - {category: flower_picture, wall: east, along: 3.1, gap: .005, height: 1.3, variant: 3}
      - {category: picture, wall: west, along: 3.8, gap: .005, height: 1.3, variant: 6}

  toilet:
    kind: bathroom
    outline: [[2.3, 11.1], [2.3, 14.6], [0, 14.6], [0, 11.1]]
    floor: tiles a8b4a4
    walls: matt eef1e8
    lights: [[1.15, 12.85]]
    facings:
      - {wall: east, along: [11.1, 14.6], up: [.1, 1.3], of: metro b5cfb0}
      - {wall: north, along: [0, 2.3], up: [.1, 1.3], of: metro b5cfb0}
      - {wall: south, along: [0, 2.3], up: [.1, 1.3], of: metro b5cfb0}
      - {wall: west, along: [11.1, 14.6], up: [.1, 1.3], of: metro b5cfb0}
    things:
      - {category: toilet, wall: east, along: 12.75, gap: .015, variant: 1}
      - {category: toilet_roll, wall: east, along: 12.41, gap: .05, variant: 1}
      - {category: washbasin, wall: north, along: 1.15, gap: .015, variant: 3}
      - {category: wall_shelf, name: toilet_wall_shelf, wall: north, along: 1.15, gap: .005, height: 1.08, variant: 3, size: [.6, .13, .15]}
      - {category: soap_dispenser, on: toilet_wall_shelf, at: [.23, 0]}
      - {category: mirror, wall: north, along: 1.15, gap: .005, height: 1.45, variant: 7, size: [.6, .03, .66]}
      - {category: towel_rail, wall: south, along: 1.75, gap: .005, height: .7, color: green}
      - {category: bin, wall: north, along: .35, gap: .03, variant: 3}
      - {category: plant, wall: east, along: 14.269, gap: .05, variant: 9}
      - {category: flower_picture, wall: east, along: 12.75, gap: .005, height: 1.3, variant: 4}
