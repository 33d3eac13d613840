# Generated: house, seed 1 (plan centre_hall_house, style nordic).
format: 1
kind: house
height: 2.55
start: [5.8, 13.09, 270]

doorways:
  - {at: [7, 10.1], door: door, name: utility_room_door, into: utility_room, hinge: right, opened: true}
  - {at: [6.3, 2.8], door: door, name: bathroom_door, into: bathroom, hinge: right, opened: true}
  - {at: [7, 4], door: door, name: bedroom_door, into: bedroom, hinge: right, opened: true}
  - {at: [7, 5.4], door: door, name: second_bedroom_door, into: second_bedroom, opened: true}
  - {at: [7, 13.1], door: door, name: study_door, into: study, hinge: right, opened: true}
  - {at: [4.5, 4], door: door, name: kitchen_door, into: kitchen, opened: true}
  - {at: [2.25, 4.7], width: 1.2}
  - {at: [4.5, 11.4], width: 1.2}
  - {at: [2.25, 9], width: 1.2}
  - {at: [5.8, 13.8], width: .96, door: front_door, name: front_door, into: hall, color: purple}

windows:
  - {at: [0, 1.2], width: .6, up: [1.3, 2.15]}
  - {at: [0, 3.45], width: .9, up: [1.1, 2.1]}
  - {at: [0, 6.85], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 11.4], width: 1.9, up: [.85, 2.1]}
  - {at: [3.55, 13.8], width: 1.3, up: [.9, 2.1]}
  - {at: [10.9, 9.9], width: .9, up: [1.1, 2.1]}
  - {at: [5.75, 0], width: .9, up: [1.4, 2.1]}
  - {at: [8.95, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [10.9, 6.15], width: 1.3, up: [.9, 2.1]}
  - {at: [10.9, 12.3], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[4.5, 0], [4.5, 4.7], [0, 4.7], [0, 0]]
    floor: tiles dcdad4
    walls: matt dde3e8
    lights: [[2.25, 2.35]]
    facings:
      - {wall: south, along: [2.42, 2.92], up: [.9, 1.47], of: metro dde6ea}
      - {wall: south, along: [2.92, 3.52], up: [.9, 1.7], of: metro dde6ea}
      - {wall: south, along: [3.52, 4.12], up: [.9, 1.47], of: metro dde6ea}
      - {wall: west, along: [.2, .8], up: [.9, 1.47], of: metro dde6ea}
      - {wall: west, along: [.8, 1.6], up: [.9, 1.24], of: metro dde6ea}
      - {wall: west, along: [1.6, 2.2], up: [.9, 1.47], of: metro dde6ea}
    things:
      - {category: fridge, name: kitchen_fridge, wall: west, along: 2.55, gap: .015, variant: 3}
      - {category: broccoli, on: kitchen_fridge, at: [-.09, -.1], yaw: -20}
      - {category: bell_pepper, on: kitchen_fridge, at: [.14, -.14], yaw: 25, variant: 1}
      - {category: yoghurt_pot, on: kitchen_fridge/shelf_1, at: [.14, -.08], yaw: -10, variant: 2}
      - {category: ready_meal, on: kitchen_fridge/shelf_1, at: [-.09, -.05], yaw: -20}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [-.07, -.12], yaw: 25, variant: 3}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [.08, -.15]}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: west, along: 1.9, gap: .015, variant: 3, size: [.6, .62, .9], color: white}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true}
      - {category: glass, on: kitchen_drawer_unit, at: [.24, -.21], variant: 1}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.09, .07], variant: 2}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.09, .06], yaw: 10, variant: 3}
      - {category: light_bulb, on: kitchen_drawer_unit/bottom_drawer, at: [-.11, .11], variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit, wall: west, along: 1.9, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit/left_cupboard, at: [0, -.02], yaw: -20, variant: 1}
      - {category: glass, on: kitchen_wall_unit/right_cupboard, at: [-.06, -.05], variant: 2}
      - {category: sink_unit, name: kitchen_sink_unit, wall: west, along: 1.2, gap: .015, variant: 5, size: [.8, .62, 1.26], color: white}
      - {category: spray_bottle, on: kitchen_sink_unit/left_cupboard, at: [0, -.11], yaw: 10}
      - {category: mat, at: [.995, 1.2], yaw: -90, color: blue}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: west, along: .5, gap: .015, variant: 3, size: [.6, .62, .9], color: white}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.06, .18], fixed: true}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.09, -.21], variant: 3}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.23, -.22], variant: 1}
      - {category: colander, on: kitchen_cupboard_unit/cupboard, at: [-.03, -.07], variant: 2}
      - {category: bottle, on: kitchen_cupboard_unit/shelf_1, at: [.2, -.14], yaw: 10, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: west, along: .5, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [-.02, -.05], yaw: 10}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [-.02, -.07], variant: 2}
      - {category: socket, wall: west, along: .5, gap: .005, height: 1.22, variant: 7}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: south, along: 3.82, gap: .015, variant: 3, size: [.6, .62, .9], color: white}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08]}
      - {category: crisp_packet, on: kitchen_cupboard_unit2/cupboard, at: [.11, -.11], yaw: 25, variant: 2}
      - {category: flour_bag, on: kitchen_cupboard_unit2/shelf_1, at: [.15, -.12], yaw: 25}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/shelf_1, at: [-.15, -.19], yaw: 25}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: south, along: 3.82, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [0, -.05], yaw: -20}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [-.02, -.04], yaw: 25, variant: 2}
      - {category: socket, wall: south, along: 3.82, gap: .005, height: 1.22, variant: 8}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: south, along: 3.22, gap: .015, variant: 3, size: [.6, .62, .9], color: white}
      - {category: hob, on: kitchen_drawer_unit2, variant: 3}
      - {category: peeler, on: kitchen_drawer_unit2/top_drawer, at: [.12, .09], yaw: -10, variant: 1}
      - {category: whisk, on: kitchen_drawer_unit2/middle_drawer, at: [.01, .11], variant: 1}
      - {category: torch, on: kitchen_drawer_unit2/bottom_drawer, at: [.14, .07], variant: 1}
      - {category: extractor_hood, wall: south, along: 3.22, gap: .005, height: 1.67, variant: 6}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: south, along: 2.67, gap: .015, variant: 3, size: [.5, .62, .9], color: white}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21]}
      - {category: moka_pot, on: kitchen_cupboard_unit3, at: [.11, .22], variant: 1}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [-.01, -.15], variant: 1}
      - {category: grater, on: kitchen_cupboard_unit3/cupboard, at: [-.04, -.19]}
      - {category: pot, on: kitchen_cupboard_unit3/shelf_1, at: [0, -.08], yaw: -20, variant: 3}
      - {category: oven_unit, name: kitchen_oven_unit, wall: south, along: 2.1, gap: .015, variant: 4, color: white}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [0, -.06]}
      - {category: prep_counter, name: kitchen_prep_counter, at: [2.65, 2.055], variant: 2, color: white}
      - {category: fruit_bowl, on: kitchen_prep_counter, at: [-.58, .05], variant: 3}
      - {category: mixing_bowl, on: kitchen_prep_counter/right_cupboard_shelf_1, at: [.03, -.09], variant: 3}
      - {category: bar_stool, at: [2.25, 2.644], variant: 4, color: white}
      - {category: bar_stool, at: [3.05, 2.644], variant: 4, color: white}
      - {category: bin, wall: north, along: .35, gap: .03, variant: 7}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: east, along: 2.35, gap: .005, height: 1.56, variant: 3}
      - {category: jar, on: kitchen_wall_shelf, at: [-.04, -.02], variant: 1}
      - {category: bowl, on: kitchen_wall_shelf, at: [-.4, 0], variant: 1}
      - {category: herb_pot, on: kitchen_wall_shelf, at: [.39, 0], variant: 1}
      - {category: clock, wall: north, along: .85, gap: .005, height: 1.8, variant: 7}

  dining_room:
    outline: [[4.5, 4.7], [4.5, 9], [0, 9], [0, 4.7]]
    floor: planks e6cfa8
    walls: matt dde3e8
    lights: [[2.25, 6.85]]
    things:
      - {category: dining_table, name: dining_room_dining_table, at: [2.245, 6.85], yaw: 90}
      - {category: candle, on: dining_room_dining_table}
      - {category: chair, at: [2.904, 6.52], yaw: -90, variant: 5, color: white}
      - {category: chair, at: [2.904, 7.18], yaw: -90, variant: 5, color: white}
      - {category: chair, at: [1.586, 6.52], yaw: 90, variant: 5, color: white}
      - {category: chair, at: [1.586, 7.18], yaw: 90, variant: 5, color: white}
      - {category: rug, at: [2.245, 6.85], yaw: 90, variant: 3, size: [2.4, 2.1, .008], color: blue}
      - {category: curtains, wall: west, along: 6.85, gap: .045, height: .04, variant: 7, size: [2.1, .1, 2.3], color: blue}
      - {category: radiator, wall: west, along: 6.85, gap: .01, variant: 3}
      - {category: sideboard, name: dining_room_sideboard, wall: south, along: 3.65, gap: .015, variant: 2}
      - {category: vase, on: dining_room_sideboard, at: [-.53, -.02], variant: 2}
      - {category: candle, on: dining_room_sideboard, at: [0, .07], yaw: -20, variant: 3}
      - {category: wine_glass, on: dining_room_sideboard/shelf_1, at: [0, -.1]}
      - {category: mirror, wall: south, along: 3.65, gap: .005, height: 1.35, variant: 3}
      - {category: fireplace, name: dining_room_fireplace, wall: east, along: 8.05, gap: .015, variant: 2, size: [1.3, .5, 1.12]}
      - {category: book, on: dining_room_fireplace, at: [-.31, 0], yaw: 10}
      - {category: vase, on: dining_room_fireplace, at: [-.08, .02], yaw: -10, variant: 2}
      - {category: picture, wall: east, along: 8.05, gap: .005, height: 1.45, variant: 7}
      - {category: plant, wall: west, along: 5.076, gap: .05, variant: 2}
      - {category: picture, wall: east, along: 6.25, gap: .005, height: 1.3, variant: 8}
      - {category: flower_picture, wall: north, along: .85, gap: .005, height: 1.3}

  living_room:
    outline: [[4.5, 9], [4.5, 13.8], [0, 13.8], [0, 9]]
    floor: planks e6cfa8
    walls: matt f2f0ea
    lights: [[2.25, 11.4]]
    things:
      - {category: tv_stand, name: living_room_tv_stand, wall: north, along: 2.25, gap: .015, variant: 7}
      - {category: tv, on: living_room_tv_stand, variant: 2}
      - {category: batteries, on: living_room_tv_stand/left_cupboard, at: [-.15, -.09], yaw: -10, variant: 3}
      - {category: herb_pot, on: living_room_tv_stand/shelf_1, at: [.12, -.06], yaw: -10}
      - {category: sofa, at: [2.25, 10.725], yaw: 180, variant: 6, color: grey}
      - {category: coffee_table, name: living_room_coffee_table, at: [2.25, 12.065], variant: 3}
      - {category: remote, on: living_room_coffee_table, at: [-.24, -.01], yaw: 10, variant: 1}
      - {category: candle, on: living_room_coffee_table, at: [-.4, -.03], yaw: -10, variant: 1}
      - {category: tissue_box, on: living_room_coffee_table, at: [.19, -.02], yaw: -10, variant: 3}
      - {category: rug, at: [2.25, 11.885], variant: 3, color: blue}
      - {category: curtains, wall: west, along: 11.4, gap: .045, height: .04, variant: 7, size: [2.7, .1, 2.3], color: blue}
      - {category: radiator, wall: west, along: 11.4, gap: .01, variant: 4}
      - {category: armchair, wall: north, along: 3.98, gap: .15, variant: 7, color: blue}
      - {category: bookshelf, name: living_room_bookshelf, wall: north, along: .65, gap: .015}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [-.01, -.03], variant: 1}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [-.02, -.02], variant: 2}
      - {category: speaker, on: living_room_bookshelf/shelf_3, at: [.12, -.01], variant: 2}
      - {category: speaker, on: living_room_bookshelf/shelf_3, at: [-.24, -.02]}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [0, -.01], variant: 1}
      - {category: candle, on: living_room_bookshelf/shelf_5, at: [.18, -.02], yaw: 25, variant: 1}
      - {category: book, on: living_room_bookshelf/shelf_5, at: [-.14, 0], yaw: 25, variant: 1}
      - {category: floor_lamp, wall: west, along: 9.29, gap: .05, variant: 1}
      - {category: picture, wall: south, along: 3.65, gap: .005, height: 1.3, variant: 10}
      - {category: flower_picture, wall: north, along: 1.95, gap: .005, height: 1.3, variant: 1}
      - {category: flower_picture, wall: east, along: 9.9, gap: .005, height: 1.3, variant: 2}
      - {category: clock, wall: east, along: 12.9, gap: .005, height: 1.8, variant: 8}
      - {category: socket, wall: south, along: 1.05, gap: .005, height: .4, variant: 9}

  hall:
    outline: [[7, 2.8], [7, 13.8], [4.5, 13.8], [4.5, 2.8]]
    floor: planks e6cfa8
    walls: matt e4e8e6
    lights: [[5.75, 5.55], [5.75, 11.05]]
    things:
      - {category: mat, wall: north, along: 5.8, gap: .15}
      - {category: coat_rack, wall: west, along: 13.17, gap: .005, height: .8, variant: 2}
      - {category: shoes, wall: west, along: 12.97, gap: .05}
      - {category: console_table, name: hall_console_table, wall: east, along: 12, gap: .015, variant: 2}
      - {category: vase, on: hall_console_table, at: [.42, .01], variant: 2}
      - {category: cap, on: hall_console_table, at: [.2, 0], yaw: 10}
      - {category: mirror, wall: east, along: 12, gap: .005, height: 1.1, variant: 4}
      - {category: rug, at: [5.75, 8.3], yaw: -90, variant: 3, size: [2.6, .75, .008], color: blue}
      - {category: umbrella, wall: north, along: 5.05, gap: .05, variant: 1}
      - {category: boots, wall: west, along: 12.747, gap: .05, variant: 6}
      - {category: plant, wall: west, along: 4.9, gap: .05, variant: 4}
      - {category: flower_picture, wall: east, along: 7.1, gap: .005, height: 1.3, variant: 3}
      - {category: picture, wall: west, along: 6.6, gap: .005, height: 1.3, variant: 11}
      - {category: flower_picture, wall: west, along: 8.3, gap: .005, height: 1.3, variant: 4}
      - {category: flower_picture, wall: west, along: 9.7, gap: .005, height: 1.3, variant: 5}

  utility_room:
    outline: [[10.9, 9], [10.9, 10.8], [7, 10.8], [7, 9]]
    floor: tiles b4b8ba
    walls: matt dde3e8
    lights: [[8.95, 9.9]]
    things:
      - {category: washing_machine, wall: south, along: 10.52, gap: .015, variant: 3}
      - {category: tumble_dryer, wall: south, along: 9.88, gap: .015, variant: 1}
      - {category: storage_rack, name: utility_room_storage_rack, wall: south, along: 8.95, gap: .015, variant: 2, color: blue}
      - {category: light_bulb, on: utility_room_storage_rack/shelf_1, at: [.19, -.1], yaw: -10, variant: 3}
      - {category: toilet_roll, on: utility_room_storage_rack/shelf_1, at: [-.42, -.1], yaw: -20, variant: 1}
      - {category: basket, on: utility_room_storage_rack/shelf_2, at: [.24, -.02], yaw: 10, variant: 3}
      - {category: cardboard_box, on: utility_room_storage_rack/shelf_3, at: [-.06, 0]}
      - {category: basket, on: utility_room_storage_rack/shelf_4, at: [.25, -.02], yaw: -10}
      - {category: broom, wall: north, along: 10.65, gap: .04, variant: 1}
      - {category: wall_shelf, name: utility_room_wall_shelf, wall: south, along: 7.75, gap: .005, height: 1.5, variant: 4}
      - {category: bowl, on: utility_room_wall_shelf, at: [.21, 0], variant: 1}
      - {category: camera, on: utility_room_wall_shelf, at: [.37, -.02], variant: 2}

  bathroom:
    outline: [[7, 0], [7, 2.8], [4.5, 2.8], [4.5, 0]]
    floor: tiles b4b8ba
    walls: matt f0f1ee
    lights: [[5.75, 1.4]]
    facings:
      - {wall: east, along: [0, 2.8], up: [.1, 1.3], of: metro dde6ea}
      - {wall: north, along: [4.5, 7], up: [.1, 1.3], of: metro dde6ea}
      - {wall: south, along: [4.5, 7], up: [.1, 1.3], of: metro dde6ea}
      - {wall: west, along: [0, 2.8], up: [.1, 1.3], of: metro dde6ea}
    things:
      - {category: bath, wall: west, along: .93, gap: .015, variant: 1}
      - {category: mat, at: [5.635, .93], yaw: -90, variant: 1, color: blue}
      - {category: toilet, wall: east, along: .9, gap: .015}
      - {category: toilet_roll, wall: east, along: .56, gap: .05, variant: 6}
      - {category: washbasin, wall: west, along: 2.1, gap: .015, variant: 5}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: west, along: 2.1, gap: .005, height: 1.08, variant: 5, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 1}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 3}
      - {category: mirror, wall: west, along: 2.1, gap: .005, height: 1.45, variant: 5, size: [.6, .03, .66]}
      - {category: towel_rail, wall: south, along: 6.45, gap: .005, height: .7, variant: 4, color: blue}
      - {category: bin, wall: west, along: 2.574, gap: .03, variant: 8}

  bedroom:
    outline: [[10.9, 0], [10.9, 4.7], [7, 4.7], [7, 0]]
    floor: planks e6cfa8
    walls: matt dde3e8
    lights: [[8.95, 2.35]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: east, along: 3.49, gap: .015, variant: 6}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 2}
      - {category: bed, name: bedroom_bed, wall: east, along: 2.35, gap: .015, variant: 6, color: grey}
      - {category: folded_clothes, on: bedroom_bed, at: [-.43, -.23], variant: 2}
      - {category: picture, wall: east, along: 2.35, gap: .005, height: 1.35, variant: 12}
      - {category: nightstand, name: bedroom_nightstand2, wall: east, along: 1.21, gap: .015, variant: 6}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 2}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 2}
      - {category: curtains, wall: south, along: 8.95, gap: .045, height: .04, variant: 7, size: [2.1, .1, 2.3], color: blue}
      - {category: radiator, wall: south, along: 8.95, gap: .01, variant: 6}
      - {category: wardrobe, name: bedroom_wardrobe, wall: west, along: .95, gap: .015, variant: 1}
      - {category: jeans, on: bedroom_wardrobe/left_door_shelf_1, yaw: 25, variant: 3}
      - {category: folded_clothes, on: bedroom_wardrobe/right_door_shelf_1, at: [.01, -.02], yaw: -10}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: west, along: 2.65, gap: .015, variant: 5}
      - {category: book, on: bedroom_chest_of_drawers, at: [-.21, .06], yaw: -10, variant: 2}
      - {category: vase, on: bedroom_chest_of_drawers, at: [0, -.02], yaw: 10}
      - {category: bowl, on: bedroom_chest_of_drawers, at: [.2, 0]}
      - {category: charger, on: bedroom_chest_of_drawers/middle_drawer, at: [.03, .09]}
      - {category: mirror, wall: west, along: 2.65, gap: .005, height: 1.15, variant: 6}
      - {category: laundry_basket, wall: east, along: 4.34, gap: .05, variant: 2}
      - {category: flower_picture, wall: north, along: 9.35, gap: .005, height: 1.3, variant: 6}
      - {category: socket, wall: east, along: .85, gap: .005, height: .4, variant: 10}

  second_bedroom:
    kind: bedroom
    outline: [[10.9, 4.7], [10.9, 9], [7, 9], [7, 4.7]]
    floor: planks e6cfa8
    walls: matt e4e8e6
    lights: [[8.95, 6.85]]
    things:
      - {category: single_bed, wall: north, along: 10.34, gap: .015, variant: 2, size: [.96, 2, .92], color: blue}
      - {category: picture, wall: north, along: 10.34, gap: .005, height: 1.35, variant: 13}
      - {category: nightstand, name: second_bedroom_nightstand, wall: north, along: 9.48, gap: .015, variant: 6}
      - {category: table_lamp, on: second_bedroom_nightstand, at: [-.09, .06]}
      - {category: glass, on: second_bedroom_nightstand, at: [.17, -.13]}
      - {category: radiator, wall: east, along: 6.15, gap: .01, variant: 7}
      - {category: desk, name: second_bedroom_desk, wall: south, along: 9.75, gap: .015, variant: 2, size: [1.6, .75, .74]}
      - {category: laptop, on: second_bedroom_desk, variant: 2}
      - {category: desk_lamp, on: second_bedroom_desk, at: [-.58, .23], variant: 1}
      - {category: desk_phone, on: second_bedroom_desk, at: [.51, .02], yaw: -20, variant: 2}
      - {category: mug, on: second_bedroom_desk, at: [-.59, .01]}
      - {category: scissors, on: second_bedroom_desk/top_drawer, at: [0, .06], yaw: 25, variant: 3}
      - {category: pencil, on: second_bedroom_desk/middle_drawer, at: [-.01, .11], yaw: -20}
      - {category: envelope, on: second_bedroom_desk/bottom_drawer, at: [-.02, .07], yaw: -10, variant: 2}
      - {category: office_chair, at: [10, 5.929], variant: 2}
      - {category: flower_picture, wall: south, along: 9.75, gap: .005, height: 1.4, variant: 7}
      - {category: wardrobe, name: second_bedroom_wardrobe, wall: north, along: 7.75, gap: .015, variant: 1}
      - {category: jeans, on: second_bedroom_wardrobe/left_door_shelf_1, at: [-.05, -.01], yaw: -10}
      - {category: folded_clothes, on: second_bedroom_wardrobe/left_door_shelf_2, at: [.04, -.04], yaw: -10}
      - {category: folded_clothes, on: second_bedroom_wardrobe/right_door_shelf_1, at: [-.02, -.02], yaw: -20}
      - {category: backpack, wall: south, along: 8.55, gap: .08, variant: 4}
      - {category: guitar, wall: north, along: 8.55, gap: .08, variant: 1}
      - {category: flower_picture, wall: west, along: 7.05, gap: .005, height: 1.3, variant: 8}
      - {category: flower_picture, wall: south, along: 8.75, gap: .005, height: 1.3, variant: 9}

  study:
    outline: [[10.9, 10.8], [10.9, 13.8], [7, 13.8], [7, 10.8]]
    floor: planks e6cfa8
    walls: matt e4e8e6
    lights: [[8.95, 12.3]]
    things:
      - {category: desk, name: study_desk, wall: north, along: 9.75, gap: .015, variant: 2, size: [1.6, .75, .74]}
      - {category: laptop, on: study_desk, variant: 3}
      - {category: desk_lamp, on: study_desk, at: [-.58, .23], variant: 1}
      - {category: calculator, on: study_desk, at: [-.43, -.08], yaw: 10}
      - {category: herb_pot, on: study_desk, at: [.49, .13], variant: 3}
      - {category: tape, on: study_desk/top_drawer, at: [-.06, .08], yaw: -20, variant: 2}
      - {category: ruler, on: study_desk/middle_drawer, at: [0, .12]}
      - {category: stapler, on: study_desk/bottom_drawer, at: [0, .11], yaw: 10, variant: 1}
      - {category: office_chair, at: [9.5, 12.571], yaw: 180, variant: 2}
      - {category: flower_picture, wall: north, along: 9.75, gap: .005, height: 1.4, variant: 10}
      - {category: curtains, wall: east, along: 12.3, gap: .045, height: .04, variant: 7, size: [2.1, .1, 2.3], color: blue}
      - {category: radiator, wall: east, along: 12.3, gap: .01, variant: 8}
      - {category: bookshelf, name: study_bookshelf, wall: south, along: 7.85, gap: .015}
      - {category: book_row, on: study_bookshelf/shelf_1, at: [.07, -.02], variant: 1}
      - {category: book_row, on: study_bookshelf/shelf_2, at: [.13, -.03], variant: 1}
      - {category: camera, on: study_bookshelf/shelf_3, at: [-.02, -.02], yaw: -10, variant: 3}
      - {category: speaker, on: study_bookshelf/shelf_3, at: [.17, -.02]}
      - {category: camera, on: study_bookshelf/shelf_3, at: [-.24, -.04], variant: 3}
      - {category: book_row, on: study_bookshelf/shelf_4, at: [-.17, -.02], variant: 3}
      - {category: herb_pot, on: study_bookshelf/shelf_5, at: [.08, -.01], yaw: -20, variant: 1}
      - {category: herb_pot, on: study_bookshelf/shelf_5, at: [-.22, 0], yaw: -20, variant: 3}
      - {category: bookshelf, name: study_bookshelf2, wall: south, along: 9.75, gap: .015}
      - {category: book_row, on: study_bookshelf2/shelf_1, at: [-.01, -.02]}
      - {category: book_row, on: study_bookshelf2/shelf_2, at: [.13, -.01], variant: 3}
      - {category: speaker, on: study_bookshelf2/shelf_3, at: [.2, -.01], variant: 2}
      - {category: candle, on: study_bookshelf2/shelf_3, at: [-.1, -.02], yaw: -20}
      - {category: book_row, on: study_bookshelf2/shelf_4, at: [-.12, -.03], variant: 1}
      - {category: bowl, on: study_bookshelf2/shelf_5, at: [0, -.03]}
      - {category: herb_pot, on: study_bookshelf2/shelf_5, at: [.3, -.02], variant: 1}
      - {category: speaker, on: study_bookshelf2/shelf_5, at: [-.2, 0], yaw: 10, variant: 3}
      - {category: filing_cabinet, name: study_filing_cabinet, wall: south, along: 8.55, gap: .015, color: white}
      - {category: mug, on: study_filing_cabinet, at: [0, -.12], variant: 3}
      - {category: pen, on: study_filing_cabinet/top_drawer, at: [.03, .13]}
      - {category: envelope, on: study_filing_cabinet/middle_drawer, at: [.02, .09], variant: 2}
      - {category: floor_lamp, wall: south, along: 10.45, gap: .05, variant: 2}
      - {category: rug, at: [9.155, 12.3], yaw: -90, variant: 3, color: blue}
      - {category: plant, wall: north, along: 8.55, gap: .05, variant: 5}
      - {category: flower_picture, wall: west, along: 11.9, gap: .005, height: 1.3, variant: 11}
      - {category: flower_picture, wall: north, along: 8.75, gap: .005, height: 1.3, variant: 12}
      - {category: clock, wall: west, along: 11.3, gap: .005, height: 1.8, variant: 9}
