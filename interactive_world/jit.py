"""The one way in which kernels are compiled and cached."""

import functools
import hashlib
import inspect
import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])


def kernel(function: F) -> F:
    """Compile a function with Numba. It may call only kernels of its own folder."""
    return _compile(function, inline="never")


def inline_kernel(function: F) -> F:
    """Like ``kernel``, for a small function that inner loops call."""
    return _compile(function, inline="always")


def _compile(function: F, inline: str) -> F:
    # No fastmath: it would let results differ between processors.
    users_cache = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(_cache_folder(Path(inspect.getfile(function)).parent))
    try:
        compiler = numba.njit(cache=True, nogil=True, error_model="numpy", inline=inline)
        return cast(F, compiler(function))
    finally:
        numba.config.CACHE_DIR = users_cache


@functools.cache
def _cache_folder(folder: Path) -> Path:
    # Numba misses a change in a kernel that another module calls, so any change moves the cache.
    digest = hashlib.sha256(str(folder).encode())
    for path in sorted(folder.glob("*.py")):
        source = path.read_bytes()
        if b"numba" in source or b"kernel" in source:
            digest.update(source)
    return _cache_root() / f"{folder.name}-{digest.hexdigest()[:16]}"


@functools.cache
def _cache_root() -> Path:
    try:
        users_caches = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        root = Path(os.environ.get("IWORLD_CACHE") or users_caches / "interactive_world")
        root.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=root).close()
    except (OSError, RuntimeError):  # a read-only or missing home, as in many containers
        return Path(tempfile.mkdtemp(prefix="interactive_world-"))
    return root
