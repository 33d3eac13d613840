"""One turn of a record: exactly what each role was sent, and what it answered."""

import json
from contextlib import suppress
from typing import Any

from interactive_world.episode.baselines import BASELINES
from interactive_world.evaluation.calls import spelt_out
from interactive_world.web.view.story import speech_by_turn, turns_of

Data = dict[str, Any]

_FRAMELESS = ("oracle", "silent", *BASELINES)


def exchange_data(record: Data, number: int) -> Data:
    """``number`` counts from 1. ``observation`` stands in where no call was recorded."""
    turn = turns_of(record)[number - 1]
    calls = [spelt_out(call, record) for call in turn["calls"]]
    return {
        "time_ms": turn["time_ms"],
        "calls": [call | {"memory": _memory_in(call["answer"]["text"])} for call in calls],
        "frameless": record["settings"]["assistant"]["name"] in _FRAMELESS,
        "observation": {
            "request": record["instance"]["request"],
            "dialogue": [line for said_in, line in speech_by_turn(record) if said_in < number],
            "turns_left": record["instance"]["limits"]["turns"] - number + 1,
            "frames_ms": turn["frames_ms"],
        },
        "reply": turn["reply"],
        "intents": turn.get("intents", []),
        "person_frames_ms": turn["person_frames_ms"],
    }


def _memory_in(answer: str) -> str | None:
    """A record has the person's memory only as a field of their answer, which may be fenced."""
    with suppress(ValueError, RecursionError):
        fields, _ = json.JSONDecoder().raw_decode(answer, answer.index("{"))
        if isinstance(memory := fields.get("memory"), str):
            return memory
    return None
