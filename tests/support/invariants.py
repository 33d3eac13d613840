"""What must hold in any state. Each check returns the faults that it finds."""

from collections import Counter

import numpy as np

from interactive_world.motion.posture import arm_capsules, body_capsules
from interactive_world.physics import mounts, sweeping
from interactive_world.physics.body.state import SIDES
from interactive_world.physics.geometry import frame_index, frames_of, geometry_of, probes

# The planner samples a movement, so a limb or a load may graze between two samples.
LIMB_GRAZE_M = 0.025
TOUCHING_M = 0.005


def body_faults(scene, state):
    """The trunk, head and legs enter nothing, and the arms and their loads no wall."""
    geometry = geometry_of(scene, state)
    seats = [key for key, now in state.things.items() if now.occupied]
    walls = geometry.frame_of_box == 0
    faults = []
    if hit := geometry.capsule_hit(_thinned(body_capsules(state.body)), geometry.solid(seats)):
        faults.append(f"the body is in {hit}")
    arms = _thinned(limb for side in SIDES for limb in arm_capsules(state.body, side))
    if arms and geometry.capsule_hit(arms, walls):
        faults.append("an arm is in a wall")
    for key in state.held().values():
        frame = frames_of(scene, state)[frame_index(scene[key])]
        if geometry.box_hit(probes([frame], [scene[key].part.bounds], (-LIMB_GRAZE_M,) * 3), walls):
            faults.append(f"{key} is carried through a wall")
    return faults


def place_faults(scene, state):
    """Each object is in exactly one place: a hand, a mount, a support or the floor."""
    things = state.things.items()
    faults = [f"{key} is in a hand and on {t.support}" for key, t in things if t.hand and t.support]
    faults += [f"{key} is attached to nothing" for key, t in things if t.mount and not t.support]
    taken = Counter(t.hand or (t.support, t.mount) for _, t in things if t.hand or t.mount)
    faults += [f"{count} things share {place}" for place, count in taken.items() if count > 1]
    for key, _ in things:
        holders = [holder for holder, _ in zip(scene.holders(state, key), things, strict=False)]
        if key in holders:
            faults.append(f"{key} rests on itself")
    if sum(t.occupied for _, t in things) != bool(state.body.sit):
        faults.append("the seats disagree with the body")
    return faults


def resting_faults(scene, state):
    """Whatever has been moved neither floats nor is inside anything else."""
    geometry, faults = geometry_of(scene, state), []
    for key, now in state.things.items():
        first = scene.initial[key]
        unmoved = (now.pose, now.support, now.flip) == (first.pose, first.support, first.flip)
        if unmoved or scene[key].can("spill") or scene.is_carried(state, key):
            continue
        members = mounts.members_of(scene, state, mounts.root_of(scene, state, key).key)
        own = sweeping.boxes_of(geometry, [key])
        apart = [*members, *sweeping.travelling_with(scene, state, key), *scene.rugs]
        if hit := geometry.box_hit(_shifted(own, 0, -TOUCHING_M), geometry.solid(apart)):
            faults.append(f"{key} is inside {hit}")
        if not now.mount and not _is_held_up(geometry, now.support, members):
            faults.append(f"{key} floats")
    return faults


def _is_held_up(geometry, support, members):
    own = sweeping.boxes_of(geometry, members)
    lowest = min(geometry.boxes.low[~geometry.solid(members), 2])
    surface = geometry.scene[support].part.surface if support else None
    level = (geometry.surface_frame(support) @ (*surface.centre, 1))[2] if surface else 0
    lowered = _shifted(own, -2 * TOUCHING_M, 0)
    on_something = geometry.box_hit(lowered, geometry.solid(members))
    return abs(lowest - level) <= (0.02 if support is None else TOUCHING_M) or on_something


def _shifted(boxes, up_m, grown_m):
    return sweeping.moved(boxes, sweeping.shifts(np.array([0, 0, 1]), [up_m]), grown_m)


def _thinned(capsules):
    return [(*limb[:6], max(limb[6] - LIMB_GRAZE_M, 0.001)) for limb in capsules]
