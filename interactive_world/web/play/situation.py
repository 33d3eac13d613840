"""A percept in everyday words. The page knows each thing only by its place in a sorted list."""

import math
from collections.abc import Iterator
from typing import Any

from interactive_world.language.describe import describe, name_of
from interactive_world.language.grammar import format_number
from interactive_world.language.phrasing import say_command
from interactive_world.language.surroundings import Surroundings, is_loose
from interactive_world.protocol import Command, Correction, InputError, Percept, Sighting

_RELATIONS = {"on": "on", "inside": "in", "part": "part of"}


class Situation:
    """``handles`` lists the rooms and then the things, each in the order of their names."""

    def __init__(self, percept: Percept) -> None:
        self.percept = percept
        self._around = Surroundings(percept)
        rooms = {room.handle: f"the {room.name}" for room in percept.rooms}
        things = {thing.handle: _name(thing, percept) for thing in percept.things}
        self.names = rooms | things
        self.handles = [
            handle
            for names in (rooms, things)
            for handle in sorted(names, key=lambda handle: self.names[handle].lower())
        ]

    def handle(self, number: int) -> str:
        if not 0 <= number < len(self.handles):
            raise InputError("You know of no such thing.")
        return self.handles[number]

    def is_listed(self, thing: Sighting) -> bool:
        """A cupboard's shelves only lengthen the list until it is opened."""
        inner = thing.relation == "part" and "open" not in thing.affordances
        return not (
            inner and "switch" not in thing.affordances and self._around.is_shut_away(thing)
        )

    def things(self) -> list[dict[str, Any]]:
        """An entry for each handle."""
        known = self.percept.by_handle
        return [
            self._thing(known[handle])
            if handle in known
            else {"name": self.names[handle], "group": "Rooms"}
            for handle in self.handles
        ]

    def body(self) -> dict[str, Any]:
        percept = self.percept
        hands = (percept.left_hand, percept.right_hand)
        plans = {
            "finished": percept.finished[-1:],
            "doing": (percept.doing,) if percept.doing else (),
            "pending": percept.pending,
            "routine": percept.routine,
        }
        return {
            "where": f"{percept.posture.capitalize()} in {self.names.get(percept.room, 'a room')}",
            "hands": [name_of(percept.by_handle[hand]) if hand else "" for hand in hands],
            **{kind: [self.say(command) for command in plan] for kind, plan in plans.items()},
        }

    def say(self, step: Command | Correction) -> str:
        if isinstance(step, Correction):
            if step.instead is None:
                return f"Leave out {self.names[step.thing]}"
            return f"Use {self.names[step.instead]} instead of {self.names[step.thing]}"
        names = [self.names.get(target, "something") for target in step.targets]
        if step.verb == "LookAt":
            return f"Look at {names[0]}"
        try:
            return say_command(step, self.percept).removesuffix(".")
        except InputError:  # Such as a step on a spill that has since been wiped up.
            amount = [] if step.amount is None else [format_number(step.amount)]
            return f"{step.verb}: {', '.join(filter(None, [*names, *amount, step.option]))}"

    def _thing(self, thing: Sighting) -> dict[str, Any]:
        room = self._around.place(thing.room)
        if thing.relation == "held":
            group, nearness = "In your hands", 0
        elif thing.in_view or thing.within_reach:
            group, nearness = "In view or within reach", 1
        else:
            group = f"In the {room.name}" if room else "Elsewhere"
            nearness = 2 if thing.room == self.percept.room else 3
        if not self.percept.sighted and nearness == 1:
            group = "Within reach"
        return {
            "name": self.names[thing.handle],
            "group": group,
            "order": [nearness, not is_loose(thing)],
            "held": thing.relation == "held",
            "listed": self.is_listed(thing),
            "facts": list(self._facts(thing)),
            "text": thing.text,
            "unreadable": thing.unreadable,
            "aliases": [*thing.names, *thing.looks],
        }

    def _facts(self, thing: Sighting) -> Iterator[str]:
        if (look := f"{thing.color} {thing.noun}".strip()) not in self.names[thing.handle]:
            yield look
        namesakes = [each for each in self.percept.things if each.noun == thing.noun]
        if is_loose(thing) and any(each.size != thing.size for each in namesakes):
            yield " × ".join(f"{side_m * 100:.0f}" for side_m in thing.size) + " cm"
        yield from thing.states
        if thing.contents:
            yield f"holds {', '.join(thing.contents)}"
        if thing.relation in _RELATIONS and (
            parent := self.percept.by_handle.get(thing.parent or "")
        ):
            yield f"{_RELATIONS[thing.relation]} the {parent.noun}"
        if thing.relation != "held":
            hour = math.floor(0.5 - self._around.bearing_deg(thing) / 30) % 12 or 12
            yield f"{self._around.distance_m(thing):.1f} m at {hour} o'clock"
            yield from self._rank(thing)

    def _rank(self, thing: Sighting) -> Iterator[str]:
        """A name gives one way of pointing a thing out, and the assistant may well count."""
        kind = (thing.noun, thing.parent, thing.room)
        like = [t for t in self.percept.things if (t.noun, t.parent, t.room) == kind]
        rows = self._around.across(like) if is_loose(thing) and len(like) > 1 else []
        for row in rows:
            for index, place in enumerate(row, start=1):
                if place == [thing] and len(row) > 1:
                    yield f"{index} of {len(row)} from the left"


def _name(thing: Sighting, percept: Percept) -> str:
    try:
        return describe(thing.handle, percept)
    except InputError:
        return name_of(thing)
