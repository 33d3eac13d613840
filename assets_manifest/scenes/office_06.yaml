# Generated: office, seed 6 (plan corridor_office, style brick).
format: 1
kind: office
height: 2.7
start: [5.1, .71, 90]

doorways:
  - {at: [4.1, 2.7], door: door, name: office_door, into: office, opened: true}
  - {at: [4.1, 4.1], door: door, name: second_office_door, into: second_office, hinge: right}
  - {at: [4.1, 10.1], door: door, name: print_room_door, into: print_room, opened: true}
  - {at: [6.1, .7], door: door, name: meeting_room_door, into: meeting_room, opened: true}
  - {at: [6.1, 8.1], width: 1.2}
  - {at: [5.1, 0], width: .96, door: front_door, name: front_door, into: corridor, color: pink}

windows:
  - {at: [5.1, 10.8], width: .9, up: [1.1, 2.1]}
  - {at: [0, 1.7], width: 1.8, up: [.95, 2.3]}
  - {at: [0, 5.25], width: 1.8, up: [.95, 2.3]}
  - {at: [0, 8.95], width: .9, up: [1.1, 2.1]}
  - {at: [10.6, 2.7], width: 1.8, up: [.95, 2.3]}
  - {at: [10.6, 8.1], width: .9, up: [1.1, 2.1]}

