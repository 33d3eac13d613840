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

pegboard:
  names: [tool board, tool wall, tools]
  behavior: pegboard
  colors: [brown, white, blue]
  shades: {brown: "d0ac7c"}
  palette: muted
  shapes:
    - {box: [1.2, .012, .7], at: [0, .019, 0], of: paint main}
    - {panel: [.009, .009], count: 276, at: [i%23*.05-.55, .0125, .075+i//23*.05], of: matt 3c342c}
    - {box: [.026, .02, .3], round: .007, at: [-.47, -.002, .28], of: walnut}
    - {extrude: [[-.06, -.016], [.02, -.016], [.07, -.035], [.045, .005], [.015, .018], [-.06, .016]], thick: .028, turn: [90, 0, 0], at: [-.47, .003, .59], of: steel 62666c}
    - {cylinder: [.015, .1], round: .006, sides: 8, count: 4, at: [i*.06-.32, -.005, .52], of: [plastic red, plastic yellow, plastic blue]}
    - {cylinder: [.004, .1+i*.025], sides: 5, count: 4, at: [i*.06-.32, -.005, .42-i*.025], of: steel 7c8088}
    - {extrude: [[-.008, -.18], [.008, -.18], [.008, -.025], [.022, -.008], [.02, .012], [.009, .024], [.009, 0], [-.009, 0], [-.009, .024], [-.02, .012], [-.022, -.008], [-.008, -.025]], thick: .008, count: 6, stretch: [1.3-i*.11, 1.4-i*.14, 1], turn: [90, 0, 0], at: [i*.068, .005, .6], of: steel 8c9098}
    - {extrude: [[0, -.06], [.44, -.06], [.44, -.01], [0, .06]], thick: .003, turn: [90, 0, 0], at: [-.38, .002, .16], of: steel}
    - {extrude: [[0, 0], [.012, -.014], [.02, 0]], thick: .003, count: 22, turn: [90, 0, 0], at: [i*.02-.38, .002, .1], of: steel 7c8088}
    - {ring: [.05, .016], sides: 6, turn: [90, 0, 0], at: [-.43, -.005, .16], of: plastic orange}
    - {sweep: [[0, 0, .5], [.035, 0, .45], [.03, 0, .35]], smooth: 1, thick: .009, sides: 6, count: 2, stretch: [1-2*i, 1, 1], at: [.48, 0, 0], of: plastic red}
    - {extrude: [[-.02, 0], [.02, 0], [.012, .08], [0, .04], [-.012, .08]], thick: .012, turn: [90, 0, 0], at: [.48, .004, .49], of: steel 62666c}
    - {box: [.36, .025, .05], at: [.35, -.0125, .12], of: plastic yellow}
    - {box: [.06, .026, .02], at: [.35, -.0125, .138], of: plastic 4cb83c}

stepladder:
  names: [ladder, step ladder, steps]
  behavior: ladder
  can: [push]
  colors: [blue, red, yellow]
  shapes:
    - {box: [.46, .8, .62], solid: true}
    - {box: [.44, .42, .58], at: [0, 0, .62], solid: true}
    - {box: [.025, .06, 1.23], turn: [-15, -2, 0], at: [.23, -.38, .012], mirror: x, of: steel}
    - {box: [.025, .035, 1.23], turn: [15, -2, 0], at: [.23, .38, .012], mirror: x, of: steel}
    - {box: [.44-i*.017, .09, .028], round: .004, count: 4, at: [0, i*.0645-.318, .23+i*.24], of: steel a4a8b0}
    - {box: [.43-i*.035, .015, .03], count: 2, at: [0, .3-i*.135, .3+i*.5], of: steel}
    - {box: [.006, .42, .018], at: [.215, 0, .6], mirror: x, of: iron}
    - {box: [.43, .2, .05], round: .01, at: [0, 0, 1.18], of: plastic main}
    - {box: [.04, .07, .05], round: .006, at: [.23, .378, 0], mirror: xy, of: plastic main}

vice:
  names: [vise, bench vice]
  behavior: clamp
  colors: [blue, red, green]
  shapes:
    - {cylinder: [.075, .02], round: .005, at: [.04, 0, 0], of: paint main}
    - {cylinder: [.008, .008], sides: 6, at: [.04, .058, .02], mirror: y, of: steel}
    - {extrude: [[-.01, .02], [.1, .02], [.11, .06], [.11, .115], [.05, .115], [.035, .15], [.012, .165], [0, .165], [0, .12], [-.01, .1]], thick: .075, turn: [90, 0, 0], at: [0, .0375, 0], of: paint main}
    - {extrude: [[-.06, .045], [-.06, .12], [-.05, .125], [-.05, .165], [-.065, .165], [-.095, .14], [-.11, .1], [-.11, .045]], thick: .075, turn: [90, 0, 0], at: [0, .0375, 0], of: paint main}
    - {box: [.01, .115, .028], count: 2, at: [i*.04-.045, 0, .139], of: steel}
    - {box: [.25, .04, .036], at: [.025, 0, .052], of: steel 8c9098}
    - {box: [.05, .06, .004], at: [.082, 0, .115], of: steel}
    - {cylinder: [.014, .04], turn: [0, -90, 0], at: [-.11, 0, .08], of: steel}
    - {sweep: [[-.138, -.08, .03], [-.138, .085, .135]], thick: .005, of: steel}
    - {ball: [.02, .02, .02], sides: 8, count: 2, at: [-.138, i*.165-.08, .02+i*.105], of: steel}

hard_hat:
  names: [helmet, safety helmet]
  behavior: work_helmet
  can: [grab]
  colors: [yellow, white, orange, blue]
  shapes:
    - {lathe: [[0, .004], [.124, 0], [.124, .006], [.104, .014], [.1, .06], [.083, .105], [.048, .135], [0, .144]], stretch: [.95, 1.1, 1], at: [0, .018, 0], of: plastic main}
    - {ball: [.2, .18, .016], sides: 16, at: [0, -.068, 0], of: plastic main}
    - {sweep: [[0, -.107, .03], [0, -.107, .06], [0, -.09, .106], [0, -.052, .136], [0, 0, .145], [0, .052, .136], [0, .09, .106], [0, .107, .06], [0, .107, .03]], thick: .009, sides: 6, count: 3, stretch: [1.5-(i-1)*(i-1)*.7, 1-(i-1)*(i-1)*.1, 1-(i-1)*(i-1)*.08], at: [i*.042-.042, .018, 0], of: plastic shaded}
    - {box: [.012, .04, .016], round: .003, at: [.1, .018, .012], mirror: x, of: iron}

extension_lead:
  names: [power strip, extension cord, extension cable]
  behavior: power_strip
  can: [grab]
  colors: [white, black]
  shapes:
    - {box: [.29, .058, .034], round: .007, at: [0, -.05, 0], of: plastic main}
    - {cylinder: [.022, .0006], sides: 16, count: 4, at: [i*.055-.108, -.05, .034], of: plastic b4b4b0}
    - {cylinder: [.004, .0006], sides: 8, count: 8, at: [i//2*.055-.1175+i%2*.019, -.05, .0346], of: matt 101012}
    - {box: [.018, .028, .004], round: .0015, at: [.112, -.05, .034], of: plastic red}
    - {sweep: [[.14, -.05, .014], [.185, -.045, .005], [.185, .03, .004], [.06, 0, .004], [.04, .09, .004], [-.04, .05, .004], [-.09, .05, .012]], smooth: 2, thick: .004, sides: 6, of: plastic main}
    - {lathe: [[0, 0], [.007, 0], [.009, .015], [.018, .028], [.018, .048], [0, .048]], sides: 12, turn: [0, -90, 0], at: [-.085, .05, .018], of: plastic main}
    - {cylinder: [.0025, .02], sides: 6, count: 2, turn: [0, -90, 0], at: [-.133, .0405+i*.019, .018], of: brass}

fire_extinguisher:
  names: [extinguisher]
  behavior: fire_extinguisher
  can: [grab]
  colors: [red]
  scales: [1, .75]
  fields: {kind: [Foam, Water, Powder]}
  art:
    label:
      - {draw: rect, ink: d01c1c}
      - {draw: rect, box: [.37, 0, .63, 1], ink: white}
      - {words: FIRE, box: [.38, .02, .62, .26], ink: d01c1c}
      - {draw: drop, box: [.455, .3, .545, .68], ink: f47c14}
      - {draw: drop, box: [.477, .47, .523, .67], ink: yellow}
      - {field: kind, box: [.38, .72, .62, .98], caps_mm: [7, 18]}
  shapes:
    - {cylinder: [.078, .03], of: iron}
    - {lathe: [[.075, .03], [.075, .36], [.066, .395], [.042, .42], [.02, .428], [0, .428]], of: ceramic d01c1c}
    - {wrap: [.0756, .17], at: [0, 0, .15], of: plastic label}
    - {cylinder: [.017, .05], at: [0, 0, .425], of: brass}
    - {box: [.12, .024, .01], round: .003, count: 2, turn: [0, 8-i*28, 0], at: [.042, 0, .458+i*.036], of: iron}
    - {cylinder: [.016, .012], turn: [90, 0, 0], at: [0, -.015, .452], of: plastic white}
    - {box: [.004, .001, .014], at: [0, -.0275, .45], of: plastic green}
    - {sweep: [[-.015, 0, .455], [-.085, 0, .46], [-.097, 0, .36], [-.095, 0, .2]], smooth: 2, thick: .009, of: iron}
    - {lathe: [[0, 0], [.018, 0], [.01, .08]], sides: 10, at: [-.095, 0, .13], of: iron}
