keys:
  names: [key, house keys, bunch of keys, keyring]
  behavior: keys
  can: [grab, unlock]
  has_front: false
  colors: [red, blue, green, orange]
  shapes:
    - {ring: [.0135, .0016], at: [-.008, 0, .007], of: steel 6e7278}
    - extrude: &key [[.007, -.005], [.012, -.012], [.021, -.012], [.028, -.005], [.033, -.005], [.033, -.0035], [.061, -.0035], [.065, 0], [.061, .006], [.057, .002], [.053, .007], [.049, .002], [.045, .007], [.041, .002], [.037, .006], [.028, .005], [.021, .012], [.012, .012], [.007, .005]]
      thick: .0028
      count: 2
      turn: [0, 0, i*100-50]
      at: [-.008, 0, i*.001]
      of: brass c8921c
    - {extrude: *key, thick: .0028, at: [-.008, 0, .003], of: steel 777c84}
    - {cylinder: [.003, .0004], sides: 8, count: 3, at: [.0135*cos(i*50-50)-.008, .0135*sin(i*50-50), .0058], of: iron}
    - {lathe: [[0, 0], [.011, 0], [.013, .003], [.013, .007], [.011, .01], [0, .01]], span: [.014, .004], sides: 16, turn: [0, 0, 15], at: [-.038, -.008, 0], of: plastic main}
    - {cylinder: [.0035, .0004], sides: 8, at: [-.025, -.004, .01], of: steel}

phone:
  names: [mobile, mobile phone, cell phone, smartphone, telephone]
  behavior: cell_phone
  can: [grab, call]
  device: phone
  colors: [black]
  art:
    home: [{draw: apps}, {reading: time, words: "8:15", box: [.1, .1, .9, .3], ink: white}]
    ringing:
      - {draw: rect, ink: e8f4ff}
      - {words: Incoming call, box: [.05, .04, .95, .34]}
      - &caller {reading: screen, box: [.05, .36, .95, .64], caps_mm: [4, 9], ink: 1f4fa8}
      - {draw: handset, box: [.06, .66, .46, .86], ink: red}
      - {draw: handset, box: [.54, .66, .94, .86], ink: green}
    calling:
      - {draw: rect, ink: 1e7a44}
      - {words: On a call, box: [.05, .04, .95, .34], ink: white}
      - {<<: *caller, ink: white}
      - {draw: handset, box: [.28, .66, .72, .88], ink: red}
    message:
      - {draw: rect, box: [0, 0, 1, .09], ink: 1f5fd0}
      - {reading: time, words: "8:15", box: [0, 0, 1, .09], ink: white}
      - {reading: screen, box: [.05, .11, .97, .99], caps_mm: [4.5, 9], align: left, lines: 16}
  shapes:
    - {lathe: [[0, 0], [.009, 0], [.011, .002], [.011, .007], [.009, .009], [0, .009]], span: [.054, .13], sides: 16, of: plastic main}
    - {panel: [.064, .134], facing: top, at: [0, 0, .0094], of: screen home, looks: {showing: glow message, ringing: glow ringing, calling: glow calling}}
    - {box: [.018, .004, .0004], at: [0, .063, .0094], of: iron}

wallet:
  names: [purse]
  behavior: wallet
  can: [grab]
  colors: [brown, black]
  shapes:
    - {box: [.112, .086, .009], round: .004, count: 2, at: [0, 0, i*.011], of: paint main}
    - {box: [.008, .086, .02], round: .004, at: [-.053, 0, 0], of: paint main}
    - {box: [.085, .07, .002], turn: [0, 0, 5], at: [-.005, .022, .009], of: card 8fbf94}
    - {box: [.05, .06, .001], turn: [0, 0, -9], at: [.015, .02, .0112], of: plastic 3a6fc4}
    - {box: [.036, .028, .023], round: .004, at: [.042, 0, 0], of: paint dark}
    - {cylinder: [.006, .002], at: [.036, 0, .023], of: brass}
    - {box: [.004, .001, .0004], count: 14, at: [i*.0072-.046, .036, .02], mirror: y, of: matt e0cca0}

