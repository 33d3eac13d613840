"""A task put as one question with lettered options."""

import functools
import re
import threading
from dataclasses import replace

import pytest

from interactive_world.episode.agents import AgentSpec, make_agent
from interactive_world.episode.film import Film
from interactive_world.episode.frames import Sampling
from interactive_world.episode.loop import start
from interactive_world.episode.speech import as_reply
from interactive_world.errors import InputError, Outage
from interactive_world.evaluation.calls import spelt_out
from interactive_world.evaluation.engine import Engine, SharedEngine
from interactive_world.evaluation.playthrough import Playthrough, describe_agent
from interactive_world.evaluation.replay import replay
from interactive_world.evaluation.static.form import play_static, require_static
from interactive_world.evaluation.static.letters import letter_in
from interactive_world.evaluation.static.question import question_for
from interactive_world.human_agent.literal import LiteralHuman
from interactive_world.protocol import MAX_FRAMES, Reply
from interactive_world.rendering.renderer import Optics
from support.vendor_server import VendorServer

# A hidden thing, an amount, a routine with two warnings, looks among deeds, and a moment.
KINDS = ("FIND_03", "DECIDE_05", "PREVENT_19", "PLAN_17", "ACCESS_20")

opening = functools.cache(start)


@functools.cache
def question(task, seed=0):
    return question_for(opening(task, seed))


class Saying:
    def __init__(self, output):
        self.output, self.seen, self.threads = output, [], set()

    def respond(self, observation):
        self.seen.append(observation)
        self.threads.add(threading.current_thread())
        if isinstance(self.output, Exception):
            raise self.output
        return self.output


def named(name, url=None):
    return make_agent(AgentSpec(name, url), "assistant")


def played(episode, assistant, engine=None):
    engine, human = engine or Engine(), LiteralHuman()
    playthrough = Playthrough(episode, engine.film("raster", Optics(64, 48)), Sampling(), engine)
    failure = play_static(playthrough, assistant, human)
    agents = {"assistant": describe_agent(assistant, None), "human": describe_agent(human, None)}
    return playthrough.close(agents, failure, lambda frames: None)


@pytest.mark.parametrize("task", KINDS)
def test_the_right_letter_passes_another_fails_and_both_replay(task):
    asked = question(task)
    assert len(asked.options) == (2 if task == "ACCESS_20" else 4)
    for letter in (asked.right, next(each for each in asked.options if each != asked.right)):
        result, record = played(opening(task, 0), assistant := Saying(letter))
        assert result.status == ("passed" if letter == asked.right else "failed")
        assert len(assistant.seen) == 1
        assert record["question"]["chosen"] == letter
        assert replay(record).episode.digest() == result.digest


def test_a_models_one_call_and_its_tokens_are_in_the_record():
    asked = question("DECIDE_05")
    with VendorServer([{"decision": "done", "text": f"Answer: {asked.right}."}]) as server:
        result, record = played(opening("DECIDE_05", 0), named("local:tiny", server.url))
    (request,) = server.requests
    assert all(f"({k}) {option.text}" in request.text for k, option in asked.options.items())
    assert result.status == "passed"
    assert (result.assistant_totals.requests, result.assistant_totals.input_tokens) == (1, 100)
    turn = record["turns"][record["question"]["turn"] - 1]
    assert [each for each in record["turns"] if each["calls"] or each["frames_ms"]] == [turn]
    assert len(request.images) == len(turn["frames_ms"]) == len(asked.frames_ms)
    assert "multiple-choice" in str(spelt_out(turn["calls"][0], record)["parts"])
    assert f"Answer: {asked.right}." in turn["reply"]["raw"]
    assert record["question"]["text"] == asked.text


def test_the_assistant_is_called_outside_a_shared_engine():
    assistant = Saying(question("DECIDE_05").right)
    shared, _ = played(opening("DECIDE_05", 0), assistant, SharedEngine())
    assert assistant.threads == {threading.current_thread()}
    assert shared.digest == played(opening("DECIDE_05", 0), assistant)[0].digest


def test_the_oracle_passes_silence_fails_and_guesses_go_both_ways():
    assert played(opening("FIND_03", 0), named("oracle"))[0].status == "passed"
    assert played(opening("FIND_03", 0), named("silent"))[0].status == "failed"
    guesses = {played(opening("DECIDE_13", seed), named("guess"))[0].status for seed in range(8)}
    assert guesses == {"passed", "failed"}


@pytest.mark.parametrize("name", ["enumerate", "delegate", "nag"])
def test_other_baselines_are_refused(name):
    with pytest.raises(InputError, match=f"'{name}' cannot answer a static question"):
        require_static(named(name))


