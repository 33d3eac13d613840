"""Reading a formula: names become keys, and quantifiers are written out."""

import functools
from collections.abc import Collection, Sequence

from interactive_world.errors import InputError, did_you_mean
from interactive_world.physics.scene import Scene, key_stem
from interactive_world.scenes.quantities import read_duration_ms
from interactive_world.semantics.facts import PERSON
from interactive_world.semantics.formula.evaluation import COMPARISONS
from interactive_world.semantics.formula.numbers import NumberReader
from interactive_world.semantics.formula.syntax import MAX_TERMS, Formula, excerpt, parse
from interactive_world.semantics.formula.words import Names, Scope
from interactive_world.semantics.predicates import PREDICATES, find_predicate
from interactive_world.semantics.predicates.registry import CONNECTIVES, NUMBERS
from interactive_world.semantics.predicates.users import installed_names


def read_formula(
    text: str, scene: Scene, names: Names, substances: Collection[str] = ()
) -> Formula:
    """``substances`` are any that nothing holds at the start, but that will turn up."""
    return _Grounder().ground(parse(text), Scope(scene, names, substances))


@functools.lru_cache(maxsize=256)
def plain_formula(text: str, scene: Scene) -> Formula:
    """A formula that names things by their keys and nouns, with no task's roles."""
    return _Grounder().ground(parse(text), _plain_scope(scene))


@functools.lru_cache(maxsize=256)
def plain_number(text: str, scene: Scene) -> Formula | str:
    return _Grounder().numbers.read(parse(text), _plain_scope(scene)).term


def meanings_in(scene: Scene, name: str) -> list[str]:
    """A key or a room as it is, or else the things with that noun."""
    return [name] if name in scene.things or name in scene.rooms else scene.named(key_stem(name))


def _plain_scope(scene: Scene) -> Scope:
    return Scope(scene, functools.partial(meanings_in, scene))


class _Grounder:
    def __init__(self) -> None:
        self.numbers = NumberReader(self.ground, self._spend)
        self._terms = 0

    def ground(self, formula: Formula | str, scope: Scope) -> Formula:
        self._spend()
        if isinstance(formula, str) or not formula or not isinstance(formula[0], str):
            raise InputError(f"Expected a condition, not {excerpt(formula)}.")
        head, rest = formula[0].lower().replace("-", "_"), formula[1:]
        match head, rest:
            case ("and" | "or", (_, *_)) | ("not" | "ever", (_,)) | ("in_order", (_, _, *_)):
                return (head, *(self.ground(part, scope) for part in rest))
            case "imply", (premise, conclusion):
                return self.ground(("or", ("not", premise), conclusion), scope)
            case "forall" | "exists", (binder, body):
                cases = (self.ground(body, each) for each in scope.each(binder))
                return ("and" if head == "forall" else "or", *cases)
            case "forn", ((str(count),), binder, body):
                scopes = scope.each(binder)
                wanted = _how_many(scope.word(count, "number"), len(scopes))
                return ("exactly", wanted, *(self.ground(body, each) for each in scopes))
            case "forpairs", (firsts, seconds, body):
                return self._pairs(None, firsts, seconds, body, scope)
            case "fornpairs", ((str(count),), firsts, seconds, body):
                return self._pairs(scope.word(count, "number"), firsts, seconds, body, scope)
            case "did", (str(verb), *targets):
                return (head, *scope.deed(verb, targets))
            case "within" | "by", (str(time), _) | (str(time), _, "after", _):
                return self._within(scope.word(time, "number"), rest[1::2], scope)
            case _, (_, _, *_) if head in COMPARISONS:
                return (head, *self.numbers.compared(rest, scope))
            case "on" | "ontop" | "onfloor", (thing, support) if scope.is_floor(support):
                return _atom("on_floor", (thing,), scope)
        if head in CONNECTIVES:
            raise InputError(f"{excerpt(formula)} is not how '{head}' is written.")
        if head in NUMBERS:
            raise InputError(f"'{head}' is a number. Compare it, as in (> {excerpt(formula)} 2).")
        return _atom(head, rest, scope)

    def _spend(self) -> None:
        self._terms += 1
        if self._terms > MAX_TERMS:
            raise InputError(f"A condition may have at most {MAX_TERMS} terms once written out.")

    def _pairs(
        self,
        count: str | None,
        firsts: Formula | str,
        seconds: Formula | str,
        body: Formula | str,
        scope: Scope,
    ) -> Formula:
        """As in BDDL, nothing pairs with itself, so a group of n makes n - 1 pairs with itself."""
        (one, rows), (other, columns) = scope.members(firsts), scope.members(seconds)
        pairs = [
            ("pair", a, b, self.ground(body, scope.binding(one, a).binding(other, b)))
            for a in rows
            for b in columns
            if a != b
        ]
        if not pairs:
            raise InputError("These groups make no pair, so the condition could not fail.")
        if count is not None:
            return ("pairs", _how_many(count, min(len(rows), len(columns))), *pairs)
        shared = not set(rows).isdisjoint(columns)
        return ("pairs", str(min(len(rows), len(columns) - shared)), *pairs)

    def _within(self, time: str, conditions: Sequence[Formula | str], scope: Scope) -> Formula:
        read_duration_ms(time)
        wanted, *start = (self.ground(each, scope) for each in conditions)
        if not start:
            return ("within", time, wanted)
        # It is written twice, so nesting must not double the work for free.
        self.ground(conditions[1], scope)
        return ("within", time, ("and", ("ever", start[0]), wanted), start[0])


def _how_many(count: str, most: int) -> str:
    if not count.isdigit() or int(count) > most:
        raise InputError(f"Expected a whole number from 0 to {most}, not {count}.")
    return str(int(count))


def _atom(name: str, words: Formula, scope: Scope) -> Formula:
    entry = find_predicate(name)
    if entry is None:
        hint = did_you_mean(name, [*PREDICATES, *CONNECTIVES, *installed_names()])
        advice = " `iworld predicates` lists them. Your own must be imported or installed first."
        raise InputError(f"There is no predicate '{name[:80]}'.{hint or advice}")
    given = words[1:] if entry.personal and words[:1] in ((PERSON,), (f"?{PERSON}",)) else words
    if not len(entry.arguments) - entry.optional <= len(given) <= len(entry.arguments):
        raise InputError(f"Expected {entry.usage}, not {excerpt((name, *words))}.")
    kinds = list(zip(given, entry.arguments, strict=False))
    grounded = [scope.word(word, kind) for word, kind in kinds]
    named = zip(grounded, entry.arguments, strict=False)
    things = [scope.scene[key] for key, kind in named if kind == "thing"]
    if entry.applies_to and not entry.applies_to(*things):
        nouns = " and the ".join(thing.noun for thing in things)
        raise InputError(f"'{name}' can never change for the {nouns}.")
    return (entry.name, *grounded)
