"""A running tap: it fills what stands under it, then the basin, and then floods the floor.

``pouring_into`` records how far the water has got, which makes each overflow one event. The tap's
names the basin once a vessel in that runs over, and the basin's names itself once it does. While
the tap's names something in the person's hand, they are measuring its water out themselves.
"""

from collections.abc import Iterator
from typing import NamedTuple

from interactive_world.motion.timeline import Deed
from interactive_world.physics import liquids
from interactive_world.physics.devices import setting_of
from interactive_world.physics.geometry import geometry_of
from interactive_world.physics.pose import localised, transformed
from interactive_world.physics.scene import Scene, Thing
from interactive_world.physics.state import DEGREE, Contents, Patch, WorldState, volume_ml
from interactive_world.semantics.processes.process import Goings, Jump, beat_ms, beats, steps
from interactive_world.semantics.processes.soaking import sinking

RINSED: Patch = {"wet": True, "dirty": False}

_BEAT_MS = 200
_ML_PER_BEAT = liquids.TAP_ML_PER_S * _BEAT_MS // 1000
_SPLASH_M = 0.03
# Flushing would take for ever to even out the last of a difference in temperature.
_AS_WARM = DEGREE // 2


class _Run(NamedTuple):
    """The same contents, at the same temperature, on each of so many beats."""

    contents: Contents
    temperature: int
    beats: int


class Filling(NamedTuple):
    """Each of the ``vessels`` runs over into the next, and the last down the drain or the front."""

    scene: Scene
    vessels: tuple[str, ...]
    temperature: int
    floods: bool

    def run(self, state: WorldState, until_ms: int) -> WorldState:
        count = beats(state, until_ms, _BEAT_MS)
        if not count:
            return state
        runs = [_Run(((liquids.WATER, _ML_PER_BEAT),), self.temperature, count)]
        for key in self.vessels:
            state, runs = self._through(state, key, runs)
        if not (self.floods and runs):
            return state
        flood: Contents = ()
        for contents, _, times in runs:
            flood = liquids.combined(flood, contents, times)
        spot = liquids.spot_below(self.scene, state, self.vessels[-1])
        return liquids.spilt(self.scene, state, flood, spot)

    def next_ms(self, state: WorldState) -> int | None:
        """When the first vessel with room is full, or its water reaches what stands in it."""
        for key in self.vessels:
            if room_ml := liquids.room_ml(self.scene, state, key):
                vessel, has_ml = self.scene[key], volume_ml(state[key].contents)
                marks = [1, has_ml + room_ml]
                if vessel.can("drain"):
                    marks += (mark for _, mark in sinking(self.scene, state, vessel))
                to_go_ml = min(mark for mark in marks if mark > has_ml) - has_ml
                return beat_ms(state, steps(to_go_ml, _ML_PER_BEAT), _BEAT_MS)
        return None

    def _through(
        self, state: WorldState, key: str, runs: list[_Run]
    ) -> tuple[WorldState, list[_Run]]:
        """Mix beat by beat, but take in one stride the beats that are bound to be alike."""
        vessel, held, warmth = (
            self.scene[key].part.vessel,
            state[key].contents,
            state[key].temperature,
        )
        assert vessel
        over = []
        for added, temperature, left in runs:
            while left:
                if abs(warmth - temperature) <= _AS_WARM:
                    warmth = temperature
                fitting = (vessel.capacity_ml - volume_ml(held)) // volume_ml(added)
                if warmth == temperature and fitting > 0:
                    count = min(fitting, left)
                    held = liquids.combined(held, added, count)
                else:
                    before = held, warmth
                    held, warmth, excess = liquids.mixed(
                        held, warmth, added, temperature, vessel.capacity_ml
                    )
                    count = left if (held, warmth) == before else 1
                    over += [_Run(excess, warmth, count)] if excess else []
                left -= count
        patch: Patch = {"contents": held, "temperature": warmth, "stirred": False}
        return (state.changed({key: patch}) if runs else state), over


def goings(scene: Scene, state: WorldState, tap: Thing, watered: list[str]) -> Goings:
    """Adds to ``watered`` the things that cannot dry, and the vessels that cannot cool."""
    now, basin = state[tap.key], basin_of(scene, tap)
    if basin is None or (now.pouring_into and scene.is_carried(state, now.pouring_into)):
        return
    under = list(_under_spout(scene, state, tap, basin)) if now.running else []
    for key in under:
        if state[key].dirty or not state[key].wet:
            yield Jump(key, RINSED, (Deed("Rinse", (key,)),))
    vessel = next((key for key in reversed(under) if liquids.catches(scene, state, key)), None)
    stopped = now.running and not liquids.is_draining(scene, state, basin)
    vessels = (*([vessel] if vessel else []), *([basin] if stopped else []))
    full = [not liquids.room_ml(scene, state, key) for key in vessels]
    yield from _overflow(state, tap.key, basin, vessel if vessel and full[0] else None)
    yield from _overflow(state, basin, basin, basin if stopped and all(full) else None)
    watered += [*under, *vessels]
    if vessels:
        yield Filling(scene, vessels, setting_of(tap, now) * DEGREE, stopped)


def basin_of(scene: Scene, tap: Thing) -> str | None:
    return tap.owner if tap.owner and scene[tap.owner].part.vessel else None


def _overflow(state: WorldState, marked: str, basin: str, vessel: str | None) -> Goings:
    if vessel and not state[marked].pouring_into:
        names = ("Overflow", "Spill") if vessel == basin else ("Overflow",)
        yield Jump(marked, {"pouring_into": basin}, tuple(Deed(name, (vessel,)) for name in names))
    elif state[marked].pouring_into and not vessel:
        yield Jump(marked, {"pouring_into": None})


def _under_spout(scene: Scene, state: WorldState, tap: Thing, basin: str) -> Iterator[str]:
    """Each comes after whatever it stands in or on."""
    keys = state.resting_on(basin)
    for key in keys:
        keys += state.resting_on(key)
        geometry, bounds = geometry_of(scene, state), scene[key].part.bounds
        spout = transformed(geometry.frame(tap.key), tap.part.spout or tap.part.bounds.centre)
        point = localised(geometry.frame(key), (*spout[:2], geometry.centre(key)[2]))
        gaps = (abs(point[i] - bounds.centre[i]) - bounds.half[i] for i in range(3))
        if round(max(gaps), 6) <= _SPLASH_M:
            yield key
