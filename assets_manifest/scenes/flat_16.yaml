# Generated: flat, seed 16 (plan two_bedroom_flat, style terracotta).
format: 1
kind: flat
height: 2.55
start: [9.99, 5, 180]

doorways:
  - {at: [7.3, 4.1], door: door, name: bedroom_door, into: bedroom}
  - {at: [4.6, 4.1], door: door, name: bathroom_door, into: bathroom, opened: true}
  - {at: [3.2, 4.1], door: door, name: study_door, into: study, hinge: right, opened: true}
  - {at: [6.4, 5.9], door: door, name: kitchen_door, into: kitchen, hinge: right, opened: true}
  - {at: [2.85, 5.9], width: 1.2}
  - {at: [10.7, 5], width: .96, door: front_door, name: front_door, into: hall, color: blue}

windows:
  - {at: [10.7, 7.85], width: .6, up: [1.3, 2.15]}
  - {at: [6.7, 10.3], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 8.1], width: 1.9, up: [.85, 2.1]}
  - {at: [0, 5], width: .9, up: [1.1, 2.1]}
  - {at: [8.65, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [5.25, 0], width: .9, up: [1.4, 2.1]}
  - {at: [0, 2.05], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[10.7, 5.9], [10.7, 10.3], [5.7, 10.3], [5.7, 5.9]]
    floor: tiles c58a68
    walls: matt f3ead9
    lights: [[8.2, 8.1]]
    facings:
      - {wall: east, along: [6.85, 7.45], up: [.9, 1.47], of: metro a9c7bd}
      - {wall: east, along: [7.45, 8.25], up: [.9, 1.24], of: metro a9c7bd}
      - {wall: east, along: [8.25, 8.85], up: [.9, 1.47], of: metro a9c7bd}
      - {wall: north, along: [7.53, 8.13], up: [.9, 1.47], of: metro a9c7bd}
      - {wall: north, along: [8.13, 8.73], up: [.9, 1.7], of: metro a9c7bd}
      - {wall: north, along: [8.73, 9.23], up: [.9, 1.47], of: metro a9c7bd}
    things:
      - {category: fridge, name: kitchen_fridge, wall: east, along: 6.5, gap: .015, variant: 2}
      - {category: carrots, on: kitchen_fridge, at: [0, -.06], yaw: -20, variant: 2}
      - {category: cheese, on: kitchen_fridge/shelf_1, at: [-.12, -.1], variant: 3}
      - {category: butter, on: kitchen_fridge/shelf_1, at: [.12, -.11], yaw: -10, variant: 2}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [.11, -.11], yaw: 10, variant: 3}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [-.04, -.16], variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: east, along: 7.15, gap: .015, variant: 1, size: [.6, .62, .9], color: yellow}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 1}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.02, .07]}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.12, .04], yaw: 25, variant: 2}
      - {category: charger, on: kitchen_drawer_unit/bottom_drawer, at: [.04, .06], yaw: 25}
      - {category: wall_unit, name: kitchen_wall_unit, wall: east, along: 7.15, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit/left_cupboard, at: [-.02, -.03], yaw: -10, variant: 2}
      - {category: cup_and_saucer, on: kitchen_wall_unit/right_cupboard, at: [0, -.02], yaw: 25, variant: 2}
      - {category: sink_unit, name: kitchen_sink_unit, wall: east, along: 7.85, gap: .015, size: [.8, .62, 1.26], color: yellow}
      - {category: bleach, on: kitchen_sink_unit/left_cupboard, at: [-.04, -.11], yaw: -10, variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: east, along: 8.55, gap: .015, variant: 3, size: [.6, .62, .9], color: yellow}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.01, .18], fixed: true}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.08, -.21]}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.05, -.22], variant: 1}
      - {category: mixing_bowl, on: kitchen_cupboard_unit/cupboard, at: [-.05, -.08], yaw: 10, variant: 3}
      - {category: flour_bag, on: kitchen_cupboard_unit/shelf_1, at: [0, -.14]}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: east, along: 8.55, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [0, -.06], yaw: -10, variant: 3}
      - {category: glass, on: kitchen_wall_unit2/right_cupboard, at: [-.04, -.04], yaw: 10, variant: 2}
      - {category: socket, wall: east, along: 8.55, gap: .005, height: 1.22, variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: north, along: 7.83, gap: .015, variant: 3, size: [.6, .62, .9], color: yellow}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 1}
      - {category: bottle, on: kitchen_cupboard_unit2/cupboard, at: [-.09, -.17], variant: 3}
      - {category: tin, on: kitchen_cupboard_unit2/cupboard, at: [-.19, -.16], yaw: -10, variant: 3}
      - {category: jar, on: kitchen_cupboard_unit2/shelf_1, at: [.19, -.14], yaw: -20, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: north, along: 7.83, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [0, -.06], variant: 3}
      - {category: glass, on: kitchen_wall_unit3/right_cupboard, at: [.03, -.07], yaw: 10, variant: 1}
      - {category: socket, wall: north, along: 7.83, gap: .005, height: 1.22, variant: 3}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: north, along: 8.43, gap: .015, variant: 1, size: [.6, .62, .9], color: yellow}
      - {category: hob, on: kitchen_drawer_unit2, variant: 1}
      - {category: spatula, on: kitchen_drawer_unit2/top_drawer, at: [-.02, .07], yaw: 10}
      - {category: tape, on: kitchen_drawer_unit2/bottom_drawer, at: [-.17, .09], yaw: 10, variant: 3}
      - {category: extractor_hood, wall: north, along: 8.43, gap: .005, height: 1.67}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: north, along: 8.98, gap: .015, variant: 3, size: [.5, .62, .9], color: yellow}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 3}
      - {category: bananas, on: kitchen_cupboard_unit3, at: [.08, .19], variant: 1}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15]}
      - {category: pot, on: kitchen_cupboard_unit3/cupboard, at: [.02, -.12], variant: 3}
      - {category: grater, on: kitchen_cupboard_unit3/shelf_1, at: [0, -.12], yaw: 25, variant: 3}
      - {category: oven_unit, name: kitchen_oven_unit, wall: north, along: 9.55, gap: .015, variant: 3, color: yellow}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [-.09, -.07]}
      - {category: dining_table, name: kitchen_dining_table, at: [7.995, 7.9], yaw: 90}
      - {category: candle, on: kitchen_dining_table, variant: 3}
      - {category: chair, at: [8.654, 7.57], yaw: -90, variant: 7, color: brown}
      - {category: chair, at: [8.654, 8.23], yaw: -90, variant: 7, color: brown}
      - {category: chair, at: [7.336, 7.57], yaw: 90, variant: 7, color: brown}
      - {category: chair, at: [7.336, 8.23], yaw: 90, variant: 7, color: brown}
      - {category: radiator, wall: north, along: 6.7, gap: .01, variant: 6}
      - {category: bin, wall: north, along: 6, gap: .03, variant: 1}
      - {category: recycling_bin, wall: west, along: 8.4, gap: .04, size: [.4, .32, .46]}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: south, along: 8.3, gap: .005, height: 1.56, variant: 6}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [-.22, 0], variant: 2}
      - {category: jar, on: kitchen_wall_shelf, at: [-.42, .02], yaw: -10, variant: 1}
      - {category: mug, on: kitchen_wall_shelf, at: [.4, 0], yaw: 10, variant: 2}
      - {category: mug, on: kitchen_wall_shelf, at: [.2, -.02]}
      - {category: herb_pot, on: kitchen_wall_shelf, at: [-.02, 0], variant: 2}
      - {category: clock, wall: west, along: 8.2, gap: .005, height: 1.8, variant: 2}
      - {category: flower_picture, wall: west, along: 9.2, gap: .005, height: 1.3, variant: 1}

  living_room:
    outline: [[5.7, 5.9], [5.7, 10.3], [0, 10.3], [0, 5.9]]
    floor: planks b98a5c
    walls: matt f3ead9
    lights: [[1.43, 8.1], [4.28, 8.1]]
    things:
      - {category: side_table, name: living_room_side_table, wall: north, along: .67, gap: .1, variant: 3}
      - {category: table_lamp, on: living_room_side_table, at: [-.08, .09], variant: 3}
      - {category: sofa, wall: north, along: 2.03, gap: .03, variant: 5, color: green}
      - {category: coffee_table, name: living_room_coffee_table, at: [2.03, 8.41], yaw: 180, variant: 1}
      - {category: remote, on: living_room_coffee_table, at: [.42, 0], variant: 2}
      - {category: newspaper, on: living_room_coffee_table, at: [.17, -.02], yaw: -10, variant: 3}
      - {category: book, on: living_room_coffee_table, at: [-.15, -.05], yaw: 25}
      - {category: rug, at: [2.03, 8.59], yaw: 180, variant: 5, color: red}
      - {category: picture, wall: north, along: 2.03, gap: .005, height: 1.25, variant: 6}
      - {category: tv_stand, name: living_room_tv_stand, wall: south, along: 1.35, gap: .015, variant: 3}
      - {category: tv, on: living_room_tv_stand, variant: 2}
      - {category: book, on: living_room_tv_stand/shelf_1, at: [.03, -.03], yaw: -20}
      - {category: camera, on: living_room_tv_stand/shelf_1, at: [-.2, -.06], yaw: 10, variant: 1}
      - {category: curtains, wall: west, along: 8.1, gap: .045, height: .04, variant: 4, size: [2.7, .1, 2.3], color: orange}
      - {category: radiator, wall: west, along: 8.1, gap: .01, variant: 7}
      - {category: fireplace, name: living_room_fireplace, wall: east, along: 8.1, gap: .015, variant: 3, size: [1.44, .5, 1.18]}
      - {category: speaker, on: living_room_fireplace, at: [.35, -.01], yaw: 10, variant: 2}
      - {category: vase, on: living_room_fireplace, at: [.12, -.01], variant: 2}
      - {category: picture, wall: east, along: 8.1, gap: .005, height: 1.45, variant: 7}
      - {category: armchair, wall: east, along: 6.42, gap: .15, variant: 3, color: orange}
      - {category: bookshelf, name: living_room_bookshelf, wall: east, along: 9.3, gap: .015}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.04, -.01], variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [0, -.01], variant: 3}
      - {category: candle, on: living_room_bookshelf/shelf_3, at: [.25, -.02], yaw: 25, variant: 2}
      - {category: bowl, on: living_room_bookshelf/shelf_3, at: [-.3, -.02], yaw: -10, variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [-.12, -.01], variant: 1}
      - {category: herb_pot, on: living_room_bookshelf/shelf_5, at: [.29, -.03], variant: 3}
      - {category: book, on: living_room_bookshelf/shelf_5, at: [-.11, 0], yaw: -20}
      - {category: floor_lamp, wall: east, along: 10.01, gap: .05, variant: 6}
      - {category: guitar, wall: north, along: 4.35, gap: .08}
      - {category: plant, wall: north, along: 3.85, gap: .05}
      - {category: flower_picture, wall: south, along: 1.15, gap: .005, height: 1.3, variant: 2}
      - {category: flower_picture, wall: east, along: 6.8, gap: .005, height: 1.3, variant: 3}
      - {category: flower_picture, wall: south, along: 4.55, gap: .005, height: 1.3, variant: 4}
      - {category: clock, wall: north, along: .85, gap: .005, height: 1.8, variant: 3}
      - {category: socket, wall: north, along: 2.95, gap: .005, height: .4, variant: 4}

  hall:
    outline: [[10.7, 4.1], [10.7, 5.9], [0, 5.9], [0, 4.1]]
    floor: planks b98a5c
    walls: matt f1e3cc
    lights: [[2.67, 5], [8.03, 5]]
    things:
      - {category: mat, wall: east, along: 5, gap: .15, variant: 6}
      - {category: coat_rack, wall: north, along: 10.07, gap: .005, height: .8, variant: 1}
      - {category: console_table, name: hall_console_table, wall: south, along: 9.05, gap: .015, variant: 5}
      - {category: vase, on: hall_console_table, at: [.42, 0], variant: 1}
      - {category: sunglasses, on: hall_console_table, at: [-.1, -.01], yaw: 25}
      - {category: mirror, wall: south, along: 9.05, gap: .005, height: 1.1, variant: 5}
      - {category: shoe_rack, name: hall_shoe_rack, wall: north, along: 9.15, gap: .015, variant: 1, size: [.84, .32, .56]}
      - {category: envelope, on: hall_shoe_rack, at: [-.04, .02]}
      - {category: envelope, on: hall_shoe_rack, at: [.25, -.01]}
      - {category: rug, at: [5.35, 5], yaw: 180, variant: 5, size: [2.6, .75, .008], color: red}
      - {category: backpack, wall: north, along: 8.557, gap: .05, variant: 7}
      - {category: handbag, wall: north, along: 10.455, gap: .05, variant: 7}
      - {category: plant, wall: north, along: .85, gap: .05, variant: 2}
      - {category: picture, wall: north, along: 8.45, gap: .005, height: 1.3, variant: 8}
      - {category: picture, wall: south, along: 1.35, gap: .005, height: 1.3, variant: 9}
      - {category: flower_picture, wall: north, along: 5.25, gap: .005, height: 1.3, variant: 5}

  bedroom:
    outline: [[10.7, 0], [10.7, 4.1], [6.6, 4.1], [6.6, 0]]
    floor: planks b98a5c
    walls: matt f3ead9
    lights: [[8.65, 2.05]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: east, along: 3.19, gap: .015, variant: 4}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06]}
      - {category: glass, on: bedroom_nightstand, at: [.17, -.13], variant: 1}
      - {category: batteries, on: bedroom_nightstand/bottom_drawer, at: [.12, .08], variant: 3}
      - {category: bed, wall: east, along: 2.05, gap: .015, variant: 4, color: green}
      - {category: picture, wall: east, along: 2.05, gap: .005, height: 1.35, variant: 10}
      - {category: rug, at: [8.725, 2.05], yaw: 90, variant: 5, size: [2.3, 1.4, .008], color: red}
      - {category: nightstand, name: bedroom_nightstand2, wall: east, along: .91, gap: .015, variant: 4}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 3}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 2}
      - {category: curtains, wall: south, along: 8.65, gap: .045, height: .04, variant: 4, size: [2.1, .1, 2.3], color: orange}
      - {category: radiator, wall: south, along: 8.65, gap: .01, variant: 8}
      - {category: wardrobe, name: bedroom_wardrobe, wall: west, along: .95, gap: .015, variant: 4}
      - {category: folded_clothes, on: bedroom_wardrobe/right_door_shelf_2, at: [-.06, -.03]}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: west, along: 2.25, gap: .015, variant: 6}
      - {category: speaker, on: bedroom_chest_of_drawers, at: [-.15, -.01], yaw: 25, variant: 1}
      - {category: candle, on: bedroom_chest_of_drawers, at: [.18, -.1], variant: 2}
      - {category: mirror, wall: west, along: 2.25, gap: .005, height: 1.15, variant: 6}
      - {category: laundry_basket, wall: north, along: 9.85, gap: .05, variant: 7}
      - {category: picture, wall: north, along: 9.15, gap: .005, height: 1.3, variant: 11}
      - {category: picture, wall: east, along: .85, gap: .005, height: 1.3, variant: 12}
      - {category: socket, wall: north, along: 8.25, gap: .005, height: .4, variant: 5}

  bathroom:
    outline: [[6.6, 0], [6.6, 4.1], [3.9, 4.1], [3.9, 0]]
    floor: tiles d8bfa4
    walls: matt f4ecdf
    lights: [[5.25, 2.05]]
    facings:
      - {wall: east, along: [0, 4.1], up: [.1, 1.3], of: metro a9c7bd}
      - {wall: north, along: [3.9, 6.6], up: [.1, 1.3], of: metro a9c7bd}
      - {wall: south, along: [3.9, 6.6], up: [.1, 1.3], of: metro a9c7bd}
      - {wall: west, along: [0, 4.1], up: [.1, 1.3], of: metro a9c7bd}
    things:
      - {category: shower, wall: north, along: 6.07, gap: .015, variant: 1}
      - {category: toilet, wall: east, along: 1.35, gap: .015, variant: 6}
      - {category: toilet_roll, wall: east, along: 1.01, gap: .05, variant: 6}
      - {category: washbasin, wall: east, along: 2.05, gap: .015, variant: 5}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: east, along: 2.05, gap: .005, height: 1.08, variant: 7, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 2}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 2}
      - {category: comb, on: bathroom_wall_shelf, at: [.03, 0], variant: 2}
      - {category: mirror, wall: east, along: 2.05, gap: .005, height: 1.45, variant: 7, size: [.6, .03, .66]}
      - {category: towel_rail, wall: south, along: 5.75, gap: .005, height: .7, variant: 4, color: orange}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: west, along: 2.45, gap: .005, height: 1.2}
      - {category: medicine_box, on: bathroom_medicine_cabinet, at: [.03, -.01], yaw: 25}
      - {category: washing_machine, wall: west, along: .45, gap: .015, variant: 2}
      - {category: laundry_basket, wall: south, along: 6.05, gap: .05, variant: 8}

  study:
    outline: [[3.9, 0], [3.9, 4.1], [0, 4.1], [0, 0]]
    floor: planks b98a5c
    walls: matt f1e3cc
    lights: [[1.95, 2.05]]
    things:
      - {category: desk, name: study_desk, wall: north, along: 1.55, gap: .015, variant: 5, size: [1.6, .75, .74]}
      - {category: laptop, on: study_desk}
      - {category: desk_lamp, on: study_desk, at: [-.58, .23]}
      - {category: pen_pot, on: study_desk, at: [.43, .17], yaw: 10, variant: 3}
      - {category: takeaway_cup, on: study_desk, at: [-.25, -.15], variant: 2}
      - {category: office_chair, at: [1.3, 2.871], yaw: 180, variant: 7}
      - {category: flower_picture, wall: north, along: 1.55, gap: .005, height: 1.4, variant: 6}
      - {category: curtains, wall: west, along: 2.05, gap: .045, height: .04, variant: 4, size: [2.1, .1, 2.3], color: orange}
      - {category: radiator, wall: west, along: 2.05, gap: .01, variant: 9}
      - {category: bookshelf, name: study_bookshelf, wall: east, along: 2.15, gap: .015}
      - {category: book_row, on: study_bookshelf/shelf_1, at: [.03, -.02], variant: 3}
      - {category: book_row, on: study_bookshelf/shelf_2, at: [-.04, -.02]}
      - {category: herb_pot, on: study_bookshelf/shelf_3, at: [-.24, -.02], yaw: 10}
      - {category: book, on: study_bookshelf/shelf_3, at: [.14, 0], yaw: 25, variant: 1}
      - {category: book_row, on: study_bookshelf/shelf_4, at: [-.08, -.02], variant: 1}
      - {category: bowl, on: study_bookshelf/shelf_5, at: [-.12, -.01], yaw: 10, variant: 1}
      - {category: speaker, on: study_bookshelf/shelf_5, at: [.23, -.01], variant: 1}
      - {category: armchair, wall: west, along: .52, gap: .15, variant: 3, color: orange}
      - {category: floor_lamp, wall: south, along: 3.61, gap: .05, variant: 7}
      - {category: rug, at: [1.745, 2.05], yaw: 90, variant: 5, color: red}
      - {category: plant, wall: north, along: .331, gap: .05, variant: 3}
      - {category: picture, wall: south, along: 1.55, gap: .005, height: 1.3, variant: 13}
      - {category: picture, wall: east, along: 1.15, gap: .005, height: 1.3, variant: 14}
      - {category: clock, wall: south, along: 2.65, gap: .005, height: 1.8, variant: 4}
