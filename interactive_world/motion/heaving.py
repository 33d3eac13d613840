"""Moving something heavy through a few stages, with the hands staying where they took hold."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from interactive_world.motion.gaze import looking_at
from interactive_world.motion.grid import BODY_RADIUS_M, obstacles, standing_capsule
from interactive_world.motion.holding import (
    LEANS,
    Holds,
    go_where,
    holding,
    let_go,
    middle_of,
    no_room,
    take_hold,
)
from interactive_world.motion.posture import Posture, swept_capsules
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed
from interactive_world.physics import mounts
from interactive_world.physics.body.state import FULL, Body
from interactive_world.physics.geometry import geometry_of
from interactive_world.physics.pose import Floats, Pose, ground_distance, mm, transformed
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Changes
from interactive_world.scenes.visuals import Vec3

_DISTANCE_M = 0.45


class Stage(NamedTuple):
    """How a thing has moved in the world since it was taken hold of, and its pose by then."""

    motion: Floats
    pose: Pose


class Heave(NamedTuple):
    """``holds`` gives the hands' places from a stance. To ``follow`` is to step along by that share
    of the way that the hands go; the shares are tried in turn. ``restated`` changes the thing's
    state, but not its place, as the movement begins.
    """

    thing: Thing
    focus: Vec3
    from_deg: float | None
    holds: Callable[[Body], Holds]
    stages: Sequence[Stage]
    ms: int
    deed: Deed | None
    follow: Sequence[float]
    restated: Changes | None = None


def heave(rehearsal: Rehearsal, work: Heave) -> None:
    """Walk to a stance from which the whole movement can be made, and make it in one segment."""
    key, noun = work.thing.key, work.thing.noun
    go_where(rehearsal, noun, work.focus, _DISTANCE_M, work.from_deg, _Fitter(rehearsal, work).fit)
    bodies = _Fitter(rehearsal, work).fit(rehearsal.at_rest())
    if bodies is None:
        raise no_room(noun)
    take_hold(rehearsal, bodies[0])
    if work.restated:
        rehearsal.move(changes=work.restated, ms=1)
    count = len(work.stages)
    for index, (body, stage) in enumerate(zip(bodies[1:], work.stages, strict=True), start=1):
        rehearsal.move(
            body,
            {key: {"pose": stage.pose}},
            ms=work.ms // count * (2 if index in (1, count) else 1),
            deed=work.deed if index == count else None,
            telling=index in (count // 2, count),
            steady=True,
        )
    let_go(rehearsal, rehearsal.geometry.centre(key))


class _Fitter:
    """Fits the body to each stage."""

    def __init__(self, rehearsal: Rehearsal, work: Heave) -> None:
        scene, key = rehearsal.scene, work.thing.key
        state = rehearsal.state.changed(work.restated)
        self._rehearsal, self._work, self._start = rehearsal, work, rehearsal.geometry
        self._geometries = [
            geometry_of(scene, state.changed({key: {"pose": stage.pose}})) for stage in work.stages
        ]
        self._solid_to_arms = self._start.solid(mounts.members_of(scene, state, key))

    def fit(self, stance: Body) -> list[Body] | None:
        """The body as it takes hold, and then at each stage."""
        holds = self._work.holds(stance)
        held = holding(self._rehearsal, stance, holds, LEANS, self._start, self._solid_to_arms)
        if held is None:
            return None
        options = (self._following(held, holds, share) for share in self._work.follow)
        return next(filter(None, options), None)

    def _following(self, held: Body, holds: Holds, share: float) -> list[Body] | None:
        bodies, first = [held], middle_of(holds)
        for stage, geometry in zip(self._work.stages, self._geometries, strict=True):
            now = {side: transformed(stage.motion, point) for side, point in holds.items()}
            middle, last = middle_of(now), bodies[-1]
            x = held.x + mm(share * (middle[0] - first[0]))
            y = held.y + mm(share * (middle[1] - first[1]))
            step = mm(ground_distance(last.position, (x / 1000, y / 1000)))
            there = last._replace(x=x, y=y, stride=last.stride + 3 * step)
            room = standing_capsule(there.position, BODY_RADIUS_M + 0.004)
            if geometry.capsule_hit([room], obstacles(geometry)):
                return None
            body = holding(self._rehearsal, there, now, _near(last), geometry, self._solid_to_arms)
            if body is None:
                return None
            watched = transformed(stage.motion, self._start.centre(self._work.thing.key))
            body = looking_at(body, [(2 * a + b) / 3 for a, b in zip(middle, watched, strict=True)])
            bodies.append(body._replace(gait=FULL // 3 if share else 0))
        upright = self._rehearsal.at_rest(body=bodies[-1])
        rising = swept_capsules(bodies[-1], upright)
        return None if geometry.capsule_hit(rising, geometry.solid()) else bodies


def _near(body: Body) -> Sequence[Posture]:
    """The person straightens up by one lean at a time, and bends as far as they have to."""
    now = LEANS.index((body.crouch, body.bend))
    return (*LEANS[max(now - 1, 0) :], *reversed(LEANS[: max(now - 1, 0)]))
