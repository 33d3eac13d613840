headphones:
  names: [headset]
  behavior: headset
  can: [grab]
  colors: [black, red, white]
  shapes:
    - {sweep: [[-.088, -.05, .042], [-.095, .04, .03], [-.045, .1, .02], [.045, .1, .02], [.095, .04, .03], [.088, -.05, .042]], smooth: 2, thick: .007, of: plastic main}
    - {sweep: [[-.075, .055, .026], [-.04, .093, .02], [.04, .093, .02], [.075, .055, .026]], smooth: 2, thick: .013, of: paint 34363a}
    - {cylinder: [.04, .026], round: .01, turn: [0, 90, -12], at: [.058, -.055, .042], mirror: x, of: plastic main}
    - {ring: [.03, .012], sides: 16, turn: [0, 90, -12], at: [.05, -.053, .042], mirror: x, of: paint 34363a}
    - {cylinder: [.018, .004], turn: [0, 90, -12], at: [.083, -.06, .042], mirror: x, of: steel}

tablet:
  names: [tablet computer]
  behavior: tablet
  can: [grab, switch, type]
  device: screen
  control: [0, -.115, .008]
  colors: [black, white]
  art:
    home: [{draw: apps}, {reading: time, words: "8:15", box: [.2, .1, .8, .3], ink: white}]
    standby: [{draw: mirror, ink: "242a34"}, {reading: time, words: "8:15", box: [.2, .15, .8, .35], ink: c8ccd4}]
    page:
      - {draw: rect, box: [0, 0, 1, .06], ink: "2c5cb0"}
      - {reading: screen, box: [.05, .08, .96, .98], caps_mm: [7, 16], align: left, lines: 16}
  shapes:
    - {lathe: [[0, 0], [.011, 0], [.012, .002], [.012, .007], [0, .007]], span: [.156, .226], sides: 16, of: steel}
    - {lathe: [[.011, .007], [.011, .008], [0, .008]], span: [.156, .226], sides: 16, of: ceramic main}
    - {panel: [.16, .21], facing: top, at: [0, .002, .0084], of: screen standby, looks: {running: screen home, showing: screen page}}
    - {cylinder: [.006, .0005], at: [0, -.114, .008], of: plastic grey}
    - {cylinder: [.002, .0005], at: [0, .116, .008], of: plastic grey}

camera:
  names: [digital camera]
  behavior: digital_camera
  can: [grab]
  colors: [black, grey, red]
  shapes:
    - {box: [.13, .045, .08], round: .008, at: [0, .028, 0], of: paint main}
    - {box: [.032, .065, .076], round: .013, at: [-.05, .016, 0], of: iron}
    - {extrude: [[-.026, 0], [.026, 0], [.015, .022], [-.015, .022]], thick: .048, turn: [90, 0, 0], at: [.01, .05, .078], of: paint main}
    - {lathe: [[.034, 0], [.034, .03], [.036, .03], [.036, .055], [.03, .055], [.027, .048]], turn: [90, 0, 0], at: [.01, .006, .038], of: iron 34363a}
    - {ring: [.0345, .002], turn: [90, 0, 0], at: [.01, -.012, .038], of: steel}
    - {cylinder: [.028, .002], turn: [90, 0, 0], at: [.01, -.041, .038], of: glass 24407c}
    - {ball: [.01, .002, .007], sides: 8, at: [0, -.0435, .045], of: glow d8e8ff}
    - {cylinder: [.007, .006], at: [-.05, .005, .076], of: steel}
    - {cylinder: [.01, .008], at: [.051, .028, .08], of: steel}
    - {box: [.02, .002, .008], at: [.01, .0015, .086], of: plastic white}
    - {box: [.075, .002, .05], at: [.012, .051, .012], of: glass 30445c}

charger:
  names: [phone charger, charging cable, power adapter]
  behavior: charger
  can: [grab]
  colors: [white, black]
  shapes:
    - {box: [.048, .038, .025], round: .006, at: [-.05, .03, 0], of: plastic main}
    - {cylinder: [.0024, .02], sides: 8, count: 2, turn: [0, -90, 0], at: [-.074, .0205+i*.019, .0125], of: steel 8c9096}
    - {box: [.018, .014, .008], round: .002, at: [-.018, .03, .008], of: plastic shaded}
    - {sweep: [[-.01, .03, .012], [.04, .04, .004], [.09, .03, .002], [.09, -.03, .002], [.03, -.03, .002], [.025, .02, .007], [.075, .02, .007], [.07, -.05, .007], [0, -.045, .003], [-.04, -.035, .003]], smooth: 2, thick: .002, sides: 5, of: plastic main}
    - {box: [.018, .011, .006], round: .002, at: [-.048, -.035, 0], of: plastic main}
    - {box: [.008, .008, .003], at: [-.061, -.035, .0015], of: steel 8c9096}

torch:
  names: [flashlight]
  behavior: flashlight
  can: [grab, switch]
  control: [0, 0, .046]
  colors: [red, black, yellow, blue]
  shapes:
    - {lathe: [[0, 0], [.017, 0], [.017, .125], [.028, .155], [.028, .175]], sides: 16, turn: [0, 90, -30], at: [-.08, .046, .029], of: ceramic main}
    - {lathe: [[.029, .168], [.029, .186], [.025, .186], [.024, .182]], sides: 16, turn: [0, 90, -30], at: [-.08, .046, .029], of: iron}
    - {lathe: [[.025, .182], [.006, .17], [0, .178]], sides: 16, turn: [0, 90, -30], at: [-.08, .046, .029], of: ceramic f0f0dc, looks: {running: glow fff4b0}}
    - {cylinder: [.018, .006], sides: 12, count: 6, turn: [0, 90, -30], at: [i*.0104-.081, .0466-i*.006, .029], of: iron}
    - {box: [.022, .012, .007], round: .002, turn: [0, 0, -30], at: [.006, -.004, .043], of: plastic grey, looks: {running: glow 50e080}}

