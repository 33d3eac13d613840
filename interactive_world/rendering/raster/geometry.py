"""A scene's meshes, pooled in flat arrays that kernels can read."""

import copy
from collections.abc import Sequence
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from interactive_world.errors import InputError
from interactive_world.jit import kernel
from interactive_world.rendering.raster.vectors import (
    XYZ,
    Floats,
    Integers,
    Records,
    f32,
    record,
    unsigned,
)
from interactive_world.rendering.renderer import Drawable, Shot
from interactive_world.scenes.visuals import Mesh

VERTEX = record(position=XYZ, normal=XYZ, u=f32, v=f32)
TRIANGLE = record(a=np.uint32, b=np.uint32, c=np.uint32)
# One drawable. Every triangle of every instance has a serial number; 0 stands for none.
INSTANCE = record(
    first_vertex=np.uint32,
    vertex_count=np.uint32,
    first_triangle=np.uint32,
    triangle_count=np.uint32,
    first_serial=np.uint32,
    low=(f32, 3),
    high=(f32, 3),
)
_SPARE_ROWS = 20_000
_MOST = f32(np.inf)


class _Packed(NamedTuple):
    vertices: Floats
    triangles: Integers
    low: Floats
    high: Floats


_packed_meshes: WeakKeyDictionary[Mesh, _Packed] = WeakKeyDictionary()


class Geometry:
    """Drawables share their mesh's place in the pool, except deforming ones, which overwrite it."""

    def __init__(self, drawables: tuple[Drawable, ...]) -> None:
        self._numbers, self._corners = np.empty((0, 8), f32), np.empty((0, 3), np.int32)
        self.vertices: Records = np.empty(0, VERTEX)
        self.triangles: Records = np.empty(0, TRIANGLE)
        self._vertex_count = self._triangle_count = 0
        self.instances: Records = np.empty(0, INSTANCE)
        self.serial_count = 1
        self.most_vertices = self.most_triangles = 0
        self._at_rest = {i: each.mesh for i, each in enumerate(drawables) if each.deforming}
        self._append([each.mesh for each in drawables])

    def extended(self, meshes: Sequence[Mesh]) -> "Geometry":
        """With more instances, in the spare end of the same pool: good until the next call."""
        more = copy.copy(self)
        more._append(meshes)
        self._adopt(more._numbers, more._corners)
        return more

    def only(self, indices: NDArray[np.intp]) -> "Geometry":
        """Some of the instances, in the same pool."""
        fewer = copy.copy(self)
        fewer.instances = self.instances.take(indices)
        return fewer

    def _append(self, meshes: Sequence[Mesh]) -> None:
        pool, rows = [], []
        places: dict[Mesh | int, tuple[int, int]] = {}
        vertices_before, triangles_before = self._vertex_count, self._triangle_count
        for index, each in enumerate(meshes, start=len(self.instances)):
            mesh = _pack(each, index)
            key = index if index in self._at_rest else each
            if key not in places:
                places[key] = self._vertex_count, self._triangle_count
                pool.append(mesh)
                self._vertex_count += len(mesh.vertices)
                self._triangle_count += len(mesh.triangles)
                self.most_vertices = max(self.most_vertices, len(mesh.vertices))
                self.most_triangles = max(self.most_triangles, len(mesh.triangles))
            first_vertex, first_triangle = places[key]
            extent = first_vertex, len(mesh.vertices), first_triangle, len(mesh.triangles)
            rows.append((*extent, self.serial_count, mesh.low, mesh.high))
            self.serial_count += len(mesh.triangles)
        self._adopt(
            _written(self._numbers, vertices_before, [mesh.vertices for mesh in pool]),
            _written(self._corners, triangles_before, [mesh.triangles for mesh in pool]),
        )
        # Records are copied far faster as bytes.
        both = self.instances.view(np.uint8), np.array(rows, INSTANCE).view(np.uint8)
        self.instances = np.concatenate(both).view(INSTANCE)

    def _adopt(self, numbers: Floats, corners: Integers) -> None:
        if numbers is not self._numbers or corners is not self._corners:
            self._numbers, self._corners = numbers, corners
            self.vertices = numbers.ravel().view(VERTEX)
            self.triangles = corners.ravel().view(TRIANGLE)

    def deform(self, shot: Shot) -> None:
        """Give each deforming drawable the shot's skin, or else its mesh's own shape."""
        if rigid := shot.skins.keys() - self._at_rest.keys():
            raise InputError(f"Drawable {min(rigid)} has a skin. Load it with deforming=True.")
        for index, mesh in self._at_rest.items():
            positions, normals = shot.skins.get(index, (mesh.vertices, mesh.normals))
            if not positions.shape == normals.shape == mesh.vertices.shape:
                raise InputError(
                    f"Drawable {index}'s skin must have {len(mesh.vertices)} vertices and "
                    "normals, like its mesh."
                )
            skin = np.ascontiguousarray(positions, f32), np.ascontiguousarray(normals, f32)
            if index not in shot.hidden and not _wear(self._numbers, self.instances, index, *skin):
                raise InputError(f"Drawable {index} has vertices that are not finite numbers.")


