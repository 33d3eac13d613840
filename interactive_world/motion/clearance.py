"""Kernels for the room that the body, an arm and a load take as they move."""

import math
from typing import NamedTuple

import numpy as np

from interactive_world.jit import kernel, shared_with_kernels
from interactive_world.motion.direct import direct_kernel
from interactive_world.motion.gaze import in_world
from interactive_world.physics.body.frame import (
    ARM_REACH_M,
    elbow_of,
    eye_above,
    trunk_of,
    wrist_of,
)
from interactive_world.physics.body.state import FULL, STANDARD_STATURE_MM, Body, Hand
from interactive_world.physics.boxes import (
    NO_HIT,
    Boxes,
    Flags,
    Indices,
    box_hit,
    capsule_hit,
    place_boxes,
)
from interactive_world.physics.pose import Floats, Pose, pose_rows
from interactive_world.scenes.visuals import Vec3

SAMPLE_MM = 50
"""An arm and its load are checked each time that the hand has gone this far."""

FLARES = (0, 3500, -1700)
"""Where an elbow is tried, from where it would rather be."""

TOO_FAR, NO_ROOM, ARM_BLOCKED = -1, -2, -3

_FARTHEST_M = 0.98 * ARM_REACH_M
# A shoulder does not swing a raised hand far behind itself, nor an elbow fold it right up to it.
_FARTHEST_BACK_M = 0.2
_LOW_ENOUGH_TO_GO_BEHIND_M = 0.3
_NEAREST_M = 0.1
_BODY_LIMBS = 6
_ARM_LIMBS = 3
_STOOP_SAMPLE_MM = 80
_LOAD_TURN_SAMPLE = 2000
# Less than the skeleton's: people twist their shoulders through a gap.
_SHOULDER_HALF_M = 0.12


class Load(NamedTuple):
    """A box round what a hand holds, in the thing's frame, and its pose in the hand."""

    centre: Vec3
    half: Vec3
    start: Pose
    end: Pose


@kernel
def body_rows(start: Body, end: Body, margin_m: float) -> Floats:
    """The capsules of the legs, trunk and head on the way to ``end``, and there."""
    count = int(_stoop_mm(start, end) / _STOOP_SAMPLE_MM) + 1
    rows = np.empty((count * _BODY_LIMBS, 7))
    for sample in range(count):
        body = _body_between(start, end, (sample + 1) / count)
        frame = trunk_of(body.crouch, body.bend, body.sit, body.stature)
        x, _, z = frame.left_shoulder
        limbs = (
            ((0.0, 0.0, 0.2), frame.pelvis, 0.13),
            (frame.left_knee, frame.right_knee, 0.06),
            (frame.pelvis, frame.chest, 0.12),
            ((x, _SHOULDER_HALF_M, z), (x, -_SHOULDER_HALF_M, z), 0.06),
            (frame.neck, frame.head, 0.08),
            (frame.head, eye_above(frame.neck, body), 0.06),
        )
        for limb in range(_BODY_LIMBS):
            first, last, radius = limbs[limb]
            _put(rows, sample * _BODY_LIMBS + limb, body, first, last, radius + margin_m)
    return rows


@kernel
def arm_rows(start: Body, end: Body, outward: float) -> Floats:
    """The capsules of an upper arm, forearm and palm on the way to ``end``, while it is lifted.

    Fingers are left to touch what they must.
    """
    count, filled = _samples(start, end, outward), 0
    rows = np.empty((count * _ARM_LIMBS, 7))
    for sample in range(count):
        body = _body_between(start, end, (sample + 1) / count)
        hand, scale = _hand(body, outward), body.stature / STANDARD_STATURE_MM
        if hand.lift == FULL:
            x, y, z = trunk_of(body.crouch, body.bend, body.sit, body.stature).left_shoulder
            shoulder, wrist = (x, y * outward, z), wrist_of(hand, outward, scale)
            elbow = elbow_of(shoulder, wrist, outward, hand.flare, scale)
            x, y, z = wrist
            palm = (x + hand.x / 1000) / 2, (y + hand.y / 1000) / 2, (z + hand.z / 1000) / 2
            _put(rows, filled, body, shoulder, elbow, 0.04)
            _put(rows, filled + 1, body, elbow, wrist, 0.028)
            _put(rows, filled + 2, body, wrist, palm, 0.018)
            filled += _ARM_LIMBS
    return rows[:filled]


@direct_kernel
def body_is_clear(boxes: Boxes, solid: Flags, start: Body, end: Body, margin_m: float) -> bool:
    return capsule_hit(boxes, solid, body_rows(start, end, margin_m)) == NO_HIT


@direct_kernel
def arm_is_clear(boxes: Boxes, solid: Flags, start: Body, end: Body, outward: float) -> bool:
    return capsule_hit(boxes, solid, arm_rows(start, end, outward)) == NO_HIT


@shared_with_kernels
def within_reach(shoulder: Vec3, hand: Hand, scale: float) -> bool:
    x, y, z = hand.x / 1000 - shoulder[0], hand.y / 1000 - shoulder[1], hand.z / 1000 - shoulder[2]
    in_front = x > -_FARTHEST_BACK_M or z < -_LOW_ENOUGH_TO_GO_BEHIND_M
    return in_front and _NEAREST_M <= math.sqrt(x * x + y * y + z * z) <= _FARTHEST_M * scale


