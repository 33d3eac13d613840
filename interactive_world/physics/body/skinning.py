"""The built-in body's mesh, and the linear blend skinning that poses it."""

import functools
from dataclasses import dataclass
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from interactive_world.jit import kernel
from interactive_world.physics.body import clothes, head_mesh
from interactive_world.physics.body.complexion import paint_hand
from interactive_world.physics.body.hand_mesh import left_hand
from interactive_world.physics.body.posing import pose
from interactive_world.physics.body.skeleton import REST_JOINTS, Floats, forward_kinematics
from interactive_world.physics.body.state import Body
from interactive_world.physics.body.surfaces import Surface
from interactive_world.scenes.visuals import Material, Mesh, Texture

Singles = NDArray[np.float32]

_SKIN_TONE = (0.80, 0.61, 0.49)
_JOINTS_A_VERTEX = 4


@dataclass(frozen=True, eq=False)
class Piece:
    """A part of the body in the template. Each vertex has a row of joints and their weights."""

    name: str
    mesh: Mesh
    material: Material
    joints: NDArray[np.int64]
    weights: Floats
    on_head: bool


@functools.cache
def body_pieces() -> tuple[Piece, ...]:
    """The built-in body. The head's pieces come last."""
    hands = Material(texture=Texture(functools.partial(paint_hand, _SKIN_TONE)), gloss=0.15)
    return (
        _piece("hands", left_hand().with_mirror_image(), hands),
        _piece("shirt", clothes.shirt(), Material((0.27, 0.40, 0.50))),
        _piece("cuffs", clothes.cuffs(), Material((0.21, 0.32, 0.42))),
        _piece("trousers", clothes.trousers(), Material((0.24, 0.24, 0.27))),
        _piece("shoes", clothes.shoes(), Material((0.36, 0.24, 0.16), gloss=0.3)),
        _piece("face", head_mesh.face(), Material(_SKIN_TONE, gloss=0.15), on_head=True),
        _piece("hair", head_mesh.hair(), Material((0.2, 0.14, 0.1), gloss=0.1), on_head=True),
        _piece("glasses", head_mesh.glasses(), Material((0.07, 0.07, 0.08)), on_head=True),
    )


def first_person_count() -> int:
    """How many of the pieces, from the first, the head camera should be shown."""
    return sum(not piece.on_head for piece in body_pieces())


def skinned(body: Body) -> tuple[tuple[Singles, Singles], ...]:
    """Each piece's vertices and normals in the world."""
    frames = forward_kinematics(pose(body))
    return tuple(skin(piece, frames, REST_JOINTS) for piece in body_pieces())


def skin(piece: Piece, frames: Floats, rest_joints: Floats) -> tuple[Singles, Singles]:
    """A piece's vertices and normals, given the joints' frames from ``forward_kinematics``."""
    mesh = piece.mesh
    vertices, normals = np.empty_like(mesh.vertices), np.empty_like(mesh.normals)
    _blend(
        mesh.vertices,
        mesh.normals,
        piece.joints,
        piece.weights,
        frames,
        rest_joints,
        vertices,
        normals,
    )
    return vertices, normals


def _piece(name: str, surface: Surface, material: Material, on_head: bool = False) -> Piece:
    joints = np.argsort(-surface.weights, axis=1, kind="stable")[:, :_JOINTS_A_VERTEX].copy()
    weights = np.take_along_axis(surface.weights, joints, axis=1)
    weights /= weights.sum(axis=1, keepdims=True)
    return Piece(name, surface.mesh(), material, joints, weights, on_head)


@kernel
def _blend(
    vertices: Singles,
    normals: Singles,
    joints: NDArray[np.int64],
    weights: Floats,
    frames: Floats,
    rest: Floats,
    moved: Singles,
    turned: Singles,
) -> None:
    for n in range(len(vertices)):
        px = py = pz = nx = ny = nz = 0.0
        a, b, c = normals[n, 0], normals[n, 1], normals[n, 2]
        for slot in range(joints.shape[1]):
            j, weight = joints[n, slot], weights[n, slot]
            if weight == 0.0:
                continue
            x, y = vertices[n, 0] - rest[j, 0], vertices[n, 1] - rest[j, 1]
            z, m = vertices[n, 2] - rest[j, 2], frames[j]
            px += weight * (m[0, 0] * x + m[0, 1] * y + m[0, 2] * z + m[0, 3])
            py += weight * (m[1, 0] * x + m[1, 1] * y + m[1, 2] * z + m[1, 3])
            pz += weight * (m[2, 0] * x + m[2, 1] * y + m[2, 2] * z + m[2, 3])
            nx += weight * (m[0, 0] * a + m[0, 1] * b + m[0, 2] * c)
            ny += weight * (m[1, 0] * a + m[1, 1] * b + m[1, 2] * c)
            nz += weight * (m[2, 0] * a + m[2, 1] * b + m[2, 2] * c)
        size = max(sqrt(nx * nx + ny * ny + nz * nz), 1e-12)
        moved[n, 0], moved[n, 1], moved[n, 2] = px, py, pz
        turned[n, 0], turned[n, 1], turned[n, 2] = nx / size, ny / size, nz / size
