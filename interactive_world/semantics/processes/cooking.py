"""Food becoming cooked, and then burnt."""

from typing import NamedTuple

from interactive_world.physics.body.state import FULL
from interactive_world.physics.devices import dial_of
from interactive_world.physics.liquids import watery
from interactive_world.physics.scene import Scene, Thing
from interactive_world.physics.state import DEGREE, WorldState
from interactive_world.physics.warmth import BOILING, FREEZING
from interactive_world.semantics.processes.climate import Climate
from interactive_world.semantics.processes.process import Goings, steps

_COOKS_ABOVE = 60 * DEGREE


class Cooking(NamedTuple):
    """``pace`` is in thousandths of the usual. Heating counts up to ``most_ms`` and no further."""

    food: Thing
    pace: int
    most_ms: int | None

    def run(self, state: WorldState, until_ms: int) -> WorldState:
        gained_ms = until_ms * self.pace // FULL - state.clock_ms * self.pace // FULL
        heated_ms = state[self.food.key].heated_ms + gained_ms
        if self.most_ms is not None:
            heated_ms = min(heated_ms, self.most_ms)
        return state.changed({self.food.key: {"heated_ms": heated_ms}})

    def next_ms(self, state: WorldState) -> int | None:
        heated_ms = state[self.food.key].heated_ms
        marks = self.food.cook_ms, self.most_ms or self.food.burn_ms
        waits = [mark - heated_ms for mark in marks if mark > heated_ms]
        if not waits:
            return None
        return steps((state.clock_ms * self.pace // FULL + min(waits)) * FULL, self.pace)


def goings(scene: Scene, state: WorldState, thing: Thing, climate: Climate) -> Goings:
    now, source = state[thing.key], climate.source
    if not (thing.can("cook") and source) or now.temperature < FREEZING:
        return
    dial, pace, gentle = dial_of(source), FULL, False
    if dial and dial.unit == "C":
        pace = FULL * (climate.limit - _COOKS_ABOVE) // (dial.usual * DEGREE - _COOKS_ABOVE)
        gentle = climate.limit <= BOILING
    pans = [state[key] for key in scene.holders(state, thing.key) if watery(state[key].contents)]
    if pans and pans[0].temperature < min(climate.limit, BOILING):
        return
    most_ms = thing.burn_ms - 1 if gentle or pans else None
    if pace > 0 and (most_ms is None or now.heated_ms < most_ms):
        yield Cooking(thing, pace, most_ms)
