"""Where a held thing could be set down: on which surfaces, and where on each."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from interactive_world.motion.gaze import in_world
from interactive_world.motion.grip import FACING_HOLDER_DEG
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.physics import placing, relations
from interactive_world.physics.body.frame import trunk
from interactive_world.physics.bulk import enclosing
from interactive_world.physics.pose import Vec2, ahead, localised, transformed, wrapped, yaw_of
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Spot
from interactive_world.scenes.model import Box, Model
from interactive_world.scenes.visuals import Vec3

_EDGE_M = 0.16
_ELBOW_ROOM_M = 0.04
_WRIST_ROOM_M = 0.19
_LOW_M = 0.04
_TRAY_HALF_M = 0.12
_NEIGHBOURS_GAP_M = 0.04
_SAME_LEVEL_M = 0.06
_FARTHEST_SURFACE_M = 0.3
_MOST_NEARBY_SPOTS = 40


class Site(NamedTuple):
    """A surface, or the floor. Its free ``spots`` are asked for once it has been opened up."""

    support: Thing | None
    spots: Callable[[], Iterable[Spot]]


def surfaces(rehearsal: Rehearsal, thing: Thing, relation: str, own: bool = True) -> list[Thing]:
    """The thing and those of its parts that have such a surface and no door of their own."""
    parts = [part for part in rehearsal.scene.parts_of(thing.key) if part.owner == thing.key]
    options = [*([thing] if own else []), *(part for part in parts if not part.part.joint)]
    return [
        each for each in options if each.part.surface and each.part.surface.relation == relation
    ]


def shelves(rehearsal: Rehearsal, thing: Thing) -> list[list[Thing]]:
    """A thing's shelves at each height, from the bottom. Its top and its drawers are none."""
    scene, state = rehearsal.scene, rehearsal.state
    levels: dict[float, list[Thing]] = {}
    for key, each in scene.things.items():
        surface, joint = each.part.surface, each.part.joint
        built_in = each.whole == thing.whole or state[key].mount
        if surface and built_in and thing.key in (key, *scene.holders(state, key)):
            top = not each.owner and surface.centre[2] > each.model.size[2] - 0.01
            if not (joint and joint.kind == "slide") and (state[key].mount or not top):
                levels.setdefault(round(_height_m(rehearsal, each), 2), []).append(each)
    return [levels[height] for height in sorted(levels)]


def yaws(rehearsal: Rehearsal, support: Thing) -> tuple[float, float]:
    """Square to the support: facing the person, and then sideways."""
    geometry = rehearsal.geometry
    if relations.front_deg(geometry, support.key) is not None:
        return 0.0, 90.0
    yaw = relations.nearest_edge_deg(geometry, support.key, _whereabouts(rehearsal))
    return yaw, 0.0 if yaw % 180 else 90.0


def handy_sites(rehearsal: Rehearsal, model: Model, supports: Iterable[Thing]) -> list[Site]:
    """Each support that a thing fits on, each way round, with the spots that are easiest."""
    return [
        Site(support, partial(_handy_spots, rehearsal, model, support, yaw))
        for support in supports
        for yaw in yaws(rehearsal, support)
        if support.part.surface and placing.fits(model, support.part.surface, yaw)
    ]


def floor_site(rehearsal: Rehearsal, model: Model, anchor: Thing | None) -> Site:
    """In front of an anchor, or else of the person."""
    geometry, heading = rehearsal.geometry, rehearsal.body.heading / 100
    near, yaw = ahead(rehearsal.position, heading, 0.45), heading + FACING_HOLDER_DEG
    if anchor:
        gap = anchor.part.bounds.half[1] + model.size[1] / 2 + 0.1
        facing = geometry.facing_deg(anchor.key)
        near, yaw = ahead(geometry.centre(anchor.key), facing, gap), facing + 90
    return Site(
        None, lambda: islice(placing.spots_on_floor(geometry, model, near, yaw), 0, None, 5)
    )


