# Generated: house, seed 11 (plan open_plan_house, style sage).
format: 1
kind: house
height: 2.8
start: [5, .71, 90]

doorways:
  - {at: [4, 12.1], door: door, name: bedroom_door, into: bedroom, opened: true}
  - {at: [4, 7.7], door: door, name: bathroom_door, into: bathroom, opened: true}
  - {at: [4, 2.5], door: door, name: second_bedroom_door, into: second_bedroom, hinge: right, opened: true}
  - {at: [4, .7], door: door, name: toilet_door, into: toilet, hinge: right, opened: true}
  - {at: [6, 6.4], width: 1.2}
  - {at: [8.25, 8.4], width: 3.7}
  - {at: [8.25, 4.4], width: 3.7}
  - {at: [5, 0], width: .96, door: front_door, name: front_door, into: hall, color: white}

windows:
  - {at: [10.5, 11.55], width: .6, up: [1.3, 2.15]}
  - {at: [9.35, 12.8], width: .9, up: [1.1, 2.1]}
  - {at: [10.5, 6.4], width: 1.3, up: [.9, 2.1]}
  - {at: [8.25, 0], width: 1.9, up: [.85, 2.1]}
  - {at: [10.5, .9], width: 1.3, up: [.9, 2.1]}
  - {at: [1.9, 12.8], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 7.1], width: .9, up: [1.4, 2.1]}
  - {at: [0, 3.8], width: 1.3, up: [.9, 2.1]}
  - {at: [0, .9], width: .9, up: [1.4, 2.1]}

