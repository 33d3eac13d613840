"""The command grammar: ``[Put] <cup> (1) <table> (1)``, ``[Forward] 3 steps``."""

import re
from collections.abc import Sequence

from interactive_world.protocol import STEP_M, Command, InputError, Unit, Verb, did_you_mean

MAX_COMMAND_CHARS = 500

_VERB = re.compile(r"\[([^\[\]]*)\]\s*")
_TARGET = re.compile(r"<([^<>]*)>\s*(?:\(\s*(\d{1,6})\s*\)\s*)?")
_AMOUNT = re.compile(r"([-+]?(?:\d{1,9}(?:\.\d*)?|\.\d+))\s*([a-z°]*)", re.ASCII)
_UNITS: dict[Unit, dict[str, float]] = {
    "m": {"m": 1, "metre": 1, "meter": 1, "cm": 0.01, "step": STEP_M},
    "deg": {"deg": 1, "degree": 1, "°": 1},
    "s": {"s": 1, "sec": 1, "second": 1, "min": 60, "minute": 60, "h": 3600, "hour": 3600},
    "ml": {"ml": 1, "l": 1000, "litre": 1000, "liter": 1000},
}
_SAMPLE_AMOUNTS: dict[Unit, str] = {"m": "1.5m", "deg": "45", "s": "30s", "ml": "100ml"}


def parse_command(text: str, verbs: Sequence[Verb]) -> Command:
    """Read one command, or raise an ``InputError`` that says what was expected."""
    if len(text) > MAX_COMMAND_CHARS:
        raise InputError(f"A command has at most {MAX_COMMAND_CHARS} characters.")
    text = text.strip()
    head = _VERB.match(text)
    if head is None:
        raise InputError(f"Expected a verb in square brackets, as in [Grab] <mug>, not {text!r}.")
    verb, preset = _find_verb(head[1], verbs)
    targets, at = [], head.end()
    while target := _TARGET.match(text, at):
        name = "_".join(target[1].lower().split())
        targets.append(f"{name}_{int(target[2])}" if target[2] else name)
        at = target.end()
    if not takes_targets(verb, len(targets)) or not all(targets):
        raise InputError(f"Expected {usage(verb)}, not {text!r}.")
    amount = _parse_amount(text[at:], verb) if text[at:] else None
    if preset is not None:
        amount = preset if amount is None else amount * (1 if preset > 0 else -1)
    return Command(verb.name, tuple(targets), amount)


def format_command(command: Command) -> str:
    """Write a command so that ``parse_command`` reads it back."""
    words = [f"[{command.verb}]", *(f"<{target}>" for target in command.targets)]
    if command.amount is not None:
        words.append(format_number(command.amount))
    return " ".join(words)


def format_number(number: float) -> str:
    return f"{number:.3f}".rstrip("0").rstrip(".")


def usage(verb: Verb) -> str:
    """How to write a verb, with whatever may be left out in braces."""
    required = len(verb.targets) - verb.optional
    words = [
        f"<{name}>" if i < required else f"{{<{name}>}}" for i, name in enumerate(verb.targets)
    ]
    if verb.unit:
        words.append(f"{{{_SAMPLE_AMOUNTS[verb.unit]}}}")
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


def _parse_amount(text: str, verb: Verb) -> float:
    if verb.unit and (match := _AMOUNT.fullmatch(text.lower())):
        scales = {"": 1.0, **_UNITS[verb.unit]}
        for unit in (match[2], match[2].removesuffix("s")):
            if unit in scales:
                return round(float(match[1]) * scales[unit], 3)
    raise InputError(f"Expected {usage(verb)}, but could not read {text!r}.")
