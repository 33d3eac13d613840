# Generated: cafe, seed 5 (plan corner_cafe, style retro).
format: 1
kind: cafe
height: 2.9
start: [.71, 8.2, 0]

doorways:
  - {at: [5, 8.8], door: door, name: kitchen_door, into: kitchen, hinge: right, opened: true}
  - {at: [0, 8.2], width: .96, door: front_door, name: front_door, into: cafe, color: orange}

windows:
  - {at: [1.1, 9.5], width: 1.8, up: [.7, 2.3]}
  - {at: [0, 6.55], width: 1.8, up: [.7, 2.3]}
  - {at: [9, 7.1], width: .6, up: [1.3, 2.15]}

rooms:
  cafe:
    outline: [[9, 0], [9, 5.2], [5, 5.2], [5, 9.5], [0, 9.5], [0, 0]]
    floor: planks c29058
    walls: matt f2ede0
    lights: [[2.5, 2.6], [2.5, 7.35]]
    brightness: 1.2
    facings:
      - {wall: east, along: [2.42, 3.92], up: [.9, 1.5], of: metro f4f0e0}
    things:
      - {category: mat, wall: west, along: 8.2, gap: .15, variant: 6}
      - {category: prep_counter, name: cafe_prep_counter, wall: east, along: 3.17, gap: .015, variant: 1, color: red}
      - {category: espresso_machine, on: cafe_prep_counter, at: [-.4, 0], variant: 3}
      - {category: kettle, on: cafe_prep_counter, at: [.56, .17], fixed: true, variant: 3}
      - {category: mug, on: cafe_prep_counter, at: [.22, -.13], yaw: 10, variant: 2}
      - {category: cup_and_saucer, on: cafe_prep_counter, at: [.25, .07], variant: 2}
      - {category: mug, on: cafe_prep_counter, at: [.6, -.04], yaw: 10, variant: 2}
      - {category: jug, on: cafe_prep_counter/middle_cupboard_shelf_1, at: [0, -.1], variant: 1}
      - {category: mixing_bowl, on: cafe_prep_counter/right_cupboard_shelf_1, at: [.01, -.06], yaw: -10}
      - {category: menu_board, wall: east, along: 3.17, gap: .005, height: 1.55, variant: 6}
      - {category: service_counter, name: cafe_service_counter, at: [6.83, 3.17], yaw: -90, variant: 4, color: red}
      - {category: cash_register, on: cafe_service_counter, at: [.67, -.06]}
      - {category: cake_stand, on: cafe_service_counter, at: [-.72, -.03], variant: 1}
      - {category: doughnut, on: cafe_service_counter, at: [.16, -.11], yaw: -20, variant: 1}
      - {category: pretzel, on: cafe_service_counter, at: [.2, .14], yaw: -10}
      - {category: cookie, on: cafe_service_counter, at: [-.06, -.16], variant: 3}
      - {category: display_fridge, name: cafe_display_fridge, wall: east, along: 4.62, gap: .015, variant: 4, color: red}
      - {category: bottle, on: cafe_display_fridge/shelf_1, at: [-.36, -.05]}
      - {category: bottle, on: cafe_display_fridge/shelf_1, at: [-.23, -.05]}
      - {category: carton, on: cafe_display_fridge/shelf_1, at: [-.06, -.06], variant: 1}
      - {category: carton, on: cafe_display_fridge/shelf_1, at: [.06, -.06], variant: 1}
      - {category: drinks_can, on: cafe_display_fridge/shelf_1, at: [.22, -.06], variant: 2}
      - {category: drinks_can, on: cafe_display_fridge/shelf_1, at: [.35, -.06], variant: 2}
      - {category: wine_bottle, on: cafe_display_fridge/shelf_2, at: [-.36, -.05], variant: 2}
      - {category: wine_bottle, on: cafe_display_fridge/shelf_2, at: [-.23, -.05], variant: 2}
      - {category: wine_bottle, on: cafe_display_fridge/shelf_2, at: [-.09, -.05], variant: 2}
      - {category: bottle, on: cafe_display_fridge/shelf_2, at: [.06, -.06], variant: 3}
      - {category: bottle, on: cafe_display_fridge/shelf_2, at: [.19, -.06], variant: 3}
      - {category: drinks_can, on: cafe_display_fridge/shelf_2, at: [.35, -.06], variant: 2}
      - {category: wine_bottle, on: cafe_display_fridge/shelf_3, at: [-.36, -.05]}
      - {category: wine_bottle, on: cafe_display_fridge/shelf_3, at: [-.23, -.05]}
      - {category: wine_bottle, on: cafe_display_fridge/shelf_3, at: [-.09, -.05]}
      - {category: bottle, on: cafe_display_fridge/shelf_3, at: [.06, -.05], variant: 2}
      - {category: bottle, on: cafe_display_fridge/shelf_3, at: [.19, -.05], variant: 2}
      - {category: bottle, on: cafe_display_fridge/shelf_3, at: [.32, -.05], variant: 2}
      - {category: cafe_table, name: cafe_table, at: [1.9, 1.355], color: red}
      - {category: doughnut, on: cafe_table, at: [-.17, .04], variant: 3}
      - {category: chair, at: [1.271, 1.355], yaw: 90, variant: 6, color: red}
      - {category: chair, at: [2.529, 1.355], yaw: -90, variant: 6, color: red}
      - {category: cafe_table, name: cafe_table2, at: [4.5, 1.355], color: red}
      - {category: mug, on: cafe_table2, at: [.11, -.09], variant: 3}
      - {category: sandwich, on: cafe_table2, at: [-.09, .04], yaw: -20, variant: 3}
      - {category: chair, at: [3.871, 1.355], yaw: 90, variant: 6, color: red}
      - {category: chair, at: [5.129, 1.355], yaw: -90, variant: 6, color: red}
      - {category: cafe_table, at: [7.1, 1.355], color: red}
      - {category: chair, at: [6.471, 1.355], yaw: 90, variant: 6, color: red}
      - {category: chair, at: [7.729, 1.355], yaw: -90, variant: 6, color: red}
      - {category: cafe_table, name: cafe_table3, at: [1.9, 3.055], color: red}
      - {category: mug, on: cafe_table3, at: [.05, .05], yaw: 25, variant: 2}
      - {category: glass, on: cafe_table3, at: [-.13, -.04], yaw: 10}
      - {category: chair, at: [1.271, 3.055], yaw: 90, variant: 6, color: red}
      - {category: chair, at: [2.529, 3.055], yaw: -90, variant: 6, color: red}
      - {category: cafe_table, name: cafe_table4, at: [4.5, 3.055], color: red}
      - {category: muffin, on: cafe_table4, at: [.1, .14], variant: 2}
      - {category: chair, at: [3.871, 3.055], yaw: 90, variant: 6, color: red}
      - {category: chair, at: [5.129, 3.055], yaw: -90, variant: 6, color: red}
      - {category: cafe_table, name: cafe_table5, at: [1.9, 4.755], color: red}
      - {category: cake, on: cafe_table5, at: [-.02, .03], yaw: -20, variant: 2}
      - {category: chair, at: [1.271, 4.755], yaw: 90, variant: 6, color: red}
      - {category: chair, at: [2.529, 4.755], yaw: -90, variant: 6, color: red}
      - {category: cafe_table, name: cafe_table6, at: [4.5, 4.755], color: red}
      - {category: croissant, on: cafe_table6, at: [.12, .12], yaw: 10, variant: 2}
      - {category: chair, at: [3.871, 4.755], yaw: 90, variant: 6, color: red}
      - {category: chair, at: [5.129, 4.755], yaw: -90, variant: 6, color: red}
      - {category: cafe_table, name: cafe_table7, at: [1.9, 6.455], color: red}
      - {category: mug, on: cafe_table7, at: [.01, .1], yaw: 25, variant: 3}
      - {category: chair, at: [1.271, 6.455], yaw: 90, variant: 6, color: red}
      - {category: chair, at: [2.529, 6.455], yaw: -90, variant: 6, color: red}
      - {category: cafe_table, name: cafe_table8, wall: east, along: 6.55, gap: .15, color: red}
      - {category: cup_and_saucer, on: cafe_table8, at: [-.04, .1]}
      - {category: mug, on: cafe_table8, at: [-.07, -.04]}
      - {category: muffin, on: cafe_table8, at: [.08, -.12], variant: 2}
      - {category: chair, at: [4.43, 7.179], variant: 6, color: red}
      - {category: chair, at: [4.43, 5.921], yaw: 180, variant: 6, color: red}
      - {category: cafe_table, name: cafe_table10, wall: north, along: 3, gap: .15, color: red}
      - {category: mug, on: cafe_table10, at: [.08, .01], yaw: 25, variant: 1}
      - {category: cookie, on: cafe_table10, at: [-.16, -.08]}
      - {category: chair, at: [2.371, 8.93], yaw: 90, variant: 6, color: red}
      - {category: chair, at: [3.629, 8.93], yaw: -90, variant: 6, color: red}
      - {category: coat_rack, wall: west, along: 5, gap: .005, height: .8, variant: 3}
      - {category: plant, wall: south, along: 8.624, gap: .05}
      - {category: plant, wall: west, along: .331, gap: .05, variant: 1}
      - {category: bin, wall: west, along: 9.15, gap: .03, variant: 4}
      - {category: clock, wall: west, along: 1.25, gap: .005, height: 1.8, variant: 5}
      - {category: wall_shelf, name: cafe_wall_shelf, wall: west, along: 2.95, gap: .005, height: 1.5}
      - {category: camera, on: cafe_wall_shelf, at: [-.22, 0], yaw: -20, variant: 2}
      - {category: candle, on: cafe_wall_shelf, at: [-.02, .01], variant: 2}
      - {category: bowl, on: cafe_wall_shelf, at: [.37, 0], yaw: 10}
      - {category: wall_shelf, name: cafe_wall_shelf2, wall: south, along: 1.7, gap: .005, height: 1.5, variant: 1}
      - {category: herb_pot, on: cafe_wall_shelf2, at: [-.06, 0], variant: 2}
      - {category: candle, on: cafe_wall_shelf2, at: [-.28, 0], yaw: -20, variant: 2}
      - {category: camera, on: cafe_wall_shelf2, at: [.33, 0], yaw: -10, variant: 2}
      - {category: bowl, on: cafe_wall_shelf2, at: [-.47, 0], variant: 2}
      - {category: picture, wall: east, along: 6.75, gap: .005, height: 1.3, variant: 6}
      - {category: picture, wall: south, along: 3.7, gap: .005, height: 1.3, variant: 7}
      - {category: flower_picture, wall: south, along: 5.4, gap: .005, height: 1.3, variant: 3}
      - {category: picture, wall: south, along: 7, gap: .005, height: 1.3, variant: 8}

  kitchen:
    outline: [[9, 5.2], [9, 9.5], [5, 9.5], [5, 5.2]]
    floor: tiles 8fb0bc
    walls: matt f3e9c4
    lights: [[7, 7.35]]
    facings:
      - {wall: east, along: [6.1, 6.7], up: [.9, 1.47], of: metro 9fd0cc}
      - {wall: east, along: [6.7, 7.5], up: [.9, 1.24], of: metro 9fd0cc}
      - {wall: east, along: [7.5, 9.3], up: [.9, 1.47], of: metro 9fd0cc}
      - {wall: west, along: [6.42, 6.92], up: [.9, 1.47], of: metro 9fd0cc}
      - {wall: west, along: [6.92, 7.52], up: [.9, 1.7], of: metro 9fd0cc}
      - {wall: west, along: [7.52, 8.12], up: [.9, 1.47], of: metro 9fd0cc}
    things:
      - {category: fridge, name: kitchen_fridge, wall: east, along: 5.75, gap: .015, variant: 1}
      - {category: bell_pepper, on: kitchen_fridge, at: [-.02, -.14], variant: 1}
      - {category: onion, on: kitchen_fridge, at: [.1, -.12]}
      - {category: sausages, on: kitchen_fridge/shelf_1, at: [.09, -.12], variant: 3}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [-.08, -.12], yaw: -20, variant: 1}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [.11, -.15], variant: 3}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [-.07, -.08], yaw: 10}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: east, along: 6.4, gap: .015, size: [.6, .62, .9], color: red}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 2}
      - {category: mug, on: kitchen_drawer_unit, at: [.2, -.21], variant: 3}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.1, .07], variant: 1}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.12, .08], variant: 1}
      - {category: light_bulb, on: kitchen_drawer_unit/bottom_drawer, at: [-.14, .1], yaw: 10, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit, wall: east, along: 6.4, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit/left_cupboard, at: [-.02, -.06], yaw: 25, variant: 2}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [-.02, -.06], variant: 3}
      - {category: sink_unit, name: kitchen_sink_unit, wall: east, along: 7.1, gap: .015, variant: 2, size: [.8, .62, 1.26], color: red}
      - {category: sponge, on: kitchen_sink_unit/left_cupboard, at: [.04, -.17], yaw: 25, variant: 3}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: east, along: 7.8, gap: .015, variant: 7, size: [.6, .62, .9], color: red}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.02, .18], fixed: true}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.01, -.21], variant: 1}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.1, -.22]}
      - {category: grater, on: kitchen_cupboard_unit/cupboard, at: [.14, -.15], yaw: 10, variant: 2}
      - {category: snack_box, on: kitchen_cupboard_unit/shelf_1, at: [.14, -.16], yaw: -20, variant: 3}
      - {category: tin, on: kitchen_cupboard_unit/shelf_1, at: [-.03, -.1], yaw: 25}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: east, along: 7.8, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [.01, -.06], yaw: 10, variant: 3}
      - {category: glass, on: kitchen_wall_unit2/right_cupboard, at: [-.06, -.07], yaw: 25, variant: 1}
      - {category: socket, wall: east, along: 7.8, gap: .005, height: 1.22, variant: 5}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: east, along: 8.4, gap: .015, size: [.6, .62, .9], color: red}
      - {category: dish_rack, on: kitchen_drawer_unit2, at: [0, .11], variant: 1}
      - {category: tape, on: kitchen_drawer_unit2/middle_drawer, at: [-.11, .08], yaw: -20, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: east, along: 8.4, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/left_cupboard, at: [0, -.01], yaw: 25, variant: 3}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [-.01, -.05], yaw: -10, variant: 1}
      - {category: dishwasher, wall: east, along: 9, gap: .015, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: east, along: 9, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit4/left_cupboard, at: [-.05, -.05], yaw: -20, variant: 1}
      - {category: mug, on: kitchen_wall_unit4/right_cupboard, at: [.01, -.04], yaw: -20, variant: 3}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: west, along: 7.82, gap: .015, variant: 7, size: [.6, .62, .9], color: red}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08]}
      - {category: jar, on: kitchen_cupboard_unit2/cupboard, at: [-.04, -.12], variant: 3}
      - {category: cereal_box, on: kitchen_cupboard_unit2/shelf_1, at: [-.14, -.14], variant: 3}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/shelf_1, at: [.03, -.16], yaw: 25}
      - {category: wall_unit, name: kitchen_wall_unit5, wall: west, along: 7.82, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit5/left_cupboard, at: [.01, -.05], yaw: 25, variant: 3}
      - {category: cup_and_saucer, on: kitchen_wall_unit5/right_cupboard, at: [0, -.04]}
      - {category: socket, wall: west, along: 7.82, gap: .005, height: 1.22, variant: 6}
      - {category: drawer_unit, name: kitchen_drawer_unit3, wall: west, along: 7.22, gap: .015, size: [.6, .62, .9], color: red}
      - {category: hob, on: kitchen_drawer_unit3, variant: 1}
      - {category: ladle, on: kitchen_drawer_unit3/top_drawer, at: [-.08, .04], yaw: 25}
      - {category: extractor_hood, wall: west, along: 7.22, gap: .005, height: 1.67, variant: 6}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: west, along: 6.67, gap: .015, variant: 7, size: [.5, .62, .9], color: red}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 3}
      - {category: kitchen_roll, on: kitchen_cupboard_unit3, at: [.03, .19], variant: 2}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [-.01, -.15], variant: 1}
      - {category: mixing_bowl, on: kitchen_cupboard_unit3/cupboard, at: [-.07, -.1]}
      - {category: pot, on: kitchen_cupboard_unit3/shelf_1, at: [-.05, -.08]}
      - {category: oven_unit, name: kitchen_oven_unit, wall: west, along: 6.1, gap: .015, variant: 5, color: red}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.03, -.09], variant: 3}
      - {category: freezer, name: kitchen_freezer, wall: north, along: 6.9, gap: .015, variant: 2}
      - {category: fish, on: kitchen_freezer, at: [-.07, -.08], variant: 1}
      - {category: bin, wall: south, along: 6, gap: .03, variant: 5}
      - {category: clock, wall: north, along: 7.3, gap: .005, height: 1.8, variant: 6}
