"""A Gymnasium space for free text."""

from typing import Any

import gymnasium

_SAMPLES = (
    "",
    "Look around.",
    "Go to the kitchen.",
    "Take a step forward.",
    "Turn left.",
    "Open the top drawer.",
    "[done]",
)


class Speech(gymnasium.Space[str]):
    """Any Unicode text.

    Gymnasium's own ``Text`` needs a fixed alphabet, and its values turn to garbage in a vector
    environment's shared memory. This space is refused there instead.
    """

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        return _SAMPLES[self.np_random.integers(len(_SAMPLES))]

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Speech)

    def __hash__(self) -> int:
        return hash(Speech)

    def __repr__(self) -> str:
        return "Speech()"
