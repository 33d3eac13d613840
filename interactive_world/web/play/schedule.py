"""The episodes of a sitting, a folder for each, and which of them are already played."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from itertools import count
from pathlib import Path
from typing import Any

from interactive_world.errors import InputError
from interactive_world.evaluation.record import read_record
from interactive_world.evaluation.result import Result
from interactive_world.evaluation.storage import RECORD_FILE
from interactive_world.tasks.pack import TaskPack, matching_tasks

MAX_EPISODES = 1000


@dataclass(frozen=True)
class Slot:
    """``folder`` holds the record of ``result``, or else is free for one."""

    pack: TaskPack
    seed: int
    folder: Path
    result: Result | None = None


def schedule(
    tasks: Sequence[str], seeds: Sequence[int], out: Path, expected: Mapping[str, Any]
) -> list[Slot]:
    """Every task at the first seed, then at the next, so that like episodes lie far apart.

    A record that is already there counts as played, if it is valid. It must hold whatever is
    ``expected``, or the folder is somebody else's.
    """
    packs: dict[str, TaskPack] = {}
    for pack in (pack for task in tasks for pack in matching_tasks(task)):
        if packs.setdefault(pack.id, pack).reference != pack.reference:
            raise InputError(f"Two of the tasks have the id {pack.id}. Give one another id.")
    if len(packs) * len(seeds) > MAX_EPISODES:
        raise InputError(f"A sitting has at most {MAX_EPISODES} episodes. Name fewer.")
    return [_slot(pack, seed, out, expected) for seed in seeds for pack in packs.values()]


def new_folder(role: str, player: str | None) -> Path:
    name = re.sub(r"\W+", "-", f"play {role} {player or ''}").strip("-")
    return next(path for path in _numbered(Path("runs", name)) if not os.path.lexists(path))


def _numbered(first: Path) -> Iterator[Path]:
    return (first if n == 1 else Path(f"{first}-{n}") for n in count(1))


def _slot(pack: TaskPack, seed: int, out: Path, expected: Mapping[str, Any]) -> Slot:
    folders = _numbered(out / f"{pack.id}-seed{seed}")
    while os.path.lexists(folder := next(folders)):
        if (folder / RECORD_FILE).exists() and (result := _result_in(folder, expected)):
            return Slot(pack, seed, folder, result)
    return Slot(pack, seed, folder)


def _result_in(folder: Path, expected: Mapping[str, Any]) -> Result | None:
    record = read_record(folder)
    if differing := next(_differences(expected, record), None):
        raise InputError(
            f"{folder} was played otherwise: {differing}. "
            "Give the same options as then, or choose another --out."
        )
    stored = record["result"]
    result = Result(**{f.name: stored[f.name] for f in fields(Result) if f.name in stored})
    return None if result.status == "invalid" else result


def _differences(wanted: Mapping[str, Any], found: Any) -> Iterator[str]:
    for name, value in wanted.items():
        stored = found.get(name) if isinstance(found, dict) else None
        if isinstance(value, Mapping):
            yield from (f"{name}.{inner}" for inner in _differences(value, stored))
        elif value != stored:
            yield f"{name} is {stored!r}, not {value!r}"
