backpack:
  names: [rucksack, school bag]
  behavior: backpack
  can: [grab]
  colors: [blue, red, green, black]
  scales: [1, .88]
  shapes:
    - {box: [.3, .16, .42], round: .075, of: fabric main}
    - {box: [.305, .165, .09], round: .035, of: fabric 6c4c30}
    - {box: [.22, .07, .17], round: .028, at: [0, -.09, .06], of: fabric dark}
    - {box: [.18, .003, .006], at: [0, -.125, .19], of: steel}
    - {box: [.008, .004, .035], at: [.06, -.128, .158], of: plastic yellow}
    - {sweep: [[-.142, -.04, .15], [-.142, -.04, .37], [-.06, -.04, .414], [.06, -.04, .414], [.142, -.04, .37], [.142, -.04, .15]], smooth: 1, thick: .004, sides: 4, of: steel}
    - {box: [.04, .09, .13], round: .018, at: [.155, 0, .04], mirror: x, of: fabric dark}
    - {sweep: [[-.035, .03, .41], [-.03, .03, .475], [.03, .03, .475], [.035, .03, .41]], smooth: 1, thick: .006, sides: 6, of: matt black}
    - {sweep: [[.04, .06, .39], [.1, .15, .4], [.2, .13, .22], [.13, .06, .05]], smooth: 2, thick: .016, sides: 6, mirror: x, of: fabric 2c2e34}
    - {box: [.035, .003, .035], turn: [0, 45, 0], at: [-.012, -.081, .28], of: matt b88850}

handbag:
  names: [hand bag, shoulder bag]
  behavior: shoulder_bag
  can: [grab]
  colors: [brown, red, black]
  shades: {brown: "a05c2c"}
  shapes:
    - {extrude: [[0, 0], [.15, 0], [.165, .02], [.13, .2], [-.13, .2], [-.165, .02], [-.15, 0]], thick: .1, turn: [90, 0, 0], at: [0, .05, 0], of: plastic main}
    - {extrude: [[-.132, .204], [-.14, .13], [-.06, .095], [.06, .095], [.14, .13], [.132, .204]], thick: .11, turn: [90, 0, 0], at: [0, .055, 0], of: plastic dark}
    - {box: [.035, .006, .03], round: .002, at: [0, -.057, .087], of: brass}
    - {sweep: [[-.07, .058, .18], [-.07, .045, .3], [0, .03, .35], [.07, .045, .3], [.07, .058, .18]], smooth: 2, thick: .006, sides: 6, mirror: y, of: plastic dark}
    - {ring: [.011, .003], sides: 8, turn: [90, 0, 0], at: [.07, .058, .172], mirror: xy, of: brass}

suitcase:
  names: [luggage, trolley case]
  behavior: suitcase
  can: [grab, push]
  colors: [blue, red, grey, yellow]
  scales: [1, .85]
  fields: {tag: [Lisbon, Oslo, Zürich]}
  art:
    tag: [{draw: rect, ink: fbf4d8}, {field: tag, box: [.05, .05, .95, .95], caps_mm: [7, 16]}]
  shapes:
    - {box: [.42, .25, .6], round: .045, at: [0, 0, .06], of: plastic main}
    - {lathe: [[0, 0], [.045, 0], [.045, .012], [0, .012]], span: [.336, .516], sides: 16, turn: [90, 0, 0], at: [0, .006, .36], of: iron}
    - {box: [.03, .262, .46], round: .008, count: 5, at: [i*.066-.132, 0, .12], of: plastic shaded}
    - {cylinder: [.028, .03], sides: 12, turn: [0, 90, 0], at: [.145, .08, .028], mirror: xy, of: iron}
    - {box: [.04, .04, .04], at: [.16, .08, .04], mirror: xy, of: iron}
    - {cylinder: [.008, .3], at: [.08, .08, .65], mirror: x, of: steel}
    - {box: [.19, .03, .028], round: .01, at: [0, .08, .94], of: iron}
    - {sweep: [[-.07, -.03, .655], [-.06, -.03, .69], [.06, -.03, .69], [.07, -.03, .655]], thick: .009, sides: 6, of: iron}
    - {panel: [.1, .055], at: [.08, -.132, .55], of: card tag}
