rug:
  names: [carpet]
  behavior: carpet
  can: [flat]
  has_front: false
  colors: [red, blue, green]
  palette: muted
  sizes: [[2.2, 1.6, .008]]
  art:
    weave: [{draw: kilim, ink: main}]
  shapes:
    - {box: [w, d, h-.001], of: matt dark}
    - {panel: [w, d], facing: top, at: [0, 0, h], of: matt weave}

mat:
  names: [doormat, bath mat]
  behavior: carpet
  can: [flat]
  has_front: false
  colors: [brown, blue]
  palette: muted
  sizes: [[.8, .5, .012]]
  shapes:
    - {box: [w, d, h-.003], round: .004, of: fabric dark}
    - {box: [w-.08, d-.08, h-.001], round: .003, of: fabric main}
    - {box: [w-.12, d/40, h], count: 9, at: [0, (i-4)*(d-.1)/9, 0], of: fabric dark}

picture: &picture
  names: [painting, framed picture]
  behavior: painting
  color: ""
  colors: [black, brown, white]
  sizes: [[.8, .03, .58]]
  art:
    canvas: [{draw: rect, ink: f7f4ec}, {draw: landscape, box: [.07, .09, .93, .91]}]
  shapes:
    - {box: [.025, d, h], at: [w/2-.0125, 0, 0], mirror: x, of: paint main}
    - {box: [w-.05, d, .025], count: 2, at: [0, 0, i*(h-.025)], of: paint main}
    - {box: [w-.04, d/3, h-.04], at: [0, d/3, .02], of: card brown}
    - {panel: [w-.05, h-.05], at: [0, 0, h/2], of: card canvas}

flower_picture:
  <<: *picture
  noun: picture
  sizes: [[.44, .03, .58]]
  art:
    canvas: [{draw: rect, ink: fbfaf6}, {draw: flowers, box: [.09, .07, .91, .93]}]

mirror:
  <<: *picture
  names: [looking glass]
  behavior: mirror
  sizes: [[.6, .03, .8]]
  art:
    canvas: [{draw: mirror, ink: c4d6e0}]

clock:
  names: [wall clock]
  behavior: wall_clock
  colors: [black, red]
  art:
    face: [{draw: rect, ink: white}, {draw: hands, reading: time, words: "8:15"}]
  shapes:
    - {cylinder: [.15, .02], sides: 32, turn: [90, 0, 0], at: [0, .015, .165], of: matt white}
    - {ring: [.15, .015], sides: 32, turn: [90, 0, 0], at: [0, 0, .165], of: plastic main}
    - {box: [.007, .002, .024], count: 12, turn: [0, i*30, 0], at: [.104*sin(i*30), -.006, .165+.104*cos(i*30)], of: matt black}
    - {panel: [.196, .196], at: [0, -.0054, .165], of: matt face}
    - {cylinder: [.009, .006], turn: [90, 0, 0], at: [0, -.005, .165], of: matt red}

curtains:
  names: [curtain, drapes]
  behavior: curtain
  colors: [white, blue, yellow, green]
  palette: muted
  sizes: [[2.5, .1, 2.3]]
  shapes:
    - {sweep: [[.02-w/2, 0, h-.025], [w/2-.02, 0, h-.025]], thick: .011, of: iron}
    - {ball: [.05, .05, .05], sides: 8, at: [w/2-.025, 0, h-.05], mirror: x, of: iron}
    - {lathe: [[0, 0], [.042, 0], [.034, h-.04], [0, h-.04]], sides: 8, stretch: [1, d/.1, 1], count: 6, at: [w/2-.1-i*.06, (i%2-.5)*d*.15, 0], mirror: x, of: fabric main}
    - {box: [.38, d, h], at: [w/2-.25, 0, 0], mirror: x, solid: true}

floor_lamp:
  noun: lamp
  names: [floor lamp, standard lamp, light]
  behavior: floor_lamp
  can: [switch, plug]
  control: [0, -.025, 1.2]
  has_front: false
  colors: [white]
  shapes:
    - {cylinder: [.15, .025], round: .008, of: iron, solid: true}
    - {cylinder: [.012, 1.4], of: brass, solid: true}
    - {box: [.026, .04, .05], round: .006, at: [0, -.003, 1.175], of: iron}
    - {lathe: [[.21, 1.32], [.14, 1.62]], of: fabric cfc4ac, looks: {running: glow ffe9a8}, solid: true}
    - {lathe: [[.138, 1.62], [.208, 1.32]], of: matt b8ae98, looks: {running: glow fffdf0}}

table_lamp:
  noun: lamp
  names: [table lamp, bedside lamp, light]
  behavior: table_lamp
  can: [switch, plug]
  control: [0, -.08, .07]
  has_front: false
  colors: [green, blue, orange]
  palette: muted
  shapes:
    - {lathe: [[0, 0], [.045, 0], [.045, 0], [.085, .07], [.05, .17], [.012, .2], [.012, .28]], smooth: 1, sides: 16, of: ceramic main}
    - {cylinder: [.009, .012], turn: [90, 0, 0], at: [0, -.068, .07], of: brass}
    - {lathe: [[.125, .24], [.08, .42]], of: fabric cfc4ac, looks: {running: glow ffe9a8}}
    - {lathe: [[.078, .42], [.123, .24]], of: matt b8ae98, looks: {running: glow fffdf0}}

