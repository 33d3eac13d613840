# Tools lie on their sides, with the working end towards +X.

hammer:
  names: [claw hammer]
  behavior: hammer
  can: [grab]
  has_front: false
  colors: [red, black, blue, yellow]
  scales: [1, .9]
  shapes:
    - {box: [.29, .024, .018], round: .007, at: [0, 0, .005], of: oak}
    - {box: [.13, .034, .026], round: .011, at: [-.095, 0, .001], of: plastic main}
    - {extrude: [[.124, -.03], [.15, -.03], [.156, -.012], [.156, .02], [.148, .045], [.132, .064], [.108, .076], [.126, .052], [.13, .032], [.118, .016], [.118, -.012]], thick: .022, at: [0, 0, .004], of: steel 7c8088}
    - {lathe: [[.011, 0], [.011, .012], [.015, .018], [.015, .036], [0, .037]], sides: 12, turn: [90, 0, 0], at: [.137, -.028, .015], of: steel 9a9ea6}
    - {extrude: [[.14, .036], [.131, .062], [.113, .073]], thick: .0004, at: [0, 0, .026], of: iron}

screwdriver:
  behavior: screwdriver
  can: [grab]
  has_front: false
  colors: [red, yellow, blue, green]
  scales: [1, .85, 1.1]
  shapes:
    - {lathe: [[0, 0], [.011, .002], [.015, .012], [.015, .07], [.01, .085], [.014, .097], [.008, .105], [0, .105]], sides: 12, turn: [0, 90, 0], at: [-.115, 0, .015], of: plastic main}
    - {box: [.055, .005, .003], round: .001, count: 5, turn: [i*60-120, 0, 0], at: [-.074, -.013*sin(i*60-120), .015+.013*cos(i*60-120)], of: iron}
    - {cylinder: [.0035, .105], sides: 8, turn: [0, 90, 0], at: [-.01, 0, .015], of: steel a4a8b0}
    - {extrude: [[.092, -.0035], [.1, -.006], [.115, -.004], [.115, .004], [.1, .006], [.092, .0035]], thick: .003, at: [0, 0, .0135], of: steel 55585e}

spanner:
  names: [wrench]
  behavior: open_end_wrench
  can: [grab]
  has_front: false
  colors: [grey]
  scales: [1, .8, 1.2]
  shapes:
    - {box: [.145, .017, .006], round: .002, at: [-.004, 0, .001], of: steel 9a9ea6}
    - {box: [.08, .006, .0004], at: [-.004, 0, .007], of: steel 62666c}
    - {extrude: [[-.024, -.008], [-.013, -.02], [.001, -.023], [.015, -.019], [.026, -.01], [.001, -.01], [-.005, 0], [.001, .01], [.026, .01], [.015, .019], [.001, .023], [-.013, .02], [-.024, .008]], thick: .008, turn: [0, 0, 15], at: [.082, .004, 0], of: steel 9a9ea6}
    - {lathe: [[.011, 0], [.018, 0], [.018, .009], [.011, .009], [.011, 0]], sides: 12, at: [-.09, 0, 0], of: steel 9a9ea6}

pliers:
  names: [pair of pliers]
  behavior: plier
  can: [grab]
  has_front: false
  colors: [red, blue, yellow, orange]
  shapes:
    - {sweep: [[.01, .012, .007], [-.025, .028, .007], [-.07, .031, .007], [-.1, .025, .007]], smooth: 2, thick: .0075, mirror: y, of: plastic main}
    - {sweep: [[.04, 0, .007], [.005, .014, .007]], thick: .0055, sides: 6, mirror: y, of: steel 62666c}
    - {extrude: [[.03, 0], [.055, .001], [.059, .006], [.064, .003], [.068, .008], [.073, .004], [.1, .008], [.099, .013], [.07, .019], [.045, .017], [.032, .01]], thick: .01, at: [0, 0, .002], mirror: y, of: steel 7c8088}
    - {cylinder: [.007, .0015], at: [.042, 0, .012], of: steel}

