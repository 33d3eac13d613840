"""Bringing the camera to a label that cannot be brought to the camera."""

import math

import numpy as np

from interactive_world.motion.approach import go_and_see
from interactive_world.motion.gaze import in_world
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.physics.body.frame import eye
from interactive_world.physics.pose import bearing, transformed
from interactive_world.physics.scene import Thing
from interactive_world.scenes.visuals import Vec3

_OUTWARD = {"front": (0, -1, 0), "back": (0, 1, 0), "top": (0, 0, 1)}
_STANDOFF_M = 0.5
# A label's largest letters are about a tenth of its size. In a frame 512 pixels wide they are 4
# pixels high from this many times that size away, and foreshortened if seen at a slant.
_LEGIBLE_SIZES = 6.4


def read_in_place(rehearsal: Rehearsal, thing: Thing) -> None:
    """Look at each printed side that can be made out from where a person can stand."""
    printed = {each.side for each in thing.part.prints} or {"top"}
    read = [face for face in _OUTWARD if face in printed and _read_face(rehearsal, thing, face)]
    if not read:
        detail = f"I can't lift the {thing.noun}, or get a view of its label that's good enough."
        raise Refusal(Reason.UNREADABLE_LABEL, detail)


def _read_face(rehearsal: Rehearsal, thing: Thing, face: str) -> bool:
    frame, bounds = rehearsal.geometry.frame(thing.key), thing.part.bounds
    along = np.array(_OUTWARD[face])
    middle = transformed(frame, (bounds.centre + along * np.add(bounds.half, 0.003)).tolist())
    x, y, z = (frame[:3, :3] @ along).round(6).tolist()
    size_m = 2 * float(max(bounds.half * (1 - abs(along))))
    from_deg = bearing((0, 0), (x, y)) if abs(z) < 0.7 else None
    try:
        with rehearsal.attempt():
            go_and_see(rehearsal, thing, middle, _STANDOFF_M, from_deg, stooping=True)
            if not _is_legible(rehearsal, thing, middle, (x, y, z), size_m):
                raise Refusal(Reason.UNREADABLE_LABEL, "")
    except Refusal:
        return False
    rehearsal.move(ms=1200, evident=True)
    rehearsal.end_segment()
    return True


def _is_legible(
    rehearsal: Rehearsal, thing: Thing, middle: Vec3, outward: Vec3, size_m: float
) -> bool:
    geometry, camera = rehearsal.geometry, in_world(rehearsal.body, eye(rehearsal.body))
    away_m = math.dist(camera, middle)
    squareness = float(np.subtract(camera, middle) @ outward) / away_m
    near_enough = round(_LEGIBLE_SIZES * size_m * squareness - away_m, 6) > 0
    return near_enough and geometry.sees(camera, middle, geometry.solid([thing.key]))
