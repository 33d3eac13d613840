"""Primitives that pick things up and set them down."""

from interactive_world.language.grammar import RELATIONS
from interactive_world.motion import sites
from interactive_world.motion.approach import from_seat, perform
from interactive_world.motion.handling import pick_job
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.setting_down import home_site, set_down
from interactive_world.motion.timeline import Deed
from interactive_world.physics.body.state import SIDES
from interactive_world.physics.bulk import laden
from interactive_world.physics.scene import Thing
from interactive_world.scenes.model import Model
from interactive_world.semantics.primitives.registry import (
    primitive,
    require,
    require_affordance,
    require_change,
)


@primitive("Grab", "thing")
def grab(rehearsal: Rehearsal, thing: Thing) -> None:
    """Pick a thing up with a free hand."""
    pick_up(rehearsal, thing, Deed("Grab", (thing.key,)))


@primitive(
    "Put",
    *("thing", "support", "neighbour"),
    optional=2,
    option="relation",
    aliases=("PutOn", "PutBack", "PutObjBack"),
)
def put(rehearsal: Rehearsal, thing: Thing, *others: Thing, option: str = "") -> None:
    """Set a held thing on a support, by a neighbour, or with neither back where it was taken from.
    It can go next to, left of, right of, in front of, behind or under a neighbour, or on a level of
    the support such as "second shelf" or "top shelf".
    """
    require_held(rehearsal, thing)
    if not others:
        put_back(rehearsal, thing, Deed("Put", (thing.key,)))
    elif option:
        _put_as_told(rehearsal, thing, others, option, "Put")
    else:
        support = others[0]
        tops = sites.surfaces(rehearsal, support, "on") or sites.surfaces(
            rehearsal, support, "inside"
        )
        if not tops or (support.part.joint and not support.can("support")):
            require_affordance(support, "support", "put anything on {}")
        _put_on_any(rehearsal, thing, support, tops, "Put")


@primitive(
    "PutInside",
    *("thing", "container", "neighbour"),
    optional=1,
    option="relation",
    aliases=("PutIn", "Insert"),
)
def put_inside(rehearsal: Rehearsal, thing: Thing, *others: Thing, option: str = "") -> None:
    """Put a held thing in a container, opening that if it is shut."""
    require_held(rehearsal, thing)
    container = others[0]
    if option not in RELATIONS or len(others) > 1:
        require_affordance(container, "contain", "put anything in {}")
    if option:
        _put_as_told(rehearsal, thing, others, option, "PutInside")
    else:
        levels = sites.surfaces(rehearsal, container, "inside")
        levels += sites.surfaces(rehearsal, container, "on", own=False)
        _put_on_any(rehearsal, thing, container, levels, "PutInside")


@primitive("PutOnFloor", "thing", "anchor", optional=1, option="relation")
def put_on_floor(
    rehearsal: Rehearsal, thing: Thing, anchor: Thing | None = None, option: str = ""
) -> None:
    """Set a held thing on the floor, in front of the person or by an anchor."""
    require_held(rehearsal, thing)
    require(option in ("", *RELATIONS), "The floor has no shelves.")
    model = _laden(rehearsal, thing)
    if anchor and option:
        require_set_down(rehearsal, anchor)
        related = sites.related_sites(rehearsal, model, option, anchor)
        places = [site for site in related if site.support is None]
    else:
        known = anchor if anchor and not rehearsal.carries(anchor) else None
        places = [sites.floor_site(rehearsal, model, known)]
    set_down(rehearsal, thing, places, "on the floor there", Deed("PutOnFloor", (thing.key,)))


def pick_up(rehearsal: Rehearsal, thing: Thing, deed: Deed | None) -> None:
    """With the right hand if that is free and can get at it, and else with the left."""
    require_affordance(thing, "grab", "pick up {}")
    require_change(rehearsal.state[thing.key].hand, f"I've already got the {thing.noun}.")
    require(not rehearsal.carries(thing), "I'd have to set down what I'm carrying first.")
    require_uncovered(rehearsal, thing)
    if rehearsal.state[thing.key].mount:
        raise Refusal(Reason.GRASP_FAILED, f"The {thing.noun} won't come away: it's attached.")
    refusals, free = [], [side for side in SIDES if side not in rehearsal.held]
    if rehearsal.body.sit:
        free.sort(key=lambda side: not from_seat(rehearsal, pick_job(rehearsal, thing, side, deed)))
    for side in free:
        try:
            with rehearsal.attempt():
                return perform(rehearsal, pick_job(rehearsal, thing, side, deed))
        except Refusal as refusal:
            refusals.append(refusal)
    require(refusals, "My hands are full.")
    raise refusals[0]


