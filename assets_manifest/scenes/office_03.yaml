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
  - {at: [5.9, 11.5], width: 1.8, up: [.95, 2.3]}
  - {at: [0, 9.6], width: 1.8, up: [.95, 2.3]}
  - {at: [0, 6.15], width: .9, up: [1.1, 2.1]}
  - {at: [11.7, 2.3], width: 1.8, up: [.95, 2.3]}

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
      - {category: water_cooler, wall: west, along: 4.36, gap: .015}
      - {category: plant, wall: west, along: 3.9, gap: .05, variant: 2}
      - {category: plant, wall: east, along: 3.2, gap: .05, variant: 3}
      - {category: clock, wall: south, along: 1.45, gap: .005, height: 1.8, variant: 5}
      - {category: flower_picture, wall: east, along: 2.4, gap: .005, height: 1.3, variant: 6}
      - {category: flower_picture, wall: north, along: 1.75, gap: .005, height: 1.3, variant: 7}

  office:
    outline: [[11.7, 4.6], [11.7, 11.5], [4.1, 11.5], [4.1, 4.6]]
    floor: planks a07c58
    walls: metro c48c72
    lights: [[6, 6.33], [6, 9.78], [9.8, 6.33], [9.8, 9.78]]
    brightness: 1.2
    things:
      - {category: desk, name: office_desk, at: [5.5, 8.67], variant: 3, size: [1.4, .7, .74]}
      - {category: laptop, on: office_desk, variant: 3}
      - {category: pen_pot, on: office_desk, at: [.39, .17], yaw: 10, variant: 3}
      - {category: stapler, on: office_desk, at: [.46, -.04], yaw: -10, variant: 1}
      - {category: sticky_note, on: office_desk, at: [.33, -.17], variant: 2}
      - {category: pen_pot, on: office_desk, at: [-.3, .03], variant: 2}
      - {category: office_chair, at: [5.25, 7.916], yaw: 180, variant: 4, color: red}
      - {category: desk, name: office_desk2, at: [5.5, 9.39], yaw: 180, variant: 3, size: [1.4, .7, .74]}
      - {category: laptop, on: office_desk2}
      - {category: sticky_note, on: office_desk2, at: [.35, -.13], yaw: 10, variant: 1}
      - {category: calculator, on: office_desk2, at: [.58, .17], variant: 3}
      - {category: takeaway_cup, on: office_desk2, at: [.26, .15], variant: 1}
      - {category: ruler, on: office_desk2/middle_drawer, at: [0, .1], yaw: -10}
      - {category: office_chair, at: [5.75, 10.144], variant: 4, color: red}
      - {category: desk, name: office_desk3, at: [7.9, 8.67], variant: 3, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk3, variant: 1}
      - {category: pen_pot, on: office_desk3, at: [.49, .06], yaw: -10}
      - {category: notebook, on: office_desk3, at: [-.53, .06], yaw: 25, variant: 1}
      - {category: sticky_note, on: office_desk3, at: [-.42, -.18], yaw: -10, variant: 2}
      - {category: tape, on: office_desk3/top_drawer, at: [-.06, .08], yaw: -20}
      - {category: envelope, on: office_desk3/middle_drawer, at: [0, .05], yaw: -20, variant: 2}
      - {category: pen, on: office_desk3/bottom_drawer, at: [-.06, .13], variant: 1}
      - {category: office_chair, at: [7.65, 7.916], yaw: 180, variant: 4, color: red}
      - {category: desk, name: office_desk4, at: [7.9, 9.39], yaw: 180, variant: 3, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk4, variant: 3}
      - {category: calculator, on: office_desk4, at: [.48, -.13], yaw: 10, variant: 3}
      - {category: stapler, on: office_desk4, at: [-.45, .13], yaw: 10, variant: 1}
      - {category: herb_pot, on: office_desk4, at: [.45, .1]}
      - {category: scissors, on: office_desk4/top_drawer, at: [.03, .07], yaw: -20, variant: 1}
      - {category: envelope, on: office_desk4/middle_drawer, at: [.03, .05], yaw: 25}
      - {category: tape, on: office_desk4/bottom_drawer, at: [0, .09], yaw: 10, variant: 3}
      - {category: office_chair, at: [8.15, 10.144], variant: 4, color: red}
      - {category: desk, name: office_desk5, at: [10.3, 8.67], variant: 3, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk5, variant: 1}
      - {category: pen_pot, on: office_desk5, at: [.6, .04]}
      - {category: takeaway_cup, on: office_desk5, at: [.56, -.13], yaw: -10, variant: 2}
      - {category: ruler, on: office_desk5/top_drawer, at: [0, .06], yaw: 25, variant: 2}
      - {category: office_chair, at: [10.05, 7.916], yaw: 180, variant: 4, color: red}
      - {category: desk, name: office_desk6, at: [10.3, 9.39], yaw: 180, variant: 3, size: [1.4, .7, .74]}
      - {category: laptop, on: office_desk6}
      - {category: herb_pot, on: office_desk6, at: [-.51, .15], variant: 1}
      - {category: calculator, on: office_desk6, at: [-.36, -.14], yaw: -10, variant: 3}
      - {category: mug, on: office_desk6, at: [.53, 0], yaw: 10, variant: 2}
      - {category: pencil, on: office_desk6/top_drawer, at: [-.02, .1], yaw: 25, variant: 1}
      - {category: stapler, on: office_desk6/middle_drawer, at: [-.05, .12]}
      - {category: office_chair, at: [10.55, 10.144], variant: 4, color: red}
      - {category: radiator, wall: north, along: 7.9, gap: .01, variant: 6}
      - {category: radiator, wall: east, along: 8.05, gap: .01, variant: 7}
      - {category: radiator, wall: north, along: 5.9, gap: .01, variant: 8}
      - {category: desk, name: office_desk7, at: [8.855, 6.45], yaw: 90, variant: 3, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk7, variant: 2}
      - {category: calculator, on: office_desk7, at: [-.58, .11]}
      - {category: pen_pot, on: office_desk7, at: [-.58, -.09], variant: 1}
      - {category: stapler, on: office_desk7/top_drawer, at: [.05, .09], yaw: 25, variant: 1}
      - {category: ruler, on: office_desk7/bottom_drawer, at: [0, .12], variant: 2}
      - {category: office_chair, at: [9.609, 6.2], yaw: -90, variant: 4, color: red}
      - {category: desk, name: office_desk8, at: [8.135, 6.45], yaw: -90, variant: 3, size: [1.4, .7, .74]}
      - {category: laptop, on: office_desk8, variant: 3}
      - {category: desk_lamp, on: office_desk8, at: [-.48, .2]}
      - {category: sticky_note, on: office_desk8, at: [.4, 0], yaw: -20, variant: 1}
      - {category: mug, on: office_desk8, at: [-.35, .01], yaw: 10, variant: 2}
      - {category: calculator, on: office_desk8, at: [.59, .07], variant: 3}
      - {category: calculator, on: office_desk8, at: [-.57, -.05], variant: 2}
      - {category: pencil, on: office_desk8/top_drawer, at: [.02, .12], yaw: -10, variant: 1}
      - {category: pen, on: office_desk8/middle_drawer, at: [.02, .13], variant: 3}
      - {category: office_chair, at: [7.381, 6.7], yaw: 90, variant: 4, color: red}
      - {category: filing_cabinet, name: office_filing_cabinet, wall: east, along: 6.04, gap: .015, variant: 1, color: grey}
      - {category: takeaway_cup, on: office_filing_cabinet, at: [.12, .05], yaw: -20, variant: 3}
      - {category: scissors, on: office_filing_cabinet/top_drawer, at: [0, .1], variant: 3}
      - {category: envelope, on: office_filing_cabinet/middle_drawer, at: [-.01, .02], yaw: 25, variant: 1}
      - {category: filing_cabinet, name: office_filing_cabinet2, wall: east, along: 5.55, gap: .015, variant: 1, color: grey}
      - {category: notebook, on: office_filing_cabinet2, at: [-.03, -.01], yaw: 10, variant: 3}
      - {category: tape, on: office_filing_cabinet2/bottom_drawer, at: [-.02, .09], yaw: -10, variant: 2}
      - {category: filing_cabinet, name: office_filing_cabinet3, wall: east, along: 5.06, gap: .015, variant: 1, color: grey}
      - {category: pen, on: office_filing_cabinet3/top_drawer, at: [.08, .12], yaw: -10, variant: 1}
      - {category: pencil, on: office_filing_cabinet3/middle_drawer, at: [-.03, .14], variant: 1}
      - {category: scissors, on: office_filing_cabinet3/bottom_drawer, at: [0, .08], yaw: 10, variant: 1}
      - {category: bookshelf, name: office_bookshelf, wall: north, along: 9.4, gap: .015, variant: 4}
      - {category: book_row, on: office_bookshelf/shelf_1, at: [.08, -.01], variant: 1}
      - {category: desk_phone, on: office_bookshelf/shelf_3, at: [.04, 0], yaw: 10, variant: 2}
      - {category: sticky_note, on: office_bookshelf/shelf_3, at: [-.29, -.05], yaw: -20, variant: 2}
      - {category: book_row, on: office_bookshelf/shelf_4, at: [.21, -.01], variant: 3}
      - {category: bookshelf, name: office_bookshelf2, wall: south, along: 6.6, gap: .015, variant: 4}
      - {category: book_row, on: office_bookshelf2/shelf_1, at: [-.18, -.02], variant: 3}
      - {category: stapler, on: office_bookshelf2/shelf_3, at: [.14, -.05], yaw: -20, variant: 1}
      - {category: notebook, on: office_bookshelf2/shelf_3, at: [-.1, 0], yaw: 10, variant: 2}
      - {category: book_row, on: office_bookshelf2/shelf_4, at: [.04, -.02]}
      - {category: cupboard_unit, name: office_cupboard_unit, wall: east, along: 6.85, gap: .015, variant: 5, size: [.6, .62, .75], color: grey}
      - {category: printer, on: office_cupboard_unit, variant: 3}
      - {category: ruler, on: office_cupboard_unit/cupboard, at: [.05, -.14], yaw: 25, variant: 2}
      - {category: water_cooler, wall: east, along: 11.26, gap: .015, variant: 1}
      - {category: coat_rack, wall: south, along: 9.035, gap: .005, height: .8, variant: 8}
      - {category: bin, wall: east, along: 10.95, gap: .03, variant: 3}
      - {category: whiteboard, wall: west, along: 8.55, gap: .005, height: 1, variant: 5, size: [1.5, .07, 1]}
      - {category: notice_board, wall: east, along: 5.85, gap: .005, height: 1.25, variant: 4}
      - {category: clock, wall: east, along: 10.05, gap: .005, height: 1.8, variant: 6}
      - {category: picture, wall: south, along: 10.6, gap: .005, height: 1.3, variant: 6}
      - {category: flower_picture, wall: south, along: 7.8, gap: .005, height: 1.3, variant: 8}
      - {category: fire_extinguisher, wall: north, along: 10.026, gap: .04, variant: 4}
      - {category: socket, wall: north, along: 10.6, gap: .005, height: .4, variant: 4}

  second_office:
    kind: office
    outline: [[4.1, 7.7], [4.1, 11.5], [0, 11.5], [0, 7.7]]
    floor: planks a07c58
    walls: matt ece6da
    lights: [[2.05, 9.6]]
    things:
      - {category: desk, name: second_office_desk, wall: east, along: 8.7, gap: .015, variant: 3, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: second_office_desk, variant: 2}
      - {category: mug, on: second_office_desk, at: [.51, .08], variant: 3}
      - {category: desk_phone, on: second_office_desk, at: [.48, -.13], variant: 1}
      - {category: stapler, on: second_office_desk, at: [-.51, .15], yaw: 10, variant: 1}
      - {category: tape, on: second_office_desk/middle_drawer, at: [.04, .09], yaw: -10, variant: 3}
      - {category: office_chair, at: [2.921, 8.95], yaw: 90, variant: 4, color: red}
      - {category: radiator, wall: west, along: 9.6, gap: .01, variant: 9}
      - {category: bookshelf, name: second_office_bookshelf, wall: south, along: 1.25, gap: .015, variant: 4}
      - {category: book_row, on: second_office_bookshelf/shelf_1, at: [-.13, -.01], variant: 3}
      - {category: notebook, on: second_office_bookshelf/shelf_3, at: [.12, 0], yaw: -10, variant: 3}
      - {category: book_row, on: second_office_bookshelf/shelf_4, at: [.01, -.01], variant: 1}
      - {category: filing_cabinet, name: second_office_filing_cabinet, wall: north, along: .75, gap: .015, variant: 1, color: grey}
      - {category: takeaway_cup, on: second_office_filing_cabinet, at: [.05, .16], yaw: 10, variant: 1}
      - {category: ruler, on: second_office_filing_cabinet/top_drawer, at: [0, .12], variant: 1}
      - {category: scissors, on: second_office_filing_cabinet/middle_drawer, at: [-.03, .1]}
      - {category: plant, wall: south, along: .331, gap: .05, variant: 5}
      - {category: bin, wall: west, along: 8.5, gap: .03, variant: 4}
      - {category: calendar, wall: east, along: 9, gap: .005, height: 1.3, variant: 7}
      - {category: flower_picture, wall: south, along: 2.85, gap: .005, height: 1.3, variant: 9}
      - {category: picture, wall: north, along: 1.55, gap: .005, height: 1.3, variant: 7}

  kitchen:
    outline: [[4.1, 4.6], [4.1, 7.7], [0, 7.7], [0, 4.6]]
    floor: stone b4b0a8
    walls: metro c48c72
    lights: [[2.05, 6.15]]
    facings:
      - {wall: south, along: [.2, 1.4], up: [.9, 1.47], of: metro}
      - {wall: south, along: [1.4, 2.2], up: [.9, 1.24], of: metro}
      - {wall: south, along: [2.2, 2.8], up: [.9, 1.47], of: metro}
    things:
      - {category: fridge, name: kitchen_fridge, wall: south, along: 3.15, gap: .015, variant: 7}
      - {category: onion, on: kitchen_fridge, at: [0, -.13], yaw: 10, variant: 2}
      - {category: butter, on: kitchen_fridge/shelf_1, at: [.08, -.11], yaw: 25}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [.03, -.15], variant: 1}
      - {category: wine_bottle, on: kitchen_fridge/shelf_2, at: [.18, -.16], yaw: -10}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: south, along: 2.5, gap: .015, variant: 7, size: [.6, .62, .9], color: grey}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [0, .02], yaw: 25}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [0, .05], yaw: -20, variant: 1}
      - {category: tape, on: kitchen_drawer_unit/bottom_drawer, at: [.03, .09]}
      - {category: wall_unit, name: kitchen_wall_unit, wall: south, along: 2.5, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: grey}
      - {category: glass, on: kitchen_wall_unit/left_cupboard, at: [0, -.06], yaw: -10, variant: 1}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [.01, -.06], yaw: -10, variant: 2}
      - {category: sink_unit, name: kitchen_sink_unit, wall: south, along: 1.8, gap: .015, variant: 2, size: [.8, .62, 1.26], color: grey}
      - {category: bleach, on: kitchen_sink_unit/left_cupboard, at: [.08, -.15], yaw: 25, variant: 3}
      - {category: sponge, on: kitchen_sink_unit/left_cupboard, at: [-.1, -.13], yaw: -10, variant: 2}
      - {category: mat, at: [1.8, 5.595], variant: 4, color: red}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: south, along: 1.1, gap: .015, variant: 5, size: [.6, .62, .9], color: grey}
      - {category: microwave, on: kitchen_cupboard_unit, at: [0, .08]}
      - {category: bottle, on: kitchen_cupboard_unit/cupboard, at: [-.12, -.11], yaw: 10, variant: 2}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit/cupboard, at: [.05, -.16], yaw: 25, variant: 2}
      - {category: jar, on: kitchen_cupboard_unit/shelf_1, at: [.1, -.1], yaw: 10, variant: 3}
      - {category: cereal_box, on: kitchen_cupboard_unit/shelf_1, at: [-.14, -.2]}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: south, along: 1.1, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: grey}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [0, -.03], yaw: 10, variant: 3}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/right_cupboard, at: [0, -.04], variant: 2}
      - {category: socket, wall: south, along: 1.1, gap: .005, height: 1.22, variant: 5}
      - {category: cupboard_unit, name: kitchen_cupboard_unit2, wall: south, along: .5, gap: .015, variant: 5, size: [.6, .62, .9], color: grey}
      - {category: coffee_machine, on: kitchen_cupboard_unit2, at: [-.03, .14], variant: 3}
      - {category: mug, on: kitchen_cupboard_unit2, at: [-.03, -.21], variant: 1}
      - {category: flour_bag, on: kitchen_cupboard_unit2/shelf_1, at: [-.16, -.14], yaw: -20, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit3, wall: south, along: .5, gap: .005, height: 1.47, variant: 4, size: [.6, .36, .68], color: grey}
      - {category: cup_and_saucer, on: kitchen_wall_unit3/left_cupboard, at: [.01, -.02], yaw: -10, variant: 1}
      - {category: glass, on: kitchen_wall_unit3/right_cupboard, at: [.04, -.07], variant: 2}
      - {category: socket, wall: south, along: .5, gap: .005, height: 1.22, variant: 6}
      - {category: cafe_table, wall: north, along: 2.05, gap: .275, variant: 6, color: red}
      - {category: chair, at: [1.421, 7.005], yaw: 90, variant: 2, color: red}
      - {category: chair, at: [2.679, 7.005], yaw: -90, variant: 2, color: red}
      - {category: bin, wall: east, along: 7.35, gap: .03, variant: 5}
      - {category: recycling_bin, wall: north, along: .35, gap: .04, variant: 5, size: [.46, .34, .38]}
      - {category: clock, wall: north, along: 1.25, gap: .005, height: 1.8, variant: 7}

  meeting_room:
    outline: [[11.7, 0], [11.7, 4.6], [6.3, 4.6], [6.3, 0]]
    floor: planks a07c58
    walls: metro c48c72
    lights: [[9, 2.3]]
    things:
      - {category: meeting_table, name: meeting_room_meeting_table, at: [9, 2.305], variant: 1}
      - {category: mug, on: meeting_room_meeting_table, at: [.96, -.35], variant: 1}
      - {category: glass, on: meeting_room_meeting_table, at: [-.83, -.35], variant: 2}
      - {category: cup_and_saucer, on: meeting_room_meeting_table, at: [-.34, .36], variant: 2}
      - {category: mug, on: meeting_room_meeting_table, at: [.19, .39]}
      - {category: notebook, on: meeting_room_meeting_table, at: [-.62, -.29]}
      - {category: clipboard, on: meeting_room_meeting_table, at: [.5, .27], variant: 1}
      - {category: chair, at: [8.55, 1.486], yaw: 180, variant: 2, color: red}
      - {category: chair, at: [9.45, 1.486], yaw: 180, variant: 2, color: red}
      - {category: chair, at: [8.55, 3.124], variant: 2, color: red}
      - {category: chair, at: [9.45, 3.124], variant: 2, color: red}
      - {category: chair, at: [7.531, 2.305], yaw: 90, variant: 2, color: red}
      - {category: chair, at: [10.469, 2.305], yaw: -90, variant: 2, color: red}
      - {category: whiteboard, wall: south, along: 9, gap: .005, height: 1, variant: 6, size: [1.2, .07, .9]}
      - {category: radiator, wall: east, along: 2.3, gap: .01, variant: 10}
      - {category: sideboard, name: meeting_room_sideboard, wall: north, along: 10.6, gap: .015, variant: 2}
      - {category: vase, on: meeting_room_sideboard, at: [-.53, -.01], variant: 1}
      - {category: camera, on: meeting_room_sideboard, at: [.07, .03], yaw: -20, variant: 2}
      - {category: plate_stack, on: meeting_room_sideboard/shelf_1, at: [0, -.02], yaw: -10, variant: 2}
      - {category: measuring_jug, on: meeting_room_sideboard/right_cupboard, at: [0, -.05], variant: 3}
      - {category: mirror, wall: north, along: 10.6, gap: .005, height: 1.35, variant: 5}
      - {category: plant, wall: south, along: 11.324, gap: .05, variant: 6}
      - {category: clock, wall: west, along: 2.4, gap: .005, height: 1.8, variant: 8}
      - {category: picture, wall: north, along: 7.8, gap: .005, height: 1.3, variant: 8}
