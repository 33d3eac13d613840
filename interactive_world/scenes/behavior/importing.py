"""Turning a BEHAVIOR scene JSON into the contents of a scene file."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import shapely

from interactive_world.errors import InputError
from interactive_world.scenes.behavior import building
from interactive_world.scenes.behavior.counters import rebuild_counters
from interactive_world.scenes.behavior.fitting import fit_room
from interactive_world.scenes.behavior.items import (
    DOORS,
    FENCES,
    SHELL,
    WINDOWS,
    Item,
    is_garden,
    rectangle,
)
from interactive_world.scenes.behavior.openings import Openings, cut_openings
from interactive_world.scenes.behavior.pieces import pieces_of
from interactive_world.scenes.behavior.plan import draw_plan, kind_of
from interactive_world.scenes.behavior.reading import read_source
from interactive_world.scenes.behavior.space import Prism, Space
from interactive_world.scenes.behavior.tables import tables
from interactive_world.scenes.behavior.walls import Walls
from interactive_world.scenes.behavior.writing import Writer
from interactive_world.scenes.shell import DOORWAY_HEIGHT_M, HALF_WALL_M

GARDEN = "garden"

_OPEN_AIR_M = 12.0
_STOREY_M = 0.7
_TOO_SMALL = frozenset(("wall_nail",))
_PART = "drawn as part of another"
_KINDS = {"grocery_store": "shop", "private_office": "office", "shared_office": "office"}
_HOMELY = frozenset(("bedroom", "living_room", "childs_room"))


@dataclass(frozen=True)
class Imported:
    """``left_out`` lists BEHAVIOR's names for the objects that are missing, under the reason."""

    scene: dict[str, Any]
    repairs: list[str]
    left_out: dict[str, list[str]]


def import_scene(path: Path) -> Imported:
    tables()
    try:
        return _Importer(path).run()
    except InputError as fault:
        raise InputError(f"{path}: {fault}") from None


