# How someone who sees a thing, and doesn't know its name, may speak of it. Lists are comma-separated.

# A word between two colours, and the colours that it may mean if nothing has the first.
shade:
  teal: blue, green
  turquoise: blue, green
  cyan: blue
  aqua: blue, green
  beige: white, brown, yellow
  cream: white, yellow
  ivory: white
  tan: brown, yellow, orange
  khaki: brown, green
  gold: yellow, brown, orange
  golden: yellow, brown, orange
  brass: yellow, brown
  mustard: yellow
  amber: orange, brown, yellow
  bronze: brown, orange
  copper: orange, brown
  rust: orange, brown, red
  terracotta: orange, brown, red
  peach: orange, pink
  coral: pink, orange, red
  salmon: pink, orange
  maroon: red, brown, purple
  burgundy: red, purple, brown
  magenta: pink, purple
  fuchsia: pink, purple
  mauve: purple, pink
  lilac: purple, pink
  lavender: purple, pink
  indigo: purple, blue
  navy: blue, black
  cobalt: blue
  mint: green
  emerald: green
  olive: green, yellow
  slate: grey, blue
  charcoal: black, grey
  silver: grey, white
  brownish: brown
  greyish: grey
  grayish: grey
  pinkish: pink
  purplish: purple
  whitish: white
# Light and shadow make one of these look like another.
neutral: white, grey, black, brown, beige
# A thing's colour is that of its label, lid or handle. These kinds are largely of another too.
body:
  white: >-
    jar, spice, pill bottle, medicine box, yoghurt, cup, flour, toothpaste, tin, carton, ready meal,
    salt, plasters, first aid kit, thermometer
  grey: >-
    tin, can, knife, scissors, coffee pot, keys, key, pliers, spanner, hammer, saw, screwdriver,
    tongs, ladle, peeler, whisk, flask, paint tin, padlock, blister pack, toaster, kettle
  brown: cough syrup, paintbrush, hammer, broom, spice, pill bottle, plunger, plant
  black: drill, phone, laptop, tablet, ready meal, tape measure
  green: wine, sponge
  red: onion, wine, grapes
# Words for what a thing is made of, how dark it is or how high.
finish:
  wood: wooden, wood, oak, walnut, pine, bamboo, wicker
  metal: metal, metallic, steel, stainless, chrome, aluminium, aluminum
  clear: clear, transparent, translucent
  glass: glass
  plastic: plastic
  dark: dark, darker, darkest
  light: light, lighter, lightest, pale
  low: low, base
  high: high, overhead
# Each finish suits these colours and kinds. All but "clear" pick a thing out and rule none out.
suggests:
  wood: brown, chair, table, counter, shelf, workbench, desk, door, paintbrush, hammer
  metal: grey, tin, can, knife, scissors, keys, key, pot, frying pan, coffee pot, rack
  clear: glass, jug, jar, bottle, blender, salt, spice, vase, lunch box, pill organiser
  glass: glass, jug, jar, bottle, wine, spice, cough syrup, vase
  dark: black, brown, purple, blue
  light: white, yellow, pink, grey, beige
# A thing that is called by one of these is not of another.
material: wood, metal, plastic
# Words before a noun that tell nothing apart.
filler: >-
  lidded, capped, handled, topped, tipped, striped, patterned, printed, labelled, labeled, colored,
  coloured, shaped, looking, cylindrical, circular, oval, slim, thin, thick, plain, glossy, matte,
  sky, royal, deep, forest, off, rubber, fabric, leather, porcelain, visible, cushioned,
  padded, upholstered, cooking, tinned, canned
# Parts whose colour tells like things apart.
trim: lid, cap, handle, top, packaging, label
# "A pile of screws" and "the soap bottle" are the screws and the soap.
packaging: >-
  box, packet, pack, package, carton, snack, container, jar, bottle, tub, canister, can, tin, bag, tube,
  pump, dispenser, shaker, pile, heap, roll, tray, bar
