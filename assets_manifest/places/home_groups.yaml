groups:
  window:
    place: middle_of_wall
    row:
      - category: window
        size: [1.3, 0, 1.2]
        height: .9
        around:
          - &curtains {category: curtains, size: [2.1, .1, 2.3], height: .04, gap: .045, color: accent, optional: true}
          - &radiator {category: radiator, gap: .01, optional: true}
  wide_window:
    place: middle_of_wall
    row: [{category: window, size: [1.9, 0, 1.25], height: .85, around: [{<<: *curtains, size: [2.7, .1, 2.3]}, *radiator]}]
  small_window: {place: middle_of_wall, row: [{category: window, size: [.9, 0, 1], height: 1.1}]}
  high_window: {place: middle_of_wall, row: [{category: window, size: [.9, 0, .7], height: 1.4}]}

  picture: {place: bare_wall, row: [{category: picture flower_picture, height: 1.3}]}
  clock: {place: bare_wall, row: [{category: clock, height: 1.8}]}
  wall_shelf: {place: bare_wall, row: [{category: wall_shelf, height: 1.5, holds: {top: [2-4 ornaments]}}]}
  calendar: {place: bare_wall, row: [{category: calendar, height: 1.3}]}
  socket: {place: bare_wall, row: [{category: socket, height: .4}]}
  plant: {place: corner, row: [{category: plant, gap: .05}]}
  floor_lamp: {place: corner, row: [{category: floor_lamp, gap: .05, front: .5}]}
  bin: {place: corner, row: [{category: bin, gap: .03, front: .5}]}
  rug: {place: floor, row: [{category: rug, color: rug}]}
  runner: {place: floor, row: [{category: rug, size: [2.6, .75, .008], color: rug, sides: .3}]}
  small_rug: {place: floor, row: [{category: rug, size: [1.5, 1, .008], color: rug, sides: .25}]}
  doormat: {place: entrance, row: [{category: mat, gap: .15}]}
  floor_clutter: {place: corner, row: [{category: cardboard_box bucket cardboard_box parcel, gap: .06}]}

  sofa:
    place: middle_of_wall
    row: &sofa_row
      - {category: side_table, gap: .1, front: 0, optional: true, holds: {top: [table_lamp back, 0-1 table_things front]}}
      - &sofa
        category: sofa
        color: soft
        space: .06
        gap: .03
        front: .55
        around:
          - &coffee_table {category: coffee_table, side: front, gap: .6, front: 0, holds: {top: [remote, 1-3 table_things]}}
          - &rug {category: rug, side: front, gap: -.1, color: rug, optional: true}
          - {category: picture, height: 1.25, optional: true}
  sofa_facing_tv: {place: middle_of_wall, facing: tv, row: *sofa_row}
  tv:
    row:
      - &tv {category: tv_stand, front: .85, holds: {top: [tv middle, 0-1 ornaments right], shelf_1: [1-2 ornaments], "*cupboard": [0-1 odds]}}
  tv_and_sofa:
    place: middle_of_wall
    row:
      - <<: *tv
        around: [{<<: *sofa, side: front, gap: 2.1, around: [*coffee_table, *rug]}]
  armchair: {place: corner, row: [{category: armchair, color: accent, gap: .15, front: .7}]}
  fireplace:
    place: middle_of_wall
    row: [{category: fireplace, front: .8, holds: {top: [2-3 ornaments]}, around: [{category: picture, height: 1.45, optional: true}]}]
  piano: {row: [{category: piano, front: .9, holds: {top: [1-2 ornaments]}}]}
  pastime: {place: corner, row: [{category: guitar football electric_fan backpack, gap: .08, front: .4}]}
  bookshelf:
    row:
      - category: bookshelf
        front: .8
        holds: {"shelf_[124]": [book_row], "shelf_[35]": [2-3 ornaments]}
  sideboard:
    row:
      - category: sideboard
        holds: {top: [centrepieces left, 1-2 ornaments], shelf_1: [1 crockery], "*cupboard": [0-1 crockery]}
        around: [{category: picture mirror, height: 1.35, optional: true}]

  double_bed:
    place: middle_of_wall
    row:
      - &nightstand
        category: nightstand
        front: .9
        holds: {top: [table_lamp back left, 0-1 bedside_things front right], "*drawer": [0-1 odds]}
      - &bed
        category: bed
        color: soft
        space: .1
        holds: {top: [0-1 clothes]}
        around:
          - {category: picture, height: 1.35, optional: true}
          - {category: rug, side: front, gap: -.9, size: [2.3, 1.4, .008], color: rug, optional: true}
      - {<<: *nightstand, space: .1, holds: {top: [table_lamp back right, alarm_clock front left]}}
  bed_in_corner:
    place: corner
    row:
      - {<<: *bed, category: single_bed, color: accent, space: 0, front: 0, holds: {top: [0-2 bed_things]}}
      - {<<: *nightstand, space: .14}
  wardrobe: {place: corner, row: [{category: wardrobe, holds: {"*shelf_[12]": [0-1 clothes]}}]}
  chest_of_drawers:
    row:
      - category: chest_of_drawers
        holds: {top: [2-3 ornaments], "*drawer": [0-1 odds]}
        around: [{category: mirror, height: 1.15, optional: true}]
  storage_chest: {row: [{category: storage_chest, gap: .15, holds: {top: [0-1 clothes]}}]}
  laundry_basket: {place: corner, row: [{category: laundry_basket, gap: .05}]}
  home_desk:
    row:
      - category: desk
        holds: {top: [laptop middle, desk_lamp back left, 2-3 desk_things], "*drawer": [0-1 stationery]}
        around:
          - {category: office_chair, side: front, gap: .1, at: [-.25, 0], front: 0, back: .45}
          - {category: picture flower_picture, height: 1.4, optional: true}

  hall_table:
    near: entrance
    row:
      - category: console_table
        holds: {top: [vase right, 1-2 hall_things]}
        around: [{category: mirror, height: 1.1, optional: true}]
  coat_rack:
    near: entrance
    row:
      - category: coat_rack
        height: .8
        around:
          - {category: shoes, at: [-.2, 0], gap: .05, optional: true}
          - {category: shoes, at: [.15, 0], gap: .07, optional: true, chance: .7}
  shoe_rack: {near: entrance, row: [{category: shoe_rack, holds: {top: [1-2 hall_things]}}]}
  left_at_the_door: {near: entrance, row: [{category: backpack umbrella boots suitcase handbag, gap: .05, front: .4}]}
  bench: {row: [{category: bench}]}

  bath: {place: corner, row: [{category: bath, around: [{category: mat, side: front, gap: .05, color: accent, optional: true}]}]}
  shower: {place: corner, row: [{category: shower, front: .7, around: [{category: mat, side: front, gap: .05, color: accent, optional: true}]}]}
  toilet: {place: bare_wall, row: [{category: toilet, front: .7, around: [{category: toilet_roll, at: [.34, 0], gap: .05, optional: true}]}]}
  washbasin:
    place: middle_of_wall
    row:
      - &basin
        category: washbasin
        front: .7
        around:
          - &ledge {category: wall_shelf, size: [.6, .13, .15], height: 1.08, front: 0, holds: {top: [toothbrush_cup left, soap_dispenser right, 0-1 toiletries]}}
          - &basin_mirror {category: mirror, size: [.6, .03, .66], height: 1.45}
  hand_basin:
    place: middle_of_wall
    row: [{<<: *basin, around: [{<<: *ledge, holds: {top: [soap_dispenser right]}}, *basin_mirror]}]
  towel_rail: {row: [{category: towel_rail, height: .7, color: accent}]}
  medicine_cabinet: {row: [{category: medicine_cabinet, height: 1.2, front: .8, holds: {top: [1-2 medicine]}}]}
  washing_machine: {place: corner, row: [{category: washing_machine, front: .9}]}
  laundry_pair:
    place: corner
    row: [{category: washing_machine, front: .9}, {category: tumble_dryer, space: .04, holds: {top: [0-1 clothes]}}]
  laundry: {row: [{category: ironing_board, gap: .05, holds: {top: [iron]}}]}
  airer: {row: [{category: clothes_airer, gap: .05, front: .5}]}
  cleaning_gear: {place: corner, row: [{category: broom mop vacuum_cleaner, gap: .04, front: .4}]}
  recycling: {row: [{category: recycling_bin, gap: .04}]}
  household_rack: {row: [{category: storage_rack, color: accent, front: .8, holds: {"shelf_*": [1-3 household]}}]}
