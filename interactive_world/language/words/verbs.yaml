# Each frame is one way of reading what follows a verb; see frames.py. Phrases are comma-separated.
walk: >-
  walk, go, head, move, come, step, proceed, return, approach, enter, cross, run, hurry, travel,
  advance, continue, keep walking, keep going, keep moving, make your way, get closer, get close,
  get to, get you to, get back to, get over to, stand, shuffle, shift, inch, edge, navigate, pass,
  stay, lean, position yourself, place yourself, get in front of, get next to, follow, go stand,
  go and stand, wander, stroll, circle, backtrack, end up, work your way, find your way, get near,
  stand before, get in close, get up close, get in closer, get nearer, get right up, get yourself,
  take yourself, feel along, feel your way, feel your way along, run your hand along,
  slide your hand along, put your hand on, place your hand on, rest your hand on, lay your hand on,
  pop over, nip over, get over, march, stride, amble, saunter, draw closer, draw near
retreat: back up, back away, back off, reverse, retreat
sidestep: side step, sidestep, strafe, scoot
turn: >-
  turn, rotate, pivot, spin, swivel, veer, bear, angle, switch, power, twist, keep turning, tilt,
  flick, crank, turn yourself
corner: make a, hang a, do a, make another
face: face, turn to face, turn and face, to face, facing, reach the, orient yourself
look: >-
  look, glance, gaze, peek, peer, take a look, have a look, take a closer look, focus,
  tilt your head, tip your head, angle your head, point your head, tilt the camera,
  tilt your camera, point the camera, point your camera, aim the camera, angle the camera,
  take a peek, have a peek, take a quick look, have a quick look, have a closer look,
  take another look, lean in, lean closer, zoom in, bring your face, move your face, put your face,
  get your face, bring your eyes, bring your head, home in, stare, squint
LookDown: lower your head, lower your gaze, lower your eyes, lower the camera, bow your head, tilt down
check: check, try, inspect, examine, recheck, double check, view
show: >-
  show, show me, let us see, let me see, let me look at, let me check, let me read, i need to see,
  display, study, scrutinise, scrutinize
read: read, read me, read out, tell me, describe, compare, count, calculate, work out
find: find, locate, feel for
give: give
Unclear: >-
  do, make, finish, prepare, sort out, fix, season, garnish, sift, sieve, saute, knead, whizz,
  blend, peel, grate, mash, melt, shake, squeeze, weigh, measure, taste, sniff, wrap, unwrap,
  simmer, spread, jump, climb, repeat, swap, combine, toast, chill, pretend, top it, keep,
  cover
search: search, look for, search for, hunt for, look through, go through, figure out
grab: >-
  grab, take, pick, get, fetch, retrieve, collect, grasp, grip, remove, choose, select, buy, go for,
  go with, reach for, pickup, snatch, gather, pluck, hold, lift, obtain, acquire, snag, nab,
  scoop up, fish out, take hold of, get hold of, grab hold of, grab a hold of, get a hold of,
  take ahold of, grab ahold of, seize, extract, withdraw, scoop, unhook, help yourself to, pinch
carry: carry, bring, transfer, ferry, lug
put: >-
  put, place, set, lay, rest, stick, insert, store, slide, pop, load, throw, toss, stack, stow,
  deposit, position, hang, pack, replace, leave, drop, serve, plop, plonk, chuck, dispose of,
  discard, relocate, arrange, prop, hide, park, stash, nestle, lower, balance, slip
pour: pour, add, tip, empty, dump, sprinkle, drizzle, mix in, stir in, measure out
fill: fill, refill, top up
rinse: rinse, wash
skip: >-
  skip, avoid, omit, exclude, ignore, forget, leave out, set aside, put aside, steer clear of,
  stay away from, get rid of
use: use, i recommend, i suggest, start with, begin with, swap to, switch to, eat, drink, touch, include
wait: >-
  wait, we wait, let it cook, let them cook, let it bake, let them bake, let it sit, let it rest,
  let it simmer, let it boil, let it cool, let it stand, let it heat, let it run, let them rest,
  let them cool
stop: >-
  wait a second, wait a sec, stop right there, stop, halt, freeze, pause, hold on, hang on,
  hold it right there, whoa, stand still, stay put, that is enough, enough
resume: >-
  carry on, go on, keep it up, resume, keep at it, as you were, you are good to go, keep cooking,
  take your time, move on, continue with, proceed with
# These ask for nothing that the person can do.
reach: >-
  reach, extend, stretch, use by, mind your, watch your head, watch your step, lean over,
  lean across
Open: >-
  open, pull open, slide open, reopen, swing open, crack open, pop open, yank open, tug open,
  push open, flip open, ease open, prise open, pry open, throw open, lift open, roll out, roll open
Close: >-
  close, shut, push shut, slide shut, swing shut, pull shut, pull closed, push closed, slam,
  slam shut, swing closed, slide closed
unlock: unlock
lock: lock
TurnOn: >-
  start, activate, preheat, light, fire up, adjust, change, power up, boot, boot up, start up, wake up,
  wake, ignite, light up
TurnOff: >-
  deactivate, shut off, shut down, silence, power down, kill, extinguish, blow out, snuff out,
  snuff, close down
hang_up: hang up the phone, end the call, decline the call, reject the call
Squat: feel the floor, feel the ground, feel around on the floor, squat, crouch, kneel, bend down, bend over, get down, duck
StandUp: >-
  stand up, get up, stand back up, straighten up, rise, ease out from under, slide out from under,
  get out from under, come out from under, crawl out from under, back out from under,
  climb out from under, scoot out from under
Sit: >-
  sit, take a seat, have a seat, make yourself comfortable, grab a seat, be seated, seat yourself,
  settle, settle down, settle yourself, perch, take a load off, plonk yourself, plop yourself,
  park yourself, get comfortable, get comfy, make yourself comfy, rest your legs, lower yourself,
  sink into, flop down
LookAround: >-
  look around, look round, look about, scan the room, have a look around, take a look around,
  take a look round
LookScan: scan the floor, look at the floor, look down at the floor, check the floor, scan the ground
Drop: let go of, let go, let it go, let it drop, let it fall, release
Flip: flip, invert, upend
Push: push, shove, nudge, tuck, swing, ease
Pull: pull, drag, tug, haul, yank
Cut: >-
  cut, slice, chop, dice, carve, halve, mince, split, quarter, cube, make slices in, make slices of,
  make a slice in, make a cut in, make cuts in, shred
Stir: stir, mix, whisk, beat
Wipe: wipe, clean, scrub, dry, mop, soak up
Cook: cook, bake, roast, fry, sear, microwave, heat, boil, warm, reheat, defrost, thaw
UseComputer: type, type on, key in, write, work on, work at, log on to, log in to
AnswerPhone: answer
Confirm: confirm
Attach: attach, connect, fasten, fit, plug, mount, screw, bolt, slot, install, clip, snap
Detach: detach, disconnect, unfasten, unplug, unscrew, unbolt
Raise: raise, hoist, erect
press: press, hit, click, press down, toggle
