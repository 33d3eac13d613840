# Words that pick out a thing. Phrases are comma-separated.
determiner:
  the: the, your, my, our, its, their, his, her, some, some of the, the rest of the, the same
  that: that, this, those, these, that same
  any: a, an, any, one of the, one of those, one of these, any of the, either, either of the
  every: >-
    all, all the, all of the, all of, each, each of the, each of, every, both, both of the, both of,
    both the, all those, all these, each one of the, all your
  other: another
pronoun:
  it: it, itself, some, it all
  that: that, this, there
  them: them, they, those, these, them all, them both
  anything: anything, everything, something, whatever, whichever, anywhere, everywhere
  you: >-
    you, u, yourself, me, us, the camera, your camera, your face, your eyes, your glasses camera,
    your feet, your knees, your nose, where you are, where you are standing, where you stand
proform: one, ones, item, items, thing, things, object, objects, option, product
color:
  red: red, crimson, scarlet, maroon, burgundy, reddish
  orange: orange, amber
  yellow: yellow, gold, golden, yellowish
  green: green, lime, olive, greenish, sage
  teal: teal, turquoise, cyan, aqua
  blue: blue, navy, bluish
  purple: purple, violet, lilac, lavender, plum
  pink: pink, magenta
  brown: brown, tan, bronze
  beige: beige, ivory, cream
  black: black, charcoal
  white: white
  grey: grey, gray, silver
state:
  open: open, opened
  closed: closed, shut
  empty: empty
  ringing: ringing
  cooked: cooked
  not cooked: raw, uncooked
  burnt: burnt, burned
  full: full
  frozen: frozen
  cold: cold, chilled
  warm: warm
  hot: hot, steaming
  boiling: boiling
  wet: wet, damp
  not wet: dry
  dirty: dirty, soiled
  not dirty: clean
  broken: broken, smashed, shattered
  not broken: unbroken, intact
  cut: cut, sliced, chopped, diced
  not cut: uncut
  locked: locked
  unplugged: unplugged
  attached: attached, fitted
  not attached: loose, unattached
  upside down: upside down, upturned
  fallen over: fallen, fallen over, toppled, knocked over
# These follow "is", and never stand before a noun.
stated:
  "on": >-
    on, switched on, turned on, running, glowing, lit, lit up, shining, humming, playing, burning,
    left on, been left on
  "off": "off, switched off, turned off"
  not unplugged: plugged in
# A thing may be so without the person's knowing, or only be called so, as sliced bread is.
hidden_state: frozen, cold, warm, hot, boiling, locked, full, cut
seen_state: dirty, cooked
# The person leaves these for the assistant to judge.
judged_state: cooked, burnt
other: other, remaining, different, opposite
next: next
# Said of things all the time, but nothing that the person can tell them apart by.
vague: >-
  wooden, wood, metal, metallic, plastic, ceramic, cardboard, steel, stainless, round, square,
  rectangular, dark, pale, bright, light, clear, shiny, little, long, wide, narrow, flat, whole,
  entire, main, warm, heated, fresh, clean, cleaned, washed, rinsed, cut, coloured, colored, same,
  very, nearby, single, own, missing, lost, two, three, four, five, six, identical, finished,
  stacked, spilt, spilled, microwaved, warmed, cooled, see through, visible, lone, seven, eight,
  nine, ten, separate
# Only the assistant can know which thing these mean.
judgement: >-
  correct, safe, safest, best, cheapest, cheaper, healthiest, healthier, freshest, oldest, newest,
  proper, suitable, wrong, bad, good, expired, spoiled, spoilt, appropriate, free
rank:
  left: >-
    left, leftmost, left most, left hand, far left, farthest left, furthest left, lefthand,
    extreme left
  right: >-
    right, rightmost, right most, right hand, far right, farthest right, furthest right, righthand,
    extreme right
  top: top, topmost, top most, upper, uppermost, highest, higher
  bottom: bottom, bottommost, bottom most, lower, lowest, lowermost
  middle: >-
    middle, centre, center, central, mid, dead centre, dead center, centremost, centermost,
    middlemost
  near: nearest, closest, nearer, closer, front, near, front most, frontmost
  nearest: very nearest, very closest
  far: farthest, furthest, farther, further, far, rear, back, back most, backmost, rearmost
  big: big, bigger, biggest, large, larger, largest, tall, taller, tallest
  small: small, smaller, smallest, short, shorter, shortest, tiny
  last: last, final
ordinal: >-
  first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth
rank_lead: >-
  on the, at the, in the, to the, from the, from, counting from the, starting from the,
  down from the, up from the, on the very, at the very, from the very, on, at, towards the,
  toward the, to, furthest to the, farthest to the, further to the, farther to the, furthest on the,
  farthest on the, furthest over to the, furthest to, farthest to, most to the, more to the,
  counting from, starting from, starting at the, counted from the, counting down from the,
  counting up from the, counting in from the, in from the, along from the, over from the,
  in the very, to the very, near the, nearest the, nearer the, closest to the
