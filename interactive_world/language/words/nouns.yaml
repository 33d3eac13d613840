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
  - second bedroom, spare bedroom, spare room
  - second office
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
  place card, place mat, table leg, side panel, top panel, middle panel, bookcase side, bookcase top, bookcase frame,
  notched board, baking tray
plurals: {shelves: shelf, knives: knife, loaves: loaf, halves: half, leaves: leaf, glasses: glasses}
# Any other noun is read too. These can also be mended when misspelt, and told from verbs.
household: >-
  alarm clock, clock, baseball bat, bat, basketball, ball, bathtub, bath, blinds, curtain, boots,
  shoe, butter knife, candle, cart, trolley, cd, disc, disk, coffee pot, cushion, desk lamp,
  dish sponge, dumbbell, egg, hamper, houseplant, plant, ladle, magazine, mirror, ottoman, painting,
  paper, paper towel, pen, pepper, pepper shaker, pillow, throw pillow, plunger, poster, salt,
  salt shaker, shaker, scrub brush, brush, shower, soap, soap bar, soap bottle, soap dispenser,
  dispenser, spray, sprayer, spray can, statue, sculpture, figurine, trophy, teddy bear,
  tennis racket, racket, racquet, tissue, tissue box, toilet paper, toilet tank, tank, holder,
  towel rack, wash cloth, washcloth, wine bottle, wine, freezer, mantel, fireplace, loveseat,
  recliner, bench, vanity, blanket, notebook, toothbrush, scissors, tongs, whisk, peeler, grater,
  colander, blender, teapot, saucer, napkin, banana, carrot, onion, lemon, cheese, butter, juice,
  honey, sugar, flour, cereal, rice, pasta, coffee, card, basin, washing machine, dryer,
  drying rack, dish rack, night light, reading lamp, wrist watch, stop watch, cell, sink basin,
  entertainment center, entertainment centre, microwave oven
