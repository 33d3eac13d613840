# Things with mounts. A kit's base is drawn as it stands when finished, and its parts as they lie
# when loose; a mount turns a part into place.

socket:
  names: [wall socket, power socket, outlet]
  behavior: wall_socket
  can: [socket]
  colors: [white]
  mounts:
    - {name: left, connector: plug, at: [-.037, -.006, .043], way_out: [0, -1, 0]}
    - {name: right, connector: plug, at: [.037, -.006, .043], way_out: [0, -1, 0]}
  shapes:
    - {box: [.156, .01, .086], round: .004, at: [0, .001, 0], of: plastic main}
    - {cylinder: [.023, .001], sides: 20, turn: [90, 0, 0], at: [.037, -.004, .043], mirror: x, of: plastic cfcec8}
    - {cylinder: [.0035, .001], sides: 8, turn: [90, 0, 0], count: 2, at: [.0275+i*.019, -.005, .043], mirror: x, of: matt 1b1b1f}

table_top:
  names: [flat-pack table, little table]
  behavior: null
  can: [support, push]
  has_front: false
  colors: [green, white, red]
  palette: muted
  surface: {at: [0, 0, .032], size: [.38, .38], headroom: .8}
  mounts:
    - &leg {name: front_left, connector: leg_bolt, at: [-.19, -.172, -.21], turn: [0, 90, 0], way_out: [0, 0, -1]}
    - {<<: *leg, name: front_right, at: [.19, -.172, -.21]}
    - {<<: *leg, name: back_left, at: [-.19, .208, -.21]}
    - {<<: *leg, name: back_right, at: [.19, .208, -.21]}
    - name: shelf
      connector: leg_notches
      at: [0, 0, -.29]
      way_out: [0, 0, -1]
      after: &legs [front_left, front_right, back_left, back_right]
      covers: *legs
  shapes:
    - {box: [.42, .42, .032], solid: true}
    - {box: [.42, .42, .022], round: .006, at: [0, 0, .01], of: paint main}
    - {box: [.416, .416, .009], at: [0, 0, .002], of: birch}
    - {box: [.03, .03, .002], at: [.19, .19, .0005], mirror: xy, of: steel}
    - {cylinder: [.007, .001], at: [.19, .19, 0], mirror: xy, of: matt 1b1b1f}

table_leg:
  names: [leg, wooden leg]
  behavior: null
  can: [grab]
  connector: leg_bolt
  has_front: false
  colors: [brown]
  shapes:
    - {box: [.036, .42, .036], round: .006, of: oak, solid: true}
    - {cylinder: [.005, .016], turn: [-90, 0, 0], at: [0, .209, .018], of: steel}
    - {box: [.03, .001, .03], at: [0, -.2098, .003], of: fabric 55565a}

table_shelf:
  noun: notched board
  names: [table shelf, brace, notched panel, board]
  behavior: null
  can: [grab, support]
  connector: leg_notches
  has_front: false
  colors: [green, white, red]
  palette: muted
  surface: {at: [0, 0, .016], size: [.33, .33], headroom: .27}
  shapes:
    - {box: [.416, .342, .016], solid: true}
    - {box: [.342, .416, .016], solid: true}
    - extrude: [[-.171, -.208], [.171, -.208], [.171, -.171], [.208, -.171], [.208, .171], [.171, .171],
                [.171, .208], [-.171, .208], [-.171, .171], [-.208, .171], [-.208, -.171], [-.171, -.171]]
      thick: .016
      of: paint main

bookcase_frame:
  names: [flat-pack bookcase, little bookcase]
  behavior: null
  can: [support, push]
  colors: [blue, yellow, white]
  palette: muted
  surface: {at: [0, -.008, .05], size: [.41, .2], headroom: .27}
  mounts:
    - &side {name: left, connector: side_dowels, at: [-.212, -.008, .345], turn: [0, 0, -90], way_out: [0, -1, 0]}
    - {<<: *side, name: right, at: [.212, -.008, .345], turn: [0, 0, 90]}
    - {name: shelf, connector: shelf_pins, at: [0, -.008, .335], way_out: [0, -1, 0], after: [left, right]}
    - {name: top, connector: top_cams, at: [0, 0, .64], after: [left, right, shelf], covers: [left, right, shelf]}
  shapes:
    - {box: [.46, .016, .59], at: [0, .112, .05], of: paint main, solid: true}
    - {box: [.46, .24, .05], round: .003, of: birch, solid: true}
    - {cylinder: [.004, .001], sides: 8, turn: [90, 0, 0], count: 3, at: [.221, .104, .145+i*.2], mirror: x, of: matt 1b1b1f}

bookcase_side:
  noun: side panel
  names: [bookcase side, wooden panel, board]
  behavior: null
  can: [grab]
  connector: side_dowels
  has_front: false
  colors: [white]
  shapes:
    - {box: [.59, .224, .018], round: .002, of: birch, solid: true}
    - {cylinder: [.006, .0006], sides: 10, at: [0, .07, .018], mirror: y, of: steel}
    - {cylinder: [.004, .0004], sides: 6, count: 6, at: [.05+i*.04, .07, .018], mirror: xy, of: matt 4a3c2c}

bookcase_shelf:
  noun: middle panel
  names: [bookcase shelf, middle shelf, wooden panel, board]
  behavior: null
  can: [grab, support]
  connector: shelf_pins
  has_front: false
  colors: [white]
  surface: {at: [0, 0, .018], size: [.41, .2], headroom: .28}
  shapes:
    - {box: [.422, .224, .018], solid: true}
    - {box: [.422, .224, .0174], round: .002, of: birch}
    - {cylinder: [.01, .001], at: [.18, .07, .017], mirror: xy, of: steel 8c9098}

bookcase_top:
  noun: top panel
  names: [bookcase top, wooden panel, board]
  behavior: null
  can: [grab, support]
  connector: top_cams
  has_front: false
  colors: [brown]
  surface: {at: [0, 0, .022], size: [.44, .22], headroom: .8}
  shapes:
    - {box: [.46, .24, .022], solid: true}
    - {box: [.46, .24, .0214], round: .005, of: walnut}
    - {cylinder: [.008, .001], at: [.212, .07, .021], mirror: xy, of: steel 8c9098}
