# Generated: pharmacy, seed 1 (plan pharmacy, style birch).
format: 1
kind: pharmacy
height: 2.8
start: [6.4, .71, 90]

doorways:
  - {at: [7, 6.4], door: door, name: consulting_room_door, into: consulting_room, opened: true}
  - {at: [2.2, 6.4], width: 1.2}
  - {at: [6.4, 0], width: .96, door: front_door, name: front_door, into: pharmacy, color: blue}

windows:
  - {at: [7.7, 1.1], width: 1.8, up: [.7, 2.3]}
  - {at: [4.75, 0], width: 1.8, up: [.7, 2.3]}
  - {at: [2.2, 9.9], width: .9, up: [1.4, 2.1]}
  - {at: [6.05, 9.9], width: .9, up: [1.1, 2.1]}

rooms:
  pharmacy:
    outline: [[7.7, 0], [7.7, 6.4], [0, 6.4], [0, 0]]
    floor: tiles e4e6dc
    walls: matt f3f2ec
    lights: [[1.93, 1.6], [1.93, 4.8], [5.78, 1.6], [5.78, 4.8]]
    brightness: 1.2
    things:
      - {category: mat, wall: south, along: 6.4, gap: .15, variant: 3}
      - {category: shop_shelving, name: pharmacy_shop_shelving, wall: west, along: 1.9, gap: .015, variant: 7, color: green, text: {sign: "Prescriptions"}}
      - {category: medicine_stock, on: pharmacy_shop_shelving/shelf_1, variant: 3}
      - {category: medicine_stock, on: pharmacy_shop_shelving/shelf_2}
      - {category: cough_syrup, on: pharmacy_shop_shelving/shelf_3, at: [-.51, -.07], variant: 1}
      - {category: cough_syrup, on: pharmacy_shop_shelving/shelf_3, at: [-.37, -.07], variant: 1}
      - {category: plasters, on: pharmacy_shop_shelving/shelf_3, at: [-.21, -.08]}
      - {category: plasters, on: pharmacy_shop_shelving/shelf_3, at: [-.08, -.08]}
      - {category: medicine_box, on: pharmacy_shop_shelving/shelf_3, at: [.08, -.08], variant: 2}
      - {category: medicine_box, on: pharmacy_shop_shelving/shelf_3, at: [.23, -.08], variant: 2}
      - {category: medicine_box, on: pharmacy_shop_shelving/shelf_3, at: [.39, -.08], variant: 2}
      - {category: medicine_stock, on: pharmacy_shop_shelving/shelf_4}
      - {category: service_counter, name: pharmacy_service_counter, at: [2, 2.4], yaw: 90, variant: 2, color: green}
      - {category: cash_register, on: pharmacy_service_counter, at: [.67, -.02], variant: 3}
      - {category: card_reader, on: pharmacy_service_counter, at: [-.01, .08]}
      - {category: cough_syrup, on: pharmacy_service_counter, at: [-.81, -.09], yaw: -10}
      - {category: shop_shelving, name: pharmacy_shop_shelving2, wall: west, along: .68, gap: .015, variant: 7, color: green, text: {sign: "Prescriptions"}}
      - {category: medicine_stock, on: pharmacy_shop_shelving2/shelf_1, variant: 1}
      - {category: medicine_stock, on: pharmacy_shop_shelving2/shelf_2, variant: 3}
      - {category: medicine_box, on: pharmacy_shop_shelving2/shelf_3, at: [-.49, -.08], variant: 2}
      - {category: medicine_box, on: pharmacy_shop_shelving2/shelf_3, at: [-.34, -.08], variant: 2}
      - {category: pill_bottle, on: pharmacy_shop_shelving2/shelf_3, at: [-.16, -.06]}
      - {category: pill_bottle, on: pharmacy_shop_shelving2/shelf_3, at: [-.03, -.06]}
      - {category: medicine_box, on: pharmacy_shop_shelving2/shelf_3, at: [.13, -.08], variant: 1}
      - {category: medicine_box, on: pharmacy_shop_shelving2/shelf_3, at: [.3, -.08], variant: 1}
      - {category: plasters, on: pharmacy_shop_shelving2/shelf_3, at: [.48, -.08], variant: 3}
      - {category: medicine_stock, on: pharmacy_shop_shelving2/shelf_4}
      - {category: chair, wall: east, along: 2.86, gap: .04, variant: 1, color: grey}
      - {category: chair, wall: east, along: 2.34, gap: .04, variant: 1, color: grey}
      - {category: shop_shelving, name: pharmacy_shop_shelving3, wall: north, along: 4.15, gap: .015, variant: 7, color: green, text: {sign: "First aid"}}
      - {category: medicine_stock, on: pharmacy_shop_shelving3/shelf_1, variant: 1}
      - {category: medicine_stock, on: pharmacy_shop_shelving3/shelf_2, variant: 2}
      - {category: soap_dispenser, on: pharmacy_shop_shelving3/shelf_3, at: [-.51, -.06], variant: 1}
      - {category: soap_dispenser, on: pharmacy_shop_shelving3/shelf_3, at: [-.37, -.06], variant: 1}
      - {category: plasters, on: pharmacy_shop_shelving3/shelf_3, at: [-.21, -.08], variant: 1}
      - {category: plasters, on: pharmacy_shop_shelving3/shelf_3, at: [-.08, -.08], variant: 1}
      - {category: tissue_box, on: pharmacy_shop_shelving3/shelf_3, at: [.13, -.04], variant: 1}
      - {category: tissue_box, on: pharmacy_shop_shelving3/shelf_3, at: [.39, -.04], variant: 1}
      - {category: medicine_stock, on: pharmacy_shop_shelving3/shelf_4, variant: 3}
      - {category: shop_shelving, name: pharmacy_shop_shelving4, wall: west, along: 4.2, gap: .015, variant: 7, color: green, text: {sign: "Personal care"}}
      - {category: medicine_stock, on: pharmacy_shop_shelving4/shelf_1, variant: 1}
      - {category: medicine_stock, on: pharmacy_shop_shelving4/shelf_2, variant: 3}
      - {category: soap_dispenser, on: pharmacy_shop_shelving4/shelf_3, at: [-.51, -.06], variant: 2}
      - {category: soap_dispenser, on: pharmacy_shop_shelving4/shelf_3, at: [-.37, -.06], variant: 2}
      - {category: cough_syrup, on: pharmacy_shop_shelving4/shelf_3, at: [-.21, -.07], variant: 1}
      - {category: cough_syrup, on: pharmacy_shop_shelving4/shelf_3, at: [-.08, -.07], variant: 1}
      - {category: plasters, on: pharmacy_shop_shelving4/shelf_3, at: [.07, -.08], variant: 2}
      - {category: plasters, on: pharmacy_shop_shelving4/shelf_3, at: [.2, -.08], variant: 2}
      - {category: tissue_box, on: pharmacy_shop_shelving4/shelf_3, at: [.42, -.04], variant: 2}
      - {category: medicine_stock, on: pharmacy_shop_shelving4/shelf_4}
      - {category: shop_shelving, name: pharmacy_shop_shelving5, wall: south, along: 3.15, gap: .015, variant: 7, color: green, text: {sign: "Personal care"}}
      - {category: medicine_stock, on: pharmacy_shop_shelving5/shelf_1}
      - {category: medicine_stock, on: pharmacy_shop_shelving5/shelf_2}
      - {category: soap_dispenser, on: pharmacy_shop_shelving5/shelf_3, at: [-.51, -.06], variant: 2}
      - {category: soap_dispenser, on: pharmacy_shop_shelving5/shelf_3, at: [-.37, -.06], variant: 2}
      - {category: plasters, on: pharmacy_shop_shelving5/shelf_3, at: [-.21, -.08], variant: 3}
      - {category: plasters, on: pharmacy_shop_shelving5/shelf_3, at: [-.08, -.08], variant: 3}
      - {category: soap_dispenser, on: pharmacy_shop_shelving5/shelf_3, at: [.07, -.06], variant: 2}
      - {category: soap_dispenser, on: pharmacy_shop_shelving5/shelf_3, at: [.2, -.06], variant: 2}
      - {category: medicine_box, on: pharmacy_shop_shelving5/shelf_3, at: [.37, -.08], variant: 1}
      - {category: medicine_stock, on: pharmacy_shop_shelving5/shelf_4}
      - {category: shop_shelving, name: pharmacy_shop_shelving6, at: [5.705, 1.98], yaw: 90, variant: 7, color: green, text: {sign: "Personal care"}}
      - {category: medicine_stock, on: pharmacy_shop_shelving6/shelf_1}
      - {category: medicine_stock, on: pharmacy_shop_shelving6/shelf_2}
      - {category: pill_bottle, on: pharmacy_shop_shelving6/shelf_3, at: [-.51, -.06]}
      - {category: pill_bottle, on: pharmacy_shop_shelving6/shelf_3, at: [-.37, -.06]}
      - {category: pill_bottle, on: pharmacy_shop_shelving6/shelf_3, at: [-.21, -.06]}
      - {category: pill_bottle, on: pharmacy_shop_shelving6/shelf_3, at: [-.08, -.06]}
      - {category: soap_dispenser, on: pharmacy_shop_shelving6/shelf_3, at: [.07, -.06], variant: 1}
      - {category: soap_dispenser, on: pharmacy_shop_shelving6/shelf_3, at: [.2, -.06], variant: 1}
      - {category: cough_syrup, on: pharmacy_shop_shelving6/shelf_3, at: [.36, -.07], variant: 2}
      - {category: cough_syrup, on: pharmacy_shop_shelving6/shelf_3, at: [.49, -.07], variant: 2}
      - {category: medicine_stock, on: pharmacy_shop_shelving6/shelf_4, variant: 1}
      - {category: shop_shelving, name: pharmacy_shop_shelving7, at: [5.245, 1.98], yaw: -90, variant: 7, color: green, text: {sign: "First aid"}}
      - {category: medicine_stock, on: pharmacy_shop_shelving7/shelf_1}
      - {category: medicine_stock, on: pharmacy_shop_shelving7/shelf_2, variant: 1}
      - {category: plasters, on: pharmacy_shop_shelving7/shelf_3, at: [-.51, -.08], variant: 2}
      - {category: plasters, on: pharmacy_shop_shelving7/shelf_3, at: [-.37, -.08], variant: 2}
      - {category: plasters, on: pharmacy_shop_shelving7/shelf_3, at: [-.24, -.08], variant: 2}
      - {category: soap_dispenser, on: pharmacy_shop_shelving7/shelf_3, at: [-.08, -.06], variant: 3}
      - {category: soap_dispenser, on: pharmacy_shop_shelving7/shelf_3, at: [.04, -.06], variant: 3}
      - {category: soap_dispenser, on: pharmacy_shop_shelving7/shelf_3, at: [.17, -.06], variant: 3}
      - {category: shampoo, on: pharmacy_shop_shelving7/shelf_3, at: [.33, -.07], variant: 2}
      - {category: shampoo, on: pharmacy_shop_shelving7/shelf_3, at: [.46, -.07], variant: 2}
      - {category: medicine_stock, on: pharmacy_shop_shelving7/shelf_4}
      - {category: shop_shelving, name: pharmacy_shop_shelving8, at: [5.705, 3.2], yaw: 90, variant: 7, color: green, text: {sign: "First aid"}}
      - {category: medicine_stock, on: pharmacy_shop_shelving8/shelf_1}
      - {category: medicine_stock, on: pharmacy_shop_shelving8/shelf_2, variant: 1}
      - {category: tissue_box, on: pharmacy_shop_shelving8/shelf_3, at: [-.44, -.04], variant: 1}
      - {category: tissue_box, on: pharmacy_shop_shelving8/shelf_3, at: [-.18, -.04], variant: 1}
      - {category: tissue_box, on: pharmacy_shop_shelving8/shelf_3, at: [.07, -.04], variant: 1}
      - {category: medicine_box, on: pharmacy_shop_shelving8/shelf_3, at: [.31, -.08]}
      - {category: medicine_box, on: pharmacy_shop_shelving8/shelf_3, at: [.46, -.08]}
      - {category: medicine_stock, on: pharmacy_shop_shelving8/shelf_4, variant: 1}
      - {category: shop_shelving, name: pharmacy_shop_shelving9, at: [5.245, 3.2], yaw: -90, variant: 7, color: green, text: {sign: "Personal care"}}
      - {category: medicine_stock, on: pharmacy_shop_shelving9/shelf_1, variant: 3}
      - {category: medicine_stock, on: pharmacy_shop_shelving9/shelf_2, variant: 3}
      - {category: medicine_box, on: pharmacy_shop_shelving9/shelf_3, at: [-.49, -.08]}
      - {category: medicine_box, on: pharmacy_shop_shelving9/shelf_3, at: [-.34, -.08]}
      - {category: medicine_box, on: pharmacy_shop_shelving9/shelf_3, at: [-.18, -.08]}
      - {category: pill_bottle, on: pharmacy_shop_shelving9/shelf_3, at: [-.01, -.06], variant: 1}
      - {category: pill_bottle, on: pharmacy_shop_shelving9/shelf_3, at: [.11, -.06], variant: 1}
      - {category: pill_bottle, on: pharmacy_shop_shelving9/shelf_3, at: [.24, -.06], variant: 1}
      - {category: cough_syrup, on: pharmacy_shop_shelving9/shelf_3, at: [.4, -.07], variant: 1}
      - {category: medicine_stock, on: pharmacy_shop_shelving9/shelf_4, variant: 2}
      - {category: shop_shelving, name: pharmacy_shop_shelving10, at: [5.705, 4.42], yaw: 90, variant: 7, color: green, text: {sign: "Personal care"}}
      - {category: medicine_stock, on: pharmacy_shop_shelving10/shelf_1, variant: 1}
      - {category: medicine_stock, on: pharmacy_shop_shelving10/shelf_2}
      - {category: medicine_box, on: pharmacy_shop_shelving10/shelf_3, at: [-.49, -.08], variant: 3}
      - {category: medicine_box, on: pharmacy_shop_shelving10/shelf_3, at: [-.32, -.08], variant: 3}
      - {category: medicine_box, on: pharmacy_shop_shelving10/shelf_3, at: [-.16, -.08], variant: 3}
      - {category: shampoo, on: pharmacy_shop_shelving10/shelf_3, at: [.01, -.07], variant: 3}
      - {category: shampoo, on: pharmacy_shop_shelving10/shelf_3, at: [.14, -.07], variant: 3}
      - {category: plasters, on: pharmacy_shop_shelving10/shelf_3, at: [.3, -.08], variant: 3}
      - {category: plasters, on: pharmacy_shop_shelving10/shelf_3, at: [.43, -.08], variant: 3}
      - {category: medicine_stock, on: pharmacy_shop_shelving10/shelf_4}
      - {category: shop_shelving, name: pharmacy_shop_shelving11, at: [5.245, 4.42], yaw: -90, variant: 7, color: green, text: {sign: "Health"}}
      - {category: medicine_stock, on: pharmacy_shop_shelving11/shelf_1, variant: 1}
      - {category: medicine_stock, on: pharmacy_shop_shelving11/shelf_2, variant: 1}
      - {category: shampoo, on: pharmacy_shop_shelving11/shelf_3, at: [-.51, -.07], variant: 1}
      - {category: shampoo, on: pharmacy_shop_shelving11/shelf_3, at: [-.37, -.07], variant: 1}
      - {category: shampoo, on: pharmacy_shop_shelving11/shelf_3, at: [-.24, -.07], variant: 1}
      - {category: tissue_box, on: pharmacy_shop_shelving11/shelf_3, at: [-.02, -.04]}
      - {category: tissue_box, on: pharmacy_shop_shelving11/shelf_3, at: [.23, -.04]}
      - {category: plasters, on: pharmacy_shop_shelving11/shelf_3, at: [.46, -.08], variant: 3}
      - {category: medicine_stock, on: pharmacy_shop_shelving11/shelf_4, variant: 3}
      - {category: shop_shelving, name: pharmacy_shop_shelving12, at: [3.105, 4.42], yaw: 90, variant: 7, color: green, text: {sign: "Health"}}
      - {category: medicine_stock, on: pharmacy_shop_shelving12/shelf_1, variant: 1}
      - {category: medicine_stock, on: pharmacy_shop_shelving12/shelf_2}
      - {category: shampoo, on: pharmacy_shop_shelving12/shelf_3, at: [-.51, -.07], variant: 1}
      - {category: shampoo, on: pharmacy_shop_shelving12/shelf_3, at: [-.37, -.07], variant: 1}
      - {category: cough_syrup, on: pharmacy_shop_shelving12/shelf_3, at: [-.21, -.07], variant: 2}
      - {category: cough_syrup, on: pharmacy_shop_shelving12/shelf_3, at: [-.08, -.07], variant: 2}
      - {category: pill_bottle, on: pharmacy_shop_shelving12/shelf_3, at: [.07, -.06], variant: 3}
      - {category: pill_bottle, on: pharmacy_shop_shelving12/shelf_3, at: [.2, -.06], variant: 3}
      - {category: cough_syrup, on: pharmacy_shop_shelving12/shelf_3, at: [.36, -.07], variant: 3}
      - {category: cough_syrup, on: pharmacy_shop_shelving12/shelf_3, at: [.49, -.07], variant: 3}
      - {category: medicine_stock, on: pharmacy_shop_shelving12/shelf_4, variant: 3}
      - {category: shop_shelving, name: pharmacy_shop_shelving13, at: [2.645, 4.42], yaw: -90, variant: 7, color: green, text: {sign: "First aid"}}
      - {category: medicine_stock, on: pharmacy_shop_shelving13/shelf_1, variant: 3}
      - {category: medicine_stock, on: pharmacy_shop_shelving13/shelf_2, variant: 1}
      - {category: tissue_box, on: pharmacy_shop_shelving13/shelf_3, at: [-.44, -.04], variant: 2}
      - {category: tissue_box, on: pharmacy_shop_shelving13/shelf_3, at: [-.18, -.04], variant: 2}
      - {category: tissue_box, on: pharmacy_shop_shelving13/shelf_3, at: [.07, -.04], variant: 2}
      - {category: shampoo, on: pharmacy_shop_shelving13/shelf_3, at: [.3, -.07], variant: 2}
      - {category: shampoo, on: pharmacy_shop_shelving13/shelf_3, at: [.43, -.07], variant: 2}
      - {category: medicine_stock, on: pharmacy_shop_shelving13/shelf_4, variant: 3}
      - {category: shop_shelving, name: pharmacy_shop_shelving14, wall: west, along: 5.6, gap: .015, variant: 7, color: green, text: {sign: "Health"}}
      - {category: medicine_stock, on: pharmacy_shop_shelving14/shelf_1, variant: 2}
      - {category: medicine_stock, on: pharmacy_shop_shelving14/shelf_2}
      - {category: medicine_box, on: pharmacy_shop_shelving14/shelf_3, at: [-.49, -.08], variant: 1}
      - {category: medicine_box, on: pharmacy_shop_shelving14/shelf_3, at: [-.32, -.08], variant: 1}
      - {category: medicine_box, on: pharmacy_shop_shelving14/shelf_3, at: [-.16, -.08], variant: 1}
      - {category: pill_bottle, on: pharmacy_shop_shelving14/shelf_3, at: [.01, -.06], variant: 1}
      - {category: pill_bottle, on: pharmacy_shop_shelving14/shelf_3, at: [.14, -.06], variant: 1}
      - {category: pill_bottle, on: pharmacy_shop_shelving14/shelf_3, at: [.27, -.06], variant: 1}
      - {category: plasters, on: pharmacy_shop_shelving14/shelf_3, at: [.43, -.08], variant: 3}
      - {category: medicine_stock, on: pharmacy_shop_shelving14/shelf_4}
      - {category: shop_shelving, name: pharmacy_shop_shelving15, wall: east, along: 4.6, gap: .015, variant: 7, color: green, text: {sign: "Personal care"}}
      - {category: medicine_stock, on: pharmacy_shop_shelving15/shelf_1, variant: 3}
      - {category: medicine_stock, on: pharmacy_shop_shelving15/shelf_2, variant: 3}
      - {category: medicine_box, on: pharmacy_shop_shelving15/shelf_3, at: [-.49, -.08], variant: 1}
      - {category: medicine_box, on: pharmacy_shop_shelving15/shelf_3, at: [-.32, -.08], variant: 1}
      - {category: shampoo, on: pharmacy_shop_shelving15/shelf_3, at: [-.14, -.07]}
      - {category: shampoo, on: pharmacy_shop_shelving15/shelf_3, at: [-.01, -.07]}
      - {category: shampoo, on: pharmacy_shop_shelving15/shelf_3, at: [.11, -.07]}
      - {category: plasters, on: pharmacy_shop_shelving15/shelf_3, at: [.27, -.08], variant: 2}
      - {category: plasters, on: pharmacy_shop_shelving15/shelf_3, at: [.4, -.08], variant: 2}
      - {category: medicine_stock, on: pharmacy_shop_shelving15/shelf_4, variant: 2}
      - {category: plant, wall: south, along: 1.95, gap: .05, variant: 1}
      - {category: bin, wall: east, along: .226, gap: .03, variant: 4}
      - {category: notice_board, wall: south, along: 1.55, gap: .005, height: 1.25, variant: 7}
      - {category: clock, wall: north, along: 5.65, gap: .005, height: 1.8}

  dispensary:
    outline: [[4.4, 6.4], [4.4, 9.9], [0, 9.9], [0, 6.4]]
    floor: tiles e4e6dc
    walls: matt f3f2ec
    lights: [[2.2, 8.15]]
    things:
      - {category: drawer_unit, name: dispensary_drawer_unit, wall: east, along: 7.4, gap: .015, variant: 7, color: white}
      - {category: pill_bottle, on: dispensary_drawer_unit, at: [.1, .08], yaw: -10, variant: 1}
      - {category: plasters, on: dispensary_drawer_unit, at: [.14, .17], yaw: -20}
      - {category: medicine_box, on: dispensary_drawer_unit/top_drawer, at: [-.15, .12], variant: 3}
      - {category: medicine_box, on: dispensary_drawer_unit/middle_drawer, at: [.17, .12], yaw: -10}
      - {category: pill_bottle, on: dispensary_drawer_unit/bottom_drawer, at: [-.11, .09], yaw: 25}
      - {category: plasters, on: dispensary_drawer_unit/bottom_drawer, at: [.08, .12], yaw: 10}
      - {category: prep_counter, name: dispensary_prep_counter, wall: east, along: 8.45, gap: .015, variant: 5, color: white}
      - {category: laptop, on: dispensary_prep_counter, variant: 3}
      - {category: medicine_box, on: dispensary_prep_counter, at: [.57, .04]}
      - {category: cough_syrup, on: dispensary_prep_counter, at: [.36, .18], yaw: -10, variant: 1}
      - {category: plasters, on: dispensary_prep_counter, at: [.6, .19], variant: 2}
      - {category: pill_bottle, on: dispensary_prep_counter/left_cupboard_shelf_1, at: [.03, -.15], yaw: 10, variant: 1}
      - {category: cough_syrup, on: dispensary_prep_counter/middle_cupboard_shelf_1, at: [.11, -.13], yaw: -20}
      - {category: cough_syrup, on: dispensary_prep_counter/middle_cupboard_shelf_1, at: [0, -.13], yaw: -10, variant: 1}
      - {category: medicine_box, on: dispensary_prep_counter/right_cupboard_shelf_1, at: [-.09, -.13], yaw: 10, variant: 1}
      - {category: plasters, on: dispensary_prep_counter/right_cupboard_shelf_1, at: [.06, -.18], variant: 1}
      - {category: shop_shelving, name: dispensary_shop_shelving, wall: north, along: .7, gap: .015, variant: 7, color: green, text: {sign: "Prescriptions"}}
      - {category: medicine_stock, on: dispensary_shop_shelving/shelf_1, variant: 3}
      - {category: medicine_stock, on: dispensary_shop_shelving/shelf_2, variant: 1}
      - {category: plasters, on: dispensary_shop_shelving/shelf_3, at: [-.51, -.08], variant: 1}
      - {category: plasters, on: dispensary_shop_shelving/shelf_3, at: [-.37, -.08], variant: 1}
      - {category: medicine_box, on: dispensary_shop_shelving/shelf_3, at: [-.2, -.08], variant: 2}
      - {category: medicine_box, on: dispensary_shop_shelving/shelf_3, at: [-.05, -.08], variant: 2}
      - {category: medicine_box, on: dispensary_shop_shelving/shelf_3, at: [.1, -.08], variant: 2}
      - {category: pill_bottle, on: dispensary_shop_shelving/shelf_3, at: [.27, -.06], variant: 2}
      - {category: pill_bottle, on: dispensary_shop_shelving/shelf_3, at: [.4, -.06], variant: 2}
      - {category: medicine_stock, on: dispensary_shop_shelving/shelf_4, variant: 2}
      - {category: shop_shelving, name: dispensary_shop_shelving2, wall: west, along: 7.35, gap: .015, variant: 7, color: green, text: {sign: "Prescriptions"}}
      - {category: medicine_stock, on: dispensary_shop_shelving2/shelf_1, variant: 1}
      - {category: medicine_stock, on: dispensary_shop_shelving2/shelf_2, variant: 3}
      - {category: cough_syrup, on: dispensary_shop_shelving2/shelf_3, at: [-.51, -.07], variant: 1}
      - {category: cough_syrup, on: dispensary_shop_shelving2/shelf_3, at: [-.37, -.07], variant: 1}
      - {category: cough_syrup, on: dispensary_shop_shelving2/shelf_3, at: [-.24, -.07], variant: 1}
      - {category: plasters, on: dispensary_shop_shelving2/shelf_3, at: [-.08, -.08], variant: 2}
      - {category: plasters, on: dispensary_shop_shelving2/shelf_3, at: [.04, -.08], variant: 2}
      - {category: plasters, on: dispensary_shop_shelving2/shelf_3, at: [.17, -.08], variant: 2}
      - {category: pill_bottle, on: dispensary_shop_shelving2/shelf_3, at: [.33, -.06], variant: 3}
      - {category: pill_bottle, on: dispensary_shop_shelving2/shelf_3, at: [.46, -.06], variant: 3}
      - {category: medicine_stock, on: dispensary_shop_shelving2/shelf_4, variant: 2}
      - {category: filing_cabinet, name: dispensary_filing_cabinet, wall: north, along: 2.4, gap: .015, variant: 7, color: white}
      - {category: pen_pot, on: dispensary_filing_cabinet, at: [-.03, .1], variant: 2}
      - {category: scissors, on: dispensary_filing_cabinet/top_drawer, at: [-.02, .08], yaw: -10, variant: 1}
      - {category: tape, on: dispensary_filing_cabinet/bottom_drawer, at: [.01, .09], yaw: 10, variant: 1}
      - {category: medicine_cabinet, name: dispensary_medicine_cabinet, wall: north, along: 3, gap: .005, height: 1.2, variant: 5}
      - {category: plasters, on: dispensary_medicine_cabinet, at: [-.06, -.02], yaw: 10, variant: 3}
      - {category: bin, wall: east, along: 6.75, gap: .03, variant: 5}
      - {category: notice_board, wall: east, along: 7.95, gap: .005, height: 1.25, variant: 8}
      - {category: clock, wall: east, along: 9.15, gap: .005, height: 1.8, variant: 1}

  consulting_room:
    outline: [[7.7, 6.4], [7.7, 9.9], [4.4, 9.9], [4.4, 6.4]]
    floor: planks dfc49a
    walls: matt e0ebdc
    lights: [[6.05, 8.15]]
    things:
      - {category: desk, name: consulting_room_desk, wall: west, along: 7.45, gap: .015, variant: 1, size: [1.4, .7, .74]}
      - {category: laptop, on: consulting_room_desk, variant: 2}
      - {category: desk_phone, on: consulting_room_desk, at: [-.43, .04], yaw: -10, variant: 1}
      - {category: takeaway_cup, on: consulting_room_desk, at: [.31, .17], yaw: -10, variant: 2}
      - {category: calculator, on: consulting_room_desk, at: [.37, -.07], yaw: 25}
      - {category: stapler, on: consulting_room_desk, at: [.57, .06], yaw: -20, variant: 3}
      - {category: envelope, on: consulting_room_desk/middle_drawer, at: [0, .09]}
      - {category: office_chair, at: [5.579, 7.2], yaw: -90, variant: 3, color: grey}
      - {category: washbasin, wall: east, along: 8.15, gap: .015, variant: 7}
      - {category: wall_shelf, name: consulting_room_wall_shelf, wall: east, along: 8.15, gap: .005, height: 1.08, variant: 2, size: [.6, .13, .15]}
      - {category: soap_dispenser, on: consulting_room_wall_shelf, at: [.23, 0], variant: 1}
      - {category: mirror, wall: east, along: 8.15, gap: .005, height: 1.45, variant: 2, size: [.6, .03, .66]}
      - {category: chair, wall: north, along: 7.11, gap: .04, variant: 1, color: grey}
      - {category: chair, wall: north, along: 6.59, gap: .04, variant: 1, color: grey}
      - {category: medicine_cabinet, name: consulting_room_medicine_cabinet, wall: north, along: 4.85, gap: .005, height: 1.2, variant: 6}
      - {category: medicine_box, on: consulting_room_medicine_cabinet, at: [-.03, -.04], variant: 1}
      - {category: bin, wall: north, along: 7.474, gap: .03, variant: 6}
      - {category: picture, wall: west, along: 7.95, gap: .005, height: 1.3, variant: 6}
