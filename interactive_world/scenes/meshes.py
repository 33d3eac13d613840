"""Moving, joining and measuring meshes."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from interactive_world.scenes.model import Box
from interactive_world.scenes.visuals import Mesh, Vec3


def make_mesh(
    vertices: ArrayLike, normals: ArrayLike, uvs: ArrayLike, triangles: ArrayLike
) -> Mesh:
    return Mesh(
        np.ascontiguousarray(vertices, np.float32).reshape(-1, 3),
        np.ascontiguousarray(normals, np.float32).reshape(-1, 3),
        np.ascontiguousarray(uvs, np.float32).reshape(-1, 2),
        np.ascontiguousarray(triangles, np.int32).reshape(-1, 3),
    )


def moved(mesh: Mesh, offset: Vec3) -> Mesh:
    return Mesh(
        mesh.vertices + np.array(offset, np.float32), mesh.normals, mesh.uvs, mesh.triangles
    )


def turned(mesh: Mesh, degrees: Vec3) -> Mesh:
    """Turned about X, then Y, then Z."""
    if not any(degrees):
        return mesh
    rotation = _rotation(degrees)
    return Mesh(mesh.vertices @ rotation, mesh.normals @ rotation, mesh.uvs, mesh.triangles)


def stretched(mesh: Mesh, factors: Vec3) -> Mesh:
    """Scaled along each axis; a negative factor mirrors."""
    if factors == (1, 1, 1):
        return mesh
    scale = np.array(factors, np.float32)
    normals = mesh.normals / scale
    if max(map(abs, factors)) != 1 or min(map(abs, factors)) != 1:
        normals /= np.sqrt((normals * normals).sum(axis=1, keepdims=True))
    triangles = mesh.triangles[:, ::-1].copy() if math.prod(factors) < 0 else mesh.triangles
    return Mesh(mesh.vertices * scale, normals, mesh.uvs, triangles)


def merged(meshes: Sequence[Mesh], repeat_m: float = 1.0) -> Mesh:
    """One mesh whose texture repeats every ``repeat_m``."""
    if len(meshes) == 1 and repeat_m == 1:
        return meshes[0]
    triangles, start = [], 0
    for mesh in meshes:
        triangles.append(mesh.triangles + start)
        start += len(mesh.vertices)
    return Mesh(
        np.concatenate([mesh.vertices for mesh in meshes]),
        np.concatenate([mesh.normals for mesh in meshes]),
        np.concatenate([mesh.uvs for mesh in meshes]) / np.float32(repeat_m),
        np.concatenate(triangles),
    )


def box_between(low: Sequence[float], high: Sequence[float]) -> Box:
    x, y, z = (round((a + b) / 2, 5) + 0.0 for a, b in zip(low, high, strict=True))
    dx, dy, dz = (round(abs(b - a) / 2, 5) for a, b in zip(low, high, strict=True))
    return Box((x, y, z), (dx, dy, dz))


def corners(box: Box) -> tuple[Vec3, Vec3]:
    """The lowest and the highest corner."""
    (x, y, z), (dx, dy, dz) = box.centre, box.half
    return (x - dx, y - dy, z - dz), (x + dx, y + dy, z + dz)


def bounds_of(meshes: Sequence[Mesh]) -> Box:
    columns = np.concatenate([mesh.vertices for mesh in meshes]).T.copy()
    return box_between(columns.min(axis=1).tolist(), columns.max(axis=1).tolist())


def enclosing(boxes: Iterable[Box]) -> Box:
    axes = list(zip(*(corner for box in boxes for corner in corners(box)), strict=True))
    return box_between([min(axis) for axis in axes], [max(axis) for axis in axes])


@lru_cache(maxsize=1024)
def _rotation(degrees: Vec3) -> NDArray[np.float32]:
    """For row vectors."""
    cx, cy, cz = (round(math.cos(math.radians(angle)), 9) for angle in degrees)
    sx, sy, sz = (round(math.sin(math.radians(angle)), 9) for angle in degrees)
    rows = [
        [cy * cz, cy * sz, -sy],
        [sx * sy * cz - cx * sz, sx * sy * sz + cx * cz, sx * cy],
        [cx * sy * cz + sx * sz, cx * sy * sz - sx * cz, cx * cy],
    ]
    return np.array(rows, np.float32)
