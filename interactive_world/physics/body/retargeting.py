"""The built-in body's pose, carried over to a skeleton of other proportions.

Each bone starts out parallel to the built-in one. The trunk then gives way until the eyes are at
the camera and the limbs can reach, and each limb and finger bends to end where it has to.
"""

from math import acos, atan2, hypot, sqrt

import numpy as np

from interactive_world.physics.body import arms, frame, posing
from interactive_world.physics.body.quaternions import (
    Quat,
    about_x,
    arc,
    from_axis_angle,
    inverse,
    product,
    rotate,
    to_axis_angle,
)
from interactive_world.physics.body.rig import (
    ARMS,
    BUILT_IN_RIG,
    CAMERA,
    CARRIERS,
    FINGERS,
    LEGS,
    Chain,
    Rig,
    vec,
)
from interactive_world.physics.body.skeleton import DIGITS, JOINT, REST_JOINTS, Floats, Pose
from interactive_world.physics.body.state import FULL, SIDES, Body, Side
from interactive_world.physics.body.trunk_fit import TRUNK, Tether, fit_trunk
from interactive_world.scenes.visuals import Vec3

_HIPS = [LEGS[side][0] for side in SIDES]
_FINGER_HINGES = [-digit.axes[2] for digit in DIGITS]
_BOX_AND_TIN_MM = (55, 70)
_SLOUCH = {"pelvis": -1.0, "spine1": -0.35, "spine2": 0.3, "spine3": 0.55, "neck": 0.5}
_MOST_SLOUCH, _SLOUCH_SHORTENS_M = 0.45, 0.15
"""A slouch shortens the trunk by this much times the square of its angle."""
_ARM_IN_HAND_M = 0.004
"""Kept back from an arm's length, because the trunk meets its tethers only nearly."""


class _Posed:
    """A rig's points and its joints' rotations, in the world."""

    def __init__(self, rig: Rig, turns: list[Quat], pelvis: Floats, scale: float = 1.0) -> None:
        self.rig, self.turns, self._scale = rig, turns, scale
        self.place(pelvis)

    def place(self, pelvis: Floats) -> None:
        """Bring the points up to date with the rotations."""
        points = [vec(pelvis)]
        for carrier, bone in zip(CARRIERS[1:], self.rig.bones[1:], strict=True):
            (a, b, c), (x, y, z) = points[carrier], rotate(self.turns[carrier], bone)
            points.append((a + x * self._scale, b + y * self._scale, c + z * self._scale))
        self.points: Floats = np.array(points)

    def offset(self, joint: int, offset: Vec3) -> Floats:
        return np.array([self._scale * length for length in rotate(self.turns[joint], offset)])

    def reach(self, chain: Chain, hinge: Vec3, target: Floats) -> None:
        """Fold a chain at its second joint, and swing it so that it ends at the target."""
        root, middle, end = self.points[[chain[0], chain[1], chain[-1]]]
        upper, lower, wanted = vec(middle - root), vec(end - middle), vec(target - root)
        first, second = hypot(*upper), hypot(*lower)
        fold = (hypot(*wanted) ** 2 - first**2 - second**2) / (2 * first * second)
        half_cosine, *axis = arc(upper, lower)
        folded = 2 * atan2(sum(a * b for a, b in zip(axis, hinge, strict=True)), half_cosine)
        more = from_axis_angle(vec(np.array(hinge) * (acos(min(max(fold, -1), 1)) - folded)))
        swing = arc(vec(np.add(upper, rotate(more, lower))), wanted)
        self.turns[chain[0]] = product(swing, self.turns[chain[0]])
        for joint in chain[1:-1]:
            self.turns[joint] = product(swing, more, self.turns[joint])


