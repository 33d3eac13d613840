"""Where a following camera should go, chosen with the whole stretch in view.

Knowing what comes next, it can swing in line with a doorway before the person goes through.
"""

from collections.abc import Sequence

import numpy as np
import shapely

from interactive_world.episode.episode import Episode
from interactive_world.evaluation.filming.subject import Subject, subject_of
from interactive_world.physics.boxes import Flags
from interactive_world.physics.geometry import Geometry, geometry_of
from interactive_world.physics.pose import Floats
from interactive_world.physics.rays import in_sight
from interactive_world.scenes.visuals import Vec3

STOPS_PER_S = 5

_BEARINGS = np.radians(np.arange(0, 360, 12))
_DISTANCES_M = (0.6, 0.9, 1.25, 1.6, 2.0, 2.4)
# The lower one passes under a lintel.
_HEIGHTS_M = (1.7, 2.1)
_BEARING, _DISTANCE, _HEIGHT = (
    grid.ravel() for grid in np.meshgrid(_BEARINGS, _DISTANCES_M, _HEIGHTS_M)
)
_OFFSETS = np.column_stack([_DISTANCE * np.cos(_BEARING), _DISTANCE * np.sin(_BEARING), _HEIGHT])
_ELBOW_ROOM = np.array([(0.2, 0, 0), (-0.2, 0, 0), (0, 0.2, 0), (0, -0.2, 0), (0, 0, 0.15)])
_TRUNK_RADIUS_M = 0.27
_NOBODY = -2

# What a stop costs for each fault. Moving costs the square of its size.
_BLOCKED, _CRAMPED, _WORK_HIDDEN, _BODY_HIDDEN = 200, 3, 4, 1.5
_TOO_NEAR, _OFF_SIDE, _MOVING, _SWINGING = 1.5, 0.5, 18, 25


def route(episode: Episode, times_ms: Sequence[int]) -> Floats:
    """A place for the camera at each time, along the cheapest way through all the candidates."""
    layout = episode.world.scene.layout
    floor = shapely.union_all([shapely.Polygon(room.outline).buffer(0.01) for room in layout.rooms])
    shapely.prepare(floor)
    ceiling = max((wall.centre[2] + wall.half[2] for wall in layout.walls), default=np.inf)
    offsets = np.minimum(_OFFSETS, (np.inf, np.inf, max(ceiling - 0.25, min(_HEIGHTS_M))))
    turns = np.angle(np.exp(1j * (_BEARING[:, None] - _BEARING)))
    steps = _MOVING * ((offsets[:, None] - offsets) ** 2).sum(axis=2) + _SWINGING * turns**2
    totals, feet, came_from = np.zeros(len(offsets)), [], []
    for world in episode.worlds_at(times_ms):
        subject = subject_of(episode, world)
        feet.append((*subject.pivot[:2], 0))
        places = offsets + feet[-1]
        ways = steps + totals
        came_from.append(ways.argmin(axis=1).astype(np.int16))
        totals = ways.min(axis=1) + _costs(geometry_of(world.scene, world.state), subject, places)
        totals += _BLOCKED * ~shapely.contains_xy(floor, places[:, 0], places[:, 1])
    chosen = [int(totals.argmin())]
    for before in came_from[:0:-1]:
        chosen.append(int(before[chosen[-1]]))
    way: Floats = offsets[chosen[::-1]] + feet
    return way


def _costs(geometry: Geometry, subject: Subject, places: Floats) -> Floats:
    owners = (geometry.frame_of_box - 1) // 2

    def hidden(point: Vec3, ends: Floats = places, spared: int = _NOBODY) -> Flags:
        own = np.full(len(ends), spared, np.int64)
        return ~in_sight(geometry.boxes, owners, point, np.ascontiguousarray(ends[:, None]), own)

    x, y, eyes = subject.pivot
    costs: Floats = _TOO_NEAR * (max(_DISTANCES_M) - _DISTANCE) ** 2
    costs += _BLOCKED * hidden(subject.pivot)
    costs += _CRAMPED * sum(hidden(subject.pivot, places + step) for step in _ELBOW_ROOM)
    costs += _WORK_HIDDEN * hidden(subject.head)
    costs += _BODY_HIDDEN * sum(hidden((x, y, share * eyes)) for share in (0.2, 0.6))
    spared = geometry.scene[subject.handled].index if subject.handled else _NOBODY
    for point in subject.work:
        covered = hidden(point, spared=spared) | _behind_trunk(subject, point, places)
        costs += _WORK_HIDDEN / len(subject.work) * covered
    # Work shows best from the side, and a walk from over a shoulder.
    away = np.abs(np.angle(np.exp(1j * (_BEARING - subject.heading))))
    costs += _OFF_SIDE * (away - np.radians(85 if subject.work else 140)) ** 2
    return costs


def _behind_trunk(subject: Subject, point: Vec3, places: Floats) -> Flags:
    rays, trunk = places[:, :2] - point[:2], np.subtract(subject.pivot[:2], point[:2])
    along = rays @ trunk / np.maximum((rays**2).sum(axis=1), 1e-9)
    passing_m = np.linalg.norm(rays * along[:, None] - trunk, axis=1)
    covered: Flags = (along > 0) & (passing_m < _TRUNK_RADIUS_M)
    return covered
