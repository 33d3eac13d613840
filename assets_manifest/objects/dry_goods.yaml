cereal_box:
  noun: cereal
  names: [cereal box, box of cereal, box, packet, breakfast cereal]
  behavior: box_of_cereal
  can: [grab, pour]
  colors: [yellow, red, blue, green]
  sizes: [[.19, .065, .29], [.17, .06, .26]]
  fields:
    brand: &brands [Norvale, Pembry, Oakmere, Tilbrook, Marlino, Fennick, Brindle, Solvik]
    name: [Corn Flakes, Honey Hoops, Bran Flakes, Wheat Puffs]
    ingredients: ["Ingredients: maize, wheat, sugar, barley malt, salt"]
    price: [""]
    weight: [""]
    date: [""]
  art:
    front:
      - &ground {draw: rect, ink: main}
      - {field: brand, box: [.1, .02, .9, .1], ink: contrast, caps_mm: [4, 12]}
      - {draw: plate, box: [.06, .12, .94, .42], ink: white}
      - {field: name, box: [.09, .13, .91, .41], caps_mm: [9, 24]}
      - {draw: burst, box: [.04, .43, .96, .89], ink: light}
      - {draw: oval, box: [.16, .54, .84, .88], ink: "2c5cb0"}
      - {draw: oval, box: [.13, .53, .87, .75], ink: white}
      - {draw: biscuits, box: [.19, .58, .43, .67]}
      - {draw: biscuits, box: [.38, .53, .62, .62]}
      - {draw: biscuits, box: [.57, .58, .81, .67]}
      - {draw: biscuits, box: [.37, .63, .63, .72]}
      - &weight {field: weight, box: [.05, .89, .5, .99], ink: contrast, caps_mm: [7, 11]}
      - &price {field: price, box: [.5, .89, .95, .99], ink: contrast, caps_mm: [7, 11]}
    back: &back
      - *ground
      - {draw: rect, box: [.05, .06, .95, .66], ink: white}
      - {field: ingredients, box: [.08, .08, .92, .64], caps_mm: [7, 11], align: left}
      - {field: date, box: [.05, .68, .95, .85], ink: contrast, caps_mm: [7, 11]}
      - {draw: barcode, box: [.58, .87, .92, .96]}
  shapes:
    - {box: [w, d-.0008, h], round: .0015, of: card main}
    - {panel: [w-.003, h-.003], at: [0, -d/2, h/2], of: card front}
    - {panel: [w-.003, h-.003], facing: back, at: [0, d/2, h/2], of: card back}

