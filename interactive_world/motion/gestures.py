"""The movements of showing, pressing, pouring, stirring and phoning."""

import math
from collections.abc import Iterator

import numpy as np

from interactive_world.motion.gait import stand_up
from interactive_world.motion.gaze import in_body_frame
from interactive_world.motion.grip import (
    FACING_HOLDER_DEG,
    Wrist,
    carrying_grip,
    hand_at,
)
from interactive_world.motion.leaves import hand_for_handle
from interactive_world.motion.reach import Job, Touch
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed, Keyframe, partway
from interactive_world.physics.body.frame import OUTWARD, eye
from interactive_world.physics.body.state import Body, Side
from interactive_world.physics.pose import Pose, transformed
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Changes, Contents, Patch, volume_ml
from interactive_world.scenes.visuals import Vec3

_READING_PITCH_DEG = -18
_NEAREST_READING_M = 0.22
_POUR_TILT_DEG = 100
_POUR_MS_PER_ML = 8


def hold_up(rehearsal: Rehearsal, thing: Thing) -> None:
    """Show each printed side of a held thing to the camera, close enough to read."""
    side = rehearsal.state[thing.key].hand
    assert side
    stand_up(rehearsal)
    printed = {each.side for each in thing.part.prints} or {"top" if _is_flat(thing) else "front"}
    for face in ("top", "front", "back"):
        if face in printed:
            _show(rehearsal, thing, side, face)
            rehearsal.move(ms=1200, evident=True)
    _lower(rehearsal, thing, side)
    rehearsal.end_segment()


def take_call(rehearsal: Rehearsal, phone: Thing) -> None:
    side = rehearsal.state[phone.key].hand
    assert side
    stand_up(rehearsal)
    _show(rehearsal, phone, side, "top")
    rehearsal.move(ms=500, telling=True)
    answered: Patch = {"ringing": False, "calling": True}
    deed = Deed("AnswerPhone", (phone.key,))
    rehearsal.move(changes={phone.key: answered}, ms=200, deed=deed)
    rehearsal.move(ms=400, telling=True)
    _lower(rehearsal, phone, side)


def press_job(rehearsal: Rehearsal, device: Thing, patch: Patch, deed: Deed) -> Job:
    side, geometry = hand_for_handle(rehearsal), rehearsal.geometry
    bounds = device.part.bounds
    front = (bounds.centre[0], bounds.centre[1] - bounds.half[1], bounds.centre[2])
    control = transformed(geometry.frame(device.key), device.part.control or front)

    def paths(stance: Body) -> Iterator[list[Touch]]:
        x, y, z = in_body_frame(stance, control)
        for wrist, above in ((Wrist(-5, 70, 10), 0.0), (Wrist(-45, 80, 10), 0.05)):
            near = hand_at((x - 0.07, y, z + above), side, wrist, 30, point_finger=True)
            on = hand_at((x, y, z), side, wrist, 30, point_finger=True)
            yield [
                Touch(near, telling=True),
                Touch(on, {device.key: patch}, deed, telling=True),
                Touch(near),
            ]

    facing, load = geometry.facing_deg(device.key), rehearsal.held.get(side)
    return Job(device.noun, side, control, paths, 0.55, facing, load=load, loose=True)


