"""What happens by itself as the clock runs.

A process runs at a steady rate between breakpoints, and names its own next one. The result is then
the same however time is divided.
"""

import functools
from collections.abc import Iterator

from interactive_world.motion.timeline import Deed
from interactive_world.physics.scene import Scene, Thing
from interactive_world.physics.state import Changes, WorldState


def run_until(scene: Scene, state: WorldState, time_ms: int) -> WorldState:
    """The state at a time that is no later than the next breakpoint."""
    elapsed_ms = time_ms - state.clock_ms
    heated: Changes = {
        food.key: {"heated_ms": state[food.key].heated_ms + elapsed_ms}
        for food in _being_heated(scene, state)
    }
    return state.changed(heated, clock_ms=time_ms)


def at_breakpoint(scene: Scene, state: WorldState) -> tuple[WorldState, tuple[Deed, ...]]:
    """What changes all at once, and the events that this makes."""
    return state, ()


def next_breakpoint_ms(scene: Scene, state: WorldState) -> int | None:
    """When something next becomes cooked or burnt, if nobody steps in."""
    waits = [
        threshold - state[food.key].heated_ms
        for food in _being_heated(scene, state)
        for threshold in (food.cook_ms, food.burn_ms)
        if threshold > state[food.key].heated_ms
    ]
    return state.clock_ms + min(waits) if waits else None


def _being_heated(scene: Scene, state: WorldState) -> Iterator[Thing]:
    for food in _foods(scene):
        for key in scene.holders(state, food.key):
            if scene[key].can("heat") and state[key].running and not state[key].opening:
                yield food
                break


@functools.lru_cache(maxsize=16)
def _foods(scene: Scene) -> tuple[Thing, ...]:
    return tuple(thing for thing in scene.things.values() if thing.can("cook"))
