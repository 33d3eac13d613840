"""Taking hold of something heavy, with every free hand and from a chosen spot."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence

from interactive_world.motion.approach import perform
from interactive_world.motion.carrying import drawn_in
from interactive_world.motion.gait import facing, step_to
from interactive_world.motion.gaze import in_body_frame, looking_at
from interactive_world.motion.grid import obstacles, sweep
from interactive_world.motion.grip import OPEN_HAND_MM, Wrist, hand_at
from interactive_world.motion.job import Job, Touch
from interactive_world.motion.posture import Posture, arm_capsules, swept_capsules
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.physics.body.frame import ARM_REACH_M, trunk
from interactive_world.physics.body.state import FULL, SIDES, Body, Side
from interactive_world.physics.boxes import Flags
from interactive_world.physics.geometry import WALL, Geometry
from interactive_world.physics.pose import ahead, bearing, ground_distance
from interactive_world.scenes.visuals import Vec3

Holds = Mapping[Side, Vec3]
"""Where in the world each working hand is."""

LEANS: tuple[Posture, ...] = (
    (0, 1200), (20, 1800), (40, 2400), (60, 3000), (80, 3600), (110, 4200), (140, 4800),
    (180, 5400), (220, 6000), (310, 6000), (400, 6000), (520, 5600), (650, 5200), (820, 5300),
    (FULL, 5500),
)  # fmt: skip
"""Postures for heavy work, each a little lower than the last."""

_SHARE_OF_REACH = 0.93
EDGE_MM = 45
_LAST_STEP_M = 0.25


def free_hands(rehearsal: Rehearsal) -> list[Side]:
    if free := [side for side in SIDES if side not in rehearsal.held]:
        return free
    raise Refusal(Reason.PRECONDITION_UNMET, "My hands are full.")


def name_of(rehearsal: Rehearsal, obstacle: str) -> str:
    """What the person calls an obstacle. Of loose things they may know nothing."""
    if obstacle == WALL:
        return "the wall"
    thing = rehearsal.scene[rehearsal.scene[obstacle].whole]
    known = thing.fixed and thing.key not in rehearsal.ignorance.obstacles
    return f"the {thing.noun}" if known else "something"


def no_room(noun: str) -> Refusal:
    return Refusal(Reason.NO_COLLISION_FREE_STANCE, f"There's no room for me to move the {noun}.")


def go_where(
    rehearsal: Rehearsal,
    noun: str,
    focus: Vec3,
    distance_m: float,
    from_deg: float | None,
    suits: Callable[[Body], object],
) -> None:
    """Walk to the best stance for ``focus`` that ``suits``."""

    def paths(stance: Body) -> Iterator[list[Touch]]:
        if not stance.sit and suits(stance):
            yield [Touch(None, ms=1)]

    try:
        perform(rehearsal, Job(noun, free_hands(rehearsal)[0], focus, paths, distance_m, from_deg))
    except Refusal as refusal:
        if refusal.reason != Reason.OUT_OF_REACH:
            raise
        raise no_room(noun) from None


def go_exactly(rehearsal: Rehearsal, noun: str, spot: Body, focus: Vec3) -> None:
    """Walk to a spot that need not be on the grid, and face its way."""

    def a_step_away(stance: Body) -> bool:
        here, geometry = stance.position, rehearsal.geometry
        gap, heading = ground_distance(here, spot.position), bearing(here, spot.position)
        return (
            gap < _LAST_STEP_M and not sweep(geometry, obstacles(geometry), here, heading, gap)[1]
        )

    heading = spot.heading / 100
    go_where(
        rehearsal,
        noun,
        (*ahead(spot.position, heading, 0.5), focus[2]),
        0.5,
        heading + 180,
        a_step_away,
    )
    if rehearsal.body[:2] != spot[:2]:
        step_to(rehearsal, facing(rehearsal.body, heading), spot.position, gait=FULL // 3)


def holding(
    rehearsal: Rehearsal,
    start: Body,
    holds: Holds,
    postures: Sequence[Posture],
    geometry: Geometry,
    solid_to_arms: Flags,
) -> Body | None:
    """The body with its hands on the holds, in the first posture that reaches them and has room."""
    points = {side: in_body_frame(start, point) for side, point in holds.items()}
    reach_m, everything = _SHARE_OF_REACH * ARM_REACH_M * start.scale, geometry.solid()
    for posture in postures:
        joints = trunk(start._replace(crouch=posture[0], bend=posture[1]))
        if any(math.dist(joints.shoulder(side), at) > reach_m for side, at in points.items()):
            continue
        body = rehearsal.at_rest(posture, start)
        for side, (x, y, z) in points.items():
            over_x, _, over_z = joints.shoulder(side)
            # The hand follows the line of the arm, so that the wrist bends little.
            slope = math.degrees(math.atan2(z - over_z, max(x - over_x, 0.05)))
            wrist = Wrist(min(max(0.7 * slope + 10, -60), 20), 75, 5)
            body = body.with_hand(side, hand_at((x, y, z), side, wrist, EDGE_MM))
        arms = [capsule for side in holds for capsule in arm_capsules(body, side)]
        if geometry.capsule_hit(swept_capsules(start, body), everything):
            continue
        if not geometry.capsule_hit(arms, solid_to_arms):
            return drawn_in(rehearsal, looking_at(body, middle_of(holds)))
    return None


def middle_of(holds: Holds) -> Vec3:
    x, y, z = (sum(axis) / len(holds) for axis in zip(*holds.values(), strict=True))
    return x, y, z


def take_hold(rehearsal: Rehearsal, held: Body) -> None:
    rehearsal.move(_opened(rehearsal, held))
    rehearsal.move(held, telling=True)


def let_go(rehearsal: Rehearsal, focus: Vec3) -> None:
    rehearsal.move(_opened(rehearsal, rehearsal.body._replace(gait=0)))
    rehearsal.move(drawn_in(rehearsal, looking_at(rehearsal.at_rest(), focus)))
    rehearsal.end_segment()


def _opened(rehearsal: Rehearsal, body: Body) -> Body:
    """The working hands open, just short of their holds."""
    for side in free_hands(rehearsal):
        hand = body.hand(side)
        if hand.lift:
            clear = hand._replace(x=hand.x - 50, z=hand.z + 50, opening=OPEN_HAND_MM)
            body = body.with_hand(side, clear)
    return body
