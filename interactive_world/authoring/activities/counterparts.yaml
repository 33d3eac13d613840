# What stands for BEHAVIOR's rooms and synsets here. In each list, earlier is better.

# The scenes to try for an activity that needs such a room. The first room listed here decides.
scenes:
  grocery_store: [shop_01, shop_02]
  shared_office: &offices [office_01, office_02]
  classroom: *offices
  computer_lab: *offices
  meeting_room: *offices
  garage: [house_07, house_14]
  garden: [house_07, house_01]
  any: [house_01, home_01]

# Our kinds of room, after the one of the same name. `same` is no more than another word for it.
rooms:
  same:
    break_room: [kitchen]
    childs_room: [bedroom]
    corridor: [hall]
    grocery_store: [shop]
    private_office: [study, office]
    shared_office: [office]
    storage_room: [storeroom, stockroom]
  loose:
    bar: [kitchen]
    classroom: [meeting_room, office]
    closet: [bedroom]
    computer_lab: [office]
    dining_room: [kitchen]
    garage: [utility_room, hall]
    garden: [garage, living_room, hall, dining_room]
    private_office: [living_room]
    sauna: [bathroom]
    spa: [bathroom]
    storage_room: [garage, utility_room]
    utility_room: [bathroom, kitchen]
    any: [living_room, hall]

# Nouns of things that a scene has, for a fixture. Its shapes are tried after these.
fixtures:
  cabinet.n.01: &cabinets [cupboard, wardrobe, sideboard, chest_of_drawers, tool_cabinet, filing_cabinet, locker]
  cabinet.n.03: *cabinets
  countertop.n.01: [counter]
  oven.n.01: [oven]
  sink.n.01: [sink, washbasin]
  table.n.02: [dining_table, workbench, meeting_table, desk, coffee_table, console_table]

# Catalogue entries, where those of scene import cannot do what activities ask. A synset also
# serves for those beneath it that have nothing nearer.
shapes:
  ashcan.n.01: [bin, recycling_bin]
  atomizer.n.01: [spray_bottle]
  bag.n.01: &bags [basket, laundry_basket]
  bag.n.04: *bags
  bag.n.06: *bags
  bedclothes.n.01: [folded_clothes]
  book.n.01: [book]
  book.n.02: [book]
  bottle.n.01: [bottle]
  bowl.n.01: &bowls [bowl, mixing_bowl, colander, wok]
  bowl.n.03: *bowls
  box.n.01: [cardboard_box, basket, laundry_basket]
  bucket.n.01: [bucket, recycling_bin]
  cabbage.n.01: [lettuce]
  carton.n.02: [cardboard_box, basket, laundry_basket]
  casserole.n.02: [pot, wok]
  chopping_board.n.01: [chopping_board, serving_tray]
  clothing.n.01: [folded_clothes]
  compost_bin.n.01: [recycling_bin, bin]
  cookie_sheet.n.01: [baking_tray, serving_tray]
  countertop.n.01: [prep_counter]
  crayon.n.01: [pen]
  credit_card.n.01: [recipe_card]
  dish.n.02: [ready_meal]
  dispenser.n.01: [spray_bottle]
  document.n.01: [paper_sheet]
  doll.n.01: [teddy_bear]
  fish.n.02: [fish]
  footwear.n.02: [shoes]
  glove.n.02: [rubber_gloves]
  greens.n.01: [lettuce]
  hoe.n.01: [broom]
  jar.n.01: [jar, pot]
  legal_document.n.01: [paper_sheet]
  magazine.n.01: [newspaper]
  magazine.n.02: [newspaper]
  marker.n.03: [pen]
  mattress.n.01: [single_bed]
  meat.n.01: [steak]
  mixing_bowl.n.01: [mixing_bowl, colander, wok]
  money.n.01: [receipt]
  napkin.n.01: [tea_towel]
  pencil_box.n.01: [lunch_box, toolbox]
  plate.n.04: [plate, serving_tray]
  platter.n.01: [serving_tray]
  postage.n.02: [price_tag]
  pot.n.04: [pot]
  pruner.n.02: [pliers]
  rag.n.01: [tea_towel]
  rake.n.03: [broom]
  sack.n.01: [basket, laundry_basket]
  scrub_brush.n.01: [sponge]
  shears.n.01: [scissors]
  shovel.n.01: [broom]
  sieve.n.01: [colander]
  stool.n.01: [side_table, bar_stool]
  table.n.02: [dining_table, side_table]
  towel.n.01: [tea_towel]
  toy_box.n.01: [storage_chest, laundry_basket]
  trowel.n.01: [spatula]
  tupperware.n.01: [lunch_box, basket]
