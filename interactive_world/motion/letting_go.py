"""What the hand does when it drops something."""

from collections.abc import Callable

from interactive_world.motion.gaze import looking_at
from interactive_world.motion.grip import OPEN_HAND_MM, grips, hand_at, resting_hand
from interactive_world.motion.posture import arm_capsules
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import body_between
from interactive_world.physics.body.frame import OUTWARD
from interactive_world.physics.body.state import Body, Side
from interactive_world.physics.geometry import held_matrix
from interactive_world.physics.pose import transformed
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Patch

LOWERED_BY_FRAME = 18

_OPENING_FRAMES = 3
_LOWERING_FROM_FRAME = 5
_PULLED_BACK_MM = (0, 80, 160, 240, 320)


def ready_to_let_go(rehearsal: Rehearsal, thing: Thing, side: Side) -> None:
    """Glance at a load. If it lies on the palm, the hand first moves out from under it."""
    body, now = _on_this_side(rehearsal, thing, side), rehearsal.state[thing.key]
    hand, changes = body.hand(side), {}
    load = transformed(held_matrix(body, now), thing.part.bounds.centre)
    if hand.roll < -4500 and now.pose[4:] == (0, 0):
        grip = grips(thing.model, side, now.pose.yaw / 100)[0]
        x, y, z = ((hand[i] + now.pose[i] - grip.load[i]) / 1000 for i in range(3))
        pinching = body.with_hand(side, hand_at((x, y, z), side, grip.wrist, grip.opening_mm))
        if _has_room(rehearsal, pinching, side):
            body, changes = pinching, {thing.key: Patch(pose=grip.load)}
    rehearsal.move(looking_at(body._replace(gait=0), load), changes, telling=True)


def opening_hand(rehearsal: Rehearsal, side: Side | None) -> Callable[[Body, int], Body]:
    """The body in each frame of a fall, as its hand springs open and then sinks to its side."""
    if side is None:
        return lambda body, _: body
    start, hand = rehearsal.body, rehearsal.body.hand(side)
    wide = hand._replace(opening=OPEN_HAND_MM + 10)
    opened = start.with_hand(
        side, wide._replace(x=hand.x - 30, y=hand.y + round(OUTWARD[side] * 45))
    )
    if not _has_room(rehearsal, opened, side):
        opened = start.with_hand(side, wide)
    lowered = start.with_hand(side, resting_hand(start, side, None))
    first, last = _LOWERING_FROM_FRAME, LOWERED_BY_FRAME

    def arm(body: Body, frame: int) -> Body:
        if frame <= first:
            now = body_between(start, opened, min(frame / _OPENING_FRAMES, 1))
        else:
            share = min((frame - first) / (last - first), 1)
            now = body_between(opened, lowered, share * share * (3 - 2 * share))
        return body.with_hand(side, now.hand(side))

    return arm


def _has_room(rehearsal: Rehearsal, body: Body, side: Side) -> bool:
    arm, geometry = arm_capsules(body, side), rehearsal.geometry
    return not (arm and geometry.capsule_hit(arm, geometry.solid()))


def _on_this_side(rehearsal: Rehearsal, thing: Thing, side: Side) -> Body:
    """The body with its load pulled back until no door or wall lies between the two."""
    body, now, geometry = rehearsal.body, rehearsal.state[thing.key], rehearsal.geometry
    hand = body.hand(side)
    for back_mm in _PULLED_BACK_MM:
        pulled = body.with_hand(side, hand._replace(x=hand.x - back_mm))
        load = transformed(held_matrix(pulled, now), thing.part.bounds.centre)
        in_view = geometry.sees((*body.position, load[2]), load, geometry.solid())
        if in_view and rehearsal.load_is_clear(pulled, thing.key, now):
            return pulled
    return body
