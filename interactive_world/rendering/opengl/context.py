"""Finding OpenGL, and the one thread of a process that uses it."""

import functools
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from typing import Any, TypeVar

from interactive_world.errors import InputError

T = TypeVar("T")

_BACKENDS = {"egl": "egl", "osmesa": "osmesa", "cgl": "cgl", "glfw": "glfw", "glx": "glfw"}
_USUAL = {"linux": ("egl", "osmesa"), "darwin": ("cgl",)}
_TRIAL = (
    "import mujoco.{0}; context = mujoco.{0}.GLContext(1, 1); context.make_current(); "
    "mujoco.MjrContext(mujoco.MjSpec().compile(), 100).free(); context.free()"
)
_TRIAL_S = 120
_starting = threading.Lock()


def on_gl_thread(work: Callable[[], T]) -> T:
    """A context belongs to one thread. With its own, it disturbs none of the caller's either."""
    with _starting:
        thread, process, _ = _gl_thread()
    if process != os.getpid():
        raise InputError(
            "OpenGL does not survive a fork. Start workers with 'spawn', or before any drawing."
        )
    return thread.submit(work).result()


@functools.cache
def find_backend() -> str:
    """The one that MUJOCO_GL names, or else the first that works. EGL takes a GPU if it can."""
    named = (
        os.environ.get(name, "").strip().lower() for name in ("MUJOCO_GL", "PYOPENGL_PLATFORM")
    )
    asked = [_BACKENDS[name] for name in named if name in _BACKENDS]
    failures = []
    for backend in asked[:1] or _USUAL.get(sys.platform, ("glfw",)):
        if not (failure := _failure_of(backend)):
            return backend
        failures.append(f"{backend}: {failure}")
    raise InputError(
        "The renderer 'mujoco' needs OpenGL. On Debian or Ubuntu, run `sudo apt install libegl1 "
        "libgl1 libopengl0 libgl1-mesa-dri`; elsewhere, install your GPU's driver or Mesa. "
        f"The renderer 'raster' needs neither. Tried {'; '.join(failures)}"
    )


def _failure_of(backend: str) -> str:
    # Another process tries it: PyOpenGL is bound to its first backend, and drivers can crash.
    command = [sys.executable, "-P", "-c", _TRIAL.format(backend)]
    try:
        trial = subprocess.run(
            command,
            capture_output=True,
            errors="replace",
            timeout=_TRIAL_S,
            stdin=subprocess.DEVNULL,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return type(error).__name__
    last = trial.stderr.strip().rpartition("\n")[2][:120]
    return (last or f"exit status {trial.returncode}") if trial.returncode else ""


@functools.cache
def _gl_thread() -> tuple[ThreadPoolExecutor, int, Any]:
    backend, thread = find_backend(), ThreadPoolExecutor(1, "opengl")
    context = thread.submit(import_module(f"mujoco.{backend}").GLContext, 1, 1).result()
    thread.submit(context.make_current).result()
    return thread, os.getpid(), context
