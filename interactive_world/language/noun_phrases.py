"""Reading a noun phrase: "the second drawer from the top, just left of the sink"."""

from interactive_world.language.adjectives import MAX_LINKS, with_link
from interactive_world.language.amounts import read_measure
from interactive_world.language.appositives import described, read_second_mention
from interactive_world.language.companions import BY_LANDMARK, read_fellow_landmark, skip_companion
from interactive_world.language.heads import read_head, read_landmark
from interactive_world.language.lexicon import stem, tables
from interactive_world.language.links import read_links
from interactive_world.language.names import ends_name, is_code
from interactive_world.language.syntax import IT, Link, Phrase, replace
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
        if skip_companion(reader):
            continue
        paused = reader.word() == ","
        if state := _read_state(reader, phrase):
            phrase = _in_state(reader, phrase, state, paused)
        elif number := _read_printed_number(reader, phrase):
            phrase = with_link(phrase, Link("labelled", (Phrase(number, text=number),)))
        elif links := read_links(reader):
            phrase = replace(phrase, links=phrase.links + _completed(reader, phrase, links))
        elif more := read_second_mention(reader, phrase):
            phrase = described(reader, phrase, more)
        elif fellow := read_fellow_landmark(reader, phrase.links):
            phrase = with_link(phrase, fellow)
        elif _ends_count(reader, phrase):
            reader.at += 1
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
    frame = reader.frame
    # The place has been reached, so nothing after it can be another.
    reader.frame = "placed" if frame == "put" else frame
    contents = _read_more_contents(reader, Phrase()) if last.relation == "with" else ()
    if fellow := None if contents else read_fellow_landmark(reader, links):
        contents = (fellow,)
    anchor = read_qualifiers(reader, last.anchors[-1])
    reader.frame = frame
    own = len(last.anchors[-1].links)
    anchors = (*last.anchors[:-1], replace(anchor, links=anchor.links[:own]))
    return *links[:-1], replace(last, anchors=anchors), *contents, *anchor.links[own:]


def _read_printed_number(reader: Reader, phrase: Phrase) -> str:
    """The end of "locker 12", "the table numbered 4" or "the box marked number 6"."""
    ahead = reader.fork()
    labelled = ahead.peek("relation") == "labelled" and ahead.take("relation")
    marked = ahead.skip("number", "numbered") or labelled
    bare = not (phrase.determiner or phrase.links or phrase.plural)
    number, after = ahead.word(), ahead.fork(1)
    ends = after.at_pause or after.sees("relation", "particle", "copula", "manner", "auxiliary")
    if not (phrase.noun and (marked or bare) and is_code(number) and ends) or read_measure(ahead):
        return ""
    reader.at = after.at
    return number


def _read_state(reader: Reader, phrase: Phrase) -> str:
    """The end of "the plate that is dirty" or "the lamp that is on"."""
    start = reader.at
    if phrase.pronoun:
        return ""
    if reader.word(1) in ("that", "which") or reader.peek("posed", 1):
        reader.skip(",")
    linked = reader.word() in ("that", "which") and reader.word(1) in ("is", "are", "has")
    reader.at += 2 * linked
    reader.skip("still", "already", "currently")
    # "Leave the door ajar" and "pull it wide open" say how it is to end up.
    posed = linked or (reader.word().endswith("ing") and reader.frame != "put")
    state = reader.take("posed") if posed else ""
    if linked and not state and not (reader.word() == "on" and read_links(reader.fork())):
        state = reader.take("stated") or reader.take("state")
    if state and ends_name(reader) and not reader.peek("determiner"):
        return state
    reader.at = start
    return ""


def _in_state(reader: Reader, phrase: Phrase, state: str, paused: bool) -> Phrase:
    """In "the cupboard past the door that is open", it is the door that is."""
    last = phrase.links[-1] if phrase.links else None
    if last and not paused and last.relation in BY_LANDMARK and len(last.anchors) == 1:
        (anchor,) = last.anchors
        if anchor.noun in tables()["fitting"] and (reader.frame, state) == ("Open", "open"):
            stated = replace(last, anchors=(replace(anchor, states=(*anchor.states, state)),))
            return replace(phrase, links=(*phrase.links[:-1], stated))
    return described(reader, phrase, Phrase(states=(state,)))


def _ends_count(reader: Reader, phrase: Phrase) -> bool:
    """The last word of "the fourth one along"."""
    counted = any(link.side == "first" for link in phrase.links)
    return counted and reader.word() in ("along", "across") and reader.fork(1).at_pause


def _completed(reader: Reader, phrase: Phrase, links: tuple[Link, ...]) -> tuple[Link, ...]:
    """A qualifier with what can only be more of it."""
    link = links[-1]
    if link.relation == "instead" and link.anchors[0].text in ("the one", "the ones"):
        # "Not the one beside it" must not be taken for "beside it".
        inner: tuple[Link, ...] = ()
        while reader.word() != "," and len(inner) < MAX_LINKS and (more := read_links(reader)):
            inner += more
        return (replace(link, anchors=(replace(link.anchors[0], links=inner),)),)
    after_with = phrase.links and phrase.links[-1].relation == "with"
    if after_with and reader.word(-2) == "on" and reader.word(-1) == "top":
        return (Link("on", (IT,)),)
    return links + _read_more_contents(reader, phrase) if link.relation == "with" else links


def _read_more_contents(reader: Reader, phrase: Phrase) -> tuple[Link, ...]:
    """The rest of "the shelf with the oats, beans and tea"."""
    start = reader.at
    found: list[Link] = []
    named = (phrase, *(anchor for link in phrase.links for anchor in link.anchors))
    roomy = any(stem(each.noun).rpartition(" ")[2] in tables()["furniture"] for each in named)
    roomy = roomy or phrase.text.endswith(" one") or reader.frame in ("walk", "Sit")
    while len(found) < MAX_LINKS and reader.word() in (",", "and"):
        reader.skip(",")
        last = reader.skip("and")
        fresh = reader.sees("verb", "opener", "relation", "pronoun") and not reader.peek("noun")
        thing = None if fresh and not reader.peek("determiner") else read_head(reader)
        if not (thing and thing.noun):
            break
        found.append(Link("with", (thing,)))
        upon = reader.word() in ("on", "in") and reader.word(1) in ("it", "them", "top")
        if last and (upon or phrase.noun.endswith("tray") or (roomy and reader.at_pause)):
            return tuple(found)
    reader.at = start
    return ()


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
