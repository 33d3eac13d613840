"""The state of the world: a small immutable value, all in whole numbers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypedDict

from interactive_world.physics.body.state import SIDES, Body, Side
from interactive_world.physics.pose import Pose

Contents = tuple[tuple[str, int], ...]
"""Substances with their amounts in millilitres, in the order they arrived."""

DEGREE = 1_000_000
"""Temperatures are counted in millionths of a degree Celsius, so that none drifts by rounding."""

ROOM_TEMPERATURE = 20 * DEGREE

NOWHERE = Pose(z=-100_000)
"""Where a thing is kept while it is not in the place."""

_set = object.__setattr__


class Spot(NamedTuple):
    """A pose on or in ``support``, or on the floor without one."""

    support: str | None
    pose: Pose


class ThingState(NamedTuple):
    """What can change about one object or part.

    ``pose`` is relative to the support, or to the place if there is none. In a ``hand`` it is
    relative to the grip point, with the body's axes. ``opening`` is in thousandths, and so is
    ``flip``: a half turn about the thing's middle, on top of its pose, that leaves its bulk where
    it was. ``mount`` names the mount of the support that it is attached at.

    A thing with a lock has the ``key`` that fits it. ``setting`` is in the unit of a device's dial,
    and ``countdown_ms`` is how long it has left to run or ring, or 0 for no limit. ``screen`` is
    the text that it shows. A mains device has power unless it is ``unplugged``; without a
    ``socket`` it is plugged in out of sight. ``temperature`` is also that of the contents.
    """

    pose: Pose = Pose()
    support: str | None = None
    hand: Side | None = None
    taken_from: Spot | None = None
    opening: int = 0
    running: bool = False
    ringing: bool = False
    calling: bool = False
    heated_ms: int = 0
    contents: Contents = ()
    pouring_into: str | None = None
    stirred: bool = False
    flip: int = 0
    mount: str | None = None
    occupied: bool = False
    locked: bool = False
    key: str | None = None
    setting: int = 0
    countdown_ms: int = 0
    screen: str = ""
    unplugged: bool = False
    socket: str | None = None
    temperature: int = ROOM_TEMPERATURE
    cut: bool = False
    broken: bool = False
    dirty: bool = False
    wet: bool = False


class Patch(TypedDict, total=False):
    """The fields that an action or event sets. Processes may change the others meanwhile."""

    pose: Pose
    support: str | None
    hand: Side | None
    taken_from: Spot | None
    opening: int
    running: bool
    ringing: bool
    calling: bool
    heated_ms: int
    contents: Contents
    pouring_into: str | None
    stirred: bool
    flip: int
    mount: str | None
    occupied: bool
    locked: bool
    key: str | None
    setting: int
    countdown_ms: int
    screen: str
    unplugged: bool
    socket: str | None
    temperature: int
    cut: bool
    broken: bool
    dirty: bool
    wet: bool


Changes = Mapping[str, Patch]


class Holdings:
    """What is in each hand, and what rests on what."""

    def __init__(self, things: Mapping[str, ThingState]) -> None:
        self.things = things

    @cached_property
    def held(self) -> dict[Side, str]:
        holding = {thing.hand: key for key, thing in self.things.items() if thing.hand}
        return {side: holding[side] for side in SIDES if side in holding}

    @cached_property
    def riders(self) -> dict[str, list[str]]:
        riders: dict[str, list[str]] = {}
        for key, thing in self.things.items():
            if thing.support:
                riders.setdefault(thing.support, []).append(key)
        return riders


class Arrangement:
    """Where things are, but for the pose of what is in a hand.

    States that differ in nothing else share one, and so share whatever is cached for it.
    """

    def __init__(self, things: Mapping[str, ThingState], holdings: Holdings | None = None) -> None:
        self.things = things
        self.holdings = holdings or Holdings(things)


def _changes_holder(before: ThingState, after: ThingState) -> bool:
    return before.support != after.support or before.hand != after.hand


def is_rearranged(before: ThingState, after: ThingState) -> bool:
    same_way = after.hand or (before.pose == after.pose and before.flip == after.flip)
    return not same_way or before.opening != after.opening or _changes_holder(before, after)


@dataclass(frozen=True, slots=True)
class WorldState:
    """Successive states share whatever did not change, ``things`` itself included."""

    things: Mapping[str, ThingState]
    body: Body
    clock_ms: int = 0
    arrangement: Arrangement = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        _set(self, "arrangement", Arrangement(self.things))

    def __reduce__(self) -> tuple[object, ...]:
        return WorldState, (self.things, self.body, self.clock_ms)

    def __getitem__(self, key: str) -> ThingState:
        return self.things[key]

    def changed(
        self, changes: Changes | None = None, body: Body | None = None, clock_ms: int | None = None
    ) -> "WorldState":
        patched, rearranged, handed_over = {}, False, False
        for key, patch in changes.items() if changes else ():
            before = self.things[key]
            if (after := before._replace(**patch) if patch else before) != before:
                patched[key] = after
                rearranged = rearranged or is_rearranged(before, after)
                handed_over = handed_over or _changes_holder(before, after)
        things, arrangement = (
            {**self.things, **patched} if patched else self.things,
            self.arrangement,
        )
        if rearranged:
            arrangement = Arrangement(things, None if handed_over else arrangement.holdings)
        # The constructor would make an arrangement of its own.
        later = object.__new__(WorldState)
        _set(later, "things", things)
        _set(later, "body", body or self.body)
        _set(later, "clock_ms", self.clock_ms if clock_ms is None else clock_ms)
        _set(later, "arrangement", arrangement)
        return later

    def held(self) -> dict[Side, str]:
        """What each full hand holds, the right hand first."""
        return dict(self.arrangement.holdings.held)

    def carried(self) -> list[str]:
        """What the hands hold, and whatever is in or on that."""
        keys = list(self.arrangement.holdings.held.values())
        for key in keys:
            keys += self.resting_on(key)
        return keys

    def seats(self) -> list[str]:
        """What the person sits on, if anything."""
        things = self.things.items() if self.body.sit else ()
        return [key for key, thing in things if thing.occupied]

    def resting_on(self, support: str) -> list[str]:
        return list(self.arrangement.holdings.riders.get(support, ()))


def volume_ml(contents: Contents) -> int:
    return sum(amount for _, amount in contents)
