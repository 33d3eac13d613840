# Words that shape a sentence. Phrases are comma-separated.
opener:
  filler: >-
    please, now, next, first, firstly, second, secondly, third, finally, lastly, just, simply, also,
    carefully, gently, slowly, quickly, kindly, actually, so, well, oh, ah, hey, hi, hello, um, hmm,
    sorry, my mistake, my apologies, apologies, go ahead and, you can, you may, you should, you must,
    you could, you need to, you will need to, you have to, you want to, you will want to, can you,
    could you, would you, will you, i need you to, i want you to, i would like you to,
    try to, try and, make sure to, make sure you, be sure to, remember to, do not forget to,
    it is time to, time to, start by, begin by, begin, i suggest, i suggest you, i recommend,
    i recommend you, i would, i think, i believe, i am sure, it looks like, looks like, it seems,
    feel free to, would you mind, to start, to begin, for now, right now, from there, from here,
    after that, afterwards, once there, once you are there, meanwhile, in the meantime, again, maybe,
    perhaps, probably, instead, the next step is to, all you need to do is, correction, i mean,
    i meant, careful, be careful, watch out, heads up, warning, note, important, based on what i saw,
    if you can, if you could, if possible, if you do not mind, go and, why do not you, how about,
    you are going to, earlier, only, immediately, definitely, continue to, proceed to,
    make sure, ensure, whatever you do, under any circumstances, ever, this time, next is, next comes,
    next up, next up is, then comes, last comes, last step, final step, last of all, of course,
    move on to
  heading: let us, we need to
  sooner: but first, but before that
  join: and, then, and then, but, plus, before you go, followed by
  praise: >-
    ok, okay, alright, all right, good, great, perfect, excellent, nice, well done, good job,
    great job, nice work, good work, great work, nicely done, thanks, thank you, awesome, brilliant,
    lovely, wonderful, exactly, that is it, that is right, you got it, got it, no problem, no worries,
    do not worry, almost there, all done, done, all set, enjoy, good luck, good news, looks good,
    looking good, time is up, so far so good, so far, keep up the good work, you are welcome, fine, sounds good,
    there you go, all good, happy to help, glad to help, nice and easy, nice and slow, almost done,
    nearly there, nearly done, bon appetit
  "yes": yes, yeah, yep, yup, sure, correct, indeed
  "no": no, nope
  negation: >-
    do not, never, you should not, you must not, you can not, no need to, you do not need to,
    you do not want to, let us not, make sure not to, be careful not to, try not to,
    make sure you do not, i would not, better not, under no circumstances, there is no need to, should not, must not
  fallback: if, unless, otherwise, in case, failing that, or else, or, should it, whenever
  preview: >-
    later, later on, soon, eventually, we will, i will, we are going to, i am going to, you will,
    in a moment, in a minute, in a bit, in a while, shortly, tomorrow, let me know, get ready to,
    be ready to
  when: once, when, after, as soon as, while, before, as, since, now that, with
aside: >-
  so, so that, because, since, as, until, till, while, before, after, once, when, if, unless, without looking,
  in order to, to see, to check, to make sure, to avoid, to keep, to let, to help, to finish, to cook,
  to find, to get, to read, to show, to confirm, to be, to prevent, to reach, to line, to align,
  to preheat, to start, to chill, to cool, to soak, to combine, to retrieve, to grab, to heat, to warm,
  for me to, making sure, being careful, keeping
# These make a step follow the one before, rather than spell it out.
sequel: and, then, and then, next, after that, afterwards, finally, lastly, also, followed by
# These bring up a thing, which "it" then means.
naming: >-
  we need, you need, we will need, you will need, now for, on to, time for, it is time for, means,
  which means, which is, meaning, translates to, translates as
# These may want something done, but don't say so.
hint: >-
  should go, can go, must go, needs to go, need to go, goes in, go in next, it goes, come out, comes out,
  should be, must be, can be taken, needs to, need to, has to, have to, ought to, belongs, belong,
  goes on, make sure, ensure, be sure, i want, i need, i would like, time to, would be good,
  would be best, would help, is ready, are ready, let me
