"""Cameras and scenes for looking at a place without simulating it."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from interactive_world.errors import InputError
from interactive_world.rendering.renderer import Drawable, RenderScene
from interactive_world.scenes.layout import Layout, Placement

SHELL_ID = 1


def look_at(eye: ArrayLike, target: ArrayLike) -> NDArray[np.float64]:
    """A level camera at ``eye``. Looking straight down, +Y is at the top of its picture."""
    back = np.subtract(eye, target, dtype=np.float64)
    if not 0 < (distance := math.hypot(*back)) < math.inf:
        raise InputError("A camera's eye and target must be two different, finite points.")
    back /= distance
    level = math.hypot(back[0], back[1])
    right = np.array([-back[1], back[0], 0]) / level if level > 1e-9 else np.array([1.0, 0, 0])
    camera = np.eye(4)
    camera[:3] = np.column_stack([right, np.cross(back, right), back, np.asarray(eye)])
    return camera


def still_life(layout: Layout) -> tuple[RenderScene, NDArray[np.float64]]:
    """A layout as furnished, with everything shut, and the transforms for its shots.

    Floors, walls and ceilings have the id 1, and placements count on from 2.
    """
    from interactive_world.rendering.looks.finishes import pieces_of
    from interactive_world.scenes.catalogue import build_model

    drawables = [Drawable(piece.mesh, piece.material, 0, SHELL_ID) for piece in layout.shell]
    for index, placement in enumerate(layout.placements, start=1):
        drawables += [
            Drawable(piece.mesh, piece.material, index, SHELL_ID + index)
            for part in build_model(placement.design).parts
            for piece in pieces_of(part)
        ]
    transforms = np.array([np.eye(4), *map(_pose, layout.placements)])
    return RenderScene(tuple(drawables), layout.lights), transforms


def _pose(placement: Placement) -> NDArray[np.float64]:
    yaw = math.radians(placement.yaw_deg)
    pose = np.eye(4)
    pose[:2, :2] = np.round([[math.cos(yaw), -math.sin(yaw)], [math.sin(yaw), math.cos(yaw)]], 9)
    pose[:3, 3] = placement.position
    return pose
