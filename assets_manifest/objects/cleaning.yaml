spray_bottle:
  names: [cleaning spray, spray, cleaner]
  behavior: spray_bottle
  can: [grab]
  colors: [blue, yellow, green, pink]
  fields:
    name: [Glass Cleaner, Kitchen Cleaner]
    warning: [Do not breathe the spray]
  art:
    front:
      - {draw: burst, box: [.25, .02, .75, .4], ink: main}
      - {field: name, box: [.03, .42, .97, .98], caps_mm: [7, 12]}
    back: [{field: warning, box: [.04, .03, .96, .97], caps_mm: [7, 9], ink: a01414}]
  shapes:
    - {box: [.095, .052, .135], round: .016, of: ceramic main}
    - {lathe: [[.043, .125], [.02, .17], [.014, .2]], stretch: [1, .58, 1], sides: 16, of: ceramic main}
    - {cylinder: [.016, .02], at: [0, 0, .195], of: plastic white}
    - {extrude: [[.016, 0], [.04, .008], [.025, .04], [-.045, .04], [-.045, .018], [-.016, .014], [-.016, 0]], thick: .026, turn: [90, 0, 0], at: [0, .013, .213], of: plastic white}
    - {box: [.014, .02, .02], round: .003, at: [-.051, 0, .232], of: plastic red}
    - {sweep: [[-.03, 0, .232], [-.033, 0, .205], [-.052, 0, .178]], smooth: 1, thick: .005, sides: 6, of: plastic red}
    - {panel: [.068, .09], at: [0, -.0264, .066], of: card front}
    - {panel: [.068, .09], facing: back, at: [0, .0264, .066], of: card back}

bleach:
  names: [bottle of bleach, bleach bottle]
  behavior: bottle_of_bleach_agent
  can: [grab, pour]
  colors: [white, yellow, blue]
  fields:
    name: [Bleach, Thick Bleach]
    warning: ["Never mix with other cleaners."]
  art:
    front:
      - {draw: rect, box: [0, 0, 1, .5], ink: "14409c"}
      - {field: name, box: [.04, .03, .96, .47], caps_mm: [7, 20], ink: white}
      - {words: "!", box: [.35, .6, .65, .9]}
    back: [{field: warning, box: [.04, .03, .96, .97], caps_mm: [7, 10], ink: a01414}]
  shapes:
    - {box: [.135, .085, .165], round: .02, of: plastic main}
    - {lathe: [[.041, .15], [.036, .19], [.017, .24], [.017, .255]], at: [-.022, 0, 0], sides: 16, of: plastic main}
    - {sweep: [[-.015, 0, .225], [.05, 0, .23], [.055, 0, .15]], smooth: 2, thick: .012, of: plastic main}
    - {cylinder: [.021, .026], round: .003, at: [-.022, 0, .25], of: plastic red}
    - {panel: [.098, .115], at: [0, -.043, .082], of: card front}
    - {panel: [.098, .115], facing: back, at: [0, .043, .082], of: card back}
    - {lathe: [[.026, 0], [.026, .0005], [.021, .0005]], sides: 4, turn: [90, 0, 0], at: [0, -.043, .054], of: matt red}

