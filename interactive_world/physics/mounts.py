"""Assemblies: which parts are on which mounts, and the order in which they can go on and off."""

import functools
import graphlib
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from interactive_world.errors import InputError, did_you_mean
from interactive_world.physics.pose import Pose
from interactive_world.physics.scene import Scene, Thing
from interactive_world.physics.state import WorldState
from interactive_world.scenes.model import Mount, Part


class Site(NamedTuple):
    """One mount of one thing."""

    base: Thing
    mount: Mount

    @property
    def pose(self) -> Pose:
        """Where a part that is attached here is, relative to the base."""
        return Pose.of(self.mount.position, *self.mount.turn)


@functools.lru_cache(maxsize=256)
def mounts_of(part: Part) -> tuple[Mount, ...]:
    """A part's mounts, once it is known that some order fills them all."""
    names = [mount.name for mount in part.mounts]
    for name, count in Counter(names).items():
        if count > 1:
            raise InputError(f"The {part.noun} has {count} mounts named '{name}'. Rename one.")
    for mount in part.mounts:
        for name in (*mount.after, *mount.covers):
            if name not in names:
                raise InputError(
                    f"The {part.noun}'s mount '{mount.name}' waits for '{name}', "
                    f"but it has no such mount.{did_you_mean(name, names)}"
                )
    # What a part covers cannot be filled later, so that has to come first too.
    earlier = {mount.name: (*mount.after, *mount.covers) for mount in part.mounts}
    try:
        graphlib.TopologicalSorter(earlier).prepare()
    except graphlib.CycleError as error:
        raise InputError(
            f"No order fills the {part.noun}'s mounts: {' before '.join(error.args[1])}. "
            "Take one of these out of an 'after' or a 'covers'."
        ) from None
    return part.mounts


def root_of(scene: Scene, state: WorldState, key: str) -> Thing:
    """The base of the assembly that a thing belongs to, which may be the thing itself."""
    while state[key].mount and (support := state[key].support):
        key = support
    return scene[key]


def attached_to(state: WorldState, base: str) -> dict[str, str]:
    """The key of the part on each filled mount."""
    return {mount: key for key in state.resting_on(base) if (mount := state[key].mount)}


def members_of(scene: Scene, state: WorldState, base: str) -> list[str]:
    """A base with its own parts, and all that is attached to them."""
    own = [base, *(part.key for part in scene.parts_of(base))]
    attached = [part for key in own for part in attached_to(state, key).values()]
    return own + [member for part in attached for member in members_of(scene, state, part)]


def sites_of(scene: Scene, state: WorldState, base: str) -> Iterator[Site]:
    for key in members_of(scene, state, base):
        yield from (Site(scene[key], mount) for mount in mounts_of(scene[key].part))


def site_of(scene: Scene, state: WorldState, part: str) -> Site | None:
    """Where a part is attached."""
    now = state[part]
    mounts = mounts_of(scene[now.support].part) if now.support else ()
    return next((Site(scene[now.support or ""], m) for m in mounts if m.name == now.mount), None)


def is_filled(state: WorldState, site: Site) -> bool:
    return site.mount.name in attached_to(state, site.base.key)


def is_ready(state: WorldState, site: Site) -> bool:
    """Whether all that has to go on before this mount's part is on."""
    return attached_to(state, site.base.key).keys() >= set(site.mount.after)


def covering(state: WorldState, site: Site) -> str | None:
    """The key of an attached part that covers a mount."""
    return next((k for m, k in _filled(state, site.base) if site.mount.name in m.covers), None)


def depending(state: WorldState, site: Site) -> str | None:
    """The key of an attached part that needs this mount to be filled."""
    return next((k for m, k in _filled(state, site.base) if site.mount.name in m.after), None)


def _filled(state: WorldState, base: Thing) -> list[tuple[Mount, str]]:
    parts = attached_to(state, base.key)
    return [(mount, parts[mount.name]) for mount in mounts_of(base.part) if mount.name in parts]
