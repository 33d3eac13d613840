"""The command grammar: ``[Put] <cup> (1) next to <plate>``, ``[Forward] 3 steps``."""

import json
import re
from collections.abc import Sequence

from interactive_world.protocol import STEP_M, Command, InputError, Option, Unit, Verb, did_you_mean

MAX_COMMAND_CHARS = 500

RELATIONS = ("next to", "left of", "right of", "in front of", "behind", "under")
"""Where a thing is put, by its neighbour. A level is written "shelf 2", from the bottom, or
"shelf -1", from the top.
"""

_VERB = re.compile(r"\[([^\[\]]*)\]\s*")
_TARGET = re.compile(r"<([^<>]*)>\s*(?:\(\s*(\d{1,6})\s*\)\s*)?")
_AMOUNT = re.compile(r"([-+]?(?:\d{1,9}(?:\.\d*)?|\.\d+))\s*([a-z°]*)", re.ASCII)
_MINUTES_AND_SECONDS = re.compile(r"(\d{1,3}):([0-5]\d)", re.ASCII)
_UNITS: dict[Unit, dict[str, float]] = {
    "m": {"m": 1, "metre": 1, "meter": 1, "cm": 0.01, "step": STEP_M},
    "deg": {"deg": 1, "degree": 1, "°": 1},
    "s": {"s": 1, "sec": 1, "second": 1, "min": 60, "minute": 60, "h": 3600, "hour": 3600},
    "ml": {"ml": 1, "l": 1000, "litre": 1000, "liter": 1000},
}
_SAMPLES: dict[Unit | Option, str] = {
    "m": "1.5m",
    "deg": "45",
    "s": "30s",
    "ml": "100ml",
    "relation": "next to",
    "setting": "200C",
    "text": '"text"',
}
_RELATION_SPELLINGS = {"beside": "next to", "near": "next to", "underneath": "under"} | {
    spelling: relation
    for relation in RELATIONS
    for spelling in (relation, relation.removesuffix(" of"))
}
_LEVELS = {"bottom": 1, "first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "top": -1}
_SHELF = re.compile(
    r"shelf (-?\d{1,2})|(?:(\d{1,2})(?:st|nd|rd|th)|(\w+)) shelf( from top)?", re.ASCII
)


def parse_command(text: str, verbs: Sequence[Verb]) -> Command:
    """Read one command, or raise an ``InputError`` that says what was expected."""
    if len(text) > MAX_COMMAND_CHARS:
        raise InputError(f"A command has at most {MAX_COMMAND_CHARS} characters.")
    text = text.strip()
    head = _VERB.match(text)
    if head is None:
        raise InputError(f"Expected a verb in square brackets, as in [Grab] <mug>, not {text!r}.")
    verb, preset = _find_verb(head[1], verbs)
    targets, words = _read_targets(text[head.end() :])
    if verb.option == "relation":
        words, bracket, rest = words.partition("<")
        neighbours, stray = _read_targets(bracket + rest)
        targets, words = targets + neighbours, words + stray
    if not takes_targets(verb, len(targets)) or not all(targets):
        raise InputError(f"Expected {usage(verb)}, not {text!r}.")
    if verb.option:
        return Command(verb.name, tuple(targets), option=read_option(words, verb, len(targets)))
    amount = read_amount(words, verb.unit) if verb.unit else None
    if words and amount is None:
        raise InputError(f"Expected {usage(verb)}, but could not read {words!r}.")
    if preset is not None:
        amount = preset if amount is None else amount * (1 if preset > 0 else -1)
    return Command(verb.name, tuple(targets), amount)


def read_amount(text: str, unit: Unit) -> float | None:
    """A number with any spelling of a unit of this kind, or with none."""
    if unit == "s" and (clock := _MINUTES_AND_SECONDS.fullmatch(text)):
        return 60 * int(clock[1]) + int(clock[2])
    if match := _AMOUNT.fullmatch(text.lower()):
        scales = {"": 1.0, **_UNITS[unit]}
        for spelling in (match[2], match[2].removesuffix("s")):
            if spelling in scales:
                return round(float(match[1]) * scales[spelling], 3)
    return None


def read_option(words: str, verb: Verb, target_count: int) -> str:
    """The words after a command's targets, in their standard form."""
    words = words.strip()
    if verb.option == "text":
        return _unquoted(words)
    if verb.option != "relation":
        return words
    relation = _read_relation(words, verb) if words else ""
    if (relation and target_count < 2) or (target_count > 2 and relation not in RELATIONS):
        raise InputError(f"Expected {usage(verb)}. A relation goes before the last target.")
    return relation


def format_command(command: Command) -> str:
    """Write a command so that ``parse_command`` reads it back."""
    words = [f"[{command.verb}]", *(f"<{target}>" for target in command.targets)]
    if command.amount is not None:
        words.append(format_number(command.amount))
    if command.option in RELATIONS and len(command.targets) > 1:
        words.insert(-1, command.option)
    elif command.option:
        plain = re.fullmatch(r"[\w°-]+( [\w°-]+)*", command.option)
        words.append(command.option if plain else json.dumps(command.option, ensure_ascii=False))
    return " ".join(words)


def format_number(number: float) -> str:
    return f"{number:.3f}".rstrip("0").rstrip(".")


def usage(verb: Verb) -> str:
    """How to write a verb, with whatever may be left out in braces."""
    required = len(verb.targets) - verb.optional
    words = [
        f"<{name}>" if i < required else f"{{<{name}>}}" for i, name in enumerate(verb.targets)
    ]
    if verb.option == "relation":
        words[-1] = f"{{{_SAMPLES[verb.option]} {words[-1][1:]}"
    elif kind := verb.unit or verb.option:
        words.append(f"{{{_SAMPLES[kind]}}}")
    return " ".join([f"[{verb.name}]", *words])


def takes_targets(verb: Verb, count: int) -> bool:
    return len(verb.targets) - verb.optional <= count <= len(verb.targets)


def _find_verb(spelling: str, verbs: Sequence[Verb]) -> tuple[Verb, float | None]:
    wanted = re.sub(r"[\s_]", "", spelling).lower()
    for verb in verbs:
        for name in (verb.name, *verb.aliases):
            if name.lower() == wanted:
                return verb, verb.presets.get(name)
    known = [name for verb in verbs for name in (verb.name, *verb.aliases)]
    raise InputError(f"There is no verb [{spelling}].{did_you_mean(wanted, known)}")


def _read_targets(text: str) -> tuple[list[str], str]:
    """The targets that a text starts with, and the rest of it."""
    targets, at = [], 0
    while target := _TARGET.match(text, at):
        name = "_".join(target[1].lower().split())
        targets.append(f"{name}_{int(target[2])}" if target[2] else name)
        at = target.end()
    return targets, text[at:]


def _read_relation(words: str, verb: Verb) -> str:
    plain = " ".join(word for word in words.lower().replace("_", " ").split() if word != "the")
    plain = plain.removeprefix("on ").removeprefix("to ")
    if plain in _RELATION_SPELLINGS:
        return _RELATION_SPELLINGS[plain]
    shelf = _SHELF.fullmatch(plain)
    if shelf and (level := int(shelf[1] or shelf[2] or _LEVELS.get(shelf[3], 0))):
        return f"shelf {-abs(level) if shelf[4] else level}"
    raise InputError(
        f"Expected {usage(verb)}, but could not read {words!r}. "
        f"A relation is {', '.join(RELATIONS)}, or a level such as 'second shelf'."
    )


def _unquoted(words: str) -> str:
    if len(words) < 2 or words[0] + words[-1] not in ('""', "''", "“”"):
        return words
    try:
        return str(json.loads(words))
    except ValueError:
        return words[1:-1]
