groups:
  sink_run:
    place: corner
    row:
      - &fridge {category: fridge, holds: {top: [1-2 vegetables], shelf_1: [2-3 chilled], shelf_2: [1-2 drinks]}}
      - &drawers
        category: drawer_unit
        size: [.6, .62, .9]
        color: units
        tiled: [.9, 1.47]
        holds:
          top: [kettle back left fixed, 0-1 cups front right]
          top_drawer: [cutlery_tray]
          middle_drawer: [tea_towel]
          bottom_drawer: [0-1 odds]
        around:
          - &wall_unit
            category: wall_unit
            size: [.6, .36, .68]
            color: uppers
            height: 1.47
            front: 0
            optional: true
            holds: {"*cupboard": [1-2 cups]}
      - &sink
        category: sink_unit
        size: [.8, .62, 1.26]
        color: units
        tiled: [.9, 1.24]
        holds: {left_cupboard: [1-2 cleaning]}
        around:
          - {category: window, size: [.6, 0, .85], height: 1.3, optional: true}
          - {category: mat, side: front, gap: .05, color: rug, chance: .6, optional: true}
      - &cupboard
        category: cupboard_unit
        size: [.6, .62, .9]
        color: units
        tiled: [.9, 1.47]
        holds: {top: [toaster back fixed, sponge front, washing_up_liquid front], cupboard: [1 pans], shelf_1: [1-2 groceries]}
        around: [*wall_unit, {category: socket, height: 1.22, optional: true}]
      - {<<: *drawers, chance: .4, holds: {top: [1-2 small_appliances back], "*drawer": [0-1 odds]}}
      - {category: dishwasher, chance: .4, tiled: [.9, 1.47], around: [*wall_unit]}

  cook_run:
    near: sink_run
    row:
      - &microwave
        <<: *cupboard
        holds: {top: [microwave middle back], cupboard: [1-2 groceries], shelf_1: [1-2 groceries]}
      - <<: *drawers
        tiled: [.9, 1.7]
        holds: {top: [hob middle], top_drawer: [1-2 utensils], middle_drawer: [0-1 utensils], bottom_drawer: [0-1 odds]}
        around: [{category: extractor_hood, height: 1.67}]
      - <<: *cupboard
        size: [.5, .62, .9]
        holds: {top: [utensil_holder back left, 1 worktop_things back, chopping_board front], cupboard: [1 pans], shelf_1: [1 pans]}
        around: []
      - {category: oven_unit, color: units, holds: {bottom_cupboard_shelf_1: [baking_tray]}}

  tea_run:
    place: corner
    row:
      - *fridge
      - *drawers
      - *sink
      - *microwave
      - {<<: *cupboard, chance: .7, holds: {top: [coffee_machine back, 1-2 cups front], shelf_1: [1-2 groceries]}}

  prep_counter:
    row:
      - category: prep_counter
        color: units
        tiled: [.9, 1.38]
        holds: {top: [coffee_machine back left, 1-2 worktop_things back], "*cupboard": [0-1 crockery], "*shelf_1": [0-1 groceries]}
        around: [&shelf {category: wall_shelf, height: 1.56, front: 0, holds: {top: [3-5 kitchen_shelf_things]}}]
  island:
    place: floor
    towards: cook_run
    row:
      - category: prep_counter
        color: units
        holds: {top: [fruit_bowl left, 0-1 worktop_things right], "*shelf_1": [0-1 crockery]}
        around:
          - &stool {category: bar_stool, color: seats, side: back, gap: .08, at: [-.4, 0], front: 0, back: .5}
          - {<<: *stool, at: [.4, 0]}
  kitchen_shelf: {place: bare_wall, row: [{<<: *shelf, front: .6}]}
  freezer: {place: corner, row: [{category: freezer, holds: {top: [1-2 frozen]}}]}

  dining_set:
    place: floor
    row:
      - category: dining_table
        front: 0
        holds: {top: [0-1 centrepieces middle]}
        around:
          - &chair {category: chair, color: seats, side: front, gap: .03, at: [-.33, 0], front: 0, back: .5}
          - {<<: *chair, at: [.33, 0]}
          - {<<: *chair, side: back}
          - {<<: *chair, side: back, at: [.33, 0]}
          - {category: rug, side: middle, size: [2.4, 2.1, .008], color: rug, chance: .5, optional: true}
  wall_dining_set:
    row:
      - category: dining_table
        gap: .04
        holds: {top: [0-1 centrepieces middle back]}
        around:
          - {<<: *chair, side: left, at: [0, 0]}
          - {<<: *chair, side: right, at: [0, 0], optional: true}
          - {<<: *chair, at: [0, 0], optional: true}
          - {category: picture, height: 1.35, optional: true}
        front: .7
