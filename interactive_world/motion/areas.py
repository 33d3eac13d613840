"""The stretches of a thing that a cloth can be worked over."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, product
from typing import NamedTuple

import numpy as np

from interactive_world.motion.locks import panel_of
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.physics import placing
from interactive_world.physics.geometry import leaf_index
from interactive_world.physics.pose import (
    Floats,
    Pose,
    Vec2,
    ground_distance,
    localised,
    transformed,
    yaw_of,
)
from interactive_world.physics.scene import Thing
from interactive_world.scenes.visuals import Vec3

_SWEEPS_M = ((0.15, 0.06), (0.07, 0.04), (0.03, 0.02), (0.012, 0.008))
_HAND_ROOM_M = 0.05
_BESIDE_SPILL_M = (0.04, 0.25)
_NEAR_EDGE_M = 0.14
_MOST_AREAS = 3
_CHEST_HEIGHT_M = 1.3
_LEAST_FACE_M = 0.15


class Area(NamedTuple):
    """A cloth moves up to ``sweep`` along the X and Y of ``frame``, whose Z is outward."""

    frame: Floats
    sweep: Vec2

    @property
    def upright(self) -> bool:
        return bool(self.frame[2, 2] < 0.5)


def areas_of(rehearsal: Rehearsal, thing: Thing, cloth: Thing) -> Iterator[Area]:
    """Where to wipe a thing, the best first: a clear part of its surface, its front, or its top."""
    geometry, now, part = rehearsal.geometry, rehearsal.state[thing.key], thing.part
    if thing.can("flat"):
        frame = geometry.frame(thing.key)
        near = transformed(
            frame, _near_edge(rehearsal, frame, part.bounds.centre, part.bounds.half)
        )
        yield from _clear_areas(rehearsal, cloth, None, near, _NEAR_EDGE_M)
        return
    if part.surface and not now.flip and (part.joint is None or now.opening):
        frame, fitted = geometry.surface_frame(thing.key), thing.fixed and thing.model.has_front
        near = _near_edge(rehearsal, frame, part.surface.centre, part.surface.half, fitted)
        yield from _clear_areas(rehearsal, cloth, thing.key, near, _NEAR_EDGE_M)
        worktop = part.surface.relation == "on" and not thing.can("grab")
        if worktop or not is_bare(rehearsal, thing):
            return
    if 2 * part.bounds.half[2] > _LEAST_FACE_M or part.joint:
        yield from _faces(rehearsal, thing, cloth)
    if part.joint or not (part.surface and thing.fixed):
        x, y, z = geometry.centre(thing.key)
        top = Pose.of((x, y, z + part.bounds.half[2]), yaw_of(geometry.frame(thing.key)))
        yield Area(top.matrix(), _sweep(part.bounds.half[:2], cloth))


def areas_over(rehearsal: Rehearsal, spill: Thing, cloth: Thing) -> Iterator[Area]:
    """Where to mop a spill: over it if that is clear, or else beside what stands in it."""
    now = rehearsal.state[spill.key]
    yield from _clear_areas(rehearsal, cloth, now.support, now.pose.position, *_BESIDE_SPILL_M)
    if now.support and rehearsal.scene[now.support].can("grab"):
        yield from areas_of(rehearsal, rehearsal.scene[now.support], cloth)


def is_bare(rehearsal: Rehearsal, thing: Thing) -> bool:
    """Whether nothing but spills and attached parts is on or in a thing."""
    scene, state = rehearsal.scene, rehearsal.state
    return all(scene[key].can("spill") or state[key].mount for key in state.resting_on(thing.key))


def _near_edge(
    rehearsal: Rehearsal,
    frame: Floats,
    middle: Vec3,
    half: Sequence[float],
    from_front: bool = False,
) -> Vec3:
    """The point of a level rectangle that is handiest for the person, in its own frame."""
    x, y, _ = localised(frame, (*rehearsal.position, 0))
    inner = np.maximum(np.subtract(half[:2], _NEAR_EDGE_M), 0)
    x, y = np.clip((x, -np.inf if from_front else y), middle[:2] - inner, middle[:2] + inner)
    return float(x), float(y), middle[2]


def _clear_areas(
    rehearsal: Rehearsal,
    cloth: Thing,
    support: str | None,
    near: Vec3,
    close_m: float,
    farthest_m: float = math.inf,
) -> list[Area]:
    """Areas that nothing stands on: the largest of those that are close, or else the nearest."""
    geometry, (width, depth, height) = rehearsal.geometry, cloth.model.size
    found: list[tuple[float, Area]] = []
    for (x, y), yaw in product(_SWEEPS_M, (0, 90)):
        if found and found[-1][0] == close_m and found[-1][1].sweep == (x, y):
            continue
        swept = replace(cloth.model, size=(width + 2 * x, depth + 2 * y, height + _HAND_ROOM_M))
        if support:
            spots = placing.spots_on(geometry, swept, support, near, yaw)
        else:
            spots = placing.spots_on_floor(geometry, swept, near, yaw)
        for spot in islice(spots, 1):
            gap_m = round(ground_distance(spot.pose.position, near), 6)
            if gap_m <= farthest_m:
                area = Area(geometry.surface_frame(support) @ spot.pose.matrix(), (x, y))
                found.append((max(gap_m, close_m), area))
    return [area for _, area in sorted(found, key=lambda each: each[0])[:_MOST_AREAS]]


def _faces(rehearsal: Rehearsal, thing: Thing, cloth: Thing) -> Iterator[Area]:
    """The front, at chest height if it reaches that. A door has two, the nearer first."""
    geometry, joint = rehearsal.geometry, thing.part.joint
    frame, board = geometry.frame(thing.key), thing.part.bounds
    if joint and joint.colliders:
        frame, board = geometry.frames[leaf_index(thing)], panel_of(joint)
    (x, y, z), (half_x, half_y, half_z) = board.centre, board.half
    person = (*rehearsal.position, _CHEST_HEIGHT_M * rehearsal.body.scale)
    _, person_y, chest = localised(frame, person)
    sides = (person_y > y, person_y <= y) if thing.can("passage") else (False,)
    for sweep, behind in product((_sweep((half_x, half_z), cloth), _SWEEPS_M[2]), sides):
        slack = max(half_z - sweep[1] - cloth.model.size[1], 0)
        middle = (x, y + half_y if behind else y - half_y, min(max(chest, z - slack), z + slack))
        yield Area(frame @ Pose.of(middle, 180 * behind, 90).matrix(), sweep)


def _sweep(half: Sequence[float], cloth: Thing) -> Vec2:
    """As far as keeps most of the cloth on a stretch of this half size."""
    x, y = np.clip(
        np.subtract(half, np.divide(cloth.model.size[:2], 2)), _SWEEPS_M[-1], (0.13, 0.1)
    )
    return max(float(x), min(half[0] / 2, 0.06)), float(y)
