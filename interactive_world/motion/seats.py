"""Where on a seat the person can sit, sitting down there, and getting up again."""

from collections.abc import Iterator
from itertools import pairwise, product, takewhile

from interactive_world.motion import clearance
from interactive_world.motion.carrying import drawn_in
from interactive_world.motion.gaze import in_world
from interactive_world.motion.grid import grid_of, obstacles, standing_capsule
from interactive_world.motion.posture import body_capsules
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed, body_between
from interactive_world.physics.body.frame import (
    LEFT_ANKLE,
    SEATED_HIP_BACK_M,
    SQUATTING_HIP_M,
    STANDING_HIP_M,
    trunk,
)
from interactive_world.physics.body.state import FULL, Body
from interactive_world.physics.geometry import WALL, probes
from interactive_world.physics.pose import (
    Pose,
    ahead,
    centidegrees,
    ground_distance,
    mm,
    transformed,
)
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Changes
from interactive_world.scenes.model import Box

_HIPS_FROM_EDGE_M = 0.17
_HIPS_ABOVE_SEAT_M = 0.08
_SEAT_HEIGHTS_M = (0.28, 0.68)
_PLACES_APART_M = 0.2
_HALF_PLACE_M = 0.17
_SCOOT_STEP_M = 0.05
_MOST_SCOOT_STEPS = 16
_TABLE_HEIGHTS_M = (0.66, 0.8)
_ROOM_AT_TABLE_M = 0.1
_STANDING_ROOM_M = 0.175
_NOOK_CELLS = 60
_SWIVELS_DEG = (25, -25, 50, -50)
_STANDING_PLACES_M = ((0, 0), *product((0.15, 0.3, 0.45), (0.42, -0.42)))
_SITTING_GAZE_PITCH = -5500
_SEATED_GAZE_PITCH = -2000


def places_on(rehearsal: Rehearsal, seat: Thing) -> Iterator[Body]:
    """The person seated at each free place: along the front, then along any side without a back."""
    geometry, body = rehearsal.geometry, rehearsal.at_rest()
    frame, half = geometry.frame(seat.key), seat.part.bounds.half
    others = geometry.solid([seat.key])
    found = []
    for quarter in range(4):
        turn = Pose.of((0, 0, 0), 90 * quarter).matrix()
        across, deep = half[quarter % 2], half[1 - quarter % 2]
        count = int(max(across - _HALF_PLACE_M, 0) / _PLACES_APART_M + 1e-6)
        for step in range(-count, count + 1):
            x, y, _ = transformed(turn, (step * _PLACES_APART_M, _HIPS_FROM_EDGE_M - deep, 0))
            height = _height_at(seat, x, y)
            if not _SEAT_HEIGHTS_M[0] <= height <= _SEAT_HEIGHTS_M[1]:
                continue
            heading = geometry.facing_deg(seat.key) + 90 * quarter
            seated = _seated(body, transformed(frame, (x, y, height)), heading)
            lap = Box((x, y, height + 0.1), (_HALF_PLACE_M, _HALF_PLACE_M, 0.095))
            legs, knees, *upper = body_capsules(seated)
            if not (
                geometry.box_hit(probes([frame], [lap]), others)
                or geometry.capsule_hit([legs, knees], others)
                or geometry.capsule_hit(upper[1:], geometry.solid())
            ):
                walk_m = ground_distance(seated.position, rehearsal.position)
                found.append((quarter > 0, round(walk_m + 0.3 * abs(step), 6), seated))
    # A seat with a back is sat on from its front alone.
    has_back = half[1] < 0.6 and _height_at(seat, 0, half[1] - 0.03) > _SEAT_HEIGHTS_M[1]
    return (seated for aside, _, seated in sorted(found) if not (aside and has_back))


def ways_off(rehearsal: Rehearsal, seat: Thing, seated: Body) -> Iterator[Body]:
    """Where the person can stand to get on or off a place: over their feet, or else to a side."""
    geometry = rehearsal.geometry
    others = geometry.solid([seat.key])
    for back_m, aside_m in _STANDING_PLACES_M:
        x, y, _ = in_world(seated, (-back_m, aside_m, 0.0))
        standing = seated._replace(x=mm(x), y=mm(y), crouch=0, bend=0, sit=0)
        room = standing_capsule(standing.position, _STANDING_ROOM_M)
        if not geometry.capsule_hit([room], obstacles(geometry)) and all(
            clearance.body_is_clear(geometry.boxes, others, a, b, 0.0)
            for a, b in pairwise((standing, body_between(standing, seated, 0.5), seated))
        ):
            yield rehearsal.at_rest(body=standing)


def swivels(seated: Body) -> Iterator[Body]:
    """The seated body as it is, and then turned about its hips to either side."""
    hips = in_world(seated, trunk(seated).pelvis)
    yield seated
    for turn_deg in _SWIVELS_DEG:
        heading = seated.heading + 100 * turn_deg
        x, y = ahead(hips, heading / 100, -trunk(seated).pelvis[0])
        yield seated._replace(x=mm(x), y=mm(y), heading=heading)