crisp_packet:
  noun: crisps
  names: [crisp packet, bag of crisps, chips, bag of chips, packet, snack]
  behavior: bag_of_chips
  can: [grab]
  colors: [red, blue, green, yellow]
  fields:
    brand: *brands
    name: [Potato Crisps, Salted Crisps, Potato Chips]
    ingredients: ["Ingredients: potatoes, sunflower oil, salt"]
    price: [""]
    weight: [""]
    date: [""]
  art:
    front:
      - *ground
      - {field: brand, box: [.1, 0, .9, .11], ink: contrast, caps_mm: [4, 10]}
      - {draw: oval, box: [0, .12, 1, .54], ink: white}
      - {field: name, box: [.13, .18, .87, .48], caps_mm: [7, 16]}
      - {draw: oval, box: [.06, .6, .46, .8], ink: e0a83c}
      - {draw: oval, box: [.07, .6, .44, .77], ink: fadc80}
      - {draw: oval, box: [.56, .57, .92, .8], ink: e0a83c}
      - {draw: oval, box: [.58, .57, .92, .77], ink: fadc80}
      - {draw: oval, box: [.29, .64, .71, .87], ink: d89830}
      - {draw: oval, box: [.3, .64, .69, .84], ink: fce494}
      - *weight
      - *price
    back: *back
  shapes:
    - {extrude: [[-.002, .01], [-.028, .034], [-.032, .042], [-.032, .198], [-.028, .206], [-.002, .23], [.002, .23], [.028, .206], [.032, .198], [.032, .042], [.028, .034], [.002, .01]], thick: .126, turn: [90, 0, 90], at: [-.063, 0, 0], of: ceramic main}
    - {lathe: [[0, .01], [.028, .03], [.032, .05], [.032, .19], [.028, .21], [0, .23]], sides: 12, stretch: [.55, 1, 1], at: [.063, 0, 0], mirror: x, of: ceramic main}
    - {extrude: [[-.09, 0], [.09, 0], [.076, .07], [.076, .17], [.09, .24], [-.09, .24], [-.076, .17], [-.076, .07]], thick: .003, turn: [90, 0, 0], at: [0, .0015, 0], of: ceramic main}
    - {box: [.004, .005, .014], count: 44, at: [i//2*.0083-.087, 0, i%2*.226], of: steel light}
    - {panel: [.126, .156], at: [0, -.0324, .12], of: ceramic front}
    - {panel: [.126, .156], facing: back, at: [0, .0324, .12], of: ceramic back}

flour_bag:
  noun: flour
  names: [bag of flour, flour bag, bag, packet]
  behavior: bag_of_flour
  can: [grab, pour]
  colors: [blue, red, green]
  fields:
    brand: *brands
    name: [Plain Flour, Bread Flour, Wheat Flour]
    ingredients: ["Ingredients: wheat flour"]
    price: [""]
    weight: [""]
    date: [""]
  art:
    front:
      - {draw: rect, ink: f4eee0}
      - {draw: rect, box: [0, 0, 1, .13], ink: main}
      - {field: brand, box: [.1, 0, .9, .13], ink: contrast, caps_mm: [4, 9]}
      - {field: name, box: [.04, .14, .96, .56], caps_mm: [7, 17]}
      - {draw: rect, box: [.49, .6, .51, .86], ink: c89428}
      - {draw: drop, box: [.46, .56, .54, .66], ink: d8a430}
      - {draw: drop, box: [.39, .62, .49, .72], ink: d8a430}
      - {draw: drop, box: [.51, .62, .61, .72], ink: d8a430}
      - {draw: drop, box: [.39, .71, .49, .81], ink: d8a430}
      - {draw: drop, box: [.51, .71, .61, .81], ink: d8a430}
      - {draw: rect, box: [0, .87, 1, 1], ink: main}
      - *weight
      - *price
    back: *back
  shapes:
    - {box: [.125, .08, .172], round: .01, of: card f4eee0}
    - {extrude: [[-.036, 0], [.036, 0], [.004, .028], [-.004, .028]], thick: .112, turn: [90, 0, 90], at: [-.056, 0, .168], of: card e8e0cc}
    - {sweep: [[-.064, 0, .203], [-.03, -.002, .198], [.03, -.002, .199], [.064, 0, .204]], thick: .008, sides: 5, of: card f4eee0}
    - {panel: [.106, .152], at: [0, -.0404, .086], of: card front}
    - {panel: [.106, .152], facing: back, at: [0, .0404, .086], of: card back}

chocolate_bar:
  noun: chocolate
  names: [chocolate bar, bar of chocolate, candy bar, snack]
  behavior: chocolate_bar
  can: [grab]
  colors: [purple, red, blue]
  fields:
    name: [Milk Chocolate, Dark Chocolate]
    price: [""]
    weight: [""]
    date: [""]
  art:
    wrapper:
      - *ground
      - {field: name, box: [.04, .03, .96, .52], ink: contrast, caps_mm: [7, 12]}
      - {draw: rect, box: [0, .55, 1, .58], ink: e0b848}
      - {field: weight, box: [.03, .61, .5, .79], ink: contrast, caps_mm: [7, 8]}
      - {field: price, box: [.5, .61, .97, .79], ink: contrast, caps_mm: [7, 8]}
      - {field: date, box: [.02, .8, .98, .98], ink: contrast, caps_mm: [7, 7]}
  shapes:
    - {box: [.18, .078, .006], of: plastic 4c2814}
    - {lathe: [[.0165, 0], [.013, .005], [0, .005]], sides: 4, count: 9, turn: [0, 0, 45], at: [i//3*.0255+.026, i%3*.0255-.0255, .006], of: plastic 603418}
    - {extrude: [[-.01, -.041], [.02, -.041], [.012, -.022], [.022, -.006], [.011, .012], [.019, .028], [.012, .041], [-.01, .041]], thick: .0118, of: steel e8d088}
    - {box: [.1, .084, .0124], at: [-.044, 0, 0], of: card main}
    - {panel: [.1, .084], facing: top, at: [-.044, 0, .0128], of: card wrapper}
