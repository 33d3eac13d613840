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
  behavior: timer
  can: [grab, switch]
  device: timer
  control: [0, 0, .08]
  colors: [white, red]
  art:
    digits: [{draw: rect, ink: c8d8bc}, {reading: countdown, words: "0:00", box: [.04, 0, .96, 1]}]
    alarm: [{draw: rect, ink: ffd83c}, {words: "0:00", box: [.04, 0, .96, 1], ink: c01414}]
  shapes:
    - {box: [.1, .04, .075], round: .012, of: plastic main}
    - {panel: [.078, .044], at: [0, -.0205, .04], of: screen digits, looks: {ringing: glow alarm}}
    - {box: [.03, .02, .005], round: .002, at: [0, 0, .075], of: plastic grey, looks: {running: glow green}}

key:
  names: [small key, cabinet key]
  behavior: key
  can: [grab, unlock]
  has_front: false
  colors: [red, blue, green, yellow]
  shapes:
    - {cylinder: [.015, .006], round: .002, at: [-.02, 0, 0], of: plastic main}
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
    - {lathe: [[0, 0], [.034, 0], [.04, .004], [.04, .008], [.03, .011], [0, .012]], of: plastic main}
    - {lathe: [[.012, .011], [.006, .016], [.006, .03], [.014, .034], [.014, .04], [0, .043]], sides: 16, of: steel}

spill:
  names: [puddle, mess]
  behavior: null
  can: [spill]
  has_front: false
  colors: [white]
  shapes:
    - {cylinder: [.1, .002], of: ceramic main}
