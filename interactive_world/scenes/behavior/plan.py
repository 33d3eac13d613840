"""From floors and walls to rooms. The walls' lines cut the plan into cells, which rooms share."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import shapely

from interactive_world.errors import InputError
from interactive_world.scenes.behavior.items import SHELL, Item, Point, Span, is_garden, length
from interactive_world.scenes.behavior.walls import Walls

MAX_ROOMS = 59
_MAX_CORNERS = 40
_NARROWEST_M = 0.7

Cell = tuple[int, int]


@dataclass(frozen=True)
class Stretch:
    """Wall along ``axis`` between the same two rooms, the lower one first. None is outdoors."""

    axis: int
    line: float
    span: Span
    rooms: tuple[str | None, str | None]

    def point(self, along: float, out: float = 0) -> Point:
        return (self.line + out, along) if self.axis else (along, self.line + out)


@dataclass(frozen=True)
class Plan:
    """``rooms`` holds a polygon for each indoor room."""

    rooms: dict[str, Any]
    stretches: list[Stretch]


def kind_of(room: str) -> str:
    return re.sub(r"(_\d+)+$", "", room)


def draw_plan(items: list[Item], walls: Walls) -> Plan:
    floors = [item for item in items if item.kind == "floors" and not item.is_outdoors]
    floors.sort(key=lambda floor: floor.size[0] * floor.size[1])
    boxes = [(walls.fitted(floor, 0), walls.fitted(floor, 1)) for floor in floors]
    grid = _Grid(walls)
    furniture = [
        (grid.cell_at(item.centre[:2]), item.rooms[0])
        for item in items
        if item.kind not in SHELL and len(item.rooms) == 1
    ]
    owners: dict[Cell, str] = {}
    # Smaller floors go first, since an L-shaped floor's box covers its neighbour.
    for floor, box in zip(floors, boxes, strict=True):
        free = grid.cells_in(*box) - owners.keys()
        for rank, cells in enumerate(grid.regions(free, grid.is_open)):
            votes = Counter(room for cell, room in furniture if cell in cells)
            name = _name(floor, rank, votes, grid.is_enclosed(cells, free))
            owners.update(dict.fromkeys(cells, name) if name else {})
    keys = _shared_out(grid, owners)
    rooms = {key: grid.shape(cells) for key, cells in sorted(keys.items())}
    if not rooms:
        raise InputError("It has no indoor floor at ground level, so there are no rooms to build.")
    if len(rooms) > MAX_ROOMS:
        raise InputError(f"It has {len(rooms)} rooms, over the limit of {MAX_ROOMS}.")
    return Plan(rooms, grid.stretches({cell: k for k, cells in keys.items() for cell in cells}))


def _name(floor: Item, rank: int, votes: Counter[str], enclosed: bool) -> str | None:
    """The room in one walled-off part of a floor's box. The largest part has rank 0."""
    own = next((room for room in floor.rooms if not is_garden(room)), None)
    if own and (rank == 0 or own in votes):
        return own
    if votes and not is_garden(voted := votes.most_common(1)[0][0]):
        return voted
    return (own or "room") if enclosed or rank == 0 else None


def _shared_out(grid: "_Grid", owners: dict[Cell, str]) -> dict[str, set[Cell]]:
    """Each room's cells, which make one piece with no hole and room to stand."""

    def is_one_room(a: Cell, b: Cell) -> bool:
        return owners[a] == owners[b] and grid.is_open(a, b)

    regions: list[tuple[str, set[Cell]]] = []
    for cells in grid.regions(set(owners), is_one_room):
        if not grid.shape(cells).buffer(-_NARROWEST_M / 2).is_empty:
            regions.append((owners[min(cells)], cells))
        elif host := next((big for _, big in regions if grid.borders(cells, big)), None):
            host |= cells
    keys: dict[str, set[Cell]] = {}
    for name, whole in regions:
        for cells in grid.simple_pieces(whole):
            stem = re.sub(r"[^a-z0-9]+", "_", name.lower())[:50].strip("_")
            stem = stem if stem[:1].isalpha() else "room"
            numbered = (f"{stem}_{number}" for number in range(2, len(keys) + 3))
            keys[next(key for key in (stem, *numbered) if key not in keys)] = cells
    return keys