def lower_onto(rehearsal: Rehearsal, seat: Thing, seated: Body) -> None:
    """Sit, from one of the ways off it, and draw a chair up to any table ahead."""
    seated = seated._replace(heading=rehearsal.body.heading, stride=rehearsal.body.stride)
    rehearsal.move(changes={seat.key: {"occupied": True}}, ms=1)
    # The eyes check the seat on the way down, and come up once the person is on it.
    down = rehearsal.at_rest(body=seated)._replace(gaze_yaw=0, gaze_pitch=_SITTING_GAZE_PITCH)
    rehearsal.move(drawn_in(rehearsal, down), ms=1300, deed=Deed("Sit", (seat.key,)), telling=True)
    rehearsal.move(rehearsal.body._replace(gaze_pitch=_SEATED_GAZE_PITCH), ms=700)
    if seat.can("push") and (gap_m := _gap_to_table(rehearsal, seat)):
        _scoot(rehearsal, seat, gap_m)
    rehearsal.end_segment()


def rise(rehearsal: Rehearsal) -> None:
    """Get up, first pushing a chair back from the table."""
    seat = rehearsal.scene[rehearsal.state.seats()[0]]
    rehearsal.move(drawn_in(rehearsal, rehearsal.at_rest()), ms=200 if rehearsal.body.bend else 0)
    backs = (-step * _SCOOT_STEP_M for step in range(_MOST_SCOOT_STEPS * seat.can("push") + 1))
    for back_m in takewhile(lambda back_m: _can_scoot(rehearsal, seat, back_m), backs):
        body, pose = _scooted(rehearsal, seat, back_m)
        there = Rehearsal(
            rehearsal.scene, rehearsal.state.changed({seat.key: {"pose": pose}}, body)
        )
        for standing in ways_off(there, seat, body):
            # Nobody may be left in a nook that no route leads out of.
            if _is_in_the_open(there, standing):
                if back_m:
                    _scoot(rehearsal, seat, back_m)
                vacated: Changes = {seat.key: {"occupied": False}}
                rehearsal.move(drawn_in(rehearsal, standing), vacated, ms=1200)
                return
    raise Refusal(Reason.NO_COLLISION_FREE_STANCE, "There's no room for me to get up.")


def _is_in_the_open(rehearsal: Rehearsal, body: Body) -> bool:
    grid = grid_of(rehearsal.geometry, (), rehearsal.scene.doors)
    cell = grid.step_in(rehearsal.geometry, body.position)
    return cell is not None and int(grid.reachable_from(body.position).sum()) > _NOOK_CELLS


def _height_at(seat: Thing, x: float, y: float) -> float:
    tops = (
        box.centre[2] + box.half[2]
        for box in seat.part.colliders
        if abs(x - box.centre[0]) <= box.half[0] and abs(y - box.centre[1]) <= box.half[1]
    )
    return max(tops, default=0.0)


def _seated(body: Body, under_hips: tuple[float, float, float], heading_deg: float) -> Body:
    hip_m = under_hips[2] / body.scale + _HIPS_ABOVE_SEAT_M
    crouch = round(FULL * (STANDING_HIP_M - hip_m) / (STANDING_HIP_M - SQUATTING_HIP_M))
    x, y = ahead(under_hips, heading_deg, (SEATED_HIP_BACK_M - LEFT_ANKLE[0]) * body.scale)
    return body._replace(
        x=mm(x), y=mm(y), heading=centidegrees(heading_deg), crouch=crouch, bend=0, sit=FULL
    )


def _gap_to_table(rehearsal: Rehearsal, seat: Thing) -> float:
    """How far the seat can be drawn up, or 0 if there is nothing ahead to put the knees under."""
    geometry, heading = rehearsal.geometry, rehearsal.body.heading / 100
    start, end = (ahead(rehearsal.position, heading, far) for far in (0, 0.6))
    level = [(*start, z, *end, z, 0.04) for z in (_TABLE_HEIGHTS_M[0] + 0.04, _TABLE_HEIGHTS_M[1])]
    table = geometry.capsule_hit(level, geometry.solid([seat.key])) or WALL
    if table == WALL or not rehearsal.scene[table].can("support"):
        return 0.0
    for step in range(1, _MOST_SCOOT_STEPS):
        if not _can_scoot(rehearsal, seat, step * _SCOOT_STEP_M):
            return max((step - 1) * _SCOOT_STEP_M - _ROOM_AT_TABLE_M, 0.0)
    return 0.0


def _can_scoot(rehearsal: Rehearsal, seat: Thing, distance_m: float) -> bool:
    body, pose = _scooted(rehearsal, seat, distance_m)
    geometry = rehearsal.geometry
    solid = obstacles(geometry, (seat.key, *rehearsal.state.resting_on(seat.key)))
    frame = geometry.surface_frame(rehearsal.state[seat.key].support) @ pose.matrix()
    return not distance_m or not (
        geometry.box_hit(probes([frame], seat.part.colliders), solid)
        or geometry.capsule_hit(body_capsules(body), solid)
    )


def _scoot(rehearsal: Rehearsal, seat: Thing, distance_m: float) -> None:
    body, pose = _scooted(rehearsal, seat, distance_m)
    rehearsal.move(drawn_in(rehearsal, body), {seat.key: {"pose": pose}}, ms=900)


def _scooted(rehearsal: Rehearsal, seat: Thing, distance_m: float) -> tuple[Body, Pose]:
    body, pose = rehearsal.body, rehearsal.state[seat.key].pose
    x, y = map(mm, ahead((0, 0), body.heading / 100, distance_m))
    return body._replace(x=body.x + x, y=body.y + y), pose._replace(x=pose.x + x, y=pose.y + y)
