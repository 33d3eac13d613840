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
  - {at: [8.7, 1.2], width: .6, up: [1.3, 2.15]}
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
      - {category: workbench, name: workshop_workbench4, at: [3.95, 5.195], variant: 7, color: blue}
      - {category: hammer, on: workshop_workbench4, at: [-.27, -.08]}
      - {category: tape_measure, on: workshop_workbench4, at: [-.33, .17], yaw: 25}
      - {category: spirit_level, on: workshop_workbench4, at: [-.01, .13], yaw: -10, variant: 2}
      - {category: screwdriver, on: workshop_workbench4, at: [.32, .16], yaw: 25, variant: 1}
      - {category: pliers, on: workshop_workbench4, at: [.56, .09], variant: 2}
      - {category: screws, on: workshop_workbench4, at: [.07, -.1], yaw: -10}
      - {category: drill, on: workshop_workbench4/shelf, at: [-.33, -.08], yaw: 25, variant: 3}
      - {category: paint_tin, on: workshop_workbench4/shelf, at: [.23, -.11], yaw: -20, variant: 3}
      - {category: hammer, on: workshop_workbench4/drawer, at: [.1, .02], yaw: -20, variant: 2}
      - {category: bar_stool, at: [2.751, 5.195], yaw: 90, variant: 5}
      - {category: tool_cabinet, name: workshop_tool_cabinet, wall: east, along: 8.25, gap: .015, variant: 6, color: blue}
      - {category: paintbrush, on: workshop_tool_cabinet, at: [-.04, -.02], yaw: -10, variant: 2}
      - {category: screwdriver, on: workshop_tool_cabinet, at: [0, .12], variant: 3}
      - {category: spirit_level, on: workshop_tool_cabinet/level_3_drawer, at: [-.01, .09], yaw: 10, variant: 3}
      - {category: spanner, on: workshop_tool_cabinet/level_4_drawer, at: [.02, .11], variant: 2}
      - {category: tape_measure, on: workshop_tool_cabinet/level_5_drawer, at: [-.12, .12]}
      - {category: tool_cabinet, name: workshop_tool_cabinet2, wall: north, along: 1.75, gap: .015, variant: 6, color: blue}
      - {category: spirit_level, on: workshop_tool_cabinet2, at: [-.01, -.02], yaw: -20, variant: 2}
      - {category: pliers, on: workshop_tool_cabinet2/level_1_drawer, at: [.13, .08], yaw: 10}
      - {category: paintbrush, on: workshop_tool_cabinet2/level_3_drawer, at: [-.09, .11], variant: 2}
      - {category: screws, on: workshop_tool_cabinet2/level_4_drawer, at: [-.1, .08], yaw: -20, variant: 1}
      - {category: paintbrush, on: workshop_tool_cabinet2/level_5_drawer, at: [.06, .07], yaw: -20, variant: 1}
      - {category: storage_rack, name: workshop_storage_rack, wall: west, along: 7.6, gap: .015, variant: 1}
      - {category: paint_tin, on: workshop_storage_rack/shelf_1, at: [-.15, -.07], yaw: -20, variant: 3}
      - {category: hard_hat, on: workshop_storage_rack/shelf_1, at: [.2, 0], yaw: 10, variant: 2}
      - {category: drill, on: workshop_storage_rack/shelf_2, at: [.34, -.07], yaw: -20, variant: 3}
      - {category: extension_lead, on: workshop_storage_rack/shelf_2, at: [-.25, -.06], variant: 3}
      - {category: paint_tin, on: workshop_storage_rack/shelf_3, at: [.02, -.05], variant: 1}
      - {category: hard_hat, on: workshop_storage_rack/shelf_3, at: [-.25, -.01], yaw: -10, variant: 3}
      - {category: paint_tin, on: workshop_storage_rack/shelf_3, at: [.39, -.03], yaw: 25, variant: 1}
      - {category: drill, on: workshop_storage_rack/shelf_4, at: [.18, -.07], yaw: 25, variant: 1}
      - {category: extension_lead, on: workshop_storage_rack/shelf_4, at: [-.16, -.1]}
      - {category: storage_rack, name: workshop_storage_rack2, wall: east, along: 6.95, gap: .015, variant: 2}
      - {category: drill, on: workshop_storage_rack2/shelf_1, at: [-.39, -.09], yaw: 10, variant: 2}
      - {category: paint_tin, on: workshop_storage_rack2/shelf_1, at: [.25, -.07], variant: 2}
      - {category: bucket, on: workshop_storage_rack2/shelf_2, at: [.26, 0], yaw: -20, variant: 2}
      - {category: extension_lead, on: workshop_storage_rack2/shelf_2, at: [-.15, -.09], variant: 1}
      - {category: drill, on: workshop_storage_rack2/shelf_3, at: [0, -.07], yaw: -20}
      - {category: paint_tin, on: workshop_storage_rack2/shelf_3, at: [.41, -.07], yaw: -20, variant: 2}
      - {category: paint_tin, on: workshop_storage_rack2/shelf_4, at: [-.07, -.07]}
      - {category: extension_lead, on: workshop_storage_rack2/shelf_4, at: [.27, -.09]}
      - {category: storage_rack, name: workshop_storage_rack3, wall: south, along: 1.65, gap: .015, variant: 3}
      - {category: parcel, on: workshop_storage_rack3/shelf_1, at: [.28, -.05], variant: 1}
      - {category: drill, on: workshop_storage_rack3/shelf_1, at: [-.07, -.08]}
      - {category: paint_tin, on: workshop_storage_rack3/shelf_2, at: [-.18, -.07], yaw: -10, variant: 3}
      - {category: cardboard_box, on: workshop_storage_rack3/shelf_2, at: [.22, -.02], variant: 3}
      - {category: hard_hat, on: workshop_storage_rack3/shelf_3, at: [.37, -.01], variant: 3}
      - {category: paint_tin, on: workshop_storage_rack3/shelf_3, at: [-.19, -.08], variant: 3}
      - {category: drill, on: workshop_storage_rack3/shelf_4, at: [-.24, -.11]}
      - {category: parcel, on: workshop_storage_rack3/shelf_4, at: [.2, -.07]}
      - {category: locker, wall: east, along: 2.65, gap: .015, color: blue}
      - {category: locker, name: workshop_locker, wall: east, along: 2.25, gap: .015, color: blue}
      - {category: torch, on: workshop_locker, at: [-.01, -.06], yaw: 25, variant: 2}
      - {category: coat_rack, wall: north, along: 6.25, gap: .005, height: .8, variant: 7}
      - {category: shoes, wall: north, along: 6.05, gap: .05, variant: 6}
      - {category: shoes, wall: north, along: 6.4, gap: .07, variant: 7}
      - {category: stepladder, wall: south, along: .33, gap: .05, variant: 3}
      - {category: fire_extinguisher, wall: north, along: 5.835, gap: .04}
      - {category: notice_board, wall: east, along: 5.05, gap: .005, height: 1.25, variant: 2}
      - {category: socket, wall: east, along: 1.05, gap: .005, height: .4, variant: 6}
      - {category: bin, wall: east, along: 3.532, gap: .03, variant: 7}
      - {category: mop, wall: west, along: 8.95, gap: .04, variant: 2}
      - {category: bucket, wall: east, along: 8.962, gap: .06, variant: 5}
      - {category: parcel, wall: east, along: .24, gap: .06, variant: 4, size: [.32, .22, .15]}
      - {category: clock, wall: north, along: 1.65, gap: .005, height: 1.8, variant: 6}

  kitchen:
    outline: [[8.7, 0], [8.7, 3.7], [4.7, 3.7], [4.7, 0]]
    floor: stone b8bcc0
    walls: metro eceeee
    lights: [[6.7, 1.85]]
    facings:
      - {wall: east, along: [.2, .8], up: [.9, 1.47], of: metro}
      - {wall: east, along: [.8, 1.6], up: [.9, 1.24], of: metro}
      - {wall: east, along: [1.6, 2.2], up: [.9, 1.47], of: metro}
    things:
      - {category: fridge, name: kitchen_fridge, wall: east, along: 2.55, gap: .015, variant: 7}
      - {category: lettuce, on: kitchen_fridge, at: [-.11, -.09], yaw: -10}
      - {category: bell_pepper, on: kitchen_fridge, at: [.15, -.1], yaw: 25, variant: 2}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [0, -.11], variant: 3}
      - {category: butter, on: kitchen_fridge/shelf_1, at: [.15, -.14]}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [.04, -.15]}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [-.17, -.13], yaw: 25, variant: 2}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: east, along: 1.9, gap: .015, variant: 7, size: [.6, .62, .9], color: blue}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.04, .05], yaw: -10, variant: 1}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.04, .04], yaw: 25}
      - {category: wall_unit, name: kitchen_wall_unit, wall: east, along: 1.9, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [-.01, -.03], yaw: 25, variant: 1}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [-.02, -.03], yaw: -10, variant: 3}
      - {category: sink_unit, name: kitchen_sink_unit, wall: east, along: 1.2, gap: .015, variant: 5, size: [.8, .62, 1.26], color: blue}
      - {category: bleach, on: kitchen_sink_unit/left_cupboard, at: [.06, -.11], yaw: -20, variant: 3}
      - {category: mat, at: [7.705, 1.2], yaw: 90, variant: 3, color: blue}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: east, along: .5, gap: .015, variant: 3, size: [.6, .62, .9], color: blue}
      - {category: microwave, on: kitchen_cupboard_unit, at: [0, .08], variant: 2}
      - {category: cereal_box, on: kitchen_cupboard_unit/cupboard, at: [.08, -.15], yaw: -10, variant: 3}
      - {category: tin, on: kitchen_cupboard_unit/cupboard, at: [-.09, -.13], yaw: 10, variant: 2}
      - {category: flour_bag, on: kitchen_cupboard_unit/shelf_1, at: [-.04, -.11], yaw: -20, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: east, along: .5, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit2/left_cupboard, at: [-.03, -.05], variant: 2}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/right_cupboard, at: [-.01, -.03], yaw: -20}
      - {category: socket, wall: east, along: .5, gap: .005, height: 1.22, variant: 7}
      - {category: cafe_table, name: kitchen_cafe_table, wall: west, along: 1.55, gap: .15, variant: 3, color: blue}
      - {category: pretzel, on: kitchen_cafe_table, at: [-.1, .02], yaw: -20}
      - {category: chair, at: [5.27, .921], yaw: 180, variant: 1, color: blue}
      - {category: chair, at: [5.27, 2.179], variant: 1, color: blue}
      - {category: bin, wall: east, along: 3.474, gap: .03, variant: 8}
      - {category: recycling_bin, wall: south, along: 6.5, gap: .04, variant: 4, size: [.4, .32, .46]}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: north, along: 6.7, gap: .005, height: 1.56, variant: 1}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [.5, .03], variant: 1}
      - {category: jar, on: kitchen_wall_shelf, at: [-.09, 0], yaw: -10, variant: 1}
      - {category: mug, on: kitchen_wall_shelf, at: [.13, .02], yaw: -10}
      - {category: clock, wall: west, along: 1.25, gap: .005, height: 1.8, variant: 7}
