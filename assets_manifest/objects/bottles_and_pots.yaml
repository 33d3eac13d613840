# A back label is a slightly narrower wrap, set back so that only its middle stands proud.
drinks_can:
  noun: can
  names: [drinks can, soda can, can of soda, fizzy drink, soda, drink]
  behavior: can_of_soda
  can: [grab, pour]
  colors: [red, green, orange, blue]
  fields:
    name: [Cola, Lemon Soda, Ginger Ale, Orange Soda]
    price: [""]
    weight: [""]
    date: [""]
  art:
    label:
      - &ground {draw: rect, ink: main}
      - {draw: burst, box: [.28, 0, .72, .7], ink: dark}
      - {draw: oval, box: [.33, .08, .67, .62], ink: white}
      - {field: name, box: [.36, .15, .64, .55], caps_mm: [7, 14]}
      - &weight {field: weight, box: [.36, .66, .64, .83], ink: contrast, caps_mm: [7, 8]}
      - &price {field: price, box: [.36, .83, .64, 1], ink: contrast, caps_mm: [7, 8]}
    back:
      - *ground
      - {field: date, box: [.375, .04, .625, .7], ink: contrast, caps_mm: [7, 8]}
      - {draw: barcode, box: [.42, .74, .58, .94]}
  shapes:
    - {lathe: [[0, 0], [.025, 0], [.0325, .008], [.0325, .102], [.027, .112], [.028, .116], [.026, .116], [.025, .112], [0, .112]], of: steel}
    - {wrap: [.033, .094], at: [0, 0, .008], of: ceramic label}
    - {wrap: [.0324, .094], facing: back, turn: [0, 0, 180], at: [0, .0013, .008], of: ceramic back}
    - {cylinder: [.007, .001], stretch: [1.2, 1, 1], at: [0, -.014, .112], of: iron}
    - {ring: [.0055, .0017], sides: 8, stretch: [1, 1.6, 1], at: [0, .005, .114], of: steel 8c9096}

wine_bottle:
  noun: wine
  names: [wine bottle, bottle of wine, bottle, drink]
  behavior: wine_bottle
  can: [grab, pour, fragile]
  colors: [green, black]
  shades: {green: "24501c", black: "2c1018"}
  fields:
    name: [Merlot, Red Wine, Shiraz, Pinot Noir]
    price: [""]
    weight: [""]
    date: [""]
  art:
    label:
      - &cream {draw: rect, ink: f4ecd4}
      - {draw: landscape, box: [.39, .05, .61, .34]}
      - {field: name, box: [.36, .36, .64, .7], ink: "601020", caps_mm: [7, 11]}
      - {field: weight, box: [.36, .7, .64, .84], caps_mm: [7, 7]}
      - {field: price, box: [.36, .84, .64, .98], caps_mm: [7, 7]}
    back:
      - *cream
      - {field: date, box: [.385, .04, .615, .7], caps_mm: [7, 8]}
      - {draw: barcode, box: [.42, .74, .58, .94]}
  shapes:
    - {lathe: [[0, 0], [.034, 0], [.037, .004], [.037, .185], [.034, .2], [.025, .215], [.016, .226], [.014, .25]], of: glass main}
    - {lathe: [[.0145, .245], [.0145, .288], [.016, .289], [.016, .3], [0, .301]], sides: 16, of: steel 8c1428}
    - {wrap: [.0375, .1], at: [0, 0, .045], of: card label}
    - {wrap: [.0368, .1], facing: back, turn: [0, 0, 180], at: [0, .0015, .045], of: card back}

