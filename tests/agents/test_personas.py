import json
import pickle

import pytest

from interactive_world import Cue, InputError, run_episode, step
from interactive_world.episode.agents import AgentSpec, make_agent
from interactive_world.episode.oracle import Oracle
from interactive_world.episode.scoring import score
from interactive_world.human_agent.literal import LiteralHuman
from interactive_world.human_agent.personas import WithPersona
from interactive_world.human_agent.personas.person import ONE_AT_A_TIME
from interactive_world.human_agent.personas.sides import with_sides_swapped
from support.percepts import brief, cooking, decision, finding
from support.playing import PACKS, started

SEEDS = range(200)
THREE_STEPS = "Open the fridge. Turn on the hob. Pick up the spoon."


def heard(persona, words, percept, seed=0):
    return WithPersona(LiteralHuman(), persona, seed).respond(Cue(words, percept), "")[0]


def plainly(words, percept):
    return LiteralHuman().respond(Cue(words, percept), "")[0]


@pytest.mark.parametrize(
    ("words", "first"),
    [
        (THREE_STEPS, "Open the fridge."),
        ("Turn left, then take two steps forward.", "Turn left."),
        (
            "Pour the oats into the bowl and then stir it with the spoon.",
            "Pour the oats in the bowl.",
        ),
        ("Put the fish pie in the oven and turn the oven on.", "Put the fish pie in the oven."),
    ],
)
def test_a_novice_does_the_first_step_and_says_so(words, first):
    intent = heard("novice", words, cooking())
    assert intent.speech == ONE_AT_A_TIME
    assert intent.commands[: len(alone := plainly(first, cooking()).commands)] == alone
    assert len(intent.commands) < len(plainly(words, cooking()).commands)


@pytest.mark.parametrize(
    ("words", "percept"),
    [
        ("Pour the oats into the bowl.", cooking),
        ("Go to the table and pick up the spoon.", cooking),
        ("Pick up the spoon and put it on the hob.", cooking),
        ("Your keys are in the top drawer under the toaster.", finding),
        ("Open the drawer.", cooking),
    ],
)
def test_what_one_step_needs_is_not_too_much_for_a_novice(words, percept):
    assert heard("novice", words, percept()) == plainly(words, percept())


def test_a_hasty_person_sometimes_skips_one_step_without_a_word():
    intents = [heard("hasty", THREE_STEPS, cooking(), seed) for seed in SEEDS]
    whole = "Open fridge; TurnOn hob; Grab spoon"
    assert {brief(intent) for intent in intents} == {
        whole,
        "TurnOn hob; Grab spoon",
        "Open fridge; Grab spoon",
        "Open fridge; TurnOn hob",
    }
    assert 60 <= sum(brief(intent) != whole for intent in intents) <= 100
    assert not any(intent.speech for intent in intents)


def test_a_hasty_person_never_skips_the_only_step():
    words = "Pour the oats into the bowl."
    assert {heard("hasty", words, cooking(), seed) for seed in SEEDS} == {plainly(words, cooking())}


@pytest.mark.parametrize(
    ("words", "swapped"),
    [
        ("Turn left.", "Turn right."),
        ("Take the leftmost box.", "Take the rightmost box."),
        ("That's right! Now turn right.", "That's right! Now turn left."),
        (
            "You left it open. Take the box on the left.",
            "You left it open. Take the box on the right.",
        ),
        (
            "Turn left, then take the second box from the right.",
            "Turn right, then take the second box from the left.",
        ),
        ("Pick the right one.", None),
        ("Open the fridge right now.", None),
        ('Type "turn left" on the laptop.', None),
    ],
)
def test_only_directions_are_mixed_up(words, swapped):
    assert with_sides_swapped(words) == (swapped or words)


def test_left_is_sometimes_taken_for_right():
    words = "Pick up the second box from the left."
    taken = [brief(heard("left-right", words, decision(), seed)) for seed in SEEDS]
    assert set(taken) == {"Grab box_2", "Grab box_4"}
    assert 40 <= taken.count("Grab box_4") <= 80


def test_a_chatty_person_does_the_same_and_asks_last():
    for words in ("Pick up the spoon.", "Open the drawer."):
        plain = plainly(words, cooking())
        intents = [heard("chatty", words, cooking(), seed) for seed in SEEDS]
        assert all(
            i.commands == plain.commands and i.speech.endswith(plain.speech) for i in intents
        )
        assert 100 <= sum(intent.speech != plain.speech for intent in intents) <= 140


@pytest.mark.parametrize("task", PACKS)
def test_the_oracle_gets_a_chatty_novice_through(task):
    person, episode = WithPersona(LiteralHuman(), "novice,chatty"), started(task, 0)
    while not episode.ended_by:
        episode = step(episode, Oracle().advise(episode), person)
    assert score(episode).passed


def test_slips_are_the_same_after_pickling():
    person = WithPersona(LiteralHuman(), "hasty,chatty", 3)
    cue = Cue(THREE_STEPS, cooking())
    assert pickle.loads(pickle.dumps(person)).respond(cue, "") == person.respond(cue, "")


def test_personas_are_off_unless_named_and_are_recorded(tmp_path):
    assert type(make_agent(AgentSpec("literal"), "human")) is LiteralHuman
    human = AgentSpec("literal", args={"persona": "Chatty, novice", "persona_seed": "7"})
    run_episode("FIND_03", "silent", human=human, frames="stream:0.01", out=tmp_path / "run")
    recorded = json.loads((tmp_path / "run" / "episode.json").read_text())["settings"]["human"]
    assert recorded["name"] == "literal"
    assert recorded["settings"] == {"persona": "novice,chatty", "persona_seed": 7}


def test_the_arguments_of_a_users_class_are_recorded_beside_its_persona(tmp_path):
    source = tmp_path / "mine.py"
    source.write_text("class Mine:\n    def __init__(self, mood): ...\n    respond = print\n")
    spec = AgentSpec(f"{source}:Mine", args={"mood": "calm", "persona": "hasty"})
    assert make_agent(spec, "human").settings == {
        "mood": "calm",
        "persona": "hasty",
        "persona_seed": 0,
    }


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ({"persona": "novis"}, "Did you mean novice"),
        ({"persona": ""}, "Choose from novice, hasty, left-right, chatty"),
        ({"personna": "hasty"}, "Did you mean persona"),
        ({"persona_seed": "1"}, "needs a persona"),
        ({"persona": "hasty", "persona_seed": "-1"}, "whole number"),
    ],
)
def test_a_wrong_persona_is_named(args, message):
    with pytest.raises(InputError, match=message):
        make_agent(AgentSpec("literal", args=args), "human")
