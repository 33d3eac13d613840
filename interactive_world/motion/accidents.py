"""How a fall starts, and which of its possible ends the person can live with."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from interactive_world.motion.approach import perform
from interactive_world.motion.grid import ROUTE_RADIUS_M, grid_of, standing_capsule
from interactive_world.motion.handling import pick_job
from interactive_world.motion.posture import body_capsules
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed
from interactive_world.physics.body.state import FULL, Body
from interactive_world.physics.geometry import Capsule, geometry_of, leaf_matrix, probes
from interactive_world.physics.ledges import ways_off
from interactive_world.physics.lumps import Lump, lumps_of
from interactive_world.physics.pose import ahead, ground_distance, mm
from interactive_world.physics.scene import Scene
from interactive_world.physics.settling import Fall, settle
from interactive_world.physics.state import NOWHERE, Patch, WorldState
from interactive_world.physics.tumbling import Launch
from interactive_world.seeding import Draws

_NUDGES = ((0, 0.0), (180, 0.45), (90, 0.7), (-90, 0.7))
"""Headings from the person's, and speeds, with which a thing may slip from the fingers."""

_SPIN_RAD_PER_S = 2.2
_SLIDES_M_PER_S = (0.6, 1.1)
_MOST_WAYS = 3
_SHADOW_CELLS = 80
_SWING_STAGES = 8


def dropped(scene: Scene, state: WorldState, key: str) -> tuple[list[Lump], Fall]:
    """The fall of a held thing from where it is."""
    lumps, body = lumps_of(scene, state, key), state.body
    # No hand lets go cleanly. A lopsided start also keeps last-bit noise from choosing a side.
    draws = Draws("drop", key, body.x, body.y, body.heading % 36000)
    spin = _SPIN_RAD_PER_S / len(lumps) ** 2
    x, y, z = (draws.uniform(-spin, spin) for _ in range(3))
    launches = [
        Launch(ahead((0, 0), body.heading / 100 + turn, speed), (x, y, z / 2))
        for turn, speed in _NUDGES
    ]
    fall = _settle(scene, state, lumps, launches, to_the_floor=False)
    if fall is None:
        detail = f"If I let go of the {scene[key].noun} here, it won't land anywhere safe."
        raise Refusal(Reason.UNSTABLE_AFTER_RELEASE, detail)
    return lumps, fall


def slid_off(scene: Scene, state: WorldState, key: str) -> tuple[list[Lump], Fall]:
    """The fall of a resting thing over the nearest open edge, down to the floor."""
    lumps, support, noun = lumps_of(scene, state, key), state[key].support, scene[key].noun
    assert support
    ways = ways_off(geometry_of(scene, state), lumps, support, state.body.position)
    if not ways:
        detail = f"The {noun} can't slide off the {scene[support].noun}: it's hemmed in."
        raise Refusal(Reason.PRECONDITION_UNMET, detail)
    launches = (
        Launch(ahead((0, 0), heading, speed), (0, 0, 0), mm(length / speed))
        for heading, length in ways[:_MOST_WAYS]
        for speed in _SLIDES_M_PER_S
    )
    fall = _settle(scene, state, lumps, launches, to_the_floor=True)
    if fall is None:
        detail = f"The {noun} wouldn't reach the floor from there."
        raise Refusal(Reason.UNSTABLE_AFTER_RELEASE, detail)
    return lumps, fall


def _settle(
    scene: Scene,
    state: WorldState,
    lumps: Sequence[Lump],
    launches: Iterable[Launch],
    to_the_floor: bool,
) -> Fall | None:
    def will_do(after: WorldState, key: str) -> bool:
        on_the_floor = after[key].support is None
        if to_the_floor and key == lumps[0].key and not on_the_floor:
            return False
        if on_the_floor and (_stops_a_door(scene, after, key) or _bars_the_way(scene, state, after)):
            return False
        return _can_be_picked_up(scene, after, key)

    body = state.body
    limbs = body_capsules(body)
    room = [*limbs, standing_capsule(body.position, ROUTE_RADIUS_M + 0.005)]
    return settle(scene, state, lumps, launches, limbs[:2], room, will_do)


def _bars_the_way(scene: Scene, before: WorldState, after: WorldState) -> bool:
    """Whether the person has lost more floor than the patch round the fallen things."""
    had, has = (
        grid_of(geometry_of(scene, state), (), scene.doors) for state in (before, after)
    )
    here = before.body.position
    cut_off = had.reachable_from(here) & has.free & ~has.reachable_from(here)
    return int(cut_off.sum()) > _SHADOW_CELLS


def _stops_a_door(scene: Scene, state: WorldState, key: str) -> bool:
    geometry = geometry_of(scene, state)
    own = ~geometry.solid([key])
    for door in scene.doors:
        joint = scene[door].part.joint
        if joint and ground_distance(geometry.centre(door), geometry.centre(key)) < 2:
            openings = (FULL * stage // _SWING_STAGES for stage in range(_SWING_STAGES + 1))
            frames = [geometry.frame(door) @ leaf_matrix(joint, opening) for opening in openings]
            if geometry.box_hit(probes(frames, joint.colliders, (0.01, 0.06, 0.05)), own):
                return True
    return False


def _can_be_picked_up(scene: Scene, state: WorldState, key: str) -> bool:
    """Whether the person could fetch it, once on their feet and with nothing in their hands."""
    away: Patch = {"hand": None, "pose": NOWHERE}
    rehearsal = Rehearsal(scene, state.changed(dict.fromkeys(state.held().values(), away)))
    try:
        perform(rehearsal, pick_job(rehearsal, scene[key], "right", None))
    except Refusal:
        return False
    return True
