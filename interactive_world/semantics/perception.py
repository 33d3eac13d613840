"""What the person knows of the things around them."""

import functools
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from interactive_world.motion.rehearsal import Ignorance
from interactive_world.physics.geometry import geometry_of
from interactive_world.physics.scene import Scene, Thing
from interactive_world.physics.state import ThingState, WorldState
from interactive_world.protocol import Sighting
from interactive_world.scenes.visuals import Vec3
from interactive_world.semantics.sight import visible, whereabouts, within_reach

_NO_SIGHT = "I can't see it"
_CARRIED_HEIGHT_M = 1.2


class Withheld(NamedTuple):
    """Label fields or states of one thing that the person cannot make out, and their reason."""

    facts: tuple[str, ...]
    because: str


class Glimpse(NamedTuple):
    """A thing as it was when last noticed. Furniture that is only known of has no ``state``."""

    state: ThingState | None
    centre: Vec3
    facing_deg: float


@dataclass(frozen=True)
class Awareness:
    """The person's senses, and what those have told them since the request."""

    sighted: bool = True
    withheld: Mapping[str, Withheld] = field(default_factory=dict)
    noticed: Mapping[str, Glimpse] = field(default_factory=dict)

    def noticing(
        self, scene: Scene, state: WorldState, handled: tuple[str, ...] = ()
    ) -> "Awareness":
        """With whatever is now seen, felt or carried, and the things just ``handled``."""
        where = whereabouts(geometry_of(scene, state))
        sensed = visible(scene, state) if self.sighted else within_reach(scene, state)
        keys = [*sensed, *(key for key in handled if key in scene.things)]
        rows = [scene[key].index for key in keys]
        places = zip(
            keys, where.centres[rows].tolist(), where.facings_deg[rows].tolist(), strict=True
        )
        noticed = dict(self.noticed)
        for key, (x, y, z), facing_deg in places:
            noticed[key] = Glimpse(state[key], (x, y, z), facing_deg)
        here = (*state.body.position, _CARRIED_HEIGHT_M)
        for key in state.carried():
            noticed[key] = Glimpse(state[key], here, (state.body.heading / 100 + 180) % 360)
        return replace(self, noticed=noticed)

    def knows(self, thing: Thing) -> bool:
        return thing.fixed or thing.key in self.noticed

    def ignorance(self, scene: Scene) -> Ignorance:
        """With sight, the person sees any obstacle in time."""
        unseen = () if self.sighted else (k for k, t in scene.things.items() if not self.knows(t))
        withheld = {key: each.facts for key, each in self.withheld.items()}
        return Ignorance(tuple(unseen), withheld, self.sighted)

    def sightings(self, scene: Scene, state: WorldState) -> tuple[Sighting, ...]:
        """Everything known, ordered by handle so that the order says nothing."""
        carried = state.carried()
        in_view = {*visible(scene, state), *carried} if self.sighted else set()
        in_reach = {*within_reach(scene, state), *carried}
        known = {**_furniture(scene), **self.noticed}
        sighting, found = _cached_sighting(scene), []
        for key in sorted(known):
            thing, glimpse = scene[key], known[key]
            parent = thing.owner or (glimpse.state.support if glimpse.state else None)
            found.append(
                sighting(
                    thing,
                    glimpse,
                    scene.room_at(glimpse.centre),
                    scene[parent] if parent and parent in known else None,
                    self.sighted,
                    self.withheld.get(key),
                    key in in_view,
                    key in in_reach,
                )
            )
        return tuple(found)


@functools.lru_cache(maxsize=16)
def _furniture(scene: Scene) -> Mapping[str, Glimpse]:
    where = whereabouts(geometry_of(scene, scene.initial))
    centres, facings = where.centres.tolist(), where.facings_deg.tolist()
    return {
        key: Glimpse(None, tuple(centres[thing.index]), facings[thing.index])
        for key, thing in scene.things.items()
        if thing.fixed
    }


@functools.lru_cache(maxsize=4)
def _cached_sighting(scene: Scene) -> Callable[..., Sighting]:
    """One cache a scene, so that none keeps the things and labels of past episodes alive."""
    return functools.lru_cache(maxsize=2048)(_sighting)


def _sighting(
    thing: Thing,
    glimpse: Glimpse,
    room: str,
    parent: Thing | None,
    sighted: bool,
    withheld: Withheld | None,
    in_view: bool,
    in_reach: bool,
) -> Sighting:
    part, state = thing.part, glimpse.state
    hidden = withheld.facts if withheld else ()
    handled = bool(state and state.taken_from)
    prints = [each for each in part.prints if sighted and (each.side != "back" or handled)]
    width, depth, height = (round(2 * half, 3) for half in part.bounds.half)
    shows_contents = state and sighted and part.vessel and "contents" not in hidden
    return Sighting(
        handle=thing.key,
        noun=part.noun,
        room=room,
        position=glimpse.centre,
        size=(width, depth, height),
        names=part.names,
        color=part.color if sighted and "color" not in hidden else "",
        facing_deg=glimpse.facing_deg if thing.model.has_front else None,
        parent=parent.key if parent else None,
        relation=_relation(thing, state, parent),
        states=tuple(word for word in _states(thing, state, sighted) if word not in hidden),
        contents=tuple(name for name, _ in state.contents) if state and shows_contents else (),
        affordances=tuple(sorted(part.affordances)),
        text="\n".join(each.text for each in prints if each.field not in hidden),
        unreadable=withheld.because
        if withheld
        else _NO_SIGHT * (not sighted and bool(part.prints)),
        in_view=in_view,
        within_reach=in_reach,
    )


def _relation(
    thing: Thing, state: ThingState | None, parent: Thing | None
) -> Literal["on", "inside", "part", "held"] | None:
    if state and state.hand:
        return "held"
    if parent is None:
        return None
    if thing.owner:
        return "part"
    return parent.part.surface.relation if parent.part.surface else "on"


def _states(thing: Thing, state: ThingState | None, sighted: bool) -> list[str]:
    if state is None:
        return []
    words = {
        "open": thing.part.joint and state.opening,
        "closed": thing.part.joint and not state.opening,
        "on": thing.can("switch") and state.running,
        "off": thing.can("switch") and not state.running,
        "ringing": state.ringing,
        "cooked": sighted and thing.is_cooked(state),
        "burnt": thing.is_burnt(state),
        "empty": thing.can("pour")
        and not state.contents
        and (thing.part.vessel or state.taken_from),
    }
    return [word for word, applies in words.items() if applies]
