# A map's rows run from north to south. Each plan is also turned and mirrored by the seed.
plans:
  corridor_flat:
    kind: flat
    columns: [[3.7, 4.2], [1.7, 2], [4.4, 5]]
    rows: [[3.9, 4.3], [.6, 1], [1.9, 2.2], [2, 2.4]]
    map: BHK WHK WHL SHL
    rooms: {K: kitchen_diner, L: living_room, H: hall, B: bedroom, W: large_bathroom, S: utility_room}
    entrance: [H, south]
    doors: HB HW HS HK
    arches: HL

  studio:
    kind: flat
    columns: [[4.2, 4.8], [4.6, 5], [2.5, 2.8]]
    rows: [[2.7, 3], [2.9, 3.2]]
    map: KRW KR.
    rooms: {K: kitchen_diner, R: bedsit, W: bathroom}
    entrance: [K, south]
    doors: RW
    open: KR

  open_plan_flat:
    kind: flat
    columns: [[3.8, 4.2], [.8, 1.1], [1.8, 2], [2.6, 3]]
    rows: [[4.5, 5], [2.6, 2.9], [1.3, 1.6]]
    map: KKLL BHHW BHHW
    rooms: {K: kitchen_diner, L: open_living_room, H: hall, B: bedroom, W: large_bathroom}
    entrance: [H, south]
    doors: HB HW
    arches: HL
    open: KL

  l_shaped_flat:
    kind: flat
    columns: [[4.4, 4.9], [1.8, 2], [2.6, 2.9], [3.7, 4.1]]
    rows: [[4.5, 4.9], [1.7, 1.9], [2.6, 2.9]]
    map: KK.. LHHB LHWB
    rooms: {K: kitchen_diner, L: living_room, H: hall, W: bathroom, B: bedroom}
    entrance: [H, south]
    doors: HW HB
    arches: HK HL

  galley_flat:
    kind: flat
    columns: [[3.1, 3.4], [1.7, 1.9], [3.8, 4.2]]
    rows: [[4.8, 5.3], [2.6, 2.9], [1.2, 1.5]]
    map: KLL WHB WHB
    rooms: {K: kitchen, L: living_diner, H: hall, W: large_bathroom, B: bedroom}
    entrance: [H, south]
    doors: HW HB
    arches: HL LK

  studio_with_bathroom:
    kind: flat
    columns: [[2.6, 2.9], [1.9, 2.2], [4.2, 4.7]]
    rows: [[4.4, 4.8], [2.5, 2.8]]
    map: KKR WHR
    rooms: {K: kitchen_diner, R: bedsit, H: hall, W: bathroom}
    entrance: [H, south]
    doors: HW
    arches: HK KR

  railway_flat:
    kind: flat
    columns: [[4.4, 4.9], [4.2, 4.7], [2.5, 2.8], [3.8, 4.2]]
    rows: [[2.7, 3], [1.7, 1.9]]
    map: KLWB KLHB
    rooms: {K: kitchen_diner, L: living_room, H: hall, W: bathroom, B: bedroom}
    entrance: [H, south]
    doors: HW HB
    arches: HL LK

  two_bedroom_flat:
    kind: flat
    columns: [[3.8, 4.2], [.6, .9], [1.8, 2], [3.6, 4]]
    rows: [[3.8, 4.1], [1.7, 1.9], [4.4, 4.8]]
    map: BWWC HHHH KKLL
    rooms: {K: kitchen_diner, L: living_room, H: hall, B: bedroom, W: bathroom, C: spare_bedroom study}
    entrance: [H, west]
    doors: HB HW HC HK
    arches: HL

  centre_hall_house:
    kind: house
    columns: [[4.3, 4.8], [2.4, 2.7], [3.9, 4.3]]
    rows: [[2.6, 2.9], [1.8, 2], [2.1, 2.4], [1.7, 2], [1.8, 2], [2.7, 3]]
    map: KWB KHB DHC DHC LHU LHS
    rooms: {K: kitchen, D: dining_room, L: living_room, H: hall, U: utility_room, W: bathroom, B: bedroom, C: spare_bedroom, S: study}
    entrance: [H, south]
    doors: HU HW HB HC HS HK
    arches: KD HL DL

  bungalow:
    kind: house
    columns: [[4.6, 5.2], [2.6, 2.9], [2, 2.3], [1.8, 2]]
    rows: [[3, 3.3], [1.7, 1.9], [3.8, 4.2]]
    map: KWUU KHHH LSBB
    rooms: {K: kitchen_diner, L: living_room, H: hall, W: bathroom, U: utility_room, S: study, B: bedroom}
    entrance: [H, east]
    doors: HW HU HS HB
    arches: HK KL

  l_shaped_house:
    kind: house
    columns: [[3.8, 4.2], [1.8, 2], [4.4, 5], [4.4, 4.9]]
    rows: [[3.8, 4.1], [2.5, 2.8], [3.4, 3.7], [1.1, 1.4]]
    map: BB.. WH.. CHLK CHLK
    rooms: {K: kitchen_diner, L: living_room, H: hall, B: bedroom, W: large_bathroom, C: spare_bedroom}
    entrance: [H, south]
    doors: HB HW HC
    arches: HL LK

  open_plan_house:
    kind: house
    height: 2.8
    columns: [[4, 4.4], [2.5, 2.8], [1.3, 1.6], [2.6, 2.9], [1.8, 2.2]]
    rows: [[4.4, 5], [1.8, 2], [3.8, 4.2]]
    map: KDDLL HHHHH BWCCS
    rooms: {K: kitchen, D: dining_room, L: open_living_room, H: hall, B: bedroom, W: bathroom, C: spare_bedroom, S: cloakroom}
    entrance: [H, east]
    doors: HB HW HC HS
    arches: HD
    open: KD DL

  cottage:
    kind: house
    height: 2.6
    columns: [[4.5, 5], [1.8, 2], [.8, 1], [3, 3.3]]
    rows: [[2.6, 2.9], [1.8, 2.1], [4, 4.4]]
    map: KWW. KHH. LHBB
    rooms: {K: kitchen_diner, L: living_room, H: hall, W: bathroom, B: bedroom}
    entrance: [H, south]
    doors: HW HB HK HL

  courtyard_house:
    kind: house
    columns: [[4.3, 4.7], [2.6, 2.9], [1.9, 2.2], [3.9, 4.2]]
    rows: [[2.7, 3], [1.8, 2], [4, 4.4]]
    map: KWUC KHHH L..B
    rooms: {K: kitchen_diner, L: living_room, H: hall, W: bathroom, U: utility_room, C: study, B: bedroom}
    entrance: [H, east]
    doors: HW HU HC HB
    arches: HK KL

  house_with_garage:
    kind: house
    columns: [[3.6, 4], [4.4, 4.8], [1.8, 2], [3.8, 4.2]]
    rows: [[4.5, 4.9], [2.5, 2.7], [1.6, 2]]
    map: GKHB .LHW .LH.
    rooms: {K: kitchen_diner, L: living_room, H: hall, B: bedroom, W: large_bathroom, G: garage}
    entrance: [H, south]
    doors: HB HW KG HL
    arches: HK
