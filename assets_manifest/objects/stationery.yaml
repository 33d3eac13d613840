pen:
  names: [ballpoint pen, biro]
  behavior: pen
  can: [grab]
  has_front: false
  colors: [blue, black, red, green]
  shapes:
    - {lathe: [[0, 0], [.005, 0], [.0056, .004], [.0056, .08]], sides: 10, turn: [0, 90, 0], at: [-.06, 0, .006], of: plastic main}
    - {cylinder: [.006, .034], sides: 10, turn: [0, 90, 0], at: [.02, 0, .006], of: matt 2b2c30}
    - {lathe: [[.0054, 0], [.0015, .014], [0, .018]], sides: 10, turn: [0, 90, 0], at: [.054, 0, .006], of: steel}
    - {cylinder: [.003, .012], sides: 8, turn: [0, 90, 0], at: [-.072, 0, .006], of: steel}
    - {sweep: [[-.056, .004, .009], [-.053, .0085, .011], [-.016, .007, .01]], thick: .0016, sides: 5, of: steel}

pencil:
  behavior: pencil
  can: [grab]
  has_front: false
  colors: [yellow, red, green]
  shapes:
    - {cylinder: [.0044, .135], sides: 6, turn: [0, 90, 0], at: [-.068, 0, .0044], of: paint main}
    - {lathe: [[.0042, 0], [.0016, .015]], sides: 6, turn: [0, 90, 0], at: [.067, 0, .0044], of: matt e8c494}
    - {lathe: [[.0016, 0], [0, .008]], sides: 6, turn: [0, 90, 0], at: [.082, 0, .0044], of: iron}
    - {cylinder: [.0044, .012], sides: 8, turn: [0, 90, 0], at: [-.08, 0, .0044], of: steel}
    - {cylinder: [.0042, .01], round: .0015, sides: 8, turn: [0, 90, 0], at: [-.09, 0, .0044], of: matt f08c94}

pen_pot:
  names: [pencil pot, pencil cup, pencil holder, pen holder, pens, pencils]
  behavior: pencil_holder
  can: [grab]
  has_front: false
  colors: [black, blue, red, white]
  shapes:
    - {lathe: [[0, 0], [.04, 0], [.042, .1], [.039, .1], [.037, .006], [0, .006]], sides: 16, of: plastic main}
    - {cylinder: [.0042, .145], sides: 6, count: 7, turn: [0, 6+i*1.5, i*137], at: [0, 0, .008], of: [paint yellow, paint red, paint blue, paint green]}
    - {lathe: [[.0042, .145], [.0014, .161]], sides: 6, count: 7, turn: [0, 6+i*1.5, i*137], at: [0, 0, .008], of: matt e8c494}
    - {lathe: [[.0014, .161], [0, .168]], sides: 6, count: 7, turn: [0, 6+i*1.5, i*137], at: [0, 0, .008], of: iron}

scissors:
  names: [pair of scissors]
  behavior: null
  can: [grab, cut]
  has_front: false
  colors: [orange, red, blue, black]
  shapes:
    - {extrude: [[-.03, -.006], [0, -.007], [.05, -.005], [.105, .002], [0, .007], [-.03, .003]], thick: .002, turn: [0, 0, 14], at: [-.005, 0, .003], mirror: y, of: steel a4a8b0}
    - {ring: [.015, .0048], sides: 14, stretch: [1.5, 1, 1], turn: [0, 0, 20], at: [-.07, -.024, .0048], mirror: y, of: plastic main}
    - {sweep: [[-.05, -.014, .0048], [-.025, -.006, .0048]], thick: .0048, sides: 6, mirror: y, of: plastic main}
    - {cylinder: [.0035, .0015], sides: 8, at: [-.003, 0, .005], of: iron}

stapler:
  behavior: stapler
  can: [grab]
  colors: [black, red, blue]
  shapes:
    - {box: [.155, .038, .011], round: .004, of: plastic main}
    - {box: [.028, .022, .0015], at: [.054, 0, .011], of: steel}
    - {box: [.003, .012, .0004], count: 2, at: [.05+i*.008, 0, .0125], of: iron}
    - {box: [.032, .032, .028], round: .004, at: [-.058, 0, .008], of: steel 8c9098}
    - {box: [.125, .02, .012], turn: [0, -9, 0], at: [.008, 0, .025], of: steel}
    - {box: [.152, .034, .02], round: .009, turn: [0, -11, 0], at: [.002, 0, .037], of: plastic main}
    - {cylinder: [.004, .035], sides: 8, turn: [90, 0, 0], at: [-.06, .0175, .022], of: iron}

ruler:
  names: [rule]
  behavior: ruler
  can: [grab]
  colors: [yellow, white, blue]
  shades: {yellow: "ecc878", blue: "9cc8f0"}
  art:
    scale:
      - {draw: rect, ink: main}
      - {words: "0", box: [0, .45, .04, .95], ink: contrast}
      - {words: "5", box: [.15, .45, .21, .95], ink: contrast}
      - {words: "10", box: [.31, .45, .37, .95], ink: contrast}
      - {words: "15", box: [.47, .45, .53, .95], ink: contrast}
      - {words: "20", box: [.63, .45, .69, .95], ink: contrast}
      - {words: "25", box: [.79, .45, .85, .95], ink: contrast}
      - {words: "30", box: [.95, .45, 1, .95], ink: contrast}
  shapes:
    - {box: [.3125, .036, .0026], of: plastic main}
    - {panel: [.3125, .036], facing: top, at: [0, 0, .003], of: plastic scale}
    - {panel: [.0011, .012-i%2*.006], facing: top, count: 61, at: [i*.005-.15, .012+i%2*.003, .0034], of: matt contrast}

