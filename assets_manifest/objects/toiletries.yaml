toothpaste:
  names: [tube of toothpaste]
  behavior: tube_of_toothpaste
  can: [grab]
  colors: [blue, red, green]
  fields: {name: [Toothpaste]}
  art:
    tube:
      - {draw: rect, box: [0, .14, 1, .74], ink: main}
      - {draw: rect, box: [0, .8, 1, .9], ink: "38c0a8"}
      - {field: name, box: [.03, .14, .97, .74], caps_mm: [7, 12], ink: contrast}
  shapes:
    - {extrude: [[-.065, 0], [.085, .012], [.085, .015], [-.065, .028]], thick: .036, turn: [90, 0, 0], at: [0, .018, 0], of: plastic white}
    - {ball: [.15, .02, .024], sides: 10, turn: [0, 0, 3], at: [.004, .017, .002], stretch: [1, 1, .8], mirror: y, of: plastic white}
    - {box: [.01, .054, .003], at: [.086, 0, .012], of: plastic d8dadc}
    - {extrude: [[-.02, -.018], [.082, -.027], [.082, .027], [-.02, .018]], thick: .003, at: [0, 0, .0118], of: plastic white}
    - {lathe: [[.017, 0], [.007, .01]], sides: 12, stretch: [.8, 1.1, 1], turn: [0, -90, 0], at: [-.065, 0, .014], of: plastic white}
    - {lathe: [[0, 0], [.011, 0], [.009, .02], [0, .02]], sides: 10, turn: [0, -90, 0], at: [-.073, 0, .014], of: plastic main}
    - {panel: [.13, .035], facing: top, turn: [0, 4.95, 0], at: [.005, 0, .0224], of: plastic tube}

hairbrush:
  names: [hair brush]
  behavior: hairbrush
  can: [grab]
  colors: [pink, brown, purple]
  shapes:
    - {cylinder: [.038, .012], round: .004, stretch: [1.6, 1, 1], at: [-.055, 0, 0], of: plastic main}
    - {extrude: [[-.01, -.014], [.03, -.007], [.09, -.016], [.125, 0], [.09, .016], [.03, .007], [-.01, .014]], smooth: 2, thick: .012, of: plastic main}
    - {ball: [.105, .064, .014], at: [-.055, 0, .005], of: iron}
    - &pins {cylinder: [.0011, .018], sides: 4, count: 42, at: [(.008+i*.00095)*cos(i*137.5)-.055, (.005+i*.00056)*sin(i*137.5), .013], of: plastic d8d8d8}
    - {<<: *pins, cylinder: [.0021, .003], at: [(.008+i*.00095)*cos(i*137.5)-.055, (.005+i*.00056)*sin(i*137.5), .031], of: plastic light}

comb:
  behavior: comb
  can: [grab]
  colors: [black, brown, blue]
  shapes:
    - {box: [.17, .013, .005], round: .002, at: [0, .014, 0], of: plastic main}
    - {box: [.0026, .03, .003], count: 25, at: [i*.0064-.0768, -.005, .001], of: plastic main}
    - {box: [.005, .034, .004], at: [.0825, -.004, 0], mirror: x, of: plastic main}

hair_dryer:
  names: [hairdryer, blow dryer]
  behavior: hair_dryer
  can: [grab, switch, plug]
  control: [.055, -.03, .055]
  colors: [red, black, pink]
  shapes:
    - {lathe: [[0, 0], [.03, .004], [.044, .025], [.045, .07], [.032, .13], [.028, .17]], sides: 16, turn: [0, -90, 0], at: [.105, .06, .045], of: ceramic main}
    - {lathe: [[.029, .165], [.029, .18], [.036, .215], [.03, .215], [.02, .18], [0, .18]], sides: 12, turn: [0, -90, 0], at: [.105, .06, .045], of: iron}
    - {ring: [.022+i*.008, .002], sides: 16, count: 3, turn: [0, 90, 0], at: [.103-i*.006, .06, .045], of: steel}
    - {box: [.04, .14, .032], round: .015, turn: [0, 0, 10], at: [.06, -.035, .02], of: ceramic main}
    - {box: [.014, .016, .004], count: 2, at: [.056+i*.004, -.012-i*.024, .052], of: plastic d8d8d8, looks: {running: glow ff8030}}
    - {sweep: [[.072, -.1, .035], [.075, -.135, .01], [0, -.135, .004], [-.03, -.07, .004], [-.09, -.1, .004]], smooth: 2, thick: .0035, sides: 6, of: iron}

shampoo:
  names: [shampoo bottle, bottle of shampoo]
  behavior: bottle_of_shampoo
  can: [grab, pour]
  colors: [green, purple, orange, pink]
  fields:
    brand: [Lumora, Silvane, Meadowe]
    name: [Shampoo]
    directions: [Rub into wet hair and rinse.]
  art:
    front:
      - {field: brand, box: [.1, .02, .9, .2], caps_mm: [4, 7], ink: dark}
      - {field: name, box: [.02, .22, .98, .58], caps_mm: [7, 11]}
      - {draw: drop, box: [.33, .6, .67, .93], ink: main}
    back: [{field: directions, box: [.03, .03, .97, .97], caps_mm: [7, 8]}]
  shapes:
    - {lathe: [[0, 0], [.016, 0], [.021, .01], [.021, .135], [.016, .165], [.008, .175], [0, .175]], span: [.036, .001], sides: 16, of: ceramic main}
    - {box: [.068, .042, .106], round: .004, at: [0, 0, .02], of: ceramic main}
    - {cylinder: [.017, .028], round: .004, stretch: [1.4, .9, 1], at: [0, 0, .173], of: plastic white}
    - {box: [.016, .003, .004], at: [0, -.015, .19], of: plastic grey}
    - {panel: [.062, .098], at: [0, -.022, .073], of: card front}
    - {panel: [.062, .098], facing: back, at: [0, .022, .073], of: card back}

tissue_box:
  noun: tissues
  names: [tissue box, box of tissues, tissue]
  behavior: box_of_tissues
  can: [grab]
  colors: [blue, pink, green]
  palette: muted
  art:
    side: [{draw: flowers}]
  shapes:
    - {box: [.23, .12, .08], round: .002, of: card main}
    - {panel: [.2, .06], at: [0, -.0604, .04], of: card side}
    - {cylinder: [.022, .001], stretch: [3.2, 1, 1], at: [0, 0, .08], of: matt 34383c}
    - {extrude: [[-.04, 0], [.04, 0], [.062, .045], [.025, .05], [-.005, .085], [-.055, .04]], thick: .002, count: 2, turn: [80+i*22, 0, i*170-8], at: [0, 0, .08], of: matt fdfdfb}

bathroom_scales:
  names: [bathroom scale, weighing scales]
  behavior: digital_scale
  can: [grab]
  colors: [white, blue]
  palette: muted
  art:
    digits: [{draw: rect, ink: c8d8bc}, {words: 0.0 kg}]
  shapes:
    - {box: [.3, .3, .028], round: .012, of: ceramic main}
    - {panel: [.09, .04], facing: top, at: [0, .11, .0284], of: plastic digits}
    - {extrude: [[.06, -.13], [.1, -.125], [.1, -.05], [.115, .03], [.05, .05], [.045, 0], [.07, -.05], [.05, -.1]], smooth: 2, thick: .001, at: [0, 0, .028], mirror: x, of: matt 50545c}
    - {cylinder: [.009-i*.001, .001], sides: 8, count: 5, at: [.058+i*.015-i*i*.0003, .06-i*i*.0012, .028], mirror: x, of: matt 50545c}