def pour_job(
    rehearsal: Rehearsal, vessel: Thing, source: Thing, left: Contents, filled: Contents
) -> Job:
    side = rehearsal.state[source.key].hand
    assert side
    brim = _brim(rehearsal, vessel)
    grip = carrying_grip(source.model, side)
    roll = OUTWARD[side] * _POUR_TILT_DEG
    tilted = _held_by(_in_object(grip.load), FACING_HOLDER_DEG, roll=roll)
    lip = transformed(tilted.matrix(), (0, 0, source.model.size[2]))
    clearance = max(source.model.size[:2]) / 2 + 0.06
    flow_ms = 500 + _POUR_MS_PER_ML * (
        volume_ml(rehearsal.state[source.key].contents) - volume_ml(left)
    )

    poured: Changes = {source.key: {"contents": left}, vessel.key: {"contents": filled}}
    _, halfway = partway(rehearsal.state, Keyframe(2, rehearsal.body, poured, splittable=True), 1)

    def paths(stance: Body) -> Iterator[list[Touch]]:
        x, y, z = in_body_frame(stance, brim)
        for higher in (0.0, 0.12):
            point = (x - lip[0], y - lip[1], z + clearance + higher - min(lip[2], 0))
            raised = (*point[:2], max(point[2], z + grip.offset[2] + 0.03 + higher))
            upright = hand_at(raised, side, grip.wrist, grip.opening_mm)
            tipped = hand_at(point, side, Wrist(0, 85, 10), grip.opening_mm)
            yield [
                Touch(upright, telling=True),
                Touch(tipped, {source.key: {"pose": tilted}}, ms=800),
                Touch(
                    tipped,
                    {source.key: {"pouring_into": vessel.key}, vessel.key: {"stirred": False}},
                    Deed("Pour", (vessel.key, source.key)),
                    ms=1,
                    splittable=True,
                ),
                Touch(tipped, halfway, ms=flow_ms // 2, telling=True, splittable=True),
                Touch(tipped, poured, ms=flow_ms // 2, splittable=True),
                Touch(tipped, {source.key: {"pouring_into": None}}, ms=100),
                Touch(upright, {source.key: {"pose": grip.load}}, ms=600),
            ]

    return Job(vessel.noun, side, brim, paths, load=source.key)


def stir_job(rehearsal: Rehearsal, vessel: Thing, tool: Thing) -> Job:
    side = rehearsal.state[tool.key].hand
    assert side
    assert vessel.part.vessel
    brim, profile = _brim(rehearsal, vessel), vessel.part.vessel.profile
    depth, radius = profile[-1][1] - profile[0][1], profile[-1][0] * 0.35
    length, _, thickness = tool.model.size
    yaw = -OUTWARD[side] * 70
    dipped = _held_by((0.04 - length / 2, 0, thickness / 2), yaw, roll=65)
    tip = transformed(dipped.matrix(), (length / 2, 0, thickness / 2))

    def paths(stance: Body) -> Iterator[list[Touch]]:
        x, y, z = np.subtract(in_body_frame(stance, brim), tip).tolist()
        wrist = Wrist(-10, 20, 30)
        above = hand_at((x, y, z + 0.04), side, wrist, 18)
        angles = [quarter * math.pi / 2 for quarter in range(9)]
        circle = [
            (x + radius * math.cos(a), y + radius * math.sin(a), z - depth * 0.75) for a in angles
        ]
        rounds = [
            Touch(hand_at(point, side, wrist, 18), ms=300, telling=i in (2, 4))
            for i, point in enumerate(circle)
        ]
        mixed = rounds.pop()._replace(
            changes={vessel.key: {"stirred": True}}, deed=Deed("Stir", (vessel.key, tool.key))
        )
        yield [Touch(above, {tool.key: {"pose": dipped}}), *rounds, mixed, Touch(above)]

    return Job(vessel.noun, side, brim, paths, 0.45, touching=(vessel.key,), load=tool.key)


def _is_flat(thing: Thing) -> bool:
    width, depth, height = thing.model.size
    return height < min(width, depth) / 2


def _brim(rehearsal: Rehearsal, vessel: Thing) -> Vec3:
    assert vessel.part.vessel
    return transformed(
        rehearsal.geometry.frame(vessel.key), (0, 0, vessel.part.vessel.profile[-1][1])
    )


def _in_object(load: Pose) -> Vec3:
    """The grip point in the object's own frame."""
    x, y, z = (-(load.position @ load.matrix()[:3, :3])).tolist()
    return x, y, z


def _held_by(point: Vec3, yaw: float, pitch: float = 0.0, roll: float = 0.0) -> Pose:
    """The pose in the hand of an object that is gripped at one of its points."""
    x, y, z = transformed(Pose.of((0, 0, 0), yaw, pitch, roll).matrix(), point)
    return Pose.of((-x, -y, -z), yaw, pitch, roll)


def _show(rehearsal: Rehearsal, thing: Thing, side: Side, face: str) -> None:
    """Bring one face square to the gaze, held by a lower corner so that no finger hides print."""
    width, depth, height = thing.model.size
    tall, thick = (depth, height) if face == "top" else (height, depth)
    outer = -OUTWARD[side] * (-1 if face == "back" else 1) * max(width / 2 - 0.008, 0)
    if face == "top":
        load = _held_by(
            (outer, 0.012 - depth / 2, height / 2), FACING_HOLDER_DEG, 90 + _READING_PITCH_DEG
        )
    elif face == "front":
        load = _held_by((outer, 0, 0.005), FACING_HOLDER_DEG, _READING_PITCH_DEG)
    else:
        load = _held_by((outer, 0, 0.005), -FACING_HOLDER_DEG, -_READING_PITCH_DEG)
    body = rehearsal.body._replace(gaze_yaw=0, gaze_pitch=100 * _READING_PITCH_DEG)
    distance = max(_NEAREST_READING_M, 1.15 * tall, 0.9 * width) + thick / 2
    angle = math.radians(_READING_PITCH_DEG)
    centre = np.add(eye(body), (distance * math.cos(angle), 0, distance * math.sin(angle)))
    x, y, z = (centre - transformed(load.matrix(), (0, 0, height / 2))).tolist()
    hand = hand_at((x, y, z), side, Wrist(35, -70, 35), round(min(thick, 0.09) * 1000))
    rehearsal.move(body.with_hand(side, hand), {thing.key: {"pose": load}}, ms=700)


def _lower(rehearsal: Rehearsal, thing: Thing, side: Side) -> None:
    load = carrying_grip(thing.model, side).load
    rehearsal.move(rehearsal.looking_ahead(rehearsal.body), {thing.key: {"pose": load}}, ms=600)