rank_tail: >-
  side, hand side, end, hand, corner, position, edge, one, hand end, hand corner, hand edge, half,
  part
group:
  stack: stack, column, set, bank, tower, group, section, block
  row: row, line, level, tier, lineup
# "The edge of the table" is the table.
aspect: >-
  back, front, side, sides, edge, end, corner, top, middle, centre, center, inside, bottom, foot,
  rear, surface, label, labels, ingredients, ingredient list, ingredients list, ingredient label,
  ingredient labels, ingredient lists, back label, allergen information, allergen label,
  nutrition label, other side, cooking instructions, cooking time, cooking times,
  heating instructions, best before date, use by date, list, date, expiry date, expiration date,
  instructions, contents, handle, lid, backs, panel, print, packaging, cover, front cover, spine,
  title, writing, wording, lettering, small print, fine print, front label, underside, undersides,
  fronts, bottoms, weight, weights, price,
  prices, sticker, stickers, dates, address, addresses, rating plate, care label, care labels,
  dose, dosage, directions, warning label, serial number
portion: >-
  slice, slices, piece, pieces, chunk, loaf, loaves, head, bunch, pair, bit, half, part, portion, wedge,
  section, rest
# A trash can is no kind of can.
idiom: trash can, garbage can, watering can, looking glass, microwave oven
# Statements about these bring up no thing that could be handled.
abstract: >-
  text, image, picture, photo, view, frame, camera, sight, mind, focus, lighting, writing, angle,
  recipe, step, steps, time, timer, timing, path, way, route, plan, job, rest, others, allergens,
  temperature, hand, hands, eye, eyes, head, arm, arms, feet, fingers, balance
floor: floor, ground
cooker: oven, microwave, hob, stove, cooker, pan, pot, saucepan, frying pan, toaster
# What each verb of cooking is done with.
cooked_with:
  oven: bake, roast
  frying pan: fry, sear
  microwave: microwave, defrost, thaw
# These are set to a time, and these are "run".
timed: timer, microwave
run: tap, faucet, microwave
# What drawers are said to be in, whatever the furniture is really called.
casing: >-
  unit, units, cabinet, cabinets, cupboard, cupboards, drawers, drawer unit, drawer cabinet, base unit,
  base cabinet, cabinetry
relative: >-
  that is, which is, that are, which are, located, sitting, standing, lying, resting, situated,
  positioned, placed, that sits, you see, you can see, currently, specifically, namely, i mean,
  over, still, somewhere, that was, up, laying, leaning, hanging, that is located, that lies,
  that rests, tucked, hiding, hidden, wedged, propped, perched, parked, mounted, fixed, nestled,
  sandwiched, squeezed, pushed, stuck, pinned, hung, stood, sat, stored, kept, built, peeking,
  poking, peeping, dangling, draped, lying flat, laying flat, laid flat, lying down, standing up,
  standing upright, propped up, tucked away, tucked in, pushed up, pulled up, lined up, piled,
  piled up, stacked up, peeking out, poking out, half hidden, partly hidden, that stands,
  which stands, which sits, that hangs, that you can see, that you see, together, side by side,
  waiting, diagonally, roughly, more or less, a little way, a short way, further along, further on,
  further over, farther along, further down, sitting there, standing there, lying there, by itself,
  on its own, anywhere, way over, way off, way back
immediate: just, immediately, directly, right, straight
relation:
  "on": on, on top of, upon, atop, on the top of
  onto: onto, on to
  in: in, inside, inside of, within, in the middle of, in the centre of, in the center of
  into: into, in to
  at: at
  of: of
  from: >-
    from, off, off of, out of, from off of, from inside, from on, from within, out from,
    from the top of, from inside of, from off, from in, out from inside, out from inside of,
    from out of, from on top of, off the top of, off of the top of, along from, over from, down off,
    up off
  under: >-
    under, below, beneath, underneath, down from, from below, from under, from beneath, from
    underneath
  above: above, over, up from, from above
  left: >-
    left of, from the left of, to the left of, on the left of, to left of, at the left of, on the
    left side of,
    to the left side of, on the left hand side of, to the immediate left of, left from,
    from left of, from just left of, from just to the left of, from to the left of,
    off to the left of, over to the left of, along to the left of
  right: >-
    right of, from the right of, to the right of, on the right of, to right of, at the right of, on
    the right side of,
    to the right side of, on the right hand side of, to the immediate right of, right from,
    from right of, from just right of, from just to the right of, from to the right of,
    off to the right of, over to the right of, along to the right of
  beside: >-
    next to, beside, adjacent to, alongside, against, touching, besides, up against, next door to,
    adjoining, close beside, off to the side of, to one side of, from beside, from next to,
    from alongside, to the side of, at the side of, right up close to, side by side with
  near: >-
    near, by, close to, near to, nearby, among, amongst, amid, in among, close by, from near,
    from by, from among, from amongst
  closest: >-
    closest to, nearest to, nearest, closer to, nearer to, closest, nearer, on the side nearest,
    on the side nearest to, on the side closest to, at the end nearest, at the end nearest to,
    at the end closest to
  farthest: >-
    farthest from, furthest from, farthest away from, furthest away from, further from,
    farther from, further away from, farther away from, on the side away from,
    on the side furthest from, on the side farthest from, at the end furthest from,
    at the end farthest from
  between: between, in between, from between, from in between, halfway between, midway between
  front: in front of, ahead of, infront of, from in front of, just this side of
  behind: behind, from behind, in back of, from beyond, from just beyond, from just behind
  opposite: opposite, across from, back to back with
  with: >-
    with, using, containing, holding, that has, which has, that contains, that holds, full of,
    filled with, topped with, loaded with, stocked with, covered in, covered with, showing, bearing,
    displaying, that has got, which has got, which holds, which contains, that shows
  without: without, with no, that has no, free of, free from
  labelled: >-
    labelled, labeled, marked, called, named, that says, which says, saying, that reads, titled,
    reading, which reads, entitled, branded, that is labelled, with the word, with the words,
    with code, with the code, with number, with the number, with the name
  to: >-
    to, over to, up to, back to, across to, next towards, until you reach, until you get to,
    along to, further along to, through to, on over to
  toward: toward, towards, in the direction of
  via: past, through, across, around, along, away from, beyond
  for: for
  instead: instead of, rather than, in place of, not, but not, except, except for, other than
