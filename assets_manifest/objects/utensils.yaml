spatula:
  names: [turner, fish slice, flipper]
  behavior: spatula
  can: [grab, stir]
  colors: [black, red, blue]
  shapes:
    - {box: [.125, .024, .014], round: .006, turn: [0, 5, 0], at: [-.098, 0, .014], of: plastic main}
    - {sweep: [[-.04, 0, .016], [.03, 0, .014], [.062, 0, .003]], thick: .004, sides: 6, stretch: [1, 1.4, 1], of: steel}
    - {extrude: [[.054, -.01], [.064, -.034], [.078, -.036], [.078, .036], [.064, .034], [.054, .01]], thick: .003, of: plastic main}
    - {box: [.066, .011, .003], count: 4, turn: [0, 0, i*2-3], at: [.11, i*.0215-.0322, 0], of: plastic main}
    - {box: [.02, .079, .003], at: [.15, 0, 0], of: plastic main}

ladle:
  names: [soup ladle]
  behavior: soup_ladle
  can: [grab, stir, fill, pour]
  colors: [black, red]
  vessel: [[.012, .003], [.032, .015], [.042, .04]]
  vessel_at: [.11, 0]
  shapes:
    - {lathe: [[0, 0], [.016, .001], [.034, .013], [.044, .038], [.044, .041], [.042, .04], [.032, .015], [.012, .003], [0, .003]], sides: 20, at: [.11, 0, 0], of: steel}
    - {sweep: [[.068, 0, .036], [.05, 0, .062], [0, 0, .054], [-.07, 0, .032]], smooth: 2, thick: .003, sides: 6, stretch: [1, 2, 1], of: steel}
    - {box: [.1, .021, .013], round: .006, turn: [0, -17, 0], at: [-.105, 0, .014], of: plastic main}

tongs:
  names: [kitchen tongs, serving tongs]
  behavior: tongs
  can: [grab]
  colors: [red, black]
  shapes:
    - {box: [.22, .004, .02], turn: [0, 0, 9], at: [-.02, .024, .006], mirror: y, of: steel}
    - {box: [.09, .008, .022], round: .003, turn: [0, 0, 9], at: [-.05, .021, .005], mirror: y, of: plastic main}
    - {ball: [.075, .012, .034], sides: 10, turn: [-25, 0, -6], at: [.11, .034, 0], mirror: y, of: plastic main}
    - {ball: [.013, .008, .012], sides: 6, count: 4, at: [i*.013+.092, .049-i*.002, .022], mirror: y, of: plastic main}
    - {cylinder: [.009, .022], at: [-.128, 0, .005], of: steel}
    - {ring: [.009, .002], sides: 10, at: [-.144, 0, .016], of: steel}

