# Model-written steps, typed as hastily as people do, by the action and the thing that they are about.
Walk:
  fridge:
  - Turn right and walk over to the fridge on your left
  - turn around, walk across the room, hang a right at the table and stop at the fridge
  - TURN AROUND AND GO TO THE FRIDGE
  - Turn to the fridge behind you.
  - turn aroud and walk too the fridge
  - Trun left and wlak to the fridge
  - Goto the fridge
  - Turn right.Go to the fridge.
  - Turn left,walk to fridge
  - Turn around go to fridge
  - Turn right to the fridge
  - Close the microwave and turn left to get back to the fridge
  - Return to the fridge with the potato
  - Walk with the tomato to the fridge
  - Go the fridge
  - Walk over the fridge on the left
  - Turn left and walk a few feet so that the fridge is in front of you
  - Go to the fridge's door
  - Walk to the stainless steel fridge
  sink:
  - Take a step to your left so you're facing the sink.
  - Take a few steps forward, then turn left to the sink
  - Move over to the right so that you are in front of the sink.
  - Turn around, move to the wall, turn left and position yourself in front of the sink
  - Turn left and go to the front of the kitchen sink
  - Walk forwards towards the window, turning left at the sink
  - Turn right, walk past the stove, turning to face the sink
  - Walk ahead, ending at the sink
  - Turn around and walk to where the sink is
  - Turn around and walk to the area in front of the sink
  - Turn 180 degrees and walk to the sink
  - Do a 180 and head for the sink
  - Make a u-turn and go to the sink
  - Turn right twice to face the sink
  - Rotate left and locate the sink
  - Look down at the sink basin
  desk:
  - Turn to your right, walk around the bed, and then turn left when you reach the desk.
  - Walk straight until you hit the wall then go right till you get to the desk
  - Turn left and walk over to desk that has the computer on it
  - Go straight ahead and to the left to the desk
  - Go left, then right, to the desk
  - Walk forward and to your right toward the desk
  - turn left walk around bed turn right face desk
  - Move across the room and over to the desk
  - Walk to the door, then to the desk
  - Turn right and head straight for the desk
  - Walk to the wall and turn left, facing the desk.
  - Walk until you're at the desk
  - Walk forward until reaching the desk
  - To your left is a desk, walk to it
  - Go to the left most desk
  - Walk to the L shaped desk
  microwave:
  - Look up at the microwave above the stove
  - move left to stand in front of the microwave
  - Turn left and stop in front of the microwave
  - Turn around and walk straight, then turn right when you get to the microwave
  - Leave the fridge and go to the microwave
  - From the sink go to the microwave
  - After closing the fridge walk to the microwave
  - You need to turn right and go to the microwave
  - Now walk in the direction of the microwave
  - Turn left and take the mug with you to the microwave
  - Take a step right and look up to face the microwave
  - Turn right and walk to the end of the counter, then face left towards the microwave
  - Turn left to the microwave above you
  - go to microwave oven
  - walk to microwave on counter
  - Turn right, go to microwave
  - Turn to face microwave
  toilet:
  - Turn around and walk until the toilet is in front of you.
  - Move in front of toilet
  - Turn to your right so the toilet is directly in front of you
  - Walk back over to face the toilet again
  - Turn slightly left and step up to the toilet
  - Get in front of the toilet
  - Turn and go right up to the toilet
  - Walk to the toilet bowl
  - Turn around and step to the back of the toilet
  dresser:
  - make your way over to the tall wooden dresser in the corner
  sofa:
  - Go around the coffee table and stand facing the sofa
  - Head on over to the sofa.
  - Turn around and go back towards the grey sofa.
  armchair:
  - Turn left and take three steps to the purple armchair
  - walk to arm chair
  countertop:
  - Move to the counter top left of stove
  - go to the counter-top by the window
  garbagecan:
  - Bring the egg over to the garbage can
  - With the egg in hand, turn right and walk to the garbage can
  - Holding the egg, turn around and find the garbage can.
  cabinet:
  - Turn right, go to the lower cabinets under the sink
  - Back up a step and face the cabinet
  - Face the upper right cabinet above the microwave
  - Go to the cabinet doors below the sink
  shelf:
  - Turn left and walk toward the shelves, stopping at the shelf on the right
  - Walk to the wall shelf
  - Go to the shelf unit
  bed:
  - Walk to the foot of the bed
  - Go to the other side of the bed.
  - Walk around to the left hand side of the bed
  - Turn round and go stand by the bed
  - Take a right and then a left to get to the bed
  - Take a left and walk up to the bed
  - Turn around and go to the left side of the bed nearest the window
  - go to the unmade bed
  diningtable:
  - Go forward, veer left, then right to face the dining table
  coffeetable:
  - Proceed forward a bit and turn right at the coffee table.
  - Walk forward then turn right to be in front of the coffee table
  floorlamp:
  - Carry the book to the floor lamp in the corner of the room
  - turn right and walk across the room to the tall floor lamp next to the tv
  desklamp:
  - Look to the right at the desk lamp
  sidetable:
  - Turn Left And Go To The Small Side Table
  safe:
  - Turn left and walk to the safe on the floor
  - go to the black safe
  ottoman:
  - Turn right and go to the ottoman in the middle of the room
  bathtub:
  - Turn around and approach the bath tub
  cart:
  - Turn to the right and move toward the metal cart against the wall
  drawer:
  - Move down to the bottom drawer of the desk
  - Turn back around and return to the drawer
  - Turn to the set of drawers on your right
  - Look at the left most top drawer
  stove:
  - Take the pan and go to the stove
  - Take the pot back over to the stove.
  tvstand:
  - Follow the wall to the T.V. stand
  coffeemachine:
  - Turn left, take a step, and turn right to face the coffee machine
  toiletpaper:
  - Turn left to find the toilet paper on the counter
  laptop:
  - Walk to the open laptop on the bed
  keychain:
  - Locate the key chain on the table
  counter:
  - Turn around and walk over to the counter that is to the right of the stove and look up.
  - turn to the right and take a step, then turn to the left to face the counter top
  - Go forward a step and turn towards the counter on the left
  - Walk left a few feet and face the kitchen counter
  - Move a bit to the left to the counter
  - Move to the left side of the kitchen island counter
  - Turn around, bring the knife to the counter on the right
  - Turn around and head back to the counter you were just at
  - Go back to the same counter where you got the knife
  - Turn your body to the right and walk to the counter
  - Turn left and go to the middle of the counter
  - Take a couple steps to the right to stand at the counter
  - Walk up to and face the counter
  - Turn and go to counter
  - Walk across the kitchen to the opposite counter
  - Go to the counter across from the stove, on your left
  - Turn all the way around and walk to the counter
  - Turn completely around, walk over to the far counter
  - Make a right turn, go forward, make a left turn at the counter
  - Walk a few steps ahead and then hang a left towards the counter
  - Step over to the counter
  - Turn to your left side and move to the counter
  - Walk straight a head to the counter
  - Turn right and walk it to the counter
  - Turn left and walk the knife over to the counter
  - Move yourself over to the counter
  - Turn right and look toward the counter
  - Go towards your left and to the counter
  - Walk down to the other end of the counter
  - Turn right then walk straight across to the counter in front of you
  - Head right to the counter
  - Go behind you to the counter
  - Go to your right and stand before the counter
  - Turn around and stand at the counter's edge
  - Take the knife and turn around and face the counter
  - Face right, walk to the wall, face the counter
  - Turn around and step forward to the left-hand counter
  - Walk to the corner of the room where the counter is
  - Go to the right side of the room to the counter
  - Walk to the other side of the room and stop at the counter
  - Walk toward the counter with the toaster on it
  - Turn right and walk forward until you are facing the counter
  - walk forward and look to your right to the counter
  - Turn to face away from the sink and walk to the counter
  - turn left ninety degrees and walk two steps to the counter
  - While holding the knife, turn left and walk to the counter
  - Carrying the knife walk to the counter
  - Turn right and go stand in front of the counter again.
  - Turn around and proceed to the counter
  - Turn back to the counter
  - Turn around towards the counter
  - Turn right and begin walking across the room to the counter
  - Walk backwards to the counter
  - Take one step back and turn left to the counter
  - Turn left and take a few steps over to the counter
  - Turn right and take a step towards the counter
  - Take a few steps forward toward the counter
  - Go to the L-shaped counter
  - Walk around the island to get to the counter
  - Walk between the table and chair to the counter
  - Exit the area and go to the counter
  - Move one step to the right, in front of the counter
  - Walk to the counter next to the sink in front of the window.
  - Walk to the sink counter
  - Bring it to the counter
  - Take it back to the counter
  - Turn around and find the counter with the bread
  table:
  - Turn right and walk to the three legged table
  - Walk to the round white table behind you
  - Go to the glass top table
  - Go to the big, black, square table
  - Turn left and go to the white two-tiered table
  - Go to the table's left side
  - Go to the near side of the table
  - Walk to the long side of the table
  - Walk to the opposite end of the table
  - Walk to the back right corner of the table
  - Move to the head of the table
  lamp:
  - Turn to the right to look at the lamp
  - Take the bowl across the room to the standing lamp
