# Generated: cafe, seed 4 (plan street_cafe, style loft).
format: 1
kind: cafe
height: 2.9
start: [3.5, 10.69, 270]

doorways:
  - {at: [5.3, 3.7], door: door, name: toilet_door, into: toilet}
  - {at: [2.3, 3.7], width: 1.2}
  - {at: [3.5, 11.4], width: .96, door: front_door, name: front_door, into: cafe, color: brown}

windows:
  - {at: [5.15, 11.4], width: 1.8, up: [.7, 2.3]}
  - {at: [6.9, 10.315], width: 1.8, up: [.7, 2.3]}
  - {at: [0, 9.65], width: 1.8, up: [.7, 2.3]}
  - {at: [6.9, 8.25], width: 1.8, up: [.7, 2.3]}
  - {at: [0, 1.8], width: .6, up: [1.3, 2.15]}
  - {at: [6.9, 1.85], width: .9, up: [1.4, 2.1]}

rooms:
  cafe:
    outline: [[6.9, 3.7], [6.9, 11.4], [0, 11.4], [0, 3.7]]
    floor: planks 80644c
    walls: metro c08a70
    lights: [[1.73, 5.62], [1.73, 9.47], [5.17, 5.62], [5.17, 9.47]]
    brightness: 1.2
    facings:
      - {wall: north, along: [1.28, 2.78], up: [.9, 1.5], of: metro}
    things:
      - {category: mat, wall: north, along: 3.5, gap: .15, variant: 2}
      - {category: prep_counter, name: cafe_prep_counter, wall: north, along: 2.03, gap: .015, variant: 2, color: grey}
      - {category: espresso_machine, on: cafe_prep_counter, at: [-.4, 0], variant: 2}
      - {category: kettle, on: cafe_prep_counter, at: [.56, .17], fixed: true, variant: 1}
      - {category: glass, on: cafe_prep_counter, at: [-.02, -.13], variant: 2}
      - {category: mug, on: cafe_prep_counter, at: [.27, .08], variant: 2}
      - {category: mixing_bowl, on: cafe_prep_counter/left_cupboard_shelf_1, at: [.01, -.05], yaw: -20, variant: 3}
      - {category: jug, on: cafe_prep_counter/middle_cupboard_shelf_1, at: [.07, -.13], yaw: -20, variant: 2}
      - {category: menu_board, wall: north, along: 2.03, gap: .005, height: 1.55, variant: 2}
      - {category: service_counter, name: cafe_service_counter, at: [2.03, 9.23], color: grey}
      - {category: cash_register, on: cafe_service_counter, at: [.67, -.04]}
      - {category: cake_stand, on: cafe_service_counter, at: [-.72, 0], variant: 2}
      - {category: doughnut, on: cafe_service_counter, at: [-.08, -.15], yaw: -20, variant: 1}
      - {category: muffin, on: cafe_service_counter, at: [-.44, .09], yaw: 25}
      - {category: pretzel, on: cafe_service_counter, at: [.17, .11], yaw: -10, variant: 1}
      - {category: display_fridge, name: cafe_display_fridge, wall: north, along: .58, gap: .015, variant: 2, color: grey}
      - {category: carton, on: cafe_display_fridge/shelf_1, at: [-.36, -.06]}
      - {category: carton, on: cafe_display_fridge/shelf_1, at: [-.23, -.06]}
      - {category: drinks_can, on: cafe_display_fridge/shelf_1, at: [-.06, -.06], variant: 2}
      - {category: drinks_can, on: cafe_display_fridge/shelf_1, at: [.06, -.06], variant: 2}
      - {category: drinks_can, on: cafe_display_fridge/shelf_1, at: [.19, -.06], variant: 2}
      - {category: bottle, on: cafe_display_fridge/shelf_1, at: [.35, -.06], variant: 3}
      - {category: bottle, on: cafe_display_fridge/shelf_2, at: [-.36, -.05], variant: 2}
      - {category: bottle, on: cafe_display_fridge/shelf_2, at: [-.23, -.05], variant: 2}
      - {category: bottle, on: cafe_display_fridge/shelf_2, at: [-.09, -.05], variant: 2}
      - {category: carton, on: cafe_display_fridge/shelf_2, at: [.06, -.06], variant: 1}
      - {category: carton, on: cafe_display_fridge/shelf_2, at: [.19, -.06], variant: 1}
      - {category: carton, on: cafe_display_fridge/shelf_2, at: [.32, -.06], variant: 1}
      - {category: bottle, on: cafe_display_fridge/shelf_3, at: [-.36, -.06], variant: 3}
      - {category: bottle, on: cafe_display_fridge/shelf_3, at: [-.23, -.06], variant: 3}
      - {category: bottle, on: cafe_display_fridge/shelf_3, at: [-.09, -.06], variant: 3}
      - {category: wine_bottle, on: cafe_display_fridge/shelf_3, at: [.06, -.05], variant: 1}
      - {category: wine_bottle, on: cafe_display_fridge/shelf_3, at: [.19, -.05], variant: 1}
      - {category: drinks_can, on: cafe_display_fridge/shelf_3, at: [.35, -.06], variant: 1}
      - {category: cafe_table, name: cafe_table, at: [5.57, 6.25], yaw: 90, variant: 1, color: black}
      - {category: glass, on: cafe_table, at: [.03, .02], variant: 2}
      - {category: mug, on: cafe_table, at: [.11, -.12], yaw: -10}
      - {category: chair, at: [5.57, 5.621], yaw: 180, variant: 5, color: black}
      - {category: chair, at: [5.57, 6.879], variant: 5, color: black}
      - {category: cafe_table, name: cafe_table2, at: [5.57, 8.85], yaw: 90, variant: 1, color: black}
      - {category: cup_and_saucer, on: cafe_table2, at: [.06, -.02]}
      - {category: glass, on: cafe_table2, at: [-.16, .05], yaw: 10, variant: 3}
      - {category: chair, at: [5.57, 8.221], yaw: 180, variant: 5, color: black}
      - {category: chair, at: [5.57, 9.479], variant: 5, color: black}
      - {category: cafe_table, name: cafe_table3, at: [3.87, 6.25], yaw: 90, variant: 1, color: black}
      - {category: mug, on: cafe_table3, at: [.02, -.08], variant: 1}
      - {category: glass, on: cafe_table3, at: [-.17, -.06]}
      - {category: chair, at: [3.87, 5.621], yaw: 180, variant: 5, color: black}
      - {category: chair, at: [3.87, 6.879], variant: 5, color: black}
      - {category: cafe_table, name: cafe_table4, at: [3.87, 8.85], yaw: 90, variant: 1, color: black}
      - {category: pretzel, on: cafe_table4, at: [.06, .02], yaw: 25, variant: 3}
      - {category: chair, at: [3.87, 8.221], yaw: 180, variant: 5, color: black}
      - {category: chair, at: [3.87, 9.479], variant: 5, color: black}
      - {category: cafe_table, name: cafe_table5, at: [2.17, 6.25], yaw: 90, variant: 1, color: black}
      - {category: mug, on: cafe_table5, at: [-.12, 0], yaw: 25, variant: 3}
      - {category: chair, at: [2.17, 5.621], yaw: 180, variant: 5, color: black}
      - {category: chair, at: [2.17, 6.879], variant: 5, color: black}
      - {category: cafe_table, name: cafe_table6, wall: west, along: 6.25, gap: .05, variant: 1, color: black}
      - {category: mug, on: cafe_table6, at: [-.03, -.05], variant: 1}
      - {category: glass, on: cafe_table6, at: [.09, .08], yaw: 25}
      - {category: chair, at: [.47, 5.621], yaw: 180, variant: 5, color: black}
      - {category: chair, at: [.47, 6.879], variant: 5, color: black}
      - {category: coat_rack, wall: west, along: 8.1, gap: .005, height: .8, variant: 5}
      - {category: plant, wall: south, along: .331, gap: .05, variant: 1}
      - {category: plant, wall: south, along: 6.524, gap: .05, variant: 2}
      - {category: plant, wall: south, along: 4.45, gap: .05, variant: 3}
      - {category: bin, wall: south, along: .75, gap: .03, variant: 2}
      - {category: clock, wall: east, along: 5.65, gap: .005, height: 1.8, variant: 1}
      - {category: wall_shelf, name: cafe_wall_shelf, wall: east, along: 6.55, gap: .005, height: 1.5, variant: 4}
      - {category: candle, on: cafe_wall_shelf, at: [-.39, -.01], variant: 3}
      - {category: bowl, on: cafe_wall_shelf, at: [.19, 0], yaw: 25, variant: 3}
      - {category: picture, wall: west, along: 5.25, gap: .005, height: 1.3}
      - {category: flower_picture, wall: south, along: 3.85, gap: .005, height: 1.3}
      - {category: picture, wall: west, along: 6.55, gap: .005, height: 1.3, variant: 1}

  kitchen:
    outline: [[4.6, 0], [4.6, 3.7], [0, 3.7], [0, 0]]
    floor: tiles 56585c
    walls: matt e4e2de
    lights: [[2.3, 1.85]]
    facings:
      - {wall: east, along: [1.9, 3.4], up: [.9, 1.38], of: metro 70757a}
      - {wall: south, along: [2.37, 2.87], up: [.9, 1.47], of: metro 70757a}
      - {wall: south, along: [2.87, 3.47], up: [.9, 1.7], of: metro 70757a}
      - {wall: south, along: [3.47, 4.07], up: [.9, 1.47], of: metro 70757a}
      - {wall: west, along: [.2, 1.4], up: [.9, 1.47], of: metro 70757a}
      - {wall: west, along: [1.4, 2.2], up: [.9, 1.24], of: metro 70757a}
      - {wall: west, along: [2.2, 2.8], up: [.9, 1.47], of: metro 70757a}
    things:
      - {category: fridge, name: kitchen_fridge, wall: west, along: 3.15, gap: .015, variant: 8}
      - {category: lemon, on: kitchen_fridge, at: [.15, -.18], variant: 2}
      - {category: tomatoes, on: kitchen_fridge, at: [0, -.13], yaw: -10}
      - {category: sausages, on: kitchen_fridge/shelf_1, at: [.18, -.12]}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [-.1, -.09]}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [-.02, -.08], variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: west, along: 2.5, gap: .015, variant: 4, size: [.6, .62, .9], color: grey}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 3}
      - {category: glass, on: kitchen_drawer_unit, at: [.24, -.21], variant: 3}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.08, .07], variant: 3}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.05, .05], yaw: -20, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit, wall: west, along: 2.5, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: grey}
      - {category: glass, on: kitchen_wall_unit/left_cupboard, at: [.04, -.04], yaw: -10, variant: 2}
      - {category: glass, on: kitchen_wall_unit/left_cupboard, at: [-.06, -.07]}
      - {category: cup_and_saucer, on: kitchen_wall_unit/right_cupboard, at: [.02, -.03], variant: 1}
      - {category: sink_unit, name: kitchen_sink_unit, wall: west, along: 1.8, gap: .015, size: [.8, .62, 1.26], color: grey}
      - {category: bleach, on: kitchen_sink_unit/left_cupboard, at: [.01, -.11]}
      - {category: mat, at: [.995, 1.8], yaw: -90, variant: 3, color: brown}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: west, along: 1.1, gap: .015, variant: 6, size: [.6, .62, .9], color: grey}
      - {category: toaster, on: kitchen_cupboard_unit, at: [-.04, .18], fixed: true, variant: 3}
      - {category: sponge, on: kitchen_cupboard_unit, at: [0, -.21]}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.22, -.22], variant: 2}
      - {category: mixing_bowl, on: kitchen_cupboard_unit/cupboard, at: [.1, -.08], variant: 2}
      - {category: crisp_packet, on: kitchen_cupboard_unit/shelf_1, at: [0, -.14], yaw: 10, variant: 3}
      - {category: jar, on: kitchen_cupboard_unit/shelf_1, at: [.2, -.1], yaw: 25, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: west, along: 1.1, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: grey}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [.01, -.06], variant: 3}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/right_cupboard, at: [0, -.03], variant: 2}
      - {category: socket, wall: west, along: 1.1, gap: .005, height: 1.22, variant: 6}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: west, along: .5, gap: .015, variant: 4, size: [.6, .62, .9], color: grey}
      - {category: fruit_bowl, on: kitchen_drawer_unit2, at: [0, .14], variant: 3}
      - {category: torch, on: kitchen_drawer_unit2/middle_drawer, at: [.14, .07]}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: west, along: .5, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: grey}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [.01, -.05], yaw: 10}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/right_cupboard, at: [0, -.02], yaw: -20, variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: south, along: 3.77, gap: .015, variant: 6, size: [.6, .62, .9], color: grey}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 1}
      - {category: cereal_box, on: kitchen_cupboard_unit2/cupboard, at: [-.01, -.16], yaw: -10, variant: 2}
      - {category: crisp_packet, on: kitchen_cupboard_unit2/shelf_1, at: [.11, -.16], yaw: -10, variant: 3}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/shelf_1, at: [-.14, -.11], yaw: 25, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: south, along: 3.77, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: grey}
      - {category: cup_and_saucer, on: kitchen_wall_unit4/left_cupboard, at: [-.03, -.04]}
      - {category: mug, on: kitchen_wall_unit4/right_cupboard, at: [.01, -.05], yaw: -10, variant: 3}
      - {category: socket, wall: south, along: 3.77, gap: .005, height: 1.22, variant: 7}
      - {category: drawer_unit, name: kitchen_drawer_unit3, wall: south, along: 3.17, gap: .015, variant: 4, size: [.6, .62, .9], color: grey}
      - {category: hob, on: kitchen_drawer_unit3, variant: 3}
      - {category: tongs, on: kitchen_drawer_unit3/top_drawer, at: [-.06, .06], yaw: -10, variant: 2}
      - {category: ladle, on: kitchen_drawer_unit3/middle_drawer, at: [-.06, .07], yaw: 10, variant: 3}
      - {category: extractor_hood, wall: south, along: 3.17, gap: .005, height: 1.67, variant: 4}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: south, along: 2.62, gap: .015, variant: 6, size: [.5, .62, .9], color: grey}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21]}
      - {category: bread, on: kitchen_cupboard_unit3, at: [.09, .21]}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [.02, -.15]}
      - {category: pot, on: kitchen_cupboard_unit3/cupboard, at: [.02, -.07], yaw: 25}
      - {category: grater, on: kitchen_cupboard_unit3/shelf_1, at: [-.06, -.16], variant: 3}
      - {category: oven_unit, name: kitchen_oven_unit, wall: south, along: 2.05, gap: .015, variant: 2, color: grey}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.01, -.05], yaw: -10}
      - {category: prep_counter, name: kitchen_prep_counter, wall: east, along: 2.65, gap: .015, variant: 2, color: grey}
      - {category: coffee_machine, on: kitchen_prep_counter, at: [-.58, .14]}
      - {category: herb_pot, on: kitchen_prep_counter, at: [-.02, .18], variant: 1}
      - {category: measuring_jug, on: kitchen_prep_counter/left_cupboard, at: [.09, -.11], variant: 3}
      - {category: flour_bag, on: kitchen_prep_counter/left_cupboard_shelf_1, at: [.12, -.11], yaw: 25, variant: 1}
      - {category: bottle, on: kitchen_prep_counter/right_cupboard_shelf_1, at: [-.06, -.14], yaw: 10, variant: 1}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: east, along: 2.65, gap: .005, height: 1.56, variant: 5}
      - {category: bowl, on: kitchen_wall_shelf, at: [.46, 0], yaw: 10, variant: 2}
      - {category: jar, on: kitchen_wall_shelf, at: [-.49, -.01], yaw: 25}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [.07, .02], yaw: 10, variant: 3}
      - {category: bin, wall: east, along: .95, gap: .03, variant: 3}
      - {category: clock, wall: east, along: 1.15, gap: .005, height: 1.8, variant: 2}

  toilet:
    kind: bathroom
    outline: [[6.9, 0], [6.9, 3.7], [4.6, 3.7], [4.6, 0]]
    floor: tiles 56585c
    walls: matt dedfe0
    lights: [[5.75, 1.85]]
    facings:
      - {wall: east, along: [0, 3.7], up: [.1, 1.3], of: metro}
      - {wall: north, along: [4.6, 6.9], up: [.1, 1.3], of: metro}
      - {wall: south, along: [4.6, 6.9], up: [.1, 1.3], of: metro}
      - {wall: west, along: [0, 3.7], up: [.1, 1.3], of: metro}
    things:
      - {category: toilet, wall: east, along: 1.35, gap: .015, variant: 7}
      - {category: toilet_roll, wall: east, along: 1.01, gap: .05}
      - {category: washbasin, wall: west, along: 1.85, gap: .015, variant: 7}
      - {category: wall_shelf, name: toilet_wall_shelf, wall: west, along: 1.85, gap: .005, height: 1.08, variant: 6, size: [.6, .13, .15]}
      - {category: soap_dispenser, on: toilet_wall_shelf, at: [.23, 0]}
      - {category: mirror, wall: west, along: 1.85, gap: .005, height: 1.45, variant: 3, size: [.6, .03, .66]}
      - {category: towel_rail, wall: west, along: .65, gap: .005, height: .7, variant: 7, color: grey}
      - {category: bin, wall: west, along: .226, gap: .03, variant: 4}
      - {category: flower_picture, wall: south, along: 5.85, gap: .005, height: 1.3, variant: 1}
