"""Where the main joints are. Posing and the planner's collision kernels share these functions.

Points are in metres in the body frame, and angles in radians. Walking moves none of them: the
legs swing under a steady pelvis. The constants and ``posture`` are for the standard stature.
"""

from functools import lru_cache
from math import cos, pi, radians, sin, sqrt
from typing import NamedTuple

from interactive_world.jit import shared_with_kernels
from interactive_world.physics.body.state import FULL, STANDARD_STATURE_MM, Body, Hand, Side
from interactive_world.scenes.visuals import Vec3

RADIANS_PER_UNIT = pi / 18000
OUTWARD: dict[Side, float] = {"left": 1.0, "right": -1.0}
"""The sign of Y on each side."""

THIGH_M = 0.42
SHIN_M = 0.41
UPPER_ARM_M = 0.30
FOREARM_M = 0.26
ARM_REACH_M = 0.66
"""The farthest that a grip point can be from the shoulder, with the hand in line with the arm."""

ELBOW_SPLAY = radians(19)
LEFT_ANKLE: Vec3 = (-0.03, 0.09, 0.075)
SPINE_RISES_M = (0.07, 0.10, 0.12, 0.08, 0.185)
"""Upright, the steps from the hips to the pelvis, the three spine joints and the neck."""
CHEST_TO_LEFT_SHOULDER: Vec3 = (0.0, 0.18, 0.13)
NECK_TO_HEAD: Vec3 = (0.02, 0.0, 0.105)
HEAD_TO_EYE: Vec3 = (0.115, 0.0, 0.055)

STANDING_HIP_M = 0.902
SQUATTING_HIP_M = 0.27
SEATED_HIP_BACK_M = 0.38
"""How far the hips are behind the ankles on a seat."""
_SHARES_OF_LEAN = (0.7, 0.9, 1.05, 1.15)
_USUAL_GAZE_PITCH = Body().gaze_pitch

# Opening in millimetres; the grip point from the left wrist (along the hand, toward its back and
# toward the thumb); and how far the hand is cocked back to bring that point ahead of the forearm.
_GRIPS = (
    (0, 0.105, -0.062, 0.023, radians(24)),
    (10, 0.106, -0.067, 0.029, radians(24)),
    (15, 0.107, -0.041, 0.006, radians(19)),
    (20, 0.108, -0.040, 0.006, radians(18)),
    (32, 0.115, -0.060, 0.007, radians(22)),
    (55, 0.115, -0.059, 0.005, radians(22)),
    (75, 0.092, -0.056, 0.004, radians(24)),
    (100, 0.093, -0.066, 0.004, radians(20)),
    (110, 0.088, -0.076, 0.004, radians(2)),
)
POINTING_TIP: Vec3 = (0.171, -0.030, 0.027)
_POINTING_COCK = radians(12)


class Trunk(NamedTuple):
    """The joints that follow from crouch and bend. ``head`` is for the default gaze."""

    pelvis: Vec3
    chest: Vec3
    neck: Vec3
    head: Vec3
    left_shoulder: Vec3
    right_shoulder: Vec3
    left_knee: Vec3
    right_knee: Vec3

    def shoulder(self, side: Side) -> Vec3:
        return self.left_shoulder if side == "left" else self.right_shoulder


class Posture(NamedTuple):
    """``leans`` are the forward tilts of the pelvis and the three spine joints."""

    left_hip: Vec3
    leans: tuple[float, ...]
    knee_splay: float


class HeadAngles(NamedTuple):
    """Relative to the body frame: each part is tipped forward and then turned to the left."""

    neck_yaw: float
    neck_lean: float
    head_yaw: float
    head_lean: float


@shared_with_kernels
def posture(crouch: int, bend: int, sit: int = 0) -> Posture:
    """The hips go back as the trunk goes forward, which keeps the weight over the feet."""
    squat = min(max(crouch / FULL, 0.0), 1.0)
    bow = min(max(bend, 0), 8000) * RADIANS_PER_UNIT
    afoot = 1.0 - min(max(sit / FULL, 0.0), 1.0)
    lean = bow + radians(30) * sin(squat * 1.8) * (1.0 - bow / radians(100)) * afoot
    back = 0.19 * sin(squat * 1.9) + sin(bow) * (0.19 - 0.14 * squat)
    back = back * afoot + SEATED_HIP_BACK_M * (1.0 - afoot)
    standing = STANDING_HIP_M - 0.055 * sin(bow) * afoot
    height = standing * (1.0 - squat) + SQUATTING_HIP_M * squat
    shares = _SHARES_OF_LEAN
    return Posture(
        (LEFT_ANKLE[0] - back, LEFT_ANKLE[1], height),
        (lean * shares[0], lean * shares[1], lean * shares[2], lean * shares[3]),
        radians(4 + 22 * squat * afoot),
    )


