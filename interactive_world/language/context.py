"""What a conversation adds to a phrase, and how that settles ties."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from interactive_world.language.lexicon import stem
from interactive_world.language.naming import (
    key_of,
    says,
)
from interactive_world.language.surroundings import Surroundings, Things, is_in_line, is_loose
from interactive_world.language.syntax import Phrase
from interactive_world.protocol import Sighting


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

    def groups(self, around: Surroundings) -> Iterator[Things]:
        known = around.by_handle
        for group in self.focus:
            if things := [known[handle] for handle in group if handle in known]:
                yield things


def likeliest(things: Things, phrase: Phrase, context: Context, around: Surroundings) -> Things:
    """Among things that fit equally, those that the situation points to."""
    tests: list[Callable[[Sighting], bool]] = [context.suits] if context.suits else []
    if phrase.determiner not in ("every", "any", "other") and not phrase.plural:
        group = next((g for g in context.groups(around) if any(t in g for t in things)), [])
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
        spoken_of = [g[0] for g in context.groups(around) if is_loose(g[0]) and g[0] not in things]
        return around.at_hand(things, spoken_of[:1])
    return things
