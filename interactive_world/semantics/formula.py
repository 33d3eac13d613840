"""Conditions in BDDL's syntax, such as ``(forall (?box - boxes) (not (held ?box)))``.

A formula is grounded when it is read: names become keys and quantifiers are written out, so what
is stored and evaluated is plain nested tuples.
"""

import functools
import re
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import TypeAlias

from interactive_world.errors import InputError, did_you_mean
from interactive_world.physics.scene import Scene
from interactive_world.semantics.planning import VERBS
from interactive_world.semantics.predicates import PERSON, PREDICATES, Facts, Kind

Formula: TypeAlias = tuple["str | Formula", ...]
Names = Callable[[str], Sequence[str]]
"""The keys or words that a name stands for; none if it is unknown."""

MAX_DEPTH = 20
MAX_TERMS = 5000

_TOKEN = re.compile(r'[()]|"[^"]*"|[^\s()"]+')
_CONNECTIVES = ("and", "or", "not", "imply", "forall", "exists", "forn", "did", "in_order")


def read_formula(text: str, scene: Scene, names: Names) -> Formula:
    return _Grounder(scene, names).ground(_parse(text), {})


def format_formula(formula: Formula | str) -> str:
    if isinstance(formula, str):
        return f'"{formula}"' if " " in formula else formula
    return f"({' '.join(map(format_formula, formula))})"


def holds(formula: Formula | str, facts: Facts) -> bool:
    head, rest = formula[0], formula[1:]
    match head:
        case "and":
            return all(holds(part, facts) for part in rest)
        case "or":
            return any(holds(part, facts) for part in rest)
        case "not":
            return not holds(rest[0], facts)
        case "exactly":
            return str(sum(holds(part, facts) for part in rest[1:])) == rest[0]
        case "did":
            return _first_time(formula, facts) is not None
        case "in_order":
            times = [time for part in rest if (time := _first_time(part, facts)) is not None]
            return len(times) == len(rest) and all(a < b for a, b in pairwise(times))
    return PREDICATES[str(head)].test(facts, *rest)


@functools.lru_cache(maxsize=256)
def depends_on_position(formula: Formula | str) -> bool:
    if isinstance(formula, str):
        return False
    entry = PREDICATES.get(str(formula[0]))
    return entry.positional if entry else any(map(depends_on_position, formula[1:]))


def words_in(formula: Formula | str) -> list[str]:
    """Every key and word in a formula, in order."""
    if isinstance(formula, str):
        return [formula]
    return [word for part in formula for word in words_in(part)]


def _first_time(did: Formula | str, facts: Facts) -> int | None:
    name, targets = did[1], tuple(did[2:])
    for event in facts.events:
        if event.name == name and event.targets[: len(targets)] == targets:
            return event.time_ms
    return None


def _parse(text: str) -> Formula:
    stack: list[list[str | Formula]] = [[]]
    for token in _TOKEN.findall(text):
        if token == "(":
            stack.append([])
        elif token == ")" and len(stack) > 1:
            finished = tuple(stack.pop())
            stack[-1].append(finished)
        else:
            stack[-1].append(token.strip('"'))
        if len(stack) > MAX_DEPTH:
            raise InputError(f"A condition may be nested at most {MAX_DEPTH} deep.")
    if len(stack) > 1 or len(stack[0]) != 1 or isinstance(stack[0][0], str):
        raise InputError(
            f"Expected one condition in matching brackets, such as (held keys), not {text[:80]!r}."
        )
    return stack[0][0]


