# Things that carry a task's own text. What lies flat has its back on the underside.

sticky_note:
  noun: note
  names: [sticky note, memo]
  behavior: sticky_note
  can: [grab]
  colors: [yellow, pink, green]
  shades: {yellow: "fdf06c", pink: "ffb4d0", green: "bcf08c"}
  sizes: [[.076, .076, .004], [.1, .076, .004]]
  fields:
    body: ["Back at\n2 pm", "Buy more\nmilk!", "Call the\ndentist"]
  art:
    face:
      - {draw: rect, ink: main}
      - {draw: rect, box: [0, 0, 1, .1], ink: shaded}
      - {field: body, box: [.04, .1, .96, .98], ink: contrast, caps_mm: [7, 12], lines: 5}
  shapes:
    - {box: [w, d, h-.0004], of: matt shaded}
    - {panel: [w, d], facing: top, at: [0, 0, h], of: matt face}

paper_sheet:
  noun: sheet of paper
  names: [paper, note, list, instructions, letter, page, bill, invoice]
  behavior: paper_sheet
  can: [grab]
  colors: [white]
  sizes: [[.21, .297, .002]]
  fields:
    title: [To do, Reminders]
    body: ["Water the plants\nPost the parcel\nBook the meeting room\nOrder printer paper\nPay the gas bill", "Shut the windows\nEmpty the bins\nTurn off the lights\nSet the alarm\nLock the door"]
    back: [Page 2]
  art:
    face:
      - {draw: rect, ink: main}
      - {field: title, box: [.07, .03, .93, .14], ink: contrast, caps_mm: [7, 15]}
      - {field: body, box: [.07, .17, .94, .97], ink: contrast, caps_mm: [7, 11], align: left, lines: 19}
    reverse:
      - {draw: rect, ink: main}
      - {field: back, box: [.07, .05, .94, .97], ink: contrast, caps_mm: [7, 11], align: left, lines: 22}
  shapes:
    - &leaf {box: [w, d, h-.0008], at: [0, 0, .0004], of: matt main}
    - &face {panel: [w, d], facing: top, at: [0, 0, h], of: matt face}
    - &reverse {panel: [w, d], facing: back, turn: [-90, 0, 0], of: matt reverse}

receipt:
  names: [till receipt, bill]
  behavior: receipt
  can: [grab]
  colors: [white]
  sizes: [[.08, .2, .002]]
  fields:
    shop: [Corner Mart, Daily Basket]
    items: ["Milk 1.20\nBread 2.10\nApples 1.85\nTea 2.35"]
    total: [TOTAL 7.50]
    back: [Keep this as proof of purchase]
  art:
    face:
      - {draw: rect, ink: fcfbf6}
      - {field: shop, box: [.03, .01, .97, .14], caps_mm: [7, 8]}
      - {words: "- - - - - - - - - - - - - -", box: [.03, .13, .97, .17]}
      - {field: items, box: [.05, .18, .98, .68], caps_mm: [7, 8], align: left, lines: 8}
      - {words: "- - - - - - - - - - - - - -", box: [.03, .67, .97, .71]}
      - {field: total, box: [.03, .71, .97, .84], caps_mm: [7, 8.5]}
      - {draw: barcode, box: [.08, .86, .92, .98]}
    reverse: [{draw: rect, ink: fcfbf6}, {field: back, box: [.04, .04, .96, .96], caps_mm: [7, 8]}]
  shapes:
    - {box: [w, d-.008, h-.0008], at: [0, 0, .0004], of: matt fcfbf6}
    - {<<: *face, panel: [w, d-.008]}
    - {<<: *reverse, panel: [w, d-.008]}
    - {extrude: [[0, 0], [w/10, 0], [w/20, .004]], thick: .001, count: 10, at: [(i/10-.5)*w, d/2-.004, .0005], mirror: y, of: matt fcfbf6}

