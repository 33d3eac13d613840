"""Kernels for how far each cell of the floor is from the nearest obstacle."""

import math

import numpy as np

from interactive_world.jit import inline_kernel, kernel
from interactive_world.motion.search import CELL_M
from interactive_world.physics.boxes import Boxes, Flags, Indices
from interactive_world.physics.pose import Floats, Vec2

FAR_M = 0.40
"""Clearance is measured up to here."""


@inline_kernel
def _window(lows: Floats, highs: Floats, box: int, origin: Vec2) -> tuple[int, int, int, int]:
    """The first row that a box has a bearing on and the one past its last; then the columns."""
    return (
        max(0, int((lows[box, 1] - FAR_M - origin[1]) / CELL_M)),
        max(0, int((highs[box, 1] + FAR_M - origin[1]) / CELL_M) + 1),
        max(0, int((lows[box, 0] - FAR_M - origin[0]) / CELL_M)),
        max(0, int((highs[box, 0] + FAR_M - origin[0]) / CELL_M) + 1),
    )


@kernel
def amend_clearance(
    clearance: Floats, empty: Floats, origin: Vec2, was: Boxes, was_solid: Flags, boxes: Boxes,
    solid: Flags,
) -> None:  # fmt: skip
    """Turn the clearance among some boxes into that among the same, moved, and some more.

    ``empty`` is the clearance without any.
    """
    pending, wiped = solid.copy(), []
    for box in range(len(was_solid)):
        same = solid[box] and was_solid[box]
        for row in range(3):
            same &= boxes.centre[box, row] == was.centre[box, row]
            for column in range(3):
                same &= boxes.axes[box, row, column] == was.axes[box, row, column]
        if same:
            pending[box] = False
        elif was_solid[box]:
            top, bottom, left, right = _window(was.low, was.high, box, origin)
            clearance[top:bottom, left:right] = empty[top:bottom, left:right]
            wiped.append((top, bottom, left, right))
    for box in range(len(solid)):
        if solid[box] and not pending[box]:
            top, bottom, left, right = _window(boxes.low, boxes.high, box, origin)
            for other in wiped:
                across = left < other[3] and other[2] < right
                pending[box] |= top < other[1] and other[0] < bottom and across
    lower_clearance(clearance, origin, boxes, np.flatnonzero(pending))


@kernel
def lower_clearance(clearance: Floats, origin: Vec2, boxes: Boxes, chosen: Indices) -> None:
    """Lower each cell's clearance to its distance from the chosen boxes, seen from above."""
    rows, columns = clearance.shape
    for box in chosen:
        # Its outline is a rectangle along whichever of its first two axes is the more level.
        axis = 0 if abs(boxes.axes[box, 0, 2]) <= abs(boxes.axes[box, 1, 2]) else 1
        ux, uy = boxes.axes[box, axis, 0], boxes.axes[box, axis, 1]
        length = math.sqrt(ux * ux + uy * uy)
        ux, uy = ux / length, uy / length
        half_along = half_across = 0.0
        for k in range(3):
            ax, ay = boxes.axes[box, k, 0], boxes.axes[box, k, 1]
            half_along += boxes.half[box, k] * abs(ax * ux + ay * uy)
            half_across += boxes.half[box, k] * abs(ay * ux - ax * uy)
        first_row, last_row, first_column, last_column = _window(boxes.low, boxes.high, box, origin)
        left, bottom = origin[0] - boxes.centre[box, 0], origin[1] - boxes.centre[box, 1]
        for row in range(first_row, min(last_row, rows)):
            for column in range(first_column, min(last_column, columns)):
                x, y = left + column * CELL_M, bottom + row * CELL_M
                along = max(abs(x * ux + y * uy) - half_along, 0.0)
                across = max(abs(y * ux - x * uy) - half_across, 0.0)
                distance = math.sqrt(along * along + across * across)
                clearance[row, column] = min(clearance[row, column], distance)
