"""How a hand takes hold of a shape, and where it rests between jobs."""

import functools
from collections.abc import Iterator
from typing import NamedTuple

from interactive_world.motion.handles import Handle, handle_of, loop_of
from interactive_world.physics.body.frame import OUTWARD, trunk
from interactive_world.physics.body.state import FULL, Body, Hand, Side
from interactive_world.physics.placing import footprint
from interactive_world.physics.pose import Pose, centidegrees, mm, transformed, wrapped
from interactive_world.physics.scene import Thing
from interactive_world.scenes.model import Model
from interactive_world.scenes.visuals import Vec3

FACING_HOLDER_DEG = -90.0
"""The yaw, in the body frame, at which an object's front faces the person."""

OPEN_HAND_MM = 100
FLAT_HAND_MM = 110
PALM_M = 0.05
"""How far a flat hand's grip point is from its palm."""

_FLAT_M = 0.065
_LEVEL_ENOUGH_DEG = 30
_WIDEST_GRASP_M = 0.09
_TOOL_INWARD_DEG = 25
_MOST_WRIST_YAW_DEG = 55
_SMALL_M = 0.115
_LOOP_CARRIED_DEG = 125
# How far round from straight ahead a loop may point, toward the hand's own side, to be taken.
_LOOP_TAKEN_DEG = (55, 205)
_THIN_M = 0.024
_TINY_M = 0.03
_PINCH_MM = 10
_ELBOW_AT_THE_RIBS = -1700
_OVER_A_WORKTOP_M = 0.94
_READY_TO_HANGING_M = (-0.12, 0.0, -0.2)


class Wrist(NamedTuple):
    """A hand's attitude in degrees, alike for both sides: ``inward`` turns toward the midline."""

    pitch: float = 0.0
    roll: float = 0.0
    inward: float = 15.0


class Grip(NamedTuple):
    """``offset`` is the grip point from the object's origin, along the body's axes."""

    offset: Vec3
    wrist: Wrist
    opening_mm: int
    yaw_deg: float

    @property
    def load(self) -> Pose:
        """The object's pose in the hand."""
        x, y, z = self.offset
        return Pose.of((-x, -y, -z), self.yaw_deg)


def hand_at(
    point: Vec3, side: Side, wrist: Wrist, opening_mm: int, point_finger: bool = False
) -> Hand:
    """A hand with its grip point at a place in the body frame."""
    x, y, z = point
    yaw = centidegrees(-OUTWARD[side] * wrist.inward)
    angles = yaw, centidegrees(wrist.pitch), centidegrees(wrist.roll)
    flare = centidegrees(max(-wrist.pitch - _LEVEL_ENOUGH_DEG, 0) * 1.1)
    return Hand(mm(x), mm(y), mm(z), *angles, opening_mm, FULL * point_finger, FULL, flare)


def moved(hand: Hand, shift: Vec3) -> Hand:
    x, y, z = shift
    return Hand._make((hand.x + mm(x), hand.y + mm(y), hand.z + mm(z), *hand[3:]))


def grips(model: Model, side: Side, yaw_deg: float = FACING_HOLDER_DEG) -> list[Grip]:
    """Ways to hold an object that is turned by ``yaw_deg`` in the body frame, the best first."""
    return list(_grips(model, side, yaw_deg))


def nearest_grip(model: Model, side: Side, yaw_deg: float, pitch: float) -> Grip:
    """By the fingertips at the side that is nearest, for what is hard to get at."""
    height, hollow = model.size[2], model.parts[0].vessel
    half_depth, _ = footprint(model, yaw_deg)
    x, y = 0.0, 0.0
    if hollow and hollow.span == (0, 0):
        x, y, _ = _turned((*hollow.centre, 0.0), yaw_deg)
        half_depth = max(radius for radius, _ in hollow.profile)
    wrist = Wrist(pitch, 75, 5)
    if height < _FLAT_M or half_depth > _WIDEST_GRASP_M / 2:
        up = 0.6 * height if pitch > -30 else max(height - 0.02, 0.6 * height)
        return Grip((x - half_depth + 0.015, y, up), wrist, min(mm(height), 55), yaw_deg)
    up = min(0.045, 0.6 * height) if pitch > -30 else height - 0.02
    return Grip((x - half_depth / 2, y, up), wrist._replace(roll=10), 55, yaw_deg)


