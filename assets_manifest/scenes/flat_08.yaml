# Generated: flat, seed 8 (plan two_bedroom_flat, style nordic).
format: 1
kind: flat
height: 2.55
start: [4.8, 9.69, 270]

doorways:
  - {at: [3.9, 9.7], door: door, name: bedroom_door, into: bedroom}
  - {at: [3.9, 4.5], door: door, name: bathroom_door, into: bathroom, hinge: right, opened: true}
  - {at: [3.9, .7], door: door, name: second_bedroom_door, into: second_bedroom, hinge: right, opened: true}
  - {at: [5.7, 9.7], door: door, name: kitchen_door, into: kitchen, hinge: right}
  - {at: [5.7, 2.9], width: 1.2}
  - {at: [4.8, 10.4], width: .96, door: front_door, name: front_door, into: hall, color: red}

windows:
  - {at: [7.9, 10.4], width: 1.3, up: [.9, 2.1]}
  - {at: [7.9, 0], width: 1.9, up: [.85, 2.1]}
  - {at: [0, 8.45], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 5.35], width: .9, up: [1.4, 2.1]}
  - {at: [1.85, 0], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[10.1, 5.8], [10.1, 10.4], [5.7, 10.4], [5.7, 5.8]]
    floor: tiles dcdad4
    walls: matt e4e8e6
    lights: [[7.9, 8.1]]
    facings:
      - {wall: east, along: [7.53, 8.13], up: [.9, 1.47], of: metro}
      - {wall: east, along: [8.13, 8.73], up: [.9, 1.7], of: metro}
      - {wall: east, along: [8.73, 9.23], up: [.9, 1.47], of: metro}
      - {wall: south, along: [6.65, 7.25], up: [.9, 1.47], of: metro}
      - {wall: south, along: [7.25, 8.05], up: [.9, 1.24], of: metro}
      - {wall: south, along: [8.05, 9.85], up: [.9, 1.47], of: metro}
    things:
      - {category: fridge, name: kitchen_fridge, wall: south, along: 6.3, gap: .015, variant: 7}
      - {category: bell_pepper, on: kitchen_fridge, at: [0, -.13], yaw: -10}
      - {category: ready_meal, on: kitchen_fridge/shelf_1, at: [.02, -.06], yaw: 10, variant: 3}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [.2, -.09], yaw: -20, variant: 3}
      - {category: eggs, on: kitchen_fridge/shelf_1, at: [-.17, -.14]}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [-.1, -.11]}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: south, along: 6.95, gap: .015, variant: 2, size: [.6, .62, .9], color: white}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true}
      - {category: cup_and_saucer, on: kitchen_drawer_unit, at: [.2, -.18], variant: 3}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.02, .02], yaw: 25}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.05, .08], variant: 1}
      - {category: charger, on: kitchen_drawer_unit/bottom_drawer, at: [.12, .09], variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit, wall: south, along: 6.95, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [-.02, -.05], variant: 1}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [.02, -.04], yaw: 25, variant: 1}
      - {category: sink_unit, name: kitchen_sink_unit, wall: south, along: 7.65, gap: .015, variant: 5, size: [.8, .62, 1.26], color: white}
      - {category: spray_bottle, on: kitchen_sink_unit/left_cupboard, at: [.07, -.15], variant: 1}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [-.09, -.12], yaw: 25, variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: south, along: 8.35, gap: .015, variant: 5, size: [.6, .62, .9], color: white}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.07, .18], fixed: true, variant: 2}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.05, -.21], variant: 3}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.16, -.22], variant: 2}
      - {category: frying_pan, on: kitchen_cupboard_unit/cupboard, at: [.01, -.04], yaw: 25, variant: 3}
      - {category: jar, on: kitchen_cupboard_unit/shelf_1, at: [.05, -.18], yaw: -10, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: south, along: 8.35, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/left_cupboard, at: [.03, -.02], variant: 2}
      - {category: glass, on: kitchen_wall_unit2/right_cupboard, at: [-.02, -.05], yaw: -20, variant: 3}
      - {category: socket, wall: south, along: 8.35, gap: .005, height: 1.22, variant: 4}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: south, along: 8.95, gap: .015, variant: 2, size: [.6, .62, .9], color: white}
      - {category: dish_rack, on: kitchen_drawer_unit2, at: [.01, .11], variant: 2}
      - {category: light_bulb, on: kitchen_drawer_unit2/middle_drawer, at: [-.11, .11], variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: south, along: 8.95, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [.02, -.06]}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [-.01, -.04], yaw: -20}
      - {category: dishwasher, wall: south, along: 9.55, gap: .015, variant: 5}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: south, along: 9.55, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit4/left_cupboard, at: [-.04, -.04], yaw: -10}
      - {category: cup_and_saucer, on: kitchen_wall_unit4/right_cupboard, at: [-.01, -.03], yaw: -10, variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: east, along: 7.83, gap: .015, variant: 5, size: [.6, .62, .9], color: white}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08]}
      - {category: snack_box, on: kitchen_cupboard_unit2/cupboard, at: [.01, -.15], yaw: -10}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/cupboard, at: [.19, -.12], yaw: -20}
      - {category: flour_bag, on: kitchen_cupboard_unit2/shelf_1, at: [-.07, -.14], yaw: -20, variant: 3}
      - {category: bottle, on: kitchen_cupboard_unit2/shelf_1, at: [.09, -.14], variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit5, wall: east, along: 7.83, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit5/left_cupboard, at: [.01, -.04], yaw: -20, variant: 1}
      - {category: mug, on: kitchen_wall_unit5/right_cupboard, at: [0, -.04], variant: 1}
      - {category: socket, wall: east, along: 7.83, gap: .005, height: 1.22, variant: 5}
      - {category: drawer_unit, name: kitchen_drawer_unit3, wall: east, along: 8.43, gap: .015, variant: 2, size: [.6, .62, .9], color: white}
      - {category: hob, on: kitchen_drawer_unit3}
      - {category: spatula, on: kitchen_drawer_unit3/top_drawer, at: [.02, .1]}
      - {category: extractor_hood, wall: east, along: 8.43, gap: .005, height: 1.67, variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: east, along: 8.98, gap: .015, variant: 5, size: [.5, .62, .9], color: white}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21]}
      - {category: kitchen_roll, on: kitchen_cupboard_unit3, at: [.09, .19], variant: 2}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15], variant: 3}
      - {category: colander, on: kitchen_cupboard_unit3/cupboard, at: [0, -.06], variant: 2}
      - {category: grater, on: kitchen_cupboard_unit3/shelf_1, at: [.03, -.14], yaw: -10}
      - {category: oven_unit, name: kitchen_oven_unit, wall: east, along: 9.55, gap: .015, variant: 1, color: white}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [-.07, -.06], yaw: 10, variant: 2}
      - {category: dining_table, name: kitchen_dining_table, at: [7.505, 8.3], yaw: -90, variant: 7}
      - {category: fruit_bowl, on: kitchen_dining_table, variant: 1}
      - {category: chair, at: [6.846, 8.63], yaw: 90, color: white}
      - {category: chair, at: [6.846, 7.97], yaw: 90, color: white}
      - {category: chair, at: [8.164, 8.63], yaw: -90, color: white}
      - {category: chair, at: [8.164, 7.97], yaw: -90, color: white}
      - {category: radiator, wall: north, along: 7.9, gap: .01, variant: 1}
      - {category: bin, wall: north, along: 7.2, gap: .03, variant: 2}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: west, along: 8.2, gap: .005, height: 1.56, variant: 4}
      - {category: bowl, on: kitchen_wall_shelf, at: [-.15, 0], variant: 1}
      - {category: moka_pot, on: kitchen_wall_shelf, at: [-.41, 0], yaw: -20, variant: 2}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [.1, -.01], yaw: -20, variant: 1}
      - {category: clock, wall: north, along: 9.2, gap: .005, height: 1.8, variant: 2}
      - {category: calendar, wall: east, along: 6.9, gap: .005, height: 1.3}
      - {category: picture, wall: west, along: 7.1, gap: .005, height: 1.3, variant: 6}

  living_room:
    outline: [[10.1, 0], [10.1, 5.8], [5.7, 5.8], [5.7, 0]]
    floor: planks e6cfa8
    walls: matt f2f0ea
    lights: [[7.9, 1.45], [7.9, 4.35]]
    things:
      - {category: side_table, name: living_room_side_table, wall: east, along: 2.88, gap: .1, variant: 6}
      - {category: table_lamp, on: living_room_side_table, at: [.04, .09]}
      - {category: sofa, wall: east, along: 1.52, gap: .03, variant: 5, color: grey}
      - {category: coffee_table, name: living_room_coffee_table, at: [8.21, 1.52], yaw: 90, variant: 5}
      - {category: remote, on: living_room_coffee_table, at: [.16, -.09], yaw: -20, variant: 2}
      - {category: mug, on: living_room_coffee_table, at: [-.29, -.01], yaw: -10, variant: 2}
      - {category: tissue_box, on: living_room_coffee_table, at: [.37, .07]}
      - {category: glass, on: living_room_coffee_table, at: [-.45, .14], yaw: -20, variant: 1}
      - {category: rug, at: [8.39, 1.52], yaw: 90, variant: 2, color: blue}
      - {category: picture, wall: east, along: 1.52, gap: .005, height: 1.25, variant: 7}
      - {category: tv_stand, name: living_room_tv_stand, wall: west, along: 1.4, gap: .015, variant: 6}
      - {category: tv, on: living_room_tv_stand, variant: 3}
      - {category: book, on: living_room_tv_stand, at: [.7, 0], variant: 2}
      - {category: camera, on: living_room_tv_stand/shelf_1, at: [.03, -.05], yaw: 25, variant: 3}
      - {category: torch, on: living_room_tv_stand/right_cupboard, at: [-.06, -.05], yaw: -20, variant: 3}
      - {category: curtains, wall: south, along: 7.9, gap: .045, height: .04, variant: 5, size: [2.7, .1, 2.3], color: blue}
      - {category: radiator, wall: south, along: 7.9, gap: .01, variant: 2}
      - {category: armchair, wall: north, along: 6.22, gap: .15, variant: 6, color: blue}
      - {category: bookshelf, name: living_room_bookshelf, wall: east, along: 4.1, gap: .015, variant: 3}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.12, -.02], variant: 3}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [-.01, -.01], variant: 2}
      - {category: bowl, on: living_room_bookshelf/shelf_3, at: [.04, -.03]}
      - {category: speaker, on: living_room_bookshelf/shelf_3, at: [-.17, 0], yaw: 25}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [-.02, -.02], variant: 1}
      - {category: book, on: living_room_bookshelf/shelf_5, at: [.3, -.01], variant: 3}
      - {category: speaker, on: living_room_bookshelf/shelf_5, yaw: 10, variant: 2}
      - {category: floor_lamp, wall: north, along: 9.81, gap: .05, variant: 7}
      - {category: plant, wall: north, along: 9.3, gap: .05, variant: 3}
      - {category: sideboard, name: living_room_sideboard, wall: north, along: 7.6, gap: .015, variant: 3}
      - {category: vase, on: living_room_sideboard, at: [-.53, .03], variant: 3}
      - {category: bowl, on: living_room_sideboard}
      - {category: mixing_bowl, on: living_room_sideboard/left_cupboard, at: [0, -.03], variant: 2}
      - {category: bowl, on: living_room_sideboard/shelf_1, at: [-.1, -.06], yaw: 10, variant: 3}
      - {category: mirror, wall: north, along: 7.6, gap: .005, height: 1.35, variant: 6}
      - {category: picture, wall: north, along: 8.8, gap: .005, height: 1.3, variant: 8}
      - {category: flower_picture, wall: west, along: 1.2, gap: .005, height: 1.3, variant: 4}
      - {category: clock, wall: west, along: 4.6, gap: .005, height: 1.8, variant: 3}
      - {category: socket, wall: east, along: 2.8, gap: .005, height: .4, variant: 6}

  hall:
    outline: [[5.7, 0], [5.7, 10.4], [3.9, 10.4], [3.9, 0]]
    floor: planks e6cfa8
    walls: matt f2f0ea
    lights: [[4.8, 2.6], [4.8, 7.8]]
    things:
      - {category: mat, wall: north, along: 4.8, gap: .15, variant: 6}
      - {category: coat_rack, wall: east, along: 8.6, gap: .005, height: .8, variant: 2}
      - {category: shoes, wall: east, along: 8.8, gap: .05, variant: 4}
      - {category: shoes, wall: east, along: 8.45, gap: .07, variant: 5}
      - {category: console_table, name: hall_console_table, wall: west, along: 8.6, gap: .015, variant: 2}
      - {category: vase, on: hall_console_table, at: [.42, 0], variant: 3}
      - {category: cap, on: hall_console_table, at: [.13, 0], variant: 1}
      - {category: mirror, wall: west, along: 8.6, gap: .005, height: 1.1, variant: 7}
      - {category: rug, at: [4.8, 5.2], yaw: 90, variant: 2, size: [2.6, .75, .008], color: blue}
      - {category: handbag, wall: east, along: 8.183, gap: .05, variant: 5}
      - {category: plant, wall: east, along: .376, gap: .05, variant: 4}
      - {category: flower_picture, wall: east, along: 6, gap: .005, height: 1.3, variant: 5}
      - {category: picture, wall: west, along: 6.4, gap: .005, height: 1.3, variant: 9}
      - {category: flower_picture, wall: east, along: 7.1, gap: .005, height: 1.3, variant: 6}

  bedroom:
    outline: [[3.9, 6.5], [3.9, 10.4], [0, 10.4], [0, 6.5]]
    floor: planks e6cfa8
    walls: matt f2f0ea
    lights: [[1.95, 8.45]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: south, along: 3.09, gap: .015}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 3}
      - {category: batteries, on: bedroom_nightstand/bottom_drawer, at: [.09, .08], yaw: 10, variant: 3}
      - {category: bed, wall: south, along: 1.95, gap: .015, variant: 6, color: grey}
      - {category: picture, wall: south, along: 1.95, gap: .005, height: 1.35, variant: 10}
      - {category: nightstand, name: bedroom_nightstand2, wall: south, along: .81, gap: .015}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 1}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 1}
      - {category: curtains, wall: west, along: 8.45, gap: .045, height: .04, variant: 5, size: [2.1, .1, 2.3], color: blue}
      - {category: radiator, wall: west, along: 8.45, gap: .01, variant: 4}
      - {category: wardrobe, name: bedroom_wardrobe, wall: north, along: .95, gap: .015}
      - {category: folded_clothes, on: bedroom_wardrobe/left_door_shelf_1, at: [-.02, -.02], yaw: -20, variant: 3}
      - {category: jeans, on: bedroom_wardrobe/left_door_shelf_2, at: [-.07, -.02], variant: 1}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: north, along: 2.15, gap: .015, variant: 5}
      - {category: book, on: bedroom_chest_of_drawers, at: [-.16, .01], yaw: 10}
      - {category: vase, on: bedroom_chest_of_drawers, at: [.26, -.04], variant: 2}
      - {category: mirror, wall: north, along: 2.15, gap: .005, height: 1.15, variant: 8}
      - {category: laundry_basket, wall: east, along: 8.25, gap: .05}
      - {category: picture, wall: east, along: 7.95, gap: .005, height: 1.3, variant: 11}
      - {category: socket, wall: east, along: 7.05, gap: .005, height: .4, variant: 7}

  bathroom:
    outline: [[3.9, 3.8], [3.9, 6.5], [0, 6.5], [0, 3.8]]
    floor: tiles b4b8ba
    walls: matt f0f1ee
    lights: [[1.95, 5.15]]
    facings:
      - {wall: east, along: [3.8, 6.5], up: [.1, 1.3], of: metro}
      - {wall: north, along: [0, 3.9], up: [.1, 1.3], of: metro}
      - {wall: south, along: [0, 3.9], up: [.1, 1.3], of: metro}
      - {wall: west, along: [3.8, 6.5], up: [.1, 1.3], of: metro}
    things:
      - {category: shower, wall: west, along: 4.33, gap: .015, variant: 6}
      - {category: mat, at: [1.275, 4.33], yaw: -90, variant: 7, color: blue}
      - {category: toilet, wall: north, along: 1.35, gap: .015, variant: 1}
      - {category: toilet_roll, wall: north, along: 1.69, gap: .05, variant: 6}
      - {category: washbasin, wall: south, along: 2.05, gap: .015, variant: 1}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: south, along: 2.05, gap: .005, height: 1.08, variant: 5, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0]}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0]}
      - {category: mirror, wall: south, along: 2.05, gap: .005, height: 1.45, variant: 9, size: [.6, .03, .66]}
      - {category: towel_rail, wall: east, along: 6.031, gap: .005, height: .7, variant: 2, color: blue}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: north, along: 2.15, gap: .005, height: 1.2, variant: 3}
      - {category: pill_bottle, on: bathroom_medicine_cabinet, at: [.08, -.02], yaw: -20, variant: 2}
      - {category: cough_syrup, on: bathroom_medicine_cabinet, at: [-.06, -.03], yaw: -10, variant: 1}
      - {category: washing_machine, wall: north, along: .38, gap: .015}
      - {category: bin, wall: north, along: 3.45, gap: .03, variant: 3}

  second_bedroom:
    kind: bedroom
    outline: [[3.9, 0], [3.9, 3.8], [0, 3.8], [0, 0]]
    floor: planks e6cfa8
    walls: matt f2f0ea
    lights: [[1.95, 1.9]]
    things:
      - {category: single_bed, name: second_bedroom_single_bed, wall: north, along: 3.34, gap: .015, size: [.96, 2, .92], color: blue}
      - {category: book, on: second_bedroom_single_bed, at: [.09, -.21], yaw: -20, variant: 3}
      - {category: t_shirt, on: second_bedroom_single_bed, at: [.02, .15], yaw: -10, variant: 3}
      - {category: picture, wall: north, along: 3.34, gap: .005, height: 1.35, variant: 12}
      - {category: nightstand, name: second_bedroom_nightstand, wall: north, along: 2.48, gap: .015}
      - {category: table_lamp, on: second_bedroom_nightstand, at: [-.09, .06], variant: 1}
      - {category: wristwatch, on: second_bedroom_nightstand, at: [.1, -.14], variant: 2}
      - {category: tape, on: second_bedroom_nightstand/top_drawer, at: [.05, .05], yaw: 10, variant: 3}
      - {category: torch, on: second_bedroom_nightstand/bottom_drawer, at: [.03, .04], variant: 2}
      - {category: radiator, wall: south, along: 1.85, gap: .01, variant: 5}
      - {category: desk, name: second_bedroom_desk, wall: west, along: 2.1, gap: .015, variant: 1, size: [1.2, .65, .74]}
      - {category: laptop, on: second_bedroom_desk, variant: 1}
      - {category: desk_lamp, on: second_bedroom_desk, at: [-.38, .18], variant: 3}
      - {category: notebook, on: second_bedroom_desk, at: [.42, .01]}
      - {category: stapler, on: second_bedroom_desk, at: [-.48, -.18], variant: 3}
      - {category: tape, on: second_bedroom_desk/middle_drawer, at: [-.09, .09], yaw: -10, variant: 3}
      - {category: ruler, on: second_bedroom_desk/bottom_drawer, at: [0, .12]}
      - {category: office_chair, at: [1.129, 1.85], yaw: -90, variant: 1}
      - {category: picture, wall: west, along: 2.1, gap: .005, height: 1.4, variant: 13}
      - {category: chest_of_drawers, name: second_bedroom_chest_of_drawers, wall: north, along: 1.45, gap: .015, variant: 5}
      - {category: candle, on: second_bedroom_chest_of_drawers, at: [-.25, -.09], yaw: 10, variant: 2}
      - {category: camera, on: second_bedroom_chest_of_drawers, at: [.18, .05], yaw: -10, variant: 2}
      - {category: herb_pot, on: second_bedroom_chest_of_drawers, at: [-.19, .09], variant: 2}
      - {category: mirror, wall: north, along: 1.45, gap: .005, height: 1.15, variant: 10}
      - {category: storage_chest, wall: south, along: 1.95, gap: .15, variant: 3}
      - {category: electric_fan, wall: south, along: .246, gap: .08, variant: 2}
      - {category: picture, wall: east, along: 2.4, gap: .005, height: 1.3, variant: 14}
