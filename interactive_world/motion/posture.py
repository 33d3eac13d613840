"""The postures that a person chooses from, and the room that the body takes in each."""

from collections.abc import Iterable

from interactive_world.motion.gaze import in_world
from interactive_world.motion.timeline import body_between
from interactive_world.physics.body.frame import elbow, eye, trunk, wrist
from interactive_world.physics.body.state import FULL, Body, Side
from interactive_world.physics.geometry import Capsule
from interactive_world.scenes.visuals import Vec3

Posture = tuple[int, int]
"""A body's crouch and bend."""

STANDING: Posture = (0, 0)
SQUATTING: Posture = (FULL, 1500)

_STOOPS: tuple[Posture, ...] = (STANDING, (0, 1200), (0, 2400), (0, 3600), (100, 4800), (200, 6000))
_CROUCHES: tuple[Posture, ...] = ((600, 2500), (650, 4500), SQUATTING, (FULL, 3500), (FULL, 5500))
# People crouch for anything below the knee, even where a deep bend would do.
_KNEE_HEIGHT_M = 0.5
# Less than the skeleton's: people twist their shoulders through a gap.
_SHOULDER_HALF_M = 0.12


def postures_for(height_m: float) -> tuple[Posture, ...]:
    """Postures for working at a height, the most comfortable first."""
    return _CROUCHES + _STOOPS[3:] if height_m < _KNEE_HEIGHT_M else _STOOPS + _CROUCHES


def postures_for_looking() -> tuple[Posture, ...]:
    return _STOOPS[:4] + _CROUCHES


def posture_name(body: Body) -> str:
    if body.crouch >= FULL / 2:
        return "crouching"
    return "bending" if body.bend > 2000 else "standing"


def body_capsules(body: Body) -> list[Capsule]:
    """The legs, trunk and head, in the world."""
    frame = trunk(body)
    x, _, z = frame.left_shoulder
    limbs = (
        ((0.0, 0.0, 0.2), frame.pelvis, 0.13),
        (frame.left_knee, frame.right_knee, 0.06),
        (frame.pelvis, frame.chest, 0.12),
        ((x, _SHOULDER_HALF_M, z), (x, -_SHOULDER_HALF_M, z), 0.06),
        (frame.neck, frame.head, 0.08),
        (frame.head, eye(body), 0.06),
    )
    return _in_world(body, limbs)


def swept_capsules(start: Body, end: Body) -> list[Capsule]:
    """The room that the body takes on its way to ``end``, and there."""
    stoops = (start.crouch, start.bend) != (end.crouch, end.bend)
    shares = (0.25, 0.5, 0.75) if stoops else ()
    bodies = (*(body_between(start, end, share) for share in shares), end)
    return [capsule for body in bodies for capsule in body_capsules(body)]


def arm_capsules(body: Body, side: Side) -> list[Capsule]:
    """The upper arm, forearm and palm, in the world. Fingers are left to touch what they must."""
    hand = body.hand(side)
    if hand.lift < FULL:
        return []
    shoulder, at_wrist = trunk(body).shoulder(side), wrist(hand, side)
    at_elbow = elbow(shoulder, at_wrist, side, hand.flare)
    x, y, z = at_wrist
    palm = (x + hand.x / 1000) / 2, (y + hand.y / 1000) / 2, (z + hand.z / 1000) / 2
    limbs = ((shoulder, at_elbow, 0.04), (at_elbow, at_wrist, 0.028), (at_wrist, palm, 0.018))
    return _in_world(body, limbs)


def _in_world(body: Body, limbs: Iterable[tuple[Vec3, Vec3, float]]) -> list[Capsule]:
    return [(*in_world(body, start), *in_world(body, end), radius) for start, end, radius in limbs]
