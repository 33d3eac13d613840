"""The text of an imported pack."""

import re
import textwrap
from collections.abc import Sequence
from typing import Any, NamedTuple

import yaml

from interactive_world.authoring.activities.problem import noun_of
from interactive_world.authoring.activities.stage import Stage
from interactive_world.semantics.formula.syntax import Formula, format_formula

UNCHECKED = (
    "It hides no answer, so it does not pass the gate, and its runs are marked as unchecked."
)

_WIDTH = 100
_SPARE_TURNS = 10


class Script(NamedTuple):
    """What is known only once the roles have been drawn. The defaults serve for that draw."""

    request: str = "Help."
    means: Sequence[str] = ()
    oracle: Sequence[str] = ("[Wait]",)


def pack_id(name: str) -> str:
    return f"BDDL_{name.upper().replace(' ', '_')}"[:64]


def notes_of(stage: Stage) -> list[str]:
    """Every way in which the pack departs from the activity."""
    swaps = (
        f"The {stage.thing(name).noun} stands in for {noun_of(kind)} ({kind})."
        for kind, names in stage.members.items()
        for name in names
        if name in stage.stand_ins
    )
    return [*dict.fromkeys(swaps), *stage.notes]


def pack_text(stage: Stage, scene: str, goals: Sequence[Formula], script: Script) -> str:
    name = stage.activity.name
    lines = _comment(f"The BEHAVIOR activity '{name}', imported. {UNCHECKED}", "# ")
    lines += [line for note in notes_of(stage) for line in _comment(note, "# - ")]
    lines += [
        "format: 1",
        f"id: {pack_id(name)}",
        f"title: {_flow(name.capitalize())}",
        "category: guidance",
        f"scene: {_flow({'name': scene})}",
        "roles:" if stage.roles else "roles: {}",
        *(f"  {_flow(role)}: {_flow(fields)}" for role, fields in stage.roles.items()),
        *([f"start: {_flow(stage.start)}"] if stage.start else []),
        f"known: {_flow([role for role, fields in stage.roles.items() if 'is' not in fields])}",
        "request: >-",
        *(f"  {line}" for line in _wrapped(script.request, _WIDTH - 2)),
        "goals:",
    ]
    for index, goal in enumerate(goals):
        lines.append(f"  - holds: {_flow(format_formula(goal))}")
        lines += [f"    means: {_flow(means)}" for means in script.means[index : index + 1]]
    lines += [
        f"limits: {{turns: {2 * len(script.oracle) + _SPARE_TURNS}}}",
        "oracle: |",
        *(f"  {step}" for step in script.oracle),
    ]
    return "\n".join(lines) + "\n"


def _flow(value: Any) -> str:
    """A value on one line, quoted where YAML needs it."""
    options: dict[str, Any] = {"width": float("inf"), "sort_keys": False, "allow_unicode": True}
    if isinstance(value, str):
        return str(yaml.safe_dump(value, **options)).removesuffix("...\n").strip()
    return str(yaml.safe_dump(value, default_flow_style=True, **options)).strip()


def _wrapped(text: str, width: int) -> list[str]:
    plain = re.sub(r"\s+", " ", text)
    return textwrap.wrap(plain, width, break_long_words=False, break_on_hyphens=False)


def _comment(text: str, mark: str) -> list[str]:
    first, *rest = _wrapped(text, _WIDTH - len(mark))
    return [mark + first, *("#".ljust(len(mark)) + line for line in rest)]
