"""Picking things up and setting them down."""

from collections.abc import Iterator, Sequence

from interactive_world.motion.gaze import in_body_frame
from interactive_world.motion.grip import OPEN_HAND_MM, Grip, grips, hand_at
from interactive_world.motion.reach import Job, Touch
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed
from interactive_world.physics.body.state import Body, Hand, Side
from interactive_world.physics.pose import Floats, transformed, wrapped, yaw_of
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
    return Job(thing.noun, side, focus, paths, from_deg=from_deg, touching=riding, load=key)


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
    return Job(noun, side, focus, paths, from_deg=_way_in_deg(rehearsal, spot), load=key)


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
    for shifts in _withdrawals(rehearsal, thing, spot, x):
        for grip in grips(thing.model, side, yaw):
            gx, gy, gz = grip.offset
            at, *way_out = (
                hand_at((x + gx + dx, y + gy + dy, z + gz + dz), side, grip.wrist, grip.opening_mm)
                for dx, dy, dz in ((0, 0, 0), *shifts)
            )
            yield grip, at, way_out


def _withdrawals(
    rehearsal: Rehearsal, thing: Thing, spot: Spot, distance_m: float
) -> Iterator[Sequence[Vec3]]:
    """Ways for a hand to leave a spot: up and out, or straight back as from a shelf."""
    support = rehearsal.scene[spot.support] if spot.support else None
    surface = support.part.surface if support else None
    back = -max(distance_m - 0.36, 0.1)
    sliding = [(0.0, 0.0, _SLIDE_LIFT_M), (back, 0.0, _SLIDE_LIFT_M)]
    if support and surface and surface.relation == "inside":
        joint = support.part.joint
        if (joint and joint.kind == "slide") or not (joint or support.owner):
            rim = support.part.bounds.centre[2] + support.part.bounds.half[2] - surface.centre[2]
            yield [(0.0, 0.0, rim + 0.04)]
        else:
            yield sliding
        return
    if not surface or surface.headroom > thing.model.size[2] + 2 * _LIFT_M:
        yield [(-0.04, 0.0, _LIFT_M)]
        yield [(0.0, 0.0, 3.5 * _LIFT_M)]
    yield sliding
