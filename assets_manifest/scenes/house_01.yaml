# Generated: house, seed 1 (plan centre_hall_house, style nordic).
format: 1
kind: house
height: 2.55
start: [.71, 5.2, 0]

doorways:
  - {at: [10.9, 4.8], door: door, name: utility_room_door, into: utility_room, opened: true}
  - {at: [10.9, .7], door: door, name: bathroom_door, into: bathroom, opened: true}
  - {at: [10.2, 4.1], door: door, name: bedroom_door, into: bedroom, hinge: right}
  - {at: [3.5, 4.1], door: door, name: second_bedroom_door, into: second_bedroom, opened: true}
  - {at: [.7, 4.1], door: door, name: study_door, into: study, opened: true}
  - {at: [9.6, 6.2], door: door, name: kitchen_door, into: kitchen, hinge: right, opened: true}
  - {at: [8.9, 8.4], width: 1.2}
  - {at: [2.4, 6.2], width: 1.2}
  - {at: [4.8, 8.4], width: 1.2}
  - {at: [0, 5.2], width: .96, door: front_door, name: front_door, into: hall, color: orange}

windows:
  - {at: [11.35, 10.6], width: .9, up: [1.1, 2.1]}
  - {at: [6.85, 10.6], width: 1.3, up: [.9, 2.1]}
  - {at: [2.4, 10.6], width: 1.9, up: [.85, 2.1]}
  - {at: [13.8, 5.15], width: .9, up: [1.1, 2.1]}
  - {at: [13.8, 2.05], width: .9, up: [1.4, 2.1]}
  - {at: [9.8, 0], width: .9, up: [1.1, 2.1]}
  - {at: [4.65, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 2.05], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[13.8, 6.2], [13.8, 10.6], [8.9, 10.6], [8.9, 6.2]]
    floor: tiles dcdad4
    walls: matt dde3e8
    lights: [[11.35, 8.4]]
    facings:
      - {wall: east, along: [7.93, 8.53], up: [.9, 1.47], of: metro dde6ea}
      - {wall: east, along: [8.53, 9.13], up: [.9, 1.7], of: metro dde6ea}
      - {wall: east, along: [9.13, 9.63], up: [.9, 1.47], of: metro dde6ea}
      - {wall: south, along: [11.6, 12.2], up: [.9, 1.47], of: metro dde6ea}
      - {wall: south, along: [12.2, 13], up: [.9, 1.24], of: metro dde6ea}
      - {wall: south, along: [13, 13.6], up: [.9, 1.47], of: metro dde6ea}
    things:
      - {category: fridge, name: kitchen_fridge, wall: south, along: 11.25, gap: .015, variant: 6}
      - {category: lemon, on: kitchen_fridge, at: [-.14, -.14], yaw: -10, variant: 2}
      - {category: cheese, on: kitchen_fridge/shelf_1, at: [.08, -.1], yaw: -10, variant: 3}
      - {category: cheese, on: kitchen_fridge/shelf_1, at: [-.11, -.1], variant: 1}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [-.02, -.14], yaw: 10, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: south, along: 11.9, gap: .015, variant: 5, size: [.6, .62, .9], color: white}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 2}
      - {category: cup_and_saucer, on: kitchen_drawer_unit, at: [.2, -.18], variant: 3}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.06, .05], yaw: -10, variant: 1}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.12, .06], yaw: -10}
      - {category: charger, on: kitchen_drawer_unit/bottom_drawer, at: [.01, .06], yaw: -20}
      - {category: wall_unit, name: kitchen_wall_unit, wall: south, along: 11.9, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [0, -.06], variant: 3}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [.02, -.05], variant: 3}
      - {category: sink_unit, name: kitchen_sink_unit, wall: south, along: 12.6, gap: .015, variant: 2, size: [.8, .62, 1.26], color: white}
      - {category: sponge, on: kitchen_sink_unit/left_cupboard, at: [-.08, -.16], yaw: 25}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [.04, -.16], variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: south, along: 13.3, gap: .015, variant: 7, size: [.6, .62, .9], color: white}
      - {category: toaster, on: kitchen_cupboard_unit, at: [0, .18], fixed: true, variant: 3}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.21, -.21], variant: 3}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.2, -.22], variant: 1}
      - {category: frying_pan, on: kitchen_cupboard_unit/cupboard, at: [.03, -.07], yaw: -10, variant: 1}
      - {category: bottle, on: kitchen_cupboard_unit/shelf_1, at: [-.09, -.1], yaw: -10, variant: 3}
      - {category: tin, on: kitchen_cupboard_unit/shelf_1, at: [-.21, -.11], yaw: 10, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: south, along: 13.3, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/left_cupboard, at: [.01, -.02], yaw: 25}
      - {category: glass, on: kitchen_wall_unit2/right_cupboard, at: [0, -.06], yaw: 10}
      - {category: socket, wall: south, along: 13.3, gap: .005, height: 1.22, variant: 5}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: east, along: 8.23, gap: .015, variant: 7, size: [.6, .62, .9], color: white}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 3}
      - {category: snack_box, on: kitchen_cupboard_unit2/cupboard, at: [.03, -.14]}
      - {category: crisp_packet, on: kitchen_cupboard_unit2/shelf_1, at: [-.03, -.1], yaw: 10, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: east, along: 8.23, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [.01, -.04], yaw: -20, variant: 1}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [0, -.04], yaw: -20, variant: 2}
      - {category: socket, wall: east, along: 8.23, gap: .005, height: 1.22, variant: 6}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: east, along: 8.83, gap: .015, variant: 5, size: [.6, .62, .9], color: white}
      - {category: hob, on: kitchen_drawer_unit2, variant: 3}
      - {category: whisk, on: kitchen_drawer_unit2/top_drawer, at: [-.03, .07], yaw: -20, variant: 1}
      - {category: batteries, on: kitchen_drawer_unit2/bottom_drawer, at: [.02, .1], yaw: -20}
      - {category: extractor_hood, wall: east, along: 8.83, gap: .005, height: 1.67, variant: 6}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: east, along: 9.38, gap: .015, variant: 7, size: [.5, .62, .9], color: white}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21]}
      - {category: herb_pot, on: kitchen_cupboard_unit3, at: [.13, .19], variant: 2}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [-.01, -.15], variant: 2}
      - {category: mixing_bowl, on: kitchen_cupboard_unit3/cupboard, at: [-.07, -.09]}
      - {category: pot, on: kitchen_cupboard_unit3/shelf_1, at: [0, -.04], yaw: 25, variant: 3}
      - {category: oven_unit, name: kitchen_oven_unit, wall: east, along: 9.95, gap: .015, variant: 3, color: white}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [-.06, -.03], yaw: -20, variant: 1}
      - {category: dishwasher, wall: north, along: 11.75, gap: .015, variant: 1}
      - {category: prep_counter, name: kitchen_prep_counter, at: [10.455, 8.6], yaw: -90, variant: 6, color: white}
      - {category: fruit_bowl, on: kitchen_prep_counter, at: [-.58, .02]}
      - {category: knife_block, on: kitchen_prep_counter, at: [.57, -.14]}
      - {category: wine_glass, on: kitchen_prep_counter/middle_cupboard_shelf_1, at: [.01, -.13], yaw: 10, variant: 3}
      - {category: bar_stool, at: [11.044, 9], yaw: -90, color: white}
      - {category: bar_stool, at: [11.044, 8.2], yaw: -90, color: white}
      - {category: bin, wall: north, along: 9.25, gap: .03, variant: 1}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: north, along: 9.95, gap: .005, height: 1.56, variant: 2}
      - {category: jar, on: kitchen_wall_shelf, at: [.03, -.02], yaw: -20, variant: 3}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [-.18, 0], yaw: 10, variant: 1}
      - {category: moka_pot, on: kitchen_wall_shelf, at: [.23, .01], yaw: 10, variant: 1}
      - {category: herb_pot, on: kitchen_wall_shelf, at: [-.47, 0], variant: 3}
      - {category: clock, wall: west, along: 9.7, gap: .005, height: 1.8, variant: 7}
      - {category: plant, wall: south, along: 10.55, gap: .05, variant: 3}
      - {category: flower_picture, wall: east, along: 7.3, gap: .005, height: 1.3, variant: 4}

  dining_room:
    outline: [[8.9, 6.2], [8.9, 10.6], [4.8, 10.6], [4.8, 6.2]]
    floor: planks e6cfa8
    walls: matt dde3e8
    lights: [[6.85, 8.4]]
    things:
      - {category: dining_table, name: dining_room_dining_table, at: [6.845, 8.4], yaw: 90, variant: 3}
      - {category: vase, on: dining_room_dining_table, variant: 3}
      - {category: chair, at: [7.504, 8.07], yaw: -90, variant: 2, color: white}
      - {category: chair, at: [7.504, 8.73], yaw: -90, variant: 2, color: white}
      - {category: chair, at: [6.186, 8.07], yaw: 90, variant: 2, color: white}
      - {category: chair, at: [6.186, 8.73], yaw: 90, variant: 2, color: white}
      - {category: curtains, wall: north, along: 6.85, gap: .045, height: .04, variant: 2, size: [2.1, .1, 2.3], color: blue}
      - {category: radiator, wall: north, along: 6.85, gap: .01, variant: 6}
      - {category: tv_stand, name: dining_room_tv_stand, wall: south, along: 8.05, gap: .015, variant: 5, size: [1.3, .44, .8]}
      - {category: fruit_bowl, on: dining_room_tv_stand, at: [-.49, .04], variant: 2}
      - {category: vase, on: dining_room_tv_stand, at: [.18, -.01], yaw: -10}
      - {category: mixing_bowl, on: dining_room_tv_stand/shelf_1, at: [-.06, -.04], variant: 2}
      - {category: plate_stack, on: dining_room_tv_stand/right_cupboard, at: [0, -.01], yaw: -20, variant: 1}
      - {category: picture, wall: south, along: 8.05, gap: .005, height: 1.35, variant: 3}
      - {category: plant, wall: west, along: 6.576, gap: .05, variant: 4}
      - {category: plant, wall: east, along: 10.269, gap: .05, variant: 5}
      - {category: picture, wall: south, along: 6.55, gap: .005, height: 1.3, variant: 4}
      - {category: picture, wall: west, along: 9.8, gap: .005, height: 1.3, variant: 5}

  living_room:
    outline: [[4.8, 6.2], [4.8, 10.6], [0, 10.6], [0, 6.2]]
    floor: planks e6cfa8
    walls: matt dde3e8
    lights: [[2.4, 8.4]]
    things:
      - {category: tv_stand, name: living_room_tv_stand, wall: west, along: 8.4, gap: .015, variant: 5}
      - {category: tv, on: living_room_tv_stand}
      - {category: light_bulb, on: living_room_tv_stand/left_cupboard, at: [.13, -.08], yaw: 10, variant: 3}
      - {category: bowl, on: living_room_tv_stand/shelf_1, at: [-.09, -.04], yaw: -10, variant: 1}
      - {category: tape, on: living_room_tv_stand/right_cupboard, at: [0, -.09], yaw: 10}
      - {category: sofa, at: [3.075, 8.4], yaw: -90, variant: 6, color: grey}
      - {category: coffee_table, name: living_room_coffee_table, at: [1.735, 8.4], yaw: 90, variant: 1}
      - {category: remote, on: living_room_coffee_table, at: [-.03, .1], yaw: -20, variant: 1}
      - {category: game_controller, on: living_room_coffee_table, at: [-.22, -.08]}
      - {category: glass, on: living_room_coffee_table, at: [-.36, -.02], variant: 3}
      - {category: rug, at: [1.915, 8.4], yaw: 90, color: blue}
      - {category: curtains, wall: north, along: 2.4, gap: .045, height: .04, variant: 2, size: [2.7, .1, 2.3], color: blue}
      - {category: radiator, wall: north, along: 2.4, gap: .01, variant: 7}
      - {category: armchair, wall: east, along: 6.72, gap: .15, color: blue}
      - {category: bookshelf, name: living_room_bookshelf, wall: north, along: .51, gap: .015}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [-.13, -.02], variant: 3}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [-.02, -.02]}
      - {category: speaker, on: living_room_bookshelf/shelf_3, at: [-.05, 0], yaw: 25}
      - {category: bowl, on: living_room_bookshelf/shelf_3, at: [.22, -.01], yaw: 25, variant: 1}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [.07, -.02], variant: 2}
      - {category: speaker, on: living_room_bookshelf/shelf_5, at: [.17, 0], yaw: -10, variant: 3}
      - {category: herb_pot, on: living_room_bookshelf/shelf_5, at: [-.15, -.02], yaw: -10, variant: 2}
      - {category: floor_lamp, wall: west, along: 6.49, gap: .05, variant: 3}
      - {category: football, wall: east, along: 10.3, gap: .08, variant: 6}
      - {category: plant, wall: south, along: 1.4, gap: .05, variant: 6}
      - {category: picture, wall: west, along: 8.1, gap: .005, height: 1.3, variant: 7}
      - {category: picture, wall: south, along: 3.9, gap: .005, height: 1.3, variant: 8}
      - {category: picture, wall: west, along: 9.4, gap: .005, height: 1.3, variant: 9}
      - {category: clock, wall: west, along: 7.2, gap: .005, height: 1.8, variant: 8}
      - {category: socket, wall: east, along: 7, gap: .005, height: .4, variant: 7}

  hall:
    outline: [[10.9, 4.1], [10.9, 6.2], [0, 6.2], [0, 4.1]]
    floor: planks e6cfa8
    walls: matt f2f0ea
    lights: [[2.73, 5.15], [8.18, 5.15]]
    things:
      - {category: mat, wall: west, along: 5.2, gap: .15}
      - {category: coat_rack, wall: north, along: .63, gap: .005, height: .8, variant: 3}
      - {category: shoes, wall: north, along: .43, gap: .05, variant: 3}
      - {category: console_table, name: hall_console_table, wall: south, along: 1.85, gap: .015, variant: 5}
      - {category: vase, on: hall_console_table, at: [.42, 0]}
      - {category: sunglasses, on: hall_console_table, at: [.16, .03], yaw: 25, variant: 1}
      - {category: bowl, on: hall_console_table, at: [-.14, .03], variant: 1}
      - {category: mirror, wall: south, along: 1.85, gap: .005, height: 1.1, variant: 6}
      - {category: rug, at: [5.45, 5.15], yaw: 180, size: [2.6, .75, .008], color: blue}
      - {category: boots, wall: north, along: .653, gap: .05, variant: 6}
      - {category: plant, wall: east, along: 5.824, gap: .05, variant: 8}
      - {category: picture, wall: south, along: 5.35, gap: .005, height: 1.3, variant: 10}
      - {category: flower_picture, wall: south, along: 7.05, gap: .005, height: 1.3, variant: 5}
      - {category: picture, wall: south, along: 8.45, gap: .005, height: 1.3, variant: 11}
      - {category: flower_picture, wall: north, along: 4.75, gap: .005, height: 1.3, variant: 6}

  utility_room:
    outline: [[13.8, 4.1], [13.8, 6.2], [10.9, 6.2], [10.9, 4.1]]
    floor: tiles b4b8ba
    walls: matt f2f0ea
    lights: [[12.35, 5.15]]
    things:
      - {category: washing_machine, wall: north, along: 13.42, gap: .015, variant: 6}
      - {category: tumble_dryer, name: utility_room_tumble_dryer, wall: north, along: 12.78, gap: .015, variant: 3}
      - {category: folded_clothes, on: utility_room_tumble_dryer, at: [.05, 0], yaw: -10, variant: 3}
      - {category: storage_rack, name: utility_room_storage_rack, wall: north, along: 11.65, gap: .015, variant: 5}
      - {category: bucket, on: utility_room_storage_rack/shelf_1, at: [-.26, -.03], variant: 3}
      - {category: spray_bottle, on: utility_room_storage_rack/shelf_1, at: [.13, -.11], yaw: -20, variant: 2}
      - {category: detergent_box, on: utility_room_storage_rack/shelf_1, at: [.37, -.1], yaw: 10, variant: 2}
      - {category: light_bulb, on: utility_room_storage_rack/shelf_2, at: [-.33, -.08], yaw: 10, variant: 1}
      - {category: toilet_roll, on: utility_room_storage_rack/shelf_3, at: [-.11, -.1], yaw: -10, variant: 2}
      - {category: basket, on: utility_room_storage_rack/shelf_3, at: [.34, -.05], variant: 3}
      - {category: dustpan, on: utility_room_storage_rack/shelf_4, at: [-.34, -.01], variant: 3}
      - {category: bucket, on: utility_room_storage_rack/shelf_4, at: [.1, -.03], variant: 3}
      - {category: vacuum_cleaner, wall: south, along: 13.555, gap: .04, variant: 7}

  bathroom:
    outline: [[13.8, 0], [13.8, 4.1], [10.9, 4.1], [10.9, 0]]
    floor: tiles b4b8ba
    walls: matt f0f1ee
    lights: [[12.35, 2.05]]
    facings:
      - {wall: east, along: [0, 4.1], up: [.1, 1.3], of: metro}
      - {wall: north, along: [10.9, 13.8], up: [.1, 1.3], of: metro}
      - {wall: south, along: [10.9, 13.8], up: [.1, 1.3], of: metro}
      - {wall: west, along: [0, 4.1], up: [.1, 1.3], of: metro}
    things:
      - {category: bath, wall: east, along: .93, gap: .015, variant: 1}
      - {category: mat, at: [12.665, .93], yaw: 90, variant: 1, color: blue}
      - {category: toilet, wall: east, along: 2.05, gap: .015, variant: 3}
      - {category: washbasin, wall: west, along: 2.05, gap: .015, variant: 5}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: west, along: 2.05, gap: .005, height: 1.08, variant: 4, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 3}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 1}
      - {category: mirror, wall: west, along: 2.05, gap: .005, height: 1.45, variant: 7, size: [.6, .03, .66]}
      - {category: towel_rail, wall: north, along: 12.75, gap: .005, height: .7, variant: 6, color: blue}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: north, along: 13.35, gap: .005, height: 1.2}
      - {category: pill_bottle, on: bathroom_medicine_cabinet, at: [.04, -.01], yaw: -10, variant: 3}
      - {category: laundry_basket, wall: north, along: 11.26, gap: .05, variant: 5}

  bedroom:
    outline: [[10.9, 0], [10.9, 4.1], [6.5, 4.1], [6.5, 0]]
    floor: planks e6cfa8
    walls: matt e4e8e6
    lights: [[8.7, 2.05]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: south, along: 9.54, gap: .015, variant: 3}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 3}
      - {category: wristwatch, on: bedroom_nightstand, at: [.1, -.14], variant: 2}
      - {category: bed, wall: south, along: 8.4, gap: .015, variant: 3, color: grey}
      - {category: picture, wall: south, along: 8.4, gap: .005, height: 1.35, variant: 12}
      - {category: rug, at: [8.4, 1.975], size: [2.3, 1.4, .008], color: blue}
      - {category: nightstand, name: bedroom_nightstand2, wall: south, along: 7.26, gap: .015, variant: 3}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06]}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 1}
      - {category: wardrobe, name: bedroom_wardrobe, wall: west, along: 3.35, gap: .015, variant: 5}
      - {category: t_shirt, on: bedroom_wardrobe/left_door_shelf_2, at: [-.01, -.04], variant: 3}
      - {category: folded_clothes, on: bedroom_wardrobe/right_door_shelf_2, at: [-.04, -.03], yaw: -20, variant: 2}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: east, along: 2.15, gap: .015, variant: 5}
      - {category: bowl, on: bedroom_chest_of_drawers, at: [-.26, .01], yaw: 10, variant: 2}
      - {category: speaker, on: bedroom_chest_of_drawers, at: [.22, -.05]}
      - {category: bowl, on: bedroom_chest_of_drawers, at: [-.01, -.02], variant: 2}
      - {category: light_bulb, on: bedroom_chest_of_drawers/middle_drawer, at: [.08, .09], yaw: -20, variant: 1}
      - {category: mirror, wall: east, along: 2.15, gap: .005, height: 1.15, variant: 8}
      - {category: armchair, wall: north, along: 9, gap: .15, color: blue}
      - {category: picture, wall: north, along: 8.5, gap: .005, height: 1.3, variant: 13}
      - {category: socket, wall: west, along: 1.25, gap: .005, height: .4, variant: 8}

  second_bedroom:
    kind: bedroom
    outline: [[6.5, 0], [6.5, 4.1], [2.8, 4.1], [2.8, 0]]
    floor: planks e6cfa8
    walls: matt dde3e8
    lights: [[4.65, 2.05]]
    things:
      - {category: single_bed, wall: east, along: 3.57, gap: .015, variant: 5, size: [.9, 1.96, .84], color: blue}
      - {category: picture, wall: east, along: 3.57, gap: .005, height: 1.35, variant: 14}
      - {category: nightstand, name: second_bedroom_nightstand, wall: east, along: 2.74, gap: .015, variant: 3}
      - {category: table_lamp, on: second_bedroom_nightstand, at: [-.09, .06], variant: 3}
      - {category: book, on: second_bedroom_nightstand, at: [.14, -.06]}
      - {category: batteries, on: second_bedroom_nightstand/top_drawer, at: [-.1, .08], yaw: 10}
      - {category: charger, on: second_bedroom_nightstand/bottom_drawer, at: [-.03, .06], variant: 1}
      - {category: curtains, wall: south, along: 4.65, gap: .045, height: .04, variant: 2, size: [2.1, .1, 2.3], color: blue}
      - {category: radiator, wall: south, along: 4.65, gap: .01, variant: 9}
      - {category: desk, name: second_bedroom_desk, wall: west, along: 1.85, gap: .015, variant: 4, size: [1.2, .65, .74]}
      - {category: laptop, on: second_bedroom_desk}
      - {category: desk_lamp, on: second_bedroom_desk, at: [-.38, .18], variant: 1}
      - {category: stapler, on: second_bedroom_desk, at: [-.31, -.09], variant: 2}
      - {category: pen_pot, on: second_bedroom_desk, at: [.42, .02], variant: 2}
      - {category: calculator, on: second_bedroom_desk, at: [.38, .16], variant: 3}
      - {category: envelope, on: second_bedroom_desk/top_drawer, at: [-.01, .03], yaw: -20, variant: 1}
      - {category: stapler, on: second_bedroom_desk/middle_drawer, at: [0, .11], yaw: -10, variant: 3}
      - {category: office_chair, at: [3.929, 1.6], yaw: -90, variant: 4}
      - {category: picture, wall: west, along: 1.85, gap: .005, height: 1.4, variant: 15}
      - {category: wardrobe, name: second_bedroom_wardrobe, wall: east, along: .95, gap: .015, variant: 5}
      - {category: jeans, on: second_bedroom_wardrobe/left_door_shelf_1, at: [.03, 0], yaw: -20}
      - {category: t_shirt, on: second_bedroom_wardrobe/left_door_shelf_2, at: [0, -.07]}
      - {category: bookshelf, name: second_bedroom_bookshelf, wall: east, along: 1.95, gap: .015}
      - {category: book_row, on: second_bedroom_bookshelf/shelf_1, at: [-.11, -.03], variant: 3}
      - {category: book_row, on: second_bedroom_bookshelf/shelf_2, at: [-.04, -.01], variant: 2}
      - {category: speaker, on: second_bedroom_bookshelf/shelf_3, at: [.19, -.01], variant: 3}
      - {category: herb_pot, on: second_bedroom_bookshelf/shelf_3, at: [-.28, -.02], yaw: -10}
      - {category: book_row, on: second_bedroom_bookshelf/shelf_4, at: [-.01, -.01], variant: 1}
      - {category: speaker, on: second_bedroom_bookshelf/shelf_5, at: [.18, 0], yaw: -10, variant: 1}
      - {category: book, on: second_bedroom_bookshelf/shelf_5, at: [-.07, 0]}
      - {category: electric_fan, wall: west, along: .35, gap: .08}
      - {category: guitar, wall: west, along: .75, gap: .08, variant: 7}
      - {category: picture, wall: north, along: 5.15, gap: .005, height: 1.3, variant: 16}
      - {category: flower_picture, wall: west, along: .75, gap: .005, height: 1.3, variant: 7}

  study:
    outline: [[2.8, 0], [2.8, 4.1], [0, 4.1], [0, 0]]
    floor: planks e6cfa8
    walls: matt e4e8e6
    lights: [[1.4, 2.05]]
    things:
      - {category: desk, name: study_desk, wall: east, along: 1.55, gap: .015, variant: 4, size: [1.2, .65, .74]}
      - {category: laptop, on: study_desk, variant: 2}
      - {category: desk_lamp, on: study_desk, at: [-.38, .18]}
      - {category: takeaway_cup, on: study_desk, at: [.4, .06]}
      - {category: sticky_note, on: study_desk, at: [.34, -.12], variant: 2}
      - {category: office_chair, at: [1.671, 1.8], yaw: 90, variant: 4}
      - {category: picture, wall: east, along: 1.55, gap: .005, height: 1.4, variant: 17}
      - {category: radiator, wall: west, along: 2.05, gap: .01, variant: 10}
      - {category: bookshelf, name: study_bookshelf, wall: east, along: 3.55, gap: .015}
      - {category: book_row, on: study_bookshelf/shelf_1, at: [.11, -.02], variant: 3}
      - {category: book_row, on: study_bookshelf/shelf_2, at: [-.02, -.02]}
      - {category: speaker, on: study_bookshelf/shelf_3, at: [-.09, 0], yaw: 25, variant: 3}
      - {category: herb_pot, on: study_bookshelf/shelf_3, at: [.26, -.01], yaw: 10, variant: 2}
      - {category: book_row, on: study_bookshelf/shelf_4, at: [.06, -.01], variant: 3}
      - {category: book, on: study_bookshelf/shelf_5, at: [-.2, 0], yaw: -20, variant: 1}
      - {category: book, on: study_bookshelf/shelf_5, at: [.17, -.01], variant: 3}
      - {category: armchair, wall: south, along: .6, gap: .15, color: blue}
      - {category: floor_lamp, wall: east, along: 2.85, gap: .05, variant: 4}
      - {category: rug, at: [1.4, 1.855], color: blue}
      - {category: plant, wall: east, along: .376, gap: .05, variant: 10}
      - {category: flower_picture, wall: south, along: 1.1, gap: .005, height: 1.3, variant: 8}
      - {category: picture, wall: north, along: 1.8, gap: .005, height: 1.3, variant: 18}
      - {category: clock, wall: west, along: .65, gap: .005, height: 1.8, variant: 9}