def trunk(body: Body) -> Trunk:
    """The trunk and knees, with the feet planted."""
    return _cached_trunk(body.crouch, body.bend, body.sit, body.stature)


@shared_with_kernels
def trunk_of(crouch: int, bend: int, sit: int, stature: int) -> Trunk:
    hip, leans, splay = posture(crouch, bend, sit)
    k, rises = stature / STANDARD_STATURE_MM, SPINE_RISES_M
    pelvis = _step((hip[0], 0.0, hip[2]), (0.0, 0.0, rises[0]), leans[0], 0.0)
    chest = pelvis
    for joint in range(3):
        chest = _step(chest, (0.0, 0.0, rises[joint + 1]), leans[joint], 0.0)
    neck = _step(chest, (0.0, 0.0, rises[4]), leans[3], 0.0)
    angles = _head_angles(leans[3], 0, _USUAL_GAZE_PITCH)
    head = _step(neck, NECK_TO_HEAD, angles.neck_lean, angles.neck_yaw)
    shoulder = _scaled(_step(chest, CHEST_TO_LEFT_SHOULDER, leans[3], 0.0), k)
    left_knee = _scaled(knee(hip, LEFT_ANKLE, splay), k)
    return Trunk(
        _scaled(pelvis, k), _scaled(chest, k), _scaled(neck, k), _scaled(head, k),
        shoulder, mirrored(shoulder), left_knee, mirrored(left_knee),
    )  # fmt: skip


_cached_trunk = lru_cache(maxsize=4096)(trunk_of)


@shared_with_kernels
def head_angles(body: Body) -> HeadAngles:
    """How the neck and head take up as much of the gaze as they can."""
    chest = posture(body.crouch, body.bend, body.sit).leans[3]
    return _head_angles(chest, body.gaze_yaw, body.gaze_pitch)


@shared_with_kernels
def _head_angles(chest: float, gaze_yaw: int, gaze_pitch: int) -> HeadAngles:
    yaw = min(max(gaze_yaw, -8000), 8000) * RADIANS_PER_UNIT
    down = -min(max(gaze_pitch, -8500), 5000) * RADIANS_PER_UNIT
    # A turned head nods less, or the chin would meet the shoulder.
    nod = min(max(down - chest, radians(-70)), radians(72) - 0.4 * yaw * yaw)
    # Looking down is mostly the neck's work, which carries the eyes out past the chest.
    neck = chest + nod * (0.65 if nod > 0.0 else 0.45)
    return HeadAngles(0.3 * yaw, neck, yaw, chest + nod)


def eye(body: Body) -> Vec3:
    """The camera's position, on the bridge of a pair of glasses."""
    return eye_above(trunk(body).neck, body)


@shared_with_kernels
def eye_above(neck: Vec3, body: Body) -> Vec3:
    neck_yaw, neck_lean, head_yaw, head_lean = head_angles(body)
    scale = body.stature / STANDARD_STATURE_MM
    head = _step(neck, _scaled(NECK_TO_HEAD, scale), neck_lean, neck_yaw)
    return _step(head, _scaled(HEAD_TO_EYE, scale), head_lean, head_yaw)


@shared_with_kernels
def grip_offset(hand: Hand) -> tuple[Vec3, float]:
    """The grip point in the left hand's own axes, and the angle by which the hand is cocked."""
    opening = min(max(hand.opening, 0), _GRIPS[-1][0])
    row = 1
    while _GRIPS[row][0] < opening:
        row += 1
    low, high = _GRIPS[row - 1], _GRIPS[row]
    wider = (opening - low[0]) / (high[0] - low[0])
    point = min(max(hand.point / FULL, 0.0), 1.0)
    a, b = (1.0 - wider) * (1.0 - point), wider * (1.0 - point)
    offset = (
        a * low[1] + b * high[1] + point * POINTING_TIP[0],
        a * low[2] + b * high[2] + point * POINTING_TIP[1],
        a * low[3] + b * high[3] + point * POINTING_TIP[2],
    )
    return offset, a * low[4] + b * high[4] + point * _POINTING_COCK


