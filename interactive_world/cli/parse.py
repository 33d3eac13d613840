"""``iworld parse``."""

import dataclasses
import json
import sys
from typing import TYPE_CHECKING, Any

from interactive_world.cli import options, output

if TYPE_CHECKING:
    from interactive_world.language.syntax import Phrase


def parse(as_json: options.AsJson = False) -> None:
    """Show how the literal person reads each input line."""
    if reconfigure := getattr(sys.stdin, "reconfigure", None):
        reconfigure(errors="replace")
    for line in sys.stdin:
        steps = reading(line.strip())
        if as_json:
            print(json.dumps({"steps": steps}), flush=True)
        else:
            print(output.plain("; ".join(map(as_text, steps))) or "(no steps)", flush=True)


def reading(text: str) -> list[dict[str, Any]]:
    """The steps as plain data. The person asks about one with ``unplaced`` words."""
    from interactive_world.language import parser
    from interactive_world.language.referents import referents
    from interactive_world.language.syntax import REMARKS

    parsed = parser.parse(text)
    steps = [(step.unplaced and step.rival) or step for step in parsed]
    return [
        {
            "verb": step.verb,
            "args": [_name(arg if at else meant or arg) for at, arg in enumerate(step.args)],
            "qualifiers": [_qualifiers(phrase) for phrase in step.args],
            "amount": step.amount,
            "option": step.option,
            "manner": step.manner,
            "negated": step.negated,
            "unplaced": said.unplaced,
        }
        for said, step, meant in zip(parsed, steps, referents(steps), strict=True)
        if step.verb not in REMARKS
    ]


def as_text(step: dict[str, Any]) -> str:
    amount = [] if step["amount"] is None else [f"{step['amount']:g}"]
    option = [json.dumps(step["option"], ensure_ascii=False)] if step["option"] else []
    parts = ", ".join([*step["args"], *amount, *option])
    doubt = f" but asks about '{step['unplaced']}'" if step["unplaced"] else ""
    return f"{'not ' * step['negated']}{step['verb']}({parts}){doubt}"


def _name(phrase: "Phrase") -> str:
    from interactive_world.language.names import bare_name

    return bare_name(phrase.noun) or phrase.pronoun or "one"


def _qualifiers(phrase: "Phrase") -> dict[str, Any]:
    fields = dataclasses.asdict(phrase)
    fields["adjectives"] = fields.pop("noun").removesuffix(_name(phrase)).split()
    return {name: value for name, value in fields.items() if value}
