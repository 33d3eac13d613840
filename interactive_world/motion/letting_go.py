"""What the hand does when it drops something."""

from collections.abc import Callable

from interactive_world.motion.carrying import load_is_clear
from interactive_world.motion.gaze import in_body_frame, looking_at
from interactive_world.motion.grip import FLAT_HAND_MM, OPEN_HAND_MM, grips, hand_at, resting_hand
from interactive_world.motion.posture import arm_capsules, reaches
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import body_between
from interactive_world.physics.body.frame import OUTWARD, trunk
from interactive_world.physics.body.state import Body, Side
from interactive_world.physics.geometry import held_matrix
from interactive_world.physics.pose import transformed
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Patch
from interactive_world.scenes.visuals import Vec3

LOWERED_BY_FRAME = 28

_OPENING_FRAMES = 4
_LOWERING_FROM_FRAME = 5
_PULLED_BACK_MM = (0, 80, 160, 240, 320)
# Ahead and outward. It goes to the side where there is no room in front, and back past a wall.
_SHIFTS_MM = (
    *((ahead, 0) for ahead in (0, 80, 160, 240, 320, 400)),
    *((ahead, out) for ahead in (0, -100, -200, -320) for out in (0, 100, 200, 300)),
)
_TOES_M = 0.2
_HIPS_HALF_M = 0.19
_KNEE_M = 0.07
_ABOVE_A_LAP_M = 0.62


def ready_to_let_go(rehearsal: Rehearsal, thing: Thing, side: Side) -> None:
    """Hold a load out and glance at it. A hand that is under it first moves away."""
    body, now = _held_out(rehearsal, thing, side), rehearsal.state[thing.key]
    hand, changes = body.hand(side), {}
    load = _middle(rehearsal, body, thing)
    if hand.opening >= FLAT_HAND_MM and now.pose[4:] == (0, 0):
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


def _held_out(rehearsal: Rehearsal, thing: Thing, side: Side) -> Body:
    """The body with its load where it would fall clear of the legs, or failing that, anywhere."""
    body = rehearsal.body
    hand, posture = body.hand(side), (body.crouch, body.bend)
    for ahead_mm, out_mm in _SHIFTS_MM:
        shifted = hand._replace(x=hand.x + ahead_mm, y=hand.y + round(OUTWARD[side] * out_mm))
        out = body.with_hand(side, shifted)
        able = shifted == hand or (
            reaches(out, side, shifted, posture) and _has_room(rehearsal, out, side)
        )
        if able and _misses_the_legs(rehearsal, out, thing) and _is_free(rehearsal, out, thing):
            return out
    pulled = (body.with_hand(side, hand._replace(x=hand.x - back)) for back in _PULLED_BACK_MM)
    return next((each for each in pulled if _is_free(rehearsal, each, thing)), body)


def _middle(rehearsal: Rehearsal, body: Body, thing: Thing) -> Vec3:
    return transformed(held_matrix(body, rehearsal.state[thing.key]), thing.part.bounds.centre)


def _is_free(rehearsal: Rehearsal, body: Body, thing: Thing) -> bool:
    """Whether a load touches nothing, and no door or wall lies between it and the person."""
    geometry, load = rehearsal.geometry, _middle(rehearsal, body, thing)
    in_view = geometry.sees((*body.position, load[2]), load, geometry.solid())
    return in_view and load_is_clear(rehearsal, body, thing.key, rehearsal.state[thing.key])


def _misses_the_legs(rehearsal: Rehearsal, body: Body, thing: Thing) -> bool:
    geometry, load = rehearsal.geometry, _middle(rehearsal, body, thing)
    if load[2] > _ABOVE_A_LAP_M and not geometry.sees(
        load, (*load[:2], _ABOVE_A_LAP_M), geometry.solid(rehearsal.state.seats())
    ):
        return True
    (x, y, _), knee = in_body_frame(body, load), trunk(body).left_knee
    radius = max(thing.part.bounds.half[:2])
    front, aside = max(knee[0] + _KNEE_M, _TOES_M), max(knee[1] + _KNEE_M, _HIPS_HALF_M)
    return round(max(x - front, abs(y) - aside) - radius, 6) > 0
