shop_shelving:
  noun: shelves
  names: [shop shelves, shelving, shelving unit, display shelves]
  behavior: grocery_shelf
  colors: [red, green, blue]
  sizes: [[1.2, .45, 1.9]]
  fields: {sign: [Groceries, Special offers, Everyday value]}
  art:
    header: [{draw: rect, ink: main}, {field: sign, box: [.04, .08, .96, .92], ink: contrast, caps_mm: [30, 80], lines: 1}]
    prices:
      - {draw: rect, ink: main}
      - {draw: rect, box: [.3, .08, .7, .92], ink: fff6b0}
      - {draw: barcode, box: [.34, .2, .66, .8]}
  shapes:
    - {box: [w, .03, h], at: [0, d/2-.015, 0], of: paint e4e2dc, solid: true}
    - {box: [.03, .02, h], at: [w/2-.015, d/2-.04, 0], mirror: x, of: paint 9a9ea4}
    - {box: [w, d-.07, .17], at: [0, .005, 0], of: paint 55585e, solid: true}
    - {box: [w, .03, .16], at: [0, d/2-.066, h-.16], of: paint main}
    - {panel: [w, .16], at: [0, d/2-.082, h-.08], of: card header}
    - {panel: [w/4, .035], count: 16, at: [(i%4-1.5)*w/4, -d/2, .182+i//4*(h-.38)/4], of: card prices}
  # Only the front of a shelf is used: a hand cannot get to the back of a low one.
  parts:
    - &shelf
      name: shelf_1
      noun: shelf
      color: white
      can: [support]
      surface: &stocked {at: [0, .14-d/2, .2], size: [w-.02, .27], headroom: (h-.38)/4-.03}
      shapes: [&board {box: [w, d-.032, .03], at: [0, -.014, .17], of: paint white, solid: true}]
    - {<<: *shelf, name: shelf_2, surface: {<<: *stocked, at: [0, .14-d/2, .2+(h-.38)/4]}, shapes: [{<<: *board, at: [0, -.014, .17+(h-.38)/4]}]}
    - {<<: *shelf, name: shelf_3, surface: {<<: *stocked, at: [0, .14-d/2, .2+(h-.38)/2]}, shapes: [{<<: *board, at: [0, -.014, .17+(h-.38)/2]}]}
    - {<<: *shelf, name: shelf_4, surface: {<<: *stocked, at: [0, .14-d/2, .2+(h-.38)*.75]}, shapes: [{<<: *board, at: [0, -.014, .17+(h-.38)*.75]}]}

checkout_counter:
  noun: checkout
  names: [checkout counter, counter, cash desk]
  behavior: checkout_counter
  can: [support]
  colors: [red, green, blue]
  sizes: [[1.8, .7, .9]]
  surface: {at: [0, 0, h-.02], size: [w-.08, d-.1], headroom: .8}
  art:
    front: [{draw: rect, ink: main}, {words: PAY HERE, box: [.05, .1, .95, .9], ink: contrast, caps_mm: [20, 90]}]
  shapes:
    - {box: [w-.08, d-.08, .1], of: iron, solid: true}
    - {box: [w-.02, d-.02, h-.17], round: .01, at: [0, 0, .1], of: paint white, solid: true}
    - {panel: [w-.06, .2], at: [0, .009-d/2, h-.24], of: paint front}
    - {box: [w, d, .05], round: .008, at: [0, 0, h-.07], of: steel, solid: true}
    - {box: [w, .03, .02], round: .006, at: [0, d/2-.015, h-.02], mirror: y, of: steel}
    - {box: [w*.55, d-.14, .001], at: [.04-w*.225, 0, h-.02], of: matt 202124}
    - {box: [.26, .26, .001], at: [w*.18, 0, h-.02], of: iron}
    - {box: [.18, .18, .0005], at: [w*.18, 0, h-.019], of: glass 6a1c1c}

service_counter:
  noun: counter
  names: [service counter, serving counter, shop counter, bar, reception desk]
  behavior: countertop
  can: [support]
  colors: [green, blue, white, black]
  palette: muted
  sizes: [[1.8, .65, .95]]
  surface: {at: [0, 0, h], size: [w-.04, d-.04], headroom: .8}
  shapes:
    - {box: [w, d, .04], round: .006, at: [0, 0, h-.04], of: stone, solid: true}
    - {box: [w-.08, d-.14, .1], at: [0, .03, 0], of: iron, solid: true}
    - {box: [w-.04, d-.1, h-.14], at: [0, .03, .1], of: paint main, solid: true}
    - {box: [.035, .02, h-.3], count: w//.07, at: [(i+.5-w//.07/2)*.067, .07-d/2, .1], of: oak}
    - {box: [w-.04, .024, .02], at: [0, .068-d/2, h-.2], of: brass}
    - {sweep: [[.1-w/2, .08-d/2, .2], [.1-w/2, .015-d/2, .2], [w/2-.1, .015-d/2, .2], [w/2-.1, .08-d/2, .2]], thick: .014, of: brass}

display_fridge:
  noun: chiller
  names: [display fridge, drinks fridge, fridge, cooler]
  behavior: display_fridge
  colors: [blue, red, green]
  sizes: [[1, .65, 1.95]]
  fields: {sign: [Cold drinks, Chilled, Fresh and cold]}
  art:
    header: [{draw: rect, ink: main}, {field: sign, box: [.04, .08, .96, .92], ink: contrast, caps_mm: [30, 100], lines: 1}]
  shapes:
    - {box: [w, d, .42], round: .008, of: paint 2b2c30, solid: true}
    - {box: [w-.14, .004, .014], count: 7, at: [0, .001-d/2, .08+i*.035], of: steel}
    - {box: [.04, d-.1, h-.64], at: [w/2-.02, .05, .42], mirror: x, of: paint main, solid: true}
    - {box: [w-.08, .05, h-.64], at: [0, d/2-.025, .42], of: screen dcecf6, solid: true}
    - {box: [w, d-.04, .22], round: .008, at: [0, .02, h-.22], of: paint main, solid: true}
    - {panel: [w-.04, .19], at: [0, .039-d/2, h-.11], of: screen header}
    - {box: [.012, .02, h-.66], at: [w/2-.046, .12-d/2, .43], mirror: x, of: glow f0faff}
    # A row of drinks stands at the back of each shelf, which leaves the front free.
    - {lathe: [[.035, 0], [.035, .15], [.013, .21], [.013, .24], [0, .24]], sides: 8, count: 3*(w//.11), at: [(i//3+.5-w//.11/2)*.096, d/2-.24, .45+i%3*(h-.65)/3], of: [ceramic 3c1c10, ceramic f08c1c, ceramic 9cd0ec, ceramic 3c9c48, ceramic f6f5f1]}
    - {lathe: [[.036, .06], [.036, .13]], sides: 8, count: 3*(w//.11), at: [(i//3+.5-w//.11/2)*.096, d/2-.24, .45+i%3*(h-.65)/3], of: [card red, card white, card blue]}
    - {box: [w-.08, .23, .24], count: 3, at: [0, d/2-.165, .45+i*(h-.65)/3], solid: true}
  parts:
    - &chilled
      name: shelf_1
      noun: shelf
      color: white
      can: [support]
      surface: &cold {at: [0, -.09, .45], size: [w-.12, d-.4], headroom: (h-.65)/3-.03}
      shapes: [&rack {box: [w-.08, d-.15, .03], at: [0, .025, .42], of: paint white, solid: true}]
    - {<<: *chilled, name: shelf_2, surface: {<<: *cold, at: [0, -.09, .45+(h-.65)/3]}, shapes: [{<<: *rack, at: [0, .025, .42+(h-.65)/3]}]}
    - {<<: *chilled, name: shelf_3, surface: {<<: *cold, at: [0, -.09, .45+(h-.65)/1.5]}, shapes: [{<<: *rack, at: [0, .025, .42+(h-.65)/1.5]}]}