wristwatch:
  noun: watch
  names: [wristwatch, wrist watch]
  behavior: watch
  can: [grab]
  colors: [brown, black, blue]
  art:
    face: [{draw: rect, ink: white}, {draw: hands, reading: time, words: "8:15"}]
  shapes:
    - {box: [.2, .02, .003], round: .001, of: paint main}
    - {cylinder: [.021, .008], round: .002, sides: 20, of: steel}
    - {cylinder: [.0185, .0084], sides: 20, of: matt white}
    - {panel: [.023, .023], facing: top, at: [0, 0, .0088], of: matt face}
    - {box: [.0012, .003, .0004], count: 12, turn: [0, 0, -i*30], at: [.0162*sin(i*30), .0162*cos(i*30), .0085], of: matt black}
    - {cylinder: [.0025, .004], sides: 8, turn: [90, 0, 0], at: [0, -.02, .004], of: steel}
    - {lathe: [[.003, 0], [.003, .004], [.001, .004], [.001, 0]], span: [.012, .02], sides: 8, at: [-.1, 0, 0], of: steel}
    - {cylinder: [.0012, .0034], sides: 6, count: 5, at: [.055+i*.008, 0, 0], of: matt d8c8a8}

game_controller:
  noun: controller
  names: [game controller, gamepad]
  behavior: gaming_controller
  can: [grab]
  colors: [black, white, blue]
  shapes:
    - {box: [.13, .06, .028], round: .013, at: [0, .02, .002], of: plastic main}
    - {ball: [.048, .105, .034], turn: [0, 0, 16], at: [.056, -.003, 0], mirror: x, of: plastic main}
    - {box: [.028, .012, .012], round: .004, at: [.045, .05, .014], mirror: x, of: plastic grey}
    - {lathe: [[.011, 0], [.004, .005], [.004, .01], [.009, .011], [.009, .014], [0, .013]], sides: 12, at: [.021, .001, .028], mirror: x, of: paint 686c74}
    - {box: [.024, .0075, .008], count: 2, turn: [0, 0, i*90], at: [-.045, .024, .028], of: plastic 989ca4}
    - &button {cylinder: [.0042, .008], sides: 10, at: [.045, .034, .028], of: plastic yellow}
    - {<<: *button, at: [.055, .024, .028], of: plastic red}
    - {<<: *button, at: [.045, .014, .028], of: plastic green}
    - {<<: *button, at: [.035, .024, .028], of: plastic 4c94f0}
    - {box: [.008, .004, .002], at: [.011, .032, .03], mirror: x, of: plastic grey}

speaker:
  names: [loudspeaker]
  behavior: loudspeaker
  can: [grab, switch, plug]
  control: [.06, -.095, .02]
  colors: [brown, black, white]
  sizes: [[.17, .19, .29], [.18, .2, .33]]
  shapes:
    - {box: [w, d-.016, h], round: .005, at: [0, .008, 0], of: wood main}
    - {box: [w-.012, .004, h-.012], at: [0, .015-d/2, .006], of: paint 2c2e32}
    - {lathe: [[.07, 0], [.068, .004], [.063, .004]], turn: [90, 0, 0], at: [0, .013-d/2, h*.36], of: steel}
    - {ring: [.057, .006], turn: [90, 0, 0], at: [0, .009-d/2, h*.36], of: iron}
    - {lathe: [[.054, .007], [.02, .001]], turn: [90, 0, 0], at: [0, .013-d/2, h*.36], of: plastic 84888e}
    - {ball: [.042, .024, .042], at: [0, .012-d/2, h*.36-.021], of: iron}
    - {ring: [.025, .004], turn: [90, 0, 0], at: [0, .012-d/2, h*.78], of: steel}
    - {ball: [.03, .02, .03], at: [0, .012-d/2, h*.78-.015], of: plastic 686c74}
    - {cylinder: [.008, .005], turn: [90, 0, 0], at: [.06, .013-d/2, .022], of: plastic grey, looks: {running: glow 58b4ff}}

light_bulb:
  noun: bulb
  names: [light bulb, lightbulb]
  behavior: light_bulb
  can: [grab, fragile]
  colors: [white, yellow]
  shades: {yellow: "f8e4a0"}
  shapes:
    - {lathe: [[.013, .028], [.016, .045], [.029, .066], [.031, .086], [.019, .106], [0, .11]], smooth: 1, sides: 20, turn: [0, 78, 0], at: [-.052, 0, .014], of: glass main}
    - {cylinder: [.0125, .023], sides: 14, turn: [0, 78, 0], at: [-.046, 0, .0153], of: steel 8c9096}
    - {ring: [.0125, .0014], sides: 12, count: 4, turn: [0, 78, 0], at: [i*.005-.043, 0, .0159+i*.001], of: steel}
    - {lathe: [[0, 0], [.004, 0], [.01, .007]], sides: 12, turn: [0, 78, 0], at: [-.052, 0, .014], of: iron}
