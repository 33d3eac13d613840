"""Everyday words for tools, devices, furniture and exact places."""

from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from interactive_world.language.phrasing import say_command
from interactive_world.protocol import Command, InputError
from support.percepts import Talk, brief, holding, home, loose, thing

CASES = yaml.safe_load(Path(__file__).with_name("literal_chores.yaml").read_text("utf-8"))


def shelves(owner, x, count):
    part = {"parent": owner, "relation": "part", "noun": "shelf"}
    return [
        thing(f"{owner}_{n}", (x, 3, 0.4 * n), (0.5, 0.4, 0.02), "support", **part)
        for n in range(1, count + 1)
    ]


def chores(**changes):
    near = {"in_view": True, "within_reach": True}
    return home(
        thing("tap", (1.5, 3.2, 1), can="switch", parent="sink", relation="part"),
        thing("table", (2, 1, 0.37), (1.4, 0.8, 0.75), "support", names=("kitchen table",)),
        thing("hob", (3.3, 3, 0.9), (0.6, 0.6, 0.04), "support switch heat"),
        thing("socket", (0.9, 3.3, 1.2), can="socket"),
        thing("microwave", (2.7, 3, 1.1), (0.5, 0.4, 0.3), "open contain switch heat plug"),
        thing("chair", (3.1, 1, 0.45), (0.45, 0.45, 0.9), "sit push"),
        thing("box", (3.5, 0.3, 0.2), (0.4, 0.4, 0.4), "grab"),
        thing("frame", (1, 0.3, 0.1), (0.8, 0.6, 0.2), "push support"),
        thing("leg_1", (0.4, 0.2, 0), can="grab"),
        thing("leg_2", (0.2, 0.2, 0), can="grab"),
        thing("bookcase", (4.1, 3, 0.9), (0.6, 0.4, 1.8)),
        *shelves("bookcase", 4.1, 4),
        *shelves("fridge", 0.3, 2),
        loose("brace", 1, 0.3, parent="frame", names=("shelf",), states=("attached",)),
        loose("kettle", 0.9, 3.1, "fill pour switch plug", "counter_1", states=("unplugged",)),
        loose("frying_pan", 3.3, 3, "contain fill pour", "hob"),
        loose("plate_1", 1.5, can="support", states=("dirty",), **near),
        loose("plate_2", 2.0, 3, "support", "counter_2", states=("wet",)),
        loose("mug_1", 1.6, 1.2, "fill pour", states=("hot",), **near),
        loose("mug_2", 1.8, 1.2, "fill pour", **near),
        loose("jug", 1.7, can="fill pour", contents=("milk",)),
        loose("fork", 1.9),
        loose("knife", 2.0, can="cut"),
        loose("carrots", 2.1, can="slice"),
        loose("steak", 2.2, can="cook slice", **near),
        loose("cloth", 2.3, can="wipe"),
        loose("timer", 2.4, can="switch"),
        loose("laptop", 2.5, can="switch type"),
        loose("key_1", 2.5, 1.2, "unlock", color="green"),
        loose("key_2", 2.6, 1.2, "unlock", color="red"),
        thing("spill", (3, 2, 0), can="spill", contents=("milk",)),
        **changes,
    )


@pytest.mark.parametrize(("words", "commands"), CASES["commands"].items())
def test_speech_leads_to_these_commands(words, commands):
    intent = Talk(chores()).say(words)
    assert (brief(intent), intent.speech) == (commands, "")


@pytest.mark.parametrize(("words", "commands"), CASES["holding the fork"].items())
def test_what_is_in_hand_goes_exactly_where_it_is_told(words, commands):
    intent = Talk(holding(chores(), "fork")).say(words)
    assert (brief(intent), intent.speech) == (commands, "")


@pytest.mark.parametrize(("words", "speech"), CASES["speech"].items())
def test_they_ask_or_answer_and_do_nothing(words, speech):
    intent = Talk(chores()).say(words)
    assert (brief(intent), intent.speech) == ("", speech)


@pytest.mark.parametrize(
    ("words", "answer", "commands"),
    [
        ("Screw a leg on.", "The frame.", "Grab leg_1; Attach leg_1 frame"),
        ("Lock the door.", "The red one.", "Grab key_2; CloseDoor door key_2"),
        ("Pick up the mug.", "The hot one.", "Grab mug_1"),
    ],
)
def test_an_answer_settles_the_step(words, answer, commands):
    talk = Talk(chores())
    assert talk.say(words).speech.endswith("?")
    assert brief(talk.say(answer)) == commands


def test_they_go_on_with_what_they_are_building():
    percept = chores(finished=(Command("Attach", ("brace", "frame")),))
    assert brief(Talk(percept).say("Screw a leg on.")) == "Grab leg_1; Attach leg_1 frame"


def test_unlike_parts_are_not_chosen_between():
    things = [replace(t, color="red") if t.handle == "leg_2" else t for t in chores().things]
    intent = Talk(chores(things=tuple(things))).say("Screw a leg onto the frame.")
    assert (intent.commands, intent.speech) == ((), "Which leg do you mean?")


def test_a_tool_or_timer_that_they_know_nothing_of_is_not_looked_for():
    things = tuple(t for t in chores().things if t.handle not in ("knife", "timer"))
    talk = Talk(chores(things=things))
    assert talk.say("Chop the carrots.").speech == "What should I cut it with?"
    assert brief(talk.say("Set a timer for five minutes.")) == "Wait 300"


def test_without_sight_dirt_tells_nothing_apart():
    things = tuple(replace(t, states=()) for t in chores().things)
    intent = Talk(chores(things=things, sighted=False)).say("Pick up the clean plate.")
    assert (intent.commands, intent.speech.endswith("Which plate do you mean?")) == ((), True)


@pytest.mark.parametrize("verb", ["OpenDoor", "CloseDoor"])
def test_a_door_and_its_key_come_back_exactly(verb):
    percept, command = holding(chores(), "key_1"), Command(verb, ("door", "key_1"))
    assert Talk(percept).say(say_command(command, percept)).commands == (command,)


@given(
    st.text(min_size=1, max_size=200) | st.sampled_from(["Stop! Open the oven.", 'a" on the tv'])
)
def test_typed_text_stays_text(text):
    command = Command("UseComputer", ("laptop",), option=text)
    assert Talk(chores()).say(say_command(command, chores())).commands == (command,)


def test_text_that_no_quotation_can_hold_is_refused():
    with pytest.raises(InputError, match="every kind of quotation mark"):
        say_command(Command("UseComputer", ("laptop",), option="\"”»`’'"), chores())
