snack_box:
  noun: box
  names: [snack box, snack, packet, pack, biscuits, cookies, crackers]
  behavior: box_of_cookies
  can: [grab]
  colors: &bright [red, blue, green, yellow, purple, orange]
  sizes: [[.14, .05, .19]]
  fields:
    brand: &brands [Norvale, Pembry, Oakmere, Tilbrook, Marlino, Fennick, Brindle, Solvik]
    name: [Oat Rounds, Crispy Bakes, Tea Biscuits, Golden Thins, Snack Bites]
    ingredients: ["Ingredients: wheat flour, sugar, sunflower oil, oats, salt"]
    price: [""]
    weight: [""]
    date: [""]
  art:
    front:
      - &ground {draw: rect, ink: main}
      - {field: brand, box: [.1, .03, .9, .14], ink: contrast, caps_mm: [4, 10]}
      - {draw: plate, box: [.06, .18, .94, .52], ink: white}
      - {field: name, box: [.09, .19, .91, .51], caps_mm: [9, 19]}
      - {draw: biscuits, box: [.2, .63, .8, .88]}
      - {field: weight, box: [.04, .89, .5, .99], ink: contrast, caps_mm: [7, 8]}
      - {field: price, box: [.5, .89, .96, .99], ink: contrast, caps_mm: [7, 8]}
    back:
      - *ground
      - {draw: rect, box: [.04, .12, .96, .8], ink: white}
      - {field: ingredients, box: [.07, .14, .93, .78], caps_mm: [7, 10], align: left}
      - {draw: barcode, box: [.58, .85, .92, .96]}
      - {field: date, box: [.03, .81, .57, .99], ink: contrast, caps_mm: [7, 8]}
  shapes:
    - &carton {box: [w, d-.0008, h], round: .0015, of: card main}
    - {panel: [w-.003, h-.003], at: [0, -d/2, h/2], of: card front}
    - {panel: [w-.003, h-.003], facing: back, at: [0, d/2, h/2], of: card back}

tin:
  names: [can, tin can]
  behavior: canned_food
  can: [grab]
  colors: *bright
  sizes: [[.086, .086, .12]]
  fields: {brand: *brands, name: [Beans, Sweetcorn, Soup, Peaches, Peas], price: [""], weight: [""], date: [""]}
  art:
    label:
      - *ground
      - {field: brand, box: [.39, .03, .61, .2], ink: contrast, caps_mm: [4, 7]}
      - {draw: plate, box: [.345, .27, .655, .75], ink: white}
      - {field: name, box: [.36, .28, .64, .74], caps_mm: [7, 14]}
      - {draw: rect, box: [0, .9, 1, .92], ink: contrast}
      - {field: weight, box: [.345, .755, .5, .895], ink: contrast, caps_mm: [7, 8]}
      - {field: price, box: [.5, .755, .655, .895], ink: contrast, caps_mm: [7, 8]}
    back:
      - *ground
      - {field: date, box: [.37, .1, .63, .52], ink: contrast, caps_mm: [7, 9]}
      - {draw: rect, box: [0, .9, 1, .92], ink: contrast}
      - {draw: barcode, box: [.36, .55, .48, .78]}
  shapes:
    - lathe: [[0, 0], [w/2, 0], [w/2, .004], [w/2-.002, .005], [w/2-.002, h-.005], [w/2, h-.004], [w/2, h], [w/2-.003, h], [w/2-.004, h-.004], [0, h-.004]]
      of: steel
    - {wrap: [w/2-.001, h-.012], stretch: [1, .99, 1], at: [0, w*-.005, .006], of: paint label}
    - {wrap: [w/2-.001, h-.012], facing: back, stretch: [1, .99, 1], turn: [0, 0, 180], at: [0, w*.005, .006], of: paint back}
    - {ring: [w*.35, .001], at: [0, 0, h-.004], of: steel 9a9ea4}
    - {ring: [.01, .0016], sides: 10, at: [0, -w*.2, h-.003], of: steel 9a9ea4}

