"""Cutting meshes with planes.

A soup is n x 3 x 8: the position, normal and texture coordinates of each triangle's corners.
"""

from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import ArrayLike

from interactive_world.physics.pose import Floats
from interactive_world.scenes import shapes
from interactive_world.scenes.meshes import make_mesh
from interactive_world.scenes.visuals import Mesh

Soup = Floats

_WELD_M = 2e-5
_FACE_REPEAT_M = 0.12


def soup_of(mesh: Mesh) -> Soup:
    return np.hstack([mesh.vertices, mesh.normals, mesh.uvs], dtype=float)[mesh.triangles]


def mesh_of(soup: Soup) -> Mesh:
    corners = soup.reshape(-1, 8)
    return make_mesh(corners[:, :3], corners[:, 3:6], corners[:, 6:], np.arange(len(corners)))


def posed(soup: Soup, matrix: Floats) -> Soup:
    """Moved by a 4x4 matrix that scales alike along every axis."""
    turn = matrix[:3, :3].T
    moved = soup[..., :3] @ turn + matrix[:3, 3], soup[..., 3:6] @ turn, soup[..., 6:]
    return np.concatenate(moved, axis=2)


def two_sided(soup: Soup) -> Soup:
    return np.concatenate([soup, soup[:, ::-1] * (1, 1, 1, -1, -1, -1, 1, 1)])


def clipped(soup: Soup, normal: ArrayLike, offset: float) -> tuple[Soup, Floats]:
    """What lies behind a plane, and the n x 2 x 3 edges along which it was cut."""
    beyond = soup[..., :3] @ np.asarray(normal) - offset
    kept = beyond <= 0
    count = kept.sum(axis=1)
    crossing = np.flatnonzero((count == 1) | (count == 2))
    tip_kept = count[crossing] == 1
    # Each crossing triangle is turned so that the corner alone on its side comes first.
    alone = (kept[crossing] == tip_kept[:, None]).argmax(axis=1)
    order = crossing[:, None], (alone[:, None] + np.arange(3)) % 3
    (a, b, c), (to_a, to_b, to_c) = soup[order].transpose(1, 0, 2), beyond[order].T[..., None]
    ab, ac = a + (b - a) * to_a / (to_a - to_b), a + (c - a) * to_a / (to_a - to_c)
    parts = (
        soup[count == 3],
        np.stack([a, ab, ac], axis=1)[tip_kept],
        np.stack([ab, b, c], axis=1)[~tip_kept],
        np.stack([ab, c, ac], axis=1)[~tip_kept],
    )
    return np.concatenate(parts), np.stack([ab[:, :3], ac[:, :3]], axis=1)


def face(edges: Floats, normal: ArrayLike, offset: float, inset_m: float = 0.0) -> Soup:
    """The flat face that closes a cut, looking along the plane's unit normal."""
    normal = np.asarray(normal, float)
    across = np.cross(normal, np.eye(3)[np.abs(normal).argmin()])
    across /= np.linalg.norm(across)
    axes = np.array([across, np.cross(normal, across)])
    lines = shapely.union_all(shapely.linestrings(edges @ axes.T), grid_size=_WELD_M)
    # Growing and shrinking closes the hairline gaps between pieces that touch.
    area = shapely.union_all(shapely.get_parts(shapely.polygonize([lines]))).buffer(2e-4)
    area = area.buffer(-2e-4 - inset_m).simplify(2e-4)
    flat = np.array([t for each in shapely.get_parts(area) for t in _triangles(each)])
    flat = flat.reshape(-1, 3, 2)
    positions = flat @ axes + normal * offset
    normals = np.broadcast_to(normal, positions.shape)
    return np.concatenate([positions, normals, flat / _FACE_REPEAT_M], axis=2)


def _triangles(polygon: shapely.Polygon) -> list[Sequence[Sequence[float]]]:
    if polygon.is_empty:
        return []
    outline = shapes.anticlockwise(tuple(polygon.exterior.coords[:-1]))
    return [[outline[index] for index in corners] for corners in shapes.triangulate(outline)]
