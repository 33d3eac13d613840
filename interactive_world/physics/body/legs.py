"""The left leg, standing, crouching, sitting and walking. The right leg is its mirror image."""

from math import acos, atan2, cos, hypot, pi, radians, sin

from interactive_world.physics.body.frame import LEFT_ANKLE, SHIN_M, THIGH_M, Posture
from interactive_world.physics.body.quaternions import Quat, about_x, about_y, inverse, product
from interactive_world.physics.body.state import FULL

STRIDE_MM = 1100
"""The distance walked in one cycle of two steps."""

_STANCE = 0.56
"""The share of the cycle for which a foot is on the floor."""
_STRIKE_AHEAD_M = 0.23
_SEATED_HIP_TO_KNEE_DROP_M = 0.05
_TIPTOE_M, _TIPTOE = 0.06, radians(31)


def seated_rise(posture: Posture, sit: int) -> float:
    """How far a high seat lifts the ankle: the thigh lies on it, so the heel leaves the floor."""
    settled = min(max(5 * sit / FULL - 4, 0.0), 1.0)
    knee = posture.left_hip[2] - _SEATED_HIP_TO_KNEE_DROP_M
    return max(knee - SHIN_M - LEFT_ANKLE[2], 0.0) * settled


def leg_joints(
    posture: Posture, phase: float, gait: float, rise: float
) -> tuple[Quat, Quat, Quat, Quat]:
    """The hip, knee, ankle and toes. The heel strikes the floor at whole values of ``phase``."""
    ahead, raised, tip, toes = (gait * value for value in _foot(phase % 1.0))
    tiptoe = _TIPTOE * min(rise / _TIPTOE_M, 1.0)
    dangling = min(max(rise / _TIPTOE_M - 1.0, 0.0), 1.0)
    raised, tip, toes = raised + rise, tip + tiptoe, toes + tiptoe * (1.0 - dangling)
    x = LEFT_ANKLE[0] + ahead - posture.left_hip[0]
    drop = posture.left_hip[2] - LEFT_ANKLE[2] - raised
    spare = hypot(x, drop) ** 2 - THIGH_M**2 - SHIN_M**2
    fold = acos(min(max(spare / (2 * THIGH_M * SHIN_M), -1.0), 1.0))
    forward = atan2(SHIN_M * sin(fold), THIGH_M + SHIN_M * cos(fold))
    thigh = product(about_x(-atan2(x, drop)), about_y(posture.knee_splay), about_x(-forward))
    foot = product(about_y(radians(4) + posture.knee_splay / 2), about_x(tip))
    return (
        product(about_x(-posture.leans[0]), thigh),
        about_x(fold),
        product(inverse(product(thigh, about_x(fold))), foot),
        about_x(-toes),
    )


def _foot(phase: float) -> tuple[float, float, float, float]:
    """How far the ankle is ahead and raised, the foot tipped down, and the toes bent up."""
    travel = _STANCE * STRIDE_MM / 1000
    strike, push = radians(-14), radians(48)
    if phase < _STANCE:
        # On the floor the foot goes back as fast as the body goes on, and rolls from heel to toe.
        ahead, clearance = _STRIKE_AHEAD_M - phase * STRIDE_MM / 1000, 0.0
        tip = strike * max(1.0 - phase / 0.12, 0.0) + push * max(phase - 0.27, 0.0) / 0.29
        toes = max(tip, 0.0)
    else:
        swing = (phase - _STANCE) / (1.0 - _STANCE)
        eased = (1.0 - cos(pi * swing)) / 2
        ahead, clearance = _STRIKE_AHEAD_M - travel * (1.0 - eased), 0.035 * sin(pi * swing)
        tip = push + (strike - push) * eased
        toes = push * max(1.0 - 3.0 * swing, 0.0)
    # The ankle swings over the ball of the foot or, tipped up, over the heel.
    pivot, below = (0.13, 0.055) if tip > 0.0 else (-0.06, LEFT_ANKLE[2])
    ahead += pivot * (1.0 - cos(tip)) + below * sin(tip)
    return ahead, clearance + pivot * sin(tip) - below * (1.0 - cos(tip)), tip, toes
