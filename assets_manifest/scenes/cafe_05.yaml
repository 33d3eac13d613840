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
      - {category: cafe_table, name: cafe_table9, wall: south, along: 3.2, gap: .15, color: red}
      - {category: cup_and_saucer, on: cafe_table9, at: [.04, 0], variant: 3}
      - {category: glass, on: cafe_table9, at: [-.13, .07], yaw: -20, variant: 1}
      - {category: cafe_table, name: cafe_table10, wall: north, along: 3, gap: .15, color: red}
      - {category: mug, on: cafe_table10, at: [.08, .01], yaw: 25, variant: 1}
      - {category: cookie, on: cafe_table10, at: [-.16, -.08]}
      - {category: chair, at: [2.371, 8.93], yaw: 90, variant: 6, color: red}
      - {category: chair, at: [3.629, 8.93], yaw: -90, variant: 6, color: red}
      - {category: coat_rack, wall: north, along: 2.65, gap: .005, height: .8, variant: 3}
      - {category: plant, wall: south, along: 8.624, gap: .05, variant: 4}
      - {category: plant, wall: west, along: .331, gap: .05, variant: 5}
      - {category: bin, wall: west, along: 9.15, gap: .03, variant: 2}
      - {category: clock, wall: east, along: 6.45, gap: .005, height: 1.8}
      - {category: wall_shelf, name: cafe_wall_shelf, wall: south, along: 1.7, gap: .005, height: 1.5, variant: 6}
      - {category: bowl, on: cafe_wall_shelf, at: [.35, 0], yaw: -20}
      - {category: camera, on: cafe_wall_shelf, at: [-.03, -.01], yaw: 25, variant: 1}
      - {category: flower_picture, wall: west, along: 1.35, gap: .005, height: 1.3, variant: 7}
      - {category: picture, wall: west, along: 3.05, gap: .005, height: 1.3, variant: 6}
      - {category: flower_picture, wall: south, along: 3.6, gap: .005, height: 1.3, variant: 8}
      - {category: picture, wall: south, along: 5.3, gap: .005, height: 1.3, variant: 7}

  kitchen:
    outline: [[9, 5.2], [9, 9.5], [5, 9.5], [5, 5.2]]
    floor: tiles 8fb0bc
    walls: matt f3e9c4
    lights: [[7, 7.35]]
    facings:
      - {wall: east, along: [6.1, 6.7], up: [.9, 1.47], of: metro f4f0e0}
      - {wall: east, along: [6.7, 7.5], up: [.9, 1.24], of: metro f4f0e0}
      - {wall: east, along: [7.5, 8.7], up: [.9, 1.47], of: metro f4f0e0}
      - {wall: west, along: [6.42, 6.92], up: [.9, 1.47], of: metro f4f0e0}
      - {wall: west, along: [6.92, 7.52], up: [.9, 1.7], of: metro f4f0e0}
      - {wall: west, along: [7.52, 8.12], up: [.9, 1.47], of: metro f4f0e0}
    things:
      - {category: fridge, name: kitchen_fridge, wall: east, along: 5.75, gap: .015, variant: 3}
      - {category: onion, on: kitchen_fridge, at: [.13, -.09], variant: 1}
      - {category: carrots, on: kitchen_fridge, at: [-.14, -.11], variant: 2}
      - {category: butter, on: kitchen_fridge/shelf_1, at: [.17, -.07], yaw: -20, variant: 3}
      - {category: eggs, on: kitchen_fridge/shelf_1, at: [-.09, -.1], yaw: 10, variant: 2}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [-.16, -.09], yaw: 25, variant: 3}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [.18, -.12], yaw: 25}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: east, along: 6.4, gap: .015, variant: 2, size: [.6, .62, .9], color: red}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.08, .02], yaw: 25}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.1, .08], variant: 3}
      - {category: tape, on: kitchen_drawer_unit/bottom_drawer, at: [.08, .09]}
      - {category: wall_unit, name: kitchen_wall_unit, wall: east, along: 6.4, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit/left_cupboard, at: [.01, -.04], variant: 3}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [.02, -.06]}
      - {category: sink_unit, name: kitchen_sink_unit, wall: east, along: 7.1, gap: .015, variant: 5, size: [.8, .62, 1.26], color: red}
      - {category: sponge, on: kitchen_sink_unit/left_cupboard, at: [.01, -.12], yaw: -20}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: east, along: 7.8, gap: .015, variant: 6, size: [.6, .62, .9], color: red}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.06, .18], fixed: true, variant: 1}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.1, -.21], variant: 2}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.01, -.22], variant: 3}
      - {category: pot, on: kitchen_cupboard_unit/cupboard, at: [.08, -.09], yaw: -20, variant: 3}
      - {category: jar, on: kitchen_cupboard_unit/shelf_1, at: [.04, -.14]}
      - {category: flour_bag, on: kitchen_cupboard_unit/shelf_1, at: [-.11, -.13], yaw: 25, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: east, along: 7.8, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/left_cupboard, at: [.02, -.02], yaw: 10, variant: 1}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/right_cupboard, at: [0, -.04], variant: 2}
      - {category: socket, wall: east, along: 7.8, gap: .005, height: 1.22, variant: 7}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: east, along: 8.4, gap: .015, variant: 2, size: [.6, .62, .9], color: red}
      - {category: dish_rack, on: kitchen_drawer_unit2, at: [.01, .11], variant: 3}
      - {category: torch, on: kitchen_drawer_unit2/middle_drawer, at: [.11, .05], yaw: 10, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: east, along: 8.4, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit3/left_cupboard, at: [.04, -.04], yaw: -20, variant: 2}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [-.02, -.05]}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: west, along: 7.82, gap: .015, variant: 6, size: [.6, .62, .9], color: red}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08]}
      - {category: tin, on: kitchen_cupboard_unit2/cupboard, at: [.2, -.12], yaw: -20, variant: 2}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/cupboard, at: [-.16, -.2], yaw: 10, variant: 3}
      - {category: snack_box, on: kitchen_cupboard_unit2/shelf_1, at: [.18, -.13], variant: 2}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/shelf_1, at: [0, -.15], variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: west, along: 7.82, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit4/left_cupboard, at: [-.01, -.01], yaw: -20, variant: 3}
      - {category: mug, on: kitchen_wall_unit4/right_cupboard, at: [.02, -.05], yaw: 10}
      - {category: socket, wall: west, along: 7.82, gap: .005, height: 1.22, variant: 8}
      - {category: drawer_unit, name: kitchen_drawer_unit3, wall: west, along: 7.22, gap: .015, variant: 2, size: [.6, .62, .9], color: red}
      - {category: hob, on: kitchen_drawer_unit3, variant: 1}
      - {category: whisk, on: kitchen_drawer_unit3/top_drawer, at: [.07, .11], variant: 1}
      - {category: whisk, on: kitchen_drawer_unit3/middle_drawer, at: [.1, .06], yaw: 25}
      - {category: batteries, on: kitchen_drawer_unit3/bottom_drawer, at: [.01, .11], variant: 1}
      - {category: extractor_hood, wall: west, along: 7.22, gap: .005, height: 1.67, variant: 6}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: west, along: 6.67, gap: .015, variant: 6, size: [.5, .62, .9], color: red}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 1}
      - {category: pepper_mill, on: kitchen_cupboard_unit3, at: [.11, .23], variant: 3}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15], variant: 1}
      - {category: mixing_bowl, on: kitchen_cupboard_unit3/cupboard, at: [0, -.1]}
      - {category: grater, on: kitchen_cupboard_unit3/shelf_1, at: [.08, -.15], yaw: 25, variant: 2}
      - {category: oven_unit, name: kitchen_oven_unit, wall: west, along: 6.1, gap: .015, variant: 2, color: red}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.02, -.03], yaw: -20, variant: 2}
      - {category: storage_rack, name: kitchen_storage_rack, wall: north, along: 7.2, gap: .015, variant: 2}
      - {category: cardboard_box, on: kitchen_storage_rack/shelf_1, at: [-.17, 0]}
      - {category: jar, on: kitchen_storage_rack/shelf_2, at: [-.47, -.11]}
      - {category: jar, on: kitchen_storage_rack/shelf_2, at: [-.34, -.11]}
      - {category: jar, on: kitchen_storage_rack/shelf_2, at: [-.21, -.11]}
      - {category: cereal_box, on: kitchen_storage_rack/shelf_2, at: [0, -.12], variant: 2}
      - {category: cereal_box, on: kitchen_storage_rack/shelf_2, at: [.21, -.12], variant: 2}
      - {category: bottle, on: kitchen_storage_rack/shelf_2, at: [.42, -.12], variant: 2}
      - {category: detergent_box, on: kitchen_storage_rack/shelf_3, at: [.14, -.11], variant: 1}
      - {category: basket, on: kitchen_storage_rack/shelf_3, at: [-.19, -.01], yaw: 10, variant: 2}
      - {category: clock, wall: south, along: 6.8, gap: .005, height: 1.8, variant: 1}
