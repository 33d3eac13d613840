"""Putting a thing into words that lead back to it alone."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product

from interactive_world.language.context import Context
from interactive_world.language.lexicon import ordinals, phrases_at
from interactive_world.language.looks import colors_of
from interactive_world.language.parser import parse_phrase
from interactive_world.language.resolver import resolve
from interactive_world.language.surroundings import (
    Surroundings,
    Things,
    dot,
    gap_m,
    is_in_line,
    is_loose,
    offset,
)
from interactive_world.language.word_lists import listed
from interactive_world.protocol import InputError, Percept, Sighting

_LEAST_WITH_A_PLACE = 4


def describe(handle: str, percept: Percept, affording: str = "") -> str:
    """The shortest noun phrase, by what the person perceives, that fits only this thing or room.

    ``affording`` is what the verb needs of the thing, which rules out namesakes that lack it.
    """
    around = Surroundings.of(percept)
    thing = percept.by_handle.get(handle)
    if thing is None:
        if room := around.place(handle):
            return f"the {room.name}"
        raise InputError(f"The person doesn't know of {handle!r}. Have them look at it first.")
    namesakes = _fitting(f"the {thing.noun}", percept) if affording else []
    if [t for t in namesakes if affording in t.affordances] == [thing]:
        return f"the {thing.noun}"
    names = list(_names(thing, around))
    best = _shortest(
        thing, [(name, "") for name in names if _cost(name) < _LEAST_WITH_A_PLACE - 1], around
    )
    # Landmarks are slow to find, and no phrase that has one could be shorter than this.
    if not best or _cost(best) > _LEAST_WITH_A_PLACE:
        best = _shortest(thing, product(names, _places(thing, around)), around)
    best = best or _by_furniture(thing, around) or _by_landmark(thing, around)
    return best or _by_distance(thing, around)


def _shortest(thing: Sighting, drafts: Iterable[tuple[str, str]], around: Surroundings) -> str:
    best, percept = "", around.percept
    for name, place in sorted(drafts, key=lambda draft: _cost(" ".join(draft))):
        if best and _cost(f"the {name} {place}") >= _cost(best):
            break
        rivals = _fitting(f"the {name} {place}", percept)
        for text in _ranked(thing, name, place, rivals, around) if thing in rivals else ():
            text = " ".join(text.split())
            if (not best or _cost(text) < _cost(best)) and _is_only(thing, text, percept):
                best = text
    return best


def name_of(thing: Sighting) -> str:
    """A short name for when it is plain which thing is meant."""
    color = thing.color if is_loose(thing) else ""
    return " ".join(filter(None, ("the", color, thing.noun)))


def ordinal(count: int) -> str:
    if count <= len(ordinals()):
        return ordinals()[count - 1]
    return ordinal_in_figures(count)


def ordinal_in_figures(count: int) -> str:
    suffix = "th" if count % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(count % 10)
    return f"{count}{suffix or 'th'}"


def _cost(text: str) -> int:
    """Length in words. Counting along a row is harder on a listener than naming a landmark."""
    words = text.split()
    return len(words) + 2 * words.count("stack") + words.count("from") + text.count("most ")


def _is_only(thing: Sighting, text: str, percept: Percept) -> bool:
    """Surely so, whether or not the listener goes by what is before their eyes."""
    phrase = parse_phrase(text)
    readings = (resolve(phrase, percept, c) for c in (None, Context(looking=True)) if phrase)
    return bool(phrase) and all(r.only == thing.handle and not r.doubt for r in readings)


def _fitting(text: str, percept: Percept) -> Things:
    phrase = parse_phrase(text)
    if phrase is None:
        return []
    found = resolve(phrase, percept)
    known = percept.by_handle
    return [] if found.doubt else [known[handle] for handle in found.handles if handle in known]


def _names(thing: Sighting, around: Surroundings) -> Iterator[str]:
    lines = [line.lower().split() for line in thing.text.splitlines()[:3]]
    printed = [words if len(words) <= 3 else words[:1] for words in lines]
    names = [" ".join(words) for words in printed if words and _could_be_a_name(words)]
    if is_loose(thing) and {"pour", "cook"}.intersection(thing.affordances):
        # Food goes by its own name, which is printed below any brand.
        yield from names[-1:]
    yield thing.noun
    if "passage" in thing.affordances and (room := around.place(thing.room)):
        yield f"{room.name} {thing.noun}"
    if thing.relation != "part" and colors_of(thing):
        yield f"{thing.color} {thing.noun}"
    if is_loose(thing):
        yield from (f"{name} {thing.noun}" for name in names)
        yield from (f"{state} {thing.noun}" for state in listed("telling") if state in thing.states)


def _could_be_a_name(words: list[str]) -> bool:
    """The "do" of "Do not exceed the stated dose" could not."""
    kinds = phrases_at(tuple(words), 0).keys()
    sentence = "noun" not in kinds and kinds & {"verb", "auxiliary", "subject", "relation"}
    return all(map(str.isalpha, words)) and not sentence


def _places(thing: Sighting, around: Surroundings) -> Iterator[str]:
    percept = around.percept
    yield ""
    if thing.handle in (percept.left_hand, percept.right_hand):
        yield "you're holding"
        yield f"in your {'left' if thing.handle == percept.left_hand else 'right'} hand"
        return
    place = around.place(thing.room)
    room = f"in the {place.name}" if place else ""
    yield room
    for where in _landmarks(thing, around):
        yield where
        yield f"{where} {room}"


def _landmarks(thing: Sighting, around: Surroundings) -> Iterator[str]:
    holders = list(around.holders(thing))
    for holder in holders[:2]:
        word = {"part": "of", "inside": "in"}.get(thing.relation or "", "on")
        yield f"{word} the {holder.noun}"
    in_room = [t for t in around.percept.things if t.room == thing.room]
    nouns, apart = Counter(t.noun for t in in_room), {t.handle for t in (thing, *holders)}
    near = [
        t
        for t in in_room
        if nouns[t.noun] == 1
        and t.relation != "held"
        and t.handle not in apart
        and gap_m(thing, t) < 0.4
    ]
    right = around.rightward([thing])
    for anchor in sorted(near, key=lambda t: (gap_m(thing, t), t.handle))[:5]:
        if is_in_line(thing, anchor):
            word = "under" if anchor.position[2] > thing.position[2] else "above"
            yield f"{word} the {anchor.noun}"
        else:
            side = "right" if dot(offset(anchor.position, thing.position), right) > 0 else "left"
            yield f"just {side} of the {anchor.noun}"


def _ranked(
    thing: Sighting, name: str, place: str, rivals: Things, around: Surroundings
) -> Iterator[str]:
    """The phrase as it stands, or with the thing's place among its rivals."""
    if len(rivals) == 1:
        yield f"the {name} {place}"
        return
    if thing.relation == "held":
        return
    before, after = _position(thing, around.down(rivals), ("top", "bottom"))
    # Nobody calls a bowl on a worktop "the bottom bowl" because another stands on a shelf.
    if before and (not is_loose(thing) or len({rival.parent for rival in rivals}) == 1):
        yield f"the {before} {name} {after} {place}"
    side, origin = _position(thing, around.across(rivals), ("leftmost", "rightmost"))
    origin = origin.removesuffix("most")
    if side:
        yield f"the {side} {name} {origin} {place}"
    if before and side:
        group = "column" if is_loose(thing) else "stack"
        yield f"the {before} {name} {after} in the {side} {group} {origin} {place}"


