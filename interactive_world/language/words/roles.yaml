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
announcing: i need to see, let us see
seeing: see, look, read, check, inspect, examine
a_look: look, peek, glance, view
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
limit: until, till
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
nowhere: room, way
# "The spot by the sink" is reached by going to the sink.
patch: area, spot, space, place, corner, room
# "A roll of tape" is tape, though a sausage roll is no sausage.
measure_of: roll, rolls, bar, bars, sheet, stick, leaf, cube, segment, sliver, cut, cuts, ball
# Before "opening the oven", these forbid it.
shunning: >-
  avoid, refrain from, hold off on, hold off, instead of, rather than, without, skip, forget about,
  quit, no, no more, do not bother
# "Turn left when you reach the desk" is "turn left at the desk".
waypoint: >-
  when you reach, when you get to, once you reach, once you get to, when you hit, when you come to,
  when you are at, after you reach, upon reaching, after reaching, when you arrive at
# "Turn until the sink is in front of you".
result: so, so that, until, till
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
  hanging, blank, unmade, leftover, matching, glowing
# "The warmed up mug".
completive: up, down, off, out
# Before a colon, these are no verbs.
label: tip, answer, check
nearing: get closer, get close, lean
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
