"""The world as a value: a state, what is under way, and the one way in which time passes."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import NO_IGNORANCE, Ignorance
from interactive_world.motion.timeline import Keyframe, Timeline, partway
from interactive_world.physics import liquids
from interactive_world.physics.scene import Scene, load_scene
from interactive_world.physics.state import Changes, WorldState
from interactive_world.protocol import Command
from interactive_world.semantics import processes
from interactive_world.semantics.formula import Formula, depends_on_position, holds
from interactive_world.semantics.planning import plan
from interactive_world.semantics.predicates import Event, Facts

GLANCE_MS = 50


class Outcome(NamedTuple):
    """How a command went. ``detail`` is in the person's own words."""

    ok: bool
    reason: Reason | None = None
    detail: str = ""


class Scheduled(NamedTuple):
    """A change that happens at a set time, whatever the person does."""

    time_ms: int
    changes: Changes


class Activity(NamedTuple):
    """The keyframes still to come. The first began at ``origin``."""

    origin: WorldState
    keyframes: tuple[Keyframe, ...]

    @property
    def next_ms(self) -> int:
        return self.origin.clock_ms + self.keyframes[0].duration_ms


@dataclass(frozen=True)
class World:
    """Every method returns a new world and leaves this one as it is.

    ``anchor`` is the state at the last breakpoint: a keyframe, a scheduled change or a process's
    threshold. Any later instant is computed from it, never from another instant in between, so it
    makes no difference how ``advance`` divides the time. ``broken`` lists the ``never`` conditions
    that have held at a breakpoint, by index.
    """

    scene: Scene
    anchor: WorldState
    now_ms: int = 0
    activity: Activity | None = None
    events: tuple[Event, ...] = ()
    schedule: tuple[Scheduled, ...] = ()
    never: tuple[Formula, ...] = ()
    broken: tuple[int, ...] = ()

    @classmethod
    def load(cls, scene: str) -> "World":
        """A bundled scene by its name, or a scene file by its path."""
        loaded = load_scene(scene)
        return cls(loaded, loaded.initial)

    @cached_property
    def state(self) -> WorldState:
        return self._state_at(self.anchor, self.activity, self.now_ms)

    @property
    def facts(self) -> Facts:
        return Facts(self.scene, self.state, self.events)

    @property
    def free_at_ms(self) -> int:
        """When whatever is under way will be over."""
        if self.activity is None:
            return self.now_ms
        origin, keyframes = self.activity
        return origin.clock_ms + sum(keyframe.duration_ms for keyframe in keyframes)

    def forbidding(self, never: tuple[Formula, ...]) -> "World":
        """The same world, watching for these conditions from this very instant."""
        broken = tuple(i for i, rule in enumerate(never) if holds(rule, self.facts))
        return replace(self, never=never, broken=broken)

    def plan(
        self, command: Command | str, ignorance: Ignorance = NO_IGNORANCE
    ) -> Timeline | Refusal:
        """What a command would do from here."""
        return plan(self.scene, self.state, command, ignorance)

    def begin(self, timeline: Timeline) -> "World":
        if self.activity:
            raise RuntimeError("An action is under way. Stop it, or advance until it ends.")
        return replace(self, anchor=self.state, activity=Activity(self.state, timeline.keyframes))

    def do(self, command: Command | str) -> tuple["World", Outcome]:
        """Carry a command through. A refusal returns this same world."""
        timeline = self.plan(command)
        if isinstance(timeline, Refusal):
            return self, Outcome(False, timeline.reason, timeline.detail)
        started = self.begin(timeline)
        return started.advance(started.free_at_ms), Outcome(True)

    def stop(self) -> "World":
        """Cut short what is under way. Walking, waiting and pouring stop at once; any other
        movement goes on to the end of its segment.
        """
        if self.activity is None:
            return self
        origin, keyframes = self.activity
        count = next(i for i, keyframe in enumerate(keyframes, start=1) if keyframe.boundary)
        rest = tuple(keyframe for keyframe in keyframes[:count] if not keyframe.splittable)
        state = self.state
        if not keyframes[0].splittable:
            return replace(self, activity=Activity(origin, _ending_still(rest)))
        rest = _ending_still(rest or (Keyframe(0, state.body, boundary=True),))
        return replace(self, anchor=state, activity=Activity(state, rest))

    def advance(self, until_ms: int) -> "World":
        """Run motion, processes, scheduled changes and ``never`` checks up to a time."""
        if until_ms < self.now_ms:
            raise ValueError(f"The clock is at {self.now_ms} ms and cannot go back to {until_ms}.")
        state, activity, events = self.anchor, self.activity, self.events
        schedule, broken = self.schedule, self.broken
        while (time_ms := self._next_breakpoint(state, activity, schedule)) <= until_ms:
            state = self._state_at(state, activity, int(time_ms))
            while schedule and schedule[0].time_ms <= time_ms:
                state, schedule = state.changed(schedule[0].changes), schedule[1:]
            if activity and activity.next_ms == time_ms:
                reached, *rest = activity.keyframes
                state = state.changed(reached.changes, reached.body)
                events += (Event(state.clock_ms, *reached.deed),) if reached.deed else ()
                activity = Activity(state, tuple(rest)) if rest else None
            state, deeds = processes.at_breakpoint(self.scene, state)
            events += tuple(Event(state.clock_ms, *deed) for deed in deeds)
            facts = Facts(self.scene, state, events)
            broken += tuple(
                i for i, rule in enumerate(self.never) if i not in broken and holds(rule, facts)
            )
        return World(self.scene, state, until_ms, activity, events, schedule, self.never, broken)

    def _next_breakpoint(
        self, state: WorldState, activity: Activity | None, schedule: tuple[Scheduled, ...]
    ) -> float:
        times = (
            activity.next_ms if activity else None,
            schedule[0].time_ms if schedule else None,
            processes.next_breakpoint_ms(self.scene, state),
            self._next_glance_ms(state, activity),
        )
        return min((time for time in times if time is not None), default=float("inf"))

    def _next_glance_ms(self, state: WorldState, activity: Activity | None) -> int | None:
        """A condition on position can come and go within one stride, so it is checked on a beat."""
        moving = activity and activity.keyframes[0].body != activity.origin.body
        if moving and any(map(depends_on_position, self.never)):
            return (state.clock_ms // GLANCE_MS + 1) * GLANCE_MS
        return None

    def _state_at(self, anchor: WorldState, activity: Activity | None, time_ms: int) -> WorldState:
        if time_ms == anchor.clock_ms:
            return anchor
        state = processes.run_until(self.scene, anchor, time_ms)
        if activity is None:
            return state
        origin, keyframes = activity
        elapsed_ms = time_ms - origin.clock_ms
        if flow := keyframes[0].flow_between(anchor.clock_ms - origin.clock_ms, elapsed_ms):
            state = liquids.poured(self.scene, state, flow)
        body, changes = partway(origin, keyframes[0], elapsed_ms)
        return state.changed(changes, body)


def _ending_still(keyframes: tuple[Keyframe, ...]) -> tuple[Keyframe, ...]:
    last = keyframes[-1]
    return (*keyframes[:-1], replace(last, body=last.body._replace(gait=0), boundary=True))
