"""The lock file, which says which of a folder's packs passed the gate and pins their seed 0."""

import hashlib
import json
from pathlib import Path
from typing import Any

from interactive_world.errors import InputError
from interactive_world.tasks.pack import TaskPack

FORMAT = 1
LOCK_FILE = "taskpacks.lock"


def lock_path(pack: TaskPack) -> Path:
    return pack.path.parent / LOCK_FILE


def read_lock(path: Path) -> dict[str, dict[str, Any]]:
    """The entries by task id. A folder without a lock has none."""
    try:
        data = json.loads(path.read_bytes())
    except FileNotFoundError:
        return {}
    except (OSError, ValueError, RecursionError) as fault:
        raise InputError(f"{path} cannot be read: {fault}. Delete it and freeze again.") from None
    tasks = data.get("tasks") if isinstance(data, dict) and data.get("format") == FORMAT else None
    if not isinstance(tasks, dict) or not all(isinstance(each, dict) for each in tasks.values()):
        raise InputError(f"{path} is not a lock in format {FORMAT}. A newer release may read it.")
    return tasks


def fingerprint(pack: TaskPack) -> str:
    """Of what the pack says, so that comments, layout and encoding make no difference."""
    return hashlib.sha256(json.dumps(pack.document.data).encode()).hexdigest()


def has_passed_gate(pack: TaskPack) -> bool:
    """A lock that cannot be read vouches for nothing, but doesn't stop a run."""
    try:
        return read_lock(lock_path(pack)).get(pack.id, {}).get("pack") == fingerprint(pack)
    except InputError:
        return False


def chance_rate(pack: TaskPack) -> float | None:
    """The best rate of a frameless baseline, if the gate measured it on this very pack."""
    gate = read_lock(lock_path(pack))[pack.id].get("gate") if has_passed_gate(pack) else None
    figures = gate.items() if isinstance(gate, dict) else ()
    rates = (rate for name, rate in figures if name not in ("seeds", "redrawn"))
    return max((rate for rate in rates if isinstance(rate, int | float)), default=None)
