# Generated: office, seed 8 (plan small_office, style birch).
format: 1
kind: office
height: 2.7
start: [1.3, .71, 90]

doorways:
  - {at: [4.8, 6.9], door: door, name: toilet_door, into: toilet, hinge: right, opened: true}
  - {at: [2.05, 6.9], width: 1.2}
  - {at: [1.3, 0], width: .96, door: front_door, name: front_door, into: office, color: green}

windows:
  - {at: [0, 3.45], width: 1.8, up: [.95, 2.3]}
  - {at: [3.05, 0], width: 1.8, up: [.95, 2.3]}
  - {at: [1.2, 10.2], width: .6, up: [1.3, 2.15]}
  - {at: [0, 8.55], width: .9, up: [1.1, 2.1]}
  - {at: [5.1, 10.2], width: .9, up: [1.4, 2.1]}

rooms:
  office:
    outline: [[6.1, 0], [6.1, 6.9], [0, 6.9], [0, 0]]
    floor: planks dfc49a
    walls: matt f3f2ec
    lights: [[1.52, 1.73], [1.52, 5.17], [4.58, 1.73], [4.58, 5.17]]
    things:
      - {category: mat, wall: south, along: 1.3, gap: .15, variant: 5}
      - {category: desk, name: office_desk, at: [4.38, 1.05], yaw: 90, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk, variant: 3}
      - {category: notebook, on: office_desk, at: [-.54, -.01], yaw: 10, variant: 2}
      - {category: office_chair, at: [5.134, .8], yaw: -90, variant: 6, color: grey}
      - {category: desk, name: office_desk2, at: [3.66, 1.05], yaw: -90, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk2}
      - {category: sticky_note, on: office_desk2, at: [-.6, .12]}
      - {category: sticky_note, on: office_desk2, at: [.43, .13], yaw: -20, variant: 1}
      - {category: pen, on: office_desk2/top_drawer, at: [-.05, .13], variant: 2}
      - {category: stapler, on: office_desk2/middle_drawer, at: [.04, .11], yaw: -10}
      - {category: office_chair, at: [2.906, 1.3], yaw: 90, variant: 6, color: grey}
      - {category: desk, name: office_desk3, at: [4.38, 3.45], yaw: 90, size: [1.4, .7, .74]}
      - {category: laptop, on: office_desk3, variant: 3}
      - {category: pen_pot, on: office_desk3, at: [-.57, .04], variant: 1}
      - {category: mug, on: office_desk3, at: [-.46, -.11], variant: 3}
      - {category: takeaway_cup, on: office_desk3, at: [.53, -.16], variant: 2}
      - {category: calculator, on: office_desk3, at: [.46, .13], variant: 3}
      - {category: tape, on: office_desk3/middle_drawer, at: [-.01, .09], yaw: 10, variant: 2}
      - {category: office_chair, at: [5.134, 3.2], yaw: -90, variant: 6, color: grey}
      - {category: desk, name: office_desk4, at: [3.66, 3.45], yaw: -90, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk4, variant: 2}
      - {category: pen_pot, on: office_desk4, at: [-.45, .04], yaw: -20}
      - {category: stapler, on: office_desk4, at: [-.54, .16], yaw: -10, variant: 3}
      - {category: office_chair, at: [2.906, 3.7], yaw: 90, variant: 6, color: grey}
      - {category: radiator, wall: west, along: 3.45, gap: .01, variant: 3}
      - {category: radiator, wall: south, along: 3.05, gap: .01, variant: 4}
      - {category: desk, name: office_desk5, at: [2.695, 5.05], yaw: -90, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk5, variant: 3}
      - {category: pen_pot, on: office_desk5, at: [.55, .16], variant: 1}
      - {category: stapler, on: office_desk5, at: [-.51, -.19], yaw: 10, variant: 3}
      - {category: ruler, on: office_desk5/top_drawer, at: [0, .06], yaw: 25, variant: 1}
      - {category: pen, on: office_desk5/middle_drawer, at: [-.06, .13], variant: 3}
      - {category: office_chair, at: [1.941, 5.3], yaw: 90, variant: 6, color: grey}
      - {category: desk, name: office_desk6, at: [3.415, 5.05], yaw: 90, size: [1.4, .7, .74]}
      - {category: laptop, on: office_desk6, variant: 1}
      - {category: mug, on: office_desk6, at: [.4, .11], yaw: 25, variant: 1}
      - {category: stapler, on: office_desk6, at: [-.37, -.15], yaw: 10, variant: 3}
      - {category: stapler, on: office_desk6/bottom_drawer, at: [.04, .09], yaw: 25}
      - {category: office_chair, at: [4.169, 4.8], yaw: -90, variant: 6, color: grey}
      - {category: filing_cabinet, name: office_filing_cabinet, wall: west, along: 1.74, gap: .015, variant: 1, color: white}
      - {category: takeaway_cup, on: office_filing_cabinet, at: [.03, -.14], yaw: 25, variant: 2}
      - {category: scissors, on: office_filing_cabinet/top_drawer, at: [.01, .1], variant: 3}
      - {category: filing_cabinet, name: office_filing_cabinet2, wall: west, along: 1.25, gap: .015, variant: 1, color: white}
      - {category: tape, on: office_filing_cabinet2/top_drawer, at: [-.07, .09]}
      - {category: scissors, on: office_filing_cabinet2/bottom_drawer, at: [-.05, .1], variant: 3}
      - {category: filing_cabinet, name: office_filing_cabinet3, wall: west, along: .76, gap: .015, variant: 1, color: white}
      - {category: pen, on: office_filing_cabinet3/top_drawer, at: [-.02, .12], yaw: -10, variant: 3}
      - {category: envelope, on: office_filing_cabinet3/middle_drawer, at: [0, .05], yaw: 25}
      - {category: pencil, on: office_filing_cabinet3/bottom_drawer, at: [-.08, .12], yaw: -10, variant: 3}
      - {category: filing_cabinet, name: office_filing_cabinet4, wall: east, along: 6.44, gap: .015, variant: 1, color: white}
      - {category: mug, on: office_filing_cabinet4, at: [-.05, -.03], yaw: 25}
      - {category: stapler, on: office_filing_cabinet4/top_drawer, at: [-.06, .11], yaw: 10, variant: 3}
      - {category: tape, on: office_filing_cabinet4/bottom_drawer, at: [.09, .08], yaw: 25, variant: 1}
      - {category: filing_cabinet, name: office_filing_cabinet5, wall: east, along: 5.95, gap: .015, variant: 1, color: white}
      - {category: ruler, on: office_filing_cabinet5/middle_drawer, at: [0, .06], yaw: 25, variant: 3}
      - {category: filing_cabinet, name: office_filing_cabinet6, wall: east, along: 5.46, gap: .015, variant: 1, color: white}
      - {category: pencil, on: office_filing_cabinet6/top_drawer, at: [.05, .12], yaw: -10, variant: 3}
      - {category: pen, on: office_filing_cabinet6/middle_drawer, at: [-.05, .12], yaw: 10}
      - {category: bookshelf, name: office_bookshelf, wall: west, along: 6.05, gap: .015, variant: 3}
      - {category: book_row, on: office_bookshelf/shelf_1, at: [.13, -.03], variant: 1}
      - {category: stapler, on: office_bookshelf/shelf_3, at: [-.08, -.04], yaw: -20, variant: 1}
      - {category: book_row, on: office_bookshelf/shelf_4, at: [0, -.02]}
      - {category: bookshelf, name: office_bookshelf2, wall: north, along: .85, gap: .015, variant: 3}
      - {category: book_row, on: office_bookshelf2/shelf_1, at: [.02, -.03], variant: 1}
      - {category: sticky_note, on: office_bookshelf2/shelf_3, at: [-.14, -.04], variant: 2}
      - {category: pen_pot, on: office_bookshelf2/shelf_3, at: [.14, -.03], yaw: 25, variant: 1}
      - {category: book_row, on: office_bookshelf2/shelf_4, at: [-.01, -.02], variant: 1}
      - {category: cupboard_unit, name: office_cupboard_unit, wall: east, along: 2.25, gap: .015, variant: 4, size: [.6, .62, .75], color: white}
      - {category: printer, on: office_cupboard_unit, variant: 1}
      - {category: stapler, on: office_cupboard_unit/cupboard, at: [-.18, -.13], variant: 2}
      - {category: scissors, on: office_cupboard_unit/cupboard, at: [.05, -.1], yaw: -20}
      - {category: water_cooler, wall: west, along: .24, gap: .015}
      - {category: coat_rack, wall: west, along: 5, gap: .005, height: .8, variant: 6}
      - {category: plant, wall: west, along: 2.25, gap: .05, variant: 3}
      - {category: plant, wall: east, along: 4.75, gap: .05, variant: 4}
      - {category: bin, wall: west, along: 2.65, gap: .03, variant: 6}
      - {category: whiteboard, wall: east, along: 1.75, gap: .005, height: 1, variant: 6, size: [1.2, .07, .9]}
      - {category: notice_board, wall: east, along: 3.45, gap: .005, height: 1.25}
      - {category: clock, wall: west, along: 1.55, gap: .005, height: 1.8, variant: 4}
      - {category: picture, wall: south, along: 5.05, gap: .005, height: 1.3, variant: 7}
      - {category: picture, wall: north, along: 3.45, gap: .005, height: 1.3, variant: 8}
      - {category: fire_extinguisher, wall: south, along: 2.05, gap: .04, variant: 2}
      - {category: socket, wall: east, along: .65, gap: .005, height: .4, variant: 2}

  kitchen:
    outline: [[4.1, 6.9], [4.1, 10.2], [0, 10.2], [0, 6.9]]
    floor: tiles e4e6dc
    walls: matt e0ebdc
    lights: [[2.05, 8.55]]
    facings:
      - {wall: north, along: [.2, .8], up: [.9, 1.47], of: metro cfe4d0}
      - {wall: north, along: [.8, 1.6], up: [.9, 1.24], of: metro cfe4d0}
      - {wall: north, along: [1.6, 2.2], up: [.9, 1.47], of: metro cfe4d0}
    things:
      - {category: fridge, name: kitchen_fridge, wall: north, along: 2.55, gap: .015, variant: 3}
      - {category: mushrooms, on: kitchen_fridge, at: [-.14, -.08], yaw: 25}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [-.06, -.08], yaw: 25}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [-.22, -.16], yaw: -10}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [.02, -.13], yaw: -10, variant: 2}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: north, along: 1.9, gap: .015, variant: 1, size: [.6, .62, .9], color: white}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 3}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [.05, .05], yaw: 10, variant: 3}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.1, .06], yaw: -10, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit, wall: north, along: 1.9, gap: .005, height: 1.47, size: [.6, .36, .68], color: white}
      - {category: cup_and_saucer, on: kitchen_wall_unit/left_cupboard, at: [0, -.02], yaw: -10, variant: 3}
      - {category: mug, on: kitchen_wall_unit/right_cupboard, at: [0, -.03], yaw: 25, variant: 1}
      - {category: sink_unit, name: kitchen_sink_unit, wall: north, along: 1.2, gap: .015, variant: 2, size: [.8, .62, 1.26], color: white}
      - {category: spray_bottle, on: kitchen_sink_unit/left_cupboard, at: [-.08, -.18], yaw: 10, variant: 1}
      - {category: sponge, on: kitchen_sink_unit/left_cupboard, at: [.11, -.12], variant: 1}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: north, along: .5, gap: .015, variant: 4, size: [.6, .62, .9], color: white}
      - {category: microwave, on: kitchen_cupboard_unit, at: [0, .08]}
      - {category: snack_box, on: kitchen_cupboard_unit/cupboard, at: [-.03, -.12], yaw: 10}
      - {category: jar, on: kitchen_cupboard_unit/shelf_1, at: [-.06, -.12]}
      - {category: flour_bag, on: kitchen_cupboard_unit/shelf_1, at: [.1, -.18], yaw: 10, variant: 2}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: north, along: .5, gap: .005, height: 1.47, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit2/left_cupboard, at: [-.01, -.05], variant: 2}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [-.01, -.05], yaw: -20}
      - {category: socket, wall: north, along: .5, gap: .005, height: 1.22, variant: 3}
      - {category: bin, wall: east, along: 7.25, gap: .03, variant: 7}
      - {category: recycling_bin, wall: west, along: 7.35, gap: .04, variant: 5, size: [.46, .34, .38]}
      - {category: wall_shelf, name: kitchen_wall_shelf, wall: east, along: 8.45, gap: .005, height: 1.56}
      - {category: jar, on: kitchen_wall_shelf, at: [.15, .01], yaw: -10, variant: 3}
      - {category: spice_jar, on: kitchen_wall_shelf, at: [-.44, 0], yaw: 10, variant: 2}
      - {category: herb_pot, on: kitchen_wall_shelf, at: [-.16, 0], yaw: 10, variant: 1}
      - {category: bowl, on: kitchen_wall_shelf, at: [.43, 0], yaw: -10, variant: 2}
      - {category: clock, wall: south, along: .75, gap: .005, height: 1.8, variant: 5}
      - {category: plant, wall: north, along: 3.769, gap: .05, variant: 5}

  toilet:
    kind: bathroom
    outline: [[6.1, 6.9], [6.1, 10.2], [4.1, 10.2], [4.1, 6.9]]
    floor: tiles b0bcb0
    walls: matt eef3ee
    lights: [[5.1, 8.55]]
    facings:
      - {wall: east, along: [6.9, 10.2], up: [.1, 1.3], of: metro cfe4d0}
      - {wall: north, along: [4.1, 6.1], up: [.1, 1.3], of: metro cfe4d0}
      - {wall: south, along: [4.1, 6.1], up: [.1, 1.3], of: metro cfe4d0}
      - {wall: west, along: [6.9, 10.2], up: [.1, 1.3], of: metro cfe4d0}
    things:
      - {category: toilet, wall: east, along: 8.85, gap: .015, variant: 6}
      - {category: toilet_roll, wall: east, along: 8.51, gap: .05, variant: 6}
      - {category: washbasin, wall: west, along: 8.55, gap: .015, variant: 1}
      - {category: wall_shelf, name: toilet_wall_shelf, wall: west, along: 8.55, gap: .005, height: 1.08, variant: 1, size: [.6, .13, .15]}
      - {category: soap_dispenser, on: toilet_wall_shelf, at: [.23, 0]}
      - {category: mirror, wall: west, along: 8.55, gap: .005, height: 1.45, size: [.6, .03, .66]}
      - {category: towel_rail, wall: east, along: 8.05, gap: .005, height: .7, color: green}
      - {category: bin, wall: north, along: 4.326, gap: .03, variant: 8}
      - {category: plant, wall: east, along: 9.75, gap: .05, variant: 6}
      - {category: picture, wall: east, along: 8.95, gap: .005, height: 1.3, variant: 9}
