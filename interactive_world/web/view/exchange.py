"""One turn of a record: exactly what each role was sent, and what it answered."""

import json
from contextlib import suppress
from typing import Any

from interactive_world.evaluation.calls import spelt_out
from interactive_world.web.view.story import frames_sent, is_frameless, speech_by_turn, turns_of

Data = dict[str, Any]


def exchange_data(record: Data, number: int) -> Data:
    """``number`` counts from 1. ``observation`` stands in where no call was recorded."""
    turn = turns_of(record)[number - 1]
    calls = [spelt_out(call, record) for call in turn["calls"]]
    return {
        "time_ms": turn["time_ms"],
        "calls": [call | {"memory": _memory_in(call["answer"]["text"])} for call in calls],
        "frameless": is_frameless(record),
        "question": record.get("question"),
        "observation": _observation(record, turn, number),
        "reply": turn["reply"],
        "intents": turn.get("intents", []),
        "person_frames_ms": turn["person_frames_ms"],
    }


def _observation(record: Data, turn: Data, number: int) -> Data | None:
    """In the static form, the assistant is asked at one turn alone."""
    instance, question = record["instance"], record.get("question")
    if question and question["turn"] != number:
        return None
    return {
        "request": instance["request"],
        "dialogue": [line for said_in, line in speech_by_turn(record) if said_in < number],
        "turns_left": 1 if question else instance["limits"]["turns"] - number + 1,
        "frames_ms": frames_sent(turn),
    }


def _memory_in(answer: str) -> str | None:
    """A record has the person's memory only as a field of their answer, which may be fenced."""
    with suppress(ValueError, RecursionError):
        fields, _ = json.JSONDecoder().raw_decode(answer, answer.index("{"))
        if isinstance(memory := fields.get("memory"), str):
            return memory
    return None
