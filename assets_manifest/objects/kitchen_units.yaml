drawer_unit: &counter
  noun: counter
  names: [worktop, countertop, kitchen counter]
  behavior: bottom_cabinet
  can: [support]
  colors: [green]
  palette: muted
  sizes: [[.6, .62, .9]]
  surface: {at: [0, -.01, h], size: [w-.01, d-.04], headroom: .55}
  shapes:
    - {box: [w, d, .035], at: [0, 0, h-.035], grain: x, of: oak, solid: true}
    - &plinth {box: [w, d-.09, .1], at: [0, .045, 0], of: paint dark, solid: true}
  bays:
    - {kind: drawers, count: 3, across: [-w/2, w/2], deep: [.03-d/2, d/2], up: [.1, h-.035]}

cupboard_unit:
  <<: *counter
  sizes: [[.5, .62, .9]]
  bays:
    - &base {kind: cupboard, across: [-w/2, w/2], deep: [.03-d/2, d/2], up: [.1, h-.035]}

prep_counter:
  <<: *counter
  sizes: [[1.5, .62, .9]]
  surface: {at: [0, -.01, h], size: [w-.04, d-.06], headroom: .65}
  bays:
    - {<<: *base, name: left_cupboard, across: [-w/2, -w/6]}
    - {<<: *base, name: middle_cupboard, across: [-w/6, w/6]}
    - {<<: *base, name: right_cupboard, across: [w/6, w/2], hinge: right}

sink_unit:
  noun: sink
  names: [kitchen sink, basin]
  behavior: furniture_sink
  can: [contain, fill, drain]
  vessel: [[.015, .74], [.032, .76], [.035, .895]]
  vessel_at: [0, -.0325]
  vessel_span: [.515, .345]
  mounts: [{name: plughole, connector: stopper, at: [0, .04, .742]}]
  color: white
  colors: [green]
  palette: muted
  surface: {at: [0, -.02, .74], size: [.48, .3], headroom: .3, relation: inside}
  shapes:
    - {box: [.8, .53, .1], at: [0, .045, 0], of: paint dark, solid: true}
    - {box: [.085, .62, .035], at: [.3575, 0, .865], mirror: x, grain: x, of: oak, solid: true}
    - {box: [.66, .08, .197], round: .012, at: [0, -.27, .708], of: ceramic white, solid: true}
    - {box: [.63, .13, .035], at: [0, .245, .865], grain: x, of: oak, solid: true}
    - {box: [.8, .02, .159], at: [0, -.27, .706], of: paint main, solid: true}
    - {box: [.018, .57, .165], at: [.391, .025, .7], mirror: x, of: paint main, solid: true}
    - {box: [.76, .54, .04], at: [0, .02, .7], solid: true}
    - lathe: [[.075, .9], [.072, .9055], [.04, .9055], [.035, .895], [.032, .76], [.015, .74], [0, .74]]
      span: [.515, .345]
      at: [0, -.0325, 0]
      of: ceramic white
    - {cylinder: [.035, .002], at: [0, .04, .74], of: steel 7c8086}
    - {cylinder: [.028, .06], round: .005, at: [0, .235, .9], of: steel}
    - sweep: [[0, .235, .95], [0, .235, 1.14], [0, .235, 1.25], [0, .03, 1.25], [0, .03, 1.11]]
      smooth: 2
      thick: .014
      of: steel
    - {cylinder: [.018, .05], at: [.1, .235, .9], mirror: x, of: steel}
    - {box: [.07, .014, .014], round: .005, at: [.1, .235, .95], mirror: x, of: steel}
    - {box: [.014, .07, .014], round: .005, at: [.1, .235, .95], mirror: x, of: steel}
  parts:
    - name: tap
      names: [faucet]
      can: [switch]
      device: tap
      control: [.1, .2, .965]
      spout: [0, .03, 1.11]
      color: grey
      shapes: [{cylinder: [.017, .3], at: [0, .235, .9], solid: true}, {cylinder: [.018, .2], at: [0, .235, .95], of: steel}]
  bays:
    - &under {kind: cupboard, name: left_cupboard, count: 0, across: [-.4, 0], deep: [-.28, .31], up: [.1, .706]}
    - {<<: *under, name: right_cupboard, across: [0, .4], hinge: right}

wall_unit:
  names: [wall units]
  behavior: top_cabinet
  colors: [white]
  palette: muted
  sizes: [[.8, .36, .68]]
  bays:
    - &wall {kind: cupboard, name: left_cupboard, names: [wall cupboard, wall cabinet, upper cabinet], grip: .17, across: [-w/2, 0], deep: [.025-d/2, d/2], up: [0, h]}
    - {<<: *wall, name: right_cupboard, across: [0, w/2], hinge: right}

