"""Predicates of a user's own, from a decorator or from an installed package.

A pack only ever names a predicate. The code behind the name is whatever its reader has imported or
installed.
"""

import inspect
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from importlib.metadata import entry_points
from typing import TypeVar, cast, get_args, overload

import numpy as np

from interactive_world.errors import InputError
from interactive_world.lookup import load_users_object
from interactive_world.scenes.quantities import quantity_in
from interactive_world.semantics.facts import Facts
from interactive_world.semantics.predicates.registry import (
    PREDICATES,
    RESERVED,
    Kind,
    Predicate,
    summary_of,
)

GROUP = "interactive_world.predicates"

F = TypeVar("F", bound=Callable[..., object])


class PredicateError(InputError):
    """A user's predicate gave no verdict. An episode that meets this is invalid, never failed."""


@overload
def predicate(function: F, /) -> F: ...
@overload
def predicate(
    *, name: str | None = None, takes: Sequence[Kind] | None = None
) -> Callable[[F], F]: ...
def predicate(
    function: F | None = None, /, *, name: str | None = None, takes: Sequence[Kind] | None = None
) -> F | Callable[[F], F]:
    """Let goals use a function of ``Facts`` and some arguments, which returns True or False.

    It goes by the function's name unless ``name`` is given. Every argument is the key of a thing,
    unless ``takes`` gives their kinds: "thing", "room", "substance", "text" or "number".
    """

    def register(function: F) -> F:
        _register(_entry(function, name, takes))
        return function

    return register if function is None else register(function)


def find_predicate(name: str) -> Predicate | None:
    """An installed package's is imported only once something asks for it."""
    if name not in PREDICATES and name not in RESERVED:
        _load_installed(name)
    return PREDICATES.get(name)


def installed_names() -> list[str]:
    return sorted({name.lower() for name in entry_points(group=GROUP).names})


def load_all_installed() -> list[str]:
    """Returns what is wrong with those that cannot be used."""
    faults = []
    for name in installed_names():
        try:
            _load_installed(name)
        except InputError as fault:
            faults.append(str(fault))
    return faults


@dataclass(frozen=True)
class _Guarded:
    """Calls a user's function, and lets nothing but a verdict or a PredicateError out."""

    function: Callable[..., object]
    kinds: tuple[Kind, ...]

    def __call__(self, facts: Facts, *words: str) -> bool:
        given = zip(words, self.kinds, strict=True)
        arguments = [_as_float(word) if kind == "number" else word for word, kind in given]
        called = f"The predicate {_source_of(self.function)}({', '.join(words)})"
        try:
            verdict = self.function(facts, *arguments)
        except PredicateError:
            raise
        except (Exception, SystemExit) as error:
            raise PredicateError(f"{called} raised {type(error).__name__}: {error}") from error
        if not isinstance(verdict, bool | np.bool_):
            kind = "None" if verdict is None else f"a value of type {type(verdict).__name__}"
            raise PredicateError(f"{called} returned {kind}. It must return True or False.")
        return bool(verdict)


def _as_float(word: str) -> float:
    quantity = quantity_in(word)
    assert quantity
    return float(quantity.value)


def _source_of(function: object) -> str:
    name = getattr(function, "__qualname__", type(function).__qualname__)
    return f"{function.__module__}:{name}"


def _entry(
    function: Callable[..., object], name: str | None, takes: Sequence[Kind] | None
) -> Predicate:
    if not callable(function):
        raise InputError('A predicate is a function. To name one, write @predicate(name="tidy").')
    name = (name or getattr(function, "__name__", "")).lower()
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,59}", name):
        raise InputError(f"{name[:80]!r} cannot name a predicate. Use letters, digits and '_'.")
    signature = inspect.signature(function)
    if takes is None:
        needed = [each for each in signature.parameters.values() if each.default is each.empty]
        takes = ["thing" for _ in needed[1:]]
    kinds = cast(tuple[Kind, ...], (takes,) if isinstance(takes, str) else tuple(takes))
    if unknown := [kind for kind in kinds if kind not in get_args(Kind)]:
        known = ", ".join(get_args(Kind))
        raise InputError(f"A predicate cannot take a {unknown[0]!r}. Choose from {known}.")
    try:
        signature.bind("facts", *kinds)
    except TypeError:
        raise InputError(
            f"The predicate '{name}' must take the facts and then {len(kinds)} more, in order."
        ) from None
    # Nothing is known of what it reads, so it is checked as often as any.
    test, summary, source = _Guarded(function, kinds), summary_of(function), _source_of(function)
    return Predicate(name, kinds, summary, test, positional=True, gradual=True, source=source)


def _register(entry: Predicate) -> None:
    """The same function may be defined again, as when a notebook's cell is run twice."""
    earlier = PREDICATES.get(entry.name)
    if entry.name in RESERVED or (earlier and earlier.source != entry.source):
        owner = earlier.source if earlier and earlier.source else "InteractiveWorld itself"
        raise InputError(
            f"{entry.source} cannot be the predicate '{entry.name}': "
            f"that name is taken by {owner}. Choose another."
        )
    PREDICATES[entry.name] = entry


def _load_installed(name: str) -> None:
    points = (each for each in entry_points(group=GROUP) if each.name.lower() == name)
    targets = sorted({each.value for each in points})
    if len(targets) > 1:
        raise InputError(
            f"{' and '.join(targets)} are both installed as the predicate '{name}'. Uninstall one."
        )
    for target in targets:
        if ":" not in target:
            raise InputError(f"The installed predicate '{name}' must be given as module:function.")
        function = load_users_object(target)
        source = _source_of(function) if callable(function) else None
        decorated = next((each for each in PREDICATES.values() if each.source == source), None)
        _register(replace(decorated, name=name) if decorated else _entry(function, name, None))
