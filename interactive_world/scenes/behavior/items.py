"""A BEHAVIOR object as an upright box, and the parts that its categories play in a building."""

import math
from dataclasses import dataclass
from typing import Any

import shapely

from interactive_world.scenes.behavior.origin import Origin
from interactive_world.scenes.visuals import Vec3

Point = tuple[float, float]
Span = tuple[float, float]

DOORS = frozenset(("door", "sliding_door", "elevator_door", "garage_door"))
WINDOWS = frozenset(("fixed_window", "openable_window", "window"))
GROUND = frozenset(("lawn", "driveway", "paver"))
FENCES = frozenset(("rail_fence", "fence"))
LIGHTS = frozenset(
    ("downlight", "room_light", "square_light", "rectangular_light", "track_light", "chandelier")
)
SHELL = frozenset(("walls", "floors", "ceilings", "roof", "background")) | GROUND | LIGHTS


@dataclass(frozen=True)
class Item:
    """``size`` and ``yaw_deg`` follow our habit: width, depth and height, facing south at 0.

    ``centre`` is only roughly so, since files give the centre of mass. ``kind`` is the category
    as ``bddl`` names it today.
    """

    origin: Origin
    kind: str
    centre: Vec3
    size: Vec3
    yaw_deg: float
    rooms: tuple[str, ...] = ()
    opened: bool = False
    tilted: bool = False
    fixed: bool = False

    @property
    def bottom(self) -> float:
        return self.centre[2] - self.size[2] / 2

    @property
    def top(self) -> float:
        return self.centre[2] + self.size[2] / 2

    @property
    def plan(self) -> Any:
        return rectangle(self.centre[:2], self.size[:2], self.yaw_deg)

    @property
    def is_square(self) -> bool:
        """Whether its sides run along X and Y."""
        return abs((self.yaw_deg + 45) % 90 - 45) < 5

    @property
    def is_outdoors(self) -> bool:
        return self.kind in GROUND or (bool(self.rooms) and all(map(is_garden, self.rooms)))

    @property
    def axis(self) -> int:
        """The axis that its longer side runs along."""
        x, y = (high - low for low, high in (self.span(0), self.span(1)))
        return int(y > x)

    def span(self, axis: int) -> Span:
        cos, sin = (abs(each) for each in heading(self.yaw_deg - 90 * axis))
        half = (self.size[0] * cos + self.size[1] * sin) / 2
        return self.centre[axis] - half, self.centre[axis] + half


def is_garden(room: str) -> bool:
    return room.startswith("garden")


def heading(yaw_deg: float) -> Point:
    """Rounded, so that right angles are exact on every machine."""
    return round(math.cos(math.radians(yaw_deg)), 9), round(math.sin(math.radians(yaw_deg)), 9)


def offset(point: Point, yaw_deg: float, by: Point) -> Point:
    """A point moved along the axes of something with that heading."""
    cos, sin = heading(yaw_deg)
    return point[0] + by[0] * cos - by[1] * sin, point[1] + by[0] * sin + by[1] * cos


def local(point: Point, origin: Point, yaw_deg: float) -> Point:
    return offset((0, 0), -yaw_deg, (point[0] - origin[0], point[1] - origin[1]))


def rectangle(centre: Point, sides: Point, yaw_deg: float = 0) -> Any:
    x, y = sides[0] / 2, sides[1] / 2
    corners = ((-x, -y), (x, -y), (x, y), (-x, y))
    return shapely.Polygon([offset(centre, yaw_deg, corner) for corner in corners])


def without(span: Span, cuts: list[Span]) -> list[Span]:
    """What is left of a span."""
    left, (start, end) = [], span
    for low, high in sorted(cuts):
        if min(low, end) > start:
            left.append((start, min(low, end)))
        start = max(start, high)
    return [*left, (start, end)] if end > start else left


def length(spans: list[Span]) -> float:
    return sum(high - low for low, high in spans)
