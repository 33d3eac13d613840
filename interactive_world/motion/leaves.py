"""Opening and shutting doors, lids and drawers."""

import math
from collections.abc import Iterator

import numpy as np

from interactive_world.motion.fussiness import Fussiness
from interactive_world.motion.gaze import in_body_frame
from interactive_world.motion.grip import OPEN_HAND_MM, hand_at, ready_hand
from interactive_world.motion.job import Job, Touch
from interactive_world.motion.locks import key_needed, key_turn, panel_of
from interactive_world.motion.posture import postures_for, reaches
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed
from interactive_world.motion.wrists import easy_wrist
from interactive_world.physics.body.state import SIDES, Body, Hand, Side
from interactive_world.physics.geometry import Geometry, geometry_of, leaf_index, probes
from interactive_world.physics.pose import Floats, bearing, localised, transformed, wrapped
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Changes
from interactive_world.scenes.model import Joint
from interactive_world.scenes.visuals import Vec3

HOOKED_LOAD_M = 0.13
_BAR_MM = 22
_STAGE_M = 0.19
_SWING_STAGES = (4, 7)
_FOLLOWING_POSTURES = 4
_TOWARD_THE_LATCH_DEG = 35
_NEAR_THE_HINGE = 0.3
_LID_RAISED_M = 0.008
_EDGE_ON_M = 0.05
_SQUEEZE_M = 0.01
_LEAF_MARGIN = (-0.01, -0.01, -0.01)


