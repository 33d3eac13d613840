"""From a noun phrase to the things in a percept that fit it."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from interactive_world.language import relations
from interactive_world.language.attachment import WITHIN, attachments, counted, flattened
from interactive_world.language.lexicon import stem, tables
from interactive_world.language.naming import (
    beyond_noun,
    colors_of,
    holds,
    key_of,
    named,
    rooms_named,
    says,
)
from interactive_world.language.surroundings import Surroundings, Things, is_in_line, is_loose
from interactive_world.language.syntax import Link, Phrase
from interactive_world.protocol import Percept, Sighting

Doubt = Literal["", "unseen", "unknowable", "alternatives"]


@dataclass(frozen=True)
class Context:
    """What the conversation adds.

    ``focus`` holds what was spoken of, latest first; a group is several things or an open choice.
    ``suits`` says what the verb can be done to. The person will be in ``room``, by ``station``.
    """

    focus: tuple[tuple[str, ...], ...] = ()
    suits: Callable[[Sighting], bool] | None = None
    room: str = ""
    station: str = ""


@dataclass(frozen=True)
class Resolution:
    """Every thing or room that fits.

    A ``doubt`` is a qualifier that went unused: its anchor is "unseen", or it is "unknowable" by
    looking, or the phrase offers "alternatives". ``sure`` is false if what is left of the phrase is
    too little to act on.
    """

    handles: tuple[str, ...] = ()
    doubt: Doubt = ""
    sure: bool = True

    @property
    def only(self) -> str | None:
        return self.handles[0] if len(self.handles) == 1 and self.sure else None


def resolve(phrase: Phrase, percept: Percept, context: Context | None = None) -> Resolution:
    """Context only ever chooses among things that fit, so a phrase unique without it stays so."""
    if phrase.noun and (rooms := rooms_named(phrase.noun, percept.rooms)):
        return Resolution(tuple(room.handle for room in rooms))
    search = _Search(Surroundings(percept), context or Context())
    things = search.find(phrase)
    hidden = any(thing.unreadable for thing in things)
    sure = not (search.doubt and hidden and not search.narrowed) and not search.misnamed
    if phrase.determiner == "either":
        return Resolution(doubt="alternatives")
    if context and not search.doubt:
        things = search.likeliest(things, phrase)
    return Resolution(tuple(thing.handle for thing in things), search.doubt, sure)


class _Search:
    def __init__(self, around: Surroundings, context: Context, depth: int = 0) -> None:
        self.around = around
        self.context = context
        self.depth = depth
        self.doubt: Doubt = ""
        self.narrowed = False
        self.misnamed = False

    def find(self, phrase: Phrase) -> Things:
        """A colour word may be part of the print, as in "orange juice" and "the cream carton"."""
        words = phrase.text.split()
        first = phrase.noun.partition(" ")[0]
        if len(phrase.colors) != 1 or first not in words[1:]:
            return self._find(phrase)
        name = f"{words[words.index(first, 1) - 1]} {phrase.noun}"
        printed = replace(phrase, noun=name, colors=())
        things = self.around.percept.things
        rests = [(thing, beyond_noun(stem(name).split(), thing)) for thing in things if thing.text]
        lengths = [len(rest) for thing, rest in rests if says(thing, rest)]
        if lengths and max(lengths) > 1:
            return self._find(printed)
        return self._find(phrase) or (self._find(printed) if lengths else [])

    def _find(self, phrase: Phrase) -> Things:
        links = flattened(phrase)
        for pool, whole in self._pools(phrase):
            for retry, attached in enumerate(attachments(phrase, links) if pool else ()):
                things = self._narrow(pool, phrase, attached)
                if things and not (retry and self.doubt == "unseen"):
                    if (
                        not whole
                        and not self.narrowed
                        and any(t.text or t.unreadable for t in things)
                    ):
                        self.doubt, self.misnamed = "unknowable", True
                    return things
        return []

    def _groups(self) -> Iterator[Things]:
        known = self.around.by_handle
        for group in self.context.focus:
            if things := [known[handle] for handle in group if handle in known]:
                yield things

    def _pools(self, phrase: Phrase) -> Iterator[tuple[Things, bool]]:
        everything = self.around.percept.things
        suits = self.context.suits
        if phrase.noun:
            stacked = phrase.noun in tables()["casing"] and "drawer" in phrase.noun
            yield from named("drawer" if stacked else phrase.noun, self.around)
            return
        groups = [group for group in self._groups() if not suits or any(map(suits, group))]
        bare = not (phrase.links or phrase.colors or phrase.unclear)
        if phrase.pronoun in ("it", "that", "them") or (bare and phrase.determiner == "that"):
            if phrase.pronoun == "them" and len(groups) > 1 and len(groups[0]) == 1:
                groups = [group for group in groups if len(group) > 1][:1] or groups
            if not groups and (phrase.aspect or phrase.pronoun == "them"):
                groups = [[t for t in everything if t.in_view and "read" in t.affordances]]
            yield from ((group, True) for group in groups[:1])
            return
        for group in groups[:3]:
            if len(group) > 1 and phrase.determiner not in ("other", "next"):
                yield group, True
            yield [thing for thing in everything if thing.noun == group[0].noun], True
        if phrase.group == "stack":
            yield from named("drawer", self.around)
        likely = [thing for thing in everything if (suits or is_loose)(thing)]
        yield [thing for thing in likely if thing.in_view or thing.within_reach], True
        yield likely, True

    def _narrow(self, things: Things, phrase: Phrase, links: tuple[Link, ...]) -> Things:
        pool = things
        self.doubt = "unknowable" if phrase.unclear or phrase.pronoun == "anything" else ""
        self.narrowed = False

        things = self._by_color(things, phrase)
        for state in phrase.states:
            things = [thing for thing in things if state in thing.states]
            self.narrowed = True
        ranks = counted([link for link in links if link.relation == "rank"], things)
        widely = any(relations.is_sideways(rank) and "first" not in rank.side for rank in ranks)
        nearest: list[tuple[Link, Things]] = []
        others = [link for link in links if link.relation not in ("rank", "instead")]
        # Those that pick the nearest come last, so that they pick among what fits.
        for link in sorted(others, key=lambda link: link.relation == "bearing"):
            if things:
                things = self._by_link(things, link, widely, nearest)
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
        return self._by_sequence(things, phrase.determiner)

    def _by_color(self, things: Things, phrase: Phrase) -> Things:
        colors = phrase.colors
        if not colors:
            return things
        if phrase.plural and (found := [t for t in things if set(colors) & set(colors_of(t))]):
            return found
        if (phrase.noun or not self.around.percept.sighted) and not any(map(colors_of, things)):
            if any(is_loose(thing) for thing in things):
                self.doubt = "unknowable"
            return things
        for color in colors:
            if found := [thing for thing in things if color in colors_of(thing)]:
                self.narrowed = True
                return found
        # People disagree about the colour of furniture, so it rules nothing out.
        return [thing for thing in things if phrase.noun and not is_loose(thing)]

    def _by_rank(self, things: Things, ranks: list[Link], sure: bool) -> Things:
        if any(rank.side == "right or correct" for rank in ranks) and len(ranks) == 1:
            pair = all(len(row) <= 2 for row in self.around.across(things))
            if not (pair or sure) or any(thing.unreadable for thing in things):
                self.doubt = "unknowable"
                return things
        self.narrowed = self.narrowed or bool(ranks)
        return relations.ranked(things, ranks, self.around)

    def _by_each_rank(self, things: Things, pool: Things, ranks: list[Link]) -> Things:
        """In "the blue box, second from the left", the count confirms rather than narrows."""
        left = things
        for rank in ranks if things else ():
            fitting = relations.ranked(things, [rank], self.around)
            fitting = fitting or relations.ranked(pool, [rank], self.around) * (len(things) == 1)
            left = [thing for thing in left if thing in fitting]
        return left

    def _by_sequence(self, things: Things, determiner: str) -> Things:
        """ "The other one" and "the next one" go on from the last that was spoken of."""
        last = next((g[0] for g in self._groups() if len(g) == 1 and g[0] in things), None)
        if last is None or determiner not in ("other", "next"):
            return things
        if determiner == "next" and is_loose(last):
            for row in self.around.across(things):
                for before, after in itertools.pairwise(row):
                    if last in before:
                        return after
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
            self.doubt = "unknowable"
        return found or things

    def _anchors(self, anchor: Phrase, things: Things) -> Things:
        if self.depth > 3:
            return []
        focus = self.context.focus
        if not anchor.noun and not anchor.pronoun and (anchor.links or anchor.colors):
            anchor = replace(anchor, noun=things[0].noun)
        search = _Search(self.around, Context(focus, room=self.context.room), self.depth + 1)
        return search.find(anchor)

    def _by_anchor(
        self, things: Things, link: Link, widely: bool, nearest: list[tuple[Link, Things]]
    ) -> Things:
        first, *second = (self._anchors(anchor, things) for anchor in link.anchors)
        if link.anchors[0].pronoun and link.relation in WITHIN and first[:1] == things[:1]:
            return things
        if link.relation == "of" and not first and is_loose(things[0]):
            return self._by_print(things, link.anchors[0])
        if (
            link.relation in ("of", "from", "in")
            and is_loose(things[0])
            and (full := [t for t in things if t in first])
        ):
            return full
        if not first or not all(second):
            self.doubt = self.doubt or "unseen"
            return things
        if link.relation == "between":
            return relations.between(things, first, second[0] if second else first)
        found = relations.related(things, link.relation, first, self.around, widely)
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

    def likeliest(self, things: Things, phrase: Phrase) -> Things:
        """Among things that fit equally, those that the situation points to."""
        context, around = self.context, self.around
        tests: list[Callable[[Sighting], bool]] = [context.suits] if context.suits else []
        if phrase.determiner not in ("every", "any", "other") and not phrase.plural:
            group = next((g for g in self._groups() if any(t in g for t in things)), [])
            if len(group) > 1 or not phrase.links:
                tests.append(group.__contains__)
        if context.room:
            tests.append(lambda thing: around.is_in(thing, context.room))
        if station := around.by_handle.get(context.station):
            tests.append(lambda t: station in around.holders(t) or is_in_line(t, station))
        if phrase.noun and all(map(is_loose, things)):
            # A bowl before a fruit bowl, and the jar marked "oats" before a bowl with some in.
            name = stem(phrase.noun)
            tests.append(lambda t: key_of(t.noun) == name or says(t, name.split()))
            tests.append(lambda thing: not around.is_shut_away(thing))
        for test in tests:
            if len(things) > 1:
                things = [thing for thing in things if test(thing)] or things
        if len(things) > 1 and phrase.noun and not phrase.plural and all(map(is_loose, things)):
            spoken_of = [g[0] for g in self._groups() if is_loose(g[0]) and g[0] not in things]
            return around.at_hand(things, spoken_of[:1])
        return things


def _by_kind(things: Things) -> list[Things]:
    """ "The second one" is counted among like things, so each kind offers its own."""
    kinds: dict[str, Things] = {}
    for thing in things:
        kinds.setdefault(thing.noun, []).append(thing)
    return [kind for kind in kinds.values() if len(kind) > 1] or [things]
