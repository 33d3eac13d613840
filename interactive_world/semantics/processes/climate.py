"""What surrounds a thing: the room, or a device that heats or cools it."""

from collections.abc import Mapping
from typing import NamedTuple

from interactive_world.physics.devices import COLD_STORES, setting_of
from interactive_world.physics.scene import Scene, Thing
from interactive_world.physics.state import DEGREE, ROOM_TEMPERATURE, ThingState, WorldState
from interactive_world.physics.warmth import BOILING
from interactive_world.semantics.processes.leaking import KEEPS_COLD_MS

_STILL_AIR_MS_PER_ML = 5000
_LAGS_MS_PER_ML: Mapping[str | None, int] = {
    "oven": 2000,
    "hob": 400,
    "microwave": 850,
    "kettle": 450,
}
# A kettle or a microwave gives much the same power at any temperature, as would a far hotter plate.
_ELEMENT = 300 * DEGREE


class Climate(NamedTuple):
    """A thing is drawn ``toward`` a temperature, and goes no further than ``limit``.

    ``lag_ms_per_ml`` is its time constant for each millilitre of its bulk.
    """

    toward: int
    limit: int
    lag_ms_per_ml: int = _STILL_AIR_MS_PER_ML
    source: Thing | None = None

    @property
    def heats(self) -> bool:
        return self.toward > ROOM_TEMPERATURE


ROOM = Climate(ROOM_TEMPERATURE, ROOM_TEMPERATURE)


def climate_of(scene: Scene, state: WorldState, thing: Thing) -> Climate | None:
    """The nearest device that acts on it, if any does."""
    now = state[thing.key]
    if now.running and thing.part.device in ("kettle", "oven", "hob"):
        return _heat(thing, now)
    if thing.part.device in COLD_STORES and now.heated_ms < KEEPS_COLD_MS:
        cold = setting_of(thing, now) * DEGREE
        return Climate(cold, cold, source=thing)
    if now.support is None:
        return None
    for key in scene.holders(state, thing.key):
        holder = scene[key]
        device = holder.part.device
        if device is None and not holder.can("heat"):
            continue
        there = state[key]
        if device in COLD_STORES and there.heated_ms < KEEPS_COLD_MS:
            cold = setting_of(holder, there) * DEGREE
            return Climate(cold, cold, source=holder)
        # Microwaves pass through empty dishes.
        absorbs = device != "microwave" or now.contents or thing.can("cook")
        if there.running and not there.opening and holder.can("heat") and absorbs:
            return _heat(holder, there)
    return None


def _heat(source: Thing, now: ThingState) -> Climate:
    device = source.part.device
    lag = _LAGS_MS_PER_ML.get(device, _LAGS_MS_PER_ML["oven"])
    if device not in ("oven", "hob", "kettle"):
        return Climate(_ELEMENT, BOILING, lag, source)
    limit = setting_of(source, now) * DEGREE
    return Climate(_ELEMENT if device == "kettle" else limit, limit, lag, source)
