storage_chest:
  noun: chest
  names: [storage chest, trunk, blanket box, toy box]
  behavior: cedar_chest
  can: [open, contain]
  colors: [brown]
  shades: {brown: "a87a4c"}
  sizes: [[.7, .44, .42]]
  surface: {at: [0, .01, .1], size: [w-.05, d-.07], headroom: h-.125, relation: inside}
  shapes:
    - {box: [w-.036, d-.056, .1], at: [0, .01, 0], of: birch, solid: true}
    - {box: [w, .018, h-.025], round: .003, count: 2, at: [0, .029-d/2+i*(d-.038), 0], of: wood main, solid: true}
    - {box: [.018, d-.056, h-.025], at: [w/2-.009, .01, 0], mirror: x, of: wood main, solid: true}
    - {box: [.04, .002, h-.026], at: [w*.3, .019-d/2, 0], mirror: x, of: iron}
    - {ball: [.012, .008, .012], sides: 6, count: 4, at: [w*.3, .018-d/2, (i+.4)*h/4.4], mirror: x, of: brass}
    - {box: [w-.004, .001, .004], count: 3, at: [0, .0195-d/2, (i+1)*(h-.025)/4], of: wood dark}
    - {box: [.07, .004, .08], round: .002, at: [0, .018-d/2, h-.11], of: brass}
    - {box: [.008, .001, .026], at: [0, .0155-d/2, h-.085], of: iron}
  joint:
    origin: [0, d/2, h]
    axis: [-1, 0, 0]
    travel: 85
    handle: [0, .005-d/2, h-.015]
    shapes:
      - {box: [w, d-.02, .025], at: [0, .01, h-.025], solid: true}
      - {box: [w, d-.022, .023], round: .005, at: [0, .01, h-.024], of: wood main}
      - {box: [.04, d-.02, .025], at: [w*.3, .01, h-.025], mirror: x, of: iron}
      - {box: [.1, .024, .012], round: .004, at: [0, .012-d/2, h-.021], of: brass}
