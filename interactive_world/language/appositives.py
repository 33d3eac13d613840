"""A second description of the thing just named: "the dishwasher, the white machine by you"."""

from interactive_world.language.heads import as_side, read_head
from interactive_world.language.lexicon import stem, tables
from interactive_world.language.links import read_links
from interactive_world.language.syntax import POSITIONS, Link, Phrase, replace
from interactive_world.language.tokens import Reader

_HOLDING = ("on", "onto", "in", "into")


def read_second_mention(reader: Reader, phrase: Phrase) -> Phrase | None:
    """The end of "the drawer by the sink, the top one"."""
    start = reader.at
    if reader.skip(",") and (phrase.links or not phrase.pronoun):
        reader.take("relative")
        fresh = reader.peek("verb") or reader.peek("particle") or reader.word() == "where"
        more = None if fresh else read_head(reader)
        if more and not more.pronoun and not reader.sees("copula", "auxiliary"):
            colors = _owner(reader, phrase).colors
            if _repeats(phrase, more) and not (colors and set(more.colors) - set(colors)):
                return more
            if more.noun and more.text.endswith(f" {more.noun} one"):
                # A word that they don't know must not make it a second thing.
                return replace(more, noun="", unclear=more.noun)
            if _renames(reader.fork(), phrase, more):
                # Its size is said against other things than those of its own kind.
                links = tuple(link for link in more.links if link.side not in ("big", "small"))
                return replace(more, links=links)
    reader.at = start
    return None


def _repeats(phrase: Phrase, more: Phrase) -> bool:
    last = phrase.links[-1].anchors[:1] if phrase.links else ()
    nouns = {stem(named.noun) for named in (phrase, *last)}
    return not more.noun or (stem(more.noun) in nouns and not more.colors) or bool(more.group)


def _renames(reader: Reader, phrase: Phrase, more: Phrase) -> bool:
    """Whether another noun is for the same thing, rather than the next in a list."""
    owner = _owner(reader, phrase)
    if not (owner.noun and more.text.startswith(("the ", "that ", "this ", "a "))):
        return False
    if more.colors and owner.colors and more.colors != owner.colors:
        return False
    links: list[Link] = []
    while len(links) < 8 and (further := read_links(reader)):
        links += further
    # "The milk in the fridge, the eggs in the bowl" are two errands.
    errand = reader.frame in ("put", "placed", "pour") and any(
        k.relation in _HOLDING for k in links
    )
    joined = reader.skip(",") + reader.skip("and")
    listed = joined and reader.sees("determiner", "noun") and not reader.peek("verb")
    loosely = more.noun.rpartition(" ")[2] in tables()["loose_name"]
    same = stem(more.noun).rpartition(" ")[2] == stem(owner.noun).rpartition(" ")[2]
    fetching = reader.frame in ("grab", "put", "show", "pour", "")
    if listed or errand or reader.sees("copula", "auxiliary"):
        return False
    return loosely or bool((links or more.colors or more.links) and (same or not fetching))


def _place_at(reader: Reader, phrase: Phrase) -> int | None:
    """Which link is where the thing is to go, since what is said next is then about that."""
    ways = {"put": (*_HOLDING, *POSITIONS), "pour": _HOLDING, "carry": ("to",)}
    wanted = ways.get(reader.frame, ())
    return next((at for at, link in enumerate(phrase.links) if link.relation in wanted), None)


def _owner(reader: Reader, phrase: Phrase) -> Phrase:
    at = _place_at(reader, phrase)
    return phrase if at is None else phrase.links[at].anchors[0]


def described(reader: Reader, phrase: Phrase, more: Phrase) -> Phrase:
    """``phrase`` with more said of it. Links stay in order, for the resolver to attach."""
    if more.count:
        more = replace(more, links=tuple(map(as_side, more.links)))
    at = _place_at(reader, phrase)
    if at is None and (more.colors or not phrase.links):
        colors = tuple(color for color in more.colors if color not in phrase.colors)
        return phrase.refined(replace(more, colors=colors))
    if at is None:
        return replace(
            phrase,
            states=phrase.states + more.states,
            links=phrase.links + more.links,
            unclear=phrase.unclear or more.unclear,
        )
    link = phrase.links[at]
    place = link.anchors[0]
    place = replace(
        place,
        colors=place.colors + more.colors,
        states=place.states + more.states,
        unclear=place.unclear or more.unclear,
    )
    links = (*phrase.links[:at], replace(link, anchors=(place,)), *phrase.links[at + 1 :])
    return replace(phrase, links=links + more.links)
