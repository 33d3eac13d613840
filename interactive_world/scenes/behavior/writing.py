"""Fitted pieces and openings as the entries of a scene file, and the file's text."""

import json
import re
from typing import Any

from interactive_world.scenes.behavior.fitting import Fitted
from interactive_world.scenes.behavior.items import Item
from interactive_world.scenes.behavior.openings import WIDEST_LEAF_M, Gap, Openings
from interactive_world.scenes.entries import entry_of
from interactive_world.seeding import Draws

_PLAIN = re.compile(r"[a-z][a-z0-9_/]*( [a-z0-9]+)*")


class Writer:
    """Names are BEHAVIOR's own wherever a scene file allows them."""

    def __init__(self, height: float) -> None:
        self._height = height
        self._names: dict[Fitted, str] = {}
        self._taken = {"front_door"}

    def _name(self, item: Item) -> str:
        stem = re.sub(r"[^a-z0-9_]+", "_", item.origin.name.lower())[:50]
        name = stem = stem if stem[0].isalpha() else f"thing_{stem}"[:50]
        number = 1
        while name in self._taken:
            name = f"{stem}_{(number := number + 1)}"
        self._taken.add(name)
        return name

    def thing(self, fitted: Fitted) -> dict[str, Any]:
        piece = fitted.solid.piece
        design, name = piece.design, self._names.setdefault(fitted, self._name(piece.item))
        entry: dict[str, Any] = {"category": design.category, "name": name}
        yaw = piece.yaw_deg
        if fitted.host and fitted.part:
            part = f"/{fitted.part.name}" if fitted.part.parent else ""
            entry |= {"on": self._names[fitted.host] + part, "at": fitted.at}
            yaw -= fitted.host.solid.piece.yaw_deg
        else:
            entry |= {"at": piece.at, **({"height": piece.bottom} if piece.bottom else {})}
        entry |= {"yaw": (yaw + 180) % 360 - 180, "size": design.size}
        entry |= {"variant": design.variant} if design.variant else {}
        entry |= (
            {"fixed": True}
            if piece.item.fixed and "grab" in piece.model.parts[0].affordances
            else {}
        )
        # Files say nothing of colour, so each model keeps one of the shape's usual ones.
        if len(colors := entry_of(design.category).colors) > 1:
            entry["color"] = Draws("color", piece.item.origin.model).choice(colors)
        return entry | {"behavior": _origin(piece.item, piece.stand_in)}

    def openings(self, openings: Openings, has_garden: bool) -> dict[str, Any]:
        gaps, front = openings.gaps, openings.front_door()
        # Our front door stays shut, so it may not be a building's only way to the garden.
        stays_shut = not has_garden or (front is not None and openings.has_other_exit(front))
        return {
            "doorways": [
                self._doorway(gap, gap is front, stays_shut, has_garden)
                for gap in gaps
                if not gap.is_window
            ],
            "windows": [self._window(gap) for gap in gaps if gap.is_window],
        }

    def _doorway(self, gap: Gap, front: bool, stays_shut: bool, garden: bool) -> dict[str, Any]:
        entry: dict[str, Any] = {"at": gap.stretch.point(gap.along), "width": gap.width}
        if not (gap.item and gap.has_leaf):
            return entry | ({"behavior": _origin(gap.item, True)} if gap.item else {})
        leads_nowhere = None in gap.stretch.rooms and not garden
        opens = not (leads_nowhere or (front and stays_shut))
        # Seen from the room, the axis runs to the right along its north and west walls.
        rightwards = (gap.into == 0) == (gap.stretch.axis == 0)
        entry |= {
            "door": "door" if opens else "front_door",
            "name": "front_door" if front else self._name(gap.item),
            "into": gap.stretch.rooms[gap.into],
            "hinge": "right" if (gap.hinge > 0) == rightwards else "left",
        }
        entry |= {"opened": True} if opens and gap.item.opened else {}
        loose = gap.item.kind != "door" or max(gap.item.size[:2]) > WIDEST_LEAF_M
        return entry | {"behavior": _origin(gap.item, loose)}

    def _window(self, gap: Gap) -> dict[str, Any]:
        assert gap.item
        top = min(max(gap.item.top, 0.5), self._height - 0.2)
        return {
            "at": gap.stretch.point(gap.along),
            "width": gap.width,
            "up": (round(min(max(gap.item.bottom, 0.18), top - 0.25), 2), round(top, 2)),
            "behavior": _origin(gap.item, False),
        }


def _origin(item: Item, stand_in: bool) -> dict[str, Any]:
    return item.origin.model_dump(exclude={"stand_in"}) | ({"stand_in": True} if stand_in else {})


def scene_text(scene: dict[str, Any], notes: list[str]) -> str:
    """YAML with a line to each thing, as scene files are written by hand."""
    return "".join(f"# {note}\n" for note in notes) + "".join(_block(scene, ""))


def _block(fields: dict[str, Any], indent: str) -> list[str]:
    lines = []
    for key, value in fields.items():
        if isinstance(value, dict):
            lines += [f"{indent}{key}:\n", *_block(value, indent + "  ")]
        elif isinstance(value, list) and value and isinstance(value[0], dict):
            lines += [f"{indent}{key}:\n", *(f"{indent}  - {_flow(each)}\n" for each in value)]
        else:
            lines.append(f"{indent}{key}: {_flow(value)}\n")
    return lines


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_flow(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_flow, value)) + "]"
    if isinstance(value, float):
        return f"{value + 0.0:z.3f}".rstrip("0").rstrip(".")
    if (
        isinstance(value, str)
        and _PLAIN.fullmatch(value)
        and value not in ("true", "false", "null")
    ):
        return value
    return json.dumps(value, ensure_ascii=False)
