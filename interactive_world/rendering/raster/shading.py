"""How a surface answers to light: matt, gloss, metal and glow, and the tone curve.

Squares and square roots stand in for the sRGB curve, and highlights are rational functions, so
kernels call no maths library and give the same bytes on every processor.
"""

import numpy as np

from interactive_world.jit import inline_kernel, kernel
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
from interactive_world.rendering.raster.rows import ROW_LENGTH, SAMPLES, WORDS, pack, unpack
from interactive_world.rendering.raster.vectors import (
    ONE,
    TINY,
    ZERO,
    Real,
    Record,
    Triple,
    Whole,
    dot,
    f32,
    record,
    saturate,
    unit,
    unsigned,
)

AMBIENT_LEVEL = f32(0.39)
# Ambient light leans this way, so that no two sides of a box look the same even in shadow.
AMBIENT_LEAN = (f32(0.045), f32(-0.06), f32(0.09))
# Light from the viewer's side reaches into whatever is being looked into.
FILL_LEVEL = f32(0.2)
# A lamp only grazes its ceiling, which in life is lit by the whole room below.
CEILING_LEVEL = f32(0.26)
DIRECT_LEVEL = f32(0.72)
# Light above this level is compressed towards white rather than clipped.
SHOULDER = f32(0.62)
GLOSS_AND_METAL = 0xFFFF
BACKGROUND = 0xF2E2CF
# ``light`` arrives. ``ambient`` and ``direct`` scale a surface's colour, and ``sheen`` is reflected
# light, which only metals tint. ``mirror`` is the direction of a reflected glance.
LIT_ROW = record(
    light=(f32, (CHANNELS, ROW_LENGTH)),
    ambient=SAMPLES,
    direct=SAMPLES,
    sheen=SAMPLES,
    openness=SAMPLES,
    facing=SAMPLES,
    mirror_x=SAMPLES,
    mirror_y=SAMPLES,
    mirror_z=SAMPLES,
    color=WORDS,
)


@kernel
def light_block(lit: Record, surface: Record, start: int, end: int, rays: Rays, y: Real) -> None:
    """From the light that arrives at some samples, work out what they send to the eye."""
    _scatter(lit, surface, start, end, rays, y)
    finishes = np.uint32(0)
    for x in range(unsigned(start), unsigned(end)):
        finishes = np.uint32(finishes | surface.finish[x])
    if finishes & GLOSS_AND_METAL:
        _reflect(lit, surface, start, end)


@kernel
def _scatter(lit: Record, surface: Record, start: int, end: int, rays: Rays, y: Real) -> None:
    """Light each sample as if it were matt."""
    for x in range(unsigned(start), unsigned(end)):
        normal = unit((surface.normal_x[x], surface.normal_y[x], surface.normal_z[x]))
        ray = unit(ray_through(rays, f32(np.int32(x)), y))
        facing, mirror = reflected(normal, ray)
        lit.ambient[x], lit.direct[x] = matt(
            normal, facing, lit.light[AMBIENT, x], _toward_light(lit, x)
        )
        lit.sheen[x], lit.facing[x] = ZERO, facing
        lit.mirror_x[x], lit.mirror_y[x], lit.mirror_z[x] = mirror


@kernel
def _reflect(lit: Record, surface: Record, start: int, end: int) -> None:
    for x in range(unsigned(start), unsigned(end)):
        lit.ambient[x], lit.direct[x], lit.sheen[x] = polished(
            (lit.ambient[x], lit.direct[x]),
            surface.finish[x],
            (lit.facing[x], (lit.mirror_x[x], lit.mirror_y[x], lit.mirror_z[x])),
            lit.light[AMBIENT, x],
            _toward_light(lit, x),
        )


@inline_kernel
def reflected(normal: Triple, ray: Triple) -> tuple[Real, Triple]:
    """How squarely a surface faces a glance, and where the glance goes next."""
    facing = saturate(-dot(normal, ray))
    twice = f32(2) * facing
    return facing, (
        ray[0] + twice * normal[0],
        ray[1] + twice * normal[1],
        ray[2] + twice * normal[2],
    )


