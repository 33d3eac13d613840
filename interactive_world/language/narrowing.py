"""Narrowing the things that answer to a noun by each of its qualifiers."""

import itertools
from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Literal

from interactive_world.language import relations
from interactive_world.language.attachment import WITHIN, counted
from interactive_world.language.context import Context
from interactive_world.language.lexicon import stem, tables
from interactive_world.language.looks import by_color, by_finish, colors_of
from interactive_world.language.naming import (
    holds,
    is_in_state,
    rooms_named,
    says,
)
from interactive_world.language.surroundings import Surroundings, Things, is_in_line, is_loose
from interactive_world.language.syntax import Link, Phrase
from interactive_world.language.word_lists import listed
from interactive_world.protocol import Sighting

Doubt = Literal["", "unseen", "unknowable", "elsewhere", "alternatives"]


class Narrowing(ABC):
    """Notes any ``doubt``, and whether a qualifier ``narrowed`` the things at all."""

    def __init__(self, around: Surroundings, context: Context) -> None:
        self.around = around
        self.context = context
        self.doubt: Doubt = ""
        self.narrowed = False

    @abstractmethod
    def _anchors(self, anchor: Phrase, things: Things) -> Things:
        """What the anchor of a qualifier of ``things`` may be."""

    def _narrow(self, things: Things, phrase: Phrase, links: tuple[Link, ...]) -> Things:
        pool = things
        self.doubt = "unknowable" if phrase.unclear or phrase.pronoun == "anything" else ""
        self.narrowed = False

        things = self._by_color(things, phrase)
        if self.around.percept.sighted:
            things = by_finish(things, phrase)
        for state in phrase.states:
            things = self._by_state(things, state)
        ranks = counted([link for link in links if link.relation == "rank"], things)
        onward = phrase.determiner == "next" and len(ranks) == 1 and self._last_of(things)
        way = ranks.pop().side if onward and ranks[0].side in ("left", "right") else ""
        widely = any(relations.is_sideways(rank) and "first" not in rank.side for rank in ranks)
        nearest: list[tuple[Link, Things]] = []
        others = [link for link in links if link.relation not in ("rank", "instead")]
        # Those that pick the nearest come last, so that they pick among what fits.
        for link in sorted(others, key=lambda link: link.relation == "bearing"):
            if things:
                # "The tins in front of you" are all of them, not the one dead ahead.
                spread = phrase.plural and link.relation == "bearing"
                things = self._by_link(things, link, widely or spread, nearest)
        by_distance = any(rank.side == "nearest" for rank in ranks)
        if self.context.looking and (ranks or nearest) and not by_distance:
            things = self.around.before_them(things)
        for link, anchors in nearest:
            if things and link.relation not in ("under", "above") and not widely:
                things = self._by_nearness(things, link, anchors, ranks)
        sure = len(ranks) > 1 or bool(others)
        kinds = [things] if phrase.noun or not ranks else _by_kind(things)
        ordered = [thing for kind in kinds for thing in self._by_rank(kind, ranks, sure)]
        things = ordered or self._by_each_rank(things, pool, ranks) * (len(kinds) == 1)
        for link in links:
            if link.relation == "instead" and len(things) > 1:
                ruled_out = self._anchors(link.anchors[0], things)
                things = [thing for thing in things if thing not in ruled_out] or things
        for link, anchors in nearest:
            stacked = link.relation in ("under", "above") and len(things) > 1
            if stacked and (link.immediate or anchors[0].noun == things[0].noun):
                things = relations.outward(things, anchors, upright=True)[0]
        return self._by_sequence(things, phrase.determiner, way)

    def _by_color(self, things: Things, phrase: Phrase) -> Things:
        if not phrase.colors:
            return things
        if (phrase.noun or not self.around.percept.sighted) and not any(map(colors_of, things)):
            if any(is_loose(thing) for thing in things):
                self.doubt = "unknowable"
            return things
        found = by_color(things, phrase, self.around)
        self.narrowed = self.narrowed or any(
            c in phrase.colors for t in found for c in colors_of(t)
        )
        return found

    def _by_state(self, things: Things, state: str) -> Things:
        """A state that may not show, as heat doesn't, picks a thing out but rules none out."""
        word = state.removeprefix("not ")
        found = [thing for thing in things if is_in_state(thing, state)]
        if state == "open" and all(thing.noun == "shelf" for thing in things):
            return things
        if state == "empty" and not found:
            # Only what pours is known to be empty, but a bare plate is called so too.
            bare = [t for t in things if not (t.contents or self.around.borne_by(t))]
            found = [t for t in bare if t.in_view and not {"pour", "open"} & set(t.affordances)]
        blind = word in tables()["seen_state"] and not self.around.percept.sighted
        if blind or (not found and word in tables()["hidden_state"]):
            self.doubt = "unknowable" if len(things) > 1 else self.doubt
            return things
        self.narrowed = True
        return found

    def _by_rank(self, things: Things, ranks: list[Link], sure: bool) -> Things:
        if not ranks:
            return things
        if any(rank.side == "right or correct" for rank in ranks) and len(ranks) == 1:
            pair = all(len(row) <= 2 for row in self.around.across(things))
            if not (pair or sure) or any(thing.unreadable for thing in things):
                self.doubt = "unknowable"
                return things
        self.narrowed = True
        return relations.ranked(things, ranks, self.around)

    def _by_each_rank(self, things: Things, pool: Things, ranks: list[Link]) -> Things:
        """In "the blue box, second from the left", the count confirms rather than narrows."""
        left = things
        for rank in ranks if things else ():
            fitting = relations.ranked(things, [rank], self.around)
            fitting = fitting or relations.ranked(pool, [rank], self.around) * (len(things) == 1)
            left = [thing for thing in left if thing in fitting]
        return left

    def _last_of(self, things: Things) -> Sighting | None:
        groups = self.context.groups(self.around)
        return next((g[0] for g in groups if len(g) == 1 and g[0] in things), None)

    def _by_sequence(self, things: Things, determiner: str, way: str) -> Things:
        """ "The other one" and "the next one" go on from the last that was spoken of."""
        last = self._last_of(things)
        if last is None or determiner not in ("other", "next"):
            return things
        if determiner == "next" and is_loose(last):
            for row in self.around.across(things):
                for before, after in itertools.pairwise(row[::-1] if way == "left" else row):
                    if last in before:
                        return after
            if way:
                return []
        return [thing for thing in things if thing is not last]

    def _by_link(
        self, things: Things, link: Link, widely: bool, nearest: list[tuple[Link, Things]]
    ) -> Things:
        found = self._by_own_place(things, link, widely)
        if found is None:
            found = self._by_anchor(things, link, widely, nearest)
        self.narrowed = self.narrowed or len(found) < len(things)
        return found

    def _by_own_place(self, things: Things, link: Link, widely: bool) -> Things | None:
        """Qualifiers that need no other thing; None for the rest."""
        around, percept = self.around, self.around.percept
        if link.relation == "held":
            hands = {"left": [percept.left_hand], "right": [percept.right_hand]}
            held = hands.get(link.side, [percept.left_hand, percept.right_hand])
            return [thing for thing in things if thing.handle in held] or things * (
                link.side == "any"
            )
        if link.relation == "bearing":
            found = relations.toward(things, link, around, widely)
            if not found and self.context.looking and relations.are_opposite(things, link, around):
                self.doubt = "elsewhere"
            return found or things * (
                len(things) == 1 or (link.value != 0 and link.side != "clock")
            )
        if link.relation == "distance":
            return [
                t for t in things if abs(around.distance_m(t) - link.value) < 0.3 + link.value / 3
            ]
        anchor = link.anchors[0]
        if anchor.pronoun == "you":
            side = {"closest": "near", "farthest": "far"}.get(link.relation)
            return relations.ranked(things, [Link("rank", side=side)], around) if side else things
        if anchor.noun and (rooms := rooms_named(anchor.noun, percept.rooms)):
            inside = [t for t in things if any(around.is_in(t, room.handle) for room in rooms)]
            return inside if link.relation in WITHIN else things
        if anchor.noun in tables()["floor"]:
            return [t for t in things if t.parent is None and t.relation != "held"] or things
        if link.relation == "with" and anchor.aspect and not anchor.noun:
            # Nearly every label is white, and a thing's own colour is that of its lid or handle.
            telling = anchor.aspect in listed("trim") and anchor.colors != ("white",)
            trimmed = by_color(things, anchor, around) if telling else []
            return [thing for thing in trimmed if is_loose(thing)] or things
        if link.relation == "from" and anchor.aspect and not anchor.noun:
            # "Out of date" is a verdict on a thing, not its place.
            self.doubt = "unknowable"
            return things
        if (anchor.noun or anchor.aspect) in listed("scenery") and link.relation != "labelled":
            return things
        if link.relation in ("with", "labelled"):
            return self._by_print(things, anchor)
        if link.relation in ("without", "for"):
            self.doubt = "unknowable"
        passing = ("without", "for", "via", "to", "toward", "into", "onto", "opposite")
        return things if link.relation in passing or anchor.noun == "room" else None

    def _by_print(self, things: Things, anchor: Phrase) -> Things:
        words = stem(anchor.noun).split()
        found = [t for t in things if words and (says(t, words) or holds(t, words))]
        if anchor.noun and not found:
            had = self._anchors(anchor, things)
            found = [thing for thing in things if any(h.parent == thing.handle for h in had)]
            found = found or [
                t for t in things if not is_loose(t) and any(is_in_line(t, h) for h in had)
            ]
        if not found and anchor.colors:
            found = self._by_color(things, anchor)
        if not found:
            self.doubt = self.doubt or "unknowable"
        return found or things

    def _by_anchor(
        self, things: Things, link: Link, widely: bool, nearest: list[tuple[Link, Things]]
    ) -> Things:
        first, *second = (self._anchors(anchor, things) for anchor in link.anchors)
        if link.anchors[0].pronoun and link.relation in WITHIN and first[:1] == things[:1]:
            return things
        if link.relation == "of" and not first and is_loose(things[0]):
            return self._by_print(things, link.anchors[0])
        if (
            link.relation in WITHIN
            and is_loose(things[0])
            and (full := [t for t in things if t in first])
        ):
            return full
        contained = link.relation == "of" and is_loose(things[0]) and all(map(is_loose, first))
        if contained and all("fill" in t.affordances and not t.text for t in things):
            return self._by_print(things, link.anchors[0])
        if not first or not all(second):
            self.doubt = self.doubt or "unseen"
            return things
        if link.relation in ("left", "right", "beside") and first[0].relation == "held":
            # They don't remember where it stood.
            self.doubt = "unknowable"
            return [thing for thing in things if thing not in first]
        if link.relation == "between":
            return relations.between(things, first, second[0] if second else first)
        found = relations.related(things, link.relation, first, self.around, widely)
        if not found and link.relation in WITHIN and first[0].noun == "shelf":
            shelves = relations.shelves_in_use(link.anchors[0], self.around)
            found = relations.related(things, link.relation, shelves, self.around)
        if link.relation == "from" and not found:
            found, link = [t for t in things if t not in first], replace(link, relation="beyond")
        if link.relation not in WITHIN:
            nearest.append((link, first))
        return found

    def _by_nearness(
        self, things: Things, link: Link, anchors: Things, ranks: list[Link]
    ) -> Things:
        order = relations.outward(things, anchors)
        counts = [
            rank for rank in ranks if rank.side.startswith("first") and "row" not in rank.side
        ]
        counts.sort(key=lambda rank: rank.side != "first stack")
        by_order = counts and (counts[0].side == "first stack" or 1 < len(order) >= counts[0].value)
        if by_order and not link.immediate and link.relation in ("left", "right", "beyond"):
            ranks.remove(counts[0])
            return next(iter(order[int(counts[0].value) - 1 :]), [])
        if link.relation == "farthest":
            return order[-1]
        return relations.adjacent(order, link, anchors)


def _by_kind(things: Things) -> list[Things]:
    """ "The second one" is counted among like things, so each kind offers its own."""
    kinds: dict[str, Things] = {}
    for thing in things:
        kinds.setdefault(thing.noun, []).append(thing)
    return [kind for kind in kinds.values() if len(kind) > 1] or [things]
