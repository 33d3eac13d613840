"""Coming to the boil, and boiling away."""

from typing import NamedTuple

from interactive_world.motion.timeline import Deed
from interactive_world.physics.liquids import combined, watery
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import ThingState, WorldState
from interactive_world.physics.warmth import BOILING
from interactive_world.semantics.processes.climate import Climate
from interactive_world.semantics.processes.process import Goings, Jump, beat_ms, beats

COMING_TO_THE_BOIL = BOILING - 1
"""Warming stops here. The last step is a jump, which is what makes one event of it."""

_MS_PER_ML = 3000


class BoilingAway(NamedTuple):
    """All but the last millilitre of one substance, which goes in a jump."""

    key: str
    substance: str
    amount_ml: int

    def run(self, state: WorldState, until_ms: int) -> WorldState:
        gone_ml = beats(state, until_ms, _MS_PER_ML)
        if not gone_ml:
            return state
        left = combined(state[self.key].contents, ((self.substance, gone_ml),), -1)
        return state.changed({self.key: {"contents": left}})

    def next_ms(self, state: WorldState) -> int:
        return beat_ms(state, self.amount_ml - 1, _MS_PER_ML)


def goings(thing: Thing, now: ThingState, climate: Climate) -> Goings:
    if not now.contents or climate.limit < BOILING:
        return
    if now.temperature == COMING_TO_THE_BOIL:
        yield Jump(thing.key, {"temperature": BOILING}, (Deed("Boil", (thing.key,)),))
    elif now.temperature == BOILING and (found := watery(now.contents)):
        (substance, amount_ml), *others = found
        if amount_ml > 1:
            yield BoilingAway(thing.key, substance, amount_ml)
        else:
            left = combined(now.contents, ((substance, 1),), -1)
            deeds = () if others else (Deed("BoilDry", (thing.key,)),)
            yield Jump(thing.key, {"contents": left}, deeds)