def hand_for_handle(rehearsal: Rehearsal) -> Side:
    """A free hand, or failing that one whose load is small enough to leave fingers to spare."""
    for side in SIDES:
        if side not in rehearsal.held:
            return side
    for side, key in rehearsal.held.items():
        small = max(rehearsal.scene[key].model.size) <= HOOKED_LOAD_M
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
    """The hand follows the handle, and presses a cupboard or an appliance shut. Where a door
    goes out of easy reach, the hand draws back and lets it swing on.

    What is locked is first unlocked, by the hand that holds its key.
    """
    joint, key = thing.part.joint, thing.key
    assert joint
    unlocking = key_needed(rehearsal, thing) if opening else None
    side = (unlocking and rehearsal.state[unlocking.key].hand) or hand_for_handle(rehearsal)
    start = rehearsal.state[key].opening
    count = _stage_count(joint)
    openings = [start + (opening - start) * step // count for step in range(1, count + 1)]
    changes: list[Changes] = [{key: {"opening": value}} for value in openings]
    stages = [geometry_of(rehearsal.scene, rehearsal.state.changed(step)) for step in changes]
    before = rehearsal.geometry
    frames = [geometry.frames[leaf_index(thing)] for geometry in (before, *stages)]
    _require_room_to_move(rehearsal, thing, joint, frames, opening)
    widest = stages[-1] if opening else before
    inside = interior(widest, thing) if thing.can("contain") else None
    if inside and joint.kind == "hinge":
        inside = (*inside[:2], max(inside[2], before.centre(key)[2] - 0.15))
    roll = 10 if joint.upright else 80
    fussiness = Fussiness()
    loaded = side in rehearsal.held

    def gripping(stance: Body, point: Vec3) -> Hand:
        return hand_at(point, side, easy_wrist(stance, side, point, roll, _BAR_MM), _BAR_MM)

    def paths(stance: Body) -> Iterator[list[Touch]]:
        x, y, z = _handle_on_this_side(thing, joint, frames[0], stance)
        yield path_by(stance, (x, y, z))
        if thing.can("passage") and not opening:
            # A door that stands open into the next room is drawn to by the part that is in reach.
            yield path_by(stance, (joint.origin[0] + _NEAR_THE_HINGE * (x - joint.origin[0]), y, z))

    def path_by(stance: Body, handle: Vec3) -> list[Touch]:
        pressed_home = not opening and not thing.can("passage") and fussiness.lasts()
        points = (transformed(frame, _hold(joint, handle, frame, stance)) for frame in frames)
        first, *later = (gripping(stance, in_body_frame(stance, point)) for point in points)
        wide = _BAR_MM if loaded else OPEN_HAND_MM
        path = key_turn(rehearsal, thing, unlocking, stance, locked=False) if unlocking else []
        path += [
            Touch(first._replace(x=first.x - 70, z=first.z + 40, opening=wide)),
            Touch(first, telling=bool(opening), look=inside if start else None),
        ]
        following = True
        for step, (at_handle, stage, change) in enumerate(zip(later, stages, changes, strict=True)):
            last = step == count - 1
            following &= pressed_home or count == 1 or _is_handy(stance, side, at_handle)
            path.append(
                Touch(
                    at_handle if following else ready_hand(stance, side),
                    change,
                    Deed("Open" if opening else "Close", (key,)) if last else None,
                    ms=800 if count == 1 else None,
                    telling=last,
                    look=inside if opening else None,
                    geometry=stage,
                    optional=joint.kind == "hinge" and not (last and pressed_home),
                )
            )
        return [*path, Touch(None, look=inside if opening else None, peer=bool(opening and inside))]

    focus = transformed(before.frame(key), joint.handle)
    from_deg = None if thing.can("passage") else before.facing_deg(key)
    if joint.kind == "slide":
        distance = joint.travel + 0.30
    else:
        # Half way between the handle's two places is within reach of both.
        x, y, _ = np.mean([focus, transformed(frames[0], joint.handle)], axis=0).tolist()
        shut, focus, distance = focus, (x, y, focus[2]), 0.6
        if from_deg is not None and not opening and joint.axis[2]:
            # From the side of the latch, the door can be seen all the way home.
            latch = wrapped(bearing(transformed(before.frame(key), joint.origin), shut) - from_deg)
            from_deg, distance = from_deg + math.copysign(_TOWARD_THE_LATCH_DEG, latch), 0.55
    riding = (key, *rehearsal.state.resting_on(key)) if joint.kind == "slide" else ()
    load = rehearsal.held.get(side)
    return Job(thing.noun, side, focus, paths, distance, from_deg, riding, (key,), load, loose=True)


def _stage_count(joint: Joint) -> int:
    """So many that a head does not fit between one place of the leaf and the next."""
    if joint.kind == "slide":
        return 1
    radius = np.linalg.norm(np.cross(np.subtract(joint.handle, joint.origin), joint.axis))
    arc = round(float(radius) * math.radians(abs(joint.travel)) / _STAGE_M, 6)
    return min(max(math.ceil(arc), _SWING_STAGES[0]), _SWING_STAGES[1])


def _is_handy(stance: Body, side: Side, hand: Hand) -> bool:
    """Whether a handle can be kept hold of without diving after it."""
    postures = postures_for(hand.z / 1000)
    easy = postures[:_FOLLOWING_POSTURES] if hand.z > 900 else postures
    return any(reaches(stance, side, hand, posture) for posture in easy)


def _handle_on_this_side(thing: Thing, joint: Joint, frame: Floats, stance: Body) -> Vec3:
    """A door between rooms has a handle on each face."""
    x, y, z = joint.handle
    if not thing.can("passage"):
        return x, y, z
    middle = panel_of(joint).centre[1]
    person = localised(frame, (*stance.position, z))[1]
    return (x, y, z) if (person - middle) * (y - middle) >= 0 else (x, 2 * middle - y, z)


def _hold(joint: Joint, handle: Vec3, frame: Floats, stance: Body) -> Vec3:
    """A door whose handle is on the far side is taken by its edge."""
    if joint.kind == "slide" or not joint.axis[2] or not joint.colliders:
        return handle
    panel = panel_of(joint)
    person = localised(frame, (*stance.position, handle[2]))[1]
    if (person - panel.centre[1]) * math.copysign(1, handle[1] - panel.centre[1]) > -_EDGE_ON_M:
        return handle
    outward = math.copysign(panel.half[0] - 0.01, panel.centre[0] - joint.origin[0])
    return panel.centre[0] + outward, panel.centre[1], handle[2]


def _is_lid(joint: Joint) -> bool:
    """A lid lies level when shut."""
    level = all(box.half[2] < min(box.half[:2]) for box in joint.colliders)
    return joint.kind == "hinge" and not joint.axis[2] and level


def _require_room_to_move(
    rehearsal: Rehearsal, thing: Thing, joint: Joint, frames: list[Floats], opening: int
) -> None:
    """``frames`` are the leaf's, from where it is now to where it is going."""
    if not joint.colliders:
        return
    scene, state, geometry = rehearsal.scene, rehearsal.state, rehearsal.geometry
    contents = _contents(rehearsal, thing)
    if not opening:
        _require_headroom(rehearsal, thing, contents)
    # A leaf is built to clear its own carcass and frame, and a drawer takes its contents along.
    own = [thing.key, thing.whole, *(contents if joint.kind == "slide" else ())]
    solid = geometry.solid(own) & (geometry.frame_of_box > 0)
    if _is_lid(joint) and not state[thing.key].opening:
        raised = frames[0].copy()
        raised[2, 3] += _LID_RAISED_M
        if geometry.box_hit(probes([raised], joint.colliders, (-0.01, -0.01, 0)), solid):
            raise Refusal(Reason.PRECONDITION_UNMET, f"There's something on the {thing.noun}.")
    if hit := geometry.box_hit(probes(frames[1:], joint.colliders, _LEAF_MARGIN), solid):
        known = f"the {scene[hit].noun}" if scene[hit].fixed else "something"
        raise Refusal(Reason.TRAJECTORY_COLLISION, f"The {thing.noun} would hit {known}.")


def _contents(rehearsal: Rehearsal, thing: Thing) -> list[str]:
    """What rests in or on a thing, at any depth."""
    keys = rehearsal.state.resting_on(thing.key)
    for key in keys:
        keys += rehearsal.state.resting_on(key)
    return keys


def _require_headroom(rehearsal: Rehearsal, thing: Thing, contents: list[str]) -> None:
    """A drawer or a lid does not shut on what sticks up above its rim."""
    surface, joint, geometry = thing.part.surface, thing.part.joint, rehearsal.geometry
    if not (surface and joint and (joint.kind == "slide" or _is_lid(joint))):
        return
    rim = transformed(geometry.surface_frame(thing.key), surface.centre)[2] + surface.headroom
    for key in contents:
        half = rehearsal.scene[key].part.bounds.half
        top = geometry.centre(key)[2] + float(np.abs(geometry.frame(key)[2, :3]) @ half)
        if round(top - rim, 6) > _SQUEEZE_M:
            detail = f"The {thing.noun} won't shut: something is sticking up out of it."
            raise Refusal(Reason.TRAJECTORY_COLLISION, detail)
