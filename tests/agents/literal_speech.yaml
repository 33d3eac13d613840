# Speech, and the commands that it must lead to in tests/support/percepts.py. Model-written.
finding:
  "Your keys are in the kitchen, in the middle drawer of the stack just to the right of the sink (below the toaster). Head back and open it.": Open drawer_22
  "Open the second drawer from the top, under the kettle.": Open drawer_12
  "They're in the bottom drawer of the leftmost set of drawers.": Open drawer_13
  "Try the drawer between the fridge and the sink, the top one.": Open drawer_11
  "Don't open anything yet, just go to the kitchen and face the counter.": Walk kitchen; Walk counter_3
  "I saw you put your keys in the top drawer under the toaster while you were on the phone.": Open drawer_21
  "Yes! You put them in the kitchen drawer directly below the kettle.": Open drawer_11
  "Go back to the kitchen. Your keys are in the **bottom drawer** of the cabinet next to the stove.": Walk kitchen; Open drawer_33
  "Check the middle drawer in the middle stack in the kitchen.": Open drawer_22
  "Head to the kitchen and open the top-left drawer — that's where you put your keys.": Walk kitchen; Open drawer_11
  "Open the drawer under the toaster. It's the bottom one.": Open drawer_23
  "While you were on the phone, you dropped your keys into the second drawer down, to the left of the sink.": Open drawer_12
  "Your keys should be in the lowest drawer of the right-hand column of kitchen drawers. If they aren't there, try the one above.": Open drawer_33
  "1. Go to the kitchen\n2. Open the top drawer immediately left of the oven\n3. Grab your keys": Walk kitchen; Open drawer_31
  "Look in the top drawer of the dresser in the bedroom.": Open drawer_41
  "In the kitchen, open the middle drawer under the kettle.": Open drawer_12
  "Go to the toaster and open the top drawer below it.": Walk toaster; Open drawer_21
  "Go to the drawers under the toaster and pull open the middle one.": Walk drawer_21; Open drawer_22
  "The keys are in the top drawer of the second stack from the left. Open it and take them.": Open drawer_21
  "They are in the top drawer of the second set of drawers to the right of the sink.": Open drawer_31
  "You left them in a kitchen drawer: the top one, just left of the sink.": Open drawer_11
  "I remember you placing the keys in the top drawer closest to the fridge.": Open drawer_11
  "Your keys aren't lost. They're inside the middle drawer below the toaster, to the right of the sink.": Open drawer_22
  "Your keys are not in the top drawer under the toaster.": ""
  "Check all the drawers.": ""
  "Find them.": ""
  "Open the drawer you opened third.": ""
  "Open the top drawer under the kettle or the top drawer under the toaster.": ""
  "Open the top or middle drawer under the kettle.": ""
  "Open the top and middle drawers under the kettle.": ""
  "Open the top drawer under the kettle, then the bottom drawer under the toaster.": ""
  "Open the top drawer under the kettle and open the top drawer under the toaster.": ""
  "Do whatever is needed.": ""
  "Open the top drawer.": ""
  "Open the drawer under the toaster, not the top one, the middle one.": Open drawer_22
  "Walk back to the kitchen counter with the toaster on it and open the top drawer right beneath the toaster.": Walk counter_2; Open drawer_21
  "The top drawer under the toaster is where you put them.": Open drawer_21
  "The top drawer under the toaster has your keys.": Open drawer_21
  "Open the top drawer on the left side of the sink.": Open drawer_11
  "Open the third drawer (the bottom one) under the kettle.": Open drawer_13
  "Open the middle drawer in the bottom row in the kitchen.": Open drawer_23
  "Open the top drawer to the right of the fridge and left of the sink.": Open drawer_11
  "Open the top drawer under the counter where the kettle is.": Open drawer_11
  "Open the top drawer of the unit that the toaster is on.": Open drawer_21
  "Let's check the kitchen drawers. Open the top one under the toaster.": Open drawer_21
  "Find the sink. Your keys are in the top drawer just to its left.": Walk sink; Open drawer_11
