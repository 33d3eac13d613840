tumble_dryer:
  names: [dryer, clothes dryer, drier]
  behavior: clothes_dryer
  can: [open, contain, switch]
  control: [.02, -.305, .78]
  colors: [white, grey]
  surface: {at: [0, -.05, .34], size: [.48, .38], headroom: .34, relation: inside}
  art:
    programmes:
      - {draw: rect, ink: "20242a"}
      - {draw: burst, box: [.03, .15, .25, .85], ink: orange}
      - {draw: oval, box: [.085, .33, .195, .67], ink: yellow}
      - {words: "DRYER", box: [.28, .05, .98, .62], ink: white}
      - {words: "Iron dry · Extra dry", box: [.28, .62, .98, .95], ink: white}
  shapes:
    - {box: [.6, .54, .34], at: [0, .02, 0], of: plastic main, solid: true}
    - {box: [.055, .54, .35], at: [.2725, .02, .34], mirror: x, of: plastic main, solid: true}
    - {box: [.49, .04, .35], at: [0, .27, .34], of: steel 8c9096, solid: true}
    - {box: [.6, .57, .16], round: .008, at: [0, .005, .69], of: plastic main, solid: true}
    - {box: [.3, .003, .008], count: 6, at: [-.1, -.251, .05+i*.018], of: iron}
    - {cylinder: [.035, .022], round: .004, turn: [90, 0, 0], at: [.02, -.28, .78], of: steel}
    - {panel: [.22, .08], at: [-.16, -.281, .775], of: plastic programmes}
    - {box: [.15, .004, .05], at: [.18, -.281, .755], of: glass, looks: {running: glow ff9a40}}
  joint:
    origin: [-.25, -.28, .22]
    axis: [0, 0, -1]
    travel: 100
    handle: [.215, -.305, .5]
    upright: true
    shapes:
      - {box: [.5, .028, .465], round: .012, at: [0, -.266, .22], of: plastic main, solid: true}
      - {ring: [.17, .022], sides: 28, turn: [90, 0, 0], at: [0, -.28, .455], of: plastic 50545c}
      - {cylinder: [.16, .003], turn: [90, 0, 0], at: [0, -.28, .455], of: glass 343a44, looks: {running: glow 8c6438}}
      - {ball: [.13, .012, .08], sides: 8, count: 3, turn: [0, i*40-30, 0], at: [i*.06-.05, -.283-i*.001, .33+i%2*.04], of: [fabric c05850, fabric 7ca0c8, fabric e8dcc2]}
      - {sweep: [[.215, -.28, .42], [.215, -.303, .43], [.215, -.303, .55], [.215, -.28, .56]], thick: .007, of: steel}

# The kind that pulls out: over a door that drops down, the person cannot reach a rack.
dishwasher:
  names: [dish washer, dishwashing machine]
  behavior: dishwasher
  can: [open, contain, switch]
  control: [.25, -.29, .8]
  colors: [grey, white]
  shades: {grey: "b8bcc2"}
  surface: {at: [0, -.06, .5], size: [.48, .36], headroom: .24, relation: inside}
  art:
    programmes:
      - {draw: rect, ink: "1c2026"}
      - {draw: oval, box: [.02, .12, .15, .88], ink: white}
      - {draw: oval, box: [.045, .27, .125, .73], ink: b4c4d4}
      - {draw: drop, box: [.16, .25, .205, .75], ink: "58b4ff"}
      - {words: DISHWASHER, box: [.24, .04, .98, .6], ink: white}
      - {words: "Pots · Plates · Glass · Rinse", box: [.24, .6, .98, .96], ink: "9cd0ff"}
  shapes:
    - {box: [.58, .5, .1], at: [0, .04, 0], of: iron, solid: true}
    - {box: [.02, .55, .65], at: [.29, .025, .1], mirror: x, of: plastic main, solid: true}
    - {box: [.56, .02, .65], at: [0, .29, .1], of: plastic main, solid: true}
    - {box: [.6, .58, .1], round: .005, at: [0, .01, .75], of: plastic main, solid: true}
    - {panel: [.46, .08], at: [-.05, -.281, .8], of: plastic programmes}
    - {cylinder: [.02, .008], turn: [90, 0, 0], at: [.25, -.28, .8], of: plastic 50545c, looks: {running: glow 50e080}}
  joint:
    kind: slide
    origin: [0, -.31, .68]
    axis: [0, -1, 0]
    travel: .42
    handle: [0, -.31, .68]
    shapes:
      - {box: [.596, .028, .64], round: .005, at: [0, -.266, .104], of: ceramic main, solid: true}
      - {sweep: [[-.22, -.28, .68], [-.21, -.31, .68], [.21, -.31, .68], [.22, -.28, .68]], thick: .009, of: steel 7c8088}
      - {box: [.53, .48, .3], at: [0, -.01, .2], of: steel 8c9096, solid: true}
      - {box: [.012, .48, .12], at: [.259, -.01, .5], mirror: x, solid: true}
      - {box: [.004, .47, .003], count: 11, at: [i*.05-.25, -.01, .5], of: plastic white}
      - {box: [.005, .005, .12], count: 10, at: [.259, i*.05-.235, .5], mirror: x, of: plastic white}
      - {box: [.008, .48, .008], count: 2, at: [.259, -.01, .555+i*.06], mirror: x, of: plastic white}
      - {cylinder: [.1, .008], count: 2, turn: [90, 0, 0], at: [i*.24-.12, .15, .6], of: ceramic white}

