"""Walking along a route."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, pairwise

from interactive_world.motion.carrying import can_carry, carry, drawn_in
from interactive_world.motion.gaze import WALKING_PITCH, looking_at
from interactive_world.motion.grid import obstacles, sweep
from interactive_world.motion.posture import SQUATTING, swept_capsules
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Mishap, Rehearsal, turning_time_ms
from interactive_world.motion.seats import rise
from interactive_world.motion.timeline import Deed, body_between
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
from interactive_world.scenes.visuals import Vec3

WALK_M_PER_S = 1.1

_SHUFFLE_M = 0.75
_SIDE_STEP_M = 1.7
_SIDE_STEP_TURN_DEG = 60
_CORNER_M = 0.45
_LOOK_AHEAD_M = 0.9
_WATCHING_M = 2.2
_TURNED_ON_ARRIVAL = 0.7
_STEPS_BACK_M = (0.0, 0.15, 0.3)
_STEPPING_TURN_DEG = 60
_TURNS_TO_CROUCH_DEG = (0, 45, -45, 90, -90)


class _Way:
    """Straight legs, measured from the start of the first."""

    def __init__(self, legs: Sequence[tuple[Vec2, Vec2]]) -> None:
        self._legs = legs
        self.corners_m = [0.0, *accumulate(ground_distance(*leg) for leg in legs)]
        self.length_m = self.corners_m[-1]

    def at(self, gone_m: float) -> Vec2:
        index = min(max(bisect_left(self.corners_m, gone_m), 1), len(self._legs))
        (x, y), end = self._legs[index - 1]
        start_m, end_m = self.corners_m[index - 1 : index + 1]
        share = min(max((gone_m - start_m) / (end_m - start_m), 0), 1)
        return x + (end[0] - x) * share, y + (end[1] - y) * share

    def stops_m(self) -> list[float]:
        """Each corner, and where on a long leg the last turn ends and the next begins."""
        stops = [0.0]
        for start_m, end_m in pairwise(self.corners_m):
            length_m = round(end_m - start_m, 6)
            stops += [start_m + _CORNER_M] * (length_m > 2 * _CORNER_M)
            stops += [end_m - _LOOK_AHEAD_M] * (length_m > 2 * _CORNER_M + _LOOK_AHEAD_M)
            stops.append(end_m)
        return stops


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
        rehearsal.move(drawn_in(rehearsal, upright))
        rehearsal.end_segment()


def crouch_down(rehearsal: Rehearsal) -> None:
    """Squat, first stepping back or turning from whatever the knees or the head would meet."""
    if rehearsal.body.sit or rehearsal.body.bend > SQUATTING[1]:
        stand_up(rehearsal)
    geometry, here, body = rehearsal.geometry, rehearsal.position, rehearsal.body
    for turn_deg in _TURNS_TO_CROUCH_DEG:
        turned = body._replace(heading=body.heading + 100 * turn_deg)
        behind_deg = turned.heading / 100 + 180
        room_m, _ = sweep(geometry, obstacles(geometry), here, behind_deg, max(_STEPS_BACK_M))
        for back_m in (distance for distance in _STEPS_BACK_M if distance <= room_m):
            x, y = ahead(here, behind_deg, back_m)
            start = turned._replace(x=mm(x), y=mm(y))
            end = rehearsal.at_rest(SQUATTING, start)._replace(gaze_yaw=0, gaze_pitch=WALKING_PITCH)
            if not geometry.capsule_hit(swept_capsules(start, end), geometry.solid()):
                if back_m or turn_deg:
                    step_to(rehearsal, turned, (x, y), gait=FULL // 3)
                rehearsal.move(drawn_in(rehearsal, end._replace(stride=rehearsal.body.stride)))
                return
    raise Refusal(Reason.NO_COLLISION_FREE_STANCE, "There's no room to crouch here.")


def walk_route(
    rehearsal: Rehearsal, route: Sequence[Vec2], arrival: Body, goal: Vec3 | None = None
) -> None:
    """Walk from the route's start and finish as ``arrival``, which stands at its end.

    The eyes go to the ``goal`` once it is near.
    """
    legs = [leg for leg in pairwise(route) if ground_distance(*leg) > 0.002]
    if legs:
        stand_up(rehearsal)
    bump = _first_bump(rehearsal, legs)
    if bump:
        if bump[0]:
            _stride(rehearsal, _Way(bump[0]), None, None)
        bump_into(rehearsal, bump[1])
    if legs:
        way = _Way(legs)
        aside = abs(wrapped((arrival.heading - rehearsal.body.heading) / 100)) < _SIDE_STEP_TURN_DEG
        walk = _shuffle if way.length_m < (_SIDE_STEP_M if aside else _SHUFFLE_M) else _stride
        walk(rehearsal, way, arrival, goal)
    turned = _turned_into(rehearsal, arrival)._replace(stride=rehearsal.body.stride)
    if turned != rehearsal.body:
        carry(rehearsal, turned)
    rehearsal.end_segment()


def step_to(rehearsal: Rehearsal, body: Body, end: Vec2, gait: int = FULL) -> None:
    """One straight stretch, which speech can cut anywhere. ``body`` gives the heading and gaze."""
    distance = ground_distance(rehearsal.position, end)
    stride = rehearsal.body.stride + mm(distance)
    walked = body._replace(x=mm(end[0]), y=mm(end[1]), stride=stride, gait=gait)
    turning_ms = turning_time_ms(rehearsal.body, body)
    carry(rehearsal, walked, max(mm(distance / WALK_M_PER_S), turning_ms, 1), splittable=True)
    rehearsal.end_segment()


def bump_into(rehearsal: Rehearsal, obstacle: str) -> None:
    rehearsal.move(rehearsal.body._replace(gait=0), ms=1, deed=Deed("Bump", (obstacle,)))
    rehearsal.move(ms=400)
    raise Mishap("Ouch! I've walked into something.")


def _turned_into(rehearsal: Rehearsal, arrival: Body) -> Body:
    """``arrival``, with its heading reached the short way round from the present one."""
    return facing(arrival._replace(heading=rehearsal.body.heading), arrival.heading / 100)


def _shuffle(rehearsal: Rehearsal, way: _Way, arrival: Body, goal: Vec3 | None) -> None:
    """For a step or two the person keeps their eyes on the work, and moves sideways."""
    start, end = rehearsal.body, _turned_into(rehearsal, arrival)
    for gone_m in way.corners_m[1:]:
        body, point = body_between(start, end, gone_m / way.length_m), way.at(gone_m)
        body = body._replace(left=end.left, right=end.right)
        step_to(rehearsal, _watching(body, point, goal), point, gait=FULL // 3)


def _stride(rehearsal: Rehearsal, way: _Way, arrival: Body | None, goal: Vec3 | None) -> None:
    """The body faces a point some way ahead, which rounds off every corner for the camera."""
    for gone_m in way.stops_m():
        point, left_m = way.at(gone_m), way.length_m - gone_m
        from_m = min(gone_m, way.length_m - _CORNER_M)
        heading = bearing(way.at(from_m), way.at(from_m + _LOOK_AHEAD_M))
        if arrival and left_m < _LOOK_AHEAD_M:
            share = _TURNED_ON_ARRIVAL * (1 - left_m / _LOOK_AHEAD_M)
            heading += wrapped(arrival.heading / 100 - heading) * share
        body = rehearsal.looking_ahead(facing(rehearsal.body, heading))
        if (
            goal
            and left_m < _WATCHING_M
            and rehearsal.scene.room_at(point) == rehearsal.scene.room_at(goal)
        ):
            body = _watching(body, point, goal)
        if gone_m:
            step_to(rehearsal, body, point)
        else:
            _turn_to_set_off(rehearsal, body)


def _turn_to_set_off(rehearsal: Rehearsal, body: Body) -> None:
    """Turn on the spot, head first, until the rest can be turned while walking."""
    turn = body.heading - rehearsal.body.heading
    if abs(turn) > 100 * _STEPPING_TURN_DEG:
        rest = 100 * _STEPPING_TURN_DEG // 2 * (1 if turn > 0 else -1)
        turned = body._replace(heading=body.heading - rest, gaze_yaw=rest // 2)
        # With a load and a wall at their elbow, they step away first.
        if can_carry(rehearsal, turned):
            carry(rehearsal, turned)
            rehearsal.end_segment()


def _watching(body: Body, point: Vec2, goal: Vec3 | None) -> Body:
    return looking_at(body._replace(x=mm(point[0]), y=mm(point[1])), goal) if goal else body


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
