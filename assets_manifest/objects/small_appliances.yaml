kitchen_scales:
  noun: scales
  names: [kitchen scales, kitchen scale, weighing scales]
  behavior: kitchen_analog_scale
  can: [grab, fill, pour]
  colors: [red, white, blue]
  vessel: [[.05, .184], [.085, .2], [.102, .23]]
  art:
    unit: [{draw: rect, ink: white}, {words: kg}]
  shapes:
    - {extrude: [[-.08, 0], [.08, 0], [.08, .012], [.068, .135], [.05, .155], [-.05, .155], [-.068, .135], [-.08, .012]], thick: .11, turn: [90, 0, 0], at: [0, .055, 0], of: ceramic main}
    - {cylinder: [.012, .026], at: [0, 0, .155], of: steel}
    - {lathe: [[0, .18], [.052, .18], [.088, .197], [.106, .23], [.102, .231], [.085, .2], [.05, .184], [0, .184]], of: steel}
    - {cylinder: [.06, .006], turn: [90, 0, 0], at: [0, -.055, .08], of: paint white}
    - {ring: [.06, .004], sides: 24, turn: [90, 0, 0], at: [0, -.06, .08], of: steel}
    - {box: [.002, .001, .012-i%2*.006], count: 24, turn: [0, i*15+180, 0], at: [.054*sin(i*15), -.0615, .08+.054*cos(i*15)], of: matt black}
    - {box: [.003, .002, .056], at: [0, -.063, .073], of: matt red}
    - {panel: [.03, .02], at: [0, -.0615, .057], of: paint unit}

blender:
  names: [smoothie maker, liquidiser]
  behavior: blender
  can: [grab, fill, pour, switch, plug]
  colors: [black, red, white]
  control: [0, -.088, .06]
  vessel: [[.043, .15], [.064, .345]]
  clear: true
  shapes:
    - {lathe: [[0, 0], [.045, 0], [.047, .012], [.028, .115], [.02, .125], [0, .125]], span: [.075, .075], sides: 16, of: ceramic main}
    - {cylinder: [.023, .016], round: .003, turn: [80, 0, 0], at: [0, -.072, .068], of: steel}
    - {box: [.018, .008, .01], round: .002, count: 3, at: [i*.026-.026, -.082, .02], of: plastic grey, looks: {running: glow 58e078}}
    - {cylinder: [.051, .024], at: [0, 0, .125], of: steel}
    - {lathe: [[.046, .149], [.067, .345], [.064, .346], [.043, .15], [0, .15]], of: glass cfe3ea}
    - {lathe: [[.0665, .338], [.071, .338], [.071, .356], [.062, .356], [.062, .338], [.0665, .338]], of: iron}
    - {box: [.02, .003, .002], count: 5, at: [0, -.051-i*.0032, .19+i*.03], of: matt 50606c}
    - {sweep: [[.064, 0, .325], [.118, 0, .33], [.108, 0, .2], [.05, 0, .19]], smooth: 2, thick: .009, of: iron}
    - {lathe: [[0, 0], [.024, .04], [.021, .04], [0, .008]], sides: 4, at: [-.064, 0, .3], of: glass cfe3ea}

stand_mixer:
  noun: mixer
  names: [stand mixer, food mixer]
  behavior: electric_mixer
  can: [fill, switch, plug]
  colors: [red, white, blue]
  control: [.07, -.072, .27]
  vessel: [[.045, .046], [.085, .08], [.098, .17]]
  vessel_at: [-.06, 0]
  shapes:
    - {lathe: [[0, 0], [.095, 0], [.095, .014], [.08, .03], [0, .03]], span: [.14, .002], of: ceramic main, solid: true}
    # The nose of the head is not solid, so that a hand can pour past it into the bowl.
    - {box: [.12, .12, .32], at: [.103, 0, .03], solid: true}
    - {lathe: [[.056, .02], [.04, .08], [.038, .2], [.05, .26]], sides: 16, at: [.105, 0, 0], of: ceramic main}
    - {lathe: [[0, 0], [.04, .004], [.062, .06], [.068, .18], [.05, .29], [0, .305]], smooth: 2, sides: 16, turn: [0, 90, 0], at: [-.145, 0, .29], of: ceramic main}
    - {cylinder: [.022, .012], round: .003, turn: [0, -90, 0], at: [-.14, 0, .29], of: steel}
    - {cylinder: [.036, .026], at: [-.06, 0, .214], of: steel}
    - {cylinder: [.006, .04], at: [-.06, 0, .18], of: steel}
    - {sweep: [[-.005, 0, .19], [-.05, 0, .14], [-.02, 0, .07], [.02, 0, .07], [.05, 0, .14], [.005, 0, .19]], smooth: 1, thick: .002, sides: 4, count: 3, turn: [0, 0, i*60], at: [-.06, 0, 0], of: steel 7d8086}
    - {lathe: [[.055, .03], [.05, .042], [.089, .078], [.101, .168], [.105, .171], [.098, .171], [.085, .08], [.045, .046], [0, .046]], at: [-.06, 0, 0], of: steel, solid: true}
    - {cylinder: [.014, .014], round: .003, turn: [90, 0, 0], at: [.07, -.058, .275], of: steel, looks: {running: glow 58e078}}

moka_pot:
  noun: coffee pot
  names: [moka pot, stovetop coffee maker, espresso pot]
  behavior: coffee_maker
  can: [grab, pour]
  colors: [grey, red]
  shades: {grey: "c9cdd2"}
  shapes:
    - {lathe: [[0, 0], [.052, 0], [.038, .068]], sides: 7, of: steel}
    - {cylinder: [.038, .016], at: [0, 0, .066], of: steel 8d9094}
    - {lathe: [[.037, .082], [.052, .155], [0, .176]], sides: 7, of: steel main}
    - {lathe: [[0, 0], [.018, .04], [0, .04]], sides: 4, stretch: [1.3, 1, 1], at: [-.044, 0, .115], of: steel main}
    - {lathe: [[.005, .172], [.01, .194], [0, .196]], sides: 8, of: iron}
    - {sweep: [[.048, 0, .148], [.09, 0, .154], [.086, 0, .088]], smooth: 1, thick: .008, sides: 6, of: iron}
