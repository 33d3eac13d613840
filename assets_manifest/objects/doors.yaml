door:
  behavior: door
  can: [open, passage]
  colors: [white]
  palette: muted
  sizes: [[.9, .15, 2.03]]
  options: {side: [1, -1]}
  art:
    bolted: [{draw: rect, ink: d82020}, {draw: padlock, box: [.22, .14, .78, .86], ink: white}]
  joint:
    origin: [-side*w/2, -.02, 0]
    axis: [0, 0, -side]
    travel: 90
    handle: [side*(w/2-.12), .009-d/2, 1.02]
    shapes:
      - {box: [w-.008, .04, h], solid: true}
      - {box: [w-.01, .022, h-.002], of: paint shaded}
      - {box: [.123, .04, h], round: .003, at: [w/2-.0635, 0, 0], mirror: x, of: paint main}
      - {box: [w-.244, .039, .16], round: .003, count: 3, at: [0, 0, i*(h-.16)/2], of: paint main}
      - {box: [w-.34, .034, h/2-.33], round: .01, count: 2, at: [0, 0, .205+i*(h/2-.08)], of: paint main}
      - {cylinder: [.027, .008], turn: [90, 0, 0], at: [side*(w/2-.065), -.02, 1.02], mirror: y, of: iron}
      - {box: [.064, .044, .125], round: .002, at: [side*(w/2-.065), 0, .81], of: iron}
      - {cylinder: [.017, .05], turn: [90, 0, 0], at: [side*(w/2-.065), .025, .91], of: steel}
      - {box: [.006, .07, .028], round: .002, at: [side*(w/2-.065), 0, .896], of: steel}
      - &flag {panel: [.054, .068], at: [side*(w/2-.065), -.0225, .848], of: iron, looks: {locked: screen bolted}}
      - {<<: *flag, facing: back, at: [side*(w/2-.065), .0225, .848]}
      - sweep: [[side*(w/2-.065), -.02, 1.02], [side*(w/2-.065), .017-d/2, 1.02], [side*(w/2-.075), .009-d/2, 1.02], [side*(w/2-.19), .009-d/2, 1.02]]
        thick: .009
        mirror: y
        of: iron

front_door:
  names: [entrance, main door, exit]
  behavior: door
  colors: [blue, red, green]
  palette: muted
  sizes: [[.96, .15, 2.04]]
  shapes:
    - {box: [w, .044, h], of: paint main, solid: true}
    - {box: [w/2-.18, .06, .55], round: .008, at: [w/4-.03, 0, .16], mirror: x, of: paint main}
    - {box: [w/2-.16, .056, .72], round: .005, at: [w/4-.03, 0, 1.16], mirror: x, of: paint dark}
    - {panel: [w/2-.22, .66], at: [w/4-.03, -.029, 1.52], mirror: x, of: glow dcecf4}
    - {box: [.3, .056, .08], round: .004, at: [0, 0, .86], of: brass}
    - {box: [.25, .058, .004], at: [0, 0, .915], of: iron}
    - {box: [.045, .056, .2], round: .003, at: [w/2-.065, 0, .92], of: brass}
    - {box: [.07, .08, .055], round: .005, at: [w/2-.05, 0, 1.36], of: brass}
    - {sweep: [[w/2-.065, -.02, 1.05], [w/2-.065, .017-d/2, 1.05], [w/2-.075, .009-d/2, 1.05], [w/2-.19, .009-d/2, 1.05]], thick: .009, of: brass}
