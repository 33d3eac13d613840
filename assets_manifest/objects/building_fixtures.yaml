# Fittings and equipment of offices, shops and catering kitchens.

# Printed on its back: what is placed by a door faces into the room, and this is read from outside.
room_sign:
  noun: sign
  names: [room sign, door sign, standing sign]
  behavior: null
  colors: [blue, green, black]
  fields: {body: [Room 12, Reception, Staff only]}
  art:
    face:
      - {draw: rect, ink: main}
      - {field: body, box: [.06, .08, .94, .92], ink: contrast, caps_mm: [14, 60], lines: 4}
  shapes:
    - {cylinder: [.09, .02], of: steel, solid: true}
    - {cylinder: [.012, 1.28], at: [0, 0, .02], of: steel, solid: true}
    - {box: [.3, .02, .24], round: .004, at: [0, 0, 1.3], of: steel, solid: true}
    - {panel: [.28, .22], facing: back, at: [0, .0105, 1.42], of: paint face}

switchboard:
  names: [switch panel, control panel, fuse box, panel]
  behavior: null
  colors: [grey]
  fields:
    first: [Lights]
    second: [Sockets]
    third: [Heating]
    fourth: [Alarm]
    fifth: [Fans]
    sixth: [Outside]
    seventh: [Spare]
  art:
    legend:
      - {draw: rect, ink: fbfaf4}
      - {field: first, box: [.03, .01, .97, .135], caps_mm: [10, 22], align: left}
      - {field: second, box: [.03, .152, .97, .277], caps_mm: [10, 22], align: left}
      - {field: third, box: [.03, .295, .97, .42], caps_mm: [10, 22], align: left}
      - {field: fourth, box: [.03, .438, .97, .563], caps_mm: [10, 22], align: left}
      - {field: fifth, box: [.03, .58, .97, .705], caps_mm: [10, 22], align: left}
      - {field: sixth, box: [.03, .723, .97, .848], caps_mm: [10, 22], align: left}
      - {field: seventh, box: [.03, .866, .97, .99], caps_mm: [10, 22], align: left}
    idle: [{draw: rect, ink: "30343c"}, {words: "OFF", ink: white}]
    live: [{draw: rect, ink: "50e080"}, {words: "ON", ink: black}]
  shapes:
    - {box: [.56, .24, 1.65], round: .01, of: paint b4b8bc, solid: true}
    - {panel: [.36, .49], at: [.07, -.1205, 1.32], of: card legend}
    - {box: [.46, .002, .002], count: 8, at: [.02, -.121, 1.074+i*.07], of: paint 30343c}
  parts:
    - &switch
      name: switch_a
      noun: switch
      names: [button, circuit breaker]
      color: black
      can: [switch]
      control: [-.17, -.135, 1.53]
      shapes:
        - {box: [.08, .012, .05], at: [-.17, -.126, 1.505], of: plastic black, solid: true}
        - {panel: [.072, .042], at: [-.17, -.1325, 1.53], of: plastic idle, looks: {running: glow live}}
    - <<: *switch
      name: switch_b
      control: [-.17, -.135, 1.46]
      shapes:
        - {box: [.08, .012, .05], at: [-.17, -.126, 1.435], of: plastic black, solid: true}
        - {panel: [.072, .042], at: [-.17, -.1325, 1.46], of: plastic idle, looks: {running: glow live}}
    - <<: *switch
      name: switch_c
      control: [-.17, -.135, 1.39]
      shapes:
        - {box: [.08, .012, .05], at: [-.17, -.126, 1.365], of: plastic black, solid: true}
        - {panel: [.072, .042], at: [-.17, -.1325, 1.39], of: plastic idle, looks: {running: glow live}}
    - <<: *switch
      name: switch_d
      control: [-.17, -.135, 1.32]
      shapes:
        - {box: [.08, .012, .05], at: [-.17, -.126, 1.295], of: plastic black, solid: true}
        - {panel: [.072, .042], at: [-.17, -.1325, 1.32], of: plastic idle, looks: {running: glow live}}
    - <<: *switch
      name: switch_e
      control: [-.17, -.135, 1.25]
      shapes:
        - {box: [.08, .012, .05], at: [-.17, -.126, 1.225], of: plastic black, solid: true}
        - {panel: [.072, .042], at: [-.17, -.1325, 1.25], of: plastic idle, looks: {running: glow live}}
    - <<: *switch
      name: switch_f
      control: [-.17, -.135, 1.18]
      shapes:
        - {box: [.08, .012, .05], at: [-.17, -.126, 1.155], of: plastic black, solid: true}
        - {panel: [.072, .042], at: [-.17, -.1325, 1.18], of: plastic idle, looks: {running: glow live}}
    - <<: *switch
      name: switch_g
      control: [-.17, -.135, 1.11]
      shapes:
        - {box: [.08, .012, .05], at: [-.17, -.126, 1.085], of: plastic black, solid: true}
        - {panel: [.072, .042], at: [-.17, -.1325, 1.11], of: plastic idle, looks: {running: glow live}}