rooms:
  kitchen:
    outline: [[10.5, 8.4], [10.5, 12.8], [6, 12.8], [6, 8.4]]
    floor: tiles cfc8b6
    walls: matt f0ecdc
    lights: [[8.25, 10.6]]
    facings:
      - {wall: east, along: [10.55, 11.15], up: [.9, 1.47], of: metro b5cfb0}
      - {wall: east, along: [11.15, 11.95], up: [.9, 1.24], of: metro b5cfb0}
      - {wall: east, along: [11.95, 12.55], up: [.9, 1.47], of: metro b5cfb0}
      - {wall: north, along: [6.38, 6.98], up: [.9, 1.47], of: metro b5cfb0}
      - {wall: north, along: [6.98, 7.58], up: [.9, 1.7], of: metro b5cfb0}
      - {wall: north, along: [7.58, 8.08], up: [.9, 1.47], of: metro b5cfb0}
    things:
      - {category: fridge, name: kitchen_fridge, wall: east, along: 10.2, gap: .015, variant: 1}
      - {category: bell_pepper, on: kitchen_fridge, at: [.16, -.15], yaw: 10, variant: 3}
      - {category: eggs, on: kitchen_fridge/shelf_1, at: [-.1, -.08], yaw: 10}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [.06, -.11], variant: 3}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [.21, -.16]}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: east, along: 10.85, gap: .015, variant: 5, size: [.6, .62, .9], color: green}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 1}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.08, .03], yaw: -20, variant: 3}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [0, .06], yaw: 10, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit, wall: east, along: 10.85, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: green}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [0, -.08]}
      - {category: cup_and_saucer, on: kitchen_wall_unit/right_cupboard, at: [0, -.02], yaw: -20, variant: 3}
      - {category: sink_unit, name: kitchen_sink_unit, wall: east, along: 11.55, gap: .015, variant: 5, size: [.8, .62, 1.26], color: green}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [.04, -.17], yaw: -10}
      - {category: mat, at: [9.505, 11.55], yaw: 90, variant: 4, color: green}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: east, along: 12.25, gap: .015, size: [.6, .62, .9], color: green}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.07, .18], fixed: true}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.06, -.21], variant: 1}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.17, -.22], variant: 2}
      - {category: frying_pan, on: kitchen_cupboard_unit/cupboard, at: [.03, -.08], variant: 2}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit/shelf_1, at: [-.16, -.17], variant: 2}
      - {category: cereal_box, on: kitchen_cupboard_unit/shelf_1, at: [.02, -.18]}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: east, along: 12.25, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: green}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [0, -.03], yaw: 25, variant: 2}
      - {category: glass, on: kitchen_wall_unit2/right_cupboard, at: [.03, -.04], yaw: -10, variant: 2}
      - {category: socket, wall: east, along: 12.25, gap: .005, height: 1.22, variant: 6}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: north, along: 6.68, gap: .015, size: [.6, .62, .9], color: green}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 3}
      - {category: snack_box, on: kitchen_cupboard_unit2/cupboard, at: [-.09, -.16], yaw: 25}
      - {category: tin, on: kitchen_cupboard_unit2/shelf_1, at: [.04, -.11], yaw: 25}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: north, along: 6.68, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: green}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [0, -.05], yaw: 10, variant: 2}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/right_cupboard, at: [-.01, -.03], yaw: -10, variant: 3}
      - {category: socket, wall: north, along: 6.68, gap: .005, height: 1.22, variant: 7}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: north, along: 7.28, gap: .015, variant: 5, size: [.6, .62, .9], color: green}
      - {category: hob, on: kitchen_drawer_unit2, variant: 2}
      - {category: spatula, on: kitchen_drawer_unit2/top_drawer, at: [.05, .05], yaw: -20}
      - {category: tongs, on: kitchen_drawer_unit2/middle_drawer, at: [-.03, .09], variant: 2}
      - {category: tape, on: kitchen_drawer_unit2/bottom_drawer, at: [-.19, .09]}
      - {category: extractor_hood, wall: north, along: 7.28, gap: .005, height: 1.67, variant: 6}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: north, along: 7.83, gap: .015, size: [.5, .62, .9], color: green}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 3}
      - {category: kitchen_timer, on: kitchen_cupboard_unit3, at: [.02, .25]}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [.01, -.15]}
      - {category: grater, on: kitchen_cupboard_unit3/cupboard, at: [-.12, -.17], yaw: -10, variant: 3}
      - {category: pot, on: kitchen_cupboard_unit3/shelf_1, at: [-.02, -.09], variant: 2}
      - {category: oven_unit, name: kitchen_oven_unit, wall: north, along: 8.4, gap: .015, variant: 6, color: green}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [0, -.09], variant: 1}
      - {category: prep_counter, name: kitchen_prep_counter, at: [7.85, 10.695], yaw: 180, variant: 5, color: green}
      - {category: fruit_bowl, on: kitchen_prep_counter, at: [-.58, 0], variant: 1}
      - {category: herb_pot, on: kitchen_prep_counter, at: [.63, -.05], variant: 2}
      - {category: wine_glass, on: kitchen_prep_counter/middle_cupboard_shelf_1, at: [.01, -.19], variant: 1}
      - {category: bar_stool, at: [8.25, 10.106], yaw: 180, variant: 5, color: white}
      - {category: bar_stool, at: [7.45, 10.106], yaw: 180, variant: 5, color: white}
      - {category: freezer, name: kitchen_freezer, wall: west, along: 9.1, gap: .015, variant: 7}
      - {category: fish, on: kitchen_freezer, at: [.03, -.09], variant: 3}
      - {category: bin, wall: east, along: 8.9, gap: .03, variant: 7}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: west, along: 10.5, gap: .005, height: 1.56}
      - {category: bowl, on: kitchen_wall_shelf, at: [.03, 0]}
      - {category: mug, on: kitchen_wall_shelf, at: [-.46, .03], variant: 2}
      - {category: herb_pot, on: kitchen_wall_shelf, at: [.45, 0], variant: 3}
      - {category: jar, on: kitchen_wall_shelf, at: [-.3, .02], variant: 1}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [.29, .03], yaw: -10, variant: 1}
      - {category: clock, wall: west, along: 11.8, gap: .005, height: 1.8, variant: 6}

  dining_room:
    outline: [[10.5, 4.4], [10.5, 8.4], [6, 8.4], [6, 4.4]]
    floor: planks d4ae82
    walls: matt cfdac8
    lights: [[8.25, 6.4]]
    things:
      - {category: dining_table, at: [8.255, 6.4], yaw: -90, variant: 5}
      - {category: chair, at: [7.596, 6.73], yaw: 90, variant: 1, color: white}
      - {category: chair, at: [7.596, 6.07], yaw: 90, variant: 1, color: white}
      - {category: chair, at: [8.914, 6.73], yaw: -90, variant: 1, color: white}
      - {category: chair, at: [8.914, 6.07], yaw: -90, variant: 1, color: white}
      - {category: curtains, wall: east, along: 6.4, gap: .045, height: .04, variant: 7, size: [2.1, .1, 2.3], color: green}
      - {category: radiator, wall: east, along: 6.4, gap: .01, variant: 4}
      - {category: plant, wall: west, along: 5.1, gap: .05, variant: 1}
      - {category: picture, wall: west, along: 4.9, gap: .005, height: 1.3, variant: 6}
      - {category: picture, wall: west, along: 7.5, gap: .005, height: 1.3, variant: 7}

  living_room:
    outline: [[10.5, 0], [10.5, 4.4], [6, 4.4], [6, 0]]
    floor: planks d4ae82
    walls: matt dfe5d4
    lights: [[8.25, 2.2]]
    things:
      - {category: side_table, name: living_room_side_table, wall: west, along: 1.12, gap: .1, variant: 4}
      - {category: table_lamp, on: living_room_side_table, at: [.05, .09], variant: 2}
      - {category: sofa, wall: west, along: 2.48, gap: .03, variant: 4, color: brown}
      - {category: coffee_table, name: living_room_coffee_table, at: [7.89, 2.48], yaw: -90, variant: 2}
      - {category: remote, on: living_room_coffee_table, at: [.06, -.04], yaw: 25, variant: 3}
      - {category: mug, on: living_room_coffee_table, at: [.41, .02], yaw: 25}
      - {category: rug, at: [7.71, 2.48], yaw: -90, variant: 6, color: green}
      - {category: picture, wall: west, along: 2.48, gap: .005, height: 1.25, variant: 8}
      - {category: tv_stand, name: living_room_tv_stand, wall: east, along: 2.2, gap: .015, variant: 7}
      - {category: tv, on: living_room_tv_stand, variant: 2}
      - {category: candle, on: living_room_tv_stand/shelf_1, at: [.02, -.09], yaw: 10}
      - {category: camera, on: living_room_tv_stand/shelf_1, at: [-.18, -.05], yaw: 25, variant: 1}
      - {category: curtains, wall: south, along: 8.25, gap: .045, height: .04, variant: 7, size: [2.7, .1, 2.3], color: green}
      - {category: radiator, wall: south, along: 8.25, gap: .01, variant: 5}
      - {category: armchair, wall: east, along: .7, gap: .15, color: green}
      - {category: bookshelf, name: living_room_bookshelf, wall: east, along: 3.5, gap: .015, variant: 5}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.11, -.02], variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [-.18, -.02], variant: 3}
      - {category: book, on: living_room_bookshelf/shelf_3, at: [.26, 0], yaw: -20, variant: 1}
      - {category: speaker, on: living_room_bookshelf/shelf_3, at: [.05, -.01], variant: 1}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [-.06, -.02], variant: 3}
      - {category: bowl, on: living_room_bookshelf/shelf_5, at: [-.2, -.01], yaw: 25, variant: 2}
      - {category: herb_pot, on: living_room_bookshelf/shelf_5, at: [.07, -.03], variant: 1}
      - {category: camera, on: living_room_bookshelf/shelf_5, at: [.25, -.04], variant: 2}
      - {category: floor_lamp, wall: west, along: .5, gap: .05}
      - {category: picture, wall: west, along: 1.4, gap: .005, height: 1.3, variant: 9}
      - {category: flower_picture, wall: east, along: 2.4, gap: .005, height: 1.3, variant: 6}
      - {category: socket, wall: west, along: 3.3, gap: .005, height: .4, variant: 8}

  hall:
    outline: [[6, 0], [6, 12.8], [4, 12.8], [4, 0]]
    floor: planks d4ae82
    walls: matt f0ecdc
    lights: [[5, 3.2], [5, 9.6]]
    things:
      - {category: mat, wall: south, along: 5, gap: .15, variant: 4}
      - {category: coat_rack, wall: east, along: .63, gap: .005, height: .8, variant: 1}
      - {category: shoes, wall: east, along: .83, gap: .05, variant: 3}
      - {category: console_table, name: hall_console_table, wall: east, along: 1.73, gap: .015, variant: 4}
      - {category: vase, on: hall_console_table, at: [.42, -.05], variant: 3}
      - {category: herb_pot, on: hall_console_table, at: [.04, -.03], yaw: 10}
      - {category: mirror, wall: east, along: 1.73, gap: .005, height: 1.1, variant: 4}
      - {category: rug, at: [5, 6.4], yaw: -90, variant: 6, size: [2.6, .75, .008], color: green}
      - {category: handbag, wall: east, along: .245, gap: .05, variant: 3}
      - {category: umbrella, wall: west, along: 1.4, gap: .05, variant: 7}
      - {category: plant, wall: north, along: 5.669, gap: .05, variant: 3}
      - {category: picture, wall: west, along: 4.4, gap: .005, height: 1.3, variant: 10}
      - {category: flower_picture, wall: west, along: 9.4, gap: .005, height: 1.3, variant: 7}
      - {category: picture, wall: east, along: 4.1, gap: .005, height: 1.3, variant: 11}

  bedroom:
    outline: [[4, 8.4], [4, 12.8], [0, 12.8], [0, 8.4]]
    floor: planks d4ae82
    walls: matt dfe5d4
    lights: [[2, 10.6]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: west, along: 9.46, gap: .015, variant: 4}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 2}
      - {category: charger, on: bedroom_nightstand/top_drawer, at: [.06, .03], yaw: -20, variant: 1}
      - {category: bed, name: bedroom_bed, wall: west, along: 10.6, gap: .015, variant: 1, color: brown}
      - {category: jeans, on: bedroom_bed, at: [.02, .09], variant: 2}
      - {category: picture, wall: west, along: 10.6, gap: .005, height: 1.35, variant: 12}
      - {category: rug, at: [1.975, 10.6], yaw: -90, variant: 6, size: [2.3, 1.4, .008], color: green}
      - {category: nightstand, name: bedroom_nightstand2, wall: west, along: 11.74, gap: .015, variant: 4}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 2}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14]}
      - {category: radiator, wall: north, along: 1.9, gap: .01, variant: 8}
      - {category: wardrobe, name: bedroom_wardrobe, wall: south, along: 3.2, gap: .015}
      - {category: t_shirt, on: bedroom_wardrobe/left_door_shelf_2, at: [0, -.01], yaw: -20, variant: 3}
      - {category: folded_clothes, on: bedroom_wardrobe/right_door_shelf_2, at: [-.03, -.03], yaw: 10, variant: 3}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: east, along: 10.9, gap: .015, variant: 3}
      - {category: book, on: bedroom_chest_of_drawers, at: [.12, .04], yaw: -20, variant: 2}
      - {category: camera, on: bedroom_chest_of_drawers, at: [-.1, .11], variant: 1}
      - {category: mirror, wall: east, along: 10.9, gap: .005, height: 1.15, variant: 5}
      - {category: laundry_basket, wall: north, along: .8, gap: .05, variant: 2}
      - {category: picture, wall: south, along: 1.4, gap: .005, height: 1.3, variant: 13}
      - {category: flower_picture, wall: west, along: 9.3, gap: .005, height: 1.3, variant: 8}
      - {category: socket, wall: east, along: 9.8, gap: .005, height: .4, variant: 9}

  bathroom:
    outline: [[4, 5.8], [4, 8.4], [0, 8.4], [0, 5.8]]
    floor: tiles a8b4a4
    walls: matt eef1e8
    lights: [[2, 7.1]]
    facings:
      - {wall: east, along: [5.8, 8.4], up: [.1, 1.3], of: metro b5cfb0}
      - {wall: north, along: [0, 4], up: [.1, 1.3], of: metro b5cfb0}
      - {wall: south, along: [0, 4], up: [.1, 1.3], of: metro b5cfb0}
      - {wall: west, along: [5.8, 8.4], up: [.1, 1.3], of: metro b5cfb0}
    things:
      - {category: bath, wall: west, along: 6.73, gap: .015, variant: 2}
      - {category: mat, at: [1.135, 6.73], yaw: -90, variant: 5, color: green}
      - {category: toilet, wall: north, along: 1.3, gap: .015, variant: 5}
      - {category: toilet_roll, wall: north, along: 1.64, gap: .05, variant: 2}
      - {category: washbasin, wall: north, along: 2, gap: .015, variant: 3}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: north, along: 2, gap: .005, height: 1.08, variant: 1, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 1}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0]}
      - {category: mirror, wall: north, along: 2, gap: .005, height: 1.45, variant: 6, size: [.6, .03, .66]}
      - {category: towel_rail, wall: east, along: 6.269, gap: .005, height: .7, color: green}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: south, along: 2.1, gap: .005, height: 1.2, variant: 1}
      - {category: medicine_box, on: bathroom_medicine_cabinet, at: [-.05, -.04], yaw: -10}
      - {category: washing_machine, wall: south, along: 3.5, gap: .015}
      - {category: bin, wall: south, along: 3, gap: .03, variant: 8}

  second_bedroom:
    kind: bedroom
    outline: [[4, 1.8], [4, 5.8], [0, 5.8], [0, 1.8]]
    floor: planks d4ae82
    walls: matt f0ecdc
    lights: [[2, 3.8]]
    things:
      - {category: single_bed, name: second_bedroom_single_bed, wall: east, along: 5.24, gap: .015, variant: 2, size: [.96, 2, .92], color: green}
      - {category: book, on: second_bedroom_single_bed, at: [-.08, -.02], yaw: -20, variant: 2}
      - {category: picture, wall: east, along: 5.24, gap: .005, height: 1.35, variant: 14}
      - {category: nightstand, name: second_bedroom_nightstand, wall: east, along: 4.38, gap: .015, variant: 4}
      - {category: table_lamp, on: second_bedroom_nightstand, at: [-.09, .06], variant: 1}
      - {category: torch, on: second_bedroom_nightstand/bottom_drawer, at: [-.02, .02], yaw: -10, variant: 3}
      - {category: curtains, wall: west, along: 3.8, gap: .045, height: .04, variant: 7, size: [2.1, .1, 2.3], color: green}
      - {category: radiator, wall: west, along: 3.8, gap: .01, variant: 9}
      - {category: desk, name: second_bedroom_desk, wall: south, along: 1.8, gap: .015, variant: 6, size: [1.4, .7, .74]}
      - {category: laptop, on: second_bedroom_desk, variant: 1}
      - {category: desk_lamp, on: second_bedroom_desk, at: [-.48, .2], variant: 3}
      - {category: stapler, on: second_bedroom_desk, at: [-.33, .03], yaw: -20, variant: 1}
      - {category: notebook, on: second_bedroom_desk, at: [.48, -.1], yaw: -10, variant: 2}
      - {category: takeaway_cup, on: second_bedroom_desk, at: [-.61, .01], yaw: -10, variant: 3}
      - {category: pen, on: second_bedroom_desk/top_drawer, at: [-.06, .1], yaw: 25}
      - {category: envelope, on: second_bedroom_desk/bottom_drawer, at: [-.02, .05], yaw: 25, variant: 2}
      - {category: office_chair, at: [2.05, 2.979], variant: 7}
      - {category: flower_picture, wall: south, along: 1.8, gap: .005, height: 1.4, variant: 9}
      - {category: wardrobe, name: second_bedroom_wardrobe, wall: north, along: .9, gap: .015}
      - {category: t_shirt, on: second_bedroom_wardrobe/left_door_shelf_1, at: [0, -.02], yaw: -20, variant: 1}
      - {category: jeans, on: second_bedroom_wardrobe/left_door_shelf_2, yaw: 25, variant: 2}
      - {category: folded_clothes, on: second_bedroom_wardrobe/right_door_shelf_1, at: [.02, -.01], yaw: 25, variant: 1}
      - {category: folded_clothes, on: second_bedroom_wardrobe/right_door_shelf_2, at: [0, -.02], yaw: -20}
      - {category: storage_chest, name: second_bedroom_storage_chest, wall: west, along: 3.6, gap: .15, variant: 3}
      - {category: t_shirt, on: second_bedroom_storage_chest, yaw: -10, variant: 2}
      - {category: football, wall: west, along: 2.1, gap: .08, variant: 5}
      - {category: football, wall: east, along: 3.3, gap: .08, variant: 6}
      - {category: picture, wall: north, along: 2.7, gap: .005, height: 1.3, variant: 15}

  toilet:
    kind: bathroom
    outline: [[4, 0], [4, 1.8], [0, 1.8], [0, 0]]
    floor: tiles a8b4a4
    walls: matt eef1e8
    lights: [[2, .9]]
    facings:
      - {wall: east, along: [0, 1.8], up: [.1, 1.3], of: metro b5cfb0}
      - {wall: north, along: [0, 4], up: [.1, 1.3], of: metro b5cfb0}
      - {wall: south, along: [0, 4], up: [.1, 1.3], of: metro b5cfb0}
      - {wall: west, along: [0, 1.8], up: [.1, 1.3], of: metro b5cfb0}
    things:
      - {category: toilet, wall: north, along: 1.3, gap: .015, variant: 5}
      - {category: toilet_roll, wall: north, along: 1.64, gap: .05, variant: 3}
      - {category: washbasin, wall: north, along: 2, gap: .015, variant: 4}
      - {category: wall_shelf, name: toilet_wall_shelf, wall: north, along: 2, gap: .005, height: 1.08, variant: 3, size: [.6, .13, .15]}
      - {category: soap_dispenser, on: toilet_wall_shelf, at: [.23, 0], variant: 2}
      - {category: mirror, wall: north, along: 2, gap: .005, height: 1.45, variant: 7, size: [.6, .03, .66]}
      - {category: towel_rail, wall: south, along: .7, gap: .005, height: .7, color: green}
      - {category: bin, wall: south, along: .4, gap: .03, variant: 9}
      - {category: plant, wall: west, along: 1.424, gap: .05, variant: 4}
      - {category: flower_picture, wall: north, along: 2.9, gap: .005, height: 1.3, variant: 10}
