# Generated: house, seed 5 (plan cottage, style loft).
format: 1
kind: house
height: 2.6
start: [.71, 5.9, 0]

doorways:
  - {at: [6, 7.1], door: door, name: bathroom_door, into: bathroom, hinge: right, opened: true}
  - {at: [4.1, 10.3], door: door, name: bedroom_door, into: bedroom, opened: true}
  - {at: [4.8, 5], door: door, name: kitchen_door, into: kitchen, opened: true}
  - {at: [3.4, 5], door: door, name: living_room_door, into: living_room, hinge: right}
  - {at: [0, 5.9], width: .96, door: front_door, name: front_door, into: hall, color: green}

windows:
  - {at: [6.05, 0], width: .6, up: [1.3, 2.15]}
  - {at: [8.9, 3.4], width: 1.3, up: [.9, 2.1]}
  - {at: [2.05, 0], width: 1.9, up: [.85, 2.1]}
  - {at: [8.9, 6.4], width: .9, up: [1.4, 2.1]}
  - {at: [0, 8.9], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[8.9, 0], [8.9, 5], [4.1, 5], [4.1, 0]]
    floor: stone a9a8a5
    walls: metro c08a70
    lights: [[6.5, 2.5]]
    facings:
      - {wall: east, along: [.87, 1.37], up: [.9, 1.47], of: metro 70757a}
      - {wall: east, along: [1.37, 1.97], up: [.9, 1.7], of: metro 70757a}
      - {wall: east, along: [1.97, 2.57], up: [.9, 1.47], of: metro 70757a}
      - {wall: north, along: [6.75, 8.25], up: [.9, 1.38], of: metro 70757a}
      - {wall: south, along: [5.05, 5.65], up: [.9, 1.47], of: metro 70757a}
      - {wall: south, along: [5.65, 6.45], up: [.9, 1.24], of: metro 70757a}
      - {wall: south, along: [6.45, 7.05], up: [.9, 1.47], of: metro 70757a}
    things:
      - {category: fridge, name: kitchen_fridge, wall: south, along: 4.7, gap: .015, variant: 2}
      - {category: lettuce, on: kitchen_fridge, at: [-.1, -.1], yaw: 10, variant: 1}
      - {category: sausages, on: kitchen_fridge/shelf_1, at: [-.16, -.08], yaw: 25, variant: 1}
      - {category: ready_meal, on: kitchen_fridge/shelf_1, at: [.08, -.06], variant: 3}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [.05, -.12], yaw: -20, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: south, along: 5.35, gap: .015, variant: 3, size: [.6, .62, .9], color: grey}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 3}
      - {category: mug, on: kitchen_drawer_unit, at: [.2, -.21]}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [0, .02], yaw: 25, variant: 1}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.02, .08], variant: 3}
      - {category: charger, on: kitchen_drawer_unit/bottom_drawer, at: [.02, .08], yaw: -10}
      - {category: wall_unit, name: kitchen_wall_unit, wall: south, along: 5.35, gap: .005, height: 1.47, size: [.6, .36, .68], color: grey}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [0, -.04], variant: 3}
      - {category: glass, on: kitchen_wall_unit/right_cupboard, at: [-.04, -.04], variant: 3}
      - {category: sink_unit, name: kitchen_sink_unit, wall: south, along: 6.05, gap: .015, variant: 3, size: [.8, .62, 1.26], color: grey}
      - {category: sponge, on: kitchen_sink_unit/left_cupboard, at: [.04, -.14], yaw: 25, variant: 2}
      - {category: mat, at: [6.05, .995], variant: 6, color: brown}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: south, along: 6.75, gap: .015, size: [.6, .62, .9], color: grey}
      - {category: toaster, on: kitchen_cupboard_unit, at: [-.06, .18], fixed: true}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.1, -.21]}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.1, -.22]}
      - {category: grater, on: kitchen_cupboard_unit/cupboard, at: [.03, -.15]}
      - {category: cereal_box, on: kitchen_cupboard_unit/shelf_1, at: [-.01, -.12], yaw: -10}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: south, along: 6.75, gap: .005, height: 1.47, size: [.6, .36, .68], color: grey}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/left_cupboard, at: [0, -.01], yaw: 25, variant: 3}
      - {category: glass, on: kitchen_wall_unit2/right_cupboard, at: [-.03, -.04], yaw: -20, variant: 1}
      - {category: socket, wall: south, along: 6.75, gap: .005, height: 1.22, variant: 6}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: east, along: 2.27, gap: .015, size: [.6, .62, .9], color: grey}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 2}
      - {category: snack_box, on: kitchen_cupboard_unit2/cupboard, at: [-.05, -.13], yaw: 10, variant: 2}
      - {category: bottle, on: kitchen_cupboard_unit2/shelf_1, at: [-.17, -.1], yaw: -20}
      - {category: cereal_box, on: kitchen_cupboard_unit2/shelf_1, at: [.13, -.1], yaw: -20}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: east, along: 2.27, gap: .005, height: 1.47, size: [.6, .36, .68], color: grey}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/left_cupboard, at: [0, -.01], yaw: 25, variant: 3}
      - {category: glass, on: kitchen_wall_unit3/right_cupboard, at: [.04, -.06], variant: 1}
      - {category: socket, wall: east, along: 2.27, gap: .005, height: 1.22, variant: 7}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: east, along: 1.67, gap: .015, variant: 3, size: [.6, .62, .9], color: grey}
      - {category: hob, on: kitchen_drawer_unit2, variant: 2}
      - {category: ladle, on: kitchen_drawer_unit2/top_drawer, at: [0, .07], yaw: 10, variant: 1}
      - {category: rolling_pin, on: kitchen_drawer_unit2/middle_drawer, at: [.04, .05], yaw: -20, variant: 3}
      - {category: batteries, on: kitchen_drawer_unit2/bottom_drawer, at: [.09, .11]}
      - {category: extractor_hood, wall: east, along: 1.67, gap: .005, height: 1.67, variant: 4}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: east, along: 1.12, gap: .015, size: [.5, .62, .9], color: grey}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21]}
      - {category: kitchen_timer, on: kitchen_cupboard_unit3, at: [0, .25], variant: 1}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [.02, -.15]}
      - {category: frying_pan, on: kitchen_cupboard_unit3/cupboard, at: [0, -.07], yaw: -10, variant: 3}
      - {category: pot, on: kitchen_cupboard_unit3/shelf_1, at: [.02, -.07], yaw: 25, variant: 2}
      - {category: oven_unit, name: kitchen_oven_unit, wall: east, along: .55, gap: .015, variant: 4, color: grey}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [-.07, -.08], variant: 3}
      - {category: dining_table, at: [6.305, 2.5], yaw: -90, variant: 5}
      - {category: chair, at: [5.646, 2.83], yaw: 90, variant: 2, color: black}
      - {category: chair, at: [5.646, 2.17], yaw: 90, variant: 2, color: black}
      - {category: chair, at: [6.964, 2.83], yaw: -90, variant: 2, color: black}
      - {category: chair, at: [6.964, 2.17], yaw: -90, variant: 2, color: black}
      - {category: radiator, wall: east, along: 3.4, gap: .01, variant: 3}
      - {category: prep_counter, name: kitchen_prep_counter, wall: north, along: 7.5, gap: .015, variant: 3, color: grey}
      - {category: coffee_machine, on: kitchen_prep_counter, at: [-.58, .14], variant: 2}
      - {category: moka_pot, on: kitchen_prep_counter, at: [.61, .21], variant: 2}
      - {category: flour_bag, on: kitchen_prep_counter/left_cupboard_shelf_1, at: [.03, -.11], yaw: -20, variant: 1}
      - {category: mixing_bowl, on: kitchen_prep_counter/middle_cupboard, at: [-.07, -.07]}
      - {category: bowl, on: kitchen_prep_counter/right_cupboard, at: [-.1, -.08], yaw: 10, variant: 3}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: north, along: 7.5, gap: .005, height: 1.56, variant: 5}
      - {category: mug, on: kitchen_wall_shelf, at: [.13, 0], variant: 1}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [-.49, .04], yaw: -10, variant: 2}
      - {category: jar, on: kitchen_wall_shelf, at: [-.04, .02], yaw: 25}
      - {category: jar, on: kitchen_wall_shelf, at: [-.37, .03], variant: 2}
      - {category: bin, wall: east, along: 4, gap: .03, variant: 1}
      - {category: recycling_bin, wall: west, along: 2.7, gap: .04, variant: 3, size: [.46, .34, .38]}
      - {category: wall_shelf, name: kitchen_wall_shelf2, wall: north, along: 6.1, gap: .005, height: 1.56, variant: 6}
      - {category: spice_jar, on: kitchen_wall_shelf2, at: [-.24, -.03], variant: 3}
      - {category: bowl, on: kitchen_wall_shelf2, at: [-.03, 0], yaw: 10, variant: 2}
      - {category: jar, on: kitchen_wall_shelf2, at: [.51, .02], yaw: 10, variant: 1}
      - {category: moka_pot, on: kitchen_wall_shelf2, at: [.3, 0], yaw: -10}
      - {category: clock, wall: west, along: 2, gap: .005, height: 1.8, variant: 3}
      - {category: flower_picture, wall: west, along: 3.1, gap: .005, height: 1.3, variant: 3}
      - {category: flower_picture, wall: east, along: 4.5, gap: .005, height: 1.3, variant: 4}

  living_room:
    outline: [[4.1, 0], [4.1, 5], [0, 5], [0, 0]]
    floor: stone b0aeaa
    walls: matt d2d3d4
    lights: [[2.05, 2.5]]
    things:
      - {category: side_table, name: living_room_side_table, wall: west, along: 1.42, gap: .1, variant: 4}
      - {category: table_lamp, on: living_room_side_table, at: [0, .09], variant: 3}
      - {category: sofa, wall: west, along: 2.78, gap: .03, variant: 6, color: orange}
      - {category: coffee_table, name: living_room_coffee_table, at: [1.89, 2.78], yaw: -90, variant: 5}
      - {category: remote, on: living_room_coffee_table, at: [.08, .1]}
      - {category: book, on: living_room_coffee_table, at: [-.22, -.06], variant: 3}
      - {category: rug, at: [1.71, 2.78], yaw: -90, variant: 4, color: brown}
      - {category: picture, wall: west, along: 2.78, gap: .005, height: 1.25}
      - {category: tv_stand, name: living_room_tv_stand, wall: east, along: 2.5, gap: .015, variant: 3}
      - {category: tv, on: living_room_tv_stand, variant: 3}
      - {category: speaker, on: living_room_tv_stand/shelf_1, at: [-.13, -.02], yaw: -20, variant: 3}
      - {category: curtains, wall: south, along: 2.05, gap: .045, height: .04, variant: 1, size: [2.7, .1, 2.3], color: grey}
      - {category: radiator, wall: south, along: 2.05, gap: .01, variant: 4}
      - {category: armchair, wall: west, along: 4.48, gap: .15, variant: 4, color: grey}
      - {category: bookshelf, name: living_room_bookshelf, wall: east, along: .8, gap: .015, variant: 6}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.08, -.01], variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [-.01, -.03]}
      - {category: camera, on: living_room_bookshelf/shelf_3, at: [-.22, -.03], yaw: 10, variant: 3}
      - {category: book, on: living_room_bookshelf/shelf_3, at: [.18, 0], yaw: -20, variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [0, -.02]}
      - {category: camera, on: living_room_bookshelf/shelf_5, at: [.13, -.05]}
      - {category: candle, on: living_room_bookshelf/shelf_5, at: [-.18, -.03], yaw: 25, variant: 1}
      - {category: floor_lamp, wall: south, along: .29, gap: .05, variant: 2}
      - {category: plant, wall: north, along: 2.45, gap: .05, variant: 4}
      - {category: picture, wall: east, along: 2.6, gap: .005, height: 1.3, variant: 1}
      - {category: flower_picture, wall: north, along: 1.15, gap: .005, height: 1.3, variant: 5}
      - {category: socket, wall: west, along: 1.5, gap: .005, height: .4, variant: 8}

  hall:
    outline: [[6, 5], [6, 11], [4.1, 11], [4.1, 6.8], [0, 6.8], [0, 5]]
    floor: stone b0aeaa
    walls: matt d2d3d4
    lights: [[2.05, 5.9], [5.05, 9.4]]
    things:
      - {category: mat, wall: west, along: 5.9, gap: .15, variant: 6}
      - {category: coat_rack, wall: north, along: .63, gap: .005, height: .8}
      - {category: console_table, name: hall_console_table, wall: south, along: 1.7, gap: .015}
      - {category: vase, on: hall_console_table, at: [.42, .04], variant: 2}
      - {category: herb_pot, on: hall_console_table, at: [-.38, .04], variant: 2}
      - {category: mirror, wall: south, along: 1.7, gap: .005, height: 1.1, variant: 3}
      - {category: rug, wall: west, along: 8, gap: .065, variant: 4, size: [2.6, .75, .008], color: brown}
      - {category: suitcase, wall: north, along: 1.393, gap: .05, variant: 2}
      - {category: plant, wall: west, along: 7.131, gap: .05, variant: 5}
      - {category: flower_picture, wall: east, along: 8.8, gap: .005, height: 1.3, variant: 6}
      - {category: picture, wall: north, along: 2.25, gap: .005, height: 1.3, variant: 2}

  bathroom:
    outline: [[8.9, 5], [8.9, 7.8], [6, 7.8], [6, 5]]
    floor: tiles 56585c
    walls: matt dedfe0
    lights: [[7.45, 6.4]]
    facings:
      - {wall: east, along: [5, 7.8], up: [.1, 1.3], of: metro 70757a}
      - {wall: north, along: [6, 8.9], up: [.1, 1.3], of: metro 70757a}
      - {wall: south, along: [6, 8.9], up: [.1, 1.3], of: metro 70757a}
      - {wall: west, along: [5, 7.8], up: [.1, 1.3], of: metro 70757a}
    things:
      - {category: bath, wall: east, along: 5.93, gap: .015, variant: 1}
      - {category: mat, at: [7.765, 5.93], yaw: 90, variant: 7, color: grey}
      - {category: toilet, wall: south, along: 7.25, gap: .015, variant: 6}
      - {category: toilet_roll, wall: south, along: 6.91, gap: .05, variant: 2}
      - {category: washbasin, wall: north, along: 7.65, gap: .015, variant: 5}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: north, along: 7.65, gap: .005, height: 1.08, variant: 7, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 3}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0]}
      - {category: mirror, wall: north, along: 7.65, gap: .005, height: 1.45, variant: 4, size: [.6, .03, .66]}
      - {category: towel_rail, wall: west, along: 5.9, gap: .005, height: .7, color: grey}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: south, along: 6.55, gap: .005, height: 1.2, variant: 7}
      - {category: cough_syrup, on: bathroom_medicine_cabinet, at: [.05, -.02]}

  bedroom:
    outline: [[4.1, 6.8], [4.1, 11], [0, 11], [0, 6.8]]
    floor: stone b0aeaa
    walls: matt d2d3d4
    lights: [[2.05, 8.9]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: south, along: 3.19, gap: .015}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 3}
      - {category: bed, wall: south, along: 2.05, gap: .015, variant: 1, color: orange}
      - {category: picture, wall: south, along: 2.05, gap: .005, height: 1.35, variant: 3}
      - {category: rug, at: [2.05, 8.775], variant: 4, size: [2.3, 1.4, .008], color: brown}
      - {category: nightstand, name: bedroom_nightstand2, wall: south, along: .91, gap: .015}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 3}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 3}
      - {category: curtains, wall: west, along: 8.9, gap: .045, height: .04, variant: 1, size: [2.1, .1, 2.3], color: grey}
      - {category: radiator, wall: west, along: 8.9, gap: .01, variant: 5}
      - {category: wardrobe, name: bedroom_wardrobe, wall: north, along: .95, gap: .015, variant: 3}
      - {category: folded_clothes, on: bedroom_wardrobe/right_door_shelf_2, at: [.08, -.06]}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: north, along: 2.25, gap: .015}
      - {category: herb_pot, on: bedroom_chest_of_drawers, at: [.25, -.01], variant: 2}
      - {category: speaker, on: bedroom_chest_of_drawers, at: [-.17, -.01], variant: 1}
      - {category: book, on: bedroom_chest_of_drawers, at: [.05, 0], yaw: -10, variant: 1}
      - {category: light_bulb, on: bedroom_chest_of_drawers/bottom_drawer, at: [-.29, .11], variant: 3}
      - {category: mirror, wall: north, along: 2.25, gap: .005, height: 1.15, variant: 5}
      - {category: laundry_basket, wall: east, along: 7.6, gap: .05, variant: 6}
      - {category: picture, wall: east, along: 8.3, gap: .005, height: 1.3, variant: 4}
      - {category: picture, wall: south, along: .85, gap: .005, height: 1.3, variant: 5}
      - {category: socket, wall: east, along: 9.3, gap: .005, height: .4, variant: 9}