@inline_kernel
def matt(normal: Triple, facing: Real, ambient: Real, toward: Triple) -> tuple[Real, Real]:
    """The ambient and the direct light that a surface scatters."""
    scattered = AMBIENT_LEVEL + dot(normal, AMBIENT_LEAN) + FILL_LEVEL * facing
    scattered += CEILING_LEVEL * (min(normal[2], ZERO) ** 4) ** 4
    return ambient * scattered, DIRECT_LEVEL * max(dot(normal, toward), ZERO)


@inline_kernel
def polished(
    scattered: tuple[Real, Real],
    finish: Whole,
    glance: tuple[Real, Triple],
    ambient: Real,
    toward: Triple,
) -> Triple:
    """Ambient light, direct light and sheen. With no gloss or metal, nothing is changed."""
    gloss, metal, _ = unpack(finish)
    room = ambient * surroundings(glance[1])
    grazing = (ONE - glance[0]) ** 2
    coat = gloss * gloss * (f32(0.035) + f32(0.3) * grazing * grazing)
    return (
        scattered[0] + metal * f32(0.85) * (room - scattered[0]),
        scattered[1] * (ONE - f32(0.6) * metal),
        _highlight(glance[1], toward, gloss, metal) + coat * room,
    )


@kernel
def _toward_light(lit: Record, x: Whole) -> Triple:
    return lit.light[TOWARD_X, x], lit.light[TOWARD_Y, x], lit.light[TOWARD_Z, x]


@kernel
def surroundings(direction: Triple) -> Real:
    """The brightness of a made-up room: a dark floor, a pale ceiling, windows and doorways.

    Sharp upright bands of light and dark are what make a curved surface read as polished.
    """
    x, y, z = direction
    level = ONE / (x * x + y * y + f32(0.03))
    bands = (x * y * (x * x - y * y) * level * f32(4) + f32(0.45) * (x * x - y * y)) * level
    bands = bands / (abs(bands) + f32(0.3))
    height = z / (abs(z) + f32(0.3))
    return f32(0.72) + f32(0.26) * height + (f32(0.56) + f32(0.1) * height) * bands + f32(0.06) * x


@kernel
def _highlight(mirror: Triple, toward: Triple, gloss: Real, metal: Real) -> Real:
    strength = np.sqrt(dot(toward, toward)) + f32(1e-6)
    sharpness = f32(3) + f32(70) * gloss * gloss * gloss
    peak = strength * gloss * (f32(0.12) + f32(0.9) * gloss * gloss + metal)
    falloff = strength / (strength + sharpness * (strength - dot(mirror, toward)) + TINY)
    return peak * falloff * falloff


@kernel
def color_row(lit: Record, surface: Record, width: int) -> None:
    for x in range(width):
        paint, texel = unpack(surface.color[x]), unpack(surface.texel[x])
        own = paint[0] * texel[0], paint[1] * texel[1], paint[2] * texel[2]
        light = lit.ambient[x] * lit.openness[x], lit.direct[x] * lit.openness[x], lit.sheen[x]
        levels = shown(
            own, surface.finish[x], light, lit.light[TINT_RED, x], lit.light[TINT_BLUE, x]
        )
        lit.color[x] = pack(levels) if surface.nearness[x] > ZERO else BACKGROUND


@inline_kernel
def shown(own: Triple, finish: Whole, light: Triple, tint_red: Real, tint_blue: Real) -> Triple:
    """A surface's red, green and blue in the picture, from 0 to 1."""
    _, metal, glow = unpack(finish)
    ambient, direct, sheen = light
    plain, white = ambient + direct + sheen * metal, sheen * (ONE - metal)
    tinted = direct + f32(0.25) * ambient
    more_red, more_blue = tint_red * tinted, tint_blue * tinted
    return (
        _level(own[0], plain + more_red, white, glow),
        _level(own[1], plain - more_red - more_blue, white, glow),
        _level(own[2], plain + more_blue, white, glow),
    )


@kernel
def _level(own: Real, light: Real, white: Real, glow: Real) -> Real:
    linear = max(own * own * light + white, ZERO)
    excess = min(max(linear - SHOULDER, ZERO), f32(2) * (ONE - SHOULDER))
    toned = min(linear, SHOULDER) + excess - excess * excess * (f32(0.25) / (ONE - SHOULDER))
    lit = np.sqrt(toned)
    return lit + glow * (own - lit)
