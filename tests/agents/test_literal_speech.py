from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from interactive_world.language.lexicon import tables
from interactive_world.protocol import MAX_SPEECH_CHARS, Command, Reply
from support.percepts import Talk, accessibility, brief, cooking, decision, finding, prevention
from support.playing import person_said, say, started

PERCEPTS = {
    "finding": finding(),
    "at_the_drawers": finding(room="kitchen", position=(2.1, 2.2)),
    "decision": decision(),
    "accessibility": accessibility(),
    "cooking": cooking(),
    "prevention": prevention(),
}
CASES = yaml.safe_load(Path(__file__).with_name("literal_speech.yaml").read_text("utf-8"))
WORDS = sorted({phrase for table in tables().values() for phrase in table.meanings})
COMMON = ["the", "it", "one", ",", ".", "and", "of", "in", "box", "drawer", "bowl", "kitchen", "2"]


@pytest.mark.parametrize(
    ("scene", "words", "commands"),
    [(scene, *case) for scene, cases in CASES.items() for case in cases.items()],
)
def test_speech_leads_to_these_commands(scene, words, commands):
    assert brief(Talk(PERCEPTS[scene]).say(words)) == commands


babble = st.lists(st.sampled_from(WORDS) | st.sampled_from(COMMON), max_size=14).map(" ".join)


@given(st.sampled_from(list(PERCEPTS)), st.lists(babble | st.text(), min_size=1, max_size=3))
@settings(max_examples=200)
def test_any_speech_gives_only_commands_that_the_percept_allows(scene, speeches):
    percept = PERCEPTS[scene]
    talk = Talk(percept)
    known = {*percept.by_handle, *(room.handle for room in percept.rooms)}
    verbs = {verb.name: verb for verb in percept.verbs}
    for words in speeches:
        for command in talk.say(words).commands:
            verb = verbs[command.verb]
            assert len(verb.targets) - verb.optional <= len(command.targets) <= len(verb.targets)
            assert known.issuperset(command.targets)


@pytest.mark.parametrize(
    "qualifier",
    [
        "dated 15 September",
        "marked use by 15 September",
        "labelled Use by 15 September",
        "stamped with last week's date",
        "from 15 September",
        "which is out of date",
    ],
)
def test_a_qualifier_that_cannot_be_followed_is_asked_about_and_not_dropped(qualifier):
    intent = Talk(PERCEPTS["prevention"]).say(f"Leave out the carton {qualifier}.")
    assert (intent.corrections, intent.commands) == ((), ())
    assert intent.speech.endswith("?")


@given(st.text(st.characters(exclude_categories=()), max_size=60))
def test_any_unicode_is_safe_in_an_episode(text):
    words = f"Open the {text} drawer \ud800\u202e\x00."
    episode = say(started("FIND_03", 0), Reply("interrupt", words))
    assert episode.dialogue[1].speaker == "assistant"
    assert all(each.text.encode() for each in episode.dialogue)


def test_overlong_speech_is_cut_with_a_notice_in_an_episode():
    words = "Turn left. " + "Good. " * MAX_SPEECH_CHARS + "Turn right."
    episode = say(started("FIND_03", 0), Reply("interrupt", words))
    assert [action.command for action in episode.since_request] == [Command("Turn", amount=90)]
    assert "only caught the first part" in person_said(episode)[0]
