"""The movements of pressing, pouring and stirring."""

import math
from collections.abc import Iterator

import numpy as np

from interactive_world.motion.gaze import in_body_frame
from interactive_world.motion.grip import (
    FACING_HOLDER_DEG,
    Wrist,
    grips,
    hand_at,
    held_by,
)
from interactive_world.motion.leaves import hand_for_handle
from interactive_world.motion.reach import Job, Touch
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed, Keyframe, partway
from interactive_world.physics.body.frame import OUTWARD
from interactive_world.physics.body.state import Body
from interactive_world.physics.pose import Pose, transformed
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Changes, Contents, Patch, volume_ml
from interactive_world.scenes.visuals import Vec3

_POUR_TILT_DEG = 100
_POUR_MS_PER_ML = 8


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
    grip = grips(source.model, side)[0]
    roll = OUTWARD[side] * _POUR_TILT_DEG
    tilted = held_by(_in_object(grip.load), FACING_HOLDER_DEG, roll=roll)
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
                Touch(upright, {source.key: {"pose": grip.load}}, telling=True),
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
    dipped = held_by((0.04 - length / 2, 0, thickness / 2), yaw, roll=65)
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


def _brim(rehearsal: Rehearsal, vessel: Thing) -> Vec3:
    assert vessel.part.vessel
    return transformed(
        rehearsal.geometry.frame(vessel.key), (0, 0, vessel.part.vessel.profile[-1][1])
    )


def _in_object(load: Pose) -> Vec3:
    """The grip point in the object's own frame."""
    x, y, z = (-(load.position @ load.matrix()[:3, :3])).tolist()
    return x, y, z
