from dataclasses import replace

import pytest

from interactive_world import start
from interactive_world.episode.person import percept_of
from interactive_world.language.phrasing import tellable
from interactive_world.protocol import Command, Correction, InputError, Intent
from interactive_world.web.play.drafting import preview
from interactive_world.web.play.menu import CORRECT, MENU, chosen, offered
from interactive_world.web.play.moves import PersonMove, checked
from interactive_world.web.play.situation import Situation
from support.running import write_pack

ROLES = {
    "prize": {"add": "keys", "ontop": {"pick": "dining_table"}},
    "red": {"add": "mug", "color": "red", "near": "prize"},
    "blue": {"add": "mug", "color": "blue", "near": "prize"},
    "hidden": {"add": "wooden_spoon", "inside": {"pick": "drawer"}},
}


@pytest.fixture(scope="module")
def situation(tmp_path_factory):
    known, routine = ["prize", "red", "blue"], "[Grab] <red>"
    pack = write_pack(tmp_path_factory.mktemp("pack"), roles=ROLES, known=known, routine=routine)
    return Situation(percept_of(start(pack)))


def number(situation, name):
    return [thing["name"] for thing in situation.things()].index(name)


def handle(situation, name):
    return situation.handle(number(situation, name))


def wording(read):
    return [each["words"] for each in read["steps"]]


def steps(read):
    return [each["step"] for each in read["steps"]]


def test_typed_words_are_shown_as_steps_that_come_back_as_commands(situation):
    read = preview({"words": "I grab the blue mug, then turn right"}, situation)
    assert wording(read) == ["Pick up the blue mug", "Turn 90 degrees to your right"]
    assert read["note"] == ""
    intent = PersonMove.read({"steps": steps(read), "look_again": True}).intent(situation)
    commands = Command("Grab", (handle(situation, "the blue mug"),)), Command("Turn", amount=-90)
    assert intent == Intent(commands=commands, look_again=True)


def test_later_words_are_read_after_the_earlier_steps(situation):
    first = preview({"words": "pick up the blue mug"}, situation)
    later = preview({"words": "put it on the sofa", "steps": steps(first)}, situation)
    assert wording(later) == ["Put the blue mug on the sofa"]


@pytest.mark.parametrize("words", ["open the drawer", "flurble", "do whatever is needed"])
def test_unclear_words_add_nothing_and_say_so(situation, words):
    read = preview({"words": words}, situation)
    assert read["steps"] == []
    assert read["note"].startswith("That was read as no action")


def test_a_stop_and_a_correction_can_be_typed(situation):
    assert preview({"words": "stop"}, situation)["halt"]
    read = preview({"words": "don't use the red mug, use the blue one instead"}, situation)
    assert (wording(read), read["note"]) == (["Use the blue mug instead of the red mug"], "")
    swap = Correction(handle(situation, "the red mug"), handle(situation, "the blue mug"))
    assert PersonMove.read({"steps": steps(read)}).intent(situation) == Intent(corrections=(swap,))


def test_a_picked_action_brings_the_step_that_it_needs(situation):
    values = {"0": number(situation, "the blue mug"), "1": number(situation, "the sofa")}
    read = preview({"choice": "Put on", "values": values}, situation)
    assert wording(read) == ["Pick up the blue mug", "Put the blue mug on the sofa"]
    back = preview({"choice": "Step back", "values": {"amount": 2}}, situation)
    assert steps(back)[0]["amount"] == -1.2


def test_the_menu_reaches_every_verb_that_a_model_may_use(situation):
    things = {"0": number(situation, "the keys"), "1": number(situation, "the sofa")}
    verbs = set()
    for choice in (choice for choices in MENU.values() for choice in choices):
        for first in ("the keys", "the kitchen door"):
            values = things | {"0": number(situation, first), "amount": 1.0, "option": "behind"}
            step = chosen(choice.label, values, situation)
            if isinstance(step, Command):
                verbs.add(checked(step, situation.percept).verb)
    assert verbs == {verb.name for verb in tellable(situation.percept.verbs)}


def test_only_what_is_known_and_suits_is_offered(situation):
    names = [thing["name"] for thing in situation.things()]
    fitting = {
        entry["label"]: [names[each] for each in entry["gaps"][0].get("things", ())]
        for entry in offered(situation)
        if entry["gaps"]
    }
    assert "the keys" in fitting["Pick up"]
    assert "the sofa" not in fitting["Pick up"]
    assert fitting["Leave out"] == ["the red mug"]
    assert "the wooden spoon" not in names
    assert "Stir" not in fitting
    assert len(set(names)) == len(names)


@pytest.mark.parametrize(
    "step",
    [
        {"verb": "Fly"},
        {"verb": "FallToFloor", "things": [30]},
        {"verb": "Grab"},
        {"verb": "Grab", "things": [-1]},
        {"verb": "Grab", "things": [10_000]},
        {"verb": "Grab", "things": [0]},
        {"verb": "Grab", "things": ["keys_1"]},
        {"verb": "Grab", "things": [30], "amount": 3},
        {"verb": "Put", "things": [30], "option": "<wooden_spoon_1>"},
        {"verb": "Put", "things": [30, 31], "option": "far from"},
        {"verb": "Wait", "amount": float("nan")},
        {"verb": "Wait", "amount": 1e300},
        {"verb": CORRECT},
        {"verb": CORRECT, "things": [0]},
    ],
    ids=str,
)
def test_steps_that_the_percept_or_grammar_does_not_allow_are_refused(situation, step):
    with pytest.raises(InputError) as refusal:
        PersonMove.read({"steps": [step]}).intent(situation)
    assert "<" not in str(refusal.value)


@pytest.mark.parametrize("text", ["Hello, Sam", '<b> & "so"', "it's"])
def test_text_to_type_is_kept_exactly(situation, text):
    step = {"verb": "UseComputer", "things": [number(situation, "the keys")], "option": text}
    assert PersonMove.read({"steps": [step]}).intent(situation).commands[0].option == text


def test_looking_again_needs_something_to_do_first(situation):
    move = PersonMove.read({"look_again": True})
    assert not move.intent(situation).look_again
    situation = Situation(replace(situation.percept, things=(), pending=(Command("Squat"),)))
    assert move.intent(situation).look_again
