"""Finding code by name, only when it is needed."""

import hashlib
import importlib
import importlib.util
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from interactive_world.errors import InputError, did_you_mean


def load_object(path: str) -> Any:
    """One of the package's own objects, from ``module:name``."""
    module, _, name = path.partition(":")
    return getattr(importlib.import_module(module), name)


def load_users_object(spec: str) -> Any:
    """A user's object, from ``module:name`` or ``file.py:name``."""
    where, _, name = spec.rpartition(":")
    if where.endswith(".py") and not Path(where).is_file():
        raise InputError(f"There is no file {where}. Check the path.")
    try:
        module = _run_file(Path(where).resolve()) if where.endswith(".py") else _import(where)
    except (Exception, SystemExit) as error:
        raise InputError(
            f"{where} could not be imported: {type(error).__name__}: {error}"
        ) from error
    if not hasattr(module, name):
        classes = [key for key, value in vars(module).items() if isinstance(value, type)]
        raise InputError(f"{where} has no '{name}'.{did_you_mean(name, classes)}")
    return getattr(module, name)


def _import(name: str) -> ModuleType:
    # `python -m` looks in the working folder and a console script does not; they must agree.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    return importlib.import_module(name)


def _run_file(path: Path) -> ModuleType:
    name = f"_iworld_{hashlib.sha256(bytes(path)).hexdigest()[:12]}"
    if name not in sys.modules:
        spec = importlib.util.spec_from_file_location(name, path)
        assert spec
        assert spec.loader
        sys.path.append(str(path.parent))
        sys.modules[name] = importlib.util.module_from_spec(spec)
        try:
            spec.loader.exec_module(sys.modules[name])
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]
