"""Order and landmarks, which models work out badly from coordinates.

The geometry is the literal person's, so that the same words lead both people to the same thing.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from interactive_world.language.surroundings import (
    LEVEL_M,
    Surroundings,
    Things,
    dot,
    gap_m,
    is_in_line,
    is_loose,
    levels,
    offset,
)
from interactive_world.protocol import Sighting

NEAR_M = 0.4
MAX_LANDMARKS = 4
LONGEST_RUN = 8
# Wall cupboards are counted apart from those below, and a stack of drawers as one.
TIER_M = 0.6


class Rank(NamedTuple):
    """A place from 1 among like things that share a holder, or ``overall`` along a whole run."""

    place: int
    of: int
    start: str
    overall: bool = False


def grouped(things: Iterable[Sighting], key: Callable[[Sighting], Hashable]) -> list[Things]:
    groups: dict[Hashable, Things] = defaultdict(list)
    for thing in things:
        groups[key(thing)].append(thing)
    return list(groups.values())


def namesakes(around: Surroundings) -> list[Things]:
    """Each set of several things that have one name in one room."""
    placed = (thing for thing in around.percept.things if thing.relation != "held")
    return [like for like in grouped(placed, lambda t: (t.room, t.noun)) if len(like) > 1]


def ranks(around: Surroundings) -> dict[str, list[Rank]]:
    """Each thing's order among its like, by handle."""
    found: dict[str, list[Rank]] = defaultdict(list)

    def note(orders: list[list[Things]], start: str, overall: bool = False) -> None:
        for order in (order for order in orders if len(order) > 1):
            for place, level in enumerate(order, start=1):
                for thing in level:
                    if Rank(place, len(order), start) not in found[thing.handle]:
                        found[thing.handle].append(Rank(place, len(order), start, overall))

    def across(things: Things) -> list[list[Things]]:
        tiers = levels(things, lambda thing: thing.position[2], TIER_M)
        return [row for tier in tiers for row in around.across(tier)]

    for like in namesakes(around):
        for siblings in grouped(like, lambda thing: thing.parent):
            note(across(siblings), "left")
            note(around.down(siblings), "top")
        note([run for run in across(like) if len(run) <= LONGEST_RUN], "left", overall=True)
    return found


def landmarks(around: Surroundings) -> dict[str, list[str]]:
    """For each thing that has a like, where it is from the nearest that have none in that room."""
    things = around.percept.things
    nouns, found = Counter(thing.noun for thing in things), {}
    for room in grouped((t for t in things if t.relation != "held"), lambda thing: thing.room):
        alone = [like[0] for like in grouped(room, lambda thing: thing.noun) if len(like) == 1]
        marks = [t for t in alone if not around.is_shut_away(t) and not _is_underfoot(t)]
        for thing in (thing for thing in room if nouns[thing.noun] > 1):
            ways: dict[str, list[str]] = defaultdict(list)
            for mark in _nearest(thing, marks, around):
                ways[_direction(thing, mark, around)].append(mark.noun)
            found[thing.handle] = [f"{way} {', '.join(sorted(ways[way]))}" for way in sorted(ways)]
    return found


def _nearest(thing: Sighting, marks: Things, around: Surroundings) -> Things:
    """Furniture and loose things are chosen apart, so that clutter cannot crowd out the hob."""
    own = {thing.handle, *(holder.handle for holder in around.holders(thing))}
    near = [mark for mark in marks if mark.handle not in own and gap_m(thing, mark) < NEAR_M]
    near = [mark for mark in near if thing not in around.holders(mark)]
    near.sort(key=lambda mark: (gap_m(thing, mark), not is_in_line(thing, mark), mark.handle))
    return [mark for kind in grouped(near, is_loose) for mark in kind[:MAX_LANDMARKS]]


def _is_underfoot(thing: Sighting) -> bool:
    """A rug is near everything, and so singles out nothing."""
    return max(thing.position[2], thing.size[2]) < LEVEL_M


def _direction(thing: Sighting, mark: Sighting, around: Surroundings) -> str:
    if is_in_line(thing, mark):
        return "under" if mark.position[2] > thing.position[2] else "above"
    right, apart = around.rightward([thing]), offset(mark.position, thing.position)
    side_m, depth_m = dot(apart, right), dot(apart, (-right[1], right[0]))
    side = "right of" if side_m > 0 else "left of"
    if abs(side_m) >= abs(depth_m):
        return side
    return f"{'behind' if depth_m > 0 else 'in front of'} and {side}"
