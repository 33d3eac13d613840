# Generated: office, seed 7 (plan office_with_reception, style slate).
format: 1
kind: office
height: 2.8
start: [1.3, .71, 90]

doorways:
  - {at: [4, 8.3], door: door, name: second_office_door, into: second_office, hinge: right, opened: true}
  - {at: [6.5, .7], door: door, name: meeting_room_door, into: meeting_room}
  - {at: [5.25, 4.5], width: 1.2}
  - {at: [4, 6.05], width: 1.2}
  - {at: [1.3, 0], width: .96, door: front_door, name: front_door, into: reception, color: orange}

windows:
  - {at: [3.25, 0], width: 1.8, up: [.95, 2.3]}
  - {at: [0, 2.25], width: 1.8, up: [.95, 2.3]}
  - {at: [8, 11.2], width: 1.8, up: [.95, 2.3]}
  - {at: [2, 11.2], width: 1.8, up: [.95, 2.3]}
  - {at: [0, 6.05], width: .9, up: [1.1, 2.1]}
  - {at: [9.25, 0], width: 1.8, up: [.95, 2.3]}
  - {at: [12, 3.35], width: 1.8, up: [.95, 2.3]}

rooms:
  reception:
    outline: [[6.5, 0], [6.5, 4.5], [0, 4.5], [0, 0]]
    floor: tiles d6d8da
    walls: matt dde5ee
    lights: [[1.62, 2.25], [4.88, 2.25]]
    things:
      - {category: mat, wall: south, along: 1.3, gap: .15, variant: 1}
      - {category: service_counter, name: reception_service_counter, at: [2.75, 1.585], yaw: 180, variant: 5, color: blue}
      - {category: vase, on: reception_service_counter, at: [.77, .15], variant: 2}
      - {category: desk_phone, on: reception_service_counter, at: [.45, .09], yaw: -20}
      - {category: clipboard, on: reception_service_counter, at: [-.49, .04], yaw: -20, variant: 3}
      - {category: pen, on: reception_service_counter, at: [.75, -.07]}
      - {category: pen, on: reception_service_counter, at: [.74, 0], yaw: -20, variant: 2}
      - {category: sofa, wall: east, along: 2.37, gap: .03, variant: 4, color: blue}
      - {category: coffee_table, name: reception_coffee_table, at: [4.61, 2.37], yaw: 90, variant: 3}
      - {category: remote, on: reception_coffee_table, at: [.11, -.04], yaw: -20, variant: 1}
      - {category: tissue_box, on: reception_coffee_table, at: [-.23, .04], yaw: -20}
      - {category: glass, on: reception_coffee_table, at: [.26, -.1], variant: 3}
      - {category: rug, at: [4.79, 2.37], yaw: 90, variant: 6, color: grey}
      - {category: picture, wall: east, along: 2.37, gap: .005, height: 1.25, variant: 4}
      - {category: radiator, wall: south, along: 3.25, gap: .01, variant: 2}
      - {category: radiator, wall: west, along: 2.25, gap: .01, variant: 3}
      - {category: coat_rack, wall: west, along: .63, gap: .005, height: .8, variant: 5}
      - {category: water_cooler, wall: east, along: 4.26, gap: .015, variant: 7}
      - {category: plant, wall: west, along: 4.169, gap: .05, variant: 7}
      - {category: plant, wall: north, along: 2.15, gap: .05, variant: 8}
      - {category: clock, wall: north, along: 3.55, gap: .005, height: 1.8, variant: 4}
      - {category: flower_picture, wall: north, along: .95, gap: .005, height: 1.3, variant: 3}
      - {category: picture, wall: south, along: 4.85, gap: .005, height: 1.3, variant: 5}

  office:
    outline: [[12, 4.5], [12, 11.2], [4, 11.2], [4, 4.5]]
    floor: fabric 858d98
    walls: matt dde5ee
    lights: [[6, 6.17], [6, 9.53], [10, 6.17], [10, 9.53]]
    brightness: 1.2
    things:
      - {category: desk, name: office_desk, at: [10.305, 5.45], yaw: 90, variant: 5, size: [1.4, .7, .74]}
      - {category: laptop, on: office_desk, variant: 3}
      - {category: stapler, on: office_desk, at: [.55, -.17], yaw: 10, variant: 3}
      - {category: takeaway_cup, on: office_desk, at: [.47, -.07], yaw: -10, variant: 3}
      - {category: herb_pot, on: office_desk, at: [-.31, .08], variant: 1}
      - {category: calculator, on: office_desk, at: [-.59, 0], variant: 2}
      - {category: pencil, on: office_desk/bottom_drawer, at: [0, .14], variant: 1}
      - {category: office_chair, at: [11.059, 5.2], yaw: -90, variant: 3, color: black}
      - {category: desk, name: office_desk2, at: [9.585, 5.45], yaw: -90, variant: 5, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk2, variant: 3}
      - {category: sticky_note, on: office_desk2, at: [-.42, .11], variant: 1}
      - {category: pen_pot, on: office_desk2, at: [.43, .05], yaw: -20, variant: 2}
      - {category: ruler, on: office_desk2/top_drawer, at: [0, .1], yaw: 10, variant: 2}
      - {category: envelope, on: office_desk2/bottom_drawer, at: [.01, .02], yaw: 25, variant: 1}
      - {category: office_chair, at: [8.831, 5.7], yaw: 90, variant: 3, color: black}
      - {category: desk, name: office_desk3, at: [10.305, 7.85], yaw: 90, variant: 5, size: [1.4, .7, .74]}
      - {category: laptop, on: office_desk3}
      - {category: desk_lamp, on: office_desk3, at: [-.48, .2], variant: 1}
      - {category: calculator, on: office_desk3, at: [.44, .11], yaw: 25, variant: 1}
      - {category: stapler, on: office_desk3/top_drawer, at: [0, .11], yaw: 10, variant: 1}
      - {category: scissors, on: office_desk3/middle_drawer, at: [0, .1], variant: 1}
      - {category: office_chair, at: [11.059, 7.6], yaw: -90, variant: 3, color: black}
      - {category: desk, name: office_desk4, at: [9.585, 7.85], yaw: -90, variant: 5, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk4, variant: 3}
      - {category: takeaway_cup, on: office_desk4, at: [-.57, -.07], yaw: -20}
      - {category: sticky_note, on: office_desk4, at: [.45, .2], yaw: -20, variant: 2}
      - {category: takeaway_cup, on: office_desk4, at: [-.41, .13], variant: 2}
      - {category: pen, on: office_desk4/top_drawer, at: [.02, .13], variant: 3}
      - {category: envelope, on: office_desk4/bottom_drawer, at: [.01, .04], yaw: 10, variant: 3}
      - {category: office_chair, at: [8.831, 8.1], yaw: 90, variant: 3, color: black}
      - {category: desk, name: office_desk5, at: [10.305, 10.25], yaw: 90, variant: 5, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk5, variant: 2}
      - {category: herb_pot, on: office_desk5, at: [-.45, .06], variant: 2}
      - {category: pen_pot, on: office_desk5, at: [-.55, -.17], yaw: 25, variant: 1}
      - {category: ruler, on: office_desk5/top_drawer, at: [0, .12], variant: 1}
      - {category: tape, on: office_desk5/middle_drawer, at: [.1, .09], variant: 2}
      - {category: pencil, on: office_desk5/bottom_drawer, at: [-.03, .14], variant: 2}
      - {category: office_chair, at: [11.059, 10], yaw: -90, variant: 3, color: black}
      - {category: desk, name: office_desk6, at: [9.585, 10.25], yaw: -90, variant: 5, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk6, variant: 2}
      - {category: mug, on: office_desk6, at: [-.5, -.13], yaw: 25, variant: 2}
      - {category: pen_pot, on: office_desk6, at: [.51, .21], variant: 3}
      - {category: takeaway_cup, on: office_desk6, at: [.49, .04], yaw: -10}
      - {category: stapler, on: office_desk6, at: [.5, -.16], yaw: 10, variant: 1}
      - {category: pencil, on: office_desk6/bottom_drawer, at: [-.03, .14], variant: 1}
      - {category: office_chair, at: [8.831, 10.5], yaw: 90, variant: 3, color: black}
      - {category: desk, name: office_desk7, at: [6.405, 10.25], yaw: 90, variant: 5, size: [1.4, .7, .74]}
      - {category: laptop, on: office_desk7, variant: 2}
      - {category: calculator, on: office_desk7, at: [-.44, -.07], yaw: -20, variant: 1}
      - {category: pen_pot, on: office_desk7, at: [.44, .09], yaw: 10, variant: 3}
      - {category: takeaway_cup, on: office_desk7, at: [.37, -.1], variant: 2}
      - {category: mug, on: office_desk7, at: [-.48, .17], yaw: -10, variant: 3}
      - {category: ruler, on: office_desk7/middle_drawer, at: [0, .06], yaw: 25, variant: 1}
      - {category: office_chair, at: [7.159, 10], yaw: -90, variant: 3, color: black}
      - {category: desk, name: office_desk8, at: [5.685, 10.25], yaw: -90, variant: 5, size: [1.4, .7, .74]}
      - {category: laptop, on: office_desk8, variant: 3}
      - {category: desk_phone, on: office_desk8, at: [.32, .07], yaw: 25}
      - {category: mug, on: office_desk8, at: [-.48, -.07], yaw: -10, variant: 1}
      - {category: takeaway_cup, on: office_desk8, at: [-.25, .09]}
      - {category: office_chair, at: [4.931, 10.5], yaw: 90, variant: 3, color: black}
      - {category: desk, name: office_desk9, at: [7.2, 8.005], yaw: 180, variant: 5, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk9, variant: 3}
      - {category: desk_phone, on: office_desk9, at: [.53, .06]}
      - {category: mug, on: office_desk9, at: [-.57, .2], variant: 1}
      - {category: pen, on: office_desk9/middle_drawer, at: [.02, .13], variant: 2}
      - {category: office_chair, at: [7.45, 8.759], variant: 3, color: black}
      - {category: desk, name: office_desk10, at: [7.2, 7.285], variant: 5, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk10, variant: 1}
      - {category: sticky_note, on: office_desk10, at: [-.44, .02], yaw: 25}
      - {category: calculator, on: office_desk10, at: [-.59, -.03], variant: 2}
      - {category: calculator, on: office_desk10, at: [.5, .15]}
      - {category: stapler, on: office_desk10/bottom_drawer, at: [-.04, .11], yaw: -10, variant: 2}
      - {category: office_chair, at: [6.95, 6.531], yaw: 180, variant: 3, color: black}
      - {category: filing_cabinet, name: office_filing_cabinet, wall: south, along: 7.59, gap: .015, variant: 6, color: white}
      - {category: sticky_note, on: office_filing_cabinet, at: [.04, 0], yaw: 10, variant: 1}
      - {category: filing_cabinet, name: office_filing_cabinet2, wall: south, along: 7.1, gap: .015, variant: 6, color: white}
      - {category: mug, on: office_filing_cabinet2, at: [-.03, 0], yaw: -20, variant: 1}
      - {category: filing_cabinet, name: office_filing_cabinet3, wall: south, along: 6.61, gap: .015, variant: 6, color: white}
      - {category: envelope, on: office_filing_cabinet3/top_drawer, at: [.05, .09]}
      - {category: tape, on: office_filing_cabinet3/bottom_drawer, at: [-.12, .09], yaw: -10}
      - {category: bookshelf, name: office_bookshelf, wall: west, along: 7.25, gap: .015, variant: 1}
      - {category: book_row, on: office_bookshelf/shelf_1, at: [.02, -.02], variant: 2}
      - {category: pen_pot, on: office_bookshelf/shelf_3, at: [-.28, -.05], yaw: -20}
      - {category: book_row, on: office_bookshelf/shelf_4, at: [-.14, -.02], variant: 3}
      - {category: cupboard_unit, name: office_cupboard_unit, wall: east, along: 6.65, gap: .015, variant: 4, size: [.6, .62, .75], color: white}
      - {category: printer, on: office_cupboard_unit}
      - {category: stapler, on: office_cupboard_unit/cupboard, at: [.09, -.2], yaw: 10}
      - {category: pencil, on: office_cupboard_unit/cupboard, at: [-.09, -.14], variant: 2}
      - {category: water_cooler, wall: south, along: 4.24, gap: .015, variant: 8}
      - {category: plant, wall: west, along: 9.15, gap: .05, variant: 9}
      - {category: bin, wall: east, along: 8.95, gap: .03, variant: 2}
      - {category: notice_board, wall: north, along: 5.5, gap: .005, height: 1.25, variant: 3}
      - {category: clock, wall: east, along: 6.25, gap: .005, height: 1.8, variant: 5}
      - {category: picture, wall: south, along: 7.3, gap: .005, height: 1.3, variant: 6}
      - {category: flower_picture, wall: east, along: 8.75, gap: .005, height: 1.3, variant: 4}
      - {category: socket, wall: west, along: 9.85, gap: .005, height: .4, variant: 3}

  second_office:
    kind: office
    outline: [[4, 7.6], [4, 11.2], [0, 11.2], [0, 7.6]]
    floor: fabric 858d98
    walls: matt dde5ee
    lights: [[2, 9.4]]
    things:
      - {category: desk, name: second_office_desk, wall: west, along: 8.6, gap: .015, variant: 5, size: [1.4, .7, .74]}
      - {category: laptop, on: second_office_desk, variant: 2}
      - {category: desk_lamp, on: second_office_desk, at: [-.48, .2]}
      - {category: herb_pot, on: second_office_desk, at: [.39, -.04], yaw: 10, variant: 3}
      - {category: calculator, on: second_office_desk, at: [.57, -.13], variant: 1}
      - {category: scissors, on: second_office_desk/middle_drawer, at: [.05, .1], variant: 1}
      - {category: tape, on: second_office_desk/bottom_drawer, at: [.09, .08], yaw: -20}
      - {category: office_chair, at: [1.179, 8.35], yaw: -90, variant: 3, color: black}
      - {category: radiator, wall: north, along: 2, gap: .01, variant: 6}
      - {category: bookshelf, name: second_office_bookshelf, wall: east, along: 9.9, gap: .015, variant: 1}
      - {category: book_row, on: second_office_bookshelf/shelf_1, at: [-.14, -.01], variant: 1}
      - {category: herb_pot, on: second_office_bookshelf/shelf_3, at: [-.29, -.01], yaw: 10, variant: 2}
      - {category: book_row, on: second_office_bookshelf/shelf_4, at: [-.05, -.02], variant: 2}
      - {category: filing_cabinet, name: second_office_filing_cabinet, wall: south, along: 2.5, gap: .015, variant: 6, color: white}
      - {category: sticky_note, on: second_office_filing_cabinet, at: [.13, .09], yaw: -10}
      - {category: pen, on: second_office_filing_cabinet/top_drawer, at: [.1, .11], yaw: -20}
      - {category: envelope, on: second_office_filing_cabinet/bottom_drawer, at: [.01, .06], variant: 1}
      - {category: armchair, wall: west, along: 10.6, gap: .15, variant: 7, color: blue}
      - {category: plant, wall: east, along: 10.869, gap: .05, variant: 11}
      - {category: bin, wall: west, along: 9.9, gap: .03, variant: 3}
      - {category: calendar, wall: south, along: 1.3, gap: .005, height: 1.3, variant: 6}
      - {category: flower_picture, wall: west, along: 8.9, gap: .005, height: 1.3, variant: 5}

  kitchen:
    outline: [[4, 4.5], [4, 7.6], [0, 7.6], [0, 4.5]]
    floor: tiles d6d8da
    walls: matt eef0f2
    lights: [[2, 6.05]]
    facings:
      - {wall: north, along: [.95, 1.55], up: [.9, 1.47], of: metro}
      - {wall: north, along: [1.55, 2.35], up: [.9, 1.24], of: metro}
      - {wall: north, along: [2.35, 3.55], up: [.9, 1.47], of: metro}
    things:
      - {category: fridge, name: kitchen_fridge, wall: north, along: .6, gap: .015, variant: 7}
      - {category: grapes, on: kitchen_fridge, at: [-.12, -.12], yaw: 25, variant: 1}
      - {category: bell_pepper, on: kitchen_fridge, at: [.19, -.09], variant: 1}
      - {category: sausages, on: kitchen_fridge/shelf_1, at: [-.11, -.11], yaw: 25, variant: 3}
      - {category: butter, on: kitchen_fridge/shelf_1, at: [.12, -.12], yaw: 10, variant: 1}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [.15, -.1], yaw: 10, variant: 1}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [.04, -.12], yaw: -20}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: north, along: 1.25, gap: .015, variant: 7, size: [.6, .62, .9], color: white}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 2}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.09, .03], yaw: -20, variant: 1}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [-.05, .06], yaw: 10, variant: 2}
      - {category: light_bulb, on: kitchen_drawer_unit/bottom_drawer, at: [-.11, .1], yaw: 10}
      - {category: wall_unit, name: kitchen_wall_unit, wall: north, along: 1.25, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [-.01, -.04], yaw: -20, variant: 1}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [0, -.03], yaw: 10}
      - {category: sink_unit, name: kitchen_sink_unit, wall: north, along: 1.95, gap: .015, variant: 7, size: [.8, .62, 1.26], color: white}
      - {category: spray_bottle, on: kitchen_sink_unit/left_cupboard, at: [-.07, -.15], variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: north, along: 2.65, gap: .015, variant: 4, size: [.6, .62, .9], color: white}
      - {category: microwave, on: kitchen_cupboard_unit, at: [0, .08], variant: 3}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit/cupboard, at: [.05, -.18], variant: 1}
      - {category: tin, on: kitchen_cupboard_unit/shelf_1, at: [-.02, -.13], yaw: 25}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: north, along: 2.65, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit2/left_cupboard, at: [-.03, -.05], yaw: 10}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [.03, -.07], variant: 3}
      - {category: socket, wall: north, along: 2.65, gap: .005, height: 1.22, variant: 4}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: north, along: 3.25, gap: .015, variant: 4, size: [.6, .62, .9], color: white}
      - {category: coffee_machine, on: kitchen_cupboard_unit2, at: [-.13, .14], variant: 3}
      - {category: mug, on: kitchen_cupboard_unit2, at: [.06, -.21]}
      - {category: glass, on: kitchen_cupboard_unit2, at: [.23, -.21], variant: 3}
      - {category: crisp_packet, on: kitchen_cupboard_unit2/shelf_1, at: [-.05, -.1], yaw: -20, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: north, along: 3.25, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit3/left_cupboard, at: [.02, -.06], yaw: 10, variant: 2}
      - {category: mug, on: kitchen_wall_unit3/right_cupboard, at: [-.01, -.05], yaw: -10, variant: 3}
      - {category: socket, wall: north, along: 3.25, gap: .005, height: 1.22, variant: 5}
      - {category: cafe_table, name: kitchen_cafe_table, wall: south, along: 2, gap: .15, variant: 5, color: black}
      - {category: cup_and_saucer, on: kitchen_cafe_table, at: [.05, -.06], yaw: 10, variant: 1}
      - {category: glass, on: kitchen_cafe_table, at: [-.15, -.01], yaw: -20, variant: 2}
      - {category: chair, at: [2.629, 5.07], yaw: -90, variant: 7, color: black}
      - {category: chair, at: [1.371, 5.07], yaw: 90, variant: 7, color: black}
      - {category: bin, wall: west, along: 4.726, gap: .03, variant: 4}
      - {category: recycling_bin, wall: south, along: 3.6, gap: .04, variant: 1, size: [.46, .34, .38]}
      - {category: clock, wall: south, along: 1.3, gap: .005, height: 1.8, variant: 6}

  meeting_room:
    outline: [[12, 0], [12, 4.5], [6.5, 4.5], [6.5, 0]]
    floor: fabric 858d98
    walls: matt dde5ee
    lights: [[7.88, 2.25], [10.62, 2.25]]
    things:
      - {category: meeting_table, name: meeting_room_meeting_table, at: [9.255, 2.25], yaw: -90, variant: 2}
      - {category: mug, on: meeting_room_meeting_table, at: [.39, -.35], variant: 3}
      - {category: mug, on: meeting_room_meeting_table, at: [-.81, -.35], variant: 2}
      - {category: cup_and_saucer, on: meeting_room_meeting_table, at: [.26, .36], variant: 1}
      - {category: cup_and_saucer, on: meeting_room_meeting_table, at: [.55, .36], variant: 3}
      - {category: paper_sheet, on: meeting_room_meeting_table, at: [.12, -.25], variant: 1}
      - {category: notebook, on: meeting_room_meeting_table, at: [-.27, .33], variant: 3}
      - {category: chair, at: [8.436, 2.7], yaw: 90, variant: 7, color: black}
      - {category: chair, at: [8.436, 1.8], yaw: 90, variant: 7, color: black}
      - {category: chair, at: [10.074, 2.7], yaw: -90, variant: 7, color: black}
      - {category: chair, at: [10.074, 1.8], yaw: -90, variant: 7, color: black}
      - {category: whiteboard, wall: east, along: 1.75, gap: .005, height: 1, variant: 2, size: [1.2, .07, .9]}
      - {category: radiator, wall: south, along: 9.25, gap: .01, variant: 7}
      - {category: radiator, wall: east, along: 3.35, gap: .01, variant: 8}
      - {category: plant, wall: east, along: .376, gap: .05, variant: 12}
      - {category: clock, wall: west, along: 2.35, gap: .005, height: 1.8, variant: 7}
      - {category: picture, wall: north, along: 8.05, gap: .005, height: 1.3, variant: 7}
