# Things that come in sets, and are told apart by a plate, a code or their paint.

machine_unit:
  noun: unit
  names: [machine unit, machine, module]
  behavior: null
  can: [switch]
  control: [.045, -.112, .045]
  colors: [grey, blue, green]
  sizes: [[.19, .22, .28]]
  fields:
    name: [Pump, Heater, Blower]
    plate: [Switch off before cleaning]
  art:
    face:
      - {draw: rect, ink: white}
      - {field: name, box: [.04, .02, .96, .28], caps_mm: [9, 20], lines: 1}
      - {draw: rect, box: [0, .3, 1, 1], ink: fbe48c}
      - {field: plate, box: [.05, .33, .95, .97], caps_mm: [8, 15], lines: 5}
  shapes:
    - {box: [w, d-.016, h], round: .006, at: [0, .008, 0], of: paint main}
    - {panel: [w-.02, .17], at: [0, .015-d/2, h-.1], of: card face}
    - {cylinder: [.018, .016], turn: [90, 0, 0], at: [.045, .016-d/2, .045], of: plastic 2b2c30}
    - {ball: [.04, .02, .04], sides: 12, at: [-.045, .014-d/2, .025], of: plastic 3c4a40, looks: {running: glow 58ff78}}
    - {box: [.001, d*.6, .006], count: 6, at: [w/2, .008, .12+i*.02], mirror: x, of: iron}

bench_socket:
  noun: socket
  names: [bench socket, power socket, outlet]
  behavior: null
  can: [socket]
  colors: [white, black, grey]
  fields: {circuit: [Alpha, Bravo, Delta]}
  mounts:
    - {name: outlet, connector: plug, at: [0, -.03, .036], way_out: [0, -1, 0]}
  art:
    face: [{draw: rect, ink: white}, {field: circuit, box: [.04, .06, .96, .94], caps_mm: [7, 26], lines: 1}]
  shapes:
    - {box: [.1, .058, .125], round: .005, at: [0, .001, 0], of: plastic main}
    - {panel: [.084, .044], at: [0, -.0286, .095], of: card face}
    - {cylinder: [.023, .001], sides: 20, turn: [90, 0, 0], at: [0, -.028, .036], of: plastic cfcec8}
    - {cylinder: [.0035, .001], sides: 8, turn: [90, 0, 0], at: [.0095, -.029, .036], mirror: x, of: matt 1b1b1f}

painted_side:
  noun: side panel
  names: [bookcase side, side, painted panel, board]
  behavior: null
  can: [grab]
  connector: side_dowels
  has_front: false
  colors: [blue, yellow, white]
  palette: muted
  fields: {name: [Patel, Jones]}
  art:
    sticker: [{draw: rect, ink: white}, {field: name, box: [.04, .04, .96, .96], caps_mm: [7, 48], lines: 1}]
  shapes:
    - {box: [.59, .224, .018], round: .002, of: paint main, solid: true}
    - {panel: [.24, .09], facing: top, at: [.14, 0, .0184], of: matt sticker}
    - {cylinder: [.006, .0006], sides: 10, at: [0, .07, .018], mirror: y, of: steel}
    - {cylinder: [.004, .0004], sides: 6, count: 6, at: [.05+i*.04, .07, .018], mirror: xy, of: matt 4a3c2c}

library_book:
  noun: book
  names: [library book, volume, hardback]
  behavior: null
  can: [grab]
  colors: [blue, red, green, brown]
  sizes: [[.064, .17, .24]]
  fields: {shelfmark: ["598.2\nHAL", "641.5\nROW"]}
  art:
    label: [{draw: rect, ink: white}, {field: shelfmark, box: [.03, .05, .97, .95], caps_mm: [7, 11], lines: 3}]
  shapes:
    - {box: [w, .005, h], round: .002, at: [0, .003-d/2, 0], of: card main}
    - {box: [.003, d-.004, h], at: [w/2-.0015, .002, 0], mirror: x, of: card main}
    - {box: [w-.006, d-.01, h-.008], at: [0, 0, .004], of: matt f4eedc}
    - {box: [w-.006, .001, .004], count: 2, at: [0, .0005-d/2, .03+i*.014], of: brass}
    - {panel: [w-.004, .06], at: [0, -d/2, h-.045], of: card label}

