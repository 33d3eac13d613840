# Generated: cafe, seed 1 (plan street_cafe, style nordic).
format: 1
kind: cafe
height: 2.9
start: [.71, 1.3, 0]

doorways:
  - {at: [7.1, 6.5], door: door, name: toilet_door, into: toilet, hinge: right}
  - {at: [7.1, 2.5], width: 1.2}
  - {at: [0, 1.3], width: .96, door: front_door, name: front_door, into: cafe, color: brown}

windows:
  - {at: [0, 2.9], width: 1.8, up: [.7, 2.3]}
  - {at: [1.15, 0], width: 1.8, up: [.7, 2.3]}
  - {at: [9.05, 0], width: .6, up: [1.3, 2.15]}
  - {at: [10.9, 6.1], width: .9, up: [1.4, 2.1]}

rooms:
  cafe:
    outline: [[7.1, 0], [7.1, 7.2], [0, 7.2], [0, 0]]
    floor: planks e6cfa8
    walls: matt dde3e8
    lights: [[1.77, 1.8], [1.77, 5.4], [5.33, 1.8], [5.33, 5.4]]
    brightness: 1.2
    facings:
      - {wall: south, along: [4.32, 5.82], up: [.9, 1.5], of: metro dde6ea}
    things:
      - {category: mat, wall: west, along: 1.3, gap: .15, variant: 4}
      - {category: prep_counter, name: cafe_prep_counter, wall: south, along: 5.07, gap: .015, variant: 5, color: white}
      - {category: espresso_machine, on: cafe_prep_counter, at: [-.4, 0], variant: 3}
      - {category: kettle, on: cafe_prep_counter, at: [.56, .17], fixed: true, variant: 2}
      - {category: cup_and_saucer, on: cafe_prep_counter, at: [.06, -.05], yaw: -20, variant: 3}
      - {category: mug, on: cafe_prep_counter, at: [.41, -.09], yaw: -20}
      - {category: jug, on: cafe_prep_counter/left_cupboard_shelf_1, at: [-.07, -.14], yaw: 10, variant: 1}
      - {category: mixing_bowl, on: cafe_prep_counter/right_cupboard_shelf_1, at: [.03, -.06], variant: 2}
      - {category: menu_board, wall: south, along: 5.07, gap: .005, height: 1.55, variant: 6}
      - {category: service_counter, name: cafe_service_counter, at: [5.07, 2.17], yaw: 180, variant: 2, color: white}
      - {category: cash_register, on: cafe_service_counter, at: [.67, -.05], variant: 1}
      - {category: cake_stand, on: cafe_service_counter, at: [-.72, 0]}
      - {category: pretzel, on: cafe_service_counter, at: [.14, .01], variant: 1}
      - {category: cookie, on: cafe_service_counter, at: [-.24, -.13], yaw: 25}
      - {category: muffin, on: cafe_service_counter, at: [-.4, -.14]}
      - {category: display_fridge, name: cafe_display_fridge, wall: south, along: 6.52, gap: .015, color: blue}
      - {category: drinks_can, on: cafe_display_fridge/shelf_1, at: [-.36, -.06], variant: 2}
      - {category: drinks_can, on: cafe_display_fridge/shelf_1, at: [-.23, -.06], variant: 2}
      - {category: drinks_can, on: cafe_display_fridge/shelf_1, at: [-.09, -.06], variant: 2}
      - {category: wine_bottle, on: cafe_display_fridge/shelf_1, at: [.06, -.05], variant: 1}
      - {category: wine_bottle, on: cafe_display_fridge/shelf_1, at: [.19, -.05], variant: 1}
      - {category: wine_bottle, on: cafe_display_fridge/shelf_1, at: [.32, -.05], variant: 1}
      - {category: carton, on: cafe_display_fridge/shelf_2, at: [-.36, -.06], variant: 3}
      - {category: carton, on: cafe_display_fridge/shelf_2, at: [-.23, -.06], variant: 3}
      - {category: carton, on: cafe_display_fridge/shelf_2, at: [-.09, -.06], variant: 3}
      - {category: drinks_can, on: cafe_display_fridge/shelf_2, at: [.06, -.06], variant: 1}
      - {category: drinks_can, on: cafe_display_fridge/shelf_2, at: [.19, -.06], variant: 1}
      - {category: bottle, on: cafe_display_fridge/shelf_2, at: [.35, -.06], variant: 1}
      - {category: bottle, on: cafe_display_fridge/shelf_3, at: [-.36, -.05]}
      - {category: bottle, on: cafe_display_fridge/shelf_3, at: [-.23, -.05]}
      - {category: drinks_can, on: cafe_display_fridge/shelf_3, at: [-.06, -.06], variant: 1}
      - {category: drinks_can, on: cafe_display_fridge/shelf_3, at: [.06, -.06], variant: 1}
      - {category: carton, on: cafe_display_fridge/shelf_3, at: [.22, -.06]}
      - {category: carton, on: cafe_display_fridge/shelf_3, at: [.35, -.06]}
      - {category: cafe_table, name: cafe_table, at: [2.25, 1.055], variant: 3, color: white}
      - {category: glass, on: cafe_table, at: [.07, -.08], yaw: 10}
      - {category: chair, at: [1.621, 1.055], yaw: 90, variant: 1, color: white}
      - {category: chair, at: [2.879, 1.055], yaw: -90, variant: 1, color: white}
      - {category: cafe_table, name: cafe_table2, at: [2.25, 2.755], variant: 3, color: white}
      - {category: mug, on: cafe_table2, at: [-.05, 0], variant: 3}
      - {category: glass, on: cafe_table2, at: [.17, .04], variant: 3}
      - {category: chair, at: [1.621, 2.755], yaw: 90, variant: 1, color: white}
      - {category: chair, at: [2.879, 2.755], yaw: -90, variant: 1, color: white}
      - {category: cafe_table, name: cafe_table3, at: [2.25, 4.455], variant: 3, color: white}
      - {category: mug, on: cafe_table3, at: [-.14, .11], yaw: 25}
      - {category: cup_and_saucer, on: cafe_table3, at: [0, -.08], yaw: 25, variant: 1}
      - {category: chair, at: [1.621, 4.455], yaw: 90, variant: 1, color: white}
      - {category: chair, at: [2.879, 4.455], yaw: -90, variant: 1, color: white}
      - {category: cafe_table, name: cafe_table4, at: [4.85, 4.455], variant: 3, color: white}
      - {category: mug, on: cafe_table4, at: [-.11, -.02], yaw: -10, variant: 1}
      - {category: chair, at: [4.221, 4.455], yaw: 90, variant: 1, color: white}
      - {category: chair, at: [5.479, 4.455], yaw: -90, variant: 1, color: white}
      - {category: cafe_table, name: cafe_table5, at: [2.25, 6.155], variant: 3, color: white}
      - {category: cup_and_saucer, on: cafe_table5, at: [-.1, .01], yaw: -20, variant: 1}
      - {category: mug, on: cafe_table5, at: [.12, .1], yaw: -20, variant: 1}
      - {category: muffin, on: cafe_table5, at: [.09, -.08], yaw: -10}
      - {category: chair, at: [1.621, 6.155], yaw: 90, variant: 1, color: white}
      - {category: chair, at: [2.879, 6.155], yaw: -90, variant: 1, color: white}
      - {category: cafe_table, name: cafe_table6, at: [4.85, 6.155], variant: 3, color: white}
      - {category: cup_and_saucer, on: cafe_table6, at: [-.07, 0], yaw: 10}
      - {category: mug, on: cafe_table6, at: [.15, .02], variant: 1}
      - {category: chair, at: [4.221, 6.155], yaw: 90, variant: 1, color: white}
      - {category: chair, at: [5.479, 6.155], yaw: -90, variant: 1, color: white}
      - {category: cafe_table, wall: west, along: 5.2, gap: .15, variant: 3, color: white}
      - {category: chair, at: [.57, 4.571], yaw: 180, variant: 1, color: white}
      - {category: chair, at: [.57, 5.829], variant: 1, color: white}
      - {category: coat_rack, wall: west, along: 4.45, gap: .005, height: .8, variant: 4}
      - {category: plant, wall: west, along: 6.869, gap: .05, variant: 3}
      - {category: plant, wall: north, along: 5.65, gap: .05, variant: 4}
      - {category: bin, wall: west, along: .4, gap: .03, variant: 3}
      - {category: clock, wall: north, along: 1.25, gap: .005, height: 1.8, variant: 3}
      - {category: wall_shelf, name: cafe_wall_shelf, wall: east, along: 4.6, gap: .005, height: 1.5, variant: 3}
      - {category: bowl, on: cafe_wall_shelf, at: [-.17, 0], yaw: 25}
      - {category: camera, on: cafe_wall_shelf, at: [.04, 0], yaw: -20, variant: 3}
      - {category: picture, wall: north, along: 2.85, gap: .005, height: 1.3, variant: 7}
      - {category: flower_picture, wall: north, along: 4.35, gap: .005, height: 1.3, variant: 3}
      - {category: picture, wall: south, along: 3.25, gap: .005, height: 1.3, variant: 8}

  kitchen:
    outline: [[10.9, 0], [10.9, 5], [7.1, 5], [7.1, 0]]
    floor: tiles b4b8ba
    walls: matt e4e8e6
    lights: [[9, 2.5]]
    facings:
      - {wall: east, along: [.83, 1.43], up: [.9, 1.47], of: metro dde6ea}
      - {wall: east, along: [1.43, 2.03], up: [.9, 1.7], of: metro dde6ea}
      - {wall: east, along: [2.03, 2.53], up: [.9, 1.47], of: metro dde6ea}
      - {wall: south, along: [8.05, 8.65], up: [.9, 1.47], of: metro dde6ea}
      - {wall: south, along: [8.65, 9.45], up: [.9, 1.24], of: metro dde6ea}
      - {wall: south, along: [9.45, 10.05], up: [.9, 1.47], of: metro dde6ea}
    things:
      - {category: fridge, name: kitchen_fridge, wall: south, along: 7.7, gap: .015, variant: 5}
      - {category: onion, on: kitchen_fridge, at: [-.11, -.14], yaw: 10, variant: 3}
      - {category: sausages, on: kitchen_fridge/shelf_1, at: [.17, -.1], variant: 1}
      - {category: butter, on: kitchen_fridge/shelf_1, at: [-.04, -.09], yaw: 10, variant: 1}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [.22, -.13], yaw: 10, variant: 2}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [-.19, -.11], variant: 2}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: south, along: 8.35, gap: .015, variant: 5, size: [.6, .62, .9], color: white}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 3}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.08, .05], yaw: 10, variant: 3}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.04, .04], yaw: 25, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit, wall: south, along: 8.35, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [0, -.06], yaw: 10}
      - {category: cup_and_saucer, on: kitchen_wall_unit/right_cupboard, at: [.01, -.02], yaw: 25, variant: 3}
      - {category: sink_unit, name: kitchen_sink_unit, wall: south, along: 9.05, gap: .015, variant: 5, size: [.8, .62, 1.26], color: white}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [-.08, -.15], yaw: 25, variant: 3}
      - {category: mat, at: [9.05, .995], variant: 5, color: blue}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: south, along: 9.75, gap: .015, variant: 7, size: [.6, .62, .9], color: white}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.02, .18], fixed: true, variant: 3}
      - {category: sponge, on: kitchen_cupboard_unit, at: [0, -.21], variant: 3}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.23, -.22], variant: 2}
      - {category: mixing_bowl, on: kitchen_cupboard_unit/cupboard, at: [-.03, -.06], yaw: 25, variant: 3}
      - {category: tin, on: kitchen_cupboard_unit/shelf_1, at: [.12, -.11], yaw: -10, variant: 2}
      - {category: bottle, on: kitchen_cupboard_unit/shelf_1, at: [-.07, -.15]}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: south, along: 9.75, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit2/left_cupboard, at: [.06, -.07], yaw: 25, variant: 2}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [.01, -.03], yaw: 10, variant: 2}
      - {category: socket, wall: south, along: 9.75, gap: .005, height: 1.22, variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: east, along: 1.13, gap: .015, variant: 7, size: [.6, .62, .9], color: white}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08]}
      - {category: flour_bag, on: kitchen_cupboard_unit2/cupboard, at: [.13, -.18], yaw: -10, variant: 2}
      - {category: snack_box, on: kitchen_cupboard_unit2/shelf_1, at: [-.02, -.11], yaw: 25, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: east, along: 1.13, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [0, -.05], yaw: 10}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [.01, -.03], yaw: -20}
      - {category: socket, wall: east, along: 1.13, gap: .005, height: 1.22, variant: 2}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: east, along: 1.73, gap: .015, variant: 5, size: [.6, .62, .9], color: white}
      - {category: hob, on: kitchen_drawer_unit2, variant: 3}
      - {category: rolling_pin, on: kitchen_drawer_unit2/top_drawer, at: [.01, .04], yaw: 25}
      - {category: ladle, on: kitchen_drawer_unit2/middle_drawer, at: [-.05, .07], yaw: 10, variant: 1}
      - {category: extractor_hood, wall: east, along: 1.73, gap: .005, height: 1.67}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: east, along: 2.28, gap: .015, variant: 7, size: [.5, .62, .9], color: white}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 3}
      - {category: pepper_mill, on: kitchen_cupboard_unit3, at: [-.02, .23], variant: 3}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [-.02, -.15], variant: 3}
      - {category: colander, on: kitchen_cupboard_unit3/cupboard, at: [.05, -.1], variant: 1}
      - {category: frying_pan, on: kitchen_cupboard_unit3/shelf_1, at: [0, -.06], variant: 2}
      - {category: oven_unit, name: kitchen_oven_unit, wall: east, along: 2.85, gap: .015, variant: 7, color: white}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.05, -.04], yaw: -10, variant: 3}
      - {category: storage_rack, name: kitchen_storage_rack, wall: west, along: 4.2, gap: .015, variant: 2}
      - {category: cardboard_box, on: kitchen_storage_rack/shelf_1, at: [-.01, 0], yaw: 10, variant: 1}
      - {category: flour_bag, on: kitchen_storage_rack/shelf_2, at: [-.45, -.11]}
      - {category: flour_bag, on: kitchen_storage_rack/shelf_2, at: [-.29, -.11]}
      - {category: flour_bag, on: kitchen_storage_rack/shelf_2, at: [-.13, -.11]}
      - {category: flour_bag, on: kitchen_storage_rack/shelf_2, at: [.02, -.11]}
      - {category: cereal_box, on: kitchen_storage_rack/shelf_2, at: [.23, -.12], variant: 3}
      - {category: jar, on: kitchen_storage_rack/shelf_2, at: [.43, -.11]}
      - {category: basket, on: kitchen_storage_rack/shelf_3, at: [.3, -.02], yaw: 10, variant: 1}
      - {category: detergent_box, on: kitchen_storage_rack/shelf_3, at: [-.27, -.08], yaw: -20, variant: 1}
      - {category: freezer, name: kitchen_freezer, wall: east, along: 4.5, gap: .015, variant: 6}
      - {category: fish, on: kitchen_freezer, at: [0, -.08], yaw: -10, variant: 2}
      - {category: bin, wall: east, along: 4, gap: .03, variant: 4}
      - {category: clock, wall: north, along: 8.8, gap: .005, height: 1.8, variant: 4}

  toilet:
    kind: bathroom
    outline: [[10.9, 5], [10.9, 7.2], [7.1, 7.2], [7.1, 5]]
    floor: tiles b4b8ba
    walls: matt f0f1ee
    lights: [[9, 6.1]]
    facings:
      - {wall: east, along: [5, 7.2], up: [.1, 1.3], of: metro dde6ea}
      - {wall: north, along: [7.1, 10.9], up: [.1, 1.3], of: metro dde6ea}
      - {wall: south, along: [7.1, 10.9], up: [.1, 1.3], of: metro dde6ea}
      - {wall: west, along: [5, 7.2], up: [.1, 1.3], of: metro dde6ea}
    things:
      - {category: toilet, wall: south, along: 8.9, gap: .015, variant: 1}
      - {category: toilet_roll, wall: south, along: 8.56, gap: .05, variant: 4}
      - {category: washbasin, wall: north, along: 9, gap: .015}
      - {category: wall_shelf, name: toilet_wall_shelf, wall: north, along: 9, gap: .005, height: 1.08, variant: 4, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: toilet_wall_shelf, at: [-.23, 0], variant: 3}
      - {category: soap_dispenser, on: toilet_wall_shelf, at: [.23, 0]}
      - {category: toothpaste, on: toilet_wall_shelf, at: [.05, 0], yaw: -10}
      - {category: mirror, wall: north, along: 9, gap: .005, height: 1.45, variant: 6, size: [.6, .03, .66]}
      - {category: towel_rail, wall: south, along: 8, gap: .005, height: .7, variant: 7, color: blue}
      - {category: bin, wall: south, along: 7.4, gap: .03, variant: 5}
