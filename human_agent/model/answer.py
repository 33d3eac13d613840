"""Reads the model person's answer and holds it to what the person knows."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import TypeVar

from interactive_world.language.grammar import parse_command
from interactive_world.language.phrasing import tellable
from interactive_world.models.output import (
    MalformedError,
    last_object,
    speakable,
    without_thoughts,
)
from interactive_world.protocol import Command, Correction, InputError, Intent, Percept

from .speech import plain_speech

MAX_COMMANDS = 40
MAX_MEMORY_CHARS = 1000

_FIELDS = ("speech", "commands", "halt", "corrections", "look_again", "memory")
_JSON_TYPES = {str: "a string", list: "a list", bool: "true or false"}

T = TypeVar("T")


def parse_answer(text: str, percept: Percept, memory: str) -> tuple[Intent, str]:
    """The intent and the new memory, or a ``MalformedError`` that tells the model what to mend."""
    fields = last_object(without_thoughts(text))
    if not fields:
        raise MalformedError(f"Expected a JSON object with {', '.join(_FIELDS)}.")
    # A misspelt "commands" would otherwise pass for a person who ignores the assistant.
    if unknown := [name for name in fields if name not in _FIELDS]:
        raise MalformedError(f"There is no field {unknown[0][:40]!r}. Use {', '.join(_FIELDS)}.")
    known = [*percept.by_handle, *(place.handle for place in percept.rooms)]
    commands = tuple(_command(line, percept, known) for line in _items(fields, "commands"))
    busy = bool(commands or percept.doing or percept.pending)
    halt = _field(fields, "halt", False) and not commands
    intent = Intent(
        speech=plain_speech(_field(fields, "speech", ""), percept),
        commands=commands,
        halt=halt,
        corrections=tuple(_correction(item, known) for item in _items(fields, "corrections")),
        # With nothing to do first, a second look would show the same and could go on for ever.
        look_again=_field(fields, "look_again", False) and busy and not halt,
    )
    return intent, speakable(_field(fields, "memory", memory))[:MAX_MEMORY_CHARS]


def _field(fields: Mapping[str, object], name: str, default: T) -> T:
    value = fields.get(name)
    if value is None:
        return default
    if not isinstance(value, type(default)):
        raise MalformedError(f"{name} must be {_JSON_TYPES[type(default)]}.")
    return value


def _items(fields: Mapping[str, object], name: str) -> list[object]:
    items = _field(fields, name, list[object]())
    if len(items) > MAX_COMMANDS:
        raise MalformedError(f"Give at most {MAX_COMMANDS} {name}.")
    return items


def _command(line: object, percept: Percept, known: Collection[str]) -> Command:
    if not isinstance(line, str):
        raise MalformedError("Each command must be a string.")
    try:
        command = parse_command(line, tellable(percept.verbs))
    except InputError as error:
        raise MalformedError(str(error)) from None
    return replace(command, targets=tuple(_handle(name, known) for name in command.targets))


def _correction(item: object, known: Collection[str]) -> Correction:
    if not isinstance(item, dict) or "thing" not in item or item.keys() - {"thing", "instead"}:
        raise MalformedError('Each correction must be {"thing": handle, "instead": handle or ""}.')
    thing, instead = (_field(item, name, "").strip("<> ").lower() for name in ("thing", "instead"))
    return Correction(_handle(thing, known), _handle(instead, known) if instead else None)


def _handle(name: str, known: Collection[str]) -> str:
    """The number may be left off a handle that has no like."""
    if name in known:
        return name
    fitting = [handle for handle in known if re.sub(r"_\d+$", "", handle) == name]
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        raise MalformedError(f"<{name}> fits several things. Give the whole handle, or ask which.")
    raise MalformedError(
        f"You know of no <{name[:60]}>. Use only listed handles. If you have yet to see it, stop "
        "before that step and set look_again."
    )