class _Importer:
    def __init__(self, path: Path) -> None:
        source = read_source(path)
        self._left_out: dict[str, list[str]] = defaultdict(list)
        if source.unsized:
            self._left_out["of unknown size"] = source.unsized
        self._items = self._on_this_storey(source.items)
        self._height = building.ceiling_height(self._items)
        self._walls = Walls(self._items)
        self._plan = draw_plan(self._items, self._walls)
        self._plot = building.garden_plot(self._items, self._plan)

    def _leave_out(self, why: str, items: list[Item]) -> None:
        for item in items:
            self._left_out[why].append(item.origin.name)

    def _on_this_storey(self, items: list[Item]) -> list[Item]:
        levels = [item.top for item in items if item.kind == "floors" and not item.is_outdoors]
        above = min((level for level in levels if level > 2), default=100) - 0.2

        def is_here(item: Item) -> bool:
            if item.kind == "floors":
                return abs(item.top) < _STOREY_M
            return item.kind in SHELL - {"walls"} or (item.top > -0.3 and item.bottom < above)

        self._leave_out("on another storey", [item for item in items if not is_here(item)])
        return list(filter(is_here, items))

    def run(self) -> Imported:
        has_garden = self._plot is not None
        openings = cut_openings(self._items, self._plan, self._walls, has_garden)
        self._leave_out("in no wall", openings.unused)
        spaces, writer = self._spaces(openings), Writer(self._height)
        rooms = {}
        for key, items in self._by_room(spaces).items():
            rooms[key] = self._shell(key, spaces[key])
            pieces, rest = rebuild_counters(items, spaces[key].floor)
            for item in rest:
                is_kitchen = kind_of(key) == "kitchen"
                pieces += pieces_of(item, spaces[key].floor, spaces[key].height, is_kitchen)
            fitted = fit_room(pieces, spaces[key])
            rooms[key]["things"] = [writer.thing(each) for each in fitted]
            kept = {each.solid.piece.item.origin.name for each in fitted}
            made = {piece.item.origin.name for piece in pieces}
            lost = [item for item in items if item.origin.name not in kept]
            self._leave_out(_PART, [i for i in lost if i.origin.name not in made])
            self._leave_out("no room or support", [i for i in lost if i.origin.name in made])
        scene = {
            "format": 1,
            "kind": self._kind(),
            "height": self._height,
            "start": self._start(spaces),
            **writer.openings(openings, has_garden),
            "rooms": rooms,
        }
        return Imported(scene, openings.repairs, dict(self._left_out))

    def _spaces(self, openings: Openings) -> dict[str, Space]:
        inset, height = HALF_WALL_M + 0.002, self._height - 0.06
        spaces = {
            key: Space(shape.buffer(-inset, join_style="mitre"), height)
            for key, shape in self._plan.rooms.items()
        }
        if self._plot is not None:
            built = shapely.union_all(list(self._plan.rooms.values()))
            built = built.buffer(inset, join_style="mitre")
            lawn = self._plot.buffer(-inset, join_style="mitre").difference(built)
            spaces[GARDEN] = Space(lawn, _OPEN_AIR_M, built)
        for gap in openings.gaps:
            for side, room in enumerate(gap.stretch.rooms):
                if (space := spaces.get(room or GARDEN)) is None:
                    continue
                if not gap.is_window:
                    space.add_way(gap.approach(side), gap.before(side))
                    hole = rectangle(gap.before(side, 0), (gap.width, 0.2), 90 * gap.stretch.axis)
                    space.holes.append(Prism(hole, 0, DOORWAY_HEIGHT_M))
        for gap in openings.gaps:
            if gap.has_leaf and (room := gap.stretch.rooms[gap.into]):
                spaces[room].block(gap.open_leaf(), top=0, needed=True)
        return spaces

    def _by_room(self, spaces: dict[str, Space]) -> dict[str, list[Item]]:
        found: dict[str, list[Item]] = {key: [] for key in spaces}
        showers = [item.plan for item in self._items if item.kind in ("shower", "shower_stall")]
        for item in self._items:
            if item.kind in SHELL | DOORS | WINDOWS or (item.kind in FENCES and self._plot):
                continue
            point = shapely.Point(item.centre[:2])
            # A thing in a wall belongs to the side that the file names.
            gaps = {
                key: space.floor.distance(point) + 0.25 * (not _is_named(key, item))
                for key, space in spaces.items()
            }
            key = min(gaps, key=gaps.__getitem__)
            if item.kind in _TOO_SMALL:
                self._leave_out("too small to draw", [item])
            elif item.kind == "showerhead" and any(each.distance(point) < 0.3 for each in showers):
                self._leave_out(_PART, [item])
            elif gaps[key] > 1 or (key != GARDEN and self._is_outside(key, item)):
                self._leave_out("outside every room", [item])
            else:
                found[key].append(item)
        return found

    def _is_outside(self, key: str, item: Item) -> bool:
        """A balcony's railing is named for the room behind it."""
        return not self._plan.rooms[key].dwithin(shapely.Point(item.centre[:2]), 0.1)

    def _shell(self, key: str, space: Space) -> dict[str, Any]:
        if key == GARDEN:
            fields = {
                "outdoors": True,
                "outline": [list(corner) for corner in self._plot.exterior.coords[:-1]],
                "floor": "fabric 74a054",
                "paving": building.paving(self._items, self._plot, self._plan),
            }
        else:
            fields = building.room_fields(key, self._plan.rooms[key], self._items)
        partitions = [
            {"corners": building.corners_of(plan), "height": top}
            for plan, top in building.partitions(self._items, space.floor, self._height)
            if not any(zone.plan.intersects(plan) for zone in space.ways) and space.block(plan, top)
        ]
        return fields | ({"partitions": partitions} if partitions else {})

    def _kind(self) -> str:
        kinds = [kind_of(key) for key in self._plan.rooms]
        if _HOMELY & set(kinds):
            return "home"
        return next((_KINDS[kind] for kind in kinds if kind in _KINDS), "building")

    def _start(self, spaces: dict[str, Space]) -> list[float]:
        """The most open place where people spend their day, facing the middle of its room."""
        options = []
        for key in self._plan.rooms:
            room, point = spaces[key].open_spot()
            lived_in = kind_of(key) in ("kitchen", "living_room", "dining_room")
            options.append((room > 0.1 and lived_in, room, point, key))
        _, room, (x, y), key = max(options)
        if room < 0:
            raise InputError("It cannot be rebuilt from boxes: there is nowhere to stand in it.")
        middle = self._plan.rooms[key].centroid
        east, north = middle.x - x, middle.y - y
        return [
            x,
            y,
            (0 if east > 0 else 180) if abs(east) > abs(north) else (90 if north > 0 else -90),
        ]


def _is_named(key: str, item: Item) -> bool:
    if key == GARDEN:
        return any(map(is_garden, item.rooms))
    return any(re.fullmatch(rf"{re.escape(room)}(_\d+)?", key) for room in item.rooms)