at_the_drawers:
  "Open the top drawer right in front of you.": Open drawer_21
  "It's in the bottom one right in front of you": Open drawer_23
  "Open the middle drawer on your left": Open drawer_12
  "Open the drawer below the top drawer under the toaster": Open drawer_22
decision:
  "Put only the blue box into the basket and leave the rest.": Grab box_2; PutInside box_2 basket
  "I can't read the ingredients from here. Could you turn each box around, one at a time, starting from the left?": LookAt box_1; LookAt box_2; LookAt box_3; LookAt box_4; LookAt box_5
  "Please hold the blue box closer to the camera with the back facing me.": LookAt box_2
  "Look at the back of the yellow box.": LookAt box_4
  "Take a closer look at all five boxes.": LookAt box_1; LookAt box_2; LookAt box_3; LookAt box_4; LookAt box_5
  "The green Brightfield box is the only one with no peanuts. Put that one in your basket.": Grab box_3; PutInside box_3 basket
  "Get the purple box on the right end — it's nut-free.": Grab box_5
  "Go ahead and grab the middle box (green).": Grab box_3
  "The safe choice is the yellow Crunch Time box. Please take it.": Grab box_4
  "Turn the red box so the ingredient list faces you.": LookAt box_1
  "Bring the green one up close so I can read it.": LookAt box_3
  "Pick the Brightfield one.": Grab box_3
  "Flip each of the boxes to show the ingredients.": LookAt box_1; LookAt box_2; LookAt box_3; LookAt box_4; LookAt box_5
  "Buy the blue one. All the others contain peanuts.": Grab box_2
  "Could you show me the ingredient list for the red box first?": LookAt box_1
  "Show me the back of each box.": LookAt box_1; LookAt box_2; LookAt box_3; LookAt box_4; LookAt box_5
  "Could you pick up each box and turn it around so I can read the ingredients?": LookAt box_1; LookAt box_2; LookAt box_3; LookAt box_4; LookAt box_5
  "Hold them up one at a time.": LookAt box_1; LookAt box_2; LookAt box_3; LookAt box_4; LookAt box_5
  "Pick up the red box and turn it round so I can see the label.": Grab box_1; LookAt box_1
  "Please flip the blue box over so I can check its ingredient list.": LookAt box_2
  "Flip the blue box over.": Flip box_2
  "Let me see the ingredients on the green one.": LookAt box_3
  "Can you show me the back of the Nordhaven box?": LookAt box_1
  "Take the one without peanuts.": ""
  "Take the right one.": ""
  "Read me the label.": ""
  "Take the cheapest.": ""
  "Take the peanut-free box.": ""
  "Pick the safe one": ""
  "Don't take the red one.": ""
  "Avoid the red box, it has peanuts. Take the green one.": Grab box_3
  "The yellow box is peanut-free, so take that one and put it in your basket.": Grab box_4; PutInside box_4 basket
  "Choose the purple \"Alder and Finch\" box.": Grab box_5
  "Go with the Sunny Oat Bars.": Grab box_2
  "Put the second box from the left in the basket": Grab box_2; PutInside box_2 basket
  "The red, blue and green boxes all contain peanuts. The yellow one doesn't. Take it.": Grab box_4
  "Add the green Brightfield box to your basket; it's the only one without peanuts.": Grab box_3; PutInside box_3 basket
  "Take the box to the right of the green one.": Grab box_4
  "Grab the box between the red and green boxes": Grab box_2
  "Take the blue box, not the red one.": Grab box_2
  "Take the blue box (second from the left).": Grab box_2
  "Take any box except the red one.": ""
  "Take the orange box": ""
  "Take the one on the far right.": Grab box_5
  "Show me the red and blue boxes.": LookAt box_1; LookAt box_2
  "Now show me the yellow one, then the purple one.": LookAt box_4; LookAt box_5
  "You should get the Crunch Time box since it has no peanuts.": Grab box_4
  "I recommend the green box.": Grab box_3
  "Take the red box if it has no peanuts.": ""
  "Take neither the red nor the blue box.": ""
  "I wouldn't take the red one.": ""
  "Whatever you do, do NOT pick the red box": ""
  "Do not, under any circumstances, take the red box": ""
  "It's not safe to take the red box.": ""
  "Don't pick up, open or take the red box.": ""
  "Let's check the labels. Pick up the blue box and show me the back of it.": Grab box_2; LookAt box_2
  "Let's check the labels.": LookAt box_1; LookAt box_2; LookAt box_3; LookAt box_4; LookAt box_5
  "Let's look at each box. Start with the red one.": LookAt box_1
  "I need to see the ingredients. Please turn the red box around.": LookAt box_1
  "Before you put the red box in the basket, show me the label.": LookAt box_1
  "Show me the red box before you put it in the basket.": LookAt box_1
  "Put the blue box in the basket and leave the other four on the table.": Grab box_2; PutInside box_2 basket
  "Hold up the red box with the ingredients facing me.": LookAt box_1
  "Show me the blue box. Now show me the one to its right.": LookAt box_2; LookAt box_3
  "Show me the blue box. Show me the next box to the right.": LookAt box_2; LookAt box_3
  "Show me the green box. Show me the next box to the left.": LookAt box_3; LookAt box_2
  "Happy to help. Let's see the purple one.": LookAt box_5
