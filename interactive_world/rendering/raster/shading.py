"""Light every sample, a row at a time, and average the samples into pixels.

Squares and square roots stand in for the sRGB curve, and highlights are rational functions, so
kernels call no maths library and give the same bytes on every processor.
"""

import numpy as np
from numpy.typing import NDArray

from interactive_world.jit import kernel
from interactive_world.rendering.raster.facets import Facets
from interactive_world.rendering.raster.filtering import (
    ROW_LENGTH,
    WIDE_ROW,
    between,
    unlikeness,
    widen,
)
from interactive_world.rendering.raster.grid import (
    AMBIENT,
    CHANNELS,
    TINT_BLUE,
    TINT_RED,
    TOWARD_X,
    TOWARD_Y,
    TOWARD_Z,
    ray_through,
)
from interactive_world.rendering.raster.lens import Rays
from interactive_world.rendering.raster.materials import Texels
from interactive_world.rendering.raster.surfaces import PACKED, SURFACE_ROW, fill_surfaces
from interactive_world.rendering.raster.vectors import (
    HALF,
    ONE,
    TINY,
    ZERO,
    Floats,
    Integers,
    Real,
    Record,
    Records,
    Triple,
    Whole,
    dot,
    f32,
    record,
    saturate,
    unit,
    unsigned,
)
from interactive_world.rendering.raster.visibility import Visibility

AMBIENT_LEVEL = f32(0.50)
# Ambient light leans this way, so that no two sides of a box look the same even in shadow.
AMBIENT_LEAN = (f32(0.035), f32(-0.055), f32(0.03))
# Light from the viewer's side reaches into whatever is being looked into.
FILL_LEVEL = f32(0.17)
DIRECT_LEVEL = f32(0.62)
# Light above this level is compressed towards white rather than clipped.
SHOULDER = f32(0.62)
BACKGROUND = 0xF2E2CF
# ``diffuse`` scales a surface's colour; ``sheen`` is reflected light, which only metals tint.
LIT_ROW = record(
    light=(f32, (CHANNELS, ROW_LENGTH)),
    ambient=(f32, ROW_LENGTH),
    direct=(f32, ROW_LENGTH),
    sheen=(f32, ROW_LENGTH),
    color=PACKED,
    red_blue=PACKED,
    green=PACKED,
)


