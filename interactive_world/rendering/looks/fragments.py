"""Slices and shards, carved from a thing's own meshes. Their frame is the thing's level frame."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise

import numpy as np

from interactive_world.physics.pose import Floats, Pose, rotation_about
from interactive_world.rendering.looks import carving
from interactive_world.rendering.looks.carving import Soup
from interactive_world.rendering.looks.subject import placed
from interactive_world.scenes.visuals import Mesh, Vec3
from interactive_world.seeding import Draws

Plane = tuple[Vec3, float]
Fragment = list[Soup]
"""What is left of each of the thing's meshes."""

_SKIN_M = 0.0016
_CUTS = (-0.6, -0.06, 0.06, 0.18, 0.3, 0.42)
_LEAN_DEG = 42
_WEDGES = 6
_SPREAD = 1.2


@lru_cache(maxsize=64)
def slices(meshes: tuple[Mesh, ...]) -> tuple[Mesh, ...]:
    """What becomes of each mesh, then the skin round the cut faces, and then their flesh.

    A flat, round thing is cut into wedges. Any other has slices leaning on what is left of it.
    """
    soups, size = _centred(meshes)
    soups += [np.empty((0, 3, 8))] * 2
    width, depth, height = size
    if height < 0.3 * width and abs(width - depth) < 0.1 * width:
        return _joined(_wedges(soups, width), size * _SPREAD)
    if depth > width:
        soups = [carving.posed(soup, Pose.of((0, 0, 0), 90).matrix()) for soup in soups]
        cut = _slices(soups, depth, height)
        fragments = [_posed(each, Pose.of((0, 0, 0), -90).matrix()) for each in cut]
    else:
        fragments = list(_slices(soups, width, height))
    return _joined(fragments, size * _SPREAD)


@lru_cache(maxsize=64)
def shards(meshes: tuple[Mesh, ...]) -> tuple[Mesh, ...]:
    """What becomes of each mesh: jagged pieces, heaped within the ground that it stood on."""
    soups, size = _centred(meshes)
    draws, fragments = Draws("shards", len(meshes)), []
    for shard, heading, out in _shattered(soups, size, draws):
        if not out:
            stump = placed((size[0] * -0.1, size[1] * 0.1, 0), (0.7, 0.7, 0.7))
            fragments.append([carving.two_sided(soup) for soup in _posed(shard, stump)])
            continue
        spin, tilt = math.degrees(heading) + draws.uniform(-50, 50), draws.uniform(-14, 14)
        shard = _posed(_laid_flat(shard), Pose.of((0, 0, 0), spin, tilt).matrix())
        low, high = _extent([shard])
        scale = float(min(0.8, *(size * (0.45, 0.45, 1) / np.maximum(high - low, 1e-6))))
        slack = (size - (high - low) * scale) / 2
        x, y = np.clip(np.array([math.cos(heading), math.sin(heading)]) * out, -1, 1) * slack[:2]
        pose = placed((x, y, 0), (scale, scale, scale)) @ _onto_origin(low, high)
        fragments.append([carving.two_sided(soup) for soup in _posed(shard, pose)])
    return _joined(fragments, size)


def _shattered(
    soups: Fragment, size: Floats, draws: Draws
) -> Iterator[tuple[Fragment, float, float]]:
    """Wedges, each split aslant, with the direction in which each flies, and how far.

    The back of a tall thing's foot stays standing.
    """
    angles = [math.tau * (step + draws.uniform(-0.3, 0.3)) / _WEDGES for step in range(_WEDGES)]
    upright = size[2] > 0.45 * size[:2].min()
    for start, end in pairwise([*angles, angles[0] + math.tau]):
        middle, lean = (start + end) / 2, draws.choice((-0.7, 0.7))
        outward = np.array([math.cos(middle), math.sin(middle), 0])
        x, y, z = ((0, 0, 1) if upright else outward) + np.cross((0, 0, 1), outward) * lean
        split = float(size[2] if upright else size[:2].min() / 2) * draws.uniform(0.4, 0.6)
        wedge = _carved(soups, _between(start, end))
        foot, head = (0 if upright and math.sin(middle) > -0.6 else 0.5), 1.3
        for side, turn, out in ((1, 0, foot), (-1, 0.5, head)):
            shard = _carved(wedge, [((x * side, y * side, z * side), split * side)])
            if any(map(len, shard)):
                yield shard, middle + turn, out


