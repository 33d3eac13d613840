"""Walking along a route."""

from collections.abc import Sequence
from itertools import pairwise

from interactive_world.motion.gaze import WALKING_PITCH
from interactive_world.motion.grid import obstacles, sweep
from interactive_world.motion.posture import SQUATTING, swept_capsules
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Mishap, Rehearsal
from interactive_world.motion.seats import rise
from interactive_world.motion.timeline import Deed
from interactive_world.physics.body.state import FULL, Body
from interactive_world.physics.pose import (
    Vec2,
    ahead,
    bearing,
    centidegrees,
    ground_distance,
    mm,
    wrapped,
)

WALK_M_PER_S = 1.1

_SHUFFLE_M = 0.75
_CORNER_M = 0.35
_STEPS_BACK_M = (0.0, 0.15, 0.3)
_STEPPING_TURN_DEG = 45


def facing(body: Body, heading_deg: float) -> Body:
    """Turned the short way round. Headings are never wrapped, so they can be interpolated."""
    return body._replace(
        heading=body.heading + centidegrees(wrapped(heading_deg - body.heading / 100))
    )


def stand_up(rehearsal: Rehearsal) -> None:
    if rehearsal.body.sit:
        rise(rehearsal)
        rehearsal.end_segment()
    straighten_up(rehearsal)


def straighten_up(rehearsal: Rehearsal) -> None:
    """Stand upright, or sit upright if seated."""
    upright = rehearsal.at_rest()
    if (rehearsal.body.crouch, rehearsal.body.bend) != (upright.crouch, upright.bend):
        rehearsal.move(rehearsal.drawn_in(upright))
        rehearsal.end_segment()


def crouch_down(rehearsal: Rehearsal) -> None:
    """Squat, first stepping back from whatever the knees or the head would meet."""
    if rehearsal.body.sit:
        stand_up(rehearsal)
    geometry, here, body = rehearsal.geometry, rehearsal.position, rehearsal.body
    behind_deg = body.heading / 100 + 180
    room_m, _ = sweep(geometry, obstacles(geometry), here, behind_deg, max(_STEPS_BACK_M))
    for back_m in (distance for distance in _STEPS_BACK_M if distance <= room_m):
        x, y = ahead(here, behind_deg, back_m)
        start = body._replace(x=mm(x), y=mm(y))
        end = rehearsal.at_rest(SQUATTING, start)._replace(gaze_yaw=0, gaze_pitch=WALKING_PITCH)
        if not geometry.capsule_hit(swept_capsules(start, end), geometry.solid()):
            if back_m:
                step_to(rehearsal, body, (x, y), gait=FULL // 3)
            rehearsal.move(rehearsal.drawn_in(end._replace(stride=rehearsal.body.stride)))
            return
    raise Refusal(Reason.NO_COLLISION_FREE_STANCE, "There's no room to crouch here.")


def walk_route(rehearsal: Rehearsal, route: Sequence[Vec2], arrival: Body) -> None:
    """Walk from the route's start and finish as ``arrival``, which stands at its end."""
    legs = [leg for leg in pairwise(route) if ground_distance(*leg) > 0.002]
    if legs:
        stand_up(rehearsal)
    bump = _first_bump(rehearsal, legs)
    if bump:
        legs, obstacle = bump
    if not bump and sum(ground_distance(*leg) for leg in legs) < _SHUFFLE_M:
        _shuffle(rehearsal, legs, arrival)
    else:
        _stride(rehearsal, legs)
    if bump:
        bump_into(rehearsal, obstacle)
    turned = _turned_into(rehearsal, arrival)
    turned = turned._replace(stride=rehearsal.body.stride)
    if turned != rehearsal.body:
        rehearsal.carry(turned)
    rehearsal.end_segment()


def step_to(rehearsal: Rehearsal, body: Body, end: Vec2, gait: int = FULL) -> None:
    """One straight stretch, which speech can cut anywhere. ``body`` gives the heading and gaze."""
    distance = ground_distance(rehearsal.position, end)
    stride = rehearsal.body.stride + mm(distance)
    walked = body._replace(x=mm(end[0]), y=mm(end[1]), stride=stride, gait=gait)
    turning_ms = abs(body.heading - rehearsal.body.heading) // 15
    rehearsal.carry(walked, max(mm(distance / WALK_M_PER_S), turning_ms, 1), splittable=True)
    rehearsal.end_segment()


def bump_into(rehearsal: Rehearsal, obstacle: str) -> None:
    rehearsal.move(rehearsal.body._replace(gait=0), ms=1, deed=Deed("Bump", (obstacle,)))
    rehearsal.move(ms=400)
    raise Mishap("Ouch! I've walked into something.")


def _turned_into(rehearsal: Rehearsal, arrival: Body) -> Body:
    """``arrival``, with its heading reached the short way round from the present one."""
    return facing(arrival._replace(heading=rehearsal.body.heading), arrival.heading / 100)


def _shuffle(rehearsal: Rehearsal, legs: Sequence[tuple[Vec2, Vec2]], arrival: Body) -> None:
    """For a step or two the person keeps their eyes on the work, and moves sideways."""
    body = _turned_into(rehearsal, arrival)
    for _, end in legs:
        step_to(rehearsal, body, end, gait=FULL // 3)


def _stride(rehearsal: Rehearsal, legs: Sequence[tuple[Vec2, Vec2]]) -> None:
    for index, (start, end) in enumerate(legs):
        heading, length = bearing(start, end), ground_distance(start, end)
        body = rehearsal.looking_ahead(facing(rehearsal.body, heading))
        if index == 0 and abs(body.heading - rehearsal.body.heading) > 100 * _STEPPING_TURN_DEG:
            rehearsal.carry(body)
            rehearsal.end_segment()
        if length > 2 * _CORNER_M:
            step_to(rehearsal, body, ahead(start, heading, _CORNER_M))
            step_to(rehearsal, body, ahead(start, heading, length - _CORNER_M))
        if index + 1 < len(legs):
            # Half of each corner is turned before it, so the view swings smoothly.
            body = facing(body, heading + wrapped(bearing(*legs[index + 1]) - heading) / 2)
        step_to(rehearsal, body, end)


def _first_bump(
    rehearsal: Rehearsal, legs: Sequence[tuple[Vec2, Vec2]]
) -> tuple[list[tuple[Vec2, Vec2]], str] | None:
    """The legs as far as the first thing that the person doesn't know is there, and that thing."""
    if not rehearsal.ignorance.obstacles:
        return None
    geometry = rehearsal.geometry
    unknown = obstacles(geometry) & ~geometry.solid(rehearsal.ignorance.obstacles)
    for index, (start, end) in enumerate(legs):
        heading = bearing(start, end)
        gone, obstacle = sweep(geometry, unknown, start, heading, ground_distance(start, end))
        if obstacle:
            last = [(start, ahead(start, heading, gone))] if gone else []
            return [*legs[:index], *last], obstacle
    return None
