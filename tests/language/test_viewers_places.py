"""Places and landmarks as a viewer gives them from a picture. The wordings are model-written."""

from dataclasses import replace

import pytest

from support.percepts import Talk, brief, holding, home, loose, stack, thing


def in_view(percept, *hidden):
    things = (
        replace(t, in_view=t.room == "kitchen" and t.handle not in hidden) for t in percept.things
    )
    return replace(percept, things=tuple(things))


def chair(handle, x, y, facing_deg):
    return thing(
        handle,
        (x, y, 0.45),
        (0.45, 0.45, 0.9),
        "sit",
        noun="chair",
        names=("seat",),
        facing_deg=facing_deg,
    )


def door(number, x, y):
    return thing(f"door_{number}", (x, y, 1), (0.9, 0.05, 2), "open passage", states=("closed",))


KITCHEN = in_view(
    home(
        loose("mug_1", 1.5, can="fill pour", color="red"),
        loose("cup", 1.7, can="fill", color="white"),
        loose("bowl", 2.0, can="fill pour", color="yellow"),
        loose("spoon", 2.2, can="stir"),
        loose("mug_2", 2.6, can="fill pour", color="blue"),
        loose("candle", 2.4, 1.3, "switch", states=("on",)),
        loose("plant", 1.4, 1.3, color="green", looks=("green", "orange")),
        loose("scales", 2.7, 3, "fill", "counter_3", color="red"),
        loose("soap", 1.1, 3.1, parent="counter_1"),
        thing("sink", (1.5, 3, 0.85), (0.6, 0.6, 0.2), "fill"),
        openings=(thing("window", (2.7, 3.3, 1.6), (0.6, 0.1, 0.8)),),
    )
)
CARRYING = holding(KITCHEN, "bowl")
DINING = in_view(
    home(
        chair("near_left", 1.65, 0.4, 90),
        chair("near_right", 2.35, 0.4, 90),
        chair("far_left", 1.65, 1.6, -90),
        chair("far_right", 2.35, 1.6, -90),
        position=(2, -0.8),
    )
)
OFFICE = in_view(home(*stack(5, 3.9, noun="filing cabinet"), *stack(6, 4.5, noun="filing cabinet")))
CUPBOARDS = [
    thing(
        f"cupboard_{n}",
        (x, 3, 0.4),
        (0.3, 0.6, 0.6),
        "open contain",
        parent="sink",
        relation="part",
    )
    for n, x in ((1, 1.35), (2, 1.65))
]
UNDER_SINK = holding(in_view(home(*CUPBOARDS, loose("mug", 2))), "mug")
HALL = in_view(
    home(
        door(1, 1, 2.5),
        door(2, 1, 6),
        door(3, 3, 2.5),
        thing("picture", (1.05, 1.6, 1.6), (0.4, 0.02, 0.6)),
    )
)
SIDE_COUNTER = thing("counter_9", (4.2, 2.4, 0.88), (0.6, 0.6, 0.04), "support", facing_deg=180.0)
GALLEY = holding(in_view(home(SIDE_COUNTER, loose("mug", 2))), "mug")


@pytest.mark.parametrize(
    ("percept", "words", "commands"),
    [
        (KITCHEN, "Take the mug next to the cup and saucer.", "Grab mug_1"),
        (KITCHEN, "Open the top drawer below the kettle and soap.", "Open drawer_11"),
        (KITCHEN, "Open the top drawer below the kettle and the soap.", "Open drawer_11"),
        (KITCHEN, "Take the spoon and bowl.", "Grab spoon; Grab bowl"),
        (KITCHEN, "Lift the bowl, spoon and all.", "Grab bowl"),
        (KITCHEN, "Give what's in the yellow bowl a stir.", "Grab spoon; Stir bowl spoon"),
        (KITCHEN, "Fetch the kettle from the left of the sink.", "Grab kettle"),
        (KITCHEN, "Take the mug from beside the cup.", "Grab mug_1"),
        (KITCHEN, "Pick up the plant in the terracotta pot.", "Grab plant"),
        (KITCHEN, "Open the top drawer under the window.", "Open drawer_31"),
        (KITCHEN, "Move along to the fridge.", "Walk fridge"),
        (KITCHEN, "Go open the fridge.", "Open fridge"),
        (KITCHEN, "Put the candle out.", "TurnOff candle"),
        (CARRYING, "Pour what's in your bowl into the red mug.", "Pour mug_1 bowl"),
        (CARRYING, "Pour it into the bowl of the red scales.", "Pour scales bowl"),
        (
            CARRYING,
            "Take it to the scales and pour it into their dish.",
            "Walk scales; Pour scales bowl",
        ),
        (
            CARRYING,
            "Carry the bowl to the sink and pour it out in there.",
            "Walk sink; Pour sink bowl",
        ),
        (CARRYING, "Put it on the stretch of worktop left of the sink.", "Put bowl counter_1"),
        (CARRYING, "Set it on a clear spot on the table.", "Put bowl table"),
        (CARRYING, "There's room on the table. Put the bowl there.", "Put bowl table"),
        (CARRYING, "Put it just to the side of the cup.", "Put bowl cup next to"),
        (CARRYING, "Put it on the far side of the cup.", "Put bowl cup behind"),
        (CARRYING, "Open the fridge and pop it away inside.", "Open fridge; PutInside bowl fridge"),
        (HALL, "Shut the door off to the right of the table.", "CloseDoor door_3"),
        (GALLEY, "Put it on the counter against the right-hand wall.", "Put mug counter_9"),
        (DINING, "Sit on the far side of the table, in the left-hand chair.", "Sit far_left"),
        (DINING, "Go round the table and sit on the chair on the right.", "Sit far_right"),
        (DINING, "Walk around the table and take the left seat.", "Sit far_left"),
        (DINING, "See the table? Sit in the left chair on its far side.", "Sit far_left"),
        (DINING, "Sit across the table, on the chair in front of the sink.", "Sit far_left"),
        (OFFICE, "At the filing cabinets, open the top drawer of the left one.", "Open drawer_51"),
        (OFFICE, "The right filing cabinet has three drawers. Open the top one.", "Open drawer_61"),
        (UNDER_SINK, "Put it in the cupboard, behind the right door.", "PutInside mug cupboard_2"),
        (UNDER_SINK, "Put it in the cupboard. Use the left door.", "PutInside mug cupboard_1"),
        (HALL, "Open the door on your left, just past the picture.", "OpenDoor door_1"),
        (HALL, "Go down the kitchen and open the first door on your left.", "OpenDoor door_1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_does_what_a_viewer_means(percept, words, commands):
    assert brief(Talk(percept).say(words)) == commands


@pytest.mark.parametrize(
    ("percept", "words"),
    [
        (KITCHEN, "Sit on the table."),
        (KITCHEN, "Open the soap."),
        (CARRYING, "Pour the bowl into the spoon."),
        (CARRYING, "Pour the bowl into the bowl."),
        (CARRYING, "Put what you're holding nearest the cup."),
        (DINING, "Go to the chair."),
        (DINING, "Sit on the chair on the left, the one that wobbles."),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_asks_about_what_makes_no_sense_or_is_half_understood(percept, words):
    intent = Talk(percept).say(words)
    assert (brief(intent), intent.speech[-1:]) == ("", "?")
