"""Bringing the camera to a label that cannot be brought to the camera."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from interactive_world.motion.approach import go_and_see, go_to_any
from interactive_world.motion.carrying import drawn_in
from interactive_world.motion.gaze import in_world, looking_at
from interactive_world.motion.posture import body_capsules, postures_for_looking, swept_capsules
from interactive_world.motion.print_areas import print_area
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.physics.body.frame import eye
from interactive_world.physics.body.state import Body
from interactive_world.physics.geometry import frame_index, leaf_index
from interactive_world.physics.pose import bearing, centidegrees, mm, transformed
from interactive_world.physics.scene import Thing
from interactive_world.scenes.visuals import Vec3

_NEAREST_M = 0.35
_STEPS_BACK_M = (0, 0.15, 0.3)
# Standing this many times as far off as the label is above or below the eye keeps it fairly square.
_RUN_PER_RISE = 1.6
_LEVEL_ENOUGH_MM = 200
# A label's largest letters are about a tenth of its size. In a frame 512 pixels wide they are 4
# pixels high from this many times that size away, and foreshortened if seen at a slant.
_LEGIBLE_SIZES = 6.4


class _Label(NamedTuple):
    """A printed side in the world. ``size_m`` is the longer edge of that side of the thing."""

    middle: Vec3
    outward: Vec3
    size_m: float
    reading_m: float


def read_in_place(rehearsal: Rehearsal, thing: Thing) -> None:
    """Look at each printed side that can be made out from where a person can stand."""
    printed = {each.side for each in thing.part.prints} or {"top"}
    sides = [side for side in ("front", "back", "top") if side in printed]
    if not [side for side in sides if _read(rehearsal, thing, _label(rehearsal, thing, side))]:
        detail = f"I can't lift the {thing.noun}, or get a view of its label that's good enough."
        raise Refusal(Reason.UNREADABLE_LABEL, detail)


def _label(rehearsal: Rehearsal, thing: Thing, side: str) -> _Label:
    area = print_area(thing, side)
    frame = rehearsal.geometry.frames[(leaf_index if area.on_leaf else frame_index)(thing)]
    along, (width, height) = np.array(area.outward), area.size_m
    middle = transformed(frame, (area.middle + along * 0.003).tolist())
    x, y, z = (frame[:3, :3] @ along).round(6).tolist()
    size_m = 2 * float(max(thing.part.bounds.half * (1 - abs(along))))
    return _Label(middle, (x, y, z), size_m, max(_NEAREST_M, 0.75 * width, 0.9 * height))


def _read(rehearsal: Rehearsal, thing: Thing, label: _Label) -> bool:
    for go in (_face_squarely, _get_a_view):
        try:
            with rehearsal.attempt():
                go(rehearsal, thing, label)
                if not _is_legible(rehearsal, thing, label, rehearsal.body):
                    raise Refusal(Reason.UNREADABLE_LABEL, "")
        except Refusal:
            continue
        rehearsal.move(ms=1200, evident=True)
        rehearsal.end_segment()
        return True
    return False


def _face_squarely(rehearsal: Rehearsal, thing: Thing, label: _Label) -> None:
    options = list(_square_views(rehearsal, thing, label))
    refusal = Refusal(Reason.UNREADABLE_LABEL, "")
    if not options:
        raise refusal
    seeing = go_to_any(rehearsal, options, refusal)
    seeing = seeing._replace(heading=rehearsal.body.heading, stride=rehearsal.body.stride)
    rehearsal.move(drawn_in(rehearsal, seeing))
    rehearsal.end_segment()


def _get_a_view(rehearsal: Rehearsal, thing: Thing, label: _Label) -> None:
    from_deg = bearing((0, 0), label.outward[:2]) if _is_upright(label) else None
    go_and_see(rehearsal, thing, label.middle, max(label.reading_m, 0.5), from_deg, stooping=True)


def _square_views(rehearsal: Rehearsal, thing: Thing, label: _Label) -> Iterator[tuple[Body, Body]]:
    """Stances straight in front of a label, each with the posture that it is read in there."""
    if not _is_upright(label) or rehearsal.body.sit:
        return
    geometry, (x, y, z) = rehearsal.geometry, label.middle
    from_deg = bearing((0, 0), label.outward[:2])
    cos, sin = math.cos(math.radians(from_deg)), math.sin(math.radians(from_deg))
    upright = rehearsal.at_rest()._replace(heading=centidegrees(from_deg + 180))
    eyes = {each: eye(rehearsal.at_rest(each, upright)) for each in postures_for_looking()}
    for posture in sorted(eyes, key=lambda each: max(mm(abs(eyes[each][2] - z)), _LEVEL_ENOUGH_MM)):
        ahead_m, _, height_m = eyes[posture]
        for back_m in _STEPS_BACK_M:
            away_m = ahead_m + max(label.reading_m, _RUN_PER_RISE * abs(height_m - z)) + back_m
            stance = upright._replace(x=mm(x + away_m * cos), y=mm(y + away_m * sin))
            body = looking_at(rehearsal.at_rest(posture, stance), label.middle)
            room_taken = [*body_capsules(stance), *swept_capsules(stance, body)]
            clear = not geometry.capsule_hit(room_taken, geometry.solid())
            if clear and _is_legible(rehearsal, thing, label, body):
                yield stance, body


def _is_upright(label: _Label) -> bool:
    return abs(label.outward[2]) < 0.7


def _is_legible(rehearsal: Rehearsal, thing: Thing, label: _Label, body: Body) -> bool:
    geometry, camera = rehearsal.geometry, in_world(body, eye(body))
    away_m = math.dist(camera, label.middle)
    squareness = float(np.subtract(camera, label.middle) @ label.outward) / away_m
    near_enough = round(_LEGIBLE_SIZES * label.size_m * squareness - away_m, 6) > 0
    return near_enough and geometry.sees(camera, label.middle, geometry.solid([thing.key]))
