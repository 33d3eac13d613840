"""What is in a sink runs away unless it is stopped."""

from typing import NamedTuple

from interactive_world.physics import liquids
from interactive_world.physics.scene import Scene, Thing
from interactive_world.physics.state import ROOM_TEMPERATURE, Patch, WorldState, volume_ml
from interactive_world.semantics.processes.process import Goings, beat_ms, beats, steps

_BEAT_MS = 100
_ML_PER_BEAT = 50
_EMPTIED: Patch = {"contents": (), "temperature": ROOM_TEMPERATURE}


class Draining(NamedTuple):
    """Substances leave in the order that they came, since shares of a mixture would be rounded."""

    key: str

    def run(self, state: WorldState, until_ms: int) -> WorldState:
        gone_ml, left = beats(state, until_ms, _BEAT_MS) * _ML_PER_BEAT, []
        for name, amount_ml in state[self.key].contents:
            if amount_ml > gone_ml:
                left.append((name, amount_ml - gone_ml))
            gone_ml = max(gone_ml - amount_ml, 0)
        return state.changed({self.key: {"contents": tuple(left)} if left else _EMPTIED})

    def next_ms(self, state: WorldState) -> int:
        return beat_ms(state, steps(volume_ml(state[self.key].contents), _ML_PER_BEAT), _BEAT_MS)


def goings(scene: Scene, state: WorldState, sink: Thing, watered: list[str]) -> Goings:
    """Adds to ``watered`` the things that cannot dry, and the vessels that cannot cool."""
    if liquids.is_draining(scene, state, sink.key):
        watered.append(sink.key)
        yield Draining(sink.key)
