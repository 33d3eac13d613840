sandwich:
  behavior: club_sandwich
  can: [grab, cook, slice]
  colors: [white, brown]
  shades: {white: "faecc8", brown: "d0a874"}
  flesh: stone f4dcb4
  shapes:
    - {extrude: &bread [[-.052, -.055], [.052, -.055], [.052, .02], [.06, .034], [.048, .053], [0, .06], [-.048, .053], [-.06, .034], [-.052, .02]], thick: .013, count: 2, at: [0, 0, i*.031], of: food b87830}
    - {extrude: *bread, thick: .001, stretch: [.92, .92, 1], at: [0, 0, .0436], of: stone main}
    - {ball: [.04, .036, .008], sides: 6, count: 12, turn: [0, 12, i*30], at: [.05*cos(i*30), .052*sin(i*30), .011], of: leaf 68b838}
    - {cylinder: [.058, .005], sides: 14, at: [0, -.002, .017], of: paint e8989c}
    - {cylinder: [.026, .006], count: 2, at: [.031, i*.056-.035, .022], mirror: x, of: plastic red}
    - {box: [.094, .094, .003], turn: [0, 0, 30], at: [0, 0, .028], of: paint fcc830}

burger:
  names: [hamburger, cheeseburger]
  behavior: hamburger
  can: [grab, cook, slice]
  has_front: false
  colors: [brown]
  shades: {brown: "e09c44"}
  flesh: food b88860
  shapes:
    - {cylinder: [.051, .018], round: .006, of: food main}
    - {cylinder: [.054, .017], round: .006, sides: 14, at: [0, 0, .017], of: food 58301c}
    - {box: [.09, .09, .003], turn: [0, 0, 35], at: [0, 0, .034], of: paint fcc420}
    - {cylinder: [.05, .008], at: [0, 0, .037], of: plastic red}
    - {ball: [.04, .034, .008], sides: 6, count: 10, turn: [14, 8, i*36], at: [.039*cos(i*36), .039*sin(i*36), .044], of: leaf 68b838}
    - {lathe: [[0, .05], [.053, .05], [.053, .05], [.053, .068], [.03, .086], [0, .087]], smooth: 2, sides: 20, of: food main}
    - {ball: [.005, .0028, .002], sides: 4, count: 24, turn: [0, 0, i*61], at: [(.008+i*.0014)*cos(i*137), (.008+i*.0014)*sin(i*137), .0862-i*i*.000021], of: matt fff4d8}

hot_dog:
  names: [hotdog]
  behavior: hotdog
  can: [grab, cook, slice]
  colors: [brown]
  shades: {brown: "e8ac5c"}
  flesh: stone f4d4b0
  shapes:
    - {lathe: [[0, 0], [.018, .004], [.021, .03], [.021, .125], [.018, .151], [0, .155]], smooth: 1, sides: 12, stretch: [1, .8, 1], turn: [0, 90, 0], at: [-.0775, .017, .021], mirror: y, of: food main}
    - {lathe: [[0, 0], [.012, .002], [.013, .02], [.013, .17], [.012, .188], [0, .19]], smooth: 1, sides: 10, turn: [0, 90, 0], at: [-.095, 0, .037], of: plastic b84428}
    - {sweep: [[-.07, 0, 0], [-.055, .009, 0], [-.033, -.009, 0], [-.011, .009, 0], [.011, -.009, 0], [.033, .009, 0], [.055, -.009, 0], [.07, 0, 0]], smooth: 1, thick: .0026, sides: 5, at: [0, 0, .05], of: plastic yellow}

