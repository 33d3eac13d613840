"""Which word of a noun phrase each of its qualifiers is about."""

import itertools
from collections.abc import Iterator

from interactive_world.language.adjectives import with_link
from interactive_world.language.heads import across, as_side
from interactive_world.language.lexicon import stem, tables
from interactive_world.language.surroundings import Things, is_loose
from interactive_world.language.syntax import IT, Link, Phrase, replace
from interactive_world.language.word_lists import grouped, listed

WITHIN = ("on", "in", "of", "from", "at")
_SPATIAL = ("under", "above", "left", "right", "beside", "near", "front", "behind")


def flattened(phrase: Phrase) -> tuple[Link, ...]:
    """A stack is where its drawers are, so what is said of it is said of them."""
    flat: list[Link] = []
    in_casing = stem(phrase.noun).endswith("drawer")
    for link in phrase.links:
        anchor = link.anchors[0] if link.anchors and link.relation in WITHIN else None
        if anchor and (side := side_of(anchor)):
            flat.append(Link(side, (replace(anchor, aspect="") if anchor.noun else IT,)))
        elif anchor and anchor.pronoun == "it" and (anchor.aspect or _follows_with(flat)):
            continue
        elif anchor and link.relation == "of" and flat and _ends_in_packaging(flat[-1]):
            *others, packet = flat[-1].anchors
            flat[-1] = replace(flat[-1], anchors=(*others, with_link(packet, link)))
        elif leaf := _door_of_cupboard(phrase, link):
            flat += leaf
        elif anchor and anchor.group:
            flat += anchor.links
        elif anchor and anchor.noun in tables()["casing"] and (in_casing or anchor.plural):
            flat += (across(k, "stack") for k in anchor.links if k.side not in ("top", "bottom"))
        elif link.relation == "under" and f"down from {link.anchors[0].text}" in phrase.text:
            # A bowl is taken down from a shelf, but a drawer is counted down from a counter.
            taken = link.anchors[0].noun.endswith("shelf") and not stem(phrase.noun).endswith(
                "shelf"
            )
            flat.append(replace(link, relation="from") if taken else link)
        else:
            flat.append(link)
    return (*flat, *_ends(phrase))


def _ends(phrase: Phrase) -> Iterator[Link]:
    """Of several like things, the one "at the far end" is the farthest."""
    ranked = any(link.relation == "rank" for link in phrase.links)
    for link in () if ranked or phrase.plural else phrase.links:
        if link.relation in WITHIN and link.anchors[0].aspect == "end":
            said = link.anchors[0].text.partition(" of ")[0]
            yield from (
                Link("rank", side=s) for s, ends in grouped("end").items() if said.endswith(ends)
            )


def _ends_in_packaging(link: Link) -> bool:
    """The "of crisps" in "the shelf with the bag of crisps" can only be about the bag."""
    return bool(link.anchors) and stem(link.anchors[-1].noun) in listed("packaging")


def _follows_with(links: list[Link]) -> bool:
    """The "on it" of "with the lamp on it" says no more than "with"."""
    return bool(links) and links[-1].relation == "with"


def _door_of_cupboard(phrase: Phrase, link: Link) -> list[Link]:
    """Each door is a cupboard, so the one "behind the left door" is the left one."""
    door = link.anchors[0] if link.relation in ("behind", "via", "with", "in") else Phrase()
    if (
        door.noun.rpartition(" ")[2] != "door"
        or phrase.noun.rpartition(" ")[2] not in tables()["casing"]
    ):
        return []
    return [as_side(own) for own in door.links if own.relation == "rank"]


def side_of(anchor: Phrase) -> str:
    """Whether it is "the far side of the table", "its far side" or "this side" of it."""
    owned = anchor.noun or anchor.text.startswith(("its ", "their "))
    said = anchor.text.partition(" of ")[0] if owned and anchor.aspect else ""
    return next((side for side, ends in grouped("side").items() if said.endswith(ends)), "")


def attachments(phrase: Phrase, links: tuple[Link, ...]) -> Iterator[tuple[Link, ...]]:
    """The links as all about the noun; then with the later ones about an earlier one's anchor."""
    nested = []
    for at, link in enumerate(links[:-1]):
        if link.anchors and link.anchors[-1].text and link.relation != "instead":
            last = link.anchors[-1]
            alike = stem(last.noun) in ("", stem(phrase.noun)) and not last.pronoun
            anchor = replace(last, links=last.links + links[at + 1 :])
            reading = (*links[:at], replace(link, anchors=(*link.anchors[:-1], anchor)))
            after = links[at + 1]
            counts = any(k.side.startswith("first") for k in last.links)
            if counts and after.relation == "rank" and after.value == 0:
                # "On the second shelf down" is one count.
                anchor = replace(last, links=(*last.links, after))
                joined = replace(link, anchors=(*link.anchors[:-1], anchor))
                yield from attachments(phrase, (*links[:at], joined, *links[at + 2 :]))
                return
            shelved = last.noun == "shelf" and not last.links
            if (
                alike
                and link.relation in _SPATIAL
                and not (last.determiner == "that" and not last.noun)
            ) or (shelved and links[at + 1].relation in ("under", "above")):
                yield reading
                return
            nested.append(reading)
    yield links
    yield from nested[::-1][:2]
    for at, (side, whole) in enumerate(itertools.pairwise(links)):
        if side.relation == "rank" and side.side in ("left", "right") and whole.relation == "of":
            # What is "at the left end of the sofa" may stand beside it, and not on it.
            yield (*links[:at], replace(whole, relation=side.side), *links[at + 2 :])


def counted(ranks: list[Link], things: Things) -> list[Link]:
    """Join "second" to the "from the left" that comes after its noun."""
    joined: list[Link] = []
    in_a_row = bool(things) and is_loose(things[0])
    for rank in _without_sizes(ranks):
        counts = [at for at, earlier in enumerate(joined) if earlier.side.startswith("first")]
        if counts and (rank.value == 0 or (in_a_row and rank.side in ("left", "right"))):
            upright = rank.side in ("top", "bottom")
            at = next(
                (at for at in counts[::-1] if upright != ("stack" in joined[at].side)), counts[-1]
            )
            joined[at] = replace(rank, value=joined[at].value)
        elif rank.value and rank not in joined:
            joined.append(rank)
    return joined


def _without_sizes(ranks: list[Link]) -> Iterator[Link]:
    """ "The third small bottle from the left" is not the third smallest."""
    counts_from = any(rank.value == 0 for rank in ranks)
    for rank in ranks:
        if counts_from and rank.side in ("big", "small") and rank.value > 1:
            yield replace(rank, value=1)
            yield replace(rank, side="first")
        else:
            yield rank
