knife:
  names: [kitchen knife, chef's knife]
  behavior: carving_knife
  can: [grab, cut]
  colors: [black]
  shapes:
    - {box: [.11, .024, .016], round: .006, at: [-.095, 0, 0], of: plastic main}
    - {extrude: [[-.04, -.024], [.07, -.022], [.125, -.008], [.15, .012], [-.04, .014]], thick: .002, at: [0, 0, .007], of: steel eceef0}

sponge:
  names: [scourer]
  behavior: sponge
  can: [grab, wipe]
  colors: [yellow]
  shapes:
    - {box: [.1, .065, .024], round: .005, of: fabric main}
    - {box: [.1, .065, .008], round: .003, at: [0, 0, .023], of: fabric green}

kitchen_timer:
  noun: timer
  names: [kitchen timer, egg timer]
  behavior: null
  can: [grab, switch]
  device: timer
  control: [0, 0, .08]
  colors: [white, red]
  art:
    digits: [{draw: rect, ink: c8d8bc}, {reading: countdown, words: "0:00", box: [.04, 0, .96, 1]}]
    alarm: [{draw: rect, ink: ffd83c}, {words: "0:00", box: [.04, 0, .96, 1], ink: c01414}]
    buttons:
      - {draw: rect, ink: main}
      - {draw: plate, box: [0, .1, .3, .9], ink: 3c4450}
      - {draw: plate, box: [.33, .1, .63, .9], ink: 3c4450}
      - {draw: plate, box: [.66, .1, 1, .9], ink: green}
      - {words: MIN, box: [.02, .1, .28, .9], ink: white}
      - {words: SEC, box: [.35, .1, .61, .9], ink: white}
      - {words: START, box: [.67, .1, .99, .9], ink: white}
  shapes:
    - {box: [.1, .04, .075], round: .006, of: plastic main}
    - {panel: [.078, .042], at: [0, -.0205, .047], of: screen digits, looks: {ringing: glow alarm}}
    - {panel: [.086, .018], at: [0, -.0205, .015], of: plastic buttons}
    - {box: [.03, .02, .005], round: .002, at: [0, 0, .075], of: plastic grey, looks: {running: glow green}}

key:
  names: [small key, cabinet key]
  behavior: key
  can: [grab, unlock]
  has_front: false
  colors: [red, blue, green, yellow]
  shapes:
    - {lathe: [[.004, 0], [.013, 0], [.015, .002], [.015, .004], [.013, .006], [.004, .006], [.004, 0]], sides: 16, at: [-.02, 0, 0], of: plastic main}
    - {extrude: [[-.01, -.005], [.012, -.005], [.015, -.001], [.019, -.005], [.023, -.001], [.027, -.005], [.035, 0], [.031, .004], [-.01, .004]], thick: .002, at: [0, 0, .002], of: brass}

sink_stopper:
  noun: stopper
  names: [sink stopper, sink plug, drain plug]
  behavior: null
  can: [grab]
  connector: stopper
  has_front: false
  colors: [black, red]
  shapes:
    - {lathe: [[0, 0], [.033, 0], [.038, .014], [.04, .014], [.04, .018], [.032, .018], [.03, .012], [0, .012]], of: plastic main}
    - {cylinder: [.007, .008], at: [0, 0, .012], of: steel}
    - {ring: [.011, .002], sides: 12, turn: [90, 0, 0], at: [0, 0, .03], of: steel}
    - {ball: [.0055, .0055, .0055], sides: 6, count: 18, at: [(.011+i*.0014)*cos(i*-13), (.011+i*.0014)*sin(i*-13), .016+.012/(1+i)], of: steel}

spill:
  names: [puddle, mess, spillage]
  behavior: null
  can: [spill]
  has_front: false
  colors: [white]
  shapes:
    - {cylinder: [.1, .002], of: ceramic main}
