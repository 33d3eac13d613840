"""The shape builders. Texture coordinates are in metres, except on panels and wraps."""

import math
from functools import cache, lru_cache
from itertools import pairwise, product

import numpy as np
from numpy.typing import NDArray

from interactive_world.errors import InputError
from interactive_world.scenes.meshes import make_mesh, stretched
from interactive_world.scenes.visuals import Mesh, Vec3

Points = tuple[tuple[float, ...], ...]

_CHAMFER_UP_TO_M = 0.012
_CREASE_COSINE = math.cos(math.radians(50))


@lru_cache(maxsize=2048)
def box(size: Vec3, radius: float = 0.0, grain: int | None = None) -> Mesh:
    """A box on the origin with rounded edges. Its grain follows that axis, or its longest."""
    radius = min(radius, min(size) * 0.49)
    detail = 0 if radius == 0 else 1 if radius <= _CHAMFER_UP_TO_M else 2
    signs, normals, faces, triangles = _box_template(detail)
    inner = np.array([side / 2 - radius for side in size], np.float32)
    vertices = signs * inner + normals * np.float32(radius)
    vertices[:, 2] += size[2] / 2
    pull = [math.inf if axis == grain else side for axis, side in enumerate(size)]
    axes = np.array([(a, b) if pull[a] >= pull[b] else (b, a) for a, b in ((1, 2), (0, 2), (0, 1))])
    uvs = vertices[np.arange(len(faces))[:, None], axes[faces]]
    return Mesh(vertices, normals, uvs, triangles)


@lru_cache(maxsize=1024)
def lathe(profile: Points, sides: int = 24, span: tuple[float, ...] = (0, 0)) -> Mesh:
    """(radius, height) points, up the outside and down the inside, spun about Z.

    ``span`` pulls the four quarters apart along X and Y, which makes trays, basins and baths.
    """
    rows, bands = _lathe_rows(profile)
    table = np.array(rows, np.float32)[:, None, :]
    around, quarter = _circle(sides, any(span))
    radii = table[..., :1]
    flat = around * radii
    if any(span):
        flat += quarter * np.array(span, np.float32) / 2 * (radii > 0)
    vertices, normals = np.empty((2, len(rows), len(around), 3), np.float32)
    vertices[..., :2], vertices[..., 2] = flat, table[..., 1]
    normals[..., :2], normals[..., 2] = around * table[..., 2:3], table[..., 3]
    uvs = np.empty_like(flat)
    uvs[..., 1] = table[..., 4]
    uvs[..., 0] = np.arange(len(around)) * (math.tau * float(radii.max()) / sides)
    if any(span):
        uvs[:, 1:, 0] = np.cumsum(np.hypot(*np.diff(flat[radii.argmax()], axis=0).T))
    return make_mesh(vertices, normals, uvs, _bands(bands, len(around)))


def cylinder(radius: float, height: float, bevel: float, sides: int) -> Mesh:
    bevel = min(bevel, radius * 0.49, height * 0.49)
    wall: Points = ((radius, 0), (radius, height))
    if bevel:
        lower = ((radius - bevel, 0), (radius, bevel))
        wall = (*lower, (radius, height - bevel), (radius - bevel, height))
    return lathe(((0, 0), *wall, (0, height)), sides)


