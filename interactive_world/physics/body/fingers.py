"""The left hand's fingers and thumb, blended from a few key shapes.

Each grasp lies on a thing as wide as the opening, centred on ``frame.grip_offset``: something flat
for a pinch, then a bar, the edge of a box, and a tin. The two tables were fitted to the mesh
together, so neither can change alone.
"""

import numpy as np

from interactive_world.physics.body.quaternions import from_axis_angle, product, to_axis_angle
from interactive_world.physics.body.skeleton import DIGITS, Floats
from interactive_world.physics.body.state import FULL, Hand

Shape = tuple[tuple[float, ...], ...]
"""Degrees, a row for each of ``DIGITS``: its three curls, then its spread and its roll."""

# fmt: off
_AT_EASE: Shape = (
    (16, 24, 10, -3, 0), (22, 32, 14, 0, 0), (28, 38, 18, 5, 0), (26, 36, 16, 3, 0),
    (10, 12, 14, 4, 0),
)
_POINTING: Shape = (
    (14, 10, 5, -4, 0), (72, 92, 45, 0, 0), (80, 88, 45, 6, 0), (78, 92, 45, 3, 0),
    (16, 22, 28, -8, 0),
)
_GRASPS: dict[int, Shape] = {
    0: (
        (42, 53, 24, -5, 0), (46, 52, 24, 1, 0), (50, 64, 34, 5, 0), (50, 62, 30, 3, 0),
        (22, 9, 9, 10, 24),
    ),
    10: (
        (32, 55, 23, -5, 0), (37, 47, 22, 0, 0), (46, 60, 32, 5, 0), (46, 58, 28, 3, 0),
        (19, 7, 7, 17, 28),
    ),
    15: (
        (32, 61, 40, -5, 0), (35, 70, 43, 0, 0), (25, 28, 32, 7, 0), (30, 63, 42, 3, 0),
        (17, 20, 20, 11, 50),
    ),
    20: (
        (29, 57, 37, -5, 0), (33, 66, 40, 0, 0), (21, 28, 31, 7, 0), (28, 59, 39, 3, 0),
        (15, 17, 18, 9, 35),
    ),
    32: (
        (9, 58, 22, -4, 0), (9, 62, 23, 0, 0), (18, 31, 19, 4, 0), (12, 51, 21, 2, 0),
        (23, 4, -1, 14, 27),
    ),
    55: (
        (-4, 65, 23, -3, 0), (-4, 69, 24, 0, 0), (10, 26, 16, 3, 0), (-1, 56, 22, 1, 0),
        (24, 4, 1, 24, 33),
    ),
    75: (
        (29, 36, 21, -2, 0), (34, 38, 22, 0, 0), (16, 25, 18, 2, 0), (28, 37, 21, 1, 0),
        (3, 25, 32, 42, 19),
    ),
    100: (
        (21, 31, 17, -1, 0), (27, 31, 18, 0, 0), (9, 23, 15, 0, 0), (21, 31, 17, 0, 0),
        (8, 12, 21, 51, 26),
    ),
    110: (
        (3, 6, 4, 0, 0), (4, 8, 4, 0, 0), (4, 8, 5, -1, 0), (4, 8, 5, 0, 0),
        (-3, 0, 0, -24, 0),
    ),
}
# fmt: on


def _axis_angles(shape: Shape) -> Floats:
    joints = []
    for digit, angles in zip(DIGITS, shape, strict=True):
        along, back, hinge = digit.axes
        root, middle, last, spread, roll = np.radians(angles)
        turns = (-spread * back, -root * hinge, roll * along)
        joints.append(to_axis_angle(product(*(from_axis_angle(tuple(turn)) for turn in turns))))
        joints += [-middle * hinge, -last * hinge]
    return np.array(joints)


_OPENINGS = tuple(_GRASPS)
_GRASP_JOINTS = tuple(_axis_angles(shape) for shape in _GRASPS.values())
_POINTING_JOINTS, _AT_EASE_JOINTS = _axis_angles(_POINTING), _axis_angles(_AT_EASE)


def finger_joints(hand: Hand) -> Floats:
    """15 axis-angle triples, in SMPL+H's order."""
    opening = min(max(hand.opening, 0), _OPENINGS[-1])
    row = next(n for n in range(1, len(_OPENINGS)) if _OPENINGS[n] >= opening)
    wider = (opening - _OPENINGS[row - 1]) / (_OPENINGS[row] - _OPENINGS[row - 1])
    joints = _mix(_GRASP_JOINTS[row - 1], _GRASP_JOINTS[row], wider)
    return _mix(
        _AT_EASE_JOINTS, _mix(joints, _POINTING_JOINTS, hand.point / FULL), hand.lift / FULL
    )


def _mix(start: Floats, end: Floats, share: float) -> Floats:
    return start + (end - start) * min(max(share, 0.0), 1.0)
