"""A new pack's first text, and the schema that an editor checks it by."""

import itertools
import json
import os
import re
from pathlib import Path

from interactive_world.authoring.pack_files import id_for, with_id, write_new
from interactive_world.errors import InputError
from interactive_world.tasks.json_schema import schema_text
from interactive_world.tasks.pack import SUFFIXES, load_task

STARTER = Path(__file__).with_name("starter.yaml")
SCHEMA_FILE = "taskpack.schema.json"
_SCHEMA_LINE = "# yaml-language-server: $schema="


def new_pack(name: str, like: str | None = None) -> Path:
    """``name`` is a file, whose stem becomes the id, or else an id. ``like`` is a bundled task."""
    path = Path(name if name.lower().endswith(SUFFIXES) else f"{name}.yaml")
    task, schema = id_for(path), schema_text()
    text = re.sub(rf"(?m)^{re.escape(_SCHEMA_LINE)}.*\n", "", _source(like).read_text("utf-8"))
    beside = _schema_path(path.parent, schema)
    write_new(path, f"{_SCHEMA_LINE}{beside.name}\n{with_id(text, task)}")
    if not beside.exists():
        write_new(beside, schema)
    return path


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
