"""Fewer triangles, by merging the vertices within each cell of a grid."""

from dataclasses import replace

import numpy as np

from interactive_world.scenes.meshfiles.soup import (
    Array,
    Soup,
    area_vectors,
    distinct,
    linked,
    sums,
    unit,
)

_TRIES = 30
_LEAST_LAYER = 30


def simplified(soup: Soup, most: int) -> Soup:
    """At most ``most`` triangles, with edges and corners kept sharp and textures in place."""
    if len(soup.triangles) <= most:
        return soup
    areas = area_vectors(soup.vertices, soup.triangles)
    cell_of, kept = _cells(soup, float(np.linalg.norm(areas, axis=1).sum()), most)
    places = _places(soup, areas, cell_of)
    # Vertices share texture coordinates only where an edge joins them, so seams stay seams.
    _, same = distinct(*soup.vertices.T, *soup.uvs.T)
    these, those = soup.triangles.ravel(), soup.triangles[:, [1, 2, 0]].ravel()
    within = cell_of[these] == cell_of[those]
    group_of = linked(int(same.max()) + 1, same[these[within]], same[those[within]])[same]
    members = np.bincount(group_of)[:, None]
    used, triangles = np.unique(group_of[soup.triangles[kept]], return_inverse=True)
    cell_of_group = np.empty(len(members), np.int64)
    cell_of_group[group_of] = cell_of
    return replace(
        soup,
        vertices=places[cell_of_group[used]],
        normals=np.zeros((len(used), 3), np.float32),
        uvs=(sums(group_of, soup.uvs) / members)[used],
        colors=(sums(group_of, soup.colors) / members)[used],
        triangles=triangles.reshape(-1, 3),
        paint_of=soup.paint_of[kept],
    )


def _cells(soup: Soup, area: float, most: int) -> tuple[Array, Array]:
    """Each vertex's cell, and the triangles that span three, in about the finest grid that does."""
    side = np.sqrt(area / most) / 2
    offsets = soup.vertices - soup.vertices.min(axis=0)
    layer_of = _layers(soup)
    for _ in range(_TRIES):
        x, y, z = (offsets / side).astype(np.int64).T
        key = layer_of << 51 | x << 34 | y << 17 | z
        a, b, c = key[soup.triangles].T
        kept = np.flatnonzero((a != b) & (b != c) & (a != c))
        if len(kept) <= most:
            break
        side *= max(np.sqrt(len(kept) / most), 1.12)
    return np.unique(key, return_inverse=True)[1], kept[:most]


def _layers(soup: Soup) -> Array:
    """Unjoined sheets are simplified apart, or a picture would sink into its wall."""
    _, place_of = distinct(*soup.vertices.T)
    corners = place_of[soup.triangles]
    sheet_of = linked(int(place_of.max()) + 1, corners[:, :2].ravel(), corners[:, 1:].ravel())
    is_large = np.bincount(sheet_of) >= _LEAST_LAYER
    return np.asarray((np.cumsum(is_large) % 4096 * is_large)[sheet_of[place_of]], np.int64)


def _places(soup: Soup, areas: Array, cell_of: Array) -> Array:
    """The point of each cell that is nearest to the planes of its triangles."""
    cells = int(cell_of.max()) + 1
    middles = sums(cell_of, soup.vertices) / np.bincount(cell_of)[:, None]
    normals = unit(areas)
    planes, pulls = np.zeros((cells, 3, 3)), np.zeros((cells, 3))
    for corner in soup.triangles.T:
        cell = cell_of[corner]
        away = ((soup.vertices[corner] - middles[cell]) * normals).sum(axis=1, keepdims=True)
        pulls += sums(cell, areas * away, cells)
        for axis in range(3):
            planes[:, axis] += sums(cell, areas * normals[:, [axis]], cells)
    # A pull towards the middle settles the directions that the planes leave free.
    slack = 0.03 * np.trace(planes, axis1=1, axis2=2) + 1e-20
    planes += slack[:, None, None] * np.eye(3)
    return np.asarray(middles + np.linalg.solve(planes, pulls[..., None])[..., 0])
