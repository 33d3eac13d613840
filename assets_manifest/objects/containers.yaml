basket:
  names: [shopping basket]
  behavior: shopping_basket
  can: [grab, contain]
  colors: [red, blue, green]
  sizes: [[.38, .26, .16]]
  surface: {at: [0, 0, .006], size: [w-.04, d-.04], headroom: .45, relation: inside}
  shapes:
    - {box: [w-.02, d-.02, .006], of: plastic main, solid: true}
    - &long {box: [w, .016, h], at: [0, d/2-.008, 0], mirror: y, solid: true}
    - &short {box: [.016, d, h], at: [w/2-.008, 0, 0], mirror: x, solid: true}
    - {box: [.011, .004, h-.01], count: 13, at: [(i/12-.5)*(w-.05), d/2-.012, 0], mirror: y, of: plastic main}
    - {box: [.004, .011, h-.01], count: 9, at: [w/2-.012, (i/8-.5)*(d-.05), 0], mirror: x, of: plastic main}
    - {lathe: [[.011, 0], [.011, .022], [.006, .022], [.006, 0], [.011, 0]], span: [w-.04, d-.04], sides: 12, count: 2, at: [0, 0, i*h*.42], of: plastic main}
    - {lathe: [[.011, 0], [.016, .02], [.006, .02], [.006, 0], [.011, 0]], span: [w-.04, d-.04], sides: 12, at: [0, 0, h-.028], of: plastic main}
    - {sweep: [[.03, .005-d/2, h-.005], [w/2-.025, .005-d/2, h-.005], [w/2-.005, .025-d/2, h-.005], [w/2-.005, d/2-.025, h-.005], [w/2-.025, d/2-.005, h-.005], [.03, d/2-.005, h-.005]], mirror: x, of: iron}

laundry_basket:
  names: [washing basket, hamper, basket, laundry]
  behavior: hamper
  can: [grab, contain]
  colors: [brown, white, blue]
  shades: {brown: "c4965a"}
  sizes: [[.56, .4, .34]]
  surface: {at: [0, 0, h*.6], size: [w-.09, d-.06], headroom: .5, relation: inside}
  shapes:
    - {box: [w-.04, d-.04, h*.6], solid: true}
    - *long
    - *short
    - {lathe: [[0, 0], [.05, 0], [.09, h-.02], [.08, h-.02], [.06, h*.5]], span: [w-.2, d-.2], of: wicker main}
    - {lathe: [[.088, -.015], [.1, -.005], [.096, .008], [.08, .008], [.076, -.015]], span: [w-.2, d-.2], at: [0, 0, h-.02], of: wicker dark}
    - {box: [w-.09, d-.09, .1], round: .04, at: [0, 0, h*.6-.1], of: fabric f0eee8}
    - {box: [.17, .2, .07], round: .03, turn: [40, 0, 12], at: [-.1, d/2-.085, h-.135], of: fabric 5c86c0}
    - {box: [.17, .2, .06], round: .028, turn: [42, 0, -14], at: [.09, d/2-.088, h-.13], of: check e8a0a0}
    - {box: [.13, .016, .15], round: .007, at: [.1, .009-d/2, h-.15], of: fabric e6c04c}

cardboard_box:
  noun: box
  names: [cardboard box, parcel, package]
  behavior: packing_box
  can: [grab]
  colors: [brown]
  shades: {brown: "b98a56"}
  sizes: [[.46, .36, .34], [.4, .32, .28]]
  art:
    sticker:
      - {draw: barcode, box: [.08, .52, .92, .94]}
      - {draw: rect, box: [.12, .14, .7, .2]}
      - {draw: rect, box: [.12, .3, .5, .36]}
  shapes:
    - {box: [w-.002, d-.002, h-.001], round: .004, of: card main}
    - {box: [w, .06, .09], at: [0, 0, h-.09], of: plastic dark}
    - {panel: [.13, .09], at: [w/5, -d/2, h*.6], of: card sticker}
    - {extrude: [[-.006, 0], [.006, 0], [.006, .04], [.018, .04], [0, .065], [-.018, .04], [-.006, .04]], thick: .001, count: 2, turn: [90, 0, 0], at: [i*.045-w*.35, .001-d/2, .04], of: matt black}