broom:
  names: [sweeping brush]
  behavior: broom
  can: [grab]
  colors: [red, green, blue]
  shapes:
    - {cylinder: [.012, 1.1], at: [0, 0, .2], of: oak}
    - {cylinder: [.014, .08], round: .005, at: [0, 0, 1.24], of: plastic main}
    - {extrude: [[-.09, .19], [.09, .19], [.075, .25], [.018, .29], [-.018, .29], [-.075, .25]], thick: .05, turn: [90, 0, 0], at: [0, .025, 0], of: plastic main}
    - {box: [.01, .014, .2/cos(i%17*2.5-20)], count: 51, turn: [0, 20-i%17*2.5, 0], at: [(i%17-8)*.0185, i//17*.016-.016, .001], of: [matt d8b464, matt c49c4c, matt e4c880]}

mop:
  behavior: mop
  can: [grab, wipe]
  colors: [blue, red, yellow]
  has_front: false
  shapes:
    - {cylinder: [.011, 1.1], at: [0, 0, .18], of: steel}
    - {cylinder: [.015, .13], round: .005, at: [0, 0, 1.2], of: plastic main}
    - {lathe: [[0, .16], [.05, .16], [.045, .19], [.016, .22], [.016, .26], [0, .26]], sides: 12, of: plastic main}
    - {sweep: [[.015, 0, .17], [.06-i%2*.015, 0, .14], [.075-i%2*.025, .01, .03], [.11, noise(i)*.03, .008], [.13+noise(i+.5)*.05, noise(i)*.07-.035, .008]], smooth: 1, thick: .008, sides: 4, count: 28, turn: [0, 0, i*12.86], of: [fabric f0ece0, fabric d8d4c8]}

dustpan:
  names: [dustpan and brush, hand brush]
  behavior: dustpan
  can: [grab]
  colors: [red, blue, green, grey]
  shapes:
    - {extrude: [[-.12, -.16], [.12, -.16], [.095, .04], [-.095, .04]], thick: .003, of: plastic main}
    - {box: [.244, .016, .004], at: [0, -.162, 0], of: iron}
    - {extrude: [[0, 0], [.2, 0], [.2, .06], [.13, .055]], thick: .004, turn: [90, 0, 97], at: [.117, -.158, 0], mirror: x, of: plastic main}
    - {box: [.194, .006, .06], at: [0, .04, 0], of: plastic main}
    - {box: [.034, .13, .016], round: .007, at: [0, .105, .044], of: plastic main}
    - {box: [.15, .036, .018], round: .008, turn: [0, 0, 25], at: [-.01, -.075, .05], of: oak}
    - {sweep: [[.05, -.047, .06], [.16, .004, .075]], thick: .01, of: oak}
    - {box: [.008, .04, .048], count: 13, turn: [0, 0, 25], at: [i*.0103-.072, i*.0048-.104, .003], of: [matt 2c2824, matt 48403a]}

vacuum_cleaner:
  names: [vacuum, upright vacuum]
  behavior: vacuum
  can: [grab, push, switch, plug]
  control: [0, -.04, .74]
  colors: [red, purple, blue]
  shapes:
    - {box: [.32, .15, .065], round: .025, at: [0, -.095, 0], of: ceramic main}
    - {box: [.33, .03, .03], round: .01, at: [0, -.16, .002], of: iron}
    - {box: [.16, .16, .11], round: .03, at: [0, .03, .02], of: plastic 44484e}
    - {cylinder: [.06, .03], round: .008, turn: [0, 90, 0], at: [.08, .09, .06], mirror: x, of: iron}
    - {cylinder: [.078, .16], round: .02, at: [0, .03, .12], of: ceramic main}
    - {cylinder: [.073, .27], at: [0, .03, .28], of: glass a4b4bc}
    - {cylinder: [.074, .07], at: [0, .03, .28], of: stone 747068}
    - {lathe: [[.078, .54], [.078, .62], [.04, .72], [0, .72]], at: [0, .03, 0], of: ceramic main}
    - {cylinder: [.014, .035], turn: [90, 0, 0], at: [0, 0, .715], of: plastic grey, looks: {running: glow 50e080}}
    - {sweep: [[0, .115, .1], [0, .115, .98]], thick: .015, of: steel}
    - {sweep: [[0, .115, .94], [0, .1, 1.08], [0, .17, 1.12], [0, .19, 1], [0, .115, .94]], smooth: 2, thick: .014, of: plastic 44484e}
    - {sweep: [[.06, .06, .14], [.14, .06, .2], [.14, .07, .7], [.06, .1, .84], [0, .115, .74]], smooth: 2, thick: .016, of: iron}
    - {ring: [.017, .004], sides: 8, count: 9, at: [.139, .063+i*.0006, .32+i*.03], of: plastic grey}

rubber_gloves:
  noun: gloves
  names: [rubber gloves, washing up gloves, glove]
  behavior: rubber_glove
  can: [grab]
  colors: [yellow, pink, green]
  shapes:
    - {extrude: [[-.054, -.15], [.054, -.15], [.036, -.04], [.046, .02], [.044, .07], [-.044, .07], [-.046, .02], [-.036, -.04]], thick: .014, at: [.09, 0, 0], mirror: x, of: plastic main}
    - {box: [.02, .105-(i-1.3)*(i-1.3)*.009, .014], round: .0068, count: 4, turn: [0, 0, 7-i*5.5], at: [.053+i*.025, .103-(i-1.3)*(i-1.3)*.005, 0], mirror: x, of: plastic main}
    - {box: [.023, .085, .014], round: .0068, turn: [0, 0, 36], at: [.037, .025, 0], mirror: x, of: plastic main}
    - {box: [.116, .014, .018], round: .006, at: [.09, -.15, 0], mirror: x, of: plastic light}

bin_bag:
  noun: rubbish bag
  names: [bin bag, trash bag, garbage bag, bag of rubbish]
  behavior: bag_of_rubbish
  can: [grab]
  has_front: false
  colors: [black, green]
  shades: {black: "2c2e32", green: "2c5438"}
  scales: [1, .85]
  shapes:
    - {lathe: [[0, 0], [.17, 0], [.225, .1], [.215, .26], [.14, .39], [.02, .48]], sides: 9, of: ceramic main}
    - {ball: [.2, .17, .2], sides: 5, count: 9, turn: [noise(i)*20, 0, i*70], at: [.14*cos(i*137), .14*sin(i*137), .02+i*.018], of: ceramic main}
    - {sweep: [[.015, 0, .48], [.12, .01, .405], [.19, noise(i)*.05, .3]], thick: .009, sides: 4, count: 9, turn: [0, 0, i*40], of: ceramic main}
    - {lathe: [[0, 0], [.012, 0], [.04, .08], [0, .11]], sides: 4, count: 5, stretch: [.5, 1, 1], turn: [0, 35, i*72], at: [0, 0, .475], of: ceramic main}
    - {ring: [.022, .006], sides: 8, at: [0, 0, .485], of: plastic yellow}
    - {sweep: [[0, -.02, .485], [.04, -.09, .48], [.03, -.14, .42]], thick: .004, sides: 4, mirror: x, of: plastic yellow}

plunger:
  names: [toilet plunger, sink plunger]
  behavior: null
  can: [grab]
  has_front: false
  colors: [red, black]
  shades: {red: "b03c28"}
  shapes:
    - {lathe: [[0, 0], [.072, 0], [.072, .012], [.066, .014], [.06, .045], [.04, .07], [.018, .08], [.018, .105], [0, .105]], of: paint main}
    - {cylinder: [.011, .38], round: .005, at: [0, 0, .1], of: oak}

watering_can:
  behavior: watering_can
  can: [grab, fill, pour]
  vessel: [[.082, .008], [.082, .2]]
  vessel_at: [.07, 0]
  spout: [-.24, 0, .25]
  colors: [green, red, grey]
  scales: [1, .8]
  shapes:
    - {lathe: [[0, 0], [.087, 0], [.087, .2], [.09, .206], [.082, .206], [.082, .008], [0, .008]], at: [.07, 0, 0], of: plastic main}
    - {lathe: [[.022, 0], [.011, .26]], sides: 12, turn: [0, -48, 0], at: [-.005, 0, .045], of: plastic main}
    - {lathe: [[.011, .25], [.04, .29], [.04, .296], [0, .302]], sides: 16, turn: [0, -48, 0], at: [-.005, 0, .045], of: brass}
    - {sweep: [[.155, 0, .18], [.24, 0, .19], [.24, 0, .08], [.155, 0, .035]], smooth: 2, thick: .009, of: plastic main}
    - {sweep: [[.07, -.086, .19], [.07, -.075, .31], [.07, .075, .31], [.07, .086, .19]], smooth: 2, thick: .008, of: plastic main}
