# What is drawn for a thing that nothing here resembles. The lists differ in length, so that some
# variant is near any size.
block:
  behavior: null
  can: [support]
  has_front: false
  colors: [white]
  palette: muted
  options: {x: [.6, .09, 4], y: [.6, .09, 4, .014], z: [.6, .09, 3.5, .25, .014]}
  surface: {at: [0, 0, z], size: [x*.95, y*.95]}
  shapes:
    - {box: [x, y, z], round: .004, of: paint main, solid: true}

small_block:
  noun: block
  behavior: null
  can: [grab]
  has_front: false
  colors: [grey]
  palette: muted
  options: {x: [.14, .02], y: [.14, .02, .06], z: [.14, .02, .06, .1, .005]}
  shapes:
    - {box: [x, y, z], round: .004, of: paint main}

blank_unit:
  noun: counter
  names: [worktop, countertop, kitchen counter]
  behavior: null
  can: [support]
  colors: [green]
  palette: muted
  sizes: [[.28, .62, .9]]
  surface: &worktop {at: [0, -.01, h], size: [w-.01, d-.04], headroom: .55}
  shapes:
    - &top {box: [w, d, .035], at: [0, 0, h-.035], grain: x, of: oak, solid: true}
    - &plinth {box: [w, d-.09, .1], at: [0, .045, 0], of: paint dark, solid: true}
    - {box: [w, d-.03, h-.135], round: .002, at: [0, .015, .1], of: paint main, solid: true}

counter_oven:
  noun: counter
  names: [worktop, countertop, kitchen counter]
  behavior: oven
  can: [support]
  colors: [green]
  palette: muted
  sizes: [[.6, .62, .9]]
  surface: *worktop
  shapes: [*top, *plinth]
  art:
    idle: [{draw: rect, ink: "101216"}, {words: "OFF", ink: "aab0b8"}]
    hot: [{draw: rect, ink: "101216"}, {reading: setting, words: "180°", box: [0, 0, .5, 1], ink: "ff7a30"}, {reading: countdown, box: [.52, .1, .98, .9], ink: "f4f4f4"}]
  parts:
    - name: oven
      names: [cooker, oven door]
      color: black
      can: [open, contain, switch, heat]
      device: oven
      control: [-w/3, .005-d/2, h-.1]
      surface: {at: [0, .01, h*.4], size: [w-.08, d-.16], headroom: h*.6-.17, relation: inside}
      shapes:
        - &cavity {box: [w, d-.05, h*.4-.1], at: [0, .025, .1], of: plastic 4b4f58, looks: {running: glow f0a860}, solid: true}
        - {<<: *cavity, box: [w, d-.05, .13], at: [0, .025, h-.165]}
        - {<<: *cavity, box: [.025, d-.05, h*.6-.165], at: [w/2-.0125, .025, h*.4], mirror: x}
        - {<<: *cavity, box: [w-.05, .05, h*.6-.165], at: [0, d/2-.025, h*.4]}
        - {box: [w-.006, .02, h*.4-.15], round: .003, at: [0, .04-d/2, .103], of: paint main}
        - {box: [w-.006, .02, .11], round: .003, at: [0, .04-d/2, h-.15], of: steel}
        - {cylinder: [.022, .024], round: .004, turn: [90, 0, 0], at: [w/3, .03-d/2, h-.1], mirror: x, of: iron}
        - {panel: [w*.4, .06], at: [0, .029-d/2, h-.1], of: screen idle, looks: {running: glow hot}}
      joint:
        origin: [w/2-.003, .03-d/2, h*.4-.04]
        axis: [0, 0, 1]
        travel: 100
        handle: [-w/3, .009-d/2, h-.2]
        shapes:
          - {box: [w-.006, .019, h*.6-.115], at: [0, .0395-d/2, h*.4-.04], solid: true}
          - {box: [w-.006, .019, .04], at: [0, .0395-d/2, h*.4-.04], of: steel}
          - {box: [w-.006, .019, .075], at: [0, .0395-d/2, h-.23], of: steel}
          - {box: [.04, .019, h*.6-.23], at: [w/2-.023, .0395-d/2, h*.4], mirror: x, of: steel}
          - {box: [w-.086, .004, h*.6-.23], at: [0, .033-d/2, h*.4], of: glass 50545c}
          - {box: [w-.1, .026, .016], round: .006, at: [0, .017-d/2, h-.208], of: iron}
