"""``iworld parse``."""

import dataclasses
import json
import sys
from typing import TYPE_CHECKING, Any

from interactive_world.cli import options, output

if TYPE_CHECKING:
    from interactive_world.language.syntax import Phrase, Step


def parse(as_json: options.AsJson = False) -> None:
    """Show how the literal person reads each input line."""
    from interactive_world.language import parser
    from interactive_world.language.syntax import REMARKS

    if reconfigure := getattr(sys.stdin, "reconfigure", None):
        reconfigure(errors="replace")
    for line in sys.stdin:
        steps = [step for step in parser.parse(line.strip()) if step.verb not in REMARKS]
        if as_json:
            print(json.dumps({"steps": [_as_data(step) for step in steps]}), flush=True)
        else:
            print(output.plain("; ".join(map(_as_text, steps))) or "(no steps)", flush=True)


def _as_data(step: "Step") -> dict[str, Any]:
    return {
        "verb": step.verb,
        "args": [_noun(phrase) for phrase in step.args],
        "qualifiers": [_qualifiers(phrase) for phrase in step.args],
        "amount": step.amount,
        "option": step.option,
        "manner": step.manner,
        "negated": step.negated,
    }


def _as_text(step: "Step") -> str:
    amount = [] if step.amount is None else [f"{step.amount:g}"]
    option = [json.dumps(step.option, ensure_ascii=False)] if step.option else []
    parts = [*map(_noun, step.args), *amount, *option]
    return f"{'not ' * step.negated}{step.verb}({', '.join(parts)})"


def _noun(phrase: "Phrase") -> str:
    return phrase.noun or phrase.pronoun or "one"


def _qualifiers(phrase: "Phrase") -> dict[str, Any]:
    fields = dataclasses.asdict(phrase).items()
    return {name: value for name, value in fields if value and name not in ("noun", "pronoun")}
