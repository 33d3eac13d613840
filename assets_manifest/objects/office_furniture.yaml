desk:
  names: [office desk, writing desk, table]
  behavior: desk
  can: [support]
  colors: [white, grey, black]
  palette: muted
  sizes: [[1.4, .7, .74], [1.2, .65, .74], [1.6, .75, .74]]
  surface: &top {at: [0, 0, h], size: [w-.04, d-.04], headroom: .8}
  shapes:
    - {box: [w, d, .03], round: .004, at: [0, 0, h-.03], of: oak, solid: true}
    - {box: [.025, d-.04, h-.03], at: [.03-w/2, 0, 0], of: paint main, solid: true}
    - {box: [w-.48, .018, .36], at: [-.2, d/2-.06, h-.39], of: paint main, solid: true}
    - {box: [.42, d-.09, .06], at: [w/2-.23, .025, 0], of: paint dark, solid: true}
    - {cylinder: [.03, .001], sides: 12, at: [.14-w/2, d/2-.08, h], of: iron}
  bays:
    - {kind: drawers, count: 3, across: [w/2-.44, w/2-.02], deep: [.03-d/2, d/2-.02], up: [.06, h-.03]}

office_chair:
  names: [chair, desk chair, swivel chair, seat]
  behavior: swivel_chair
  can: [sit, push]
  colors: [black, blue, grey, red]
  palette: muted
  options: {back: [.5, .42, .56]}
  shapes:
    - {box: [.48, .48, .475], solid: true}
    - {box: [.44, .08, .06+back], at: [0, .25, .475], solid: true}
    - {sweep: [[0, 0, .12], [0, .27, .075]], thick: .019, sides: 6, count: 5, turn: [0, 0, i*72], of: steel 9a9ea4}
    - {cylinder: [.028, .04], sides: 10, count: 5, turn: [0, 90, 0], at: [.265*sin(i*72)-.02, .265*cos(i*72), .028], of: iron}
    - {cylinder: [.03, .17], sides: 12, at: [0, 0, .09], of: iron}
    - {cylinder: [.018, .15], at: [0, 0, .26], of: steel}
    - {box: [.48, .47, .075], round: .035, at: [0, -.005, .4], of: fabric main}
    - {sweep: [[0, 0, .39], [0, .28, .38], [0, .29, .78]], smooth: 1, thick: .014, stretch: [2.6, 1, 1], of: iron}
    - {box: [.44, .06, back], round: .03, turn: [-6, 0, 0], at: [0, .215, .55], of: fabric main}
    - {sweep: [[.15, .04, .39], [.27, .04, .39], [.27, .04, .65]], smooth: 1, thick: .014, sides: 6, mirror: x, of: iron}
    - {box: [.06, .25, .025], round: .01, at: [.27, .02, .645], mirror: x, of: iron}

filing_cabinet:
  names: [file cabinet, cabinet]
  behavior: bottom_cabinet
  can: [support]
  colors: [grey, white, green, black]
  palette: muted
  sizes: [[.47, .62, 1.02]]
  surface: {at: [0, .01, h], size: [w-.03, d-.06], headroom: .6}
  art:
    index:
      - {draw: rect, ink: 55585e}
      - {draw: rect, box: [.06, .12, .94, .88], ink: white}
      - {words: FILES, box: [.1, .1, .9, .9]}
  shapes:
    - {box: [w, d-.025, .04], at: [0, .0125, 0], of: paint dark, solid: true}
    - {box: [w, d-.025, .05], round: .004, at: [0, .0125, h-.05], of: paint main, solid: true}
    - {cylinder: [.011, .005], turn: [90, 0, 0], at: [w/2-.05, .025-d/2, h-.025], of: steel}
    - {panel: [.11, .038], at: [0, .024-d/2, h-.025], of: card index}
  bays:
    - {kind: drawers, count: 3, across: [-w/2, w/2], deep: [.025-d/2, d/2], up: [.04, h-.05]}

meeting_table:
  names: [table, conference table, boardroom table]
  behavior: conference_table
  can: [support]
  has_front: false
  colors: [brown, white]
  shades: {brown: "a0704a"}
  sizes: [[2.4, 1.1, .74]]
  surface: {at: [0, 0, h], size: [w-.2, d-.2], headroom: .8}
  shapes:
    - {box: [w, d, .04], at: [0, 0, h-.04], solid: true}
    - {lathe: [[0, 0], [.27, 0], [.3, .025], [.3, .04], [0, .04]], span: [w-.6, d-.6], at: [0, 0, h-.04], of: paint main}
    - {box: [.08, .08, h-.06], at: [w/2-.5, 0, .02], mirror: x, of: steel, solid: true}
    - {box: [.08, d*.55, .025], round: .008, at: [w/2-.5, 0, 0], mirror: x, of: steel, solid: true}
    - {box: [w-1, .05, .06], at: [0, 0, h-.1], of: steel}
    - {box: [.34, .13, .001], at: [w/6, 0, h], mirror: x, of: steel}
    - {box: [.05, .05, .0005], count: 4, at: [w/6+i*.075-.1125, 0, h+.001], mirror: x, of: iron}

