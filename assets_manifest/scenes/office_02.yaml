# Generated: office, seed 2 (plan corridor_office, style birch).
format: 1
kind: office
height: 2.7
start: [10.19, 5, 180]

doorways:
  - {at: [8.1, 4.1], door: door, name: office_door, into: office, opened: true}
  - {at: [6.7, 4.1], door: door, name: second_office_door, into: second_office, hinge: right, opened: true}
  - {at: [.7, 4.1], door: door, name: print_room_door, into: print_room, opened: true}
  - {at: [5.9, 5.9], door: door, name: meeting_room_door, into: meeting_room, hinge: right, opened: true}
  - {at: [2.6, 5.9], width: 1.2}
  - {at: [10.9, 5], width: .96, door: front_door, name: front_door, into: corridor, color: green}

windows:
  - {at: [0, 5], width: .9, up: [1.1, 2.1]}
  - {at: [10.9, 2.05], width: 1.8, up: [.95, 2.3]}
  - {at: [5.45, 0], width: 1.8, up: [.95, 2.3]}
  - {at: [1.75, 0], width: .9, up: [1.1, 2.1]}
  - {at: [10.9, 8.05], width: 1.8, up: [.95, 2.3]}
  - {at: [0, 7.7], width: .6, up: [1.3, 2.15]}
  - {at: [2.6, 10.2], width: .9, up: [1.1, 2.1]}