yoghurt_pot:
  noun: yoghurt
  names: [yogurt, yoghurt pot, pot of yoghurt, tub]
  behavior: cup_of_yogurt
  can: [grab, pour]
  colors: [pink, blue, green]
  fields:
    name: [Yoghurt, Greek Yoghurt]
    price: [""]
    weight: [""]
    date: [""]
  art:
    label:
      - {draw: rect, ink: white}
      - {field: name, box: [.36, .02, .64, .56], ink: "18386c", caps_mm: [7, 12]}
      - {draw: rect, box: [0, .58, 1, 1], ink: main}
      - {field: weight, box: [.36, .59, .64, .79], ink: contrast, caps_mm: [7, 7]}
      - {field: price, box: [.36, .79, .64, .99], ink: contrast, caps_mm: [7, 7]}
    lid: [*ground, {field: date, ink: contrast, caps_mm: [7, 8]}]
  shapes:
    - {lathe: [[0, 0], [.036, 0], [.042, .018], [.042, .082], [.047, .084], [.047, .094], [.052, .095], [0, .095]], of: plastic white}
    - {wrap: [.0425, .064], at: [0, 0, .018], of: plastic label}
    - {cylinder: [.052, .001], at: [0, 0, .095], of: plastic main}
    - {extrude: [[-.012, 0], [.012, 0], [.006, .018], [-.006, .018]], thick: .001, turn: [30, 0, -70], at: [.047, .017, .095], of: steel}
    - {panel: [.08, .052], facing: top, at: [0, 0, .0961], of: plastic lid}

