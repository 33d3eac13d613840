"""What a model's move adds to the protocol's, for the record."""

import math
from dataclasses import dataclass, field
from numbers import Real

from interactive_world.protocol import Fault, Intent, Outage, Reply, Usage


@dataclass(frozen=True)
class ModelUsage(Usage):
    """``input_tokens`` includes the cache's writes too, and ``output_tokens`` the reasoning.

    ``response_s`` is the wall-clock time of the attempts that were answered.
    """

    cache_write_tokens: int = 0
    reasoning_tokens: int = 0
    requests: int = 0
    response_s: float = field(default=0.0, compare=False)

    def __add__(self, other: Usage) -> "ModelUsage":
        sums = dict(vars(self))
        for name, total in vars(self).items():
            # A user's own agent may pass on whatever its server reported, None included.
            if isinstance(more := getattr(other, name, 0), Real) and math.isfinite(more):
                sums[name] = round(total + type(total)(more), 3)
        return ModelUsage(**sums)


@dataclass(frozen=True)
class ModelReply(Reply):
    """``memory`` is the assistant's private note after this turn. ``frames_ms`` are those sent."""

    memory: str | None = None
    frames_ms: tuple[int, ...] = ()


@dataclass(frozen=True)
class Rejection:
    """An answer of the person's that could not be used, and what they were told about it."""

    fault: Fault
    problem: str
    raw: str


@dataclass(frozen=True)
class ModelIntent(Intent):
    rejected: tuple[Rejection, ...] = ()


class UnusableAnswers(Outage):
    """A person's model answered, but never usably. ``intent`` lets the episode go on unscored."""

    def __init__(self, message: str, intent: Intent | None = None) -> None:
        super().__init__(message)
        self.intent = intent or Intent()
