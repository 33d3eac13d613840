"""Voxels, boxes and rectangles, in whole numbers so that every machine finds the same ones.

A box is a row of six: its lowest corner and then its highest.
"""

import numpy as np

from interactive_world.jit import kernel
from interactive_world.scenes.meshfiles.soup import Array

NOTHING = 2**30


@kernel
def sample(
    points: Array, triangles: Array, is_level: Array, cell: int, held: Array, levels: Array
) -> None:
    """Grow each voxel's box in ``held`` round what crosses it, and note its highest level face."""
    at = np.empty(3, np.int64)
    for index in range(len(triangles)):
        a, b, c = triangles[index, 0], triangles[index, 1], triangles[index, 2]
        ab, bc, ca = _apart(points, a, b), _apart(points, b, c), _apart(points, c, a)
        # Lines fan out from the corner that faces the shortest side.
        if ab <= bc and ab <= ca:
            a, b, c = c, a, b
        elif ca <= bc:
            a, b, c = b, c, a
        lines, steps = 3 * min(ab, bc, ca) // cell + 1, 3 * max(ab, bc, ca) // cell + 1
        for line in range(lines + 1):
            for step in range(steps + 1):
                for axis in range(3):
                    end = points[b, axis] * (lines - line) + points[c, axis] * line
                    at[axis] = (points[a, axis] * lines * (steps - step) + end * step) // (
                        lines * steps
                    )
                x, y, z = at[0] // cell, at[1] // cell, at[2] // cell
                if 0 <= x < held.shape[0] and 0 <= y < held.shape[1] and 0 <= z < held.shape[2]:
                    for axis in range(3):
                        held[x, y, z, axis] = min(held[x, y, z, axis], at[axis])
                        held[x, y, z, axis + 3] = max(held[x, y, z, axis + 3], at[axis])
                    if is_level[index]:
                        levels[x, y, z] = max(levels[x, y, z], at[2])


@kernel
def _apart(points: Array, a: int, b: int) -> int:
    most = 0
    for axis in range(3):
        most = max(most, abs(points[a, axis] - points[b, axis]))
    return most


@kernel
def cover(left: Array, held: Array, boxes: Array) -> int:
    """Fill ``boxes`` with blocks that use up the voxels ``left``, each shrunk to what it holds."""
    count = 0
    for z in range(left.shape[2]):
        for y in range(left.shape[1]):
            for x in range(left.shape[0]):
                if not left[x, y, z]:
                    continue
                i, j, k, before = x + 1, y + 1, z + 1, 0
                while i + j + k > before:
                    before = i + j + k
                    i += _is_full(left, i, i + 1, y, j, z, k)
                    j += _is_full(left, x, i, j, j + 1, z, k)
                    k += _is_full(left, x, i, y, j, k, k + 1)
                for u in range(x, i):
                    for v in range(y, j):
                        for w in range(z, k):
                            left[u, v, w] = False
                            _grow(boxes[count], held[u, v, w])
                count += 1
    return count


@kernel
def _is_full(left: Array, x: int, i: int, y: int, j: int, z: int, k: int) -> int:
    if i > left.shape[0] or j > left.shape[1] or k > left.shape[2]:
        return 0
    for u in range(x, i):
        for v in range(y, j):
            for w in range(z, k):
                if not left[u, v, w]:
                    return 0
    return 1


@kernel
def _grow(box: Array, other: Array) -> None:
    for axis in range(3):
        box[axis] = min(box[axis], other[axis])
        box[axis + 3] = max(box[axis + 3], other[axis + 3])


@kernel
def merge(boxes: Array, spared: Array, most: int, pad: int, alive: Array) -> None:
    """Join the pair that adds least volume, until ``most`` are left and any join would show.

    No join enters a ``spared`` box. Sides count as ``pad`` longer, so sheets have volume too.
    """
    partner, cost = np.empty(len(boxes), np.int64), np.empty(len(boxes), np.int64)
    stale = np.zeros(len(boxes), np.bool_)
    for index in range(len(boxes)):
        partner[index], cost[index] = _cheapest(boxes, spared, pad, alive, index)
    count = len(boxes)
    while count > 1:
        best = 0
        for index in range(len(boxes)):
            if cost[index] < cost[best]:
                best = index
        other = partner[best]
        if not stale[best]:
            if other < 0 or (count <= most and cost[best] > pad**3):
                return
            _grow(boxes[best], boxes[other])
            alive[other], cost[other] = False, 2**62
            count -= 1
            for index in range(len(boxes)):
                stale[index] |= alive[index] and (partner[index] == best or partner[index] == other)
        partner[best], cost[best] = _cheapest(boxes, spared, pad, alive, best)
        stale[best] = False


@kernel
def _cheapest(boxes: Array, spared: Array, pad: int, alive: Array, own: int) -> tuple[int, int]:
    partner, least = -1, 2**62
    for other in range(len(boxes)):
        if other == own or not alive[other]:
            continue
        joined = first = second = shared = 1
        for axis in range(3):
            a, b = boxes[own, axis], boxes[own, axis + 3] + pad
            c, d = boxes[other, axis], boxes[other, axis + 3] + pad
            joined *= max(b, d) - min(a, c)
            first, second = first * (b - a), second * (d - c)
            shared *= max(min(b, d) - max(a, c), 0)
        added = joined - first - second + shared
        if added < least and not _enters(boxes[own], boxes[other], spared):
            partner, least = other, added
    return partner, least


@kernel
def _enters(one: Array, other: Array, spared: Array) -> bool:
    for index in range(len(spared)):
        apart = False
        for axis in range(3):
            apart |= min(one[axis], other[axis]) >= spared[index, axis + 3]
            apart |= max(one[axis + 3], other[axis + 3]) <= spared[index, axis]
        if not apart:
            return True
    return False


@kernel
def largest_rectangle(mask: Array, least: int) -> tuple[int, int, int, int]:
    """Its first X and Y and those just past it, with sides of ``least`` or more; or zeros."""
    runs = np.zeros(mask.shape[1], np.int64)
    best, area = (0, 0, 0, 0), 0
    for x in range(mask.shape[0]):
        for y in range(mask.shape[1]):
            runs[y] = width = runs[y] + 1 if mask[x, y] else 0
            for first in range(y, -1, -1):
                width = min(width, runs[first])
                if width < least:
                    break
                if y + 1 - first >= least and width * (y + 1 - first) > area:
                    best, area = (x + 1 - width, first, x + 1, y + 1), width * (y + 1 - first)
    return best
