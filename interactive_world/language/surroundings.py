"""A percept's geometry, in the terms that people use: beside, under, second from the left."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property

from interactive_world.language.picture import Picture
from interactive_world.language.weights import Candidate
from interactive_world.language.word_lists import listed
from interactive_world.protocol import Percept, Place, Sighting

Things = list[Sighting]
Vector = tuple[float, float]

LEVEL_M = 0.03  # Closer than this, two things are in the same place in an order.
AT_M = 1.5
ARM_M = 0.9

_LATEST: dict[bool, "Surroundings"] = {}


class Surroundings:
    """If the speaker is ``looking`` through the person's camera, sides are as it shows them."""

    def __init__(self, percept: Percept, looking: bool = False) -> None:
        self.percept = percept
        self.looking = looking and percept.sighted
        self.namings: dict[tuple[str, bool], list[Candidate]] = {}

    @classmethod
    def of(cls, percept: Percept, looking: bool = False) -> "Surroundings":
        """Many phrases are tried against one percept, and they share what is worked out for it."""
        latest = _LATEST.get(looking)
        if latest is None or latest.percept is not percept:
            latest = _LATEST[looking] = cls(percept, looking)
        return latest

    @cached_property
    def picture(self) -> Picture:
        return Picture(self.percept)

    def shows(self, thing: Sighting) -> bool:
        """Whether it is in the speaker's picture."""
        return self.looking and self.is_seen(thing) and self.picture.frames(thing)

    def is_seen(self, thing: Sighting) -> bool:
        opening = thing.handle not in self.by_handle
        return thing.in_view or (opening and self.is_in(thing, self.percept.room))

    @cached_property
    def by_handle(self) -> Mapping[str, Sighting]:
        return self.percept.by_handle

    @cached_property
    def kinds(self) -> dict[tuple[str, tuple[str, ...]], Things]:
        """The things, by their noun and other names."""
        kinds: dict[tuple[str, tuple[str, ...]], Things] = {}
        for thing in self.percept.things:
            kinds.setdefault((thing.noun, thing.names), []).append(thing)
        return kinds

    @cached_property
    def nouns(self) -> frozenset[str]:
        return frozenset([noun for noun, _ in self.kinds])

    @cached_property
    def _places(self) -> dict[str, Place]:
        """A room may be given by its handle or by its name."""
        return {key: p for p in self.percept.rooms for key in (p.name, p.handle)}

    def place(self, room: str) -> Place | None:
        return self._places.get(room)

    def is_in(self, thing: Sighting, room: str) -> bool:
        return thing.room == room or self._places.get(thing.room, 0) is self._places.get(room)

    def is_met_in(self, thing: Sighting, room: str) -> bool:
        """A door is listed in one room, and is met in the other too."""
        if self.is_in(thing, room):
            return True
        if "passage" not in thing.affordances:
            return False
        if not self.percept.openings:
            return thing.in_view and self.place(room) is self.place(self.percept.room)
        return any(
            math.dist(gap.position[:2], thing.position[:2]) < 0.3 and self.is_in(gap, room)
            for gap in self.percept.openings
        )

    def holders(self, thing: Sighting) -> Iterator[Sighting]:
        """What it is on, in or part of, from the inside out."""
        for _ in range(8):
            if (parent := self.by_handle.get(thing.parent or "")) is None:
                return
            yield parent
            thing = parent

    def is_shut_away(self, thing: Sighting) -> bool:
        return any("open" in h.affordances and "open" not in h.states for h in self.holders(thing))

    def has_plug(self, thing: Sighting) -> bool:
        owner = self.by_handle.get(thing.parent or "") if thing.relation == "part" else None
        return "plug" in (owner or thing).affordances

    def parts(self, thing: Sighting) -> Things:
        return [t for t in self.borne_by(thing) if t.relation == "part"]

    def borne_by(self, thing: Sighting) -> Things:
        """What is directly on it, in it or part of it."""
        return self._borne.get(thing.handle, [])

    @cached_property
    def _borne(self) -> dict[str | None, Things]:
        borne: dict[str | None, Things] = {}
        for thing in self.percept.things:
            borne.setdefault(thing.parent, []).append(thing)
        return borne

    def place_key(self, thing: Sighting) -> object:
        """What is the same for all of one row or one piece of furniture."""
        return self._row_key(thing) if is_loose(thing) else thing.parent or thing.handle

    def distance_m(self, thing: Sighting) -> float:
        return math.dist(self.percept.position, thing.position[:2])

    def bearing_deg(self, thing: Sighting) -> float:
        """How far to the person's left it is, from -180 to 180."""
        x, y = offset(self.percept.position, thing.position)
        return (math.degrees(math.atan2(y, x)) - self.percept.heading_deg + 180) % 360 - 180

    def rightward(self, things: Sequence[Sighting]) -> Vector:
        """Which way is right: as seen from a fixture's front, or by someone at a row of things."""
        first = things[0]
        here = self.is_in(first, self.percept.room)
        at_it = here and any(t.within_reach or self.distance_m(t) < AT_M for t in things)
        fronts = [t.facing_deg for t in (*self.holders(first), first) if t.facing_deg is not None]
        if not is_loose(first) and first.facing_deg is not None:
            fronts = [first.facing_deg]
        x = sum(t.position[0] for t in things) / len(things) - self.percept.position[0]
        y = sum(t.position[1] for t in things) / len(things) - self.percept.position[1]
        length = math.hypot(x, y) or 1.0
        as_seen = y / length, -x / length
        if not fronts or (is_loose(first) and at_it):
            return as_seen
        own = -math.sin(math.radians(fronts[0])), math.cos(math.radians(fronts[0]))
        return as_seen if dot(own, as_seen) < 0.2 and any(map(self.shows, things)) else own

    def across(self, things: Things) -> list[list[Things]]:
        """Each row that the things make, as its places from left to right."""
        rows: dict[tuple[object, ...], Things] = {}
        for thing in things:
            if thing.relation != "held":
                rows.setdefault(self._row_key(thing), []).append(thing)
        found = [self._left_to_right(row) for row in rows.values()]
        if all(len(row) == 1 for row in found):
            rooms = dict.fromkeys(key[0] for key in rows)
            merged = [[t for key, row in rows.items() if key[0] == r for t in row] for r in rooms]
            return [self._left_to_right(row) for row in merged]
        return found

    def _row_key(self, thing: Sighting) -> tuple[object, ...]:
        if not is_loose(thing):
            return thing.room, None if thing.facing_deg is None else round(thing.facing_deg) % 360
        support = self.by_handle.get(thing.parent or "")
        if support is None:
            return (thing.room,)
        if support.noun != "counter":
            return thing.room, support.handle
        # A kitchen's run of counters carries one row.
        return thing.room, round(support.position[2], 1), support.facing_deg

    def _left_to_right(self, row: Things) -> list[Things]:
        right = self.rightward(row)
        return levels(row, lambda thing: dot(thing.position, right))

    def down(self, things: Things) -> list[list[Things]]:
        """Each stack that the things make, as its levels from top to bottom."""
        stacks: list[Things] = []
        for thing in sorted(things, key=lambda t: -t.size[0]):
            stack = next((s for s in stacks if is_in_line(thing, s[0], slack_m=0.1)), None)
            if stack is None:
                stacks.append([thing])
            else:
                stack.append(thing)
        found = [levels(stack, _depth_m) for stack in stacks]
        if all(len(stack) == 1 for stack in found) and len({t.room for t in things}) == 1:
            return [levels(things, _depth_m, tolerance=0.15)]
        return found

    def at_hand(self, things: Things, beside: Things) -> Things:
        """Those close to the person or to what they are working on, if the rest are well away."""
        spot = beside[0].position[:2] if beside else self.percept.position
        nearest = levels(things, lambda t: math.dist(spot, t.position[:2]), tolerance=1.0)[0]
        return nearest if math.dist(spot, nearest[0].position[:2]) < AT_M else things

    def tops_at_hand(self) -> Things:
        """The tables and counters that the person is standing at, nearest first."""

        def edge_m(top: Sighting) -> float:
            side, depth = _in_frame(top, self.percept.position)
            return math.hypot(max(0.0, side - top.size[0] / 2), max(0.0, depth - top.size[1] / 2))

        tops = [
            t
            for t in self.percept.things
            if "support" in t.affordances
            and t.noun.endswith(listed("worktop"))
            and self.is_in(t, self.percept.room)
            and edge_m(t) < ARM_M
        ]
        return sorted(tops, key=lambda top: (edge_m(top), top.handle))

    def by_distance(self, things: Things) -> Things:
        """An order with no ties."""
        return sorted(things, key=lambda thing: (round(self.distance_m(thing), 3), thing.handle))


