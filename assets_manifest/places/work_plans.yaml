plans:
  open_office:
    kind: office
    height: 2.8
    columns: [[4.6, 5.2], [3.4, 4], [4.4, 4.9]]
    rows: [[5.2, 5.6], [3.4, 3.9]]
    map: OOM OOK
    rooms: {O: open_office, M: meeting_room, K: kitchenette}
    entrance: [O, south]
    doors: OM
    arches: OK

  corridor_office:
    kind: office
    height: 2.7
    columns: [[3.4, 3.8], [2, 2.3], [1.5, 1.8], [3.5, 3.9]]
    rows: [[3.9, 4.3], [1.8, 2], [4.2, 4.6]]
    map: ABBC HHHH MMKK
    rooms: {H: corridor, A: private_office, B: private_office, C: print_room, M: meeting_room, K: kitchenette}
    entrance: [H, west]
    doors: HA HB HC HM
    arches: HK

  office_with_reception:
    kind: office
    height: 2.8
    columns: [[5.2, 5.6], [2.2, 2.5], [3.8, 4.2]]
    rows: [[3.6, 4], [3, 3.3], [4.3, 4.7]]
    map: OOA OOK MRR
    rooms: {R: reception, O: open_office, A: private_office, K: kitchenette, M: meeting_room}
    entrance: [R, south]
    doors: OA RM
    arches: RO OK

  small_office:
    kind: office
    height: 2.7
    columns: [[6.6, 7.4], [3.3, 3.6]]
    rows: [[4, 4.4], [2, 2.3]]
    map: OK OW
    rooms: {O: open_office, K: kitchenette, W: cloakroom}
    entrance: [O, west]
    doors: OW
    arches: OK

  corner_shop:
    kind: shop
    height: 2.8
    columns: [[3.4, 3.8], [3.4, 3.8]]
    rows: [[2.8, 3.2], [6.6, 7.4]]
    map: T. SS
    rooms: {S: shop_floor, T: stockroom}
    entrance: [S, south]
    doors: ST

  mini_market:
    kind: shop
    height: 3
    columns: [[8.6, 9.4], [3.2, 3.6]]
    rows: [[4, 4.4], [3.4, 3.8]]
    map: ST SO
    rooms: {S: shop_floor, T: stockroom, O: back_office}
    entrance: [S, south]
    doors: ST SO

  hardware_shop:
    kind: shop
    height: 3
    columns: [[3.6, 4], [2.8, 3.2]]
    rows: [[3.2, 3.6], [7.4, 8.2]]
    map: TO SS
    rooms: {S: hardware_floor, T: hardware_stockroom, O: back_office}
    entrance: [S, south]
    doors: ST SO

  street_cafe:
    kind: cafe
    height: 2.9
    columns: [[4.6, 5], [2.2, 2.5]]
    rows: [[3.4, 3.8], [7, 7.8]]
    map: KW CC
    rooms: {C: cafe, K: cafe_kitchen, W: cloakroom}
    entrance: [C, south]
    doors: CW
    arches: CK

  corner_cafe:
    kind: cafe
    height: 2.9
    columns: [[4.2, 4.6], [4.6, 5.2]]
    rows: [[3.8, 4.2], [5, 5.6]]
    map: KC CC
    rooms: {C: cafe, K: cafe_kitchen}
    entrance: [C, south]
    doors: CK

  cafe_with_lounge:
    kind: cafe
    height: 2.8
    columns: [[3.4, 3.8], [6.4, 7], [4.2, 4.6]]
    rows: [[4.4, 4.8], [2, 2.3]]
    map: KCL WC.
    rooms: {C: cafe, K: cafe_kitchen, L: lounge, W: cloakroom}
    entrance: [C, south]
    doors: CK CW
    arches: CL

  pharmacy:
    kind: pharmacy
    height: 2.8
    columns: [[4, 4.4], [3.2, 3.5]]
    rows: [[3.2, 3.5], [6.4, 7]]
    map: DC PP
    rooms: {P: pharmacy, D: dispensary, C: consulting_room}
    entrance: [P, south]
    doors: PC
    arches: PD

  narrow_pharmacy:
    kind: pharmacy
    height: 2.8
    columns: [[8, 8.8], [3.2, 3.6]]
    rows: [[5.2, 5.8]]
    map: PD
    rooms: {P: pharmacy, D: dispensary}
    entrance: [P, west]
    doors: PD

  workshop:
    kind: workshop
    height: 3.1
    columns: [[7, 7.8], [3.2, 3.6]]
    rows: [[3.2, 3.6], [3.2, 3.6]]
    map: WT WO
    rooms: {W: workshop, T: tool_store, O: back_office}
    entrance: [W, south]
    doors: WO
    arches: WT

  l_shaped_workshop:
    kind: workshop
    height: 3
    columns: [[4.6, 5], [3.8, 4.2]]
    rows: [[3.6, 4], [5, 5.6]]
    map: WK WW
    rooms: {W: workshop, K: kitchenette}
    entrance: [W, south]
    doors: WK
