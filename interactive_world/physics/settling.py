"""A whole fall: the flight, where everything comes to rest, and what breaks and spills."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from interactive_world.physics.flight import poses_of, steered, touchdown
from interactive_world.physics.geometry import Capsule, geometry_of
from interactive_world.physics.landing import Landing, Rest
from interactive_world.physics.lumps import Lump
from interactive_world.physics.pose import Floats, Pose, localised, transformed
from interactive_world.physics.scene import Scene
from interactive_world.physics.state import NOWHERE, Patch, Spot, WorldState
from interactive_world.physics.tumbling import Arena, Launch, Tumble

LEEWAYS_M = (0.3, 0.6)
"""How far a thing may skid from where MuJoCo left it. The second is a last resort."""

_MOST_RESTS = 2
_MOST_CHECKS = 8
_ABOARD_M = 0.03


@dataclass(frozen=True)
class Path:
    """One lump's poses in the world, a frame apart. It is down in frame ``touchdown``."""

    key: str
    poses: tuple[Pose, ...]
    touchdown: int
    rest: Rest
    breaks: bool


@dataclass(frozen=True)
class Fall:
    """The path of the thing itself comes first. ``after`` has all at rest, and nothing spilt."""

    paths: tuple[Path, ...]
    after: WorldState

    @property
    def puddle(self) -> Spot:
        return self.paths[0].rest.under


def settle(
    scene: Scene,
    state: WorldState,
    lumps: Sequence[Lump],
    launches: Iterable[Launch],
    legs: Sequence[Capsule],
    room: Sequence[Capsule],
    will_do: Callable[[WorldState, str], bool],
) -> Fall | None:
    """The fall from the first launch that leaves every lump at a proper rest.

    Lumps bounce off the person's ``legs``, and end outside the ``room`` that the person needs.
    ``will_do`` has the last word on each rest: it gets the state and the lump's key.
    """
    gone: Patch = {"hand": None, "support": None, "pose": NOWHERE}
    arena = Arena(geometry_of(scene, state), lumps, legs)
    settler = _Settler(scene, state, state.changed({x.key: gone for x in lumps}), room, will_do)
    tumbles = []
    for launch in launches:
        if tumble := arena.tumble(launch):
            tumbles.append(tumble)
            if fall := settler.fall(lumps, tumble, LEEWAYS_M[0]):
                return fall
    falls = (settler.fall(lumps, tumble, LEEWAYS_M[1]) for tumble in tumbles)
    return next(filter(None, falls), None)


def spilling(scene: Scene, state: WorldState, lumps: Sequence[Lump]) -> list[str]:
    """What loses its contents: all that is open or broken, and any spill that lay on the lumps."""
    members = [key for lump in lumps for key in lump.members]
    keys = [key for key in members if scene[key].part.vessel or state[key].broken]
    keys += [key for key in scene.spills if state[key].support in members]
    return [key for key in keys if state[key].contents]


@dataclass
class _Settler:
    """``cleared`` is the state ``before`` with the lumps taken out of the place."""

    scene: Scene
    before: WorldState
    cleared: WorldState
    room: Sequence[Capsule]
    will_do: Callable[[WorldState, str], bool]
    checks: int = 0

    def fall(self, lumps: Sequence[Lump], tumble: Tumble, leeway_m: float) -> Fall | None:
        state, ends, paths = self.cleared, {}, []
        for index, lump in enumerate(lumps):
            frames, was = tumble.frames[:, index], self.before[lump.key]
            breaks = lump.key in tumble.broken and not was.broken
            ends[lump.key] = frames[-1]
            if breaks:
                state = state.changed({lump.key: {"broken": True}})
            shards = state[lump.key].broken
            if self._went_through_a_wall(lump, frames):
                return None
            rest = self._still_aboard(state, lump, ends) if index else None
            stopped = frames[touchdown(lump, frames)] if breaks else frames[-1]
            rest = rest or self._rest(state, lump, stopped, leeway_m, shards)
            if rest is None:
                return None
            state = state.changed({lump.key: rest.patch})
            poses = tuple(poses_of(steered(lump, frames, rest.frame, breaks)))
            paths.append(Path(lump.key, poses, touchdown(lump, frames), rest, breaks))
        return Fall(tuple(paths), state)

    def _rest(
        self, state: WorldState, lump: Lump, stopped: Floats, leeway_m: float, shards: bool
    ) -> Rest | None:
        geometry = geometry_of(self.scene, state)
        fallen = [key for key, now in self.cleared.things.items() if now is not self.before[key]]
        landing = Landing(geometry, state, lump, stopped, upright=shards)
        for rest in islice(landing.rests(leeway_m, self.room, geometry.solid(fallen)), _MOST_RESTS):
            if self.checks >= _MOST_CHECKS * len(fallen):
                break
            self.checks += 1
            if self.will_do(state.changed({lump.key: rest.patch}), lump.key):
                return rest
        return None

    def _still_aboard(self, state: WorldState, lump: Lump, ends: dict[str, Floats]) -> Rest | None:
        """A thing that stays on a carrier which lands upright keeps its old place there."""
        was, geometry = self.before[lump.key], geometry_of(self.scene, state)
        carrier = was.support or ""
        surface = self.scene[carrier].part.surface
        if carrier not in ends or surface is None or state[carrier].broken:
            return None
        frame = geometry.surface_frame(carrier)
        x, y, z = localised(ends[carrier], transformed(ends[lump.key], lump.bulk.centre))
        off = np.abs(np.subtract((x, y), surface.centre[:2])) - surface.half
        if frame[2, 2] < 0.9999 or off.max() > _ABOARD_M or z < surface.centre[2]:
            return None
        relative = np.linalg.inv(geometry_of(self.scene, self.before).frame(carrier))
        own = frame @ relative @ geometry_of(self.scene, self.before).frame(lump.key)
        patch: Patch = {"support": carrier, "pose": was.pose, "flip": was.flip}
        return Rest(patch, own, Spot(carrier, was.pose))

    def _went_through_a_wall(self, lump: Lump, frames: Floats) -> bool:
        geometry = geometry_of(self.scene, self.cleared)
        middles = frames[:, :3, :3] @ lump.bulk.centre + frames[:, :3, 3]
        way = np.column_stack([middles[:-1], middles[1:], np.full(len(frames) - 1, 0.001)])
        return geometry.capsule_hit(way, geometry.frame_of_box == 0) is not None
