# Generated: flat, seed 14 (plan studio_with_bathroom, style retro).
format: 1
kind: flat
height: 2.55
start: [.71, 3.9, 0]

doorways:
  - {at: [.7, 2.8], door: door, name: bathroom_door, into: bathroom}
  - {at: [2.8, 3.85], width: 1.2}
  - {at: [5.15, 4.9], width: 1.2}
  - {at: [0, 3.9], width: .96, door: front_door, name: front_door, into: hall, color: brown}

windows:
  - {at: [7.5, 2.45], width: 1.3, up: [.9, 2.1]}
  - {at: [3.75, 9.2], width: 1.3, up: [.9, 2.1]}
  - {at: [1.4, 0], width: .9, up: [1.4, 2.1]}

rooms:
  kitchen:
    outline: [[7.5, 0], [7.5, 4.9], [2.8, 4.9], [2.8, 0]]
    floor: tiles 9db8b4
    walls: matt f2ede0
    lights: [[5.15, 2.45]]
    facings:
      - {wall: south, along: [4.58, 5.18], up: [.9, 1.47], of: metro 9fd0cc}
      - {wall: south, along: [5.18, 5.78], up: [.9, 1.7], of: metro 9fd0cc}
      - {wall: south, along: [5.78, 6.28], up: [.9, 1.47], of: metro 9fd0cc}
      - {wall: west, along: [.2, .8], up: [.9, 1.47], of: metro 9fd0cc}
      - {wall: west, along: [.8, 1.6], up: [.9, 1.24], of: metro 9fd0cc}
      - {wall: west, along: [1.6, 2.2], up: [.9, 1.47], of: metro 9fd0cc}
    things:
      - {category: fridge, name: kitchen_fridge, wall: west, along: 2.55, gap: .015, variant: 6}
      - {category: carrots, on: kitchen_fridge, at: [-.07, -.1], yaw: -10, variant: 1}
      - {category: yoghurt_pot, on: kitchen_fridge/shelf_1, at: [0, -.07], yaw: 25}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [-.14, -.14], yaw: 25, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: west, along: 1.9, gap: .015, variant: 6, size: [.6, .62, .9], color: red}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.09, .07], variant: 3}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.06, .08]}
      - {category: torch, on: kitchen_drawer_unit/bottom_drawer, at: [.06, .05], yaw: 10, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit, wall: west, along: 1.9, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [-.01, -.05], yaw: -20}
      - {category: glass, on: kitchen_wall_unit/right_cupboard, at: [-.04, -.05], yaw: 10, variant: 2}
      - {category: sink_unit, name: kitchen_sink_unit, wall: west, along: 1.2, gap: .015, size: [.8, .62, 1.26], color: red}
      - {category: bleach, on: kitchen_sink_unit/left_cupboard, at: [-.02, -.13], variant: 3}
      - {category: mat, at: [3.795, 1.2], yaw: -90, variant: 7, color: orange}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: west, along: .5, gap: .015, variant: 2, size: [.6, .62, .9], color: red}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.09, .18], fixed: true, variant: 2}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.03, -.21], variant: 2}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.19, -.22], variant: 2}
      - {category: grater, on: kitchen_cupboard_unit/cupboard, at: [.02, -.1], yaw: -10, variant: 1}
      - {category: crisp_packet, on: kitchen_cupboard_unit/shelf_1, at: [-.03, -.11], yaw: -20, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: west, along: .5, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [-.01, -.05], yaw: -20}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [0, -.03], yaw: -10, variant: 1}
      - {category: socket, wall: west, along: .5, gap: .005, height: 1.22}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: south, along: 4.88, gap: .015, variant: 2, size: [.6, .62, .9], color: red}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 3}
      - {category: cereal_box, on: kitchen_cupboard_unit2/cupboard, at: [-.13, -.12]}
      - {category: snack_box, on: kitchen_cupboard_unit2/shelf_1, at: [-.15, -.15], yaw: -10, variant: 1}
      - {category: tin, on: kitchen_cupboard_unit2/shelf_1, at: [.2, -.09], yaw: 25}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: south, along: 4.88, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [-.01, -.05], variant: 1}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [.02, -.07], variant: 3}
      - {category: socket, wall: south, along: 4.88, gap: .005, height: 1.22, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: south, along: 5.48, gap: .015, variant: 6, size: [.6, .62, .9], color: red}
      - {category: hob, on: kitchen_drawer_unit2}
      - {category: tongs, on: kitchen_drawer_unit2/top_drawer, at: [-.07, .06], yaw: -10}
      - {category: peeler, on: kitchen_drawer_unit2/middle_drawer, at: [.15, .11], variant: 3}
      - {category: extractor_hood, wall: south, along: 5.48, gap: .005, height: 1.67, variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: south, along: 6.03, gap: .015, variant: 2, size: [.5, .62, .9], color: red}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 2}
      - {category: kitchen_timer, on: kitchen_cupboard_unit3, at: [.12, .25]}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [.01, -.15], variant: 1}
      - {category: mixing_bowl, on: kitchen_cupboard_unit3/cupboard, at: [0, -.07], yaw: -10, variant: 1}
      - {category: colander, on: kitchen_cupboard_unit3/shelf_1, at: [-.03, -.08], variant: 2}
      - {category: oven_unit, name: kitchen_oven_unit, wall: south, along: 6.6, gap: .015, variant: 6, color: red}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [0, -.07], yaw: -10}
      - {category: dining_table, name: kitchen_dining_table, at: [5.35, 2.645], yaw: 180, variant: 4}
      - {category: vase, on: kitchen_dining_table, variant: 2}
      - {category: chair, at: [5.68, 3.304], variant: 4, color: red}
      - {category: chair, at: [5.02, 3.304], variant: 4, color: red}
      - {category: chair, at: [5.68, 1.986], yaw: 180, variant: 4, color: red}
      - {category: chair, at: [5.02, 1.986], yaw: 180, variant: 4, color: red}
      - {category: rug, at: [5.35, 2.645], yaw: 180, variant: 5, size: [2.4, 2.1, .008], color: orange}
      - {category: curtains, wall: east, along: 2.45, gap: .045, height: .04, variant: 4, size: [2.1, .1, 2.3], color: red}
      - {category: radiator, wall: east, along: 2.45, gap: .01, variant: 1}
      - {category: bin, wall: north, along: 3.15, gap: .03, variant: 1}
      - {category: recycling_bin, wall: north, along: 6.65, gap: .04, variant: 3, size: [.46, .34, .38]}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: north, along: 3.85, gap: .005, height: 1.56, variant: 1}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [.11, .02], yaw: -10}
      - {category: bowl, on: kitchen_wall_shelf, at: [-.31, 0], yaw: 25, variant: 1}
      - {category: moka_pot, on: kitchen_wall_shelf, at: [.41, 0], yaw: 25}
      - {category: jar, on: kitchen_wall_shelf, at: [.22, 0]}
      - {category: clock, wall: north, along: 6.55, gap: .005, height: 1.8, variant: 1}
      - {category: calendar, wall: east, along: 4.15, gap: .005, height: 1.3, variant: 5}
      - {category: flower_picture, wall: south, along: 3.85, gap: .005, height: 1.3, variant: 5}

  living_room:
    outline: [[7.5, 4.9], [7.5, 9.2], [0, 9.2], [0, 4.9]]
    floor: planks c29058
    walls: matt cfe3de
    lights: [[1.88, 7.05], [5.62, 7.05]]
    things:
      - {category: single_bed, name: living_room_single_bed, wall: west, along: 8.64, gap: .015, size: [.96, 2, .92], color: red}
      - {category: t_shirt, on: living_room_single_bed, at: [.07, -.17], yaw: 25, variant: 3}
      - {category: picture, wall: west, along: 8.64, gap: .005, height: 1.35, variant: 6}
      - {category: nightstand, name: living_room_nightstand, wall: west, along: 7.78, gap: .015, variant: 4}
      - {category: table_lamp, on: living_room_nightstand, at: [-.09, .06], variant: 2}
      - {category: tv_stand, name: living_room_tv_stand, wall: south, along: 3.65, gap: .015, variant: 5}
      - {category: tv, on: living_room_tv_stand, variant: 2}
      - {category: charger, on: living_room_tv_stand/left_cupboard, at: [.01, -.07], yaw: -10, variant: 2}
      - {category: bowl, on: living_room_tv_stand/shelf_1, at: [.03, -.06], yaw: -10, variant: 3}
      - {category: sofa, at: [3.65, 7.975], variant: 1, color: yellow}
      - {category: coffee_table, name: living_room_coffee_table, at: [3.65, 6.635], yaw: 180, variant: 7}
      - {category: remote, on: living_room_coffee_table, at: [.44, -.08], yaw: 25, variant: 2}
      - {category: glass, on: living_room_coffee_table, at: [.31, -.02], yaw: 10, variant: 1}
      - {category: rug, at: [3.65, 6.815], yaw: 180, variant: 5, color: orange}
      - {category: curtains, wall: north, along: 3.75, gap: .045, height: .04, variant: 4, size: [2.1, .1, 2.3], color: red}
      - {category: radiator, wall: north, along: 3.75, gap: .01, variant: 2}
      - {category: wardrobe, name: living_room_wardrobe, wall: east, along: 5.65, gap: .015, variant: 1}
      - {category: folded_clothes, on: living_room_wardrobe/left_door_shelf_2, at: [0, -.03], yaw: 10, variant: 3}
      - {category: folded_clothes, on: living_room_wardrobe/right_door_shelf_1, at: [-.08, -.05], variant: 3}
      - {category: t_shirt, on: living_room_wardrobe/right_door_shelf_2, at: [-.03, -.05], variant: 1}
      - {category: chest_of_drawers, name: living_room_chest_of_drawers, wall: west, along: 6.75, gap: .015, variant: 5}
      - {category: vase, on: living_room_chest_of_drawers, at: [.21, .07]}
      - {category: camera, on: living_room_chest_of_drawers, at: [-.24, .01], yaw: 10, variant: 1}
      - {category: batteries, on: living_room_chest_of_drawers/middle_drawer, at: [0, .11], variant: 1}
      - {category: mirror, wall: west, along: 6.75, gap: .005, height: 1.15, variant: 7}
      - {category: bookshelf, name: living_room_bookshelf, wall: east, along: 8.05, gap: .015, variant: 4}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.08, -.02], variant: 3}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [-.05, -.02], variant: 2}
      - {category: candle, on: living_room_bookshelf/shelf_3, at: [.19, -.03], yaw: -20, variant: 1}
      - {category: speaker, on: living_room_bookshelf/shelf_3, at: [-.05, 0], yaw: 25}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [.04, -.02]}
      - {category: bowl, on: living_room_bookshelf/shelf_5, at: [-.13, -.02], variant: 1}
      - {category: speaker, on: living_room_bookshelf/shelf_5, at: [.25, 0], yaw: -10, variant: 1}
      - {category: armchair, wall: west, along: 5.42, gap: .15, variant: 2, color: red}
      - {category: floor_lamp, wall: east, along: 8.91, gap: .05, variant: 4}
      - {category: plant, wall: north, along: 6.05, gap: .05, variant: 2}
      - {category: flower_picture, wall: north, along: 1.35, gap: .005, height: 1.3, variant: 6}
      - {category: flower_picture, wall: south, along: 1.35, gap: .005, height: 1.3, variant: 7}
      - {category: flower_picture, wall: south, along: 2.85, gap: .005, height: 1.3, variant: 8}

  hall:
    outline: [[2.8, 2.8], [2.8, 4.9], [0, 4.9], [0, 2.8]]
    floor: planks c29058
    walls: matt f2ede0
    lights: [[1.4, 3.85]]
    things:
      - {category: mat, wall: west, along: 3.9, gap: .15, variant: 7}
      - {category: coat_rack, wall: north, along: .63, gap: .005, height: .8, variant: 4}
      - {category: shoes, wall: north, along: .43, gap: .05}
      - {category: shoes, wall: north, along: .78, gap: .07, variant: 1}
      - {category: backpack, wall: north, along: 1.3, gap: .05, variant: 4}
      - {category: flower_picture, wall: south, along: 1.6, gap: .005, height: 1.3, variant: 9}
      - {category: picture, wall: north, along: 1.6, gap: .005, height: 1.3, variant: 7}
      - {category: picture, wall: south, along: 2.3, gap: .005, height: 1.3, variant: 8}

  bathroom:
    outline: [[2.8, 0], [2.8, 2.8], [0, 2.8], [0, 0]]
    floor: tiles 8fb0bc
    walls: matt e8f1ee
    lights: [[1.4, 1.4]]
    facings:
      - {wall: east, along: [0, 2.8], up: [.1, 1.3], of: metro 9fd0cc}
      - {wall: north, along: [0, 2.8], up: [.1, 1.3], of: metro 9fd0cc}
      - {wall: south, along: [0, 2.8], up: [.1, 1.3], of: metro 9fd0cc}
      - {wall: west, along: [0, 2.8], up: [.1, 1.3], of: metro 9fd0cc}
    things:
      - {category: bath, wall: east, along: .93, gap: .015, variant: 7}
      - {category: mat, at: [1.665, .93], yaw: 90, variant: 8, color: red}
      - {category: toilet, wall: south, along: 1.1, gap: .015, variant: 4}
      - {category: toilet_roll, wall: south, along: .76, gap: .05}
      - {category: washbasin, wall: east, along: 2.1, gap: .015, variant: 6}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: east, along: 2.1, gap: .005, height: 1.08, variant: 2, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 3}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 3}
      - {category: comb, on: bathroom_wall_shelf, at: [-.07, 0], yaw: 25, variant: 2}
      - {category: mirror, wall: east, along: 2.1, gap: .005, height: 1.45, variant: 9, size: [.6, .03, .66]}
      - {category: towel_rail, wall: north, along: 2, gap: .005, height: .7, variant: 4, color: red}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: south, along: .5, gap: .005, height: 1.2, variant: 6}
      - {category: cough_syrup, on: bathroom_medicine_cabinet, at: [-.06, -.04], variant: 3}
      - {category: bin, wall: west, along: 1.3, gap: .03, variant: 2}
