"""Moving substances about: pouring, mixing, overflowing and spilling. No millilitre is lost."""

import re
from typing import NamedTuple

from interactive_world.physics.devices import setting_of
from interactive_world.physics.geometry import geometry_of
from interactive_world.physics.placing import floor_height
from interactive_world.physics.pose import Pose, ahead, ground_distance, transformed
from interactive_world.physics.scene import Scene
from interactive_world.physics.state import (
    DEGREE,
    NOWHERE,
    ROOM_TEMPERATURE,
    Contents,
    Patch,
    Spot,
    WorldState,
    volume_ml,
)
from interactive_world.physics.warmth import FREEZING
from interactive_world.scenes.substances import is_dry

WATER = "water"
TAP_ML_PER_S = 100

_SAME_SPILL_M = 0.25
_FATTY = re.compile(r"\b(oil|butter|fat|lard|ghee)\b", re.IGNORECASE)

WIPED_UP: Patch = {
    "contents": (),
    "support": None,
    "pose": NOWHERE,
    "temperature": ROOM_TEMPERATURE,
}


class Flow(NamedTuple):
    """So much leaves one thing for another, at a steady rate. A tap never runs dry."""

    source: str
    into: str
    amount_ml: int


def poured(scene: Scene, state: WorldState, flow: Flow) -> WorldState:
    has = state[flow.source]
    if scene[flow.source].part.device == "tap":
        water = ((WATER, flow.amount_ml),) if flow.amount_ml else ()
        return filled(scene, state, flow.into, water, setting_of(scene[flow.source], has) * DEGREE)
    part = portion(has.contents, min(flow.amount_ml, volume_ml(has.contents)))
    state = state.changed({flow.source: {"contents": combined(has.contents, part, -1)}})
    return filled(scene, state, flow.into, part, has.temperature)


def filled(
    scene: Scene, state: WorldState, key: str, added: Contents, temperature: int
) -> WorldState:
    """Mix something into a vessel. What it cannot hold runs over."""
    vessel, had = scene[key].part.vessel, state[key]
    assert vessel
    if not added or is_draining(scene, state, key):
        return state
    if had.broken or had.flip:
        return spilt(scene, state, added, spot_below(scene, state, key), temperature)
    kept, temperature, excess = mixed(
        had.contents, had.temperature, added, temperature, vessel.capacity_ml
    )
    state = state.changed({key: {"contents": kept, "temperature": temperature, "stirred": False}})
    if not excess:
        return state
    return spilt(scene, state, excess, spot_below(scene, state, key), temperature)


def mixed(
    had: Contents, had_temperature: int, added: Contents, temperature: int, capacity_ml: int
) -> tuple[Contents, int, Contents]:
    """What a vessel keeps, the temperature of the mixture, and what runs over."""
    mixture = combined(had, added)
    total_ml = volume_ml(mixture)
    warmth = had_temperature * volume_ml(had) + temperature * volume_ml(added)
    excess = portion(mixture, max(total_ml - capacity_ml, 0))
    return combined(mixture, excess, -1), warmth // total_ml, excess


def is_draining(scene: Scene, state: WorldState, key: str) -> bool:
    """Whether it is a sink with no stopper attached."""
    return scene[key].can("drain") and not any(
        now.mount and now.support == key for now in state.things.values()
    )


def room_ml(scene: Scene, state: WorldState, key: str) -> int:
    vessel = scene[key].part.vessel
    return max(vessel.capacity_ml - volume_ml(state[key].contents), 0) if vessel else 0


def is_liquid(contents: Contents) -> bool:
    """Whether any of it is wet. A substance that is not known to be dry is taken to be."""
    return not all(is_dry(name) for name, _ in contents)


def watery(contents: Contents) -> Contents:
    """What is mostly water, and so boils away and keeps food from burning. Water comes first."""
    found = [each for each in contents if not (is_dry(each[0]) or _FATTY.search(each[0]))]
    return tuple(sorted(found, key=lambda each: each[0] != WATER))


def catches(scene: Scene, state: WorldState, key: str) -> bool:
    """Whether it is an open vessel, whole and the right way up."""
    now = state[key]
    upright = now.pose.is_level and not now.flip
    return bool(scene[key].can("fill") and scene[key].part.vessel and upright and not now.broken)


def tipped_out(scene: Scene, state: WorldState, key: str, spot: Spot) -> WorldState:
    """The state once a thing's contents lie at a spot."""
    had = state[key]
    empty = WIPED_UP if scene[key].can("spill") else Patch(contents=(), stirred=False)
    return spilt(scene, state.changed({key: empty}), had.contents, spot, had.temperature)


def spilt(
    scene: Scene,
    state: WorldState,
    contents: Contents,
    spot: Spot,
    temperature: int = ROOM_TEMPERATURE,
) -> WorldState:
    """Leave something lying at a spot. It joins a spill nearby, or the nearest if none is spare.

    Spread thin, it is at once as warm as the room. Ice stays ice until it has thawed.
    """
    if not contents:
        return state
    if spot.support and scene[spot.support].part.vessel:
        return filled(scene, state, spot.support, contents, temperature)
    geometry = geometry_of(scene, state)
    point = transformed(geometry.surface_frame(spot.support), spot.pose.position)
    lying = sorted(
        (round(ground_distance(point, geometry.centre(key)), 6), key)
        for key in scene.spills
        if state[key].contents
    )
    beside = [k for gap, k in lying if gap < _SAME_SPILL_M and state[k].support == spot.support]
    spare = [key for key in scene.spills if not state[key].contents]
    ice: Patch = {"temperature": temperature} if temperature < FREEZING else {}
    if spare and not beside:
        fresh: Patch = {"contents": contents, "support": spot.support, "pose": Pose(*spot.pose[:3])}
        return state.changed({spare[0]: fresh | ice})
    key = beside[0] if beside else lying[0][1]
    return state.changed({key: ice | {"contents": combined(state[key].contents, contents)}})


def spot_below(scene: Scene, state: WorldState, key: str) -> Spot:
    """Where what runs out of a thing ends up: round its foot, or on the floor in front."""
    thing, now, geometry = scene[key], state[key], geometry_of(scene, state)
    if scene.is_carried(state, key):
        point = ahead(state.body.position, state.body.heading / 100, 0.4)
    elif now.support or not thing.fixed:
        return Spot(now.support, now.pose)
    else:
        out_m = thing.part.bounds.half[1] + 0.15
        point = ahead(geometry.centre(key), geometry.facing_deg(key), out_m)
    return Spot(None, Pose.of((*point, floor_height(geometry, point))))


def portion(contents: Contents, amount_ml: int) -> Contents:
    """Exactly so much of a mixture, in its own proportions."""
    shares, remaining_ml = [], volume_ml(contents)
    for name, present_ml in contents:
        share = amount_ml * present_ml // remaining_ml
        shares.append((name, share))
        amount_ml, remaining_ml = amount_ml - share, remaining_ml - present_ml
    return tuple((name, share) for name, share in shares if share)


def combined(contents: Contents, more: Contents, sign: int = 1) -> Contents:
    amounts = dict(contents)
    for name, amount in more:
        amounts[name] = amounts.get(name, 0) + sign * amount
    return tuple((name, amount) for name, amount in amounts.items() if amount)
