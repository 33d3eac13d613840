# Boards and signs. Those for a wall hang with their backs to it, as a picture does.

wall_sign:
  noun: sign
  names: [wall sign, notice]
  behavior: decorative_sign
  colors: [green, blue, red, yellow]
  sizes: [[.45, .012, .22], [.6, .012, .25]]
  fields: {body: [Way out, Staff only, Please queue here]}
  art:
    face:
      - {draw: rect, ink: main}
      - {draw: plate, box: [.015, .03, .985, .97], ink: contrast}
      - {draw: plate, box: [.028, .056, .972, .944], ink: main}
      - {field: body, box: [.08, .1, .92, .9], ink: contrast, caps_mm: [12, 70], lines: 7}
  shapes: &plaque
    - {box: [w, d-.003, h], at: [0, .0015, 0], of: plastic main}
    - {panel: [w, h], at: [0, .0025-d/2, h/2], of: paint face}
    - {cylinder: [.005, .002], sides: 8, count: 2, turn: [90, 0, 0], at: [w/2-.022, .002-d/2, .022+i*(h-.044)], mirror: x, of: steel}

door_sign:
  noun: sign
  names: [door sign, hanging sign]
  behavior: decorative_sign
  can: [grab]
  colors: [red, blue, green, black]
  sizes: [[.28, .01, .26]]
  fields: {front: [OPEN, Come in], back: [CLOSED, Back soon]}
  art:
    face:
      - &edge {draw: rect, ink: white}
      - &ground {draw: plate, box: [.025, .05, .975, .95], ink: main}
      - &words {field: front, box: [.07, .1, .93, .9], ink: contrast, caps_mm: [10, 55], lines: 6}
    reverse: [*edge, *ground, {<<: *words, field: back}]
  shapes:
    - {box: [w, d-.002, h*.6], of: paint white}
    - {panel: [w, h*.6], at: [0, -d/2, h*.3], of: paint face}
    - {panel: [w, h*.6], facing: back, at: [0, d/2, h*.3], of: paint reverse}
    - {sweep: [[w*.38, 0, h*.59], [0, 0, h-.012]], thick: .002, sides: 5, mirror: x, of: fabric 6c5434}
    - {cylinder: [.012, d], turn: [90, 0, 0], at: [0, d/2, h-.012], of: brass}

desk_sign:
  noun: sign
  names: [desk sign, standing sign, notice]
  behavior: decorative_sign
  can: [grab]
  colors: [white, blue, black]
  sizes: [[.28, .06, .168]]
  fields: {front: [Please ring, Enquiries]}
  art:
    face: [*edge, *ground, *words]
  shapes:
    - {box: [w, d, .012], round: .003, of: oak}
    - {box: [w, .008, h-.012], at: [0, 0, .012], of: paint white}
    - {panel: [w, h-.012], at: [0, -.005, h/2+.006], of: paint face}

whiteboard:
  names: [board, dry-wipe board]
  behavior: whiteboard
  colors: [white]
  sizes: [[1.2, .07, .9], [1.5, .07, 1]]
  fields:
    title: [This week, Plan]
    body: ["Mon: team meeting\nWed: stock check\nFri: send report", "1. Draft\n2. Review\n3. Launch"]
  art:
    face:
      - {draw: rect, ink: fcfdfe}
      - {field: title, box: [.05, .04, .72, .2], ink: c8302c, caps_mm: [20, 70], align: left, lines: 2}
      - {field: body, box: [.05, .24, .72, .95], ink: 1f4fa8, caps_mm: [20, 52], align: left}
      - {draw: rect, box: [.76, .5, .765, .85]}
      - {draw: rect, box: [.76, .845, .96, .852]}
      - {draw: rect, box: [.78, .75, .82, .845], ink: green}
      - {draw: rect, box: [.84, .66, .88, .845], ink: green}
      - {draw: rect, box: [.9, .54, .94, .845], ink: green}
      - {draw: oval, box: [.84, .1, .87, .14], ink: red}
      - {draw: oval, box: [.9, .17, .93, .21], ink: blue}
  shapes:
    - {box: [w, .02, h], round: .005, at: [0, d/2-.01, 0], of: steel}
    - {panel: [w-.04, h-.04], at: [0, d/2-.021, h/2], of: plastic face}
    - {box: [w*.6, d, .012], of: steel}
    - {cylinder: [.009, .12], sides: 8, count: 3, turn: [0, 90, 0], at: [i*.14-w*.27, .014-d/2, .021], of: [plastic red, plastic blue, plastic black]}
    - {box: [.12, .04, .03], round: .005, at: [w*.2, .022-d/2, .012], of: plastic 2b2c30}

