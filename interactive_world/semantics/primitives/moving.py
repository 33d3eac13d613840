"""Primitives that move the whole body."""

from interactive_world.motion.approach import go_and_see, go_into
from interactive_world.motion.carrying import carry, drawn_in
from interactive_world.motion.gait import bump_into, crouch_down, stand_up, step_to
from interactive_world.motion.grid import BODY_RADIUS_M, obstacles, sweep
from interactive_world.motion.posture import STANDING
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.physics.geometry import WALL
from interactive_world.physics.pose import ahead, centidegrees
from interactive_world.physics.scene import Thing
from interactive_world.protocol import STEP_M
from interactive_world.scenes.layout import Room
from interactive_world.semantics.primitives.registry import (
    primitive,
    require,
)

MAX_FORWARD_M = 30
MAX_TURN_DEG = 720


@primitive("Walk", "thing or room", aliases=("Run", "WalkTowards"))
def walk(rehearsal: Rehearsal, target: Thing | Room) -> None:
    """Walk into a room, or as close to a thing as furniture allows, opening doors on the way."""
    if isinstance(target, Room):
        go_into(rehearsal, target)
    else:
        walk_to(rehearsal, target, stooping=False)


@primitive("Forward", unit="m", aliases=("WalkForward",))
def forward(rehearsal: Rehearsal, amount: float = STEP_M) -> None:
    """Walk straight ahead, or back if the distance is negative."""
    require(0 < abs(amount) <= MAX_FORWARD_M, "I can't walk that distance.")
    stand_up(rehearsal)
    geometry, start = rehearsal.geometry, rehearsal.position
    heading = rehearsal.body.heading / 100 + (180 if amount < 0 else 0)
    gone, obstacle = sweep(
        geometry, obstacles(geometry), start, heading, abs(amount), BODY_RADIUS_M
    )
    if obstacle and obstacle not in rehearsal.ignorance.obstacles:
        noun = WALL if obstacle == WALL else rehearsal.scene[obstacle].noun
        raise Refusal(Reason.PATH_BLOCKED, f"I can't go that far: the {noun} is in the way.")
    step_to(rehearsal, rehearsal.looking_ahead(rehearsal.body), ahead(start, heading, gone))
    if obstacle:
        bump_into(rehearsal, obstacle)
    rehearsal.move(drawn_in(rehearsal, rehearsal.at_rest()))


@primitive("Turn", unit="deg", presets={"TurnLeft": 90, "TurnRight": -90, "TurnAround": 180})
def turn(rehearsal: Rehearsal, amount: float = 90) -> None:
    """Turn on the spot: to the left, or to the right if the angle is negative."""
    require(abs(amount) <= MAX_TURN_DEG, "I'd get dizzy turning that far.")
    stand_up(rehearsal)
    body = rehearsal.looking_ahead(rehearsal.body)
    carry(rehearsal, body._replace(heading=body.heading + centidegrees(amount)))


@primitive("Squat", aliases=("SquatDown",))
def squat(rehearsal: Rehearsal) -> None:
    """Crouch down."""
    crouch_down(rehearsal)


@primitive("StandUp")
def stand(rehearsal: Rehearsal) -> None:
    """Stand upright, from a crouch or a seat."""
    if rehearsal.body.sit:
        stand_up(rehearsal)
    rehearsal.move(drawn_in(rehearsal, rehearsal.looking_ahead(rehearsal.at_rest(STANDING))))


def walk_to(rehearsal: Rehearsal, thing: Thing, stooping: bool) -> None:
    """Go to where a thing is close and in plain view."""
    scene, state, geometry = rehearsal.scene, rehearsal.state, rehearsal.geometry
    require(not rehearsal.carries(thing), f"I've already got the {thing.noun} with me.")
    thing = scene[next(iter(scene.shut_in(state, thing.key)), thing.key)]
    half_width, half_depth, half_height = thing.part.bounds.half
    x, y, z = geometry.centre(thing.key)
    fitted = next(
        (scene[k] for k in (thing.key, *scene.holders(state, thing.key)) if scene[k].fixed), thing
    )
    fronted = (
        fitted.model.has_front and fitted.fixed and not (fitted.can("passage") or fitted.can("sit"))
    )
    from_deg = geometry.facing_deg(fitted.key) if fronted else None
    if thing.part.surface and thing.part.surface.relation == "on":
        point, distance = (x, y, z + half_height + 0.02), half_depth + 0.55
    else:
        point, distance = (
            (x, y, z),
            half_depth + 0.45 + min(max(half_width, half_height) * 0.45, 0.2),
        )
    go_and_see(rehearsal, thing, point, distance, from_deg, stooping)
