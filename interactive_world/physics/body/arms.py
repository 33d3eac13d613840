"""Inverse kinematics for the left arm. The right arm is solved as its mirror image.

An arm bone's own axes are the template's: X along it, Z the way that the elbow folds.
"""

from math import acos, atan2, cos, hypot, pi, radians, sin
from typing import NamedTuple

from interactive_world.physics.body import frame
from interactive_world.physics.body.frame import FOREARM_M, RADIANS_PER_UNIT, UPPER_ARM_M, Posture
from interactive_world.physics.body.quaternions import (
    Quat,
    about_x,
    about_y,
    about_z,
    arc,
    blend,
    from_axis_angle,
    inverse,
    product,
    rotate,
)
from interactive_world.physics.body.skeleton import COLLAR_M
from interactive_world.physics.body.state import FULL, Body, Hand
from interactive_world.scenes.visuals import Vec3

MOST_TWIST = radians(120)
"""Either way from a handshake. A forearm turns less; this includes help from the elbow."""
MOST_FLEXION = radians(75)
MOST_DEVIATION = radians(45)

_MOST_FOLD = radians(155)
_FOREARMS_SHARE_OF_TWIST = 0.6
_THIGH_TO_FLAT_GRIP_M = 0.061
_ALONG: Vec3 = (1.0, 0.0, 0.0)


class Arm(NamedTuple):
    """``collar`` and ``upper`` turn the template's bones in the body frame; the rest are joints.

    ``flexion`` cocks the hand back, and ``deviation`` tips it toward the little finger.
    """

    collar: Quat
    upper: Quat
    fold: float
    twist: float
    deviation: float
    flexion: float

    def toward(self, other: "Arm", share: float) -> "Arm":
        return Arm(
            blend(self.collar, other.collar, share),
            blend(self.upper, other.upper, share),
            *(a + (b - a) * share for a, b in zip(self[2:], other[2:], strict=True)),
        )

    def joints(self, chest: Quat) -> tuple[Quat, Quat, Quat, Quat]:
        """The collar, shoulder, elbow and wrist, each relative to its parent."""
        shared = self.twist * _FOREARMS_SHARE_OF_TWIST
        return (
            product(inverse(chest), self.collar),
            product(inverse(self.collar), self.upper),
            product(about_y(-self.fold), about_x(shared)),
            _wrist_turn(self.twist - shared, self.deviation, self.flexion),
        )


def hanging(chest: Quat, crouch: float, bow: float, swing: float) -> Arm:
    """An arm at ease, ``swing`` metres ahead. In a crouch it comes up to lie by the knee."""
    ahead = 0.035 + swing + crouch * 0.30 * cos(bow) ** 4
    drop = 0.549 - abs(swing) / 5 - crouch * (0.26 + 0.08 * sin(bow))
    upper, fold = _two_bones((ahead, 0.05 + crouch * 0.06, -drop))
    return Arm(chest, upper, fold, radians(20 + 40 * crouch), radians(4), radians(4 - 30 * crouch))


def in_lap(chest: Quat, shoulder: Vec3, posture: Posture, ankle_rise: float) -> Arm:
    """An arm at ease on a seat. Its hand lies on the thigh, nearer the knee as the trunk leans."""
    hip = posture.left_hip
    x, y, z = frame.LEFT_ANKLE
    x, y, z = _minus(frame.knee(hip, (x, y, z + ankle_rise), posture.knee_splay), hip)
    slope = atan2(z, x)
    # The steeper the thigh, the higher up it the hand has to lie.
    along = _clamp(0.71 + 0.55 * min(slope, 0.0) + 0.5 * posture.leans[0], 0.2, 0.92)
    above = _THIGH_TO_FLAT_GRIP_M - 0.045 * along
    grip = (
        hip[0] + along * x - above * sin(slope),
        hip[1] + along * y - 0.012,
        hip[2] + along * z + above * cos(slope),
    )
    turn = -800, (slope + radians(7)) / RADIANS_PER_UNIT, 6400
    flat = Hand._make((*(1000 * value for value in grip), *turn, 110, 0, FULL, 0))
    return reaching(chest, shoulder, flat)


