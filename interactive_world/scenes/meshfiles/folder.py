"""Reading a mesh file and the files that it names, none of them outside its folder."""

import hashlib
import re
from pathlib import Path
from urllib.parse import unquote

from interactive_world.errors import InputError

MAX_BYTES = 100_000_000

Stamp = tuple[int, ...]


def stamp_of(path: Path) -> Stamp:
    """What changes when a file does."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ()
    return status.st_ino, status.st_mtime_ns, status.st_size


class Folder:
    """Keeps count of the bytes read, their digest, and each file's stamp."""

    def __init__(self, mesh: Path) -> None:
        self.stamps: dict[Path, Stamp] = {}
        self.digest = hashlib.sha256()
        self._root = mesh.parent
        self._read: dict[Path, bytes] = {}

    def read(self, path: Path) -> bytes:
        if path not in self._read:
            self.stamps[path] = stamp_of(path)
            total = sum(stamp[-1] for stamp in self.stamps.values() if stamp)
            if total > MAX_BYTES:
                raise InputError(
                    f"It comes to {total / 1e6:,.0f} MB or more with its textures, and the limit "
                    f"is {MAX_BYTES / 1e6:g} MB. Export it with less detail."
                )
            try:
                self._read[path] = path.read_bytes()
            except OSError as fault:
                raise InputError(f"{path.name} cannot be read: {fault.strerror}.") from None
            self.digest.update(self._read[path])
        return self._read[path]

    def named(self, reference: str, what: str) -> bytes:
        if path := self.find(reference):
            return self.read(path)
        shown = f"Its {what} '{reference[:200]}'"
        if re.match(r"(?!file:)\w\w+://", reference, re.IGNORECASE):
            raise InputError(f"{shown} is a URL, and none is fetched. Put the file beside it.")
        raise InputError(f"{shown} is not in its folder or one below. Put it beside the mesh.")

    def find(self, reference: str) -> Path | None:
        """Exporters write paths of their own machines, so ever shorter endings are tried."""
        for spelling in (reference, unquote(reference)):
            steps = [s for s in re.split(r"[\\/]+", spelling.strip('"')) if s not in ("", ".")][
                -20:
            ]
            endings = [steps[first:] for first in range(len(steps))]
            for ending in (*endings, ["textures", *steps[-1:]]):
                if path := self._follow(ending):
                    return path
        return None

    def _follow(self, steps: list[str]) -> Path | None:
        """Letter case is ignored, as on Windows. No listing holds '..', so it leads nowhere."""
        path = self._root
        try:
            for step in steps:
                alike = sorted(p for p in path.iterdir() if p.name.casefold() == step.casefold())
                if not alike:
                    return None
                path = (path / step if path / step in alike else alike[0]).resolve()
                if not path.is_relative_to(self._root):
                    return None
            return path if path.is_file() else None
        except (OSError, RuntimeError):
            return None
