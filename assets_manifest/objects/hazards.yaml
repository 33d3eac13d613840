# Things that can be misused: by heating, by leaving on, by throwing out or by overloading.
steel_mug:
  noun: mug
  names: [cup]
  behavior: mug
  can: [grab, fill, pour]
  colors: [grey]
  vessel: [[.035, .007], [.037, .095]]
  shapes:
    - {lathe: [[0, 0], [.035, 0], [.04, .005], [.041, .093], [.039, .096], [.037, .095]], sides: 20, of: steel a4aab2, solid: true}
    - {lathe: [[.037, .095], [.035, .007], [0, .007]], sides: 20, of: steel}
    - {ring: [.04, .0015], sides: 20, count: 3, at: [0, 0, .02+i*.028], of: steel 70767e}
    - {sweep: [[.04, 0, .076], [.072, 0, .082], [.072, 0, .026], [.04, 0, .022]], smooth: 2, thick: .0055, sides: 6, of: steel}
    - {ball: [.005, .008, .008], sides: 8, count: 2, at: [.042, 0, .018+i*.054], of: steel 70767e}

hotplate:
  noun: hob
  names: [hotplate, hot plate, ring, burner]
  behavior: stove
  can: [support, switch, heat]
  device: hob
  colors: [white, black]
  control: [.09, -.135, .075]
  surface: {at: [0, .03, .07], size: [.33, .26], headroom: .6}
  art:
    idle: [{draw: rect, ink: "101216"}, {words: "OFF", ink: "aab0b8"}]
    heat: [{draw: rect, ink: "101216"}, {reading: setting, words: "160°", ink: "ff7a30"}]
  shapes:
    - {box: [.33, .33, .05], round: .008, of: paint main}
    - {cylinder: [.115, .006], at: [0, .03, .05], of: steel}
    - {ring: [.022+i*.026, .007], sides: 16, count: 4, at: [0, .03, .063], of: iron 4a4c52, looks: {running: glow ffa040, hot: plastic 8c2418}}
    - {cylinder: [.017, .02], round: .003, at: [.09, -.135, .05], of: steel}
    - {panel: [.11, .048], facing: top, at: [-.04, -.133, .0506], of: screen idle, looks: {running: glow heat}}

platform_trolley:
  noun: trolley
  names: [platform trolley, flatbed trolley, cart]
  behavior: null
  can: [push, support]
  colors: [blue, green]
  surface: {at: [0, -.02, .6], size: [1.2, .64], headroom: .8}
  fields: {plate: [MAX LOAD 60 kg]}
  art:
    rating: [{draw: rect, ink: yellow}, {field: plate, box: [.04, .06, .96, .94], caps_mm: [7, 50]}]
  shapes:
    - {box: [1.22, .7, .6], solid: true}
    - {box: [1.22, .7, .04], round: .008, count: 2, at: [0, 0, .14+i*.42], of: paint main}
    - {box: [.03, .03, .4], at: [.58, .32, .17], mirror: xy, of: steel}
    - {cylinder: [.06, .03], sides: 14, turn: [90, 0, 0], at: [.5, .3, .06], mirror: xy, of: iron}
    - {box: [.05, .05, .08], at: [.5, .285, .07], mirror: xy, of: steel}
    - {box: [.54, .02, .3], at: [0, .338, .6], of: paint main, solid: true}
    - {panel: [.5, .14], at: [0, .3275, .82], of: plastic rating}

front_loader:
  noun: washing machine
  names: [washer, machine, drum]
  behavior: washer
  can: [open, contain, switch]
  control: [.02, -.305, .78]
  colors: [white]
  surface: {at: [0, -.05, .34], size: [.48, .38], headroom: .34, relation: inside}
  art:
    programmes: [{draw: rect, ink: "20242a"}, {words: "WASH 60°", box: [.05, .1, .95, .9], ink: white}]
  shapes:
    - {box: [.6, .54, .34], at: [0, .02, 0], of: plastic main, solid: true}
    - {box: [.055, .54, .35], at: [.2725, .02, .34], mirror: x, of: plastic main, solid: true}
    - {box: [.49, .04, .35], at: [0, .27, .34], of: steel 8c9096, solid: true}
    - {box: [.6, .57, .16], round: .008, at: [0, .005, .69], of: plastic main, solid: true}
    - {cylinder: [.035, .022], round: .004, turn: [90, 0, 0], at: [.02, -.28, .78], of: steel}
    - {panel: [.22, .08], at: [-.16, -.281, .775], of: plastic programmes}
    - {box: [.15, .004, .05], at: [.18, -.281, .755], of: glass, looks: {running: glow 50e080}}
  joint:
    origin: [-.25, -.28, .22]
    axis: [0, 0, -1]
    travel: 100
    handle: [.215, -.305, .5]
    upright: true
    shapes:
      - {box: [.5, .028, .465], round: .012, at: [0, -.266, .22], of: plastic main, solid: true}
      - {ring: [.17, .022], sides: 28, turn: [90, 0, 0], at: [0, -.28, .455], of: steel}
      - {cylinder: [.16, .003], turn: [90, 0, 0], at: [0, -.28, .455], of: glass 2c3a4c, looks: {running: glow 7fb0d8}}
      - {sweep: [[.215, -.28, .42], [.215, -.303, .43], [.215, -.303, .55], [.215, -.28, .56]], thick: .007, of: steel}

raffle_ticket:
  noun: ticket
  names: [raffle ticket, stub]
  behavior: null
  can: [grab]
  colors: [pink, yellow, green, blue]
  shades: {pink: "ffb4d0", yellow: "fdf06c", green: "a8ec8c", blue: "9cccf8"}
  fields: {number: ["148", "372", "905"]}
  art:
    face:
      - {draw: rect, ink: main}
      - {words: GRAND RAFFLE, box: [.08, .05, .92, .27], ink: "202020"}
      - {draw: rect, box: [.06, .3, .94, .315], ink: "202020"}
      - {field: number, box: [.08, .36, .92, .94], ink: "202020", caps_mm: [7, 22]}
  shapes:
    - {box: [.11, .07, .0012], at: [0, 0, .0004], of: matt main}
    - {panel: [.11, .07], facing: top, at: [0, 0, .002], of: matt face}

baby_sock:
  noun: sock
  names: [baby sock, little sock]
  behavior: sock
  can: [grab]
  colors: [white, red, blue]
  shapes:
    - {extrude: [[.036, .058], [.036, .058], [.038, -.032], [.009, -.045], [-.038, -.068], [-.052, -.038], [0, -.009], [0, .058], [0, .058]], smooth: 2, thick: .012, of: fabric main}
    - {box: [.004, .02, .015], round: .0015, count: 7, at: [.002+i*.0053, .05, 0], of: fabric shaded}
    - {cylinder: [.012, .013], stretch: [.8, 1.15, 1], turn: [0, 0, -35], at: [.026, -.025, 0], of: fabric shaded}
    - {cylinder: [.014, .013], stretch: [.75, 1.05, 1], turn: [0, 0, 27], at: [-.036, -.049, 0], of: fabric shaded}
