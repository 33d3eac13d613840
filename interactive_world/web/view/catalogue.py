"""The episodes in a folder, kept up to date while a run is still adding to it.

It finds what ``runs.load_runs`` does. But that refuses a folder with a damaged episode and counts
one attempt at each instance, as a score must, whereas here every episode is there to be looked at.
"""

import hashlib
import json
import os
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from interactive_world.errors import InputError
from interactive_world.evaluation import runs
from interactive_world.evaluation.rows import Row, read_row, row_data, row_in
from interactive_world.evaluation.storage import (
    JUDGEMENT_FILE,
    RECORD_FILE,
    ROW_FILE,
    as_data,
    read_json,
)

Data = dict[str, Any]
Stamp = tuple[int, int] | None

_DEEPEST = 4


@contextmanager
def reading(folder: Path) -> Iterator[None]:
    """Whatever is amiss in the shape of a record becomes one message."""
    try:
        yield
    except InputError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError) as fault:
        cause = f"{type(fault).__name__}: {fault}"[:200]
        raise InputError(f"The episode in {folder} is damaged ({cause}).") from None


def stamp_of(folder: Path, name: str) -> Stamp:
    """What changes when a file is written again."""
    try:
        status = os.stat(f"{folder}/{name}")  # noqa: PTH116 - a Path for each would cost most of a scan
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


@dataclass(frozen=True)
class _Entry:
    """A single episode has the ``heading`` of the run that it belongs to."""

    folder: Path
    stamps: tuple[Stamp, Stamp]
    line: Data
    heading: Data | None = None


@dataclass
class _Scan:
    entries: dict[str, _Entry] = field(default_factory=dict)
    runs: dict[str, Data] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)


class Catalogue:
    """An episode's id is its path from the root. Ids are looked up, and never joined to a path."""

    def __init__(self, root: Path) -> None:
        if not root.is_dir():
            raise InputError(f"There is no folder {root}. Name the --out of a run.")
        self.root = root
        self._scan, self._version = _Scan(), 0
        self._lock = threading.Lock()
        self._refresh()
        if not (self._scan.runs or self._scan.entries):
            raise InputError(f"{root} holds no run and no episode. Name the --out of a run.")

    def listing(self) -> Data:
        """Only files that have changed are read again, and only then does ``version`` change."""
        with self._lock:
            self._refresh()
            return {
                "version": str(self._version),
                "name": self.root.resolve().name,
                "runs": list(self._scan.runs.values()),
                "episodes": [entry.line for entry in self._scan.entries.values()],
                "problems": self._scan.problems,
            }

    def folder_of(self, episode: str) -> Path | None:
        entry = self._scan.entries.get(episode)
        return entry.folder if entry else None

    def _refresh(self) -> None:
        scan = _Scan()
        self._walk(self.root, _DEEPEST, scan)
        if scan != self._scan:
            self._scan, self._version = scan, self._version + 1

    def _walk(self, folder: Path, depth: int, scan: _Scan) -> None:
        if stamp_of(folder, runs.MANIFEST_FILE):
            self._add_bench(folder, scan)
        elif stamp_of(folder, RECORD_FILE):
            self._add_single(folder, scan)
        elif depth:
            for name in _folders_in(folder):
                self._walk(folder / name, depth - 1, scan)

    def _add_bench(self, folder: Path, scan: _Scan) -> None:
        run, titles = self._id(folder), {}
        scan.runs[run] = {"id": run, "name": folder.resolve().name if run == "." else run}
        try:
            manifest = runs.read_manifest(folder)
            titles = {task: entry.title for task, entry in manifest.tasks.items()}
            with reading(folder):
                planned = len(manifest.tasks) * len(manifest.seeds)
                scan.runs[run] |= _agents(manifest.settings) | {"planned": planned}
        except InputError as error:
            scan.problems.append(str(error))
        episodes = folder / runs.EPISODES_FOLDER
        prefix = self._id(episodes)
        for name in _folders_in(episodes):
            episode = f"{prefix}/{name}"
            known = self._scan.entries.get(episode)
            place = known.folder if known else episodes / name
            stamps = stamp_of(place, ROW_FILE), stamp_of(place, JUDGEMENT_FILE)
            if known and known.stamps == stamps:
                scan.entries[episode] = known
            elif stamps[0]:
                line = {"id": episode, "run": run} | _bench_line(place, titles)
                scan.entries[episode] = _Entry(place, stamps, line)
        if stamp_of(folder / runs.CEILING_FOLDER, runs.MANIFEST_FILE):
            self._add_bench(folder / runs.CEILING_FOLDER, scan)

    def _add_single(self, folder: Path, scan: _Scan) -> None:
        episode = self._id(folder)
        stamps = stamp_of(folder, RECORD_FILE), stamp_of(folder, JUDGEMENT_FILE)
        entry = self._scan.entries.get(episode)
        if not (entry and entry.stamps == stamps):
            line, heading = _single_line(folder)
            entry = _Entry(folder, stamps, {"id": episode} | line, heading)
        scan.entries[episode] = entry
        if entry.heading:
            scan.runs.setdefault(entry.heading["id"], entry.heading)

    def _id(self, folder: Path) -> str:
        return folder.relative_to(self.root).as_posix()


def _folders_in(folder: Path) -> list[str]:
    with suppress(OSError), os.scandir(folder) as entries:
        return sorted(e.name for e in entries if e.is_dir() and not e.name.startswith("."))
    return []


def _bench_line(folder: Path, titles: Mapping[str, str]) -> Data:
    try:
        row = read_row(folder)
    except InputError as error:
        return _damaged(folder, error)
    return _line(row, titles.get(row.task, ""))


def _single_line(folder: Path) -> tuple[Data, Data | None]:
    try:
        with reading(folder):
            record = read_json(folder / RECORD_FILE, runs.FORMAT)
            line = _line(row_in(folder, row_data(record)), str(record["instance"]["title"]))
            agents = _agents(record["settings"])
            likeness = [record["protocol"], runs.decisive(record["settings"])]
    except InputError as error:
        return _damaged(folder, error), None
    run = hashlib.sha256(json.dumps(likeness, sort_keys=True).encode()).hexdigest()[:8]
    return line | {"run": run}, {"id": run, "name": agents["assistant"], **agents}


def _agents(settings: Mapping[str, Any]) -> Data:
    return {role: str(settings[role]["name"]) for role in ("assistant", "human")}


def _damaged(folder: Path, error: InputError) -> Data:
    return {"task": folder.resolve().name, "title": "", "status": "damaged", "error": str(error)}


def _line(row: Row, title: str) -> Data:
    plain = ("task", "seed", "status", "category", "completion", "turns", "tokens", "error")
    checkpoints = row.analysis.checkpoints
    return {name: getattr(row, name) for name in plain} | {
        "title": title,
        "first_error": as_data(row.analysis.first_error),
        "not_understood": len(row.analysis.not_understood),
        "tested": sorted({test for each in checkpoints for test in each.tests}),
        "missed": sorted({t for each in checkpoints if each.status != "clean" for t in each.tests}),
    }
