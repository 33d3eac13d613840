"""Primitives that pick things up and set them down."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from interactive_world.motion.approach import perform, work_leaf
from interactive_world.motion.grip import FACING_HOLDER_DEG
from interactive_world.motion.handling import pick_job, place_job
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed
from interactive_world.physics import placing
from interactive_world.physics.body.state import FULL, SIDES
from interactive_world.physics.pose import ahead, localised
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Spot
from interactive_world.semantics.primitives.registry import (
    primitive,
    require,
    require_affordance,
    require_change,
)

_MOST_SPOTS = 6
_EDGE_M = 0.16
_ELBOW_ROOM_M = 0.04
_WRIST_ROOM_M = 0.19


@primitive("Grab", "thing")
def grab(rehearsal: Rehearsal, thing: Thing) -> None:
    """Pick a thing up with a free hand."""
    pick_up(rehearsal, thing, Deed("Grab", (thing.key,)))


@primitive("Put", "thing", "support", optional=1, aliases=("PutOn", "PutBack", "PutObjBack"))
def put(rehearsal: Rehearsal, thing: Thing, support: Thing | None = None) -> None:
    """Set a held thing on a support, or without one back where it was taken from."""
    require_held(rehearsal, thing)
    if support is None:
        home = rehearsal.state[thing.key].taken_from
        targets = (thing.key, home.support) if home and home.support else (thing.key,)
        put_back(rehearsal, thing, Deed("Put", targets))
        return
    tops = _surfaces(rehearsal, support, "on") or _surfaces(rehearsal, support, "inside")
    if not tops or (support.can("contain") and not support.can("support")):
        require_affordance(support, "support", "put anything on {}")
    _set_down(rehearsal, thing, support, tops, Deed("Put", (thing.key, support.key)))


@primitive("PutInside", "thing", "container", aliases=("PutIn", "Insert"))
def put_inside(rehearsal: Rehearsal, thing: Thing, container: Thing) -> None:
    """Put a held thing in a container, opening that if it is shut."""
    require_held(rehearsal, thing)
    require_affordance(container, "contain", "put anything in {}")
    levels = _surfaces(rehearsal, container, "inside") + _surfaces(rehearsal, container, "on", True)
    _set_down(rehearsal, thing, container, levels, Deed("PutInside", (thing.key, container.key)))


@primitive("PutOnFloor", "thing", "anchor", optional=1)
def put_on_floor(rehearsal: Rehearsal, thing: Thing, anchor: Thing | None = None) -> None:
    """Set a held thing on the floor, in front of an anchor or of the person."""
    require_held(rehearsal, thing)
    geometry, heading = rehearsal.geometry, rehearsal.body.heading / 100
    near, yaw = ahead(rehearsal.position, heading, 0.45), heading + FACING_HOLDER_DEG
    if anchor and not rehearsal.carries(anchor):
        gap = anchor.part.bounds.half[1] + thing.model.size[1] / 2 + 0.1
        facing = geometry.facing_deg(anchor.key)
        near, yaw = ahead(geometry.centre(anchor.key), facing, gap), facing + 90
    spots = placing.spots_on_floor(geometry, thing.model, near, yaw)
    _try_spots(
        rehearsal,
        thing,
        islice(spots, 0, None, 5),
        "on the floor",
        Deed("PutOnFloor", (thing.key,)),
    )


def pick_up(rehearsal: Rehearsal, thing: Thing, deed: Deed | None) -> None:
    require_affordance(thing, "grab", "pick up {}")
    require_change(rehearsal.state[thing.key].hand, f"I've already got the {thing.noun}.")
    require(not rehearsal.carries(thing), "I'd have to set down what I'm carrying first.")
    require_uncovered(rehearsal, thing)
    free = [side for side in SIDES if side not in rehearsal.held]
    require(free, "My hands are full.")
    perform(rehearsal, pick_job(rehearsal, thing, free[0], deed))


def put_back(rehearsal: Rehearsal, thing: Thing, deed: Deed | None) -> None:
    home = rehearsal.state[thing.key].taken_from
    require(home, f"I don't know where the {thing.noun} belongs.")
    assert home
    if home.support:
        support = rehearsal.scene[home.support]
        require(not rehearsal.carries(support), f"I'm carrying the {support.noun}.")
        _uncover(rehearsal, support)
        yaw = home.pose.yaw / 100
        others = placing.spots_on(
            rehearsal.geometry, thing.model, support.key, home.pose.position, yaw
        )
    else:
        position, yaw = home.pose.position, home.pose.yaw / 100
        others = placing.spots_on_floor(rehearsal.geometry, thing.model, position, yaw)
    same = [home] if placing.is_free(rehearsal.geometry, thing.model, home, gap_m=-0.002) else []
    _try_spots(rehearsal, thing, chain(same, others), "where it was", deed)


def require_held(rehearsal: Rehearsal, thing: Thing) -> None:
    require(rehearsal.state[thing.key].hand, f"I'm not holding the {thing.noun}.")


def require_set_down(rehearsal: Rehearsal, thing: Thing) -> None:
    require(not rehearsal.carries(thing), f"I'd have to set the {thing.noun} down first.")


def require_uncovered(rehearsal: Rehearsal, thing: Thing) -> None:
    for key in rehearsal.scene.shut_in(rehearsal.state, thing.key):
        raise Refusal(Reason.PRECONDITION_UNMET, f"The {rehearsal.scene[key].noun} is shut.")


def _surfaces(
    rehearsal: Rehearsal, thing: Thing, relation: str, parts_only: bool = False
) -> list[Thing]:
    """The thing and those of its parts that have such a surface and no door of their own."""
    parts = [part for part in rehearsal.scene.things.values() if part.owner == thing.key]
    options = [*([] if parts_only else [thing]), *(part for part in parts if not part.part.joint)]
    return [
        each for each in options if each.part.surface and each.part.surface.relation == relation
    ]


def _uncover(rehearsal: Rehearsal, support: Thing) -> None:
    shut = rehearsal.scene.shut_in(rehearsal.state, support.key)
    surface = support.part.surface
    inside = surface is None or surface.relation == "inside"
    if inside and support.part.joint and not rehearsal.state[support.key].opening:
        shut.append(support.key)
    for key in shut:
        work_leaf(rehearsal, rehearsal.scene[key], FULL)


def _set_down(
    rehearsal: Rehearsal, thing: Thing, target: Thing, supports: list[Thing], deed: Deed
) -> None:
    require_set_down(rehearsal, target)
    preposition = "in" if deed.name == "PutInside" else "on"
    turns = [
        (support, yaw)
        for support in supports
        for yaw in _yaws(rehearsal, support)
        if support.part.surface and placing.fits(thing.model, support.part.surface, yaw)
    ]
    if not turns:
        detail = f"The {thing.noun} won't fit {preposition} the {target.noun}."
        raise Refusal(Reason.TARGET_TOO_SMALL, detail)
    _uncover(rehearsal, turns[0][0])
    options = (islice(_spots(rehearsal, thing, support, yaw), 4) for support, yaw in turns)
    _try_spots(
        rehearsal, thing, chain.from_iterable(options), f"{preposition} the {target.noun}", deed
    )


def _yaws(rehearsal: Rehearsal, support: Thing) -> tuple[float, float]:
    """Square to the support: facing the person, and then sideways."""
    if support.fixed and support.model.has_front:
        return 0.0, 90.0
    x, y, _ = localised(rehearsal.geometry.frame(support.key), (*rehearsal.position, 0.0))
    half_x, half_y, _ = support.part.bounds.half
    if abs(x) - half_x > abs(y) - half_y:
        return (90.0 if x > 0 else -90.0), 0.0
    return (180.0 if y > 0 else 0.0), 90.0


def _spots(rehearsal: Rehearsal, thing: Thing, support: Thing, yaw: float) -> Iterator[Spot]:
    geometry, surface = rehearsal.geometry, support.part.surface
    assert surface
    x, y, _ = localised(geometry.surface_frame(support.key), (*rehearsal.position, 0.0))
    (middle_x, middle_y, _), (half_x, half_y) = surface.centre, surface.half
    if surface.relation == "inside" or support.owner:
        # Bulky things are packed from one side, which leaves room for more.
        bulky = placing.footprint(thing.model, yaw)[0] > half_x / 4
        from_front = 0.0 if bulky else min(half_y, _WRIST_ROOM_M)
        near = (middle_x - half_x * bulky, middle_y - half_y + from_front)
        return placing.spots_on(geometry, thing.model, support.key, near, yaw)
    reach_x, reach_y = max(half_x - _EDGE_M, 0), max(half_y - _EDGE_M, 0)
    near = (
        min(max(x, middle_x - reach_x), middle_x + reach_x),
        min(max(y, middle_y - reach_y), middle_y + reach_y),
    )
    roomy = placing.spots_on(geometry, thing.model, support.key, near, yaw, _ELBOW_ROOM_M)
    return chain(islice(roomy, 2), placing.spots_on(geometry, thing.model, support.key, near, yaw))


def _try_spots(
    rehearsal: Rehearsal, thing: Thing, spots: Iterable[Spot], where: str, deed: Deed | None
) -> None:
    refusal = Refusal(Reason.NO_FREE_PLACEMENT, f"There's no room for the {thing.noun} {where}.")
    for spot in islice(spots, _MOST_SPOTS):
        try:
            with rehearsal.attempt():
                return perform(rehearsal, place_job(rehearsal, thing, spot, deed))
        except Refusal as latest:
            refusal = latest
    raise refusal
