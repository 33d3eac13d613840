"""The least change to a trunk that puts its eyes at the camera and lets its limbs reach.

It is a small least-squares problem, solved by Gauss-Newton steps. The unknowns are the pelvis's
position and a further turn, in the world's axes, for each of the trunk's bones.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from interactive_world.physics.body.rig import CAMERA, CARRIERS
from interactive_world.physics.body.skeleton import JOINT, Floats

# Each weight is one over the change that costs as much as the others: radians, then metres.
_STIFFNESS = {
    **dict.fromkeys(("pelvis", "spine1", "spine2", "spine3", "neck"), 1 / 0.12),
    **dict.fromkeys(("left_collar", "right_collar"), 1 / 0.22),
}
_CAMERA_WEIGHT, _HIPS_WEIGHT, _TETHER_WEIGHT = 1 / 0.003, 1 / 0.04, 1 / 0.001
_MOST_STEPS = 12

TRUNK = [JOINT[name] for name in _STIFFNESS]
_HIPS = [JOINT["left_hip"], JOINT["right_hip"]]


class Tether(NamedTuple):
    """A hip or shoulder that must stay within a limb's length of a place."""

    joint: int
    place: Floats
    length: float


def _strain() -> Floats:
    """The cost of the unknowns as a quadratic form: that of bending each joint of the trunk."""
    bends = np.eye(len(TRUNK))
    for row, joint in enumerate(TRUNK[1:], start=1):
        bends[row, TRUNK.index(CARRIERS[joint])] = -1.0
    bends *= np.array(list(_STIFFNESS.values()))[:, None]
    # The head keeps to the gaze, so turning the neck bends the joint above it as well.
    bends = np.vstack([bends, np.eye(len(TRUNK))[TRUNK.index(JOINT["neck"])] * _STIFFNESS["neck"]])
    return np.kron(np.pad(bends.T @ bends, (1, 0)), np.eye(3)).astype(np.float64)


_STRAIN = _strain()


def fit_trunk(
    points: Floats, camera: Floats, hips: Floats, tethers: Sequence[Tether]
) -> tuple[Floats, Floats]:
    """Given a rig's posed points, the pelvis's position and a rotation vector for each of TRUNK.

    ``hips`` is a place that the hips should stay over.
    """
    head = JOINT["head"]
    between_hips = (_levers(points, _HIPS[0]) + _levers(points, _HIPS[1])) / 2
    # A row is one distance to be made nought: three for the head, two for the hips, one a tether.
    levers = np.array(
        [_levers(points, head)] * 3
        + [between_hips] * 2
        + [_levers(points, tether.joint) for tether in tethers]
    )
    places = np.array(
        [camera - points[CAMERA] + points[head]] * 3 + [hips] * 2 + [t.place for t in tethers]
    )
    lengths = np.array([0.0] * 5 + [tether.length for tether in tethers])
    weights = np.array([_CAMERA_WEIGHT] * 3 + [_HIPS_WEIGHT] * 2 + [_TETHER_WEIGHT] * len(tethers))
    axes, always = np.eye(3)[[0, 1, 2, 0, 1]], lengths == 0.0

    unknowns = np.vstack([places[0] - levers[0].sum(axis=0), np.zeros((len(TRUNK), 3))])
    spans, damping = np.pad(np.linalg.norm(levers, axis=2), ((0, 0), (1, 0))), 0.0 * _STRAIN
    for _ in range(_MOST_STEPS):
        turned = _turned(levers, unknowns[1:])
        gaps = unknowns[0] + turned.sum(axis=1) - places
        ways = np.vstack([axes, gaps[5:] / np.linalg.norm(gaps[5:], axis=1, keepdims=True)])
        errors = ((gaps * ways).sum(axis=1) - lengths) * weights
        slopes = np.hstack([ways, _cross(turned, ways[:, None]).reshape(len(ways), -1)])
        slopes *= weights[:, None]
        step, left = _step(slopes, errors, always, unknowns.ravel(), _STRAIN + damping)
        # A bone under tension resists turning, which the slopes miss; steps would overshoot.
        damping = np.diag(np.repeat(np.abs(left * weights) @ spans / 2, 3))
        unknowns += step.reshape(-1, 3)
        if np.abs(step).max() < 1e-4:
            break
    return unknowns[0], unknowns[1:]


def _step(
    slopes: Floats, errors: Floats, always: NDArray[np.bool_], unknowns: Floats, stiffness: Floats
) -> tuple[Floats, Floats]:
    """The best step if all were linear, and the errors left. A slack tether has none."""
    counted = always | (errors > 0)
    for _ in range(4):
        rows = slopes[counted]
        pull = rows.T @ errors[counted] + _STRAIN @ unknowns
        step = np.linalg.solve(rows.T @ rows + stiffness, -pull).astype(np.float64)
        left = errors + slopes @ step
        before, counted = counted, always | (left > 0)
        if (before == counted).all():
            break
    return step, left * before


def _levers(points: Floats, point: int) -> Floats:
    """The way from the pelvis to a point, as the part that each of the trunk's bones carries."""
    levers = np.zeros((len(TRUNK), 3))
    while point:
        levers[TRUNK.index(CARRIERS[point])] = points[point] - points[CARRIERS[point]]
        point = CARRIERS[point]
    return levers


def _turned(vectors: Floats, turns: Floats) -> Floats:
    angles = np.maximum(np.linalg.norm(turns, axis=1, keepdims=True), 1e-12)
    aside = _cross(turns / angles, vectors)
    inward = _cross(turns / angles, aside)
    turned: Floats = vectors + np.sin(angles) * aside + (1 - np.cos(angles)) * inward
    return turned


def _cross(a: Floats, b: Floats) -> Floats:
    """Several times quicker than ``np.cross`` on so few vectors."""
    after, before = [1, 2, 0], [2, 0, 1]
    return a[..., after] * b[..., before] - a[..., before] * b[..., after]
