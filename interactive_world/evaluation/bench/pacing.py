"""Deciding when each call may be made, under a rate and a budget."""

import heapq
import math
from collections.abc import Iterable


class Pacer:
    """The oldest episode goes first, so that scarce calls finish episodes instead of opening them.

    Under a budget, each call in flight is taken to cost as much as the dearest so far. The budget
    is therefore passed by about one call, unless those in flight turn out far dearer.
    """

    def __init__(
        self, per_minute: float | None, budget: int | None, earlier: Iterable[int]
    ) -> None:
        """``earlier`` are the tokens of each call that the run has made before."""
        self.spent = 0
        self._gap_s = 60 / per_minute if per_minute else 0.0
        self._budget = budget
        self._dearest: int | None = None
        self._next_s = -math.inf
        self._waiting: list[int] = []
        self._calling: set[int] = set()
        for tokens in earlier:
            self.paid(-1, tokens)

    @property
    def is_blind(self) -> bool:
        """Whether there is a budget, and the calls so far have reported no tokens."""
        return self._budget is not None and self._dearest == 0

    @property
    def is_spent(self) -> bool:
        return self._budget is not None and self.spent >= self._budget

    @property
    def has_waiting(self) -> bool:
        return bool(self._waiting)

    def wants_leave(self, ticket: int) -> None:
        self.forget(ticket)
        heapq.heappush(self._waiting, ticket)

    def paid(self, ticket: int, tokens: int) -> None:
        self._calling.discard(ticket)
        self.spent += tokens
        self._dearest = max(self._dearest or 0, tokens)

    def pause_until(self, time_s: float) -> None:
        self._next_s = max(self._next_s, time_s)

    def forget(self, ticket: int) -> None:
        self._calling.discard(ticket)
        if ticket in self._waiting:
            self._waiting.remove(ticket)
            heapq.heapify(self._waiting)

    def due(self, now_s: float) -> list[int]:
        """The tickets that may call now."""
        granted = []
        while self._waiting and now_s >= self._next_s and self._can_afford_another():
            granted.append(heapq.heappop(self._waiting))
            self._calling.add(granted[-1])
            self._next_s = now_s + self._gap_s
        return granted

    def wait_s(self, now_s: float) -> float:
        """How long until ``due`` may have more, if nothing else happens."""
        held_by_rate = self._waiting and self._can_afford_another()
        return max(self._next_s - now_s, 0.0) if held_by_rate else math.inf

    def dismiss(self) -> list[int]:
        """The tickets that were waiting, and now never will call."""
        waiting, self._waiting = self._waiting, []
        return waiting

    def _can_afford_another(self) -> bool:
        if self._budget is None:
            return True
        if self._dearest is None:
            return not self._calling and not self.is_spent
        return self.spent + len(self._calling) * self._dearest < self._budget
