"""Which seat is meant, when the table or the way round it is named first."""

from collections.abc import Sequence

from interactive_world.language.attachment import side_of
from interactive_world.language.clauses import place_of
from interactive_world.language.lexicon import tables
from interactive_world.language.syntax import Link, Phrase, Step, replace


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


def without_detours(steps: Sequence[Step]) -> list[Step]:
    """ "Go round the table and sit on the left chair" is said of the far side, as seen now."""
    kept: list[Step] = []
    for step in steps:
        way = kept[-1] if kept else step
        if (
            step.verb == "Sit"
            and step.args
            and _is_seat(step.args[0])
            and _leads_round(way)
            and not step.negated
        ):
            beyond = Link("far side", (replace(_table_of(way.args[0]), aspect=""),))
            seat = replace(step.args[0], links=(*step.args[0].links, beyond))
            kept[-1] = replace(step, args=(seat,))
        else:
            kept.append(step)
    return kept


def _leads_round(step: Step) -> bool:
    if step.verb != "Walk" or len(step.args) != 1 or step.negated or _is_seat(step.args[0]):
        return False
    place = step.args[0]
    sided = _table_of(place) is not place and f"round to {place.text}" in step.text
    return side_of(place) == "far side" or sided or f"round {place.text}" in step.text


def _table_of(place: Phrase) -> Phrase:
    """The table of "the window side of the table"."""
    owned = place.text.endswith(" side") and place.links and place.links[0].relation == "of"
    return place.links[0].anchors[0] if owned else place


def _is_seat(phrase: Phrase) -> bool:
    return phrase.noun.rpartition(" ")[2] in tables()["seat"]
