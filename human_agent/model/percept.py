"""Writes a percept out for a model to read, with only what tells things apart."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from interactive_world.language.grammar import format_command
from interactive_world.language.surroundings import Surroundings, Things, is_loose, offset
from interactive_world.models.messages import quoted
from interactive_world.protocol import Command, Percept, Sighting

from .layout import Rank, grouped, landmarks, namesakes, ranks

_RELATIONS = {"on": "on it: ", "inside": "in it: "}
_UNLIKE_SIZE = 1.15


def write_percept(percept: Percept) -> str:
    """The other rooms, which change least, and then this one with the person's body and plans."""
    listing = _Listing(percept)
    rooms = dict.fromkeys([*(p.handle for p in percept.rooms), *(t.room for t in percept.things)])
    elsewhere = [line for room in rooms if room != percept.room for line in listing.room(room)]
    sensed = [t for t in percept.things if t.room != percept.room and _is_sensed(t)]
    beyond = [
        *((place.handle, place.centre) for place in percept.rooms),
        *((thing.handle, thing.position) for thing in sensed if thing.relation != "part"),
    ]
    here = [
        *listing.room(percept.room),
        "",
        f"You are {percept.posture} in <{percept.room}>.",
        "The middle of each room, and what you see or feel of the others: "
        + ", ".join(f"<{handle}> {_where(percept, point)}" for handle, point in beyond),
        *(f"Why you cannot read what is UNREADABLE: {quoted(why)}" for why in listing.only_reason),
        f"Left hand: {_held(percept.left_hand)}. Right hand: {_held(percept.right_hand)}.",
        f"Just finished: {_commands(percept.finished)}",
        f"Doing now: {_commands([percept.doing] if percept.doing else [])}",
        f"Told to do next: {_commands(percept.pending)}",
        f"Your own plans: {_commands(percept.routine)}",
    ]
    return "\n".join([*elsewhere, *here])


class _Listing:
    """A line for each thing, indented beneath what holds it."""

    def __init__(self, percept: Percept) -> None:
        self._percept = percept
        self._around = around = Surroundings(percept)
        self._ranks, self._landmarks = ranks(around), landmarks(around)
        self._sized = {t.handle for like in namesakes(around) for t in _unlike_in_size(like)}
        reasons = {thing.unreadable for thing in percept.things} - {""}
        self.only_reason = reasons if len(reasons) == 1 else set()
        self._beneath: dict[str | None, Things] = defaultdict(list)
        for thing in percept.things:
            # Things that were seen at different times may each be remembered on the other.
            holders = [holder.handle for holder in around.holders(thing)]
            rooted = holders and thing.handle not in holders
            self._beneath[thing.parent if rooted else None].append(thing)

    def room(self, room: str) -> Iterator[str]:
        place = self._around.place(room)
        yield (
            f"Room <{room}>{_unless_in(room, place.name)}:" if place else f"In {room or 'no room'}:"
        )
        yield from self._lines([t for t in self._beneath[None] if t.room == room], None, 0)

    def _lines(self, things: Things, holder: Sighting | None, depth: int) -> Iterator[str]:
        things = [thing for thing in things if not self._is_behind_a_door(thing)]
        facts = {t.handle: (*self._look(t, holder), *self._place(t, holder)) for t in things}
        for twins in grouped(things, lambda thing: (thing.noun, facts[thing.handle])):
            for thing in twins if len(twins) > 1 else ():
                exact = _where(self._percept, thing.position, digits=2)
                facts[thing.handle] += (f"{exact}, {thing.position[2]:.2f} m up",)
        for thing in things:
            relation = _RELATIONS.get(thing.relation or "", "") if holder else ""
            name = f"{relation}<{thing.handle}>{_unless_in(thing.handle, thing.noun)}"
            yield "  " * depth + f"{name} {'; '.join(facts[thing.handle])}".rstrip()
            yield from self._lines(self._beneath[thing.handle], thing, depth + 1)

    def _is_behind_a_door(self, thing: Sighting) -> bool:
        """A cupboard's bare shelves only lengthen the list until it is opened."""
        bare = thing.relation == "part" and not self._beneath[thing.handle]
        owner = self._percept.by_handle.get(thing.parent or "") if bare else None
        return owner is not None and "open" in owner.affordances and "open" not in owner.states

    def _look(self, thing: Sighting, holder: Sighting | None) -> Iterator[str]:
        if thing.color and not (
            thing.relation == "part" and holder and holder.color == thing.color
        ):
            yield thing.color
        if thing.handle in self._sized or (is_loose(thing) and thing.within_reach):
            yield "x".join(f"{side_m * 100:.0f}" for side_m in thing.size) + " cm"
        if thing.states:
            yield ", ".join(thing.states)
        if thing.contents:
            yield f"holds {', '.join(thing.contents)}"
        if thing.text:
            yield f"reads {quoted(thing.text)}"
        if thing.unreadable:
            yield "UNREADABLE" if self.only_reason else f"UNREADABLE: {quoted(thing.unreadable)}"

    def _place(self, thing: Sighting, holder: Sighting | None) -> Iterator[str]:
        """What its holder's line already says is left out."""
        if thing.relation == "held":
            yield "in your hand"
            return
        if thing.room == self._percept.room:
            if not holder or thing.within_reach or (is_loose(thing) and thing.in_view):
                yield _where(self._percept, thing.position)
            if thing.in_view and not (holder and holder.in_view):
                yield "in view"
            if thing.within_reach:
                yield "in reach"
        yield from map(_rank, self._ranks[thing.handle])
        marks = self._landmarks.get(thing.handle, [])
        if not holder or marks != self._landmarks.get(holder.handle):
            yield from marks


def _unlike_in_size(like: Things) -> Iterator[Sighting]:
    """Parts are compared only with the other parts of their owner."""
    for rivals in grouped(like, lambda thing: thing.relation == "part" and thing.parent):
        sides = zip(*(thing.size for thing in rivals), strict=True)
        if any(max(lengths) > _UNLIKE_SIZE * min(lengths) for lengths in sides):
            yield from rivals


def _unless_in(handle: str, name: str) -> str:
    return "" if re.sub(r"_\d+$", "", handle) == name.lower().replace(" ", "_") else f" ({name})"


def _is_sensed(thing: Sighting) -> bool:
    return thing.in_view or thing.within_reach


def _where(percept: Percept, point: Sequence[float], digits: int = 1) -> str:
    east, north = offset(percept.position, point)
    hour = round((percept.heading_deg - math.degrees(math.atan2(north, east))) / 30) % 12 or 12
    return f"{math.hypot(east, north):.{digits}f} m at {hour} o'clock"


def _rank(rank: Rank) -> str:
    return f"{rank.place}/{rank.of} from {rank.start}{' overall' * rank.overall}"


def _held(handle: str | None) -> str:
    return f"<{handle}>" if handle else "empty"


def _commands(commands: Sequence[Command]) -> str:
    return ", ".join(map(format_command, commands)) or "nothing"
