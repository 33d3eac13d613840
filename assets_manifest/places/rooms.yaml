# What each room wishes for, in order: large and needed things first, pictures last.
rooms:
  kitchen_diner:
    name: kitchen
    floor: hard_floor
    furnish: [doormat, sink_run needed, cook_run needed, dining_set else wall_dining_set needed, window,
              prep_counter, 0-1 freezer, 0-1 sideboard, bin, 0-1 recycling, 0-1 plant, kitchen_shelf, clock, 0-1 calendar, 1-2 picture]
  kitchen:
    floor: hard_floor
    furnish: [sink_run needed, cook_run needed, island else prep_counter, small_window, 0-1 freezer, bin,
              kitchen_shelf, clock, 0-1 plant, 0-1 picture]
  dining_room:
    furnish: [dining_set needed, window, sideboard, 0-1 piano|fireplace, 1-2 plant, 0-1 floor_lamp, 2-3 picture]
  living_room:
    furnish: [sofa_facing_tv else tv_and_sofa needed, wide_window else window, 0-1 fireplace|piano, armchair, 1-2 bookshelf,
              floor_lamp, 0-1 pastime, 0-1 window, 1-2 plant, 0-1 sideboard, 2-3 picture, 0-1 clock, socket]
  open_living_room:
    name: living room
    furnish: [tv_and_sofa|sofa_facing_tv needed, 1-2 wide_window else window, armchair, 1-2 bookshelf,
              floor_lamp, 1-2 plant, 2-3 picture, socket]
  living_diner:
    name: living room
    furnish: [sofa_facing_tv else tv_and_sofa needed, wall_dining_set needed, 1-2 window, bookshelf,
              floor_lamp, plant, 2-3 picture]
  bedsit:
    name: living room
    furnish: [bed_in_corner needed, tv_and_sofa else sofa, 1-2 window, wardrobe, chest_of_drawers, bookshelf,
              0-1 home_desk|armchair, floor_lamp, plant, 2-3 picture]
  bedroom:
    furnish: [double_bed needed, window else small_window, wardrobe needed, chest_of_drawers,
              armchair|storage_chest, laundry_basket, 0-1 plant, 1-2 picture, socket]
  spare_bedroom:
    name: bedroom
    furnish: [bed_in_corner needed, window else small_window, home_desk, wardrobe|chest_of_drawers,
              0-1 bookshelf, 0-1 storage_chest, 1-2 pastime, 1-2 picture, wall_shelf]
  study:
    furnish: [home_desk needed, window else small_window, 1-3 bookshelf, 0-1 filing_cabinet, armchair,
              floor_lamp, rug, plant, 1-2 picture, clock]
  hall:
    furnish: [doormat, coat_rack, hall_table, 0-1 bench|shoe_rack, runner else small_rug, 0-1 small_window, 1-2 left_at_the_door, plant, 2-4 picture]
  bathroom:
    floor: wet_floor
    walls: wet_walls
    tiled: [.1, 1.3]
    furnish: [bath|shower needed, toilet needed, washbasin needed, high_window, towel_rail, medicine_cabinet,
              0-1 washing_machine, 0-1 laundry_basket, bin]
  large_bathroom:
    name: bathroom
    floor: wet_floor
    walls: wet_walls
    tiled: [.1, 1.3]
    furnish: [bath needed, toilet needed, washbasin needed, shower, high_window, towel_rail, medicine_cabinet,
              0-1 washing_machine, laundry_basket, bin, plant]
  cloakroom:
    name: toilet
    kind: bathroom
    floor: wet_floor
    walls: wet_walls
    tiled: [.1, 1.3]
    furnish: [toilet needed, hand_basin needed, high_window, towel_rail, bin, 0-1 plant, picture]
  utility_room:
    floor: wet_floor
    furnish: [laundry_pair else washing_machine needed, small_window, household_rack, laundry|airer, laundry_basket,
              1-2 cleaning_gear, wall_shelf]
  garage:
    floor: wet_floor
    furnish: [workbench needed, high_window, 1-2 tool_rack, tool_cabinet, household_rack, 0-1 freezer,
              2-4 floor_clutter, clock]

  open_office:
    name: office
    furnish: [doormat, desk_islands needed, 2-3 office_window, 2 desk_island, 1-2 filing_cabinets, 1-2 office_shelf,
              printer, water_cooler, 0-2 office_desk, coat_hooks, 2-3 plant, bin, whiteboard, notice_board,
              clock, 2-3 picture, fire_extinguisher, socket]
  private_office:
    name: office
    furnish: [office_desk needed, office_window, office_shelf, filing_cabinet, 0-1 armchair|waiting_chairs, plant, bin, calendar, 1-2 picture]
  back_office:
    name: office
    furnish: [office_desk needed, small_window, filing_cabinet, lockers, 0-1 office_shelf, bin, notice_board, calendar, clock]
  meeting_room:
    furnish: [meeting_set needed, whiteboard, 1-2 office_window, 0-1 sideboard, 1-2 plant, clock, 1-2 picture]
  print_room:
    floor: hard_floor
    furnish: [printer needed, filing_cabinets, small_window, notice_board, office_rack, lockers, bin, 1-2 floor_clutter]
  reception:
    floor: hard_floor
    furnish: [doormat, reception_desk needed, sofa, 1-2 office_window, coat_hooks, water_cooler, 2 plant, clock, 2 picture]
  corridor:
    kind: hall
    furnish: [doormat, coat_hooks, bench, small_window, water_cooler, notice_board, fire_extinguisher, 1-2 plant, 3-4 picture]
  kitchenette:
    name: kitchen
    floor: hard_floor
    furnish: [tea_run needed, small_window, cafe_tables else wall_cafe_table, 0-1 vending_machine, bin, recycling, kitchen_shelf, clock, 0-1 plant]

  shop_floor:
    kind: shop
    floor: hard_floor
    furnish: [doormat, checkout needed, 1-2 shop_window, chillers needed, grocery_aisles needed,
              1-2 produce, 4-6 grocery_wall, baskets, 0-1 trolley, fire_extinguisher, bin, clock, plant]
  hardware_floor:
    name: shop floor
    kind: shop
    floor: hard_floor
    furnish: [doormat, hardware_checkout needed, 1-2 shop_window, hardware_aisles needed, 4-6 hardware_wall,
              baskets, trolley, stepladder, fire_extinguisher, 2-3 floor_clutter, clock]
  stockroom:
    floor: wet_floor
    furnish: [3-4 stock_rack, high_window, cleaning_gear, recycling, 2-4 floor_clutter]
  hardware_stockroom:
    name: stockroom
    floor: wet_floor
    furnish: [3-4 tool_rack, high_window, cleaning_gear, recycling, 2-4 floor_clutter]

  cafe:
    furnish: [doormat, cafe_bar needed, 2-4 shop_window, cafe_tables needed, 2-4 wall_cafe_table, coat_hooks,
              2-3 plant, bin, clock, 1-2 wall_shelf, 3-4 picture]
  lounge:
    furnish: [sofa needed, 1-2 window, 1-2 armchair, bookshelf, wall_cafe_table, floor_lamp, 1-2 plant, 2-3 picture]
  cafe_kitchen:
    name: kitchen
    floor: wet_floor
    furnish: [sink_run needed, cook_run needed, 0-1 prep_counter, stock_rack, freezer, bin, clock]

  pharmacy:
    floor: hard_floor
    furnish: [doormat, pharmacy_counter needed, 1-2 shop_window, waiting_chairs, 3-4 pharmacy_wall,
              pharmacy_aisles, 1-3 pharmacy_wall, plant, bin, notice_board, clock]
  dispensary:
    floor: hard_floor
    furnish: [dispensing_bench needed, high_window, 3-4 medicine_shelves, filing_cabinet, medicine_cabinet, bin, notice_board, clock]
  consulting_room:
    furnish: [office_desk needed, small_window, hand_basin, waiting_chairs, medicine_cabinet, bin, picture]

  workshop:
    floor: hard_floor
    furnish: [doormat, 2-3 workbench needed, 2-3 high_window, 2 tool_cabinet, 3-4 tool_rack, lockers, island_benches,
              coat_hooks, stepladder, fire_extinguisher, notice_board, socket, bin, cleaning_gear, 2-4 floor_clutter, clock]
  tool_store:
    name: storeroom
    floor: hard_floor
    furnish: [3-4 tool_rack, high_window, stepladder, 0-1 tool_cabinet, 2-3 floor_clutter]
