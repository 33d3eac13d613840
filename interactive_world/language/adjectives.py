"""What stands between a determiner and its noun."""

from interactive_world.language.amounts import read_number, read_ordinal
from interactive_world.language.names import ends_name, is_descriptive
from interactive_world.language.syntax import Link, Phrase, replace
from interactive_world.language.tokens import Reader

MAX_LINKS = 12


def read_adjectives(reader: Reader, phrase: Phrase) -> Phrase:
    """``phrase`` with them. Those that no rule knows are left in ``noun``, to lead the name."""
    for _ in range(MAX_LINKS):
        start = reader.at
        if reader.length("noun") > 1 or reader.done:
            break
        if reader.peek("noun") and ends_name(reader, 1) and not _lists_colors(reader):
            break
        if phrase.colors and reader.peek("named_color") and reader.peek("color", -1):
            break
        if phrase.noun and not _goes_on(reader, 1):
            break
        relating = reader.length("relation") > 1 or reader.word() in ("near", "opposite")
        if not phrase.determiner and (relating or reader.peek("particle")):
            break
        if count := read_ordinal(reader):
            joined = reader.skip("to", "from") if reader.word(1) == "last" else False
            side = reader.take("rank") if joined or reader.peek("rank") != "middle" else ""
            phrase = with_link(phrase, Link("rank", side=side or "first", value=count))
        elif side := reader.take("rank"):
            doubtful = reader.since(start) == "right" and not reader.peek("group")
            phrase = with_link(phrase, Link("rank", side="right or correct" if doubtful else side))
        elif color := reader.take("color"):
            phrase = replace(phrase, colors=(*phrase.colors, color))
        elif _may_be_state(reader, phrase) and (state := reader.take("state")):
            phrase = replace(phrase, states=(*phrase.states, state))
        elif reader.take("other"):
            phrase = replace(phrase, determiner="other")
        elif phrase.determiner and reader.length("relation") < 2 and reader.take("next"):
            phrase = replace(phrase, determiner="next")
        elif reader.word() == "safe" and _is_strongbox(reader):
            break
        elif word := reader.take("judgement"):
            phrase = replace(phrase, unclear=word)
        elif reader.peek("room") and not ends_name(reader, reader.length("room")):
            phrase = with_link(phrase, Link("in", (Phrase(noun=reader.take("room")),)))
        elif phrase.determiner and reader.peek("degree") and _is_adjective(reader, 1):
            reader.at += 1
        elif reader.peek("count") and reader.word() != "pair":
            phrase = replace(phrase, count=int(read_number(reader) or 0))
        elif reader.take("vague"):
            pass
        elif _is_count(reader):
            reader.at += 1
        elif _is_kept_adjective(reader, phrase):
            phrase = replace(phrase, noun=f"{phrase.noun} {reader.word()}".strip())
            reader.at += 1
        else:
            break
        if reader.word(-1).endswith(("ed", "cut")) and reader.peek("completive"):
            listed = reader.word(1) == "," and _is_adjective(reader, 2) and _goes_on(reader, 3)
            reader.at += phrase.determiner != "" and (listed or not ends_name(reader, 1))
        if (reader.word() in (",", "and") and reader.peek("color", 1) and phrase.colors) or (
            _lists_adjectives(reader, start)
        ):
            reader.at += 1
        elif reader.word() == "or" or (reader.word() == "and" and _lists_ranks(reader, start)):
            reader.at += 1
            reader.skip("the")
            phrase = replace(phrase, determiner="either")
    return phrase


def _lists_colors(reader: Reader) -> bool:
    """ "The orange and brown rug" has no orange in it."""
    joined = reader.peek("color") and reader.word(1) == "and" and reader.peek("color", 2)
    return bool(joined) and not ends_name(reader, 3) and reader.word(-2) != "between"


def _is_count(reader: Reader) -> bool:
    """The start of "1 knife", "only knife" or "3 slices", which says no more than the noun."""
    word = reader.word()
    single = word in ("1", "only") and reader.peek("noun", 1)
    return bool(single or (word.isdigit() and reader.peek("portion", 1)))


def _lists_adjectives(reader: Reader, start: int) -> bool:
    """Whether the pause is that of "big, black table" or "washed and sliced apple"."""
    done = is_descriptive(reader.words[start]) and is_descriptive(reader.word(1))
    if reader.word() != "," and not (reader.word() == "and" and done):
        return False
    more = reader.word(2) == "," and _is_adjective(reader, 3)
    return _is_adjective(reader, 1) and (more or _goes_on(reader, 2))


def _is_strongbox(reader: Reader) -> bool:
    """Whether "the safe" is a thing, unlike in "the safe one"."""
    return reader.word(-1) != "is" and ends_name(reader, 1) and not reader.peek("proform", 1)


def _is_adjective(reader: Reader, ahead: int) -> bool:
    listed = reader.sees("color", "state", "vague", "rank", ahead=ahead)
    return listed or is_descriptive(reader.word(ahead))


def _goes_on(reader: Reader, ahead: int) -> bool:
    """Whether more of a noun phrase is still to come."""
    stated = reader.peek("state", ahead) and reader.peek("noun", ahead + 1)
    return not ends_name(reader, ahead) or reader.length("noun", ahead) > 1 or bool(stated)


def _is_kept_adjective(reader: Reader, phrase: Phrase) -> bool:
    """The "striped" of "the striped blue vase", which may be part of its name or print."""
    if not is_descriptive(reader.word()) or reader.peek("noun"):
        return False
    if ends_name(reader) and not phrase.determiner:
        return False
    phrasal = phrase.determiner and reader.peek("completive", 1) and _goes_on(reader, 2)
    return _goes_on(reader, 1) or bool(phrasal) or (reader.word(1) == "," and _goes_on(reader, 2))


def _may_be_state(reader: Reader, phrase: Phrase) -> bool:
    """Without "the", "open" and "clean" are more likely verbs."""
    if phrase.determiner or reader.word() == "empty":
        return True
    return not reader.peek("verb") and not ends_name(reader, reader.length("state"))


def _lists_ranks(reader: Reader, start: int) -> bool:
    return bool(reader.peek("rank", start - reader.at) and reader.peek("rank", 1))


def with_link(phrase: Phrase, link: Link) -> Phrase:
    return replace(phrase, links=(*phrase.links, link))
