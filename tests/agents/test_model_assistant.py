import hashlib
import io
import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from interactive_world.assistants import prompt
from interactive_world.assistants.model import ModelAssistant
from interactive_world.assistants.replies import parse_reply
from interactive_world.assistants.silent import SilentAssistant
from interactive_world.models.connect import connect
from interactive_world.models.settings import Prompting
from interactive_world.protocol import (
    MAX_SPEECH_CHARS,
    Frame,
    InputError,
    Observation,
    Outage,
    Reply,
    Utterance,
)
from support.vendor_server import SPECS, USAGE, Answer, Error, VendorServer, usage_of

OPEN = '{"decision": "interrupt", "text": "Open it."}'


def observe(frame_count=0):
    frames = tuple(
        Frame(i / 2, lambda i=i: np.full((48, 64, 3), 4 * i, np.uint8)) for i in range(frame_count)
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
    (sent,) = server.requests
    times = {frame.jpeg: frame.time_s for frame in observation.frames}
    shown = [times[image] for image in sent.images]
    assert len(set(shown)) == len(shown) == 32
    assert shown == sorted(shown)
    assert [shown[0], *shown[-8:]] == [0, *(frame.time_s for frame in observation.frames[-8:])]
    sent_ms = tuple(round(time_s * 1000) for time_s in shown)
    assert reply == Reply("interrupt", "Open it.", None, OPEN, usage_of(spec), None, sent_ms)
    assert "".join(part if isinstance(part, str) else "<>" for part in sent.parts).endswith(
        '[12.0 s] Person: "My keys?"\n[14.5 s] You: "Wait."\n'
        + "".join(f"\nFrame at {time_s:.1f} s:<>" for time_s in shown)
        + "\nIt is now 30.0 s. Turns left, counting this one: 7."
    )
    assert assistant.name == f"{sent.vendor}:{sent.model}"
    assert assistant.settings["backoff"] == 0


def test_faults_spend_a_turn_and_an_outage_does_not_pass_for_one(monkeypatch):
    script = [Answer("I can't.", "refused"), Answer("[done]", "truncated"), "", "{", Error(500)]
    with VendorServer(script) as server:
        assistant = ModelAssistant(server.connect("local:tiny", monkeypatch))
        assert [assistant.respond(observe()) for _ in range(4)] == [
            Reply("silent", "", fault, raw, USAGE)
            for fault, raw in [
                ("refused", "I can't."),
                ("truncated", "[done]"),
                ("empty", ""),
                ("malformed", "{"),
            ]
        ]
        with pytest.raises(Outage):
            assistant.respond(observe())


@pytest.mark.parametrize("most", [0, 1, 8])
def test_the_count_and_size_of_frames_are_settings(most, monkeypatch):
    with VendorServer([OPEN]) as server:
        client = server.connect("claude", monkeypatch, max_frames=str(most), frame_size="32")
        reply = ModelAssistant(client).respond(observe(20))
    pictures = [Image.open(io.BytesIO(image)) for image in server.requests[0].images]
    assert [picture.size for picture in pictures] == [(32, 24)] * most
    assert [500 * round(p.getpixel((0, 0))[0] / 4) for p in pictures] == list(reply.frames_ms)
    assert reply.frames_ms[-1:] == ((9500,) if most else ())


def test_a_small_frame_is_never_enlarged():
    observation = observe(1)
    request = prompt.build_request(observation, Prompting(frame_size=512))
    assert request.parts[-2].jpeg == observation.frames[0].jpeg


def test_memory_comes_back_until_it_is_replaced(monkeypatch):
    silent = {"decision": "silent", "text": ""}
    notes = [{"memory": "Top drawer."}, {}, {"decision": "?", "memory": "Lost."}, {"memory": ["A"]}]
    script = [silent | note for note in (*notes, {"memory": "x" * 9999}, {"memory": ""})]
    with VendorServer(script) as server:
        assistant = ModelAssistant(server.connect("gpt", monkeypatch, memory="true"))
        kept = [assistant.respond(observe()).memory for _ in script]
    assert kept == [*["Top drawer."] * 3, '["A"]', "x" * 2000, ""]
    for sent, memory in zip(server.requests, ["", *kept], strict=False):
        assert f"Your memory: {json.dumps(memory)}" in sent.text
        assert "memory" in sent.schema["required"]


def test_notes_after_plain_prose_are_not_spoken():
    reply = parse_reply("Open it.\nMemory: the keys are in it.")
    assert (reply.text, reply.memory) == ("Open it.", "the keys are in it.")


def test_without_the_setting_nothing_is_remembered(monkeypatch):
    with VendorServer([{"decision": "silent", "memory": "Top drawer."}]) as server:
        assistant = ModelAssistant(server.connect("gpt", monkeypatch))
        assert [assistant.respond(observe()).memory for _ in range(2)] == [None, None]
    assert server.requests[0].body == server.requests[1].body
    assert "memory" not in json.dumps(server.requests[0].body)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_users_prompt_is_sent_and_recorded_by_its_digest(encoding, tmp_path, monkeypatch):
    (tmp_path / "mine.txt").write_bytes("Be {brief}.\r\nÇa va.\r\n".encode(encoding))
    with VendorServer([OPEN]) as server:
        client = server.connect("gemini", monkeypatch, prompt=str(tmp_path / "mine.txt"))
        assistant = ModelAssistant(client)
        assistant.respond(observe())
    text = "Be {brief}.\nÇa va."
    usual = prompt.build_request(observe()).system
    assert server.requests[0].system == usual.replace(prompt.INSTRUCTIONS, text)
    assert assistant.settings["prompt"] == f"sha256:{hashlib.sha256(text.encode()).hexdigest()}"


@pytest.mark.parametrize(
    ("content", "message"),
    [(None, "path of a text file"), (b" \n", "not empty"), (b"\xff", "UTF-8"), (b"x", "1 MB")],
)
def test_a_prompt_that_cannot_be_used_is_refused(content, message, tmp_path):
    path = tmp_path / "mine.txt"
    if content:
        path.write_bytes(content * (1_000_001 if message == "1 MB" else 1))
    with pytest.raises(InputError, match=message):
        connect("local:tiny", "assistant", "http://127.0.0.1:8000/v1", {"prompt": str(path)})


def test_the_prompt_changes_only_with_its_version():
    requests = [
        prompt.build_request(observe(), Prompting(memory=on), "Note.") for on in (False, True)
    ]
    text = json.dumps([[request.system, request.parts, request.schema] for request in requests])
    digest = hashlib.sha256(text.encode()).hexdigest()[:12]
    assert (ModelAssistant.prompt_version, digest) == (2, "be5bce20a248")