grater:
  names: [cheese grater, box grater]
  behavior: grater
  can: [grab]
  colors: [black, red]
  shapes:
    - {extrude: [[-.055, 0], [.055, 0], [.036, .17], [-.036, .17]], thick: .07, turn: [90, 0, 0], at: [0, .035, 0], of: steel}
    - {box: [.114, .074, .008], round: .002, of: plastic main}
    - {cylinder: [.0045, .001], sides: 6, stretch: [1, 1.4, 1], count: 32, turn: [-90, 0, 0], at: [(i%4-1.75+i//4%2*.5)*(.021-i//4*.0009), .0348, .023+i//4*.018], mirror: y, of: iron}
    - {box: [.002, .005, .005], count: 40, at: [.0528-i//4*.00168, (i%4-1.75+i//4%2*.5)*.014, .018+i//4*.015], mirror: x, of: iron}
    - {sweep: [[-.032, 0, .168], [-.036, 0, .212], [.036, 0, .212], [.032, 0, .168]], smooth: 2, thick: .008, of: plastic main}

colander:
  names: [strainer]
  behavior: colander
  can: [grab, contain]
  colors: [grey, red, green]
  shades: {grey: "c4c8ce"}
  surface: {at: [0, 0, .02], size: [.12, .12], headroom: .3, relation: inside}
  shapes:
    - {box: [.14, .14, .02], solid: true}
    - {box: [.24, .004, .09], at: [0, .118, .02], mirror: y, solid: true}
    - {box: [.004, .24, .09], at: [.118, 0, .02], mirror: x, solid: true}
    - {lathe: [[0, 0], [.066, 0], [.058, .016], [.075, .022], [.113, .085], [.117, .106], [.125, .108], [.124, .111], [.114, .108], [.11, .085], [.072, .024], [.056, .02], [0, .02]], sides: 24, of: ceramic main}
    - {cylinder: [.0036, .006], sides: 5, count: 96, turn: [0, 121, i*15+i//24*7.5], at: [(.077+i//24*.0088)*cos(i*15+i//24*7.5), (.077+i//24*.0088)*sin(i*15+i//24*7.5), .0345+i//24*.0144], of: iron}
    - {cylinder: [.0036, .001], sides: 5, count: 18, at: [(.022+(i+6)//12*.022)*cos(i*(60-(i+6)//12*30)), (.022+(i+6)//12*.022)*sin(i*(60-(i+6)//12*30)), .02], of: iron}
    - {sweep: [[.115, -.035, .104], [.155, -.035, .108], [.155, .035, .108], [.115, .035, .104]], smooth: 2, thick: .0045, sides: 6, mirror: x, of: steel}

measuring_jug:
  noun: jug
  names: [measuring jug, measuring cup]
  behavior: measuring_cup
  can: [grab, fill, pour]
  color: ""
  colors: [white]
  vessel: [[.052, .006], [.052, .125]]
  clear: true
  shapes:
    - {lathe: [[0, 0], [.051, 0], [.054, .004], [.054, .124], [.056, .127], [.052, .126], [.052, .006], [0, .006]], of: glass d4e6ec, solid: true}
    - {lathe: [[0, 0], [.022, .036], [.019, .036], [0, .008]], sides: 4, stretch: [1.2, 1, 1], at: [-.052, 0, .091], of: glass d4e6ec}
    - {sweep: [[.053, 0, .112], [.1, 0, .12], [.095, 0, .035]], smooth: 2, thick: .0065, of: glass d4e6ec}
    # A long mark for each 200 ml, and a short one between.
    - {box: [.014+i%2*.016, .003, .0022], count: 9, at: [i%2*.008-.008, .0538, .0167+i*.01177], mirror: y, of: matt red}
    - {box: [.0022, .003, .1], at: [-.014, .0525, .013], mirror: y, of: matt red}

peeler:
  names: [vegetable peeler, potato peeler]
  behavior: vegetable_peeler
  can: [grab]
  colors: [green, red, black]
  shapes:
    - {box: [.085, .022, .012], round: .005, at: [-.028, 0, 0], of: plastic main}
    - {sweep: [[.008, .004, .006], [.03, .03, .006], [.066, .031, .006]], smooth: 2, thick: .0045, sides: 6, mirror: y, of: plastic main}
    - {box: [.0045, .058, .002], count: 2, at: [.056+i*.0075, 0, .006], of: steel eceef0}
    - {cylinder: [.004, .001], at: [-.06, 0, .0115], of: iron}

oven_glove:
  names: [oven mitt, mitt, pot holder]
  behavior: null
  can: [grab]
  colors: [red, blue, green]
  shapes:
    - {extrude: [[-.13, -.058], [-.13, -.058], [-.02, -.058], [.07, -.074], [.15, -.05], [.15, .03], [.08, .052], [.025, .042], [.025, .042], [.066, .1], [.02, .135], [-.055, .056], [-.13, .058], [-.13, .058]], smooth: 2, thick: .016, at: [0, -.024, 0], of: check main}
    - {ball: [.24, .108, .03], sides: 14, at: [.022, -.034, 0], of: fabric main}
    - {box: [.04, .124, .028], round: .011, at: [-.12, -.024, 0], of: fabric white}
    - {ring: [.014, .003], sides: 10, at: [-.15, .025, .004], of: fabric white}

kitchen_roll:
  names: [paper towels, paper towel, kitchen paper, roll]
  behavior: paper_towel
  can: [grab, wipe]
  colors: [white]
  shapes:
    - {cylinder: [.078, .014], round: .004, of: oak}
    - {lathe: [[0, .014], [.056, .014], [.056, .244], [.02, .244]], of: fabric main}
    - {lathe: [[.02, .244], [.018, .22], [0, .22]], of: card 8c6c48}
    - {cylinder: [.008, .06], at: [0, 0, .22], of: oak}
    - {ball: [.028, .028, .026], sides: 10, at: [0, 0, .275], of: oak}
    - {box: [.095, .001, .23], turn: [0, 0, 6], at: [.05, -.051, .014], of: fabric main}
    - {box: [.001, .002, .008], count: 15, at: [.03, -.0535, .018+i*.015], of: matt a8acb0}

dish_rack:
  names: [drying rack, dish drainer, drainer]
  behavior: dish_rack
  can: [grab, support]
  colors: [white, grey, blue]
  surface: {at: [.1, 0, .012], size: [.15, .26], headroom: .4}
  shapes:
    - {box: [.42, .32, .012], round: .005, of: plastic main, solid: true}
    - {box: [.2, .21, .21], at: [-.09, 0, .012], solid: true}
    - {box: [.4, .006, .1], at: [0, .148, .012], mirror: y, solid: true}
    - {box: [.006, .3, .1], at: [.198, 0, .012], mirror: x, solid: true}
    - {lathe: [[.023, 0], [.023, .006], [.017, .006], [.017, 0], [.023, 0]], span: [.356, .256], sides: 12, count: 2, at: [0, 0, .055+i*.05], of: steel}
    - {sweep: [[0, -.148, .108], [0, -.146, .012], [0, .146, .012], [0, .148, .108]], thick: .002, sides: 4, count: 11, at: [i*.035-.175, 0, 0], of: steel}
    - {cylinder: [.002, .096], sides: 4, count: 7, at: [.198, i*.038-.114, .012], mirror: x, of: steel}
    - {lathe: [[0, 0], [.07, 0], [.104, .015], [.103, .018], [.072, .005], [0, .005]], sides: 20, count: 4, turn: [0, 84, 0], at: [i*.046-.165, 0, .116], of: ceramic white}

wok:
  names: [pan]
  behavior: wok
  can: [grab, fill, pour, contain]
  colors: [black]
  vessel: [[.058, .005], [.115, .036], [.146, .085]]
  vessel_at: [-.06, 0]
  surface: {at: [-.06, 0, .005], size: [.13, .13], headroom: .3, relation: inside}
  shapes:
    - {box: [.2, .2, .005], at: [-.06, 0, 0], solid: true}
    - {box: [.3, .004, .08], at: [-.06, .148, .005], mirror: y, solid: true}
    - {box: [.004, .3, .08], count: 2, at: [i*.296-.208, 0, .005], solid: true}
    - {lathe: [[0, 0], [.06, 0], [.118, .032], [.15, .085], [.146, .086], [.115, .036], [.058, .005], [0, .005]], sides: 32, at: [-.06, 0, 0], of: iron 3c3e44}
    - {sweep: [[.084, 0, .076], [.13, 0, .088]], thick: .01, of: steel}
    - {sweep: [[.12, 0, .085], [.25, 0, .118]], thick: .014, of: oak, solid: true}
    - {sweep: [[-.2, -.04, .078], [-.25, -.036, .1], [-.25, .036, .1], [-.2, .04, .078]], smooth: 2, thick: .005, sides: 6, of: steel}

knife_block:
  names: [knife holder, knives]
  behavior: knife_block
  can: [grab]
  colors: [brown]
  shades: {brown: "d0a468"}
  shapes:
    - {extrude: [[-.05, 0], [.11, 0], [.11, .03], [-.01, .2], [-.09, .144], [-.05, .08]], thick: .1, turn: [90, 0, 0], at: [0, .05, 0], of: wood main}
    - {box: [.022, .003, .03], count: 6, turn: [0, -35, 0], at: [i//3*-.04-.03, i%3*.03-.03, .185-i//3*.028], of: steel}
    - {box: [.022, .014, .1-i//3*.02], round: .005, count: 6, turn: [0, -35, 0], at: [i//3*-.04-.044, i%3*.03-.03, .205-i//3*.028], of: iron}
