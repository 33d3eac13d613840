"""Picking among things that fit alike: by their place in an order, or by nearness."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from interactive_world.language.attachment import counted
from interactive_world.language.relations import is_level, off_deg
from interactive_world.language.surroundings import (
    AT_M,
    Surroundings,
    Things,
    dot,
    gap_m,
    is_in_line,
    is_loose,
    levels,
    offset,
)
from interactive_world.language.syntax import Link, Phrase
from interactive_world.protocol import Sighting

_SIDEWAYS = ("left", "right", "middle stack", "first stack", "last stack", "right or correct")
_UPRIGHT = ("top", "bottom", "middle row", "first row", "last row")


def outward(things: Things, partners: dict[str, Things], upright: bool = False) -> list[Things]:
    """The things from nearest to a landmark of their own to farthest from it."""

    def apart_m(thing: Sighting) -> float:
        anchors = partners.get(thing.handle) or [thing]
        if upright:
            return min(abs(thing.position[2] - a.position[2]) for a in anchors)
        if is_loose(thing) or thing.noun == "shelf":
            return min(min(99.0, gap_m(thing, a)) + _climb_m(thing, a) for a in anchors)
        return min(min(99.0, gap_m(thing, a)) for a in anchors)

    fine = upright or all(is_loose(thing) for thing in things)
    return levels(things, apart_m, tolerance=0.03 if fine else 0.15)


def _climb_m(thing: Sighting, anchor: Sighting) -> float:
    if is_level(thing, anchor) or anchor.parent == thing.handle:
        return 0.0
    return 0.3 + abs(thing.position[2] - anchor.position[2]) * is_loose(anchor)


def adjacent(order: list[Things], link: Link, anchors: Things) -> Things:
    """Of things ordered outward from an anchor, those that a listener would take to be meant."""
    first, everything = order[0][0], [thing for level in order for thing in level]
    if link.relation == "beside" and any(is_in_line(first, a) and not is_loose(a) for a in anchors):
        # What is straight under the hob may be called next to it, and so may its neighbour.
        return [thing for level in order[:2] for thing in level]
    under = [t for t in order[0] if not is_loose(t) and any(is_in_line(t, a) for a in anchors)]
    if under and link.relation in ("near", "closest"):
        return under
    if link.immediate or link.relation in ("beside", "near", "closest"):
        return order[0]
    touching = any(gap_m(first, anchor) < 0.15 for anchor in anchors)
    apart = all(gap_m(first, thing) > 0.3 for level in order[1:] for thing in level)
    alike = anchors[0].noun == first.noun
    return order[0] if alike or is_loose(first) or (touching and apart) else everything


def toward(things: Things, link: Link, around: Surroundings, widely: bool) -> Things:
    """The things at a bearing from the person. Straight ahead means the one most nearly so."""

    off = partial(off_deg, link, around)
    here = [t for t in things if around.is_met_in(t, around.percept.room) and t.relation != "held"]
    if link.value != 0 and link.side != "clock":
        found = [t for t in here if off(t) < 85]
        if widely or not found:
            return found
        # One that is at their elbow is meant before any across the room.
        nearest = levels(found, around.distance_m, tolerance=0.2 if link.immediate else 1.0)[0]
        return nearest if link.immediate or around.distance_m(nearest[0]) < AT_M else found
    found = [t for t in here if off(t) < (80 if widely else 45)]
    close = [t for t in found if t.within_reach] or found
    return close if widely or not found else levels(close, off, tolerance=6)[0]


def shelves_in_use(phrase: Phrase, around: Surroundings) -> Things:
    """ "The top shelf" of those with something to take, as the picture may show no others."""
    if any(link.relation != "rank" for link in phrase.links):
        return []
    shelves = [
        thing
        for thing in around.percept.things
        if thing.noun == "shelf" and thing.in_view and any(map(is_loose, around.borne_by(thing)))
    ]
    return ranked(shelves, counted(list(phrase.links), shelves), around)


def is_a_matter_of_view(links: Sequence[Link]) -> bool:
    """Viewers differ over "the nearest desk" and "the right-hand counter", but not over counts."""
    ranks = [link for link in links if link.relation == "rank"]
    sides = (*_MEASURES, "left", "right")
    return bool(ranks) and all(rank.side in sides and rank.value == 1 for rank in ranks)


def is_sideways(link: Link) -> bool:
    return link.relation == "rank" and link.side in _SIDEWAYS


def ranked(things: Things, ranks: Sequence[Link], around: Surroundings) -> Things:
    """Apply places in an order, height first, since "top left" is the left of the top ones."""
    upright = any(rank.side in _UPRIGHT for rank in ranks)
    for rank in sorted(ranks, key=lambda r: (r.side not in _UPRIGHT, r.side in _SIDEWAYS)):
        if not things:
            break
        side = rank.side.split()[0]
        if rank.side in ("middle", "first", "last"):
            least = 3 if side == "middle" else 2
            stacked = any(len(stack) >= least for stack in around.down(things))
            vertical = stacked and not upright and not is_loose(things[0])
            upright = upright or vertical
        else:
            vertical = rank.side in _UPRIGHT
        if vertical:
            orders = around.down(things)
        elif side in ("near", "far") and ("row" in rank.side or any(map(is_sideways, ranks))):
            orders = [_front_to_back(things, around)[:: 1 if side == "near" else -1]]
        elif side in _MEASURES:
            seen = [thing for thing in things if around.looking and thing.in_view]
            orders = [levels(seen or things, partial(_MEASURES[side], around))]
        elif side == "nearest":
            orders = [[[thing] for thing in around.by_distance(things)]]
        elif around.looking and all("sit" in t.affordances and t.in_view for t in things):
            # Seats face every way, so they make no row but the one in the picture.
            orders = [levels(things, around.picture.rightward_deg, tolerance=4)]
        else:
            orders = around.across(things)
        ends = side in ("left", "right") and rank.value < 2 and len(orders) > 1
        outermost = _outermost(orders, side, around) if ends else []
        things = outermost or _picked(orders, side, int(rank.value) or 1)
    return things


def _front_to_back(things: Things, around: Surroundings) -> list[Things]:
    """The rows of "back left" and "the front row", which lie square to what they stand on."""
    fronts = [h.facing_deg for h in around.holders(things[0]) if h.facing_deg is not None]
    angle = math.radians(fronts[0] if fronts else around.percept.heading_deg)
    axis = math.cos(angle), math.sin(angle)
    spot = around.percept.position
    tolerance = 0.04 if is_loose(things[0]) else 0.3
    return levels(things, lambda t: abs(dot(offset(spot, t.position), axis)), tolerance)


def _outermost(rows: list[list[Things]], side: str, around: Surroundings) -> Things:
    """Of the ends of several rows, the one that is farthest over in the picture."""
    end = -1 if side == "right" else 0
    ends = [thing for row in rows for thing in row[end]]
    if not (around.looking and all(thing.in_view for thing in ends)):
        return []
    return levels(ends, around.picture.rightward_deg, tolerance=5)[end]


def _picked(orders: list[list[Things]], side: str, count: int) -> Things:
    found: Things = []
    for order in [order for order in orders if len(order) > 1] or orders:
        if side == "middle":
            found += (
                t
                for level in order[(len(order) - 1) // 2 : len(order) // 2 + 1]
                for t in level
                if len(order) != 2
            )
        elif count <= len(order):
            found += order[-count if side in ("right", "bottom", "last") else count - 1]
    return found


def _bulk_m(thing: Sighting) -> float:
    """Scaled so that sizes a tenth apart can be told apart."""
    return math.log(max(1e-9, math.prod(thing.size))) / 10


_MEASURES: dict[str, Callable[[Surroundings, Sighting], float]] = {
    "near": lambda around, thing: around.distance_m(thing),
    "far": lambda around, thing: -around.distance_m(thing),
    "big": lambda around, thing: -_bulk_m(thing),
    "small": lambda around, thing: _bulk_m(thing),
}