def _position(
    thing: Sighting, orders: list[list[Things]], ends: tuple[str, str]
) -> tuple[str, str]:
    """The words that go before and after the noun."""
    for order in orders:
        for at, level in enumerate(order):
            if thing in level and len(order) > 1:
                count, end = min((at + 1, ends[0]), (len(order) - at, ends[1]), key=lambda c: c[0])
                if count == 1:
                    return end, ""
                return ("middle", "") if len(order) == 3 else (ordinal(count), f"from the {end}")
    return "", ""


def _by_furniture(thing: Sighting, around: Surroundings) -> str:
    """ "The top drawer of the desk nearest the printer", where there are many like desks."""
    whole = around.by_handle.get(thing.parent or "")
    if whole is None or thing.relation != "part":
        return ""
    rivals = [part for part in around.parts(whole) if part.noun == thing.noun]
    for naming in (_by_landmark, _by_distance):
        name = naming(whole, around)
        for text in _ranked(thing, thing.noun, f"of {name}", rivals, around) if name else ():
            if _is_only(thing, text := " ".join(text.split()), around.percept):
                return text
    return ""


def _by_landmark(thing: Sighting, around: Surroundings) -> str:
    """ "The chair nearest the plant", when nothing is right beside it."""
    here = [t for t in around.percept.things if t.room == thing.room and t.relation != "held"]
    nouns = Counter(t.noun for t in here)
    alike = [t for t in here if t.noun == thing.noun and t is not thing]
    marks = [
        mark
        for mark in here
        if nouns[mark.noun] == 1
        and mark is not thing
        and all(gap_m(thing, mark) < gap_m(other, mark) for other in alike)
    ]
    place = around.place(thing.room)
    rooms = ("", f" in the {place.name}") if place else ("",)
    for mark in sorted(marks, key=lambda t: (gap_m(thing, t), t.handle))[:8]:
        for room in rooms:
            text = f"the {thing.noun}{room} nearest the {mark.noun}"
            if _is_only(thing, text, around.percept):
                return text
    return ""


def _by_distance(thing: Sighting, around: Surroundings) -> str:
    """Nearness orders any things at all, however they are heaped."""
    for name in (thing.noun, f'"{thing.noun}"'):
        rivals = around.by_distance(_fitting(f"the {name}", around.percept))
        if thing in rivals:
            count = rivals.index(thing) + 1
            exact = f"the {ordinal(count) + ' ' if count > 1 else ''}very nearest {name}"
            plain = exact.replace("very ", "", 1)
            return plain if _is_only(thing, plain, around.percept) else exact
    raise InputError(f"{thing.noun!r} can't be said as a name. Give the thing a plainer noun.")
