"""Gather each light, and the shadows that it casts, on the grid."""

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
    TAP_OFFSETS,
    TAPS,
    locate,
    texel_index,
)
from interactive_world.rendering.raster.sources import (
    BASE_AMBIENT,
    BOUNCED_SHARE,
    Lamp,
    arriving,
    comes_near,
    place_lamp,
    reach_of,
    shares,
)
from interactive_world.rendering.raster.vectors import (
    ONE,
    ZERO,
    Floats,
    Record,
    Records,
    Triple,
    f32,
    record,
    scaled,
    unsigned,
)

# Past so many, it pays to rule lights out by the bounds of what is in view.
FEW_LIGHTS = 4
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


@kernel
def reaching(grid: Records, width: int, lights: Records, eye: Triple, beam: Record) -> list[int]:
    """Which of the lights reach anything in view."""
    low = high = grid[0].x[0], grid[0].y[0], grid[0].z[0]
    if len(lights) > FEW_LIGHTS:
        low, high = _extent(grid, width)
    found = []
    for index in range(len(lights)):
        lamp = place_lamp(lights[index], eye)
        if len(lights) <= FEW_LIGHTS or comes_near(lamp, low, high):
            for y in range(len(grid)):
                if _find_reach(grid[y], width, lamp, beam):
                    found.append(index)
                    break
    return found


@kernel
def _extent(grid: Records, width: int) -> tuple[Triple, Triple]:
    low = high = grid[0].x[0], grid[0].y[0], grid[0].z[0]
    for row in grid:
        for cell in range(width):
            x, y, z = row.x[cell], row.y[cell], row.z[cell]
            low = min(low[0], x), min(low[1], y), min(low[2], z)
            high = max(high[0], x), max(high[1], y), max(high[2], z)
    return low, high


@kernel
def add_light(
    grid: Records, width: int, light: Record, eye: Triple, cube: Floats, beam: Record
) -> None:
    """``cube`` is the light's shadow cube, flattened."""
    lamp = place_lamp(light, eye)
    for y in range(len(grid)):
        if _find_reach(grid[y], width, lamp, beam):
            _locate_row(grid[y], width, lamp, beam)
            _cast_shadows(beam, width, cube, y % PERIOD)
            _accumulate(grid[y], width, lamp, beam)


@kernel
def finish_lights(grid: Records, width: int) -> None:
    """Share a cell between the lights that reach it."""
    for y in range(len(grid)):
        row = grid[y]
        for cell in range(width):
            share, direct_share = shares(row.lights[cell])
            bounced = BOUNCED_SHARE * row.light[AMBIENT, cell] * share
            row.light[AMBIENT, cell] = BASE_AMBIENT + bounced
            row.light[TINT_RED, cell] *= share
            row.light[TINT_BLUE, cell] *= share
            for channel in range(TOWARD_X, TOWARD_Z + 1):
                row.light[channel, cell] *= direct_share


@kernel
def _find_reach(row: Record, width: int, lamp: Lamp, beam: Record) -> bool:
    reached = False
    for cell in range(width):
        reach = reach_of(lamp, (row.x[cell], row.y[cell], row.z[cell]), flat_normal(row, cell))
        beam.reach[cell], beam.lit[cell] = reach, ONE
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
        toward, ambient, tinting = arriving(lamp, away, flat_normal(row, cell), reach)
        x, y, z = scaled(toward, beam.lit[cell])
        row.light[TOWARD_X, cell] += x
        row.light[TOWARD_Y, cell] += y
        row.light[TOWARD_Z, cell] += z
        row.light[AMBIENT, cell] += ambient
        row.light[TINT_RED, cell] += tinting * lamp.tint_red
        row.light[TINT_BLUE, cell] += tinting * lamp.tint_blue
        row.lights[cell] += reach