def upright_grip(model: Model, side: Side) -> Grip:
    """How a thing is held from its own side, to be filled or tipped toward the midline."""
    hollow = model.parts[0].vessel
    # A vessel's handle is on its right, so the left hand turns it round.
    yaw_deg = FACING_HOLDER_DEG + 180 * (side == "left" and hollow is not None)
    if hollow and (handle := handle_of(model)):
        return Grip(_turned(handle.point, yaw_deg), Wrist(0, 0, 45), handle.thick_mm, yaw_deg)
    if hollow and 2 * hollow.profile[-1][0] > _WIDEST_GRASP_M and not loop_of(model):
        return _at_the_brim(model, side, yaw_deg, 0)
    return grips(model, side, yaw_deg)[0]


@functools.lru_cache(maxsize=256)
def carrying_grip(model: Model, side: Side) -> Grip:
    (width, depth, height), yaw = model.size, FACING_HOLDER_DEG
    if handle := handle_of(model):
        # The working end points ahead and a little inward.
        yaw = wrapped(-handle.toward_deg - OUTWARD[side] * _TOOL_INWARD_DEG + 90) - 90
        return Grip(_turned(handle.point, yaw), Wrist(-20, 15, 30), handle.thick_mm, yaw)
    if loop_of(model):
        return grips(model, side, OUTWARD[side] * _LOOP_CARRIED_DEG)[0]
    if height >= _FLAT_M:
        grip = grips(model, side)[0]
        return grip._replace(wrist=grip.wrist._replace(pitch=6))
    if max(width, depth) <= _SMALL_M and min(width, depth) > _TINY_M and height > _THIN_M:
        # The fingers close round it from beside and below, and leave its top in view.
        return Grip((0, 0, 0.4 * height), Wrist(12, -40, 25), mm(max(depth, 0.055)), yaw)
    if model.parts[0].vessel:
        return _at_the_brim(model, side, yaw, 0)
    if max(width, depth) > _SMALL_M and (model.parts[0].prints or model.parts[0].device):
        # What is to be read lies on the open palm, where nothing hides it.
        over_palm = -max(depth / 2 - 0.07, 0), OUTWARD[side] * max(width / 2 - 0.08, 0), PALM_M
        return Grip(over_palm, Wrist(0, -90, 15), FLAT_HAND_MM, yaw)
    # The thumb is on its near edge and the fingers are beneath.
    return _at_the_edge(model, side, yaw, Wrist(5, -65, 25))


def _grips(model: Model, side: Side, yaw_deg: float) -> Iterator[Grip]:
    height, hollow = model.size[2], model.parts[0].vessel
    if handle := handle_of(model):
        yield from _grips_of_handle(handle, side, yaw_deg)
        return
    if height < _FLAT_M:
        for wrist in (Wrist(-28, 60, 20), Wrist(-55, 55, 20), Wrist(-80, 60)):
            yield _at_the_edge(model, side, yaw_deg, wrist)
        return
    half_depth, half_width = footprint(model, yaw_deg)
    if loop := loop_of(model):
        round_deg = (OUTWARD[side] * yaw_deg) % 360
        if _LOOP_TAKEN_DEG[0] <= round_deg <= _LOOP_TAKEN_DEG[1]:
            inward = min(max(0.6 * (180 - round_deg), -10), _MOST_WRIST_YAW_DEG)
            wrist = Wrist(0, 0, inward) if loop.upright else Wrist(-10, 70, inward)
            yield Grip(_turned(loop.point, yaw_deg), wrist, 20, yaw_deg)
        half_depth = half_width = loop.body_radius_m
    if hollow and 2 * half_width > 1.6 * _WIDEST_GRASP_M and hollow.profile[-1][1] > 0.7 * height:
        # Too wide to close a hand round, so it is held by the brim.
        yield from (_at_the_brim(model, side, yaw_deg, pitch) for pitch in (-5, -25, -50))
        return
    across = min(2 * half_width, 2 * half_depth, _WIDEST_GRASP_M)
    outside = OUTWARD[side] * max(half_width - across * 0.45, 0)
    near, opening = -max(half_depth - _WIDEST_GRASP_M, 0), mm(across)
    waist, top = (near, outside, max(height * 0.45, 0.05)), (near, outside, height - 0.02)
    yield Grip(waist, Wrist(-8, 0, 20), opening, yaw_deg)
    for wrist in (Wrist(-20, 70), Wrist(-50, 80), Wrist(-80, 85)):
        yield Grip(top, wrist, opening, yaw_deg)


