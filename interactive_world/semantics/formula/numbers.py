"""Reading the numbers in a formula, and checking that their units agree."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from interactive_world.errors import InputError, did_you_mean
from interactive_world.physics.devices import dial_of
from interactive_world.scenes.quantities import is_fahrenheit, printed_quantity, quantity_in
from interactive_world.semantics.facts import label_of
from interactive_world.semantics.formula.syntax import Formula, excerpt, words_in
from interactive_world.semantics.formula.words import Scope
from interactive_world.semantics.predicates.registry import NUMBERS

_COUNT = "count"
_SIGNS = ("+", "-", "*")


class Number(NamedTuple):
    """A grounded term. Without a dimension it is a bare number, which goes with any unit."""

    term: Formula | str
    dimension: str | None


class NumberReader(NamedTuple):
    """``ground`` reads the conditions inside numbers, and ``spend`` counts a term."""

    ground: Callable[[Formula | str, Scope], Formula]
    spend: Callable[[], None]

    def compared(self, terms: Sequence[Formula | str], scope: Scope) -> Formula:
        numbers = [self.read(term, scope) for term in terms]
        _shared_dimension(numbers)
        grounded = tuple(number.term for number in numbers)
        words = words_in(grounded)
        if set(words) & set(_SIGNS) and any(map(is_fahrenheit, words)):
            raise InputError("Fahrenheit cannot be added or subtracted. Write this in Celsius.")
        return grounded

    def read(self, term: Formula | str, scope: Scope) -> Number:
        self.spend()
        if isinstance(term, str):
            text = scope.word(term, "number")
            quantity = quantity_in(text)
            return Number(text, quantity.dimension if quantity else None)
        if not term or not isinstance(term[0], str):
            raise InputError(f"Expected a number, not {excerpt(term)}.")
        head, rest = term[0].lower(), term[1:]
        match head, rest:
            case ("+" | "*", (_, _, *_)) | ("-", (_, _)):
                return _combined(head, [self.read(part, scope) for part in rest])
            case "count", (binder, body):
                return Number((head, *(self.ground(body, s) for s in scope.each(binder))), _COUNT)
            case "sum", (binder, part):
                return _combined("+", [self.read(part, each) for each in scope.each(binder)])
            case "sum", (binder, part, "when", body):
                return _combined("+", [self._when(body, part, each) for each in scope.each(binder)])
            case "times", (str(verb), *targets):
                return Number((head, *scope.deed(verb, targets)), _COUNT)
            case "time", ():
                return Number((head,), "time")
            case ("amount" | "temperature" | "setting", (_,)) | ("amount" | "label", (_, _)):
                return _measure(head, scope.word(rest[0], "thing"), rest[1:], scope)
        if head in (*NUMBERS, *_SIGNS):
            raise InputError(f"{excerpt(term)} is not how '{head}' is written.")
        raise InputError(f"There is no number '{head[:80]}'.{did_you_mean(head, NUMBERS)}")

    def _when(self, condition: Formula | str, part: Formula | str, scope: Scope) -> Number:
        term, dimension = self.read(part, scope)
        return Number(("when", self.ground(condition, scope), term), dimension)


def _measure(head: str, key: str, more: Formula, scope: Scope) -> Number:
    thing = scope.scene[key]
    if head == "label":
        field = str(more[0]).strip('"')
        return Number((head, key, field), printed_quantity(label_of(scope.scene, key, field))[1])
    if head == "amount":
        if not (thing.can("fill") or thing.can("pour") or thing.can("spill")):
            raise InputError(f"The {thing.noun} cannot hold a substance.")
        return Number((head, key, *(scope.word(word, "substance") for word in more)), "volume")
    if head == "temperature":
        return Number((head, key), "temperature")
    if dial := dial_of(thing):
        return Number((head, key), "temperature" if dial.unit == "C" else "time")
    raise InputError(f"The {thing.noun} has no settings.")


def _combined(sign: str, numbers: Sequence[Number]) -> Number:
    term = (sign, *(number.term for number in numbers))
    if sign != "*":
        return Number(term, _shared_dimension(numbers))
    units = [number.dimension for number in numbers if number.dimension not in (None, _COUNT)]
    if len(units) > 1:
        raise InputError(f"Only one of the numbers in {excerpt(term)} may have a unit.")
    return Number(term, next(iter(units), None))


def _shared_dimension(numbers: Sequence[Number]) -> str | None:
    samples = {number.dimension: number.term for number in numbers if number.dimension}
    if len(samples) > 1:
        first, second, *_ = (f"{excerpt(term)} ({unit})" for unit, term in samples.items())
        raise InputError(f"The units of {first} and {second} do not agree.")
    return next(iter(samples), None)
