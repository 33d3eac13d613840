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
  - {at: [0, 1.85], width: .9, up: [1.1, 2.1]}

rooms:
  kitchen:
    outline: [[8.7, 5.6], [8.7, 10.2], [3.9, 10.2], [3.9, 5.6]]
    floor: tiles c58a68
    walls: matt f1e3cc
    lights: [[6.3, 7.9]]
    facings:
      - {wall: east, along: [5.85, 7.05], up: [.9, 1.47], of: metro f0dfb8}
      - {wall: east, along: [7.05, 7.85], up: [.9, 1.24], of: metro f0dfb8}
      - {wall: east, along: [7.85, 8.45], up: [.9, 1.47], of: metro f0dfb8}
      - {wall: north, along: [6.07, 6.57], up: [.9, 1.47], of: metro f0dfb8}
      - {wall: north, along: [6.57, 7.17], up: [.9, 1.7], of: metro f0dfb8}
      - {wall: north, along: [7.17, 7.77], up: [.9, 1.47], of: metro f0dfb8}
      - {wall: west, along: [7.35, 8.85], up: [.9, 1.38], of: metro f0dfb8}
    things:
      - {category: fridge, name: kitchen_fridge, wall: east, along: 8.8, gap: .015, variant: 3}
      - {category: grapes, on: kitchen_fridge, at: [.17, -.1], variant: 1}
      - {category: eggs, on: kitchen_fridge/shelf_1, at: [.14, -.11], yaw: 10, variant: 1}
      - {category: sausages, on: kitchen_fridge/shelf_1, at: [-.14, -.11], variant: 2}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [.18, -.11], yaw: 10, variant: 3}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [.04, -.13], yaw: -20}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: east, along: 8.15, gap: .015, variant: 1, size: [.6, .62, .9], color: yellow}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true}
      - {category: mug, on: kitchen_drawer_unit, at: [.2, -.21], variant: 1}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.06, .05], yaw: 10, variant: 3}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.08, .08]}
      - {category: wall_unit, name: kitchen_wall_unit, wall: east, along: 8.15, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit/left_cupboard, at: [-.02, -.04], yaw: -10, variant: 3}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [.02, -.06]}
      - {category: sink_unit, name: kitchen_sink_unit, wall: east, along: 7.45, gap: .015, variant: 3, size: [.8, .62, 1.26], color: yellow}
      - {category: bleach, on: kitchen_sink_unit/left_cupboard, at: [-.06, -.13], yaw: -10, variant: 3}
      - {category: mat, at: [7.705, 7.45], yaw: 90, variant: 7, color: red}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: east, along: 6.75, gap: .015, variant: 7, size: [.6, .62, .9], color: yellow}
      - {category: toaster, on: kitchen_cupboard_unit, at: [-.01, .18], fixed: true}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.15, -.21]}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.12, -.22], variant: 2}
      - {category: pot, on: kitchen_cupboard_unit/cupboard, at: [.02, -.05], yaw: 25, variant: 1}
      - {category: bottle, on: kitchen_cupboard_unit/shelf_1, at: [.04, -.17], variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: east, along: 6.75, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit2/left_cupboard, at: [-.04, -.04], variant: 3}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [0, -.08]}
      - {category: socket, wall: east, along: 6.75, gap: .005, height: 1.22, variant: 4}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: east, along: 6.15, gap: .015, variant: 1, size: [.6, .62, .9], color: yellow}
      - {category: fruit_bowl, on: kitchen_drawer_unit2, at: [.06, .14]}
      - {category: batteries, on: kitchen_drawer_unit2/top_drawer, at: [-.07, .11], yaw: -10, variant: 3}
      - {category: light_bulb, on: kitchen_drawer_unit2/middle_drawer, at: [-.08, .09], yaw: -20}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: east, along: 6.15, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/left_cupboard, at: [0, -.02], yaw: 25, variant: 3}
      - {category: glass, on: kitchen_wall_unit3/right_cupboard, at: [-.03, -.06], yaw: 10, variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: north, along: 7.47, gap: .015, variant: 7, size: [.6, .62, .9], color: yellow}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 1}
      - {category: cereal_box, on: kitchen_cupboard_unit2/cupboard, at: [.17, -.2], variant: 3}
      - {category: crisp_packet, on: kitchen_cupboard_unit2/shelf_1, at: [-.14, -.15], yaw: -10}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: north, along: 7.47, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit4/left_cupboard, at: [0, -.03], yaw: 10, variant: 1}
      - {category: mug, on: kitchen_wall_unit4/right_cupboard, at: [.02, -.03], yaw: 10, variant: 1}
      - {category: socket, wall: north, along: 7.47, gap: .005, height: 1.22, variant: 5}
      - {category: drawer_unit, name: kitchen_drawer_unit3, wall: north, along: 6.87, gap: .015, variant: 1, size: [.6, .62, .9], color: yellow}
      - {category: hob, on: kitchen_drawer_unit3}
      - {category: peeler, on: kitchen_drawer_unit3/top_drawer, at: [.08, .11]}
      - {category: whisk, on: kitchen_drawer_unit3/middle_drawer, at: [-.1, .07], yaw: -20, variant: 2}
      - {category: extractor_hood, wall: north, along: 6.87, gap: .005, height: 1.67, variant: 7}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: north, along: 6.32, gap: .015, variant: 7, size: [.5, .62, .9], color: yellow}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 1}
      - {category: bread, on: kitchen_cupboard_unit3, at: [.05, .21]}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15]}
      - {category: mixing_bowl, on: kitchen_cupboard_unit3/cupboard, at: [0, -.05], yaw: 10, variant: 2}
      - {category: grater, on: kitchen_cupboard_unit3/shelf_1, at: [.06, -.16], variant: 1}
      - {category: oven_unit, name: kitchen_oven_unit, wall: north, along: 5.75, gap: .015, color: yellow}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.01, -.07], yaw: -10, variant: 3}
      - {category: dining_table, name: kitchen_dining_table, at: [6.3, 7.495], yaw: 180, variant: 6}
      - {category: vase, on: kitchen_dining_table, variant: 2}
      - {category: chair, at: [6.63, 8.154], variant: 1, color: brown}
      - {category: chair, at: [5.97, 8.154], variant: 1, color: brown}
      - {category: chair, at: [6.63, 6.836], yaw: 180, variant: 1, color: brown}
      - {category: chair, at: [5.97, 6.836], yaw: 180, variant: 1, color: brown}
      - {category: prep_counter, name: kitchen_prep_counter, wall: west, along: 8.1, gap: .015, variant: 6, color: yellow}
      - {category: coffee_machine, on: kitchen_prep_counter, at: [-.58, .14]}
      - {category: herb_pot, on: kitchen_prep_counter, at: [.6, .18], variant: 2}
      - {category: tin, on: kitchen_prep_counter/middle_cupboard_shelf_1, at: [-.16, -.16], yaw: -10, variant: 3}
      - {category: jar, on: kitchen_prep_counter/right_cupboard_shelf_1, at: [.13, -.09], yaw: -20, variant: 3}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: west, along: 8.1, gap: .005, height: 1.56, variant: 3}
      - {category: jar, on: kitchen_wall_shelf, at: [.36, 0], yaw: 10, variant: 3}
      - {category: mug, on: kitchen_wall_shelf, at: [-.24, 0], yaw: -10, variant: 3}
      - {category: bowl, on: kitchen_wall_shelf, at: [.17, 0], yaw: -10, variant: 2}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [-.03, -.01], yaw: -10, variant: 1}
      - {category: freezer, name: kitchen_freezer, wall: north, along: 5, gap: .015, variant: 6}
      - {category: pizza, on: kitchen_freezer, at: [.1, -.08], variant: 3}
      - {category: bin, wall: north, along: 4.126, gap: .03}
      - {category: recycling_bin, wall: south, along: 5.5, gap: .04, variant: 4, size: [.4, .32, .46]}
      - {category: wall_shelf, name: kitchen_wall_shelf2, wall: south, along: 6.4, gap: .005, height: 1.56, variant: 4}
      - {category: moka_pot, on: kitchen_wall_shelf2, at: [.18, .01], yaw: 10}
      - {category: mug, on: kitchen_wall_shelf2, at: [-.11, -.01], yaw: 10, variant: 2}
      - {category: jar, on: kitchen_wall_shelf2, at: [-.45, -.01]}
      - {category: clock, wall: north, along: 4.7, gap: .005, height: 1.8, variant: 3}
      - {category: calendar, wall: west, along: 9.4, gap: .005, height: 1.3, variant: 2}
      - {category: flower_picture, wall: south, along: 7.7, gap: .005, height: 1.3, variant: 1}

  living_room:
    outline: [[3.9, 5.6], [3.9, 10.2], [0, 10.2], [0, 5.6]]
    floor: planks b98a5c
    walls: matt f3ead9
    lights: [[1.95, 7.9]]
    things:
      - {category: side_table, name: living_room_side_table, wall: west, along: 8.98, gap: .1, variant: 2}
      - {category: table_lamp, on: living_room_side_table, at: [.03, .09], variant: 3}
      - {category: glass, on: living_room_side_table, at: [.14, -.16], variant: 2}
      - {category: sofa, wall: west, along: 7.62, gap: .03, variant: 7, color: green}
      - {category: coffee_table, name: living_room_coffee_table, at: [1.89, 7.62], yaw: -90, variant: 2}
      - {category: remote, on: living_room_coffee_table, at: [-.44, -.05], yaw: 25, variant: 1}
      - {category: tissue_box, on: living_room_coffee_table, at: [-.17, .12], variant: 1}
      - {category: rug, at: [1.71, 7.62], yaw: -90, variant: 5, color: red}
      - {category: picture, wall: west, along: 7.62, gap: .005, height: 1.25, variant: 3}
      - {category: tv_stand, name: living_room_tv_stand, wall: east, along: 7.9, gap: .015, variant: 7}
      - {category: tv, on: living_room_tv_stand, variant: 3}
      - {category: speaker, on: living_room_tv_stand/shelf_1, at: [.07, -.03], yaw: -20, variant: 3}
      - {category: curtains, wall: north, along: 1.95, gap: .045, height: .04, variant: 2, size: [2.7, .1, 2.3], color: orange}
      - {category: radiator, wall: north, along: 1.95, gap: .01, variant: 6}
      - {category: armchair, wall: east, along: 6.12, gap: .15, variant: 4, color: orange}
      - {category: bookshelf, name: living_room_bookshelf, wall: east, along: 9.4, gap: .015, variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [-.04, -.02]}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [-.04, -.02]}
      - {category: candle, on: living_room_bookshelf/shelf_3, at: [-.07, -.02], yaw: 25}
      - {category: book, on: living_room_bookshelf/shelf_3, at: [.16, 0], yaw: 25, variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [-.04, -.03]}
      - {category: bowl, on: living_room_bookshelf/shelf_5, at: [-.3, -.02], yaw: -10, variant: 1}
      - {category: camera, on: living_room_bookshelf/shelf_5, at: [.03, -.04], yaw: -20, variant: 3}
      - {category: herb_pot, on: living_room_bookshelf/shelf_5, at: [.21, -.03]}
      - {category: floor_lamp, wall: west, along: 5.89, gap: .05, variant: 3}
      - {category: backpack, wall: north, along: .253, gap: .08, variant: 1}
      - {category: flower_picture, wall: east, along: 6.9, gap: .005, height: 1.3, variant: 2}
      - {category: flower_picture, wall: east, along: 8, gap: .005, height: 1.3, variant: 3}
      - {category: clock, wall: west, along: 9.1, gap: .005, height: 1.8, variant: 4}
      - {category: socket, wall: east, along: 6.2, gap: .005, height: .4, variant: 6}

  hall:
    outline: [[8.7, 3.7], [8.7, 5.6], [0, 5.6], [0, 3.7]]
    floor: planks b98a5c
    walls: matt ecd5ba
    lights: [[2.17, 4.65], [6.53, 4.65]]
    things:
      - {category: mat, wall: west, along: 4.7, gap: .15, variant: 7}
      - {category: coat_rack, wall: north, along: .63, gap: .005, height: .8, variant: 2}
      - {category: console_table, name: hall_console_table, wall: north, along: 3.25, gap: .015}
      - {category: vase, on: hall_console_table, at: [.42, .02]}
      - {category: bowl, on: hall_console_table, at: [-.07, .03], yaw: 25, variant: 2}
      - {category: mirror, wall: north, along: 3.25, gap: .005, height: 1.1, variant: 7}
      - {category: rug, at: [4.35, 4.65], yaw: 180, variant: 5, size: [2.6, .75, .008], color: red}
      - {category: handbag, wall: west, along: 3.95, gap: .05, variant: 4}
      - {category: plant, wall: south, along: 7.85, gap: .05, variant: 6}
      - {category: picture, wall: north, along: 6.75, gap: .005, height: 1.3, variant: 5}
      - {category: flower_picture, wall: south, along: 6.65, gap: .005, height: 1.3, variant: 4}

  bedroom:
    outline: [[8.7, 0], [8.7, 3.7], [4.5, 3.7], [4.5, 0]]
    floor: planks b98a5c
    walls: matt f3ead9
    lights: [[6.6, 1.85]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: east, along: 2.99, gap: .015, variant: 2}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 1}
      - {category: book, on: bedroom_nightstand, at: [.14, -.07], variant: 3}
      - {category: tape, on: bedroom_nightstand/top_drawer, at: [-.05, .05], yaw: -20, variant: 2}
      - {category: bed, wall: east, along: 1.85, gap: .015, variant: 1, color: green}
      - {category: picture, wall: east, along: 1.85, gap: .005, height: 1.35, variant: 9}
      - {category: rug, at: [6.725, 1.85], yaw: 90, variant: 5, size: [2.3, 1.4, .008], color: red}
      - {category: nightstand, name: bedroom_nightstand2, wall: east, along: .71, gap: .015, variant: 2}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 1}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14]}
      - {category: curtains, wall: south, along: 6.6, gap: .045, height: .04, variant: 2, size: [2.1, .1, 2.3], color: orange}
      - {category: radiator, wall: south, along: 6.6, gap: .01, variant: 11}
      - {category: wardrobe, name: bedroom_wardrobe, wall: west, along: .95, gap: .015, variant: 2}
      - {category: folded_clothes, on: bedroom_wardrobe/left_door_shelf_2, at: [-.02, -.03], variant: 1}
      - {category: jeans, on: bedroom_wardrobe/right_door_shelf_1, at: [-.01, 0], yaw: 25, variant: 2}
      - {category: storage_chest, wall: west, along: 2.05, gap: .15, variant: 4}
      - {category: picture, wall: north, along: 7.1, gap: .005, height: 1.3, variant: 10}
      - {category: picture, wall: east, along: .75, gap: .005, height: 1.3, variant: 11}
      - {category: socket, wall: north, along: 8.1, gap: .005, height: .4, variant: 7}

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
      - {category: bath, wall: west, along: .93, gap: .015, variant: 6}
      - {category: mat, at: [3.135, .93], yaw: -90, variant: 8, color: orange}
      - {category: toilet, wall: east, along: 1.35, gap: .015, variant: 6}
      - {category: toilet_roll, wall: east, along: 1.01, gap: .05, variant: 5}
      - {category: washbasin, wall: east, along: 1.85, gap: .015, variant: 6}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: east, along: 1.85, gap: .005, height: 1.08, variant: 5, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 2}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 3}
      - {category: toothpaste, on: bathroom_wall_shelf, variant: 1}
      - {category: mirror, wall: east, along: 1.85, gap: .005, height: 1.45, variant: 9, size: [.6, .03, .66]}
      - {category: shower, wall: east, along: 3.17, gap: .015, variant: 7}
      - {category: towel_rail, wall: east, along: .75, gap: .005, height: .7, variant: 4, color: orange}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: west, along: 2.15, gap: .005, height: 1.2, variant: 1}
      - {category: plasters, on: bathroom_medicine_cabinet, at: [.04, -.02], yaw: -10, variant: 2}
      - {category: laundry_basket, wall: east, along: .36, gap: .05, variant: 1}
      - {category: bin, wall: east, along: .75, gap: .03, variant: 1}
      - {category: plant, wall: east, along: 2.45, gap: .05, variant: 7}

  utility_room:
    outline: [[2, 0], [2, 3.7], [0, 3.7], [0, 0]]
    floor: tiles d8bfa4
    walls: matt ecd5ba
    lights: [[1, 1.85]]
    things:
      - {category: washing_machine, wall: south, along: .38, gap: .015, variant: 6}
      - {category: tumble_dryer, wall: south, along: 1.02, gap: .015, variant: 6}
      - {category: storage_rack, name: utility_room_storage_rack, wall: east, along: 1.35, gap: .015, variant: 5, color: orange}
      - {category: toilet_roll, on: utility_room_storage_rack/shelf_1, at: [-.06, -.07], variant: 1}
      - {category: spray_bottle, on: utility_room_storage_rack/shelf_1, at: [.14, -.13]}
      - {category: bucket, on: utility_room_storage_rack/shelf_2, at: [-.35, 0], yaw: -10, variant: 2}
      - {category: detergent_box, on: utility_room_storage_rack/shelf_2, at: [.28, -.1], variant: 3}
      - {category: basket, on: utility_room_storage_rack/shelf_3, at: [.3, 0], yaw: -20, variant: 2}
      - {category: dustpan, on: utility_room_storage_rack/shelf_3, at: [-.35, -.01], variant: 2}
      - {category: light_bulb, on: utility_room_storage_rack/shelf_4, at: [-.1, -.08], yaw: 10}
      - {category: toilet_roll, on: utility_room_storage_rack/shelf_4, at: [-.26, -.11], yaw: 10}
      - {category: ironing_board, name: utility_room_ironing_board, wall: west, along: 2.35, gap: .05, variant: 1}
      - {category: iron, on: utility_room_ironing_board, at: [.11, 0], yaw: -10}
      - {category: laundry_basket, wall: west, along: 3.34, gap: .05, variant: 2}
