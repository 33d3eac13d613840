"""Works out how things stand to each other, which models do badly from coordinates."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from interactive_world.protocol import Percept, Sighting

NEAR_M = 0.5
MAX_LANDMARKS = 3
SAME_RUN_M = 0.5
LEVEL_M = 0.02


@dataclass(frozen=True)
class Rank:
    """A place among like things, from 1. ``within`` is the handle of what holds them all."""

    index: int
    count: int
    start: str
    within: str | None = None


def offset(
    origin: Sequence[float], heading_deg: float, point: Sequence[float]
) -> tuple[float, float]:
    """Metres to the right of and ahead of someone at ``origin``."""
    east, north = point[0] - origin[0], point[1] - origin[1]
    cos, sin = math.cos(math.radians(heading_deg)), math.sin(math.radians(heading_deg))
    return east * sin - north * cos, east * cos + north * sin


def ranks(percept: Percept) -> dict[str, list[Rank]]:
    """Each thing's order among its like, from the left and from the top, by handle."""
    found: dict[str, list[Rank]] = defaultdict(list)
    for group in _groups(percept):
        heading_deg = _viewing_deg(group, percept)
        for thing in group:
            siblings = [other for other in group if other.parent == thing.parent]
            own = _ranks_in(siblings, thing, heading_deg, thing.parent)
            whole = _ranks_in(group, thing, heading_deg, None) if siblings != group else []
            repeats = [Rank(rank.index, rank.count, rank.start) for rank in own]
            found[thing.handle] += [*(rank for rank in whole if rank not in repeats), *own]
    return found


def landmarks(percept: Percept) -> dict[str, list[tuple[str, Sighting]]]:
    """For each thing that has a like in its room, the nearest that have none, with directions."""
    things = [thing for thing in percept.things if thing.relation != "held"]
    counts = Counter((thing.room, thing.noun) for thing in things)
    unique = [thing for thing in things if counts[thing.room, thing.noun] == 1]
    found = {}
    for thing in things:
        if counts[thing.room, thing.noun] > 1:
            near = [
                other
                for other in unique
                if other.room == thing.room
                and thing.parent != other.handle
                and other.parent != thing.handle
                and other.relation != "inside"
                and _gap_m(thing, other) < NEAR_M
            ]
            near.sort(key=lambda other: (_gap_m(thing, other), other.handle))
            heading_deg = _viewing_deg([thing], percept)
            found[thing.handle] = [
                (_direction(thing, other, heading_deg), other) for other in near[:MAX_LANDMARKS]
            ]
    return found


def _groups(percept: Percept) -> list[list[Sighting]]:
    """Like things that are counted together: along one run of furniture, or on one support."""
    runs: list[list[Sighting]] = []
    for thing in filter(_is_fitted, percept.things):
        if run := next((run for run in runs if _in_one_run(run[0], thing)), None):
            run.append(thing)
        else:
            runs.append([thing])
    groups = [run for run in runs if len(run) > 1]
    in_runs = {thing.handle for run in groups for thing in run}
    others: dict[Hashable, list[Sighting]] = defaultdict(list)
    for thing in percept.things:
        if thing.handle not in in_runs and thing.relation != "held":
            others[thing.room, thing.noun, thing.parent].append(thing)
    return groups + [group for group in others.values() if len(group) > 1]


def _is_fitted(thing: Sighting) -> bool:
    return thing.facing_deg is not None and thing.relation in ("part", None)


def _in_one_run(first: Sighting, second: Sighting) -> bool:
    if (first.room, first.noun) != (second.room, second.noun) or not _face_alike(first, second):
        return False
    return abs(offset(first.position, first.facing_deg or 0, second.position)[1]) < SAME_RUN_M


def _face_alike(first: Sighting, second: Sighting) -> bool:
    return abs(math.remainder((first.facing_deg or 0) - (second.facing_deg or 0), 360)) < 20


def _viewing_deg(group: Sequence[Sighting], percept: Percept) -> float:
    """Furniture is counted as one faces its front, and loose things as the person sees them."""
    first = group[0]
    if all(_is_fitted(thing) and _face_alike(first, thing) for thing in group):
        return (first.facing_deg or 0) + 180
    east, north = (
        sum(thing.position[axis] for thing in group) / len(group) - percept.position[axis]
        for axis in (0, 1)
    )
    sight_deg = math.degrees(math.atan2(north, east))
    support = percept.by_handle.get(first.parent or "")
    if support is not None and support.facing_deg is not None:
        from_front = math.cos(math.radians(sight_deg - support.facing_deg)) < 0
        if from_front or first.room != percept.room:
            return support.facing_deg + 180
    return sight_deg


def _ranks_in(
    group: Sequence[Sighting], thing: Sighting, heading_deg: float, within: str | None
) -> list[Rank]:
    sideways, upwards = [], []
    for other in group:
        right_m, ahead_m = offset(thing.position, heading_deg, other.position)
        up_m = other.position[2] - thing.position[2]
        if abs(up_m) < max(thing.size[2] / 2, other.size[2] / 2, LEVEL_M):
            sideways.append(right_m)
        elif abs(right_m) < max(thing.size[0], other.size[0]) / 2 and abs(ahead_m) < SAME_RUN_M:
            upwards.append(up_m)
    found = []
    # Two things in line with the eye have no order from the left.
    if len(sideways) > 1 and sum(abs(right_m) < LEVEL_M for right_m in sideways) == 1:
        found.append(Rank(1 + sum(m < 0 for m in sideways), len(sideways), "left", within))
    if upwards:
        found.append(Rank(1 + sum(m > 0 for m in upwards), len(upwards) + 1, "top", within))
    return found


def _gap_m(thing: Sighting, other: Sighting) -> float:
    """Negative for a thing within the other's outline, so that large landmarks come first."""
    reach_m = (max(thing.size[:2]) + max(other.size[:2])) / 2
    return math.dist(thing.position[:2], other.position[:2]) - reach_m


def _direction(thing: Sighting, other: Sighting, heading_deg: float) -> str:
    right_m, ahead_m = offset(other.position, heading_deg, thing.position)
    up_m = thing.position[2] - other.position[2]
    half_width_m = max(*thing.size[:2], *other.size[:2]) / 2
    stacked = abs(up_m) > max(thing.size[2], other.size[2]) / 2
    if stacked and max(abs(right_m), abs(ahead_m)) < half_width_m:
        return "above" if up_m > 0 else "below"
    if abs(right_m) >= abs(ahead_m):
        return "right of" if right_m > 0 else "left of"
    return "behind" if ahead_m > 0 else "in front of"
