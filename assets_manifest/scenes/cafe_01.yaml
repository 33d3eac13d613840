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
  - {at: [10.9, 2.45], width: .6, up: [1.3, 2.15]}
  - {at: [9, 7.2], width: .9, up: [1.4, 2.1]}

rooms:
  cafe:
    outline: [[7.1, 0], [7.1, 7.2], [0, 7.2], [0, 0]]
    floor: planks e6cfa8
    walls: matt dde3e8
    lights: [[1.77, 1.8], [1.77, 5.4], [5.33, 1.8], [5.33, 5.4]]
    brightness: 1.2
    facings:
      - {wall: south, along: [4.32, 5.82], up: [.9, 1.5], of: metro}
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
      - {category: coat_rack, wall: south, along: 3.16, gap: .005, height: .8, variant: 4}
      - {category: bin, wall: west, along: 6.974, gap: .03, variant: 4}
      - {category: clock, wall: north, along: 1.25, gap: .005, height: 1.8, variant: 6}
      - {category: wall_shelf, name: cafe_wall_shelf, wall: east, along: 4.6, gap: .005, height: 1.5, variant: 1}
      - {category: bowl, on: cafe_wall_shelf, at: [-.06, 0], variant: 3}
      - {category: camera, on: cafe_wall_shelf, at: [-.33, -.01], yaw: -20}
      - {category: picture, wall: west, along: 5.3, gap: .005, height: 1.3, variant: 1}
      - {category: flower_picture, wall: north, along: 2.65, gap: .005, height: 1.3, variant: 3}
      - {category: picture, wall: north, along: 4.35, gap: .005, height: 1.3, variant: 2}
      - {category: flower_picture, wall: north, along: 5.45, gap: .005, height: 1.3, variant: 4}

  kitchen:
    outline: [[10.9, 0], [10.9, 5], [7.1, 5], [7.1, 0]]
    floor: tiles b4b8ba
    walls: matt e4e8e6
    lights: [[9, 2.5]]
    facings:
      - {wall: east, along: [.25, 2.05], up: [.9, 1.47], of: metro}
      - {wall: east, along: [2.05, 2.85], up: [.9, 1.24], of: metro}
      - {wall: east, along: [2.85, 3.45], up: [.9, 1.47], of: metro}
      - {wall: north, along: [7.63, 8.23], up: [.9, 1.47], of: metro}
      - {wall: north, along: [8.23, 8.83], up: [.9, 1.7], of: metro}
      - {wall: north, along: [8.83, 9.33], up: [.9, 1.47], of: metro}
    things:
      - {category: fridge, name: kitchen_fridge, wall: east, along: 3.8, gap: .015}
      - {category: bell_pepper, on: kitchen_fridge, at: [-.14, -.11]}
      - {category: grapes, on: kitchen_fridge, at: [.06, -.16], variant: 2}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [.05, -.11], yaw: -20, variant: 2}
      - {category: yoghurt_pot, on: kitchen_fridge/shelf_1, at: [-.13, -.11], variant: 2}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [0, -.14], yaw: 25, variant: 1}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [-.21, -.1]}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: east, along: 3.15, gap: .015, variant: 2, size: [.6, .62, .9], color: white}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 2}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.02, .02], yaw: 25, variant: 2}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.06, .08], variant: 1}
      - {category: torch, on: kitchen_drawer_unit/bottom_drawer, at: [.13, .05], yaw: 10, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit, wall: east, along: 3.15, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit/left_cupboard, at: [-.02, -.06], variant: 2}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [0, -.03], yaw: 25, variant: 1}
      - {category: sink_unit, name: kitchen_sink_unit, wall: east, along: 2.45, gap: .015, variant: 5, size: [.8, .62, 1.26], color: white}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [-.02, -.19], variant: 2}
      - {category: mat, at: [9.905, 2.45], yaw: 90, variant: 5, color: blue}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: east, along: 1.75, gap: .015, size: [.6, .62, .9], color: white}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.1, .18], fixed: true}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.05, -.21]}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.21, -.22], variant: 1}
      - {category: frying_pan, on: kitchen_cupboard_unit/cupboard, at: [0, -.08], variant: 1}
      - {category: crisp_packet, on: kitchen_cupboard_unit/shelf_1, at: [-.03, -.1], yaw: -20, variant: 3}
      - {category: jar, on: kitchen_cupboard_unit/shelf_1, at: [.17, -.09], yaw: 25, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: east, along: 1.75, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/left_cupboard, at: [-.02, -.02], yaw: 10, variant: 3}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [-.01, -.06], yaw: -10, variant: 2}
      - {category: socket, wall: east, along: 1.75, gap: .005, height: 1.22, variant: 7}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: east, along: 1.15, gap: .015, variant: 2, size: [.6, .62, .9], color: white}
      - {category: blender, on: kitchen_drawer_unit2, at: [-.06, .18], variant: 1}
      - {category: batteries, on: kitchen_drawer_unit2/top_drawer, at: [-.05, .11], variant: 1}
      - {category: tape, on: kitchen_drawer_unit2/bottom_drawer, at: [-.14, .09], yaw: -10, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: east, along: 1.15, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [.01, -.05], yaw: -10}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [.01, -.05], yaw: 10}
      - {category: dishwasher, wall: east, along: .55, gap: .015, variant: 7}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: east, along: .55, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit4/left_cupboard, at: [.01, -.02], yaw: 25, variant: 3}
      - {category: mug, on: kitchen_wall_unit4/right_cupboard, at: [.02, -.07], yaw: -10, variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: north, along: 7.93, gap: .015, size: [.6, .62, .9], color: white}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 2}
      - {category: flour_bag, on: kitchen_cupboard_unit2/cupboard, at: [.18, -.17], variant: 1}
      - {category: tin, on: kitchen_cupboard_unit2/shelf_1, at: [0, -.14], yaw: -20, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit5, wall: north, along: 7.93, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit5/left_cupboard, at: [0, -.04], yaw: 25}
      - {category: mug, on: kitchen_wall_unit5/right_cupboard, at: [-.01, -.06], variant: 2}
      - {category: socket, wall: north, along: 7.93, gap: .005, height: 1.22, variant: 8}
      - {category: drawer_unit, name: kitchen_drawer_unit3, wall: north, along: 8.53, gap: .015, variant: 2, size: [.6, .62, .9], color: white}
      - {category: hob, on: kitchen_drawer_unit3, variant: 3}
      - {category: ladle, on: kitchen_drawer_unit3/top_drawer, at: [0, .05], yaw: -20, variant: 3}
      - {category: rolling_pin, on: kitchen_drawer_unit3/middle_drawer, at: [-.01, .08], yaw: 10, variant: 2}
      - {category: extractor_hood, wall: north, along: 8.53, gap: .005, height: 1.67, variant: 7}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: north, along: 9.08, gap: .015, size: [.5, .62, .9], color: white}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 1}
      - {category: herb_pot, on: kitchen_cupboard_unit3, at: [.13, .19], variant: 1}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [-.01, -.15], variant: 2}
      - {category: grater, on: kitchen_cupboard_unit3/cupboard, at: [.07, -.19]}
      - {category: pot, on: kitchen_cupboard_unit3/shelf_1, at: [.02, -.06], yaw: -20, variant: 3}
      - {category: oven_unit, name: kitchen_oven_unit, wall: north, along: 9.65, gap: .015, variant: 6, color: white}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.02, -.05], yaw: -20, variant: 3}
      - {category: storage_rack, name: kitchen_storage_rack, wall: south, along: 7.78, gap: .015, variant: 2, color: blue}
      - {category: cardboard_box, on: kitchen_storage_rack/shelf_1, at: [.17, 0], variant: 2}
      - {category: bottle, on: kitchen_storage_rack/shelf_2, at: [-.47, -.12], variant: 3}
      - {category: bottle, on: kitchen_storage_rack/shelf_2, at: [-.34, -.12], variant: 3}
      - {category: bottle, on: kitchen_storage_rack/shelf_2, at: [-.21, -.12], variant: 3}
      - {category: bottle, on: kitchen_storage_rack/shelf_2, at: [-.08, -.12], variant: 3}
      - {category: cereal_box, on: kitchen_storage_rack/shelf_2, at: [.11, -.12], variant: 1}
      - {category: cereal_box, on: kitchen_storage_rack/shelf_2, at: [.31, -.12], variant: 1}
      - {category: toilet_roll, on: kitchen_storage_rack/shelf_3, at: [.37, -.06], yaw: -10, variant: 1}
      - {category: spray_bottle, on: kitchen_storage_rack/shelf_3, at: [-.32, -.13]}
      - {category: dustpan, on: kitchen_storage_rack/shelf_3, at: [-.01, 0], yaw: -10, variant: 1}
      - {category: cardboard_box, on: kitchen_storage_rack/shelf_4, at: [.3, 0], yaw: 10, variant: 3}
      - {category: freezer, name: kitchen_freezer, wall: south, along: 8.7, gap: .015, variant: 1}
      - {category: ready_meal, on: kitchen_freezer, at: [.07, -.05], variant: 1}
      - {category: clock, wall: west, along: 3.9, gap: .005, height: 1.8, variant: 7}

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
      - {category: toilet, wall: south, along: 8.9, gap: .015, variant: 2}
      - {category: toilet_roll, wall: south, along: 8.56, gap: .05, variant: 1}
      - {category: washbasin, wall: east, along: 6.1, gap: .015, variant: 4}
      - {category: wall_shelf, name: toilet_wall_shelf, wall: east, along: 6.1, gap: .005, height: 1.08, variant: 2, size: [.6, .13, .15]}
      - {category: soap_dispenser, on: toilet_wall_shelf, at: [.23, 0], variant: 1}
      - {category: mirror, wall: east, along: 6.1, gap: .005, height: 1.45, variant: 2, size: [.6, .03, .66]}
      - {category: towel_rail, wall: north, along: 9.8, gap: .005, height: .7, variant: 4, color: blue}
      - {category: bin, wall: west, along: 5.226, gap: .03, variant: 6}
      - {category: flower_picture, wall: south, along: 8.9, gap: .005, height: 1.3, variant: 5}