carton:
  names: [milk carton, juice carton]
  behavior: carton_of_milk
  can: [grab, pour]
  colors: [blue, green, red, orange]
  sizes: [[.084, .07, .21]]
  fields: {brand: *brands, name: [Milk], date: [Keep chilled], price: [""], weight: [""]}
  art:
    front:
      - *ground
      - {field: brand, box: [.08, .02, .92, .15], ink: contrast, caps_mm: [4, 8]}
      - {draw: rect, box: [0, .19, 1, .53], ink: white}
      - {field: name, box: [.04, .2, .96, .52], caps_mm: [7, 20]}
      - {draw: drop, box: [.34, .62, .66, .88], ink: contrast}
      - {field: weight, box: [.02, .89, .5, .99], ink: contrast, caps_mm: [7, 8]}
      - {field: price, box: [.5, .89, .98, .99], ink: contrast, caps_mm: [7, 8]}
    back:
      - *ground
      - {draw: plate, box: [.03, .14, .97, .6], ink: white}
      - {field: date, box: [.07, .15, .93, .59], caps_mm: [7, 12]}
      - {draw: barcode, box: [.25, .78, .75, .92]}
  shapes:
    - {box: [w, d-.0008, h-.04], of: card main}
    - {extrude: [[-d/2, 0], [d/2, 0], [0, .028]], thick: w, turn: [90, 0, 90], at: [-w/2, 0, h-.04], of: card main}
    - {box: [w, .003, .014], at: [0, 0, h-.014], of: card main}
    - {cylinder: [.013, .011], round: .002, turn: [38, 0, 0], at: [0, -d/4, h-.027], of: plastic white}
    - {panel: [w, h-.04], at: [0, -d/2, h/2-.02], of: card front}
    - {panel: [w, h-.04], facing: back, at: [0, d/2, h/2-.02], of: card back}

jar:
  behavior: hinged_jar
  can: [grab, pour]
  colors: *bright
  sizes: [[.088, .088, .14]]
  fields: {name: [Sugar, Flour, Rice, Salt, Oats], price: [""], weight: [""], date: [""]}
  art:
    label:
      - *ground
      - {draw: plate, box: [.33, .32, .67, .81], ink: white}
      - {field: name, box: [.363, .33, .637, .8], caps_mm: [7, 13]}
      - {field: date, box: [.375, .005, .625, .315], ink: contrast, caps_mm: [7, 8]}
      - {field: weight, box: [.35, .8, .5, 1], ink: contrast, caps_mm: [7, 8]}
      - {field: price, box: [.5, .8, .65, 1], ink: contrast, caps_mm: [7, 8]}
  shapes:
    - {lathe: [[0, 0], [w/2-.008, 0], [w/2-.001, .007], [w/2-.001, h*.7], [w/2-.004, h*.76], [w*.39, h*.81], [w*.39, h*.87]], of: glass d9e2dc}
    - {wrap: [w/2, h*.56], at: [0, 0, h*.11], of: paint label}
    - {cylinder: [w*.44, h*.14], round: .003, at: [0, 0, h*.86], of: plastic main}

