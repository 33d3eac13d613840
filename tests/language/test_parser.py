from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from interactive_world.cli.parse import as_text
from interactive_world.cli.parse import reading as shown
from interactive_world.language.lexicon import tables
from interactive_world.language.parser import all_sought_in, parse, sought_in
from interactive_world.language.spelling import respell
from interactive_world.language.syntax import REMARKS

CHAT = yaml.safe_load(Path(__file__).with_name("chat_readings.yaml").read_text("utf-8"))
PHRASES = sorted({phrase for table in tables().values() for phrase in table.meanings})


def reading(text):
    steps = [step for step in parse(text) if step.verb not in REMARKS]
    return [(step.verb, *(arg.noun for arg in step.args)) for step in steps]


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("Pick the red mug up off of the coffee table.", [("Grab", "mug")]),
        ("walk to the far end of the coffee table", [("Walk", "coffee table")]),
        ("Place a slice of bread inside the microwave", [("PutInside", "bread", "microwave")]),
        ("Put the mug with a spoon in it on the desk", [("Put", "mug", "desk")]),
        ("Cut the apple into quarters with the knife", [("Cut", "apple", "knife")]),
        ("Add the oats to the bowl", [("Pour", "bowl", "oats")]),
        (
            "turn left go to the TV stand grab the watering can",
            [("Turn",), ("Walk", "tv stand"), ("Grab", "watering can")],
        ),
        (
            "1. **Open** the `fridge`\n2. Take the milk\n- Close it",
            [("Open", "fridge"), ("Grab", "milk"), ("Close", "")],
        ),
        ("Could you please opne the frigde for me?", [("Open", "fridge")]),
        (
            "Put the pie in the oven and the milk in the fridge",
            [("PutInside", "pie", "oven"), ("PutInside", "milk", "fridge")],
        ),
        ("Your keys are in the top drawer.", [("Locate", "keys", "drawer")]),
        ("Open the fridge. If it isn't there, open the oven.", [("Open", "fridge")]),
        ("Great job! Later we'll bake it. It needs 18 minutes.", []),
        ("Juggle the eggs.", [("Unclear",)]),
    ],
)
def test_reads_verbs_and_bare_nouns(text, steps):
    assert reading(text) == steps


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("Turn a hundred and twenty degrees to the right", -120),
        ("Turn to your 11 o'clock", 30),
        ("Turn to your 1:30", -45),
        ("Take a step and a half forward", 0.9),
        ("Take 2½ steps back", -1.5),
        ("Walk 80cm", 0.8),
        ("Wait an hour and 5 minutes", 3900),
        ("Wait 7:30", 450),
        ("Pour half a litre of milk into the pan", 500),
    ],
)
def test_reads_amounts(text, amount):
    (step,) = parse(text)
    assert step.amount == pytest.approx(amount)


def test_qualifiers_are_kept_apart_from_the_noun():
    (phrase,) = parse("Take the second blue tin from the left, just under the shelf")[0].args
    assert (phrase.noun, phrase.colors) == ("tin", ("blue",))
    assert [link.relation for link in phrase.links] == ["rank", "rank", "under"]
    assert phrase.links[-1].immediate


def test_reads_what_chat_models_write():
    assert {text: "; ".join(map(as_text, shown(text))) for text in CHAT} == CHAT


@pytest.mark.parametrize(
    ("slip", "word"),
    [
        ("drwaer", "drawer"),
        ("microwve", "microwave"),
        ("cabinrt", "cabinet"),
        ("toasteer", "toaster"),
        ("refrigerater", "refrigerator"),
        ("thefridge", "the fridge"),
    ],
)
def test_slips_are_mended(slip, word):
    assert respell(slip) == word


@pytest.mark.parametrize("word", ["battle", "fight", "stake", "plane", "batter", "quinoa", "usb"])
def test_real_words_are_not_respelt_into_known_ones(word):
    assert respell(word) == word


def test_brands_and_print_are_not_respelt():
    assert reading("Take the botle") == [("Grab", "bottle")]
    assert reading("Take the Botle box") == [("Grab", "botle box")]
    (step,) = parse('Take the box labelled "Botle"')
    assert step.args[0].links[0].anchors[0].noun == "botle"