saw:
  names: [handsaw, hand saw]
  behavior: ripsaw
  can: [grab]
  has_front: false
  colors: [brown, orange, black, red]
  shades: {brown: "a8683a"}
  shapes:
    - {extrude: [[-.15, -.055], [.27, -.055], [.27, -.005], [-.15, .06]], thick: .002, at: [0, 0, .009], of: steel b4b8c0}
    - {extrude: [[0, 0], [.008, -.011], [.012, 0]], thick: .002, count: 35, at: [i*.012-.15, -.055, .009], of: steel 7c8088}
    - {extrude: [[-.18, -.045], [-.14, -.04], [-.115, .01], [-.135, .058], [-.18, .058]], thick: .021, of: paint main}
    - {sweep: [[-.175, .047, .011], [-.24, .058, .011], [-.25, .01, .011], [-.268, -.045, .011], [-.175, -.033, .011]], smooth: 1, thick: .011, of: paint main}
    - {cylinder: [.005, .001], sides: 8, count: 3, at: [i%2*.02-.158, i*.03-.022, .021], of: brass}
    - {cylinder: [.005, .0004], sides: 8, at: [.25, -.02, .011], of: iron}

drill:
  names: [power drill, cordless drill, electric drill]
  behavior: power_drill
  can: [grab, switch]
  control: [0, 0, .14]
  colors: [yellow, green, blue, red]
  shapes:
    - {box: [.115, .075, .04], round: .008, at: [-.045, 0, 0], of: iron}
    - {box: [.1, .066, .018], round: .006, at: [-.048, 0, .038], of: plastic main}
    - {box: [.044, .036, .12], round: .012, turn: [0, 12, 0], at: [-.066, 0, .048], of: matt 2b2c30}
    - {lathe: [[0, 0], [.024, .002], [.032, .014], [.032, .1], [.027, .13], [0, .13]], sides: 16, turn: [0, 90, 0], at: [-.12, 0, .19], of: plastic main}
    - {lathe: [[.028, 0], [.027, .022], [.02, .023], [.02, .05], [.012, .066], [0, .066]], sides: 12, turn: [0, 90, 0], at: [.01, 0, .19], of: iron}
    - {cylinder: [.0035, .06], sides: 6, turn: [0, 90, 0], at: [.07, 0, .19], of: steel}
    - {ring: [.0035, .001], sides: 6, count: 5, turn: [0, 60, 0], at: [.09+i*.008, 0, .19], of: steel 62666c}
    - {box: [.02, .014, .026], round: .004, at: [-.016, 0, .13], of: plastic d32424}
    - {box: [.004, .065, .02], count: 4, at: [i*.009-.1, 0, .18], of: iron}
    - {box: [.04, .066, .012], at: [-.03, 0, .184], of: plastic 55585e, looks: {running: glow fffbd0}}

tape_measure:
  names: [measuring tape]
  behavior: null
  can: [grab]
  colors: [yellow, red, green]
  art:
    badge: [{draw: rect, ink: black}, {words: 5 m, ink: white}]
  shapes:
    - {box: [.074, .036, .07], round: .018, at: [-.06, 0, 0], of: plastic main}
    - {cylinder: [.026, .038], sides: 16, turn: [90, 0, 0], at: [-.06, .019, .035], of: iron}
    - {panel: [.04, .026], at: [-.06, -.0194, .035], of: plastic badge}
    - {box: [.02, .016, .012], round: .003, turn: [0, 40, 0], at: [-.036, 0, .058], of: iron}
    - {box: [.13, .022, .001], at: [.032, 0, .007], of: plastic f8d81c}
    - {box: [.0012, .011-i%2*.005, .0003], count: 22, at: [i*.0054-.02, i%2*-.0025-.0055, .008], of: matt black}
    - {box: [.003, .024, .01], at: [.097, 0, 0], of: steel}

