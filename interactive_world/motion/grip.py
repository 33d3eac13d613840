"""How a hand takes hold of a shape, and where it rests between jobs."""

from typing import NamedTuple

from interactive_world.physics.body.frame import OUTWARD, trunk
from interactive_world.physics.body.state import FULL, Body, Hand, Side
from interactive_world.physics.placing import footprint
from interactive_world.physics.pose import Pose, centidegrees, mm
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import ThingState
from interactive_world.scenes.model import Model
from interactive_world.scenes.visuals import Vec3

FACING_HOLDER_DEG = -90.0
"""The yaw, in the body frame, at which an object's front faces the person."""

OPEN_HAND_MM = 100
_FLAT_M = 0.065
_WIDEST_GRASP_M = 0.09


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
    return Hand(mm(x), mm(y), mm(z), *angles, opening_mm, FULL * point_finger, FULL)


def grips(model: Model, side: Side, yaw_deg: float = FACING_HOLDER_DEG) -> list[Grip]:
    """Ways to hold an object that is turned by ``yaw_deg`` in the body frame, the best first."""
    half_depth, half_width = footprint(model, yaw_deg)
    height = model.size[2]
    if height < _FLAT_M:
        # Pinched at its near edge, so that the hand hides little of it.
        edge = (
            -max(half_depth - 0.015, 0),
            OUTWARD[side] * max(half_width - 0.06, 0),
            height * 0.6,
        )
        opening = mm(max(height, 0.012))
        wrists = Wrist(-28, 40, 20), Wrist(-50, 45, 20), Wrist(-70, 70)
        return [Grip(edge, wrist, opening, yaw_deg) for wrist in wrists]
    across = min(2 * half_width, 2 * half_depth, _WIDEST_GRASP_M)
    outside = OUTWARD[side] * max(half_width - across * 0.45, 0)
    near, opening = -max(half_depth - _WIDEST_GRASP_M, 0), mm(across)
    waist, top = (near, outside, max(height * 0.45, 0.05)), (near, outside, height - 0.02)
    return [
        Grip(waist, Wrist(-8, 0, 20), opening, yaw_deg),
        Grip(top, Wrist(-35, 70), opening, yaw_deg),
        Grip(top, Wrist(-70, 85), opening, yaw_deg),
    ]


def carrying_grip(model: Model, side: Side) -> Grip:
    grip = grips(model, side)[0]
    return grip._replace(wrist=Wrist(5, -25) if model.size[2] < _FLAT_M else Wrist(8, 0, 20))


def ready_hand(body: Body, side: Side) -> Hand:
    """An empty hand, raised close to the body: where a reach begins and ends."""
    x, y, z = trunk(body.crouch, body.bend).shoulder(side)
    return hand_at((x + 0.24, y, z - 0.27), side, Wrist(10, 30), 80)


def resting_hand(body: Body, side: Side, load: tuple[Thing, ThingState] | None) -> Hand:
    """A hand that has no work: at ease, carrying its load in view, or with a phone at the ear."""
    if load is None:
        return ready_hand(body, side)._replace(lift=0)
    thing, state = load
    frame = trunk(body.crouch, body.bend)
    if state.calling:
        x, _, z = frame.head
        return hand_at((x + 0.01, OUTWARD[side] * 0.115, z - 0.02), side, Wrist(100, 0, 0), 70)
    grip = carrying_grip(thing.model, side)
    x, y, z = frame.shoulder(side)
    # A stooping person draws the load in, away from whatever they are leaning over.
    stoop = min(1.0, body.bend / 4000)
    forward, down = 0.46 - 0.30 * stoop, 0.11 + 0.08 * stoop + min(thing.model.size[2], 0.3) * 0.2
    return hand_at((x + forward, y * 0.85, z - down), side, grip.wrist, grip.opening_mm)


def resting_load(thing: Thing, state: ThingState, side: Side) -> Pose:
    """The pose in a resting hand."""
    if state.calling:
        return Pose.of((0, 0, 0), yaw=0 if side == "left" else 180, pitch=90)
    return carrying_grip(thing.model, side).load
