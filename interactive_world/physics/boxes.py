"""Collision kernels. Every collider is an oriented box; limbs are capsules.

Each query takes ``solid``, one flag a box, and sees only the boxes that are flagged.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from interactive_world.jit import inline_kernel, kernel
from interactive_world.physics.pose import Floats
from interactive_world.scenes.visuals import Vec3

Flags = NDArray[np.bool_]
Indices = NDArray[np.int64]

NO_HIT = -1
RUN = 8


class Boxes(NamedTuple):
    """``axes[i, k]`` is box i's k-th axis. ``low`` and ``high`` bound it along the world's axes.

    ``runs`` has the low and high bounds of each ``RUN`` boxes in a row. Those of one piece of
    furniture come together, so a query passes over most of a place a run at a time.
    """

    centre: Floats
    axes: Floats
    half: Floats
    low: Floats
    high: Floats
    runs: Floats

    def only(self, chosen: Flags | Indices) -> "Boxes":
        centre, axes, half, low, high = (column[chosen] for column in self[:-1])
        return Boxes(centre, axes, half, low, high, _runs(low, high))


@kernel
def compose_frames(local: Floats, parents: Indices) -> Floats:
    """Each frame in the world, given each in its parent. Frame 0 is the world."""
    world = local.copy()
    for frame in range(1, len(local)):
        parent = parents[frame]
        while parent:
            for column in range(4):
                x, y, z = world[frame, 0, column], world[frame, 1, column], world[frame, 2, column]
                for row in range(3):
                    world[frame, row, column] = (
                        local[parent, row, 0] * x
                        + local[parent, row, 1] * y
                        + local[parent, row, 2] * z
                        + (local[parent, row, 3] if column == 3 else 0.0)
                    )
            parent = parents[parent]
    return world


@kernel
def place_boxes(frames: Floats, frame_of: Indices, centre: Floats, half: Floats) -> Boxes:
    """Boxes that are upright in their own frames, in the world."""
    count = len(frame_of)
    middle, low, high = np.empty((count, 3)), np.empty((count, 3)), np.empty((count, 3))
    axes = np.empty((count, 3, 3))
    for box in range(count):
        frame = frame_of[box]
        for row in range(3):
            position, extent = frames[frame, row, 3], 0.0
            for axis in range(3):
                axes[box, axis, row] = frames[frame, row, axis]
                position += frames[frame, row, axis] * centre[box, axis]
                extent += abs(frames[frame, row, axis]) * half[box, axis]
            middle[box, row] = position
            low[box, row], high[box, row] = position - extent, position + extent
    return Boxes(middle, axes, half, low, high, _runs(low, high))


@kernel
def _runs(low: Floats, high: Floats) -> Floats:
    runs = np.empty(((len(low) + RUN - 1) // RUN, 2, 3))
    for run in range(len(runs)):
        for axis in range(3):
            least, most = np.inf, -np.inf
            for box in range(run * RUN, min(run * RUN + RUN, len(low))):
                least, most = min(least, low[box, axis]), max(most, high[box, axis])
            runs[run, 0, axis], runs[run, 1, axis] = least, most
    return runs


@kernel
def place_in_each(frames: Floats, centre: Floats, half: Floats, grown: Vec3) -> Boxes:
    """The same boxes in each frame, with their half sizes grown."""
    count = len(frames) * len(half)
    frame_of, centres, halves = (
        np.empty(count, np.int64),
        np.empty((count, 3)),
        np.empty((count, 3)),
    )
    for box in range(count):
        frame_of[box], shape = divmod(box, len(half))
        for axis in range(3):
            centres[box, axis] = centre[shape, axis]
            halves[box, axis] = max(half[shape, axis] + grown[axis], 1e-4)
    return place_boxes(frames, frame_of, centres, halves)


@inline_kernel
def _in_box_frame(boxes: Boxes, box: int, point: Vec3) -> Vec3:
    x = point[0] - boxes.centre[box, 0]
    y = point[1] - boxes.centre[box, 1]
    z = point[2] - boxes.centre[box, 2]
    axes = boxes.axes
    return (
        axes[box, 0, 0] * x + axes[box, 0, 1] * y + axes[box, 0, 2] * z,
        axes[box, 1, 0] * x + axes[box, 1, 1] * y + axes[box, 1, 2] * z,
        axes[box, 2, 0] * x + axes[box, 2, 1] * y + axes[box, 2, 2] * z,
    )


@kernel
def near(boxes: Boxes, solid: Flags, low: Vec3, high: Vec3, found: Indices) -> int:
    """List in ``found`` the solid boxes whose bounds meet these, and say how many there are."""
    lows, highs, runs, count = boxes.low, boxes.high, boxes.runs, 0
    for run in range(len(runs)):
        any_meets = True
        for axis in range(3):
            any_meets &= (runs[run, 0, axis] <= high[axis]) & (runs[run, 1, axis] >= low[axis])
        if any_meets:
            for box in range(run * RUN, min(run * RUN + RUN, len(solid))):
                meets = solid[box]
                for axis in range(3):
                    meets &= (lows[box, axis] <= high[axis]) & (highs[box, axis] >= low[axis])
                found[count] = box
                count += meets
    return count


@kernel
def segment_distance(boxes: Boxes, box: int, start: Vec3, end: Vec3) -> float:
    """How far a line segment is from a box."""
    a, b = _in_box_frame(boxes, box, start), _in_box_frame(boxes, box, end)
    first, last, squared = 0.0, 1.0, 0.0
    # The squared distance is convex along the segment, so bisecting its slope finds the least.
    for _ in range(18):
        along, slope, squared = (first + last) / 2, 0.0, 0.0
        for axis in range(3):
            position = a[axis] + (b[axis] - a[axis]) * along
            outside = position - min(max(position, -boxes.half[box, axis]), boxes.half[box, axis])
            slope += outside * (b[axis] - a[axis])
            squared += outside * outside
        if slope > 0:
            last = along
        else:
            first = along
    return math.sqrt(squared)


@kernel
def capsule_hit(boxes: Boxes, solid: Flags, capsules: Floats) -> int:
    """A box that one of the capsules enters. A capsule is a row: start, end and radius."""
    low, high = (np.inf, np.inf, np.inf), (-np.inf, -np.inf, -np.inf)
    for i in range(len(capsules)):
        radius = capsules[i, 6]
        for k in (0, 3):
            x, y, z = capsules[i, k], capsules[i, k + 1], capsules[i, k + 2]
            low = min(low[0], x - radius), min(low[1], y - radius), min(low[2], z - radius)
            high = max(high[0], x + radius), max(high[1], y + radius), max(high[2], z + radius)
    lows, highs, found = boxes.low, boxes.high, np.empty(len(solid), np.int64)
    for box in found[: near(boxes, solid, low, high, found)]:
        for i in range(len(capsules)):
            start = (capsules[i, 0], capsules[i, 1], capsules[i, 2])
            end = (capsules[i, 3], capsules[i, 4], capsules[i, 5])
            radius, apart = capsules[i, 6], False
            for axis in range(3):
                apart |= lows[box, axis] > max(start[axis], end[axis]) + radius
                apart |= highs[box, axis] < min(start[axis], end[axis]) - radius
            if not apart and segment_distance(boxes, box, start, end) < radius:
                return int(box)
    return NO_HIT


@kernel
def _separates(a: Boxes, i: int, b: Boxes, j: int, x: float, y: float, z: float) -> bool:
    if x * x + y * y + z * z < 1e-9:
        return False
    gap = abs(
        (a.centre[i, 0] - b.centre[j, 0]) * x
        + (a.centre[i, 1] - b.centre[j, 1]) * y
        + (a.centre[i, 2] - b.centre[j, 2]) * z
    )
    for k in range(3):
        gap -= a.half[i, k] * abs(a.axes[i, k, 0] * x + a.axes[i, k, 1] * y + a.axes[i, k, 2] * z)
        gap -= b.half[j, k] * abs(b.axes[j, k, 0] * x + b.axes[j, k, 1] * y + b.axes[j, k, 2] * z)
    return bool(gap >= 0)


@kernel
def _overlap(a: Boxes, i: int, b: Boxes, j: int) -> bool:
    """The separating axis test."""
    for k in range(3):
        if _separates(a, i, b, j, a.axes[i, k, 0], a.axes[i, k, 1], a.axes[i, k, 2]):
            return False
        if _separates(a, i, b, j, b.axes[j, k, 0], b.axes[j, k, 1], b.axes[j, k, 2]):
            return False
    for k in range(3):
        for m in range(3):
            x = a.axes[i, k, 1] * b.axes[j, m, 2] - a.axes[i, k, 2] * b.axes[j, m, 1]
            y = a.axes[i, k, 2] * b.axes[j, m, 0] - a.axes[i, k, 0] * b.axes[j, m, 2]
            z = a.axes[i, k, 0] * b.axes[j, m, 1] - a.axes[i, k, 1] * b.axes[j, m, 0]
            if _separates(a, i, b, j, x, y, z):
                return False
    return True


@kernel
def box_hit(boxes: Boxes, solid: Flags, probes: Boxes) -> int:
    """A box that one of the probes overlaps."""
    lows, highs, found = probes.low, probes.high, np.empty(len(solid), np.int64)
    for probe in range(len(lows)):
        low = lows[probe, 0], lows[probe, 1], lows[probe, 2]
        high = highs[probe, 0], highs[probe, 1], highs[probe, 2]
        for box in found[: near(boxes, solid, low, high, found)]:
            if _overlap(boxes, box, probes, probe):
                return int(box)
    return NO_HIT
