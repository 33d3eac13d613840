"""Noting when conditions first hold, for ``never`` and for goals about order and time."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise

from interactive_world.physics.scene import Scene
from interactive_world.physics.state import WorldState
from interactive_world.semantics.facts import Event, Facts
from interactive_world.semantics.formula import Formula, holds, value_of
from interactive_world.semantics.formula.evaluation import COMPARISONS
from interactive_world.semantics.formula.syntax import terms_in
from interactive_world.semantics.predicates import find_predicate
from interactive_world.semantics.predicates.registry import RESERVED

_GRADUAL_NUMBERS = ("amount", "temperature", "time")


@dataclass(frozen=True)
class Watch:
    """``first_ms`` has every watched condition, each after those that it asks about.

    The other fields describe those still ``awaited``: whether one is ``positional``, their
    ``gradual`` terms, which can change between breakpoints, and whether one reads the clock.
    """

    at_request: WorldState | None = None
    first_ms: Mapping[Formula, int | None] = field(default_factory=dict)
    awaited: tuple[Formula, ...] = ()
    positional: bool = False
    gradual: tuple[Formula, ...] = ()
    clocked: bool = False

    def facts(self, scene: Scene, state: WorldState, events: tuple[Event, ...]) -> Facts:
        return Facts(scene, state, events, self.at_request or scene.initial, self.first_ms)

    def including(self, conditions: Iterable[Formula]) -> "Watch":
        fresh = (each for condition in conditions for each in (*pasts_in(condition), condition))
        return self._with(dict.fromkeys(fresh) | dict(self.first_ms))

    def noting(self, scene: Scene, state: WorldState, events: tuple[Event, ...]) -> "Watch":
        watch = self
        for condition in self.awaited:
            if holds(condition, watch.facts(scene, state, events)):
                watch = replace(watch, first_ms={**watch.first_ms, condition: state.clock_ms})
        return self if watch is self else self._with(watch.first_ms)

    def readings(self, facts: Facts) -> list[object]:
        """How the gradual terms stand. A comparison gives its signs, so none is stepped over."""
        return [
            [(a > b) - (a < b) for a, b in pairwise(value_of(part, facts) for part in term[1:])]
            if term[0] in COMPARISONS
            else holds(term, facts)
            for term in self.gradual
        ]

    def _with(self, first_ms: Mapping[Formula, int | None]) -> "Watch":
        awaited = tuple(condition for condition, time in first_ms.items() if time is None)
        terms = dict.fromkeys(term for condition in awaited for term in terms_in(condition))
        entries = {t: find_predicate(str(t[0])) for t in terms if t[0] not in _NO_PREDICATES}
        gradual = (
            *(term for term, entry in entries.items() if entry and entry.gradual),
            *(term for term in terms if term[0] in COMPARISONS and _varies(term)),
        )
        positional = any(entry and entry.positional for entry in entries.values())
        return Watch(self.at_request, first_ms, awaited, positional, gradual, ("time",) in terms)


_NO_PREDICATES = frozenset((*RESERVED, "+", "-", "*"))


def pasts_in(formula: Formula) -> Iterator[Formula]:
    """The conditions whose first time a formula asks about. Events already record a deed's."""
    for term in terms_in(formula):
        if term[0] in ("ever", "in_order", "within"):
            yield from (p for p in term[1:] if not isinstance(p, str) and p[0] != "did")


def _varies(comparison: Formula) -> bool:
    return any(term[0] in _GRADUAL_NUMBERS for term in terms_in(comparison))
