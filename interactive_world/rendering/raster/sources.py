"""What one light does at one point, shadows aside."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from interactive_world.jit import inline_kernel, kernel
from interactive_world.rendering.raster.shadows import FADE_M
from interactive_world.rendering.raster.vectors import (
    ONE,
    XYZ,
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
)
from interactive_world.scenes.visuals import Light

AHEAD_M = f32(0.18)
HALF_STRENGTH_M = 3.2
LAMP_HALF_STRENGTH_M = 0.9
BASE_AMBIENT = f32(0.68)
BOUNCED_SHARE = f32(0.42)
LIGHT = record(
    position=XYZ,
    low=XYZ,
    high=XYZ,
    strength=f32,
    tint_red=f32,
    tint_blue=f32,
    falloff=f32,
    pool=np.bool_,
)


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


def light_records(lights: Sequence[Light], pool: bool) -> Records:
    rows = []
    falloff = 1 / (LAMP_HALF_STRENGTH_M if pool else HALF_STRENGTH_M) ** 2
    for light in lights:
        red, green, blue = (channel * channel + 1e-6 for channel in light.color)
        mean = (red + green + blue) / 3
        color = light.strength * mean, red / mean - 1, blue / mean - 1
        rows.append((light.position, light.low, light.high, *color, falloff, pool))
    return np.array(rows, LIGHT)


@kernel
def place_lamp(light: Record, eye: Triple) -> Lamp:
    low, high = _from_eye(light.low, eye), _from_eye(light.high, eye)
    return Lamp(
        _from_eye(light.position, eye),
        low,
        high,
        light.strength,
        light.tint_red,
        light.tint_blue,
        light.falloff,
        light.pool,
    )


@kernel
def _from_eye(point: Record, eye: Triple) -> Triple:
    return point.x - eye[0], point.y - eye[1], point.z - eye[2]


@kernel
def comes_near(lamp: Lamp, low: Triple, high: Triple) -> bool:
    """Whether it may reach anything in a box."""
    margin, near = FADE_M + AHEAD_M + f32(0.01), True
    for axis in range(3):
        near &= (lamp.low[axis] - margin <= high[axis]) & (lamp.high[axis] + margin >= low[axis])
    return near


@inline_kernel
def reach_of(lamp: Lamp, point: Triple, normal: Triple) -> Real:
    """Looking a little ahead of the surface keeps a light off the far side of its walls."""
    low, high, ahead = lamp.low, lamp.high, scaled(normal, AHEAD_M)
    x, y, z = point[0] + ahead[0], point[1] + ahead[1], point[2] + ahead[2]
    outside = max(low[0] - x, x - high[0], low[1] - y, y - high[1], low[2] - z, z - high[2])
    reach = saturate(ONE - outside * (ONE / FADE_M))
    return reach * reach * (f32(3) - f32(2) * reach)


@inline_kernel
def arriving(lamp: Lamp, away: Triple, normal: Triple, reach: Real) -> tuple[Triple, Real, Real]:
    """What a light adds: to the vector towards the light, to the ambient, and how much tint."""
    strength = reach * lamp.strength / (ONE + dot(away, away) * lamp.falloff)
    # A light behind the surface must not cancel one in front when their vectors are summed.
    facing = saturate(ONE - f32(4) * dot(unit(away), normal))
    return (
        scaled(unit(away), -strength * facing),
        strength * (BOUNCED_SHARE if lamp.pool else ONE),
        strength / (ONE + strength) if lamp.pool else reach,
    )


@inline_kernel
def shares(lights: Real) -> tuple[Real, Real]:
    """What is kept of ambient and of direct light, so that two lights do not make a room glare."""
    share = ONE / max(lights, ONE)
    return share, np.sqrt(share * np.sqrt(share))
