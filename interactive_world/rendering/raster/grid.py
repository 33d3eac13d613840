"""A coarse grid over the picture, where the light arriving at each surface is worked out.

However many lights there are, a cell ends up with one ambient level, one vector towards the
light and one tint. Samples then apply those to their own normals, so detail stays sharp.
"""

import numpy as np

from interactive_world.jit import kernel
from interactive_world.rendering.raster.facets import Facets
from interactive_world.rendering.raster.lens import Rays
from interactive_world.rendering.raster.vectors import (
    ONE,
    ZERO,
    Floats,
    Integers,
    Real,
    Record,
    Records,
    Triple,
    Whole,
    f32,
    record,
    unsigned,
    xyz,
)
from interactive_world.rendering.renderer import Optics

MAX_CELLS = 336
PIXELS_A_CELL = 3
LEAST_SAMPLES_A_CELL = 4
# Sampling patterns repeat after this many cells, and the blur then averages over as many.
PERIOD = 3
CELLS = (f32, MAX_CELLS)
# The channels of arriving light. The vector's length is the direct light's strength, and the
# tint is how far its red and blue are above its mean.
AMBIENT, TOWARD_X, TOWARD_Y, TOWARD_Z, TINT_RED, TINT_BLUE = range(6)
CHANNELS = 6
# Positions are relative to the eye. ``lights`` counts those that reach a cell, in fractions.
GRID_ROW = record(
    x=CELLS,
    y=CELLS,
    z=CELLS,
    normal_x=CELLS,
    normal_y=CELLS,
    normal_z=CELLS,
    nearness=CELLS,
    slant=CELLS,
    rank=CELLS,
    lights=CELLS,
    light=(f32, (CHANNELS, MAX_CELLS)),
)
FARTHEST_NEARNESS = f32(1e-4)


def cell_size(optics: Optics) -> int:
    """In samples. Cell (x, y) lies on sample (x * size, y * size), or the last one there is."""
    pixels = max(PIXELS_A_CELL, -(-max(optics.width, optics.height) // (MAX_CELLS - 2)))
    return int(max(pixels * optics.supersample, LEAST_SAMPLES_A_CELL))


def cell_count(samples: int, size: int) -> int:
    return (samples - 1) // size + 2


@kernel
def fill_grid(
    grid: Records,
    width: int,
    size: int,
    nearness: Floats,
    serials: Integers,
    facets: Facets,
    rays: Rays,
) -> None:
    """Note the surface under each cell, as yet unlit."""
    records, by_serial, _ = facets
    for cell_y in range(len(grid)):
        row, y = grid[cell_y], unsigned(min(cell_y * size, serials.shape[0] - 1))
        for cell in range(width):
            x = unsigned(min(cell * size, serials.shape[1] - 1))
            facet = records[by_serial[unsigned(serials[y, x])]]
            row.nearness[cell] = max(nearness[y, x], FARTHEST_NEARNESS)
            row.normal_x[cell], row.normal_y[cell], row.normal_z[cell] = xyz(facet.flat_normal)
            row.slant[cell], row.rank[cell] = facet.slant, facet.look.rank
        last_x = f32(serials.shape[1] - 1)
        for cell in range(width):
            ray = ray_through(rays, min(f32(np.int32(cell)) * f32(size), last_x), f32(y))
            depth = ONE / row.nearness[cell]
            row.x[cell], row.y[cell], row.z[cell] = ray[0] * depth, ray[1] * depth, ray[2] * depth
            row.lights[cell] = ZERO
        for channel in range(CHANNELS):
            for cell in range(width):
                row.light[channel, cell] = ZERO


@kernel
def ray_through(rays: Rays, x: Real, y: Real) -> Triple:
    return (
        rays.corner[0] + rays.per_y[0] * y + rays.per_x[0] * x,
        rays.corner[1] + rays.per_y[1] * y + rays.per_x[1] * x,
        rays.corner[2] + rays.per_y[2] * y + rays.per_x[2] * x,
    )


@kernel
def flat_normal(row: Record, cell: Whole) -> Triple:
    return row.normal_x[cell], row.normal_y[cell], row.normal_z[cell]
