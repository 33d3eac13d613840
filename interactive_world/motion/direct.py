"""Calling a kernel without working out its arguments' types each time.

For a kernel that takes bodies, that work costs Numba more than the kernel does.
"""

import functools
import typing
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

from interactive_world.jit import kernel

F = TypeVar("F", bound=Callable[..., Any])

_SCALARS = {bool: numba.boolean, int: numba.int64, float: numba.float64}


def direct_kernel(function: F) -> F:
    """A kernel that only Python calls. It is compiled once, for the types in its annotations.

    Its arrays must be contiguous, as any new array is.
    """
    compiled: Callable[..., Any] | None = None

    @functools.wraps(function)
    def call(*arguments: Any) -> Any:
        nonlocal compiled
        if compiled is None:
            *hints, _ = typing.get_type_hints(function).values()
            signature = tuple(map(_numba_type, hints, arguments))
            compiled = cast(Any, kernel(function)).compile(signature)
        return compiled(*arguments)

    return cast(F, call)


def _numba_type(hint: Any, value: Any) -> Any:
    if hint in _SCALARS:
        return _SCALARS[hint]
    if isinstance(value, np.ndarray):
        return numba.typeof(value)
    named = hasattr(hint, "_fields")
    hints = typing.get_type_hints(hint).values() if named else typing.get_args(hint)
    members = list(map(_numba_type, hints, value))
    return numba.types.BaseTuple.from_types(members, hint if named else None)