Grab:
  apple:
  - Pick up the apple that's closest to you on the table
  - pickup apple from table
  - Pick-up the red apple.
  - Pick up a slice of the apple
  - Pick up an apple slice from the counter
  - Grab one slice of apple off the counter top
  - Open the fridge, take out the apple, and close the door
  - open fridge take out apple close fridge
  - Open the microwave and get the apple out of it
  - Take the apple out from inside of the fridge
  - Reach into the sink and pull out the apple
  - Pick up the the apple
  - Pick up up the apple
  - Pic up the apple
  - Pick ip the apple
  - Pick op the apple on the counter
  - Grab a hold of the apple
  - Take hold of the apple
  - There is an apple on the table, pick it up
  - Find the apple behind the bread and pick it up
  - On the counter, pick up the apple
  - From the table take the apple
  - Obtain the apple from the bin
  - Pick the apple on the left up.
  - Pick up the half of the apple nearest the toaster
  knife:
  - Pick up the large sharp knife next to the lettuce
  - Pick up the yellow handled knife on the table
  - Pick up the black-handled kitchen knife
  - Take the chef's knife from the drawer
  - Pick up the knife that is farthest away from you on the counter
  - pick up the knife to the right of the egg and in front of the bread
  - Pick up the knife with the yellow handle
  - Grab the knife, the one by the sink
  - Pick up a knife off counter
  - Pick knife up from table
  - Pick the knife off the table up
  - Take knife out of drawer
  - Open the drawer and take out a knife, close the drawer.
  - Open up the drawer in front of you and remove the knife
  - Pick up the steak knife
  - Pick up the carving knife
  - Pick up the cutting knife from the counter
  - Pick back up the knife
  - Pick the knife back up
  - Get the knife that you put down earlier
  - Pick up that knife
  - Carefully pick up the knife by the handle
  - pick up the grey knife thats on the table
  - Pick up the front most knife
  - Pick up the furthest back knife
  - Pick up the far right knife
  - Pick up the 2nd knife
  - Pick up 1 knife
  - Pick up the only knife on the table
  - Pick up the visible knife
  - Grab the knife in between the two forks
  - Reach down and grab the knife
  - Collect knife
  - Take up the knife
  - You should see a knife on the table. Pick it up.
  - To the left of the sink is a knife. Pick up the knife.
  - Move the bread and pick up the knife
  butterknife:
  - Pick up the silver butter knife to the left of the fork
  - grab butterknife
  spraybottle:
  - Pick up the green spray bottle off the back of the toilet
  - Pick up the cleaning spray bottle
  - Pick up spray bottle
  - pick up the yellow spray-bottle
  soapbar:
  - Pick up the soap bar
  soap:
  - Pick up the bar of soap from the counter
  soapbottle:
  - Pick up the light blue soap bottle
  toiletpaper:
  - Pick up the roll of toilet paper on the tank
  - Pick up the empty toilet paper roll
  - Take the almost empty roll of toilet paper
  - Pick up the used up toilet paper tube
  tissuebox:
  - Pick up the tissue box that is sitting on the table
  box:
  - Pick up the box of tissues
  - Pick up the open cardboard box from the couch
  - Pick up the brown moving box
  - Pick up the pack box
  keys:
  - Pick up the set of keys
  keychain:
  - Pick up the key chain
  creditcard:
  - Pick up the blue credit card closest to the edge
  - Pick up the red credit-card
  cellphone:
  - Pick up the cell phone laying on the bed
  remotecontrol:
  - Pick up the black TV remote control
  - Pick up remote control
  remote:
  - pick up the t.v. remote
  alarmclock:
  - Pick up the alarm clock on the night stand
  cd:
  - Pick up the CD on the desk.
  - Pick up the C.D. from the shelf
  - Pick up the CD disc
  - Pick up the blank CD
  baseballbat:
  - Pick up the baseball bat leaning against the wall
  basketball:
  - Pick up the basket ball off of the floor
  tennisracket:
  - Pick the tennis racket up off the ground
  pillow:
  - Pick up the throw pillow on the couch
  - Take the left-most pillow from the sofa
  statue:
  - Pick up the small gold statue of a dog
  watch:
  - Pick up the watch from the table
  - Grab watch
  - Pick up the gold wrist watch
  - Pick up the watch face
  pen:
  - Pick up the pen furthest from you
  pan:
  - Pick up the frying pan with the spatula in it
  - Pick up the fry pan
  - Pick up the sauce pan
  pot:
  - Pick the pot up with the spoon inside
  - Pick up the cooking pot
  - Pick up the silver colored pot
  - Pick up the light brown colored pot
  bowl:
  - Pick up the bowl containing the watch
  - Pick up the mixing bowl
  - Pick up the see through bowl
  cup:
  - Pick up the cup and spoon
  - Pick up the drinking cup
  - Pick up the measuring cup
  glassbottle:
  - Pick up the glass bottle
  winebottle:
  - Pick up the dark green wine bottle
  saltshaker:
  - Pick up the salt shaker behind the pepper
  peppershaker:
  - take the pepper shaker
  dishsponge:
  - Pick up the green and yellow dish sponge
  sponge:
  - pick up the scrub sponge
  scrubbrush:
  - Pick up the scrub brush beside the toilet
  cloth:
  - Pick up the wash cloth from the tub
  - Pick up the folded cloth
  handtowel:
  - Take the hand towel off of the ring
  laptop:
  - Close the laptop and pick it up
  - Close and pick up the laptop
  - Pick up the lap top from the bed
  newspaper:
  - Pick up the news paper
  - Pick up the rolled up newspaper
  egg:
  - Take an egg out of the fridge, close the door
  - Pick up the egg in front of you
  kettle:
  - Lift the tea kettle off the back burner
  wateringcan:
  - Pick up the watering can on the floor
  mug:
  - Pick up the coffee mug from the coffee maker
  - Remove the mug from inside the cabinet, shutting the door after
  - Pick up the mug after opening the cabinet
  - pick up the black and white mug
  - Pick up the empty, clean mug
  - Pick up the coffee cup mug
  plate:
  - Pick up the dirty white plate
  - Pick up the plate, which is on the counter
  - Pick up the plate with crumbs on it
  - Pick up the dinner plate
  book:
  - Pick up the book titled Probabilistic Robotics
  - Pick up the closed blue book nearest the pillow
  - Pick up the top book
  - Pick up the book lying open on the bed
  - Pick up the text book
  vase:
  - Pick up the blue-green vase on the second shelf
  - Pick up the vase shaped like a teardrop
  - Pick up the blue striped vase
  - Pick up the flower vase
  candle:
  - Pick up the unlit candle
  - Pick up the lit white candle
  - Pick up the candle stick
  - Pick up the candle in the glass jar
  bread:
  - Pick up the loaf of bread
  - Pick up the end slice of bread
  - Pick up the middle piece of the sliced bread
  lettuce:
  - Pick up a lettuce leaf
  - Pick up the ball of lettuce
  - Pick up the lettuce head
  tomato:
  - Pick up the tomato closest to the edge of counter.
  - Pick up a thin slice of tomato
  - Bend down and pick the tomato out of the trash
  ladle:
  - Pick up the soup ladle
  plunger:
  - Pick up the plunger to the right of the toilet
  spoon:
  - Pick up spoon in sink
  - Pick up the second spoon
  - Pick up the other spoon
  - Look down and pick up the spoon that you see
  teddybear:
  - Pick up the teddy bear
  spatula:
  - Pick up the slotted spatula
  - Pick up the spatula from the sink basin
  pencil:
  - Pick up the lead pencil
  potato:
  - Pick up the left over potato
  - Pick up the cut up potato slice
  - Pick up 1 slice of potato
  - Pick up a potato slice.
  - Pick up a sliced piece of potato
  - Pick up one piece of the cut potato
  - Pick a slice of potato up
  - Pick up the smallest slice of potato
  fork:
  - Pick up the fork laying next to the plate
