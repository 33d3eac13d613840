"""Blur the grid's light and spread it over the samples, without crossing between surfaces."""

import numpy as np

from interactive_world.jit import kernel
from interactive_world.rendering.raster.facets import Facets
from interactive_world.rendering.raster.grid import CELLS, CHANNELS, FARTHEST_NEARNESS, MAX_CELLS
from interactive_world.rendering.raster.lens import MAX_SAMPLES_A_SIDE
from interactive_world.rendering.raster.vectors import (
    HALF,
    ONE,
    ZERO,
    Floats,
    Integers,
    Real,
    Record,
    Records,
    f32,
    record,
    unsigned,
)

DEPTH_TOLERANCE = f32(0.035)
SLANT_TOLERANCE = f32(0.16)
# The extra length keeps a row's arrays from all falling on the same lines of the cache.
ROW_LENGTH = MAX_SAMPLES_A_SIDE + 80
SAMPLES = (f32, ROW_LENGTH)
SUMS = record(weight=CELLS, light=(f32, (CHANNELS, MAX_CELLS)))
# A row of the grid, widened to one value for each sample.
WIDE_ROW = record(nearness=SAMPLES, slant=SAMPLES, light=(f32, (CHANNELS, ROW_LENGTH)))


@kernel
def unlikeness(nearness: Real, slant: Real, others_nearness: Real, others_slant: Real) -> Real:
    """1 for two points of one surface, and far more for points of different ones."""
    scale = ONE / (DEPTH_TOLERANCE * max(nearness, FARTHEST_NEARNESS))
    step = (others_nearness - nearness) * scale
    turn = (others_slant - slant) * (ONE / SLANT_TOLERANCE)
    apart = step * step + turn * turn
    return ONE + apart * apart


def blur(grid: Records, width: int) -> None:
    """Average over four cells each way, which is the period of the sampling patterns."""
    _blur(grid, width, np.empty(4, SUMS))


@kernel
def _blur(grid: Records, width: int, sums: Records) -> None:
    height = len(grid)
    for y in range(height):
        _start(sums[0], grid[y], width)
        for right in range(-2, 3):
            if right != 0 and abs(right) < width:
                _add(sums[0], grid[y], grid[y], width, right, HALF if abs(right) == 2 else ONE)
        _store(sums[0], grid[y], width)
    # A row is stored two rows late, once no other needs its old values.
    for y in range(height + 2):
        if y < height:
            _start(sums[y & 3], grid[y], width)
            for other in range(max(y - 2, 0), min(y + 3, height)):
                if other != y:
                    weight = HALF if abs(other - y) == 2 else ONE
                    _add(sums[y & 3], grid[y], grid[other], width, np.int64(0), weight)
        if y >= 2:
            _store(sums[(y - 2) & 3], grid[y - 2], width)


@kernel
def _start(sums: Record, row: Record, width: int) -> None:
    for cell in range(width):
        sums.weight[cell] = ONE
        for channel in range(CHANNELS):
            sums.light[channel, cell] = row.light[channel, cell]


@kernel
def _add(sums: Record, row: Record, other: Record, width: int, right: int, weight: Real) -> None:
    first, others_first = unsigned(max(-right, 0)), unsigned(max(right, 0))
    for step in range(unsigned(width - abs(right))):
        cell, tap = first + step, others_first + step
        share = weight / unlikeness(
            row.nearness[cell], row.slant[cell], other.nearness[tap], other.slant[tap]
        )
        sums.weight[cell] += share
        for channel in range(CHANNELS):
            sums.light[channel, cell] += share * other.light[channel, tap]


@kernel
def _store(sums: Record, row: Record, width: int) -> None:
    for cell in range(width):
        scale = ONE / sums.weight[cell]
        for channel in range(CHANNELS):
            row.light[channel, cell] = sums.light[channel, cell] * scale


@kernel
def widen(
    wide: Record, row: Record, size: int, nearness: Floats, serials: Integers, facets: Facets
) -> None:
    """Spread a row of the grid along the row of samples that it lies on."""
    records, by_serial = facets
    cell, phase = unsigned(0), 0
    for x in range(len(serials)):
        following = cell + unsigned(1)
        here, slant = nearness[x], records[by_serial[unsigned(serials[x])]].slant
        along = between(
            f32(phase) / f32(size),
            unlikeness(here, slant, row.nearness[cell], row.slant[cell]),
            unlikeness(here, slant, row.nearness[following], row.slant[following]),
        )
        wide.nearness[x], wide.slant[x] = here, slant
        for channel in range(CHANNELS):
            left = row.light[channel, cell]
            wide.light[channel, x] = left + along * (row.light[channel, following] - left)
        phase += 1
        if phase == size:
            cell, phase = following, 0


@kernel
def between(along: Real, firsts_unlikeness: Real, seconds_unlikeness: Real) -> Real:
    """Move a share of the way between two points towards the one on the same surface."""
    second = along * firsts_unlikeness
    return second / (second + (ONE - along) * seconds_unlikeness) if along > ZERO else ZERO
