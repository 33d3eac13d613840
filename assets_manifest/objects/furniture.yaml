dining_table:
  noun: table
  names: [dining table, kitchen table]
  behavior: breakfast_table
  can: [support]
  colors: [brown]
  shades: {brown: "b9885a"}
  sizes: [[1.4, .8, .75]]
  surface: &top {at: [0, 0, h], size: [w-.04, d-.04], headroom: .8}
  shapes:
    - {box: [w, d, .035], round: .008, at: [0, 0, h-.035], of: wood main, solid: true}
    - {lathe: [[0, 0], [.019, 0], [.032, h-.12], [.032, h-.035]], sides: 12, at: [w/2-.08, d/2-.08, 0], mirror: xy, of: wood main, solid: true}
    - {box: [w-.16, .02, .065], at: [0, d/2-.08, h-.1], mirror: y, of: wood main}
    - {box: [.02, d-.16, .065], at: [w/2-.08, 0, h-.1], mirror: x, of: wood main}

chair:
  names: [dining chair, seat]
  behavior: straight_chair
  can: [sit, support]
  colors: [white, black]
  palette: muted
  surface: {at: [0, -.02, .465], size: [.36, .34], headroom: .24}
  shapes:
    - {box: [.42, .42, .465], solid: true}
    - {box: [.42, .06, .42], at: [0, .2, .465], solid: true}
    - {box: [.42, .42, .03], round: .012, at: [0, -.005, .435], of: oak}
    - {sweep: [[.19, .195, .002], [.165, .16, .44]], thick: .016, mirror: xy, of: paint main}
    - {sweep: [[.178, -.175, .2], [.178, .175, .2]], thick: .009, mirror: x, of: paint main}
    - {sweep: [[i*.066-.165, .17, .46], [i*.072-.18, .215, .83]], thick: .009, sides: 6, count: 6, of: paint main}
    - {box: [.42, .024, .07], round: .01, at: [0, .217, .815], of: paint main}