def retargeted(body: Body, rig: Rig) -> Pose:
    """A pose for the rig. It is continuous in every field, as the built-in pose is."""
    guide = _guide(body)
    turns = [product(*pair) for pair in zip(guide.turns, rig.straightening, strict=True)]
    _slouch(turns, rig, body)
    own = _Posed(rig, turns, guide.points[0])

    ankles = {side: _ankle(guide, own, side) for side in SIDES}
    wrists = {side: _wrist(guide, own, side, body) for side in SIDES}
    # An arm at ease hangs from its own shoulder, and need not end where the built-in one does.
    busy = {side: max(arms.lift_share(body.hand(side)), arms.lap_share(body)) for side in SIDES}
    tethers = [Tether(LEGS[side][0], ankles[side], rig.length(LEGS[side])) for side in SIDES]
    for side in SIDES:
        length = rig.length(ARMS[side]) - _ARM_IN_HAND_M + 0.3 * (1.0 - busy[side])
        tethers.append(Tether(ARMS[side][0], wrists[side], length))
    hips = guide.points[_HIPS].mean(axis=0)
    pelvis, changes = fit_trunk(own.points, guide.points[CAMERA], hips, tethers)
    for joint, change in zip(TRUNK, changes, strict=True):
        turns[joint] = product(from_axis_angle(vec(change)), turns[joint])
    own.place(pelvis)

    for side in SIDES:
        leg, arm = LEGS[side], ARMS[side]
        own.reach(leg, rotate(guide.turns[leg[0]], (1.0, 0.0, 0.0)), ankles[side])
        hinge = rotate(guide.turns[arm[0]], (0.0, -frame.OUTWARD[side], 0.0))
        own.reach(arm, hinge, _mix(own.points[arm[2]], wrists[side], busy[side]))
    own.place(pelvis)
    for side in SIDES:
        _grasp(guide, own, side, body)

    parents = zip(CARRIERS[1:], turns[1:], strict=False)
    joints = [turns[0], *(product(inverse(turns[parent]), turn) for parent, turn in parents)]
    return Pose(np.ravel([to_axis_angle(joint) for joint in joints]), pelvis - rig.points[0])


def _guide(body: Body) -> _Posed:
    pose = posing.pose(body)
    turns: list[Quat] = []
    for parent, values in zip(CARRIERS, pose.values.reshape(-1, 3), strict=False):
        turn = from_axis_angle(vec(values))
        turns.append(product(turns[parent], turn) if turns else turn)
    return _Posed(BUILT_IN_RIG, turns, pose.translation + REST_JOINTS[0] * body.scale, body.scale)


def _slouch(turns: list[Quat], rig: Rig, body: Body) -> None:
    """Curve a long trunk on a seat, since with its eyes at the camera it would sink in."""
    own, built_in = (r.points[CAMERA, 1] - r.points[_HIPS, 1].mean() for r in (rig, BUILT_IN_RIG))
    surplus = max(own - built_in * body.scale, 0.0)
    slouch = min(sqrt(surplus / _SLOUCH_SHORTENS_M), _MOST_SLOUCH) * arms.lap_share(body)
    for name, share in _SLOUCH.items():
        turns[JOINT[name]] = product(turns[JOINT[name]], about_x(slouch * share))


def _ankle(guide: _Posed, own: _Posed, side: Side) -> Floats:
    ankle = LEGS[side][2]
    sole: Floats = guide.points[ankle] + guide.offset(ankle, guide.rig.soles[side])
    return sole - own.offset(ankle, own.rig.soles[side])


def _wrist(guide: _Posed, own: _Posed, side: Side, body: Body) -> Floats:
    """It brings the palm to the built-in one, or the tip of a pointing finger."""
    wrist, tip = ARMS[side][2], FINGERS[side][0][-1]
    palm = guide.points[wrist] + guide.offset(wrist, guide.rig.palms[side])
    by_palm = palm - own.offset(wrist, own.rig.palms[side])
    by_tip = guide.points[tip] - (own.points[tip] - own.points[wrist])
    return _mix(by_palm, by_tip, body.hand(side).point / FULL)


def _grasp(guide: _Posed, own: _Posed, side: Side, body: Body) -> None:
    """Bring the fingertips of a closed hand to where the built-in ones touch what it holds."""
    hand = body.hand(side)
    closed = arms.lift_share(hand) * (1.0 - posing.flatness(hand)) * (1.0 - hand.point / FULL)
    if closed <= 0.0:
        return
    mirror = (1.0, frame.OUTWARD[side], frame.OUTWARD[side])
    wrapped = float(np.interp(hand.opening / body.scale, _BOX_AND_TIN_MM, (0.0, 1.0)))
    for finger, hinge in zip(FINGERS[side], _FINGER_HINGES, strict=True):
        root, second, last, tip = guide.points[list(finger)]
        # A shorter finger goes less far round a tin, or it would cut through it.
        head_start = (own.points[finger[0]] - root) @ _direction(root, second)
        surplus = own.rig.length(finger) + head_start - guide.rig.length(finger) * body.scale
        tip = _mix(own.points[finger[-1]], tip + _direction(last, tip) * surplus * wrapped, closed)
        own.reach(finger, rotate(guide.turns[finger[0]], vec(hinge * mirror)), tip)


def _direction(start: Floats, end: Floats) -> Floats:
    return (end - start) / hypot(*(end - start))


def _mix(start: Floats, end: Floats, share: float) -> Floats:
    return start + (end - start) * min(max(share, 0.0), 1.0)
