"""Finding where a thing's surface lies, as seen square-on from one side."""

import numpy as np
from numpy.typing import NDArray

from interactive_world.jit import kernel
from interactive_world.physics.boxes import Flags
from interactive_world.physics.pose import Floats

VIEWS = tuple(
    np.array([across, up, np.cross(across, up)], float)
    for across, up in (
        ((1, 0, 0), (0, 1, 0)),
        ((1, 0, 0), (0, 0, 1)),
        ((-1, 0, 0), (0, 0, 1)),
        ((0, 1, 0), (0, 0, 1)),
        ((0, -1, 0), (0, 0, 1)),
        ((-1, 0, 0), (0, 1, 0)),
    )
)
"""Across, up and toward the viewer: from above, from the four sides, and from below."""


class Relief:
    """The triangles of a soup that face one view, in that view's axes."""

    def __init__(self, soup: Floats, flags: Flags, view: Floats) -> None:
        corners = soup[..., :3] @ view.T
        normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
        facing = normals[:, 2] > 1e-12
        self.view = view
        self._flags = np.append(flags[facing], False)
        self._corners = np.ascontiguousarray(corners[facing])
        self._normals = normals[facing] / np.linalg.norm(normals[facing], axis=1, keepdims=True)
        self.low, self.high = corners.min(axis=(0, 1))[:2], corners.max(axis=(0, 1))[:2]

    def drop(self, points: Floats) -> tuple[Floats, Floats, Flags]:
        """Where n x 2 points land, and each triangle's normal and flag. A miss has zeros."""
        heights, found = np.full(len(points), -np.inf), np.full(len(points), -1)
        _drop(self._corners, np.ascontiguousarray(points), heights, found)
        normals = np.append(self._normals, np.zeros((1, 3)), axis=0)[found]
        return (
            np.column_stack([points, np.where(found < 0, 0, heights)]),
            normals,
            self._flags[found],
        )


@kernel
def _drop(corners: Floats, points: Floats, heights: Floats, found: NDArray[np.int64]) -> None:
    for index in range(len(corners)):
        ax, ay, az = corners[index, 0, 0], corners[index, 0, 1], corners[index, 0, 2]
        bx, by = corners[index, 1, 0] - ax, corners[index, 1, 1] - ay
        cx, cy = corners[index, 2, 0] - ax, corners[index, 2, 1] - ay
        bz, cz, area = corners[index, 1, 2] - az, corners[index, 2, 2] - az, bx * cy - by * cx
        for point in range(len(points)):
            x, y = points[point, 0] - ax, points[point, 1] - ay
            b, c = x * cy - y * cx, y * bx - x * by
            if min(b, c, area - b - c) >= 0:
                height = az + (b * bz + c * cz) / area
                if height > heights[point]:
                    heights[point], found[point] = height, index
