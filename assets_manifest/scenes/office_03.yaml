# Generated: office, seed 3 (plan office_with_reception, style brick).
format: 1
kind: office
height: 2.8
start: [3.1, .71, 90]

doorways:
  - {at: [4.1, 10.8], door: door, name: second_office_door, into: second_office, opened: true}
  - {at: [6.3, .7], door: door, name: meeting_room_door, into: meeting_room}
  - {at: [5.2, 4.6], width: 1.2}
  - {at: [4.1, 6.15], width: 1.2}
  - {at: [3.1, 0], width: .96, door: front_door, name: front_door, into: reception, color: brown}

windows:
  - {at: [0, 2.3], width: 1.8, up: [.95, 2.3]}
  - {at: [4.75, 0], width: 1.8, up: [.95, 2.3]}
  - {at: [7.9, 11.5], width: 1.8, up: [.95, 2.3]}
  - {at: [11.7, 8.05], width: 1.8, up: [.95, 2.3]}
  - {at: [11.7, 6.05], width: 1.8, up: [.95, 2.3]}
  - {at: [1.75, 11.5], width: 1.8, up: [.95, 2.3]}
  - {at: [0, 6.15], width: .9, up: [1.1, 2.1]}
  - {at: [11.7, 2.3], width: 1.8, up: [.95, 2.3]}
  - {at: [10.6, 0], width: 1.8, up: [.95, 2.3]}

