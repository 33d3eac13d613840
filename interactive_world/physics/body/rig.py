"""A skeleton of other proportions, measured against the built-in one."""

from itertools import pairwise

import numpy as np

from interactive_world.physics.body import frame
from interactive_world.physics.body.quaternions import IDENTITY, Quat, arc, product, rotate
from interactive_world.physics.body.skeleton import DIGITS, JOINT, PARENTS, REST_JOINTS, Floats
from interactive_world.physics.body.state import SIDES, STANDARD_STATURE_MM, Side
from interactive_world.scenes.visuals import Vec3

_CAMERA = REST_JOINTS[JOINT["head"]] + np.roll(frame.HEAD_TO_EYE, -1)
EYE_SHARE_OF_STATURE = float(_CAMERA[1]) * 1000 / STANDARD_STATURE_MM

Chain = tuple[int, ...]


def _chain(side: Side, *names: str) -> Chain:
    return tuple(JOINT[f"{side}_{name}"] for name in names)


def _fingers(side: Side) -> tuple[Chain, ...]:
    first_tip = len(JOINT) + (0 if side == "left" else len(DIGITS))
    return tuple(
        (*_chain(side, *(f"{digit.name}{n}" for n in (1, 2, 3))), tip)
        for tip, digit in enumerate(DIGITS, start=first_tip)
    )


LEGS = {side: _chain(side, "hip", "knee", "ankle") for side in SIDES}
ARMS = {side: _chain(side, "shoulder", "elbow", "wrist") for side in SIDES}
FINGERS = {side: _fingers(side) for side in SIDES}
"""In the order of ``DIGITS``. A rig's points go on past the joints to the tips and the camera."""
CAMERA = len(JOINT) + 2 * len(DIGITS)
CARRIERS: tuple[int, ...] = (
    *PARENTS.tolist(),
    *(finger[2] for finger in FINGERS["left"] + FINGERS["right"]),
    JOINT["head"],
)
"""The joint that carries each point."""


def vec(array: Floats) -> Vec3:
    x, y, z = array.tolist()
    return x, y, z


class Rig:
    """Points in a template, whose limbs need not be straight nor its soles at zero."""

    def __init__(self, joints: Floats, camera: Floats, tips: Floats, floor: float) -> None:
        self.points: Floats = np.vstack([joints, tips, camera])
        self.floor = floor
        self.bones = [vec(bone) for bone in self.points - self.points[list(CARRIERS)]]
        """Each point from the joint that carries it."""
        self.palms = {side: self._palm(side) for side in SIDES}
        """From the wrist to a place that suits both the palm and the fingers' length."""
        self.soles = {side: self._sole(side) for side in SIDES}
        """From the ankle to the floor under the ball of the foot."""
        self.straightening = self._straightening()
        """For each joint, the turn that lays its bone along the built-in template's."""

    def length(self, chain: Chain) -> float:
        return float(np.linalg.norm(np.diff(self.points[list(chain)], axis=0), axis=1).sum())

    def _knuckles(self, side: Side) -> Floats:
        wrist = self.points[ARMS[side][2]]
        return np.array([self.points[finger[0]] - wrist for finger in FINGERS[side][:4]])

    def _palm(self, side: Side) -> Vec3:
        middle = self._knuckles(side).mean(axis=0)
        finger = np.mean([self.length(finger) for finger in FINGERS[side][:4]])
        return vec(middle * (1 + finger / 2 / np.linalg.norm(middle)))

    def _sole(self, side: Side) -> Vec3:
        ankle, ball = self.points[[LEGS[side][2], JOINT[f"{side}_foot"]]].tolist()
        return 0.0, self.floor - ankle[1], ball[2] - ankle[2]

    def _straightening(self) -> list[Quat]:
        turns = [IDENTITY] * len(JOINT)
        for side in SIDES:
            hand = turns[ARMS[side][2]] = self._hand_turn(side)
            limbs = [(LEGS[side], IDENTITY), (ARMS[side], IDENTITY)]
            for chain, start in limbs + [(finger, hand) for finger in FINGERS[side]]:
                for joint, end in pairwise(chain):
                    wanted = vec(_BUILT_IN_POINTS[end] - _BUILT_IN_POINTS[joint])
                    turns[joint] = product(arc(rotate(start, self.bones[end]), wanted), start)
        return turns

    def _hand_turn(self, side: Side) -> Quat:
        """It matches the line to the knuckles, and then the line across them."""
        wanted = REST_JOINTS[[f[0] for f in FINGERS[side][:4]]] - REST_JOINTS[ARMS[side][2]]
        (along, across), (own_along, own_across) = map(_hand_axes, (wanted, self._knuckles(side)))
        swing = arc(own_along, along)
        return product(arc(rotate(swing, own_across), across), swing)


def _hand_axes(knuckles: Floats) -> tuple[Vec3, Vec3]:
    index, _, pinky, _ = knuckles
    along, across = knuckles.mean(axis=0), index - pinky
    return vec(along), vec(across - along * (across @ along) / (along @ along))


_LEFT_TIPS = np.array([digit.points[3] for digit in DIGITS]) + REST_JOINTS[JOINT["left_wrist"]]
_TIPS = np.vstack([_LEFT_TIPS, _LEFT_TIPS * (-1, 1, 1)])
_BUILT_IN_POINTS = np.vstack([REST_JOINTS, _TIPS])
BUILT_IN_RIG = Rig(REST_JOINTS, _CAMERA, _TIPS, floor=0.0)