locker:
  names: [staff locker]
  behavior: locker
  can: [open, contain]
  colors: [blue, grey, red, green]
  palette: muted
  sizes: [[.38, .48, 1.8]]
  fields: {number: ["12", "7", "23", "4", "18"]}
  surface: {at: [0, .02, .75], size: [w-.05, d-.09], headroom: h*.72-.77, relation: inside}
  art:
    plate: [{draw: rect, ink: white}, {field: number, box: [.05, .05, .95, .95], caps_mm: [7, 36], lines: 2}]
  shapes:
    - {box: [.018, d-.04, h], at: [w/2-.009, .02, 0], mirror: x, of: paint b4b8bc, solid: true}
    - {box: [w-.036, .018, h], at: [0, d/2-.009, 0], of: paint 8c9094, solid: true}
    - {box: [w-.036, d-.058, .1], at: [0, .011, 0], of: paint 55585e, solid: true}
    - {box: [w-.036, d-.058, .02], count: 2, at: [0, .011, .73+i*(h-.75)], of: paint b4b8bc, solid: true}
  joint:
    origin: [.01-w/2, .02-d/2, .1]
    axis: [0, 0, -1]
    travel: 90
    handle: [w/2-.06, .005-d/2, h*.58]
    upright: true
    shapes:
      - {box: [w-.02, .019, h-.115], round: .003, at: [0, .0295-d/2, .1], of: paint main, solid: true}
      - {box: [w*.5, .004, .012], count: 10, at: [0, .019-d/2, .22+i%5*.032+i//5*(h-.48)], of: iron}
      - {box: [.05, .004, .16], at: [w/2-.06, .019-d/2, h*.58-.1], of: steel}
      - {box: [.016, .02, .09], round: .004, at: [w/2-.06, .01-d/2, h*.58-.04], of: iron}
      - {cylinder: [.013, .008], turn: [90, 0, 0], at: [w/2-.06, .018-d/2, h*.58-.072], of: brass}
      - {panel: [.12, .065], at: [0, .019-d/2, h-.38], of: card plate}
  parts:
    - name: shelf
      color: grey
      can: [support]
      surface: {at: [0, .02, h*.72], size: [w-.05, d-.09], headroom: h*.28-.02}
      shapes: [{box: [w-.036, d-.06, .02], at: [0, .012, h*.72-.02], of: paint b4b8bc, solid: true}]

cafe_table:
  noun: table
  names: [cafe table, café table, bistro table, round table]
  behavior: pedestal_table
  can: [support, push]
  has_front: false
  colors: [white, brown, black, green]
  palette: muted
  sizes: [[.72, .72, .74]]
  surface: {at: [0, 0, h], size: [w*.7, d*.7], headroom: .8}
  shapes:
    - {cylinder: [w/2, .028], round: .008, sides: 32, stretch: [1, d/w, 1], at: [0, 0, h-.028], of: stone main, solid: true}
    - {lathe: [[.2, .012], [.06, .035], [.028, .09], [.042, .15], [.024, .2], [.024, h-.07], [.1, h-.028]], sides: 16, of: iron}
    - {cylinder: [.2, .012], sides: 16, of: iron, solid: true}
    - {box: [.06, .06, h-.028], solid: true}

bar_stool:
  noun: stool
  names: [bar stool, high stool, seat]
  behavior: bar_stool
  can: [sit, push]
  has_front: false
  colors: [red, black, brown]
  palette: muted
  sizes: [[.4, .4, .68]]
  shapes:
    - {box: [w-.04, d-.04, h], solid: true}
    - {cylinder: [w/2-.02, .06], round: .018, stretch: [1, d/w, 1], at: [0, 0, h-.06], of: plastic main}
    - {cylinder: [w/2-.03, .02], stretch: [1, d/w, 1], at: [0, 0, h-.08], of: steel}
    - {sweep: [[w/2-.014, d/2-.014, .002], [w/4, d/4, h-.07]], thick: .013, mirror: xy, of: steel}
    - {ring: [w*.54, .009], stretch: [1, d/w, 1], sides: 4, turn: [0, 0, 45], at: [0, 0, h*.42], of: steel}