@direct_kernel
def first_fit(
    boxes: Boxes, solids: tuple[Flags, Flags], stance: Body, postures: Indices, shoulders: Floats,
    hand: Hand, outward: float,
) -> int:  # fmt: skip
    """The first posture in which a hand can be held still, or how near any came to it.

    ``solids`` are what the body and what the arm must not touch. This is a quick sieve: it leaves
    out the head, which may be turned any way, and the load.
    """
    nearest = TOO_FAR
    for index in range(len(postures)):
        crouch, bend = postures[index, 0], postures[index, 1]
        shoulder = shoulders[index, 0], shoulders[index, 1], shoulders[index, 2]
        if not within_reach(shoulder, hand, stance.stature / STANDARD_STATURE_MM):
            continue
        for flare in FLARES:
            h = Hand(
                hand.x, hand.y, hand.z, hand.yaw, hand.pitch, hand.roll, hand.opening, hand.point,
                hand.lift, hand.flare + flare,
            )  # fmt: skip
            body = Body(
                stance.x, stance.y, stance.heading, crouch, bend, 0, 0, 0, 0, stance.sit,
                stance.stature, h, h,
            )  # fmt: skip
            if (
                flare == 0
                and capsule_hit(boxes, solids[0], body_rows(body, body, 0.0)[:-1]) != NO_HIT
            ):
                nearest = min(nearest, NO_ROOM)
                break
            if capsule_hit(boxes, solids[1], arm_rows(body, body, outward)) == NO_HIT:
                return index
            nearest = ARM_BLOCKED
    return nearest


@direct_kernel
def load_is_clear(
    boxes: Boxes, solid: Flags, start: Body, end: Body, outward: float, load: Load
) -> bool:
    """Whether a load touches nothing on the way to ``end``, or there."""
    return box_hit(boxes, solid, _load_boxes(start, end, outward, load)) == NO_HIT


@direct_kernel
def load_is_clear_partway(
    boxes: Boxes, solid: Flags, start: Body, end: Body, share: float, outward: float, load: Load
) -> bool:
    """Whether a load touches nothing at one instant of the way."""
    body = _body_between(start, end, share)
    return box_hit(boxes, solid, _load_boxes(body, body, outward, load)) == NO_HIT


@kernel
def _load_boxes(start: Body, end: Body, outward: float, load: Load) -> Boxes:
    a, b = load.start, load.end
    turn = abs(b.yaw - a.yaw) + abs(b.pitch - a.pitch) + abs(b.roll - a.roll)
    count = max(_samples(start, end, outward), turn // _LOAD_TURN_SAMPLE + 1)
    frames, centres, halves = np.empty((count, 4, 4)), np.empty((count, 3)), np.empty((count, 3))
    for sample in range(count):
        share = (sample + 1) / count
        body = _body_between(start, end, share)
        hand = _hand(body, outward)
        ahead, left = hand.x + _mix(a.x, b.x, share), hand.y + _mix(a.y, b.y, share)
        x, y, _ = in_world(body, (ahead / 1000, left / 1000, 0.0))
        pose = Pose(
            round(x * 1000), round(y * 1000), hand.z + _mix(a.z, b.z, share),
            body.heading + _mix(a.yaw, b.yaw, share),
            _mix(a.pitch, b.pitch, share), _mix(a.roll, b.roll, share),
        )  # fmt: skip
        matrix = pose_rows(pose)
        for row in range(3):
            centres[sample, row], halves[sample, row] = load.centre[row], load.half[row]
            for column in range(4):
                frames[sample, row, column] = matrix[row][column]
    return place_boxes(frames, np.arange(count), centres, halves)


@kernel
def _samples(start: Body, end: Body, outward: float) -> int:
    a, b = _hand(start, outward), _hand(end, outward)
    travel = math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2)
    travel += abs(end.x - start.x) + abs(end.y - start.y) + abs(end.heading - start.heading) / 15
    # A stoop swings the upper arm even if the hand stays put.
    return int(max(travel, _stoop_mm(start, end)) / SAMPLE_MM) + 1


@kernel
def _stoop_mm(start: Body, end: Body) -> float:
    """About how far the head goes between two postures."""
    lowered = abs(end.crouch - start.crouch) + abs(end.sit - start.sit)
    return abs(end.bend - start.bend) / 10 + lowered * 0.7


@kernel
def _hand(body: Body, outward: float) -> Hand:
    return body.left if outward > 0 else body.right


@kernel
def _put(rows: Floats, row: int, body: Body, start: Vec3, end: Vec3, radius_m: float) -> None:
    rows[row, 0], rows[row, 1], rows[row, 2] = in_world(body, start)
    rows[row, 3], rows[row, 4], rows[row, 5] = in_world(body, end)
    rows[row, 6] = radius_m


@kernel
def _mix(start: int, end: int, share: float) -> int:
    return start + round((end - start) * share)


@kernel
def _hand_between(a: Hand, b: Hand, t: float) -> Hand:
    return Hand(
        _mix(a.x, b.x, t), _mix(a.y, b.y, t), _mix(a.z, b.z, t),
        _mix(a.yaw, b.yaw, t), _mix(a.pitch, b.pitch, t), _mix(a.roll, b.roll, t),
        _mix(a.opening, b.opening, t), _mix(a.point, b.point, t),
        _mix(a.lift, b.lift, t), _mix(a.flare, b.flare, t),
    )  # fmt: skip


@kernel
def _body_between(a: Body, b: Body, t: float) -> Body:
    return Body(
        _mix(a.x, b.x, t), _mix(a.y, b.y, t), _mix(a.heading, b.heading, t),
        _mix(a.crouch, b.crouch, t), _mix(a.bend, b.bend, t),
        _mix(a.gaze_yaw, b.gaze_yaw, t), _mix(a.gaze_pitch, b.gaze_pitch, t),
        b.stride, b.gait, _mix(a.sit, b.sit, t), b.stature,
        _hand_between(a.left, b.left, t), _hand_between(a.right, b.right, t),
    )  # fmt: skip