plant:
  names: [potted plant, houseplant]
  behavior: pot_plant
  has_front: false
  colors: [green]
  shades: {green: "3f8140"}
  scales: [1, .85]
  shapes:
    - {lathe: [[0, 0], [.12, 0], [.165, .32], [.15, .32], [.148, .28]], of: paint efe9dc}
    - {cylinder: [.149, .01], at: [0, 0, .275], of: food 3c2c20}
    - {sweep: [[0, 0, .28], [.012, 0, .7], [-.005, 0, 1.18]], thick: .011, sides: 6, of: matt 5c4a30}
    - {lathe: &leaf [[0, 0], [.006, .04], [.05, .1], [.066, .17], [.045, .25], [0, .31]], sides: 6, stretch: [.1, 1, 1], count: 24, turn: [0, 72-i*2.4+noise(i)*14, i*137], at: [0, 0, .45+i*.031], of: [leaf 3f8140, leaf 58a04c, leaf 2f6a3a]}

herb_pot:
  noun: plant
  names: [potted plant, pot plant, herbs]
  behavior: pot_plant
  can: [grab, fragile]
  has_front: false
  colors: [green]
  shapes:
    - {lathe: [[0, 0], [.042, 0], [.055, .08], [.06, .08], [.061, .1], [.053, .1], [.052, .088]], sides: 16, of: matt c06e44}
    - {cylinder: [.052, .004], sides: 16, at: [0, 0, .086], of: food 3c2c20}
    - {lathe: *leaf, sides: 6, stretch: [.05, .36, .34+i*.014], count: 16, turn: [0, 52-i*3, i*137], at: [0, 0, .088], of: [leaf 3f8140, leaf 62ac50]}

vase:
  names: [flowers, vase of flowers, tulips]
  behavior: vase
  can: [grab, fragile]
  has_front: false
  colors: [blue, white]
  shapes:
    - {lathe: [[0, 0], [.038, 0], [.056, .05], [.052, .11], [.028, .17], [.035, .2], [.03, .2], [.024, .17], [0, .17]], sides: 16, of: ceramic main}
    - {cylinder: [.0025, .2], sides: 5, count: 6, turn: [0, 8+i*2.5, i*137], at: [0, 0, .16], of: leaf}
    - {lathe: [[0, 0], [.016, .006], [.021, .024], [.014, .052], [0, .04]], sides: 8, count: 6, turn: [0, 8+i*2.5, i*137], at: [.195*sin(8+i*2.5)*cos(i*137), .195*sin(8+i*2.5)*sin(i*137), .16+.195*cos(8+i*2.5)], of: [paint red, paint yellow, paint pink]}
    - {lathe: *leaf, sides: 6, stretch: [.04, .25, .55], count: 4, turn: [0, 28, i*90+30], at: [0, 0, .17], of: leaf 58a04c}

