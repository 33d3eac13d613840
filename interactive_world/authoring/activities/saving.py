"""Importing an activity into a new file."""

from pathlib import Path

from interactive_world.authoring.activities.importing import Imported, import_activity
from interactive_world.authoring.activities.reading import read_activity
from interactive_world.authoring.activities.refusal import Unsupported
from interactive_world.errors import InputError


def import_to_file(source: str, out: Path | None, scene: str | None) -> tuple[Path, Imported]:
    """Without ``out``, the file is named after the activity. Nothing is overwritten."""
    activity = read_activity(source)
    path = out or Path(f"{activity.name.replace(' ', '_')}.yaml")
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(f"{path}: The pack is YAML. Give --out a name that ends in .yaml.")
    try:
        if path.exists() or path.is_symlink():
            raise InputError(f"{path} already exists. Remove it, or give --out another name.")
    except OSError as fault:
        raise _unwritable(path, fault) from None
    try:
        imported = import_activity(activity, scene)
    except Unsupported as refusal:
        raise InputError(f"'{activity.name}' cannot be imported. {refusal}") from None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8", newline="\n") as stream:
            stream.write(imported.text)
    except OSError as fault:
        raise _unwritable(path, fault) from None
    return path, imported


def _unwritable(path: Path, fault: OSError) -> InputError:
    return InputError(f"{str(path)[:200]} cannot be written: {fault.strerror}.")
