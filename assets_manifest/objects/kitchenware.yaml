mixing_bowl:
  noun: bowl
  names: [mixing bowl]
  behavior: mixing_bowl
  can: [grab, fill, pour, fragile]
  has_front: false
  colors: [blue, yellow, red, white]
  vessel: [[.045, .008], [.08, .03], [.104, .065], [.115, .11]]
  shapes:
    - {lathe: [[0, 0], [.055, 0], [.057, .006], [.086, .028], [.109, .063], [.12, .1], [.125, .104], [.124, .11], [.115, .11]], sides: 32, of: ceramic main}
    - {lathe: [[.115, .11], [.104, .065], [.08, .03], [.045, .008], [0, .008]], sides: 32, of: ceramic main}

bowl:
  names: [cereal bowl]
  behavior: bowl
  can: [grab, fill, pour, fragile]
  has_front: false
  colors: [white, blue, green]
  vessel: [[.03, .007], [.056, .025], [.071, .06]]
  shapes:
    - {lathe: [[0, 0], [.034, 0], [.036, .005], [.06, .023], [.075, .058], [.073, .061], [.071, .06], [.056, .025], [.03, .007], [0, .007]], of: ceramic main}

pot:
  names: [saucepan, pan, cooking pot]
  behavior: stockpot
  can: [grab, fill, pour, contain]
  colors: [grey, red, blue]
  shades: {grey: "b4b8be"}
  vessel: [[.094, .006], [.098, .125]]
  surface: {at: [0, 0, .006], size: [.15, .15], headroom: .3, relation: inside}
  shapes:
    - {box: [.204, .204, .006], solid: true}
    - {box: [.204, .004, .121], at: [0, .1, 0], mirror: y, solid: true}
    - {box: [.004, .204, .121], at: [.1, 0, 0], mirror: x, solid: true}
    - {lathe: [[0, 0], [.092, 0], [.1, .008], [.102, .121]], sides: 32, of: ceramic main}
    - {lathe: [[.102, .121], [.107, .123], [.106, .126], [.098, .125], [.094, .006], [0, .006]], sides: 32, of: steel}
    - {sweep: [[.094, -.036, .1], [.14, -.036, .105], [.14, .036, .105], [.094, .036, .1]], smooth: 2, thick: .0065, mirror: x, of: iron}

frying_pan:
  names: [pan, skillet]
  behavior: frying_pan
  can: [grab, fill, pour, contain]
  colors: [black]
  vessel: [[.092, .005], [.116, .042]]
  vessel_at: [-.08, 0]
  surface: {at: [-.08, 0, .005], size: [.17, .17], headroom: .3, relation: inside}
  shapes:
    - {box: [.24, .24, .005], at: [-.08, 0, 0], solid: true}
    - {box: [.24, .004, .042], at: [-.08, .118, 0], mirror: y, solid: true}
    - {box: [.004, .24, .042], count: 2, at: [i*.236-.198, 0, 0], solid: true}
    - {lathe: [[0, 0], [.095, 0], [.12, .042], [.116, .042], [.092, .005], [0, .005]], at: [-.08, 0, 0], of: iron 3c3e44}
    - {box: [.17, .026, .016], round: .007, at: [.118, 0, .026], of: walnut, solid: true}

baking_tray:
  names: [tray, baking sheet, oven tray]
  behavior: baking_sheet
  can: [grab, support]
  colors: [grey]
  surface: {at: [0, 0, .003], size: [.32, .23], headroom: .3}
  shapes:
    - {box: [.36, .27, .003], solid: true}
    - {box: [.36, .006, .018], at: [0, .132, 0], mirror: y, solid: true}
    - {box: [.006, .27, .018], at: [.177, 0, 0], mirror: x, solid: true}
    - {lathe: [[0, 0], [.014, 0], [.022, .015], [.03, .016], [.03, .018], [.02, .018], [.012, .003], [0, .003]], span: [.3, .21], sides: 16, of: steel 8a8e94}

glass:
  names: [drinking glass, tumbler, cup]
  behavior: water_glass
  can: [grab, fill, pour, fragile]
  has_front: false
  color: ""
  colors: [white]
  vessel: [[.027, .012], [.035, .115]]
  clear: true
  shapes:
    - {lathe: [[0, 0], [.028, 0], [.03, .002], [.031, .012]], of: glass 9fbcc8}
    - {lathe: [[.031, .012], [.037, .113]], of: glass cfe3ea}
    - {lathe: [[.037, .113], [.036, .1155], [.035, .113]], of: glass f4fafc}
    - {lathe: [[.035, .113], [.027, .012], [0, .012]], of: glass bcd4de}

