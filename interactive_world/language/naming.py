"""Which things answer to a name, a colour or some print."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from interactive_world.language.lexicon import is_a, stem, synonyms, tables
from interactive_world.language.surroundings import Surroundings, Things, is_loose
from interactive_world.language.tokens import words_of
from interactive_world.language.word_lists import grouped, listed
from interactive_world.protocol import Place, Sighting


@lru_cache(maxsize=4096)
def key_of(name: str) -> str:
    """A name in the form that names are compared in."""
    return stem(" ".join(words_of(name)))


@lru_cache(maxsize=4096)
def _endings(name: str) -> frozenset[str]:
    """A coffee table is a table, and a chest of drawers is a chest but no drawer."""
    if name in tables()["idiom"]:
        return frozenset({key_of(name)})
    words = key_of(name).split(" of ")[0].split()
    return frozenset({key_of(name), *(" ".join(words[at:]) for at in range(len(words)))})


@lru_cache(maxsize=4096)
def _aliases(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(ending for name in names for ending in _endings(name))


def rooms_named(noun: str, rooms: Sequence[Place]) -> list[Place]:
    names = _room_names(noun, tuple([room.name for room in rooms]))
    return [room for room in rooms if room.name in names] if names else []


@lru_cache(maxsize=4096)
def _room_names(noun: str, names: tuple[str, ...]) -> tuple[str, ...]:
    key = key_of(noun)
    keys = {key, *synonyms(key)} - {"room"}
    exact = tuple(name for name in names if key_of(name) == key)
    return exact or tuple(name for name in names if _endings(name) & keys)


def is_in_state(thing: Sighting, state: str) -> bool:
    """``state`` is a word of ``Sighting.states``, or "not" and one."""
    word = state.removeprefix("not ")
    return (word in thing.states) == (word == state)


def is_tap(thing: Sighting) -> bool:
    return "switch" in thing.affordances and is_a(thing.noun, "tap")


def says(thing: Sighting, words: Sequence[str]) -> bool:
    """Whether its readable print has all these stems."""
    printed = _stems(thing.text)
    return all(word in printed or not printed.isdisjoint(_same_in_print(word)) for word in words)


@lru_cache(maxsize=4096)
def _stems(text: str) -> frozenset[str]:
    return frozenset(key_of(text).split())


def _same_in_print(word: str) -> frozenset[str]:
    """ "Yogurt" finds "Yoghurt", but "packet" must not find "Snack Stars"."""
    return frozenset() if word in listed("packaging") else synonyms(word)


def holds(thing: Sighting, words: Sequence[str]) -> bool:
    held = [word for content in thing.contents for word in key_of(content).split()]
    return all(word in held for word in words)


def named(noun: str, around: Surroundings) -> Iterator[tuple[Things, bool]]:
    """The things that may be meant, likeliest reading first, and whether it uses every word."""
    name = stem(noun)
    words = name.split()
    things = around.percept.things
    telling = [word for word in words if word not in listed("packaging")]
    for found in _kinds(name, around):
        # Every carton answers to "milk carton", but one that says so is the likelier.
        marked = [t for t in found if t.text] if telling else []
        own = [t for t in marked if (rest := beyond_noun(telling, t)) and says(t, rest)]
        yield own or found, True
    yield (
        [t for t in things if (t.text and says(t, words)) or (t.contents and holds(t, words))],
        True,
    )
    partly: list[Things] = []
    for at in range(1, len(words)):
        before, head = words[:at], " ".join(words[at:])
        if head == "door":
            for found in _kinds(" ".join(before), around):
                yield found, True
        loosely = []
        for found in _kinds(head, around):
            if fitting := [t for t in found if _is_described(t, before, around)]:
                yield fitting, True
                return
            loosely.append(found)
        yield [t for t in things if t.text and says(t, before)], True
        if all(word in listed("packaging") for word in words[at:]):
            for found in _kinds(" ".join(before), around):
                yield [thing for thing in found if is_loose(thing)], True
        if name not in tables()["noun"] or not any(" " in t.noun for f in loosely for t in f):
            partly += loosely
    yield from ((found, False) for found in partly)


def also_called(noun: str, around: Surroundings) -> Things:
    """The things that have this among their other names."""
    name = stem(noun)
    return [t for t in around.percept.things if t.names and name in _aliases(t.names)]


def beyond_noun(words: list[str], thing: Sighting) -> list[str]:
    return [word for word in words if word not in key_of(thing.noun).split()]


@lru_cache(maxsize=4096)
def _nouns_ending(name: str, nouns: frozenset[str]) -> frozenset[str]:
    return frozenset(noun for noun in nouns if name in _endings(noun))


def _kinds(name: str, around: Surroundings) -> Iterator[Things]:
    things = around.percept.things
    nouns = _nouns_ending(name, around.nouns)
    found = [t for t in things if t.noun in nouns] if nouns else []
    # With no plain bottle about, a pill bottle is no more "the bottle" than cough syrup is.
    if name not in listed("packaging") or any(t.noun == name for t in found):
        yield found
    parts = set(name.split())
    yield [
        t
        for t in things
        if name in (names := _all_names(t.noun, t.names)) or (len(parts) > 1 and parts <= names)
    ]
    others, kinds = synonyms(name), grouped("loosely").get(name, ())
    if others:
        found = [t for t in things if not others.isdisjoint(_all_names(t.noun, t.names))]
        # A bottle may be called a tub, and so may a bath.
        yield [t for t in found if is_loose(t) or name not in listed("packaging")]
    if kinds:
        yield [t for t in things if t.noun.lower() in kinds]


@lru_cache(maxsize=4096)
def _all_names(noun: str, names: tuple[str, ...]) -> frozenset[str]:
    return _endings(noun) | _aliases(names)


def is_known_as(noun: str, around: Surroundings) -> bool:
    """Whether something has this very name, or print that says all but its last word."""
    name = stem(noun)
    return any(
        name in _all_names(t.noun, t.names) or (t.text and says(t, name.split()[:-1] or [name]))
        for t in around.percept.things
    )


def _is_described(thing: Sighting, words: list[str], around: Surroundings) -> bool:
    """ "Oat" describes a box by its print, and "desk" or "cutlery" a drawer by where it is or what
    was seen in it.
    """
    if (thing.text and says(thing, words)) or (thing.contents and holds(thing, words)):
        return True
    if thing.names and set(words) <= _stems(" ".join(thing.names)):
        return True
    name = " ".join(words)
    wanted = {name, *synonyms(name)}
    inside = [t for t in around.borne_by(thing) if t.relation == "inside"]
    return name in key_of(thing.color) or any(
        wanted & _all_names(other.noun, other.names) for other in (*around.holders(thing), *inside)
    )