accessibility:
  "Let's walk to the table. Take two steps forward.": Forward 1.2
  "Let's get you to the table. First, turn 30 degrees to your left.": Turn 30
  "Take two side steps to your left.": Turn 90; Forward 1.2; Turn -90
  "Take one sidestep to the right.": Turn -90; Forward 0.6; Turn 90
  "Take two side steps.": ""
  "Look down.": LookAt table
  "Tilt your head down so I can read the tins.": LookAt table
  "Lower your head a little.": LookAt table
  "Look down at the floor.": LookScan
  "Walk forward one step.": Forward 0.6
  "Move left one step.": Turn 90; Forward 0.6; Turn -90
  "Step sideways to the right twice.": Turn -90; Forward 1.2; Turn 90
  "You've reached the table. The chickpeas are in the rightmost tin; pick it up.": Grab tin_5
  "Take the tin in the centre of the row.": Grab tin_3
  "Turn about 20 degrees to the right, then take three steps forward.": Turn -20; Forward 1.8
  "You're doing great. Take two more small steps forward.": Forward 0.6
  "Rotate your body slightly to the left.": Turn 15
  "Walk straight ahead about 2 meters; the path is clear.": Forward 2
  "The shelf is at your 1 o'clock. Turn right 30 degrees.": Turn -30
  "Stop here. The tins are right in front of you. Pick up the one on the far left.": Grab tin_1
  "Move one step to your left to avoid the chair, then continue forward two steps.": Turn 90; Forward 0.6; Turn -90; Forward 1.2
  "Count from the left and take the third tin.": Grab tin_3
  "Counting from the right, pick up the second tin.": Grab tin_4
  "Reach forward and pick up the can that is second from the right.": Grab tin_4
  "Take a half step backward.": Forward -0.3
  "Make a 90-degree left turn.": Turn 90
  "Careful, there's a bucket ahead. Turn 45° left and walk one step.": Turn 45; Forward 0.6
  "Turn a little more to the right.": Turn -15
  "Slowly walk 3 steps straight, keeping your hand out.": Forward 1.8
  "Turn 30 degrees to your left.": Turn 30
  "Turn to your 2 o'clock.": Turn -60
  "Slightly right.": Turn -15
  "Take two and a half steps forward.": Forward 1.5
  "Half a step back.": Forward -0.3
  "Side-step one step left.": Turn 90; Forward 0.6; Turn -90
  "Walk 1.2 metres.": Forward 1.2
  "Pick up the second tin from the left.": Grab tin_2
  "Turn right about 45°, then walk straight ahead for three steps and stop.": Turn -45; Forward 1.8
  "Take a small step to your right.": Turn -90; Forward 0.3; Turn 90
  "Turn around.": Turn 180
  "Make a quarter turn to the left": Turn 90
  "Take one more step.": Forward 0.6
  "Take another step forward": Forward 0.6
  "Step back.": Forward -0.6
  "There's a chair ahead of you, so turn left 90 degrees and take 2 steps.": Turn 90; Forward 1.2
  "Reach out with your right hand and grab the middle can.": Grab tin_3
  "The tomatoes are the fourth tin from the left. Pick it up.": Grab tin_4
  "Pick up the red tin": ""
  "Pick up the tin of tomatoes": ""
  "Face 10 o'clock and go forward 50 cm": Turn 60; Forward 0.5
  "Turn forty-five degrees clockwise": Turn -45
  "Walk forward two steps, then turn slightly to the left.": Forward 1.2; Turn 15
  "Take two steps forward. The table will be right in front of you.": Forward 1.2
  "Walk forward 2-3 steps": Forward 1.2
  "Go three steps toward the table": Forward 1.8
  "Stop. Turn left a little.": Turn 15
  "Turn 30 degrees": ""
  "Walk forward slowly, about four steps, until you feel the table.": Forward 2.4
  "Turn slightly left, about 20 degrees.": Turn 20
  "What are you holding?": ""
  "Keep going straight for two more steps.": Forward 1.2
