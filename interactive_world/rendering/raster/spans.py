"""Fill one triangle, a row at a time.

Edges are homogeneous line equations, so nothing is clipped, and two triangles work out the same
numbers for the edge that they share, so there are no cracks.
"""

import numpy as np

from interactive_world.jit import inline_kernel, kernel
from interactive_world.rendering.raster.culling import Rect
from interactive_world.rendering.raster.lens import NEAR_M
from interactive_world.rendering.raster.rows import ROW_LENGTH, SAMPLES, whole_vectors
from interactive_world.rendering.raster.vectors import (
    ZERO,
    Floats,
    Integers,
    Real,
    Record,
    Triple,
    f32,
    record,
    unsigned,
)

MAX_NEARNESS = f32(1 / NEAR_M)
# The columns that each row covers, and its nearness at the ``origin`` column, from which that
# changes by ``per_x``. Counting from near the triangle keeps float32 accurate on steep slopes.
SPANS = record(
    first=(np.int32, ROW_LENGTH),
    end=(np.int32, ROW_LENGTH),
    start=SAMPLES,
    per_x=f32,
    origin=np.int32,
)


@inline_kernel
def find_spans(
    spans: Record, edges: tuple[Triple, Triple, Triple], volume: float, origin: np.int32, rect: Rect
) -> None:
    """Knowing every row's length beforehand lets the processor work on several rows at once."""
    a, b, c = edges
    scale = 1 / volume
    per_x, per_y = (a[0] + b[0] + c[0]) * scale, (a[1] + b[1] + c[1]) * scale
    start = (a[2] + b[2] + c[2]) * scale + per_x * origin
    spans.per_x, spans.origin = per_x, origin
    side_a, side_b, side_c = _side(a), _side(b), _side(c)
    left, top, right, bottom = float(rect[0]), rect[1], float(rect[2]), rect[3]
    for step in range((bottom - top + 3) & ~3):  # whole vectors of doubles
        y = float(np.int32(np.int32(top) + np.int32(step)))
        first, end = _cut(_cut(_cut((left, right), side_a, y), side_b, y), side_c, y)
        spans.first[step] = np.int32(np.ceil(min(first, right)))
        spans.end[step] = np.int32(np.ceil(max(end, left)))
        spans.start[step] = start + per_y * y


@inline_kernel
def fill_spans(
    nearness: Floats,
    serials: Integers,
    width: int,
    spans: Record,
    rect: Rect,
    serial: np.int32,
    limit: Real,
) -> None:
    """The planes are flat. A span overruns to a whole vector, and changes nothing past its end."""
    per_x, origin = spans.per_x, spans.origin
    for step in range(rect[3] - rect[1]):
        first, end, start = spans.first[step], spans.end[step], spans.start[step]
        if first >= end:
            continue
        offset = (rect[1] + step) * width + first
        for along in range(min(whole_vectors(end - first), len(nearness) - offset)):
            at = unsigned(offset + along)
            x = np.int32(np.int32(first - origin) + np.int32(along))
            here = min(start + per_x * f32(x), limit)
            here = here if (here <= MAX_NEARNESS) & (x < np.int32(end - origin)) else ZERO
            # abs changes nothing, but averts a masked store, which is slow on some processors.
            kept = abs(serials[at])
            serials[at] = serial if here > nearness[at] else kept
            nearness[at] = max(nearness[at], here)


@kernel
def _side(edge: Triple) -> Triple:
    """An edge as x = slope * y + offset: the slope, and offsets as a left and as a right bound."""
    per_x = edge[0] if edge[0] != 0 else edge[1] * 1e-15  # tilts a level edge
    scale = -1 / per_x
    slope, offset = edge[1] * scale, edge[2] * scale
    return slope, offset if per_x > 0 else -np.inf, np.inf if per_x > 0 else offset


@kernel
def _cut(span: tuple[float, float], side: Triple, y: float) -> tuple[float, float]:
    slope, left, right = side
    return max(span[0], slope * y + left), min(span[1], slope * y + right)
