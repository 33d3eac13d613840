"""Running a pack's Jinja with bounds on what it can reach, build and spend."""

import functools
from collections.abc import Iterator, Mapping
from types import GeneratorType
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.filters import do_round
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from interactive_world.errors import InputError, did_you_mean
from interactive_world.scenes.states import FieldError, keys_of
from interactive_world.tasks.tracing import mark_lines

MAX_CHARS = 20_000
MAX_ITEMS = 60
MAX_LOOP_PASSES = 1000

_MAX_WORK = 10 * MAX_CHARS
_STATEMENTS = (nodes.Output, nodes.If, nodes.For)
_MEASURED = (nodes.Name, nodes.Concat, nodes.List, nodes.Tuple, nodes.Dict, nodes.Filter)
_FILTERS = (
    "abs capitalize default first int last length list lower map max min reject rejectattr "
    "reverse select selectattr sort sum title unique upper"
)
# Left out: odd, even and divisibleby apply % to text too, which can pad it to any length.
_TESTS = "defined undefined none in eq equalto ne lt le gt ge == != < <= > >="


def rendered(source: str, names: Mapping[str, Any], traced: bool = False) -> str:
    """With ``traced``, the text holds marks that say which line of the source it came from."""
    text, template = "", _compiled(source, keep_value=False, traced=traced)
    for chunk in template.generate(names, **_Budget().hooks()):
        text += chunk
        _require_at_most(len(text), MAX_CHARS, "characters")
    return text


def evaluated(expression: str, names: Mapping[str, Any]) -> Any:
    values: list[Any] = []
    template = _compiled(f"{{{{ {expression} }}}}", keep_value=True)
    template.render(names, _keep=values.append, **_Budget().hooks())
    return _plain(values[0])


class _Budget:
    """What one template may still spend. Every value that it reads or builds is measured."""

    def __init__(self) -> None:
        self._work = 0
        self._passes = 0

    def hooks(self) -> dict[str, Any]:
        return {"_measured": self._measured, "_looped": self._looped, "_range": _short_range}

    def _measured(self, value: Any) -> Any:
        if isinstance(value, GeneratorType | reversed) or type(value) is type(reversed([])):
            return [self._measured(item) for item in value]
        size = 0
        for part in _sizes(value):
            size += part
            _require_at_most(size, MAX_CHARS, "characters")
        self._work += size
        _require_at_most(self._work, _MAX_WORK, "characters of work")
        return value

    def _looped(self, values: Any) -> list[Any]:
        items = list(values)
        self._passes += len(items)
        _require_at_most(self._passes, MAX_LOOP_PASSES, "loop passes")
        return items


