"""Which things the person can see or feel. It comes from geometry, whatever the renderer."""

import functools
import math
from typing import NamedTuple

import numpy as np

from interactive_world.physics.body.camera import head_camera
from interactive_world.physics.body.state import FULL, Body
from interactive_world.physics.boxes import Indices, in_sight
from interactive_world.physics.geometry import Geometry, frame_index, geometry_of
from interactive_world.physics.pose import Floats
from interactive_world.physics.scene import Scene
from interactive_world.physics.state import WorldState
from interactive_world.scenes.visuals import Vec3

REACH_M = 1.0

_HALF_FIELD_DEG = 65
_LEAST_SIZE_DEG = 0.6
_LOWEST_FELT_M = 0.55
# A thing is looked for at its middle, on top, and toward each upper corner.
_SAMPLES = np.array(
    [
        (0, 0, 0),
        (0, 0, 0.95),
        (0.8, 0.8, 0.7),
        (-0.8, 0.8, 0.7),
        (0.8, -0.8, 0.7),
        (-0.8, -0.8, 0.7),
    ]
)


class Whereabouts(NamedTuple):
    """One row for each thing of a scene."""

    centres: Floats
    facings_deg: Floats
    samples: Floats
    sizes: Floats
    wholes: Indices


def visible(scene: Scene, state: WorldState) -> list[str]:
    """The things in the person's field of view that nothing hides, apart from what they carry."""
    return _uncovered(scene, state, _in_view(geometry_of(scene, state), state.body))


@functools.lru_cache(maxsize=4)
def _in_view(geometry: Geometry, body: Body) -> Indices:
    """An action's last glance and the percept that follows it share these rays."""
    where, camera = whereabouts(geometry), head_camera(body)
    offsets = where.centres - camera[:3, 3]
    distances = np.linalg.norm(offsets, axis=1)
    along = offsets @ -camera[:3, 2] + where.sizes / 2
    in_field = along > distances * math.cos(math.radians(_HALF_FIELD_DEG))
    large_enough = where.sizes > distances * math.radians(_LEAST_SIZE_DEG)
    candidates = np.flatnonzero(in_field & large_enough & (where.centres[:, 2] > -1))
    owners = np.append(where.wholes, -1)[(geometry.frame_of_box - 1) // 2]
    x, y, z = camera[:3, 3].tolist()
    seen = in_sight(
        geometry.boxes, owners, (x, y, z), where.samples[candidates], where.wholes[candidates]
    )
    indices: Indices = candidates[seen]
    return indices


def sees_point(scene: Scene, state: WorldState, point: Vec3) -> bool:
    """Whether a place on a surface is in the field of view, with nothing before it."""
    geometry, camera = geometry_of(scene, state), head_camera(state.body)
    x, y, z = camera[:3, 3].tolist()
    offset = np.subtract(point, (x, y, z))
    off_axis = float(offset @ -camera[:3, 2] / np.linalg.norm(offset))
    in_field = round(off_axis - math.cos(math.radians(_HALF_FIELD_DEG)), 6) > 0
    return in_field and geometry.sees((x, y, z), (*point[:2], point[2] + 0.01), geometry.solid())


def within_reach(scene: Scene, state: WorldState) -> list[str]:
    """The things that a hand sweeping round the person would find. It misses what is low down."""
    where = whereabouts(geometry_of(scene, state))
    here = state.body.position
    nearest = np.linalg.norm(where.samples[:, :, :2] - here, axis=2).min(axis=1)
    lowest = _LOWEST_FELT_M if state.body.crouch < FULL / 2 else 0
    close = np.flatnonzero((nearest.round(6) <= REACH_M) & (where.samples[:, 1, 2] > lowest))
    room = scene.room_at(here)
    same_room = [i for i in close.tolist() if scene.room_at(where.centres[i]) == room]
    return _uncovered(scene, state, np.array(same_room, dtype=np.int64))


@functools.lru_cache(maxsize=16)
def whereabouts(geometry: Geometry) -> Whereabouts:
    frame_of, points, sizes, wholes = _outlines(geometry.scene)
    frames = geometry.frames[frame_of]
    samples = points @ frames[:, :3, :3].transpose(0, 2, 1) + frames[:, None, :3, 3]
    facings = np.degrees(np.arctan2(-frames[:, 1, 1], -frames[:, 0, 1]))
    return Whereabouts(samples[:, 0].round(3), facings.round(2), samples, sizes, wholes)


def _uncovered(scene: Scene, state: WorldState, indices: Indices) -> list[str]:
    """A shut container hides what is in it, whatever gaps its colliders have."""
    keys = (scene.keys[index] for index in indices.tolist())
    return [key for key in keys if not scene.shut_in(state, key)]


@functools.lru_cache(maxsize=16)
def _outlines(scene: Scene) -> tuple[Indices, Floats, Floats, Indices]:
    things = scene.things.values()
    centres = np.array([thing.part.bounds.centre for thing in things], dtype=float).reshape(-1, 3)
    halves = np.array([thing.part.bounds.half for thing in things], dtype=float).reshape(-1, 3)
    return (
        np.array([frame_index(thing) for thing in things], dtype=np.int64),
        centres[:, None] + halves[:, None] * _SAMPLES,
        2 * halves.max(axis=1),
        np.array([scene[thing.whole].index for thing in things], dtype=np.int64),
    )