def wrist(hand: Hand, side: Side, scale: float = 1.0) -> Vec3:
    """The wrist of a fully lifted hand, if the wrist can bend as far as the hand asks."""
    return wrist_of(hand, OUTWARD[side], scale)


@shared_with_kernels
def wrist_of(hand: Hand, outward: float, scale: float) -> Vec3:
    (x, y, z), cock = grip_offset(hand)
    x, y = _turn(x, y, cock)
    y, z = _turn(y, z, hand.roll * RADIANS_PER_UNIT)
    x, z = _turn(x, z, hand.pitch * RADIANS_PER_UNIT)
    x, y = _turn(x, y * outward, hand.yaw * RADIANS_PER_UNIT)
    return (hand.x / 1000 - x * scale, hand.y / 1000 - y * scale, hand.z / 1000 - z * scale)


def elbow(shoulder: Vec3, wrist: Vec3, side: Side, flare: int = 0, scale: float = 1.0) -> Vec3:
    """The natural elbow: down and a little out. Out of reach, the arm is straight."""
    return elbow_of(shoulder, wrist, OUTWARD[side], flare, scale)


@shared_with_kernels
def elbow_of(shoulder: Vec3, wrist: Vec3, outward: float, flare: int, scale: float) -> Vec3:
    (x, y, z), along, aside = _triangle(shoulder, wrist, UPPER_ARM_M * scale, FOREARM_M * scale)
    # The elbow's direction for an arm held ahead, carried along the shortest turn to this arm.
    # A fixed direction would flip as the arm passed it; this does so only straight behind.
    splay = ELBOW_SPLAY + flare * RADIANS_PER_UNIT
    out, up = sin(splay) * outward, -cos(splay)
    carry = (y * out + z * up) / max(1.0 + x, 1e-9)
    return (
        shoulder[0] + along * x - aside * carry * (x + 1.0),
        shoulder[1] + along * y + aside * (out - carry * y),
        shoulder[2] + along * z + aside * (up - carry * z),
    )


@shared_with_kernels
def knee(hip: Vec3, ankle: Vec3, splay: float) -> Vec3:
    """The knee of a leg whose hip and ankle have the same Y, turned to the left by ``splay``."""
    (x, _, z), along, aside = _triangle(hip, ankle, THIGH_M, SHIN_M)
    ahead = aside * cos(splay)
    return (
        hip[0] + along * x - ahead * z,
        hip[1] + aside * sin(splay),
        hip[2] + along * z + ahead * x,
    )


@shared_with_kernels
def mirrored(point: Vec3) -> Vec3:
    """The same point on the other side of the body."""
    return (point[0], -point[1], point[2])


@shared_with_kernels
def _triangle(root: Vec3, end: Vec3, first: float, second: float) -> tuple[Vec3, float, float]:
    """A two-bone limb's direction, and how far its middle joint is along and off that line."""
    x, y, z = end[0] - root[0], end[1] - root[1], end[2] - root[2]
    distance = sqrt(x * x + y * y + z * z)
    if distance < 1e-9:
        x = distance = 1e-9
    span = min(max(distance, first - second), first + second)
    along = (span * span + first * first - second * second) / (2.0 * span)
    aside = sqrt(max(first * first - along * along, 0.0))
    return (x / distance, y / distance, z / distance), along, aside


@shared_with_kernels
def _scaled(point: Vec3, scale: float) -> Vec3:
    return (point[0] * scale, point[1] * scale, point[2] * scale)


@shared_with_kernels
def _turn(a: float, b: float, angle: float) -> tuple[float, float]:
    c, s = cos(angle), sin(angle)
    return a * c - b * s, a * s + b * c


@shared_with_kernels
def _step(origin: Vec3, offset: Vec3, lean: float, yaw: float) -> Vec3:
    z, x = _turn(offset[2], offset[0], lean)
    x, y = _turn(x, offset[1], yaw)
    return (origin[0] + x, origin[1] + y, origin[2] + z)
