"""Picking things up and setting them down."""

import math
from collections.abc import Iterator, Sequence

from interactive_world.motion.gaze import in_body_frame
from interactive_world.motion.grip import OPEN_HAND_MM, Grip, grips, hand_at
from interactive_world.motion.reach import Job, Touch
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed
from interactive_world.physics.body.state import Body, Hand, Side
from interactive_world.physics.placing import footprint
from interactive_world.physics.pose import Floats, ahead, transformed, wrapped, yaw_of
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Patch, Spot
from interactive_world.scenes.visuals import Vec3

_LIFT_M = 0.07
_SLIDE_LIFT_M = 0.015


def pick_job(rehearsal: Rehearsal, thing: Thing, side: Side, deed: Deed | None) -> Job:
    key, state = thing.key, rehearsal.state[thing.key]
    frame = rehearsal.geometry.frame(key)
    spot = Spot(state.support, state.pose)

    def paths(stance: Body) -> Iterator[list[Touch]]:
        for grip, at, way_out in _ways(rehearsal, thing, side, spot, frame, stance):
            taken: Patch = {"support": None, "hand": side, "pose": grip.load, "taken_from": spot}
            way_in = [hand._replace(opening=OPEN_HAND_MM) for hand in reversed(way_out)]
            yield [
                *map(Touch, way_in),
                Touch(at, {key: taken}, deed, telling=True),
                *(Touch(hand, telling=hand is way_out[-1]) for hand in way_out),
            ]

    riding = (key, *rehearsal.state.resting_on(key))
    focus = transformed(frame, thing.part.bounds.centre)
    from_deg = _way_in_deg(rehearsal, spot)
    return Job(thing.noun, side, focus, paths, _distance_m(focus), from_deg, riding, load=key)


def place_job(rehearsal: Rehearsal, thing: Thing, spot: Spot, deed: Deed | None) -> Job:
    key, side = thing.key, rehearsal.state[thing.key].hand
    assert side
    frame = rehearsal.geometry.surface_frame(spot.support) @ spot.pose.matrix()
    left: Patch = {"support": spot.support, "hand": None, "pose": spot.pose, "calling": False}

    def paths(stance: Body) -> Iterator[list[Touch]]:
        for grip, at, way_out in _ways(rehearsal, thing, side, spot, frame, stance):
            *outer, last = reversed(way_out)
            yield [
                *(Touch(hand, {key: {"pose": grip.load}}) for hand in outer),
                Touch(last, {key: {"pose": grip.load}}, telling=True),
                Touch(at, {key: left}, deed, telling=True),
                *(
                    Touch(hand._replace(opening=OPEN_HAND_MM), telling=hand is way_out[-1])
                    for hand in way_out
                ),
                Touch(None, peer=True, look=above),
            ]

    focus = transformed(frame, thing.part.bounds.centre)
    above = transformed(frame, (0, 0, thing.model.size[2] + 0.01))
    noun = rehearsal.scene[spot.support].noun if spot.support else "floor"
    from_deg = _way_in_deg(rehearsal, spot)
    return Job(noun, side, focus, paths, _distance_m(focus), from_deg, load=key)


def _distance_m(focus: Vec3) -> float:
    """What is low down is reached from closer by."""
    return 0.5 if focus[2] > 0.8 else 0.44


def _way_in_deg(rehearsal: Rehearsal, spot: Spot) -> float | None:
    """Fitted furniture is worked at from its front; a table, from any side."""
    support = rehearsal.scene[spot.support] if spot.support else None
    if support and support.fixed and support.model.has_front:
        return rehearsal.geometry.facing_deg(support.key)
    return None


def _ways(
    rehearsal: Rehearsal, thing: Thing, side: Side, spot: Spot, frame: Floats, stance: Body
) -> Iterator[tuple[Grip, Hand, list[Hand]]]:
    """Each grip of an object at ``frame``, the hand there, and its stops on the way out."""
    x, y, z = in_body_frame(stance, frame[:3, 3].tolist())
    yaw = wrapped(yaw_of(frame) - stance.heading / 100 + 90) - 90
    options = grips(thing.model, side, yaw)
    support = rehearsal.scene[spot.support] if spot.support else None
    if support is None or _is_open_above(support):
        # Only a hand that comes steeply down clears a rim, or the floor.
        options = options[1:]
    for shifts in _withdrawals(rehearsal, thing, spot, stance):
        for grip in options:
            gx, gy, gz = grip.offset
            at, *way_out = (
                hand_at((x + gx + dx, y + gy + dy, z + gz + dz), side, grip.wrist, grip.opening_mm)
                for dx, dy, dz in ((0, 0, 0), *shifts)
            )
            yield grip, at, way_out


def _is_open_above(support: Thing) -> bool:
    """Whether it is a container like a drawer or a basket, not one like a cupboard."""
    surface, joint = support.part.surface, support.part.joint
    if surface is None or surface.relation != "inside":
        return False
    return joint.kind == "slide" or joint.axis[2] == 0 if joint else support.owner is None


def _withdrawals(
    rehearsal: Rehearsal, thing: Thing, spot: Spot, stance: Body
) -> Iterator[Sequence[Vec3]]:
    """Ways for a hand to leave a spot: up and out, or out through the front as from a shelf."""
    support = rehearsal.scene[spot.support] if spot.support else None
    surface = support.part.surface if support else None
    if support and surface and _is_open_above(support):
        rim = support.part.bounds.centre[2] + support.part.bounds.half[2] - surface.centre[2]
        yield [(0.0, 0.0, rim + 0.04)]
        yield [(0.0, 0.0, _SLIDE_LIFT_M), (-0.08, 0.0, rim + 0.08)]
        return
    spare = surface.headroom - thing.model.size[2] if surface else math.inf
    if spare > 4 * _LIFT_M and not (surface and surface.relation == "inside"):
        yield [(-0.04, 0.0, _LIFT_M)]
        yield [(0.0, 0.0, 3.5 * _LIFT_M)]
    if support and surface:
        front = surface.centre[1] - surface.half[1]
        clear = (
            spot.pose.position[1] - front + footprint(thing.model, spot.pose.yaw / 100)[1] + 0.04
        )
        out_deg = rehearsal.geometry.facing_deg(support.key) - stance.heading / 100
        x, y = ahead((0, 0), out_deg, clear)
        yield [(0.0, 0.0, _SLIDE_LIFT_M), (x, y, _SLIDE_LIFT_M)]
        if spare > 2 * _LIFT_M:
            over = min(spare - _LIFT_M, 1.5 * _LIFT_M)
            yield [(0.0, 0.0, over), (x, y, over)]
