"""Kernels on the floor grid: reachability, A* and path smoothing.

Cells are (row, column) pairs. A diagonal move needs both cells beside it free.
"""

import heapq
import math

import numpy as np
from numpy.typing import NDArray

from interactive_world.jit import inline_kernel, kernel
from interactive_world.physics.boxes import Flags, Indices
from interactive_world.physics.pose import Floats, Vec2

Cell = tuple[int, int]

CELL_M = 0.10

STRAIGHT_COST = 1000
DIAGONAL_COST = 1414
_COARSE_SAMPLES = 12
_MOST_NUDGES = 3
_WORTH_A_NUDGE_M = 0.00505
_WORTH_A_CUT_M = 0.03005
_STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1))


@kernel
def flood(free: Flags, start: Cell) -> Flags:
    """The cells that can be walked to. The grid's border must not be free."""
    width = free.shape[1]
    flat, reached = free.ravel(), np.zeros(free.size, np.bool_)
    stack, count = np.empty(free.size, np.int64), 1
    stack[0] = start[0] * width + start[1]
    reached[stack[0]] = True
    while count:
        count -= 1
        cell = stack[count]
        for neighbour in (cell + 1, cell - 1, cell + width, cell - width):
            if flat[neighbour] and not reached[neighbour]:
                reached[neighbour] = True
                stack[count] = neighbour
                count += 1
    return reached.reshape(free.shape)


@inline_kernel
def _octile(row: int, column: int, goal: Cell) -> int:
    down, across = abs(row - goal[0]), abs(column - goal[1])
    return STRAIGHT_COST * max(down, across) + (DIAGONAL_COST - STRAIGHT_COST) * min(down, across)


@kernel
def a_star(free: Flags, start: Cell, goal: Cell) -> NDArray[np.int64]:
    """The cells of a shortest path, or none. The grid's border must not be free."""
    width = free.shape[1]
    cost = np.full(free.size, 1 << 40, np.int64)
    came_from = np.full(free.size, -1, np.int64)
    done = np.zeros(free.size, np.bool_)
    first, last = start[0] * width + start[1], goal[0] * width + goal[1]
    cost[first] = 0
    # One integer orders the queue by estimate and then by cell, so ties always break alike.
    queue = [first]
    while queue and not done[last]:
        cell = heapq.heappop(queue) % free.size
        if done[cell]:
            continue
        done[cell] = True
        row, column = divmod(cell, width)
        for down, across in _STEPS:
            to_row, to_column = row + down, column + across
            if free[to_row, to_column] and free[row, to_column] and free[to_row, column]:
                neighbour = to_row * width + to_column
                total = cost[cell] + (DIAGONAL_COST if down and across else STRAIGHT_COST)
                if total < cost[neighbour]:
                    cost[neighbour], came_from[neighbour] = total, cell
                    estimate = total + _octile(to_row, to_column, goal)
                    heapq.heappush(queue, estimate * free.size + neighbour)
    count, cell = 0, last if done[last] else -1
    path = np.empty((cost[last] // STRAIGHT_COST + 1 if done[last] else 0, 2), np.int64)
    while cell >= 0:
        count += 1
        path[-count, 0], path[-count, 1] = divmod(cell, width)
        cell = came_from[cell]
    return path[len(path) - count :]


@inline_kernel
def _clearance_at(clearance: Floats, y: float, x: float) -> float:
    row, column = int(y), int(x)
    y, x = y - row, x - column
    below = clearance[row, column] * (1 - x) + clearance[row, column + 1] * x
    above = clearance[row + 1, column] * (1 - x) + clearance[row + 1, column + 1] * x
    # Rounded to a tenth of a millimetre, so that last-bit noise decides nothing.
    return float(math.floor((below * (1 - y) + above * y) * 1e4 + 0.3)) / 1e4


@kernel
def stays_clear(clearance: Floats, start: Vec2, end: Vec2, radius_m: float) -> bool:
    """Whether a straight line, in cell units, keeps a distance from everything."""
    down, across = end[0] - start[0], end[1] - start[1]
    samples = int(3 * max(abs(down), abs(across))) + 1
    # Most lines that fail go through a wall, which a coarse pass finds at once.
    for stride in (_COARSE_SAMPLES, 1):
        for sample in range(0, samples + 1, stride):
            y, x = start[0] + down * sample / samples, start[1] + across * sample / samples
            if _clearance_at(clearance, y, x) < radius_m:
                return False
    return True


@kernel
def _give_berth(clearance: Floats, path: Floats, berth_m: float) -> None:
    """Ease a path's inner points away from whatever they graze, toward the middle of a doorway."""
    for point in range(1, len(path) - 1):
        # Its ends are close to furniture on purpose.
        for _ in range(min(point - 1, len(path) - 2 - point, _MOST_NUDGES)):
            y, x = path[point, 0], path[point, 1]
            best = _clearance_at(clearance, y, x)
            if best >= berth_m:
                break
            for down, across in _STEPS:
                there = _clearance_at(clearance, y + down / 2, x + across / 2)
                if there > best + _WORTH_A_NUDGE_M:
                    best, path[point, 0], path[point, 1] = there, y + down / 2, x + across / 2


@kernel
def _taut(clearance: Floats, path: Floats, radius_m: float, berth_m: float) -> Floats:
    """The points of a path that remain once it is pulled taut.

    A short cut passes nothing much closer than the points that it leaves out did.
    """
    room = np.array([_clearance_at(clearance, path[i, 0], path[i, 1]) for i in range(len(path))])
    kept, least = [0], np.empty(len(path))
    while kept[-1] < len(path) - 1:
        here, there = kept[-1], len(path) - 1
        start = (path[here, 0], path[here, 1])
        for i in range(here, len(path)):
            least[i] = min(room[i], least[i - 1] if i > here else berth_m)
        while there > here + 1:
            wanted = max(least[there] - _WORTH_A_CUT_M, radius_m)
            if stays_clear(clearance, start, (path[there, 0], path[there, 1]), wanted):
                break
            there -= 1
        kept.append(there)
    corners: Floats = path[np.array(kept)]
    return corners


@kernel
def smoothed(
    clearance: Floats, cells: Indices, start: Vec2, end: Vec2, radius_m: float, berth_m: float
) -> Floats:
    """The corners of the way from one point through some cells to another, in cell units."""
    path = np.empty((len(cells) + 2, 2))
    path[0, 0], path[0, 1] = start
    path[-1, 0], path[-1, 1] = end
    for i in range(len(cells)):
        path[i + 1, 0], path[i + 1, 1] = cells[i, 0], cells[i, 1]
    _give_berth(clearance, path, berth_m)
    return _taut(clearance, path, radius_m, berth_m)