def put_back(rehearsal: Rehearsal, thing: Thing, deed: Deed | None) -> None:
    home = rehearsal.state[thing.key].taken_from
    if home is None:
        # A part that was taken off came from no surface.
        floor = sites.floor_site(rehearsal, _laden(rehearsal, thing), None)
        set_down(rehearsal, thing, [floor], "here", deed)
        return
    if home.support:
        support = rehearsal.scene[home.support]
        require(not rehearsal.carries(support), f"I'm carrying the {support.noun}.")
    set_down(rehearsal, thing, [home_site(rehearsal, thing, home)], "where it was", deed)


def require_held(rehearsal: Rehearsal, thing: Thing) -> None:
    require(rehearsal.state[thing.key].hand, f"I'm not holding the {thing.noun}.")


def require_set_down(rehearsal: Rehearsal, thing: Thing) -> None:
    require(not rehearsal.carries(thing), f"I'd have to set the {thing.noun} down first.")


def require_uncovered(rehearsal: Rehearsal, thing: Thing) -> None:
    for key in rehearsal.scene.shut_in(rehearsal.state, thing.key):
        raise Refusal(Reason.PRECONDITION_UNMET, f"The {rehearsal.scene[key].noun} is shut.")


def _put_as_told(
    rehearsal: Rehearsal, thing: Thing, others: tuple[Thing, ...], option: str, verb: str
) -> None:
    """On a numbered shelf of the one other thing, or by the last and on or in any before it."""
    *within, target = others
    if option not in RELATIONS:
        levels, number = sites.shelves(rehearsal, target), int(option.split()[1])
        if abs(number) > len(levels):
            count = {0: "no shelves", 1: "only one shelf"}.get(
                len(levels), f"only {len(levels)} shelves"
            )
            raise Refusal(Reason.NO_OBJECT, f"The {target.noun} has {count}.")
        _put_on_any(rehearsal, thing, target, levels[number - (number > 0)], verb)
        return
    require_set_down(rehearsal, target)
    places = sites.related_sites(rehearsal, _laden(rehearsal, thing), option, target)
    scene, state = rehearsal.scene, rehearsal.state
    for outer in within:
        places = [
            site
            for site in places
            if site.support
            and outer.key in (site.support.key, *scene.holders(state, site.support.key))
        ]
    deed = Deed(verb, (thing.key, *(outer.key for outer in within)))
    set_down(rehearsal, thing, places, f"{option} the {target.noun}", deed)


def _put_on_any(
    rehearsal: Rehearsal, thing: Thing, target: Thing, supports: list[Thing], verb: str
) -> None:
    require_set_down(rehearsal, target)
    where = f"{'in' if verb == 'PutInside' else 'on'} the {target.noun}"
    model = _laden(rehearsal, thing)
    if places := sites.handy_sites(rehearsal, model, supports):
        set_down(rehearsal, thing, places, where, Deed(verb, (thing.key, target.key)))
    elif any(_would_overhang(model, support) for support in supports):
        raise Refusal(Reason.PLACE_UNSTABLE, f"The {thing.noun} wouldn't be steady {where}.")
    else:
        raise Refusal(Reason.TARGET_TOO_SMALL, f"The {thing.noun} won't fit {where}.")


def _would_overhang(model: Model, support: Thing) -> bool:
    """Whether it could be balanced on an open top that is somewhat too small for it."""
    surface = support.part.surface
    if surface is None or surface.relation != "on" or model.size[2] > surface.headroom:
        return False
    return min(model.size[:2]) < 4 * min(surface.half) and max(model.size[:2]) < 4 * max(
        surface.half
    )


def _laden(rehearsal: Rehearsal, thing: Thing) -> Model:
    return laden(rehearsal.scene, rehearsal.state, thing.key)
