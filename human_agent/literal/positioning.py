"""Steps that put a thing by a neighbour, or on one of several shelves."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from interactive_world.language.lexicon import stem
from interactive_world.language.positions import by_neighbour, by_shelf, is_shelf
from interactive_world.language.resolver import Resolution, resolve
from interactive_world.language.surroundings import Things, is_loose
from interactive_world.language.syntax import POSITIONS, Phrase, Step
from interactive_world.protocol import Sighting

from .turn import Turn


class Position(NamedTuple):
    """The targets that follow the thing in its command, and the option."""

    targets: tuple[str, ...]
    option: str


def likelier(turn: Turn, step: Step) -> Step:
    """ "The fork next to the plate" says which fork only if that needs saying."""
    rival = step.rival
    if rival is None or not _is_clear(_meant(turn, rival.args[1])):
        return step
    found, described = turn.find(rival, 0), _meant(turn, step.args[0])
    plain = rival.args[0].pronoun or set(turn.plan.held).intersection(found.handles)
    return step if _is_clear(described) and not plain and described != found else rival


def position_of(turn: Turn, step: Step, moved: Things) -> Position | None:
    """None if the step names a support and no more."""
    if len(step.args) > 2:
        return Position((turn.one(step, 1), _neighbour(turn, step, 2, moved)), step.option)
    if step.option:
        return Position((_neighbour(turn, step, 1, moved),), step.option)
    return _on_shelf(turn, step) or _beside_on_support(turn, step, moved)


def _meant(turn: Turn, phrase: Phrase) -> Resolution:
    return resolve(phrase, turn.percept, turn.context())


def _is_clear(found: Resolution) -> bool:
    return bool(found.handles) and not found.doubt


def _neighbour(turn: Turn, step: Step, index: int, moved: Things) -> str:
    step = replace(step, verb="Walk")
    found = turn.find(step, index)
    others = tuple(h for h in found.handles if h not in [thing.handle for thing in moved])
    handle = turn.one(step, index, replace(found, handles=others))
    return turn.only_things([handle])[0].handle


def _beside_on_support(turn: Turn, step: Step, moved: Things) -> Position | None:
    """ "On the table, left of the plate" if the plate is on it. Otherwise it says which table."""
    if not (parts := by_neighbour(step.args[1])):
        return None
    support, link, neighbour = parts
    supports = resolve(support, turn.percept).handles
    # "The counter under the kettle" and "the one just left of it" pick one counter of several.
    sideways = link.immediate and link.relation in ("left", "right")
    if link.relation == "under" or (sideways and len(supports) > 1):
        return None
    if any(more.relation == "with" for more in neighbour.links) and turn.find(step, 1).only:
        # "The desk behind the laptop, the one with the lamp" is all about the desk.
        return None
    around = turn.plan.around
    holding = {
        thing.handle: holder.handle
        for thing in turn.things(_neighbours(turn, neighbour))
        for holder in around.holders(thing)
        if holder.handle in supports and thing.relation != "part" and thing not in moved
        if not (len(supports) > 1 and link.relation != "front" and _fills(thing, holder))
    }
    if not holding:
        return None
    step = replace(step, verb="Walk", args=(step.args[0], support, neighbour))
    handle = turn.one(step, 2, turn.among(2, Resolution(tuple(holding))))
    if handle not in holding:
        return None
    return Position((holding[handle], handle), POSITIONS[link.relation])


def _neighbours(turn: Turn, neighbour: Phrase) -> tuple[str, ...]:
    """One that is out of sight isn't meant while others of its name are in view."""
    handles = resolve(neighbour, turn.percept).handles
    if not turn.context().looking or any(thing.in_view for thing in turn.things(handles)):
        return handles
    alike = turn.things(resolve(replace(neighbour, links=()), turn.percept).handles)
    return () if any(thing.in_view for thing in alike) else handles


def _fills(thing: Sighting, top: Sighting) -> bool:
    """The counter beside a hob is the next one along, as the hob leaves no room on its own."""
    return not is_loose(thing) and thing.size[0] > 0.7 * top.size[0]


def _on_shelf(turn: Turn, step: Step) -> Position | None:
    place = step.args[1]
    if not (parts := by_shelf(place)):
        return None
    owner, level = parts
    sides = {link.side for link in place.links if link.relation == "rank"}
    # "The top shelf of the fridge" is a thing of its own, and "in the fridge" a level.
    after = next((link.relation for link in place.links if link.relation != "rank"), "")
    named = is_shelf(place) and after != "in"
    if named and sides != {"first"} and turn.find(step, 1).only:
        return None
    step = replace(step, verb="Walk", args=(step.args[0], owner or place))
    found = turn.find(step, 1) if owner else turn.among(1, _shelved(turn, level))
    if not found.handles or any(map(is_loose, turn.things(found.handles))):
        return None
    return Position((turn.one(step, 1, found),), level)


def _shelved(turn: Turn, level: str) -> Resolution:
    """The furniture with such a shelf that was last spoken of, or else is nearby."""
    around = turn.plan.around
    shelves = [t for t in turn.percept.things if stem(t.noun) == "shelf" and t.relation == "part"]
    counts, wanted = Counter(shelf.parent or "" for shelf in shelves), abs(int(level.split()[1]))
    # The floor of a cupboard is its bottom shelf.
    owners = turn.things(tuple(counts))
    owners = [t for t in owners if counts[t.handle] + ("contain" in t.affordances) >= wanted]
    for group in turn.memory.focus:
        if spoken_of := [owner.handle for owner in owners if owner.handle in group]:
            return Resolution(tuple(spoken_of))
    showing = [t for t in owners if "open" not in t.affordances or turn.plan.is_open(t)]
    here = [owner for owner in showing if around.is_in(owner, turn.plan.room)]
    near = [owner for owner in here if owner.within_reach and not turn.plan.moved]
    return Resolution(tuple(owner.handle for owner in near or here or showing))
