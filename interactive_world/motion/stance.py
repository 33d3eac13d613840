"""Where to stand for a piece of work."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from interactive_world.jit import kernel
from interactive_world.motion.grid import BODY_RADIUS_M, Grid, obstacles, sweep
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.search import CELL_M
from interactive_world.physics.body.frame import OUTWARD
from interactive_world.physics.body.state import Body, Side
from interactive_world.physics.boxes import Flags
from interactive_world.physics.pose import (
    Floats,
    Vec2,
    ahead,
    bearing,
    centidegrees,
    ground_distance,
    mm,
)
from interactive_world.scenes.visuals import Vec3

_NEAREST_M = 0.28
_EDGING_M = 0.14
_SIDE_ON_DEG = (30, 55)
# A stance costs the metres by which it misses the best distance, plus these.
_COST_PER_RADIAN_ASKEW = 0.55
_COST_PER_METRE_WALKED = 0.04
_SAVING_FOR_STAYING = 0.22


class _Wish(NamedTuple):
    """A focus, and how far from it and on which side the person would stand."""

    x: float
    y: float
    distance_m: float
    farthest_m: float
    from_deg: float


def stances(
    rehearsal: Rehearsal,
    grid: Grid,
    focus: Vec3,
    distance_m: float,
    from_deg: float | None,
    farthest_m: float,
) -> Iterator[Body]:
    """The person at rest, facing ``focus``, at each place that they can walk to; the best first."""
    here, upright = rehearsal.position, rehearsal.at_rest()
    wish = _Wish(*map(float, (*focus[:2], distance_m, farthest_m, from_deg or 0)))
    reachable = grid.reachable_from(here)
    for row in _ranked(reachable, grid.origin, here, wish, from_deg is not None):
        x, y = row.tolist()
        yield Body(mm(x), mm(y), centidegrees(bearing((x, y), focus)), *upright[3:])


@kernel
def _ranked(reachable: Flags, origin: Vec2, here: Vec2, wish: _Wish, sided: bool) -> Floats:
    """The cells round a focus and the place where the person is, the cheapest first."""
    row, column = round((wish.y - origin[1]) / CELL_M), round((wish.x - origin[0]) / CELL_M)
    span = int(wish.farthest_m / CELL_M) + 1
    points = [
        (origin[0] + across * CELL_M, origin[1] + down * CELL_M)
        for down in range(max(row - span, 0), min(row + span + 1, reachable.shape[0]))
        for across in range(max(column - span, 0), min(column + span + 1, reachable.shape[1]))
        if reachable[down, across]
    ]
    points.append(here)
    kept, costs, count = np.empty((len(points), 2)), np.empty(len(points), np.int64), 0
    for index, (x, y) in enumerate(points):
        away = math.hypot(x - wish.x, y - wish.y)
        if _NEAREST_M <= round(away * 1e6) / 1e6 <= wish.farthest_m:
            cost = abs(away - wish.distance_m)
            cost += _COST_PER_METRE_WALKED * math.hypot(x - here[0], y - here[1])
            if sided:
                askew = math.atan2(y - wish.y, x - wish.x) - math.radians(wish.from_deg)
                cost += _COST_PER_RADIAN_ASKEW * abs((askew + math.pi) % (2 * math.pi) - math.pi)
            cost -= _SAVING_FOR_STAYING * (index == len(points) - 1)
            # Rounded, so that mirror-image stances tie exactly and the grid's order decides.
            kept[count, 0], kept[count, 1], costs[count] = x, y, round(cost * 1e6)
            count += 1
    ranked: Floats = kept[np.argsort(costs[:count], kind="mergesort")]
    return ranked


def with_more_reach(rehearsal: Rehearsal, stance: Body, focus: Vec3, side: Side) -> Iterator[Body]:
    """A stance; then the same edged closer; then that turned to bring a shoulder forward."""
    yield stance
    if closer := _edged_closer(rehearsal, stance, focus):
        yield (stance := closer)
    for turn_deg in _SIDE_ON_DEG:
        yield stance._replace(heading=stance.heading - centidegrees(OUTWARD[side] * turn_deg))


def _edged_closer(rehearsal: Rehearsal, stance: Body, focus: Vec3) -> Body | None:
    """The stance moved right up to the furniture, closer than the grid's margin allows."""
    point, heading = stance.position, stance.heading / 100
    if ground_distance(point, focus) < _NEAREST_M + 2 * _EDGING_M:
        return None
    geometry = rehearsal.geometry
    gone, _ = sweep(geometry, obstacles(geometry), point, heading, _EDGING_M, BODY_RADIUS_M + 0.005)
    x, y = ahead(point, heading, gone)
    return stance._replace(x=mm(x), y=mm(y)) if gone else None
