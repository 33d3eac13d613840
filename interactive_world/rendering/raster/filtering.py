"""Blur the grid's light and spread it over the samples, without crossing between surfaces."""

import numpy as np

from interactive_world.jit import kernel
from interactive_world.rendering.raster.facets import Facets
from interactive_world.rendering.raster.grid import CELLS, CHANNELS, FARTHEST_NEARNESS, MAX_CELLS
from interactive_world.rendering.raster.rows import ROW_LENGTH, SAMPLES, whole_vectors
from interactive_world.rendering.raster.vectors import (
    HALF,
    ONE,
    ZERO,
    Floats,
    Real,
    Record,
    Records,
    Triple,
    Whole,
    f32,
    record,
    unsigned,
)

DEPTH_TOLERANCE = f32(0.04)
SLANT_TOLERANCE = f32(0.14)
# Faces that meet share a little light, or else a strip narrower than a cell would look dashed.
MOST_UNLIKE_SLANT = f32(6)
LEAST_OWN_WEIGHT = f32(1e-3)
SUMS = record(weight=CELLS, light=(f32, (CHANNELS, MAX_CELLS)))
# A row of the grid, widened to one value for each sample.
WIDE_ROW = record(nearness=SAMPLES, slant=SAMPLES, light=(f32, (CHANNELS, ROW_LENGTH)))


@kernel
def unlikeness(nearness: Real, slant: Real, others_nearness: Real, others_slant: Real) -> Real:
    """1 for two points of one surface, and far more for points of different ones."""
    scale = ONE / (DEPTH_TOLERANCE * max(nearness, FARTHEST_NEARNESS))
    step = (others_nearness - nearness) * scale
    turn = (others_slant - slant) * (ONE / SLANT_TOLERANCE)
    return (ONE + (step * step) ** 2) * min(ONE + turn * turn, MOST_UNLIKE_SLANT)


def blur(grid: Records, width: int) -> None:
    """Average each cell with its eight neighbours, which hides the sampling patterns."""
    _blur(grid, width, np.empty(2, SUMS))


@kernel
def _blur(grid: Records, width: int, sums: Records) -> None:
    height = len(grid)
    for y in range(height):
        _clear(sums[0], width)
        for right in (-1, 1):
            _add(sums[0], grid[y], grid[y], width, right)
        _store(sums[0], grid[y], width)
    # A row is stored one row late, once no other needs its old values.
    for y in range(height + 1):
        if y < height:
            _clear(sums[y & 1], width)
            for other in (y - 1, y + 1):
                if 0 <= other < height:
                    _add(sums[y & 1], grid[y], grid[other], width, np.int64(0))
        if y > 0:
            _store(sums[(y - 1) & 1], grid[y - 1], width)


@kernel
def _clear(sums: Record, width: int) -> None:
    for cell in range(width):
        sums.weight[cell] = ZERO
        for channel in range(CHANNELS):
            sums.light[channel, cell] = ZERO


@kernel
def _add(sums: Record, row: Record, other: Record, width: int, right: Whole) -> None:
    first, others_first = unsigned(max(-right, 0)), unsigned(max(right, 0))
    for step in range(unsigned(width - abs(right))):
        cell, tap = first + step, others_first + step
        share = ONE / unlikeness(
            row.nearness[cell], row.slant[cell], other.nearness[tap], other.slant[tap]
        )
        sums.weight[cell] += share
        for channel in range(CHANNELS):
            sums.light[channel, cell] += share * other.light[channel, tap]


@kernel
def _store(sums: Record, row: Record, width: int) -> None:
    """A cell unlike both neighbours gives way to them, as the grid often misses its kind."""
    for cell in range(width):
        own = sums.weight[cell] / (ONE + sums.weight[cell] * HALF) + LEAST_OWN_WEIGHT
        scale = ONE / (sums.weight[cell] + own)
        for channel in range(CHANNELS):
            total = sums.light[channel, cell] + own * row.light[channel, cell]
            row.light[channel, cell] = total * scale


@kernel
def widen(wide: Record, row: Record, size: int, y: int, nearness: Floats, facets: Facets) -> None:
    """Spread a row of the grid along the row of samples that it lies on."""
    records, by_serial, runs = facets
    width = nearness.shape[1]
    for x in range(width):
        wide.nearness[x] = nearness[unsigned(y), x]
    for run in range(runs.first_of_row[y], runs.first_of_row[y + 1]):
        slant = records[by_serial[unsigned(runs.serials[run])]].slant
        start = runs.starts[run] - y * width
        for x in range(unsigned(start), unsigned(runs.starts[run + 1] - y * width)):
            wide.slant[x] = slant
    for cell in range((width - 1) // size + 1):
        _widen_cell(wide, cell * size, size, _cell(row, cell), _cell(row, cell + 1))


@kernel
def _cell(row: Record, cell: int) -> tuple[Real, Real, Triple]:
    """Its nearness, slant and every channel of its light."""
    light, at = row.light, unsigned(cell)
    channels = light[0, at], light[1, at], light[2, at], light[3, at], light[4, at], light[5, at]
    return row.nearness[at], row.slant[at], channels


@kernel
def _widen_cell(wide: Record, start: int, size: int, left: Triple, right: Triple) -> None:
    left_nearness, left_slant, left_light = left
    right_nearness, right_slant, right_light = right
    for step in range(whole_vectors(size)):
        x = unsigned(start + step)
        along = between(
            f32(np.int32(step)) * (ONE / f32(size)),
            unlikeness(wide.nearness[x], wide.slant[x], left_nearness, left_slant),
            unlikeness(wide.nearness[x], wide.slant[x], right_nearness, right_slant),
        )
        for channel in range(CHANNELS):
            change = right_light[channel] - left_light[channel]
            wide.light[channel, x] = left_light[channel] + along * change


@kernel
def between(along: Real, firsts_unlikeness: Real, seconds_unlikeness: Real) -> Real:
    """Move a share of the way between two points towards the one on the same surface."""
    second = along * firsts_unlikeness
    return second / (second + (ONE - along) * seconds_unlikeness)


@kernel
def interpolate_light(
    lit: Record, surface: Record, start: int, end: int, above: Record, below: Record, down: Real
) -> None:
    for x in range(unsigned(start), unsigned(end)):
        nearness, slant = surface.nearness[x], surface.slant[x]
        along = between(
            down,
            unlikeness(nearness, slant, above.nearness[x], above.slant[x]),
            unlikeness(nearness, slant, below.nearness[x], below.slant[x]),
        )
        for channel in range(CHANNELS):
            upper = above.light[channel, x]
            lit.light[channel, x] = upper + along * (below.light[channel, x] - upper)
