"""From text to nested tuples, and back."""

import re
from collections.abc import Iterator
from typing import TypeAlias

from interactive_world.errors import InputError

Formula: TypeAlias = tuple["str | Formula", ...]

MAX_DEPTH = 20
MAX_TERMS = 5000

_TOKEN = re.compile(r';[^\n]*|[()]|"[^"]*"|[^\s()";]+|"')


def parse(text: str) -> Formula:
    """Quoted text keeps its quotes, so that it is never taken for a name."""
    stack: list[list[str | Formula]] = [[]]
    for token in _TOKEN.findall(text):
        if token == "(":
            stack.append([])
        elif token == ")" and len(stack) > 1:
            finished = tuple(stack.pop())
            stack[-1].append(finished)
        elif token == '"':
            raise InputError(f"A quotation mark has no partner in {text[:80]!r}.")
        elif not token.startswith(";"):
            stack[-1].append(token)
        if len(stack) > MAX_DEPTH:
            raise InputError(f"A condition may be nested at most {MAX_DEPTH} deep.")
    if len(stack) > 1 or len(stack[0]) != 1 or isinstance(stack[0][0], str):
        raise InputError(
            f"Expected one condition in matching brackets, such as (held keys), not {text[:80]!r}."
        )
    return stack[0][0]


def format_formula(formula: Formula | str) -> str:
    if isinstance(formula, str):
        return formula if _TOKEN.fullmatch(formula) else f'"{formula}"'
    return f"({' '.join(map(format_formula, formula))})"


def excerpt(formula: Formula | str) -> str:
    """As much of it as an error should quote."""
    return format_formula(formula)[:80]


def words_in(formula: Formula | str) -> list[str]:
    """Every key and word in a formula, in order."""
    if isinstance(formula, str):
        return [formula]
    return [word for part in formula for word in words_in(part)]


def terms_in(formula: Formula | str) -> Iterator[Formula]:
    """Every bracket in a formula, each after those inside it."""
    if not isinstance(formula, str):
        for part in formula:
            yield from terms_in(part)
        yield formula