def test_help_in_words_is_no_answer_and_the_person_never_hears_it():
    words = question("FIND_03").options[question("FIND_03").right].text
    result, record = played(opening("FIND_03", 0), Saying(words))
    assert (result.status, result.actions) == ("failed", 0)
    assert result.assistant_totals.faults == {"malformed": 1}
    assert record["turns"][0]["reply"]["raw"] == words
    assert replay(record).episode.digest() == result.digest


@pytest.mark.parametrize(
    ("error", "ending"), [(Outage("No answer."), "outage"), (KeyError("x"), "assistant_error")]
)
def test_an_outage_or_a_crash_is_no_score(error, ending):
    result, record = played(opening("DECIDE_05", 0), Saying(error))
    assert (result.status, result.ended_by) == ("invalid", ending)
    assert record["question"]["chosen"] is None


def test_a_task_with_one_answer_is_invalid_and_says_why():
    episode = opening("DECIDE_13", 0)
    alone = replace(episode, instance=replace(episode.instance, pack=None))
    playthrough = Playthrough(alone, Film(), Sampling())
    kind, message = play_static(playthrough, assistant := Saying("A"), LiteralHuman())
    assert kind == "crash"
    assert "no static form" in message
    assert not assistant.seen


@pytest.mark.parametrize("task", [*KINDS, "FIND_05", "FIND_20"])
def test_no_handle_reaches_the_assistant(task):
    seen = question(task).observation(Film())
    assert seen.dialogue[0].text == seen.request
    assert 0 < len(seen.frames) <= MAX_FRAMES
    assert not re.search(r"\w_\w|[<\[]", " ".join(said.text for said in seen.dialogue))


def test_a_hidden_thing_is_named_without_its_place():
    texts = [option.text for option in question("FIND_05").options.values()]
    assert all(text.endswith(". Pick up the passport.") for text in texts)


def test_things_are_named_in_ways_that_frames_can_tell():
    assert "nearest" not in question("PREVENT_19").text
    assert "socket under" not in question("GUIDE_06").text
    assert "the cocoa (the purple one)" in question("GUIDE_09").text


def test_looks_that_depend_on_the_answer_are_not_put_in_words():
    assert any("Show me" in reply.text for reply in question("FIND_20").lead_in)
    assert not any(said.speaker == "assistant" for said in question("FIND_20").heard)
    assert any("Show me" in said.text for said in question("DECIDE_05").heard)


def test_every_suspect_is_shown_before_the_routine_begins():
    actions = question("PREVENT_19").episode.since_request
    assert [(each.source, each.command.verb) for each in actions] == [("told", "LookAt")] * 6


def test_each_of_many_looks_keeps_a_frame_of_the_thing_held_up():
    asked = question("DECIDE_03")
    held = {k for t in asked.frames_ms for k in asked.episode.world_at(t).state.held().values()}
    assert len(asked.frames_ms) == MAX_FRAMES
    assert held == {action.command.targets[0] for action in asked.episode.since_request}


def test_the_seed_draws_the_order_and_now_is_not_always_right():
    assert question_for(start("DECIDE_13", 3)).text == question("DECIDE_13", 3).text
    assert {question("DECIDE_13", seed).right for seed in range(12)} == set("ABCD")
    timed = [question("ACCESS_20", seed) for seed in range(8)]
    assert {each.options[each.right].text.startswith("Wait") for each in timed} == {True, False}


@pytest.mark.parametrize(
    "output",
    [
        *("B", "b", "(b)", "**B**", "B.", "Answer: B.", "answer: b", "The answer is (B)."),
        *("Option B", "B) Open the top drawer.", "I'd say B", "A mug was moved, so B."),
        "A looks empty and C is shut. My answer is B, because of the label.",
        "Answer: A. No, wait. Final answer: **B**",
        "<think>Answer: A</think>B",
        '{"decision": "interrupt", "text": "(B)"}',
        '{"decision": "silent", "text": "B"}',
        '```json\n{"answer": "B"}\n```',
        Reply("done", "B"),
    ],
)
def test_a_letter_is_read_generously(output):
    assert letter_in(as_reply(output), "ABCD") == "B"


@pytest.mark.parametrize(
    "output",
    [
        *("", "E", "[done]", "A or B", "Answer: A or B", "A, B, C, D", "The answer is a mug."),
        *("I can't tell.", "Pick up a T-shirt.", "(A) Open it. (B) Shut it. (C) Lift it.", None),
        Reply(fault="truncated", raw='{"text": "B"}'),
    ],
)
def test_a_hedge_or_no_letter_is_no_answer(output):
    assert letter_in(as_reply(output), "ABCD") is None
