"""Cutting doors, arches and windows into the walls, until every room can be entered."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import shapely

from interactive_world.scenes.behavior.items import (
    DOORS,
    SHELL,
    WINDOWS,
    Item,
    Point,
    Span,
    rectangle,
    without,
)
from interactive_world.scenes.behavior.plan import Plan, Stretch, kind_of
from interactive_world.scenes.behavior.walls import Walls

USUAL_WIDTH_M = 0.9
WIDEST_LEAF_M = 1.05

_NARROWEST_M = 0.68
_WIDEST_M = 8.0
_JAMB_M = 0.11
_APPROACH_M = 0.7
_HALLS = ("entryway", "lobby", "corridor", "living_room")


@dataclass(eq=False)
class Gap:
    """An opening in a stretch of wall. ``item`` is None for an arch."""

    stretch: Stretch
    along: float
    width: float
    item: Item | None = None
    into: int = 0
    hinge: int = 1

    @property
    def is_window(self) -> bool:
        return self.item is not None and self.item.kind in WINDOWS

    @property
    def has_leaf(self) -> bool:
        return self.item is not None and self.item.kind in DOORS - {"garage_door"}

    def before(self, side: int, out: float = 0.4) -> Point:
        """A point on one side of it: 0 for the lower room, 1 for the higher."""
        return self.stretch.point(self.along, out if side else -out)

    def approach(self, side: int) -> Any:
        """The floor that must stay clear, to pass through and for the door to swing."""
        deep = self.width + 0.1 if self.has_leaf and side == self.into else _APPROACH_M
        wide = self.width if self.has_leaf else min(self.width, USUAL_WIDTH_M)
        return rectangle(self.before(side, deep / 2), (wide, deep), 90 * self.stretch.axis)

    def open_leaf(self) -> Any:
        out = self.width / 2 if self.into else -self.width / 2
        middle = self.stretch.point(self.along + self.hinge * (self.width / 2 - 0.04), out)
        return rectangle(middle, (0.08, self.width), 90 * self.stretch.axis)


@dataclass
class Openings:
    """``unused`` are the doors and windows that are in no wall, such as skylights."""

    gaps: list[Gap] = field(default_factory=list)
    unused: list[Item] = field(default_factory=list)
    repairs: list[str] = field(default_factory=list)

    def free(self, stretch: Stretch) -> list[Span]:
        taken = [
            (gap.along - gap.width / 2 - 2 * _JAMB_M, gap.along + gap.width / 2 + 2 * _JAMB_M)
            for gap in self.gaps
            if gap.stretch == stretch
        ]
        return without((stretch.span[0] + _JAMB_M, stretch.span[1] - _JAMB_M), taken)

    def front_door(self) -> Gap | None:
        """The way out that a hall has, or failing that any."""

        def rank(gap: Gap) -> int:
            kind = kind_of(gap.stretch.rooms[0] or gap.stretch.rooms[1] or "")
            return _HALLS.index(kind) if kind in _HALLS else len(_HALLS)

        outer = [gap for gap in self.gaps if gap.has_leaf and None in gap.stretch.rooms]
        return min(outer, key=rank, default=None)

    def has_other_exit(self, door: Gap) -> bool:
        """Whether the garden can be reached from a door's room without it."""
        ways = [gap.stretch.rooms for gap in self.gaps if gap is not door and not gap.is_window]
        reached: list[str | None] = [room for room in door.stretch.rooms if room]
        for room in reached:
            reached += {each for way in ways if room in way for each in way} - set(reached)
        return None in reached


def cut_openings(items: list[Item], plan: Plan, walls: Walls, garden: bool) -> Openings:
    found = Openings()
    for item in sorted(items, key=lambda each: each.kind in WINDOWS):
        if item.kind in DOORS | WINDOWS:
            gap = _gap_for(item, plan, found, garden)
            found.gaps += [gap] if gap else []
            found.unused += [] if gap else [item]
    for stretch in plan.stretches:
        if None not in stretch.rooms:
            found.gaps += _arches(stretch, walls, found)
    standing = [
        item.plan
        for item in items
        if item.kind not in SHELL | DOORS | WINDOWS and item.bottom < 1.7 and item.top > 0.2
    ]
    furniture = shapely.STRtree(standing)
    _join_up(plan, found, furniture, garden)
    for gap in found.gaps:
        if gap.has_leaf:
            _hang(gap, plan, furniture)
    return found


