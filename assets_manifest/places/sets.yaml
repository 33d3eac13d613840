# What is found on and in furniture. A category that is listed twice comes up twice as often.
sets:
  vegetables: carrots tomatoes onion bell_pepper cucumber broccoli lettuce mushrooms lemon grapes
  chilled: cheese eggs ready_meal butter yoghurt_pot sausages carton
  drinks: bottle carton drinks_can wine_bottle
  frozen: pizza ready_meal fish
  groceries: snack_box tin jar bottle cereal_box crisp_packet flour_bag ketchup_bottle
  cafe_food: croissant muffin doughnut cake sandwich cookie pretzel
  cups: mug mug glass cup_and_saucer
  crockery: plate_stack bowl mixing_bowl jug wine_glass measuring_jug
  pans: pot frying_pan mixing_bowl colander grater
  utensils: whisk wooden_spoon rolling_pin spatula ladle peeler tongs
  worktop_things: bread bananas kitchen_roll knife_block herb_pot pepper_mill moka_pot kitchen_timer
  small_appliances: blender kitchen_scales dish_rack fruit_bowl
  kitchen_shelf_things: herb_pot jar teapot mug spice_jar bowl moka_pot
  cleaning: washing_up_liquid spray_bottle bleach sponge
  household: cardboard_box spray_bottle toilet_roll detergent_box basket bucket light_bulb dustpan
  centrepieces: fruit_bowl vase candle
  ornaments: herb_pot vase bowl book candle speaker camera
  table_things: newspaper book mug glass tissue_box game_controller candle
  bedside_things: book glass wristwatch
  bed_things: teddy_bear t_shirt headphones book
  hall_things: envelope bowl sunglasses cap herb_pot
  odds: batteries tape light_bulb charger torch
  clothes: folded_clothes folded_clothes t_shirt jeans
  toiletries: shampoo toothpaste comb
  medicine: pill_bottle medicine_box cough_syrup plasters
  remedies: shampoo cough_syrup plasters tissue_box soap_dispenser medicine_box pill_bottle
  computers: laptop desktop_computer desktop_computer
  desk_things: mug pen_pot herb_pot notebook takeaway_cup desk_phone stapler calculator sticky_note
  papers: notebook clipboard pen paper_sheet
  office_stores: ring_binder ring_binder parcel pen_pot stapler
  stationery: tape pen pencil scissors ruler envelope stapler
  tools: hammer screwdriver spanner pliers saw drill tape_measure spirit_level paintbrush screws
  workshop_stores: paint_tin paint_tin cardboard_box hard_hat extension_lead drill bucket parcel
  hardware: paint_tin tape spray_bottle drill tape_measure torch hard_hat
