monitor:
  names: [computer monitor, screen, display]
  behavior: monitor
  can: [switch, plug]
  device: screen
  control: [.24, -.018, .137]
  colors: [black, grey, white]
  scales: [1, 1.12]
  art:
    unlit: [{draw: mirror, ink: "242a34"}]
    desktop:
      - {draw: landscape}
      - {draw: rect, box: [0, .94, 1, 1], ink: 30343c}
      - {draw: rect, box: [.35, .14, .9, .7], ink: white}
      - {draw: rect, box: [.35, .14, .9, .2], ink: 2c5cb0}
      - {reading: time, words: "8:15", box: [.88, .94, 1, 1], ink: white}
    page:
      - {draw: rect, box: [0, 0, 1, .08], ink: 2c5cb0}
      - {draw: oval, box: [.955, .018, .98, .062], ink: f06050}
      - {reading: screen, box: [.04, .11, .97, .99], caps_mm: [14, 36], align: left}
  shapes:
    - {box: [.54, .022, .33], round: .005, at: [0, 0, .13], of: plastic main, solid: true}
    - {panel: [.52, .298], at: [0, -.0115, .301], of: ceramic unlit, looks: {running: screen desktop, showing: screen page}}
    - {box: [.014, .006, .008], at: [.24, -.012, .136], of: plastic 4c9cf0}
    - {box: [.055, .025, .28], round: .006, at: [0, .026, .01], of: plastic main, solid: true}
    - {cylinder: [.085, .012], round: .004, stretch: [1.35, 1, 1], of: plastic main, solid: true}
    - {box: [.07, .03, .024], round: .01, at: [0, -.002, .46], of: iron}
    - {cylinder: [.007, .003], turn: [90, 0, 0], at: [0, -.016, .472], of: glass 5c84b4}