own_side:
  left: to its left, on its left, to their left, on their left, to its immediate left
  right: to its right, on its right, to their right, on their right, to its immediate right
  under: >-
    it stands on, it sits on, it rests on, it is standing on, it is sitting on, it is resting on,
    that it stands on, that it sits on, that it is standing on, that it is sitting on
held:
  any: >-
    you are holding, that you are holding, in your hand, in your hands, you have, you are carrying,
    you just picked up, you picked up, that you just picked up, you have in your hand, in hand,
    you are holding now, you are currently holding, you are pouring, you are about to pour,
    you just grabbed, you have just picked up, you have got, you have got there, you have there,
    you have got in your hand, you have got in your hands, you have in your hands, you hold,
    you carry, you are holding in your hand, that you are carrying, that you have,
    that you have got, that is in your hand, you just took, you have got hold of, you have hold of,
    you are still holding, you are still carrying, you have picked up, you have just taken,
    you have with you, that you picked up, you have in hand
  left: in your left hand
  right: in your right hand
bearing:
  "0": >-
    in front of you, ahead of you, ahead, straight ahead, you are facing, that you are facing,
    before you, you are looking at, that you are looking at, dead ahead, facing you,
    you are standing at, you are standing in front of, in front of your face, in front of your nose,
    in front of your eyes, up ahead, in your view, in view, before your eyes
  "90": >-
    on your left, to your left, at your left, on your left side, on your left hand side,
    to your left side, to your left hand side, towards your left, toward your left,
    to your immediate left, on your immediate left, over your left shoulder, by your left hand,
    at your left hand, on your left hand, by your left side, by your left elbow, at your left elbow,
    by your left foot
  "-90": >-
    on your right, to your right, at your right, on your right side, on your right hand side,
    to your right side, to your right hand side, towards your right, toward your right,
    to your immediate right, on your immediate right, over your right shoulder, by your right hand,
    at your right hand, on your right hand, by your right side, by your right elbow,
    at your right elbow, by your right foot
  "180": behind you, at your back, behind your back
# These may stand before a place, but say how far a movement goes.
link_filler: a little, a bit, slightly, almost, way, all the way, a little way, a touch
# "Down on your left" is on your left.
pointing: >-
  down, up, over, off, out, away, back, round, there, here, over there, right there, down there,
  up there, over here
# States that follow a noun, with or without "that is".
posed:
  open: >-
    standing open, hanging open, sitting open, sticking out, jutting out, left open, been left open,
    pulled out, wide open, half open, partly open, slightly open, ajar
  "on": glowing, shining
# Places in an order that need no "on the".
place_in_order:
  far: >-
    further back, farther back, furthest back, farthest back, further away, farther away,
    furthest away, farthest away, further off
  near: in front, up front, further forward, furthest forward, close by, closest by
  top: high up, up high, higher up, highest up, up top, overhead
  left: far left, furthest left, farthest left
  right: far right, furthest right, farthest right
  bottom: low down, down low, lower down, lowest down, at floor level
# These mean "near you".
at_hand: >-
  you are at, you are next to, you are beside, you are by, you are standing by,
  you are standing next to, you are standing beside, you are sitting at, you are up against,
  you are right up against, you are closest to, you are nearest, you are nearest to, you are near,
  within reach, at your side, at your elbow, where you are standing
# "The left of the two".
count: two, three, four, five, six, seven, eight, nine, ten, pair