oven_unit:
  noun: tall unit
  names: [oven housing]
  behavior: oven
  colors: [green]
  palette: muted
  shapes:
    - {box: [.64, .53, .1], at: [0, .045, 0], of: paint dark, solid: true}
    - {box: [.02, .57, .6], at: [.31, .025, .93], mirror: x, of: paint main, solid: true}
  bays:
    - &tall {kind: cupboard, name: bottom_cupboard, hinge: right, across: [-.32, .32], deep: [-.28, .31], up: [.1, .93]}
    - {<<: *tall, name: top_cupboard, grip: .17, up: [1.53, 2.15]}
  art:
    idle: [{draw: rect, ink: "101216"}, {words: "OFF", ink: "aab0b8"}]
    hot: [{draw: rect, ink: "101216"}, {reading: setting, words: "180°", box: [0, 0, .5, 1], ink: "ff7a30"}, {reading: countdown, box: [.52, .1, .98, .9], ink: "f4f4f4"}]
  parts:
    - name: oven
      names: [cooker, wall oven, oven door]
      color: black
      can: [open, contain, switch, heat]
      device: oven
      control: [-.2, -.305, 1.47]
      surface: {at: [0, -.01, .999], size: [.53, .46], headroom: .36, relation: inside}
      shapes:
        - &cavity {box: [.6, .57, .068], at: [0, .025, .93], of: plastic 5c606a, looks: {running: glow f0a860}, solid: true}
        - {<<: *cavity, box: [.6, .57, .17], at: [0, .025, 1.36]}
        - {<<: *cavity, box: [.025, .57, .362], at: [.2875, .025, .998], mirror: x}
        - {box: [.55, .07, .362], at: [0, .275, .998], of: plastic 3a3d45, looks: {running: glow ffd090}, solid: true}
        - {box: [.005, .47, .004], count: 14, at: [i*.04-.26, -.01, .996], of: steel}
        - {box: [.008, .44, .006], count: 3, at: [.271, 0, 1.1+i*.08], mirror: x, of: steel}
        - {ring: [.08, .005], turn: [90, 0, 0], at: [0, .24, 1.18], of: steel}
        - {box: [.632, .022, .12], round: .003, at: [0, -.27, 1.408], of: steel}
        - {cylinder: [.024, .026], round: .004, turn: [90, 0, 0], at: [.2, -.28, 1.47], mirror: x, of: iron}
        - {box: [.004, .002, .02], at: [.2, -.307, 1.472], mirror: x, of: matt white}
        - {panel: [.24, .06], at: [0, -.282, 1.47], of: screen idle, looks: {running: glow hot}}
      joint:
        origin: [.316, -.28, .934]
        axis: [0, 0, 1]
        travel: 100
        handle: [-.2, -.302, 1.36]
        shapes:
          - {box: [.632, .019, .47], at: [0, -.2705, .934], solid: true}
          - {box: [.632, .019, .06], at: [0, -.2705, .934], of: steel}
          - {box: [.632, .019, .084], at: [0, -.2705, 1.32], of: steel}
          - {box: [.056, .019, .326], at: [.288, -.2705, .994], mirror: x, of: steel}
          - {box: [.52, .004, .326], at: [0, -.277, .994], of: glass 50545c}
          - {sweep: [[-.25, -.275, 1.36], [-.25, -.297, 1.36], [-.24, -.302, 1.36], [.24, -.302, 1.36], [.25, -.297, 1.36], [.25, -.275, 1.36]], thick: .008, of: iron}

