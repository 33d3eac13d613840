"""What a mesh is to the physics: box colliders, and level rectangles that things can stand on."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from interactive_world.errors import InputError
from interactive_world.scenes.meshes import box_between
from interactive_world.scenes.meshfiles import kernels
from interactive_world.scenes.meshfiles.kernels import NOTHING
from interactive_world.scenes.meshfiles.soup import Array, Soup, area_vectors
from interactive_world.scenes.model import Box, Surface

PER_M = 10_000
"""Voxels work in tenths of a millimetre."""

_LEVEL = 0.88
_OPEN_HEADROOM_M = 0.6
_MOST_LEVELS = 80
_MOST_BLOCKS = 30_000
_MOST_SAMPLES = 400_000_000


@dataclass(frozen=True)
class Ledge:
    """A level rectangle, as the box of free space above it."""

    low: tuple[float, float, float]
    high: tuple[float, float, float]
    is_covered: bool

    @property
    def area(self) -> float:
        return round((self.high[0] - self.low[0]) * (self.high[1] - self.low[1]), 6)

    @property
    def surface(self) -> Surface:
        box = box_between(self.low, self.high)
        x, y, _ = box.centre
        return Surface((x, y, self.low[2]), box.half[:2], 2 * box.half[2], "on")

    def bears_on(self, boxes: Array) -> Array:
        """Which of the boxes, in metres, lie partly below it and reach up to it."""
        under = (boxes[:, :2] < self.high[:2]) & (boxes[:, 3:5] > self.low[:2])
        level = self.low[2]
        return np.asarray(
            under.all(axis=1) & (boxes[:, 2] < level + 0.02) & (boxes[:, 5] >= level - 1e-6)
        )


class Voxels:
    """A grid over a mesh. Each cell knows the box of what it holds."""

    def __init__(self, soup: Soup, cell_m: float) -> None:
        points = np.rint(soup.vertices * PER_M).astype(np.int64)
        self.cell = max(round(cell_m * PER_M), 1)
        self._origin = points.min(axis=0)
        points -= self._origin
        shape = tuple(points.max(axis=0) // self.cell + 1)
        triangles = np.ascontiguousarray(soup.triangles, np.int64)
        areas = area_vectors(points, triangles) ** 2
        if 20 * np.sqrt(areas.sum(axis=1)).sum() / self.cell**2 > _MOST_SAMPLES:
            raise InputError("Its faces cross one another everywhere. Export it again.")
        is_level = areas[:, 2] > _LEVEL**2 * areas.sum(axis=1)
        self._held = np.empty((*shape, 6), np.int32)
        self._held[..., :3], self._held[..., 3:] = NOTHING, -NOTHING
        self._levels = np.full(shape, -NOTHING, np.int32)
        kernels.sample(points, triangles, is_level, self.cell, self._held, self._levels)
        self.solid: Array = self._held[..., 0] < NOTHING

    @property
    def cell_m(self) -> float:
        return self.cell / PER_M

    def point(self, cell: Array) -> Array:
        """The lowest corner of a cell, or in plan of a column."""
        return np.asarray((cell * self.cell + self._origin[: cell.shape[-1]]) / PER_M)

    def between(self, low_m: float, high_m: float) -> Array:
        """The layers of ``solid`` from the one that holds one height to that of another."""
        first, last = ((round(z * PER_M) - self._origin[2]) // self.cell for z in (low_m, high_m))
        return self.solid[:, :, max(first, 0) : max(last + 1, 0)]

    def move(self, shift_m: Array) -> None:
        self._origin += np.rint(shift_m * PER_M).astype(np.int64)

    def fill_hollows(self, most_m3: float) -> None:
        """Make solid each closed space that is no larger than this."""
        spaces, _ = ndimage.label(np.pad(~self.solid, 1, constant_values=True))
        is_hollow = np.bincount(spaces.ravel()) * self.cell_m**3 <= most_m3
        is_hollow[[0, spaces[0, 0, 0]]] = False
        hollow = np.argwhere(is_hollow[spaces[1:-1, 1:-1, 1:-1]])
        self._held[*hollow.T] = np.hstack([hollow, hollow + 1]) * self.cell
        self.solid[*hollow.T] = True

    def keep(self, columns: Array, low_m: float, high_m: float) -> None:
        """Forget what is outside these columns, or not between these heights."""
        low, high = (round(z * PER_M) - self._origin[2] for z in (low_m, high_m))
        self.solid &= columns[..., None] & (self._held[..., 5] > low) & (self._held[..., 2] < high)

    def ledges(self, rough_m: float, side_m: float, clear_m: float, most: int) -> list[Ledge]:
        """The largest rectangles that are level to within ``rough_m``, with ``clear_m`` above."""
        rough, clear = round(rough_m * PER_M), round(clear_m * PER_M)
        least = max(round(side_m / self.cell_m), 1)
        tops = self._held[..., 5]
        faces = np.argwhere(self.solid & (self._levels >= 0) & (tops - self._levels <= rough))
        heights = self._levels[*faces.T].astype(np.int64)
        found: list[Ledge] = []
        for _ in range(_MOST_LEVELS):
            ordered = np.sort(heights)
            alike = np.searchsorted(ordered, ordered + rough, "right") - np.arange(len(ordered))
            if not len(alike) or alike.max() < least**2:
                break
            level = int(ordered[alike.argmax() + alike.max() // 2])
            chosen = np.abs(heights - level) <= rough
            plan = np.full(self.solid.shape[:2], -1)
            np.maximum.at(plan, tuple(faces[chosen, :2].T), heights[chosen])
            layers = slice(level // self.cell, None)
            above = self.solid[..., layers] & (tops[..., layers] > level + rough)
            free = np.where(above, self._held[..., layers, 2], NOTHING).min(axis=2) - level
            found += self._rectangles(plan, free, (plan >= 0) & (free >= clear), least)
            faces, heights = faces[~chosen], heights[~chosen]
        return sorted(found, key=lambda each: (-each.area, -each.low[2], each.low))[:most]

    def _rectangles(self, plan: Array, free: Array, mask: Array, least: int) -> list[Ledge]:
        found = []
        while any(corners := kernels.largest_rectangle(mask, least)):
            x, y, i, j = corners
            level = int(np.sort(plan[x:i, y:j], axis=None)[(i - x) * (j - y) * 3 // 4])
            layers = slice(max(level // self.cell - 1, 0), level // self.cell + 1)
            held = self._held[x:i, y:j, layers].reshape(-1, 6)
            room = int(np.sort(free[x:i, y:j], axis=None)[(i - x) * (j - y) // 4])
            is_covered = room < NOTHING // 2
            room = room if is_covered else round(_OPEN_HEADROOM_M * PER_M)
            low = np.array([*held[:, :2].min(axis=0), level])
            high = np.array([*held[:, 3:5].max(axis=0), level + min(room, PER_M)])
            (a, b, c), (d, e, f) = (((end + self._origin) / PER_M).tolist() for end in (low, high))
            found.append(Ledge((a, b, c), (d, e, f), is_covered))
            # What is left round a rectangle, such as the rim of a round table, is no other surface.
            spread = min(i - x, j - y) // 3
            mask[max(x - spread, 0) : i + spread, max(y - spread, 0) : j + spread] = False
        return found

    def boxes(self, ledges: list[Ledge], most: int) -> Array:
        """About ``most`` boxes, in metres, that hold the mesh and leave its ledges clear."""
        blocks = np.empty((int(self.solid.sum()), 6), np.int64)
        blocks[:, :3], blocks[:, 3:] = NOTHING, -NOTHING
        blocks = blocks[: kernels.cover(self.solid.copy(), self._held, blocks)]
        if len(blocks) > _MOST_BLOCKS:
            raise InputError(
                "Its shape is too ragged to fit colliders to. Crop it, or clean it up."
            )
        blocks += np.tile(self._origin, 2)
        for ledge in ledges:
            level, borne = round(ledge.low[2] * PER_M), ledge.bears_on(blocks / PER_M)
            blocks[borne, 2] = np.minimum(blocks[borne, 2], level)
            blocks[borne, 5] = level
        spared = np.rint(np.reshape([(*e.low, *e.high) for e in ledges], (-1, 6)) * PER_M).astype(
            np.int64
        )
        alive = np.ones(len(blocks), np.bool_)
        kernels.merge(blocks, spared, most, self.cell, alive)
        return np.asarray(blocks[alive] / PER_M)


def colliders(boxes: Array, thinnest_m: float) -> tuple[Box, ...]:
    """A sheet is thickened to both sides, or if it is level downwards, though not below 0."""
    low, high = boxes[:, :3].copy(), boxes[:, 3:].copy()
    lacking = np.maximum(thinnest_m - (high - low), 0)
    low -= lacking * (0.5, 0.5, 1)
    high += lacking * (0.5, 0.5, 0)
    low[:, 2] = np.maximum(low[:, 2], 0)
    high[:, 2] = np.maximum(high[:, 2], 0.001)
    return tuple(map(box_between, low.tolist(), high.tolist()))
