onion:
  names: [vegetable]
  behavior: vidalia_onion
  can: [grab, cook, slice]
  has_front: false
  colors: [brown, purple]
  shades: {brown: "d88c3c", purple: "8c2c54"}
  scales: [1, .92, 1.08]
  flesh: matt faf4e0
  shapes:
    - {lathe: &onion [[0, 0], [.02, .001], [.042, .02], [.04, .05], [.014, .068], [.005, .076], [.003, .088], [0, .088]], smooth: 1, sides: 14, of: plastic main}
    - {lathe: *onion, smooth: 1, sides: 14, stretch: [.988, .988, 1], turn: [0, 0, 12.86], of: food shaded}
    - {lathe: [[0, 0], [.003, .006], [0, .02]], sides: 4, count: 3, turn: [0, 22, i*120], at: [0, 0, .08], of: matt c8a870}

garlic:
  names: [garlic bulb, head of garlic]
  behavior: garlic
  can: [grab, cook, slice]
  has_front: false
  colors: [white]
  shades: {white: "f6f0e4"}
  scales: [1, 1.08]
  flesh: matt faf0c4
  shapes:
    - {lathe: &clove [[0, 0], [.01, .002], [.016, .016], [.009, .034], [0, .048]], smooth: 1, sides: 8, count: 8, turn: [0, -19, i*45], at: [.021*cos(i*45), .021*sin(i*45), .001], of: [paint main, paint main, paint ecdce0]}
    - {lathe: [[.02, .026], [.007, .042], [.004, .052], [.0045, .066], [0, .065]], sides: 8, of: matt e8dcc4}
    - {lathe: *clove, smooth: 1, sides: 8, stretch: [.65, .55, .75], turn: [0, 90, -25], at: [.012, -.036, .0095], of: paint f0dcc8}

bell_pepper:
  names: [pepper, sweet pepper, capsicum, vegetable]
  behavior: bell_pepper
  can: [grab, cook, slice]
  has_front: false
  colors: [red, yellow, green]
  shades: {green: "2c8424", yellow: "fcc810"}
  flesh: food f4b078
  shapes:
    - {lathe: [[0, 0], [.013, .001], [.022, .03], [.028, .075], [.018, .096], [0, .097]], smooth: 2, sides: 12, count: 4, turn: [0, 4, i*90+30], at: [.017*cos(i*90+30), .017*sin(i*90+30), 0], of: ceramic main}
    - {cylinder: [.014, .008], round: .003, sides: 6, at: [0, 0, .087], of: leaf 3c7020}
    - {sweep: [[0, 0, .09], [0, 0, .112], [.014, 0, .122]], smooth: 1, thick: .005, sides: 6, of: leaf 4c8428}

