"""Dim the ambient light where nearby surfaces hem a cell in."""

import numpy as np

from interactive_world.jit import kernel
from interactive_world.rendering.raster.grid import AMBIENT, CELLS, PERIOD, flat_normal
from interactive_world.rendering.raster.patterns import spiral
from interactive_world.rendering.raster.vectors import (
    ONE,
    TINY,
    ZERO,
    Integers,
    Record,
    Records,
    dot,
    f32,
    record,
    saturate,
    unsigned,
)

# A whole row looks in the same directions, which makes for vector loops. Rows in turn use
# different ones, and blurring the grid then averages them.
TAP_ANGLES = spiral(PERIOD, 14, lambda share: 0.008 + 0.13 * share**2)
REACH_M = f32(0.7)
REACH_PER_DEPTH = f32(0.3)
LEAST_RISE = f32(0.06)
STRENGTH = f32(3.6)
# The deepest corner keeps enough light to show what lies there.
MOST_DIMMING = f32(0.66)
TALLY = record(blocked=CELLS, counted=CELLS, inverse_reach_squared=CELLS)


def occlude(grid: Records, width: int, focal_cells: float) -> None:
    offsets = np.rint(TAP_ANGLES * min(focal_cells, 2 * width)).astype(np.int32)
    _occlude(grid, width, offsets, np.empty(1, TALLY)[0])


@kernel
def _occlude(grid: Records, width: int, offsets: Integers, tally: Record) -> None:
    for y in range(len(grid)):
        row = grid[y]
        for cell in range(width):
            inverse_reach = max(ONE / REACH_M, row.nearness[cell] * (ONE / REACH_PER_DEPTH))
            tally.inverse_reach_squared[cell] = inverse_reach * inverse_reach
            tally.blocked[cell], tally.counted[cell] = ZERO, ONE
        for tap in range(offsets.shape[1]):
            right, down = offsets[y % PERIOD, tap, 0], offsets[y % PERIOD, tap, 1]
            if 0 <= y + down < len(grid) and abs(right) < width:
                _look_across(row, grid[y + down], width, right, tally)
        for cell in range(width):
            blocked = STRENGTH * tally.blocked[cell] / tally.counted[cell]
            row.light[AMBIENT, cell] *= ONE - MOST_DIMMING * blocked / np.sqrt(ONE + blocked**2)


@kernel
def _look_across(row: Record, other: Record, width: int, right: int, tally: Record) -> None:
    first, others_first = unsigned(max(-right, 0)), unsigned(max(right, 0))
    for step in range(unsigned(width - abs(right))):
        cell, tap = first + step, others_first + step
        gap = other.x[tap] - row.x[cell], other.y[tap] - row.y[cell], other.z[tap] - row.z[cell]
        distance_squared = dot(gap, gap) + TINY
        rise = dot(gap, flat_normal(row, cell)) / np.sqrt(distance_squared)
        closeness = saturate(ONE - distance_squared * tally.inverse_reach_squared[cell])
        # Something well in front hides what would count, so it is left out: it leaves no halo.
        weight = closeness if other.nearness[tap] > row.nearness[cell] else ONE
        weight = weight if other.rank[tap] <= row.rank[cell] else ZERO
        tally.blocked[cell] += weight * closeness * max(rise - LEAST_RISE, ZERO)
        tally.counted[cell] += weight
