# Small classes of words that the grammar singles out. Phrases are comma-separated.
# These only lead up to another verb: "go get it", "start pouring".
catenative: go, come, start, try, continue, begin, keep, finish, proceed, consider
# With nowhere to go, these mean "carry on".
going_on: continue, proceed, keep going, stay
# Verbs of walking that put a thing somewhere when they have an object.
relocating: move, return, stand, shift
throwing: throw, toss, chuck
discarding: dispose of, discard
waste: bin, trash, garbage, can, basket, wastebasket, trashcan, garbagecan, pail, sink, recycling
# "Put it on".
switching_on: put, pop, stick
# Verbs that make their step a heading.
announcing: make, prepare, i need to see, let us see
seeing: see, look, read, check, inspect, examine, make out, study
a_look: look, peek, glance, view, close up, closeup, read
# "Give it a good stir".
light_adjective: good, quick, gentle, thorough, final, little, brief, nice
hedge: probably, actually, definitely, likely, most likely, maybe, perhaps, possibly
# After these, a thing is turned or raised only to be seen.
showing: so i, so we, so that i, so that we, to show, to see, to read, to check, for me to
# A step before one of these is not simply for now.
condition: >-
  if, unless, when, once, whenever, provided, providing, assuming, as long as, so long as,
  as soon as, the moment, the second it, the instant, in case, on condition, only if, only when,
  only after, only once
# Conditions that are only politeness.
courtesy: >-
  if you can, if you could, if you are, if you get, if you would, if you like, when you can,
  when you are, when you get, once you are, once you get, whenever you are, whenever you can,
  as soon as you can, if it is not already, if you have not already, if possible
limit: until
arriving: you are, you get, you reach, you arrive, you were
over: done, finished, ready
further: more, another, further
# A bare name after one of these repeats the last step.
listing: then, and, next, finally, by
clause_start: that, which, you, where, whose, i, we
# Here "can" is no tin.
can_do: can be, can go, can not, can stay, can wait
bare_object: it, them, everything
centre: middle, centre, center
clock_lead: to, at, toward, towards, on
nowhere: room, way, next room, other room
# "The spot by the sink" is reached by going to the sink.
patch: area, spot, space, place, corner, room
# "A roll of tape" is tape, though a sausage roll is no sausage.
measure_of: >-
  roll, rolls, bar, bars, sheet, stick, leaf, cube, segment, sliver, cut, cuts, ball, base, stretch,
  strip, length, patch, area, run, span, expanse, spot, space, splash, dash
# Before "opening the oven", these forbid it.
shunning: >-
  avoid, refrain from, hold off on, hold off, instead of, rather than, without, skip, forget about,
  quit, no, no more, do not bother
# "Turn left when you reach the desk" is "turn left at the desk".
waypoint: >-
  when you reach, when you get to, once you reach, once you get to, when you hit, when you come to,
  when you are at, after you reach, upon reaching, after reaching, when you arrive at
# "Turn until the sink is in front of you".
result: so, so that, until
# These are no part of a name, and no rule places them.
adverb: >-
  halfway, half way, partway, apart, sometime, sometimes, somehow, like, times, anywhere, elsewhere,
  somewhere else, almost, lengthwise, whenever, provided, providing, assuming, ajar
# These may lead an adjective: "the almost empty jar".
degree: >-
  almost, nearly, mostly, partly, partially, half, now, freshly, newly, recently, already,
  previously, just, slightly, fully, completely
# Adjectives that stay with a name, for print or a thing's other names to match.
descriptive: >-
  sharp, blunt, dull, thin, thick, skinny, fat, heavy, huge, giant, mini, medium, oval, circular,
  curved, deep, shallow, soft, fancy, plain, old, new, spare, extra, lit, unlit, cool, ripe,
  decorative, transparent, translucent, leather, marble, granite, copper, brass, chrome, porcelain,
  fluffy, slim, smooth, shaped, sized, unused, unopened, few, several, multi, neon, used, standing,
  hanging, blank, unmade, leftover, matching, glowing, low, high, wicker, woven, slender, chunky,
  bulky, sturdy, solitary, ornate, floral, stripy, spotty, glossy, matte, fabric, velvet, oak,
  enamel, portable, freestanding, overhead, leafy, bushy, colourful, colorful, fuzzy, plush, comfy,
  vintage, modern, dusty, muddy, greasy, messy, neighbouring, neighboring, adjacent, adjoining
# "The warmed up mug".
completive: up, down, off, out
# Before a colon, these are no verbs.
label: tip, answer, check
nearing: >-
  get closer, get close, lean, lean in, lean closer, get in close, get up close, get in closer,
  zoom in, bring your face, move your face, put your face, get your face, bring your eyes,
  bring your head, move in
# What is taken to one of these is put on it.
surface: table, counter, countertop, worktop, desk, island, sideboard, nightstand
# With nothing after them, these mean "below it" and so on.
dangling: below, beneath, underneath, above
# These end a preview.
resuming: but for now, but first, but right now, but now, for now
# Conditions that only say that the step may be done already.
moot:
  Close: if it is open, if it is still open, if it is not closed, if it is not shut
  Open: if it is closed, if it is shut, if it is still closed, if it is not open
  TurnOff: if it is on, if it is still on, if it is running, if it is still running
  TurnOn: if it is off, if it is still off, if it is not on