keyboard:
  names: [computer keyboard]
  behavior: keyboard
  can: [grab]
  colors: [black, white, grey]
  shapes:
    - {box: [.43, .135, .014], round: .005, of: plastic main}
    - {box: [.0155, .0155, .006], count: 60, at: [i%15*.019-.2+i//15%2*.004, i//15*.019-.031, .014], of: matt 7c8088}
    - {box: [.0155, .01, .006], count: 13, at: [i*.019-.2+(i+3)//4*.014, .052, .014], of: matt 7c8088}
    - {box: [.125, .0155, .006], at: [-.068, -.05, .014], of: matt 9a9ea6}
    - {box: [.02, .0155, .006], count: 6, at: [i*.024-.197+i//3*.145, -.05, .014], of: matt 7c8088}
    - {box: [.0155, .0155, .006], count: 20, at: [i%4*.019+.143, i//4*.019-.05, .014], of: matt 7c8088}
    - {box: [.0155, .0155, .006], count: 8, at: [i%2*.019+.098, i//2*.019-.05+i//4*.019, .014], of: matt 7c8088}

mouse:
  names: [computer mouse]
  behavior: mouse
  can: [grab]
  colors: [black, white, grey, blue]
  shapes:
    - {lathe: [[0, 0], [.029, 0], [.032, .008], [.028, .022], [.017, .032], [0, .035]], sides: 20, stretch: [1, 1.75, 1], at: [0, -.03, 0], of: plastic main}
    - {sweep: [[0, -.03, .035], [0, 0, .032], [0, .019, .022], [0, .026, .008]], thick: .0009, sides: 4, of: matt 9a9ea6}
    - {sweep: [[-.028, -.03, .022], [-.017, -.03, .032], [0, -.03, .035], [.017, -.03, .032], [.028, -.03, .022]], thick: .0009, sides: 4, of: matt 9a9ea6}
    - {cylinder: [.01, .007], turn: [0, 90, 0], at: [-.0035, -.004, .027], of: matt b4b8c0}
    - {sweep: [[0, .024, .006], [0, .06, .002], [.03, .08, .002], [.035, .045, .002]], smooth: 2, thick: .0018, sides: 5, of: plastic main}

desktop_computer:
  noun: computer
  names: [desktop computer, pc, workstation]
  behavior: desktop_computer
  can: [switch, plug, type]
  device: screen
  control: [.275, -.165, .3]
  colors: [black, white]
  art:
    unlit: [{draw: mirror, ink: "242a34"}]
    desktop: [{draw: landscape}, {draw: rect, box: [0, .94, 1, 1], ink: 30343c}]
    page:
      - {draw: rect, box: [0, 0, 1, .08], ink: 2c5cb0}
      - {reading: screen, box: [.04, .11, .97, .99], caps_mm: [14, 32], align: left}
  shapes:
    - {box: [.5, .022, .31], round: .005, at: [-.1, .12, .12], of: plastic main, solid: true}
    - {panel: [.48, .28], at: [-.1, .1085, .28], of: ceramic unlit, looks: {running: screen desktop, showing: screen page}}
    - {box: [.055, .025, .25], at: [-.1, .146, .01], of: plastic main, solid: true}
    - {box: [.2, .11, .012], round: .005, at: [-.1, .115, 0], of: plastic main, solid: true}
    - {box: [.15, .33, .35], round: .006, at: [.275, .005, 0], of: plastic main, solid: true}
    - {box: [.12, .002, .005], count: 9, at: [.275, -.16, .03+i*.016], of: matt 62666c}
    - {box: [.12, .002, .025], at: [.275, -.16, .23], of: steel 8c9098}
    - {cylinder: [.012, .004], turn: [90, 0, 0], at: [.275, -.16, .3], of: steel, looks: {running: glow 58b4ff}}
    - {box: [.36, .13, .014], round: .005, at: [-.06, -.04, 0], of: plastic main, solid: true}
    - {box: [.018, .018, .005], count: 60, at: [i%15*.023-.221, i//15*.023-.063, .014], of: matt 7c8088}
    - {box: [.16, .016, .005], at: [-.06, -.087, .014], of: matt 7c8088}
    - {lathe: [[0, 0], [.03, 0], [.028, .02], [.016, .03], [0, .033]], sides: 12, stretch: [1, 1.7, 1], at: [.16, -.06, 0], of: plastic main}

desk_phone:
  noun: telephone
  names: [desk phone, phone, landline]
  behavior: desk_phone
  can: [grab, call]
  device: phone
  colors: [black, white, grey]
  art:
    idle: [{draw: rect, ink: b4c8b0}, {reading: time, words: "8:15", box: [.2, .15, .8, .85]}]
    message: [{draw: rect, ink: d8ecd0}, &words {reading: screen, box: [.03, 0, .97, 1], caps_mm: [7, 12], lines: 3}]
    ringing: [{draw: rect, ink: ffd83c}, {draw: handset, box: [.02, .25, .22, .75], ink: red}, &caller {<<: *words, box: [.24, 0, .98, 1]}]
    calling: [{draw: rect, ink: 9cf0b0}, {draw: handset, box: [.02, .25, .22, .75], ink: green}, *caller]
    keys:
      - {draw: rect, ink: d4d6da}
      - {words: "1\n4\n7\n*", box: [0, 0, .33, 1]}
      - {words: "2\n5\n8\n0", box: [.33, 0, .67, 1]}
      - {words: "3\n6\n9\n#", box: [.67, 0, 1, 1]}
  shapes:
    - {extrude: [[-.09, 0], [.09, 0], [.09, .068], [-.09, .02]], thick: .19, turn: [90, 0, 90], at: [-.085, 0, 0], of: plastic main}
    - {panel: [.105, .042], facing: top, turn: [15, 0, 0], at: [.04, .058, .0602], of: screen idle, looks: {showing: glow message, ringing: glow ringing, calling: glow calling}}
    - {panel: [.078, .092], facing: top, turn: [15, 0, 0], at: [.028, -.025, .038], of: plastic keys}
    - {box: [.005, .092, .001], count: 2, turn: [15, 0, 0], at: [.015+i*.026, -.025, .038], of: plastic main}
    - {box: [.078, .004, .001], count: 3, turn: [15, 0, 0], at: [.028, i*.0222-.0472, .032+i*.006], of: plastic main}
    - {box: [.016, .01, .003], count: 4, turn: [15, 0, 0], at: [.086, i*.022-.058, .0285+i*.006], of: [plastic red, plastic green, plastic grey]}
    - {ball: [.058, .06, .042], count: 2, at: [-.052, i*.14-.07, .02+i*.038], of: plastic 44474d}
    - {sweep: [[0, -.075, .045], [0, -.06, .068], [0, .05, .098], [0, .075, .085]], smooth: 2, thick: .012, stretch: [1.7, 1, 1], at: [-.052, 0, 0], of: plastic 44474d}
    - {ring: [.007, .0018], sides: 6, count: 12, turn: [80, 0, 0], at: [-.092-.012*sin(i*16), i*.011-.09, .009], of: plastic 44474d}
    - {sweep: [[-.06, -.09, .035], [-.075, -.105, .015], [-.092, -.09, .009]], thick: .002, sides: 5, of: plastic 44474d}

printer:
  names: [copier, laser printer]
  behavior: printer
  can: [switch, plug]
  device: screen
  control: [.175, -.13, .2]
  colors: [white, black, grey]
  art:
    ready: [{draw: rect, ink: 9cd0f8}, {words: Ready, box: [.1, .15, .9, .85]}]
    message: [{draw: rect, ink: d8ecfc}, {reading: screen, box: [.03, 0, .97, 1], caps_mm: [7, 14], lines: 4}]
    page:
      - {draw: landscape, box: [.1, .5, .9, .92]}
      - {draw: rect, box: [.1, .2, .9, .23], ink: grey}
      - {draw: rect, box: [.1, .3, .9, .33], ink: grey}
      - {draw: rect, box: [.1, .4, .6, .43], ink: grey}
  shapes:
    - {box: [.44, .32, .18], round: .018, at: [0, .035, 0], of: plastic main}
    - {box: [.43, .24, .035], round: .01, at: [0, .06, .178], of: plastic 3a3c40}
    - {box: [.27, .004, .06], at: [-.04, -.125, .055], of: matt 101012}
    - {box: [.25, .12, .006], at: [-.04, -.18, .052], of: plastic 55585e}
    - {panel: [.21, .125], facing: top, turn: [4, 0, 0], at: [-.04, -.187, .066], of: matt page}
    - {box: [.33, .004, .028], round: .001, at: [0, -.125, .012], of: plastic dark}
    - {box: [.25, .006, .13], turn: [-18, 0, 0], at: [0, .195, .17], of: plastic 55585e}
    - {box: [.21, .004, .17], turn: [-18, 0, 0], at: [0, .188, .17], of: matt white}
    - {box: [.19, .012, .065], round: .004, turn: [-35, 0, 0], at: [.11, -.125, .16], of: plastic 26272a}
    - {panel: [.115, .05], turn: [-35, 0, 0], at: [.083, -.1118, .1905], of: glass 44566c, looks: {running: screen ready, showing: screen message}}
    - {cylinder: [.011, .003], turn: [55, 0, 0], at: [.175, -.111, .19], of: plastic green}

desk_lamp:
  noun: lamp
  names: [desk lamp, reading lamp, light]
  behavior: table_lamp
  can: [switch, plug]
  control: [-.08, -.045, .026]
  colors: [black, red, white, green]
  shapes:
    - {cylinder: [.08, .02], round: .006, at: [-.08, 0, 0], of: plastic main, solid: true}
    - {cylinder: [.009, .008], at: [-.08, -.045, .02], of: steel}
    - {sweep: [[-.08, .008, .02], [-.165, .008, .26]], thick: .005, sides: 6, mirror: y, of: steel, solid: true}
    - {sweep: [[-.165, .008, .26], [.04, .008, .43]], thick: .005, sides: 6, mirror: y, of: steel}
    - {sweep: [[-.06, 0, .03], [-.125, 0, .17]], thick: .005, sides: 6, of: iron}
    - {cylinder: [.014, .034], count: 2, turn: [90, 0, 0], at: [i*.205-.165, .017, .26+i*.17], of: plastic main}
    - {lathe: [[.075, 0], [.062, .05], [.03, .085], [.028, .13], [0, .135]], sides: 20, turn: [-22, -28, 0], at: [.11, -.04, .335], of: plastic main, solid: true}
    - {lathe: [[0, .05], [.06, .048], [.074, 0]], sides: 20, turn: [-22, -28, 0], at: [.11, -.04, .335], of: matt d8d4c8, looks: {running: glow fff6cc}}
    - {ball: [.056, .056, .07], sides: 10, turn: [-22, -28, 0], at: [.122, -.051, .312], of: ceramic d8d4c8, looks: {running: glow fffbe0}}

water_cooler:
  names: [water dispenser]
  behavior: water_cooler
  colors: [white, grey]
  shapes:
    - {box: [.32, .32, .62], round: .015, of: plastic main}
    - {box: [.32, .22, .28], at: [0, .05, .6], of: plastic shaded}
    - {box: [.32, .32, .12], round: .015, at: [0, 0, .86], of: plastic main}
    - {box: [.24, .004, .22], at: [0, -.061, .63], of: plastic 55585e}
    - {box: [.22, .09, .012], at: [0, -.11, .62], of: iron}
    - {cylinder: [.011, .06], at: [.055, -.115, .8], mirror: x, of: steel}
    - {box: [.036, .03, .05], round: .005, at: [-.055, -.15, .835], of: plastic red}
    - {box: [.036, .03, .05], round: .005, at: [.055, -.15, .835], of: plastic blue}
    - {lathe: [[.024, 0], [.036, .09], [.034, .09], [0, .01]], sides: 12, at: [.055, -.11, .632], of: plastic white}
    - {lathe: [[.05, .98], [.05, 1], [.135, 1.06], [.135, 1.12], [.125, 1.135], [.135, 1.15], [.135, 1.22], [.125, 1.235], [.135, 1.25], [.135, 1.29]], of: glass 58a8ec}
    - {lathe: [[.135, 1.29], [.135, 1.35], [.11, 1.385], [0, 1.39]], of: glass b4dcf8}
