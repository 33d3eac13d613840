"""What is taken in one room, so that things can be fitted in without blocking the way."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import shapely

from interactive_world.scenes.behavior.items import Point, offset, rectangle
from interactive_world.scenes.behavior.pieces import Piece

# A route keeps 0.22 m from everything, and is found on a grid of 0.1 m.
WALKER_M = 0.29
HEAD_ROOM_M = 1.8

_FRONT_M = 0.8
_RUG_M = 0.03
_TOUCH_M = 0.0005
_LEAFY = ("tree", "bush")


@dataclass(frozen=True)
class Prism:
    plan: Any
    bottom: float
    top: float

    def overlaps(self, other: "Prism") -> bool:
        level = min(self.top, other.top) - max(self.bottom, other.bottom) > _TOUCH_M
        return level and bool(self.plan.intersects(other.plan))


@dataclass(frozen=True)
class Solid:
    """A piece where it might stand, with its bottom at its true height."""

    piece: Piece

    @cached_property
    def bounds(self) -> Prism:
        piece = self.piece
        sides = piece.size[0] - _TOUCH_M, piece.size[1] - _TOUCH_M
        plan = rectangle(piece.at, sides, piece.yaw_deg)
        return Prism(plan, piece.bottom, piece.bottom + piece.size[2])

    @cached_property
    def prisms(self) -> list[Prism]:
        """Chairs may be under a table, but nothing may be within a cupboard."""
        piece, parts = self.piece, self.piece.model.parts
        if len(parts) > 1 or parts[0].joint:
            return [self.bounds]
        return [
            Prism(
                rectangle(offset(piece.at, piece.yaw_deg, (x, y)), (2 * dx, 2 * dy), piece.yaw_deg),
                piece.bottom + z - dz,
                piece.bottom + z + dz,
            )
            for (x, y, z), (dx, dy, dz) in ((box.centre, box.half) for box in parts[0].colliders)
        ]

    @cached_property
    def footprint(self) -> Any:
        """What a walker must go round."""
        if self.piece.design.category not in _LEAFY:
            return self.bounds.plan
        return shapely.union_all([prism.plan for prism in self.prisms])

    @cached_property
    def front(self) -> Any:
        """The floor that its drawers and doors open over, with room to stand."""
        piece = self.piece
        leaves = [part.bounds for part in piece.model.parts if part.joint]
        if not leaves or "grab" in piece.model.parts[0].affordances:
            return shapely.Polygon()
        left = min(box.centre[0] - box.half[0] for box in leaves)
        right = max(box.centre[0] + box.half[0] for box in leaves)
        ahead = (left + right) / 2, -(piece.size[1] + _FRONT_M) / 2 - 0.02
        middle = offset(piece.at, piece.yaw_deg, ahead)
        return rectangle(middle, (right - left - 0.02, _FRONT_M), piece.yaw_deg)

    @property
    def is_flat(self) -> bool:
        """Whether it is walked over."""
        return "flat" in self.piece.model.parts[0].affordances and self.bounds.top <= _RUG_M

    def overlaps(self, other: "Solid") -> bool:
        if self.is_flat != other.is_flat or not self.bounds.overlaps(other.bounds):
            return False
        return any(a.overlaps(b) for a in self.prisms for b in other.prisms)


class Space:
    """``floor`` lies within the walls. The ``ways`` in stay clear, and joined to each other.

    Nothing hangs over the ``holes`` in its walls.
    """

    def __init__(self, floor: Any, height: float, buildings: Any = None) -> None:
        self.floor, self.height = floor, height
        self.solids: list[Solid] = []
        self._partitions: list[Prism] = []
        self.ways: list[Prism] = []
        self.holes: list[Prism] = []
        self._entries: list[Any] = []
        self._buildings = buildings
        self._walkable = floor.buffer(-WALKER_M, quad_segs=3)
        shapely.prepare(floor)

    def add_way(self, approach: Any, point: Point) -> None:
        self.ways.append(Prism(approach, 0.03, 2.06))
        if not self._walkable.is_empty:
            line = shapely.shortest_line(self._walkable.buffer(-0.01), shapely.Point(point))
            self._entries += [shapely.Point(line.coords[0])] if line else []

    def block(self, plan: Any, top: float = HEAD_ROOM_M, needed: bool = False) -> bool:
        """Take some floor away, unless that would cut one way in off from another."""
        left = self._walkable.difference(plan.buffer(WALKER_M, quad_segs=3))
        if not needed and self._groups(left) > self._groups(self._walkable):
            return False
        self._walkable = left
        self._partitions += [Prism(plan, 0, top)] if top else []
        return True

    def _groups(self, walkable: Any) -> int:
        if len(self._entries) < 2:
            return 1
        islands = shapely.get_parts(walkable)
        if not len(islands):
            return len(self._entries) + 1
        gaps = [shapely.distance(islands, way) for way in self._entries]
        return len({int(gap.argmin()) if gap.min() < 0.2 else -n for n, gap in enumerate(gaps, 1)})

    def fits(self, solid: Solid, beside: "Solid | None" = None) -> bool:
        """``beside`` is what it rests on, which it may touch."""
        bounds = solid.bounds
        if bounds.top > self.height or not self.floor.contains(solid.footprint):
            return False
        if self._buildings is not None and self._buildings.intersects(bounds.plan):
            return False
        low = Prism(solid.footprint, bounds.bottom, bounds.top)
        if not solid.is_flat and any(low.overlaps(zone) for zone in self.ways + self._partitions):
            return False
        if beside is None and bounds.bottom and any(map(low.overlaps, self.holes)):
            return False
        return not any(solid.overlaps(other) for other in self._near(solid) if other is not beside)

    def leaves_fronts_free(self, solid: Solid) -> bool:
        """Whether its own drawers and doors, and everything else's, could still be opened."""
        if not (solid.front.is_empty or self.floor.contains(solid.front.centroid)):
            return False
        standing = (each for each in self._near(solid, _FRONT_M) if not each.bounds.bottom)
        return solid.is_flat or not any(
            solid.front.intersects(other.footprint) or other.front.intersects(solid.footprint)
            for other in standing
            if not other.is_flat
        )

    def _near(self, solid: Solid, within: float = 0) -> Iterator[Solid]:
        (x, y), reach = solid.piece.at, max(solid.piece.size[:2])
        for other in self.solids:
            limit = within + 0.71 * (reach + max(other.piece.size[:2]))
            if abs(other.piece.at[0] - x) < limit and abs(other.piece.at[1] - y) < limit:
                yield other

    def take(self, solid: Solid, beside: Solid | None = None) -> bool:
        if not self.fits(solid, beside):
            return False
        in_the_way = beside is None and solid.bounds.bottom < HEAD_ROOM_M and not solid.is_flat
        if in_the_way and not self.block(solid.footprint, top=0):
            return False
        self.solids.append(solid)
        return True

    def open_spot(self) -> tuple[float, Point]:
        """The most open place that can be walked to, after how much room it has."""
        islands = shapely.get_parts(self._walkable)
        islands = [each for each in islands if not each.is_empty]
        if self._entries and islands:
            islands = [min(islands, key=self._entries[0].distance)]
        circles = [shapely.maximum_inscribed_circle(each, 0.02) for each in islands]
        if not circles:
            return -1, self.floor.representative_point().coords[0]
        best = max(circles, key=lambda radius: radius.length)
        return round(best.length, 2), (round(best.coords[0][0], 2), round(best.coords[0][1], 2))