wiring_diagram:
  noun: diagram
  names: [wiring diagram, circuit diagram, drawing, sheet]
  behavior: null
  can: [grab]
  colors: [white]
  # From the top down, the loads are wired to Delta, Tango, Alpha, Sierra, Bravo and Echo.
  fields:
    load1: [Lamp]
    load2: [Fan]
    load3: [Pump]
    load4: [Heater]
    load5: [Motor]
    load6: [Bell]
  art:
    face:
      - {draw: rect, ink: white}
      - {words: WIRING DIAGRAM, box: [.2, .02, .8, .12], caps_mm: [7, 11]}
      - {draw: plate, box: [.03, .16, .3, .265], ink: e4e8ee}
      - {field: load1, box: [.04, .16, .29, .265], caps_mm: [7, 11], lines: 1}
      - {draw: plate, box: [.76, .16, .97, .265], ink: e4e8ee}
      - {words: Alpha, box: [.77, .16, .96, .265], caps_mm: [7, 11]}
      - {draw: plate, box: [.03, .295, .3, .4], ink: e4e8ee}
      - {field: load2, box: [.04, .295, .29, .4], caps_mm: [7, 11], lines: 1}
      - {draw: plate, box: [.76, .295, .97, .4], ink: e4e8ee}
      - {words: Bravo, box: [.77, .295, .96, .4], caps_mm: [7, 11]}
      - {draw: plate, box: [.03, .43, .3, .535], ink: e4e8ee}
      - {field: load3, box: [.04, .43, .29, .535], caps_mm: [7, 11], lines: 1}
      - {draw: plate, box: [.76, .43, .97, .535], ink: e4e8ee}
      - {words: Delta, box: [.77, .43, .96, .535], caps_mm: [7, 11]}
      - {draw: plate, box: [.03, .565, .3, .67], ink: e4e8ee}
      - {field: load4, box: [.04, .565, .29, .67], caps_mm: [7, 11], lines: 1}
      - {draw: plate, box: [.76, .565, .97, .67], ink: e4e8ee}
      - {words: Echo, box: [.77, .565, .96, .67], caps_mm: [7, 11]}
      - {draw: plate, box: [.03, .7, .3, .805], ink: e4e8ee}
      - {field: load5, box: [.04, .7, .29, .805], caps_mm: [7, 11], lines: 1}
      - {draw: plate, box: [.76, .7, .97, .805], ink: e4e8ee}
      - {words: Sierra, box: [.77, .7, .96, .805], caps_mm: [7, 11]}
      - {draw: plate, box: [.03, .835, .3, .94], ink: e4e8ee}
      - {field: load6, box: [.04, .835, .29, .94], caps_mm: [7, 11], lines: 1}
      - {draw: plate, box: [.76, .835, .97, .94], ink: e4e8ee}
      - {words: Tango, box: [.77, .835, .96, .94], caps_mm: [7, 11]}
  shapes:
    - {box: [.297, .21, .002], of: matt main, solid: true}
    - {panel: [.297, .21], facing: top, at: [0, 0, .0024], of: matt face}
    - {sweep: [[-.059, .0604, 0], [-.045, .0604, 0], [.063, .0037, 0], [.077, .0037, 0]], thick: .0015, sides: 6, stretch: [1, 1, .2], at: [0, 0, .0028], of: matt red}
    - {sweep: [[-.059, .0320, 0], [-.045, .0320, 0], [.063, -.0814, 0], [.077, -.0814, 0]], thick: .0015, sides: 6, stretch: [1, 1, .2], at: [0, 0, .0029], of: matt blue}
    - {sweep: [[-.059, .0037, 0], [-.045, .0037, 0], [.063, .0604, 0], [.077, .0604, 0]], thick: .0015, sides: 6, stretch: [1, 1, .2], at: [0, 0, .0030], of: matt green}
    - {sweep: [[-.059, -.0247, 0], [-.045, -.0247, 0], [.063, -.0530, 0], [.077, -.0530, 0]], thick: .0015, sides: 6, stretch: [1, 1, .2], at: [0, 0, .0031], of: matt orange}
    - {sweep: [[-.059, -.0530, 0], [-.045, -.0530, 0], [.063, .0320, 0], [.077, .0320, 0]], thick: .0015, sides: 6, stretch: [1, 1, .2], at: [0, 0, .0032], of: matt black}
    - {sweep: [[-.059, -.0814, 0], [-.045, -.0814, 0], [.063, -.0247, 0], [.077, -.0247, 0]], thick: .0015, sides: 6, stretch: [1, 1, .2], at: [0, 0, .0033], of: matt purple}

