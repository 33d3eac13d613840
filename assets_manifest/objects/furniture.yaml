dining_table:
  noun: table
  names: [dining table, kitchen table]
  behavior: breakfast_table
  can: [support, push]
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
  can: [sit, push]
  colors: [white, black]
  palette: muted
  shapes:
    - {box: [.42, .42, .465], solid: true}
    - {box: [.42, .06, .42], at: [0, .2, .465], solid: true}
    - {box: [.42, .42, .03], round: .012, at: [0, -.005, .435], of: oak}
    - {sweep: [[.19, .195, .002], [.165, .16, .44]], thick: .016, mirror: xy, of: paint main}
    - {sweep: [[.178, -.175, .2], [.178, .175, .2]], thick: .009, mirror: x, of: paint main}
    - {sweep: [[i*.066-.165, .17, .46], [i*.072-.18, .215, .83]], thick: .009, sides: 6, count: 6, of: paint main}
    - {box: [.42, .024, .07], round: .01, at: [0, .217, .815], of: paint main}

coffee_table:
  names: [table, low table]
  behavior: coffee_table
  can: [support, push]
  colors: [brown]
  shades: {brown: "946846"}
  sizes: [[1.1, .56, .43]]
  surface: *top
  shapes:
    - {box: [w, d, .035], round: .012, at: [0, 0, h-.035], of: wood main, solid: true}
    - {sweep: [[w/2-.06, d/2-.05, .003], [w/2-.13, d/2-.09, h-.03]], thick: .02, mirror: xy, of: wood main, solid: true}
    - {box: [w-.22, d-.14, .016], at: [0, 0, .16], of: wood main, solid: true}

side_table:
  names: [table, end table]
  behavior: pedestal_table
  can: [support, push]
  colors: [brown]
  shades: {brown: "c39868"}
  sizes: [[.5, .5, .56]]
  surface: *top
  shapes: &slim_table
    - {box: [w, d, .028], round: .008, at: [0, 0, h-.028], of: wood main, solid: true}
    - {box: [.022, .022, h-.028], at: [w/2-.025, d/2-.025, 0], mirror: xy, of: iron, solid: true}
    - {box: [w-.04, d-.04, .016], at: [0, 0, .16], of: wood main, solid: true}

console_table:
  noun: hall table
  names: [console table, table]
  behavior: console_table
  can: [support, push]
  colors: [brown]
  shades: {brown: "946846"}
  sizes: [[1.1, .36, .82]]
  surface: *top
  shapes: *slim_table

