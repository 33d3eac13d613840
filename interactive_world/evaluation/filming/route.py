"""Where a following camera should go, chosen with the whole stretch in view.

Knowing what comes next, it can swing in line with a doorway before the person goes through.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from scipy import ndimage
from scipy.interpolate import CubicSpline

from interactive_world.episode.episode import Episode
from interactive_world.evaluation.filming.subject import Subject, pivot_of, subject_of
from interactive_world.evaluation.filming.vantages import BEARING, BLOCKED, OFFSETS, costs_of
from interactive_world.evaluation.video import instants
from interactive_world.physics.boxes import Flags
from interactive_world.physics.geometry import geometry_of
from interactive_world.physics.pose import Floats
from interactive_world.semantics.world import World

CLEARANCE_M = 0.07
"""Enough that the corners of the widest lens's near plane stay out of a wall."""

_STOPS_PER_S, _LONGEST_STRIDE_M = 5, 0.3
_EASING_STOPS = 1.75
_MOST_PLANS = 8
# Beside the costs of a poor view. A move costs the square of its size.
_MOVING, _SWINGING, _CUT, _GRAZING, _CLOSE_CALL = 18, 25, 90, 3, 25
_GRAZING_M, _LONGEST_MOVE_M = 0.45, 0.8


class Leg(NamedTuple):
    """The camera's places from one cut to the next."""

    stops_ms: list[int]
    places: Floats

    def at(self, times_ms: Sequence[int]) -> Floats:
        if len(self.places) == 1:
            return np.repeat(self.places, len(times_ms), axis=0)
        numbers = np.arange(len(self.places))
        curve = CubicSpline(numbers, self.places)
        return np.asarray(curve(np.interp(times_ms, self.stops_ms, numbers)))


def route(episode: Episode, start_ms: int, end_ms: int) -> list[Leg]:
    """The cheapest way through all the vantages, eased. It cuts only if it cannot follow."""
    stops_ms = _stops(episode, start_ms, end_ms)
    subjects = [subject_of(episode, world) for world in episode.worlds_at(stops_ms)]
    feet = np.array([subject.pivot for subject in subjects]) * (1, 1, 0)
    walls = episode.world.scene.layout.walls
    ceiling_m = max((wall.centre[2] + wall.half[2] for wall in walls), default=np.inf)
    offsets = np.minimum(OFFSETS, (np.inf, np.inf, max(ceiling_m - 0.25, OFFSETS[:, 2].min())))
    costs = np.array(list(_costs(episode, stops_ms, subjects, offsets)))
    # A vantage that is about to be blocked, or just was, leaves no room for easing.
    costs += _CLOSE_CALL * ndimage.maximum_filter1d(costs >= BLOCKED, 3, axis=0)
    apart_m = np.linalg.norm(offsets[:, None] - offsets, axis=2)
    turns = np.angle(np.exp(1j * (BEARING[:, None] - BEARING)))
    moves = _MOVING * apart_m**2 + _SWINGING * turns**2
    leaps, cut_costs = apart_m > _LONGEST_MOVE_M, np.full(len(stops_ms), _CUT, float)
    plans = []
    for _ in range(_MOST_PLANS):
        chosen = _cheapest(costs, moves, leaps, cut_costs)
        cuts = [i + 1 for i, pair in enumerate(pairwise(chosen)) if leaps[pair]]
        legs = [
            Leg(stops_ms[a:b], eased(offsets[chosen[a:b]] + feet[a:b], _EASING_STOPS))
            for a, b in pairwise([0, *cuts, len(chosen)])
        ]
        grazes = [time for leg in legs for time in _grazes(episode, leg)]
        plans.append((len(grazes), legs))
        if not grazes:
            break
        # Easing has clipped a corner. The next plan is put off this way, and readier to cut here.
        for stop in np.unique(np.searchsorted(stops_ms, grazes)):
            about = slice(max(stop - 2, 0), stop + 3)
            costs[about] += _GRAZING * (apart_m[chosen[about]] < _GRAZING_M)
            cut_costs[about] *= 0.7
    return min(plans, key=lambda plan: plan[0])[1]


def is_clear(world: World, pivot: Sequence[float], eye: Floats, margin_m: float = 0.01) -> bool:
    """Whether a camera is in the open, with no wall or door between it and the person."""
    geometry = geometry_of(world.scene, world.state)
    screens = (geometry.frame_of_box == 0) | ~geometry.solid(without=world.scene.doors)
    inside = geometry.capsule_hit(np.array([(*eye, *eye, CLEARANCE_M)]), geometry.everything)
    return not inside and not geometry.capsule_hit(np.array([(*pivot, *eye, margin_m)]), screens)


def eased(values: Floats, sigma: float) -> Floats:
    return np.asarray(ndimage.gaussian_filter1d(values, sigma, axis=0, mode="nearest"))


def _stops(episode: Episode, start_ms: int, end_ms: int) -> list[int]:
    """They close up, by degrees, where a warm-up hurries the person along."""
    times_ms = [each.time_ms for each in instants(episode, _STOPS_PER_S, start_ms, end_ms)]
    feet = [world.state.body.position for world in episode.worlds_at(times_ms)]
    strides = np.array([math.dist(*pair) for pair in pairwise(feet)]) / _LONGEST_STRIDE_M
    counts = np.cumsum([0, *eased(np.maximum(strides, 1), _EASING_STOPS)])
    evenly = np.linspace(0, counts[-1], round(counts[-1]) + 1)
    return sorted({round(time) for time in np.interp(evenly, counts, times_ms).tolist()})


def _costs(
    episode: Episode, stops_ms: Sequence[int], subjects: Sequence[Subject], offsets: Floats
) -> Iterator[Floats]:
    rooms = episode.world.scene.layout.rooms
    floor = shapely.union_all([shapely.Polygon(room.outline).buffer(0.01) for room in rooms])
    shapely.prepare(floor)
    for world, subject in zip(episode.worlds_at(stops_ms), subjects, strict=True):
        places = np.add(offsets, (*subject.pivot[:2], 0))
        outside = ~shapely.contains_xy(floor, places[:, 0], places[:, 1])
        yield costs_of(geometry_of(world.scene, world.state), subject, places) + BLOCKED * outside


def _grazes(episode: Episode, leg: Leg) -> Iterator[int]:
    """The times, at stops and midway between them, when the way is not clear."""
    times_ms = sorted([*leg.stops_ms, *(sum(pair) // 2 for pair in pairwise(leg.stops_ms))])
    for world, place in zip(episode.worlds_at(times_ms), leg.at(times_ms), strict=True):
        if not is_clear(world, pivot_of(world.state.body), place, margin_m=0.04):
            yield world.now_ms


def _cheapest(costs: Floats, moves: Floats, leaps: Flags, cut_costs: Floats) -> list[int]:
    """Viterbi's algorithm: a vantage for each stop."""
    totals, came_from, each = costs[0], [], np.arange(len(moves))
    for cost, cut_cost in zip(costs[1:], cut_costs[1:], strict=True):
        ways = np.where(leaps, cut_cost, moves) + (totals - totals.min())
        came_from.append(ways.argmin(axis=1).astype(np.int16))
        totals = ways[each, came_from[-1]] + cost
    chosen = [int(totals.argmin())]
    for before in reversed(came_from):
        chosen.append(int(before[chosen[-1]]))
    return chosen[::-1]
