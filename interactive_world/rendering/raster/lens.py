"""Where the world falls on the picture."""

import math
from typing import NamedTuple

import numpy as np

from interactive_world.errors import InputError
from interactive_world.rendering.raster.vectors import Doubles, Triple
from interactive_world.rendering.renderer import Optics

NEAR_M = 0.03


class Rays(NamedTuple):
    """Sample (x, y) shows ``eye + depth * (corner + x * per_x + y * per_y)``."""

    eye: Triple
    corner: Triple
    per_x: Triple
    per_y: Triple


def focal_length(optics: Optics) -> float:
    """In samples, and rounded because tangents differ in their last bits between systems."""
    return (
        optics.width * optics.supersample / 2 / round(math.tan(optics.fov_deg / 360 * math.pi), 9)
    )


def project(camera: Doubles, optics: Optics) -> tuple[Doubles, Rays]:
    """A 3x4 matrix from the world to (x * depth, y * depth, depth), and the way back.

    Samples' centres have whole x and y, from (0, 0) at the top left.
    """
    if camera.shape != (4, 4) or not np.isfinite(camera).all():
        raise InputError("The camera must be a 4x4 matrix of finite numbers.")
    right, up, back, eye = camera[:3].T.astype(np.float64)
    focal = focal_length(optics)
    middle_x = (optics.width * optics.supersample - 1) / 2
    middle_y = (optics.height * optics.supersample - 1) / 2
    rows = np.array([focal * right - middle_x * back, -focal * up - middle_y * back, -back])
    corner = (middle_y * up - middle_x * right) / focal - back
    rays = (eye, corner, right / focal, -up / focal)
    return seen_from(eye, rows), Rays(*(tuple(ray.astype(np.float32)) for ray in rays))


def seen_from(eye: Doubles, rows: Doubles) -> Doubles:
    """Extend a 3x3 projection to one that has its centre at ``eye``."""
    return np.column_stack([rows, -(rows * eye).sum(axis=1)])