sweeping: any, all, every, each, anything, everything, either
# After another colour, these start a name: "the green cream carton".
named_color: cream, golden, gold, olive, lime, plum, orange, sage
# "In the gap left of the jar" is left of the jar.
gap: gap, space, spot, slot, patch, area
# What follows "with" after these may be a list of what is on them.
furniture: >-
  table, counter, countertop, worktop, desk, island, sideboard, nightstand, shelf, cupboard,
  cabinet, unit, bench, workbench, dresser, bookcase, drawer, stand, sofa, bed, rack
# A thing put "in" one of these goes on a shelf of it.
shelving: bookcase, bookshelf, shelves, shelving, shelving unit, tv stand
# Parts that a thing is said to own: "the desk's top drawer".
fitting: door, doors, drawer, drawers, shelf, shelves, cupboard, button, switch, compartment
# What is pressed or turned to work the thing that it is on.
denominated: note, banknote, bill, coin, voucher, stamp, ticket
place_setting: plate, knife, fork, spoon, napkin, placemat, mat, saucer
control: button, switch, knob, dial, lever, handle
# To "go through" one of these is to walk.
passage: opening, door, doorway, doors, archway, arch, gap, entrance, passage, gate
# Done to a lid, these open the thing.
lifting: lift, raise, flip, pull, swing
# Names with a word in them that would be read as something else.
whole_name: >-
  spirit level, knife block, chess set, tea set, tape measure, first aid kit, first aid cabinet,
  first aid box, office chair, hand soap,
  till, book cover
# A thing is gone up to or picked up, with these, in order to be looked at.
to_read: >-
  so i can read, so that i can read, so we can read, so that we can read, for me to read,
  close enough to read, close enough for me to read, close enough that i can read,
  close enough so i can read, so i can make out, so that i can make out, until i can read,
  so i can see the label, so i can see its label, so i can see what it says,
  so i can get a good look, so i can get a closer look, so i can get a better look,
  so i can check the label, so i can check its label, near enough to read,
  near enough for me to read
# After a pause, these only say how to look.
close_up: >-
  up close, close up, nice and close, really close, good and close, closely, from close up,
  from up close, at close range, in close up, right up close
# These bring up a thing, and may say where it is.
presenting:
  near: >-
    you are right up against, you are up against, you are next to, you are right next to,
    you are beside, you are right beside, you are standing next to, you are standing beside,
    you are standing by, you are standing right next to, you are pressed up against,
    you are right by, you are right at
  ahead: >-
    you are facing, you are looking at, you are looking right at, you are looking straight at,
    you are standing in front of, you are right in front of, you are standing right in front of,
    you are in front of, you are staring at, you are face to face with, you are nose to nose with,
    you are standing at
  somewhere: >-
    you will see, you should see, you can see, you will find, you will notice, you will spot,
    i can see, i see, do you see, can you see, you see, you have got, you have
# A stray remark with one of these may change the order, and is asked about.
altering: >-
  half, halfway, partway, partly, partially, slightly, bit, crack, only, almost, nearly, except,
  but, instead, rather, without, upside, twice, again, times, later, if, unless, until, when, once,
  before, after, while, no, not, never, then, minute, minutes, seconds, wrong
hand: your hand, your right hand, your left hand, your arm, your hands, your fingers
# After a noun, 's is "is" before these, a preposition, "the" or a participle.
verb_after_s: >-
  still, just, right, not, already, been, got, now, over, open, shut, closed, off, there, here,
  down, up
# After a pause, these are another word for the thing just named.
loose_name: machine, appliance, device, gadget, contraption, unit, cylinder, cube, slab, tool, piece
heater: oven, microwave, hob, stove, cooker, toaster
existing: is, are, should be, sits, stands, lies, hangs, rests
# These come with the thing just named, and are nothing of their own.
companion: >-
  and saucer, and saucers, and its saucer, and the saucer, with saucer, with its saucer,
  with the saucer, with a saucer, on its saucer, on the saucer, on a saucer, and its holder,
  and holder, and its lid, and lid, and its stand, and its pot, and keyboard, and its keyboard
# A thing that takes what is poured may be called by this part of it: "the bowl of the scales".
hollow: bowl, dish, pan, tray, jug, basin, cup, container, pitcher, jar, plate, platform
# What follows "of" after these is what they show.
depicting: picture, painting, poster, photo, photograph, print, drawing, portrait, artwork
# The start of "what is in the bowl".
contained: >-
  what is in, what is inside, whatever is in, whatever is inside, what is left in, all that is in,
  what you have in, what you have got in, everything in, everything that is in, the stuff in,
  the mixture in, the liquid in, the food in
seat: chair, seat, stool, armchair, sofa, couch, settee, bench, bed
# To put one of these out is to turn it off.
flame: candle, candles, flame, light, lights, lamp, hob, burner
# "A clear spot on the desk" is the desk.
vacant: clear, free, empty, bare, open, spare, clean, vacant
