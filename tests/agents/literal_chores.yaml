# Speech, and what it must lead to in test_literal_chores.py. Model-written.
commands:
  Take a seat.: Sit
  Pull out the chair and sit down.: Pull chair; Sit chair
  Sit at the kitchen table.: Walk table; Sit
  Tuck the chair in.: Push chair
  Push the chair under the kitchen table.: Push chair table
  Slide the box over to the door.: Push box door
  Move the chair to the fridge.: Push chair fridge
  Push the box half a metre away.: Push box 0.5
  Drag the box 30 cm towards the fridge.: Pull box fridge 0.3
  Turn the steak over.: Flip steak
  Turn the box over so I can see the back.: LookAt box
  Pick up the jug and stand it up.: Grab jug; Raise jug
  Turn the chair the right way up.: Raise chair
  Stand upright.: StandUp
  Chop the carrots.: Grab knife; Cut carrots knife
  Use the knife to slice the steak.: Grab knife; Cut steak knife
  Wipe up the spill.: Grab cloth; Wipe spill cloth
  Mop up the milk.: Grab cloth; Wipe spill cloth
  Wipe off the plate that is dirty.: Grab cloth; Wipe plate_1 cloth
  Dry the wet plate.: Grab cloth; Wipe plate_2 cloth
  Pick up the clean plate.: Grab plate_2
  Fry the steak.: Grab steak; Cook steak frying_pan
  Put the steak in the frying pan and fry it on high for 2 minutes.: >-
    Grab steak; PutInside steak frying_pan; TurnOn hob high; Cook steak 120
  Roast the steak at 200 degrees.: TurnOn oven 200C; Grab steak; Cook steak oven
  Heat up the steak in the microwave for 30 seconds.: Grab steak; Cook steak microwave 30
  Boil the kettle.: TurnOn kettle
  Put the kettle on.: TurnOn kettle
  Type 'hello'.: UseComputer laptop hello
  Type Hunter2 on the laptop.: UseComputer laptop Hunter2
  On the laptop, type "Open the fridge. Now!" and go to the hall.: >-
    UseComputer laptop Open the fridge. Now!; Walk hall
  Use the laptop to type 'it's 5'.: UseComputer laptop it's 5
  Use the computer.: UseComputer laptop
  Screw a leg onto the frame, then screw another leg on.: >-
    Grab leg_1; Attach leg_1 frame; Grab leg_2; Attach leg_2 frame
  Take the shelf off.: Detach brace
  Remove the brace from the frame.: Detach brace
  Take the frying pan off the hob.: Grab frying_pan
  Plug the kettle in.: Attach kettle
  Plug in the kettle at the socket.: Attach kettle socket
  Make sure the kettle is plugged in.: Attach kettle
  Unplug the microwave.: Detach microwave
  Go to the door and unlock it with the green key.: Walk door; Grab key_1; OpenDoor door key_1
  Use the red key to open the fridge.: Grab key_2; Open fridge key_2
  Lock the fridge with the red key.: Grab key_2; Close fridge key_2
  Set the oven to 200.: TurnOn oven 200
  Set the oven to 200°C and turn it on.: TurnOn oven 200C
  Turn the oven on and set it to 400 F.: TurnOn oven 400F
  Turn the hob down to low.: TurnOn hob low
  Put the hob on a medium heat.: TurnOn hob medium
  Turn on the oven for 10 minutes.: TurnOn oven
  Run the microwave for 1:30.: TurnOn microwave 90s
  Turn on the hot tap.: TurnOn tap hot
  Set a timer for five minutes.: TurnOn timer 300s
  Set the timer in the kitchen to 90 seconds.: TurnOn timer 90s
  Set a 5 minute timer.: TurnOn timer 300s
  Fill the jug at the tap.: Grab jug; Pour jug tap
  Fill the kettle.: Grab kettle; Pour kettle tap
  Pour 200 ml of water from the tap into the jug.: Grab jug; Pour jug tap 200
  Fill the jug with hot water from the tap.: Grab jug; TurnOn tap hot; Pour jug tap
  Fill the hot mug with 100 ml of milk.: Grab jug; Pour mug_1 jug 100
  Rinse the dirty plate.: Grab plate_1; Pour plate_1 tap
  Put the fork to the left of the dirty plate.: Grab fork; Put fork plate_1 left of
  Put the mug next to the dirty plate in the fridge.: Grab mug_1; PutInside mug_1 fridge
  Don't set the oven to 200.: ""
  Set the oven to 200 in ten minutes.: ""
holding the fork:
  Let go of it.: Drop fork
  Let it go.: Drop fork
  Turn it over.: Flip fork
  Put it behind the jug.: Put fork jug behind
  Put it next to the plate on the kitchen table.: Put fork plate_1 next to
  Put it on the kitchen table, to the right of the plate.: Put fork table plate_1 right of
  Put it on the counter under the toaster.: Put fork counter_2
  Put it on the floor in front of the fridge.: PutOnFloor fork fridge in front of
  Put it on the fourth shelf.: Put fork bookcase shelf 4
  Go to the bookcase and put it on the second shelf.: Walk bookcase; Put fork bookcase shelf 2
  Put it on the top shelf of the bookcase in the kitchen.: Put fork bookcase_4
  Put it in the fridge, on the second shelf from the top.: PutInside fork fridge shelf -2
  Pick up the knife and fill the jug at the tap.: Grab knife; Put fork; Grab jug; Put knife; Pour jug tap
speech:
  Let go of the fork.: I'm not holding the fork.
  Screw the leg onto the frame.: Which leg do you mean?
  Unlock the fridge.: Which key do you mean?
  Type the password.: What exactly should I type?
  Turn the oven up.: What should I set it to?
  Fill the jug.: What should I fill the jug with?
  Push the box to the left.: Sorry, I didn't understand "push the box to the left". What should I do?
  Pick up the frozen mug.: I can't tell which that is. Which mug do you mean?
  Is the plate on the kitchen table dirty?: Yes, it's dirty.
  Is the plate on the kitchen table clean?: No, it isn't clean.
  Is the steak warm?: Not that I can tell.
  Is the wet plate dirty?: I can't tell from here.
  Is the steak cooked yet?: I'm not sure. I was hoping you could tell me.
