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
  - {at: [2.05, 0], width: 1.8, up: [.95, 2.3]}
  - {at: [0, 5.25], width: 1.8, up: [.95, 2.3]}
  - {at: [2.05, 10.8], width: .9, up: [1.1, 2.1]}
  - {at: [10.6, 2.7], width: 1.8, up: [.95, 2.3]}
  - {at: [8.45, 0], width: 1.8, up: [.95, 2.3]}
  - {at: [7.9, 10.8], width: .6, up: [1.3, 2.15]}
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
      - {category: bench, wall: east, along: 2.7, gap: .015, variant: 5}
      - {category: water_cooler, wall: east, along: 10.5, gap: .015, variant: 5}
      - {category: notice_board, wall: east, along: 5.8, gap: .005, height: 1.25, variant: 4}
      - {category: fire_extinguisher, wall: west, along: 1.265, gap: .04, variant: 5}
      - {category: plant, wall: east, along: 9.9, gap: .05, variant: 6}
      - {category: plant, wall: east, along: 1.6, gap: .05, variant: 7}
      - {category: picture, wall: west, along: 6, gap: .005, height: 1.3}
      - {category: flower_picture, wall: west, along: 7.3, gap: .005, height: 1.3, variant: 1}
      - {category: flower_picture, wall: east, along: 3.4, gap: .005, height: 1.3, variant: 2}

  office:
    outline: [[4.1, 0], [4.1, 3.4], [0, 3.4], [0, 0]]
    floor: planks a07c58
    walls: metro c48c72
    lights: [[2.05, 1.7]]
    things:
      - {category: desk, name: office_desk, wall: west, along: 2.4, gap: .015, variant: 4, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk}
      - {category: sticky_note, on: office_desk, at: [.44, -.14], yaw: 10}
      - {category: calculator, on: office_desk, at: [-.45, .03], yaw: -10}
      - {category: mug, on: office_desk, at: [.56, 0], yaw: 10}
      - {category: office_chair, at: [1.179, 2.15], yaw: -90, variant: 1, color: red}
      - {category: radiator, wall: south, along: 2.05, gap: .01, variant: 4}
      - {category: bookshelf, name: office_bookshelf, wall: east, along: 1.5, gap: .015, variant: 1}
      - {category: book_row, on: office_bookshelf/shelf_1, at: [.14, -.01], variant: 3}
      - {category: sticky_note, on: office_bookshelf/shelf_3, at: [.23, -.07], variant: 3}
      - {category: book_row, on: office_bookshelf/shelf_4, at: [-.1, -.02], variant: 1}
      - {category: filing_cabinet, name: office_filing_cabinet, wall: west, along: .6, gap: .015, color: grey}
      - {category: scissors, on: office_filing_cabinet/top_drawer, at: [.05, .1], variant: 1}
      - {category: plant, wall: east, along: .376, gap: .05, variant: 8}
      - {category: bin, wall: east, along: .9, gap: .03, variant: 2}
      - {category: calendar, wall: west, along: 1.3, gap: .005, height: 1.3, variant: 2}
      - {category: flower_picture, wall: north, along: 1.35, gap: .005, height: 1.3, variant: 3}

  second_office:
    kind: office
    outline: [[4.1, 3.4], [4.1, 7.1], [0, 7.1], [0, 3.4]]
    floor: planks a07c58
    walls: metro c48c72
    lights: [[2.05, 5.25]]
    things:
      - {category: desk, name: second_office_desk, wall: south, along: 1.35, gap: .015, variant: 4, size: [1.4, .7, .74]}
      - {category: laptop, on: second_office_desk}
      - {category: desk_lamp, on: second_office_desk, at: [-.48, .2], variant: 3}
      - {category: stapler, on: second_office_desk, at: [-.33, -.08], yaw: -10, variant: 3}
      - {category: mug, on: second_office_desk, at: [.35, .19], yaw: -10, variant: 1}
      - {category: sticky_note, on: second_office_desk, at: [.57, -.08], yaw: -20, variant: 1}
      - {category: stapler, on: second_office_desk/top_drawer, at: [.01, .11], yaw: 10, variant: 1}
      - {category: envelope, on: second_office_desk/bottom_drawer, at: [-.04, .09]}
      - {category: office_chair, at: [1.6, 4.579], variant: 1, color: red}
      - {category: radiator, wall: west, along: 5.25, gap: .01, variant: 5}
      - {category: bookshelf, name: second_office_bookshelf, wall: north, along: 1.95, gap: .015, variant: 1}
      - {category: book_row, on: second_office_bookshelf/shelf_1, at: [0, -.02], variant: 2}
      - {category: stapler, on: second_office_bookshelf/shelf_3, at: [-.24, -.05], yaw: 10, variant: 2}
      - {category: calculator, on: second_office_bookshelf/shelf_3, at: [.3, -.02]}
      - {category: book_row, on: second_office_bookshelf/shelf_4, at: [-.09, -.01], variant: 2}
      - {category: filing_cabinet, name: second_office_filing_cabinet, wall: north, along: .95, gap: .015, color: grey}
      - {category: mug, on: second_office_filing_cabinet, at: [-.08, .06], yaw: 25, variant: 2}
      - {category: tape, on: second_office_filing_cabinet/middle_drawer, at: [-.03, .09], variant: 2}
      - {category: plant, wall: south, along: .331, gap: .05, variant: 9}
      - {category: bin, wall: north, along: .35, gap: .03, variant: 3}
      - {category: calendar, wall: south, along: 1.25, gap: .005, height: 1.3, variant: 3}
      - {category: picture, wall: east, along: 5.75, gap: .005, height: 1.3, variant: 1}
      - {category: flower_picture, wall: south, along: 2.25, gap: .005, height: 1.3, variant: 4}

  print_room:
    outline: [[4.1, 7.1], [4.1, 10.8], [0, 10.8], [0, 7.1]]
    floor: stone b4b0a8
    walls: matt ece6da
    lights: [[2.05, 8.95]]
    things:
      - {category: cupboard_unit, name: print_room_cupboard_unit, wall: south, along: .75, gap: .015, variant: 7, size: [.6, .62, .75], color: grey}
      - {category: printer, on: print_room_cupboard_unit, variant: 3}
      - {category: ruler, on: print_room_cupboard_unit/cupboard, at: [.1, -.12], yaw: 10, variant: 1}
      - {category: pen, on: print_room_cupboard_unit/cupboard, at: [-.18, -.18], yaw: -20}
      - {category: filing_cabinet, name: print_room_filing_cabinet, wall: north, along: 2.24, gap: .015, color: grey}
      - {category: takeaway_cup, on: print_room_filing_cabinet, at: [.12, .14], yaw: -10, variant: 3}
      - {category: pencil, on: print_room_filing_cabinet/top_drawer, at: [-.02, .14], variant: 3}
      - {category: envelope, on: print_room_filing_cabinet/middle_drawer, at: [.03, .09]}
      - {category: filing_cabinet, name: print_room_filing_cabinet2, wall: north, along: 1.75, gap: .015, color: grey}
      - {category: ruler, on: print_room_filing_cabinet2/top_drawer, at: [.01, .1], yaw: -10, variant: 2}
      - {category: pen, on: print_room_filing_cabinet2/middle_drawer, at: [-.06, .13], variant: 1}
      - {category: scissors, on: print_room_filing_cabinet2/bottom_drawer, at: [-.06, .08], yaw: 10, variant: 3}
      - {category: filing_cabinet, name: print_room_filing_cabinet3, wall: north, along: 1.26, gap: .015, color: grey}
      - {category: stapler, on: print_room_filing_cabinet3, at: [-.03, -.05], yaw: 10, variant: 3}
      - {category: notice_board, wall: south, along: 1.55, gap: .005, height: 1.25, variant: 5}
      - {category: storage_rack, name: print_room_storage_rack, wall: west, along: 9.45, gap: .015, variant: 1, color: red}
      - {category: cardboard_box, on: print_room_storage_rack/shelf_1, at: [-.21, 0], variant: 2}
      - {category: parcel, on: print_room_storage_rack/shelf_2, at: [.19, -.03], yaw: -20, variant: 3}
      - {category: ring_binder, on: print_room_storage_rack/shelf_2, at: [-.36, -.02], yaw: -20, variant: 3}
      - {category: stapler, on: print_room_storage_rack/shelf_2, at: [-.09, -.11], yaw: -20, variant: 3}
      - {category: ring_binder, on: print_room_storage_rack/shelf_2, at: [.46, -.02], variant: 3}
      - {category: pen_pot, on: print_room_storage_rack/shelf_3, at: [-.09, -.12], yaw: 10, variant: 2}
      - {category: stapler, on: print_room_storage_rack/shelf_3, at: [.1, -.13], yaw: 10, variant: 1}
      - {category: ring_binder, on: print_room_storage_rack/shelf_3, at: [-.4, -.03], variant: 3}
      - {category: locker, name: print_room_locker, wall: east, along: 8.35, gap: .015, variant: 5, color: red, text: {number: "1"}}
      - {category: light_bulb, on: print_room_locker, at: [-.07, -.07], yaw: 25, variant: 1}
      - {category: locker, name: print_room_locker2, wall: east, along: 8.75, gap: .015, variant: 5, color: red, text: {number: "2"}}
      - {category: tape, on: print_room_locker2, at: [-.08, -.07], yaw: -10, variant: 2}
      - {category: locker, name: print_room_locker3, wall: east, along: 9.15, gap: .015, variant: 5, color: red, text: {number: "3"}}
      - {category: batteries, on: print_room_locker3, at: [.03, -.13], yaw: -10, variant: 2}
      - {category: bin, wall: south, along: 3.874, gap: .03, variant: 4}
      - {category: parcel, wall: north, along: .21, gap: .06, variant: 5, size: [.26, .18, .08]}
      - {category: bucket, wall: south, along: .238, gap: .06, variant: 5}

  meeting_room:
    outline: [[10.6, 0], [10.6, 5.4], [6.1, 5.4], [6.1, 0]]
    floor: planks a07c58
    walls: metro c48c72
    lights: [[8.35, 2.7]]
    things:
      - {category: meeting_table, name: meeting_room_meeting_table, at: [8.345, 2.7], yaw: 90, variant: 6}
      - {category: herb_pot, on: meeting_room_meeting_table, variant: 3}
      - {category: cup_and_saucer, on: meeting_room_meeting_table, at: [-.84, -.32]}
      - {category: mug, on: meeting_room_meeting_table, at: [.69, .39]}
      - {category: glass, on: meeting_room_meeting_table, at: [-.35, .39], variant: 2}
      - {category: clipboard, on: meeting_room_meeting_table, at: [-.44, -.24], variant: 1}
      - {category: notebook, on: meeting_room_meeting_table, at: [-.19, .33], variant: 3}
      - {category: chair, at: [9.164, 2.25], yaw: -90, variant: 7, color: red}
      - {category: chair, at: [9.164, 3.15], yaw: -90, variant: 7, color: red}
      - {category: chair, at: [7.526, 2.25], yaw: 90, variant: 7, color: red}
      - {category: chair, at: [7.526, 3.15], yaw: 90, variant: 7, color: red}
      - {category: chair, at: [8.345, 1.231], yaw: 180, variant: 7, color: red}
      - {category: chair, at: [8.345, 4.169], variant: 7, color: red}
      - {category: whiteboard, wall: west, along: 2.8, gap: .005, height: 1, variant: 6, size: [1.2, .07, .9]}
      - {category: radiator, wall: east, along: 2.7, gap: .01, variant: 6}
      - {category: radiator, wall: south, along: 8.45, gap: .01, variant: 7}
      - {category: plant, wall: north, along: 6.476, gap: .05, variant: 10}
      - {category: plant, wall: east, along: .331, gap: .05, variant: 11}
      - {category: clock, wall: north, along: 7.95, gap: .005, height: 1.8, variant: 3}
      - {category: flower_picture, wall: north, along: 9.35, gap: .005, height: 1.3, variant: 5}
      - {category: picture, wall: east, along: .9, gap: .005, height: 1.3, variant: 2}

  kitchen:
    outline: [[10.6, 5.4], [10.6, 10.8], [6.1, 10.8], [6.1, 5.4]]
    floor: stone b4b0a8
    walls: matt ece6da
    lights: [[8.35, 8.1]]
    facings:
      - {wall: north, along: [6.3, 7.5], up: [.9, 1.47], of: metro}
      - {wall: north, along: [7.5, 8.3], up: [.9, 1.24], of: metro}
      - {wall: north, along: [8.3, 8.9], up: [.9, 1.47], of: metro}
    things:
      - {category: fridge, name: kitchen_fridge, wall: north, along: 9.25, gap: .015, variant: 1}
      - {category: bell_pepper, on: kitchen_fridge, at: [.08, -.12], yaw: -10, variant: 2}
      - {category: ready_meal, on: kitchen_fridge/shelf_1, at: [-.06, -.08], yaw: -20, variant: 1}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [-.22, -.11], yaw: 25, variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: north, along: 8.6, gap: .015, variant: 5, size: [.6, .62, .9], color: grey}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 2}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.08, .03], yaw: -20, variant: 2}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.1, .05], yaw: -20, variant: 3}
      - {category: charger, on: kitchen_drawer_unit/bottom_drawer, at: [.05, .08], yaw: 10, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit, wall: north, along: 8.6, gap: .005, height: 1.47, size: [.6, .36, .68], color: grey}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [0, -.04], yaw: -10, variant: 3}
      - {category: cup_and_saucer, on: kitchen_wall_unit/right_cupboard, at: [-.03, -.03], variant: 1}
      - {category: sink_unit, name: kitchen_sink_unit, wall: north, along: 7.9, gap: .015, variant: 5, size: [.8, .62, 1.26], color: grey}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [-.03, -.16], yaw: 25, variant: 2}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: north, along: 7.2, gap: .015, variant: 7, size: [.6, .62, .9], color: grey}
      - {category: microwave, on: kitchen_cupboard_unit, at: [0, .08], variant: 3}
      - {category: flour_bag, on: kitchen_cupboard_unit/cupboard, at: [.15, -.19], variant: 1}
      - {category: jar, on: kitchen_cupboard_unit/cupboard, at: [-.1, -.17], yaw: -10, variant: 2}
      - {category: bottle, on: kitchen_cupboard_unit/shelf_1, at: [.12, -.13], yaw: -20, variant: 3}
      - {category: tin, on: kitchen_cupboard_unit/shelf_1, at: [0, -.13], variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: north, along: 7.2, gap: .005, height: 1.47, size: [.6, .36, .68], color: grey}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [-.02, -.07]}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/right_cupboard, at: [.02, -.03], variant: 1}
      - {category: socket, wall: north, along: 7.2, gap: .005, height: 1.22, variant: 4}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: north, along: 6.6, gap: .015, variant: 7, size: [.6, .62, .9], color: grey}
      - {category: coffee_machine, on: kitchen_cupboard_unit2, at: [.04, .14], variant: 1}
      - {category: glass, on: kitchen_cupboard_unit2, at: [.01, -.21]}
      - {category: crisp_packet, on: kitchen_cupboard_unit2/shelf_1, at: [-.04, -.18], variant: 2}
      - {category: jar, on: kitchen_cupboard_unit2/shelf_1, at: [-.19, -.1]}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: north, along: 6.6, gap: .005, height: 1.47, size: [.6, .36, .68], color: grey}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/left_cupboard, at: [-.02, -.04]}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [0, -.05], yaw: -20, variant: 1}
      - {category: socket, wall: north, along: 6.6, gap: .005, height: 1.22, variant: 5}
      - {category: cafe_table, name: kitchen_cafe_table, at: [7.92, 8.1], yaw: 90, variant: 5, color: red}
      - {category: cup_and_saucer, on: kitchen_cafe_table, at: [.09, -.06], yaw: 10, variant: 2}
      - {category: muffin, on: kitchen_cafe_table, at: [-.08, -.09], yaw: -10, variant: 1}
      - {category: chair, at: [7.92, 7.471], yaw: 180, variant: 7, color: red}
      - {category: chair, at: [7.92, 8.729], variant: 7, color: red}
      - {category: vending_machine, wall: east, along: 7.1, gap: .015}
      - {category: bin, wall: west, along: 5.7, gap: .03, variant: 5}
      - {category: recycling_bin, wall: south, along: 7.65, gap: .04, size: [.4, .32, .46]}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: south, along: 8.45, gap: .005, height: 1.56, variant: 2}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [-.41, 0], yaw: -20, variant: 1}
      - {category: jar, on: kitchen_wall_shelf, at: [-.18, -.01], yaw: -10, variant: 1}
      - {category: mug, on: kitchen_wall_shelf, at: [.25, 0], yaw: 25, variant: 3}
      - {category: clock, wall: east, along: 9.7, gap: .005, height: 1.8, variant: 4}
