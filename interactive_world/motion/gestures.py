"""The movements of working a control, and of stirring."""

import math
from collections.abc import Callable, Iterator, Mapping

import numpy as np

from interactive_world.motion.gaze import in_body_frame
from interactive_world.motion.grip import (
    FACING_HOLDER_DEG,
    FLAT_HAND_MM,
    PALM_M,
    Wrist,
    hand_at,
    held_by,
)
from interactive_world.motion.job import Job, Touch
from interactive_world.motion.leaves import hand_for_handle
from interactive_world.motion.posture import is_lunge
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed
from interactive_world.motion.two_hands import before_the_chest, both_hands
from interactive_world.physics.body.frame import OUTWARD
from interactive_world.physics.body.state import OTHER_SIDE, Body, Hand, Side
from interactive_world.physics.pose import transformed
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Patch
from interactive_world.scenes.visuals import Vec3

_KNOB_MM = 38
_LEVER_MM = 22
_LEVER_LIFT_M = 0.03
_STOPS_PER_ROUND = 8
_TWIST_CENTIDEGREES_PER_MS = 14

Stroke = tuple[Hand, Hand, Hand]
"""A hand near a control, on it, and having worked it."""


def control_job(
    rehearsal: Rehearsal, device: Thing, patch: Patch, deed: Deed, on: bool = True
) -> Job:
    """Turn a dial, lift a lever or press a button, whichever the device has."""
    side = hand_for_handle(rehearsal)
    control = control_point(rehearsal, device, side)
    strokes = _STROKES.get(device.part.device, _pressing)

    def paths(stance: Body) -> Iterator[list[Touch]]:
        for near, before, after in strokes(in_body_frame(stance, control), side, on):
            if is_lunge(stance, side, before, control):
                return
            yield [
                Touch(near),
                Touch(before, telling=True),
                Touch(after, {device.key: patch}, deed, _working_ms(before, after), telling=True),
                Touch(near._replace(yaw=after.yaw, roll=after.roll)),
            ]

    facing, load = rehearsal.geometry.facing_deg(device.key), rehearsal.held.get(side)
    # The hand may brush what it works, but not the unit that a tap or an oven is built into.
    touching = (device.key,) if device.can("grab") else ()
    return Job(device.noun, side, control, paths, 0.55, facing, touching, load=load, loose=True)


def _working_ms(before: Hand, after: Hand) -> int:
    turn = abs(after.yaw - before.yaw) + abs(after.pitch - before.pitch)
    return 250 + (turn + abs(after.roll - before.roll)) // _TWIST_CENTIDEGREES_PER_MS


def control_point(rehearsal: Rehearsal, device: Thing, side: Side) -> Vec3:
    """A tap has a lever on each side of its spout."""
    bounds = device.part.bounds
    front = (bounds.centre[0], bounds.centre[1] - bounds.half[1], bounds.centre[2])
    x, y, z = device.part.control or front
    if device.part.device == "tap" and device.part.spout:
        x = device.part.spout[0] - OUTWARD[side] * abs(x - device.part.spout[0])
    return transformed(rehearsal.geometry.frame(device.key), (x, y, z))


def press_in_hand(rehearsal: Rehearsal, device: Thing, patch: Patch, deed: Deed) -> None:
    """Hold a small device where it can be seen, and press it with a free finger or the thumb."""
    side = rehearsal.state[device.key].hand
    assert side
    _, depth, height = device.model.size
    if height < depth / 2:
        load = held_by((0, 0, PALM_M), FACING_HOLDER_DEG, 30)
        wrist, opening_mm = Wrist(30, -90, 15), FLAT_HAND_MM
    else:
        load = held_by((0, 0, 0), FACING_HOLDER_DEG, -20)
        wrist, opening_mm = Wrist(20, -60, 30), 60
    button = transformed(load.matrix(), device.part.control or (0, 0, height))
    x, y, z = before_the_chest(rehearsal.body, 0.36, -0.12)
    holding = hand_at((x - button[0], y - button[1], z - button[2]), side, wrist, opening_mm)
    hover: dict[Side, Hand] = {side: holding}
    pressed: dict[Side, Hand] = {side: holding._replace(opening=opening_mm - 30)}
    if (free := OTHER_SIDE[side]) not in rehearsal.held:
        on = hand_at((x, y, z), free, Wrist(-25, 60, 50), 30, point_finger=True)
        near = on._replace(x=on.x - 30, y=on.y + round(90 * OUTWARD[free]), z=on.z + 30)
        hover, pressed = {side: holding, free: near}, {side: holding, free: on}
    with both_hands(rehearsal, device, (x, y, z), hover, {device.key: load}) as move:
        move(pressed, Touch(None, {device.key: patch}, deed, ms=250, telling=True))
        move(hover, Touch(None, ms=250))
        move(hover, Touch(None, ms=400, telling=True))


