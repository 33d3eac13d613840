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
  - {at: [0, 5.3], width: .9, up: [1.1, 2.1]}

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
      - {category: tool_cabinet, name: workshop_tool_cabinet, wall: west, along: 5.65, gap: .015, color: red}
      - {category: hammer, on: workshop_tool_cabinet, at: [-.05, -.07], variant: 1}
      - {category: pliers, on: workshop_tool_cabinet/level_1_drawer, at: [.05, .07], yaw: -20, variant: 2}
      - {category: spanner, on: workshop_tool_cabinet/level_2_drawer, at: [.14, .11]}
      - {category: screws, on: workshop_tool_cabinet/level_2_drawer, at: [-.16, .08], yaw: 25, variant: 1}
      - {category: spirit_level, on: workshop_tool_cabinet/level_3_drawer, at: [0, .06], yaw: -20}
      - {category: screwdriver, on: workshop_tool_cabinet/level_4_drawer, at: [-.02, .09], yaw: -20, variant: 1}
      - {category: tool_cabinet, name: workshop_tool_cabinet2, wall: south, along: 6.4, gap: .015, color: red}
      - {category: drill, on: workshop_tool_cabinet2, at: [.02, .04], yaw: -10}
      - {category: screws, on: workshop_tool_cabinet2/level_1_drawer, at: [.09, .09]}
      - {category: pliers, on: workshop_tool_cabinet2/level_2_drawer, at: [.01, .1], variant: 2}
      - {category: spirit_level, on: workshop_tool_cabinet2/level_3_drawer, at: [-.01, .13], variant: 2}
      - {category: screws, on: workshop_tool_cabinet2/level_4_drawer, at: [.15, .08], yaw: -20, variant: 3}
      - {category: hammer, on: workshop_tool_cabinet2/level_5_drawer, at: [-.04, .06], variant: 2}
      - {category: storage_rack, name: workshop_storage_rack, wall: east, along: 5.65, gap: .015, variant: 2, color: red}
      - {category: paint_tin, on: workshop_storage_rack/shelf_1, at: [.18, -.08], variant: 1}
      - {category: drill, on: workshop_storage_rack/shelf_1, at: [-.24, -.1]}
      - {category: paint_tin, on: workshop_storage_rack/shelf_2, at: [-.23, -.05], yaw: -10, variant: 2}
      - {category: bucket, on: workshop_storage_rack/shelf_2, at: [.08, 0], yaw: 10, variant: 3}
      - {category: paint_tin, on: workshop_storage_rack/shelf_3, at: [-.38, -.04], yaw: -20, variant: 1}
      - {category: drill, on: workshop_storage_rack/shelf_3, at: [-.12, -.08], yaw: -20, variant: 1}
      - {category: hard_hat, on: workshop_storage_rack/shelf_4, at: [-.06, 0], yaw: 25, variant: 1}
      - {category: storage_rack, name: workshop_storage_rack2, wall: north, along: 5.6, gap: .015, variant: 2, color: red}
      - {category: drill, on: workshop_storage_rack2/shelf_1, at: [.03, -.05], yaw: 25, variant: 3}
      - {category: paint_tin, on: workshop_storage_rack2/shelf_1, at: [-.26, -.05], yaw: 25, variant: 3}
      - {category: parcel, on: workshop_storage_rack2/shelf_2, at: [.16, -.01], yaw: 25, variant: 1}
      - {category: hard_hat, on: workshop_storage_rack2/shelf_2, at: [-.22, 0], yaw: 10, variant: 1}
      - {category: parcel, on: workshop_storage_rack2/shelf_3, at: [-.27, -.06], variant: 2}
      - {category: bucket, on: workshop_storage_rack2/shelf_3, at: [.05, -.03]}
      - {category: paint_tin, on: workshop_storage_rack2/shelf_4, at: [.01, -.05], yaw: 10, variant: 3}
      - {category: drill, on: workshop_storage_rack2/shelf_4, at: [-.29, -.06], yaw: 25, variant: 2}
      - {category: paint_tin, on: workshop_storage_rack2/shelf_4, at: [.41, -.04], yaw: 25, variant: 2}
      - {category: storage_rack, name: workshop_storage_rack3, wall: south, along: 4.8, gap: .015, variant: 2, color: red}
      - {category: drill, on: workshop_storage_rack3/shelf_1, at: [.12, -.07], yaw: 25}
      - {category: hard_hat, on: workshop_storage_rack3/shelf_1, at: [-.31, 0], yaw: -20, variant: 1}
      - {category: paint_tin, on: workshop_storage_rack3/shelf_2, at: [.25, -.06], yaw: 25, variant: 2}
      - {category: paint_tin, on: workshop_storage_rack3/shelf_2, at: [-.33, -.05], yaw: -10}
      - {category: hard_hat, on: workshop_storage_rack3/shelf_3, at: [-.03, -.03], variant: 1}
      - {category: paint_tin, on: workshop_storage_rack3/shelf_3, at: [.2, -.07]}
      - {category: bucket, on: workshop_storage_rack3/shelf_4, at: [-.31, 0], yaw: -10, variant: 2}
      - {category: paint_tin, on: workshop_storage_rack3/shelf_4, at: [.38, -.09], variant: 3}
      - {category: locker, wall: north, along: 8.9, gap: .015, color: red, text: {number: "1"}}
      - {category: locker, name: workshop_locker, wall: north, along: 9.3, gap: .015, color: red, text: {number: "2"}}
      - {category: tape, on: workshop_locker, at: [-.06, -.06], yaw: 25, variant: 1}
      - {category: locker, name: workshop_locker2, wall: north, along: 9.7, gap: .015, color: red, text: {number: "3"}}
      - {category: charger, on: workshop_locker2, at: [0, -.08], yaw: -10, variant: 3}
      - {category: workbench, name: workshop_workbench4, at: [8.555, 3.55], yaw: 90, variant: 4, color: red}
      - {category: spanner, on: workshop_workbench4, at: [-.58, .06], yaw: -10, variant: 1}
      - {category: spirit_level, on: workshop_workbench4, at: [-.19, .05], variant: 3}
      - {category: pliers, on: workshop_workbench4, at: [-.64, -.06], variant: 3}
      - {category: drill, on: workshop_workbench4, at: [.22, 0], variant: 3}
      - {category: tape, on: workshop_workbench4/shelf, at: [.51, -.18], yaw: -20, variant: 3}
      - {category: paint_tin, on: workshop_workbench4/shelf, at: [.2, -.09], yaw: -20, variant: 2}
      - {category: tape_measure, on: workshop_workbench4/drawer, at: [-.05, .12], variant: 1}
      - {category: screws, on: workshop_workbench4/drawer, at: [.13, .09], yaw: -10, variant: 3}
      - {category: bar_stool, at: [8.555, 2.351], yaw: 180}
      - {category: workbench, name: workshop_workbench5, at: [6.055, 3.55], yaw: 90, variant: 4, color: red}
      - {category: vice, on: workshop_workbench5, at: [.61, -.17]}
      - {category: hammer, on: workshop_workbench5, at: [-.29, .05], yaw: 10, variant: 3}
      - {category: screwdriver, on: workshop_workbench5, at: [-.59, 0], yaw: -20}
      - {category: spirit_level, on: workshop_workbench5, at: [.53, .14]}
      - {category: paintbrush, on: workshop_workbench5, at: [.24, -.14], yaw: 10}
      - {category: tape_measure, on: workshop_workbench5, at: [.63, -.01], yaw: 10, variant: 1}
      - {category: drill, on: workshop_workbench5/shelf, at: [-.21, -.12], yaw: 10, variant: 3}
      - {category: pliers, on: workshop_workbench5/drawer, at: [.06, .07], yaw: -20, variant: 2}
      - {category: screws, on: workshop_workbench5/drawer, at: [-.12, .09], yaw: 25, variant: 2}
      - {category: bar_stool, at: [6.055, 2.351], yaw: 180}
      - {category: coat_rack, wall: north, along: 4.45, gap: .005, height: .8, variant: 5}
      - {category: stepladder, wall: east, along: 6.77, gap: .05, variant: 5}
      - {category: fire_extinguisher, wall: north, along: 6.6, gap: .04, variant: 1}
      - {category: notice_board, wall: south, along: 9.8, gap: .005, height: 1.25, variant: 2}
      - {category: socket, wall: west, along: 6.15, gap: .005, height: .4, variant: 3}
      - {category: bin, wall: south, along: 3.9, gap: .03, variant: 7}
      - {category: vacuum_cleaner, wall: west, along: 5.05, gap: .04, variant: 3}
      - {category: parcel, wall: south, along: 10.79, gap: .06, variant: 5, size: [.26, .18, .08]}
      - {category: cardboard_box, wall: north, along: 8.5, gap: .06, variant: 3, size: [.4, .32, .28]}
      - {category: bucket, wall: south, along: 5.6, gap: .06}
      - {category: cardboard_box, wall: east, along: 4.75, gap: .06, variant: 4, size: [.46, .36, .34]}
      - {category: clock, wall: west, along: 5.75, gap: .005, height: 1.8, variant: 1}

  storeroom:
    outline: [[3.6, 0], [3.6, 3.5], [0, 3.5], [0, 0]]
    floor: stone b4b0a8
    walls: matt ece6da
    lights: [[1.8, 1.75]]
    things:
      - {category: storage_rack, name: storeroom_storage_rack, wall: west, along: 2.65, gap: .015, variant: 2, color: red}
      - {category: parcel, on: storeroom_storage_rack/shelf_1, at: [.28, -.04], yaw: 25, variant: 2}
      - {category: extension_lead, on: storeroom_storage_rack/shelf_1, at: [-.18, -.06], yaw: -10, variant: 2}
      - {category: drill, on: storeroom_storage_rack/shelf_2, at: [.04, -.09], yaw: 10, variant: 3}
      - {category: paint_tin, on: storeroom_storage_rack/shelf_2, at: [-.34, -.07], yaw: 10}
      - {category: parcel, on: storeroom_storage_rack/shelf_2, at: [.35, -.04], yaw: 10, variant: 2}
      - {category: hard_hat, on: storeroom_storage_rack/shelf_3, at: [-.26, -.01], variant: 2}
      - {category: parcel, on: storeroom_storage_rack/shelf_3, at: [.05, -.05]}
      - {category: drill, on: storeroom_storage_rack/shelf_4, at: [-.28, -.09], yaw: 10, variant: 2}
      - {category: cardboard_box, on: storeroom_storage_rack/shelf_4, at: [.27, -.02], variant: 1}
      - {category: storage_rack, name: storeroom_storage_rack2, wall: west, along: 1.15, gap: .015, variant: 2, color: red}
      - {category: paint_tin, on: storeroom_storage_rack2/shelf_1, at: [-.3, -.04], yaw: 25, variant: 1}
      - {category: paint_tin, on: storeroom_storage_rack2/shelf_1, at: [.1, -.08], yaw: 10, variant: 2}
      - {category: parcel, on: storeroom_storage_rack2/shelf_2, at: [.16, -.04], yaw: 25, variant: 2}
      - {category: hard_hat, on: storeroom_storage_rack2/shelf_2, at: [-.15, -.02], variant: 1}
      - {category: bucket, on: storeroom_storage_rack2/shelf_3, at: [.07, -.02]}
      - {category: paint_tin, on: storeroom_storage_rack2/shelf_3, at: [-.31, -.06], yaw: -10, variant: 1}
      - {category: paint_tin, on: storeroom_storage_rack2/shelf_4, at: [-.11, -.07], yaw: 10, variant: 1}
      - {category: extension_lead, on: storeroom_storage_rack2/shelf_4, at: [.32, -.02], yaw: 25, variant: 3}
      - {category: storage_rack, name: storeroom_storage_rack3, wall: south, along: 1.8, gap: .015, variant: 2, color: red}
      - {category: drill, on: storeroom_storage_rack3/shelf_1, at: [.28, -.08], yaw: -20}
      - {category: paint_tin, on: storeroom_storage_rack3/shelf_1, at: [-.23, -.06], yaw: -10}
      - {category: extension_lead, on: storeroom_storage_rack3/shelf_2, at: [.25, -.03], yaw: -20, variant: 3}
      - {category: parcel, on: storeroom_storage_rack3/shelf_2, at: [-.36, -.04], yaw: 10, variant: 2}
      - {category: drill, on: storeroom_storage_rack3/shelf_3, at: [.14, -.07], yaw: 10, variant: 3}
      - {category: extension_lead, on: storeroom_storage_rack3/shelf_4, at: [.15, -.06]}
      - {category: paint_tin, on: storeroom_storage_rack3/shelf_4, at: [-.3, -.07], yaw: -10, variant: 3}
      - {category: stepladder, wall: north, along: 3.27, gap: .05, variant: 6}
      - {category: cardboard_box, wall: east, along: .28, gap: .06, variant: 5, size: [.4, .32, .28]}
      - {category: cardboard_box, wall: south, along: .31, gap: .06, variant: 6, size: [.46, .36, .34]}

  office:
    outline: [[3.6, 3.5], [3.6, 7.1], [0, 7.1], [0, 3.5]]
    floor: planks a07c58
    walls: matt ece6da
    lights: [[1.8, 5.3]]
    things:
      - {category: desk, name: office_desk, wall: north, along: 1.9, gap: .015, variant: 7, size: [1.4, .7, .74]}
      - {category: laptop, on: office_desk, variant: 2}
      - {category: desk_lamp, on: office_desk, at: [-.48, .2], variant: 2}
      - {category: calculator, on: office_desk, at: [.29, .17], yaw: 25}
      - {category: takeaway_cup, on: office_desk, at: [.43, -.06], yaw: -20}
      - {category: pen_pot, on: office_desk, at: [-.54, -.12], yaw: -10, variant: 3}
      - {category: mug, on: office_desk, at: [.54, .18], yaw: -20}
      - {category: stapler, on: office_desk/top_drawer, at: [.04, .11], yaw: 10, variant: 1}
      - {category: pencil, on: office_desk/middle_drawer, at: [0, .14], variant: 2}
      - {category: envelope, on: office_desk/bottom_drawer, at: [0, .04], yaw: -10, variant: 3}
      - {category: office_chair, at: [1.65, 5.921], yaw: 180, variant: 7, color: red}
      - {category: filing_cabinet, name: office_filing_cabinet, wall: south, along: 2.1, gap: .015, color: grey}
      - {category: pen, on: office_filing_cabinet/top_drawer, at: [.04, .12], yaw: -10, variant: 3}
      - {category: ruler, on: office_filing_cabinet/bottom_drawer, at: [0, .1], yaw: -10, variant: 2}
      - {category: locker, name: office_locker, wall: south, along: .7, gap: .015, color: red, text: {number: "1"}}
      - {category: batteries, on: office_locker, at: [-.08, -.08], yaw: -10}
      - {category: locker, wall: south, along: 1.1, gap: .015, color: red, text: {number: "2"}}
      - {category: locker, name: office_locker2, wall: south, along: 1.5, gap: .015, color: red, text: {number: "3"}}
      - {category: torch, on: office_locker2, at: [-.02, -.08], variant: 3}
      - {category: bookshelf, name: office_bookshelf, wall: west, along: 6.5, gap: .015, variant: 5}
      - {category: book_row, on: office_bookshelf/shelf_1, at: [-.08, -.02], variant: 3}
      - {category: takeaway_cup, on: office_bookshelf/shelf_3, at: [-.14, -.04], yaw: -20}
      - {category: herb_pot, on: office_bookshelf/shelf_3, at: [.2, -.01], yaw: -10, variant: 3}
      - {category: book_row, on: office_bookshelf/shelf_4, at: [0, -.03], variant: 2}
      - {category: bin, wall: south, along: .226, gap: .03, variant: 8}
      - {category: notice_board, wall: north, along: 1.9, gap: .005, height: 1.25, variant: 3}
      - {category: calendar, wall: east, along: 5.8, gap: .005, height: 1.3}
      - {category: clock, wall: south, along: 2.1, gap: .005, height: 1.8, variant: 2}
