"""Filling in a pack's templates, in a sandbox with bounds on time and size."""

import functools
import re
from collections.abc import Callable, Mapping, Sized
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from interactive_world.errors import InputError, did_you_mean

MAX_CHARS = 50_000
MAX_ITEMS = 60
MAX_LOOP_DEPTH = 3

_STATEMENTS = (nodes.Output, nodes.If, nodes.For)
_FILTERS = (
    "abs capitalize default first int join last length list lower map max min reject rejectattr "
    "reverse round select selectattr sort sum title unique upper"
)
_SECONDS = {"": 1, "s": 1, "sec": 1, "second": 1, "min": 60, "minute": 60, "h": 3600, "hour": 3600}
_LONGEST_S = 24 * 3600


def fill(template: str, names: Mapping[str, Any]) -> str:
    if "{" not in template:
        return template

    def render() -> str:
        text = ""
        for chunk in _template(template).generate(names):
            text += chunk
            _check_size(text, MAX_CHARS)
        return text

    return str(_guarded(render, names))


def evaluate(expression: str, names: Mapping[str, Any]) -> Any:
    """The value of an expression, with or without its braces."""
    bare = expression.strip().removeprefix("{{").removesuffix("}}")

    def compute() -> Any:
        value = _expression(bare)(**names)
        if isinstance(value, jinja2.Undefined):
            value._fail_with_undefined_error()
        return _plain(value)

    return _guarded(compute, names)


def number(template: str, names: Mapping[str, Any]) -> float:
    text = fill(template, names).strip()
    if not re.fullmatch(r"[-+]?([0-9]{1,9}(\.[0-9]*)?|\.[0-9]+)", text):
        raise InputError(f"Expected a number, not {text[:40]!r}.")
    return float(text)


def duration_ms(template: str, names: Mapping[str, Any]) -> int:
    text = fill(template, names).strip()
    parts = re.fullmatch(r"([0-9]{1,9}(?:\.[0-9]*)?)\s*([a-z]*)", text.lower())
    unit = parts and (_SECONDS.get(parts[2]) or _SECONDS.get(parts[2].removesuffix("s")))
    if not parts or not unit or float(parts[1]) * unit > _LONGEST_S:
        raise InputError(f"Expected a time of up to a day, such as 30s or 5min, not {text[:40]!r}.")
    return round(float(parts[1]) * unit * 1000)


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("*", "**", "%", "+"))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        numeric = isinstance(left, int | float) and isinstance(right, int | float)
        if operator == "**" or (operator != "+" and not numeric):
            raise InputError(f"'{operator}' cannot be used like this in a template.")
        result = super().call_binop(context, operator, left, right)
        if numeric and abs(result) > 1e15:
            raise InputError("A number in a template is too large.")
        _check_size(result, MAX_CHARS if isinstance(result, str) else MAX_ITEMS)
        return result

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        # Methods such as str.center can build text of any size.
        return not callable(value) and super().is_safe_attribute(obj, attr, value)

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        if isinstance(obj, str):
            return self.undefined(obj=obj, name=attribute)
        return super().getattr(obj, attribute)


def _short_range(*bounds: int) -> range:
    _check_size(range(*bounds), MAX_ITEMS)
    return range(*bounds)


@functools.cache
def _sandbox() -> _Sandbox:
    sandbox = _Sandbox(undefined=jinja2.StrictUndefined)
    sandbox.filters = {name: sandbox.filters[name] for name in _FILTERS.split()}
    sandbox.globals = {"range": _short_range, "_items": _items}
    return sandbox


@functools.lru_cache(maxsize=2048)
def _template(source: str) -> jinja2.Template:
    tree = _sandbox().parse(source)
    _check_statements(tree, depth=0)
    return _sandbox().from_string(tree)


@functools.lru_cache(maxsize=2048)
def _expression(source: str) -> Callable[..., Any]:
    return _sandbox().compile_expression(source, undefined_to_none=False)


def _check_statements(node: nodes.Node, depth: int) -> None:
    if isinstance(node, nodes.Stmt) and not isinstance(node, _STATEMENTS):
        raise InputError("A template may use only {{ }}, {% if %} and {% for %}.")
    if isinstance(node, nodes.For):
        depth += 1
        if node.recursive or depth > MAX_LOOP_DEPTH:
            raise InputError(f"Loops may be nested at most {MAX_LOOP_DEPTH} deep.")
        # Text and long lists can be looped over too, so every loop's items are counted.
        node.iter = nodes.Call(nodes.Name("_items", "load"), [node.iter], [], None, None)
    for child in node.iter_child_nodes():
        _check_statements(child, depth)


def _items(values: Any) -> list[Any]:
    items = list(values)
    _check_size(items, MAX_ITEMS)
    return items


def _plain(value: Any) -> Any:
    """Lists in place of ranges and generators, so that a role can be stored."""
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    if value is None or isinstance(value, str | int | float):
        _check_size(value, MAX_CHARS)
        return value
    return [_plain(item) for item in _items(value)]


def _check_size(value: Any, limit: int) -> None:
    if isinstance(value, Sized) and len(value) > limit:
        raise InputError(f"A template's result is longer than the limit of {limit}.")


def _guarded(compute: Callable[[], Any], names: Mapping[str, Any]) -> Any:
    try:
        return compute()
    except jinja2.UndefinedError as error:
        missing = re.match(r"'(\w+)' is undefined", str(error))
        hint = did_you_mean(missing[1], names) if missing else ""
        raise InputError(f"In a template, {error}.{hint}") from None
    except InputError:
        raise
    except (jinja2.TemplateError, ArithmeticError, TypeError, ValueError, RecursionError) as error:
        raise InputError(f"A template cannot be filled in: {str(error).rstrip('.')}.") from None