def _sizes(value: Any) -> Iterator[int]:
    yield len(value) + 1 if isinstance(value, str) else 1
    if isinstance(value, list | tuple | dict):
        for item in value.items() if isinstance(value, dict) else value:
            yield from _sizes(item)
    elif not isinstance(value, str | int | float | jinja2.Undefined | LoopContext | None):
        raise InputError("A template can use only text, numbers, lists and mappings.")


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("*", "**", "%"))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        for operand in (left, right):
            if operator == "**" or not isinstance(_plain(operand), int | float):
                raise InputError(f"'{operator}' cannot be used like this in a template.")
        result = super().call_binop(context, operator, left, right)
        if abs(result) > 1e15:
            raise InputError("A number in a template is too large.")
        return result

    def getattr(self, obj: Any, attribute: str) -> Any:
        return self.getitem(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        """Items, and the counters of a loop. No method is in reach."""
        if isinstance(obj, LoopContext) and argument in ("index", "index0", "first", "last"):
            return getattr(obj, argument)
        try:
            return obj[argument]
        except (TypeError, LookupError):
            if isinstance(obj, dict) and isinstance(argument, str):
                hint = did_you_mean(argument, map(str, obj))
                return self.undefined(f"there is no item '{argument}'.{hint}")
            return self.undefined(obj=obj, name=argument)


class _Metering(NodeTransformer):
    """Refuses what a pack may not write, and passes the rest through the budget."""

    def __init__(self, tree: nodes.Template) -> None:
        self._own = {name.name for name in tree.find_all(nodes.Name) if name.ctx != "load"}

    def visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        try:
            metered = self._metered(node)
        except InputError as fault:
            raise FieldError(str(fault), *(keys_of(fault) or ("line", node.lineno))) from None
        metered.lineno = node.lineno
        return metered

    def _metered(self, node: nodes.Node) -> nodes.Node:
        if isinstance(node, nodes.Name) and node.name not in self._own:
            node.name = node.name.lower()
        if isinstance(node, nodes.Stmt) and not isinstance(node, _STATEMENTS):
            raise InputError("A template may use only {{ }}, {% if %} and {% for %}.")
        if isinstance(node, nodes.Name) and node.name.startswith("_"):
            raise InputError("A name in a template cannot start with an underscore.")
        if isinstance(node, nodes.Call):
            if not (isinstance(node.node, nodes.Name) and node.node.name == "range"):
                raise InputError("A template can call only range(). Use a filter: name | lower.")
            return _hooked("_range", *map(self.visit, node.args))
        if isinstance(node, nodes.Filter) and node.name not in _sandbox().filters:
            hint = did_you_mean(node.name, _sandbox().filters)
            raise InputError(f"There is no filter '{node.name}'.{hint}")
        node = self.generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = _hooked("_looped", node.iter)
        if isinstance(node, _MEASURED) and getattr(node, "ctx", "load") == "load":
            return _hooked("_measured", node)
        return node


@functools.lru_cache(maxsize=2048)
def _compiled(source: str, keep_value: bool, traced: bool = False) -> jinja2.Template:
    _require_at_most(len(source), MAX_CHARS, "characters")
    tree = _sandbox().parse(source)
    _Metering(tree).visit(tree)
    if traced:
        mark_lines(tree)
    if keep_value:
        output = tree.body[0]
        if len(tree.body) > 1 or not isinstance(output, nodes.Output) or len(output.nodes) > 1:
            raise InputError("Expected one expression, such as boxes[answer].")
        output.nodes = [_hooked("_keep", output.nodes[0])]
    tree.set_environment(_sandbox())
    return _sandbox().from_string(tree)


@functools.cache
def _sandbox() -> _Sandbox:
    sandbox = _Sandbox(undefined=jinja2.StrictUndefined, optimized=False)
    sandbox.filters = {name: sandbox.filters[name] for name in _FILTERS.split()}
    sandbox.filters |= {"join": _join, "round": _round, "index": _index}
    sandbox.filters |= {"money": _money, "clock": _clock}
    sandbox.tests = {name: sandbox.tests[name] for name in _TESTS.split()}
    sandbox.globals = {}
    return sandbox


def _hooked(hook: str, *arguments: nodes.Node) -> nodes.Call:
    return nodes.Call(nodes.Name(hook, "load"), list(arguments), [], None, None)


def _short_range(*bounds: int) -> list[int]:
    _require_at_most(len(range(*bounds)), MAX_ITEMS, "items")
    return list(range(*bounds))


def _join(items: Any, separator: Any = "") -> str:
    _require_at_most(len(items) * len(str(separator)), MAX_CHARS, "characters")
    return str(separator).join(map(str, items))


def _round(value: float, precision: int = 0, method: Any = "common") -> float:
    _require_at_most(abs(precision), 9, "decimal places")
    return do_round(value, precision, method)


def _index(items: Any, item: Any) -> int:
    if item not in list(items):
        raise InputError(f"{str(item)[:40]!r} is not in the list, so it has no index.")
    return list(items).index(item)


def _money(hundredths: float, sign: str = "£") -> str:
    whole, rest = divmod(abs(round(hundredths)), 100)
    return f"{'-' * (round(hundredths) < 0)}{sign}{whole}.{rest:02}"


def _clock(minutes: float) -> str:
    """The time of day, so many minutes after midnight."""
    return "{:02}:{:02}".format(*divmod(round(minutes) % (24 * 60), 60))


def _plain(value: Any) -> Any:
    """A value that a role can hold, with nothing undefined in it."""
    if isinstance(value, jinja2.Undefined):
        value._fail_with_undefined_error()
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        _require_at_most(len(value), MAX_ITEMS, "items")
        return [_plain(item) for item in value]
    if isinstance(value, str):
        _require_at_most(len(value), MAX_CHARS, "characters")
    return value


def _require_at_most(amount: int, limit: int, unit: str) -> None:
    if amount > limit:
        raise InputError(f"A template goes past the limit of {limit} {unit}. Simplify it.")
