"""The movements of pouring, into a vessel that stands or into one in the other hand."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from interactive_world.motion.gaze import in_body_frame
from interactive_world.motion.gestures import brim_point
from interactive_world.motion.grip import Wrist, hand_at, held_by, upright_grip
from interactive_world.motion.job import Job, Touch
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed
from interactive_world.motion.two_hands import before_the_chest, both_hands
from interactive_world.physics import liquids
from interactive_world.physics.body.frame import OUTWARD
from interactive_world.physics.body.state import Body, Hand, Side
from interactive_world.physics.liquids import Flow
from interactive_world.physics.pose import Pose, ahead, transformed
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import volume_ml
from interactive_world.scenes.visuals import Vec3

_FULL_TILT_DEG = 55
_EMPTY_TILT_DEG = 102
_POUR_MS_PER_ML = 8
_STREAM_M = 0.035
_OPEN_SHARE = 0.7


class Portion(NamedTuple):
    """Part of a flow, and what happens when it has run."""

    flow: Flow
    deeds: tuple[Deed, ...] = ()


def portions(rehearsal: Rehearsal, flow: Flow) -> list[Portion]:
    """A flow in two parts: its halves, or up to the first drop that runs over and from there."""
    scene, state = rehearsal.scene, rehearsal.state
    first_ml, deeds = flow.amount_ml // 2, []
    room_ml = liquids.room_ml(scene, state, flow.into)
    if flow.amount_ml > room_ml and not liquids.is_draining(scene, state, flow.into):
        first_ml, deeds = room_ml + 1, [Deed("Overflow", (flow.into,))]
        after = liquids.poured(scene, state, flow)
        if any(after[key].contents != state[key].contents for key in scene.spills):
            deeds.append(Deed("Spill", (flow.into,)))
    return [
        Portion(flow._replace(amount_ml=first_ml), tuple(deeds)),
        Portion(flow._replace(amount_ml=flow.amount_ml - first_ml)),
    ]


def pour_job(rehearsal: Rehearsal, flow: Flow) -> Job:
    vessel, pourer = rehearsal.scene[flow.into], _Pourer(rehearsal, flow)
    brim, from_deg = brim_point(rehearsal, vessel), None
    if vessel.can("drain"):
        # The front of a sink is nearer, and clear of the tap.
        from_deg = rehearsal.geometry.facing_deg(vessel.key)
        brim = (*ahead(brim, from_deg, 0.08), brim[2])

    def paths(stance: Body) -> Iterator[list[Touch]]:
        x, y, z = in_body_frame(stance, brim)
        for higher in (0.0, 0.06, 0.14):
            yield pourer.touches((x, y, z + higher))

    return Job(vessel.noun, pourer.side, brim, paths, from_deg=from_deg, load=flow.source)


def pour_in_hands(rehearsal: Rehearsal, flow: Flow) -> None:
    vessel, pourer = rehearsal.scene[flow.into], _Pourer(rehearsal, flow)
    side = rehearsal.state[vessel.key].hand
    assert side
    x, y, z = before_the_chest(rehearsal.body, 0.38, -0.3)
    brim = x, y + OUTWARD[side] * 0.06, z
    holding, load = holding_at(vessel, side, brim)
    first, *touches = pourer.touches(brim)
    assert first.hand
    hands = {side: holding, pourer.side: first.hand}
    loads = {vessel.key: load, flow.source: pourer.grip.load}
    with both_hands(rehearsal, vessel, brim, hands, loads) as move:
        for touch in touches:
            move({pourer.side: touch.hand} if touch.hand else {}, touch)


def holding_at(thing: Thing, side: Side, point: Vec3) -> tuple[Hand, Pose]:
    """The hand, and the pose in it, that hold a thing upright with its mouth or top at a point."""
    grip, hollow = upright_grip(thing.model, side), thing.part.vessel
    mouth = (*(hollow.centre if hollow else (0, 0)), thing.model.size[2])
    x, y, z = transformed(grip.load.matrix(), mouth)
    place = point[0] - x, point[1] - y, point[2] - z
    return hand_at(place, side, grip.wrist, grip.opening_mm), grip.load


def _lip(source: Thing) -> Vec3:
    """Where it runs out when tipped to its left: a spout, an open brim, or else its top."""
    hollow, height = source.part.vessel, source.model.size[2]
    if source.part.spout:
        return source.part.spout
    if hollow is None or hollow.profile[-1][1] < _OPEN_SHARE * height:
        return 0.0, 0.0, height
    (radius, brim), (x, y) = hollow.profile[-1], hollow.centre
    return x - radius, y, brim


class _Pourer:
    """The source tips toward the midline, further as it empties, with its lip kept in place."""

    def __init__(self, rehearsal: Rehearsal, flow: Flow) -> None:
        source, now = rehearsal.scene[flow.source], rehearsal.state[flow.source]
        assert now.hand
        self.side: Side = now.hand
        self._flow, self._portions = flow, portions(rehearsal, flow)
        self._size, self._has_ml = source.model.size, volume_ml(now.contents)
        hollow = source.part.vessel
        self._tipping = -1.0 if hollow else OUTWARD[self.side]
        self.grip = upright_grip(source.model, self.side)
        self._capacity_ml = hollow.capacity_ml if hollow else 0
        self._lip = _lip(source)

    def touches(self, brim: Vec3) -> list[Touch]:
        source, into, left_ml = *self._flow[:2], self._has_ml
        hand, pose = self._tipped(brim, left_ml)
        lowest = brim[2] + self.grip.offset[2] + 0.03
        place = hand.x / 1000, hand.y / 1000, max(hand.z / 1000, lowest)
        upright = hand_at(place, self.side, self.grip.wrist, self.grip.opening_mm)
        begun = Deed("Pour", (into, source))
        touches = [
            Touch(upright, {source: {"pose": self.grip.load}}, telling=True),
            Touch(hand, {source: {"pose": pose}}, ms=800),
            Touch(hand, {source: {"pouring_into": into}}, begun, ms=1, splittable=True),
        ]
        for index, (flow, deeds) in enumerate(self._portions):
            left_ml -= flow.amount_ml
            hand, pose = self._tipped(brim, left_ml)
            ms = 250 + _POUR_MS_PER_ML * flow.amount_ml
            tipping = Touch(hand, {source: {"pose": pose}}, ms=ms, splittable=True, flow=flow)
            touches.append(tipping._replace(telling=index == 0))
            touches += [Touch(hand, deed=deed, ms=0, splittable=True) for deed in deeds]
        return [
            *touches,
            Touch(hand, {source: {"pouring_into": None}}, ms=0),
            Touch(upright, {source: {"pose": self.grip.load}}, ms=600),
        ]

    def _tipped(self, brim: Vec3, left_ml: int) -> tuple[Hand, Pose]:
        """How full a carton is cannot be told, so that is tipped all the way."""
        share = min(left_ml / self._capacity_ml, 1) if self._capacity_ml else 0
        tilt = round(_EMPTY_TILT_DEG + (_FULL_TILT_DEG - _EMPTY_TILT_DEG) * share)
        load = self.grip.load
        x, y, z = (-(load.position @ load.matrix()[:3, :3])).tolist()
        pose = held_by((x, y, z), self.grip.yaw_deg, roll=self._tipping * tilt)
        matrix, (width, _, height) = pose.matrix(), self._size
        lip = transformed(matrix, self._lip)
        corners = product((-width / 2, width / 2), (0,), (0, height))
        under = min(transformed(matrix, corner)[2] for corner in corners)
        rise = max(_STREAM_M - lip[2], 0.015 - under)
        place = brim[0] - lip[0], brim[1] - lip[1], brim[2] + rise
        wrist = Wrist(-0.3 * tilt, 0.6 * tilt, 40) if self._capacity_ml else Wrist(0, 85, 10)
        return hand_at(place, self.side, wrist, self.grip.opening_mm), pose