price_tag:
  names: [price label, price card, price]
  behavior: price_tag
  can: [grab]
  colors: [yellow, white, red]
  sizes: [[.11, .03, .064]]  # Low enough to be carried on the palm, where no finger hides it.
  fields:
    name: [Special offer, Today only]
    price: ["€2.49", "€1.99", "€4.50"]
    back: [Price per item]
  art:
    face:
      - {draw: rect, ink: main}
      - {field: name, box: [.03, 0, .97, .42], ink: contrast, caps_mm: [7, 9], lines: 2}
      - {field: price, box: [.03, .4, .97, .88], ink: contrast, caps_mm: [7, 22], lines: 2}
      - {draw: barcode, box: [.25, .87, .75, .99]}
    reverse: [{draw: rect, ink: white}, {field: back, box: [.04, .04, .96, .96], caps_mm: [7, 10]}]
  shapes:
    - {box: [w*.6, d, .005], round: .002, of: iron}
    - {box: [w, .002, h-.004], at: [0, 0, .004], of: card main}
    - {panel: [w, h-.005], at: [0, -.0014, h/2+.0025], of: card face}
    - {panel: [w, h-.005], facing: back, at: [0, .0014, h/2+.0025], of: card reverse}

envelope:
  names: [letter, post, mail]
  behavior: envelope
  can: [grab]
  colors: [white, brown]
  shades: {brown: "d8b47c"}
  sizes: [[.22, .11, .003], [.229, .162, .003]]
  fields:
    address: ["The Manager\n12 Mill Lane", "The Occupier\n4 Station Road"]
    sender: [From the Town Hall]
  art:
    face:
      - {draw: rect, ink: main}
      - {draw: rect, box: [.82, .05, .97, .38], ink: white}
      - {draw: landscape, box: [.83, .07, .96, .36]}
      - {words: "~~~~\n~~~~", box: [.66, .06, .86, .34], ink: 55585e}
      - {draw: rect, box: [.04, .08, .28, .22], ink: 1f4fa8}
      - {words: AIR MAIL, box: [.05, .08, .27, .22], ink: white}
      - {field: address, box: [.16, .42, .92, .93], ink: contrast, caps_mm: [7, 10], align: left, lines: 4}
    reverse: [{draw: rect, ink: main}, {field: sender, box: [.08, .6, .92, .96], ink: contrast, caps_mm: [7, 9], lines: 3}]
  shapes:
    - *leaf
    - *face
    - {<<: *reverse, at: [0, 0, .0002]}
    - {extrude: [[-w/2, d/2], [0, -d/20], [w/2, d/2]], thick: .0003, of: matt shaded}
    - {extrude: [[0, 0], [w/20, 0], [w/20+.004, .005], [.004, .005]], thick: .0003, count: 12, at: [i*w/12.2-w/2, -d/2, h], mirror: y, of: [matt c8302c, matt 1f4fa8]}

parcel:
  names: [package, delivery]
  behavior: package
  can: [grab]
  colors: [brown]
  shades: {brown: "c49a62"}
  sizes: [[.28, .2, .11], [.32, .22, .15], [.26, .18, .08]]
  fields:
    address: ["Flat 3\n12 Mill Lane", "Reception\n8 Dock Road"]
    back: [Fragile, This way up]
  art:
    label:
      - {field: address, box: [.05, .03, .97, .74], caps_mm: [7, 11], align: left, lines: 5}
      - {draw: barcode, box: [.05, .76, .7, .98]}
    stamp: [{draw: landscape, box: [.08, .08, .92, .92]}]
    warning: [{draw: rect, ink: d32424}, {field: back, box: [.04, .04, .96, .96], ink: white, caps_mm: [7, 14]}]
  shapes:
    - {box: [w-.003, d-.003, h-.008], round: .004, of: card main}
    - {box: [.004, d, h-.006], at: [-w*.28, 0, 0], of: fabric f0e4c4}
    - {box: [w, .004, h-.006], at: [0, d*.28, 0], of: fabric f0e4c4}
    - {ring: [.013, .002], sides: 10, stretch: [1.5, .7, 1], count: 2, turn: [0, 0, 45], at: [(i-.5)*.028-w*.28, (i-.5)*.028+d*.28, h-.002], of: fabric f0e4c4}
    - {panel: [w*.58, d*.58], facing: top, at: [w*.12, -d*.12, h-.0075], of: card label}
    - {panel: [.036, .028], facing: top, at: [w*.38, d*.39, h-.0075], of: card stamp}
    - {panel: [w*.5, h*.55], facing: back, at: [w*.1, d/2-.001, h*.45], of: card warning}

