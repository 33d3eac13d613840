# Generated: flat, seed 7 (plan railway_flat, style retro).
format: 1
kind: flat
height: 2.55
start: [4.09, 10.3, 180]

doorways:
  - {at: [2.9, 9.7], door: door, name: bathroom_door, into: bathroom, hinge: right, opened: true}
  - {at: [4.1, 11.6], door: door, name: bedroom_door, into: bedroom}
  - {at: [3.85, 9], width: 1.2}
  - {at: [2.4, 4.4], width: 1.2}
  - {at: [4.8, 10.3], width: .96, door: front_door, name: front_door, into: hall, color: blue}

windows:
  - {at: [0, 1.85], width: .6, up: [1.3, 2.15]}
  - {at: [4.8, 2.2], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 7.9], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 10.6], width: .9, up: [1.4, 2.1]}
  - {at: [2.4, 15.4], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[4.8, 0], [4.8, 4.4], [0, 4.4], [0, 0]]
    floor: tiles 9db8b4
    walls: matt cfe3de
    lights: [[2.4, 2.2]]
    facings:
      - {wall: south, along: [2.37, 2.87], up: [.9, 1.47], of: metro f4f0e0}
      - {wall: south, along: [2.87, 3.47], up: [.9, 1.7], of: metro f4f0e0}
      - {wall: south, along: [3.47, 4.07], up: [.9, 1.47], of: metro f4f0e0}
      - {wall: west, along: [.25, 1.45], up: [.9, 1.47], of: metro f4f0e0}
      - {wall: west, along: [1.45, 2.25], up: [.9, 1.24], of: metro f4f0e0}
      - {wall: west, along: [2.25, 2.85], up: [.9, 1.47], of: metro f4f0e0}
    things:
      - {category: fridge, name: kitchen_fridge, wall: west, along: 3.2, gap: .015, variant: 1}
      - {category: carrots, on: kitchen_fridge, at: [0, -.09], variant: 1}
      - {category: eggs, on: kitchen_fridge/shelf_1, at: [-.01, -.14], variant: 1}
      - {category: yoghurt_pot, on: kitchen_fridge/shelf_1, at: [.19, -.13], yaw: 25, variant: 2}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [.15, -.09], variant: 1}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [0, -.09], variant: 3}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: west, along: 2.55, gap: .015, variant: 5, size: [.6, .62, .9], color: red}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true}
      - {category: cup_and_saucer, on: kitchen_drawer_unit, at: [.2, -.18]}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.06, .02], yaw: 25}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.01, .08], variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit, wall: west, along: 2.55, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [0, -.05], yaw: 10, variant: 2}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [0, -.03], yaw: 25, variant: 2}
      - {category: sink_unit, name: kitchen_sink_unit, wall: west, along: 1.85, gap: .015, variant: 1, size: [.8, .62, 1.26], color: red}
      - {category: spray_bottle, on: kitchen_sink_unit/left_cupboard, at: [.06, -.15], yaw: -20}
      - {category: sponge, on: kitchen_sink_unit/left_cupboard, at: [-.11, -.17], variant: 1}
      - {category: mat, at: [.995, 1.85], yaw: -90, variant: 5, color: orange}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: west, along: 1.15, gap: .015, variant: 3, size: [.6, .62, .9], color: red}
      - {category: toaster, on: kitchen_cupboard_unit, at: [-.02, .18], fixed: true, variant: 3}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.11, -.21], variant: 2}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.22, -.22]}
      - {category: frying_pan, on: kitchen_cupboard_unit/cupboard, at: [.01, -.07]}
      - {category: jar, on: kitchen_cupboard_unit/shelf_1, at: [-.09, -.14], yaw: 10, variant: 2}
      - {category: crisp_packet, on: kitchen_cupboard_unit/shelf_1, at: [.14, -.17], yaw: -10}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: west, along: 1.15, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/left_cupboard, at: [0, -.04], variant: 1}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [-.01, -.07], variant: 2}
      - {category: socket, wall: west, along: 1.15, gap: .005, height: 1.22}
      - {category: dishwasher, wall: west, along: .55, gap: .015, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: west, along: .55, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit3/left_cupboard, at: [-.06, -.07], variant: 1}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [0, -.05], variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: south, along: 3.77, gap: .015, variant: 3, size: [.6, .62, .9], color: red}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 3}
      - {category: tin, on: kitchen_cupboard_unit2/cupboard, at: [-.18, -.12], yaw: -10, variant: 2}
      - {category: snack_box, on: kitchen_cupboard_unit2/shelf_1, at: [.16, -.17], yaw: -20, variant: 3}
      - {category: flour_bag, on: kitchen_cupboard_unit2/shelf_1, at: [-.14, -.18]}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: south, along: 3.77, gap: .005, height: 1.47, variant: 1, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit4/left_cupboard, at: [-.03, -.04], variant: 3}
      - {category: mug, on: kitchen_wall_unit4/right_cupboard, at: [.01, -.03], yaw: -20, variant: 3}
      - {category: socket, wall: south, along: 3.77, gap: .005, height: 1.22, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: south, along: 3.17, gap: .015, variant: 5, size: [.6, .62, .9], color: red}
      - {category: hob, on: kitchen_drawer_unit2, variant: 1}
      - {category: tongs, on: kitchen_drawer_unit2/top_drawer, at: [0, .03], yaw: 25, variant: 2}
      - {category: peeler, on: kitchen_drawer_unit2/middle_drawer, at: [0, .08], yaw: 25, variant: 1}
      - {category: extractor_hood, wall: south, along: 3.17, gap: .005, height: 1.67, variant: 5}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: south, along: 2.62, gap: .015, variant: 3, size: [.5, .62, .9], color: red}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 1}
      - {category: pepper_mill, on: kitchen_cupboard_unit3, at: [.11, .24], variant: 2}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [0, -.15], variant: 2}
      - {category: mixing_bowl, on: kitchen_cupboard_unit3/cupboard, at: [-.02, -.09], variant: 3}
      - {category: grater, on: kitchen_cupboard_unit3/shelf_1, at: [.02, -.12], yaw: -10}
      - {category: oven_unit, name: kitchen_oven_unit, wall: south, along: 2.05, gap: .015, variant: 1, color: red}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.04, -.04], yaw: -20}
      - {category: dining_table, at: [2.795, 2.4], yaw: 90, variant: 1}
      - {category: chair, at: [3.454, 2.07], yaw: -90, color: red}
      - {category: chair, at: [3.454, 2.73], yaw: -90, color: red}
      - {category: chair, at: [2.136, 2.07], yaw: 90, color: red}
      - {category: chair, at: [2.136, 2.73], yaw: 90, color: red}
      - {category: curtains, wall: east, along: 2.2, gap: .045, height: .04, size: [2.1, .1, 2.3], color: red}
      - {category: radiator, wall: east, along: 2.2, gap: .01, variant: 6}
      - {category: freezer, name: kitchen_freezer, wall: east, along: 3.9, gap: .015, variant: 2}
      - {category: ready_meal, on: kitchen_freezer, at: [-.05, -.04], yaw: 25}
      - {category: recycling_bin, wall: east, along: .9, gap: .04, variant: 2, size: [.4, .32, .46]}
      - {category: clock, wall: north, along: 3.9, gap: .005, height: 1.8, variant: 2}
      - {category: calendar, wall: north, along: .9, gap: .005, height: 1.3, variant: 4}
      - {category: flower_picture, wall: east, along: .6, gap: .005, height: 1.3, variant: 7}

  living_room:
    outline: [[4.8, 4.4], [4.8, 9], [0, 9], [0, 4.4]]
    floor: planks c29058
    walls: matt f2ede0
    lights: [[2.4, 6.7]]
    things:
      - {category: side_table, name: living_room_side_table, wall: east, along: 5.52, gap: .1, variant: 2}
      - {category: table_lamp, on: living_room_side_table, at: [-.02, .09], variant: 1}
      - {category: sofa, wall: east, along: 6.88, gap: .03, variant: 5, color: yellow}
      - {category: coffee_table, name: living_room_coffee_table, at: [2.91, 6.88], yaw: 90, variant: 5}
      - {category: remote, on: living_room_coffee_table, at: [.18, -.06], variant: 2}
      - {category: glass, on: living_room_coffee_table, at: [-.42, -.06], yaw: 10, variant: 2}
      - {category: rug, at: [3.09, 6.88], yaw: 90, variant: 5, color: orange}
      - {category: picture, wall: east, along: 6.88, gap: .005, height: 1.25}
      - {category: tv_stand, name: living_room_tv_stand, wall: west, along: 6.6, gap: .015, variant: 2}
      - {category: tv, on: living_room_tv_stand}
      - {category: herb_pot, on: living_room_tv_stand/shelf_1, at: [-.16, -.03], yaw: 25}
      - {category: armchair, wall: west, along: 4.92, gap: .15, variant: 4, color: red}
      - {category: bookshelf, name: living_room_bookshelf, wall: north, along: 1.1, gap: .015, variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_1, at: [-.03, -.02], variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_2, at: [.08, -.02], variant: 2}
      - {category: camera, on: living_room_bookshelf/shelf_3, at: [.28, -.05], variant: 3}
      - {category: herb_pot, on: living_room_bookshelf/shelf_3, at: [0, -.01], yaw: 10, variant: 2}
      - {category: book_row, on: living_room_bookshelf/shelf_4, at: [-.1, -.02], variant: 3}
      - {category: speaker, on: living_room_bookshelf/shelf_5, at: [.09, 0], yaw: 10, variant: 1}
      - {category: candle, on: living_room_bookshelf/shelf_5, at: [-.28, -.05], variant: 1}
      - {category: floor_lamp, wall: east, along: 4.69, gap: .05, variant: 7}
      - {category: electric_fan, wall: west, along: 8.4, gap: .08, variant: 2}
      - {category: plant, wall: north, along: 1.8, gap: .05, variant: 5}
      - {category: picture, wall: west, along: 5.8, gap: .005, height: 1.3, variant: 1}
      - {category: picture, wall: north, along: 2.4, gap: .005, height: 1.3, variant: 2}
      - {category: picture, wall: south, along: .9, gap: .005, height: 1.3, variant: 3}
      - {category: socket, wall: east, along: 5.7, gap: .005, height: .4, variant: 2}

  hall:
    outline: [[4.8, 9], [4.8, 11.6], [2.9, 11.6], [2.9, 9]]
    floor: planks c29058
    walls: matt f2ede0
    lights: [[3.85, 10.3]]
    things:
      - {category: mat, wall: east, along: 10.3, gap: .15, variant: 5}
      - {category: coat_rack, wall: west, along: 10.8, gap: .005, height: .8, variant: 7}
      - {category: shoes, wall: west, along: 10.6, gap: .05, variant: 6}
      - {category: shoes, wall: west, along: 10.95, gap: .07, variant: 7}
      - {category: handbag, wall: east, along: 9.5, gap: .05, variant: 6}

  bathroom:
    outline: [[2.9, 9], [2.9, 11.6], [0, 11.6], [0, 9]]
    floor: tiles 8fb0bc
    walls: matt e8f1ee
    lights: [[1.45, 10.3]]
    facings:
      - {wall: east, along: [9, 11.6], up: [.1, 1.3], of: metro 9fd0cc}
      - {wall: north, along: [0, 2.9], up: [.1, 1.3], of: metro 9fd0cc}
      - {wall: south, along: [0, 2.9], up: [.1, 1.3], of: metro 9fd0cc}
      - {wall: west, along: [9, 11.6], up: [.1, 1.3], of: metro 9fd0cc}
    things:
      - {category: shower, wall: south, along: .53, gap: .015, variant: 7}
      - {category: mat, at: [.53, 10.275], variant: 6, color: red}
      - {category: toilet, wall: north, along: 1.35, gap: .015, variant: 1}
      - {category: toilet_roll, wall: north, along: 1.69, gap: .05, variant: 1}
      - {category: washbasin, wall: east, along: 10.7, gap: .015}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: east, along: 10.7, gap: .005, height: 1.08, variant: 5, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 3}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 1}
      - {category: mirror, wall: east, along: 10.7, gap: .005, height: 1.45, variant: 6, size: [.6, .03, .66]}
      - {category: towel_rail, wall: north, along: 2.25, gap: .005, height: .7, variant: 6, color: red}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: north, along: .55, gap: .005, height: 1.2}
      - {category: medicine_box, on: bathroom_medicine_cabinet, at: [-.02, -.03], variant: 2}
      - {category: bin, wall: north, along: 2.15, gap: .03, variant: 4}

  bedroom:
    outline: [[4.8, 11.6], [4.8, 15.4], [0, 15.4], [0, 11.6]]
    floor: planks c29058
    walls: matt f3e9c4
    lights: [[2.4, 13.5]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: west, along: 12.36, gap: .015, variant: 7}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 1}
      - {category: book, on: bedroom_nightstand, at: [.14, -.06], variant: 2}
      - {category: tape, on: bedroom_nightstand/top_drawer, at: [-.01, .06], variant: 1}
      - {category: bed, name: bedroom_bed, wall: west, along: 13.5, gap: .015, variant: 6, color: yellow}
      - {category: t_shirt, on: bedroom_bed, at: [.06, -.04], variant: 2}
      - {category: picture, wall: west, along: 13.5, gap: .005, height: 1.35, variant: 5}
      - {category: rug, at: [1.975, 13.5], yaw: -90, variant: 5, size: [2.3, 1.4, .008], color: orange}
      - {category: nightstand, name: bedroom_nightstand2, wall: west, along: 14.64, gap: .015, variant: 7}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06]}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 1}
      - {category: curtains, wall: north, along: 2.4, gap: .045, height: .04, size: [2.1, .1, 2.3], color: red}
      - {category: radiator, wall: north, along: 2.4, gap: .01, variant: 9}
      - {category: wardrobe, name: bedroom_wardrobe, wall: east, along: 14.5, gap: .015, variant: 1}
      - {category: folded_clothes, on: bedroom_wardrobe/left_door_shelf_2, at: [-.06, -.03]}
      - {category: folded_clothes, on: bedroom_wardrobe/right_door_shelf_2, at: [-.09, -.05], variant: 2}
      - {category: armchair, wall: east, along: 13.3, gap: .15, variant: 4, color: red}
      - {category: picture, wall: south, along: 1.5, gap: .005, height: 1.3, variant: 6}
      - {category: picture, wall: south, along: 2.8, gap: .005, height: 1.3, variant: 7}
      - {category: socket, wall: east, along: 13.3, gap: .005, height: .4, variant: 3}
