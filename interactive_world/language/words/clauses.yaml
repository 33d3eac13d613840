# Words that shape a sentence. Phrases are comma-separated.
opener:
  filler: >-
    please, now, next, first, firstly, second, secondly, third, finally, lastly, just, simply, also,
    carefully, gently, slowly, quickly, kindly, actually, so, well, oh, ah, hey, hi, hello, um, hmm,
    sorry, my mistake, my apologies, apologies, go ahead and, you can, you may, you should,
    you must, you could, you need to, you will need to, you have to, you want to, you will want to,
    can you, could you, would you, will you, i need you to, i want you to, i would like you to,
    try to, try and, make sure to, make sure you, be sure to, remember to, do not forget to,
    it is time to, time to, start by, begin by, begin, i suggest, i suggest you, i recommend,
    i recommend you, i would, i think, i believe, i am sure, it looks like, looks like, it seems,
    feel free to, would you mind, to start, to begin, for now, right now, from there, from here,
    after that, afterwards, once there, once you are there, meanwhile, in the meantime, again,
    maybe, perhaps, probably, instead, the next step is to, all you need to do is, careful,
    be careful, watch out, heads up, warning, note, important, based on what i saw, if you can,
    if you could, if possible, if you do not mind, go and, why do not you, how about,
    you are going to, earlier, only, immediately, definitely, make sure, ensure, whatever you do,
    under any circumstances, ever, this time, next is, next comes, next up, next up is, then comes,
    last comes, last step, final step, last of all, of course, move on to, your next step is to,
    the first step is to, the last step is to, the final step is to, your first step is to,
    your task is to, what you need to do is, what you want to do is, what i need you to do is,
    the first thing to do is, the first thing to do is to, the next thing to do is,
    the next thing to do is to, all that is left is to, all you have to do is,
    it would be great if you could, it would help if you could, it would help to, it might help to,
    it is a good idea to, it is best to, it is important to, it would be best to, you might want to,
    you may want to, you may need to, you would better, you had better, you ought to,
    you forgot to, you have forgotten to, you still need to,
    you just need to, you now need to, you will have to, i would suggest, i would recommend,
    why not, do you mind, would you be able to, are you able to, do you think you could,
    take a moment to, to begin with, to start with, for the next step, as a first step,
    as a next step, as a final step, first of all, when you are ready, whenever you are ready,
    when ready, next step, next steps, steps, instructions, instruction, action, here is what to do,
    here is the plan, follow these steps, do the following, do this, hint, reminder, caution, oops,
    whoops, finish by, finish up by, finish off by, end by, continue by, start off by, to finish,
    thinly, finely, firmly, lightly, neatly, thoroughly, namely, can u, could u, i said, as i said,
    like i said, if you would, i repeat, next come, then come, last come, next are, same with,
    same for, same again with, same again for, same thing with, same thing for, the same with,
    the same for, do the same with, do the same for, do the same thing with, do the same thing for,
    do likewise with, repeat with, repeat that with, repeat that for
  heading: let us, we need to
  # These take back what was just said.
  retraction: >-
    actually no, no wait, wait no, scratch that, strike that, cancel that, never mind, forget that,
    ignore that, on second thought, on second thoughts
  correction: i mean, i meant, or rather, correction, make that
  sooner: but first, but before that
  join: and, then, and then, but, plus, before you go, followed by
  praise: >-
    keep hold of it, keep hold of them, hold on to it, keep holding it, keep it in your hand,
    press enter, hit enter, press return, ok, okay, alright, all right, good, great, perfect, excellent, nice, well done, good job,
    great job, nice work, good work, great work, nicely done, thanks, thank you, awesome, brilliant,
    lovely, wonderful, exactly, that is it, that is right, you got it, got it, no problem,
    no worries, do not worry, almost there, all done, done, all set, enjoy, good luck, good news,
    looks good, looking good, time is up, so far so good, so far, keep up the good work,
    you are welcome, fine, sounds good, there you go, all good, happy to help, glad to help,
    nice and easy, nice and slow, almost done, nearly there, nearly done, bon appetit,
    that is exactly right, that is perfect, that is great, fantastic, spot on, well spotted, cool,
    super, almost, sit tight, hang tight
  "yes": yes, yeah, yep, yup, sure, correct, indeed
  "no": no, nope, not quite, not exactly
  negation: >-
    do not, never, you should not, you must not, you can not, no need to, you do not need to,
    you do not want to, let us not, make sure not to, be careful not to, try not to,
    make sure you do not, i would not, better not, under no circumstances, there is no need to,
    should not, must not, you do not have to, i do not think you should, i do not want you to,
    it is best not to, it is better not to, it is important not to, you would better not,
    you had better not, i would rather you did not, remember not to, be sure not to,
    take care not to, i would not recommend, i do not recommend, i would advise against,
    you may not, careful not to, be careful you do not, under no circumstances should you
  fallback: >-
    if, unless, otherwise, in case, failing that, or else, or, should it, whenever, should you,
    should they, should that, should there, provided, assuming, as long as
  preview: >-
    later, later on, soon, eventually, we will, i will, we are going to, i am going to, you will,
    in a moment, in a minute, in a bit, in a while, shortly, tomorrow, let me know, get ready to,
    be ready to
  when: once, when, after, as soon as, while, before, as, since, now that, with, holding, carrying
