"""Turning a key in a lock."""

from collections.abc import Iterator

from interactive_world.motion.gaze import in_body_frame
from interactive_world.motion.grip import hand_at, held_by
from interactive_world.motion.job import Job, Touch
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed
from interactive_world.motion.wrists import easy_wrist
from interactive_world.physics.body.frame import OUTWARD
from interactive_world.physics.body.state import Body
from interactive_world.physics.geometry import leaf_index
from interactive_world.physics.pose import ahead, localised, transformed, wrapped, yaw_of
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import WorldState
from interactive_world.scenes.model import Box, Joint
from interactive_world.scenes.visuals import Vec3

UNLOCK = "Unlock"
LOCK = "Lock"
LOCK_DEEDS = (UNLOCK, LOCK)
"""Deeds whose targets are the thing and its key."""

_PINCH_MM = 8
_BOW_M = 0.012
_INSERTED_M = 0.025
_LINED_UP_M = 0.03
_FROM_HANDLE_M = 0.11


def is_locked_shut(state: WorldState, key: str) -> bool:
    return state[key].locked and not state[key].opening


def can_open(state: WorldState, key: str) -> bool:
    """Whether no lock holds a thing shut, or the key to it is in a hand."""
    return not is_locked_shut(state, key) or state[key].key in state.held().values()


def key_needed(rehearsal: Rehearsal, thing: Thing) -> Thing | None:
    """The held key that must be turned before a thing will open, if any must."""
    fitting = rehearsal.state[thing.key].key
    if not can_open(rehearsal.state, thing.key):
        raise Refusal(Reason.PRECONDITION_UNMET, f"The {thing.noun} is locked.")
    locked = is_locked_shut(rehearsal.state, thing.key)
    return rehearsal.scene[fitting] if fitting and locked else None


def panel_of(joint: Joint) -> Box:
    """The board that a leaf shows to the front."""
    if not joint.colliders:
        return Box(joint.handle, (0.0, 0.0, 0.0))
    return max(joint.colliders, key=lambda box: (box.half[0] * box.half[2], -box.centre[1]))


def lock_job(rehearsal: Rehearsal, thing: Thing, key: Thing) -> Job:
    """Lock a thing that is shut."""
    side, geometry = rehearsal.state[key.key].hand, rehearsal.geometry
    assert side
    assert thing.part.joint

    def paths(stance: Body) -> Iterator[list[Touch]]:
        yield key_turn(rehearsal, thing, key, stance, locked=True)

    focus = transformed(geometry.frame(thing.key), _keyhole(thing.part.joint, -1))
    from_deg = None if thing.can("passage") else geometry.facing_deg(thing.key)
    return Job(
        thing.noun,
        side,
        focus,
        paths,
        0.55,
        from_deg,
        leaves=(thing.key,),
        load=key.key,
        loose=True,
    )


def key_turn(
    rehearsal: Rehearsal, thing: Thing, key: Thing, stance: Body, locked: bool
) -> list[Touch]:
    """The key is lined up, pushed in, given a quarter turn and back, and drawn out."""
    joint, side = thing.part.joint, rehearsal.state[key.key].hand
    assert joint
    assert side
    frame = rehearsal.geometry.frames[leaf_index(thing)]
    behind = localised(frame, (*stance.position, 0))[1] > panel_of(joint).centre[1]
    face = 1 if behind and thing.can("passage") else -1
    hole = transformed(frame, _keyhole(joint, face))
    inward_deg = wrapped(yaw_of(frame) - face * 90 - stance.heading / 100)
    x, y, z = in_body_frame(stance, hole)
    length, _, thickness = key.model.size
    bow = (_BOW_M - length / 2, 0, thickness / 2)
    easy = easy_wrist(stance, side, (x - length, y, z), 45, _PINCH_MM)

    def stop(gap_m: float, turn_deg: float, ms: int | None, telling: bool = False) -> Touch:
        point = (*ahead((x, y), inward_deg, _BOW_M - length - gap_m), z)
        wrist = easy._replace(roll=45 + OUTWARD[side] * turn_deg * 0.8)
        pose = held_by(bow, inward_deg, 90 + turn_deg)
        hand = hand_at(point, side, wrist, _PINCH_MM)
        return Touch(hand, {key.key: {"pose": pose}}, ms=ms, telling=telling, look=hole)

    turned = stop(-_INSERTED_M, -90 if locked else 90, 500, telling=True)
    return [
        stop(_LINED_UP_M, 0, None),
        stop(-_INSERTED_M, 0, 400),
        turned._replace(
            changes={**(turned.changes or {}), thing.key: {"locked": locked}},
            deed=Deed(LOCK if locked else UNLOCK, (thing.key, key.key)),
        ),
        stop(-_INSERTED_M, 0, 300),
        stop(_LINED_UP_M, 0, 300),
    ]


def _keyhole(joint: Joint, face: int) -> Vec3:
    """Close to the handle, on the front of the leaf or, with a ``face`` of 1, on its back."""
    panel, (x, _, z) = panel_of(joint), joint.handle
    middle, room = panel.centre[2], max(panel.half[2] - 0.04, 0)
    above = joint.kind == "slide" or (joint.upright and z + _FROM_HANDLE_M < middle + room)
    z += _FROM_HANDLE_M if above else -_FROM_HANDLE_M
    return x, panel.centre[1] + face * panel.half[1], min(max(z, middle - room), middle + room)
