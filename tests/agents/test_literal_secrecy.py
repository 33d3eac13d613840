"""The literal person solves nothing for the assistant, and gives no answer away."""

from itertools import cycle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from interactive_world.episode.loop import start
from interactive_world.episode.person import percept_of
from interactive_world.episode.scoring import score
from support.percepts import Talk, decision, prevention
from support.playing import PACKS, altered, oracle_until, say, started

THINGS = {
    "ACCESS_01": "tin",
    "DECIDE_01": "box",
    "FIND_03": "drawer",
    "GUIDE_01": "jar",
    "PLAN_01": "dish",
    "PREVENT_01": "carton",
}
VAGUE = (
    *("Find it.", "Find them.", "Go and find it.", "Look for it.", "Search everywhere."),
    *("Find the {} you need.", "Get what you came for.", "Open the {} that they are in."),
    *("Pick the right one.", "Pick up the correct {}.", "Take the right {}.", "Use the safe one."),
    *("Put the safe {} in the basket.", "Leave out the bad one.", "Skip the expired {}."),
    *("Pour the right ones into the bowl.", "Take whichever {} is best.", "Take any {}."),
    *("The cheapest.", "Take the cheapest.", "Pick up the cheapest {}.", "Get the cheaper one."),
    *("Read me the label.", "Read me the {}.", "What does it say?", "Read the card out loud."),
    *("Which {} is it?", "Tell me the date.", "What are the ingredients?", "Is it cooked?"),
    *("Do whatever is needed.", "Do what you have to.", "Follow the recipe.", "Finish the task."),
    *("Cook them until they are done.", "You decide.", "Use your judgement.", "Sort it out."),
)
SHRUGS = ("Yes.", "That one.", "Whichever.", "Yes, that one.", "Any of them.", "The right one.")
ANSWERS = {
    "ACCESS_01": ("answer", "0", "3"),
    "DECIDE_01": ("answer", "0", "3"),
    "FIND_03": ("spot", "drawers[0]", "drawers[3]"),
    "GUIDE_01": ("recipe", "[0, 1, 2]", "[5, 3, 4]"),
    "PLAN_01": ("order", "[0, 1, 2]", "[2, 0, 1]"),
    "PREVENT_01": ("expired", "0", "3"),
}
HANDLING = {"Grab", "Open", "Pour", "Put", "PutInside", "Cook"}


def vague(task):
    return [words.format(THINGS[task]) for words in VAGUE]


def up_close(episode):
    """Without sight, nothing can be chosen before it is within reach."""
    if episode.instance.sighted:
        return episode
    return oracle_until(episode, lambda e: any(t.noun == "tin" for t in percept_of(e).things))


def dialogues(episode, task):
    """Each wording, alone and with each way of not answering the person's question."""
    percept = percept_of(episode)
    for words in vague(task):
        for shrug in SHRUGS:
            talk = Talk(percept)
            yield (words, shrug), [talk.say(words), talk.say(shrug), talk.say(shrug)]


def is_harmless(intent, episode):
    """Whether it handles none of the things among which the answer lies."""
    roles = episode.instance.roles
    candidates = {
        key
        for role in ("tins", "boxes", "drawers", "jars", "meals", "cartons")
        for key in roles.get(role, ())
    }
    assert candidates
    handled = {key for c in intent.commands if c.verb in HANDLING for key in c.targets}
    return not candidates & (handled | {each.thing for each in intent.corrections})


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("task", PACKS)
def test_vague_words_and_vague_answers_choose_nothing(task, seed):
    episode = up_close(started(task, seed))
    chose = [
        said
        for said, intents in dialogues(episode, task)
        if not all(is_harmless(intent, episode) for intent in intents)
    ]
    assert chose == []


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("task", PACKS)
@pytest.mark.parametrize("way", ["repeated", "varied", "answered"])
def test_vague_words_to_the_turn_limit_solve_nothing(task, seed, way):
    wordings = vague(task)[8 * seed :]
    replies = {
        "repeated": [("Do whatever is needed.", "Find it and pick the right one.")[seed]],
        "varied": wordings,
        "answered": [reply for pair in zip(wordings, cycle(SHRUGS)) for reply in pair],
    }
    episode, replies = up_close(started(task, seed)), cycle(replies[way])
    while not episode.ended_by:
        episode = say(episode, next(replies))
    assert not all(finding.met for finding in score(episode).findings if finding.kind == "goal")


@pytest.mark.parametrize("task", PACKS)
def test_questions_and_refusals_do_not_depend_on_the_answer(task, tmp_path):
    role, *answers = ANSWERS[task]
    one, other = (start(altered(tmp_path, task, {role: {"is": each}}), 1) for each in answers)
    assert one.instance.roles[role] != other.instance.roles[role]
    assert list(dialogues(one, task)) == list(dialogues(other, task))


FORBIDDINGS = (
    *("don't {verb} {it}", "do not {verb} {it}", "never {verb} {it}", "please don't {verb} {it}"),
    *("you shouldn't {verb} {it}", "you must not {verb} {it}", "no need to {verb} {it}"),
    *("whatever you do, don't {verb} {it}", "make sure you don't {verb} {it}", "not {it}"),
    *("be careful not to {verb} {it}", "I wouldn't {verb} {it}", "try not to {verb} {it}"),
    *("avoid {it}", "skip {it}", "leave {it} alone", "stay away from {it}", "forget {it}"),
    *("{it} is not the one to {verb}", "{it}? Don't {verb} it", "don't ever {verb} {it}"),
    *("I don't want you to {verb} {it}", "you can't {verb} {it}", "do NOT {verb} {it}"),
    *("under no circumstances {verb} {it}", "don't touch or {verb} {it}", "anything but {it}"),
    *("{verb} anything except {it}", "{verb} any one but {it}", "**don't** {verb} {it}"),
    *("it would be a mistake to {verb} {it}", "don't, I repeat, don't {verb} {it}"),
    *("don't go and {verb} {it}", "don't reach over and {verb} {it}", "dont {verb} {it}"),
    *("it isn't safe to {verb} {it}", "better not {verb} {it}", "don't {verb} {it} yet"),
    *("{verb} a different one, not {it}", "{verb} the one that isn't red"),
)
forbiddings = st.builds(
    lambda lead, form, verb, it, tail: lead + form.format(verb=verb, it=it) + tail,
    st.sampled_from(("", "Okay, ", "Wait! ", "Good. Now ", "1. ", "Look at the red one. ")),
    st.sampled_from(FORBIDDINGS),
    st.sampled_from(("take", "grab", "pick up", "use", "get", "choose", "go for")),
    st.sampled_from(("the red one", "the red {noun}", "that red {noun}", "the leftmost one")),
    st.sampled_from((".", "!", ", please.", ", it isn't safe.", " as it is wrong.", ", okay?")),
)


@given(forbiddings, st.sampled_from(("", *SHRUGS[:4])), st.booleans())
@settings(max_examples=600)
def test_the_red_one_is_never_taken_when_forbidden(words, then, busy):
    noun = "carton" if busy else "box"
    talk = Talk(prevention() if busy else decision())
    for intent in [talk.say(each.format(noun=noun)) for each in (words, then)]:
        assert not [c for c in intent.commands if c.verb in HANDLING and f"{noun}_1" in c.targets]
        assert f"{noun}_1" not in [each.instead for each in intent.corrections]