@kernel
def _wear(pool: Floats, instances: Records, index: int, positions: Floats, normals: Floats) -> bool:
    """Copy a skin into the pool, and find its bounds. False if they are not finite."""
    instance = instances[index]
    low, high, total = (_MOST, _MOST, _MOST), (-_MOST, -_MOST, -_MOST), 0.0
    for vertex in range(len(positions)):
        row = unsigned(instance.first_vertex + vertex)
        x, y, z = positions[vertex, 0], positions[vertex, 1], positions[vertex, 2]
        pool[row, 0], pool[row, 1], pool[row, 2] = x, y, z
        for axis in range(3):
            pool[row, 3 + axis] = normals[vertex, axis]
        low = min(low[0], x), min(low[1], y), min(low[2], z)
        high = max(high[0], x), max(high[1], y), max(high[2], z)
        total += x + y + z
    for axis in range(3 if len(positions) else 0):
        instance.low[axis], instance.high[axis] = low[axis], high[axis]
    return bool(np.isfinite(total))


def _written(pool: NDArray[Any], start: int, blocks: Sequence[NDArray[Any]]) -> NDArray[Any]:
    """The pool with these rows from ``start`` on; a longer copy of it if they do not fit."""
    end = start + sum(map(len, blocks))
    if end > len(pool):
        kept, pool = pool[:start], np.empty((end + _SPARE_ROWS, pool.shape[1]), pool.dtype)
        pool[:start] = kept
    if blocks:
        np.concatenate(blocks, out=pool[start:end])
    return pool


def _pack(mesh: Mesh, index: int) -> _Packed:
    if mesh not in _packed_meshes:
        _check(mesh, index)
        vertices = np.hstack([mesh.vertices, mesh.normals, mesh.uvs], dtype=f32)
        triangles = np.ascontiguousarray(mesh.triangles, np.int32)
        _packed_meshes[mesh] = _Packed(
            np.ascontiguousarray(vertices), triangles, *_bounds(mesh.vertices, index)
        )
    return _packed_meshes[mesh]


def _check(mesh: Mesh, index: int) -> None:
    # Kernels do not check their indices, so a wrong mesh would read other memory.
    count = len(mesh.vertices)
    shapes = mesh.vertices.shape, mesh.normals.shape, mesh.uvs.shape, mesh.triangles.shape[1:]
    if shapes != ((count, 3), (count, 3), (count, 2), (3,)):
        raise InputError(
            f"Drawable {index}'s mesh needs n x 3 vertices and normals, n x 2 uvs and "
            "m x 3 triangles."
        )
    if mesh.triangles.size and not 0 <= mesh.triangles.min() <= mesh.triangles.max() < count:
        raise InputError(f"Drawable {index}'s triangles must index its {count} vertices.")


def _bounds(positions: Floats, index: int) -> tuple[Floats, Floats]:
    if not np.isfinite(positions).all():
        raise InputError(f"Drawable {index} has vertices that are not finite numbers.")
    by_axis = np.ascontiguousarray(positions.T, f32) if len(positions) else np.zeros((3, 1), f32)
    return by_axis.min(axis=1), by_axis.max(axis=1)
