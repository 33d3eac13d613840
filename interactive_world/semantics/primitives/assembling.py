"""Primitives that put things together and take them apart."""

from interactive_world.motion.approach import perform
from interactive_world.motion.fitting import Fitting
from interactive_world.motion.holding import free_hands
from interactive_world.motion.raising import stand_upright
from interactive_world.motion.refusal import AlreadySo, Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed
from interactive_world.physics import mounts, sweeping, tilting
from interactive_world.physics.mounts import Site
from interactive_world.physics.scene import Thing
from interactive_world.semantics.primitives.cords import plug_in, unplug
from interactive_world.semantics.primitives.hands import (
    require_held,
    require_set_down,
    require_uncovered,
)
from interactive_world.semantics.primitives.registry import primitive, require, require_change


@primitive("Attach", "part", "base", optional=1, aliases=("Assemble", "Install"))
def attach(rehearsal: Rehearsal, part: Thing, base: Thing | None = None) -> None:
    """Fit a held part to a base. Or plug a device in: at the socket given, or else the nearest."""
    if rehearsal.scene[part.whole].can("plug"):
        plug_in(rehearsal, rehearsal.scene[part.whole], base)
        return None
    if not part.part.connector:
        raise Refusal(Reason.MISSING_AFFORDANCE, f"The {part.noun} doesn't attach to anything.")
    require(base, f"What should I attach the {part.noun} to?")
    assert base
    _require_whole(rehearsal, part, base)
    scene, state = rehearsal.scene, rehearsal.state
    root = mounts.root_of(scene, state, base.whole)
    in_place = state[part.key].mount and mounts.root_of(scene, state, part.key) is root
    require_change(in_place, f"The {part.noun} is already attached.")
    require_held(rehearsal, part)
    require_set_down(rehearsal, root)
    require_uncovered(rehearsal, root)
    _require_bare(rehearsal, part, [part.key])
    side, refusals = state[part.key].hand, []
    assert side
    for site in _open_sites(rehearsal, part, root):
        try:
            with rehearsal.attempt():
                job = Fitting(rehearsal, part, site, side).attach_job(
                    Deed("Attach", (part.key, base.key))
                )
                return perform(rehearsal, job)
        except Refusal as refusal:
            refusals.append(refusal)
    raise refusals[0]


@primitive("Detach", "part", aliases=("Disassemble", "Remove"))
def detach(rehearsal: Rehearsal, part: Thing) -> None:
    """Take an attached part off, into a free hand. Or unplug a device."""
    scene, state = rehearsal.scene, rehearsal.state
    if scene[part.whole].can("plug"):
        unplug(rehearsal, scene[part.whole])
        return
    site = mounts.site_of(scene, state, part.key)
    if site is None:
        detail = f"The {part.noun} isn't attached to anything."
        if part.part.connector:
            raise AlreadySo(detail)
        raise Refusal(Reason.MISSING_AFFORDANCE, f"I can't take the {part.noun} off anything.")
    require_set_down(rehearsal, site.base)
    require_uncovered(rehearsal, part)
    if other := mounts.covering(state, site) or mounts.depending(state, site):
        raise Refusal(Reason.PRECONDITION_UNMET, f"The {scene[other].noun} has to come off first.")
    _require_bare(rehearsal, part, [part.key])
    fitting = Fitting(rehearsal, part, site, free_hands(rehearsal)[0])
    perform(rehearsal, fitting.detach_job(Deed("Detach", (part.key,))))


@primitive("Raise", "assembly", aliases=("Erect", "StandUpright"))
def raise_up(rehearsal: Rehearsal, assembly: Thing) -> None:
    """Tip a finished assembly upright, or stand up a thing that has fallen over."""
    scene, state = rehearsal.scene, rehearsal.state
    root = mounts.root_of(scene, state, assembly.whole)
    if not (root.can("push") or root.can("grab")):
        raise Refusal(Reason.MISSING_AFFORDANCE, f"I can't stand the {root.noun} up.")
    _require_whole(rehearsal, root)
    require_set_down(rehearsal, root)
    require_uncovered(rehearsal, root)
    finished = all(
        mounts.is_filled(state, site) for site in mounts.sites_of(scene, state, root.key)
    )
    require(finished, f"The {root.noun} still has parts missing.")
    upright = tilting.is_upright(rehearsal.geometry.frame(root.key))
    require_change(upright, f"The {root.noun} is already upright.")
    _require_bare(rehearsal, root, mounts.members_of(scene, state, root.key))
    stand_upright(rehearsal, root, Deed("Raise", (root.key,)))


def _open_sites(rehearsal: Rehearsal, part: Thing, root: Thing) -> list[Site]:
    """The mounts that a part can go on now, or a refusal that says why there are none."""
    scene, state = rehearsal.scene, rehearsal.state
    sites = list(mounts.sites_of(scene, state, root.key))
    sites = [site for site in sites if site.mount.connector == part.part.connector]
    if not sites:
        raise Refusal(Reason.MISSING_AFFORDANCE, f"The {part.noun} doesn't fit the {root.noun}.")
    sites = [site for site in sites if not mounts.is_filled(state, site)]
    if not sites:
        detail = f"There's no place left for the {part.noun} on the {root.noun}."
        raise Refusal(Reason.NO_FREE_PLACEMENT, detail)
    if cover := mounts.covering(state, sites[0]):
        sites = [site for site in sites if not mounts.covering(state, site)]
        require(sites, f"The {scene[cover].noun} has to come off first.")
    sites = [s for s in sites if mounts.is_ready(state, s) and not mounts.covering(state, s)]
    require(sites, f"Something else has to go on before the {part.noun}.")
    return sites


def _require_whole(rehearsal: Rehearsal, *things: Thing) -> None:
    for thing in things:
        require(not rehearsal.state[thing.key].broken, f"The {thing.noun} is broken.")


def _require_bare(rehearsal: Rehearsal, thing: Thing, own: list[str]) -> None:
    scene = rehearsal.scene
    riding = sweeping.travelling_with(scene, rehearsal.state, thing.key)
    others = [key for key in riding if scene[key].whole not in own]
    require(not others, f"I'd have to take everything off the {thing.noun} first.")
