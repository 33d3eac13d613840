"""Finding a free spot where an object rests wholly on its support."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from interactive_world.jit import kernel
from interactive_world.physics.boxes import NO_HIT, Boxes, Flags, box_hit, place_in_each
from interactive_world.physics.geometry import Geometry
from interactive_world.physics.pose import Floats, Pose, Vec2, ground_distance, mm, pose_rows
from interactive_world.physics.state import Spot
from interactive_world.scenes.model import Model, Surface
from interactive_world.scenes.visuals import Vec3

GAP_M = 0.008
"""The least room left between neighbours."""

_SPACING_M = 0.02
_FLOOR_HEADROOM_M = 0.9
_FLOOR_SEARCH_M = 0.6
_FLOOR_SPACING_M = 0.05


def footprint(model: Model, yaw_deg: float) -> Vec2:
    """Half the object's extent along X and Y once it is turned."""
    cos, sin = abs(math.cos(math.radians(yaw_deg))), abs(math.sin(math.radians(yaw_deg)))
    width, depth, _ = model.size
    return (width * cos + depth * sin) / 2, (width * sin + depth * cos) / 2


def fits(model: Model, surface: Surface, yaw_deg: float) -> bool:
    """Whether the object could stand on the surface if that were empty."""
    half_x, half_y = footprint(model, yaw_deg)
    wide_enough = half_x <= surface.half[0] and half_y <= surface.half[1]
    return wide_enough and model.size[2] <= surface.headroom


def is_free(
    geometry: Geometry, model: Model, spot: Spot, gap_m: float = GAP_M, above_m: float = 0.0
) -> bool:
    width, depth, height = model.size
    height += above_m
    # Lifted a little, so that what it stands on does not count as being in the way.
    clear = min(0.0015, height / 4)
    half = width / 2 + gap_m, depth / 2 + gap_m, (height - clear) / 2
    surface, middle_m = geometry.surface_frame(spot.support), (height + clear) / 2
    return _is_clear(geometry.boxes, geometry.everything, surface, spot.pose, middle_m, half)


@kernel
def _is_clear(
    boxes: Boxes, solid: Flags, surface: Floats, pose: Pose, middle_m: float, half: Vec3
) -> bool:
    """Whether a box, with its middle so far above a pose on a surface, touches nothing."""
    local, frames = pose_rows(pose), np.zeros((1, 4, 4))
    for row in range(3):
        for column in range(4):
            for k in range(4):
                frames[0, row, column] += surface[row, k] * local[k][column]
    probe = place_in_each(frames, np.array([(0.0, 0.0, middle_m)]), np.zeros((1, 3)), half)
    return box_hit(boxes, solid, probe) == NO_HIT


def spots_on(
    geometry: Geometry,
    model: Model,
    support: str,
    near: Sequence[float],
    yaw_deg: float = 0.0,
    gap_m: float = GAP_M,
    apart_m: float = 0.08,
) -> Iterator[Spot]:
    """Free spots at least ``apart_m`` from each other, the nearest to ``near`` first.

    ``near`` and ``yaw_deg`` are in the support's frame.
    """
    surface = geometry.scene[support].part.surface
    if surface is None or not fits(model, surface, yaw_deg):
        return
    (x, y, _), (half_x, half_y) = surface.centre, footprint(model, yaw_deg)
    slack_x = max(surface.half[0] - half_x - gap_m - 0.001, 0)
    slack_y = max(surface.half[1] - half_y - gap_m - 0.001, 0)
    low, high = (x - slack_x, y - slack_y), (x + slack_x, y + slack_y)
    first = min(max(near[0], low[0]), high[0]), min(max(near[1], low[1]), high[1])
    offered: list[Vec2] = []
    for point in _lattice(first, low, high, _SPACING_M):
        if all(ground_distance(point, other) >= apart_m for other in offered):
            spot = Spot(support, Pose.of((*point, surface.centre[2]), yaw_deg))
            if is_free(geometry, model, spot, gap_m):
                offered.append(point)
                yield spot


def spots_on_floor(
    geometry: Geometry,
    model: Model,
    near: Sequence[float],
    yaw_deg: float,
    headroom_m: float = _FLOOR_HEADROOM_M,
) -> Iterator[Spot]:
    """Spots on the open floor of the same room as ``near``, the nearest first."""
    room = geometry.scene.room_at(near)
    low, high = (
        [along + shift for along in near[:2]] for shift in (-_FLOOR_SEARCH_M, _FLOOR_SEARCH_M)
    )
    for point in _lattice(near, low, high, _FLOOR_SPACING_M):
        spot = Spot(None, Pose.of((*point, floor_height(geometry, point)), yaw_deg))
        if (
            is_free(geometry, model, spot, 0.05, headroom_m)
            and geometry.scene.room_at(point) == room
        ):
            yield spot


def floor_height(geometry: Geometry, point: Sequence[float]) -> float:
    """The top of the rug at a point, or 0."""
    height = 0.0
    for key in geometry.scene.rugs:
        frame, rug = geometry.frame(key), geometry.scene[key]
        across = np.abs((point[:2] - frame[:2, 3]) @ frame[:2, :2])
        if (across <= rug.part.bounds.half[:2]).all():
            height = max(height, frame[2, 3] + rug.model.size[2])
    return height


def _lattice(
    through: Sequence[float], low: Sequence[float], high: Sequence[float], spacing_m: float
) -> Iterator[Vec2]:
    """Points of a rectangle, its edges included, by distance from one of them."""
    first, step = (mm(through[0]), mm(through[1])), mm(spacing_m)
    yield first[0] / 1000, first[1] / 1000
    lines = []
    for start, least, most in zip(first, map(mm, low), map(mm, high), strict=True):
        line = np.arange(least + (start - least) % step, most + 1, step)
        lines.append(np.unique([least, *line, most]))
    xs, ys = (grid.ravel() for grid in np.meshgrid(*lines))
    order = np.argsort((xs - first[0]) ** 2 + (ys - first[1]) ** 2, kind="stable")[1:]
    yield from zip((xs[order] / 1000).tolist(), (ys[order] / 1000).tolist(), strict=True)
