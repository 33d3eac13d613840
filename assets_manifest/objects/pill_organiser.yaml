pill_organiser:
  names: [pill organizer, pill box, pillbox, weekly pill box]
  behavior: null
  can: [grab]
  colors: [white, blue]
  art:
    monday: [{draw: rect, ink: "f08c84"}, {words: MON, box: [.08, .1, .92, .9]}]
    tuesday: [{draw: rect, ink: "f4b060"}, {words: TUE, box: [.08, .1, .92, .9]}]
    wednesday: [{draw: rect, ink: "f4dc60"}, {words: WED, box: [.08, .1, .92, .9]}]
    thursday: [{draw: rect, ink: "90d088"}, {words: THU, box: [.08, .1, .92, .9]}]
    friday: [{draw: rect, ink: "80c4ec"}, {words: FRI, box: [.08, .1, .92, .9]}]
    saturday: [{draw: rect, ink: "a8a0e8"}, {words: SAT, box: [.08, .1, .92, .9]}]
    sunday: [{draw: rect, ink: "eca0d0"}, {words: SUN, box: [.08, .1, .92, .9]}]
  shapes:
    - {box: [.076, .27, .012], round: .002, of: plastic main, solid: true}
    - {box: [.003, .27, .024], at: [.0365, 0, .002], mirror: x, of: plastic main}
    - {box: [.07, .003, .024], count: 8, at: [0, i*.038-.133, .002], of: plastic main}
  # The days run from back to front, and every lid turns on one rod along the left side.
  parts:
    - name: monday
      noun: Monday compartment
      names: [Monday, Monday lid, compartment]
      color: red
      can: [open, contain]
      surface: {at: [0, .114, .012], size: [.068, .035], headroom: .014, relation: inside}
      joint:
        origin: [-.038, .114, .026]
        axis: [0, -1, 0]
        travel: 110
        handle: [.04, .114, .029]
        shapes:
          - {box: [.08, .035, .004], round: .0015, at: [.002, .114, .026], of: plastic f08c84, solid: true}
          - {panel: [.07, .03], facing: top, at: [0, .114, .0304], of: plastic monday}
    - name: tuesday
      noun: Tuesday compartment
      names: [Tuesday, Tuesday lid, compartment]
      color: orange
      can: [open, contain]
      surface: {at: [0, .076, .012], size: [.068, .035], headroom: .014, relation: inside}
      joint:
        origin: [-.038, .076, .026]
        axis: [0, -1, 0]
        travel: 110
        handle: [.04, .076, .029]
        shapes:
          - {box: [.08, .035, .004], round: .0015, at: [.002, .076, .026], of: plastic f4b060, solid: true}
          - {panel: [.07, .03], facing: top, at: [0, .076, .0304], of: plastic tuesday}
    - name: wednesday
      noun: Wednesday compartment
      names: [Wednesday, Wednesday lid, compartment]
      color: yellow
      can: [open, contain]
      surface: {at: [0, .038, .012], size: [.068, .035], headroom: .014, relation: inside}
      joint:
        origin: [-.038, .038, .026]
        axis: [0, -1, 0]
        travel: 110
        handle: [.04, .038, .029]
        shapes:
          - {box: [.08, .035, .004], round: .0015, at: [.002, .038, .026], of: plastic f4dc60, solid: true}
          - {panel: [.07, .03], facing: top, at: [0, .038, .0304], of: plastic wednesday}
    - name: thursday
      noun: Thursday compartment
      names: [Thursday, Thursday lid, compartment]
      color: green
      can: [open, contain]
      surface: {at: [0, 0, .012], size: [.068, .035], headroom: .014, relation: inside}
      joint:
        origin: [-.038, 0, .026]
        axis: [0, -1, 0]
        travel: 110
        handle: [.04, 0, .029]
        shapes:
          - {box: [.08, .035, .004], round: .0015, at: [.002, 0, .026], of: plastic 90d088, solid: true}
          - {panel: [.07, .03], facing: top, at: [0, 0, .0304], of: plastic thursday}
    - name: friday
      noun: Friday compartment
      names: [Friday, Friday lid, compartment]
      color: blue
      can: [open, contain]
      surface: {at: [0, -.038, .012], size: [.068, .035], headroom: .014, relation: inside}
      joint:
        origin: [-.038, -.038, .026]
        axis: [0, -1, 0]
        travel: 110
        handle: [.04, -.038, .029]
        shapes:
          - {box: [.08, .035, .004], round: .0015, at: [.002, -.038, .026], of: plastic 80c4ec, solid: true}
          - {panel: [.07, .03], facing: top, at: [0, -.038, .0304], of: plastic friday}
    - name: saturday
      noun: Saturday compartment
      names: [Saturday, Saturday lid, compartment]
      color: purple
      can: [open, contain]
      surface: {at: [0, -.076, .012], size: [.068, .035], headroom: .014, relation: inside}
      joint:
        origin: [-.038, -.076, .026]
        axis: [0, -1, 0]
        travel: 110
        handle: [.04, -.076, .029]
        shapes:
          - {box: [.08, .035, .004], round: .0015, at: [.002, -.076, .026], of: plastic a8a0e8, solid: true}
          - {panel: [.07, .03], facing: top, at: [0, -.076, .0304], of: plastic saturday}
    - name: sunday
      noun: Sunday compartment
      names: [Sunday, Sunday lid, compartment]
      color: pink
      can: [open, contain]
      surface: {at: [0, -.114, .012], size: [.068, .035], headroom: .014, relation: inside}
      joint:
        origin: [-.038, -.114, .026]
        axis: [0, -1, 0]
        travel: 110
        handle: [.04, -.114, .029]
        shapes:
          - {box: [.08, .035, .004], round: .0015, at: [.002, -.114, .026], of: plastic eca0d0, solid: true}
          - {panel: [.07, .03], facing: top, at: [0, -.114, .0304], of: plastic sunday}
