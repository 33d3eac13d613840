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
  - {at: [4.8, 0], width: .9, up: [1.1, 2.1]}
  - {at: [0, 8.45], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 5.15], width: .9, up: [1.4, 2.1]}
  - {at: [0, 1.9], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[10.1, 5.8], [10.1, 10.4], [5.7, 10.4], [5.7, 5.8]]
    floor: tiles dcdad4
    walls: matt e4e8e6
    lights: [[7.9, 8.1]]
    facings:
      - {wall: east, along: [6.63, 7.23], up: [.9, 1.47], of: metro dde6ea}
      - {wall: east, along: [7.23, 7.83], up: [.9, 1.7], of: metro dde6ea}
      - {wall: east, along: [7.83, 8.33], up: [.9, 1.47], of: metro dde6ea}
      - {wall: south, along: [6.65, 7.25], up: [.9, 1.47], of: metro dde6ea}
      - {wall: south, along: [7.25, 8.05], up: [.9, 1.24], of: metro dde6ea}
      - {wall: south, along: [8.05, 9.25], up: [.9, 1.47], of: metro dde6ea}
    things:
      - {category: fridge, name: kitchen_fridge, wall: south, along: 6.3, gap: .015, variant: 3}
      - {category: broccoli, on: kitchen_fridge, at: [.03, -.11], variant: 2}
      - {category: onion, on: kitchen_fridge, at: [-.14, -.11], yaw: -20, variant: 2}
      - {category: yoghurt_pot, on: kitchen_fridge/shelf_1, at: [-.17, -.11], yaw: 25}
      - {category: sausages, on: kitchen_fridge/shelf_1, at: [.08, -.07], variant: 3}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [.13, -.16], variant: 1}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [-.1, -.13], variant: 2}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: south, along: 6.95, gap: .015, variant: 7, size: [.6, .62, .9], color: white}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 3}
      - {category: cup_and_saucer, on: kitchen_drawer_unit, at: [.2, -.18]}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.1, .05], yaw: 10, variant: 1}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.02, .08], variant: 2}
      - {category: light_bulb, on: kitchen_drawer_unit/bottom_drawer, at: [-.03, .1], yaw: -10, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit, wall: south, along: 6.95, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit/left_cupboard, at: [.05, -.06], variant: 1}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [0, -.04], variant: 1}
      - {category: sink_unit, name: kitchen_sink_unit, wall: south, along: 7.65, gap: .015, variant: 7, size: [.8, .62, 1.26], color: white}
      - {category: bleach, on: kitchen_sink_unit/left_cupboard, at: [.02, -.16], yaw: 10, variant: 2}
      - {category: mat, at: [7.65, 6.795], variant: 6, color: blue}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: south, along: 8.35, gap: .015, size: [.6, .62, .9], color: white}
      - {category: toaster, on: kitchen_cupboard_unit, at: [-.05, .18], fixed: true, variant: 3}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.18, -.21], variant: 3}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.02, -.22], variant: 3}
      - {category: frying_pan, on: kitchen_cupboard_unit/cupboard, at: [-.02, -.08], yaw: -10}
      - {category: jar, on: kitchen_cupboard_unit/shelf_1, at: [-.1, -.16]}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: south, along: 8.35, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [.02, -.04], yaw: 10, variant: 3}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [-.02, -.04]}
      - {category: socket, wall: south, along: 8.35, gap: .005, height: 1.22, variant: 6}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: south, along: 8.95, gap: .015, variant: 7, size: [.6, .62, .9], color: white}
      - {category: fruit_bowl, on: kitchen_drawer_unit2, at: [.05, .14], variant: 2}
      - {category: charger, on: kitchen_drawer_unit2/bottom_drawer, at: [-.1, .06], yaw: -20, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: south, along: 8.95, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [0, -.07]}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [-.02, -.05]}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: east, along: 6.93, gap: .015, size: [.6, .62, .9], color: white}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 3}
      - {category: snack_box, on: kitchen_cupboard_unit2/cupboard, at: [.12, -.2], variant: 1}
      - {category: cereal_box, on: kitchen_cupboard_unit2/cupboard, at: [-.14, -.19], yaw: 10, variant: 1}
      - {category: flour_bag, on: kitchen_cupboard_unit2/shelf_1, at: [-.09, -.12], variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: east, along: 6.93, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit4/left_cupboard, at: [.01, -.06], variant: 2}
      - {category: mug, on: kitchen_wall_unit4/right_cupboard, at: [-.01, -.06], variant: 3}
      - {category: socket, wall: east, along: 6.93, gap: .005, height: 1.22, variant: 7}
      - {category: drawer_unit, name: kitchen_drawer_unit3, wall: east, along: 7.53, gap: .015, variant: 7, size: [.6, .62, .9], color: white}
      - {category: hob, on: kitchen_drawer_unit3, variant: 3}
      - {category: rolling_pin, on: kitchen_drawer_unit3/top_drawer, at: [-.02, .11], variant: 3}
      - {category: ladle, on: kitchen_drawer_unit3/middle_drawer, at: [.03, .1], variant: 3}
      - {category: tape, on: kitchen_drawer_unit3/bottom_drawer, at: [-.1, .09]}
      - {category: extractor_hood, wall: east, along: 7.53, gap: .005, height: 1.67, variant: 4}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: east, along: 8.08, gap: .015, size: [.5, .62, .9], color: white}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21]}
      - {category: pepper_mill, on: kitchen_cupboard_unit3, at: [.11, .24], variant: 2}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [-.02, -.15], variant: 2}
      - {category: pot, on: kitchen_cupboard_unit3/cupboard, at: [-.02, -.12], variant: 1}
      - {category: grater, on: kitchen_cupboard_unit3/shelf_1, at: [.06, -.11], yaw: -20, variant: 1}
      - {category: oven_unit, name: kitchen_oven_unit, wall: east, along: 8.65, gap: .015, variant: 4, color: white}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [-.05, -.07]}
      - {category: dining_table, name: kitchen_dining_table, at: [7.7, 8.495], yaw: 180, variant: 6}
      - {category: candle, on: kitchen_dining_table, variant: 1}
      - {category: chair, at: [8.03, 9.154], color: white}
      - {category: chair, at: [7.37, 9.154], color: white}
      - {category: chair, at: [8.03, 7.836], yaw: 180, color: white}
      - {category: chair, at: [7.37, 7.836], yaw: 180, color: white}
      - {category: radiator, wall: north, along: 7.9, gap: .01, variant: 2}
      - {category: bin, wall: north, along: 9.874, gap: .03, variant: 4}
      - {category: recycling_bin, wall: west, along: 8, gap: .04, variant: 1, size: [.46, .34, .38]}
      - {category: plant, wall: south, along: 9.724, gap: .05}
      - {category: clock, wall: west, along: 7.8, gap: .005, height: 1.8, variant: 2}
      - {category: flower_picture, wall: west, along: 7.1, gap: .005, height: 1.3, variant: 3}

  living_room:
    outline: [[10.1, 0], [10.1, 5.8], [5.7, 5.8], [5.7, 0]]
    floor: planks e6cfa8
    walls: matt f2f0ea
    lights: [[7.9, 1.45], [7.9, 4.35]]
    things:
      - {category: side_table, name: living_room_side_table, wall: east, along: 2.88, gap: .1, variant: 5}
      - {category: table_lamp, on: living_room_side_table, at: [.06, .09]}
      - {category: sofa, wall: east, along: 1.52, gap: .03, variant: 1, color: grey}
      - {category: coffee_table, name: living_room_coffee_table, at: [8.21, 1.52], yaw: 90, variant: 4}
      - {category: remote, on: living_room_coffee_table, at: [.08, -.06], yaw: 25, variant: 3}
      - {category: candle, on: living_room_coffee_table, at: [.28, -.03], variant: 2}
      - {category: tissue_box, on: living_room_coffee_table, at: [-.13, -.09], yaw: -10, variant: 2}
      - {category: candle, on: living_room_coffee_table, at: [-.12, .1], variant: 2}
      - {category: rug, at: [8.39, 1.52], yaw: 90, variant: 4, color: blue}
      - {category: picture, wall: east, along: 1.52, gap: .005, height: 1.25, variant: 7}
      - {category: tv_stand, name: living_room_tv_stand, wall: west, along: 1.4, gap: .015, variant: 5}
      - {category: tv, on: living_room_tv_stand, variant: 1}
      - {category: batteries, on: living_room_tv_stand/left_cupboard, at: [-.06, -.11], yaw: -20, variant: 2}
      - {category: speaker, on: living_room_tv_stand/shelf_1, at: [.13, -.05], yaw: 10}
      - {category: camera, on: living_room_tv_stand/shelf_1, at: [-.15, -.09], yaw: 25, variant: 1}
      - {category: curtains, wall: south, along: 7.9, gap: .045, height: .04, variant: 1, size: [2.7, .1, 2.3], color: blue}
      - {category: radiator, wall: south, along: 7.9, gap: .01, variant: 3}
      - {category: armchair, wall: west, along: 5.28, gap: .15, variant: 4, color: blue}
      - {category: bookshelf, name: living_room_bookshelf, wall: east, along: 4.5, gap: .015, variant: 3}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.01, -.01], variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [.04, -.02]}
      - {category: candle, on: living_room_bookshelf/shelf_3, at: [.14, -.02], yaw: -20, variant: 2}
      - {category: candle, on: living_room_bookshelf/shelf_3, at: [-.29, -.02], yaw: -20, variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [0, -.02], variant: 2}
      - {category: candle, on: living_room_bookshelf/shelf_5, at: [0, -.04], variant: 2}
      - {category: speaker, on: living_room_bookshelf/shelf_5, at: [-.24, -.01], variant: 3}
      - {category: floor_lamp, wall: east, along: 5.51, gap: .05, variant: 2}
      - {category: plant, wall: north, along: 8.7, gap: .05, variant: 1}
      - {category: plant, wall: west, along: 4.5, gap: .05, variant: 2}
      - {category: flower_picture, wall: north, along: 7.2, gap: .005, height: 1.3, variant: 4}
      - {category: flower_picture, wall: west, along: 1.2, gap: .005, height: 1.3, variant: 5}
      - {category: picture, wall: north, along: 8.5, gap: .005, height: 1.3, variant: 8}
      - {category: clock, wall: east, along: 3, gap: .005, height: 1.8, variant: 3}
      - {category: socket, wall: north, along: 6.4, gap: .005, height: .4, variant: 8}

  hall:
    outline: [[5.7, 0], [5.7, 10.4], [3.9, 10.4], [3.9, 0]]
    floor: planks e6cfa8
    walls: matt f2f0ea
    lights: [[4.8, 2.6], [4.8, 7.8]]
    things:
      - {category: mat, wall: north, along: 4.8, gap: .15, variant: 6}
      - {category: coat_rack, wall: east, along: 8.6, gap: .005, height: .8, variant: 2}
      - {category: shoes, wall: east, along: 8.8, gap: .05, variant: 2}
      - {category: console_table, name: hall_console_table, wall: west, along: 8.6, gap: .015, variant: 2}
      - {category: vase, on: hall_console_table, at: [.42, .04]}
      - {category: bowl, on: hall_console_table, at: [-.09, .02], yaw: 10, variant: 3}
      - {category: sunglasses, on: hall_console_table, at: [.09, -.03], variant: 3}
      - {category: mirror, wall: west, along: 8.6, gap: .005, height: 1.1, variant: 6}
      - {category: rug, at: [4.8, 5.2], yaw: 90, variant: 4, size: [2.6, .75, .008], color: blue}
      - {category: backpack, wall: east, along: 8.525, gap: .05, variant: 7}
      - {category: umbrella, wall: east, along: 7.948, gap: .05, variant: 4}
      - {category: plant, wall: east, along: .8, gap: .05, variant: 3}
      - {category: flower_picture, wall: east, along: 6, gap: .005, height: 1.3, variant: 6}
      - {category: picture, wall: west, along: 6.4, gap: .005, height: 1.3, variant: 9}
      - {category: flower_picture, wall: east, along: 7.1, gap: .005, height: 1.3, variant: 7}

  bedroom:
    outline: [[3.9, 6.5], [3.9, 10.4], [0, 10.4], [0, 6.5]]
    floor: planks e6cfa8
    walls: matt f2f0ea
    lights: [[1.95, 8.45]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: south, along: 3.09, gap: .015, variant: 2}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 2}
      - {category: torch, on: bedroom_nightstand/top_drawer, at: [-.04, .02], yaw: 10}
      - {category: batteries, on: bedroom_nightstand/bottom_drawer, at: [.13, .07], yaw: 25}
      - {category: bed, wall: south, along: 1.95, gap: .015, variant: 5, color: grey}
      - {category: picture, wall: south, along: 1.95, gap: .005, height: 1.35, variant: 10}
      - {category: nightstand, name: bedroom_nightstand2, wall: south, along: .81, gap: .015, variant: 2}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 1}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 1}
      - {category: curtains, wall: west, along: 8.45, gap: .045, height: .04, variant: 1, size: [2.1, .1, 2.3], color: blue}
      - {category: radiator, wall: west, along: 8.45, gap: .01, variant: 5}
      - {category: wardrobe, name: bedroom_wardrobe, wall: north, along: .95, gap: .015, variant: 6}
      - {category: t_shirt, on: bedroom_wardrobe/left_door_shelf_1, at: [.02, -.06]}
      - {category: jeans, on: bedroom_wardrobe/left_door_shelf_2, at: [.08, -.01], variant: 3}
      - {category: folded_clothes, on: bedroom_wardrobe/right_door_shelf_1, at: [0, -.04], variant: 2}
      - {category: folded_clothes, on: bedroom_wardrobe/right_door_shelf_2, at: [.02, -.04], yaw: 10}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: north, along: 2.15, gap: .015, variant: 5}
      - {category: bowl, on: bedroom_chest_of_drawers, at: [.25, -.01], yaw: 25, variant: 1}
      - {category: book, on: bedroom_chest_of_drawers, at: [-.11, -.06], yaw: 25, variant: 3}
      - {category: torch, on: bedroom_chest_of_drawers/bottom_drawer, at: [.02, .03], yaw: 25}
      - {category: mirror, wall: north, along: 2.15, gap: .005, height: 1.15, variant: 7}
      - {category: laundry_basket, wall: east, along: 8.25, gap: .05, variant: 7}
      - {category: picture, wall: east, along: 7.95, gap: .005, height: 1.3, variant: 11}
      - {category: picture, wall: south, along: .85, gap: .005, height: 1.3, variant: 12}
      - {category: socket, wall: east, along: 7.05, gap: .005, height: .4, variant: 9}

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
      - {category: bath, wall: north, along: .93, gap: .015, variant: 1}
      - {category: mat, at: [.93, 5.365], yaw: 180, variant: 7, color: blue}
      - {category: toilet, wall: south, along: 1.35, gap: .015, variant: 7}
      - {category: toilet_roll, wall: south, along: 1.01, gap: .05, variant: 4}
      - {category: washbasin, wall: south, along: 1.95, gap: .015, variant: 1}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: south, along: 1.95, gap: .005, height: 1.08, variant: 6, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0]}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 1}
      - {category: mirror, wall: south, along: 1.95, gap: .005, height: 1.45, variant: 8, size: [.6, .03, .66]}
      - {category: towel_rail, wall: west, along: 4.35, gap: .005, height: .7, variant: 6, color: blue}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: east, along: 5.35, gap: .005, height: 1.2, variant: 5}
      - {category: plasters, on: bathroom_medicine_cabinet, at: [.05, -.03], yaw: 10, variant: 1}
      - {category: medicine_box, on: bathroom_medicine_cabinet, at: [-.08, -.01], yaw: -20, variant: 2}
      - {category: washing_machine, wall: east, along: 6.12, gap: .015, variant: 1}
      - {category: laundry_basket, wall: south, along: .45, gap: .05, variant: 8}

  second_bedroom:
    kind: bedroom
    outline: [[3.9, 0], [3.9, 3.8], [0, 3.8], [0, 0]]
    floor: planks e6cfa8
    walls: matt f2f0ea
    lights: [[1.95, 1.9]]
    things:
      - {category: single_bed, wall: east, along: 3.27, gap: .015, variant: 1, size: [.9, 1.96, .84], color: blue}
      - {category: picture, wall: east, along: 3.27, gap: .005, height: 1.35, variant: 13}
      - {category: nightstand, name: second_bedroom_nightstand, wall: east, along: 2.44, gap: .015, variant: 2}
      - {category: table_lamp, on: second_bedroom_nightstand, at: [-.09, .06], variant: 1}
      - {category: light_bulb, on: second_bedroom_nightstand/bottom_drawer, at: [.06, .08]}
      - {category: curtains, wall: west, along: 1.9, gap: .045, height: .04, variant: 1, size: [2.1, .1, 2.3], color: blue}
      - {category: radiator, wall: west, along: 1.9, gap: .01, variant: 6}
      - {category: desk, name: second_bedroom_desk, wall: south, along: 1.95, gap: .015, variant: 1, size: [1.2, .65, .74]}
      - {category: laptop, on: second_bedroom_desk, variant: 1}
      - {category: desk_lamp, on: second_bedroom_desk, at: [-.38, .18], variant: 2}
      - {category: herb_pot, on: second_bedroom_desk, at: [.35, .14], variant: 3}
      - {category: stapler, on: second_bedroom_desk, at: [-.37, -.06], yaw: -20, variant: 2}
      - {category: scissors, on: second_bedroom_desk/middle_drawer, at: [-.02, .06], yaw: 25}
      - {category: office_chair, at: [2.2, 1.129], variant: 2}
      - {category: flower_picture, wall: south, along: 1.95, gap: .005, height: 1.4, variant: 8}
      - {category: chest_of_drawers, name: second_bedroom_chest_of_drawers, wall: north, along: 1.25, gap: .015, variant: 5}
      - {category: book, on: second_bedroom_chest_of_drawers, at: [-.24, 0], yaw: -10, variant: 1}
      - {category: candle, on: second_bedroom_chest_of_drawers, at: [.09, .07], yaw: 10, variant: 1}
      - {category: charger, on: second_bedroom_chest_of_drawers/top_drawer, at: [-.26, .05], yaw: 25, variant: 3}
      - {category: mirror, wall: north, along: 1.25, gap: .005, height: 1.15, variant: 9}
      - {category: bookshelf, name: second_bedroom_bookshelf, wall: south, along: .75, gap: .015, variant: 3}
      - {category: book_row, on: second_bedroom_bookshelf/shelf_1, at: [.13, -.02], variant: 1}
      - {category: book_row, on: second_bedroom_bookshelf/shelf_2, at: [-.1, -.03], variant: 1}
      - {category: camera, on: second_bedroom_bookshelf/shelf_3, at: [-.07, -.04], variant: 3}
      - {category: candle, on: second_bedroom_bookshelf/shelf_3, at: [.25, -.02], yaw: 25, variant: 3}
      - {category: book_row, on: second_bedroom_bookshelf/shelf_4, at: [0, -.02]}
      - {category: herb_pot, on: second_bedroom_bookshelf/shelf_5, at: [-.16, 0], yaw: 25, variant: 1}
      - {category: speaker, on: second_bedroom_bookshelf/shelf_5, at: [.09, 0], yaw: -10, variant: 3}
      - {category: storage_chest, wall: west, along: 2, gap: .15, variant: 2}
      - {category: guitar, wall: west, along: .6, gap: .08, variant: 4}
      - {category: flower_picture, wall: north, along: 2.65, gap: .005, height: 1.3, variant: 9}
      - {category: flower_picture, wall: east, along: 2, gap: .005, height: 1.3, variant: 10}