bottle:
  names: [drink]
  behavior: water_bottle
  can: [grab, pour]
  colors: [green, blue, brown]
  sizes: [[.074, .074, .28], [.068, .068, .24]]
  fields: {name: [Water, Tonic, Cordial], price: [""], weight: [""], date: [""]}
  art:
    label:
      - {draw: rect, ink: f4eedc}
      - {draw: rect, box: [0, .06, 1, .14], ink: main}
      - {draw: rect, box: [0, .86, 1, .94], ink: main}
      - {field: name, box: [.36, .18, .64, .82], caps_mm: [7, 12]}
    back:
      - {draw: rect, ink: f4eedc}
      - {field: date, box: [.36, .04, .64, .56], caps_mm: [7, 8]}
      - {field: weight, box: [.36, .56, .64, .76], caps_mm: [7, 8]}
      - {field: price, box: [.36, .76, .64, .96], caps_mm: [7, 8]}
  shapes:
    - {lathe: [[0, 0], [w/2-.006, 0], [w/2-.001, .006], [w/2-.001, h*.56], [w*.44, h*.63], [w*.27, h*.72], [.015, h*.8], [.013, h-.02]], of: glass main}
    - {wrap: [w/2, h*.3], stretch: [1, .99, 1], at: [0, w*-.005, h*.17], of: card label}
    - {wrap: [w/2, h*.3], facing: back, stretch: [1, .99, 1], turn: [0, 0, 180], at: [0, w*.005, h*.17], of: card back}
    - {cylinder: [.016, .022], round: .002, at: [0, 0, h-.022], of: steel}

