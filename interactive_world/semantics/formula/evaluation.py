"""Whether a grounded formula holds, and the values of the numbers in it."""

import functools
import math
import operator
from fractions import Fraction
from itertools import pairwise

from interactive_world.errors import InputError
from interactive_world.physics.devices import setting_of
from interactive_world.physics.scene import Scene
from interactive_world.physics.state import DEGREE, volume_ml
from interactive_world.scenes.quantities import printed_quantity, quantity_in
from interactive_world.semantics.facts import Event, Facts
from interactive_world.semantics.formula.matching import most_pairs
from interactive_world.semantics.formula.syntax import Formula, excerpt
from interactive_world.semantics.predicates import find_predicate

COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}

_PUTTING = ("Put", "PutInside")


def holds(formula: Formula | str, facts: Facts) -> bool:
    head, rest = str(formula[0]), formula[1:]
    match head:
        case "and":
            return all(holds(part, facts) for part in rest)
        case "or":
            return any(holds(part, facts) for part in rest)
        case "not":
            return not holds(rest[0], facts)
        case "exactly":
            return str(sum(holds(part, facts) for part in rest[1:])) == rest[0]
        case "pairs":
            allowed = ((pair[1], pair[2]) for pair in rest[1:] if holds(pair[3], facts))
            return most_pairs(allowed) >= int(str(rest[0]))
        case "did" | "ever":
            return _first_ms(formula if head == "did" else rest[0], facts) is not None
        case "in_order":
            times = [time for part in rest if (time := _first_ms(part, facts)) is not None]
            return len(times) == len(rest) and all(a < b for a, b in pairwise(times))
        case "within":
            end_ms = _first_ms(rest[1], facts)
            start_ms = _first_ms(rest[2], facts) if rest[2:] else facts.at_request.clock_ms
            if end_ms is None or start_ms is None:
                return False
            return end_ms - start_ms <= 1000 * value_of(rest[0], facts)
    if compare := COMPARISONS.get(head):
        return all(compare(a, b) for a, b in pairwise(value_of(part, facts) for part in rest))
    if entry := find_predicate(head):
        return entry.test(facts, *rest)
    raise InputError(f"The predicate '{head}' is not registered here. Import or install it.")


def value_of(term: Formula | str, facts: Facts) -> Fraction:
    """In seconds, millilitres, degrees Celsius, grams, metres or whole units of money."""
    if isinstance(term, str):
        return _constant(term)
    state = facts.state
    match term:
        case ("+", *parts):
            return sum((value_of(part, facts) for part in parts), Fraction())
        case ("-", first, second):
            return value_of(first, facts) - value_of(second, facts)
        case ("*", *parts):
            return Fraction(math.prod(value_of(part, facts) for part in parts))
        case ("when", condition, part):
            return value_of(part, facts) if holds(condition, facts) else Fraction()
        case ("count", *conditions):
            return Fraction(sum(holds(each, facts) for each in conditions))
        case ("amount", str(key)):
            return Fraction(volume_ml(state[key].contents))
        case ("amount", str(key), str(substance)):
            return Fraction(dict(state[key].contents).get(substance, 0))
        case ("temperature", str(key)):
            return Fraction(state[key].temperature, DEGREE)
        case ("setting", str(key)):
            thing, now = facts.scene[key], state[key]
            return Fraction(setting_of(thing, now) if now.running or not thing.can("switch") else 0)
        case ("label", str(key), str(field)):
            return printed_quantity(facts.label(key, field)).value
        case ("times", *_):
            return Fraction(len(_occasions(term, facts)))
    assert term == ("time",)
    return Fraction(state.clock_ms - facts.at_request.clock_ms, 1000)


@functools.lru_cache(maxsize=1024)
def _constant(text: str) -> Fraction:
    quantity = quantity_in(text)
    assert quantity
    return quantity.value


def _occasions(deed: Formula | str, facts: Facts) -> list[Event]:
    name, targets = deed[1], tuple(deed[2:])
    return [e for e in facts.events if _counts_as(facts.scene, e, str(name), targets)]


def _counts_as(scene: Scene, event: Event, name: str, targets: Formula) -> bool:
    """What happened decides, not which of several verbs for it the command used."""
    named = event.targets[: len(targets)]
    if name in ("OpenDoor", "CloseDoor"):
        moved = event.name == name.removesuffix("Door") and named[:1] == targets[:1]
        return moved and scene[event.targets[0]].can("passage")
    if name not in _PUTTING or event.name not in _PUTTING or len(event.targets) < 2:
        return event.name == name and named == targets
    places = [event.targets[1]]
    while owner := scene[places[-1]].owner:
        places.append(owner)
    went_in = event.name == "PutInside" or any(scene[key].encloses for key in places)
    same = named[:1] == targets[:1] and all(place in places for place in targets[1:2])
    return same and (went_in or name == "Put")


def _first_ms(condition: Formula | str, facts: Facts) -> int | None:
    if condition[0] == "did":
        return next((event.time_ms for event in _occasions(condition, facts)), None)
    if isinstance(condition, str) or condition not in facts.first_ms:
        raise InputError(
            f"Nobody noted when {excerpt(condition)} first held. "
            "Only a pack's own conditions can ask about the past of anything but a 'did'."
        )
    return facts.first_ms[condition]
