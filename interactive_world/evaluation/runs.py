"""Opening what is stored in a folder as runs: sets of episodes played with the same settings."""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from interactive_world.errors import InputError
from interactive_world.evaluation.rows import Row, read_row, row_data, row_in
from interactive_world.evaluation.storage import RECORD_FILE, ROW_FILE, read_json
from interactive_world.models.connect import vendor_of
from interactive_world.protocol import Category

FORMAT = 1
MANIFEST_FILE = "run.json"
EPISODES_FOLDER = "episodes"
CEILING_FOLDER = "ceiling"

_TRANSPORT = ("url", "api_key_env", "timeout", "retries", "backoff", "cache")
_DEEPEST = 4

Key = tuple[str, int]
"""A task's id and a seed."""


@dataclass(frozen=True)
class TaskEntry:
    """``chance`` is the gate's figure, if the pack as it was played had passed the gate."""

    title: str
    category: Category
    fingerprint: str
    chance: float | None


@dataclass(frozen=True)
class Manifest:
    """``settings`` are a record's. Every task is to be played with every seed.

    ``files`` has the digests of the user's scenes, meshes and body, by their names.
    """

    version: str
    protocol: str
    settings: dict[str, Any]
    tasks: dict[str, TaskEntry]
    seeds: tuple[int, ...]
    files: dict[str, list[str]] = field(default_factory=dict)

    @property
    def planned(self) -> list[Key]:
        return [(task, seed) for seed in self.seeds for task in self.tasks]


@dataclass(frozen=True)
class Run:
    """``rows`` has at most one episode for each of ``planned``; the others are missing.

    ``ceiling`` is the oracle's run with the same person, if ``--ceiling`` made one.
    """

    folder: Path
    version: str
    protocol: str
    settings: Mapping[str, Any]
    tasks: Mapping[str, TaskEntry]
    planned: Sequence[Key]
    rows: Sequence[Row]
    ceiling: "Run | None" = None


def load_runs(folder: Path) -> list[Run]:
    """The runs of ``iworld bench`` in or under a folder, and then any episodes played singly."""
    if not folder.is_dir():
        raise InputError(f"There is no folder {folder}. Name the --out of a run.")
    found = list(_stored(folder, _DEEPEST))
    benches = [load_bench(each) for each in found if (each / MANIFEST_FILE).exists()]
    singles = _gathered(folder, [each for each in found if not (each / MANIFEST_FILE).exists()])
    if not (benches or singles):
        raise InputError(f"{folder} holds no run and no episode. Name the --out of a run.")
    return benches + singles


def load_bench(folder: Path) -> Run:
    manifest = read_manifest(folder)
    planned = manifest.planned
    folders = (episode_folder(folder, key) for key in planned)
    rows = [read_row(each) for each in folders if (each / ROW_FILE).exists()]
    above = folder / CEILING_FOLDER
    ceiling = load_bench(above) if (above / MANIFEST_FILE).exists() else None
    heading = manifest.version, manifest.protocol, manifest.settings, manifest.tasks
    return Run(folder, *heading, planned, rows, ceiling)


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST_FILE
    try:
        return TypeAdapter(Manifest).validate_python(read_json(path, FORMAT))
    except ValidationError:
        raise InputError(f"{path} is damaged. Put it back as it was.") from None


def episode_folder(run: Path, key: Key) -> Path:
    return run / EPISODES_FOLDER / f"{key[0]}-seed{key[1]}"


def decisive(settings: Mapping[str, Any]) -> dict[str, Any]:
    """The settings that can change a result, flat, by names such as ``assistant.temperature``."""
    flat: dict[str, Any] = {}
    for name, value in settings.items():
        if name in ("assistant", "human"):
            # What a class makes of a setting such as `url` is not known.
            passing = _TRANSPORT if vendor_of(value["name"]) else ()
            own = {key: each for key, each in value["settings"].items() if key not in passing}
            flat[name] = value["name"]
            value = own | {"prompt_version": value["prompt_version"]}
        if isinstance(value, Mapping):
            flat |= {f"{name}.{key}": each for key, each in value.items()}
        else:
            flat[name] = value
    return {name: value for name, value in flat.items() if value is not None}


def _stored(folder: Path, depth: int) -> Iterator[Path]:
    if (folder / MANIFEST_FILE).exists() or (folder / RECORD_FILE).exists():
        yield folder
    elif depth:
        with os.scandir(folder) as entries:
            names = sorted(e.name for e in entries if e.is_dir() and not e.name.startswith("."))
        for name in names:
            yield from _stored(folder / name, depth - 1)


def _gathered(root: Path, folders: Sequence[Path]) -> list[Run]:
    """Where an instance was played twice, the first scored attempt counts."""
    groups: dict[str, tuple[dict[str, Any], dict[str, TaskEntry], dict[Key, Row]]] = {}
    for folder in folders:
        record = read_json(folder / RECORD_FILE, FORMAT)
        try:
            row, pack = row_in(folder, row_data(record)), record["sources"]["pack"]
            title = record["instance"]["title"]
            entry = TaskEntry(title, row.category, pack["fingerprint"], pack["chance"])
            heading = {name: record[name] for name in ("version", "protocol", "settings")}
            likeness = json.dumps(
                [record["protocol"], decisive(record["settings"])], sort_keys=True
            )
        except (LookupError, TypeError, AttributeError):
            raise InputError(f"The episode in {folder} is damaged. Move it elsewhere.") from None
        _, tasks, rows = groups.setdefault(likeness, (heading, {}, {}))
        tasks.setdefault(row.task, entry)
        if (key := (row.task, row.seed)) not in rows or not rows[key].is_scored:
            rows[key] = row
    return [
        Run(root, **heading, tasks=tasks, planned=list(rows), rows=list(rows.values()))
        for heading, tasks, rows in groups.values()
    ]
