"""Assemble a picture's colour, depth and ids."""

import numpy as np
from numpy.typing import NDArray

from interactive_world.jit import kernel
from interactive_world.rendering.raster.facets import Facets
from interactive_world.rendering.raster.materials import Texels
from interactive_world.rendering.raster.vectors import Floats, Integers, f32, unsigned
from interactive_world.rendering.raster.visibility import Visibility
from interactive_world.rendering.renderer import Picture

SAME_SURFACE = f32(0.05)


def assemble(pixels: Texels, visibility: Visibility, facets: Facets) -> Picture:
    color = np.empty((*pixels.shape, 3), np.uint8)
    depth, ids = np.empty(pixels.shape, f32), np.empty(pixels.shape, np.int32)
    _unpack_colors(color.ravel(), pixels.ravel())
    _pick_samples(depth, ids, *visibility, facets)
    return Picture(color, depth, ids)


@kernel
def _unpack_colors(channels: NDArray[np.uint8], pixels: Texels) -> None:
    for index in range(len(pixels)):
        for channel in range(3):
            channels[unsigned(3 * index + channel)] = pixels[index] >> (8 * channel) & 255


@kernel
def _pick_samples(
    depth: Floats, ids: Integers, nearness: Floats, serials: Integers, facets: Facets
) -> None:
    """An even supersample has none at a pixel's centre, so the two either side are averaged."""
    records, by_serial = facets
    size = len(serials) // len(ids)
    after, before = size // 2, (size - 1) // 2
    for y in range(ids.shape[0]):
        row, row_before = unsigned(y * size + after), unsigned(y * size + before)
        for x in range(ids.shape[1]):
            column = unsigned(x * size + after)
            one, other = nearness[row, column], nearness[row_before, unsigned(x * size + before)]
            other = other if abs(one - other) < SAME_SURFACE * one else one
            depth[y, x] = f32(2) / (one + other)
            ids[y, x] = records[by_serial[unsigned(serials[row, column])]].look.object_id