notice_board:
  names: [noticeboard, bulletin board, cork board, pinboard]
  behavior: bulletin_board
  colors: [brown]
  shades: {brown: "c4925a"}
  sizes: [[.9, .024, .6]]
  fields:
    notice: ["Fire drill\non Friday\nat 10 am", "Quiz night\nThursday\nat 7 pm"]
  art:
    poster: [{draw: rect, box: [0, 0, 1, .1], ink: blue}, {field: notice, box: [.06, .13, .94, .96], caps_mm: [10, 28]}]
    photo: [{draw: landscape, box: [.06, .08, .94, .92]}]
    memo:
      - {draw: rect, ink: fdf06c}
      - {draw: rect, box: [.12, .3, .85, .34], ink: 55585e}
      - {draw: rect, box: [.12, .5, .7, .54], ink: 55585e}
      - {draw: rect, box: [.12, .7, .8, .74], ink: 55585e}
  shapes:
    - {box: [w-.02, .01, h-.02], at: [0, d/2-.005, .01], of: food main}
    - {box: [.025, d, h], at: [w/2-.0125, 0, 0], mirror: x, of: birch}
    - {box: [w-.05, d, .025], count: 2, at: [0, 0, i*(h-.025)], of: birch}
    - {panel: [w*.34, h*.68], turn: [0, -2, 0], at: [-w*.24, d/2-.011, h*.52], of: matt poster}
    - {panel: [w*.2, h*.22], count: 2, turn: [0, 6-i*11, 0], at: [w*(.08+i*.24), d/2-.011, h*(.72-i*.44)], of: card photo}
    - {panel: [w*.13, h*.2], count: 2, turn: [0, i*12-7, 0], at: [w*(.07+i*.26), d/2-.011, h*(.34+i*.34)], of: matt memo}
    - {ball: [.018, .012, .018], sides: 6, count: 4, at: [w*(.075+i%2*.25), d/2-.016, h*(.79-i//2*.39-i%2*.05)], of: [plastic red, plastic blue, plastic green]}
    - {ball: [.018, .012, .018], sides: 6, at: [-w*.245, d/2-.016, h*.81], of: plastic red}

menu_board:
  noun: menu
  names: [menu board, blackboard, chalkboard]
  behavior: blackboard
  colors: [black]
  sizes: [[.7, .025, .9]]
  fields:
    title: [MENU]
    body: ["Espresso 2.20\nCafé au lait 3.10\nTea 2.00\nCroissant 2.40\nSoup 5.50", "Coffee 2.50\nHot chocolate 3.00\nToastie 4.80\nCrème brûlée 4.20"]
  art:
    face:
      - {draw: rect, ink: 24282a}
      - {field: title, box: [.06, .03, .94, .19], ink: fbe48c, caps_mm: [20, 75], lines: 2}
      - {draw: rect, box: [.2, .2, .8, .206], ink: white}
      - {field: body, box: [.07, .25, .95, .97], ink: white, caps_mm: [18, 38], align: left, lines: 16}
  shapes:
    - {box: [w-.02, .01, h-.02], at: [0, d/2-.005, .01], of: matt main}
    - {box: [.04, d, h], at: [w/2-.02, 0, 0], mirror: x, of: oak}
    - {box: [w-.08, d, .04], count: 2, at: [0, 0, i*(h-.04)], of: oak}
    - {panel: [w-.08, h-.08], at: [0, d/2-.011, h/2], of: matt face}

wet_floor_sign:
  noun: wet-floor sign
  names: [wet floor sign, caution sign, warning sign]
  behavior: null
  can: [grab]
  colors: [yellow]
  fields: {body: [WET FLOOR]}
  art:
    top: [{draw: rect, ink: main}, {words: CAUTION, box: [.04, 0, .96, 1], ink: c81c1c, caps_mm: [7, 40]}]
    face: [{draw: rect, ink: main}, {field: body, box: [.04, 0, .96, 1], ink: contrast, caps_mm: [12, 38], lines: 4}]
  shapes:
    - {extrude: [[-.15, 0], [-.1, 0], [-.09, .04], [.09, .04], [.1, 0], [.15, 0], [.125, .59], [.095, .62], [-.095, .62], [-.125, .59]], thick: .012, turn: [76, 0, 0], at: [0, -.15, 0], mirror: y, of: plastic main}
    - {panel: [.23, .07], count: 2, turn: [-14, 0, i*180], at: [0, (2*i-1)*.0425, .485], of: plastic top}
    - {panel: [.24, .14], count: 2, turn: [-14, 0, i*180], at: [0, (2*i-1)*.1325, .124], of: plastic face}
    - {box: [.1, .001, .025], turn: [-14, 0, 0], at: [0, -.026, .55], mirror: y, of: iron}
    - {sweep: [[0, .22, 0], [.11, .22, 0], [0, .43, 0], [-.11, .22, 0], [0, .22, 0]], thick: .006, sides: 4, turn: [76, 0, 0], at: [0, -.163, .003], mirror: y, of: matt c81c1c}
    - {extrude: [[-.04, .24], [-.03, .235], [0, .275], [.05, .26], [.053, .271], [.005, .292], [-.005, .315], [.03, .33], [.026, .338], [-.015, .328], [-.045, .31], [-.04, .302], [-.021, .312], [-.012, .282]], thick: .001, turn: [76, 0, 0], at: [0, -.162, .003], mirror: y, of: matt black}
    - {ball: [.026, .006, .026], sides: 8, turn: [-14, 0, 0], at: [-.015, -.081, .328], mirror: y, of: matt black}
