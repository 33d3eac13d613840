"""Where to stand for a piece of work."""

from collections.abc import Iterator

import numpy as np

from interactive_world.motion.grid import BODY_RADIUS_M, Grid, obstacles, sweep
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.search import CELL_M
from interactive_world.physics.body.frame import OUTWARD
from interactive_world.physics.body.state import Body, Side
from interactive_world.physics.pose import ahead, bearing, centidegrees, ground_distance, mm
from interactive_world.scenes.visuals import Vec3

_NEAREST_M = 0.28
_EDGING_M = 0.14
_SIDE_ON_DEG = (30, 55)
# A stance costs the metres by which it misses the best distance, plus these.
_COST_PER_RADIAN_ASKEW = 0.55
_COST_PER_METRE_WALKED = 0.04
_SAVING_FOR_STAYING = 0.22


def stances(
    rehearsal: Rehearsal,
    grid: Grid,
    focus: Vec3,
    distance_m: float,
    from_deg: float | None,
    farthest_m: float,
) -> Iterator[Body]:
    """The person at rest, facing ``focus``, at each place that they can walk to; the best first."""
    here = rehearsal.position
    row, column = (round(index) for index in grid.in_cells(focus))
    span = int(farthest_m / CELL_M) + 1
    top, left = max(row - span, 0), max(column - span, 0)
    window = grid.reachable_from(here)[top : row + span + 1, left : column + span + 1]
    rows, columns = np.nonzero(window)
    xs = np.append(grid.origin[0] + (columns + left) * CELL_M, here[0])
    ys = np.append(grid.origin[1] + (rows + top) * CELL_M, here[1])
    away = np.hypot(xs - focus[0], ys - focus[1])
    cost = np.abs(away - distance_m) + _COST_PER_METRE_WALKED * np.hypot(xs - here[0], ys - here[1])
    if from_deg is not None:
        askew = np.arctan2(ys - focus[1], xs - focus[0]) - np.radians(from_deg)
        cost += _COST_PER_RADIAN_ASKEW * np.abs((askew + np.pi) % (2 * np.pi) - np.pi)
    cost[-1] -= _SAVING_FOR_STAYING
    upright = rehearsal.at_rest()
    # Rounded, so that mirror-image stances tie exactly and the grid's order decides.
    for index in np.argsort(cost.round(6), kind="stable").tolist():
        if _NEAREST_M <= round(away[index], 6) <= farthest_m:
            point = float(xs[index]), float(ys[index])
            heading = centidegrees(bearing(point, focus))
            yield upright._replace(x=mm(point[0]), y=mm(point[1]), heading=heading)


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
