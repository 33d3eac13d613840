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
  - {at: [0, 1.9], width: .6, up: [1.3, 2.15]}
  - {at: [4.6, 2.25], width: 1.3, up: [.9, 2.1]}
  - {at: [4.6, 8.05], width: 1.3, up: [.9, 2.1]}
  - {at: [0, 10.4], width: .9, up: [1.4, 2.1]}
  - {at: [4.6, 13.85], width: 1.3, up: [.9, 2.1]}

rooms:
  kitchen:
    outline: [[4.6, 0], [4.6, 4.5], [0, 4.5], [0, 0]]
    floor: planks e6cfa8
    walls: matt e4e8e6
    lights: [[2.3, 2.25]]
    facings:
      - {wall: south, along: [2.47, 2.97], up: [.9, 1.47], of: metro}
      - {wall: south, along: [2.97, 3.57], up: [.9, 1.7], of: metro}
      - {wall: south, along: [3.57, 4.17], up: [.9, 1.47], of: metro}
      - {wall: west, along: [.9, 1.5], up: [.9, 1.47], of: metro}
      - {wall: west, along: [1.5, 2.3], up: [.9, 1.24], of: metro}
      - {wall: west, along: [2.3, 3.5], up: [.9, 1.47], of: metro}
    things:
      - {category: fridge, name: kitchen_fridge, wall: west, along: .55, gap: .015, variant: 6}
      - {category: grapes, on: kitchen_fridge, at: [-.12, -.11], yaw: 10}
      - {category: bell_pepper, on: kitchen_fridge, at: [.22, -.12], yaw: -10, variant: 2}
      - {category: yoghurt_pot, on: kitchen_fridge/shelf_1, at: [-.2, -.1], yaw: -10, variant: 1}
      - {category: cheese, on: kitchen_fridge/shelf_1, at: [.04, -.14]}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [-.07, -.08], yaw: 25, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: west, along: 1.2, gap: .015, variant: 1, size: [.6, .62, .9], color: white}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 2}
      - {category: mug, on: kitchen_drawer_unit, at: [.2, -.21], variant: 2}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.04, .07], variant: 3}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.01, .08], variant: 1}
      - {category: charger, on: kitchen_drawer_unit/bottom_drawer, at: [.02, .09]}
      - {category: wall_unit, name: kitchen_wall_unit, wall: west, along: 1.2, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [.01, -.04], yaw: -20, variant: 1}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [-.01, -.03], yaw: -20, variant: 1}
      - {category: sink_unit, name: kitchen_sink_unit, wall: west, along: 1.9, gap: .015, variant: 3, size: [.8, .62, 1.26], color: white}
      - {category: bleach, on: kitchen_sink_unit/left_cupboard, at: [-.02, -.19], variant: 3}
      - {category: mat, at: [.995, 1.9], yaw: -90, variant: 6, color: blue}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: west, along: 2.6, gap: .015, variant: 7, size: [.6, .62, .9], color: white}
      - {category: toaster, on: kitchen_cupboard_unit, at: [.05, .18], fixed: true}
      - {category: sponge, on: kitchen_cupboard_unit, at: [-.21, -.21], variant: 3}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [.13, -.22], variant: 1}
      - {category: pot, on: kitchen_cupboard_unit/cupboard, at: [-.02, -.11], variant: 3}
      - {category: bottle, on: kitchen_cupboard_unit/shelf_1, at: [.04, -.11]}
      - {category: flour_bag, on: kitchen_cupboard_unit/shelf_1, at: [.17, -.16], variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: west, along: 2.6, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [.01, -.03], yaw: -20}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/right_cupboard, at: [.01, -.03]}
      - {category: socket, wall: west, along: 2.6, gap: .005, height: 1.22, variant: 4}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: west, along: 3.2, gap: .015, variant: 1, size: [.6, .62, .9], color: white}
      - {category: blender, on: kitchen_drawer_unit2, at: [-.02, .18], variant: 2}
      - {category: light_bulb, on: kitchen_drawer_unit2/top_drawer, at: [-.07, .11], variant: 3}
      - {category: batteries, on: kitchen_drawer_unit2/middle_drawer, at: [-.17, .11], variant: 1}
      - {category: torch, on: kitchen_drawer_unit2/bottom_drawer, at: [.08, .07]}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: west, along: 3.2, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit3/left_cupboard, at: [.05, -.04], yaw: -10, variant: 3}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [.01, -.06]}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: south, along: 3.87, gap: .015, variant: 7, size: [.6, .62, .9], color: white}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 1}
      - {category: crisp_packet, on: kitchen_cupboard_unit2/cupboard, at: [.1, -.12], yaw: 10, variant: 2}
      - {category: jar, on: kitchen_cupboard_unit2/shelf_1, at: [.19, -.18]}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: south, along: 3.87, gap: .005, height: 1.47, variant: 6, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit4/left_cupboard, at: [0, -.04], yaw: -10, variant: 2}
      - {category: glass, on: kitchen_wall_unit4/right_cupboard, at: [-.04, -.06], yaw: -10, variant: 3}
      - {category: socket, wall: south, along: 3.87, gap: .005, height: 1.22, variant: 5}
      - {category: drawer_unit, name: kitchen_drawer_unit3, wall: south, along: 3.27, gap: .015, variant: 1, size: [.6, .62, .9], color: white}
      - {category: hob, on: kitchen_drawer_unit3, variant: 1}
      - {category: ladle, on: kitchen_drawer_unit3/top_drawer, at: [0, .07], yaw: -10, variant: 2}
      - {category: extractor_hood, wall: south, along: 3.27, gap: .005, height: 1.67, variant: 3}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: south, along: 2.72, gap: .015, variant: 7, size: [.5, .62, .9], color: white}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 3}
      - {category: herb_pot, on: kitchen_cupboard_unit3, at: [.04, .19]}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [.02, -.15], variant: 3}
      - {category: frying_pan, on: kitchen_cupboard_unit3/cupboard, at: [0, -.07], yaw: 10}
      - {category: mixing_bowl, on: kitchen_cupboard_unit3/shelf_1, at: [.01, -.04], yaw: 25}
      - {category: oven_unit, name: kitchen_oven_unit, wall: south, along: 2.15, gap: .015, variant: 4, color: white}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [-.06, -.04], yaw: 10}
      - {category: dining_table, at: [2.695, 2.45], yaw: 90, variant: 7}
      - {category: chair, at: [3.354, 2.12], yaw: -90, color: white}
      - {category: chair, at: [3.354, 2.78], yaw: -90, color: white}
      - {category: chair, at: [2.036, 2.12], yaw: 90, color: white}
      - {category: chair, at: [2.036, 2.78], yaw: 90, color: white}
      - {category: rug, at: [2.695, 2.45], yaw: 90, variant: 2, size: [2.4, 2.1, .008], color: blue}
      - {category: curtains, wall: east, along: 2.25, gap: .045, height: .04, variant: 7, size: [2.1, .1, 2.3], color: blue}
      - {category: radiator, wall: east, along: 2.25, gap: .01, variant: 1}
      - {category: freezer, name: kitchen_freezer, wall: west, along: 3.95, gap: .015, variant: 7}
      - {category: fish, on: kitchen_freezer, at: [-.05, -.08], yaw: 10, variant: 2}
      - {category: bin, wall: north, along: 4.374, gap: .03, variant: 6}
      - {category: plant, wall: north, along: 3.5, gap: .05, variant: 6}
      - {category: clock, wall: north, along: .9, gap: .005, height: 1.8}
      - {category: picture, wall: east, along: .75, gap: .005, height: 1.3, variant: 1}

  living_room:
    outline: [[4.6, 4.5], [4.6, 9], [0, 9], [0, 4.5]]
    floor: planks e6cfa8
    walls: matt f2f0ea
    lights: [[2.3, 6.75]]
    things:
      - {category: side_table, name: living_room_side_table, wall: west, along: 7.83, gap: .1, variant: 5}
      - {category: table_lamp, on: living_room_side_table, at: [-.08, .09], variant: 3}
      - {category: mug, on: living_room_side_table, at: [-.12, -.15]}
      - {category: sofa, wall: west, along: 6.47, gap: .03, variant: 3, color: grey}
      - {category: coffee_table, name: living_room_coffee_table, at: [1.89, 6.47], yaw: -90, variant: 5}
      - {category: remote, on: living_room_coffee_table, at: [-.17, -.03], yaw: 10, variant: 2}
      - {category: candle, on: living_room_coffee_table, at: [.28, .08], variant: 2}
      - {category: book, on: living_room_coffee_table, at: [-.31, .1], variant: 1}
      - {category: rug, at: [1.71, 6.47], yaw: -90, variant: 2, color: blue}
      - {category: picture, wall: west, along: 6.47, gap: .005, height: 1.25, variant: 2}
      - {category: tv_stand, name: living_room_tv_stand, wall: east, along: 6.75, gap: .015, variant: 1}
      - {category: tv, on: living_room_tv_stand, variant: 1}
      - {category: bowl, on: living_room_tv_stand, at: [.7, .07], variant: 1}
      - {category: tape, on: living_room_tv_stand/left_cupboard, at: [.06, -.06], yaw: 10, variant: 2}
      - {category: camera, on: living_room_tv_stand/shelf_1, at: [-.11, -.1], yaw: -10, variant: 2}
      - {category: light_bulb, on: living_room_tv_stand/right_cupboard, at: [-.08, -.11], yaw: -20}
      - {category: piano, name: living_room_piano, wall: north, along: 2.1, gap: .015, variant: 5}
      - {category: camera, on: living_room_piano, yaw: 10, variant: 1}
      - {category: armchair, wall: east, along: 5.02, gap: .15, variant: 6, color: blue}
      - {category: floor_lamp, wall: west, along: 4.79, gap: .05}
      - {category: electric_fan, wall: north, along: .246, gap: .08, variant: 4}
      - {category: flower_picture, wall: north, along: 1.3, gap: .005, height: 1.3, variant: 6}
      - {category: picture, wall: east, along: 5.95, gap: .005, height: 1.3, variant: 3}
      - {category: picture, wall: west, along: 7.85, gap: .005, height: 1.3, variant: 4}
      - {category: socket, wall: south, along: 3.7, gap: .005, height: .4, variant: 6}

  hall:
    outline: [[4.6, 9], [4.6, 11.8], [2.9, 11.8], [2.9, 9]]
    floor: planks e6cfa8
    walls: matt e4e8e6
    lights: [[3.75, 10.4]]
    things:
      - {category: mat, wall: east, along: 10.5, gap: .15, variant: 6}
      - {category: umbrella, wall: west, along: 10.4, gap: .05, variant: 6}
      - {category: picture, wall: east, along: 9.5, gap: .005, height: 1.3, variant: 5}
      - {category: picture, wall: west, along: 10.1, gap: .005, height: 1.3, variant: 6}
      - {category: flower_picture, wall: east, along: 11.3, gap: .005, height: 1.3, variant: 7}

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
      - {category: bath, wall: south, along: .93, gap: .015, variant: 6}
      - {category: mat, at: [.93, 10.135], variant: 7, color: blue}
      - {category: toilet, wall: west, along: 10.7, gap: .015, variant: 3}
      - {category: toilet_roll, wall: west, along: 11.04, gap: .05}
      - {category: washbasin, wall: south, along: 2.15, gap: .015, variant: 4}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: south, along: 2.15, gap: .005, height: 1.08, variant: 8, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 2}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 2}
      - {category: shampoo, on: bathroom_wall_shelf, at: [.12, -.01], yaw: -10, variant: 2}
      - {category: mirror, wall: south, along: 2.15, gap: .005, height: 1.45, variant: 4, size: [.6, .03, .66]}
      - {category: towel_rail, wall: east, along: 9.8, gap: .005, height: .7, variant: 6, color: blue}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: west, along: 11.4, gap: .005, height: 1.2, variant: 4}
      - {category: cough_syrup, on: bathroom_medicine_cabinet, at: [-.02, -.02]}
      - {category: bin, wall: east, along: 9.8, gap: .03, variant: 7}

  bedroom:
    outline: [[4.6, 11.8], [4.6, 15.9], [0, 15.9], [0, 11.8]]
    floor: planks e6cfa8
    walls: matt dde3e8
    lights: [[2.3, 13.85]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: north, along: 1.16, gap: .015}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06]}
      - {category: glass, on: bedroom_nightstand, at: [.17, -.13], variant: 1}
      - {category: charger, on: bedroom_nightstand/top_drawer, at: [-.04, .06], variant: 1}
      - {category: bed, name: bedroom_bed, wall: north, along: 2.3, gap: .015, color: grey}
      - {category: t_shirt, on: bedroom_bed, at: [-.1, .08], yaw: -20, variant: 3}
      - {category: picture, wall: north, along: 2.3, gap: .005, height: 1.35, variant: 8}
      - {category: rug, at: [2.3, 13.925], yaw: 180, variant: 2, size: [2.3, 1.4, .008], color: blue}
      - {category: nightstand, name: bedroom_nightstand2, wall: north, along: 3.44, gap: .015}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06], variant: 1}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14]}
      - {category: radiator, wall: east, along: 13.85, gap: .01, variant: 4}
      - {category: wardrobe, name: bedroom_wardrobe, wall: south, along: .8, gap: .015, variant: 6}
      - {category: folded_clothes, on: bedroom_wardrobe/left_door_shelf_1, at: [-.01, -.04], variant: 3}
      - {category: jeans, on: bedroom_wardrobe/right_door_shelf_1, at: [-.04, -.01], yaw: -10, variant: 2}
      - {category: folded_clothes, on: bedroom_wardrobe/right_door_shelf_2, at: [-.03, -.04], variant: 1}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: south, along: 2.7, gap: .015, variant: 7}
      - {category: herb_pot, on: bedroom_chest_of_drawers, at: [.23, 0], yaw: 25, variant: 2}
      - {category: speaker, on: bedroom_chest_of_drawers, at: [-.14, -.04], yaw: 25, variant: 2}
      - {category: tape, on: bedroom_chest_of_drawers/middle_drawer, at: [.2, .09]}
      - {category: torch, on: bedroom_chest_of_drawers/bottom_drawer, at: [.2, .05], yaw: 10, variant: 3}
      - {category: mirror, wall: south, along: 2.7, gap: .005, height: 1.15, variant: 5}
      - {category: laundry_basket, wall: north, along: .36, gap: .05, variant: 4}
      - {category: plant, wall: north, along: 4.269, gap: .05, variant: 9}
      - {category: flower_picture, wall: west, along: 13.75, gap: .005, height: 1.3, variant: 8}
      - {category: socket, wall: north, along: .8, gap: .005, height: .4, variant: 7}
