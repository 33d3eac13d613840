"""Opening and shutting doors, lids and drawers."""

from collections.abc import Iterator

import numpy as np

from interactive_world.motion.gaze import in_body_frame
from interactive_world.motion.grip import OPEN_HAND_MM, Wrist, hand_at
from interactive_world.motion.reach import Job, Touch
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed
from interactive_world.physics.body.state import SIDES, Body, Side
from interactive_world.physics.geometry import Geometry, geometry_of, leaf_index, probes
from interactive_world.physics.pose import Floats, localised, transformed
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Changes
from interactive_world.scenes.model import Joint
from interactive_world.scenes.visuals import Vec3

_HOOKED_LOAD_M = 0.13
_BAR_MM = 22
_SWING_STAGES = 6
_LEAF_MARGIN = (-0.01, -0.01, -0.01)


def hand_for_handle(rehearsal: Rehearsal) -> Side:
    """A free hand, or failing that one whose load is small enough to leave fingers to spare."""
    for side in SIDES:
        if side not in rehearsal.held:
            return side
    for side, key in rehearsal.held.items():
        small = max(rehearsal.scene[key].model.size) <= _HOOKED_LOAD_M
        if small and not rehearsal.state[key].calling:
            return side
    raise Refusal(Reason.PRECONDITION_UNMET, "My hands are full.")


def interior(geometry: Geometry, thing: Thing) -> Vec3:
    """The point to look at to see what is in a container."""
    surface = thing.part.surface
    if surface is None:
        return geometry.centre(thing.key)
    x, y, z = surface.centre
    lifted = z + min(surface.headroom / 3, 0.1)
    return transformed(geometry.surface_frame(thing.key), (x, y - surface.half[1] / 3, lifted))


def leaf_job(rehearsal: Rehearsal, thing: Thing, opening: int) -> Job:
    """The hand takes the handle and follows it as far as it can; a door swings on by itself."""
    joint, key = thing.part.joint, thing.key
    assert joint
    side, start = hand_for_handle(rehearsal), rehearsal.state[key].opening
    count = 1 if joint.kind == "slide" else _SWING_STAGES
    openings = [start + (opening - start) * step // count for step in range(1, count + 1)]
    changes: list[Changes] = [{key: {"opening": value}} for value in openings]
    stages = [geometry_of(rehearsal.scene, rehearsal.state.changed(step)) for step in changes]
    before = rehearsal.geometry
    frames = [geometry.frames[leaf_index(thing)] for geometry in (before, *stages)]
    _require_room_to_move(rehearsal, thing, joint, frames[1:])
    widest = stages[-1] if opening else before
    inside = interior(widest, thing) if thing.can("contain") else None
    if inside and joint.kind == "hinge":
        inside = (*inside[:2], max(inside[2], before.centre(key)[2] - 0.15))
    wrist = Wrist(-5, 10) if joint.upright else Wrist(-20, 80, 5)
    loaded = side in rehearsal.held

    def paths(stance: Body) -> Iterator[list[Touch]]:
        handle = _handle_on_this_side(joint, frames[0], stance)
        x, y, z = in_body_frame(stance, transformed(frames[0], handle))
        wide = _BAR_MM if loaded else OPEN_HAND_MM
        path = [
            Touch(hand_at((x - 0.07, y, z + 0.04), side, wrist, wide)),
            Touch(
                hand_at((x, y, z), side, wrist, _BAR_MM),
                telling=bool(opening),
                look=inside if start else None,
            ),
        ]
        for step, (frame, stage, change) in enumerate(
            zip(frames[1:], stages, changes, strict=True)
        ):
            at_handle = hand_at(
                in_body_frame(stance, transformed(frame, handle)), side, wrist, _BAR_MM
            )
            last = step == count - 1
            path.append(
                Touch(
                    at_handle,
                    change,
                    Deed("Open" if opening else "Close", (key,)) if last else None,
                    ms=800 if count == 1 else 1200 // count,
                    telling=last,
                    look=inside if opening else None,
                    geometry=stage,
                    optional=joint.kind == "hinge",
                )
            )
        yield [*path, Touch(None, look=inside if opening else None, peer=bool(opening and inside))]

    focus = transformed(before.frame(key), joint.handle)
    from_deg = None if thing.can("passage") else before.facing_deg(key)
    if joint.kind == "slide":
        distance = joint.travel + 0.30
    else:
        # Half way between the handle's two places is within reach of both.
        x, y, _ = np.mean([focus, transformed(frames[0], joint.handle)], axis=0).tolist()
        focus, distance = (x, y, focus[2]), 0.6
    riding = (key, *rehearsal.state.resting_on(key)) if joint.kind == "slide" else ()
    load = rehearsal.held.get(side)
    return Job(thing.noun, side, focus, paths, distance, from_deg, riding, (key,), load, loose=True)


def _handle_on_this_side(joint: Joint, frame: Floats, stance: Body) -> Vec3:
    """A door has a handle on each face."""
    x, y, z = joint.handle
    if joint.kind == "slide" or not joint.colliders:
        return x, y, z
    middle = max(joint.colliders, key=lambda box: box.half[0] * box.half[2]).centre[1]
    person = localised(frame, (*stance.position, z))[1]
    return (x, y, z) if (person - middle) * (y - middle) >= 0 else (x, 2 * middle - y, z)


def _require_room_to_move(
    rehearsal: Rehearsal, thing: Thing, joint: Joint, frames: list[Floats]
) -> None:
    if not joint.colliders:
        return
    scene, geometry = rehearsal.scene, rehearsal.geometry
    # A leaf is built to clear its own carcass and frame, and what it holds travels with it.
    own = [thing.key, *([thing.whole] if thing.owner else [])]
    solid = geometry.solid([*own, *rehearsal.state.resting_on(thing.key)])
    hit = geometry.box_hit(
        probes(frames, joint.colliders, _LEAF_MARGIN), solid & (geometry.frame_of_box > 0)
    )
    if hit:
        known = f"the {scene[hit].noun}" if scene[hit].fixed else "something"
        raise Refusal(Reason.TRAJECTORY_COLLISION, f"The {thing.noun} would hit {known}.")
