"""Qualifiers that compare things, as "second", "nearest" and "the other" do.

They choose among the things that fit the rest of a phrase equally well.
"""

import itertools

from interactive_world.language import ranks as order
from interactive_world.language.attachment import counted
from interactive_world.language.context import Context
from interactive_world.language.qualifiers import Weighing
from interactive_world.language.surroundings import Surroundings, Things, gap_m, is_loose
from interactive_world.language.syntax import Link, Phrase
from interactive_world.protocol import STEP_M, Sighting

_FROM_YOU = {"closest": "near", "beside": "near", "near": "near", "farthest": "far"}
_UNORDERED = ("under", "above", "far side", "near side", "opposite")


def chosen(
    things: Things,
    alike: Things,
    phrase: Phrase,
    links: tuple[Link, ...],
    weighing: Weighing,
    context: Context,
) -> Things:
    """``alike`` is all that answers as well to the name, whatever else was said."""
    around = weighing.around
    ranks = counted([link for link in links if link.relation == "rank"], things)
    last = _last_of(things, context, around) if phrase.determiner in ("other", "next") else None
    onward = phrase.determiner == "next" and len(ranks) == 1 and last
    way = ranks.pop().side if onward and ranks[0].side in ("left", "right") else ""
    widely = any(order.is_sideways(rank) and "first" not in rank.side for rank in ranks)
    fitting = things
    for link, partners in weighing.placed:
        counts = any(rank.side == "first" and rank.value > 1 for rank in ranks)
        if len(things) > 1 and link.relation not in _UNORDERED and (counts or not widely):
            things = _by_nearness(things, link, partners, ranks)
        elif counts and link.relation in ("beyond", "left", "right") and len(weighing.placed) > 1:
            # Another landmark has left one, and the count only says so again.
            ranks = [rank for rank in ranks if rank.side != "first"]
    for link in links:
        things = _from_the_person(things, link, ranks, widely or phrase.plural, around)
    if ranks:
        others = any(link.relation not in ("rank", "instead") for link in links)
        if _may_mean_correct(things, ranks, others, around):
            weighing.doubt = "unknowable"
        else:
            weighing.narrowed = True
            in_row = _by_place_in_row(things, alike, links, around) if phrase.colors else []
            things = in_row or _by_rank(things, [fitting, alike], ranks, bool(phrase.noun), around)
    for link in links:
        if link.relation == "instead" and len(things) > 1:
            ruled_out = [t for t, extra in weighing.landmarks(link.anchors[0], things) if not extra]
            things = [thing for thing in things if thing not in ruled_out] or things
    for link, partners in weighing.placed:
        if len(things) > 1 and (marks := _marks(things, partners)):
            stacked = link.relation in ("under", "above")
            if stacked and (link.immediate or things[0].noun in (marks[0].noun, "shelf")):
                things = order.outward(things, partners, upright=True)[0]
            elif widely and link.relation in ("beside", "near", "closest"):
                things = _by_nearness(things, link, partners, [])
    weighing.narrowed = weighing.narrowed or len(things) < len(fitting)
    return _by_sequence(things, last, phrase.determiner, way, around) if last else things


def _marks(things: Things, partners: dict[str, Things]) -> Things:
    return list({m.handle: m for t in things for m in partners.get(t.handle, ())}.values())


def _by_nearness(
    things: Things, link: Link, partners: dict[str, Things], ranks: list[Link]
) -> Things:
    """ "Next to the sink" is the nearest, and "second to the left of it" is counted outward."""
    if not all(partners.get(thing.handle) for thing in things):
        return things
    outward = order.outward(things, partners)
    counts = [rank for rank in ranks if rank.side.startswith("first") and "row" not in rank.side]
    counts.sort(key=lambda rank: rank.side != "first stack")
    by_order = counts and (counts[0].side == "first stack" or 1 < len(outward) >= counts[0].value)
    if by_order and not link.immediate and link.relation in ("left", "right", "beyond", "via"):
        ranks.remove(counts[0])
        return next(iter(outward[int(counts[0].value) - 1 :]), [])
    if link.relation == "farthest":
        return outward[-1]
    if link.relation == "via" and not link.immediate:
        return things
    marks = sorted(_marks(outward[0], partners), key=lambda mark: gap_m(outward[0][0], mark))
    return order.adjacent(outward, link, marks)