def lifting(control: Vec3, side: Side, on: bool) -> Iterator[Stroke]:
    """A lever goes up for on."""
    x, y, z = control
    for pitch in (-30, -50):
        down = hand_at((x, y, z), side, Wrist(pitch, 70, 10), _LEVER_MM)
        up = hand_at((x, y, z + _LEVER_LIFT_M), side, Wrist(pitch + 25, 70, 10), _LEVER_MM)
        near = hand_at((x - 0.07, y, z + 0.05), side, Wrist(pitch, 70, 10), 70)
        yield (near, down, up) if on else (near, up, down)


def _pressing(control: Vec3, side: Side, on: bool) -> Iterator[Stroke]:
    x, y, z = control
    for wrist, rise in ((Wrist(-5, 70, 10), 0.0), (Wrist(-45, 80, 10), 0.05)):
        near, poised, pressed = (
            hand_at((x - 0.07 * share, y, z + rise * share), side, wrist, 30, point_finger=True)
            for share in (1, 0.3, 0)
        )
        yield near, poised, pressed


def _turning(control: Vec3, side: Side, on: bool) -> Iterator[Stroke]:
    """A dial that faces the person is turned by rolling the forearm, clockwise for on."""
    x, y, z = control
    for pitch in (10, -20):
        start, end = (
            hand_at((x - 0.005, y, z), side, Wrist(pitch, roll, 5), _KNOB_MM)
            for roll in ((75, 15) if on == (side == "right") else (15, 75))
        )
        yield start._replace(x=start.x - 70, opening=75), start, end


def _twisting(control: Vec3, side: Side, on: bool) -> Iterator[Stroke]:
    """A knob that points up is taken from above."""
    x, y, z = control
    for pitch in (-45, -65):
        start, end = (
            hand_at((x, y, z + 0.005), side, Wrist(pitch, 80, inward), _KNOB_MM)
            for inward in ((40, -15) if on == (side == "right") else (-15, 40))
        )
        yield start._replace(x=start.x - 30, z=start.z + 60, opening=75), start, end


_STROKES: Mapping[str | None, Callable[[Vec3, Side, bool], Iterator[Stroke]]] = {
    "oven": _turning,
    "hob": _twisting,
    "tap": lifting,
}


def brim_point(rehearsal: Rehearsal, vessel: Thing) -> Vec3:
    """The middle of a vessel's mouth."""
    hollow = vessel.part.vessel
    assert hollow
    frame = rehearsal.geometry.frame(vessel.key)
    return transformed(frame, (*hollow.centre, hollow.profile[-1][1]))


def stir_job(rehearsal: Rehearsal, vessel: Thing, tool: Thing, effect: Patch) -> Job:
    """Quick small circles in a cup, slow wide ones in a bowl, and a low sweep in a pan."""
    side, hollow = rehearsal.state[tool.key].hand, vessel.part.vessel
    assert side
    assert hollow
    brim, (floor_radius, floor), (mouth, top) = (
        brim_point(rehearsal, vessel),
        hollow.profile[0],
        hollow.profile[-1],
    )
    length, width, thickness = tool.model.size
    depth = min(0.8 * (top - floor), 0.55 * length)
    radius = max(min(mouth, floor_radius + 0.3 * (mouth - floor_radius)) - width / 2 - 0.01, 0.006)
    radius = min(radius + min(hollow.span) / 4, 0.06)
    # The narrower and deeper the vessel, the more upright the tool must stand.
    slope = min(max(round(math.degrees(math.atan2(top - floor, mouth - radius))), 45), 80)
    dipped = held_by((0.04 - length / 2, 0, thickness / 2), -OUTWARD[side] * 70, roll=slope)
    tip = transformed(dipped.matrix(), (length / 2, 0, thickness / 2))
    rounds, stop_ms = (4 if radius < 0.02 else 3), 50 + round(1700 * radius)
    stops = rounds * _STOPS_PER_ROUND

    def paths(stance: Body) -> Iterator[list[Touch]]:
        x, y, z = np.subtract(in_body_frame(stance, brim), tip).tolist()
        wrist = Wrist(-10, 20, 30)
        above = hand_at((x, y, z + 0.04), side, wrist, 18)
        angles = (OUTWARD[side] * math.tau * i / _STOPS_PER_ROUND for i in range(stops))
        first, *circling = (
            hand_at(
                (x + radius * math.cos(a), y + radius * math.sin(a), z - depth), side, wrist, 18
            )
            for a in angles
        )
        yield [
            Touch(above, {tool.key: {"pose": dipped}}),
            Touch(first, {tool.key: effect}),
            *(
                Touch(hand, ms=stop_ms, telling=i in (3, 13), steady=True)
                for i, hand in enumerate(circling)
            ),
            Touch(first, {vessel.key: {"stirred": True}}, Deed("Stir", (vessel.key, tool.key))),
            Touch(above),
        ]

    touching = (vessel.key, *rehearsal.state.resting_on(vessel.key))
    return Job(vessel.noun, side, brim, paths, 0.45, touching=touching, load=tool.key)
