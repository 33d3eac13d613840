"""Which of the person's words show that they did not understand."""

import pytest

from interactive_world.episode.episode import Turn
from interactive_world.evaluation.analysis.understanding import not_understood, puzzlement
from interactive_world.protocol import Command, Intent, Reply
from support.playing import say, started


@pytest.mark.parametrize(
    ("words", "understood"),
    [
        ("Frobnicate the doohickey widdershins.", False),
        ("Open the drawer.", False),
        ("Can you open the drawer?", False),
        ("Pick it up.", False),
        ("Turn around.", True),
        ("Pick up the banana.", True),
        ("Which room are you in?", True),
        ("Where did you last have them?", True),
        ("Which drawer do you usually use?", True),
        ("Well done.", True),
        ("", True),
    ],
)
def test_the_literal_person(words, understood):
    episode = say(started("FIND_03", 0), "", words)
    assert not_understood(episode) == (() if understood else (2,)), episode.dialogue[1:]


@pytest.mark.parametrize(
    ("told", "speech", "acts", "understood"),
    [
        ("Take the jar.", "There are three jars here. Which one?", False, False),
        ("Take the jar.", "Sorry, I don\N{RIGHT SINGLE QUOTATION MARK}t follow.", False, False),
        ("Take the jar.", "Do you mean the tall one?", False, False),
        ("Sort it out.", "I'm not sure what you mean by that.", False, False),
        ("Add some milk.", "How much milk?", False, False),
        ("Is it lit?", "Sorry, what do you mean?", False, False),
        ("Take the jar.", "Got it. Which one is next?", True, True),
        ("Take the jar.", "Okay. What should I do next?", False, True),
        ("Take the jar.", "I can't reach it.", False, True),
        ("Read it out.", "I don't understand Italian.", False, True),
        ("Which is yours?", "I'm not sure which it is. Which do you think?", False, True),
    ],
)
def test_a_person_who_has_words_of_their_own(told, speech, acts, understood):
    intent = Intent(speech, (Command("Grab", ("jar_1",)),) * acts)
    turn = Turn(0, Reply("interrupt", told), intents=(intent,))
    assert bool(puzzlement(turn)) != understood
