"""The built-in body, at any stature and in any skin tone."""

import functools
from dataclasses import dataclass

import numpy as np

from interactive_world.physics.body import clothes, complexion, head_mesh, posing
from interactive_world.physics.body.appearance import SKIN_TONES
from interactive_world.physics.body.hand_mesh import left_hand
from interactive_world.physics.body.skeleton import REST_JOINTS, Floats, Pose
from interactive_world.physics.body.skinning import Piece, Singles, skin, strongest
from interactive_world.physics.body.state import STANDARD_STATURE_MM, Body
from interactive_world.physics.body.surfaces import Surface
from interactive_world.scenes.visuals import Material

_JOINTS_A_VERTEX = 4
_BETAS = 16


@dataclass(frozen=True)
class BuiltInFigure:
    """Its pieces are of the standard stature, and are scaled as they are skinned."""

    stature: int
    tone: str

    @property
    def pieces(self) -> tuple[Piece, ...]:
        return _pieces(self.tone)

    @property
    def first_person_count(self) -> int:
        return sum(not piece.on_head for piece in self.pieces)

    @property
    def betas(self) -> Floats:
        return np.zeros(_BETAS)

    @property
    def rest_joints(self) -> Floats:
        # With the pelvis at the origin, a translation serves any other skeleton nearly as well.
        about_pelvis: Floats = REST_JOINTS - REST_JOINTS[0]
        return about_pelvis * (self.stature / STANDARD_STATURE_MM)

    def pose(self, body: Body) -> Pose:
        posed = posing.pose(body)
        return Pose(posed.values, posed.translation + REST_JOINTS[0] * body.scale)

    def skinned(self, body: Body) -> tuple[tuple[Singles, Singles], ...]:
        frames = posing.joint_frames(body)
        frames[:, :, :3] *= body.scale
        return tuple(skin(piece, frames, REST_JOINTS) for piece in self.pieces)


@functools.cache
def _pieces(tone: str) -> tuple[Piece, ...]:
    """The head's pieces come last."""
    color = SKIN_TONES[tone]
    return (
        _piece("hands", left_hand().with_mirror_image(), complexion.hand_material(color)),
        _piece("shirt", clothes.shirt(), Material(clothes.SHIRT_COLOR)),
        _piece("cuffs", clothes.cuffs(), Material((0.21, 0.32, 0.42))),
        _piece("trousers", clothes.trousers(), Material(clothes.TROUSER_COLOR)),
        _piece("shoes", clothes.shoes(), Material(clothes.SHOE_COLOR, gloss=0.3)),
        _piece("face", head_mesh.face(), Material(color, gloss=0.15), on_head=True),
        _piece("lips", head_mesh.lips(), Material(complexion.lip_color(color)), on_head=True),
        _piece("eyes", head_mesh.eyes(), Material((0.9, 0.88, 0.85)), on_head=True),
        _piece(
            "hair",
            head_mesh.hair(),
            Material(complexion.hair_color(color), gloss=0.1),
            on_head=True,
        ),
        _piece("glasses", head_mesh.glasses(), Material((0.07, 0.07, 0.08)), on_head=True),
    )


def _piece(name: str, surface: Surface, material: Material, on_head: bool = False) -> Piece:
    joints, weights = strongest(surface.weights, _JOINTS_A_VERTEX)
    weights /= weights.sum(axis=1, keepdims=True)
    return Piece(name, surface.mesh(), material, joints, weights, on_head)
