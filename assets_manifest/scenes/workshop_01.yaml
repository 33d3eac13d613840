# Generated: workshop, seed 1 (plan workshop, style brick).
format: 1
kind: workshop
height: 3.1
start: [7.3, 6.39, 270]

doorways:
  - {at: [3.6, 4.2], door: door, name: office_door, into: office, hinge: right, opened: true}
  - {at: [3.6, 1.75], width: 1.2}
  - {at: [7.3, 7.1], width: .96, door: front_door, name: front_door, into: workshop, color: green}

windows:
  - {at: [11, 4.25], width: .9, up: [1.4, 2.1]}
  - {at: [6.9, 0], width: .9, up: [1.4, 2.1]}
  - {at: [0, 1.75], width: .9, up: [1.4, 2.1]}
  - {at: [1.8, 7.1], width: .9, up: [1.1, 2.1]}

rooms:
  workshop:
    outline: [[11, 0], [11, 7.1], [3.6, 7.1], [3.6, 0]]
    floor: stone b4b0a8
    walls: metro c48c72
    lights: [[5.45, 1.77], [5.45, 5.33], [9.15, 1.77], [9.15, 5.33]]
    brightness: 1.2
    things:
      - {category: mat, wall: north, along: 7.3, gap: .15, variant: 1}
      - {category: workbench, name: workshop_workbench, wall: east, along: 3.05, gap: .015, variant: 4, color: red}
      - {category: vice, on: workshop_workbench, at: [.61, -.17], variant: 1}
      - {category: tape_measure, on: workshop_workbench, at: [.36, .09], yaw: 10, variant: 3}
      - {category: paintbrush, on: workshop_workbench, at: [.27, -.17], variant: 2}
      - {category: screwdriver, on: workshop_workbench, at: [.01, .19], yaw: 10, variant: 1}
      - {category: spanner, on: workshop_workbench, at: [-.29, .04], yaw: 10, variant: 3}
      - {category: torch, on: workshop_workbench/shelf, at: [.1, -.18], variant: 1}
      - {category: tape_measure, on: workshop_workbench/shelf, at: [-.3, -.17], yaw: 25, variant: 3}
      - {category: screws, on: workshop_workbench/drawer, at: [0, .1], variant: 1}
      - {category: pegboard, wall: east, along: 3.05, gap: .005, height: 1.25, variant: 2}
      - {category: workbench, name: workshop_workbench2, wall: south, along: 8.1, gap: .015, variant: 4, color: red}
      - {category: hammer, on: workshop_workbench2, at: [-.43, .04], yaw: -20, variant: 3}
      - {category: tape_measure, on: workshop_workbench2, at: [.34, .16], yaw: -20, variant: 2}
      - {category: hammer, on: workshop_workbench2, at: [.01, -.03], variant: 3}
      - {category: hammer, on: workshop_workbench2, at: [.45, -.02], yaw: -20, variant: 3}
      - {category: spray_bottle, on: workshop_workbench2/shelf, at: [.53, -.15], yaw: 25, variant: 3}
      - {category: tape, on: workshop_workbench2/shelf, at: [-.26, -.15], yaw: 25, variant: 2}
      - {category: screwdriver, on: workshop_workbench2/drawer, at: [-.15, .1], yaw: -10, variant: 2}
      - {category: pegboard, wall: south, along: 8.1, gap: .005, height: 1.25, variant: 3}
      - {category: workbench, name: workshop_workbench3, wall: east, along: 1.15, gap: .015, variant: 4, color: red}
      - {category: tape_measure, on: workshop_workbench3, at: [-.51, .13], yaw: 25, variant: 3}
      - {category: spirit_level, on: workshop_workbench3, at: [.36, -.13], yaw: 10, variant: 2}
      - {category: paintbrush, on: workshop_workbench3, at: [-.33, -.15], yaw: -10, variant: 1}
      - {category: screws, on: workshop_workbench3, at: [.07, -.1], yaw: -20, variant: 2}
      - {category: drill, on: workshop_workbench3, at: [.07, .15], yaw: 10, variant: 3}
      - {category: paintbrush, on: workshop_workbench3, at: [.38, -.01], variant: 2}
      - {category: drill, on: workshop_workbench3/shelf, at: [.31, -.1], yaw: 25, variant: 2}
      - {category: hard_hat, on: workshop_workbench3/shelf, at: [-.38, -.03], yaw: 25, variant: 1}
      - {category: screws, on: workshop_workbench3/drawer, at: [-.12, .09], yaw: 10}
      - {category: pegboard, wall: east, along: 1.15, gap: .005, height: 1.25, variant: 4}
      - {category: workbench, name: workshop_workbench4, at: [7.3, 3.555], yaw: 180, variant: 4, color: red}
      - {category: hammer, on: workshop_workbench4, at: [-.55, -.13], variant: 2}
      - {category: drill, on: workshop_workbench4, at: [-.53, .19], variant: 1}
      - {category: pliers, on: workshop_workbench4, at: [.23, -.02], variant: 1}
      - {category: screwdriver, on: workshop_workbench4, at: [.24, -.16], yaw: 10, variant: 1}
      - {category: spanner, on: workshop_workbench4, at: [-.29, .14], yaw: -10, variant: 1}
      - {category: spirit_level, on: workshop_workbench4, at: [-.48, .05], variant: 1}
      - {category: paint_tin, on: workshop_workbench4/shelf, at: [.07, -.14], variant: 1}
      - {category: tape_measure, on: workshop_workbench4/drawer, at: [-.01, .12], variant: 2}
      - {category: bar_stool, at: [8.499, 3.555], yaw: -90, variant: 4}
      - {category: tool_cabinet, name: workshop_tool_cabinet, wall: south, along: 5.2, gap: .015, variant: 4, color: red}
      - {category: spanner, on: workshop_tool_cabinet, at: [-.03, 0], yaw: 25}
      - {category: screws, on: workshop_tool_cabinet, at: [-.21, .03]}
      - {category: hammer, on: workshop_tool_cabinet/level_1_drawer, at: [-.04, .07], variant: 3}
      - {category: screws, on: workshop_tool_cabinet/level_3_drawer, at: [.05, .08], yaw: -20, variant: 2}
      - {category: tool_cabinet, name: workshop_tool_cabinet2, wall: west, along: 3.05, gap: .015, variant: 4, color: red}
      - {category: screwdriver, on: workshop_tool_cabinet2, at: [.02, .09], yaw: 25, variant: 2}
      - {category: spirit_level, on: workshop_tool_cabinet2/level_4_drawer, at: [.03, .04], yaw: 25, variant: 3}
      - {category: screws, on: workshop_tool_cabinet2/level_5_drawer, at: [-.2, .09], variant: 1}
      - {category: hammer, on: workshop_tool_cabinet2/level_5_drawer, at: [.03, .03], yaw: -20, variant: 3}
      - {category: storage_rack, name: workshop_storage_rack, wall: east, along: 6.05, gap: .015, variant: 7}
      - {category: paint_tin, on: workshop_storage_rack/shelf_1, at: [.29, -.04], yaw: 10, variant: 1}
      - {category: parcel, on: workshop_storage_rack/shelf_1, at: [-.08, -.04], yaw: -10, variant: 2}
      - {category: hard_hat, on: workshop_storage_rack/shelf_2, at: [.34, 0], yaw: -20, variant: 1}
      - {category: extension_lead, on: workshop_storage_rack/shelf_2, at: [-.16, -.07], yaw: 10, variant: 1}
      - {category: paint_tin, on: workshop_storage_rack/shelf_3, at: [-.1, -.05], yaw: -10, variant: 1}
      - {category: paint_tin, on: workshop_storage_rack/shelf_3, at: [.17, -.06], yaw: -20, variant: 2}
      - {category: paint_tin, on: workshop_storage_rack/shelf_3, at: [-.35, -.07], yaw: 10, variant: 2}
      - {category: hard_hat, on: workshop_storage_rack/shelf_4, at: [-.1, 0], yaw: -20, variant: 1}
      - {category: hard_hat, on: workshop_storage_rack/shelf_4, at: [.37, -.02], variant: 2}
      - {category: storage_rack, name: workshop_storage_rack2, wall: west, along: 5.95, gap: .015, variant: 8}
      - {category: extension_lead, on: workshop_storage_rack2/shelf_1, at: [.08, -.03], yaw: -20}
      - {category: parcel, on: workshop_storage_rack2/shelf_2, at: [-.33, -.06], variant: 1}
      - {category: paint_tin, on: workshop_storage_rack2/shelf_2, at: [0, -.04], yaw: -20, variant: 1}
      - {category: paint_tin, on: workshop_storage_rack2/shelf_2, at: [.42, -.07], yaw: 10}
      - {category: hard_hat, on: workshop_storage_rack2/shelf_3, at: [.01, -.01], yaw: -10, variant: 3}
      - {category: drill, on: workshop_storage_rack2/shelf_3, at: [-.39, -.05], yaw: -20}
      - {category: drill, on: workshop_storage_rack2/shelf_4, at: [-.11, -.08], variant: 1}
      - {category: extension_lead, on: workshop_storage_rack2/shelf_4, at: [.23, -.07], variant: 3}
      - {category: storage_rack, name: workshop_storage_rack3, wall: north, along: 8.6, gap: .015, variant: 9}
      - {category: hard_hat, on: workshop_storage_rack3/shelf_1, at: [.18, 0], yaw: -10, variant: 1}
      - {category: bucket, on: workshop_storage_rack3/shelf_1, at: [-.17, -.01], yaw: 10, variant: 2}
      - {category: paint_tin, on: workshop_storage_rack3/shelf_2, at: [.19, -.09], variant: 3}
      - {category: parcel, on: workshop_storage_rack3/shelf_2, at: [-.19, -.04], variant: 1}
      - {category: parcel, on: workshop_storage_rack3/shelf_3, at: [-.1, -.03], yaw: 10, variant: 1}
      - {category: paint_tin, on: workshop_storage_rack3/shelf_3, at: [.28, -.06], yaw: 10, variant: 1}
      - {category: bucket, on: workshop_storage_rack3/shelf_4, at: [-.15, 0], yaw: 10}
      - {category: paint_tin, on: workshop_storage_rack3/shelf_4, at: [.28, -.05], variant: 1}
      - {category: locker, name: workshop_locker, wall: north, along: 5.9, gap: .015, variant: 7, color: red}
      - {category: charger, on: workshop_locker, at: [.03, -.08], yaw: 25}
      - {category: locker, name: workshop_locker2, wall: north, along: 5.5, gap: .015, variant: 7, color: red}
      - {category: batteries, on: workshop_locker2, at: [.06, -.12], yaw: -20, variant: 1}
      - {category: coat_rack, wall: north, along: 9.75, gap: .005, height: .8}
      - {category: shoes, wall: north, along: 9.55, gap: .05, variant: 6}
      - {category: shoes, wall: north, along: 9.9, gap: .07, variant: 7}
      - {category: stepladder, wall: west, along: .33, gap: .05, variant: 5}
      - {category: fire_extinguisher, wall: north, along: 6.6, gap: .04, variant: 2}
      - {category: notice_board, wall: south, along: 5.1, gap: .005, height: 1.25, variant: 6}
      - {category: socket, wall: south, along: 9.8, gap: .005, height: .4, variant: 5}
      - {category: bin, wall: west, along: 6.874, gap: .03}
      - {category: broom, wall: west, along: .75, gap: .04, variant: 4}
      - {category: parcel, wall: south, along: 10.76, gap: .06, variant: 7, size: [.32, .22, .15]}
      - {category: cardboard_box, wall: north, along: 4.9, gap: .06, variant: 6, size: [.46, .36, .34]}
      - {category: bucket, wall: east, along: 6.862, gap: .06, variant: 2}
      - {category: parcel, wall: south, along: 4.7, gap: .06, variant: 8, size: [.26, .18, .08]}
      - {category: clock, wall: south, along: 9.8, gap: .005, height: 1.8, variant: 3}

  storeroom:
    outline: [[3.6, 0], [3.6, 3.5], [0, 3.5], [0, 0]]
    floor: stone b4b0a8
    walls: matt ece6da
    lights: [[1.8, 1.75]]
    things:
      - {category: storage_rack, name: storeroom_storage_rack, wall: south, along: 1.6, gap: .015, variant: 10}
      - {category: paint_tin, on: storeroom_storage_rack/shelf_1, at: [-.34, -.07], yaw: 10}
      - {category: paint_tin, on: storeroom_storage_rack/shelf_1, at: [-.03, -.07], variant: 2}
      - {category: cardboard_box, on: storeroom_storage_rack/shelf_2, at: [-.23, -.01], variant: 3}
      - {category: drill, on: storeroom_storage_rack/shelf_2, at: [.31, -.1], yaw: -10, variant: 3}
      - {category: cardboard_box, on: storeroom_storage_rack/shelf_3, at: [-.31, -.02], variant: 1}
      - {category: paint_tin, on: storeroom_storage_rack/shelf_3, at: [.06, -.08], variant: 3}
      - {category: paint_tin, on: storeroom_storage_rack/shelf_3, at: [.38, -.09], variant: 1}
      - {category: bucket, on: storeroom_storage_rack/shelf_4, at: [.26, 0], yaw: -20, variant: 3}
      - {category: paint_tin, on: storeroom_storage_rack/shelf_4, at: [-.23, -.06], yaw: 10}
      - {category: storage_rack, name: storeroom_storage_rack2, wall: north, along: 1.1, gap: .015, variant: 11}
      - {category: bucket, on: storeroom_storage_rack2/shelf_1, at: [.31, -.03], variant: 1}
      - {category: paint_tin, on: storeroom_storage_rack2/shelf_1, at: [-.36, -.08], variant: 2}
      - {category: cardboard_box, on: storeroom_storage_rack2/shelf_2, at: [.11, 0]}
      - {category: hard_hat, on: storeroom_storage_rack2/shelf_2, at: [-.29, 0], yaw: 10, variant: 3}
      - {category: extension_lead, on: storeroom_storage_rack2/shelf_3, at: [.22, -.03], yaw: -20, variant: 3}
      - {category: drill, on: storeroom_storage_rack2/shelf_4, at: [-.27, -.11], yaw: -10}
      - {category: hard_hat, on: storeroom_storage_rack2/shelf_4, at: [.09, -.02]}
      - {category: parcel, on: storeroom_storage_rack2/shelf_4, at: [.38, -.06]}
      - {category: stepladder, wall: east, along: .33, gap: .05, variant: 6}
      - {category: cardboard_box, wall: south, along: .28, gap: .06, variant: 7, size: [.4, .32, .28]}
      - {category: cardboard_box, wall: east, along: 3.19, gap: .06, variant: 8, size: [.46, .36, .34]}

  office:
    outline: [[3.6, 3.5], [3.6, 7.1], [0, 7.1], [0, 3.5]]
    floor: planks a07c58
    walls: matt ece6da
    lights: [[1.8, 5.3]]
    things:
      - {category: desk, name: office_desk, wall: north, along: 1.6, gap: .015, variant: 5, size: [1.4, .7, .74]}
      - {category: laptop, on: office_desk, variant: 1}
      - {category: notebook, on: office_desk, at: [.44, 0], variant: 2}
      - {category: desk_phone, on: office_desk, at: [-.48, .1], variant: 2}
      - {category: stapler, on: office_desk, at: [-.04, .2], yaw: 10, variant: 2}
      - {category: pencil, on: office_desk/middle_drawer, at: [.06, .12], yaw: -10, variant: 1}
      - {category: office_chair, at: [1.35, 5.921], yaw: 180, variant: 1, color: red}
      - {category: filing_cabinet, name: office_filing_cabinet, wall: east, along: 5.9, gap: .015, variant: 1, color: grey}
      - {category: calculator, on: office_filing_cabinet, at: [-.06, -.09], yaw: 25, variant: 3}
      - {category: envelope, on: office_filing_cabinet/top_drawer, at: [-.01, .05], yaw: 25, variant: 2}
      - {category: pen, on: office_filing_cabinet/middle_drawer, at: [-.03, .12], yaw: -10, variant: 2}
      - {category: locker, wall: west, along: 4.2, gap: .015, variant: 7, color: red}
      - {category: locker, name: office_locker, wall: west, along: 4.6, gap: .015, variant: 7, color: red}
      - {category: light_bulb, on: office_locker, at: [.02, -.07], yaw: -10, variant: 1}
      - {category: bin, wall: north, along: .3, gap: .03, variant: 1}
      - {category: notice_board, wall: west, along: 5.9, gap: .005, height: 1.25, variant: 7}
      - {category: calendar, wall: east, along: 5.8, gap: .005, height: 1.3}
      - {category: clock, wall: south, along: 1.5, gap: .005, height: 1.8, variant: 4}
