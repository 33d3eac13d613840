"""A BEHAVIOR activity, as its problem file states it."""

import functools
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from interactive_world.semantics.formula.syntax import Formula

AGENT = "agent.n.01"
CONNECTIVES = ("and", "or", "not", "imply")
QUANTIFIERS = {"forall": 1, "exists": 1, "forn": 1, "forpairs": 2, "fornpairs": 2}
"""How many variables each binds. They come last but for the body, and after any count."""

Fact = tuple[str, ...]


class Use(NamedTuple):
    """A predicate in the goal, with the kinds of its arguments. ``wanted`` is false under a not."""

    wanted: bool
    predicate: str
    kinds: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Activity:
    """``kinds`` gives each object's synset, and ``facts`` all that is true at the start.

    In ``goals`` only variables start with a question mark. ``notes`` are the file's oddities.
    """

    name: str
    kinds: Mapping[str, str]
    facts: tuple[Fact, ...]
    goals: tuple[Formula, ...]
    notes: tuple[str, ...] = ()

    @functools.cached_property
    def uses(self) -> tuple[Use, ...]:
        found = (use for goal in self.goals for use in _uses(goal, True, self.kinds))
        return tuple(dict.fromkeys(found))

    @functools.cached_property
    def goal_kinds(self) -> frozenset[str]:
        return frozenset(kind for use in self.uses for kind in use.kinds)

    def members(self, kind: str) -> list[str]:
        return [name for name, own in self.kinds.items() if own == kind]

    def said_of(self, name: str, *predicates: str) -> list[Fact]:
        """The starting facts that have this object first."""
        return [fact for fact in self.facts if fact[0] in predicates and fact[1] == name]

    def room_of(self, name: str) -> str | None:
        """The kind of room, for an object that is part of the place."""
        return next((fact[2] for fact in self.said_of(name, "inroom")), None)

    def place_of(self, name: str) -> Fact | None:
        return next(iter(self.said_of(name, "inside") + self.said_of(name, "ontop")), None)


def noun_of(kind: str) -> str:
    """Plain words for a synset or a name. Nothing is left that a template or YAML would act on."""
    return " ".join(re.findall(r"[a-z0-9]+", re.sub(r"\.n\.\d+.*", "", kind)))[:80].strip()


def parts_of(formula: Formula) -> list[Formula]:
    return [part for part in formula[1:] if not isinstance(part, str)]


def signed_parts(formula: Formula, wanted: bool) -> list[tuple[Formula, bool]]:
    """A connective's parts, each with whether it helps by being true."""
    denies_first = formula[0] in ("not", "imply")
    parts = enumerate(parts_of(formula))
    return [(part, wanted != (denies_first and index == 0)) for index, part in parts]


def binders_of(formula: Formula) -> list[tuple[str, str]]:
    """A quantifier's variables, each with its kind."""
    binders = formula[-1 - QUANTIFIERS[str(formula[0])] : -1]
    return [(str(binder[0]), str(binder[2])) for binder in binders]


def _uses(formula: Formula, wanted: bool, kinds: Mapping[str, str]) -> Iterator[Use]:
    head, parts = str(formula[0]), parts_of(formula)
    if head in QUANTIFIERS:
        yield from _uses(parts[-1], wanted, {**kinds, **dict(binders_of(formula))})
    elif head in CONNECTIVES:
        for part, sign in signed_parts(formula, wanted):
            yield from _uses(part, sign, kinds)
    else:
        yield Use(wanted, head, tuple(kinds.get(str(name), str(name)) for name in formula[1:]))