def reaching(chest: Quat, shoulder: Vec3, hand: Hand) -> Arm:
    """The arm that puts the grip point in its place, and turns the hand as far as it can."""
    offset, cock = frame.grip_offset(hand)
    wrist = frame.wrist(hand, "left")
    collar, shoulder = _shrug(chest, shoulder, wrist)
    to_wrist = _minus(wrist, shoulder)
    upper, fold = _two_bones(to_wrist, hand.flare)
    wanted = product(
        inverse(product(upper, about_y(-fold))),
        about_z(hand.yaw * RADIANS_PER_UNIT),
        about_y(-hand.pitch * RADIANS_PER_UNIT),
        about_x(hand.roll * RADIANS_PER_UNIT),
        about_z(cock),
    )
    twist, deviation, flexion = _within_limits(wanted)

    # An arm that falls short straightens its wrist.
    stretch = _ramp(hypot(*to_wrist) - UPPER_ARM_M - FOREARM_M, 0.0, 0.04)
    deviation += (atan2(offset[2], offset[0]) - deviation) * stretch
    flexion += (atan2(-offset[1], offset[0]) - flexion) * stretch

    # With the wrist settled, the forearm and hand are one bone that ends at the grip point.
    x, y, z = rotate(_wrist_turn(twist, deviation, flexion), offset)
    x += FOREARM_M
    to_grip = _minus((hand.x / 1000, hand.y / 1000, hand.z / 1000), shoulder)
    spare = hypot(*to_grip) ** 2 - UPPER_ARM_M**2 - hypot(x, y, z) ** 2
    fold = _clamp(_acos(spare / (2 * UPPER_ARM_M * hypot(x, z))) - atan2(z, x), 0.0, _MOST_FOLD)
    x, y, z = rotate(about_y(-fold), (x, y, z))
    upper = product(arc(rotate(upper, (x + UPPER_ARM_M, y, z)), to_grip), upper)
    return Arm(collar, upper, fold, twist, deviation, flexion)


def lap_share(body: Body) -> float:
    """A seated person's hands leave the lap when the trunk comes down over it."""
    return _ramp(body.sit, 0, FULL) * (1.0 - _ramp(body.bend, 4000, 6500))


def lift_share(hand: Hand) -> float:
    return _ramp(hand.lift, 0, FULL)


def _two_bones(to_wrist: Vec3, flare: int = 0) -> tuple[Quat, float]:
    """The upper arm and the elbow's fold that put the elbow where ``frame.elbow`` does."""
    spare = hypot(*to_wrist) ** 2 - UPPER_ARM_M**2 - FOREARM_M**2
    fold = _acos(spare / (2 * UPPER_ARM_M * FOREARM_M))
    droop = atan2(FOREARM_M * sin(fold), UPPER_ARM_M + FOREARM_M * cos(fold))
    splay = frame.ELBOW_SPLAY + flare * RADIANS_PER_UNIT
    return product(arc(_ALONG, to_wrist), about_x(splay), about_y(droop)), fold


def _shrug(chest: Quat, shoulder: Vec3, wrist: Vec3) -> tuple[Quat, Vec3]:
    """The collar, and the shoulder that it carries toward a distant wrist."""
    x, y, z = _minus(wrist, shoulder)
    distance = hypot(x, y, z)
    pull = 0.05 * _ramp(distance, 0.50, 0.61) / max(distance, 0.5)
    turn = arc((0.0, 1.0, 0.0), (x * pull, COLLAR_M, z * pull))
    x, y, z = rotate(turn, (0.0, COLLAR_M, 0.0))
    return product(turn, chest), (shoulder[0] + x, shoulder[1] + y - COLLAR_M, shoulder[2] + z)


def _within_limits(wanted: Quat) -> tuple[float, float, float]:
    """Twist, deviation and flexion.

    A limit alone would flip the hand from one extreme to the other as the wish passed through a
    half turn, so wishes near a half turn are given up by degrees.
    """
    twist = (2.0 * atan2(wanted[1], wanted[0]) + pi) % (2.0 * pi) - pi
    x, y, z = rotate(product(about_x(-twist), wanted), _ALONG)
    bend, aside = _acos(x), max(hypot(y, z), 1e-12)
    deviation, flexion = -z / aside * bend, y / aside * bend
    heed = 1.0 - _ramp(bend, radians(120), pi)
    heed_twist = heed * (1.0 - _ramp(abs(twist), radians(140), pi))
    kept_twist = _clamp(twist, -MOST_TWIST, MOST_TWIST) * heed_twist
    # What is left of the bend keeps its direction in space, whatever became of the twist.
    _, deviation, flexion = rotate(about_x(twist - kept_twist), (0.0, deviation, flexion))
    scale = heed / max(hypot(deviation / MOST_DEVIATION, flexion / MOST_FLEXION), 1.0)
    return kept_twist, deviation * scale, flexion * scale


def _wrist_turn(twist: float, deviation: float, flexion: float) -> Quat:
    return product(about_x(twist), from_axis_angle((0.0, deviation, flexion)))


def _minus(a: Vec3, b: Vec3) -> Vec3:
    return (a[0] - b[0], a[1] - b[1], a[2] - b[2])


def _clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


def _ramp(value: float, start: float, end: float) -> float:
    return _clamp((value - start) / (end - start), 0.0, 1.0)


def _acos(value: float) -> float:
    return acos(_clamp(value, -1.0, 1.0))
