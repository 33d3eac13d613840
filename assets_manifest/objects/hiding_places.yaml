# Things that get mislaid, and things that hide them.

passport:
  behavior: null
  can: [grab]
  colors: [red, blue]
  shades: {red: "7a1c30", blue: "1c2c58"}
  sizes: [[.09, .126, .006]]
  fields: {holder: [Alex, Robin]}
  art:
    cover:
      - {draw: rect, ink: main}
      - {words: PASSPORT, box: [.08, .1, .92, .26], ink: e8c868}
      - {draw: oval, box: [.26, .35, .74, .69], ink: e8c868}
      - {draw: oval, box: [.3, .38, .7, .66], ink: main}
      - {draw: burst, box: [.33, .4, .67, .64], ink: e8c868}
      - {draw: rect, box: [.41, .82, .59, .89], ink: e8c868}
    reverse:
      - {draw: rect, ink: main}
      - {draw: plate, box: [.06, .28, .94, .72], ink: white}
      - {field: holder, box: [.09, .3, .91, .7], caps_mm: [7, 16], lines: 2}
  shapes:
    - {box: [w-.002, d-.002, h-.0008], at: [0, 0, .0004], of: matt f4eedc}
    - {box: [.002, d, h-.0008], at: [.001-w/2, 0, .0004], of: card main}
    - {panel: [w, d], facing: top, at: [0, 0, h], of: card cover}
    - {panel: [w, d], facing: back, turn: [-90, 0, 0], of: card reverse}

postcard:
  names: [post card, picture postcard]
  behavior: null
  can: [grab]
  colors: [blue, red, green, yellow]
  sizes: [[.178, .127, .002]]
  fields: {message: [Wish you were here!, Home on Sunday.]}
  art:
    view: [{draw: rect, ink: main}, {draw: landscape, box: [.09, .12, .91, .88]}]
    reverse:
      - {draw: rect, ink: fcfbf6}
      - {field: message, box: [.05, .06, .95, .94], ink: 1c3478, caps_mm: [7, 11], align: left, lines: 8}
  shapes:
    - {box: [w, d, h-.0008], at: [0, 0, .0004], of: matt fcfbf6}
    - {panel: [w, d], facing: top, at: [0, 0, h], of: card view}
    - {panel: [w, d], facing: back, turn: [-90, 0, 0], of: matt reverse}

banknote:
  names: [bank note, note, money, cash]
  behavior: null
  can: [grab]
  colors: [purple, orange, red, green]
  sizes: [[.14, .074, .001]]  # Thin enough for a plate to be set down on it.
  fields: {value: ["£20", "£10", "£50"]}
  art:
    face:
      - {draw: rect, ink: main}
      - {draw: rect, box: [.03, .06, .97, .94], ink: light}
      - {draw: oval, box: [.62, .14, .92, .86], ink: main}
      - {draw: burst, box: [.66, .24, .88, .76], ink: white}
      - {draw: plate, box: [.07, .16, .56, .84], ink: white}
      - {field: value, box: [.09, .18, .54, .82], ink: dark, caps_mm: [7, 28], lines: 1}
  shapes:
    - {box: [w, d, h-.0004], of: matt main}
    - {panel: [w, d], facing: top, at: [0, 0, h], of: matt face}

place_mat:
  noun: place mat
  names: [placemat, table mat]
  behavior: null
  can: [support]
  colors: [grey, blue, green, red]
  palette: muted
  sizes: [[.28, .28, .005], [.28, .38, .005]]
  # A plate or a gift box only just fits, so it always comes to stand in the same place.
  surface: {at: [0, (d-w)/2, h], size: [w-.03, w-.03], headroom: .5}
  shapes:
    - {box: [w, d, h-.001], round: .001, of: fabric dark}
    - {box: [w-.02, d-.02, h], of: fabric main}
    - {box: [w, d, h], solid: true}

lidded_box:
  noun: box
  names: [storage box, gift box]
  behavior: null
  can: [grab, open, contain]
  colors: [red, blue, green, white]
  sizes: [[.234, .234, .1], [.28, .24, .17]]
  surface: {at: [0, 0, .008], size: [w-.024, d-.024], headroom: h-.026, relation: inside}
  fields: {label: [Odds and ends, Keepsakes]}
  art:
    card: [{draw: rect, ink: white}, {field: label, box: [.04, .05, .96, .95], caps_mm: [7, 22], lines: 4}]
  shapes:
    - {box: [w-.016, d-.016, .008], of: card f4eedc, solid: true}
    - {box: [w-.006, .005, h-.016], at: [0, d/2-.0055, 0], mirror: y, of: card main, solid: true}
    - {box: [.005, d-.016, h-.016], at: [w/2-.0055, 0, 0], mirror: x, of: card main, solid: true}
    - {panel: [w*.76, h*.56], at: [0, .0024-d/2, h*.42], of: card card}
  joint:
    origin: [0, d/2, h-.016]
    axis: [-1, 0, 0]
    travel: 95
    handle: [0, -d/2, h-.008]
    shapes:
      - {box: [w, d, .0155], round: .003, at: [0, 0, h-.016], of: card main, solid: true}
      - {box: [w-.04, d-.04, .001], at: [0, 0, h-.001], of: card shaded}

footstool:
  names: [pouffe, foot stool]
  behavior: null
  can: [push]
  has_front: false
  colors: [red, blue, green, yellow]
  sizes: [[.46, .46, .42]]
  # Its feet leave room for something flat underneath.
  shapes:
    - {box: [w, d, h-.025], at: [0, 0, .025], solid: true}
    - {box: [.03, .03, .03], at: [w/2-.03, d/2-.03, 0], mirror: xy, of: walnut, solid: true}
    - {box: [w-.01, d-.01, h-.115], round: .02, at: [0, 0, .025], of: fabric main}
    - {box: [w, d, .1], round: .04, at: [0, 0, h-.103], of: fabric main}
    - {ball: [.026, .026, .008], sides: 8, at: [w/5, d/5, h-.008], mirror: xy, of: fabric dark}
