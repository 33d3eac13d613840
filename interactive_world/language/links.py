"""One qualifier of a noun: "under the kettle", "on your left", "second from the top"."""

from interactive_world.language.amounts import read_clock, read_measure, read_number, read_ordinal
from interactive_world.language.heads import is_choice, read_head
from interactive_world.language.lexicon import tables, verb_of_gerund
from interactive_world.language.names import ends_name
from interactive_world.language.settings import is_setting
from interactive_world.language.syntax import IT, Link, Phrase, replace
from interactive_world.language.tokens import Reader

_LEADS = (
    *("relation", "own_side", "held", "bearing", "rank_lead", "ordinal", "clock_lead", "number"),
    *("approximate", "place_in_order", "at_hand"),
)
_LEADING_WORDS = ("a", "an", "your", "the", "down", "up", "farthest", "furthest", "facing")
_MOVING = ("walk", "turn", "sidestep", "retreat", "corner", "face", "Push", "Pull")
_COUNTED = ("left", "right", "from", "under", "above")
_YOU = Phrase(pronoun="you", text="you")


def read_links(reader: Reader) -> tuple[Link, ...]:
    """One qualifier after a noun, perhaps after a pause."""
    start = reader.at
    reader.skip(",")
    if reader.word() == "and" and reader.sees("relation", "immediate", ahead=1):
        reader.at += 1
    immediate = False
    for _ in range(0 if reader.done else 5):
        if _is_pointing(reader):
            reader.take("pointing")
        if links := _read_link(reader):
            if links[0].relation == "instead" and reader.words[start] == "and":
                break
            if _is_gap(links[0]) and (beyond := read_links(reader)):
                return beyond
            return (replace(links[0], immediate=immediate), *links[1:])
        if reader.take("immediate"):
            immediate = True
        elif _is_filler(reader) and reader.take("link_filler"):
            continue
        elif not reader.take("relative") and not _skip_adverb(reader):
            break
    reader.at = start
    return ()


def _is_pointing(reader: Reader) -> bool:
    """Whether "down" is that of "the chest down on your left", and so belongs to no verb."""
    length = reader.length("pointing")
    if not length:
        return False
    opens = reader.word(-1) in ("", ",") or reader.peek("immediate", -1)
    if reader.frame in ("put", "Push", "Pull", "turn", "Close") and not opens:
        counted = any(reader.peek("relation", -back) for back in range(2, 6))
        if not counted:
            return False
    if reader.sees("bearing", "place_in_order", ahead=length):
        return reader.length("place_in_order") <= length
    lead = reader.length("rank_lead", length)
    sideways = reader.peek("rank", length + lead) in ("left", "right") and lead > 1
    if sideways and ends_name(reader, length + lead + reader.length("rank", length + lead)):
        return reader.frame not in _MOVING or bool(opens)
    placed = reader.peek("relation", length) not in ("", "to", "from", "of", "with", "for")
    joined = reader.length("relation") > length
    return bool(opens or reader.word() == "over") and placed and not joined


def _is_filler(reader: Reader) -> bool:
    """ "The mug slightly left of it", but not "bring it slightly closer to you"."""
    placing = reader.frame in (*_MOVING, "carry") or reader.peek("pronoun", -1)
    return not placing or reader.word(-1) == ","


def _is_gap(link: Link) -> bool:
    gap = link.relation in ("in", "into", "on", "at") and link.anchors[0].noun
    return gap in tables()["gap"] if gap else False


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
    if is_setting(reader) or leads_verb(reader) or (word, reader.word(1)) == ("by", "itself"):
        return ()
    if side := reader.take("own_side"):
        reader.take("rank_tail")
        return (Link(side, (IT,)),)
    upward = word == "up" and reader.peek("fitting", -1) and reader.length("relation") < 2
    if (word == "down" or upward) and reader.word(1) != "from" and _follows_count(reader):
        reader.at += 1
        return (Link("rank", side="bottom" if upward else "top", value=0),)
    if side := reader.take("held"):
        return (Link("held", side=side),)
    if reader.length("at_hand") > reader.length("bearing") and reader.take("at_hand"):
        return (Link("near", (_YOU,)),)
    if _is_place_in_order(reader):
        return (Link("rank", side=reader.take("place_in_order")),)
    if word == "facing" and (reader.word(1) == "yours" or reader.frame not in ("", *_MOVING)):
        reader.at += 1
        if anchor := read_head(reader):
            return (Link("opposite", (anchor,)),)
        reader.at = start
    if links := _read_count_from(reader):
        return links
    if reader.length("bearing") >= reader.length("relation") and (angle := reader.take("bearing")):
        return (Link("bearing", value=float(angle)),)
    if (clock := read_clock(reader)) is not None:
        return (Link("bearing", side="clock", value=clock),)
    if measure := read_measure(reader):
        if measure[1] == "m" and (
            reader.skip("away", "off") or reader.peek("bearing") or reader.word() == "from"
        ):
            reader.at += 2 * (reader.word() == "from" and reader.word(1) == "you")
            return (Link("distance", value=measure[0]),)
        reader.at = start
        return ()
    ordered = reader.length("relation") < 3 and reader.peek("relation") != "farthest"
    ordered = ordered or (word == "from" and _follows_count(reader))
    if ordered and (ranks := _read_place_in_order(reader)):
        return ranks
    if reader.length("relation") == 1 and reader.peek("dangling") and reader.fork(1).at_pause:
        return (Link(reader.take("relation"), (IT,)),)
    counted = _follows_count(reader)
    if relation := reader.take("relation"):
        if reader.frame == "grab" and word in ("down", "up") and not counted:
            relation = "from" if reader.word(-1) == "from" else relation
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


