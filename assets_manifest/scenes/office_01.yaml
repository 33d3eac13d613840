# Generated: office, seed 1 (plan open_office, style slate).
format: 1
kind: office
height: 2.8
start: [5.7, 8.09, 270]

doorways:
  - {at: [4.4, 4.5], door: door, name: meeting_room_door, into: meeting_room}
  - {at: [4.4, 7], width: 1.2}
  - {at: [5.7, 8.8], width: .96, door: front_door, name: front_door, into: office, color: green}

windows:
  - {at: [12.7, 4.4], width: 1.8, up: [.95, 2.3]}
  - {at: [8.55, 0], width: 1.8, up: [.95, 2.3]}
  - {at: [0, 2.6], width: 1.8, up: [.95, 2.3]}
  - {at: [1.95, 8.8], width: .6, up: [1.3, 2.15]}
  - {at: [0, 7], width: .9, up: [1.1, 2.1]}

rooms:
  office:
    outline: [[12.7, 0], [12.7, 8.8], [4.4, 8.8], [4.4, 0]]
    floor: fabric 858d98
    walls: matt dde5ee
    lights: [[6.47, 2.2], [6.47, 6.6], [10.62, 2.2], [10.62, 6.6]]
    brightness: 1.2
    things:
      - {category: mat, wall: north, along: 5.7, gap: .15, variant: 2}
      - {category: desk, name: office_desk, at: [6.75, 2.095], variant: 4, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk}
      - {category: notebook, on: office_desk, at: [.51, .12], yaw: -20}
      - {category: mug, on: office_desk, at: [.54, -.14], yaw: 25, variant: 3}
      - {category: stapler, on: office_desk, at: [-.55, -.02], yaw: 25, variant: 2}
      - {category: ruler, on: office_desk/top_drawer, at: [0, .1], yaw: 10, variant: 3}
      - {category: envelope, on: office_desk/middle_drawer, at: [.02, .07], yaw: -10}
      - {category: envelope, on: office_desk/bottom_drawer, at: [0, .06], variant: 3}
      - {category: office_chair, at: [6.5, 1.341], yaw: 180, variant: 1, color: black}
      - {category: desk, name: office_desk2, at: [6.75, 2.815], yaw: 180, variant: 4, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk2, variant: 1}
      - {category: mug, on: office_desk2, at: [-.49, .19], yaw: -10}
      - {category: pen_pot, on: office_desk2, at: [-.52, -.08], variant: 3}
      - {category: pencil, on: office_desk2/top_drawer, at: [.04, .11], yaw: -20, variant: 3}
      - {category: stapler, on: office_desk2/middle_drawer, at: [.05, .12], variant: 2}
      - {category: office_chair, at: [7, 3.569], variant: 1, color: black}
      - {category: desk, name: office_desk3, at: [9.15, 2.095], variant: 4, size: [1.4, .7, .74]}
      - {category: laptop, on: office_desk3, variant: 3}
      - {category: pen_pot, on: office_desk3, at: [.26, .19], yaw: 10, variant: 2}
      - {category: sticky_note, on: office_desk3, at: [-.31, -.09], variant: 2}
      - {category: herb_pot, on: office_desk3, at: [.51, .11], yaw: 10}
      - {category: scissors, on: office_desk3/bottom_drawer, at: [.05, .1], variant: 1}
      - {category: office_chair, at: [8.9, 1.341], yaw: 180, variant: 1, color: black}
      - {category: desk, name: office_desk4, at: [9.15, 2.815], yaw: 180, variant: 4, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk4, variant: 3}
      - {category: pen_pot, on: office_desk4, at: [.56, 0], variant: 2}
      - {category: sticky_note, on: office_desk4, at: [-.44, 0], yaw: 25, variant: 1}
      - {category: tape, on: office_desk4/bottom_drawer, at: [-.03, .09], yaw: 10}
      - {category: office_chair, at: [9.4, 3.569], variant: 1, color: black}
      - {category: desk, name: office_desk5, at: [11.55, 2.095], variant: 4, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk5, variant: 1}
      - {category: calculator, on: office_desk5, at: [.5, .13], yaw: -20, variant: 2}
      - {category: sticky_note, on: office_desk5, at: [-.46, .2], variant: 3}
      - {category: pen, on: office_desk5/bottom_drawer, at: [-.06, .13], variant: 2}
      - {category: office_chair, at: [11.3, 1.341], yaw: 180, variant: 1, color: black}
      - {category: desk, name: office_desk6, at: [11.55, 2.815], yaw: 180, variant: 4, size: [1.4, .7, .74]}
      - {category: laptop, on: office_desk6, variant: 1}
      - {category: pen_pot, on: office_desk6, at: [-.38, -.07], variant: 2}
      - {category: desk_phone, on: office_desk6, at: [.33, .03], yaw: -10, variant: 2}
      - {category: calculator, on: office_desk6, at: [-.24, .01], yaw: -10, variant: 3}
      - {category: ruler, on: office_desk6/top_drawer, at: [0, .1], yaw: 10, variant: 2}
      - {category: office_chair, at: [11.8, 3.569], variant: 1, color: black}
      - {category: desk, name: office_desk7, at: [6.75, 5.995], variant: 4, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk7}
      - {category: sticky_note, on: office_desk7, at: [-.51, -.14], variant: 1}
      - {category: pen_pot, on: office_desk7, at: [.59, -.11]}
      - {category: calculator, on: office_desk7, at: [.45, .1], yaw: 10}
      - {category: tape, on: office_desk7/bottom_drawer, at: [.05, .09], yaw: -10, variant: 2}
      - {category: office_chair, at: [6.5, 5.241], yaw: 180, variant: 1, color: black}
      - {category: desk, name: office_desk8, at: [6.75, 6.715], yaw: 180, variant: 4, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk8, variant: 2}
      - {category: takeaway_cup, on: office_desk8, at: [.55, .17], yaw: 25, variant: 1}
      - {category: herb_pot, on: office_desk8, at: [-.49, 0], yaw: 25}
      - {category: scissors, on: office_desk8/top_drawer, at: [-.01, .08], yaw: 10}
      - {category: envelope, on: office_desk8/middle_drawer, at: [0, .04], yaw: 10, variant: 1}
      - {category: stapler, on: office_desk8/bottom_drawer, at: [.04, .1], yaw: -20, variant: 1}
      - {category: office_chair, at: [7, 7.469], variant: 1, color: black}
      - {category: desk, name: office_desk9, at: [9.15, 5.995], variant: 4, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk9, variant: 1}
      - {category: sticky_note, on: office_desk9, at: [-.45, .07], variant: 2}
      - {category: desk_phone, on: office_desk9, at: [.53, -.04]}
      - {category: pen, on: office_desk9/top_drawer, at: [.04, .1], yaw: 25, variant: 3}
      - {category: pencil, on: office_desk9/bottom_drawer, at: [.02, .12], yaw: 10, variant: 2}
      - {category: office_chair, at: [8.9, 5.241], yaw: 180, variant: 1, color: black}
      - {category: desk, name: office_desk10, at: [9.15, 6.715], yaw: 180, variant: 4, size: [1.4, .7, .74]}
      - {category: laptop, on: office_desk10, variant: 3}
      - {category: desk_lamp, on: office_desk10, at: [-.48, .2], variant: 1}
      - {category: mug, on: office_desk10, at: [.36, .04], yaw: 10, variant: 3}
      - {category: sticky_note, on: office_desk10, at: [-.46, -.12], yaw: 25, variant: 1}
      - {category: pen_pot, on: office_desk10, at: [.43, .21], variant: 2}
      - {category: ruler, on: office_desk10/top_drawer, at: [0, .1], yaw: 10}
      - {category: stapler, on: office_desk10/middle_drawer, at: [0, .12], variant: 2}
      - {category: envelope, on: office_desk10/bottom_drawer, at: [0, .06], variant: 3}
      - {category: office_chair, at: [9.4, 7.469], variant: 1, color: black}
      - {category: desk, name: office_desk11, at: [11.55, 5.995], variant: 4, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk11, variant: 2}
      - {category: calculator, on: office_desk11, at: [-.46, -.12], variant: 2}
      - {category: pencil, on: office_desk11/top_drawer, at: [-.02, .14], variant: 2}
      - {category: ruler, on: office_desk11/middle_drawer, at: [0, .12], variant: 1}
      - {category: office_chair, at: [11.3, 5.241], yaw: 180, variant: 1, color: black}
      - {category: desk, name: office_desk12, at: [11.55, 6.715], yaw: 180, variant: 4, size: [1.4, .7, .74]}
      - {category: desktop_computer, on: office_desk12, variant: 3}
      - {category: desk_phone, on: office_desk12, at: [-.48, -.07], variant: 2}
      - {category: notebook, on: office_desk12, at: [.53, -.1], yaw: 10}
      - {category: pen_pot, on: office_desk12, at: [-.44, .15], yaw: -20, variant: 2}
      - {category: scissors, on: office_desk12/top_drawer, at: [-.04, .06], yaw: 25, variant: 1}
      - {category: office_chair, at: [11.8, 7.469], variant: 1, color: black}
      - {category: radiator, wall: east, along: 4.4, gap: .01, variant: 5}
      - {category: radiator, wall: south, along: 8.55, gap: .01, variant: 6}
      - {category: filing_cabinet, name: office_filing_cabinet, wall: south, along: 5.695, gap: .015, variant: 3, color: white}
      - {category: calculator, on: office_filing_cabinet, at: [-.07, .06], variant: 3}
      - {category: pencil, on: office_filing_cabinet/middle_drawer, at: [.07, .14], variant: 1}
      - {category: pen, on: office_filing_cabinet/bottom_drawer, at: [-.08, .13], variant: 3}
      - {category: filing_cabinet, name: office_filing_cabinet2, wall: south, along: 5.205, gap: .015, variant: 3, color: white}
      - {category: scissors, on: office_filing_cabinet2/middle_drawer, at: [-.02, .1], variant: 2}
      - {category: filing_cabinet, wall: north, along: 8.495, gap: .015, variant: 3, color: white}
      - {category: filing_cabinet, name: office_filing_cabinet3, wall: north, along: 8.005, gap: .015, variant: 3, color: white}
      - {category: tape, on: office_filing_cabinet3/top_drawer, at: [-.05, .09]}
      - {category: scissors, on: office_filing_cabinet3/bottom_drawer, at: [-.02, .07], yaw: -20, variant: 3}
      - {category: bookshelf, name: office_bookshelf, wall: west, along: 8.29, gap: .015, variant: 6}
      - {category: book_row, on: office_bookshelf/shelf_1, at: [.01, -.01]}
      - {category: notebook, on: office_bookshelf/shelf_3, at: [-.04, -.01], variant: 3}
      - {category: pen_pot, on: office_bookshelf/shelf_3, at: [.12, -.04], yaw: 10}
      - {category: book_row, on: office_bookshelf/shelf_4, at: [-.08, -.02], variant: 1}
      - {category: bookshelf, name: office_bookshelf2, wall: west, along: 1.6, gap: .015, variant: 6}
      - {category: book_row, on: office_bookshelf2/shelf_1, at: [.05, -.03], variant: 2}
      - {category: calculator, on: office_bookshelf2/shelf_3, at: [.06, -.03], variant: 2}
      - {category: book_row, on: office_bookshelf2/shelf_4, at: [.02, -.02], variant: 2}
      - {category: cupboard_unit, name: office_cupboard_unit, wall: west, along: 3.6, gap: .015, variant: 7, size: [.6, .62, .75], color: white}
      - {category: printer, on: office_cupboard_unit}
      - {category: tape, on: office_cupboard_unit/cupboard, at: [.12, -.15], variant: 2}
      - {category: stapler, on: office_cupboard_unit/cupboard, at: [-.08, -.14], yaw: 10, variant: 1}
      - {category: water_cooler, wall: north, along: 12.46, gap: .015, variant: 7}
      - {category: coat_rack, wall: north, along: 6.85, gap: .005, height: .8}
      - {category: plant, wall: east, along: .376, gap: .05, variant: 2}
      - {category: plant, wall: north, along: 10.65, gap: .05, variant: 3}
      - {category: plant, wall: west, along: 2.4, gap: .05, variant: 4}
      - {category: bin, wall: north, along: 12.15, gap: .03, variant: 6}
      - {category: whiteboard, wall: north, along: 9.55, gap: .005, height: 1, variant: 1, size: [1.5, .07, 1]}
      - {category: notice_board, wall: south, along: 5.95, gap: .005, height: 1.25, variant: 5}
      - {category: clock, wall: east, along: 1.9, gap: .005, height: 1.8, variant: 7}
      - {category: flower_picture, wall: east, along: 6.7, gap: .005, height: 1.3, variant: 2}
      - {category: picture, wall: south, along: 10.75, gap: .005, height: 1.3, variant: 4}
      - {category: fire_extinguisher, wall: north, along: 7.513, gap: .04}
      - {category: socket, wall: north, along: 11.25, gap: .005, height: .4, variant: 3}

  meeting_room:
    outline: [[4.4, 0], [4.4, 5.2], [0, 5.2], [0, 0]]
    floor: fabric 858d98
    walls: matt eef0f2
    lights: [[2.2, 2.6]]
    things:
      - {category: meeting_table, name: meeting_room_meeting_table, at: [2.195, 2.6], yaw: 90, variant: 3}
      - {category: herb_pot, on: meeting_room_meeting_table, variant: 3}
      - {category: cup_and_saucer, on: meeting_room_meeting_table, at: [-.73, -.32], variant: 2}
      - {category: glass, on: meeting_room_meeting_table, at: [.23, -.35]}
      - {category: mug, on: meeting_room_meeting_table, at: [-.29, .39]}
      - {category: paper_sheet, on: meeting_room_meeting_table, at: [.65, -.25], variant: 2}
      - {category: pen, on: meeting_room_meeting_table, at: [-.53, .42]}
      - {category: chair, at: [3.014, 2.15], yaw: -90, variant: 5, color: black}
      - {category: chair, at: [3.014, 3.05], yaw: -90, variant: 5, color: black}
      - {category: chair, at: [1.376, 2.15], yaw: 90, variant: 5, color: black}
      - {category: chair, at: [1.376, 3.05], yaw: 90, variant: 5, color: black}
      - {category: chair, at: [2.195, 1.131], yaw: 180, variant: 5, color: black}
      - {category: chair, at: [2.195, 4.069], variant: 5, color: black}
      - {category: whiteboard, wall: south, along: 1.7, gap: .005, height: 1, variant: 2, size: [1.2, .07, .9]}
      - {category: radiator, wall: west, along: 2.6, gap: .01, variant: 7}
      - {category: sideboard, name: meeting_room_sideboard, wall: west, along: 1, gap: .015, variant: 6}
      - {category: candle, on: meeting_room_sideboard, at: [-.54, .03], variant: 3}
      - {category: camera, on: meeting_room_sideboard, at: [.37, .09], yaw: -10, variant: 3}
      - {category: vase, on: meeting_room_sideboard, at: [-.31, .08], variant: 2}
      - {category: mixing_bowl, on: meeting_room_sideboard/shelf_1, at: [.02, -.02], variant: 2}
      - {category: bowl, on: meeting_room_sideboard/right_cupboard, at: [.04, -.08]}
      - {category: mirror, wall: west, along: 1, gap: .005, height: 1.35, variant: 7}
      - {category: plant, wall: east, along: .331, gap: .05, variant: 5}
      - {category: clock, wall: north, along: 1.3, gap: .005, height: 1.8, variant: 8}
      - {category: flower_picture, wall: east, along: 1.3, gap: .005, height: 1.3, variant: 3}

  kitchen:
    outline: [[4.4, 5.2], [4.4, 8.8], [0, 8.8], [0, 5.2]]
    floor: tiles d6d8da
    walls: matt dde5ee
    lights: [[2.2, 7]]
    facings:
      - {wall: north, along: [.95, 1.55], up: [.9, 1.47], of: metro}
      - {wall: north, along: [1.55, 2.35], up: [.9, 1.24], of: metro}
      - {wall: north, along: [2.35, 2.95], up: [.9, 1.47], of: metro}
    things:
      - {category: fridge, name: kitchen_fridge, wall: north, along: .6, gap: .015, variant: 6}
      - {category: tomatoes, on: kitchen_fridge, at: [.01, -.08], variant: 2}
      - {category: lemon, on: kitchen_fridge, at: [.2, -.13], yaw: -20, variant: 1}
      - {category: sausages, on: kitchen_fridge/shelf_1, at: [.07, -.08], yaw: 10}
      - {category: eggs, on: kitchen_fridge/shelf_1, at: [-.16, -.09], yaw: -20, variant: 1}
      - {category: bottle, on: kitchen_fridge/shelf_2, at: [.16, -.09]}
      - {category: drawer_unit, name: kitchen_drawer_unit, wall: north, along: 1.25, gap: .015, variant: 3, size: [.6, .62, .9], color: white}
      - {category: kettle, on: kitchen_drawer_unit, at: [-.12, .18], fixed: true, variant: 3}
      - {category: mug, on: kitchen_drawer_unit, at: [.2, -.21], variant: 1}
      - {category: cutlery_tray, on: kitchen_drawer_unit/top_drawer, at: [0, .07], variant: 2}
      - {category: tea_towel, on: kitchen_drawer_unit/middle_drawer, at: [.11, .04], yaw: 25}
      - {category: light_bulb, on: kitchen_drawer_unit/bottom_drawer, at: [-.16, .1], yaw: 10, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit, wall: north, along: 1.25, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: mug, on: kitchen_wall_unit/left_cupboard, at: [.01, -.04], yaw: 10, variant: 1}
      - {category: glass, on: kitchen_wall_unit/right_cupboard, at: [-.02, -.06], yaw: 10, variant: 2}
      - {category: sink_unit, name: kitchen_sink_unit, wall: north, along: 1.95, gap: .015, variant: 2, size: [.8, .62, 1.26], color: white}
      - {category: bleach, on: kitchen_sink_unit/left_cupboard, at: [-.03, -.09], yaw: -20}
      - {category: cupboard_unit, name: kitchen_cupboard_unit, wall: north, along: 2.65, gap: .015, variant: 7, size: [.6, .62, .9], color: white}
      - {category: microwave, on: kitchen_cupboard_unit, at: [0, .08], variant: 1}
      - {category: cereal_box, on: kitchen_cupboard_unit/cupboard, at: [-.06, -.13]}
      - {category: ketchup_bottle, on: kitchen_cupboard_unit/shelf_1, at: [.13, -.15], yaw: -20}
      - {category: tin, on: kitchen_cupboard_unit/shelf_1, at: [-.02, -.17], yaw: 25, variant: 1}
      - {category: wall_unit, name: kitchen_wall_unit2, wall: north, along: 2.65, gap: .005, height: 1.47, variant: 7, size: [.6, .36, .68], color: white}
      - {category: glass, on: kitchen_wall_unit2/left_cupboard, at: [.06, -.07], yaw: -10, variant: 1}
      - {category: mug, on: kitchen_wall_unit2/right_cupboard, at: [0, -.05], yaw: 10, variant: 1}
      - {category: socket, wall: north, along: 2.65, gap: .005, height: 1.22, variant: 4}
      - {category: cafe_table, name: kitchen_cafe_table, wall: south, along: 2.8, gap: .15, variant: 4, color: black}
      - {category: glass, on: kitchen_cafe_table, at: [-.12, .1], yaw: -10}
      - {category: mug, on: kitchen_cafe_table, at: [.09, -.09], variant: 1}
      - {category: croissant, on: kitchen_cafe_table, at: [.07, .1], yaw: 10, variant: 2}
      - {category: chair, at: [3.429, 5.77], yaw: -90, variant: 5, color: black}
      - {category: chair, at: [2.171, 5.77], yaw: 90, variant: 5, color: black}
      - {category: vending_machine, wall: west, along: 6, gap: .015}
      - {category: bin, wall: east, along: 8.5, gap: .03, variant: 7}
      - {category: recycling_bin, wall: west, along: 6.7, gap: .04, variant: 7, size: [.46, .34, .38]}
      - {category: clock, wall: south, along: 2, gap: .005, height: 1.8, variant: 9}
