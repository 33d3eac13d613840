"""Where the objects that a pack adds may go."""

from collections.abc import Iterator

from shapely import Point, Polygon

from interactive_world.errors import InputError
from interactive_world.physics.geometry import Geometry
from interactive_world.physics.placing import spots_on, spots_on_floor
from interactive_world.physics.pose import Vec2, ahead
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Spot
from interactive_world.scenes.model import Model
from interactive_world.tasks.pack import Unbuildable

_EDGE_M = 0.07
_NEIGHBOUR_M = 0.25
_GAP_M = 0.015
_LEVEL = 0.99


def point_before(geometry: Geometry, key: str, out_m: float, aside_m: float) -> tuple[Vec2, float]:
    """A point on the floor, and the way that the thing's front faces."""
    scene, facing = geometry.scene, geometry.facing_deg(key)
    point = ahead(geometry.centre(key), facing, scene[key].part.bounds.half[1] + out_m)
    point = ahead(point, facing + 90, aside_m)
    if not any(Polygon(room.outline).covers(Point(point)) for room in scene.rooms.values()):
        raise Unbuildable(f"the floor spot before the {scene[key].noun} is in no room")
    return point, facing


def spots_along(
    geometry: Geometry, model: Model, support: str, relation: str, along: float, depth: float
) -> Iterator[Spot]:
    """``along`` runs from the support's left to its right, and ``depth`` from front to back."""
    thing = geometry.scene[support]
    surface = thing.part.surface
    if surface is None or surface.relation != relation:
        raise InputError(f"Nothing can be put {relation} the {thing.noun}. {_instead(thing)}")
    if geometry.frame(support)[2, 2] < _LEVEL:
        raise InputError(f"The {thing.noun} is overturned, and bears nothing.")
    (x, y, _), (half_x, half_y) = surface.centre, surface.half
    front = y - half_y + model.size[1] / 2 + _EDGE_M
    near = x + half_x * (2 * along - 1), front + 2 * depth * max(y - front, 0)
    return spots_on(geometry, model, support, near, gap_m=_GAP_M)


def _instead(thing: Thing) -> str:
    if surface := thing.part.surface:
        return f"Use '{'ontop' if surface.relation == 'on' else 'inside'}', in a role of its own."
    if thing.can("fill"):
        return "It has 'fill', for what is poured. A thing needs 'contain' or 'support'."
    return "`iworld objects` lists what has 'contain' or 'support'."


def spots_beside(geometry: Geometry, model: Model, key: str, side: int) -> Iterator[Spot]:
    neighbour = geometry.scene.initial[key]
    x, y, _ = neighbour.pose.position
    near = x + side * _NEIGHBOUR_M, y
    if neighbour.support:
        return spots_on(geometry, model, neighbour.support, near, gap_m=3 * _GAP_M)
    return spots_on_floor(geometry, model, near, neighbour.pose.yaw / 100)
