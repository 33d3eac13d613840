"""Filling in a pack's templates, as text, values, numbers and times."""

import re
from collections.abc import Callable, Mapping
from typing import Any

import jinja2

from interactive_world.errors import InputError, did_you_mean
from interactive_world.scenes.quantities import read_duration_ms
from interactive_world.scenes.states import FieldError
from interactive_world.tasks.sandbox import evaluated, rendered
from interactive_world.tasks.tracing import line_of_error


def fill(template: str, names: Mapping[str, Any]) -> str:
    return str(_guarded(rendered, template, names)) if "{" in template else template


def evaluate(expression: str, names: Mapping[str, Any]) -> Any:
    """The value of an expression, with or without its braces."""
    bare = expression.strip()
    if bare.startswith("{{") and bare.endswith("}}"):
        bare = bare[2:-2]
    return _guarded(evaluated, bare, names)


def number(template: str, names: Mapping[str, Any]) -> float:
    text = fill(template, names).strip()
    if not re.fullmatch(r"[-+]?([0-9]{1,9}(\.[0-9]*)?|\.[0-9]+)", text):
        raise InputError(f"Expected a number, not {text[:40]!r}.")
    return float(text)


def duration_ms(template: str, names: Mapping[str, Any]) -> int:
    return read_duration_ms(fill(template, names))


def minute_of_day(template: str, names: Mapping[str, Any]) -> int:
    text = fill(template, names).strip()
    if not (time := re.fullmatch(r"([01]?[0-9]|2[0-3])[:.]([0-5][0-9])", text)):
        raise InputError(f"Expected a time of day from 00:00 to 23:59, not {text[:40]!r}.")
    return int(time[1]) * 60 + int(time[2])


def _guarded(
    compute: Callable[[str, Mapping[str, Any]], Any], source: str, names: Mapping[str, Any]
) -> Any:
    try:
        return compute(source, names)
    except FieldError:
        raise
    except Exception as error:
        # A filter given the wrong kind of value can raise anything.
        raise FieldError(_in_words(error, names), *line_of_error(error)) from None


def _in_words(error: Exception, names: Mapping[str, Any]) -> str:
    if isinstance(error, InputError):
        return str(error)
    cause = str(error)[:200].rstrip(".")
    if isinstance(error, jinja2.UndefinedError):
        missing = re.match(r"'(\w+)' is undefined", cause)
        hint = did_you_mean(missing[1], names) if missing else ""
        return f"In a template, {cause}{'.' * (cause[-1:] != '?')}{hint}"
    return f"A template cannot be filled in: {cause}."
