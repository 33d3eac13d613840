"""Turn a row of triangle numbers into normals, colours and finishes."""

import numpy as np

from interactive_world.jit import inline_kernel, kernel
from interactive_world.rendering.raster.facets import Facets
from interactive_world.rendering.raster.filtering import ROW_LENGTH, SAMPLES
from interactive_world.rendering.raster.materials import Texels
from interactive_world.rendering.raster.vectors import (
    HALF,
    ONE,
    Floats,
    Integers,
    Real,
    Record,
    Whole,
    f32,
    plane_at,
    record,
    unsigned,
)

PACKED = (np.uint32, ROW_LENGTH)
# Normals are not of unit length. Colours and finishes are packed as in a paint.
SURFACE_ROW = record(
    nearness=SAMPLES,
    slant=SAMPLES,
    normal_x=SAMPLES,
    normal_y=SAMPLES,
    normal_z=SAMPLES,
    color=PACKED,
    finish=PACKED,
    texel=PACKED,
    run_ends=PACKED,
)
WHITE = 0xFFFFFF
SAMPLES_A_MIPMAP = 48
# A slanting surface may take this many texels a sample the long way before it is blurred more.
ANISOTROPY = f32(2)
MOST_TEXELS_A_SAMPLE = f32(1.6)


@kernel
def fill_surfaces(
    row: Record, y: int, nearness: Floats, serials: Integers, facets: Facets, texels: Texels
) -> None:
    records, by_serial = facets
    for x in range(len(serials)):
        row.nearness[x], row.texel[x] = nearness[x], WHITE
    start = 0
    for run in range(_find_runs(row, serials)):
        end = np.int64(row.run_ends[run])
        facet = records[by_serial[unsigned(serials[start])]]
        _fill_run(row, facet, start, end, f32(y))
        if facet.look.paint.first_texel >= 0:
            for first in range(start, end, SAMPLES_A_MIPMAP):
                _texture_run(row, facet, first, min(first + SAMPLES_A_MIPMAP, end), f32(y), texels)
        start = end


@kernel
def _find_runs(row: Record, serials: Integers) -> int:
    """Note where each stretch of one triangle ends, and count them."""
    count = 0
    for x in range(1, len(serials)):
        row.run_ends[unsigned(count)] = x
        count += serials[x] != serials[x - 1]
    row.run_ends[count] = len(serials)
    return count + 1


@kernel
def _fill_run(row: Record, facet: Record, start: int, end: int, y: Real) -> None:
    first = f32(start)
    normal_x, step_x = plane_at(facet.normal_x, first, y), facet.normal_x.per_x
    normal_y, step_y = plane_at(facet.normal_y, first, y), facet.normal_y.per_x
    normal_z, step_z = plane_at(facet.normal_z, first, y), facet.normal_z.per_x
    slant, color, finish = facet.slant, facet.look.paint.color, facet.look.paint.finish
    # Whole vectors are quicker than a ragged end, and the next run overwrites the excess.
    for step in range((end - start + 7) & ~7):
        x, along = unsigned(start + step), f32(np.int32(step))
        row.normal_x[x] = normal_x + step_x * along
        row.normal_y[x] = normal_y + step_y * along
        row.normal_z[x] = normal_z + step_z * along
        row.slant[x], row.color[x], row.finish[x] = slant, color, finish


@kernel
def _choose_mipmap(facet: Record, x: Real, y: Real) -> tuple[int, int, int]:
    """Its first texel, and the bits of its width and height."""
    paint = facet.look.paint
    first, width_bits, height_bits = paint.first_texel, paint.width_bits, paint.height_bits
    depth = ONE / plane_at(facet.nearness, x, y)
    u, v = plane_at(facet.u, x, y) * depth, plane_at(facet.v, x, y) * depth
    wide, high = f32(1 << width_bits) * depth, f32(1 << height_bits) * depth
    across = ((facet.u.per_x - u * facet.nearness.per_x) * wide) ** 2
    across += ((facet.v.per_x - v * facet.nearness.per_x) * high) ** 2
    down = ((facet.u.per_y - u * facet.nearness.per_y) * wide) ** 2
    down += ((facet.v.per_y - v * facet.nearness.per_y) * high) ** 2
    stride_squared = max(min(across, down), max(across, down) / ANISOTROPY**2)
    while stride_squared > MOST_TEXELS_A_SAMPLE**2 and width_bits + height_bits > 0:
        first += 1 << (width_bits + height_bits)
        width_bits, height_bits = max(width_bits - 1, 0), max(height_bits - 1, 0)
        stride_squared *= f32(0.25)
    return first, width_bits, height_bits


@inline_kernel
def _texture_run(row: Record, facet: Record, start: int, end: int, y: Real, texels: Texels) -> None:
    first, width_bits, height_bits = _choose_mipmap(facet, f32(start + end - 1) * HALF, y)
    last_column, last_row = (1 << width_bits) - 1, (1 << height_bits) - 1
    # Texture coordinates are in 256ths of a texel.
    wide, high = f32(256 << width_bits), f32(256 << height_bits)
    u, u_step = plane_at(facet.u, f32(start), y) * wide, facet.u.per_x * wide
    v, v_step = plane_at(facet.v, f32(start), y) * high, facet.v.per_x * high
    for step in range(end - start):
        x = unsigned(start + step)
        depth = ONE / row.nearness[x]
        across = np.int64((u + u_step * f32(step)) * depth) - 128
        down = np.int64((v + v_step * f32(step)) * depth) - 128
        left, right = (across >> 8) & last_column, ((across >> 8) + 1) & last_column
        upper = first + (((down >> 8) & last_row) << width_bits)
        lower = first + ((((down >> 8) + 1) & last_row) << width_bits)
        above = blend(texels[unsigned(upper + left)], texels[unsigned(upper + right)], across & 255)
        below = blend(texels[unsigned(lower + left)], texels[unsigned(lower + right)], across & 255)
        row.texel[x] = blend(above, below, down & 255)


@kernel
def blend(first: Whole, second: Whole, share: Whole) -> np.uint32:
    """Mix two packed colours, with ``share`` 256ths of the second."""
    red_blue = (first & 0xFF00FF) * (256 - share) + (second & 0xFF00FF) * share + 0x800080
    green = (first & 0xFF00) * (256 - share) + (second & 0xFF00) * share + 0x8000
    return np.uint32(((red_blue & 0xFF00FF00) | (green & 0xFF0000)) >> 8)