rooms:
  reception:
    outline: [[6.3, 0], [6.3, 4.6], [0, 4.6], [0, 0]]
    floor: stone b4b0a8
    walls: matt ece6da
    lights: [[1.57, 2.3], [4.72, 2.3]]
    things:
      - {category: mat, wall: south, along: 3.1, gap: .15, variant: 2}
      - {category: service_counter, name: reception_service_counter, at: [1.65, 1.585], yaw: 180, variant: 2, color: red}
      - {category: vase, on: reception_service_counter, at: [.77, -.14], variant: 3}
      - {category: desk_phone, on: reception_service_counter, at: [.08, -.03]}
      - {category: clipboard, on: reception_service_counter, at: [-.38, .03], yaw: -20, variant: 1}
      - {category: clipboard, on: reception_service_counter, at: [.41, -.06], yaw: -20, variant: 1}
      - {category: pen, on: reception_service_counter, at: [-.64, .07], yaw: -20, variant: 2}
      - {category: sofa, wall: north, along: 3.17, gap: .03, variant: 7, color: brown}
      - {category: coffee_table, name: reception_coffee_table, at: [3.17, 2.71], yaw: 180, variant: 6}
      - {category: remote, on: reception_coffee_table, at: [.46, .08], yaw: 10, variant: 3}
      - {category: book, on: reception_coffee_table, at: [.21, .08], yaw: 10}
      - {category: candle, on: reception_coffee_table, at: [-.25, .04], yaw: 25, variant: 1}
      - {category: rug, at: [3.17, 2.89], yaw: 180, variant: 7, color: red}
      - {category: picture, wall: north, along: 3.17, gap: .005, height: 1.25, variant: 5}
      - {category: radiator, wall: west, along: 2.3, gap: .01, variant: 4}
      - {category: radiator, wall: south, along: 4.75, gap: .01, variant: 5}
      - {category: coat_rack, wall: west, along: .63, gap: .005, height: .8, variant: 7}
      - {category: shoes, wall: west, along: .43, gap: .05, variant: 7}
      - {category: shoes, wall: west, along: .78, gap: .07, variant: 8}
      - {category: water_cooler, wall: west, along: 4.36, gap: .015, variant: 1}
      - {category: plant, wall: west, along: 3.9, gap: .05, variant: 1}
      - {category: plant, wall: east, along: 3.2, gap: .05, variant: 2}
      - {category: clock, wall: north, along: 1.55, gap: .005, height: 1.8}
      - {category: flower_picture, wall: south, along: 1.45, gap: .005, height: 1.3, variant: 1}
      - {category: flower_picture, wall: east, along: 2, gap: .005, height: 1.3, variant: 2}

  office:
    outline: [[11.7, 4.6], [11.7, 11.5], [4.1, 11.5], [4.1, 4.6]]
    floor: planks a07c58
    walls: metro c48c72
    lights: [[6, 6.33], [6, 9.78], [9.8, 6.33], [9.8, 9.78]]
    brightness: 1.2
    things:
      - {category: desk, name: office_desk, at: [5.5, 8.67], variant: 4, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk, variant: 3}
      - {category: notebook, on: office_desk, at: [-.48, -.03], yaw: -20}
      - {category: stapler, on: office_desk, at: [.54, -.07], yaw: -10}
      - {category: sticky_note, on: office_desk, at: [.54, .12], yaw: -20, variant: 2}
      - {category: envelope, on: office_desk/bottom_drawer, at: [0, .05], yaw: -20}
      - {category: office_chair, at: [5.25, 7.916], yaw: 180, variant: 3, color: red}
      - {category: desk, name: office_desk2, at: [5.5, 9.39], yaw: 180, variant: 4, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk2}
      - {category: sticky_note, on: office_desk2, at: [-.56, -.12], variant: 3}
      - {category: mug, on: office_desk2, at: [.55, -.02], variant: 2}
      - {category: herb_pot, on: office_desk2, at: [-.47, .02], variant: 1}
      - {category: pen, on: office_desk2/middle_drawer, at: [.02, .12], yaw: -10, variant: 3}
      - {category: pencil, on: office_desk2/bottom_drawer, at: [.05, .14], variant: 3}
      - {category: office_chair, at: [5.75, 10.144], variant: 3, color: red}
      - {category: desk, name: office_desk3, at: [7.9, 8.67], variant: 4, size: [1.4, .7, .74]}
      - {category: laptop, on: office_desk3, variant: 1}
      - {category: desk_lamp, on: office_desk3, at: [-.48, .2], variant: 1}
      - {category: desk_phone, on: office_desk3, at: [.52, .11], variant: 2}
      - {category: takeaway_cup, on: office_desk3, at: [.3, .18], yaw: -20, variant: 3}
      - {category: calculator, on: office_desk3, at: [.31, -.11], yaw: -10, variant: 3}
      - {category: scissors, on: office_desk3/top_drawer, at: [-.01, .06], yaw: 25}
      - {category: pen, on: office_desk3/bottom_drawer, at: [-.04, .1], yaw: 25}
      - {category: office_chair, at: [7.65, 7.916], yaw: 180, variant: 3, color: red}
      - {category: desk, name: office_desk4, at: [7.9, 9.39], yaw: 180, variant: 4, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk4, variant: 2}
      - {category: stapler, on: office_desk4, at: [.57, .05]}
      - {category: sticky_note, on: office_desk4, at: [-.52, .2], yaw: -10, variant: 3}
      - {category: pen_pot, on: office_desk4, at: [-.44, .02], yaw: -20}
      - {category: sticky_note, on: office_desk4, at: [.52, .21], variant: 2}
      - {category: tape, on: office_desk4/bottom_drawer, at: [.04, .09], yaw: -10}
      - {category: office_chair, at: [8.15, 10.144], variant: 3, color: red}
      - {category: desk, name: office_desk5, at: [10.3, 8.67], variant: 4, size: [1.4, .7, .74]}
      - {category: laptop, on: office_desk5}
      - {category: herb_pot, on: office_desk5, at: [-.51, .15], variant: 1}
      - {category: desk_phone, on: office_desk5, at: [-.32, -.12], yaw: -10, variant: 3}
      - {category: stapler, on: office_desk5, at: [-.32, .14], yaw: -10}
      - {category: pen_pot, on: office_desk5, at: [.55, -.14], yaw: -10, variant: 1}
      - {category: office_chair, at: [10.05, 7.916], yaw: 180, variant: 3, color: red}
      - {category: desk, name: office_desk6, at: [10.3, 9.39], yaw: 180, variant: 4, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk6, variant: 1}
      - {category: notebook, on: office_desk6, at: [.53, .01], yaw: -10}
      - {category: calculator, on: office_desk6, at: [-.5, -.14], yaw: 25, variant: 3}
      - {category: scissors, on: office_desk6/top_drawer, at: [-.01, .08], yaw: 10}
      - {category: ruler, on: office_desk6/bottom_drawer, at: [0, .1], yaw: -10}
      - {category: office_chair, at: [10.55, 10.144], variant: 3, color: red}
      - {category: radiator, wall: north, along: 7.9, gap: .01, variant: 6}
      - {category: radiator, wall: east, along: 8.05, gap: .01, variant: 7}
      - {category: radiator, wall: east, along: 6.05, gap: .01, variant: 8}
      - {category: desk, name: office_desk7, at: [8.145, 6.45], yaw: -90, variant: 4, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk7, variant: 2}
      - {category: takeaway_cup, on: office_desk7, at: [-.42, -.11], yaw: -10, variant: 3}
      - {category: mug, on: office_desk7, at: [.48, .15], variant: 2}
      - {category: calculator, on: office_desk7, at: [-.56, -.14], variant: 2}
      - {category: pencil, on: office_desk7/top_drawer, at: [.05, .11], yaw: -20}
      - {category: stapler, on: office_desk7/middle_drawer, at: [-.03, .12]}
      - {category: office_chair, at: [7.391, 6.7], yaw: 90, variant: 3, color: red}
      - {category: desk, name: office_desk8, at: [8.865, 6.45], yaw: 90, variant: 4, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk8, variant: 3}
      - {category: mug, on: office_desk8, at: [-.48, -.01], yaw: 10}
      - {category: takeaway_cup, on: office_desk8, at: [.53, .16], yaw: 10, variant: 2}
      - {category: pen_pot, on: office_desk8, at: [.5, .03], yaw: 10, variant: 3}
      - {category: office_chair, at: [9.619, 6.2], yaw: -90, variant: 3, color: red}
      - {category: filing_cabinet, name: office_filing_cabinet, wall: south, along: 6.845, gap: .015, variant: 4, color: grey}
      - {category: sticky_note, on: office_filing_cabinet, at: [.08, -.14], yaw: 10, variant: 3}
      - {category: envelope, on: office_filing_cabinet/middle_drawer, at: [.03, .04], yaw: 10, variant: 1}
      - {category: filing_cabinet, name: office_filing_cabinet2, wall: south, along: 6.355, gap: .015, variant: 4, color: grey}
      - {category: stapler, on: office_filing_cabinet2/middle_drawer, at: [.04, .11], yaw: 10}
      - {category: filing_cabinet, name: office_filing_cabinet3, wall: south, along: 10.355, gap: .015, variant: 4, color: grey}
      - {category: sticky_note, on: office_filing_cabinet3, at: [-.01, .03], variant: 2}
      - {category: pen, on: office_filing_cabinet3/top_drawer, at: [-.01, .1], yaw: 25, variant: 1}
      - {category: tape, on: office_filing_cabinet3/bottom_drawer, at: [-.11, .09], variant: 2}
      - {category: filing_cabinet, name: office_filing_cabinet4, wall: south, along: 10.845, gap: .015, variant: 4, color: grey}
      - {category: scissors, on: office_filing_cabinet4/top_drawer, at: [.03, .1], variant: 2}
      - {category: pen, on: office_filing_cabinet4/bottom_drawer, at: [-.09, .12], yaw: 10, variant: 3}
      - {category: bookshelf, name: office_bookshelf, wall: north, along: 9.8, gap: .015, variant: 7}
      - {category: book_row, on: office_bookshelf/shelf_1, at: [-.05, -.02], variant: 1}
      - {category: takeaway_cup, on: office_bookshelf/shelf_3, at: [.06, -.05], variant: 3}
      - {category: book_row, on: office_bookshelf/shelf_4, at: [0, -.03], variant: 1}
      - {category: water_cooler, wall: north, along: 11.46, gap: .015, variant: 2}
      - {category: coat_rack, wall: south, along: 9.123, gap: .005, height: .8, variant: 8}
      - {category: shoes, wall: south, along: 9.323, gap: .05, variant: 9}
      - {category: shoes, wall: south, along: 8.973, gap: .07, variant: 10}
      - {category: plant, wall: west, along: 9.45, gap: .05, variant: 3}
      - {category: bin, wall: south, along: 4.326, gap: .03, variant: 4}
      - {category: whiteboard, wall: west, along: 8.35, gap: .005, height: 1, variant: 5, size: [1.5, .07, 1]}
      - {category: notice_board, wall: south, along: 7.2, gap: .005, height: 1.25, variant: 6}
      - {category: clock, wall: south, along: 10.6, gap: .005, height: 1.8, variant: 1}
      - {category: picture, wall: east, along: 10.05, gap: .005, height: 1.3, variant: 6}
      - {category: picture, wall: north, along: 6, gap: .005, height: 1.3, variant: 7}
      - {category: flower_picture, wall: north, along: 10.8, gap: .005, height: 1.3, variant: 3}
      - {category: fire_extinguisher, wall: north, along: 7.303, gap: .04, variant: 5}
      - {category: socket, wall: west, along: 9.75, gap: .005, height: .4, variant: 3}

  second_office:
    kind: office
    outline: [[4.1, 7.7], [4.1, 11.5], [0, 11.5], [0, 7.7]]
    floor: planks a07c58
    walls: matt ece6da
    lights: [[2.05, 9.6]]
    things:
      - {category: desk, name: second_office_desk, wall: west, along: 8.6, gap: .015, variant: 4, size: [1.4, .7, .74]}
      - {category: laptop, on: second_office_desk, variant: 3}
      - {category: desk_lamp, on: second_office_desk, at: [-.48, .2]}
      - {category: pen_pot, on: second_office_desk, at: [.61, -.05]}
      - {category: pen_pot, on: second_office_desk, at: [.29, .14], variant: 2}
      - {category: calculator, on: second_office_desk, at: [-.41, -.05], yaw: -10, variant: 2}
      - {category: takeaway_cup, on: second_office_desk, at: [.4, -.08], yaw: 10, variant: 2}
      - {category: scissors, on: second_office_desk/middle_drawer, at: [.04, .1], variant: 2}
      - {category: pencil, on: second_office_desk/bottom_drawer, at: [-.04, .1], yaw: 25, variant: 3}
      - {category: office_chair, at: [1.179, 8.35], yaw: -90, variant: 3, color: red}
      - {category: radiator, wall: north, along: 1.75, gap: .01, variant: 9}
      - {category: bookshelf, name: second_office_bookshelf, wall: south, along: 2.75, gap: .015, variant: 7}
      - {category: book_row, on: second_office_bookshelf/shelf_1, at: [-.17, -.02], variant: 3}
      - {category: herb_pot, on: second_office_bookshelf/shelf_3, at: [-.24, -.01], yaw: 10, variant: 3}
      - {category: notebook, on: second_office_bookshelf/shelf_3, at: [.27, 0], yaw: -20, variant: 3}
      - {category: book_row, on: second_office_bookshelf/shelf_4, at: [.03, -.02]}
      - {category: filing_cabinet, name: second_office_filing_cabinet, wall: west, along: 10.9, gap: .015, variant: 4, color: grey}
      - {category: envelope, on: second_office_filing_cabinet/bottom_drawer, at: [.01, .04], yaw: -10, variant: 1}
      - {category: plant, wall: east, along: 8.031, gap: .05, variant: 5}
      - {category: bin, wall: east, along: 8.5, gap: .03, variant: 5}
      - {category: calendar, wall: south, along: 1.15, gap: .005, height: 1.3, variant: 7}
      - {category: picture, wall: west, along: 9.2, gap: .005, height: 1.3, variant: 8}
      - {category: flower_picture, wall: east, along: 9, gap: .005, height: 1.3, variant: 4}

  kitchen:
    outline: [[4.1, 4.6], [4.1, 7.7], [0, 7.7], [0, 4.6]]
    floor: stone b4b0a8
    walls: metro c48c72
    lights: [[2.05, 6.15]]
    facings:
      - {wall: south, along: [.9, 1.5], up: [.9, 1.47], of: metro}
      - {wall: south, along: [1.5, 2.3], up: [.9, 1.24], of: metro}
      - {wall: south, along: [2.3, 3.5], up: [.9, 1.47], of: metro}
    things:
      - {category: fridge, name: kitchen_fridge, wall: south, along: .55, gap: .015, variant: 3}
      - {category: grapes, on: kitchen_fridge, at: [-.12, -.09], yaw: 25, variant: 3}
      - {category: carrots, on: kitchen_fridge, at: [.14, -.09], yaw: -10, variant: 3}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [-.18, -.1], yaw: -20}
      - {category: butter, on: kitchen_fridge/shelf_1, at: [.04, -.11], yaw: -10, variant: 1}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [-.21, -.1], yaw: -10, variant: 2}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [.02, -.1], yaw: -20, variant: 3}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: south, along: 1.2, gap: .015, size: [.6, .62, .9], color: grey}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.04, .05], yaw: 10, variant: 1}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.01, .05], yaw: -20, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit, wall: south, along: 1.2, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: grey}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [.01, -.04], yaw: 25}
      - {category: cup_and_saucer, on: kitchen_wall_unit/right_cupboard, at: [-.01, -.03]}
      - {category: sink_unit, name: kitchen_sink_unit, wall: south, along: 1.9, gap: .015, variant: 5, size: [.8, .62, 1.26], color: grey}
      - {category: washing_up_liquid, on: kitchen_sink_unit/left_cupboard, at: [.09, -.12], yaw: 25, variant: 2}
      - {category: mat, at: [1.9, 5.595], variant: 4, color: red}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: south, along: 2.6, gap: .015, variant: 2, size: [.6, .62, .9], color: grey}
      - {category: microwave, on: kitchen_cupboard_unit, at: [0, .08], variant: 3}
      - {category: tin, on: kitchen_cupboard_unit/cupboard, at: [-.13, -.12], variant: 2}
      - {category: flour_bag, on: kitchen_cupboard_unit/cupboard, at: [.07, -.14], yaw: 10, variant: 2}
      - {category: cereal_box, on: kitchen_cupboard_unit/shelf_1, at: [-.07, -.15], variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: south, along: 2.6, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: grey}
      - {category: glass, on: kitchen_wall_unit2/left_cupboard, at: [-.05, -.05], yaw: -20, variant: 1}
      - {category: glass, on: kitchen_wall_unit2/right_cupboard, at: [-.01, -.08]}
      - {category: socket, wall: south, along: 2.6, gap: .005, height: 1.22, variant: 4}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: south, along: 3.2, gap: .015, variant: 2, size: [.6, .62, .9], color: grey}
      - {category: coffee_machine, on: kitchen_cupboard_unit2, at: [-.08, .14], variant: 3}
      - {category: cup_and_saucer, on: kitchen_cupboard_unit2, at: [.18, -.18], variant: 3}
      - {category: flour_bag, on: kitchen_cupboard_unit2/shelf_1, at: [.03, -.11], yaw: -10, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: south, along: 3.2, gap: .005, height: 1.47, variant: 3, size: [.6, .36, .68], color: grey}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [-.01, -.04], yaw: 10, variant: 1}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [.01, -.06], yaw: -10, variant: 1}
      - {category: socket, wall: south, along: 3.2, gap: .005, height: 1.22, variant: 5}
      - {category: cafe_table, name: kitchen_cafe_table, wall: north, along: 2.05, gap: .275, variant: 3, color: red}
      - {category: cup_and_saucer, on: kitchen_cafe_table, at: [-.11, -.09], yaw: 10, variant: 3}
      - {category: mug, on: kitchen_cafe_table, at: [.09, .14]}
      - {category: chair, at: [1.421, 7.005], yaw: 90, variant: 3, color: red}
      - {category: chair, at: [2.679, 7.005], yaw: -90, variant: 3, color: red}
      - {category: bin, wall: east, along: 7.474, gap: .03, variant: 6}
      - {category: recycling_bin, wall: north, along: .95, gap: .04, variant: 7, size: [.46, .34, .38]}
      - {category: clock, wall: north, along: 1.25, gap: .005, height: 1.8, variant: 2}

  meeting_room:
    outline: [[11.7, 0], [11.7, 4.6], [6.3, 4.6], [6.3, 0]]
    floor: planks a07c58
    walls: metro c48c72
    lights: [[9, 2.3]]
    things:
      - {category: meeting_table, name: meeting_room_meeting_table, at: [9, 2.295], yaw: 180, variant: 2}
      - {category: glass, on: meeting_room_meeting_table, at: [.11, -.35], variant: 1}
      - {category: mug, on: meeting_room_meeting_table, at: [.46, .39], variant: 3}
      - {category: glass, on: meeting_room_meeting_table, at: [-.23, .39], variant: 3}
      - {category: notebook, on: meeting_room_meeting_table, at: [.46, -.29], variant: 3}
      - {category: pen, on: meeting_room_meeting_table, at: [-.85, .42], variant: 2}
      - {category: chair, at: [9.45, 3.114], variant: 3, color: red}
      - {category: chair, at: [8.55, 3.114], variant: 3, color: red}
      - {category: chair, at: [9.45, 1.476], yaw: 180, variant: 3, color: red}
      - {category: chair, at: [8.55, 1.476], yaw: 180, variant: 3, color: red}
      - {category: chair, at: [10.469, 2.295], yaw: -90, variant: 3, color: red}
      - {category: chair, at: [7.531, 2.295], yaw: 90, variant: 3, color: red}
      - {category: whiteboard, wall: south, along: 9, gap: .005, height: 1, variant: 6, size: [1.2, .07, .9]}
      - {category: radiator, wall: east, along: 2.3, gap: .01, variant: 10}
      - {category: radiator, wall: south, along: 10.6, gap: .01, variant: 11}
      - {category: plant, wall: north, along: 6.676, gap: .05, variant: 6}
      - {category: plant, wall: north, along: 11.369, gap: .05, variant: 7}
      - {category: clock, wall: north, along: 8.2, gap: .005, height: 1.8, variant: 3}
      - {category: picture, wall: west, along: 2.5, gap: .005, height: 1.3, variant: 9}
      - {category: picture, wall: north, along: 9.8, gap: .005, height: 1.3, variant: 10}