def ball(size: Vec3, sides: int) -> Mesh:
    """An ellipsoid on the origin."""
    steps = max(4, sides // 2)
    angles = [math.pi * step / steps for step in range(steps + 1)]
    profile = tuple((round(math.sin(a) / 2, 6), (1 - math.cos(a)) / 2) for a in angles)
    return stretched(lathe(profile, sides), size)


def ring(radius: float, thickness: float, sides: int) -> Mesh:
    """A torus around the origin, lying flat."""
    angles = [math.tau * step / 8 for step in range(9)]
    section = [(radius + thickness * math.cos(a), thickness * math.sin(a)) for a in angles]
    return lathe(tuple(section), sides)


@lru_cache(maxsize=512)
def sweep(path: Points, radius: float, sides: int = 8) -> Mesh:
    """A capped tube along a path that lies roughly in one of the axis planes."""
    points = np.array([path[0], path[0], *path, path[-1], path[-1]], np.float64)
    steps = _unit(np.diff(points[2:-2], axis=0))
    padded = np.concatenate([steps[[0, 0, 0]], steps, steps[[-1, -1, -1]]])
    along = _unit(padded[:-1] + padded[1:])
    steady = np.abs(along).max(axis=0).argmin()
    first = _unit(np.eye(3)[steady] - along * along[:, steady, None])
    second = along[:, [1, 2, 0]] * first[:, [2, 0, 1]] - along[:, [2, 0, 1]] * first[:, [1, 2, 0]]
    around, _ = _circle(sides, False)
    normals = first[:, None] * around[:, :1] + second[:, None] * around[:, 1:]
    vertices = points[:, None] + normals * radius
    vertices[0], vertices[-1] = points[0], points[-1]
    normals[:2], normals[-2:] = -along[0], along[-1]
    last = len(points) - 2
    walls = [(row, True, True) for row in range(2, last - 1)]
    bands = ((0, False, True), *walls, (last, True, False))
    uvs = vertices[..., :2] + vertices[..., 2:]
    return make_mesh(vertices, normals, uvs, _bands(bands, len(around)))


@lru_cache(maxsize=512)
def extrusion(outline: Points, height: float) -> Mesh:
    """An outline of (x, y) points that does not cross itself, raised from the origin."""
    outline = anticlockwise(outline)
    cap, count = triangulate(outline), len(outline)
    vertices = [(x, y, z) for z in (height, 0.0) for x, y in outline]
    normals = [(0.0, 0.0, 1.0)] * count + [(0.0, 0.0, -1.0)] * count
    uvs = [(x, y) for x, y in outline] * 2
    triangles = cap + [(c + count, b + count, a + count) for a, b, c in cap]
    for (x0, y0), (x1, y1) in pairwise((*outline, outline[0])):
        length, at = math.hypot(x1 - x0, y1 - y0), len(vertices)
        vertices += [(x0, y0, 0), (x1, y1, 0), (x1, y1, height), (x0, y0, height)]
        normals += [((y1 - y0) / length, (x0 - x1) / length, 0.0)] * 4
        uvs += [(0, 0), (length, 0), (length, height), (0, height)]
        triangles += [(at, at + 1, at + 2), (at, at + 2, at + 3)]
    return make_mesh(vertices, normals, uvs, triangles)


def panel(width: float, height: float) -> Mesh:
    """A rectangle around the origin that faces -Y and shows one whole picture."""
    uvs = [(0, 1), (1, 1), (1, 0), (0, 0)]
    vertices = [((u - 0.5) * width, 0, (0.5 - v) * height) for u, v in uvs]
    return make_mesh(vertices, [(0, -1, 0)] * 4, uvs, [(0, 1, 2), (0, 2, 3)])


def wrap(radius: float, height: float, sides: int) -> Mesh:
    """A label round a cylinder on the origin, with the middle of its picture at the front."""
    share = np.linspace(0, 1, sides + 1)
    outward = np.stack([-np.sin(share * math.tau), np.cos(share * math.tau), share * 0], axis=1)
    vertices = [outward * radius, outward * radius + (0, 0, height)]
    uvs = [[(u, v) for u in share] for v in (1, 0)]
    return make_mesh(vertices, [outward, outward], uvs, _bands(((0, True, True),), sides + 1))


def smoothed(points: Points, rounds: int) -> Points:
    """Cuts the corners of a line, keeping its ends. A point written twice stays sharp."""
    for _ in range(rounds):
        cut = [
            tuple(round(p + (q - p) * share, 6) for p, q in zip(a, b, strict=True))
            for a, b in pairwise(points)
            for share in (0.25, 0.75)
        ]
        points = (points[0], *cut[1:-1], points[-1])
    return (points[0], *(b for a, b in pairwise(points) if a != b))


def anticlockwise(outline: Points) -> Points:
    area = sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise((*outline, outline[0])))
    return outline if area > 0 else outline[::-1]


def triangulate(outline: Points) -> list[tuple[int, int, int]]:
    """Clips the ears of an anticlockwise outline."""

    def turn(a: int, b: int, c: int) -> float:
        (ax, ay), (bx, by), (cx, cy) = outline[a], outline[b], outline[c]
        return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)

    left, triangles = list(range(len(outline))), []
    while len(left) > 2:
        for a, b, c in zip(left, left[1:] + left[:1], left[2:] + left[:2], strict=True):
            others = (p for p in left if p not in (a, b, c))
            if abs(turn(a, b, c)) < 1e-12:
                break
            if turn(a, b, c) > 0 and not any(
                turn(a, b, p) >= 0 and turn(b, c, p) >= 0 and turn(c, a, p) >= 0 for p in others
            ):
                triangles.append((a, b, c))
                break
        else:
            raise InputError("An outline crosses itself. List its corners in order.")
        left.remove(b)
    return triangles


def _unit(vectors: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray(vectors / np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True)))