ready_meal:
  names: [meal, tray, dinner, food]
  behavior: lasagna
  can: [grab, cook]
  colors: *bright
  fields: {name: [Lasagne, Pasta Bake, Cottage Pie], directions: ["Oven: 20 minutes"], price: [""], weight: [""], date: [""]}
  art:
    sleeve:
      - *ground
      - {draw: plate, box: [.07, .1, .93, .46], ink: white}
      - {field: name, box: [.09, .11, .91, .45], caps_mm: [7, 15]}
      - {draw: plate, box: [.07, .54, .93, .9], ink: white}
      - {field: directions, box: [.09, .55, .91, .89], caps_mm: [7, 10]}
      - {field: weight, box: [.07, 0, .5, .1], ink: contrast, caps_mm: [7, 8]}
      - {field: price, box: [.5, 0, .93, .1], ink: contrast, caps_mm: [7, 8]}
      - {field: date, box: [.04, .9, .96, 1], ink: contrast, caps_mm: [7, 8]}
  shapes:
    - {lathe: [[0, 0], [.012, 0], [.021, .036], [.026, .037], [.026, .039], [.019, .039], [.017, .03]], span: [.098, .148], sides: 16, of: steel}
    - {lathe: [[.018, .03], [.008, .034], [0, .034]], span: [.098, .148], sides: 16, of: food f2dca0, looks: {cooked: food d8902c, burnt: food 2a1c14}}
    - {ball: [.024, .02, .007], sides: 8, count: 10, at: [i%5*.025-.05, i//5*.022-.072+noise(i)*.008, .031], of: food d2502e, looks: {cooked: food 9a3c18, burnt: food 0e0c0a}}
    - {box: [.151, .125, .0015], at: [0, .028, .039], of: card main}
    - {box: [.001, .125, .04], at: [.0755, .028, 0], mirror: x, of: card main}
    - {panel: [.151, .125], facing: top, at: [0, .028, .041], of: card sleeve}

apple:
  names: [fruit]
  behavior: apple
  can: [grab, slice]
  has_front: false
  colors: [red, green]
  shades: {green: "7cb82c"}
  scales: [1, .94, 1.06]
  flesh: matt f8f0c8
  shapes:
    - {lathe: [[0, .005], [.012, 0], [.02, 0], [.038, .022], [.043, .054], [.028, .076], [.01, .074], [0, .064]], smooth: 1, sides: 16, of: plastic main}
    - {sweep: [[0, 0, .064], [.001, 0, .078], [.005, 0, .089]], thick: .0016, sides: 5, of: matt 4e3420}
    - {ball: [.002, .015, .03], sides: 8, turn: [0, -65, 30], at: [.001, 0, .077], of: leaf}

bananas:
  names: [banana, fruit]
  behavior: banana
  can: [grab, slice]
  colors: [yellow]
  flesh: matt faf0c0
  shapes:
    - {sweep: &curve [[0, 0, 0], [.02, -.045, 0], [.085, -.07, 0], [.15, -.045, 0]], smooth: 2, thick: .015, sides: 6, count: 3, turn: [0, -i*3, i*19-12], at: [-.08, .03, .015+i*.003], of: paint main}
    - {lathe: [[.015, 0], [.011, .014], [.005, .025]], sides: 6, count: 3, turn: [0, 90, i*19+9], at: [.156*cos(i*19-28.7)-.08, .156*sin(i*19-28.7)+.03, .015+i*.0108], of: paint main}
    - {ball: [.011, .011, .011], sides: 6, count: 3, at: [.176*cos(i*19-23.7)-.08, .176*sin(i*19-23.7)+.03, .0095+i*.0108], of: matt 3c2c18}
    - {lathe: [[.018, 0], [.008, .018], [.008, .036], [0, .036]], sides: 6, turn: [-90, 0, 28], at: [-.08, .028, .018], of: paint 8c8c30}

bread:
  names: [loaf, loaf of bread]
  behavior: sourdough
  can: [grab, slice]
  colors: [brown]
  shades: {brown: "c4833c"}
  flesh: stone fff0cc
  shapes:
    - {lathe: [[0, 0], [.05, 0], [.05, 0], [.062, .025], [.048, .075], [0, .082]], smooth: 2, sides: 20, stretch: [2.1, 1, 1], of: food main}
    - {ball: [.022, .088, .04], sides: 10, count: 3, turn: [0, 0, 24], at: [i*.048-.048, 0, .045-(i-1)*(i-1)*.004], of: food f4deb0}

eggs:
  names: [egg box, egg carton]
  behavior: egg
  can: [grab]
  colors: [brown]
  shades: {brown: "dca46c"}
  fields: {price: [""], weight: [""], date: [""]}
  art:
    side:
      - {draw: rect, ink: b4b8a8}
      - {field: weight, box: [0, 0, .5, .5], caps_mm: [7, 8]}
      - {field: price, box: [.5, 0, 1, .5], caps_mm: [7, 8]}
      - {field: date, box: [0, .5, 1, 1], caps_mm: [7, 8]}
  shapes:
    - {lathe: [[0, 0], [.014, 0], [.021, .032], [.025, .034], [0, .034]], span: [.104, .054], sides: 12, of: card b4b8a8}
    - {panel: [.104, .03], turn: [12.34, 0, 0], at: [0, -.0448, .016], of: card side}
    - {lathe: [[0, 0], [.016, .006], [.022, .022], [.018, .043], [.009, .055], [0, .058]], sides: 12, count: 6, at: [i%3*.048-.048, i//3*.048-.024, .012], of: paint main}

cheese:
  names: [wedge of cheese]
  behavior: swiss_cheese
  can: [grab, slice]
  colors: [yellow]
  shades: {yellow: "f6cc4c"}
  flesh: matt fce898
  shapes:
    - {extrude: [[-.07, -.04], [.07, -.04], [.066, 0], [.05, .04]], thick: .06, of: paint main}
    - {cylinder: [.005+noise(i)*.005, .001], count: 5, turn: [90, 0, 0], at: [i*.025-.048, -.0395, .017+i%2*.025], of: paint dark}
    - {cylinder: [.007, .001], count: 3, at: [i*.03-.015, i*i*.008-.026, .0595], of: paint dark}

tomatoes:
  names: [tomato]
  behavior: beefsteak_tomato
  can: [grab, slice]
  has_front: false
  colors: [red]
  flesh: food f87858
  shapes:
    - {ball: [.064, .064, .053], count: 3, at: [.037*cos(i*120), .037*sin(i*120), 0], of: ceramic main}
    - {box: [.032, .004, .002], count: 9, turn: [0, 0, i//3*60+i*7], at: [.037*cos(i*120), .037*sin(i*120), .051], of: leaf}
    - {cylinder: [.002, .01], sides: 5, count: 3, at: [.037*cos(i*120), .037*sin(i*120), .052], of: leaf}

carrots:
  names: [carrot]
  behavior: carrot
  can: [grab, slice]
  colors: [orange]
  flesh: matt fca850
  shapes:
    - {lathe: [[0, 0], [.013, .002], [.016, .014], [.011, .1], [0, .17]], sides: 8, count: 3, turn: [0, 90, i*7-7], at: [-.05, i*.03-.03, .016], of: food main}
    - {ball: [.004, .012, .075], sides: 6, count: 9, turn: [0, -78, i//3*16-16], at: [-.048, i%3*.03-.03, .016], of: leaf 58a04c}

steak:
  names: [meat, beef]
  behavior: steak
  can: [grab, cook, slice]
  has_front: false
  colors: [red]
  shades: {red: "c4404a"}
  flesh: food e88884
  shapes:
    - {extrude: &steak [[-.07, -.012], [-.04, -.04], [.01, -.028], [.055, -.046], [.075, 0], [.045, .044], [-.04, .04], [-.07, .018]], smooth: 2, thick: .024, stretch: [.95, .9, 1], at: [0, -.002, 0], of: food main, looks: {cooked: food 7c4626}}
    - {extrude: *steak, smooth: 2, thick: .022, of: food f4e2d0, looks: {cooked: food d09c54}}
    - {box: [.006, .05, .001], count: 5, turn: [0, 0, -25], at: [i*.022-.042, .002, .0235], of: food d4686c, looks: {cooked: matt 38200f}}

egg:
  behavior: egg
  can: [grab, cook, fragile]
  has_front: false
  colors: [brown]
  shades: {brown: "dca46c"}
  flesh: ceramic fcb814
  shapes:
    - {lathe: [[0, 0], [.006, .0007], [.012, .003], [.0175, .008], [.0213, .015], [.02275, .023], [.0217, .032], [.0185, .041], [.0138, .049], [.009, .0545], [.0045, .0572], [0, .058]], sides: 24, stretch: [1.0255, 1, 1], turn: [0, 90, 0], at: [-.029, 0, .02338], of: plastic main, looks: {cooked: paint f8f4e8}}
    - {lathe: [[.0125, .0425], [.009, .045], [.005, .0464], [0, .04681]], sides: 16, at: [-.006, 0, 0], of: plastic main, looks: {cooked: paint fcc028}}

potato:
  names: [spud, vegetable]
  behavior: potato
  can: [grab, cook, slice]
  has_front: false
  colors: [brown]
  shades: {brown: "d8b878"}
  scales: [1, .92, 1.08]
  flesh: matt fcf0b8
  shapes:
    - {lathe: [[0, 0], [.022, .002], [.033, .03], [.03, .055], [.027, .085], [0, .096]], smooth: 2, sides: 14, stretch: [.85, 1, 1], turn: [0, 90, 0], at: [-.048, 0, .0265], of: food main, looks: {cooked: food a86428}}
    - {ball: [.005, .004, .003], sides: 6, count: 5, at: [i*.011-.028, (i%3-1)*.011, .0505-(i%3-1)*(i%3-1)*.0018], of: matt 8a6638}

pizza:
  names: [frozen pizza]
  behavior: pizza
  can: [grab, cook, slice]
  has_front: false
  colors: [yellow]
  flesh: matt f4e4b8
  shapes:
    - {lathe: [[0, 0], [.084, 0], [.09, .007], [.086, .016], [.078, .016], [.074, .01], [0, .01]], of: food f0e0b8, looks: {cooked: food c88238}}
    - {cylinder: [.076, .002], at: [0, 0, .0095], of: food cc4430, looks: {cooked: food a82c18}}
    - {ball: [.058, .046, .006], sides: 10, count: 9, turn: [0, 0, i*137], at: [(.012+i*.0045)*cos(i*137), (.012+i*.0045)*sin(i*137), .0085], of: food fbf2d0, looks: {cooked: food f2bc48}}
    - {cylinder: [.012, .003], count: 7, at: [(i+5)//6*.046*cos(i*60), (i+5)//6*.046*sin(i*60), .013], of: food d86060, looks: {cooked: food 982818}}
