# Amounts, directions and the small words that go with verbs. Phrases are comma-separated.
number:
  "0": zero
  "1": one, a single, a full, one full, another
  "2": two, a couple of, a couple, couple of
  "3": three, a few, few
  "4": four, several
  "5": five
  "6": six
  "7": seven
  "8": eight
  "9": nine
  "10": ten
  "11": eleven
  "12": twelve
  "13": thirteen
  "14": fourteen
  "15": fifteen
  "16": sixteen
  "17": seventeen
  "18": eighteen
  "19": nineteen
  "20": twenty
  "30": thirty
  "40": forty
  "50": fifty
  "60": sixty
  "70": seventy
  "80": eighty
  "90": ninety
  "100": hundred, a hundred, one hundred
  "0.5": half, half a, half an, a half, one half, half of a
  "0.25": quarter, a quarter, a quarter of a, a quarter of an, quarter of a, one quarter
  "0.75": three quarters of a, three quarters of an, three quarter
# A unit, and how many of it each word stands for.
unit:
  m 1: m, metre, metres, meter, meters
  m 0.01: cm, centimetre, centimetres, centimeter, centimeters
  m 0.3048: ft, foot, feet
  m 0.0254: inch, inches
  m 0.9144: yard, yards
  step 1: >-
    step, steps, pace, paces, stride, strides, side step, side steps, sidestep, sidesteps,
    sideways step, sideways steps
  deg 1: degree, degrees, deg
  deg 360: turn, circle
  s 1: s, sec, secs, second, seconds
  s 60: min, mins, minute, minutes
  s 3600: h, hr, hour, hours
  ml 1: ml, millilitre, millilitres, milliliter, milliliters
  ml 5: teaspoon of, teaspoons of, tsp, teaspoonful, teaspoonfuls
  ml 15: tablespoon of, tablespoons of, tbsp, tablespoonful, tablespoonfuls
  ml 1000: l, litre, litres, liter, liters
scale:
  "0.5": small, short, little, tiny, baby
  "1": more, full, normal, further, additional, whole, big, large, long, slow, careful, regular, extra
approximate: >-
  about, around, roughly, approximately, approx, exactly, by, for, another, just, only, a further
slight: >-
  slightly, a little, a bit, a little bit, a touch, a tad, a tiny bit, a hair, a fraction, slight, a smidge
direction:
  left: >-
    left, to the left, to your left, leftward, leftwards, anticlockwise, counterclockwise,
    counter clockwise, anti clockwise, to left, towards your left, toward your left,
    towards the left, toward the left, on your left, on the left, your left, a left, a left turn,
    left turn, another left, a sharp left, a hard left, an immediate left, a quick left,
    to your left side, over to your left, off to your left
  right: >-
    right, to the right, to your right, rightward, rightwards, clockwise, to right,
    towards your right, toward your right, towards the right, toward the right, on your right,
    on the right, your right, a right, a right turn, right turn, another right, a sharp right,
    a hard right, an immediate right, a quick right, to your right side, over to your right,
    off to your right
  forward: forward, forwards, ahead, straight, straight ahead, straight on, onward, onwards
  backward: backward, backwards
particle:
  up: up, higher
  down: down, downward, downwards
  going: going, started, running, flowing
  back: >-
    back, where it was, where you got it from, where you got it, where you found it, where it came from,
    in its place, where they were, where it belongs, where you found them
  "on": "on"
  "off": "off"
  in: in, inside
  out: out
  over: over
  inverted: upside down, face down
  upright: upright, the right way up, right way up, on its feet, onto its feet
  around: around, round, u turn, a u turn
  away: away, aside
  alone: alone, be
  closer: closer, nearer, close, nice and close, really close, in close
  open: open
  shut: shut, closed
  sideways: sideways, to the side
  yet: yet, just yet
  instead: instead
  twice: twice
  each: one at a time, one by one, in turn, one after another, one after the other
setting_lead: to, at, on, over, up to, down to, on to, on at, back to
level:
  low: low, gentle
  medium: medium, moderate
  high: high
  cold: cold
  warm: warm, lukewarm
  hot: hot
level_tail: heat, setting, power, flame
temperature_scale:
  C: c, celsius, centigrade
  F: f, fahrenheit
spot:
  here: here, right here, over here, where you are
  there: there, right there, over there
manner: >-
  out of the way, in that order, in this order, in exactly that order, in that exact order, in the same order,
  please, now, right now, again, carefully, gently, slowly, quickly, first, next, too, as well,
  also, for me, well, thoroughly, completely, fully, all the way, right away, immediately, here,
  right there, steady, still, more, together, firmly, once more, at all, for now, directly, sharply,
  a moment, for a moment, a while, in place, on the spot, your body, yourself, your head, clearly,
  properly, to me, to the camera, from left to right, left to right, with your right hand,
  with your left hand, with your hand, with both hands, your hand, your right hand, your left hand,
  your arm, or so, briefly, at waist height, at chest height, at eye level, thanks, entirely, just,
  safely, very, a second time, a moment longer, only, facing me, facing the camera, facing up,
  facing out, if it is not already, if you have not already, with you, thinly, finely, neatly,
  lightly, quietly, nicely, evenly, securely, tightly, in two, real quick, tight, wide, afterwards,
  closely, for us, if you would, if you will, straight away, in detail, by hand, once again, flat
