"""Goals and rules, split into the smallest parts that can go wrong on their own."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from interactive_world.episode.episode import Episode
from interactive_world.semantics.formula import Formula, holds, words_in


@dataclass(frozen=True)
class Clause:
    """``means`` is the whole goal's or rule's. A rule that is not ``met`` has a ``broken_ms``."""

    kind: Literal["goal", "never"]
    means: str
    formula: Formula
    things: frozenset[str]
    met: bool
    met_at_request: bool = True
    broken_ms: int = 0

    def mentions(self, *words: str) -> bool:
        return not set(words).isdisjoint(words_in(self.formula))


def clauses_of(opening: Episode, end: Episode) -> tuple[Clause, ...]:
    return (*_goals(opening, end), *_rules(end))


def _goals(opening: Episode, end: Episode) -> Iterator[Clause]:
    first, last = opening.world.facts, end.world.facts
    for goal in end.instance.goals:
        for part in _parts(goal.formula, "and"):
            met, at_request = holds(part, last), holds(part, first)
            yield Clause("goal", goal.means, part, _things(end, part), met, at_request)


def _rules(end: Episode) -> Iterator[Clause]:
    """Only the first breach of a rule is on record, so its other parts count as kept."""
    for rule in end.instance.never:
        parts, broken_ms = _parts(rule.formula, "or"), end.world.watch.first_ms[rule.formula]
        broken = parts if broken_ms is not None else []
        if broken_ms is not None and len(parts) > 1:
            facts = end.world_at(max(broken_ms, end.requested_ms + 1)).facts
            broken = [part for part in parts if holds(part, facts)] or parts
        for part in parts:
            things, kept = _things(end, part), part not in broken
            yield Clause("never", rule.means, part, things, kept, broken_ms=broken_ms or 0)


def _parts(formula: Formula, joint: str) -> list[Formula]:
    """What ``joint`` joins, at any depth. "Not either" is "not one and not the other"."""
    terms = [term for term in formula[1:] if not isinstance(term, str)]
    if formula[0] == joint and terms:
        return [part for term in terms for part in _parts(term, joint)]
    if formula[0] == "not":
        return [("not", part) for part in _parts(terms[0], "or" if joint == "and" else "and")]
    return [formula]


def _things(episode: Episode, formula: Formula) -> frozenset[str]:
    scene = episode.instance.scene
    return frozenset(w for w in words_in(formula) if w in scene.things or w in scene.rooms)
