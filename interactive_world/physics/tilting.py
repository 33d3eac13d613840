"""The ways in which something that is lying down can be tipped upright."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from interactive_world.physics import sweeping
from interactive_world.physics.boxes import Boxes
from interactive_world.physics.geometry import Geometry
from interactive_world.physics.pose import (
    Floats,
    ahead,
    bearing,
    centidegrees,
    rotation_about,
    wrapped,
    yaw_of,
)

STAGES = 12

_UPRIGHT = math.cos(math.radians(3))
_UPSIDE_DOWN = -0.7
# How much of its roll a thing travels. Short of room, it is skidded back as it tips.
_TRAVELS = (1.0, 0.5, 0.0, -0.5)


class Tilt(NamedTuple):
    """At most a quarter turn or so, toward ``heading_deg``, as motions from where it starts."""

    heading_deg: float
    motions: Floats


def is_upright(frame: Floats) -> bool:
    return bool(frame[2, 2] > _UPRIGHT)


def tilts(
    geometry: Geometry,
    key: str,
    members: Sequence[str],
    person: Sequence[float],
    level: float | None,
) -> Iterator[Tilt]:
    """Tilts that bring an assembly upright or, if it is upside down, onto a side.

    They end at the height ``level``, or without one on the floor.
    """
    frame, boxes = geometry.frame(key), sweeping.boxes_of(geometry, members)
    up = frame[:3, 2]
    if up[2] < _UPSIDE_DOWN:
        away, degrees = bearing(person, geometry.centre(key)), 90.0
        headings = [yaw_of(frame) + 90 * quarter for quarter in range(4)]
        headings.sort(key=lambda heading: centidegrees(abs(wrapped(heading - away))))
    else:
        headings, degrees = [bearing(up.tolist(), (0, 0))], math.degrees(math.acos(up[2]))
    for heading in headings:
        rolled = _rolled(boxes, heading, degrees)
        middle = np.append(sweeping.corners_of(boxes).mean(axis=0), 1)
        travel = (rolled @ middle - middle)[:, :2]
        for share in _TRAVELS:
            motions = rolled.copy()
            motions[:, :2, 3] -= travel * (1 - share)
            ground = (
                sweeping.ground_under(geometry, boxes, motions[-1:])[0] if level is None else level
            )
            motions[:, 2, 3] += np.linspace(0, ground - boxes.low[:, 2].min(), len(motions))
            yield Tilt(heading, motions)


def _rolled(boxes: Boxes, heading_deg: float, degrees: float) -> Floats:
    """Tipping over whichever edge is on the ground and furthest ahead."""
    corners, forward = sweeping.corners_of(boxes), ahead((0, 0), heading_deg, 1)
    axis, ground = (-forward[1], forward[0], 0.0), corners[:, 2].min()
    motions = [np.eye(4)]
    for _ in range(STAGES):
        points = corners @ motions[-1][:3, :3].T + motions[-1][:3, 3]
        down = points[points[:, 2] < ground + 0.0055]
        x, y, z = down[np.argmax((down[:, :2] @ forward).round(6))].tolist()
        motion = rotation_about((x, y, z), axis, degrees / STAGES) @ motions[-1]
        motion[2, 3] += ground - (corners @ motion[2, :3] + motion[2, 3]).min()
        motions.append(motion)
    return np.array(motions)