def shade(
    visibility: Visibility,
    facets: Facets,
    texels: Texels,
    grid: Records,
    cell_size: int,
    rays: Rays,
    supersample: int,
) -> Texels:
    """The picture, as packed colours."""
    height, width = visibility.serials.shape
    pixels = np.empty((height // supersample, width // supersample), np.uint32)
    rows = np.empty(2, WIDE_ROW), np.empty(1, SURFACE_ROW)[0], np.empty(1, LIT_ROW)[0]
    _shade(pixels, *visibility, facets, texels, grid, cell_size, rays, *rows)
    return pixels


@kernel
def _shade(
    pixels: Texels,
    nearness: Floats,
    serials: Integers,
    facets: Facets,
    texels: Texels,
    grid: Records,
    size: int,
    rays: Rays,
    wide: Records,
    surface: Record,
    lit: Record,
) -> None:
    height, width = serials.shape
    supersample = height // len(pixels)
    for cell_y in range(len(grid)):
        above, below = wide[(cell_y + 1) & 1], wide[cell_y & 1]
        last = min(cell_y * size, height - 1)
        widen(below, grid[cell_y], size, nearness[last], serials[last], facets)
        for y in range(max((cell_y - 1) * size, 0), min(cell_y * size, height)):
            fill_surfaces(surface, y, nearness[y], serials[y], facets, texels)
            _interpolate_light(lit, surface, width, above, below, f32(y % size) / f32(size))
            _reflect(lit, surface, width, rays, f32(y))
            _colour(lit, surface, width)
            _average(pixels[y // supersample], lit, supersample, y % supersample)


@kernel
def _interpolate_light(
    lit: Record, surface: Record, width: int, above: Record, below: Record, down: Real
) -> None:
    for x in range(width):
        nearness, slant = surface.nearness[x], surface.slant[x]
        along = between(
            down,
            unlikeness(nearness, slant, above.nearness[x], above.slant[x]),
            unlikeness(nearness, slant, below.nearness[x], below.slant[x]),
        )
        for channel in range(CHANNELS):
            upper = above.light[channel, x]
            lit.light[channel, x] = upper + along * (below.light[channel, x] - upper)


@kernel
def _reflect(lit: Record, surface: Record, width: int, rays: Rays, y: Real) -> None:
    for x in range(width):
        normal = unit((surface.normal_x[x], surface.normal_y[x], surface.normal_z[x]))
        ray = unit(ray_through(rays, f32(np.int32(x)), y))
        gloss, metal, _ = _unpack(surface.finish[x])
        ambient = lit.light[AMBIENT, x]
        toward = lit.light[TOWARD_X, x], lit.light[TOWARD_Y, x], lit.light[TOWARD_Z, x]
        facing = saturate(-dot(normal, ray))
        twice = facing + facing
        mirror = ray[0] + twice * normal[0], ray[1] + twice * normal[1], ray[2] + twice * normal[2]
        scattered = AMBIENT_LEVEL + dot(normal, AMBIENT_LEAN) + FILL_LEVEL * facing
        surroundings = _surroundings(mirror)
        grazing = (ONE - facing) ** 2
        coat = gloss * gloss * (f32(0.035) + f32(0.3) * grazing * grazing)
        lit.ambient[x] = ambient * (scattered + metal * f32(0.8) * (surroundings - scattered))
        lit.direct[x] = DIRECT_LEVEL * max(dot(normal, toward), ZERO) * (ONE - HALF * metal)
        lit.sheen[x] = _highlight(mirror, toward, gloss, metal) + coat * ambient * surroundings


@kernel
def _surroundings(direction: Triple) -> Real:
    """The brightness of a made-up room: a dark floor, a pale ceiling, and walls that vary."""
    x, y, z = direction
    walls = x * y * (x * x - y * y)
    return f32(0.72) + f32(0.36) * z / (abs(z) + f32(0.45)) + f32(0.7) * walls + f32(0.15) * x


@kernel
def _highlight(mirror: Triple, toward: Triple, gloss: Real, metal: Real) -> Real:
    strength = np.sqrt(dot(toward, toward)) + f32(1e-6)
    sharpness = f32(3) + f32(70) * gloss * gloss * gloss
    peak = strength * gloss * (f32(0.12) + f32(0.9) * gloss * gloss + metal)
    falloff = strength / (strength + sharpness * (strength - dot(mirror, toward)) + TINY)
    return peak * falloff * falloff


@kernel
def _colour(lit: Record, surface: Record, width: int) -> None:
    for x in range(width):
        paint, texel = _unpack(surface.color[x]), _unpack(surface.texel[x])
        _, metal, glow = _unpack(surface.finish[x])
        ambient, direct, sheen = lit.ambient[x], lit.direct[x], lit.sheen[x]
        plain, white = ambient + direct + sheen * metal, sheen * (ONE - metal)
        tinted = direct + f32(0.25) * ambient
        more_red, more_blue = lit.light[TINT_RED, x] * tinted, lit.light[TINT_BLUE, x] * tinted
        red = _level(paint[0] * texel[0], plain + more_red, white, glow)
        green = _level(paint[1] * texel[1], plain - more_red - more_blue, white, glow)
        blue = _level(paint[2] * texel[2], plain + more_blue, white, glow)
        lit.color[x] = red | green << 8 | blue << 16 if surface.nearness[x] > ZERO else BACKGROUND


@kernel
def _level(own: Real, light: Real, white: Real, glow: Real) -> np.int32:
    """One channel of a sample, from 0 to 255."""
    linear = max(own * own * light + white, ZERO)
    excess = min(max(linear - SHOULDER, ZERO), f32(2) * (ONE - SHOULDER))
    toned = min(linear, SHOULDER) + excess - excess * excess * (f32(0.25) / (ONE - SHOULDER))
    shown = np.sqrt(toned)
    return np.int32((shown + glow * (own - shown)) * f32(255) + HALF)


@kernel
def _unpack(packed: Whole) -> Triple:
    scale = f32(1 / 255)
    return (
        f32(np.int32(packed & 255)) * scale,
        f32(np.int32(packed >> 8 & 255)) * scale,
        f32(np.int32(packed >> 16 & 255)) * scale,
    )


@kernel
def _average(pixels: NDArray[np.uint32], lit: Record, supersample: int, phase: int) -> None:
    """Add a row of samples to the sums, and write the pixels once their last row is in."""
    kept = np.uint32(0xFFFFFFFF if phase else 0)
    for x in range(len(pixels) * supersample):
        lit.red_blue[x] = (lit.red_blue[x] & kept) + (lit.color[x] & 0xFF00FF)
        lit.green[x] = (lit.green[x] & kept) + (lit.color[x] >> 8 & 0xFF)
    if phase < supersample - 1:
        return
    share = 65536 // supersample**2
    for x in range(len(pixels)):
        red_blue = green = 0
        for step in range(supersample):
            red_blue += lit.red_blue[unsigned(x * supersample + step)]
            green += lit.green[unsigned(x * supersample + step)]
        red, blue = (red_blue & 0xFFFF) * share + 0x8000, (red_blue >> 16) * share + 0x8000
        pixels[x] = red >> 16 | (green * share + 0x8000) >> 16 << 8 | blue >> 16 << 16