ironing_board:
  behavior: ironing_board
  can: [support, push]
  colors: [blue, pink, green]
  palette: muted
  surface: {at: [-.03, 0, .88], size: [.8, .3]}
  shapes:
    - {extrude: [[-.5, -.19], [-.5, -.19], [.28, -.19], [.66, -.07], [.66, .07], [.28, .19], [-.5, .19], [-.5, .19]], smooth: 2, thick: .03, at: [0, 0, .85], of: plaid main, solid: true}
    - {sweep: [[-.5, -.12, .86], [-.66, -.12, .86], [-.66, .12, .86], [-.5, .12, .86]], thick: .007, of: steel}
    - {box: [.16, .008, .006], count: 4, at: [-.58, i*.05-.075, .857], of: steel}
    - {sweep: [[-.42, .06, .014], [.3, .06, .85]], thick: .012, mirror: y, of: paint white}
    - {sweep: [[.42, .035, .014], [-.36, .035, .85]], thick: .012, mirror: y, of: paint white}
    - {sweep: [[.42, -.19, .014], [.42, .19, .014]], thick: .014, mirror: x, of: paint white}
    - {box: [.04, .04, .03], at: [.42, .18, 0], mirror: xy, of: iron}
    - {box: [.86, .36, .85], solid: true}

