workbench:
  names: [bench, work table]
  behavior: null
  can: [support]
  colors: [blue, red, green, grey]
  palette: muted
  sizes: [[1.6, .7, .9]]
  surface: {at: [0, .025, h], size: [w-.04, d-.1], headroom: .8}
  shapes:
    - {box: [w, d-.06, .07], round: .004, at: [0, .03, h-.07], of: wood d9b27c, solid: true}
    - {box: [.07, .07, h-.07], at: [w/2-.08, .12-d/2, 0], mirror: x, of: paint main, solid: true}
    - {box: [.07, .07, h-.07], at: [w/2-.08, d/2-.05, 0], mirror: x, of: paint main, solid: true}
    - {box: [.04, d-.2, .08], at: [w/2-.08, .035, h-.15], mirror: x, of: paint main}
    - {cylinder: [.01, .0006], sides: 8, count: w//.15, at: [(i+.5-w//.15/2)*.14, .13-d/2, h], of: matt 3c2c20}
    - {box: [.28, .03, .14], round: .004, at: [.3-w/2, .04-d/2, h-.14], of: walnut}
    - {cylinder: [.018, .025], turn: [90, 0, 0], at: [.3-w/2, .025-d/2, h-.08], of: iron}
    - {sweep: [[.25-w/2, .009-d/2, h-.24], [.325-w/2, .009-d/2, h-.01]], thick: .008, of: steel}
  bays:
    - {kind: drawers, count: 1, across: [0, w/2-.12], deep: [.08-d/2, d/2-.1], up: [h-.25, h-.07]}
  parts:
    - name: shelf
      color: brown
      can: [support]
      surface: {at: [0, .035, .24], size: [w-.26, d-.14], headroom: h-.5}
      shapes: [{box: [w-.12, d-.12, .04], at: [0, .035, .2], of: wood c49c68, solid: true}]

tool_cabinet:
  names: [tool chest, roller cabinet, tool trolley, cabinet]
  behavior: null
  can: [support, push]
  colors: [red, blue, black]
  sizes: [[.74, .48, .95]]
  surface: {at: [0, .01, h], size: [w-.16, d-.07], headroom: .7}
  art:
    badge: [{draw: rect, ink: black}, {words: TORVEX TOOLS, box: [.04, 0, .96, 1], ink: white}]
  shapes:
    - {box: [w-.12, d-.025, .14], at: [0, .0125, 0], solid: true}
    - {cylinder: [.05, .035], sides: 14, turn: [0, 90, 0], at: [w/2-.14, d/2-.08, .05], mirror: xy, of: iron}
    - {box: [.05, .06, .09], at: [w/2-.122, d/2-.08, .05], mirror: xy, of: steel}
    - {box: [w-.12, d-.025, .07], round: .004, at: [0, .0125, h-.071], of: plastic main, solid: true}
    - {box: [w-.15, d-.055, .001], at: [0, .0125, h-.001], of: matt 26272a}
    - {panel: [.26, .045], at: [0, .024-d/2, h-.036], of: plastic badge}
    - {sweep: [[w/2-.06, -.14, h-.05], [w/2-.0085, -.14, h-.05], [w/2-.0085, .16, h-.05], [w/2-.06, .16, h-.05]], thick: .012, mirror: x, of: steel}
  bays:
    - {kind: drawers, count: 5, across: [.06-w/2, w/2-.06], deep: [.025-d/2, d/2], up: [.14, h-.071], of: plastic main}

storage_rack:
  noun: rack
  names: [storage rack, shelving, shelves, metal shelves]
  behavior: shelf
  colors: [blue, grey, black]
  sizes: [[1.2, .45, 1.8]]
  shapes:
    - {box: [.04, .04, h], at: [w/2-.02, d/2-.02, 0], mirror: xy, of: paint main, solid: true}
    - {panel: [.012, .022], count: h//.08, at: [w/2-.02, -.0005-d/2, .05+i*.08], mirror: x, of: iron}
    - {box: [w-.08, .02, .05], count: 4, at: [0, d/2-.012, .129+i*(h-.4)/3], mirror: y, of: paint e0761c}
    - {sweep: [[w/2-.02, .03-d/2, .2], [w/2-.02, d/2-.03, h*.36], [w/2-.02, .03-d/2, h*.62], [w/2-.02, d/2-.03, h*.88]], thick: .008, sides: 4, mirror: x, of: steel}
  parts:
    - &shelf
      name: shelf_1
      noun: shelf
      color: brown
      can: [support]
      surface: &room {at: [0, 0, .18], size: [w-.1, d-.04], headroom: (h-.4)/3-.05}
      shapes: [&board {box: [w-.08, d-.02, .02], at: [0, 0, .16], of: wood d8bc8c, solid: true}]
    - {<<: *shelf, name: shelf_2, surface: {<<: *room, at: [0, 0, .18+(h-.4)/3]}, shapes: [{<<: *board, at: [0, 0, .16+(h-.4)/3]}]}
    - {<<: *shelf, name: shelf_3, surface: {<<: *room, at: [0, 0, .18+(h-.4)/1.5]}, shapes: [{<<: *board, at: [0, 0, .16+(h-.4)/1.5]}]}
    - {<<: *shelf, name: shelf_4, surface: {<<: *room, at: [0, 0, h-.22]}, shapes: [{<<: *board, at: [0, 0, h-.24]}]}