calculator:
  behavior: calculator
  can: [grab, switch, type]
  device: screen
  control: [.034, .012, .014]
  colors: [black, grey, blue]
  art:
    idle: [{draw: rect, ink: c0ccb0}, {words: "0", box: [.78, 0, .98, 1]}]
    sum: [{draw: rect, ink: d8e8c4}, {reading: screen, box: [.03, 0, .97, 1], caps_mm: [7, 16], lines: 2}]
    keys:
      - {draw: rect, ink: e4e4e0}
      - {draw: rect, box: [.75, 0, 1, 1], ink: f4a03c}
      - {words: "7\n4\n1\n0", box: [0, 0, .25, 1]}
      - {words: "8\n5\n2\n.", box: [.25, 0, .5, 1]}
      - {words: "9\n6\n3\n=", box: [.5, 0, .75, 1]}
      - {words: "÷\n×\n−\n+", box: [.75, 0, 1, 1]}
  shapes:
    - {box: [.104, .155, .013], round: .005, of: plastic main}
    - {panel: [.088, .03], facing: top, at: [0, .052, .0134], of: plastic idle, looks: {running: screen idle, showing: screen sum}}
    - {panel: [.088, .08], facing: top, at: [0, -.028, .0134], of: plastic keys}
    - {box: [.004, .08, .001], count: 3, at: [i*.022-.022, -.028, .013], of: plastic main}
    - {box: [.088, .003, .001], count: 3, at: [0, i*.02-.048, .013], of: plastic main}
    - {box: [.036, .01, .0006], at: [-.025, .025, .013], of: glass 4a2a20}
    - {box: [.018, .011, .002], at: [.034, .024, .013], of: plastic red}

notebook:
  names: [notepad, spiral notebook, exercise book]
  behavior: notebook
  can: [grab]
  colors: [red, blue, green, yellow]
  sizes: [[.16, .21, .016]]
  fields: {title: [Notes, Ideas, Meetings]}
  art:
    cover:
      - {draw: rect, ink: main}
      - {draw: plate, box: [.14, .14, .9, .44], ink: white}
      - {field: title, box: [.17, .15, .87, .39], caps_mm: [7, 16]}
      - {draw: rect, box: [.2, .395, .84, .4], ink: grey}
  shapes:
    - {box: [w-.008, d, .0015], count: 2, at: [.004, 0, i*(h-.006)], of: card main}
    - {box: [w-.011, d-.004, h-.006], at: [.003, 0, .001], of: matt f8f6ee}
    - {panel: [w-.008, d], facing: top, at: [.004, 0, h-.004], of: card cover}
    - {ring: [h/2-.0012, .0012], sides: 8, count: 12, turn: [90, 0, 0], at: [h/2-w/2, (i/11-.5)*(d-.02), h/2], of: iron}

ring_binder:
  noun: binder
  names: [ring binder, folder, lever arch file, file]
  behavior: folder
  can: [grab]
  colors: [blue, red, black, green, yellow]
  fields: {title: [Bills, Orders, Tax, Staff]}
  art:
    spine:
      - {draw: rect, ink: white}
      - {field: title, box: [.03, .04, .97, .56], caps_mm: [7, 13]}
      - {draw: rect, box: [.1, .62, .9, .63], ink: grey}
      - {draw: rect, box: [.1, .76, .9, .77], ink: grey}
      - {draw: rect, box: [.1, .9, .9, .91], ink: grey}
  shapes:
    - {box: [.08, .004, .32], at: [0, -.14, 0], of: plastic main}
    - {box: [.003, .282, .32], at: [.0385, .001, 0], mirror: x, of: plastic main}
    - {box: [.007, .22, .297], count: 6, at: [i*.009-.0225, .015, .008], of: [matt white, matt e4e0d4]}
    - {ring: [.024, .002], sides: 12, at: [0, -.105, .27], of: steel}
    - {panel: [.068, .17], at: [0, -.1424, .21], of: card spine}
    - {ring: [.014, .003], sides: 14, turn: [90, 0, 0], at: [0, -.142, .06], of: steel}
    - {cylinder: [.013, .001], turn: [90, 0, 0], at: [0, -.142, .06], of: matt 101012}
    - {box: [.001, .03, .005], count: 2, at: [.04, -.07, .12+i*.08], mirror: x, of: steel}

clipboard:
  names: [list, checklist, instructions]
  behavior: clipboard
  can: [grab]
  colors: [brown, blue, black]
  shades: {brown: "a87848"}
  fields:
    title: [Checklist, Stock check]
    body: ["1. Count the boxes\n2. Check the dates\n3. Fill the shelves\n4. Lock the store"]
  art:
    page:
      - {draw: rect, ink: fffefa}
      - {field: title, box: [.06, .08, .94, .19], caps_mm: [7, 14]}
      - {draw: rect, box: [.06, .195, .94, .2]}
      - {field: body, box: [.07, .23, .94, .97], caps_mm: [7, 11], align: left, lines: 16}
  shapes:
    - {lathe: [[0, 0], [.012, 0], [.012, .004], [0, .004]], span: [.212, .306], sides: 12, of: paint main}
    - {panel: [.205, .285], facing: top, at: [0, -.008, .0046], of: matt page}
    - {box: [.11, .03, .008], round: .003, at: [0, .135, .004], of: steel a4a8b0}
    - {cylinder: [.005, .08], sides: 8, turn: [0, 90, 0], at: [-.04, .148, .012], of: steel 7c8088}
    - {ring: [.011, .0035], sides: 12, turn: [30, 0, 0], at: [0, .152, .02], of: steel a4a8b0}
