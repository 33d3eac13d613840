"""Finding the open edges that a thing could slide off."""

from collections.abc import Sequence

import numpy as np

from interactive_world.physics.geometry import Capsule, Geometry, probes
from interactive_world.physics.lumps import Lump
from interactive_world.physics.pose import Vec2, ahead, ground_distance, transformed, yaw_of

_STEP_M = 0.03
_MOST_STEPS = 50
_RUG_M = 0.03
_SHRUNK = (-0.004, -0.004, -0.004)
_ASKEW_M = 0.1
_ONTO_THE_PERSON_M = 0.4
_PERSONAL_SPACE_M = 0.25


def ways_off(
    geometry: Geometry, lumps: Sequence[Lump], support: str, person: Vec2
) -> list[tuple[float, float]]:
    """Each heading in which a clear slide ends over open floor, and its length; the best first."""
    lump = lumps[0]
    solid = geometry.solid(key for each in lumps for key in each.members)
    middle, square = transformed(lump.frame, lump.bulk.centre), yaw_of(geometry.frame(support))
    ways = []
    for turn in range(0, 360, 15):
        heading, length = round(square + turn, 2), None
        for step in range(1, _MOST_STEPS + 1):
            x, y = ahead(middle, heading, step * _STEP_M)
            drop: Capsule = (x, y, _RUG_M + 0.01, x, y, middle[2], 0.0101)
            if geometry.capsule_hit([drop], solid) is None:
                length = step * _STEP_M
                break
        if length is None:
            continue
        # It must also get clear of the edge, or it would jam in the gap beyond.
        gone = np.arange(_STEP_M, length + max(lump.bulk.half[:2]), _STEP_M)
        frames = np.tile(lump.frame, (len(gone), 1, 1))
        frames[:, :2, 3] += np.outer(gone, ahead((0, 0), heading, 1))
        if geometry.box_hit(probes(list(frames), [lump.bulk], _SHRUNK), solid) is None:
            crowded = ground_distance(ahead(middle, heading, length + 0.15), person)
            cost = length + _ASKEW_M * bool(turn % 90)
            cost += _ONTO_THE_PERSON_M * (round(crowded, 6) < _PERSONAL_SPACE_M)
            ways.append((round(cost, 6), heading, length))
    return [(heading, length) for _, heading, length in sorted(ways, key=lambda way: way[0])]
