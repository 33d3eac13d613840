"""From BEHAVIOR's objects to the pieces that we will place, before any is moved."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import shapely

from interactive_world.scenes.behavior.items import Item, Point, local, offset, rectangle
from interactive_world.scenes.behavior.likeness import candidates, nearest, sized, usual_sizes
from interactive_world.scenes.catalogue import build_model
from interactive_world.scenes.layout import Design
from interactive_world.scenes.model import Model
from interactive_world.scenes.visuals import Vec3

# Boxes of these are often of an L-shaped thing, which we draw as its longer arm.
_BENT = frozenset(("sofa", "desk", "reception_desk", "bar", "countertop"))
_IN_ROWS = frozenset(("wardrobe", "bookshelf", "wall_unit", "locker", "shop_shelving", "bush"))
_KITCHEN_UNITS = frozenset(("drawer_unit", "cupboard_unit", "prep_counter"))
_ON_THE_FLOOR = frozenset(("tree", "bush", "stairs", "car", "sink_unit", "shower"))
# These must be of a height to use. A model may lack the tap, or be a shower's tray alone.
_HEIGHTS_M = {"sink_unit": (1.15, 1.35), "bath": (0.6, 0.85), "shower": (1.9, 2.3)}
_PANELS_M = {"standing_mirror": 0.06}


@dataclass(frozen=True)
class Piece:
    """Where an item would stand as one of our shapes. ``bottom`` is a rough height."""

    item: Item
    design: Design
    at: Point
    yaw_deg: float
    bottom: float
    stand_in: bool
    built_in: bool = False

    @cached_property
    def model(self) -> Model:
        return build_model(self.design)

    @property
    def size(self) -> Vec3:
        """The design's, but for round shapes, which follow their width alone."""
        return self.model.size

    @property
    def plan(self) -> Any:
        return rectangle(self.at, self.size[:2], self.yaw_deg)

    def moved(self, to: Point) -> "Piece":
        return replace(self, at=(round(to[0], 3), round(to[1], 3)))

    def resized(self, size: Vec3) -> "Piece":
        return replace(self, design=sized(self.design.category, size), stand_in=True)


def pieces_of(item: Item, room: Any, height: float, in_kitchen: bool) -> Iterator[Piece]:
    """``room`` is the floor within the walls."""
    if item.kind == "stairs":
        yield _stairs(item, room, height)
        return
    whole = item
    item, across = _in_rows(_straightened(_usable(item), room))
    likeness = nearest(item.kind, _rounded((*item.size[:2], min(item.size[2], height - 0.07))))
    design = likeness.design
    if item.fixed and design.category == "small_block":
        design = sized("block", item.size)
    if "flat" in build_model(design).parts[0].affordances and design.size:
        design = sized(design.category, (*design.size[:2], min(design.size[2], 0.02)))
    if design.category in _KITCHEN_UNITS and not in_kitchen and item.size[2] < 0.82:
        design = sized("chest_of_drawers", design.size or item.size)
    for along in across:
        at = offset(item.centre[:2], item.yaw_deg, (along, 0))
        bottom = 0 if design.category in _ON_THE_FLOOR else item.bottom
        yaw, loose = item.yaw_deg + 90 * likeness.turned, likeness.stand_in or item is not whole
        yield backed(Piece(whole, design, at, tidy(yaw), bottom, loose), room, likeness.turned)


def _rounded(size: Vec3) -> Vec3:
    """Things of nearly one size share a model, which makes a scene quicker to load."""
    x, y, z = (round(side, 2 if side > 0.1 else 3) for side in size)
    return x, y, z


def tidy(yaw_deg: float) -> float:
    square = round(yaw_deg / 90) * 90
    return (round(square if abs(yaw_deg - square) < 4 else yaw_deg) + 180) % 360 - 180


def _usual(kind: str) -> tuple[str, Vec3] | None:
    found = candidates(kind)
    category = min(found, key=found.__getitem__, default=None)
    return (category, usual_sizes(category)[0]) if category else None