spirit_level:
  names: [level]
  behavior: null
  can: [grab]
  colors: [yellow, red, blue]
  art:
    vial:
      - {draw: rect, ink: black}
      - {draw: plate, box: [.08, .2, .92, .8], ink: 9cf03c}
      - {draw: oval, box: [.39, .26, .61, .56], ink: white}
      - {draw: rect, box: [.32, .2, .35, .8]}
      - {draw: rect, box: [.65, .2, .68, .8]}
  shapes:
    - {box: [.38, .022, .055], round: .002, of: plastic main}
    - {box: [.014, .024, .056], round: .003, at: [.193, 0, 0], mirror: x, of: iron}
    - {panel: [.075, .032], at: [0, -.0114, .036], of: plastic vial}
    - {panel: [.075, .02], facing: top, at: [0, 0, .0554], of: plastic vial}
    - {cylinder: [.021, .023], sides: 16, turn: [90, 0, 0], at: [.13, .0115, .0275], mirror: x, of: iron}
    - {panel: [.032, .02], count: 2, turn: [0, 90-i*45, 0], at: [i*.26-.13, -.012, .0275], of: plastic vial}
    - {box: [.001, .0226, .008-i%2*.003], count: 37, at: [i*.01-.18, 0, .002], of: matt black}

paintbrush:
  names: [paint brush, brush]
  behavior: paintbrush
  can: [grab]
  has_front: false
  colors: [blue, red, green, white]
  shapes:
    - {extrude: [[-.115, 0], [-.108, -.011], [-.07, -.013], [-.02, -.007], [0, -.012], [.012, -.026], [.025, -.026], [.025, .026], [.012, .026], [0, .012], [-.02, .007], [-.07, .013], [-.108, .011]], thick: .012, at: [0, 0, .001], of: wood c8925a}
    - {cylinder: [.0035, .0004], sides: 8, at: [-.1, 0, .013], of: iron}
    - {box: [.032, .054, .015], round: .002, at: [.04, 0, 0], of: steel}
    - {box: [.042, .0036, .012], count: 15, turn: [0, 0, i*.7-4.9], at: [.075, i*.0036-.0252, .001], of: [matt 4a3824, matt 6c5434, matt 2c2218]}
    - {box: [.018+noise(i)*.008, .004, .011], count: 15, at: [.102, i*.0039-.0273, .0015], of: plastic main}

paint_tin:
  names: [tin of paint, paint can, paint]
  behavior: bucket_of_paint
  can: [grab]
  colors: [blue, green, red, yellow]
  fields:
    name: [Wall paint, Gloss paint, Matt paint]
    back: ["Stir well\nDry in 2 hours", "Two coats\nDry in 4 hours"]
  art:
    label:
      - {draw: rect, ink: main}
      - {draw: rect, box: [0, .3, 1, .7], ink: white}
      - {words: HUEWELL, box: [.39, .05, .61, .27], ink: contrast}
      - {field: name, box: [.385, .31, .615, .69], caps_mm: [7, 17]}
      - {draw: drop, box: [.48, .74, .52, .96], ink: contrast}
    reverse: [{draw: rect, ink: white}, {field: back, box: [.04, .04, .96, .96], caps_mm: [7, 10]}]
  shapes:
    - {lathe: [[0, 0], [.083, 0], [.083, .005], [.08, .006], [.08, .158], [.083, .16], [.083, .166], [.074, .166], [.072, .16], [.068, .165], [0, .165]], of: steel}
    - {wrap: [.0806, .145], at: [0, 0, .01], of: card label}
    - {box: [.09, .014, .1], at: [0, .074, .03], of: card white}
    - {panel: [.09, .1], facing: back, at: [0, .0814, .08], of: card reverse}
    - {cylinder: [.045, .001], sides: 16, at: [0, 0, .165], of: plastic main}
    - {sweep: [[-.085, 0, 0], [-.085, 0, .06], [-.04, 0, .105], [.04, 0, .105], [.085, 0, .06], [.085, 0, 0]], smooth: 2, thick: .002, sides: 5, turn: [-25, 0, 0], at: [0, 0, .135], of: steel 7c8088}

