# Generated: house, seed 3 (plan l_shaped_house, style navy).
format: 1
kind: house
height: 2.55
start: [5.1, .71, 90]

doorways:
  - {at: [5.3, 7.7], door: door, name: bedroom_door, into: bedroom, opened: true}
  - {at: [4.2, 5.6], door: door, name: bathroom_door, into: bathroom, hinge: right}
  - {at: [4.2, 4.2], door: door, name: second_bedroom_door, into: second_bedroom}
  - {at: [6, 2.45], width: 1.2}
  - {at: [10.6, 2.45], width: 1.2}
  - {at: [5.1, 0], width: .96, door: front_door, name: front_door, into: hall, color: yellow}

windows:
  - {at: [13, 0], width: .6, up: [1.3, 2.15]}
  - {at: [12.95, 4.9], width: 1.3, up: [.9, 2.1]}
  - {at: [7, 4.9], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 9.7], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 6.3], width: .9, up: [1.4, 2.1]}
  - {at: [2.1, 0], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[15.3, 0], [15.3, 4.9], [10.6, 4.9], [10.6, 0]]
    floor: tiles e6e4de
    walls: matt efece4
    lights: [[12.95, 2.45]]
    facings:
      - {wall: east, along: [1.78, 2.38], up: [.9, 1.47], of: metro}
      - {wall: east, along: [2.38, 2.98], up: [.9, 1.7], of: metro}
      - {wall: east, along: [2.98, 3.48], up: [.9, 1.47], of: metro}
      - {wall: south, along: [10.8, 12.6], up: [.9, 1.47], of: metro}
      - {wall: south, along: [12.6, 13.4], up: [.9, 1.24], of: metro}
      - {wall: south, along: [13.4, 14], up: [.9, 1.47], of: metro}
    things:
      - {category: fridge, name: kitchen_fridge, wall: south, along: 14.35, gap: .015, variant: 3}
      - {category: onion, on: kitchen_fridge, at: [.01, -.13]}
      - {category: bell_pepper, on: kitchen_fridge, at: [.19, -.15], variant: 3}
      - {category: yoghurt_pot, on: kitchen_fridge/shelf_1, at: [-.18, -.11], variant: 1}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [.04, -.13], yaw: 10}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [0, -.12], yaw: 25, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: south, along: 13.7, gap: .015, variant: 2, size: [.6, .62, .9], color: blue}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 1}
      - {category: mug, on: kitchen_drawer_unit, at: [.2, -.21], variant: 3}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.02, .07]}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.07, .06], yaw: -10, variant: 3}
      - {category: torch, on: kitchen_drawer_unit/bottom_drawer, at: [.08, .07]}
      - {category: wall_unit, name: kitchen_wall_unit, wall: south, along: 13.7, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: blue}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [0, -.02], yaw: 25, variant: 3}
      - {category: cup_and_saucer, on: kitchen_wall_unit/right_cupboard, at: [0, -.02], yaw: -10, variant: 1}
      - {category: sink_unit, name: kitchen_sink_unit, wall: south, along: 13, gap: .015, size: [.8, .62, 1.26], color: blue}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [.01, -.14], variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: south, along: 12.3, gap: .015, variant: 6, size: [.6, .62, .9], color: blue}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.09, .18], fixed: true, variant: 3}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.1, -.21]}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.17, -.22], variant: 1}
      - {category: pot, on: kitchen_cupboard_unit/cupboard, at: [-.08, -.07], yaw: 25, variant: 1}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit/shelf_1, at: [.02, -.11]}
      - {category: snack_box, on: kitchen_cupboard_unit/shelf_1, at: [-.15, -.15], yaw: 25, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: south, along: 12.3, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: blue}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/left_cupboard, at: [-.01, -.03], yaw: 10, variant: 3}
      - {category: glass, on: kitchen_wall_unit2/right_cupboard, at: [.05, -.06], variant: 1}
      - {category: socket, wall: south, along: 12.3, gap: .005, height: 1.22, variant: 4}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: south, along: 11.7, gap: .015, variant: 2, size: [.6, .62, .9], color: blue}
      - {category: kitchen_scales, on: kitchen_drawer_unit2, at: [-.17, .16], variant: 3}
      - {category: tape, on: kitchen_drawer_unit2/top_drawer, at: [.02, .08], yaw: 25, variant: 2}
      - {category: light_bulb, on: kitchen_drawer_unit2/middle_drawer, at: [-.06, .11], variant: 2}
      - {category: batteries, on: kitchen_drawer_unit2/bottom_drawer, at: [-.12, .11], yaw: -10, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: south, along: 11.7, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: blue}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [.01, -.05], yaw: 10, variant: 3}
      - {category: glass, on: kitchen_wall_unit3/right_cupboard, at: [-.02, -.07], yaw: -10, variant: 2}
      - {category: dishwasher, wall: south, along: 11.1, gap: .015, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: south, along: 11.1, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: blue}
      - {category: mug, on: kitchen_wall_unit4/left_cupboard, at: [0, -.04], yaw: -10, variant: 3}
      - {category: glass, on: kitchen_wall_unit4/right_cupboard, at: [.04, -.06], yaw: 25, variant: 3}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: east, along: 2.08, gap: .015, variant: 6, size: [.6, .62, .9], color: blue}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 2}
      - {category: jar, on: kitchen_cupboard_unit2/cupboard, at: [0, -.11]}
      - {category: cereal_box, on: kitchen_cupboard_unit2/shelf_1, at: [.16, -.09], yaw: -20, variant: 3}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/shelf_1, at: [-.17, -.15], yaw: 10}
      - {category: wall_unit, name: kitchen_wall_unit5, wall: east, along: 2.08, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: blue}
      - {category: mug, on: kitchen_wall_unit5/left_cupboard, at: [0, -.05]}
      - {category: mug, on: kitchen_wall_unit5/right_cupboard, at: [.03, -.07], variant: 2}
      - {category: socket, wall: east, along: 2.08, gap: .005, height: 1.22, variant: 5}
      - {category: drawer_unit, name: kitchen_drawer_unit3, wall: east, along: 2.68, gap: .015, variant: 2, size: [.6, .62, .9], color: blue}
      - {category: hob, on: kitchen_drawer_unit3, variant: 3}
      - {category: whisk, on: kitchen_drawer_unit3/top_drawer, at: [.07, .11], variant: 2}
      - {category: peeler, on: kitchen_drawer_unit3/top_drawer, at: [-.16, .11]}
      - {category: wooden_spoon, on: kitchen_drawer_unit3/middle_drawer, at: [-.08, .06], yaw: -20, variant: 1}
      - {category: charger, on: kitchen_drawer_unit3/bottom_drawer, at: [-.05, .08], yaw: 10, variant: 1}
      - {category: extractor_hood, wall: east, along: 2.68, gap: .005, height: 1.67, variant: 4}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: east, along: 3.23, gap: .015, variant: 6, size: [.5, .62, .9], color: blue}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 1}
      - {category: bananas, on: kitchen_cupboard_unit3, at: [.09, .19]}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [-.02, -.15], variant: 3}
      - {category: mixing_bowl, on: kitchen_cupboard_unit3/cupboard, at: [.04, -.1], yaw: 10, variant: 2}
      - {category: grater, on: kitchen_cupboard_unit3/shelf_1, at: [.01, -.14], variant: 3}
      - {category: oven_unit, name: kitchen_oven_unit, wall: east, along: 3.8, gap: .015, variant: 2, color: blue}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [0, -.08], variant: 1}
      - {category: dining_table, name: kitchen_dining_table, at: [12.75, 2.655], variant: 7}
      - {category: vase, on: kitchen_dining_table, variant: 1}
      - {category: chair, at: [12.42, 1.996], yaw: 180, variant: 3, color: black}
      - {category: chair, at: [13.08, 1.996], yaw: 180, variant: 3, color: black}
      - {category: chair, at: [12.42, 3.314], variant: 3, color: black}
      - {category: chair, at: [13.08, 3.314], variant: 3, color: black}
      - {category: curtains, wall: north, along: 12.95, gap: .045, height: .04, variant: 2, size: [2.1, .1, 2.3], color: yellow}
      - {category: radiator, wall: north, along: 12.95, gap: .01}
      - {category: bin, wall: north, along: 10.95, gap: .03, variant: 5}
      - {category: recycling_bin, wall: east, along: 1.25, gap: .04, variant: 6, size: [.4, .32, .46]}
      - {category: plant, wall: east, along: 4.569, gap: .05, variant: 7}
      - {category: clock, wall: west, along: 3.95, gap: .005, height: 1.8, variant: 4}
      - {category: picture, wall: west, along: 1.15, gap: .005, height: 1.3, variant: 2}

  living_room:
    outline: [[10.6, 0], [10.6, 4.9], [6, 4.9], [6, 0]]
    floor: planks 9c7450
    walls: matt c9d5e0
    lights: [[8.3, 2.45]]
    things:
      - {category: side_table, name: living_room_side_table, wall: south, along: 7.22, gap: .1, variant: 2}
      - {category: table_lamp, on: living_room_side_table, at: [-.01, .09]}
      - {category: sofa, wall: south, along: 8.58, gap: .03, variant: 7, color: blue}
      - {category: coffee_table, name: living_room_coffee_table, at: [8.58, 1.89], variant: 3}
      - {category: remote, on: living_room_coffee_table, at: [.07, .04], yaw: -20}
      - {category: mug, on: living_room_coffee_table, at: [-.09, -.06]}
      - {category: glass, on: living_room_coffee_table, at: [.42, .05], yaw: 25, variant: 2}
      - {category: rug, at: [8.58, 1.71], variant: 3, color: grey}
      - {category: picture, wall: south, along: 8.58, gap: .005, height: 1.25, variant: 3}
      - {category: tv_stand, name: living_room_tv_stand, wall: north, along: 8.3, gap: .015}
      - {category: tv, on: living_room_tv_stand, variant: 3}
      - {category: vase, on: living_room_tv_stand, at: [.68, 0], variant: 1}
      - {category: batteries, on: living_room_tv_stand/left_cupboard, at: [.11, -.09], yaw: 25, variant: 2}
      - {category: bowl, on: living_room_tv_stand/shelf_1, at: [.12, -.06], yaw: 25, variant: 3}
      - {category: tape, on: living_room_tv_stand/right_cupboard, at: [.11, -.09], yaw: 10, variant: 2}
      - {category: armchair, wall: south, along: 6.52, gap: .15, color: yellow}
      - {category: bookshelf, name: living_room_bookshelf, wall: east, along: 4.35, gap: .015, variant: 7}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.08, -.02], variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [-.2, -.01], variant: 3}
      - {category: herb_pot, on: living_room_bookshelf/shelf_3, at: [.18, -.03], variant: 3}
      - {category: bowl, on: living_room_bookshelf/shelf_3, at: [-.28, -.02], yaw: -10, variant: 1}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [-.09, -.02], variant: 3}
      - {category: camera, on: living_room_bookshelf/shelf_5, at: [.13, -.02], yaw: -20, variant: 2}
      - {category: camera, on: living_room_bookshelf/shelf_5, at: [-.21, -.03], yaw: 25, variant: 2}
      - {category: bookshelf, name: living_room_bookshelf2, wall: west, along: 3.75, gap: .015, variant: 7}
      - {category: book_row, on: living_room_bookshelf2/shelf_1, at: [-.05, -.02]}
      - {category: book_row, on: living_room_bookshelf2/shelf_2, at: [.03, -.02], variant: 3}
      - {category: herb_pot, on: living_room_bookshelf2/shelf_3, at: [-.05, -.01], yaw: -20}
      - {category: bowl, on: living_room_bookshelf2/shelf_3, at: [-.27, -.03], variant: 1}
      - {category: book_row, on: living_room_bookshelf2/shelf_4, at: [-.16, -.02], variant: 3}
      - {category: bowl, on: living_room_bookshelf2/shelf_5, at: [-.3, -.02], variant: 1}
      - {category: herb_pot, on: living_room_bookshelf2/shelf_5, at: [.22, -.02]}
      - {category: floor_lamp, wall: south, along: 10.31, gap: .05, variant: 4}
      - {category: plant, wall: east, along: 3.55, gap: .05, variant: 8}
      - {category: flower_picture, wall: north, along: 9, gap: .005, height: 1.3, variant: 4}
      - {category: picture, wall: west, along: .95, gap: .005, height: 1.3, variant: 4}
      - {category: picture, wall: south, along: 7.1, gap: .005, height: 1.3, variant: 5}
      - {category: clock, wall: east, along: 1.15, gap: .005, height: 1.8, variant: 5}
      - {category: socket, wall: north, along: 9.7, gap: .005, height: .4, variant: 6}

  hall:
    outline: [[6, 0], [6, 7.7], [4.2, 7.7], [4.2, 0]]
    floor: planks 9c7450
    walls: matt c9d5e0
    lights: [[5.1, 1.93], [5.1, 5.78]]
    things:
      - {category: mat, wall: south, along: 5.1, gap: .15, variant: 4}
      - {category: coat_rack, wall: east, along: .63, gap: .005, height: .8}
      - {category: console_table, name: hall_console_table, wall: west, along: 1.65, gap: .015, variant: 6}
      - {category: vase, on: hall_console_table, at: [.42, -.02], variant: 3}
      - {category: herb_pot, on: hall_console_table, at: [.14, 0], variant: 3}
      - {category: mirror, wall: west, along: 1.65, gap: .005, height: 1.1, variant: 3}
      - {category: rug, at: [5.1, 3.85], yaw: 90, variant: 3, size: [2.6, .75, .008], color: grey}
      - {category: handbag, wall: east, along: .245, gap: .05, variant: 6}
      - {category: plant, wall: east, along: 6.25, gap: .05, variant: 10}
      - {category: picture, wall: east, along: 4.85, gap: .005, height: 1.3, variant: 6}
      - {category: picture, wall: west, along: 2.65, gap: .005, height: 1.3, variant: 7}
      - {category: flower_picture, wall: east, along: 3.75, gap: .005, height: 1.3, variant: 5}

  bedroom:
    outline: [[6, 7.7], [6, 11.7], [0, 11.7], [0, 7.7]]
    floor: planks 9c7450
    walls: matt e9e9e4
    lights: [[1.5, 9.7], [4.5, 9.7]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: north, along: 4.14, gap: .015, variant: 2}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 1}
      - {category: torch, on: bedroom_nightstand/top_drawer, at: [-.03, .04], variant: 2}
      - {category: bed, name: bedroom_bed, wall: north, along: 3, gap: .015, variant: 1, color: blue}
      - {category: folded_clothes, on: bedroom_bed, at: [.43, .06]}
      - {category: picture, wall: north, along: 3, gap: .005, height: 1.35, variant: 8}
      - {category: rug, at: [3, 9.725], yaw: 180, variant: 3, size: [2.3, 1.4, .008], color: grey}
      - {category: nightstand, name: bedroom_nightstand2, wall: north, along: 1.86, gap: .015, variant: 2}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 3}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14]}
      - {category: curtains, wall: west, along: 9.7, gap: .045, height: .04, variant: 2, size: [2.1, .1, 2.3], color: yellow}
      - {category: radiator, wall: west, along: 9.7, gap: .01, variant: 3}
      - {category: wardrobe, name: bedroom_wardrobe, wall: north, along: 5.2, gap: .015, variant: 4}
      - {category: folded_clothes, on: bedroom_wardrobe/left_door_shelf_1, at: [.03, -.04], yaw: 10, variant: 2}
      - {category: jeans, on: bedroom_wardrobe/left_door_shelf_2, at: [.06, 0], yaw: -10, variant: 3}
      - {category: t_shirt, on: bedroom_wardrobe/right_door_shelf_1, at: [0, -.03], yaw: 10, variant: 3}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: north, along: .9, gap: .015, variant: 5}
      - {category: bowl, on: bedroom_chest_of_drawers, at: [-.25, 0], variant: 1}
      - {category: book, on: bedroom_chest_of_drawers, at: [.17, .07], variant: 1}
      - {category: mirror, wall: north, along: .9, gap: .005, height: 1.15, variant: 4}
      - {category: armchair, wall: west, along: 8.22, gap: .15, color: yellow}
      - {category: laundry_basket, wall: south, along: 4.3, gap: .05, variant: 7}
      - {category: flower_picture, wall: south, along: 1.3, gap: .005, height: 1.3, variant: 6}
      - {category: socket, wall: east, along: 9.9, gap: .005, height: .4, variant: 7}

  bathroom:
    outline: [[4.2, 4.9], [4.2, 7.7], [0, 7.7], [0, 4.9]]
    floor: tiles 5f6b78
    walls: matt e6ecf0
    lights: [[2.1, 6.3]]
    facings:
      - {wall: east, along: [4.9, 7.7], up: [.1, 1.3], of: metro 9fb9d4}
      - {wall: north, along: [0, 4.2], up: [.1, 1.3], of: metro 9fb9d4}
      - {wall: south, along: [0, 4.2], up: [.1, 1.3], of: metro 9fb9d4}
      - {wall: west, along: [4.9, 7.7], up: [.1, 1.3], of: metro 9fb9d4}
    things:
      - {category: bath, wall: north, along: .93, gap: .015, variant: 5}
      - {category: mat, at: [.93, 6.565], yaw: 180, variant: 5, color: yellow}
      - {category: toilet, wall: south, along: 1.3, gap: .015, variant: 7}
      - {category: toilet_roll, wall: south, along: .96, gap: .05, variant: 4}
      - {category: washbasin, wall: south, along: 2.1, gap: .015, variant: 7}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: south, along: 2.1, gap: .005, height: 1.08, variant: 3, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 3}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 2}
      - {category: mirror, wall: south, along: 2.1, gap: .005, height: 1.45, variant: 5, size: [.6, .03, .66]}
      - {category: shower, wall: east, along: 7.17, gap: .015, variant: 6}
      - {category: mat, at: [2.925, 7.17], yaw: 90, variant: 5, color: yellow}
      - {category: towel_rail, wall: west, along: 5.7, gap: .005, height: .7, variant: 2, color: yellow}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: south, along: .7, gap: .005, height: 1.2, variant: 7}
      - {category: cough_syrup, on: bathroom_medicine_cabinet, at: [-.03, -.03], variant: 1}
      - {category: laundry_basket, wall: north, along: 2.2, gap: .05, variant: 8}
      - {category: bin, wall: east, along: 6.5, gap: .03, variant: 6}

  second_bedroom:
    kind: bedroom
    outline: [[4.2, 0], [4.2, 4.9], [0, 4.9], [0, 0]]
    floor: planks 9c7450
    walls: matt c9d5e0
    lights: [[2.1, 2.45]]
    things:
      - {category: single_bed, name: second_bedroom_single_bed, wall: east, along: 1.36, gap: .015, size: [.96, 2, .92], color: yellow}
      - {category: t_shirt, on: second_bedroom_single_bed, at: [.14, .26], yaw: -10, variant: 1}
      - {category: picture, wall: east, along: 1.36, gap: .005, height: 1.35, variant: 9}
      - {category: rug, at: [2.325, 1.36], yaw: 90, variant: 3, size: [2.3, 1.4, .008], color: grey}
      - {category: nightstand, name: second_bedroom_nightstand, wall: east, along: .5, gap: .015, variant: 2}
      - {category: table_lamp, on: second_bedroom_nightstand, at: [-.09, .06], variant: 1}
      - {category: wristwatch, on: second_bedroom_nightstand, at: [.1, -.14], variant: 2}
      - {category: charger, on: second_bedroom_nightstand/top_drawer, at: [.07, .03], yaw: -20, variant: 3}
      - {category: light_bulb, on: second_bedroom_nightstand/bottom_drawer, at: [-.09, .06], yaw: 25, variant: 1}
      - {category: radiator, wall: south, along: 2.1, gap: .01, variant: 4}
      - {category: desk, name: second_bedroom_desk, wall: west, along: 1.15, gap: .015, variant: 5, size: [1.6, .75, .74]}
      - {category: laptop, on: second_bedroom_desk, variant: 3}
      - {category: desk_lamp, on: second_bedroom_desk, at: [-.58, .23], variant: 2}
      - {category: mug, on: second_bedroom_desk, at: [.65, -.04], yaw: 25, variant: 3}
      - {category: herb_pot, on: second_bedroom_desk, at: [-.38, -.11]}
      - {category: tape, on: second_bedroom_desk/top_drawer, at: [-.03, .08], yaw: -20, variant: 3}
      - {category: pencil, on: second_bedroom_desk/middle_drawer, at: [.03, .11], yaw: -20, variant: 1}
      - {category: pen, on: second_bedroom_desk/bottom_drawer, at: [.06, .12], yaw: -10, variant: 1}
      - {category: office_chair, at: [1.229, .9], yaw: -90, variant: 4}
      - {category: picture, wall: west, along: 1.15, gap: .005, height: 1.4, variant: 10}
      - {category: wardrobe, name: second_bedroom_wardrobe, wall: west, along: 4.15, gap: .015, variant: 4}
      - {category: t_shirt, on: second_bedroom_wardrobe/left_door_shelf_2, at: [0, -.04], yaw: -10, variant: 2}
      - {category: bookshelf, name: second_bedroom_bookshelf, wall: west, along: 2.85, gap: .015, variant: 7}
      - {category: book_row, on: second_bedroom_bookshelf/shelf_1, at: [.12, -.03], variant: 3}
      - {category: book_row, on: second_bedroom_bookshelf/shelf_2, at: [.07, -.01], variant: 2}
      - {category: camera, on: second_bedroom_bookshelf/shelf_3, at: [.19, -.02], yaw: 25}
      - {category: speaker, on: second_bedroom_bookshelf/shelf_3, at: [-.18, 0], yaw: 10, variant: 3}
      - {category: book_row, on: second_bedroom_bookshelf/shelf_4, at: [.05, -.02], variant: 2}
      - {category: candle, on: second_bedroom_bookshelf/shelf_5, at: [-.2, -.03], yaw: -10, variant: 3}
      - {category: speaker, on: second_bedroom_bookshelf/shelf_5, at: [.14, -.01], variant: 3}
      - {category: storage_chest, wall: north, along: 2.1, gap: .15, variant: 6}
      - {category: electric_fan, wall: north, along: 2.7, gap: .08, variant: 6}
      - {category: picture, wall: east, along: 2.75, gap: .005, height: 1.3, variant: 11}
