# Generated: house, seed 12 (plan cottage, style loft).
format: 1
kind: house
height: 2.6
start: [5.7, 7.99, 270]

doorways:
  - {at: [7, 2.8], door: door, name: bathroom_door, into: bathroom, hinge: right, opened: true}
  - {at: [6.7, 5.4], door: door, name: bedroom_door, into: bedroom}
  - {at: [4.7, 4], door: door, name: kitchen_door, into: kitchen, opened: true}
  - {at: [4.7, 8], door: door, name: living_room_door, into: living_room, opened: true}
  - {at: [5.7, 8.7], width: .96, door: front_door, name: front_door, into: hall, color: purple}

windows:
  - {at: [2.35, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 6.7], width: 1.9, up: [.85, 2.1]}
  - {at: [7.7, 3.75], width: .9, up: [1.1, 2.1]}
  - {at: [6.2, 0], width: .9, up: [1.4, 2.1]}
  - {at: [8.8, 4.7], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[4.7, 0], [4.7, 4.7], [0, 4.7], [0, 0]]
    floor: stone a9a8a5
    walls: matt e4e2de
    lights: [[2.35, 2.35]]
    facings:
      - {wall: north, along: [.2, .8], up: [.9, 1.47], of: metro}
      - {wall: north, along: [.8, 1.6], up: [.9, 1.24], of: metro}
      - {wall: north, along: [1.6, 2.2], up: [.9, 1.47], of: metro}
      - {wall: west, along: [1.22, 1.72], up: [.9, 1.47], of: metro}
      - {wall: west, along: [1.72, 2.32], up: [.9, 1.7], of: metro}
      - {wall: west, along: [2.32, 2.92], up: [.9, 1.47], of: metro}
    things:
      - {category: fridge, name: kitchen_fridge, wall: north, along: 2.55, gap: .015}
      - {category: carrots, on: kitchen_fridge, at: [0, -.14], variant: 3}
      - {category: yoghurt_pot, on: kitchen_fridge/shelf_1, at: [-.06, -.11], yaw: -10}
      - {category: butter, on: kitchen_fridge/shelf_1, at: [.14, -.09], yaw: -20, variant: 1}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [.11, -.14], yaw: 10, variant: 3}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [-.1, -.15], variant: 2}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: north, along: 1.9, gap: .015, variant: 6, size: [.6, .62, .9], color: grey}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 2}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.06, .05], yaw: -10, variant: 1}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.11, .08]}
      - {category: wall_unit, name: kitchen_wall_unit, wall: north, along: 1.9, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: grey}
      - {category: cup_and_saucer, on: kitchen_wall_unit/left_cupboard, at: [-.01, -.02], yaw: 25, variant: 2}
      - {category: glass, on: kitchen_wall_unit/right_cupboard, at: [-.01, -.05]}
      - {category: sink_unit, name: kitchen_sink_unit, wall: north, along: 1.2, gap: .015, variant: 4, size: [.8, .62, 1.26], color: grey}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [.08, -.15], yaw: -10, variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: north, along: .5, gap: .015, variant: 6, size: [.6, .62, .9], color: grey}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.05, .18], fixed: true, variant: 2}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.19, -.21]}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.1, -.22]}
      - {category: colander, on: kitchen_cupboard_unit/cupboard, at: [0, -.05], yaw: 25}
      - {category: jar, on: kitchen_cupboard_unit/shelf_1, at: [0, -.09], yaw: -20}
      - {category: bottle, on: kitchen_cupboard_unit/shelf_1, at: [-.18, -.14], yaw: 10, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: north, along: .5, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: grey}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [-.01, -.05], yaw: -20}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [0, -.07], variant: 3}
      - {category: socket, wall: north, along: .5, gap: .005, height: 1.22}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: west, along: 2.62, gap: .015, variant: 6, size: [.6, .62, .9], color: grey}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 2}
      - {category: tin, on: kitchen_cupboard_unit2/cupboard, at: [-.01, -.16], yaw: 25, variant: 1}
      - {category: flour_bag, on: kitchen_cupboard_unit2/shelf_1, at: [-.13, -.16], yaw: -10, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: west, along: 2.62, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: grey}
      - {category: glass, on: kitchen_wall_unit3/left_cupboard, at: [-.05, -.05], yaw: 25, variant: 1}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [.01, -.04], yaw: -20, variant: 1}
      - {category: socket, wall: west, along: 2.62, gap: .005, height: 1.22, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: west, along: 2.02, gap: .015, variant: 6, size: [.6, .62, .9], color: grey}
      - {category: hob, on: kitchen_drawer_unit2}
      - {category: spatula, on: kitchen_drawer_unit2/top_drawer, at: [0, .05], yaw: -20, variant: 2}
      - {category: extractor_hood, wall: west, along: 2.02, gap: .005, height: 1.67, variant: 3}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: west, along: 1.47, gap: .015, variant: 6, size: [.5, .62, .9], color: grey}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 1}
      - {category: kitchen_timer, on: kitchen_cupboard_unit3, at: [.03, .25], variant: 3}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [.01, -.15], variant: 1}
      - {category: grater, on: kitchen_cupboard_unit3/cupboard, at: [-.06, -.15], yaw: 25, variant: 3}
      - {category: frying_pan, on: kitchen_cupboard_unit3/shelf_1, at: [0, -.06], variant: 3}
      - {category: oven_unit, name: kitchen_oven_unit, wall: west, along: .9, gap: .015, variant: 3, color: grey}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.08, -.05], variant: 3}
      - {category: dining_table, name: kitchen_dining_table, at: [2.55, 1.945], yaw: 180, variant: 3}
      - {category: fruit_bowl, on: kitchen_dining_table, variant: 1}
      - {category: chair, at: [2.88, 2.604], color: black}
      - {category: chair, at: [2.22, 2.604], color: black}
      - {category: chair, at: [2.88, 1.286], yaw: 180, color: black}
      - {category: chair, at: [2.22, 1.286], yaw: 180, color: black}
      - {category: curtains, wall: south, along: 2.35, gap: .045, height: .04, variant: 7, size: [2.1, .1, 2.3], color: grey}
      - {category: radiator, wall: south, along: 2.35, gap: .01, variant: 6}
      - {category: bin, wall: east, along: .35, gap: .03, variant: 5}
      - {category: plant, wall: east, along: .95, gap: .05, variant: 2}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: east, along: 2.35, gap: .005, height: 1.56, variant: 1}
      - {category: herb_pot, on: kitchen_wall_shelf, at: [.43, 0], variant: 2}
      - {category: moka_pot, on: kitchen_wall_shelf, at: [-.34, 0], yaw: 25, variant: 1}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [.22, 0], yaw: 10, variant: 1}
      - {category: clock, wall: west, along: 3.65, gap: .005, height: 1.8, variant: 3}
      - {category: calendar, wall: south, along: 4.05, gap: .005, height: 1.3, variant: 3}
      - {category: flower_picture, wall: south, along: .75, gap: .005, height: 1.3, variant: 1}
      - {category: flower_picture, wall: east, along: .35, gap: .005, height: 1.3, variant: 2}

  living_room:
    outline: [[4.7, 4.7], [4.7, 8.7], [0, 8.7], [0, 4.7]]
    floor: planks 80644c
    walls: matt e4e2de
    lights: [[2.35, 6.7]]
    things:
      - {category: side_table, name: living_room_side_table, wall: south, along: 1.27, gap: .1, variant: 5}
      - {category: table_lamp, on: living_room_side_table, at: [-.03, .09], variant: 1}
      - {category: tissue_box, on: living_room_side_table, at: [-.06, -.13], variant: 1}
      - {category: sofa, wall: south, along: 2.63, gap: .03, variant: 4, color: orange}
      - {category: coffee_table, name: living_room_coffee_table, at: [2.63, 6.59], variant: 4}
      - {category: remote, on: living_room_coffee_table, at: [.18, .01], yaw: -10, variant: 3}
      - {category: mug, on: living_room_coffee_table, at: [.42, -.03], variant: 2}
      - {category: rug, at: [2.63, 6.41], variant: 4, color: brown}
      - {category: picture, wall: south, along: 2.63, gap: .005, height: 1.25, variant: 7}
      - {category: tv_stand, name: living_room_tv_stand, wall: north, along: 2.35, gap: .015, variant: 5}
      - {category: tv, on: living_room_tv_stand, variant: 1}
      - {category: speaker, on: living_room_tv_stand/shelf_1, at: [-.1, -.04], yaw: -10, variant: 3}
      - {category: camera, on: living_room_tv_stand/shelf_1, at: [.16, -.1], yaw: -10, variant: 2}
      - {category: curtains, wall: west, along: 6.7, gap: .045, height: .04, variant: 7, size: [2.7, .1, 2.3], color: grey}
      - {category: radiator, wall: west, along: 6.7, gap: .01, variant: 7}
      - {category: fireplace, name: living_room_fireplace, wall: east, along: 6.6, gap: .015, variant: 3, size: [1.44, .5, 1.18]}
      - {category: book, on: living_room_fireplace, at: [.42, 0], variant: 1}
      - {category: bowl, on: living_room_fireplace, at: [-.32, 0], variant: 3}
      - {category: picture, wall: east, along: 6.6, gap: .005, height: 1.45, variant: 8}
      - {category: armchair, wall: north, along: .65, gap: .15, variant: 6, color: grey}
      - {category: floor_lamp, wall: south, along: .45, gap: .05, variant: 4}
      - {category: plant, wall: east, along: 5.031, gap: .05, variant: 3}
      - {category: picture, wall: north, along: 1.55, gap: .005, height: 1.3, variant: 9}
      - {category: picture, wall: south, along: 1.45, gap: .005, height: 1.3, variant: 10}
      - {category: flower_picture, wall: north, along: 2.85, gap: .005, height: 1.3, variant: 3}
      - {category: clock, wall: east, along: 5.5, gap: .005, height: 1.8, variant: 4}
      - {category: socket, wall: south, along: 3.85, gap: .005, height: .4, variant: 2}

  hall:
    outline: [[7.7, 2.8], [7.7, 4.7], [6.7, 4.7], [6.7, 8.7], [4.7, 8.7], [4.7, 2.8]]
    floor: planks 80644c
    walls: metro c08a70
    lights: [[5.7, 6.7], [7.2, 3.75]]
    things:
      - {category: mat, wall: north, along: 5.7, gap: .15, variant: 4}
      - {category: coat_rack, wall: east, along: 8.07, gap: .005, height: .8, variant: 7}
      - {category: shoes, wall: east, along: 8.27, gap: .05, variant: 1}
      - {category: shoes, wall: east, along: 7.92, gap: .07, variant: 2}
      - {category: console_table, name: hall_console_table, wall: east, along: 6.97, gap: .015, variant: 2}
      - {category: vase, on: hall_console_table, at: [.42, -.01], variant: 2}
      - {category: herb_pot, on: hall_console_table, at: [-.21, .02], yaw: -20}
      - {category: envelope, on: hall_console_table, at: [.2, .01], variant: 1}
      - {category: mirror, wall: east, along: 6.97, gap: .005, height: 1.1, variant: 6}
      - {category: shoe_rack, name: hall_shoe_rack, wall: west, along: 6.95, gap: .015, variant: 5, size: [.84, .32, .56]}
      - {category: bowl, on: hall_shoe_rack, at: [-.22, -.02], yaw: -20, variant: 2}
      - {category: rug, at: [5.8, 5.75], yaw: 90, variant: 4, size: [2.6, .75, .008], color: brown}
      - {category: boots, wall: east, along: 7.696, gap: .05, variant: 4}
      - {category: plant, wall: west, along: 3.131, gap: .05, variant: 5}
      - {category: picture, wall: west, along: 6.45, gap: .005, height: 1.3, variant: 11}
      - {category: flower_picture, wall: west, along: 5.25, gap: .005, height: 1.3, variant: 4}
      - {category: flower_picture, wall: north, along: 7.2, gap: .005, height: 1.3, variant: 5}
      - {category: flower_picture, wall: south, along: 5.8, gap: .005, height: 1.3, variant: 6}

  bathroom:
    outline: [[7.7, 0], [7.7, 2.8], [4.7, 2.8], [4.7, 0]]
    floor: tiles 56585c
    walls: matt dedfe0
    lights: [[6.2, 1.4]]
    facings:
      - {wall: east, along: [0, 2.8], up: [.1, 1.3], of: metro 70757a}
      - {wall: north, along: [4.7, 7.7], up: [.1, 1.3], of: metro 70757a}
      - {wall: south, along: [4.7, 7.7], up: [.1, 1.3], of: metro 70757a}
      - {wall: west, along: [0, 2.8], up: [.1, 1.3], of: metro 70757a}
    things:
      - {category: shower, wall: north, along: 5.23, gap: .015, variant: 3}
      - {category: mat, at: [5.23, 1.525], yaw: 180, variant: 5, color: grey}
      - {category: toilet, wall: south, along: 6, gap: .015, variant: 1}
      - {category: toilet_roll, wall: south, along: 5.66, gap: .05, variant: 4}
      - {category: washbasin, wall: north, along: 6, gap: .015, variant: 3}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: north, along: 6, gap: .005, height: 1.08, variant: 2, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 3}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 2}
      - {category: shampoo, on: bathroom_wall_shelf, at: [-.06, 0], yaw: -20}
      - {category: mirror, wall: north, along: 6, gap: .005, height: 1.45, variant: 7, size: [.6, .03, .66]}
      - {category: towel_rail, wall: west, along: .469, gap: .005, height: .7, variant: 3, color: grey}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: south, along: 7.2, gap: .005, height: 1.2, variant: 1}
      - {category: medicine_box, on: bathroom_medicine_cabinet, at: [-.04, -.02], yaw: -20}
      - {category: laundry_basket, wall: south, along: 5.2, gap: .05, variant: 7}
      - {category: bin, wall: south, along: 6.7, gap: .03, variant: 6}

  bedroom:
    outline: [[10.9, 4.7], [10.9, 8.7], [6.7, 8.7], [6.7, 4.7]]
    floor: planks 80644c
    walls: metro c08a70
    lights: [[8.8, 6.7]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: north, along: 9.94, gap: .015, variant: 7}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 3}
      - {category: glass, on: bedroom_nightstand, at: [.17, -.13]}
      - {category: bed, name: bedroom_bed, wall: north, along: 8.8, gap: .015, color: orange}
      - {category: folded_clothes, on: bedroom_bed, at: [.38, -.03]}
      - {category: picture, wall: north, along: 8.8, gap: .005, height: 1.35, variant: 12}
      - {category: nightstand, name: bedroom_nightstand2, wall: north, along: 7.66, gap: .015, variant: 7}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 1}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14]}
      - {category: radiator, wall: south, along: 8.8, gap: .01, variant: 8}
      - {category: wardrobe, name: bedroom_wardrobe, wall: east, along: 5.6, gap: .015, variant: 4}
      - {category: jeans, on: bedroom_wardrobe/right_door_shelf_1, at: [.08, -.02], variant: 2}
      - {category: folded_clothes, on: bedroom_wardrobe/right_door_shelf_2, at: [.08, -.06], variant: 3}
      - {category: storage_chest, name: bedroom_storage_chest, wall: south, along: 8.7, gap: .15, variant: 3}
      - {category: t_shirt, on: bedroom_storage_chest, at: [-.06, 0], variant: 2}
      - {category: laundry_basket, wall: east, along: 7.9, gap: .05, variant: 8}
      - {category: plant, wall: east, along: 7, gap: .05, variant: 6}
      - {category: picture, wall: west, along: 7.2, gap: .005, height: 1.3, variant: 13}
      - {category: picture, wall: north, along: 7.6, gap: .005, height: 1.3, variant: 14}
      - {category: socket, wall: east, along: 8, gap: .005, height: .4, variant: 3}
