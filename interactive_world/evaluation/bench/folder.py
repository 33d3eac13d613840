"""A run's folder. One runner at a time has it, and an episode appears in it whole or not at all."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import filelock

from interactive_world.errors import InputError
from interactive_world.evaluation import runs
from interactive_world.evaluation.bench.messages import Finished
from interactive_world.evaluation.rows import Row, read_row, write_row
from interactive_world.evaluation.runs import Key, Manifest, episode_folder
from interactive_world.evaluation.storage import (
    FRAMES_FOLDER,
    RECORD_FILE,
    ROW_FILE,
    as_data,
    frame_path,
    write_atomically,
    write_json,
)

LOCK_FILE = ".lock"
TOKENS_FILE = "tokens.log"
UNDER_WAY_FOLDER = "under-way"
RETRIED_FOLDER = "retried"

_UNDRAWN_FILE = "frames.missing"


@contextmanager
def exclusively(folder: Path) -> Iterator[None]:
    """The system lets go of the lock however its holder ends, so none is ever stale."""
    lock = filelock.FileLock(folder / LOCK_FILE)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except filelock.Timeout:
        raise InputError(
            f"Another runner is using {folder}. Wait for it, or choose another --out."
        ) from None
    except OSError as fault:
        raise InputError(
            f"Cannot write in {folder}: {fault.strerror}. Choose another --out."
        ) from None
    try:
        yield
    finally:
        lock.release()


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._under_way = path / UNDER_WAY_FOLDER

    def begin(self, manifest: Manifest) -> None:
        """Write the manifest, and clear away what a killed runner had half written."""
        if not self.is_begun or runs.read_manifest(self.path) != manifest:
            write_json(self.path / runs.MANIFEST_FILE, {"format": runs.FORMAT, **as_data(manifest)})
        for name in (runs.EPISODES_FOLDER, UNDER_WAY_FOLDER):
            (self.path / name).mkdir(exist_ok=True)
        for scratch in [each for each in self._under_way.iterdir() if each.is_dir()]:
            # Its row is written last, so with one it is whole.
            if (scratch / ROW_FILE).exists():
                self._publish(scratch)
            else:
                shutil.rmtree(scratch)

    def end(self) -> None:
        with suppress(OSError):
            self._under_way.rmdir()

    @property
    def is_begun(self) -> bool:
        return (self.path / runs.MANIFEST_FILE).exists()

    def row(self, key: Key) -> Row | None:
        folder = episode_folder(self.path, key)
        return read_row(folder) if (folder / ROW_FILE).exists() else None

    def undrawn_record(self, key: Key) -> bytes | None:
        """The record of an episode whose frames found no room."""
        folder = episode_folder(self.path, key)
        return (folder / RECORD_FILE).read_bytes() if (folder / _UNDRAWN_FILE).exists() else None

    def store(self, key: Key, finished: Finished) -> None:
        """The record, which is what was paid for, and so is made safe before ``add_frames``.

        An episode that crashed its worker has no record, and gets only its row.
        """
        scratch = self._under_way / episode_folder(self.path, key).name
        shutil.rmtree(scratch, ignore_errors=True)
        try:
            (scratch / FRAMES_FOLDER).mkdir(parents=True)
            if finished.record:
                write_atomically(scratch / RECORD_FILE, finished.record)
            if finished.frames:
                (scratch / _UNDRAWN_FILE).touch()
            write_row(scratch, finished.row)
        except OSError:
            shutil.rmtree(scratch, ignore_errors=True)
            raise
        self._publish(scratch)

    def add_frames(self, key: Key, finished: Finished) -> None:
        folder = episode_folder(self.path, key)
        for leftover in (folder / FRAMES_FOLDER).glob(".*"):
            leftover.unlink()
        for time_ms, jpeg in finished.frames.items():
            write_atomically(frame_path(folder, time_ms), jpeg)
        (folder / _UNDRAWN_FILE).unlink(missing_ok=True)

    def _publish(self, scratch: Path) -> None:
        folder = self.path / runs.EPISODES_FOLDER / scratch.name
        if folder.exists():
            self._set_aside(folder)
        scratch.rename(folder)
        row = read_row(folder)
        # The answers so far are still good, unless they are what went wrong.
        if row.ended_by != "outage" and (folder / RECORD_FILE).exists():
            self._calls_path((row.task, row.seed)).unlink(missing_ok=True)

    def _set_aside(self, folder: Path) -> None:
        """An invalid attempt's record is kept, so that anyone can see what was played again."""
        if (folder / RECORD_FILE).exists():
            retried = self.path / RETRIED_FOLDER
            retried.mkdir(exist_ok=True)
            number = len(list(retried.glob(f"{folder.name}.*.json"))) + 1
            (folder / RECORD_FILE).rename(retried / f"{folder.name}.{number}.json")
        shutil.rmtree(folder)

    def calls(self, key: Key) -> list[dict[str, Any]]:
        """What the models have answered in an episode that is not over."""
        return [call for call in _lines(self._calls_path(key)) if isinstance(call, dict)]

    def note_call(self, key: Key, tokens: int, call: dict[str, Any] | None) -> None:
        if call:
            _append(self._calls_path(key), call)
        if tokens:
            _append(self.path / TOKENS_FILE, [tokens])

    def tokens_by_call(self) -> Iterator[int]:
        """Of every attempt, whether or not it came to a score."""
        return (sum(each) for each in _lines(self.path / TOKENS_FILE) if isinstance(each, list))

    def _calls_path(self, key: Key) -> Path:
        return self._under_way / f"{episode_folder(self.path, key).name}.jsonl"


def _append(path: Path, value: object) -> None:
    # The break comes first, so that a line which a crash cut short spoils no other.
    with path.open("ab") as stream:
        stream.write(b"\n" + json.dumps(value).encode())
        stream.flush()
        os.fsync(stream.fileno())


def _lines(path: Path) -> Iterator[Any]:
    with suppress(FileNotFoundError), path.open("rb") as stream:
        for line in stream:
            with suppress(ValueError):
                yield json.loads(line)