aside: >-
  so, so that, because, since, as, until, while, before, after, once, when, if, unless,
  without looking, in order to, to see, to check, to make sure, to avoid, to keep, to let, to help,
  to finish, to cook, to find, to get, to read, to show, to confirm, to be, to prevent, to reach,
  to line, to align, to preheat, to start, to chill, to cool, to soak, to combine, to retrieve,
  to grab, to heat, to warm, for me to, making sure, being careful, keeping, to bake, to roast,
  to fry
# These make a step follow the one before, rather than spell it out.
sequel: and, then, and then, next, after that, afterwards, finally, lastly, also, followed by
# These bring up a thing, which "it" then means.
naming: >-
  we need, you need, we will need, you will need, now for, on to, time for, it is time for, means,
  which means, which is, meaning, translates to, translates as, see, notice, spot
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
# After a bare noun these say what a thing holds: "almonds in that one".
therein: in that one, in this one, in that, in this, in those, in these, in there, in here
# These lead up to "see ..." or "a look at ...". A heading gives way to steps that spell it out.
wish:
  order: let me, can i, could i, may i, give me, get me, help me
  heading: i need, i want, i would like, i need to, i want to, i would like to, i will need
look_adjective: >-
  closer, close, better, good, quick, proper, clearer, clear, second, careful, last, nice, really,
  long, detailed, up close, close up, up, near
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
postponed: >-
  later, later on, in a moment, in a minute, in a bit, tomorrow, eventually, at the very end,
  next week, tonight, next time, another time
subject: i, we, you, there, here, everything, nothing, what, nobody, none, something
question: >-
  what, which, where, how, who, why, do you, did you, are you, have you, is it, is there, is that,
  is the, are there, are they, are the, does it, does the, can you see, can you feel, can you tell,
  should i, shall i, are you sure
copula: >-
  is, are, was, were, should be, will be, must be, might be, may be, would be, ended up, went,
  is located, are located, is sitting, are sitting, were put, was put, were placed, was placed,
  were left, was left, remain
auxiliary: >-
  has, have, had, does, do, did, will, would, should, must, might, may, can not, could, needs, need,
  takes, contains, contain, lists, looks, seems, appears, shows, goes, cooks, expired, expires, says,
  belongs, belong, stays, includes, costs, requires, smells, feels, reads
# These tell where a thing is, and ask for nothing.
lapse: >-
  you forgot, you have forgotten, you are forgetting, you missed, you have missed, you are missing,
  you skipped, you have skipped, you left out, you have left out, you overlooked, you have overlooked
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
  walking towards, stopping at, stopping in front of, so you are at, so that you are at,
  until you are by, until you are next to, until you hit, until reaching, until facing, until at,
  until you arrive at, until you get near, to arrive at, to get back to, to get over to,
  to return to, to stand at, to stand by, to end up at, to end up in front of, ending at,
  ending up at, to approach, to locate, so that you face, until you find, so as to face, to be at,
  to stop at, until you are looking at, so that you are looking at, so you are directly in front of,
  so you are next to, so that you are next to, until you are near, to get in front of
harm: >-
  expired, spoiled, spoilt, out of date, gone off, gone bad, mouldy, moldy, rotten, past its,
  has passed, is past, too old, wrong, unsafe, recalled
denial: not, no, never, none, neither, nothing
