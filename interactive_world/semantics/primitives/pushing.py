"""Primitives that move furniture across the floor."""

import numpy as np

from interactive_world.motion.holding import free_hands
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.sliding import LEAST_M, slide
from interactive_world.motion.timeline import Deed
from interactive_world.physics import boxes, mounts, sweeping
from interactive_world.physics.geometry import Geometry, probes
from interactive_world.physics.pose import (
    Floats,
    ahead,
    bearing,
    ground_distance,
    wrapped,
    yaw_of,
)
from interactive_world.physics.scene import Thing
from interactive_world.semantics.primitives.hands import require_set_down
from interactive_world.semantics.primitives.moving import walk_to
from interactive_world.semantics.primitives.registry import primitive, require, require_change

USUAL_M = 0.5
MAX_SLIDE_M = 15

_LOWEST_M = 0.12
_NEXT_TO_M = 0.04
_TABLE_WITHIN_M = 1.2
_TABLE_HEIGHT_M = 0.6


@primitive("Push", "furniture", "toward", optional=1, unit="m")
def push(
    rehearsal: Rehearsal, furniture: Thing, toward: Thing | None = None, amount: float | None = None
) -> None:
    """Push furniture or a box over the floor: up to a thing, or else away. A chair goes in."""
    _move(rehearsal, "Push", furniture, toward, amount)


@primitive("Pull", "furniture", "toward", optional=1, unit="m")
def pull(
    rehearsal: Rehearsal, furniture: Thing, toward: Thing | None = None, amount: float | None = None
) -> None:
    """Pull furniture or a box over the floor: up to a thing, or else closer. A chair comes out."""
    _move(rehearsal, "Pull", furniture, toward, amount)


def table_for(geometry: Geometry, seat: Thing) -> Thing | None:
    """The table that a chair is drawn up to."""
    if not seat.can("sit") or seat.can("support"):
        return None
    start = geometry.centre(seat.key)[:2]
    end = ahead(start, geometry.facing_deg(seat.key), _TABLE_WITHIN_M)
    level = [(*start, 0.72, *end, 0.72, 0.1)]
    for thing in geometry.scene.things.values():
        surface = thing.part.surface
        is_table = thing.can("push") and surface and surface.centre[2] > _TABLE_HEIGHT_M
        if is_table and geometry.capsule_hit(level, ~geometry.solid([thing.key])):
            return thing
    return None


def _move(
    rehearsal: Rehearsal, verb: str, named: Thing, toward: Thing | None, amount: float | None
) -> None:
    thing, pulling = mounts.root_of(rehearsal.scene, rehearsal.state, named.key), verb == "Pull"
    _require_movable(rehearsal, thing, verb.lower())
    require(amount is None or 0.01 <= amount <= MAX_SLIDE_M, "I can't move it that distance.")
    table = table_for(rehearsal.geometry, thing)
    if table and toward in (None, table):
        backwards = pulling and toward is None
        heading = rehearsal.geometry.facing_deg(thing.key) + 180 * backwards
        distance = amount or (_TABLE_WITHIN_M if toward else USUAL_M)
        if not backwards:
            _require_not_tucked_in(rehearsal, thing, table, heading)
    elif toward:
        heading, gap = _way_to(rehearsal, thing, toward)
        distance = min(gap, amount or gap)
    else:
        heading, distance = (
            _near_side_deg(rehearsal, thing) + 180 * (not pulling),
            amount or USUAL_M,
        )
    deed = Deed(verb, (thing.key, toward.key) if toward else (thing.key,))
    slide(rehearsal, thing, heading, distance, pulling, deed)


def _require_movable(rehearsal: Rehearsal, thing: Thing, doing: str) -> None:
    scene, state = rehearsal.scene, rehearsal.state
    bulky = thing.can("grab") and thing.model.size[2] >= _LOWEST_M
    if not (thing.can("push") or bulky) or state[thing.key].broken:
        raise Refusal(Reason.MISSING_AFFORDANCE, f"I can't {doing} the {thing.noun}.")
    require_set_down(rehearsal, thing)
    require(state[thing.key].support is None, f"The {thing.noun} isn't on the floor.")
    sitter = "I'm" if rehearsal.body.sit else "Someone is"
    in_use = any(state[key].occupied for key in sweeping.travelling_with(scene, state, thing.key))
    require(not in_use, f"{sitter} sitting on the {thing.noun}.")
    free_hands(rehearsal)


def _require_not_tucked_in(rehearsal: Rehearsal, seat: Thing, table: Thing, heading: float) -> None:
    geometry, direction = rehearsal.geometry, ahead((0, 0), heading, 1)
    chair, only_table = sweeping.boxes_of(geometry, [seat.key]), ~geometry.solid([table.key])
    _, hit = sweeping.slides(geometry, only_table, chair, direction, LEAST_M + sweeping.STEP_M)
    require_change(hit, f"The {seat.noun} is already pushed in.")


def _near_side_deg(rehearsal: Rehearsal, thing: Thing) -> float:
    """The direction of the face that is turned to the person, once they are in the same room."""
    scene, geometry = rehearsal.scene, rehearsal.geometry
    if scene.room_at(rehearsal.position) != scene.room_at(geometry.centre(thing.key)):
        walk_to(rehearsal, thing, stooping=False)
    own = sweeping.boxes_of(geometry, mounts.members_of(scene, rehearsal.state, thing.key))
    corners, yaw = sweeping.corners_of(own)[:, :2], yaw_of(geometry.frame(thing.key))

    def beyond_m(face_deg: float) -> float:
        out = np.array(ahead((0, 0), face_deg, 1))
        return round(float(out @ rehearsal.position - (corners @ out).max()), 6)

    return wrapped(max((yaw + 90 * quarter for quarter in range(4)), key=beyond_m))


def _way_to(rehearsal: Rehearsal, thing: Thing, target: Thing) -> tuple[float, float]:
    """The heading for the nearest part of a target, and the distance until it is alongside."""
    scene, state, geometry = rehearsal.scene, rehearsal.state, rehearsal.geometry
    load = sweeping.travelling_with(scene, state, thing.key)
    require(target.key not in load, f"The {target.noun} would only come along.")
    require_set_down(rehearsal, target)
    own, start = sweeping.boxes_of(geometry, load), geometry.centre(thing.key)
    outline = probes([geometry.frame(target.key)], [target.part.bounds])
    end = sweeping.nearest_point(outline, start)
    heading, away = bearing(start, end), ground_distance(start, end)
    # Seen from above: a box under a table or a shelf has gone past being next to it.
    upright = np.abs(outline.axes[0, :, 2]) > 0.7
    column = sweeping.moved(
        outline._replace(half=outline.half + 10 * upright), [np.eye(4)], _NEXT_TO_M
    )

    def alongside(gone: Floats) -> str | None:
        there = sweeping.moved(own, sweeping.shifts(ahead((0, 0), heading, 1), gone))
        return None if boxes.box_hit(column, np.ones(1, np.bool_), there) < 0 else target.key

    gap = sweeping.free_run(min(away, MAX_SLIDE_M), alongside)[0]
    require_change(gap < LEAST_M, f"The {thing.noun} is already next to the {target.noun}.")
    return heading, gap
