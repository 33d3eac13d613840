"""Reading a pack's warm-up, routine and oracle: one command a line, with its modifiers."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal

from interactive_world.errors import InputError
from interactive_world.language.grammar import parse_command
from interactive_world.language.phrasing import STAGED
from interactive_world.protocol import Verb
from interactive_world.scenes.states import FieldError
from interactive_world.semantics.planning import VERBS
from interactive_world.tasks.casting import Cast
from interactive_world.tasks.instance import AVOID, Step
from interactive_world.tasks.sandbox import rendered
from interactive_world.tasks.templates import duration_ms, fill
from interactive_world.tasks.tracing import traced_lines
from interactive_world.yamlfile import Keys

MAX_STEPS = 300
MAX_STEP_CHARS = 5000

Script = Literal["warmup", "routine", "oracle"]

# Within quotes, these words are text to type.
_MODIFIER = re.compile(r'\s(?i:(takes|when|until))\s+(?=[(0-9])(?=(?:[^"]*"[^"]*")*[^"]*$)')
_MODIFIERS_OF: dict[Script, tuple[str, ...]] = {
    "warmup": ("takes",),
    "routine": (),
    "oracle": ("when", "until"),
}
_AVOID = Verb(AVOID, "Tell the person to leave a thing out.", ("thing", "instead"), optional=1)


def read_script(template: str, script: Script, cast: Cast) -> tuple[Step, ...]:
    lines = [line.strip() for line in fill(template, cast.roles).splitlines()]
    lines = list(filter(_is_step, lines))
    if len(lines) > MAX_STEPS:
        raise InputError(f"A script may have at most {MAX_STEPS} steps.")
    steps = []
    for index, line in enumerate(lines):
        try:
            steps.append(_read_step(line, script, cast))
        except InputError as fault:
            keys = line_of_step(template, cast.roles, index)
            raise FieldError(f"In {line[:80]!r}: {fault}", *keys) from None
    return tuple(steps)


def line_of_step(template: str, roles: Mapping[str, Any], index: int) -> Keys:
    """The keys that lead from a script's field to the line that gave one of its steps."""
    try:
        lines = traced_lines(rendered(template, roles, traced=True))
    except InputError:  # The marks took it past the limit on a template's length.
        return ()
    numbers = [number for number, line in lines if _is_step(line)]
    return ("line", numbers[index]) if index < len(numbers) else ()


def _is_step(line: str) -> bool:
    return bool(line) and not line.startswith("#")


def _read_step(line: str, script: Script, cast: Cast) -> Step:
    if len(line) > MAX_STEP_CHARS:
        raise InputError(f"A step may have at most {MAX_STEP_CHARS} characters.")
    text, *rest = _MODIFIER.split(line)
    modifiers = dict(zip(map(str.lower, rest[::2]), rest[1::2], strict=True))
    for word in modifiers:
        if word not in _MODIFIERS_OF[script]:
            raise InputError(f"'{word}' cannot be used in the {script}.")
    command = parse_command(text, (*VERBS, _AVOID) if script == "oracle" else VERBS)
    if script == "oracle" and command.verb in STAGED:
        raise InputError(f"Nobody can be told to [{command.verb}]. Use an event's 'fall'.")
    targets = tuple(_target(name, cast) for name in command.targets)
    when, until = (
        cast.formula(modifiers[word]) if word in modifiers else None for word in ("when", "until")
    )
    takes = duration_ms(modifiers["takes"], {}) if "takes" in modifiers else None
    if takes is not None and takes < 100:
        raise InputError("A step takes at least 0.1s.")
    return Step(replace(command, targets=targets), takes, when, until)


def _target(name: str, cast: Cast) -> str:
    meanings = cast.meanings(name)
    return meanings[0] if meanings and meanings[0] in cast.scene.rooms else cast.thing(name)
