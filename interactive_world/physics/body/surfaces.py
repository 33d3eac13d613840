"""Tools for modelling the built-in body: lofted tubes, subdivision and mirror images."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike, NDArray

from interactive_world.physics.body.skeleton import JOINT, JOINT_NAMES, Floats
from interactive_world.scenes.visuals import Mesh

Indices = NDArray[np.int64]

_OTHER_SIDE = [
    JOINT[name.replace("left", "right") if "left" in name else name.replace("right", "left")]
    for name in JOINT_NAMES
]


@dataclass(frozen=True, eq=False)
class Surface:
    """Quads in the template, with each point's joint weights and texture coordinates."""

    points: Floats
    quads: Indices
    weights: Floats
    uvs: Floats

    def moved(self, offset: ArrayLike) -> "Surface":
        return replace(self, points=self.points + np.asarray(offset))

    def with_mirror_image(self) -> "Surface":
        image = Surface(
            self.points * (-1, 1, 1), self.quads[:, ::-1], self.weights[:, _OTHER_SIDE], self.uvs
        )
        return join(self, image)

    def mesh(self) -> Mesh:
        """Smoothly shaded triangles."""
        triangles = self.quads[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)
        triangles = triangles[(triangles != np.roll(triangles, 1, axis=1)).all(axis=1)]
        return Mesh(
            self.points.astype(np.float32),
            smooth_normals(self.points, self.quads).astype(np.float32),
            self.uvs.astype(np.float32),
            triangles.astype(np.int32),
        )


def smooth_normals(points: Floats, faces: Indices) -> Floats:
    """Each point's normal, from the quads or the triangles round it."""
    a, b, c, d = points[faces.T[[0, 1, 2, -1]]]
    normals = _sums(faces, np.cross(c - a, d - b), len(points))
    normals /= np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-30)
    return normals


def bound_to(**shares: float) -> Floats:
    """One point's weights, in the given proportions."""
    weights = np.zeros(len(JOINT))
    for name, share in shares.items():
        weights[JOINT[name]] = share
    return weights / sum(shares.values())


def join(*surfaces: Surface) -> Surface:
    starts = np.cumsum([0] + [len(surface.points) for surface in surfaces])
    return Surface(
        np.concatenate([surface.points for surface in surfaces]),
        np.concatenate([s.quads + start for s, start in zip(surfaces, starts, strict=False)]),
        np.concatenate([surface.weights for surface in surfaces]),
        np.concatenate([surface.uvs for surface in surfaces]),
    )


def bridge(first: Sequence[int], second: Sequence[int]) -> list[list[int]]:
    """Quads between two loops that run anticlockwise about the direction from first to second."""
    return [[first[n - 1], first[n], second[n], second[n - 1]] for n in range(len(first))]


def ring(axis: int, centre: ArrayLike, radii: ArrayLike, sides: int, square: float = 0) -> Floats:
    """An oval about an axis, with radii along the next two axes. ``square`` fills its corners."""
    angles = np.arange(sides) * (2 * np.pi / sides)
    circle = np.stack([np.cos(angles), np.sin(angles)], axis=1)
    points = np.zeros((sides, 3))
    points[:, [(axis + 1) % 3, (axis + 2) % 3]] = circle * (1 + square * (1 - circle**2)) * radii
    return points + np.asarray(centre, dtype=np.float64)


def loft(rings: Sequence[Floats], weights: Sequence[Floats]) -> Surface:
    """A closed tube through rings that follow one another along their axis."""
    sides, count = len(rings[0]), len(rings) * len(rings[0])
    loops = [[count] * sides, *np.arange(count).reshape(-1, sides).tolist(), [count + 1] * sides]
    points = np.vstack([*rings, rings[0].mean(axis=0), rings[-1].mean(axis=0)])
    rows = [np.broadcast_to(row, (sides, len(JOINT))) for row in weights]
    return Surface(
        points,
        np.array([quad for n in range(len(rings) + 1) for quad in bridge(*loops[n : n + 2])]),
        np.vstack([*rows, rows[0].mean(axis=0), rows[-1].mean(axis=0)]),
        np.zeros((len(points), 2)),
    )


def subdivide(values: Floats, quads: Indices) -> tuple[Floats, Indices]:
    """One Catmull-Clark step on a closed surface, applied to every column of ``values``."""
    count = len(values)
    ends = np.sort(np.stack([quads, np.roll(quads, -1, axis=1)], axis=2), axis=2)
    keys, edge_of = np.unique(ends[..., 0] * count + ends[..., 1], return_inverse=True)
    edges, edge_of = np.stack(np.divmod(keys, count), axis=1), edge_of.reshape(-1, 4)
    faces, middles = values[quads].mean(axis=1), values[edges].mean(axis=1)
    on_edges = middles / 2 + _sums(edge_of, faces, len(edges)) / 4
    valence = np.bincount(quads.ravel())[:, None]
    around = (_sums(quads, faces, count) + 2 * _sums(edges, middles, count)) / valence
    corners = (around + (valence - 3) * values) / valence
    after = edge_of + count
    centre = np.broadcast_to(np.arange(len(quads))[:, None] + count + len(edges), quads.shape)
    split = np.stack([quads, after, centre, np.roll(after, 1, axis=1)], axis=2)
    return np.vstack([corners, on_edges, faces]), split.reshape(-1, 4)


def _sums(members: Indices, values: Floats, count: int) -> Floats:
    """For each of ``count`` things, the sum of the values of the rows that list it."""
    sums = np.zeros((count, values.shape[1]))
    np.add.at(sums, members, values[:, None])
    return sums
