"""Colours and materials, as a viewer names them."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import takewhile

from interactive_world.language.lexicon import tables
from interactive_world.language.surroundings import Surroundings, is_loose
from interactive_world.language.syntax import Phrase
from interactive_world.language.tokens import words_of
from interactive_world.language.weights import LOOSE, SLIGHT, STRAINED, UNLIKELY, WRONG
from interactive_world.language.word_lists import grouped, listed
from interactive_world.protocol import Sighting

_WAIST_M = 1.0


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


def color_costs(things: Sequence[Sighting], phrase: Phrase, around: Surroundings) -> list[float]:
    """A colour named is best, then one that the word borders on, then one that partly shows."""
    neutral = listed("neutral")
    shades = {c for word in adjectives(phrase) for c in grouped("shade").get(word, ())}
    # Of "the white and red carton", red is what tells it from the rest.
    vivid = {color for color in phrase.colors if color not in neutral and not phrase.plural}
    telling, said = vivid or set(phrase.colors), {*phrase.colors, *shades}

    def cost(thing: Sighting) -> float:
        own = colors_of(thing)
        if not telling.isdisjoint(own):
            return 0.0
        if not is_loose(thing):
            return _furniture_cost(thing, telling, said, around) if phrase.noun else WRONG
        if not shades.isdisjoint(own):
            return LOOSE
        if not telling.isdisjoint(thing.looks):
            return STRAINED if own else SLIGHT
        if not said.isdisjoint(own):
            return UNLIKELY
        bodies = (grouped("body").get(color, ()) for color in telling | shades)
        passes = any(thing.noun in nouns for nouns in bodies)
        return UNLIKELY if phrase.noun and (passes or shades.intersection(thing.looks)) else WRONG

    return [cost(thing) for thing in things]


def _furniture_cost(
    thing: Sighting, telling: set[str], said: set[str], around: Surroundings
) -> float:
    """People disagree about furniture's neutral colours, and go by its top or its frame."""
    if not telling.isdisjoint(thing.looks):
        return LOOSE if thing.color else 0.0
    if not said.isdisjoint((*colors_of(thing), *thing.looks)):
        return LOOSE
    whole = around.by_handle.get(thing.parent or "") if thing.relation == "part" else None
    others = [whole] if whole else around.parts(thing)
    if not thing.color or any(not said.isdisjoint(colors_of(other)) for other in others):
        return STRAINED
    return WRONG if said.isdisjoint(listed("neutral")) else UNLIKELY


def finishes_in(phrase: Phrase) -> list[str]:
    """ "Wooden", "clear", "low". Before a colour, "dark" and "light" only shade it."""
    known = _finishes()
    words = [word for word in phrase.text.split() if word in known] and adjectives(phrase)
    said = dict.fromkeys(known[word] for word in words if word in known)
    return [each for each in said if not (phrase.colors and each in ("dark", "light", "clear"))]


def finish_cost(thing: Sighting, finish: str) -> float:
    if finish in ("low", "high"):
        return 0.0 if (thing.position[2] < _WAIST_M) == (finish == "low") else STRAINED
    materials, suggested = _materials(thing.names), grouped("suggests").get(finish, ())
    signs = (thing.noun, *colors_of(thing), *thing.looks[:1])
    shown = any(_finishes().get(look) == finish for look in thing.looks)
    if shown or finish in materials or any(sign in suggested for sign in signs):
        return 0.0
    opaque = finish == "clear" and is_loose(thing) and thing.color and "glass" not in thing.looks
    return WRONG if opaque or (materials and finish in listed("material")) else LOOSE


@lru_cache(maxsize=1024)
def _materials(names: Sequence[str]) -> tuple[str, ...]:
    """What its names say that it is made of, as "wooden spoon" does."""
    said = (_finishes().get(name.partition(" ")[0], "") for name in names if " " in name)
    return tuple(dict.fromkeys(finish for finish in said if finish in listed("material")))