def _gap_for(item: Item, plan: Plan, found: Openings, garden: bool) -> Gap | None:
    """Wall boxes are solid across doors and windows, so each is cut into the nearest wall."""
    is_window, is_garage = item.kind in WINDOWS, item.kind == "garage_door"
    if item.tilted or item.bottom > (1.9 if is_window else 1.2) or (is_garage and not garden):
        return None
    axis = item.axis
    width = min(max(item.size[:2]), _WIDEST_M if is_window or is_garage else WIDEST_LEAF_M)
    least = 0.3 if is_window else _NARROWEST_M
    # The box of a garage door takes in its rails, and is metres deep.
    reach = 0.35 + min(item.size[:2]) / 2
    options = []
    for stretch in plan.stretches:
        away = abs(stretch.line - item.centre[1 - axis])
        if stretch.axis != axis or away > reach or (is_window and None not in stretch.rooms):
            continue
        for low, high in found.free(stretch):
            wide = _down(min(max(width, least), high - low))
            along = round(min(max(item.centre[axis], low + wide / 2), high - wide / 2), 3)
            slid = abs(along - item.centre[axis])
            if wide >= least and slid < 0.2 + width / 2:
                options.append((round(away + slid + width - wide, 3), stretch, along, wide))
    if not options:
        return None
    _, stretch, along, wide = min(options, key=lambda option: option[0])
    return Gap(stretch, along, wide, item)


def _down(metres: float) -> float:
    return math.floor(metres * 100 + 1e-6) / 100


def _arches(stretch: Stretch, walls: Walls, found: Openings) -> list[Gap]:
    arches = []
    for span in found.free(stretch):
        for low, high in walls.gaps(stretch.axis, stretch.line, span):
            if high - low >= _NARROWEST_M:
                count = math.ceil((high - low) / _WIDEST_M)
                pitch = (high - low) / count
                wide = _down(pitch - (2 * _JAMB_M if count > 1 else 0))
                middles = (round(low + pitch * (index + 0.5), 3) for index in range(count))
                arches += [Gap(stretch, middle, wide) for middle in middles]
    return arches


def _join_up(plan: Plan, found: Openings, furniture: Any, garden: bool) -> None:
    """An opening with no door is lost in its wall's box, so sealed rooms get an arch."""
    groups: dict[str | None, int] = {key: n for n, key in enumerate((None, *plan.rooms))}

    def join(stretch: Stretch) -> None:
        kept, merged = (groups[room] for room in stretch.rooms)
        groups.update({key: kept for key, group in groups.items() if group == merged})

    def cost(gap: Gap) -> tuple[float, ...]:
        rooms = gap.stretch.rooms
        crowding = sum(_crowding(gap.approach(side), furniture) for side in (0, 1))
        private = sum(kind_of(room or "") not in (*_HALLS, "kitchen") for room in rooms)
        off_centre = abs(gap.along - sum(gap.stretch.span) / 2)
        return round(crowding + 0.3 * private - gap.width, 2), round(off_centre, 2)

    # People get about a house without going outside, so indoor ways come first.
    for outer in (False, True)[: 1 + garden]:
        stretches = [each for each in plan.stretches if (None in each.rooms) == outer]
        for gap in found.gaps:
            if not gap.is_window and (None in gap.stretch.rooms) == outer:
                join(gap.stretch)
        sealed = [each for each in stretches if len({groups[room] for room in each.rooms}) > 1]
        for gap in sorted((gap for each in sealed for gap in _tries(each, found)), key=cost):
            if len({groups[room] for room in gap.stretch.rooms}) > 1:
                join(gap.stretch)
                found.gaps.append(gap)
                first, second = (room or "the garden" for room in gap.stretch.rooms)
                found.repairs.append(f"Cut an arch between {first} and {second}.")


def _tries(stretch: Stretch, found: Openings) -> Iterator[Gap]:
    for low, high in found.free(stretch):
        wide = _down(min(USUAL_WIDTH_M, high - low))
        if wide >= _NARROWEST_M:
            for step in range(int((high - low - wide) / 0.25) + 1):
                yield Gap(stretch, round(low + wide / 2 + 0.25 * step, 3), wide)


def _crowding(area: Any, furniture: Any) -> float:
    near = furniture.geometries[furniture.query(area)]
    return float(shapely.area(shapely.intersection(near, area)).sum())


def _hang(gap: Gap, plan: Plan, furniture: Any) -> None:
    """A door swings where there is room, away from halls, and opens against the nearer wall."""

    def cost(side: int) -> float:
        room, gap.into = gap.stretch.rooms[side], side
        if room is None:
            return math.inf
        swing = gap.approach(side)
        cramped = swing.buffer(0.1).difference(plan.rooms[room]).area
        return float(
            round(_crowding(swing, furniture) + cramped + 0.2 * (kind_of(room) in _HALLS), 2)
        )

    gap.into = min((0, 1), key=cost)
    gap.hinge = 1 if gap.along > sum(gap.stretch.span) / 2 else -1
