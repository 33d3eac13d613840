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
  - {at: [0, 7.95], width: .6, up: [1.3, 2.15]}
  - {at: [0, 9.5], width: .9, up: [1.1, 2.1]}
  - {at: [6.05, 10.4], width: 1.3, up: [.9, 2.1]}
  - {at: [13, 8.2], width: 1.9, up: [.85, 2.1]}
  - {at: [2, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [5.25, 0], width: .9, up: [1.4, 2.1]}
  - {at: [8.45, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [11.9, 0], width: .9, up: [1.4, 2.1]}

rooms:
  kitchen:
    outline: [[4, 6], [4, 10.4], [0, 10.4], [0, 6]]
    floor: tiles cfc8b6
    walls: matt dfe5d4
    lights: [[2, 8.2]]
    facings:
      - {wall: north, along: [.83, 1.43], up: [.9, 1.47], of: metro f2eedc}
      - {wall: north, along: [1.43, 2.03], up: [.9, 1.7], of: metro f2eedc}
      - {wall: north, along: [2.03, 2.53], up: [.9, 1.47], of: metro f2eedc}
      - {wall: west, along: [6.95, 7.55], up: [.9, 1.47], of: metro f2eedc}
      - {wall: west, along: [7.55, 8.35], up: [.9, 1.24], of: metro f2eedc}
      - {wall: west, along: [8.35, 8.95], up: [.9, 1.47], of: metro f2eedc}
    things:
      - {category: fridge, name: kitchen_fridge, wall: west, along: 6.6, gap: .015, variant: 7}
      - {category: bell_pepper, on: kitchen_fridge, at: [-.19, -.12], yaw: 10, variant: 3}
      - {category: butter, on: kitchen_fridge/shelf_1, at: [.02, -.1], yaw: 25}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [-.22, -.11], variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: west, along: 7.25, gap: .015, variant: 4, size: [.6, .62, .9], color: green}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 3}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.07, .03], yaw: -20}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.11, .04], yaw: 25, variant: 2}
      - {category: charger, on: kitchen_drawer_unit/bottom_drawer, at: [-.02, .09], variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit, wall: west, along: 7.25, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: green}
      - {category: glass, on: kitchen_wall_unit/left_cupboard, at: [0, -.06], yaw: 25, variant: 3}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [-.02, -.07], variant: 3}
      - {category: sink_unit, name: kitchen_sink_unit, wall: west, along: 7.95, gap: .015, variant: 3, size: [.8, .62, 1.26], color: green}
      - {category: bleach, on: kitchen_sink_unit/left_cupboard, at: [-.01, -.17], yaw: 25, variant: 2}
      - {category: mat, at: [.995, 7.95], yaw: -90, variant: 4, color: green}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: west, along: 8.65, gap: .015, variant: 5, size: [.6, .62, .9], color: green}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.03, .18], fixed: true, variant: 3}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.1, -.21]}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.23, -.22], variant: 3}
      - {category: pot, on: kitchen_cupboard_unit/cupboard, at: [-.02, -.07], yaw: 10, variant: 1}
      - {category: jar, on: kitchen_cupboard_unit/shelf_1, at: [-.02, -.1], yaw: 10, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: west, along: 8.65, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: green}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/left_cupboard, at: [0, -.02], yaw: 25}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [-.02, -.04], yaw: -10, variant: 2}
      - {category: socket, wall: west, along: 8.65, gap: .005, height: 1.22, variant: 14}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: north, along: 1.13, gap: .015, variant: 5, size: [.6, .62, .9], color: green}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 2}
      - {category: cereal_box, on: kitchen_cupboard_unit2/cupboard, at: [-.15, -.16], variant: 1}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/shelf_1, at: [.05, -.15], yaw: -20, variant: 1}
      - {category: tin, on: kitchen_cupboard_unit2/shelf_1, at: [-.16, -.15], yaw: -10, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: north, along: 1.13, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: green}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [.01, -.05], yaw: -20}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [-.02, -.06], yaw: -10, variant: 2}
      - {category: socket, wall: north, along: 1.13, gap: .005, height: 1.22, variant: 15}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: north, along: 1.73, gap: .015, variant: 4, size: [.6, .62, .9], color: green}
      - {category: hob, on: kitchen_drawer_unit2, variant: 1}
      - {category: spatula, on: kitchen_drawer_unit2/top_drawer, at: [.03, .05], yaw: -20, variant: 2}
      - {category: extractor_hood, wall: north, along: 1.73, gap: .005, height: 1.67, variant: 11}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: north, along: 2.28, gap: .015, variant: 5, size: [.5, .62, .9], color: green}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 1}
      - {category: kitchen_timer, on: kitchen_cupboard_unit3, at: [.1, .25], variant: 1}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [-.01, -.15], variant: 2}
      - {category: grater, on: kitchen_cupboard_unit3/cupboard, at: [-.14, -.14], yaw: -20, variant: 2}
      - {category: colander, on: kitchen_cupboard_unit3/shelf_1, at: [.03, -.08], variant: 1}
      - {category: oven_unit, name: kitchen_oven_unit, wall: north, along: 2.85, gap: .015, variant: 5, color: green}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [-.05, -.03], yaw: 25, variant: 2}
      - {category: prep_counter, name: kitchen_prep_counter, at: [2.495, 7.8], yaw: 90, variant: 6, color: green}
      - {category: fruit_bowl, on: kitchen_prep_counter, at: [-.58, 0]}
      - {category: plate_stack, on: kitchen_prep_counter/left_cupboard_shelf_1, at: [.02, -.08], yaw: -20, variant: 1}
      - {category: jug, on: kitchen_prep_counter/middle_cupboard_shelf_1, at: [.09, -.15], variant: 1}
      - {category: wine_glass, on: kitchen_prep_counter/right_cupboard_shelf_1, at: [-.07, -.13], yaw: -20, variant: 2}
      - {category: bar_stool, at: [1.906, 7.4], yaw: 90, variant: 3, color: white}
      - {category: bar_stool, at: [1.906, 8.2], yaw: 90, variant: 3, color: white}
      - {category: freezer, name: kitchen_freezer, wall: south, along: 3.3, gap: .015, variant: 3}
      - {category: pizza, on: kitchen_freezer, at: [.04, -.05], variant: 2}
      - {category: bin, wall: north, along: .3, gap: .03, variant: 4}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: south, along: 2.4, gap: .005, height: 1.56, variant: 4}
      - {category: mug, on: kitchen_wall_shelf, at: [.47, -.02], yaw: -10, variant: 3}
      - {category: herb_pot, on: kitchen_wall_shelf, at: [.09, 0], yaw: 10}
      - {category: moka_pot, on: kitchen_wall_shelf, at: [-.21, 0]}
      - {category: jar, on: kitchen_wall_shelf, at: [-.44, -.01], yaw: 25, variant: 1}
      - {category: clock, wall: south, along: 1.3, gap: .005, height: 1.8, variant: 1}

  dining_room:
    outline: [[8.1, 6], [8.1, 10.4], [4, 10.4], [4, 6]]
    floor: planks d4ae82
    walls: matt cfdac8
    lights: [[6.05, 8.2]]
    things:
      - {category: dining_table, at: [6.055, 8.2], yaw: -90, variant: 5}
      - {category: chair, at: [5.396, 8.53], yaw: 90, variant: 1, color: white}
      - {category: chair, at: [5.396, 7.87], yaw: 90, variant: 1, color: white}
      - {category: chair, at: [6.714, 8.53], yaw: -90, variant: 1, color: white}
      - {category: chair, at: [6.714, 7.87], yaw: -90, variant: 1, color: white}
      - {category: rug, at: [6.055, 8.2], yaw: -90, variant: 4, size: [2.4, 2.1, .008], color: green}
      - {category: curtains, wall: north, along: 6.05, gap: .045, height: .04, variant: 7, size: [2.1, .1, 2.3], color: green}
      - {category: radiator, wall: north, along: 6.05, gap: .01, variant: 4}
      - {category: plant, wall: south, along: 4.75, gap: .05, variant: 2}
      - {category: floor_lamp, wall: north, along: 4.65, gap: .05, variant: 5}
      - {category: picture, wall: north, along: 7.45, gap: .005, height: 1.3, variant: 6}
      - {category: picture, wall: south, along: 7.15, gap: .005, height: 1.3, variant: 7}

  living_room:
    outline: [[13, 6], [13, 10.4], [8.1, 10.4], [8.1, 6]]
    floor: planks d4ae82
    walls: matt dfe5d4
    lights: [[10.55, 8.2]]
    things:
      - {category: tv_stand, name: living_room_tv_stand, wall: north, along: 10.55, gap: .015, variant: 3}
      - {category: tv, on: living_room_tv_stand, variant: 1}
      - {category: bowl, on: living_room_tv_stand, at: [.7, .03], variant: 2}
      - {category: herb_pot, on: living_room_tv_stand/shelf_1, at: [.1, -.03], yaw: -20}
      - {category: camera, on: living_room_tv_stand/shelf_1, at: [-.18, -.06], yaw: -10}
      - {category: sofa, at: [10.55, 7.325], yaw: 180, variant: 5, color: brown}
      - {category: coffee_table, name: living_room_coffee_table, at: [10.55, 8.665], variant: 7}
      - {category: remote, on: living_room_coffee_table, at: [-.44, 0], yaw: 10}
      - {category: book, on: living_room_coffee_table, at: [.17, -.06], variant: 2}
      - {category: candle, on: living_room_coffee_table, at: [-.14, .01], yaw: 25, variant: 1}
      - {category: glass, on: living_room_coffee_table, at: [.08, .11]}
      - {category: rug, at: [10.55, 8.485], variant: 4, color: green}
      - {category: curtains, wall: east, along: 8.2, gap: .045, height: .04, variant: 7, size: [2.7, .1, 2.3], color: green}
      - {category: radiator, wall: east, along: 8.2, gap: .01, variant: 5}
      - {category: armchair, wall: south, along: 12.35, gap: .15, variant: 6, color: green}
      - {category: bookshelf, name: living_room_bookshelf, wall: north, along: 9.15, gap: .015}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.04, -.03]}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [.17, -.02], variant: 3}
      - {category: bowl, on: living_room_bookshelf/shelf_3, at: [.11, -.02]}
      - {category: book, on: living_room_bookshelf/shelf_3, at: [-.08, 0]}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [0, -.02]}
      - {category: candle, on: living_room_bookshelf/shelf_5, at: [.03, -.02], yaw: -20}
      - {category: herb_pot, on: living_room_bookshelf/shelf_5, at: [-.18, -.01], yaw: -10}
      - {category: speaker, on: living_room_bookshelf/shelf_5, at: [.27, 0], yaw: 10, variant: 1}
      - {category: floor_lamp, wall: east, along: 10.11, gap: .05, variant: 6}
      - {category: plant, wall: south, along: 8.75, gap: .05, variant: 3}
      - {category: picture, wall: south, along: 10.55, gap: .005, height: 1.3, variant: 8}
      - {category: picture, wall: north, along: 11.05, gap: .005, height: 1.3, variant: 9}
      - {category: flower_picture, wall: south, along: 11.95, gap: .005, height: 1.3}
      - {category: socket, wall: south, along: 9.55, gap: .005, height: .4, variant: 16}

  hall:
    outline: [[13, 4.1], [13, 6], [0, 6], [0, 4.1]]
    floor: planks d4ae82
    walls: matt f0ecdc
    lights: [[3.25, 5.05], [9.75, 5.05]]
    things:
      - {category: mat, wall: east, along: 5, gap: .15, variant: 4}
      - {category: coat_rack, wall: north, along: 12.37, gap: .005, height: .8, variant: 7}
      - {category: shoes, wall: north, along: 12.17, gap: .05, variant: 3}
      - {category: shoes, wall: north, along: 12.52, gap: .07, variant: 4}
      - {category: console_table, name: hall_console_table, wall: north, along: 11.27, gap: .015, variant: 2}
      - {category: vase, on: hall_console_table, at: [.42, .04]}
      - {category: herb_pot, on: hall_console_table, at: [-.31, -.01], variant: 2}
      - {category: mirror, wall: north, along: 11.27, gap: .005, height: 1.1, variant: 6}
      - {category: rug, at: [6.5, 5.05], variant: 4, size: [2.6, .75, .008], color: green}
      - {category: boots, wall: north, along: 12.743, gap: .05, variant: 2}
      - {category: backpack, wall: south, along: 11.5, gap: .05, variant: 7}
      - {category: plant, wall: south, along: .376, gap: .05, variant: 4}
      - {category: flower_picture, wall: north, along: 1.3, gap: .005, height: 1.3, variant: 1}
      - {category: picture, wall: south, along: 7.9, gap: .005, height: 1.3, variant: 10}
      - {category: flower_picture, wall: north, along: 7.9, gap: .005, height: 1.3, variant: 2}
      - {category: flower_picture, wall: south, along: 1.8, gap: .005, height: 1.3, variant: 3}

  bedroom:
    outline: [[4, 0], [4, 4.1], [0, 4.1], [0, 0]]
    floor: planks d4ae82
    walls: matt dfe5d4
    lights: [[2, 2.05]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: west, along: .91, gap: .015, variant: 1}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 1}
      - {category: bed, wall: west, along: 2.05, gap: .015, color: brown}
      - {category: picture, wall: west, along: 2.05, gap: .005, height: 1.35, variant: 11}
      - {category: nightstand, name: bedroom_nightstand2, wall: west, along: 3.19, gap: .015, variant: 1}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 2}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 2}
      - {category: curtains, wall: south, along: 2, gap: .045, height: .04, variant: 7, size: [2.1, .1, 2.3], color: green}
      - {category: radiator, wall: south, along: 2, gap: .01, variant: 6}
      - {category: wardrobe, name: bedroom_wardrobe, wall: east, along: .95, gap: .015, variant: 3}
      - {category: folded_clothes, on: bedroom_wardrobe/left_door_shelf_1, at: [.03, -.04], yaw: 10}
      - {category: folded_clothes, on: bedroom_wardrobe/right_door_shelf_1, at: [.01, -.04]}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: east, along: 2.25, gap: .015, variant: 1}
      - {category: vase, on: bedroom_chest_of_drawers, at: [.05, -.08], variant: 3}
      - {category: book, on: bedroom_chest_of_drawers, at: [-.21, -.03], yaw: 10}
      - {category: camera, on: bedroom_chest_of_drawers, at: [.34, -.07], yaw: 25, variant: 3}
      - {category: light_bulb, on: bedroom_chest_of_drawers/top_drawer, at: [-.06, .09], yaw: 25, variant: 3}
      - {category: light_bulb, on: bedroom_chest_of_drawers/middle_drawer, at: [.19, .11], variant: 3}
      - {category: batteries, on: bedroom_chest_of_drawers/bottom_drawer, at: [.09, .11], yaw: -10, variant: 3}
      - {category: mirror, wall: east, along: 2.25, gap: .005, height: 1.15, variant: 7}
      - {category: laundry_basket, wall: north, along: .8, gap: .05, variant: 7}
      - {category: plant, wall: north, along: 1.7, gap: .05, variant: 5}
      - {category: flower_picture, wall: north, along: 1.3, gap: .005, height: 1.3, variant: 4}
      - {category: picture, wall: west, along: .85, gap: .005, height: 1.3, variant: 12}
      - {category: socket, wall: north, along: 2.2, gap: .005, height: .4, variant: 17}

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
      - {category: bath, wall: east, along: .93, gap: .015, variant: 4}
      - {category: mat, at: [5.365, .93], yaw: 90, variant: 5, color: green}
      - {category: toilet, wall: west, along: 1.35, gap: .015}
      - {category: toilet_roll, wall: west, along: 1.69, gap: .05, variant: 2}
      - {category: washbasin, wall: west, along: 2.05, gap: .015, variant: 5}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: west, along: 2.05, gap: .005, height: 1.08, variant: 5, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 3}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 1}
      - {category: shampoo, on: bathroom_wall_shelf, at: [.1, 0], yaw: 25, variant: 1}
      - {category: mirror, wall: west, along: 2.05, gap: .005, height: 1.45, variant: 8, size: [.6, .03, .66]}
      - {category: towel_rail, wall: east, along: 2.25, gap: .005, height: .7, variant: 3, color: green}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: north, along: 4.65, gap: .005, height: 1.2, variant: 5}
      - {category: medicine_box, on: bathroom_medicine_cabinet, at: [.07, -.04], yaw: 10, variant: 2}
      - {category: pill_bottle, on: bathroom_medicine_cabinet, at: [-.05, -.02], variant: 2}
      - {category: laundry_basket, wall: south, along: 4.36, gap: .05, variant: 8}
      - {category: bin, wall: west, along: 3.55, gap: .03, variant: 5}

  second_bedroom:
    kind: bedroom
    outline: [[10.8, 0], [10.8, 4.1], [6.5, 4.1], [6.5, 0]]
    floor: planks d4ae82
    walls: matt f0ecdc
    lights: [[8.65, 2.05]]
    things:
      - {category: single_bed, wall: south, along: 10.27, gap: .015, variant: 3, size: [.9, 1.96, .84], color: green}
      - {category: picture, wall: south, along: 10.27, gap: .005, height: 1.35, variant: 13}
      - {category: nightstand, name: second_bedroom_nightstand, wall: south, along: 9.44, gap: .015, variant: 1}
      - {category: table_lamp, on: second_bedroom_nightstand, at: [-.09, .06], variant: 2}
      - {category: glass, on: second_bedroom_nightstand, at: [.17, -.13], variant: 3}
      - {category: charger, on: second_bedroom_nightstand/bottom_drawer, at: [.02, .02], yaw: 25, variant: 2}
      - {category: radiator, wall: south, along: 8.45, gap: .01, variant: 7}
      - {category: desk, name: second_bedroom_desk, wall: north, along: 8.75, gap: .015, size: [1.4, .7, .74]}
      - {category: laptop, on: second_bedroom_desk, variant: 1}
      - {category: desk_lamp, on: second_bedroom_desk, at: [-.48, .2]}
      - {category: calculator, on: second_bedroom_desk, at: [.33, .1], yaw: 10}
      - {category: stapler, on: second_bedroom_desk, at: [.48, -.18], yaw: -10, variant: 1}
      - {category: office_chair, at: [8.5, 2.921], yaw: 180, variant: 2}
      - {category: picture, wall: north, along: 8.75, gap: .005, height: 1.4, variant: 14}
      - {category: chest_of_drawers, name: second_bedroom_chest_of_drawers, wall: west, along: .85, gap: .015, variant: 1}
      - {category: candle, on: second_bedroom_chest_of_drawers, at: [.2, 0], yaw: 25, variant: 2}
      - {category: speaker, on: second_bedroom_chest_of_drawers, at: [-.05, -.01], yaw: 25, variant: 3}
      - {category: torch, on: second_bedroom_chest_of_drawers/bottom_drawer, at: [-.25, .07], variant: 1}
      - {category: mirror, wall: west, along: .85, gap: .005, height: 1.15, variant: 9}
      - {category: guitar, wall: west, along: 3.828, gap: .08, variant: 2}
      - {category: picture, wall: west, along: 2.55, gap: .005, height: 1.3, variant: 15}
      - {category: picture, wall: east, along: 1.55, gap: .005, height: 1.3, variant: 16}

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
      - {category: toilet, wall: east, along: 1.35, gap: .015}
      - {category: toilet_roll, wall: east, along: 1.01, gap: .05, variant: 3}
      - {category: washbasin, wall: east, along: 2.05, gap: .015, variant: 6}
      - {category: wall_shelf, name: toilet_wall_shelf, wall: east, along: 2.05, gap: .005, height: 1.08, variant: 7, size: [.6, .13, .15]}
      - {category: soap_dispenser, on: toilet_wall_shelf, at: [.23, 0], variant: 1}
      - {category: mirror, wall: east, along: 2.05, gap: .005, height: 1.45, variant: 10, size: [.6, .03, .66]}
      - {category: towel_rail, wall: south, along: 12.2, gap: .005, height: .7, variant: 3, color: green}
      - {category: bin, wall: south, along: 11.026, gap: .03, variant: 6}
      - {category: plant, wall: west, along: 3.724, gap: .05, variant: 6}
      - {category: flower_picture, wall: west, along: 1.35, gap: .005, height: 1.3, variant: 5}
