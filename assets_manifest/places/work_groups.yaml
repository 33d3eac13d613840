groups:
  office_window: {place: middle_of_wall, row: [{category: window, size: [1.8, 0, 1.35], height: .95, around: [{category: radiator, gap: .01, optional: true}]}]}
  shop_window: {near: entrance, row: [{category: window, size: [1.8, 0, 1.6], height: .7}]}

  office_desk:
    row:
      - &desk
        category: desk
        size: [1.4, .7, .74]
        holds: {top: [computers middle, 0-1 desk_lamp back left, 3-4 desk_things], "*drawer": [0-1 stationery]}
        around: [&swivel {category: office_chair, color: seats, side: front, gap: .1, at: [-.25, 0], front: 0, back: .45}]
  desk_islands:
    place: floor
    pitch: [2.4, 3.9]
    row: &desk_pair [{<<: *desk, around: [*swivel, {<<: *desk, side: back, gap: .02, yaw: 180}]}]
  desk_island: {place: floor, row: *desk_pair}
  filing_cabinet: {row: [&files {category: filing_cabinet, color: units, holds: {top: [0-1 desk_things], "*drawer": [0-1 stationery]}}]}
  filing_cabinets: {row: [*files, {<<: *files, space: .02}, {<<: *files, space: .02, chance: .5}]}
  office_shelf: {row: [{category: bookshelf, front: .8, holds: {"shelf_[14]": [book_row], shelf_2: [2-4 ring_binder], shelf_3: [1-2 desk_things]}}]}
  office_rack: {row: [{category: storage_rack, color: accent, front: .8, holds: {"shelf_[23]": [2-4 office_stores], shelf_1: [1-2 cardboard_box]}}]}
  lockers: {row: [&locker {category: locker, color: accent, text: {number: ["1"]}, holds: {top: [0-1 odds]}},
                  {<<: *locker, space: .02, text: {number: ["2"]}}, {<<: *locker, space: .02, text: {number: ["3"]}, chance: .6}]}
  printer: {row: [{category: cupboard_unit, size: [.6, .62, .75], color: units, holds: {top: [printer middle], cupboard: [1-2 stationery]}}]}
  water_cooler: {place: corner, row: [{category: water_cooler, front: .7}]}
  vending_machine: {row: [{category: vending_machine, front: 1}]}
  coat_hooks: {near: entrance, row: [{category: coat_rack, height: .8, front: .5}]}
  whiteboard: {place: bare_wall, row: [{category: whiteboard, height: 1}]}
  notice_board: {place: bare_wall, row: [{category: notice_board, height: 1.25}]}
  fire_extinguisher: {near: entrance, row: [{category: fire_extinguisher, gap: .04, front: .4}]}
  meeting_set:
    place: floor
    row:
      - category: meeting_table
        front: 0
        holds: {top: [0-1 herb_pot middle, 1-2 cups front, 1-2 cups back, papers front, papers back]}
        around:
          - &seat {category: chair, color: seats, side: front, gap: .04, at: [-.45, 0], front: 0, back: .5}
          - {<<: *seat, at: [.45, 0]}
          - {<<: *seat, side: back}
          - {<<: *seat, side: back, at: [.45, 0]}
          - {<<: *seat, side: left, at: [0, 0], optional: true}
          - {<<: *seat, side: right, at: [0, 0], optional: true}
  reception_desk:
    near: entrance
    row:
      - category: service_counter
        color: accent
        gap: 1.2
        front: 1
        back: 1.1
        holds: {top: [vase right, desk_phone, 2-3 papers]}
  waiting_chairs: {row: [&waiting {category: chair, color: seats, gap: .04}, {<<: *waiting, space: .1}]}

  checkout:
    near: entrance
    row: [&checkout {category: checkout_counter, color: accent, gap: 1, front: 1.1, back: .9, holds: {top: [cash_register right, card_reader, 1-2 groceries]}}]
  hardware_checkout: {near: entrance, row: [{<<: *checkout, holds: {top: [cash_register right, card_reader, 1-2 hardware]}}]}
  baskets: {near: entrance, row: [{category: basket, gap: .08}, {category: basket, gap: .08, space: .08}]}
  trolley: {near: entrance, row: [{category: shopping_trolley, color: accent, gap: .05}]}
  produce:
    row:
      - category: storage_rack
        size: [1.2, .45, 1.8]
        front: 1
        holds: {"shelf_[123]": [produce_crate left, produce_crate right]}
  chillers:
    row:
      - &chiller {category: display_fridge, color: accent, front: 1.1, holds: {"shelf_*": [2-3 drinks row]}}
      - {<<: *chiller, space: .02, holds: {"shelf_*": [2-3 chilled row]}}
  grocery_wall:
    row: [&groceries {category: shop_shelving, color: accent, front: 1.1, text: {sign: [Groceries, Special offers, Store cupboard, Everyday value]}, holds: {"shelf_[12]": [shelf_stock middle], "shelf_[34]": [2-3 groceries row]}}]
  grocery_aisles:
    place: floor
    pitch: [1.22, 2.3]
    row: [{<<: *groceries, around: [{<<: *groceries, side: back, gap: .01, yaw: 180}]}]
  hardware_wall: {row: [&hardware {<<: *groceries, text: {sign: [Paint and tools, Home and garden, Hardware]}, holds: {shelf_1: [2-3 paint_tin row], "shelf_[234]": [2-3 hardware row]}}]}
  hardware_aisles:
    place: floor
    pitch: [1.22, 2.3]
    row: [{<<: *hardware, around: [{<<: *hardware, side: back, gap: .01, yaw: 180}]}]
  stock_rack: {row: [{category: storage_rack, color: accent, front: .8, holds: {shelf_1: [1-2 cardboard_box], shelf_2: [3-4 groceries row], shelf_3: [2-3 household], shelf_4: [0-2 cardboard_box]}}]}

  cafe_bar:
    place: corner
    row:
      - category: prep_counter
        color: units
        tiled: [.9, 1.5]
        holds: {top: [espresso_machine left, kettle back right fixed, 2-3 cups], "*shelf_1": [0-1 crockery]}
        around:
          - {category: menu_board, height: 1.55}
          - category: service_counter
            color: units
            side: front
            gap: 1.15
            yaw: 180
            front: 1.1
            holds: {top: [cash_register right, cake_stand left, 3-4 cafe_food]}
      - {category: display_fridge, color: accent, space: .2, front: 1, holds: {"shelf_*": [2-3 drinks row]}}
  cafe_tables:
    place: floor
    pitch: [2.6, 1.7]
    row:
      - &cafe_table
        category: cafe_table
        color: seats
        front: .5
        holds: {top: [0-2 cups, 0-1 cafe_food]}
        around: [{<<: *seat, side: left, at: [0, 0], back: .4}, {<<: *seat, side: right, at: [0, 0], back: .4}]
  wall_cafe_table: {row: [{<<: *cafe_table, gap: .15}]}

  pharmacy_wall: {row: [&remedies {<<: *groceries, text: {sign: [Health, Personal care, First aid]}, holds: {"shelf_[124]": [medicine_stock middle], shelf_3: [2-3 remedies row]}}]}
  pharmacy_aisles:
    place: floor
    pitch: [1.22, 2.6]
    row: [{<<: *remedies, around: [{<<: *remedies, side: back, gap: .01, yaw: 180}]}]
  pharmacy_counter:
    place: corner
    row:
      - <<: *remedies
        text: &prescriptions {sign: [Prescriptions]}
        holds: &medicines {"shelf_[124]": [medicine_stock middle], shelf_3: [2-3 medicine row]}
        around: [{category: service_counter, color: accent, side: front, gap: 1.15, at: [.5, 0], yaw: 180, front: 1.1, holds: {top: [cash_register right, card_reader, 1-2 medicine]}}]
      - {<<: *remedies, space: .02, text: *prescriptions, holds: *medicines}
  dispensing_bench:
    row:
      - {category: drawer_unit, color: units, holds: {top: [2-3 medicine], "*drawer": [1-2 medicine]}}
      - {category: prep_counter, color: units, holds: {top: [laptop middle, 2-3 medicine], "*shelf_1": [1-2 medicine]}}
  medicine_shelves: {row: [{<<: *remedies, text: *prescriptions, holds: *medicines}]}

  workbench:
    row:
      - &bench
        category: workbench
        color: accent
        holds: {top: [0-1 vice front right, 4-6 tools], shelf: [1-2 hardware], drawer: [1-2 tools]}
        around: [{category: pegboard, height: 1.25, optional: true}]
  island_benches: {place: floor, pitch: [3.6, 2.5], row: [{<<: *bench, back: .9, around: [{category: bar_stool, side: left, gap: .2, front: 0}]}]}
  tool_cabinet: {row: [{category: tool_cabinet, color: accent, holds: {top: [1-2 tools], "*drawer": [0-2 tools]}}]}
  tool_rack: {row: [{category: storage_rack, color: accent, front: .8, holds: {"shelf_*": [2-3 workshop_stores]}}]}
  stepladder: {place: corner, row: [{category: stepladder, gap: .05}]}