def _at_the_edge(model: Model, side: Side, yaw_deg: float, wrist: Wrist) -> Grip:
    """Pinched at its near edge, so that the hand hides little of it."""
    (half_depth, half_width), height = footprint(model, yaw_deg), model.size[2]
    within = min(0.035, 0.4 * half_depth)
    edge = within - half_depth, OUTWARD[side] * half_width * 0.3, height * 0.6
    # Between a pinch and a box's grasp the fingers hook, and would pass through it.
    opening = _PINCH_MM if height < _THIN_M else max(mm(height), 32)
    return Grip(edge, wrist, opening, yaw_deg)


def _at_the_brim(model: Model, side: Side, yaw_deg: float, pitch: float) -> Grip:
    hollow = model.parts[0].vessel
    assert hollow
    radius, brim = hollow.profile[-1]
    point = 0.0, OUTWARD[side] * (radius), brim - 0.012
    return Grip(point, Wrist(pitch - 15, -10, 10), _PINCH_MM, yaw_deg)


def _turned(point: Vec3, yaw_deg: float) -> Vec3:
    return transformed(Pose.of((0, 0, 0), yaw_deg).matrix(), point)


def held_by(point: Vec3, yaw: float, pitch: float = 0.0, roll: float = 0.0) -> Pose:
    """The pose in the hand of an object that is gripped at one of its points."""
    x, y, z = transformed(Pose.of((0, 0, 0), yaw, pitch, roll).matrix(), point)
    return Pose.of((-x, -y, -z), yaw, pitch, roll)


def ready_hand(body: Body, side: Side) -> Hand:
    """An empty hand, raised close to the body: where a reach begins and ends."""
    return _ready_hand(trunk(body).shoulder(side), body.scale, side)


def resting_hand(body: Body, side: Side, load: Thing | None, ahead: bool = False) -> Hand:
    """A hand that has no work. It carries a load ``ahead``, in view, while the person looks where
    they are going; otherwise it draws the load in, out of the way of the work and of the view.
    """
    return resting_hand_of(body.crouch, body.bend, body.sit, body.stature, side, load, ahead)


@functools.lru_cache(maxsize=512)
def resting_hand_of(
    crouch: int, bend: int, sit: int, stature: int, side: Side, load: Thing | None, ahead: bool
) -> Hand:
    body = Body(crouch=crouch, bend=bend, sit=sit, stature=stature)
    if load is None:
        ready = ready_hand(body, side)._replace(lift=0)
        # It is wanted where it hangs, so that raising it takes the time that such a distance does.
        return ready if sit or crouch > FULL / 2 else moved(ready, _READY_TO_HANGING_M)
    grip, k = carrying_grip(load.model, side), body.scale
    x, y, z = trunk(body).shoulder(side)
    height = min(load.model.size[2], 0.3)
    if ahead:
        point = x + 0.46 * k, y * 0.9, z - 0.09 * k - 0.4 * height
    else:
        stoop = min(1.0, max(bend / 4000, 0 if sit else crouch / 600))
        # What is long is drawn nearer, and what is tall is kept above a worktop.
        beyond = footprint(load.model, grip.yaw_deg)[0] - grip.offset[0]
        out = min(max(0.45 - beyond, 0.2, 0.14 + beyond + 2 * grip.offset[0]), 0.33)
        up = z - (0.06 if sit else 0.27) * k
        if not (sit or stoop):
            up = min(max(up, _OVER_A_WORKTOP_M + grip.offset[2]), z - 0.05)
        point = x + (out + (0.09 - out) * stoop) * k, y * 1.2, up
    return hand_at(point, side, grip.wrist, grip.opening_mm)


@functools.lru_cache(maxsize=512)
def _ready_hand(shoulder: Vec3, scale: float, side: Side) -> Hand:
    x, y, z = shoulder
    hand = hand_at((x + 0.24 * scale, 0.9 * y, z - 0.27 * scale), side, Wrist(0, 30, 5), 80)
    return hand._replace(flare=_ELBOW_AT_THE_RIBS)


def _grips_of_handle(handle: Handle, side: Side, yaw_deg: float) -> list[Grip]:
    """Overhand, with the fingers as squarely across the bar as the wrist allows."""
    offset = _turned(handle.point, yaw_deg)
    across = -OUTWARD[side] * (yaw_deg + handle.toward_deg + 90)
    inward = min((across + 60) % 180 - 60, _MOST_WRIST_YAW_DEG)
    wrists = Wrist(-25, 70, max(inward, -20)), Wrist(-50, 80, inward), Wrist(-80, 85, inward)
    return [Grip(offset, wrist, handle.thick_mm, yaw_deg) for wrist in wrists]