jug:
  names: [pitcher]
  behavior: pitcher
  can: [grab, fill, pour, fragile]
  colors: [white, blue, yellow]
  vessel: [[.047, .006], [.057, .05], [.054, .09], [.042, .14], [.046, .18]]
  shapes:
    - lathe: [[0, 0], [.049, 0], [.057, .02], [.061, .05], [.058, .09], [.046, .14], [.05, .179], [.046, .18], [.042, .14], [.054, .09], [.057, .05], [.047, .006], [0, .006]]
      of: ceramic main
      solid: true
    - {lathe: [[0, 0], [.024, .052], [.021, .052], [0, .012]], sides: 4, stretch: [1.35, 1, 1], at: [-.044, 0, .128], of: ceramic main}
    - {sweep: [[.045, 0, .155], [.1, 0, .17], [.108, 0, .09], [.059, 0, .05]], smooth: 2, thick: .0075, of: ceramic main}

mug:
  names: [cup]
  behavior: mug
  can: [grab, fill, pour, fragile]
  colors: [red, blue, yellow, green, white]
  vessel: [[.035, .007], [.037, .095]]
  shapes:
    - {lathe: [[0, 0], [.035, 0], [.04, .005], [.041, .093], [.039, .096], [.037, .095]], sides: 20, of: ceramic main, solid: true}
    - {lathe: [[.037, .095], [.035, .007], [0, .007]], sides: 20, of: ceramic light}
    - {sweep: [[.04, 0, .076], [.072, 0, .082], [.072, 0, .026], [.04, 0, .022]], smooth: 2, thick: .0055, sides: 6, of: ceramic main}

plate:
  names: [dish, dinner plate]
  behavior: plate
  can: [grab, support, fragile]
  has_front: false
  colors: [white, blue]
  surface: {at: [0, 0, .008], size: [.2, .2], headroom: .3}
  shapes:
    - {box: [.24, .24, .008], solid: true}
    - {box: [.24, .004, .021], at: [0, .118, 0], mirror: y, solid: true}
    - {box: [.004, .24, .021], at: [.118, 0, 0], mirror: x, solid: true}
    - {lathe: &plate [[0, 0], [.082, 0], [.1, .011], [.12, .018], [.119, .021], [.098, .015], [.087, .008], [0, .008]], sides: 32, of: ceramic main}
    - {lathe: [[.114, .0201], [.109, .0187]], sides: 32, of: ceramic dark}

plate_stack:
  noun: plates
  names: [stack of plates, dishes]
  behavior: plate
  can: [grab, fragile]
  has_front: false
  colors: [white, blue]
  shapes:
    - {lathe: *plate, count: 5, at: [0, 0, i*.012], of: ceramic main}

wooden_spoon:
  noun: spoon
  names: [wooden spoon, stirrer]
  behavior: wooden_spoon
  can: [grab, stir]
  colors: [brown]
  shades: {brown: "f3dba8"}
  shapes:
    - {sweep: [[-.15, 0, .008], [.082, 0, .008]], thick: .0065, of: wood main}
    - {lathe: [[0, 0], [.014, .002], [.024, .008], [.027, .015], [.024, .015], [.014, .008], [0, .006]], sides: 16, stretch: [1.45, 1, 1], at: [.111, 0, 0], of: wood main}

whisk:
  behavior: whisk
  can: [grab, stir]
  colors: [grey]
  shapes:
    - {sweep: [[-.125, 0, .029], [-.02, 0, .029]], thick: .009, of: steel 8d9094}
    - {sweep: [[-.02, .004, 0], [.09, .034, 0], [.125, .02, 0], [.125, -.02, 0], [.09, -.034, 0], [-.02, -.004, 0]], smooth: 1, thick: .0012, sides: 4, count: 4, turn: [i*45, 0, 0], at: [0, 0, .031], of: steel 7d8086}

cutlery_tray:
  names: [cutlery, silverware]
  behavior: tray
  can: [grab]
  colors: [black, blue]
  shapes:
    - {box: [.26, .14, .004], of: plastic main}
    - {box: [.26, .004, .022], count: 4, at: [0, i*.0453-.068, .004], of: plastic main}
    - {box: [.004, .14, .022], at: [.128, 0, .004], mirror: x, of: plastic main}
    # The cutlery lies high, where the dividers do not hide it.
    - {box: [.14, .012, .004], round: .002, count: 3, at: [-.045, i*.045-.045, .019], of: steel eceef0}
    - {lathe: [[0, 0], [.012, .003], [.018, .009], [.016, .009], [0, .003]], sides: 16, stretch: [1.8, 1, 1], at: [.055, -.045, .015], of: steel eceef0}
    - {extrude: [[.02, .033], [.085, .031], [.112, .05], [.02, .051]], thick: .002, at: [0, 0, .02], of: steel eceef0}
    - {extrude: [[.02, -.004], [.034, -.017], [.052, -.017], [.052, .017], [.034, .017], [.02, .004]], thick: .002, at: [0, 0, .02], of: steel eceef0}
    - {box: [.05, .004, .001], count: 4, at: [.076, i*.01-.015, .021], of: steel eceef0}

