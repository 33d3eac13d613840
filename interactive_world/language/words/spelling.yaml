# What is meant, and how it gets written. Slips of one letter need no entry, unless they make a word.
spelling:
  drawer: draw, droor, drawar
  drawers: draws
  cupboard: cubboard, cuboard, cubbard
  fridge: frige, frig
  refrigerator: refridgerator, refridgerater, frigerator, fridgerator
  tomato: tomatoe
  potato: potatoe
  knife: nife, knive
  lettuce: lettus, letuce
  forward: foward, forword, froward
  straight: strait
  right: rite
  the: teh, th, hte, te, tge, rhe, thr
  and: adn, nad, amd, ans
  to: ot
  not: nto, ont
  up: ip, op
  pick: pic
  turn: tun
  through: thru
  until: til, untill
  go to: goto
  on top: ontop
  in front: infront
  going to: gonna
  want to: wanna
  do not: dont, donot
  does not: doesnt
  did not: didnt
  should not: shouldnt
  would not: wouldnt
  must not: mustnt
  can not: cant, cannot
  is not: isnt
  will not: wont
  they are: theyre
  that is: thats
  you are: youre
  let us: lets
  please: pls, plz
  your: ur
  o'clock: oclock, o clock, o' clock
contraction:
  can not: can't
  will not: won't
  let us: let's
  not: n't
  are: "'re"
  will: "'ll"
  have: "'ve"
  am: "'m"
  would: "'d"
# After these, 's is "is".
contracting: it, that, there, here, what, one, where, which, time, everything
# Said twice running only by mistake.
stutter: the, a, to, of, and, up, in, on, from, with, your
# These get written as two words.
compound: >-
  laptop, newspaper, armchair, bathtub, basketball, baseball, microwave, cupboard, dishwasher,
  notebook, bookcase, teapot, saucepan, fireplace, footstool, sideboard, doorway, hallway, bathroom,
  bedroom, toothbrush, toothpaste, desktop, keyboard, pineapple, loveseat, leftover, candlestick,
  textbook, ahead