rooms:
  corridor:
    kind: hall
    outline: [[6.1, 0], [6.1, 10.8], [4.1, 10.8], [4.1, 0]]
    floor: planks a07c58
    walls: metro c48c72
    lights: [[5.1, 2.7], [5.1, 8.1]]
    things:
      - {category: mat, wall: south, along: 5.1, gap: .15, variant: 1}
      - {category: coat_rack, wall: west, along: .63, gap: .005, height: .8, variant: 7}
      - {category: shoes, wall: west, along: .43, gap: .05, variant: 5}
      - {category: bench, wall: east, along: 2.3, gap: .015, variant: 7}
      - {category: water_cooler, wall: north, along: 5.86, gap: .015, variant: 6}
      - {category: notice_board, wall: west, along: 6, gap: .005, height: 1.25, variant: 3}
      - {category: fire_extinguisher, wall: west, along: .645, gap: .04, variant: 4}
      - {category: plant, wall: west, along: 1.5, gap: .05, variant: 6}
      - {category: plant, wall: east, along: 9.4, gap: .05, variant: 7}
      - {category: flower_picture, wall: east, along: 5.4, gap: .005, height: 1.3, variant: 2}
      - {category: flower_picture, wall: west, along: 7.4, gap: .005, height: 1.3, variant: 3}
      - {category: picture, wall: east, along: 3.4, gap: .005, height: 1.3, variant: 4}
      - {category: picture, wall: east, along: 6.6, gap: .005, height: 1.3, variant: 5}

  office:
    outline: [[4.1, 0], [4.1, 3.4], [0, 3.4], [0, 0]]
    floor: planks a07c58
    walls: metro c48c72
    lights: [[2.05, 1.7]]
    things:
      - {category: desk, name: office_desk, wall: north, along: 1.05, gap: .015, variant: 6, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk, variant: 2}
      - {category: calculator, on: office_desk, at: [-.53, .1], yaw: 10, variant: 3}
      - {category: pen_pot, on: office_desk, at: [.51, -.18], yaw: 25, variant: 2}
      - {category: herb_pot, on: office_desk, at: [.51, .04], yaw: 10}
      - {category: envelope, on: office_desk/top_drawer, at: [-.04, .06], variant: 3}
      - {category: tape, on: office_desk/bottom_drawer, at: [-.05, .09], yaw: -10, variant: 2}
      - {category: office_chair, at: [.8, 2.221], yaw: 180, variant: 1, color: red}
      - {category: radiator, wall: west, along: 1.7, gap: .01, variant: 5}
      - {category: bookshelf, name: office_bookshelf, wall: south, along: 2.55, gap: .015, variant: 7}
      - {category: book_row, on: office_bookshelf/shelf_1, at: [-.05, -.02]}
      - {category: stapler, on: office_bookshelf/shelf_3, at: [.2, -.07], variant: 3}
      - {category: book_row, on: office_bookshelf/shelf_4, at: [-.03, -.02], variant: 3}
      - {category: filing_cabinet, name: office_filing_cabinet, wall: north, along: 2.35, gap: .015, variant: 3, color: grey}
      - {category: desk_phone, on: office_filing_cabinet, at: [.01, .01], yaw: -10, variant: 1}
      - {category: stapler, on: office_filing_cabinet/top_drawer, at: [-.03, .11], yaw: -10, variant: 2}
      - {category: ruler, on: office_filing_cabinet/middle_drawer, at: [.01, .12], variant: 2}
      - {category: scissors, on: office_filing_cabinet/bottom_drawer, at: [-.04, .08], yaw: 10, variant: 1}
      - {category: plant, wall: east, along: .376, gap: .05, variant: 8}
      - {category: bin, wall: south, along: .35, gap: .03, variant: 7}
      - {category: calendar, wall: north, along: 1.25, gap: .005, height: 1.3}
      - {category: flower_picture, wall: south, along: 1.05, gap: .005, height: 1.3, variant: 4}

  second_office:
    kind: office
    outline: [[4.1, 3.4], [4.1, 7.1], [0, 7.1], [0, 3.4]]
    floor: planks a07c58
    walls: metro c48c72
    lights: [[2.05, 5.25]]
    things:
      - {category: desk, name: second_office_desk, wall: north, along: 1.65, gap: .015, variant: 6, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: second_office_desk, variant: 3}
      - {category: pen_pot, on: second_office_desk, at: [.58, -.01], variant: 3}
      - {category: mug, on: second_office_desk, at: [-.53, .11], variant: 3}
      - {category: notebook, on: second_office_desk, at: [-.53, -.11], variant: 1}
      - {category: pen, on: second_office_desk/top_drawer, at: [-.07, .12], yaw: 10}
      - {category: office_chair, at: [1.4, 5.921], yaw: 180, variant: 1, color: red}
      - {category: radiator, wall: west, along: 5.25, gap: .01, variant: 6}
      - {category: bookshelf, name: second_office_bookshelf, wall: south, along: .95, gap: .015, variant: 7}
      - {category: book_row, on: second_office_bookshelf/shelf_1, at: [.16, -.02], variant: 1}
      - {category: pen_pot, on: second_office_bookshelf/shelf_3, at: [.26, -.04], yaw: -10}
      - {category: desk_phone, on: second_office_bookshelf/shelf_3, at: [-.05, 0]}
      - {category: book_row, on: second_office_bookshelf/shelf_4, at: [.08, -.02], variant: 2}
      - {category: filing_cabinet, name: second_office_filing_cabinet, wall: north, along: 3.35, gap: .015, variant: 3, color: grey}
      - {category: sticky_note, on: second_office_filing_cabinet, at: [-.13, -.11], yaw: -20, variant: 2}
      - {category: chair, wall: south, along: 2.21, gap: .04, variant: 2, color: red}
      - {category: chair, wall: south, along: 1.69, gap: .04, variant: 2, color: red}
      - {category: plant, wall: north, along: .331, gap: .05, variant: 9}
      - {category: bin, wall: south, along: .35, gap: .03, variant: 8}
      - {category: calendar, wall: north, along: 1.25, gap: .005, height: 1.3, variant: 1}
      - {category: flower_picture, wall: north, along: 2.65, gap: .005, height: 1.3, variant: 5}
      - {category: picture, wall: east, along: 5.75, gap: .005, height: 1.3, variant: 6}

  print_room:
    outline: [[4.1, 7.1], [4.1, 10.8], [0, 10.8], [0, 7.1]]
    floor: stone b4b0a8
    walls: matt ece6da
    lights: [[2.05, 8.95]]
    things:
      - {category: cupboard_unit, name: print_room_cupboard_unit, wall: east, along: 9.15, gap: .015, variant: 1, size: [.6, .62, .75], color: grey}
      - {category: printer, on: print_room_cupboard_unit, variant: 1}
      - {category: pencil, on: print_room_cupboard_unit/cupboard, at: [.14, -.13], yaw: -10}
      - {category: filing_cabinet, name: print_room_filing_cabinet, wall: south, along: 1.095, gap: .015, variant: 3, color: grey}
      - {category: notebook, on: print_room_filing_cabinet, at: [0, .06], yaw: 25, variant: 1}
      - {category: stapler, on: print_room_filing_cabinet/top_drawer, at: [-.04, .12]}
      - {category: scissors, on: print_room_filing_cabinet/middle_drawer, at: [.05, .06], yaw: 25, variant: 1}
      - {category: filing_cabinet, name: print_room_filing_cabinet2, wall: south, along: .605, gap: .015, variant: 3, color: grey}
      - {category: envelope, on: print_room_filing_cabinet2/top_drawer, at: [.01, .06], variant: 3}
      - {category: tape, on: print_room_filing_cabinet2/bottom_drawer, at: [-.01, .09], yaw: 10}
      - {category: notice_board, wall: south, along: 1.55, gap: .005, height: 1.25, variant: 4}
      - {category: storage_rack, name: print_room_storage_rack, wall: south, along: 2.65, gap: .015, variant: 6}
      - {category: cardboard_box, on: print_room_storage_rack/shelf_1, at: [0, -.01], variant: 1}
      - {category: ring_binder, on: print_room_storage_rack/shelf_2, at: [.21, -.02]}
      - {category: pen_pot, on: print_room_storage_rack/shelf_2, at: [.31, -.08], variant: 2}
      - {category: parcel, on: print_room_storage_rack/shelf_2, at: [-.32, -.04], yaw: -10, variant: 2}
      - {category: stapler, on: print_room_storage_rack/shelf_3, at: [-.27, -.16], variant: 3}
      - {category: pen_pot, on: print_room_storage_rack/shelf_3, at: [-.14, -.07], yaw: -10}
      - {category: locker, name: print_room_locker, wall: north, along: .45, gap: .015, color: red}
      - {category: charger, on: print_room_locker, at: [.03, -.07], yaw: -10, variant: 1}
      - {category: locker, wall: north, along: .85, gap: .015, color: red}
      - {category: locker, name: print_room_locker2, wall: north, along: 1.25, gap: .015, color: red}
      - {category: torch, on: print_room_locker2, at: [0, -.07], yaw: 10, variant: 1}
      - {category: bin, wall: south, along: 3.75, gap: .03, variant: 9}
      - {category: bucket, wall: south, along: 3.45, gap: .06, variant: 3}

  meeting_room:
    outline: [[10.6, 0], [10.6, 5.4], [6.1, 5.4], [6.1, 0]]
    floor: planks a07c58
    walls: metro c48c72
    lights: [[8.35, 2.7]]
    things:
      - {category: meeting_table, name: meeting_room_meeting_table, at: [8.35, 2.705]}
      - {category: glass, on: meeting_room_meeting_table, at: [-.34, -.35], variant: 3}
      - {category: mug, on: meeting_room_meeting_table, at: [-.18, -.35], variant: 2}
      - {category: cup_and_saucer, on: meeting_room_meeting_table, at: [.02, .36], variant: 1}
      - {category: pen, on: meeting_room_meeting_table, at: [-.69, -.38], variant: 2}
      - {category: notebook, on: meeting_room_meeting_table, at: [.95, .33], variant: 2}
      - {category: chair, at: [7.9, 1.886], yaw: 180, variant: 2, color: red}
      - {category: chair, at: [8.8, 1.886], yaw: 180, variant: 2, color: red}
      - {category: chair, at: [7.9, 3.524], variant: 2, color: red}
      - {category: chair, at: [8.8, 3.524], variant: 2, color: red}
      - {category: whiteboard, wall: south, along: 8.85, gap: .005, height: 1, variant: 1, size: [1.5, .07, 1]}
      - {category: radiator, wall: east, along: 2.7, gap: .01, variant: 7}
      - {category: tv_stand, name: meeting_room_tv_stand, wall: west, along: 4.3, gap: .015, variant: 1, size: [1.3, .44, .8]}
      - {category: fruit_bowl, on: meeting_room_tv_stand, at: [-.49, .03]}
      - {category: candle, on: meeting_room_tv_stand, at: [.04, .01], yaw: 25, variant: 1}
      - {category: mixing_bowl, on: meeting_room_tv_stand/left_cupboard, yaw: 25, variant: 1}
      - {category: measuring_jug, on: meeting_room_tv_stand/shelf_1, at: [.02, -.06], yaw: -20, variant: 2}
      - {category: plate_stack, on: meeting_room_tv_stand/right_cupboard, at: [0, -.02]}
      - {category: picture, wall: west, along: 4.3, gap: .005, height: 1.35, variant: 7}
      - {category: plant, wall: north, along: 10.224, gap: .05, variant: 10}
      - {category: plant, wall: east, along: .331, gap: .05, variant: 11}
      - {category: clock, wall: west, along: 2.4, gap: .005, height: 1.8, variant: 3}
      - {category: picture, wall: north, along: 7.65, gap: .005, height: 1.3, variant: 8}
      - {category: picture, wall: east, along: .9, gap: .005, height: 1.3, variant: 9}

  kitchen:
    outline: [[10.6, 5.4], [10.6, 10.8], [6.1, 10.8], [6.1, 5.4]]
    floor: stone b4b0a8
    walls: matt ece6da
    lights: [[8.35, 8.1]]
    facings:
      - {wall: south, along: [6.3, 7.5], up: [.9, 1.47], of: metro}
      - {wall: south, along: [7.5, 8.3], up: [.9, 1.24], of: metro}
      - {wall: south, along: [8.3, 8.9], up: [.9, 1.47], of: metro}
    things:
      - {category: fridge, name: kitchen_fridge, wall: south, along: 9.25, gap: .015, variant: 2}
      - {category: grapes, on: kitchen_fridge, at: [-.12, -.14]}
      - {category: mushrooms, on: kitchen_fridge, at: [.05, -.14], variant: 2}
      - {category: butter, on: kitchen_fridge/shelf_1, at: [.18, -.11]}
      - {category: cheese, on: kitchen_fridge/shelf_1, at: [-.1, -.12], yaw: -10, variant: 2}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [-.22, -.13]}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: south, along: 8.6, gap: .015, variant: 3, size: [.6, .62, .9], color: grey}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 3}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.09, .02], yaw: 25, variant: 1}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.12, .08], variant: 2}
      - {category: batteries, on: kitchen_drawer_unit/bottom_drawer, at: [.06, .11], yaw: 10, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit, wall: south, along: 8.6, gap: .005, height: 1.47, size: [.6, .36, .68], color: grey}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [0, -.05], yaw: -20, variant: 1}
      - {category: glass, on: kitchen_wall_unit/right_cupboard, at: [-.04, -.05], yaw: 25, variant: 1}
      - {category: sink_unit, name: kitchen_sink_unit, wall: south, along: 7.9, gap: .015, size: [.8, .62, 1.26], color: grey}
      - {category: spray_bottle, on: kitchen_sink_unit/left_cupboard, at: [.02, -.19], variant: 3}
      - {category: mat, at: [7.9, 6.395], variant: 2, color: red}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: south, along: 7.2, gap: .015, variant: 1, size: [.6, .62, .9], color: grey}
      - {category: microwave, on: kitchen_cupboard_unit, at: [0, .08], variant: 3}
      - {category: snack_box, on: kitchen_cupboard_unit/cupboard, at: [-.05, -.18], yaw: 25, variant: 1}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit/shelf_1, at: [-.03, -.15], yaw: -20, variant: 2}
      - {category: snack_box, on: kitchen_cupboard_unit/shelf_1, at: [.16, -.11], yaw: -10, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: south, along: 7.2, gap: .005, height: 1.47, size: [.6, .36, .68], color: grey}
      - {category: glass, on: kitchen_wall_unit2/left_cupboard, at: [-.04, -.08], variant: 2}
      - {category: glass, on: kitchen_wall_unit2/right_cupboard, at: [.02, -.04], yaw: 10}
      - {category: socket, wall: south, along: 7.2, gap: .005, height: 1.22, variant: 3}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: south, along: 6.6, gap: .015, variant: 1, size: [.6, .62, .9], color: grey}
      - {category: coffee_machine, on: kitchen_cupboard_unit2, at: [.01, .14], variant: 1}
      - {category: glass, on: kitchen_cupboard_unit2, at: [.02, -.21], variant: 3}
      - {category: glass, on: kitchen_cupboard_unit2, at: [-.08, -.21]}
      - {category: bottle, on: kitchen_cupboard_unit2/shelf_1, at: [-.01, -.15], yaw: -10, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: south, along: 6.6, gap: .005, height: 1.47, size: [.6, .36, .68], color: grey}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [-.03, -.06], variant: 2}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/right_cupboard, at: [.01, -.01], yaw: 25}
      - {category: socket, wall: south, along: 6.6, gap: .005, height: 1.22, variant: 4}
      - {category: cafe_table, name: kitchen_cafe_table, at: [7.92, 8.1], yaw: 90, variant: 3, color: red}
      - {category: mug, on: kitchen_cafe_table, at: [-.1, .08], yaw: 10, variant: 1}
      - {category: chair, at: [7.92, 7.471], yaw: 180, variant: 2, color: red}
      - {category: chair, at: [7.92, 8.729], variant: 2, color: red}
      - {category: vending_machine, wall: west, along: 9.7, gap: .015, variant: 5}
      - {category: bin, wall: east, along: 10.574, gap: .03, variant: 10}
      - {category: recycling_bin, wall: east, along: 9.2, gap: .04, variant: 3, size: [.46, .34, .38]}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: north, along: 8.55, gap: .005, height: 1.56, variant: 1}
      - {category: bowl, on: kitchen_wall_shelf, at: [.04, 0], variant: 1}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [-.44, -.01], variant: 3}
      - {category: bowl, on: kitchen_wall_shelf, at: [.4, 0], yaw: 25, variant: 3}
      - {category: moka_pot, on: kitchen_wall_shelf, at: [-.22, .02], variant: 1}
      - {category: clock, wall: east, along: 9.7, gap: .005, height: 1.8, variant: 4}
      - {category: plant, wall: south, along: 10.224, gap: .05, variant: 12}
