"""How a hand takes hold of a shape, and where it rests between jobs."""

import functools
from typing import NamedTuple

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
_SHORTEST_HANDLE_M = 0.12
_FROM_HANDLES_END_M = 0.055
_TOOL_INWARD_DEG = 25
_MOST_WRIST_YAW_DEG = 55


class Wrist(NamedTuple):
    """A hand's attitude in degrees, alike for both sides: ``inward`` turns toward the midline."""

    pitch: float = 0.0
    roll: float = 0.0
    inward: float = 15.0


class _Handle(NamedTuple):
    """A bar to close the hand round, in the object's frame. It runs ``toward_deg`` to the rest."""

    point: Vec3
    toward_deg: float
    thick_mm: int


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
    half_depth, half_width = footprint(model, yaw_deg)
    height = model.size[2]
    if handle := _handle(model):
        return _grips_of_handle(handle, side, yaw_deg)
    if height < _FLAT_M:
        # Pinched at its near edge, so that the hand hides little of it.
        edge = (
            -max(half_depth - min(0.035, 0.4 * half_depth), 0),
            OUTWARD[side] * half_width * 0.3,
            height * 0.6,
        )
        opening = mm(max(height, 0.012))
        wrists = Wrist(-28, 40, 20), Wrist(-55, 45, 20), Wrist(-80, 60)
        return [Grip(edge, wrist, opening, yaw_deg) for wrist in wrists]
    if model.parts[0].vessel and 2 * half_width > 1.6 * _WIDEST_GRASP_M:
        # Too wide to close a hand round, so it is held by the brim.
        radius, brim = model.parts[0].vessel.profile[-1]
        at_brim = (0.0, OUTWARD[side] * (radius + 0.004), brim - 0.012)
        return [Grip(at_brim, Wrist(pitch, -30, 60), 14, yaw_deg) for pitch in (-5, -25, -50)]
    across = min(2 * half_width, 2 * half_depth, _WIDEST_GRASP_M)
    outside = OUTWARD[side] * max(half_width - across * 0.45, 0)
    near, opening = -max(half_depth - _WIDEST_GRASP_M, 0), mm(across)
    waist, top = (near, outside, max(height * 0.45, 0.05)), (near, outside, height - 0.02)
    return [
        Grip(waist, Wrist(-8, 0, 20), opening, yaw_deg),
        Grip(top, Wrist(-20, 70), opening, yaw_deg),
        Grip(top, Wrist(-50, 80), opening, yaw_deg),
        Grip(top, Wrist(-80, 85), opening, yaw_deg),
    ]


@functools.lru_cache(maxsize=256)
def carrying_grip(model: Model, side: Side) -> Grip:
    if handle := _handle(model):
        # The working end points ahead and a little inward.
        yaw = wrapped(-handle.toward_deg - OUTWARD[side] * _TOOL_INWARD_DEG + 90) - 90
        offset = transformed(Pose.of((0, 0, 0), yaw).matrix(), handle.point)
        return Grip(offset, Wrist(-20, 15, 30), handle.thick_mm, yaw)
    if model.size[2] >= _FLAT_M:
        grip = grips(model, side)[0]
        return grip._replace(wrist=grip.wrist._replace(pitch=6))
    # Something flat lies on the open palm, where nothing hides it.
    half_depth, half_width = footprint(model, FACING_HOLDER_DEG)
    over_palm = (-max(half_depth - 0.07, 0), OUTWARD[side] * max(half_width - 0.08, 0), PALM_M)
    return Grip(over_palm, Wrist(0, -90, 15), FLAT_HAND_MM, FACING_HOLDER_DEG)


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
        return ready_hand(body, side)._replace(lift=0)
    grip, k = carrying_grip(load.model, side), body.scale
    x, y, z = trunk(body).shoulder(side)
    height = min(load.model.size[2], 0.3)
    if ahead:
        point = x + 0.46 * k, y * 0.9, z - 0.09 * k - 0.4 * height
    else:
        stoop = min(1.0, max(bend / 4000, 0 if sit else crouch / 600))
        point = x + (0.33 - 0.24 * stoop) * k, y * 1.2, z - (0.18 if sit else 0.27) * k
    return hand_at(point, side, grip.wrist, grip.opening_mm)


@functools.lru_cache(maxsize=512)
def _ready_hand(shoulder: Vec3, scale: float, side: Side) -> Hand:
    x, y, z = shoulder
    return hand_at((x + 0.24 * scale, y, z - 0.27 * scale), side, Wrist(10, 30), 80)


def _handle(model: Model) -> _Handle | None:
    """A pan's handle, a tool's, or the middle of any other rod."""
    (width, depth, height), part = model.size, model.parts[0]
    if part.vessel:
        rim_x = part.vessel.centre[0] + part.vessel.profile[-1][0]
        if width / 2 - rim_x < _SHORTEST_HANDLE_M:
            return None
        return _Handle((width / 2 - 1.5 * _FROM_HANDLES_END_M, 0, height - 0.015), 180, 20)
    length, across = max(width, depth), min(width, depth)
    if length < max(3.5 * across, 1.5 * _SHORTEST_HANDLE_M) or max(across, height) > 0.075:
        return None
    if part.affordances & {"stir", "cut"} and width > depth:
        return _Handle((_FROM_HANDLES_END_M - width / 2, 0, height / 2), 0, 18)
    return _Handle((0, 0, height / 2), 0 if width > depth else 90, mm(max(height, 0.018)))


def _grips_of_handle(handle: _Handle, side: Side, yaw_deg: float) -> list[Grip]:
    """Overhand, with the fingers as squarely across the bar as the wrist allows."""
    offset = transformed(Pose.of((0, 0, 0), yaw_deg).matrix(), handle.point)
    across = -OUTWARD[side] * (yaw_deg + handle.toward_deg + 90)
    inward = min((across + 60) % 180 - 60, _MOST_WRIST_YAW_DEG)
    wrists = Wrist(-25, 70, max(inward, -20)), Wrist(-50, 80, inward), Wrist(-80, 85, inward)
    return [Grip(offset, wrist, handle.thick_mm, yaw_deg) for wrist in wrists]
