"""Work for a hand, as a primitive describes it to the planner."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from interactive_world.motion.timeline import Deed
from interactive_world.physics.body.state import Body, Hand, Side
from interactive_world.physics.geometry import Geometry
from interactive_world.physics.liquids import Flow
from interactive_world.physics.state import Changes
from interactive_world.scenes.visuals import Vec3


class Touch(NamedTuple):
    """One stop on a hand's path, in the body frame. With no ``hand``, the hand rests.

    The head turns to ``look``, or else to the job's focus; to ``peer`` is to take a posture from
    which nothing hides it. ``geometry`` is given if things have moved by now. An ``optional`` hand
    lets go if it cannot follow.
    """

    hand: Hand | None
    changes: Changes | None = None
    deed: Deed | None = None
    ms: int | None = None
    telling: bool = False
    splittable: bool = False
    look: Vec3 | None = None
    peer: bool = False
    geometry: Geometry | None = None
    optional: bool = False
    flow: Flow | None = None
    steady: bool = False


@dataclass(frozen=True)
class Job:
    """Work for one hand at ``focus``, done from about ``distance_m`` in direction ``from_deg``.

    ``paths`` gives the ways to do it from a stance, the best first. The arm may touch the
    ``touching`` things and the ``leaves``. ``load`` is what the hand holds at any point in the job;
    a ``loose`` one dangles from the fingers and is in nothing's way. The person stands in ``room``
    if that is given. ``other`` gives a pose for the other hand from a stance, which that hand keeps
    if it is free and can reach.
    """

    noun: str
    side: Side
    focus: Vec3
    paths: Callable[[Body], Iterable[Sequence[Touch]]] = field(repr=False)
    distance_m: float = 0.5
    from_deg: float | None = None
    touching: tuple[str, ...] = ()
    leaves: tuple[str, ...] = ()
    load: str | None = None
    loose: bool = False
    room: str | None = None
    other: Callable[[Body], Hand | None] | None = field(default=None, repr=False)