book_row:
  noun: books
  names: [row of books]
  color: ""
  behavior: hardback
  colors: [blue]
  palette: muted
  options: {books: [17, 11, 14, 8], seed: [0, 30, 60, 90, 120]}
  shapes:
    - box: [.034+noise(i+seed)*.006, .17, .1895+noise(i+seed+.5)*.09]
      count: books
      at: [(i+.5-books/2)*.04, 0, 0]
      of: [card 34507c, card a93c34, card e6dcc4, card 3f6e54, card d9a53c, card 2b2c30, card 7ca0b8, card b8683c]
    - {box: [.033, .171, .006], count: books, at: [(i+.5-books/2)*.04, 0, .025], of: card e8d8a4}
    - {box: [.022-noise(i+.2)*.01, .171, .004], count: books*3, at: [(i//3+.5-books/2)*.04, 0, .125+noise(i//3)*.025+i%3*.011], of: card e8d8a4}
    - {box: [.028, .16, .19+noise(i+seed+.5)*.09], count: books, at: [(i+.5-books/2)*.04, .002, 0], of: matt f4eedc}

tv:
  noun: TV
  names: [television, telly, screen]
  behavior: standing_tv
  can: [switch, plug]
  device: screen
  control: [.5, -.03, .082]
  colors: [black]
  art:
    screen: [{draw: mirror, ink: "242a34"}]
    show: [{draw: landscape}]
    caption:
      - {draw: rect, ink: "14306c"}
      - {reading: screen, box: [.04, .05, .96, .95], caps_mm: [32, 80], ink: white}
  shapes:
    - {box: [1.12, .035, .65], round: .006, at: [0, 0, .07], of: plastic main, solid: true}
    - {panel: [1.09, .61], at: [0, -.018, .4], of: ceramic screen, looks: {running: screen show, showing: screen caption}}
    - {box: [.03, .006, .012], round: .002, at: [.5, -.018, .076], of: plastic grey}
    - {box: [.1, .03, .1], at: [0, .02, .01], of: iron, solid: true}
    - {box: [.46, .2, .012], round: .005, of: iron, solid: true}

laptop:
  names: [computer]
  behavior: laptop
  can: [grab, switch, type]
  device: screen
  control: [.135, .065, .014]
  colors: [grey]
  art:
    desktop: [{draw: landscape}, {draw: rect, box: [0, .94, 1, 1], ink: "30343c"}]
    page:
      - {draw: rect, box: [0, 0, 1, .09], ink: "2c5cb0"}
      - {draw: oval, box: [.945, .02, .976, .07], ink: f06050}
      - {reading: screen, box: [.04, .11, .97, .99], caps_mm: [10, 24], align: left}
  shapes:
    - {box: [.31, .21, .012], round: .004, at: [0, -.025, 0], of: steel}
    - {box: [.019, .016, .002], count: 48, at: [i%12*.023-.1265, i//12*.021-.01, .012], of: iron}
    - {box: [.1, .06, .001], at: [0, -.085, .012], of: plastic a4a8ae}
    - {box: [.31, .006, .205], round: .002, turn: [-14, 0, 0], at: [0, .078, .01], of: iron}
    - {panel: [.29, .18], turn: [-14, 0, 0], at: [0, .1, .113], of: glass, looks: {running: screen desktop, showing: screen page}}

alarm_clock:
  names: [clock]
  behavior: alarm_clock
  can: [grab]
  colors: [black, white]
  art:
    digits: [{draw: rect, ink: "141010"}, {reading: time, words: "8:15", ink: "ff4a38"}]
  shapes:
    - {box: [.13, .055, .07], round: .01, of: plastic main}
    - {box: [.06, .02, .004], round: .002, at: [0, 0, .07], of: plastic grey}
    - {panel: [.106, .048], at: [0, -.028, .035], of: screen digits}

coat_rack:
  noun: coats
  names: [coat rack, coat hooks, coat, jackets]
  behavior: coatrack
  color: ""
  colors: [red, yellow]
  palette: muted
  shapes:
    - {box: [1.1, .02, .1], round: .004, at: [0, .06, .86], of: oak}
    - {sweep: [[0, .05, .9], [0, 0, .89], [0, -.015, .93]], thick: .006, sides: 6, count: 5, at: [i*.26-.52, 0, 0], of: iron}
    - {lathe: &coat [[0, 0], [.19, 0], [.165, .4], [.18, .68], [.15, .76], [.055, .82], [.06, .87], [0, .87]], sides: 12, stretch: [1, .36, 1], at: [-.26, 0, 0], of: fabric main}
    - {lathe: *coat, sides: 12, stretch: [1, .36, .86], at: [.26, 0, .12], of: fabric 34486c}
    - {sweep: &sleeve [[.13, 0, .73], [.19, -.005, .6], [.2, -.02, .2]], thick: .042, count: 2, stretch: [1-2*i, 1, 1], at: [-.26, 0, 0], of: fabric main}
    - {sweep: *sleeve, thick: .042, count: 2, stretch: [1-2*i, 1, .9], at: [.26, 0, .1], of: fabric 34486c}
    - {ball: [.02, .012, .02], sides: 6, count: 5, at: [.26, -.064, .2+i*.11], mirror: x, of: plastic e8dcc0}

shoes:
  names: [trainers, sneakers, pair of shoes]
  behavior: gym_shoe
  can: [grab]
  colors: [blue, red, black]
  shapes:
    - {lathe: [[0, 0], [.045, 0], [.046, .022], [0, .022]], span: [.002, .18], sides: 16, at: [.055, 0, 0], mirror: x, of: matt white}
    - {ball: [.086, .22, .06], at: [.055, -.022, .003], mirror: x, of: fabric main}
    - {lathe: [[.042, .02], [.039, .065], [.032, .095], [.027, .095]], span: [.002, .06], sides: 16, at: [.055, .058, 0], mirror: x, of: fabric main}
    - {lathe: [[.027, .095], [.027, .066], [0, .066]], span: [.002, .06], sides: 16, at: [.055, .058, 0], mirror: x, of: matt 3a3a3e}
    - {box: [.05, .1, .03], round: .012, turn: [24, 0, 0], at: [.055, -.02, .043], mirror: x, of: fabric main}
    - {box: [.044, .005, .004], count: 4, at: [.055, i*.017-.064, .061+i*.0076], mirror: x, of: matt white}

radiator:
  names: [heater]
  behavior: radiator
  colors: [white]
  shapes:
    - {box: [.04, .08, .52], round: .012, count: 18, at: [i*.052-.442, 0, .14], of: paint main}
    - {sweep: [[-.49, 0, 0], [-.49, 0, .18], [-.47, 0, .19], [.47, 0, .19], [.49, 0, .18], [.49, 0, 0]], thick: .011, of: steel}
    - {sweep: [[-.45, 0, .61], [.45, 0, .61]], thick: .018, of: paint main}
    - {cylinder: [.022, .06], round: .005, at: [.49, 0, .19], of: plastic main}
