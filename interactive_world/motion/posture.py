"""The postures that a person chooses from, and the room that the body takes in each."""

import functools

from interactive_world.motion.clearance import arm_rows, body_rows, within_reach
from interactive_world.motion.gaze import in_body_frame
from interactive_world.physics.body.frame import OUTWARD, trunk, trunk_of
from interactive_world.physics.body.state import FULL, Body, Hand, Side
from interactive_world.physics.geometry import Capsule
from interactive_world.scenes.visuals import Vec3

Posture = tuple[int, int]
"""A body's crouch and bend."""

STANDING: Posture = (0, 0)
SQUATTING: Posture = (FULL, 1500)

_STOOPS: tuple[Posture, ...] = (STANDING, (0, 1200), (0, 2400), (0, 3600), (100, 4800), (200, 6000))
_CROUCHES: tuple[Posture, ...] = (
    (600, 2500),
    (650, 4500),
    SQUATTING,
    (FULL, 3500),
    (FULL, 5500),
    (FULL, 7200),
)
# Over the side of a bath, or into a gap that is too narrow for the knees.
_BOWS: tuple[Posture, ...] = ((300, 8000), (480, 8000), (750, 8000))
# People crouch for anything below the knee, even where a deep bend would do.
_KNEE_HEIGHT_M = 0.5
_WORKTOP_HEIGHT_M = 0.7
_EASY_BEND = 1200
_SEATED_BENDS = (0, 1200, 2400, 3600, 4800)


def postures_for(height_m: float) -> tuple[Posture, ...]:
    """Postures for working at a height, the most comfortable first."""
    if height_m < _KNEE_HEIGHT_M:
        return _CROUCHES + _STOOPS[3:] + _BOWS
    return _STOOPS + _CROUCHES


def reaches(stance: Body, side: Side, hand: Hand, posture: Posture) -> bool:
    shoulder = trunk(stance._replace(crouch=posture[0], bend=posture[1])).shoulder(side)
    return within_reach(shoulder, hand, stance.scale)


def is_lunge(stance: Body, side: Side, hand: Hand, focus: Vec3) -> bool:
    """Whether a person who squarely faces work at waist height would have to bow low over it.

    They would sooner step closer, or turn a shoulder to it.
    """
    if stance.sit or focus[2] < _WORKTOP_HEIGHT_M or abs(in_body_frame(stance, focus)[1]) > 0.05:
        return False
    return not any(reaches(stance, side, hand, (0, bend)) for bend in (0, _EASY_BEND))


def postures_for_looking() -> tuple[Posture, ...]:
    return _STOOPS[:4] + _CROUCHES[:-1]


def seated_postures(body: Body) -> tuple[Posture, ...]:
    return tuple((body.crouch, bend) for bend in _SEATED_BENDS)


@functools.lru_cache(maxsize=64)
def shoulders(
    postures: tuple[Posture, ...], side: Side, sit: int, stature: int
) -> tuple[Vec3, ...]:
    """Where a shoulder is in each posture, in the body frame."""
    return tuple(trunk_of(*posture, sit, stature).shoulder(side) for posture in postures)


def posture_name(body: Body) -> str:
    if body.sit:
        return "sitting"
    if body.crouch >= FULL / 2:
        return "crouching"
    return "bending" if body.bend > 2000 else "standing"


def body_capsules(body: Body) -> list[Capsule]:
    """The legs, trunk and head, in the world."""
    return swept_capsules(body, body)


def swept_capsules(start: Body, end: Body) -> list[Capsule]:
    """The room that the body takes on its way to ``end``, and there."""
    return [tuple(row) for row in body_rows(start, end, 0.0).tolist()]


def arm_capsules(body: Body, side: Side) -> list[Capsule]:
    """The upper arm, forearm and palm of a lifted arm, in the world."""
    return [tuple(row) for row in arm_rows(body, body, OUTWARD[side]).tolist()]
