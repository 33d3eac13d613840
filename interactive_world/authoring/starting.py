"""A new pack's first text, and the schema that an editor checks it by."""

import itertools
import json
import os
import re
from pathlib import Path

from interactive_world.errors import InputError
from interactive_world.tasks.json_schema import schema_text
from interactive_world.tasks.pack import SUFFIXES, bundled_tasks, load_task
from interactive_world.tasks.schema import ID_PATTERN

STARTER = Path(__file__).with_name("starter.yaml")
SCHEMA_FILE = "taskpack.schema.json"
_SCHEMA_LINE = "# yaml-language-server: $schema="


def new_pack(name: str, like: str | None = None) -> Path:
    """``name`` is a file, whose stem becomes the id, or else an id. ``like`` is a bundled task."""
    path = Path(name if name.lower().endswith(SUFFIXES) else f"{name}.yaml")
    if path.suffix.lower() == ".json":
        raise InputError("A new pack has comments, which JSON cannot hold. End its name in .yaml.")
    task = re.sub(r"\s+", "_", path.stem).upper()
    if not re.fullmatch(ID_PATTERN, task):
        raise InputError(f"'{path.stem[:80]}' cannot be an id. Use letters, digits, '_' and '-'.")
    if task in bundled_tasks():
        raise InputError(f"{task} is a bundled task. Choose another name, and add --from {task}.")
    text = re.sub(r"(?m)^id:.*$", f'id: "{task}"', _source(like).read_text("utf-8"), count=1)
    text = re.sub(rf"(?m)^{re.escape(_SCHEMA_LINE)}.*\n", "", text)
    schema = schema_text()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        beside = _schema_path(path.parent, schema)
        _create(path, f"{_SCHEMA_LINE}{beside.name}\n{text}")
        if not beside.exists():
            _create(beside, schema)
    except FileExistsError as fault:
        raise InputError(f"{fault.filename} is there already. Choose another name.") from None
    except OSError as fault:
        raise InputError(f"{path} cannot be written: {fault.strerror}.") from None
    return path


def _create(path: Path, text: str) -> None:
    with path.open("x", encoding="utf-8") as stream:
        stream.write(text)


def _schema_path(folder: Path, schema: str) -> Path:
    """A file that differs may be the user's own, or another release's, so it is passed over."""
    numbered = (f"taskpack-{number}.schema.json" for number in itertools.count(2))
    paths = (folder / name for name in itertools.chain([SCHEMA_FILE], numbered))
    return next(path for path in paths if not os.path.lexists(path) or _holds(path, schema))


def _holds(path: Path, schema: str) -> bool:
    try:
        return bool(json.loads(path.read_bytes()) == json.loads(schema))
    except (OSError, ValueError, RecursionError):
        return False


def _source(like: str | None) -> Path:
    if like is None:
        return STARTER
    pack = load_task(like)
    if pack.reference != pack.id:
        raise InputError("--from takes a bundled task. Copy a file of your own, and change its id.")
    return pack.path
