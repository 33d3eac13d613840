"""Work that takes both hands at once, which a job for one hand cannot describe."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from interactive_world.motion.carrying import drawn_in, load_is_clear
from interactive_world.motion.gait import stand_up
from interactive_world.motion.gaze import in_world, looking_at
from interactive_world.motion.job import Touch
from interactive_world.motion.posture import arm_capsules
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.physics.body.frame import trunk
from interactive_world.physics.body.state import Body, Hand, Side
from interactive_world.physics.pose import Pose
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Changes
from interactive_world.scenes.visuals import Vec3

Hands = Mapping[Side, Hand]

_TURNS_DEG = (0, 30, -30, 60, -60, 90, -90, 135, -135, 180)


def before_the_chest(body: Body, ahead_m: float, above_m: float) -> Vec3:
    """A point on the standing person's midline, measured from their shoulders."""
    x, _, z = trunk(body._replace(crouch=0, bend=0, sit=0)).shoulder("left")
    return x + ahead_m * body.scale, 0.0, z + above_m * body.scale


def move_hands(rehearsal: Rehearsal, hands: Hands, touch: Touch) -> None:
    rehearsal.touch(with_hands(rehearsal.body, hands), touch)


def with_hands(body: Body, hands: Hands) -> Body:
    for side, hand in hands.items():
        body = body.with_hand(side, hand)
    return body


def has_room(rehearsal: Rehearsal, body: Body, hands: Hands, loads: Mapping[str, Pose]) -> bool:
    """Whether these arms, with their loads so posed, touch nothing."""
    body, geometry = with_hands(body, hands), rehearsal.geometry
    arms = [capsule for side in hands for capsule in arm_capsules(body, side)]
    return not geometry.capsule_hit(arms, geometry.solid()) and all(
        load_is_clear(rehearsal, body, key, rehearsal.state[key]._replace(pose=pose))
        for key, pose in loads.items()
    )


@contextmanager
def both_hands(
    rehearsal: Rehearsal, thing: Thing, focus: Vec3, hands: Hands, loads: Mapping[str, Pose]
) -> Iterator[Callable[[Hands, Touch], None]]:
    """Bring the hands up in front, turning to where there is room, and lower them afterwards.

    ``focus`` is in the body frame. The block gets a function that moves the hands.
    """
    stand_up(rehearsal)
    start = rehearsal.body
    turned = (start._replace(heading=start.heading + 100 * turn) for turn in _TURNS_DEG)
    body = next((each for each in turned if has_room(rehearsal, each, hands, loads)), None)
    if body is None:
        raise Refusal(Reason.TRAJECTORY_COLLISION, f"There's no room to hold the {thing.noun} up.")
    lowered: Changes = {key: {"pose": rehearsal.state[key].pose} for key in loads}
    raised = looking_at(with_hands(body, hands), in_world(body, focus))
    rehearsal.move(raised, {key: {"pose": pose} for key, pose in loads.items()}, telling=True)
    yield lambda hands, touch: move_hands(rehearsal, hands, touch)
    rehearsal.move(drawn_in(rehearsal, rehearsal.looking_ahead(rehearsal.at_rest())), lowered)
    rehearsal.end_segment()
