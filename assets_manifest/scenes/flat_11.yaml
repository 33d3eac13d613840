# Generated: flat, seed 11 (plan open_plan_flat, style sage).
format: 1
kind: flat
height: 2.55
start: [7.69, 5.4, 180]

doorways:
  - {at: [5.2, 3.8], door: door, name: bedroom_door, into: bedroom, opened: true}
  - {at: [7.7, 6.7], door: door, name: bathroom_door, into: bathroom, opened: true}
  - {at: [4.5, 5.7], width: 1.2}
  - {at: [2.25, 4.7], width: 3.7}
  - {at: [8.4, 5.4], width: .96, door: front_door, name: front_door, into: hall, color: blue}

windows:
  - {at: [0, 1.9], width: .6, up: [1.3, 2.15]}
  - {at: [2.25, 9.3], width: 1.9, up: [.85, 2.1]}
  - {at: [6.45, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [6.45, 9.3], width: .9, up: [1.4, 2.1]}

rooms:
  kitchen:
    outline: [[4.5, 0], [4.5, 4.7], [0, 4.7], [0, 0]]
    floor: tiles cfc8b6
    walls: matt cfdac8
    lights: [[2.25, 2.35]]
    facings:
      - {wall: south, along: [2.42, 2.92], up: [.9, 1.47], of: metro f2eedc}
      - {wall: south, along: [2.92, 3.52], up: [.9, 1.7], of: metro f2eedc}
      - {wall: south, along: [3.52, 4.12], up: [.9, 1.47], of: metro f2eedc}
      - {wall: west, along: [.9, 1.5], up: [.9, 1.47], of: metro f2eedc}
      - {wall: west, along: [1.5, 2.3], up: [.9, 1.24], of: metro f2eedc}
      - {wall: west, along: [2.3, 3.5], up: [.9, 1.47], of: metro f2eedc}
    things:
      - {category: fridge, name: kitchen_fridge, wall: west, along: .55, gap: .015, variant: 6}
      - {category: cucumber, on: kitchen_fridge, at: [.12, -.17]}
      - {category: sausages, on: kitchen_fridge/shelf_1, at: [.07, -.08], yaw: 10, variant: 2}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [.11, -.09], variant: 2}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [-.19, -.13], yaw: -20, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: west, along: 1.2, gap: .015, variant: 6, size: [.6, .62, .9], color: green}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 2}
      - {category: cup_and_saucer, on: kitchen_drawer_unit, at: [.2, -.18], variant: 1}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.04, .05], yaw: -10, variant: 2}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.11, .04], yaw: 25}
      - {category: light_bulb, on: kitchen_drawer_unit/bottom_drawer, at: [.17, .1], yaw: 10, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit, wall: west, along: 1.2, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: green}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [.02, -.04], variant: 1}
      - {category: glass, on: kitchen_wall_unit/right_cupboard, at: [0, -.05], yaw: 25, variant: 2}
      - {category: sink_unit, name: kitchen_sink_unit, wall: west, along: 1.9, gap: .015, variant: 6, size: [.8, .62, 1.26], color: green}
      - {category: bleach, on: kitchen_sink_unit/left_cupboard, at: [.01, -.12]}
      - {category: mat, at: [.995, 1.9], yaw: -90, variant: 3, color: green}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: west, along: 2.6, gap: .015, variant: 4, size: [.6, .62, .9], color: green}
      - {category: toaster, on: kitchen_cupboard_unit, at: [0, .18], fixed: true, variant: 1}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.02, -.21]}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.22, -.22], variant: 2}
      - {category: frying_pan, on: kitchen_cupboard_unit/cupboard, at: [.03, -.1], variant: 2}
      - {category: jar, on: kitchen_cupboard_unit/shelf_1, at: [-.05, -.18], yaw: 10}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: west, along: 2.6, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: green}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/left_cupboard, at: [0, -.02], yaw: -10, variant: 2}
      - {category: glass, on: kitchen_wall_unit2/right_cupboard, at: [-.04, -.07]}
      - {category: socket, wall: west, along: 2.6, gap: .005, height: 1.22, variant: 7}
      - {category: dishwasher, wall: west, along: 3.2, gap: .015, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: west, along: 3.2, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: green}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [0, -.06], yaw: 10, variant: 2}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/right_cupboard, at: [0, -.01], yaw: 25, variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: south, along: 3.82, gap: .015, variant: 4, size: [.6, .62, .9], color: green}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 2}
      - {category: bottle, on: kitchen_cupboard_unit2/cupboard, at: [0, -.17], yaw: 25, variant: 2}
      - {category: snack_box, on: kitchen_cupboard_unit2/shelf_1, at: [.02, -.13], yaw: 25}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: south, along: 3.82, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: green}
      - {category: mug, on: kitchen_wall_unit4/left_cupboard, at: [.01, -.04], yaw: -20, variant: 3}
      - {category: mug, on: kitchen_wall_unit4/right_cupboard, at: [-.01, -.03], yaw: 25, variant: 3}
      - {category: socket, wall: south, along: 3.82, gap: .005, height: 1.22, variant: 8}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: south, along: 3.22, gap: .015, variant: 6, size: [.6, .62, .9], color: green}
      - {category: hob, on: kitchen_drawer_unit2, variant: 1}
      - {category: peeler, on: kitchen_drawer_unit2/top_drawer, at: [-.09, .09], yaw: -10, variant: 1}
      - {category: extractor_hood, wall: south, along: 3.22, gap: .005, height: 1.67, variant: 3}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: south, along: 2.67, gap: .015, variant: 4, size: [.5, .62, .9], color: green}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 3}
      - {category: kitchen_timer, on: kitchen_cupboard_unit3, at: [0, .25]}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15], variant: 3}
      - {category: grater, on: kitchen_cupboard_unit3/cupboard, at: [-.01, -.15], variant: 1}
      - {category: mixing_bowl, on: kitchen_cupboard_unit3/shelf_1, at: [.06, -.07]}
      - {category: oven_unit, name: kitchen_oven_unit, wall: south, along: 2.1, gap: .015, variant: 6, color: green}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.05, -.05], yaw: -20}
      - {category: dining_table, name: kitchen_dining_table, at: [2.45, 2.755]}
      - {category: vase, on: kitchen_dining_table, variant: 3}
      - {category: chair, at: [2.12, 2.096], yaw: 180, variant: 7, color: white}
      - {category: chair, at: [2.78, 2.096], yaw: 180, variant: 7, color: white}
      - {category: chair, at: [2.12, 3.414], variant: 7, color: white}
      - {category: chair, at: [2.78, 3.414], variant: 7, color: white}
      - {category: rug, at: [2.45, 2.755], variant: 7, size: [2.4, 2.1, .008], color: green}
      - {category: bin, wall: west, along: 4.25, gap: .03, variant: 5}
      - {category: recycling_bin, wall: east, along: 2.15, gap: .04, variant: 1, size: [.46, .34, .38]}
      - {category: plant, wall: east, along: 4.05, gap: .05, variant: 3}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: east, along: 3.05, gap: .005, height: 1.56, variant: 6}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [-.44, -.02], yaw: -20}
      - {category: jar, on: kitchen_wall_shelf, at: [.49, 0], yaw: -20, variant: 3}
      - {category: mug, on: kitchen_wall_shelf, at: [-.02, 0], yaw: -20, variant: 1}
      - {category: clock, wall: east, along: 1.45, gap: .005, height: 1.8}
      - {category: calendar, wall: east, along: .75, gap: .005, height: 1.3, variant: 6}
      - {category: flower_picture, wall: west, along: 3.85, gap: .005, height: 1.3, variant: 7}
      - {category: flower_picture, wall: east, along: 2.05, gap: .005, height: 1.3, variant: 8}

  living_room:
    outline: [[4.5, 4.7], [4.5, 9.3], [0, 9.3], [0, 4.7]]
    floor: planks d4ae82
    walls: matt cfdac8
    lights: [[2.25, 7]]
    things:
      - {category: side_table, name: living_room_side_table, wall: west, along: 8.08, gap: .1, variant: 3}
      - {category: table_lamp, on: living_room_side_table, at: [-.07, .09], variant: 3}
      - {category: sofa, wall: west, along: 6.72, gap: .03, variant: 2, color: brown}
      - {category: coffee_table, name: living_room_coffee_table, at: [1.89, 6.72], yaw: -90, variant: 1}
      - {category: remote, on: living_room_coffee_table, at: [.41, .04]}
      - {category: glass, on: living_room_coffee_table, at: [-.4, -.03], yaw: -20}
      - {category: rug, at: [1.71, 6.72], yaw: -90, variant: 7, color: green}
      - {category: picture, wall: west, along: 6.72, gap: .005, height: 1.25, variant: 8}
      - {category: tv_stand, name: living_room_tv_stand, wall: east, along: 7.2, gap: .015, variant: 2}
      - {category: tv, on: living_room_tv_stand, variant: 3}
      - {category: speaker, on: living_room_tv_stand, at: [.69, .03]}
      - {category: torch, on: living_room_tv_stand/left_cupboard, at: [-.01, -.05], yaw: 25, variant: 2}
      - {category: book, on: living_room_tv_stand/shelf_1, at: [.11, -.02], yaw: -20, variant: 2}
      - {category: charger, on: living_room_tv_stand/right_cupboard, at: [-.02, -.06], yaw: 25, variant: 2}
      - {category: curtains, wall: north, along: 2.25, gap: .045, height: .04, variant: 7, size: [2.7, .1, 2.3], color: green}
      - {category: radiator, wall: north, along: 2.25, gap: .01, variant: 6}
      - {category: armchair, wall: east, along: 8.6, gap: .15, variant: 7, color: green}
      - {category: floor_lamp, wall: west, along: 8.8, gap: .05, variant: 4}
      - {category: flower_picture, wall: east, along: 7.6, gap: .005, height: 1.3, variant: 9}
      - {category: flower_picture, wall: west, along: 7.9, gap: .005, height: 1.3, variant: 10}
      - {category: flower_picture, wall: east, along: 8.5, gap: .005, height: 1.3, variant: 11}
      - {category: socket, wall: west, along: 5.9, gap: .005, height: .4, variant: 9}

  hall:
    outline: [[8.4, 3.8], [8.4, 6.7], [4.5, 6.7], [4.5, 3.8]]
    floor: planks d4ae82
    walls: matt dfe5d4
    lights: [[6.45, 5.25]]
    things:
      - {category: mat, wall: east, along: 5.4, gap: .15, variant: 3}
      - {category: coat_rack, wall: south, along: 7.77, gap: .005, height: .8, variant: 2}
      - {category: shoes, wall: south, along: 7.97, gap: .05, variant: 4}
      - {category: shoes, wall: south, along: 7.62, gap: .07, variant: 5}
      - {category: console_table, name: hall_console_table, wall: north, along: 6.55, gap: .015, variant: 2}
      - {category: vase, on: hall_console_table, at: [.42, .05], variant: 3}
      - {category: bowl, on: hall_console_table, at: [-.2, .02], variant: 2}
      - {category: envelope, on: hall_console_table, at: [.17, -.02], yaw: -10, variant: 2}
      - {category: mirror, wall: north, along: 6.55, gap: .005, height: 1.1, variant: 4}
      - {category: rug, at: [6.45, 5.245], yaw: 180, variant: 7, size: [1.5, 1, .008], color: green}
      - {category: handbag, wall: east, along: 4.65, gap: .05, variant: 4}
      - {category: plant, wall: south, along: 6.95, gap: .05, variant: 5}
      - {category: flower_picture, wall: south, along: 6.45, gap: .005, height: 1.3, variant: 12}
      - {category: picture, wall: north, along: 5.85, gap: .005, height: 1.3, variant: 9}
      - {category: picture, wall: north, along: 5.05, gap: .005, height: 1.3, variant: 10}
      - {category: flower_picture, wall: east, along: 4.45, gap: .005, height: 1.3, variant: 13}

  bedroom:
    outline: [[8.4, 0], [8.4, 3.8], [4.5, 3.8], [4.5, 0]]
    floor: planks d4ae82
    walls: matt cfdac8
    lights: [[6.45, 1.9]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: east, along: 3.04, gap: .015, variant: 1}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06]}
      - {category: tape, on: bedroom_nightstand/bottom_drawer, at: [.08, .06], variant: 3}
      - {category: bed, wall: east, along: 1.9, gap: .015, color: brown}
      - {category: picture, wall: east, along: 1.9, gap: .005, height: 1.35, variant: 11}
      - {category: nightstand, name: bedroom_nightstand2, wall: east, along: .76, gap: .015, variant: 1}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06]}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 1}
      - {category: curtains, wall: south, along: 6.45, gap: .045, height: .04, variant: 7, size: [2.1, .1, 2.3], color: green}
      - {category: radiator, wall: south, along: 6.45, gap: .01, variant: 7}
      - {category: wardrobe, name: bedroom_wardrobe, wall: west, along: .9, gap: .015, variant: 3}
      - {category: jeans, on: bedroom_wardrobe/left_door_shelf_2, yaw: 25, variant: 2}
      - {category: folded_clothes, on: bedroom_wardrobe/right_door_shelf_1, at: [0, -.03], yaw: 10, variant: 2}
      - {category: storage_chest, wall: west, along: 2.1, gap: .15, variant: 1}
      - {category: flower_picture, wall: north, along: 6.95, gap: .005, height: 1.3, variant: 14}
      - {category: picture, wall: east, along: .8, gap: .005, height: 1.3, variant: 12}
      - {category: socket, wall: north, along: 7.75, gap: .005, height: .4, variant: 10}

  bathroom:
    outline: [[8.4, 6.7], [8.4, 9.3], [4.5, 9.3], [4.5, 6.7]]
    floor: tiles a8b4a4
    walls: matt eef1e8
    lights: [[6.45, 8]]
    facings:
      - {wall: east, along: [6.7, 9.3], up: [.1, 1.3], of: metro f2eedc}
      - {wall: north, along: [4.5, 8.4], up: [.1, 1.3], of: metro f2eedc}
      - {wall: south, along: [4.5, 8.4], up: [.1, 1.3], of: metro f2eedc}
      - {wall: west, along: [6.7, 9.3], up: [.1, 1.3], of: metro f2eedc}
    things:
      - {category: bath, wall: north, along: 5.43, gap: .015, variant: 2}
      - {category: mat, at: [5.43, 8.165], yaw: 180, variant: 4, color: green}
      - {category: toilet, wall: south, along: 5.85, gap: .015, variant: 2}
      - {category: toilet_roll, wall: south, along: 5.51, gap: .05, variant: 1}
      - {category: washbasin, wall: south, along: 6.45, gap: .015}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: south, along: 6.45, gap: .005, height: 1.08, variant: 7, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 1}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 3}
      - {category: shampoo, on: bathroom_wall_shelf, at: [-.1, 0], yaw: -10, variant: 2}
      - {category: mirror, wall: south, along: 6.45, gap: .005, height: 1.45, variant: 6, size: [.6, .03, .66]}
      - {category: shower, wall: north, along: 7.65, gap: .015, variant: 3}
      - {category: towel_rail, wall: east, along: 8.7, gap: .005, height: .7, variant: 6, color: green}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: south, along: 5.05, gap: .005, height: 1.2, variant: 1}
      - {category: medicine_box, on: bathroom_medicine_cabinet, at: [.07, -.01], yaw: -20, variant: 3}
      - {category: laundry_basket, wall: north, along: 6.85, gap: .05, variant: 4}
