teddy_bear:
  names: [teddy, bear, soft toy]
  behavior: teddy_bear
  can: [grab]
  colors: [brown, white, pink]
  shades: {brown: "b07c44"}
  scales: [1, .75]
  shapes:
    - {ball: [.15, .13, .18], at: [0, .03, 0], of: fabric main}
    - {ball: [.095, .05, .11], at: [0, -.016, .03], of: fabric light}
    - {ball: [.135, .12, .12], at: [0, .025, .16], of: fabric main}
    - {ball: [.05, .025, .05], sides: 10, at: [.052, .03, .245], mirror: x, of: fabric main}
    - {ball: [.028, .012, .028], sides: 8, at: [.053, .02, .257], mirror: x, of: fabric light}
    - {ball: [.06, .05, .046], at: [0, -.028, .18], of: fabric light}
    - {ball: [.02, .014, .014], sides: 8, at: [0, -.051, .203], of: plastic black}
    - {ball: [.013, .01, .013], sides: 8, at: [.025, -.028, .228], mirror: x, of: plastic black}
    - {ball: [.05, .05, .115], sides: 10, turn: [140, 0, 55], at: [.045, .025, .155], mirror: x, of: fabric main}
    - {ball: [.062, .14, .062], sides: 10, turn: [0, 0, 25], at: [.06, -.035, 0], mirror: x, of: fabric main}
    - {ball: [.048, .02, .058], sides: 10, turn: [0, 0, 25], at: [.086, -.092, .006], mirror: x, of: fabric light}
    - {extrude: [[-.002, 0], [.036, -.016], [.036, .016]], thick: .012, turn: [90, 0, 0], at: [0, -.014, .16], mirror: x, of: fabric red}

football:
  names: [soccer ball, ball]
  behavior: soccer_ball
  can: [grab]
  has_front: false
  colors: [black, blue, red]
  shapes:
    - {ball: [.22, .22, .22], sides: 24, at: [0, 0, .0015], of: plastic white}
    # Twelve pentagons, on the corners of an icosahedron.
    - &patch {lathe: [[.039, .102], [.039, .1055], [.02, .1102], [0, .1115]], sides: 5, count: 2, turn: [0, i*180, 0], at: [0, 0, .1115], of: plastic main}
    - {<<: *patch, count: 10, turn: [0, i%2*53.14-116.57, i*36]}
    - {sweep: [[.0378, 0, .1033], [.0578, 0, .0936], [.0755, 0, .08]], thick: .001, sides: 4, count: 10, turn: [0, i//5*180, i*72], at: [0, 0, .1115], of: matt grey}

guitar:
  names: [acoustic guitar]
  behavior: guitar
  can: [grab]
  colors: [brown, red, black]
  shades: {brown: "e0a858"}
  shapes:
    - {extrude: &body [[-.02, 0], [.15, 0], [.21, .15], [.1, .29], [.16, .41], [.09, .49], [-.09, .49], [-.16, .41], [-.1, .29], [-.21, .15], [-.15, 0], [-.04, 0]], smooth: 2, thick: .095, turn: [90, 0, 0], at: [0, .05, 0], of: walnut 6c4028}
    - {extrude: *body, smooth: 2, thick: .002, stretch: [.97, .98, 1], turn: [90, 0, 0], at: [0, -.045, .005], of: plastic main}
    - {cylinder: [.052, .001], turn: [90, 0, 0], at: [0, -.047, .33], of: matt e8dcc0}
    - {cylinder: [.044, .002], turn: [90, 0, 0], at: [0, -.047, .33], of: matt 181210}
    - {box: [.14, .008, .028], round: .003, at: [0, -.05, .14], of: paint 38241c}
    - {box: [.052, .026, .46], round: .004, at: [0, -.04, .38], of: paint 38241c}
    - {box: [.052, .002, .002], count: 14, at: [0, -.0535, .82-i*(.04-i*.0007)], of: steel}
    - {box: [.07, .016, .16], round: .006, at: [0, -.038, .835], of: walnut}
    - {box: [.022, .007, .014], count: 3, at: [.044, -.038, .865+i*.04], mirror: x, of: steel}
    - {box: [.0012, .001, .75], count: 6, at: [i*.008-.02, -.056, .15], of: matt e8e4d8}

candle:
  behavior: pillar_candle
  can: [grab, switch]
  control: [0, 0, tall+.015]
  has_front: false
  colors: [white, red, green]
  shades: {white: "f4ead0"}
  options: {tall: [.16, .12, .19]}
  shapes:
    - {lathe: [[0, 0], [.04, 0], [.058, .012], [.055, .013], [.038, .005], [.022, .005], [.022, .035], [0, .035]], of: brass}
    - {ring: [.014, .003], sides: 12, turn: [90, 0, 0], at: [.064, 0, .022], of: brass}
    - {lathe: [[.018, .03], [.018, tall], [.014, tall+.002], [0, tall-.002]], sides: 16, of: paint main}
    - {ball: [.007, .007, .02+i*.008], sides: 6, count: 4, at: [.017*cos(i*65+190), .017*sin(i*65+190), tall-.019-i*.008], of: paint light}
    - {lathe: [[0, 0], [.0012, 0], [.0022, .007], [0, .02]], sides: 6, at: [0, 0, tall-.002], of: matt 201814, looks: {running: glow ffc040}}

sunglasses:
  names: [shades, dark glasses]
  behavior: sunglasses
  can: [grab]
  colors: [black, red, white]
  shapes:
    - {extrude: &lens [[-.02, .02], [.032, .022], [.026, -.022], [-.022, -.022], [-.03, .018]], smooth: 2, thick: .004, turn: [72, 0, 0], at: [.036, -.056, .021], mirror: x, of: plastic main}
    - {extrude: *lens, smooth: 2, thick: .005, stretch: [.84, .8, 1], turn: [72, 0, 0], at: [.036, -.0555, .021], mirror: x, of: glass 182838}
    - {box: [.134, .005, .007], round: .002, at: [0, -.053, .034], of: plastic main}
    - {sweep: [[.064, -.053, .036], [.068, -.048, .036], [.065, .035, .028], [.06, .062, .003]], thick: .003, sides: 6, mirror: x, of: plastic main}
