"""The facts that goals can ask about. Each is a small function, registered once."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from typing import Any, Literal, NamedTuple

import numpy as np
import shapely

from interactive_world.physics.geometry import frame_index, frames_of, geometry_of
from interactive_world.physics.pose import transformed
from interactive_world.physics.scene import Scene
from interactive_world.physics.state import WorldState
from interactive_world.scenes.model import Affordance
from interactive_world.scenes.visuals import Vec3

PERSON = "person"
NEAR_M = 1.0
_EYE_LEVEL_M = 1.5

Kind = Literal["thing", "thing or person", "thing or room", "room", "substance"]
Test = Callable[..., bool]


class Event(NamedTuple):
    """Something that happened: a primitive's effect, or a "Bump"."""

    time_ms: int
    name: str
    targets: tuple[str, ...] = ()


class Facts(NamedTuple):
    """The present state, and what has happened since the request."""

    scene: Scene
    state: WorldState
    events: tuple[Event, ...] = ()

    def centre(self, key: str) -> Vec3:
        if key == PERSON:
            return (*self.state.body.position, 0.0)
        thing = self.scene[key]
        frame = frames_of(self.scene, self.state)[frame_index(thing)]
        return transformed(frame, thing.part.bounds.centre)

    def outline(self, key: str) -> Any:
        """What it covers, seen from above. What is shut in is as near as its container."""
        if key == PERSON:
            return shapely.Point(self.centre(key)[:2])
        thing = self.scene[next(iter(self.scene.shut_in(self.state, key)), key)]
        frame, box = frames_of(self.scene, self.state)[frame_index(thing)], thing.part.bounds
        corners = (
            box.centre + np.multiply(box.half, signs) for signs in product((-1, 1), repeat=3)
        )
        return shapely.MultiPoint(
            [transformed(frame, corner.tolist())[:2] for corner in corners]
        ).convex_hull


@dataclass(frozen=True)
class Predicate:
    """``applies_to`` says whether it could ever change for some things. A ``positional`` one can
    change in the middle of a movement.
    """

    name: str
    arguments: tuple[Kind, ...]
    summary: str
    test: Test
    applies_to: Test | None = None
    positional: bool = False


PREDICATES: dict[str, Predicate] = {}


def predicate(
    name: str,
    *arguments: Kind,
    aliases: tuple[str, ...] = (),
    applies_to: Test | None = None,
    positional: bool = False,
) -> Callable[[Test], Test]:
    """Register a function of the facts and some keys as a predicate."""

    def register(test: Test) -> Test:
        summary = " ".join((test.__doc__ or "").split())
        entry = Predicate(name, arguments, summary, test, applies_to, positional)
        PREDICATES.update(dict.fromkeys((name, *aliases), entry))
        return test

    return register


def _able_to(*affordances: Affordance) -> Test:
    """For the last thing named."""
    return lambda *things: any(map(things[-1].can, affordances))


@predicate("held", "thing", applies_to=_able_to("grab"))
def held(facts: Facts, thing: str) -> bool:
    """It is in one of the person's hands."""
    return facts.state[thing].hand is not None


@predicate("on", "thing", "thing", aliases=("ontop",))
def on(facts: Facts, thing: str, support: str) -> bool:
    """The first rests on the second, directly or on something that does."""
    for holder in facts.scene.holders(facts.state, thing):
        if inside(facts, thing, holder):
            return False
        if holder == support:
            return facts.state[thing].support is not None
    return False


@predicate("inside", "thing", "thing", applies_to=_able_to("contain"))
def inside(facts: Facts, thing: str, container: str) -> bool:
    """The first is in the second, at any depth."""
    return container in facts.scene.containers(facts.state, thing)


@predicate("near", "thing or person", "thing or person", positional=True)
def near(facts: Facts, first: str, second: str) -> bool:
    """Seen from above, at most a metre and no wall lies between them."""
    gap = shapely.distance(facts.outline(first), facts.outline(second))
    if round(gap, 4) > NEAR_M:
        return False
    geometry = geometry_of(facts.scene, facts.state)
    a, b = ((*facts.centre(key)[:2], _EYE_LEVEL_M) for key in (first, second))
    return geometry.sees(a, b, geometry.frame_of_box == 0)


@predicate("inroom", "thing or person", "room", positional=True)
def in_room(facts: Facts, thing: str, room: str) -> bool:
    """It is in this room."""
    return facts.scene.room_at(facts.centre(thing)) == room


@predicate("open", "thing", applies_to=_able_to("open"))
def is_open(facts: Facts, thing: str) -> bool:
    """It is open, however slightly."""
    return facts.state[thing].opening > 0


@predicate("closed", "thing", applies_to=_able_to("open"))
def closed(facts: Facts, thing: str) -> bool:
    """It is fully shut."""
    return facts.state[thing].opening == 0


@predicate("running", "thing", aliases=("toggled_on",), applies_to=_able_to("switch"))
def running(facts: Facts, thing: str) -> bool:
    """It is switched on."""
    return facts.state[thing].running


@predicate("off", "thing", applies_to=_able_to("switch"))
def off(facts: Facts, thing: str) -> bool:
    """It is switched off."""
    return not facts.state[thing].running


@predicate("cooked", "thing", applies_to=_able_to("cook"))
def cooked(facts: Facts, food: str) -> bool:
    """It has been heated for long enough, and is not burnt."""
    return facts.scene[food].is_cooked(facts.state[food])


@predicate("burnt", "thing", applies_to=_able_to("cook"))
def burnt(facts: Facts, food: str) -> bool:
    """It has been heated for too long."""
    return facts.scene[food].is_burnt(facts.state[food])


@predicate("contains", "thing", "substance", applies_to=_able_to("fill", "pour"))
def contains(facts: Facts, vessel: str, substance: str) -> bool:
    """It holds some of this substance."""
    return any(name == substance for name, _ in facts.state[vessel].contents)


@predicate("empty", "thing", applies_to=_able_to("fill", "pour"))
def empty(facts: Facts, vessel: str) -> bool:
    """It holds no substance."""
    return not facts.state[vessel].contents


@predicate("stirred", "thing", applies_to=_able_to("fill"))
def stirred(facts: Facts, vessel: str) -> bool:
    """It holds something, and has been stirred since anything was last poured in."""
    return facts.state[vessel].stirred and bool(facts.state[vessel].contents)


@predicate("bumped")
def bumped(facts: Facts) -> bool:
    """The person has walked into something."""
    return any(event.name == "Bump" for event in facts.events)
