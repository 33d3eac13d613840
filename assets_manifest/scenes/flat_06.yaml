# Generated: flat, seed 6 (plan studio_with_bathroom, style rose).
format: 1
kind: flat
height: 2.55
start: [.71, 5.7, 0]

doorways:
  - {at: [.7, 6.8], door: door, name: bathroom_door, into: bathroom, hinge: right}
  - {at: [2.7, 5.7], width: 1.2}
  - {at: [4.9, 4.6], width: 1.2}
  - {at: [0, 5.7], width: .96, door: front_door, name: front_door, into: hall, color: orange}

windows:
  - {at: [7.1, 7.05], width: 1.3, up: [.9, 2.1]}
  - {at: [3.55, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 1.7], width: 1.3, up: [.9, 2.1]}
  - {at: [1.35, 9.5], width: .9, up: [1.4, 2.1]}

rooms:
  kitchen:
    outline: [[7.1, 4.6], [7.1, 9.5], [2.7, 9.5], [2.7, 4.6]]
    floor: tiles e4d9d0
    walls: matt f3eee6
    lights: [[4.9, 7.05]]
    facings:
      - {wall: north, along: [4.43, 5.03], up: [.9, 1.47], of: metro ecc8c4}
      - {wall: north, along: [5.03, 5.63], up: [.9, 1.7], of: metro ecc8c4}
      - {wall: north, along: [5.63, 6.13], up: [.9, 1.47], of: metro ecc8c4}
      - {wall: west, along: [7.3, 7.9], up: [.9, 1.47], of: metro ecc8c4}
      - {wall: west, along: [7.9, 8.7], up: [.9, 1.24], of: metro ecc8c4}
      - {wall: west, along: [8.7, 9.3], up: [.9, 1.47], of: metro ecc8c4}
    things:
      - {category: fridge, name: kitchen_fridge, wall: west, along: 6.95, gap: .015, variant: 3}
      - {category: cucumber, on: kitchen_fridge, at: [-.01, -.08], yaw: -20, variant: 3}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [.13, -.12], yaw: -10}
      - {category: ready_meal, on: kitchen_fridge/shelf_1, at: [-.14, -.09], yaw: -10, variant: 3}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [.03, -.1], yaw: 25}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: west, along: 7.6, gap: .015, variant: 7, size: [.6, .62, .9], color: white}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 3}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.08, .07], variant: 1}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.11, .08], variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit, wall: west, along: 7.6, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: pink}
      - {category: glass, on: kitchen_wall_unit/left_cupboard, at: [-.03, -.04], yaw: -20}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [.02, -.05], yaw: 10, variant: 1}
      - {category: sink_unit, name: kitchen_sink_unit, wall: west, along: 8.3, gap: .015, size: [.8, .62, 1.26], color: white}
      - {category: sponge, on: kitchen_sink_unit/left_cupboard, at: [.02, -.18], variant: 3}
      - {category: mat, at: [3.695, 8.3], yaw: -90, variant: 8, color: purple}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: west, along: 9, gap: .015, size: [.6, .62, .9], color: white}
      - {category: toaster, on: kitchen_cupboard_unit, at: [-.03, .18], fixed: true, variant: 2}
      - {category: sponge, on: kitchen_cupboard_unit, at: [0, -.21], variant: 3}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.14, -.22], variant: 2}
      - {category: pot, on: kitchen_cupboard_unit/cupboard, at: [-.09, -.11]}
      - {category: jar, on: kitchen_cupboard_unit/shelf_1, at: [.09, -.17]}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit/shelf_1, at: [-.06, -.18], yaw: -20, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: west, along: 9, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: pink}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [.01, -.03], yaw: -10}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/right_cupboard, at: [.01, -.01], yaw: 25, variant: 2}
      - {category: socket, wall: west, along: 9, gap: .005, height: 1.22, variant: 3}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: north, along: 4.73, gap: .015, size: [.6, .62, .9], color: white}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 1}
      - {category: cereal_box, on: kitchen_cupboard_unit2/cupboard, at: [.06, -.13], variant: 2}
      - {category: flour_bag, on: kitchen_cupboard_unit2/shelf_1, at: [.1, -.18], variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: north, along: 4.73, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: pink}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [0, -.05], yaw: -20, variant: 1}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [0, -.08], variant: 3}
      - {category: socket, wall: north, along: 4.73, gap: .005, height: 1.22, variant: 4}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: north, along: 5.33, gap: .015, variant: 7, size: [.6, .62, .9], color: white}
      - {category: hob, on: kitchen_drawer_unit2, variant: 1}
      - {category: whisk, on: kitchen_drawer_unit2/top_drawer, at: [0, .07], yaw: -20, variant: 2}
      - {category: light_bulb, on: kitchen_drawer_unit2/bottom_drawer, at: [.05, .09], yaw: -20, variant: 1}
      - {category: extractor_hood, wall: north, along: 5.33, gap: .005, height: 1.67, variant: 6}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: north, along: 5.88, gap: .015, size: [.5, .62, .9], color: white}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 3}
      - {category: pepper_mill, on: kitchen_cupboard_unit3, at: [.19, .23], variant: 3}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [-.02, -.15], variant: 1}
      - {category: frying_pan, on: kitchen_cupboard_unit3/cupboard, at: [0, -.08], yaw: 10}
      - {category: mixing_bowl, on: kitchen_cupboard_unit3/shelf_1, at: [0, -.05], yaw: -20, variant: 3}
      - {category: oven_unit, name: kitchen_oven_unit, wall: north, along: 6.45, gap: .015, variant: 5, color: white}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [-.06, -.03], yaw: 25, variant: 1}
      - {category: dining_table, name: kitchen_dining_table, at: [5.3, 6.845], yaw: 180, variant: 2}
      - {category: vase, on: kitchen_dining_table, variant: 2}
      - {category: chair, at: [5.63, 7.504], variant: 6, color: white}
      - {category: chair, at: [4.97, 7.504], variant: 6, color: white}
      - {category: chair, at: [5.63, 6.186], yaw: 180, variant: 6, color: white}
      - {category: chair, at: [4.97, 6.186], yaw: 180, variant: 6, color: white}
      - {category: rug, at: [5.3, 6.845], yaw: 180, variant: 3, size: [2.4, 2.1, .008], color: purple}
      - {category: curtains, wall: east, along: 7.05, gap: .045, height: .04, variant: 2, size: [2.1, .1, 2.3], color: pink}
      - {category: radiator, wall: east, along: 7.05, gap: .01, variant: 5}
      - {category: dishwasher, wall: south, along: 6.3, gap: .015, variant: 5}
      - {category: bin, wall: south, along: 3, gap: .03, variant: 7}
      - {category: clock, wall: east, along: 5.35, gap: .005, height: 1.8, variant: 2}
      - {category: picture, wall: south, along: 6.3, gap: .005, height: 1.3, variant: 7}
      - {category: flower_picture, wall: north, along: 3.8, gap: .005, height: 1.3, variant: 2}

  living_room:
    outline: [[7.1, 0], [7.1, 4.6], [0, 4.6], [0, 0]]
    floor: fabric cbbfae
    walls: matt e3dbe6
    lights: [[1.77, 2.3], [5.33, 2.3]]
    things:
      - {category: single_bed, wall: north, along: .56, gap: .015, variant: 2, size: [.96, 2, .92], color: pink}
      - {category: picture, wall: north, along: .56, gap: .005, height: 1.35, variant: 8}
      - {category: nightstand, name: living_room_nightstand, wall: north, along: 1.42, gap: .015, variant: 5}
      - {category: table_lamp, on: living_room_nightstand, at: [-.09, .06]}
      - {category: glass, on: living_room_nightstand, at: [.17, -.13], variant: 1}
      - {category: tv_stand, name: living_room_tv_stand, wall: east, along: 2.3, gap: .015}
      - {category: tv, on: living_room_tv_stand, variant: 1}
      - {category: candle, on: living_room_tv_stand/shelf_1, at: [.11, -.08], yaw: 10, variant: 3}
      - {category: camera, on: living_room_tv_stand/shelf_1, at: [-.13, -.09], yaw: 25, variant: 2}
      - {category: sofa, at: [4.025, 2.3], yaw: 90, variant: 3, color: purple}
      - {category: coffee_table, name: living_room_coffee_table, at: [5.365, 2.3], yaw: -90, variant: 1}
      - {category: remote, on: living_room_coffee_table, at: [.08, .07], variant: 1}
      - {category: glass, on: living_room_coffee_table, at: [.42, -.11], variant: 2}
      - {category: candle, on: living_room_coffee_table, at: [-.07, -.04]}
      - {category: mug, on: living_room_coffee_table, at: [.25, .1], yaw: 25, variant: 2}
      - {category: rug, at: [5.185, 2.3], yaw: -90, variant: 3, color: purple}
      - {category: curtains, wall: south, along: 3.55, gap: .045, height: .04, variant: 2, size: [2.1, .1, 2.3], color: pink}
      - {category: radiator, wall: south, along: 3.55, gap: .01, variant: 6}
      - {category: radiator, wall: west, along: 1.7, gap: .01, variant: 7}
      - {category: wardrobe, name: living_room_wardrobe, wall: east, along: .8, gap: .015, variant: 2}
      - {category: jeans, on: living_room_wardrobe/left_door_shelf_2, at: [-.03, 0], yaw: -20, variant: 2}
      - {category: chest_of_drawers, name: living_room_chest_of_drawers, wall: north, along: 2.35, gap: .015, variant: 5}
      - {category: speaker, on: living_room_chest_of_drawers, at: [.04, 0], yaw: 25, variant: 3}
      - {category: book, on: living_room_chest_of_drawers, at: [.33, 0], yaw: -10, variant: 2}
      - {category: mirror, wall: north, along: 2.35, gap: .005, height: 1.15, variant: 5}
      - {category: bookshelf, name: living_room_bookshelf, wall: east, along: 3.9, gap: .015, variant: 7}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [-.05, -.02]}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [.03, -.03], variant: 1}
      - {category: bowl, on: living_room_bookshelf/shelf_3, at: [-.06, -.03], yaw: 10, variant: 1}
      - {category: speaker, on: living_room_bookshelf/shelf_3, at: [.2, -.01], variant: 1}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [.06, -.02], variant: 2}
      - {category: book, on: living_room_bookshelf/shelf_5, at: [-.2, 0], yaw: 25, variant: 2}
      - {category: herb_pot, on: living_room_bookshelf/shelf_5, at: [.23, -.01], yaw: -20, variant: 3}
      - {category: desk, name: living_room_desk, wall: south, along: 1.75, gap: .015, variant: 6, size: [1.4, .7, .74]}
      - {category: laptop, on: living_room_desk, variant: 1}
      - {category: desk_lamp, on: living_room_desk, at: [-.48, .2], variant: 2}
      - {category: takeaway_cup, on: living_room_desk, at: [.42, .03], yaw: -20, variant: 3}
      - {category: sticky_note, on: living_room_desk, at: [-.23, -.09], yaw: -10, variant: 1}
      - {category: envelope, on: living_room_desk/top_drawer, at: [.01, .05], yaw: -20}
      - {category: ruler, on: living_room_desk/middle_drawer, at: [0, .12], variant: 3}
      - {category: office_chair, at: [2, 1.179], variant: 1}
      - {category: picture, wall: south, along: 1.75, gap: .005, height: 1.4, variant: 9}
      - {category: floor_lamp, wall: south, along: .29, gap: .05}
      - {category: plant, wall: south, along: 5.05, gap: .05, variant: 2}
      - {category: flower_picture, wall: west, along: 3.5, gap: .005, height: 1.3, variant: 3}
      - {category: picture, wall: east, along: 2.4, gap: .005, height: 1.3, variant: 10}
      - {category: picture, wall: north, along: 3.45, gap: .005, height: 1.3, variant: 11}

  hall:
    outline: [[2.7, 4.6], [2.7, 6.8], [0, 6.8], [0, 4.6]]
    floor: fabric cbbfae
    walls: matt e3dbe6
    lights: [[1.35, 5.7]]
    things:
      - {category: mat, wall: west, along: 5.7, gap: .15, variant: 8}
      - {category: coat_rack, wall: south, along: .63, gap: .005, height: .8, variant: 7}
      - {category: shoes, wall: south, along: .83, gap: .05, variant: 6}
      - {category: shoes, wall: south, along: .48, gap: .07, variant: 7}
      - {category: shoe_rack, name: hall_shoe_rack, wall: south, along: 1.352, gap: .015, variant: 1, size: [.84, .32, .56]}
      - {category: sunglasses, on: hall_shoe_rack, at: [.29, .04], variant: 2}
      - {category: flower_picture, wall: south, along: 1.65, gap: .005, height: 1.3, variant: 4}
      - {category: flower_picture, wall: north, along: 1.65, gap: .005, height: 1.3, variant: 5}
      - {category: flower_picture, wall: south, along: 2.25, gap: .005, height: 1.3, variant: 6}

  bathroom:
    outline: [[2.7, 6.8], [2.7, 9.5], [0, 9.5], [0, 6.8]]
    floor: tiles c9b4b0
    walls: matt f6eeea
    lights: [[1.35, 8.15]]
    facings:
      - {wall: east, along: [6.8, 9.5], up: [.1, 1.3], of: metro ecc8c4}
      - {wall: north, along: [0, 2.7], up: [.1, 1.3], of: metro ecc8c4}
      - {wall: south, along: [0, 2.7], up: [.1, 1.3], of: metro ecc8c4}
      - {wall: west, along: [6.8, 9.5], up: [.1, 1.3], of: metro ecc8c4}
    things:
      - {category: shower, wall: east, along: 7.33, gap: .015, variant: 6}
      - {category: toilet, wall: north, along: 1.35, gap: .015}
      - {category: toilet_roll, wall: north, along: 1.69, gap: .05, variant: 2}
      - {category: washbasin, wall: west, along: 8.45, gap: .015, variant: 3}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: west, along: 8.45, gap: .005, height: 1.08, variant: 8, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 3}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 3}
      - {category: toothpaste, on: bathroom_wall_shelf, at: [-.04, 0], yaw: -10, variant: 2}
      - {category: mirror, wall: west, along: 8.45, gap: .005, height: 1.45, variant: 7, size: [.6, .03, .66]}
      - {category: towel_rail, wall: east, along: 8.85, gap: .005, height: .7, color: pink}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: north, along: 2.15, gap: .005, height: 1.2, variant: 5}
      - {category: plasters, on: bathroom_medicine_cabinet, at: [-.05, -.04], yaw: 10, variant: 2}
      - {category: laundry_basket, wall: west, along: 9.14, gap: .05, variant: 2}
