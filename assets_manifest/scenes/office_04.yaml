# Generated: office, seed 4 (plan small_office, style slate).
format: 1
kind: office
height: 2.7
start: [.71, 1.3, 0]

doorways:
  - {at: [6.9, 1.4], door: door, name: toilet_door, into: toilet, hinge: right, opened: true}
  - {at: [6.9, 4.2], width: 1.2}
  - {at: [0, 1.3], width: .96, door: front_door, name: front_door, into: office, color: blue}

windows:
  - {at: [3.45, 6.3], width: 1.8, up: [.95, 2.3]}
  - {at: [3.45, 0], width: 1.8, up: [.95, 2.3]}
  - {at: [0, 3.15], width: 1.8, up: [.95, 2.3]}
  - {at: [10.2, 4.2], width: .9, up: [1.1, 2.1]}
  - {at: [10.2, 1.05], width: .9, up: [1.4, 2.1]}

rooms:
  office:
    outline: [[6.9, 0], [6.9, 6.3], [0, 6.3], [0, 0]]
    floor: fabric 858d98
    walls: matt eef0f2
    lights: [[1.73, 1.57], [1.73, 4.72], [5.17, 1.57], [5.17, 4.72]]
    things:
      - {category: mat, wall: west, along: 1.3, gap: .15, variant: 2}
      - {category: desk, name: office_desk, at: [3.805, 1.95], yaw: 90, variant: 7, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk, variant: 2}
      - {category: takeaway_cup, on: office_desk, at: [.42, -.07], yaw: 10, variant: 1}
      - {category: mug, on: office_desk, at: [-.57, -.06], variant: 3}
      - {category: pen_pot, on: office_desk, at: [.59, .11], variant: 2}
      - {category: stapler, on: office_desk/middle_drawer, at: [.05, .12], variant: 1}
      - {category: office_chair, at: [4.559, 1.7], yaw: -90, variant: 4, color: black}
      - {category: desk, name: office_desk2, at: [3.085, 1.95], yaw: -90, variant: 7, size: [1.4, .7, .74]}
      - {category: laptop, on: office_desk2, variant: 2}
      - {category: desk_lamp, on: office_desk2, at: [-.48, .2], variant: 3}
      - {category: desk_phone, on: office_desk2, at: [.43, .12], yaw: 10, variant: 2}
      - {category: takeaway_cup, on: office_desk2, at: [-.6, 0], yaw: -20, variant: 2}
      - {category: pen, on: office_desk2/bottom_drawer, at: [-.08, .12], yaw: -10, variant: 3}
      - {category: office_chair, at: [2.331, 2.2], yaw: 90, variant: 4, color: black}
      - {category: desk, name: office_desk3, at: [3.805, 4.35], yaw: 90, variant: 7, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk3, variant: 3}
      - {category: pen_pot, on: office_desk3, at: [-.58, -.02], yaw: 10, variant: 1}
      - {category: calculator, on: office_desk3, at: [.55, .03], yaw: 10, variant: 3}
      - {category: scissors, on: office_desk3/top_drawer, at: [.04, .08], yaw: 10, variant: 3}
      - {category: office_chair, at: [4.559, 4.1], yaw: -90, variant: 4, color: black}
      - {category: desk, name: office_desk4, at: [3.085, 4.35], yaw: -90, variant: 7, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk4}
      - {category: pen_pot, on: office_desk4, at: [.58, .18], yaw: 10, variant: 3}
      - {category: takeaway_cup, on: office_desk4, at: [-.47, .03], yaw: -20, variant: 2}
      - {category: tape, on: office_desk4/top_drawer, at: [-.09, .09], variant: 1}
      - {category: scissors, on: office_desk4/bottom_drawer, at: [-.04, .06], yaw: 25, variant: 2}
      - {category: office_chair, at: [2.331, 4.6], yaw: 90, variant: 4, color: black}
      - {category: radiator, wall: north, along: 3.45, gap: .01, variant: 5}
      - {category: radiator, wall: south, along: 3.45, gap: .01, variant: 6}
      - {category: radiator, wall: west, along: 3.15, gap: .01, variant: 7}
      - {category: filing_cabinet, name: office_filing_cabinet, wall: south, along: .605, gap: .015, variant: 3, color: white}
      - {category: pen_pot, on: office_filing_cabinet, at: [.09, .13], yaw: 10, variant: 2}
      - {category: filing_cabinet, name: office_filing_cabinet2, wall: south, along: 1.095, gap: .015, variant: 3, color: white}
      - {category: pencil, on: office_filing_cabinet2/top_drawer, at: [-.02, .14], variant: 2}
      - {category: bookshelf, name: office_bookshelf, wall: south, along: 5.45, gap: .015, variant: 5}
      - {category: book_row, on: office_bookshelf/shelf_1, at: [.02, -.01], variant: 2}
      - {category: herb_pot, on: office_bookshelf/shelf_3, at: [.03, -.02], variant: 1}
      - {category: book_row, on: office_bookshelf/shelf_4, at: [0, -.02], variant: 3}
      - {category: cupboard_unit, name: office_cupboard_unit, wall: north, along: .75, gap: .015, variant: 2, size: [.6, .62, .75], color: white}
      - {category: printer, on: office_cupboard_unit, variant: 2}
      - {category: envelope, on: office_cupboard_unit/cupboard, at: [-.03, -.12], yaw: -20, variant: 3}
      - {category: water_cooler, wall: south, along: 6.66, gap: .015, variant: 5}
      - {category: coat_rack, wall: south, along: 1.88, gap: .005, height: .8, variant: 7}
      - {category: plant, wall: north, along: 6.524, gap: .05}
      - {category: plant, wall: south, along: 6.15, gap: .05, variant: 1}
      - {category: plant, wall: north, along: 1.55, gap: .05, variant: 2}
      - {category: bin, wall: north, along: 6.05, gap: .03, variant: 2}
      - {category: whiteboard, wall: east, along: 2.75, gap: .005, height: 1, size: [1.2, .07, .9]}
      - {category: notice_board, wall: west, along: 5.15, gap: .005, height: 1.25, variant: 5}
      - {category: clock, wall: north, along: 5.35, gap: .005, height: 1.8, variant: 4}
      - {category: flower_picture, wall: north, along: .65, gap: .005, height: 1.3, variant: 2}
      - {category: picture, wall: south, along: .75, gap: .005, height: 1.3, variant: 2}
      - {category: flower_picture, wall: east, along: 5.15, gap: .005, height: 1.3, variant: 3}
      - {category: fire_extinguisher, wall: west, along: 2.037, gap: .04, variant: 4}
      - {category: socket, wall: north, along: 4.85, gap: .005, height: .4, variant: 6}

  kitchen:
    outline: [[10.2, 2.1], [10.2, 6.3], [6.9, 6.3], [6.9, 2.1]]
    floor: tiles d6d8da
    walls: matt dde5ee
    lights: [[8.55, 4.2]]
    facings:
      - {wall: south, along: [7.8, 8.4], up: [.9, 1.47], of: metro}
      - {wall: south, along: [8.4, 9.2], up: [.9, 1.24], of: metro}
      - {wall: south, along: [9.2, 9.8], up: [.9, 1.47], of: metro}
    things:
      - {category: fridge, name: kitchen_fridge, wall: south, along: 7.45, gap: .015, variant: 6}
      - {category: grapes, on: kitchen_fridge, at: [.04, -.12], variant: 2}
      - {category: onion, on: kitchen_fridge, at: [-.2, -.15], yaw: -10, variant: 1}
      - {category: carton, on: kitchen_fridge/shelf_1, at: [0, -.09], yaw: 25}
      - {category: sausages, on: kitchen_fridge/shelf_1, at: [-.17, -.1], yaw: -10}
      - {category: carton, on: kitchen_fridge/shelf_2, at: [.14, -.11], yaw: -20, variant: 2}
      - {category: drinks_can, on: kitchen_fridge/shelf_2, at: [-.18, -.13], variant: 1}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: south, along: 8.1, gap: .015, variant: 1, size: [.6, .62, .9], color: white}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [-.09, .03], yaw: -20, variant: 2}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.08, .04], yaw: 25}
      - {category: wall_unit, name: kitchen_wall_unit, wall: south, along: 8.1, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit/left_cupboard, at: [.02, -.05], yaw: 10, variant: 2}
      - {category: glass, on: kitchen_wall_unit/right_cupboard, at: [.03, -.04], yaw: -10, variant: 2}
      - {category: sink_unit, name: kitchen_sink_unit, wall: south, along: 8.8, gap: .015, variant: 4, size: [.8, .62, 1.26], color: white}
      - {category: bleach, on: kitchen_sink_unit/left_cupboard, at: [.02, -.1]}
      - {category: mat, at: [8.8, 3.095], variant: 3, color: grey}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: south, along: 9.5, gap: .015, variant: 2, size: [.6, .62, .9], color: white}
      - {category: microwave, on: kitchen_cupboard_unit, at: [0, .08], variant: 1}
      - {category: jar, on: kitchen_cupboard_unit/cupboard, at: [-.2, -.11], yaw: -10, variant: 3}
      - {category: bottle, on: kitchen_cupboard_unit/cupboard, at: [.2, -.19], variant: 3}
      - {category: crisp_packet, on: kitchen_cupboard_unit/shelf_1, at: [.04, -.14], yaw: 25, variant: 3}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: south, along: 9.5, gap: .005, height: 1.47, variant: 5, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit2/left_cupboard, at: [-.02, -.04], yaw: -20}
      - {category: cup_and_saucer, on: kitchen_wall_unit2/right_cupboard, at: [.01, -.03], yaw: -20, variant: 2}
      - {category: socket, wall: south, along: 9.5, gap: .005, height: 1.22, variant: 7}
      - {category: cafe_table, name: kitchen_cafe_table, wall: east, along: 4.8, gap: .15, variant: 5, color: black}
      - {category: mug, on: kitchen_cafe_table, at: [.15, .15], variant: 2}
      - {category: glass, on: kitchen_cafe_table, at: [-.05, -.1], variant: 1}
      - {category: doughnut, on: kitchen_cafe_table, at: [-.16, -.11], yaw: -10, variant: 3}
      - {category: chair, at: [9.63, 5.429], variant: 5, color: black}
      - {category: chair, at: [9.63, 4.171], yaw: 180, variant: 5, color: black}
      - {category: bin, wall: west, along: 6, gap: .03, variant: 3}
      - {category: recycling_bin, wall: north, along: 8.35, gap: .04, variant: 5, size: [.46, .34, .38]}
      - {category: clock, wall: north, along: 8.15, gap: .005, height: 1.8, variant: 5}
      - {category: plant, wall: west, along: 5.3, gap: .05, variant: 3}

  toilet:
    kind: bathroom
    outline: [[10.2, 0], [10.2, 2.1], [6.9, 2.1], [6.9, 0]]
    floor: tiles 9aa4ac
    walls: matt f0f1ee
    lights: [[8.55, 1.05]]
    facings:
      - {wall: east, along: [0, 2.1], up: [.1, 1.3], of: metro}
      - {wall: north, along: [6.9, 10.2], up: [.1, 1.3], of: metro}
      - {wall: south, along: [6.9, 10.2], up: [.1, 1.3], of: metro}
      - {wall: west, along: [0, 2.1], up: [.1, 1.3], of: metro}
    things:
      - {category: toilet, wall: north, along: 9.05, gap: .015, variant: 4}
      - {category: toilet_roll, wall: north, along: 9.39, gap: .05, variant: 5}
      - {category: washbasin, wall: south, along: 8.55, gap: .015, variant: 3}
      - {category: wall_shelf, name: toilet_wall_shelf, wall: south, along: 8.55, gap: .005, height: 1.08, variant: 3, size: [.6, .13, .15]}
      - {category: soap_dispenser, on: toilet_wall_shelf, at: [.23, 0], variant: 3}
      - {category: mirror, wall: south, along: 8.55, gap: .005, height: 1.45, variant: 4, size: [.6, .03, .66]}
      - {category: towel_rail, wall: east, along: .55, gap: .005, height: .7, variant: 5, color: blue}
      - {category: bin, wall: south, along: 7.126, gap: .03, variant: 4}
      - {category: flower_picture, wall: north, along: 9.05, gap: .005, height: 1.3, variant: 4}