def _usable(item: Item) -> Item:
    usual, (width, depth, height) = _usual(item.kind), item.size
    least, most = _HEIGHTS_M.get(usual[0] if usual else "", (height, height))
    size = width, _PANELS_M.get(item.kind, depth), min(max(height, least), most)
    if size == item.size:
        return item
    return replace(item, size=size, centre=(*item.centre[:2], size[2] / 2))


def _straightened(item: Item, room: Any) -> Item:
    usual, (width, depth, height) = _usual(item.kind), item.size
    if item.kind not in _BENT or not usual or min(width, depth) < 1.6 * usual[1][1]:
        return item
    # The box is centred on the mass, so it sticks out through the walls behind the thing.
    (x, y, z), inside = item.centre, item.plan.intersection(room)
    if item.is_square and not inside.is_empty:
        (x0, y0, x1, y1), (a0, b0, a1, b1) = item.plan.bounds, inside.bounds
        x, y = x + (a0 - x0) - (x1 - a1), y + (b0 - y0) - (y1 - b1)
    x, y = offset((x, y), item.yaw_deg, (0, (depth - usual[1][1]) / 2))
    return replace(item, centre=(x, y, z), size=(width, usual[1][1], height))


def _in_rows(item: Item) -> tuple[Item, list[float]]:
    """A long run of cupboards becomes several: one of them, and where each stands along it."""
    usual, width = _usual(item.kind), item.size[0]
    if not usual or usual[0] not in _IN_ROWS or width < 2.2 * max(usual[1][0], item.size[1]):
        return item, [0]
    count = round(width / max(usual[1][0], item.size[1]))
    pitch = width / count
    single = replace(item, size=(pitch - 0.006, *item.size[1:]))
    return single, [(index + 0.5) * pitch - width / 2 for index in range(count)]


def backed(piece: Piece, room: Any, either_way: bool) -> Piece:
    """Models do not all face the same way, and nothing is meant to face a wall that it touches."""

    def room_at(side: int) -> float:
        point = shapely.Point(offset(piece.at, piece.yaw_deg, (0, side * piece.size[1] / 2)))
        return float(room.boundary.distance(point)) * (1 if room.contains(point) else -1)

    front, back = room_at(-1), room_at(1)
    if front < back - 1e-3 and (either_way or front < 0.15):
        return replace(piece, yaw_deg=tidy(piece.yaw_deg + 180))
    return piece


def _stairs(item: Item, room: Any, height: float) -> Piece:
    """A flight that goes down is a railed well. Either starts from its more open end."""
    down = item.centre[2] < 0
    width, depth = sorted(item.size[:2])
    size = width, depth, 0.95 if down else min(item.top, height - 0.07)
    yaw = tidy(item.yaw_deg + 90 * (item.size[0] > item.size[1]))
    design = sized("stairwell" if down else "stairs", size)
    return backed(Piece(item, design, item.centre[:2], yaw, 0, True), room, True)


def holds(host: Piece, point: Point, margin: float = 0) -> bool:
    x, y = local(point, host.at, host.yaw_deg)
    return abs(x) <= host.size[0] / 2 + margin and abs(y) <= host.size[1] / 2 + margin


def pulled_in(piece: Piece, plan: Any, room: Any) -> Piece:
    """Out of any wall that its plan is partly in."""
    inside = plan.intersection(room)
    if inside.is_empty:
        return piece.moved(shapely.shortest_line(room, shapely.Point(piece.at)).coords[0])
    moves = [round(new - old, 6) for new, old in zip(inside.bounds, plan.bounds, strict=True)]
    x, y = (moves[axis] + moves[axis + 2] for axis in (0, 1))
    x, y = (each and math.copysign(abs(each) + 0.001, each) for each in (x, y))
    return piece.moved((piece.at[0] + x, piece.at[1] + y))
