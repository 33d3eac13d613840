# Generated: pharmacy, seed 2 (plan narrow_pharmacy, style whitewash).
format: 1
kind: pharmacy
height: 2.8
start: [.71, 2.9, 0]

doorways:
  - {at: [8.6, .7], door: door, name: dispensary_door, into: dispensary}
  - {at: [0, 2.9], width: .96, door: front_door, name: front_door, into: pharmacy, color: white}

windows:
  - {at: [0, 1.3], width: 1.8, up: [.7, 2.3]}
  - {at: [12.1, 2.9], width: .9, up: [1.4, 2.1]}

rooms:
  pharmacy:
    outline: [[8.6, 0], [8.6, 5.8], [0, 5.8], [0, 0]]
    floor: stone b8bcc0
    walls: matt e6edf2
    lights: [[2.15, 1.45], [2.15, 4.35], [6.45, 1.45], [6.45, 4.35]]
    brightness: 1.2
    things:
      - {category: mat, wall: west, along: 2.9, gap: .15, variant: 5}
      - {category: shop_shelving, name: pharmacy_shop_shelving, wall: north, along: 1.9, gap: .015, variant: 1, color: blue, text: {sign: "Prescriptions"}}
      - {category: medicine_stock, on: pharmacy_shop_shelving/shelf_1, variant: 2}
      - {category: medicine_stock, on: pharmacy_shop_shelving/shelf_2, variant: 1}
      - {category: pill_bottle, on: pharmacy_shop_shelving/shelf_3, at: [-.51, -.06], variant: 3}
      - {category: pill_bottle, on: pharmacy_shop_shelving/shelf_3, at: [-.37, -.06], variant: 3}
      - {category: medicine_box, on: pharmacy_shop_shelving/shelf_3, at: [-.2, -.08], variant: 3}
      - {category: medicine_box, on: pharmacy_shop_shelving/shelf_3, at: [-.03, -.08], variant: 3}
      - {category: medicine_box, on: pharmacy_shop_shelving/shelf_3, at: [.12, -.08], variant: 3}
      - {category: cough_syrup, on: pharmacy_shop_shelving/shelf_3, at: [.3, -.07]}
      - {category: cough_syrup, on: pharmacy_shop_shelving/shelf_3, at: [.43, -.07]}
      - {category: medicine_stock, on: pharmacy_shop_shelving/shelf_4, variant: 1}
      - {category: service_counter, name: pharmacy_service_counter, at: [2.4, 3.8], variant: 7, color: blue}
      - {category: cash_register, on: pharmacy_service_counter, at: [.67, .02], variant: 1}
      - {category: card_reader, on: pharmacy_service_counter, at: [-.25, -.09], variant: 1}
      - {category: medicine_box, on: pharmacy_service_counter, at: [.18, .2], variant: 2}
      - {category: cough_syrup, on: pharmacy_service_counter, at: [.39, -.14], yaw: 25, variant: 1}
      - {category: shop_shelving, name: pharmacy_shop_shelving2, wall: north, along: .68, gap: .015, variant: 1, color: blue, text: {sign: "Prescriptions"}}
      - {category: medicine_stock, on: pharmacy_shop_shelving2/shelf_1, variant: 2}
      - {category: medicine_stock, on: pharmacy_shop_shelving2/shelf_2, variant: 3}
      - {category: plasters, on: pharmacy_shop_shelving2/shelf_3, at: [-.51, -.08]}
      - {category: plasters, on: pharmacy_shop_shelving2/shelf_3, at: [-.37, -.08]}
      - {category: pill_bottle, on: pharmacy_shop_shelving2/shelf_3, at: [-.21, -.06], variant: 1}
      - {category: pill_bottle, on: pharmacy_shop_shelving2/shelf_3, at: [-.08, -.06], variant: 1}
      - {category: pill_bottle, on: pharmacy_shop_shelving2/shelf_3, at: [.04, -.06], variant: 1}
      - {category: medicine_box, on: pharmacy_shop_shelving2/shelf_3, at: [.21, -.08], variant: 3}
      - {category: medicine_box, on: pharmacy_shop_shelving2/shelf_3, at: [.38, -.08], variant: 3}
      - {category: medicine_stock, on: pharmacy_shop_shelving2/shelf_4, variant: 1}
      - {category: chair, wall: north, along: 5.86, gap: .04, variant: 2, color: blue}
      - {category: chair, wall: north, along: 5.34, gap: .04, variant: 2, color: blue}
      - {category: shop_shelving, name: pharmacy_shop_shelving3, wall: south, along: 5.4, gap: .015, variant: 1, color: blue, text: {sign: "Personal care"}}
      - {category: medicine_stock, on: pharmacy_shop_shelving3/shelf_1}
      - {category: medicine_stock, on: pharmacy_shop_shelving3/shelf_2, variant: 1}
      - {category: shampoo, on: pharmacy_shop_shelving3/shelf_3, at: [-.51, -.07], variant: 2}
      - {category: shampoo, on: pharmacy_shop_shelving3/shelf_3, at: [-.37, -.07], variant: 2}
      - {category: shampoo, on: pharmacy_shop_shelving3/shelf_3, at: [-.24, -.07], variant: 2}
      - {category: cough_syrup, on: pharmacy_shop_shelving3/shelf_3, at: [-.08, -.07], variant: 2}
      - {category: cough_syrup, on: pharmacy_shop_shelving3/shelf_3, at: [.04, -.07], variant: 2}
      - {category: cough_syrup, on: pharmacy_shop_shelving3/shelf_3, at: [.17, -.07], variant: 2}
      - {category: medicine_box, on: pharmacy_shop_shelving3/shelf_3, at: [.34, -.08], variant: 2}
      - {category: medicine_stock, on: pharmacy_shop_shelving3/shelf_4, variant: 2}
      - {category: shop_shelving, name: pharmacy_shop_shelving4, wall: north, along: 7.4, gap: .015, variant: 1, color: blue, text: {sign: "First aid"}}
      - {category: medicine_stock, on: pharmacy_shop_shelving4/shelf_1}
      - {category: medicine_stock, on: pharmacy_shop_shelving4/shelf_2}
      - {category: medicine_box, on: pharmacy_shop_shelving4/shelf_3, at: [-.49, -.08]}
      - {category: medicine_box, on: pharmacy_shop_shelving4/shelf_3, at: [-.34, -.08]}
      - {category: medicine_box, on: pharmacy_shop_shelving4/shelf_3, at: [-.18, -.08]}
      - {category: cough_syrup, on: pharmacy_shop_shelving4/shelf_3, at: [-.01, -.07], variant: 2}
      - {category: cough_syrup, on: pharmacy_shop_shelving4/shelf_3, at: [.11, -.07], variant: 2}
      - {category: cough_syrup, on: pharmacy_shop_shelving4/shelf_3, at: [.24, -.07], variant: 2}
      - {category: soap_dispenser, on: pharmacy_shop_shelving4/shelf_3, at: [.4, -.06]}
      - {category: medicine_stock, on: pharmacy_shop_shelving4/shelf_4, variant: 3}
      - {category: shop_shelving, name: pharmacy_shop_shelving5, wall: east, along: 2.2, gap: .015, variant: 1, color: blue, text: {sign: "First aid"}}
      - {category: medicine_stock, on: pharmacy_shop_shelving5/shelf_1, variant: 1}
      - {category: medicine_stock, on: pharmacy_shop_shelving5/shelf_2, variant: 1}
      - {category: pill_bottle, on: pharmacy_shop_shelving5/shelf_3, at: [-.51, -.06], variant: 3}
      - {category: pill_bottle, on: pharmacy_shop_shelving5/shelf_3, at: [-.37, -.06], variant: 3}
      - {category: pill_bottle, on: pharmacy_shop_shelving5/shelf_3, at: [-.24, -.06], variant: 3}
      - {category: cough_syrup, on: pharmacy_shop_shelving5/shelf_3, at: [-.08, -.07], variant: 1}
      - {category: cough_syrup, on: pharmacy_shop_shelving5/shelf_3, at: [.04, -.07], variant: 1}
      - {category: cough_syrup, on: pharmacy_shop_shelving5/shelf_3, at: [.17, -.07], variant: 1}
      - {category: shampoo, on: pharmacy_shop_shelving5/shelf_3, at: [.33, -.07]}
      - {category: shampoo, on: pharmacy_shop_shelving5/shelf_3, at: [.46, -.07]}
      - {category: medicine_stock, on: pharmacy_shop_shelving5/shelf_4}
      - {category: shop_shelving, name: pharmacy_shop_shelving6, at: [4.3, 3.32], variant: 1, color: blue, text: {sign: "First aid"}}
      - {category: medicine_stock, on: pharmacy_shop_shelving6/shelf_1, variant: 1}
      - {category: medicine_stock, on: pharmacy_shop_shelving6/shelf_2, variant: 3}
      - {category: pill_bottle, on: pharmacy_shop_shelving6/shelf_3, at: [-.51, -.06], variant: 3}
      - {category: pill_bottle, on: pharmacy_shop_shelving6/shelf_3, at: [-.37, -.06], variant: 3}
      - {category: pill_bottle, on: pharmacy_shop_shelving6/shelf_3, at: [-.24, -.06], variant: 3}
      - {category: plasters, on: pharmacy_shop_shelving6/shelf_3, at: [-.08, -.08], variant: 1}
      - {category: plasters, on: pharmacy_shop_shelving6/shelf_3, at: [.04, -.08], variant: 1}
      - {category: plasters, on: pharmacy_shop_shelving6/shelf_3, at: [.17, -.08], variant: 1}
      - {category: cough_syrup, on: pharmacy_shop_shelving6/shelf_3, at: [.33, -.07], variant: 3}
      - {category: cough_syrup, on: pharmacy_shop_shelving6/shelf_3, at: [.46, -.07], variant: 3}
      - {category: medicine_stock, on: pharmacy_shop_shelving6/shelf_4, variant: 1}
      - {category: shop_shelving, name: pharmacy_shop_shelving7, at: [4.3, 3.78], yaw: 180, variant: 1, color: blue, text: {sign: "Health"}}
      - {category: medicine_stock, on: pharmacy_shop_shelving7/shelf_1}
      - {category: medicine_stock, on: pharmacy_shop_shelving7/shelf_2, variant: 1}
      - {category: tissue_box, on: pharmacy_shop_shelving7/shelf_3, at: [-.44, -.04], variant: 2}
      - {category: tissue_box, on: pharmacy_shop_shelving7/shelf_3, at: [-.18, -.04], variant: 2}
      - {category: tissue_box, on: pharmacy_shop_shelving7/shelf_3, at: [.07, -.04], variant: 2}
      - {category: soap_dispenser, on: pharmacy_shop_shelving7/shelf_3, at: [.3, -.06], variant: 3}
      - {category: soap_dispenser, on: pharmacy_shop_shelving7/shelf_3, at: [.43, -.06], variant: 3}
      - {category: medicine_stock, on: pharmacy_shop_shelving7/shelf_4, variant: 2}
      - {category: shop_shelving, name: pharmacy_shop_shelving8, at: [5.52, 3.32], variant: 1, color: blue, text: {sign: "Health"}}
      - {category: medicine_stock, on: pharmacy_shop_shelving8/shelf_1, variant: 2}
      - {category: medicine_stock, on: pharmacy_shop_shelving8/shelf_2, variant: 2}
      - {category: tissue_box, on: pharmacy_shop_shelving8/shelf_3, at: [-.44, -.04]}
      - {category: tissue_box, on: pharmacy_shop_shelving8/shelf_3, at: [-.18, -.04]}
      - {category: tissue_box, on: pharmacy_shop_shelving8/shelf_3, at: [.07, -.04]}
      - {category: cough_syrup, on: pharmacy_shop_shelving8/shelf_3, at: [.3, -.07], variant: 2}
      - {category: cough_syrup, on: pharmacy_shop_shelving8/shelf_3, at: [.43, -.07], variant: 2}
      - {category: medicine_stock, on: pharmacy_shop_shelving8/shelf_4}
      - {category: shop_shelving, name: pharmacy_shop_shelving9, at: [5.52, 3.78], yaw: 180, variant: 1, color: blue, text: {sign: "Health"}}
      - {category: medicine_stock, on: pharmacy_shop_shelving9/shelf_1}
      - {category: medicine_stock, on: pharmacy_shop_shelving9/shelf_2, variant: 2}
      - {category: pill_bottle, on: pharmacy_shop_shelving9/shelf_3, at: [-.51, -.06], variant: 1}
      - {category: pill_bottle, on: pharmacy_shop_shelving9/shelf_3, at: [-.37, -.06], variant: 1}
      - {category: pill_bottle, on: pharmacy_shop_shelving9/shelf_3, at: [-.24, -.06], variant: 1}
      - {category: shampoo, on: pharmacy_shop_shelving9/shelf_3, at: [-.08, -.07], variant: 3}
      - {category: shampoo, on: pharmacy_shop_shelving9/shelf_3, at: [.04, -.07], variant: 3}
      - {category: shampoo, on: pharmacy_shop_shelving9/shelf_3, at: [.17, -.07], variant: 3}
      - {category: medicine_box, on: pharmacy_shop_shelving9/shelf_3, at: [.34, -.08], variant: 3}
      - {category: medicine_stock, on: pharmacy_shop_shelving9/shelf_4, variant: 1}
      - {category: shop_shelving, name: pharmacy_shop_shelving10, at: [6.74, 3.32], variant: 1, color: blue, text: {sign: "First aid"}}
      - {category: medicine_stock, on: pharmacy_shop_shelving10/shelf_1, variant: 2}
      - {category: medicine_stock, on: pharmacy_shop_shelving10/shelf_2, variant: 3}
      - {category: tissue_box, on: pharmacy_shop_shelving10/shelf_3, at: [-.44, -.04]}
      - {category: tissue_box, on: pharmacy_shop_shelving10/shelf_3, at: [-.18, -.04]}
      - {category: tissue_box, on: pharmacy_shop_shelving10/shelf_3, at: [.07, -.04]}
      - {category: cough_syrup, on: pharmacy_shop_shelving10/shelf_3, at: [.3, -.07], variant: 1}
      - {category: cough_syrup, on: pharmacy_shop_shelving10/shelf_3, at: [.43, -.07], variant: 1}
      - {category: medicine_stock, on: pharmacy_shop_shelving10/shelf_4, variant: 3}
      - {category: shop_shelving, name: pharmacy_shop_shelving11, at: [6.74, 3.78], yaw: 180, variant: 1, color: blue, text: {sign: "Health"}}
      - {category: medicine_stock, on: pharmacy_shop_shelving11/shelf_1, variant: 2}
      - {category: medicine_stock, on: pharmacy_shop_shelving11/shelf_2, variant: 2}
      - {category: soap_dispenser, on: pharmacy_shop_shelving11/shelf_3, at: [-.51, -.06]}
      - {category: soap_dispenser, on: pharmacy_shop_shelving11/shelf_3, at: [-.37, -.06]}
      - {category: soap_dispenser, on: pharmacy_shop_shelving11/shelf_3, at: [-.24, -.06]}
      - {category: tissue_box, on: pharmacy_shop_shelving11/shelf_3, at: [-.02, -.04], variant: 3}
      - {category: tissue_box, on: pharmacy_shop_shelving11/shelf_3, at: [.23, -.04], variant: 3}
      - {category: plasters, on: pharmacy_shop_shelving11/shelf_3, at: [.46, -.08], variant: 2}
      - {category: medicine_stock, on: pharmacy_shop_shelving11/shelf_4}
      - {category: plant, wall: south, along: .9, gap: .05}
      - {category: bin, wall: north, along: 8.374, gap: .03, variant: 2}
      - {category: notice_board, wall: north, along: 4, gap: .005, height: 1.25, variant: 1}
      - {category: clock, wall: north, along: 5.6, gap: .005, height: 1.8, variant: 5}

  dispensary:
    outline: [[12.1, 0], [12.1, 5.8], [8.6, 5.8], [8.6, 0]]
    floor: stone b8bcc0
    walls: matt e6edf2
    lights: [[10.35, 1.45], [10.35, 4.35]]
    things:
      - {category: drawer_unit, name: dispensary_drawer_unit, wall: west, along: 3.65, gap: .015, color: blue}
      - {category: cough_syrup, on: dispensary_drawer_unit, at: [.17, -.13], yaw: 10, variant: 1}
      - {category: medicine_box, on: dispensary_drawer_unit, at: [-.19, -.13], yaw: -10, variant: 2}
      - {category: plasters, on: dispensary_drawer_unit, at: [.1, .05], variant: 2}
      - {category: pill_bottle, on: dispensary_drawer_unit/top_drawer, at: [.02, .1], yaw: -10, variant: 3}
      - {category: medicine_box, on: dispensary_drawer_unit/top_drawer, at: [.15, .12], variant: 3}
      - {category: plasters, on: dispensary_drawer_unit/middle_drawer, at: [-.08, .11], yaw: 25, variant: 3}
      - {category: medicine_box, on: dispensary_drawer_unit/middle_drawer, at: [.08, .1], yaw: 25, variant: 2}
      - {category: pill_bottle, on: dispensary_drawer_unit/bottom_drawer, at: [-.11, .1], yaw: 10, variant: 3}
      - {category: prep_counter, name: dispensary_prep_counter, wall: west, along: 4.7, gap: .015, variant: 4, color: blue}
      - {category: laptop, on: dispensary_prep_counter, variant: 3}
      - {category: cough_syrup, on: dispensary_prep_counter, at: [.33, -.08], yaw: -10, variant: 1}
      - {category: pill_bottle, on: dispensary_prep_counter, at: [.65, .06], variant: 2}
      - {category: cough_syrup, on: dispensary_prep_counter, at: [.51, .09], variant: 3}
      - {category: plasters, on: dispensary_prep_counter/left_cupboard_shelf_1, at: [-.11, -.15], variant: 1}
      - {category: plasters, on: dispensary_prep_counter/left_cupboard_shelf_1, at: [.12, -.21], variant: 3}
      - {category: cough_syrup, on: dispensary_prep_counter/middle_cupboard_shelf_1, at: [.02, -.17], yaw: -10, variant: 2}
      - {category: pill_bottle, on: dispensary_prep_counter/right_cupboard_shelf_1, at: [-.17, -.19]}
      - {category: medicine_box, on: dispensary_prep_counter/right_cupboard_shelf_1, at: [-.03, -.11], yaw: 25}
      - {category: storage_rack, name: dispensary_storage_rack, wall: east, along: .68, gap: .015, variant: 1}
      - {category: cardboard_box, on: dispensary_storage_rack/shelf_1, at: [-.16, 0], variant: 2}
      - {category: plasters, on: dispensary_storage_rack/shelf_2, at: [-.47, -.13], variant: 1}
      - {category: plasters, on: dispensary_storage_rack/shelf_2, at: [-.34, -.13], variant: 1}
      - {category: pill_bottle, on: dispensary_storage_rack/shelf_2, at: [-.18, -.12], variant: 1}
      - {category: pill_bottle, on: dispensary_storage_rack/shelf_2, at: [-.05, -.12], variant: 1}
      - {category: pill_bottle, on: dispensary_storage_rack/shelf_2, at: [.07, -.12], variant: 1}
      - {category: medicine_box, on: dispensary_storage_rack/shelf_2, at: [.25, -.13], variant: 3}
      - {category: medicine_box, on: dispensary_storage_rack/shelf_2, at: [.42, -.13], variant: 3}
      - {category: pill_bottle, on: dispensary_storage_rack/shelf_3, at: [-.47, -.12], variant: 2}
      - {category: pill_bottle, on: dispensary_storage_rack/shelf_3, at: [-.34, -.12], variant: 2}
      - {category: pill_bottle, on: dispensary_storage_rack/shelf_3, at: [-.21, -.12], variant: 2}
      - {category: shampoo, on: dispensary_storage_rack/shelf_3, at: [-.05, -.13]}
      - {category: shampoo, on: dispensary_storage_rack/shelf_3, at: [.07, -.13]}
      - {category: tissue_box, on: dispensary_storage_rack/shelf_3, at: [.3, -.1], variant: 2}
      - {category: storage_rack, name: dispensary_storage_rack2, wall: north, along: 11.15, gap: .015, variant: 2}
      - {category: cardboard_box, on: dispensary_storage_rack2/shelf_1, at: [.14, 0]}
      - {category: pill_bottle, on: dispensary_storage_rack2/shelf_2, at: [-.47, -.12], variant: 2}
      - {category: pill_bottle, on: dispensary_storage_rack2/shelf_2, at: [-.34, -.12], variant: 2}
      - {category: pill_bottle, on: dispensary_storage_rack2/shelf_2, at: [-.21, -.12], variant: 2}
      - {category: plasters, on: dispensary_storage_rack2/shelf_2, at: [-.05, -.13]}
      - {category: plasters, on: dispensary_storage_rack2/shelf_2, at: [.07, -.13]}
      - {category: plasters, on: dispensary_storage_rack2/shelf_2, at: [.21, -.13]}
      - {category: medicine_box, on: dispensary_storage_rack2/shelf_2, at: [.38, -.13]}
      - {category: shampoo, on: dispensary_storage_rack2/shelf_3, at: [-.47, -.13], variant: 2}
      - {category: shampoo, on: dispensary_storage_rack2/shelf_3, at: [-.34, -.13], variant: 2}
      - {category: plasters, on: dispensary_storage_rack2/shelf_3, at: [-.18, -.13]}
      - {category: plasters, on: dispensary_storage_rack2/shelf_3, at: [-.05, -.13]}
      - {category: tissue_box, on: dispensary_storage_rack2/shelf_3, at: [.17, -.1], variant: 3}
      - {category: pill_bottle, on: dispensary_storage_rack2/shelf_3, at: [.4, -.12], variant: 1}
      - {category: storage_rack, name: dispensary_storage_rack3, wall: west, along: 2.4, gap: .015, variant: 3}
      - {category: cardboard_box, on: dispensary_storage_rack3/shelf_1, at: [.26, 0]}
      - {category: pill_bottle, on: dispensary_storage_rack3/shelf_2, at: [-.47, -.12]}
      - {category: pill_bottle, on: dispensary_storage_rack3/shelf_2, at: [-.34, -.12]}
      - {category: cough_syrup, on: dispensary_storage_rack3/shelf_2, at: [-.18, -.13], variant: 2}
      - {category: cough_syrup, on: dispensary_storage_rack3/shelf_2, at: [-.05, -.13], variant: 2}
      - {category: cough_syrup, on: dispensary_storage_rack3/shelf_2, at: [.1, -.13], variant: 3}
      - {category: cough_syrup, on: dispensary_storage_rack3/shelf_2, at: [.24, -.13], variant: 3}
      - {category: pill_bottle, on: dispensary_storage_rack3/shelf_2, at: [.4, -.12], variant: 1}
      - {category: plasters, on: dispensary_storage_rack3/shelf_3, at: [-.47, -.13], variant: 1}
      - {category: plasters, on: dispensary_storage_rack3/shelf_3, at: [-.34, -.13], variant: 1}
      - {category: soap_dispenser, on: dispensary_storage_rack3/shelf_3, at: [-.18, -.12], variant: 2}
      - {category: soap_dispenser, on: dispensary_storage_rack3/shelf_3, at: [-.05, -.12], variant: 2}
      - {category: medicine_box, on: dispensary_storage_rack3/shelf_3, at: [.12, -.13], variant: 2}
      - {category: medicine_box, on: dispensary_storage_rack3/shelf_3, at: [.27, -.13], variant: 2}
      - {category: pill_bottle, on: dispensary_storage_rack3/shelf_3, at: [.45, -.12]}
      - {category: filing_cabinet, name: dispensary_filing_cabinet, wall: south, along: 10.45, gap: .015, color: blue}
      - {category: envelope, on: dispensary_filing_cabinet/middle_drawer, at: [-.04, .06], variant: 3}
      - {category: scissors, on: dispensary_filing_cabinet/bottom_drawer, at: [.03, .08], yaw: 10, variant: 2}
      - {category: medicine_cabinet, name: dispensary_medicine_cabinet, wall: east, along: 3.8, gap: .005, height: 1.2, variant: 1}
      - {category: medicine_box, on: dispensary_medicine_cabinet, at: [-.03, -.03], yaw: -10, variant: 2}
      - {category: bin, wall: east, along: 5, gap: .03, variant: 3}
      - {category: clock, wall: west, along: 4.2, gap: .005, height: 1.8, variant: 6}
