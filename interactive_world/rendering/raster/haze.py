"""Lay puffs of steam, smoke and glare over a finished picture."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from interactive_world.errors import InputError
from interactive_world.jit import kernel
from interactive_world.rendering.raster.lens import NEAR_M, focal_length
from interactive_world.rendering.raster.vectors import Doubles, Floats
from interactive_world.rendering.renderer import Optics, Picture, Puff


def add_puffs(picture: Picture, puffs: Sequence[Puff], projection: Doubles, optics: Optics) -> None:
    rows = np.array([(*p.centre, p.radius, *p.color, p.opacity) for p in puffs], np.float64)
    if not np.isfinite(rows).all() or (rows[:, 3] <= 0).any():
        raise InputError("Each puff needs finite numbers and a radius above 0.")
    rows[:, :3] = (rows[:, None, :3] * projection[:, :3]).sum(axis=2) + projection[:, 3]
    rows[:, 4:] = np.clip(rows[:, 4:], 0, 1)
    rows = rows[rows[:, 2] > NEAR_M]
    size = optics.supersample
    rows[:, :2] = (rows[:, :2] / rows[:, 2:3] - (size - 1) / 2) / size
    far_first = rows[np.argsort(-rows[:, 2], kind="stable")]
    _blend(picture.color, picture.depth, far_first, focal_length(optics) / size)


@kernel
def _blend(color: NDArray[np.uint8], depth: Floats, puffs: Doubles, focal: float) -> None:
    height, width = depth.shape
    for puff in puffs:
        column, row, distance, radius = puff[0], puff[1], puff[2], puff[3]
        reach = radius * focal / distance
        left, right = int(min(max(column - reach, 0), width)), int(min(column + reach + 1, width))
        top, bottom = int(min(max(row - reach, 0), height)), int(min(row + reach + 1, height))
        for y in range(top, bottom):
            for x in range(left, right):
                inside = 1 - ((x - column) ** 2 + (y - row) ** 2) / (reach * reach)
                # Only the share of the ball that is in front of the surface tints it.
                ahead = min((depth[y, x] - distance + radius) / (2 * radius), 1.0)
                if inside > 0 and ahead > 0:
                    share = puff[7] * inside * inside * ahead
                    for channel in range(3):
                        was = float(color[y, x, channel])
                        color[y, x, channel] = was + (puff[4 + channel] * 255 - was) * share + 0.5
