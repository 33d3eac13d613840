from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from interactive_world.language.describe import describe
from interactive_world.language.parser import parse_phrase
from interactive_world.language.phrasing import say_command, say_correction
from interactive_world.language.resolver import resolve
from interactive_world.protocol import Command, Correction, InputError
from support.percepts import (
    COLORS,
    Talk,
    accessibility,
    cooking,
    decision,
    finding,
    holding,
    home,
    prevention,
    thing,
)

DOORS = (
    thing("door_2", (7.5, 1, 1), (0.9, 0.05, 2), "open passage", "bedroom"),
    thing("wardrobe_door", (9, 0, 1), (0.5, 0.05, 2), "open contain", "bedroom"),
)
SUPPORTS = (None, "table", "counter_1", "counter_2", "side_table", "drawer_21")


@st.composite
def clutter(draw):
    """A home with look-alikes on a coarse grid, so that rows, heaps and exact ties all occur."""
    things = [
        thing(
            f"item_{number}",
            tuple(draw(st.integers(0, 4)) * 0.25 + base for base in (1.5, 0.8, 0.4)),
            can="grab pour fill stir",
            room=draw(st.sampled_from(("kitchen", "kitchen", "hall"))),
            noun=draw(st.sampled_from(("tin", "box", "ready meal", "washing up liquid", "keys"))),
            color=draw(st.sampled_from(("", "navy", *COLORS[:2]))),
            text=draw(st.sampled_from(("", "Oats", "Top Choice", "Open and Go", "Café Nº 5"))),
            facing_deg=draw(st.sampled_from((None, -90.0, 17.0))),
            parent=(parent := draw(st.sampled_from(SUPPORTS))),
            relation=parent and "on",
        )
        for number in range(draw(st.integers(2, 9)))
    ]
    where = draw(
        st.sampled_from(
            [{}, {"room": "hall", "position": (6, 1)}, {"position": (2, 2), "heading_deg": 270}]
        )
    )
    return home(*things, **where)


def heard(command, percept):
    return Talk(percept).say(say_command(command, percept)).commands


@pytest.mark.parametrize(
    ("percept", "handle", "words"),
    [
        (finding(), "drawer_21", "the top drawer under the toaster"),
        (finding(), "drawer_43", "the bottom drawer in the bedroom"),
        (finding(), "hall", "the hall"),
        (accessibility(), "tin_2", "the second tin from the left"),
        (decision(), "box_2", "the blue box"),
        (cooking(), "spoon", "the spoon"),
        (cooking(), "meal_2", "the fish pie"),
        (home(*DOORS), "door_2", "the bedroom door"),
    ],
)
def test_descriptions_are_short_and_natural(percept, handle, words):
    assert describe(handle, percept) == words


@given(clutter())
def test_every_thing_is_described_uniquely_and_without_its_handle(percept):
    for each in percept.things:
        words = describe(each.handle, percept)
        assert resolve(parse_phrase(words), percept).only == each.handle
        assert "_" not in words


@given(clutter(), st.data())
def test_commands_on_look_alikes_come_back_exactly(percept, data):
    items = [each.handle for each in percept.things if each.handle.startswith("item")]
    one, other = data.draw(st.permutations(items))[:2]
    for verb in ("Walk", "LookAt", "Grab", "Flip", "Push", "Pull", "Raise", "Cook", "Detach"):
        assert heard(Command(verb, (one,)), percept) == (Command(verb, (one,)),)
    percept = holding(percept, one)
    for command in (
        Command("Put", (one,)),
        Command("Drop", (one,)),
        Command("Put", (one, "counter_2")),
        Command("PutInside", (one, "drawer_32")),
        Command("PutOnFloor", (one,)),
        Command("PutOnFloor", (one, other)),
        Command("Pour", (other, one)),
        Command("Pour", (other, one), 120),
        *(Command(verb, (other, one)) for verb in ("Stir", "Cut", "Wipe")),
        *(Command(verb, (one, other)) for verb in ("Push", "Pull", "Attach")),
    ):
        assert heard(command, percept) == (command,)


@pytest.mark.parametrize(
    "command",
    [
        *(Command(verb) for verb in ("Squat", "StandUp", "LookAround", "LookScan", "Wait")),
        *(Command("Forward", amount=metres) for metres in (0.3, 1.5, -0.6, 1.234, -0.05, 12)),
        *(Command("Turn", amount=degrees) for degrees in (1, -37.5, 180, -180, 270)),
        *(Command("Wait", amount=seconds) for seconds in (0.5, 1, 60, 450, 7321)),
        *(Command(verb, ("oven",)) for verb in ("Open", "Close", "TurnOn", "TurnOff", "Confirm")),
        *(Command(verb, ("door",)) for verb in ("OpenDoor", "CloseDoor")),
        *(Command(verb, ("spoon",)) for verb in ("AnswerPhone", "UseComputer")),
        Command("Sit", ("chair",)),
        Command("Walk", ("bedroom",)),
    ],
    ids=str,
)
def test_other_commands_come_back_exactly(command):
    assert heard(command, cooking()) == (command,)


@pytest.mark.parametrize("instead", [None, "carton_1", "carton_5"])
@pytest.mark.parametrize("carton", ["carton_2", "carton_3"])
@pytest.mark.parametrize("colored", [True, False])
def test_corrections_come_back_exactly(carton, instead, colored):
    percept = prevention()
    if not colored:
        percept = replace(
            percept, things=tuple(replace(t, color="", text="") for t in percept.things)
        )
    correction = Correction(carton, instead)
    assert Talk(percept).say(say_correction(correction, percept)).corrections == (correction,)


def test_what_cannot_be_said_is_refused():
    with pytest.raises(InputError, match="doesn't know of 'keys'"):
        describe("keys", finding())
    with pytest.raises(InputError, match=r"no words for \[Grab\] with 0"):
        say_command(Command("Grab"), finding())


def test_food_goes_by_its_name_and_a_vessel_by_what_it_is_for():
    fruit_bowl = thing("fruit_bowl", (1, 1, 0.8), can="grab")
    percept = replace(cooking(), things=(*cooking().things, fruit_bowl))
    command = Command("Pour", ("bowl", "jar_1"))
    assert say_command(command, percept) == "Pour the oats into the bowl."
    assert heard(command, holding(percept, "jar_1")) == (command,)