boiling_ring:
  noun: hob
  names: [ring, boiling ring, hotplate, burner]
  behavior: stove
  can: [support, switch, heat]
  device: hob
  colors: [white, grey]
  control: [.06, -.105, .075]
  surface: {at: [0, .03, .07], size: [.2, .2], headroom: .6}
  art:
    idle: [{draw: rect, ink: "101216"}, {words: "OFF", ink: "aab0b8"}]
    heat: [{draw: rect, ink: "101216"}, {reading: setting, words: "160°", ink: "ff7a30"}]
  shapes:
    - {box: [.21, .27, .05], round: .008, of: paint main}
    - {cylinder: [.095, .006], at: [0, .03, .05], of: steel}
    - {ring: [.02+i*.021, .007], sides: 16, count: 4, at: [0, .03, .063], of: iron 34363c, looks: {hot: plastic c42414, running: glow ffa040}}
    - {cylinder: [.016, .02], round: .003, at: [.06, -.105, .05], of: steel}
    - {panel: [.1, .046], facing: top, at: [-.035, -.103, .0506], of: screen idle, looks: {running: glow heat}}

# It stays on the worktop, so its level is read upright.
soup_maker:
  noun: jug
  names: [soup maker, measuring jug]
  behavior: null
  can: [fill]
  color: ""
  colors: [white]
  # 100 ml is 2 cm deep.
  vessel: [[.0399, .066], [.0399, .286]]
  clear: true
  fields: {unit: [ml]}
  art:
    scale:
      - {draw: rect, ink: fbfaf4}
      - {field: unit, box: [.05, 0, .95, .08], caps_mm: [5, 10]}
      - {words: "900", box: [.04, .108, .96, .192], caps_mm: [9, 11]}
      - {words: "800", box: [.04, .208, .96, .292], caps_mm: [9, 11]}
      - {words: "700", box: [.04, .308, .96, .392], caps_mm: [9, 11]}
      - {words: "600", box: [.04, .408, .96, .492], caps_mm: [9, 11]}
      - {words: "500", box: [.04, .508, .96, .592], caps_mm: [9, 11]}
      - {words: "400", box: [.04, .608, .96, .692], caps_mm: [9, 11]}
      - {words: "300", box: [.04, .708, .96, .792], caps_mm: [9, 11]}
      - {words: "200", box: [.04, .808, .96, .892], caps_mm: [9, 11]}
      - {words: "100", box: [.04, .908, .96, .992], caps_mm: [9, 11]}
  shapes:
    - {lathe: [[0, 0], [.068, 0], [.068, .008], [.056, .054], [.046, .06], [0, .06]], of: steel, solid: true}
    - {cylinder: [.012, .012], turn: [90, 0, 0], at: [0, -.058, .028], of: plastic black}
    - {lathe: [[0, .06], [.044, .06], [.042, .066], [.042, .285], [.044, .288], [.04, .287], [.04, .066], [0, .066]], of: glass d4e6ec, solid: true}
    - {lathe: [[0, 0], [.02, .036], [.017, .036], [0, .008]], sides: 4, stretch: [1.2, 1, 1], at: [-.04, 0, .252], of: glass d4e6ec}
    - {sweep: [[.041, 0, .26], [.088, 0, .265], [.083, 0, .15]], smooth: 2, thick: .0065, of: plastic black}
    - {panel: [.032, .2], at: [0, -.0428, .176], of: matt scale}
    - {box: [.012, .002, .0016], count: 9, at: [.021, -.0425, .0852+i*.02], mirror: x, of: matt 1b1b1f}

queue_screen:
  noun: screen
  names: [queue screen, display, number display]
  behavior: null
  can: [switch]
  device: screen
  control: [.18, -.022, 1.0]
  colors: [black, white]
  art:
    idle: [{draw: rect, ink: "14306c"}, {words: Please wait, box: [.1, .2, .9, .8], ink: white}]
    number: [{draw: rect, ink: "14306c"}, {reading: screen, box: [.04, .05, .96, .95], caps_mm: [20, 60], ink: white, lines: 3}]
  shapes:
    - {cylinder: [.11, .02], of: steel, solid: true}
    - {cylinder: [.015, .96], at: [0, 0, .02], of: steel, solid: true}
    - {box: [.44, .04, .31], round: .006, at: [0, 0, .98], of: plastic main, solid: true}
    - &side {panel: [.41, .25], at: [0, -.0205, 1.15], of: glass, looks: {running: screen idle, showing: screen number}}
    - {<<: *side, facing: back, at: [0, .0205, 1.15]}
