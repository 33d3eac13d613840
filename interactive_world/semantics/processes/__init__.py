"""What happens by itself as the clock runs.

A process runs by a fixed rule between breakpoints, and names its own next one. It counts the beats
of the absolute clock, so its result is the same however time is divided, and wherever else
breakpoints fall. Left alone, a world always runs out of breakpoints.
"""

from collections.abc import Callable, Iterable

from interactive_world.motion.timeline import Deed, Keyframe
from interactive_world.physics import liquids
from interactive_world.physics.scene import Scene
from interactive_world.physics.state import WorldState
from interactive_world.semantics.processes.agenda import agenda_of

EVENTS = ("Boil", "BoilDry", "Overflow", "Ring", "RingOut", "Rinse", "ShutOff", "Spill")
"""What happens without being any primitive's name. Each has one target."""


def run_until(scene: Scene, state: WorldState, time_ms: int) -> WorldState:
    """The state at a time that is no later than the next breakpoint."""
    for process in agenda_of(scene, state).processes:
        state = process.run(state, time_ms)
    return state.changed(clock_ms=time_ms)


def at_breakpoint(scene: Scene, state: WorldState) -> tuple[WorldState, tuple[Deed, ...]]:
    """What changes all at once, and the events that this makes."""
    deeds: tuple[Deed, ...] = ()
    while jumps := agenda_of(scene, state).jumps:
        for jump in jumps:
            state = state.changed({jump.key: jump.patch})
            deeds += jump.deeds
    return state, deeds


def next_breakpoint_ms(scene: Scene, state: WorldState) -> int | None:
    """When a process next reaches a threshold or its end, if nobody steps in."""
    jumps, processes = agenda_of(scene, state)
    if jumps:
        return state.clock_ms
    times = (process.next_ms(state) for process in processes)
    return min((time for time in times if time is not None), default=None)


def left_alone(
    scene: Scene,
    state: WorldState,
    time_ms: int,
    until: Callable[[WorldState], bool] = lambda state: False,
) -> WorldState:
    """The state at a later time, or at the first breakpoint that meets a condition."""
    while True:
        state, _ = at_breakpoint(scene, state)
        if state.clock_ms == time_ms or until(state):
            return state
        state = run_until(scene, state, min(next_breakpoint_ms(scene, state) or time_ms, time_ms))


def foreseen(scene: Scene, state: WorldState, keyframes: Iterable[Keyframe]) -> WorldState:
    """Where keyframes lead with the processes running, which a rehearsal leaves out."""
    for keyframe in keyframes:
        state = left_alone(scene, state, state.clock_ms + keyframe.duration_ms)
        if keyframe.flow:
            state = liquids.poured(scene, state, keyframe.flow)
        state = state.changed(keyframe.changes, keyframe.body)
    return at_breakpoint(scene, state)[0]
