"""A figure made from a user's SMPL+H model: shaped once, then posed and skinned for each frame."""

from dataclasses import replace

import numpy as np

from interactive_world.errors import InputError
from interactive_world.physics.body.appearance import SHORTEST_M, SKIN_TONES, TALLEST_M
from interactive_world.physics.body.dressing import dressed
from interactive_world.physics.body.model_file import ModelFile
from interactive_world.physics.body.retargeting import retargeted
from interactive_world.physics.body.rig import EYE_SHARE_OF_STATURE, Rig
from interactive_world.physics.body.skeleton import DIGITS, Floats, Pose, forward_kinematics
from interactive_world.physics.body.skinning import (
    Piece,
    Singles,
    pose_offsets,
    skin,
    strongest,
)
from interactive_world.physics.body.state import Body
from interactive_world.physics.body.surfaces import smooth_normals
from interactive_world.scenes.visuals import Material, Mesh

_USUAL_BETAS = 16
_BETAS_FOR_HEIGHT = 10
"""Every model and every reader has this many."""
_LARGEST_BETA = 10.0
_EYES_TO_CAMERA = (0.0, 0.0, 0.02)


class ModelFigure:
    def __init__(
        self, model: ModelFile, shape: tuple[float, ...], height_m: float | None, tone: str
    ) -> None:
        self.betas = _betas(model, shape, height_m)
        vertices = _shaped(model, self.betas)
        self.stature = round(1000 * (height_m or _height_m(model, vertices)))
        if not SHORTEST_M <= self.stature / 1000 <= TALLEST_M:
            raise InputError(
                f"With these shape values the model is {self.stature / 1000:.3f} m tall. "
                f"Change them, or give a height from {SHORTEST_M:.2f} to {TALLEST_M:.2f} m."
            )
        self.rest_joints: Floats = model.joint_regressor @ vertices
        self._rig = Rig(
            self.rest_joints,
            camera=vertices[_eyes(model)].mean(axis=0) + _EYES_TO_CAMERA,
            tips=vertices[[model.landmarks[side + d.name] for side in "lr" for d in DIGITS]],
            floor=vertices[:, 1].min(),
        )
        self._pose_blends = model.pose_blends
        mesh = Mesh(
            vertices.astype(np.float32),
            smooth_normals(vertices, model.triangles).astype(np.float32),
            np.zeros((len(vertices), 2), np.float32),
            model.triangles.astype(np.int32),
        )
        binding = strongest(model.weights, np.count_nonzero(model.weights, axis=1).max())
        self._whole = Piece("whole", mesh, Material(), *binding, on_head=False)
        self._parts = dressed(self._whole, self._rig, SKIN_TONES[tone])
        self.pieces = tuple(self._parts)
        self.first_person_count = sum(not piece.on_head for piece in self.pieces)

    def pose(self, body: Body) -> Pose:
        return retargeted(body, self._rig)

    def skinned(self, body: Body) -> tuple[tuple[Singles, Singles], ...]:
        vertices, normals = self.surface(self.pose(body))
        return tuple((vertices[chosen], normals[chosen]) for chosen in self._parts.values())

    def surface(self, pose: Pose) -> tuple[Singles, Singles]:
        """All the vertices and their normals in the world, in the file's order."""
        frames = forward_kinematics(pose, self.rest_joints)
        rest = self._whole.mesh
        corrected = replace(rest, vertices=rest.vertices + pose_offsets(self._pose_blends, frames))
        return skin(replace(self._whole, mesh=corrected), frames, self.rest_joints)


def _betas(model: ModelFile, shape: tuple[float, ...], height_m: float | None) -> Floats:
    """The given values and zeros, changed as little as will give any height that is asked for."""
    most = model.shape_blends.shape[2]
    if len(shape) > most:
        raise InputError(f"The model takes up to {most} shape values, not {len(shape)}.")
    if max(map(abs, shape), default=0.0) > _LARGEST_BETA:
        raise InputError(f"Give shape values from -{_LARGEST_BETA:g} to {_LARGEST_BETA:g}.")
    betas = np.zeros(max(len(shape), min(most, _USUAL_BETAS)))
    betas[: len(shape)] = shape
    if height_m is None:
        return betas
    blends = model.shape_blends[:, 1, :_BETAS_FOR_HEIGHT]
    # Height is linear in the values, but for changes in which vertex is the lowest.
    for _ in range(8):
        vertices = _shaped(model, betas)
        lacking = height_m - _height_m(model, vertices)
        if abs(lacking) < 1e-5 and np.abs(betas).max() <= _LARGEST_BETA:
            return betas
        slope = blends[_eyes(model)].mean(axis=0) - blends[vertices[:, 1].argmin()]
        betas[: len(slope)] += slope * lacking * EYE_SHARE_OF_STATURE / max(slope @ slope, 1e-12)
    raise InputError(
        f"No shape near this one is {height_m} m tall. Change the height or the shape."
    )


def _shaped(model: ModelFile, betas: Floats) -> Floats:
    return model.template + model.shape_blends[:, :, : len(betas)] @ betas


def _eyes(model: ModelFile) -> list[int]:
    return [model.landmarks["leye"], model.landmarks["reye"]]


def _height_m(model: ModelFile, vertices: Floats) -> float:
    """Reckoned from the eyes, so that they are level with the camera of a person that tall."""
    return float(vertices[_eyes(model), 1].mean() - vertices[:, 1].min()) / EYE_SHARE_OF_STATURE
