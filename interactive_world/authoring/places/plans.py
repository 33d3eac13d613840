"""From a plan's map to rooms and doorways."""

from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import shapely

from interactive_world.authoring.places.blocks import Frame
from interactive_world.authoring.places.recipes import Plan, recipes
from interactive_world.scenes.scenefile import Doorway, Point, RoomSpec
from interactive_world.scenes.shell import Edge, edges_of
from interactive_world.seeding import Draws

FRONT_DOOR = "front_door"
_DOOR_FROM_CORNER_M = 0.7
_ORDINALS = ("", "second ", "third ", "fourth ", "fifth ")
_YAWS = {"north": 0, "west": 90, "south": 180, "east": 270}
_ONE_LIGHT_M = 5.4
_LARGE_M2 = 45


@dataclass(frozen=True)
class FloorPlan:
    """Bare rooms by their keys, and each one's recipe. The last doorway is the front door."""

    rooms: dict[str, RoomSpec]
    recipes: dict[str, str]
    doorways: tuple[Doorway, ...]


def draw_plan(plan: Plan, draws: Draws) -> FloorPlan:
    turn = Frame(yaw=90 * draws.integer(0, 3))
    mirrored = draws.choice((False, True))
    cells = _cells(plan, turn, mirrored, draws)
    keys: dict[str, str] = {}
    rooms: dict[str, RoomSpec] = {}
    chosen: dict[str, str] = {}
    for letter, choices in plan.rooms.items():
        recipe = recipes().rooms[name := draws.choice(choices)]
        plain = (recipe.name or name).replace(" ", "_")
        spare = (f"{ordinal}{plain}".replace(" ", "_") for ordinal in _ORDINALS)
        key = keys[letter] = next(key for key in spare if key not in rooms)
        chosen[key] = name
        rooms[key] = _room(recipe.kind or plain, cells[letter])
    doorways = []
    for pair in (*plan.doors, *plan.arches, *plan.open):
        edge, low, high = _shared_wall(rooms[keys[pair[1]]], rooms[keys[pair[0]]])
        if pair in plan.doors:
            doorways.append(_door(keys[pair[1]], edge, low, high, draws))
        else:
            widest = high - low - 0.4
            width = min(widest - 0.4, 8) if pair in plan.open else min(widest, 1.2)
            at = _tidy(edge.point((low + high) / 2, 0))
            doorways.append(Doorway(at=at, width=round(width, 2)))
    letter, side = plan.entrance
    yaw = (turn.yaw + (-1 if mirrored else 1) * _YAWS[side]) % 360
    doorways.append(_front_door(rooms, keys[letter], yaw, draws))
    return FloorPlan(rooms, chosen, tuple(doorways))


def _cells(plan: Plan, turn: Frame, mirrored: bool, draws: Draws) -> dict[str, list[Any]]:
    """Each room's rectangles, in whole decimetres from the building's south-west corner."""
    xs, ys = (
        [0, *accumulate(draws.integer(round(low * 10), round(high * 10)) for low, high in sizes)]
        for sizes in (plan.columns, plan.rows)
    )

    def placed(x: int, y: int) -> Point:
        return turn.point(-x if mirrored else x, -y)

    west, south = map(min, zip(placed(0, 0), placed(xs[-1], ys[-1]), strict=True))
    cells: dict[str, list[Any]] = {}
    for row, letters in enumerate(plan.map):
        for column, letter in enumerate(letters):
            (x0, y0), (x1, y1) = (placed(xs[column + end], ys[row + end]) for end in (0, 1))
            cell = shapely.box(x0 - west, y0 - south, x1 - west, y1 - south)
            cells.setdefault(letter, []).append(cell)
    return cells


def _room(kind: str, cells: list[Any]) -> RoomSpec:
    shape = shapely.union_all(cells).normalize()
    ring = shape.exterior.coords[:-1]
    corners = [
        (x / 10, y / 10)
        for before, (x, y), after in zip(ring[-1:] + ring, ring, ring[1:] + ring, strict=False)
        if before[0] != after[0] and before[1] != after[1]
    ]
    if len(corners) == 4:
        west, south, east, north = shape.bounds
        lights = [(x, y) for x in _spread(west, east) for y in _spread(south, north)]
    else:
        largest = max(cells, key=lambda cell: cell.area)
        farthest = max(cells, key=lambda cell: round(cell.centroid.distance(largest.centroid), 3))
        lights = [cell.centroid.coords[0] for cell in (largest, farthest)]
    spots = tuple(_tidy((x / 10, y / 10)) for x, y in lights)
    brightness = 1.2 if shape.area > 100 * _LARGE_M2 else 1
    return RoomSpec(kind=kind, outline=tuple(corners), lights=spots, brightness=brightness)


def _spread(low_dm: float, high_dm: float) -> list[float]:
    shares = (0.5,) if high_dm - low_dm <= 10 * _ONE_LIGHT_M else (0.25, 0.75)
    return [low_dm + (high_dm - low_dm) * share for share in shares]


def _overlaps(edge: Edge, room: RoomSpec) -> list[tuple[float, float]]:
    spans = [
        (max(edge.span[0], other.span[0]), min(edge.span[1], other.span[1]))
        for other in edges_of(room)
        if (other.axis, other.line) == (edge.axis, edge.line)
    ]
    return [(low, high) for low, high in spans if low < high]


def _shared_wall(room: RoomSpec, neighbour: RoomSpec) -> tuple[Edge, float, float]:
    shared = [(edge, *span) for edge in edges_of(room) for span in _overlaps(edge, neighbour)]
    return max(shared, key=lambda each: round(each[2] - each[1], 3))


def _door(into: str, edge: Edge, low: float, high: float, draws: Draws) -> Doorway:
    """Near a corner of its room where there is one, and opening towards that corner."""
    ends = draws.shuffled((low + _DOOR_FROM_CORNER_M, high - _DOOR_FROM_CORNER_M))
    along = min(ends, key=lambda end: round(min(abs(end - corner) for corner in edge.span), 3))
    hinged_low = along < sum(edge.span) / 2
    return Doorway(
        at=_tidy(edge.point(along, 0)),
        door="door",
        name=f"{into}_door",
        into=into,
        hinge="left" if hinged_low == (edge.side in ("north", "west")) else "right",
        opened=draws.uniform() < 0.7,
    )


def _front_door(rooms: dict[str, RoomSpec], key: str, yaw: int, draws: Draws) -> Doorway:
    others = [room for other, room in rooms.items() if other != key]
    edge = next(
        edge
        for edge in edges_of(rooms[key])
        if _YAWS[edge.side] == yaw and not any(_overlaps(edge, room) for room in others)
    )
    low, high = edge.span
    slack = max(0, (high - low) / 2 - 1.3)
    along = round((low + high) / 2 + slack * draws.choice((-1, 0, 1)), 1)
    at = _tidy(edge.point(along, 0))
    return Doorway(at=at, width=0.96, door=FRONT_DOOR, name=FRONT_DOOR, into=key)


def _tidy(point: Point) -> Point:
    return round(point[0], 2), round(point[1], 2)