Put:
  apple:
  - Put the apple in the fridge and close the door
  - Open the fridge put the apple inside and shut the door
  - Open the fridge, place apple on the shelf, close fridge
  - Place the chilled apple slice into the trash can
  - Put the now cold apple on the table
  - Throw the apple away in the trash can
  - Dispose of the apple in the garbage
  - Discard the apple in the bin
  - Drop the apple into the sink
  - Drop off the apple on the table
  - Set down the apple to the right of the bowl
  - Sit the apple on the counter
  - Put down the heated apple in front of the toaster
  - Leave the apple on the table
  - Put the apple back in the fridge
  - Put back the apple on the table
  - Return the apple to the fridge
  - Move the apple to the table
  - Plce the apple in the sink
  - Palce the apple in the sink
  - Put the apple the fridge
  - Put apple fridge
  - Put the apple on to the plate
  - Put the apple inside of of the fridge
  - In the fridge, put the apple on the top shelf
  - Place the apple so it is to the left of the spoon on the table
  - Place the apple, in the microwave
  - Put the cooked piece of apple away in the fridge
  - Take the apple and put it in the sink
  - Put the cleaned apple back down
  - Put the slice of cooked apple in the trash
  - Put the cold slice of apple in the bin
  - Put the washed and sliced apple in the bowl
  - Place the heated, sliced apple on the table
  - Put the freshly washed apple on the table
  - Put the hot apple piece in the garbage
  - Toss the apple in the trash
  knife:
  - Put the knife in the microwave, close the door, don't turn it on
  - Lay the knife down across the plate
  - Stick the knife in the cup
  - Place knife in sink basin
  - Put the knife down
  - Put the knife down on the counter between the bread and the sink
  - After slicing the bread, put the knife on the table
  - When you are done put the knife in the sink
  - Put the knife back down on the table
  - Place the knife into the bottom drawer, then close it.
  - Put knife on counter left of sink
  - put the knife down in the sink
  - Put down knife
  - Put away the knife in the drawer
  - Set the knife aside on the counter
  - Place the knife diagonally on the table
  - Place the knife vertically in front of the bread
  - Place the knife, blade facing left, on the table
  - Place the knife with the handle facing you on the table
  - Put the knife inside the microwave and close
  - Open microwave, put knife in, close microwave
  - Open the microwave. Put the knife in it. Close the microwave.
  - Put the knife on the table where the apple was
  - Put the knife back where you found it
  - Put the knife at the edge of the table
  - Put the knife in the middle of the table
  - Put the knife under the sink
  - Place knife next to tomato
  - Place the knife that you are holding on the table
  - Put the knife in your hand on the table
  - Store the knife in the fridge
  - Put in the knife in the cup
  - Place the the knife on on the table
  - Put the knife on the right hand corner of the table
  - put the knife in the green recycling bin
  - Put the knife down inside of the pot
  - Put the knife in the sink and turn on the water
  - Rest the knife on the plate
  - Lay down the knife
  - Transfer the knife into the sink
  - Insert knife in cup
  toiletpaper:
  - Put the toilet paper roll on the holder
  - Hang the roll of toilet paper on the holder
  - Put the second roll of toilet paper next to the first one
  handtowel:
  - Hang up the hand towel on the ring
  pan:
  - Put the pan with the egg in it on the front left burner
  bowl:
  - Put the bowl and the watch on the dresser
  - Place the bowl holding the keys on top of the shelf
  - Put the bowl with the spoon in the fridge
  - Put bowl and spoon in fridge
  - Put the filled bowl on the shelf
  - Put the bowl of water on the shelf
  mug:
  - Put the clean mug under the coffee maker spout
  - Place the warmed up mug in the coffee machine
  - Put the washed out mug in the cabinet
  - Put the water filled mug on the table
  - Put the full mug on the coffee machine
  plate:
  - Put the rinsed off plate in the upper cabinet
  - Place the microwaved plate on the table
  potato:
  - Put the cooled down potato in the sink
  - Put the baked potato on the counter
  bread:
  - Put the toasted bread slice in the fridge
  cd:
  - Open the safe, put the CD inside, close the safe
  pillow:
  - Place pillow on left side of couch
  soap:
  - Put the bar of soap in the tub
  creditcard:
  - Put the credit card in the top left drawer and close it
  spraybottle:
  - Open the left cabinet door under the sink, put the spray bottle in, and close the door.
  - Place the second spray bottle on the toilet tank, right of the first
  statue:
  - Stand the statue on the table
  vase:
  - Carefully set the vase upon the mantel
  laptop:
  - Put the laptop on the middle cushion of the couch
  egg:
  - Put the egg in the microwave to cook it
  - Open the door and place the egg to the left of the mug, then close the door
  remote:
  - Place the remote beside the other remote on the chair
  book:
  - Put the book face down on the desk
  watch:
  - Put watch in box
  keys:
  - put keys on the arm of the sofa
  pencil:
  - Put the pencil in the mug on the desk.
