import hashlib
import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from interactive_world.assistants import prompt
from interactive_world.assistants.model import ModelAssistant
from interactive_world.assistants.replies import parse_reply
from interactive_world.assistants.silent import SilentAssistant
from interactive_world.protocol import (
    MAX_SPEECH_CHARS,
    Frame,
    Observation,
    Outage,
    Reply,
    Usage,
    Utterance,
)
from support.vendor_server import SPECS, Answer, Error, VendorServer

OPEN = '{"decision": "interrupt", "text": "Open it."}'


def observe(frame_count=0):
    frames = tuple(
        Frame(i / 2, lambda i=i: np.full((8, 8, 3), 4 * i, np.uint8)) for i in range(frame_count)
    )
    dialogue = (Utterance("person", "My keys?", 12), Utterance("assistant", "Wait.", 14.5))
    return Observation("My keys?", dialogue, frames, turns_left=7, time_s=30)


@pytest.mark.parametrize(
    ("text", "decision", "speech"),
    [
        (OPEN, "interrupt", "Open it."),
        (f"```json\n{OPEN}\n```", "interrupt", "Open it."),
        (f"Here it is: {OPEN} Good luck {{friend}}!", "interrupt", "Open it."),
        (f'<think>{{"decision": "done"</think>{OPEN}', "interrupt", "Open it."),
        (f'I use {{"decision": ..., "text": ...}}, so {OPEN}', "interrupt", "Open it."),
        ("Hmm.</think> Open it.", "interrupt", "Open it."),
        ('{"Decision": " ASK", "TEXT": "Is it \\"}\\"?"}', "ask", 'Is it "}"?'),
        ('{"decision": "done", "text": "Take\nthem."}', "done", "Take them."),
        ('{"decision": "done"}', "done", ""),
        ('{"decision": "silent", "text": "Unheard"}', "silent", ""),
        ('{"decision": "ask", "text": "鍵 \\ud800\\u001b?"}', "ask", "鍵 ? ?"),
        (" [DONE]\n", "done", ""),
        ("```\n[done]\n```", "done", ""),
        ("[silent]", "silent", ""),
        (
            "You are not done: open {both} doors.",
            "interrupt",
            "You are not done: open {both} doors.",
        ),
        ("done", "interrupt", "done"),
    ],
)
def test_usable_output(text, decision, speech):
    assert parse_reply(text) == Reply(decision, speech, raw=text)


@pytest.mark.parametrize(
    "text",
    [
        '{"decision": "done", "text": "Unfini',
        '{"reply": {"decision": "done"}',
        '{"decision": "done"} or rather {"decision": "int',
        "Sure: {'decision': 'done'}",
        '{"decision": "speak", "text": "Hi"}',
        '{"decision": ["done"]}',
        '{"decision": "done", "text": 5}',
        '{"decision": "interrupt", "text": " "}',
        '{"text": "Hi"}',
        '"decision": "done"',
        '["done"]',
        "```json\n",
        "{",
        "{}",
        "null",
        '<think>Perhaps {"decision": "done"}',
    ],
)
def test_malformed_output_is_silent(text):
    assert parse_reply(text) == Reply("silent", "", "malformed", text)


@pytest.mark.parametrize("text", ["", " \n", "\x00\ufeff", "<think>Hmm.</think>"])
def test_nothing_is_empty(text):
    assert parse_reply(text) == Reply("silent", "", "empty", text)


@pytest.mark.parametrize("piece", ["{", '{"a":', "{}", '{"\\"', "<think>", "`", "a ", "{ ", "["])
def test_huge_output_is_cut_or_faulty(piece):
    reply = parse_reply(piece * 300_000)
    assert reply.fault or 0 < len(reply.text) <= MAX_SPEECH_CHARS
    assert reply.decision != "done"


@given(st.text(st.characters()), st.integers(1, len(OPEN) - 1))
def test_any_text_is_safe_and_cut_json_is_never_spoken(text, length):
    reply = parse_reply(text + "\ud800")
    assert (reply.text + reply.raw).encode()
    assert parse_reply(OPEN[:length]).fault == "malformed"


def test_the_silent_assistant_is_silent():
    assert SilentAssistant().respond(observe()) == Reply("silent")


@pytest.mark.parametrize("spec", SPECS)
def test_a_turn_sends_at_most_32_labelled_frames_in_order(spec, monkeypatch):
    observation = observe(60)
    with VendorServer([OPEN]) as server:
        assistant = ModelAssistant(server.connect(spec, monkeypatch))
        reply = assistant.respond(observation)
    assert reply == Reply("interrupt", "Open it.", raw=OPEN, usage=Usage(100, 20, 30))
    (sent,) = server.requests
    times = {frame.jpeg: frame.time_s for frame in observation.frames}
    shown = [times[image] for image in sent.images]
    assert len(set(shown)) == len(shown) == 32
    assert shown == sorted(shown)
    assert [shown[0], *shown[-8:]] == [0, *(frame.time_s for frame in observation.frames[-8:])]
    assert sent.parts[1:-1:2] == tuple(f"Frame at {time_s:.1f} s:" for time_s in shown)
    assert sent.parts[0].endswith('[12.0 s] Person: "My keys?"\n[14.5 s] You: "Wait."')
    assert sent.parts[-1] == "It is now 30.0 s. Turns left, counting this one: 7."
    assert assistant.name == f"{sent.vendor}:{sent.model}"
    assert assistant.settings["backoff"] == 0


def test_faults_spend_a_turn_and_an_outage_does_not_pass_for_one(monkeypatch):
    script = [Answer("I can't.", "refused"), Answer("[done]", "truncated"), "", "{", Error(500)]
    with VendorServer(script) as server:
        assistant = ModelAssistant(server.connect("local:tiny", monkeypatch))
        assert [assistant.respond(observe()) for _ in range(4)] == [
            Reply("silent", "", fault, raw, Usage(100, 20, 30))
            for fault, raw in [
                ("refused", "I can't."),
                ("truncated", "[done]"),
                ("empty", ""),
                ("malformed", "{"),
            ]
        ]
        with pytest.raises(Outage):
            assistant.respond(observe())


def test_the_prompt_changes_only_with_its_version():
    request = prompt.build_request(observe())
    digest = hashlib.sha256(json.dumps([request.system, request.parts, request.schema]).encode())
    assert (ModelAssistant.prompt_version, digest.hexdigest()[:12]) == (1, "01ec14a72d00")
