# Generated: house, seed 4 (plan open_plan_house, style sage).
format: 1
kind: house
height: 2.8
start: [12.29, 5, 180]

doorways:
  - {at: [3.3, 4.1], door: door, name: bedroom_door, into: bedroom, hinge: right, opened: true}
  - {at: [5.8, 4.1], door: door, name: bathroom_door, into: bathroom, hinge: right}
  - {at: [10.1, 4.1], door: door, name: second_bedroom_door, into: second_bedroom, hinge: right}
  - {at: [12.3, 4.1], door: door, name: toilet_door, into: toilet, hinge: right, opened: true}
  - {at: [6.05, 6], width: 1.2}
  - {at: [4, 8.2], width: 3.6}
  - {at: [8.1, 8.2], width: 3.6}
  - {at: [13, 5], width: .96, door: front_door, name: front_door, into: hall, color: red}

windows:
  - {at: [0, 7.85], width: .6, up: [1.3, 2.15]}
  - {at: [6.05, 10.4], width: 1.3, up: [.9, 2.1]}
  - {at: [13, 8.2], width: 1.9, up: [.85, 2.1]}
  - {at: [0, 5.05], width: .9, up: [1.1, 2.1]}
  - {at: [2, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [5.25, 0], width: .9, up: [1.4, 2.1]}
  - {at: [8.65, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [11.9, 0], width: .9, up: [1.4, 2.1]}

rooms:
  kitchen:
    outline: [[4, 6], [4, 10.4], [0, 10.4], [0, 6]]
    floor: tiles cfc8b6
    walls: matt dfe5d4
    lights: [[2, 8.2]]
    facings:
      - {wall: north, along: [1.57, 2.07], up: [.9, 1.47], of: metro b5cfb0}
      - {wall: north, along: [2.07, 2.67], up: [.9, 1.7], of: metro b5cfb0}
      - {wall: north, along: [2.67, 3.27], up: [.9, 1.47], of: metro b5cfb0}
      - {wall: west, along: [6.25, 7.45], up: [.9, 1.47], of: metro b5cfb0}
      - {wall: west, along: [7.45, 8.25], up: [.9, 1.24], of: metro b5cfb0}
      - {wall: west, along: [8.25, 8.85], up: [.9, 1.47], of: metro b5cfb0}
    things:
      - {category: fridge, name: kitchen_fridge, wall: west, along: 9.2, gap: .015, variant: 7}
      - {category: carrots, on: kitchen_fridge, at: [-.09, -.08], yaw: 25, variant: 1}
      - {category: broccoli, on: kitchen_fridge, at: [.15, -.11]}
      - {category: eggs, on: kitchen_fridge/shelf_1, at: [.04, -.09], yaw: 10, variant: 1}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [-.16, -.11], variant: 2}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: west, along: 8.55, gap: .015, variant: 1, size: [.6, .62, .9], color: green}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 1}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.01, .07]}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.13, .06], yaw: -10, variant: 2}
      - {category: tape, on: kitchen_drawer_unit/bottom_drawer, at: [.19, .09], variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit, wall: west, along: 8.55, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: green}
      - {category: glass, on: kitchen_wall_unit/left_cupboard, at: [-.03, -.07], yaw: -10, variant: 1}
      - {category: cup_and_saucer, on: kitchen_wall_unit/right_cupboard, at: [0, -.03], variant: 2}
      - {category: sink_unit, name: kitchen_sink_unit, wall: west, along: 7.85, gap: .015, variant: 3, size: [.8, .62, 1.26], color: green}
      - {category: sponge, on: kitchen_sink_unit/left_cupboard, at: [-.08, -.18], yaw: 25, variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: west, along: 7.15, gap: .015, variant: 1, size: [.6, .62, .9], color: green}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.04, .18], fixed: true, variant: 3}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.19, -.21]}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.04, -.22], variant: 2}
      - {category: mixing_bowl, on: kitchen_cupboard_unit/cupboard, at: [0, -.07], yaw: -20, variant: 2}
      - {category: tin, on: kitchen_cupboard_unit/shelf_1, at: [.16, -.13], yaw: 10, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: west, along: 7.15, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: green}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [-.02, -.03], yaw: -10}
      - {category: glass, on: kitchen_wall_unit2/right_cupboard, at: [.03, -.04]}
      - {category: socket, wall: west, along: 7.15, gap: .005, height: 1.22, variant: 6}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: west, along: 6.55, gap: .015, variant: 1, size: [.6, .62, .9], color: green}
      - {category: dish_rack, on: kitchen_drawer_unit2, at: [.06, .11], variant: 1}
      - {category: charger, on: kitchen_drawer_unit2/bottom_drawer, at: [-.05, .06], yaw: -20, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: west, along: 6.55, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: green}
      - {category: glass, on: kitchen_wall_unit3/left_cupboard, at: [.01, -.05], variant: 2}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/right_cupboard, at: [0, -.02], yaw: 25, variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: north, along: 2.97, gap: .015, variant: 1, size: [.6, .62, .9], color: green}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 3}
      - {category: cereal_box, on: kitchen_cupboard_unit2/cupboard, at: [-.11, -.17], yaw: -20, variant: 2}
      - {category: crisp_packet, on: kitchen_cupboard_unit2/shelf_1, at: [.03, -.1], yaw: 25, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: north, along: 2.97, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: green}
      - {category: mug, on: kitchen_wall_unit4/left_cupboard, at: [-.01, -.05], yaw: -20, variant: 3}
      - {category: mug, on: kitchen_wall_unit4/right_cupboard, at: [.01, -.06], yaw: 10, variant: 1}
      - {category: socket, wall: north, along: 2.97, gap: .005, height: 1.22, variant: 7}
      - {category: drawer_unit, name: kitchen_drawer_unit3, wall: north, along: 2.37, gap: .015, variant: 1, size: [.6, .62, .9], color: green}
      - {category: hob, on: kitchen_drawer_unit3, variant: 2}
      - {category: whisk, on: kitchen_drawer_unit3/top_drawer, at: [.05, .11], variant: 3}
      - {category: peeler, on: kitchen_drawer_unit3/middle_drawer, at: [0, .09], yaw: -10, variant: 3}
      - {category: batteries, on: kitchen_drawer_unit3/bottom_drawer, at: [.17, .1], yaw: 25, variant: 1}
      - {category: extractor_hood, wall: north, along: 2.37, gap: .005, height: 1.67, variant: 5}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: north, along: 1.82, gap: .015, variant: 1, size: [.5, .62, .9], color: green}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 2}
      - {category: bananas, on: kitchen_cupboard_unit3, at: [.12, .19], variant: 2}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [.01, -.15], variant: 2}
      - {category: pot, on: kitchen_cupboard_unit3/cupboard, at: [.05, -.08], variant: 1}
      - {category: frying_pan, on: kitchen_cupboard_unit3/shelf_1, at: [0, -.08], variant: 2}
      - {category: oven_unit, name: kitchen_oven_unit, wall: north, along: 1.25, gap: .015, variant: 1, color: green}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [-.03, -.04], yaw: 25}
      - {category: prep_counter, name: kitchen_prep_counter, at: [2.495, 7.8], yaw: 90, variant: 6, color: green}
      - {category: fruit_bowl, on: kitchen_prep_counter, at: [-.58, .09], variant: 3}
      - {category: moka_pot, on: kitchen_prep_counter, at: [.61, -.13], variant: 1}
      - {category: bar_stool, at: [1.906, 7.4], yaw: 90, variant: 7, color: white}
      - {category: bar_stool, at: [1.906, 8.2], yaw: 90, variant: 7, color: white}
      - {category: freezer, name: kitchen_freezer, wall: south, along: 3.3, gap: .015, variant: 2}
      - {category: fish, on: kitchen_freezer, at: [.06, -.1], variant: 2}
      - {category: bin, wall: south, along: 2.8, gap: .03, variant: 2}
      - {category: clock, wall: south, along: 1.6, gap: .005, height: 1.8, variant: 4}
      - {category: plant, wall: north, along: .376, gap: .05, variant: 4}
      - {category: flower_picture, wall: south, along: 2.4, gap: .005, height: 1.3, variant: 7}

  dining_room:
    outline: [[8.1, 6], [8.1, 10.4], [4, 10.4], [4, 6]]
    floor: planks d4ae82
    walls: matt cfdac8
    lights: [[6.05, 8.2]]
    things:
      - {category: dining_table, name: dining_room_dining_table, at: [6.055, 8.2], yaw: -90, variant: 3}
      - {category: candle, on: dining_room_dining_table, variant: 1}
      - {category: chair, at: [5.396, 8.53], yaw: 90, variant: 5, color: white}
      - {category: chair, at: [5.396, 7.87], yaw: 90, variant: 5, color: white}
      - {category: chair, at: [6.714, 8.53], yaw: -90, variant: 5, color: white}
      - {category: chair, at: [6.714, 7.87], yaw: -90, variant: 5, color: white}
      - {category: rug, at: [6.055, 8.2], yaw: -90, variant: 6, size: [2.4, 2.1, .008], color: green}
      - {category: curtains, wall: north, along: 6.05, gap: .045, height: .04, variant: 4, size: [2.1, .1, 2.3], color: green}
      - {category: radiator, wall: north, along: 6.05, gap: .01, variant: 4}
      - {category: plant, wall: south, along: 4.65, gap: .05, variant: 5}
      - {category: plant, wall: south, along: 7.35, gap: .05, variant: 6}
      - {category: floor_lamp, wall: north, along: 4.65, gap: .05, variant: 3}
      - {category: flower_picture, wall: south, along: 4.45, gap: .005, height: 1.3, variant: 8}
      - {category: flower_picture, wall: north, along: 7.45, gap: .005, height: 1.3, variant: 9}

  living_room:
    outline: [[13, 6], [13, 10.4], [8.1, 10.4], [8.1, 6]]
    floor: planks d4ae82
    walls: matt dfe5d4
    lights: [[10.55, 8.2]]
    things:
      - {category: side_table, name: living_room_side_table, wall: north, along: 11.63, gap: .1, variant: 7}
      - {category: table_lamp, on: living_room_side_table, at: [.03, .09], variant: 1}
      - {category: sofa, wall: north, along: 10.27, gap: .03, variant: 7, color: brown}
      - {category: coffee_table, name: living_room_coffee_table, at: [10.27, 8.51], yaw: 180, variant: 5}
      - {category: remote, on: living_room_coffee_table, at: [.08, .06], yaw: -20, variant: 2}
      - {category: mug, on: living_room_coffee_table, at: [-.11, -.1], yaw: -10, variant: 1}
      - {category: rug, at: [10.27, 8.69], yaw: 180, variant: 6, color: green}
      - {category: picture, wall: north, along: 10.27, gap: .005, height: 1.25, variant: 3}
      - {category: tv_stand, name: living_room_tv_stand, wall: south, along: 10.55, gap: .015, variant: 3}
      - {category: tv, on: living_room_tv_stand, variant: 1}
      - {category: camera, on: living_room_tv_stand/shelf_1, at: [.09, -.09], variant: 2}
      - {category: light_bulb, on: living_room_tv_stand/right_cupboard, at: [.13, -.11], yaw: 10, variant: 2}
      - {category: curtains, wall: east, along: 8.2, gap: .045, height: .04, variant: 4, size: [2.7, .1, 2.3], color: green}
      - {category: radiator, wall: east, along: 8.2, gap: .01, variant: 5}
      - {category: armchair, wall: north, along: 12.35, gap: .15, variant: 7, color: green}
      - {category: bookshelf, name: living_room_bookshelf, wall: south, along: 9.25, gap: .015, variant: 6}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [-.01, -.01], variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [-.21, -.02], variant: 3}
      - {category: candle, on: living_room_bookshelf/shelf_3, at: [.07, -.03]}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [-.2, -.02], variant: 3}
      - {category: camera, on: living_room_bookshelf/shelf_5, at: [.07, -.02], yaw: -20, variant: 3}
      - {category: candle, on: living_room_bookshelf/shelf_5, at: [-.26, -.02], yaw: -20}
      - {category: floor_lamp, wall: east, along: 6.29, gap: .05, variant: 4}
      - {category: plant, wall: north, along: 8.75, gap: .05, variant: 7}
      - {category: flower_picture, wall: south, along: 10.95, gap: .005, height: 1.3, variant: 10}
      - {category: flower_picture, wall: north, along: 11.75, gap: .005, height: 1.3, variant: 11}
      - {category: picture, wall: south, along: 11.85, gap: .005, height: 1.3, variant: 4}
      - {category: socket, wall: north, along: 12.45, gap: .005, height: .4, variant: 8}

  hall:
    outline: [[13, 4.1], [13, 6], [0, 6], [0, 4.1]]
    floor: planks d4ae82
    walls: matt f0ecdc
    lights: [[3.25, 5.05], [9.75, 5.05]]
    things:
      - {category: mat, wall: east, along: 5, gap: .15}
      - {category: coat_rack, wall: north, along: 12.37, gap: .005, height: .8, variant: 6}
      - {category: shoes, wall: north, along: 12.17, gap: .05, variant: 4}
      - {category: shoes, wall: north, along: 12.52, gap: .07, variant: 5}
      - {category: console_table, name: hall_console_table, wall: north, along: 11.27, gap: .015, variant: 3}
      - {category: vase, on: hall_console_table, at: [.42, .03]}
      - {category: bowl, on: hall_console_table, at: [-.12, .02], yaw: 10, variant: 1}
      - {category: mirror, wall: north, along: 11.27, gap: .005, height: 1.1, variant: 4}
      - {category: rug, at: [6.5, 5.05], variant: 6, size: [2.6, .75, .008], color: green}
      - {category: boots, wall: north, along: 12.743, gap: .05, variant: 6}
      - {category: handbag, wall: south, along: 11.5, gap: .05, variant: 3}
      - {category: plant, wall: south, along: .9, gap: .05, variant: 8}
      - {category: flower_picture, wall: north, along: 1.7, gap: .005, height: 1.3, variant: 12}
      - {category: flower_picture, wall: south, along: 7.6, gap: .005, height: 1.3, variant: 13}
      - {category: picture, wall: north, along: 8.1, gap: .005, height: 1.3, variant: 5}

  bedroom:
    outline: [[4, 0], [4, 4.1], [0, 4.1], [0, 0]]
    floor: planks d4ae82
    walls: matt dfe5d4
    lights: [[2, 2.05]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: west, along: .91, gap: .015, variant: 5}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06]}
      - {category: torch, on: bedroom_nightstand/top_drawer, at: [.01, .02], yaw: 10}
      - {category: tape, on: bedroom_nightstand/bottom_drawer, at: [-.04, .06], variant: 2}
      - {category: bed, wall: west, along: 2.05, gap: .015, variant: 5, color: brown}
      - {category: picture, wall: west, along: 2.05, gap: .005, height: 1.35, variant: 6}
      - {category: nightstand, name: bedroom_nightstand2, wall: west, along: 3.19, gap: .015, variant: 5}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 3}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14]}
      - {category: curtains, wall: south, along: 2, gap: .045, height: .04, variant: 4, size: [2.1, .1, 2.3], color: green}
      - {category: radiator, wall: south, along: 2, gap: .01, variant: 6}
      - {category: wardrobe, name: bedroom_wardrobe, wall: east, along: .95, gap: .015, variant: 3}
      - {category: folded_clothes, on: bedroom_wardrobe/left_door_shelf_2, at: [0, -.01], yaw: 25}
      - {category: jeans, on: bedroom_wardrobe/right_door_shelf_1, at: [.02, 0], yaw: 25, variant: 2}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: east, along: 2.35, gap: .015, variant: 2}
      - {category: vase, on: bedroom_chest_of_drawers, at: [-.1, .09], yaw: 10}
      - {category: book, on: bedroom_chest_of_drawers, at: [.29, 0], yaw: 10, variant: 3}
      - {category: batteries, on: bedroom_chest_of_drawers/bottom_drawer, at: [.22, .11], yaw: 10}
      - {category: mirror, wall: east, along: 2.35, gap: .005, height: 1.15, variant: 5}
      - {category: laundry_basket, wall: north, along: .8, gap: .05, variant: 5}
      - {category: plant, wall: north, along: 1.7, gap: .05, variant: 9}
      - {category: picture, wall: north, along: 1.5, gap: .005, height: 1.3, variant: 7}
      - {category: socket, wall: west, along: .55, gap: .005, height: .4, variant: 9}

  bathroom:
    outline: [[6.5, 0], [6.5, 4.1], [4, 4.1], [4, 0]]
    floor: tiles a8b4a4
    walls: matt eef1e8
    lights: [[5.25, 2.05]]
    facings:
      - {wall: east, along: [0, 4.1], up: [.1, 1.3], of: metro b5cfb0}
      - {wall: north, along: [4, 6.5], up: [.1, 1.3], of: metro b5cfb0}
      - {wall: south, along: [4, 6.5], up: [.1, 1.3], of: metro b5cfb0}
      - {wall: west, along: [0, 4.1], up: [.1, 1.3], of: metro b5cfb0}
    things:
      - {category: bath, wall: west, along: .93, gap: .015, variant: 4}
      - {category: mat, at: [5.135, .93], yaw: -90, variant: 1, color: green}
      - {category: toilet, wall: east, along: 1.35, gap: .015, variant: 3}
      - {category: toilet_roll, wall: east, along: 1.01, gap: .05, variant: 5}
      - {category: washbasin, wall: west, along: 2.15, gap: .015, variant: 6}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: west, along: 2.15, gap: .005, height: 1.08, variant: 8, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 2}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0]}
      - {category: mirror, wall: west, along: 2.15, gap: .005, height: 1.45, variant: 6, size: [.6, .03, .66]}
      - {category: towel_rail, wall: west, along: 3.15, gap: .005, height: .7, variant: 5, color: green}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: east, along: 2.35, gap: .005, height: 1.2, variant: 3}
      - {category: medicine_box, on: bathroom_medicine_cabinet, at: [0, -.03], variant: 1}

  second_bedroom:
    kind: bedroom
    outline: [[10.8, 0], [10.8, 4.1], [6.5, 4.1], [6.5, 0]]
    floor: planks d4ae82
    walls: matt f0ecdc
    lights: [[8.65, 2.05]]
    things:
      - {category: single_bed, wall: east, along: 1.36, gap: .015, variant: 6, size: [.96, 2, .92], color: green}
      - {category: picture, wall: east, along: 1.36, gap: .005, height: 1.35, variant: 8}
      - {category: rug, at: [8.925, 1.36], yaw: 90, variant: 6, size: [2.3, 1.4, .008], color: green}
      - {category: nightstand, name: second_bedroom_nightstand, wall: east, along: .5, gap: .015, variant: 5}
      - {category: table_lamp, on: second_bedroom_nightstand, at: [-.09, .06], variant: 1}
      - {category: charger, on: second_bedroom_nightstand/top_drawer, at: [-.07, .04], yaw: -10, variant: 3}
      - {category: radiator, wall: south, along: 8.65, gap: .01, variant: 7}
      - {category: desk, name: second_bedroom_desk, wall: west, along: 1.35, gap: .015, variant: 3, size: [1.4, .7, .74]}
      - {category: laptop, on: second_bedroom_desk, variant: 1}
      - {category: desk_lamp, on: second_bedroom_desk, at: [-.48, .2], variant: 1}
      - {category: takeaway_cup, on: second_bedroom_desk, at: [.49, .14], yaw: -20, variant: 3}
      - {category: sticky_note, on: second_bedroom_desk, at: [-.16, .21], yaw: 10, variant: 1}
      - {category: tape, on: second_bedroom_desk/top_drawer, at: [-.06, .08], yaw: -20, variant: 3}
      - {category: pen, on: second_bedroom_desk/middle_drawer, at: [-.02, .13]}
      - {category: office_chair, at: [7.679, 1.1], yaw: -90, variant: 2}
      - {category: picture, wall: west, along: 1.35, gap: .005, height: 1.4, variant: 9}
      - {category: chest_of_drawers, name: second_bedroom_chest_of_drawers, wall: west, along: 2.85, gap: .015, variant: 2}
      - {category: candle, on: second_bedroom_chest_of_drawers, at: [.27, .01]}
      - {category: camera, on: second_bedroom_chest_of_drawers, at: [-.23, -.08], yaw: 25, variant: 1}
      - {category: torch, on: second_bedroom_chest_of_drawers/top_drawer, at: [.04, .07]}
      - {category: light_bulb, on: second_bedroom_chest_of_drawers/middle_drawer, at: [-.29, .11]}
      - {category: mirror, wall: west, along: 2.85, gap: .005, height: 1.15, variant: 7}
      - {category: bookshelf, name: second_bedroom_bookshelf, wall: north, along: 8.95, gap: .015, variant: 6}
      - {category: book_row, on: second_bedroom_bookshelf/shelf_1, at: [-.07, -.02], variant: 3}
      - {category: book_row, on: second_bedroom_bookshelf/shelf_2, at: [-.13, -.02], variant: 1}
      - {category: speaker, on: second_bedroom_bookshelf/shelf_3, at: [.2, 0], yaw: 10, variant: 3}
      - {category: bowl, on: second_bedroom_bookshelf/shelf_3, at: [0, -.02], variant: 1}
      - {category: book_row, on: second_bedroom_bookshelf/shelf_4, at: [-.03, -.02], variant: 1}
      - {category: camera, on: second_bedroom_bookshelf/shelf_5, at: [-.24, -.02], yaw: 25}
      - {category: candle, on: second_bedroom_bookshelf/shelf_5, at: [.04, -.02], yaw: 25, variant: 2}
      - {category: storage_chest, wall: north, along: 8.05, gap: .15, variant: 2}
      - {category: electric_fan, wall: west, along: .246, gap: .08, variant: 2}
      - {category: flower_picture, wall: north, along: 7.55, gap: .005, height: 1.3, variant: 14}
      - {category: picture, wall: south, along: 10.05, gap: .005, height: 1.3, variant: 10}

  toilet:
    kind: bathroom
    outline: [[13, 0], [13, 4.1], [10.8, 4.1], [10.8, 0]]
    floor: tiles a8b4a4
    walls: matt eef1e8
    lights: [[11.9, 2.05]]
    facings:
      - {wall: east, along: [0, 4.1], up: [.1, 1.3], of: metro b5cfb0}
      - {wall: north, along: [10.8, 13], up: [.1, 1.3], of: metro b5cfb0}
      - {wall: south, along: [10.8, 13], up: [.1, 1.3], of: metro b5cfb0}
      - {wall: west, along: [0, 4.1], up: [.1, 1.3], of: metro b5cfb0}
    things:
      - {category: toilet, wall: east, along: 1.35, gap: .015, variant: 3}
      - {category: toilet_roll, wall: east, along: 1.01, gap: .05, variant: 6}
      - {category: washbasin, wall: west, along: 2.05, gap: .015, variant: 7}
      - {category: wall_shelf, name: toilet_wall_shelf, wall: west, along: 2.05, gap: .005, height: 1.08, variant: 10, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: toilet_wall_shelf, at: [-.23, 0]}
      - {category: soap_dispenser, on: toilet_wall_shelf, at: [.23, 0], variant: 2}
      - {category: mirror, wall: west, along: 2.05, gap: .005, height: 1.45, variant: 8, size: [.6, .03, .66]}
      - {category: towel_rail, wall: south, along: 12.3, gap: .005, height: .7, variant: 5, color: green}
      - {category: bin, wall: north, along: 11.1, gap: .03, variant: 3}
