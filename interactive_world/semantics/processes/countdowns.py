"""Devices that run or ring for a set time."""

from typing import NamedTuple

from interactive_world.motion.timeline import Deed
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Patch, ThingState, WorldState
from interactive_world.semantics.processes.process import Goings, Jump

# Since 0 means no limit, a countdown that has run out needs a mark of its own.
_RUN_OUT = -1


class Countdown(NamedTuple):
    key: str

    def run(self, state: WorldState, until_ms: int) -> WorldState:
        left_ms = self.next_ms(state) - until_ms
        return state.changed({self.key: {"countdown_ms": left_ms or _RUN_OUT}})

    def next_ms(self, state: WorldState) -> int:
        return state.clock_ms + state[self.key].countdown_ms


def goings(thing: Thing, now: ThingState) -> Goings:
    if not now.countdown_ms:
        return
    if not (now.running or now.ringing):
        yield Jump(thing.key, {"countdown_ms": 0})
    elif now.countdown_ms > 0:
        yield Countdown(thing.key)
    else:
        patch, event = _ending(thing, now)
        yield Jump(thing.key, {**patch, "countdown_ms": 0}, (Deed(event, (thing.key,)),))


def _ending(thing: Thing, now: ThingState) -> tuple[Patch, str]:
    if now.ringing:
        return {"ringing": False}, "RingOut"
    if thing.part.device == "timer":
        return {"ringing": True}, "Ring"
    return {"running": False}, "ShutOff"
