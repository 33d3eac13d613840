"""Putting a device's plug in and pulling it out. The device stays where it stands."""

import contextlib
from collections.abc import Iterator, Sequence

import numpy as np

from interactive_world.motion.approach import perform
from interactive_world.motion.gaze import in_body_frame
from interactive_world.motion.grip import OPEN_HAND_MM, Wrist, hand_at
from interactive_world.motion.holding import free_hands
from interactive_world.motion.job import Job, Touch
from interactive_world.motion.refusal import Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed
from interactive_world.physics import plugs
from interactive_world.physics.body.state import Body
from interactive_world.physics.mounts import Site
from interactive_world.physics.pose import transformed
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Changes
from interactive_world.scenes.visuals import Vec3

_PLUG_MM = 36
_PLUG_M = 0.035
_DRAWN_M = 0.07
_HIGHEST_M = 1.2
_WRISTS = (Wrist(-10, 30, 10), Wrist(-45, 60, 10))


def work_plug(
    rehearsal: Rehearsal, device: Thing, outlet: Site | None, changes: Changes, deed: Deed | None
) -> None:
    """Push a plug in or pull it out, at an outlet or, without one, behind the device."""
    geometry, going_in = rehearsal.geometry, not changes[device.key]["unplugged"]
    hands = _Hands(rehearsal, changes, deed, going_in)
    where, plugged = device, _behind(rehearsal, device)
    if outlet:
        where, mount = outlet.base, outlet.mount
        at, out = (
            transformed(
                geometry.frame(where.key),
                (mount.position + np.multiply(mount.way_out, away)).tolist(),
            )
            for away in (_PLUG_M, _PLUG_M + _DRAWN_M)
        )
        plugged = [(at, out)]
    facing = geometry.facing_deg(where.key)
    x, y, z = transformed(geometry.frame(device.key), plugs.loose_plug(device))
    loose = (x, y, z), (x, y, z + 0.1)
    # If one stance reaches both the loose plug and its place, the hand goes straight across.
    with contextlib.suppress(Refusal), rehearsal.attempt():
        perform(rehearsal, hands.job(where.noun, loose, plugged, facing))
        return
    if going_in:
        # A plug that is hemmed in is drawn out by its cord, so this may be left out.
        with contextlib.suppress(Refusal), rehearsal.attempt():
            perform(
                rehearsal, _Hands(rehearsal, {}, None, False).job(where.noun, None, [loose], facing)
            )
    perform(rehearsal, hands.job(where.noun, None, plugged, facing))


Place = tuple[Vec3, Vec3]
"""Where the hand holds a plug, and where it comes from."""


class _Hands:
    def __init__(
        self, rehearsal: Rehearsal, changes: Changes, deed: Deed | None, going_in: bool
    ) -> None:
        self._side, self._changes, self._deed = free_hands(rehearsal)[0], changes, deed
        self._going_in = going_in

    def job(self, noun: str, loose: Place | None, plugged: Sequence[Place], from_deg: float) -> Job:
        """``loose`` is where the plug lies while it is out, if the hand is to go there too."""

        def paths(stance: Body) -> Iterator[list[Touch]]:
            for wrist in _WRISTS:
                for place in plugged:
                    there = self._visit(stance, wrist, place, self._going_in)
                    there[1] = there[1]._replace(
                        changes=self._changes, deed=self._deed, telling=True
                    )
                    lying = (
                        self._visit(stance, _WRISTS[1], loose, not self._going_in) if loose else []
                    )
                    yield lying + there if self._going_in else there + lying

        return Job(noun, self._side, plugged[0][0], paths, 0.55, from_deg)

    def _visit(self, stance: Body, wrist: Wrist, place: Place, bringing: bool) -> list[Touch]:
        """The hand brings the plug and leaves open, or comes open and leaves with it."""
        at, out = (in_body_frame(stance, point) for point in place)
        full, empty = (hand_at(out, self._side, wrist, gap) for gap in (_PLUG_MM, OPEN_HAND_MM))
        hands = [full, hand_at(at, self._side, wrist, _PLUG_MM), empty]
        first, middle, last = (
            Touch(hand, look=place[0]) for hand in hands[:: 1 if bringing else -1]
        )
        return [first._replace(telling=True), middle, last]


def _behind(rehearsal: Rehearsal, device: Thing) -> list[Place]:
    """Where a hand can get at the cord: by each side and over the top, furthest back first."""
    frame, (width, depth, height) = rehearsal.geometry.frame(device.key), device.model.size
    low = min(0.6 * height, max(_HIGHEST_M - frame[2, 3], 0.05))
    ways = [(side * (width / 2 + 0.05), low) for side in (1, -1)] + [(0.0, height + 0.05)]
    return [
        (transformed(frame, (x, y, z)), transformed(frame, (x, y - _DRAWN_M, z + 0.05)))
        for y in (0.3 * depth, 0.0, -depth / 2 - 0.03)
        for x, z in ways
    ]
