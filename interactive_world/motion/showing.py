"""Holding something up in front of the camera."""

import math

import numpy as np

from interactive_world.motion.gait import stand_up
from interactive_world.motion.grip import (
    FACING_HOLDER_DEG,
    FLAT_HAND_MM,
    PALM_M,
    Wrist,
    carrying_grip,
    hand_at,
    held_by,
)
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed
from interactive_world.physics.body.frame import OUTWARD, eye
from interactive_world.physics.body.state import Side
from interactive_world.physics.pose import transformed
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Patch

_READING_PITCH_DEG = -18
_NEAREST_READING_M = 0.22
_TURNS_DEG = (0, 30, -30, 60, -60, 90, -90, 135, -135, 180)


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


def _is_flat(thing: Thing) -> bool:
    width, depth, height = thing.model.size
    return height < min(width, depth) / 2 and not thing.part.vessel


def _show(rehearsal: Rehearsal, thing: Thing, side: Side, face: str) -> None:
    """Bring one face square to the gaze, held from behind or below so that no print is hidden."""
    width, depth, height = thing.model.size
    tall, thick = (depth, height) if face == "top" else (height, depth)
    if face == "top":
        behind = (-OUTWARD[side] * max(width / 2 - 0.05, 0), -max(depth / 2 - 0.04, 0), PALM_M)
        load = held_by(behind, FACING_HOLDER_DEG, 90 + _READING_PITCH_DEG)
        wrist, opening_mm = Wrist(90 + _READING_PITCH_DEG, -90, 0), FLAT_HAND_MM
    else:
        turned = 1 if face == "front" else -1
        corner = (-OUTWARD[side] * turned * max(width / 2 - 0.02, 0), 0, 0.005)
        load = held_by(corner, turned * FACING_HOLDER_DEG, turned * _READING_PITCH_DEG)
        wrist, opening_mm = Wrist(35, -70, 35), round(min(depth, 0.09) * 1000)
    body = rehearsal.body._replace(gaze_yaw=0, gaze_pitch=100 * _READING_PITCH_DEG)
    distance = max(_NEAREST_READING_M, 1.15 * tall, 0.9 * width) + thick / 2
    angle = math.radians(_READING_PITCH_DEG)
    centre = np.add(eye(body), (distance * math.cos(angle), 0, distance * math.sin(angle)))
    x, y, z = (centre - transformed(load.matrix(), (0, 0, height / 2))).tolist()
    hand = hand_at((x, y, z), side, wrist, opening_mm)
    for turn_deg in _TURNS_DEG:
        showing = body.with_hand(side, hand)._replace(heading=body.heading + 100 * turn_deg)
        if rehearsal.load_is_clear(
            showing, thing.key, rehearsal.state[thing.key]._replace(pose=load)
        ):
            rehearsal.move(showing, {thing.key: {"pose": load}}, ms=700 + 4 * abs(turn_deg))
            return
    raise Refusal(Reason.TRAJECTORY_COLLISION, f"There's no room to hold the {thing.noun} up.")


def _lower(rehearsal: Rehearsal, thing: Thing, side: Side) -> None:
    load = carrying_grip(thing.model, side).load
    rehearsal.move(
        rehearsal.drawn_in(rehearsal.looking_ahead(rehearsal.body)),
        {thing.key: {"pose": load}},
        ms=600,
    )