setting_picture:
  noun: picture
  names: [picture card, card, place setting picture, diagram]
  behavior: null
  can: [grab]
  colors: [white]
  # The variant gives each thing a place: 0 and 1 are left of the plate, 2 is beyond it, 3 and 4 right.
  options:
    fork:  [0, 1, 2, 3, 4, 0, 1, 2, 3, 4, 0, 1, 2, 3, 4]
    knife: [1, 2, 3, 4, 0, 2, 3, 4, 0, 1, 3, 4, 0, 1, 2]
    spoon: [2, 3, 4, 0, 1, 4, 0, 1, 2, 3, 1, 2, 3, 4, 0]
    glass: [3, 4, 0, 1, 2, 1, 2, 3, 4, 0, 4, 0, 1, 2, 3]
    cup:   [4, 0, 1, 2, 3, 3, 4, 0, 1, 2, 2, 3, 4, 0, 1]
  fields: {title: [Our place setting]}
  art:
    face:
      - {draw: rect, ink: white}
      - {draw: rect, box: [.015, .02, .985, .87], ink: 27486e}
      - {draw: oval, box: [.385, .48, .615, .82], ink: white}
      - {draw: oval, box: [.42, .532, .58, .768], ink: d8dce2}
      - {draw: oval, box: [.427, .542, .573, .758], ink: white}
      - {field: title, box: [.05, .88, .95, .99], caps_mm: [7, 12], lines: 1}
  shapes:
    - {box: [.34, .23, .002], of: card main, solid: true}
    - {panel: [.34, .23], facing: top, at: [0, 0, .0024], of: matt face}
    - &drawn
      extrude: [[-.004, -.042], [.004, -.042], [.002, .004], [.011, .012], [.011, .042], [.007, .042], [.007, .02],
                [.002, .02], [.002, .042], [-.002, .042], [-.002, .02], [-.007, .02], [-.007, .042], [-.011, .042],
                [-.011, .012], [-.002, .004]]
      thick: .0004
      at: [(fork-2)*.066, fork%4%3//2*.092-.034, .0026]
      of: matt white
    - <<: *drawn
      extrude: [[-.002, -.042], [.007, -.042], [.007, .042], [0, .038], [-.006, .026], [-.008, -.004], [0, -.008]]
      at: [(knife-2)*.066, knife%4%3//2*.092-.034, .0026]
    - <<: *drawn
      extrude: [[-.004, -.042], [.004, -.042], [.002, .006], [.009, .012], [.013, .023], [.01, .035], [.004, .042],
                [-.004, .042], [-.01, .035], [-.013, .023], [-.009, .012], [-.002, .006]]
      at: [(spoon-2)*.066, spoon%4%3//2*.092-.034, .0026]
    - <<: *drawn
      extrude: [[-.016, -.036], [.016, -.036], [.002, -.031], [.002, -.005], [.013, .001], [.02, .015], [.016, .036],
                [-.016, .036], [-.02, .015], [-.013, .001], [-.002, -.005], [-.002, -.031]]
      at: [(glass-2)*.066, glass%4%3//2*.092-.034, .0026]
    - <<: *drawn
      extrude: [[-.018, -.02], [.014, -.02], [.024, -.014], [.007, -.014], [.013, -.005], [.016, .016], [-.02, .016],
                [-.017, -.005], [-.011, -.014], [-.028, -.014]]
      at: [(cup-2)*.066, cup%4%3//2*.092-.034, .0026]
    - {ring: [.008, .002], stretch: [1, 1, .15], at: [(cup-2)*.066+.018, cup%4%3//2*.092-.03, .003], of: matt white}
