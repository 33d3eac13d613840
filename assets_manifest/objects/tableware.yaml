fork:
  names: [table fork, cutlery]
  behavior: tablefork
  can: [grab, stir]
  colors: [grey]
  scales: [1, .92]
  shapes:
    - {extrude: &handle [[-.1, -.005], [-.092, -.01], [-.05, -.008], [.02, -.0035], [.036, -.004], [.036, .004], [.02, .0035], [-.05, .008], [-.092, .01], [-.1, .005]], thick: .004, of: steel}
    - {extrude: [[.03, -.003], [.042, -.013], [.056, -.0145], [.056, .0145], [.042, .013], [.03, .003]], thick: .004, of: steel}
    - {extrude: [[0, -.0022], [.046, -.001], [.046, .001], [0, .0022]], thick: .0025, count: 4, turn: [0, -10, 0], at: [.054, i*.0082-.0123, .001], of: steel}

spoon:
  names: [metal spoon, dessert spoon, soup spoon, cutlery]
  behavior: tablespoon
  can: [grab, stir]
  colors: [grey]
  scales: [1, .8]
  shapes:
    - {extrude: *handle, thick: .004, turn: [0, -3, 0], at: [0, 0, .005], of: steel}
    - {lathe: [[0, 0], [.012, .002], [.019, .007], [.022, .011], [.02, .011]], sides: 16, stretch: [1.5, 1, 1], at: [.064, 0, 0], of: steel}
    - {lathe: [[.02, .011], [.012, .004], [0, .002]], sides: 16, stretch: [1.5, 1, 1], at: [.064, 0, 0], of: steel a4a8b0}

table_knife:
  noun: knife
  names: [table knife, butter knife, dinner knife, cutlery]
  behavior: table_knife
  can: [grab, cut]
  colors: [grey]
  shapes:
    - {box: [.105, .016, .008], round: .0038, at: [-.0575, .003, 0], of: steel a8acb4}
    - {extrude: [[-.008, -.002], [.004, -.012], [.07, -.013], [.098, -.008], [.11, .002], [.106, .009], [-.008, .009]], thick: .002, at: [0, 0, .003], of: steel eceef0}

wine_glass:
  noun: glass
  names: [wine glass, goblet]
  behavior: wineglass
  can: [grab, fill, pour, fragile]
  has_front: false
  color: ""
  colors: [white]
  scales: [1, .92]
  vessel: [[.008, .094], [.029, .108], [.04, .135], [.038, .165], [.031, .2]]
  clear: true
  shapes:
    - {lathe: [[0, 0], [.035, 0], [.035, .002], [.008, .006], [.0035, .016], [.0035, .082], [.009, .091]], of: glass b4ccd6}
    - {lathe: [[.009, .091], [.031, .107], [.042, .135], [.04, .165], [.033, .199]], of: glass cfe3ea}
    - {lathe: [[.033, .199], [.032, .201], [.031, .199]], of: glass f4fafc}
    - {lathe: [[.031, .199], [.038, .165], [.04, .135], [.029, .108], [.008, .094], [0, .094]], of: glass bcd4de}

cup_and_saucer:
  noun: cup
  names: [teacup, cup and saucer, tea cup]
  behavior: teacup
  can: [grab, fill, pour, fragile]
  colors: [white, pink, blue]
  vessel: [[.02, .014], [.035, .03], [.043, .066]]
  shapes:
    - {lathe: [[0, 0], [.038, 0], [.072, .013], [.071, .015], [.036, .006], [0, .006]], of: ceramic main}
    - {lathe: [[.023, .006], [.023, .012], [.038, .028], [.045, .066]], of: ceramic main}
    - {lathe: [[.043, .066], [.035, .03], [.02, .014], [0, .014]], of: ceramic white}
    - {ring: [.044+i*.0275, .0014], sides: 24, count: 2, at: [0, 0, .066-i*.052], of: brass}
    - {sweep: [[.043, 0, .055], [.07, 0, .066], [.068, 0, .034], [.038, 0, .027]], smooth: 2, thick: .0035, sides: 6, of: ceramic main}

serving_tray:
  noun: tray
  names: [serving tray, tea tray]
  behavior: tray
  can: [grab, support]
  colors: [white, brown, red]
  shades: {brown: "e8c48c"}
  sizes: [[.44, .3, .056], [.4, .28, .056]]
  surface: {at: [0, 0, .008], size: [w-.03, d-.03], headroom: .4}
  shapes:
    - {box: [w, d, .008], of: wood shaded, solid: true}
    - {box: [w, .01, .032], round: .002, at: [0, d/2-.005, 0], mirror: y, of: wood main, solid: true}
    - {box: [.01, d, .032], round: .002, at: [w/2-.005, 0, 0], mirror: x, of: wood main, solid: true}
    - {extrude: [[-.09, .03], [-.05, .03], [-.044, .046], [.044, .046], [.05, .03], [.09, .03], [.056, h], [-.056, h]], thick: .01, turn: [90, 0, 90], at: [w/2-.01, 0, 0], mirror: x, of: wood main}

salt_shaker:
  noun: salt
  names: [salt shaker, salt cellar, shaker]
  behavior: salt_shaker
  can: [grab, pour, fragile]
  colors: [white]
  art:
    label: [{draw: rect, ink: white}, {words: SALT, box: [.36, .1, .64, .9]}]
  shapes:
    - {lathe: [[0, 0], [.023, 0], [.025, .004], [.023, .014], [.022, .045], [.02, .055]], sides: 12, of: ceramic white}
    - {lathe: [[.02, .055], [.017, .07]], sides: 12, of: glass c4dae2}
    - {wrap: [.0234, .026], at: [0, 0, .016], of: ceramic label}
    - {lathe: [[0, .069], [.019, .069], [.019, .081], [.014, .088], [0, .091]], sides: 16, of: steel}
    - {cylinder: [.0017, .002], sides: 6, count: 7, at: [(i+5)//6*.009*cos(i*60), (i+5)//6*.009*sin(i*60), .0895-(i+5)//6*.0015], of: iron}

pepper_mill:
  names: [pepper grinder, pepper, grinder]
  behavior: pepper_grinder
  can: [grab, pour]
  has_front: false
  colors: [brown, black, red]
  shades: {brown: "64381c"}
  scales: [1, 1.2]
  shapes:
    - {lathe: [[0, 0], [.029, 0], [.029, 0], [.031, .024], [.018, .06], [.018, .09], [.028, .118], [.016, .126]], smooth: 2, sides: 18, of: ceramic main}
    - {lathe: [[.015, .128], [.029, .138], [.029, .164], [.008, .174], [0, .174]], smooth: 2, sides: 18, of: ceramic main}
    - {cylinder: [.021, .006], sides: 18, at: [0, 0, .124], of: steel}
    - {ball: [.014, .014, .014], sides: 8, at: [0, 0, .172], of: steel}
