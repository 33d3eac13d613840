pill_bottle:
  names: [pills, tablets, bottle of pills, bottle of tablets, medicine bottle, medicine, medication]
  behavior: pill_bottle
  can: [grab, pour]
  colors: [orange, white, brown, green]
  shades: {orange: "d87818"}
  fields: &pills
    name: [Aspirin, Ibuprofen, Vitamin D]
    dose: [1 tablet a day, 2 tablets a day, 1 tablet at night]
    date: [Use by 03/2031, Use by 11/2030]
    warning: [Take with food, Do not chew, Adults only]
  art:
    front:
      - {draw: rect, box: [0, 0, 1, .2], ink: "1f5fb0"}
      - {draw: plate, box: [.43, .05, .5, .15], ink: white}
      - {draw: plate, box: [.5, .05, .57, .15], ink: red}
      - {field: name, box: [.35, .21, .65, .55], caps_mm: [7, 8]}
      - {field: dose, box: [.35, .55, .65, .99], caps_mm: [7, 8], ink: "14407c"}
    back:
      - {draw: rect, box: [0, 0, 1, .2], ink: "1f5fb0"}
      - {draw: rect, box: [.34, .02, .66, .66], ink: fff0a0}
      - {field: warning, box: [.35, .03, .65, .65], caps_mm: [7, 8], ink: a01414}
      - {field: date, box: [.35, .67, .65, .99], caps_mm: [7, 8]}
  shapes:
    - {cylinder: [.031, .108], round: .003, of: ceramic main}
    # Each label is nudged outwards on its own side, so only that half of it shows.
    - {wrap: [.032, .08], at: [0, -.0005, .01], of: card front}
    - {wrap: [.032, .08], facing: back, turn: [0, 0, 180], at: [0, .0005, .01], of: card back}
    - {cylinder: [.035, .02], round: .002, at: [0, 0, .106], of: plastic white}
    - {box: [.0716, .003, .015], count: 12, turn: [0, 0, i*15], at: [0, 0, .108], of: plastic dcdcd8}

medicine_box:
  names: [medicine, box of tablets, medication]
  behavior: null
  can: [grab]
  colors: &packs [red, blue, green, purple]
  sizes: [[.125, .03, .08], [.135, .035, .085]]
  fields: {<<: *pills, name: [Paracetamol, Ibuprofen, Antihistamine]}
  art:
    front:
      - {draw: rect, box: [0, 0, 1, .36], ink: main}
      - {field: name, box: [.03, .02, .97, .34], caps_mm: [7, 13], ink: contrast}
      - {field: dose, box: [.04, .42, .66, .96], caps_mm: [7, 8]}
      - {draw: rect, box: [.8, .41, .86, .67], ink: green}
      - {draw: rect, box: [.745, .495, .915, .585], ink: green}
      - {draw: oval, box: [.69, .74, .8, .92], ink: main}
      - {draw: rect, box: [.745, .74, .83, .92], ink: main}
      - {draw: oval, box: [.85, .74, .96, .92], ink: e8b820}
      - {draw: rect, box: [.83, .74, .905, .92], ink: e8b820}
    back:
      - {draw: rect, box: [0, 0, 1, .66], ink: fff4bc}
      - {field: warning, box: [.04, .02, .96, .64], caps_mm: [7, 9], ink: a01414}
      - {field: date, box: [.03, .67, .74, .99], caps_mm: [7, 8]}
      - {draw: barcode, box: [.76, .72, .98, .95]}
  shapes:
    - {box: [w, d-.0008, h], round: .001, of: card main}
    - {panel: [w-.002, h-.002], at: [0, -d/2, h/2], of: card front}
    - {panel: [w-.002, h-.002], facing: back, at: [0, d/2, h/2], of: card back}