bucket:
  names: [pail]
  behavior: bucket
  can: [grab, fill, pour]
  colors: [blue, red, yellow, green]
  vessel: [[.106, .008], [.141, .27]]
  shapes:
    - {lathe: [[0, 0], [.11, 0], [.143, .25], [.152, .25], [.152, .27], [.141, .27], [.106, .008], [0, .008]], sides: 32, of: plastic main, solid: true}
    - {sweep: [[-.155, 0, 0], [-.155, 0, .1], [-.07, 0, .17], [.07, 0, .17], [.155, 0, .1], [.155, 0, 0]], smooth: 2, thick: .003, sides: 6, turn: [-58, 0, 0], at: [0, 0, .25], of: steel}
    - {sweep: [[-.04, 0, .169], [.04, 0, .169]], thick: .009, turn: [-58, 0, 0], at: [0, 0, .25], of: iron}

bin:
  names: [trash can, rubbish bin, garbage can]
  behavior: trash_can
  can: [push, contain]
  colors: [grey]
  scales: [1, .6]
  surface: {at: [0, 0, .42], size: [.25, .25], headroom: .35, relation: inside}
  shapes:
    # The rubbish already in it makes a floor that a hand can reach.
    - {box: [.292, .292, .42], solid: true}
    - {box: [.292, .012, .6], at: [0, .14, 0], mirror: y, solid: true}
    - {box: [.012, .292, .6], at: [.14, 0, 0], mirror: x, solid: true}
    - {lathe: [[0, 0], [.046, 0], [.046, .035], [0, .035]], span: [.2, .2], sides: 16, of: iron}
    - {lathe: [[.042, .035], [.042, .54]], span: [.2, .2], sides: 16, of: steel}
    - {lathe: [[.042, .53], [.046, .535], [.046, .6], [.038, .6], [.036, .42], [0, .42]], span: [.2, .2], sides: 16, of: plastic 24262a}
    - {extrude: [[-.035, 0], [.035, 0], [.045, .1], [.055, .1], [.055, .112], [.015, .112], [.015, .124], [-.015, .124], [-.015, .112], [-.055, .112], [-.055, .1], [-.045, .1]], thick: .001, turn: [90, 0, 0], at: [0, -.142, .32], of: iron}
    - {box: [.006, .001, .07], count: 3, at: [i*.02-.02, -.1435, .335], of: steel}
    - {ball: [.07, .06, .06], sides: 5, count: 2, turn: [0, 0, i*50], at: [i*.05-.09, .1, .4], of: card e8e2d4}
    - {box: [.08, .05, .014], round: .005, at: [0, -.155, .018], of: iron}

recycling_bin:
  names: [recycling box, recycling]
  behavior: recycling_bin
  can: [push, contain]
  colors: [green, blue, yellow]
  sizes: [[.4, .32, .46], [.46, .34, .38]]
  surface: {at: [0, 0, h-.18], size: [w-.06, d-.06], headroom: .45, relation: inside}
  fields: {name: [Recycling, Paper, Glass, Plastic]}
  art:
    label: [{draw: rect, ink: main}, {field: name, ink: contrast, caps_mm: [10, 30]}]
  shapes:
    - {box: [w-.02, d-.02, h-.18], solid: true}
    - *long
    - *short
    - {lathe: [[0, 0], [.03, 0], [.03, h-.03], [.04, h-.03], [.04, h], [.024, h], [.024, h-.18], [0, h-.18]], span: [w-.08, d-.08], sides: 12, of: plastic main}
    - {panel: [.28, .06], at: [0, .009-d/2, h*.16], of: plastic label}
    - extrude: [[.012, -.028], [.05, -.028], [.04, -.01], [.058, 0], [.078, -.036], [.07, -.05], [.012, -.05], [.012, -.063], [-.02, -.039], [.012, -.015]]
      thick: .001
      count: 3
      stretch: [1.25, 1.25, 1]
      turn: [90, i*120, 0]
      at: [0, .01-d/2, h*.56]
      of: plastic contrast
    - {box: [w-.07, d-.07, .004], at: [0, 0, h-.182], of: card c8b898}
