baguette:
  names: [french stick, bread]
  behavior: baguette
  can: [grab, cook, slice]
  colors: [brown]
  shades: {brown: "dc9c48"}
  scales: [1, .85]
  flesh: stone fff4d8
  shapes:
    - {lathe: [[0, 0], [.02, .006], [.032, .05], [.033, .27], [.032, .49], [.02, .534], [0, .54]], smooth: 1, sides: 14, stretch: [.8, 1, 1], turn: [0, 90, 0], at: [-.27, 0, .026], of: food main}
    - {ball: [.105, .026, .02], sides: 10, count: 5, turn: [0, 0, 22], at: [i*.09-.18, 0, .0355], of: food f8e8bc}

croissant:
  names: [pastry]
  behavior: croissant
  can: [grab, cook, slice]
  colors: [brown]
  shades: {brown: "dc9434"}
  scales: [1, 1.1]
  flesh: stone fcecc0
  shapes:
    - {ball: [.04, .072-i*.0135, .054-i*.01], sides: 12, count: 5, turn: [0, 0, i*-22], at: [.052*sin(i*22), .052*cos(i*22)-.03, 0], mirror: x, of: plastic main}
    - {ball: [.03, .0665-i*.0135, .05-i*.01], sides: 10, count: 4, turn: [0, 0, i*-22-11], at: [.052*sin(i*22+11), .052*cos(i*22+11)-.03, 0], mirror: x, of: matt f8d488}

cake:
  names: [gateau, birthday cake, dessert]
  behavior: chocolate_cake
  can: [grab, cook, slice]
  has_front: false
  colors: [brown, pink, white]
  shades: {brown: "5c3018", pink: "f8acc4"}
  flesh: stone f8d888
  shapes:
    - {cylinder: [.15, .003], sides: 28, of: steel e8e4dc}
    - {cylinder: [.115, .062], round: .006, sides: 28, at: [0, 0, .003], of: paint main, looks: {cooked: food c07c34}}
    - {ring: [.113, .005], sides: 28, count: 2, at: [0, 0, .007+i*.026], of: matt fff4dc}
    - {lathe: [[.014, 0], [.015, .005], [.007, .012], [0, .014]], sides: 7, count: 12, at: [.092*cos(i*30), .092*sin(i*30), .064], of: matt fff8e8}
    - {ball: [.016, .016, .015], sides: 6, count: 12, at: [.092*cos(i*30), .092*sin(i*30), .073], of: ceramic c01020}

muffin:
  names: [cupcake]
  behavior: muffin
  can: [grab, cook, slice]
  has_front: false
  colors: [yellow, brown]
  shades: {yellow: "e8b45c", brown: "7c4828"}
  flesh: stone f8e0a0
  shapes:
    - {lathe: [[0, 0], [.025, 0], [.034, .04], [0, .04]], sides: 18, of: card d8c8b0}
    - {box: [.003, .004, .041], count: 20, turn: [0, 12.5, i*18], at: [.025*cos(i*18), .025*sin(i*18), 0], of: card faf4e8}
    - {lathe: [[0, .038], [.04, .038], [.043, .05], [.026, .072], [0, .076]], smooth: 1, sides: 14, of: food main}
    - {ball: [.009, .008, .008], sides: 5, count: 14, at: [.04*sin(14+i*4.6)*cos(i*137), .04*sin(14+i*4.6)*sin(i*137), .039+.033*cos(14+i*4.6)], of: paint 34203c}

doughnut:
  names: [donut]
  behavior: donut
  can: [grab, cook, slice]
  has_front: false
  colors: [pink, brown, white]
  shades: {brown: "502814"}
  flesh: stone fcecc4
  shapes:
    - {ring: [.031, .017], at: [0, 0, .017], of: food e0a458}
    - {ring: [.031, .0152], at: [0, 0, .0215], of: plastic main}
    - {box: [.007, .002, .002], count: 30, turn: [0, 0, i*71], at: [(.031+(i%3-1)*.008)*cos(i*12), (.031+(i%3-1)*.008)*sin(i*12), .0365-(i%3-1)*(i%3-1)*.003], of: [matt white, matt yellow, matt 38a8e8, matt red]}

cookie:
  names: [biscuit, chocolate chip cookie]
  behavior: chocolate_chip_cookie
  can: [grab, cook, slice]
  has_front: false
  colors: [brown]
  shades: {brown: "e4b870"}
  scales: [1, .88, 1.1]
  flesh: stone f0d8a0
  shapes:
    - {lathe: [[0, 0], [.04, 0], [.042, .004], [.036, .009], [.02, .012], [0, .0125]], sides: 13, of: food main}
    - {ball: [.009+noise(i)*.003, .008, .006], sides: 5, count: 12, turn: [0, 0, i*53], at: [(.009+i*.0022)*cos(i*137), (.009+i*.0022)*sin(i*137), .009-i*i*.00002], of: paint 3c2010}

pretzel:
  behavior: pretzel
  can: [grab, cook]
  colors: [brown]
  shades: {brown: "a85820"}
  shapes:
    - {sweep: [[0, -.052, 0], [.04, -.05, 0], [.076, -.005, 0], [.058, .056, 0], [.016, .048, .002], [-.004, .005, .008], [-.042, -.046, .012]], smooth: 2, thick: .0095, at: [0, 0, .0095], mirror: x, of: plastic main}
    - {box: [.003, .003, .002], count: 9, at: [.064*sin(i*17+6)+noise(i)*.004, -.051*cos(i*17+6), .018], mirror: x, of: matt white}