clothes_airer:
  noun: airer
  names: [clothes airer, clothes horse, drying rack]
  behavior: drying_rack
  can: [push]
  colors: [blue, red, green]
  palette: muted
  shapes:
    - {sweep: [[-.55, -.26, .92], [.55, -.26, .92], [.55, .26, .92], [-.55, .26, .92], [-.55, -.26, .92]], thick: .009, sides: 6, of: paint white}
    - {sweep: [[-.55, 0, .92], [.55, 0, .92]], thick: .004, sides: 5, count: 5, at: [0, i*.087-.174, 0], of: paint white}
    - {sweep: [[.5, -.26, .01], [.5, .26, .92]], thick: .009, sides: 6, mirror: xy, of: paint white}
    - {sweep: [[-.5, .26, .01], [.5, .26, .01]], thick: .01, sides: 6, mirror: y, of: paint white}
    - {extrude: [[-.15, 0], [.15, 0], [.15, -.3], [.23, -.36], [.18, -.44], [.13, -.41], [.05, -.45], [0, -.42], [-.05, -.45], [-.13, -.41], [-.18, -.44], [-.23, -.36], [-.15, -.3]], thick: .024, turn: [90, 0, 0], at: [-.24, -.25, .932], of: fabric main}
    - {extrude: [[0, 0], [.07, 0], [.07, -.17], [.13, -.23], [.09, -.28], [0, -.2]], thick: .022, count: 2, turn: [90, 0, 0], at: [i*.15+.1, -.25, .932], of: fabric e0b840}
    - {box: [.44, .026, .5], round: .012, at: [.2, 0, .432], of: plaid f4f1e8}
    - {box: [.4, .026, .42], round: .012, at: [-.2, .174, .512], of: fabric d890a0}
    - {box: [.012, .03, .06], count: 4, at: [i*.24-.36-i//3*.08, -.26, .9], of: plastic red}

iron:
  names: [steam iron, clothes iron]
  behavior: iron
  can: [grab, switch, plug]
  control: [.005, 0, .075]
  colors: [blue, purple, green]
  shapes:
    - {extrude: &sole [[.12, -.055], [.12, -.055], [-.04, -.066], [-.135, 0], [-.135, 0], [-.04, .066], [.12, .055], [.12, .055]], smooth: 2, thick: .008, of: steel}
    - {extrude: *sole, smooth: 2, thick: .024, stretch: [.96, .94, 1], at: [.002, 0, .008], of: plastic white}
    - {extrude: *sole, smooth: 2, thick: .026, stretch: [.88, .8, 1], at: [.01, 0, .032], of: ceramic main}
    - {sweep: [[-.085, 0, .04], [-.05, 0, .125], [.06, 0, .13], [.11, 0, .115], [.105, 0, .05]], smooth: 2, thick: .017, of: plastic white}
    - {box: [.022, .095, .1], round: .01, at: [.112, 0, .02], of: ceramic main}
    - {cylinder: [.022, .012], round: .003, at: [.005, 0, .058], of: plastic white}
    - {ball: [.03, .018, .018], at: [-.035, 0, .128], of: plastic main}
    - {ball: [.02, .012, .014], at: [.06, -.043, .042], of: plastic 702018, looks: {running: glow ff6020}}
    - {sweep: [[.11, 0, .12], [.15, 0, .14], [.17, .02, .06], [.15, .06, .004], [.05, .085, .004]], smooth: 2, thick: .004, sides: 6, of: matt grey}

coat_hanger:
  noun: hanger
  names: [coat hanger, clothes hanger]
  behavior: hanger
  can: [grab]
  colors: [brown, white, black]
  shades: {brown: "a8703c"}
  shapes:
    - {extrude: [[0, .045], [.05, .03], [.21, -.07], [.215, -.105], [.19, -.1], [.04, -.01], [0, -.005]], thick: .013, mirror: x, of: wood main}
    - {sweep: [[-.2, -.1, .006], [.2, -.1, .006]], thick: .005, of: wood main}
    - {sweep: [[0, .04, .006], [0, .07, .006], [.028, .085, .006], [.025, .125, .006], [-.02, .128, .006], [-.028, .095, .006]], smooth: 2, thick: .003, sides: 6, of: steel 7c8088}

detergent_box:
  noun: detergent
  names: [washing powder, laundry powder, soap powder, laundry detergent, detergent box]
  behavior: null
  can: [grab, pour]
  colors: [blue, orange, green]
  options: {w: [.19, .17], d: [.09, .08], h: [.24, .22]}
  fields:
    brand: [Brisko, Lavenna, Sudwell]
    name: [Laundry Powder, Washing Powder]
    directions: ["One scoop for each wash. Keep away from children."]
  art:
    front:
      - &ground {draw: rect, ink: main}
      - {draw: burst, box: [.1, .4, .9, 1], ink: light}
      - {field: brand, box: [.1, .02, .9, .15], ink: contrast, caps_mm: [4, 16]}
      - {draw: plate, box: [.05, .17, .95, .45], ink: white}
      - {field: name, box: [.08, .18, .92, .44], caps_mm: [7, 18]}
      - {draw: rect, box: [.38, .57, .62, .88], ink: white}
      - {draw: rect, box: [.27, .57, .73, .68], ink: white}
      - {draw: oval, box: [.44, .53, .56, .61], ink: light}
      - {draw: oval, box: [.1, .75, .22, .85], ink: white}
      - {draw: oval, box: [.78, .66, .88, .74], ink: white}
      - {draw: oval, box: [.8, .82, .87, .875], ink: white}
    back:
      - *ground
      - {draw: rect, box: [.05, .1, .95, .76], ink: white}
      - {field: directions, box: [.08, .12, .92, .74], caps_mm: [7, 12], align: left}
      - {draw: barcode, box: [.58, .83, .92, .95]}
  shapes:
    - {box: [w, d-.0008, h], round: .002, of: card main}
    - {panel: [w-.004, h-.004], at: [0, -d/2, h/2], of: card front}
    - {panel: [w-.004, h-.004], facing: back, at: [0, d/2, h/2], of: card back}
    - {sweep: [[-.05, 0, h], [-.035, 0, h+.018], [.035, 0, h+.018], [.05, 0, h]], thick: .003, sides: 6, stretch: [1, 3, 1], of: plastic white}
