"""Picking things up and setting them down."""

import math
from collections.abc import Callable, Iterator, Sequence

from interactive_world.motion.fussiness import Fussiness
from interactive_world.motion.gaze import in_body_frame, in_world
from interactive_world.motion.grip import OPEN_HAND_MM, Grip, grips, hand_at, moved, nearest_grip
from interactive_world.motion.job import Job, Touch
from interactive_world.motion.posture import is_lunge
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed
from interactive_world.physics.body.frame import OUTWARD, eye
from interactive_world.physics.body.state import Body, Hand, Side
from interactive_world.physics.bulk import enclosing
from interactive_world.physics.placing import footprint
from interactive_world.physics.plugs import PULLED_OUT
from interactive_world.physics.pose import (
    Floats,
    Pose,
    ahead,
    localised,
    transformed,
    wrapped,
    yaw_of,
)
from interactive_world.physics.relations import front_deg
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Changes, Patch, Spot
from interactive_world.scenes.model import Box, Model, Part
from interactive_world.scenes.visuals import Vec3

_LIFT_M = 0.07
_SLIDE_LIFT_M = 0.015
_LEAN_M = 0.1
_ON_ITS_BASE_M = 0.5
_OUT_FROM_UNDER_M = 0.25
_SHOULDER_IN_LINE_DEG = 15


def pick_job(rehearsal: Rehearsal, thing: Thing, side: Side, deed: Deed | None) -> Job:
    key, state = thing.key, rehearsal.state[thing.key]
    model, spot = _as_it_lies(thing.model, Spot(state.support, state.pose))
    frame = rehearsal.geometry.surface_frame(spot.support) @ spot.pose.matrix()
    # Something that has tipped over is gripped as it lies, and turned upright on the way out.
    origin = localised(spot.pose.matrix(), state.pose.position)
    is_blind = _blindness(rehearsal, spot, frame)

    def paths(stance: Body) -> Iterator[list[Touch]]:
        if is_blind(stance):
            return
        for grip, at, way_out in _ways(rehearsal, model, side, spot, frame, stance):
            load = grip.load
            if model is not thing.model:
                shifted = Pose.of(transformed(load.matrix(), origin), grip.yaw_deg)
                load = shifted._replace(pitch=state.pose.pitch, roll=state.pose.roll)
            taken: Patch = {"support": None, "hand": side, "pose": load, "taken_from": spot}
            if thing.can("plug") and thing.part.device != "kettle":
                taken |= PULLED_OUT
            way_in = [hand._replace(opening=OPEN_HAND_MM) for hand in reversed(way_out)]
            yield [
                *map(Touch, way_in),
                Touch(at, {key: taken}, deed, telling=True),
                *(Touch(hand, telling=hand is way_out[-1]) for hand in way_out),
            ]

    riding = (key, *rehearsal.state.resting_on(key))
    focus = rehearsal.geometry.centre(key)
    from_deg = _way_in_deg(rehearsal, spot, side)
    return Job(thing.noun, side, focus, paths, _distance_m(focus), from_deg, riding, load=key)


