"""Soften outlines in a picture that has one sample a pixel.

The blend comes from where a triangle's edge really passes between two pixels. Colours are never
searched for edges, so print in textures is left alone.
"""

from interactive_world.jit import kernel
from interactive_world.rendering.raster.facets import Facets
from interactive_world.rendering.raster.materials import Texels
from interactive_world.rendering.raster.surfaces import blend
from interactive_world.rendering.raster.vectors import (
    HALF,
    ONE,
    ZERO,
    Floats,
    Integers,
    Real,
    Record,
    f32,
    plane_at,
    unsigned,
)

# Neighbours that agree in these top bits of each channel are too alike to be worth blending.
COARSE_COLOR = 0xF8F8F8


@kernel
def smooth_edges(
    smoothed: Texels, pixels: Texels, nearness: Floats, serials: Integers, facets: Facets
) -> None:
    """``smoothed`` starts as a copy of ``pixels``."""
    records, by_serial = facets
    height, width = pixels.shape
    for y in range(height):
        for down in range(min(2, height - y)):
            right = 1 - down
            for x in range(width - right):
                here, there = (unsigned(y), unsigned(x)), (unsigned(y + down), unsigned(x + right))
                differs = (pixels[here] ^ pixels[there]) & COARSE_COLOR != 0
                if not (serials[here] != serials[there]) & differs:
                    continue
                near, far = (here, there) if nearness[here] >= nearness[there] else (there, here)
                facet = records[by_serial[unsigned(serials[near])]]
                reach = _reach(facet, f32(near[1]), f32(near[0]), f32(far[1]), f32(far[0]))
                into, other = (far, near) if reach > HALF else (near, far)
                smoothed[into] = blend(smoothed[into], pixels[other], int(abs(reach - HALF) * 256))


@kernel
def _reach(facet: Record, x: Real, y: Real, to_x: Real, to_y: Real) -> Real:
    """How far a triangle extends towards the next pixel; a half, and so no blend, if unknown."""
    least, crosses_squarely = ONE, False
    for edge in (facet.edge_a, facet.edge_b, facet.edge_c):
        fall = edge.per_x * (x - to_x) + edge.per_y * (y - to_y)
        inside = max(plane_at(edge, x, y), ZERO)
        if inside < least * fall:
            least = inside / fall
            crosses_squarely = fall >= max(abs(edge.per_x), abs(edge.per_y))
    return least if crosses_squarely else HALF
