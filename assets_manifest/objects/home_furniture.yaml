single_bed:
  noun: bed
  names: [single bed, twin bed]
  behavior: bed
  can: [sit, support]
  colors: [green, pink, blue, yellow]
  palette: muted
  sizes: [[.96, 2, .92], [.9, 1.96, .84]]
  surface: {at: [0, -.2, .52], size: [w-.2, d-.85], headroom: .8}
  shapes:
    - {box: [w, d, .52], solid: true}
    - {box: [w, .06, h], at: [0, d/2-.03, 0], solid: true}
    - {box: [.06, .06, h], round: .01, at: [w/2-.03, d/2-.03, 0], mirror: x, of: oak}
    - {box: [.06, .06, .52], round: .01, at: [w/2-.03, .03-d/2, 0], mirror: x, of: oak}
    - {box: [w-.1, .03, .09], at: [0, d/2-.03, h-.12], of: oak}
    - {box: [.06, .018, h-.4], count: 6, at: [(i-2.5)*w/7.4, d/2-.03, .3], of: oak}
    - {box: [w-.1, .03, .2], at: [0, .03-d/2, .26], of: oak}
    - {box: [w-.04, d-.06, .12], at: [0, 0, .18], of: oak}
    - {box: [w-.08, d-.12, .2], round: .05, at: [0, 0, .28], of: fabric f6f4ee}
    - {box: [w-.014, d-.62, .25], round: .07, at: [0, -.25, .268], of: plaid main}
    - {box: [w-.004, .22, .24], round: .07, at: [0, d/2-.64, .285], of: fabric f6f4ee}
    - {box: [.6, .38, .13], round: .062, turn: [16, 0, 0], at: [0, d/2-.25, .49], of: fabric fbfaf6}

cot:
  names: [crib, baby cot, baby bed]
  behavior: crib
  can: [contain]
  colors: [white, brown, grey]
  palette: muted
  shades: {brown: "d0a878"}
  sizes: [[1.26, .66, .9], [1.2, .62, .86]]
  surface: {at: [0, 0, .5], size: [w-.16, d-.14], headroom: .7, relation: inside}
  shapes:
    - {box: [w-.06, d-.06, .12], round: .025, at: [0, 0, .38], of: fabric c4dcec, solid: true}
    - {box: [w, .04, h-.04], at: [0, d/2-.02, 0], mirror: y, solid: true}
    - {box: [.04, d, h], at: [w/2-.02, 0, 0], mirror: x, solid: true}
    - {box: [.045, .045, h], round: .012, at: [w/2-.0225, d/2-.0225, 0], mirror: xy, of: paint main}
    - {box: [w-.08, .028, .045], count: 2, at: [0, d/2-.022, .33+i*(h-.415)], mirror: y, of: paint main}
    - {cylinder: [.01, h-.42], sides: 6, count: 13, at: [(i-6)*w/14.4, d/2-.022, .36], mirror: y, of: paint main}
    - {box: [.02, d-.08, h-.35], at: [w/2-.022, 0, .33], mirror: x, of: paint main}
    - {box: [.55, d-.08, .03], round: .012, at: [.26, 0, .474], of: check f4d88c}
    - {box: [.2, .32, .04], round: .019, at: [.17-w/2, 0, .48], of: fabric fbfaf6}