sofa: &sofa
  names: [couch, settee]
  behavior: sofa
  can: [sit, support, push]
  colors: [blue, grey, green]
  palette: muted
  sizes: [[2.1, .92, .86]]
  options: {seats: [3]}
  surface: {at: [0, -.25, .46], size: [w-.42, .36], headroom: .8}
  shapes:
    - {box: [w, d, .46], solid: true}
    - {box: [w, .36, h-.46], at: [0, d/2-.18, .46], solid: true}
    - {lathe: [[0, 0], [.016, 0], [.028, .13]], sides: 10, at: [w/2-.09, d/2-.09, 0], mirror: xy, of: walnut}
    - {box: [w-.04, d-.04, .2], round: .03, at: [0, 0, .12], of: fabric main}
    - {box: [w-.06, .16, h-.22], round: .05, at: [0, d/2-.08, .14], of: fabric main}
    - {box: [.18, d, .5], round: .06, at: [w/2-.09, 0, .12], mirror: x, of: fabric main, solid: true}
    - {box: [(w-.36)/seats, d-.2, .15], round: .05, count: seats, at: [(i+.5-seats/2)*(w-.36)/seats, -.1, .31], of: fabric main}
    - {box: [(w-.36)/seats, .19, h-.43], round: .075, count: seats, turn: [-10, 0, 0], at: [(i+.5-seats/2)*(w-.36)/seats, d/2-.26, .44], of: fabric main}
    - {box: [.37, .13, .36], round: .062, turn: [-20, 0, 14], at: [.41-w/2, .03, .465], of: fabric e8dcc2}
    - {box: [.37, .13, .36], round: .062, count: seats//2, turn: [-20, 0, -14], at: [w/2-.41, .03, .465], of: fabric d9a53c}

armchair:
  <<: *sofa
  names: [chair, easy chair]
  behavior: armchair
  can: [sit, support, push]
  colors: [yellow, green, grey]
  sizes: [[.88, .92, .86]]
  options: {seats: [1]}

bookshelf:
  names: [bookcase, shelves]
  behavior: bookcase
  colors: [white, brown]
  palette: muted
  sizes: [[.86, .3, 1.85]]
  bays:
    - {kind: shelves, count: 4, across: [-w/2, w/2], deep: [-d/2, d/2], up: [0, h]}

wall_shelf:
  noun: shelf
  names: [wall shelf]
  behavior: shelf
  can: [support]
  colors: [brown]
  shades: {brown: "cfa372"}
  sizes: [[1.2, .22, .15]]
  surface: {at: [0, 0, h], size: [w-.02, d-.01], headroom: .33}
  shapes:
    - {box: [w, d, .028], round: .004, at: [0, 0, h-.028], of: wood main, solid: true}
    - {sweep: [[w/2-.15, d/2-.006, .004], [w/2-.15, .04-d/2, h-.028]], thick: .006, sides: 6, mirror: x, of: iron}

tv_stand: &tv_stand
  noun: TV stand
  names: [tv unit, sideboard]
  behavior: stand
  can: [support]
  colors: [brown]
  shades: {brown: "946846"}
  sizes: [[1.6, .44, .52]]
  surface: {at: [0, 0, h], size: [w-.02, d-.04], headroom: 1}
  shapes:
    - &lid {box: [w, d, .02], round: .004, at: [0, 0, h-.02], of: wood main, solid: true}
    - &feet {lathe: [[0, 0], [.013, 0], [.022, .12]], sides: 10, at: [w/2-.07, d/2-.07, 0], mirror: xy, of: walnut, solid: true}
  bays:
    - &end {kind: cupboard, name: left_cupboard, count: 0, grip: .6, across: [-w/2, -w/5], deep: [.025-d/2, d/2], up: [.12, h-.02], of: wood main, handle: brass}
    - {<<: *end, kind: shelves, name: "", across: [-w/5, w/5]}
    - {<<: *end, name: right_cupboard, hinge: right, across: [w/5, w/2]}

sideboard:
  <<: *tv_stand
  noun: sideboard
  names: [buffet, credenza]
  behavior: null
  sizes: [[1.3, .44, .8]]

bed:
  names: [double bed]
  behavior: bed
  can: [sit, support]
  colors: [blue, green, grey]
  palette: muted
  sizes: [[1.6, 2.1, 1.08]]
  surface: {at: [0, -.25, .58], size: [w-.3, d-.9], headroom: .8}
  shapes:
    - {box: [w, d, .58], solid: true}
    - {box: [.06, .06, .16], at: [w/2-.08, d/2-.08, 0], mirror: xy, of: oak}
    - {box: [w-.04, d-.03, .17], round: .012, at: [0, 0, .15], of: oak}
    - {box: [w, .06, h-.15], round: .012, at: [0, d/2-.03, .15], of: oak, solid: true}
    - {box: [w-.08, d-.1, .22], round: .06, at: [0, -.01, .31], of: fabric f6f4ee}
    - {box: [w-.014, d-.62, .27], round: .08, at: [0, -.31, .304], of: fabric main}
    - {box: [w-.006, .24, .266], round: .08, at: [0, d/2-.68, .313], of: fabric f6f4ee}
    - {box: [w, .46, .31], round: .08, at: [0, .42-d/2, .27], of: plaid ecd9b4}
    - {box: [w/2-.14, .42, .15], round: .072, turn: [24, 0, 0], at: [w/4-.03, d/2-.25, .56], mirror: x, of: fabric fbfaf6}

nightstand:
  noun: bedside table
  names: [nightstand, night table]
  behavior: nightstand
  can: [support, push]
  colors: [brown]
  shades: {brown: "cfa372"}
  sizes: [[.48, .42, .56]]
  surface: {at: [0, 0, h], size: [w-.02, d-.02], headroom: .8}
  shapes: [*lid, *feet]
  bays:
    - &chest {kind: drawers, count: 2, across: [-w/2, w/2], deep: [.025-d/2, d/2], up: [.12, h-.02], of: wood main, handle: iron}

chest_of_drawers:
  names: [dresser, chest]
  behavior: bottom_cabinet
  can: [support, push]
  colors: [brown]
  shades: {brown: "cfa372"}
  sizes: [[.95, .48, .88]]
  surface: {at: [0, 0, h], size: [w-.02, d-.02], headroom: .8}
  shapes: [*lid, *feet]
  bays: [{<<: *chest, count: 3}]

wardrobe:
  names: [closet]
  behavior: wardrobe
  colors: [white]
  palette: muted
  sizes: [[1.1, .6, 2.05]]
  shapes:
    - {box: [w-.02, d-.06, .08], at: [0, .03, 0], of: paint dark, solid: true}
    - {box: [w, d, .04], round: .008, at: [0, 0, h-.04], of: paint main, solid: true}
  bays:
    - &half {kind: cupboard, name: left_door, noun: wardrobe door, count: 3, grip: .5, across: [-w/2, 0], deep: [.025-d/2, d/2], up: [.08, h-.04], handle: iron}
    - {<<: *half, name: right_door, hinge: right, across: [0, w/2]}

bench:
  names: [seat]
  behavior: bench
  can: [sit, support, push]
  colors: [brown]
  shades: {brown: "cfa372"}
  sizes: [[1, .34, .46]]
  surface: *top
  shapes:
    - {box: [w, d, .028], at: [0, 0, h-.028], solid: true}
    - {box: [.022, .022, h-.028], at: [w/2-.025, d/2-.025, 0], mirror: xy, solid: true}
    - {box: [w-.04, d-.04, .016], at: [0, 0, .16], solid: true}
    - {box: [w/3, d, .06], round: .024, count: 3, at: [(i-1)*w/3, 0, h-.06], of: fabric 6f8478}
    - {box: [w-.01, d-.01, .04], at: [0, 0, h-.09], of: wood main}
    - {box: [.036, .036, h-.09], at: [w/2-.025, d/2-.025, 0], mirror: xy, of: wood main}
    - {box: [w-.04, d/8, .016], count: 4, at: [0, (i/3-.5)*(d-.08), .16], of: wood main}
