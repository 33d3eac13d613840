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
  - {at: [9.15, 0], width: 1.8, up: [.95, 2.3]}
  - {at: [5.45, 0], width: 1.8, up: [.95, 2.3]}
  - {at: [0, 2.05], width: .9, up: [1.1, 2.1]}
  - {at: [8.05, 10.2], width: 1.8, up: [.95, 2.3]}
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
      - {category: bench, wall: north, along: 8.25, gap: .015, variant: 1}
      - {category: water_cooler, wall: north, along: .35, gap: .015, variant: 4}
      - {category: notice_board, wall: north, along: 4.35, gap: .005, height: 1.25, variant: 4}
      - {category: fire_extinguisher, wall: south, along: 10.65, gap: .04, variant: 4}
      - {category: plant, wall: north, along: .85, gap: .05, variant: 2}
      - {category: plant, wall: north, along: 9.45, gap: .05, variant: 3}
      - {category: flower_picture, wall: south, along: 4.25, gap: .005, height: 1.3}
      - {category: flower_picture, wall: north, along: 8.95, gap: .005, height: 1.3, variant: 1}
      - {category: flower_picture, wall: south, along: 5.25, gap: .005, height: 1.3, variant: 2}

  office:
    outline: [[10.9, 0], [10.9, 4.1], [7.4, 4.1], [7.4, 0]]
    floor: planks dfc49a
    walls: matt e0ebdc
    lights: [[9.15, 2.05]]
    things:
      - {category: desk, name: office_desk, wall: north, along: 9.45, gap: .015, variant: 6, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk}
      - {category: calculator, on: office_desk, at: [.58, .18]}
      - {category: takeaway_cup, on: office_desk, at: [-.53, .18], yaw: 10, variant: 1}
      - {category: sticky_note, on: office_desk, at: [.56, 0], yaw: -20, variant: 1}
      - {category: ruler, on: office_desk/top_drawer, at: [0, .06], yaw: 25, variant: 3}
      - {category: tape, on: office_desk/middle_drawer, at: [.04, .09], yaw: -10}
      - {category: office_chair, at: [9.2, 2.921], yaw: 180, variant: 5, color: grey}
      - {category: radiator, wall: south, along: 9.15, gap: .01, variant: 2}
      - {category: bookshelf, name: office_bookshelf, wall: west, along: 1.65, gap: .015, variant: 2}
      - {category: book_row, on: office_bookshelf/shelf_1, at: [-.01, -.02], variant: 1}
      - {category: pen_pot, on: office_bookshelf/shelf_3, at: [-.06, -.05], yaw: -20, variant: 2}
      - {category: mug, on: office_bookshelf/shelf_3, at: [.09, -.04]}
      - {category: book_row, on: office_bookshelf/shelf_4, at: [-.02, -.03], variant: 1}
      - {category: filing_cabinet, name: office_filing_cabinet, wall: west, along: .65, gap: .015, variant: 7, color: white}
      - {category: notebook, on: office_filing_cabinet, at: [-.07, .05], yaw: 25}
      - {category: pencil, on: office_filing_cabinet/top_drawer, at: [.07, .12], yaw: 10, variant: 2}
      - {category: plant, wall: north, along: 10.524, gap: .05, variant: 4}
      - {category: bin, wall: east, along: .35, gap: .03, variant: 7}
      - {category: calendar, wall: east, along: 1.25, gap: .005, height: 1.3, variant: 4}
      - {category: picture, wall: east, along: 2.35, gap: .005, height: 1.3, variant: 2}

  second_office:
    kind: office
    outline: [[7.4, 0], [7.4, 4.1], [3.5, 4.1], [3.5, 0]]
    floor: planks dfc49a
    walls: matt f3f2ec
    lights: [[5.45, 2.05]]
    things:
      - {category: desk, name: second_office_desk, wall: east, along: .95, gap: .015, variant: 6, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: second_office_desk}
      - {category: takeaway_cup, on: second_office_desk, at: [-.47, .17], yaw: 10, variant: 1}
      - {category: sticky_note, on: second_office_desk, at: [.57, .01], yaw: -20}
      - {category: scissors, on: second_office_desk/middle_drawer, at: [.03, .07], yaw: -20, variant: 3}
      - {category: office_chair, at: [6.221, 1.2], yaw: 90, variant: 5, color: grey}
      - {category: bookshelf, name: second_office_bookshelf, wall: north, along: 4.05, gap: .015, variant: 2}
      - {category: book_row, on: second_office_bookshelf/shelf_1, at: [-.01, -.02]}
      - {category: calculator, on: second_office_bookshelf/shelf_3, at: [.21, -.02], yaw: 10, variant: 2}
      - {category: pen_pot, on: second_office_bookshelf/shelf_3, at: [-.26, -.05], yaw: -10, variant: 3}
      - {category: book_row, on: second_office_bookshelf/shelf_4, at: [-.14, -.01], variant: 3}
      - {category: filing_cabinet, name: second_office_filing_cabinet, wall: north, along: 5.75, gap: .015, variant: 7, color: white}
      - {category: stapler, on: second_office_filing_cabinet, at: [-.07, .11], yaw: 10, variant: 1}
      - {category: envelope, on: second_office_filing_cabinet/bottom_drawer, at: [.03, .04], yaw: -10, variant: 3}
      - {category: chair, wall: south, along: 4.79, gap: .04, variant: 1, color: grey}
      - {category: chair, wall: south, along: 5.31, gap: .04, variant: 1, color: grey}
      - {category: plant, wall: south, along: 3.831, gap: .05, variant: 5}
      - {category: bin, wall: south, along: 4.25, gap: .03, variant: 8}
      - {category: calendar, wall: east, along: 1.25, gap: .005, height: 1.3, variant: 5}
      - {category: picture, wall: west, along: 1.55, gap: .005, height: 1.3, variant: 3}
      - {category: flower_picture, wall: west, along: 2.85, gap: .005, height: 1.3, variant: 3}

  print_room:
    outline: [[3.5, 0], [3.5, 4.1], [0, 4.1], [0, 0]]
    floor: tiles e4e6dc
    walls: matt f3f2ec
    lights: [[1.75, 2.05]]
    things:
      - {category: cupboard_unit, name: print_room_cupboard_unit, wall: north, along: 1.85, gap: .015, size: [.6, .62, .75], color: white}
      - {category: printer, on: print_room_cupboard_unit, variant: 2}
      - {category: pen, on: print_room_cupboard_unit/cupboard, at: [.17, -.17], yaw: 25, variant: 1}
      - {category: filing_cabinet, name: print_room_filing_cabinet, wall: east, along: 1.66, gap: .015, variant: 7, color: white}
      - {category: takeaway_cup, on: print_room_filing_cabinet, at: [.14, -.01], yaw: -20, variant: 2}
      - {category: stapler, on: print_room_filing_cabinet/top_drawer, at: [.09, .09], yaw: 25, variant: 1}
      - {category: stapler, on: print_room_filing_cabinet/middle_drawer, at: [.02, .11], yaw: 10, variant: 1}
      - {category: pen, on: print_room_filing_cabinet/bottom_drawer, at: [-.05, .12], yaw: 10, variant: 1}
      - {category: filing_cabinet, name: print_room_filing_cabinet2, wall: east, along: 2.15, gap: .015, variant: 7, color: white}
      - {category: pencil, on: print_room_filing_cabinet2/top_drawer, at: [.08, .12], yaw: -10, variant: 2}
      - {category: filing_cabinet, name: print_room_filing_cabinet3, wall: east, along: 2.64, gap: .015, variant: 7, color: white}
      - {category: envelope, on: print_room_filing_cabinet3/middle_drawer, at: [.06, .09]}
      - {category: notice_board, wall: east, along: 1.55, gap: .005, height: 1.25, variant: 5}
      - {category: storage_rack, name: print_room_storage_rack, wall: south, along: .95, gap: .015, variant: 6, color: green}
      - {category: cardboard_box, on: print_room_storage_rack/shelf_1, at: [-.05, -.01], variant: 1}
      - {category: ring_binder, on: print_room_storage_rack/shelf_2, at: [-.14, -.02], variant: 3}
      - {category: pen_pot, on: print_room_storage_rack/shelf_2, at: [-.25, -.11], yaw: -20, variant: 3}
      - {category: parcel, on: print_room_storage_rack/shelf_3, at: [-.27, -.04], variant: 3}
      - {category: ring_binder, on: print_room_storage_rack/shelf_3, at: [.05, -.03], variant: 3}
      - {category: bin, wall: south, along: 3.15, gap: .03, variant: 9}
      - {category: cardboard_box, wall: east, along: 3.79, gap: .06, variant: 4, size: [.46, .36, .34]}

  meeting_room:
    outline: [[10.9, 5.9], [10.9, 10.2], [5.2, 10.2], [5.2, 5.9]]
    floor: planks dfc49a
    walls: matt f3f2ec
    lights: [[6.62, 8.05], [9.47, 8.05]]
    things:
      - {category: meeting_table, name: meeting_room_meeting_table, at: [8.05, 8.055], variant: 1}
      - {category: herb_pot, on: meeting_room_meeting_table}
      - {category: glass, on: meeting_room_meeting_table, at: [.87, -.35]}
      - {category: cup_and_saucer, on: meeting_room_meeting_table, at: [.44, -.32], variant: 2}
      - {category: mug, on: meeting_room_meeting_table, at: [-.9, .39], variant: 1}
      - {category: paper_sheet, on: meeting_room_meeting_table, at: [-.62, -.25], variant: 3}
      - {category: pen, on: meeting_room_meeting_table, at: [-.66, .42], variant: 2}
      - {category: chair, at: [7.6, 7.236], yaw: 180, variant: 1, color: grey}
      - {category: chair, at: [8.5, 7.236], yaw: 180, variant: 1, color: grey}
      - {category: chair, at: [7.6, 8.874], variant: 1, color: grey}
      - {category: chair, at: [8.5, 8.874], variant: 1, color: grey}
      - {category: chair, at: [6.581, 8.055], yaw: 90, variant: 1, color: grey}
      - {category: chair, at: [9.519, 8.055], yaw: -90, variant: 1, color: grey}
      - {category: whiteboard, wall: south, along: 8.15, gap: .005, height: 1, variant: 7, size: [1.5, .07, 1]}
      - {category: radiator, wall: north, along: 8.05, gap: .01, variant: 4}
      - {category: sideboard, name: meeting_room_sideboard, wall: north, along: 9.95, gap: .015, variant: 3}
      - {category: candle, on: meeting_room_sideboard, at: [-.54, -.08]}
      - {category: camera, on: meeting_room_sideboard, at: [.51, -.05], yaw: 10, variant: 2}
      - {category: jug, on: meeting_room_sideboard/shelf_1, at: [-.07, -.11]}
      - {category: mixing_bowl, on: meeting_room_sideboard/right_cupboard, at: [0, -.01], yaw: 10}
      - {category: mirror, wall: north, along: 9.95, gap: .005, height: 1.35, variant: 5}
      - {category: plant, wall: north, along: 5.576, gap: .05, variant: 6}
      - {category: clock, wall: east, along: 7.15, gap: .005, height: 1.8}
      - {category: picture, wall: west, along: 8.25, gap: .005, height: 1.3, variant: 4}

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
      - {category: fridge, name: kitchen_fridge, wall: west, along: 9.05, gap: .015, variant: 6}
      - {category: mushrooms, on: kitchen_fridge, at: [0, -.14], yaw: 10, variant: 2}
      - {category: onion, on: kitchen_fridge, at: [.18, -.1], yaw: 25, variant: 2}
      - {category: butter, on: kitchen_fridge/shelf_1, at: [.14, -.12], yaw: -10}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [-.07, -.08], yaw: -10, variant: 3}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [-.15, -.12], yaw: -20, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: west, along: 8.4, gap: .015, variant: 3, size: [.6, .62, .9], color: white}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 2}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [0, .07], variant: 2}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.01, .08]}
      - {category: wall_unit, name: kitchen_wall_unit, wall: west, along: 8.4, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [.01, -.05], variant: 1}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [-.01, -.05]}
      - {category: sink_unit, name: kitchen_sink_unit, wall: west, along: 7.7, gap: .015, variant: 6, size: [.8, .62, 1.26], color: white}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [0, -.21], yaw: -10, variant: 1}
      - {category: spray_bottle, on: kitchen_sink_unit/left_cupboard, at: [-.03, -.12], yaw: 10}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: west, along: 7, gap: .015, size: [.6, .62, .9], color: white}
      - {category: microwave, on: kitchen_cupboard_unit, at: [0, .08], variant: 1}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit/cupboard, at: [-.05, -.18], variant: 2}
      - {category: snack_box, on: kitchen_cupboard_unit/shelf_1, at: [-.12, -.12]}
      - {category: tin, on: kitchen_cupboard_unit/shelf_1, at: [.05, -.17], yaw: -20}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: west, along: 7, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit2/left_cupboard, at: [-.05, -.07], yaw: 10, variant: 2}
      - {category: glass, on: kitchen_wall_unit2/right_cupboard, at: [.03, -.06], variant: 1}
      - {category: socket, wall: west, along: 7, gap: .005, height: 1.22}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: west, along: 6.4, gap: .015, size: [.6, .62, .9], color: white}
      - {category: coffee_machine, on: kitchen_cupboard_unit2, at: [-.08, .14], variant: 1}
      - {category: cup_and_saucer, on: kitchen_cupboard_unit2, at: [.2, -.18]}
      - {category: mug, on: kitchen_cupboard_unit2, at: [-.15, -.21], variant: 3}
      - {category: cereal_box, on: kitchen_cupboard_unit2/shelf_1, at: [0, -.14], yaw: -10, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: west, along: 6.4, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [-.02, -.06], yaw: -10}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/right_cupboard, at: [0, -.02], yaw: -10, variant: 3}
      - {category: socket, wall: west, along: 6.4, gap: .005, height: 1.22, variant: 1}
      - {category: cafe_table, name: kitchen_cafe_table, at: [3.87, 8.05], yaw: 90, variant: 3, color: grey}
      - {category: mug, on: kitchen_cafe_table, at: [.03, .08], variant: 2}
      - {category: cup_and_saucer, on: kitchen_cafe_table, at: [-.01, -.07], yaw: -20}
      - {category: chair, at: [3.87, 7.421], yaw: 180, variant: 1, color: grey}
      - {category: chair, at: [3.87, 8.679], variant: 1, color: grey}
      - {category: cafe_table, at: [2.17, 8.05], yaw: 90, variant: 3, color: grey}
      - {category: chair, at: [2.17, 7.421], yaw: 180, variant: 1, color: grey}
      - {category: chair, at: [2.17, 8.679], variant: 1, color: grey}
      - {category: bin, wall: north, along: 4.974, gap: .03, variant: 10}
      - {category: recycling_bin, wall: north, along: 3.7, gap: .04, variant: 3, size: [.46, .34, .38]}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: east, along: 7.65, gap: .005, height: 1.56, variant: 7}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [.44, 0], variant: 1}
      - {category: jar, on: kitchen_wall_shelf, at: [-.05, .01], yaw: 25, variant: 3}
      - {category: mug, on: kitchen_wall_shelf, at: [-.29, .01], yaw: -20, variant: 1}
      - {category: clock, wall: south, along: 4.2, gap: .005, height: 1.8, variant: 1}
      - {category: plant, wall: north, along: .331, gap: .05, variant: 7}
