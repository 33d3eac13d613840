"""A mesh file's triangles and paints, whatever its format."""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from interactive_world.errors import InputError
from interactive_world.scenes.visuals import Material

MAX_TRIANGLES = 500_000
GREY = Material((0.72, 0.72, 0.72))

Array = NDArray[Any]


@dataclass(frozen=True)
class Picture:
    """A texture as its file holds it."""

    name: str
    encoded: bytes = field(repr=False)


@dataclass(frozen=True)
class Paint:
    material: Material = GREY
    picture: Picture | None = None
    two_sided: bool = True


@dataclass(frozen=True, eq=False)
class Soup:
    """``paint_of`` gives each triangle's paint. The other arrays have a row for each vertex.

    A normal that the file lacks is zero, and a colour that it lacks is NaN. Colours are sRGB.
    """

    vertices: Array
    normals: Array
    uvs: Array
    colors: Array
    triangles: Array
    paint_of: Array
    paints: tuple[Paint, ...]

    @property
    def extent(self) -> Array:
        return np.asarray(np.ptp(self.vertices, axis=0))

    def transformed(self, matrix: Array, shift: Array | float = 0.0) -> "Soup":
        """Turned, stretched or mirrored by a 3x3 matrix, and then shifted."""
        cofactors = np.cross(matrix[[1, 2, 0]], matrix[[2, 0, 1]])
        mirrors = matrix[0] @ cofactors[0] < 0
        return replace(
            self,
            vertices=_times(matrix, self.vertices) + shift,
            normals=unit(_times(-cofactors if mirrors else cofactors, self.normals)),
            triangles=self.triangles[:, ::-1] if mirrors else self.triangles,
        )


def _times(matrix: Array, rows: Array) -> Array:
    # Not a matrix product, whose last bits differ between processors.
    return np.asarray(sum(rows[:, [axis]] * matrix[:, axis] for axis in range(3)))


def unit(vectors: Array) -> Array:
    lengths = np.sqrt((vectors * vectors).sum(axis=1, keepdims=True))
    return np.asarray(vectors / np.maximum(lengths, 1e-30), np.float32)


def area_vectors(vertices: Array, triangles: Array) -> Array:
    """Each triangle's normal, as long as its area."""
    first = vertices[triangles[:, 0]]
    return np.cross(vertices[triangles[:, 1]] - first, vertices[triangles[:, 2]] - first) / 2


def sums(group_of: Array, rows: Array, groups: int = 0) -> Array:
    return np.column_stack([np.bincount(group_of, column, groups) for column in rows.T])


def distinct(*columns: Array) -> tuple[Array, Array]:
    """The first of each kind of row, and each row's kind. Rows are told apart by a 64-bit hash."""
    key = np.zeros(len(columns[0]), np.uint64)
    for column in columns:
        key = (key ^ (column + 0.0).astype(np.float64).view(np.uint64)) * np.uint64(_MIXER)
        key ^= key >> np.uint64(31)
        key *= np.uint64(_MIXER)
        key ^= key >> np.uint64(29)
    _, first, kind = np.unique(key, return_index=True, return_inverse=True)
    order = np.argsort(first)
    return first[order], np.argsort(order)[kind]


_MIXER = 0x9E3779B97F4A7C15


def linked(count: int, these: Array, those: Array) -> Array:
    """A label for each of ``count`` items, shared by those that a chain of pairs links."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    links = coo_array((np.ones(len(these), np.bool_), (these, those)), shape=(count, count))
    return np.asarray(connected_components(links, directed=False)[1])


def check_triangles(count: int) -> None:
    if count > MAX_TRIANGLES:
        raise InputError(
            f"It has {count:,} triangles or more, and the limit is {MAX_TRIANGLES:,}. "
            "Decimate it, or export it with less detail."
        )
    if count <= 0:
        raise InputError("It has no faces. Export a mesh, not points or lines.")
