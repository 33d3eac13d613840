"""The left hand's fingers and thumb, blended from a few key shapes.

Each grasp lies on a thing as wide as the opening, centred on ``frame.grip_offset``: something flat
for a pinch, then a bar, the edge of a box, and a tin.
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
    0: _AT_EASE,
    110: _AT_EASE,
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
