# Things whose maker's marks say how they may be used.

mains_adapter:
  noun: adapter
  names: [mains adapter, power adapter, power supply, adaptor, charger]
  behavior: charger
  can: [grab, plug]
  colors: [black, white, grey]
  fields:
    output: ["12 V DC\n1.5 A", "5 V DC\n2 A"]
  art:
    plate:
      - {draw: rect, ink: f0f0ec}
      - {words: OUTPUT, box: [.1, .02, .9, .22], ink: 55585e}
      - {field: output, box: [.04, .24, .96, .98], caps_mm: [7, 9], lines: 3}
  shapes:
    - {box: [.08, .09, .034], round: .005, at: [0, -.025, 0], of: plastic main}
    - {panel: [.068, .066], facing: top, at: [0, -.032, .0344], of: matt plate}
    - {cylinder: [.003, .001], at: [0, .009, .034], of: glow 50e080, looks: {unplugged: glass}}
    - {sweep: [[.02, .018, .012], [.045, .04, .004], [.035, .068, .003], [-.035, .068, .003], [-.048, .03, .003]], smooth: 2, thick: .002, sides: 5, of: iron}
    - {cylinder: [.003, .016], sides: 8, turn: [90, 0, 0], at: [-.048, .03, .003], of: steel}

router:
  names: [wifi router, modem, broadband router]
  behavior: null
  can: [grab]
  colors: [black, white]
  fields:
    rating: ["Input: 12 V DC, 1.5 A"]
  art:
    plate: [{draw: rect, ink: f0f0ec}, {field: rating, box: [.04, .04, .96, .76], caps_mm: [7, 10], lines: 4}, {draw: barcode, box: [.25, .8, .75, .96]}]
  shapes:
    - {box: [.19, .12, .032], round: .006, at: [0, 0, .0006], of: plastic main}
    - {panel: [.13, .085], facing: back, turn: [-90, 0, 0], of: matt plate}
    - {box: [.12, .003, .0006], count: 7, at: [0, i*.01-.03, .0326], of: iron}
    - {box: [.008, .002, .004], count: 5, at: [i*.02-.04, -.06, .015], of: plastic 6c8470}
    - {cylinder: [.005, .035], round: .002, at: [.07, .048, .03], mirror: x, of: iron}

soup_bowl:
  noun: bowl
  names: [soup bowl, dish]
  behavior: bowl
  can: [grab, fill, pour]
  has_front: false
  colors: [white, blue, green]
  vessel: [[.052, .008], [.064, .03], [.068, .06]]
  fields:
    base: [Stoneware, Melamine, Porcelain]
  art:
    stamp: [{draw: rect, ink: f0ece0}, {field: base, box: [.02, .02, .98, .98], caps_mm: [7, 11], lines: 3}]
  shapes:
    - {lathe: [[0, .0006], [.056, .0006], [.068, .028], [.072, .058], [.07, .061], [.068, .06], [.064, .03], [.052, .008], [0, .008]], of: ceramic main}
    - {panel: [.088, .06], facing: back, turn: [-90, 0, 0], of: matt stamp}

medicine_cup:
  noun: medicine cup
  names: [dosing cup, measuring cup, cup]
  behavior: measuring_cup
  can: [grab, fill, pour]
  color: ""
  colors: [white]
  vessel: [[.017, .003], [.022, .046]]
  clear: true
  shapes:
    - {lathe: [[0, 0], [.018, 0], [.0235, .046], [.022, .046], [.017, .003], [0, .003]], of: glass d4e6ec, solid: true}
    - {box: [.012, .001, .001], count: 4, at: [0, .0198+i*.001, .012+i*.008], mirror: y, of: matt red}

baby_vest:
  noun: vest
  names: [baby vest, bodysuit, babygrow, romper]
  behavior: null
  can: [grab]
  colors: [white, yellow, pink, blue]
  fields:
    care: [Wash at 40°C, Do not tumble dry]
  art:
    label: [{draw: rect, ink: fbfaf4}, {field: care, box: [.04, .02, .96, .98], caps_mm: [7, 9]}]
  shapes:
    - {extrude: [[-.02, -.1], [.02, -.1], [.03, -.07], [.056, -.055], [.056, .04], [.074, .034], [.08, .075], [.036, .1], [.02, .08], [-.02, .08], [-.036, .1], [-.08, .075], [-.074, .034], [-.056, .04], [-.056, -.055], [-.03, -.07]], thick: .012, of: fabric main}
    - {sweep: [[-.036, .097, .012], [-.02, .077, .012], [.02, .077, .012], [.036, .097, .012]], thick: .004, sides: 6, of: fabric contrast}
    - {cylinder: [.004, .002], sides: 8, count: 3, at: [i*.012-.012, -.09, .012], of: steel}
    - {panel: [.096, .07], facing: top, at: [0, .005, .0126], of: matt label}

test_strip:
  noun: test strip
  names: [strip, indicator paper, test paper]
  behavior: null
  can: [grab]
  colors: [yellow, red, green, blue]
  shapes:
    - {box: [.034, .11, .002], of: matt fbfaf4}
    - {box: [.032, .06, .002], at: [0, .024, .0012], of: matt main}
    - {box: [.02, .002, .0004], count: 3, at: [0, -.044+i*.008, .002], of: matt 55585e}
