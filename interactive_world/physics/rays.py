"""Kernels for lines of sight among boxes."""

import numpy as np

from interactive_world.jit import kernel
from interactive_world.physics.boxes import NO_HIT, Boxes, Flags, Indices, near
from interactive_world.physics.pose import Floats
from interactive_world.scenes.visuals import Vec3


@kernel
def in_sight(boxes: Boxes, owner: Indices, eye: Vec3, targets: Floats, own: Indices) -> Flags:
    """For each target, whether a straight line from the eye reaches any of its points.

    ``targets`` is n x points x 3. The boxes whose ``owner`` is a target's ``own`` never hide it.
    """
    centres, axes, halves = boxes.centre, boxes.axes, boxes.half
    everything, between = np.ones(len(owner), np.bool_), np.empty(len(owner), np.int64)

    def crosses(box: int, end: Vec3) -> bool:
        enters, leaves = 0.0, 1.0
        for axis in range(3):
            a = b = 0.0
            for k in range(3):
                a += axes[box, axis, k] * (eye[k] - centres[box, k])
                b += axes[box, axis, k] * (end[k] - centres[box, k])
            run, half = b - a, halves[box, axis]
            if abs(run) < 1e-12:
                leaves = -1.0 if abs(a) > half else leaves
            else:
                first, second = (-half - a) / run, (half - a) / run
                enters, leaves = max(enters, min(first, second)), min(leaves, max(first, second))
        return enters < leaves

    def hider(end: Vec3, spared: int) -> int:
        low = min(eye[0], end[0]), min(eye[1], end[1]), min(eye[2], end[2])
        high = max(eye[0], end[0]), max(eye[1], end[1]), max(eye[2], end[2])
        for box in between[: near(boxes, everything, low, high, between)]:
            if owner[box] != spared and crosses(box, end):
                return int(box)
        return NO_HIT

    seen, last = np.zeros(len(targets), np.bool_), NO_HIT
    for target in range(len(targets)):
        for i in range(targets.shape[1]):
            point = targets[target, i, 0], targets[target, i, 1], targets[target, i, 2]
            # Whatever hid the last point, most often a wall, is likely to hide this one too.
            if last != NO_HIT and owner[last] != own[target] and crosses(last, point):
                continue
            found = hider(point, own[target])
            if found == NO_HIT:
                seen[target] = True
                break
            last = found
    return seen
