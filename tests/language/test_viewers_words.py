"""Things as a viewer names them from a picture. The wordings are model-written."""

from dataclasses import replace

import pytest

from interactive_world.language.describe import describe
from support.percepts import Talk, brief, finding, holding, home, loose, row, stack, thing


def seen(handle, x, **more):
    return loose(handle, x, in_view=True, **more)


TABLE = home(
    seen("mug", 1.5, color="blue", names=("cup",)),
    seen("glass", 1.7, can="fill pour", names=("cup",)),
    seen("spoon_1", 1.9, color="brown", names=("wooden spoon",)),
    seen("spoon_2", 2.0, color="grey", names=("metal spoon",)),
    seen("recipe_card", 2.1, color="white"),
    seen("jar_1", 2.2, color="yellow", text="Oats"),
    seen("jar_2", 2.3, color="red", text="Rice"),
    seen("soap", 2.4, color="green"),
    seen("screws", 2.5, color="grey"),
    seen("plate", 2.6, color="white"),
    thing("bath", (8, 3, 0.3), names=("tub",), room="bedroom"),
    thing("chair", (3.1, 1, 0.45), can="sit", color="black"),
)
BOXES = home(*row("box", names=("snack box",), texts=("Snack Stars", "Trail Bars", "", "", "")))


def shelved(number, x, z, *goods):
    unit = thing(f"shelves_{number}", (x, 1, 0.9), (1, 0.4, 1.8), in_view=True)
    part = {"parent": unit.handle, "relation": "part", "in_view": True}
    shelf = thing(f"shelf_{number}{z}", (x, 1, z / 10), (1, 0.4, 0.02), "support", **part)
    on = {"parent": shelf.handle, "relation": "on", "in_view": True, "text": "Tonic"}
    places = ((x + 0.1 * at, 1, z / 10 + 0.1) for at in range(len(goods)))
    bottles = [thing(g, p, can="grab", **on) for g, p in zip(goods, places, strict=True)]
    return [unit, shelf, *bottles]


SHOP = home(
    *shelved(1, 2, 9, "bottle_1", "bottle_2", "bottle_3"),
    *shelved(2, 3.6, 9, "bottle_4", "bottle_5"),
)


@pytest.mark.parametrize(
    ("percept", "words", "handle"),
    [
        (TABLE, "the teal mug", "mug"),
        (TABLE, "the transparent cup", "glass"),
        (TABLE, "the wooden spoon", "spoon_1"),
        (TABLE, "the metal spoon", "spoon_2"),
        (TABLE, "the tan utensil", "spoon_1"),
        (TABLE, "the cream-coloured paper", "recipe_card"),
        (TABLE, "the jar with the red lid", "jar_2"),
        (TABLE, "the mustard jar", "jar_1"),
        (TABLE, "the white jar labelled Oats", "jar_1"),
        (TABLE, "the green soap bottle", "soap"),
        (TABLE, "the pile of screws", "screws"),
        (TABLE, "the empty plate by the wall", "plate"),
        (BOXES, "the white and blue box", "box_2"),
        (BOXES, "the blue carton", "box_2"),
        (BOXES, "the third small box from the left", "box_3"),
        (BOXES, "the green snack box", "box_3"),
        (SHOP, "the rightmost bottle", "bottle_3"),
        (SHOP, "one of the tonic bottles", "bottle_1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_takes_what_a_viewer_means(percept, words, handle):
    assert brief(Talk(percept).say(f"Pick up {words}.")) == f"Grab {handle}"


@pytest.mark.parametrize(
    ("percept", "words"),
    [
        (TABLE, "Take the red mug."),
        (TABLE, "Take the white mug."),
        (TABLE, "Take the mug on your right."),
        (TABLE, "Sit on the red chair."),
        (TABLE, "Take the dark jar."),
        (home(seen("spoon", 2, color="brown", names=("wooden spoon",))), "Take the metal spoon."),
        (home(TABLE.by_handle["bath"]), "Take the bottle."),
        (BOXES, "Take the packet."),
        (BOXES, "Take the snack box."),
        (BOXES, "Take the teal box."),
        (BOXES, "Take one of the boxes."),
        (SHOP, "Take the tonic bottle."),
        (replace(home(), sighted=False), "Pick up the one on the far left."),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_description_that_fits_nothing_or_several_is_not_acted_on(percept, words):
    intent = Talk(percept).say(words)
    assert brief(intent) in ("", "LookAround")
    assert intent.speech or intent.look_again


@pytest.mark.parametrize("words", ["the cutlery drawer", "the drawer with the fork in it"])
def test_a_drawer_goes_by_what_was_seen_in_it(words):
    fork = loose("fork", 2.1, 3, parent="drawer_22", relation="inside", names=("cutlery",))
    assert brief(Talk(home(fork)).say(f"Open {words}.")) == "Open drawer_22"
    assert brief(Talk(home()).say(f"Open {words}.")) == ""


def test_counts_from_the_end_that_was_named_first():
    intent = Talk(BOXES).say("Counting from your right, it's the second box. Pick it up.")
    assert brief(intent) == "Grab box_4"


def test_asks_when_the_left_stack_in_view_is_not_the_leftmost():
    percept = finding(room="kitchen", position=(2.4, 2.2))
    things = [replace(t, in_view=t.parent in ("unit_2", "unit_3")) for t in percept.things]
    talk = Talk(replace(percept, things=tuple(things)))
    intent = talk.say("Open the top drawer in the left stack in the kitchen.")
    assert (brief(intent), intent.speech[:12]) == ("", "Which drawer")


def test_a_drawer_among_many_like_ones_is_described_by_its_furniture():
    stacks = [
        replace(part, position=(part.position[0], y, part.position[2]))
        for number, x, y in ((5, 8, 0), (6, 10, 0), (7, 8, -2), (8, 10, -2), (9, 9, -4))
        for part in stack(number, x, "bedroom", "desk")
    ]
    percept = home(*stacks, thing("printer", (6.5, -2, 0.5), room="bedroom"))
    words = describe("drawer_71", percept)
    assert words == "the top drawer of the desk nearest the printer"
    assert brief(Talk(percept).say(f"Open {words}.")) == "Open drawer_71"


def test_a_cupboard_has_a_left_door_and_a_top():
    unit = thing("sideboard", (2, 0.8, 0.4), (1, 0.4, 0.8), "support")
    part = {"can": "open contain", "parent": "sideboard", "relation": "part"}
    doors = [thing(f"cupboard_{n}", (1.2 + n / 2, 0.8, 0.4), **part) for n in (1, 2)]
    percept = holding(home(unit, *doors, loose("mug", 2)), "mug")
    assert brief(Talk(percept).say("Open the left door of the cabinet.")) == "Open cupboard_1"
    lit = home(unit, *doors, loose("lamp", 1.7, 0.8, parent="sideboard"))
    words = "Open the right-hand door of the cabinet under the lamp."
    assert brief(Talk(lit).say(words)) == "Open cupboard_2"
    assert brief(Talk(percept).say("Put it on top of the left cupboard.")) == "Put mug sideboard"


def test_the_bottle_to_put_down_is_the_wine_in_hand():
    percept = holding(home(*row("bottle"), loose("wine", 2, names=("bottle",))), "wine")
    assert brief(Talk(percept).say("Put the bottle on the hob.")) == "Put wine hob"
