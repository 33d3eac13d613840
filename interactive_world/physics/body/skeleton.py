"""The 52 joints of SMPL+H, with the proportions of a person 1.72 m tall.

The *template* is a T-pose in metres, with X to the left, Y up and Z ahead. For the left hand, whose
palm is down, those axes run along the fingers, out of its back and toward the thumb.
"""

from dataclasses import dataclass
from itertools import accumulate
from math import cos, radians, sin, sqrt

import numpy as np
from numpy.typing import NDArray

from interactive_world.jit import kernel
from interactive_world.physics.body import frame
from interactive_world.physics.body.state import Side
from interactive_world.scenes.visuals import Vec3

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Digit:
    """A straight finger or thumb of the left hand, measured from the wrist.

    ``back`` is roughly the way that its nail faces, and ``radius`` is its thickness at the root.
    """

    name: str
    root: Vec3
    direction: Vec3
    back: Vec3
    lengths: Vec3
    radius: float

    @property
    def axes(self) -> Floats:
        """Unit rows: along it, out of its nail, and the hinge about which it straightens."""
        along = np.array(self.direction) / np.linalg.norm(self.direction)
        back = np.array(self.back) - along * (along @ self.back)
        back /= np.linalg.norm(back)
        return np.array([along, back, np.cross(along, back)])

    @property
    def points(self) -> Floats:
        """Its three joints and its tip."""
        return np.array(
            [self.root + self.axes[0] * along for along in accumulate(self.lengths, initial=0.0)]
        )


def _finger(name: str, root: Vec3, spread_deg: float, lengths: Vec3, radius: float) -> Digit:
    spread = radians(spread_deg)
    # The hand's arch turns the outer fingers toward its middle, so that they meet as they curl.
    return Digit(name, root, (cos(spread), 0.0, sin(spread)), (0.0, 1.0, spread), lengths, radius)


DIGITS = (
    _finger("index", (0.089, 0.000, 0.0275), 6, (0.041, 0.024, 0.023), 0.0101),
    _finger("middle", (0.092, 0.003, 0.0065), 0, (0.045, 0.027, 0.024), 0.0102),
    _finger("pinky", (0.078, -0.004, -0.0315), -11, (0.033, 0.019, 0.021), 0.0087),
    _finger("ring", (0.087, 0.001, -0.0135), -5, (0.042, 0.026, 0.023), 0.0096),
    Digit(
        "thumb",
        (0.020, -0.008, 0.019),
        (0.70, -0.43, 0.57),
        (-0.45, 0.25, 1.0),
        (0.046, 0.033, 0.029),
        0.0122,
    ),
)

_BODY_JOINTS = """
    pelvis left_hip right_hip spine1 left_knee right_knee spine2 left_ankle right_ankle spine3
    left_foot right_foot neck left_collar right_collar head left_shoulder right_shoulder
    left_elbow right_elbow left_wrist right_wrist
"""
JOINT_NAMES: tuple[str, ...] = (
    *_BODY_JOINTS.split(),
    *(f"{side}_{d.name}{n}" for side in ("left", "right") for d in DIGITS for n in (1, 2, 3)),
)
JOINT = {name: index for index, name in enumerate(JOINT_NAMES)}
FINGER_JOINTS: dict[Side, slice] = {"left": slice(22, 37), "right": slice(37, 52)}
PARENTS = np.array(
    [-1, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9, 12, 13, 14, 16, 17, 18, 19]
    + [20 + n // 15 if n % 3 == 0 else 21 + n for n in range(30)]
)
COLLAR_M = 0.15
"""From the collar joint straight out to the shoulder."""


def _rest_joints() -> Floats:
    ahead, hip_out, ankle = frame.LEFT_ANKLE
    hip = ankle + frame.SHIN_M + frame.THIGH_M
    spine = list(accumulate(frame.SPINE_RISES_M, initial=hip))[1:]
    names = ("pelvis", "spine1", "spine2", "spine3", "neck")
    at = {name: np.array([0.0, up, ahead]) for name, up in zip(names, spine, strict=True)}
    at["head"] = at["neck"] + np.roll(frame.NECK_TO_HEAD, -1)
    shoulder = at["spine3"] + np.roll(frame.CHEST_TO_LEFT_SHOULDER, -1)
    out = np.array([1.0, 0.0, 0.0])
    left = {
        "hip": np.array([hip_out, hip, ahead]),
        "knee": np.array([hip_out, ankle + frame.SHIN_M, ahead]),
        "ankle": np.array([hip_out, ankle, ahead]),
        "foot": np.array([hip_out, 0.02, ahead + 0.13]),
        "collar": shoulder - out * COLLAR_M,
        "shoulder": shoulder,
        "elbow": shoulder + out * frame.UPPER_ARM_M,
        "wrist": shoulder + out * (frame.UPPER_ARM_M + frame.FOREARM_M),
    }
    for digit in DIGITS:
        for n, point in enumerate(digit.points[:3], start=1):
            left[f"{digit.name}{n}"] = left["wrist"] + point
    for name, point in left.items():
        at[f"left_{name}"], at[f"right_{name}"] = point, point * (-1.0, 1.0, 1.0)
    return np.array([at[name] for name in JOINT_NAMES])


REST_JOINTS = _rest_joints()


@dataclass(frozen=True, eq=False)
class Pose:
    """SMPL+H's parameters: 52 axis-angle triples, each relative to its parent, and a translation.

    The root's rotation takes the template to the world, and turns about the pelvis. So the pelvis
    ends up at its rest position plus ``translation``.
    """

    values: Floats
    translation: Floats


def forward_kinematics(pose: Pose, rest_joints: Floats = REST_JOINTS) -> Floats:
    """Each joint's frame in the world, 52 x 3 x 4: a rotation, then the joint's position."""
    return _chain(pose.values.reshape(-1, 3), pose.translation, rest_joints, PARENTS)


@kernel
def _chain(turns: Floats, translation: Floats, rest: Floats, parents: NDArray[np.int64]) -> Floats:
    frames = np.zeros((len(parents), 3, 4))
    for joint in range(len(parents)):
        x, y, z = turns[joint, 0], turns[joint, 1], turns[joint, 2]
        angle = max(sqrt(x * x + y * y + z * z), 1e-12)
        x, y, z, c, s = x / angle, y / angle, z / angle, cos(angle), sin(angle)
        t = 1.0 - c
        local = (
            (t * x * x + c, t * x * y - s * z, t * x * z + s * y),
            (t * x * y + s * z, t * y * y + c, t * y * z - s * x),
            (t * x * z - s * y, t * y * z + s * x, t * z * z + c),
        )
        parent = parents[joint]
        for row in range(3):
            if parent < 0:
                frames[joint, row, 3] = rest[joint, row] + translation[row]
                for column in range(3):
                    frames[joint, row, column] = local[row][column]
                continue
            frames[joint, row, 3] = frames[parent, row, 3]
            for k in range(3):
                frames[joint, row, 3] += frames[parent, row, k] * (rest[joint, k] - rest[parent, k])
                for column in range(3):
                    frames[joint, row, column] += frames[parent, row, k] * local[k][column]
    return frames
