"""One qualifier of a noun: "under the kettle", "on your left", "second from the top"."""

from interactive_world.language.amounts import read_clock, read_measure, read_ordinal
from interactive_world.language.heads import read_head
from interactive_world.language.lexicon import tables, verb_of_gerund
from interactive_world.language.names import ends_name
from interactive_world.language.settings import is_setting
from interactive_world.language.syntax import IT, Link, replace
from interactive_world.language.tokens import Reader

_LEADS = (
    *("relation", "own_side", "held", "bearing", "rank_lead", "ordinal", "clock_lead", "number"),
    "approximate",
)
_LEADING_WORDS = ("a", "an", "your", "the", "down", "farthest", "furthest")


def read_links(reader: Reader) -> tuple[Link, ...]:
    """One qualifier after a noun, perhaps after a pause."""
    start = reader.at
    reader.skip(",")
    if reader.word() == "and" and (reader.peek("relation", 1) or reader.peek("immediate", 1)):
        reader.at += 1
    immediate = False
    for _ in range(0 if reader.done else 4):
        if links := _read_link(reader):
            if links[0].relation == "instead" and reader.words[start] == "and":
                break
            return (replace(links[0], immediate=immediate), *links[1:])
        if reader.take("immediate"):
            immediate = True
        elif not reader.take("relative") and not _skip_adverb(reader):
            break
    reader.at = start
    return ()


def is_set_phrase(reader: Reader) -> bool:
    """Whether "to the side" is all there is, unlike in "to the side table"."""
    length = reader.length("particle")
    return length > 2 and ends_name(reader, length) and reader.word(length) != "of"


def is_adverbial(reader: Reader) -> bool:
    """Whether "at all" is all there is, unlike in "at all five boxes"."""
    length = reader.length("manner")
    named = reader.peek("vague", length) or reader.peek("determiner", length)
    return length > 1 and ends_name(reader, length) and not named and reader.word(length) != "of"


def _skip_adverb(reader: Reader) -> bool:
    return reader.word().endswith("ly") and not reader.peek("manner") and reader.skip(reader.word())


def _read_link(reader: Reader) -> tuple[Link, ...]:
    start, word = reader.at, reader.word()
    if word == "but":
        return _read_exception(reader)
    if not (reader.sees(*_LEADS) or word[:1].isdigit() or word in _LEADING_WORDS):
        return ()
    if reader.length("aside") > reader.length("relation") or is_adverbial(reader):
        return ()
    if is_set_phrase(reader) or reader.peek("postponed") or reader.length("spot") > 1:
        return ()
    if is_setting(reader) or leads_verb(reader):
        return ()
    if side := reader.take("own_side"):
        reader.take("rank_tail")
        return (Link(side, (IT,)),)
    if reader.word() == "down" and reader.word(1) != "from" and _follows_count(reader):
        reader.at += 1
        return (Link("rank", side="top", value=0),)
    if side := reader.take("held"):
        return (Link("held", side=side),)
    if reader.length("bearing") >= reader.length("relation") and (angle := reader.take("bearing")):
        return (Link("bearing", value=float(angle)),)
    if (clock := read_clock(reader)) is not None:
        return (Link("bearing", side="clock", value=clock),)
    if measure := read_measure(reader):
        if measure[1] == "m" and (reader.skip("away") or reader.peek("bearing")):
            return (Link("distance", value=measure[0]),)
        reader.at = start
        return ()
    if reader.length("relation") < 3 and (ranks := _read_place_in_order(reader)):
        return ranks
    if reader.length("relation") == 1 and reader.peek("dangling") and reader.fork(1).at_pause:
        return (Link(reader.take("relation"), (IT,)),)
    if relation := reader.take("relation"):
        anchor = read_head(reader)
        if anchor and relation == "between" and reader.skip("and"):
            if second := read_head(reader):
                return (Link(relation, (anchor, second)),)
        elif anchor and anchor.group and _is_central(reader.words[start : start + 3]):
            return Link("rank", side="middle"), Link(relation, (anchor,))
        elif anchor:
            return (Link(relation, (anchor,)),)
    reader.at = start
    return _read_place_in_order(reader)


def _read_exception(reader: Reader) -> tuple[Link, ...]:
    """The end of "the mug, but not the red one" or "any box but the red one"."""
    start = reader.at
    sweeping = any(reader.peek("sweeping", -back) for back in range(1, 6))
    if reader.take("relation"):
        anchor = read_head(reader)
    else:
        anchor = read_head(reader) if sweeping and reader.skip("but") else None
        anchor = None if reader.sees("copula", "auxiliary") else anchor
    if anchor and (anchor.determiner or anchor.pronoun or reader.at_pause):
        return (Link("instead", (anchor,)),)
    reader.at = start
    return ()


def _is_central(words: tuple[str, ...]) -> bool:
    return any(word in tables()["centre"] for word in words)


def leads_verb(reader: Reader) -> bool:
    """Whether this is the "to" of "to slice it" or the "by" of "by putting", and so no place."""
    if reader.length("noun", 1) > 1 or reader.length("relation") != 1:
        return False
    if reader.word() != "to":
        return bool(verb_of_gerund(reader.word(1))) and not reader.peek("noun", 1)
    named = reader.peek("noun", 1) and not reader.sees("determiner", "pronoun", "noun", ahead=2)
    described = reader.peek("state", 1) and reader.peek("noun", 2)
    return bool(reader.peek("verb", 1)) and not (named or described or reader.peek("aspect", 1))


def _follows_count(reader: Reader) -> bool:
    """Whether "down" is that of "the third drawer down", rather than of "put the jar down"."""
    words = reader.words[max(0, reader.at - 3) : reader.at]
    counted = any(read_ordinal(Reader((word,))) for word in words)
    return counted and bool(reader.peek("noun", -1))


def _read_place_in_order(reader: Reader) -> tuple[Link, ...]:
    """As in "on the far left", "second from the top" and "second one down"."""
    start = reader.at
    count = read_ordinal(reader)
    if count:
        reader.skip("one")
    if count and reader.word(1) != "from" and reader.skip("down", "up"):
        return (Link("rank", side="top" if reader.word(-1) == "down" else "bottom", value=count),)
    lead = reader.take("rank_lead") or reader.word() in ("farthest", "furthest")
    if reader.word() == "your" and lead:
        reader.at += 1
    sides = []
    while lead and not reader.length("noun") > 1 and (side := reader.take("rank")):
        sides.append(side)
    reader.take("rank_tail")
    part_of = reader.word() == "of" and (str(lead).startswith("to") or sides in (["far"], ["near"]))
    listed = reader.word() == "," and reader.sees("color", "vague", ahead=1)
    if sides and ends_name(reader) and not (reader.peek("group") or part_of or listed):
        counted = "from" in str(lead)
        value = count or (0 if counted else 1)
        return tuple(Link("rank", side=side, value=value) for side in sides)
    reader.at = start
    return ()