toolbox:
  names: [tool box]
  behavior: toolbox
  can: [grab, open, contain]
  colors: [red, blue, yellow]
  surface: {at: [0, 0, .04], size: [.39, .19], headroom: .09, relation: inside}
  art:
    badge: [{draw: rect, ink: black}, {words: TORVEX, box: [.04, 0, .96, 1], ink: white}]
  shapes:
    - {box: [.4, .2, .04], of: matt 3a3c40, solid: true}
    - {box: [.42, .01, .13], round: .002, at: [0, .105, 0], mirror: y, of: plastic main, solid: true}
    - {box: [.01, .2, .13], at: [.205, 0, 0], mirror: x, of: plastic main, solid: true}
    - {box: [.034, .006, .035], round: .002, at: [.13, -.112, .085], mirror: x, of: steel}
    - {panel: [.12, .034], at: [0, -.1104, .06], of: plastic badge}
  joint:
    origin: [0, .112, .13]
    axis: [-1, 0, 0]
    travel: 95
    handle: [0, -.112, .14]
    shapes:
      - {box: [.424, .224, .05], at: [0, 0, .13], solid: true}
      - {extrude: [[-.112, 0], [.112, 0], [.112, .022], [.06, .05], [-.06, .05], [-.112, .022]], thick: .424, turn: [90, 0, 90], at: [-.212, 0, .131], of: plastic main}
      - {box: [.024, .006, .028], round: .002, at: [.13, -.114, .122], mirror: x, of: steel}
      - {sweep: [[-.075, 0, .18], [-.075, 0, .222], [.075, 0, .222], [.075, 0, .18]], smooth: 1, thick: .009, of: iron}

hex_key:
  names: [allen key, allen wrench, hex wrench]
  behavior: allen_wrench
  can: [grab]
  has_front: false
  colors: [black, grey]
  scales: [1, .8, 1.2]
  shapes:
    - {sweep: [[-.055, -.018, .0035], [.044, -.018, .0035], [.052, -.015, .0035], [.055, -.007, .0035], [.055, .02, .0035]], thick: .0036, sides: 6, of: steel main}

screws:
  names: [screw, wood screws]
  behavior: screw
  can: [grab]
  has_front: false
  colors: [grey, yellow]
  shades: {grey: "8c9098", yellow: "c89c34"}
  shapes:
    - lathe: [[0, -.028], [.007, -.028], [.003, -.022], [.003, -.012], [.0048, -.01], [.0024, -.007], [.0048, -.004], [.0024, -.001], [.0048, .002], [.0024, .005], [.0048, .008], [.0024, .011], [.0045, .014], [.002, .017], [.0035, .02], [0, .028]]
      sides: 8
      count: 4
      turn: [0, 92, i*170+noise(i)*24]
      at: [noise(i+9)*.016-.008, i*.021-.0315, .006]
      of: steel main

padlock:
  names: [lock]
  behavior: lock
  can: [grab]
  colors: [yellow, grey, red]
  shades: {yellow: "d6a83c"}
  scales: [1, 1.2]
  shapes:
    - {box: [.05, .02, .042], round: .005, of: brass main}
    - {sweep: [[-.015, 0, .04], [-.015, 0, .06], [-.015, 0, .074], [.015, 0, .074], [.015, 0, .06], [.015, 0, .04]], smooth: 2, thick: .004, of: steel}
    - {cylinder: [.005, .001], turn: [90, 0, 0], at: [0, -.0095, .025], of: iron}
    - {box: [.004, .001, .014], at: [0, -.01, .009], of: iron}
