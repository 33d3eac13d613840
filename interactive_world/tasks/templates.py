"""Filling in a pack's templates, as text, values, numbers and times."""

import re
from collections.abc import Callable, Mapping
from typing import Any

import jinja2

from interactive_world.errors import InputError, did_you_mean
from interactive_world.scenes.quantities import read_duration_ms
from interactive_world.tasks.sandbox import evaluated, rendered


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


def _guarded(
    compute: Callable[[str, Mapping[str, Any]], Any], source: str, names: Mapping[str, Any]
) -> Any:
    try:
        return compute(source, names)
    except jinja2.UndefinedError as error:
        missing = re.match(r"'(\w+)' is undefined", str(error))
        hint = did_you_mean(missing[1], names) if missing else ""
        raise InputError(f"In a template, {str(error)[:200]}.{hint}") from None
    except InputError:
        raise
    except Exception as error:
        # A filter given the wrong kind of value can raise anything.
        cause = str(error)[:200].rstrip(".")
        raise InputError(f"A template cannot be filled in: {cause}.") from None
