"""Holding something up in front of the camera."""

import math
from typing import NamedTuple

import numpy as np

from interactive_world.motion.carrying import drawn_in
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
from interactive_world.motion.print_areas import print_area
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed
from interactive_world.physics.body.frame import OUTWARD, eye
from interactive_world.physics.body.state import Side
from interactive_world.physics.geometry import held_matrix, probes
from interactive_world.physics.pose import Pose, transformed
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Patch
from interactive_world.scenes.model import Box
from interactive_world.scenes.visuals import Vec3

_READING_PITCH_DEG = -18
_NEAREST_SHOWING_M = 0.22
_NEAREST_READING_M = 0.18
_TURNS_DEG = (0, 30, -30, 60, -60, 90, -90, 135, -135, 180)


class Holding(NamedTuple):
    """A thing's pose in the hand, and how far from the eye and how far above the horizon it is.

    ``focus`` is the point of it that is put there, if not its centre.
    """

    load: Pose
    wrist: Wrist
    opening_mm: int
    distance_m: float
    gaze_deg: int
    focus: Vec3 | None = None


def hold_up(rehearsal: Rehearsal, thing: Thing) -> None:
    """Show each printed side of a held thing to the camera, close enough to read.

    One that is upside down is righted for this, and then turned back.
    """
    now = rehearsal.state[thing.key]
    printed = {each.side for each in thing.part.prints}
    flip = 0 if printed or now.screen else now.flip
    for face in ("top", "front", "back"):
        if face in (printed or {"top" if is_flat(thing) else "front"}):
            show(rehearsal, thing, face, flip)
            rehearsal.move(ms=1200, evident=True)
    lower(rehearsal, thing, now.flip)
    rehearsal.end_segment()


def take_call(rehearsal: Rehearsal, phone: Thing) -> None:
    show(rehearsal, phone, "top")
    rehearsal.move(ms=500, telling=True)
    answered: Patch = {"ringing": False, "calling": True}
    deed = Deed("AnswerPhone", (phone.key,))
    rehearsal.move(changes={phone.key: answered}, ms=200, deed=deed)
    rehearsal.move(ms=400, telling=True)
    lower(rehearsal, phone)


def is_flat(thing: Thing) -> bool:
    width, depth, height = thing.model.size
    return height < min(width, depth) / 2 and not thing.part.vessel


def show(rehearsal: Rehearsal, thing: Thing, face: str, flip: int = 0) -> None:
    """Bring one face square to the gaze, held from behind or below so that no print is hidden."""
    side = holding_side(rehearsal, thing)
    width, depth, height = thing.model.size
    area = print_area(thing, face)
    turned = -1 if face == "back" else 1
    if area.outward[2]:
        x, y = max(width / 2 - 0.05, 0), max(depth / 2 - 0.04, 0)
        behind = (-OUTWARD[side] * turned * x, -y, PALM_M if face == "top" else height - PALM_M)
        load = held_by(behind, turned * FACING_HOLDER_DEG, 90 + turned * _READING_PITCH_DEG)
        wrist, opening_mm = Wrist(90 + _READING_PITCH_DEG, -90, 0), FLAT_HAND_MM
        below_m = area.middle[1] + depth / 2
    else:
        corner = (-OUTWARD[side] * turned * max(width / 2 - 0.02, 0), 0, 0.005)
        load = held_by(corner, turned * FACING_HOLDER_DEG, turned * _READING_PITCH_DEG)
        wrist, opening_mm = Wrist(35, -70, 35), round(min(depth, 0.09) * 1000)
        below_m = area.middle[2]
    wide, tall = area.size_m
    if area.box == thing.part.bounds:
        distance = max(_NEAREST_SHOWING_M, 1.15 * tall, 0.9 * wide)
    else:
        # What hangs below the label leans toward the chest, and must stay clear of it.
        distance = max(_NEAREST_READING_M + 0.45 * max(below_m - 0.08, 0), 0.9 * tall, 0.7 * wide)
    holding = Holding(load, wrist, opening_mm, distance, _READING_PITCH_DEG, area.middle)
    hold_out(rehearsal, thing, holding, flip)


def hold_out(
    rehearsal: Rehearsal, thing: Thing, holding: Holding, flip: int, bulk: Box | None = None
) -> None:
    """Bring a held thing into the middle of the view, turning away from whatever leaves no room.

    ``bulk`` is the room that it needs, if that is more than its own.
    """
    side, geometry, seated = holding_side(rehearsal, thing), rehearsal.geometry, rehearsal.body.sit
    if not seated:
        stand_up(rehearsal)
    body = rehearsal.body._replace(gaze_yaw=0, gaze_pitch=100 * holding.gaze_deg)
    angle = math.radians(holding.gaze_deg)
    centre = eye(body) + holding.distance_m * np.array((math.cos(angle), 0, math.sin(angle)))
    focus = holding.focus or thing.part.bounds.centre
    x, y, z = (centre - transformed(holding.load.matrix(), focus)).tolist()
    body = body.with_hand(side, hand_at((x, y, z), side, holding.wrist, holding.opening_mm))
    held = rehearsal.state[thing.key]._replace(pose=holding.load)
    for turn_deg in (0,) if seated else _TURNS_DEG:
        showing = body._replace(heading=body.heading + 100 * turn_deg)
        room = probes([held_matrix(showing, held)], [bulk or thing.part.bounds])
        if not geometry.box_hit(room, geometry.solid()):
            patch: Patch = {"pose": holding.load, "flip": flip}
            rehearsal.move(showing, {thing.key: patch}, ms=700 + 4 * abs(turn_deg))
            return
    if not seated:
        raise Refusal(Reason.TRAJECTORY_COLLISION, f"There's no room to hold the {thing.noun} up.")
    stand_up(rehearsal)
    hold_out(rehearsal, thing, holding, flip, bulk)


def lower(rehearsal: Rehearsal, thing: Thing, flip: int = 0) -> None:
    """Go back to carrying a thing that was held out, and whatever the other hand holds."""
    carried: dict[str, Patch] = {
        key: {"pose": carrying_grip(rehearsal.scene[key].model, side).load}
        for side, key in rehearsal.held.items()
    }
    carried[thing.key]["flip"] = flip
    body = rehearsal.at_rest((rehearsal.body.crouch, rehearsal.body.bend))
    body = drawn_in(rehearsal, rehearsal.looking_ahead(body))
    rehearsal.move(body, carried, ms=600)


def holding_side(rehearsal: Rehearsal, thing: Thing) -> Side:
    side = rehearsal.state[thing.key].hand
    assert side
    return side
