tree:
  behavior: tree
  has_front: false
  colors: [green]
  shades: {green: "3f8140"}
  options: {k: [1, 2.2]}
  shapes:
    - {lathe: [[0, 0], [.17*k, 0], [.11*k, .3*k], [.08*k, 2.4*k], [0, 2.4*k]], sides: 8, of: wood 6a4a30, solid: true}
    - {ball: [1.9*k, 1.9*k, 1.7*k], sides: 10, at: [0, 0, 2.6*k], of: fabric 4a8c42}
    - {ball: [1.5*k, 1.5*k, 1.3*k], sides: 8, count: 6, at: [.75*k*cos(i*60), .75*k*sin(i*60), (1.85+.5*noise(i))*k], of: [fabric 3f8140, fabric 58a04c, fabric 34733c]}

bush:
  names: [shrub, hedge]
  behavior: bush
  has_front: false
  colors: [green]
  shades: {green: "3f8140"}
  options: {k: [1, 2.6, .45]}
  shapes:
    - {box: [.6*k, .6*k, .7*k], solid: true}
    - {ball: [.7*k, .7*k, .9*k], sides: 8, of: fabric 4a8c42}
    - {ball: [.5*k, .5*k, .56*k], sides: 8, count: 6, at: [.26*k*cos(i*60), .26*k*sin(i*60), .2*k*noise(i)], of: [fabric 3f8140, fabric 58a04c, fabric 34733c]}

car:
  names: [vehicle]
  behavior: car
  colors: [red, blue, grey]
  shapes:
    - {box: [1.8, 4.4, .62], round: .16, at: [0, 0, .24], of: ceramic main}
    - {box: [1.8, 4.4, .86], solid: true}
    - {box: [1.6, 2.7, .6], at: [0, .35, .86], solid: true}
    - {extrude: [[-1.1, 0], [1.8, 0], [1.3, .58], [-.45, .58]], thick: 1.54, turn: [90, 0, 90], at: [-.77, 0, .84], of: glass 2a3844}
    - {box: [1.6, 1.85, .06], round: .025, at: [0, .425, 1.4], of: ceramic main}
    - {box: [.03, .12, .58], at: [.775, .42, .84], mirror: x, of: ceramic main}
    - {box: [.16, .07, .1], round: .02, at: [.84, -.85, .9], mirror: x, of: ceramic main}
    - {cylinder: [.34, .22], round: .04, turn: [0, 90, 0], at: [.69, 1.35, .34], mirror: xy, of: matt black}
    - {cylinder: [.2, .02], turn: [0, 90, 0], at: [.9, 1.35, .34], mirror: xy, of: steel}
    - {box: [.36, .08, .12], round: .03, at: [.55, -2.17, .6], mirror: x, of: glow fff6dc}
    - {box: [.36, .08, .11], round: .03, at: [.55, 2.17, .62], mirror: x, of: plastic b01818}
    - {box: [.6, .04, .14], at: [0, -2.19, .56], of: iron}
    - {box: [1.6, .14, .14], round: .04, at: [0, 2.15, .3], mirror: y, of: plastic 3a3d42}

stairs:
  names: [staircase, steps]
  behavior: stairs
  colors: [white]
  palette: muted
  sizes: [[1.2, 3, 2.4]]
  shapes:
    - {box: [w-.02, d/10, (h-.8)*(i+1)/10-.03], count: 10, at: [0, (i-4.5)*d/10, 0], of: paint main, solid: true}
    - {box: [w, d/10, .03], count: 10, at: [0, (i-4.5)*d/10, (h-.8)*(i+1)/10-.03], grain: x, of: oak}
    - {box: [.03, .03, .76], count: 10, at: [w/2-.03, (i-4.5)*d/10, (h-.8)*(i+1)/10], mirror: x, of: paint main}
    - {sweep: [[w/2-.03, -.45*d, (h-.8)/10+.77], [w/2-.03, .45*d, h-.03]], thick: .028, mirror: x, of: oak}

stairwell:
  noun: stairs
  names: [stairwell, staircase, banister]
  behavior: null
  colors: [white]
  palette: muted
  sizes: [[1.2, 2.8, .95]]
  shapes:
    - {box: [w, d, h], solid: true}
    - {box: [w-.08, d/8-.02, .006], count: 8, at: [0, (i-3.5)*(d-.08)/8, 0], grain: x, of: [wood cfa372, wood b88f62, wood a07a52, wood 876544, wood 6e5136, wood 553e2a, wood 3c2b1d, wood 281c13]}
    - {box: [w-.02, d-.02, .003], of: matt 1a1410}
    - {box: [.025, .025, h-.04], count: 14, at: [w/2-.03, (i/13-.5)*(d-.06), 0], mirror: x, of: paint main}
    - {box: [.025, .025, h-.04], count: 7, at: [(i-3)*(w-.06)/8, d/2-.03, 0], of: paint main}
    - {box: [.06, d, .04], round: .01, at: [w/2-.03, 0, h-.04], mirror: x, of: oak}
    - {box: [w-.12, .06, .04], round: .01, at: [0, d/2-.03, h-.04], of: oak}

swing:
  names: [swings, swing set, climbing frame]
  behavior: swing_set
  colors: [red, blue]
  sizes: [[3, 1.9, 2.3]]
  shapes:
    - {box: [w, d, h], solid: true}
    - {sweep: [[w/2-.06, .05-d/2, .03], [w/2-.06, 0, h-.06]], thick: .045, mirror: xy, of: oak}
    - {box: [.12, .12, .04], at: [w/2-.06, d/2-.06, 0], mirror: xy, of: iron}
    - {box: [w, .12, .12], round: .03, at: [0, 0, h-.12], grain: x, of: oak}
    - {cylinder: [.012, h-.6], sides: 6, count: 2, at: [w/5-.2+i*.4, 0, .5], mirror: x, of: steel}
    - {box: [.48, .2, .04], round: .015, at: [w/5, 0, .47], mirror: x, of: plastic main}
