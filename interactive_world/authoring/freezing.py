"""Pinning seed 0 of a pack that has passed the gate."""

import hashlib
import json
from typing import Any

from interactive_world.authoring.gate import Progress, Report, check_pack
from interactive_world.episode.loop import start
from interactive_world.errors import InputError
from interactive_world.evaluation.record import instance_data
from interactive_world.evaluation.storage import write_atomically
from interactive_world.tasks import lock
from interactive_world.tasks.pack import TaskPack


def freeze(
    pack: TaskPack, recheck: bool = False, progress: Progress | None = None
) -> Report | None:
    """Gives the gate's report, or ``None`` if the lock shows that this very pack passed before.

    A pack that fails loses its entry.
    """
    entry = lock.read_lock(lock.lock_path(pack)).get(pack.id, {})
    if lock.has_passed_gate(pack) and not recheck:
        _write(pack, entry | pinned(pack))
        return None
    report = check_pack(pack, progress=progress)
    if report.passed:
        record(pack, report)
    elif entry:
        _write(pack, None)
    return report


def record(pack: TaskPack, report: Report) -> None:
    """Enter a pack that has just passed the gate in its folder's lock."""
    gate = {"seeds": report.chance_seeds, "redrawn": report.redrawn, **report.baselines}
    _write(pack, {"pack": lock.fingerprint(pack), "gate": gate} | pinned(pack))


def pinned(pack: TaskPack) -> dict[str, Any]:
    """``instance`` covers all that was drawn, and ``opening`` the states of the warm-up."""
    opening = start(pack, 0)
    drawn = instance_data(opening.instance)
    # Paths differ from one machine to the next. The states and the meshes' digests stand for them.
    scene = drawn.pop("scene")
    additions = [
        added | {"design": added["design"] | {"mesh": None}} for added in scene["additions"]
    ]
    whole = json.dumps([drawn, additions, sorted(scene["meshes"].values())], sort_keys=True)
    return {
        "request": opening.instance.request,
        "instance": hashlib.sha256(whole.encode()).hexdigest(),
        "opening": opening.digest(),
    }


def drift(pack: TaskPack) -> str | None:
    """How the pack differs from its entry in the lock, if it does."""
    entry = lock.read_lock(lock.lock_path(pack)).get(pack.id)
    if entry is None:
        return "is not in the lock"
    if not lock.has_passed_gate(pack):
        return "has been edited since it was frozen"
    if any(entry.get(name) != value for name, value in pinned(pack).items()):
        return "draws another seed 0 than when it was frozen"
    return None


def _write(pack: TaskPack, entry: dict[str, Any] | None) -> None:
    path = lock.lock_path(pack)
    tasks = lock.read_lock(path) | {pack.id: entry}
    data = {"format": lock.FORMAT, "tasks": {k: v for k, v in sorted(tasks.items()) if v}}
    try:
        write_atomically(path, json.dumps(data, indent=1).encode() + b"\n")
    except OSError as fault:
        raise InputError(f"{path} cannot be written: {fault.strerror}.") from None