def related_sites(
    rehearsal: Rehearsal, model: Model, relation: str, neighbour: Thing
) -> list[Site]:
    """The places where a thing would stand in a relation to a neighbour, the likeliest first."""
    scene, state, geometry = rehearsal.scene, rehearsal.state, rehearsal.geometry
    view = relations.view_of(geometry, state, neighbour.key)
    box = relations.cover(geometry, view, neighbour.key) if relation == "under" else view.box
    points = [
        transformed(view.frame, p) for p in _ideal_points(rehearsal, model, relation, view, box)
    ]
    bottom, top = box.centre[2] - box.half[2], box.centre[2] + box.half[2]
    lowest, highest = (0.0, top - model.size[2]) if relation == "under" else (bottom, top)
    shut = scene.shut_in(state, neighbour.key)
    found = []
    for key, thing in scene.things.items():
        surface = thing.part.surface
        if not surface or not lowest - _SAME_LEVEL_M <= _height_m(rehearsal, thing) <= highest:
            continue
        inside = [key] if surface.relation == "inside" and thing.part.joint else []
        closed = [*scene.shut_in(state, key), *(k for k in inside if not state[k].opening)]
        own = neighbour.key in (key, *scene.holders(state, key))
        if own or closed != shut or rehearsal.carries(thing):
            continue
        for point in points:
            if _distance_m(rehearsal, thing, point) <= _FARTHEST_SURFACE_M:
                rank = key != state[neighbour.key].support, -round(_height_m(rehearsal, thing), 3)
                found.append((rank, thing, point))
    places: list[tuple[Thing | None, Vec3]] = [e[1:] for e in sorted(found, key=lambda e: e[0])]
    places += [(None, point) for point in points if lowest < _SAME_LEVEL_M]
    return [
        Site(
            support, partial(_related_spots, rehearsal, model, relation, neighbour, support, point)
        )
        for support, point in places
    ]


def _ideal_points(
    rehearsal: Rehearsal, model: Model, relation: str, view: relations.View, box: Box
) -> list[Vec3]:
    """In the frame of the view."""
    (x, y, z), halves = box.centre, (model.size[0] / 2, model.size[1] / 2)
    person = localised(view.frame, (*rehearsal.position, 0.0))
    if relation == "under":
        slack = [max(box.half[axis] - halves[axis] - _ELBOW_ROOM_M, 0) for axis in (0, 1)]
        nearest = min(max(person[1], y - slack[1]), y + slack[1])
        sides = ((x, nearest), (x, 2 * y - nearest), (x - slack[0], y), (x + slack[0], y))
        return [(*point, z) for point in dict.fromkeys(sides)]
    points = []
    for name, (axis, sign) in relations.SIDES.items():
        if relation in (name, "next to"):
            apart = sign * (box.half[axis] + halves[axis] + _NEIGHBOURS_GAP_M)
            # Beside something deep, a thing goes near the front.
            front = y - max(box.half[1] - max(halves[1], _EDGE_M), 0)
            points.append((x, y + apart, z) if axis else (x + apart, front, z))
    return points


def _related_spots(
    rehearsal: Rehearsal,
    model: Model,
    relation: str,
    neighbour: Thing,
    support: Thing | None,
    point: Vec3,
) -> Iterator[Spot]:
    geometry = rehearsal.geometry
    view = relations.view_of(geometry, rehearsal.state, neighbour.key)
    frame = geometry.surface_frame(support.key if support else None)
    facing = wrapped(view.from_deg + 90 - yaw_of(frame))
    # Cutlery and the like lie along the side of their neighbour, not end on to it.
    lengthwise = (
        relation in ("left of", "right of", "next to") and model.size[0] > 3 * model.size[1]
    )
    for yaw in (facing + 90, facing) if lengthwise else (facing, facing + 90):
        if support:
            near = localised(frame, point)
            spots = placing.spots_on(geometry, model, support.key, near, yaw, apart_m=0.05)
        else:
            spots = placing.spots_on_floor(geometry, model, point, yaw, headroom_m=0.0)
        for spot in islice(spots, _MOST_NEARBY_SPOTS):
            in_view = view.frame.T @ frame @ spot.pose.matrix()
            box = enclosing(in_view, model.parts[0].bounds)
            if relations.lies(geometry, relation, box, view, neighbour.key):
                yield spot


