"""The small sums, such as ``w/2-.02``, that catalogue entries use for lengths."""

import ast
import math
import operator
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from interactive_world.errors import InputError, did_you_mean
from interactive_world.scenes.visuals import Vec3
from interactive_world.seeding import Draws

Sum = float | str
Values = Mapping[str, float]

_OPERATORS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}
_FUNCTIONS: dict[str, Callable[[float], float]] = {
    "sin": lambda degrees: math.sin(math.radians(degrees)),
    "cos": lambda degrees: math.cos(math.radians(degrees)),
    "noise": lambda seed: Draws("noise", round(seed * 1000)).uniform(),
}


def evaluate(expression: Sum, values: Values) -> float:
    """The value of a sum, rounded to a micrometre so that every processor agrees on it."""
    if not isinstance(expression, str):
        return expression
    try:
        return round(_value(_parse(expression), values), 6)
    except (SyntaxError, ZeroDivisionError):
        raise InputError(f"'{expression}' is not a sum that can be worked out.") from None


def evaluate_all(expressions: Sequence[Sum], values: Values) -> tuple[float, ...]:
    return tuple(evaluate(expression, values) for expression in expressions)


def evaluate_point(expressions: Sequence[Sum], values: Values) -> Vec3:
    x, y, z = expressions
    return evaluate(x, values), evaluate(y, values), evaluate(z, values)


@lru_cache(maxsize=16384)
def _parse(expression: str) -> ast.expr:
    return ast.parse(expression, mode="eval").body


def _value(node: ast.expr, values: Values) -> float:
    match node:
        case ast.Constant(value=int() | float() as number):
            return float(number)
        case ast.Name(id=name):
            if name not in values:
                raise InputError(f"A sum uses the unknown name {name}.{did_you_mean(name, values)}")
            return values[name]
        case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
            return _OPERATORS[type(op)](_value(left, values), _value(right, values))
        case ast.UnaryOp(ast.USub(), operand):
            return -_value(operand, values)
        case ast.Call(ast.Name(id=name), [argument], []) if name in _FUNCTIONS:
            return _FUNCTIONS[name](_value(argument, values))
    raise SyntaxError
