"""Other ways to put a noun phrase, in the terms that things are known by."""

from collections.abc import Iterator

from interactive_world.language.heads import as_side
from interactive_world.language.lexicon import stem, tables
from interactive_world.language.looks import is_about_looks
from interactive_world.language.naming import (
    beyond_noun,
    is_filled_vessel,
    is_known_as,
    named,
    says,
)
from interactive_world.language.surroundings import Surroundings, is_loose
from interactive_world.language.syntax import IT, Link, Phrase, replace
from interactive_world.language.weights import LOOSE
from interactive_world.language.word_lists import grouped, listed


def rewordings(phrase: Phrase, around: Surroundings) -> Iterator[Phrase]:
    """The likeliest first."""
    if phrase.pronoun == "you" and phrase.text.startswith("the ") and "camera" in around.nouns:
        # Nobody is told to pick up their own eyes.
        phrase = replace(phrase, pronoun="", noun="camera")
    phrase = _without_looks(_one_of_them(phrase), around)
    if door := _as_door(phrase):
        phrase = door
    whole = _as_whole(phrase, around)
    if whole and any(link.relation == "of" for link in phrase.links):
        yield whole
        return
    if phrase.text.startswith("its ") and phrase.noun and not any(k.anchors for k in phrase.links):
        yield replace(phrase, links=(*phrase.links, Link("of", (IT,))), group="doors")
    if leaf := _as_cupboard(phrase):
        yield leaf
    yield from _by_color_or_print(phrase, around)
    if contents := _as_contents(phrase, around):
        yield contents
    if whole:
        yield whole
    if swapped := _name_first(phrase, around):
        yield swapped


def _name_first(phrase: Phrase, around: Surroundings) -> Phrase | None:
    """ "Socket Alpha" is the Alpha socket."""
    kind, _, name = phrase.noun.rpartition(" ")
    if phrase.determiner or not kind or name in tables()["noun"]:
        return None
    marked = any(says(each.thing, [stem(name)]) for each in named(kind, around))
    return replace(phrase, noun=f"{name} {kind}") if marked else None


def _one_of_them(phrase: Phrase) -> Phrase:
    """ "Of the two red lockers, the one on the right" is the red locker on the right."""
    link = next((k for k in phrase.links if k.relation == "of" and k.anchors[0].plural), None)
    if phrase.noun or phrase.pronoun or link is None or not link.anchors[0].noun:
        return phrase
    rest = replace(phrase, links=tuple(other for other in phrase.links if other is not link))
    return replace(link.anchors[0].refined(rest), plural=phrase.plural, determiner="the")


def _without_looks(phrase: Phrase, around: Surroundings) -> Phrase:
    """ "Mint" is a colour in "the mint mug", unless some print or name has it."""
    first, _, rest = phrase.noun.partition(" ")
    if not (rest and is_about_looks(first)) or is_known_as(phrase.noun, around):
        return phrase
    shade = (first,) if first in grouped("shade") else ()
    return _without_looks(replace(phrase, noun=rest, colors=phrase.colors + shade), around)


def _as_cupboard(phrase: Phrase) -> Phrase | None:
    """ "The left door of the cabinet" is the left cupboard, since each door is one."""
    link = next((link for link in phrase.links if link.relation in ("of", "on")), None)
    if stem(phrase.noun) != "door" or link is None:
        return None
    casing = link.anchors[0]
    if casing.noun.rpartition(" ")[2] not in tables()["casing"]:
        return None
    links = (*(other for other in phrase.links if other is not link), *casing.links)
    noun = casing.noun if " " in casing.noun else "cupboard"
    return replace(
        phrase, noun=noun, colors=phrase.colors + casing.colors, links=links, group="doors"
    )


def _as_door(phrase: Phrase) -> Phrase | None:
    """ "The wardrobe, behind its left door" is the left door of the wardrobe."""
    link = next((k for k in phrase.links if k.relation in ("behind", "via")), None)
    if link is None or link.anchors[0].noun != "door" or phrase.noun not in listed("two_doored"):
        return None
    sides = tuple(as_side(own) for own in link.anchors[0].links if own.relation == "rank")
    whole = replace(phrase, links=tuple(other for other in phrase.links if other is not link))
    return replace(link.anchors[0], links=(*sides, Link("of", (whole,)))) if sides else None


def _as_whole(phrase: Phrase, around: Surroundings) -> Phrase | None:
    """ "The bowl of the scales", "the scales' bowl" and "their dish" are the scales."""
    owner, _, part = phrase.noun.rpartition(" ")
    if part not in tables()["hollow"]:
        return None
    link = next((k for k in phrase.links if k.relation in ("of", "on")), None)
    if link and link.anchors[0] == IT:
        return IT
    whole = link.anchors[0] if link else replace(phrase, noun=owner, links=())
    things = [e.thing for e in named(whole.noun, around) if e.name <= LOOSE] if whole.noun else []
    if not any("fill" in t.affordances and t.noun not in tables()["hollow"] for t in things):
        return None
    return replace(
        whole, aspect="", links=whole.links + tuple(k for k in phrase.links if k is not link)
    )


def _as_contents(phrase: Phrase, around: Surroundings) -> Phrase | None:
    """ "The pile of screws" and "the cup with the toothbrushes" are whatever they are of."""
    link = next((k for k in phrase.links if k.relation in ("of", "with")), None)
    packaging = stem(phrase.noun) in listed("packaging")
    if not (link and link.anchors[0].noun and (packaging or phrase.noun in listed("vessel"))):
        return None
    inner = _without_looks(link.anchors[0], around)
    things = [each.thing for each in named(inner.noun, around) if each.name <= LOOSE]
    packed = packaging and link.relation == "of"
    if not any(is_filled_vessel(thing) or (packed and is_loose(thing)) for thing in things):
        return None
    others = tuple(
        other
        for other in phrase.links
        if other is not link and not (other.relation == "in" and other.anchors[0].pronoun)
    )
    # A vessel's colour is not that of what it holds.
    colors = phrase.colors + inner.colors if packed else ()
    return replace(phrase, noun=inner.noun, colors=colors, links=others)


def _by_color_or_print(phrase: Phrase, around: Surroundings) -> Iterator[Phrase]:
    """A colour word may be part of the print, as in "orange juice" and "the cream carton"."""
    words = phrase.text.split()
    first = phrase.noun.partition(" ")[0]
    if not phrase.colors or first not in words[1:]:
        yield phrase
        return
    name = f"{words[words.index(first, 1) - 1]} {phrase.noun}"
    stems = stem(name).split()
    marked = [thing for thing in around.percept.things if thing.text and says(thing, stems[:1])]
    rests = [(thing, beyond_noun(stems, thing)) for thing in marked]
    lengths = [len(rest) for thing, rest in rests if says(thing, rest)]
    # "A blue capsule" is one, though a box says "Blue capsules".
    real = any(
        e.name <= LOOSE and e.thing.color in phrase.colors for e in named(phrase.noun, around)
    )
    if max(lengths, default=0) < 2 or (real and not any(first in t.noun for t in marked)):
        yield phrase
    if lengths:
        yield replace(phrase, noun=name, colors=phrase.colors[:-1])
