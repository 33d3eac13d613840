# Generated: flat, seed 5 (plan galley_flat, style loft).
format: 1
kind: flat
height: 2.55
start: [8.39, 5, 180]

doorways:
  - {at: [5.8, 5.9], door: door, name: bathroom_door, into: bathroom, hinge: right, opened: true}
  - {at: [5.8, 4], door: door, name: bedroom_door, into: bedroom, opened: true}
  - {at: [5.1, 4.95], width: 1.2}
  - {at: [2.55, 5.9], width: 1.2}
  - {at: [9.1, 5], width: .96, door: front_door, name: front_door, into: hall, color: pink}

windows:
  - {at: [0, 7.85], width: .6, up: [1.3, 2.15]}
  - {at: [1.15, 9.1], width: .9, up: [1.1, 2.1]}
  - {at: [3.65, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [1.25, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [9.1, 7.5], width: .9, up: [1.4, 2.1]}
  - {at: [9.1, 2], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[5.1, 5.9], [5.1, 9.1], [0, 9.1], [0, 5.9]]
    floor: stone a9a8a5
    walls: metro c08a70
    lights: [[2.55, 7.5]]
    facings:
      - {wall: east, along: [6.25, 7.75], up: [.9, 1.38], of: metro}
      - {wall: north, along: [1.78, 2.38], up: [.9, 1.47], of: metro}
      - {wall: north, along: [2.38, 2.98], up: [.9, 1.7], of: metro}
      - {wall: north, along: [2.98, 3.48], up: [.9, 1.47], of: metro}
      - {wall: west, along: [6.85, 7.45], up: [.9, 1.47], of: metro}
      - {wall: west, along: [7.45, 8.25], up: [.9, 1.24], of: metro}
      - {wall: west, along: [8.25, 8.85], up: [.9, 1.47], of: metro}
    things:
      - {category: fridge, name: kitchen_fridge, wall: west, along: 6.5, gap: .015, variant: 4}
      - {category: carrots, on: kitchen_fridge, at: [-.14, -.09], yaw: 25, variant: 2}
      - {category: butter, on: kitchen_fridge/shelf_1, at: [.07, -.1], yaw: 25, variant: 2}
      - {category: sausages, on: kitchen_fridge/shelf_1, at: [-.17, -.11], variant: 1}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [.09, -.15], yaw: -10, variant: 1}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [-.05, -.12], variant: 3}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: west, along: 7.15, gap: .015, variant: 7, size: [.6, .62, .9], color: grey}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 3}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.01, .02], yaw: 25, variant: 2}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.03, .08], variant: 3}
      - {category: charger, on: kitchen_drawer_unit/bottom_drawer, at: [.07, .08], yaw: 10, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit, wall: west, along: 7.15, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: grey}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [.02, -.06], yaw: 10, variant: 1}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [0, -.03], yaw: 25, variant: 1}
      - {category: sink_unit, name: kitchen_sink_unit, wall: west, along: 7.85, gap: .015, variant: 2, size: [.8, .62, 1.26], color: grey}
      - {category: sponge, on: kitchen_sink_unit/left_cupboard, at: [-.05, -.18], yaw: 10, variant: 1}
      - {category: mat, at: [.995, 7.85], yaw: -90, variant: 4, color: brown}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: west, along: 8.55, gap: .015, variant: 7, size: [.6, .62, .9], color: grey}
      - {category: toaster, on: kitchen_cupboard_unit, at: [0, .18], fixed: true, variant: 2}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.01, -.21], variant: 2}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.12, -.22], variant: 3}
      - {category: frying_pan, on: kitchen_cupboard_unit/cupboard, at: [.01, -.09], variant: 2}
      - {category: bottle, on: kitchen_cupboard_unit/shelf_1, at: [.1, -.13], yaw: -10, variant: 1}
      - {category: snack_box, on: kitchen_cupboard_unit/shelf_1, at: [-.06, -.14], yaw: 25, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: west, along: 8.55, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: grey}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/left_cupboard, at: [.01, -.02], yaw: -20, variant: 1}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [-.02, -.06], yaw: -10}
      - {category: socket, wall: west, along: 8.55, gap: .005, height: 1.22, variant: 8}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: north, along: 2.08, gap: .015, variant: 7, size: [.6, .62, .9], color: grey}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 3}
      - {category: flour_bag, on: kitchen_cupboard_unit2/cupboard, at: [.03, -.1], yaw: 10, variant: 3}
      - {category: flour_bag, on: kitchen_cupboard_unit2/shelf_1, at: [.17, -.16], yaw: 10, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: north, along: 2.08, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: grey}
      - {category: glass, on: kitchen_wall_unit3/left_cupboard, at: [.02, -.04]}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/right_cupboard, at: [0, -.04], variant: 1}
      - {category: socket, wall: north, along: 2.08, gap: .005, height: 1.22, variant: 9}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: north, along: 2.68, gap: .015, variant: 7, size: [.6, .62, .9], color: grey}
      - {category: hob, on: kitchen_drawer_unit2, variant: 2}
      - {category: rolling_pin, on: kitchen_drawer_unit2/top_drawer, at: [.04, .11]}
      - {category: extractor_hood, wall: north, along: 2.68, gap: .005, height: 1.67, variant: 8}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: north, along: 3.23, gap: .015, variant: 7, size: [.5, .62, .9], color: grey}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 2}
      - {category: moka_pot, on: kitchen_cupboard_unit3, at: [.06, .22], variant: 1}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [.02, -.15], variant: 1}
      - {category: pot, on: kitchen_cupboard_unit3/cupboard, at: [0, -.09], yaw: 10, variant: 3}
      - {category: mixing_bowl, on: kitchen_cupboard_unit3/shelf_1, at: [.06, -.05], yaw: -10}
      - {category: oven_unit, name: kitchen_oven_unit, wall: north, along: 3.8, gap: .015, variant: 6, color: grey}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.03, -.04], yaw: -10}
      - {category: prep_counter, name: kitchen_prep_counter, wall: east, along: 7, gap: .015, variant: 7, color: grey}
      - {category: coffee_machine, on: kitchen_prep_counter, at: [-.58, .14]}
      - {category: bananas, on: kitchen_prep_counter, at: [.1, .18], variant: 1}
      - {category: jug, on: kitchen_prep_counter/left_cupboard, at: [-.02, -.12], yaw: 25}
      - {category: cereal_box, on: kitchen_prep_counter/left_cupboard_shelf_1, at: [.06, -.13], variant: 3}
      - {category: bottle, on: kitchen_prep_counter/right_cupboard_shelf_1, at: [-.04, -.13], yaw: 25, variant: 1}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: east, along: 7, gap: .005, height: 1.56, variant: 4}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [-.23, .02], yaw: 10}
      - {category: mug, on: kitchen_wall_shelf, at: [-.02, 0], yaw: -10, variant: 1}
      - {category: herb_pot, on: kitchen_wall_shelf, at: [.21, 0], yaw: 10, variant: 2}
      - {category: moka_pot, on: kitchen_wall_shelf, at: [-.39, 0]}
      - {category: bin, wall: east, along: 8.8, gap: .03, variant: 1}
      - {category: clock, wall: south, along: 4.05, gap: .005, height: 1.8, variant: 6}

  living_room:
    outline: [[5.1, 0], [5.1, 5.9], [0, 5.9], [0, 0]]
    floor: planks 80644c
    walls: metro c08a70
    lights: [[2.55, 1.48], [2.55, 4.42]]
    things:
      - {category: side_table, name: living_room_side_table, wall: west, along: 1.87, gap: .1, variant: 5}
      - {category: table_lamp, on: living_room_side_table, at: [.06, .09], variant: 2}
      - {category: glass, on: living_room_side_table, at: [.1, -.16], variant: 1}
      - {category: sofa, wall: west, along: 3.23, gap: .03, variant: 5, color: orange}
      - {category: coffee_table, name: living_room_coffee_table, at: [1.89, 3.23], yaw: -90}
      - {category: remote, on: living_room_coffee_table, at: [.18, .02], yaw: 25}
      - {category: tissue_box, on: living_room_coffee_table, at: [-.38, -.05], yaw: -20}
      - {category: rug, at: [1.71, 3.23], yaw: -90, variant: 3, color: brown}
      - {category: picture, wall: west, along: 3.23, gap: .005, height: 1.25, variant: 3}
      - {category: tv_stand, name: living_room_tv_stand, wall: east, along: 2.95, gap: .015, variant: 1}
      - {category: tv, on: living_room_tv_stand, variant: 2}
      - {category: book, on: living_room_tv_stand/shelf_1, at: [-.17, -.03], yaw: -20, variant: 1}
      - {category: candle, on: living_room_tv_stand/shelf_1, at: [.08, -.07], variant: 3}
      - {category: light_bulb, on: living_room_tv_stand/right_cupboard, at: [.12, -.08], variant: 1}
      - {category: dining_table, wall: south, along: 2.45, gap: .04, variant: 6}
      - {category: chair, at: [3.409, .5], yaw: -90, variant: 5, color: black}
      - {category: chair, at: [1.491, .5], yaw: 90, variant: 5, color: black}
      - {category: chair, at: [2.45, 1.159], variant: 5, color: black}
      - {category: picture, wall: south, along: 2.45, gap: .005, height: 1.35, variant: 4}
      - {category: bookshelf, name: living_room_bookshelf, wall: west, along: 5.15, gap: .015, variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.05, -.02], variant: 1}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [.07, -.02], variant: 3}
      - {category: herb_pot, on: living_room_bookshelf/shelf_3, at: [.17, -.02], yaw: 10, variant: 3}
      - {category: bowl, on: living_room_bookshelf/shelf_3, at: [-.15, -.02], yaw: -10, variant: 3}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [-.11, -.02], variant: 3}
      - {category: book, on: living_room_bookshelf/shelf_5, at: [.01, 0], yaw: 25, variant: 3}
      - {category: floor_lamp, wall: east, along: .29, gap: .05, variant: 5}
      - {category: plant, wall: south, along: .331, gap: .05, variant: 1}
      - {category: picture, wall: east, along: 1.95, gap: .005, height: 1.3, variant: 5}
      - {category: flower_picture, wall: west, along: 1.35, gap: .005, height: 1.3, variant: 7}
      - {category: picture, wall: east, along: 3.35, gap: .005, height: 1.3, variant: 6}

  hall:
    outline: [[9.1, 4], [9.1, 5.9], [5.1, 5.9], [5.1, 4]]
    floor: planks 80644c
    walls: matt e4e2de
    lights: [[7.1, 4.95]]
    things:
      - {category: mat, wall: east, along: 5, gap: .15, variant: 4}
      - {category: coat_rack, wall: north, along: 8.47, gap: .005, height: .8}
      - {category: console_table, name: hall_console_table, wall: north, along: 7.37, gap: .015, variant: 1}
      - {category: vase, on: hall_console_table, at: [.42, -.01]}
      - {category: sunglasses, on: hall_console_table, at: [.11, .02]}
      - {category: bowl, on: hall_console_table, at: [-.2, -.02]}
      - {category: mirror, wall: north, along: 7.37, gap: .005, height: 1.1, variant: 7}
      - {category: shoe_rack, name: hall_shoe_rack, wall: south, along: 8.65, gap: .015, variant: 4, size: [.74, .3, .52]}
      - {category: herb_pot, on: hall_shoe_rack, at: [.09, .01], yaw: -20}
      - {category: bowl, on: hall_shoe_rack, at: [-.22, .01], yaw: -20, variant: 2}
      - {category: rug, at: [7.1, 4.945], yaw: 180, variant: 3, size: [1.5, 1, .008], color: brown}
      - {category: umbrella, wall: south, along: 8.178, gap: .05, variant: 5}
      - {category: handbag, wall: north, along: 8.855, gap: .05, variant: 1}
      - {category: flower_picture, wall: south, along: 7.2, gap: .005, height: 1.3, variant: 8}
      - {category: flower_picture, wall: south, along: 7.9, gap: .005, height: 1.3, variant: 9}

  bathroom:
    outline: [[9.1, 5.9], [9.1, 9.1], [5.1, 9.1], [5.1, 5.9]]
    floor: tiles 56585c
    walls: matt dedfe0
    lights: [[7.1, 7.5]]
    facings:
      - {wall: east, along: [5.9, 9.1], up: [.1, 1.3], of: metro}
      - {wall: north, along: [5.1, 9.1], up: [.1, 1.3], of: metro}
      - {wall: south, along: [5.1, 9.1], up: [.1, 1.3], of: metro}
      - {wall: west, along: [5.9, 9.1], up: [.1, 1.3], of: metro}
    things:
      - {category: bath, wall: west, along: 8.17, gap: .015}
      - {category: mat, at: [6.235, 8.17], yaw: -90, variant: 5, color: grey}
      - {category: toilet, wall: south, along: 7.5, gap: .015, variant: 3}
      - {category: toilet_roll, wall: south, along: 7.16, gap: .05, variant: 6}
      - {category: washbasin, wall: north, along: 7.1, gap: .015}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: north, along: 7.1, gap: .005, height: 1.08, variant: 6, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 1}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 1}
      - {category: shampoo, on: bathroom_wall_shelf, at: [.01, 0], yaw: 10, variant: 1}
      - {category: mirror, wall: north, along: 7.1, gap: .005, height: 1.45, variant: 8, size: [.6, .03, .66]}
      - {category: shower, wall: south, along: 8.57, gap: .015, variant: 6}
      - {category: mat, at: [8.57, 7.175], variant: 5, color: grey}
      - {category: towel_rail, wall: north, along: 7.8, gap: .005, height: .7, variant: 2, color: grey}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: east, along: 8.4, gap: .005, height: 1.2, variant: 5}
      - {category: plasters, on: bathroom_medicine_cabinet, at: [-.09, -.03], yaw: 10, variant: 1}
      - {category: medicine_box, on: bathroom_medicine_cabinet, at: [.07, -.03], yaw: -20}
      - {category: laundry_basket, wall: south, along: 6.8, gap: .05, variant: 4}
      - {category: bin, wall: east, along: 7.9, gap: .03, variant: 2}

  bedroom:
    outline: [[9.1, 0], [9.1, 4], [5.1, 4], [5.1, 0]]
    floor: planks 80644c
    walls: matt d2d3d4
    lights: [[7.1, 2]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: south, along: 8.24, gap: .015, variant: 7}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 2}
      - {category: glass, on: bedroom_nightstand, at: [.17, -.13], variant: 1}
      - {category: bed, name: bedroom_bed, wall: south, along: 7.1, gap: .015, variant: 3, color: orange}
      - {category: jeans, on: bedroom_bed, at: [-.04, .18], variant: 2}
      - {category: picture, wall: south, along: 7.1, gap: .005, height: 1.35, variant: 7}
      - {category: rug, at: [7.1, 1.975], variant: 3, size: [2.3, 1.4, .008], color: brown}
      - {category: nightstand, name: bedroom_nightstand2, wall: south, along: 5.96, gap: .015, variant: 7}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06]}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 1}
      - {category: curtains, wall: east, along: 2, gap: .045, height: .04, size: [2.1, .1, 2.3], color: grey}
      - {category: radiator, wall: east, along: 2, gap: .01, variant: 7}
      - {category: wardrobe, name: bedroom_wardrobe, wall: north, along: 8.2, gap: .015}
      - {category: t_shirt, on: bedroom_wardrobe/left_door_shelf_1, at: [0, -.01], yaw: 25, variant: 3}
      - {category: folded_clothes, on: bedroom_wardrobe/right_door_shelf_2, at: [.05, -.03], yaw: -20, variant: 1}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: north, along: 7, gap: .015, variant: 2}
      - {category: vase, on: bedroom_chest_of_drawers, at: [-.11, -.06], yaw: 25, variant: 1}
      - {category: speaker, on: bedroom_chest_of_drawers, at: [.32, .01], yaw: -10, variant: 2}
      - {category: torch, on: bedroom_chest_of_drawers/middle_drawer, at: [.16, .07], variant: 1}
      - {category: tape, on: bedroom_chest_of_drawers/bottom_drawer, at: [.35, .09]}
      - {category: mirror, wall: north, along: 7, gap: .005, height: 1.15, variant: 9}
      - {category: laundry_basket, wall: west, along: 2.4, gap: .05, variant: 5}
      - {category: picture, wall: west, along: 1.5, gap: .005, height: 1.3, variant: 8}
      - {category: picture, wall: south, along: 5.9, gap: .005, height: 1.3, variant: 9}
      - {category: socket, wall: south, along: 8.6, gap: .005, height: .4, variant: 10}
