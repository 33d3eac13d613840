# Generated: flat, seed 11 (plan open_plan_flat, style sage).
format: 1
kind: flat
height: 2.55
start: [7.69, 5.4, 180]

doorways:
  - {at: [5.2, 3.8], door: door, name: bedroom_door, into: bedroom, opened: true}
  - {at: [7.7, 6.7], door: door, name: bathroom_door, into: bathroom, opened: true}
  - {at: [4.5, 5.7], width: 1.2}
  - {at: [2.25, 4.7], width: 3.7}
  - {at: [8.4, 5.4], width: .96, door: front_door, name: front_door, into: hall, color: blue}

windows:
  - {at: [1.2, 0], width: .6, up: [1.3, 2.15]}
  - {at: [3.65, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [2.25, 9.3], width: 1.9, up: [.85, 2.1]}
  - {at: [6.45, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [6.45, 9.3], width: .9, up: [1.4, 2.1]}

rooms:
  kitchen:
    outline: [[4.5, 0], [4.5, 4.7], [0, 4.7], [0, 0]]
    floor: tiles cfc8b6
    walls: matt cfdac8
    lights: [[2.25, 2.35]]
    facings:
      - {wall: south, along: [.2, .8], up: [.9, 1.47], of: metro f2eedc}
      - {wall: south, along: [.8, 1.6], up: [.9, 1.24], of: metro f2eedc}
      - {wall: south, along: [1.6, 2.2], up: [.9, 1.47], of: metro f2eedc}
      - {wall: west, along: [2.42, 2.92], up: [.9, 1.47], of: metro f2eedc}
      - {wall: west, along: [2.92, 3.52], up: [.9, 1.7], of: metro f2eedc}
      - {wall: west, along: [3.52, 4.12], up: [.9, 1.47], of: metro f2eedc}
    things:
      - {category: fridge, name: kitchen_fridge, wall: south, along: 2.55, gap: .015, variant: 1}
      - {category: onion, on: kitchen_fridge, at: [-.06, -.12], yaw: 10, variant: 2}
      - {category: cheese, on: kitchen_fridge/shelf_1, at: [.03, -.13], yaw: 10}
      - {category: butter, on: kitchen_fridge/shelf_1, at: [-.16, -.1], yaw: -20, variant: 2}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [.2, -.13], yaw: -10, variant: 1}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [.09, -.1], yaw: 10, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: south, along: 1.9, gap: .015, variant: 1, size: [.6, .62, .9], color: green}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 1}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.01, .05], yaw: -10, variant: 2}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.04, .08], variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit, wall: south, along: 1.9, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: green}
      - {category: glass, on: kitchen_wall_unit/left_cupboard, at: [-.05, -.06], yaw: -10, variant: 1}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [-.01, -.06], yaw: 10}
      - {category: sink_unit, name: kitchen_sink_unit, wall: south, along: 1.2, gap: .015, variant: 2, size: [.8, .62, 1.26], color: green}
      - {category: sponge, on: kitchen_sink_unit/left_cupboard, at: [0, -.14], variant: 2}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [-.11, -.17], variant: 3}
      - {category: mat, at: [1.2, .995], variant: 3, color: green}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: south, along: .5, gap: .015, variant: 3, size: [.6, .62, .9], color: green}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.05, .18], fixed: true}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.12, -.21], variant: 1}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.18, -.22], variant: 3}
      - {category: frying_pan, on: kitchen_cupboard_unit/cupboard, at: [.04, -.1], variant: 1}
      - {category: jar, on: kitchen_cupboard_unit/shelf_1, at: [.13, -.17], yaw: 10}
      - {category: bottle, on: kitchen_cupboard_unit/shelf_1, at: [-.2, -.14]}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: south, along: .5, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: green}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [.02, -.05], yaw: 10}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/right_cupboard, at: [0, -.02], yaw: -20}
      - {category: socket, wall: south, along: .5, gap: .005, height: 1.22, variant: 7}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: west, along: 3.82, gap: .015, variant: 3, size: [.6, .62, .9], color: green}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 3}
      - {category: cereal_box, on: kitchen_cupboard_unit2/cupboard, at: [.03, -.16], yaw: -20, variant: 2}
      - {category: snack_box, on: kitchen_cupboard_unit2/shelf_1, at: [-.16, -.12], yaw: -10, variant: 3}
      - {category: crisp_packet, on: kitchen_cupboard_unit2/shelf_1, at: [.13, -.2], variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: west, along: 3.82, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: green}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [0, -.06], yaw: -10}
      - {category: glass, on: kitchen_wall_unit3/right_cupboard, at: [0, -.06], variant: 3}
      - {category: socket, wall: west, along: 3.82, gap: .005, height: 1.22, variant: 8}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: west, along: 3.22, gap: .015, variant: 1, size: [.6, .62, .9], color: green}
      - {category: hob, on: kitchen_drawer_unit2, variant: 2}
      - {category: peeler, on: kitchen_drawer_unit2/top_drawer, at: [-.16, .08], yaw: -20, variant: 3}
      - {category: ladle, on: kitchen_drawer_unit2/middle_drawer, at: [-.04, .1]}
      - {category: extractor_hood, wall: west, along: 3.22, gap: .005, height: 1.67, variant: 4}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: west, along: 2.67, gap: .015, variant: 3, size: [.5, .62, .9], color: green}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 2}
      - {category: pepper_mill, on: kitchen_cupboard_unit3, at: [-.03, .23], variant: 3}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [.01, -.15], variant: 2}
      - {category: pot, on: kitchen_cupboard_unit3/cupboard, at: [.05, -.11]}
      - {category: colander, on: kitchen_cupboard_unit3/shelf_1, at: [.02, -.07], yaw: 10, variant: 2}
      - {category: oven_unit, name: kitchen_oven_unit, wall: west, along: 2.1, gap: .015, variant: 4, color: green}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.03, -.07], yaw: 10}
      - {category: dining_table, at: [2.645, 2.55], yaw: 90}
      - {category: chair, at: [3.304, 2.22], yaw: -90, variant: 6, color: white}
      - {category: chair, at: [3.304, 2.88], yaw: -90, variant: 6, color: white}
      - {category: chair, at: [1.986, 2.22], yaw: 90, variant: 6, color: white}
      - {category: chair, at: [1.986, 2.88], yaw: 90, variant: 6, color: white}
      - {category: rug, at: [2.645, 2.55], yaw: 90, variant: 2, size: [2.4, 2.1, .008], color: green}
      - {category: radiator, wall: south, along: 3.65, gap: .01}
      - {category: freezer, name: kitchen_freezer, wall: east, along: 4.05, gap: .015, variant: 7}
      - {category: ready_meal, on: kitchen_freezer, at: [-.02, -.06], variant: 1}
      - {category: tv_stand, name: kitchen_tv_stand, wall: east, along: .95, gap: .015, size: [1.3, .44, .8]}
      - {category: candle, on: kitchen_tv_stand, at: [-.54, -.02], variant: 1}
      - {category: camera, on: kitchen_tv_stand, at: [0, -.03], yaw: -20, variant: 1}
      - {category: jug, on: kitchen_tv_stand/shelf_1, at: [-.03, -.04], yaw: -10, variant: 2}
      - {category: mixing_bowl, on: kitchen_tv_stand/right_cupboard, at: [-.02, -.03], variant: 2}
      - {category: mirror, wall: east, along: .95, gap: .005, height: 1.35, variant: 4}
      - {category: bin, wall: east, along: 1.75, gap: .03, variant: 2}
      - {category: recycling_bin, wall: east, along: 3.35, gap: .04, variant: 6, size: [.4, .32, .46]}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: east, along: 2.55, gap: .005, height: 1.56, variant: 4}
      - {category: herb_pot, on: kitchen_wall_shelf, at: [-.32, 0], yaw: 10, variant: 1}
      - {category: mug, on: kitchen_wall_shelf, at: [.32, 0], yaw: -10, variant: 3}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [.11, -.02], yaw: -20, variant: 3}
      - {category: bowl, on: kitchen_wall_shelf, at: [-.11, 0], yaw: 25, variant: 2}
      - {category: clock, wall: west, along: 1.05, gap: .005, height: 1.8, variant: 5}
      - {category: flower_picture, wall: east, along: 3.55, gap: .005, height: 1.3, variant: 4}
      - {category: picture, wall: east, along: 4.22, gap: .005, height: 1.3, variant: 3}

  living_room:
    outline: [[4.5, 4.7], [4.5, 9.3], [0, 9.3], [0, 4.7]]
    floor: planks d4ae82
    walls: matt cfdac8
    lights: [[2.25, 7]]
    things:
      - {category: side_table, name: living_room_side_table, wall: west, along: 8.08, gap: .1, variant: 5}
      - {category: table_lamp, on: living_room_side_table, at: [.04, .09], variant: 2}
      - {category: game_controller, on: living_room_side_table, at: [-.04, -.14], variant: 2}
      - {category: sofa, wall: west, along: 6.72, gap: .03, variant: 7, color: brown}
      - {category: coffee_table, name: living_room_coffee_table, at: [1.89, 6.72], yaw: -90, variant: 6}
      - {category: remote, on: living_room_coffee_table, at: [-.35, .09], yaw: 25}
      - {category: book, on: living_room_coffee_table, at: [.31, .02], yaw: -10, variant: 2}
      - {category: glass, on: living_room_coffee_table, at: [-.15, -.07], yaw: -20, variant: 3}
      - {category: rug, at: [1.71, 6.72], yaw: -90, variant: 2, color: green}
      - {category: picture, wall: west, along: 6.72, gap: .005, height: 1.25, variant: 4}
      - {category: tv_stand, name: living_room_tv_stand, wall: east, along: 7.2, gap: .015}
      - {category: tv, on: living_room_tv_stand, variant: 1}
      - {category: tape, on: living_room_tv_stand/left_cupboard, at: [.14, -.05], yaw: -10, variant: 2}
      - {category: candle, on: living_room_tv_stand/shelf_1, at: [.02, -.06], yaw: 10, variant: 1}
      - {category: curtains, wall: north, along: 2.25, gap: .045, height: .04, variant: 6, size: [2.7, .1, 2.3], color: green}
      - {category: radiator, wall: north, along: 2.25, gap: .01, variant: 1}
      - {category: armchair, wall: east, along: 8.6, gap: .15, variant: 6, color: green}
      - {category: floor_lamp, wall: west, along: 8.8, gap: .05, variant: 2}
      - {category: flower_picture, wall: east, along: 7.6, gap: .005, height: 1.3, variant: 5}
      - {category: flower_picture, wall: east, along: 8.5, gap: .005, height: 1.3, variant: 6}
      - {category: socket, wall: west, along: 7.9, gap: .005, height: .4, variant: 9}

  hall:
    outline: [[8.4, 3.8], [8.4, 6.7], [4.5, 6.7], [4.5, 3.8]]
    floor: planks d4ae82
    walls: matt dfe5d4
    lights: [[6.45, 5.25]]
    things:
      - {category: mat, wall: east, along: 5.4, gap: .15, variant: 3}
      - {category: coat_rack, wall: south, along: 7.77, gap: .005, height: .8}
      - {category: shoes, wall: south, along: 7.97, gap: .05, variant: 1}
      - {category: shoes, wall: south, along: 7.62, gap: .07, variant: 2}
      - {category: console_table, name: hall_console_table, wall: north, along: 6.55, gap: .015, variant: 5}
      - {category: vase, on: hall_console_table, at: [.42, -.01], variant: 1}
      - {category: sunglasses, on: hall_console_table, at: [-.32, .03], yaw: 25, variant: 1}
      - {category: bowl, on: hall_console_table, at: [-.04, 0], yaw: 25, variant: 3}
      - {category: mirror, wall: north, along: 6.55, gap: .005, height: 1.1, variant: 5}
      - {category: rug, at: [6.45, 5.25], yaw: -90, variant: 2, size: [2.6, .75, .008], color: green}
      - {category: boots, wall: east, along: 4.65, gap: .05, variant: 7}
      - {category: boots, wall: east, along: 4.407, gap: .05, variant: 8}
      - {category: plant, wall: south, along: 6.95, gap: .05, variant: 5}
      - {category: flower_picture, wall: south, along: 6.45, gap: .005, height: 1.3, variant: 7}
      - {category: picture, wall: west, along: 4.35, gap: .005, height: 1.3, variant: 5}

  bedroom:
    outline: [[8.4, 0], [8.4, 3.8], [4.5, 3.8], [4.5, 0]]
    floor: planks d4ae82
    walls: matt cfdac8
    lights: [[6.45, 1.9]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: east, along: 3.04, gap: .015, variant: 5}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 3}
      - {category: book, on: bedroom_nightstand, at: [.14, -.07], variant: 3}
      - {category: charger, on: bedroom_nightstand/top_drawer, at: [0, .02], yaw: 25, variant: 2}
      - {category: bed, name: bedroom_bed, wall: east, along: 1.9, gap: .015, variant: 6, color: brown}
      - {category: folded_clothes, on: bedroom_bed, at: [-.2, -.27], variant: 1}
      - {category: picture, wall: east, along: 1.9, gap: .005, height: 1.35, variant: 9}
      - {category: nightstand, name: bedroom_nightstand2, wall: east, along: .76, gap: .015, variant: 5}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06]}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 2}
      - {category: curtains, wall: south, along: 6.45, gap: .045, height: .04, variant: 6, size: [2.1, .1, 2.3], color: green}
      - {category: radiator, wall: south, along: 6.45, gap: .01, variant: 7}
      - {category: wardrobe, name: bedroom_wardrobe, wall: west, along: .9, gap: .015, variant: 1}
      - {category: t_shirt, on: bedroom_wardrobe/left_door_shelf_1, at: [.02, -.04], yaw: -10, variant: 2}
      - {category: folded_clothes, on: bedroom_wardrobe/right_door_shelf_1, at: [-.04, -.01], yaw: -20, variant: 1}
      - {category: storage_chest, wall: west, along: 2, gap: .15, variant: 7}
      - {category: picture, wall: north, along: 6.95, gap: .005, height: 1.3, variant: 10}
      - {category: socket, wall: west, along: 2.1, gap: .005, height: .4, variant: 10}

  bathroom:
    outline: [[8.4, 6.7], [8.4, 9.3], [4.5, 9.3], [4.5, 6.7]]
    floor: tiles a8b4a4
    walls: matt eef1e8
    lights: [[6.45, 8]]
    facings:
      - {wall: east, along: [6.7, 9.3], up: [.1, 1.3], of: metro f2eedc}
      - {wall: north, along: [4.5, 8.4], up: [.1, 1.3], of: metro f2eedc}
      - {wall: south, along: [4.5, 8.4], up: [.1, 1.3], of: metro f2eedc}
      - {wall: west, along: [6.7, 9.3], up: [.1, 1.3], of: metro f2eedc}
    things:
      - {category: shower, wall: west, along: 7.23, gap: .015, variant: 2}
      - {category: toilet, wall: north, along: 5.85, gap: .015, variant: 2}
      - {category: toilet_roll, wall: north, along: 6.19, gap: .05}
      - {category: washbasin, wall: south, along: 6.55, gap: .015, variant: 3}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: south, along: 6.55, gap: .005, height: 1.08, variant: 5, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 1}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0]}
      - {category: mirror, wall: south, along: 6.55, gap: .005, height: 1.45, variant: 7, size: [.6, .03, .66]}
      - {category: towel_rail, wall: west, along: 8.2, gap: .005, height: .7, variant: 4, color: green}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: north, along: 7.25, gap: .005, height: 1.2, variant: 7}
      - {category: plasters, on: bathroom_medicine_cabinet, at: [-.05, -.03], yaw: 10, variant: 2}
      - {category: washing_machine, wall: east, along: 8.6, gap: .015, variant: 7}
