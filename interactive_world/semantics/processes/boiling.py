"""Coming to the boil, and boiling away."""

from typing import NamedTuple

from interactive_world.motion.timeline import Deed
from interactive_world.physics.liquids import WATER, combined
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import ThingState, WorldState
from interactive_world.physics.warmth import BOILING
from interactive_world.semantics.processes.climate import Climate
from interactive_world.semantics.processes.process import Goings, Jump, beat_ms, beats

COMING_TO_THE_BOIL = BOILING - 1
"""Warming stops here. The last step is a jump, which is what makes one event of it."""

_MS_PER_ML = 3000


class BoilingAway(NamedTuple):
    """All but the last millilitre, which goes in a jump."""

    key: str
    water_ml: int

    def run(self, state: WorldState, until_ms: int) -> WorldState:
        gone_ml = beats(state, until_ms, _MS_PER_ML)
        if not gone_ml:
            return state
        left = combined(state[self.key].contents, ((WATER, gone_ml),), -1)
        return state.changed({self.key: {"contents": left}})

    def next_ms(self, state: WorldState) -> int:
        return beat_ms(state, self.water_ml - 1, _MS_PER_ML)


def goings(thing: Thing, now: ThingState, climate: Climate) -> Goings:
    if not now.contents or climate.limit < BOILING:
        return
    water_ml = dict(now.contents).get(WATER, 0)
    if now.temperature == COMING_TO_THE_BOIL:
        yield Jump(thing.key, {"temperature": BOILING}, (Deed("Boil", (thing.key,)),))
    elif now.temperature == BOILING and water_ml > 1:
        yield BoilingAway(thing.key, water_ml)
    elif now.temperature == BOILING and water_ml:
        left = combined(now.contents, ((WATER, 1),), -1)
        yield Jump(thing.key, {"contents": left}, (Deed("BoilDry", (thing.key,)),))
