toilet:
  names: [loo, lavatory]
  behavior: toilet
  can: [sit]
  colors: [white]
  shapes:
    - {lathe: [[0, 0], [.125, 0], [.11, .17], [.165, .3], [.18, .39], [.135, .39], [.07, .25]], stretch: [1, 1.3, 1], at: [0, -.09, 0], of: ceramic main, solid: true}
    - {cylinder: [.09, .002], stretch: [1, 1.3, 1], at: [0, -.09, .28], of: glass 9cc4d8}
    - {lathe: [[.125, .39], [.185, .39], [.185, .405], [.165, .416], [.125, .41], [.125, .39]], stretch: [1, 1.3, 1], at: [0, -.09, 0], of: plastic main}
    - {cylinder: [.175, .018], round: .007, stretch: [1, 1.15, 1], turn: [86, 0, 0], at: [0, .145, .61], of: plastic main}
    - {box: [.22, .28, .4], round: .04, at: [0, .17, 0], of: ceramic main}
    - {box: [.39, .16, .41], round: .025, at: [0, .245, .38], of: ceramic main, solid: true}
    - {box: [.41, .175, .03], round: .012, at: [0, .243, .785], of: ceramic main}
    - {cylinder: [.024, .006], at: [0, .245, .815], of: steel}

bath:
  names: [bathtub, tub]
  behavior: bathtub
  can: [contain, fill, drain]
  vessel: [[.02, .14], [.07, .2], [.1, .54]]
  vessel_span: [1.3, .41]
  mounts: [{name: plughole, connector: stopper, at: [.55, 0, .142]}]
  colors: [white]
  surface: {at: [0, 0, .14], size: [1.2, .36], headroom: .8, relation: inside}
  shapes:
    - {box: [1.7, .76, .14], solid: true}
    - {box: [1.7, .05, .555], at: [0, .355, 0], mirror: y, of: ceramic main, solid: true}
    - {box: [.1, .66, .555], at: [.8, 0, 0], mirror: x, of: ceramic main, solid: true}
    - {lathe: [[.175, .555], [.17, .575], [.12, .575], [.1, .54], [.07, .2], [.02, .14], [0, .14]], span: [1.3, .41], of: ceramic main}
    - {cylinder: [.028, .002], at: [.55, 0, .14], of: steel}
    - {sweep: [[.8, 0, .56], [.8, 0, .72], [.66, 0, .73], [.66, 0, .66]], smooth: 2, thick: .016, of: steel}
  parts:
    - name: tap
      noun: bath tap
      can: [switch]
      device: tap
      control: [.8, -.1, .64]
      spout: [.66, 0, .66]
      color: grey
      shapes: [{cylinder: [.025, .06], round: .008, at: [.8, .1, .57], mirror: y, of: steel}]

washbasin:
  noun: basin
  names: [washbasin, bathroom sink, sink]
  behavior: pedestal_sink
  can: [fill, drain]
  vessel: [[.05, .72], [.12, .76], [.155, .845]]
  vessel_at: [0, -.03]
  vessel_span: [.2, .02]
  colors: [white]
  shapes:
    - {lathe: [[0, 0], [.12, 0], [.085, .08], [.08, .66]], at: [0, .06, 0], of: ceramic main, solid: true}
    - {lathe: [[0, .65], [.08, .65], [.17, .74], [.19, .84], [.185, .85], [.155, .85], [.12, .76], [.05, .72], [0, .72]], span: [.2, .02], at: [0, -.03, 0], of: ceramic main}
    - {box: [.58, .4, .07], at: [0, -.03, .65], solid: true}
    - {box: [.58, .035, .13], count: 2, at: [0, i*.365-.2125, .72], solid: true}
    - {box: [.035, .33, .13], at: [.2725, -.03, .72], mirror: x, solid: true}
    - {box: [.54, .12, .09], round: .02, at: [0, .17, .765], of: ceramic main}
    - {cylinder: [.022, .002], at: [0, -.03, .72], of: steel}
    - {sweep: [[0, .17, .85], [0, .17, 1.01], [0, -.01, 1.01], [0, -.01, .96]], smooth: 2, thick: .013, of: steel}
  parts:
    - name: tap
      noun: basin tap
      can: [switch]
      device: tap
      control: [.09, .16, .915]
      spout: [0, -.01, .96]
      color: grey
      shapes: [{cylinder: [.021, .05], round: .007, at: [.09, .17, .855], mirror: x, of: steel}]

towel_rail:
  noun: towels
  names: [towel, towel rail]
  behavior: towel_rack
  colors: [blue, yellow]
  palette: muted
  shapes:
    - {sweep: [[-.38, .04, .62], [-.38, -.01, .62], [-.37, -.02, .62], [.37, -.02, .62], [.38, -.01, .62], [.38, .04, .62]], thick: .009, of: steel}
    - {box: [.36, .04, .64], round: .018, at: [-.15, -.02, 0], of: fabric main}
    - {box: [.26, .04, .46], round: .018, at: [.2, -.02, .18], of: fabric f4f1e8}
    - {box: [.34, .042, .018], count: 2, at: [-.15, -.02, .07+i*.04], of: fabric f4f1e8}
    - {box: [.24, .042, .018], count: 2, at: [.2, -.02, .24+i*.04], of: fabric main}

toilet_roll:
  names: [toilet paper]
  behavior: toilet_paper
  can: [grab]
  has_front: false
  colors: [white]
  shapes:
    - {lathe: [[.021, 0], [.056, 0], [.056, .1], [.021, .1]], of: matt main}
    - {lathe: [[.021, .1], [.019, .1], [.019, 0], [.021, 0]], sides: 12, of: card a88458}
    - {box: [.06, .001, .1], at: [.03, -.056, 0], of: matt main}

