"""Writes a percept out for a model to read."""

import math
from collections.abc import Iterator, Sequence

from interactive_world.language.describe import ordinal_in_figures
from interactive_world.language.grammar import format_command
from interactive_world.models.messages import quoted
from interactive_world.protocol import Command, Percept, Sighting

from .layout import Rank, landmarks, offset, ranks

_RELATIONS = {"on": "on", "inside": "inside", "part": "part of"}


def write_percept(percept: Percept) -> str:
    """The rooms with a line for each thing in them, then the person's body and plans."""
    order, near = ranks(percept), landmarks(percept)
    places = {place.handle: place for place in percept.rooms}
    lines = []
    for room in dict.fromkeys([*places, *(thing.room for thing in percept.things)]):
        if place := places.get(room):
            where = _where(percept, place.centre)
            lines.append(f"Room <{room}>: {place.name}, centre {where}")
        else:
            lines.append(f"In {room or 'no room'}:")
        for thing in percept.things:
            if thing.room == room and not _is_behind_a_door(thing, percept):
                facts = [
                    *_look(thing),
                    *_place(thing, percept),
                    *map(_rank, order.get(thing.handle, ())),
                    *(f"{way} <{other.handle}>" for way, other in near.get(thing.handle, ())),
                ]
                lines.append(f"- <{thing.handle}> {'; '.join(facts)}")
    return "\n".join(
        [
            *lines,
            "",
            f"You are {percept.posture} in <{percept.room}>.",
            f"Left hand: {_held(percept.left_hand)}. Right hand: {_held(percept.right_hand)}.",
            f"Just finished: {_commands(percept.finished)}",
            f"Doing now: {_commands([percept.doing] if percept.doing else [])}",
            f"Told to do next: {_commands(percept.pending)}",
            f"Your own plans: {_commands(percept.routine)}",
        ]
    )


def _is_behind_a_door(thing: Sighting, percept: Percept) -> bool:
    """A cupboard's shelves only lengthen the list until it is opened."""
    owner = percept.by_handle.get(thing.parent or "") if thing.relation == "part" else None
    return owner is not None and "open" in owner.affordances and "open" not in owner.states


def _look(thing: Sighting) -> Iterator[str]:
    yield f"{thing.color} {thing.noun}".strip()
    yield "x".join(f"{side_m * 100:.0f}" for side_m in thing.size) + " cm"
    if thing.states:
        yield ", ".join(thing.states)
    if thing.contents:
        yield f"holds {', '.join(thing.contents)}"
    if thing.text:
        yield f"reads {quoted(thing.text)}"
    if thing.unreadable:
        yield f"the rest is UNREADABLE to you: {quoted(thing.unreadable)}"


def _place(thing: Sighting, percept: Percept) -> Iterator[str]:
    if thing.relation == "held":
        yield "in your hand"
        return
    if thing.relation and thing.parent:
        yield f"{_RELATIONS[thing.relation]} <{thing.parent}>"
    yield _where(percept, thing.position)
    if thing.in_view:
        yield "in view"
    if thing.within_reach:
        yield "in reach"


def _where(percept: Percept, point: Sequence[float]) -> str:
    right_m, ahead_m = offset(percept.position, percept.heading_deg, point)
    hour = round(math.degrees(math.atan2(right_m, ahead_m)) / 30) % 12 or 12
    numbers = ", ".join(f"{metres:z.2f}" for metres in (right_m, ahead_m, *point[2:]))
    return f"at ({numbers}), {hour} o'clock"


def _rank(rank: Rank) -> str:
    among = f"at <{rank.within}>" if rank.within else "overall"
    return f"{ordinal_in_figures(rank.index)} of {rank.count} from the {rank.start} {among}"


def _held(handle: str | None) -> str:
    return f"<{handle}>" if handle else "empty"


def _commands(commands: Sequence[Command]) -> str:
    return ", ".join(map(format_command, commands)) or "nothing"
