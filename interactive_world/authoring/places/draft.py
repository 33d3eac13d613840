"""A scene file in the making, as plain data, and its text."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from interactive_world.authoring.places.groups import Member
from interactive_world.scenes.layout import Design
from interactive_world.scenes.scenefile import Doorway, Facing, Point, RoomSpec
from interactive_world.scenes.shell import HALF_WALL_M, Edge, edges_of
from interactive_world.scenes.visuals import Vec3

Row = dict[str, Any]


@dataclass
class Draft:
    title: str
    kind: str
    height: float
    start: Vec3
    doorways: Sequence[Doorway]
    windows: list[Row] = field(default_factory=list)
    rooms: dict[str, Row] = field(default_factory=dict)
    _names: set[str] = field(default_factory=set)

    def add_room(self, key: str, room: RoomSpec, members: Iterable[Member], tiles: str) -> None:
        things: list[Row] = []
        facings = list(room.facings)
        for member in members:
            edge = _wall_behind(member, room)
            if member.is_window:
                assert edge
                self.windows.append(_window(member, edge))
                continue
            name = self._name(key, member.design.category) if member.stowed else None
            things.append(_thing(member.design, name, _place(member, edge)))
            for each in member.stowed:
                on = f"{name}/{each.part.name}" if each.part.parent else name
                place = {"on": on, "at": any(each.at) and each.at, "yaw": each.yaw}
                things.append(_thing(each.design, None, {**place, "fixed": each.fixed}))
            if edge and member.item.tiled:
                middle, half = member.frame[edge.axis], member.size[0] / 2
                along = round(middle - half, 3), round(middle + half, 3)
                facings.append(facing_on(edge, along, member.item.tiled, tiles))
        self.rooms[key] = _given(
            {
                "kind": room.kind != key and room.kind,
                "outline": room.outline,
                "floor": room.floor,
                "walls": room.walls,
                "lights": room.lights,
                "brightness": room.brightness != 1 and room.brightness,
                "facings": [facing.model_dump() for facing in _joined(facings)],
                "things": things,
            }
        )

    def rows(self) -> list[Row]:
        """A row for each of the layout's placements, in their order. A door's is empty."""
        doors: list[Row] = [{} for doorway in self.doorways if doorway.door]
        return doors + [row for room in self.rooms.values() for row in room.get("things", ())]

    def remove(self, rows: Sequence[Row]) -> None:
        """Take things out, with whatever they hold."""
        hosts = {row["name"] for row in rows if "name" in row}
        for room in self.rooms.values():
            room["things"] = [
                thing
                for thing in room.get("things", ())
                if thing.get("on", "").partition("/")[0] not in hosts
                and not any(thing is row for row in rows)
            ]

    def text(self) -> str:
        head = {"format": 1, "kind": self.kind, "height": self.height, "start": self.start}
        doorways = [each.model_dump(exclude_defaults=True) for each in self.doorways]
        lines = [f"# {self.title}", *_block(head), "", *_block({"doorways": doorways}), ""]
        lines += [*_block({"windows": self.windows}), "", "rooms:"]
        for key, room in self.rooms.items():
            lines += [f"  {key}:", *(f"    {line}" for line in _block(room)), ""]
        return "\n".join(lines)

    def _name(self, room: str, category: str) -> str:
        # No underscore before the number, which would clash with the names that loading gives.
        stem = category if category.startswith(room) else f"{room}_{category}"
        name, number = stem, 1
        while name in self._names:
            name = f"{stem}{(number := number + 1)}"
        self._names.add(name)
        return name


def facing_on(edge: Edge, along: Point, up: Point, of: str) -> Facing:
    return Facing.model_validate({"wall": edge.side, "along": along, "up": up, "of": of})


def _joined(facings: Iterable[Facing]) -> list[Facing]:
    joined: list[Facing] = []
    for facing in sorted(facings, key=lambda each: (each.wall, each.along)):
        last = joined[-1] if joined else facing
        if (last.wall, last.up, last.along[1]) == (facing.wall, facing.up, facing.along[0]):
            facing = facing.model_copy(update={"along": (joined.pop().along[0], facing.along[1])})
        joined.append(facing)
    return joined


def _wall_behind(member: Member, room: RoomSpec) -> Edge | None:
    for edge in edges_of(room) if member.backed else ():
        along = member.frame[edge.axis]
        behind = edge.yaw_deg % 360 == member.frame.yaw and edge.span[0] < along < edge.span[1]
        if behind and _gap(member, edge) < 0.3:
            return edge
    return None


def _gap(member: Member, edge: Edge) -> float:
    return abs(member.frame[1 - edge.axis] - edge.line) - HALF_WALL_M - member.size[1] / 2


def _window(member: Member, edge: Edge) -> Row:
    (width, _, height), sill = member.size, member.item.height
    return {
        "at": edge.point(member.frame[edge.axis], 0),
        "width": width,
        "up": (sill, sill + height),
    }


def _place(member: Member, edge: Edge | None) -> Row:
    x, y, yaw = member.frame
    if edge is None:
        return {"at": (x, y), "yaw": -90 if yaw == 270 else yaw}
    along, gap = member.frame[edge.axis], round(_gap(member, edge), 3)
    return {"wall": edge.side, "along": along, "gap": gap, "height": member.item.height}


def _thing(design: Design, name: str | None, place: Row) -> Row:
    look = {"variant": design.variant, "size": design.size, "color": design.color}
    text = dict(design.text)
    return _given({"category": design.category, "name": name, **place, **look, "text": text})


def _given(row: Row) -> Row:
    return {key: value for key, value in row.items() if value}


def _block(fields: Row) -> list[str]:
    lines = []
    for key, value in fields.items():
        if isinstance(value, list) and value:
            lines += [f"{key}:", *(f"  - {_flow(row)}" for row in value)]
        else:
            lines.append(f"{key}: {_flow(value)}")
    return lines


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_flow(each)}" for key, each in value.items()) + "}"
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(_flow, value))}]"
    if isinstance(value, float):
        return re.sub(r"^(-?)0\.", r"\1.", f"{round(value, 3) + 0:g}")
    if isinstance(value, str) and re.fullmatch(r"[a-z][\w /]*", value):
        return value
    return json.dumps(value, ensure_ascii=False)
