"""Successive turns, against each vendor's published rule for finding a cached prefix."""

import json

import numpy as np
import pytest

from interactive_world.assistants.model import ModelAssistant
from interactive_world.protocol import Frame, Observation, Utterance
from support.vendor_server import SPECS, VendorServer

TURNS = 30


def play(spec, monkeypatch, turns=TURNS, **settings):
    """Each turn has new frames, a new memory and three more utterances."""
    with VendorServer(lambda _: {"decision": "silent", "memory": len(server.requests)}) as server:
        assistant = ModelAssistant(server.connect(spec, monkeypatch, memory="true", **settings))
        for turn in range(turns):
            dialogue = tuple(Utterance("person", f"Line {n}.", n) for n in range(3 * turn + 1))
            frames = (Frame(turn, lambda turn=turn: np.full((8, 8, 3), turn, np.uint8)),)
            assistant.respond(Observation("Help.", dialogue, frames, turns - turn, turn))
    return server.requests


def prefixes(blocks, marker):
    """What precedes and includes each block, and which blocks are breakpoints."""
    bare = [json.dumps({k: v for k, v in block.items() if k != marker}) for block in blocks]
    marked = [at for at, block in enumerate(blocks) if marker in block]
    return ["".join(bare[: at + 1]) for at in range(len(blocks))], marked


def anthropics(body):
    """The prefixes that are looked up, and those that are written."""
    ends, marked = prefixes([*body["system"], *body["messages"][0]["content"]], "cache_control")
    assert len(marked) <= 4
    return [end for at in marked for end in ends[max(at - 19, 0) : at + 1]], [
        ends[at] for at in marked
    ]


def openais(body):
    assert body["prompt_cache_options"] == {"mode": "explicit"}
    blocks = [block for message in body["input"] for block in message["content"]]
    ends, marked = prefixes(blocks, "prompt_cache_breakpoint")
    return [ends[at] for at in marked[-80:]], [ends[at] for at in marked[-4:]]


@pytest.mark.parametrize(("spec", "rule"), [("claude", anthropics), ("gpt", openais)])
def test_each_turn_reads_the_last_turns_dialogue_and_writes_no_frame(spec, rule, monkeypatch):
    cache = set()
    for turn, sent in enumerate(play(spec, monkeypatch)):
        looked_up, written = rule(sent.body)
        read = max(cache.intersection(looked_up), key=len, default="")
        assert read.count("Line ") == max(3 * turn - 2, 0)
        assert not any("Frame at" in prefix or "Your memory" in prefix for prefix in written)
        cache.update(written)


@pytest.mark.parametrize("spec", SPECS)
def test_a_request_begins_with_the_last_ones_rules_and_dialogue(spec, monkeypatch):
    first, second = play(spec, monkeypatch, turns=3)[1:]
    opening = first.text.partition("Line 3.")[0]
    assert (second.system, second.text[: len(opening)]) == (first.system, opening)
    assert "Line 2." in opening
    assert second.body.get("prompt_cache_key") == first.body.get("prompt_cache_key")


@pytest.mark.parametrize(
    ("model", "marked"),
    [("gpt-5.5", False), ("o3", False), ("gpt-5.6-sol", True), ("gpt-6-luna", True)],
)
def test_only_models_that_take_breakpoints_get_them(model, marked, monkeypatch):
    (sent,) = play(f"gpt:{model}", monkeypatch, turns=1)
    assert ("prompt_cache_breakpoint" in str(sent.body)) == marked
    assert ("prompt_cache_options" in sent.body) == marked
    assert sent.body["prompt_cache_key"]


@pytest.mark.parametrize("spec", SPECS)
def test_the_caches_fields_can_be_left_out(spec, monkeypatch):
    (sent,) = play(spec, monkeypatch, turns=1, cache="false")
    assert "cache" not in json.dumps(sent.body)
