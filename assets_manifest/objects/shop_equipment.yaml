cash_register:
  noun: till
  names: [cash register, register]
  behavior: cash_register
  can: [switch]
  device: screen
  control: [.13, -.09, .15]
  colors: [grey, black, white]
  art:
    unlit: [{draw: rect, ink: "101612"}, {words: "0.00", box: [.4, .1, .96, .9], ink: 2c4c38}]
    idle: [{draw: rect, ink: "101612"}, {words: "0.00", box: [.4, .1, .96, .9], ink: 6cf09a}]
    total: [{draw: rect, ink: "101612"}, {reading: screen, box: [.03, 0, .97, 1], ink: 6cf09a, caps_mm: [9, 34], lines: 3}]
  shapes:
    - {box: [.38, .38, .012], at: [0, .01, 0], of: paint 2b2c30, solid: true}
    - {box: [.012, .38, .08], at: [.184, .01, .012], mirror: x, of: paint 2b2c30, solid: true}
    - {box: [.356, .012, .08], at: [0, .194, .012], of: paint 2b2c30, solid: true}
    - {box: [.38, .38, .012], at: [0, .01, .092], of: paint 2b2c30, solid: true}
    - {box: [.34, .34, .09], at: [0, .02, .104], solid: true}
    - {extrude: [[-.15, 0], [.19, 0], [.19, .1], [.06, .1], [-.15, .025]], thick: .34, turn: [90, 0, 90], at: [-.17, 0, .104], of: plastic main}
    - {box: [.028, .026, .008], count: 20, turn: [19.6, 0, 0], at: [i%5*.036-.07, i//5*.035-.115, .1415+i//5*.0125], of: plastic f0eee8}
    - {box: [.042, .026, .008], count: 4, turn: [19.6, 0, 0], at: [.13, i*.035-.115, .1415+i*.0125], of: [plastic green, plastic red, plastic yellow, plastic blue]}
    - {box: [.08, .012, .002], at: [-.11, .09, .204], of: iron}
    - {box: [.06, .002, .075], turn: [-18, 0, 0], at: [-.11, .09, .204], of: matt white}
    - {box: [.04, .03, .05], at: [.05, .15, .204], of: iron}
    - {box: [.21, .04, .08], round: .006, at: [.05, .15, .25], of: plastic main, solid: true}
    - &display {panel: [.19, .06], at: [.05, .1295, .29], of: plastic unlit, looks: {running: screen idle, showing: screen total}}
    - {<<: *display, facing: back, at: [.05, .1705, .29]}
  parts:
    - name: drawer
      names: [cash drawer, till drawer]
      color: black
      can: [open, contain]
      surface: {at: [0, -.08, .024], size: [.32, .17], headroom: .066, relation: inside}
      joint:
        kind: slide
        origin: [0, -.2, .055]
        axis: [0, -1, 0]
        travel: .26
        handle: [0, -.2, .055]
        shapes:
          - {box: [.376, .012, .084], round: .003, at: [0, -.187, .01], of: paint 44474d, solid: true}
          - {cylinder: [.012, .007], turn: [90, 0, 0], at: [0, -.193, .055], of: steel}
          - {box: [.35, .3, .01], at: [0, -.031, .014], of: matt 55585e, solid: true}
          - {box: [.006, .3, .04], at: [.172, -.031, .024], mirror: x, of: matt 55585e, solid: true}
          - {box: [.07, .1, .008], count: 4, at: [i*.082-.123, .065, .024], of: [card 8fbf94, card e0a090, card 90b0d8, card e4c078]}

card_reader:
  names: [card machine, payment terminal]
  behavior: null
  can: [grab, switch, type]
  device: screen
  control: [.023, -.05, .024]
  colors: [black, grey, blue]
  art:
    idle: [{draw: rect, ink: bcdcf8}, {words: "Insert\ncard", box: [.05, .05, .95, .95]}]
    amount: [{reading: screen, box: [.03, 0, .97, 1], caps_mm: [7, 14], lines: 4}]
  shapes:
    - {box: [.08, .15, .022], round: .008, at: [0, .01, 0], of: plastic main}
    - {box: [.08, .04, .042], round: .014, at: [0, .082, 0], of: plastic main}
    - {box: [.055, .001, .025], turn: [-25, 0, 0], at: [0, .085, .04], of: matt white}
    - {panel: [.066, .044], facing: top, at: [0, .037, .0224], of: glass 8ca4b4, looks: {running: screen idle, showing: screen amount}}
    - {box: [.018, .009, .003], count: 12, at: [i%3*.023-.023, .004-i//3*.0125, .022], of: plastic d4d6da}
    - {box: [.018, .011, .003], at: [-.023, -.049, .022], of: plastic red}
    - {box: [.018, .011, .003], at: [0, -.049, .022], of: plastic yellow}
    - {box: [.018, .011, .003], at: [.023, -.049, .022], of: plastic green}
    - {box: [.054, .05, .001], at: [0, -.083, .008], of: plastic 2c6cd8}
    - {box: [.003, .038, .0004], at: [-.006, -.085, .009], of: matt white}
    - {cylinder: [.006, .0004], at: [.016, -.097, .009], of: brass}

shopping_trolley:
  noun: trolley
  names: [shopping trolley, shopping cart, cart]
  behavior: shopping_cart
  can: [push, contain]
  colors: [red, blue, green]
  surface: {at: [0, -.04, .52], size: [.44, .66], headroom: .6, relation: inside}
  shapes:
    - {box: [.5, .76, .52], at: [0, -.04, 0], solid: true}
    - {box: [.02, .76, .36], at: [.25, -.04, .52], mirror: x, solid: true}
    - {box: [.5, .02, .36], count: 2, at: [0, i*.74-.41, .52], solid: true}
    - {sweep: [[-.26, 0, .88], [-.235, 0, .517], [.235, 0, .517], [.26, 0, .88]], thick: .003, sides: 4, count: 15, at: [0, i*.052-.404, 0], of: steel 9a9ea6}
    - {sweep: [[0, -.43, .88], [0, -.405, .517], [0, .325, .517], [0, .35, .88]], thick: .003, sides: 4, count: 9, at: [i*.052-.208, 0, 0], of: steel 9a9ea6}
    - {sweep: [[0, -.39, 0], [.26, -.39, 0], [.26, .39, 0], [-.26, .39, 0], [-.26, -.39, 0], [0, -.39, 0]], thick: .005+i//3*.004, sides: 5, count: 4, stretch: [.91+i*.03, .94+i*.02, 1], at: [0, -.04, .52+i*.12], of: steel}
    - {sweep: [[.19, -.4, .14], [.24, .36, .14], [.24, .3, .5], [.26, .36, .88], [.26, .45, 1]], thick: .012, sides: 6, mirror: x, of: steel}
    - {sweep: [[-.19, 0, .14], [.19, 0, .14]], thick: .01, sides: 6, count: 3, stretch: [1+i*.11, 1, 1], at: [0, i*.34-.39, 0], of: steel}
    - {sweep: [[-.28, .45, 1], [.28, .45, 1]], thick: .018, of: plastic main}
    - {box: [.3, .008, .14], at: [0, .335, .72], of: plastic main}
    - {box: [.04, .04, .05], round: .01, at: [.255, -.425, .85], mirror: x, of: plastic main}
    - {cylinder: [.055, .028], sides: 14, count: 2, turn: [0, 90, 0], at: [.176+i*.05, i*.73-.38, .055], mirror: x, of: iron}
    - {box: [.04, .03, .09], count: 2, at: [.19+i*.05, i*.73-.38, .05], mirror: x, of: steel}

espresso_machine:
  names: [coffee machine]
  behavior: espresso_machine
  can: [switch, plug]
  control: [0, -.175, .345]
  colors: [red, black, white]
  art:
    gauge: [{draw: rect, ink: white}, {draw: hands, words: "2:10", ink: red}]
  shapes:
    - {box: [.62, .46, .07], round: .008, of: steel, solid: true}
    - {box: [.62, .39, .398], at: [0, .03, .07], solid: true}
    - {box: [.54, .008, .002], count: 8, at: [0, i*.022-.205, .07], of: iron}
    - {box: [.6, .24, .24], at: [0, .1, .07], of: steel a4a8b0}
    - {box: [.62, .39, .12], round: .025, at: [0, .03, .29], of: ceramic main}
    - {box: [.56, .006, .075], round: .002, at: [0, -.166, .312], of: steel}
    - {ring: [.024, .005], sides: 14, turn: [90, 0, 0], at: [.06, -.17, .35], mirror: x, of: iron}
    - {panel: [.038, .038], count: 2, at: [i*.12-.06, -.1705, .35], of: plastic gauge}
    - {cylinder: [.013, .008], turn: [90, 0, 0], at: [0, -.168, .345], of: plastic 55585e, looks: {running: glow 50f070}}
    - {box: [.018, .006, .016], count: 3, at: [.125+i*.026, -.17, .34], mirror: x, of: iron}
    - {cylinder: [.022, .025], round: .005, turn: [90, 0, 0], at: [.245, -.168, .35], mirror: x, of: iron}
    - {lathe: [[0, .185], [.008, .185], [.008, .205], [.036, .215], [.036, .245], [.046, .25], [.046, .29]], sides: 14, at: [.13, -.11, 0], mirror: x, of: steel}
    - {sweep: [[.135, -.14, .232], [.17, -.26, .222]], thick: .013, mirror: x, of: iron}
    - {sweep: [[.26, -.13, .29], [.28, -.16, .24], [.295, -.2, .12]], thick: .005, sides: 6, mirror: x, of: steel}
    - {lathe: &cup [[0, 0], [.02, 0], [.036, .03], [.038, .06], [.034, .06], [.032, .045]], sides: 12, at: [.13, -.11, .072], mirror: x, of: ceramic white}
    - {cylinder: [.033, .002], sides: 12, at: [.13, -.11, .118], mirror: x, of: ceramic 5c3418}
    - {lathe: [[.038, 0], [.036, .03], [.02, .058], [0, .058]], sides: 12, count: 5, at: [i*.1-.2, i%2*.1-.03, .41], of: ceramic white}
    - {ring: [.014, .004], sides: 8, turn: [90, 0, 0], at: [.175, -.11, .108], mirror: x, of: ceramic white}

cake_stand:
  names: [tiered stand, cakes]
  behavior: cake_stand
  can: [grab, fragile]
  has_front: false
  colors: [white, pink, blue]
  palette: muted
  shapes:
    - {lathe: &plate [[0, 0], [.06, 0], [.12, .008], [.145, .02], [.12, .013], [0, .012]], of: ceramic main}
    - {lathe: *plate, count: 2, stretch: [.8-i*.2, .8-i*.2, 1], at: [0, 0, .115+i*.11], of: ceramic main}
    - {cylinder: [.004, .31], sides: 8, at: [0, 0, .01], of: brass}
    - {ring: [.02, .0035], sides: 12, turn: [90, 0, 0], at: [0, 0, .338], of: brass}
    - {lathe: [[.019, 0], [.027, .03]], sides: 8, count: 8, at: &cakes [(.09-i//5*.025)*cos(i*(72+i//5*48)), (.09-i//5*.025)*sin(i*(72+i//5*48)), .012+i//5*.115], of: food a86c34}
    - {lathe: [[.027, .03], [.03, .036], [.02, .044], [.019, .051], [.008, .058], [0, .066]], sides: 8, count: 8, at: *cakes, of: [paint f8b4cc, paint fcf0d4, paint 6c4024]}
    - {cylinder: [.02, .018], round: .006, sides: 10, count: 3, at: [.045*cos(i*120), .045*sin(i*120), .237], of: [paint f08cb0, paint a8dc9c, paint f8dc74]}

vending_machine:
  names: [snack machine]
  behavior: vending_machine
  colors: [red, blue, black]
  fields: {notice: [Exact change, Cards only]}
  art:
    header: [{draw: rect, ink: main}, {words: SNACKS & DRINKS, box: [.04, .05, .96, .95], ink: contrast, caps_mm: [20, 80]}]
    flap: [{draw: rect, ink: "1b1b1f"}, {words: PUSH, box: [.2, .2, .8, .8], ink: grey, caps_mm: [20, 50]}]
    display: [{draw: rect, ink: "101612"}, {field: notice, box: [.04, .04, .96, .96], ink: 6cf09a, caps_mm: [8, 22]}]
  shapes:
    - {box: [.9, .68, 1.83], round: .01, at: [0, .05, 0], of: plastic main}
    - {box: [.9, .1, .48], at: [0, -.34, 0], of: plastic main}
    - {box: [.9, .1, .19], at: [0, -.34, 1.64], of: plastic main}
    - {box: [.04, .1, 1.16], at: [-.43, -.34, .48], of: plastic main}
    - {box: [.23, .1, 1.16], at: [.335, -.34, .48], of: plastic 2b2c30}
    - {panel: [.63, 1.16], at: [-.095, -.291, 1.06], of: screen 3c4654}
    - {panel: [.86, .15], at: [0, -.391, 1.735], of: screen header}
    - {panel: [.56, .17], at: [-.095, -.391, .28], of: plastic flap}
    - {box: [.63, .09, .022], count: 5, at: [-.095, -.336, .48+i*.23], of: steel}
    - {box: [.082, .03, .13], count: 18, at: [i%6*.102-.35, -.335, .965+i//6*.23], of: [screen red, screen yellow, screen blue, screen green, screen orange, screen purple]}
    - {panel: [.055, .04], count: 18, at: [i%6*.102-.35, -.351, 1.04+i//6*.23], of: screen fcf0d4}
    - {ring: [.034, .003], sides: 6, count: 6, turn: [90, 0, 0], at: [i*.102-.35, -.365, 1.225], of: steel}
    - {lathe: [[.03, 0], [.03, .11], [.012, .16], [.012, .18], [0, .18]], sides: 8, count: 12, at: [i%6*.102-.35, -.335, .502+i//6*.23], of: [screen 7c3c18, screen f08c1c, screen 9cd0ec, screen 3c9c48]}
    - {panel: [.18, .09], at: [.335, -.391, 1.45], of: screen display}
    - {box: [.034, .008, .03], count: 12, at: [.29+i%3*.045, -.392, 1.17+i//3*.042], of: steel}
    - {box: [.1, .008, .09], count: 2, at: [.335, -.392, 1.01-i*.4], of: steel}
    - {box: [.008+i*.06, .002, .05], count: 2, at: [.335, -.396, 1.03-i*.4], of: iron}

produce_crate:
  noun: crate
  names: [produce crate, fruit crate, crate of fruit]
  behavior: null
  colors: [orange, red, green, yellow]
  shades: {green: "8cc03c", red: "c8281c"}
  fields: {label: [Fresh today, Locally grown]}
  art:
    card: [{draw: rect, ink: 24282a}, {field: label, box: [.04, .04, .96, .96], ink: white, caps_mm: [8, 24], lines: 3}]
  shapes:
    - {box: [.48, .32, .11], at: [0, 0, .005], of: matt 4a3824}
    - {box: [.5, .008, .046], count: 3, at: [0, .166, i*.06], mirror: y, of: wood e0c08c}
    - {box: [.008, .324, .046], count: 3, at: [.246, 0, i*.06], mirror: x, of: wood e0c08c}
    - {box: [.028, .028, .18], at: [.228, .148, 0], mirror: xy, of: wood c8a470}
    - {ball: [.08, .08, .076], sides: 8, count: 24, at: [i%6*.076-.19+noise(i)*.008, i//6*.076-.114, .1+i//6*.008+noise(i+40)*.02], of: [plastic main, plastic shaded]}
    - {box: [.005, .005, .006], count: 24, at: [i%6*.076-.19+noise(i)*.008, i//6*.076-.114, .174+i//6*.008+noise(i+40)*.02], of: matt 3c4c20}
    - {panel: [.2, .075], at: [0, -.1706, .085], of: card card}

shelf_stock:
  noun: stock
  names: [groceries, goods, products]
  behavior: null
  color: ""
  colors: [red]
  sizes: [[1.1, .24, .26]]
  options: {seed: [0, 10, 20, 30, 40, 50, 60]}
  art:
    cereal: [{draw: rect, ink: f8c81c}, {words: OATLINGS, box: [.05, .06, .95, .3], ink: c01414}, {draw: burst, box: [.1, .36, .9, .92], ink: orange}, {draw: oval, box: [.22, .52, .78, .8], ink: white}]
    biscuit: [{draw: rect, ink: 1f4fa8}, {words: Crumbly, box: [.05, .06, .95, .34], ink: white}, {draw: biscuits, box: [.1, .48, .9, .82]}]
    tea: [{draw: rect, ink: 26803c}, {words: TEA, box: [.1, .04, .9, .36], ink: white}, {draw: landscape, box: [.12, .42, .88, .9]}]
    rice: [{draw: rect, ink: c8302c}, {draw: oval, box: [.06, .25, .94, .75], ink: white}, {words: RICE, box: [.16, .35, .84, .65]}]
  # Four runs of like goods, whose order follows the seed.
  shapes:
    - {box: [w, d, .002], of: card d8d4c8}
    - {box: [w/8-.012, d, h], count: 2, at: [((seed/10%4*2+i+.5)/8-.5)*w, 0, 0], of: card f8c81c}
    - {panel: [w/8-.012, h], count: 2, at: [((seed/10%4*2+i+.5)/8-.5)*w, -.0005-d/2, h/2], of: card cereal}
    - {box: [w/8-.008, d-.02, h*.68], count: 2, at: [(((seed/10+2)%4*2+i+.5)/8-.5)*w, 0, 0], of: card e8e4d8}
    - {panel: [w/8-.008, h*.68], count: 2, at: [(((seed/10+2)%4*2+i+.5)/8-.5)*w, .0095-d/2, h*.34], of: [card biscuit, card tea, card rice]}
    - {cylinder: [w/27, h*.4], sides: 8, count: 12, at: &tins [(((seed/10+1)%4*3+i%3+.5)/12-.5)*w, (i//6-.5)*d*.55, i//3%2*h*.405], of: steel}
    - {lathe: [[w/26.5, h*.04], [w/26.5, h*.36]], sides: 8, count: 12, at: *tins, of: [card d03c24, card 2c9c9c]}
    - {lathe: [[w/26, h*.15], [w/26, h*.27]], sides: 8, count: 6, at: *tins, of: card fcf0d4}
    - {lathe: [[w/30, 0], [w/30, h*.6], [w/80, h*.82], [w/80, h], [0, h]], sides: 8, count: 6, at: &bottles [(((seed/10+3)%4*3+i%3+.5)/12-.5)*w, (i//3-.5)*d*.55, 0], of: [ceramic 3c6c2c, ceramic d8a01c, ceramic 8c1c14]}
    - {lathe: [[w/29.5, h*.2], [w/29.5, h*.48]], sides: 8, count: 6, at: *bottles, of: card fcf0d4}

medicine_stock:
  noun: stock
  names: [medicines, goods, products]
  behavior: null
  color: ""
  colors: [white]
  sizes: [[1.1, .2, .18]]
  options: {seed: [0, 1, 2, 3]}
  art:
    pain: [{draw: rect, box: [0, 0, 1, .45], ink: 1f5fd0}, {words: Pain relief, box: [.04, .04, .96, .42], ink: white}, &pill {draw: plate, box: [.3, .6, .7, .84], ink: d32424}]
    cold: [{draw: rect, box: [0, 0, 1, .45], ink: f47c14}, {words: Cold & flu, box: [.04, .04, .96, .42], ink: white}, {<<: *pill, ink: f8c81c}]
    aid: [{draw: rect, box: [.44, .14, .56, .86], ink: green}, {draw: rect, box: [.28, .4, .72, .6], ink: green}]
  shapes:
    - {box: [w, d, .002], of: card d8d4c8}
    - {box: [w/8-.008, d, h/2-.002], count: 12, at: [(((i//2+seed*2)%8+.5)/8-.5)*w, 0, i%2*(h/2+.002)], of: card white}
    - {panel: [w/8-.008, h/2-.002], count: 12, at: [(((i//2+seed*2)%8+.5)/8-.5)*w, -.0005-d/2, (i%2+.5)*h/2], of: [card pain, card cold, card aid]}
    - {lathe: [[w/38, 0], [w/38, h*.5], [w/70, h*.64]], sides: 8, count: 8, at: &syrups [(((seed+3)%4*4+i%4+.5)/16-.5)*w, (i//4-.5)*d*.6, 0], of: ceramic 8c4c14}
    - {lathe: [[w/60, h*.62], [w/60, h*.75], [0, h*.75]], sides: 8, count: 8, at: *syrups, of: plastic white}
    - {lathe: [[w/37, h*.12], [w/37, h*.4]], sides: 8, count: 8, at: *syrups, of: card white}