def place_job(rehearsal: Rehearsal, thing: Thing, spot: Spot, deed: Deed | None) -> Job:
    key, side = thing.key, rehearsal.state[thing.key].hand
    assert side
    frame = rehearsal.geometry.surface_frame(spot.support) @ spot.pose.matrix()
    left: Patch = {"support": spot.support, "hand": None, "pose": spot.pose, "calling": False}
    if thing.can("plug") and not _is_near_home(rehearsal, key, frame):
        left |= PULLED_OUT
    is_blind = _blindness(rehearsal, spot, frame)

    def paths(stance: Body) -> Iterator[list[Touch]]:
        if is_blind(stance):
            return
        for grip, at, way_out in _ways(rehearsal, thing.model, side, spot, frame, stance):
            *outer, last = reversed(way_out)
            held: Changes = {key: {"pose": grip.load}}
            yield [
                *(Touch(hand, held) for hand in outer),
                Touch(last, held, telling=True),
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
    from_deg = _way_in_deg(rehearsal, spot, side)
    return Job(noun, side, focus, paths, _distance_m(focus), from_deg, load=key)


def _blindness(rehearsal: Rehearsal, spot: Spot, frame: Floats) -> Callable[[Body], bool]:
    """Tells the stances from which a cupboard's open door would hide the work."""
    scene, geometry = rehearsal.scene, rehearsal.geometry
    around = (spot.support, *scene.holders(rehearsal.state, spot.support)) if spot.support else ()
    doors = [key for key in around if (joint := scene[key].part.joint) and joint.axis[2]]
    if not doors:
        return lambda _: False
    leaves, fussiness = ~geometry.solid(without_leaves=doors), Fussiness()
    point = transformed(frame, (0, 0, 0.03))

    def is_blind(stance: Body) -> bool:
        # The eyes are taken to be level with the work, and leaning toward it.
        ahead_m, left_m, _ = eye(stance)
        eyes = in_world(stance, (ahead_m + _LEAN_M, left_m, point[2]))
        return fussiness.lasts() and not geometry.sees(eyes, point, leaves)

    return is_blind


def _is_near_home(rehearsal: Rehearsal, key: str, frame: Floats) -> bool:
    """A kettle is lifted off its base and keeps its power, unless it is set down elsewhere."""
    home = rehearsal.state[key].taken_from
    if home is None:
        return False
    was = transformed(rehearsal.geometry.surface_frame(home.support), home.pose.position)
    return round(math.dist(was, frame[:3, 3]), 6) <= _ON_ITS_BASE_M


def _as_it_lies(model: Model, spot: Spot) -> tuple[Model, Spot]:
    """A tipped thing as the plain block that it makes, standing level on its support."""
    if spot.pose.is_level:
        return model, spot
    tilt = Pose(pitch=spot.pose.pitch, roll=spot.pose.roll)
    box = enclosing(tilt.matrix(), model.parts[0].bounds)
    level = spot.pose._replace(pitch=0, roll=0)
    foot = transformed(level.matrix(), (*box.centre[:2], box.centre[2] - box.half[2]))
    width, depth, height = (2 * half for half in box.half)
    block = Part("block", "block", Box((0, 0, height / 2), box.half))
    standing = Spot(spot.support, Pose.of(foot, level.yaw / 100))
    return Model(model.category, (width, depth, height), (block,)), standing


def _distance_m(focus: Vec3) -> float:
    """What is low down is reached from closer by."""
    return 0.5 if focus[2] > 0.8 else 0.44


def _way_in_deg(rehearsal: Rehearsal, spot: Spot, side: Side) -> float | None:
    """Fitted furniture is worked at from its front; a table, from any side. To reach in under a
    shelf, the shoulder and not the chest lines up with the spot.
    """
    support = rehearsal.scene[spot.support] if spot.support else None
    front = front_deg(rehearsal.geometry, support.key) if support else None
    if front is None or support is None or support.owner is None or _is_open_above(support):
        return front
    return front + OUTWARD[side] * _SHOULDER_IN_LINE_DEG


def _ways(
    rehearsal: Rehearsal, model: Model, side: Side, spot: Spot, frame: Floats, stance: Body
) -> Iterator[tuple[Grip, Hand, list[Hand]]]:
    """Each grip of an object at ``frame``, the hand there, and its stops on the way out."""
    x, y, z = in_body_frame(stance, frame[:3, 3].tolist())
    yaw = wrapped(yaw_of(frame) - stance.heading / 100 + 90) - 90
    options = grips(model, side, yaw)
    support = rehearsal.scene[spot.support] if spot.support else None
    from_above = support is None or _is_open_above(support)
    if from_above:
        # Only a hand that comes steeply down clears a rim, or the floor.
        options = [*options[1:], options[0]]
    options.append(nearest_grip(model, side, yaw, -45 if from_above else 5 if z > 1 else -12))
    holds = [
        (grip, hand_at(_sum((x, y, z), grip.offset), side, grip.wrist, grip.opening_mm))
        for grip in options
    ]
    on_a_top = support and not support.owner and not from_above
    if on_a_top and is_lunge(stance, side, holds[0][1], frame[:3, 3].tolist()):
        return
    for shifts in _withdrawals(rehearsal, model, spot, stance):
        for grip, at in holds:
            yield grip, at, [moved(at, shift) for shift in shifts]


def _sum(a: Vec3, b: Vec3) -> Vec3:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]


def _is_open_above(support: Thing) -> bool:
    """Whether it is a container like a drawer or a basket, not one like a cupboard."""
    surface, joint = support.part.surface, support.part.joint
    if surface is None or surface.relation != "inside":
        return False
    return joint.kind == "slide" or joint.axis[2] == 0 if joint else support.owner is None


def _rim_m(part: Part) -> float:
    """The height of a container's sides. The bounds of a sink or a bath take in its taps."""
    if part.vessel:
        return part.vessel.profile[-1][1]
    boxes = part.colliders if part.colliders and not part.joint else (part.bounds,)
    return max(box.centre[2] + box.half[2] for box in boxes)


def _withdrawals(
    rehearsal: Rehearsal, model: Model, spot: Spot, stance: Body
) -> Iterator[Sequence[Vec3]]:
    """Ways for a hand to leave a spot: up and out, or out through the front as from a shelf."""
    support = rehearsal.scene[spot.support] if spot.support else None
    surface = support.part.surface if support else None
    if support and surface and _is_open_above(support):
        rim = _rim_m(support.part) - surface.centre[2]
        yield [(0.0, 0.0, rim + 0.04)]
        yield [(0.0, 0.0, _SLIDE_LIFT_M), (-0.08, 0.0, rim + 0.08)]
        return
    spare = surface.headroom - model.size[2] if surface else math.inf
    if spare > 4 * _LIFT_M and not (surface and surface.relation == "inside"):
        yield [(-0.04, 0.0, _LIFT_M)]
        yield [(0.0, 0.0, 3.5 * _LIFT_M)]
    if support is None:
        yield [(0.0, 0.0, _SLIDE_LIFT_M), (-_OUT_FROM_UNDER_M, 0.0, 2 * _SLIDE_LIFT_M)]
    if support and surface:
        front = surface.centre[1] - surface.half[1]
        clear = spot.pose.position[1] - front + footprint(model, spot.pose.yaw / 100)[1] + 0.04
        out_deg = rehearsal.geometry.facing_deg(support.key) - stance.heading / 100
        x, y = ahead((0, 0), out_deg, clear)
        yield [(0.0, 0.0, _SLIDE_LIFT_M), (x, y, _SLIDE_LIFT_M)]
        if spare > 2 * _LIFT_M:
            over = min(spare - _LIFT_M, 1.5 * _LIFT_M)
            yield [(0.0, 0.0, over), (x, y, over)]