shoe_rack:
  names: [shoe shelf, shoe stand]
  behavior: shoe_rack
  can: [support]
  colors: [brown, white, black]
  shades: {brown: "c49a68"}
  sizes: [[.74, .3, .52], [.84, .32, .56]]
  surface: {at: [0, 0, h], size: [w-.06, d-.02]}
  shapes:
    - {box: [w, d, h], solid: true}
    - {box: [.028, .028, h], at: [w/2-.014, d/2-.014, 0], mirror: xy, of: wood main}
    - {box: [.02, d-.04, .025], count: 3, at: [w/2-.014, 0, .04+i*(h-.07)/2], mirror: x, of: wood main}
    - {box: [w-.04, .034, .014], count: 12, at: [0, (i%4-1.5)*(d-.04)/3, .056+i//4*(h-.07)/2], of: wood main}
    - &shoe {extrude: [[-.135, .012], [.125, .012], [.125, .012], [.13, .1], [.06, .08], [.03, .11], [-.04, .06], [-.135, .05]], smooth: 1, thick: .075, count: 2, turn: [90, 0, 90], at: [i*.095-.3, 0, h/2+.035], of: fabric red}
    - {<<: *shoe, at: [i*.095-.07, 0, h/2+.035], of: fabric 34486c}
    - {<<: *shoe, at: [i*.095+.15, 0, h/2+.035], of: fabric e8e4da}
    - {<<: *shoe, at: [i*.095-.3, 0, .07], of: plastic 5c3820}
    - {<<: *shoe, at: [i*.095-.07, 0, .07], of: fabric 5c9060}
    - {<<: *shoe, at: [i*.095+.15, 0, .07], of: plastic black}
    - {lathe: [[0, 0], [.042, 0], [.042, .02], [0, .02]], span: [.001, .2], sides: 8, count: 12, at: [i%2*.095+i%6//2*.225-.2625, 0, .07+i//6*(h/2-.035)], of: matt white}
    - {box: [.045, .007, .006], count: 18, at: [i%2*.095+i%6//2*.225-.2625, i//6*.02-.04, h/2+.099+i//6*.012], of: matt white}

fireplace:
  names: [hearth, mantelpiece, mantel, fire]
  behavior: gas_fireplace
  can: [support, switch]
  control: [.42, -.12, .5]
  colors: [white, grey, black]
  palette: muted
  sizes: [[1.3, .5, 1.12], [1.44, .5, 1.18]]
  surface: {at: [0, .07, h], size: [w-.06, .3]}
  shapes:
    - {box: [w, d, .05], round: .006, of: stone 5c5c60, solid: true}
    - {box: [w-.1, .32, h-.1], at: [0, .085, .05], solid: true}
    - {box: [w, .36, .05], round: .008, at: [0, .07, h-.05], of: paint main, solid: true}
    - {box: [w-.07, .325, .04], at: [0, .085, h-.09], of: paint shaded}
    - {box: [w-.12, .3, .16], at: [0, .1, h-.25], of: paint main}
    - {box: [.16, .33, h-.14], round: .006, at: [w/2-.13, .083, .05], mirror: x, of: paint main}
    - {box: [.2, .35, .12], round: .006, at: [w/2-.13, .074, .05], mirror: x, of: paint main}
    - {box: [w/2-.5, .28, h-.3], at: [w/4+.05, .1, .05], mirror: x, of: metro b05c40}
    - {box: [.6, .28, h-.97], at: [0, .1, .72], of: metro b05c40}
    - {box: [.6, .02, .68], at: [0, .225, .05], of: metro 38302c, looks: {running: glow 6c2c10}}
    - {box: [.004, .26, .67], at: [.298, .1, .05], mirror: x, of: matt 282422}
    - {box: [.014, .014, .15], count: 8, at: [i*.066-.231, -.06, .05], of: iron}
    - {box: [.52, .016, .016], at: [0, -.06, .14], of: iron}
    - {cylinder: [.045, .42], sides: 10, count: 3, turn: [0, 90-i//2*12, i*12-10], at: [-.21, i%2*.08+i//2*.02+.02, .13+i//2*.06], of: wood 7c5434, looks: {running: glow 8c3410}}
    - {lathe: [[0, 0], [.045, .05], [.04, .12], [.012, .22], [0, .32]], sides: 6, count: 5, stretch: [1, .3, 1.1-(i-2)*(i-2)*.12], turn: [0, i*5-10, 0], at: [i*.075-.15, .15, .17], of: matt 302a28, looks: {running: glow ff9420}}
    - {lathe: [[0, 0], [.03, .04], [.02, .1], [0, .2]], sides: 6, count: 4, stretch: [1, .3, 1], at: [i*.075-.112, .125, .19], of: matt 302a28, looks: {running: glow ffe060}}
    - {cylinder: [.018, .06], turn: [90, 0, 0], at: [.42, -.04, .5], of: brass}

piano:
  names: [upright piano]
  behavior: piano
  can: [support]
  colors: [black, brown, white]
  shades: {brown: "5c3420"}
  surface: {at: [0, .12, 1.2], size: [1.42, .32]}
  art:
    score:
      - {draw: rect, ink: f6f0dc}
      - {draw: barcode, box: [.04, .12, .48, .2]}
      - {draw: barcode, box: [.52, .12, .96, .2]}
      - {draw: barcode, box: [.04, .42, .48, .5]}
      - {draw: barcode, box: [.52, .42, .96, .5]}
      - {draw: barcode, box: [.04, .72, .48, .8]}
      - {draw: rect, box: [.497, 0, .503, 1], ink: grey}
  shapes:
    - {box: [1.46, .34, 1.17], round: .008, at: [0, .12, 0], of: ceramic main, solid: true}
    - {box: [1.5, .37, .03], round: .008, at: [0, .115, 1.17], of: ceramic main, solid: true}
    - {box: [1.46, .26, .08], round: .008, at: [0, -.17, .62], of: ceramic main, solid: true}
    - {box: [.09, .26, .09], round: .02, at: [.685, -.17, .69], mirror: x, of: ceramic main}
    - {box: [1.28, .07, .1], round: .015, at: [0, -.075, .7], of: ceramic main}
    - {box: [.06, .06, .6], round: .008, at: [.69, -.25, .03], mirror: x, of: ceramic main, solid: true}
    - {box: [.08, .27, .06], round: .008, at: [.69, -.165, 0], mirror: x, of: ceramic main}
    - {box: [.0225, .17, .024], count: 52, at: [i*.0245-.6248, -.2, .7], of: plastic fdfcf6}
    - {box: [.014, .1, .014], count: 14, at: [(i//2*7+i%2)*.0245-.5635, -.16, .724], of: plastic 101012}
    - {box: [.014, .1, .014], count: 21, at: [(i//3*7+i%3)*.0245-.49, -.16, .724], of: plastic 101012}
    - {box: [.035, .11, .014], round: .005, count: 3, at: [i*.09-.09, -.1, .04], of: brass}
    - {panel: [.42, .28], turn: [-8, 0, 0], at: [0, -.073, .94], of: card score}

cushion:
  names: [pillow, throw pillow]
  behavior: pillow
  can: [grab]
  colors: [yellow, red, blue, green]
  palette: muted
  options: {w: [.42, .46], d: [.42, .36], h: [.13, .12]}
  shapes:
    - {lathe: [[0, 0], [.04, .004], [.11, .022], [.15, .048], [.16, .065], [.15, .082], [.11, .108], [.04, .126], [0, .13]], span: [.08, .08], stretch: [w/.42, d/.42, h/.13], of: fabric main}
    - {lathe: [[.055, 0], [.045, .05], [.02, .1], [0, .125]], sides: 8, stretch: [.75, 1.9, 1], turn: [0, 90, 45], at: [w/2-.095, d/2-.095, h/2], mirror: xy, of: fabric main}
    - {sweep: [[.002-w/2, d/2-.002, h/2], [0, d/2-.002, h/2], [w/2-.002, d/2-.002, h/2]], thick: .005, sides: 6, mirror: y, of: fabric f0e8d4}
    - {sweep: [[w/2-.002, .002-d/2, h/2], [w/2-.002, 0, h/2], [w/2-.002, d/2-.002, h/2]], thick: .005, sides: 6, mirror: x, of: fabric f0e8d4}
    - {lathe: [[0, 0], [.007, .004], [.006, .012], [.014, .04], [0, .04]], sides: 8, turn: [0, 110, 45], at: [w/2-.01, d/2-.01, h/2], mirror: xy, of: fabric f0e8d4}
    - {ball: [.03, .03, .012], at: [0, 0, h-.006], of: fabric dark}

electric_fan:
  noun: fan
  names: [electric fan, desk fan]
  behavior: electric_fan
  can: [grab, switch, plug]
  control: [.03, -.07, .035]
  colors: [white, black, green]
  scales: [1, .85]
  shapes:
    - {lathe: [[0, 0], [.11, 0], [.105, .022], [.03, .04], [.02, .07], [.02, .25], [0, .25]], at: [0, .01, 0], of: plastic main}
    - {cylinder: [.05, .1], round: .02, turn: [90, 0, 0], at: [0, .1, .29], of: plastic main}
    - {ring: [.16, .006], sides: 28, turn: [90, 0, 0], at: [0, -.04, .29], of: plastic main}
    - {sweep: [[0, -.095, .02], [0, -.088, .11], [0, -.04, .16], [0, 0, .12], [0, .005, .04]], thick: .0014, sides: 4, count: 20, turn: [0, i*18, 0], at: [0, 0, .29], of: steel}
    - {cylinder: [.03, .01], turn: [90, 0, 0], at: [0, -.09, .29], of: plastic main}
    - {extrude: [[0, 0], [.06, .06], [.055, .14], [-.02, .15], [-.05, .1]], smooth: 2, thick: .003, count: 3, turn: [90, i*120+20, 0], at: [0, -.045, .29], of: plastic 4c94d8, looks: {running: matt a8cbe8}}
    - {cylinder: [.008, .012], count: 3, at: [i*.03-.03, -.07, .022], of: plastic grey, looks: {running: glow 50d070}}
