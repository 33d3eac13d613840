import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from interactive_world.language.lexicon import tables
from interactive_world.language.parser import parse, sought_in
from interactive_world.language.spelling import respell
from interactive_world.language.syntax import REMARKS

ALFRED = Path(__file__).parents[3] / "shared" / "data" / "speech" / "alfred.jsonl"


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


def test_real_words_are_not_respelt_into_known_ones():
    assert [respell(word) for word in ("battle", "fight", "stake", "drwaer")] == [
        "battle",
        "fight",
        "stake",
        "drawer",
    ]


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


@given(st.text())
@settings(max_examples=200)
def test_any_text_parses_to_known_kinds_of_step(text):
    assert all(step.verb[0].isupper() for step in parse(text))


@pytest.mark.skipif(not ALFRED.exists(), reason="ALFRED's sentences are not part of the project")
def test_reads_crowd_written_instructions():
    rows = [json.loads(line) for line in ALFRED.read_text().splitlines()]
    right = sum(
        any(
            step.verb in row["verbs"]
            and step.args
            and row["target"] in step.args[0].noun.replace(" ", "")
            for step in parse(row["text"])
        )
        for row in rows
    )
    assert right / len(rows) >= 0.95
