"""A wrist that is not strained."""

import math

from interactive_world.motion.grip import Wrist, hand_at
from interactive_world.motion.posture import postures_for, shoulders
from interactive_world.physics.body.frame import ARM_REACH_M, OUTWARD, elbow, wrist
from interactive_world.physics.body.state import Body, Side
from interactive_world.scenes.visuals import Vec3

_PITCH_RANGE_DEG = (-65, 55)
_INWARD_RANGE_DEG = (-45, 60)


def easy_wrist(stance: Body, side: Side, point: Vec3, roll: float, opening_mm: int) -> Wrist:
    """The hand in line with the forearm, in the first posture that reaches a body-frame point."""
    options = shoulders(postures_for(point[2]), side, 0, stance.stature)
    reach_m = 0.98 * ARM_REACH_M * stance.scale
    shoulder = next((s for s in options if math.dist(s, point) <= reach_m), options[-1])
    attitude = Wrist(0, roll)
    # The elbow follows the wrist, so the aim is taken twice.
    for _ in range(2):
        hand = hand_at(point, side, attitude, opening_mm)
        at_elbow = elbow(shoulder, wrist(hand, side, stance.scale), side, hand.flare, stance.scale)
        x, y, z = (end - start for start, end in zip(at_elbow, point, strict=True))
        pitch = math.degrees(math.atan2(z, math.hypot(x, y)))
        inward = -OUTWARD[side] * math.degrees(math.atan2(y, x))
        attitude = Wrist(_within(pitch, _PITCH_RANGE_DEG), roll, _within(inward, _INWARD_RANGE_DEG))
    return attitude


def _within(value: float, limits: tuple[float, float]) -> float:
    return min(max(value, limits[0]), limits[1])