def _is_place_in_order(reader: Reader) -> bool:
    """Whether "further back" says which one, rather than where to move."""
    length, rival = reader.length("place_in_order"), reader.length("relation")
    whole = length > rival or (length and length == rival and reader.fork(length).at_pause)
    named = reader.frame not in _MOVING or reader.sees("noun", "proform", ahead=-1)
    return bool(whole) and named


def _read_count_from(reader: Reader) -> tuple[Link, ...]:
    """ "Two to the left of the sink", "three doors along from the fridge"."""
    start = reader.at
    if reader.peek("count") and reader.word() != "pair":
        count = read_number(reader) or 1
        reader.take("fitting")
        if reader.word() in ("along", "over", "across") and reader.word(1) != "from":
            reader.at += 1
        if ranks := _read_place_in_order(reader) if reader.length("relation") < 3 else ():
            if not ranks[0].value:
                return (replace(ranks[0], value=count),)
        elif (relation := reader.take("relation")) in _COUNTED and (anchor := read_head(reader)):
            return Link("rank", side="first", value=count), Link(relation, (anchor,))
    reader.at = start
    return ()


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
    if reader.length("noun", 1) > 1 or reader.length("relation") != 1 or reader.word() == "of":
        return False
    if reader.word() != "to":
        return bool(verb_of_gerund(reader.word(1))) and not reader.peek("noun", 1)
    named = reader.peek("noun", 1) and not reader.sees("determiner", "pronoun", "noun", ahead=2)
    described = reader.peek("state", 1) and reader.peek("noun", 2)
    return bool(reader.peek("verb", 1)) and not (named or described or reader.peek("aspect", 1))


def _follows_count(reader: Reader) -> bool:
    """Whether "down" is that of "the third drawer down", rather than of "put the jar down"."""
    if not reader.sees("noun", "proform", "ordinal", ahead=-1):
        return False
    return any(
        reader.peek("ordinal", -back) or reader.word(-back)[:1].isdigit() for back in (1, 2, 3)
    )


def _read_place_in_order(reader: Reader) -> tuple[Link, ...]:
    """As in "on the far left", "second from the top" and "second one down"."""
    start = reader.at
    count = read_ordinal(reader)
    if count:
        reader.skip("one")
        if reader.word() in ("along", "across", "in") and reader.fork(1).at_pause:
            reader.at += 1
            return (Link("rank", side="first", value=count),)
    if count and reader.word(1) != "from" and reader.skip("down", "up"):
        return (Link("rank", side="top" if reader.word(-1) == "down" else "bottom", value=count),)
    lead = reader.take("rank_lead") or reader.word() in ("farthest", "furthest")
    if reader.word() == "your" and lead:
        reader.at += 1
    sides = []
    while lead and not reader.length("noun") > 1 and (side := reader.take("rank")):
        sides.append(side)
    # "On the top one" and "on the nearer of the two" name a thing.
    named = reader.take("rank_tail") == "one" and reader.frame in ("put", "Sit", "walk")
    part_of = reader.word() == "of" and (str(lead).startswith("to") or sides in (["far"], ["near"]))
    part_of = part_of or (not count and (named or is_choice(reader)) and "from" not in str(lead))
    listed = reader.word() == "," and reader.sees("color", "vague", ahead=1)
    if sides and ends_name(reader) and not (reader.peek("group") or part_of or listed):
        counted = "from" in str(lead)
        value = count or (0 if counted else 1)
        return tuple(Link("rank", side=side, value=value) for side in sides)
    reader.at = start
    return ()
