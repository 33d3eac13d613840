"""Set up what shading needs, only for the triangles that won a sample."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from interactive_world.jit import kernel
from interactive_world.rendering.raster.geometry import TRIANGLE, Geometry
from interactive_world.rendering.raster.materials import PAINT
from interactive_world.rendering.raster.runs import Runs, find_runs
from interactive_world.rendering.raster.vectors import (
    PLANE,
    XYZ,
    Doubles,
    Integers,
    Record,
    Records,
    Triple,
    columns,
    cross,
    dot,
    f32,
    mixed,
    record,
    scaled,
    set_plane,
    transformed,
    unit,
    unsigned,
    xyz,
)

# What is the same all over a drawable. Higher ranks cast no ambient occlusion on lower ones.
LOOK = record(paint=PAINT, object_id=np.int32, rank=f32)
# A visible triangle. Its planes give a quantity over depth, which is linear across the picture.
# Normals are in the world's frame. ``slant`` is a digest of the flat one that tells faces apart.
FACET = record(
    look=LOOK,
    instance=np.uint32,
    corners=TRIANGLE,
    slant=f32,
    flat_normal=XYZ,
    normal_x=PLANE,
    normal_y=PLANE,
    normal_z=PLANE,
    u=PLANE,
    v=PLANE,
    nearness=PLANE,
    edge_a=PLANE,
    edge_b=PLANE,
    edge_c=PLANE,
)
SLANT_AXIS = (0.25, 0.55, 0.9)
_BACKGROUND = np.zeros((), FACET)
_BACKGROUND["look"]["paint"]["width"] = _BACKGROUND["look"]["paint"]["height"] = 1


class Facets(NamedTuple):
    """``records[by_serial[serial]]`` is a visible triangle's. The first is the empty background."""

    records: Records
    by_serial: NDArray[np.uint32]
    runs: Runs


def find_facets(
    serials: Integers,
    geometry: Geometry,
    poses: Doubles,
    to_screen: Doubles,
    looks_of: Callable[[NDArray[np.intp]], Records],
) -> Facets:
    """``looks_of`` is asked once, about the drawables that show."""
    runs = find_runs(serials)
    winners = np.flatnonzero(_seen(runs.serials, geometry.serial_count))
    by_serial = np.empty(geometry.serial_count, np.uint32)
    shown, starts = _share_out(winners, geometry.instances, by_serial)
    records = np.empty(len(winners), FACET)
    records[0] = _BACKGROUND
    meshes = geometry.vertices, geometry.triangles, geometry.instances
    _set_up(records, winners, starts, shown, looks_of(shown), *meshes, poses, to_screen)
    return Facets(records, by_serial, runs)


@kernel
def _seen(serials: Integers, count: int) -> NDArray[np.bool_]:
    seen = np.zeros(count, np.bool_)
    seen[0] = True
    for serial in serials:
        seen[unsigned(serial)] = True
    return seen


@kernel
def _share_out(
    winners: NDArray[np.intp], instances: Records, by_serial: NDArray[np.uint32]
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Number the winners. Gives the instances that have any, and where each one's begin."""
    shown, starts = np.empty(len(winners), np.intp), np.empty(len(winners), np.intp)
    by_serial[0] = count = index = 0
    for slot in range(1, len(winners)):
        by_serial[winners[slot]] = slot
        while winners[slot] >= instances[index].first_serial + instances[index].triangle_count:
            index += 1
        if count == 0 or shown[count - 1] != index:
            shown[count], starts[count] = index, slot
            count += 1
    starts[count] = len(winners)
    return shown[:count], starts[: count + 1]


@kernel
def _set_up(
    facets: Records,
    winners: NDArray[np.intp],
    starts: NDArray[np.intp],
    shown: NDArray[np.intp],
    looks: Records,
    vertices: Records,
    triangles: Records,
    instances: Records,
    poses: Doubles,
    to_screen: Doubles,
) -> None:
    for place in range(len(shown)):
        index = shown[place]
        instance, matrix = instances[index], columns(to_screen, index)
        turn = normal_transform(columns(poses, index))
        for slot in range(starts[place], starts[place + 1]):
            triangle = triangles[instance.first_triangle + winners[slot] - instance.first_serial]
            a = vertices[instance.first_vertex + triangle.a]
            b = vertices[instance.first_vertex + triangle.b]
            c = vertices[instance.first_vertex + triangle.c]
            facets[slot].look, facets[slot].instance = looks[place], index
            facets[slot].corners = triangle
            _set_planes(facets[slot], a, b, c, matrix, turn)
            _set_flat_normal(facets[slot], xyz(a.position), xyz(b.position), xyz(c.position), turn)


@kernel
def normal_transform(pose: Triple) -> Triple:
    """The inverse transpose, up to a factor: it keeps normals square to a stretched surface."""
    x, y, z, _ = pose
    sign = -1.0 if dot(x, cross(y, z)) < 0 else 1.0
    return scaled(cross(y, z), sign), scaled(cross(z, x), sign), scaled(cross(x, y), sign)


@kernel
def _set_planes(
    facet: Record, a: Record, b: Record, c: Record, to_screen: Triple, turn: Triple
) -> None:
    p = transformed(to_screen, xyz(a.position))
    q = transformed(to_screen, xyz(b.position))
    r = transformed(to_screen, xyz(c.position))
    scale = 1 / dot(p, cross(q, r))
    edges = scaled(cross(q, r), scale), scaled(cross(r, p), scale), scaled(cross(p, q), scale)
    set_plane(facet.edge_a, edges[0])
    set_plane(facet.edge_b, edges[1])
    set_plane(facet.edge_c, edges[2])
    set_plane(facet.nearness, mixed(edges, (1.0, 1.0, 1.0)))
    set_plane(facet.u, mixed(edges, (a.u, b.u, c.u)))
    set_plane(facet.v, mixed(edges, (a.v, b.v, c.v)))
    at_a, at_b = mixed(turn, xyz(a.normal)), mixed(turn, xyz(b.normal))
    at_c = mixed(turn, xyz(c.normal))
    set_plane(facet.normal_x, mixed(edges, (at_a[0], at_b[0], at_c[0])))
    set_plane(facet.normal_y, mixed(edges, (at_a[1], at_b[1], at_c[1])))
    set_plane(facet.normal_z, mixed(edges, (at_a[2], at_b[2], at_c[2])))


@kernel
def _set_flat_normal(facet: Record, a: Triple, b: Triple, c: Triple, turn: Triple) -> None:
    area = cross((b[0] - a[0], b[1] - a[1], b[2] - a[2]), (c[0] - a[0], c[1] - a[1], c[2] - a[2]))
    normal = unit(mixed(turn, area))
    facet.flat_normal.x, facet.flat_normal.y, facet.flat_normal.z = normal
    facet.slant = dot(normal, SLANT_AXIS)
