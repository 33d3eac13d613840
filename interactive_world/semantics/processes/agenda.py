"""Finding what is going on in a state, without looking at everything each time."""

import functools
from collections.abc import Mapping
from typing import NamedTuple

from interactive_world.physics.devices import COLD_STORES
from interactive_world.physics.scene import Scene
from interactive_world.physics.state import ROOM_TEMPERATURE, ThingState, WorldState
from interactive_world.semantics.processes import (
    boiling,
    cooking,
    countdowns,
    cutouts,
    draining,
    drying,
    leaking,
    taps,
    warming,
)
from interactive_world.semantics.processes.climate import climate_of
from interactive_world.semantics.processes.process import Goings, Jump, Process

_MOST_KEPT = 32


class Agenda(NamedTuple):
    jumps: tuple[Jump, ...]
    processes: tuple[Process, ...]


# The things are kept beside their agenda, so that their id cannot pass to others.
_Kept = dict[int, tuple[Mapping[str, ThingState], Agenda]]


def agenda_of(scene: Scene, state: WorldState) -> Agenda:
    """States that share their things share an agenda, so an idle world costs one look-up."""
    watched, kept = _memory(scene)
    key = id(state.things)
    if found := kept.get(key):
        return found[1]
    goings = list(_goings(scene, state, watched))
    agenda = Agenda(
        tuple(each for each in goings if isinstance(each, Jump)),
        tuple(each for each in goings if not isinstance(each, Jump)),
    )
    if len(kept) >= _MOST_KEPT:
        kept.clear()
    kept[key] = state.things, agenda
    return agenda


def _goings(scene: Scene, state: WorldState, watched: list[ThingState | None]) -> Goings:
    things = state.things
    keys = [
        key
        for key, now, was in zip(things, things.values(), watched, strict=True)
        if now is not was
    ]
    watered: list[str] = []
    for key in keys:
        thing, now = scene[key], things[key]
        if now.running or now.ringing or now.calling:
            if cutout := cutouts.cutout(thing, state):
                yield cutout
                continue
            yield from countdowns.goings(thing, now)
        if thing.part.device == "tap":
            yield from taps.goings(scene, state, thing, watered)
        elif thing.part.device in COLD_STORES:
            yield from leaking.goings(state, thing)
        if now.contents and thing.can("drain"):
            yield from draining.goings(scene, state, thing, watered)
    for key in keys:
        thing, now = scene[key], things[key]
        if now.wet or now.countdown_ms:
            yield from drying.goings(thing, now, key in watered)
        climate = climate_of(scene, state, thing)
        if climate is None and now.temperature == ROOM_TEMPERATURE:
            continue
        if key not in watered or not thing.part.vessel:
            yield from warming.goings(thing, now, climate)
        if climate and climate.heats:
            yield from boiling.goings(thing, now, climate)
            yield from cooking.goings(scene, state, thing, climate)


@functools.lru_cache(maxsize=8)
def _memory(scene: Scene) -> tuple[list[ThingState | None], _Kept]:
    """Each thing's first state, or None if something can happen to it while it still has that."""
    first = scene.initial.things
    return [None if _is_exposed(scene, key, now) else now for key, now in first.items()], {}


def _is_exposed(scene: Scene, key: str, now: ThingState) -> bool:
    if now.running or now.ringing or now.calling or now.wet or now.contents:
        return True
    if now.temperature != ROOM_TEMPERATURE or now.countdown_ms or scene[key].part.device:
        return True
    return now.support is not None and any(
        scene[holder].part.device or scene[holder].can("grab") or scene[holder].can("drain")
        for holder in scene.holders(scene.initial, key)
    )
