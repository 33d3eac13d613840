hob:
  names: [stove, cooktop, stovetop, burner]
  behavior: stove
  can: [support, switch, heat]
  device: hob
  colors: [black]
  control: [.06, -.22, .03]
  surface: {at: [0, .025, .04], size: [.57, .45], headroom: .6}
  art:
    idle: [{draw: rect, ink: "101216"}, {words: "OFF", ink: "aab0b8"}]
    heat: [{draw: rect, ink: "101216"}, {reading: setting, words: "160°", ink: "ff7a30"}]
  shapes:
    - {box: [.57, .51, .01], round: .004, of: glass}
    - {lathe: [[.122, .01], [.118, .016], [.108, .016], [.1, .011]], count: 2, at: [.14, i*.226-.093, 0], stretch: [.93, .93, 1], mirror: x, of: steel}
    - {box: [.19, .006, .02], count: 4, turn: [0, 0, i//2*90+45], at: [.14, i%2*.226-.093, .01], mirror: x, of: iron}
    - {ring: [.022+i//2*.025, .007], sides: 16, count: 8, at: [.14, i%2*.226-.093, .033], mirror: x, of: iron 4a4c52, looks: {running: glow ffa040, hot: plastic 8c2418}}
    - {cylinder: [.017, .022], round: .003, count: 2, at: [i*.06+.06, -.228, .01], of: steel}
    - {panel: [.11, .048], facing: top, at: [-.045, -.226, .0106], of: screen idle, looks: {running: glow heat}}

microwave:
  names: [microwave oven]
  behavior: microwave
  can: [open, contain, switch, heat, plug]
  device: microwave
  colors: [white, black]
  control: [.185, -.185, .075]
  surface: {at: [-.055, 0, .033], size: [.32, .29], headroom: .22, relation: inside}
  art:
    clock: [{draw: rect, ink: "101612"}, {reading: countdown, words: "0:00", ink: "6cf09a"}]
  shapes:
    - {box: [.04, .04, .012], at: [.2, .12, 0], mirror: xy, of: iron}
    - {box: [.37, .33, .021], at: [-.055, .015, .012], of: plastic main, solid: true}
    - {box: [.37, .33, .02], at: [-.055, .015, .26], of: plastic main, solid: true}
    - {box: [.018, .33, .227], at: [-.231, .015, .033], of: plastic main, solid: true}
    - {box: [.352, .02, .227], at: [-.046, .17, .033], of: plastic main, solid: true}
    - {box: [.11, .35, .268], round: .004, at: [.185, .005, .012], of: plastic main, solid: true}
    - {panel: [.35, .22], at: [-.046, .159, .146], of: plastic dedcd4, looks: {running: glow ffdc80}}
    - {box: [.35, .3, .0006], count: 2, at: [-.046, .009, .033+i*.2264], of: plastic dedcd4, looks: {running: glow ffd470}}
    - {box: [.0006, .3, .226], count: 2, at: [i*.3514-.2217, .009, .033], of: plastic dedcd4, looks: {running: glow ffe090}}
    - {cylinder: [.135, .002], at: [-.055, 0, .033], of: ceramic c4d4d6, looks: {running: glow fff0c4}}
    - {panel: [.096, .046], at: [.185, -.171, .238], of: screen clock, looks: {unplugged: glass}}
    - {box: [.02, .004, .014], count: 9, at: [.158+i%3*.027, -.171, .13+i//3*.026], of: plastic 6d7178}
    - {cylinder: [.026, .016], round: .003, turn: [90, 0, 0], at: [.185, -.17, .075], of: steel}
  joint:
    origin: [-.24, -.17, .012]
    axis: [0, 0, -1]
    travel: 95
    handle: [.105, -.186, .146]
    upright: true
    shapes:
      - {box: [.368, .019, .268], at: [-.056, -.1605, .012], solid: true}
      - {box: [.368, .019, .026], count: 2, at: [-.056, -.1605, .012+i*.242], of: plastic main}
      - {box: [.022, .019, .216], at: [-.229, -.1605, .038], of: plastic main}
      - {box: [.046, .019, .216], at: [.105, -.1605, .038], of: plastic main}
      - {box: [.3, .004, .216], at: [-.068, -.167, .038], of: glass 50545c}
      - {sweep: [[.105, -.165, .05], [.105, -.184, .06], [.105, -.184, .23], [.105, -.165, .24]], thick: .006, of: steel}

toaster:
  behavior: toaster
  can: [grab, switch, plug]
  control: [.06, -.094, .065]
  colors: [red, white, black]
  shapes:
    - {box: [.27, .155, .016], round: .006, of: iron}
    - {box: [.28, .165, .165], round: .035, at: [0, 0, .012], of: ceramic main}
    - {box: [.21, .11, .004], round: .002, at: [0, 0, .175], of: steel}
    - {box: [.17, .028, .002], at: [0, .027, .178], mirror: y, of: iron, looks: {running: glow ff6a20}}
    - {extrude: &slice [[-.055, 0], [.055, 0], [.055, .035], [.066, .05], [.055, .068], [0, .074], [-.055, .068], [-.066, .05], [-.055, .035]], thick: .013, count: 2, turn: [90, 0, 0], at: [0, i*.054-.0205, .172], of: food b8772f}
    - {extrude: *slice, thick: .015, stretch: [.86, .9, 1], count: 2, turn: [90, 0, 0], at: [0, i*.054-.0195, .172], of: food f0cf8c}
    - {box: [.002, .01, .09], at: [.14, 0, .05], of: iron}
    - {box: [.03, .045, .016], round: .005, at: [.152, 0, .12], of: iron}
    - {cylinder: [.018, .012], round: .003, turn: [90, 0, 0], at: [.06, -.082, .065], of: steel}
    - {cylinder: [.007, .005], count: 3, turn: [90, 0, 0], at: [i*.028-.07, -.082, .065], of: steel, looks: {running: glow ff6a20}}

kettle:
  names: [electric kettle]
  behavior: electric_kettle
  can: [grab, fill, pour, switch, plug]
  device: kettle
  control: [.11, 0, .03]
  spout: [-.128, 0, .188]
  vessel: [[.08, .028], [.08, .07], [.066, .12]]
  colors: [blue, white, black]
  art:
    gauge: [{draw: rect, ink: e6f0f4}, {draw: gauge, reading: level, words: "0", ink: "3c96e0"}]
  shapes:
    - {cylinder: [.092, .02], round: .006, of: iron}
    - {lathe: [[0, .02], [.088, .02], [.088, .02], [.09, .07], [.076, .16], [.058, .195]], smooth: 1, of: ceramic main}
    - {lathe: [[.059, .193], [.052, .204], [.025, .214], [0, .216]], of: steel}
    - {ball: [.028, .028, .026], at: [0, 0, .213], of: iron}
    - {lathe: [[.03, 0], [.02, .06], [.014, .105], [.011, .105], [0, .08]], sides: 12, turn: [0, -42, 0], at: [-.058, 0, .11], of: steel}
    - {sweep: [[.055, 0, .185], [.135, 0, .205], [.145, 0, .1], [.115, 0, .05], [.082, 0, .05]], smooth: 2, thick: .012, of: iron}
    - {box: [.034, .01, .092], round: .003, turn: [-7, 0, 0], at: [0, -.087, .058], of: iron}
    - {panel: [.026, .082], turn: [-7, 0, 0], at: [0, -.0868, .1045], of: ceramic gauge}
    - {ring: [.089, .004], sides: 24, at: [0, 0, .024], of: plastic 6d7178, looks: {running: glow 58b4ff}}

coffee_machine:
  names: [coffee maker]
  behavior: coffee_maker
  can: [switch, plug]
  control: [-.04, -.123, .285]
  colors: [black, red]
  shapes:
    - {box: [.2, .25, .035], round: .01, of: plastic main}
    - {box: [.2, .085, .28], round: .012, at: [0, .082, .02], of: plastic main}
    - {box: [.2, .24, .09], round: .02, at: [0, .005, .24], of: plastic main}
    - {box: [.15, .004, .04], at: [0, -.116, .265], of: steel, looks: {running: glow ffb040}}
    - {cylinder: [.008, .004], count: 3, turn: [90, 0, 0], at: [i*.04-.04, -.118, .285], of: [glow 50d070, plastic red, iron]}
    - {lathe: [[0, .195], [.025, .195], [.062, .24]], at: [0, -.04, 0], of: steel}
    - {lathe: [[0, .035], [.058, .035], [.072, .07], [.069, .11]], at: [0, -.04, 0], of: glass 4a2a14}
    - {lathe: [[.069, .11], [.05, .16]], at: [0, -.04, 0], of: glass b9ccd4}
    - {cylinder: [.053, .022], round: .004, at: [0, -.04, .16], of: iron}
    - {sweep: [[.05, -.04, .17], [.125, -.04, .175], [.12, -.04, .07]], smooth: 2, thick: .009, of: iron}

washing_machine:
  names: [washer]
  behavior: washer
  can: [switch]
  control: [.272, -.29, .78]
  colors: [white]
  shapes:
    - {box: [.6, .56, .85], round: .012, of: plastic main}
    - {ring: [.19, .028], sides: 32, turn: [90, 0, 0], at: [0, -.28, .42], of: steel}
    - {ball: [.35, .06, .35], sides: 20, at: [0, -.28, .245], of: glass 2c3a4c, looks: {running: glow 7fb0d8}}
    - {box: [.58, .002, .004], at: [0, -.28, .71], of: matt grey}
    - {box: [.16, .006, .07], round: .002, at: [-.19, -.281, .745], of: plastic d4d6da}
    - {cylinder: [.035, .02], round: .004, turn: [90, 0, 0], at: [0, -.28, .78], of: steel}
    - {cylinder: [.012, .008], turn: [90, 0, 0], at: [.272, -.28, .78], of: steel}
    - {box: [.15, .004, .05], at: [.17, -.281, .755], of: glass, looks: {running: glow 50e080}}
