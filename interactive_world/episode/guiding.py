"""Steering a person without sight round what they don't know is there."""

from itertools import product

from interactive_world.episode.acting import plan_as_person
from interactive_world.episode.episode import Episode
from interactive_world.motion.grid import (
    BODY_RADIUS_M,
    grid_of,
    obstacles,
    route_length,
    standing_capsule,
    sweep,
)
from interactive_world.motion.timeline import Timeline
from interactive_world.physics.geometry import geometry_of
from interactive_world.physics.pose import Vec2, ahead, ground_distance
from interactive_world.protocol import STEP_M, Command

_TURNS_DEG = sorted(range(-165, 181, 15), key=abs)
_DISTANCES_M = [STEP_M * halves / 2 for halves in range(1, 9)]
_MOVES = list(product(_TURNS_DEG, _DISTANCES_M))
_CAUTIOUS_RADIUS_M = BODY_RADIUS_M + 0.04
# Favours a long stretch over a short one that is a little more direct.
_WORTH_OF_PROGRESS = 0.3


def detour(episode: Episode, command: Command) -> list[Command] | None:
    """A turn and some steps in the right direction, if the command would end in a bump."""
    unaided = plan_as_person(episode, command)
    if not (isinstance(unaided, Timeline) and unaided.mishap):
        return None
    seeing = episode.world.plan(command)
    if not isinstance(seeing, Timeline):
        return None
    world, last = episode.world, seeing.keyframes[-1].body
    body, geometry = world.state.body, geometry_of(world.scene, world.state)
    here, goal = body.position, last.position
    solid, grid = obstacles(geometry), grid_of(geometry)
    # Someone who has just bumped into a thing is too close to it for any margin.
    close = geometry.capsule_hit([standing_capsule(here, _CAUTIOUS_RADIUS_M)], solid)
    cautious = BODY_RADIUS_M if close else _CAUTIOUS_RADIUS_M

    def cost(move: tuple[int, float], unhindered: bool = False) -> float:
        turn, distance = move
        heading = body.heading / 100 + turn
        end: Vec2 = ahead(here, heading, distance)
        if not unhindered and sweep(geometry, solid, here, heading, distance, cautious)[1]:
            return float("inf")
        rest = [end, goal] if unhindered else grid.route(end, goal)
        if rest is None:
            return float("inf")
        gained = ground_distance(here, goal) - ground_distance(end, goal)
        return round(distance + route_length(rest) - _WORTH_OF_PROGRESS * gained, 6)

    # No move costs less than it would in an empty room, so most need never be tried.
    best = float("inf"), 0
    for least, index in sorted((cost(move, True), i) for i, move in enumerate(_MOVES)):
        if least > best[0]:
            break
        best = min(best, (cost(_MOVES[index]), index))
    turn, distance = _MOVES[best[1]]
    return [
        *([Command("Turn", amount=turn)] if turn else []),
        Command("Forward", amount=round(distance, 3)),
    ]
