"""The head of a noun phrase: its determiner, adjectives and noun."""

from interactive_world.language.adjectives import read_adjectives, with_link
from interactive_world.language.amounts import read_measure
from interactive_world.language.lexicon import singular, stem, tables
from interactive_world.language.names import bare_name, ends_name, is_code
from interactive_world.language.syntax import IT, Link, Phrase, replace
from interactive_world.language.tokens import OWNS, Reader
from interactive_world.language.word_lists import listed

_HEIGHTS = ("top", "middle", "bottom")


def read_head(reader: Reader, depth: int = 0) -> Phrase | None:
    """A determiner, adjectives and a noun."""
    start = reader.at
    if reader.length("pronoun") > 1:
        return Phrase(pronoun=reader.take("pronoun"), text=reader.since(start))
    if reader.word() in ("what", "whatever", "yours") and (theirs := _read_theirs(reader)):
        return replace(theirs, text=reader.since(start))
    _skip_vacancy(reader)
    if vessel := _read_contents(reader, depth):
        return vessel
    if landmark := read_landmark(reader) if reader.word() == "where" else None:
        return landmark
    if read_measure(reader):
        reader.at = start
        return None
    determiner = reader.take("determiner")
    if not determiner and reader.word() == "one" and not ends_name(reader, 1):
        determiner, reader.at = "any", reader.at + 1
    printed = _read_face_value(reader) if determiner else ()
    phrase = Phrase(determiner=determiner, links=printed)
    if not (reader.peek("ordinal") and reader.length("room") > 1):
        phrase = read_adjectives(reader, phrase)
    kept, phrase = phrase.noun.split(), replace(phrase, noun="") if phrase.noun else phrase
    if phrase.count and (color := _read_plural_color(reader)):
        phrase = replace(phrase, colors=(color,), plural=True)
    described = bool(phrase.colors or phrase.links or phrase.unclear or (depth and phrase.count))
    described = described or phrase.determiner in ("other", "next")
    if reader.take("proform"):
        unclear = phrase.unclear or " ".join(kept)
        phrase = replace(phrase, plural=reader.word(-1).endswith("s"), unclear=unclear)
    elif name := _read_name(reader, determined=reader.at > start):
        phrase = _named(phrase, name, kept)
    elif phrase.determiner == "every" and (reader.take("pronoun") or ends_name(reader)):
        # "All three" are things already spoken of, and not whatever is in sight.
        return Phrase(pronoun="them", plural=True, text=reader.since(start))
    elif not (described and (phrase.determiner or (start == 0 and reader.done))):
        reader.at = start
        pronoun = reader.take("pronoun")
        plural = pronoun == "them"
        return Phrase(pronoun=pronoun, plural=plural, text=reader.since(start)) if pronoun else None
    elif _is_aspect(reader) and not phrase.colors and not is_choice(reader):
        phrase = replace(phrase, links=(), aspect=reader.word(-1), pronoun="it")
    elif reader.word() == "of" and not phrase.colors and reader.word(-1) in ("left", "right"):
        phrase = phrase if is_choice(reader) else replace(phrase, aspect="side")
    phrase = replace(_read_whole(reader, phrase, depth), text=reader.since(start))
    if reader.word() == OWNS:
        return replace(_read_owned(reader, phrase), text=reader.since(start))
    last, known = phrase.noun.rpartition(" ")[2], tables()
    if reader.words[start] in ("its", "their") and (
        last in known["fitting"] or last in known["hollow"]
    ):
        return with_link(phrase, Link("of", (IT,)))
    if last in known["depicting"] and reader.word() == "of" and read_head(ahead := reader.fork(1)):
        # Only the speaker can see what a picture is of.
        mark, reader.at = reader.at, ahead.at
        return replace(phrase, unclear=reader.since(mark))
    return phrase


def _read_face_value(reader: Reader) -> tuple[Link, ...]:
    """The number of "the £50 note", which is no count of notes."""
    number, name = reader.word(), reader.word(1)
    if not (number.isdigit() and name in tables()["denominated"]):
        return ()
    reader.at += 1
    return (Link("labelled", (Phrase(number, text=number),)),)


