# Generated: flat, seed 9 (plan corridor_flat, style terracotta).
format: 1
kind: flat
height: 2.55
start: [.71, 4.7, 0]

doorways:
  - {at: [5.2, 3.7], door: door, name: bedroom_door, into: bedroom, opened: true}
  - {at: [2.7, 3.7], door: door, name: bathroom_door, into: bathroom, opened: true}
  - {at: [1.3, 3.7], door: door, name: utility_room_door, into: utility_room, hinge: right, opened: true}
  - {at: [4.6, 5.6], door: door, name: kitchen_door, into: kitchen, hinge: right, opened: true}
  - {at: [1.95, 5.6], width: 1.2}
  - {at: [0, 4.7], width: .96, door: front_door, name: front_door, into: hall, color: red}

windows:
  - {at: [8.7, 7.45], width: .6, up: [1.3, 2.15]}
  - {at: [1.95, 10.2], width: 1.9, up: [.85, 2.1]}
  - {at: [8.7, 4.65], width: .9, up: [1.1, 2.1]}
  - {at: [6.6, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [3.25, 0], width: .9, up: [1.4, 2.1]}
  - {at: [1, 0], width: .9, up: [1.1, 2.1]}

rooms:
  kitchen:
    outline: [[8.7, 5.6], [8.7, 10.2], [3.9, 10.2], [3.9, 5.6]]
    floor: tiles c58a68
    walls: matt f1e3cc
    lights: [[6.3, 7.9]]
    facings:
      - {wall: east, along: [5.85, 7.05], up: [.9, 1.47], of: metro a9c7bd}
      - {wall: east, along: [7.05, 7.85], up: [.9, 1.24], of: metro a9c7bd}
      - {wall: east, along: [7.85, 8.45], up: [.9, 1.47], of: metro a9c7bd}
      - {wall: north, along: [5.43, 6.03], up: [.9, 1.47], of: metro a9c7bd}
      - {wall: north, along: [6.03, 6.63], up: [.9, 1.7], of: metro a9c7bd}
      - {wall: north, along: [6.63, 7.13], up: [.9, 1.47], of: metro a9c7bd}
    things:
      - {category: fridge, name: kitchen_fridge, wall: east, along: 8.8, gap: .015, variant: 4}
      - {category: mushrooms, on: kitchen_fridge, at: [-.18, -.08], yaw: 25, variant: 1}
      - {category: bell_pepper, on: kitchen_fridge, at: [.19, -.11], yaw: 10, variant: 3}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [.19, -.14]}
      - {category: cheese, on: kitchen_fridge/shelf_1, at: [0, -.15]}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [0, -.13], yaw: 25, variant: 3}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [.17, -.11], yaw: -10, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: east, along: 8.15, gap: .015, variant: 2, size: [.6, .62, .9], color: yellow}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 1}
      - {category: mug, on: kitchen_drawer_unit, at: [.2, -.21]}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.02, .05], yaw: -10, variant: 2}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.07, .05], yaw: -20, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit, wall: east, along: 8.15, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit/left_cupboard, at: [.02, -.06], yaw: -10, variant: 2}
      - {category: glass, on: kitchen_wall_unit/right_cupboard, at: [.04, -.06], yaw: -20}
      - {category: sink_unit, name: kitchen_sink_unit, wall: east, along: 7.45, gap: .015, variant: 7, size: [.8, .62, 1.26], color: yellow}
      - {category: bleach, on: kitchen_sink_unit/left_cupboard, at: [.07, -.16], yaw: -20, variant: 1}
      - {category: mat, at: [7.705, 7.45], yaw: 90, variant: 7, color: red}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: east, along: 6.75, gap: .015, size: [.6, .62, .9], color: yellow}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.08, .18], fixed: true, variant: 1}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.19, -.21], variant: 1}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.05, -.22], variant: 2}
      - {category: frying_pan, on: kitchen_cupboard_unit/cupboard, at: [.01, -.05], yaw: -20, variant: 2}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit/shelf_1, at: [.07, -.13], variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: east, along: 6.75, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [0, -.05], yaw: 10, variant: 2}
      - {category: glass, on: kitchen_wall_unit2/right_cupboard, at: [.05, -.06], variant: 1}
      - {category: socket, wall: east, along: 6.75, gap: .005, height: 1.22, variant: 3}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: east, along: 6.15, gap: .015, variant: 2, size: [.6, .62, .9], color: yellow}
      - {category: kitchen_scales, on: kitchen_drawer_unit2, at: [-.04, .16], variant: 2}
      - {category: batteries, on: kitchen_drawer_unit2/middle_drawer, at: [.06, .11], variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: east, along: 6.15, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/left_cupboard, at: [-.02, -.03], variant: 2}
      - {category: glass, on: kitchen_wall_unit3/right_cupboard, at: [-.04, -.04], yaw: 10, variant: 3}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: north, along: 5.73, gap: .015, size: [.6, .62, .9], color: yellow}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 1}
      - {category: bottle, on: kitchen_cupboard_unit2/cupboard, at: [.02, -.17], yaw: -20, variant: 3}
      - {category: jar, on: kitchen_cupboard_unit2/cupboard, at: [.14, -.11]}
      - {category: tin, on: kitchen_cupboard_unit2/shelf_1, at: [-.01, -.17], variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: north, along: 5.73, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit4/left_cupboard, at: [-.04, -.04], yaw: 10}
      - {category: glass, on: kitchen_wall_unit4/right_cupboard, at: [0, -.05], yaw: -20, variant: 1}
      - {category: socket, wall: north, along: 5.73, gap: .005, height: 1.22, variant: 4}
      - {category: drawer_unit, name: kitchen_drawer_unit3, wall: north, along: 6.33, gap: .015, variant: 2, size: [.6, .62, .9], color: yellow}
      - {category: hob, on: kitchen_drawer_unit3, variant: 1}
      - {category: peeler, on: kitchen_drawer_unit3/top_drawer, at: [-.09, .08], yaw: -20, variant: 1}
      - {category: rolling_pin, on: kitchen_drawer_unit3/middle_drawer, at: [.02, .08], yaw: 10, variant: 1}
      - {category: extractor_hood, wall: north, along: 6.33, gap: .005, height: 1.67, variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: north, along: 6.88, gap: .015, size: [.5, .62, .9], color: yellow}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 3}
      - {category: herb_pot, on: kitchen_cupboard_unit3, at: [.02, .19], variant: 3}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [-.02, -.15], variant: 1}
      - {category: grater, on: kitchen_cupboard_unit3/cupboard, at: [-.02, -.2]}
      - {category: colander, on: kitchen_cupboard_unit3/shelf_1, at: [.01, -.04], yaw: 25}
      - {category: oven_unit, name: kitchen_oven_unit, wall: north, along: 7.45, gap: .015, color: yellow}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.03, -.02], yaw: 25, variant: 1}
      - {category: dining_table, name: kitchen_dining_table, at: [6.095, 7.7], yaw: 90, variant: 1}
      - {category: vase, on: kitchen_dining_table, variant: 3}
      - {category: chair, at: [6.754, 7.37], yaw: -90, variant: 4, color: brown}
      - {category: chair, at: [6.754, 8.03], yaw: -90, variant: 4, color: brown}
      - {category: chair, at: [5.436, 7.37], yaw: 90, variant: 4, color: brown}
      - {category: chair, at: [5.436, 8.03], yaw: 90, variant: 4, color: brown}
      - {category: bin, wall: north, along: 4.126, gap: .03}
      - {category: recycling_bin, wall: west, along: 8.2, gap: .04, variant: 3, size: [.46, .34, .38]}
      - {category: plant, wall: north, along: 8.369, gap: .05, variant: 7}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: south, along: 6.4, gap: .005, height: 1.56, variant: 8}
      - {category: bowl, on: kitchen_wall_shelf, at: [-.05, 0], yaw: -20, variant: 3}
      - {category: teapot, on: kitchen_wall_shelf, at: [.31, 0], variant: 2}
      - {category: bowl, on: kitchen_wall_shelf, at: [-.43, 0], yaw: 25, variant: 3}
      - {category: clock, wall: west, along: 7.9, gap: .005, height: 1.8, variant: 1}
      - {category: calendar, wall: west, along: 9.1, gap: .005, height: 1.3, variant: 6}
      - {category: flower_picture, wall: south, along: 7.7, gap: .005, height: 1.3, variant: 4}
      - {category: picture, wall: west, along: 7.3, gap: .005, height: 1.3, variant: 5}

  living_room:
    outline: [[3.9, 5.6], [3.9, 10.2], [0, 10.2], [0, 5.6]]
    floor: planks b98a5c
    walls: matt f3ead9
    lights: [[1.95, 7.9]]
    things:
      - {category: side_table, name: living_room_side_table, wall: east, along: 8.98, gap: .1, variant: 1}
      - {category: table_lamp, on: living_room_side_table, at: [.08, .09]}
      - {category: mug, on: living_room_side_table, at: [.1, -.15], variant: 1}
      - {category: sofa, wall: east, along: 7.62, gap: .03, variant: 3, color: green}
      - {category: coffee_table, name: living_room_coffee_table, at: [2.01, 7.62], yaw: 90, variant: 5}
      - {category: remote, on: living_room_coffee_table, at: [-.1, .05], yaw: -20}
      - {category: newspaper, on: living_room_coffee_table, at: [.15, -.04]}
      - {category: rug, at: [2.19, 7.62], yaw: 90, color: red}
      - {category: picture, wall: east, along: 7.62, gap: .005, height: 1.25, variant: 6}
      - {category: tv_stand, name: living_room_tv_stand, wall: west, along: 7.9, gap: .015, variant: 5}
      - {category: tv, on: living_room_tv_stand, variant: 1}
      - {category: speaker, on: living_room_tv_stand/shelf_1, at: [.11, -.06]}
      - {category: candle, on: living_room_tv_stand/shelf_1, at: [-.09, -.07], yaw: 25, variant: 2}
      - {category: curtains, wall: north, along: 1.95, gap: .045, height: .04, size: [2.7, .1, 2.3], color: orange}
      - {category: radiator, wall: north, along: 1.95, gap: .01, variant: 5}
      - {category: armchair, wall: east, along: 6.12, gap: .15, color: orange}
      - {category: bookshelf, name: living_room_bookshelf, wall: south, along: .65, gap: .015, variant: 3}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [-.09, -.02], variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [.07, -.03], variant: 3}
      - {category: bowl, on: living_room_bookshelf/shelf_3, at: [.21, -.02], yaw: -10, variant: 3}
      - {category: book, on: living_room_bookshelf/shelf_3, at: [-.16, 0], yaw: 25, variant: 1}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [.02, -.03], variant: 2}
      - {category: camera, on: living_room_bookshelf/shelf_5, at: [-.23, -.02], yaw: 25, variant: 1}
      - {category: bowl, on: living_room_bookshelf/shelf_5, at: [.03, -.01], yaw: -20, variant: 1}
      - {category: bookshelf, name: living_room_bookshelf2, wall: west, along: 9.4, gap: .015, variant: 3}
      - {category: book_row, on: living_room_bookshelf2/shelf_1, at: [-.17, -.02], variant: 3}
      - {category: book_row, on: living_room_bookshelf2/shelf_2, at: [-.05, -.02], variant: 2}
      - {category: speaker, on: living_room_bookshelf2/shelf_3, at: [.15, 0], yaw: -20, variant: 2}
      - {category: camera, on: living_room_bookshelf2/shelf_3, at: [-.06, -.04], yaw: -10, variant: 3}
      - {category: book_row, on: living_room_bookshelf2/shelf_4, at: [-.16, -.02], variant: 1}
      - {category: book, on: living_room_bookshelf2/shelf_5, at: [.25, -.01], variant: 1}
      - {category: herb_pot, on: living_room_bookshelf2/shelf_5, at: [-.16, 0], yaw: 25, variant: 1}
      - {category: bowl, on: living_room_bookshelf2/shelf_5, at: [.04, -.02], variant: 2}
      - {category: floor_lamp, wall: east, along: 9.7, gap: .05, variant: 5}
      - {category: flower_picture, wall: west, along: 7.2, gap: .005, height: 1.3, variant: 5}
      - {category: picture, wall: east, along: 6.4, gap: .005, height: 1.3, variant: 7}
      - {category: clock, wall: west, along: 8.2, gap: .005, height: 1.8, variant: 2}
      - {category: socket, wall: east, along: 8.8, gap: .005, height: .4, variant: 5}

  hall:
    outline: [[8.7, 3.7], [8.7, 5.6], [0, 5.6], [0, 3.7]]
    floor: planks b98a5c
    walls: matt ecd5ba
    lights: [[2.17, 4.65], [6.53, 4.65]]
    things:
      - {category: mat, wall: west, along: 4.7, gap: .15, variant: 7}
      - {category: coat_rack, wall: north, along: .63, gap: .005, height: .8, variant: 2}
      - {category: console_table, name: hall_console_table, wall: north, along: 3.25, gap: .015, variant: 6}
      - {category: vase, on: hall_console_table, at: [.42, .04], variant: 2}
      - {category: herb_pot, on: hall_console_table, at: [.03, .04], variant: 3}
      - {category: mirror, wall: north, along: 3.25, gap: .005, height: 1.1, variant: 6}
      - {category: rug, at: [4.35, 4.65], size: [2.6, .75, .008], color: red}
      - {category: suitcase, wall: south, along: .261, gap: .05, variant: 7}
      - {category: handbag, wall: north, along: .245, gap: .05, variant: 6}
      - {category: plant, wall: south, along: 7.85, gap: .05, variant: 9}
      - {category: picture, wall: south, along: 7.05, gap: .005, height: 1.3, variant: 8}
      - {category: picture, wall: north, along: 6.85, gap: .005, height: 1.3, variant: 9}

  bedroom:
    outline: [[8.7, 0], [8.7, 3.7], [4.5, 3.7], [4.5, 0]]
    floor: planks b98a5c
    walls: matt f3ead9
    lights: [[6.6, 1.85]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: east, along: .71, gap: .015, variant: 6}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 3}
      - {category: bed, name: bedroom_bed, wall: east, along: 1.85, gap: .015, variant: 4, color: green}
      - {category: folded_clothes, on: bedroom_bed, at: [-.41, .13], yaw: 10}
      - {category: picture, wall: east, along: 1.85, gap: .005, height: 1.35, variant: 10}
      - {category: rug, at: [6.725, 1.85], yaw: 90, size: [2.3, 1.4, .008], color: red}
      - {category: nightstand, name: bedroom_nightstand2, wall: east, along: 2.99, gap: .015, variant: 6}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06]}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 2}
      - {category: curtains, wall: south, along: 6.6, gap: .045, height: .04, size: [2.1, .1, 2.3], color: orange}
      - {category: radiator, wall: south, along: 6.6, gap: .01, variant: 7}
      - {category: wardrobe, name: bedroom_wardrobe, wall: west, along: .95, gap: .015, variant: 3}
      - {category: jeans, on: bedroom_wardrobe/left_door_shelf_1, at: [.1, 0], variant: 2}
      - {category: folded_clothes, on: bedroom_wardrobe/left_door_shelf_2, at: [0, -.02], yaw: -20, variant: 3}
      - {category: t_shirt, on: bedroom_wardrobe/right_door_shelf_1, at: [0, -.05]}
      - {category: t_shirt, on: bedroom_wardrobe/right_door_shelf_2, at: [-.01, -.06], variant: 2}
      - {category: storage_chest, wall: west, along: 2.05, gap: .15, variant: 1}
      - {category: picture, wall: north, along: 7.1, gap: .005, height: 1.3, variant: 11}
      - {category: flower_picture, wall: east, along: .75, gap: .005, height: 1.3, variant: 6}
      - {category: socket, wall: north, along: 8.1, gap: .005, height: .4, variant: 6}

  bathroom:
    outline: [[4.5, 0], [4.5, 3.7], [2, 3.7], [2, 0]]
    floor: tiles d8bfa4
    walls: matt f4ecdf
    lights: [[3.25, 1.85]]
    facings:
      - {wall: east, along: [0, 3.7], up: [.1, 1.3], of: metro f0dfb8}
      - {wall: north, along: [2, 4.5], up: [.1, 1.3], of: metro f0dfb8}
      - {wall: south, along: [2, 4.5], up: [.1, 1.3], of: metro f0dfb8}
      - {wall: west, along: [0, 3.7], up: [.1, 1.3], of: metro f0dfb8}
    things:
      - {category: bath, wall: south, along: 2.93, gap: .015, variant: 5}
      - {category: mat, at: [2.93, 1.135], variant: 8, color: orange}
      - {category: toilet, wall: east, along: 1.65, gap: .015}
      - {category: toilet_roll, wall: east, along: 1.31, gap: .05, variant: 1}
      - {category: washbasin, wall: west, along: 1.85, gap: .015, variant: 7}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: west, along: 1.85, gap: .005, height: 1.08, variant: 9, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 2}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 3}
      - {category: comb, on: bathroom_wall_shelf, at: [-.02, 0], yaw: -10}
      - {category: mirror, wall: west, along: 1.85, gap: .005, height: 1.45, variant: 8, size: [.6, .03, .66]}
      - {category: towel_rail, wall: east, along: .95, gap: .005, height: .7, variant: 3, color: orange}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: east, along: 2.55, gap: .005, height: 1.2, variant: 7}
      - {category: cough_syrup, on: bathroom_medicine_cabinet, at: [-.09, -.03]}
      - {category: laundry_basket, wall: east, along: 3.34, gap: .05, variant: 5}

  utility_room:
    outline: [[2, 0], [2, 3.7], [0, 3.7], [0, 0]]
    floor: tiles d8bfa4
    walls: matt ecd5ba
    lights: [[1, 1.85]]
    things:
      - {category: washing_machine, wall: west, along: .38, gap: .015, variant: 1}
      - {category: tumble_dryer, name: utility_room_tumble_dryer, wall: west, along: 1.02, gap: .015, variant: 1}
      - {category: folded_clothes, on: utility_room_tumble_dryer, at: [-.06, 0], variant: 3}
      - {category: storage_rack, name: utility_room_storage_rack, wall: west, along: 1.95, gap: .015, variant: 1}
      - {category: bucket, on: utility_room_storage_rack/shelf_1, at: [.19, -.01], yaw: -10, variant: 3}
      - {category: spray_bottle, on: utility_room_storage_rack/shelf_1, at: [-.27, -.08], yaw: 10, variant: 2}
      - {category: spray_bottle, on: utility_room_storage_rack/shelf_2, at: [.45, -.1]}
      - {category: dustpan, on: utility_room_storage_rack/shelf_2, at: [-.07, 0], yaw: 10}
      - {category: toilet_roll, on: utility_room_storage_rack/shelf_3, at: [.26, -.09]}
      - {category: light_bulb, on: utility_room_storage_rack/shelf_4, at: [.06, -.11], variant: 1}
      - {category: laundry_basket, wall: west, along: 3.34, gap: .05, variant: 6}
      - {category: broom, wall: south, along: 1.767, gap: .04, variant: 7}
      - {category: wall_shelf, name: utility_room_wall_shelf, wall: east, along: 1.45, gap: .005, height: 1.5, variant: 10}
      - {category: bowl, on: utility_room_wall_shelf, at: [-.13, 0], yaw: 10}
      - {category: candle, on: utility_room_wall_shelf, at: [-.37, 0]}