newspaper:
  names: [paper, news]
  behavior: newspaper
  can: [grab]
  colors: [white]
  shades: {white: "e8e5dc"}
  fields:
    headline: [New bridge opens at last, Storms due this weekend, Town wins garden prize]
  art:
    page:
      - {draw: rect, ink: main}
      - {words: The Daily Lantern, box: [.04, .01, .96, .12]}
      - {draw: rect, box: [.04, .125, .96, .133]}
      - {field: headline, box: [.04, .14, .96, .35], caps_mm: [7, 21], lines: 4}
      - {draw: landscape, box: [.04, .37, .645, .66]}
  shapes:
    - {box: [.28, .36, .002], count: 3, turn: [0, 0, 2-i], at: [.004-i*.002, 0, i*.0022], of: matt shaded}
    - {panel: [.28, .36], facing: top, at: [0, 0, .007], of: matt page}
    - {panel: [.078, .003], facing: top, count: 42, at: [i%3*.089-.089, -.068-i//3*.0076, .0074], of: matt 6c6c6c}
    - {panel: [.078, .003], facing: top, count: 14, at: [.089, .045-i*.008, .0074], of: matt 6c6c6c}

calendar:
  names: [wall calendar]
  behavior: calendar
  colors: [red, blue, green]
  sizes: [[.3, .012, .46]]
  fields:
    month: [March, May, October]
    note: [Dentist on the 14th, Rent due on the 1st]
  art:
    page:
      - {draw: landscape, box: [0, 0, 1, .34]}
      - {draw: rect, box: [0, .34, 1, .44], ink: main}
      - {field: month, box: [.04, .34, .96, .44], ink: contrast, caps_mm: [7, 24], lines: 1}
      - {words: "1\n8\n15\n22\n29", box: [.01, .46, .15, .86], caps_mm: [7, 21]}
      - {words: "2\n9\n16\n23\n30", box: [.15, .46, .29, .86], caps_mm: [7, 21]}
      - {words: "3\n10\n17\n24\n31", box: [.29, .46, .43, .86], caps_mm: [7, 21]}
      - {words: "4\n11\n18\n25\n", box: [.43, .46, .57, .86], caps_mm: [7, 21]}
      - {words: "5\n12\n19\n26\n", box: [.57, .46, .71, .86], caps_mm: [7, 21]}
      - {words: "6\n13\n20\n27\n", box: [.71, .46, .85, .86], caps_mm: [7, 21]}
      - {words: "7\n14\n21\n28\n", box: [.85, .46, .99, .86], caps_mm: [7, 21], ink: c8302c}
      - {field: note, box: [.04, .88, .96, .99], ink: 1f4fa8, caps_mm: [7, 18], lines: 3}
  shapes:
    - {box: [w, .004, h-.006], at: [0, .003, 0], of: card white}
    - {panel: [w, h-.006], at: [0, .0005, h/2-.003], of: card page}
    - {box: [.003, d, .016], count: 20, at: [(i/19-.5)*(w-.02), 0, h-.016], of: iron}
    - {panel: [w*.98, .001], count: 6, at: [0, 0, (h-.006)*(.14+i*.08)], of: matt grey}
    - {panel: [.001, (h-.006)*.4], count: 6, at: [w*(i*.14-.35), 0, (h-.006)*.34], of: matt grey}
