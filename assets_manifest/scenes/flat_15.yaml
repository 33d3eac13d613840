# Generated: flat, seed 15 (plan railway_flat, style nordic).
format: 1
kind: flat
height: 2.55
start: [3.89, 10.5, 180]

doorways:
  - {at: [2.9, 11.1], door: door, name: bathroom_door, into: bathroom}
  - {at: [3.9, 11.8], door: door, name: bedroom_door, into: bedroom, opened: true}
  - {at: [3.75, 9], width: 1.2}
  - {at: [2.3, 4.5], width: 1.2}
  - {at: [4.6, 10.5], width: .96, door: front_door, name: front_door, into: hall, color: yellow}

windows:
  - {at: [4.6, 1.8], width: .6, up: [1.3, 2.15]}
  - {at: [0, 2.25], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 5.45], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 10.4], width: .9, up: [1.4, 2.1]}
  - {at: [4.6, 13.85], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[4.6, 0], [4.6, 4.5], [0, 4.5], [0, 0]]
    floor: planks e6cfa8
    walls: matt e4e8e6
    lights: [[2.3, 2.25]]
    facings:
      - {wall: east, along: [.2, 1.4], up: [.9, 1.47], of: metro dde6ea}
      - {wall: east, along: [1.4, 2.2], up: [.9, 1.24], of: metro dde6ea}
      - {wall: east, along: [2.2, 2.8], up: [.9, 1.47], of: metro dde6ea}
      - {wall: south, along: [.53, 1.13], up: [.9, 1.47], of: metro dde6ea}
      - {wall: south, along: [1.13, 1.73], up: [.9, 1.7], of: metro dde6ea}
      - {wall: south, along: [1.73, 2.23], up: [.9, 1.47], of: metro dde6ea}
    things:
      - {category: fridge, name: kitchen_fridge, wall: east, along: 3.15, gap: .015, variant: 4}
      - {category: grapes, on: kitchen_fridge, at: [.05, -.08], yaw: 10, variant: 1}
      - {category: eggs, on: kitchen_fridge/shelf_1, at: [.02, -.09], yaw: -20, variant: 1}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [-.18, -.12], yaw: 10}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [.16, -.1], yaw: -10, variant: 3}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: east, along: 2.5, gap: .015, variant: 5, size: [.6, .62, .9], color: white}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 1}
      - {category: glass, on: kitchen_drawer_unit, at: [.24, -.21]}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.01, .05], yaw: -10, variant: 1}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.04, .08], variant: 1}
      - {category: charger, on: kitchen_drawer_unit/bottom_drawer, at: [-.13, .09], variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit, wall: east, along: 2.5, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [.01, -.05], variant: 1}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [0, -.06], variant: 2}
      - {category: sink_unit, name: kitchen_sink_unit, wall: east, along: 1.8, gap: .015, size: [.8, .62, 1.26], color: white}
      - {category: bleach, on: kitchen_sink_unit/left_cupboard, at: [-.05, -.13], yaw: 25, variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: east, along: 1.1, gap: .015, variant: 1, size: [.6, .62, .9], color: white}
      - {category: toaster, on: kitchen_cupboard_unit, at: [-.02, .18], fixed: true, variant: 3}
      - {category: sponge, on: kitchen_cupboard_unit, at: [0, -.21], variant: 2}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.14, -.22], variant: 3}
      - {category: colander, on: kitchen_cupboard_unit/cupboard, at: [-.02, -.06], yaw: 10, variant: 2}
      - {category: jar, on: kitchen_cupboard_unit/shelf_1, at: [-.04, -.11], yaw: -20, variant: 2}
      - {category: bottle, on: kitchen_cupboard_unit/shelf_1, at: [.1, -.12], yaw: -20}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: east, along: 1.1, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/left_cupboard, at: [-.01, -.03], yaw: 10, variant: 1}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [-.02, -.04], yaw: -10, variant: 2}
      - {category: socket, wall: east, along: 1.1, gap: .005, height: 1.22}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: east, along: .5, gap: .015, variant: 5, size: [.6, .62, .9], color: white}
      - {category: fruit_bowl, on: kitchen_drawer_unit2, at: [-.13, .14], variant: 3}
      - {category: torch, on: kitchen_drawer_unit2/top_drawer, at: [-.06, .05], yaw: 10, variant: 1}
      - {category: light_bulb, on: kitchen_drawer_unit2/bottom_drawer, at: [.16, .11], variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: east, along: .5, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [.02, -.05], yaw: 10, variant: 3}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [0, -.04], yaw: 10, variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: south, along: .83, gap: .015, variant: 1, size: [.6, .62, .9], color: white}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 2}
      - {category: flour_bag, on: kitchen_cupboard_unit2/cupboard, at: [.02, -.15], variant: 3}
      - {category: crisp_packet, on: kitchen_cupboard_unit2/shelf_1, at: [-.15, -.11], variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: south, along: .83, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit4/left_cupboard, at: [-.07, -.08]}
      - {category: glass, on: kitchen_wall_unit4/right_cupboard, at: [-.06, -.06]}
      - {category: socket, wall: south, along: .83, gap: .005, height: 1.22, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit3, wall: south, along: 1.43, gap: .015, variant: 5, size: [.6, .62, .9], color: white}
      - {category: hob, on: kitchen_drawer_unit3, variant: 1}
      - {category: tongs, on: kitchen_drawer_unit3/top_drawer, at: [-.06, .06], yaw: -10, variant: 1}
      - {category: extractor_hood, wall: south, along: 1.43, gap: .005, height: 1.67, variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: south, along: 1.98, gap: .015, variant: 1, size: [.5, .62, .9], color: white}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 3}
      - {category: moka_pot, on: kitchen_cupboard_unit3, at: [.03, .22]}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [.02, -.15], variant: 3}
      - {category: pot, on: kitchen_cupboard_unit3/cupboard, at: [0, -.07], yaw: -20}
      - {category: grater, on: kitchen_cupboard_unit3/shelf_1, at: [0, -.14]}
      - {category: oven_unit, name: kitchen_oven_unit, wall: south, along: 2.55, gap: .015, variant: 5, color: white}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.09, -.1]}
      - {category: dining_table, at: [1.905, 2.45], yaw: -90, variant: 3}
      - {category: chair, at: [1.246, 2.78], yaw: 90, variant: 3, color: white}
      - {category: chair, at: [1.246, 2.12], yaw: 90, variant: 3, color: white}
      - {category: chair, at: [2.564, 2.78], yaw: -90, variant: 3, color: white}
      - {category: chair, at: [2.564, 2.12], yaw: -90, variant: 3, color: white}
      - {category: rug, at: [1.905, 2.45], yaw: -90, variant: 4, size: [2.4, 2.1, .008], color: blue}
      - {category: curtains, wall: west, along: 2.25, gap: .045, height: .04, variant: 6, size: [2.1, .1, 2.3], color: blue}
      - {category: radiator, wall: west, along: 2.25, gap: .01}
      - {category: freezer, name: kitchen_freezer, wall: west, along: 3.95, gap: .015, variant: 4}
      - {category: ready_meal, on: kitchen_freezer, at: [.05, -.04], variant: 1}
      - {category: bin, wall: east, along: 4.274, gap: .03, variant: 4}
      - {category: recycling_bin, wall: north, along: 3.3, gap: .04, variant: 1, size: [.46, .34, .38]}
      - {category: clock, wall: north, along: .9, gap: .005, height: 1.8, variant: 5}
      - {category: calendar, wall: north, along: 3.7, gap: .005, height: 1.3, variant: 1}
      - {category: picture, wall: east, along: 3.95, gap: .005, height: 1.3, variant: 3}
      - {category: flower_picture, wall: south, along: 3.5, gap: .005, height: 1.3, variant: 5}

  living_room:
    outline: [[4.6, 4.5], [4.6, 9], [0, 9], [0, 4.5]]
    floor: planks e6cfa8
    walls: matt f2f0ea
    lights: [[2.3, 6.75]]
    things:
      - {category: sofa, wall: east, along: 6.47, gap: .03, variant: 7, color: grey}
      - {category: coffee_table, name: living_room_coffee_table, at: [2.71, 6.47], yaw: 90, variant: 4}
      - {category: remote, on: living_room_coffee_table, at: [-.43, -.08], yaw: 25, variant: 2}
      - {category: candle, on: living_room_coffee_table, at: [-.22, .13], variant: 3}
      - {category: rug, at: [2.89, 6.47], yaw: 90, variant: 4, color: blue}
      - {category: picture, wall: east, along: 6.47, gap: .005, height: 1.25, variant: 4}
      - {category: tv_stand, name: living_room_tv_stand, wall: west, along: 6.75, gap: .015, variant: 2}
      - {category: tv, on: living_room_tv_stand, variant: 1}
      - {category: tape, on: living_room_tv_stand/left_cupboard, at: [-.1, -.07], yaw: -20, variant: 1}
      - {category: herb_pot, on: living_room_tv_stand/shelf_1, at: [-.11, -.05], yaw: -20, variant: 3}
      - {category: camera, on: living_room_tv_stand/shelf_1, at: [.15, -.05], yaw: -20, variant: 1}
      - {category: piano, name: living_room_piano, wall: north, along: 1.7, gap: .015, variant: 3}
      - {category: book, on: living_room_piano, at: [-.07, 0], yaw: -20}
      - {category: bowl, on: living_room_piano, at: [-.47, -.01]}
      - {category: armchair, wall: south, along: 1, gap: .15, variant: 6, color: blue}
      - {category: bookshelf, name: living_room_bookshelf, wall: north, along: .51, gap: .015, variant: 4}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [.03, -.02], variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [.03, -.01]}
      - {category: herb_pot, on: living_room_bookshelf/shelf_3, at: [-.13, -.02], yaw: -10, variant: 3}
      - {category: bowl, on: living_room_bookshelf/shelf_3, at: [.19, -.01], yaw: 25, variant: 1}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [-.01, -.03]}
      - {category: herb_pot, on: living_room_bookshelf/shelf_5, at: [.05, -.02], variant: 1}
      - {category: book, on: living_room_bookshelf/shelf_5, at: [-.27, 0]}
      - {category: floor_lamp, wall: east, along: 4.79, gap: .05, variant: 6}
      - {category: football, wall: east, along: 7.75, gap: .08, variant: 2}
      - {category: flower_picture, wall: west, along: 7.45, gap: .005, height: 1.3, variant: 6}
      - {category: picture, wall: north, along: 2, gap: .005, height: 1.3, variant: 6}
      - {category: flower_picture, wall: south, along: .9, gap: .005, height: 1.3, variant: 7}
      - {category: socket, wall: south, along: 3.5, gap: .005, height: .4, variant: 2}

  hall:
    outline: [[4.6, 9], [4.6, 11.8], [2.9, 11.8], [2.9, 9]]
    floor: planks e6cfa8
    walls: matt e4e8e6
    lights: [[3.75, 10.4]]
    things:
      - {category: mat, wall: east, along: 10.5, gap: .15, variant: 6}
      - {category: boots, wall: west, along: 10.4, gap: .05, variant: 3}
      - {category: picture, wall: west, along: 10.1, gap: .005, height: 1.3, variant: 7}
      - {category: picture, wall: east, along: 9.5, gap: .005, height: 1.3, variant: 8}

  bathroom:
    outline: [[2.9, 9], [2.9, 11.8], [0, 11.8], [0, 9]]
    floor: tiles b4b8ba
    walls: matt f0f1ee
    lights: [[1.45, 10.4]]
    facings:
      - {wall: east, along: [9, 11.8], up: [.1, 1.3], of: metro dde6ea}
      - {wall: north, along: [0, 2.9], up: [.1, 1.3], of: metro dde6ea}
      - {wall: south, along: [0, 2.9], up: [.1, 1.3], of: metro dde6ea}
      - {wall: west, along: [9, 11.8], up: [.1, 1.3], of: metro dde6ea}
    things:
      - {category: bath, wall: west, along: 9.93, gap: .015}
      - {category: mat, at: [1.135, 9.93], yaw: -90, variant: 7, color: blue}
      - {category: toilet, wall: south, along: 1.65, gap: .015, variant: 7}
      - {category: washbasin, wall: east, along: 10.1, gap: .015, variant: 4}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: east, along: 10.1, gap: .005, height: 1.08, variant: 6, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 1}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 2}
      - {category: toothpaste, on: bathroom_wall_shelf, at: [-.01, 0], yaw: -20, variant: 3}
      - {category: mirror, wall: east, along: 10.1, gap: .005, height: 1.45, variant: 3, size: [.6, .03, .66]}
      - {category: towel_rail, wall: north, along: 1.05, gap: .005, height: .7, variant: 7, color: blue}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: west, along: 11.2, gap: .005, height: 1.2}
      - {category: pill_bottle, on: bathroom_medicine_cabinet, at: [-.06, -.01], yaw: -20, variant: 3}
      - {category: cough_syrup, on: bathroom_medicine_cabinet, at: [.1, -.01], yaw: 25}

  bedroom:
    outline: [[4.6, 11.8], [4.6, 15.9], [0, 15.9], [0, 11.8]]
    floor: planks e6cfa8
    walls: matt dde3e8
    lights: [[2.3, 13.85]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: west, along: 12.71, gap: .015, variant: 2}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 2}
      - {category: glass, on: bedroom_nightstand, at: [.17, -.13], variant: 3}
      - {category: batteries, on: bedroom_nightstand/bottom_drawer, at: [.11, .07], yaw: -20, variant: 2}
      - {category: bed, wall: west, along: 13.85, gap: .015, variant: 7, color: grey}
      - {category: picture, wall: west, along: 13.85, gap: .005, height: 1.35, variant: 9}
      - {category: rug, at: [1.975, 13.85], yaw: -90, variant: 4, size: [2.3, 1.4, .008], color: blue}
      - {category: nightstand, name: bedroom_nightstand2, wall: west, along: 14.99, gap: .015, variant: 2}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 1}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14]}
      - {category: radiator, wall: east, along: 13.85, gap: .01, variant: 4}
      - {category: wardrobe, name: bedroom_wardrobe, wall: east, along: 15.15, gap: .015, variant: 1}
      - {category: jeans, on: bedroom_wardrobe/left_door_shelf_1, yaw: 25}
      - {category: folded_clothes, on: bedroom_wardrobe/left_door_shelf_2, at: [.04, -.04], yaw: -10, variant: 1}
      - {category: t_shirt, on: bedroom_wardrobe/right_door_shelf_1, at: [0, -.01], yaw: -20, variant: 3}
      - {category: folded_clothes, on: bedroom_wardrobe/right_door_shelf_2, at: [.02, -.04], variant: 2}
      - {category: armchair, wall: east, along: 13.55, gap: .15, variant: 6, color: blue}
      - {category: laundry_basket, wall: north, along: .8, gap: .05, variant: 5}
      - {category: flower_picture, wall: south, along: 1.3, gap: .005, height: 1.3, variant: 8}
      - {category: socket, wall: north, along: 1.2, gap: .005, height: .4, variant: 3}