rooms:
  corridor:
    kind: hall
    outline: [[10.9, 4.1], [10.9, 5.9], [0, 5.9], [0, 4.1]]
    floor: planks dfc49a
    walls: matt f3f2ec
    lights: [[2.73, 5], [8.18, 5]]
    things:
      - {category: mat, wall: east, along: 5, gap: .15, variant: 4}
      - {category: coat_rack, wall: north, along: 10.27, gap: .005, height: .8, variant: 3}
      - {category: bench, wall: south, along: 9.25, gap: .015, variant: 7}
      - {category: water_cooler, wall: north, along: .35, gap: .015, variant: 6}
      - {category: notice_board, wall: south, along: 4.35, gap: .005, height: 1.25}
      - {category: fire_extinguisher, wall: north, along: 10.65, gap: .04, variant: 6}
      - {category: plant, wall: north, along: .85, gap: .05, variant: 2}
      - {category: flower_picture, wall: north, along: 4.35, gap: .005, height: 1.3, variant: 2}
      - {category: flower_picture, wall: south, along: 1.85, gap: .005, height: 1.3, variant: 3}
      - {category: flower_picture, wall: north, along: 8.95, gap: .005, height: 1.3, variant: 4}

  office:
    outline: [[10.9, 0], [10.9, 4.1], [7.4, 4.1], [7.4, 0]]
    floor: planks dfc49a
    walls: matt e0ebdc
    lights: [[9.15, 2.05]]
    things:
      - {category: desk, name: office_desk, wall: south, along: 8.35, gap: .015, variant: 3, size: [1.4, .7, .74]}
      - {category: laptop, on: office_desk, variant: 1}
      - {category: desk_lamp, on: office_desk, at: [-.48, .2]}
      - {category: mug, on: office_desk, at: [.51, 0], variant: 3}
      - {category: pen_pot, on: office_desk, at: [.37, -.04], yaw: 10, variant: 3}
      - {category: sticky_note, on: office_desk, at: [.6, -.19], variant: 2}
      - {category: ruler, on: office_desk/top_drawer, at: [0, .12], variant: 3}
      - {category: pencil, on: office_desk/bottom_drawer, at: [-.01, .14], variant: 3}
      - {category: office_chair, at: [8.6, 1.179], variant: 1, color: grey}
      - {category: radiator, wall: east, along: 2.05, gap: .01, variant: 1}
      - {category: bookshelf, name: office_bookshelf, wall: north, along: 9.55, gap: .015, variant: 2}
      - {category: book_row, on: office_bookshelf/shelf_1, at: [.02, -.02], variant: 2}
      - {category: notebook, on: office_bookshelf/shelf_3, at: [-.03, 0], yaw: -10, variant: 1}
      - {category: book_row, on: office_bookshelf/shelf_4, at: [-.01, -.01], variant: 3}
      - {category: filing_cabinet, name: office_filing_cabinet, wall: south, along: 9.55, gap: .015, variant: 6, color: white}
      - {category: scissors, on: office_filing_cabinet/top_drawer, at: [-.02, .06], yaw: 25, variant: 2}
      - {category: plant, wall: south, along: 10.524, gap: .05, variant: 4}
      - {category: bin, wall: north, along: 10.674, gap: .03, variant: 6}
      - {category: calendar, wall: west, along: 1.25, gap: .005, height: 1.3, variant: 3}
      - {category: picture, wall: south, along: 8.85, gap: .005, height: 1.3, variant: 1}
      - {category: flower_picture, wall: west, along: 2.25, gap: .005, height: 1.3, variant: 5}

  second_office:
    kind: office
    outline: [[7.4, 0], [7.4, 4.1], [3.5, 4.1], [3.5, 0]]
    floor: planks dfc49a
    walls: matt f3f2ec
    lights: [[5.45, 2.05]]
    things:
      - {category: desk, name: second_office_desk, wall: north, along: 5.05, gap: .015, variant: 3, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: second_office_desk}
      - {category: stapler, on: second_office_desk, at: [.57, .03], yaw: -10, variant: 1}
      - {category: herb_pot, on: second_office_desk, at: [.58, -.11]}
      - {category: pen, on: second_office_desk/middle_drawer, at: [.06, .1], yaw: 25}
      - {category: envelope, on: second_office_desk/bottom_drawer, at: [0, .05], yaw: 25}
      - {category: office_chair, at: [4.8, 2.921], yaw: 180, variant: 1, color: grey}
      - {category: radiator, wall: south, along: 5.45, gap: .01, variant: 2}
      - {category: bookshelf, name: second_office_bookshelf, wall: south, along: 4.01, gap: .015, variant: 2}
      - {category: book_row, on: second_office_bookshelf/shelf_1, at: [-.2, -.03], variant: 3}
      - {category: mug, on: second_office_bookshelf/shelf_3, at: [.27, -.03], yaw: 10}
      - {category: desk_phone, on: second_office_bookshelf/shelf_3, at: [-.27, 0], variant: 1}
      - {category: book_row, on: second_office_bookshelf/shelf_4, at: [-.06, -.03], variant: 1}
      - {category: filing_cabinet, name: second_office_filing_cabinet, wall: east, along: 1.35, gap: .015, variant: 6, color: white}
      - {category: tape, on: second_office_filing_cabinet/middle_drawer, at: [0, .08], yaw: -20}
      - {category: stapler, on: second_office_filing_cabinet/bottom_drawer, at: [-.08, .12]}
      - {category: armchair, wall: west, along: 1.65, gap: .15, variant: 6, color: green}
      - {category: plant, wall: south, along: 7.069, gap: .05, variant: 5}
      - {category: bin, wall: north, along: 3.85, gap: .03, variant: 7}
      - {category: calendar, wall: east, along: 1.25, gap: .005, height: 1.3, variant: 4}
      - {category: picture, wall: north, along: 4.95, gap: .005, height: 1.3, variant: 2}
      - {category: picture, wall: west, along: 1.85, gap: .005, height: 1.3, variant: 3}

  print_room:
    outline: [[3.5, 0], [3.5, 4.1], [0, 4.1], [0, 0]]
    floor: tiles e4e6dc
    walls: matt f3f2ec
    lights: [[1.75, 2.05]]
    things:
      - {category: cupboard_unit, name: print_room_cupboard_unit, wall: east, along: 3.55, gap: .015, variant: 2, size: [.6, .62, .75], color: white}
      - {category: printer, on: print_room_cupboard_unit}
      - {category: scissors, on: print_room_cupboard_unit/cupboard, at: [.06, -.15], yaw: -20}
      - {category: filing_cabinet, name: print_room_filing_cabinet, wall: south, along: 1.305, gap: .015, variant: 6, color: white}
      - {category: pencil, on: print_room_filing_cabinet/bottom_drawer, at: [-.02, .14], variant: 2}
      - {category: filing_cabinet, name: print_room_filing_cabinet2, wall: south, along: 1.795, gap: .015, variant: 6, color: white}
      - {category: stapler, on: print_room_filing_cabinet2, at: [.12, -.03]}
      - {category: envelope, on: print_room_filing_cabinet2/middle_drawer, at: [-.04, .05], yaw: -20, variant: 2}
      - {category: notice_board, wall: east, along: 1.55, gap: .005, height: 1.25, variant: 1}
      - {category: storage_rack, name: print_room_storage_rack, wall: west, along: 2.05, gap: .015}
      - {category: cardboard_box, on: print_room_storage_rack/shelf_1, at: [-.26, 0], variant: 2}
      - {category: cardboard_box, on: print_room_storage_rack/shelf_1, at: [.22, 0], yaw: 10, variant: 1}
      - {category: parcel, on: print_room_storage_rack/shelf_2, at: [.13, -.03], yaw: 25, variant: 2}
      - {category: ring_binder, on: print_room_storage_rack/shelf_2, at: [-.22, -.02], yaw: -10, variant: 2}
      - {category: pen_pot, on: print_room_storage_rack/shelf_2, at: [.41, -.1], yaw: 25, variant: 1}
      - {category: pen_pot, on: print_room_storage_rack/shelf_3, at: [-.12, -.08], yaw: 25, variant: 1}
      - {category: stapler, on: print_room_storage_rack/shelf_3, at: [-.39, -.1], yaw: -10, variant: 1}
      - {category: pen_pot, on: print_room_storage_rack/shelf_3, at: [.05, -.11], yaw: 10}
      - {category: locker, name: print_room_locker, wall: east, along: 2.35, gap: .015, color: green}
      - {category: batteries, on: print_room_locker, at: [-.03, -.09], yaw: -10, variant: 2}
      - {category: locker, name: print_room_locker2, wall: east, along: 2.75, gap: .015, color: green}
      - {category: tape, on: print_room_locker2, at: [-.06, -.06], yaw: 25}
      - {category: bin, wall: south, along: .226, gap: .03, variant: 8}
      - {category: cardboard_box, wall: east, along: .31, gap: .06, size: [.46, .36, .34]}

  meeting_room:
    outline: [[10.9, 5.9], [10.9, 10.2], [5.2, 10.2], [5.2, 5.9]]
    floor: planks dfc49a
    walls: matt f3f2ec
    lights: [[6.62, 8.05], [9.47, 8.05]]
    things:
      - {category: meeting_table, name: meeting_room_meeting_table, at: [8.05, 8.055], variant: 5}
      - {category: herb_pot, on: meeting_room_meeting_table, variant: 2}
      - {category: mug, on: meeting_room_meeting_table, at: [-.4, -.35]}
      - {category: cup_and_saucer, on: meeting_room_meeting_table, at: [-.26, .36], variant: 3}
      - {category: glass, on: meeting_room_meeting_table, at: [-1.02, .39], variant: 1}
      - {category: paper_sheet, on: meeting_room_meeting_table, at: [-.2, -.25], variant: 3}
      - {category: clipboard, on: meeting_room_meeting_table, at: [.48, .27], variant: 2}
      - {category: chair, at: [7.6, 7.236], yaw: 180, variant: 6, color: grey}
      - {category: chair, at: [8.5, 7.236], yaw: 180, variant: 6, color: grey}
      - {category: chair, at: [7.6, 8.874], variant: 6, color: grey}
      - {category: chair, at: [8.5, 8.874], variant: 6, color: grey}
      - {category: chair, at: [6.581, 8.055], yaw: 90, variant: 6, color: grey}
      - {category: chair, at: [9.519, 8.055], yaw: -90, variant: 6, color: grey}
      - {category: whiteboard, wall: north, along: 7.05, gap: .005, height: 1, variant: 5, size: [1.5, .07, 1]}
      - {category: radiator, wall: east, along: 8.05, gap: .01, variant: 3}
      - {category: plant, wall: east, along: 6.276, gap: .05, variant: 6}
      - {category: plant, wall: north, along: 5.531, gap: .05, variant: 7}
      - {category: clock, wall: north, along: 9.05, gap: .005, height: 1.8, variant: 5}
      - {category: flower_picture, wall: south, along: 7.65, gap: .005, height: 1.3, variant: 6}

  kitchen:
    outline: [[5.2, 5.9], [5.2, 10.2], [0, 10.2], [0, 5.9]]
    floor: tiles e4e6dc
    walls: matt e0ebdc
    lights: [[2.6, 8.05]]
    facings:
      - {wall: west, along: [6.1, 7.3], up: [.9, 1.47], of: metro cfe4d0}
      - {wall: west, along: [7.3, 8.1], up: [.9, 1.24], of: metro cfe4d0}
      - {wall: west, along: [8.1, 8.7], up: [.9, 1.47], of: metro cfe4d0}
    things:
      - {category: fridge, name: kitchen_fridge, wall: west, along: 9.05, gap: .015, variant: 2}
      - {category: grapes, on: kitchen_fridge, at: [0, -.15]}
      - {category: eggs, on: kitchen_fridge/shelf_1, at: [.09, -.11], variant: 3}
      - {category: sausages, on: kitchen_fridge/shelf_1, at: [-.18, -.11], variant: 3}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [-.08, -.16], yaw: 10, variant: 2}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [.03, -.14], variant: 2}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: west, along: 8.4, gap: .015, size: [.6, .62, .9], color: white}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 3}
      - {category: mug, on: kitchen_drawer_unit, at: [.2, -.21]}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.09, .03], yaw: -20, variant: 2}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.07, .08], variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit, wall: west, along: 8.4, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [0, -.06], variant: 3}
      - {category: cup_and_saucer, on: kitchen_wall_unit/right_cupboard, at: [0, -.01], yaw: -20}
      - {category: sink_unit, name: kitchen_sink_unit, wall: west, along: 7.7, gap: .015, variant: 5, size: [.8, .62, 1.26], color: white}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [-.09, -.13], yaw: 10, variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: west, along: 7, gap: .015, variant: 2, size: [.6, .62, .9], color: white}
      - {category: microwave, on: kitchen_cupboard_unit, at: [0, .08], variant: 2}
      - {category: crisp_packet, on: kitchen_cupboard_unit/cupboard, at: [-.1, -.12], yaw: -20, variant: 2}
      - {category: snack_box, on: kitchen_cupboard_unit/shelf_1, at: [.15, -.16], yaw: -10, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: west, along: 7, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit2/left_cupboard, at: [.02, -.07]}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [.02, -.02], yaw: 25, variant: 1}
      - {category: socket, wall: west, along: 7, gap: .005, height: 1.22, variant: 6}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: west, along: 6.4, gap: .015, variant: 2, size: [.6, .62, .9], color: white}
      - {category: coffee_machine, on: kitchen_cupboard_unit2, at: [-.03, .14], variant: 1}
      - {category: mug, on: kitchen_cupboard_unit2, at: [-.16, -.21]}
      - {category: mug, on: kitchen_cupboard_unit2, at: [.18, -.21], variant: 3}
      - {category: flour_bag, on: kitchen_cupboard_unit2/shelf_1, at: [-.08, -.15], yaw: 25}
      - {category: jar, on: kitchen_cupboard_unit2/shelf_1, at: [.08, -.12], yaw: 25, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: west, along: 6.4, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/left_cupboard, at: [0, -.02], yaw: -20}
      - {category: glass, on: kitchen_wall_unit3/right_cupboard, at: [.04, -.07], variant: 1}
      - {category: socket, wall: west, along: 6.4, gap: .005, height: 1.22, variant: 7}
      - {category: cafe_table, name: kitchen_cafe_table, at: [3.87, 8.05], yaw: 90, variant: 5, color: grey}
      - {category: mug, on: kitchen_cafe_table, at: [.09, .06], yaw: 25, variant: 3}
      - {category: glass, on: kitchen_cafe_table, at: [-.17, .08], yaw: 25, variant: 3}
      - {category: chair, at: [3.87, 7.421], yaw: 180, variant: 6, color: grey}
      - {category: chair, at: [3.87, 8.679], variant: 6, color: grey}
      - {category: cafe_table, name: kitchen_cafe_table2, at: [2.17, 8.05], yaw: 90, variant: 5, color: grey}
      - {category: cup_and_saucer, on: kitchen_cafe_table2, at: [-.05, .08], yaw: -10, variant: 3}
      - {category: chair, at: [2.17, 7.421], yaw: 180, variant: 6, color: grey}
      - {category: chair, at: [2.17, 8.679], variant: 6, color: grey}
      - {category: vending_machine, wall: east, along: 9.65, gap: .015}
      - {category: bin, wall: south, along: 4.9, gap: .03, variant: 9}
      - {category: recycling_bin, wall: west, along: 9.85, gap: .04, variant: 1, size: [.46, .34, .38]}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: east, along: 7.55, gap: .005, height: 1.56}
      - {category: mug, on: kitchen_wall_shelf, at: [-.42, -.02], yaw: 10, variant: 2}
      - {category: jar, on: kitchen_wall_shelf, at: [.37, -.02], variant: 1}
      - {category: bowl, on: kitchen_wall_shelf, at: [-.15, 0], yaw: 10, variant: 1}
      - {category: clock, wall: south, along: 4.2, gap: .005, height: 1.8, variant: 6}
