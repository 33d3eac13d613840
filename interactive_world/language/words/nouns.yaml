# Words in one group name the same kind of thing. A thing's own names always count too.
synonyms:
  - fridge, refrigerator, fridge freezer
  - hob, stove, stovetop, stove top, cooktop, cooker, range, burner
  - oven, cooker, stove, range
  - counter, countertop, counter top, worktop, work surface, benchtop
  - cupboard, cabinet, closet
  - sofa, couch, settee
  - tin, can
  - tap, faucet
  - sink, basin, washbasin
  - bin, trash can, trash, garbage can, garbage bin, rubbish bin, trash bin, wastebasket
  - television, tv, telly
  - phone, mobile, cell phone, cellphone, smartphone, telephone, mobile phone
  - key, keyring, key ring, keychain, house key, car key
  - bedside table, nightstand, night stand, night table, bedside cabinet
  - chest of drawers, dresser, bureau, chest
  - bookcase, bookshelf, book shelf, shelving unit
  - mug, cup
  - pan, frying pan, skillet
  - pot, saucepan
  - basket, shopping basket
  - ready meal, meal, dish, tray, dinner, food
  - box, packet, pack, package, carton, snack
  - carton, container, jar, bottle, tub, canister
  - kettle, teakettle, tea kettle
  - coffee machine, coffee maker, espresso machine
  - remote, remote control
  - laptop, computer
  - rug, mat, carpet
  - lamp, light
  - glasses, spectacles
  - lasagne, lasagna
  - yoghurt, yogurt
  - sideboard, buffet, credenza
  - unit, cabinet
  - console table, console, hall table
  - table top, tabletop, table
  - socket, outlet, plug socket, wall socket, power point
  - cloth, rag, dishcloth
  - wall, mains
rooms:
  - kitchen
  - living room, lounge, sitting room, family room
  - hall, hallway, entrance, entryway, entry, corridor, foyer, entrance hall
  - bedroom
  - bathroom, washroom, restroom
  - study, office, home office
  - dining room, dining area
  - garage
# Other nouns that could be taken for a verb or an adjective, or that are often misspelt.
known: >-
  drawer, shelf, table, desk, chair, bed, door, window, toaster, microwave, bowl, spoon, knife, fork, plate,
  glass, watering can, tv stand, television stand, stand, light switch, switch, spray bottle, orange,
  cream, lime, olive, plum, drink, mix, rest, towel, hand towel, face towel, cutting board,
  chopping board, front door, back door, side table, end table, coffee table, dining table,
  floor lamp, wardrobe, toilet, dishwasher, oats, milk, watch, book, vase, apple, bread, tomato, potato,
  lettuce, spatula, pencil, newspaper, credit card, wallet, island, display, rack, stool, armchair,
  washing up liquid, tall unit, wall unit, hall table, kitchen table, pop, roll, hanger, step stool, slice, set, stack, lift, power strip, plug, fry, bake, roast,
  pack, jug, timer, screw, mop, water, sponge, spill, stopper, leg,
  table leg, side panel, top panel, middle panel, bookcase side, bookcase top, bookcase frame,
  notched board, baking tray
plurals: {shelves: shelf, knives: knife, loaves: loaf, halves: half, leaves: leaf, glasses: glasses}
spellings:
  draw: drawer
  draws: drawers
  droor: drawer
  cabnet: cabinet
  cubboard: cupboard
  frige: fridge
  tomatoe: tomato
  potatoe: potato
  foward: forward
  forword: forward
  rite: right
  teh: the
  tun: turn
  dont: do not
  cant: can not
  cannot: can not
  isnt: is not
  wont: will not
  theyre: they are
  thats: that is
  youre: you are
  lets: let us
  pls: please
  plz: please
  u: you
  ur: your
  oclock: o'clock
