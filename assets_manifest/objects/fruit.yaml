orange:
  names: [fruit]
  behavior: orange
  can: [grab, slice]
  has_front: false
  colors: [orange]
  shades: {orange: "ff8c0a"}
  scales: [1, .92, 1.08]
  flesh: food ffb430
  shapes:
    - {lathe: [[0, 0], [.022, 0], [.044, .022], [.044, .056], [.023, .079], [0, .076]], smooth: 2, sides: 18, of: stone main}
    - {cylinder: [.004, .004], sides: 5, at: [0, 0, .075], of: matt 5c7028}
    - {extrude: [[0, 0], [.012, -.01], [.028, -.01], [.046, 0], [.028, .01], [.012, .01]], thick: .001, count: 2, turn: [10, -10, i*125+10], stretch: [.9-i*.25, 1-i*.2, 1], at: [0, 0, .078], of: leaf 2c7030}

lemon:
  names: [fruit]
  behavior: lemon
  can: [grab, slice]
  has_front: false
  colors: [yellow]
  shades: {yellow: "ffe41c"}
  scales: [1, .92, 1.06]
  flesh: food fff49c
  shapes:
    - {lathe: [[0, 0], [.005, .001], [.008, .009], [.025, .018], [.033, .045], [.025, .072], [.009, .081], [.005, .091], [0, .092]], smooth: 1, sides: 16, turn: [0, 90, 0], at: [-.046, 0, .031], of: plastic main}
    - {ball: [.005, .006, .006], sides: 6, at: [-.046, 0, .028], of: matt 6c8028}

pear:
  names: [fruit]
  behavior: pear
  can: [grab, slice]
  has_front: false
  colors: [green, yellow]
  shades: {green: "b4cc3c", yellow: "e4d04c"}
  scales: [1, .94, 1.06]
  flesh: matt faf6d8
  shapes:
    - {lathe: [[0, .003], [.018, 0], [.038, .016], [.038, .046], [.019, .068], [.017, .094], [.007, .104], [0, .102]], smooth: 2, sides: 16, of: food main}
    - {sweep: [[0, 0, .1], [.002, 0, .116], [.009, 0, .128]], thick: .0018, sides: 5, of: matt 4e3420}

