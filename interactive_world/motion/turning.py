"""Turning a thing over."""

import math
from collections.abc import Iterator

from interactive_world.motion.gaze import in_body_frame
from interactive_world.motion.grip import FACING_HOLDER_DEG, OPEN_HAND_MM, Wrist, hand_at, held_by
from interactive_world.motion.job import Job, Touch
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.showing import Holding, hold_out, holding_side, is_flat, lower, show
from interactive_world.motion.timeline import Deed
from interactive_world.physics.body.frame import OUTWARD
from interactive_world.physics.body.state import FULL, Body, Side
from interactive_world.physics.geometry import probes
from interactive_world.physics.pose import mm
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Changes
from interactive_world.scenes.model import Box

_GAZE_DEG = -28
_PALM_DOWN_DEG = 80
_TURN_MS = 900


def turn_in_hand(rehearsal: Rehearsal, thing: Thing, emptied: Changes) -> None:
    """Hold a thing out, roll the forearm, and show what was hidden. ``emptied`` comes next."""
    side, before = holding_side(rehearsal, thing), rehearsal.state[thing.key].flip
    after, deed = FULL - before, Deed("Flip", (thing.key,))
    if not emptied and any(each.side == "back" for each in thing.part.prints):
        # The other side of a package is its back, which is shown the right way up.
        for face in ("front", "back"):
            show(rehearsal, thing, face)
            rehearsal.move(ms=900, evident=True)
        lower(rehearsal, thing, after)
        rehearsal.move(ms=1, deed=deed)
        return
    width, depth, height = thing.model.size
    tilt = 50 if is_flat(thing) else 30
    load = held_by((0, min(0.005 - depth / 2, 0), height / 2), FACING_HOLDER_DEG, tilt)
    wrist = Wrist(tilt - 10, _roll(side, before), 10)
    distance = max(0.36, 1.1 * max(width, depth, height))
    holding = Holding(load, wrist, mm(min(width, height, 0.075)), distance, _GAZE_DEG)
    hold_out(rehearsal, thing, holding, before, _swept(thing))
    rehearsal.move(ms=300, evident=True)
    rolled = rehearsal.body.hand(side)._replace(roll=100 * _roll(side, after))
    turned = rehearsal.body.with_hand(side, rolled)
    rehearsal.move(turned, {thing.key: {"flip": after}}, ms=_TURN_MS, deed=deed)
    rehearsal.move(changes=emptied, ms=0)
    rehearsal.move(ms=900, evident=True)
    lower(rehearsal, thing, after)


def turn_in_place_job(rehearsal: Rehearsal, thing: Thing, side: Side) -> Job | None:
    """Lift a thing just clear, turn it and lay it down again, if there is room above it."""
    key, now, geometry = thing.key, rehearsal.state[thing.key], rehearsal.geometry
    swept, after = _swept(thing), FULL - now.flip
    lift_m = swept.half[2] - swept.centre[2] + 0.05
    lifted = geometry.frame(key).copy()
    lifted[2, 3] += lift_m
    if geometry.box_hit(probes([lifted], [swept]), geometry.solid([key])):
        return None
    middle, (width, depth, height) = geometry.centre(key), thing.model.size
    raised = now.pose._replace(z=now.pose.z + mm(lift_m))

    def paths(stance: Body) -> Iterator[list[Touch]]:
        x, y, z = in_body_frame(stance, middle)
        x -= 0.3 * min(width, depth)
        for pitch in (-40, -65):
            taking = Wrist(pitch, _roll(side, now.flip) * 0.8, 20)
            leaving = taking._replace(roll=-taking.roll * 0.5)
            above, at, turned, laid = (
                hand_at((x, y, z + up), side, wrist, mm(min(height, 0.075)))
                for wrist, up in ((taking, lift_m), (taking, 0), (leaving, lift_m), (leaving, 0))
            )
            yield [
                Touch(above._replace(opening=OPEN_HAND_MM)),
                Touch(at, telling=True),
                Touch(above, {key: {"pose": raised}}, ms=350, telling=True),
                Touch(turned, {key: {"flip": after}}, Deed("Flip", (key,)), ms=600),
                Touch(laid, {key: {"pose": now.pose}}, ms=350, telling=True),
                Touch(turned._replace(opening=OPEN_HAND_MM)),
            ]

    return Job(thing.noun, side, middle, paths, 0.45, touching=(key,))


def _roll(side: Side, flip: int) -> int:
    """A flip goes clockwise as its holder sees it, so a right hand ends palm up."""
    return round(OUTWARD[side] * _PALM_DOWN_DEG * (2 * flip / FULL - 1))


def _swept(thing: Thing) -> Box:
    width, depth, height = thing.model.size
    radius = math.hypot(width, height) / 2
    return Box((0, 0, height / 2), (radius, depth / 2, radius))
