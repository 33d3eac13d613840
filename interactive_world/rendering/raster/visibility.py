"""Find the nearest triangle at every sample, for the camera or for a light."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from interactive_world.jit import inline_kernel, kernel
from interactive_world.rendering.raster.culling import (
    NO_EXTENT,
    Rect,
    is_covered,
    samples_within,
    with_edge,
)
from interactive_world.rendering.raster.geometry import Geometry
from interactive_world.rendering.raster.lens import NEAR_M
from interactive_world.rendering.raster.spans import SPANS, fill_spans, find_spans
from interactive_world.rendering.raster.vectors import (
    Doubles,
    Floats,
    Integers,
    Record,
    Records,
    Triple,
    columns,
    cross,
    dot,
    record,
    transformed,
    unsigned,
    xyz,
)

ROUNDING_MARGIN = 1e-3
# A vertex on the screen: homogeneous coordinates, and (x, y) if it is beyond the near plane.
# ``outside`` has a bit for each side of the view that it lies beyond.
PROJECTED = record(wide_x=float, wide_y=float, depth=float, x=float, y=float, outside=np.int64)


class Visibility(NamedTuple):
    """For each sample, 1 / depth and the triangle's serial number; both 0 where empty."""

    nearness: Floats
    serials: Integers


def draw(
    target: Visibility,
    geometry: Geometry,
    to_screen: Doubles,
    footprints: Records,
    order: NDArray[np.intp],
    scissor: Rect,
) -> None:
    """Draw instances within ``scissor``. Neither it nor the order changes any sample's nearness."""
    meshes = geometry.vertices, geometry.triangles, geometry.instances
    projected = np.empty(geometry.most_vertices, PROJECTED)
    sifted, spans = np.empty(geometry.most_triangles, np.uint32), np.empty(1, SPANS)
    _draw_instances(
        *target, *meshes, to_screen, footprints, order, scissor, projected, sifted, spans
    )


@kernel
def _draw_instances(
    nearness: Floats,
    serials: Integers,
    vertices: Records,
    triangles: Records,
    instances: Records,
    to_screen: Doubles,
    footprints: Records,
    order: NDArray[np.intp],
    scissor: Rect,
    projected: Records,
    sifted: NDArray[np.uint32],
    workspace: Records,
) -> None:
    flat_nearness, flat_serials = nearness.ravel(), serials.ravel()
    width, spans = nearness.shape[1], workspace[0]
    for index in order:
        instance, footprint = instances[index], footprints[index]
        left, right = max(footprint.left, scissor[0]), min(footprint.right, scissor[2])
        top, bottom = max(footprint.top, scissor[1]), min(footprint.bottom, scissor[3])
        rect = left, top, right, bottom
        if left >= right or is_covered(nearness, rect, footprint.nearness):
            continue
        matrix = columns(to_screen, index)
        mirrored = dot(matrix[0], cross(matrix[1], matrix[2])) < 0
        for offset in range(instance.vertex_count):
            _project(projected[offset], matrix, vertices[instance.first_vertex + offset], rect)
        # Most triangles cannot show, and are sifted out with no branch to mispredict.
        count, sign = 0, -1.0 if mirrored else 1.0
        for offset in range(instance.triangle_count):
            triangle = triangles[instance.first_triangle + offset]
            sifted[unsigned(count)] = offset
            count += _may_show(
                projected[triangle.a], projected[triangle.b], projected[triangle.c], sign
            )
        for place in range(count):
            offset = sifted[place]
            triangle = triangles[instance.first_triangle + offset]
            a = projected[triangle.a]
            b = projected[triangle.c if mirrored else triangle.b]
            c = projected[triangle.b if mirrored else triangle.c]
            serial, limit = np.int32(instance.first_serial + offset), footprint.nearness
            bounds = _set_up(spans, a, b, c, rect)
            fill_spans(flat_nearness, flat_serials, width, spans, bounds, serial, limit)


@kernel
def _project(point: Record, to_screen: Triple, vertex: Record, rect: Rect) -> None:
    point.wide_x, point.wide_y, point.depth = transformed(to_screen, xyz(vertex.position))
    nearness = 1 / point.depth
    point.x, point.y = point.wide_x * nearness, point.wide_y * nearness
    x, y, depth = _homogeneous(point)
    sideways = (x < (rect[0] - 1) * depth) | (x > rect[2] * depth) << 1
    upwards = (y < (rect[1] - 1) * depth) | (y > rect[3] * depth) << 1
    point.outside = sideways | upwards << 2 | (depth < NEAR_M) << 4


@inline_kernel
def _may_show(a: Record, b: Record, c: Record, sign: float) -> bool:
    """False if it is out of view, faces away or falls between samples."""
    facing = sign * ((b.y - a.y) * (c.x - a.x) - (b.x - a.x) * (c.y - a.y)) > -1e-9
    across = _spans_a_sample(min(a.x, b.x, c.x), max(a.x, b.x, c.x))
    down = _spans_a_sample(min(a.y, b.y, c.y), max(a.y, b.y, c.y))
    too_near_to_tell = (a.outside | b.outside | c.outside) >> 4 != 0
    in_view = a.outside & b.outside & c.outside == 0
    return bool(in_view & (too_near_to_tell | facing & across & down))


@kernel
def _spans_a_sample(low: float, high: float) -> bool:
    return bool(np.ceil(low - ROUNDING_MARGIN) < high + ROUNDING_MARGIN)


@inline_kernel
def _set_up(spans: Record, a: Record, b: Record, c: Record, rect: Rect) -> Rect:
    """Find a triangle's spans, and return the part of a rectangle that they lie in."""
    p, q, r = _homogeneous(a), _homogeneous(b), _homogeneous(c)
    edge_a = cross(r, q)
    volume = dot(p, edge_a)
    if not volume > 0:
        return 0, 0, 0, 0
    if min(p[2], q[2], r[2]) >= NEAR_M:
        extent = min(a.x, b.x, c.x), min(a.y, b.y, c.y), max(a.x, b.x, c.x), max(a.y, b.y, c.y)
    else:
        extent = with_edge(with_edge(with_edge(NO_EXTENT, p, q), q, r), r, p)
    left, top, right, bottom = bounds = samples_within(extent, ROUNDING_MARGIN, rect)
    if left >= right or top >= bottom:
        return 0, 0, 0, 0
    edges = edge_a, cross(p, r), cross(q, p)
    find_spans(spans, edges, volume, np.int32(max(extent[0], 0.0)), bounds)
    return bounds


@kernel
def _homogeneous(point: Record) -> Triple:
    return point.wide_x, point.wide_y, point.depth