def _skip_vacancy(reader: Reader) -> None:
    """The start of "a clear spot on the desk"."""
    if reader.peek("determiner") == "any" or reader.peek("vacant", 1):
        at = 1 + reader.length("vacant", 1)
        upon = reader.peek("gap", at) and (reader.word(at + 1), reader.word(at + 2)) == (
            "on",
            "the",
        )
        part = reader.sees("portion", "measure_of", ahead=at) and reader.word(at + 1) == "of"
        if upon or (
            at > 1
            and part
            and reader.sees("surface", ahead=at + 2 + (reader.word(at + 2) == "the"))
        ):
            reader.at += at + 2


def _read_contents(reader: Reader, depth: int) -> Phrase | None:
    """What is in a bowl is poured or stirred by pouring or stirring the bowl."""
    start = reader.at
    if reader.frame in ("pour", "Stir", "give") and reader.take("contained"):
        if (vessel := read_head(reader, depth + 1)) and vessel.noun not in ("", "hand", "hands"):
            return replace(vessel, text=reader.since(start))
        reader.at = start
    return None


def _read_plural_color(reader: Reader) -> str:
    """The end of "the two greens", though not of "the two oranges"."""
    word = singular(reader.word())
    named = word == reader.word() or word in tables()["noun"]
    color = "" if named else tables()["color"].meanings.get(word, "")
    reader.at += bool(color)
    return color


def _read_theirs(reader: Reader) -> Phrase | None:
    """ "What you are holding". "Yours" is that too, but "behind yours" is behind this one."""
    if reader.skip("yours"):
        placed = reader.peek("relation", -2) or reader.word(-2) == "facing"
        return Phrase(determiner="that") if placed else Phrase(links=(Link("held", side="any"),))
    for ahead in (1, 2 if reader.word(1) == "is" else 1, 3 if reader.word(1) == "it" else 1):
        if side := reader.peek("held", ahead):
            reader.at += ahead + reader.length("held", ahead)
            return Phrase(links=(Link("held", side=side),))
    return None


def _read_owned(reader: Reader, owner: Phrase) -> Phrase:
    """ "The desk's top drawer" is the top drawer of the desk."""
    reader.at += 1
    part = read_adjectives(reader, Phrase(determiner="the"))
    name = _read_name(reader, determined=True)
    part = _named(part, name, part.noun.split()) if name else part
    return with_link(part, Link("of", (owner,))) if part.noun else owner


def is_choice(reader: Reader) -> bool:
    """Whether "of the two" comes next, so that what went before picks one of them."""
    counted = reader.peek("count", 2) or reader.peek("count", 1)
    return reader.word() == "of" and bool(counted) and reader.word(1) != "a"


def _is_aspect(reader: Reader) -> bool:
    """ "The back" is a side of something, but "the top" on its own is the top one."""
    word = reader.word(-1)
    return word in tables()["aspect"] and (word not in _HEIGHTS or reader.word() == "of")


def _read_whole(reader: Reader, part: Phrase, depth: int) -> Phrase:
    """Go on from "the back of", "a slice of" or "the left stack of" to the thing itself."""
    start = reader.at
    last = part.noun.rpartition(" ")[2]
    portion = last in tables()["portion"] or last in tables()["measure_of"]
    portion = portion and bare_name(part.noun) == last
    joined = reader.skip("of") or (part.aspect and reader.skip("on", "for"))
    joined = joined or (part.noun == "half" and reader.sees("determiner"))
    partial = part.aspect or part.group or portion or not part.noun
    whole = read_head(reader, depth + 1) if joined and partial and depth < 3 else None
    if whole is None:
        reader.at = start
        return part
    lying = whole.noun.rpartition(" ")[2] in listed("surface")
    if lying and part.aspect in listed("paperwork"):
        reader.at = start
        return Phrase(part.aspect, determiner=part.determiner)
    if whole.plural and (side := tables()["rank"].meanings.get(part.aspect)) in _HEIGHTS:
        return replace(with_link(whole, Link("rank", side=side or "")), plural=False)
    if part.aspect:
        return replace(whole, aspect=part.aspect)
    if is_choice(reader.fork(start - reader.at)):
        part = replace(part, links=tuple(map(as_side, part.links)))
    merged = replace(whole.refined(replace(part, noun="")), group=part.group)
    if merged.links and not part.group and whole.determiner != "every":
        merged = replace(merged, plural=part.plural)
    return replace(merged, pronoun=whole.pronoun if not merged.links else "")


