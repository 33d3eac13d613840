"""Fitting the body to a hand's path from one stance."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import islice, pairwise, takewhile

import numpy as np

from interactive_world.motion import clearance
from interactive_world.motion.carrying import drawn_in
from interactive_world.motion.clearance import ARM_BLOCKED, NO_ROOM, TOO_FAR
from interactive_world.motion.detours import detours
from interactive_world.motion.gaze import looking_at
from interactive_world.motion.grip import carrying_grip, ready_hand, resting_hand
from interactive_world.motion.job import Job, Touch
from interactive_world.motion.obstruction import Obstruction, Stage
from interactive_world.motion.posture import (
    STANDING,
    Posture,
    postures_for,
    postures_for_looking,
    seated_postures,
    shoulders,
)
from interactive_world.motion.refusal import Reason
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.physics.body.frame import OUTWARD, trunk
from interactive_world.physics.body.state import FULL, OTHER_SIDE, SIDES, Body, Hand
from interactive_world.physics.state import ThingState
from interactive_world.scenes.visuals import Vec3

_MOST_SWEEPS = 2500
_MOST_POSTURES = 4
_MOST_POSTURES_WITH_DETOURS = 2
_HINDRANCES = Reason.OUT_OF_REACH, Reason.NO_COLLISION_FREE_STANCE, Reason.TRAJECTORY_COLLISION
_MISSES = dict(zip((TOO_FAR, NO_ROOM, ARM_BLOCKED), _HINDRANCES, strict=True))

Reach = list[tuple[Body, Touch]]


class ReachPlanner:
    """Tries a job from stances. ``obstacle`` is the furthest that any failed try got."""

    def __init__(self, rehearsal: Rehearsal, job: Job) -> None:
        self._rehearsal = rehearsal
        self._job = job
        self._geometry = rehearsal.geometry
        self._outward = OUTWARD[job.side]
        self._obstruction = Obstruction(rehearsal, job)
        body = rehearsal.body
        self._scale = body.scale
        self._postures = seated_postures(body) if body.sit else postures_for(job.focus[2])
        self._shoulders = shoulders(self._postures, job.side, body.sit, body.stature)
        self._tables = np.array(self._postures), np.array(self._shoulders)
        self._first_fits: dict[Hand, int] = {}
        self._trunks: dict[Hashable, Body | None] = {}
        self._other: Hand | None = None
        self.obstacle = Reason.OUT_OF_REACH

    @property
    def exhausted(self) -> bool:
        """The search is bounded by a count, not a time, so every machine gives up alike."""
        return self._obstruction.sweeps > _MOST_SWEEPS

    def plan(self, stance: Body) -> Reach | None:
        job = self._job
        if not self._obstruction.lets_body_pass(self._geometry, stance, stance):
            return None
        free = job.other and OTHER_SIDE[job.side] not in self._rehearsal.held
        self._other = job.other(stance) if job.other and free else None
        self._first_fits.clear()
        self._trunks.clear()
        for path in job.paths(stance):
            if reach := self._fit(stance, path):
                return reach
        return None

    def _fit(self, stance: Body, path: Sequence[Touch]) -> Reach | None:
        if not self._could_fit(stance, path):
            return None
        reach: Reach = []
        load = self._rehearsal.state[self._job.load] if self._job.load else None
        stage = Stage(stance, load, self._geometry)
        for touch in path if path[-1].hand is None else (*path, Touch(None)):
            touch, load = self._with_load(touch, stage.load)
            goal = Stage(stage.body, load, touch.geometry or stage.geometry)
            steps = self._step(stage, touch, goal, in_transit=not reach or touch.hand is None)
            if steps is None and touch.optional:
                steps = self._step(stage, touch._replace(hand=None), goal, in_transit=True)
            if steps is None:
                return None
            reach += steps
            stage = Stage(steps[-1][0], load, goal.geometry)
        return None if self._job.leaves and self._obstruction.hems_in(stage) else reach

    def _could_fit(self, stance: Body, path: Sequence[Touch]) -> bool:
        """Whether each stop could be held, until things move. The farthest is likeliest to fail."""
        unmoved = takewhile(lambda touch: touch.geometry is None, path)
        hands = [touch.hand for touch in unmoved if touch.hand and not touch.optional]
        solids = self._obstruction.to_body, self._obstruction.to_arm
        for hand in sorted(hands, reverse=True):
            if hand not in self._first_fits:
                self._obstruction.sweeps += 1
                self._first_fits[hand] = clearance.first_fit(
                    self._geometry.boxes, solids, stance, *self._tables, hand, self._outward
                )
            if miss := _MISSES.get(self._first_fits[hand]):
                self._note(miss)
                return False
        return True

    def _with_load(self, touch: Touch, load: ThingState | None) -> tuple[Touch, ThingState | None]:
        """The load's state after a touch. A resting hand shifts it to its carrying grip."""
        key, changes = self._job.load, touch.changes or {}
        if key is None or load is None:
            return touch, None
        load = load._replace(**changes[key]) if key in changes else load
        if touch.hand is None and load.hand:
            pose = carrying_grip(self._rehearsal.scene[key].model, load.hand).load
            load = load._replace(pose=pose)
            touch = touch._replace(changes={**changes, key: {**changes.get(key, {}), "pose": pose}})
        return touch, load

    def _step(self, start: Stage, touch: Touch, goal: Stage, in_transit: bool) -> Reach | None:
        """The way to one touch, in the most comfortable posture that nothing obstructs."""
        blocked = []
        for end in islice(self._ends(start, touch, goal), _MOST_POSTURES):
            self._note(Reason.TRAJECTORY_COLLISION)
            if steps := self._way(start, touch, end, ()):
                return steps
            if arrival := self._with_elbow_clear(start, end):
                if arrival != end and (steps := self._way(start, touch, arrival, ())):
                    return steps
                blocked.append(arrival)
        for end in blocked[:_MOST_POSTURES_WITH_DETOURS] if in_transit else ():
            for stops in self._detours(start.body, end.body, outward=touch.hand is not None):
                if steps := self._way(start, touch, end, stops):
                    return steps
        if touch.peer:
            return self._step(start, touch._replace(peer=False), goal, in_transit)
        return None

    def _ends(self, start: Stage, touch: Touch, goal: Stage) -> Iterator[Stage]:
        """The body at a touch, in each posture that reaches it and that there is room for."""
        if touch.hand:
            first = self._first_fits.get(touch.hand, 0) if goal.geometry is self._geometry else 0
            options = islice(zip(self._postures, self._shoulders, strict=True), max(first, 0), None)
            hand = touch.hand
            postures: Iterable[Posture] = (p for p, at in options if self._within_reach(at, hand))
        elif start.body.sit:
            postures = self._postures
        else:
            postures = postures_for_looking() if touch.peer else (STANDING,)
        for posture in postures:
            # The paths from a stance differ mostly in the working hand, which no trunk depends on.
            way = start.body[:-2], start.geometry, posture, goal.geometry
            key = way, touch.look, touch.peer, touch.hand is None
            if key not in self._trunks:
                self._trunks[key] = self._in_posture(posture, start, touch, goal)
            if body := self._trunks[key]:
                body = body.with_hand(self._job.side, touch.hand or self._resting(body, goal.load))
                yield Stage(body, goal.load, goal.geometry)

    def _in_posture(self, posture: Posture, start: Stage, touch: Touch, goal: Stage) -> Body | None:
        """The body at a touch, but for the working hand, if there is room for it."""
        self._note(Reason.NO_COLLISION_FREE_STANCE)
        obstruction, watched = self._obstruction, touch.look or self._job.focus
        body = looking_at(self._rehearsal.at_rest(posture, start.body), watched)
        end = Stage(body, goal.load, goal.geometry)
        if not obstruction.leaves_room(start, end):
            return None
        hidden = touch.peer and not obstruction.lets_see(end, watched)
        return None if hidden else self._with_other_hand(body, touch)

    def _with_other_hand(self, body: Body, touch: Touch) -> Body:
        side, hand = OTHER_SIDE[self._job.side], self._other
        if hand and touch.hand and self._within_reach(trunk(body).shoulder(side), hand):
            helping = body.with_hand(side, hand)
            if self._obstruction.lets_other_arm_be(helping):
                return helping
        return drawn_in(self._rehearsal, body, but=self._job.side)

    def _with_elbow_clear(self, start: Stage, end: Stage) -> Stage | None:
        """The end of a step with its elbow wherever the arm touches nothing, if there is a way."""
        side = self._job.side
        hand = end.body.hand(side)
        load = end.load if end.load and end.load.hand else start.load
        for flare in clearance.FLARES:
            body = end.body.with_hand(side, hand._replace(flare=hand.flare + flare))
            if self._obstruction.lets_arm_pass(body, body, load, load, end.geometry):
                return end._replace(body=body)
        return None

    def _detours(self, start: Body, end: Body, outward: bool) -> Iterator[list[Body]]:
        """Each way round, as bodies in the posture of the work."""
        side = self._job.side
        resting, working = (start, end) if outward else (end, start)
        near = ready_hand(working, side)
        if resting.hand(side).lift:
            near = resting.hand(side)._replace(x=near.x, y=near.y, z=near.z)
        shoulder = trunk(working).shoulder(side)
        for stops in detours(near, working.hand(side)):
            if all(self._within_reach(shoulder, stop) for stop in stops):
                yield [working.with_hand(side, stop) for stop in stops[:: 1 if outward else -1]]

    def _way(self, start: Stage, touch: Touch, end: Stage, stops: Sequence[Body]) -> Reach | None:
        """The steps to a touch through some stops, if the arm and its load are clear all along."""
        side = self._job.side
        lifts = start.body.hand(side).lift, end.body.hand(side).lift
        # An arm at ease rises and falls close to the body, clear of the work.
        if lifts[0] < lifts[1]:
            stops = (_readied(start.body, end.body), *stops)
        elif lifts[0] > lifts[1]:
            stops = (*stops, _readied(end.body, start.body))
        bodies = (start.body, *stops, end.body)
        # What changes on a hand's way out does so at once; a grip is shifted close to the body.
        early = lifts[0] == FULL and not touch.deed if touch.hand else not lifts[1]
        changing = 0 if early else len(stops)
        for index, (a, b) in enumerate(pairwise(bodies)):
            before = start.load if index <= changing else end.load
            after = start.load if index < changing else end.load
            if not self._obstruction.lets_arm_pass(a, b, before, after, end.geometry):
                return None
        if not stops:
            return [(end.body, touch)]
        touches = [Touch(None, look=touch.look) for _ in bodies[1:]]
        touches[changing] = touch._replace(telling=False)
        touches[-1] = touches[-1]._replace(telling=touch.telling)
        return list(zip(bodies[1:], touches, strict=True))

    def _resting(self, body: Body, load: ThingState | None) -> Hand:
        key = self._job.load
        held = self._rehearsal.scene[key] if key and load and load.hand else None
        return resting_hand(body, self._job.side, held)

    def _within_reach(self, shoulder: Vec3, hand: Hand) -> bool:
        return clearance.within_reach(shoulder, hand, self._scale)

    def _note(self, reason: Reason) -> None:
        if _HINDRANCES.index(reason) > _HINDRANCES.index(self.obstacle):
            self.obstacle = reason


def _readied(resting: Body, working: Body) -> Body:
    """The resting body, with each hand that the work lifts raised close to it."""
    for side in SIDES:
        if resting.hand(side).lift < working.hand(side).lift:
            resting = resting.with_hand(side, ready_hand(resting, side))
    return resting
