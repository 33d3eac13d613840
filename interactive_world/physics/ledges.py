"""Finding the open edges that a thing could slide off."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from interactive_world.physics.geometry import WALL, Geometry, probes
from interactive_world.physics.lumps import Lump
from interactive_world.physics.pose import (
    Vec2,
    ahead,
    ground_distance,
    transformed,
    wrapped,
    yaw_of,
)

_STEP_M = 0.03
_MOST_STEPS = 50
_ABOVE_A_RUG_M = 0.04
_SHRUNK = (-0.004, -0.004, -0.004)
_ALIKE_DEG = 40
_SIDESTEPS_M = (0.06, 0.12, 0.18, 0.27, 0.36, 0.48)
# A way costs its length, plus these.
_ASKEW_M = 0.1
_ONTO_THE_PERSON_M = 0.4
_PERSONAL_SPACE_M = 0.25


class Slide(NamedTuple):
    heading_deg: float
    length_m: float


def ways_off(
    geometry: Geometry, lumps: Sequence[Lump], support: str, person: Vec2
) -> Iterator[tuple[Slide, ...]]:
    """Clear ways to where the first lump's middle is over open floor, the best first.

    Straight ones come before those that first sidestep whatever stands in front.
    """
    ledge = _Ledge(geometry, lumps, person)
    square = round(yaw_of(geometry.frame(support)), 2)
    for slide in ledge.exits((0.0, 0.0), square, 15):
        yield (slide,)
    for length in _SIDESTEPS_M:
        for sidestep in (Slide(square + turn, length) for turn in range(0, 360, 90)):
            if ledge.is_clear((0.0, 0.0), sidestep):
                for slide in ledge.exits(ahead((0, 0), *sidestep), square, 45)[:1]:
                    yield sidestep, slide


class _Ledge:
    """Each query starts from the lump's place, moved by a ``shift``."""

    def __init__(self, geometry: Geometry, lumps: Sequence[Lump], person: Vec2) -> None:
        self._geometry, self._lump, self._person = geometry, lumps[0], person
        self._solid = geometry.solid(key for lump in lumps for key in lump.members)
        self._middle = transformed(self._lump.frame, self._lump.bulk.centre)

    def exits(self, shift: Vec2, square_deg: float, every_deg: int) -> list[Slide]:
        start, costs = (self._middle[0] + shift[0], self._middle[1] + shift[1]), {}
        for turn in range(0, 360, every_deg):
            heading = square_deg + turn
            if not self.is_clear(shift, Slide(heading, _STEP_M)):
                continue
            length = self._to_the_edge(start, heading)
            # It must also get clear of the edge, or it would jam in the gap beyond.
            beyond = min(self._lump.bulk.half[:2])
            if length and self.is_clear(shift, Slide(heading, length + beyond)):
                gap = ground_distance(ahead(start, heading, length + 0.15), self._person)
                cost = length + _ASKEW_M * bool(turn % 90)
                cost += _ONTO_THE_PERSON_M * (round(gap, 6) < _PERSONAL_SPACE_M)
                costs[Slide(heading, length)] = round(cost, 6)
        unlike: list[Slide] = []
        for slide in sorted(costs, key=costs.__getitem__):
            turns = (wrapped(slide.heading_deg - other.heading_deg) for other in unlike)
            if all(abs(turn) > _ALIKE_DEG for turn in turns):
                unlike.append(slide)
        return unlike

    def is_clear(self, shift: Vec2, slide: Slide) -> bool:
        gone = np.arange(_STEP_M, slide.length_m + 1e-4, _STEP_M)
        frames = np.tile(self._lump.frame, (len(gone), 1, 1))
        frames[:, :2, 3] += shift + np.outer(gone, ahead((0, 0), slide.heading_deg, 1))
        swept = probes(list(frames), [self._lump.bulk], _SHRUNK)
        return self._geometry.box_hit(swept, self._solid) is None

    def _to_the_edge(self, start: Vec2, heading_deg: float) -> float | None:
        for step in range(1, _MOST_STEPS + 1):
            x, y = ahead(start, heading_deg, step * _STEP_M)
            drop = (x, y, _ABOVE_A_RUG_M, x, y, max(self._middle[2], _ABOVE_A_RUG_M), 0.0101)
            below = self._geometry.capsule_hit([drop], self._solid)
            if below in (None, WALL):
                return None if below else step * _STEP_M
        return None
