"""What each light can see, kept as a cube of depth maps, and soft look-ups in it."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from interactive_world.jit import inline_kernel, kernel
from interactive_world.rendering.raster.culling import Rect, find_footprints, front_to_back
from interactive_world.rendering.raster.geometry import Geometry
from interactive_world.rendering.raster.grid import PERIOD
from interactive_world.rendering.raster.lens import seen_from
from interactive_world.rendering.raster.patterns import spiral
from interactive_world.rendering.raster.vectors import (
    HALF,
    ONE,
    ZERO,
    Doubles,
    Floats,
    Real,
    Triple,
    dot,
    f32,
)
from interactive_world.rendering.raster.visibility import Visibility, draw
from interactive_world.scenes.visuals import Light, Vec3

# Light fades out over this distance beyond its box, so that rooms blend in a doorway.
FADE_M = f32(0.22)
SIDE = 288
BLUR_TEXELS = 3.2
# Faces overlap by a margin, so that no look-up has to cross from one to the next.
FOCAL = f32(SIDE / 2 - BLUR_TEXELS - 2)
TAPS = 5
# Each cell of a block looks at different texels, and blurring the grid then averages them.
TAP_OFFSETS = spiral(PERIOD**2, TAPS, lambda share: BLUR_TEXELS * np.sqrt(share))
LIFT_M = f32(0.006)
DEPTH_SLACK = f32(1.006)
STEEPEST_SLOPE = f32(0.05)
# A lamp's own shade and fittings would put its whole room in the dark.
FITTING_RADIUS_M = 0.45


@dataclass(frozen=True, eq=False)
class Casters:
    """The drawables that cast shadows in one shot, with every drawable's pose and world box."""

    wanted: NDArray[np.bool_]
    poses: Doubles
    low: Doubles
    high: Doubles

    @staticmethod
    def posed(geometry: Geometry, poses: Doubles, wanted: NDArray[np.bool_]) -> "Casters":
        low, high = np.empty((2, len(poses), 3))
        _fill_world_boxes(geometry.instances["low"], geometry.instances["high"], poses, low, high)
        return Casters(wanted, poses, low, high)

    def around(self, light: Light) -> NDArray[np.bool_]:
        """Those that the light can fall on, but for its own fitting."""
        low = np.minimum(np.subtract(light.low, FADE_M), light.position)
        high = np.maximum(np.add(light.high, FADE_M), light.position)
        near = self.wanted.copy()
        _keep_around(near, self.low, self.high, low, high, np.array(light.position, np.float64))
        return near


class ShadowCube:
    """Redraws only the texels that a change can touch, with the same result as drawing afresh."""

    def __init__(self, light: Light, geometry: Geometry) -> None:
        self.nearness = np.zeros((6, SIDE, SIDE), f32)
        self._geometry = geometry
        self._light = light
        self._projections = [_face_projection(face, light.position) for face in range(6)]
        self._drawn, self._poses = np.empty(0, np.intp), np.empty((0, 3, 4))
        self._casters: Casters | None = None

    def update(self, casters: Casters) -> None:
        if casters is self._casters:
            return
        around = casters.around(self._light)
        kept = around[self._drawn] & (casters.poses[self._drawn] == self._poses).all(axis=(1, 2))
        wanted = np.flatnonzero(around)
        around[self._drawn[kept]] = False
        gone, come, poses = self._drawn[~kept], np.flatnonzero(around), casters.poses[wanted]
        if len(gone) or len(come):
            changed = self._geometry.instances.take(np.append(gone, come))
            changed_poses = np.concatenate([self._poses[~kept], casters.poses[come]])
            nearby = self._geometry.only(wanted)
            for face, projection in enumerate(self._projections):
                _, stale = find_footprints(changed, changed_poses, projection, (SIDE, SIDE))
                if len(stale := stale[stale["nearness"] > 0]):
                    left, top = int(stale["left"].min()), int(stale["top"].min())
                    right, bottom = int(stale["right"].max()), int(stale["bottom"].max())
                    self._redraw(face, (left, top, right, bottom), nearby, poses)
        self._drawn, self._poses, self._casters = wanted, poses, casters

    def _redraw(self, face: int, rect: Rect, geometry: Geometry, poses: Doubles) -> None:
        left, top, right, bottom = rect
        self.nearness[face, top:bottom, left:right] = 0
        target = Visibility(self.nearness[face], np.empty((SIDE, SIDE), np.int32))
        projection, every = self._projections[face], np.ones(len(poses), np.bool_)
        to_screen, footprints = find_footprints(geometry.instances, poses, projection, (SIDE, SIDE))
        draw(target, geometry, to_screen, footprints, front_to_back(footprints, every), rect)