fridge:
  names: [refrigerator, fridge door]
  behavior: fridge
  can: [open, contain, plug]
  device: fridge
  colors: [white]
  surface: {at: [0, .02, .72], size: [.58, .48], headroom: .33, relation: inside}
  shapes:
    - {box: [.04, .58, 1.1], at: [.33, .05, .72], mirror: x, of: plastic main, solid: true}
    - {box: [.62, .06, 1.1], at: [0, .31, .72], of: plastic main, solid: true}
    - {box: [.7, .58, .04], at: [0, .05, 1.82], of: plastic main, solid: true}
    - {box: [.7, .58, .67], at: [0, .05, .05], of: plastic main, solid: true}
    - {box: [.66, .54, .05], at: [0, .05, 0], of: iron}
    - {box: [.68, .006, .05], at: [0, -.242, .66], of: iron}
    - {box: [.7, .055, .62], round: .018, at: [0, -.2725, .06], of: plastic main, solid: true}
    - {sweep: [[.28, -.29, .34], [.28, -.328, .36], [.28, -.328, .6], [.28, -.29, .62]], thick: .012, of: steel}
    - {panel: [.6, 1.08], at: [0, .279, 1.27], of: glow d4e2ea}
  parts:
    - &shelf
      name: shelf_1
      noun: shelf
      color: white
      can: [support]
      surface: {at: [0, .03, 1.07], size: [.58, .46], headroom: .36}
      shapes: [{box: [.62, .49, .014], at: [0, .035, 1.056], of: ceramic c8e2e6, solid: true}]
    - <<: *shelf
      name: shelf_2
      surface: {at: [0, .03, 1.45], size: [.58, .46], headroom: .36}
      shapes: [{box: [.62, .49, .014], at: [0, .035, 1.436], of: ceramic c8e2e6, solid: true}]
  art:
    photo: [{draw: landscape, box: [.06, .07, .94, .93]}]
    drawing: [{draw: flowers}]
  joint:
    origin: [-.35, -.3, .7]
    axis: [0, 0, -1]
    travel: 100
    handle: [.28, -.328, 1.1]
    upright: true
    shapes:
      - {box: [.7, .055, 1.165], round: .018, at: [0, -.2725, .695], of: plastic main, solid: true}
      - {sweep: [[.28, -.29, .85], [.28, -.328, .87], [.28, -.328, 1.33], [.28, -.29, 1.35]], thick: .012, of: steel}
      - {box: [.14, .002, .04], at: [.19, -.3005, 1.74], of: glow 48b0f0, looks: {unplugged: plastic 2a2d33}}
      - {panel: [.15, .11], turn: [0, 5, 0], at: [.04, -.301, 1.58], of: card photo}
      - {panel: [.15, .2], turn: [0, -4, 0], at: [-.15, -.301, 1.4], of: card drawing}
      - {cylinder: [.013, .008], turn: [90, 0, 0], at: [.045, -.3, 1.63], of: plastic red}
      - {cylinder: [.013, .008], turn: [90, 0, 0], at: [-.155, -.3, 1.49], of: plastic blue}

extractor_hood:
  names: [cooker hood, range hood, hood, extractor]
  behavior: range_hood
  colors: [grey]
  sizes: [[.6, .42, .88]]
  shapes:
    - {box: [w, d, .05], round: .004, of: steel, solid: true}
    - {extrude: [[-w/2, 0], [w/2, 0], [.13, .17], [-.13, .17]], thick: d-.04, turn: [90, 0, 0], at: [0, d/2, .05], of: steel, solid: true}
    - {box: [.26, .26, h-.22], at: [0, d/2-.13, .22], of: steel, solid: true}
    - {box: [.025, .002, .012], count: 4, at: [i*.04-.06, .0005-d/2, .02], of: iron}

freezer:
  names: [deep freeze, freezer door]
  behavior: freezer
  can: [open, contain, plug]
  device: freezer
  colors: [white]
  surface: {at: [0, .02, .62], size: [.44, .42], headroom: .42, relation: inside}
  shapes:
    - {box: [.045, .52, .43], at: [.2575, .045, .62], mirror: x, of: plastic main, solid: true}
    - {box: [.47, .06, .43], at: [0, .275, .62], of: plastic main, solid: true}
    - {box: [.56, .52, .05], at: [0, .045, 1.05], of: plastic main, solid: true}
    - {box: [.56, .52, .57], at: [0, .045, .05], of: plastic main, solid: true}
    - {box: [.52, .48, .05], at: [0, .045, 0], of: iron}
    - {box: [.47, .004, .24], round: .002, count: 2, at: [0, -.216, .09+i*.26], of: ceramic b4d4e8}
    - {box: [.16, .005, .03], count: 2, at: [0, -.2165, .28+i*.26], of: plastic 7ca4c0}
    - {panel: [.47, .43], at: [0, .244, .835], of: glow b8dcf4}
    - {box: [.47, .45, .001], at: [0, .02, .6195], of: stone dff0fc}
  joint:
    origin: [-.28, -.275, .06]
    axis: [0, 0, -1]
    travel: 100
    handle: [.21, -.303, .9]
    upright: true
    shapes:
      - {box: [.56, .055, 1.04], round: .018, at: [0, -.2475, .06], of: plastic main, solid: true}
      - {sweep: [[.21, -.265, .76], [.21, -.303, .78], [.21, -.303, 1.02], [.21, -.265, 1.04]], thick: .012, of: steel}
      - {box: [.008, .002, .06], count: 6, turn: [0, i*60, 0], at: [-.04, -.2755, .92], of: plastic 4c94d0}
      - {box: [.007, .002, .022], count: 6, turn: [0, i*60+50, 0], at: [.036*sin(i*60)-.04, -.2755, .92+.036*cos(i*60)], of: plastic 4c94d0}
      - {box: [.007, .002, .022], count: 6, turn: [0, i*60-50, 0], at: [.036*sin(i*60)-.04, -.2755, .92+.036*cos(i*60)], of: plastic 4c94d0}
