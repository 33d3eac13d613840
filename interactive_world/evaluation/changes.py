"""What each action of a record changed, in words."""

from collections.abc import Iterator
from typing import Any

from interactive_world.physics.body.state import FULL
from interactive_world.physics.state import DEGREE

Fields = dict[str, Any]

# These say nothing that the pictures and the other fields don't.
_UNSPOKEN = ("pose", "taken_from", "heated_ms", "pouring_into")


def changes_in_words(record: dict[str, Any]) -> Iterator[list[str]]:
    """For each action, a line about each thing that it changed, or that changed meanwhile."""
    states: dict[str, Fields] = dict(record.get("initial", {}))
    for action in record["actions"]:
        lines = []
        for key, now in action["changed"].items():
            before = _phrases(states.get(key, now))
            if news := [words for words in _phrases(now) if words not in before]:
                lines.append(f"{key}: {', '.join(news)}")
        states |= action["changed"]
        yield lines


def _phrases(state: Fields) -> list[str]:
    silent = (*_UNSPOKEN, "support" if state["hand"] else "hand")
    return [_phrase(name, value) for name, value in state.items() if name not in silent]


def _phrase(name: str, value: Any) -> str:
    match name:
        case "support":
            return f"at {value}" if value else "on the floor"
        case "hand":
            return f"in the {value} hand"
        case "opening":
            return "open" if value else "closed"
        case "flip":
            return "turned over" if value >= FULL / 2 else "right way up"
        case "temperature":
            return f"{value / DEGREE:z.0f} °C"
        case "countdown_ms":
            return f"{-(-value // 60_000)} min left" if value else "no time left"
        case "contents":
            return " and ".join(f"{ml} ml {substance}" for substance, ml in value) or "empty"
        case "screen":
            return f"shows “{value}”" if value else "blank"
    words = name.replace("_", " ")
    if isinstance(value, bool):
        return words if value else f"not {words}"
    return f"no {words}" if value is None else f"{words} {value}"