glasses:
  names: [spectacles, eyeglasses, reading glasses, specs]
  behavior: eyeglasses
  can: [grab]
  colors: [black, brown, red]
  shapes:
    - {ring: [.022, .0028], stretch: [1.18, .9, 1], turn: [70, 0, 0], at: [.035, -.056, .021], mirror: x, of: plastic main}
    - {ball: [.05, .039, .002], turn: [70, 0, 0], at: [.035, -.055, .021], mirror: x, of: glass cfe2ec}
    - {sweep: [[-.011, -.054, .027], [0, -.053, .032], [.011, -.054, .027]], smooth: 1, thick: .0024, sides: 6, of: plastic main}
    - {sweep: [[.06, -.053, .03], [.067, -.048, .03], [.064, .035, .026], [.06, .062, .003]], thick: .0024, sides: 6, mirror: x, of: plastic main}

remote:
  noun: remote control
  names: [remote, tv remote]
  behavior: null
  can: [grab]
  colors: [black, grey]
  shapes:
    - {box: [.048, .175, .017], round: .007, of: plastic main}
    - {cylinder: [.0052, .002], at: [-.011, .072, .017], of: plastic f03a30}
    - {box: [.008, .007, .002], count: 12, at: [i%3*.012-.012, .055-i//3*.012, .017], of: matt c8cace}
    - {ring: [.012, .003], sides: 14, at: [0, -.01, .017], of: matt c8cace}
    - {box: [.008, .025, .002], at: [.01, -.046, .017], mirror: x, of: matt c8cace}
    - {box: [.006, .005, .002], count: 4, at: [i*.009-.0135, -.07, .017], of: [matt red, matt green, matt yellow, matt blue]}

book:
  names: [novel, hardback]
  behavior: hardback
  can: [grab]
  colors: [blue, red, green, yellow]
  sizes: [[.15, .22, .03], [.135, .2, .024]]
  fields: {title: [The Far Hills, Long Way North, A Quiet Valley]}
  art:
    cover:
      - {draw: rect, ink: main}
      - {draw: rect, box: [.1, .08, .9, .38], ink: f8f3e4}
      - {field: title, box: [.13, .09, .87, .37], caps_mm: [7, 14]}
      - {draw: landscape, box: [.25, .52, .75, .84]}
  shapes:
    - {box: [w, d, .0025], count: 2, at: [0, 0, i*(h-.003)], of: card main}
    - {box: [.006, d, h-.0005], round: .002, at: [.003-w/2, 0, 0], of: card main}
    - {box: [w-.008, d-.008, h-.005], at: [0, 0, .0025], of: matt f4eedc}
    - {panel: [w, d], facing: top, at: [0, 0, h], of: card cover}

batteries:
  names: [battery]
  behavior: battery
  can: [grab]
  colors: [green]
  shapes:
    - {cylinder: [.0085, .04], count: 3, turn: [0, 90, 0], at: [i*.004-.034, i*.019-.019, .0085], of: plastic main}
    - {lathe: [[.0085, 0], [.0085, .018], [.003, .018], [.003, .021], [0, .021]], sides: 12, count: 3, turn: [0, 90, 0], at: [i*.004+.006, i*.019-.019, .0085], of: steel}

tape:
  names: [roll of tape, sticky tape]
  behavior: masking_tape
  can: [grab]
  has_front: false
  colors: [brown, blue]
  shades: {brown: "b98a48"}
  shapes:
    - {lathe: [[.034, 0], [.048, 0], [.048, .035], [.034, .035]], of: plastic main}
    - {lathe: [[.034, .035], [.031, .035], [.031, 0], [.034, 0]], of: card e8dcc0}

folded_clothes:
  noun: clothes
  names: [folded clothes, shirts, shirt]
  behavior: dress_shirt
  can: [grab]
  colors: [blue, white, pink, green]
  palette: muted
  shapes:
    - {box: [.26, .32, .04], round: .019, count: 3, turn: [0, 0, i*3-3], at: [0, 0, i*.036], of: [fabric 3c4c68, fabric e8e2d4, fabric b0584c, fabric 8c9094]}
    - {box: [.25, .31, .034], round: .016, at: [0, 0, .108], of: fabric main}
    - {ring: [.04, .009], sides: 12, at: [0, .1, .145], of: fabric light}
    - {extrude: [[0, .058], [.035, .025], [.055, .095]], thick: .012, at: [0, 0, .141], mirror: x, of: fabric light}
    - {cylinder: [.005, .002], sides: 8, count: 4, at: [0, .03-i*.05, .142], of: plastic white}