class _Grid:
    def __init__(self, walls: Walls) -> None:
        self._walls = walls
        self._cuts = sorted(walls.lines[1]), sorted(walls.lines[0])

    def cell_at(self, point: Point) -> Cell:
        x, y = (sum(cut <= point[axis] for cut in self._cuts[axis]) - 1 for axis in (0, 1))
        return x, y

    def cells_in(self, xs: Span, ys: Span) -> set[Cell]:
        columns, rows = range(*map(self._cuts[0].index, xs)), range(*map(self._cuts[1].index, ys))
        return {(column, row) for column in columns for row in rows}

    def _span(self, cell: Cell, axis: int) -> Span:
        return self._cuts[axis][cell[axis]], self._cuts[axis][cell[axis] + 1]

    def _side(self, a: Cell, b: Cell) -> tuple[int, float, Span]:
        axis = int(a[0] != b[0])
        return axis, self._cuts[1 - axis][max(a, b)[1 - axis]], self._span(a, axis)

    def is_open(self, a: Cell, b: Cell) -> bool:
        return not self._walls.divides(*self._side(a, b))

    def is_enclosed(self, cells: set[Cell], floor: set[Cell]) -> bool:
        return not any(self.is_open(a, b) for a in cells for b in _around(a) if b not in floor)

    def borders(self, cells: set[Cell], others: set[Cell]) -> bool:
        return any(b in others and self.is_open(a, b) for a in cells for b in _around(a))

    def regions(self, cells: set[Cell], joined: Callable[[Cell, Cell], bool]) -> list[set[Cell]]:
        """The connected groups among some cells, the largest first."""
        groups, left = [], set(cells)
        for first in sorted(cells):
            if first in left:
                left.remove(first)
                group = [first]
                for cell in group:
                    found = [b for b in _around(cell) if b in left and joined(cell, b)]
                    left.difference_update(found)
                    group += found
                groups.append(group)
        groups.sort(key=lambda group: -round(sum(map(self._area, group)), 4))
        return [set(group) for group in groups]

    def _area(self, cell: Cell) -> float:
        return length([self._span(cell, 0)]) * length([self._span(cell, 1)])

    def shape(self, cells: set[Cell]) -> Any:
        spans = [(self._span(cell, 0), self._span(cell, 1)) for cell in sorted(cells)]
        boxes = [shapely.box(x[0], y[0], x[1], y[1]) for x, y in spans]
        return shapely.union_all(boxes).simplify(1e-6).normalize()

    def simple_pieces(self, cells: set[Cell]) -> Iterator[set[Cell]]:
        """A room that surrounds another, or has very many corners, is cut in two."""
        shape = self.shape(cells)
        if not shape.interiors and len(shape.exterior.coords) <= _MAX_CORNERS + 1:
            yield cells
            return
        columns = sorted({column for column, _ in cells})
        cut = columns[len(columns) // 2]
        if shape.interiors:
            cut = self._cuts[0].index(shape.interiors[0].bounds[0])
        for half in self.regions(cells, lambda a, b: (a[0] < cut) == (b[0] < cut)):
            yield from self.simple_pieces(half)

    def stretches(self, owners: dict[Cell, str]) -> list[Stretch]:
        sides = {
            (*self._side(a, b), (owners.get(min(a, b)), owners.get(max(a, b))))
            for a in owners
            for b in _around(a)
            if owners[a] != owners.get(b)
        }
        found: list[Stretch] = []
        for axis, line, span, rooms in sorted(sides, key=lambda side: side[:3]):
            last = found[-1] if found else None
            if last and (last.axis, last.line, last.span[1], last.rooms) == (
                axis, line, span[0], rooms,
            ):  # fmt: skip
                found[-1] = replace(last, span=(last.span[0], span[1]))
            else:
                found.append(Stretch(axis, line, span, rooms))
        return found


def _around(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)
