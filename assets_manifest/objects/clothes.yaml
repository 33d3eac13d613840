# Garments are at true size and lie folded, so that they fit a drawer, the laundry basket and the dryer.
t_shirt:
  noun: T-shirt
  names: [t shirt, tee shirt, tee]
  behavior: t_shirt
  can: [grab]
  colors: [red, white, green, yellow, black]
  fields: &care {care: [Wash at 40°C, Wash at 30°C, Hand wash only, Do not tumble dry]}
  art: &care_art
    label: [{draw: rect, ink: fbfaf4}, {field: care, box: [.04, .02, .96, .98], caps_mm: [7, 9]}]
  shapes:
    - {box: [.27, .3, .013], round: .006, of: fabric shaded}
    - {box: [.272, .028, .026], round: .012, at: [0, -.139, 0], of: fabric main}
    - {extrude: [[-.136, -.14], [.136, -.14], [.136, .132], [.085, .152], [.07, .11], [.038, .082], [0, .074], [-.038, .082], [-.07, .11], [-.085, .152], [-.136, .132]], thick: .013, at: [0, 0, .012], of: fabric main}
    - {sweep: [[-.084, .146, .024], [-.066, .07, .024], [.066, .07, .024], [.084, .146, .024]], smooth: 2, thick: .008, sides: 6, stretch: [1, 1, .9], of: fabric contrast}
    - {sweep: [[-.084, .146, .019], [0, .14, .016], [.084, .146, .019]], thick: .007, sides: 6, of: fabric contrast}
    # The ends of the sleeves show from under the fold.
    - {extrude: [[.12, .128], [.12, -.03], [.145, -.036], [.178, .1], [.14, .128]], thick: .008, at: [0, 0, .008], mirror: x, of: fabric main}
    - {sweep: [[.145, -.034, .013], [.177, .099, .013]], thick: .005, sides: 6, mirror: x, of: fabric contrast}
    - {box: [.27, .016, .001], count: 2, at: [0, .02-i*.034, .025], of: fabric contrast}
    - {panel: [.085, .05], facing: top, at: [.075, -.095, .0256], of: matt label}

jeans:
  names: [trousers, pants, pair of jeans]
  behavior: jeans
  can: [grab]
  colors: [blue, black, grey]
  shades: {blue: "3c5c90", black: "30343c"}
  fields: *care
  art: *care_art
  shapes:
    - {extrude: [[-.11, .2], [.085, .2], [.125, .06], [.135, -.03], [.112, -.07], [.1, -.19], [-.112, -.19], [-.118, .06]], thick: .016, at: [0, 0, .024], of: fabric main}
    - {box: [.19, .36, .012], round: .005, count: 2, turn: [0, 0, 5-i*3], at: [-.012-i*.002, -.01, i*.012], of: fabric dark}
    - {box: [.216, .04, .041], round: .019, at: [-.006, -.185, 0], of: fabric main}
    - {box: [.2, .036, .021], round: .003, at: [-.012, .186, .022], of: fabric shaded}
    - {box: [.011, .044, .003], count: 2, at: [i*.16-.09, .183, .043], of: fabric light}
    - {box: [.07, .04, .002], at: [-.03, .184, .043], of: matt a8703c}
    - {extrude: [[-.085, .11], [.06, .1], [.05, -.015], [-.015, -.042], [-.08, -.008]], thick: .002, at: [0, 0, .04], of: fabric shaded}
    - {sweep: [[-.08, .105, .042], [.055, .096, .042], [.046, -.012, .042], [-.015, -.037, .042], [-.076, -.005, .042], [-.08, .103, .042]], thick: .002, sides: 4, of: matt e0a040}
    - {sweep: [[-.079, .085, .042], [.053, .077, .042]], thick: .0016, sides: 4, of: matt e0a040}
    - {sweep: [[-.11, .15, .04], [.1, .122, .04]], thick: .0018, sides: 4, of: matt e0a040}
    - {sweep: [[.078, .165, .04], [.116, .06, .04], [.126, -.028, .04], [.104, -.068, .04], [.094, -.17, .04]], thick: .0018, sides: 4, of: matt e0a040}
    - {cylinder: [.004, .002], sides: 8, count: 2, at: [i*.135-.08, .105-i*.009, .043], of: brass}
    - {panel: [.085, .05], facing: top, at: [-.05, -.12, .0406], of: matt label}

sock:
  behavior: sock
  can: [grab]
  colors: [blue, red, green, white, black]
  fields: {care: [Wash at 40°C, Hand wash]}
  art: *care_art
  shapes:
    - {extrude: [[.08, .13], [.08, .13], [.085, -.07], [.02, -.1], [-.085, -.15], [-.115, -.085], [0, -.02], [0, .13], [0, .13]], smooth: 2, thick: .01, of: fabric main}
    - {box: [.007, .03, .012], round: .002, count: 10, at: [.004+i*.008, .12, 0], of: fabric contrast}
    - {box: [.08, .008, .001], count: 2, at: [.04, .09-i*.016, .01], of: fabric contrast}
    - {cylinder: [.027, .011], stretch: [.8, 1.15, 1], turn: [0, 0, -35], at: [.058, -.055, 0], of: fabric a8acb0}
    - {cylinder: [.031, .011], stretch: [.75, 1.05, 1], turn: [0, 0, 27], at: [-.08, -.108, 0], of: fabric a8acb0}
    - {panel: [.066, .04], facing: top, at: [.041, .03, .0106], of: matt label}

