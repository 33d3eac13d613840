"""The facts that goals can ask about. Each is a small function, registered once."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from interactive_world.physics.geometry import frame_index, frames_of
from interactive_world.physics.pose import ground_distance, transformed
from interactive_world.physics.scene import Scene
from interactive_world.physics.state import WorldState
from interactive_world.scenes.visuals import Vec3

PERSON = "person"
NEAR_M = 1.0

Kind = Literal["thing", "thing or person", "room", "word"]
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
            return self.state.body.x / 1000, self.state.body.y / 1000, 0.0
        thing = self.scene[key]
        frame = frames_of(self.scene, self.state)[frame_index(thing)]
        return transformed(frame, thing.part.bounds.centre)


@dataclass(frozen=True)
class Predicate:
    name: str
    arguments: tuple[Kind, ...]
    summary: str
    test: Test


PREDICATES: dict[str, Predicate] = {}


def predicate(name: str, *arguments: Kind, aliases: tuple[str, ...] = ()) -> Callable[[Test], Test]:
    """Register a function of the facts and some keys as a predicate."""

    def register(test: Test) -> Test:
        entry = Predicate(name, arguments, " ".join((test.__doc__ or "").split()), test)
        PREDICATES.update(dict.fromkeys((name, *aliases), entry))
        return test

    return register


@predicate("held", "thing")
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


@predicate("inside", "thing", "thing")
def inside(facts: Facts, thing: str, container: str) -> bool:
    """The first is in the second, at any depth."""
    return container in facts.scene.containers(facts.state, thing)


@predicate("near", "thing or person", "thing or person")
def near(facts: Facts, first: str, second: str) -> bool:
    """They are in one room, with at most a metre between them across the floor."""
    a, b = facts.centre(first), facts.centre(second)
    extents = (min(facts.scene[k].part.bounds.half[:2]) for k in (first, second) if k != PERSON)
    close = round(ground_distance(a, b) - sum(extents), 4) <= NEAR_M
    return close and facts.scene.room_at(a) == facts.scene.room_at(b)


@predicate("inroom", "thing or person", "room")
def in_room(facts: Facts, thing: str, room: str) -> bool:
    """It is in this room."""
    return facts.scene.room_at(facts.centre(thing)) == room


@predicate("open", "thing")
def is_open(facts: Facts, thing: str) -> bool:
    """It is open, however slightly."""
    return facts.state[thing].opening > 0


@predicate("closed", "thing")
def closed(facts: Facts, thing: str) -> bool:
    """It is fully shut."""
    return facts.state[thing].opening == 0


@predicate("running", "thing", aliases=("toggled_on",))
def running(facts: Facts, thing: str) -> bool:
    """It is switched on."""
    return facts.state[thing].running


@predicate("off", "thing")
def off(facts: Facts, thing: str) -> bool:
    """It is switched off."""
    return not facts.state[thing].running


@predicate("cooked", "thing")
def cooked(facts: Facts, food: str) -> bool:
    """It has been heated for long enough, and is not burnt."""
    return facts.scene[food].cook_ms <= facts.state[food].heated_ms < facts.scene[food].burn_ms


@predicate("burnt", "thing")
def burnt(facts: Facts, food: str) -> bool:
    """It has been heated for too long."""
    return facts.state[food].heated_ms >= facts.scene[food].burn_ms


@predicate("contains", "thing", "word")
def contains(facts: Facts, vessel: str, substance: str) -> bool:
    """It holds some of this substance."""
    return any(name == substance for name, _ in facts.state[vessel].contents)


@predicate("empty", "thing")
def empty(facts: Facts, vessel: str) -> bool:
    """It holds no substance."""
    return not facts.state[vessel].contents


@predicate("stirred", "thing")
def stirred(facts: Facts, vessel: str) -> bool:
    """It has been stirred since anything was last poured in."""
    return facts.state[vessel].stirred


@predicate("bumped")
def bumped(facts: Facts) -> bool:
    """The person has walked into something."""
    return any(event.name == "Bump" for event in facts.events)
