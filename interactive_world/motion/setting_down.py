"""Trying one spot after another until a held thing is set down."""

from collections.abc import Iterable
from itertools import chain, islice

from interactive_world.motion.approach import from_seat, perform, work_leaf
from interactive_world.motion.handling import place_job
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.sites import Site
from interactive_world.motion.timeline import Deed
from interactive_world.physics import placing
from interactive_world.physics.body.state import FULL
from interactive_world.physics.bulk import laden
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Spot

_MOST_TRIES = 8
_MOST_TRIES_A_SITE = 3


def set_down(
    rehearsal: Rehearsal, thing: Thing, sites: list[Site], where: str, deed: Deed | None
) -> None:
    """Use the first spot that works. A deed without a second target is given the support."""
    refusal = Refusal(Reason.NO_FREE_PLACEMENT, f"There's no room for the {thing.noun} {where}.")
    tries = 0
    for site in sites:
        most = _MOST_TRIES if len(sites) == 1 else _MOST_TRIES_A_SITE
        try:
            with rehearsal.attempt():
                if site.support:
                    _uncover(rehearsal, site.support)
                for spot in islice(
                    _seated_first(rehearsal, thing, site.spots()), min(most, _MOST_TRIES - tries)
                ):
                    tries += 1
                    try:
                        with rehearsal.attempt():
                            job = place_job(rehearsal, thing, spot, _naming(deed, spot))
                            return perform(rehearsal, job)
                    except Refusal as latest:
                        refusal = latest
                raise refusal
        except Refusal as latest:
            refusal = latest
        if tries == _MOST_TRIES:
            break
    raise refusal


def home_site(rehearsal: Rehearsal, thing: Thing, home: Spot) -> Site:
    """A spot that a thing was taken from, and then the nearest others."""
    model = laden(rehearsal.scene, rehearsal.state, thing.key)
    position, yaw = home.pose.position, home.pose.yaw / 100

    def spots() -> Iterable[Spot]:
        geometry = rehearsal.geometry
        same = [home] if placing.is_free(geometry, model, home, gap_m=-0.002) else []
        if home.support:
            return chain(same, placing.spots_on(geometry, model, home.support, position, yaw))
        return chain(same, placing.spots_on_floor(geometry, model, position, yaw))

    return Site(rehearsal.scene[home.support] if home.support else None, spots)


def _seated_first(rehearsal: Rehearsal, thing: Thing, spots: Iterable[Spot]) -> Iterable[Spot]:
    """Someone who sits would rather use a spot that they need not get up for."""
    if not rehearsal.body.sit:
        return spots
    first = list(islice(spots, _MOST_TRIES))
    near = (each for each in first if from_seat(rehearsal, place_job(rehearsal, thing, each, None)))
    return [*islice(near, 1), *first]


def _naming(deed: Deed | None, spot: Spot) -> Deed | None:
    unnamed = deed and deed.name != "PutOnFloor" and len(deed.targets) == 1
    return (
        deed._replace(targets=(*deed.targets, spot.support))
        if deed and unnamed and spot.support
        else deed
    )


def _uncover(rehearsal: Rehearsal, support: Thing) -> None:
    """Check that a surface can take anything, and open whatever shuts it in."""
    level = rehearsal.geometry.is_upright(support.key)
    if not level or rehearsal.state[support.key].broken:
        how = "is broken" if level else "isn't the right way up"
        raise Refusal(Reason.PLACE_UNSTABLE, f"It wouldn't stay there: the {support.noun} {how}.")
    shut = rehearsal.scene.shut_in(rehearsal.state, support.key)
    surface = support.part.surface
    inside = surface is None or surface.relation == "inside"
    if inside and support.part.joint and not rehearsal.state[support.key].opening:
        shut.append(support.key)
    for key in shut:
        work_leaf(rehearsal, rehearsal.scene[key], FULL)