def _lathe_rows(
    profile: Points,
) -> tuple[list[tuple[float, ...]], tuple[tuple[int, bool, bool], ...]]:
    """Rows of radius, height, normal and distance, doubled at creases; and the bands between."""
    rows: list[tuple[float, ...]] = []
    bands = []
    distance = last_length = 0.0
    for (r0, z0), (r1, z1) in pairwise(profile):
        length = math.hypot(r1 - r0, z1 - z0)
        out, up = (z1 - z0) / length, (r0 - r1) / length
        if rows and rows[-1][2] * out + rows[-1][3] * up > _CREASE_COSINE:
            # The longer side decides the normal, so that flat faces stay flat beside a bevel.
            mixed = (
                rows[-1][2] * last_length + out * length,
                rows[-1][3] * last_length + up * length,
            )
            norm = math.hypot(*mixed)
            rows[-1] = (r0, z0, mixed[0] / norm, mixed[1] / norm, distance)
        else:
            rows.append((r0, z0, out, up, distance))
        bands.append((len(rows) - 1, r0 > 0, r1 > 0))
        distance, last_length = distance + length, length
        rows.append((r1, z1, out, up, distance))
    return rows, tuple(bands)


@lru_cache(maxsize=512)
def _bands(bands: tuple[tuple[int, bool, bool], ...], columns: int) -> NDArray[np.int32]:
    """Triangles from each given row to the next. The flags say which of the two has any width."""
    column = np.arange(columns - 1, dtype=np.int32)[:, None]
    starts = []
    for row, lower_wide, upper_wide in bands:
        at = row * columns
        starts += [(at, at + 1, at + columns + 1)] * lower_wide
        starts += [(at, at + columns + 1, at + columns)] * upper_wide
    return (np.array(starts, np.int32)[:, None] + column).reshape(-1, 3)


@cache
def _circle(sides: int, quartered: bool) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Directions round a closed circle, and the signs of the quarter that each belongs to."""
    steps = [(step, 0) for step in range(sides + 1)]
    if quartered:
        each = sides // 4
        sides = each * 4
        steps = [(q * each + step, q) for q in range(4) for step in range(each + 1)] + [(0, 0)]
    angles = [math.tau * step / sides for step, _ in steps]
    around = [(round(math.cos(angle), 9), round(math.sin(angle), 9)) for angle in angles]
    signs = [((1, 1), (-1, 1), (-1, -1), (1, -1))[quarter] for _, quarter in steps]
    return np.array(around, np.float32), np.array(signs, np.float32)


@cache
def _box_template(
    detail: int,
) -> tuple[NDArray[np.float32], NDArray[np.float32], NDArray[np.intp], NDArray[np.int32]]:
    """Each vertex's corner, normal and face axis: sharp, chamfered or rounded."""
    leans = (0.0, 0.41421356, 1.0) if detail == 2 else (0.0,)
    line = [(-1, -lean) for lean in reversed(leans)] + [(1, lean) for lean in leans]
    count = len(line)
    signs: list[tuple[int, ...]] = []
    normals, faces, quads = [], [], []
    for axis, side in product(range(3), (-1, 1)):
        for a, b in product(range(count - 1), repeat=2):
            at = len(signs) + a * count + b
            quads.append((at, at + count, at + count + 1, at + 1))
        for (sign_a, lean_a), (sign_b, lean_b) in product(line, repeat=2):
            order = [(index - axis) % 3 for index in range(3)]
            signs.append(tuple((side, sign_a, sign_b)[index] for index in order))
            normals.append([(side, lean_a, lean_b)[index] for index in order])
            faces.append(axis)
    triangles = []
    if detail == 1:
        vertex = {key: index for index, key in enumerate(zip(signs, faces, strict=True))}
        for corner in product((-1, 1), repeat=3):
            triangles.append(tuple(vertex[corner, axis] for axis in range(3)))
            for axis in (axis for axis in range(3) if corner[axis] < 0):
                far = tuple(1 if index == axis else sign for index, sign in enumerate(corner))
                p, q = (axis + 1) % 3, (axis + 2) % 3
                quads.append((vertex[corner, p], vertex[far, p], vertex[far, q], vertex[corner, q]))
    triangles += [triangle for a, b, c, d in quads for triangle in ((a, b, c), (a, c, d))]
    unit, indices = _unit(np.array(normals)), np.array(triangles, np.int32)
    first, second, third = (np.array(signs) + unit)[indices].transpose(1, 0, 2)
    inward = (np.cross(second - first, third - first) * first).sum(axis=1) < 0
    indices[inward] = indices[inward, ::-1]
    return np.array(signs, np.float32), unit.astype(np.float32), np.array(faces), indices
