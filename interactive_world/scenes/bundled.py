"""Which scenes come with the package, found without parsing any of them."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from interactive_world.scenes.entries import manifest_folder


class Summary(NamedTuple):
    name: str
    kind: str
    rooms: int
    objects: int


@cache
def bundled_paths() -> dict[str, Path]:
    return {path.stem: path for path in sorted((manifest_folder() / "scenes").glob("*.yaml"))}


@cache
def summaries() -> tuple[Summary, ...]:
    """Counted from the files' text. A test holds each to what loading the scene gives."""
    found = []
    for name, path in bundled_paths().items():
        text = path.read_text(encoding="utf-8")
        (kind,) = re.findall(r"\nkind: (\w+)", text)
        objects = text.count("category: ") + text.count(" door: ")
        found.append(Summary(name, kind, text.count(" outline: "), objects))
    return tuple(found)
