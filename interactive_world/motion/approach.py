"""Going to a stance, through any doors on the way, and doing a job there."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice, pairwise
from typing import TypeVar

import numpy as np
import shapely

from interactive_world.motion.carrying import carry, drawn_in
from interactive_world.motion.gait import stand_up, walk_route
from interactive_world.motion.gaze import in_world, looking_at
from interactive_world.motion.grid import BODY_RADIUS_M, Grid, grid_of
from interactive_world.motion.job import Job
from interactive_world.motion.leaves import leaf_job
from interactive_world.motion.locks import can_open
from interactive_world.motion.posture import (
    STANDING,
    body_capsules,
    postures_for_looking,
    swept_capsules,
)
from interactive_world.motion.reach import Reach, ReachPlanner
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.search import CELL_M
from interactive_world.motion.seats import swivels
from interactive_world.motion.sparing import spare_load
from interactive_world.motion.stance import stances, with_more_reach
from interactive_world.physics.body.frame import eye
from interactive_world.physics.body.state import FULL, Body
from interactive_world.physics.pose import Vec2, bearing, centidegrees, ground_distance, mm
from interactive_world.physics.scene import Thing
from interactive_world.scenes.layout import Room
from interactive_world.scenes.visuals import Vec3

T = TypeVar("T")

_ARMS_LENGTH_M = 1.05
_MOST_STANCES = 60
_EXCUSES = {
    Reason.OUT_OF_REACH: "I can't reach the {}.",
    Reason.NO_COLLISION_FREE_STANCE: "There's no room for me to get at the {}.",
    Reason.TRAJECTORY_COLLISION: "Something is in the way of the {}.",
}


def perform(rehearsal: Rehearsal, job: Job, shut: tuple[str, ...] = ()) -> None:
    """Walk to a job and do it, without going through the doors that must stay ``shut``."""

    def choose(grid: Grid) -> tuple[Body, Reach]:
        planner, tried = ReachPlanner(rehearsal, job), False
        options = stances(rehearsal, grid, job.focus, job.distance_m, job.from_deg, _ARMS_LENGTH_M)
        if job.room:
            options = (
                each for each in options if rehearsal.scene.room_at(each.position) == job.room
            )
        for square in islice(options, _MOST_STANCES):
            for stance in with_more_reach(rehearsal, square, job.focus, job.side):
                if stance.position != square.position and not grid.entry(stance.position):
                    # Edged in a second time, they would be too far from any route to leave.
                    break
                tried, stance = True, drawn_in(rehearsal, looking_at(stance, job.focus))
                if reach := planner.plan(stance):
                    return stance, reach
            if planner.exhausted:
                break
        if not tried:
            raise Refusal(Reason.PATH_BLOCKED, f"I can't get to the {job.noun}.")
        raise Refusal(planner.obstacle, _EXCUSES[planner.obstacle].format(job.noun))

    before = rehearsal.body
    if seated := from_seat(rehearsal, job):
        swivelled, reach = seated
        if swivelled != before:
            carry(rehearsal, looking_at(swivelled, job.focus))
    else:
        reach = _go(rehearsal, choose, shut, job.focus)
        rehearsal.end_segment(telling=True)
    there = rehearsal.body
    for body, touch in reach:
        rehearsal.touch(body._replace(heading=there.heading, stride=there.stride), touch)
    if seated and there.heading != before.heading:
        squarely = rehearsal.body._replace(x=before.x, y=before.y, heading=before.heading)
        carry(rehearsal, looking_at(rehearsal.at_rest(body=squarely), job.focus))
    rehearsal.end_segment()


def from_seat(rehearsal: Rehearsal, job: Job) -> tuple[Body, Reach] | None:
    """A way to do a job without getting up: the body, swivelled if need be, and its reach."""
    if rehearsal.body.sit:
        planner = ReachPlanner(rehearsal, job)
        for body in swivels(rehearsal.body):
            if reach := planner.plan(body):
                return body, reach
    return None


def work_leaf(rehearsal: Rehearsal, thing: Thing, opening: int, shut: tuple[str, ...] = ()) -> None:
    """Open or shut a door, lid or drawer."""
    was_open = rehearsal.state[thing.key].opening
    job, shut = leaf_job(rehearsal, thing, opening), (*shut, thing.key)
    # A door is shut from the side that the person is on, if there is any way to.
    here = rehearsal.scene.room_at(rehearsal.position)
    for room in (here, None) if thing.can("passage") and not opening else (None,):
        try:
            with rehearsal.attempt():
                perform(rehearsal, replace(job, room=room), shut)
            break
        except Refusal:
            if room is None:
                raise
    spare_load(rehearsal, thing, was_open)


def go_and_see(
    rehearsal: Rehearsal,
    thing: Thing,
    point: Vec3,
    distance_m: float,
    from_deg: float | None,
    stooping: bool,
) -> None:
    """Walk to where a point of a thing can be seen, stooping for it if allowed and needed."""
    own = [key for key, other in rehearsal.scene.things.items() if other.whole == thing.whole]
    inward = thing.can("contain") and stooping and bool(rehearsal.state[thing.key].opening)

    # To look into something is to lean toward it.
    postures = postures_for_looking()[2 * inward :] if stooping else (STANDING,)

    def choose(grid: Grid) -> tuple[Body, Body]:
        geometry = rehearsal.geometry
        everything = geometry.solid()
        hiding = everything if inward else geometry.solid(own)
        options = stances(rehearsal, grid, point, distance_m, from_deg, distance_m + 1.0)
        nearby = []
        for stance in islice(options, _MOST_STANCES):
            nearby.append(stance)
            arrival = looking_at(stance, point)
            for posture in postures:
                body = looking_at(rehearsal.at_rest(posture, stance), point)
                if geometry.sees(in_world(body, eye(body)), point, hiding):
                    room_taken = [*body_capsules(arrival), *swept_capsules(arrival, body)]
                    if not geometry.capsule_hit(room_taken, everything):
                        return arrival, body
        room = rehearsal.scene.room_at(point)
        for stance in nearby:
            if rehearsal.scene.room_at(stance.position) == room:
                return looking_at(stance, point), looking_at(stance, point)
        raise Refusal(Reason.PATH_BLOCKED, f"I can't get to the {thing.noun}.")

    seeing = _go(rehearsal, choose, (thing.key,), point)
    seeing = seeing._replace(heading=rehearsal.body.heading, stride=rehearsal.body.stride)
    rehearsal.move(drawn_in(rehearsal, seeing))
    rehearsal.end_segment()


def go_to_any(rehearsal: Rehearsal, options: Sequence[tuple[Body, T]], refusal: Refusal) -> T:
    """Walk to the first stance that can be got to, and return what goes with it."""

    def choose(grid: Grid) -> tuple[Body, T]:
        reachable = grid.reachable_from(rehearsal.position)
        for stance, purpose in options:
            cell = grid.step_in(rehearsal.geometry, stance.position)
            if cell and reachable[cell]:
                return rehearsal.looking_ahead(stance), purpose
        raise refusal

    return _go(rehearsal, choose, ())


def go_into(rehearsal: Rehearsal, room: Room) -> None:
    """Walk to an open spot near the middle of a room."""
    outline = shapely.Polygon(room.outline)
    middle = outline.centroid.x, outline.centroid.y

    def choose(grid: Grid) -> tuple[Body, None]:
        rows, columns = np.nonzero(grid.reachable_from(rehearsal.position))
        xs, ys = grid.origin[0] + columns * CELL_M, grid.origin[1] + rows * CELL_M
        inside = shapely.contains_xy(outline.buffer(-0.205), xs, ys)
        if not inside.any():
            raise Refusal(Reason.PATH_BLOCKED, f"I can't get into the {room.name}.")
        cost = np.hypot(xs - middle[0], ys - middle[1]) - 4 * grid.clearance[rows, columns]
        best = int(np.argmin(np.where(inside, cost.round(6), np.inf)))
        spot = float(xs[best]), float(ys[best])
        way = grid.route(rehearsal.position, spot) or [spot, spot]
        came = next((p for p in reversed(way) if ground_distance(p, spot) > 0.3), None)
        heading = centidegrees(bearing(came, spot)) if came else rehearsal.body.heading
        body = rehearsal.at_rest()._replace(x=mm(spot[0]), y=mm(spot[1]), heading=heading)
        return rehearsal.looking_ahead(body), None

    _go(rehearsal, choose, ())


def _go(
    rehearsal: Rehearsal,
    choose: Callable[[Grid], tuple[Body, T]],
    shut: tuple[str, ...],
    goal: Vec3 | None = None,
) -> T:
    """Walk to the chosen stance. An opened door changes the floor, so the choice is made again."""
    if rehearsal.body.sit:
        stand_up(rehearsal)
    while True:
        state = rehearsal.state
        doors = tuple(k for k in rehearsal.scene.doors if not state[k].opening and k not in shut)
        unlocked = tuple(key for key in doors if can_open(state, key))
        try:
            stance, plan, route = _way_there(rehearsal, choose, unlocked)
        except Refusal as refusal:
            if unlocked != doors and refusal.reason == Reason.PATH_BLOCKED:
                _blame_a_lock(rehearsal, _way_there(rehearsal, choose, doors)[2], doors)
            raise
        door = _first_door(rehearsal, route, unlocked)
        if door is None:
            walk_route(rehearsal, route, stance, goal)
            return plan
        work_leaf(rehearsal, rehearsal.scene[door], FULL, shut)


def _way_there(
    rehearsal: Rehearsal, choose: Callable[[Grid], tuple[Body, T]], doors: tuple[str, ...]
) -> tuple[Body, T, list[Vec2]]:
    grid = grid_of(rehearsal.geometry, rehearsal.ignorance.obstacles, doors)
    stance, plan = choose(grid)
    staying = (stance.x, stance.y) == rehearsal.body[:2]
    route = [stance.position] if staying else grid.route(rehearsal.position, stance.position)
    if route is None:
        raise Refusal(Reason.PATH_BLOCKED, "I can't find a way there.")
    return stance, plan, route


def _blame_a_lock(rehearsal: Rehearsal, route: Sequence[Vec2], doors: tuple[str, ...]) -> None:
    locked = tuple(key for key in doors if not can_open(rehearsal.state, key))
    if door := _first_door(rehearsal, route, locked):
        raise Refusal(
            Reason.PATH_BLOCKED, f"The {rehearsal.scene[door].noun} on the way is locked."
        )


def _first_door(rehearsal: Rehearsal, route: Sequence[Vec2], doors: tuple[str, ...]) -> str | None:
    geometry = rehearsal.geometry
    leaves = {door: ~geometry.solid(without_leaves=[door]) for door in doors}
    for start, end in pairwise(route):
        waist = [(*start, 1.0, *end, 1.0, BODY_RADIUS_M + 0.02)]
        if crossed := [door for door in doors if geometry.capsule_hit(waist, leaves[door])]:
            return min(crossed, key=lambda door: ground_distance(start, geometry.centre(door)))
    return None