cap:
  names: [baseball cap, hat]
  behavior: baseball_cap
  can: [grab]
  colors: [red, blue, black, green]
  shapes:
    - {lathe: [[0, 0], [.09, 0], [.089, .04], [.074, .082], [.042, .107], [0, .115]], sides: 18, at: [0, .04, 0], of: fabric main}
    - {cylinder: [.088, .005], stretch: [1, 1.1, 1], turn: [5, 0, 0], at: [0, -.04, .009], of: fabric dark}
    - {sweep: [[.09, 0, .002], [.089, 0, .04], [.074, 0, .082], [.042, 0, .107], [0, 0, .115]], thick: .0012, sides: 4, count: 6, turn: [0, 0, i*60], at: [0, .04, 0], of: matt dark}
    - {ball: [.016, .016, .008], sides: 8, at: [0, .04, .113], of: fabric contrast}
    - {cylinder: [.018, .004], turn: [72, 0, 0], at: [0, -.041, .058], of: fabric contrast}

sun_hat:
  noun: hat
  names: [sun hat, straw hat]
  behavior: hat
  can: [grab]
  has_front: false
  colors: [black, red, blue]
  shapes:
    - {lathe: [[0, 0], [.18, 0], [.182, .006], [.092, .02], [.084, .09], [.06, .112], [0, .116]], of: wicker e8cc90}
    - {lathe: [[.094, .019], [.09, .052]], of: fabric main}
    - {extrude: [[0, 0], [.06, -.04], [.07, -.015]], thick: .004, turn: [12, 0, 0], at: [0, -.092, .025], mirror: x, of: fabric main}

boots:
  names: [wellington boots, wellies, rain boots, boot]
  behavior: rubber_boot
  can: [grab]
  colors: [green, yellow, black, red]
  options: {leg: [.36, .28, .33]}
  shapes:
    - {lathe: [[0, 0], [.048, 0], [.048, .022], [0, .022]], span: [.001, .19], sides: 16, at: [.065, 0, 0], mirror: x, of: matt 302820}
    - {ball: [.094, .25, .088], at: [.065, -.015, 0], mirror: x, of: plastic main}
    - {ball: [.08, .2, .07], turn: [38, 0, 0], at: [.065, .045, .05], mirror: x, of: plastic main}
    - {lathe: [[.046, .02], [.043, .12], [.055, leg], [.051, leg]], span: [.001, .03], sides: 16, at: [.065, .078, 0], mirror: x, of: plastic main}
    - {lathe: [[.051, leg], [.042, .16], [0, .16]], span: [.001, .03], sides: 16, at: [.065, .078, 0], mirror: x, of: matt 2c2824}
    - {lathe: [[.0545, leg-.02], [.056, leg-.002]], span: [.001, .03], sides: 16, at: [.065, .078, 0], mirror: x, of: plastic dark}

necktie:
  noun: tie
  names: [necktie]
  behavior: necktie
  can: [grab]
  colors: [red, blue, purple]
  shapes:
    - {extrude: [[-.01, .075], [.01, .075], [.04, -.17], [0, -.215], [-.04, -.17]], thick: .005, of: fabric main}
    - {extrude: [[-.009, .07], [.009, .07], [.022, .105], [-.022, .105]], thick: .014, of: fabric dark}
    - {sweep: [[.01, .1, .006], [.07, .16, .006], [.04, .215, .006], [0, .215, .006]], smooth: 2, thick: .006, sides: 6, mirror: x, of: fabric main}
    - {box: [.026+i*.0098, .006, .0006], count: 6, turn: [0, 0, 28], at: [0, .04-i*.038, .005], of: fabric light}

umbrella:
  names: [brolly]
  behavior: umbrella
  can: [grab]
  colors: [blue, red, black, yellow]
  shapes:
    - {cylinder: [.005, .8], sides: 8, of: steel}
    - {lathe: [[0, .06], [.008, .06], [.026, .42], [.045, .64], [0, .6]], sides: 8, of: fabric main}
    - {extrude: [[0, .07], [.012, .07], [.042, .42], [.075, .66], [0, .6]], thick: .004, count: 8, turn: [90, 0, i*45], of: [fabric main, fabric dark]}
    - {cylinder: [.003, .02], sides: 5, count: 8, at: [.073*cos(i*45), .073*sin(i*45), .655], of: steel}
    - {cylinder: [.044, .02], sides: 8, at: [0, 0, .4], of: fabric light}
    - {sweep: [[0, 0, .74], [0, 0, .84], [-.02, 0, .89], [-.075, 0, .89], [-.092, 0, .85], [-.09, 0, .8]], smooth: 2, thick: .011, of: walnut}
