"""Reading a noun phrase: "the second drawer from the top, just left of the sink"."""

from interactive_world.language.adjectives import MAX_LINKS, with_link
from interactive_world.language.heads import read_head, read_landmark
from interactive_world.language.lexicon import stem
from interactive_world.language.links import read_links
from interactive_world.language.names import ends_name
from interactive_world.language.syntax import Link, Phrase, replace
from interactive_world.language.tokens import Reader


def read_phrase(reader: Reader) -> Phrase | None:
    """A noun with all its qualifiers. They are kept in order, and the resolver attaches them."""
    start = reader.at
    phrase = read_head(reader)
    return phrase and replace(read_qualifiers(reader, phrase), text=reader.since(start))


def read_qualifiers(reader: Reader, phrase: Phrase) -> Phrase:
    """``phrase`` with whatever is said of it next."""
    for _ in range(MAX_LINKS):
        if reader.done:
            break
        if state := _read_state(reader, phrase):
            phrase = replace(phrase, states=(*phrase.states, state))
        elif links := read_links(reader):
            phrase = replace(phrase, links=phrase.links + links)
        elif more := _read_second_mention(reader, phrase):
            phrase = _refine_last(phrase, more)
        elif alternative := _read_alternative(reader):
            phrase = replace(phrase, determiner=alternative)
        elif landmark := read_landmark(reader):
            if phrase.aspect and phrase.pronoun:
                phrase = landmark
            else:
                phrase = with_link(phrase, Link("near", (landmark,)))
        elif unclear := _read_relative_clause(reader, phrase) or _read_remainder(reader, phrase):
            phrase = replace(phrase, unclear=unclear)
        else:
            break
    return phrase


def with_qualifiers(reader: Reader, links: tuple[Link, ...]) -> tuple[Link, ...]:
    """Read on to the end of what is said about the last anchor."""
    last = links[-1]
    if not last.anchors or last.anchors[-1].pronoun == "you":
        return links
    anchor = read_qualifiers(reader, last.anchors[-1])
    own = len(last.anchors[-1].links)
    anchors = (*last.anchors[:-1], replace(anchor, links=anchor.links[:own]))
    return *links[:-1], replace(last, anchors=anchors), *anchor.links[own:]


def _read_state(reader: Reader, phrase: Phrase) -> str:
    """The end of "the plate that is dirty" or "the lamp that is on"."""
    start = reader.at
    if reader.word() in ("that", "which") and not phrase.pronoun and reader.take("relative"):
        reader.skip("still")
        state = reader.take("stated") or reader.take("state")
        if state and ends_name(reader) and not reader.peek("determiner"):
            return state
    reader.at = start
    return ""


def _read_second_mention(reader: Reader, phrase: Phrase) -> Phrase | None:
    """The end of "the drawer by the sink, the top one"."""
    start = reader.at
    if (reader.skip(",") and not phrase.pronoun) or (reader.at > start and phrase.links):
        reader.take("relative")
        fresh = reader.peek("verb") or reader.peek("particle")
        if not fresh and (more := read_head(reader)) and not more.pronoun:
            last = phrase.links[-1].anchors[:1] if phrase.links else ()
            nouns = {stem(named.noun) for named in (phrase, *last)}
            again = not more.noun or (stem(more.noun) in nouns and not more.colors) or more.group
            said_of = reader.peek("copula") or reader.peek("auxiliary")
            if again and not said_of and not (more.colors and phrase.colors):
                return more
    reader.at = start
    return None


def _refine_last(phrase: Phrase, more: Phrase) -> Phrase:
    """After "in the drawer", "the top one" is about the drawer, so it goes on as qualifiers."""
    if more.colors or not phrase.links:
        return phrase.refined(more)
    return replace(phrase, links=phrase.links + more.links)


def _read_alternative(reader: Reader) -> str:
    start = reader.at
    reader.skip(",")
    if reader.skip("or"):
        reader.take("hedge")
        if read_links(reader) or (reader.peek("determiner") and read_head(reader)):
            return "either"
    reader.at = start
    return ""


def _read_relative_clause(reader: Reader, phrase: Phrase) -> str:
    start = reader.at
    if reader.peek("clause_start") and not phrase.pronoun and reader.length("particle") < 2:
        while not reader.at_pause:
            reader.at += 1
    return reader.since(start)


def _read_remainder(reader: Reader, phrase: Phrase) -> str:
    """A qualifier that can't be followed, as in "the carton dated 3 May" or "from 3 May".

    Dropping it would leave "the carton", which may be taken for quite another.
    """
    start, word = reader.at, reader.word()
    participle = len(word) > 4 and word.endswith("ed") and not reader.sees("verb", "condition")
    dated = reader.peek("relation") == "from" and reader.word(1)[:1].isdigit()
    if phrase.noun and (participle or dated or reader.peek("relation") == "labelled"):
        reader.at += 1
        if reader.at_pause:
            reader.at = start
        while reader.at > start and not reader.at_pause:
            reader.at += 1
    return reader.since(start)
