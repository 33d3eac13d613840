"""The two ways in which things change by themselves: steadily, and all at once."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol, TypeAlias

from interactive_world.motion.timeline import Deed
from interactive_world.physics.state import Patch, WorldState


class Process(Protocol):
    """A steady change. Its rule is fixed from one breakpoint to the next."""

    def run(self, state: WorldState, until_ms: int) -> WorldState:
        """The things as they are then. The clock is left for the next process to read."""

    def next_ms(self, state: WorldState) -> int | None:
        """Its next breakpoint, which is later than the present."""


class Jump(NamedTuple):
    """A change that is due now. It must remove its own cause, so that it happens only once."""

    key: str
    patch: Patch
    deeds: tuple[Deed, ...] = ()


Goings: TypeAlias = Iterator[Process | Jump]


def beats(state: WorldState, until_ms: int, period_ms: int) -> int:
    """How many multiples of a period the clock reaches on its way to a time."""
    return until_ms // period_ms - state.clock_ms // period_ms


def beat_ms(state: WorldState, count: int, period_ms: int) -> int:
    """When so many more beats will have passed."""
    return (state.clock_ms // period_ms + count) * period_ms


def steps(distance: int, step: int) -> int:
    """How many steps it takes to cover a distance."""
    return -(-distance // step)
