"""How a movement speeds up and slows down, so that one runs smoothly into the next.

Easing changes when the body is at each point of its checked path, never the path. Only the gaze,
which touches nothing, takes a curve of its own.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from interactive_world.physics.body.state import Body

_WALKING_WEIGHT = 3


class Stretch(NamedTuple):
    """A movement from one body to another."""

    start: Body
    end: Body
    duration_ms: int


def eased(share: float, now: Stretch, before: Stretch | None, after: Stretch | None) -> float:
    """The share of the way that is covered in a share of the time."""
    velocity = _velocity(now)
    first, last = (
        _carried_over(velocity, _velocity(each)) if each else 0 for each in (before, after)
    )
    return _hermite(share, first, last)


def view_partway(
    share: float, now: Stretch, before: Stretch | None, after: Stretch | None
) -> tuple[int, int]:
    """The yaw in the world and the pitch of the gaze. Neither overshoots."""
    angles = []
    for axis in (0, 1):
        start, end = _view(now.start)[axis], _view(now.end)[axis]
        first, last = (
            _carried_over([_view_rate(now, axis)], [_view_rate(each, axis)]) if each else 0
            for each in (before, after)
        )
        angles.append(start + round((end - start) * _hermite(share, first, last)))
    return angles[0], angles[1]


def _hermite(share: float, first_slope: float, last_slope: float) -> float:
    rest = 1 - share
    return share * share * (3 - 2 * share) + share * rest * (
        first_slope * rest - last_slope * share
    )


def _carried_over(own: Sequence[float], other: Sequence[float]) -> float:
    """The speed where two movements meet, as a share of the first's: none where they oppose."""
    speed, others = (math.sqrt(sum(part * part for part in each)) for each in (own, other))
    along = sum(a * b for a, b in zip(own, other, strict=True))
    return 2 * along / (speed * (speed + others)) if along > 0 else 0.0


def _velocity(stretch: Stretch) -> list[float]:
    start, end = _places(stretch.start), _places(stretch.end)
    return [(b - a) / max(stretch.duration_ms, 1) for a, b in zip(start, end, strict=True)]


def _places(body: Body) -> tuple[int, ...]:
    hands = (along for hand in (body.left, body.right) for along in hand[:3])
    return body.x * _WALKING_WEIGHT, body.y * _WALKING_WEIGHT, body.heading // 30, *hands


def _view(body: Body) -> tuple[int, int]:
    return body.heading + body.gaze_yaw, body.gaze_pitch


def _view_rate(stretch: Stretch, axis: int) -> float:
    return (_view(stretch.end)[axis] - _view(stretch.start)[axis]) / max(stretch.duration_ms, 1)
