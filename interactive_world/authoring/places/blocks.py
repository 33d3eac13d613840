"""Upright boxes, and frames that turn by right angles."""

from collections.abc import Iterable
from typing import NamedTuple

from interactive_world.scenes.scenefile import Point
from interactive_world.scenes.visuals import Vec3

_TOUCH_M = 0.001
_TURNS = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}


class Block(NamedTuple):
    west: float
    south: float
    bottom: float
    east: float
    north: float
    top: float

    @classmethod
    def standing(cls, size: Vec3, at: Vec3 = (0, 0, 0)) -> "Block":
        (width, depth, height), (x, y, z) = size, at
        return cls(x - width / 2, y - depth / 2, z, x + width / 2, y + depth / 2, z + height)

    @property
    def middle(self) -> Point:
        return (self.west + self.east) / 2, (self.south + self.north) / 2

    def meets(self, others: Iterable["Block"]) -> bool:
        west, south, bottom = (low + _TOUCH_M for low in self[:3])
        east, north, top = (high - _TOUCH_M for high in self[3:])
        return any(
            w < east and west < e and s < north and south < n and b < top and bottom < t
            for w, s, b, e, n, t in others
        )


class Frame(NamedTuple):
    """As for an object, what is in it faces its -Y."""

    x: float = 0
    y: float = 0
    yaw: int = 0

    def point(self, x: float, y: float) -> Point:
        cos, sin = _TURNS[self.yaw % 360]
        return self.x + x * cos - y * sin, self.y + x * sin + y * cos

    def then(self, inner: "Frame") -> "Frame":
        return Frame(*self.point(inner.x, inner.y), (self.yaw + inner.yaw) % 360)

    def block(self, block: Block) -> Block:
        (x0, y0), (x1, y1) = self.point(*block[:2]), self.point(*block[3:5])
        return Block(min(x0, x1), min(y0, y1), block.bottom, max(x0, x1), max(y0, y1), block.top)