sausages:
  names: [sausage, bangers, meat]
  behavior: bratwurst
  can: [grab, cook, slice]
  colors: [pink]
  shades: {pink: "d07868"}
  flesh: stone e8a8a0
  shapes:
    - {sweep: [[-.056, -.009, 0], [-.02, .006, 0], [.02, .006, 0], [.056, -.009, 0]], smooth: 2, thick: .0135, sides: 10, count: 3, at: [0, i*.04-.038, .0135], of: plastic main, looks: {cooked: plastic 8c4420}}
    - {ball: [.029, .027, .027], sides: 10, count: 3, at: [.056, i*.04-.047, 0], mirror: x, of: plastic main, looks: {cooked: plastic 8c4420}}
    - {lathe: [[.002, 0], [.0045, .008], [0, .008]], sides: 5, count: 3, turn: [0, 90, -24], at: [.068, i*.04-.0525, .0135], mirror: x, of: paint dark}
    - {box: [.003, .013, .002], count: 12, turn: [0, 0, -25], at: [i%4*.02-.03, i//4*.04-.033-(i%4-1.5)*(i%4-1.5)*.0015, .025], of: plastic shaded, looks: {cooked: matt 30180c}}

fish:
  names: [whole fish, trout]
  behavior: trout
  can: [grab, cook, slice]
  colors: [grey]
  shades: {grey: "b4c4cc"}
  scales: [1, .88]
  flesh: food f8b8a0
  shapes:
    - {lathe: &fish [[0, 0], [.016, .01], [.036, .05], [.043, .11], [.026, .18], [.009, .225], [0, .228]], smooth: 1, sides: 14, stretch: [.42, 1, 1], turn: [0, 90, 0], at: [-.14, 0, .0175], of: steel main, looks: {cooked: food d8a858}}
    - {lathe: *fish, smooth: 1, sides: 14, stretch: [.38, .76, .98], turn: [0, 90, 0], at: [-.137, .0105, .0185], of: stone 4c6c7c, looks: {cooked: food 8c5c2c}}
    - {extrude: [[.075, -.008], [.14, -.04], [.122, 0], [.14, .04], [.075, .008]], thick: .004, at: [0, 0, .015], of: &fin paint 506874, looks: &crisp {cooked: paint 6c4420}}
    - {extrude: [[-.06, .035], [-.03, .062], [.02, .044], [.03, .024]], thick: .003, at: [0, 0, .016], of: *fin, looks: *crisp}
    - {extrude: [[-.05, -.036], [-.018, -.054], [-.024, -.034]], thick: .003, count: 2, at: [i*.06, i*.01, .016], of: *fin, looks: *crisp}
    - {extrude: [[-.078, -.008], [-.046, -.024], [-.044, -.006]], thick: .003, at: [0, 0, .032], of: *fin, looks: *crisp}
    - {sweep: [[-.094, -.027, .025], [-.084, -.013, .0315], [-.081, 0, .033], [-.084, .013, .0325], [-.094, .027, .027]], thick: .0012, sides: 4, of: matt 344450}
    - {ball: [.015, .015, .008], sides: 8, at: [-.115, .003, .024], of: ceramic f4f0d8}
    - {ball: [.009, .009, .006], sides: 8, at: [-.115, .003, .0275], of: ceramic black}

chicken:
  names: [whole chicken, roast chicken, meat]
  behavior: chicken
  can: [grab, cook, slice]
  colors: [pink]
  shades: {pink: "f4c8a8"}
  flesh: food f8e4d4
  shapes:
    - {lathe: [[0, 0], [.045, .004], [.075, .05], [.068, .12], [.035, .175], [0, .182]], smooth: 2, sides: 16, stretch: [.76, 1, 1], turn: [0, 90, 0], at: [-.115, 0, .055], of: &skin food main, looks: &roast {cooked: food c06c24}}
    - {lathe: [[0, 0], [.03, .005], [.039, .045], [.024, .11], [0, .13]], smooth: 1, sides: 12, turn: [0, 94, -4], at: [-.108, .02, .08], mirror: y, of: *skin, looks: *roast}
    - {lathe: [[0, 0], [.024, .004], [.034, .04], [.018, .08], [.009, .112], [0, .113]], smooth: 1, sides: 12, turn: [0, 62, -20], at: [-.016, .074, .03], mirror: y, of: food ecb490, looks: {cooked: food a8541c}}
    - {sweep: [[.07, .043, .079], [.104, .03, .098]], thick: .006, sides: 6, mirror: y, of: &bone matt faf0dc, looks: {cooked: matt f0dcb4}}
    - {ball: [.015, .014, .015], sides: 6, count: 2, at: [.106, .024+i*.011, .092], mirror: y, of: *bone, looks: {cooked: matt f0dcb4}}
    - {lathe: [[0, 0], [.016, .008], [.014, .04], [0, .066]], smooth: 1, sides: 8, count: 2, turn: [0, 60+i*75, 16], at: [-.098+i*.022, .066+i*.016, .02+i*.034], mirror: y, of: food ecb490, looks: {cooked: food a8541c}}

butter:
  names: [block of butter, butter dish]
  behavior: butter
  can: [grab, slice]
  colors: [yellow]
  shades: {yellow: "fce88c"}
  flesh: paint fcf0a8
  fields: {price: [""], weight: [""], date: [""]}
  art:
    wrapper:
      - {draw: rect, ink: e8d8a0}
      - {draw: rect, box: [0, .21, 1, .58], ink: "1c4890"}
      - {words: BUTTER, box: [.05, .21, .95, .58], ink: white}
      - {field: weight, box: [0, 0, .52, .21], caps_mm: [7, 8]}
      - {field: price, box: [.52, 0, 1, .21], caps_mm: [7, 8]}
      - {field: date, box: [0, .58, 1, 1], caps_mm: [7, 8]}
  shapes:
    - {box: [.15, .09, .001], of: steel e8d8a0}
    - {box: [.1, .06, .036], round: .002, at: [-.012, 0, .001], of: paint main}
    - {box: [.007, .058, .035], round: .001, turn: [0, -28, 0], at: [.06, 0, .002], of: paint main}
    - {box: [.07, .062, .038], at: [-.029, 0, 0], of: steel e8d8a0}
    - {panel: [.07, .062], facing: top, at: [-.029, 0, .0384], of: card wrapper}

ice_cream:
  names: [ice cream cone, cone, dessert]
  behavior: ice_cream_cone
  can: [grab]
  colors: [pink, brown, white]
  shades: {white: "fcf0c8"}
  shapes:
    - {lathe: [[0, 0], [.027, .11], [0, .11]], sides: 14, turn: [0, -76, 0], at: [.085, 0, .003], of: check f4bc68}
    - {ball: [.058, .058, .056], at: [-.034, 0, .001], of: food main}
    - {ball: [.016, .016, .016], sides: 6, count: 11, at: [-.022+.006*sin(i*33), .025*cos(i*33), .022+.022*sin(i*33)], of: matt main}
    - {ball: [.05, .05, .05], at: [-.066, 0, .012], of: food a8e0b4}
