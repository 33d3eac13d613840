"""Random draws that depend on nothing but what they are for."""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


class Draws:
    """A stream of draws named by its purpose, such as ``Draws("FIND_03", 7, "spot")``.

    It is built on SHA-256 because neither NumPy nor ``random`` promises the same stream in
    every release, and a stored seed must keep its meaning.
    """

    def __init__(self, *purpose: str | int) -> None:
        self._name = "\x1f".join(map(str, purpose))
        self._count = 0

    def _next(self) -> int:
        self._count += 1
        digest = hashlib.sha256(f"{self._name}\x1e{self._count}".encode()).digest()
        return int.from_bytes(digest[:8], "big")

    def integer(self, low: int, high: int) -> int:
        """A whole number from ``low`` to ``high``, both included."""
        return low + self._next() % (high - low + 1)

    def uniform(self, low: float = 0.0, high: float = 1.0) -> float:
        return low + (high - low) * (self._next() / 2**64)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.integer(0, len(options) - 1)]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        remaining = list(options)
        return [remaining.pop(self.integer(0, len(remaining) - 1)) for _ in options]
