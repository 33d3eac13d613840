# Generated: cafe, seed 2 (plan corner_cafe, style terracotta).
format: 1
kind: cafe
height: 2.9
start: [1.3, .71, 90]

doorways:
  - {at: [8.3, 5.6], door: door, name: kitchen_door, into: kitchen}
  - {at: [1.3, 0], width: .96, door: front_door, name: front_door, into: cafe, color: black}

windows:
  - {at: [2.9, 0], width: 1.8, up: [.7, 2.3]}
  - {at: [0, 1.15], width: 1.8, up: [.7, 2.3]}
  - {at: [0, 3.15], width: 1.8, up: [.7, 2.3]}
  - {at: [4.9, 0], width: 1.8, up: [.7, 2.3]}

rooms:
  cafe:
    outline: [[9, 0], [9, 5.6], [4.7, 5.6], [4.7, 9.7], [0, 9.7], [0, 0]]
    floor: planks b98a5c
    walls: matt f1e3cc
    lights: [[2.35, 2.8], [2.35, 7.65]]
    brightness: 1.2
    facings:
      - {wall: east, along: [1.28, 2.78], up: [.9, 1.5], of: metro f0dfb8}
    things:
      - {category: mat, wall: south, along: 1.3, gap: .15, variant: 6}
      - {category: prep_counter, name: cafe_prep_counter, wall: east, along: 2.03, gap: .015, variant: 3, color: yellow}
      - {category: espresso_machine, on: cafe_prep_counter, at: [-.4, 0]}
      - {category: kettle, on: cafe_prep_counter, at: [.56, .17], fixed: true, variant: 1}
      - {category: mug, on: cafe_prep_counter, at: [.25, -.04], yaw: -20}
      - {category: mug, on: cafe_prep_counter, at: [.08, .13], variant: 1}
      - {category: menu_board, wall: east, along: 2.03, gap: .005, height: 1.55, variant: 2}
      - {category: service_counter, name: cafe_service_counter, at: [6.83, 2.03], yaw: -90, variant: 1, color: yellow}
      - {category: cash_register, on: cafe_service_counter, at: [.67, .01]}
      - {category: cake_stand, on: cafe_service_counter, at: [-.72, .03], variant: 2}
      - {category: pretzel, on: cafe_service_counter, at: [.05, -.13], variant: 3}
      - {category: pretzel, on: cafe_service_counter, at: [-.38, .13], yaw: 10, variant: 1}
      - {category: doughnut, on: cafe_service_counter, at: [.17, .11], yaw: -20, variant: 3}
      - {category: display_fridge, name: cafe_display_fridge, wall: east, along: .58, gap: .015, variant: 2, color: orange}
      - {category: wine_bottle, on: cafe_display_fridge/shelf_1, at: [-.36, -.05], variant: 1}
      - {category: wine_bottle, on: cafe_display_fridge/shelf_1, at: [-.23, -.05], variant: 1}
      - {category: carton, on: cafe_display_fridge/shelf_1, at: [-.06, -.06]}
      - {category: carton, on: cafe_display_fridge/shelf_1, at: [.06, -.06]}
      - {category: carton, on: cafe_display_fridge/shelf_1, at: [.19, -.06]}
      - {category: drinks_can, on: cafe_display_fridge/shelf_1, at: [.35, -.06], variant: 2}
      - {category: wine_bottle, on: cafe_display_fridge/shelf_2, at: [-.36, -.05], variant: 2}
      - {category: wine_bottle, on: cafe_display_fridge/shelf_2, at: [-.23, -.05], variant: 2}
      - {category: drinks_can, on: cafe_display_fridge/shelf_2, at: [-.06, -.06], variant: 2}
      - {category: drinks_can, on: cafe_display_fridge/shelf_2, at: [.06, -.06], variant: 2}
      - {category: drinks_can, on: cafe_display_fridge/shelf_2, at: [.19, -.06], variant: 2}
      - {category: carton, on: cafe_display_fridge/shelf_2, at: [.35, -.06], variant: 1}
      - {category: wine_bottle, on: cafe_display_fridge/shelf_3, at: [-.36, -.05]}
      - {category: wine_bottle, on: cafe_display_fridge/shelf_3, at: [-.23, -.05]}
      - {category: drinks_can, on: cafe_display_fridge/shelf_3, at: [-.06, -.06], variant: 2}
      - {category: drinks_can, on: cafe_display_fridge/shelf_3, at: [.06, -.06], variant: 2}
      - {category: carton, on: cafe_display_fridge/shelf_3, at: [.22, -.06], variant: 1}
      - {category: carton, on: cafe_display_fridge/shelf_3, at: [.35, -.06], variant: 1}
      - {category: cafe_table, name: cafe_table, at: [1.9, 1.455], variant: 2, color: brown}
      - {category: cup_and_saucer, on: cafe_table, at: [.13, -.04], yaw: 10, variant: 1}
      - {category: mug, on: cafe_table, at: [-.14, 0], yaw: 25, variant: 3}
      - {category: chair, at: [1.271, 1.455], yaw: 90, variant: 2, color: brown}
      - {category: chair, at: [2.529, 1.455], yaw: -90, variant: 2, color: brown}
      - {category: cafe_table, name: cafe_table2, at: [4.5, 1.455], variant: 2, color: brown}
      - {category: mug, on: cafe_table2, at: [.13, 0], yaw: 25, variant: 1}
      - {category: muffin, on: cafe_table2, at: [-.16, 0], yaw: 10, variant: 2}
      - {category: chair, at: [3.871, 1.455], yaw: 90, variant: 2, color: brown}
      - {category: chair, at: [5.129, 1.455], yaw: -90, variant: 2, color: brown}
      - {category: cafe_table, at: [1.9, 3.155], variant: 2, color: brown}
      - {category: chair, at: [1.271, 3.155], yaw: 90, variant: 2, color: brown}
      - {category: chair, at: [2.529, 3.155], yaw: -90, variant: 2, color: brown}
      - {category: cafe_table, name: cafe_table3, at: [4.5, 3.155], variant: 2, color: brown}
      - {category: glass, on: cafe_table3, at: [0, .08], yaw: 10, variant: 3}
      - {category: mug, on: cafe_table3, at: [.09, -.04], variant: 3}
      - {category: muffin, on: cafe_table3, at: [-.16, -.11], yaw: 25}
      - {category: chair, at: [3.871, 3.155], yaw: 90, variant: 2, color: brown}
      - {category: chair, at: [5.129, 3.155], yaw: -90, variant: 2, color: brown}
      - {category: cafe_table, name: cafe_table4, at: [1.9, 4.855], variant: 2, color: brown}
      - {category: cup_and_saucer, on: cafe_table4, at: [-.08, .1], variant: 3}
      - {category: mug, on: cafe_table4, at: [.07, -.06], variant: 2}
      - {category: sandwich, on: cafe_table4, at: [.12, .1], yaw: 25, variant: 2}
      - {category: chair, at: [1.271, 4.855], yaw: 90, variant: 2, color: brown}
      - {category: chair, at: [2.529, 4.855], yaw: -90, variant: 2, color: brown}
      - {category: cafe_table, name: cafe_table5, at: [4.5, 4.855], variant: 2, color: brown}
      - {category: croissant, on: cafe_table5, at: [.12, -.07], yaw: -20, variant: 2}
      - {category: chair, at: [3.871, 4.855], yaw: 90, variant: 2, color: brown}
      - {category: chair, at: [5.129, 4.855], yaw: -90, variant: 2, color: brown}
      - {category: cafe_table, at: [1.9, 6.555], variant: 2, color: brown}
      - {category: chair, at: [1.271, 6.555], yaw: 90, variant: 2, color: brown}
      - {category: chair, at: [2.529, 6.555], yaw: -90, variant: 2, color: brown}
      - {category: cafe_table, name: cafe_table6, at: [1.9, 8.255], variant: 2, color: brown}
      - {category: cookie, on: cafe_table6, at: [-.09, .01], yaw: 25, variant: 1}
      - {category: chair, at: [1.271, 8.255], yaw: 90, variant: 2, color: brown}
      - {category: chair, at: [2.529, 8.255], yaw: -90, variant: 2, color: brown}
      - {category: cafe_table, name: cafe_table7, wall: north, along: 6.85, gap: .15, variant: 2, color: brown}
      - {category: mug, on: cafe_table7, at: [-.14, .02], yaw: 10, variant: 2}
      - {category: chair, at: [6.221, 5.03], yaw: 90, variant: 2, color: brown}
      - {category: chair, at: [7.479, 5.03], yaw: -90, variant: 2, color: brown}
      - {category: cafe_table, name: cafe_table8, wall: east, along: 7.35, gap: .15, variant: 2, color: brown}
      - {category: glass, on: cafe_table8, at: [.03, .05], yaw: -10, variant: 3}
      - {category: doughnut, on: cafe_table8, at: [.03, -.11], variant: 2}
      - {category: chair, at: [4.13, 7.979], variant: 2, color: brown}
      - {category: chair, at: [4.13, 6.721], yaw: 180, variant: 2, color: brown}
      - {category: cafe_table, name: cafe_table9, wall: north, along: 3.15, gap: .15, variant: 2, color: brown}
      - {category: cookie, on: cafe_table9, at: [.07, .03], yaw: -10, variant: 3}
      - {category: chair, at: [3.779, 9.13], yaw: -90, variant: 2, color: brown}
      - {category: coat_rack, wall: west, along: 4.7, gap: .005, height: .8, variant: 5}
      - {category: plant, wall: west, along: 9.369, gap: .05, variant: 5}
      - {category: plant, wall: east, along: 3.6, gap: .05, variant: 6}
      - {category: bin, wall: south, along: .4, gap: .03, variant: 1}
      - {category: clock, wall: west, along: 6.45, gap: .005, height: 1.8}
      - {category: wall_shelf, name: cafe_wall_shelf, wall: north, along: 1.65, gap: .005, height: 1.5, variant: 6}
      - {category: candle, on: cafe_wall_shelf, at: [-.48, .01], variant: 1}
      - {category: bowl, on: cafe_wall_shelf, at: [.26, 0], variant: 1}
      - {category: bowl, on: cafe_wall_shelf, at: [-.28, 0], yaw: -20, variant: 1}
      - {category: flower_picture, wall: west, along: 7.85, gap: .005, height: 1.3, variant: 2}
      - {category: picture, wall: north, along: 6.25, gap: .005, height: 1.3, variant: 3}
      - {category: picture, wall: east, along: 7.15, gap: .005, height: 1.3, variant: 4}
      - {category: flower_picture, wall: north, along: 3.45, gap: .005, height: 1.3, variant: 3}

  kitchen:
    outline: [[9, 5.6], [9, 9.7], [4.7, 9.7], [4.7, 5.6]]
    floor: tiles d8bfa4
    walls: matt ecd5ba
    lights: [[6.85, 7.65]]
    facings:
      - {wall: north, along: [7.12, 7.62], up: [.9, 1.47], of: metro a9c7bd}
      - {wall: north, along: [7.62, 8.22], up: [.9, 1.7], of: metro a9c7bd}
      - {wall: north, along: [8.22, 8.82], up: [.9, 1.47], of: metro a9c7bd}
      - {wall: west, along: [5.8, 7], up: [.9, 1.47], of: metro a9c7bd}
      - {wall: west, along: [7, 7.8], up: [.9, 1.24], of: metro a9c7bd}
      - {wall: west, along: [7.8, 8.4], up: [.9, 1.47], of: metro a9c7bd}
    things:
      - {category: fridge, name: kitchen_fridge, wall: west, along: 8.75, gap: .015, variant: 6}
      - {category: tomatoes, on: kitchen_fridge, at: [-.14, -.1], yaw: -20, variant: 1}
      - {category: broccoli, on: kitchen_fridge, at: [.16, -.12], yaw: -10, variant: 2}
      - {category: cheese, on: kitchen_fridge/shelf_1, at: [-.18, -.13], yaw: 10, variant: 2}
      - {category: yoghurt_pot, on: kitchen_fridge/shelf_1, at: [.02, -.12], yaw: 25, variant: 1}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [-.13, -.15], yaw: 25, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: west, along: 8.1, gap: .015, variant: 3, size: [.6, .62, .9], color: yellow}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 1}
      - {category: glass, on: kitchen_drawer_unit, at: [.24, -.21], variant: 2}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.07, .05], yaw: 10, variant: 2}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.09, .06], yaw: 10, variant: 1}
      - {category: light_bulb, on: kitchen_drawer_unit/bottom_drawer, at: [.12, .09], yaw: -20, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit, wall: west, along: 8.1, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [.01, -.05], yaw: 10, variant: 3}
      - {category: cup_and_saucer, on: kitchen_wall_unit/right_cupboard, at: [.01, -.02], yaw: -10, variant: 1}
      - {category: sink_unit, name: kitchen_sink_unit, wall: west, along: 7.4, gap: .015, variant: 6, size: [.8, .62, 1.26], color: yellow}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [-.1, -.18], variant: 1}
      - {category: sponge, on: kitchen_sink_unit/left_cupboard, at: [.03, -.16], variant: 1}
      - {category: mat, at: [5.695, 7.4], yaw: -90, variant: 7, color: red}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: west, along: 6.7, gap: .015, size: [.6, .62, .9], color: yellow}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.06, .18], fixed: true, variant: 2}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.17, -.21], variant: 2}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.06, -.22], variant: 1}
      - {category: frying_pan, on: kitchen_cupboard_unit/cupboard, at: [-.04, -.11], variant: 1}
      - {category: jar, on: kitchen_cupboard_unit/shelf_1, at: [.03, -.11], yaw: -10, variant: 1}
      - {category: snack_box, on: kitchen_cupboard_unit/shelf_1, at: [-.14, -.2], variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: west, along: 6.7, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit2/left_cupboard, at: [-.04, -.07], yaw: 25}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [0, -.08]}
      - {category: socket, wall: west, along: 6.7, gap: .005, height: 1.22, variant: 4}
      - {category: dishwasher, wall: west, along: 6.1, gap: .015, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: west, along: 6.1, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/left_cupboard, at: [-.01, -.02], yaw: -20, variant: 2}
      - {category: glass, on: kitchen_wall_unit3/right_cupboard, at: [-.01, -.05], yaw: -20, variant: 3}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: north, along: 8.52, gap: .015, size: [.6, .62, .9], color: yellow}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 3}
      - {category: bottle, on: kitchen_cupboard_unit2/cupboard, at: [.12, -.13], variant: 1}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/cupboard, at: [-.09, -.17], yaw: -20, variant: 3}
      - {category: flour_bag, on: kitchen_cupboard_unit2/shelf_1, at: [.17, -.13], variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: north, along: 8.52, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit4/left_cupboard, at: [.05, -.07], yaw: -20, variant: 1}
      - {category: cup_and_saucer, on: kitchen_wall_unit4/right_cupboard, at: [0, -.03], yaw: 10}
      - {category: socket, wall: north, along: 8.52, gap: .005, height: 1.22, variant: 5}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: north, along: 7.92, gap: .015, variant: 3, size: [.6, .62, .9], color: yellow}
      - {category: hob, on: kitchen_drawer_unit2, variant: 2}
      - {category: whisk, on: kitchen_drawer_unit2/top_drawer, at: [-.01, .06], yaw: 25, variant: 3}
      - {category: extractor_hood, wall: north, along: 7.92, gap: .005, height: 1.67, variant: 7}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: north, along: 7.37, gap: .015, size: [.5, .62, .9], color: yellow}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 1}
      - {category: moka_pot, on: kitchen_cupboard_unit3, at: [.04, .22], variant: 2}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15], variant: 2}
      - {category: colander, on: kitchen_cupboard_unit3/cupboard, at: [-.01, -.05], yaw: -10, variant: 3}
      - {category: grater, on: kitchen_cupboard_unit3/shelf_1, at: [-.14, -.12], yaw: 10, variant: 2}
      - {category: oven_unit, name: kitchen_oven_unit, wall: north, along: 6.8, gap: .015, color: yellow}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.05, -.03], yaw: -20, variant: 2}
      - {category: storage_rack, name: kitchen_storage_rack, wall: south, along: 7.05, gap: .015, variant: 7, color: orange}
      - {category: cardboard_box, on: kitchen_storage_rack/shelf_1, at: [.2, 0], variant: 2}
      - {category: cardboard_box, on: kitchen_storage_rack/shelf_1, at: [-.28, 0]}
      - {category: crisp_packet, on: kitchen_storage_rack/shelf_2, at: [-.43, -.12], variant: 2}
      - {category: crisp_packet, on: kitchen_storage_rack/shelf_2, at: [-.22, -.12], variant: 2}
      - {category: crisp_packet, on: kitchen_storage_rack/shelf_2, at: [-.01, -.12], variant: 2}
      - {category: cereal_box, on: kitchen_storage_rack/shelf_2, at: [.23, -.12], variant: 2}
      - {category: ketchup_bottle, on: kitchen_storage_rack/shelf_2, at: [.43, -.13], variant: 3}
      - {category: spray_bottle, on: kitchen_storage_rack/shelf_3, at: [-.26, -.13], yaw: 25, variant: 1}
      - {category: bucket, on: kitchen_storage_rack/shelf_3, at: [.02, 0], yaw: -20, variant: 1}
      - {category: freezer, name: kitchen_freezer, wall: east, along: 7.35, gap: .015, variant: 1}
      - {category: pizza, on: kitchen_freezer, at: [0, -.06], yaw: 25}
      - {category: bin, wall: north, along: 5.65, gap: .03, variant: 2}
      - {category: clock, wall: east, along: 7.85, gap: .005, height: 1.8, variant: 1}
