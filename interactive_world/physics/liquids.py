"""Moving substances about: pouring, mixing, overflowing and spilling. No millilitre is lost."""

from typing import NamedTuple

from interactive_world.physics.geometry import geometry_of
from interactive_world.physics.placing import floor_height
from interactive_world.physics.pose import Pose, ahead, ground_distance, transformed
from interactive_world.physics.scene import Scene
from interactive_world.physics.state import NOWHERE, Contents, Patch, Spot, WorldState, volume_ml

_SAME_SPILL_M = 0.25

WIPED_UP: Patch = {"contents": (), "support": None, "pose": NOWHERE}


class Flow(NamedTuple):
    """So much leaves one thing for another, at a steady rate."""

    source: str
    into: str
    amount_ml: int


def poured(scene: Scene, state: WorldState, flow: Flow) -> WorldState:
    has = state[flow.source]
    part = portion(has.contents, min(flow.amount_ml, volume_ml(has.contents)))
    state = state.changed({flow.source: {"contents": combined(has.contents, part, -1)}})
    return filled(scene, state, flow.into, part, has.temperature)


def filled(
    scene: Scene, state: WorldState, key: str, added: Contents, temperature: int
) -> WorldState:
    """Mix something into a vessel. What it cannot hold runs over."""
    vessel, had = scene[key].part.vessel, state[key]
    assert vessel
    if not added:
        return state
    mixture = combined(had.contents, added)
    warmth = had.temperature * volume_ml(had.contents) + temperature * volume_ml(added)
    excess = portion(mixture, max(volume_ml(mixture) - vessel.capacity_ml, 0))
    patch: Patch = {
        "contents": combined(mixture, excess, -1),
        "temperature": warmth // volume_ml(mixture),
        "stirred": False,
    }
    state = state.changed({key: patch})
    return spilt(scene, state, excess, spot_below(scene, state, key)) if excess else state


def spilt(scene: Scene, state: WorldState, contents: Contents, spot: Spot) -> WorldState:
    """Leave something lying at a spot. It joins a spill nearby, or the nearest if none is spare."""
    if not contents:
        return state
    if spot.support and scene[spot.support].part.vessel:
        return filled(scene, state, spot.support, contents, state[spot.support].temperature)
    geometry = geometry_of(scene, state)
    point = transformed(geometry.surface_frame(spot.support), spot.pose.position)
    lying = sorted(
        (round(ground_distance(point, geometry.centre(key)), 6), key)
        for key in scene.spills
        if state[key].contents
    )
    beside = [k for gap, k in lying if gap < _SAME_SPILL_M and state[k].support == spot.support]
    spare = [key for key in scene.spills if not state[key].contents]
    if spare and not beside:
        fresh: Patch = {"contents": contents, "support": spot.support, "pose": Pose(*spot.pose[:3])}
        return state.changed({spare[0]: fresh})
    key = beside[0] if beside else lying[0][1]
    return state.changed({key: {"contents": combined(state[key].contents, contents)}})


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
