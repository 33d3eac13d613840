"""The primitive that turns things over."""

from contextlib import suppress

from interactive_world.motion.areas import is_bare
from interactive_world.motion.falling import difference
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.strokes import perform_strokes
from interactive_world.motion.turning import turn_in_hand, turn_in_place_job
from interactive_world.physics import liquids, placing
from interactive_world.physics.body.state import SIDES
from interactive_world.physics.bulk import bulk
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Changes, Spot
from interactive_world.scenes import meshes
from interactive_world.semantics.primitives.hands import (
    pick_up,
    put_back,
    require_set_down,
    require_uncovered,
)
from interactive_world.semantics.primitives.registry import primitive, require, require_affordance

LARGEST_FLIPPED_M = 0.5

_FLUSH_M = 0.005


@primitive("Flip", "thing", aliases=("TurnOver",))
def flip(rehearsal: Rehearsal, thing: Thing) -> None:
    """Turn a thing over and show its other side. If not in hand, it is put back where it was."""
    now = rehearsal.state[thing.key]
    _require_turnable(rehearsal, thing)
    if now.hand:
        turn_in_hand(rehearsal, thing, _emptied(rehearsal, thing, _open_floor(rehearsal, thing)))
        return
    require_set_down(rehearsal, thing)
    require_uncovered(rehearsal, thing)
    free = [side for side in SIDES if side not in rehearsal.held]
    frying = thing.can("cook") and not (thing.can("read") or now.contents)
    if frying and free and (job := turn_in_place_job(rehearsal, thing, free[0])):
        with suppress(Refusal), rehearsal.attempt():
            perform_strokes(rehearsal, job)
            return
    pick_up(rehearsal, thing, None)
    turn_in_hand(rehearsal, thing, _emptied(rehearsal, thing, Spot(now.support, now.pose)))
    rehearsal.end_segment()
    put_back(rehearsal, thing, None)


def _require_turnable(rehearsal: Rehearsal, thing: Thing) -> None:
    scene, state = rehearsal.scene, rehearsal.state
    now = state[thing.key]
    require_affordance(thing, "grab", "turn {} over")
    if max(thing.model.size) > LARGEST_FLIPPED_M:
        raise Refusal(Reason.MISSING_AFFORDANCE, f"The {thing.noun} is too big to turn over.")
    require(not now.broken, f"The {thing.noun} is in pieces.")
    require(not now.mount, f"The {thing.noun} is attached to something.")
    require(is_bare(rehearsal, thing), f"I'd have to clear the {thing.noun} first.")
    (_, _, low), (_, _, high) = meshes.corners(bulk(scene, state, thing.key))
    require(
        round(max(-low, high - thing.model.size[2]), 6) <= _FLUSH_M,
        f"With what's attached to it, the {thing.noun} won't lie the other way up.",
    )


def _open_floor(rehearsal: Rehearsal, thing: Thing) -> Spot:
    """Below a held thing, or as near to that as furniture allows."""
    below = liquids.spot_below(rehearsal.scene, rehearsal.state, thing.key)
    return next(
        placing.spots_on_floor(rehearsal.geometry, thing.model, below.pose.position, 0), below
    )


def _emptied(rehearsal: Rehearsal, thing: Thing, over: Spot) -> Changes:
    """What changes when an open vessel, and any spill that lies on a thing, is tipped out."""
    scene, before = rehearsal.scene, rehearsal.state
    state = before
    for key in (thing.key, *before.resting_on(thing.key)):
        if before[key].contents and (scene[key].part.vessel or scene[key].can("spill")):
            state = liquids.tipped_out(scene, state, key, over)
    return difference(before, state)