spice_jar:
  noun: spice
  names: [spice jar, jar of spice, seasoning, jar]
  behavior: paprika_shaker
  can: [grab, pour, fragile]
  colors: [red, yellow, brown, green]
  shades: {red: "b83414", yellow: "dca018", brown: "8c5024", green: "687830"}
  fields:
    name: [Spice Mix]
    price: [""]
    weight: [""]
    date: [""]
  art:
    label:
      - *cream
      - {field: name, box: [.335, .01, .665, .51], caps_mm: [7, 8]}
      - {field: weight, box: [.35, .51, .65, .75], caps_mm: [7, 7]}
      - {field: price, box: [.35, .75, .65, .99], caps_mm: [7, 7]}
    back: [*cream, {field: date, box: [.335, 0, .665, 1], caps_mm: [7, 7]}]
  shapes:
    - {lathe: [[0, 0], [.023, 0], [.025, .003], [.025, .088]], of: stone main}
    - {lathe: [[.025, .088], [.025, .094], [.021, .1]], of: glass cfe0e4}
    - {cylinder: [.024, .018], round: .002, sides: 20, at: [0, 0, .099], of: iron}
    - {cylinder: [.002, .001], sides: 6, count: 7, at: [(i+5)//6*.012*cos(i*60), (i+5)//6*.012*sin(i*60), .117], of: matt main}
    - {wrap: [.0255, .052], at: [0, 0, .018], of: card label}
    - {wrap: [.025, .052], facing: back, turn: [0, 0, 180], at: [0, .0011, .018], of: card back}

ketchup_bottle:
  noun: ketchup
  names: [ketchup bottle, tomato sauce, sauce, bottle]
  behavior: bottle_of_catsup
  can: [grab, pour]
  colors: [red]
  shades: {red: "c01810"}
  fields:
    name: [Tomato Ketchup]
    price: [""]
    weight: [""]
    date: [""]
  art:
    label:
      - *cream
      - {field: name, box: [.03, .02, .97, .38], caps_mm: [7, 10]}
      - {draw: oval, box: [.29, .41, .71, .68], ink: red}
      - {draw: burst, box: [.37, .37, .63, .49], ink: green}
      - {field: weight, box: [.03, .69, .97, .84], caps_mm: [7, 7]}
      - {field: price, box: [.03, .84, .97, .99], caps_mm: [7, 7]}
    back: [*cream, {field: date, box: [.02, .04, .98, .7], caps_mm: [7, 8]}, {draw: barcode, box: [.2, .74, .8, .94]}]
  shapes:
    - {lathe: [[0, 0], [.02, 0], [.024, .006], [.024, .11], [.016, .135], [0, .138]], span: [.04, .002], sides: 16, of: ceramic main}
    - {lathe: [[.025, .11], [.017, .155], [.016, .17]], sides: 16, stretch: [1.2, .96, 1], of: ceramic main}
    - {lathe: [[0, .168], [.021, .168], [.021, .186], [.008, .19], [.003, .212], [0, .212]], sides: 16, of: plastic white}
    - {panel: [.056, .09], at: [0, -.0254, .058], of: paint label}
    - {panel: [.056, .09], facing: back, at: [0, .0254, .058], of: paint back}

takeaway_cup:
  noun: cup
  names: [takeaway cup, paper cup, coffee cup, takeaway coffee, drink]
  behavior: paper_cup
  can: [grab, pour]
  colors: [brown, green, red]
  shades: {brown: "b48450"}
  fields: {name: [Coffee, Latte, Tea]}
  art:
    sleeve: [*ground, {draw: oval, box: [.37, .1, .63, .9], ink: white}, {field: name, box: [.385, .2, .615, .8], caps_mm: [7, 10]}]
  shapes:
    - {lathe: [[0, 0], [.029, 0], [.043, .12]], of: card white}
    - {lathe: [[0, .038], [.0395, .038], [.041, .084], [0, .084]], of: card main}
    - {wrap: [.0412, .044], at: [0, 0, .04], of: card sleeve}
    - {lathe: [[0, .116], [.046, .116], [.046, .123], [.041, .124], [.038, .136], [.033, .136], [.032, .131], [0, .131]], of: plastic 2c2826}
    - {box: [.012, .004, .001], at: [0, -.0345, .136], of: matt 8c6440}

lunch_box:
  names: [lunchbox, packed lunch, food container]
  behavior: lunch_box
  can: [grab, contain]
  colors: [blue, green, red, pink]
  surface: {at: [0, -.02, .004], size: [.19, .135], headroom: .2, relation: inside}
  art:
    sticker: [{draw: rect, ink: main}, {draw: plate, ink: white}, {words: LUNCH, box: [.08, .1, .92, .9]}]
  shapes:
    - {box: [.2, .146, .004], at: [0, -.02, 0], solid: true}
    - {box: [.2, .004, .062], count: 2, at: [0, i*.142-.091, 0], solid: true}
    - {box: [.004, .146, .062], at: [.098, -.02, 0], mirror: x, solid: true}
    - {lathe: [[0, 0], [.016, 0], [.02, .006], [.02, .062], [.016, .062], [.015, .004], [0, .004]], span: [.162, .108], sides: 16, at: [0, -.02, 0], of: plastic main}
    - {box: [.202, .012, .146], round: .005, turn: [-10, 0, 0], at: [0, .062, .058], of: plastic main, solid: true}
    - {panel: [.13, .06], turn: [-10, 0, 0], at: [0, .07, .14], of: plastic sticker}
    - {box: [.024, .006, .026], round: .002, at: [.062, -.096, .034], mirror: x, of: plastic yellow}
    - {sweep: [[-.036, -.094, .036], [-.036, -.116, .028], [.036, -.116, .028], [.036, -.094, .036]], smooth: 1, thick: .0045, sides: 6, of: plastic yellow}

vacuum_flask:
  noun: flask
  names: [vacuum flask, thermos, insulated bottle]
  behavior: null
  can: [grab, pour]
  colors: [green, red, blue]
  palette: muted
  shapes:
    - {lathe: [[0, 0], [.042, 0], [.045, .004], [.045, .022]], of: steel}
    - {lathe: [[.045, .022], [.045, .195]], of: ceramic main, solid: true}
    - {lathe: [[.045, .195], [.045, .205], [.04, .218]], of: steel}
    - {cylinder: [.041, .006], at: [0, 0, .217], of: iron}
    - {lathe: [[0, .223], [.043, .223], [.041, .27], [.035, .283], [0, .284]], of: steel, solid: true}
    - {ring: [.045, .003], sides: 24, count: 2, at: [0, 0, .06+i*.115], of: iron}
    - {sweep: [[.045, 0, .175], [.078, 0, .175], [.078, 0, .06], [.045, 0, .06]], smooth: 1, thick: .007, sides: 6, of: iron}