def _read_name(reader: Reader, determined: bool) -> list[str]:
    words: list[str] = []
    while not reader.at_pause and len(words) < 6:
        length = max(reader.length("noun"), reader.length("room"), reader.length("aspect"))
        if length < 2:
            length = 1
            forced = (
                determined and not words and reader.peek("verb") and not reader.peek("particle")
            )
            if (ends_name(reader) and not forced) or (words and reader.peek("proform")):
                break
            if words and is_code(reader.word(reader.word() in ("number", "numbered"))):
                break
            if words and reader.peek("number") and read_measure(reader.fork()):
                break
            inflected = reader.word().endswith(("ed", "ly")) and not reader.peek("noun")
            if words and inflected and ends_name(reader, 1):
                break
            if words and reader.length("condition") > 1:
                break
        words += reader.words[reader.at : reader.at + length]
        reader.at += length
    if words and reader.length("particle") < 3:
        reader.take("proform")
    return words


def _named(phrase: Phrase, words: list[str], adjectives: list[str]) -> Phrase:
    known = tables()
    name = " ".join(words)
    if name in known["aspect"]:
        return replace(
            phrase,
            aspect=name,
            pronoun="it",
            links=(),
            plural=name.endswith(("labels", "lists", "backs")),
        )
    whole = stem(" ".join(words[-2:])) in known["whole_name"]
    if not whole and (group := known["group"].meanings.get(singular(words[-1]))):
        links = tuple(across(link, group) for link in phrase.links)
        return replace(phrase, noun=" ".join(words[:-1]), group=group, links=links)
    if len(words) > 1 and name not in known["noun"]:
        if len(words) > 2 and " ".join(words[-2:]) in known["aspect"]:
            return _named(phrase, words[:-2], adjectives)
        if words[-1] in known["portion"] or words[-1] in known["aspect"]:
            return _named(phrase, words[:-1], adjectives)
        if words[0] in known["portion"]:
            return _named(phrase, words[1:], adjectives)
    if any(word in known["judgement"] for word in words[1:]):
        return replace(phrase, noun=words[-1] if words[-1] != "free" else "", unclear=name)
    return replace(phrase, noun=" ".join([*adjectives, name]), plural=stem(words[-1]) != words[-1])


def as_side(link: Link) -> Link:
    """Of two like things side by side, "the right one" is not the correct one."""
    return replace(link, side="right") if link.side == "right or correct" else link


def across(link: Link, group: str) -> Link:
    """Stacks are counted from side to side, and rows from top to bottom."""
    if link.relation == "rank" and (
        link.side in ("middle", "first", "last")
        or (group == "row" and link.side in ("near", "far"))
    ):
        return replace(link, side=f"{link.side} {group}")
    return link


def read_landmark(reader: Reader) -> Phrase | None:
    """The toaster of "where the toaster is" and "that the toaster sits on"."""
    start = reader.at
    if reader.word(1) == "where":
        reader.skip(",")
    lead = reader.word()
    if reader.skip("where", "that", "which") and reader.peek("determiner") == "the":
        landmark = read_head(reader)
        if landmark and reader.skip("and") and (fellow := read_head(reader)):
            landmark = with_link(landmark, Link("near", (fellow,)))
        if landmark and reader.skip("is", "are", "sits", "stands", "was", "were", "lies", "rests"):
            reader.take("relative")
            if lead != "where":
                reader.skip("on", "in")
            return landmark
    reader.at = start
    return None
