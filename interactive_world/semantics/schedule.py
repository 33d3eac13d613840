"""A task's scripted events: changes that come at a set time, whatever the person does."""

from typing import NamedTuple

from interactive_world.motion.grid import standing_capsule
from interactive_world.motion.refusal import Refusal
from interactive_world.motion.timeline import Deed
from interactive_world.physics import liquids
from interactive_world.physics.arranging import leaf_is_stuck
from interactive_world.physics.scene import Scene
from interactive_world.physics.state import Changes, Patch, WorldState
from interactive_world.semantics.primitives.dropping import accident

_UPSETTING = frozenset(("opening", "locked", "broken"))


class Scheduled(NamedTuple):
    """``falls`` names things that drop off their supports, after the changes."""

    time_ms: int
    changes: Changes
    falls: tuple[str, ...] = ()

    @property
    def upsets_plans(self) -> bool:
        """An action is planned whole, so such an event must wait until it is over."""
        return bool(self.falls) or any(_UPSETTING & set(each) for each in self.changes.values())


def happened(
    scene: Scene, state: WorldState, event: Scheduled
) -> tuple[WorldState, tuple[Deed, ...]]:
    """Whatever can no longer happen is left out, such as the fall of a thing that is held."""
    deeds: tuple[Deed, ...] = ()
    for key, patch in event.changes.items():
        was = state[key]
        state = _changed(scene, state, key, patch)
        for name, began in (("Ring", "ringing"), ("Break", "broken")):
            if getattr(state[key], began) and not getattr(was, began):
                deeds += (Deed(name, (key,)),)
    for key in event.falls:
        try:
            changes, caused = accident(scene, state, key)
        except Refusal:
            continue
        state, deeds = state.changed(changes), deeds + caused
    return state, deeds


def _changed(scene: Scene, state: WorldState, key: str, patch: Patch) -> WorldState:
    was = state[key]
    state = state.changed({key: patch})
    person = standing_capsule(state.body.position)
    if state[key].opening != was.opening and leaf_is_stuck(scene, state, key, person):
        state = state.changed({key: {"opening": was.opening}})
    now = state[key]
    if now.locked and now.opening:
        state = state.changed({key: {"locked": False}})
    if now.contents and (now.broken or (now.flip and scene[key].part.vessel)):
        state = state.changed({key: {"contents": ()}})
        state = liquids.spilt(scene, state, now.contents, liquids.spot_below(scene, state, key))
    return state