chilli:
  names: [chili, chilli pepper, hot pepper]
  behavior: chili
  can: [grab, cook, slice]
  colors: [red, green]
  flesh: matt f8d098
  shapes:
    - {lathe: [[0, 0], [.0105-i*.0014, .001], [.0105-i*.0014, .004], [.009-i*.0014, .024], [0, .026+i//6*.008]], sides: 8, count: 7, turn: [0, 90, i*9-24], at: [.115*sin(i*9-28.5)+.004, .092-.115*cos(i*9-28.5)+.01, .0105], of: ceramic main}
    - {ball: [.014, .022, .022], sides: 8, turn: [0, 0, -24], at: [-.051, .001, 0], of: leaf}
    - {sweep: [[-.052, .001, .011], [-.07, .008, .011], [-.074, .022, .011]], smooth: 1, thick: .0024, sides: 5, of: leaf}

cucumber:
  names: [vegetable]
  behavior: cucumber
  can: [grab, slice]
  colors: [green]
  shades: {green: "2c6828"}
  scales: [1, .88]
  flesh: food dcf4b8
  shapes:
    - {lathe: &cucumber [[0, 0], [.014, .003], [.023, .03], [.022, .13], [.023, .22], [.012, .257], [0, .26]], smooth: 1, sides: 8, turn: [90, 0, 90], at: [-.13, 0, .022], of: plastic main}
    - {lathe: *cucumber, smooth: 1, sides: 8, stretch: [.95, .95, 1], turn: [90, 22.5, 90], at: [-.13, 0, .022], of: food 68a444}
    - {ball: [.004, .004, .004], sides: 4, count: 24, at: [i*.008-.096, .0215*cos(i*111%180), .02+.0215*sin(i*111%180)], of: paint 88b45c}
    - {sweep: [[.128, 0, .022], [.138, 0, .024]], thick: .003, sides: 5, of: matt 98a458}

broccoli:
  names: [vegetable]
  behavior: broccoli
  can: [grab, cook, slice]
  has_front: false
  colors: [green]
  shades: {green: "34782c"}
  flesh: matt d0e8a0
  shapes:
    - {lathe: [[0, 0], [.019, 0], [.016, .03], [.02, .07], [0, .09]], sides: 10, turn: [0, -72, 0], at: [.075, 0, .018], of: paint a4cc6c, looks: &stalk {cooked: plastic 8ca844}}
    - {cylinder: [.008, .055], sides: 6, count: 5, turn: [30*cos(i*72), 30*sin(i*72)-72, 0], at: [.03, 0, .033], of: paint a4cc6c, looks: *stalk}
    - {ball: [.048, .046, .044], sides: 8, count: 8, at: [-.028+(i+6)//7*.006*(sin(i*51.4)*2+1)-(7-i)//7*.018, (i+6)//7*.036*cos(i*51.4), .032+(i+6)//7*.033*sin(i*51.4)], of: food dark, looks: {cooked: food 385818}}
    - {ball: [.02, .02, .018], sides: 6, count: 52, at: [-.066+i*i*.000019+(.016+i*.0009-i*i*.000003)*sin(i*137.5)*.25, (.012+i*.0017-i*i*.000017)*cos(i*137.5), .047+(.011+i*.0014-i*i*.000014)*sin(i*137.5)], of: [food main, food 448c34], looks: {cooked: food 48701c}}

mushrooms:
  names: [mushroom]
  behavior: mushroom
  can: [grab, cook, slice]
  has_front: false
  colors: [brown, white]
  shades: {brown: "b08458", white: "f4ecdc"}
  flesh: matt f0e4d0
  shapes:
    - {lathe: &cap [[.021, .028], [.026, .03], [.025, .039], [.016, .049], [0, .053]], smooth: 1, sides: 14, count: 2, stretch: [1-i*.15, 1-i*.15, 1-i*.15], at: [i*.056-.028, .024, 0], of: paint main}
    - {lathe: &gills [[.008, .031], [.021, .028]], sides: 14, count: 2, stretch: [1-i*.15, 1-i*.15, 1-i*.15], at: [i*.056-.028, .024, 0], of: matt 5c4030}
    - {lathe: &stem [[0, 0], [.011, 0], [.011, .005], [.0085, .033]], sides: 10, count: 2, at: [i*.056-.028, .024, 0], of: matt f8f0e0}
    - {lathe: *cap, smooth: 1, sides: 14, turn: [0, -68, -30], at: [.024, -.04, .012], of: paint main}
    - {lathe: *gills, sides: 14, turn: [0, -68, -30], at: [.024, -.04, .012], of: matt 5c4030}
    - {lathe: *stem, sides: 10, turn: [0, -68, -30], at: [.024, -.04, .012], of: matt f8f0e0}

corn_on_the_cob:
  noun: corn
  names: [corn on the cob, corn cob, sweetcorn, vegetable]
  behavior: sweet_corn
  can: [grab, cook, slice]
  colors: [yellow]
  shades: {yellow: "fcd434"}
  flesh: food f8f0c8
  shapes:
    - {lathe: [[0, 0], [.022, .002], [.022, .08], [.011, .17], [0, .182]], sides: 12, turn: [0, 90, 0], at: [-.07, 0, .026], of: paint c89018}
    - {lathe: [[0, 0], [.0235-i*i*i*.0000017, .0004], [.026-i*i*i*.0000019, .0045], [.0235-i*i*i*.0000019, .0086], [0, .009]], sides: 12, count: 19, turn: [90, 0, 90], at: [i*.009-.066, 0, .026], of: plastic main, looks: {cooked: plastic e8a820}}
    - {sweep: [[-.06, 0, .025], [.02, 0, .0238], [.06, 0, .02], [.1, 0, .014]], thick: .0009, sides: 4, count: 12, turn: [i*30+15, 0, 0], at: [0, 0, .026], of: paint c08814}
    - {lathe: [[0, 0], [.018, .03], [.02, .07], [0, .15]], smooth: 1, sides: 6, stretch: [.5, .6, 1], count: 2, turn: [0, 90, i*44-22], at: [-.085, i*.02-.01, .012], of: leaf 88b848}
    - {lathe: [[0, 0], [.008, 0], [.009, .018], [.025, .036], [.027, .05], [0, .05]], sides: 10, turn: [0, 90, 0], at: [-.112, 0, .027], of: leaf 9cc458}

lettuce:
  names: [head of lettuce, salad, vegetable]
  behavior: lettuce
  can: [grab, slice]
  has_front: false
  colors: [green]
  shades: {green: "7cc03c"}
  flesh: food e4f4b0
  shapes:
    - {ball: [.09, .09, .1], at: [0, 0, .005], of: food c8e878}
    - {ball: [.026, .085-i*.002, .1], sides: 8, count: 12, turn: [0, 52-i*4.6, i*137.5], at: [(.01+i*.0022)*cos(i*137.5), (.01+i*.0022)*sin(i*137.5), .002+i*.0008], of: [food main, food 98d450]}
    - {ball: [.012, .036, .04], sides: 6, count: 48, turn: [(i%4-1.5)*-26, 72-i//4*4.6, i//4*137.5], at: [(.01+i//4*.0022+.066*sin(52-i//4*4.6))*cos(i//4*137.5+(i%4-1.5)*15), (.01+i//4*.0022+.066*sin(52-i//4*4.6))*sin(i//4*137.5+(i%4-1.5)*15), .002+i//4*.0008+.068*cos(52-i//4*4.6)], of: [paint main, paint 98d450]}

aubergine:
  names: [eggplant, vegetable]
  behavior: eggplant
  can: [grab, cook, slice]
  colors: [purple]
  shades: {purple: "44184c"}
  scales: [1, .9]
  flesh: matt f4ecc4
  shapes:
    - {lathe: [[0, 0], [.028, .002], [.045, .04], [.038, .09], [.025, .14], [.02, .175], [0, .182]], smooth: 2, sides: 16, turn: [0, -90, 0], at: [.105, 0, .0425], of: ceramic main}
    - {lathe: [[0, 0], [.011, .024], [0, .046]], sides: 4, stretch: [1, .4, 1], count: 6, turn: [-72, i*60, -90], at: [-.082, 0, .0425], of: leaf 5c8c38}
    - {lathe: [[.0245, 0], [.021, .016], [.009, .028], [0, .03]], sides: 10, turn: [0, -90, 0], at: [-.052, 0, .0425], of: leaf 5c8c38}
    - {sweep: [[-.078, 0, .0425], [-.096, 0, .044], [-.108, 0, .054]], thick: .0055, sides: 6, of: leaf 5c8c38}

pumpkin:
  names: [squash, vegetable]
  behavior: pumpkin
  can: [grab, cook, slice]
  has_front: false
  colors: [orange]
  scales: [1, .8]
  flesh: food fcb848
  shapes:
    - {ball: [.14, .1, .17], sides: 12, count: 10, turn: [0, 0, i*36], at: [.052*cos(i*36), .052*sin(i*36), 0], of: paint main}
    - {lathe: [[.026, .145], [.013, .17], [.009, .205], [0, .205]], sides: 6, turn: [0, 3, 0], at: [-.008, 0, 0], of: food 6c7038}