def _face_projection(face: int, position: Vec3) -> Doubles:
    axis, sign = face // 2, -1.0 if face % 2 else 1.0
    across, down, ahead = np.roll(np.eye(3), -axis - 1, axis=0) * [[sign], [1.0], [sign]]
    middle = (SIDE - 1) / 2 * ahead
    rows = np.array([FOCAL * across + middle, FOCAL * down + middle, ahead])
    return seen_from(np.array(position), rows)


@kernel
def _fill_world_boxes(
    own_low: Floats, own_high: Floats, poses: Doubles, low: Doubles, high: Doubles
) -> None:
    for index in range(len(poses)):
        for row in range(3):
            low[index, row] = high[index, row] = poses[index, row, 3]
            for axis in range(3):
                one = poses[index, row, axis] * own_low[index, axis]
                other = poses[index, row, axis] * own_high[index, axis]
                low[index, row] += min(one, other)
                high[index, row] += max(one, other)


@kernel
def _keep_around(
    kept: NDArray[np.bool_], low: Doubles, high: Doubles, start: Doubles, end: Doubles, at: Doubles
) -> None:
    for index in range(len(kept)):
        near, spread = True, 0.0
        for axis in range(3):
            near &= (high[index, axis] >= start[axis]) & (low[index, axis] <= end[axis])
            spread = max(spread, high[index, axis] - at[axis], at[axis] - low[index, axis])
        kept[index] &= near & (spread > FITTING_RADIUS_M)


@inline_kernel
def locate(point: Triple, normal: Triple) -> tuple[Real, Real, Real, Real, Real]:
    """Where a surface point, relative to the light, lies in the faces stacked top to bottom.

    Gives x and y, the nearness above which a texel shades it, and how that changes with x and y.
    """
    x = point[0] + normal[0] * LIFT_M
    y = point[1] + normal[1] * LIFT_M
    z = point[2] + normal[2] * LIFT_M
    on_x = abs(x) >= max(abs(y), abs(z))
    on_y = abs(y) >= abs(z)
    across, down, ahead = _face_frame((x, y, z), on_x, on_y)
    normal_across, normal_down, _ = _face_frame(normal, on_x, on_y)
    sign = -ONE if ahead < ZERO else ONE
    face = (ZERO if on_x else f32(2) if on_y else f32(4)) + (ONE - sign) * HALF
    nearness = ONE / max(abs(ahead), f32(1e-3))
    slope = ONE / (FOCAL * min(dot((x, y, z), normal), f32(-1e-4)))
    steepest = STEEPEST_SLOPE * nearness
    per_x = min(max(sign * normal_across * slope, -steepest), steepest)
    per_y = min(max(normal_down * slope, -steepest), steepest)
    return (
        f32(SIDE / 2) + FOCAL * sign * across * nearness,
        f32(SIDE / 2) + FOCAL * down * nearness + face * f32(SIDE),
        nearness * DEPTH_SLACK + HALF * (abs(per_x) + abs(per_y)),
        per_x,
        per_y,
    )


@kernel
def _face_frame(vector: Triple, on_x: bool, on_y: bool) -> Triple:
    x, y, z = vector
    return (y, z, x) if on_x else (z, x, y) if on_y else (x, y, z)


@kernel
def texel_index(x: Real, y: Real) -> np.uint32:
    column, row = np.int32(x if x > ZERO else ZERO), np.int32(y if y > ZERO else ZERO)
    return min(np.uint32(row * SIDE + column), np.uint32(6 * SIDE * SIDE - 1))