blister_pack:
  names: [strip of pills, pill strip]
  behavior: null
  can: [grab]
  colors: [red, blue, pink, yellow]
  options: {left: [10, 7, 9, 4]}
  fields: {name: [Aspirin, Ibuprofen]}
  art:
    foil: [{draw: rect, ink: dce0e4}, {field: name, caps_mm: [7, 8]}]
  shapes:
    - {lathe: [[0, 0], [.005, 0], [.005, .0015], [0, .0015]], span: [.09, .062], sides: 12, of: steel b4bac2}
    - {panel: [.09, .0135], facing: top, at: [0, .027, .0019], of: plastic foil}
    - {cylinder: [.0075, .001], count: 10, stretch: [1, 1.55, 1], at: [i%5*.019-.038, i//5*.026-.02, .0015], of: steel 70767e}
    - &half {lathe: [[0, 0], [.0045, 0], [.0045, .006], [.003, .009], [0, .01]], sides: 8, count: left, turn: [90, 0, 0], at: [i%5*.019-.038, i//5*.026-.02, .005], of: ceramic main}
    - {<<: *half, turn: [-90, 0, 0], of: ceramic white}

pill:
  names: [capsule]
  behavior: pill
  can: [grab]
  has_front: false
  colors: [red, blue, yellow, green]
  shapes:
    - &end {lathe: [[0, 0], [.0045, 0], [.0045, .007], [.0033, .0102], [0, .0115]], sides: 12, turn: [0, 90, 0], at: [0, 0, .0045], of: ceramic main}
    - {<<: *end, turn: [0, -90, 0], of: ceramic white}

cough_syrup:
  names: [cough medicine, medicine bottle, medicine]
  behavior: bottle_of_medicine
  can: [grab, pour]
  colors: *packs
  fields:
    name: [Cough Syrup, Cough Mixture]
    dose: [10 ml twice a day, 5 ml at night]
    date: [Use by 03/2031, Use by 11/2030]
    warning: [May make you sleepy, Shake well]
  art:
    front:
      - {draw: rect, box: [0, 0, 1, .42], ink: main}
      - {field: name, box: [.03, .01, .97, .41], caps_mm: [7, 11], ink: contrast}
      - {draw: rect, box: [.46, .44, .54, .6], ink: green}
      - {draw: rect, box: [.38, .493, .62, .547], ink: green}
      - {field: dose, box: [.02, .6, .98, 1], caps_mm: [7, 8]}
    back:
      - {draw: rect, box: [0, 0, 1, .7], ink: fff4bc}
      - {field: warning, box: [.02, .02, .98, .68], caps_mm: [7, 8], ink: a01414}
      - {field: date, box: [.02, .71, .98, .99], caps_mm: [7, 8]}
  shapes:
    - {box: [.08, .042, .125], round: .0125, of: glass 5a2c10}
    - {lathe: [[.02, .12], [.013, .133], [.013, .145]], sides: 16, of: glass 5a2c10}
    - {cylinder: [.016, .016], round: .002, at: [0, 0, .142], of: plastic white}
    - {lathe: [[.021, .15], [.017, .178], [0, .178]], sides: 16, of: plastic dce8ec}
    - {box: [.012, .002, .001], count: 3, at: [0, i*.0009-.0197, .156+i*.006], of: iron}
    - {panel: [.064, .094], at: [0, -.0214, .062], of: card front}
    - {panel: [.064, .094], facing: back, at: [0, .0214, .062], of: card back}

first_aid_kit:
  names: [first aid box, medical kit]
  behavior: first_aid_kit
  can: [grab, open, contain]
  colors: [green, red]
  surface: {at: [0, .005, .012], size: [.28, .2], headroom: .088, relation: inside}
  art:
    lid:
      - {draw: rect, ink: main}
      - {draw: rect, box: [.43, .06, .57, .66], ink: contrast}
      - {draw: rect, box: [.29, .26, .71, .46], ink: contrast}
      - {words: FIRST AID, box: [.1, .7, .9, .97], ink: contrast}
  shapes:
    - {box: [.3, .22, .012], at: [0, .005, 0], of: plastic white, solid: true}
    - {box: [.31, .008, .1], round: .003, count: 2, at: [0, i*.222-.106, 0], of: plastic main, solid: true}
    - {box: [.008, .22, .1], round: .003, at: [.151, .005, 0], mirror: x, of: plastic main, solid: true}
    - {sweep: [[-.05, -.11, .05], [-.045, -.135, .05], [.045, -.135, .05], [.05, -.11, .05]], thick: .006, of: plastic white}
    - {box: [.028, .005, .035], at: [.105, -.112, .064], mirror: x, of: plastic white}
  joint:
    origin: [0, .12, .1]
    axis: [-1, 0, 0]
    travel: 95
    handle: [0, -.11, .11]
    shapes:
      - {box: [.31, .23, .018], round: .007, at: [0, .005, .1], of: plastic main, solid: true}
      - {panel: [.27, .19], facing: top, at: [0, .005, .1184], of: plastic lid}

thermometer:
  names: [fever thermometer, digital thermometer]
  behavior: digital_thermometer
  can: [grab]
  colors: [blue, green, pink]
  fields: {temperature: [36.8°C, 37.1°C, 38.4°C]}
  art:
    digits: [{draw: rect, ink: c8d8bc}, {field: temperature, caps_mm: [7, 8]}]
  shapes:
    - {extrude: [[-.06, -.003], [-.06, .003], [-.025, .006], [0, .014], [.062, .014], [.062, .014], [.062, -.014], [.062, -.014], [0, -.014], [-.025, -.006], [-.05, -.004]], smooth: 1, thick: .011, of: plastic white}
    - {box: [.018, .027, .012], round: .005, at: [.067, 0, 0], of: plastic main}
    - {sweep: [[-.078, 0, .005], [-.058, 0, .005]], thick: .0026, of: steel 7c8088}
    - {panel: [.042, .016], facing: top, at: [.026, 0, .0114], of: plastic digits}
    - {cylinder: [.0042, .002], at: [-.006, 0, .011], of: plastic main}

inhaler:
  names: [asthma inhaler, puffer]
  behavior: inhaler
  can: [grab]
  colors: [blue, brown, purple, red]
  shades: {blue: "4c94cc"}
  shapes:
    - {lathe: [[0, 0], [.0135, 0], [.0135, .062], [.0115, .062], [.0115, .05]], sides: 16, turn: [0, 10, 0], at: [.006, 0, .003], of: plastic main}
    - {cylinder: [.011, .04], round: .003, turn: [0, 10, 0], at: [.014, 0, .047], of: steel}
    - {cylinder: [.0113, .011], turn: [0, 10, 0], at: [.017, 0, .066], of: paint green}
    - {box: [.036, .027, .021], round: .006, at: [-.003, 0, 0], of: plastic main}
    - {lathe: [[.009, 0], [.009, .018], [.007, .018], [.007, .002]], span: [.001, .006], sides: 12, turn: [0, -90, 0], at: [-.018, 0, .0105], of: plastic dark}

syringe:
  names: [injection]
  behavior: syringe
  can: [grab]
  colors: [green, orange, blue]
  options: {drawn: [.035, .02, .045]}
  shapes:
    - {cylinder: [.008, .07], turn: [0, 90, 0], at: [-.035, 0, .009], of: glass e4eef2}
    - {cylinder: [.0082, drawn], turn: [0, 90, 0], at: [-.034, 0, .009], of: glass a8d4ec}
    - {cylinder: [.0084, .005], turn: [0, 90, 0], at: [drawn-.034, 0, .009], of: iron}
    - {box: [.0008, .007+i%2*.003, .002], count: 10, at: [i*.006-.03, -.001, .0156], of: iron}
    - {box: [.003, .034, .018], round: .001, at: [.035, 0, 0], of: plastic white}
    - {box: [drawn, .007, .007], at: [.035+drawn/2, 0, .0055], of: plastic white}
    - {cylinder: [.009, .003], turn: [0, 90, 0], at: [.035+drawn, 0, .009], of: plastic white}
    - {lathe: [[.004, 0], [.002, .015], [0, .015]], sides: 8, turn: [0, -90, 0], at: [-.035, 0, .009], of: plastic main}
    - {cylinder: [.0008, .032], sides: 5, turn: [0, -90, 0], at: [-.049, 0, .009], of: steel 60646c}

plasters:
  names: [box of plasters, plaster, bandages, adhesive bandages]
  behavior: bandage
  can: [grab]
  colors: [blue, red, green]
  fields: {name: [Plasters], date: [Use by 03/2031, Use by 11/2030]}
  art:
    front:
      - {draw: rect, box: [0, 0, 1, .36], ink: main}
      - {field: name, box: [.04, .02, .96, .34], caps_mm: [7, 13], ink: contrast}
    back: [{field: date, box: [.05, .1, .95, .6], caps_mm: [7, 9]}, {draw: barcode, box: [.3, .68, .7, .92]}]
  shapes:
    - {box: [.09, .028, .08], round: .001, of: card main}
    - {panel: [.088, .078], at: [0, -.0144, .04], of: card front}
    - {panel: [.088, .078], facing: back, at: [0, .0144, .04], of: card back}
    - {lathe: [[0, 0], [.008, 0], [.008, .0005], [0, .0005]], span: [.052, .001], sides: 12, count: 2, turn: [90, i*50-25, 0], at: [0, -.0145-i*.0006, .026], of: matt dca070}
    - {box: [.018, .0006, .012], turn: [0, 25, 0], at: [-.0025, -.016, .0205], of: matt f8e4cc}
    - {box: [.002, .0004, .002], count: 2, at: [i*.044-.022, -.016, .035-i*.02], mirror: x, of: matt 8c5c38}

walking_stick:
  names: [cane, walking cane]
  behavior: null
  can: [grab]
  colors: [brown, black]
  scales: [1, .92]
  shapes:
    - {sweep: [[.055, 0, .02], [.055, 0, .8], [.055, 0, .86], [.035, 0, .91], [-.035, 0, .92], [-.065, 0, .87], [-.065, 0, .81]], smooth: 2, thick: .012, of: plastic main}
    - {cylinder: [.0135, .025], at: [.055, 0, .74], of: brass}
    - {lathe: [[0, 0], [.022, 0], [.015, .05], [0, .05]], sides: 12, at: [.055, 0, 0], of: iron}