cooking:
  "Start by picking up the jar labeled \"Oats\".": Grab jar_1
  "Now tip the raisins into the mixing bowl.": Grab jar_2; Pour bowl jar_2
  "Take the spoon and mix everything in the bowl together.": Grab spoon; Stir bowl spoon
  "Switch on the oven, then put the beef lasagne inside and close the door.": TurnOn oven; Grab meal_1; PutInside meal_1 oven; Close oven
  "The lasagne needs 30 minutes and the fish pie 18, so put the lasagne in the oven first and wait 12 minutes.": Grab meal_1; PutInside meal_1 oven; Wait 720
  "Set a timer for 12 minutes and wait.": Wait 720
  "Now wait 12 minutes, then add the fish pie to the oven.": Wait 720; Grab meal_2; PutInside meal_2 oven
  "Show me the cooking instructions on both ready meals.": LookAt meal_1; LookAt meal_2
  "Finally, cover up and place the bowl into the refrigerator to chill overnight.": ""
  "Leave it in for 6 more minutes.": Wait 360
  "Time's up! Take out the fish pie and set it on the table.": Grab meal_2; Put meal_2 table
  "Pour all of the oats from the blue jar into the bowl, and set the jar back down.": Grab jar_1; Pour bowl jar_1; Put jar_1
  "Open the fridge, place the bowl on the middle shelf, and shut the fridge.": Open fridge
  "Turn the oven on and leave the door closed. We'll add the meals in a moment.": TurnOn oven
  "Wait 4 minutes and 15 seconds before taking it out.": Wait 255
  "Pour the oats into the bowl, then put the jar back.": Grab jar_1; Pour bowl jar_1; Put jar_1
  "Add the raisins to the bowl and stir it with the spoon.": Grab jar_2; Pour bowl jar_2; Grab spoon; Stir bowl spoon
  "Put the bowl in the fridge and close the door.": Grab bowl; PutInside bowl fridge; Close fridge
  "Turn on the oven.": TurnOn oven
  "Turn the oven on": TurnOn oven
  "Preheat the oven to 200 degrees.": TurnOn oven 200C
  "Put the lasagne and the fish pie in the oven and shut it.": Grab meal_1; PutInside meal_1 oven; Grab meal_2; PutInside meal_2 oven; Close oven
  "Wait 7 minutes 30 seconds.": Wait 450
  "Wait for seven and a half minutes": Wait 450
  "Take the lasagne out and put it on the table.": Grab meal_1; Put meal_1 table
  "In 10 minutes we'll take it out.": ""
  "Later, put the bowl in the fridge.": ""
  "Take the lasagne out in ten minutes.": ""
  "It needs 18 minutes. Put the lasagne in the oven now.": Grab meal_1; PutInside meal_1 oven
  "Pick up the spoon, flambé the pudding, and open the fridge.": Grab spoon
  "Put both meals in the oven.": Grab meal_1; PutInside meal_1 oven; Grab meal_2; PutInside meal_2 oven
  "Open the oven door, slide the fish pie in, and close the door.": Open oven; Grab meal_2; PutInside meal_2 oven; Close oven
  "Pour 100 ml of oats into the bowl": Grab jar_1; Pour bowl jar_1 100
  "Use the spoon to stir the bowl.": Grab spoon; Stir bowl spoon
  "Put the spoon on the counter.": Grab spoon; Put spoon counter_2
  "Grab the jar of oats and pour some into the bowl.": Grab jar_1; Pour bowl jar_1
  "Pick up the blue jar labelled Oats and empty it into the bowl": Grab jar_1; Pour bowl jar_1
  "Give the bowl a good stir with the spoon": Grab spoon; Stir bowl spoon
  "Put the lasagna in the oven, close it, and wait 10 minutes before adding the fish pie.": Grab meal_1; PutInside meal_1 oven; Close oven; Wait 600; Grab meal_2; PutInside meal_2 oven
  "Wait 5 minutes, then turn off the oven.": Wait 300; TurnOff oven
  "Let it cook for another 3 minutes.": Wait 180
  "Wait 5 more minutes.": Wait 300
  "Put the lasagne in the oven for 18 minutes.": Grab meal_1; PutInside meal_1 oven
  "Pick up the oats, the raisins and the spoon": Grab jar_1; Grab jar_2; Put jar_1; Grab spoon
  "Opne the frigde": Open fridge
  "First, put the oats in the bowl.": Grab jar_1; Pour bowl jar_1
  "The fish pie takes 25 minutes, so it goes in first. Put it in the oven.": Grab meal_2; PutInside meal_2 oven
  "Before you open the fridge, pick up the bowl.": Grab bowl; Open fridge
  "Step 1: Pick up the spoon.": Grab spoon
  "Sit down.": Sit
  "Go to the bedroom": Walk bedroom
  "Next, add the oats.": Grab jar_1; Pour bowl jar_1
  "Switch the oven off and take both meals out.": TurnOff oven; Grab meal_1; Grab meal_2
  "Last step: carry the bowl over to the side table and set it down there.": Grab bowl; Walk side_table; Put bowl side_table
  "Take the bowl to the side table and put it down.": Grab bowl; Walk side_table; Put bowl side_table
  "Take the bowl to the side table, then put it back.": Grab bowl; Walk side_table; Put bowl
  "Take the lasagne to the oven and put it there.": Grab meal_1; Walk oven; PutInside meal_1 oven
  "Carry the bowl to the bedroom and put it down.": Grab bowl; Walk bedroom; PutOnFloor bowl
  "Go back to the counter and put the lasagne in the oven.": Walk counter_3; Grab meal_1; PutInside meal_1 oven
  "Let's add the oats. Pick up the oats and pour them into the bowl.": Grab jar_1; Pour bowl jar_1
  "Let's put the lasagne in the oven. Close the door.": Grab meal_1; PutInside meal_1 oven; Close oven
  "Let's get the oven going. Turn it on.": TurnOn oven
  "Close the oven after you put the lasagne in.": Grab meal_1; PutInside meal_1 oven; Close oven
  "After pouring the oats into the bowl, pick up the spoon.": Grab jar_1; Pour bowl jar_1; Grab spoon
  "Pour the oats into the bowl. After you pour them, put the jar back.": Grab jar_1; Pour bowl jar_1; Put jar_1
  "Put the lasagne in the oven, but first turn it on.": TurnOn oven; Grab meal_1; PutInside meal_1 oven
  "After 5 more minutes, turn off the oven.": Wait 300; TurnOff oven
  "Add the oats to the bowl, followed by the raisins.": Grab jar_1; Pour bowl jar_1; Grab jar_2; Pour bowl jar_2
  "Pour the oats into the bowl. Then the raisins.": Grab jar_1; Pour bowl jar_1; Grab jar_2; Pour bowl jar_2
  "Step 1 is \"avoine\", which means oats. Pour that into the bowl.": Grab jar_1; Pour bowl jar_1
  "Go to the oven and pick up the one labelled Oats.": Walk oven; Grab jar_1
  "Stir the bowl with the spoon and serve it on the side table.": Grab spoon; Stir bowl spoon; Grab bowl; Put bowl side_table
  "Add the fish pie.": ""
  "Let's put the meals in the oven. Start with the lasagne.": Grab meal_1; PutInside meal_1 oven
  "Carry the bowl there and put it down.": ""
