"""What an author needs to know of a failure, beyond the words that the person has for it."""

from collections.abc import Iterator

from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.protocol import Command
from interactive_world.semantics.facts import Facts
from interactive_world.semantics.formula import Formula, format_formula, holds, value_of
from interactive_world.semantics.formula.evaluation import COMPARISONS
from interactive_world.semantics.formula.syntax import excerpt
from interactive_world.semantics.world import World

_UNITS = {"amount": " ml", "temperature": " °C", "time": " s"}
_MOST_VALUES = 3


def rule_behind(world: World, command: Command) -> str:
    """The rule of the world that has a command refused, where the refusal doesn't make it plain."""
    refusal = world.plan(command)
    things = [world.scene[key] for key in command.targets if key in world.scene.things]
    if not (isinstance(refusal, Refusal) and things):
        return ""
    first, last = things[0], things[-1]
    if (
        command.verb in ("TurnOn", "TurnOff")
        and world.state[first.key].hand
        and first.can("switch")
    ):
        return "Only a phone or a timer can be switched while it is held. Put it down first."
    if refusal.reason == Reason.MISSING_AFFORDANCE:
        if command.verb in ("Put", "PutInside") and last.can("fill"):
            return (
                f"The {last.noun} has 'fill', for what is poured. A thing needs 'contain' or "
                "'support': see `iworld objects`."
            )
        return "`iworld objects` lists what each kind of thing affords."
    if refusal.reason == Reason.UNREADABLE_LABEL and first.can("grab"):
        lifting = world.plan(Command("Grab", (first.key,)))
        if isinstance(lifting, Refusal):
            return (
                f"A loose thing is lifted to be read, and that fails: {lifting.detail} Put it in "
                "the open, near the front of its support."
            )
    return ""


def values_in(formula: Formula, facts: Facts) -> str:
    """The numbers that keep a condition from holding, as a sentence, if there are any."""
    terms = list(dict.fromkeys(_missed_terms(formula, facts, wanted=True)))[:_MOST_VALUES]
    values = [
        f"{_named(term)} is {float(value_of(term, facts)):g}{_UNITS.get(str(term[0]), '')}"
        for term in terms
    ]
    return f"In the end, {', and '.join(values)}." if values else ""


def _missed_terms(formula: Formula | str, facts: Facts, wanted: bool) -> Iterator[Formula]:
    if isinstance(formula, str) or holds(formula, facts) == wanted:
        return
    head, *parts = formula
    if head in COMPARISONS:
        yield from (part for part in parts if not isinstance(part, str))
    elif head in ("and", "or", "not"):
        for part in parts:
            yield from _missed_terms(part, facts, wanted != (head == "not"))


def _named(term: Formula) -> str:
    """A sum or a count is written out over all its things, which is too long to quote."""
    if format_formula(term) == excerpt(term):
        return excerpt(term)
    return "the sum" if term[0] == "+" else "the count" if term[0] == "count" else "the number"
