"""Smears, crumbs, drops and frost, laid on whatever shape a thing has."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from interactive_world.physics.pose import Floats
from interactive_world.rendering.looks import carving
from interactive_world.rendering.looks.draping import VIEWS, Relief
from interactive_world.rendering.looks.subject import Prop
from interactive_world.scenes import shapes
from interactive_world.scenes.materials import material
from interactive_world.scenes.model import Look
from interactive_world.scenes.textures import scatter
from interactive_world.scenes.visuals import Material, Mesh


class Layer(NamedTuple):
    """So many marks on each side of a thing, with radii that are a share of the side's size.

    They are flat patches, or copies of a ``grain`` whose Z is the surface's normal.
    """

    material: Material
    marks: int
    share: float
    most_m: float
    grain: Mesh | None = None


_BEAD = shapes.lathe(((1, 0), (0.85, 0.45), (0.45, 0.75), (0, 0.85)), 7)
_CRYSTAL = shapes.lathe(((1, 0), (0, 1.1)), 3)
_SPOKES, _RINGS = 18, 3
_LIFT_M = 0.0005
_LEAST_FACING = 0.55


def layers() -> Mapping[Look, tuple[Layer, ...]]:
    return {
        "dirty": (
            Layer(material("food a8803c"), 5, 0.17, 0.11),
            Layer(material("food 7a3c1c"), 7, 0.09, 0.06),
            Layer(material("matt 4c3418"), 36, 0.016, 0.006, _CRYSTAL),
        ),
        "wet": (Layer(Material((0.62, 0.82, 0.96), gloss=1, glow=0.25), 30, 0.042, 0.013, _BEAD),),
        "frozen": (
            Layer(Material((0.93, 0.97, 1), material("stone").texture, glow=0.3), 9, 0.1, 0.05),
            Layer(Material((1, 1, 1), glow=0.55), 110, 0.022, 0.006, _CRYSTAL),
        ),
    }


@lru_cache(maxsize=128)
def coating(
    meshes: tuple[Mesh, ...], look: Look, printed: frozenset[Mesh] = frozenset()
) -> tuple[Prop, ...]:
    """What lies on these meshes in a state, in their frame. Most states add nothing.

    Those that are ``printed`` get no patches and few grains, so that they can still be read.
    """
    if look not in layers() or not meshes:
        return ()
    soup = np.concatenate([carving.soup_of(mesh) for mesh in meshes])
    on_print = np.repeat([mesh in printed for mesh in meshes], [len(m.triangles) for m in meshes])
    reliefs = [Relief(soup, on_print, view) for view in VIEWS]
    props = []
    for index, layer in enumerate(layers()[look], start=1):
        marks = np.concatenate(list(_marks(reliefs, layer, index)))
        props.append(Prop(carving.mesh_of(marks), layer.material))
    return tuple(props)


def _marks(reliefs: list[Relief], layer: Layer, index: int) -> Iterator[Floats]:
    largest = max(math.sqrt((each.high - each.low).prod()) for each in reliefs)
    radius = min(layer.share * largest, layer.most_m)
    # Where the marks would be too large, there are more of them instead.
    crowding = min((layer.share * largest / radius) ** 2, 6)
    for side, relief in enumerate(reliefs):
        size = relief.high - relief.low
        count = math.ceil(layer.marks * crowding * size.prod() / largest**2)
        # Many are drawn, since most may miss a thin or open shape.
        draws = scatter(4 * count, 4, 10 * index + side).astype(float)
        centres, normals, on_print = relief.drop(relief.low + draws[:, :2] * size)
        hit = np.flatnonzero(normals[:, 2] > _LEAST_FACING)
        hit = hit[: max(len(hit) // 3, 1)][:count]
        hit = hit[~on_print[hit] | (hit % 3 == 0)]
        radii, spins = radius * (0.45 + 0.55 * draws[hit, 2]), draws[hit, 3] * math.tau
        if layer.grain:
            marks = _grains(layer.grain, centres[hit], normals[hit], radii, spins)
        else:
            marks = _patches(relief, centres[hit], radii, spins, index * _LIFT_M)
        back = np.eye(4)
        back[:3, :3] = relief.view.T
        yield carving.posed(marks, back)


def _grains(grain: Mesh, centres: Floats, normals: Floats, radii: Floats, spins: Floats) -> Floats:
    first = np.cross(normals, np.column_stack([np.cos(spins), np.sin(spins), spins * 0]))
    first /= np.linalg.norm(first, axis=1, keepdims=True)
    axes = np.stack([first, np.cross(normals, first), normals], axis=1)
    corners = carving.soup_of(grain).reshape(-1, 8)
    positions = corners[:, :3] @ axes * radii[:, None, None] + centres[:, None]
    soup = np.concatenate([positions, corners[:, 3:6] @ axes, positions[..., :2]], axis=2)
    return soup.reshape(-1, 3, 8)


def _patches(relief: Relief, centres: Floats, radii: Floats, spins: Floats, lift: float) -> Floats:
    """Ragged streaks that follow the surface, and stop at its edges and steps."""
    disc = shapes.lathe(tuple((1 - ring / _RINGS, 0) for ring in range(_RINGS + 1)), _SPOKES)
    flat = disc.vertices[:, 0] + 1j * disc.vertices[:, 1]
    angles, spins = np.angle(flat), spins[:, None]
    ragged = flat * (
        1 + 0.22 * np.sin(3 * angles + 5 * spins) + 0.16 * np.sin(5 * angles + 9 * spins)
    )
    spread = (1.35 * ragged.real + 0.7j * ragged.imag) * np.exp(1j * spins) * radii[:, None]
    points = np.stack([spread.real, spread.imag], axis=2) + centres[:, None, :2]
    landed, normals, on_print = relief.drop(points.reshape(-1, 2))
    normals[on_print] = 0
    corners = np.hstack([landed + normals * lift, normals, landed[:, :2] * 8])
    soup = corners.reshape(-1, len(flat), 8)[:, disc.triangles].reshape(-1, 3, 8)
    rise = ((soup[..., :3] - np.roll(soup[..., :3], 1, axis=1)) * soup[..., 3:6]).sum(axis=2)
    return np.asarray(soup[(soup[..., 5].min(axis=1) > 0.2) & (np.abs(rise).max(axis=1) < 0.004)])
