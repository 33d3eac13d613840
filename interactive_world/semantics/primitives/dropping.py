"""Primitives that let things fall."""

from typing import NamedTuple

from interactive_world.motion.accidents import dropped, slid_off
from interactive_world.motion.falling import difference, let_fall
from interactive_world.motion.letting_go import ready_to_let_go
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed
from interactive_world.physics.scene import Scene, Thing
from interactive_world.physics.state import Changes, WorldState
from interactive_world.semantics.primitives.hands import require_held, require_uncovered
from interactive_world.semantics.primitives.registry import (
    primitive,
    require,
    require_affordance,
    require_change,
)


class Accident(NamedTuple):
    """What a fall leaves behind, and the deeds that goals can ask about."""

    changes: Changes
    deeds: tuple[Deed, ...]


@primitive("Drop", "thing", aliases=("Release",))
def drop(rehearsal: Rehearsal, thing: Thing) -> None:
    """Let go of a held thing where it is. It falls, and may break or spill."""
    require_held(rehearsal, thing)
    side = rehearsal.state[thing.key].hand
    assert side
    ready_to_let_go(rehearsal, thing, side)
    lumps, fall = dropped(rehearsal.scene, rehearsal.state, thing.key)
    let_fall(rehearsal, lumps, fall, Deed("Drop", (thing.key,)))


@primitive("FallToFloor", "thing")
def fall_to_floor(rehearsal: Rehearsal, thing: Thing) -> None:
    """A staged accident: a loose thing slides off its support and falls to the floor."""
    now = rehearsal.state[thing.key]
    require_affordance(thing, "grab", "make {} fall")
    require(not rehearsal.carries(thing), f"I've got hold of the {thing.noun}.")
    require(not now.mount, f"The {thing.noun} is fixed in place.")
    require_change(not now.support, f"The {thing.noun} is on the floor already.")
    require_uncovered(rehearsal, thing)
    lumps, fall = slid_off(rehearsal.scene, rehearsal.state, thing.key)
    let_fall(rehearsal, lumps, fall, Deed("FallToFloor", (thing.key,)))


def accident(scene: Scene, state: WorldState, key: str) -> Accident:
    """``FallToFloor`` all at once, for a scripted event. It raises the same refusals."""
    rehearsal = Rehearsal(scene, state)
    fall_to_floor(rehearsal, scene[key])
    deeds = tuple(keyframe.deed for keyframe in rehearsal.keyframes if keyframe.deed)
    return Accident(difference(state, rehearsal.state), deeds)
