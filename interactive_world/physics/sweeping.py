"""The room that a thing takes with all that travels with it, and how far it can slide."""

import functools
import math
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from interactive_world.physics import boxes
from interactive_world.physics.boxes import Boxes, Flags
from interactive_world.physics.geometry import Geometry
from interactive_world.physics.pose import Floats, localised, transformed
from interactive_world.physics.scene import Scene
from interactive_world.physics.state import WorldState
from interactive_world.scenes.model import Part
from interactive_world.scenes.visuals import Vec3

STEP_M = 0.01
"""Slides are checked this often, which is less than any two boards are thick."""

_GRAZE_M = 0.002
_SIGNS = np.array([(x, y, z) for x in (-1, 1) for y in (-1, 1) for z in (-1, 1)])


def travelling_with(scene: Scene, state: WorldState, key: str) -> list[str]:
    """A thing, its parts, and whatever is in, on or attached to those."""
    own = [key, *(part.key for part in scene.parts_of(key))]
    riders = [rider for support in own for rider in state.resting_on(support)]
    return own + [each for rider in riders for each in travelling_with(scene, state, rider)]


def boxes_of(geometry: Geometry, keys: Iterable[str]) -> Boxes:
    """The colliders of some things."""
    own = ~geometry.solid(keys)
    return geometry.boxes.only(own)


def corners_of(bulk: Boxes) -> Floats:
    offsets = np.einsum("ck,bk,bkj->bcj", _SIGNS, bulk.half, bulk.axes)
    corners: Floats = (bulk.centre[:, None] + offsets).reshape(-1, 3)
    return corners


def moved(bulk: Boxes, motions: Sequence[Floats] | Floats, grown_m: float = -_GRAZE_M) -> Boxes:
    """The boxes after each of some motions, shrunk a little so that to touch is not to overlap."""
    count, frames = len(bulk.half), np.tile(np.eye(4), (len(bulk.half), 1, 1))
    frames[:, :3, :3], frames[:, :3, 3] = bulk.axes.transpose(0, 2, 1), bulk.centre
    frames = (np.asarray(motions)[:, None] @ frames).reshape(-1, 4, 4)
    halves = np.tile(np.maximum(bulk.half + grown_m, 1e-4), (len(frames) // count, 1))
    return boxes.place_boxes(frames, np.arange(len(frames)), np.zeros_like(halves), halves)


def shifts(direction: Sequence[float], distances_m: Sequence[float] | Floats) -> Floats:
    """Motions along a straight line."""
    motions = np.tile(np.eye(4), (len(distances_m), 1, 1))
    motions[:, : len(direction), 3] = np.outer(distances_m, direction)
    return motions


def free_run(distance_m: float, hit: Callable[[Floats], str | None]) -> tuple[float, str | None]:
    """How much of a distance is clear, and what ends it. ``hit`` checks some distances at once."""
    steps = max(1, math.ceil(distance_m / STEP_M - 1e-6))
    gone = np.linspace(0, distance_m, steps + 1)
    if (obstacle := hit(gone[1:])) is None:
        return distance_m, None
    clear, blocked = 0, steps
    while blocked - clear > 1:
        middle = (clear + blocked) // 2
        if found := hit(gone[clear + 1 : middle + 1]):
            blocked, obstacle = middle, found
        else:
            clear = middle
    return float(gone[clear]), hit(gone[blocked : blocked + 1]) or obstacle


def slides(
    geometry: Geometry, solid: Flags, bulk: Boxes, direction: Sequence[float], distance_m: float
) -> tuple[float, str | None]:
    """How far some boxes get in a straight line, and what stops them short."""
    return free_run(
        distance_m, lambda gone: geometry.box_hit(moved(bulk, shifts(direction, gone)), solid)
    )


def ground_under(geometry: Geometry, bulk: Boxes, motions: Sequence[Floats] | Floats) -> Floats:
    """For each motion, the top of the thickest rug that the boxes are then over, or 0."""
    rugs, heights = boxes_of(geometry, geometry.scene.rugs), np.zeros(len(motions))
    placed = moved(bulk, motions)
    feet = placed.low[:, 2].reshape(len(motions), -1)
    standing = (feet < feet.min(axis=1, keepdims=True) + STEP_M).ravel()
    for low, high in zip(rugs.low, rugs.high, strict=True):
        over = ((placed.low[:, :2] < high[:2]) & (placed.high[:, :2] > low[:2])).all(axis=1)
        on_it = (over & standing).reshape(len(motions), -1).any(axis=1)
        heights = np.maximum(heights, on_it * high[2])
    return heights


def nearest_point(bulk: Boxes, point: Sequence[float]) -> Vec3:
    """The nearest point of any box."""
    local = np.einsum("bkj,bj->bk", bulk.axes, point - bulk.centre)
    points = bulk.centre + np.einsum("bk,bkj->bj", np.clip(local, -bulk.half, bulk.half), bulk.axes)
    return _nearest(points, point)


def nearest_edge(geometry: Geometry, keys: Iterable[str], point: Sequence[float]) -> Vec3:
    """The nearest point on an edge of the things as they are drawn, which is where hands go."""
    found = []
    for key in keys:
        if geometry.scene[key].part.pieces:
            frame, (starts, runs) = geometry.frame(key), _edges(geometry.scene[key].part)
            local = localised(frame, point)
            along = np.clip(((local - starts) * runs).sum(axis=1) / (runs**2).sum(axis=1), 0, 1)
            found.append(transformed(frame, _nearest(starts + along[:, None] * runs, local)))
    return _nearest(np.array(found), point)


def _nearest(points: Floats, point: Sequence[float]) -> Vec3:
    x, y, z = points[np.argmin(np.linalg.norm(points - point, axis=1).round(5))].tolist()
    return x, y, z


@functools.lru_cache(maxsize=32)
def _edges(part: Part) -> tuple[Floats, Floats]:
    """Where each edge of a part's meshes starts, and its run from there."""
    triangles = [piece.mesh.vertices[piece.mesh.triangles] for piece in part.pieces]
    starts = np.concatenate(triangles).astype(float).round(4)
    runs = (np.roll(starts, 1, axis=1) - starts).reshape(-1, 3)
    return starts.reshape(-1, 3)[runs.any(axis=1)], runs[runs.any(axis=1)]
