"""A smooth camera that follows the person: its place, its aim and its zoom in each frame."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from interactive_world.episode.episode import Episode
from interactive_world.evaluation.filming.route import Leg, eased, is_clear, route
from interactive_world.evaluation.filming.subject import subject_of
from interactive_world.physics.pose import Floats
from interactive_world.rendering.views import look_at
from interactive_world.semantics.world import World

_LOOKING_AHEAD_MS = 3000
_ARM_EASING_S, _AIM_EASING_S, _ZOOM_EASING_S = 0.3, 0.4, 0.7
_ARM_STEP, _SHORTEST_ARM = 0.04, 0.04
_MOST_ROUNDS = 6
_HEADROOM = 1.14
_NARROWEST_DEG, _WIDEST_DEG = 46, 125


class Viewpoint(NamedTuple):
    """``leg`` goes up by one at each cut."""

    eye: Floats
    target: Floats
    fov_deg: float
    leg: int

    @property
    def camera(self) -> Floats:
        return look_at(self.eye, self.target)


def follow(episode: Episode, times_ms: Sequence[int], fps: int, shape: float) -> list[Viewpoint]:
    """One for each of some rising times, a frame apart. ``shape`` is width over height."""
    start_ms = max(times_ms[0] - _LOOKING_AHEAD_MS, 0)
    legs = route(episode, start_ms, min(times_ms[-1] + _LOOKING_AHEAD_MS, episode.now_ms))
    cuts = [bisect_left(times_ms, (a.stops_ms[-1] + b.stops_ms[0]) / 2) for a, b in pairwise(legs)]
    spans = (times_ms[first:last] for first, last in pairwise([0, *cuts, len(times_ms)]))
    return [
        Viewpoint(*each, number)
        for number, (leg, span) in enumerate(zip(legs, spans, strict=True))
        if span
        for each in _along(leg, episode, span, fps, shape)
    ]


def _along(
    leg: Leg, episode: Episode, times_ms: Sequence[int], fps: int, shape: float
) -> Iterator[tuple[Floats, Floats, float]]:
    subjects = [subject_of(episode, world) for world in episode.worlds_at(times_ms)]
    pivots = np.array([subject.pivot for subject in subjects])
    arms = leg.at(times_ms) - pivots
    eyes = pivots + arms * _arm_shares(episode, times_ms, pivots, arms, fps)[:, None]
    outlines = [subject.outline for subject in subjects]
    feet = pivots * (1, 1, 0)
    aims = np.array([_aim(*each) for each in zip(eyes, outlines, strict=True)])
    # Easing about the feet keeps the person in the picture however fast the film runs.
    targets = feet + eased(aims - feet, _AIM_EASING_S * fps)
    needs = [_half_width(*each, shape) for each in zip(eyes, targets, outlines, strict=True)]
    narrowest = math.tan(math.radians(_NARROWEST_DEG / 2)) * shape
    widest = math.tan(math.radians(_WIDEST_DEG / 2)) * min(shape, 1)
    halves = np.minimum(np.maximum(needs, narrowest), widest)
    fovs = -_eased_below(-2 * np.degrees(np.arctan(halves)), _ZOOM_EASING_S * fps)
    return zip(eyes, targets, fovs.tolist(), strict=True)


def _arm_shares(
    episode: Episode, times_ms: Sequence[int], pivots: Floats, arms: Floats, fps: int
) -> Floats:
    """Wherever the route is still not clear, the camera draws in toward the head in good time."""
    allowed = shares = np.ones(len(times_ms))
    for _ in range(_MOST_ROUNDS):
        frames = zip(episode.worlds_at(times_ms), pivots, arms, shares, strict=True)
        clear = np.array([_clear_share(*frame) for frame in frames])
        if (clear == shares).all():
            break
        allowed = np.where(clear < shares, clear, allowed)
        shares = _eased_below(allowed, _ARM_EASING_S * fps)
    return clear


def _clear_share(world: World, pivot: Floats, arm: Floats, share: float) -> float:
    while share > _SHORTEST_ARM and not is_clear(world, pivot.tolist(), pivot + share * arm):
        share = max(share - _ARM_STEP, _SHORTEST_ARM)
    return share


def _aim(eye: Floats, outline: Floats) -> Floats:
    """Midway, by angle, between the highest and lowest points, and the leftmost and rightmost."""
    middle = outline.mean(axis=0)
    camera = look_at(eye, middle)
    x, y, back = ((outline - eye) @ camera[:3, :3]).T
    across, up = (
        (angles.min() + angles.max()) / 2 for angles in (np.arctan2(x, -back), np.arctan2(y, -back))
    )
    way = camera[:3, :3] @ (math.sin(across), math.sin(up), -math.cos(across) * math.cos(up))
    aim: Floats = eye + way * math.dist(eye, middle)
    return aim


def _half_width(eye: Floats, target: Floats, outline: Floats, shape: float) -> float:
    """The tangent of half the horizontal field of view that holds an outline."""
    x, y, back = ((outline - eye) @ look_at(eye, target)[:3, :3]).T
    return _HEADROOM * float((np.maximum(abs(x), abs(y) * shape) / np.maximum(-back, 0.01)).max())


def _eased_below(values: Floats, sigma: float) -> Floats:
    """A smooth curve that is nowhere above the values."""
    radius = math.ceil(2.5 * sigma)
    lowest = ndimage.minimum_filter1d(values, 2 * radius + 1, mode="nearest")
    smooth = ndimage.gaussian_filter1d(lowest, sigma, mode="nearest", radius=radius)
    below: Floats = np.minimum(smooth, values)
    return below