# One of these passes for another only if none of the kind named fits as well.
particular: carton, jar, bottle
# "The toothbrush cup" and "the pot of utensils" are the toothbrushes and the utensils.
vessel: cup, mug, pot, holder, vase, beaker, crock, caddy, block, tumbler
# "The oven door" and "the computer tower" are the oven and the computer.
part: door, tower, unit, lid, screen, monitor, section, seat, basin
# A loose name, and the kinds of thing that it may be used for.
loosely:
  paper: recipe card, note, receipt, envelope, newspaper
  sheet: recipe card, note
  note: recipe card
  page: recipe card
  document: sheet of paper, recipe card, note, receipt
  card: note, price tag, sheet of paper
  book: notebook, binder
  bottle: >-
    spice, soap, shampoo, washing up liquid, flask, salt, pepper mill, bleach, cough syrup, ketchup
  jar: pill bottle, yoghurt, salt
  container: >-
    pill bottle, spice, tin, can, box, cereal, yoghurt, ready meal, lunch box, flask, detergent
  canister: tin, spice, flask
  box: parcel, chest, detergent, speaker, ready meal, eggs, toolbox, first aid kit, pill organiser, crate
  package: ready meal, crisps, flour, cereal
  tub: ready meal, lunch box
  bag: backpack, handbag, suitcase, parcel
  cup: jug, pen pot, toothbrushes, yoghurt
  nail: screws
  work surface: workbench
  sofa: armchair
  bowl: colander
  dish: bowl, baking tray
  pot: wok, teapot, frying pan
  kettle: teapot, coffee pot
  teapot: kettle, coffee pot
  pitcher: kettle
  coffee maker: coffee pot
  brush: paintbrush, hairbrush, toothbrushes, broom
  pen: pencil
  pencil: pen
  marker: pen
  utensil: spoon, fork, knife, spatula, ladle, whisk, tongs, peeler
  tool: >-
    hammer, screwdriver, spanner, pliers, saw, drill, tape measure, spirit level, paintbrush, hex key
  power tool: drill
  pump bottle: soap
  worktop: workbench
  benchtop: workbench
  counter: workbench
  countertop: workbench
  succulent: plant
  flower: plant
  cloth: towels, sponge
  towel: kitchen roll
  bin: basket, bucket, crate
  crate: basket
  stool: chair
  table: counter, workbench
  desk: table, meeting table, hall table
  bench: counter
  island: counter
  cabinet: sideboard, tv stand, chest of drawers, bedside table, wardrobe, locker
  sideboard: chest of drawers, hall table, tool cabinet
  dresser: tv stand, bedside table
  chest of drawer: bedside table, filing cabinet, tool cabinet
  rack: shelf, shelves
  screen: laptop, tablet, computer
  monitor: computer, tv
  tower: computer
  desktop: desk, computer
  machine: dishwasher, tumble dryer, printer, microwave
  unit: freezer, sideboard, tv stand, chest of drawers, bookshelf, shelves
  section: shelves
  seat: armchair, sofa, toilet
  chair: stool, bench
  armchair: sofa, office chair, chair
  water: tap, basin tap, bath tap
  bookcase: shelves, rack
  shelving: bookshelf, shoe rack
  fridge: freezer, vending machine
  locker: wardrobe
  wardrobe: locker, tall unit
  chest: tool cabinet, toolbox
  toolbox: tool cabinet
  bedside table: side table
  nightstand: side table
  side table: bedside table, hall table, coffee table
  stand: bedside table, side table
  picture: calendar, notice board, menu
  poster: picture, calendar, menu, notice board
  frame: picture, mirror
  print: picture
  artwork: picture
  sign: menu, notice board
  notebook: book, clipboard
  magazine: newspaper, book
  folder: binder, notebook, clipboard
  glass: vase, jug
  vase: plant, jug
  jug: kettle, vase, teapot
  plate: plates, bowl
  basket: bin, crate, bucket
  bucket: bin
  tray: baking tray, dish rack, crate
  packet: tissues, butter, plasters, medicine box, detergent
  carton: cereal, eggs, yoghurt
  shoe: boots
  boot: shoes
  cake: muffin, doughnut
  bun: muffin, bread, doughnut
  roll: bread, croissant
  washing machine: tumble dryer, dishwasher
  dryer: washing machine
  radio: speaker
  clock: timer, watch
  shelf: shelves, rack
  device: phone, tablet, remote control, timer, calculator, thermometer
  appliance: toaster, kettle, microwave, coffee machine, blender, mixer, iron, fan, lamp, speaker
# Seen in every picture, but no thing that the person knows of.
scenery: window, doorway, aisle, gap, space, wall, brick wall, corner, ceiling, backsplash, splashback, tiles, saucer
# Sides of a piece of furniture, as the person has it.
side:
  far side: far side, other side, opposite side, back side, farther side, further side, far long side
  near side: near side, this side, your side, nearer side, front side, nearest side, near long side
# These are called open, though they are never shut.
always_open: shelf, shelves, doorway, laptop, book, notebook, bookshelf, rack, basket, crate
# Words that point to what is at hand.
pointing: this, these, your
# Other words for a window or a doorway.
opening:
  window: window, windowsill, window side
  doorway: doorway, opening, archway, door frame, doorframe
# What someone standing at it looks down at.
worktop: table, counter, desk, island, workbench
# States that are worth saying in a description.
telling: broken, dirty, wet
# What a thing comes in, which is part of it: "the plant in the terracotta pot".
mount:
  plant: pot, flowerpot, planter, vase
  utensils: pot, holder, crock
  toothbrushes: cup, holder
  picture: frame
  mirror: frame
  candle: holder, candlestick, stand, jar
  phone: case, cover
  book: cover, jacket
# What is put in one of these goes behind one of its doors.
two_doored: wardrobe, closet, sideboard, tv stand, tv unit, dresser
# Before the room that they are in, these give a way to go and no place to stop.
lengthways: down, up, along, across, through
# Its ends, which pick the nearest or farthest of several things.
end:
  far: far end, farther end, further end, back end
  near: near end, nearer end, this end, your end, front end
# Print on a package, or else a paper of its own. On a surface it is the paper.
paperwork: list, instructions
# These are printed on a thing, or else are things of their own.
part_or_whole: list, instructions, panel, price
surface: floor, ground, table, desk, counter, worktop, bench, workbench, shelf, sideboard, bed
