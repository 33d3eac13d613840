"""Reading a pack's warm-up, routine and oracle: one command a line, with its modifiers."""

import re
from dataclasses import replace
from typing import Literal

from interactive_world.errors import InputError
from interactive_world.language.grammar import parse_command
from interactive_world.language.phrasing import STAGED
from interactive_world.protocol import Verb
from interactive_world.semantics.planning import VERBS
from interactive_world.tasks.casting import Cast
from interactive_world.tasks.instance import AVOID, Step
from interactive_world.tasks.templates import duration_ms, fill

MAX_STEPS = 300
MAX_STEP_CHARS = 5000

Script = Literal["warmup", "routine", "oracle"]

# Within quotes, these words are text to type.
_MODIFIER = re.compile(r'\s(takes|when|until)\s+(?=[(0-9])(?=(?:[^"]*"[^"]*")*[^"]*$)')
_MODIFIERS_OF: dict[Script, tuple[str, ...]] = {
    "warmup": ("takes",),
    "routine": (),
    "oracle": ("when", "until"),
}
_AVOID = Verb(AVOID, "Tell the person to leave a thing out.", ("thing", "instead"), optional=1)


def read_script(template: str, script: Script, cast: Cast) -> tuple[Step, ...]:
    lines = [line.strip() for line in fill(template, cast.roles).splitlines()]
    lines = [line for line in lines if line and not line.startswith("#")]
    if len(lines) > MAX_STEPS:
        raise InputError(f"A script may have at most {MAX_STEPS} steps.")
    steps = []
    for line in lines:
        try:
            steps.append(_read_step(line, script, cast))
        except InputError as fault:
            raise InputError(f"In {line[:80]!r}: {fault}") from None
    return tuple(steps)


def _read_step(line: str, script: Script, cast: Cast) -> Step:
    if len(line) > MAX_STEP_CHARS:
        raise InputError(f"A step may have at most {MAX_STEP_CHARS} characters.")
    text, *rest = _MODIFIER.split(line)
    modifiers = dict(zip(rest[::2], rest[1::2], strict=True))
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
