"""Turns an assistant's output into a ``Reply``. Every way of playing shares this parser."""

import re
from collections.abc import Mapping
from typing import get_args

from interactive_world.models.output import (
    MalformedError,
    encodable,
    last_object,
    speakable,
    without_thoughts,
)
from interactive_world.protocol import Decision, Reply

DECISIONS: tuple[Decision, ...] = get_args(Decision)

_MARKERS: dict[str, Decision] = {"[done]": "done", "[silent]": "silent"}
_FENCED = re.compile(r"```(?:\w*+\n)?(.*)```", re.DOTALL)
_MEANT_AS_JSON = re.compile(
    r"""```json|\{|\[\s*+(?:["{\[\]]|\Z)|null\Z|\W{0,4}decision\W{0,4}:""", re.IGNORECASE
)


def parse_reply(text: str) -> Reply:
    """Read ``{"decision", "text"}``, ``[done]`` or plain speech. Faulty output is silent."""
    raw = encodable(text)
    try:
        answer = without_thoughts(raw)
        fields = last_object(answer)
        decision, speech = _read_prose(answer) if fields is None else _read_fields(fields)
    except MalformedError:
        return Reply(fault="malformed", raw=raw)
    if decision in ("interrupt", "ask") and not speech:
        return Reply(fault="empty" if fields is None else "malformed", raw=raw)
    return Reply(decision, "" if decision == "silent" else speech, raw=raw)


def _read_fields(fields: Mapping[str, object]) -> tuple[Decision, str]:
    named, text = fields.get("decision"), fields.get("text")
    if isinstance(named, str) and isinstance(text, str | None):
        for decision in DECISIONS:
            if named.strip().lower() == decision:
                return decision, speakable(text or "")
    raise MalformedError("Expected a decision and its text.")


def _read_prose(answer: str) -> tuple[Decision, str]:
    fenced = _FENCED.fullmatch(answer)
    speech = speakable(fenced[1] if fenced else answer)
    if decision := _MARKERS.get(speech.lower().rstrip(".")):
        return decision, ""
    if _MEANT_AS_JSON.match(answer) or _MEANT_AS_JSON.match(speech):
        raise MalformedError("Expected a JSON object.")
    return "interrupt", speech
