"""The places round a person where a camera could be, and how poor a view each gives."""

import numpy as np

from interactive_world.evaluation.filming.subject import Subject
from interactive_world.physics.boxes import Flags
from interactive_world.physics.geometry import Geometry
from interactive_world.physics.pose import Floats
from interactive_world.physics.rays import in_sight
from interactive_world.scenes.visuals import Vec3

_BEARINGS = np.radians(np.arange(0, 360, 12))
_DISTANCES_M = (0.9, 1.25, 1.6, 2.0, 2.4)
# The lower one passes under a lintel.
_HEIGHTS_M = (1.7, 2.1)
BEARING, _DISTANCE, _HEIGHT = (
    grid.ravel() for grid in np.meshgrid(_BEARINGS, _DISTANCES_M, _HEIGHTS_M)
)
OFFSETS = np.column_stack([_DISTANCE * np.cos(BEARING), _DISTANCE * np.sin(BEARING), _HEIGHT])
"""From the floor under the person."""

BLOCKED = 400
_CRAMPED, _WORK_HIDDEN, _BODY_HIDDEN, _TOO_NEAR, _OFF_SIDE = 4, 4, 1.5, 1.5, 0.5
_ELBOW_ROOM = np.array([(0.2, 0, 0), (-0.2, 0, 0), (0, 0.2, 0), (0, -0.2, 0), (0, 0, 0.15)])
_TRUNK_RADIUS_M = 0.27
_NOBODY = -2


def costs_of(geometry: Geometry, subject: Subject, places: Floats) -> Floats:
    owners = (geometry.frame_of_box - 1) // 2

    def hidden(point: Vec3, ends: Floats = places, spared: int = _NOBODY) -> Flags:
        own = np.full(len(ends), spared, np.int64)
        return ~in_sight(geometry.boxes, owners, point, np.ascontiguousarray(ends[:, None]), own)

    x, y, eyes = subject.pivot
    costs: Floats = _TOO_NEAR * (max(_DISTANCES_M) - _DISTANCE) ** 2
    costs += BLOCKED * hidden(subject.pivot)
    costs += _CRAMPED * sum(hidden(subject.pivot, places + step) for step in _ELBOW_ROOM)
    costs += _WORK_HIDDEN * hidden(subject.head)
    costs += _BODY_HIDDEN * sum(hidden((x, y, share * eyes)) for share in (0.2, 0.6))
    spared = geometry.scene[subject.handled].index if subject.handled else _NOBODY
    for point in subject.work:
        covered = hidden(point, spared=spared) | _behind_trunk(subject, point, places)
        costs += _WORK_HIDDEN / len(subject.work) * covered
    # Work shows best from the side, and a walk from over a shoulder.
    away = np.abs(np.angle(np.exp(1j * (BEARING - subject.heading))))
    costs += _OFF_SIDE * (away - np.radians(85 if subject.work else 140)) ** 2
    return costs


def _behind_trunk(subject: Subject, point: Vec3, places: Floats) -> Flags:
    rays, trunk = places[:, :2] - point[:2], np.subtract(subject.pivot[:2], point[:2])
    along = rays @ trunk / np.maximum((rays**2).sum(axis=1), 1e-9)
    passing_m = np.linalg.norm(rays * along[:, None] - trunk, axis=1)
    covered: Flags = (along > 0) & (passing_m < _TRUNK_RADIUS_M)
    return covered
