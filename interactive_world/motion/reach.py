"""Fitting the body to a hand's path from one stance, and checking it for collisions."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from interactive_world.motion.gaze import in_world, looking_at
from interactive_world.motion.grip import carrying_grip, ready_hand, resting_hand
from interactive_world.motion.posture import (
    STANDING,
    Posture,
    arm_capsules,
    body_capsules,
    postures_for,
    postures_for_looking,
    swept_capsules,
)
from interactive_world.motion.refusal import Reason
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed, body_between, pose_between
from interactive_world.physics.body.frame import ARM_REACH_M, eye, trunk
from interactive_world.physics.body.state import Body, Hand, Side
from interactive_world.physics.geometry import Geometry, held_matrix, probes
from interactive_world.physics.liquids import Flow
from interactive_world.physics.state import Changes, ThingState
from interactive_world.scenes.visuals import Vec3

_COMFORTABLE_REACH_M = 0.98 * ARM_REACH_M
_SAMPLE_MM = 70
_SWING_MARGIN_M = 0.035
_MOST_SWEEPS = 400
_MOST_POSTURES = 4
# A load may graze what it is lifted from or set down on.
_LOAD_MARGIN = (-0.004, -0.004, -0.004)


class Touch(NamedTuple):
    """One stop on a hand's path, in the body frame. With no ``hand``, the hand rests.

    The head turns to ``look``, or else to the job's focus; to ``peer`` is to take a posture from
    which nothing hides it. ``geometry`` is given if things have moved by now. An ``optional`` hand
    lets go if it cannot follow.
    """

    hand: Hand | None
    changes: Changes | None = None
    deed: Deed | None = None
    ms: int | None = None
    telling: bool = False
    splittable: bool = False
    look: Vec3 | None = None
    peer: bool = False
    geometry: Geometry | None = None
    optional: bool = False
    flow: Flow | None = None
    steady: bool = False


@dataclass(frozen=True)
class Job:
    """Work for one hand at ``focus``, done from about ``distance_m`` in direction ``from_deg``.

    ``paths`` gives the ways to do it from a stance, the best first. The arm may touch the
    ``touching`` things and the ``leaves``. ``load`` is what the hand holds at any point in the job;
    a ``loose`` one dangles from the fingers and is in nothing's way.
    """

    noun: str
    side: Side
    focus: Vec3
    paths: Callable[[Body], Iterable[Sequence[Touch]]] = field(repr=False)
    distance_m: float = 0.5
    from_deg: float | None = None
    touching: tuple[str, ...] = ()
    leaves: tuple[str, ...] = ()
    load: str | None = None
    loose: bool = False


Reach = list[tuple[Body, Touch]]


class ReachPlanner:
    """Tries a job from stances. ``obstacle`` is the furthest that any failed try got."""

    def __init__(self, rehearsal: Rehearsal, job: Job) -> None:
        self._rehearsal = rehearsal
        self._job = job
        self._geometry = self._before = geometry = rehearsal.geometry
        self._solid_to_body = geometry.solid()
        self._solid_to_arm = geometry.solid(job.touching, job.leaves)
        self._leaves = ~geometry.solid(without_leaves=job.leaves)
        self._shoulders = [
            trunk(rehearsal.at_rest(posture)).shoulder(job.side)
            for posture in postures_for(job.focus[2])
        ]
        self._sweeps = 0
        self.obstacle = Reason.OUT_OF_REACH

    @property
    def exhausted(self) -> bool:
        """The search is bounded by a count, not a time, so every machine gives up alike."""
        return self._sweeps > _MOST_SWEEPS

    def plan(self, stance: Body) -> Reach | None:
        if self._geometry.capsule_hit(body_capsules(stance), self._solid_to_body):
            return None
        for path in self._job.paths(stance):
            if reach := self._fit(stance, path):
                return reach
        return None

    def _fit(self, stance: Body, path: Sequence[Touch]) -> Reach | None:
        job = self._job
        for touch in path:
            needed = touch.hand if not touch.optional else None
            if needed and not any(_within_reach(shoulder, needed) for shoulder in self._shoulders):
                return None
        self._note(Reason.NO_COLLISION_FREE_STANCE)
        reach: Reach = []
        body, geometry = stance, self._geometry
        load = self._rehearsal.state[job.load] if job.load else None
        for touch in path if path[-1].hand is None else (*path, Touch(None)):
            self._before, geometry = geometry, touch.geometry or geometry
            touch, after = self._with_load(touch, load)
            steps = self._step(body, load, touch, after, geometry)
            if steps is None and touch.optional:
                steps = self._step(body, load, touch._replace(hand=None), after, geometry)
            if steps is None:
                return None
            reach += steps
            body, load = steps[-1][0], after
        return reach

    def _with_load(self, touch: Touch, load: ThingState | None) -> tuple[Touch, ThingState | None]:
        """The load's state after a touch. A resting hand shifts it to its carrying grip."""
        key, changes = self._job.load, touch.changes or {}
        if key is None or load is None:
            return touch, None
        load = load._replace(**changes.get(key, {}))
        if touch.hand is None and load.hand:
            pose = carrying_grip(self._rehearsal.scene[key].model, load.hand).load
            load = load._replace(pose=pose)
            touch = touch._replace(changes={**changes, key: {**changes.get(key, {}), "pose": pose}})
        return touch, load

    def _step(
        self,
        start: Body,
        load: ThingState | None,
        touch: Touch,
        after: ThingState | None,
        geometry: Geometry,
    ) -> Reach | None:
        """The way to one touch, in the most comfortable posture that nothing obstructs."""
        side, tries = self._job.side, 0
        for posture in self._postures(touch):
            if tries == _MOST_POSTURES:
                break
            if touch.hand and not _within_reach(
                trunk(start._replace(crouch=posture[0], bend=posture[1])).shoulder(side), touch.hand
            ):
                continue
            end = self._rehearsal.at_rest(posture, start)
            end = end.with_hand(side, touch.hand or self._resting(end, after))
            end = looking_at(end, touch.look or self._job.focus)
            if not self._has_room(start, end, geometry):
                continue
            if touch.peer and not self._sees(end, touch, geometry):
                continue
            self._note(Reason.TRAJECTORY_COLLISION)
            steps, tries = [(end, touch)], tries + 1
            # An arm at ease rises and falls close to the body, clear of the work.
            if start.hand(side).lift != end.hand(side).lift:
                upright = start if start.hand(side).lift == 0 else end
                raised = upright.with_hand(side, ready_hand(upright, side))
                if touch.changes and touch.hand is None:
                    steps = [(raised, touch._replace(telling=False)), (end, _still(touch))]
                else:
                    steps.insert(0, (raised, Touch(raised.hand(side), look=touch.look)))
            stops = [start, *(body for body, _ in steps)]
            if all(self._is_clear(a, b, load, after, geometry) for a, b in pairwise(stops)):
                return steps
        if touch.peer:
            return self._step(start, load, touch._replace(peer=False), after, geometry)
        return None

    def _has_room(self, start: Body, end: Body, geometry: Geometry) -> bool:
        """A leaf moves while the body does, so both of its places must be clear."""
        room = swept_capsules(start, end)
        if geometry.capsule_hit(room, self._solid_to_body):
            return False
        if geometry is self._before:
            return True
        # The margin covers the arc between two stages of a swing.
        room = [(*limb[:6], limb[6] + _SWING_MARGIN_M) for limb in (*body_capsules(start), *room)]
        return not any(stage.capsule_hit(room, self._leaves) for stage in (self._before, geometry))

    def _postures(self, touch: Touch) -> Sequence[Posture]:
        if touch.hand:
            return postures_for(self._job.focus[2])
        return postures_for_looking() if touch.peer else (STANDING,)

    def _resting(self, body: Body, load: ThingState | None) -> Hand:
        key = self._job.load
        held = self._rehearsal.scene[key] if key and load and load.hand else None
        return resting_hand(body, self._job.side, held)

    def _sees(self, body: Body, touch: Touch, geometry: Geometry) -> bool:
        point = touch.look or self._job.focus
        solid = self._solid_to_body
        # The person stays in this posture, so they must also be able to rise from it.
        if geometry.capsule_hit(
            swept_capsules(body, self._rehearsal.at_rest(STANDING, body)), solid
        ):
            return False
        return geometry.sees(in_world(body, eye(body)), point, solid)

    def _is_clear(
        self,
        start: Body,
        end: Body,
        load: ThingState | None,
        after: ThingState | None,
        geometry: Geometry,
    ) -> bool:
        """Whether the arm and its load pass from one body to the next without touching anything."""
        job = self._job
        self._sweeps += 1
        travel = math.dist(start.hand(job.side)[:3], end.hand(job.side)[:3])
        count = int(travel / _SAMPLE_MM) + 1
        bodies = [*(body_between(start, end, i / count) for i in range(1, count)), end]
        capsules = [capsule for body in bodies for capsule in arm_capsules(body, job.side)]
        if capsules and geometry.capsule_hit(capsules, self._solid_to_arm):
            return False
        if not (job.load and load and after and load.hand) or job.loose:
            return True
        final = after.pose if after.hand else load.pose
        frames = [
            held_matrix(body, load._replace(pose=pose_between(load.pose, final, i / count)))
            for i, body in enumerate(bodies, start=1)
        ]
        shape = self._rehearsal.scene[job.load].part.bounds
        return geometry.box_hit(probes(frames, [shape], _LOAD_MARGIN), self._solid_to_arm) is None

    def _note(self, reason: Reason) -> None:
        if self.obstacle != Reason.TRAJECTORY_COLLISION:
            self.obstacle = reason


def _still(touch: Touch) -> Touch:
    return Touch(None, telling=touch.telling, look=touch.look)


def _within_reach(shoulder: Vec3, hand: Hand) -> bool:
    return (
        math.dist(shoulder, (hand.x / 1000, hand.y / 1000, hand.z / 1000)) <= _COMFORTABLE_REACH_M
    )
