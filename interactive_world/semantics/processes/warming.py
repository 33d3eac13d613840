"""Warming and cooling: Newton's law, in straight stretches of whole steps."""

import functools
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from interactive_world.physics.liquids import is_liquid
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import DEGREE, ThingState, WorldState, volume_ml
from interactive_world.physics.warmth import BOILING, FREEZING, THRESHOLDS
from interactive_world.semantics.processes.boiling import COMING_TO_THE_BOIL
from interactive_world.semantics.processes.climate import ROOM, Climate
from interactive_world.semantics.processes.process import Goings, beat_ms, beats, steps

_BEAT_MS = 1000
# The rate changes where the gap to the surroundings passes one of these.
_GAPS = tuple(DEGREE * gap for gap in (0, 5, 10, 20, 40, 60, 80, 120, 160, 200, 260, 340, 10_000))
# Melting takes as much heat as warming by so many degrees, and is spread over the last degree.
_MELTING_DEGREES = 40
_MELTING = FREEZING - DEGREE
_VESSEL_ML = 100
_APPLIANCE_ML = 200
_BULK_ML = (50, 1000)


class Warming(NamedTuple):
    """A temperature on its way to ``end``. What is ``moist`` lingers at freezing point."""

    key: str
    toward: int
    end: int
    lag_ms: int
    moist: bool

    def run(self, state: WorldState, until_ms: int) -> WorldState:
        left, temperature = beats(state, until_ms, _BEAT_MS), state[self.key].temperature
        if not left:
            return state
        for count, step in self._stretches(temperature):
            temperature, left = temperature + step * min(count, left), left - count
            if left <= 0:
                break
        bounded = min if state[self.key].temperature < self.end else max
        return state.changed({self.key: {"temperature": bounded(temperature, self.end)}})

    def next_ms(self, state: WorldState) -> int:
        """When it next deserves another word, or gets to its end."""
        return beat_ms(state, _beats_to_go(self, state[self.key].temperature), _BEAT_MS)

    def _stretches(self, temperature: int) -> Iterator[tuple[int, int]]:
        """Counts of beats, each with its step. A step depends on nothing but the temperature."""
        sign = 1 if temperature < self.end else -1
        while sign * (self.end - temperature) > 0:
            gap = abs(self.toward - temperature)
            rung = min(max(bisect_left(_GAPS, gap), 1), len(_GAPS) - 1)
            low, high = _GAPS[rung - 1], min(_GAPS[rung], 2 * _GAPS[-2])
            step = (low + high) // 2 * _BEAT_MS // self.lag_ms
            if self.moist and _MELTING <= temperature < FREEZING:
                step //= _MELTING_DEGREES
            # No step is so long that it could pass over the melting.
            step = min(max(step, 1), DEGREE)
            distance = min(max(gap - low, 1), self._to_nearest(temperature, (_MELTING, FREEZING)))
            count = steps(distance, step)
            yield count, sign * step
            temperature += sign * step * count

    def _to_nearest(self, temperature: int, marks: tuple[int, ...]) -> int:
        """How far it is to the end, or to the other side of a mark."""
        if temperature < self.end:
            return min([self.end, *(m for m in marks if m > temperature)]) - temperature
        return temperature - max([self.end, *(m - 1 for m in marks if m <= temperature)])


@functools.lru_cache(maxsize=256)
def _beats_to_go(warming: Warming, temperature: int) -> int:
    total, distance = 0, warming._to_nearest(temperature, THRESHOLDS)
    for count, step in warming._stretches(temperature):
        total += min(count, steps(distance, abs(step)))
        if (distance := distance - count * abs(step)) <= 0:
            break
    return total


def goings(thing: Thing, now: ThingState, climate: Climate | None) -> Goings:
    toward, end, lag_ms_per_ml, _ = climate or ROOM
    if now.temperature == end:
        return
    wet = is_liquid(now.contents)
    if now.contents or thing.can("cook"):
        end = min(end, BOILING)
    if wet and now.temperature < end == BOILING:
        end = COMING_TO_THE_BOIL
    if now.temperature > end:
        toward = end
    if now.temperature != end:
        lag_ms = lag_ms_per_ml * _bulk_ml(thing, now)
        yield Warming(thing.key, toward, end, lag_ms, wet or thing.can("cook"))


def _bulk_ml(thing: Thing, now: ThingState) -> int:
    if thing.part.vessel or thing.can("pour"):
        return _VESSEL_ML + volume_ml(now.contents)
    if thing.can("heat"):
        return _APPLIANCE_ML
    width, depth, height = (round(2000 * half + 1e-6) for half in thing.part.bounds.half)
    # A thing fills about half of its bounding box.
    return min(max(width * depth * height // 2000, _BULK_ML[0]), _BULK_ML[1])