# These ask for a state. After "keep" no "is" comes before it.
ensuring:
  sure: >-
    make sure, make certain, ensure, be sure, check, double check, verify, confirm, see that,
    see to it, i need you to make sure
  keep: keep
staying: is, are, stays, stay, remains, remain, is kept, are kept, is left, gets, has been
state_adverb: still, fully, properly, firmly, completely, tightly, wide, really, all the way, back, safely
wanted_state:
  Close: shut, closed
  Open: open, opened
  TurnOn: "on, turned on, switched on, running"
  TurnOff: "off, turned off, switched off"
  Attach: plugged in
  Detach: unplugged
# These lead up to where a thing is to end up.
outcome: so that it is, so it is, so that it ends up, so it ends up, so that it sits, so it sits
# Quoted text after these is to be typed, and the next may stand between the two.
dictating: type, typing, enter, write, key in
dictated: >-
  in, out, this, the word, the words, the text, the message, the following, the password, the code,
  in the word, in the words, in the text, in the message, in the password, in the code
# These say where a thing is to be put.
destined: >-
  goes, go, belongs, belong, should go, must go, can go, needs to go, need to go, has to go,
  have to go, ought to go, needs to be, need to be, needs to be put, should be put, should be placed
# These lead up to "see ..." or "a look at ...". A heading gives way to steps that spell it out.
wish:
  order: let me, can i, could i, may i, give me
  heading: i need, i want, i would like, i need to, i want to, i would like to, i will need
look_adjective: closer, close, better, good, quick, proper, clearer, clear, second, careful, last
# Said after "once" or "when" of whatever they did last.
finished: >-
  that is done, that is finished, that is all done, this is done, that is sorted, done, finished,
  you are done, you are finished, you have done that, you have done so, you have finished,
  you are done with that, that is out of the way
# These put what a sentence says at another time.
deferring: >-
  after, afterwards, when, once, if, unless, until, yet, soon, shortly, last, at the end, as soon as
# A clause that starts with one of these is no order.
connective: >-
  to, which, unlike, like, despite, although, though, whereas, however, especially, according, hence
postponed: later, later on, in a moment, in a minute, in a bit, tomorrow, eventually
subject: i, we, you, there, here, everything, nothing, what, nobody, none, something
question: >-
  what, which, where, how, who, why, do you, did you, are you, have you, is it, is there, is that,
  is the, are there, are they, are the, does it, does the, can you see, can you feel, can you tell
copula: >-
  is, are, was, were, should be, will be, must be, might be, may be, would be, ended up, went,
  is located, are located, is sitting, are sitting, were put, was put, were placed, was placed,
  were left, was left, remain
auxiliary: >-
  has, have, had, does, do, did, will, would, should, must, might, may, can not, could, needs, need,
  takes, contains, contain, lists, looks, seems, appears, shows, goes, cooks, expired, expires, says,
  belongs, belong, stays, includes, costs, requires, smells, feels, reads
# These tell where a thing is, and ask for nothing.
report: you will find, you should find, you can find, you will see, you should see
placing: >-
  put, left, placed, dropped, set, stored, slipped, tucked, stashed, tossed, slid, place, drop, leave,
  slip, putting, placing, dropping, leaving, setting, slipping, tucking, moved, transferred
sighting: saw, see, spotted, noticed, had, opened, took, picked up, went to, walked to, closed, open
having: has, contains, holds, should have, should contain
arrival: >-
  so you are facing, so that you are facing, until you are facing, until you face, until you are at,
  so you are in front of, so that you are in front of, until you are in front of, to find, to reach,
  to get to, going to, to stand in front of, to look at, until you see, to facing, so you face,
  so that you are directly in front of, so you are standing in front of, until you come to,
  so that you are standing in front of, until you are standing in front of, to be in front of,
  so you can see, so you are looking at, to be facing, heading to, heading towards, walking to,
  walking towards, stopping at, stopping in front of
harm: >-
  expired, spoiled, spoilt, out of date, gone off, gone bad, mouldy, moldy, rotten, past its,
  has passed, is past, too old, wrong, unsafe, recalled
denial: not, no, never, none, neither, nothing
