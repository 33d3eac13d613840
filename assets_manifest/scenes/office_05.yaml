# Generated: office, seed 5 (plan open_office, style birch).
format: 1
kind: office
height: 2.8
start: [12.1, 8.49, 270]

doorways:
  - {at: [4.6, .7], door: door, name: meeting_room_door, into: meeting_room, hinge: right, opened: true}
  - {at: [4.6, 7.35], width: 1.2}
  - {at: [12.1, 9.2], width: .96, door: front_door, name: front_door, into: office, color: blue}

windows:
  - {at: [9, 0], width: 1.8, up: [.95, 2.3]}
  - {at: [13.4, 4.6], width: 1.8, up: [.95, 2.3]}
  - {at: [0, 2.75], width: 1.8, up: [.95, 2.3]}
  - {at: [1.25, 9.2], width: .6, up: [1.3, 2.15]}
  - {at: [0, 7.35], width: .9, up: [1.1, 2.1]}

rooms:
  office:
    outline: [[13.4, 0], [13.4, 9.2], [4.6, 9.2], [4.6, 0]]
    floor: planks dfc49a
    walls: matt e0ebdc
    lights: [[6.8, 2.3], [6.8, 6.9], [11.2, 2.3], [11.2, 6.9]]
    brightness: 1.2
    things:
      - {category: mat, wall: north, along: 12.1, gap: .15, variant: 3}
      - {category: desk, name: office_desk, at: [7.893, 1], yaw: 90, variant: 5, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk, variant: 2}
      - {category: sticky_note, on: office_desk, at: [-.47, -.01], yaw: -10, variant: 1}
      - {category: mug, on: office_desk, at: [-.55, .13], variant: 3}
      - {category: pen, on: office_desk/top_drawer, at: [-.08, .13], variant: 3}
      - {category: scissors, on: office_desk/middle_drawer, at: [.03, .1], variant: 2}
      - {category: tape, on: office_desk/bottom_drawer, at: [0, .08], yaw: -20, variant: 3}
      - {category: office_chair, at: [8.646, .75], yaw: -90, variant: 3, color: grey}
      - {category: desk, name: office_desk2, at: [7.172, 1], yaw: -90, variant: 5, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk2, variant: 3}
      - {category: notebook, on: office_desk2, at: [.54, .02], yaw: -20, variant: 3}
      - {category: pen_pot, on: office_desk2, at: [-.49, -.14], variant: 1}
      - {category: pencil, on: office_desk2/middle_drawer, at: [.02, .12], yaw: 10, variant: 3}
      - {category: office_chair, at: [6.418, 1.25], yaw: 90, variant: 3, color: grey}
      - {category: desk, name: office_desk3, at: [7.893, 3.4], yaw: 90, variant: 5, size: [1.4, .7, .74]}
      - {category: laptop, on: office_desk3}
      - {category: calculator, on: office_desk3, at: [-.31, .1], yaw: 25, variant: 3}
      - {category: stapler, on: office_desk3, at: [.23, .22], yaw: -10, variant: 1}
      - {category: notebook, on: office_desk3, at: [.57, .09], variant: 2}
      - {category: ruler, on: office_desk3/top_drawer, at: [0, .07], yaw: -20, variant: 3}
      - {category: office_chair, at: [8.646, 3.15], yaw: -90, variant: 3, color: grey}
      - {category: desk, name: office_desk4, at: [7.172, 3.4], yaw: -90, variant: 5, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk4}
      - {category: sticky_note, on: office_desk4, at: [-.6, -.18], yaw: -10, variant: 2}
      - {category: calculator, on: office_desk4, at: [-.43, -.1], yaw: -10}
      - {category: envelope, on: office_desk4/top_drawer, at: [.01, .06], variant: 1}
      - {category: scissors, on: office_desk4/bottom_drawer, at: [-.04, .08], yaw: 10, variant: 2}
      - {category: office_chair, at: [6.418, 3.65], yaw: 90, variant: 3, color: grey}
      - {category: desk, name: office_desk5, at: [7.893, 5.8], yaw: 90, variant: 5, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk5}
      - {category: herb_pot, on: office_desk5, at: [-.55, .02], yaw: 10, variant: 3}
      - {category: notebook, on: office_desk5, at: [.52, .02], variant: 3}
      - {category: office_chair, at: [8.646, 5.55], yaw: -90, variant: 3, color: grey}
      - {category: desk, name: office_desk6, at: [7.172, 5.8], yaw: -90, variant: 5, size: [1.4, .7, .74]}
      - {category: laptop, on: office_desk6, variant: 1}
      - {category: pen_pot, on: office_desk6, at: [-.37, -.08], variant: 3}
      - {category: sticky_note, on: office_desk6, at: [.56, -.14]}
      - {category: mug, on: office_desk6, at: [.56, .1], yaw: -10, variant: 3}
      - {category: herb_pot, on: office_desk6, at: [.29, .16], yaw: -10, variant: 3}
      - {category: pencil, on: office_desk6/middle_drawer, at: [-.03, .12], yaw: -10}
      - {category: office_chair, at: [6.418, 6.05], yaw: 90, variant: 3, color: grey}
      - {category: desk, name: office_desk7, at: [7.893, 8.2], yaw: 90, variant: 5, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk7}
      - {category: sticky_note, on: office_desk7, at: [.55, -.09], variant: 1}
      - {category: takeaway_cup, on: office_desk7, at: [.48, .13], variant: 2}
      - {category: stapler, on: office_desk7, at: [-.52, -.11], yaw: 25}
      - {category: sticky_note, on: office_desk7, at: [.61, .15], variant: 2}
      - {category: office_chair, at: [8.646, 7.95], yaw: -90, variant: 3, color: grey}
      - {category: desk, name: office_desk8, at: [7.172, 8.2], yaw: -90, variant: 5, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk8, variant: 1}
      - {category: calculator, on: office_desk8, at: [.44, .14], yaw: 10, variant: 3}
      - {category: calculator, on: office_desk8, at: [.59, -.03], variant: 3}
      - {category: stapler, on: office_desk8/top_drawer, at: [-.05, .12], variant: 2}
      - {category: envelope, on: office_desk8/bottom_drawer, at: [-.02, .05], yaw: -20, variant: 2}
      - {category: office_chair, at: [6.418, 8.45], yaw: 90, variant: 3, color: grey}
      - {category: radiator, wall: south, along: 9, gap: .01, variant: 7}
      - {category: radiator, wall: east, along: 4.6, gap: .01, variant: 8}
      - {category: desk, name: office_desk9, at: [10.2, 4.245], variant: 5, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk9}
      - {category: sticky_note, on: office_desk9, at: [-.49, -.01], yaw: -20, variant: 3}
      - {category: ruler, on: office_desk9/top_drawer, at: [0, .12], variant: 1}
      - {category: tape, on: office_desk9/bottom_drawer, at: [.05, .08], yaw: -20, variant: 3}
      - {category: office_chair, at: [9.95, 3.491], yaw: 180, variant: 3, color: grey}
      - {category: desk, name: office_desk10, at: [10.2, 4.965], yaw: 180, variant: 5, size: [1.4, .7, .74]}
      - {category: laptop, on: office_desk10}
      - {category: mug, on: office_desk10, at: [-.42, -.08], yaw: -20, variant: 2}
      - {category: takeaway_cup, on: office_desk10, at: [.24, -.05], yaw: 25, variant: 3}
      - {category: pen_pot, on: office_desk10, at: [.56, -.08], yaw: -20, variant: 1}
      - {category: herb_pot, on: office_desk10, at: [-.4, .09]}
      - {category: pen, on: office_desk10/bottom_drawer, at: [-.06, .13], variant: 3}
      - {category: office_chair, at: [10.45, 5.719], variant: 3, color: grey}
      - {category: desk, name: office_desk11, at: [11.6, 4.245], variant: 5, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk11, variant: 1}
      - {category: sticky_note, on: office_desk11, at: [-.49, 0], yaw: -10}
      - {category: calculator, on: office_desk11, at: [.44, -.01], yaw: 10}
      - {category: takeaway_cup, on: office_desk11, at: [-.59, .19], yaw: 10, variant: 2}
      - {category: scissors, on: office_desk11/middle_drawer, at: [.02, .08], yaw: 10}
      - {category: envelope, on: office_desk11/bottom_drawer, at: [.03, .06], variant: 1}
      - {category: office_chair, at: [11.35, 3.491], yaw: 180, variant: 3, color: grey}
      - {category: desk, name: office_desk12, at: [11.6, 4.965], yaw: 180, variant: 5, size: [1.4, .7, .74]}
      - {category: laptop, on: office_desk12, variant: 3}
      - {category: sticky_note, on: office_desk12, at: [-.57, .07], variant: 2}
      - {category: herb_pot, on: office_desk12, at: [.28, -.04], yaw: -10}
      - {category: herb_pot, on: office_desk12, at: [-.4, -.02], yaw: -20, variant: 2}
      - {category: office_chair, at: [11.85, 5.719], variant: 3, color: grey}
      - {category: filing_cabinet, name: office_filing_cabinet, wall: south, along: 11.255, gap: .015, variant: 5, color: white}
      - {category: ruler, on: office_filing_cabinet/bottom_drawer, at: [.01, .1], yaw: -10, variant: 1}
      - {category: filing_cabinet, name: office_filing_cabinet2, wall: south, along: 11.745, gap: .015, variant: 5, color: white}
      - {category: pen_pot, on: office_filing_cabinet2, at: [.03, .11], yaw: 25, variant: 1}
      - {category: stapler, on: office_filing_cabinet2/top_drawer, at: [.01, .1], yaw: -20, variant: 2}
      - {category: pen, on: office_filing_cabinet2/middle_drawer, at: [-.06, .11], yaw: -20}
      - {category: tape, on: office_filing_cabinet2/bottom_drawer, at: [.09, .08], yaw: 25}
      - {category: filing_cabinet, name: office_filing_cabinet3, wall: west, along: 4.555, gap: .015, variant: 5, color: white}
      - {category: calculator, on: office_filing_cabinet3, at: [.1, .09], yaw: 10, variant: 1}
      - {category: pencil, on: office_filing_cabinet3/top_drawer, at: [.05, .1], yaw: 25}
      - {category: pen, on: office_filing_cabinet3/middle_drawer, at: [0, .1], yaw: 25, variant: 1}
      - {category: filing_cabinet, name: office_filing_cabinet4, wall: west, along: 5.045, gap: .015, variant: 5, color: white}
      - {category: stapler, on: office_filing_cabinet4, at: [.04, -.08], yaw: 10, variant: 1}
      - {category: scissors, on: office_filing_cabinet4/bottom_drawer, at: [0, .1]}
      - {category: bookshelf, name: office_bookshelf, wall: north, along: 10.9, gap: .015, variant: 1}
      - {category: book_row, on: office_bookshelf/shelf_1, at: [.06, -.02], variant: 1}
      - {category: sticky_note, on: office_bookshelf/shelf_3, at: [-.18, -.04], yaw: -20, variant: 2}
      - {category: book_row, on: office_bookshelf/shelf_4, at: [-.04, -.02], variant: 2}
      - {category: bookshelf, name: office_bookshelf2, wall: south, along: 12.7, gap: .015, variant: 1}
      - {category: book_row, on: office_bookshelf2/shelf_1, at: [.07, -.03], variant: 1}
      - {category: mug, on: office_bookshelf2/shelf_3, at: [.18, -.02], yaw: 25, variant: 2}
      - {category: notebook, on: office_bookshelf2/shelf_3, at: [-.01, -.01], variant: 1}
      - {category: book_row, on: office_bookshelf2/shelf_4, at: [0, -.01], variant: 2}
      - {category: cupboard_unit, name: office_cupboard_unit, wall: east, along: 2, gap: .015, variant: 2, size: [.6, .62, .75], color: white}
      - {category: printer, on: office_cupboard_unit, variant: 3}
      - {category: ruler, on: office_cupboard_unit/cupboard, at: [-.06, -.12], variant: 1}
      - {category: pencil, on: office_cupboard_unit/cupboard, at: [-.16, -.23], variant: 1}
      - {category: water_cooler, wall: west, along: 8.96, gap: .015, variant: 4}
      - {category: coat_rack, wall: east, along: 8.57, gap: .005, height: .8}
      - {category: plant, wall: west, along: 8.5, gap: .05, variant: 3}
      - {category: plant, wall: east, along: 7.7, gap: .05, variant: 4}
      - {category: bin, wall: west, along: 1.4, gap: .03, variant: 6}
      - {category: whiteboard, wall: north, along: 6.8, gap: .005, height: 1, variant: 6, size: [1.2, .07, .9]}
      - {category: notice_board, wall: north, along: 8.9, gap: .005, height: 1.25, variant: 6}
      - {category: clock, wall: south, along: 6.8, gap: .005, height: 1.8, variant: 5}
      - {category: picture, wall: east, along: 1.8, gap: .005, height: 1.3, variant: 3}
      - {category: flower_picture, wall: west, along: 2.4, gap: .005, height: 1.3, variant: 2}
      - {category: fire_extinguisher, wall: north, along: 10.357, gap: .04, variant: 4}
      - {category: socket, wall: west, along: 3.7, gap: .005, height: .4, variant: 1}

  meeting_room:
    outline: [[4.6, 0], [4.6, 5.5], [0, 5.5], [0, 0]]
    floor: planks dfc49a
    walls: matt e0ebdc
    lights: [[2.3, 1.38], [2.3, 4.12]]
    things:
      - {category: meeting_table, name: meeting_room_meeting_table, at: [2.295, 2.75], yaw: 90, variant: 4}
      - {category: glass, on: meeting_room_meeting_table, at: [1.01, -.35], variant: 2}
      - {category: mug, on: meeting_room_meeting_table, at: [.47, -.35], variant: 1}
      - {category: mug, on: meeting_room_meeting_table, at: [-.5, .39], variant: 1}
      - {category: pen, on: meeting_room_meeting_table, at: [-.88, -.38], variant: 3}
      - {category: notebook, on: meeting_room_meeting_table, at: [.87, .33], variant: 3}
      - {category: chair, at: [3.114, 2.3], yaw: -90, variant: 5, color: grey}
      - {category: chair, at: [3.114, 3.2], yaw: -90, variant: 5, color: grey}
      - {category: chair, at: [1.476, 2.3], yaw: 90, variant: 5, color: grey}
      - {category: chair, at: [1.476, 3.2], yaw: 90, variant: 5, color: grey}
      - {category: chair, at: [2.295, 1.281], yaw: 180, variant: 5, color: grey}
      - {category: chair, at: [2.295, 4.219], variant: 5, color: grey}
      - {category: whiteboard, wall: east, along: 2.95, gap: .005, height: 1, variant: 7, size: [1.5, .07, 1]}
      - {category: radiator, wall: west, along: 2.75, gap: .01, variant: 9}
      - {category: sideboard, name: meeting_room_sideboard, wall: north, along: 1.1, gap: .015, variant: 1}
      - {category: candle, on: meeting_room_sideboard, at: [-.54, .04], variant: 3}
      - {category: herb_pot, on: meeting_room_sideboard, at: [.48, -.05], yaw: 10, variant: 2}
      - {category: plate_stack, on: meeting_room_sideboard/shelf_1, at: [-.06, -.04], variant: 3}
      - {category: picture, wall: north, along: 1.1, gap: .005, height: 1.35, variant: 4}
      - {category: plant, wall: east, along: 5.169, gap: .05, variant: 5}
      - {category: plant, wall: west, along: .376, gap: .05, variant: 6}
      - {category: clock, wall: north, along: 2.7, gap: .005, height: 1.8, variant: 6}
      - {category: picture, wall: south, along: 2.1, gap: .005, height: 1.3, variant: 5}
      - {category: flower_picture, wall: east, along: 4.55, gap: .005, height: 1.3, variant: 3}

  kitchen:
    outline: [[4.6, 5.5], [4.6, 9.2], [0, 9.2], [0, 5.5]]
    floor: tiles e4e6dc
    walls: matt e0ebdc
    lights: [[2.3, 7.35]]
    facings:
      - {wall: north, along: [.25, .85], up: [.9, 1.47], of: metro cfe4d0}
      - {wall: north, along: [.85, 1.65], up: [.9, 1.24], of: metro cfe4d0}
      - {wall: north, along: [1.65, 2.25], up: [.9, 1.47], of: metro cfe4d0}
    things:
      - {category: fridge, name: kitchen_fridge, wall: north, along: 2.6, gap: .015}
      - {category: lemon, on: kitchen_fridge, at: [-.2, -.14], yaw: 25, variant: 2}
      - {category: grapes, on: kitchen_fridge, at: [.05, -.08], yaw: -20, variant: 2}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [.21, -.09], yaw: -10}
      - {category: ready_meal, on: kitchen_fridge/shelf_1, at: [-.1, -.06]}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [.07, -.1]}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: north, along: 1.95, gap: .015, size: [.6, .62, .9], color: white}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true}
      - {category: cup_and_saucer, on: kitchen_drawer_unit, at: [.2, -.18], variant: 1}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.08, .03], yaw: -20}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [0, .08], variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit, wall: north, along: 1.95, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit/left_cupboard, at: [.02, -.04], yaw: 25}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [.01, -.05], yaw: 10, variant: 3}
      - {category: sink_unit, name: kitchen_sink_unit, wall: north, along: 1.25, gap: .015, size: [.8, .62, 1.26], color: white}
      - {category: sponge, on: kitchen_sink_unit/left_cupboard, at: [-.1, -.1], yaw: -20, variant: 3}
      - {category: mat, at: [1.25, 8.205], yaw: 180, variant: 4, color: green}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: north, along: .55, gap: .015, variant: 2, size: [.6, .62, .9], color: white}
      - {category: microwave, on: kitchen_cupboard_unit, at: [0, .08]}
      - {category: bottle, on: kitchen_cupboard_unit/cupboard, at: [.13, -.11]}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit/shelf_1, at: [.05, -.11]}
      - {category: cereal_box, on: kitchen_cupboard_unit/shelf_1, at: [-.09, -.19]}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: north, along: .55, gap: .005, height: 1.47, variant: 2, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [-.02, -.04], yaw: 25, variant: 3}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/right_cupboard, at: [0, -.02], yaw: 10, variant: 1}
      - {category: socket, wall: north, along: .55, gap: .005, height: 1.22, variant: 2}
      - {category: cafe_table, name: kitchen_cafe_table, at: [2.3, 6.505], variant: 2, color: grey}
      - {category: mug, on: kitchen_cafe_table, at: [-.13, -.07], yaw: -20}
      - {category: doughnut, on: kitchen_cafe_table, at: [-.03, .13], yaw: -10, variant: 3}
      - {category: chair, at: [1.671, 6.505], yaw: 90, variant: 5, color: grey}
      - {category: chair, at: [2.929, 6.505], yaw: -90, variant: 5, color: grey}
      - {category: bin, wall: south, along: .3, gap: .03, variant: 7}
      - {category: recycling_bin, wall: south, along: 1.2, gap: .04, variant: 5, size: [.46, .34, .38]}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: north, along: 3.7, gap: .005, height: 1.56, variant: 1}
      - {category: teapot, on: kitchen_wall_shelf, at: [.03, 0]}
      - {category: moka_pot, on: kitchen_wall_shelf, at: [-.45, 0], yaw: -10}
      - {category: mug, on: kitchen_wall_shelf, at: [-.22, .01], yaw: 10, variant: 2}
      - {category: clock, wall: south, along: 1.3, gap: .005, height: 1.8, variant: 7}
