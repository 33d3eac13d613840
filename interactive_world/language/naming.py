"""How well each thing answers to a name or some print."""

from collections.abc import Sequence
from functools import lru_cache

from interactive_world.language.lexicon import is_a, stem, synonyms, tables
from interactive_world.language.surroundings import Surroundings, is_loose
from interactive_world.language.tokens import words_of
from interactive_world.language.weights import LOOSE, STRAINED, UNLIKELY, Candidate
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


def named(noun: str, around: Surroundings, bare: bool = False) -> list[Candidate]:
    """All that may be meant. A ``bare`` name has no qualifier to bear out a loose use of it."""
    if (noun, bare) not in around.namings:
        around.namings[noun, bare] = _named(noun, around, bare)
    return list(around.namings[noun, bare])


def _named(noun: str, around: Surroundings, bare: bool) -> list[Candidate]:
    name = stem(noun)
    words = name.split()
    found: dict[str, Candidate] = {}

    def offer(thing: Sighting, cost: float, misnamed: bool = False) -> None:
        if thing.handle not in found or cost < found[thing.handle].name:
            found[thing.handle] = Candidate(thing, cost, misnamed)

    # Every carton answers to "milk carton", but one that says so is the likelier.
    kinds = _kinds(name, around)
    telling = [word for word in words if word not in listed("packaging")]
    marked = {
        t.handle for t, _ in kinds if t.text and (w := beyond_noun(telling, t)) and says(t, w)
    }
    for thing, cost in kinds:
        if not marked or thing.handle in marked or not thing.text:
            unmarked = bool(marked) and thing.handle not in marked
            offer(thing, cost + UNLIKELY * unmarked + STRAINED * (bare and cost == UNLIKELY))
    for each in found.values():
        # "The shelves" are the unit, and "the book" is not a row of books.
        each.name += LOOSE * (each.thing.noun != noun and _has_twin(each.thing.noun, noun, around))
    singles = [e for e in found.values() if e.thing.noun == name != noun and e.thing.in_view]
    rows = [each for each in found.values() if each.thing.noun == noun]
    if len(singles) > 1 and not any(each.thing.in_view for each in rows):
        # With books on the table before them, "the books" are no row on a shelf out of sight.
        for each in rows:
            each.name += LOOSE + STRAINED
    is_kind = any(cost <= LOOSE for _, cost in kinds)
    printed = [t for t in around.percept.things if t.text or t.contents]
    for thing in printed if telling or not is_kind else ():
        if (thing.text and says(thing, words)) or (thing.contents and holds(thing, words)):
            offer(thing, STRAINED + UNLIKELY * is_kind)
    for at in range(1, 1 if marked else len(words)):
        before, head = words[:at], " ".join(words[at:])
        heads = _kinds(head, around)
        described = {t.handle for t, _ in heads if _is_described(t, before, around)}
        # "The dishwasher door" is never a door between rooms, if they know of a dishwasher.
        owned = head == "door" and any(
            "open" in t.affordances and not cost for t, cost in _kinds(" ".join(before), around)
        )
        for thing, cost in heads:
            if owned and "passage" in thing.affordances:
                continue
            if thing.handle in described:
                offer(thing, cost + LOOSE + LOOSE * is_kind)
            elif not (is_kind or (described and thing.text) or _is_another(name, thing)):
                offer(thing, cost + UNLIKELY + STRAINED * bare, misnamed=True)
        for thing in printed:
            if thing.text and says(thing, before):
                offer(thing, UNLIKELY + UNLIKELY * is_kind)
        if head in listed("part") or head in listed("packaging") or head in listed("vessel"):
            for thing, cost in _kinds(" ".join(before), around):
                if head in listed("part") or is_loose(thing):
                    offer(thing, cost + (LOOSE if is_filled_vessel(thing) else STRAINED))
    return list(found.values())


def _has_twin(own: str, said: str, around: Surroundings) -> bool:
    """Whether its noun differs only in number from the one said, which is another thing's."""
    return key_of(own) == key_of(said) and said in around.nouns


def _is_another(name: str, thing: Sighting) -> bool:
    """A side table is no coffee table."""
    return " " in thing.noun and name in tables()["noun"]


def is_filled_vessel(thing: Sighting) -> bool:
    """Whether it goes by what it holds, as toothbrushes in their holder do."""
    return is_loose(thing) and not _all_names(thing.noun, thing.names).isdisjoint(listed("vessel"))


def beyond_noun(words: list[str], thing: Sighting) -> list[str]:
    return [word for word in words if word not in key_of(thing.noun).split()]


def _kinds(name: str, around: Surroundings) -> list[tuple[Sighting, float]]:
    # A bottle may be called a tub, and so may a bath.
    packaging = name in listed("packaging")
    return [
        (thing, cost)
        for kind, things in around.kinds.items()
        if (cost := _kind_cost(name, kind)) is not None
        for thing in things
        if not (packaging and cost == STRAINED) or is_loose(thing)
    ]


@lru_cache(maxsize=65536)
def _kind_cost(name: str, kind: tuple[str, tuple[str, ...]]) -> float | None:
    """By its own noun, another of its names, a synonym or a near kind."""
    noun, names = kind[0], _all_names(*kind)
    # A pill bottle is no more "the bottle" than cough syrup is.
    if name in _endings(noun) and (name not in listed("packaging") or name == key_of(noun)):
        return 0.0
    if name in names or (" " in name and set(name.split()) <= names):
        return LOOSE
    if not synonyms(name).isdisjoint(names):
        return STRAINED
    return UNLIKELY if noun.lower() in grouped("loosely").get(name, ()) else None


@lru_cache(maxsize=4096)
def _all_names(noun: str, names: tuple[str, ...]) -> frozenset[str]:
    return _endings(noun) | _aliases(names)


def is_known_as(noun: str, around: Surroundings) -> bool:
    """Whether something has this very name, or print that says all but its last word."""
    name = stem(noun)
    words = name.split()[:-1] or [name]
    return any(name in _all_names(*kind) for kind in around.kinds) or any(
        t.text and says(t, words) for t in around.percept.things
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