@pytest.mark.parametrize(
    ("text", "name", "adjectives"),
    [
        ("Take the striped blue vase by the lamp", "vase", ["striped"]),
        ("Take the big yellow handled zester", "zester", ["handled"]),
        ("Take the rinsed off, heavy tagine", "tagine", ["heavy"]),
        ("Take the almost empty roll of toilet paper", "toilet paper", None),
    ],
)
def test_names_are_shown_bare_and_nothing_is_lost(text, name, adjectives):
    (step,) = shown(text)
    assert (step["args"], step["qualifiers"][0].get("adjectives")) == ([name], adjectives)


@pytest.mark.parametrize(
    ("text", "unplaced"),
    [
        ("Open the fridge halfway", "halfway"),
        ("Take the box apart", "apart"),
        ("Pour half the milk into the bowl", "half"),
        ("Pour the milk into the jug until it is full", "until it is full"),
        ("Put the mug on the table upside down", "upside down"),
    ],
)
def test_words_that_have_no_place_make_a_step_unclear(text, unplaced):
    assert [(step.verb, step.unplaced) for step in parse(text)] == [("Unclear", unplaced)]


@pytest.mark.parametrize("text", ["any box but the red one", "a box, but not the red one"])
def test_an_exception_is_never_taken_for_the_thing(text):
    (step,) = parse(f"Take {text}")
    (link,) = step.args[0].links
    assert (step.args[0].colors, link.relation, link.anchors[0].colors) == ((), "instead", ("red",))


def test_the_request_names_what_is_lost():
    assert sought_in("I'm late and my keys have vanished!").noun == "keys"
    assert sought_in("Where did the remote control go?").noun == "remote control"
    assert sought_in("Help!") is None


def test_every_phrase_in_the_lexicon_is_lower_case_text():
    phrases = [item for table in tables().values() for item in table.meanings.items()]
    assert len(phrases) > 1000
    assert all(
        phrase and phrase == phrase.lower() and isinstance(meaning, str)
        for phrase, meaning in phrases
    )


@given(st.lists(st.text(max_size=8) | st.sampled_from([*PHRASES, *",.?" * 200]), max_size=25))
@settings(max_examples=300, derandomize=True, deadline=None)
def test_any_text_parses_to_known_kinds_of_step(pieces):
    assert all(step["verb"][0].isupper() for step in shown(" ".join(pieces)))


@pytest.mark.parametrize(
    ("request_", "nouns"),
    [
        ("I tidied away my wallet, my sunglasses and my pen.", ["wallet", "sunglasses", "pen"]),
        ("I can't find my keys, and my back is sore.", ["keys"]),
        ("I left my keys somewhere and I've hurt my back.", ["keys"]),
    ],
)
def test_things_listed_together_are_all_sought(request_, nouns):
    assert [phrase.noun for phrase in all_sought_in(request_)] == nouns


@pytest.mark.parametrize(
    "words",
    ["Type 98.14 instead.", "Enter £98.14.", "Change it to 98.14.", "Correct the sum to £98.14."],
)
def test_a_figure_is_typed_without_quotation_marks(words):
    assert [(step.verb, step.option) for step in parse(words)] == [("UseComputer", "98.14")]


@pytest.mark.parametrize(
    ("words", "steps"),
    [
        ("Open and close the green chest.", [("Open", "chest"), ("Close", "chest")]),
        ("Slice and cook the onion.", [("Cut", "onion"), ("Cook", "onion")]),
        ("Take the mug and the jug to the table.", [("Put", "mug"), ("Put", "jug")]),
    ],
)
def test_no_thing_is_lost_where_verbs_or_things_are_paired(words, steps):
    assert [(step.verb, step.args[0].noun) for step in parse(words)] == steps


def test_what_a_tray_carries_is_not_moved_off_it():
    (step,) = parse("Put the tray with the doughnut and the salt shaker on the coffee table.")
    assert [phrase.noun for phrase in step.args] == ["tray", "coffee table"]
