"""A shot's lights and materials in OpenGL's terms."""

import math
from collections.abc import Sequence
from typing import Any

import mujoco
import numpy as np

from interactive_world.rendering.raster.vectors import Doubles
from interactive_world.rendering.renderer import Glass
from interactive_world.scenes.visuals import Light, Material

AMBIENT = 0.5
HEADLIGHT = 0.2
ROOM_LIGHT = 0.36
LAMP_LIGHT = 0.45
# OpenGL has eight lights, and two are the headlight and the room's.
MOST_LAMPS = 6
BELOW_CEILING_M = 0.1
LEAST_LIT_SHARE = 1e-4


def room_light(lights: Sequence[Light], eye: Doubles) -> Light | None:
    """The one that casts shadows: the nearest of those whose box the eye is in or closest to."""
    return min(lights, key=lambda light: _remoteness(light, eye), default=None)


def set_lights(scene: Any, camera: Doubles, main: Light | None, lamps: Sequence[Light]) -> None:
    """OpenGL's lights pass through walls, so only those of the eye's own room are lit."""
    eye = camera[:3, 3]
    scene.nlight = 0
    headlight = _add(scene, np.full(3, HEADLIGHT), mujoco.mjtLightType.mjLIGHT_DIRECTIONAL)
    headlight.dir, headlight.ambient, headlight.specular = -camera[:3, 2], [AMBIENT] * 3, [0.1] * 3
    if main:
        light = _add(scene, np.multiply(main.color, main.strength * ROOM_LIGHT))
        # Its shadows only fall downwards, so it hangs as high as it can.
        light.pos = *main.position[:2], max(main.position[2], main.high[2] - BELOW_CEILING_M)
        light.castshadow = True
    near = [lamp for lamp in lamps if _remoteness(lamp, eye)[0] == 0]
    for lamp in sorted(near, key=lambda lamp: _remoteness(lamp, eye))[:MOST_LAMPS]:
        light = _add(scene, np.multiply(lamp.color, lamp.strength * LAMP_LIGHT))
        light.pos, light.attenuation = lamp.position, (1, 0, 0.5)


def paint(geom: Any, material: Material) -> None:
    # Emission is a multiple of the colour that is lit, so a glow shrinks one and swells the other.
    lit = max(1 - material.glow, LEAST_LIT_SHARE)
    share = lit * (1 - 0.2 * material.metal)
    # MuJoCo blends what is clear twice over.
    alpha = 1 - math.sqrt(1 - min(material.opacity, 1)) if isinstance(material, Glass) else 1
    geom.rgba = *(channel * share for channel in material.color), alpha
    geom.emission = material.glow / share
    geom.specular = (material.gloss**2 + material.metal) * lit
    geom.shininess = 0.05 + 0.5 * material.gloss**2


def _add(scene: Any, color: Doubles, kind: Any = mujoco.mjtLightType.mjLIGHT_SPOT) -> Any:
    light = scene.lights[scene.nlight]
    scene.nlight += 1
    light.type, light.castshadow = kind, False
    light.dir, light.cutoff, light.exponent, light.attenuation = (0, 0, -1), 180, 0, (1, 0, 0)
    light.ambient, light.diffuse, light.specular = (0, 0, 0), color, color
    return light


def _remoteness(light: Light, eye: Doubles) -> tuple[float, float]:
    """How far the eye is outside the light's box on the plan, and how far from the light."""
    outside = np.clip(eye, light.low, light.high) - eye
    return math.hypot(*outside[:2]), math.dist(eye, light.position)
