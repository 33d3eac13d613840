# Things that are sorted, stacked, shelved and locked away.

sorting_tray:
  noun: tray
  names: [sorting tray, letter tray]
  behavior: tray
  can: [contain]
  colors: [blue, red, green, yellow]
  sizes: [[.3, .38, .13], [.22, .2, .13], [.41, .41, .13]]
  surface: {at: [0, -.002, .006], size: [w-.016, d-.02], headroom: .45, relation: inside}
  fields: {label: [In, Out, Pending]}
  art:
    card: [{draw: rect, ink: white}, {field: label, box: [.04, .06, .96, .94], caps_mm: [9, 26], lines: 2}]
  shapes:
    - {box: [w, d, .006], of: plastic light, solid: true}
    - {box: [.005, d, .03], round: .002, at: [w/2-.0025, 0, 0], mirror: x, of: plastic main, solid: true}
    - {box: [w, .005, .03], round: .002, at: [0, .0025-d/2, 0], of: plastic main, solid: true}
    - {box: [w, .006, h], round: .002, at: [0, d/2-.003, 0], of: plastic main, solid: true}
    - {panel: [w-.024, .06], at: [0, d/2-.0066, h-.038], of: card card}

place_card:
  noun: card
  names: [place card, name card]
  behavior: null
  can: [grab]
  colors: [white]
  sizes: [[.12, .03, .064]]
  fields:
    name: [Guest, Reserved]
    back: [Thank you for coming]
  art:
    face:
      - {draw: rect, ink: c8a44c}
      - {draw: rect, box: [.025, .05, .975, .95], ink: fffaf0}
      - {field: name, box: [.07, .14, .93, .86], caps_mm: [9, 22], lines: 1}
    reverse: [{draw: rect, ink: fffaf0}, {field: back, box: [.04, .04, .96, .96], caps_mm: [7, 10], lines: 4}]
  shapes:
    - {box: [w*.5, d, .005], round: .002, of: brass}
    - {box: [w, .002, h-.004], at: [0, 0, .004], of: card main}
    - {panel: [w, h-.005], at: [0, -.0014, h/2+.0025], of: card face}
    - {panel: [w, h-.005], facing: back, at: [0, .0014, h/2+.0025], of: card reverse}

cash_box:
  noun: box
  names: [cash box, lockbox, strongbox]
  behavior: null
  can: [open, contain]
  colors: [red, blue, green, black]
  surface: {at: [0, 0, .02], size: [.2, .14], headroom: .038, relation: inside}
  shapes:
    - {box: [.21, .15, .02], of: matt d8dade, solid: true}
    - {box: [.22, .005, .06], round: .002, at: [0, .0775, 0], mirror: y, of: paint main, solid: true}
    - {box: [.005, .15, .06], at: [.1075, 0, 0], mirror: x, of: paint main, solid: true}
    - {cylinder: [.011, .003], sides: 14, turn: [90, 0, 0], at: [0, -.08, .036], of: steel}
    - {box: [.003, .001, .012], at: [0, -.0833, .03], of: iron}
  joint:
    origin: [0, .082, .06]
    axis: [-1, 0, 0]
    travel: 95
    handle: [0, -.082, .068]
    shapes:
      - {box: [.224, .164, .016], round: .005, at: [0, 0, .06], of: paint main, solid: true}
      - {sweep: [[-.04, .015, .078], [-.04, -.02, .079], [.04, -.02, .079], [.04, .015, .078]], thick: .003, of: steel}

stacking_box:
  noun: box
  names: [delivery box, stacking box, order]
  behavior: null
  can: [grab, support]
  colors: [blue, red, green, yellow]
  sizes: [[.24, .18, .14]]
  surface: {at: [0, 0, h], size: [w+.02, d+.02], headroom: .9}
  fields: {label: [This way up, Keep dry]}
  art:
    docket: [{draw: rect, ink: white}, {field: label, box: [.05, .06, .95, .94], caps_mm: [8, 16], lines: 3}]
  shapes:
    - {box: [w-.008, d-.008, h-.004], round: .006, of: plastic main}
    - {box: [w, d, .022], round: .004, at: [0, 0, h-.022], of: plastic shaded}
    - {box: [.002, .07, .018], round: .001, at: [w/2-.004, 0, h-.055], mirror: x, of: plastic dark}
    - {panel: [w-.06, .085], at: [0, .0034-d/2, .06], of: card docket}

file_rack:
  noun: shelf
  names: [file rack, binder shelf, rack]
  behavior: null
  can: [support]
  colors: [brown]
  surface: {at: [0, -.005, .018], size: [.69, .33], headroom: .5}
  shapes:
    - {box: [.73, .355, .018], of: oak, solid: true}
    - {box: [.016, .355, .16], at: [.357, 0, 0], mirror: x, of: oak, solid: true}
    - {box: [.698, .012, .16], at: [0, .1715, 0], of: oak, solid: true}

journey_card:
  noun: card
  names: [journey card, train card, timetable card]
  behavior: null
  can: [grab]
  colors: [orange, green, blue]
  sizes: [[.12, .1, .002]]
  fields: {times: ["Ashby 09:10\nto\nCorley 09:45"]}
  art:
    face:
      - {draw: rect, ink: main}
      - {draw: rect, box: [.03, .2, .97, .84], ink: fffdf4}
      - {words: TRAIN, box: [.3, .03, .7, .18], ink: contrast}
      - {field: times, box: [.06, .23, .94, .81], caps_mm: [7, 10], lines: 3}
  shapes:
    - {box: [w, d, h-.0004], of: card main}
    - {panel: [w, d], facing: top, at: [0, 0, h], of: card face}
