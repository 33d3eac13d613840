# Generated: flat, seed 3 (plan open_plan_flat, style navy).
# The fridge was then moved out of the corner, where its open door shut the person in.
format: 1
kind: flat
height: 2.55
start: [5.5, 8.09, 270]

doorways:
  - {at: [4.1, 5.3], door: door, name: bedroom_door, into: bedroom, hinge: right, opened: true}
  - {at: [6.9, 5.3], door: door, name: bathroom_door, into: bathroom, opened: true}
  - {at: [6, 4.6], width: 1.2}
  - {at: [5.1, 2.3], width: 3.8}
  - {at: [5.5, 8.8], width: .96, door: front_door, name: front_door, into: hall, color: orange}

windows:
  - {at: [1.9, 0], width: .6, up: [1.3, 2.15]}
  - {at: [4.25, 0], width: 1.3, up: [.9, 2.1]}
  - {at: [9.6, 2.3], width: 1.9, up: [.85, 2.1]}
  - {at: [0, 6.7], width: 1.3, up: [.9, 2.1]}
  - {at: [8.05, 8.8], width: .9, up: [1.4, 2.1]}

rooms:
  kitchen:
    outline: [[5.1, 0], [5.1, 4.6], [0, 4.6], [0, 0]]
    floor: stone d8d6d0
    walls: matt efece4
    lights: [[2.55, 2.3]]
    facings:
      - {wall: south, along: [.9, 1.5], up: [.9, 1.47], of: metro}
      - {wall: south, along: [1.5, 2.3], up: [.9, 1.24], of: metro}
      - {wall: south, along: [2.3, 3.5], up: [.9, 1.47], of: metro}
      - {wall: west, along: [2.47, 2.97], up: [.9, 1.47], of: metro}
      - {wall: west, along: [2.97, 3.57], up: [.9, 1.7], of: metro}
      - {wall: west, along: [3.57, 4.17], up: [.9, 1.47], of: metro}
    things:
      - {category: fridge, name: kitchen_fridge, wall: west, along: 1.48, gap: .015, variant: 7}
      - {category: broccoli, on: kitchen_fridge, at: [-.06, -.12], yaw: -20, variant: 2}
      - {category: cheese, on: kitchen_fridge/shelf_1, at: [0, -.07], yaw: 25}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [.05, -.12], yaw: 10, variant: 2}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: south, along: 1.2, gap: .015, variant: 2, size: [.6, .62, .9], color: blue}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 1}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.04, .03], yaw: -20, variant: 2}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.13, .08], variant: 1}
      - {category: tape, on: kitchen_drawer_unit/bottom_drawer, at: [-.18, .08], yaw: -20, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit, wall: south, along: 1.2, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: blue}
      - {category: cup_and_saucer, on: kitchen_wall_unit/left_cupboard, at: [.02, -.02], yaw: -10, variant: 3}
      - {category: glass, on: kitchen_wall_unit/right_cupboard, at: [-.03, -.05], yaw: -10}
      - {category: sink_unit, name: kitchen_sink_unit, wall: south, along: 1.9, gap: .015, variant: 2, size: [.8, .62, 1.26], color: blue}
      - {category: sponge, on: kitchen_sink_unit/left_cupboard, at: [-.03, -.16], yaw: -10}
      - {category: mat, at: [1.9, .995], variant: 3, color: grey}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: south, along: 2.6, gap: .015, variant: 5, size: [.6, .62, .9], color: blue}
      - {category: toaster, on: kitchen_cupboard_unit, at: [-.06, .18], fixed: true, variant: 1}
      - {category: sponge, on: kitchen_cupboard_unit, at: [.14, -.21], variant: 2}
      - {category: washing_up_liquid, on: kitchen_cupboard_unit, at: [-.1, -.22]}
      - {category: grater, on: kitchen_cupboard_unit/cupboard, at: [.04, -.12], yaw: 10, variant: 2}
      - {category: snack_box, on: kitchen_cupboard_unit/shelf_1, at: [.08, -.14], variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: south, along: 2.6, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: blue}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [.02, -.07], variant: 2}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/right_cupboard, at: [-.01, -.02], yaw: 25}
      - {category: socket, wall: south, along: 2.6, gap: .005, height: 1.22, variant: 5}
      - {category: dishwasher, wall: south, along: 3.2, gap: .015, variant: 7}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: south, along: 3.2, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: blue}
      - {category: glass, on: kitchen_wall_unit3/left_cupboard, at: [-.06, -.04], yaw: 25, variant: 1}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [0, -.06], yaw: -10, variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: west, along: 3.87, gap: .015, variant: 5, size: [.6, .62, .9], color: blue}
      - {category: microwave, on: kitchen_cupboard_unit2, at: [0, .08], variant: 3}
      - {category: flour_bag, on: kitchen_cupboard_unit2/cupboard, at: [-.09, -.14], yaw: 25, variant: 1}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit2/cupboard, at: [.11, -.21], variant: 2}
      - {category: bottle, on: kitchen_cupboard_unit2/shelf_1, at: [.06, -.16], yaw: 10, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit4, wall: west, along: 3.87, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: blue}
      - {category: mug, on: kitchen_wall_unit4/left_cupboard, at: [.02, -.05], yaw: 10}
      - {category: glass, on: kitchen_wall_unit4/right_cupboard, at: [0, -.06], variant: 1}
      - {category: socket, wall: west, along: 3.87, gap: .005, height: 1.22, variant: 6}
      - {category: drawer_unit, name: kitchen_drawer_unit2, wall: west, along: 3.27, gap: .015, variant: 2, size: [.6, .62, .9], color: blue}
      - {category: hob, on: kitchen_drawer_unit2, variant: 1}
      - {category: ladle, on: kitchen_drawer_unit2/top_drawer, at: [.01, .05], yaw: -20, variant: 3}
      - {category: charger, on: kitchen_drawer_unit2/bottom_drawer, at: [.04, .08], yaw: -10}
      - {category: extractor_hood, wall: west, along: 3.27, gap: .005, height: 1.67, variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit3, wall: west, along: 2.72, gap: .015, variant: 5, size: [.5, .62, .9], color: blue}
      - {category: utensil_holder, on: kitchen_cupboard_unit3, at: [-.16, .21], variant: 3}
      - {category: chopping_board, on: kitchen_cupboard_unit3, at: [-.02, -.15], variant: 2}
      - {category: frying_pan, on: kitchen_cupboard_unit3/cupboard, at: [0, -.09]}
      - {category: pot, on: kitchen_cupboard_unit3/shelf_1, at: [.03, -.08], variant: 2}
      - {category: oven_unit, name: kitchen_oven_unit, wall: west, along: 2.15, gap: .015, variant: 6, color: blue}
      - {category: baking_tray, on: kitchen_oven_unit/bottom_cupboard_shelf_1, at: [.03, -.09]}
      - {category: dining_table, name: kitchen_dining_table, at: [2.755, 2.5], yaw: -90, variant: 4}
      - {category: fruit_bowl, on: kitchen_dining_table, variant: 3}
      - {category: chair, at: [2.096, 2.83], yaw: 90, variant: 1, color: black}
      - {category: chair, at: [2.096, 2.17], yaw: 90, variant: 1, color: black}
      - {category: chair, at: [3.414, 2.83], yaw: -90, variant: 1, color: black}
      - {category: chair, at: [3.414, 2.17], yaw: -90, variant: 1, color: black}
      - {category: rug, at: [2.755, 2.5], yaw: -90, variant: 3, size: [2.4, 2.1, .008], color: grey}
      - {category: radiator, wall: south, along: 4.25, gap: .01, variant: 7}
      - {category: bin, wall: north, along: 4.65, gap: .03, variant: 1}
      - {category: plant, wall: north, along: 4.15, gap: .05, variant: 7}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: north, along: 2.05, gap: .005, height: 1.56, variant: 2}
      - {category: moka_pot, on: kitchen_wall_shelf, at: [.28, 0], yaw: -10}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [-.03, -.01], yaw: -20, variant: 2}
      - {category: herb_pot, on: kitchen_wall_shelf, at: [-.32, 0], yaw: -10, variant: 3}
      - {category: clock, wall: north, along: 3.35, gap: .005, height: 1.8, variant: 1}
      - {category: calendar, wall: north, along: .85, gap: .005, height: 1.3, variant: 1}
      - {category: picture, wall: west, along: .6, gap: .005, height: 1.3, variant: 2}
      - {category: picture, wall: north, along: 3.95, gap: .005, height: 1.3, variant: 3}

  living_room:
    outline: [[9.6, 0], [9.6, 4.6], [5.1, 4.6], [5.1, 0]]
    floor: planks 9c7450
    walls: matt c9d5e0
    lights: [[7.35, 2.3]]
    things:
      - {category: side_table, name: living_room_side_table, wall: south, along: 6.27, gap: .1, variant: 3}
      - {category: table_lamp, on: living_room_side_table, at: [-.02, .09], variant: 3}
      - {category: glass, on: living_room_side_table, at: [.04, -.16], variant: 3}
      - {category: sofa, wall: south, along: 7.63, gap: .03, variant: 5, color: blue}
      - {category: coffee_table, name: living_room_coffee_table, at: [7.63, 1.89], variant: 1}
      - {category: remote, on: living_room_coffee_table, at: [-.17, -.08], yaw: -10}
      - {category: book, on: living_room_coffee_table, at: [.32, -.01], variant: 3}
      - {category: rug, at: [7.63, 1.71], variant: 3, color: grey}
      - {category: picture, wall: south, along: 7.63, gap: .005, height: 1.25, variant: 4}
      - {category: tv_stand, name: living_room_tv_stand, wall: north, along: 7.55, gap: .015, variant: 4}
      - {category: tv, on: living_room_tv_stand, variant: 1}
      - {category: herb_pot, on: living_room_tv_stand, at: [.69, 0], variant: 1}
      - {category: bowl, on: living_room_tv_stand/shelf_1, at: [-.16, -.05], variant: 3}
      - {category: camera, on: living_room_tv_stand/shelf_1, at: [.18, -.09], yaw: 10}
      - {category: curtains, wall: east, along: 2.3, gap: .045, height: .04, variant: 4, size: [2.7, .1, 2.3], color: yellow}
      - {category: radiator, wall: east, along: 2.3, gap: .01, variant: 8}
      - {category: armchair, wall: north, along: 8.95, gap: .15, variant: 2, color: yellow}
      - {category: floor_lamp, wall: south, along: 9.15, gap: .05, variant: 6}
      - {category: flower_picture, wall: north, along: 7.85, gap: .005, height: 1.3, variant: 2}
      - {category: picture, wall: south, along: 6.65, gap: .005, height: 1.3, variant: 5}
      - {category: picture, wall: north, along: 8.75, gap: .005, height: 1.3, variant: 6}
      - {category: socket, wall: south, along: 8.45, gap: .005, height: .4, variant: 7}

  hall:
    outline: [[6.9, 4.6], [6.9, 8.8], [4.1, 8.8], [4.1, 4.6]]
    floor: planks 9c7450
    walls: matt c9d5e0
    lights: [[5.5, 6.7]]
    things:
      - {category: mat, wall: north, along: 5.5, gap: .15, variant: 3}
      - {category: coat_rack, wall: east, along: 8.17, gap: .005, height: .8, variant: 6}
      - {category: shoes, wall: east, along: 8.37, gap: .05, variant: 7}
      - {category: console_table, name: hall_console_table, wall: west, along: 8.17, gap: .015, variant: 5}
      - {category: vase, on: hall_console_table, at: [.42, -.03], variant: 2}
      - {category: bowl, on: hall_console_table, at: [-.35, .03]}
      - {category: envelope, on: hall_console_table, at: [.01, .03], yaw: 10, variant: 1}
      - {category: mirror, wall: west, along: 8.17, gap: .005, height: 1.1, variant: 3}
      - {category: rug, at: [5.5, 6.3], yaw: -90, variant: 3, size: [2.6, .75, .008], color: grey}
      - {category: boots, wall: north, along: 6.296, gap: .05, variant: 7}
      - {category: boots, wall: east, along: 8.146, gap: .05, variant: 8}
      - {category: plant, wall: west, along: 7.3, gap: .05, variant: 9}
      - {category: picture, wall: west, along: 6.8, gap: .005, height: 1.3, variant: 7}
      - {category: picture, wall: east, along: 6.7, gap: .005, height: 1.3, variant: 8}
      - {category: flower_picture, wall: east, along: 7.4, gap: .005, height: 1.3, variant: 3}

  bedroom:
    outline: [[4.1, 4.6], [4.1, 8.8], [0, 8.8], [0, 4.6]]
    floor: planks 9c7450
    walls: matt efece4
    lights: [[2.05, 6.7]]
    things:
      - {category: nightstand, name: bedroom_nightstand, wall: north, along: 3.19, gap: .015, variant: 4}
      - {category: table_lamp, on: bedroom_nightstand, at: [-.09, .06], variant: 3}
      - {category: bed, name: bedroom_bed, wall: north, along: 2.05, gap: .015, variant: 5, color: blue}
      - {category: folded_clothes, on: bedroom_bed, at: [.43, .24], yaw: 25}
      - {category: picture, wall: north, along: 2.05, gap: .005, height: 1.35, variant: 9}
      - {category: rug, at: [2.05, 6.825], yaw: 180, variant: 3, size: [2.3, 1.4, .008], color: grey}
      - {category: nightstand, name: bedroom_nightstand2, wall: north, along: .91, gap: .015, variant: 4}
      - {category: table_lamp, on: bedroom_nightstand2, at: [.09, .06]}
      - {category: alarm_clock, on: bedroom_nightstand2, at: [-.15, -.14], variant: 2}
      - {category: curtains, wall: west, along: 6.7, gap: .045, height: .04, variant: 4, size: [2.1, .1, 2.3], color: yellow}
      - {category: radiator, wall: west, along: 6.7, gap: .01, variant: 11}
      - {category: wardrobe, name: bedroom_wardrobe, wall: south, along: .95, gap: .015}
      - {category: t_shirt, on: bedroom_wardrobe/right_door_shelf_2, at: [0, -.03], yaw: 10}
      - {category: chest_of_drawers, name: bedroom_chest_of_drawers, wall: south, along: 2.25, gap: .015, variant: 7}
      - {category: herb_pot, on: bedroom_chest_of_drawers, at: [.31, .04], variant: 2}
      - {category: vase, on: bedroom_chest_of_drawers, at: [-.32, -.06], variant: 3}
      - {category: speaker, on: bedroom_chest_of_drawers, at: [-.05, -.02], yaw: -10, variant: 1}
      - {category: torch, on: bedroom_chest_of_drawers/middle_drawer, at: [.29, .05], yaw: 10, variant: 1}
      - {category: light_bulb, on: bedroom_chest_of_drawers/bottom_drawer, at: [.28, .09], yaw: 25}
      - {category: mirror, wall: south, along: 2.25, gap: .005, height: 1.15, variant: 4}
      - {category: laundry_basket, wall: east, along: 8, gap: .05, variant: 4}
      - {category: flower_picture, wall: east, along: 7, gap: .005, height: 1.3, variant: 4}
      - {category: socket, wall: east, along: 8, gap: .005, height: .4, variant: 8}

  bathroom:
    outline: [[9.6, 4.6], [9.6, 8.8], [6.9, 8.8], [6.9, 4.6]]
    floor: tiles 5f6b78
    walls: matt e6ecf0
    lights: [[8.25, 6.7]]
    facings:
      - {wall: east, along: [4.6, 8.8], up: [.1, 1.3], of: metro 9fb9d4}
      - {wall: north, along: [6.9, 9.6], up: [.1, 1.3], of: metro 9fb9d4}
      - {wall: south, along: [6.9, 9.6], up: [.1, 1.3], of: metro 9fb9d4}
      - {wall: west, along: [4.6, 8.8], up: [.1, 1.3], of: metro 9fb9d4}
    things:
      - {category: bath, wall: west, along: 7.87, gap: .015, variant: 4}
      - {category: mat, at: [8.035, 7.87], yaw: -90, variant: 4, color: yellow}
      - {category: toilet, wall: east, along: 5.9, gap: .015, variant: 6}
      - {category: toilet_roll, wall: east, along: 5.56, gap: .05, variant: 4}
      - {category: washbasin, wall: east, along: 6.7, gap: .015, variant: 5}
      - {category: wall_shelf, name: bathroom_wall_shelf, wall: east, along: 6.7, gap: .005, height: 1.08, variant: 3, size: [.6, .13, .15]}
      - {category: toothbrush_cup, on: bathroom_wall_shelf, at: [-.23, 0], variant: 1}
      - {category: soap_dispenser, on: bathroom_wall_shelf, at: [.23, 0], variant: 1}
      - {category: mirror, wall: east, along: 6.7, gap: .005, height: 1.45, variant: 5, size: [.6, .03, .66]}
      - {category: shower, wall: east, along: 8.27, gap: .015, variant: 3}
      - {category: towel_rail, wall: south, along: 9.131, gap: .005, height: .7, variant: 6, color: yellow}
      - {category: medicine_cabinet, name: bathroom_medicine_cabinet, wall: east, along: 5.3, gap: .005, height: 1.2, variant: 1}
      - {category: medicine_box, on: bathroom_medicine_cabinet, at: [.08, -.04], variant: 2}
      - {category: plasters, on: bathroom_medicine_cabinet, at: [-.05, -.02], yaw: 25, variant: 3}
      - {category: laundry_basket, wall: east, along: 7.5, gap: .05, variant: 5}
      - {category: bin, wall: west, along: 6.1, gap: .03, variant: 2}
      - {category: plant, wall: west, along: 6.5, gap: .05, variant: 11}
