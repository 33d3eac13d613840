"""The movement of wiping, on what lies still and on what the other hand holds."""

import math
from collections.abc import Iterator

from interactive_world.motion.areas import Area
from interactive_world.motion.gaze import in_body_frame
from interactive_world.motion.grip import (
    FACING_HOLDER_DEG,
    FLAT_HAND_MM,
    Wrist,
    carrying_grip,
    hand_at,
    held_by,
)
from interactive_world.motion.job import Job, Touch
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.showing import Holding, hold_out, holding_side, is_flat, lower
from interactive_world.motion.timeline import Deed
from interactive_world.physics.body.frame import OUTWARD
from interactive_world.physics.body.state import Body, Side
from interactive_world.physics.geometry import held_matrix
from interactive_world.physics.pose import Pose, bearing, transformed, wrapped, yaw_of
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Changes
from interactive_world.scenes.visuals import Vec3

_STOPS_A_ROUND = 8
_ROUNDS = 3
_STOP_MS = 110
_PALM_OVER_GRIP_M = 0.034
_HELD_TILT_DEG = 25


def wipe_job(
    rehearsal: Rehearsal, noun: str, cloth: Thing, area: Area, effect: Changes, deed: Deed | None
) -> Job:
    side = holding_side(rehearsal, cloth)
    middle, outward = transformed(area.frame, (0, 0, 0)), area.frame[:2, 2].tolist()

    def paths(stance: Body) -> Iterator[list[Touch]]:
        yaw = yaw_of(area.frame) - stance.heading / 100
        # A cloth is the same either way round, so it is turned as little as may be.
        yaw = FACING_HOLDER_DEG + wrapped(2 * (yaw - FACING_HOLDER_DEG)) / 2
        load = _under_palm(cloth, yaw, 90 * area.upright)
        for pitch in (62,) if area.upright else (-14, -35, -60):
            wrist = Wrist(pitch, 88, 5 if area.upright else 18)
            yield _strokes(stance, side, cloth, area, load, wrist, effect, deed)

    from_deg = bearing((0, 0), outward) if area.upright else None
    distance_m = 0.5 if middle[2] > 0.8 else 0.44
    return Job(noun, side, middle, paths, distance_m, from_deg, load=cloth.key)


def wipe_in_hands(
    rehearsal: Rehearsal, thing: Thing, cloth: Thing, effect: Changes, deed: Deed
) -> None:
    """One hand holds a thing out, tipped toward the eyes, and the other works the cloth over it."""
    holder, side = holding_side(rehearsal, thing), holding_side(rehearsal, cloth)
    now, (width, depth, height) = rehearsal.state[thing.key], thing.model.size
    tilt = _HELD_TILT_DEG * is_flat(thing)
    if thing.can("cut"):
        # A knife is held by its handle, with the blade across to the other hand.
        across = OUTWARD[holder]
        load = held_by((-0.32 * width, 0, height / 2), across * FACING_HOLDER_DEG, across * tilt)
        holding = Holding(load, Wrist(10, 60, 50), 20, 0.44, -40)
    elif is_flat(thing):
        edge = (-OUTWARD[holder] * max(width / 2 - 0.02, 0), -depth / 6, height / 3)
        load, wrist = held_by(edge, FACING_HOLDER_DEG, tilt), Wrist(12, -55, 45)
        holding = Holding(load, wrist, round(1000 * max(height, 0.012)), 0.46, -40)
    else:
        grip = carrying_grip(thing.model, holder)
        holding = Holding(grip.load, grip.wrist, grip.opening_mm, 0.48, -42)
    hold_out(rehearsal, thing, holding, now.flip)
    body = rehearsal.body
    top = held_matrix(body, rehearsal.state[thing.key]) @ Pose.of((0, 0, height)).matrix()
    area = Area(top, (max(width / 5, 0.015), max(depth / 6, 0.008)))
    load = _under_palm(cloth, FACING_HOLDER_DEG, tilt)
    for touch in _strokes(body, side, cloth, area, load, Wrist(tilt - 5, 85, 35), effect, deed):
        assert touch.hand
        rehearsal.move(
            body.with_hand(side, touch.hand),
            touch.changes,
            ms=touch.ms,
            deed=touch.deed,
            telling=touch.telling,
            splittable=touch.splittable,
        )
    lower(rehearsal, thing, now.flip)


def _under_palm(cloth: Thing, yaw: float, pitch: float) -> Pose:
    return held_by((0, -0.015, cloth.model.size[2] - _PALM_OVER_GRIP_M), yaw, pitch)


def _strokes(
    stance: Body,
    side: Side,
    cloth: Thing,
    area: Area,
    load: Pose,
    wrist: Wrist,
    effect: Changes,
    deed: Deed | None,
) -> list[Touch]:
    """Down onto an area, round it in a spiral to its middle, and off again."""

    def touch(point: Vec3) -> Touch:
        x, y, z = in_body_frame(stance, transformed(area.frame, point))
        dx, dy, dz = load.position
        return Touch(hand_at((x - dx, y - dy, z - dz), side, wrist, FLAT_HAND_MM))

    count, points = _ROUNDS * _STOPS_A_ROUND, []
    for stop in range(count + 1):
        angle, share = 2 * math.pi * stop / _STOPS_A_ROUND, 1 - 0.75 * stop / count
        x, y = area.sweep[0] * math.sin(angle), -area.sweep[1] * math.cos(angle)
        points.append((share * x, share * y, 0.001))
    first, *rounds, last = map(touch, points)
    on, off = (touch((*point[:2], 0.06)) for point in (points[0], points[-1]))
    return [
        on._replace(changes={cloth.key: {"pose": load}}),
        first._replace(ms=250, telling=True),
        *(
            stop._replace(ms=_STOP_MS, telling=index in (1, 13), splittable=True)
            for index, stop in enumerate(rounds)
        ),
        last._replace(changes=effect, deed=deed, ms=_STOP_MS, splittable=True),
        off._replace(ms=250),
    ]