def _depth_m(thing: Sighting) -> float:
    return -thing.position[2]


def is_loose(thing: Sighting) -> bool:
    return "grab" in thing.affordances


def offset(start: Sequence[float], end: Sequence[float]) -> Vector:
    return end[0] - start[0], end[1] - start[1]


def dot(a: Sequence[float], b: Sequence[float]) -> float:
    return a[0] * b[0] + a[1] * b[1]


def levels(
    things: Things, measure: Callable[[Sighting], float], tolerance: float = LEVEL_M
) -> list[Things]:
    """The things in rising order, with those that can't be told apart together."""
    found: list[Things] = []
    last = -math.inf
    for value, _, thing in sorted((measure(t), at, t) for at, t in enumerate(things)):
        if value - last > tolerance:
            found.append([])
        found[-1].append(thing)
        last = value
    return found


def _in_frame(thing: Sighting, point: Sequence[float]) -> Vector:
    """How far a point is to the side of a thing's centre, and how far before or behind it."""
    angle = math.radians(-90 if thing.facing_deg is None else thing.facing_deg)
    x, y = offset(thing.position, point)
    cos, sin = math.cos(angle), math.sin(angle)
    return abs(y * cos - x * sin), abs(x * cos + y * sin)


def is_in_line(a: Sighting, b: Sighting, slack_m: float = 0.3) -> bool:
    """Whether one is straight above the other, allowing for fronts that stand out."""
    wide, narrow = (a, b) if a.size[0] >= b.size[0] else (b, a)
    side, depth = _in_frame(wide, narrow.position)
    return a.room == b.room and side < wide.size[0] / 2 and depth < wide.size[1] / 2 + slack_m


def gap_m(a: Sighting, b: Sighting) -> float:
    """Roughly the clear space between two footprints."""
    if a.room != b.room and "passage" not in a.affordances + b.affordances:
        return math.inf
    wide, narrow = (a, b) if a.size[0] >= b.size[0] else (b, a)
    side, depth = _in_frame(wide, narrow.position)
    return math.hypot(
        max(0.0, side - (wide.size[0] + narrow.size[0]) / 2),
        max(0.0, depth - (wide.size[1] + narrow.size[1]) / 2),
    )
