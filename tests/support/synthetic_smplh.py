"""A model file in SMPL+H's layout that holds no licensed data.

It is the built-in body with shorter limbs, a longer trunk, other hands and a slack T-pose, and it
has made-up blend shapes.
"""

import functools

import numpy as np
import pytest

from interactive_world.physics.body import clothes, head_mesh
from interactive_world.physics.body.hand_mesh import left_hand
from interactive_world.physics.body.rig import BUILT_IN_RIG, CAMERA, FINGERS
from interactive_world.physics.body.skeleton import (
    DIGITS,
    JOINT,
    PARENTS,
    REST_JOINTS,
    Pose,
    forward_kinematics,
)
from interactive_world.physics.body.surfaces import join

smplx = pytest.importorskip("smplx", reason="Install the smplx extra.")
vertex_ids = smplx.vertex_ids.vertex_ids

VERTICES = 6890
LANDMARKS = vertex_ids["smplh"]
_SLACK = {
    "hip": (0, 0, 0.07),
    "knee": (0.1, 0, -0.08),
    "ankle": (-0.1, 0, 0.01),
    "collar": (0, -0.06, 0.1),
    "shoulder": (0, 0.15, -0.17),
    "elbow": (0, -0.12, 0.09),
    "wrist": (0.15, 0.05, -0.1),
    "index1": (0, 0.08, 0.05),
    "index2": (0, 0, -0.12),
    "pinky1": (0, 0.3, 0),
    "thumb1": (0, -0.15, 0.2),
    "thumb3": (0, 0.25, 0),
}


@functools.cache
def model_arrays():
    """The arrays of a model as AMASS has them: 16 shape values and no hand components."""
    random = np.random.default_rng(0)
    points, triangles, weights, regressor = _built_in_mesh(random)
    template = _slack(_reproportioned(points), weights, regressor) - (0, 1.15, 0)

    def waves(count, size):
        lengths, phases = random.normal(0, 5, (3, 3 * count)), random.uniform(0, 7, 3 * count)
        angles = (template @ lengths + phases).astype(np.float32)
        return size * np.sin(angles).reshape(VERTICES, 3, count)

    shapes = waves(16, 0.002).astype(float)
    shapes[:, :, 0] += 0.04 * template
    shapes[:, 2, 1] += 0.06 * template[:, 2]
    shapes[:, 1, 2] += 0.02 * np.minimum(template[:, 1] + 0.3, 0)
    shapes[:, 0, 3] += 0.02 * template[:, 0]
    return {
        "v_template": template,
        "f": triangles.astype(np.uint32),
        "shapedirs": shapes,
        "posedirs": waves(459, 0.0002),
        "J_regressor": regressor,
        "weights": weights,
        "kintree_table": np.array([PARENTS, range(52)]).astype(np.uint32),
    }


def hand_components():
    """What the models on MANO's site have besides."""
    arrays = {f"hands_components{side}": np.eye(45)[::-1] for side in "lr"}
    return arrays | {f"hands_mean{side}": np.full(45, 0.2) for side in "lr"}


def _built_in_mesh(random):
    """Padded with loose vertices that place the joints, and with landmarks where SMPL has them."""
    parts = clothes.shirt(), clothes.cuffs(), clothes.trousers(), clothes.shoes(), head_mesh.face()
    surface = join(left_hand().with_mirror_image(), head_mesh.eyes(), *parts)
    spare = VERTICES - len(surface.points)
    owners = np.arange(spare) // 2 % 52
    offsets = np.repeat(random.uniform(-0.004, 0.004, (spare // 2 + 1, 3)), 2, axis=0)[:spare]
    offsets[1::2] *= -1
    points = np.vstack([surface.points, REST_JOINTS[owners] + offsets])
    weights = np.vstack([surface.weights, np.eye(52)[owners]])
    regressor = np.hstack([np.zeros((52, len(surface.points))), np.eye(52)[owners].T])
    regressor /= regressor.sum(axis=1, keepdims=True)

    marks = {}
    for side, out in (("left", 1), ("right", -1)):
        marks[f"{side[0]}eye"] = BUILT_IN_RIG.points[CAMERA] + (0.031 * out, 0, -0.02)
        for digit, finger in zip(DIGITS, FINGERS[side], strict=True):
            marks[side[0] + digit.name] = BUILT_IN_RIG.points[finger[-1]]
    order = np.arange(VERTICES)
    for name, place in marks.items():
        slots = [LANDMARKS[name], np.linalg.norm(points[order] - place, axis=1).argmin()]
        order[slots] = order[slots[::-1]]
    triangles = np.argsort(order)[surface.mesh().triangles]
    return points[order], triangles, weights[order], regressor[:, order]


def _reproportioned(points):
    x, y, z = points.T
    # The shoulder, elbow, wrist, knuckles and fingertips; the ankle, hip, neck and crown.
    out = np.interp(abs(x), (0, 0.18, 0.48, 0.74, 0.83, 1), (0, 0.175, 0.435, 0.685, 0.783, 0.935))
    up = np.interp(y, (-1, 0, 0.075, 0.905, 1.46, 1.8), (-1, 0, 0.07, 0.85, 1.445, 1.775))
    return np.stack([np.sign(x) * out, up, z * 1.08], axis=1)


def _slack(points, weights, regressor):
    values = np.zeros((52, 3))
    for name, turn in _SLACK.items():
        values[JOINT[f"left_{name}"]] = turn
        values[JOINT[f"right_{name}"]] = np.multiply(turn, (1, -1, -1))
    for name, lean in (("spine1", -0.1), ("spine2", 0.2), ("spine3", -0.15), ("neck", 0.05)):
        values[JOINT[name], 0] = lean
    joints = regressor @ points
    frames = forward_kinematics(Pose(values.ravel(), np.zeros(3)), joints)
    moved = np.einsum("jab,vjb->vja", frames[:, :, :3], points[:, None] - joints) + frames[:, :, 3]
    return np.einsum("vj,vja->va", weights, moved)
