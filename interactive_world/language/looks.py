"""Colours and materials, as a viewer names them."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import takewhile

from interactive_world.language.lexicon import tables
from interactive_world.language.surroundings import Surroundings, Things, is_loose
from interactive_world.language.syntax import Phrase
from interactive_world.language.tokens import words_of
from interactive_world.language.word_lists import grouped, listed
from interactive_world.protocol import Sighting


def colors_of(thing: Sighting) -> tuple[str, ...]:
    return _colors_in(thing.color)


@lru_cache(maxsize=256)
def _colors_in(text: str) -> tuple[str, ...]:
    known = tables()["color"].meanings
    return tuple(known[word] for word in words_of(text) if word in known)


@cache
def _finishes() -> dict[str, str]:
    return {word: finish for finish, words in grouped("finish").items() for word in words}


def is_about_looks(word: str) -> bool:
    return word in _finishes() or word in grouped("shade") or word in listed("filler")


def adjectives(phrase: Phrase) -> list[str]:
    """The words before the noun, including those that the parser passes over."""
    first, known = phrase.noun.partition(" ")[0], tables()
    return list(
        takewhile(
            lambda word: word != first and word not in known["proform"] and word != "with",
            phrase.text.replace(",", " ").split(),
        )
    )


def by_color(things: Things, phrase: Phrase, around: Surroundings) -> Things:
    """Those of a colour named; or else of one that the word borders on; or else partly so."""
    neutral = listed("neutral")
    shades = [c for word in adjectives(phrase) for c in grouped("shade").get(word, ())]
    # Of "the white and red carton", red is what tells it from the rest.
    vivid = [color for color in phrase.colors if color not in neutral and not phrase.plural]
    for colors in (vivid, phrase.colors, shades):
        if found := [t for t in things if any(color in colors for color in colors_of(t))]:
            return found
    said = {*phrase.colors, *shades}
    bodies = {noun for color in said for noun in grouped("body").get(color, ())}
    if vivid and not shades:
        bodies = {noun for color in vivid for noun in grouped("body").get(color, ())}
    return [
        thing
        for thing in things
        if phrase.noun
        and (thing.noun in bodies if is_loose(thing) else _passes_for(thing, said, around))
    ]


def _passes_for(furniture: Sighting, colors: set[str], around: Surroundings) -> bool:
    """People disagree about furniture's neutral colours, and go by its top or its frame."""
    if not colors.isdisjoint(listed("neutral")) or not furniture.color:
        return True
    whole = around.by_handle.get(furniture.parent or "") if furniture.relation == "part" else None
    return whole is not None and not colors.isdisjoint(colors_of(whole))


def by_finish(things: Things, phrase: Phrase) -> Things:
    """ "Wooden", "clear", "dark". Before a colour, "dark" and "light" only shade it."""
    words = [word for word in phrase.text.split() if word in _finishes()] and adjectives(phrase)
    for finish in dict.fromkeys(_finishes()[word] for word in words if word in _finishes()):
        if phrase.colors and finish not in listed("material"):
            continue
        suggested = grouped("suggests").get(finish, ())
        found = [
            thing
            for thing in things
            if finish in _materials(thing.names)
            or any(word in suggested for word in (thing.noun, *colors_of(thing)))
        ]
        opaque = finish == "clear" and all(is_loose(t) and t.color for t in things)
        if finish in listed("material"):
            things = [thing for thing in things if not _materials(thing.names)]
        things = found if found or opaque else things
    return things


@lru_cache(maxsize=1024)
def _materials(names: Sequence[str]) -> tuple[str, ...]:
    """What its names say that it is made of, as "wooden spoon" does."""
    said = (_finishes().get(name.partition(" ")[0], "") for name in names if " " in name)
    return tuple(dict.fromkeys(finish for finish in said if finish in listed("material")))