toothbrush_cup:
  noun: toothbrushes
  names: [toothbrush, toothbrush holder]
  behavior: toothbrush
  can: [grab]
  colors: [white, blue]
  shapes:
    - {lathe: [[0, 0], [.028, 0], [.036, .095], [.033, .095], [.026, .006], [0, .006]], sides: 16, of: ceramic main}
    - {box: [.008, .01, .185], round: .003, turn: [0, 9, 0], at: [0, 0, .007], of: plastic green}
    - {box: [.008, .01, .185], round: .003, turn: [0, -9, 0], at: [0, 0, .007], of: plastic pink}
    - {box: [.012, .01, .026], turn: [0, 9, 0], at: [.034, 0, .16], mirror: x, of: matt white}

soap_dispenser:
  noun: soap
  names: [hand soap, soap dispenser]
  behavior: soap_dispenser
  can: [grab]
  colors: [orange, green]
  art:
    label: [{words: Soap, box: [.38, .05, .62, .5]}, {draw: drop, box: [.46, .52, .54, .92], ink: main}]
  shapes:
    - {wrap: [.033, .055], sides: 16, at: [0, 0, .022], of: plastic label}
    - {lathe: [[0, 0], [.03, 0], [.0326, .005], [.0326, .095], [.013, .118], [0, .118]], sides: 16, of: ceramic main}
    - {cylinder: [.013, .014], at: [0, 0, .117], of: plastic white}
    - {sweep: [[0, 0, .13], [0, 0, .156], [-.006, 0, .162], [-.038, 0, .158]], thick: .005, sides: 6, of: plastic white}

medicine_cabinet:
  names: [cabinet, first aid cabinet, medicine cupboard]
  behavior: top_cabinet
  can: [open, contain]
  colors: [white]
  surface: {at: [0, .02, .016], size: [.35, .17], headroom: .36, relation: inside}
  shapes:
    - {box: [.016, .2, .4], at: [.192, .025, 0], mirror: x, of: paint main, solid: true}
    - {box: [.368, .2, .016], count: 2, at: [0, .025, i*.384], of: paint main, solid: true}
    - {box: [.368, .012, .368], at: [0, .119, .016], of: paint main, solid: true}
  joint:
    origin: [-.2, -.095, 0]
    axis: [0, 0, -1]
    travel: 95
    handle: [.165, -.118, .14]
    upright: true
    shapes:
      - {box: [.4, .019, .4], round: .004, at: [0, -.0855, 0], of: paint main, solid: true}
      - {box: [.13, .002, .04], at: [-.01, -.0955, .2], of: paint green}
      - {box: [.04, .002, .13], at: [-.01, -.0955, .155], of: paint green}
      - {sweep: [[.165, -.09, .08], [.165, -.118, .09], [.165, -.118, .19], [.165, -.09, .2]], thick: .006, of: steel}
      - {cylinder: [.019, .004], sides: 20, turn: [90, 0, 0], at: [.16, -.095, .25], of: brass}
      - {cylinder: [.006, .001], turn: [90, 0, 0], at: [.16, -.099, .255], of: matt black}
      - {box: [.005, .001, .015], at: [.16, -.0995, .238], of: matt black}

shower:
  names: [shower cubicle, shower stall]
  behavior: shower_stall
  can: [fill, drain, switch]
  device: tap
  control: [.1, .35, 1.1]
  spout: [0, .1, 1.9]
  vessel: [[.04, .03], [.06, .08]]
  vessel_span: [.66, .66]
  colors: [blue, green, white]
  palette: muted
  shapes:
    - {box: [.9, .9, .03], of: ceramic f4f4f0, solid: true}
    - {lathe: [[.075, .03], [.075, .08], [.06, .08], [.04, .03]], span: [.72, .72], sides: 12, of: ceramic white}
    - {cylinder: [.045, .003], at: [0, 0, .03], of: steel 7c8088}
    - {box: [.9, .02, 2.07], grain: x, at: [0, .44, .03], of: metro light, solid: true}
    - {box: [.02, .88, 2.07], grain: y, at: [-.44, -.01, .03], of: metro light, solid: true}
    - {sweep: [[-.43, -.42, 2], [.36, -.42, 2], [.42, -.36, 2], [.42, .43, 2]], thick: .012, of: steel}
    - {cylinder: [.03, 1.82], sides: 8, count: 7, at: [.41+i%2*.01, .39-i*.045, .16], of: fabric main}
    - {box: [.07, .34, 1.82], at: [.415, .255, .16], solid: true}
    - {sweep: [[0, .39, 1.1], [0, .39, 1.96], [0, .33, 2.02], [0, .12, 2.02], [0, .1, 1.95]], thick: .013, of: steel 8c9096}
    - {lathe: [[0, 0], [.12, 0], [.12, .014], [.02, .05], [0, .05]], turn: [-12, 0, 0], at: [0, .1, 1.905], of: steel 8c9096}
    - {cylinder: [.028, .3], round: .008, turn: [0, 90, 0], at: [-.15, .39, 1.1], of: steel 8c9096}
    - {sweep: [[-.05, .39, 1.08], [-.07, .39, .65], [-.24, .39, .65], [-.22, .39, 1.35], [-.22, .37, 1.55]], smooth: 2, thick: .009, sides: 6, of: steel 7c8088}
    - {cylinder: [.05, .025], round: .006, turn: [115, 0, 0], at: [-.22, .38, 1.58], of: steel 8c9096}
