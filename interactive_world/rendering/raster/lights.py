"""Gather each light, and the shadows that it casts, on the grid."""

from typing import NamedTuple

import numpy as np

from interactive_world.jit import kernel
from interactive_world.rendering.raster.grid import (
    AMBIENT,
    CELLS,
    MAX_CELLS,
    PERIOD,
    TINT_BLUE,
    TINT_RED,
    TOWARD_X,
    TOWARD_Y,
    TOWARD_Z,
    flat_normal,
)
from interactive_world.rendering.raster.shadows import (
    FADE_M,
    TAP_OFFSETS,
    TAPS,
    locate,
    texel_index,
)
from interactive_world.rendering.raster.vectors import (
    ONE,
    ZERO,
    Doubles,
    Floats,
    Real,
    Record,
    Records,
    Triple,
    dot,
    f32,
    record,
    saturate,
    scaled,
    unit,
    unsigned,
)
from interactive_world.scenes.visuals import Light

AHEAD_M = f32(0.18)
HALF_STRENGTH_M = 3.2
LAMP_HALF_STRENGTH_M = 0.9
BASE_AMBIENT = f32(0.68)
BOUNCED_SHARE = f32(0.42)
# One light's work on one row: how much of it reaches each cell, and how much is not shadowed.
BEAM = record(
    reach=CELLS,
    lit=CELLS,
    x=CELLS,
    y=CELLS,
    threshold=CELLS,
    per_x=CELLS,
    per_y=CELLS,
    tap_index=(np.uint32, MAX_CELLS),
    tap_threshold=CELLS,
    tap_nearness=CELLS,
)
# Indexed by a row's place in its block, the tap, x or y, and the cell.
ROW_OFFSETS = np.ascontiguousarray(
    np.tile(TAP_OFFSETS.reshape(PERIOD, PERIOD, TAPS, 2).transpose(0, 2, 3, 1), MAX_CELLS // PERIOD)
)
NO_SHADOWS = np.empty(0, f32)


class Lamp(NamedTuple):
    """A light placed relative to the eye, with its colour as a strength and a tint.

    A ``pool`` is a lamp's light: it falls off sooner, and is added once the rooms' is shared out.
    """

    position: Triple
    low: Triple
    high: Triple
    strength: Real
    tint_red: Real
    tint_blue: Real
    falloff: Real
    pool: bool


def place_lamp(light: Light, eye: Triple, pool: bool) -> Lamp:
    position, low, high = (np.array([light.position, light.low, light.high]) - eye).astype(f32)
    red, green, blue = (channel * channel + 1e-6 for channel in light.color)
    mean = (red + green + blue) / 3
    color = f32(light.strength * mean), f32(red / mean - 1), f32(blue / mean - 1)
    falloff = f32((LAMP_HALF_STRENGTH_M if pool else HALF_STRENGTH_M) ** -2)
    return Lamp(tuple(position), tuple(low), tuple(high), *color, falloff, pool)


def may_reach(boxes: Doubles, grid: Records, width: int, eye: Triple) -> list[int]:
    """Which of the lights' boxes, each a low and a high corner, come near anything in view."""
    low, high = np.add(_extent(grid, width), eye)
    margin = FADE_M + AHEAD_M + 0.01
    near = ((boxes[:, 0] - margin <= high) & (boxes[:, 1] + margin >= low)).all(axis=1)
    return [int(index) for index in np.flatnonzero(near)]


@kernel
def _extent(grid: Records, width: int) -> tuple[Triple, Triple]:
    low, high = (
        (grid[0].x[0], grid[0].y[0], grid[0].z[0]),
        (grid[0].x[0], grid[0].y[0], grid[0].z[0]),
    )
    for row in grid:
        for cell in range(width):
            x, y, z = row.x[cell], row.y[cell], row.z[cell]
            low = min(low[0], x), min(low[1], y), min(low[2], z)
            high = max(high[0], x), max(high[1], y), max(high[2], z)
    return low, high


@kernel
def reaches_grid(grid: Records, width: int, lamp: Lamp, beam: Record) -> bool:
    for y in range(len(grid)):  # noqa: SIM110
        if _find_reach(grid[y], width, lamp, beam):
            return True
    return False


@kernel
def add_light(grid: Records, width: int, lamp: Lamp, cube: Floats, beam: Record) -> None:
    """``cube`` is the light's shadow cube, flattened, or NO_SHADOWS."""
    for y in range(len(grid)):
        if _find_reach(grid[y], width, lamp, beam):
            if len(cube):
                _locate_row(grid[y], width, lamp, beam)
                _cast_shadows(beam, width, cube, y % PERIOD)
            _accumulate(grid[y], width, lamp, beam)


@kernel
def finish_lights(grid: Records, width: int) -> None:
    """Share a cell between the lights that reach it, so that two do not make a room glare."""
    for y in range(len(grid)):
        row = grid[y]
        for cell in range(width):
            share = ONE / max(row.lights[cell], ONE)
            bounced = BOUNCED_SHARE * row.light[AMBIENT, cell] * share
            row.light[AMBIENT, cell] = BASE_AMBIENT + bounced
            row.light[TINT_RED, cell] *= share
            row.light[TINT_BLUE, cell] *= share
            for channel in range(TOWARD_X, TOWARD_Z + 1):
                row.light[channel, cell] *= np.sqrt(share * np.sqrt(share))


@kernel
def _find_reach(row: Record, width: int, lamp: Lamp, beam: Record) -> bool:
    low, high = lamp.low, lamp.high
    reached = False
    for cell in range(width):
        # Looking a little ahead of the surface keeps a light off the far side of its walls.
        ahead = scaled(flat_normal(row, cell), AHEAD_M)
        x, y, z = row.x[cell] + ahead[0], row.y[cell] + ahead[1], row.z[cell] + ahead[2]
        outside = max(low[0] - x, x - high[0], low[1] - y, y - high[1], low[2] - z, z - high[2])
        reach = saturate(ONE - outside * (ONE / FADE_M))
        beam.reach[cell] = reach * reach * (f32(3) - f32(2) * reach)
        beam.lit[cell] = ONE
        reached |= reach > ZERO
    return reached


@kernel
def _from_lamp(row: Record, cell: int, lamp: Lamp) -> Triple:
    x, y, z = lamp.position
    return row.x[cell] - x, row.y[cell] - y, row.z[cell] - z


@kernel
def _locate_row(row: Record, width: int, lamp: Lamp, beam: Record) -> None:
    for cell in range(width):
        x, y, threshold, per_x, per_y = locate(_from_lamp(row, cell, lamp), flat_normal(row, cell))
        beam.x[cell], beam.y[cell], beam.threshold[cell] = x, y, threshold
        beam.per_x[cell], beam.per_y[cell] = per_x, per_y


@kernel
def _cast_shadows(beam: Record, width: int, cube: Floats, phase: int) -> None:
    first, end = unsigned(0), unsigned(width)
    while beam.reach[first] == ZERO:
        first += unsigned(1)
    while beam.reach[end - unsigned(1)] == ZERO:
        end -= unsigned(1)
    for tap in range(TAPS):
        for cell in range(first, end):
            right, down = ROW_OFFSETS[phase, tap, 0, cell], ROW_OFFSETS[phase, tap, 1, cell]
            rise = max(beam.per_x[cell] * right + beam.per_y[cell] * down, ZERO)
            beam.tap_index[cell] = texel_index(beam.x[cell] + right, beam.y[cell] + down)
            beam.tap_threshold[cell] = beam.threshold[cell] + rise
        for cell in range(first, end):
            beam.tap_nearness[cell] = cube[beam.tap_index[cell]]
        for cell in range(first, end):
            shaded = beam.tap_nearness[cell] > beam.tap_threshold[cell]
            beam.lit[cell] -= f32(1 / TAPS) * f32(shaded)


@kernel
def _accumulate(row: Record, width: int, lamp: Lamp, beam: Record) -> None:
    for cell in range(width):
        away, reach = _from_lamp(row, cell, lamp), beam.reach[cell]
        strength = reach * lamp.strength / (ONE + dot(away, away) * lamp.falloff)
        # A light behind the surface must not cancel one in front when their vectors are summed.
        facing = saturate(ONE - f32(4) * dot(unit(away), flat_normal(row, cell)))
        x, y, z = scaled(unit(away), -strength * facing * beam.lit[cell])
        row.light[TOWARD_X, cell] += x
        row.light[TOWARD_Y, cell] += y
        row.light[TOWARD_Z, cell] += z
        row.light[AMBIENT, cell] += strength * (BOUNCED_SHARE if lamp.pool else ONE)
        tinting = strength / (ONE + strength) if lamp.pool else reach
        row.light[TINT_RED, cell] += tinting * lamp.tint_red
        row.light[TINT_BLUE, cell] += tinting * lamp.tint_blue
        row.lights[cell] += reach
