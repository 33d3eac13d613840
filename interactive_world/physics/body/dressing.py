"""An SMPL+H mesh has no colours. This paints clothes and hands on it, and parts its head."""

import functools

import numpy as np
from numpy.typing import NDArray

from interactive_world.physics.body import clothes, complexion
from interactive_world.physics.body.quaternions import inverse, rotate
from interactive_world.physics.body.rig import ARMS, FINGERS, LEGS, Rig, vec
from interactive_world.physics.body.skeleton import DIGITS, FINGER_JOINTS, JOINT, Floats
from interactive_world.physics.body.skinning import Piece
from interactive_world.physics.body.state import SIDES
from interactive_world.physics.body.surfaces import Indices
from interactive_world.scenes.visuals import Material, Mesh, Rgb, Texture

_HEAD = [JOINT["neck"], JOINT["head"]]
_HANDS = [ARMS[side][2] for side in SIDES] + [
    joint for side in SIDES for joint in range(len(JOINT))[FINGER_JOINTS[side]]
]


def dressed(whole: Piece, rig: Rig, tone: Rgb) -> dict[Piece, Indices]:
    """The pieces, with the head last, and which of the whole's vertices each one has."""
    head, hand = ((whole.weights * np.isin(whole.joints, j)).sum(axis=1) for j in (_HEAD, _HANDS))
    triangles = whole.mesh.triangles.astype(np.int64)
    of_head, of_hand = ((share[triangles] > 0.5).all(axis=1) for share in (head, hand))
    clothed = triangles[~(of_head | of_hand)]

    # Hems are drawn in a picture, so that they do not zigzag along the triangles' edges.
    ankle, waist = rig.points[LEGS["left"][2], 1] + 0.015, rig.points[0, 1]
    heights = (ankle - 0.05, ankle + 0.05, waist - 0.05, waist + 0.05)
    band = np.interp(whole.mesh.vertices[:, 1], heights, (0.5, 1.5, 1.5, 2.5)) + head + hand
    bands = np.stack([band / 4, np.full(len(band), 0.5)], axis=1)
    outfit = Material(texture=Texture(functools.partial(_paint_bands, tone)))

    def piece(name: str, faces: Indices, uvs: Floats, material: Material) -> tuple[Piece, Indices]:
        chosen, corners = np.unique(faces, return_inverse=True)
        mesh = Mesh(
            whole.mesh.vertices[chosen],
            whole.mesh.normals[chosen],
            uvs[chosen].astype(np.float32),
            corners.reshape(-1, 3).astype(np.int32),
        )
        joints, weights = whole.joints[chosen], whole.weights[chosen]
        return Piece(name, mesh, material, joints, weights, on_head=name == "head"), chosen

    lid = _lid(triangles[of_head], clothed)
    parts = (
        piece("hands", triangles[of_hand], _hand_uvs(whole, rig), complexion.hand_material(tone)),
        piece("clothes", np.vstack([clothed, lid]), bands, outfit),
        piece("head", triangles[of_head], bands, outfit),
    )
    return dict(parts)


def _paint_bands(tone: Rgb) -> NDArray[np.uint8]:
    colors = np.array([clothes.SHOE_COLOR, clothes.TROUSER_COLOR, clothes.SHIRT_COLOR, tone])
    row = np.repeat(np.round(colors * 255).astype(np.uint8), 64, axis=0)
    return np.tile(row, (256, 1, 1))


def _lid(removed: Indices, kept: Indices) -> Indices:
    """Triangles over the hole that the head leaves, since a mesh is not drawn from inside."""

    def edges(triangles: Indices) -> set[tuple[int, int]]:
        return {(corners[n - 1], corners[n]) for corners in triangles.tolist() for n in range(3)}

    rim = sorted(edges(removed) & edges(kept[:, ::-1]))
    fan = [(*edge, rim[0][0]) for edge in rim if rim[0][0] not in edge]
    return np.array(fan, dtype=np.int64).reshape(-1, 3)


def _hand_uvs(whole: Piece, rig: Rig) -> Floats:
    """Places in the built-in hands' picture: how far along its bone a vertex is, and round it."""
    uvs = np.zeros((len(whole.joints), 2))
    for side in SIDES:
        wrist, mirror = ARMS[side][2], (1.0 if side == "left" else -1.0, 1.0, 1.0)
        # A joint, where its bone ends, the way that its back faces, and U at both ends.
        bones = [(wrist, FINGERS[side][1][0], np.eye(3)[1], complexion.WRIST, complexion.KNUCKLE)]
        for digit, chain in zip(DIGITS, FINGERS[side], strict=True):
            marks = complexion.THUMB_JOINTS if digit.name == "thumb" else complexion.FINGER_JOINTS
            back = digit.axes[1] * mirror
            bones += [(chain[n], chain[n + 1], back, marks[n], marks[n + 1]) for n in range(3)]
        for joint, end, back, first, last in bones:
            on_bone = whole.joints[:, 0] == joint
            bone = rig.points[end] - rig.points[joint]
            offsets = whole.mesh.vertices[on_bone] - rig.points[joint]
            along = offsets @ bone / (bone @ bone)
            outward = offsets - along[:, None] * bone
            up = outward @ rotate(inverse(rig.straightening[joint]), vec(back))
            around = np.arctan2(np.sqrt(np.abs((outward**2).sum(axis=1) - up**2)), up) / np.pi
            uvs[on_bone, 0] = first + (last - first) * along
            uvs[on_bone, 1] = complexion.MARGIN + around * (1 - 2 * complexion.MARGIN)
    return np.clip(uvs, 0.02, 0.98)
