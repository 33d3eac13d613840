"""Wet things drying. A device's countdown has other work, so a device stays wet until wiped."""

from typing import NamedTuple

from interactive_world.physics.scene import Thing
from interactive_world.physics.state import ThingState, WorldState
from interactive_world.semantics.processes.process import Goings, Jump, beat_ms, beats, steps

_BEAT_MS = 60_000
_DRYING_MS = 30 * 60_000
_CLOTH_DRYING_MS = 120 * 60_000


class Drying(NamedTuple):
    key: str
    left_ms: int

    def run(self, state: WorldState, until_ms: int) -> WorldState:
        passed_ms = beats(state, until_ms, _BEAT_MS) * _BEAT_MS
        if not passed_ms:
            return state
        left_ms = max(self.left_ms - passed_ms, 0)
        return state.changed({self.key: {"countdown_ms": left_ms, "wet": left_ms > 0}})

    def next_ms(self, state: WorldState) -> int:
        return beat_ms(state, steps(self.left_ms, _BEAT_MS), _BEAT_MS)


def goings(thing: Thing, now: ThingState, watered: bool) -> Goings:
    if thing.part.device or thing.can("switch") or now.running or now.ringing or now.calling:
        return
    if now.wet and not watered:
        usual_ms = _CLOTH_DRYING_MS if thing.can("wipe") else _DRYING_MS
        yield Drying(thing.key, now.countdown_ms or usual_ms)
    elif now.countdown_ms:
        yield Jump(thing.key, {"countdown_ms": 0})
