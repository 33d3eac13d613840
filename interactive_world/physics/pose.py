"""Poses in whole millimetres and hundredths of a degree.

State is rounded whenever it is committed, because the last bits of floating-point functions differ
between processors and a digest must not.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from interactive_world.jit import shared_with_kernels
from interactive_world.scenes.visuals import Vec3

Floats = NDArray[np.float64]
Vec2 = tuple[float, float]
_Row = tuple[float, float, float, float]

# Round dimensions often land exactly on a half; the nudge keeps last-bit noise from deciding those.
_NUDGE = 1e-6


def mm(metres: float) -> int:
    return round(metres * 1000 + _NUDGE)


@shared_with_kernels
def centidegrees(degrees: float) -> int:
    return round(degrees * 100 + _NUDGE)


@shared_with_kernels
def wrapped(degrees: float) -> float:
    """The same angle, from -180 to 180."""
    return (degrees + 180) % 360 - 180


def bearing(start: Sequence[float], end: Sequence[float]) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def ground_distance(start: Sequence[float], end: Sequence[float]) -> float:
    return math.hypot(end[0] - start[0], end[1] - start[1])


def ahead(start: Sequence[float], heading_deg: float, distance: float) -> Vec2:
    angle = math.radians(heading_deg)
    return start[0] + distance * math.cos(angle), start[1] + distance * math.sin(angle)


class Pose(NamedTuple):
    """A turn by ``pitch`` about X, then ``roll`` about Y, then ``yaw`` about Z, and a shift."""

    x: int = 0
    y: int = 0
    z: int = 0
    yaw: int = 0
    pitch: int = 0
    roll: int = 0

    @classmethod
    def of(
        cls, position: Sequence[float], yaw: float = 0, pitch: float = 0, roll: float = 0
    ) -> "Pose":
        """From metres and degrees."""
        x, y, z = position
        return cls(mm(x), mm(y), mm(z), centidegrees(yaw), centidegrees(pitch), centidegrees(roll))

    @property
    def is_level(self) -> bool:
        return not (self.pitch or self.roll)

    @property
    def position(self) -> Vec3:
        return self.x / 1000, self.y / 1000, self.z / 1000

    def matrix(self) -> Floats:
        return np.array(pose_rows(self))


@shared_with_kernels
def pose_rows(pose: Pose) -> tuple[_Row, _Row, _Row, _Row]:
    yaw, pitch = math.radians(pose.yaw / 100), math.radians(pose.pitch / 100)
    roll = math.radians(pose.roll / 100)
    cy, sy = math.cos(yaw), math.sin(yaw)
    cp, sp = math.cos(pitch), math.sin(pitch)
    cr, sr = math.cos(roll), math.sin(roll)
    return (
        (cy * cr, cy * sr * sp - sy * cp, cy * sr * cp + sy * sp, pose.x / 1000),
        (sy * cr, sy * sr * sp + cy * cp, sy * sr * cp - cy * sp, pose.y / 1000),
        (-sr, cr * sp, cr * cp, pose.z / 1000),
        (0.0, 0.0, 0.0, 1.0),
    )


def transformed(frame: Floats, point: Sequence[float]) -> Vec3:
    """A point given in ``frame``, in the frame's parent."""
    x, y, z, _ = (frame @ (*point, 1.0)).tolist()
    return x, y, z


def localised(frame: Floats, point: Sequence[float]) -> Vec3:
    """The inverse of ``transformed``."""
    x, y, z = ((point - frame[:3, 3]) @ frame[:3, :3]).tolist()
    return x, y, z


def yaw_of(frame: Floats) -> float:
    return math.degrees(math.atan2(frame[1, 0], frame[0, 0]))


def rotation_about(origin: Vec3, axis: Vec3, degrees: float) -> Floats:
    """A 4x4 turn about the unit ``axis`` through ``origin``."""
    x, y, z = axis
    cross = np.array([(0, -z, y), (z, 0, -x), (-y, x, 0)], dtype=float)
    angle = math.radians(degrees)
    matrix = np.eye(4)
    matrix[:3, :3] += math.sin(angle) * cross + (1 - math.cos(angle)) * cross @ cross
    matrix[:3, 3] = origin - matrix[:3, :3] @ origin
    return matrix