Cut:
  apple:
  - Cut the apple into slices
  - Slice up the apple on the table
  - Use the knife to cut the apple in half
  - With the knife, slice the apple
  - Using the knife cut the apple into pieces
  - Cut up apple in sink
  - Make slices in the apple
  - Cut a slice off the apple
  - Cut a few slices from the apple
  - Cut slices of the apple
  - Cut two slices out of the apple
  - Slice apple
  - Slice through the apple
  - Cut into the apple
  - Take the knife and slice the apple
  - Slcie the apple
  - Use knife to slice apple
  - Cut the apple up into slices
  - Slice the apple into 5 pieces
  - Cut the apple in to slices with the knife
  - Slice the apple that is in the sink with the knife
  - cut apple in slices
  - Cut the apple several times
  - Slice half the apple
  - Slice part of the apple
  - Cut off a slice of the apple
  - Cut a piece out of the apple
  - Slice the apple in front of you.
  - Use the knife in your hand to slice the apple
  - Using the butter knife, cut up the apple
  - Take the knife and cut the apple into thin slices
  - Cut some slices of apple
  - Cut 3 slices of apple
  - With knife cut apple
  - Open the microwave and cut the apple inside
  - Slice up the whole red apple
  bread:
  - Cut half of the loaf of bread into slices
  - Slice the right half of the bread
  - Open the fridge and slice the bread inside of it
  - Slice bread loaf
  - Cut the bread loaf in thirds
  lettuce:
  - Chop the head of lettuce in to several pieces
  - Cut the whole green lettuce that is on the counter
  potato:
  - Dice the potato that's in the microwave
  - Cut the potato with the butter knife 4 times
  tomato:
  - Quarter the tomato
  - Thinly slice the tomato
  - Begin slicing the tomato
  - Find the tomato and cut it
  - Split the tomato in two with the knife
