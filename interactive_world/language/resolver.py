"""From a noun phrase to the things in a percept that fit it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from interactive_world.language.attachment import as_cupboard, attachments, flattened
from interactive_world.language.context import Context, likeliest
from interactive_world.language.lexicon import stem, tables
from interactive_world.language.looks import is_about_looks
from interactive_world.language.naming import (
    also_called,
    beyond_noun,
    is_known_as,
    named,
    rooms_named,
    says,
)
from interactive_world.language.narrowing import Doubt, Narrowing
from interactive_world.language.relations import is_sideways, ranked
from interactive_world.language.surroundings import Surroundings, Things, is_loose
from interactive_world.language.syntax import Link, Phrase
from interactive_world.language.word_lists import grouped, listed
from interactive_world.protocol import Percept, Sighting


@dataclass(frozen=True)
class Resolution:
    """Every thing or room that fits.

    A ``doubt`` is a qualifier that went unused: its anchor is "unseen", or it is "unknowable" by
    looking, or all that fits is "elsewhere", or the phrase offers "alternatives". ``sure`` is false
    if what is left of the phrase is too little to act on.
    """

    handles: tuple[str, ...] = ()
    doubt: Doubt = ""
    sure: bool = True

    @property
    def only(self) -> str | None:
        return self.handles[0] if len(self.handles) == 1 and self.sure else None


def resolve(phrase: Phrase, percept: Percept, context: Context | None = None) -> Resolution:
    """A phrase that is unique without context stays so, unless the person is ``looking``: "the
    leftmost" is then counted among what is before them.
    """
    if phrase.noun and (rooms := rooms_named(phrase.noun, percept.rooms)):
        return Resolution(tuple(room.handle for room in rooms))
    search = _Search(Surroundings(percept), context or Context())
    things = search.find(phrase)
    hidden = any(thing.unreadable for thing in things)
    sure = not (search.doubt and hidden and not search.narrowed) and not search.misnamed
    sure = sure and search.doubt != "elsewhere"
    if phrase.determiner == "either":
        return Resolution(doubt="alternatives")
    if context and not search.doubt:
        things = likeliest(things, phrase, context, search.around)
    return Resolution(tuple(thing.handle for thing in things), search.doubt, sure)


class _Search(Narrowing):
    """Tries each reading of a noun until its qualifiers leave something."""

    def __init__(self, around: Surroundings, context: Context, depth: int = 0) -> None:
        super().__init__(around, context)
        self.depth = depth
        self.misnamed = False

    def find(self, phrase: Phrase) -> Things:
        phrase = self._without_looks(phrase)
        if (leaf := as_cupboard(phrase)) and (found := self._find_door(leaf)):
            return found
        return self._find_by_color_or_print(phrase) or self._find_contents(phrase)

    def _find_door(self, phrase: Phrase) -> Things:
        """A landmark says which cupboard, though only one of its two doors is right above it."""
        if not (phrase.links and is_sideways(side := phrase.links[0])):
            return self._find(phrase)
        found = self._find(replace(phrase, links=phrase.links[1:]))
        units = {thing.parent for thing in found if thing.relation == "part"}
        doors = [
            t for t in self.around.percept.things if t.noun == "cupboard" and t.parent in units
        ]
        return ranked(doors, [side], self.around)

    def _without_looks(self, phrase: Phrase) -> Phrase:
        """ "Mint" is a colour in "the mint mug", unless some print or name has it."""
        first, _, rest = phrase.noun.partition(" ")
        if not (rest and is_about_looks(first)) or is_known_as(phrase.noun, self.around):
            return phrase
        shade = (first,) if first in grouped("shade") else ()
        return self._without_looks(replace(phrase, noun=rest, colors=phrase.colors + shade))

    def _find_contents(self, phrase: Phrase) -> Things:
        """ "The pile of screws" and "the bottle of soap" are whatever they are of."""
        link = next((k for k in phrase.links if k.relation != "rank"), None)
        if not (link and link.relation == "of" and stem(phrase.noun) in listed("packaging")):
            return []
        inner = link.anchors[0]
        others = tuple(other for other in phrase.links if other is not link)
        whole = replace(phrase, noun=inner.noun, colors=phrase.colors + inner.colors, links=others)
        return [thing for thing in self._find(whole) if is_loose(thing)] if inner.noun else []

    def _find_by_color_or_print(self, phrase: Phrase) -> Things:
        """A colour word may be part of the print, as in "orange juice" and "the cream carton"."""
        words = phrase.text.split()
        first = phrase.noun.partition(" ")[0]
        if len(phrase.colors) != 1 or first not in words[1:]:
            return self._find(phrase)
        name = f"{words[words.index(first, 1) - 1]} {phrase.noun}"
        printed = replace(phrase, noun=name, colors=())
        things = self.around.percept.things
        stems = stem(name).split()
        marked = [thing for thing in things if thing.text and says(thing, stems[:1])]
        rests = [(thing, beyond_noun(stems, thing)) for thing in marked]
        lengths = [len(rest) for thing, rest in rests if says(thing, rest)]
        if lengths and max(lengths) > 1:
            return self._find(printed)
        return self._find(phrase) or (self._find(printed) if lengths else [])

    def _find(self, phrase: Phrase) -> Things:
        links = flattened(phrase)
        for pool, whole in self._pools(phrase):
            if not phrase.noun and self._is_labelled_elsewhere(pool, links):
                continue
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

    def _is_labelled_elsewhere(self, pool: Things, links: tuple[Link, ...]) -> bool:
        """ "The one labelled Oats" is whatever says so, whatever was last spoken of."""
        labels = [stem(k.anchors[0].noun).split() for k in links if k.relation == "labelled"]
        things = self.around.percept.things
        printed = [t for t in things if any(words and says(t, words) for words in labels)]
        return bool(printed) and not any(thing in pool for thing in printed)

    def _pools(self, phrase: Phrase) -> Iterator[tuple[Things, bool]]:
        everything = self.around.percept.things
        suits = self.context.suits
        if phrase.noun == "door" and len(phrase.links) == 1 and phrase.links[0].relation == "in":
            # The bedroom door leads to the bedroom, whatever other doors are in there.
            yield [thing for thing in everything if "passage" in thing.affordances], True
        if phrase.noun:
            stacked = phrase.noun in tables()["casing"] and "drawer" in phrase.noun
            readings = named("drawer" if stacked else phrase.noun, self.around)
            likeliest_reading = next(readings)
            if (
                suits
                and len(likeliest_reading[0]) > 1
                and not any(map(suits, likeliest_reading[0]))
            ):
                # No built-in shelf comes off, so "the shelf" is the board that is also called one.
                yield list(filter(suits, also_called(phrase.noun, self.around))), True
            yield likeliest_reading
            yield from _loose_first(readings, suits) if suits else readings
            return
        groups = [
            group
            for group in self.context.groups(self.around)
            if not suits or any(map(suits, group))
        ]
        bare = not (phrase.links or phrase.colors or phrase.states or phrase.unclear)
        if phrase.pronoun in ("it", "that", "them") or (bare and phrase.determiner == "that"):
            if phrase.pronoun == "them" and len(groups) > 1 and _is_single(groups[0]):
                groups = [group for group in groups if len(group) > 1][:1] or [_alike(groups)]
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
        # "The one on the left" is among things that are present.
        if not phrase.links or phrase.colors or any(k.relation != "rank" for k in phrase.links):
            yield likely, True

    def _anchors(self, anchor: Phrase, things: Things) -> Things:
        if self.depth > 3:
            return []
        focus = self.context.focus
        color = tables()["color"].meanings.get(anchor.noun)
        if color and not is_known_as(anchor.noun, self.around):
            # The first of "between the orange and purple boxes".
            anchor = replace(anchor, noun="", colors=(color,))
        if not anchor.noun and not anchor.pronoun and (anchor.links or anchor.colors):
            anchor = replace(anchor, noun=things[0].noun)
        search = _Search(self.around, Context(focus, room=self.context.room), self.depth + 1)
        found = search.find(anchor)
        rooms = {thing.room for thing in things}
        if found and anchor.noun and not anchor.links and rooms.isdisjoint(t.room for t in found):
            # In a workshop, "the worktop" is the bench and not the counter next door.
            readings = (pool for pool, whole in named(anchor.noun, self.around) if whole)
            nearby = ([t for t in pool if t.room in rooms and not is_loose(t)] for pool in readings)
            return next(filter(None, nearby), found)
        return found


def _loose_first(
    readings: Iterator[tuple[Things, bool]], suits: Callable[[Sighting], bool]
) -> Iterator[tuple[Things, bool]]:
    """A pegboard is also called "tools", but "pick up the tool" is about what can be picked up."""
    for things, whole in readings:
        if things and not any(suits(thing) or is_loose(thing) for thing in things):
            rest = list(readings)
            loose = [[t for t in found if is_loose(t) and suits(t)] for found, all_ in rest if all_]
            yield from ((found, True) for found in loose)
            yield from ((things, whole), *rest)
        else:
            yield things, whole


def _is_single(group: Things) -> bool:
    """Whether it can't be called "them", as one bunch of bananas or one jar of oats can."""
    thing = group[0]
    names = [thing.noun, thing.text.casefold()] if "pour" in thing.affordances else [thing.noun]
    return len(group) == 1 and all(stem(name) == name for name in names)


def _alike(groups: list[Things]) -> Things:
    """Dishes spoken of one at a time are "them". What is poured may be "them" on its own."""
    (latest,) = groups[0]
    if "pour" in latest.affordances or not is_loose(latest):
        return [latest]
    return [thing for (thing,) in reversed(groups) if thing.noun == latest.noun]