tea_towel:
  names: [dish towel, cloth, towel]
  behavior: dishtowel
  can: [grab, wipe]
  colors: [blue, red, green]
  palette: muted
  shapes:
    - {box: [.2-i*.006, .13, .009], round: .004, count: 3, at: [i*.003, 0, i*.008], of: check light}
    - {box: [.012, .131, .026], round: .004, count: 2, at: [.045+i*.022, 0, 0], of: fabric main}

rolling_pin:
  behavior: rolling_pin
  can: [grab]
  colors: [brown]
  shades: {brown: "cf9f62"}
  shapes:
    - {lathe: [[0, 0], [.011, .003], [.013, .04], [.007, .075], [.027, .077], [.027, .303], [.007, .305], [.013, .34], [.011, .377], [0, .38]], sides: 16, turn: [0, 90, 0], at: [-.19, 0, .027], of: wood main}

chopping_board:
  names: [cutting board, board]
  behavior: chopping_board
  can: [grab, support]
  colors: [brown]
  shades: {brown: "8c6142"}
  surface: {at: [0, 0, .018], size: [.29, .2], headroom: .4}
  shapes:
    - {box: [.3, .21, .018], round: .006, of: wood main}
    - {box: [.06, .045, .018], round: .006, at: [.172, 0, 0], of: wood main}

utensil_holder:
  noun: utensils
  names: [utensil holder]
  color: ""
  behavior: null
  can: [grab]
  colors: [white]
  shapes:
    - {lathe: [[0, 0], [.055, 0], [.058, .15], [.053, .15], [.05, .02], [0, .02]], of: ceramic main}
    - {cylinder: [.005, .24], sides: 6, count: 4, turn: [0, 9, i*90+20], at: [0, 0, .02], of: oak}
    - {ball: [.01, .05, .075], sides: 10, count: 2, turn: [0, 9, i*180+110], at: [.035*cos(i*180+110), .035*sin(i*180+110), .24], of: oak}
    - {box: [.05, .006, .075], round: .002, count: 2, turn: [0, 9, i*180+20], at: [.035*cos(i*180+20), .035*sin(i*180+20), .24], of: iron}

fruit_bowl:
  names: [fruit]
  behavior: bowl
  can: [grab]
  has_front: false
  colors: [white, blue]
  shapes:
    - {lathe: [[0, 0], [.05, 0], [.1, .028], [.13, .065], [.125, .066], [.096, .032], [.048, .007], [0, .007]], of: ceramic main}
    - {ball: [.072, .072, .068], count: 5, at: [.062*cos(i*72), .062*sin(i*72), .028], of: [plastic red, paint orange, plastic 8cc034]}
    - {ball: [.075, .075, .072], at: [0, 0, .062], of: paint orange}

washing_up_liquid:
  names: [dish soap, soap]
  behavior: bottle_of_dish_soap
  can: [grab]
  colors: [yellow, green]
  fields: {name: [Dish Soap]}
  art:
    label: [{field: name, box: [.05, .05, .95, .7]}, {draw: drop, box: [.4, .72, .6, .95], ink: blue}]
  shapes:
    - {lathe: [[0, 0], [.02, 0], [.022, .005], [.022, .12], [.008, .16], [0, .16]], span: [.03, .002], sides: 16, of: ceramic main}
    - {lathe: [[.014, .158], [.014, .18], [.006, .183], [.005, .2], [0, .2]], sides: 12, of: plastic red}
    - {panel: [.046, .06], at: [0, -.0235, .07], of: paint label}

recipe_card:
  names: [recipe, card]
  behavior: paper_sheet
  can: [grab]
  colors: [white]
  fields:
    title: [Pancakes]
    body: ["100 g flour\n2 eggs\n300 ml milk\nWhisk until smooth\nFry until golden"]
  art:
    face:
      - {draw: rect, ink: main}
      - {draw: rect, box: [.035, .03, .965, .97], ink: fffdf6}
      - {field: title, box: [.06, .035, .94, .17], caps_mm: [7, 12]}
      - {draw: rect, box: [.06, .175, .94, .182], ink: b8402c}
      - {field: body, box: [.06, .2, .945, .96], caps_mm: [7, 9.5], align: left, lines: 8}
  shapes:
    - {box: [.15, .21, .0016], of: card main}
    - {panel: [.15, .21], facing: top, at: [0, 0, .002], of: card face}

teapot:
  behavior: teapot
  can: [grab, fragile]
  colors: [red, blue, white]
  shapes:
    - {lathe: [[0, 0], [.045, 0], [.045, 0], [.085, .04], [.075, .1], [.035, .115]], smooth: 2, sides: 20, of: ceramic main}
    - {lathe: [[.038, .113], [.026, .124], [.006, .128], [.012, .14], [0, .147]], sides: 16, of: ceramic light}
    - {sweep: [[-.065, 0, .04], [-.105, 0, .05], [-.105, 0, .1], [-.128, 0, .112]], smooth: 2, thick: .01, of: ceramic main}
    - {sweep: [[.064, 0, .092], [.125, 0, .11], [.125, 0, .04], [.07, 0, .033]], smooth: 2, thick: .007, of: ceramic main}
