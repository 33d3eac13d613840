"""Room on the disk that is held back for the records in flight."""

import os
from contextlib import suppress
from pathlib import Path

_BYTES_AN_EPISODE = 1_000_000


class Reserve:
    def __init__(self, folder: Path) -> None:
        self._path = folder / ".reserve"

    def hold(self, episodes: int) -> None:
        # Random bytes, since some file systems would give zeros no room at all.
        with self._path.open("wb") as stream:
            for _ in range(episodes):
                stream.write(os.urandom(_BYTES_AN_EPISODE))

    def release(self) -> None:
        with suppress(OSError):
            self._path.unlink()
