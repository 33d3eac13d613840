# Generated: workshop, seed 2 (plan l_shaped_workshop, style whitewash).
format: 1
kind: workshop
height: 3
start: [7.4, 8.49, 270]

doorways:
  - {at: [5.4, 3.7], door: door, name: kitchen_door, into: kitchen, opened: true}
  - {at: [7.4, 9.2], width: .96, door: front_door, name: front_door, into: workshop, color: white}

windows:
  - {at: [0, 4.6], width: .9, up: [1.4, 2.1]}
  - {at: [4.35, 9.2], width: .9, up: [1.4, 2.1]}
  - {at: [8.7, 1.8], width: .6, up: [1.3, 2.15]}
  - {at: [6.7, 0], width: .9, up: [1.1, 2.1]}

rooms:
  workshop:
    outline: [[4.7, 0], [4.7, 3.7], [8.7, 3.7], [8.7, 9.2], [0, 9.2], [0, 0]]
    floor: stone b8bcc0
    walls: matt e6edf2
    lights: [[2.35, 6.45], [2.35, 1.85]]
    brightness: 1.2
    things:
      - {category: mat, wall: north, along: 7.4, gap: .15, variant: 2}
      - {category: workbench, name: workshop_workbench, wall: west, along: 1.9, gap: .015, variant: 7, color: blue}
      - {category: vice, on: workshop_workbench, at: [.61, -.17], variant: 2}
      - {category: screwdriver, on: workshop_workbench, at: [-.21, 0], yaw: 25, variant: 1}
      - {category: spanner, on: workshop_workbench, at: [.17, .17], variant: 2}
      - {category: pliers, on: workshop_workbench, at: [.45, .03], yaw: 25, variant: 1}
      - {category: drill, on: workshop_workbench, at: [-.55, .06], yaw: -20, variant: 1}
      - {category: hard_hat, on: workshop_workbench/shelf, at: [-.31, -.08], variant: 2}
      - {category: saw, on: workshop_workbench/drawer, at: [-.01, .08], variant: 3}
      - {category: pegboard, wall: west, along: 1.9, gap: .005, height: 1.25}
      - {category: workbench, name: workshop_workbench2, wall: south, along: 3.45, gap: .015, variant: 7, color: blue}
      - {category: vice, on: workshop_workbench2, at: [.61, -.17], variant: 3}
      - {category: drill, on: workshop_workbench2, at: [-.31, 0], yaw: 10}
      - {category: hammer, on: workshop_workbench2, at: [.25, .01], yaw: -20, variant: 3}
      - {category: spanner, on: workshop_workbench2, at: [.67, .15], yaw: -20, variant: 1}
      - {category: tape, on: workshop_workbench2/shelf, at: [.24, -.17], yaw: -20, variant: 1}
      - {category: tape_measure, on: workshop_workbench2/shelf, at: [-.5, -.2], yaw: 10, variant: 3}
      - {category: saw, on: workshop_workbench2/drawer, yaw: -20, variant: 3}
      - {category: pegboard, wall: south, along: 3.45, gap: .005, height: 1.25, variant: 1}
      - {category: workbench, name: workshop_workbench3, wall: south, along: 7.7, gap: .015, variant: 7, color: blue}
      - {category: screws, on: workshop_workbench3, at: [.37, -.06], yaw: -10}
      - {category: hammer, on: workshop_workbench3, at: [.1, .12], yaw: 10, variant: 3}
      - {category: screwdriver, on: workshop_workbench3, at: [-.13, -.02]}
      - {category: drill, on: workshop_workbench3, at: [-.58, .07], yaw: -10}
      - {category: pliers, on: workshop_workbench3, at: [.63, .15], variant: 3}
      - {category: spray_bottle, on: workshop_workbench3/shelf, at: [-.28, -.12], variant: 2}
      - {category: paintbrush, on: workshop_workbench3/drawer, at: [.02, .11], variant: 2}
      - {category: pegboard, wall: south, along: 7.7, gap: .005, height: 1.25, variant: 2}
      - {category: tool_cabinet, name: workshop_tool_cabinet, wall: north, along: 6.05, gap: .015, color: blue}
      - {category: hammer, on: workshop_tool_cabinet, at: [-.01, -.03], variant: 2}
      - {category: tape_measure, on: workshop_tool_cabinet/level_2_drawer, at: [.15, .12], variant: 3}
      - {category: screws, on: workshop_tool_cabinet/level_2_drawer, at: [-.05, .09], yaw: -10, variant: 2}
      - {category: tool_cabinet, name: workshop_tool_cabinet2, wall: north, along: 5.15, gap: .015, color: blue}
      - {category: paintbrush, on: workshop_tool_cabinet2, at: [-.1, .04], yaw: -10}
      - {category: screwdriver, on: workshop_tool_cabinet2, at: [.03, -.07], variant: 3}
      - {category: tape_measure, on: workshop_tool_cabinet2/level_1_drawer, at: [.04, .12], variant: 3}
      - {category: spanner, on: workshop_tool_cabinet2/level_3_drawer, at: [-.06, .11], variant: 2}
      - {category: pliers, on: workshop_tool_cabinet2/level_5_drawer, at: [-.07, .06], yaw: 25, variant: 3}
      - {category: storage_rack, name: workshop_storage_rack, wall: west, along: 6.6, gap: .015, variant: 5, color: blue}
      - {category: parcel, on: workshop_storage_rack/shelf_1, at: [-.25, -.05]}
      - {category: extension_lead, on: workshop_storage_rack/shelf_1, at: [.22, -.03], yaw: 25, variant: 1}
      - {category: cardboard_box, on: workshop_storage_rack/shelf_2, at: [.1, 0], yaw: 10, variant: 3}
      - {category: parcel, on: workshop_storage_rack/shelf_2, at: [-.29, -.05], variant: 3}
      - {category: paint_tin, on: workshop_storage_rack/shelf_3, at: [-.29, -.08], variant: 2}
      - {category: hard_hat, on: workshop_storage_rack/shelf_3, at: [.35, 0], yaw: -20}
      - {category: paint_tin, on: workshop_storage_rack/shelf_3, at: [.02, -.06], yaw: 25, variant: 2}
      - {category: drill, on: workshop_storage_rack/shelf_4, at: [-.2, -.07], yaw: 25, variant: 3}
      - {category: hard_hat, on: workshop_storage_rack/shelf_4, at: [.37, -.02], variant: 1}
      - {category: storage_rack, name: workshop_storage_rack2, wall: west, along: 8.3, gap: .015, variant: 5, color: blue}
      - {category: extension_lead, on: workshop_storage_rack2/shelf_1, at: [-.2, -.03], yaw: -20, variant: 3}
      - {category: cardboard_box, on: workshop_storage_rack2/shelf_2, at: [.23, 0]}
      - {category: paint_tin, on: workshop_storage_rack2/shelf_2, at: [-.34, -.05], yaw: -20}
      - {category: paint_tin, on: workshop_storage_rack2/shelf_3, at: [-.38, -.06], variant: 2}
      - {category: paint_tin, on: workshop_storage_rack2/shelf_3, at: [.33, -.06], yaw: -20, variant: 2}
      - {category: drill, on: workshop_storage_rack2/shelf_3, at: [-.11, -.08], variant: 3}
      - {category: hard_hat, on: workshop_storage_rack2/shelf_4, at: [-.23, 0], yaw: -10, variant: 3}
      - {category: parcel, on: workshop_storage_rack2/shelf_4, at: [.3, -.08], variant: 2}
      - {category: storage_rack, name: workshop_storage_rack3, wall: east, along: 7.75, gap: .015, variant: 5, color: blue}
      - {category: hard_hat, on: workshop_storage_rack3/shelf_1, at: [.1, 0], yaw: 10, variant: 2}
      - {category: extension_lead, on: workshop_storage_rack3/shelf_2, at: [.25, -.04], yaw: -20, variant: 3}
      - {category: paint_tin, on: workshop_storage_rack3/shelf_2, at: [-.19, -.1]}
      - {category: paint_tin, on: workshop_storage_rack3/shelf_3, at: [.14, -.04], yaw: 10, variant: 1}
      - {category: extension_lead, on: workshop_storage_rack3/shelf_3, at: [-.3, -.05], yaw: 10, variant: 2}
      - {category: paint_tin, on: workshop_storage_rack3/shelf_4, at: [-.18, -.09]}
      - {category: drill, on: workshop_storage_rack3/shelf_4, at: [.25, -.11], yaw: 10, variant: 3}
      - {category: locker, name: workshop_locker, wall: north, along: 1.95, gap: .015, color: blue, text: {number: "1"}}
      - {category: light_bulb, on: workshop_locker, at: [.03, -.07], variant: 1}
      - {category: locker, name: workshop_locker2, wall: north, along: 2.35, gap: .015, color: blue, text: {number: "2"}}
      - {category: charger, on: workshop_locker2, at: [.04, -.12], variant: 2}
      - {category: locker, name: workshop_locker3, wall: north, along: 2.75, gap: .015, color: blue, text: {number: "3"}}
      - {category: tape, on: workshop_locker3, at: [0, -.05], yaw: -20}
      - {category: workbench, name: workshop_workbench4, at: [4.667, 6.4], yaw: 90, variant: 7, color: blue}
      - {category: vice, on: workshop_workbench4, at: [.61, -.17], variant: 1}
      - {category: spanner, on: workshop_workbench4, at: [-.02, .07], yaw: -20, variant: 1}
      - {category: screwdriver, on: workshop_workbench4, at: [.2, .15], yaw: -10}
      - {category: spirit_level, on: workshop_workbench4, at: [.14, -.06], yaw: -10}
      - {category: paintbrush, on: workshop_workbench4, at: [-.42, .12], yaw: -10}
      - {category: screws, on: workshop_workbench4, at: [-.72, .16]}
      - {category: screwdriver, on: workshop_workbench4, at: [.58, .07], yaw: -20, variant: 1}
      - {category: torch, on: workshop_workbench4/shelf, at: [0, -.12]}
      - {category: paint_tin, on: workshop_workbench4/shelf, at: [.38, -.11], variant: 3}
      - {category: tape_measure, on: workshop_workbench4/drawer, at: [.18, .12], variant: 3}
      - {category: bar_stool, at: [4.667, 5.201], yaw: 180, variant: 3}
      - {category: workbench, name: workshop_workbench5, at: [2.167, 2.8], yaw: 90, variant: 7, color: blue}
      - {category: vice, on: workshop_workbench5, at: [.61, -.17], variant: 2}
      - {category: saw, on: workshop_workbench5, at: [.01, -.08], yaw: -10, variant: 1}
      - {category: tape_measure, on: workshop_workbench5, at: [-.16, .11], yaw: -20, variant: 2}
      - {category: screws, on: workshop_workbench5, at: [-.47, .12], variant: 3}
      - {category: tape_measure, on: workshop_workbench5, at: [.1, .18]}
      - {category: spirit_level, on: workshop_workbench5, at: [-.49, -.11], yaw: -20, variant: 3}
      - {category: tape_measure, on: workshop_workbench5/shelf, at: [-.31, -.22], variant: 2}
      - {category: tape, on: workshop_workbench5/shelf, at: [.54, -.18], yaw: 10}
      - {category: paintbrush, on: workshop_workbench5/drawer, at: [-.12, .11], variant: 1}
      - {category: bar_stool, at: [2.167, 1.601], yaw: 180, variant: 3}
      - {category: workbench, name: workshop_workbench6, at: [2.167, 6.4], yaw: 90, variant: 7, color: blue}
      - {category: vice, on: workshop_workbench6, at: [.61, -.17], variant: 1}
      - {category: screwdriver, on: workshop_workbench6, at: [-.38, .04]}
      - {category: spanner, on: workshop_workbench6, at: [-.48, -.06], yaw: 25}
      - {category: paintbrush, on: workshop_workbench6, at: [-.06, .13], yaw: 25, variant: 3}
      - {category: screws, on: workshop_workbench6, at: [-.51, .14], yaw: 25, variant: 3}
      - {category: torch, on: workshop_workbench6/shelf, at: [.11, -.13]}
      - {category: spirit_level, on: workshop_workbench6/drawer, at: [0, .09], yaw: 10, variant: 1}
      - {category: bar_stool, at: [2.167, 5.201], yaw: 180, variant: 3}
      - {category: coat_rack, wall: east, along: 6.6, gap: .005, height: .8, variant: 1}
      - {category: stepladder, wall: west, along: .33, gap: .05, variant: 5}
      - {category: fire_extinguisher, wall: north, along: 8.089, gap: .04, variant: 1}
      - {category: notice_board, wall: east, along: 1.55, gap: .005, height: 1.25, variant: 5}
      - {category: socket, wall: south, along: 1.25, gap: .005, height: .4, variant: 6}
      - {category: bin, wall: south, along: 1.15, gap: .03}
      - {category: broom, wall: north, along: 8.467, gap: .04, variant: 7}
      - {category: parcel, wall: east, along: .21, gap: .06, variant: 2, size: [.26, .18, .08]}
      - {category: cardboard_box, wall: south, along: 1.55, gap: .06, size: [.46, .36, .34]}
      - {category: clock, wall: south, along: 1.25, gap: .005, height: 1.8}

  kitchen:
    outline: [[8.7, 0], [8.7, 3.7], [4.7, 3.7], [4.7, 0]]
    floor: stone b8bcc0
    walls: metro eceeee
    lights: [[6.7, 1.85]]
    facings:
      - {wall: east, along: [.2, 1.4], up: [.9, 1.47], of: metro}
      - {wall: east, along: [1.4, 2.2], up: [.9, 1.24], of: metro}
      - {wall: east, along: [2.2, 2.8], up: [.9, 1.47], of: metro}
    things:
      - {category: fridge, name: kitchen_fridge, wall: east, along: 3.15, gap: .015, variant: 7}
      - {category: onion, on: kitchen_fridge, at: [.17, -.1], yaw: -10}
      - {category: butter, on: kitchen_fridge/shelf_1, at: [0, -.12], yaw: -20, variant: 3}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [.19, -.09], variant: 2}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [.02, -.11], yaw: 25, variant: 2}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: east, along: 2.5, gap: .015, variant: 5, size: [.6, .62, .9], color: blue}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 2}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.06, .07]}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.06, .08], variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit, wall: east, along: 2.5, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit/left_cupboard, at: [.04, -.04], variant: 2}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [.02, -.06], yaw: -10, variant: 3}
      - {category: sink_unit, name: kitchen_sink_unit, wall: east, along: 1.8, gap: .015, variant: 1, size: [.8, .62, 1.26], color: blue}
      - {category: sponge, on: kitchen_sink_unit/left_cupboard, at: [.09, -.18], yaw: -10, variant: 3}
      - {category: mat, at: [7.705, 1.8], yaw: 90, variant: 3, color: blue}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: east, along: 1.1, gap: .015, variant: 3, size: [.6, .62, .9], color: blue}
      - {category: microwave, on: kitchen_cupboard_unit, at: [0, .08], variant: 3}
      - {category: snack_box, on: kitchen_cupboard_unit/cupboard, at: [.12, -.14], variant: 1}
      - {category: jar, on: kitchen_cupboard_unit/cupboard, at: [-.12, -.17]}
      - {category: tin, on: kitchen_cupboard_unit/shelf_1, at: [.11, -.15], yaw: 25, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: east, along: 1.1, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit2/left_cupboard, at: [-.02, -.07], yaw: -10, variant: 1}
      - {category: glass, on: kitchen_wall_unit2/right_cupboard, at: [-.05, -.04], yaw: 25, variant: 3}
      - {category: socket, wall: east, along: 1.1, gap: .005, height: 1.22, variant: 7}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: east, along: .5, gap: .015, variant: 3, size: [.6, .62, .9], color: blue}
      - {category: coffee_machine, on: kitchen_cupboard_unit2, at: [.09, .14], variant: 3}
      - {category: cup_and_saucer, on: kitchen_cupboard_unit2, at: [-.13, -.18], variant: 3}
      - {category: cereal_box, on: kitchen_cupboard_unit2/shelf_1, at: [0, -.17], yaw: 10}
      - {category: jar, on: kitchen_cupboard_unit2/shelf_1, at: [.2, -.17], variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: east, along: .5, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit3/left_cupboard, at: [0, -.06], yaw: 25, variant: 1}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [.02, -.06], variant: 2}
      - {category: socket, wall: east, along: .5, gap: .005, height: 1.22, variant: 8}
      - {category: cafe_table, name: kitchen_cafe_table, at: [6.27, 1.85], yaw: 90, variant: 2, color: blue}
      - {category: mug, on: kitchen_cafe_table, at: [.08, .14], yaw: 10, variant: 1}
      - {category: chair, at: [6.27, 1.221], yaw: 180, variant: 6, color: blue}
      - {category: chair, at: [6.27, 2.479], variant: 6, color: blue}
      - {category: vending_machine, wall: south, along: 5.3, gap: .015, variant: 3}
      - {category: bin, wall: west, along: 2.35, gap: .03, variant: 1}
      - {category: clock, wall: north, along: 6.9, gap: .005, height: 1.8, variant: 1}
