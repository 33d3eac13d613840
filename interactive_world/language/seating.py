"""Which seat is meant, when the table or the way round it is named first."""

from collections.abc import Iterator, Sequence

from interactive_world.language.adjectives import with_link
from interactive_world.language.attachment import side_of
from interactive_world.language.clauses import place_of
from interactive_world.language.lexicon import tables
from interactive_world.language.noun_phrases import read_phrase
from interactive_world.language.syntax import Link, Phrase, Step, replace
from interactive_world.language.tokens import Reader


def seat_at(place: Phrase) -> Phrase:
    """The chair of "on the far side of the table, in the left chair"."""
    if _is_seat(place):
        return place
    for at, link in enumerate(place.links):
        seat = place_of(place.links[at:]) if link.relation in ("on", "in", "onto", "into") else None
        if seat and _is_seat(seat):
            table = Link("at", (replace(place, links=place.links[:at]),))
            return replace(seat, links=(*seat.links, table))
    if side_of(place) or place.aspect == "end":
        table = Link("at", (replace(place, links=()),))
        return Phrase("chair", determiner="the", links=(table, *place.links), text="the chair")
    return place


def with_seats_chosen(steps: Sequence[Step]) -> list[Step]:
    """ "Go round the table and take the left seat" is said of the far side, as it looks now."""
    kept: list[Step] = []
    for step in _as_sitting(steps):
        seated = step.verb == "Sit" and step.args and _is_seat(step.args[0]) and not step.negated
        if seated and kept and (table := _gone_round(kept[-1])):
            seat = with_link(step.args[0], Link("far side", (table,)))
            kept[-1] = replace(step, args=(seat,))
        else:
            kept.append(step)
    return kept


def _as_sitting(steps: Sequence[Step]) -> Iterator[Step]:
    """A seat is taken by sitting on it, and so is a chair if "and sit down" comes next."""
    skipped = -1
    for at, step in enumerate(steps):
        taken = step.verb == "Grab" and step.text.startswith("take") and not step.manner
        sits = any(s.verb == "Sit" and not (s.args or s.negated) for s in steps[at + 1 : at + 2])
        if taken and _is_seat(step.args[0]) and (sits or step.args[0].noun.endswith("seat")):
            skipped = at + sits
            yield replace(step, verb="Sit")
        elif at != skipped:
            yield step


def _gone_round(step: Step) -> Phrase | None:
    """The table of "go round the table" or "go to the far side of the table"."""
    if step.verb != "Walk" or len(step.args) > 1 or step.negated:
        return None
    if step.args and step.args[0].noun and side_of(step.args[0]) == "far side":
        return replace(step.args[0], aspect="")
    way = f" {step.text}".replace(" around ", " round ").partition(" round ")[2]
    if "near side" in way or "this side" in way:
        return None
    table = read_phrase(Reader(tuple(way.rpartition(" side of ")[2].replace(",", " ,").split())))
    return table if table and table.noun.rpartition(" ")[2] in tables()["surface"] else None


def _is_seat(phrase: Phrase) -> bool:
    return phrase.noun.rpartition(" ")[2] in tables()["seat"]
