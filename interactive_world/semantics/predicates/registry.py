"""The table of predicates."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from interactive_world.scenes.model import Affordance

Kind = Literal["thing", "thing or person", "thing or room", "room", "substance", "text", "number"]
Test = Callable[..., bool]

CONNECTIVES = (
    *("and", "or", "not", "imply", "forall", "exists", "forn", "forpairs", "fornpairs"),
    *("did", "ever", "within", "by", "in_order", "<", "<=", "=", ">=", ">"),
)
NUMBERS = ("count", "sum", "amount", "temperature", "setting", "label", "times", "time")
RESERVED = (*CONNECTIVES, *NUMBERS, "exactly", "pairs", "pair", "when")
"""Words that formulas use, as written or once grounded, so that no predicate can have them."""


@dataclass(frozen=True)
class Predicate:
    """``applies_to`` says whether it could ever change for some things.

    A ``positional`` one can come and go in the middle of a movement, and a ``gradual`` one can
    change while something warms or flows. The last ``optional`` arguments may be left out. One that
    is ``personal`` may also be given the person first. ``source`` names a user's function.
    """

    name: str
    arguments: tuple[Kind, ...]
    summary: str
    test: Test
    aliases: tuple[str, ...] = ()
    applies_to: Test | None = None
    optional: int = 0
    personal: bool = False
    positional: bool = False
    gradual: bool = False
    source: str = ""

    @property
    def usage(self) -> str:
        """How to write it, with whatever may be left out in braces."""
        needed = len(self.arguments) - self.optional
        words = (f"<{k}>" if i < needed else f"{{<{k}>}}" for i, k in enumerate(self.arguments))
        return f"({' '.join([self.name, *words])})"


PREDICATES: dict[str, Predicate] = {}
"""By every spelling."""


def built_in(
    name: str,
    *arguments: Kind,
    aliases: tuple[str, ...] = (),
    applies_to: Test | None = None,
    optional: int = 0,
    personal: bool = False,
    positional: bool = False,
    gradual: bool = False,
) -> Callable[[Test], Test]:
    """Register a function of the facts and some keys as a predicate."""

    def register(test: Test) -> Test:
        traits = aliases, applies_to, optional, personal, positional, gradual
        entry = Predicate(name, arguments, summary_of(test), test, *traits)
        PREDICATES.update(dict.fromkeys((name, *aliases), entry))
        return test

    return register


def summary_of(function: object) -> str:
    """The first paragraph of its docstring."""
    return " ".join((function.__doc__ or "").strip().split("\n\n")[0].split())


def able_to(*affordances: Affordance, which: int = 0) -> Test:
    """For one of the things named, if any is."""
    return lambda *things: not things or any(map(things[which].can, affordances))
