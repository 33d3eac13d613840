"""A new pack's first text."""

import re
from pathlib import Path

from interactive_world.errors import InputError
from interactive_world.tasks.pack import SUFFIXES, bundled_tasks, load_task
from interactive_world.tasks.schema import ID_PATTERN

STARTER = Path(__file__).with_name("starter.yaml")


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
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as stream:
            stream.write(text)
    except FileExistsError as fault:
        raise InputError(f"{fault.filename} is there already. Choose another name.") from None
    except OSError as fault:
        raise InputError(f"{path} cannot be written: {fault.strerror}.") from None
    return path


def _source(like: str | None) -> Path:
    if like is None:
        return STARTER
    pack = load_task(like)
    if pack.reference != pack.id:
        raise InputError("--from takes a bundled task. Copy a file of your own, and change its id.")
    return pack.path