grapes:
  names: [grape, bunch of grapes, fruit]
  behavior: grape
  can: [grab]
  colors: [purple, green]
  shades: {purple: "642c78", green: "b0d058"}
  shapes:
    - {ball: [.023, .02, .02], sides: 8, count: 34, turn: [0, 0, i*47], at: [i*.0035-.046, (.037-i*.00095)*cos(i*111.3%180), (.037-i*.00095)*sin(i*111.3%180)], of: [plastic main, plastic main, plastic shaded]}
    - {ball: [.023, .02, .02], sides: 8, count: 10, at: [i//2*.021-.052, (i%2*2-1)*(.013+i//2*(4-i//2)*.002), 0], of: plastic dark}
    - {sweep: [[-.03, 0, .022], [-.066, 0, .026], [-.088, .004, .032]], thick: .0025, sides: 5, of: matt 6c5c28}
    - {sweep: [[-.086, -.012, .032], [-.09, .018, .032]], thick: .0028, sides: 5, of: matt 6c5c28}

strawberries:
  names: [strawberry, berries, fruit]
  behavior: strawberry
  can: [grab, slice]
  has_front: false
  colors: [red]
  shades: {red: "e01c28"}
  flesh: food fca098
  shapes:
    - {lathe: [[0, 0], [.014, 0], [.021, .012], [.015, .031], [.005, .046], [0, .047]], smooth: 1, sides: 10, count: 3, turn: [90, 0, 0], at: [i*.043-.043, .03-i%2*.018, .019], of: ceramic main}
    - {ball: [.0026, .0036, .002], sides: 4, count: 48, at: [i%3*.043-.043+(.0195-(i//12)*(i//12)*.0008)*cos(i%12//3*42+i//12%2*21+16), .018-i%3%2*.018-i//12*.0075, .018+(.0195-(i//12)*(i//12)*.0008)*sin(i%12//3*42+i//12%2*21+16)], of: matt fce078}
    - {lathe: [[0, 0], [.006, .012], [0, .026]], sides: 4, stretch: [1, .5, 1], count: 21, turn: [-4, i//3*51.4, 0], at: [i%3*.043-.043, .03-i%3%2*.018, .023], of: leaf 38942c}
    - {sweep: [[0, 0, 0], [.002, .014, .008]], thick: .0014, sides: 4, count: 3, at: [i*.043-.043, .03-i%2*.018, .022], of: leaf 38942c}

cherries:
  names: [cherry, fruit]
  behavior: cherry
  can: [grab]
  colors: [red]
  shades: {red: "a80c20"}
  shapes:
    - {lathe: [[0, 0], [.008, 0], [.015, .011], [.012, .024], [.004, .025], [0, .022]], smooth: 1, sides: 10, count: 2, at: [i*.056-.042, i*.02-.01, 0], mirror: x, of: ceramic main}
    - {sweep: [[0, 0, .021], [.001, 0, .046], [.014, 0, .068]], smooth: 1, thick: .0012, sides: 4, count: 4, turn: [0, 0, i%2*180+i//2*-70+35], at: [i*.028-.042, (i+1)//2%2*.02-.01, 0], of: leaf 688c2c}

pineapple:
  names: [fruit]
  behavior: pineapple
  can: [grab, slice]
  has_front: false
  colors: [yellow]
  shades: {yellow: "e0a42c"}
  scales: [1, .92]
  flesh: food fce458
  shapes:
    - {lathe: [[0, 0], [.036, 0], [.054, .025], [.06, .08], [.054, .135], [.034, .16], [0, .164]], sides: 16, of: food 6c5018}
    - {lathe: [[.017, 0], [0, .011]], sides: 4, count: 108, turn: [0, 90-(i//12-4)*(i//12-4)*(i//12-4)*.55, i*30+i//12*15], at: [(.06-(i//12-4)*(i//12-4)*.0008)*cos(i*30+i//12*15), (.06-(i//12-4)*(i//12-4)*.0008)*sin(i*30+i//12*15), .016+i//12*.0162], of: [paint main, paint main, paint c09428]}
    - {lathe: [[0, 0], [.011, .025], [.008, .055+i*.001], [0, .078+i*.0025]], sides: 4, stretch: [.3, 1, 1], count: 24, turn: [0, 56-i*2.2, i*137], at: [0, 0, .155+i*.0008], of: [leaf, leaf 54945c]}

watermelon:
  names: [melon, fruit]
  behavior: watermelon
  can: [grab, slice]
  has_front: false
  colors: [green]
  shades: {green: "1c5426"}
  scales: [1, .88]
  flesh: food f8485c
  shapes:
    - {lathe: [[0, 0], [.04, .006], [.072, .028], [.095, .062], [.107, .1], [.111, .14], [.107, .18], [.095, .218], [.072, .252], [.04, .274], [0, .28]], sides: 14, turn: [90, 0, 90], at: [-.14, 0, .1115], of: plastic main}
    - {lathe: [[0, 0], [.04, .006], [.0715, .028], [.0955, .062], [.1058, .1], [.1115, .14], [.1058, .18], [.0955, .218], [.0715, .252], [.04, .274], [0, .28]], sides: 14, turn: [90, 12.86, 90], at: [-.14, 0, .1115], of: food 84c468}
    - {sweep: [[.138, 0, .11], [.15, 0, .114], [.155, 0, .126]], thick: .004, sides: 5, of: matt 6c6030}

avocado:
  names: [avocado halves]
  behavior: avocado
  can: [grab, slice]
  colors: [green]
  shades: {green: "28401c"}
  flesh: matt d0dc74
  shapes:
    - {lathe: [[0, 0], [.022, .002], [.037, .03], [.03, .06], [.02, .08], [.013, .1], [0, .103]], smooth: 1, sides: 14, turn: [-90, 0, 0], at: [-.038, -.05, .034], of: stone main}
    - {extrude: &avocado [[0, -.054], [.032, -.044], [.038, -.01], [.022, .02], [.016, .052], [-.016, .052], [-.022, .02], [-.038, -.01], [-.032, -.044], [-.002, -.054]], smooth: 1, thick: .022, at: [.038, 0, 0], of: stone main}
    - {extrude: *avocado, smooth: 1, thick: .0225, stretch: [.93, .95, 1], at: [.038, 0, 0], of: paint 94bc3c}
    - {extrude: *avocado, smooth: 1, thick: .023, stretch: [.76, .82, 1], at: [.038, -.001, 0], of: paint e0e488}
    - {ball: [.034, .038, .032], at: [.038, -.016, .008], of: plastic 80441c}