def _handy_spots(rehearsal: Rehearsal, model: Model, support: Thing, yaw: float) -> Iterator[Spot]:
    geometry, surface = rehearsal.geometry, support.part.surface
    assert surface
    x, y, _ = localised(geometry.surface_frame(support.key), _whereabouts(rehearsal))
    (middle_x, middle_y, _), (half_x, half_y) = surface.centre, surface.half
    taps = [part for part in rehearsal.scene.parts_of(support.key) if part.part.device == "tap"]
    if taps and model.parts[0].vessel and (spout := taps[0].part.spout):
        return placing.spots_on(geometry, model, support.key, spout, yaw)
    if corner := _corner_leaving_room(model, support, yaw):
        return placing.spots_on(geometry, model, support.key, corner, yaw)
    if surface.relation == "inside" or support.owner:
        # Bulky things are packed from one side, which leaves room for more.
        drawer = support.part.joint and support.part.joint.kind == "slide"
        bulky = (
            support.fixed
            and not (drawer and model.size[2] < _LOW_M)
            and placing.footprint(model, yaw)[0] > half_x / 4
        )
        from_front = 0.0 if bulky else min(half_y, _WRIST_ROOM_M)
        near = (middle_x - half_x * bulky, middle_y - half_y + from_front)
        return placing.spots_on(geometry, model, support.key, near, yaw)
    edge_m = 0 if rehearsal.body.sit else _EDGE_M
    reach_x, reach_y = max(half_x - edge_m, 0), max(half_y - edge_m, 0)
    near = (
        min(max(x, middle_x - reach_x), middle_x + reach_x),
        min(max(y, middle_y - reach_y), middle_y + reach_y),
    )
    roomy = placing.spots_on(geometry, model, support.key, near, yaw, _ELBOW_ROOM_M)
    return chain(islice(roomy, 2), placing.spots_on(geometry, model, support.key, near, yaw))


def _corner_leaving_room(model: Model, support: Thing, yaw: float) -> Vec2 | None:
    """A tray or a shelf is filled from a corner, and so is a bin that one thing could block."""
    surface = support.part.surface
    if not surface or support.owner or support.part.vessel or min(surface.half) < _TRAY_HALF_M:
        return None
    halves = zip(placing.footprint(model, yaw), surface.half, strict=True)
    across = [room / (half + placing.GAP_M) for half, room in halves]
    tray = (support.can("grab") or support.noun == "shelf") and surface.relation != "inside"
    blocked = (support.can("grab") or support.can("push")) and max(across) < 3
    if max(across) < 2 or not (tray or blocked):
        return None
    x, y = (surface.centre[i] - surface.half[i] * (across[i] >= 2) for i in (0, 1))
    return x, y


def _whereabouts(rehearsal: Rehearsal) -> Vec3:
    """Someone who sits at a table has their feet under it, and is where their hips are."""
    body = rehearsal.body
    return in_world(body, trunk(body).pelvis) if body.sit else (*body.position, 0.0)


def _height_m(rehearsal: Rehearsal, support: Thing) -> float:
    assert support.part.surface
    frame = rehearsal.geometry.surface_frame(support.key)
    return round(transformed(frame, support.part.surface.centre)[2], 4)


def _distance_m(rehearsal: Rehearsal, support: Thing, point: Vec3) -> float:
    """How far a point is beyond a surface's edge, seen from above."""
    surface = support.part.surface
    assert surface
    local = localised(rehearsal.geometry.surface_frame(support.key), point)
    return round(max(abs(local[i] - surface.centre[i]) - surface.half[i] for i in (0, 1)), 4)