def _from_the_person(
    things: Things, link: Link, ranks: list[Link], widely: bool, around: Surroundings
) -> Things:
    if len(things) < 2:
        return things
    if link.anchors and link.anchors[0].pronoun == "you" and link.relation in _FROM_YOU:
        if widely and link.relation in ("beside", "near"):
            # "The left one, beside you" is the left of those at hand.
            reach_m = min(map(around.distance_m, things)) + STEP_M
            return [thing for thing in things if around.distance_m(thing) < reach_m]
        return order.ranked(things, [Link("rank", side=_FROM_YOU[link.relation])], around)
    if link.relation != "bearing":
        return things
    if [rank.side for rank in ranks] == ["first"] and "passage" in things[0].affordances:
        # Doors are counted as they are passed.
        ranks[0] = Link("rank", side="near", value=ranks[0].value)
        return things
    counts = any(rank.side in ("near", "far", "big", "small") or rank.value > 1 for rank in ranks)
    found = (
        order.toward(things, link, around, widely or (counts and things[0].relation != "part"))
        or things
    )
    # A stack lies one way, though its drawers may be of several widths.
    units = {thing.parent for thing in found if thing.relation == "part"} if ranks else set()
    return [thing for thing in things if thing in found or thing.parent in units]


def _may_mean_correct(things: Things, ranks: list[Link], more: bool, around: Surroundings) -> bool:
    """ "The right one" is a place only in a pair, and never among things with hidden facts."""
    if [rank.side for rank in ranks] != ["right or correct"]:
        return False
    pair = all(len(row) <= 2 for row in around.across(things))
    return not (pair or more) or any(thing.unreadable for thing in things)


def _by_place_in_row(
    things: Things, alike: Things, links: tuple[Link, ...], around: Surroundings
) -> Things:
    """ "The blue box, second from the right" is counted among boxes of every colour."""
    ranks = [link for link in links if link.relation == "rank"]
    if len(ranks) != 1 or not things or not is_loose(things[0]):
        return []
    (rank,) = ranks
    if rank.side != "middle" and not (rank.side in ("left", "right") and rank.value > 1):
        return []
    found = [thing for thing in order.ranked(alike, ranks, around) if thing in things]
    if found or rank.side != "middle" or len(things) != 2:
        return found
    for row in around.across(alike):
        places = {t.handle: at for at, level in enumerate(row) for t in level if t in things}
        central = [t for t in things if abs(places.get(t.handle, -9) - (len(row) - 1) / 2) <= 1]
        if len(places) == 2 and len(central) == 1:
            return central
    return []


def _by_rank(
    things: Things, wider: list[Things], ranks: list[Link], named: bool, around: Surroundings
) -> Things:
    kinds = [things] if named else _by_kind(things)
    found = [thing for kind in kinds for thing in order.ranked(kind, ranks, around)]
    if found or len(kinds) > 1:
        return found
    # In "the blue box, second from the left", the count confirms rather than narrows.
    left = things
    for rank in ranks:
        picks = (order.ranked(each, [rank], around) for each in (things, *wider))
        fitting = next((pick for pick in picks if any(t in pick for t in things)), [])
        left = [thing for thing in left if thing in fitting]
    return left


def _by_kind(things: Things) -> list[Things]:
    """ "The second one" is counted among like things, so each kind offers its own."""
    kinds: dict[str, Things] = {}
    for thing in things:
        kinds.setdefault(thing.noun, []).append(thing)
    return [kind for kind in kinds.values() if len(kind) > 1] or [things]


def _last_of(things: Things, context: Context, around: Surroundings) -> Sighting | None:
    return next((g[0] for g in context.groups(around) if len(g) == 1 and g[0] in things), None)


def _by_sequence(
    things: Things, last: Sighting, determiner: str, way: str, around: Surroundings
) -> Things:
    """ "The other one" and "the next one" go on from the last that was spoken of."""
    if determiner == "next" and is_loose(last) and last in things:
        for row in around.across(things):
            for before, after in itertools.pairwise(row[::-1] if way == "left" else row):
                if last in before:
                    return after
        if way:
            return []
    return [thing for thing in things if thing is not last]
