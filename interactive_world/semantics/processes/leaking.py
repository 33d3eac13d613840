"""A fridge or freezer losing its cold. A look inside costs nothing; leaving it open does."""

from typing import NamedTuple

from interactive_world.physics.devices import has_power
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import WorldState
from interactive_world.semantics.processes.process import Goings, Jump, beat_ms, beats, steps

KEEPS_COLD_MS = 120_000
"""It stops cooling when its ``heated_ms``, the time spent open or without power, reaches this."""

_BEAT_MS = 60_000


class Leaking(NamedTuple):
    key: str

    def run(self, state: WorldState, until_ms: int) -> WorldState:
        passed_ms = beats(state, until_ms, _BEAT_MS) * _BEAT_MS
        heated_ms = state[self.key].heated_ms + passed_ms
        return state.changed({self.key: {"heated_ms": heated_ms}}) if passed_ms else state

    def next_ms(self, state: WorldState) -> int:
        return beat_ms(state, steps(KEEPS_COLD_MS - state[self.key].heated_ms, _BEAT_MS), _BEAT_MS)


def goings(state: WorldState, store: Thing) -> Goings:
    now = state[store.key]
    if has_power(store, state) and not now.opening:
        if now.heated_ms:
            yield Jump(store.key, {"heated_ms": 0})
    elif now.heated_ms < KEEPS_COLD_MS:
        yield Leaking(store.key)
