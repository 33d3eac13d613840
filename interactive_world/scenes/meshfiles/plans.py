"""What a scan's voxels say in plan: its outline, and where to stand and to hang lights."""

import math
from itertools import pairwise

import numpy as np
import shapely
from scipy import ndimage

from interactive_world.errors import InputError
from interactive_world.scenes.meshfiles.solids import Ledge, Voxels
from interactive_world.scenes.meshfiles.soup import Array
from interactive_world.scenes.scenefile import Point
from interactive_world.scenes.visuals import Vec3

_DETAIL_M = 0.3
_LIT_SQUARE_M = 5.5
_ELBOW_ROOM_M = 0.27


class Plan:
    """``inside`` and ``free`` flag columns: those within the walls, and those one can stand in."""

    def __init__(self, voxels: Voxels, height: float) -> None:
        self._cell_m = voxels.cell_m
        self._overhead = voxels.between(height - 0.6, height - 0.18).any(axis=2)
        reach = round(_DETAIL_M / voxels.cell_m / 2)
        square = np.ones((2 * reach + 1,) * 2, np.bool_)
        seen = voxels.solid.any(axis=2)
        upright = ndimage.maximum_filter1d(voxels.between(0.15, 1.85), 3).mean(axis=2) > 0.9
        patches = np.pad(seen & ~upright, 2 * reach)
        patches = ndimage.binary_fill_holes(ndimage.binary_closing(patches, square))
        patches = ndimage.binary_opening(patches, square)[
            2 * reach : -2 * reach, 2 * reach : -2 * reach
        ]
        if not patches.any():
            raise InputError("No room is found in it. Give the right 'up', y or z, or 'scale'.")
        self.shape = _squared(_largest(patches), 2 * reach, voxels)
        self._middles = voxels.point(np.indices(seen.shape).transpose(1, 2, 0) + 0.5)
        self.inside: Array = self._within(self.shape)
        self.free: Array = self.inside & ~voxels.between(0.1, 1.8).any(axis=2)

    def _within(self, shape: shapely.Polygon) -> Array:
        return np.asarray(shapely.contains_xy(shape, self._middles[..., 0], self._middles[..., 1]))

    def start(self, taken: list[shapely.Polygon]) -> Vec3:
        """The most open spot of the largest stretch of floor, facing the longest way across it."""
        free = self.free & ~self._within(shapely.union_all(taken))
        room = ndimage.distance_transform_edt(np.pad(free, 1))[1:-1, 1:-1] * self._cell_m
        if room.max() < _ELBOW_ROOM_M:
            raise InputError("It leaves no room to stand. Check its 'up' and its 'scale'.")
        walked = _largest(room >= _ELBOW_ROOM_M)
        i, j = np.unravel_index((room * walked).argmax(), room.shape)
        rays = self.inside[i:, j], self.inside[i, j:], self.inside[:i, j], self.inside[i, :j]
        x, y = self._middles[i, j].round(2).tolist()
        return x, y, 90.0 * int(np.argmax([ray.sum() for ray in rays]))

    def lights(self) -> tuple[Point, ...]:
        """Spots under the ceiling, clear of beams, lamps and tall furniture."""
        room = ndimage.distance_transform_edt(np.pad(self.inside & ~self._overhead, 1))[1:-1, 1:-1]
        spots = self._middles[self.inside & (room >= min(0.5 / self._cell_m, room.max()))]
        west, south, east, north = self.shape.bounds
        xs, ys = (
            np.linspace(low, high, 2 * min(math.ceil((high - low) / _LIT_SQUARE_M), 3) + 1)[1::2]
            for low, high in ((west, east), (south, north))
        )
        nearest = (
            spots[((spots - (x, y)) ** 2).sum(axis=1).round(6).argmin()] for x in xs for y in ys
        )
        return tuple(dict.fromkeys((round(float(x), 2), round(float(y), 2)) for x, y in nearest))

    def front_of(self, ledge: Ledge) -> int:
        """The quarter turns from south to the side of a ledge that has most floor before it."""
        (west, south, _), (east, north, _), out = ledge.low, ledge.high, 0.7
        sides = (
            (west, south - out, east, south),
            (east, south, east + out, north),
            (west, north, east, north + out),
            (west - out, south, west, north),
        )
        return int(np.argmax([(self.free & self._within(shapely.box(*s))).sum() for s in sides]))


def _largest(flags: Array) -> Array:
    labels, _ = ndimage.label(flags)
    return np.asarray(labels == np.bincount(labels[flags]).argmax())


def _squared(patch: Array, apart: int, voxels: Voxels) -> shapely.Polygon:
    """The patch with its ragged edges drawn to the nearest long ones."""
    lines = []
    for axis in range(2):
        edges = np.diff(patch, axis=axis, prepend=False, append=False).sum(axis=1 - axis)
        chosen = []
        while edges.max() > 0:
            chosen.append(int(edges.argmax()))
            edges[max(chosen[-1] - apart + 1, 0) : chosen[-1] + apart] = 0
        lines.append(sorted(chosen))
    tiles = [
        shapely.box(*voxels.point(np.array([(x, y), (i, j)])).ravel().round(3))
        for x, i in pairwise(lines[0])
        for y, j in pairwise(lines[1])
        if patch[x:i, y:j].mean() > 0.4
    ]
    parts = shapely.get_parts(shapely.union_all(tiles))
    if not len(parts):
        raise InputError("No room is found in it. Give the right 'up', y or z, or 'scale'.")
    return shapely.Polygon(max(parts, key=lambda part: part.area).exterior).simplify(0).normalize()
