"""What a place says beyond naming a support: a neighbour on it, or one of its shelves."""

from dataclasses import replace

from interactive_world.language.clauses import place_of
from interactive_world.language.lexicon import stem, tables
from interactive_world.language.syntax import POSITIONS, Link, Phrase


def by_neighbour(place: Phrase) -> tuple[Phrase, Link, Phrase] | None:
    """The parts of "the table, left of the plate"."""
    for at, link in enumerate(place.links):
        if link.relation in POSITIONS and link.anchors[0].text in ("this one", "that one", "yours"):
            # "The desk behind this one" is another desk.
            return None
        if link.relation in POSITIONS and (neighbour := place_of(place.links[at:])):
            return replace(place, links=place.links[:at]), link, neighbour
    return None


def by_shelf(place: Phrase) -> tuple[Phrase | None, str] | None:
    """The furniture and the level of "the fridge, on the top shelf" or "the second shelf in it"."""
    links = place.links
    if not is_shelf(place):
        for at, link in enumerate(links):
            shelf = place_of(links[at:]) if link.relation in ("on", "onto") else None
            if shelf and is_shelf(shelf) and (level := _level(shelf.links)):
                return replace(place, links=links[:at]), level
        return None
    own = next((at for at, link in enumerate(links) if link.relation != "rank"), len(links))
    owner = place_of(links[own:])
    if owner and (
        links[own].relation not in ("in", "of", "on")
        or owner.group
        or owner.noun in tables()["room"]
    ):
        return None
    return (owner, level) if (level := _level(links[:own])) else None


def is_shelf(place: Phrase) -> bool:
    return stem(place.noun) == "shelf"


def _level(ranks: tuple[Link, ...]) -> str:
    """Shelves are counted from the bottom, unless the top is named."""
    sides = {rank.side for rank in ranks}
    if not ranks or not sides <= {"first", "top", "bottom"}:
        return ""
    count = max(1, *(int(rank.value) for rank in ranks))
    return f"shelf {-count if 'top' in sides else count}"