class _Grounder:
    def __init__(self, scene: Scene, names: Names) -> None:
        self._scene = scene
        self._names = names
        self._terms = 0

    def ground(self, formula: Formula | str, bound: Mapping[str, str]) -> Formula:
        self._terms += 1
        if self._terms > MAX_TERMS:
            raise InputError(f"A condition may have at most {MAX_TERMS} terms once written out.")
        if isinstance(formula, str) or not formula or not isinstance(formula[0], str):
            raise InputError(f"Expected a condition, not {format_formula(formula)}.")
        head, rest = formula[0].lower(), formula[1:]
        match head, rest:
            case ("and" | "or", (_, *_)) | ("not", (_,)):
                return (head, *(self.ground(part, bound) for part in rest))
            case "imply", (premise, conclusion):
                return self.ground(("or", ("not", premise), conclusion), bound)
            case "forall" | "exists", (binder, body):
                return ("and" if head == "forall" else "or", *self._cases(binder, body, bound))
            case "forn", ((str(count),), binder, body) if count.isascii() and count.isdigit():
                return ("exactly", count.lstrip("0") or "0", *self._cases(binder, body, bound))
            case "did", (str(verb), *targets):
                return (
                    head,
                    _deed(verb),
                    *(self._word(t, "thing or room", bound) for t in targets),
                )
            case "in_order", (_, _, *_):
                parts = [self.ground(part, bound) for part in rest]
                if all(part[0] == "did" for part in parts):
                    return (head, *parts)
        if head in _CONNECTIVES:
            raise InputError(f"{format_formula(formula)[:80]} is not how '{head}' is written.")
        return self._atom(head, rest, bound)

    def _atom(self, name: str, words: Formula, bound: Mapping[str, str]) -> Formula:
        if name not in PREDICATES:
            hint = did_you_mean(name, [*PREDICATES, *_CONNECTIVES])
            raise InputError(f"There is no predicate '{name}'.{hint}")
        entry = PREDICATES[name]
        if len(words) != len(entry.arguments):
            wanted = " ".join([name, *(f"<{kind}>" for kind in entry.arguments)])
            raise InputError(f"Expected ({wanted}), not {format_formula((name, *words))}.")
        kinds = zip(words, entry.arguments, strict=True)
        grounded = [self._word(word, kind, bound) for word, kind in kinds]
        things = [self._scene[key] for key in grounded if key in self._scene.things]
        if entry.applies_to and not entry.applies_to(*things):
            nouns = " and the ".join(thing.noun for thing in things)
            raise InputError(f"'{name}' can never change for the {nouns}.")
        return (entry.name, *grounded)

    def _cases(
        self, binder: Formula | str, body: Formula | str, bound: Mapping[str, str]
    ) -> list[Formula]:
        match binder:
            case (str(variable), "-", str(group)):
                if members := self._names(group):
                    return [self.ground(body, {**bound, variable: member}) for member in members]
                raise InputError(f"'{group}' stands for nothing, so the condition could not fail.")
        raise InputError(f"Expected (?name - group), not {format_formula(binder)}.")

    def _word(self, word: Formula | str, kind: Kind, bound: Mapping[str, str]) -> str:
        if not isinstance(word, str):
            raise InputError(f"Expected a name, not {format_formula(word)}.")
        # BDDL writes constants, too, with a question mark.
        name = bound.get(word) or word.removeprefix("?")
        if name == PERSON and kind == "thing or person":
            return name
        meanings = [name] if word in bound else self._names(name)
        if kind == "substance":
            return self._substance(
                name if set(meanings) & set(self._scene.things) else next(iter(meanings), name)
            )
        known = [
            *(self._scene.things if "thing" in kind else ()),
            *(self._scene.rooms if "room" in kind else ()),
        ]
        if len(meanings) > 1:
            raise InputError(f"'{name}' stands for {len(meanings)} things. Use forall or exists.")
        if not meanings or meanings[0] not in known:
            raise InputError(f"'{name}' is not a {kind} in this task.")
        return meanings[0]

    def _substance(self, name: str) -> str:
        """A misspelt one would never turn up, and a rule against it would be no rule."""
        present = {
            each for thing in self._scene.initial.things.values() for each, _ in thing.contents
        }
        if name.lower() not in present:
            raise InputError(
                f"Nothing in this task contains '{name}'.{did_you_mean(name, present)}"
            )
        return name.lower()


def _deed(spelling: str) -> str:
    deeds = {name.lower(): verb.name for verb in VERBS for name in (verb.name, *verb.aliases)}
    deeds["bump"] = "Bump"
    if spelling.lower() not in deeds:
        raise InputError(f"There is no verb '{spelling}'.{did_you_mean(spelling, deeds.values())}")
    return deeds[spelling.lower()]