def _centred(meshes: Sequence[Mesh]) -> tuple[Fragment, Floats]:
    """Standing on the origin, and their size."""
    soups = [carving.soup_of(mesh) for mesh in meshes]
    low, high = _extent([soups])
    return _posed(soups, _onto_origin(low, high)), high - low


def _wedges(soups: Fragment, width: float) -> Iterator[Fragment]:
    for step in range(_WEDGES):
        start, middle, end = (math.tau * (step + at + 0.1) / _WEDGES for at in (0, 0.5, 1))
        out = width * (0.07 if step else 0.17)
        shift = placed((math.cos(middle) * out, math.sin(middle) * out, 0))
        yield _posed(_carved(soups, _between(start, end), faced=True), shift)


def _slices(soups: Fragment, length: float, height: float) -> Iterator[Fragment]:
    lean = math.radians(_LEAN_DEG)
    foot = _CUTS[1] * length + height * 0.45
    cuts = [share * length + 1e-4 for share in _CUTS]
    for index, (start, end) in enumerate(pairwise(cuts)):
        piece = _carved(soups, [((1, 0, 0), end), ((-1, 0, 0), -start)], faced=True)
        if not index:
            yield piece
        elif any(map(len, piece)):
            low, _ = _extent([piece])
            pivot = placed((-start, 0, -low[2]))
            # Each is set a little askew, as a knife would leave it.
            spot = Pose.of((foot, 0, 0), 5 * (-1) ** index).matrix()
            yield _posed(piece, spot @ rotation_about((0, 0, 0), (0, 1, 0), -_LEAN_DEG) @ pivot)
            foot += (end - start) / math.cos(lean) * 1.06


def _between(start: float, end: float) -> list[Plane]:
    """The two planes that bound a wedge about the Z axis."""
    return [
        ((math.sin(start), -math.cos(start), 0), 1e-5),
        ((-math.sin(end), math.cos(end), 0), 1e-5),
    ]


def _carved(soups: Fragment, planes: Iterable[Plane], faced: bool = False) -> Fragment:
    """With ``faced``, each cut is closed by adding to the last two soups."""
    for normal, offset in planes:
        cuts = [carving.clipped(soup, normal, offset) for soup in soups]
        soups, edges = [soup for soup, _ in cuts], np.concatenate([each for _, each in cuts])
        if faced and len(edges):
            soups[-2] = np.concatenate([soups[-2], carving.face(edges, normal, offset)])
            flesh = carving.face(edges, normal, offset + 2e-4, _SKIN_M)
            soups[-1] = np.concatenate([soups[-1], flesh])
    return soups


def _laid_flat(shard: Fragment) -> Fragment:
    points = np.concatenate(shard)[:, 0, :3]
    heights = np.ptp(points @ _attitudes()[:, 2, :3].T, axis=0)
    return _posed(shard, _attitudes()[heights.round(5).argmin()])


@cache
def _attitudes() -> Floats:
    """Trying a few, unlike finding principal axes, gives the same answer on every processor."""
    tilts = [Pose.of((0, 0, 0), 0, 0, tilt).matrix() for tilt in (0, 25, 50, 70, 90)]
    spins = [Pose.of((0, 0, 0), spin).matrix() for spin in range(0, 360, 20)]
    return np.array([tilt @ spin for tilt in tilts for spin in spins])


def _onto_origin(low: Floats, high: Floats) -> Floats:
    x, y, _ = (low + high) / 2
    return placed((-x, -y, -low[2]))


def _posed(fragment: Fragment, matrix: Floats) -> Fragment:
    return [carving.posed(soup, matrix) for soup in fragment]


def _extent(fragments: Sequence[Fragment]) -> tuple[Floats, Floats]:
    points = np.concatenate([soup for each in fragments for soup in each])[..., :3].reshape(-1, 3)
    return points.min(axis=0), points.max(axis=0)


def _joined(fragments: Iterable[Fragment], room: Floats) -> tuple[Mesh, ...]:
    """One mesh for each soup, centred, and shrunk if they would need more than ``room``."""
    fragments = list(fragments)
    low, high = _extent(fragments)
    scale = float(min(1, *(room / (high - low))[:2]))
    fitted = placed((0, 0, 0), (scale, scale, scale)) @ _onto_origin(low, high)
    soups = (np.concatenate(each) for each in zip(*fragments, strict=True))
    return tuple(carving.mesh_of(carving.posed(soup, fitted)) for soup in soups)
